id: groceries
title: groceries
aim: Let's learn to buy food, and to ask for the amount you want.
topics: [groceries, supermarket, vegetables, food shopping, supermercado, verduras, el mandado]
items:
  - id: el-supermercado
    text: el supermercado
    meaning: supermarket
  - id: el-kilo
    text: el kilo
    meaning: kilo
  - id: la-botella
    text: la botella
    meaning: bottle
  - id: el-huevo
    text: el huevo
    meaning: egg
  - id: el-tomate
    text: el tomate
    meaning: tomato
    variants: [el jitomate]
  - id: la-papa
    text: la papa
    meaning: potato
    variants: [la patata]
  - id: la-cebolla
    text: la cebolla
    meaning: onion
  - id: los-frijoles
    text: los frijoles
    meaning: beans
  - id: el-platano
    text: el plátano
    meaning: banana
    variants: [la banana]
  - id: la-verdura
    text: la verdura
    meaning: vegetable
  - id: el-aceite
    text: el aceite
    meaning: oil
  - id: la-sal
    text: la sal
    meaning: salt
  - id: medio
    text: medio
    meaning: half
    kind: adjective
  - id: fresco
    text: fresco
    meaning: fresh
    kind: adjective
patterns:
  - id: quantities
    title: a kilo of, a bottle of
    can: ask for an amount of something
    explanation: Put [de] between the amount and the thing. Half a kilo is just [medio kilo], with no [un].
    example: Un kilo de arroz, por favor. = A kilo of rice, please.
    questions:
      - How do I say a kilo of something?
      - How do I ask for half a kilo?
      - Do I need [de] after an amount?
      - How do I say a bottle of water?
sentences:
  - Voy al supermercado, ¿necesitas algo? = I'm going to the supermarket, do you need anything?
  - ¿A qué hora cierra el supermercado? = What time does the supermarket close?
  - ¿Cuánto cuesta el kilo? / ¿Cuánto cuesta por kilo? / ¿A cuánto está el kilo? = How much is it per kilo?
  - Quiero dos kilos de naranjas. = I want two kilos of oranges. @quantities
  - Una botella de agua, por favor. = A bottle of water, please. @quantities
  - Trae una botella de vino. = To a friend, bring a bottle of wine. @quantities
  - No hay huevos en casa. = There are no eggs at home.
  - Siempre desayuno dos huevos. = I always have two eggs for breakfast.
  - ¿Me da un kilo de tomates? / ¿Me puede dar un kilo de tomates? = Politely, can you give me a kilo of tomatoes? @quantities
  - Estos tomates todavía están verdes. = These tomatoes are still green.
  - Compré una bolsa de papas. = I bought a bag of potatoes. @quantities
  - Vamos a cenar pollo con papas. / Vamos a cenar pollo y papas. = We're going to have chicken and potatoes for dinner.
  - Sin cebolla, por favor. = No onion, please.
  - Necesito tres cebollas grandes. = I need three big onions.
  - Me encanta el arroz con frijoles. / Me encantan el arroz y los frijoles. = I love rice and beans.
  - Quiero un plato de frijoles. = I want a plate of beans. @quantities
  - ¿Cuánto cuestan los plátanos? = How much are the bananas?
  - ¿Quieres un plátano o una manzana? = Do you want a banana or an apple?
  - Mi hijo no come verduras. = My son doesn't eat vegetables.
  - Hice sopa de verduras. = I made vegetable soup.
  - ¿Dónde está el aceite? = Where is the oil?
  - Compra una botella de aceite. = To a friend, buy a bottle of oil. @quantities
  - ¿Me pasas la sal? / ¿Me puedes pasar la sal? = Can you pass me the salt?
  - La sopa necesita un poco de sal. = The soup needs a little salt. @quantities
  - Medio kilo de queso, por favor. = Half a kilo of cheese, please. @quantities
  - Solo necesito media cebolla. = I only need half an onion.
  - Quisiera medio kilo de carne. = I'd like half a kilo of meat. @quantities
  - ¿Está fresco el pescado? = Is the fish fresh?
  - La fruta del mercado es más fresca. = The fruit from the market is fresher.
  - Olvidé comprar los huevos. / Se me olvidó comprar los huevos. = I forgot to buy the eggs.
  - Pon las verduras en esta bolsa. = To a friend, put the vegetables in this bag.
  - ¿Cuántos kilos quiere? = Politely, how many kilos do you want?
  - Necesitamos dos botellas de leche. = We need two bottles of milk. @quantities
  - Antes los huevos eran más baratos. = Before, eggs used to be cheaper.
  - Cocino con un poco de aceite. = I cook with a little oil. @quantities
  - El supermercado es más caro que el mercado. = The supermarket is more expensive than the market.
about_me:
  - ask: ¿Qué necesitas comprar esta semana? = What do you need to buy this week?
    fact: needs-to-buy
    expects: [thing]
    replies:
      - Huevos y leche. = Eggs and milk.
      - Necesito comprar verduras. = I need to buy vegetables.
    reactions:
      - ¡Yo también tengo que ir al supermercado! = I have to go to the supermarket too!
  - ask: ¿Comes muchas verduras? = Do you eat a lot of vegetables?
    fact: eats-vegetables
    expects: [yes-no]
    replies:
      - Sí, todos los días. = Yes, every day.
      - No, no me gustan. = No, I don't like them.
    reactions:
      - ¡Muy bien! = Very good!
    reactions_to_no:
      - Tal vez prefieres la fruta. = Maybe you prefer fruit.
story:
  title: one thing missing
  lines:
    - Luis | Ya volví del supermercado. = I'm back from the supermarket.
    - Ana | ¿Qué compraste? = What did you buy?
    - Luis | Dos kilos de papas, aceite y plátanos. = Two kilos of potatoes, oil and bananas.
    - Ana | ¿Y los huevos? ¡Fuiste a comprar huevos! = And the eggs? You went to buy eggs!
    - Luis | Los olvidé. Voy otra vez. = I forgot them. I'll go again.
  questions:
    - ask: ¿Cuántos kilos de papas compró Luis? = How many kilos of potatoes did Luis buy?
      answers:
        - Compró dos kilos.
        - dos
    - ask: ¿Qué olvidó? = What did he forget?
      answers:
        - Olvidó los huevos.
        - huevos
