id: greetings
title: greetings
aim: Let's say hello, and build your first sentences about what you want and need.
topics: [greetings, greeting, saying hello, hellos, polite words, manners, basics, saludos, saludar, cortesía, hello and goodbye, first words, first sentences, please and thank you, primeras palabras]
items:
  - id: hola
    text: hola
    meaning: hello
    other_meanings: [hi, hey]
    cue: A friend picks up the phone. How do you greet them?
    example:
      text: Hola, buenos días.
      meaning: Hello, good morning.
  - id: gracias
    text: gracias
    meaning: thank you
    variants: [muchas gracias]
    other_meanings: [thanks]
    cue: Someone hands you a present. What do you say?
    example:
      text: Muchas gracias.
      meaning: Thank you very much.
  - id: quiero
    text: quiero
    meaning: I want
    variants: [yo quiero]
    words: [querer]
    example:
      text: Quiero un café.
      meaning: I want a coffee.
    note: You don't need a separate word for I.
  - id: comer
    text: comer
    meaning: to eat
    other_meanings: [eat]
    example:
      text: Quiero comer.
      meaning: I want to eat.
    note: Put any verb in this lesson after [quiero].
  - id: "no"
    text: "no"
    meaning: "no"
    other_meanings: [not]
    example:
      text: No, gracias.
      meaning: No, thank you.
  - id: dormir
    text: dormir
    meaning: to sleep
    other_meanings: [sleep]
    cue: What do you do in bed at night?
    example:
      text: Necesito dormir.
      meaning: I need to sleep.
  - id: necesito
    text: necesito
    meaning: I need
    variants: [yo necesito]
    words: [necesitar]
    example:
      text: Necesito agua.
      meaning: I need water.
  - id: trabajar
    text: trabajar
    meaning: to work
    other_meanings: [work]
    example:
      text: Hoy no puedo trabajar.
      meaning: I can't work today.
  - id: si
    text: sí
    meaning: "yes"
    other_meanings: [yeah]
    example:
      text: Sí, gracias.
      meaning: Yes, thank you.
  - id: hoy
    text: hoy
    meaning: today
    example:
      text: Hoy quiero pescado.
      meaning: Today I want fish.
  - id: por-favor
    text: por favor
    meaning: please
    example:
      text: Sí, por favor.
      meaning: Yes, please.
  - id: adios
    text: adiós
    meaning: goodbye
    variants: [chao, chau]
    other_meanings: [bye, bye bye]
    cue: You are leaving a party. What do you say at the door?
    example:
      text: Gracias, adiós.
      meaning: Thank you, goodbye.
patterns:
  - id: want-to
    title: I want to
    can: say what you want and need to do
    explanation: To say what you want to do, put the verb straight after [quiero]. There is no separate word for to.
    example: Quiero comer. = I want to eat.
    questions:
      - How do I say I want to do something?
      - Where is the word for to?
      - What comes after [quiero]?
      - How do I put two verbs together?
    unlocks: [verb-infinitive]
    error:
      text: Quiero a comer.
      cause: "[Comer] already means to eat."
  - id: saying-no
    title: saying no
    can: say what you don't want
    explanation: To say you don't, put [no] before the first verb.
    example: No quiero comer. = I don't want to eat.
    questions:
      - Where does [no] go?
      - How do I say don't?
      - How do I make it negative?
      - Is there a word for do not?
    unlocks: [negation]
    error:
      text: Quiero no comer.
      cause: "[No] goes before the first verb."
sentences:
  - Quiero comer. = I want to eat.
  - No quiero comer. = I don't want to eat.
  - Quiero dormir. = I want to sleep.
  - No quiero dormir. = I don't want to sleep.
  - No, gracias. = No, thank you.
  - Hola, Ana, quiero comer. = Hello, Ana, I want to eat.
  - No, gracias, no quiero comer. = No, thank you, I don't want to eat.
  - Necesito dormir. = I need to sleep.
  - Necesito comer. = I need to eat.
  - No necesito dormir. = I don't need to sleep.
  - Necesito trabajar. = I need to work.
  - No quiero trabajar. = I don't want to work.
  - Quiero trabajar. = I want to work.
  - No necesito trabajar. = I don't need to work.
  - Sí, quiero comer. = Yes, I want to eat.
  - Sí, necesito trabajar. = Yes, I need to work.
  - Necesito trabajar hoy. = I need to work today.
  - No quiero trabajar hoy. = I don't want to work today.
  - Hoy no necesito trabajar. = I don't need to work today.
  - Hoy quiero dormir. = Today I want to sleep.
  - Hoy no, gracias. = Not today, thank you.
  - Sí, por favor. = Yes, please.
  - Por favor, necesito dormir. = Please, I need to sleep.
  - Necesito trabajar. Adiós. = I need to work. Goodbye.
about_me:
  - ask: ¿Comer? ¿Dormir? ¿Trabajar? = What do you feel like doing right now?
    fact: wish-for-today
    expects: [activity]
    replies:
      - Quiero comer. = I want to eat.
      - Necesito trabajar. = I need to work.
      - Dormir. = Sleep.
    reactions:
      - ¡Sí! Hoy necesito dormir. = Yes! Today I need to sleep.
