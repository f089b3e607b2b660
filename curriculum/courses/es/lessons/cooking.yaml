id: cooking
title: cooking
aim: Let's learn to talk about cooking, and to follow a recipe.
topics: [cooking, recipes, kitchen, baking, cocinar, recetas]
items:
  - id: cortar
    text: cortar
    meaning: to cut
  - id: mezclar
    text: mezclar
    meaning: to mix
  - id: agregar
    text: agregar
    meaning: to add
    variants: [añadir]
  - id: hervir
    text: hervir
    meaning: to boil
  - id: calentar
    text: calentar
    meaning: to heat up
  - id: servir
    text: servir
    meaning: to serve
  - id: el-horno
    text: el horno
    meaning: oven
  - id: la-olla
    text: la olla
    meaning: cooking pot
  - id: la-taza
    text: la taza
    meaning: cup
  - id: el-ajo
    text: el ajo
    meaning: garlic
  - id: la-harina
    text: la harina
    meaning: flour
  - id: la-mantequilla
    text: la mantequilla
    meaning: butter
  - id: dulce
    text: dulce
    meaning: sweet
    kind: adjective
  - id: el-sabor
    text: el sabor
    meaning: flavor
sentences:
  - Corta la cebolla, por favor. = To a friend, cut the onion, please.
  - Me corté con el cuchillo. = I cut myself with the knife.
  - ¿Quién quiere cortar el pastel? = Who wants to cut the cake?
  - Mezcla los huevos con el azúcar. = To a friend, mix the eggs with the sugar.
  - Hay que mezclar todo muy bien. = Everything has to be mixed very well.
  - Agrega un poco de sal. = To a friend, add a little salt.
  - ¿Cuándo agrego el arroz? = When do I add the rice?
  - El agua ya está hirviendo. = The water is already boiling.
  - Primero hay que hervir las papas. = First the potatoes have to be boiled.
  - ¿Te caliento la sopa? = Shall I heat up the soup for you?
  - Calienta el aceite primero. = To a friend, heat the oil first.
  - ¿Te sirvo un poco más? = Shall I serve you a little more?
  - Se sirve con arroz y frijoles. = It's served with rice and beans.
  - El pollo está en el horno. = The chicken is in the oven.
  - No olvides apagar el horno. = To a friend, don't forget to turn off the oven.
  - Saca el pan del horno. = To a friend, take the bread out of the oven.
  - Necesito una olla más grande. = I need a bigger pot.
  - No toques la olla, está caliente. = To a friend, don't touch the pot, it's hot.
  - ¿Quieres una taza de té? = Do you want a cup of tea?
  - Agrega dos tazas de agua. = To a friend, add two cups of water.
  - ¿Esto lleva ajo? / ¿Esto tiene ajo? = Does this have garlic in it?
  - Le puse demasiado ajo. = I put too much garlic in it.
  - ¿Cuánta harina necesitamos? = How much flour do we need?
  - Se hace con harina y agua. = It's made with flour and water.
  - Desayuno pan con mantequilla. = I have bread and butter for breakfast.
  - Uso aceite en vez de mantequilla. = I use oil instead of butter.
  - Estas naranjas están muy dulces. = These oranges are very sweet.
  - Quiero comer algo dulce. = I want to eat something sweet.
  - El ajo le da mucho sabor. = The garlic gives it a lot of flavor.
  - ¿Qué sabores de helado tienen? = What flavors of ice cream do you all have?
  - No me gusta el sabor. = I don't like the flavor.
  - Mi abuela me enseñó a cocinar. = My grandmother taught me to cook.
  - ¿Cómo se prepara este plato? = How is this dish prepared?
  - Pruébalo antes de servir. = To a friend, taste it before serving.
  - Le falta un poco de sal. / Necesita un poco de sal. = It needs a little salt.
  - La cena estará lista en diez minutos. / La cena va a estar lista en diez minutos. = Dinner will be ready in ten minutes.
about_me:
  - ask: ¿Qué comida sabes preparar? = What food do you know how to make?
    fact: cooks-well
    expects: [thing]
    replies:
      - Arroz con pollo. = Chicken and rice.
      - Sé preparar sopa. = I know how to make soup.
    reactions:
      - ¡Tienes que enseñarme! = You have to teach me!
  - ask: ¿Te gustan las cosas dulces? = Do you like sweet things?
    fact: sweet-tooth
    expects: [yes-no]
    replies:
      - Sí, demasiado. = Yes, too much.
      - No, no mucho. = No, not much.
    reactions:
      - ¡A mí también! = Me too!
    reactions_to_no:
      - Es mejor para tu salud. = It's better for your health.
story:
  title: Juan's first cake
  lines:
    - Juan | Hice un pastel. ¿Te sirvo un poco? = I made a cake. Shall I serve you some?
    - María | Sí, gracias. Tiene un sabor extraño. = Yes, thanks. It has a strange flavor.
    - Juan | Solo mezclé harina, huevos y mantequilla. = I only mixed flour, eggs and butter.
    - Juan | Y agregué una taza de esto. = And I added a cup of this.
    - María | Juan, eso no es azúcar. ¡Es sal! = Juan, that isn't sugar. It's salt!
  questions:
    - ask: ¿Qué hizo Juan? = What did Juan make?
      answers:
        - Hizo un pastel.
        - pastel
    - ask: ¿Qué agregó en vez de azúcar? = What did he add instead of sugar?
      answers:
        - Agregó sal.
        - sal
