id: schedule
title: el horario de trabajo
aim: El tema de esta lección es el horario de trabajo.
topics: [el horario de trabajo]
after: requests
scene: calling-in-sick
items:
  - id: shift
    text: shift
    meaning: el turno
    other_meanings: [turno]
  - id: schedule
    text: schedule
    meaning: el horario
    other_meanings: [horario]
  - id: break
    text: break
    meaning: el descanso
    other_meanings: [descanso]
  - id: day-off
    text: day off
    meaning: el día libre
  - id: overtime
    text: overtime
    meaning: las horas extra
  - id: paycheck
    text: paycheck
    meaning: el cheque de pago
  - id: on-time
    text: on time
    meaning: a tiempo
  - id: until
    text: until
    meaning: hasta
  - id: full-time
    text: full time
    meaning: tiempo completo
  - id: part-time
    text: part time
    meaning: medio tiempo
  - id: cover
    text: cover
    meaning: cubrir
  - id: meeting
    text: meeting
    meaning: la reunión
    other_meanings: [reunión]
  - id: vacation
    text: vacation
    meaning: las vacaciones
    other_meanings: [vacaciones]
