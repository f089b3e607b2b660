id: repairs
title: las reparaciones
aim: Vas a decirle al dueño qué se descompuso y a pedir que venga alguien.
topics: [reparaciones, arreglos, plomero, goteras, algo no funciona, repairs, plumber]
after: requests
scene: landlord
items:
  - id: broken
    text: broken
    meaning: roto o descompuesto
    kind: adjective
    other_meanings: [roto, descompuesto]
    note: Para decir que algo no funciona, también sirve [it doesn't work].
  - id: leak
    text: leak
    meaning: gotear
  - id: sink
    text: sink
    meaning: el fregadero
    other_meanings: [fregadero]
  - id: toilet
    text: toilet
    meaning: el inodoro
    other_meanings: [inodoro]
  - id: heat
    text: heat
    meaning: la calefacción
    other_meanings: [calefacción]
  - id: air-conditioning
    text: air conditioning
    meaning: el aire acondicionado
  - id: light
    text: light
    meaning: la luz
    other_meanings: [luz]
  - id: stove
    text: stove
    meaning: la estufa
    other_meanings: [estufa]
    note: Empieza [stove] directo con la ese, sin ponerle una e antes.
  - id: refrigerator
    text: refrigerator
    meaning: el refrigerador
    variants: [fridge]
    other_meanings: [refrigerador]
  - id: wall
    text: wall
    meaning: la pared
    other_meanings: [pared]
  - id: ceiling
    text: ceiling
    meaning: el techo
    other_meanings: [techo]
  - id: lock
    text: lock
    meaning: la cerradura
    other_meanings: [cerradura]
  - id: plumber
    text: plumber
    meaning: el plomero
    other_meanings: [plomero]
  - id: mold
    text: mold
    meaning: el moho
    other_meanings: [moho]
sentences:
  - The window is broken. = La ventana está rota.
  - My phone is broken. / My phone doesn't work. / My phone isn't working. = Mi teléfono está descompuesto.
  - Something is leaking in the kitchen. = Algo está goteando en la cocina.
  - It's still leaking. = Todavía está goteando.
  - The sink is leaking. = El fregadero está goteando.
  - There is water under the sink. = Hay agua debajo del fregadero.
  - The toilet is broken. / The toilet doesn't work. / The toilet isn't working. = El inodoro está descompuesto.
  - Please don't use the toilet. = Por favor, no use el inodoro.
  - The heat doesn't work. / The heat isn't working. = La calefacción no funciona.
  - We're cold without heat. / We're cold without the heat. = Tenemos frío sin calefacción.
  - Is the heat included? = ¿Está incluida la calefacción?
  - The air conditioning is broken again. = El aire acondicionado está descompuesto otra vez.
  - Does the apartment have air conditioning? = ¿El apartamento tiene aire acondicionado?
  - The bathroom light doesn't work. / The light in the bathroom doesn't work. = La luz del baño no funciona.
  - We need more light in the kitchen. = Necesitamos más luz en la cocina.
  - I can't use the stove. = No puedo usar la estufa.
  - The stove is very old. = La estufa es muy vieja.
  - We need a new refrigerator. = Necesitamos un refrigerador nuevo.
  - The refrigerator isn't cold. / The refrigerator isn't getting cold. = El refrigerador no está frío.
  - Can I put a TV on this wall? = ¿Puedo poner una tele en esta pared?
  - I have to clean the walls. = Tengo que limpiar las paredes.
  - The ceiling is leaking. / The roof is leaking. = El techo está goteando.
  - Water is coming from the ceiling. / Water is leaking from the ceiling. / There is water coming from the ceiling. = Está saliendo agua del techo.
  - The lock is broken. = La cerradura está rota.
  - I need a key for the new lock. = Necesito una llave para la cerradura nueva.
  - Could you send a plumber? = ¿Podría mandar a un plomero?
  - When can the plumber come? = ¿Cuándo puede venir el plomero?
  - Who is going to pay the plumber? = ¿Quién le va a pagar al plomero?
  - There is mold in the bathroom. = Hay moho en el baño.
  - There is mold on the ceiling. = Hay moho en el techo.
  - I'm calling about the mold. = Llamo por lo del moho.
  - I have a problem with the stove. = Tengo un problema con la estufa.
about_me:
  - ask: Do you have air conditioning at home? = ¿Tienes aire acondicionado en casa?
    fact: has-air-conditioning
    expects: [yes-no]
    replies:
      - Yes, I do. = Sí.
      - No, I don't. = No.
    reactions:
      - That's nice! = ¡Qué bien!
    reactions_to_no:
      - You can open a window. = Puedes abrir una ventana.
  - ask: Is something broken in your house? = ¿Hay algo descompuesto en tu casa?
    fact: something-broken
    expects: [yes-no]
    replies:
      - Yes, the stove. = Sí, la estufa.
      - No. = No.
    reactions:
      - I'm sorry. = Lo siento.
    reactions_to_no:
      - That's good! = ¡Qué bueno!
story:
  title: agua en la cocina
  lines:
    - Rosa | Hello, Tom. The sink is leaking. = Hola, Tom. El fregadero está goteando.
    - Tom | Is there water in the kitchen? = ¿Hay agua en la cocina?
    - Rosa | Yes, a lot. Could you send a plumber? = Sí, mucha. ¿Podría mandar a un plomero?
    - Tom | He can come tomorrow at nine. = Puede ir mañana a las nueve.
    - Rosa | Okay, thank you. = Está bien, gracias.
  questions:
    - ask: What is leaking? = ¿Qué está goteando?
      answers:
        - The sink is leaking.
        - sink
    - ask: When can the plumber come? = ¿Cuándo puede ir el plomero?
      answers:
        - He can come tomorrow at nine.
        - tomorrow
        - at nine
