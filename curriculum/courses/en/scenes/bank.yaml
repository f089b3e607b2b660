id: bank
title: el banco
topics: [banco, dinero, cuenta bancaria, abrir una cuenta, depósito, bank, account]
setting: Estamos en el banco, y yo atiendo la ventanilla.
goal: Abre una cuenta, o deposita o saca dinero.
asides:
  - There's no fee. ~ fee, charge, minimum, cost
  - Your balance is six hundred dollars. ~ balance
beats:
  - id: welcome
    line: Good morning. How can I help you today? = Buenos días. ¿En qué puedo ayudarle hoy?
    again: Do you want to open an account, deposit money, or withdraw money?
    keeps: {sum: SEVERAL}
    branches:
      - I want to open an account. = Quiero abrir una cuenta. -> kind ~ open, new account
      - I need to withdraw money. = Necesito sacar dinero. -> amount ~ withdraw, withdrawal, take out, cash, get + money
      - I want to deposit my paycheck. = Quiero depositar mi cheque. -> amount ~ deposit, put + money, transfer, send, check
      - I would like to withdraw fifty dollars. = Quisiera sacar cincuenta dólares. -> id ~ NUMBER + dollar
  - id: kind
    line: Great. Checking or savings? = Muy bien. ¿De cheques o de ahorros?
    asides: ["Checking is for every day, and savings is for later. ~ difference, which, recommend"]
    branches:
      - Checking, please. = De cheques, por favor. ~ checking
      - Savings. = De ahorros. ~ savings, save
      - Both, please. = Las dos, por favor. ~ both, one of each
      - I want a savings account. = Quiero una cuenta de ahorros.
  - id: first-deposit
    line: How much would you like to put in today? = ¿Cuánto quiere depositar hoy?
    keeps: {sum: SEVERAL}
    branches:
      - Fifty dollars. = Cincuenta dólares. -> id ~ NUMBER
      - One hundred. = Cien. -> id
      - I have two hundred dollars. = Tengo doscientos dólares. -> id
      - Only twenty today. = Hoy solo veinte. -> id
  - id: amount
    line: Of course. How much? = Claro. ¿Cuánto?
    keeps: {sum: SEVERAL}
    branches:
      - Sixty dollars. = Sesenta dólares. ~ NUMBER, all of it, everything
      - Two hundred, please. = Doscientos, por favor.
      - Five hundred dollars. = Quinientos dólares.
      - It's three hundred dollars. = Son trescientos dólares.
  - id: id
    recall: ["{sum} dollars."]
    line: Can I see your ID, please? = ¿Me permite su identificación?
    branches:
      - Here you are. = Aquí tiene. ~ HANDING, YES
      - Here is my license. = Aquí está mi licencia. ~ license
      - Is my passport okay? = ¿Sirve mi pasaporte? ~ passport
      - I forgot it at home. = La olvidé en casa. -> no-id ~ NO, forgot, left, home, car, not have
  - id: sign
    line: That's fine, thank you. Can you sign here? = Está bien, gracias. ¿Puede firmar aquí?
    asides: ["Here's a pen. ~ pen"]
    branches:
      - Yes, of course. = Sí, claro. ~ YES, OKAY
      - Here? = ¿Aquí? ~ here, where, line
      - Okay, here you are. = Bien, aquí tiene. ~ HANDING, done
      - I want to read it first. = Quiero leerlo primero. -> read ~ read
  - id: receipt
    line: You're all set. Here's your receipt. Anything else? = Listo. Aquí tiene su recibo. ¿Algo más?
    reaches_goal: true
    asides: ["A new card comes by mail in a week. ~ card", "The ATM is by the door. ~ atm"]
    branches:
      - No, thank you. = No, gracias. ~ NO, THANKS, BYE
      - That's all. = Eso es todo.
      - No, have a nice day. = No, que tenga buen día.
      - Thank you for your help. = Gracias por su ayuda.
  - id: farewell
    line: Have a great day! = ¡Que tenga un excelente día!
  - id: read
    line: Of course, take your time. Is everything okay? = Claro, tómese su tiempo. ¿Está todo bien?
    branches:
      - Yes, thank you. = Sí, gracias. -> receipt ~ YES, OKAY, THANKS
      - Okay, here you are. = Bien, aquí tiene. -> receipt ~ HANDING, done
      - I can sign now. = Ya puedo firmar. -> receipt ~ sign
      - No, I need more time. = No, necesito más tiempo. -> later ~ NO, more time, think about
  - id: later
    line: No problem. Come back when you're ready. = No hay problema. Vuelva cuando quiera.
  - id: no-id
    line: I'm sorry, I need an ID. We're open until five. = Lo siento, necesito una identificación. Cerramos a las cinco.
