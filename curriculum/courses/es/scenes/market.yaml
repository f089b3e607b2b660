id: market
title: the market
topics: [market, shopping, shop, store, buying fruit, groceries, buy, haggling, mercado, tienda, comprar, compras, fruta]
setting: We're at a market, and I run the fruit stall.
goal: Buy some fruit and pay for it.
beats:
  - id: welcome
    line: Buenos días. ¿Qué necesita? = Good morning. What do you need?
    again: ¿Quiere manzanas o naranjas?
    keeps: {fruit: FRUIT}
    asides: ["A treinta pesos el kilo. ~ PRICE"]
    branches:
      - Manzanas, por favor. = Apples, please. -> apples ~ manzana
      - Quiero naranjas. = I want oranges. -> oranges ~ FRUIT
      - Quiero fruta. = I want fruit. -> on-offer ~ (fruta), qué tiene, qué hay, (mirar), (verdura), recomendar
      - Tres naranjas, por favor. = Three oranges, please. -> price ~ NUMBER + FRUIT, kilo + FRUIT, docena + FRUIT, libra + FRUIT
  - id: on-offer
    line: Hoy tengo manzanas y naranjas muy buenas. ¿Qué quiere? = Today I have very good apples and oranges. What do you want?
    again: ¿Manzanas o naranjas?
    keeps: {fruit: FRUIT}
    asides: ["A treinta pesos el kilo. ~ PRICE"]
    branches:
      - Manzanas. = Apples. -> apples ~ manzana
      - Naranjas, por favor. = Oranges, please. -> oranges ~ FRUIT
      - Quiero cuatro manzanas. = I want four apples. -> price ~ NUMBER + FRUIT, kilo + FRUIT, docena + FRUIT
      - Nada, gracias. = Nothing, thank you. -> no-sale ~ NO
  - id: apples
    line: Muy bien. ¿Cuántas manzanas? = Very good. How many apples?
    keeps: {count: SEVERAL}
    asides: ["A treinta pesos el kilo. ~ PRICE"]
    branches:
      - Dos. = Two. -> price ~ AMOUNT
      - Tres, por favor. = Three, please. -> price
      - Quiero cinco manzanas. = I want five apples. -> price
      - Un kilo, por favor. = A kilo, please. -> price
  - id: oranges
    line: Sí, claro. ¿Cuánto quiere? = Yes, of course. How much do you want?
    keeps: {count: SEVERAL}
    asides: ["A treinta pesos el kilo. ~ PRICE"]
    branches:
      - Dos. = Two. ~ AMOUNT
      - Cuatro, por favor. = Four, please.
      - Quiero diez. = I want ten.
      - Un kilo, por favor. = A kilo, please.
  - id: price
    recall: ["Sus {fruit}."]
    line: Aquí tiene. Son treinta pesos. = Here you are. That's thirty pesos.
    again: Son treinta pesos, por favor.
    branches:
      - Aquí tiene. = Here you are. -> bag ~ HANDING, YES, THANKS, CASH, TAKE_IT, barato, NUMBER
      - Es muy caro. = It's very expensive. -> discount ~ COSTLY, COSTLY + CASH, veinte, veinticinco, mejor precio
      - ¿Puedo pagar con tarjeta? = Can I pay by card? -> cash-only ~ CARD
      - Está bien, me lo llevo. = All right, I'll take it. -> bag
  - id: discount
    line: Bueno, para usted, veinticinco. ¿Está bien? = Well, for you, twenty-five. Is that all right?
    branches:
      - Sí, gracias. = Yes, thank you. -> bag ~ YES, THANKS, HANDING, TAKE_IT, trato, veinticinco, OKAY
      - Aquí tiene. = Here you are. -> bag
      - No, gracias. = No, thank you. -> no-sale ~ NO, caro
      - ¿Puedo pagar con tarjeta? = Can I pay by card? -> cash-only ~ CARD
  - id: cash-only
    line: Lo siento, solo efectivo. ¿Está bien? = I'm sorry, cash only. Is that all right?
    branches:
      - Aquí tiene. = Here you are. -> bag ~ YES, HANDING, CASH, OKAY
      - Sí, tengo efectivo. = Yes, I have cash. -> bag
      - No tengo efectivo. = I don't have cash. -> no-sale ~ NO, no CASH, no dinero, cajero, tengo tarjeta
      - Lo siento, no tengo dinero. = I'm sorry, I don't have money. -> no-sale
  - id: bag
    line: Gracias. ¿Quiere una bolsa? = Thank you. Do you want a bag?
    reaches_goal: true
    branches:
      - Sí, por favor. = Yes, please. ~ YES
      - No, gracias. = No, thank you. ~ NO
      - Tengo una bolsa. = I have a bag. ~ bolsa, mochila, tengo, traigo, traje
      - Sí, una bolsa grande. = Yes, a big bag.
  - id: farewell
    line: Muy bien. ¡Hasta luego! = Very good. See you later!
  - id: no-sale
    line: Está bien. ¡Hasta pronto! = That's all right. See you soon!
