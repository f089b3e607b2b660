id: numbers
title: numbers
aim: Let's learn the numbers from zero to ten.
topics: [numbers, counting, count, digits, números, contar]
items:
  - id: zero
    text: zero
    meaning: zero
    example:
      text: Zero graus.
      meaning: Zero degrees.

  - id: um
    text: um
    meaning: one
    variants: [uma]
    cue: " What number comes after [zero]?"
    example:
      text: Um, por favor.
      meaning: One, please.

  - id: dois
    text: dois
    meaning: two
    variants: [duas]
    cue: " What number comes after [um]?"
    example:
      text: Dois, por favor.
      meaning: Two, please.
    note: " With a feminine noun, it's [duas]."

  - id: tres
    text: três
    meaning: three
    cue: " What number comes after [dois]?"
    example:
      text: Um, dois, três.
      meaning: One, two, three.

  - id: quatro
    text: quatro
    meaning: four
    cue: " What is [dois] plus [dois]?"
    example:
      text: Quatro, por favor.
      meaning: Four, please.

  - id: cinco
    text: cinco
    meaning: five
    cue: " What number comes after [quatro]?"
    example:
      text: Cinco minutos.
      meaning: Five minutes.

  - id: seis
    text: seis
    meaning: six
    variants: [meia]
    cue: " What is [três] plus [três]?"
    example:
      text: Seis, por favor.
      meaning: Six, please.
    note: " In phone numbers, Brazilians often say [meia]."

  - id: sete
    text: sete
    meaning: seven
    cue: " What number comes after [seis]?"
    example:
      text: Sete dias.
      meaning: Seven days.

  - id: oito
    text: oito
    meaning: eight
    cue: " What is [quatro] plus [quatro]?"
    example:
      text: Oito, obrigado.
      meaning: Eight, thank you.

  - id: nove
    text: nove
    meaning: nine
    cue: " What number comes after [oito]?"
    example:
      text: Sete, oito, nove.
      meaning: Seven, eight, nine.

  - id: dez
    text: dez
    meaning: ten
    cue: " What is [cinco] plus [cinco]?"
    example:
      text: Dez minutos.
      meaning: Ten minutes.
