lines:
  or_word: "Or: [{text}]."
  or_meaning: "Or: | {meaning}."
  form_of: "[{text}] is a form of [{word}]: | {form}."
  form_for: "{form}, for {person}"
  forms_in: "In {form}: | [{text}]."
  plural_is: "The plural of [{word}] is [{text}]."
  no_plural: "[{text}] has no plural of its own."
  is_masculine: "[{text}] is masculine."
  is_feminine: "[{text}] is feminine."
  word_kept: We'll practice that one.
  own_words_title: your own words
  own_words_aim: These are the words that you asked me for.
  model_answered: That's not from the course, so your teacher gets a copy.
words:
  own_words: [my words, my own words, my vocabulary]
