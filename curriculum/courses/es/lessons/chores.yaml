id: chores
title: around the house
aim: Let's learn to talk about housework, and to tell a friend what to do.
topics: [around the house, chores, housework, cleaning, commands, quehaceres, limpieza, tareas de la casa]
items:
  - id: lavar
    text: lavar
    meaning: to wash something
  - id: el-plato
    text: el plato
    meaning: plate
  - id: sacar
    text: sacar
    meaning: to take out
    other_meanings: [take out]
  - id: la-basura
    text: la basura
    meaning: trash
  - id: barrer
    text: barrer
    meaning: to sweep
  - id: guardar
    text: guardar
    meaning: to put away
  - id: apagar
    text: apagar
    meaning: to turn off
  - id: prender
    text: prender
    meaning: to turn on
    variants: [encender]
  - id: limpio
    text: limpio
    meaning: clean
    kind: adjective
  - id: sucio
    text: sucio
    meaning: dirty
    kind: adjective
  - id: el-suelo
    text: el suelo
    meaning: the ground
    other_meanings: [the floor, floor]
  - id: recoger
    text: recoger
    meaning: to pick up
  - id: arreglar
    text: arreglar
    meaning: to fix
    variants: [reparar]
patterns:
  - id: friendly-commands
    title: telling a friend what to do
    unlocks: [command.tu]
    can: tell a friend what to do
    explanation: To tell a friend to do something, use the he or she form. [Lava] is wash, and [abre] is open.
    example: Cierra la puerta, por favor. = Close the door, please.
    questions:
      - How do I tell a friend to do something?
      - What is the informal command?
      - Is it [cierra] or [cierre]?
      - Where does [lo] go in a command?
  - id: short-commands
    title: ven, haz, pon
    unlocks: [irregular.command]
    can: give short everyday commands
    explanation: A few commands to a friend are cut short. [Ven] is come, [haz] is do, [pon] is put, and [dime] is tell me.
    example: Ven aquí, por favor. = Come here, please.
    questions:
      - What does [ven] mean?
      - Which commands are irregular?
      - Why is it [haz] and not [hace]?
      - How do I say tell me?
sentences:
  - Yo cocino y tú lavas. = I'll cook and you wash.
  - Tengo que lavar la ropa. = I have to wash the clothes.
  - Lava los platos, por favor. = To a friend, wash the dishes, please. @friendly-commands
  - Pon los platos en la mesa. = To a friend, put the plates on the table.
  - ¿Puedes sacar al perro? = Can you take the dog out?
  - Saca la basura esta noche. = To a friend, take out the trash tonight. @friendly-commands
  - ¿Quién sacó la basura? = Who took out the trash?
  - Ya barrí la sala. = I already swept the living room.
  - Barre la cocina, por favor. = To a friend, sweep the kitchen, please. @friendly-commands
  - Guarda tus juguetes. = To a child, put away your toys. @friendly-commands
  - ¿Dónde guardas las toallas? = Where do you keep the towels?
  - Apaga la televisión. = To a friend, turn off the television. @friendly-commands
  - ¿Apagaste la luz? = Did you turn off the light?
  - Prende la luz, está oscuro. = To a friend, turn on the light, it's dark. @friendly-commands
  - ¿Puedo prender la televisión? = Can I turn on the television?
  - El baño ya está limpio. = The bathroom is already clean.
  - Los platos ya están limpios. = The dishes are already clean.
  - Este plato está sucio. = This plate is dirty.
  - Pon la ropa sucia aquí. = To a friend, put the dirty clothes here.
  - El suelo está muy sucio. / El piso está muy sucio. = The floor is very dirty.
  - Deja las bolsas en el suelo. / Deja las bolsas en el piso. = To a friend, leave the bags on the floor. @friendly-commands
  - Recoge tus cosas, por favor. = To a friend, pick up your things, please. @friendly-commands
  - Recojo a los niños a las tres. = I pick up the children at three.
  - ¿Puedes arreglar la puerta? = Can you fix the door?
  - Mi vecino arregló la ducha. = My neighbor fixed the shower.
  - Ven a comer. = To a friend, come and eat.
  - Ven aquí un momento. = To a friend, come here a moment. @short-commands
  - Haz la cama, por favor. / Tiende la cama, por favor. = To a friend, make the bed, please.
  - Hazme un favor. = To a friend, do me a favor.
  - Dime la verdad. = To a friend, tell me the truth. @short-commands
  - Dime qué necesitas. = To a friend, tell me what you need. @short-commands
  - Ve a la tienda y compra leche. = To a friend, go to the store and buy milk. @short-commands
  - Ayúdame con las bolsas. = To a friend, help me with the bags.
  - Lávate las manos. = To a child, wash your hands.
  - Llámame más tarde. = To a friend, call me later.
  - Siéntate y descansa. = To a friend, sit down and rest.
about_me:
  - ask: ¿Quién lava los platos en tu casa? = Who washes the dishes at your house?
    fact: washes-dishes
    expects: [person]
    replies:
      - Mi esposo. = My husband.
      - Mi hija los lava. = My daughter washes them.
    reactions:
      - ¡Es un trabajo de todos los días! = It's an everyday job!
  - ask: ¿Te gusta limpiar la casa? = Do you like cleaning the house?
    fact: likes-cleaning
    expects: [yes-no]
    replies:
      - Sí, me gusta. = Yes, I do.
      - No, no me gusta. = No, I don't.
    reactions:
      - ¡Entonces ven a mi casa! = Then come to my house!
    reactions_to_no:
      - Te entiendo muy bien. = I understand you very well.
story:
  title: guests at seven
  lines:
    - Elena | ¡Mis padres llegan a las siete! = My parents arrive at seven!
    - Carlos | Dime qué hago. = Tell me what to do.
    - Elena | Lava los platos. Yo voy a barrer. = Wash the dishes. I'm going to sweep.
    - Carlos | ¿Y la ropa sucia? = And the dirty clothes?
    - Elena | ¡Ponla en el carro! = Put them in the car!
  questions:
    - ask: ¿A qué hora llegan los padres? = What time do the parents arrive?
      answers:
        - Llegan a las siete.
        - siete
    - ask: ¿Qué tiene que lavar Carlos? = What does Carlos have to wash?
      answers:
        - Tiene que lavar los platos.
        - platos
