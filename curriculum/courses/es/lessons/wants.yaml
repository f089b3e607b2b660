id: wants
title: wants and needs
aim: Let's learn to say what you can do, and to ask a friend what they want.
topics: [wants, needs, asking a friend, simple questions, querer, poder, necesitar, deseos]
items:
  - id: puedo
    text: puedo
    meaning: I can
    variants: [yo puedo]
    other_meanings: [I am able]
    words: [poder]
    example:
      text: Puedo ir mañana.
      meaning: I can go tomorrow.
  - id: ir
    text: ir
    meaning: to go
    other_meanings: [go]
    example:
      text: Necesito ir al baño.
      meaning: I need to go to the bathroom.
  - id: hablar
    text: hablar
    meaning: to speak
    other_meanings: [speak, to talk, talk]
    example:
      text: Quiero hablar español.
      meaning: I want to speak Spanish.
  - id: ahora
    text: ahora
    meaning: now
    variants: [ahorita]
    other_meanings: [right now]
    example:
      text: Quiero comer ahora.
      meaning: I want to eat now.
  - id: manyana
    text: mañana
    meaning: tomorrow
    cue: What do you call the day after [hoy]?
    example:
      text: Mañana es lunes.
      meaning: Tomorrow is Monday.
  - id: que
    text: ¿qué?
    meaning: what
    example:
      text: ¿Qué hay aquí?
      meaning: What is there here?
  - id: hacer
    text: hacer
    meaning: to do
    other_meanings: [do, to make, make]
    example:
      text: ¿Qué puedo hacer?
      meaning: What can I do?
    note: It also means to make.
  - id: aqui
    text: aquí
    meaning: here
    variants: [acá]
    example:
      text: El baño está aquí.
      meaning: The bathroom is here.
  - id: pero
    text: pero
    meaning: but
    example:
      text: Tengo café, pero no tengo leche.
      meaning: I have coffee, but I don't have milk.
    note: Give it just one quick tap of the tongue.
  - id: descansar
    text: descansar
    meaning: to rest
  - id: salir
    text: salir
    meaning: to go out
  - id: "y"
    text: "y"
    meaning: and
patterns:
  - id: asking
    title: asking a question
    can: ask a simple question
    explanation: To ask, keep the same words and let your voice rise. There is no word for do.
    example: ¿Puedo ir? = Can I go?
    questions:
      - How do I ask a question?
      - Where is the word for do?
      - Does the order change in a question?
      - How can I tell it's a question?
    unlocks: [question]
  - id: you-forms
    title: you want, you can
    can: ask a friend what they want
    explanation: When you talk to a friend, [quiero] becomes [quieres], and [puedo] becomes [puedes]. [Necesito] becomes [necesitas].
    example: ¿Quieres comer? = Do you want to eat?
    questions:
      - How do I say you want?
      - Is it [quiero] or [quieres]?
      - What does [puedes] mean?
      - Why is it [necesitas]?
    unlocks: [querer.present.2s, poder.present.2s, necesitar.present.2s]
sentences:
  - Puedo trabajar hoy. = I can work today.
  - No puedo dormir. = I can't sleep.
  - Quiero ir. = I want to go.
  - ¿Puedo ir? = Can I go?
  - Hoy no puedo ir. = I can't go today.
  - ¿Quieres ir? = Do you want to go?
  - ¿Quieres comer? = Do you want to eat?
  - ¿Puedes hablar? = Can you talk?
  - ¿Quieres hablar? = Do you want to talk?
  - No puedo hablar ahora. = I can't talk now.
  - ¿Puedes hablar ahora? = Can you talk now?
  - ¿Quieres comer ahora? = Do you want to eat now?
  - Necesito trabajar mañana. = I need to work tomorrow.
  - ¿Puedes ir mañana? = Can you go tomorrow?
  - ¿Necesitas trabajar mañana? = Do you need to work tomorrow?
  - ¿Qué quieres? = What do you want?
  - ¿Qué necesitas? = What do you need?
  - ¿Qué quieres comer? = What do you want to eat?
  - ¿Qué puedo hacer? = What can I do?
  - ¿Qué quieres hacer hoy? = What do you want to do today?
  - ¿Qué necesitas hacer mañana? = What do you need to do tomorrow?
  - Quiero comer aquí. = I want to eat here.
  - ¿Puedo trabajar aquí? = Can I work here?
  - No puedes dormir aquí. = You can't sleep here.
  - Quiero ir, pero no puedo. = I want to go, but I can't.
  - Quiero dormir, pero necesito trabajar. = I want to sleep, but I need to work.
  - Necesitas descansar. = You need to rest.
  - Mañana puedo descansar. = Tomorrow I can rest.
  - ¿Quieres salir mañana? = Do you want to go out tomorrow?
  - Hoy no quiero salir. = I don't want to go out today.
  - Quiero comer y descansar. = I want to eat and rest.
  - Quiero salir, pero hoy no puedo. = I want to go out, but I can't today.
