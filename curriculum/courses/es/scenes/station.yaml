id: station
title: buying a ticket
topics: [ticket, train, train ticket, bus ticket, train station, boleto, tren, estación]
setting: We're at the train station, and I sell the tickets.
goal: Buy a ticket to a city that you'd like to visit.
kinds:
  CITY: NAME, la capital, la playa, el centro, el aeropuerto
asides:
  - Son dos horas de viaje. ~ cuánto tiempo, cuánto + tardar, durar, a qué hora llega
beats:
  - id: welcome
    line: Buenos días. ¿Adónde va? = Good morning. Where are you going?
    again: ¿A qué ciudad va?
    keeps: {city: CITY}
    branches:
      - A Lima. = To Lima. ~ CITY, voy a, boleto a, boleto para, ir a
      - Voy a Puebla. = I'm going to Puebla.
      - Un boleto a Lima, por favor. = A ticket to Lima, please.
      - Quiero ir a Bogotá. = I want to go to Bogotá.
  - id: day
    line: Muy bien. ¿Para cuándo? = Very good. For when?
    again: ¿Para hoy o para mañana?
    branches:
      - Para hoy. = For today. ~ WHEN, próximo, pronto, lo antes posible, NUMBER
      - Para mañana. = For tomorrow.
      - Para el viernes. = For Friday.
      - Quiero salir hoy. = I want to leave today.
  - id: time
    line: Hay un tren a las diez y otro a las cuatro. ¿Cuál prefiere? = There's a train at ten and another at four. Which do you prefer?
    again: ¿A las diez o a las cuatro?
    keeps: {time: CLOCK}
    asides: ["Son cien pesos el boleto. ~ PRICE"]
    branches:
      - A las diez. = At ten. ~ diez, primero, mañana, temprano
      - A las cuatro. = At four. ~ cuatro, segundo, tarde, último
      - Prefiero el de la mañana. = I prefer the morning one.
      - El tren de la tarde, por favor. = The afternoon train, please. ~ EITHER, cualquiera
  - id: how-many
    line: Perfecto. ¿Cuántos boletos? = Perfect. How many tickets?
    branches:
      - Uno. = One. ~ AMOUNT, para mí, solo yo, voy solo, viajo solo
      - Dos, por favor. = Two, please.
      - Solo uno, para mí. = Just one, for me.
      - Tres boletos, para mi familia. = Three tickets, for my family. ~ KIN
  - id: price
    line: Son cien pesos cada uno. ¿Cómo va a pagar? = They're a hundred pesos each. How are you going to pay?
    again: ¿Efectivo o tarjeta?
    branches:
      - Con tarjeta. = By card. -> ticket ~ CARD
      - En efectivo. = In cash. -> ticket ~ CASH, HANDING
      - Aquí tiene. = Here you are. -> ticket
      - Es muy caro. = It's very expensive. -> bus ~ COSTLY
  - id: bus
    line: El autobús es más barato, pero es muy lento. ¿Quiere ir en tren? = The bus is cheaper, but it's very slow. Do you want to go by train?
    branches:
      - Sí, en tren. = Yes, by train. ~ YES, tren, CARD, CASH, prisa
      - Está bien, aquí tiene. = All right, here you are. ~ HANDING
      - No, gracias. = No, thank you. -> no-sale ~ NO
      - Prefiero el autobús. = I prefer the bus. -> no-sale ~ autobús, bus
  - id: ticket
    recall: ["Para {city}, a {time}.", "Para {city}."]
    line: Aquí tiene. ¿Necesita algo más? = Here you are. Do you need anything else?
    reaches_goal: true
    branches:
      - No, gracias. = No, thank you. -> farewell ~ NO, THANKS, BYE
      - Eso es todo. = That's all. -> farewell
      - ¿Dónde está el tren? = Where is the train? -> way ~ dónde, andén, plataforma, vía
      - ¿Dónde está el baño? = Where is the bathroom? -> way ~ baño
  - id: way
    line: Todo recto y a la derecha. ¡Buen viaje! = Straight ahead and to the right. Have a good trip!
  - id: farewell
    line: ¡Buen viaje! = Have a good trip!
  - id: no-sale
    line: Está bien. La parada está en la esquina. = All right. The bus stop is on the corner.
