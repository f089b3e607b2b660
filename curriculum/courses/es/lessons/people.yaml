id: people
title: people
aim: Let's learn to talk about the people around you.
topics: [people, pronouns, friends, persons, personas, gente, pronombres, amigos]
items:
  - id: yo
    text: yo
    meaning: I
    other_meanings: [me]
    example:
      text: Yo también.
      meaning: Me too.
  - id: tu-informal
    text: tú
    meaning: you, to a friend
    variants: [vos]
    other_meanings: [you]
    example:
      text: Muy bien, ¿y tú?
      meaning: Very well, and you?
  - id: el
    text: él
    meaning: he
  - id: ella
    text: ella
    meaning: she
    other_meanings: [her]
    example:
      text: Ella es mi hermana.
      meaning: She is my sister.
  - id: usted
    text: usted
    meaning: you, to a stranger
    other_meanings: [you, formal you]
    example:
      text: Muy bien, ¿y usted?
      meaning: Very well, and you?
    note: It's the polite choice with anyone you don't know.
  - id: la-mujer
    text: la mujer
    meaning: woman
    other_meanings: [the woman]
    example:
      text: La mujer está aquí.
      meaning: The woman is here.
  - id: el-hombre
    text: el hombre
    meaning: man
    other_meanings: [the man]
    example:
      text: Un hombre y una mujer.
      meaning: A man and a woman.
  - id: el-ninyo
    text: el niño
    meaning: boy
    variants: [el chico, el muchacho]
    other_meanings: [the boy, child]
    example:
      text: El niño tiene un gato.
      meaning: The boy has a cat.
  - id: la-ninya
    text: la niña
    meaning: girl
    variants: [la chica, la muchacha]
    other_meanings: [the girl]
    example:
      text: La niña es mi hija.
      meaning: The girl is my daughter.
  - id: el-senyor
    text: el señor
    meaning: gentleman
    other_meanings: [the gentleman, sir, mister]
    example:
      text: Buenos días, señor.
      meaning: Good morning, sir.
  - id: la-senyora
    text: la señora
    meaning: lady
    variants: [la dama]
    other_meanings: [the lady, madam]
    example:
      text: Gracias, señora.
      meaning: Thank you, madam.
  - id: la-gente
    text: la gente
    meaning: people
    variants: [las personas]
    other_meanings: [the people]
    example:
      text: Hay mucha gente.
      meaning: There are a lot of people.
  - id: la-persona
    text: la persona
    meaning: person
patterns:
  - id: present-he-she
    title: he, she and usted
    unlocks: [present.3s, querer.present, poder.present]
    words: [su, sus]
