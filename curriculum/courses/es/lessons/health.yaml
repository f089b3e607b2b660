id: health
title: health
aim: Let's learn to tell a doctor what's wrong.
topics: [health, doctor, the body, body parts, being sick, illness, medicine, pharmacy, salud, médico, el cuerpo]
after: likes
scene: doctor
items:
  - id: el-medico
    text: el médico
    meaning: doctor
    variants: [el doctor, la médica, la doctora]
    other_meanings: [the doctor]
    cue: Who do you go to see when you're sick?
    example:
      text: Necesito un médico.
      meaning: I need a doctor.
  - id: me-duele
    text: me duele
    meaning: it hurts
    other_meanings: [it hurts me]
    example:
      text: Me duele aquí.
      meaning: It hurts here.
    note: Add the part of the body after it.
  - id: la-cabeza
    text: la cabeza
    meaning: head
    other_meanings: [the head]
    cue: Where do you wear a hat?
    example:
      text: Me duele la cabeza.
      meaning: My head hurts.
  - id: estoy-enfermo
    text: estoy enfermo
    meaning: I'm sick
    variants: [estoy enferma]
    other_meanings: [I am sick, I'm ill]
    example:
      text: Hoy estoy enfermo.
      meaning: Today I'm sick.
    note: A woman says [estoy enferma].
  - id: el-estomago
    text: el estómago
    meaning: stomach
    variants: [la panza, la barriga]
    other_meanings: [the stomach, belly]
    example:
      text: Me duele el estómago.
      meaning: My stomach hurts.
  - id: la-farmacia
    text: la farmacia
    meaning: pharmacy
    other_meanings: [the pharmacy, drugstore, chemist]
    cue: Where do you buy medicine?
    example:
      text: ¿Dónde hay una farmacia?
      meaning: Where is there a pharmacy?
  - id: tengo-fiebre
    text: tengo fiebre
    meaning: I have a fever
    other_meanings: [I have a temperature]
    cue: The thermometer reads high. What do you tell the doctor?
    example:
      text: Tengo fiebre y tengo frío.
      meaning: I have a fever and I'm cold.
  - id: la-mano
    text: la mano
    meaning: hand
    other_meanings: [the hand]
    example:
      text: Me duele la mano.
      meaning: My hand hurts.
    note: It sounds masculine, but it takes [la].
  - id: la-medicina
    text: la medicina
    meaning: medicine
    variants: [el medicamento, el remedio]
    other_meanings: [the medicine, medication]
    example:
      text: Necesito mi medicina.
      meaning: I need my medicine.
  - id: la-espalda
    text: la espalda
    meaning: the back, of your body
    other_meanings: [back, the back]
    example:
      text: Me duele la espalda.
      meaning: My back hurts.
  - id: tengo-alergia
    text: tengo alergia
    meaning: I have an allergy
    variants: [soy alérgico, soy alérgica, tengo una alergia]
    other_meanings: [I'm allergic]
    example:
      text: Tengo alergia al pescado.
      meaning: I'm allergic to fish.
  - id: el-hospital
    text: el hospital
    meaning: hospital
    other_meanings: [the hospital]
    cue: Where does an ambulance take you?
    example:
      text: Al hospital, por favor.
      meaning: To the hospital, please.
  - id: es-una-emergencia
    text: es una emergencia
    meaning: it's an emergency
    other_meanings: [it is an emergency]
    example:
      text: Necesito ayuda, es una emergencia.
      meaning: I need help, it's an emergency.
