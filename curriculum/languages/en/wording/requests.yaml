# Replies to what learners ask of the lesson, and to small talk. Model-written.
lines:
  # About a word
  spelt: "[{text}] is spelled: | {letters}."
  spelt_taught: "[{text}] is spelled: [{letters}]."
  spell_another: "For another word, say: spell, and then the word."
  letter_acute: "{letter} with an accent"
  letter_tilde: "{letter} with a tilde"
  letter_diaeresis: "{letter} with two dots"
  letter_marked: "{letter} with a mark"
  letter_apostrophe: apostrophe
  letter_hyphen: hyphen
  letter_space: new word
  parts_start: "In parts:"
  parts_whole: "All together: [{text}]."
  parts_none: "I can't split that one, so here it is slowly: [{text}]."
  example_none: I don't have another sentence for that one.
  sentences_start: Sentences it is.
  sentences_none: I need to teach you a word or two first. Sentences will follow.

  # Going back
  back_meaning: "Before that: | {meaning}."
  back_none: There's nothing before this one.
  back_not_in_check: "A check only goes forward. To leave it, say: stop."
  back_done: Now, where we were.
  scene_back: Let's go back a line.
  scene_again: From the top.
  scene_again_none: We haven't played a scene yet.

  # What is left, and what has been done
  left_words: "New words left in | {title}: | {count}."
  left_words_none: You've had every word in | {title}.
  left_minutes: We have about {count} minutes to go.
  left_minutes_one: We have about a minute to go.
  left_stop_any_time: You can stop any time.
  left_questions: There are {count} more questions after this one.
  left_questions_one: There's one more question after this one.
  left_questions_none: This is the last question.
  left_review: "After this one, at most {count} more."
  left_review_none: This is the last one to review.
  left_scene: You have about {count} more lines.
  left_scene_one: This can be your last line.
  left_check: At most {count} more questions, and usually fewer.
  left_check_one: This is the last question.
  left_open: This goes on for as long as you like.
  so_far: "So far we've done:"
  so_far_earlier: "We've only just begun. Last time we did:"
  so_far_word: "[{text}], | {meaning}."
  so_far_more: And {count} more.
  so_far_none: We've only just begun, and this is our first one.
  so_far_scene: We played | {title}.

  # Listening
  listen_start: "Sure, just listen. When you want to talk again, say: I'm ready."
  listen_more: Would you like to listen some more?
  listen_over: Your turn again.

  # Preferences
  time_more: "Of course. I'll wait longer from now on. To undo that, say: less time."
  time_most: "I'm waiting as long as I can. When you need longer still, say: let me think."
  time_usual: I'll wait the usual time.
  praise_off: Got it. If I just move on, you were right.
  praise_on: I'll tell you when you're right.
  mix_taught: I'll give my instructions in {course} from now on.
  mix_as_learned: I'll give instructions in {course} once you know their words.
  mix_own: I'll give my instructions in English from now on.
  mix_most_taught: "That's as much {course} as I can use here. For more, say: role play."
  mix_most_own: "My instructions are all in English now. For anything else, ask: what does that mean?"
  mix_which: Would you like more {course}, or more English?
  meaning_first: "{meaning}"
  gloss_ask: how do you say
  gloss_say_it: your turn
  gloss_try_again: try again
  time_limit: Then I'll wrap up in {count} minutes.
  time_limit_one: Then I'll wrap up in a minute.
  time_limit_off: Good, then we won't rush.
  time_is_up: That's our time.

  # Small talk
  small_talk: ["Good to hear from you. I'm ready when you are.", "All good here, and glad you called."]
  small_talk_personal: [Thanks for telling me., I'm glad you told me.]
  small_talk_why: These are everyday words, and you'll be building your own sentences with them.
  tired: Then we'll take it easy, and you can stop whenever you like.
  discouraged: Everyone feels that way at times, and a few minutes a day does add up.
  discouraged_recalled: Everyone feels that way at times, but you've already remembered {count} words.
  discouraged_age: People learn languages at every age, and we'll go at your pace.
  discouraged_sounds: New sounds take a while, and you don't need to be perfect to be understood.

  confirm_spell: Shall I spell it?
  confirm_listen: Do you want to just listen for a while?
  confirm_time_limit: Shall I keep this call short?
  confirm_more_time_on: Would you like me to wait longer for your answers?
  confirm_more_time_off: Shall I go back to waiting the usual time?
  confirm_less_praise_on: Would you like less praise?
  confirm_less_praise_off: Shall I tell you each time you're right?
  confirm_language_mix_taught: Would you like me to use less English?
  confirm_language_mix_own: Would you like me to use more English?
  confirm_scene_again: Do you want to play the last scene again?

words:
  ready: [I'm ready]
  # These point to a word and do not name one.
  pointing: [it, that, this, the, one, word, last, out, for, me, again, please, in, Spanish, eso, esa, palabra]
  own_language: [English, inglés]
  # Beside a language's name, these ask for less of it.
  less: [less, fewer, "no", not, never, stop, quit, enough, without, too much, so much, cut, drop, skip, instead of, tired of, sick of, menos]
