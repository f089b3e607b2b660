id: restaurant
title: cenar fuera
aim: El tema de esta lección es cenar fuera.
topics: [cenar fuera]
items:
  - id: menu
    text: menu
    meaning: el menú
    other_meanings: [menú]
  - id: order
    text: order
    meaning: ordenar
  - id: recommend
    text: recommend
    meaning: recomendar
  - id: delicious
    text: delicious
    meaning: delicioso
    kind: adjective
  - id: spicy
    text: spicy
    meaning: picante
    kind: adjective
  - id: sweet
    text: sweet
    meaning: dulce
    kind: adjective
  - id: dessert
    text: dessert
    meaning: el postre
    other_meanings: [postre]
  - id: beer
    text: beer
    meaning: la cerveza
    other_meanings: [cerveza]
  - id: glass
    text: glass
    meaning: el vaso
    other_meanings: [vaso]
  - id: fork
    text: fork
    meaning: el tenedor
    other_meanings: [tenedor]
  - id: knife
    text: knife
    meaning: el cuchillo
    other_meanings: [cuchillo]
  - id: spoon
    text: spoon
    meaning: la cuchara
    other_meanings: [cuchara]
  - id: napkin
    text: napkin
    meaning: la servilleta
    other_meanings: [servilleta]
  - id: tip
    text: tip
    meaning: la propina
    other_meanings: [propina]
