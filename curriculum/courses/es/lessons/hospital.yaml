id: hospital
title: in the hospital
aim: Let's learn to talk about injuries, tests and treatment at the hospital.
topics: [in the hospital, hospital, injuries, surgery, X-rays, treatment, recovery, operación, tratamiento]
after: outings
items:
  - id: la-operacion
    text: la operación
    meaning: surgery
    variants: [la cirugía]
  - id: el-hueso
    text: el hueso
    meaning: bone
  - id: la-piel
    text: la piel
    meaning: skin
  - id: el-cuello
    text: el cuello
    meaning: neck
  - id: el-hombro
    text: el hombro
    meaning: shoulder
  - id: el-dedo
    text: el dedo
    meaning: finger
    other_meanings: [toe]
  - id: el-tobillo
    text: el tobillo
    meaning: ankle
  - id: la-radiografia
    text: la radiografía
    meaning: X-ray
  - id: el-tratamiento
    text: el tratamiento
    meaning: treatment
  - id: la-infeccion
    text: la infección
    meaning: infection
  - id: debil
    text: débil
    meaning: weak
    kind: adjective
  - id: mover
    text: mover
    meaning: to move something
  - id: recuperarse
    text: recuperarse
    meaning: to recover
  - id: el-resultado
    text: el resultado
    meaning: result
sentences:
  - La operación es mañana a las ocho. = The surgery is tomorrow at eight.
  - La operación salió bien. = The surgery went well.
  - ¿Necesito una operación? = Do I need surgery?
  - El hueso está bien. = The bone is fine.
  - Me duelen los huesos. = My bones ache.
  - Tengo la piel muy roja. / Mi piel está muy roja. = My skin is very red.
  - Primero voy a limpiar la piel. = First I'm going to clean the skin.
  - Me desperté con dolor de cuello. = I woke up with neck pain.
  - ¿Le duele el cuello? = Politely, does your neck hurt?
  - Me duele mucho el hombro. = My shoulder hurts a lot.
  - El dolor empezó en el hombro. = The pain started in the shoulder.
  - No siento los dedos. / No puedo sentir los dedos. = I can't feel my fingers.
  - ¿Cuántos dedos ve? = Politely, how many fingers do you see?
  - Necesita descansar el tobillo. = Politely, you need to rest your ankle.
  - Me duele el tobillo al caminar. / Me duele el tobillo cuando camino. = My ankle hurts when I walk.
  - Vamos a hacerle una radiografía. = Politely, we're going to give you an X-ray.
  - El médico está mirando la radiografía. = The doctor is looking at the X-ray.
  - ¿Cuándo empieza el tratamiento? = When does the treatment start?
  - Tiene que terminar el tratamiento. = Politely, you have to finish the treatment.
  - El tratamiento está ayudando mucho. = The treatment is helping a lot.
  - Tiene una infección de oído. = Politely, you have an ear infection.
  - Esta medicina es para la infección. = This medicine is for the infection.
  - Me siento muy débil. = I feel very weak.
  - Mi padre todavía está débil. = My father is still weak.
  - ¿Puede mover los dedos? = Politely, can you move your fingers?
  - No puedo mover el cuello. = I can't move my neck.
  - ¿Le duele al mover el brazo? / ¿Le duele cuando mueve el brazo? = Politely, does it hurt when you move your arm?
  - Se va a recuperar muy rápido. = She's going to recover very fast.
  - Mi madre se está recuperando en casa. = My mother is recovering at home.
  - Me recuperé en dos semanas. = I recovered in two weeks.
  - ¿Ya tiene los resultados? = Politely, do you have the results yet?
  - Los resultados son buenos. = The results are good.
  - Todavía estamos esperando el resultado. = We're still waiting for the result.
  - ¿Cuándo puedo volver a casa? = When can I go back home?
  - Tiene que quedarse esta noche. = Politely, you have to stay tonight.
  - ¿Puedo visitar a mi madre ahora? = Can I visit my mother now?
about_me:
  - ask: ¿Hay un hospital cerca de tu casa? = Is there a hospital near your home?
    fact: hospital-nearby
    expects: [yes-no]
    replies:
      - Sí, muy cerca. = Yes, very near.
      - No, está lejos. = No, it's far.
    reactions:
      - Eso es bueno. = That's good.
    reactions_to_no:
      - Es importante saber cómo llegar. = It's important to know how to get there.
  - ask: ¿Normalmente te recuperas rápido? = Do you usually recover quickly?
    fact: recovers-fast
    expects: [yes-no]
    replies:
      - Sí, en dos días. = Yes, in two days.
      - No. = No.
    reactions:
      - ¡Qué bien! = That's great!
    reactions_to_no:
      - Descansar ayuda mucho. = Resting helps a lot.
story:
  title: after the game
  lines:
    - Luis | Jugué fútbol ayer y ahora no puedo mover el tobillo. = I played soccer yesterday and now I can't move my ankle.
    - Marta | Ya tengo el resultado de la radiografía. = I have the result of the X-ray now.
    - Luis | ¿Necesito una operación? = Do I need surgery?
    - Marta | No, el hueso está bien. Tiene que descansar dos semanas. = No, the bone is fine. You have to rest for two weeks.
  questions:
    - ask: ¿Qué no puede mover Luis? = What can't Luis move?
      answers:
        - No puede mover el tobillo.
        - tobillo
    - ask: ¿Cuánto tiempo tiene que descansar? = How long does he have to rest?
      answers:
        - Tiene que descansar dos semanas.
        - dos semanas
