id: food
title: food and drink
aim: Let's learn to ask for something to eat and drink.
topics: [food, drink, drinks, eating, food and drink, meals, comida, bebidas, comer, alimentos]
items:
  - id: el-cafe
    text: el café
    meaning: coffee
    other_meanings: [the coffee]
    example:
      text: Un café, por favor.
      meaning: A coffee, please.
    note: " The little word [el] means the."

  - id: la-leche
    text: la leche
    meaning: milk
    other_meanings: [the milk]
    cue: " What white drink comes from a cow?"
    example:
      text: Café con leche.
      meaning: Coffee with milk.
    note: " With feminine nouns, the word for the is [la]."

  - id: el-agua
    text: el agua
    meaning: water
    other_meanings: [the water]
    cue: " What do you drink from the tap?"
    example:
      text: Agua, por favor.
      meaning: Water, please.

  - id: el-pan
    text: el pan
    meaning: bread
    other_meanings: [the bread]
    cue: " What does a baker make every morning?"
    example:
      text: Pan, por favor.
      meaning: Bread, please.

  - id: quiero
    text: quiero
    meaning: I want
    variants: [yo quiero]
    example:
      text: Quiero un café.
      meaning: I want a coffee.
    note: " You don't need a separate word for I."

  - id: el-queso
    text: el queso
    meaning: cheese
    other_meanings: [the cheese]
    example:
      text: Quiero pan con queso.
      meaning: I want bread with cheese.

  - id: el-pollo
    text: el pollo
    meaning: chicken
    other_meanings: [the chicken]
    example:
      text: Quiero pollo, por favor.
      meaning: I want chicken, please.

  - id: el-arroz
    text: el arroz
    meaning: rice
    other_meanings: [the rice]
    example:
      text: Arroz con pollo.
      meaning: Rice with chicken.

  - id: el-pescado
    text: el pescado
    meaning: fish, as food
    other_meanings: [fish, the fish]
    example:
      text: Quiero pescado con arroz.
      meaning: I want fish with rice.

  - id: la-manzana
    text: la manzana
    meaning: apple
    other_meanings: [the apple]
    example:
      text: Dos manzanas, por favor.
      meaning: Two apples, please.

  - id: la-sopa
    text: la sopa
    meaning: soup
    other_meanings: [the soup]
    example:
      text: Sopa de pollo.
      meaning: Chicken soup.

  - id: tengo-hambre
    text: tengo hambre
    meaning: I'm hungry
    variants: [yo tengo hambre]
    other_meanings: [I am hungry]
    cue: " You haven't eaten all day. What do you say?"
    example:
      text: Tengo hambre, quiero pan.
      meaning: I'm hungry, I want bread.
    note: " Word for word, it means I have hunger."

  - id: la-cuenta
    text: la cuenta
    meaning: the bill
    variants: ["la cuenta, por favor"]
    other_meanings: [bill, the check, check]
    cue: " You've finished your meal and want to pay. What do you ask for?"
    example:
      text: La cuenta, por favor.
      meaning: The bill, please.
