id: greetings
title: los saludos
aim: Vamos a saludar y a decir lo que quieres y necesitas.
topics: [saludos, saludar, despedirse, hola y adiós, lo básico, empezar de cero, primeras frases, greetings, saying hello, basics]
items:
  - id: hello
    text: hello
    meaning: hola
    variants: [hi, hey]
    cue: Un amigo contesta el teléfono. ¿Cómo lo saludas?
    example:
      text: Hello, good morning!
      meaning: ¡Hola, buenos días!
    note: Empieza con un soplo, como una jota muy suave.
  - id: thank-you
    text: thank you
    meaning: gracias
    variants: [thanks, thank you very much]
    other_meanings: [muchas gracias]
    cue: Alguien te da un regalo. ¿Qué dices?
    example:
      text: Thank you very much.
      meaning: Muchas gracias.
  - id: i-want
    text: I want
    meaning: quiero
    words: [I, want]
  - id: eat
    text: eat
    meaning: comer
  - id: sleep
    text: sleep
    meaning: dormir
  - id: i-need
    text: I need
    meaning: necesito
    words: [need]
  - id: work
    text: work
    meaning: trabajar
  - id: today
    text: today
    meaning: hoy
  - id: 'yes'
    text: 'yes'
    meaning: sí
    variants: [yeah]
    example:
      text: Yes, thank you.
      meaning: Sí, gracias.
  - id: no-thank-you
    text: no, thank you
    meaning: no, gracias
    variants: ['no, thanks']
    words: ['no']
    cue: Te ofrecen algo que no quieres. ¿Qué dices?
    example:
      text: No, thank you, goodbye.
      meaning: No, gracias, adiós.
  - id: please
    text: please
    meaning: por favor
    example:
      text: Yes, please.
      meaning: Sí, por favor.
  - id: goodbye
    text: goodbye
    meaning: adiós
    variants: [bye, bye bye]
    other_meanings: [chao]
    cue: Te vas de una fiesta. ¿Qué dices en la puerta?
    example:
      text: Thank you, goodbye.
      meaning: Gracias, adiós.
patterns:
  - id: want-to
    title: quiero y necesito
    can: decir lo que quieres y necesitas hacer
    explanation: Entre [I want] y otro verbo va la palabrita [to]. Y [I], que es yo, nunca se calla.
    example: I want to eat. = Quiero comer.
    questions:
      - ¿Para qué sirve [to]?
      - ¿Cómo digo que quiero hacer algo?
      - ¿Cómo junto dos verbos?
      - ¿Tengo que decir siempre [I]?
    unlocks: [verb-infinitive]
    words: [to]
    error:
      text: I want eat.
      cause: Falta [to] entre los dos verbos.
  - id: dont
    title: decir que no
    can: decir lo que no quieres
    explanation: Para negar, pon [don't] entre [I] y el verbo.
    example: I don't want to eat. = No quiero comer.
    questions:
      - ¿Cómo se niega una frase?
      - ¿Qué significa [don't]?
      - ¿Por qué no se dice [I no want]?
      - ¿Dónde va el no?
    unlocks: [negation]
    words: [do, not]
    error:
      text: I no want to eat.
      cause: Los verbos se niegan con [don't].
sentences:
  - I want to eat. = Quiero comer.
  - I don't want to eat. = No quiero comer.
  - Hello, Tom, I want to eat. = Hola, Tom, quiero comer.
  - No, thank you, I don't want to eat. = No, gracias, no quiero comer.
  - I don't need to eat. = No necesito comer.
  - I want to sleep. = Quiero dormir.
  - I don't want to sleep. = No quiero dormir.
  - I don't need to sleep. = No necesito dormir.
  - No, I don't want to sleep. = No, no quiero dormir.
  - I need to sleep. = Necesito dormir.
  - I need to eat. = Necesito comer.
  - I need to work. = Necesito trabajar.
  - I want to work. = Quiero trabajar.
  - I don't want to work. = No quiero trabajar.
  - I don't work. = No trabajo.
  - I don't need to work. = No necesito trabajar.
  - I work today. = Trabajo hoy.
  - I don't work today. = No trabajo hoy.
  - I need to work today. = Necesito trabajar hoy.
  - I don't need to work today. = No necesito trabajar hoy.
  - I want to work today. = Quiero trabajar hoy.
  - I don't want to work today. = No quiero trabajar hoy.
  - I don't want to eat today. = Hoy no quiero comer.
  - No, I don't work today. = No, hoy no trabajo.
  - Hello, I want to work today. = Hola, quiero trabajar hoy.
  - Yes, I want to eat. = Sí, quiero comer.
  - Yes, I work today. = Sí, trabajo hoy.
  - Yes, I need to sleep. = Sí, necesito dormir.
  - Yes, I want to work. = Sí, quiero trabajar.
  - Yes, I need to work today. = Sí, necesito trabajar hoy.
  - No, thank you, not today. = No, gracias, hoy no.
  - No, thank you, I need to work. = No, gracias, necesito trabajar.
  - No, thank you, I want to sleep. = No, gracias, quiero dormir.
  - Yes, please. = Sí, por favor.
  - Please, I need to sleep. = Por favor, necesito dormir.
  - I want to eat, please. = Quiero comer, por favor.
  - Not today, please. = Hoy no, por favor.
  - Please, I need to work today. = Por favor, necesito trabajar hoy.
  - Goodbye, I need to work. = Adiós, necesito trabajar.
  - Thank you, Ana, goodbye. = Gracias, Ana, adiós.
about_me:
  - ask: Want to eat? = ¿Quieres comer?
    fact: wants-to-eat
    expects: [yes-no]
    replies:
      - Yes, I want to eat. = Sí, quiero comer.
      - No, thank you. = No, gracias.
    reactions:
      - I need to eat! = ¡Yo necesito comer!
    reactions_to_no:
      - I don't want to eat. I want to sleep! = Yo no quiero comer. ¡Quiero dormir!
