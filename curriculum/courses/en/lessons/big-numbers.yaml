id: big-numbers
title: los números grandes
aim: El tema de esta lección es los números grandes.
topics: [los números grandes]
items:
  - id: thirty
    text: thirty
    meaning: treinta
  - id: forty
    text: forty
    meaning: cuarenta
  - id: fifty
    text: fifty
    meaning: cincuenta
  - id: sixty
    text: sixty
    meaning: sesenta
  - id: seventy
    text: seventy
    meaning: setenta
  - id: eighty
    text: eighty
    meaning: ochenta
  - id: ninety
    text: ninety
    meaning: noventa
  - id: hundred
    text: hundred
    meaning: cien
  - id: thousand
    text: thousand
    meaning: mil
  - id: number
    text: number
    meaning: el número
    other_meanings: [número]
  - id: phone
    text: phone
    meaning: el teléfono
    other_meanings: [teléfono]
  - id: address
    text: address
    meaning: la dirección
    other_meanings: [dirección]
  - id: cent
    text: cent
    meaning: el centavo
    other_meanings: [centavo]
