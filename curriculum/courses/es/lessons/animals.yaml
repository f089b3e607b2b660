id: animals
title: animals and the farm
aim: Let's learn to talk about pets, wildlife and the farm.
topics: [animals and the farm, animals, pets, farm, birds, animales, granja, mascotas]
items:
  - id: el-animal
    text: el animal
    meaning: animal
  - id: el-caballo
    text: el caballo
    meaning: horse
  - id: la-vaca
    text: la vaca
    meaning: cow
  - id: el-pajaro
    text: el pájaro
    meaning: bird
  - id: el-pez
    text: el pez
    meaning: a live fish
  - id: el-cerdo
    text: el cerdo
    meaning: pig
    variants: [el puerco]
  - id: la-gallina
    text: la gallina
    meaning: hen
  - id: el-raton
    text: el ratón
    meaning: mouse
  - id: el-mosquito
    text: el mosquito
    meaning: mosquito
    variants: [el zancudo]
  - id: la-granja
    text: la granja
    meaning: farm
    variants: [la finca]
  - id: cuidar
    text: cuidar
    meaning: to look after
  - id: el-maiz
    text: el maíz
    meaning: corn
  - id: morder
    text: morder
    meaning: to bite
  - id: volar
    text: volar
    meaning: to fly
sentences:
  - ¿Te gustan los animales? = Do you like animals?
  - ¿Qué animal es ese? = What animal is that?
  - No les den comida a los animales. = All of you, don't give food to the animals.
  - Mi tío tiene dos caballos. = My uncle has two horses.
  - De niño me caí de un caballo. = As a child I fell off a horse.
  - ¿Es leche de vaca? = Is it cow's milk?
  - Hay una vaca en el camino. = There's a cow in the road.
  - Los pájaros me despiertan cada mañana. = The birds wake me up each morning.
  - Entró un pájaro por la ventana. = A bird came in through the window.
  - Hay muchos peces en este lago. = There are a lot of fish in this lake.
  - Mi hija quiere un pez. = My daughter wants a fish.
  - No como carne de cerdo. / No como cerdo. = I don't eat pork.
  - Los cerdos son muy inteligentes. = Pigs are very smart.
  - Mi abuela tenía gallinas. = My grandmother used to have hens.
  - Estos huevos son de nuestras gallinas. = These eggs are from our hens.
  - ¡Hay un ratón en la cocina! = There's a mouse in the kitchen!
  - Me dan miedo los ratones. / Los ratones me dan miedo. = Mice scare me.
  - ¿Tiene algo para los mosquitos? = Politely, do you have something for mosquitoes?
  - Los mosquitos no me dejaron dormir. = The mosquitoes didn't let me sleep.
  - Crecí en una granja. = I grew up on a farm.
  - Siempre hay trabajo en la granja. = There's always work on the farm.
  - ¿Puedes cuidar a mi gato? = Can you look after my cat?
  - ¿Quién cuida a los animales? = Who looks after the animals?
  - Cuídate mucho. = To a friend, take good care of yourself.
  - Las gallinas comen maíz. = Hens eat corn.
  - ¿Es de harina o de maíz? = Is it made of flour or corn?
  - ¿Su perro muerde? = Politely, does your dog bite?
  - No tengas miedo, no muerde. = To a friend, don't be afraid, he doesn't bite.
  - Me mordió un perro. / Un perro me mordió. = A dog bit me.
  - Ese pájaro no puede volar. = That bird can't fly.
  - Los pájaros vuelan al sur en otoño. = Birds fly south in the fall.
  - Me da miedo volar. / Volar me da miedo. = Flying scares me.
  - Ya le di de comer al gato. = I already fed the cat.
  - Me gustaría tener un caballo. = I would like to have a horse.
  - ¿Cuántos años tiene tu perro? = How old is your dog?
  - Encontramos al gato encima del refrigerador. = We found the cat on top of the refrigerator.
about_me:
  - ask: ¿Cuál es tu animal favorito? = What's your favorite animal?
    fact: favorite-animal
    expects: [thing]
    replies:
      - El caballo. = The horse.
      - Me gustan los perros. = I like dogs.
    reactions:
      - ¡A mí también me gusta! = I like it too!
  - ask: ¿Alguna vez has visitado una granja? = Have you ever visited a farm?
    fact: been-to-a-farm
    expects: [yes-no]
    replies:
      - Sí, de niño. = Yes, as a child.
      - No, nunca. = No, never.
    reactions:
      - Es una vida de mucho trabajo. = It's a life of hard work.
    reactions_to_no:
      - Creo que te gustaría. = I think you would like it.
story:
  title: minding the farm
  lines:
    - Marta | ¿Puedes cuidar mi granja este fin de semana? = Can you look after my farm this weekend?
    - Luis | Claro. ¿Qué animales tienes? = Sure. What animals do you have?
    - Marta | Dos vacas, un caballo y diez gallinas. = Two cows, a horse and ten hens.
    - Luis | ¿El caballo muerde? = Does the horse bite?
    - Marta | No, pero ten cuidado con el gato. = No, but be careful with the cat.
  questions:
    - ask: ¿Cuántas gallinas tiene Marta? = How many hens does Marta have?
      answers:
        - Tiene diez gallinas.
        - diez
    - ask: ¿Con qué animal hay que tener cuidado? = Which animal do you have to be careful with?
      answers:
        - Con el gato.
        - gato
