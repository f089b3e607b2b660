id: instructions
title: telling someone what to do
aim: Let's learn to give directions and instructions politely.
topics: [telling someone what to do, instructions, commands, polite commands, giving directions, in a taxi, instrucciones, mandatos, imperativo]
items:
  - id: seguir
    text: seguir
    meaning: to keep going
    other_meanings: [to follow, to continue]
  - id: doblar
    text: doblar
    meaning: to turn
    variants: [girar]
  - id: cruzar
    text: cruzar
    meaning: to cross
  - id: parar
    text: parar
    meaning: to stop
  - id: subir
    text: subir
    meaning: to go up
  - id: bajar
    text: bajar
    meaning: to go down
  - id: sentarse
    text: sentarse
    meaning: to sit down
  - id: firmar
    text: firmar
    meaning: to sign
  - id: dejar
    text: dejar
    meaning: to leave behind
  - id: la-cuadra
    text: la cuadra
    meaning: city block
  - id: el-semaforo
    text: el semáforo
    meaning: traffic light
  - id: hasta
    text: hasta
    meaning: until, as far as
    other_meanings: [until]
  - id: despacio
    text: despacio
    meaning: slowly
patterns:
  - id: polite-commands
    title: polite commands
    can: give directions and ask for things politely
    explanation: To tell someone politely what to do, take the form for I and swap its O. Verbs like [doblar] take E, as in [doble], and the others take A, as in [suba], with an N added for several people.
    example: Doble a la derecha. = Politely, turn right.
    questions:
      - How do I give a polite command?
      - Why is it [doble] and not [dobla]?
      - How do I tell several people what to do?
      - Why is it [siga]?
      - How do I say please sit down?
    unlocks: [command.usted, command.ustedes]
sentences:
  - Siga todo recto. = Politely, keep going straight ahead.
  - Sigan hasta la esquina, por favor. = To a group, keep going as far as the corner, please.
  - Doble a la derecha. = Politely, turn right.
  - Doble a la izquierda en la esquina. = Politely, turn left at the corner.
  - ¿Dónde tengo que doblar? = Where do I have to turn?
  - Cruce la calle. = Politely, cross the street.
  - Cruce el parque y doble a la derecha. = Politely, cross the park and turn right.
  - Pare aquí, por favor. = Politely, stop here, please.
  - ¿Puede parar en la esquina? = Politely, can you stop at the corner?
  - Suba, por favor. = Politely, come on up, please.
  - Mi abuela no puede subir sin ayuda. = My grandmother can't go up without help.
  - Baje la música, por favor. = Politely, turn down the music, please.
  - Bajo en cinco minutos. = I'll come down in five minutes.
  - Siéntese, por favor. = Politely, sit down, please.
  - ¿Puedo sentarme aquí? = Can I sit here?
  - Siéntense en la sala. = To a group, sit down in the living room.
  - Firme aquí, por favor. = Politely, sign here, please.
  - ¿Dónde tengo que firmar? = Where do I have to sign?
  - Deje un mensaje. / Deje su mensaje. = Politely, leave a message.
  - Dejen sus cosas aquí. = To a group, leave your things here.
  - Dejé mi chaqueta en el cine. = I left my jacket at the movie theater.
  - Camine dos cuadras. = Politely, walk two blocks.
  - El banco está a tres cuadras. = The bank is three blocks away.
  - Doble en el semáforo. = Politely, turn at the traffic light.
  - El semáforo está en rojo. = The traffic light is red.
  - Siga hasta el semáforo. = Politely, keep going as far as the traffic light.
  - Espere hasta mañana. = Politely, wait until tomorrow.
  - Hoy trabajo hasta las seis. = Today I work until six.
  - Hable despacio, por favor. = Politely, speak slowly, please.
  - Maneje despacio, hay niños. = Politely, drive slowly, there are children.
  - Escriba su nombre aquí. = Politely, write your name here.
  - Cierre la puerta, por favor. = Politely, close the door, please.
  - Llame más tarde, por favor. = Politely, call later, please.
  - Pasen, por favor. / Entren, por favor. = To a group, come on in, please.
  - Repita el número, por favor. = Politely, repeat the number, please.
  - Vuelva el lunes. = Politely, come back on Monday.
about_me:
  - ask: ¿Hay un semáforo en tu calle? = Is there a traffic light on your street?
    fact: light-on-street
    expects: [yes-no]
    replies:
      - Sí, hay uno en la esquina. = Yes, there's one on the corner.
      - No, no hay. = No, there isn't.
    reactions:
      - ¡Y siempre está en rojo! = And it's always red!
    reactions_to_no:
      - Me gustan las calles tranquilas. = I like quiet streets.
  - ask: ¿Cuántas cuadras caminas todos los días? = How many blocks do you walk every day?
    fact: blocks-walked
    expects: [number]
    replies:
      - Camino diez cuadras. = I walk ten blocks.
      - Dos o tres. = Two or three.
    reactions:
      - Caminar es muy bueno. = Walking is very good.
story:
  title: the way home
  lines:
    - Ana | Siga todo recto hasta el semáforo, por favor. = Keep going straight as far as the traffic light, please.
    - Pedro | ¿Y luego? = And then?
    - Ana | Doble a la izquierda y siga dos cuadras. = Turn left and keep going for two blocks.
    - Ana | Despacio. Pare aquí, en la casa azul. = Slowly. Stop here, at the blue house.
    - Pedro | Son ochenta pesos. ¡Señora, dejó su paraguas! = It's eighty pesos. Ma'am, you left your umbrella!
  questions:
    - ask: ¿De qué color es la casa? = What color is the house?
      answers:
        - Es azul.
        - azul
    - ask: ¿Qué dejó Ana? = What did Ana leave behind?
      answers:
        - Dejó su paraguas.
        - paraguas
