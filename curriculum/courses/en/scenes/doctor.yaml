id: doctor
title: la consulta médica
topics: [médico, doctor, doctora, consulta, enfermo, salud, síntomas, seeing a doctor]
setting: No te sientes bien, y yo soy la doctora.
goal: Explica qué te pasa, y averigua qué debes hacer.
kinds:
  BELLY: stomach, stomachache, belly, throw up, throwing up, threw up, vomit, diarrhea, nausea
asides:
  - No, it isn't serious. ~ serious, dangerous, what do I have
beats:
  - id: welcome
    line: Good morning. What's the problem today? = Buenos días. ¿Qué le pasa hoy?
    again: What hurts?
    branches:
      - I have a headache. = Me duele la cabeza. -> fever ~ SYMPTOM
      - I have a fever. = Tengo fiebre. -> since ~ fever, fever + SYMPTOM
      - My stomach hurts. = Me duele el estómago. -> food ~ BELLY
      - I feel sick. = Me siento mal. -> pain ~ (sick), (BAD), (ill)
  - id: pain
    line: I'm sorry. Where does it hurt? = Lo siento. ¿Dónde le duele?
    branches:
      - My head. = La cabeza. -> fever ~ SYMPTOM, here
      - My back hurts. = Me duele la espalda. -> fever
      - My stomach. = El estómago. -> food ~ BELLY
      - Everything hurts. = Me duele todo. -> fever ~ everything, everywhere, all over
  - id: food
    line: What did you eat yesterday? = ¿Qué comió ayer?
    branches:
      - Chicken and rice. = Pollo con arroz. ~ FOOD, GROCERY, ate, had, food, tacos, seafood
      - I ate at a restaurant. = Comí en un restaurante.
      - Nothing. = Nada. ~ NO, not eat, usual
      - I don't remember. = No recuerdo. ~ UNSURE
  - id: fever
    line: Do you have a fever? = ¿Tiene fiebre?
    branches:
      - Yes, I do. = Sí. ~ YES, NUMBER, temperature
      - No, I don't. = No. ~ NO, UNSURE
      - A little. = Un poco. ~ little, sometimes, at night, maybe
      - Yes, and I feel dizzy. = Sí, y tengo mareo. ~ SYMPTOM, hot
  - id: since
    line: When did it start? = ¿Cuándo empezó?
    branches:
      - Yesterday. = Ayer. ~ SPAN
      - Three days ago. = Hace tres días.
      - On Monday. = El lunes.
      - It started last week. = Empezó la semana pasada.
  - id: allergy
    line: Are you allergic to any medicine? = ¿Tiene alergia a alguna medicina?
    branches:
      - No, I'm not. = No. -> medicine ~ NO, UNSURE, no allergies
      - I don't think so. = Creo que no. -> medicine
      - Yes, I am. = Sí. -> rest ~ YES
      - I'm allergic to aspirin. = Tengo alergia a la aspirina. -> rest ~ aspirin, penicillin, ibuprofen, antibiotics
  - id: rest
    line: Then I won't give you medicine for now. Rest, and drink a lot of water. Any questions? = Entonces no le doy medicina por ahora. Descanse y tome mucha agua. ¿Alguna pregunta?
    reaches_goal: true
    asides: ["Stay home for three days. ~ how long, how many days, work, come back, note", "Eat something light, like soup. ~ eat"]
    branches:
      - No, thank you. = No, gracias. -> farewell ~ NO, THANKS, OKAY, BYE
      - Okay, thank you. = De acuerdo, gracias. -> farewell ~ YES
      - I'm going to rest. = Voy a descansar. -> farewell ~ rest
      - No, I understand. = No, ya entendí. -> farewell
  - id: medicine
    line: Take this medicine in the morning and at night. Any questions? = Tome esta medicina por la mañana y por la noche. ¿Alguna pregunta?
    reaches_goal: true
    asides:
      - For five days. ~ how long, how many days
      - There's a pharmacy on the corner. ~ pharmacy, where
      - Stay home for three days. ~ work, come back, note
      - Take it after you eat. ~ food, eat, meal, how many times
      - It can make you sleepy. ~ side effect, sleepy, drive
    branches:
      - No, thank you. = No, gracias. ~ NO, THANKS, OKAY, BYE
      - Okay, thank you. = De acuerdo, gracias. ~ YES
      - In the morning and at night. = Por la mañana y por la noche.
      - No, I understand. = No, ya entendí.
  - id: farewell
    line: All right. Feel better! = Muy bien. ¡Que se mejore!
