id: doctor
title: the doctor
topics:
  - doctor
  - seeing a doctor
  - clinic
  - hospital
  - feeling sick
  - ill
  - health
  - médico
  - doctora
  - consulta
  - clínica
  - enfermo
  - salud
setting: You're not feeling well, and I'm playing the doctor.
goal: Say what's wrong, and find out what to do.
beats:
  - id: welcome
    text: Buenos días. ¿Cómo está?
    meaning: Good morning. How are you?
    branches:
      - text: Mal.
        meaning: Unwell.
        variants: [muy mal, estoy mal]
        to: pain
      - text: Tengo fiebre.
        meaning: I have a fever.
        variants: [fiebre]
        to: since
      - text: Estoy enfermo.
        meaning: I'm sick.
        variants: [estoy enferma]
        to: pain
      - text: No muy bien.
        meaning: Not very well.
        variants: [no estoy bien, más o menos, me siento mal]
        to: pain
      - text: Me duele la cabeza.
        meaning: My head hurts.
        variants: [la cabeza]
        to: fever
      - text: Buenos días. Me duele el estómago.
        meaning: Good morning. My stomach hurts.
        variants: [me duele el estómago]
        to: food

  - id: pain
    text: Lo siento. ¿Qué le duele?
    meaning: I'm sorry. What hurts?
    branches:
      - text: La cabeza.
        meaning: My head.
        variants: [me duele la cabeza]
        to: fever
      - text: El estómago.
        meaning: My stomach.
        variants: [me duele el estómago]
        to: food
      - text: Me duele aquí.
        meaning: It hurts here.
        variants: [aquí]
        to: since
      - text: Me duele la espalda.
        meaning: My back hurts.
        variants: [la espalda]
        to: since
      - text: Me duele la garganta.
        meaning: My throat hurts.
        variants: [la garganta]
        to: fever
      - text: Nada, pero tengo fiebre.
        meaning: Nothing, but I have a fever.
        variants: [tengo fiebre]
        to: since

  - id: fever
    text: Entiendo. ¿Tiene fiebre?
    meaning: I see. Do you have a fever?
    branches:
      - text: Sí.
        meaning: Yes.
        to: since
      - text: No.
        meaning: No.
        to: rest
      - text: Un poco.
        meaning: A little.
        variants: ["sí, un poco"]
        to: since
      - text: Sí, tengo fiebre.
        meaning: Yes, I have a fever.
        variants: [tengo fiebre]
        to: since
      - text: No tengo fiebre.
        meaning: I don't have a fever.
        variants: ["no, no tengo fiebre"]
        to: rest
      - text: Sí, y tengo mucho frío.
        meaning: Yes, and I'm very cold.
        variants: [tengo frío]
        to: since

  - id: food
    text: Entiendo. ¿Qué comió ayer?
    meaning: I see. What did you eat yesterday?
    branches:
      - text: Pescado.
        meaning: Fish.
        to: allergy
      - text: Pollo.
        meaning: Chicken.
        variants: [arroz con pollo]
        to: allergy
      - text: Nada.
        meaning: Nothing.
        to: rest
      - text: Pan con queso.
        meaning: Bread with cheese.
        variants: [pan, queso]
        to: allergy
      - text: Solo una sopa.
        meaning: Just some soup.
        variants: [sopa]
        to: rest
      - text: Mucha carne y mucho café.
        meaning: A lot of meat and a lot of coffee.
        variants: [carne]
        to: allergy

  - id: since
    text: ¿Desde cuándo?
    meaning: Since when?
    branches:
      - text: Desde ayer.
        meaning: Since yesterday.
        variants: [ayer]
        to: allergy
      - text: Desde hoy.
        meaning: Since today.
        variants: [hoy]
        to: allergy
      - text: Desde el lunes.
        meaning: Since Monday.
        variants: [el lunes]
        to: allergy
      - text: Desde esta mañana.
        meaning: Since this morning.
        variants: [esta mañana]
        to: allergy
      - text: Desde hace dos días.
        meaning: For two days.
        variants: [dos días, tres días]
        to: allergy
      - text: Desde hace una semana.
        meaning: For a week.
        variants: [una semana]
        to: allergy

  - id: allergy
    text: ¿Tiene alergia a alguna medicina?
    meaning: Are you allergic to any medicine?
    branches:
      - text: No.
        meaning: No.
        to: medicine
      - text: Sí.
        meaning: Yes.
        to: rest
      - text: Creo que no.
        meaning: I don't think so.
        to: medicine
      - text: Sí, tengo alergia.
        meaning: Yes, I have an allergy.
        variants: [tengo alergia]
        to: rest
      - text: No tengo alergias.
        meaning: I have no allergies.
        variants: ["no, no tengo alergias"]
        to: medicine
      - text: Sí, tengo alergia a la penicilina.
        meaning: Yes, I'm allergic to penicillin.
        variants: [a la penicilina]
        to: rest

  - id: medicine
    text: Bien. Tome esta medicina por tres días.
    meaning: Good. Take this medicine for three days.
    reaches_goal: true
    branches:
      - text: Gracias.
        meaning: Thank you.
        variants: [muchas gracias, "gracias, doctora", "gracias, doctor"]
        to: farewell
      - text: Está bien.
        meaning: All right.
        variants: [muy bien, de acuerdo]
        to: farewell
      - text: ¿Es grave?
        meaning: Is it serious?
        to: serious
      - text: Tres días, gracias.
        meaning: Three days, thank you.
        variants: [tres días]
        to: farewell
      - text: ¿Puedo trabajar?
        meaning: Can I work?
        to: work
      - text: ¿Dónde está la farmacia?
        meaning: Where is the pharmacy?
        variants: [la farmacia]
        to: pharmacy

  - id: rest
    text: Entonces, nada de medicina. Necesita dormir y tomar agua.
    meaning: Then no medicine. You need to sleep and drink water.
    reaches_goal: true
    branches:
      - text: Gracias.
        meaning: Thank you.
        variants: [muchas gracias, "gracias, doctora", "gracias, doctor"]
        to: farewell
      - text: Está bien.
        meaning: All right.
        variants: [muy bien, de acuerdo]
        to: farewell
      - text: ¿Es grave?
        meaning: Is it serious?
        to: serious
      - text: ¿Puedo trabajar?
        meaning: Can I work?
        to: work
      - text: Voy a dormir mucho.
        meaning: I'm going to sleep a lot.
        to: farewell
      - text: Muchas gracias por su ayuda.
        meaning: Thank you very much for your help.
        to: farewell

  - id: serious
    text: No, no es grave. ¡Que se mejore!
    meaning: No, it's not serious. Get well soon!

  - id: work
    text: Hoy no. Mañana, sí. ¡Que se mejore!
    meaning: Not today. Tomorrow, yes. Get well soon!

  - id: pharmacy
    text: Muy cerca, en la esquina. ¡Que se mejore!
    meaning: Very near, on the corner. Get well soon!

  - id: farewell
    text: Hasta luego. ¡Que se mejore!
    meaning: See you later. Get well soon!
