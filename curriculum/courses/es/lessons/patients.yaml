id: patients
title: caring for a patient
aim: Let's learn to talk with patients at a clinic.
topics: [caring for a patient, patients, clinic, appointments, nursing, checkup, insurance, pacientes, consulta]
after: instructions
scene: patient
items:
  - id: el-paciente
    text: el paciente
    meaning: patient
    variants: [la paciente]
  - id: la-cita
    text: la cita
    meaning: appointment
  - id: el-seguro-medico
    text: el seguro médico
    meaning: health insurance
  - id: la-presion
    text: la presión
    meaning: pressure
    other_meanings: [blood pressure]
  - id: embarazada
    text: embarazada
    meaning: pregnant
  - id: la-vacuna
    text: la vacuna
    meaning: vaccine
  - id: el-analisis
    text: el análisis
    meaning: lab test
  - id: revisar
    text: revisar
    meaning: to check
  - id: pesar
    text: pesar
    meaning: to weigh
  - id: la-enfermedad
    text: la enfermedad
    meaning: illness
  - id: la-herida
    text: la herida
    meaning: wound
  - id: grave
    text: grave
    meaning: serious, of an illness
    kind: adjective
    other_meanings: [serious]
  - id: la-clinica
    text: la clínica
    meaning: clinic
  - id: la-inyeccion
    text: la inyección
    meaning: injection
sentences:
  - El paciente está esperando. = The patient is waiting.
  - Hoy tenemos muchos pacientes. = We have a lot of patients today.
  - ¿Cómo se llama el paciente? = What's the patient's name?
  - ¿Tiene una cita? / ¿Tiene cita? = Politely, do you have an appointment?
  - Quisiera hacer una cita. = I'd like to make an appointment.
  - Su cita es el jueves a las diez. = Politely, your appointment is on Thursday at ten.
  - ¿Tiene seguro médico? = Politely, do you have health insurance?
  - Necesito su tarjeta del seguro médico. = Politely, I need your health insurance card.
  - Voy a tomarle la presión. / Voy a tomar su presión. = Politely, I'm going to take your blood pressure.
  - Su presión está bien. = Politely, your blood pressure is fine.
  - ¿Toma pastillas para la presión? = Politely, do you take pills for blood pressure?
  - ¿Está embarazada? = Politely, are you pregnant?
  - Mi esposa está embarazada. = My wife is pregnant.
  - ¿Quiere la vacuna de la gripe? / ¿Quiere la vacuna contra la gripe? = Politely, do you want the flu vaccine?
  - Su hijo necesita dos vacunas. = Politely, your son needs two vaccines.
  - Necesita un análisis de sangre. = Politely, you need a blood test.
  - Sus análisis ya están listos. = Politely, your lab tests are ready now.
  - Voy a revisarle la garganta. / Voy a revisar su garganta. = Politely, I'm going to check your throat.
  - El médico quiere revisar los análisis. = The doctor wants to check the lab tests.
  - ¿Cuánto pesa usted? = Politely, how much do you weigh?
  - Primero vamos a pesar al niño. = First we're going to weigh the boy.
  - ¿Tiene otra enfermedad? = Politely, do you have another illness?
  - ¿Hay enfermedades del corazón en su familia? = Politely, is there heart disease in your family?
  - Tengo que limpiar la herida. = I have to clean the wound.
  - ¿Todavía le duele la herida? / ¿Todavía duele la herida? = Politely, does the wound still hurt?
  - No te preocupes, no es grave. = Don't worry, it isn't serious.
  - ¿Es una enfermedad grave? = Is it a serious illness?
  - La clínica abre a las ocho. = The clinic opens at eight.
  - Llame a la clínica mañana. = Politely, call the clinic tomorrow.
  - Voy a ponerle una inyección. = Politely, I'm going to give you an injection.
  - La inyección duele un poco. = The injection hurts a little.
  - Abra la boca, por favor. = Politely, open your mouth, please.
  - ¿Qué medicinas toma? = Politely, what medicines do you take?
  - Muéstreme dónde le duele. = Politely, show me where it hurts.
  - Siéntese, el médico ya viene. = Politely, sit down, the doctor is on the way.
  - Vuelva en dos semanas. = Politely, come back in two weeks.
about_me:
  - ask: ¿Trabajas con pacientes? = Do you work with patients?
    fact: works-with-patients
    expects: [yes-no]
    replies:
      - Sí, en una clínica. = Yes, at a clinic.
      - No. = No.
    reactions:
      - Es un trabajo muy importante. = It's a very important job.
    reactions_to_no:
      - Pero todos somos pacientes a veces. = But we're all patients sometimes.
  - ask: ¿Te dan miedo las inyecciones? = Do injections scare you?
    fact: fears-injections
    expects: [yes-no]
    replies:
      - Sí, un poco. = Yes, a little.
      - No. = No.
    reactions:
      - Le pasa a mucha gente. = It happens to a lot of people.
    reactions_to_no:
      - ¡Qué bien! = That's great!
story:
  title: a checkup
  lines:
    - Elena | Buenos días. ¿Tiene una cita? = Good morning. Do you have an appointment?
    - Pedro | Sí, a las nueve. Me duele mucho la cabeza. = Yes, at nine. My head hurts a lot.
    - Elena | Siéntese. Voy a tomarle la presión. = Sit down. I'm going to take your blood pressure.
    - Pedro | ¿Es algo grave? = Is it something serious?
    - Elena | Su presión está bien. Ahora el médico va a revisarlo. = Your blood pressure is fine. Now the doctor is going to examine you.
  questions:
    - ask: ¿A qué hora es la cita? = What time is the appointment?
      answers:
        - Es a las nueve.
        - nueve
    - ask: ¿Qué le duele a Pedro? = What is hurting Pedro?
      answers:
        - Le duele la cabeza.
        - cabeza
