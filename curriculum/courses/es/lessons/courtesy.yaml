id: courtesy
title: being polite
aim: This lesson is about being polite.
topics: [being polite]
items:
  - id: buenos-dias
    text: buenos días
    meaning: good morning
    variants: [buen día]
    other_meanings: [good day]
    cue: You meet a neighbor at eight in the morning. What do you say?
    example:
      text: Hola, buenos días.
      meaning: Hello, good morning.
  - id: como-estas
    text: ¿cómo estás?
    meaning: how are you
    variants: [cómo está, cómo está usted, cómo estás tú, qué tal]
    other_meanings: [how are you doing]
    cue: Ask a friend how they are.
    example:
      text: Hola, ¿cómo estás?
      meaning: Hello, how are you?
  - id: muy-bien
    text: muy bien
    meaning: very well
    variants: [estoy muy bien, "muy bien, gracias"]
    other_meanings: [very good, I'm very well]
    cue: Someone asks [¿cómo estás?] Say that you are very well.
    example:
      text: Muy bien, gracias.
      meaning: Very well, thank you.
  - id: y-tu
    text: ¿y tú?
    meaning: and you
    variants: [y usted]
    other_meanings: [what about you, how about you]
    cue: You've said how you are. How do you pass the question back?
    example:
      text: Muy bien, ¿y tú?
      meaning: Very well, and you?
  - id: de-nada
    text: de nada
    meaning: you're welcome
    variants: [por nada, no hay de qué, con gusto]
    other_meanings: [you are welcome, no problem, don't mention it]
    cue: Someone says [gracias]. What do you answer?
    example:
      text: De nada, adiós.
      meaning: You're welcome, goodbye.
  - id: buenas-tardes
    text: buenas tardes
    meaning: good afternoon
    cue: You walk into a shop at three in the afternoon. What do you say?
    example:
      text: Hola, buenas tardes.
      meaning: Hello, good afternoon.
    note: Use it from noon until it gets dark.
  - id: buenas-noches
    text: buenas noches
    meaning: good night
    other_meanings: [good evening]
    cue: You are going to bed. What do you say?
    example:
      text: Gracias, buenas noches.
      meaning: Thank you, good night.
    note: After dark, it works as a hello too.
  - id: lo-siento
    text: lo siento
    meaning: I'm sorry
    variants: [perdón]
    other_meanings: [I am sorry, sorry]
    cue: You've hurt a friend's feelings. What do you say?
    example:
      text: Lo siento, no entiendo.
      meaning: I'm sorry, I don't understand.
  - id: disculpe
    text: disculpe
    meaning: excuse me
    variants: [disculpa, perdón, perdone, con permiso]
    other_meanings: [pardon me, sorry]
    cue: You want to stop a stranger politely. What do you say first?
    example:
      text: Disculpe, buenos días.
      meaning: Excuse me, good morning.
  - id: mucho-gusto
    text: mucho gusto
    meaning: nice to meet you
    variants: [encantado, encantada, un placer]
    other_meanings: [pleased to meet you]
    cue: You shake hands with someone new. What do you say?
    example:
      text: Hola, mucho gusto.
      meaning: Hello, nice to meet you.
    note: Word for word, it means much pleasure.
  - id: hasta-luego
    text: hasta luego
    meaning: see you later
    variants: [nos vemos, hasta pronto]
    other_meanings: [see you, until later]
    cue: You are leaving, but you'll be back later. What do you say?
    example:
      text: Adiós, hasta luego.
      meaning: Goodbye, see you later.
  - id: hasta-manyana
    text: hasta mañana
    meaning: see you tomorrow
    variants: [nos vemos mañana]
    other_meanings: [until tomorrow]
    cue: You're leaving work, and will be back the next day. What do you say?
    example:
      text: Buenas noches, hasta mañana.
      meaning: Good night, see you tomorrow.
