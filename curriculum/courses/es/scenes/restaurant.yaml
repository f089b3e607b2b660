id: restaurant
title: dinner out
topics: [dinner, dining, eating out, dinner at a restaurant, cena, cenar]
setting: You're out for dinner, and I'm your waiter.
goal: Get a table, order dinner, and pay.
asides:
  - El baño está al fondo. ~ baño
kinds:
  DESSERT: un helado, un flan, un pastel, fruta, un café, un té, arroz con leche
beats:
  - id: welcome
    line: Buenas noches. ¿Una mesa para cuántos? = Good evening. A table for how many?
    keeps: {people: SEVERAL}
    branches:
      - Para dos. = For two. ~ AMOUNT, KIN
      - Solo para mí. = Just for me. ~ para mí, solo yo, estoy solo, vengo solo, yo solo
      - Somos cuatro. = There are four of us.
      - Una mesa para tres, por favor. = A table for three, please.
  - id: drink
    recall: ["Para {people}."]
    line: Por aquí, por favor. ¿Qué va a tomar? = This way, please. What are you going to drink?
    keeps: {drink: DRINK}
    asides: ["Hay vino, cerveza, jugo y agua. ~ qué hay, qué tiene, qué tienen, carta, menú, recomendar"]
    branches:
      - Agua, por favor. = Water, please. ~ DRINK
      - Una cerveza. = A beer.
      - Quisiera una copa de vino. / quisiera un vaso de vino = I would like a glass of wine.
      - Nada por ahora. = Nothing for now. ~ NO
  - id: order
    recall: ["{drink}, muy bien."]
    line: ¿Y qué le traigo de comer? = And what shall I bring you to eat?
    keeps: {food: FOOD}
    branches:
      - El pollo, por favor. = The chicken, please. -> side ~ FOOD
      - Quiero probar el pescado. = I want to try the fish. -> side
      - ¿Qué me recomienda? = What do you recommend? -> special ~ recomendar, qué hay, qué tiene, especialidad, plato del día, menú, carta, UNSURE, sugerir
      - No como carne. = I don't eat meat. -> special ~ no carne, vegetariano
  - id: special
    line: El pescado está muy bueno, y la sopa de verduras también. ¿Qué prefiere? = The fish is very good, and so is the vegetable soup. Which do you prefer?
    again: ¿El pescado o la sopa?
    keeps: {food: FOOD}
    asides: ["No, no es picante. ~ picante, pica"]
    branches:
      - El pescado. = The fish. ~ FOOD, los dos
      - La sopa, por favor. = The soup, please.
      - Voy a probar el pescado. = I'm going to try the fish.
      - Prefiero el pollo. = I prefer the chicken.
  - id: side
    recall: ["{food}."]
    line: Muy bien. ¿Con arroz o con ensalada? = Very good. With rice or with salad?
    branches:
      - Con arroz. = With rice. ~ FOOD
      - Con ensalada, por favor. = With salad, please.
      - Con los dos. = With both. ~ los dos, las dos, ambos
      - Sin nada más, gracias. / sin nada, gracias = Without anything, thank you. ~ NO, no nada
  - id: served
    line: Aquí tiene. ¿Qué tal la comida? = Here you are. How's the food?
    branches:
      - Deliciosa. = Delicious. -> dessert ~ TASTY
      - Muy buena, gracias. = Very good, thank you. -> dessert
      - Está muy picante. = It's very spicy. -> apology ~ picante, frío, salado, malo, crudo, seco, duro, quemado, no TASTY, más o menos, regular
      - Está un poco fría. = It's a little cold. -> apology
  - id: apology
    line: Lo siento mucho. ¿Le traigo otro plato? = I'm very sorry. Shall I bring you another dish?
    branches:
      - Sí, por favor. = Yes, please. ~ YES, FOOD, THANKS, calentar
      - No, está bien. = No, it's all right. ~ NO, no preocupe
      - Solo un vaso de agua. = Just a glass of water. ~ DRINK
      - No, la cuenta, por favor. = No, the bill, please. -> bill ~ BILL
  - id: dessert
    line: Muy bien. ¿Quiere postre? = Very good. Do you want dessert?
    keeps: {dessert: DESSERT}
    asides: ["Hay helado, flan y pastel. ~ qué hay, qué tiene, qué tienen, qué postres, menú, carta, recomendar"]
    branches:
      - Un helado, por favor. = An ice cream, please. ~ DESSERT, YES
      - No, gracias. = No, thank you. ~ NO, lleno, satisfecho
      - Solo un café. = Just a coffee. ~ DRINK
      - No, la cuenta, por favor. = No, the bill, please. ~ BILL
  - id: bill
    recall: ["{dessert}, claro."]
    line: Y aquí está la cuenta. Son noventa pesos. ¿Cómo va a pagar? = And here is the bill. It's ninety pesos. How are you going to pay?
    asides: ["La propina no está incluida. ~ propina + incluido, incluye"]
    branches:
      - Con tarjeta. = By card. ~ CARD
      - En efectivo. = In cash. ~ CASH
      - Aquí tiene. = Here you are. ~ HANDING
      - Aquí tiene cien, con la propina. = Here's a hundred, with the tip. ~ propina
  - id: farewell
    line: Muchas gracias. ¡Vuelva pronto! = Thank you very much. Come back soon!
    reaches_goal: true
