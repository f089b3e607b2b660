id: restaurant
title: eating out
aim: Let's learn to order a meal.
topics: [eating out, restaurant, restaurants, ordering, order, dining, waiter, restaurante, pedir comida, ordenar]
scene: cafe
items:
  - id: el-restaurante
    text: el restaurante
    meaning: restaurant
    other_meanings: [the restaurant]
    example:
      text: El restaurante está cerca.
      meaning: The restaurant is near.
  - id: quisiera
    text: quisiera
    meaning: I would like
    variants: [me gustaría, yo quisiera]
    other_meanings: [I'd like]
    example:
      text: Quisiera una sopa.
      meaning: I would like a soup.
    note: It's a softer way to say [quiero].
  - id: una-mesa-para-dos
    text: una mesa para dos
    meaning: a table for two
    variants: [mesa para dos, una mesa para dos personas]
    other_meanings: [table for two]
    cue: You arrive at a restaurant with one friend. What do you ask for?
    example:
      text: Una mesa para dos, por favor.
      meaning: A table for two, please.
  - id: el-menu
    text: el menú
    meaning: menu
    variants: [la carta]
    other_meanings: [the menu]
    cue: You want to see what the restaurant serves. What do you ask for?
    example:
      text: El menú, por favor.
      meaning: The menu, please.
  - id: la-carne
    text: la carne
    meaning: meat
    other_meanings: [the meat]
    example:
      text: Sin carne, por favor.
      meaning: Without meat, please.
  - id: el-pescado
    text: el pescado
    meaning: fish, as food
    other_meanings: [fish, the fish]
    example:
      text: Quiero pescado con arroz.
      meaning: I want fish with rice.
  - id: el-queso
    text: el queso
    meaning: cheese
    other_meanings: [the cheese]
    example:
      text: Quiero pan con queso.
      meaning: I want bread with cheese.
  - id: el-jugo
    text: el jugo
    meaning: juice
    variants: [el zumo]
    other_meanings: [the juice]
    example:
      text: Un jugo de manzana.
      meaning: An apple juice.
  - id: el-te
    text: el té
    meaning: tea
    other_meanings: [the tea]
    example:
      text: Un té con leche.
      meaning: A tea with milk.
  - id: el-azucar
    text: el azúcar
    meaning: sugar
    variants: [la azúcar]
    other_meanings: [the sugar]
    cue: What makes your coffee sweet?
    example:
      text: Café sin azúcar.
      meaning: Coffee without sugar.
  - id: tengo-sed
    text: tengo sed
    meaning: I'm thirsty
    variants: [yo tengo sed]
    other_meanings: [I am thirsty]
    words: [la sed]
    cue: You badly need a drink of water. What do you say?
    example:
      text: Tengo sed, quiero agua.
      meaning: I'm thirsty, I want water.
  - id: delicioso
    text: delicioso
    meaning: delicious
    kind: adjective
    variants: [deliciosa, rico, rica, sabroso]
    other_meanings: [tasty]
    example:
      text: El pollo está delicioso.
      meaning: The chicken is delicious.
    note: People also say [muy rico].
  - id: para-mi
    text: para mí
    meaning: for me
    example:
      text: Para mí, un café.
      meaning: For me, a coffee.
  - id: eso-es-todo
    text: eso es todo
    meaning: that's all
    variants: [es todo, nada más]
    other_meanings: [that is all, that's everything]
    cue: The waiter asks [¿algo más?] You want nothing else. What do you say?
    example:
      text: Eso es todo, gracias.
      meaning: That's all, thank you.
