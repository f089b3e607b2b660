id: interview
title: a job interview
aim: Let's get ready for a job interview, from your experience to the pay.
topics: [a job interview, job interview, looking for work, hiring, salary, shifts, entrevista, buscar trabajo]
after: instructions
scene: interview
items:
  - id: la-entrevista
    text: la entrevista
    meaning: interview
  - id: la-experiencia
    text: la experiencia
    meaning: experience
  - id: el-sueldo
    text: el sueldo
    meaning: salary
    variants: [el salario]
  - id: el-puesto
    text: el puesto
    meaning: job position
  - id: contratar
    text: contratar
    meaning: to hire
  - id: el-contrato
    text: el contrato
    meaning: contract
  - id: el-turno
    text: el turno
    meaning: shift
  - id: tiempo-completo
    text: tiempo completo
    meaning: full time
  - id: responsable
    text: responsable
    meaning: responsible
    kind: adjective
  - id: disponible
    text: disponible
    meaning: available
    kind: adjective
  - id: el-negocio
    text: el negocio
    meaning: business
  - id: vender
    text: vender
    meaning: to sell
  - id: ofrecer
    text: ofrecer
    meaning: to offer
sentences:
  - Mañana tengo una entrevista de trabajo. = I have a job interview tomorrow.
  - ¿Cómo te fue en la entrevista? / ¿Cómo te fue en tu entrevista? = How did your interview go?
  - Vengo a una entrevista. / Estoy aquí para una entrevista. / Vengo para una entrevista. = I'm here for an interview.
  - ¿Tiene experiencia con clientes? = Politely, do you have experience with customers?
  - Tengo cinco años de experiencia. = I have five years of experience.
  - No tengo experiencia, pero aprendo rápido. = I don't have experience, but I learn fast.
  - ¿Cuál es el sueldo? = What's the salary?
  - El sueldo es bueno, pero está lejos. = The salary is good, but it's far away.
  - ¿Por qué quiere este puesto? = Politely, why do you want this position?
  - Busco un puesto en una oficina. = I'm looking for a position in an office.
  - ¿Están contratando? = Are you all hiring?
  - Me contrataron la semana pasada. = They hired me last week.
  - Necesitamos contratar a un cocinero. = We need to hire a cook.
  - Quisiera leer el contrato primero. = I'd like to read the contract first.
  - Firme el contrato aquí. = Politely, sign the contract here.
  - Es un contrato de un año. = It's a one-year contract.
  - Prefiero el turno de la mañana. = I prefer the morning shift.
  - ¿Puede trabajar el turno de noche? = Politely, can you work the night shift?
  - Mi turno termina a las seis. = My shift ends at six.
  - Busco un trabajo de tiempo completo. = I'm looking for a full-time job.
  - ¿El puesto es de tiempo completo? = Is the position full time?
  - Soy una persona muy responsable. = I'm a very responsible person.
  - Soy responsable de un equipo pequeño. = I'm responsible for a small team.
  - ¿Está disponible el sábado? = Politely, are you available on Saturday?
  - Estoy disponible por la tarde. = I'm available in the afternoon.
  - ¿Todavía está disponible el puesto? = Is the position still available?
  - Mi familia tiene un negocio. = My family has a business.
  - Quiero abrir un negocio. = I want to open a business.
  - ¿Qué vende su empresa? = Politely, what does your company sell?
  - Vendemos computadoras y teléfonos. = We sell computers and phones.
  - Me ofrecieron el puesto. = They offered me the position.
  - Podemos ofrecerle un contrato. = Politely, we can offer you a contract.
  - ¿Qué horario ofrecen? = What schedule do you all offer?
  - Trabajé tres años en una fábrica. / Trabajé en una fábrica tres años. / Trabajé en una fábrica por tres años. = I worked in a factory for three years.
  - ¿Cuándo puede empezar? = Politely, when can you start?
  - Puedo empezar el lunes. = I can start on Monday.
about_me:
  - ask: ¿Tienes un trabajo de tiempo completo? = Do you have a full-time job?
    fact: full-time
    expects: [yes-no]
    replies:
      - Sí. = Yes.
      - No, estoy jubilado. = No, I'm retired.
    reactions:
      - ¡Y también estudias español! = And you study Spanish too!
    reactions_to_no:
      - Está bien. Me gusta hablar contigo. = That's fine. I like talking with you.
  - ask: ¿Cuántos años de experiencia tienes? = How many years of experience do you have?
    fact: years-of-experience
    expects: [number]
    replies:
      - Diez años. = Ten years.
      - Tengo dos años de experiencia. = I have two years of experience.
    reactions:
      - Siempre podemos aprender algo nuevo. = We can always learn something new.
story:
  title: Ana's interview
  lines:
    - Carlos | ¿Tiene experiencia en restaurantes? = Do you have experience in restaurants?
    - Ana | Sí, trabajé cuatro años en el negocio de mi padre. = Yes, I worked four years in my father's business.
    - Carlos | Necesitamos a alguien para el turno de noche. = We need someone for the night shift.
    - Ana | Está bien. Estoy disponible. = That's fine. I'm available.
    - Carlos | Muy bien. Puede firmar el contrato mañana. = Very good. You can sign the contract tomorrow.
  questions:
    - ask: ¿Cuántos años de experiencia tiene Ana? = How many years of experience does Ana have?
      answers:
        - Tiene cuatro años de experiencia.
        - cuatro
    - ask: ¿Qué turno le ofrecen? = Which shift do they offer her?
      answers:
        - El turno de noche.
        - noche
