id: airport
title: at the airport
aim: Let's learn to check in and catch a flight.
topics: [at the airport, airport, flying, flights, luggage, customs, vacation, aeropuerto, vuelos]
after: instructions
scene: airport
items:
  - id: el-vuelo
    text: el vuelo
    meaning: flight
  - id: la-salida
    text: la salida
    meaning: exit
    other_meanings: [the exit, way out, departure]
    example:
      text: Busco la salida.
      meaning: I'm looking for the exit.
  - id: la-llegada
    text: la llegada
    meaning: arrival
  - id: el-asiento
    text: el asiento
    meaning: seat
  - id: el-equipaje
    text: el equipaje
    meaning: luggage
  - id: la-puerta-de-embarque
    text: la puerta de embarque
    meaning: boarding gate
  - id: el-retraso
    text: el retraso
    meaning: delay
    variants: [la demora]
  - id: la-aduana
    text: la aduana
    meaning: customs
  - id: de-ida-y-vuelta
    text: de ida y vuelta
    meaning: round trip
  - id: las-vacaciones
    text: las vacaciones
    meaning: vacation
  - id: el-viaje
    text: el viaje
    meaning: trip
  - id: la-fila
    text: la fila
    meaning: waiting line
    variants: [la cola]
    other_meanings: [line, row, queue]
  - id: cancelar
    text: cancelar
    meaning: to cancel
  - id: el-pasillo
    text: el pasillo
    meaning: aisle
sentences:
  - ¿A qué hora sale el vuelo? = What time does the flight leave?
  - Perdí mi vuelo. / Perdí el vuelo. = I missed my flight.
  - ¿Hay otro vuelo esta noche? = Is there another flight tonight?
  - Disculpe, ¿dónde está la salida? = Excuse me, where is the exit?
  - Te espero en la salida. = I'll wait for you at the exit.
  - ¿Cuál es la hora de llegada? = What's the arrival time?
  - Las llegadas están en otro piso. = Arrivals are on another floor.
  - Disculpe, ese es mi asiento. = Excuse me, that's my seat.
  - ¿Está libre este asiento? / ¿Este asiento está libre? = Is this seat free?
  - Queremos dos asientos juntos. = We want two seats together.
  - No encuentro mi equipaje. / No puedo encontrar mi equipaje. = I can't find my luggage.
  - ¿Está incluido el equipaje? = Is the luggage included?
  - Deje su equipaje aquí, por favor. = Politely, leave your luggage here, please.
  - ¿Cuál es la puerta de embarque? = Which is the boarding gate?
  - Ya estoy en la puerta de embarque. = I'm already at the boarding gate.
  - Hay un retraso de dos horas. = There's a two-hour delay.
  - El vuelo llegó con retraso. = The flight arrived with a delay.
  - ¿Tengo que pasar la aduana? / ¿Tengo que pasar por la aduana? = Do I have to go through customs?
  - Abrieron mi maleta en la aduana. = They opened my suitcase at customs.
  - Quisiera un boleto de ida y vuelta. = I'd like a round-trip ticket.
  - ¿Cuánto cuesta el vuelo de ida y vuelta? = How much is the round-trip flight?
  - Estoy aquí de vacaciones. = I'm here on vacation.
  - ¿Adónde vas de vacaciones? = Where are you going on vacation?
  - Mis vacaciones empiezan el viernes. = My vacation starts on Friday.
  - ¿Qué tal el viaje? / ¿Cómo estuvo el viaje? = How was the trip?
  - Es un viaje de trabajo. = It's a work trip.
  - ¿Es esta la fila para Lima? = Is this the line for Lima?
  - Espere en la fila, por favor. = Politely, wait in line, please.
  - Hay mucha gente en la fila. = There are a lot of people in line.
  - Cancelaron nuestro vuelo. = They canceled our flight.
  - Necesito cancelar el viaje. = I need to cancel the trip.
  - ¿Prefiere ventana o pasillo? / ¿Prefiere ventanilla o pasillo? = Politely, do you prefer window or aisle?
  - Prefiero un asiento de pasillo. = I prefer an aisle seat.
  - Muéstreme su pasaporte, por favor. = Politely, show me your passport, please.
  - Solo llevo una maleta pequeña. = I'm only taking one small suitcase.
  - Voy a quedarme dos semanas. = I'm going to stay two weeks.
about_me:
  - ask: ¿Te gusta viajar en avión? = Do you like traveling by plane?
    fact: likes-flying
    expects: [yes-no]
    replies:
      - Sí, me encanta. = Yes, I love it.
      - No, prefiero el tren. = No, I prefer the train.
    reactions:
      - ¡A mí también! = Me too!
    reactions_to_no:
      - Te entiendo. Los asientos son pequeños. = I understand. The seats are small.
  - ask: ¿Adónde quieres ir de vacaciones? = Where do you want to go on vacation?
    fact: vacation-wish
    expects: [place]
    replies:
      - A México. = To Mexico.
      - Quiero ir a la playa. = I want to go to the beach.
    reactions:
      - ¡Yo también quiero ir! = I want to go too!
story:
  title: checking in
  lines:
    - Marta | Buenos días. ¿Adónde viaja? = Good morning. Where are you traveling to?
    - Sam | A Lima. Tengo una maleta. = To Lima. I have one suitcase.
    - Marta | Su vuelo tiene un retraso de tres horas. = Your flight has a three-hour delay.
    - Sam | ¿Tres horas? ¿Y cuál es la puerta de embarque? = Three hours? And which is the boarding gate?
    - Marta | La doce. Hay un restaurante muy cerca. = Twelve. There's a restaurant very close by.
  questions:
    - ask: ¿Adónde viaja Sam? = Where is Sam traveling to?
      answers:
        - Viaja a Lima.
        - Lima
    - ask: ¿Cuál es la puerta de embarque? = Which is the boarding gate?
      answers:
        - Es la doce.
        - doce
