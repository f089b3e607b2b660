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
    unlocks: [gustar]
    words: [me, te, le, mí, ti]
