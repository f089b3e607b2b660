id: introductions
title: presentarse
aim: El tema de esta lección es presentarse.
topics: [presentarse]
scene: meeting
items:
  - id: my-name-is
    text: my name is
    meaning: me llamo
    words: [a name]
  - id: whats-your-name
    text: what's your name?
    meaning: cómo te llamas
  - id: from
    text: from
    meaning: de, para el origen
    other_meanings: [de]
  - id: where-are-you-from
    text: where are you from?
    meaning: de dónde eres
  - id: live
    text: live
    meaning: vivir
  - id: in
    text: in
    meaning: en, dentro de
    other_meanings: [en]
  - id: speak
    text: speak
    meaning: hablar un idioma
  - id: english
    text: English
    meaning: inglés
  - id: spanish
    text: Spanish
    meaning: español
  - id: married
    text: married
    meaning: casado
    kind: adjective
  - id: single
    text: single
    meaning: soltero
    kind: adjective
  - id: last-name
    text: last name
    meaning: el apellido
    other_meanings: [apellido]
  - id: country
    text: country
    meaning: el país
    other_meanings: [país]
patterns:
  - id: be-questions
    title: preguntar con be
    unlocks: [be-question]
