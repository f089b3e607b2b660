id: courtesy
title: la cortesía
aim: El tema de esta lección es la cortesía.
topics: [la cortesía]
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
      text: Excuse me, please.
      meaning: Disculpe, por favor.
  - id: im-sorry
    text: I'm sorry
    meaning: lo siento
    words: [sorry]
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
  - id: see-you-later
    text: see you later
    meaning: hasta luego
    variants: [see you]
  - id: okay
    text: okay
    meaning: de acuerdo
