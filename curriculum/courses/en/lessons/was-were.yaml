id: was-were
title: dónde estabas
aim: El tema de esta lección es dónde estabas.
topics: [dónde estabas]
items:
  - id: yesterday
    text: yesterday
    meaning: ayer
    kind: word
  - id: last
    text: last
    meaning: pasado o último
  - id: ago
    text: ago
    meaning: hace, tiempo atrás
    other_meanings: [hace]
  - id: born
    text: born
    meaning: nacido
  - id: month
    text: month
    meaning: el mes
    other_meanings: [mes]
  - id: fun
    text: fun
    meaning: divertido
    kind: adjective
  - id: great
    text: great
    meaning: genial
    kind: adjective
  - id: boring
    text: boring
    meaning: aburrido
    kind: adjective
  - id: worried
    text: worried
    meaning: preocupado
    kind: adjective
  - id: angry
    text: angry
    meaning: enojado
    kind: adjective
    variants: [mad]
  - id: nervous
    text: nervous
    meaning: nervioso
    kind: adjective
  - id: alone
    text: alone
    meaning: solo, sin compañía
    other_meanings: [solo]
  - id: really
    text: really
    meaning: de verdad
patterns:
  - id: was-were
    title: era y estaba
    unlocks: [be.past, be.past.pl]
