id: directions
title: asking the way
topics:
  - directions
  - asking the way
  - lost
  - finding the way
  - street
  - finding the station
  - direcciones
  - indicaciones
  - cómo llegar
  - perdido
  - la calle
setting: You're lost in town, and I'm someone passing by.
goal: Find out how to get to the station.
beats:
  - id: welcome
    text: Hola. ¿Necesita ayuda?
    meaning: Hello. Do you need help?
    branches:
      - text: Sí.
        meaning: Yes.
        variants: ["sí, por favor", "sí, gracias", hola]
        to: where-to
      - text: La estación, por favor.
        meaning: The station, please.
        variants: [la estación]
        to: station
      - text: ¿Dónde está la estación?
        meaning: Where is the station?
        variants: ["disculpe, dónde está la estación", "sí, dónde está la estación"]
        to: station
      - text: ¿Dónde está el baño?
        meaning: Where is the bathroom?
        variants: [el baño]
        to: bathroom
      - text: Sí, necesito ayuda.
        meaning: Yes, I need help.
        variants: [necesito ayuda, estoy perdido, estoy perdida]
        to: where-to
      - text: Disculpe, ¿cómo llego a la estación?
        meaning: Excuse me, how do I get to the station?
        variants: [cómo llego a la estación]
        to: station

  - id: where-to
    text: Claro. ¿Qué busca?
    meaning: Of course. What are you looking for?
    branches:
      - text: La estación.
        meaning: The station.
        variants: ["la estación, por favor"]
        to: station
      - text: El baño.
        meaning: The bathroom.
        variants: [un baño, dónde está el baño]
        to: bathroom
      - text: El tren, por favor.
        meaning: The train, please.
        variants: [el tren]
        to: station
      - text: ¿Dónde está la estación?
        meaning: Where is the station?
        to: station
      - text: Busco un hotel.
        meaning: I'm looking for a hotel.
        variants: [un hotel, dónde está el hotel]
        to: hotel
      - text: Quiero ir a la estación de tren.
        meaning: I want to go to the train station.
        variants: [busco la estación]
        to: station

  - id: bathroom
    text: Hay un baño allí, en el café. ¿Algo más?
    meaning: There's a bathroom there, in the café. Anything else?
    branches:
      - text: La estación.
        meaning: The station.
        variants: ["sí, la estación"]
        to: station
      - text: No, gracias.
        meaning: No, thank you.
        variants: ["no"]
        to: parting
      - text: Sí, por favor.
        meaning: Yes, please.
        variants: [sí]
        to: where-to
      - text: ¿Dónde está la estación?
        meaning: Where is the station?
        to: station
      - text: ¿Hay un hotel cerca?
        meaning: Is there a hotel nearby?
        variants: [un hotel]
        to: hotel
      - text: Sí, también busco la estación.
        meaning: Yes, I'm also looking for the station.
        to: station

  - id: hotel
    text: El hotel está aquí, en la esquina. ¿Algo más?
    meaning: The hotel is here, on the corner. Anything else?
    branches:
      - text: La estación.
        meaning: The station.
        variants: ["sí, la estación"]
        to: station
      - text: No, gracias.
        meaning: No, thank you.
        variants: ["no"]
        to: parting
      - text: Sí, por favor.
        meaning: Yes, please.
        variants: [sí]
        to: where-to
      - text: ¿Dónde está la estación?
        meaning: Where is the station?
        to: station
      - text: ¿Hay un baño cerca?
        meaning: Is there a bathroom nearby?
        variants: [el baño]
        to: bathroom
      - text: Sí, ¿cómo llego a la estación?
        meaning: Yes, how do I get to the station?
        to: station

  - id: station
    text: La estación está cerca. ¿Va a pie o en autobús?
    meaning: The station is near. Are you going on foot or by bus?
    branches:
      - text: A pie.
        meaning: On foot.
        variants: [caminando]
        to: walk
      - text: En autobús.
        meaning: By bus.
        variants: [autobús, en bus]
        to: bus
      - text: Voy a pie.
        meaning: I'm going on foot.
        to: walk
      - text: Quiero un taxi.
        meaning: I want a taxi.
        variants: [en taxi, taxi]
        to: taxi
      - text: Me gusta caminar.
        meaning: I like walking.
        variants: [quiero caminar]
        to: walk
      - text: ¿Dónde está la parada de autobús?
        meaning: Where is the bus stop?
        to: bus

  - id: walk
    text: Todo recto, y en la esquina, a la derecha.
    meaning: Straight ahead, and at the corner, to the right.
    reaches_goal: true
    branches:
      - text: Gracias.
        meaning: Thank you.
        variants: [muchas gracias]
        to: welcome-thanks
      - text: ¿Está lejos?
        meaning: Is it far?
        variants: [lejos]
        to: distance
      - text: ¿A la derecha?
        meaning: To the right?
        variants: [derecha]
        to: confirm
      - text: ¿A la izquierda?
        meaning: To the left?
        variants: [izquierda]
        to: correct
      - text: Todo recto y a la derecha.
        meaning: Straight ahead and to the right.
        to: confirm
      - text: Muchas gracias, muy amable.
        meaning: Thank you very much, that's very kind.
        variants: [muy amable]
        to: welcome-thanks

  - id: confirm
    text: Sí, a la derecha. Allí está la estación.
    meaning: Yes, to the right. The station is there.
    branches:
      - text: Gracias.
        meaning: Thank you.
        variants: [muchas gracias]
        to: welcome-thanks
      - text: Muy bien.
        meaning: Very good.
        variants: [perfecto, entiendo]
        to: parting
      - text: ¿Está lejos?
        meaning: Is it far?
        variants: [lejos]
        to: distance
      - text: Gracias, hasta luego.
        meaning: Thank you, see you later.
        variants: ["gracias, adiós"]
        to: welcome-thanks
      - text: ¿Cuántos minutos son?
        meaning: How many minutes is it?
        variants: [cuántos minutos]
        to: distance
      - text: Muchas gracias por su ayuda.
        meaning: Thank you very much for your help.
        to: welcome-thanks

  - id: correct
    text: No, a la izquierda no. A la derecha.
    meaning: No, not to the left. To the right.
    branches:
      - text: Gracias.
        meaning: Thank you.
        variants: [muchas gracias]
        to: welcome-thanks
      - text: A la derecha.
        meaning: To the right.
        variants: [derecha]
        to: confirm
      - text: ¿Está lejos?
        meaning: Is it far?
        variants: [lejos]
        to: distance
      - text: Ahora entiendo, gracias.
        meaning: Now I understand, thank you.
        variants: [entiendo]
        to: welcome-thanks
      - text: Todo recto y a la derecha.
        meaning: Straight ahead and to the right.
        to: confirm
      - text: Perdón, ¿en la esquina a la derecha?
        meaning: Sorry, at the corner to the right?
        to: confirm

  - id: bus
    text: El autobús número cinco, aquí en la esquina.
    meaning: Bus number five, here on the corner.
    reaches_goal: true
    branches:
      - text: Gracias.
        meaning: Thank you.
        variants: [muchas gracias]
        to: welcome-thanks
      - text: ¿Está lejos?
        meaning: Is it far?
        variants: [lejos]
        to: distance
      - text: ¿Cuánto cuesta?
        meaning: How much does it cost?
        variants: [cuánto es]
        to: fare
      - text: El cinco, gracias.
        meaning: The five, thank you.
        variants: [el cinco, número cinco]
        to: welcome-thanks
      - text: Mejor voy a pie.
        meaning: I'd better walk.
        variants: [a pie]
        to: walk
      - text: Muchas gracias, muy amable.
        meaning: Thank you very much, that's very kind.
        to: welcome-thanks

  - id: distance
    text: Está cerca, a cinco minutos.
    meaning: It's near, five minutes away.
    branches:
      - text: Gracias.
        meaning: Thank you.
        variants: [muchas gracias]
        to: welcome-thanks
      - text: Muy bien.
        meaning: Very good.
        variants: [qué bien]
        to: parting
      - text: Perfecto, gracias.
        meaning: Perfect, thank you.
        variants: [perfecto]
        to: welcome-thanks
      - text: Gracias, hasta luego.
        meaning: Thank you, see you later.
        variants: ["gracias, adiós"]
        to: welcome-thanks
      - text: Mejor tomo un taxi.
        meaning: I'd better take a taxi.
        variants: [quiero un taxi]
        to: taxi
      - text: Muchas gracias por su ayuda.
        meaning: Thank you very much for your help.
        to: welcome-thanks

  - id: fare
    text: Diez pesos. ¡Mire, ahí viene! Buen viaje.
    meaning: Ten pesos. Look, here it comes! Have a good trip.
    reaches_goal: true

  - id: taxi
    text: Hay un taxi allí, a la izquierda. ¡Buen viaje!
    meaning: There's a taxi there, on the left. Have a good trip!
    reaches_goal: true

  - id: welcome-thanks
    text: De nada. ¡Buen viaje!
    meaning: You're welcome. Have a good trip!

  - id: parting
    text: Bueno, ¡hasta luego!
    meaning: Well, see you later!
