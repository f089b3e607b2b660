id: routine
title: your day
aim: This lesson is about your day.
topics: [your day]
items:
  - id: levantarse
    text: levantarse
    meaning: to get up
  - id: despertarse
    text: despertarse
    meaning: to wake up
  - id: ducharse
    text: ducharse
    meaning: to take a shower
    variants: [bañarse]
  - id: vestirse
    text: vestirse
    meaning: to get dressed
  - id: acostarse
    text: acostarse
    meaning: to go to bed
  - id: lavarse
    text: lavarse
    meaning: to wash yourself
  - id: sentirse
    text: sentirse
    meaning: to feel
  - id: quedarse
    text: quedarse
    meaning: to stay
  - id: desayunar
    text: desayunar
    meaning: to have breakfast
  - id: cenar
    text: cenar
    meaning: to have dinner
  - id: siempre
    text: siempre
    meaning: always
    example:
      text: Siempre tengo hambre.
      meaning: I'm always hungry.
  - id: nunca
    text: nunca
    meaning: never
    variants: [jamás]
    cue: What is the opposite of [siempre]?
    example:
      text: Nunca tengo dinero.
      meaning: I never have money.
  - id: a-veces
    text: a veces
    meaning: sometimes
  - id: normalmente
    text: normalmente
    meaning: usually
patterns:
  - id: reflexive
    title: things you do to yourself
    unlocks: [reflexive]
    words: [se, nos]
