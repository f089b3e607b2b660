id: describing
title: describing things
aim: Let's learn to say what things are like.
topics: [describing things, describing, adjectives, descriptions, opposites, adjetivos, describir, opuestos]
items:
  - id: bueno
    text: bueno
    meaning: good
    kind: adjective
    variants: [buena]
    example:
      text: El café es bueno.
      meaning: The coffee is good.
    note: With a feminine noun, it's [buena].
  - id: grande
    text: grande
    meaning: big
    kind: adjective
    other_meanings: [large]
    example:
      text: Un perro grande.
      meaning: A big dog.
    note: Describing words usually come after the noun.
  - id: nuevo
    text: nuevo
    meaning: new
    kind: adjective
    variants: [nueva]
    example:
      text: Tengo un carro nuevo.
      meaning: I have a new car.
  - id: facil
    text: fácil
    meaning: easy
    kind: adjective
    example:
      text: Es muy fácil.
      meaning: It's very easy.
  - id: pequenyo
    text: pequeño
    meaning: small
    kind: adjective
    variants: [pequeña, chico, chica]
    other_meanings: [little]
    cue: What is the opposite of [grande]?
    example:
      text: Un café pequeño.
      meaning: A small coffee.
  - id: bonito
    text: bonito
    meaning: pretty
    kind: adjective
    variants: [bonita, lindo, linda]
    other_meanings: [nice, beautiful]
    example:
      text: Es un país bonito.
      meaning: It's a pretty country.
  - id: malo
    text: malo
    meaning: bad
    kind: adjective
    variants: [mala]
    cue: What is the opposite of [bueno]?
    example:
      text: El hotel no es malo.
      meaning: The hotel isn't bad.
  - id: caliente
    text: caliente
    meaning: hot to the touch
    kind: adjective
    other_meanings: [hot, warm]
    example:
      text: La sopa está caliente.
      meaning: The soup is hot.
    note: Use it for things, not for how you feel.
  - id: viejo
    text: viejo
    meaning: old
    kind: adjective
    variants: [vieja]
    cue: What is the opposite of [nuevo]?
    example:
      text: Un tren viejo.
      meaning: An old train.
  - id: dificil
    text: difícil
    meaning: difficult
    kind: adjective
    other_meanings: [hard]
    cue: What is the opposite of [fácil]?
    example:
      text: No es difícil.
      meaning: It isn't difficult.
  - id: frio
    text: frío
    meaning: cold
    kind: adjective
    variants: [fría]
    cue: What is the opposite of [caliente]?
    example:
      text: El café está frío.
      meaning: The coffee is cold.
  - id: rapido
    text: rápido
    meaning: fast
    kind: adjective
    variants: [rápida]
    other_meanings: [quick, quickly]
    example:
      text: El tren es rápido.
      meaning: The train is fast.
  - id: importante
    text: importante
    meaning: important
    kind: adjective
patterns:
  - id: noun-adjective
    title: describing a noun
    unlocks: [noun-adjective]
