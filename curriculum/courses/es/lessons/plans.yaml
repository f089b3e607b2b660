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
    can: say what you're going to do
    explanation: For plans, say [voy a] and then the verb. For a friend it's [vas a], and for we it's [vamos a].
    example: Voy a descansar. = I'm going to rest.
    questions:
      - How do I talk about the future?
      - How do I say I'm going to?
      - Why is there an [a] after [voy]?
      - What does [vamos a] mean?
    error:
      text: Voy descansar.
      cause: Put [a] between [voy] and the verb.
    unlocks: [near-future]
  - id: have-to
    title: I have to
    can: say what you have to do
    explanation: For what you have to do, say [tengo que] and then the verb.
    example: Tengo que estudiar. = I have to study.
    questions:
      - How do I say I have to?
      - Why is there a [que] after [tengo]?
      - Is [tengo que] the same as [necesito]?
      - How do I say you don't have to?
    error:
      text: Tengo estudiar.
      cause: Put [que] between [tengo] and the verb.
    unlocks: [have-to]
    words: [que]
sentences:
  - Voy a comer con mi madre. = I'm going to eat with my mother.
  - Hoy voy a comer en casa. = Today I'm going to eat at home.
  - ¿Qué vas a hacer mañana? = What are you going to do tomorrow?
  - No voy a salir esta noche. = I'm not going to go out tonight.
  - Ella va a comprar una casa. = She's going to buy a house.
  - Tengo que trabajar el sábado. = I have to work on Saturday.
  - Mañana no tengo que trabajar. = I don't have to work tomorrow.
  - Tengo que ir al banco. = I have to go to the bank.
  - ¿Qué tienes que hacer hoy? = What do you have to do today?
  - No tienes que esperar. = You don't have to wait.
  - Mi hijo tiene que estudiar. = My son has to study.
  - Vamos a la playa. ¿Quieres venir? = We're going to the beach. Do you want to come?
  - ¿Quieres venir a mi casa? = Do you want to come to my house?
  - ¿Cuándo vas a venir? = When are you going to come?
  - ¿Puedo ver el menú? = Can I see the menu?
  - Vamos a ver la ciudad. = We're going to see the city.
  - Tienes que ver esto. = You have to see this.
  - ¿Vas a ir a la fiesta? / ¿Vas a la fiesta? = Are you going to go to the party?
  - La fiesta es el viernes. = The party is on Friday.
  - Vamos a hacer una fiesta. / Vamos a tener una fiesta. = We're going to have a party.
  - ¿Quieres comer conmigo? = Do you want to eat with me?
  - Mi hermana va a vivir conmigo. = My sister is going to live with me.
  - Tengo que hablar contigo. = I have to talk with you.
  - ¿Puedo ir contigo? = Can I go with you?
  - Buena idea, vamos al parque. = Good idea, let's go to the park.
  - No es buena idea. / No es una buena idea. = It's not a good idea.
  - Lo siento, hoy no tengo tiempo. = I'm sorry, I don't have time today.
  - ¿Tienes tiempo el jueves? = Do you have time on Thursday?
  - No tengo tiempo porque tengo que estudiar. = I don't have time because I have to study.
  - ¿Qué vas a hacer después? = What are you going to do afterwards?
  - Después tengo que comprar pan. = Afterwards I have to buy bread.
  - ¿Estás libre esta noche? = Are you free tonight?
  - El domingo estoy libre. = I'm free on Sunday.
  - ¿Cuál es el plan? = What's the plan?
  - ¿Tienes planes el fin de semana? / ¿Tienes planes para el fin de semana? = Do you have plans on the weekend?
  - No tengo planes, voy a descansar. = I don't have plans, I'm going to rest.
about_me:
  - ask: ¿Qué vas a hacer esta noche? = What are you going to do tonight?
    fact: plan-tonight
    expects: [activity]
    replies:
      - Voy a descansar. = I'm going to rest.
      - Tengo que trabajar. = I have to work.
    reactions:
      - Muy bien. Yo voy a estudiar. = All right. I'm going to study.
  - ask: ¿Estás libre el sábado? = Are you free on Saturday?
    fact: free-saturday
    expects: [yes-no]
    replies:
      - Sí, estoy libre. = Yes, I'm free.
      - No, tengo que trabajar. = No, I have to work.
    reactions:
      - ¡Qué bien! Puedes hacer planes. = How nice! You can make plans.
    reactions_to_no:
      - Tal vez el domingo. = Maybe on Sunday.
story:
  title: the party
  lines:
    - Luis | El sábado voy a una fiesta. ¿Quieres venir conmigo? = On Saturday I'm going to a party. Do you want to come with me?
    - Elena | El sábado tengo que trabajar. = I have to work on Saturday.
    - Luis | ¿Y después? = And afterwards?
    - Elena | Después estoy libre. ¿Dónde es? = Afterwards I'm free. Where is it?
    - Luis | En el centro, cerca de tu trabajo. = Downtown, near your work.
    - Elena | Buena idea. Voy contigo. = Good idea. I'll go with you.
  questions:
    - ask: ¿Qué tiene que hacer Elena el sábado? = What does Elena have to do on Saturday?
      answers:
        - Tiene que trabajar.
        - trabajar
    - ask: ¿Dónde es la fiesta? = Where is the party?
      answers:
        - Es en el centro.
        - centro
