# Model-written, and not reviewed by a native speaker.
id: en
title: inglés
topics: [inglés, English, inglés americano, inglês, английский]
language: en
learner_language: es
lessons:
  - greetings
  - numbers
  - food
