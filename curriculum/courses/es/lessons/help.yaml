id: help
title: asking for help
aim: Let's learn what to say when you get stuck.
topics:
  - asking for help
  - survival phrases
  - useful phrases
  - not understanding
  - getting stuck
  - pedir ayuda
  - frases útiles
items:
  - id: no-entiendo
    text: no entiendo
    meaning: I don't understand
    variants: [yo no entiendo, no comprendo, no lo entiendo]
    other_meanings: [I do not understand]
    cue: " Someone says something you can't follow. What do you tell them?"
    example:
      text: Disculpe, no entiendo.
      meaning: Excuse me, I don't understand.

  - id: lo-siento
    text: lo siento
    meaning: I'm sorry
    variants: [perdón]
    other_meanings: [I am sorry, sorry]
    cue: " You've hurt a friend's feelings. What do you say?"
    example:
      text: Lo siento, no entiendo.
      meaning: I'm sorry, I don't understand.

  - id: mas-despacio
    text: más despacio
    meaning: more slowly
    variants: [más lento, más lentamente]
    other_meanings: [slower]
    cue: " Someone is talking too fast. What do you ask for?"
    example:
      text: Más despacio, por favor.
      meaning: More slowly, please.

  - id: un-poco
    text: un poco
    meaning: a little
    variants: [un poquito]
    other_meanings: [a bit, a little bit]
    example:
      text: Entiendo un poco.
      meaning: I understand a little.

  - id: hablo-espanyol
    text: hablo español
    meaning: I speak Spanish
    variants: [yo hablo español]
    example:
      text: Hablo español, un poco.
      meaning: I speak Spanish, a little.

  - id: otra-vez
    text: otra vez
    meaning: again
    variants: [de nuevo]
    other_meanings: [once more, one more time]
    example:
      text: Otra vez, por favor.
      meaning: Again, please.
    note: " Word for word, it means another time."

  - id: no-se
    text: no sé
    meaning: I don't know
    variants: [no lo sé, yo no sé]
    other_meanings: [I do not know]
    example:
      text: Lo siento, no sé.
      meaning: I'm sorry, I don't know.

  - id: habla-ingles
    text: ¿habla inglés?
    meaning: do you speak English
    variants: [hablas inglés, habla usted inglés, usted habla inglés]
    cue: " You've run out of Spanish. What do you ask?"
    example:
      text: Disculpe, ¿habla inglés?
      meaning: Excuse me, do you speak English?

  - id: necesito
    text: necesito
    meaning: I need
    variants: [yo necesito]
    example:
      text: Necesito agua.
      meaning: I need water.

  - id: la-ayuda
    text: la ayuda
    meaning: help
    other_meanings: [the help, assistance]
    example:
      text: Necesito ayuda.
      meaning: I need help.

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
