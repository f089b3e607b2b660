id: symptoms
title: los síntomas
aim: Vamos a explicar en la clínica cómo te sientes.
topics: [síntomas, enfermedad, estoy enfermo, fiebre, tos, alergias, médico, clínica, symptoms, feeling sick]
after: routine
scene: doctor
items:
  - id: feel
    text: feel
    meaning: sentirse
  - id: pain
    text: pain
    meaning: el dolor
    other_meanings: [dolor]
  - id: fever
    text: fever
    meaning: la fiebre
    other_meanings: [fiebre]
  - id: cough
    text: cough
    meaning: la tos
    other_meanings: [tos]
    note: La [gh] suena como una efe.
  - id: headache
    text: headache
    meaning: el dolor de cabeza
    note: La [ch] suena como una ka.
  - id: flu
    text: flu
    meaning: la gripe
    other_meanings: [gripe]
  - id: dizzy
    text: dizzy
    meaning: mareado
    kind: adjective
  - id: throw-up
    text: throw up
    meaning: vomitar
    variants: [vomit]
  - id: breathe
    text: breathe
    meaning: respirar
    note: La i es larga, y el final se parece al sonido del medio de la palabra nada.
  - id: allergic
    text: allergic
    meaning: alérgico
    kind: adjective
  - id: pregnant
    text: pregnant
    meaning: embarazada
    kind: adjective
    note: No digas [embarrassed], que quiere decir avergonzada.
  - id: medicine
    text: medicine
    meaning: la medicina
    variants: [medication]
    other_meanings: [medicina]
  - id: nurse
    text: nurse
    meaning: la enfermera
    other_meanings: [enfermera]
  - id: blood
    text: blood
    meaning: la sangre
    other_meanings: [sangre]
sentences:
  - How do you feel today? = ¿Cómo se siente hoy?
  - I don't feel good. / I don't feel well. = No me siento bien.
  - I always feel tired. = Siempre me siento cansado.
  - I have a pain in my chest. / I have chest pain. / I have pain in my chest. = Tengo un dolor en el pecho.
  - Where is the pain? = ¿Dónde es el dolor?
  - My son has a fever. = Mi hijo tiene fiebre.
  - I don't have a fever. = No tengo fiebre.
  - I have a bad cough. = Tengo una tos fuerte.
  - Does she have a cough? = ¿Ella tiene tos?
  - I have a headache. / My head hurts. = Tengo dolor de cabeza.
  - I get headaches in the afternoon. = Me dan dolores de cabeza por la tarde.
  - My wife has the flu. = Mi esposa tiene gripe.
  - Is it the flu, doctor? = ¿Es gripe, doctor?
  - I feel dizzy when I get up. = Me siento mareado cuando me levanto.
  - Are you dizzy now? = ¿Está mareado ahora?
  - I need to throw up. / I have to throw up. = Necesito vomitar.
  - The baby throws up after he eats. / The baby throws up after eating. = El bebé vomita después de comer.
  - I can't breathe. = No puedo respirar.
  - Breathe slowly, please. = Respire despacio, por favor.
  - It hurts when I breathe. = Me duele cuando respiro.
  - I'm allergic to eggs. = Soy alérgico a los huevos.
  - Is your daughter allergic to milk? = ¿Su hija es alérgica a la leche?
  - Are you pregnant? = ¿Está embarazada?
  - My wife is pregnant. = Mi esposa está embarazada.
  - Do you take any medicine? / Are you taking any medicine? = ¿Toma alguna medicina?
  - I need medicine for the pain. = Necesito medicina para el dolor.
  - Take this medicine after breakfast. = Tome esta medicina después del desayuno.
  - I'm allergic to that medicine. = Soy alérgico a esa medicina.
  - Can I talk to the nurse? / Can I speak to the nurse? / Can I talk with the nurse? / Can I speak with the nurse? = ¿Puedo hablar con la enfermera?
  - The nurse has some questions. = La enfermera tiene algunas preguntas.
  - There is blood in my ear. = Hay sangre en mi oído.
  - We need to take some blood. / We need to draw some blood. = Necesitamos sacarle un poco de sangre.
about_me:
  - ask: How do you feel today? = ¿Cómo te sientes hoy?
    fact: feels-today
    expects: [quality]
    replies:
      - I feel fine. = Me siento bien.
      - A little tired. = Un poco cansado.
    reactions:
      - Okay. It's always good to rest. = De acuerdo. Siempre es bueno descansar.
  - ask: What do you drink when you have a cough? = ¿Qué tomas cuando tienes tos?
    fact: cough-drink
    expects: [thing]
    among: [food, ordering, medicine]
    replies:
      - I drink hot tea. = Tomo té caliente.
      - Water. = Agua.
    reactions:
      - Me too. And then I go to bed. = Yo también. Y luego me acuesto.
story:
  title: en la clínica
  lines:
    - Mary | How do you feel, Ana? = ¿Cómo se siente, Ana?
    - Ana | Bad. I have a fever and a cough. = Mal. Tengo fiebre y tos.
    - Mary | Are you allergic to any medicine? = ¿Es alérgica a alguna medicina?
    - Ana | No, I'm not. = No, no lo soy.
    - Mary | You have the flu. You have to rest for three days. = Tiene gripe. Tiene que descansar tres días.
  questions:
    - ask: Is Ana allergic to any medicine? = ¿Ana es alérgica a alguna medicina?
      answers:
        - No, she isn't.
        - 'no'
    - ask: How many days does she have to rest? = ¿Cuántos días tiene que descansar?
      answers:
        - She has to rest for three days.
        - three
