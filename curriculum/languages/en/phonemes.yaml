# Adjusts eSpeak's English phonemes for scoring. Model-written. docs/languages.md explains each key.

# eSpeak reads a word alone as if it were stressed, and a lone "a" as the letter.
weak_forms: {a: ə}
also: {ɾ: 't,d', ə: ɪ, o: a}
capitalised: [i]
