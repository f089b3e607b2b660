# Model-written, and not reviewed by a native speaker.
id: es
title: Spanish
topics: [Spanish, español, castellano, Latin American Spanish, Mexican Spanish, espanhol, испанский]
language: es
learner_language: en
lessons:
  - greetings
  - numbers
  - food
  - family
  - days
  - directions
  - help
  - little-words
  - people
  - introductions
  - questions
  - verbs
  - restaurant
  - big-numbers
  - shopping
  - time
  - travel
  - hotel
  - describing
  - feelings
  - health
  - home
  - town
  - likes
  - colors
  - weather
  - plans
