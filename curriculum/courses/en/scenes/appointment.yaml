id: appointment
title: pedir una cita
topics: [cita, pedir cita, hacer una cita, clínica, dentista, appointment, clinic]
setting: Llamas a la clínica, y yo soy la recepcionista.
goal: Consigue una cita.
beats:
  - id: welcome
    line: Good morning, City Clinic. How can I help you? = Buenos días, Clínica de la Ciudad. ¿En qué puedo ayudarle?
    again: Do you need an appointment?
    branches:
      - I need an appointment. = Necesito una cita. ~ appointment, YES, schedule, book
      - I want to see a doctor. = Quiero ver a un médico. ~ doctor, dentist
      - I would like to make an appointment. = Quisiera hacer una cita.
      - I need a checkup. = Necesito un chequeo. -> name ~ checkup, SYMPTOM, appointment + checkup, appointment + SYMPTOM, doctor + SYMPTOM
  - id: reason
    line: Of course. What is it for? = Claro. ¿Para qué es?
    again: Are you sick, or is it a checkup?
    branches:
      - A checkup. = Un chequeo. ~ checkup, check up, physical, exam, test, shot, vaccine, prescription, cleaning, follow up, blood pressure, pregnant
      - My back hurts. = Me duele la espalda. ~ SYMPTOM
      - I have a cough. = Tengo tos.
      - My son is sick. = Mi hijo está enfermo. ~ sick, KIN, not well
  - id: name
    line: What's the patient's name? = ¿Cómo se llama el paciente?
    keeps: {name: OWN_NAME}
    branches:
      - Ana Garcia. = Ana García. ~ MY_NAME
      - My name is Luis Lopez. = Me llamo Luis López.
      - It's for me, Rosa Garcia. = Es para mí, Rosa García.
      - His name is Carlos. = Se llama Carlos.
  - id: birth
    line: And the date of birth? = ¿Y la fecha de nacimiento?
    branches:
      - May second, nineteen ninety. = Dos de mayo de mil novecientos noventa. ~ NUMBER, TIME
      - March third, nineteen eighty. = Tres de marzo de mil novecientos ochenta.
      - June first, two thousand. = Primero de junio de dos mil.
      - It's April second, twenty fifteen. = Es el dos de abril de dos mil quince.
  - id: insurance
    line: Thank you. Do you have insurance? = Gracias. ¿Tiene seguro?
    asides: ["Without insurance, it's forty dollars. ~ PRICE"]
    branches:
      - Yes, I do. = Sí. ~ YES, medicaid, medicare
      - No, I don't. = No. ~ NO, cash, pay
      - Yes, from my job. = Sí, de mi trabajo. ~ job, work
      - I don't have insurance. = No tengo seguro.
  - id: offer
    line: Okay. Can you come on Tuesday at ten? = Bien. ¿Puede venir el martes a las diez?
    keeps: {day: DAY}
    branches:
      - Yes, that's fine. = Sí, está bien. -> done ~ YES, be there, see you
      - Tuesday at ten is good. = El martes a las diez está bien. -> done
      - No, I work on Tuesday. = No, el martes trabajo. -> other ~ NO, I work, have to, am working, can not, busy, another, later, earlier, sooner
      - Can I come on Friday? = ¿Puedo ir el viernes? -> time ~ Monday, Wednesday, Thursday, Friday, Saturday, afternoon, tomorrow, NO + Friday
  - id: other
    line: What day is good for you? = ¿Qué día le viene bien?
    keeps: {day: DAY}
    branches:
      - Friday. = El viernes. ~ WHEN
      - Thursday is good. = El jueves está bien.
      - I'm free on Monday. = Estoy libre el lunes.
      - Can I come tomorrow? = ¿Puedo ir mañana?
  - id: time
    line: Sure. At nine, or at four? = Claro. ¿A las nueve, o a las cuatro?
    keeps: {time: CLOCK}
    branches:
      - At nine. = A las nueve. ~ nine, morning, early, first, earlier
      - At four, please. = A las cuatro, por favor. ~ four, afternoon, later, either
      - In the morning. = Por la mañana.
      - Four o'clock is good. = A las cuatro está bien.
  - id: done
    recall: ["{day} at {time}, for {name}.", "An appointment for {name}."]
    line: You're all set. Please bring your ID. = Listo. Traiga su identificación, por favor.
    reaches_goal: true
