id: bank
title: the bank
topics: [bank, money, changing money, exchange, teller, banco, dinero, cambiar dinero]
setting: We're at a bank, and I'm the teller.
goal: Change some dollars, or take out some money.
asides:
  - No cobramos nada. ~ comisión, cobran, cobra
beats:
  - id: welcome
    line: Buenos días. ¿En qué le puedo ayudar? = Good morning. How can I help you?
    again: ¿Quiere cambiar dólares o sacar dinero?
    branches:
      - Quiero cambiar dólares. = I want to change dollars. -> dollars ~ cambiar, dólar, cambio, euros
      - Necesito sacar dinero. = I need to take out money. -> amount ~ sacar, retirar, retiro, efectivo
      - El cajero no funciona. = The ATM isn't working. -> machine ~ cajero, tarjeta, no tarjeta, cajero + sacar
      - Quisiera cambiar cien dólares. = I would like to change a hundred dollars. -> rate ~ NUMBER + dólar
  - id: machine
    line: Lo siento. Puede sacar dinero aquí. ¿Le parece bien? = I'm sorry. You can take out money here. Is that all right?
    branches:
      - Sí, por favor. = Yes, please. -> amount ~ YES, THANKS
      - Sí, necesito efectivo. = Yes, I need cash. -> amount
      - Sí, mil pesos. = Yes, a thousand pesos. -> id ~ NUMBER
      - No, gracias. = No, thank you. -> parting ~ NO
  - id: amount
    line: Claro. ¿Cuánto quiere sacar? = Of course. How much do you want to take out?
    keeps: {pesos: SEVERAL}
    branches:
      - Quinientos pesos. = Five hundred pesos. -> id ~ NUMBER
      - Mil, por favor. = A thousand, please. -> id
      - Doscientos. = Two hundred. -> id
      - Necesito dos mil pesos. = I need two thousand pesos. -> id
  - id: dollars
    line: Claro. ¿Cuántos dólares? = Of course. How many dollars?
    keeps: {dollars: SEVERAL}
    branches:
      - Cien. = A hundred. ~ NUMBER
      - Doscientos dólares. = Two hundred dollars.
      - Solo cincuenta. = Just fifty.
      - Quiero cambiar quinientos. = I want to change five hundred.
  - id: rate
    recall: ["{dollars} dólares."]
    line: Hoy el dólar está a veinte pesos. ¿Está bien? = Today the dollar is at twenty pesos. Is that all right?
    branches:
      - Sí, está bien. = Yes, that's all right. ~ YES, OKAY, acepto
      - Perfecto. = Perfect.
      - Es un buen precio. = It's a good price.
      - No, es muy poco. = No, that's very little. -> parting ~ NO, poco, bajo, otro banco
  - id: id
    line: Necesito su pasaporte, por favor. = I need your passport, please.
    branches:
      - Aquí tiene. = Here you are. ~ HANDING, YES, pasaporte
      - Sí, claro. = Yes, of course.
      - Tengo mi licencia. = I have my license. ~ licencia, identificación, copia, cartera
      - Lo dejé en el hotel. = I left it at the hotel. -> no-id ~ NO, dejé, olvidé, hotel, casa, no pasaporte
  - id: bills
    line: Gracias. ¿Quiere billetes grandes o pequeños? = Thank you. Do you want large or small bills?
    branches:
      - Pequeños, por favor. = Small ones, please. ~ pequeño, chico
      - Grandes. = Large ones. ~ grande
      - De los dos. = Some of both. ~ los dos, ambos, mitad, EITHER, no importa, de todo, mezcla
      - Billetes de cien, y unas monedas. = Hundreds, and some coins. ~ NUMBER, moneda
  - id: receipt
    recall: ["{pesos} pesos."]
    line: Aquí tiene su dinero. ¿Quiere el recibo? = Here is your money. Do you want the receipt?
    reaches_goal: true
    branches:
      - Sí, por favor. = Yes, please. ~ YES, THANKS
      - No, gracias. = No, thank you. ~ NO
      - Sí, lo necesito. = Yes, I need it.
      - No es necesario. = It isn't necessary.
  - id: no-id
    line: Lo siento, sin pasaporte no es posible. Cerramos a las cinco. = I'm sorry, it isn't possible without a passport. We close at five.
  - id: parting
    line: Muy bien. Que tenga un buen día. = Very good. Have a good day.
