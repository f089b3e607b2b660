id: body
title: el cuerpo
aim: Vamos a decirle al médico qué te duele.
topics: [cuerpo, partes del cuerpo, dolor, me duele, médico, salud, body, it hurts]
after: describing
items:
  - id: hurt
    text: hurt
    meaning: doler
  - id: head
    text: head
    meaning: la cabeza
    other_meanings: [cabeza]
  - id: stomach
    text: stomach
    meaning: el estómago
    other_meanings: [estómago]
    note: Empieza con la ese y termina con el sonido de la ka.
  - id: back
    text: back
    meaning: la espalda
    other_meanings: [espalda]
  - id: arm
    text: arm
    meaning: el brazo
    other_meanings: [brazo]
  - id: leg
    text: leg
    meaning: la pierna
    other_meanings: [pierna]
  - id: hand
    text: hand
    meaning: la mano
    other_meanings: [mano]
  - id: foot
    text: foot
    meaning: el pie
    other_meanings: [pie]
    note: El plural es [feet].
  - id: eye
    text: eye
    meaning: el ojo
    other_meanings: [ojo]
  - id: throat
    text: throat
    meaning: la garganta
    other_meanings: [garganta]
    note: Empieza con la punta de la lengua entre los dientes.
  - id: chest
    text: chest
    meaning: el pecho
    other_meanings: [pecho]
  - id: tooth
    text: tooth
    meaning: el diente
    other_meanings: [diente]
    note: El plural es [teeth], y termina con la lengua entre los dientes.
  - id: ear
    text: ear
    meaning: el oído
    other_meanings: [oído]
  - id: doctor
    text: doctor
    meaning: el médico
    other_meanings: [médico]
patterns:
  - id: it-hurts
    title: decir qué te duele
    can: decir qué te duele
    explanation: Di [my], la parte del cuerpo y [hurts]. Si son dos, como los pies, di [hurt].
    example: My head hurts. = Me duele la cabeza.
    questions:
      - ¿Cómo digo me duele?
      - ¿Por qué se dice [my] y no [the]?
      - ¿Es [hurt] o [hurts]?
      - ¿Cómo pregunto dónde le duele?
    error:
      text: Me hurts the head.
      cause: Empieza con [my] y la parte del cuerpo.
sentences:
  - It hurts here. = Me duele aquí. @it-hurts
  - Where does it hurt? = ¿Dónde le duele? @it-hurts
  - It hurts when I walk. = Me duele cuando camino. @it-hurts
  - My head hurts. / I have a headache. = Me duele la cabeza. @it-hurts
  - Turn your head to the left. = Gire la cabeza a la izquierda.
  - My stomach hurts a lot. / My stomach really hurts. = Me duele mucho el estómago. @it-hurts
  - Does your stomach hurt? = ¿Te duele el estómago? @it-hurts
  - My back hurts at night. = Me duele la espalda de noche. @it-hurts
  - This job is bad for my back. = Este trabajo es malo para mi espalda.
  - My left arm hurts. = Me duele el brazo izquierdo. @it-hurts
  - Is it your right arm? = ¿Es el brazo derecho?
  - Her leg hurts a little. = A ella le duele un poco la pierna. @it-hurts
  - My legs are tired. = Tengo las piernas cansadas.
  - I can't close my hand. = No puedo cerrar la mano.
  - Your hands are cold. = Tienes las manos frías.
  - My foot hurts when I drive. = Me duele el pie cuando manejo. @it-hurts
  - My feet hurt. = Me duelen los pies. @it-hurts
  - Close your eyes, please. = Cierre los ojos, por favor.
  - I can't open this eye. = No puedo abrir este ojo.
  - My throat hurts and I can't eat. / I have a sore throat and I can't eat. = Me duele la garganta y no puedo comer. @it-hurts
  - Hot tea is good for your throat. / Hot tea is good for the throat. = El té caliente es bueno para la garganta.
  - My chest hurts. = Me duele el pecho. @it-hurts
  - My chest doesn't hurt now. = Ahora no me duele el pecho. @it-hurts
  - This tooth hurts. = Me duele este diente. @it-hurts
  - The baby has two teeth. = El bebé tiene dos dientes.
  - His ear hurts. = A él le duele el oído. @it-hurts
  - I have water in my ear. = Tengo agua en el oído.
  - I need a doctor. = Necesito un médico.
  - Does the doctor speak Spanish? = ¿El médico habla español?
  - You need to go to the doctor. = Necesitas ir al médico.
  - Who is your doctor? = ¿Quién es su médico?
  - Doctor, my ears hurt. = Doctor, me duelen los oídos. @it-hurts
about_me:
  - ask: Do your feet hurt at night? = ¿Te duelen los pies de noche?
    fact: feet-hurt
    expects: [yes-no]
    replies:
      - Yes, a little. = Sí, un poco.
      - No, they don't hurt. = No, no me duelen.
    reactions:
      - I'm sorry. You need to rest. = Lo siento. Necesitas descansar.
    reactions_to_no:
      - That's good! = ¡Qué bueno!
  - ask: Do you have a doctor near your house? = ¿Tienes un médico cerca de tu casa?
    fact: has-doctor
    expects: [yes-no]
    replies:
      - Yes, I do. = Sí, tengo.
      - No, my doctor is far from here. = No, mi médico está lejos.
    reactions:
      - Good. That is important. = Bien. Eso es importante.
    reactions_to_no:
      - You can look for one. = Puedes buscar uno.
story:
  title: con la doctora
  lines:
    - Mary | Good morning, Luis. Where does it hurt? = Buenos días, Luis. ¿Dónde le duele?
    - Luis | My back hurts a lot, doctor. = Me duele mucho la espalda, doctora.
    - Mary | Do your legs hurt too? = ¿También le duelen las piernas?
    - Luis | No. But I drive ten hours every day. = No. Pero manejo diez horas todos los días.
    - Mary | You need to stop and walk every two hours. = Necesita parar y caminar cada dos horas.
  questions:
    - ask: What hurts? = ¿Qué le duele?
      answers:
        - His back hurts.
        - back
    - ask: How many hours does Luis drive? = ¿Cuántas horas maneja Luis?
      answers:
        - He drives ten hours.
        - ten
