id: small-talk
title: la charla de todos los días
aim: Vas a platicar un momento con vecinos y compañeros, y a reaccionar a sus noticias.
topics: [charla, plática, conversación, hacer amigos, felicitar, despedirse, small talk]
items:
  - id: hows-it-going
    text: how's it going?
    meaning: cómo te va
  - id: me-too
    text: me too
    meaning: yo también
  - id: me-neither
    text: me neither
    meaning: yo tampoco
  - id: congratulations
    text: congratulations
    meaning: felicidades
  - id: good-luck
    text: good luck
    meaning: buena suerte
  - id: thats-too-bad
    text: that's too bad
    meaning: qué lástima
  - id: no-worries
    text: no worries
    meaning: no pasa nada
  - id: take-care
    text: take care
    meaning: cuídate
  - id: have-a-nice-day
    text: have a nice day
    meaning: que tengas buen día
  - id: by-the-way
    text: by the way
    meaning: por cierto
  - id: never-mind
    text: never mind
    meaning: olvídalo
  - id: welcome
    text: welcome
    meaning: bienvenido
  - id: glad
    text: glad
    meaning: contento por algo
    kind: adjective
    other_meanings: [contento, alegre]
patterns:
  - id: short-answers
    title: yo también, yo tampoco
    can: contestar con una frase corta y natural
    explanation: Para contestar sí o no, repite el verbo con que empezó la pregunta, como en [yes, I do]. Para coincidir, di [me too], o [me neither] si la otra frase era negativa.
    example: Yes, I do, but my wife doesn't. = Yo sí, pero mi esposa no.
    questions:
      - ¿Cómo se dice yo tampoco?
      - ¿Cuándo uso [me too] y cuándo [me neither]?
      - ¿Por qué contestan [yes, I do]?
      - ¿Cómo doy una respuesta corta?
sentences:
  - Good morning, how's it going? / Good morning, how are you doing? = Buenos días, ¿cómo te va?
  - How's it going at work? = ¿Cómo te va en el trabajo?
  - You're tired? Me too. / Are you tired? Me too. = ¿Estás cansado? Yo también. @short-answers
  - Me too, I love this weather. = Yo también, me encanta este clima. @short-answers
  - You don't drive? Me neither. = ¿No manejas? Yo tampoco. @short-answers
  - Me neither, I never have time. = Yo tampoco, nunca tengo tiempo. @short-answers
  - Congratulations on your new job! = ¡Felicidades por tu nuevo trabajo!
  - Congratulations, I'm very happy for you! = ¡Felicidades, estoy muy feliz por ti!
  - Good luck with the interview! / Good luck in the interview! = ¡Buena suerte con la entrevista!
  - Good luck tomorrow! = ¡Buena suerte mañana!
  - You can't come? That's too bad. = ¿No puedes venir? Qué lástima.
  - That's too bad, maybe next week. = Qué lástima, tal vez la próxima semana.
  - No worries, I can wait. / No problem, I can wait. / It's okay, I can wait. = No pasa nada, puedo esperar.
  - No worries, it wasn't your fault. / It's okay, it wasn't your fault. / Don't worry, it wasn't your fault. = No pasa nada, no fue tu culpa.
  - Take care, see you later. = Cuídate, hasta luego.
  - I have to go, take care. = Me tengo que ir, cuídate.
  - Thank you, have a nice day. / Thank you, have a good day. = Gracias, que tenga buen día.
  - Here is your receipt, have a nice day. / Here is your receipt, have a good day. = Aquí está su recibo, que tenga buen día.
  - By the way, how is your mother? = Por cierto, ¿cómo está tu mamá?
  - By the way, did you see the game? / By the way, did you watch the game? = Por cierto, ¿viste el partido?
  - Never mind, I found it. / Forget it, I found it. / Never mind, I already found it. = Olvídalo, ya lo encontré.
  - Never mind, it's not important. / Forget it, it's not important. = Olvídalo, no es importante.
  - Welcome to the neighborhood! = ¡Bienvenido al barrio!
  - Welcome to the team! = ¡Bienvenido al equipo!
  - I'm glad you came. / I'm glad that you came. = Me alegra que hayas venido.
  - I'm glad to hear that. = Me alegra oír eso.
  - I'm glad it's Friday. / I'm glad that it's Friday. = Me alegra que sea viernes.
  - I like coffee, but my husband doesn't. = A mí me gusta el café, pero a mi esposo no. @short-answers
  - She can swim, but I can't. = Ella sabe nadar, pero yo no. @short-answers
  - They aren't ready, but I am. = Ellos no están listos, pero yo sí. @short-answers
  - He doesn't work tomorrow, but I do. = Él no trabaja mañana, pero yo sí. @short-answers
  - My son went, but I didn't. = Mi hijo fue, pero yo no. @short-answers
about_me:
  - ask: How's it going today? = ¿Cómo te va hoy?
    fact: going-today
    expects: [quality]
    replies:
      - Good, thank you. = Bien, gracias.
      - I'm a little tired. = Estoy un poco cansado.
    reactions:
      - I'm glad you're here. = Me alegra que estés aquí.
  - ask: Do you like cold weather? = ¿Te gusta el clima frío?
    fact: likes-cold
    expects: [yes-no]
    replies:
      - Yes, I do. = Sí.
      - No, I don't. = No.
    reactions:
      - Me too! = ¡A mí también!
    reactions_to_no:
      - Me neither! = ¡A mí tampoco!
story:
  title: en el ascensor
  lines:
    - Tom | Hello, Ana. How's it going? = Hola, Ana. ¿Cómo te va?
    - Ana | Great! I start a new job on Monday. = ¡Muy bien! El lunes empiezo un nuevo trabajo.
    - Tom | Congratulations! By the way, are you going to the party? = ¡Felicidades! Por cierto, ¿vas a la fiesta?
    - Ana | No, I can't. My son is sick. = No, no puedo. Mi hijo está enfermo.
    - Tom | That's too bad. Take care, and good luck! = Qué lástima. ¡Cuídate, y buena suerte!
  questions:
    - ask: When does Ana start her new job? = ¿Cuándo empieza Ana su nuevo trabajo?
      answers:
        - She starts on Monday.
        - Monday
    - ask: Who is sick? = ¿Quién está enfermo?
      answers:
        - Her son is sick.
        - son
