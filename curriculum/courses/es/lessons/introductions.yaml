id: introductions
title: introductions
aim: Let's learn to get to know someone.
topics: [introductions, introducing myself, about me, meeting people, small talk, presentaciones, presentarse, conocer gente]
scene: meeting
items:
  - id: ser
    text: ser
    meaning: to be, for who or what
    other_meanings: [to be]
  - id: me-llamo
    text: me llamo
    meaning: my name is
  - id: como-te-llamas
    text: ¿cómo te llamas?
    meaning: what's your name
    variants: [cómo se llama, cómo se llama usted, cuál es tu nombre, cuál es su nombre]
    other_meanings: [what is your name]
    cue: You've met someone and want to know what to call them. What do you ask?
    example:
      text: Hola, ¿cómo te llamas?
      meaning: Hello, what's your name?
    note: To answer, say [me llamo], and then your name.
  - id: de
    text: de
    meaning: of, or from
    other_meanings: [of]
  - id: de-donde-eres
    text: ¿de dónde eres?
    meaning: where are you from
    variants: [de dónde es, de dónde es usted, de dónde eres tú]
    cue: You want to know a new friend's country. What do you ask?
    example:
      text: Mucho gusto, ¿de dónde eres?
      meaning: Nice to meet you, where are you from?
  - id: soy-de-aqui
    text: soy de aquí
    meaning: I'm from here
    variants: [yo soy de aquí]
    other_meanings: [I am from here]
    example:
      text: No soy de aquí.
      meaning: I'm not from here.
    note: After [soy de], you can name any place.
  - id: soy-estudiante
    text: soy estudiante
    meaning: I'm a student
    variants: [yo soy estudiante]
    other_meanings: [I am a student]
    words: [el estudiante]
    example:
      text: Soy estudiante, ¿y tú?
      meaning: I'm a student, and you?
    note: Spanish leaves out the word for a before a job.
  - id: el-nombre
    text: el nombre
    meaning: name
    other_meanings: [the name, first name]
    example:
      text: Su nombre, por favor.
      meaning: Your name, please.
  - id: el-pais
    text: el país
    meaning: country
    other_meanings: [the country]
    example:
      text: Mi país está lejos.
      meaning: My country is far away.
  - id: el-amigo
    text: el amigo
    meaning: friend
    variants: [la amiga]
    other_meanings: [the friend]
    example:
      text: Es mi amigo.
      meaning: This is my friend.
    note: A woman friend is [la amiga].
  - id: estados-unidos
    text: Estados Unidos
    meaning: the United States
  - id: bienvenido
    text: bienvenido
    meaning: welcome
    kind: adjective
    variants: [bienvenida, bienvenidos]
    cue: A guest arrives at your door. What do you say?
    example:
      text: Bienvenido a mi país.
      meaning: Welcome to my country.
    note: To a woman, say [bienvenida].
  - id: igualmente
    text: igualmente
    meaning: likewise
    other_meanings: [same to you, you too]
    cue: Someone says [mucho gusto]. Say that you feel the same.
    example:
      text: Gracias, igualmente.
      meaning: Thank you, likewise.
patterns:
  - id: ser
    title: who you are
    unlocks: [ser.present, use-ser]
