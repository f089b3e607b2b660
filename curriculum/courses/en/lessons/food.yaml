id: food
title: la comida
aim: Vamos a aprender a pedir algo de comer y de tomar.
topics: [comida, bebidas, comer, restaurante, pedir, food, drinks, restaurant]
items:
  - id: coffee
    text: coffee
    meaning: café
    other_meanings: [el café]
    example:
      text: Coffee, please.
      meaning: Café, por favor.

  - id: water
    text: water
    meaning: agua
    other_meanings: [el agua]
    cue: " ¿Qué bebida sale del grifo?"
    example:
      text: Water, please.
      meaning: Agua, por favor.

  - id: i-would-like
    text: I would like
    meaning: quisiera
    variants: [I'd like]
    other_meanings: [me gustaría, quiero]
    example:
      text: I would like a coffee.
      meaning: Quisiera un café.
    note: " Es la forma amable de pedir algo."

  - id: bread
    text: bread
    meaning: pan
    other_meanings: [el pan]
    cue: " ¿Qué hace el panadero cada mañana?"
    example:
      text: I would like bread.
      meaning: Quisiera pan.

  - id: milk
    text: milk
    meaning: leche
    other_meanings: [la leche]
    cue: " ¿Qué bebida blanca da la vaca?"
    example:
      text: Coffee with milk.
      meaning: Café con leche.

  - id: cheese
    text: cheese
    meaning: queso
    other_meanings: [el queso]
    example:
      text: Bread and cheese.
      meaning: Pan y queso.

  - id: chicken
    text: chicken
    meaning: pollo
    other_meanings: [el pollo]
    example:
      text: I would like chicken.
      meaning: Quisiera pollo.

  - id: rice
    text: rice
    meaning: arroz
    other_meanings: [el arroz]
    example:
      text: Chicken and rice.
      meaning: Pollo con arroz.

  - id: juice
    text: juice
    meaning: jugo
    other_meanings: [el jugo, zumo]
    example:
      text: Juice, please.
      meaning: Jugo, por favor.

  - id: im-hungry
    text: I'm hungry
    meaning: tengo hambre
    variants: [I am hungry]
    cue: " No has comido en todo el día. ¿Qué dices?"
    example:
      text: I'm hungry, I would like chicken.
      meaning: Tengo hambre, quisiera pollo.
    note: " En inglés no se tiene hambre, se está hambriento."

  - id: the-check
    text: the check
    meaning: la cuenta
    variants: [the bill, "the check, please", "the bill, please"]
    other_meanings: [cuenta]
    cue: " Terminaste de comer y quieres pagar. ¿Qué pides?"
    example:
      text: The check, please.
      meaning: La cuenta, por favor.
    note: " También se dice [the bill]."
