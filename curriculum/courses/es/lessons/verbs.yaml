id: verbs
title: everyday verbs
aim: Let's learn to say what you want to do.
topics: [everyday verbs, verbs, actions, doing words, common verbs, verbos, acciones]
items:
  - id: comer
    text: comer
    meaning: to eat
    other_meanings: [eat]
    example:
      text: Quiero comer.
      meaning: I want to eat.
    note: " Put any verb in this lesson after [quiero]."

  - id: hablar
    text: hablar
    meaning: to speak
    other_meanings: [speak, to talk, talk]
    example:
      text: Quiero hablar español.
      meaning: I want to speak Spanish.

  - id: ir
    text: ir
    meaning: to go
    other_meanings: [go]
    example:
      text: Necesito ir al baño.
      meaning: I need to go to the bathroom.

  - id: beber
    text: beber
    meaning: to drink
    variants: [tomar]
    other_meanings: [drink]
    example:
      text: Quiero beber agua.
      meaning: I want to drink water.
    note: " In Latin America, you'll often hear [tomar] too."

  - id: puedo
    text: puedo
    meaning: I can
    variants: [yo puedo]
    other_meanings: [I am able]
    example:
      text: Puedo ir mañana.
      meaning: I can go tomorrow.

  - id: dormir
    text: dormir
    meaning: to sleep
    other_meanings: [sleep]
    cue: " What do you do in bed at night?"
    example:
      text: Necesito dormir.
      meaning: I need to sleep.

  - id: hacer
    text: hacer
    meaning: to do
    other_meanings: [do, to make, make]
    example:
      text: ¿Qué puedo hacer?
      meaning: What can I do?
    note: " It also means to make."

  - id: ver
    text: ver
    meaning: to see
    other_meanings: [see, to watch]
    cue: " What do you do with your eyes?"
    example:
      text: Quiero ver a mi familia.
      meaning: I want to see my family.

  - id: trabajar
    text: trabajar
    meaning: to work
    other_meanings: [work]
    example:
      text: Hoy no puedo trabajar.
      meaning: I can't work today.

  - id: comprar
    text: comprar
    meaning: to buy
    other_meanings: [buy]
    example:
      text: Necesito comprar pan.
      meaning: I need to buy bread.

  - id: vamos
    text: vamos
    meaning: let's go
    variants: [vámonos]
    other_meanings: [we go, we're going]
    cue: " Everyone is ready to leave. What do you say?"
    example:
      text: Vamos a comer.
      meaning: Let's go and eat.

  - id: aprender
    text: aprender
    meaning: to learn
    other_meanings: [learn]
    example:
      text: Quiero aprender más.
      meaning: I want to learn more.

  - id: esperar
    text: esperar
    meaning: to wait
    other_meanings: [wait, to hope]
    example:
      text: Puedo esperar un momento.
      meaning: I can wait a moment.

  - id: vivir
    text: vivir
    meaning: to live
    other_meanings: [live]
    example:
      text: Quiero vivir aquí.
      meaning: I want to live here.
