id: market
title: the market
topics:
  - market
  - shopping
  - shop
  - store
  - buying fruit
  - groceries
  - buy
  - haggling
  - mercado
  - tienda
  - comprar
  - compras
  - fruta
setting: We're at a market, and I run the fruit stall.
goal: Buy some fruit and pay for it.
beats:
  - id: welcome
    text: ¡Buenos días! ¿Qué quiere hoy?
    meaning: Good morning! What do you want today?
    branches:
      - text: Manzanas.
        meaning: Apples.
        variants: ["manzanas, por favor", quiero manzanas, una manzana]
        to: apples
      - text: Hola, buenos días.
        meaning: Hello, good morning.
        variants: [hola, buenos días]
        to: on-offer
      - text: Quiero naranjas.
        meaning: I want oranges.
        variants: [naranjas, "naranjas, por favor"]
        to: oranges
      - text: ¿Qué fruta tiene?
        meaning: What fruit do you have?
        variants: [fruta, qué tiene, quiero fruta]
        to: on-offer
      - text: ¿Tiene pan?
        meaning: Do you have bread?
        variants: [pan, quiero pan]
        to: no-bread
      - text: Quisiera seis manzanas, por favor.
        meaning: I would like six apples, please.
        variants: [seis manzanas, quisiera seis manzanas]
        to: price

  - id: on-offer
    text: Hoy tengo manzanas y naranjas.
    meaning: Today I have apples and oranges.
    branches:
      - text: Manzanas.
        meaning: Apples.
        variants: ["manzanas, por favor", quiero manzanas]
        to: apples
      - text: Naranjas, por favor.
        meaning: Oranges, please.
        variants: [naranjas, quiero naranjas]
        to: oranges
      - text: No, gracias.
        meaning: No, thank you.
        variants: ["no"]
        to: no-sale
      - text: Dos manzanas, por favor.
        meaning: Two apples, please.
        variants: [dos manzanas]
        to: price
      - text: Quiero cuatro naranjas.
        meaning: I want four oranges.
        variants: [cuatro naranjas]
        to: price
      - text: Tres manzanas y dos naranjas, por favor.
        meaning: Three apples and two oranges, please.
        variants: [tres manzanas y dos naranjas]
        to: price

  - id: no-bread
    text: No, lo siento. ¿Quiere manzanas?
    meaning: No, I'm sorry. Do you want apples?
    branches:
      - text: Sí.
        meaning: Yes.
        variants: ["sí, por favor", manzanas]
        to: apples
      - text: No, gracias.
        meaning: No, thank you.
        variants: ["no"]
        to: no-sale
      - text: Sí, dos manzanas.
        meaning: Yes, two apples.
        variants: [dos manzanas, dos]
        to: price
      - text: No, quiero naranjas.
        meaning: No, I want oranges.
        variants: [naranjas]
        to: oranges
      - text: Sí, me gustan las manzanas.
        meaning: Yes, I like apples.
        to: apples
      - text: ¿Qué otra fruta tiene?
        meaning: What other fruit do you have?
        to: on-offer

  - id: apples
    text: Están muy buenas. ¿Cuántas manzanas?
    meaning: They're very good. How many apples?
    branches:
      - text: Dos.
        meaning: Two.
        variants: [dos manzanas, "dos, por favor"]
        to: price
      - text: Tres, por favor.
        meaning: Three, please.
        variants: [tres, tres manzanas]
        to: price
      - text: Cinco manzanas.
        meaning: Five apples.
        variants: [cinco, "cinco, por favor"]
        to: price
      - text: Solo una.
        meaning: Just one.
        variants: [una, una manzana, "una, por favor"]
        to: price
      - text: Quiero cuatro manzanas.
        meaning: I want four apples.
        variants: [cuatro, cuatro manzanas]
        to: price
      - text: Un kilo de manzanas, por favor.
        meaning: A kilo of apples, please.
        variants: [un kilo, un kilo de manzanas]
        to: price

  - id: oranges
    text: Claro. ¿Cuántas naranjas?
    meaning: Of course. How many oranges?
    branches:
      - text: Dos.
        meaning: Two.
        variants: [dos naranjas, "dos, por favor"]
        to: price
      - text: Tres, por favor.
        meaning: Three, please.
        variants: [tres, tres naranjas]
        to: price
      - text: Seis naranjas.
        meaning: Six oranges.
        variants: [seis, "seis, por favor"]
        to: price
      - text: Solo una.
        meaning: Just one.
        variants: [una, una naranja]
        to: price
      - text: Quiero cuatro naranjas.
        meaning: I want four oranges.
        variants: [cuatro, cuatro naranjas]
        to: price
      - text: Un kilo de naranjas, por favor.
        meaning: A kilo of oranges, please.
        variants: [un kilo, un kilo de naranjas]
        to: price

  - id: price
    text: Muy bien. Son veinte pesos.
    meaning: Very good. That's twenty pesos.
    branches:
      - text: Aquí tiene.
        meaning: Here you are.
        variants: [gracias, "aquí tiene, gracias"]
        to: paid
      - text: Está bien.
        meaning: That's fine.
        variants: [sí, muy bien, de acuerdo]
        to: paid
      - text: Es muy caro.
        meaning: It's very expensive.
        variants: [caro, muy caro]
        to: discount
      - text: ¿Quince pesos?
        meaning: Fifteen pesos?
        variants: [quince]
        to: discount
      - text: No, gracias, adiós.
        meaning: No, thank you, goodbye.
        variants: ["no, gracias", "no"]
        to: no-sale
      - text: ¿Puedo pagar con tarjeta?
        meaning: Can I pay by card?
        variants: [con tarjeta]
        to: cash-only

  - id: discount
    text: Bueno, para usted, quince pesos.
    meaning: All right, for you, fifteen pesos.
    branches:
      - text: Gracias.
        meaning: Thank you.
        variants: [muchas gracias, sí]
        to: paid
      - text: Está bien.
        meaning: That's fine.
        variants: [muy bien, de acuerdo]
        to: paid
      - text: No, gracias.
        meaning: No, thank you.
        variants: ["no"]
        to: no-sale
      - text: Aquí tiene, gracias.
        meaning: Here you are, thank you.
        variants: [aquí tiene]
        to: paid
      - text: Perfecto, me las llevo.
        meaning: Perfect, I'll take them.
        variants: [perfecto, me lo llevo]
        to: paid
      - text: ¿Puedo pagar con tarjeta?
        meaning: Can I pay by card?
        variants: [con tarjeta]
        to: cash-only

  - id: cash-only
    text: Lo siento, solo efectivo.
    meaning: I'm sorry, cash only.
    branches:
      - text: Está bien.
        meaning: That's fine.
        variants: [muy bien, sí]
        to: paid
      - text: Aquí tiene.
        meaning: Here you are.
        to: paid
      - text: No hay problema.
        meaning: No problem.
        to: paid
      - text: No tengo efectivo.
        meaning: I don't have any cash.
        variants: [no tengo dinero]
        to: no-sale
      - text: Tengo veinte pesos aquí.
        meaning: I have twenty pesos here.
        variants: [tengo veinte pesos]
        to: paid
      - text: Lo siento, vuelvo mañana.
        meaning: I'm sorry, I'll come back tomorrow.
        variants: [hasta mañana]
        to: no-sale

  - id: paid
    text: Gracias. ¿Quiere una bolsa?
    meaning: Thank you. Do you want a bag?
    reaches_goal: true
    branches:
      - text: Sí.
        meaning: Yes.
        variants: ["sí, gracias"]
        to: bag
      - text: No, gracias.
        meaning: No, thank you.
        variants: ["no"]
        to: farewell
      - text: Sí, por favor.
        meaning: Yes, please.
        to: bag
      - text: Tengo una bolsa.
        meaning: I have a bag.
        to: farewell
      - text: Una bolsa grande, por favor.
        meaning: A big bag, please.
        variants: [una bolsa, una bolsa grande]
        to: bag
      - text: No necesito bolsa, gracias.
        meaning: I don't need a bag, thank you.
        to: farewell

  - id: bag
    text: Aquí tiene. ¡Hasta luego!
    meaning: Here you are. See you later!

  - id: farewell
    text: Muy bien. ¡Hasta luego!
    meaning: Very good. See you later!

  - id: no-sale
    text: Está bien. ¡Hasta luego!
    meaning: That's fine. See you later!
