id: cafe
title: the café
topics:
  - café
  - coffee shop
  - restaurant
  - order
  - ordering
  - order food
  - waiter
  - lunch
  - breakfast
  - restaurante
  - cafetería
  - pedir
  - ordenar
  - mesero
setting: We're in a small café, and I'm your waiter.
goal: Order something, then ask for the bill.
beats:
  - id: welcome
    text: Hola, buenos días. ¿Algo de tomar?
    meaning: Hello, good morning. Something to drink?
    branches:
      - text: Agua, por favor.
        meaning: Water, please.
        variants: [agua, un agua, quiero agua]
        to: water
      - text: Un café, por favor.
        meaning: A coffee, please.
        variants: [café, quiero un café, quisiera un café, un café]
        to: coffee
      - text: No, gracias.
        meaning: No, thank you.
        variants: ["no", "nada, gracias"]
        to: dishes
      - text: Hola, buenos días.
        meaning: Hello, good morning.
        variants: [hola, buenos días, sí, "sí, por favor"]
        to: drinks
      - text: Quiero un té, por favor.
        meaning: I want a tea, please.
        variants: [té, un té, quiero un té]
        to: hungry
      - text: Quisiera un café con leche, por favor.
        meaning: I would like a coffee with milk, please.
        variants:
          - café con leche
          - un café con leche
          - quiero un café con leche
          - quisiera un café con leche
        to: hungry

  - id: drinks
    text: Hay café, té y jugo. ¿Qué quiere?
    meaning: There's coffee, tea and juice. What do you want?
    branches:
      - text: Café.
        meaning: Coffee.
        variants: [un café, quiero un café, "un café, por favor"]
        to: coffee
      - text: Agua, por favor.
        meaning: Water, please.
        variants: [agua, quiero agua]
        to: water
      - text: Un té, por favor.
        meaning: A tea, please.
        variants: [té, quiero un té, un té]
        to: hungry
      - text: Quiero un jugo.
        meaning: I want a juice.
        variants: [jugo, "un jugo, por favor", un jugo]
        to: hungry
      - text: Un vaso de leche, por favor.
        meaning: A glass of milk, please.
        variants: [leche, quiero leche, un vaso de leche]
        to: hungry
      - text: Nada, gracias. Quiero comer.
        meaning: Nothing, thank you. I want to eat.
        variants: [nada, quiero comer, tengo hambre]
        to: dishes

  - id: coffee
    text: Muy bien. ¿Con leche?
    meaning: Very good. With milk?
    branches:
      - text: Sí.
        meaning: Yes.
        variants: ["sí, por favor", "sí, gracias"]
        to: hungry
      - text: No, gracias.
        meaning: No, thank you.
        variants: ["no"]
        to: hungry
      - text: Con leche, por favor.
        meaning: With milk, please.
        variants: [con leche, "sí, con leche"]
        to: hungry
      - text: Sin leche, por favor.
        meaning: Without milk, please.
        variants: [sin leche, "no, sin leche"]
        to: hungry
      - text: Con leche y azúcar.
        meaning: With milk and sugar.
        variants: [con azúcar]
        to: hungry
      - text: Un poco de leche, por favor.
        meaning: A little milk, please.
        variants: [un poco, un poco de leche]
        to: hungry

  - id: water
    text: Claro. ¿Grande o pequeña?
    meaning: Of course. Large or small?
    branches:
      - text: Grande.
        meaning: Large.
        to: hungry
      - text: Pequeña.
        meaning: Small.
        variants: [pequeño, "pequeña, por favor"]
        to: hungry
      - text: Grande, por favor.
        meaning: Large, please.
        to: hungry
      - text: Una botella pequeña.
        meaning: A small bottle.
        to: hungry
      - text: Un vaso, por favor.
        meaning: A glass, please.
        variants: [un vaso]
        to: hungry
      - text: Una botella grande, tengo sed.
        meaning: A large bottle, I'm thirsty.
        variants: [una botella grande]
        to: hungry

  - id: hungry
    text: Muy bien. ¿Y algo de comer?
    meaning: Very good. And something to eat?
    branches:
      - text: Pan, por favor.
        meaning: Bread, please.
        variants: [pan, quiero pan]
        to: served
      - text: No, gracias.
        meaning: No, thank you.
        variants: ["no", nada, no tengo hambre]
        to: anything-else
      - text: Sí, tengo hambre.
        meaning: Yes, I'm hungry.
        variants: [sí, "sí, por favor", tengo hambre]
        to: dishes
      - text: Quiero sopa, por favor.
        meaning: I want soup, please.
        variants: [sopa, quiero sopa]
        to: served
      - text: ¿Qué hay para comer?
        meaning: What is there to eat?
        variants: [qué hay, "el menú, por favor", el menú]
        to: dishes
      - text: Quisiera arroz con pollo, por favor.
        meaning: I would like rice with chicken, please.
        variants: [pollo, arroz con pollo, quiero pollo, quisiera arroz con pollo]
        to: served

  - id: dishes
    text: Para comer, hay sopa, pollo y pescado.
    meaning: To eat, there's soup, chicken and fish.
    branches:
      - text: Sopa.
        meaning: Soup.
        variants: ["sopa, por favor", quiero sopa]
        to: served
      - text: Pollo, por favor.
        meaning: Chicken, please.
        variants: [pollo, quiero pollo]
        to: served
      - text: Quiero pescado.
        meaning: I want fish.
        variants: [pescado, "pescado, por favor"]
        to: served
      - text: Pan con queso, por favor.
        meaning: Bread with cheese, please.
        variants: [pan con queso]
        to: served
      - text: No quiero nada, gracias.
        meaning: I don't want anything, thank you.
        variants: ["no, gracias", nada]
        to: stay
      - text: Para mí, pescado con arroz.
        meaning: For me, fish with rice.
        variants: [pescado con arroz]
        to: served

  - id: served
    text: Aquí tiene. ¿Le gusta?
    meaning: Here you are. Do you like it?
    branches:
      - text: Sí.
        meaning: Yes.
        variants: ["sí, gracias", gracias]
        to: anything-else
      - text: Sí, me gusta.
        meaning: Yes, I like it.
        variants: [me gusta, me gusta mucho]
        to: anything-else
      - text: No me gusta.
        meaning: I don't like it.
        variants: ["no"]
        to: apology
      - text: Está delicioso.
        meaning: It's delicious.
        variants: [delicioso, muy bueno, muy rico]
        to: anything-else
      - text: Disculpe, está frío.
        meaning: Excuse me, it's cold.
        variants: [está frío, está fría]
        to: apology
      - text: Sí, gracias. La cuenta, por favor.
        meaning: Yes, thank you. The bill, please.
        variants: [la cuenta, "la cuenta, por favor"]
        to: bill

  - id: apology
    text: Lo siento mucho. ¿Quiere otra cosa?
    meaning: I'm very sorry. Do you want something else?
    branches:
      - text: Sí.
        meaning: Yes.
        variants: ["sí, por favor"]
        to: dishes
      - text: La cuenta.
        meaning: The bill.
        variants: ["la cuenta, por favor"]
        to: bill
      - text: No, gracias.
        meaning: No, thank you.
        variants: ["no"]
        to: offer-bill
      - text: Pan, por favor.
        meaning: Bread, please.
        variants: [pan]
        to: served
      - text: Quiero pan con queso.
        meaning: I want bread with cheese.
        to: served
      - text: No, no hay problema.
        meaning: No, there's no problem.
        variants: [no hay problema]
        to: offer-bill

  - id: anything-else
    text: Perfecto. ¿Algo más?
    meaning: Perfect. Anything else?
    branches:
      - text: La cuenta.
        meaning: The bill.
        variants: ["la cuenta, por favor", quiero la cuenta]
        to: bill
      - text: No, gracias.
        meaning: No, thank you.
        variants: ["no", nada más, eso es todo]
        to: offer-bill
      - text: Sí, algo de tomar.
        meaning: Yes, something to drink.
        variants: [sí, tengo sed]
        to: drinks
      - text: ¿Cuánto es?
        meaning: How much is it?
        variants: [cuánto cuesta]
        to: bill
      - text: ¿Dónde está el baño?
        meaning: Where is the bathroom?
        variants: [el baño]
        to: bathroom
      - text: Eso es todo. La cuenta, por favor.
        meaning: That's all. The bill, please.
        variants: ["no, gracias, la cuenta, por favor", "no, gracias, la cuenta"]
        to: bill

  - id: bathroom
    text: A la derecha. ¿Algo más?
    meaning: On the right. Anything else?
    branches:
      - text: La cuenta.
        meaning: The bill.
        variants: ["la cuenta, por favor"]
        to: bill
      - text: No, gracias.
        meaning: No, thank you.
        variants: ["no", gracias]
        to: offer-bill
      - text: ¿Cuánto es?
        meaning: How much is it?
        variants: [cuánto cuesta]
        to: bill
      - text: Sí, quiero pagar.
        meaning: Yes, I want to pay.
        variants: [quiero pagar]
        to: bill
      - text: Eso es todo, gracias.
        meaning: That's all, thank you.
        variants: [eso es todo, nada más]
        to: offer-bill
      - text: ¿Me trae la cuenta, por favor?
        meaning: Could you bring me the bill, please?
        variants: [me trae la cuenta]
        to: bill

  - id: offer-bill
    text: ¿Quiere la cuenta?
    meaning: Do you want the bill?
    branches:
      - text: Sí.
        meaning: Yes.
        variants: ["sí, por favor", "sí, gracias"]
        to: bill
      - text: Todavía no.
        meaning: Not yet.
        variants: ["no", "no, gracias"]
        to: stay
      - text: La cuenta, por favor.
        meaning: The bill, please.
        variants: [la cuenta, "sí, la cuenta"]
        to: bill
      - text: Sí, ¿cuánto es?
        meaning: Yes, how much is it?
        variants: [cuánto es]
        to: bill
      - text: Sí, quiero pagar.
        meaning: Yes, I want to pay.
        variants: [quiero pagar]
        to: bill
      - text: No, quiero comer algo.
        meaning: No, I want to eat something.
        variants: [quiero comer]
        to: dishes

  - id: bill
    text: Claro. Son doce pesos.
    meaning: Of course. That's twelve pesos.
    reaches_goal: true
    branches:
      - text: Gracias.
        meaning: Thank you.
        variants: [muchas gracias]
        to: farewell
      - text: Aquí tiene.
        meaning: Here you are.
        to: farewell
      - text: Muy bien, gracias.
        meaning: Very good, thank you.
        variants: [muy bien]
        to: farewell
      - text: Doce pesos, aquí tiene.
        meaning: Twelve pesos, here you are.
        variants: [doce pesos]
        to: farewell
      - text: En efectivo. Muchas gracias.
        meaning: In cash. Thank you very much.
        variants: [en efectivo]
        to: farewell
      - text: ¿Puedo pagar con tarjeta?
        meaning: Can I pay by card?
        variants: [con tarjeta]
        to: card

  - id: card
    text: Sí, claro. Muchas gracias, ¡hasta luego!
    meaning: Yes, of course. Thank you very much, see you later!

  - id: farewell
    text: Muchas gracias. ¡Hasta luego!
    meaning: Thank you very much. See you later!

  - id: stay
    text: Está bien, no hay prisa.
    meaning: That's fine, there's no hurry.
