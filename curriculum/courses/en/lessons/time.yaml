id: time
title: la hora
aim: El tema de esta lección es la hora.
topics: [la hora]
items:
  - id: what-time-is-it
    text: what time is it?
    meaning: qué hora es
  - id: oclock
    text: o'clock
    meaning: en punto
  - id: time
    text: time
    meaning: el tiempo
    other_meanings: [tiempo]
  - id: hour
    text: hour
    meaning: la hora
    other_meanings: [hora]
  - id: morning
    text: morning
    meaning: la mañana
    other_meanings: [mañana]
  - id: afternoon
    text: afternoon
    meaning: la tarde
    other_meanings: [tarde]
  - id: night
    text: night
    meaning: la noche
    other_meanings: [noche]
  - id: early
    text: early
    meaning: temprano
  - id: late
    text: late
    meaning: tarde
  - id: start
    text: start
    meaning: empezar
    variants: [begin]
  - id: finish
    text: finish
    meaning: terminar
  - id: leave
    text: leave
    meaning: salir
  - id: noon
    text: noon
    meaning: el mediodía
    other_meanings: [mediodía]
patterns:
  - id: it-is
    title: it, el sujeto que no se calla
  - id: at-times
    title: a las tres, por la mañana
