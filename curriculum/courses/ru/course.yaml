# Model-written, and not reviewed by a native speaker.
id: ru
title: Russian
topics: [Russian, русский, русский язык, ruso]
language: ru
learner_language: en
sample: true
lessons:
  - greetings
  - numbers
  - food
