id: shopping
title: shopping
aim: Let's learn to ask the price and pay.
topics: [shopping, shops, buying, market, money, prices, paying, compras, mercado, tienda, dinero]
scene: market
items:
  - id: cuanto-cuesta
    text: ¿cuánto cuesta?
    meaning: how much does it cost
    variants: [cuánto es, cuánto vale]
    other_meanings: [how much is it, how much]
    words: [costar]
    cue: You want to know the price. What do you ask?
    example:
      text: ¿Cuánto cuesta el queso?
      meaning: How much does the cheese cost?
  - id: el-dinero
    text: el dinero
    meaning: money
    variants: [la plata]
    other_meanings: [the money]
    example:
      text: No tengo dinero.
      meaning: I don't have any money.
  - id: caro
    text: caro
    meaning: expensive
    kind: adjective
    variants: [cara, costoso]
    example:
      text: Es muy caro.
      meaning: It's very expensive.
  - id: pagar
    text: pagar
    meaning: to pay
    other_meanings: [pay]
    example:
      text: Quiero pagar.
      meaning: I want to pay.
  - id: barato
    text: barato
    meaning: cheap
    kind: adjective
    variants: [barata]
    other_meanings: [inexpensive]
    cue: What is the opposite of [caro]?
    example:
      text: El pan es barato.
      meaning: Bread is cheap.
  - id: la-tarjeta
    text: la tarjeta
    meaning: card
    other_meanings: [the card, credit card]
    example:
      text: ¿Puedo pagar con tarjeta?
      meaning: Can I pay by card?
  - id: la-fruta
    text: la fruta
    meaning: fruit
    other_meanings: [the fruit]
    example:
      text: Quiero comprar fruta.
      meaning: I want to buy fruit.
  - id: la-manzana
    text: la manzana
    meaning: apple
    other_meanings: [the apple]
    example:
      text: Dos manzanas, por favor.
      meaning: Two apples, please.
  - id: la-naranja
    text: la naranja
    meaning: an orange
    other_meanings: [orange, the orange]
    example:
      text: Un jugo de naranja.
      meaning: An orange juice.
  - id: aqui-tiene
    text: aquí tiene
    meaning: here you are
    variants: [aquí tienes, aquí está]
    other_meanings: [here you go, here it is]
    cue: You hand over your money. What do you say?
    example:
      text: Aquí tiene, veinte pesos.
      meaning: Here you are, twenty pesos.
    note: Say it whenever you hand something over.
  - id: el-efectivo
    text: el efectivo
    meaning: cash
    variants: [en efectivo]
    other_meanings: [in cash]
    example:
      text: Quiero pagar en efectivo.
      meaning: I want to pay in cash.
  - id: la-bolsa
    text: la bolsa
    meaning: bag
    other_meanings: [the bag]
    cue: What do you carry your shopping in?
    example:
      text: Una bolsa, por favor.
      meaning: A bag, please.
  - id: me-lo-llevo
    text: me lo llevo
    meaning: I'll take it
    variants: [me la llevo, lo llevo]
    other_meanings: [I will take it]
    cue: You've decided to buy it. What do you tell the seller?
    example:
      text: Es barato, me lo llevo.
      meaning: It's cheap, I'll take it.
  - id: el-peso
    text: el peso
    meaning: peso
patterns:
  - id: this-that
    title: this and that
    words: [este, esta, estos, estas, ese, esa, esos, esas]
