id: dining
title: dinner out
aim: This lesson is about dinner out.
topics: [dinner out]
scene: restaurant
items:
  - id: la-comida
    text: la comida
    meaning: food
  - id: el-mesero
    text: el mesero
    meaning: waiter
    variants: [la mesera, el camarero]
  - id: recomendar
    text: recomendar
    meaning: to recommend
  - id: probar
    text: probar
    meaning: to taste
  - id: la-ensalada
    text: la ensalada
    meaning: salad
  - id: el-postre
    text: el postre
    meaning: dessert
  - id: el-helado
    text: el helado
    meaning: ice cream
  - id: picante
    text: picante
    meaning: spicy
    kind: adjective
    variants: [picoso]
  - id: el-vaso
    text: el vaso
    meaning: drinking glass
    other_meanings: [glass, the glass]
    example:
      text: Un vaso de agua.
      meaning: A glass of water.
  - id: el-tenedor
    text: el tenedor
    meaning: fork
  - id: el-cuchillo
    text: el cuchillo
    meaning: knife
  - id: la-cuchara
    text: la cuchara
    meaning: spoon
  - id: la-propina
    text: la propina
    meaning: tip
  - id: para-llevar
    text: para llevar
    meaning: to go, as takeout
    other_meanings: [to go]
