id: childhood
title: childhood memories
topics: [childhood, memories, growing up, when I was little, infancia, niñez, recuerdos]
setting: I'm your friend Elena, and we're looking at old photos.
goal: Tell me what your life was like as a child.
beats:
  - id: welcome
    line: ¡Qué foto tan bonita! ¿Dónde vivías entonces? = What a nice photo! Where did you live back then?
    keeps: {place: NAME}
    asides: ["Yo vivía en un pueblo. ~ AND_YOU"]
    branches:
      - En una ciudad. = In a city. ~ PLACE, NAME, vivía, vivíamos, crecí, nací, granja, barrio, estados unidos
      - Vivía en el campo. = I lived in the country.
      - En un pueblo pequeño. = In a small town.
      - Vivía en Chicago. = I lived in Chicago.
  - id: house
    recall: ["¡{place}!"]
    line: ¿Y cómo era tu casa? = And what was your house like?
    again: ¿Era grande o pequeña?
    branches:
      - Era pequeña. = It was small. ~ ADJ, era, tenía, había
      - Era grande y bonita. = It was big and pretty.
      - Era un apartamento. = It was an apartment. ~ apartamento, departamento, jardín, patio, cuarto
      - Tenía tres cuartos. = It had three rooms.
  - id: pet
    line: ¿Tenías un perro o un gato? = Did you have a dog or a cat?
    branches:
      - Sí, un perro. = Yes, a dog. ~ YES, perro, perrito, gato, gatito, los dos, ambos, pez, pájaro, conejo, caballo, tortuga
      - Tenía un gato. = I had a cat.
      - No. = No. -> play ~ NO, no perro, no mascota, no animal, alergia
      - No, no tenía animales. = No, I didn't have animals. -> play
  - id: pet-name
    line: ¡Qué lindo! ¿Cómo se llamaba? = How sweet! What was its name?
    keeps: {pet: OWN_NAME}
    branches:
      - Max. = Max. ~ NAME, llamaba, llamaban, nombre
      - Se llamaba Max. = Its name was Max.
      - Su nombre era Toby. = Its name was Toby.
      - No recuerdo. = I don't remember. ~ UNSURE
  - id: play
    recall: ["¡{pet}! Me gusta."]
    line: ¿Y qué te gustaba hacer? = And what did you like to do?
    asides: ["A mí me gustaba bailar. ~ AND_YOU"]
    branches:
      - Jugar al fútbol. = Playing soccer. ~ PASTIME, gustaba, encantaba, pasaba, iba, salía, (INFINITIVE), (IMPERFECT)
      - Me gustaba leer. = I liked reading.
      - Jugaba con mis amigos. = I used to play with my friends.
      - Iba al parque en bicicleta. = I used to go to the park by bike.
  - id: school
    line: ¡Qué divertido! ¿Te gustaba la escuela? = What fun! Did you like school?
    branches:
      - Sí, mucho. = Yes, a lot. ~ YES, GOOD, divertido, mucho, favorito
      - No, era aburrida. = No, it was boring. ~ NO, aburrido, odiar, difícil
      - Más o menos. = So-so. ~ más o menos, a veces, poco
      - Sí, tenía muchos amigos. = Yes, I had many friends. ~ amigo, maestro
  - id: miss
    line: ¿Y qué extrañas de esos años? = And what do you miss about those years?
    branches:
      - A mis abuelos. = My grandparents. ~ PERSON, padres, extraño, echo de menos
      - Extraño a mis amigos. = I miss my friends.
      - La comida de mi madre. = My mother's food. ~ comida, PASTIME, PLACE, verano, vacaciones, tiempo, libertad, todo, vida, no trabajar, no tener
      - Nada. Prefiero mi vida ahora. = Nothing. I prefer my life now. ~ NO
  - id: done
    line: Te entiendo. ¡Gracias por contarme! = I understand. Thanks for telling me!
    reaches_goal: true
