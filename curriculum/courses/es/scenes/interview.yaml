id: interview
title: a job interview
topics: [interview, job, job interview, work, applying for a job, entrevista, trabajo, empleo]
setting: You've applied for a job at a hotel, and I'm the manager.
goal: Tell me about your work, and agree on when you start.
asides:
  - El sueldo es de cien pesos por hora. ~ sueldo, salario, cuánto pagan, cuánto paga, ganar
  - Son ocho horas al día, de lunes a viernes. ~ cuál + horario, qué horario, cuántas horas, cómo + horario
  - Hay seguro médico y dos semanas de vacaciones. ~ vacaciones, beneficios, seguro médico, prestaciones
kinds:
  SHIFT: la mañana, la noche, la tarde
beats:
  - id: welcome
    line: Buenos días, siéntese. ¿Cómo se llama? = Good morning, have a seat. What's your name?
    keeps: {name: OWN_NAME}
    branches:
      - Me llamo Sam. = My name is Sam. ~ MY_NAME, soy
      - Soy Sam García. = I'm Sam García.
      - Mucho gusto, soy Sam. = Nice to meet you, I'm Sam.
      - Buenos días. Mi nombre es Sam. = Good morning. My name is Sam.
  - id: job
    recall: ["Mucho gusto, {name}."]
    line: ¿A qué se dedica ahora? = What do you do at present?
    again: ¿Dónde trabaja?
    branches:
      - Soy estudiante. = I'm a student. ~ JOB, soy, estudiar, me dedico
      - Trabajo en una oficina. = I work in an office. ~ trabajar
      - Soy cocinero. / soy cocinera = I'm a cook.
      - Estoy buscando trabajo. = I'm looking for work. ~ no trabajar, no trabajo, desempleado, buscar
  - id: experience
    line: ¿Tiene experiencia con clientes? = Do you have experience with customers?
    branches:
      - Sí, mucha. = Yes, a lot. -> why ~ YES, año, trabajé, trabajado, bastante
      - Trabajé dos años en una tienda. = I worked for two years in a store. -> why
      - No, todavía no. = No, not yet. -> learn ~ NO
      - No, pero aprendo rápido. = No, but I learn fast. -> why ~ aprender, NO + aprender, poco
  - id: learn
    line: No importa. ¿Quiere aprender? = It doesn't matter. Do you want to learn?
    branches:
      - Sí, claro. = Yes, of course. ~ YES
      - Sí, aprendo rápido. = Yes, I learn fast.
      - Tengo muchas ganas. = I'm very eager. ~ ganas, dispuesto
      - Por supuesto. = Of course.
  - id: why
    line: Muy bien. ¿Por qué quiere este puesto? = Very good. Why do you want this position?
    branches:
      - Me gusta trabajar con la gente. = I like working with people. ~ gustar, encantar, interesar, gente, persona, cliente
      - Necesito trabajar. = I need to work. ~ necesitar, dinero, familia
      - Quiero aprender más. = I want to learn more. ~ aprender, crecer, mejorar, oportunidad, buscar, querer, trabajo, experiencia, cambio, practicar
      - Porque es una buena empresa. = Because it's a good company. ~ empresa, hotel, cerca, soy, responsable, GOOD
  - id: shift
    line: ¿Prefiere el turno de la mañana o el de la noche? = Do you prefer the morning shift or the night one?
    keeps: {shift: SHIFT}
    branches:
      - El de la mañana. = The morning one. ~ SHIFT, día, temprano
      - Prefiero la noche. = I prefer the night.
      - Puedo trabajar en los dos. = I can work both. ~ los dos, ambos, cualquiera, cualquier, EITHER, flexible
      - Por la mañana, por mis hijos. = In the morning, because of my children.
  - id: start
    line: Perfecto. ¿Cuándo puede empezar? = Perfect. When can you start?
    keeps: {day: DAY}
    branches:
      - Mañana. = Tomorrow. ~ WHEN, inmediatamente, de inmediato, ya, cuando, pronto, día
      - El lunes. = On Monday.
      - Estoy disponible ahora. = I'm available now.
      - Puedo empezar en dos semanas. = I can start in two weeks.
  - id: offer
    recall: ["El {day}, en el turno de {shift}.", "En el turno de {shift}."]
    line: El puesto es suyo. ¿Tiene alguna pregunta? = The position is yours. Do you have any questions?
    reaches_goal: true
    branches:
      - No, muchas gracias. = No, thank you very much. ~ NO, THANKS
      - ¡Qué bien! Gracias. = Great! Thank you. ~ GOOD, OKAY, alegría
      - No, todo está claro. = No, everything is clear.
      - Gracias por la entrevista. = Thank you for the interview.
  - id: farewell
    line: ¡Felicidades, y hasta pronto! = Congratulations, and see you soon!
