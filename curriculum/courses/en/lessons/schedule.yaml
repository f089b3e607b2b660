id: schedule
title: el horario de trabajo
aim: Vamos a hablar de turnos y a pedir un día libre.
topics: [horario, turnos, día libre, horas extra, faltar al trabajo, vacaciones, sueldo, schedule, shifts]
after: requests
scene: calling-in-sick
items:
  - id: shift
    text: shift
    meaning: el turno
    other_meanings: [turno]
    note: Pronuncia bien la efe antes de la te.
  - id: schedule
    text: schedule
    meaning: el horario
    other_meanings: [horario]
    note: Empieza con ese y ka, sin una e delante.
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
sentences:
  - My shift starts at seven. = Mi turno empieza a las siete.
  - I work the night shift. / I work on the night shift. / I work nights. = Trabajo en el turno de noche.
  - Could I have the morning shift? = ¿Podría tener el turno de la mañana?
  - Where is the new schedule? = ¿Dónde está el horario nuevo?
  - Could you send me my schedule? = ¿Podría enviarme mi horario?
  - I have a question about the schedule. = Tengo una pregunta sobre el horario.
  - Can I take a break? = ¿Puedo tomar un descanso?
  - What time is our break? = ¿A qué hora es nuestro descanso?
  - Monday is my day off. = El lunes es mi día libre.
  - I need a day off next week. = Necesito un día libre la próxima semana.
  - When is your day off? = ¿Cuándo es tu día libre?
  - Can you work overtime today? = ¿Puedes trabajar horas extra hoy?
  - Do they pay overtime? = ¿Pagan las horas extra?
  - When do I get my paycheck? / When do I get paid? = ¿Cuándo recibo mi cheque de pago?
  - There is a problem with my paycheck. = Hay un problema con mi cheque de pago.
  - I'm always on time. / I always arrive on time. = Siempre llego a tiempo.
  - We are going to finish on time. = Vamos a terminar a tiempo.
  - I work until five. = Trabajo hasta las cinco.
  - Could you stay until eight? = ¿Podrías quedarte hasta las ocho?
  - I can't come until Thursday. = No puedo venir hasta el jueves.
  - I want to work full time. = Quiero trabajar tiempo completo.
  - Is the job full time? = ¿El empleo es de tiempo completo?
  - My wife works part time. = Mi esposa trabaja medio tiempo.
  - I study and work part time. = Estudio y trabajo medio tiempo.
  - Can you cover my shift? = ¿Puedes cubrir mi turno?
  - I'm sick, can someone cover for me? / I'm sick, can someone cover me? = Estoy enfermo, ¿alguien puede cubrirme?
  - We have a meeting at ten. = Tenemos una reunión a las diez.
  - The boss is in a meeting. = El jefe está en una reunión.
  - She is on vacation until Monday. = Ella está de vacaciones hasta el lunes.
  - I need a vacation. = Necesito unas vacaciones.
  - How many vacation days do I have? = ¿Cuántos días de vacaciones tengo?
  - I'm going to be ten minutes late. / I'm going to arrive ten minutes late. = Voy a llegar diez minutos tarde.
about_me:
  - ask: When is your day off? = ¿Cuándo es tu día libre?
    fact: free-day
    expects: [time]
    among: [days]
    replies:
      - On Sunday. = El domingo.
      - Monday is my day off. = El lunes es mi día libre.
    reactions:
      - That is a good day to rest. = Ese es un buen día para descansar.
  - ask: Are you usually on time? = ¿Normalmente llegas a tiempo?
    fact: on-time
    expects: [yes-no]
    replies:
      - Yes, always. = Sí, siempre.
      - No, sometimes I'm late. = No, a veces llego tarde.
    reactions:
      - Bosses like that! = ¡A los jefes les gusta eso!
    reactions_to_no:
      - I understand. Sometimes it's hard. = Entiendo. A veces es difícil.
story:
  title: cambio de turno
  lines:
    - Ana | Tom, can you cover my shift on Friday? = Tom, ¿puedes cubrir mi turno el viernes?
    - Tom | Friday is my day off. Until what time? = El viernes es mi día libre. ¿Hasta qué hora?
    - Ana | Until three. I have a meeting at my son's school. = Hasta las tres. Tengo una reunión en la escuela de mi hijo.
    - Tom | Okay, I need the overtime. Let's tell the manager. = De acuerdo, necesito las horas extra. Digámosle al gerente.
  questions:
    - ask: What day is Tom going to cover? = ¿Qué día va a cubrir Tom?
      answers:
        - He is going to cover Friday.
        - Friday
    - ask: Where is Ana's meeting? = ¿Dónde es la reunión de Ana?
      answers:
        - It's at her son's school.
        - school
