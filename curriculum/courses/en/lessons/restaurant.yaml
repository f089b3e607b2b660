id: restaurant
title: cenar fuera
aim: Vas a ordenar una cena, pedir lo que falta en la mesa y dejar propina.
topics: [restaurante, cenar fuera, ordenar, menú, propina, meseros, eating out]
items:
  - id: menu
    text: menu
    meaning: el menú
    other_meanings: [menú]
  - id: order
    text: order
    meaning: ordenar
  - id: recommend
    text: recommend
    meaning: recomendar
  - id: delicious
    text: delicious
    meaning: delicioso
    kind: adjective
  - id: spicy
    text: spicy
    meaning: picante
    kind: adjective
  - id: sweet
    text: sweet
    meaning: dulce
    kind: adjective
  - id: dessert
    text: dessert
    meaning: el postre
    other_meanings: [postre]
    note: En [dessert], la fuerza va en la segunda sílaba.
  - id: beer
    text: beer
    meaning: la cerveza
    other_meanings: [cerveza]
  - id: glass
    text: glass
    meaning: el vaso
    other_meanings: [vaso]
  - id: fork
    text: fork
    meaning: el tenedor
    other_meanings: [tenedor]
  - id: knife
    text: knife
    meaning: el cuchillo
    other_meanings: [cuchillo]
    note: La ka de [knife] no suena.
  - id: spoon
    text: spoon
    meaning: la cuchara
    other_meanings: [cuchara]
  - id: napkin
    text: napkin
    meaning: la servilleta
    other_meanings: [servilleta]
  - id: tip
    text: tip
    meaning: la propina
    other_meanings: [propina]
sentences:
  - Can I see the menu? = ¿Puedo ver el menú?
  - Do you have a menu in Spanish? = ¿Tienen un menú en español?
  - We are ready to order. = Estamos listos para ordenar.
  - I didn't order this. = Yo no ordené esto.
  - We haven't ordered yet. = Aún no hemos ordenado.
  - What do you recommend? = ¿Qué recomienda?
  - I recommend the fish. = Recomiendo el pescado.
  - Everything was delicious. = Todo estuvo delicioso.
  - This soup is delicious. = Esta sopa está deliciosa.
  - Is it very spicy? / Is it very hot? = ¿Es muy picante?
  - I love spicy food. = Me encanta la comida picante.
  - My son can't eat anything spicy. = Mi hijo no puede comer nada picante.
  - The tea is too sweet. = El té está demasiado dulce.
  - I would like something sweet. = Quisiera algo dulce.
  - Would you like dessert? / Would you like some dessert? / Would you like a dessert? = ¿Le gustaría un postre?
  - Let's share a dessert. / Let's split a dessert. = Compartamos un postre.
  - Two beers, please. = Dos cervezas, por favor.
  - I don't drink beer anymore. = Ya no tomo cerveza.
  - Could you bring me a glass of water? = ¿Podría traerme un vaso de agua?
  - This glass is dirty. = Este vaso está sucio.
  - I need another fork. = Necesito otro tenedor.
  - Excuse me, I don't have a fork. = Disculpe, no tengo tenedor.
  - This knife doesn't cut. = Este cuchillo no corta.
  - Be careful with the knife. = Ten cuidado con el cuchillo.
  - I need a spoon for the soup. = Necesito una cuchara para la sopa.
  - One dessert and two spoons, please. = Un postre y dos cucharas, por favor.
  - Could you bring more napkins? / Could you bring some more napkins? = ¿Podría traer más servilletas?
  - The napkins are on the table. = Las servilletas están en la mesa.
  - Is the tip included? = ¿Está incluida la propina?
  - I'll leave the tip. = Yo dejaré la propina.
  - They left a good tip. = Dejaron una buena propina.
  - Can I order something to go? = ¿Puedo ordenar algo para llevar?
about_me:
  - ask: Do you like spicy food? = ¿Te gusta la comida picante?
    fact: likes-spicy
    expects: [yes-no]
    replies:
      - Yes, I love it. = Sí, me encanta.
      - No, I don't. = No.
    reactions:
      - I think it's delicious! = ¡Creo que es deliciosa!
    reactions_to_no:
      - It's not for everyone. = No es para todos.
  - ask: What do you usually order at a restaurant? = ¿Qué sueles ordenar en un restaurante?
    fact: usual-order
    expects: [thing]
    replies:
      - Fish. = Pescado.
      - I usually order chicken. = Suelo ordenar pollo.
    reactions:
      - Delicious! = ¡Qué rico!
story:
  title: una cena fuera
  lines:
    - Tom | Are you ready to order? = ¿Está lista para ordenar?
    - Ana | Almost. What do you recommend? = Casi. ¿Qué recomienda?
    - Tom | The chicken is delicious, but it's spicy. = El pollo es delicioso, pero es picante.
    - Ana | Then I would like the fish and a beer. = Entonces me gustaría el pescado y una cerveza.
    - Tom | Would you like dessert? = ¿Le gustaría un postre?
    - Ana | Maybe later, thank you. = Tal vez más tarde, gracias.
  questions:
    - ask: What is spicy? = ¿Qué es picante?
      answers:
        - The chicken is spicy.
        - chicken
    - ask: What will Ana eat? = ¿Qué comerá Ana?
      answers:
        - She will eat the fish.
        - fish
