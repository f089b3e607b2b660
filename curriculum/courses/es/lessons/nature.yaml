id: nature
title: the outdoors
aim: Let's learn to talk about the outdoors and the sky.
topics: [the outdoors, nature, outdoors, hiking, plants, storms, naturaleza, el campo]
items:
  - id: el-arbol
    text: el árbol
    meaning: tree
  - id: el-rio
    text: el río
    meaning: river
  - id: el-lago
    text: el lago
    meaning: lake
  - id: el-bosque
    text: el bosque
    meaning: forest
  - id: el-cielo
    text: el cielo
    meaning: sky
  - id: la-luna
    text: la luna
    meaning: moon
  - id: la-estrella
    text: la estrella
    meaning: star
  - id: la-tierra
    text: la tierra
    meaning: earth, soil
    other_meanings: [earth]
  - id: la-piedra
    text: la piedra
    meaning: stone
  - id: la-planta
    text: la planta
    meaning: plant
  - id: llover
    text: llover
    meaning: to rain
  - id: la-tormenta
    text: la tormenta
    meaning: storm
  - id: seco
    text: seco
    meaning: dry
    kind: adjective
  - id: mojado
    text: mojado
    meaning: wet
    kind: adjective
sentences:
  - Nos sentamos debajo de un árbol. = We sat under a tree.
  - Hay muchos árboles en mi calle. = There are a lot of trees on my street.
  - Mi abuelo tenía un árbol de manzanas. = My grandfather used to have an apple tree.
  - ¿Se puede nadar en este río? / ¿Se permite nadar en este río? = Is swimming allowed in this river?
  - Cruzamos el río por el puente. = We crossed the river by the bridge.
  - Vamos a pescar al lago. = We're going fishing at the lake.
  - El agua del lago está muy fría. = The lake water is very cold.
  - Me encanta caminar por el bosque. = I love walking through the forest.
  - Nos perdimos en el bosque. = We got lost in the forest.
  - ¡Qué azul está el cielo! = How blue the sky is!
  - El cielo se puso muy oscuro. = The sky got very dark.
  - Esta noche hay luna llena. = There's a full moon tonight.
  - ¿Viste la luna anoche? = Did you see the moon last night?
  - En el campo se ven más estrellas. / Se ven más estrellas en el campo. / Se pueden ver más estrellas en el campo. = More stars can be seen in the country.
  - Salimos a mirar las estrellas. = We went out to look at the stars.
  - Aquí la tierra es muy buena. = The soil here is very good.
  - Tengo las manos llenas de tierra. = My hands are covered in soil.
  - Tengo una piedra en el zapato. / Tengo una piedra en mi zapato. = I have a stone in my shoe.
  - La iglesia es de piedra. = The church is made of stone.
  - Esta planta necesita más sol. = This plant needs more sun.
  - Tus plantas han crecido mucho. = Your plants have grown a lot.
  - Creo que va a llover. = I think it's going to rain.
  - Aquí llueve mucho en verano. = It rains a lot here in the summer.
  - Llovió toda la noche. = It rained all night.
  - Si llueve, nos quedamos en casa. = If it rains, we're staying home.
  - Viene una tormenta. / Se acerca una tormenta. = A storm is coming.
  - Se fue la luz durante la tormenta. = The power went out during the storm.
  - Se cayó un árbol por la tormenta. = A tree fell because of the storm.
  - La tierra está muy seca. = The soil is very dry.
  - Ha sido un año muy seco. = It has been a very dry year.
  - ¿Ya está seca la ropa? = Are the clothes dry yet?
  - Mis zapatos están mojados. = My shoes are wet.
  - Ten cuidado, el suelo está mojado. = To a friend, be careful, the ground is wet.
  - Llegamos a casa mojados y cansados. = We got home wet and tired.
  - Este camino llega hasta el lago. = This path goes as far as the lake.
  - Por fin dejó de llover. = It finally stopped raining.
about_me:
  - ask: ¿Tienes plantas en casa? = Do you have plants at home?
    fact: has-plants
    expects: [yes-no]
    replies:
      - Sí, muchas. = Yes, a lot.
      - No, no tengo. = No, I don't.
    reactions:
      - ¡No olvides ponerles agua! = Don't forget to water them!
    reactions_to_no:
      - Siempre puedes ir al parque. = You can always go to the park.
  - ask: ¿Llueve mucho en tu ciudad? = Does it rain a lot in your city?
    fact: rainy-home
    expects: [yes-no]
    replies:
      - Sí, en invierno. = Yes, in winter.
      - No, casi nunca. = No, hardly ever.
    reactions:
      - Es bueno para los árboles. = It's good for the trees.
    reactions_to_no:
      - Entonces no necesitas paraguas. = Then you don't need an umbrella.
story:
  title: a night by the lake
  lines:
    - Elena | El sábado fuimos a un lago en el bosque. = On Saturday we went to a lake in the forest.
    - Elena | Queríamos dormir afuera y ver las estrellas. = We wanted to sleep outside and see the stars.
    - Elena | Pero a medianoche llegó una tormenta. = But at midnight a storm came.
    - Elena | En cinco minutos, todo estaba mojado. = In five minutes, everything was wet.
    - Elena | Al final, dormimos en el carro. = In the end, we slept in the car.
  questions:
    - ask: ¿Qué querían ver? = What did they want to see?
      answers:
        - Querían ver las estrellas.
        - estrellas
    - ask: ¿Dónde durmieron? = Where did they sleep?
      answers:
        - Durmieron en el carro.
        - carro
