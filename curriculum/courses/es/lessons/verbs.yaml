id: verbs
title: everyday verbs
aim: Let's learn to say what you want to do.
topics: [everyday verbs, verbs, actions, doing words, common verbs, verbos, acciones]
items:
  - id: vivir
    text: vivir
    meaning: to live
    other_meanings: [live]
    example:
      text: Quiero vivir aquí.
      meaning: I want to live here.
  - id: en
    text: en
    meaning: in
  - id: beber
    text: beber
    meaning: to drink
    variants: [tomar]
    other_meanings: [drink]
    example:
      text: Quiero beber agua.
      meaning: I want to drink water.
    note: In Latin America, you'll often hear [tomar] too.
  - id: comprar
    text: comprar
    meaning: to buy
    other_meanings: [buy]
    example:
      text: Necesito comprar pan.
      meaning: I need to buy bread.
  - id: aprender
    text: aprender
    meaning: to learn
    other_meanings: [learn]
    example:
      text: Quiero aprender más.
      meaning: I want to learn more.
  - id: el-espanyol
    text: el español
    meaning: the Spanish language
  - id: el-ingles
    text: el inglés
    meaning: the English language
  - id: estudiar
    text: estudiar
    meaning: to study
  - id: la-casa
    text: la casa
    meaning: house
    other_meanings: [the house, home]
    example:
      text: Mi casa es pequeña.
      meaning: My house is small.
    note: At home is [en casa].
  - id: mucho
    text: mucho
    meaning: a lot
    other_meanings: [much, lots]
    example:
      text: Tengo mucho pan.
      meaning: I have a lot of bread.
  - id: esperar
    text: esperar
    meaning: to wait
    other_meanings: [wait, to hope]
    example:
      text: Puedo esperar un momento.
      meaning: I can wait a moment.
  - id: vivo-aqui
    text: vivo aquí
    meaning: I live here
    variants: [yo vivo aquí, vivo acá]
    cue: Someone asks [¿dónde vives?] Say that this is the place.
    example:
      text: Vivo aquí con mi familia.
      meaning: I live here with my family.
  - id: donde-vives
    text: ¿dónde vives?
    meaning: where do you live
    variants: [dónde vive, dónde vive usted]
    example:
      text: Y tú, ¿dónde vives?
      meaning: And you, where do you live?
  - id: el-trabajo
    text: el trabajo
    meaning: job
    variants: [el empleo]
    other_meanings: [the job, work]
    example:
      text: Tengo mucho trabajo.
      meaning: I have a lot of work.
patterns:
  - id: present-i
    title: saying what I do
    unlocks: [present.1s]
  - id: present-you
    title: saying what you do
    unlocks: [present.2s]
