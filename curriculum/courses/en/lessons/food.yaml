id: food
title: la comida
aim: Vamos a aprender a pedir algo de comer y de tomar.
topics: [comida, bebidas, comer, restaurante, pedir, food, drinks, restaurant]
items:
  - id: coffee
    text: coffee
    meaning: café
    kind: noun
    other_meanings: [el café]
    example:
      text: Coffee, please.
      meaning: Café, por favor.
  - id: water
    text: water
    meaning: agua
    kind: noun
    other_meanings: [el agua]
    cue: ¿Qué tomas cuando tienes sed?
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
    note: Es la forma amable de pedir algo.
  - id: with
    text: with
    meaning: con
  - id: milk
    text: milk
    meaning: leche
    kind: noun
    other_meanings: [la leche]
    cue: ¿Qué bebida blanca da la vaca?
    example:
      text: Coffee with milk.
      meaning: Café con leche.
  - id: bread
    text: bread
    meaning: pan
    kind: noun
    other_meanings: [el pan]
    cue: ¿Qué hace el panadero cada mañana?
    example:
      text: I would like bread.
      meaning: Quisiera pan.
  - id: chicken
    text: chicken
    meaning: pollo
    kind: noun
    other_meanings: [el pollo]
    example:
      text: I would like chicken.
      meaning: Quisiera pollo.
  - id: rice
    text: rice
    meaning: arroz
    kind: noun
    other_meanings: [el arroz]
    example:
      text: Chicken and rice.
      meaning: Pollo con arroz.
  - id: or
    text: or
    meaning: o
  - id: cheese
    text: cheese
    meaning: queso
    kind: noun
    other_meanings: [el queso]
    example:
      text: Bread and cheese.
      meaning: Pan y queso.
  - id: juice
    text: juice
    meaning: jugo
    kind: noun
    other_meanings: [el jugo, zumo]
    example:
      text: Juice, please.
      meaning: Jugo, por favor.
  - id: drink
    text: drink
    meaning: beber
  - id: im-hungry
    text: I'm hungry
    meaning: tengo hambre
    variants: [I am hungry]
    words: [hungry]
    cue: No has comido en todo el día. ¿Qué dices?
    example:
      text: I'm hungry, I would like chicken.
      meaning: Tengo hambre, quisiera pollo.
    note: En inglés no se tiene hambre, se está hambriento.
  - id: the-check
    text: the check
    meaning: la cuenta
    variants: [the bill, 'the check, please', 'the bill, please']
    other_meanings: [cuenta]
    cue: Terminaste de comer y quieres pagar. ¿Qué pides?
    example:
      text: The check, please.
      meaning: La cuenta, por favor.
    note: También se dice [the bill].
patterns:
  - id: a-and-the
    title: un, una, el y la
    can: pedir algo de comer y de tomar
    explanation: En inglés las cosas no tienen género. [A] es un o una, y [the] es el o la.
    example: I want a coffee. = Quiero un café.
    questions:
      - ¿Cómo se dice un o una?
      - ¿Cuándo uso [the]?
      - ¿Es [a] o [the]?
      - ¿Las cosas tienen género en inglés?
    unlocks: [article]
    words: [a, an, the]
sentences:
  - I want a coffee. = Quiero un café.
  - A coffee, please. = Un café, por favor.
  - Do you want a coffee? = ¿Quieres un café?
  - I need a coffee. = Necesito un café.
  - I don't want coffee now. = No quiero café ahora.
  - I need water. = Necesito agua.
  - Do you want water? = ¿Quieres agua?
  - Water, please. = Agua, por favor.
  - I would like a coffee. = Quisiera un café.
  - I would like to eat here. = Quisiera comer aquí.
  - I would like to rest. = Quisiera descansar.
  - I would like to go with you. = Quisiera ir contigo.
  - Can I eat with you? = ¿Puedo comer contigo?
  - I would like a coffee with milk. = Quisiera un café con leche.
  - I don't want milk, thank you. = No quiero leche, gracias.
  - Do you need milk? = ¿Necesitas leche?
  - I can't eat bread. = No puedo comer pan.
  - Do you want the bread? = ¿Quieres el pan?
  - I need bread and milk. = Necesito pan y leche.
  - I would like the chicken, please. = Quisiera el pollo, por favor.
  - Do you eat chicken? = ¿Comes pollo?
  - I want chicken with rice. / I want chicken and rice. = Quiero pollo con arroz.
  - I don't want rice today. = Hoy no quiero arroz.
  - Do you want rice or bread? = ¿Quieres arroz o pan?
  - Can you come today or tomorrow? = ¿Puedes venir hoy o mañana?
  - I don't eat cheese. = No como queso.
  - I would like bread and cheese. / I would like bread with cheese. = Quisiera pan y queso.
  - Do you want the chicken with cheese? = ¿Quieres el pollo con queso?
  - I would like a juice. / I would like some juice. = Quisiera un jugo.
  - Do you want juice or water? = ¿Quieres jugo o agua?
  - A juice and a coffee, please. = Un jugo y un café, por favor.
  - Do you drink coffee? = ¿Tomas café?
  - Can I drink the water? = ¿Puedo tomar el agua?
  - You need to drink water. = Necesitas tomar agua.
  - I can't drink milk. = No puedo tomar leche.
  - I don't drink coffee, but thank you. = No tomo café, pero gracias.
  - You can't drink the water here. = No puedes tomar el agua aquí.
  - I'm hungry, and I want to eat. = Tengo hambre y quiero comer.
  - I'm hungry, but I need to work. = Tengo hambre, pero necesito trabajar.
  - I'm hungry, can I eat now? = Tengo hambre, ¿puedo comer ahora?
  - I'm hungry, I would like the chicken. = Tengo hambre, quisiera el pollo.
  - The check, please. = La cuenta, por favor.
  - A coffee and the check, please. = Un café y la cuenta, por favor.
  - Do you want the check now? = ¿Quiere la cuenta ahora?
  - I would like the check, please. = Quisiera la cuenta, por favor.
