id: lost-property
title: reporting a loss
topics: [lost property, lost and found, police, stolen, theft, lost wallet, policía, robo, objetos perdidos]
setting: Something of yours is missing, and I'm the police officer at the desk.
goal: Report what's missing, and leave your details.
kinds:
  THING: la cartera, la billetera, la bolsa, el bolso, la mochila, la maleta, el pasaporte, el teléfono, el celular, las llaves, la computadora, la cámara, el reloj, la bicicleta, el dinero, la tarjeta, los lentes, la chaqueta, los documentos, el anillo
beats:
  - id: welcome
    line: Buenas tardes. ¿Qué ocurrió? = Good afternoon. What happened?
    keeps: {thing: THING}
    branches:
      - Perdí mi cartera. = I lost my wallet. -> where ~ THING, no THING
      - Me robaron el teléfono. = My phone was stolen. -> where
      - No encuentro mi pasaporte. = I can't find my passport. -> where
      - Me robaron. = I was robbed. -> what ~ (robar), (robo), (perder), (ladrón), (ayuda), (denuncia), (reportar)
  - id: what
    line: Lo siento. ¿Qué le falta? = I'm sorry. What are you missing?
    keeps: {thing: THING}
    branches:
      - Mi cartera. = My wallet. ~ THING, no THING, todo
      - Mi teléfono. = My phone.
      - Una mochila. = A backpack.
      - Mi bolsa, con el pasaporte. = My bag, with my passport.
  - id: where
    line: Vamos a hacer un informe. ¿Dónde pasó? = We're going to make a report. Where did it happen?
    branches:
      - En el metro. = On the subway. ~ PLACE, NAME, metro, autobús, tren, taxi, estación, plaza, aeropuerto, café, museo, banco, parada, bar, supermercado, baño
      - En el mercado. = At the market.
      - Creo que en el parque. = I think in the park.
      - No sé dónde. = I don't know where. ~ UNSURE
  - id: when
    line: ¿Y cuándo fue? = And when was it?
    branches:
      - Esta mañana. = This morning. ~ WHEN, SPAN, UNSURE
      - Anoche. = Last night.
      - Hace una hora. = An hour ago.
      - Ayer, a las cinco. = Yesterday, at five.
  - id: describe
    recall: ["Tengo que describir {thing}."]
    line: ¿Qué me puede decir? ¿El color, el tamaño? = What can you tell me? The color, the size?
    again: ¿De qué color?
    branches:
      - Es de color negro. = It's black. ~ COLOR, ADJ
      - Es grande y azul. = It's big and blue.
      - Tiene mi nombre. = It has my name on it. ~ tiene, cuero, piel, plástico, marca, NAME, iphone
      - Es de color rojo, con una foto. = It's red, with a photo.
  - id: name
    line: Muy bien. ¿Su nombre y apellido? = Very good. Your first and last name?
    keeps: {name: OWN_NAME}
    branches:
      - Sam García. = Sam García. ~ MY_NAME, soy
      - Me llamo Sam García. = My name is Sam García.
      - Soy Sam García. = I'm Sam García.
      - Mi apellido es García. = My last name is García.
  - id: contact
    line: ¿Y a qué número podemos llamar? = And what number can we call?
    branches:
      - Cinco, cinco, cinco, doce. = Five, five, five, twelve. ~ NUMBER
      - Llame a mi hotel. = Call my hotel. ~ hotel, correo, PERSON
      - No tengo teléfono. = I don't have a phone. ~ no teléfono, no celular, no número
      - Puedo volver mañana. = I can come back tomorrow. ~ volver
  - id: done
    recall: ["Gracias, {name}. Vamos a buscar {thing}.", "Vamos a buscar {thing}."]
    line: Aquí tiene una copia del informe. = Here is a copy of the report.
    reaches_goal: true
