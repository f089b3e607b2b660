id: relatives
title: relatives
aim: Let's learn to talk about your wider family, and its big moments.
topics: [relatives, extended family, aunts and uncles, cousins, marriage, babies, parientes, familiares, tíos y primos]
items:
  - id: los-padres
    text: los padres
    meaning: parents
    variants: [los papás]
  - id: el-tio
    text: el tío
    meaning: uncle
  - id: la-tia
    text: la tía
    meaning: aunt
  - id: el-primo
    text: el primo
    meaning: cousin
    variants: [la prima]
    words: [la prima]
  - id: el-nieto
    text: el nieto
    meaning: grandson
    words: [la nieta]
  - id: el-sobrino
    text: el sobrino
    meaning: nephew
    words: [la sobrina]
  - id: el-novio
    text: el novio
    meaning: boyfriend
  - id: la-novia
    text: la novia
    meaning: girlfriend
  - id: el-bebe
    text: el bebé
    meaning: baby
  - id: casado
    text: casado
    meaning: married
    kind: adjective
  - id: soltero
    text: soltero
    meaning: single
    kind: adjective
  - id: casarse
    text: casarse
    meaning: to get married
  - id: nacer
    text: nacer
    meaning: to be born
  - id: morir
    text: morir
    meaning: to die
sentences:
  - Mis padres viven en otra ciudad. = My parents live in another city.
  - ¿De dónde son tus padres? = Where are your parents from?
  - Llamo a mis padres los domingos. = I call my parents on Sundays.
  - Mi tío tiene un restaurante. = My uncle has a restaurant.
  - Pasé el verano con mis tíos. = I spent the summer with my aunt and uncle.
  - Mi tía es menor que mi madre. = My aunt is younger than my mother.
  - Este pastel lo hizo mi tía. / Mi tía hizo este pastel. = My aunt made this cake.
  - Tengo muchos primos en México. = I have a lot of cousins in Mexico.
  - Ella es mi prima Elena. = She is my cousin Elena.
  - Mi primo es como un hermano. = My cousin is like a brother.
  - ¿Cuántos nietos tienes? = How many grandchildren do you have?
  - Mi nieto ya sabe leer. = My grandson already knows how to read.
  - Quiero hablar español con mis nietos. = I want to speak Spanish with my grandchildren.
  - Le compré un regalo a mi sobrino. = I bought my nephew a gift.
  - Mi sobrina tiene cinco años. = My niece is five years old.
  - ¿Conoces al novio de Ana? = Do you know Ana's boyfriend?
  - Mi novio cocina mejor que yo. = My boyfriend cooks better than me.
  - Voy a la boda con mi novia. = I'm going to the wedding with my girlfriend.
  - Mi hermano tiene novia. / Mi hermano tiene una novia. = My brother has a girlfriend.
  - El bebé está durmiendo. = The baby is sleeping.
  - Mi hermana va a tener un bebé. = My sister is going to have a baby.
  - ¡Qué bebé tan bonito! / ¡Qué bonito bebé! = What a pretty baby! @exclaiming
  - ¿Estás casado? / ¿Eres casado? = Are you married?
  - Mi hija mayor está casada. / Mi hija mayor es casada. = My oldest daughter is married.
  - Soy soltero. / Estoy soltero. = I'm single.
  - Mi tío todavía está soltero. / Mi tío todavía es soltero. = My uncle is still single.
  - Nos casamos hace diez años. = We got married ten years ago.
  - Mi prima se va a casar en mayo. = My cousin is going to get married in May.
  - ¿Dónde se casaron tus padres? = Where did your parents get married?
  - Nací en Estados Unidos. / Nací en los Estados Unidos. = I was born in the United States.
  - ¿Dónde naciste? = Where were you born?
  - El bebé nació anoche. = The baby was born last night.
  - Mi abuelo murió el año pasado. = My grandfather died last year.
  - Sus padres murieron hace muchos años. = Her parents died many years ago.
  - Nuestro perro murió en enero. = Our dog died in January.
  - Toda la familia vino a la boda. = The whole family came to the wedding.
about_me:
  - ask: ¿Dónde naciste? = Where were you born?
    fact: birthplace
    expects: [place]
    replies:
      - Nací en Chicago. = I was born in Chicago.
      - En Canadá. = In Canada.
    reactions:
      - ¡Qué interesante! = How interesting!
  - ask: ¿Tienes muchos primos? = Do you have a lot of cousins?
    fact: many-cousins
    expects: [yes-no]
    replies:
      - Sí, tengo doce primos. = Yes, I have twelve cousins.
      - No, solo dos. = No, only two.
    reactions:
      - ¡Qué familia tan grande! = What a big family!
    reactions_to_no:
      - Entonces es fácil recordar los cumpleaños. = Then it's easy to remember the birthdays.
story:
  title: a family photo
  lines:
    - Sam | ¡Qué foto tan bonita! ¿Son tus padres? = What a pretty photo! Are they your parents?
    - Elena | No, son mis tíos. Se casaron hace cuarenta años. = No, they're my aunt and uncle. They got married forty years ago.
    - Sam | ¿Y el bebé? = And the baby?
    - Elena | Es su nieto, el hijo de mi prima. Nació en abril. = He's their grandson, my cousin's son. He was born in April.
    - Sam | ¿Y este hombre alto? = And this tall man?
    - Elena | Es mi novio. ¡Nos casamos en diciembre! = He's my boyfriend. We're getting married in December!
  questions:
    - ask: ¿Cuándo nació el bebé? = When was the baby born?
      answers:
        - Nació en abril.
        - abril
    - ask: ¿Quién es el hombre alto? = Who is the tall man?
      answers:
        - Es el novio de Elena.
        - novio
