id: questions
title: question words
aim: Let's learn to ask questions.
topics: [question words, asking things, who what where, interrogatives, palabras interrogativas, interrogativos]
items:
  - id: donde
    text: ¿dónde?
    meaning: where
    example:
      text: ¿Dónde hay un café?
      meaning: Where is there a café?
  - id: cuando
    text: ¿cuándo?
    meaning: when
    example:
      text: ¿Cuándo, hoy o mañana?
      meaning: When, today or tomorrow?
  - id: quien
    text: ¿quién?
    meaning: who
    cue: Which word asks about a person?
    example:
      text: ¿Quién es ella?
      meaning: Who is she?
  - id: como
    text: ¿cómo?
    meaning: how
    example:
      text: ¿Cómo está tu madre?
      meaning: How is your mother?
    note: On its own, it also asks someone to say it again.
  - id: por-que
    text: ¿por qué?
    meaning: why
    cue: Which question asks for a reason?
    example:
      text: ¿Por qué no?
      meaning: Why not?
    note: Lean on the end, or it means because.
  - id: que-es-esto
    text: ¿qué es esto?
    meaning: what is this
    variants: [qué es eso]
    other_meanings: [what's this, what is that]
    cue: There's something strange on your plate. What do you ask?
    example:
      text: Disculpe, ¿qué es esto?
      meaning: Excuse me, what is this?
  - id: esto
    text: esto
    meaning: this thing
  - id: eso
    text: eso
    meaning: that thing
  - id: cual
    text: ¿cuál?
    meaning: which one
    other_meanings: [which]
    example:
      text: ¿Cuál es tu café?
      meaning: Which one is your coffee?
  - id: cuantos
    text: ¿cuántos?
    meaning: how many
    variants: [cuántas]
    words: [cuánto]
    example:
      text: ¿Cuántos hermanos tienes?
      meaning: How many brothers and sisters do you have?
    note: With a feminine noun, it's [cuántas].
  - id: que-pasa
    text: ¿qué pasa?
    meaning: what's happening
    variants: [qué está pasando, qué sucede]
    other_meanings: [what is happening, what's going on, what's the matter]
    example:
      text: ¿Qué pasa aquí?
      meaning: What's happening here?
  - id: la-pregunta
    text: la pregunta
    meaning: question
    other_meanings: [the question]
    example:
      text: Tengo una pregunta.
      meaning: I have a question.
  - id: tal-vez
    text: tal vez
    meaning: maybe
    variants: [quizás, quizá, a lo mejor]
    other_meanings: [perhaps]
    example:
      text: Tal vez mañana.
      meaning: Maybe tomorrow.
patterns:
  - id: question-words
    title: question words
    unlocks: [wh-question]
