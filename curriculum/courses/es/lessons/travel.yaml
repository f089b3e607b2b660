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
sentences:
  - Voy al trabajo en tren. = I go to work by train.
  - ¿Este tren va al centro? = Does this train go downtown?
  - El tren llega a las seis. = The train arrives at six.
  - Un boleto para Lima, por favor. / Un boleto a Lima, por favor. = A ticket to Lima, please.
  - ¿Cuánto cuesta el boleto? = How much does the ticket cost?
  - ¿Dónde puedo comprar los boletos? = Where can I buy the tickets?
  - ¿Qué autobús va a la playa? / ¿Cuál autobús va a la playa? = Which bus goes to the beach?
  - Estoy en el autobús, llego en diez minutos. = I'm on the bus, I'll arrive in ten minutes.
  - Prefiero viajar en autobús. = I prefer to travel by bus.
  - Al aeropuerto, por favor. = To the airport, please.
  - ¿El aeropuerto está lejos? = Is the airport far?
  - Tenemos que llegar al aeropuerto temprano. = We have to arrive at the airport early.
  - No tengo carro. / No tengo un carro. = I don't have a car.
  - Podemos ir en mi carro. = We can go in my car.
  - Son dos horas en carro. = It's two hours by car.
  - Solo tengo una maleta. = I only have one suitcase.
  - Esa no es mi maleta. = That isn't my suitcase.
  - ¿Dónde están las maletas? = Where are the suitcases?
  - El avión llega por la noche. = The airplane arrives at night.
  - No me gusta viajar en avión. = I don't like to travel by airplane.
  - No puedo dormir en el avión. = I can't sleep on the airplane.
  - ¿Puedo ir a pie? = Can I go on foot?
  - Son quince minutos a pie. = It's fifteen minutes on foot.
  - Aquí tiene mi pasaporte. / Aquí está mi pasaporte. = Politely, here's my passport.
  - ¿Tienes los pasaportes? = Do you have the passports?
  - Necesito un pasaporte nuevo. = I need a new passport.
  - ¿A qué hora sale el tren? = What time does the train leave?
  - ¿A qué hora sale tu avión? = What time does your airplane leave?
  - El autobús sale a las ocho y media. = The bus leaves at half past eight.
  - ¿Dónde está la parada? = Where is the bus stop?
  - Hay una parada en la esquina. = There's a bus stop on the corner.
  - ¿Cuál es la parada para el mercado? = Which is the stop for the market?
  - Aquí tiene su boleto. Buen viaje. / Aquí está su boleto. Buen viaje. = Politely, here's your ticket. Have a good trip.
  - Buen viaje y hasta luego. = Have a good trip, and see you later.
  - ¿Hay otro tren más temprano? = Is there another train that's earlier?
  - ¿Puedo pagar en el autobús? = Can I pay on the bus?
about_me:
  - ask: ¿Te gusta viajar en avión? = Do you like to travel by airplane?
    fact: likes-flying
    expects: [yes-no]
    replies:
      - Sí, me encanta. = Yes, I love it.
      - No, prefiero el tren. = No, I prefer the train.
    reactions:
      - Sí, el avión es muy rápido. = Yes, flying is very fast.
    reactions_to_no:
      - Yo prefiero el tren. = I prefer the train.
  - ask: ¿Adónde quieres viajar? = Where do you want to travel?
    fact: travel-wish
    expects: [place]
    replies:
      - Quiero viajar a Perú. = I want to travel to Peru.
      - A México. = To Mexico.
    reactions:
      - ¡Buena idea! Buen viaje. = Good idea! Have a good trip.
story:
  title: to the airport
  lines:
    - Sam | Disculpe, ¿a qué hora sale el tren al aeropuerto? = Excuse me, what time does the train to the airport leave?
    - Marta | A las once. = At eleven.
    - Sam | ¡Pero mi avión sale a las doce! = But my plane leaves at twelve!
    - Marta | Hay un autobús en cinco minutos. La parada está en la esquina. = There's a bus in five minutes. The stop is on the corner.
    - Sam | ¡Mil gracias! = Thanks a million!
    - Marta | Buen viaje. ¡Señor, su maleta! = Have a good trip. Sir, your suitcase!
  questions:
    - ask: ¿Adónde va Sam? = Where is Sam going?
      answers:
        - Va al aeropuerto.
        - aeropuerto
    - ask: ¿Va en tren o en autobús? = Is he going by train or by bus?
      answers:
        - Va en autobús.
        - autobús
