id: pharmacy
title: la farmacia
topics: [farmacia, receta, medicina, medicamentos, pharmacy, prescription]
setting: Vienes a recoger una medicina, y yo atiendo la farmacia.
goal: Recoge tu medicina y averigua cómo tomarla.
beats:
  - id: welcome
    line: Hi. How can I help you? = Hola. ¿En qué puedo ayudarle?
    again: Are you picking up a prescription?
    branches:
      - I have a prescription. = Tengo una receta. ~ prescription, YES
      - I need a refill. = Necesito resurtir mi receta. ~ refill
      - I'm here to pick up my medicine. = Vengo a recoger mi medicina. ~ pick up, medicine, medication, antibiotics, SYMPTOM
      - I need my pills. = Necesito mis pastillas. ~ pill
  - id: name
    line: Sure. What name is it under? = Claro. ¿A nombre de quién está?
    again: What's your name?
    branches:
      - Garcia. = García. ~ MY_NAME
      - It's Lopez. = Es López.
      - My last name is Garcia. = Mi apellido es García.
      - I'm Ana Lopez. = Soy Ana López.
  - id: birth
    line: And your date of birth? = ¿Y su fecha de nacimiento?
    branches:
      - May second, nineteen ninety. = Dos de mayo de mil novecientos noventa. ~ NUMBER, TIME
      - March third, nineteen eighty. = Tres de marzo de mil novecientos ochenta.
      - June first, two thousand. = Primero de junio de dos mil.
      - It's July second, nineteen seventy. = Es el dos de julio de mil novecientos setenta.
  - id: other-medicine
    line: Here it is. Are you taking any other medicine? = Aquí está. ¿Toma alguna otra medicina?
    branches:
      - No, I'm not. = No. ~ NO, just this, only this
      - Yes, for my blood pressure. = Sí, para la presión. ~ YES, blood pressure, I take, cholesterol, heart
      - I take pills for diabetes. = Tomo pastillas para la diabetes. ~ diabetes, insulin, pill
      - Only vitamins. = Solo vitaminas. ~ vitamins, aspirin, ibuprofen, tylenol, SYMPTOM
  - id: dose
    line: Okay. Take one pill twice a day, with meals. Is that clear? = Bien. Tome una pastilla dos veces al día, con las comidas. ¿Está claro?
    reaches_goal: true
    asides:
      - For ten days. ~ how long, how many days
      - It can make you sleepy. ~ side effect, sleepy, drive
      - Please don't drink alcohol. ~ alcohol, beer, wine
    branches:
      - Yes, thank you. = Sí, gracias. -> pay ~ YES, THANKS, OKAY, PRICE
      - Twice a day, with meals. = Dos veces al día, con las comidas. -> pay ~ twice, two times, meal, food
      - How often? = ¿Cada cuánto? -> simpler ~ how often, how many times, how many pills, what + twice
      - No, I'm sorry. = No, lo siento. -> simpler ~ NO
  - id: simpler
    line: One pill with breakfast, and one with dinner. Okay? = Una pastilla con el desayuno, y una con la cena. ¿De acuerdo?
    again: Breakfast and dinner. Okay?
    branches:
      - Okay, thank you. = De acuerdo, gracias. ~ YES, THANKS, OKAY
      - Now I understand. = Ahora entiendo.
      - Breakfast and dinner. = Desayuno y cena. ~ breakfast, dinner, morning
      - Two pills every day. = Dos pastillas cada día. ~ two, twice
  - id: pay
    line: That's fifteen dollars. How would you like to pay? = Son quince dólares. ¿Cómo quiere pagar?
    again: Cash or card?
    asides: ["That's the price with insurance. ~ insurance"]
    branches:
      - Cash. = En efectivo. ~ CASH
      - By card, please. = Con tarjeta, por favor. ~ CARD, phone
      - Here you are. = Aquí tiene. ~ HANDING
      - Can I pay by card? = ¿Puedo pagar con tarjeta?
  - id: farewell
    line: Thank you. Feel better! = Gracias. ¡Que se mejore!
