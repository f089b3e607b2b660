id: courtesy
title: la cortesía
aim: Vamos a saludar, a disculparnos y a despedirnos con amabilidad.
topics: [cortesía, buenos modales, saludos, despedidas, disculparse, pedir perdón, ser amable, manners, being polite]
items:
  - id: good-morning
    text: good morning
    meaning: buenos días
    other_meanings: [buen día]
    cue: Ves a un vecino a las ocho de la mañana. ¿Qué le dices?
    example:
      text: Hello, good morning.
      meaning: Hola, buenos días.
  - id: how-are-you
    text: how are you?
    meaning: cómo estás
    variants: [how are you doing]
    other_meanings: [cómo está, qué tal]
    example:
      text: Hello, how are you?
      meaning: Hola, ¿cómo estás?
    note: Sirve igual para tú y para usted.
  - id: im-fine
    text: I'm fine
    meaning: estoy bien
    variants: [I am fine, I'm good, I'm well]
    other_meanings: [bien]
    words: [fine]
    cue: Alguien te pregunta [how are you?] Di que estás bien.
    example:
      text: I'm fine, thank you.
      meaning: Estoy bien, gracias.
  - id: and-you
    text: and you?
    meaning: y tú
    variants: [how about you, what about you]
  - id: youre-welcome
    text: you're welcome
    meaning: de nada
    variants: [you are welcome, no problem]
    other_meanings: [por nada]
    cue: Alguien te dice [thank you]. ¿Qué respondes?
    example:
      text: You're welcome, goodbye.
      meaning: De nada, adiós.
  - id: excuse-me
    text: excuse me
    meaning: disculpe
    variants: [pardon me, sorry]
    other_meanings: [perdón, con permiso]
    cue: Quieres llamar la atención de un desconocido. ¿Qué dices?
    example:
      text: Excuse me, do you work here?
      meaning: Disculpe, ¿usted trabaja aquí?
  - id: im-sorry
    text: I'm sorry
    meaning: lo siento
    words: [sorry]
    note: La [r] inglesa no vibra, y la lengua no toca el paladar.
  - id: nice-to-meet-you
    text: nice to meet you
    meaning: mucho gusto
    variants: [pleased to meet you]
    other_meanings: [encantado, encantada]
    cue: Le das la mano a alguien que acabas de conocer. ¿Qué dices?
    example:
      text: Hello, nice to meet you.
      meaning: Hola, mucho gusto.
  - id: good-afternoon
    text: good afternoon
    meaning: buenas tardes
  - id: good-night
    text: good night
    meaning: buenas noches
    note: Solo sirve para despedirse, no para saludar.
  - id: see-you-later
    text: see you later
    meaning: hasta luego
    variants: [see you]
  - id: okay
    text: okay
    meaning: de acuerdo
    other_meanings: [está bien, vale, bueno]
