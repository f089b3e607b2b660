# Model-written, and not reviewed by a native speaker.
id: pt
title: Portuguese
topics: [Portuguese, Brazilian Portuguese, Brazilian, português, portugués]
language: pt
learner_language: en
sample: true
lessons:
  - greetings
  - numbers
  - food
