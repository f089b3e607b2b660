id: help
title: asking for help
aim: Let's learn what to say when you get stuck.
topics: [asking for help, survival phrases, useful phrases, not understanding, getting stuck, pedir ayuda, frases útiles]
items:
  - id: no-entiendo
    text: no entiendo
    meaning: I don't understand
    variants: [yo no entiendo, no comprendo, no lo entiendo]
    other_meanings: [I do not understand]
    cue: Someone says something you can't follow. What do you tell them?
    example:
      text: Disculpe, no entiendo.
      meaning: Excuse me, I don't understand.
  - id: mas-despacio
    text: más despacio
    meaning: more slowly
    variants: [más lento, más lentamente]
    other_meanings: [slower]
    cue: Someone is talking too fast. What do you ask for?
    example:
      text: Más despacio, por favor.
      meaning: More slowly, please.
  - id: otra-vez
    text: otra vez
    meaning: again
    variants: [de nuevo]
    other_meanings: [once more, one more time]
    example:
      text: Otra vez, por favor.
      meaning: Again, please.
    note: Word for word, it means another time.
  - id: no-se
    text: no sé
    meaning: I don't know
    variants: [no lo sé, yo no sé]
    other_meanings: [I do not know]
    example:
      text: Lo siento, no sé.
      meaning: I'm sorry, I don't know.
  - id: hablo-espanyol
    text: hablo español
    meaning: I speak Spanish
    variants: [yo hablo español]
    example:
      text: Hablo español, un poco.
      meaning: I speak Spanish, a little.
  - id: habla-ingles
    text: ¿habla inglés?
    meaning: do you speak English
    variants: [hablas inglés, habla usted inglés, usted habla inglés]
    cue: You've run out of Spanish. What do you ask?
    example:
      text: Disculpe, ¿habla inglés?
      meaning: Excuse me, do you speak English?
  - id: la-ayuda
    text: la ayuda
    meaning: help
    other_meanings: [the help, assistance]
    example:
      text: Necesito ayuda.
      meaning: I need help.
  - id: ayudar
    text: ayudar
    meaning: to help
  - id: repetir
    text: repetir
    meaning: to repeat
  - id: un-momento
    text: un momento
    meaning: one moment
    variants: [un momentito]
    other_meanings: [just a moment, a moment]
    example:
      text: Un momento, por favor.
      meaning: One moment, please.
  - id: claro
    text: claro
    meaning: of course
    variants: [por supuesto, claro que sí]
    other_meanings: [sure]
    example:
      text: Sí, claro.
      meaning: Yes, of course.
  - id: esta-bien
    text: está bien
    meaning: that's fine
    variants: [de acuerdo]
    other_meanings: [it's fine, all right, okay]
    example:
      text: Está bien, gracias.
      meaning: That's fine, thank you.
  - id: como-se-dice
    text: ¿cómo se dice?
    meaning: how do you say it
  - id: no-puedo
    text: no puedo
    meaning: I can't
    variants: [yo no puedo]
    other_meanings: [I cannot]
    cue: Someone asks [¿quieres venir?] It's impossible for you. What do you say?
    example:
      text: Lo siento, hoy no puedo.
      meaning: I'm sorry, I can't today.
