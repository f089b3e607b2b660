id: groceries
title: el supermercado
aim: Vamos a hacer las compras en el supermercado.
topics: [supermercado, mercado, el mandado, despensa, frutas, verduras, carne, cantidades, groceries, supermarket]
items:
  - id: meat
    text: meat
    meaning: la carne
    other_meanings: [carne]
  - id: fish
    text: fish
    meaning: el pescado
    other_meanings: [pescado]
  - id: bean
    text: bean
    meaning: el frijol
    other_meanings: [frijol]
  - id: tomato
    text: tomato
    meaning: el tomate
    other_meanings: [tomate]
  - id: potato
    text: potato
    meaning: la papa
    other_meanings: [papa]
  - id: onion
    text: onion
    meaning: la cebolla
    other_meanings: [cebolla]
  - id: fruit
    text: fruit
    meaning: la fruta
    other_meanings: [fruta]
  - id: vegetable
    text: vegetable
    meaning: la verdura
    other_meanings: [verdura]
    note: La fuerza va en la primera sílaba, y la segunda e no suena.
  - id: oil
    text: oil
    meaning: el aceite
    other_meanings: [aceite]
  - id: salt
    text: salt
    meaning: la sal
    other_meanings: [sal]
  - id: pound
    text: pound
    meaning: la libra
    other_meanings: [libra]
    note: Una libra es un poco menos de medio kilo.
  - id: bottle
    text: bottle
    meaning: la botella
    other_meanings: [botella]
  - id: aisle
    text: aisle
    meaning: el pasillo
    other_meanings: [pasillo]
    note: La ese no se pronuncia, así que suena como [I'll].
  - id: a-few
    text: a few
    meaning: unos pocos
patterns:
  - id: much-many
    title: much y many
    words: [much, many]
    can: hablar de cantidades
    explanation: '[Many] va con lo que se cuenta, y [much] con lo que no. Se usan sobre todo al negar, al preguntar y con [too]. Al afirmar, es más común [a lot of].'
    example: I don't have much time. / I don't have a lot of time. = No tengo mucho tiempo.
    questions:
      - ¿Es [much] o [many]?
      - ¿Cuándo uso [a lot of]?
      - ¿Cómo se dice demasiados?
      - ¿Es [a few] o [a little]?
    error:
      text: We don't have much eggs.
      cause: Los huevos se cuentan. Di [many].
sentences:
  - I don't eat much meat. / I don't eat a lot of meat. = No como mucha carne.
  - Does this soup have meat? / Does this soup have meat in it? / Is there meat in this soup? = ¿Esta sopa tiene carne?
  - How much is the fish? / How much does the fish cost? = ¿Cuánto cuesta el pescado?
  - We eat fish on Fridays. = Comemos pescado los viernes.
  - I'm making rice and beans. = Estoy preparando arroz con frijoles.
  - Do you have black beans? = ¿Tiene frijoles negros?
  - How many tomatoes do we need? = ¿Cuántos tomates necesitamos?
  - These tomatoes are still green. = Estos tomates todavía están verdes.
  - I bought too many potatoes. = Compré demasiadas papas.
  - Could you wash the potatoes? = ¿Podrías lavar las papas?
  - Without onions, please. / No onions, please. / Without onion, please. = Sin cebolla, por favor.
  - We don't have many onions. / We don't have a lot of onions. = No tenemos muchas cebollas.
  - You should eat more fruit. = Deberías comer más fruta.
  - There isn't much fruit. / There isn't a lot of fruit. = No hay mucha fruta.
  - My son doesn't eat many vegetables. / My son doesn't eat a lot of vegetables. = Mi hijo no come muchas verduras.
  - The vegetables are cheaper here. / Vegetables are cheaper here. = Las verduras son más baratas aquí.
  - Don't use too much oil. = No uses demasiado aceite.
  - I can't find the oil. = No puedo encontrar el aceite.
  - It needs a little salt. = Necesita un poco de sal.
  - This has too much salt. = Esto tiene demasiada sal.
  - Two pounds of chicken, please. = Dos libras de pollo, por favor.
  - It's three dollars a pound. / It costs three dollars a pound. / It's three dollars per pound. = Cuesta tres dólares la libra.
  - I would like a pound of cheese. = Quisiera una libra de queso.
  - A bottle of water, please. = Una botella de agua, por favor.
  - How many bottles should I buy? = ¿Cuántas botellas debería comprar?
  - What aisle is the rice in? / Which aisle is the rice in? = ¿En qué pasillo está el arroz?
  - The salt is in aisle five. / The salt is on aisle five. = La sal está en el pasillo cinco.
  - It's in the next aisle. = Está en el siguiente pasillo.
  - I need a few things. / I need some things. = Necesito unas cuantas cosas.
  - Buy a few tomatoes. / Buy some tomatoes. / Get a few tomatoes. = Compra unos cuantos tomates.
  - I'll be there in a few minutes. = Estaré allí en unos minutos.
  - There are too many people today. = Hoy hay demasiada gente.
about_me:
  - ask: Do you prefer meat, chicken or fish? = ¿Prefieres carne, pollo o pescado?
    fact: prefers-meat
    expects: [thing]
    among: [groceries, food]
    replies:
      - I prefer fish. = Prefiero el pescado.
      - Chicken. = Pollo.
    reactions:
      - That is good with rice and beans. = Eso es rico con arroz y frijoles.
  - ask: Do you eat many vegetables? = ¿Comes muchas verduras?
    fact: eats-vegetables
    expects: [yes-no]
    replies:
      - Yes, every day. = Sí, todos los días.
      - No, not many. = No, no muchas.
    reactions:
      - That is very healthy! = ¡Eso es muy saludable!
    reactions_to_no:
      - Maybe a few in your soup! = ¡Tal vez unas pocas en la sopa!
story:
  title: la lista del mandado
  lines:
    - Luis | I'm at the store. What do we need? = Estoy en la tienda. ¿Qué necesitamos?
    - Ana | Two pounds of fish and a few tomatoes. = Dos libras de pescado y unos cuantos tomates.
    - Luis | Do we need potatoes? = ¿Necesitamos papas?
    - Ana | No, we have too many. But there isn't much oil. = No, tenemos demasiadas. Pero no hay mucho aceite.
    - Luis | Okay, I'll buy a bottle. = De acuerdo, compraré una botella.
  questions:
    - ask: How many pounds of fish do they need? = ¿Cuántas libras de pescado necesitan?
      answers:
        - They need two pounds.
        - two
    - ask: What is in the bottle? = ¿Qué hay en la botella?
      answers:
        - Oil.
