lines:
  or_word: "O también: [{text}]."
  or_meaning: "O también: | {meaning}."
  form_of: "[{text}] es una forma de [{word}]: | {form}."
  form_for: "{form}, para {person}"
  forms_in: "En {form}: | [{text}]."
  plural_is: "El plural de [{word}] es [{text}]."
  no_plural: "[{text}] no tiene una forma propia para el plural."
  is_masculine: "[{text}] es masculino."
  is_feminine: "[{text}] es femenino."
  word_kept: Lo vamos a practicar.
  own_words_title: tus propias palabras
  own_words_aim: Estas son las palabras que me preguntaste.
  model_answered: Eso no viene en el curso, así que le dejo una copia a tu profesor.
words:
  own_words: [mis palabras, mis propias palabras, mi vocabulario]
