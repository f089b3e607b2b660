id: cafe
title: la cafetería
topics: [cafetería, café, restaurante, pedir, ordenar, mesero, coffee shop, restaurant, order]
setting: Estamos en una cafetería, y yo te atiendo.
goal: Pide algo, y después pide la cuenta.
asides:
  - The bathroom is on the right. ~ bathroom, restroom
beats:
  - id: welcome
    line: Good morning! Something to drink? = ¡Buenos días! ¿Algo de tomar?
    again: Coffee, tea, juice or water?
    keeps: {drink: DRINK, food: FOOD}
    asides: ["We have coffee, tea and juice. ~ what do you have, menu, what kind, what drinks, YES"]
    branches:
      - Water. = Agua. -> size ~ DRINK
      - Coffee, please. = Café, por favor. -> size
      - No, thank you. = No, gracias. -> no-drink ~ NO
      - I'm hungry. = Tengo hambre. -> dishes ~ hungry, eat
      - A large tea, please. = Un té grande, por favor. -> eat ~ DRINK + large, DRINK + small, DRINK + medium
      - I would like a coffee and a sandwich. = Quisiera un café y un sándwich. -> served ~ DRINK + FOOD, FOOD
  - id: size
    line: Small or large? = ¿Pequeño o grande?
    branches:
      - Small. = Pequeño. ~ small, little
      - Large, please. = Grande, por favor. ~ large, big, medium, regular
      - Small, with milk. = Pequeño, con leche.
      - Large, without sugar. = Grande, sin azúcar.
  - id: eat
    recall: ["{drink}."]
    line: All right. And something to eat? = Muy bien. ¿Y algo de comer?
    keeps: {food: FOOD}
    branches:
      - Bread. = Pan. -> served ~ FOOD
      - Yes, please. = Sí, por favor. -> dishes ~ YES, hungry, what do you have, menu, recommend, what is there
      - No, thank you. = No, gracias. -> offer-bill ~ NO, not hungry, just + DRINK, only + DRINK, am fine, am good
      - I would like chicken. = Quisiera pollo. -> served
      - A sandwich, please. = Un sándwich, por favor. -> served
      - I would like chicken and rice, please. = Quisiera pollo con arroz, por favor. -> served
  - id: no-drink
    line: All right. And something to eat? = Muy bien. ¿Y algo de comer?
    keeps: {food: FOOD}
    branches:
      - Bread. = Pan. -> served ~ FOOD
      - Yes, please. = Sí, por favor. -> dishes ~ YES, hungry, what do you have, menu, recommend, what is there
      - No, thank you. = No, gracias. -> stay ~ NO, not hungry, am fine, am good
      - A sandwich, please. = Un sándwich, por favor. -> served
  - id: dishes
    line: Today we have soup, salad and sandwiches. = Hoy tenemos sopa, ensalada y sándwiches.
    again: Soup, salad or a sandwich?
    keeps: {food: FOOD}
    branches:
      - Soup. = Sopa. ~ FOOD
      - A salad, please. = Una ensalada, por favor.
      - I would like a cheese sandwich. = Quisiera un sándwich de queso.
      - No, thank you. = No, gracias. -> offer-bill ~ NO
  - id: served
    recall: ["{food}."]
    line: Here you are. Anything else? = Aquí tiene. ¿Algo más?
    asides: ["Sure, here you are. ~ DRINK, FOOD, sugar, napkin, salt, fork, spoon, ketchup"]
    branches:
      - The check. / the check, please = La cuenta. -> bill ~ check, bill, pay, PRICE
      - No, thank you. = No, gracias. -> offer-bill ~ NO, THANKS, am fine, am good
      - Yes, I'm hungry. = Sí, tengo hambre. -> dishes ~ hungry, menu
      - That's all. The check, please. = Eso es todo. La cuenta, por favor. -> bill
  - id: offer-bill
    line: Would you like the check? = ¿Quiere la cuenta?
    branches:
      - Yes. = Sí. -> bill ~ YES, pay, PRICE, CARD
      - Yes, please. = Sí, por favor. -> bill
      - Not now, thank you. = Ahora no, gracias. -> stay ~ NO, later, minute, waiting
      - Yes, the check, please. = Sí, la cuenta, por favor. -> bill
  - id: bill
    line: That's ten dollars. = Son diez dólares.
    again: Ten dollars, please. Cash or card?
    reaches_goal: true
    branches:
      - Here you are. = Aquí tiene. ~ HANDING, CASH, NUMBER
      - Thank you. = Gracias. ~ THANKS, YES
      - Okay, ten dollars. = Bien, diez dólares.
      - Can I pay by card? = ¿Puedo pagar con tarjeta? ~ CARD
  - id: farewell
    line: Thank you. Goodbye! = Gracias. ¡Adiós!
  - id: stay
    line: No problem. Take your time. = No hay problema. Tómese su tiempo.
