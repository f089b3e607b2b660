id: plans
title: making plans
aim: Let's learn to make plans with a friend.
topics:
  - making plans
  - plans
  - invitations
  - inviting
  - the weekend
  - parties
  - planes
  - invitaciones
  - fin de semana
items:
  - id: quieres-venir
    text: ¿quieres venir?
    meaning: do you want to come
    variants: [quiere venir]
    other_meanings: [would you like to come]
    cue: " Invite a friend to come along."
    example:
      text: Vamos al parque, ¿quieres venir?
      meaning: We're going to the park, do you want to come?

  - id: buena-idea
    text: buena idea
    meaning: good idea
    variants: [qué buena idea, es una buena idea]
    other_meanings: [that's a good idea]
    cue: " A friend suggests a plan that you like. What do you say?"
    example:
      text: Sí, buena idea.
      meaning: Yes, good idea.

  - id: la-fiesta
    text: la fiesta
    meaning: party
    other_meanings: [the party]
    example:
      text: Hay una fiesta el sábado.
      meaning: There's a party on Saturday.

  - id: no-puedo
    text: no puedo
    meaning: I can't
    variants: [yo no puedo]
    other_meanings: [I cannot]
    cue: " Someone asks [¿quieres venir?] It's impossible for you. What do you say?"
    example:
      text: Lo siento, hoy no puedo.
      meaning: I'm sorry, I can't today.

  - id: esta-noche
    text: esta noche
    meaning: tonight
    variants: [hoy en la noche, hoy por la noche]
    other_meanings: [this evening]
    example:
      text: La fiesta es esta noche.
      meaning: The party is tonight.

  - id: voy-a-comer
    text: voy a comer
    meaning: I'm going to eat
    variants: [yo voy a comer]
    other_meanings: [I am going to eat]
    example:
      text: Ahora voy a comer.
      meaning: I'm going to eat now.
    note: " Put any verb after [voy a] to tell your plans."

  - id: el-fin-de-semana
    text: el fin de semana
    meaning: the weekend
    other_meanings: [weekend]
    cue: " What do [sábado] and [domingo] make together?"
    example:
      text: Voy a viajar el fin de semana.
      meaning: I'm going to travel on the weekend.

  - id: tengo-que-trabajar
    text: tengo que trabajar
    meaning: I have to work
    variants: [debo trabajar]
    other_meanings: [I must work]
    example:
      text: Mañana tengo que trabajar.
      meaning: I have to work tomorrow.
    note: " [Tengo que] works with any verb."

  - id: conmigo
    text: conmigo
    meaning: with me
    example:
      text: ¿Quieres venir conmigo?
      meaning: Do you want to come with me?

  - id: no-tengo-tiempo
    text: no tengo tiempo
    meaning: I don't have time
    other_meanings: [I have no time]
    example:
      text: Hoy no tengo tiempo.
      meaning: I don't have time today.

  - id: feliz-cumpleanyos
    text: feliz cumpleaños
    meaning: happy birthday
    cue: " Your friend turns thirty today. What do you say?"
    example:
      text: ¡Feliz cumpleaños, abuela!
      meaning: Happy birthday, grandma!

  - id: buena-suerte
    text: buena suerte
    meaning: good luck
    variants: [suerte, mucha suerte]
    cue: " A friend is about to take an exam. What do you wish them?"
    example:
      text: Buena suerte mañana.
      meaning: Good luck tomorrow.

  - id: hasta-manyana
    text: hasta mañana
    meaning: see you tomorrow
    variants: [nos vemos mañana]
    other_meanings: [until tomorrow]
    cue: " You're leaving work, and will be back the next day. What do you say?"
    example:
      text: Buenas noches, hasta mañana.
      meaning: Good night, see you tomorrow.
