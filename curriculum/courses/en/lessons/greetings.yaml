id: greetings
title: los saludos
aim: Vamos a aprender a saludar y a dar las gracias.
topics: [saludos, saludar, cortesía, lo básico, greetings, saying hello]
items:
  - id: hello
    text: hello
    meaning: hola
    variants: [hi, hey]
    cue: " Un amigo contesta el teléfono. ¿Cómo lo saludas?"
    example:
      text: Hello, good morning!
      meaning: ¡Hola, buenos días!
    note: " Empieza con un soplo, como una jota muy suave."

  - id: thank-you
    text: thank you
    meaning: gracias
    variants: [thanks, thank you very much]
    other_meanings: [muchas gracias]
    cue: " Alguien te da un regalo. ¿Qué dices?"
    example:
      text: Thank you very much.
      meaning: Muchas gracias.

  - id: goodbye
    text: goodbye
    meaning: adiós
    variants: [bye, bye bye]
    other_meanings: [chao]
    cue: " Te vas de una fiesta. ¿Qué dices en la puerta?"
    example:
      text: Thank you, goodbye.
      meaning: Gracias, adiós.

  - id: "yes"
    text: "yes"
    meaning: sí
    variants: [yeah]
    example:
      text: Yes, thank you.
      meaning: Sí, gracias.

  - id: please
    text: please
    meaning: por favor
    example:
      text: Yes, please.
      meaning: Sí, por favor.

  - id: no-thank-you
    text: no, thank you
    meaning: no, gracias
    variants: ["no, thanks"]
    cue: " Te ofrecen algo que no quieres. ¿Qué dices?"
    example:
      text: No, thank you, goodbye.
      meaning: No, gracias, adiós.

  - id: youre-welcome
    text: you're welcome
    meaning: de nada
    variants: [you are welcome, no problem]
    other_meanings: [por nada]
    cue: " Alguien te dice [thank you]. ¿Qué respondes?"
    example:
      text: You're welcome, goodbye.
      meaning: De nada, adiós.

  - id: good-morning
    text: good morning
    meaning: buenos días
    other_meanings: [buen día]
    cue: " Ves a un vecino a las ocho de la mañana. ¿Qué le dices?"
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
    note: " Sirve igual para tú y para usted."

  - id: im-fine
    text: I'm fine
    meaning: estoy bien
    variants: [I am fine, I'm good, I'm well]
    other_meanings: [bien]
    cue: " Alguien te pregunta [how are you?] Di que estás bien."
    example:
      text: I'm fine, thank you.
      meaning: Estoy bien, gracias.

  - id: excuse-me
    text: excuse me
    meaning: disculpe
    variants: [pardon me, sorry]
    other_meanings: [perdón, con permiso]
    cue: " Quieres llamar la atención de un desconocido. ¿Qué dices?"
    example:
      text: Excuse me, please.
      meaning: Disculpe, por favor.

  - id: nice-to-meet-you
    text: nice to meet you
    meaning: mucho gusto
    variants: [pleased to meet you]
    other_meanings: [encantado, encantada]
    cue: " Le das la mano a alguien que acabas de conocer. ¿Qué dices?"
    example:
      text: Hello, nice to meet you.
      meaning: Hola, mucho gusto.
