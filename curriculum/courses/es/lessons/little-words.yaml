id: little-words
title: little words
aim: Let's learn the little words that hold a sentence together.
topics:
  - little words
  - small words
  - linking words
  - connectors
  - common words
  - conjunctions
  - prepositions
  - conectores
  - palabras comunes
items:
  - id: con
    text: con
    meaning: with
    example:
      text: Pan con queso.
      meaning: Bread with cheese.

  - id: pero
    text: pero
    meaning: but
    example:
      text: Tengo café, pero no tengo leche.
      meaning: I have coffee, but I don't have milk.
    note: " Give it just one quick tap of the tongue."

  - id: tambien
    text: también
    meaning: also
    other_meanings: [too, as well]
    example:
      text: También quiero sopa.
      meaning: I also want soup.

  - id: sin
    text: sin
    meaning: without
    cue: " What is the opposite of [con]?"
    example:
      text: Café sin leche.
      meaning: Coffee without milk.

  - id: mucho
    text: mucho
    meaning: a lot
    other_meanings: [much, lots]
    example:
      text: Tengo mucho pan.
      meaning: I have a lot of bread.

  - id: porque
    text: porque
    meaning: because
    example:
      text: Quiero pan porque tengo hambre.
      meaning: I want bread because I'm hungry.

  - id: mas
    text: más
    meaning: more
    example:
      text: Más agua, por favor.
      meaning: More water, please.

  - id: nada
    text: nada
    meaning: nothing
    example:
      text: No quiero nada.
      meaning: I don't want anything.
    note: " Two negatives together are correct in Spanish."

  - id: muy
    text: muy
    meaning: very
    example:
      text: Está muy lejos.
      meaning: It's very far.

  - id: todo
    text: todo
    meaning: everything
    other_meanings: [all]
    cue: " What is the opposite of [nada]?"
    example:
      text: Gracias por todo.
      meaning: Thank you for everything.

  - id: menos
    text: menos
    meaning: less
    other_meanings: [fewer]
    cue: " What is the opposite of [más]?"
    example:
      text: Menos arroz, por favor.
      meaning: Less rice, please.

  - id: algo
    text: algo
    meaning: something
    example:
      text: Necesito algo.
      meaning: I need something.

  - id: hay
    text: hay
    meaning: there is
    other_meanings: [there are, there's]
    example:
      text: Hay un baño aquí.
      meaning: There is a bathroom here.
    note: " The same word means there are."

  - id: para-mi
    text: para mí
    meaning: for me
    example:
      text: Para mí, un café.
      meaning: For me, a coffee.
