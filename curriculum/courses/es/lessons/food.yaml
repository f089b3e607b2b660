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
    note: The little word [el] means the.
  - id: el-agua
    text: el agua
    meaning: water
    other_meanings: [the water]
    cue: What do you drink from the tap?
    example:
      text: Agua, por favor.
      meaning: Water, please.
  - id: con
    text: con
    meaning: with
    example:
      text: Pan con queso.
      meaning: Bread with cheese.
  - id: la-leche
    text: la leche
    meaning: milk
    other_meanings: [the milk]
    cue: What white drink comes from a cow?
    example:
      text: Café con leche.
      meaning: Coffee with milk.
    note: With feminine nouns, the word for the is [la].
  - id: tomar
    text: tomar
    meaning: to have something to drink
    other_meanings: [to have a drink]
  - id: el-pan
    text: el pan
    meaning: bread
    other_meanings: [the bread]
    cue: What does a baker make every morning?
    example:
      text: Pan, por favor.
      meaning: Bread, please.
  - id: sin
    text: sin
    meaning: without
    cue: What is the opposite of [con]?
    example:
      text: Café sin leche.
      meaning: Coffee without milk.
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
  - id: o
    text: o
    meaning: or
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
    words: [el hambre]
    cue: You haven't eaten all day. What do you say?
    example:
      text: Tengo hambre, quiero pan.
      meaning: I'm hungry, I want bread.
    note: Word for word, it means I have hunger.
  - id: la-cuenta
    text: la cuenta
    meaning: the bill
    variants: ["la cuenta, por favor"]
    other_meanings: [bill, the check, check]
    cue: You've finished your meal and want to pay. What do you ask for?
    example:
      text: La cuenta, por favor.
      meaning: The bill, please.
patterns:
  - id: the-and-a
    title: the and a
    can: ask for something to eat or drink
    explanation: Every noun is masculine or feminine. [El] words take [un] for a, and [la] words take [una].
    example: Quiero un café. = I want a coffee.
    questions:
      - Is it [un] or [una] here?
      - How do I say a coffee?
      - How do I ask for one of something?
      - Which word for a goes with [la]?
    unlocks: [article]
    words: [el, la, un, una]
    error:
      text: Quiero una café.
      cause: "[Café] is masculine, so it takes [un]."
sentences:
  - Quiero un café. = I want a coffee.
  - Un café, por favor. = A coffee, please.
  - ¿Quieres un café? = Do you want a coffee?
  - Necesito un café. = I need a coffee.
  - Necesito agua. = I need water.
  - ¿Quieres agua? = Do you want water?
  - Quiero un café con leche. / Quiero café con leche. = I want a coffee with milk.
  - No quiero leche, gracias. = I don't want milk, thank you.
  - ¿Qué quieres tomar? = What do you want to drink?
  - Quiero tomar agua. = I want to drink water.
  - No puedo tomar leche. = I can't drink milk.
  - ¿Puedo tomar el agua? = Can I drink the water?
  - ¿Quieres tomar un café mañana? = Do you want to have a coffee tomorrow?
  - No puedo comer pan. = I can't eat bread.
  - Un café sin leche, por favor. = A coffee without milk, please.
  - No puedo trabajar sin café. = I can't work without coffee.
  - Hoy quiero comer pollo. = Today I want to eat chicken.
  - Quiero el pollo, por favor. = I want the chicken, please.
  - Quiero pollo con arroz. = I want chicken with rice.
  - Quiero el pollo sin arroz. = I want the chicken without rice.
  - ¿Quieres pan o arroz? = Do you want bread or rice?
  - ¿Con leche o sin leche? = With milk or without milk?
  - Una sopa, por favor. = A soup, please.
  - ¿Quieres pan con la sopa? / ¿Quieres la sopa con pan? = Do you want bread with the soup?
  - Quiero la sopa y el pollo. = I want the soup and the chicken.
  - Tengo hambre y quiero comer. = I'm hungry and I want to eat.
  - No tengo hambre ahora. = I'm not hungry now.
  - Tengo hambre, pero necesito trabajar. = I'm hungry, but I need to work.
  - La cuenta, por favor. = The bill, please.
  - Un café y la cuenta, por favor. = A coffee and the bill, please.
