id: doctor
title: the doctor
topics: [doctor, seeing a doctor, clinic, hospital, feeling sick, ill, health, médico, doctora, consulta, clínica, enfermo, salud]
setting: You're not feeling well, and I'm playing the doctor.
goal: Say what's wrong, and find out what to do.
kinds:
  BELLY: estómago, panza, barriga, vomitar, vómito, diarrea, náuseas
asides:
  - No, no es grave. ~ grave, serio, qué tengo
beats:
  - id: welcome
    line: Buenos días. ¿Qué le pasa? = Good morning. What's the matter?
    again: ¿Qué le duele?
    branches:
      - Me duele la cabeza. = My head hurts. -> fever ~ SYMPTOM
      - Tengo fiebre. = I have a fever. -> since ~ fiebre, fiebre + SYMPTOM
      - Me duele el estómago. = My stomach hurts. -> food ~ BELLY
      - Estoy enfermo. / estoy enferma = I'm sick. -> pain ~ (enfermo), (mal), (no bien)
  - id: pain
    line: Lo siento. ¿Qué le duele? = I'm sorry. What hurts?
    branches:
      - La cabeza. = My head. -> fever ~ SYMPTOM, todo, NO
      - La espalda. = My back. -> fever
      - Me duele el estómago. = My stomach hurts. -> food ~ BELLY
      - Me duele todo. = Everything hurts. -> fever
  - id: food
    line: ¿Qué comió ayer? = What did you eat yesterday?
    branches:
      - Pescado. = Fish. ~ FOOD, FRUIT, DRINK, mariscos, comida, comí, cené
      - Comí pollo con arroz. = I ate chicken with rice.
      - Nada. = Nothing. ~ NO, no comer, lo normal, lo de siempre
      - No recuerdo. = I don't remember. ~ UNSURE
  - id: fever
    line: ¿Tiene fiebre? = Do you have a fever?
    branches:
      - Sí. = Yes. ~ YES, NUMBER, temperatura
      - No. = No. ~ NO, UNSURE
      - Un poco. = A little. ~ poco, poquito, a veces
      - Sí, y tengo frío. = Yes, and I feel cold. ~ frío, calor, SYMPTOM
  - id: since
    line: ¿Desde cuándo está así? = Since when have you been like this?
    again: ¿Cuántos días?
    branches:
      - Desde ayer. = Since yesterday. ~ SPAN
      - Tres días. = Three days.
      - Desde el lunes. = Since Monday.
      - Desde esta mañana. = Since this morning.
  - id: allergy
    line: Entiendo. ¿Tiene alergia a alguna medicina? = I see. Are you allergic to any medicine?
    branches:
      - No. = No. -> medicine ~ NO, UNSURE, no alérgico
      - No tengo alergia. = I don't have an allergy. -> medicine
      - Sí, tengo alergia. = Yes, I have an allergy. -> rest ~ YES, alérgico
      - Sí, a la aspirina. = Yes, to aspirin. -> rest ~ aspirina, penicilina, ibuprofeno, antibiótico
  - id: rest
    line: Entonces no le doy medicina por ahora. Descanse y tome mucha agua. ¿Tiene preguntas? = Then I won't give you medicine for now. Rest and drink a lot of water. Do you have questions?
    reaches_goal: true
    asides: ["Descanse tres días en casa. ~ cuántos días, cuánto tiempo, trabajar, trabajo, volver", "Coma algo ligero, como sopa. ~ comer"]
    branches:
      - No, gracias. = No, thank you. -> farewell ~ NO, THANKS, OKAY, BYE
      - Muy bien, gracias. = Very good, thank you. -> farewell ~ YES
      - Voy a descansar. = I'm going to rest. -> farewell ~ descansar
      - No, todo está claro. = No, everything is clear. -> farewell
  - id: medicine
    line: Tome esta medicina por la mañana y por la noche. ¿Tiene preguntas? = Take this medicine in the morning and at night. Do you have questions?
    reaches_goal: true
    asides:
      - Por cinco días. ~ cuántos días, cuánto tiempo
      - Hay una farmacia en la esquina. ~ farmacia, dónde
      - Descanse tres días en casa. ~ trabajar, trabajo, volver
      - Tómela después de comer. ~ comida, comer, cuántas veces
    branches:
      - No, gracias. = No, thank you. ~ NO, THANKS, OKAY, BYE
      - Muy bien, gracias. = Very good, thank you. ~ YES
      - Por la mañana y por la noche. = In the morning and at night.
      - No, todo está claro. = No, everything is clear.
  - id: farewell
    line: Muy bien. ¡Que se mejore! = Very good. Get well soon!