sentences:
  - Good morning, I would like a coffee. = Buenos días, quisiera un café.
  - Good morning, can I help you? = Buenos días, ¿puedo ayudarle?
  - Good morning, do you work here? = Buenos días, ¿usted trabaja aquí?
  - Good morning, do you want coffee? = Buenos días, ¿quieres café?
  - Good morning, how are you? = Buenos días, ¿cómo estás?
  - Hello, Ana, how are you? = Hola, Ana, ¿cómo estás?
  - How are you today? = ¿Cómo estás hoy?
  - I'm fine, thank you. = Estoy bien, gracias.
  - I'm fine, but I need to sleep. = Estoy bien, pero necesito dormir.
  - I'm fine, I can work. = Estoy bien, puedo trabajar.
  - I'm fine now. = Ahora estoy bien.
  - I'm fine, and you? / I'm fine, how about you? / I'm fine, how are you? = Estoy bien, ¿y tú?
  - I work tomorrow, and you? / I work tomorrow, how about you? / I work tomorrow, do you? = Yo trabajo mañana, ¿y tú?
  - I want the chicken, and you? / I want the chicken, how about you? = Yo quiero el pollo, ¿y tú?
  - I'm hungry, and you? / I'm hungry, how about you? / I'm hungry, are you? = Tengo hambre, ¿y tú?
  - You're welcome, Tom. = De nada, Tom.
  - You're welcome, do you want water? = De nada, ¿quieres agua?
  - You're welcome, good night. = De nada, buenas noches.
  - Excuse me, do you work here? = Disculpe, ¿usted trabaja aquí?
  - Excuse me, can you help? / Excuse me, can you help me? = Disculpe, ¿puede ayudar?
  - Excuse me, can I wait here? = Disculpe, ¿puedo esperar aquí?
  - Excuse me, the check, please. = Disculpe, la cuenta, por favor.
  - Excuse me, I need to go. = Disculpe, necesito irme.
  - I'm sorry, I can't. = Lo siento, no puedo.
  - I'm sorry, I can't talk now. = Lo siento, no puedo hablar ahora.
  - I'm sorry, I don't work here. = Lo siento, no trabajo aquí.
  - I'm sorry, you need to wait. = Lo siento, necesita esperar.
  - I'm sorry, I don't eat cheese. = Lo siento, no como queso.
  - Nice to meet you, Mary. = Mucho gusto, Mary.
  - Good morning, nice to meet you. = Buenos días, mucho gusto.
  - Nice to meet you, I work with Ana. = Mucho gusto, trabajo con Ana.
  - Good afternoon, how are you? = Buenas tardes, ¿cómo está?
  - Good afternoon, I would like a juice. = Buenas tardes, quisiera un jugo.
  - Good afternoon, can I talk with Tom? / Good afternoon, can I talk to Tom? = Buenas tardes, ¿puedo hablar con Tom?
  - Good night, I need to sleep. = Buenas noches, necesito dormir.
  - Thank you and good night. = Gracias y buenas noches.
  - Good night, you need to rest. = Buenas noches, necesitas descansar.
  - Thank you, see you later. = Gracias, hasta luego.
  - I need to go, see you later. = Necesito irme, hasta luego.
  - You're welcome, see you later. = De nada, hasta luego.
  - Okay, I can wait. = De acuerdo, puedo esperar.
  - Okay, see you later. = De acuerdo, hasta luego.
  - Okay, you can come tomorrow. = De acuerdo, puedes venir mañana.
  - Okay, I can help you. = De acuerdo, puedo ayudarte.
  - Okay, but I can't go today. = De acuerdo, pero hoy no puedo ir.
about_me:
  - ask: How are you today? = ¿Cómo estás hoy?
    fact: mood
    expects: [quality]
    replies:
      - I'm fine, thank you. = Estoy bien, gracias.
      - I'm hungry. = Tengo hambre.
    reactions:
      - Okay. I'm fine today. = De acuerdo. Yo estoy bien hoy.
  - ask: Excuse me, can you talk tomorrow? = Disculpa, ¿puedes hablar mañana?
    fact: talks-tomorrow
    expects: [yes-no]
    replies:
      - Yes, I can. = Sí, puedo.
      - No, I'm sorry. = No, lo siento.
    reactions:
      - Okay, thank you! = De acuerdo, ¡gracias!
    reactions_to_no:
      - Okay, I can wait. = De acuerdo, puedo esperar.
  - ask: I would like chicken today. And you? = Hoy quisiera pollo. ¿Y tú?
    fact: food-today
    expects: [thing]
    among: [food, ordering, groceries]
    replies:
      - I would like bread and cheese. = Quisiera pan y queso.
      - Rice, please. = Arroz, por favor.
    reactions:
      - Okay! Now I'm hungry. = ¡De acuerdo! Ahora tengo hambre.
story:
  title: un café con el vecino
  lines:
    - Tom | Good morning, Ana. How are you? = Buenos días, Ana. ¿Cómo estás?
    - Ana | I'm fine, thank you. And you? = Estoy bien, gracias. ¿Y tú?
    - Tom | I'm fine. Do you want a coffee? = Estoy bien. ¿Quieres un café?
    - Ana | I'm sorry, I need to work. But I can come tomorrow. = Lo siento, necesito trabajar. Pero puedo venir mañana.
    - Tom | Okay, see you later. = De acuerdo, hasta luego.
  questions:
    - ask: Coffee or juice? = ¿Café o jugo?
      answers:
        - Coffee.
    - ask: Can Ana come today or tomorrow? = ¿Ana puede venir hoy o mañana?
      answers:
        - Ana can come tomorrow.
        - tomorrow
