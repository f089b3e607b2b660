id: dining
title: dinner out
aim: Let's learn to eat out, from ordering to the tip.
topics: [dinner out, dining, eating out, restaurant, waiter, dessert, takeout, comer fuera, comida]
scene: restaurant
items:
  - id: la-comida
    text: la comida
    meaning: food
  - id: el-mesero
    text: el mesero
    meaning: waiter
    variants: [la mesera, el camarero]
  - id: recomendar
    text: recomendar
    meaning: to recommend
  - id: probar
    text: probar
    meaning: to taste
    other_meanings: [to try]
  - id: la-ensalada
    text: la ensalada
    meaning: salad
  - id: el-postre
    text: el postre
    meaning: dessert
  - id: el-helado
    text: el helado
    meaning: ice cream
  - id: picante
    text: picante
    meaning: spicy
    kind: adjective
    variants: [picoso]
  - id: el-vaso
    text: el vaso
    meaning: drinking glass
    other_meanings: [glass, the glass]
    example:
      text: Un vaso de agua.
      meaning: A glass of water.
  - id: el-tenedor
    text: el tenedor
    meaning: fork
  - id: el-cuchillo
    text: el cuchillo
    meaning: knife
  - id: la-cuchara
    text: la cuchara
    meaning: spoon
  - id: la-propina
    text: la propina
    meaning: tip
  - id: para-llevar
    text: para llevar
    meaning: to go, as takeout
    other_meanings: [to go]
sentences:
  - La comida está deliciosa. = The food is delicious.
  - ¿Cuál es tu comida favorita? = What's your favorite food?
  - Extraño la comida de mi madre. = I miss my mother's food.
  - ¿Dónde está nuestro mesero? = Where is our waiter?
  - El mesero fue muy amable. = The waiter was very kind.
  - ¿Qué me recomienda? / ¿Qué recomienda? = Politely, what do you recommend?
  - Le recomiendo el pescado. / Recomiendo el pescado. = Politely, I recommend the fish.
  - Un amigo nos recomendó este restaurante. = A friend recommended this restaurant to us.
  - ¿Quieres probar? = Do you want to taste?
  - Prueba esta sopa. = To a friend, taste this soup.
  - Quisiera una ensalada sin cebolla. = I'd like a salad without onion.
  - ¿El pollo viene con ensalada? = Does the chicken come with salad?
  - Yo no pedí ensalada. = I didn't order salad.
  - ¿Qué hay de postre? = What is there for dessert?
  - No quiero postre, gracias. = I don't want dessert, thank you.
  - Tienes que probar este postre. = You have to try this dessert.
  - Los niños quieren helado. = The children want ice cream.
  - ¿Tienen helado sin azúcar? = Do you all have sugar-free ice cream?
  - ¿Es muy picante? / ¿Está muy picante? = Is it very spicy?
  - Me gusta la comida picante. = I like spicy food.
  - Está demasiado picante para mí. = It's too spicy for me.
  - Un vaso de agua, por favor. = A glass of water, please.
  - Disculpe, este vaso está sucio. = Excuse me, this glass is dirty.
  - ¿Me trae otro tenedor? / ¿Me puede traer otro tenedor? = Politely, can you bring me another fork?
  - Se me cayó el tenedor. = I dropped my fork.
  - Necesito un cuchillo para la carne. = I need a knife for the meat.
  - Pon los cuchillos en la mesa. = To a friend, put the knives on the table.
  - No tengo cuchara para la sopa. = I don't have a spoon for the soup.
  - Un postre y dos cucharas, por favor. = One dessert and two spoons, please.
  - ¿Está incluida la propina? / ¿La propina está incluida? = Is the tip included?
  - ¿Cuánto dejamos de propina? = How much do we leave as a tip?
  - Le dejé una buena propina. = I left him a good tip.
  - ¿Para aquí o para llevar? / ¿Para comer aquí o para llevar? = For here or to go?
  - Dos cafés para llevar, por favor. = Two coffees to go, please.
  - Vamos a pedir comida para llevar. = We're going to order food to go.
  - Queremos pedir, por favor. / Queremos ordenar, por favor. = We want to order, please.
about_me:
  - ask: ¿Te gusta la comida picante? = Do you like spicy food?
    fact: likes-spicy
    expects: [yes-no]
    replies:
      - Sí, me encanta. = Yes, I love it.
      - No, no me gusta. = No, I don't.
    reactions:
      - ¡Tienes que ir a México! = You have to go to Mexico!
    reactions_to_no:
      - Entonces siempre pregunta antes. = Then always ask beforehand.
  - ask: ¿Cuál es tu postre favorito? = What's your favorite dessert?
    fact: favorite-dessert
    expects: [thing]
    replies:
      - El helado. = Ice cream.
      - Me gusta el pastel de manzana. = I like apple cake.
    reactions:
      - ¡Ahora quiero postre! = Now I want dessert!
story:
  title: only a little spicy
  lines:
    - Sam | ¿Qué me recomienda? = What do you recommend?
    - Marta | La sopa de pescado. Es un poco picante. = The fish soup. It's a little spicy.
    - Sam | Muy bien, voy a probarla. = All right, I'll try it.
    - Marta | Aquí tiene. ¿Le gusta? = Here you are. Do you like it?
    - Sam | Sí, pero necesito un vaso de leche. ¡Rápido! = Yes, but I need a glass of milk. Quick!
  questions:
    - ask: ¿Qué recomienda Marta? = What does Marta recommend?
      answers:
        - Recomienda la sopa de pescado.
        - sopa
    - ask: ¿Qué necesita Sam? = What does Sam need?
      answers:
        - Necesita un vaso de leche.
        - leche
