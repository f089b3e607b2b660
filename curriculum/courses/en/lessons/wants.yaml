id: wants
title: lo que quieres y puedes hacer
aim: Vamos a preguntarle a alguien qué quiere, y a decir lo que puedes hacer.
topics: [querer, poder, necesitar, hacer preguntas, pedir permiso, verbos básicos]
items:
  - id: you
    text: you
    meaning: tú o usted
  - id: go
    text: go
    meaning: ir
  - id: now
    text: now
    meaning: ahora
  - id: help
    text: help
    meaning: ayudar
  - id: tomorrow
    text: tomorrow
    meaning: mañana
  - id: talk
    text: talk
    meaning: hablar con alguien
    other_meanings: [hablar, platicar]
    variants: [speak]
  - id: here
    text: here
    meaning: aquí
  - id: but
    text: but
    meaning: pero
  - id: rest
    text: rest
    meaning: descansar
  - id: wait
    text: wait
    meaning: esperar
  - id: and
    text: and
    meaning: y
  - id: come
    text: come
    meaning: venir
patterns:
  - id: do-you
    title: preguntar con do
    can: preguntarle a alguien qué quiere
    explanation: Para preguntar, empieza con [do you]. [Do] no significa nada aquí. Solo avisa que viene una pregunta.
    example: Do you want to eat? = ¿Quieres comer?
    questions:
      - ¿Cómo hago una pregunta?
      - ¿Qué significa [do]?
      - ¿Por qué empieza con [do]?
      - ¿Puedo preguntar sin [do]?
    unlocks: [do-question]
  - id: can
    title: poder
    can: decir lo que puedes hacer, y pedir ayuda
    explanation: '[I can] es puedo, y [I can''t] es no puedo. Después no va [to]. Para preguntar, di [can I] o [can you].'
    example: I can work. = Puedo trabajar.
    questions:
      - ¿Cómo se dice puedo?
      - ¿Por qué no lleva [to]?
      - ¿Cómo pregunto con [can]?
      - ¿Qué significa [can't]?
    unlocks: [can]
    words: [can]
    error:
      text: I can to work.
      cause: Después de [can] no va [to].
sentences:
  - Do you want to eat? = ¿Quieres comer?
  - Do you work today? = ¿Trabajas hoy?
  - You need to sleep. = Necesitas dormir.
  - I can work today. = Puedo trabajar hoy.
  - I can't sleep. = No puedo dormir.
  - Do you need to work today? = ¿Necesitas trabajar hoy?
  - Can I work today? = ¿Puedo trabajar hoy?
  - Do you want to go? = ¿Quieres ir?
  - I can't go today. = No puedo ir hoy.
  - Do you need to go? = ¿Necesitas ir?
  - Can I go now? = ¿Puedo ir ahora?
  - Do you want to eat now? = ¿Quieres comer ahora?
  - I need to go now. / I need to leave now. / I have to go now. = Necesito irme ahora.
  - You can go now. / You can leave now. = Puedes irte ahora.
  - Can you help? = ¿Puedes ayudar?
  - I want to help. = Quiero ayudar.
  - Can I help you? = ¿Puedo ayudarte?
  - Do you work tomorrow? = ¿Trabajas mañana?
  - Can you work tomorrow? = ¿Puedes trabajar mañana?
  - I don't work tomorrow. = No trabajo mañana.
  - I can help you tomorrow. = Puedo ayudarte mañana.
  - Do you want to go tomorrow? = ¿Quieres ir mañana?
  - Can you talk now? = ¿Puedes hablar ahora?
  - I can't talk now. = No puedo hablar ahora.
  - Do you want to talk? = ¿Quieres hablar?
  - Do you work here? = ¿Trabajas aquí?
  - I want to work here. = Quiero trabajar aquí.
  - Can I eat here? = ¿Puedo comer aquí?
  - I don't work here. = No trabajo aquí.
  - I want to go, but I can't. = Quiero ir, pero no puedo.
  - I want to sleep, but I need to work. = Quiero dormir, pero necesito trabajar.
  - I can't today, but I can tomorrow. / Today I can't, but tomorrow I can. = Hoy no puedo, pero mañana sí puedo.
  - Do you need to rest? = ¿Necesitas descansar?
  - You need to rest. = Necesitas descansar.
  - I can't wait here. = No puedo esperar aquí.
  - You can wait here. = Puedes esperar aquí.
  - Can you wait, please? = ¿Puedes esperar, por favor?
  - Do I need to wait? = ¿Necesito esperar?
  - I want to eat and rest. = Quiero comer y descansar.
  - I work today and tomorrow. = Trabajo hoy y mañana.
  - Can you come tomorrow? = ¿Puedes venir mañana?
  - Do you want to come? = ¿Quieres venir?
  - Can you come here, please? = ¿Puedes venir aquí, por favor?
  - You don't need to come today. = No necesitas venir hoy.
  - Do I need to come tomorrow? = ¿Necesito venir mañana?
about_me:
  - ask: Do you work today? = ¿Trabajas hoy?
    fact: works-today
    expects: [yes-no]
    replies:
      - Yes. = Sí.
      - No, not today. = No, hoy no.
      - Yes, I work today. = Sí, trabajo hoy.
    reactions:
      - You need to rest tomorrow. = Necesitas descansar mañana.
    reactions_to_no:
      - You can rest! = ¡Puedes descansar!
  - ask: Do you want to rest tomorrow? = ¿Quieres descansar mañana?
    fact: rests-tomorrow
    expects: [yes-no]
    replies:
      - Yes, I want to rest. = Sí, quiero descansar.
      - No, I need to work. = No, necesito trabajar.
    reactions:
      - And I want to sleep! = ¡Y yo quiero dormir!
    reactions_to_no:
      - But you need to sleep! = ¡Pero necesitas dormir!
  - ask: Do you need to sleep? = ¿Necesitas dormir?
    fact: sleepy
    expects: [yes-no]
    replies:
      - Yes, I need to sleep. = Sí, necesito dormir.
      - No, not now. = No, ahora no.
    reactions:
      - You need to rest. = Necesitas descansar.
    reactions_to_no:
      - You can talk! = ¡Puedes hablar!
  - ask: Do you want to eat now? = ¿Quieres comer ahora?
    fact: hungry
    expects: [yes-no]
    replies:
      - Yes, I want to eat now. = Sí, quiero comer ahora.
      - No, thank you, not now. = No, gracias, ahora no.
    reactions:
      - You need to eat! = ¡Necesitas comer!
    reactions_to_no:
      - You want to talk now. = Ahora quieres hablar.
  - ask: Can you talk now? = ¿Puedes hablar ahora?
    fact: can-talk
    expects: [yes-no]
    replies:
      - Yes, I can talk now. = Sí, puedo hablar ahora.
      - Yes, I can. = Sí, puedo.
    reactions:
      - Thank you! I want to talk. = ¡Gracias! Quiero hablar.
    reactions_to_no:
      - You can talk tomorrow. = Puedes hablar mañana.
  - ask: Do you work tomorrow? = ¿Trabajas mañana?
    fact: works-tomorrow
    expects: [yes-no]
    replies:
      - Yes, I work tomorrow. = Sí, trabajo mañana.
      - No, I don't work tomorrow. = No, no trabajo mañana.
    reactions:
      - You need to sleep today. = Hoy necesitas dormir.
    reactions_to_no:
      - You can sleep tomorrow! = ¡Mañana puedes dormir!
  - ask: Do you need help? = ¿Necesitas ayuda?
    fact: needs-help
    expects: [yes-no]
    replies:
      - Yes, I need help, please. = Sí, necesito ayuda, por favor.
      - No, I don't need help. = No, no necesito ayuda.
    reactions:
      - I can help you. = Puedo ayudarte.
    reactions_to_no:
      - You can help here! = ¡Puedes ayudar aquí!
  - ask: Can you rest today? = ¿Puedes descansar hoy?
    fact: can-rest
    expects: [yes-no]
    replies:
      - Yes, I can rest today. = Sí, hoy puedo descansar.
      - No, I need to work. = No, necesito trabajar.
    reactions:
      - And you can sleep! = ¡Y puedes dormir!
    reactions_to_no:
      - But you need to rest. = Pero necesitas descansar.
  - ask: Do you want to work today? = ¿Quieres trabajar hoy?
    fact: wants-to-work
    expects: [yes-no]
    replies:
      - Yes, I want to work today. = Sí, quiero trabajar hoy.
      - No, I want to sleep. = No, quiero dormir.
    reactions:
      - And tomorrow you can rest. = Y mañana puedes descansar.
    reactions_to_no:
      - Not today. Tomorrow! = Hoy no. ¡Mañana!
story:
  title: una llamada del jefe
  lines:
    - Tom | Hello, Ana. Can you work today? = Hola, Ana. ¿Puedes trabajar hoy?
    - Ana | I want to help, but I can't. = Quiero ayudar, pero no puedo.
    - Tom | Can you come tomorrow? = ¿Puedes venir mañana?
    - Ana | Yes, I can come tomorrow. = Sí, puedo ir mañana.
  questions:
    - ask: Can Ana work today? = ¿Puede Ana trabajar hoy?
      answers:
        - No.
        - not today
    - ask: Can Ana come tomorrow? = ¿Puede ir mañana?
      answers:
        - Yes.
