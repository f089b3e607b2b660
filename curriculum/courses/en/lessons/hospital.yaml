id: hospital
title: en el hospital
aim: Vas a decir qué te lastimaste y a preguntar por estudios y resultados.
topics: [hospital, cirugía, operación, radiografías, resultados, lesiones, surgery]
after: went
items:
  - id: surgery
    text: surgery
    meaning: la cirugía
    other_meanings: [cirugía]
  - id: x-ray
    text: X-ray
    meaning: la radiografía
    other_meanings: [radiografía]
  - id: bone
    text: bone
    meaning: el hueso
    other_meanings: [hueso]
  - id: heart
    text: heart
    meaning: el corazón
    other_meanings: [corazón]
    note: En [heart] la vocal es una a, y la hache suena como una jota suave.
  - id: skin
    text: skin
    meaning: la piel
    other_meanings: [piel]
  - id: knee
    text: knee
    meaning: la rodilla
    other_meanings: [rodilla]
    note: La ka de [knee] no suena.
  - id: shoulder
    text: shoulder
    meaning: el hombro
    other_meanings: [hombro]
  - id: neck
    text: neck
    meaning: el cuello
    other_meanings: [cuello]
  - id: finger
    text: finger
    meaning: el dedo
    other_meanings: [dedo]
  - id: swollen
    text: swollen
    meaning: hinchado
    kind: adjective
  - id: infection
    text: infection
    meaning: la infección
    other_meanings: [infección]
  - id: result
    text: result
    meaning: el resultado
    other_meanings: [resultado]
  - id: lie-down
    text: lie down
    meaning: recostarse
  - id: weak
    text: weak
    meaning: débil
    kind: adjective
sentences:
  - Do I need surgery? = ¿Necesito cirugía?
  - I had surgery last year. = Tuve una cirugía el año pasado.
  - Can I eat before the surgery? / Can I eat before surgery? = ¿Puedo comer antes de la cirugía?
  - You need an X-ray. = Usted necesita una radiografía.
  - They took an X-ray of my foot. = Me tomaron una radiografía del pie.
  - Is the bone okay? / Is the bone fine? = ¿El hueso está bien?
  - My bones hurt. = Me duelen los huesos.
  - My father has heart problems. / My father has a heart problem. / My father has heart trouble. = Mi papá tiene problemas del corazón.
  - I take pills for my heart. = Tomo pastillas para el corazón.
  - Her skin is very hot. = Ella tiene la piel muy caliente.
  - I need something for my skin. = Necesito algo para la piel.
  - My knee hurts when I walk. = Me duele la rodilla cuando camino.
  - I hurt my knee at work. = Me lastimé la rodilla en el trabajo.
  - I can't move my shoulder. = No puedo mover el hombro.
  - The pain started in my shoulder. = El dolor empezó en el hombro.
  - My neck hurts a lot. / My neck really hurts. = Me duele mucho el cuello.
  - Can you move your neck? = ¿Puede mover el cuello?
  - I can't feel my fingers. = No siento los dedos.
  - My finger still hurts. = Todavía me duele el dedo.
  - My knee is swollen. = Tengo la rodilla hinchada.
  - My feet are very swollen. = Tengo los pies muy hinchados.
  - Is it an infection? = ¿Es una infección?
  - My son has an ear infection. = Mi hijo tiene una infección de oído.
  - This medicine is for the infection. = Esta medicina es para la infección.
  - Are my results ready? = ¿Están listos mis resultados?
  - Could you explain the results? / Could you explain the results to me? = ¿Podría explicar los resultados?
  - The doctor called with the results. = El doctor llamó con los resultados.
  - I need to lie down. = Necesito recostarme.
  - Lie down here, please. = Recuéstese aquí, por favor.
  - I feel very weak. = Me siento muy débil.
  - She was weak after the surgery. = Ella estaba débil después de la cirugía.
  - When can I go home? = ¿Cuándo puedo irme a casa?
about_me:
  - ask: Are you nervous when you see the doctor? = ¿Te pones nervioso cuando ves al doctor?
    fact: nervous-at-doctor
    expects: [yes-no]
    replies:
      - Yes, a little. = Sí, un poco.
      - No, never. = No, nunca.
    reactions:
      - That happens to a lot of people. = Eso le pasa a mucha gente.
    reactions_to_no:
      - That's good! = ¡Qué bueno!
  - ask: Do you lie down after lunch? = ¿Te recuestas después del almuerzo?
    fact: rests-after-lunch
    expects: [yes-no]
    replies:
      - Yes, sometimes. = Sí, a veces.
      - No, I have to work. = No, tengo que trabajar.
    reactions:
      - It's good to rest. = Es bueno descansar.
    reactions_to_no:
      - You can rest at night. = Puedes descansar en la noche.
story:
  title: la rodilla de Luis
  lines:
    - Luis | Doctor, my knee is very swollen. = Doctora, tengo la rodilla muy hinchada.
    - Mary | Lie down, please. I have your X-ray here. = Recuéstese, por favor. Aquí tengo su radiografía.
    - Luis | Do I need surgery? = ¿Necesito cirugía?
    - Mary | No, the bone is fine. = No, el hueso está bien.
    - Mary | But you have to rest for two weeks. = Pero tiene que descansar dos semanas.
  questions:
    - ask: What is swollen? = ¿Qué está hinchado?
      answers:
        - His knee is swollen.
        - knee
    - ask: Does Luis need surgery? = ¿Luis necesita cirugía?
      answers:
        - No, he doesn't need surgery.
        - 'no'
