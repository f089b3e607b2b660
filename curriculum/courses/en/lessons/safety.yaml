id: safety
title: la seguridad en el trabajo
aim: Vas a entender instrucciones en el trabajo y a avisar de un peligro.
topics: [seguridad en el trabajo, herramientas, máquinas, almacén, obra, safety, tools]
after: requests
items:
  - id: turn-on
    text: turn on
    meaning: encender
  - id: turn-off
    text: turn off
    meaning: apagar
  - id: put-on
    text: put on
    meaning: ponerse
  - id: take-off
    text: take off
    meaning: quitarse
  - id: tool
    text: tool
    meaning: la herramienta
    other_meanings: [herramienta]
  - id: machine
    text: machine
    meaning: la máquina
    other_meanings: [máquina]
  - id: glove
    text: glove
    meaning: el guante
    other_meanings: [guante]
  - id: ladder
    text: ladder
    meaning: la escalera de mano
  - id: box
    text: box
    meaning: la caja
    other_meanings: [caja]
  - id: lift
    text: lift
    meaning: levantar
  - id: carry
    text: carry
    meaning: cargar
  - id: push
    text: push
    meaning: empujar
    note: '[Push] es empujar, y lo verás escrito en muchas puertas.'
  - id: pull
    text: pull
    meaning: jalar
  - id: watch-out
    text: watch out
    meaning: cuidado
patterns:
  - id: phrasal-verbs
    title: verbos de dos palabras
    can: usar verbos de dos palabras, como encender y apagar
    explanation: En muchos verbos, la segunda palabra cambia el sentido, como en [turn on] y [turn off]. Si usas [it] o [them], va en medio, como en [turn it off].
    example: Turn it off. = Apágalo.
    questions:
      - ¿Por qué este verbo tiene dos palabras?
      - ¿Dónde va [it] con [turn off]?
      - ¿Puedo separar las dos palabras?
      - ¿Qué son los verbos frasales?
    error:
      text: Turn off it.
      cause: '[It] va en medio de las dos palabras.'
sentences:
  - Turn on the TV, please. / Turn the TV on, please. = Enciende la tele, por favor. @phrasal-verbs
  - How do I turn it on? = ¿Cómo lo enciendo? @phrasal-verbs
  - Don't turn it on. = No lo enciendas. @phrasal-verbs
  - Turn off your phone. / Turn your phone off. = Apaga tu teléfono. @phrasal-verbs
  - Can you turn it off? = ¿Puedes apagarlo? @phrasal-verbs
  - Put it on before you start. = Póntelo antes de empezar. @phrasal-verbs
  - Do I have to put them on? = ¿Tengo que ponérmelos? @phrasal-verbs
  - Can I take it off now? = ¿Me lo puedo quitar ahora? @phrasal-verbs
  - Don't take them off. = No te los quites. @phrasal-verbs
  - Where are the tools? = ¿Dónde están las herramientas?
  - Can I borrow your tools? / Can you lend me your tools? / Could I borrow your tools? = ¿Me prestas tus herramientas?
  - How do I use this tool? = ¿Cómo uso esta herramienta?
  - Turn off the machine. / Turn the machine off. = Apaga la máquina. @phrasal-verbs
  - There is a problem with this machine. = Hay un problema con esta máquina.
  - Put on your gloves. / Put your gloves on. = Ponte los guantes. @phrasal-verbs
  - I need new gloves. = Necesito guantes nuevos.
  - Don't take off your gloves. / Don't take your gloves off. = No te quites los guantes. @phrasal-verbs
  - Could you bring the ladder? = ¿Podrías traer la escalera?
  - Don't use that ladder. = No uses esa escalera.
  - Where do I put these boxes? = ¿Dónde pongo estas cajas?
  - The tools are in the box. = Las herramientas están en la caja.
  - I can't lift this box. = No puedo levantar esta caja.
  - Can you help me lift it? / Can you help me to lift it? / Can you help me pick it up? = ¿Me ayudas a levantarla?
  - I can carry the ladder. = Yo puedo cargar la escalera.
  - We have to carry ten boxes. = Tenemos que cargar diez cajas.
  - Push the door. = Empuja la puerta.
  - Let's push together. = Empujemos juntos.
  - Do I push or pull? = ¿Empujo o jalo?
  - Pull it slowly. = Jálalo despacio.
  - Watch out, it's hot! / Careful, it's hot! / Be careful, it's hot! = ¡Cuidado, está caliente!
  - Watch out, a car is coming! / Look out, a car is coming! / Careful, a car is coming! / Watch out, there is a car coming! = ¡Cuidado, viene un carro!
  - I always turn it off before lunch. = Siempre la apago antes del almuerzo. @phrasal-verbs
about_me:
  - ask: Do you use tools at work? = ¿Usas herramientas en el trabajo?
    fact: uses-tools
    expects: [yes-no]
    replies:
      - Yes, every day. = Sí, todos los días.
      - No, I don't. = No.
    reactions:
      - Good tools are important. = Las buenas herramientas son importantes.
    reactions_to_no:
      - Okay, I understand. = Bueno, entiendo.
  - ask: Do you turn off your phone at night? = ¿Apagas tu teléfono en la noche?
    fact: phone-off
    expects: [yes-no]
    replies:
      - Yes, I turn it off. = Sí, lo apago.
      - No, never. = No, nunca.
    reactions:
      - Good idea! = ¡Buena idea!
    reactions_to_no:
      - Okay, I understand. = Bueno, entiendo.
story:
  title: el primer día en la fábrica
  lines:
    - Luis | Can I clean the machine now? = ¿Puedo limpiar la máquina ahora?
    - Mary | Watch out! You have to turn it off. = ¡Cuidado! Tienes que apagarla.
    - Luis | Okay. Do I need gloves? = Está bien. ¿Necesito guantes?
    - Mary | Yes, it's very hot. Put them on. = Sí, está muy caliente. Póntelos.
    - Luis | Where are they? = ¿Dónde están?
    - Mary | In the box, next to the ladder. = En la caja, junto a la escalera.
  questions:
    - ask: What does Luis want to clean? = ¿Qué quiere limpiar Luis?
      answers:
        - He wants to clean the machine.
        - machine
    - ask: Where are the gloves? = ¿Dónde están los guantes?
      answers:
        - They are in the box.
        - box
        - next to the ladder
