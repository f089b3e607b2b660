id: interview
title: la entrevista de trabajo
aim: Vas a pedir un trabajo, hablar de tu experiencia y preguntar por el sueldo.
topics: [entrevista de trabajo, buscar trabajo, solicitud, sueldo, empleo, job interview]
after: went
scene: interview
items:
  - id: interview
    text: interview
    meaning: la entrevista
    other_meanings: [entrevista]
  - id: apply
    text: apply
    meaning: solicitar
  - id: application
    text: application
    meaning: la solicitud
    other_meanings: [solicitud]
  - id: experience
    text: experience
    meaning: la experiencia
    other_meanings: [experiencia]
  - id: hire
    text: hire
    meaning: contratar
  - id: position
    text: position
    meaning: el puesto
    other_meanings: [puesto]
  - id: reference
    text: reference
    meaning: la referencia
    other_meanings: [referencia]
  - id: skill
    text: skill
    meaning: la habilidad
    other_meanings: [habilidad]
    note: Empieza [skill] directo con la ese, sin ponerle una e antes.
  - id: earn
    text: earn
    meaning: ganar dinero
  - id: per
    text: per
    meaning: por cada
  - id: reliable
    text: reliable
    meaning: confiable
    kind: adjective
  - id: benefits
    text: benefits
    meaning: las prestaciones
    kind: word
    other_meanings: [prestaciones]
  - id: training
    text: training
    meaning: la capacitación
    other_meanings: [capacitación]
sentences:
  - I have an interview tomorrow. = Tengo una entrevista mañana.
  - What time is the interview? = ¿A qué hora es la entrevista?
  - I was nervous in the interview. / I was nervous at the interview. = Estaba nervioso en la entrevista.
  - I want to apply for this job. = Quiero solicitar este trabajo.
  - Where can I apply? / Where can I apply for it? / Where can I submit my application? = ¿Dónde puedo presentar mi solicitud?
  - Could you give me an application? = ¿Podría darme una solicitud?
  - I'm calling about my application. = Llamo por mi solicitud.
  - Where do I sign the application? = ¿Dónde firmo la solicitud?
  - I have experience in construction. = Tengo experiencia en construcción.
  - I have five years of experience. = Tengo cinco años de experiencia.
  - I don't have experience, but I learn fast. / I don't have any experience, but I learn fast. / I have no experience, but I learn fast. = No tengo experiencia, pero aprendo rápido.
  - Are you hiring? = ¿Están contratando?
  - They hired me yesterday. = Me contrataron ayer.
  - The factory is hiring drivers. = La fábrica está contratando choferes.
  - Is the position full time? = ¿El puesto es de tiempo completo?
  - Why do you want this position? = ¿Por qué quiere este puesto?
  - I applied for the position last week. = Solicité el puesto la semana pasada.
  - Do you need references? = ¿Necesita referencias?
  - My boss can give you a reference. = Mi jefe puede darle una referencia.
  - What skills do you have? = ¿Qué habilidades tiene?
  - I want to learn new skills. = Quiero aprender habilidades nuevas.
  - How much am I going to earn? / How much am I going to make? / How much will I earn? = ¿Cuánto voy a ganar?
  - I need to earn more money. / I need to make more money. = Necesito ganar más dinero.
  - I earn twenty dollars per hour. / I earn twenty dollars an hour. / I make twenty dollars an hour. / I make twenty dollars per hour. = Gano veinte dólares por hora.
  - I can work forty hours per week. / I can work forty hours a week. = Puedo trabajar cuarenta horas por semana.
  - I'm reliable, and I always arrive on time. / I'm reliable, and I'm always on time. = Soy confiable y siempre llego a tiempo.
  - We need a reliable person. = Necesitamos una persona confiable.
  - Does the job have benefits? = ¿El trabajo tiene prestaciones?
  - The benefits are very good. = Las prestaciones son muy buenas.
  - When does the training start? / When does training start? = ¿Cuándo empieza la capacitación?
  - Does the company pay for the training? = ¿La empresa paga la capacitación?
  - I can start the training on Monday. / I can start training on Monday. = Puedo empezar la capacitación el lunes.
about_me:
  - ask: Are you looking for a job? = ¿Estás buscando trabajo?
    fact: seeking-job
    expects: [yes-no]
    replies:
      - Yes, I am. = Sí.
      - No, I have a job. = No, tengo trabajo.
    reactions:
      - English is going to help you. = El inglés te va a ayudar.
    reactions_to_no:
      - Okay. English is good for everything! = De acuerdo. ¡El inglés sirve para todo!
  - ask: What skills do you have? = ¿Qué habilidades tienes?
    fact: skills
    expects: [activity, thing]
    replies:
      - I can cook. = Sé cocinar.
      - I can fix cars. = Sé arreglar carros.
    reactions:
      - That's great! = ¡Qué bien!
story:
  title: la entrevista de Luis
  lines:
    - Mary | Do you have experience, Luis? = ¿Tiene experiencia, Luis?
    - Luis | Yes, I worked in a restaurant for three years. = Sí, trabajé tres años en un restaurante.
    - Mary | Great. We pay eighteen dollars per hour. = Excelente. Pagamos dieciocho dólares por hora.
    - Luis | When can I start? = ¿Cuándo puedo empezar?
    - Mary | The training starts on Monday. = La capacitación empieza el lunes.
  questions:
    - ask: Where did Luis work? = ¿Dónde trabajó Luis?
      answers:
        - He worked in a restaurant.
        - restaurant
    - ask: When does the training start? = ¿Cuándo empieza la capacitación?
      answers:
        - It starts on Monday.
        - Monday
