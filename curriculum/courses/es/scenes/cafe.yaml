id: cafe
title: the café
topics: [café, coffee shop, restaurant, order, ordering, order food, waiter, lunch, breakfast, restaurante, cafetería, pedir, ordenar, mesero]
setting: We're in a small café, and I'm your waiter.
goal: Order something, then ask for the bill.
asides:
  - El baño está a la derecha. ~ baño
beats:
  - id: welcome
    line: Hola, buenos días. ¿Algo de tomar? = Hello, good morning. Something to drink?
    again: ¿Quiere café, té, jugo o agua?
    keeps: {drink: DRINK, food: FOOD}
    asides: ["Hay café, té y jugo. ~ qué hay, qué tiene, qué tienen, menú, carta, qué bebidas, YES"]
    branches:
      - Agua, por favor. / agua / quiero agua = Water, please. -> water ~ agua
      - Un café, por favor. / café / un café / quiero un café = A coffee, please. -> coffee ~ café, cafecito
      - No, gracias. = No, thank you. -> no-drink ~ NO, comer, hambre
      - Quiero un té, por favor. / un té = I want a tea, please. -> hungry ~ DRINK
      - Quisiera un café con leche, por favor. / un café con leche = I would like a coffee with milk, please. -> hungry ~ café con leche, café negro, café + sin leche, café americano
      - Un jugo y pan, por favor. = A juice and bread, please. -> served ~ DRINK + FOOD, FOOD
  - id: coffee
    line: Muy bien. ¿Con leche? = Very good. With milk?
    branches:
      - Sí. / sí, por favor = Yes. -> hungry
      - No, gracias. / no = No, thank you. -> hungry ~ negro, solo
      - Con leche, por favor. / con leche = With milk, please. -> hungry ~ leche, crema
      - Sin leche, por favor. / sin leche = Without milk, please. -> hungry
      - Con leche y azúcar. = With milk and sugar. -> hungry ~ azúcar, sin azúcar
      - Un poco, por favor. = A little, please. -> hungry ~ poco, poquito
  - id: water
    line: Claro. ¿Grande o pequeña? = Of course. Large or small?
    branches:
      - Grande. = Large. ~ grande
      - Pequeña. = Small. ~ pequeño, chico, mediano
      - Grande, tengo sed. = Large, I'm thirsty.
      - Un vaso, por favor. = A glass, please. ~ vaso, botella, EITHER
  - id: hungry
    recall: ["{drink}."]
    line: Muy bien. ¿Y algo de comer? = Very good. And something to eat?
    keeps: {food: FOOD}
    branches:
      - Pan, por favor. = Bread, please. -> served ~ FOOD
      - No, gracias. = No, thank you. -> anything-else ~ NO, no hambre, solo DRINK, ya comí
      - Sí, tengo hambre. = Yes, I'm hungry. -> dishes ~ YES, hambre
      - Quiero sopa, por favor. = I want soup, please. -> served
      - ¿Qué hay para comer? = What is there to eat? -> dishes ~ qué hay, qué tiene, qué tienen, menú, carta, recomendar
      - Quisiera arroz con pollo, por favor. = I would like rice with chicken, please. -> served
  - id: no-drink
    line: Muy bien. ¿Y algo de comer? = Very good. And something to eat?
    keeps: {food: FOOD}
    branches:
      - Pan, por favor. = Bread, please. -> served ~ FOOD
      - No, gracias. = No, thank you. -> no-order ~ NO, no hambre, ya comí
      - Sí, tengo hambre. = Yes, I'm hungry. -> dishes ~ YES, hambre
      - ¿Qué hay para comer? = What is there to eat? -> dishes ~ qué hay, qué tiene, qué tienen, menú, carta, recomendar
  - id: dishes
    line: Hay sopa, pollo y pescado. ¿Qué quiere? = There's soup, chicken and fish. What do you want?
    again: ¿Quiere sopa, pollo o pescado?
    keeps: {food: FOOD}
    branches:
      - Sopa. = Soup. ~ FOOD
      - Pollo, por favor. = Chicken, please.
      - Para mí, pescado con arroz. = For me, fish with rice.
      - Nada, gracias. = Nothing, thank you. -> anything-else ~ NO
  - id: served
    recall: ["{food}."]
    line: Aquí tiene. ¿Le gusta? = Here you are. Do you like it?
    branches:
      - Sí. / sí, me gusta = Yes. -> anything-else ~ YES, TASTY
      - Está delicioso. = It's delicious. -> anything-else
      - No me gusta. = I don't like it. -> apology ~ NO, frío, salado, malo, picante, horrible, no TASTY, más o menos
      - Sí, gracias. La cuenta, por favor. = Yes, thank you. The bill, please. -> bill ~ BILL, BILL + TASTY
  - id: apology
    line: Lo siento mucho. ¿Quiere otra cosa? = I'm very sorry. Do you want something else?
    keeps: {food: FOOD}
    branches:
      - Sí. = Yes. -> dishes ~ YES, qué hay, qué tiene, menú
      - La cuenta. = The bill. -> bill ~ BILL
      - No, gracias. = No, thank you. -> bill ~ NO
      - Pan con queso, por favor. = Bread with cheese, please. -> served ~ FOOD
  - id: anything-else
    line: Perfecto. ¿Algo más? = Perfect. Anything else?
    keeps: {drink: DRINK, food: FOOD}
    asides: ["Claro, aquí tiene. ~ DRINK, FOOD, postre, otro"]
    branches:
      - La cuenta. / la cuenta, por favor = The bill. -> bill ~ BILL
      - No, gracias. = No, thank you. -> bill ~ NO, estoy bien, lleno, satisfecho
      - ¿Cuánto es? = How much is it? -> bill
      - Sí, tengo hambre. = Yes, I'm hungry. -> dishes ~ YES, comer
      - Eso es todo. La cuenta, por favor. = That's all. The bill, please. -> bill
  - id: bill
    line: Aquí tiene la cuenta. Son doce pesos. = Here is the bill. It's twelve pesos.
    again: Son doce pesos, por favor.
    reaches_goal: true
    asides: ["Sí, con tarjeta está bien. ~ puedo + CARD, aceptan + CARD, acepta + CARD"]
    branches:
      - Gracias. = Thank you. ~ THANKS, YES
      - Aquí tiene. = Here you are. ~ HANDING, CASH, NUMBER, propina
      - Muy bien, gracias. = Very good, thank you.
      - Con tarjeta, por favor. = By card, please. ~ CARD
  - id: farewell
    line: Muchas gracias. ¡Hasta luego! = Thank you very much. See you later!
  - id: no-order
    line: Está bien. ¡Hasta luego! = All right. See you later!
