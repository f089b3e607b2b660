id: travel
title: travel
aim: Let's learn to get around by train, bus and plane.
topics: [travel, traveling, transport, transportation, trains, buses, airport, trips, viajes, viajar, transporte]
after: shopping
scene: station
items:
  - id: el-tren
    text: el tren
    meaning: train
    other_meanings: [the train]
    cue: What runs on rails?
    example:
      text: ¿Dónde está el tren?
      meaning: Where is the train?
  - id: el-boleto
    text: el boleto
    meaning: ticket
    variants: [el billete, el pasaje, el tiquete]
    other_meanings: [the ticket]
    example:
      text: Un boleto de tren, por favor.
      meaning: A train ticket, please.
    note: In some countries it's [el pasaje].
  - id: el-autobus
    text: el autobús
    meaning: bus
    variants: [el bus, el camión]
    other_meanings: [the bus]
    example:
      text: Quiero ir en autobús.
      meaning: I want to go by bus.
    note: To say by bus, say [en autobús].
  - id: el-aeropuerto
    text: el aeropuerto
    meaning: airport
    other_meanings: [the airport]
    cue: Where do you go to catch a plane?
    example:
      text: Al aeropuerto, por favor.
      meaning: To the airport, please.
  - id: el-carro
    text: el carro
    meaning: car
    variants: [el coche, el auto]
    other_meanings: [the car]
    example:
      text: No tengo carro.
      meaning: I don't have a car.
    note: You'll also hear [el auto] and [el coche].
  - id: la-maleta
    text: la maleta
    meaning: suitcase
    variants: [la valija]
    other_meanings: [the suitcase]
    cue: What do you pack your clothes in?
    example:
      text: ¿Dónde está mi maleta?
      meaning: Where is my suitcase?
  - id: el-avion
    text: el avión
    meaning: airplane
    other_meanings: [plane, the plane, the airplane]
    example:
      text: Vamos en avión.
      meaning: We're going by plane.
  - id: a-pie
    text: a pie
    meaning: on foot
    variants: [caminando]
    other_meanings: [walking]
    example:
      text: Puedo ir a pie.
      meaning: I can go on foot.
  - id: el-pasaporte
    text: el pasaporte
    meaning: passport
    other_meanings: [the passport]
    cue: What do you show at the border?
    example:
      text: Aquí tiene mi pasaporte.
      meaning: Here is my passport.
  - id: a-que-hora-sale
    text: ¿a qué hora sale?
    meaning: what time does it leave
    other_meanings: [when does it leave]
    cue: You need to know the departure time. What do you ask?
    example:
      text: ¿A qué hora sale el tren?
      meaning: What time does the train leave?
  - id: la-parada
    text: la parada
    meaning: bus stop
    variants: [la parada de autobús, el paradero]
    other_meanings: [stop, the stop, the bus stop]
    example:
      text: La parada está en la esquina.
      meaning: The bus stop is on the corner.
  - id: buen-viaje
    text: buen viaje
    meaning: have a good trip
    variants: [feliz viaje]
    other_meanings: [good trip, have a nice trip]
    cue: A friend is boarding a train. What do you wish them?
    example:
      text: Adiós, buen viaje.
      meaning: Goodbye, have a good trip.
