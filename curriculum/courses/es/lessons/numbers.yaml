id: numbers
title: numbers
aim: Let's learn the numbers from zero to twenty.
topics: [numbers, number, counting, count, digits, zero to twenty, números, contar]
items:
  - id: cero
    text: cero
    meaning: zero
    example:
      text: Cero grados.
      meaning: Zero degrees.
  - id: uno
    text: uno
    meaning: one
    variants: [una, un]
    cue: What number comes after [cero]?
    example:
      text: Uno, por favor.
      meaning: One, please.
  - id: dos
    text: dos
    meaning: two
    cue: What number comes after [uno]?
    example:
      text: Dos, por favor.
      meaning: Two, please.
  - id: tres
    text: tres
    meaning: three
    cue: What number comes after [dos]?
    example:
      text: Uno, dos, tres.
      meaning: One, two, three.
  - id: cuatro
    text: cuatro
    meaning: four
    cue: What is [dos] plus [dos]?
    example:
      text: Cuatro, por favor.
      meaning: Four, please.
  - id: cinco
    text: cinco
    meaning: five
    cue: What number comes after [cuatro]?
    example:
      text: Cinco minutos.
      meaning: Five minutes.
  - id: seis
    text: seis
    meaning: six
    cue: What is [tres] plus [tres]?
    example:
      text: Seis, por favor.
      meaning: Six, please.
  - id: siete
    text: siete
    meaning: seven
    cue: What number comes after [seis]?
    example:
      text: Siete días.
      meaning: Seven days.
  - id: ocho
    text: ocho
    meaning: eight
    cue: What is [cuatro] plus [cuatro]?
    example:
      text: Ocho, gracias.
      meaning: Eight, thank you.
  - id: nueve
    text: nueve
    meaning: nine
    cue: What number comes after [ocho]?
    example:
      text: Siete, ocho, nueve.
      meaning: Seven, eight, nine.
  - id: diez
    text: diez
    meaning: ten
    cue: What is [cinco] plus [cinco]?
    example:
      text: Diez minutos.
      meaning: Ten minutes.
  - id: once
    text: once
    meaning: eleven
    cue: What number comes after [diez]?
    example:
      text: Once, por favor.
      meaning: Eleven, please.
    note: The numbers from eleven to fifteen all end with the same sound.
  - id: doce
    text: doce
    meaning: twelve
    cue: What is [seis] plus [seis]?
    example:
      text: Doce días.
      meaning: Twelve days.
    note: Say the ending clearly, or it sounds like [dos].
  - id: trece
    text: trece
    meaning: thirteen
    cue: What number comes after [doce]?
    example:
      text: Once, doce, trece.
      meaning: Eleven, twelve, thirteen.
  - id: catorce
    text: catorce
    meaning: fourteen
    cue: What is [siete] plus [siete]?
    example:
      text: Catorce días.
      meaning: Fourteen days.
  - id: quince
    text: quince
    meaning: fifteen
    cue: What is [diez] plus [cinco]?
    example:
      text: Quince minutos.
      meaning: Fifteen minutes.
  - id: dieciseis
    text: dieciséis
    meaning: sixteen
    cue: What number comes after [quince]?
    example:
      text: Dieciséis pesos.
      meaning: Sixteen pesos.
    note: It is ten and six, run together.
  - id: diecisiete
    text: diecisiete
    meaning: seventeen
    cue: What is [diez] plus [siete]?
    example:
      text: Diecisiete días.
      meaning: Seventeen days.
    note: The same pattern goes on up to nineteen.
  - id: dieciocho
    text: dieciocho
    meaning: eighteen
    cue: What is [nueve] plus [nueve]?
    example:
      text: Dieciocho minutos.
      meaning: Eighteen minutes.
  - id: diecinueve
    text: diecinueve
    meaning: nineteen
    cue: What number comes after [dieciocho]?
    example:
      text: Diecinueve pesos.
      meaning: Nineteen pesos.
  - id: veinte
    text: veinte
    meaning: twenty
    cue: What is [diez] plus [diez]?
    example:
      text: Veinte pesos, por favor.
      meaning: Twenty pesos, please.
patterns:
  - id: plurals
    title: more than one
    unlocks: [plural]
    words: [los, las, unos, unas]
