id: calling-in-sick
title: avisar que faltas al trabajo
topics: [faltar al trabajo, avisar al jefe, jefe, turno, reportarse enfermo, calling in sick, boss]
setting: Hoy te sientes mal y llamas al trabajo. Yo soy tu jefa.
goal: Avisa que no puedes ir, y di cuándo vuelves.
beats:
  - id: welcome
    line: Good morning, this is Lisa. Who's calling? = Buenos días, habla Lisa. ¿Quién llama?
    keeps: {name: OWN_NAME}
    branches:
      - This is Ana. = Habla Ana. ~ MY_NAME
      - Hi, Lisa. It's Luis. = Hola, Lisa. Soy Luis.
      - Good morning. My name is Ana. = Buenos días. Me llamo Ana.
      - This is Luis. I'm sick. = Habla Luis. Estoy enfermo. -> wrong ~ MY_NAME + sick, sick, MY_NAME + not come, MY_NAME + not well
  - id: reason
    recall: ["Hi, {name}."]
    line: Is everything okay? = ¿Está todo bien?
    branches:
      - No, I'm sick. = No, me enfermé. ~ NO, sick, (BAD), ill
      - I can't work today. = Hoy no puedo trabajar. ~ not work, not come, not go, day off, stay home
      - I'm sorry, I can't come today. = Lo siento, hoy no puedo ir.
      - I have a fever. = Tengo fiebre. -> shift ~ SYMPTOM, SYMPTOM + sick, SYMPTOM + not come, SYMPTOM + not work
  - id: wrong
    line: Oh, no. What's wrong? = Ay, no. ¿Qué tienes?
    branches:
      - I have a fever. = Tengo fiebre. ~ SYMPTOM
      - My stomach hurts. = Me duele el estómago.
      - I have a bad cold. = Tengo un resfriado fuerte.
      - I don't know, but I'm very sick. = No sé, pero me siento muy mal. ~ sick, BAD, UNSURE
  - id: shift
    line: I'm sorry. What time is your shift today? = Lo siento. ¿A qué hora es tu turno hoy?
    keeps: {time: CLOCK}
    branches:
      - At nine. = A las nueve. ~ WHEN
      - From eight to four. = De ocho a cuatro.
      - It starts at two. = Empieza a las dos.
      - In the afternoon. = Por la tarde.
  - id: cover
    line: Can someone cover your shift? = ¿Alguien puede cubrir tu turno?
    keeps: {coworker: OWN_NAME}
    branches:
      - Yes, Carlos can. = Sí, Carlos puede. ~ YES, NAME, coworker, friend
      - I can ask Rosa. = Puedo preguntarle a Rosa. ~ ask, call, text, try
      - I don't think so. = Creo que no. ~ NO, UNSURE, nobody
      - No, I'm sorry. = No, lo siento.
  - id: back
    recall: ["I'll call {coworker}."]
    line: Don't worry about it. When can you come back? = No te preocupes. ¿Cuándo puedes volver?
    keeps: {day: DAY}
    branches:
      - Tomorrow. = Mañana. -> done ~ WHEN, day
      - On Monday. = El lunes. -> done
      - Maybe in two days. = Tal vez en dos días. -> done
      - I don't know. I need to see a doctor. = No sé. Necesito ver a un médico. -> call ~ UNSURE, doctor, depends, feel better
  - id: call
    line: Okay. Can you call me tomorrow? = Está bien. ¿Puedes llamarme mañana?
    branches:
      - Yes, of course. = Sí, claro. ~ YES, OKAY
      - Yes, in the morning. = Sí, por la mañana. ~ WHEN
      - Okay, thank you. = De acuerdo, gracias. ~ THANKS
      - Can I send a message? = ¿Puedo mandar un mensaje? ~ message, text
  - id: done
    recall: ["See you on {day}."]
    line: Thanks for calling. Get some rest! = Gracias por llamar. ¡Descansa!
    reaches_goal: true
