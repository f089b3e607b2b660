id: office
title: at the office
aim: Let's learn to talk about meetings, email and your day at the office.
topics: [at the office, office, meetings, email, computers, coworkers, oficina, reuniones]
after: right-now
items:
  - id: la-reunion
    text: la reunión
    meaning: meeting
    variants: [la junta]
  - id: el-correo
    text: el correo
    meaning: email
  - id: la-computadora
    text: la computadora
    meaning: computer
    variants: [el computador]
  - id: el-proyecto
    text: el proyecto
    meaning: project
  - id: el-informe
    text: el informe
    meaning: report
    variants: [el reporte]
  - id: el-equipo
    text: el equipo
    meaning: team
  - id: el-horario
    text: el horario
    meaning: schedule
  - id: la-llamada
    text: la llamada
    meaning: phone call
  - id: imprimir
    text: imprimir
    meaning: to print
  - id: el-documento
    text: el documento
    meaning: document
  - id: urgente
    text: urgente
    meaning: urgent
    kind: adjective
  - id: el-escritorio
    text: el escritorio
    meaning: desk
  - id: organizar
    text: organizar
    meaning: to organize
sentences:
  - Tengo una reunión a las diez. = I have a meeting at ten.
  - ¿A qué hora termina la reunión? = What time does the meeting end?
  - No puedo hablar, estoy en una reunión. = I can't talk, I'm in a meeting.
  - Te mando un correo ahora mismo. / Te mando un correo electrónico ahora mismo. = I'll send you an email right now.
  - Tengo que contestar muchos correos. = I have to answer a lot of emails.
  - ¿Cuál es tu correo? / ¿Cuál es tu correo electrónico? = What's your email?
  - ¿Puedo usar tu computadora? = Can I use your computer?
  - Necesito una computadora nueva. = I need a new computer.
  - ¿Cómo va el proyecto? = How is the project going?
  - Estamos trabajando en un proyecto grande. = We're working on a big project.
  - El proyecto empieza el lunes. = The project starts on Monday.
  - ¿Ya está listo el informe? = Is the report ready yet?
  - Todavía estoy escribiendo el informe. = I'm still writing the report.
  - El jefe quiere el informe hoy. = The boss wants the report today.
  - Me gusta trabajar en equipo. = I like working as a team.
  - Hay seis personas en mi equipo. = There are six people on my team.
  - Bienvenido al equipo. = Welcome to the team.
  - ¿Cuál es tu horario? = What's your schedule?
  - Mi horario es de nueve a cinco. = My schedule is nine to five.
  - Tengo que hacer una llamada. = I have to make a phone call.
  - Estoy esperando la llamada de un cliente. = I'm waiting for a client's call.
  - ¿Dónde puedo imprimir esto? = Where can I print this?
  - ¿Puedes imprimir el horario? = Can you print the schedule?
  - No puedo abrir el documento. = I can't open the document.
  - Necesito leer estos documentos. = I need to read these documents.
  - ¿Es urgente o puede esperar? = Is it urgent or can it wait?
  - Tienes una llamada urgente. = You have an urgent call.
  - No es urgente, hablamos mañana. = It isn't urgent, we'll talk tomorrow.
  - El informe está en tu escritorio. = The report is on your desk.
  - A veces almuerzo en mi escritorio. = Sometimes I have lunch at my desk.
  - ¿Quién organiza la reunión? = Who is organizing the meeting?
  - Necesito organizar mi semana. = I need to organize my week.
  - Estamos organizando una fiesta para el equipo. = We're organizing a party for the team.
  - Hoy trabajo en casa, pero tengo una reunión. = Today I'm working at home, but I have a meeting.
  - ¿Tienes cinco minutos para una llamada? = Do you have five minutes for a call?
  - Hoy no tengo reuniones. = I don't have meetings today.
about_me:
  - ask: ¿Usas la computadora todos los días? = Do you use the computer every day?
    fact: uses-computer
    expects: [yes-no]
    replies:
      - Sí, en el trabajo. = Yes, at work.
      - No, uso el teléfono. = No, I use the phone.
    reactions:
      - Yo también. = Me too.
    reactions_to_no:
      - Yo trabajo con el teléfono. = I work with the phone.
  - ask: ¿Cuántos correos mandas al día? = How many emails do you send a day?
    fact: emails-a-day
    expects: [number]
    replies:
      - Diez. = Ten.
      - Mando veinte correos. = I send twenty emails.
    reactions:
      - Yo prefiero las llamadas. = I prefer phone calls.
story:
  title: the report
  lines:
    - Marta | Luis, necesito el informe. Es urgente. = Luis, I need the report. It's urgent.
    - Luis | ¿A qué hora es la reunión? = What time is the meeting?
    - Marta | A las once, con un cliente nuevo. = At eleven, with a new client.
    - Luis | ¿Te mando un correo? = Shall I send you an email?
    - Marta | No, necesito imprimir todo. = No, I need to print everything.
    - Luis | No te preocupes. Ya está en tu escritorio. = Don't worry. It's already on your desk.
  questions:
    - ask: ¿A qué hora es la reunión? = What time is the meeting?
      answers:
        - Es a las once.
        - once
    - ask: ¿Dónde está el informe? = Where is the report?
      answers:
        - Está en el escritorio.
        - escritorio
