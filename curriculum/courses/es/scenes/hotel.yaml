id: hotel
title: the hotel
topics:
  - hotel
  - checking in
  - check in
  - booking a room
  - room
  - reception
  - hostel
  - habitación
  - reserva
  - recepción
  - alojamiento
setting: You've just arrived at a hotel, and I'm at the front desk.
goal: Get a room and your key.
beats:
  - id: welcome
    text: Buenas noches. ¿Tiene una reserva?
    meaning: Good evening. Do you have a reservation?
    branches:
      - text: Sí.
        meaning: Yes.
        variants: ["sí, buenas noches"]
        to: passport
      - text: No.
        meaning: No.
        variants: ["no, buenas noches"]
        to: people
      - text: Tengo una reserva.
        meaning: I have a reservation.
        variants: ["sí, tengo una reserva", tengo una reservación]
        to: passport
      - text: Una habitación, por favor.
        meaning: A room, please.
        variants: [una habitación, quiero una habitación]
        to: people
      - text: No, necesito una habitación.
        meaning: No, I need a room.
        variants: [necesito una habitación, no tengo reserva]
        to: people
      - text: Quisiera una habitación para dos personas.
        meaning: I would like a room for two people.
        variants: [una habitación para dos]
        to: nights

  - id: people
    text: Tengo una habitación. ¿Para cuántas personas?
    meaning: I have a room. For how many people?
    branches:
      - text: Una.
        meaning: One.
        variants: [uno, para una, una persona]
        to: nights
      - text: Dos personas.
        meaning: Two people.
        variants: [dos, para dos, para dos personas]
        to: nights
      - text: Para tres.
        meaning: For three.
        variants: [tres, tres personas]
        to: nights
      - text: Solo para mí.
        meaning: Just for me.
        variants: [para mí]
        to: nights
      - text: Para mi esposa y para mí.
        meaning: For my wife and me.
        variants: [para mi esposo y para mí]
        to: nights
      - text: Somos cuatro, con dos niños.
        meaning: There are four of us, with two children.
        variants: [cuatro, somos cuatro]
        to: nights

  - id: nights
    text: Muy bien. ¿Cuántas noches?
    meaning: Very good. How many nights?
    branches:
      - text: Dos.
        meaning: Two.
        variants: [dos noches, "dos noches, por favor"]
        to: price
      - text: Una noche.
        meaning: One night.
        variants: [una, "una noche, por favor"]
        to: price
      - text: Tres noches, por favor.
        meaning: Three nights, please.
        variants: [tres, tres noches]
        to: price
      - text: Una semana.
        meaning: One week.
        variants: [siete noches]
        to: price
      - text: Hasta el domingo.
        meaning: Until Sunday.
        to: price
      - text: Cuatro noches. ¿Cuánto cuesta?
        meaning: Four nights. How much does it cost?
        variants: [cuatro, cuatro noches]
        to: price

  - id: price
    text: Son sesenta dólares por noche.
    meaning: It's sixty dollars a night.
    branches:
      - text: Está bien.
        meaning: That's fine.
        variants: [sí, muy bien, de acuerdo]
        to: passport
      - text: Perfecto, gracias.
        meaning: Perfect, thank you.
        variants: [perfecto, gracias]
        to: passport
      - text: Es muy caro.
        meaning: It's very expensive.
        variants: [caro, muy caro]
        to: cheaper
      - text: ¿Con desayuno?
        meaning: With breakfast?
        variants: [hay desayuno]
        to: breakfast
      - text: Muy bien, pago con tarjeta.
        meaning: Very good, I'll pay by card.
        variants: [con tarjeta]
        to: passport
      - text: ¿Tiene una habitación más barata?
        meaning: Do you have a cheaper room?
        variants: [más barata]
        to: cheaper

  - id: breakfast
    text: Sí, con desayuno. ¿Quiere la habitación?
    meaning: Yes, with breakfast. Do you want the room?
    branches:
      - text: Sí.
        meaning: Yes.
        variants: ["sí, gracias"]
        to: passport
      - text: Sí, por favor.
        meaning: Yes, please.
        to: passport
      - text: No, gracias.
        meaning: No, thank you.
        variants: ["no"]
        to: no-room
      - text: Es muy caro.
        meaning: It's very expensive.
        variants: [caro]
        to: cheaper
      - text: Sí, quiero la habitación.
        meaning: Yes, I want the room.
        to: passport
      - text: ¿Tiene una habitación más barata?
        meaning: Do you have a cheaper room?
        variants: [más barata]
        to: cheaper

  - id: cheaper
    text: Tengo una pequeña, por cuarenta dólares.
    meaning: I have a small one, for forty dollars.
    branches:
      - text: Perfecto.
        meaning: Perfect.
        variants: [sí, "sí, por favor"]
        to: passport
      - text: Está bien.
        meaning: That's fine.
        variants: [muy bien, gracias]
        to: passport
      - text: No, gracias.
        meaning: No, thank you.
        variants: ["no"]
        to: no-room
      - text: La pequeña, por favor.
        meaning: The small one, please.
        variants: [la pequeña]
        to: passport
      - text: Mejor la grande.
        meaning: The big one is better.
        variants: [la grande]
        to: passport
      - text: Lo siento, voy a buscar otro hotel.
        meaning: I'm sorry, I'm going to look for another hotel.
        to: no-room

  - id: passport
    text: Perfecto. Su pasaporte, por favor.
    meaning: Perfect. Your passport, please.
    branches:
      - text: Sí.
        meaning: Yes.
        variants: [claro, "sí, claro"]
        to: key
      - text: Aquí tiene.
        meaning: Here you are.
        variants: [aquí]
        to: key
      - text: Aquí está.
        meaning: Here it is.
        to: key
      - text: Aquí está mi pasaporte.
        meaning: Here is my passport.
        variants: [mi pasaporte]
        to: key
      - text: Está en mi maleta. Aquí tiene.
        meaning: It's in my suitcase. Here you are.
        to: key
      - text: Claro, aquí tiene mi pasaporte y mi tarjeta.
        meaning: Of course, here are my passport and my card.
        to: key

  - id: key
    text: Gracias. Aquí tiene la llave. Habitación doce.
    meaning: Thank you. Here is the key. Room twelve.
    reaches_goal: true
    branches:
      - text: Gracias.
        meaning: Thank you.
        variants: [muchas gracias]
        to: good-night
      - text: Buenas noches.
        meaning: Good night.
        variants: ["gracias, buenas noches"]
        to: good-night
      - text: ¿Dónde está?
        meaning: Where is it?
        variants: [dónde está la habitación]
        to: room-way
      - text: Habitación doce, gracias.
        meaning: Room twelve, thank you.
        variants: [doce]
        to: good-night
      - text: ¿Dónde está el ascensor?
        meaning: Where is the elevator?
        variants: [el ascensor]
        to: elevator
      - text: ¿A qué hora es el desayuno?
        meaning: What time is breakfast?
        variants: [el desayuno]
        to: breakfast-time

  - id: room-way
    text: Todo recto y a la izquierda. ¡Buenas noches!
    meaning: Straight ahead and to the left. Good night!

  - id: elevator
    text: Allí, a la derecha. ¡Buenas noches!
    meaning: There, on the right. Good night!

  - id: breakfast-time
    text: A las ocho. ¡Buenas noches!
    meaning: At eight. Good night!

  - id: good-night
    text: ¡Buenas noches, y hasta mañana!
    meaning: Good night, and see you tomorrow!

  - id: no-room
    text: Está bien. ¡Buenas noches!
    meaning: That's fine. Good night!
