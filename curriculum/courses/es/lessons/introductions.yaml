id: introductions
title: introductions
aim: Let's learn to get to know someone.
topics: [introductions, introducing myself, about me, meeting people, small talk, presentaciones, presentarse, conocer gente]
scene: meeting
items:
  - id: ser
    text: ser
    meaning: to be, for who someone is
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
    words: [la amiga]
  - id: estados-unidos
    text: Estados Unidos
    meaning: the United States
    variants: [los Estados Unidos]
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
    can: say who you are and where you're from
    explanation: For who you are and where you're from, use [soy] for I am, [eres] for you are, and [es] for he, she or it is.
    example: Soy de México. = I'm from Mexico.
    questions:
      - Is it [soy] or [estoy]?
      - Why are there two verbs for to be?
      - What does [eres] mean?
      - How do I say where I'm from?
      - When do I use [es]?
    error:
      text: Estoy de México.
      cause: Where you're from takes [soy].
    unlocks: [ser.present, use-ser]
sentences:
  - Hola, soy Ana. = Hello, I'm Ana.
  - ¿Eres Carlos? = Are you Carlos?
  - Luis es mi hermano. = Luis is my brother.
  - Marta es mi esposa. = Marta is my wife.
  - ¿Es tu hija? = Is she your daughter?
  - Son mis hijos. = They're my children.
  - Quiero ser feliz. = I want to be happy.
  - Hola, me llamo Sam. / Hola, mi nombre es Sam. = Hello, my name is Sam.
  - Me llamo Elena, ¿y tú? / Mi nombre es Elena, ¿y tú? = My name is Elena, and you?
  - Mucho gusto, me llamo Pedro. / Mucho gusto, mi nombre es Pedro. = Nice to meet you, my name is Pedro.
  - Hola, ¿cómo te llamas? = Hello, what's your name?
  - Soy Luis. ¿Cómo te llamas? = I'm Luis. What's your name?
  - Soy de Canadá. = I'm from Canada.
  - ¿Eres de México? = Are you from Mexico?
  - Mi madre es de Colombia. = My mother is from Colombia.
  - Mis abuelos son de Cuba. = My grandparents are from Cuba.
  - El café es de Guatemala. = The coffee is from Guatemala.
  - Quiero sopa de pollo. / Quiero una sopa de pollo. = I want chicken soup.
  - Mucho gusto, ¿de dónde eres? = Nice to meet you, where are you from?
  - Soy de Chicago. ¿De dónde eres? = I'm from Chicago. Where are you from?
  - Lo siento, no soy de aquí. = I'm sorry, I'm not from here.
  - ¿Eres de aquí? = Are you from here?
  - Soy de aquí, pero mi padre es de Perú. = I'm from here, but my father is from Peru.
  - Soy estudiante y necesito trabajar. = I'm a student and I need to work.
  - ¿Eres estudiante? = Are you a student?
  - Mi hijo es estudiante. = My son is a student.
  - Mis hermanos también son estudiantes. = My brothers are also students.
  - Mi nombre es Carlos. / Me llamo Carlos. = My name is Carlos.
  - Tu nombre, por favor. = Your name, please.
  - Disculpe, mi nombre está mal. = Excuse me, my name is wrong.
  - ¿De qué país eres? = What country are you from?
  - Chile es mi país. / Mi país es Chile. = Chile is my country.
  - Pedro es mi amigo. = Pedro is my friend.
  - Elena es mi amiga y es de Lima. = Elena is my friend and she's from Lima.
  - Tengo amigos de cinco países. = I have friends from five countries.
  - Hoy quiero salir con mis amigos. = Today I want to go out with my friends.
  - Somos amigos. = We're friends.
  - Soy de Estados Unidos. / Soy de los Estados Unidos. = I'm from the United States.
  - Mi esposo no es de Estados Unidos. / Mi esposo no es de los Estados Unidos. = My husband isn't from the United States.
  - ¿Tu familia es de Estados Unidos? / ¿Tu familia es de los Estados Unidos? = Is your family from the United States?
  - Bienvenido, Luis. ¿Quieres un café? = Welcome, Luis. Do you want a coffee?
  - Bienvenida, Ana. ¿Cómo estás? = Welcome, Ana. How are you?
  - Tus amigos son bienvenidos. = Your friends are welcome.
  - Igualmente, hasta luego. = Likewise, see you later.
  - Gracias, igualmente. = Thanks, likewise.
about_me:
  - ask: ¿Cómo te llamas? = What's your name?
    fact: name
    expects: [name]
    replies:
      - Me llamo Sam. = My name is Sam.
      - Soy Ana. = I'm Ana.
    reactions:
      - ¡Mucho gusto! = Nice to meet you!
  - ask: ¿De dónde eres? = Where are you from?
    fact: origin
    expects: [place]
    replies:
      - Soy de Estados Unidos. = I'm from the United States.
      - De Canadá. = From Canada.
    reactions:
      - ¡Qué bien! Mucho gusto. = How nice! Nice to meet you.
story:
  title: a new friend
  lines:
    - Elena | Hola, me llamo Elena. ¿Cómo te llamas? = Hello, my name is Elena. What's your name?
    - Sam | Soy Sam. Mucho gusto. = I'm Sam. Nice to meet you.
    - Elena | Igualmente. ¿De dónde eres? = Likewise. Where are you from?
    - Sam | Soy de Canadá. Soy estudiante. ¿Eres de aquí? = I'm from Canada. I'm a student. Are you from here?
    - Elena | Sí, soy de aquí. ¡Bienvenido! = Yes, I'm from here. Welcome!
  questions:
    - ask: ¿Sam es de Canadá o de Estados Unidos? = Is Sam from Canada or the United States?
      answers:
        - Es de Canadá.
        - Canadá
    - ask: ¿Elena es de aquí? = Is Elena from here?
      answers:
        - Sí, es de aquí.
        - sí
