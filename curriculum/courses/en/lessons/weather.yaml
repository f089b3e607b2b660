id: weather
title: el clima
aim: El tema de esta lección es el clima.
topics: [el clima]
items:
  - id: weather
    text: weather
    meaning: el clima
    other_meanings: [clima]
  - id: rain
    text: rain
    meaning: llover
  - id: snow
    text: snow
    meaning: la nieve
    other_meanings: [nieve]
  - id: sunny
    text: sunny
    meaning: soleado
    kind: adjective
  - id: cloudy
    text: cloudy
    meaning: nublado
    kind: adjective
  - id: windy
    text: windy
    meaning: con viento
    kind: adjective
  - id: warm
    text: warm
    meaning: templado
    kind: adjective
  - id: storm
    text: storm
    meaning: la tormenta
    other_meanings: [tormenta]
  - id: summer
    text: summer
    meaning: el verano
    other_meanings: [verano]
  - id: winter
    text: winter
    meaning: el invierno
    other_meanings: [invierno]
  - id: spring
    text: spring
    meaning: la primavera
    other_meanings: [primavera]
  - id: degree
    text: degree
    meaning: el grado de temperatura
  - id: umbrella
    text: umbrella
    meaning: el paraguas
    other_meanings: [paraguas]
