id: road-trip
title: on the road
aim: Let's learn to talk about the highway and car trouble.
topics: [on the road, road trip, driving, car trouble, mechanic, highway, carretera, manejar, el carro]
items:
  - id: la-carretera
    text: la carretera
    meaning: highway
  - id: la-llanta
    text: la llanta
    meaning: tire
    variants: [el neumático]
  - id: el-motor
    text: el motor
    meaning: engine
  - id: el-freno
    text: el freno
    meaning: brake
  - id: el-taller
    text: el taller
    meaning: repair shop
  - id: el-mecanico
    text: el mecánico
    meaning: mechanic
  - id: la-gasolinera
    text: la gasolinera
    meaning: gas station
  - id: la-multa
    text: la multa
    meaning: a fine
  - id: chocar
    text: chocar
    meaning: to crash
  - id: el-cinturon
    text: el cinturón
    meaning: belt
    other_meanings: [seat belt]
  - id: la-velocidad
    text: la velocidad
    meaning: speed
  - id: hacia
    text: hacia
    meaning: in the direction of
    other_meanings: [toward, towards]
  - id: la-moto
    text: la moto
    meaning: motorcycle
sentences:
  - ¿Esta carretera va a la frontera? = Does this highway go to the border?
  - Cerraron la carretera por la nieve. = They closed the highway because of the snow.
  - No me gusta manejar en carretera de noche. = I don't like driving on the highway at night.
  - ¿Sabes cambiar una llanta? = Do you know how to change a tire?
  - Esta llanta necesita aire. = This tire needs air.
  - El motor hace un ruido extraño. = The engine is making a strange noise.
  - Apague el motor, por favor. = Politely, turn off the engine, please.
  - Los frenos no funcionan bien. = The brakes aren't working well.
  - ¿Podría revisar los frenos? = Politely, could you check the brakes?
  - Mi carro está en el taller. = My car is in the shop.
  - ¿Hay un taller cerca de aquí? = Is there a repair shop near here?
  - Necesitamos un mecánico. = We need a mechanic.
  - Según el mecánico, es la batería. = According to the mechanic, it's the battery.
  - ¿Está lejos la gasolinera? = Is the gas station far?
  - Vamos a parar en la próxima gasolinera. = We're going to stop at the next gas station.
  - Me pusieron una multa. / Me dieron una multa. = They gave me a fine.
  - ¿Dónde se paga la multa? = Where is the fine paid?
  - Choqué, pero estoy bien. = I crashed, but I'm okay.
  - Un camión chocó con un árbol. / Un camión chocó contra un árbol. = A truck crashed into a tree.
  - ¡Casi chocamos! = We almost crashed!
  - Ponte el cinturón. / Ponte el cinturón de seguridad. = To a friend, put on your seat belt.
  - Todos llevábamos el cinturón. = We were all wearing our seat belts.
  - Baja la velocidad, por favor. / Ve más despacio, por favor. / Más despacio, por favor. = To a friend, slow down, please.
  - ¿A qué velocidad iba? = Politely, what speed were you going?
  - Vamos hacia el norte. / Vamos al norte. = We're heading north.
  - Siga hacia el puente. = Politely, keep going toward the bridge.
  - ¿Hacia dónde vamos? = Which direction are we going in?
  - Voy al trabajo en moto. = I go to work by motorcycle.
  - Ten cuidado con esa moto. = To a friend, be careful of that motorcycle.
  - Nos quedamos sin gasolina. = We ran out of gas.
  - Lleno, por favor. = Fill it up, please.
  - ¿Cuánto costará arreglarlo? / ¿Cuánto va a costar arreglarlo? = How much will it cost to fix it?
  - ¿Quieres que maneje un rato? = Do you want me to drive for a while?
  - ¿Cuánto falta para llegar? = How much longer until we get there?
  - Ojalá no sea el motor. / Ojalá que no sea el motor. = Hopefully it isn't the engine.
  - Avísame cuando llegues. = To a friend, let me know when you arrive.
about_me:
  - ask: ¿Sabes cambiar una llanta? = Do you know how to change a tire?
    fact: changes-tires
    expects: [yes-no]
    replies:
      - Sí, es fácil. = Yes, it's easy.
      - No, llamo al mecánico. = No, I call the mechanic.
    reactions:
      - ¡Entonces quiero viajar contigo! = Then I want to travel with you!
    reactions_to_no:
      - Yo tampoco. = Me neither.
  - ask: ¿Adónde te gustaría viajar por carretera? = Where would you like to go on a road trip?
    fact: road-trip-wish
    expects: [place]
    replies:
      - A México. = To Mexico.
      - A la playa. = To the beach.
    reactions:
      - ¡Ojalá puedas ir pronto! = I hope you can go soon!
story:
  title: a strange noise
  lines:
    - Ana | Íbamos hacia la playa cuando oímos un ruido. = We were heading toward the beach when we heard a noise.
    - Ana | Bajé la velocidad y paré en un taller. = I slowed down and stopped at a repair shop.
    - Ana | El mecánico revisó el motor, los frenos y las llantas. = The mechanic checked the engine, the brakes and the tires.
    - Ana | Al final, miró debajo del asiento. = In the end, he looked under the seat.
    - Ana | ¡Era un juguete de mi hijo! = It was one of my son's toys!
  questions:
    - ask: ¿Hacia dónde iban? = Where were they heading?
      answers:
        - Iban hacia la playa.
        - playa
    - ask: ¿Qué hacía el ruido? = What was making the noise?
      answers:
        - Era un juguete.
        - juguete
