id: cafe
title: la cafetería
topics: [cafetería, café, restaurante, pedir, ordenar, mesero, coffee shop, restaurant, order]
setting: Estamos en una cafetería, y yo te atiendo.
goal: Pide algo, y después pide la cuenta.
beats:
  - id: welcome
    text: Good morning! Something to drink?
    meaning: ¡Buenos días! ¿Algo de tomar?
    branches:
      - text: Water.
        meaning: Agua.
        variants: ["water, please", I would like water]
        to: eat
      - text: Coffee, please.
        meaning: Café, por favor.
        variants: [coffee, "a coffee, please", I would like a coffee, a coffee]
        to: eat
      - text: No, thank you.
        meaning: No, gracias.
        variants: ["no", "no, thanks"]
        to: dishes
      - text: I'm hungry.
        meaning: Tengo hambre.
        variants: [I am hungry]
        to: dishes
      - text: I would like juice.
        meaning: Quisiera jugo.
        variants: [juice, "juice, please"]
        to: eat
      - text: I would like a coffee with milk, please.
        meaning: Quisiera un café con leche, por favor.
        variants: [coffee with milk, I would like a coffee with milk]
        to: eat

  - id: eat
    text: All right. And something to eat?
    meaning: Muy bien. ¿Y algo de comer?
    branches:
      - text: Bread.
        meaning: Pan.
        variants: ["bread, please"]
        to: served
      - text: Yes, please.
        meaning: Sí, por favor.
        variants: ["yes", I'm hungry]
        to: dishes
      - text: No, thank you.
        meaning: No, gracias.
        variants: ["no", "no, thanks"]
        to: offer-bill
      - text: I would like chicken.
        meaning: Quisiera pollo.
        variants: [chicken, "chicken, please"]
        to: served
      - text: Bread and cheese, please.
        meaning: Pan y queso, por favor.
        variants: [bread and cheese]
        to: served
      - text: I would like chicken and rice, please.
        meaning: Quisiera pollo con arroz, por favor.
        variants: [chicken and rice, I would like chicken and rice]
        to: served

  - id: dishes
    text: Today we have chicken, rice and bread.
    meaning: Hoy tenemos pollo, arroz y pan.
    branches:
      - text: Chicken.
        meaning: Pollo.
        variants: ["chicken, please"]
        to: served
      - text: Rice, please.
        meaning: Arroz, por favor.
        variants: [rice]
        to: served
      - text: I would like bread.
        meaning: Quisiera pan.
        variants: [bread]
        to: served
      - text: I would like chicken and rice.
        meaning: Quisiera pollo con arroz.
        variants: [chicken and rice]
        to: served

  - id: served
    text: Here you are. Anything else?
    meaning: Aquí tiene. ¿Algo más?
    branches:
      - text: The check.
        meaning: La cuenta.
        variants: ["the check, please", the bill, "the bill, please"]
        to: bill
      - text: No, thank you.
        meaning: No, gracias.
        variants: ["no", "no, thanks"]
        to: offer-bill
      - text: Yes, I'm hungry.
        meaning: Sí, tengo hambre.
        variants: ["yes"]
        to: dishes
      - text: I would like the check, please.
        meaning: Quisiera la cuenta, por favor.
        variants: [I would like the check]
        to: bill

  - id: offer-bill
    text: Would you like the check?
    meaning: ¿Quiere la cuenta?
    branches:
      - text: Yes.
        meaning: Sí.
        variants: ["yes, thank you"]
        to: bill
      - text: Yes, please.
        meaning: Sí, por favor.
        to: bill
      - text: No, thank you.
        meaning: No, gracias.
        variants: ["no"]
        to: stay
      - text: Yes, the check, please.
        meaning: Sí, la cuenta, por favor.
        variants: [the check, "the check, please", "yes, the check"]
        to: bill

  - id: bill
    text: That's ten dollars. Thank you, goodbye!
    meaning: Son diez dólares. Gracias, ¡adiós!
    reaches_goal: true

  - id: stay
    text: No problem. Take your time.
    meaning: No hay problema. Tómese su tiempo.
