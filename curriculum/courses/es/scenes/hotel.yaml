id: hotel
title: the hotel
topics: [hotel, checking in, check in, booking a room, room, reception, hostel, habitación, reserva, recepción, alojamiento]
setting: You've just arrived at a hotel, and I'm at the front desk.
goal: Get a room and your key.
asides:
  - El desayuno está incluido, de siete a diez. ~ desayuno, desayunar
  - La contraseña del internet es hotel. ~ wifi, internet, contraseña
  - El ascensor está a la derecha. ~ ascensor, elevador, escalera
  - La salida es a las doce. ~ salida, hora + salir
beats:
  - id: welcome
    line: Buenas noches. ¿Tiene una reserva? = Good evening. Do you have a reservation?
    keeps: {name: OWN_NAME}
    branches:
      - Sí, tengo una reserva. = Yes, I have a reservation. -> name ~ YES, reservación, reservé
      - No. = No. -> people ~ NO, no reserva, no reservación
      - Necesito una habitación. = I need a room. -> people ~ necesito + habitación, quisiera + habitación, hay + habitación, tienen + habitación, busco, disponible, libre
      - Sí, a nombre de Sam. = Yes, in the name of Sam. -> passport ~ a nombre de, me llamo, mi nombre, apellido, YES + NAME
  - id: name
    line: Muy bien. ¿Cuál es su nombre? = Very good. What's your name?
    keeps: {name: OWN_NAME}
    branches:
      - Sam García. = Sam García. -> passport ~ MY_NAME, soy
      - Me llamo Sam. = My name is Sam. -> passport
      - Soy Sam García. = I'm Sam García. -> passport
      - Mi nombre es Sam. = My name is Sam. -> passport
  - id: people
    line: No hay problema. ¿Para cuántas personas? = No problem. For how many people?
    keeps: {people: SEVERAL}
    branches:
      - Para una persona. = For one person. ~ AMOUNT, para mí, solo yo, estoy solo, viajo solo, yo solo, individual
      - Dos. = Two.
      - Somos tres. = There are three of us.
      - Para mi esposa y para mí. = For my wife and me. ~ KIN, amigo, doble
  - id: nights
    recall: ["Para {people}."]
    line: Muy bien. ¿Cuántas noches? = Very good. How many nights?
    keeps: {nights: SEVERAL}
    branches:
      - Por una noche. = For one night. ~ AMOUNT, esta noche, hoy
      - Dos noches. = Two nights.
      - Una semana. = One week. ~ semana
      - Hasta el domingo. = Until Sunday. ~ DAY, mañana
  - id: price
    line: Son ochenta pesos por noche. ¿Está bien? = It's eighty pesos a night. Is that all right?
    branches:
      - Sí, está bien. = Yes, that's all right. -> passport ~ YES, TAKE_IT, CARD, CASH, buen precio
      - Perfecto, gracias. = Perfect, thank you. -> passport
      - Es muy caro. = It's very expensive. -> cheaper ~ COSTLY, NO
      - ¿Tiene algo más barato? = Do you have something cheaper? -> cheaper
  - id: cheaper
    line: Tengo una habitación pequeña por cincuenta. ¿La quiere? = I have a small room for fifty. Do you want it?
    branches:
      - Sí, por favor. = Yes, please. ~ YES, TAKE_IT, mejor, OKAY
      - Está bien, gracias. = That's fine, thank you.
      - Prefiero la grande. = I prefer the big one. ~ grande, la otra, primera
      - No, gracias. = No, thank you. -> no-room ~ NO, otro hotel, caro
  - id: passport
    recall: ["{nights} noches.", "Gracias, {name}."]
    line: Su pasaporte, por favor. = Your passport, please.
    again: ¿Me da su pasaporte?
    branches:
      - Aquí tiene. = Here you are. ~ HANDING, YES, pasaporte
      - Sí, claro. = Yes, of course.
      - Un momento, está en mi maleta. = One moment, it's in my suitcase. ~ maleta, mochila, bolsa, buscar, carro
      - Tengo mi licencia. = I have my license. ~ licencia, identificación
  - id: key
    line: Gracias. Aquí tiene su llave. Es la habitación doce. ¿Necesita algo más? = Thank you. Here is your key. It's room twelve. Do you need anything else?
    reaches_goal: true
    asides:
      - Está en el primer piso. ~ piso, dónde + habitación
      - Claro, ahora mismo. ~ toalla, maleta, almohada, agua, taxi, otra llave
    branches:
      - No, gracias. = No, thank you. ~ NO, THANKS
      - Eso es todo. = That's all.
      - Gracias, buenas noches. = Thank you, good night. ~ BYE, GREETING
      - No, solo quiero dormir. = No, I just want to sleep. ~ dormir, descansar
  - id: good-night
    line: ¡Buenas noches! = Good night!
  - id: no-room
    line: Está bien. Hay otro hotel en la esquina. = All right. There's another hotel on the corner.
