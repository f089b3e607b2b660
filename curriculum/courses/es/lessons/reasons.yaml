id: reasons
title: reasons and purposes
aim: Let's learn to say why you do things, and what they are for.
topics: [reasons and purposes, reasons, purpose, por and para, razones, por y para]
items:
  - id: por
    text: por
    meaning: because of, or through
    other_meanings: [because of]
  - id: por-ejemplo
    text: por ejemplo
    meaning: for example
  - id: la-razon
    text: la razón
    meaning: reason
  - id: ahorrar
    text: ahorrar
    meaning: to save money
  - id: gastar
    text: gastar
    meaning: to spend money
  - id: mejorar
    text: mejorar
    meaning: to improve
  - id: cambiar
    text: cambiar
    meaning: to change
  - id: tratar-de
    text: tratar de
    meaning: to try to
  - id: la-vida
    text: la vida
    meaning: life
  - id: el-mundo
    text: el mundo
    meaning: world
  - id: el-idioma
    text: el idioma
    meaning: language
    variants: [la lengua]
  - id: necesario
    text: necesario
    meaning: necessary
    kind: adjective
  - id: posible
    text: posible
    meaning: possible
    kind: adjective
patterns:
  - id: por-para
    title: por and para
    unlocks: [use-por, use-para]
    can: choose between the two words for for
    explanation: '[Para] points ahead, to a person, a goal or a deadline. [Por] gives the cause, the route or what you trade.'
    example: Gracias por el regalo. = Thanks for the gift.
    questions:
      - Is it [por] or [para]?
      - Why are there two words for for?
      - How do I say thanks for something?
      - When do I use [por]?
    error:
      text: Gracias para todo.
      cause: Thanks looks back at a cause, so it takes [por].
  - id: in-order-to
    title: in order to
    unlocks: [purpose]
    can: say what you do something for
    explanation: To give your purpose, say [para] and then the plain verb.
    example: Estudio para aprender. = I study in order to learn.
    questions:
      - How do I say in order to?
      - Why is there [para] before the verb?
      - Which form of the verb follows [para]?
      - How do I say what something is for?
sentences:
  - Gracias por tu ayuda. = Thanks for your help. @por-para
  - Este regalo es para ti. = This gift is for you. @por-para
  - Caminamos por el parque. = We walked through the park. @por-para
  - No salimos por la lluvia. = We didn't go out because of the rain. @por-para
  - Pagué cien pesos por esto. = I paid a hundred pesos for this. @por-para
  - Lo necesito para el lunes. = I need it by Monday. @por-para
  - Podemos hablar por teléfono. = We can talk by phone. @por-para
  - Gracias por venir. = Thanks for coming. @por-para
  - Mañana, por ejemplo, estoy libre. = Tomorrow, for example, I'm free.
  - Trae algo, por ejemplo, un postre. = To a friend, bring something, for example, a dessert.
  - Me mudé por varias razones. = I moved for several reasons. @por-para
  - ¿Cuál es la razón? = What's the reason?
  - Estoy ahorrando para comprar una casa. / Ahorro para comprar una casa. = I'm saving to buy a house.
  - Cocino en casa para ahorrar. = I cook at home to save money.
  - Gasto demasiado en comida. = I spend too much on food.
  - Voy a pie para gastar menos. = I go on foot to spend less.
  - Quiero mejorar mi español. = I want to improve my Spanish.
  - Practico todos los días para mejorar. = I practice every day to improve.
  - Llamo para cambiar mi boleto. = I'm calling to change my ticket.
  - ¿Puedo cambiar esta camisa por otra? = Can I exchange this shirt for another? @por-para
  - Trato de caminar todos los días. = I try to walk every day.
  - Traté de llamarte anoche. = I tried to call you last night.
  - La vida aquí es más tranquila. = Life here is calmer.
  - Ese libro cambió mi vida. = That book changed my life.
  - Quiero viajar por el mundo. / Quiero viajar por todo el mundo. / Quiero viajar alrededor del mundo. = I want to travel around the world. @por-para
  - Todo el mundo lo sabe. / Todos lo saben. = Everybody knows it.
  - ¿Cuántos idiomas hablas? = How many languages do you speak?
  - Necesitas tiempo para aprender un idioma. = You need time to learn a language.
  - Gracias, pero no es necesario. = Thanks, but it isn't necessary.
  - ¿Es necesario pagar para entrar? = Is it necessary to pay to get in?
  - ¿Es posible cambiar la fecha? = Is it possible to change the date?
  - Lo siento, hoy no es posible. = I'm sorry, it isn't possible today.
  - Aprendo español para hablar con mis vecinos. / Estoy aprendiendo español para hablar con mis vecinos. = I'm learning Spanish to talk with my neighbors.
  - Me levanto temprano para correr. = I get up early to run.
  - Vine para ayudarte. / Vine a ayudarte. = I came to help you.
  - Trabajo para vivir. = I work to live.
about_me:
  - ask: ¿Para qué aprendes español? = What are you learning Spanish for?
    fact: spanish-is-for
    expects: [activity, thing]
    replies:
      - Para viajar. = To travel.
      - Para mi trabajo. = For my job.
    reactions:
      - Es una buena razón. = That's a good reason.
  - ask: ¿Cuántos idiomas hablas? = How many languages do you speak?
    fact: languages
    expects: [number]
    replies:
      - Dos. = Two.
      - Hablo tres idiomas. = I speak three languages.
    reactions:
      - ¡Y tu español está mejorando! = And your Spanish is improving!
story:
  title: saving up
  lines:
    - Carlos | ¿Por qué ya no comes en restaurantes? = Why don't you eat at restaurants anymore?
    - Elena | Trato de gastar menos. Estoy ahorrando. = I'm trying to spend less. I'm saving.
    - Carlos | ¿Para qué? = What for?
    - Elena | Para viajar por Perú con mi madre. = To travel around Peru with my mother.
    - Carlos | ¡Qué bien! Entonces hoy pago yo. = How nice! Then I'm paying today.
  questions:
    - ask: ¿Para qué ahorra Elena? = What is Elena saving for?
      answers:
        - Ahorra para viajar.
        - viajar
        - Perú
    - ask: ¿Quién paga hoy? = Who is paying today?
      answers:
        - Paga Carlos.
        - Carlos
