id: plans
title: making plans
aim: Let's learn to make plans with a friend.
topics: [making plans, plans, invitations, inviting, the weekend, parties, planes, invitaciones, fin de semana]
scene: weekend-plans
items:
  - id: voy-a-comer
    text: voy a comer
    meaning: I'm going to eat
    variants: [yo voy a comer]
    other_meanings: [I am going to eat]
    example:
      text: Ahora voy a comer.
      meaning: I'm going to eat now.
    note: Put any verb after [voy a] to tell your plans.
  - id: tengo-que-trabajar
    text: tengo que trabajar
    meaning: I have to work
    variants: [debo trabajar]
    other_meanings: [I must work]
    example:
      text: Mañana tengo que trabajar.
      meaning: I have to work tomorrow.
    note: "[Tengo que] works with any verb."
  - id: quieres-venir
    text: ¿quieres venir?
    meaning: do you want to come
    variants: [quiere venir]
    other_meanings: [would you like to come]
    words: [venir]
    cue: Invite a friend to come along.
    example:
      text: Vamos al parque, ¿quieres venir?
      meaning: We're going to the park, do you want to come?
  - id: ver
    text: ver
    meaning: to see
    other_meanings: [see, to watch]
    cue: What do you do with your eyes?
    example:
      text: Quiero ver a mi familia.
      meaning: I want to see my family.
  - id: la-fiesta
    text: la fiesta
    meaning: party
    other_meanings: [the party]
    example:
      text: Hay una fiesta el sábado.
      meaning: There's a party on Saturday.
  - id: conmigo
    text: conmigo
    meaning: with me
    example:
      text: ¿Quieres venir conmigo?
      meaning: Do you want to come with me?
  - id: contigo
    text: contigo
    meaning: with you
  - id: buena-idea
    text: buena idea
    meaning: good idea
    variants: [qué buena idea, es una buena idea]
    other_meanings: [that's a good idea]
    cue: A friend suggests a plan that you like. What do you say?
    example:
      text: Sí, buena idea.
      meaning: Yes, good idea.
  - id: no-tengo-tiempo
    text: no tengo tiempo
    meaning: I don't have time
    other_meanings: [I have no time]
    words: [el tiempo]
    example:
      text: Hoy no tengo tiempo.
      meaning: I don't have time today.
  - id: despues
    text: después
    meaning: afterwards
    variants: [luego]
    other_meanings: [after, later]
    example:
      text: Primero la sopa, después el pollo.
      meaning: First the soup, afterwards the chicken.
  - id: libre
    text: libre
    meaning: free, not busy
    kind: adjective
    other_meanings: [free]
  - id: el-plan
    text: el plan
    meaning: plan
patterns:
  - id: going-to
    title: I'm going to
    unlocks: [near-future]
  - id: have-to
    title: I have to
    unlocks: [have-to]
    words: [que]
