id: free-time
title: el tiempo libre
aim: Vamos a hablar de lo que te gusta hacer en tu tiempo libre.
topics: [tiempo libre, pasatiempos, gustos, deportes, música, fútbol, bailar, hobbies, free time, sports]
items:
  - id: love
    text: love
    meaning: encantar o amar
    other_meanings: [encantar, amar]
  - id: enjoy
    text: enjoy
    meaning: disfrutar
  - id: hate
    text: hate
    meaning: odiar
  - id: music
    text: music
    meaning: la música
    other_meanings: [música]
  - id: dance
    text: dance
    meaning: bailar
  - id: sing
    text: sing
    meaning: cantar
  - id: swim
    text: swim
    meaning: nadar
    note: Empieza con la ese, sin una e delante.
  - id: soccer
    text: soccer
    meaning: el fútbol
    other_meanings: [fútbol]
  - id: team
    text: team
    meaning: el equipo
    other_meanings: [equipo]
  - id: favorite
    text: favorite
    meaning: favorito
    kind: adjective
  - id: exercise
    text: exercise
    meaning: hacer ejercicio
  - id: win
    text: win
    meaning: ganar un juego
    other_meanings: [ganar]
  - id: often
    text: often
    meaning: a menudo
patterns:
  - id: like-ing
    title: me gusta hacerlo
    unlocks: [like-ing]
    can: decir qué te encanta hacer y qué no
    explanation: Después de [like], [love] y [hate] puedes usar la forma de [cooking] o decir [to cook]. Después de [enjoy] solo sirve la primera.
    example: I like cooking. / I like to cook. = Me gusta cocinar.
    questions:
      - ¿Cómo digo me gusta bailar?
      - ¿Es [like to cook] o [like cooking]?
      - ¿Qué va después de [enjoy]?
      - ¿Cómo digo me encanta?
    error:
      text: I enjoy to cook.
      cause: Después de [enjoy] se dice [cooking].
sentences:
  - I love cooking for my family. / I love to cook for my family. = Me encanta cocinar para mi familia.
  - I love this city. = Me encanta esta ciudad.
  - My daughter loves reading. / My daughter loves to read. = A mi hija le encanta leer.
  - I enjoy walking in the park. = Disfruto caminar en el parque.
  - Did you enjoy the movie? = ¿Disfrutaste la película?
  - We enjoy being together. = Disfrutamos estar juntos.
  - I hate waiting. / I hate to wait. = Odio esperar.
  - He hates being late. / He hates to be late. = Él odia llegar tarde.
  - I like listening to music. / I like to listen to music. = Me gusta escuchar música.
  - What music do you like? / What kind of music do you like? = ¿Qué música te gusta?
  - Do you like dancing? / Do you like to dance? = ¿Te gusta bailar?
  - Would you like to dance? = ¿Te gustaría bailar?
  - We danced all night. = Bailamos toda la noche.
  - My wife sings at church. / My wife sings in church. = Mi esposa canta en la iglesia.
  - I love singing in the car. / I love to sing in the car. = Me encanta cantar en el carro.
  - I can't swim. / I don't know how to swim. = No sé nadar.
  - The children love swimming. / The children love to swim. = A los niños les encanta nadar.
  - We play soccer on Sundays. = Jugamos fútbol los domingos.
  - I enjoy watching soccer. = Disfruto ver el fútbol.
  - My son is on the school team. = Mi hijo está en el equipo de la escuela.
  - We have a good team this year. = Tenemos un buen equipo este año.
  - What is your favorite team? = ¿Cuál es tu equipo favorito?
  - This is my favorite restaurant. = Este es mi restaurante favorito.
  - I exercise in the morning. / I work out in the morning. = Hago ejercicio por la mañana.
  - I don't like exercising alone. / I don't like to exercise alone. = No me gusta hacer ejercicio solo.
  - Who won the game? = ¿Quién ganó el partido?
  - I hope we win. = Espero que ganemos.
  - My team never wins. = Mi equipo nunca gana.
  - Do you come here often? / Do you often come here? = ¿Vienes aquí a menudo?
  - How often do you exercise? = ¿Cada cuánto haces ejercicio?
  - We often go to the beach. / We go to the beach often. = Vamos a la playa a menudo.
  - What do you do in your free time? = ¿Qué haces en tu tiempo libre?
about_me:
  - ask: What do you like doing in your free time? = ¿Qué te gusta hacer en tu tiempo libre?
    fact: hobby
    expects: [activity]
    replies:
      - I like dancing. = Me gusta bailar.
      - I play soccer. = Juego fútbol.
    reactions:
      - I hope you have time this week! = ¡Espero que tengas tiempo esta semana!
  - ask: Do you like soccer? = ¿Te gusta el fútbol?
    fact: likes-soccer
    expects: [yes-no]
    replies:
      - Yes, I love it. = Sí, me encanta.
      - No, it's boring. = No, es aburrido.
    reactions:
      - I hope your team wins! = ¡Espero que gane tu equipo!
    reactions_to_no:
      - I prefer music. = Yo prefiero la música.
story:
  title: falta un jugador
  lines:
    - Carlos | Do you like playing soccer, Tom? = ¿Te gusta jugar fútbol, Tom?
    - Tom | I enjoy watching it, but I hate running. I prefer swimming. = Disfruto verlo, pero odio correr. Prefiero nadar.
    - Carlos | Our team needs one more person on Sunday. = Nuestro equipo necesita una persona más el domingo.
    - Tom | Do you often win? = ¿Ganan a menudo?
    - Carlos | Never. But we always eat together after the game. = Nunca. Pero siempre comemos juntos después del partido.
    - Tom | Then I'll be there! = ¡Entonces allí estaré!
  questions:
    - ask: What does Tom hate? = ¿Qué odia Tom?
      answers:
        - He hates running.
        - running
    - ask: Does the team often win? = ¿El equipo gana a menudo?
      answers:
        - No, they never win.
        - 'no'
        - never
