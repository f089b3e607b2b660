id: emergencies
title: emergencies
aim: Let's learn to get help in an emergency, and to report a theft.
topics: [emergencies, police, fire, theft, lost property, ambulance, emergencias, policía]
scene: lost-property
items:
  - id: la-policia
    text: la policía
    meaning: the police
    other_meanings: [police]
    example:
      text: ¿Dónde está la policía?
      meaning: Where are the police?
  - id: robar
    text: robar
    meaning: to steal
  - id: la-ambulancia
    text: la ambulancia
    meaning: ambulance
  - id: el-incendio
    text: el incendio
    meaning: a fire, blaze
    other_meanings: [a fire]
  - id: el-bombero
    text: el bombero
    meaning: firefighter
  - id: socorro
    text: ¡socorro!
    meaning: help me, a cry for help
    variants: [auxilio]
    other_meanings: [help me]
  - id: herido
    text: herido
    meaning: injured
    kind: adjective
  - id: lastimarse
    text: lastimarse
    meaning: to get hurt
  - id: el-ladron
    text: el ladrón
    meaning: thief
  - id: describir
    text: describir
    meaning: to describe
  - id: la-identificacion
    text: la identificación
    meaning: identification
  - id: el-apellido
    text: el apellido
    meaning: last name
  - id: ocurrir
    text: ocurrir
    meaning: to occur
    variants: [suceder]
sentences:
  - ¡Llame a la policía! = Politely, call the police!
  - La policía ya está en camino. = The police are already on their way.
  - ¿Dónde está la estación de policía? = Where is the police station?
  - Me robaron la cartera. / Me robaron mi cartera. / Robaron mi cartera. = They stole my wallet.
  - Alguien me robó el teléfono. / Alguien robó mi teléfono. / Alguien me robó mi teléfono. = Someone stole my phone.
  - ¿Qué le robaron? = Politely, what did they steal from you?
  - Necesitamos una ambulancia. = We need an ambulance.
  - ¿Cuánto tardará la ambulancia? / ¿Cuánto va a tardar la ambulancia? = How long will the ambulance take?
  - Hay un incendio en mi edificio. = There's a fire in my building.
  - El incendio empezó en la cocina. = The fire started in the kitchen.
  - Ya llamé a los bomberos. = I already called the firefighters.
  - Los bomberos apagaron el incendio. = The firefighters put out the fire.
  - ¡Socorro! ¡No puedo salir! / ¡Ayuda! ¡No puedo salir! = Help! I can't get out!
  - ¡Socorro! ¡Mi hijo no respira! / ¡Ayuda! ¡Mi hijo no respira! / ¡Socorro! ¡Mi hijo no está respirando! = Help! My son isn't breathing!
  - ¿Hay alguien herido? = Is anyone injured?
  - Hay dos personas heridas. = There are two people injured.
  - ¿Te lastimaste? = Did you get hurt?
  - Me caí y me lastimé la rodilla. = I fell and hurt my knee.
  - Nadie se lastimó. = Nobody got hurt.
  - El ladrón entró por la ventana. = The thief came in through the window.
  - ¿Vio al ladrón? = Politely, did you see the thief?
  - ¿Puede describir al hombre? = Politely, can you describe the man?
  - Describa la mochila, por favor. = Politely, describe the backpack, please.
  - ¿Tiene alguna identificación? = Politely, do you have any identification?
  - Mi identificación estaba en la cartera. = My ID was in the wallet.
  - ¿Cuál es su apellido? = Politely, what's your last name?
  - ¿Cómo se escribe su apellido? = Politely, how is your last name spelled?
  - Mi apellido es García. = My last name is García.
  - ¿Dónde ocurrió el accidente? / ¿Dónde pasó el accidente? / ¿Dónde fue el accidente? = Where did the accident happen?
  - Ocurrió hace diez minutos. / Pasó hace diez minutos. = It happened ten minutes ago.
  - Era alto y llevaba una chaqueta negra. = He was tall and was wearing a black jacket.
  - Dejé mi mochila en el taxi. = I left my backpack in the taxi.
  - He perdido mi pasaporte. / Perdí mi pasaporte. = I've lost my passport.
  - ¡Salgan todos del edificio! = Everybody get out of the building!
  - No use el ascensor. = Politely, don't use the elevator.
  - Estamos enfrente del banco, vengan rápido. = We're across from the bank, come quickly, all of you.
about_me:
  - ask: ¿Alguna vez has perdido la cartera? = Have you ever lost your wallet?
    fact: lost-wallet
    expects: [yes-no]
    replies:
      - Sí, una vez. = Yes, once.
      - No, nunca. = No, never.
    reactions:
      - ¡Qué mala suerte! = What bad luck!
    reactions_to_no:
      - ¡Qué suerte! = How lucky!
  - ask: ¿A quién llamas cuando necesitas ayuda? = Who do you call when you need help?
    fact: calls-for-help
    expects: [person]
    replies:
      - A mi hermana. = My sister.
      - Llamo a un amigo. = I call a friend.
    reactions:
      - Es bueno tener a alguien. = It's good to have someone.
story:
  title: a stolen backpack
  lines:
    - Ana | Me robaron la mochila en el metro. = My backpack was stolen on the subway.
    - Carlos | ¿Cuándo ocurrió? ¿Se lastimó? = When did it happen? Did you get hurt?
    - Ana | Hace media hora. No, estoy bien. = Half an hour ago. No, I'm fine.
    - Carlos | ¿Puede describir la mochila? = Can you describe the backpack?
    - Ana | Es verde y tiene mi identificación. = It's green and it has my ID.
    - Carlos | Tiene suerte. Alguien acaba de traerla. = You're in luck. Someone just brought it in.
  questions:
    - ask: ¿Dónde le robaron la mochila? = Where was her backpack stolen?
      answers:
        - En el metro.
        - metro
    - ask: ¿De qué color es? = What color is it?
      answers:
        - Es verde.
        - verde
