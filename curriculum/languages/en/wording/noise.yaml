# What the tutor says when the room keeps it from hearing. Model-written.
lines:
  too_noisy: It's noisy there, and I'm having trouble hearing you.
  noisy_goodbye: It's too noisy for me to hear you. Call me again from somewhere quieter.
  too_faint: You sound far away. A little closer to the phone, please.
  keys_chosen: I'll give you choices. After a new word, press 5 to go on.
words:
  by_keys: [keypad answers, keys, keypad, the keypad]
