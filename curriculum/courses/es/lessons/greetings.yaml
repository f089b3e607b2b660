id: greetings
title: greetings
aim: Let's learn to greet people and be polite.
topics:
  - greetings
  - greeting
  - saying hello
  - hellos
  - polite words
  - manners
  - basics
  - saludos
  - saludar
  - cortesía
items:
  - id: hola
    text: hola
    meaning: hello
    other_meanings: [hi, hey]
    cue: " A friend picks up the phone. How do you greet them?"
    example:
      text: ¡Hola, hola!
      meaning: Hello, hello!

  - id: gracias
    text: gracias
    meaning: thank you
    variants: [muchas gracias]
    other_meanings: [thanks]
    cue: " Someone hands you a present. What do you say?"
    example:
      text: Muchas gracias.
      meaning: Thank you very much.

  - id: adios
    text: adiós
    meaning: goodbye
    variants: [chao, chau]
    other_meanings: [bye, bye bye]
    cue: " You are leaving a party. What do you say at the door?"
    example:
      text: Gracias, adiós.
      meaning: Thank you, goodbye.

  - id: si
    text: sí
    meaning: "yes"
    other_meanings: [yeah]
    example:
      text: Sí, gracias.
      meaning: Yes, thank you.

  - id: "no"
    text: "no"
    meaning: "no"
    other_meanings: [not]
    example:
      text: No, gracias.
      meaning: No, thank you.

  - id: por-favor
    text: por favor
    meaning: please
    example:
      text: Sí, por favor.
      meaning: Yes, please.

  - id: de-nada
    text: de nada
    meaning: you're welcome
    variants: [por nada, no hay de qué, con gusto]
    other_meanings: [you are welcome, no problem, don't mention it]
    cue: " Someone says [gracias]. What do you answer?"
    example:
      text: De nada, adiós.
      meaning: You're welcome, goodbye.

  - id: buenos-dias
    text: buenos días
    meaning: good morning
    variants: [buen día]
    other_meanings: [good day]
    cue: " You meet a neighbor at eight in the morning. What do you say?"
    example:
      text: Hola, buenos días.
      meaning: Hello, good morning.

  - id: buenas-tardes
    text: buenas tardes
    meaning: good afternoon
    cue: " You walk into a shop at three in the afternoon. What do you say?"
    example:
      text: Hola, buenas tardes.
      meaning: Hello, good afternoon.
    note: " Use it from noon until it gets dark."

  - id: buenas-noches
    text: buenas noches
    meaning: good night
    other_meanings: [good evening]
    cue: " You are going to bed. What do you say?"
    example:
      text: Gracias, buenas noches.
      meaning: Thank you, good night.
    note: " After dark, it works as a hello too."

  - id: como-estas
    text: ¿cómo estás?
    meaning: how are you
    variants: [cómo está, cómo está usted, cómo estás tú, qué tal]
    other_meanings: [how are you doing]
    cue: " Ask a friend how they are."
    example:
      text: Hola, ¿cómo estás?
      meaning: Hello, how are you?

  - id: muy-bien
    text: muy bien
    meaning: very well
    variants: [estoy muy bien, "muy bien, gracias"]
    other_meanings: [very good, I'm very well]
    cue: " Someone asks [¿cómo estás?] Say that you are very well."
    example:
      text: Muy bien, gracias.
      meaning: Very well, thank you.

  - id: mucho-gusto
    text: mucho gusto
    meaning: nice to meet you
    variants: [encantado, encantada, un placer]
    other_meanings: [pleased to meet you]
    cue: " You shake hands with someone new. What do you say?"
    example:
      text: Hola, mucho gusto.
      meaning: Hello, nice to meet you.
    note: " Word for word, it means much pleasure."

  - id: hasta-luego
    text: hasta luego
    meaning: see you later
    variants: [nos vemos, hasta pronto]
    other_meanings: [see you, until later]
    cue: " You are leaving, but you'll be back later. What do you say?"
    example:
      text: Adiós, hasta luego.
      meaning: Goodbye, see you later.
