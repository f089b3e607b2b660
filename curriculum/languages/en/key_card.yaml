# The printed card of keys and phrases, for learners who speak English.
# Model-written. docs/languages.md explains each key.

call: Call
advice: Listen, then answer aloud. Take your time. If you hang up, your next call goes on where you
  left off. You can press a key or speak at any moment.
caption: Keys and phrases
columns:
- To do this
- Press
- Or say
rows:
  repeat: Hear it again
  slower: Hear it slowly
  hint: Get a hint
  skip: Skip this one
  'yes': Yes, go on
  stop_calling: Never be called again
  teacher: Reach your teacher
  menu: Hear the menu
  done: I have finished speaking
  wait: Take time to think
  dont_know: Hear the answer
  meaning_of_that: Ask for a meaning
  i_was_right: Dispute a grade
  review: Review your words
  quiz: Take a quiz
  role_play: Play a scene
  progress: Hear your progress
  goodbye: End the call