about_me:
  - ask: Do you want coffee or juice? = ¿Quieres café o jugo?
    fact: drink
    expects: [thing]
    among: [food, ordering]
    replies:
      - Juice, please. = Jugo, por favor.
      - I would like a coffee. = Quisiera un café.
    reactions:
      - And I would like water. = Y yo quisiera agua.
  - ask: Do you eat cheese? = ¿Comes queso?
    fact: eats-cheese
    expects: [yes-no]
    replies:
      - Yes. = Sí.
      - No, I don't eat cheese. = No, no como queso.
    reactions:
      - Now I'm hungry! = ¡Ahora tengo hambre!
    reactions_to_no:
      - But you can eat bread. = Pero puedes comer pan.
  - ask: Do you need coffee now? = ¿Necesitas café ahora?
    fact: needs-coffee
    expects: [yes-no]
    replies:
      - Yes, I need coffee now. = Sí, necesito café ahora.
      - No, I don't need coffee. = No, no necesito café.
    reactions:
      - A coffee, please! = ¡Un café, por favor!
    reactions_to_no:
      - No coffee today. = Hoy, sin café.
  - ask: Do you drink milk? = ¿Tomas leche?
    fact: drinks-milk
    expects: [yes-no]
    replies:
      - Yes, I drink milk. = Sí, tomo leche.
      - No, I drink water. = No, tomo agua.
    reactions:
      - I would like coffee with milk. = Quisiera café con leche.
    reactions_to_no:
      - But you can drink water. = Pero puedes tomar agua.
  - ask: Do you want rice or bread with the chicken? = ¿Quieres arroz o pan con el pollo?
    fact: side-dish
    expects: [thing]
    among: [food, ordering, groceries]
    replies:
      - I would like rice, please. = Quisiera arroz, por favor.
      - With bread. = Con pan.
    reactions:
      - Now I want to eat! = ¡Ahora quiero comer!
  - ask: Do you want to eat chicken today? = ¿Quieres comer pollo hoy?
    fact: chicken-today
    expects: [yes-no]
    replies:
      - Yes, I would like chicken. = Sí, quisiera pollo.
      - No, I don't want chicken. = No, no quiero pollo.
    reactions:
      - Chicken with rice! = ¡Pollo con arroz!
    reactions_to_no:
      - No chicken today. = Hoy, sin pollo.
  - ask: I would like water. Do you want water? = Quisiera agua. ¿Quieres agua?
    fact: wants-water
    expects: [yes-no]
    replies:
      - Yes, I would like water. = Sí, quisiera agua.
      - No, thank you, not now. = No, gracias, ahora no.
    reactions:
      - Water, please! = ¡Agua, por favor!
    reactions_to_no:
      - Not now. = Ahora no.
story:
  title: el almuerzo
  lines:
    - Tom | I'm hungry. Do you want to eat here? = Tengo hambre. ¿Quieres comer aquí?
    - Ana | Yes. I would like the chicken. = Sí. Quisiera el pollo.
    - Tom | With rice or with bread? = ¿Con arroz o con pan?
    - Ana | With rice, please. And a juice. = Con arroz, por favor. Y un jugo.
  questions:
    - ask: Chicken with rice, or with bread? = ¿Pollo con arroz o con pan?
      answers:
        - With rice.
    - ask: Coffee or juice? = ¿Café o jugo?
      answers:
        - Juice.
