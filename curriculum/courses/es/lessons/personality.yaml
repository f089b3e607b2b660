id: personality
title: what people are like
aim: Let's learn to say what people look like, and what they are like.
topics: [what people are like, personality, describing people, looks, appearance, character, personalidad, describir personas]
items:
  - id: simpatico
    text: simpático
    meaning: likable
    kind: adjective
    other_meanings: [nice, friendly]
  - id: amable
    text: amable
    meaning: kind
    kind: adjective
  - id: inteligente
    text: inteligente
    meaning: smart
    kind: adjective
  - id: trabajador
    text: trabajador
    meaning: hardworking
    kind: adjective
  - id: serio
    text: serio
    meaning: serious
    kind: adjective
  - id: timido
    text: tímido
    meaning: shy
    kind: adjective
  - id: guapo
    text: guapo
    meaning: good-looking
    kind: adjective
  - id: delgado
    text: delgado
    meaning: slim
    kind: adjective
    variants: [flaco]
  - id: el-pelo
    text: el pelo
    meaning: hair
    variants: [el cabello]
  - id: rubio
    text: rubio
    meaning: blond
    kind: adjective
  - id: parecer
    text: parecer
    meaning: to seem
  - id: bastante
    text: bastante
    meaning: quite
    other_meanings: [pretty, fairly]
  - id: demasiado
    text: demasiado
    meaning: too much
    other_meanings: [too]
patterns:
  - id: ser-or-estar
    title: ser or estar
    can: tell what someone is like from how they are today
    explanation: Use [es] for what someone is like, and [está] for how they are right now or where they are.
    example: Es tranquilo, pero hoy está nervioso. = He's a calm person, but today he's nervous.
    questions:
      - Is it [ser] or [estar] here?
      - Why are there two verbs for to be?
      - When do I say [es] and when [está]?
      - How do I say what someone is like?
    error:
      text: Hoy soy cansado.
      cause: Tiredness passes, so it takes [estoy].
sentences:
  - Tu hermano es muy simpático. / Tu hermano es muy amable. = Your brother is very nice. @ser-or-estar
  - Mis vecinos son simpáticos. / Mis vecinos son amables. = My neighbors are nice.
  - Gracias, usted es muy amable. = Politely, thank you, you're very kind. @ser-or-estar
  - La gente aquí es amable. = People here are kind.
  - Tu hija es muy inteligente. = Your daughter is very smart.
  - Los perros son inteligentes. = Dogs are smart.
  - Mi padre es muy trabajador. = My father is very hardworking.
  - Es trabajadora, pero hoy está cansada. = She's hardworking, but today she's tired. @ser-or-estar
  - Mi jefe es un hombre serio. = My boss is a serious man. @ser-or-estar
  - ¿Por qué estás tan serio hoy? = Why are you so serious today? @ser-or-estar
  - Soy un poco tímido. = I'm a little shy. @ser-or-estar
  - No es tímida, está nerviosa. = She isn't shy, she's nervous. @ser-or-estar
  - Su novio es alto y guapo. = Her boyfriend is tall and good-looking.
  - ¡Qué guapa estás hoy! = How good you look today! @ser-or-estar
  - Mi hermana es alta y delgada. = My sister is tall and slim. @ser-or-estar
  - Estás más delgado. / Te ves más delgado. = You look slimmer. @ser-or-estar
  - Tengo el pelo corto. / Tengo pelo corto. = I have short hair.
  - Mi madre tiene el pelo negro. / Mi madre tiene pelo negro. = My mother has black hair.
  - Me gusta tu pelo. = I like your hair.
  - Mis dos hijos son rubios. = My two sons are blond.
  - ¿Quién es la mujer rubia? = Who is the blond woman?
  - Pareces cansado. = You seem tired.
  - Parece serio, pero es muy divertido. = He seems serious, but he's a lot of fun.
  - Tu tía parece muy simpática. = Your aunt seems very nice.
  - Parece fácil, pero es difícil. = It seems easy, but it's hard.
  - Mi hijo es bastante alto. = My son is quite tall.
  - Hoy estoy bastante ocupado. = I'm quite busy today. @ser-or-estar
  - Hablas español bastante bien. = You speak Spanish quite well.
  - Trabajas demasiado. = You work too much.
  - Mi hijo es demasiado tímido. = My son is too shy.
  - El café está demasiado caliente. = The coffee is too hot. @ser-or-estar
  - ¿Cómo es tu hermana? = What is your sister like? @ser-or-estar
  - ¿Cómo está tu hermana? = How is your sister doing? @ser-or-estar
  - La película es aburrida. = The movie is boring. @ser-or-estar
  - Mis hijos están aburridos en casa. = My children are bored at home. @ser-or-estar
  - Es amable, pero hoy está enojado. = He's kind, but today he's angry. @ser-or-estar
about_me:
  - ask: ¿Cómo es tu mejor amigo? = What is your best friend like?
    fact: best-friend-is
    expects: [quality]
    replies:
      - Es muy simpático. = He's very nice.
      - Amable y divertida. = Kind and fun.
    reactions:
      - Parece una persona interesante. = Sounds like an interesting person.
  - ask: ¿Te sientes nervioso con gente nueva? = Do you feel nervous with new people?
    fact: is-shy
    expects: [yes-no]
    replies:
      - Sí, un poco. = Yes, a little.
      - No, nunca. = No, never.
    reactions:
      - Yo también, a veces. = Me too, sometimes.
    reactions_to_no:
      - ¡Qué suerte! = How lucky!
story:
  title: the new neighbor
  lines:
    - Ana | ¿Cómo es tu nuevo vecino? = What is your new neighbor like?
    - Luis | Es alto y tiene el pelo blanco. = He's tall and has white hair.
    - Ana | Lo vi ayer. Parece muy serio. = I saw him yesterday. He seems very serious.
    - Luis | Es tímido, pero es muy amable. = He's shy, but he's very kind.
    - Luis | Esta mañana me trajo un pastel. = This morning he brought me a cake.
  questions:
    - ask: ¿De qué color tiene el pelo el vecino? = What color is the neighbor's hair?
      answers:
        - Tiene el pelo blanco.
        - blanco
    - ask: ¿Qué le trajo a Luis? = What did he bring Luis?
      answers:
        - Le trajo un pastel.
        - pastel
