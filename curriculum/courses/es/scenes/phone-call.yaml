id: phone-call
title: a phone call
topics: [phone call, telephone, calling a friend, leaving a message, llamada, teléfono]
setting: You're calling your friend Marta at home, and I'm her brother.
goal: Ask for Marta, and leave her a message.
beats:
  - id: welcome
    line: ¿Bueno? ¿Con quién quiere hablar? = Hello? Who do you want to talk to?
    branches:
      - Con Marta, por favor. = With Marta, please. ~ Marta, Martha, hermana, amiga
      - ¿Está Marta? = Is Marta there?
      - Quiero hablar con Marta. = I want to talk to Marta.
      - Hola, ¿puedo hablar con Marta? = Hello, can I talk to Marta?
  - id: who
    line: Sí, un momento. ¿Quién llama? = Yes, one moment. Who's calling?
    again: ¿Cómo se llama usted?
    keeps: {name: OWN_NAME}
    branches:
      - Soy Sam. = It's Sam. ~ MY_NAME, soy, habla, de parte de
      - Me llamo Sam. = My name is Sam.
      - Un amigo. / una amiga = A friend. ~ amigo, compañero, vecino
      - Soy Sam, de su trabajo. = It's Sam, from her work.
  - id: busy
    recall: ["Hola, {name}."]
    line: Marta está cocinando ahora mismo. ¿Quiere dejar un mensaje? = Marta is cooking right now. Do you want to leave a message?
    branches:
      - Sí, por favor. = Yes, please. -> message ~ YES, mensaje
      - No, llamo más tarde. = No, I'll call later. -> later ~ NO, llamo, vuelvo a llamar, voy a llamar, puedo llamar, llamaré, esperar
      - Sí, ¿puede llamarme? = Yes, can she call me? -> number ~ me llame, llamarme, me puede llamar, dígale, dile, decirle
      - No, gracias. = No, thank you. -> later
  - id: later
    line: Está bien. ¿A qué hora va a llamar? = All right. At what time are you going to call?
    branches:
      - A las ocho. = At eight. -> parting ~ WHEN, minuto, rato, UNSURE
      - Esta noche. = Tonight. -> parting
      - Mañana por la mañana. = Tomorrow morning. -> parting
      - Mejor dejo un mensaje. = I'd better leave a message. -> message ~ mensaje
  - id: message
    line: Claro. ¿Cuál es el mensaje? = Of course. What's the message?
    again: ¿Qué le digo a Marta?
    branches:
      - Voy a llegar tarde. = I'm going to arrive late. ~ llegar, WHEN, ir, venir, no ir, no poder
      - Necesito hablar con ella. = I need to talk to her. ~ hablar, llamar, llame, dígale, dile, decir
      - Hay una fiesta el sábado. = There's a party on Saturday. ~ PASTIME, invitar, cenar, comer, reunión, clase
      - Estoy esperando en el café. = I'm waiting at the café. ~ esperar, tengo su
  - id: number
    line: Muy bien. ¿Cuál es su número? = Very good. What's your number?
    branches:
      - Cinco, cinco, cinco, cero, uno. = Five, five, five, zero, one. ~ NUMBER
      - Marta tiene mi número. = Marta has my number. ~ tiene, sabe, mismo, este número
      - Ella ya lo tiene. = She already has it.
      - Es el cinco, cinco, cinco, doce. = It's five, five, five, twelve.
  - id: when
    line: Gracias. ¿Cuándo puede llamarle Marta? = Thank you. When can Marta call you?
    branches:
      - Esta noche. = Tonight. ~ WHEN, cuando, minuto, rato, pronto
      - Más tarde. = Later.
      - A las siete. = At seven.
      - Mañana por la mañana. = Tomorrow morning.
  - id: done
    recall: ["Gracias, {name}."]
    line: Le doy su mensaje ahora mismo. ¡Adiós! = I'll give her your message right now. Goodbye!
    reaches_goal: true
  - id: parting
    line: Muy bien. ¡Hasta luego! = Very good. Talk to you later!
