id: likes
title: things you like
aim: Let's learn to talk about what you enjoy.
topics: [things you like, likes, hobbies, free time, likes and dislikes, music, sports, gustos, pasatiempos, tiempo libre]
items:
  - id: me-gusta
    text: me gusta
    meaning: I like it
    variants: [a mí me gusta]
    other_meanings: [I like]
    words: [gustar]
    example:
      text: Me gusta el café.
      meaning: I like coffee.
    note: Word for word, it means it pleases me.
  - id: la-musica
    text: la música
    meaning: music
    other_meanings: [the music]
    example:
      text: Me gusta la música.
      meaning: I like music.
  - id: leer
    text: leer
    meaning: to read
    other_meanings: [read]
    cue: What do you do with a book?
    example:
      text: Me gusta leer.
      meaning: I like to read.
  - id: te-gusta
    text: ¿te gusta?
    meaning: do you like it
    variants: [le gusta]
    other_meanings: [do you like]
    cue: A friend is tasting your soup. What do you ask?
    example:
      text: ¿Te gusta la playa?
      meaning: Do you like the beach?
  - id: bailar
    text: bailar
    meaning: to dance
    other_meanings: [dance]
    example:
      text: ¿Te gusta bailar?
      meaning: Do you like to dance?
  - id: no-me-gusta
    text: no me gusta
    meaning: I don't like it
    other_meanings: [I do not like it, I don't like]
    cue: Someone asks [¿te gusta?] You don't. What do you say?
    example:
      text: No me gusta el pescado.
      meaning: I don't like fish.
  - id: la-pelicula
    text: la película
    meaning: movie
    other_meanings: [the movie, film]
    example:
      text: Quiero ver una película.
      meaning: I want to see a movie.
  - id: cocinar
    text: cocinar
    meaning: to cook
    other_meanings: [cook]
    cue: What do you do in [la cocina]?
    example:
      text: Me gusta cocinar.
      meaning: I like to cook.
  - id: el-futbol
    text: el fútbol
    meaning: soccer
    other_meanings: [football]
    example:
      text: ¿Te gusta el fútbol?
      meaning: Do you like soccer?
  - id: me-encanta
    text: me encanta
    meaning: I love it
    words: [encantar]
    example:
      text: Me encanta la ciudad.
      meaning: I love the city.
    note: It's for things and places, and stronger than [me gusta].
  - id: viajar
    text: viajar
    meaning: to travel
    other_meanings: [travel]
    example:
      text: Me encanta viajar.
      meaning: I love to travel.
  - id: caminar
    text: caminar
    meaning: to walk
    variants: [andar]
    other_meanings: [walk]
    example:
      text: Me gusta caminar en el parque.
      meaning: I like to walk in the park.
  - id: prefiero
    text: prefiero
    meaning: I prefer
    variants: [yo prefiero]
    words: [preferir]
    example:
      text: Prefiero el té.
      meaning: I prefer tea.
  - id: favorito
    text: favorito
    meaning: favorite
    kind: adjective
patterns:
  - id: gustar
    title: saying what you like
    can: say what you and others like
    explanation: Spanish says that a thing pleases you. Use [me gusta] for one thing or an activity, and [me gustan] for several, with [te] for a friend and [le] for him or her.
    example: Me gusta el café. = I like coffee.
    questions:
      - Why is it [me gusta] and not [yo gusto]?
      - Is it [gusta] or [gustan]?
      - How do I say she likes?
      - Why is there an [el] after [me gusta]?
      - What does [a mí] add?
    error:
      text: Yo gusto el café.
      cause: Say [me gusta], it pleases me.
    unlocks: [gustar]
    words: [me, te, le, mí, ti]
sentences:
  - Me gusta el café. = I like coffee.
  - Me gusta mucho tu casa. / Tu casa me gusta mucho. = I like your house a lot.
  - Me gustan los perros. = I like dogs.
  - Me gusta vivir aquí. = I like living here.
  - Me gusta trabajar con música. = I like to work with music.
  - A mi hijo le gusta la música. = My son likes music.
  - Me gusta leer en el parque. = I like to read in the park.
  - Leo un poco todos los días. = I read a little every day.
  - ¿Te gusta tu trabajo? = Do you like your job?
  - ¿Qué música te gusta? / ¿Qué tipo de música te gusta? = What music do you like?
  - ¿Te gustan los gatos? = Do you like cats?
  - ¿Quieres bailar conmigo? = Do you want to dance with me?
  - A ella le gusta bailar. = She likes to dance.
  - No me gusta el pescado. = I don't like fish.
  - No me gusta esperar. = I don't like to wait.
  - No me gustan las ciudades grandes. = I don't like big cities.
  - ¿Quieres ver una película? = Do you want to see a movie?
  - Me gustan las películas viejas. = I like old movies.
  - ¿Te gusta cocinar? = Do you like to cook?
  - Mi padre cocina muy bien. = My father cooks very well.
  - Esta noche voy a cocinar para ti. = Tonight I'm going to cook for you.
  - A mi hija le gusta el fútbol. = My daughter likes soccer.
  - A mí también me gusta el fútbol. / También me gusta el fútbol. = I like soccer too.
  - Me encanta la playa. = I love the beach.
  - Me encanta hablar español. = I love speaking Spanish.
  - Me encantan los mercados. = I love markets.
  - Me gusta viajar con mi familia. = I like to travel with my family.
  - ¿Viajas mucho? = Do you travel a lot?
  - Vamos a caminar un poco. / Caminemos un poco. = Let's walk a little.
  - A mi abuelo le encanta caminar. = My grandfather loves to walk.
  - Gracias, prefiero caminar. = Thanks, I prefer to walk.
  - Me gusta el té, pero prefiero el café. = I like tea, but I prefer coffee.
  - Prefiero comer en casa. = I prefer to eat at home.
  - Es mi restaurante favorito. = It's my favorite restaurant.
  - ¿Cuál es tu película favorita? = What's your favorite movie?
  - El viernes es mi día favorito. = Friday is my favorite day.
about_me:
  - ask: ¿Qué te gusta hacer? = What do you like to do?
    fact: hobby
    expects: [activity]
    replies:
      - Me gusta leer. = I like to read.
      - Me encanta cocinar. = I love to cook.
    reactions:
      - ¡A mí también me gusta! = I like that too!
  - ask: ¿Te gusta el fútbol? = Do you like soccer?
    fact: likes-soccer
    expects: [yes-no]
    replies:
      - Sí, me encanta. = Yes, I love it.
      - No, no me gusta. = No, I don't like it.
    reactions:
      - ¡A mí también! = So do I!
    reactions_to_no:
      - Está bien. Yo prefiero la música. = That's fine. I prefer music.
story:
  title: Friday night
  lines:
    - Carlos | ¿Te gusta bailar, Elena? = Do you like to dance, Elena?
    - Elena | No mucho. Prefiero ver películas. = Not much. I prefer to watch movies.
    - Carlos | A mí me encanta cocinar. = I love to cook.
    - Elena | ¡Y a mí me encanta comer! = And I love to eat!
    - Carlos | El viernes yo cocino, y después vemos tu película favorita. = On Friday I'll cook, and afterwards we'll watch your favorite movie.
  questions:
    - ask: ¿A Elena le gusta mucho bailar? = Does Elena like dancing a lot?
      answers:
        - No, no mucho.
        - "no"
    - ask: ¿Qué le encanta a Carlos? = What does Carlos love?
      answers:
        - Le encanta cocinar.
        - cocinar
