id: phone-call
title: una llamada
topics: [llamada, teléfono, llamar a un amigo, recado, mensaje, phone call, message]
setting: Llamas a casa de tu amigo Tom, y yo soy su hermana.
goal: Pregunta por Tom y déjale un recado.
beats:
  - id: welcome
    line: Hello? Who would you like to talk to? = ¿Bueno? ¿Con quién quiere hablar?
    branches:
      - Tom, please. = Con Tom, por favor. ~ Tom, brother, friend
      - Is Tom there? = ¿Está Tom?
      - I want to talk to Tom. = Quiero hablar con Tom.
      - Hello, can I speak to Tom? = Hola, ¿puedo hablar con Tom?
  - id: who
    line: One moment. Who's calling? = Un momento. ¿Quién llama?
    again: What's your name?
    keeps: {name: OWN_NAME}
    branches:
      - This is Ana. = Habla Ana. ~ MY_NAME
      - My name is Luis. = Me llamo Luis.
      - I'm his friend. = Soy su amigo. ~ friend, coworker, neighbor
      - It's Ana, from work. = Soy Ana, del trabajo.
  - id: busy
    recall: ["Hi, {name}."]
    line: Tom is taking a shower right now. Do you want to leave a message? = Tom se está bañando. ¿Quiere dejar un recado?
    branches:
      - Yes, please. = Sí, por favor. -> message ~ YES, message
      - No, I can call later. = No, puedo llamar más tarde. -> later ~ NO, I will call, I can call, try again, call him, wait
      - Can he call me? = ¿Puede llamarme él? -> number ~ call me, tell him, ask him, let him know
      - No, thank you. = No, gracias. -> later
  - id: later
    line: Okay. When will you call back? = Está bien. ¿Cuándo vuelve a llamar?
    branches:
      - At eight. = A las ocho. -> parting ~ WHEN, minute, UNSURE
      - Tonight. = Esta noche. -> parting
      - Tomorrow morning. = Mañana por la mañana. -> parting
      - Can I leave a message? = ¿Puedo dejar un recado? -> message ~ message
  - id: message
    line: Sure. What's the message? = Claro. ¿Cuál es el recado?
    branches:
      - I'm running late. / I'm late = Voy tarde. ~ WHEN, come, can not, going
      - I need to talk to him. = Necesito hablar con él. ~ talk, call, tell, ask, speak, need, know
      - I'm waiting at the park. = Estoy esperando en el parque. ~ wait, PASTIME, meet, have his
      - Please call me. = Que me llame, por favor.
  - id: number
    line: Okay. What's your phone number? = Bien. ¿Cuál es su número de teléfono?
    branches:
      - Five, five, five, zero, one. = Cinco, cinco, cinco, cero, uno. ~ NUMBER
      - Tom has my number. = Tom tiene mi número. ~ has, knows, same, this number
      - He has it. = Él lo tiene.
      - It's five, five, five, twelve. = Es el cinco, cinco, cinco, doce.
  - id: when
    line: Thank you. When can he call you? = Gracias. ¿Cuándo puede llamarle?
    branches:
      - Tonight. = Esta noche. ~ WHEN, when, minute
      - Later. = Más tarde.
      - At seven. = A las siete.
      - Tomorrow morning. = Mañana por la mañana.
  - id: done
    recall: ["Thanks, {name}."]
    line: I'll give him your message. Goodbye! = Le daré su recado. ¡Adiós!
    reaches_goal: true
  - id: parting
    line: Okay. Goodbye! = Está bien. ¡Adiós!
