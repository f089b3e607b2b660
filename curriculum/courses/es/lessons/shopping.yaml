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
    cue: What do you carry your groceries in?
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
    can: point out the one you want
    explanation: This is [este] with [el] words and [esta] with [la] words. That is [ese] or [esa], and these and those are [estos], [estas], [esos] and [esas].
    example: Quiero esta bolsa. = I want this bag.
    questions:
      - Is it [este] or [esta]?
      - How do I say that one?
      - What's the difference between [este] and [ese]?
      - How do I say these?
      - When do I use [esto]?
    error:
      text: Quiero este bolsa.
      cause: "[Bolsa] is feminine, so say [esta]."
    words: [este, esta, estos, estas, ese, esa, esos, esas]
sentences:
  - ¿Cuánto cuesta esto? = How much does this cost?
  - ¿Cuánto cuesta este queso? = How much does this cheese cost?
  - ¿Cuánto cuesta ese pescado? = How much does that fish cost?
  - No tengo mucho dinero. = I don't have much money.
  - ¿Cuánto dinero necesitas? = How much money do you need?
  - Este restaurante es muy caro. = This restaurant is very expensive.
  - Esa tienda es un poco cara. = That store is a little expensive.
  - Quisiera pagar, por favor. = I would like to pay, please.
  - ¿Dónde tengo que pagar? = Where do I have to pay?
  - Hoy pago yo. / Hoy yo pago. / Hoy voy a pagar yo. = I'm paying today.
  - ¿Tiene algo más barato? = Politely, do you have something cheaper?
  - Este mercado es muy barato. = This market is very cheap.
  - ¿Puedo pagar con tarjeta? / ¿Puedo pagar con una tarjeta? = Can I pay by card?
  - Esta no es mi tarjeta. = This isn't my card.
  - ¿Qué fruta es esta? = What fruit is this?
  - Compro la fruta en ese mercado. / Compro fruta en ese mercado. = I buy the fruit at that market.
  - Quisiera seis manzanas. = I would like six apples.
  - Estas manzanas están deliciosas. = These apples are delicious.
  - Un jugo de naranja, por favor. = An orange juice, please.
  - Quiero cuatro de esas naranjas. = I want four of those oranges.
  - Aquí tiene, muchas gracias. = Politely, here you are, thank you very much.
  - Aquí tiene mi tarjeta. / Aquí está mi tarjeta. = Politely, here's my card.
  - Voy a pagar en efectivo. = I'm going to pay in cash.
  - Lo siento, no tengo efectivo. = I'm sorry, I don't have cash.
  - ¿Efectivo o tarjeta? = Cash or card?
  - ¿Necesitas una bolsa? = Do you need a bag?
  - Esta bolsa es muy pequeña. = This bag is very small.
  - Me gusta, me lo llevo. = I like it, I'll take it.
  - No es caro, me lo llevo. = It isn't expensive, I'll take it.
  - Son cincuenta pesos. / Cuesta cincuenta pesos. = It's fifty pesos.
  - Solo tengo cien pesos. = I only have a hundred pesos.
  - Son veinte pesos más. = It's twenty pesos more.
  - ¿Estos panes son de hoy? = Are these bread rolls from today?
  - Esos quesos son muy buenos. = Those cheeses are very good.
  - No quiero este, prefiero ese. = I don't want this one, I prefer that one.
  - Esta semana tengo que pagar la escuela. = This week I have to pay for school.
about_me:
  - ask: ¿Pagas con tarjeta o en efectivo? = Do you pay by card or in cash?
    fact: pays-with
    expects: [thing]
    among: [shopping]
    replies:
      - Pago con tarjeta. = I pay by card.
      - En efectivo. = In cash.
    reactions:
      - En el mercado, mucha gente paga en efectivo. = At the market, a lot of people pay in cash.
  - ask: ¿Dónde compras la fruta? = Where do you buy fruit?
    fact: shops-at
    expects: [place]
    replies:
      - En el mercado. = At the market.
      - Compro la fruta en una tienda. = I buy fruit at a shop.
    reactions:
      - Muy bien. A mí me encantan las naranjas. = Very good. I love oranges.
story:
  title: at the fruit stand
  lines:
    - Ana | Buenos días. ¿Cuánto cuesta esta bolsa de manzanas? = Good morning. How much does this bag of apples cost?
    - Pedro | Ochenta pesos. Y esa bolsa de naranjas, cuarenta. = Eighty pesos. And that bag of oranges, forty.
    - Ana | Las manzanas son caras. Quiero las naranjas. ¿Puedo pagar con tarjeta? = The apples are expensive. I want the oranges. Can I pay by card?
    - Pedro | Lo siento, solo efectivo. = I'm sorry, cash only.
    - Ana | Está bien. Aquí tiene. = That's fine. Here you are.
  questions:
    - ask: ¿Qué compra Ana? = What does Ana buy?
      answers:
        - Compra naranjas.
        - naranjas
    - ask: ¿Cómo paga? = How does she pay?
      answers:
        - Paga en efectivo.
        - efectivo
