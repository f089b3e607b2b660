id: right-now
title: ahora mismo
aim: Vamos a decir qué estás haciendo en este momento.
topics: [ahora mismo, qué estás haciendo, llamar, presente continuo, gerundio, right now, what are you doing]
scene: phone-call
items:
  - id: call
    text: call
    meaning: llamar
  - id: watch
    text: watch
    meaning: mirar
    other_meanings: [ver]
  - id: tv
    text: TV
    meaning: la televisión
    other_meanings: [televisión]
  - id: listen
    text: listen
    meaning: escuchar
    note: La [t] no suena, y antes de lo que escuchas va [to].
  - id: read
    text: read
    meaning: leer
  - id: play
    text: play
    meaning: jugar
  - id: clean
    text: clean
    meaning: limpiar
  - id: make
    text: make
    meaning: hacer o preparar
    other_meanings: [hacer, preparar]
  - id: use
    text: use
    meaning: usar
  - id: right-now
    text: right now
    meaning: ahora mismo
  - id: later
    text: later
    meaning: más tarde
  - id: still
    text: still
    meaning: todavía
  - id: see
    text: see
    meaning: ver
patterns:
  - id: progressive
    title: lo que pasa ahora
    unlocks: [progressive, gerund]
    can: contar lo que está pasando ahora
    explanation: Di [am], [is] o [are], y añade al verbo la terminación que oyes en [working]. Es como estoy trabajando.
    example: I'm working. = Estoy trabajando.
    questions:
      - ¿Cómo digo estoy comiendo?
      - ¿Es [I work] o [I'm working]?
      - ¿Cómo pregunto qué hace alguien ahora?
      - ¿Cómo se niega?
    error:
      text: I working now.
      cause: Falta [am] después de [I].
    words: [doing]
  - id: him-them
    title: lo, la, los y nos
    words: [him, us, them]
    can: decir a quién llamas, ves o ayudas
    explanation: '[Him] es a él, [her] es a ella, [us] es a nosotros y [them] es a ellos. Van después del verbo.'
    example: I can help him. = Puedo ayudarlo a él.
    questions:
      - ¿Cómo se dice lo o la?
      - ¿Es [he] o [him]?
      - ¿Dónde va [them]?
      - ¿Cómo se dice con nosotros?
    error:
      text: I can help he.
      cause: Después del verbo se dice [him].
sentences:
  - I'm calling my mother. = Estoy llamando a mi madre.
  - Can you call him tomorrow? = ¿Puedes llamarlo a él mañana?
  - I call them every Sunday. = Los llamo cada domingo.
  - What are you watching? / What are you watching on TV? = ¿Qué estás viendo en la tele?
  - Can you watch them for an hour? / Can you take care of them for an hour? = ¿Puedes cuidarlos por una hora?
  - The children are watching TV. = Los niños están viendo televisión.
  - We don't have a TV. = No tenemos televisión.
  - Yes, I'm listening. = Sí, estoy escuchando.
  - He never listens to us. = Él nunca nos escucha.
  - I'm learning to read in English. = Estoy aprendiendo a leer en inglés.
  - Can you read this for me? / Can you read this to me? / Can you read me this? = ¿Puedes leerme esto?
  - They are playing in the park. = Ellos están jugando en el parque.
  - Do you want to play with us? = ¿Quieres jugar con nosotros?
  - We are cleaning the house. = Estamos limpiando la casa.
  - I have to clean the bathroom. = Tengo que limpiar el baño.
  - I'm making dinner. / I'm cooking dinner. = Estoy preparando la cena.
  - She is making soup for them. = Ella está preparando sopa para ellos.
  - Can I use your phone? = ¿Puedo usar tu teléfono?
  - I'm not using the car. = No estoy usando el carro.
  - I'm driving right now. = Estoy manejando ahora mismo.
  - What are you doing right now? = ¿Qué estás haciendo ahora mismo?
  - He can't talk right now. / He can't speak right now. = Él no puede hablar ahora mismo.
  - Can I call you later? = ¿Puedo llamarte más tarde?
  - I can help him later. = Puedo ayudarlo a él más tarde.
  - Can you call us later? = ¿Puede llamarnos más tarde?
  - Are you still working? = ¿Todavía estás trabajando?
  - The baby is still sleeping. = El bebé todavía está durmiendo.
  - I'm still waiting for the bus. = Todavía estoy esperando el autobús.
  - I don't see him. = No lo veo a él.
  - I want to see them. = Quiero verlos.
  - I see her every day. = La veo todos los días.
  - I'm looking for a job. / I'm looking for work. = Estoy buscando empleo.
about_me:
  - ask: What are you doing right now? = ¿Qué estás haciendo ahora mismo?
    fact: doing-now
    expects: [activity]
    replies:
      - I'm driving. = Estoy manejando.
      - I'm making dinner. = Estoy preparando la cena.
    reactions:
      - And you're speaking English! = ¡Y estás hablando inglés!
  - ask: Who do you call every week? = ¿A quién llamas cada semana?
    fact: calls-weekly
    expects: [person]
    replies:
      - I call my mother. = Llamo a mi madre.
      - My sister. = A mi hermana.
    reactions:
      - It's nice to talk every week. = Es bonito hablar cada semana.
story:
  title: una llamada a casa
  lines:
    - Ana | Hello, Luis. What are you doing? = Hola, Luis. ¿Qué estás haciendo?
    - Luis | I'm making dinner. Where are you? = Estoy preparando la cena. ¿Dónde estás?
    - Ana | I'm still waiting for the bus. Are the children studying? = Todavía estoy esperando el autobús. ¿Los niños están estudiando?
    - Luis | No, they are watching TV. = No, están viendo televisión.
    - Ana | I want to talk to them right now! = ¡Quiero hablar con ellos ahora mismo!
  questions:
    - ask: What is Luis doing? = ¿Qué está haciendo Luis?
      answers:
        - He is making dinner.
        - making dinner
        - cooking
    - ask: What are the children doing? = ¿Qué están haciendo los niños?
      answers:
        - They are watching TV.
        - watching TV
