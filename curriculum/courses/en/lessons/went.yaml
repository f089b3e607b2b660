id: went
title: adónde fuiste
aim: Vamos a contar adónde fuiste y qué hiciste allí.
topics: [salidas, paseos, fin de semana, cumpleaños, playa, pasado irregular, went, outings, birthday]
items:
  - id: beach
    text: beach
    meaning: la playa
    other_meanings: [playa]
    note: Haz la i bien larga, porque con i corta suena como una grosería.
  - id: restaurant
    text: restaurant
    meaning: el restaurante
    other_meanings: [restaurante]
  - id: mall
    text: mall
    meaning: el centro comercial
  - id: game
    text: game
    meaning: el partido
    other_meanings: [partido]
  - id: food
    text: food
    meaning: la comida
    other_meanings: [comida]
  - id: picture
    text: picture
    meaning: la foto
    variants: [photo]
    other_meanings: [foto]
  - id: gift
    text: gift
    meaning: el regalo
    variants: [present]
    other_meanings: [regalo]
  - id: birthday
    text: birthday
    meaning: el cumpleaños
    other_meanings: [cumpleaños]
    note: En medio va la lengua entre los dientes.
  - id: cake
    text: cake
    meaning: el pastel
    other_meanings: [pastel]
  - id: downtown
    text: downtown
    meaning: al centro
    other_meanings: [el centro, en el centro]
  - id: so
    text: so
    meaning: así que
  - id: everything
    text: everything
    meaning: todo, todas las cosas
    other_meanings: [todo]
  - id: everyone
    text: everyone
    meaning: todo el mundo
    variants: [everybody]
patterns:
  - id: went-had
    title: went, had y otros pasados
    unlocks: [go.past, have.past, come.past, see.past, eat.past, get.past, make.past, take.past, buy.past, say.past]
    can: contar un paseo o una fiesta
    explanation: Algunos verbos muy usados tienen su propio pasado. [Go] es [went], [have] es [had], [see] es [saw] y [eat] es [ate].
    example: I went to the park. = Fui al parque.
    questions:
      - ¿Cuál es el pasado de [go]?
      - ¿Cuál es el pasado de [buy]?
      - ¿Cambian con cada persona?
      - ¿Se dice [didn't go] o [didn't went]?
    error:
      text: I didn't went.
      cause: Después de [didn't] se dice [go].
sentences:
  - We went to the beach. = Fuimos a la playa.
  - I took the children to the beach. = Llevé a los niños a la playa.
  - We ate at a restaurant. / We ate in a restaurant. = Comimos en un restaurante.
  - Did you like the restaurant? = ¿Te gustó el restaurante?
  - I saw your sister at the mall. = Vi a tu hermana en el centro comercial.
  - I didn't go to the mall. = No fui al centro comercial.
  - Did you see the game? / Did you watch the game? = ¿Viste el partido?
  - My son had a game on Saturday. = Mi hijo tuvo un partido el sábado.
  - The food was great. = La comida estuvo genial.
  - My mother made a lot of food. / My mother cooked a lot of food. = Mi madre preparó mucha comida.
  - I took a lot of pictures. = Tomé muchas fotos.
  - Could you send me the picture? = ¿Podrías enviarme la foto?
  - I bought a gift for my wife. / I bought my wife a gift. = Compré un regalo para mi esposa.
  - She got a lot of gifts. / She received a lot of gifts. = Ella recibió muchos regalos.
  - Yesterday was my birthday. = Ayer fue mi cumpleaños.
  - When is your birthday? = ¿Cuándo es tu cumpleaños?
  - We had a birthday party. = Tuvimos una fiesta de cumpleaños.
  - Who made this cake? = ¿Quién hizo este pastel?
  - The children ate all the cake. / The children ate the whole cake. / The children ate all of the cake. = Los niños se comieron todo el pastel.
  - We went downtown on Sunday. = Fuimos al centro el domingo.
  - My husband works downtown. = Mi esposo trabaja en el centro.
  - I was tired, so I went home. = Estaba cansado, así que me fui a casa.
  - It was late, so we took the bus. = Era tarde, así que tomamos el autobús.
  - Everything was very expensive. = Todo estaba muy caro.
  - Thank you for everything. = Gracias por todo.
  - I bought everything yesterday. = Compré todo ayer.
  - Everyone came to the party. = Todo el mundo vino a la fiesta.
  - Everyone had fun. / Everyone had a good time. = Todo el mundo se divirtió.
  - Everyone said yes. = Todo el mundo dijo que sí.
  - Where did you go last weekend? = ¿Adónde fuiste el fin de semana pasado?
  - I got home at ten. / I arrived home at ten. / I came home at ten. = Llegué a casa a las diez.
  - My brother came with his children. = Mi hermano vino con sus hijos.
about_me:
  - ask: Where did you go last weekend? = ¿Adónde fuiste el fin de semana pasado?
    fact: went-weekend
    expects: [place]
    among: [went, town]
    replies:
      - I went to the mall. = Fui al centro comercial.
      - To church. = A la iglesia.
    reactions:
      - Maybe I can go next weekend. = Tal vez yo pueda ir el próximo fin de semana.
  - ask: What did you eat yesterday? = ¿Qué comiste ayer?
    fact: ate-yesterday
    expects: [thing]
    among: [food, ordering, went]
    replies:
      - I ate chicken and rice. = Comí pollo con arroz.
      - Soup. = Sopa.
    reactions:
      - That sounds good! = ¡Suena bien!
story:
  title: un cumpleaños en la playa
  lines:
    - Tom | What did you do on Sunday? = ¿Qué hiciste el domingo?
    - Rosa | It was my son's birthday, so we went to the beach. = Era el cumpleaños de mi hijo, así que fuimos a la playa.
    - Tom | Did you have a cake? = ¿Tuvieron pastel?
    - Rosa | I made one, but the dog ate it! = Hice uno, ¡pero el perro se lo comió!
    - Tom | Really? Did you take a picture? = ¿De verdad? ¿Tomaste una foto?
  questions:
    - ask: Where did they go? = ¿Adónde fueron?
      answers:
        - They went to the beach.
        - beach
    - ask: Who ate the cake? = ¿Quién se comió el pastel?
      answers:
        - The dog ate it.
        - dog
