id: family
title: family
aim: Let's learn to talk about your family.
topics: [family, relatives, family members, parents, brothers and sisters, familia, parientes]
items:
  - id: la-familia
    text: la familia
    meaning: family
    other_meanings: [the family]
    example:
      text: Mi familia.
      meaning: My family.
    note: To say my, put [mi] in front.
  - id: tengo
    text: tengo
    meaning: I have
    variants: [yo tengo]
    other_meanings: [I've got]
    words: [tener]
    example:
      text: Tengo un hermano.
      meaning: I have a brother.
  - id: la-madre
    text: la madre
    meaning: mother
    variants: [la mamá]
    other_meanings: [the mother, mom, mum]
    example:
      text: Es mi madre.
      meaning: This is my mother.
    note: At home, most people say [mamá].
  - id: el-padre
    text: el padre
    meaning: father
    variants: [el papá]
    other_meanings: [the father, dad]
    example:
      text: Es mi padre.
      meaning: This is my father.
  - id: el-hermano
    text: el hermano
    meaning: brother
    other_meanings: [the brother]
    example:
      text: Mi hermano y mi madre.
      meaning: My brother and my mother.
  - id: la-hija
    text: la hija
    meaning: daughter
    other_meanings: [the daughter]
    example:
      text: Tengo una hija.
      meaning: I have a daughter.
  - id: la-esposa
    text: la esposa
    meaning: wife
    variants: [la mujer]
    other_meanings: [the wife]
    example:
      text: Es mi esposa.
      meaning: This is my wife.
  - id: la-hermana
    text: la hermana
    meaning: sister
    other_meanings: [the sister]
    cue: Your parents have another daughter. What is she to you?
    example:
      text: Tengo dos hermanas.
      meaning: I have two sisters.
    note: Only the last sound is different from [hermano].
  - id: el-hijo
    text: el hijo
    meaning: son
    other_meanings: [the son]
    example:
      text: Tengo un hijo y una hija.
      meaning: I have a son and a daughter.
  - id: el-esposo
    text: el esposo
    meaning: husband
    variants: [el marido]
    other_meanings: [the husband]
    example:
      text: Es mi esposo.
      meaning: This is my husband.
  - id: el-abuelo
    text: el abuelo
    meaning: grandfather
    other_meanings: [the grandfather, grandpa]
    cue: Who is the father of your [padre]?
    example:
      text: Es mi abuelo.
      meaning: This is my grandfather.
  - id: la-abuela
    text: la abuela
    meaning: grandmother
    other_meanings: [the grandmother, grandma]
    cue: Who is the mother of your [madre]?
    example:
      text: Buenos días, abuela.
      meaning: Good morning, grandma.
  - id: el-perro
    text: el perro
    meaning: dog
    other_meanings: [the dog]
    cue: Which pet barks?
    example:
      text: Tengo un perro.
      meaning: I have a dog.
    note: Let your tongue roll in the middle.
  - id: el-gato
    text: el gato
    meaning: cat
    other_meanings: [the cat]
    cue: Which pet purrs?
    example:
      text: Tengo un perro y un gato.
      meaning: I have a dog and a cat.
patterns:
  - id: having
    title: I have, you have
    unlocks: [tener.present]
  - id: my-your
    title: my and your
    unlocks: [possessive]
    words: [mi, mis, tu, tus]