about_me:
  - ask: ¿Qué quieres comer hoy? = What do you want to eat today?
    fact: food-today
    expects: [thing]
    among: [food, restaurant, groceries, dining]
    replies:
      - Pollo. = Chicken.
      - Quiero comer sopa. = I want to eat soup.
    reactions:
      - ¡Ahora tengo hambre! = Now I'm hungry!
  - ask: ¿Quieres café o agua? = Do you want coffee or water?
    fact: drink
    expects: [thing]
    among: [food, restaurant]
    replies:
      - Agua, por favor. = Water, please.
      - Quiero un café. = I want a coffee.
    reactions:
      - ¡Ahora necesito un café! = Now I need a coffee!
  - ask: ¿Necesitas un café ahora? = Do you need a coffee now?
    fact: needs-coffee
    expects: [yes-no]
    replies:
      - Sí, necesito un café. = Yes, I need a coffee.
      - No, ahora no, gracias. = No, not now, thanks.
    reactions:
      - ¡Un café, por favor! = A coffee, please!
    reactions_to_no:
      - Hoy no necesitas café. = You don't need coffee today.
  - ask: ¿Puedes tomar leche? = Can you drink milk?
    fact: drinks-milk
    expects: [yes-no]
    replies:
      - Sí, puedo tomar leche. = Yes, I can drink milk.
      - No, no puedo. = No, I can't.
    reactions:
      - ¡Un café con leche! = A coffee with milk!
    reactions_to_no:
      - Pero puedes tomar agua. = But you can drink water.
  - ask: ¿Puedes trabajar sin café? = Can you work without coffee?
    fact: works-without-coffee
    expects: [yes-no]
    replies:
      - Sí, puedo trabajar sin café. = Yes, I can work without coffee.
      - No, necesito un café. = No, I need a coffee.
    reactions:
      - ¡Sin café, no puedo! = Without coffee, I can't!
    reactions_to_no:
      - ¡Necesitas un café! = You need a coffee!
  - ask: ¿Qué quieres tomar ahora? = What do you want to drink now?
    fact: drink
    expects: [thing]
    among: [food, restaurant, groceries]
    replies:
      - Ahora quiero tomar agua. = Now I want to drink water.
      - Un café con leche. = A coffee with milk.
    reactions:
      - Y ahora quiero agua. = And now I want water.
  - ask: ¿Quieres pan o arroz con el pollo? = Do you want bread or rice with the chicken?
    fact: side-dish
    expects: [thing]
    among: [food, restaurant, groceries]
    replies:
      - Quiero arroz, por favor. = I want rice, please.
      - Con pan. = With bread.
    reactions:
      - ¡Ahora quiero comer! = Now I want to eat!
  - ask: ¿Quieres comer sopa mañana? = Do you want to eat soup tomorrow?
    fact: soup-tomorrow
    expects: [yes-no]
    replies:
      - Sí, mañana quiero sopa. = Yes, I want soup tomorrow.
      - No, quiero comer pollo. = No, I want to eat chicken.
    reactions:
      - ¡Sopa con pollo! = Soup with chicken!
    reactions_to_no:
      - Mañana, sin sopa. = No soup tomorrow.
story:
  title: lunch
  lines:
    - Luis | Tengo hambre. ¿Quieres comer aquí? = I'm hungry. Do you want to eat here?
    - Ana | Sí. Quiero la sopa. = Yes. I want the soup.
    - Luis | Quiero pollo con arroz. ¿Qué quieres tomar? = I want chicken with rice. What do you want to drink?
    - Ana | Un café, pero sin leche. = A coffee, but without milk.
  questions:
    - ask: Ana, ¿sopa o pollo? = Does Ana want soup or chicken?
      answers:
        - Sopa.
    - ask: ¿Y Luis? = And Luis?
      answers:
        - Pollo con arroz.
        - pollo
