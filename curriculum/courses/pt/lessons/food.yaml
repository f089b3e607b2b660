id: food
title: food and drink
aim: Let's learn to ask for something to eat and drink.
topics: [food, drink, drinks, eating, restaurant, ordering, comida, bebidas, restaurante]
items:
  - id: o-cafe
    text: o café
    meaning: coffee
    other_meanings: [the coffee]
    example:
      text: Um café, por favor.
      meaning: A coffee, please.
    note: " The little word in front means the."

  - id: a-agua
    text: a água
    meaning: water
    other_meanings: [the water]
    cue: " What do you drink from the tap?"
    example:
      text: Uma água, por favor.
      meaning: A water, please.

  - id: eu-quero
    text: eu quero
    meaning: I want
    variants: [quero]
    example:
      text: Eu quero um café.
      meaning: I want a coffee.

  - id: o-pao
    text: o pão
    meaning: bread
    other_meanings: [the bread]
    cue: " What does a baker make every morning?"
    example:
      text: Eu quero pão.
      meaning: I want bread.

  - id: o-leite
    text: o leite
    meaning: milk
    other_meanings: [the milk]
    cue: " What white drink comes from a cow?"
    example:
      text: Café com leite.
      meaning: Coffee with milk.

  - id: o-queijo
    text: o queijo
    meaning: cheese
    other_meanings: [the cheese]
    example:
      text: Pão com queijo.
      meaning: Bread with cheese.

  - id: o-suco
    text: o suco
    meaning: juice
    other_meanings: [the juice]
    example:
      text: Dois sucos, por favor.
      meaning: Two juices, please.

  - id: o-frango
    text: o frango
    meaning: chicken
    other_meanings: [the chicken]
    example:
      text: Eu quero frango.
      meaning: I want chicken.

  - id: o-arroz
    text: o arroz
    meaning: rice
    other_meanings: [the rice]
    example:
      text: Frango com arroz.
      meaning: Chicken with rice.
    note: " The double R sounds like an English H."

  - id: estou-com-fome
    text: estou com fome
    meaning: I'm hungry
    variants: [eu estou com fome, tenho fome, tô com fome]
    other_meanings: [I am hungry]
    cue: " You haven't eaten all day. What do you say?"
    example:
      text: Estou com fome, quero pão.
      meaning: I'm hungry, I want bread.

  - id: a-conta
    text: a conta
    meaning: the bill
    variants: ["a conta, por favor"]
    other_meanings: [bill, the check, check]
    cue: " You've finished your meal and want to pay. What do you ask for?"
    example:
      text: A conta, por favor.
      meaning: The bill, please.
