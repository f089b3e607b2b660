id: interview
title: una entrevista de trabajo
topics: [entrevista, trabajo, empleo, buscar trabajo, interview, job interview]
setting: Pediste trabajo en un hotel, y yo soy el gerente.
goal: Háblame de tu experiencia, y acuerda cuándo empiezas.
kinds:
  SHIFT: morning, night, day, evening, afternoon
asides:
  - It pays eighteen dollars per hour. ~ how much, salary, what + pay, wage
  - It's eight hours a day, Monday to Friday. ~ what + schedule, how many hours, what + hours
  - There's health insurance and paid training. ~ benefits, insurance, training, vacation
  - We give you a uniform. ~ uniform, wear
beats:
  - id: welcome
    line: Good morning. Please sit down. What's your name? = Buenos días. Siéntese, por favor. ¿Cómo se llama?
    keeps: {name: OWN_NAME}
    branches:
      - My name is Ana. = Me llamo Ana. ~ MY_NAME
      - I'm Luis Garcia. = Soy Luis García.
      - Nice to meet you. I'm Rosa. = Mucho gusto. Soy Rosa.
      - Good morning. My name is Carlos. = Buenos días. Me llamo Carlos.
  - id: job
    recall: ["Nice to meet you, {name}."]
    line: What do you do now? = ¿A qué se dedica ahora?
    again: Where do you work?
    branches:
      - I'm a cashier. = Soy cajero. ~ JOB, am a, study, clean, take care
      - I work in a factory. = Trabajo en una fábrica. ~ work
      - I work in construction. = Trabajo en construcción.
      - I'm looking for a job. = Estoy buscando trabajo. ~ looking for, not work, unemployed, no job, at home
  - id: experience
    line: Have you ever worked in a hotel? = ¿Ha trabajado alguna vez en un hotel?
    branches:
      - Yes, I have. = Sí. -> skills ~ YES, year, experience
      - Yes, for two years. = Sí, dos años. -> skills
      - No, I haven't. = No. -> learn ~ NO, first time
      - No, but I learn fast. = No, pero aprendo rápido. -> skills ~ learn, NO + learn
  - id: learn
    line: That's okay. Are you ready to learn? = No importa. ¿Tiene ganas de aprender?
    branches:
      - Yes, I am. = Sí. ~ YES
      - Of course. = Claro.
      - Yes, I learn fast. = Sí, aprendo rápido.
      - I like to learn new things. = Me gusta aprender cosas nuevas.
  - id: skills
    line: Good. Why should we hire you? = Bien. ¿Por qué deberíamos darle el puesto?
    again: What are you good at?
    branches:
      - I'm reliable. = Soy de confianza. ~ reliable, responsible, honest, friendly, organized, punctual, hardworking, GOOD
      - I work hard. = Trabajo duro. ~ work, worker, learn, experience, team, need + job
      - I'm always on time. = Siempre llego a tiempo. ~ on time, never late
      - I speak English and Spanish. = Hablo inglés y español. ~ speak, bilingual, people, customer, clean, cook
  - id: shift
    line: Do you prefer the morning shift or the night shift? = ¿Prefiere el turno de la mañana o el de la noche?
    keeps: {shift: SHIFT}
    branches:
      - The morning shift. = El turno de la mañana. ~ SHIFT, early
      - I prefer nights. = Prefiero las noches.
      - I can work both. = Puedo trabajar en los dos. ~ both, either, any, flexible, not matter, not mind
      - Mornings, because I have children. = Las mañanas, porque tengo hijos.
  - id: start
    line: And when can you start? = ¿Y cuándo puede empezar?
    keeps: {day: DAY}
    branches:
      - Tomorrow. = Mañana. ~ WHEN, day
      - On Monday. = El lunes.
      - I'm available now. = Estoy disponible ahora.
      - I can start in two weeks. = Puedo empezar en dos semanas.
  - id: offer
    recall: ["{day}, on the {shift} shift.", "The {shift} shift, then."]
    line: The job is yours. Do you have any questions? = El puesto es suyo. ¿Tiene alguna pregunta?
    reaches_goal: true
    branches:
      - No, thank you very much. = No, muchas gracias. ~ NO, THANKS
      - That's great! Thank you. = ¡Qué bien! Gracias. ~ GOOD, OKAY
      - Not right now. = Por ahora no.
      - Thank you for the interview. = Gracias por la entrevista.
  - id: farewell
    line: Welcome to the team! = ¡Le damos la bienvenida al equipo!
