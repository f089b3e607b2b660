id: outings
title: where you went
aim: Let's learn to say where you went, and how it was.
topics: [where you went, outings, going out, last weekend, concerts, past tense, salidas, salir, el cine, pretérito]
items:
  - id: el-cine
    text: el cine
    meaning: movie theater
  - id: el-museo
    text: el museo
    meaning: museum
  - id: el-concierto
    text: el concierto
    meaning: concert
  - id: el-partido
    text: el partido
    meaning: game, match
    other_meanings: [game]
  - id: la-iglesia
    text: la iglesia
    meaning: church
  - id: el-gimnasio
    text: el gimnasio
    meaning: gym
  - id: divertido
    text: divertido
    meaning: fun
    kind: adjective
  - id: interesante
    text: interesante
    meaning: interesting
    kind: adjective
  - id: divertirse
    text: divertirse
    meaning: to have fun
  - id: ganar
    text: ganar
    meaning: to win
  - id: entrar
    text: entrar
    meaning: to go in
  - id: que-tal
    text: ¿qué tal?
    meaning: how was it
  - id: genial
    text: genial
    meaning: great
    kind: adjective
patterns:
  - id: went
    title: I went, it was
    can: say where you went and how it was
    explanation: "[Fui] is I went, [fuiste] is you went, and [fuimos] is we went. [Fue] means both he or she went, and it was."
    example: Fui al cine. = I went to the movies.
    questions:
      - How do I say I went?
      - Is it [fui] or [fue]?
      - Does [fue] mean went or was?
      - How do I say it was fun?
    error:
      text: Yo fue al cine.
      cause: I went is [fui].
    unlocks: [ir.preterite, ser.preterite]
  - id: preterite-others
    title: what others did
    can: say what other people did
    explanation: For he or she, say [habló] or [comió], and for they, [hablaron] or [comieron]. For we, say [hablamos] or [comimos].
    example: Ana llegó tarde. = Ana arrived late.
    questions:
      - How do I say she arrived?
      - Is it [hablo] or [habló]?
      - How do I say they ate?
      - Is [hablamos] present or past?
    unlocks: [preterite.3s, preterite.1p, preterite.3p]
sentences:
  - Anoche fui al cine. = Last night I went to the movies.
  - ¿Con quién fuiste al cine? = Who did you go to the movies with?
  - El domingo fuimos al museo. = On Sunday we went to the museum.
  - El museo cerró a las cinco. = The museum closed at five.
  - Mis hijos fueron a un concierto. = My children went to a concert.
  - El concierto empezó tarde. = The concert began late.
  - Me encantó el concierto. = I loved the concert.
  - ¿Fuiste al partido? = Did you go to the game?
  - ¿A qué hora terminó el partido? = What time did the game finish?
  - Mi madre fue a la iglesia. = My mother went to church.
  - Visitamos una iglesia muy vieja. = We visited a very old church.
  - Hoy no fui al gimnasio. = I didn't go to the gym today.
  - Abrieron un gimnasio cerca de mi casa. = They opened a gym near my house.
  - La fiesta fue muy divertida. / La fiesta estuvo muy divertida. = The party was a lot of fun.
  - Fue un día divertido. = It was a fun day.
  - La película fue interesante. / La película estuvo interesante. = The movie was interesting.
  - Conocimos a gente interesante. / Conocimos gente interesante. = We met interesting people.
  - Me divertí mucho. = I had a lot of fun.
  - ¿Te divertiste anoche? = Did you have fun last night?
  - Los niños se divirtieron en la playa. = The children had fun at the beach.
  - ¿Quién ganó? = Who won?
  - Ganamos tres a cero. = We won three to zero.
  - Jugaron bien, pero no ganaron. = They played well, but they didn't win.
  - ¿Podemos entrar? = Can we go in?
  - Los niños entraron sin pagar. = The children went in without paying.
  - ¿Qué tal la película? / ¿Cómo estuvo la película? / ¿Qué tal estuvo la película? = How was the movie?
  - ¿Qué tal el fin de semana? / ¿Cómo estuvo el fin de semana? / ¿Qué tal estuvo el fin de semana? = How was the weekend?
  - ¡Fue genial! / ¡Estuvo genial! = It was great!
  - Pasamos un día genial. / Tuvimos un día genial. = We had a great day.
  - ¿Adónde fuiste ayer? = Where did you go yesterday?
  - ¿Te gustó el museo? = Did you like the museum?
  - Comimos en un restaurante nuevo. = We ate at a new restaurant.
  - Mi hermano pagó la cena. = My brother paid for dinner.
  - Mis amigos volvieron muy tarde. = My friends came back very late.
  - Ella se quedó en casa. = She stayed home.
  - ¿Qué pasó? = What happened?
about_me:
  - ask: ¿Adónde fuiste el fin de semana? = Where did you go on the weekend?
    fact: last-outing
    expects: [place]
    replies:
      - Fui al parque. = I went to the park.
      - Me quedé en casa. = I stayed home.
    reactions:
      - Muy bien. Yo me quedé aquí. = Very good. I stayed here.
  - ask: ¿Fuiste al cine este año? = Did you go to the movies this year?
    fact: went-to-movies
    expects: [yes-no]
    replies:
      - Sí, fui con mi familia. = Yes, I went with my family.
      - No, no fui. = No, I didn't go.
    reactions:
      - ¡Genial! Me encanta el cine. = Great! I love the movies.
    reactions_to_no:
      - También hay películas buenas en la televisión. = There are good movies on television too.
story:
  title: Monday morning
  lines:
    - Marta | ¿Qué tal el fin de semana? = How was the weekend?
    - Carlos | ¡Genial! Fuimos al partido de mi hija. = Great! We went to my daughter's game.
    - Marta | ¿Ganaron? = Did they win?
    - Carlos | No, perdieron, pero ella se divirtió mucho. ¿Y tú? = No, they lost, but she had a lot of fun. And you?
    - Marta | Fui al cine con mi esposo, y él se durmió. = I went to the movies with my husband, and he fell asleep.
  questions:
    - ask: ¿Adónde fue Carlos? = Where did Carlos go?
      answers:
        - Fue al partido.
        - partido
    - ask: ¿Con quién fue Marta al cine? = Who did Marta go to the movies with?
      answers:
        - Fue con su esposo.
        - esposo
