id: directions
title: asking the way
topics: [directions, lost, finding the way, street, finding the station, direcciones, indicaciones, cómo llegar, perdido, la calle]
setting: You're lost in town, and I'm someone passing by.
goal: Find out how to get to the station.
kinds:
  STATION: estación, tren, terminal, metro
  ELSEWHERE: baño, hotel, banco, parque, mercado, playa, centro, restaurante, museo, farmacia
beats:
  - id: welcome
    line: Buenas tardes. ¿Necesita ayuda? = Good afternoon. Do you need help?
    branches:
      - Sí, por favor. = Yes, please. ~ YES, ayudar, ELSEWHERE
      - Estoy perdido. / estoy perdida = I'm lost. ~ perdido, me perdí, no sé dónde
      - ¿Dónde está la estación? = Where is the station? -> station ~ STATION, no STATION, STATION + perdido
      - Sí, busco la estación. = Yes, I'm looking for the station. -> station
      - No, gracias. = No, thank you. -> parting
  - id: where-to
    line: ¿Adónde quiere ir? = Where do you want to go?
    again: ¿Busca la estación?
    asides: ["Está allí, en la esquina. ~ ELSEWHERE"]
    branches:
      - A la estación. = To the station. ~ STATION, no STATION, YES
      - Busco la estación. = I'm looking for the station.
      - Quiero ir a la estación. = I want to go to the station.
      - ¿Dónde está la estación, por favor? = Where is the station, please?
  - id: station
    line: La estación está un poco lejos. ¿Va a pie o en autobús? = The station is a little far. Are you going on foot or by bus?
    asides: ["Son veinte minutos a pie. ~ cuánto tiempo, cuántos minutos, qué tan lejos, cuánto + tardar, muy lejos"]
    branches:
      - A pie. = On foot. -> walk ~ pie, caminar, andando, pasear, no autobús
      - En autobús. = By bus. -> bus ~ autobús, bus, camión, no caminar
      - Quiero caminar. = I want to walk. -> walk
      - En taxi. = By taxi. -> taxi ~ taxi, uber
  - id: walk
    line: Todo recto, y en el banco, a la derecha. ¿Está claro? = Straight ahead, and at the bank, to the right. Is that clear?
    asides: ["Son veinte minutos. ~ cuánto tiempo, cuántos minutos, lejos, cuánto + tardar"]
    branches:
      - Sí, gracias. = Yes, thank you. -> welcome-thanks ~ YES, THANKS, OKAY, entender
      - Todo recto y a la derecha. = Straight ahead and to the right. -> welcome-thanks ~ derecha, recto
      - ¿A la izquierda? = To the left? -> correct ~ izquierda, izquierda + derecha
      - No, lo siento. = No, I'm sorry. -> correct ~ NO, dónde + banco
  - id: correct
    line: Mire, el banco está allí. En el banco, a la derecha. ¿Sí? = Look, the bank is there. At the bank, to the right. Yes?
    again: En el banco, a la derecha. ¿Sí?
    branches:
      - Sí, gracias. = Yes, thank you. -> welcome-thanks ~ YES, THANKS, OKAY, entender, veo
      - A la derecha. = To the right. -> welcome-thanks ~ derecha
      - Muy bien, a la derecha en el banco. = Very good, right at the bank. -> welcome-thanks
      - Mejor voy en taxi. = I'd better go by taxi. -> taxi ~ taxi, NO
  - id: bus
    line: El autobús número cinco va a la estación. La parada está allí, en la esquina. = Bus number five goes to the station. The stop is there, on the corner.
    again: Es el número cinco. ¿Está bien?
    asides:
      - Son diez pesos. ~ PRICE
      - Son diez minutos. ~ cuánto tiempo, cuánto + tardar, cada cuánto, a qué hora, cuándo
    branches:
      - Gracias. = Thank you. -> welcome-thanks ~ THANKS, YES, OKAY
      - ¿El número cinco? = Number five? -> welcome-thanks ~ cinco, esquina
      - Muy bien, muchas gracias. = Very good, thank you very much. -> welcome-thanks
      - En la esquina. Gracias. = On the corner. Thank you. -> welcome-thanks
  - id: taxi
    line: Hay taxis allí, a la izquierda. = There are taxis there, on the left.
    asides: ["Son cincuenta pesos. ~ PRICE, caro"]
    branches:
      - Gracias. = Thank you. ~ THANKS, YES, OKAY
      - A la izquierda. = On the left. ~ izquierda, veo
      - Muy bien, muchas gracias. = Very good, thank you very much.
      - Gracias, adiós. = Thank you, goodbye. ~ BYE
  - id: welcome-thanks
    line: Muy bien. ¡Buen viaje! = Very good. Have a good trip!
    reaches_goal: true
  - id: parting
    line: Está bien. ¡Hasta luego! = All right. See you later!
