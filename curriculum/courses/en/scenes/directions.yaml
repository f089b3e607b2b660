id: directions
title: preguntar el camino
topics: [direcciones, indicaciones, cómo llegar, perdido, la calle, directions, lost]
setting: Buscas el banco, y yo paso por la calle.
goal: Averigua cómo llegar al banco.
kinds:
  ELSEWHERE: bathroom, restroom, store, park, school, church, pharmacy, station, hotel, hospital
beats:
  - id: welcome
    line: Hello. Do you need help? = Hola. ¿Necesita ayuda?
    branches:
      - Yes, please. = Sí, por favor. ~ YES, help, ELSEWHERE
      - I'm lost. = Me perdí. ~ lost
      - Where is the bank? = ¿Dónde está el banco? -> how ~ bank, no bank, bank + lost, atm
      - No, thank you. = No, gracias. -> parting ~ NO
  - id: where-to
    line: Where do you want to go? = ¿Adónde quiere ir?
    again: Do you want to go to the bank?
    asides: ["It's there, on the corner. ~ ELSEWHERE"]
    branches:
      - To the bank. = Al banco. ~ bank, no bank, atm, YES
      - I need to go to the bank. = Necesito ir al banco.
      - Where is the bank, please? = ¿Dónde está el banco, por favor?
      - Is there a bank near here? = ¿Hay un banco cerca de aquí?
  - id: how
    line: The bank is ten blocks from here. Do you want to walk or take the bus? = El banco está a diez cuadras. ¿Quiere caminar o tomar el autobús?
    asides: ["It's a fifteen-minute walk. ~ how long, how far, is it far"]
    branches:
      - I want to walk. = Quiero caminar. -> walk ~ walk, foot, no bus
      - The bus, please. = El autobús, por favor. -> bus ~ bus, not walk, too far
      - I can walk. = Puedo caminar. -> walk
      - I have a car. = Tengo carro. -> walk ~ car, drive, bike
  - id: walk
    line: Go straight, and turn left at the park. Okay? = Siga derecho, y doble a la izquierda en el parque. ¿De acuerdo?
    again: Straight, and left at the park. Okay?
    asides: ["It's about fifteen minutes. ~ how long, how far, is it far"]
    branches:
      - Okay, thank you. = De acuerdo, gracias. -> there ~ YES, THANKS, OKAY
      - Left at the park. = A la izquierda en el parque. -> there ~ left, straight
      - Do I turn right? = ¿Doblo a la derecha? -> correct ~ turn right, right at, left or right, right or left
      - No, I'm sorry. = No, lo siento. -> correct ~ NO, where + park
  - id: correct
    line: Look, the park is there. Turn left at the park. Okay? = Mire, allí está el parque. Doble a la izquierda en el parque. ¿De acuerdo?
    again: Left at the park. Okay?
    branches:
      - Okay, thank you. = De acuerdo, gracias. -> there ~ YES, THANKS, OKAY, see
      - Left at the park. = A la izquierda en el parque. -> there ~ left
      - Now I understand. = Ahora entiendo. -> there
      - I want to take the bus. = Quiero tomar el autobús. -> bus ~ bus, NO
  - id: bus
    line: Take bus number five. The stop is on the corner. = Tome el autobús número cinco. La parada está en la esquina.
    again: Bus number five. Okay?
    asides: ["It's two dollars. ~ PRICE", "It comes every ten minutes. ~ how often, when, what time, how long", "Get off at the park. ~ get off"]
    branches:
      - Thank you. = Gracias. ~ THANKS, YES, OKAY
      - Number five? = ¿El número cinco? ~ five
      - On the corner. Thank you. = En la esquina. Gracias. ~ corner
      - Okay, thank you very much. = De acuerdo, muchas gracias.
  - id: there
    line: The bank is next to the school. Have a good day! = El banco está al lado de la escuela. ¡Que tenga buen día!
    reaches_goal: true
  - id: parting
    line: Okay. Goodbye! = Está bien. ¡Adiós!