about_me:
  - ask: ¿Necesitas trabajar hoy? = Do you need to work today?
    fact: works-today
    expects: [yes-no]
    replies:
      - Sí. = Yes.
      - No, hoy no. = No, not today.
      - Sí, necesito trabajar. = Yes, I need to work.
    reactions:
      - Necesitas descansar mañana. = You need to rest tomorrow.
    reactions_to_no:
      - ¡Puedes descansar! = You can rest!
  - ask: ¿Qué quieres hacer mañana? = What do you want to do tomorrow?
    fact: wish-for-tomorrow
    expects: [activity]
    replies:
      - Descansar. = Rest.
      - Quiero salir. = I want to go out.
    reactions:
      - ¡Sí! Mañana quiero descansar. = Yes! Tomorrow I want to rest.
  - ask: ¿Quieres dormir? = Do you want to sleep?
    fact: sleepy
    expects: [yes-no]
    replies:
      - Sí, quiero dormir. = Yes, I want to sleep.
      - No, no quiero dormir. = No, I don't want to sleep.
    reactions:
      - ¡Hoy puedes dormir! = Today you can sleep!
    reactions_to_no:
      - ¡Puedes hablar! = You can talk!
  - ask: ¿Puedes hablar ahora? = Can you talk now?
    fact: can-talk
    expects: [yes-no]
    replies:
      - Sí, ahora puedo hablar. = Yes, I can talk now.
      - Sí, puedo. = Yes, I can.
    reactions:
      - ¡Gracias! Quiero hablar. = Thanks! I want to talk.
    reactions_to_no:
      - Puedes hablar mañana. = You can talk tomorrow.
  - ask: ¿Quieres comer ahora? = Do you want to eat now?
    fact: hungry
    expects: [yes-no]
    replies:
      - Sí, ahora quiero comer. = Yes, I want to eat now.
      - No, ahora no quiero. = No, I don't want to now.
    reactions:
      - ¡Necesitas comer! = You need to eat!
    reactions_to_no:
      - Ahora no quieres comer. = You don't want to eat now.
  - ask: ¿Necesitas trabajar mañana? = Do you need to work tomorrow?
    fact: works-tomorrow
    expects: [yes-no]
    replies:
      - Sí, mañana necesito trabajar. = Yes, I need to work tomorrow.
      - No, mañana no. = No, not tomorrow.
    reactions:
      - Hoy necesitas dormir. = Today you need to sleep.
    reactions_to_no:
      - ¡Mañana puedes dormir! = Tomorrow you can sleep!
  - ask: ¿Qué necesitas hacer hoy? = What do you need to do today?
    fact: task-today
    expects: [activity]
    replies:
      - Hoy necesito trabajar. = Today I need to work.
      - Necesito dormir. = I need to sleep.
    reactions:
      - Y mañana puedes descansar. = And tomorrow you can rest.
  - ask: ¿Quieres salir hoy? = Do you want to go out today?
    fact: goes-out
    expects: [yes-no]
    replies:
      - Sí, hoy quiero salir. = Yes, I want to go out today.
      - No, quiero descansar. = No, I want to rest.
    reactions:
      - ¡Quiero ir! = I want to go!
    reactions_to_no:
      - Puedes descansar aquí. = You can rest here.
  - ask: ¿Puedes descansar mañana? = Can you rest tomorrow?
    fact: rests-tomorrow
    expects: [yes-no]
    replies:
      - Sí, mañana puedo descansar. = Yes, I can rest tomorrow.
      - No, necesito trabajar. = No, I need to work.
    reactions:
      - ¡Y puedes dormir! = And you can sleep!
    reactions_to_no:
      - Pero necesitas descansar. = But you need to rest.
  - ask: ¿Qué no quieres hacer hoy? = What don't you want to do today?
    fact: chore-today
    expects: [activity]
    replies:
      - Hoy no quiero salir. = I don't want to go out today.
      - No quiero trabajar. = I don't want to work.
    reactions:
      - Hoy no. ¡Mañana! = Not today. Tomorrow!
    reactions_to_no:
      - Hoy no. ¡Mañana! = Not today. Tomorrow!
story:
  title: a call from Luis
  lines:
    - Luis | Hola, Ana. ¿Quieres salir hoy? = Hello, Ana. Do you want to go out today?
    - Ana | Hoy no puedo. Necesito trabajar. = I can't today. I need to work.
    - Luis | ¿Y mañana? = And tomorrow?
    - Ana | Mañana sí. ¿Qué quieres hacer? = Tomorrow, yes. What do you want to do?
    - Luis | ¡Quiero comer! = I want to eat!
  questions:
    - ask: Ana, ¿puedes salir hoy? = Ana, can you go out today? Answer for her.
      answers:
        - No.
        - hoy no
    - ask: ¿Y mañana? = And tomorrow?
      answers:
        - Sí.
        - mañana sí
