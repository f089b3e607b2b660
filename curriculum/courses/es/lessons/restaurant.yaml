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
sentences:
  - Estoy en el restaurante. = I'm at the restaurant.
  - ¿Quieres comer en un restaurante? = Do you want to eat at a restaurant?
  - Mi hermano tiene un restaurante. = My brother has a restaurant.
  - Quisiera un café, por favor. = I would like a coffee, please.
  - Quisiera el pollo con arroz. = I would like the chicken with rice.
  - Quisiera un poco de agua. = I would like a little water.
  - Buenas noches, una mesa para dos, por favor. = Good evening, a table for two, please.
  - Quisiera una mesa para dos. = I would like a table for two.
  - El menú, por favor. = The menu, please.
  - ¿Tienes un menú en inglés? = Do you have a menu in English?
  - Disculpe, no entiendo el menú. = Excuse me, I don't understand the menu.
  - No como carne. = I don't eat meat.
  - ¿La sopa tiene carne? = Does the soup have meat?
  - Quisiera la carne con arroz. = I would like the meat with rice.
  - ¿Quieres carne o pescado? = Do you want meat or fish?
  - Quisiera la sopa de pescado. = I would like the fish soup.
  - Lo siento, hoy no tenemos pescado. = I'm sorry, we don't have fish today.
  - Sin queso, por favor. = Without cheese, please.
  - Quisiera pan con queso. = I would like bread with cheese.
  - No puedo comer queso. = I can't eat cheese.
  - Dos jugos, por favor. = Two juices, please.
  - ¿Quieres jugo o agua? = Do you want juice or water?
  - Quisiera un té con leche. = I would like a tea with milk.
  - No tomo café, pero tomo mucho té. = I don't drink coffee, but I drink a lot of tea.
  - Un té sin azúcar, por favor. = A tea without sugar, please.
  - ¿El jugo tiene azúcar? = Does the juice have sugar?
  - ¿Tomas el café con azúcar? / ¿Tomas tu café con azúcar? / ¿Tomas café con azúcar? = Do you take your coffee with sugar?
  - Tengo sed, quisiera un jugo. = I'm thirsty, I would like a juice.
  - ¿Tienes sed? = Are you thirsty?
  - No tengo hambre, pero tengo sed. = I'm not hungry, but I'm thirsty.
  - El pescado está delicioso. / El pescado es delicioso. = The fish is delicious.
  - Gracias, la sopa está deliciosa. = Thank you, the soup is delicious.
  - El queso de aquí es delicioso. = The cheese from here is delicious.
  - Para mí, el pescado. / El pescado para mí. = For me, the fish.
  - Para mí, un té, por favor. / Un té para mí, por favor. = For me, a tea, please.
  - ¿El jugo es para mí? = Is the juice for me?
  - Eso es todo, gracias. = That's all, thank you.
  - Un café y eso es todo. = A coffee, and that's all.
  - Eso es todo. La cuenta, por favor. = That's all. The bill, please.
  - Un momento, por favor, necesito el menú. = One moment, please, I need the menu.
  - ¿Comes mucho en restaurantes? / ¿Comes en restaurantes mucho? = Do you eat in restaurants a lot?
  - Mi hija tiene sed. = My daughter is thirsty.
  - Disculpe, ¿tiene té? = Politely, excuse me, do you have tea?
  - Quisiera comprar un poco de queso. = I would like to buy a little cheese.
  - Para mí, la carne, pero sin arroz. = For me, the meat, but without rice.
about_me:
  - ask: ¿Comes carne? = Do you eat meat?
    fact: eats-meat
    expects: [yes-no]
    replies:
      - Sí, como carne. = Yes, I eat meat.
      - No, no como carne. = No, I don't eat meat.
    reactions:
      - La carne con arroz es deliciosa. = Meat with rice is delicious.
    reactions_to_no:
      - Está bien. El arroz también es delicioso. = That's fine. Rice is delicious too.
  - ask: ¿Qué quieres tomar? = What do you want to drink?
    fact: drink
    expects: [thing]
    among: [food, restaurant]
    replies:
      - Quisiera un té. = I would like a tea.
      - Un jugo, por favor. = A juice, please.
    reactions:
      - Claro, un momento. = Of course, one moment.
story:
  title: no fish today
  lines:
    - Ana | Buenas tardes. Quisiera el pescado, por favor. = Good afternoon. I would like the fish, please.
    - Pedro | Lo siento, hoy no tenemos pescado. Tenemos pollo. = I'm sorry, we don't have fish today. We have chicken.
    - Ana | No como carne. ¿La sopa tiene carne? = I don't eat meat. Does the soup have meat?
    - Pedro | No, es una sopa de queso. Está deliciosa. = No, it's a cheese soup. It's delicious.
    - Ana | Está bien. La sopa y un jugo. Eso es todo. = That's fine. The soup and a juice. That's all.
  questions:
    - ask: ¿El restaurante tiene pescado hoy? = Does the restaurant have fish today?
      answers:
        - No, no tiene pescado.
        - "no"
    - ask: ¿De qué es la sopa? = What kind of soup is it?
      answers:
        - Es de queso.
        - queso
