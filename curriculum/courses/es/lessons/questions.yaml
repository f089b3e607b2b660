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
    can: ask where, when, who and why
    explanation: Start with the question word, then the verb, then the person. Little words like [con] and [de] go in front, as in [con quién].
    example: ¿Dónde trabaja Ana? = Where does Ana work?
    questions:
      - Where does the question word go?
      - How do I ask who with?
      - Why does the name come after the verb?
      - Is it [por qué] or [porque]?
      - When do I use [cuál]?
    unlocks: [wh-question]
sentences:
  - ¿Dónde estás? = Where are you?
  - ¿Dónde trabajas? = Where do you work?
  - ¿Dónde vive tu familia? = Where does your family live?
  - ¿Dónde puedo comprar agua? = Where can I buy water?
  - ¿De dónde es ella? / ¿Ella de dónde es? = Where is she from?
  - ¿Cuándo puedes hablar? = When can you talk?
  - ¿Cuándo estudias español? = When do you study Spanish?
  - ¿Cuándo quiere comer el niño? = When does the boy want to eat?
  - No sé cuándo puedo ir. = I don't know when I can go.
  - ¿Quién es ella? = Who is she?
  - ¿Quién quiere café? = Who wants coffee?
  - ¿Con quién vives? = Who do you live with?
  - ¿Quién habla inglés aquí? = Who speaks English here?
  - ¿Cómo está tu madre? = How is your mother?
  - ¿Cómo quieres el café? = How do you want the coffee?
  - ¿Cómo puedo ayudar? = How can I help?
  - ¿Por qué estudias español? = Why do you study Spanish?
  - ¿Por qué estás triste? = Why are you sad?
  - ¿Por qué no quieres ir? = Why don't you want to go?
  - No entiendo por qué. = I don't understand why.
  - Disculpe, ¿qué es esto? = Excuse me, what is this?
  - ¿Qué es esto? ¿Es pescado? = What is this? Is it fish?
  - ¿Esto es para mí? = Is this for me?
  - ¿Cómo se dice esto en español? = How do you say this in Spanish?
  - Quisiera comprar esto. = I would like to buy this.
  - ¿Qué es eso? = What is that?
  - No puedo comer eso. = I can't eat that.
  - ¿Puedes repetir eso? = Can you repeat that?
  - ¿Cuál quieres? = Which one do you want?
  - ¿Cuál es tu casa? = Which one is your house?
  - ¿Cuál es mi café? = Which one is my coffee?
  - ¿Cuántos necesitas? = How many do you need?
  - ¿Cuántos hijos tienes? = How many children do you have?
  - ¿Con cuántas personas trabajas? = How many people do you work with?
  - ¿Cuánto es? / ¿Cuánto cuesta? = How much is it?
  - ¿Qué pasa? ¿Estás bien? = What's happening? Are you okay?
  - ¿Qué pasa aquí? = What's happening here?
  - No sé qué pasa. = I don't know what's happening.
  - Tengo una pregunta. = I have a question.
  - ¿Puedo hacer una pregunta? = Can I ask a question?
  - No entiendo la pregunta. = I don't understand the question.
  - ¿Quién tiene preguntas? = Who has questions?
  - Hoy no, tal vez mañana. = Not today, maybe tomorrow.
  - Tal vez está en el trabajo. / Tal vez esté en el trabajo. = Maybe he's at work.
  - Tal vez, no sé. = Maybe, I don't know.
about_me:
  - ask: ¿Con quién vives? = Who do you live with?
    fact: lives-with
    expects: [person]
    replies:
      - Vivo con mi familia. = I live with my family.
      - Con un amigo. = With a friend.
    reactions:
      - ¡Qué bien! = How nice!
  - ask: ¿Cuántos hermanos tienes? = How many brothers and sisters do you have?
    fact: siblings
    expects: [number]
    replies:
      - Tengo dos hermanos. = I have two brothers.
      - Uno. = One.
    reactions:
      - Muy bien. Yo tengo una hermana. = All right. I have one sister.
story:
  title: so many questions
  lines:
    - Elena | ¿Qué pasa, Luis? ¿Por qué estás feliz? = What's happening, Luis? Why are you happy?
    - Luis | Porque mi hermana está aquí. = Because my sister is here.
    - Elena | ¿Cuál? ¿Cuántas hermanas tienes? = Which one? How many sisters do you have?
    - Luis | Tengo tres. Es Marta. Ella vive en Chile. = I have three. It's Marta. She lives in Chile.
    - Elena | ¿Cuándo puedo hablar con ella? = When can I talk with her?
    - Luis | Tal vez mañana. Hoy está muy cansada. = Maybe tomorrow. Today she's very tired.
  questions:
    - ask: ¿Cuántas hermanas tiene Luis? = How many sisters does Luis have?
      answers:
        - Tiene tres hermanas.
        - tres
    - ask: ¿Dónde vive Marta? = Where does Marta live?
      answers:
        - Vive en Chile.
        - Chile
