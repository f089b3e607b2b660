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
    words: [enfermo]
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
    words: [la fiebre]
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
    words: [la alergia]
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
sentences:
  - Necesito un médico. / Necesito a un médico. = I need a doctor.
  - Tengo que ir al médico. = I have to go to the doctor.
  - ¿El médico habla inglés? = Does the doctor speak English?
  - Me duele aquí. = It hurts here.
  - Me duele mucho. = It hurts a lot.
  - Hoy me duele menos. = It hurts less today.
  - Me duele la cabeza. = My head hurts.
  - No puedo leer porque me duele la cabeza. = I can't read because my head hurts.
  - Estoy enfermo y no puedo trabajar. = I'm sick and I can't work.
  - No voy a la fiesta porque estoy enfermo. = I'm not going to the party because I'm sick.
  - Mi hija está enferma. = My daughter is sick.
  - Me duele el estómago. = My stomach hurts.
  - No quiero comer, me duele el estómago. = I don't want to eat, my stomach hurts.
  - ¿Hay una farmacia cerca? = Is there a pharmacy nearby?
  - La farmacia está abierta los domingos. = The pharmacy is open on Sundays.
  - Voy a la farmacia. ¿Necesitas algo? = I'm going to the pharmacy. Do you need anything?
  - Tengo fiebre y estoy muy cansado. = I have a fever and I'm very tired.
  - Hoy no tengo fiebre. = I don't have a fever today.
  - Mi hijo tiene fiebre. = My son has a fever.
  - Me duele la mano. = My hand hurts.
  - Tienes las manos frías. = Your hands are cold.
  - Tomo la medicina todos los días. / Tomo mi medicina todos los días. = I take the medicine every day.
  - ¿Cuándo tengo que tomar la medicina? = When do I have to take the medicine?
  - Necesito medicina para el estómago. = I need medicine for my stomach.
  - Me duele mucho la espalda. = My back hurts a lot.
  - Caminar es bueno para la espalda. = Walking is good for your back.
  - Tengo alergia al pescado. / Soy alérgico al pescado. = I have a fish allergy.
  - Tengo alergia a los gatos. = I have a cat allergy.
  - No puedo tomar eso, tengo alergia. = I can't take that, I have an allergy.
  - ¿Dónde está el hospital? = Where is the hospital?
  - Mi padre está en el hospital. = My father is in the hospital.
  - Tenemos que ir al hospital. = We have to go to the hospital.
  - Necesito ayuda, es una emergencia. = I need help, it's an emergency.
  - Al hospital, por favor, es una emergencia. = To the hospital, please, it's an emergency.
  - No es una emergencia, puedo esperar. = It's not an emergency, I can wait.
  - Tiene que descansar y tomar mucha agua. = Politely, you have to rest and drink a lot of water.
about_me:
  - ask: ¿Hay una farmacia cerca de tu casa? = Is there a pharmacy near your house?
    fact: near-pharmacy
    expects: [yes-no]
    replies:
      - Sí, hay una en la esquina. = Yes, there's one on the corner.
      - No, está lejos. = No, it's far.
    reactions:
      - ¡Qué bien! Eso es importante. = That's good! That's important.
    reactions_to_no:
      - Es bueno tener medicinas en casa. = It's good to have medicines at home.
  - ask: ¿Tu médico habla español? = Does your doctor speak Spanish?
    fact: doctor-speaks-spanish
    expects: [yes-no]
    replies:
      - Sí, un poco. = Yes, a little.
      - No, solo inglés. = No, only English.
    reactions:
      - ¡Pueden hablar en español! = You can talk in Spanish!
    reactions_to_no:
      - ¡Pero tú sí hablas español! = But you do speak Spanish!
story:
  title: at the doctor's
  lines:
    - Elena | Buenos días. ¿Qué pasa? = Good morning. What's the matter?
    - Sam | Tengo fiebre y me duele la cabeza. = I have a fever and my head hurts.
    - Elena | ¿Toma medicinas? = Do you take any medicines?
    - Sam | No. ¿Tengo que ir al hospital? = No. Do I have to go to the hospital?
    - Elena | No. Tiene que tomar mucha agua y descansar tres días. = No. You have to drink a lot of water and rest for three days.
  questions:
    - ask: ¿Sam tiene fiebre? = Does Sam have a fever?
      answers:
        - Sí, tiene fiebre.
        - sí
    - ask: ¿Cuántos días tiene que descansar? = How many days does he have to rest?
      answers:
        - Tiene que descansar tres días.
        - tres
