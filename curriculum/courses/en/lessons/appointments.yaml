id: appointments
title: hacer una cita
aim: Vamos a pedir, confirmar y cancelar una cita.
topics: [citas, hacer una cita, clínica, dentista, seguro médico, formularios, recepción, appointments, clinic]
after: requests
scene: appointment
items:
  - id: appointment
    text: appointment
    meaning: la cita
    other_meanings: [cita]
  - id: clinic
    text: clinic
    meaning: la clínica
    other_meanings: [clínica]
  - id: insurance
    text: insurance
    meaning: el seguro
    other_meanings: [seguro]
    note: La fuerza va en la segunda sílaba, que empieza con el sonido de pedir silencio.
  - id: date-of-birth
    text: date of birth
    meaning: la fecha de nacimiento
  - id: form
    text: form
    meaning: el formulario
    other_meanings: [formulario]
  - id: fill-out
    text: fill out
    meaning: llenar
  - id: cancel
    text: cancel
    meaning: cancelar
  - id: dentist
    text: dentist
    meaning: el dentista
    other_meanings: [dentista]
  - id: patient
    text: patient
    meaning: el paciente
    other_meanings: [paciente]
    note: La [t] del medio suena como cuando pides silencio.
  - id: soon
    text: soon
    meaning: pronto
  - id: id
    text: ID
    meaning: la identificación
    other_meanings: [identificación]
  - id: sit-down
    text: sit down
    meaning: sentarse
  - id: checkup
    text: checkup
    meaning: el chequeo
    other_meanings: [chequeo]
sentences:
  - I would like to make an appointment. = Quisiera hacer una cita.
  - I have an appointment at three. = Tengo una cita a las tres.
  - Do I need an appointment? = ¿Necesito una cita?
  - What time does the clinic open? = ¿A qué hora abre la clínica?
  - Is there a free clinic near here? = ¿Hay una clínica gratis cerca de aquí?
  - Do you have insurance? = ¿Tiene seguro?
  - How much does it cost without insurance? / How much is it without insurance? = ¿Cuánto cuesta sin seguro?
  - Here is my insurance card. = Aquí está mi tarjeta del seguro.
  - What is your date of birth? = ¿Cuál es su fecha de nacimiento?
  - I need your son's date of birth. = Necesito la fecha de nacimiento de su hijo.
  - Do you have this form in Spanish? = ¿Tiene este formulario en español?
  - Where do I sign the form? = ¿Dónde firmo el formulario?
  - Fill out this form, please. / Fill this form out, please. = Llene este formulario, por favor.
  - Could you help me fill out the form? / Could you help me fill the form out? = ¿Podría ayudarme a llenar el formulario?
  - I have to cancel my appointment. = Tengo que cancelar mi cita.
  - I'm calling to cancel. = Llamo para cancelar.
  - I don't want to cancel it. = No quiero cancelarla.
  - My daughter needs to see a dentist. = Mi hija necesita ver a un dentista.
  - I'm going to the dentist tomorrow. / I go to the dentist tomorrow. = Mañana voy al dentista.
  - Does the dentist take my insurance? / Does the dentist accept my insurance? = ¿El dentista acepta mi seguro?
  - I'm a new patient. = Soy un paciente nuevo.
  - Are you taking new patients? / Do you take new patients? = ¿Están aceptando pacientes nuevos?
  - What is the patient's name? = ¿Cuál es el nombre del paciente?
  - I need an appointment soon. = Necesito una cita pronto.
  - We are going to call you soon. = Vamos a llamarlo pronto.
  - Can I see your ID? = ¿Puedo ver su identificación?
  - Do I have to bring my ID? = ¿Tengo que traer mi identificación?
  - Sit down, please. / Have a seat, please. / Take a seat, please. = Siéntese, por favor.
  - Can I sit down here? / Can I sit here? = ¿Puedo sentarme aquí?
  - It's for a checkup. = Es para un chequeo.
  - The baby needs a checkup. = El bebé necesita un chequeo.
  - Do you have something in the afternoon? / Do you have anything in the afternoon? = ¿Tiene algo por la tarde?
about_me:
  - ask: What day is good for an appointment? = ¿Qué día te conviene para una cita?
    fact: appointment-day
    expects: [time]
    among: [days]
    replies:
      - Friday is good. = El viernes está bien.
      - On Monday. = El lunes.
    reactions:
      - Good. Say that when you call the clinic. = Bien. Di eso cuando llames a la clínica.
  - ask: Do you like to go to the dentist? = ¿Te gusta ir al dentista?
    fact: likes-dentist
    expects: [yes-no]
    replies:
      - Yes, my dentist is nice. = Sí, mi dentista es agradable.
      - No, I don't like it. = No, no me gusta.
    reactions:
      - Your dentist likes that! = ¡A tu dentista le gusta eso!
    reactions_to_no:
      - I understand. But it's important. = Te entiendo. Pero es importante.
story:
  title: una cita para un chequeo
  lines:
    - Luis | Hello, I would like to make an appointment for a checkup. = Hola, quisiera hacer una cita para un chequeo.
    - Mary | Are you a new patient? = ¿Es paciente nuevo?
    - Luis | Yes, I am. = Sí, lo soy.
    - Mary | Can you come on Thursday at ten? = ¿Puede venir el jueves a las diez?
    - Luis | Yes. What do I have to bring? = Sí. ¿Qué tengo que llevar?
    - Mary | Your ID. And come early to fill out a form. = Su identificación. Y venga temprano para llenar un formulario.
  questions:
    - ask: What day is the appointment? = ¿Qué día es la cita?
      answers:
        - It's on Thursday.
        - Thursday
    - ask: What does Luis have to bring? = ¿Qué tiene que llevar Luis?
      answers:
        - He has to bring his ID.
        - ID
