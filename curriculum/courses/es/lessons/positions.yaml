id: positions
title: where it is
aim: Let's learn to say exactly where something is.
topics: [where it is, positions, prepositions, where things are, next to, behind, under, ubicación, dónde está]
items:
  - id: al-lado-de
    text: al lado de
    meaning: next to
    variants: [junto a]
  - id: enfrente-de
    text: enfrente de
    meaning: across from
    variants: [frente a]
    other_meanings: [in front of, opposite]
  - id: detras-de
    text: detrás de
    meaning: behind
  - id: debajo-de
    text: debajo de
    meaning: under
  - id: encima-de
    text: encima de
    meaning: on top of
  - id: dentro-de
    text: dentro de
    meaning: inside of
  - id: entre
    text: entre
    meaning: between
  - id: afuera
    text: afuera
    meaning: outside
    variants: [fuera]
  - id: arriba
    text: arriba
    meaning: upstairs
    other_meanings: [up, above]
  - id: abajo
    text: abajo
    meaning: downstairs
    other_meanings: [down, below]
  - id: la-caja
    text: la caja
    meaning: box
  - id: el-lugar
    text: el lugar
    meaning: place
    variants: [el sitio]
  - id: el-edificio
    text: el edificio
    meaning: building
sentences:
  - El banco está al lado de la farmacia. = The bank is next to the pharmacy.
  - Siéntate al lado de tu hermana. = To a child, sit next to your sister.
  - Vivo al lado de un parque. = I live next to a park.
  - La parada está enfrente del hotel. = The stop is across from the hotel.
  - Hay un restaurante enfrente de mi oficina. = There's a restaurant across from my office.
  - Te espero enfrente de la iglesia. = I'll wait for you across from the church.
  - El paraguas está detrás de la puerta. = The umbrella is behind the door.
  - Dejé el carro detrás del supermercado. = I left the car behind the supermarket.
  - ¿Qué hay detrás de la casa? = What's behind the house?
  - El gato está debajo de la cama. = The cat is under the bed.
  - Busca debajo de la silla. / Mira debajo de la silla. = To a friend, look under the chair.
  - Encontré mi teléfono debajo de la ropa. = I found my phone under the clothes.
  - Tus llaves están encima de la mesa. / Tus llaves están sobre la mesa. = Your keys are on top of the table.
  - Ponlo encima de la cama. = To a friend, put it on top of the bed.
  - El pasaporte está dentro de la maleta. = The passport is inside the suitcase.
  - Hace mucho calor dentro del carro. = It's very hot inside the car.
  - Está entre el banco y la escuela. = It's between the bank and the school.
  - Llego entre las cinco y las seis. = I'll arrive between five and six.
  - Los niños están jugando afuera. = The children are playing outside.
  - ¿Podemos comer afuera? = Can we eat outside?
  - Hace frío afuera. = It's cold outside.
  - El baño está arriba, a la derecha. = The bathroom is upstairs, on the right.
  - Los vecinos de arriba hacen mucho ruido. = The upstairs neighbors make a lot of noise.
  - Te espero abajo. = I'll wait for you downstairs.
  - Mis padres viven abajo. = My parents live downstairs.
  - ¿La cocina está arriba o abajo? = Is the kitchen upstairs or downstairs?
  - ¿Qué hay dentro de la caja? / ¿Qué hay en la caja? = What's inside the box?
  - ¿Dónde pongo estas cajas? = Where do I put these boxes?
  - Guarda las fotos en esa caja. = To a friend, put the photos away in that box.
  - Me encanta este lugar. = I love this place.
  - Conozco un lugar muy tranquilo. = I know a very quiet place.
  - Pon cada cosa en su lugar. = To a friend, put each thing in its place.
  - ¿En qué edificio trabajas? = Which building do you work in?
  - Mi edificio no tiene ascensor. = My building doesn't have an elevator.
  - Es un edificio muy alto. = It's a very tall building.
  - Vivimos en el edificio blanco. = We live in the white building.
about_me:
  - ask: ¿Qué hay al lado de tu casa? = What is next to your house?
    fact: next-door
    expects: [thing, place]
    replies:
      - Un parque. = A park.
      - Hay otra casa. = There's another house.
    reactions:
      - Ahora conozco un poco tu barrio. = Now I know your neighborhood a little.
  - ask: ¿Cuál es tu lugar favorito? = What's your favorite place?
    fact: favorite-place
    expects: [place]
    replies:
      - La playa. = The beach.
      - Mi casa. = My home.
    reactions:
      - ¡Quiero conocer ese lugar! = I want to see that place!
story:
  title: the lost keys
  lines:
    - Juan | No encuentro mis llaves. = I can't find my keys.
    - María | ¿No están encima de la mesa? = Aren't they on top of the table?
    - Juan | No. Ya busqué arriba y debajo de la cama. = No. I already looked upstairs and under the bed.
    - María | Voy a mirar afuera. = I'm going to look outside.
    - María | ¡Juan! ¡Están dentro del carro! = Juan! They're inside the car!
  questions:
    - ask: ¿Qué busca Juan? = What is Juan looking for?
      answers:
        - Busca sus llaves.
        - llaves
    - ask: ¿Dónde están? = Where are they?
      answers:
        - Están dentro del carro.
        - carro
