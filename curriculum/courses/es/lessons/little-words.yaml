id: little-words
title: little words
aim: Let's learn the little words that hold a sentence together.
topics: [little words, small words, linking words, connectors, common words, conjunctions, prepositions, conectores, palabras comunes]
items:
  - id: hay
    text: hay
    meaning: there is
    other_meanings: [there are, there's]
    example:
      text: Hay un baño aquí.
      meaning: There is a bathroom here.
    note: The same word means there are.
  - id: algo
    text: algo
    meaning: something
    example:
      text: Necesito algo.
      meaning: I need something.
  - id: nada
    text: nada
    meaning: nothing
    example:
      text: No quiero nada.
      meaning: I don't want anything.
    note: Two negatives together are correct in Spanish.
  - id: mas
    text: más
    meaning: more
    example:
      text: Más agua, por favor.
      meaning: More water, please.
  - id: menos
    text: menos
    meaning: less
    other_meanings: [fewer]
    cue: What is the opposite of [más]?
    example:
      text: Menos arroz, por favor.
      meaning: Less rice, please.
  - id: todo
    text: todo
    meaning: everything
    other_meanings: [all]
    cue: What is the opposite of [nada]?
    example:
      text: Gracias por todo.
      meaning: Thank you for everything.
  - id: otro
    text: otro
    meaning: another
  - id: para
    text: para
    meaning: for, meant for
    other_meanings: [for]
  - id: nosotros
    text: nosotros
    meaning: we
    variants: [nosotras]
    other_meanings: [us]
    example:
      text: Para nosotros, dos cafés.
      meaning: For us, two coffees.
  - id: ellos
    text: ellos
    meaning: they
    variants: [ellas]
    other_meanings: [them]
    example:
      text: Ellos son mis amigos.
      meaning: They are my friends.
    note: For a group of women, say [ellas].
  - id: ustedes
    text: ustedes
    meaning: you all
  - id: juntos
    text: juntos
    meaning: together
  - id: solo
    text: solo
    meaning: only
patterns:
  - id: there-is
    title: there is, there are
  - id: we-they
    title: we and they
    unlocks: [present.1p, present.3p]
