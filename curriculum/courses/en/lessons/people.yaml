id: people
title: la gente
aim: El tema de esta lección es la gente.
topics: [la gente]
items:
  - id: he
    text: he
    meaning: él
  - id: she
    text: she
    meaning: ella
  - id: we
    text: we
    meaning: nosotros
  - id: they
    text: they
    meaning: ellos
  - id: man
    text: man
    meaning: el hombre
    other_meanings: [hombre]
  - id: woman
    text: woman
    meaning: la mujer
    other_meanings: [mujer]
  - id: boy
    text: boy
    meaning: el muchacho
    other_meanings: [muchacho]
  - id: girl
    text: girl
    meaning: la muchacha
    other_meanings: [muchacha]
  - id: person
    text: person
    meaning: la persona
    other_meanings: [persona]
  - id: baby
    text: baby
    meaning: el bebé
    other_meanings: [bebé]
  - id: neighbor
    text: neighbor
    meaning: el vecino
    other_meanings: [vecino]
  - id: our
    text: our
    meaning: nuestro
  - id: their
    text: their
    meaning: su, de ellos
    other_meanings: [su]
patterns:
  - id: he-works
    title: él y ella, con ese
    unlocks: [present.3s, have.present]
  - id: his-her
    title: su, de él y de ella
    unlocks: [use-his, use-her]
    words: [his, her]
