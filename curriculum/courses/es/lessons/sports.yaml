id: sports
title: sports and hobbies
aim: Let's learn to talk about sports and hobbies.
topics: [sports and hobbies, sports, hobbies, free time, swimming, baseball, deportes, pasatiempos]
items:
  - id: el-deporte
    text: el deporte
    meaning: sport
  - id: nadar
    text: nadar
    meaning: to swim
  - id: la-piscina
    text: la piscina
    meaning: swimming pool
    variants: [la alberca]
  - id: la-pelota
    text: la pelota
    meaning: ball
    variants: [el balón]
  - id: el-jugador
    text: el jugador
    meaning: player
    variants: [la jugadora]
  - id: entrenar
    text: entrenar
    meaning: to train
  - id: la-guitarra
    text: la guitarra
    meaning: guitar
    note: To play an instrument is [tocar], the same verb as to touch.
  - id: pintar
    text: pintar
    meaning: to paint
  - id: pescar
    text: pescar
    meaning: to go fishing
  - id: el-pasatiempo
    text: el pasatiempo
    meaning: hobby
  - id: pasear
    text: pasear
    meaning: to go for a stroll
  - id: disfrutar
    text: disfrutar
    meaning: to enjoy
  - id: el-beisbol
    text: el béisbol
    meaning: baseball
sentences:
  - ¿Practicas algún deporte? / ¿Juegas algún deporte? / ¿Haces algún deporte? = Do you play any sports?
  - Me gusta ver deportes en la televisión. = I like watching sports on television.
  - De niño hacía mucho deporte. = As a child I used to play a lot of sports.
  - ¿Sabes nadar? = Do you know how to swim?
  - Aprendí a nadar en el mar. = I learned to swim in the sea.
  - Nado dos veces por semana. / Nado dos veces a la semana. = I swim twice a week.
  - ¿El hotel tiene piscina? = Does the hotel have a pool?
  - Los niños pasaron la tarde en la piscina. = The children spent the afternoon in the pool.
  - ¡Pásame la pelota! = To a friend, pass me the ball!
  - La pelota está debajo del carro. = The ball is under the car.
  - ¿Quién es tu jugador favorito? = Who is your favorite player?
  - Necesitamos un jugador más. = We need one more player.
  - Es el mejor jugador del equipo. = He's the best player on the team.
  - Entrenamos los martes y los jueves. = We train on Tuesdays and Thursdays.
  - Hoy no puedo ir a entrenar. / Hoy no puedo ir a practicar. = I can't go to practice today.
  - Mi hermano toca la guitarra. = My brother plays the guitar.
  - Me gustaría aprender a tocar la guitarra. = I would like to learn to play the guitar.
  - Pinto en mi tiempo libre. = I paint in my free time.
  - ¿Tú pintaste esto? = Did you paint this?
  - Vamos a pintar la sala. = We're going to paint the living room.
  - Iba a pescar con mi abuelo. = I used to go fishing with my grandfather.
  - ¿Se puede pescar aquí? / ¿Se permite pescar aquí? = Is fishing allowed here?
  - ¿Tienes algún pasatiempo? / ¿Tienes pasatiempos? = Do you have any hobbies?
  - Mi pasatiempo favorito es cocinar. = My favorite hobby is cooking.
  - ¿Quieres pasear por el parque? = Do you want to stroll through the park?
  - Saco a pasear al perro cada mañana. = I take the dog for a walk each morning.
  - Disfruta tus vacaciones. = To a friend, enjoy your vacation.
  - Disfrutamos mucho el partido. = We really enjoyed the game.
  - Disfruto estar con mi familia. = I enjoy being with my family.
  - Mi hijo juega béisbol. / Mi hijo juega al béisbol. = My son plays baseball.
  - Tengo boletos para el partido de béisbol. = I have tickets for the baseball game.
  - ¿Quién va ganando? / ¿Quién está ganando? = Who is winning?
  - Perdimos tres a dos. = We lost three to two.
  - ¿Cuál es tu equipo favorito? = What's your favorite team?
  - Dejé de jugar porque me lastimé. = I quit playing because I got hurt.
  - Si entrenas más, ganarás. / Si entrenas más, vas a ganar. = If you train more, you will win.
about_me:
  - ask: ¿Cuál es tu pasatiempo favorito? = What's your favorite hobby?
    fact: hobby
    expects: [activity, thing]
    replies:
      - Nadar. = Swimming.
      - Me gusta pintar. = I like to paint.
    reactions:
      - Es importante hacer lo que disfrutas. = It's important to do what you enjoy.
  - ask: ¿Sabes nadar? = Do you know how to swim?
    fact: can-swim
    expects: [yes-no]
    replies:
      - Sí, bastante bien. = Yes, quite well.
      - No. = No.
    reactions:
      - ¡Es muy bueno para la salud! = It's very good for your health!
    reactions_to_no:
      - Nunca es tarde para aprender. = It's never too late to learn.
story:
  title: one player short
  lines:
    - Luis | Necesitamos un jugador para el partido de béisbol. = We need a player for the baseball game.
    - Sam | No soy bueno para los deportes. Prefiero pescar. = I'm not good at sports. I prefer fishing.
    - Luis | No importa. Entrenamos el jueves. = It doesn't matter. We train on Thursday.
    - Sam | Pero me da miedo la pelota. = But the ball scares me.
    - Luis | Después de entrenar, siempre vamos a cenar. = After training, we always go to dinner.
    - Sam | ¿A qué hora empezamos? = What time do we start?
  questions:
    - ask: ¿Qué prefiere hacer Sam? = What does Sam prefer to do?
      answers:
        - Prefiere pescar.
        - pescar
    - ask: ¿Cuándo entrenan? = When do they train?
      answers:
        - Entrenan el jueves.
        - jueves
