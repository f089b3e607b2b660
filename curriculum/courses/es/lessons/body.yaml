id: body
title: the body
aim: Let's learn the parts of the body, and how to say what hurts.
topics: [the body, body parts, pain, aches, what hurts, el cuerpo, partes del cuerpo, dolor]
after: routine
items:
  - id: doler
    text: doler
    meaning: to hurt
  - id: el-dolor
    text: el dolor
    meaning: pain
  - id: el-brazo
    text: el brazo
    meaning: arm
  - id: la-pierna
    text: la pierna
    meaning: leg
  - id: el-pie
    text: el pie
    meaning: foot
  - id: el-ojo
    text: el ojo
    meaning: eye
  - id: la-garganta
    text: la garganta
    meaning: throat
  - id: el-pecho
    text: el pecho
    meaning: chest
  - id: la-boca
    text: la boca
    meaning: mouth
  - id: el-diente
    text: el diente
    meaning: tooth
  - id: el-oido
    text: el oído
    meaning: ear
    variants: [la oreja]
    note: This is the inside of the ear, the part that hears and aches.
  - id: la-nariz
    text: la nariz
    meaning: nose
  - id: la-rodilla
    text: la rodilla
    meaning: knee
  - id: el-corazon
    text: el corazón
    meaning: heart
patterns:
  - id: hurting
    title: saying what hurts
    can: say what hurts, and ask someone else
    explanation: It works like [me gusta], with [me duele] for one part and [me duelen] for more. Use [el] or [la] with the part, and not the word for my.
    example: Me duelen los pies. = My feet hurt.
    questions:
      - Is it [duele] or [duelen]?
      - Why not [mi] with parts of the body?
      - How do I ask where it hurts?
      - How do I say his arm hurts?
    error:
      text: Me duele los pies.
      cause: More than one part takes [duelen].
sentences:
  - ¿Dónde le duele? = Politely, where does it hurt? @hurting
  - ¿Te duele mucho? = Does it hurt you a lot? @hurting
  - ¿Va a doler? = Is it going to hurt?
  - Tengo dolor de cabeza. / Me duele la cabeza. = I have a headache.
  - Necesito algo para el dolor. = I need something for the pain.
  - El dolor empieza por la noche. = The pain begins at night.
  - Me duele el brazo. = My arm hurts. @hurting
  - No siento el brazo. / No puedo sentir el brazo. = I can't feel my arm.
  - A mi padre le duele la pierna. = My father's leg hurts. @hurting
  - Me duelen las piernas. = My legs hurt. @hurting
  - Me duelen los pies. = My feet hurt. @hurting
  - No puedo caminar, me duele el pie. = I can't walk, my foot hurts. @hurting
  - Tengo algo en el ojo. = I have something in my eye.
  - No puedo abrir este ojo. = I can't open this eye.
  - ¿Te duelen los ojos? = Do your eyes hurt? @hurting
  - Me duele la garganta. / Tengo dolor de garganta. = My throat hurts. @hurting
  - El té caliente es bueno para la garganta. = Hot tea is good for the throat.
  - Tengo un dolor en el pecho. = I have a pain in my chest.
  - ¿Le duele el pecho? = Politely, does your chest hurt? @hurting
  - ¿Puede abrir la boca? = Politely, can you open your mouth?
  - El niño tiene algo en la boca. = The boy has something in his mouth.
  - Me duele este diente. = This tooth hurts. @hurting
  - Siempre me lavo los dientes por la noche. = I always brush my teeth at night.
  - A mi hija le duele el oído. = My daughter's ear hurts. @hurting
  - Tengo agua en el oído. = I have water in my ear.
  - Me duelen los oídos y tengo fiebre. = My ears hurt and I have a fever. @hurting
  - Tienes la nariz muy fría. / Tu nariz está muy fría. = Your nose is very cold.
  - Esta medicina es para la nariz. = This medicine is for the nose.
  - A veces me duele la rodilla. = Sometimes my knee hurts. @hurting
  - A mi abuela le duelen las rodillas. = My grandmother's knees hurt. @hurting
  - Tomo medicina para el corazón. = I take medicine for my heart.
  - Su corazón está muy bien. = Politely, your heart is just fine.
  - Voy a escuchar su corazón. = Politely, I'm going to listen to your heart.
  - Me duele todo. / Todo me duele. = Everything hurts. @hurting
  - Voy a lavarme las manos. = I'm going to wash my hands.
  - Hoy no me duele la espalda. = My back doesn't hurt today. @hurting
about_me:
  - ask: ¿Te duele algo hoy? = Does anything hurt today?
    fact: hurts-today
    expects: [yes-no]
    replies:
      - Sí, me duele la espalda. = Yes, my back hurts.
      - No, estoy bien. = No, I'm fine.
    reactions:
      - Lo siento mucho. = I'm very sorry.
    reactions_to_no:
      - ¡Qué bien! = That's good!
  - ask: ¿Cuándo te lavas los dientes? = When do you brush your teeth?
    fact: brushes-teeth
    expects: [time]
    replies:
      - Por la mañana y por la noche. = In the morning and at night.
      - Todos los días. = Every day.
    reactions:
      - Muy bien. Los dientes son importantes. = Very good. Teeth are important.
story:
  title: Monday's aches
  lines:
    - Elena | ¿Dónde le duele? = Where does it hurt?
    - Carlos | Me duelen las piernas y las rodillas. = My legs and my knees hurt.
    - Elena | ¿Le duele el pecho? = Does your chest hurt?
    - Carlos | No. Y solo tengo este dolor los lunes. = No. And I only have this pain on Mondays.
    - Elena | ¿Qué hace los domingos? = What do you do on Sundays?
    - Carlos | Juego fútbol cuatro horas. = I play soccer for four hours.
  questions:
    - ask: ¿Le duele el pecho a Carlos? = Does Carlos's chest hurt?
      answers:
        - No, no le duele.
        - "no"
    - ask: ¿Qué hace los domingos? = What does he do on Sundays?
      answers:
        - Juega fútbol.
        - fútbol
