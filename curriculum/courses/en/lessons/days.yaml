id: days
title: los días de la semana
aim: El tema de esta lección es los días de la semana.
topics: [los días de la semana]
items:
  - id: monday
    text: Monday
    meaning: lunes
    kind: noun
  - id: tuesday
    text: Tuesday
    meaning: martes
    kind: noun
  - id: wednesday
    text: Wednesday
    meaning: miércoles
    kind: noun
  - id: thursday
    text: Thursday
    meaning: jueves
    kind: noun
  - id: friday
    text: Friday
    meaning: viernes
    kind: noun
  - id: saturday
    text: Saturday
    meaning: sábado
    kind: noun
  - id: sunday
    text: Sunday
    meaning: domingo
    kind: noun
  - id: day
    text: day
    meaning: el día
    other_meanings: [día]
  - id: week
    text: week
    meaning: la semana
    other_meanings: [semana]
  - id: weekend
    text: weekend
    meaning: el fin de semana
  - id: every
    text: every
    meaning: cada
  - id: tonight
    text: tonight
    meaning: esta noche
patterns:
  - id: on-days
    title: el lunes, los lunes
    words: ["on"]
