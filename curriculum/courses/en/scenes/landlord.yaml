id: landlord
title: pedir una reparación
topics: [reparación, reparaciones, dueño, casero, arreglar, plomero, landlord, repairs]
setting: Algo no funciona en tu apartamento. Me llamas, y yo soy el dueño.
goal: Explica el problema, y acuerda cuándo lo arreglan.
kinds:
  FIXTURE: the sink, the toilet, the heat, the heater, the air conditioning, the air conditioner, the light, the stove, the oven, the refrigerator, the fridge, the lock, the door, the window, the shower, the ceiling, the wall, the faucet, the pipe, the washer, the roof, the hot water, the dishwasher
  DAMAGE: FIXTURE, no FIXTURE, mold, no water, no electricity, no power, mice, cockroaches, bugs, ac
  WET: leak, leaking, flood, flooding, dripping, overflowing
beats:
  - id: welcome
    line: Hello, this is David. What can I do for you? = Hola, habla David. ¿En qué puedo ayudarle?
    again: Is there a problem in the apartment?
    keeps: {thing: FIXTURE}
    branches:
      - The heat doesn't work. = La calefacción no funciona. -> since ~ DAMAGE
      - My stove is broken. = Mi estufa está descompuesta. -> since
      - The sink is leaking. = El fregadero gotea. -> water ~ WET, WET + DAMAGE
      - I have a problem. = Tengo un problema. -> what ~ YES, (problem), (repair), (fix), (broken), (not work), (help), (this is NAME)
  - id: what
    line: What's the problem? = ¿Cuál es el problema?
    keeps: {thing: FIXTURE}
    branches:
      - The toilet is broken. = El inodoro está descompuesto. -> since ~ DAMAGE, broken, not work
      - There's mold on the wall. = Hay moho en la pared. -> since
      - There's a leak. = Hay una fuga. -> water ~ WET, WET + DAMAGE
      - The refrigerator doesn't work. = El refrigerador no funciona. -> since
  - id: water
    line: Oh, no. Is there water on the floor? = Ay, no. ¿Hay agua en el piso?
    branches:
      - Yes, a lot. = Sí, mucha. ~ YES, a lot, everywhere, wet
      - A little. = Un poco. ~ little, some, bucket, towel
      - No, there isn't. = No. ~ NO
      - Yes, in the kitchen. = Sí, en la cocina.
  - id: since
    line: I'm sorry about that. When did it start? = Lo siento. ¿Cuándo empezó?
    branches:
      - Yesterday. = Ayer. ~ SPAN
      - This morning. = Esta mañana.
      - Two days ago. = Hace dos días.
      - It started last week. = Empezó la semana pasada.
  - id: unit
    line: Which apartment are you in? = ¿En qué apartamento está?
    branches:
      - Number twelve. = En el doce. ~ NUMBER
      - Apartment four. = En el apartamento cuatro.
      - I'm in number six. = Estoy en el seis.
      - On the second floor. = En el segundo piso. ~ floor, upstairs, downstairs, apartment, unit
  - id: visit
    line: I can send someone tomorrow morning. Will you be home? = Puedo mandar a alguien mañana por la mañana. ¿Estará en casa?
    branches:
      - Yes, I will. = Sí. -> done ~ YES, be home, be here, be there, THANKS
      - Yes, thank you. = Sí, gracias. -> done
      - No, I have to work. = No, tengo que trabajar. -> key ~ NO, have to, I work, at work, am working, afternoon, evening
      - Can someone come today? = ¿Puede venir alguien hoy? -> today ~ today, tonight, sooner, urgent, emergency, now, not wait
  - id: key
    line: Can we come in with our key? = ¿Podemos entrar con nuestra llave?
    branches:
      - Yes, that's fine. = Sí, está bien. -> done ~ YES
      - Yes, but call me first. = Sí, pero llámeme antes. -> done ~ call, text, lock
      - No, I want to be there. = No, quiero estar presente. -> today ~ NO, prefer, rather, be there, be home
      - Please come after five. = Venga después de las cinco, por favor. -> today ~ WHEN
  - id: today
    line: All right. How about today at six? = Está bien. ¿Qué tal hoy a las seis?
    keeps: {time: CLOCK}
    branches:
      - Yes, thank you. = Sí, gracias. ~ YES, THANKS, better
      - That's perfect. = Perfecto.
      - I'll be home at six. = Estaré en casa a las seis. ~ be home, be here, see you
      - Seven is better. = Mejor a las siete. ~ CLOCK
  - id: done
    recall: ["Someone will be there at {time}.", "We'll fix {thing}."]
    line: Thanks for letting me know. = Gracias por avisarme.
    reaches_goal: true
