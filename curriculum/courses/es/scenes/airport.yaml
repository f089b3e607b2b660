id: airport
title: the airport
topics: [airport, flight, flying, check-in desk, plane, aeropuerto, vuelo]
setting: We're at the airport, and I'm at the check-in desk.
goal: Check in, choose a seat, and find your gate.
kinds:
  SEAT: ventana, ventanilla, pasillo
beats:
  - id: welcome
    line: Buenos días. ¿Adónde viaja hoy? = Good morning. Where are you traveling today?
    keeps: {city: NAME}
    branches:
      - A Lima. = To Lima. ~ NAME, voy a, viajo a, vuelo a, estados unidos, casa
      - Voy a México. = I'm going to Mexico.
      - Viajo a Chicago. = I'm traveling to Chicago.
      - Tengo un vuelo a Bogotá. = I have a flight to Bogotá.
  - id: passport
    line: Muy bien. ¿Me da su pasaporte? = Very good. May I have your passport?
    branches:
      - Aquí tiene. = Here you are. ~ HANDING, YES, pasaporte
      - Sí, claro. = Yes, of course.
      - Aquí está, con mi boleto. = Here it is, with my ticket.
      - Un momento, está en mi bolsa. = One moment, it's in my bag. ~ bolsa, mochila, maleta, buscar
  - id: bags
    line: Gracias. ¿Cuántas maletas lleva? = Thank you. How many suitcases are you taking?
    branches:
      - Una. = One. -> heavy ~ AMOUNT, esta
      - Dos maletas. = Two suitcases. -> heavy
      - Ninguna. = None. -> seat ~ NO, no maleta
      - Solo equipaje de mano. = Only hand luggage. -> seat ~ solo + de mano, solo + mochila, nada más + mochila, equipaje de mano
  - id: heavy
    line: Su equipaje pesa mucho. Son cincuenta pesos más. ¿Está bien? = Your luggage is heavy. It's fifty pesos more. Is that all right?
    branches:
      - Sí, está bien. = Yes, that's all right. ~ YES, OKAY, HANDING, pagar, ni modo, no opción, no remedio
      - ¿Puedo pagar con tarjeta? = Can I pay by card? ~ CARD, CASH
      - Voy a sacar unas cosas. = I'm going to take some things out. ~ sacar, quitar, NO, COSTLY
      - Bueno, aquí tiene. = Well, here you are.
  - id: seat
    line: Muy bien. ¿Prefiere ventana o pasillo? = Very good. Do you prefer window or aisle?
    keeps: {seat: SEAT}
    branches:
      - Ventana. = Window. ~ SEAT
      - Pasillo, por favor. = Aisle, please.
      - Prefiero la ventana. = I prefer the window.
      - Cualquier asiento está bien. = Any seat is fine. ~ cualquier, cualquiera, EITHER, no importa
  - id: delay
    recall: ["{seat}, perfecto."]
    line: Lo siento, el vuelo tiene un retraso de una hora. ¿Es un problema? = I'm sorry, the flight is delayed by an hour. Is that a problem?
    asides: ["Sale a las tres. ~ a qué hora, cuándo sale", "Es por el mal tiempo. ~ por qué, qué pasó"]
    branches:
      - No hay problema. = No problem. -> gate ~ NO, no problema, está bien, no importa, no pasa nada, no prisa, tengo tiempo, OKAY, ni modo
      - Puedo esperar. = I can wait. -> gate ~ esperar
      - Sí, tengo otro vuelo después. = Yes, I have another flight afterwards. -> connection ~ sí, otro vuelo, conexión, escala, perder, reunión, tarde
      - Sí, tengo prisa. = Yes, I'm in a hurry. -> connection ~ prisa
  - id: connection
    line: Hay otro vuelo que sale antes. ¿Quiere cambiar? = There's another flight that leaves earlier. Do you want to change?
    asides: ["El cambio es gratis. ~ PRICE, pagar, costo", "Sale a la una. ~ a qué hora"]
    branches:
      - Sí, por favor. = Yes, please. ~ YES, THANKS
      - Sí, quiero cambiar. = Yes, I want to change.
      - No, gracias. = No, thank you. ~ NO
      - No, prefiero esperar. = No, I prefer to wait. ~ esperar
  - id: gate
    recall: ["Su vuelo a {city}."]
    line: Sale de la puerta ocho. ¿Alguna pregunta? = It leaves from gate eight. Any questions?
    reaches_goal: true
    asides: ["Todo recto y a la izquierda. ~ dónde, cómo llego, lejos", "Tiene que estar allí en media hora. ~ a qué hora, cuándo, cuánto tiempo"]
    branches:
      - No, gracias. = No, thank you. ~ NO, THANKS, OKAY
      - La puerta ocho. Gracias. = Gate eight. Thank you. ~ ocho
      - Eso es todo. = That's all.
      - No, muy amable. = No, you're very kind.
  - id: farewell
    line: ¡Buen viaje! = Have a good trip!
