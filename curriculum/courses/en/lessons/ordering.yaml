id: ordering
title: pedir en un café
aim: El tema de esta lección es pedir en un café.
topics: [pedir en un café]
scene: cafe
items:
  - id: tea
    text: tea
    meaning: el té
    other_meanings: [té]
  - id: sugar
    text: sugar
    meaning: el azúcar
    other_meanings: [azúcar]
  - id: sandwich
    text: sandwich
    meaning: el sándwich
    other_meanings: [sándwich]
  - id: egg
    text: egg
    meaning: el huevo
    other_meanings: [huevo]
  - id: soup
    text: soup
    meaning: la sopa
    other_meanings: [sopa]
  - id: salad
    text: salad
    meaning: la ensalada
    other_meanings: [ensalada]
  - id: small
    text: small
    meaning: pequeño
    kind: adjective
  - id: large
    text: large
    meaning: de tamaño grande
    kind: adjective
  - id: without
    text: without
    meaning: sin
  - id: for-here
    text: for here
    meaning: para comer aquí
  - id: to-go
    text: to go
    meaning: para llevar
  - id: anything-else
    text: anything else?
    meaning: algo más
  - id: thats-all
    text: that's all
    meaning: eso es todo
  - id: for
    text: for
    meaning: para
patterns:
  - id: some-any
    title: some y any
    words: [some, any]
