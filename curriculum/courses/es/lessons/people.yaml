id: people
title: people
aim: Let's learn to talk about the people around you.
topics: [people, pronouns, friends, persons, personas, gente, pronombres, amigos]
items:
  - id: yo
    text: yo
    meaning: I
    other_meanings: [me]
    example:
      text: Yo también.
      meaning: Me too.
  - id: tu-informal
    text: tú
    meaning: you, to a friend
    variants: [vos]
    other_meanings: [you]
    example:
      text: Muy bien, ¿y tú?
      meaning: Very well, and you?
  - id: el
    text: él
    meaning: he
  - id: ella
    text: ella
    meaning: she
    other_meanings: [her]
    example:
      text: Ella es mi hermana.
      meaning: She is my sister.
  - id: usted
    text: usted
    meaning: you, to a stranger
    other_meanings: [you, formal you]
    example:
      text: Muy bien, ¿y usted?
      meaning: Very well, and you?
    note: It's the polite choice with anyone you don't know.
  - id: la-mujer
    text: la mujer
    meaning: woman
    other_meanings: [the woman]
    example:
      text: La mujer está aquí.
      meaning: The woman is here.
  - id: el-hombre
    text: el hombre
    meaning: man
    other_meanings: [the man]
    example:
      text: Un hombre y una mujer.
      meaning: A man and a woman.
  - id: el-ninyo
    text: el niño
    meaning: boy
    variants: [el chico, el muchacho]
    other_meanings: [the boy, child]
    example:
      text: El niño tiene un gato.
      meaning: The boy has a cat.
  - id: la-ninya
    text: la niña
    meaning: girl
    variants: [la chica, la muchacha]
    other_meanings: [the girl]
    example:
      text: La niña es mi hija.
      meaning: The girl is my daughter.
  - id: el-senyor
    text: el señor
    meaning: gentleman
    other_meanings: [the gentleman, sir, mister]
    example:
      text: Buenos días, señor.
      meaning: Good morning, sir.
  - id: la-senyora
    text: la señora
    meaning: lady
    variants: [la dama]
    other_meanings: [the lady, madam]
    example:
      text: Gracias, señora.
      meaning: Thank you, madam.
  - id: la-gente
    text: la gente
    meaning: people
    variants: [las personas]
    other_meanings: [the people]
    example:
      text: Hay mucha gente.
      meaning: There are a lot of people.
  - id: la-persona
    text: la persona
    meaning: person
patterns:
  - id: present-he-she
    title: he, she and usted
    can: talk about other people, and speak politely
    explanation: For he, she and the polite [usted], take the S off the form for a friend, so [hablas] becomes [habla]. [Su] means his, her, or the polite your.
    example: Ella habla español. = She speaks Spanish.
    questions:
      - How do I say he works?
      - Which verb form goes with [usted]?
      - When do I use [usted] and not [tú]?
      - What does [su] mean?
      - Is it [habla] or [hablas]?
    error:
      text: Ella hablo español.
      cause: For she, the verb ends in A or E.
    unlocks: [present.3s, querer.present, poder.present]
    words: [su, sus]
sentences:
  - Yo también quiero ir. = I want to go too.
  - Mi esposa come carne, pero yo no. = My wife eats meat, but I don't.
  - Hola, soy yo. = Hello, it's me.
  - Yo no trabajo hoy. = I don't work today.
  - Tú eres mi amigo. = To a friend, you are my friend.
  - Yo quiero té. ¿Tú qué quieres? = To a friend, I want tea. What do you want?
  - Tú hablas muy bien. = To a friend, you speak very well.
  - Él es mi padre. = He is my father.
  - Él trabaja en un restaurante. = He works in a restaurant.
  - Él no come pescado. / No come pescado. = He doesn't eat fish.
  - Él vive con su madre. = He lives with his mother.
  - Quiero hablar con él. = I want to talk with him.
  - Ella habla inglés y español. = She speaks English and Spanish.
  - Ella no puede ir hoy. = She can't go today.
  - Ella quiere vivir en Chile. = She wants to live in Chile.
  - Ella está con sus hijos. = She is with her children.
  - Trabajo con ella. = I work with her.
  - ¿Usted vive aquí? = Politely, do you live here?
  - ¿Usted necesita ayuda? = Politely, do you need help?
  - ¿Puede hablar más despacio, por favor? = Politely, can you speak more slowly, please?
  - ¿Qué quiere tomar usted? = Politely, what do you want to drink?
  - Su nombre, por favor. = Politely, your name, please.
  - Una mujer necesita ayuda. = A woman needs help.
  - La mujer no habla inglés. = The woman doesn't speak English.
  - En mi familia somos cuatro mujeres. = There are four of us women in my family.
  - Un hombre quiere hablar con usted. = Politely, a man wants to speak with you.
  - El hombre vive con su perro. = The man lives with his dog.
  - El niño no quiere dormir. = The boy doesn't want to sleep.
  - Los niños están en casa. = The children are at home.
  - Mi hermana trabaja con niños. = My sister works with children.
  - La niña quiere un jugo. = The girl wants a juice.
  - Tenemos un niño y una niña. = We have a boy and a girl.
  - La niña aprende mucho con su abuela. = The girl learns a lot with her grandmother.
  - El señor quiere la cuenta. = The gentleman wants the bill.
  - Disculpe, señor, ¿usted trabaja aquí? = Excuse me, sir, do you work here?
  - El señor García no está. = Mister García isn't in.
  - Buenos días, señora, ¿qué necesita? = Good morning, ma'am, what do you need?
  - La señora toma té sin azúcar. = The lady drinks tea without sugar.
  - Señora, su café está listo. = Ma'am, your coffee is ready.
  - Aquí la gente trabaja mucho. = People here work a lot.
  - Mucha gente habla español. = A lot of people speak Spanish.
  - La gente quiere ayudar. = People want to help.
  - Somos cinco personas. / Somos cinco. = There are five of us.
  - Trabajo con diez personas. = I work with ten people.
  - Necesito hablar con una persona. = I need to speak with a person.
about_me:
  - ask: ¿Tu familia habla español? = Does your family speak Spanish?
    fact: family-speaks-spanish
    expects: [yes-no]
    replies:
      - Sí, mi madre habla español. = Yes, my mother speaks Spanish.
      - No, habla inglés. = No, they speak English.
    reactions:
      - ¡Qué bien! Puedes hablar mucho en casa. = How nice! You can talk a lot at home.
    reactions_to_no:
      - Tu familia también puede aprender. = Your family can learn too.
  - ask: ¿Trabajas con mucha gente? = Do you work with a lot of people?
    fact: works-with-many
    expects: [yes-no]
    replies:
      - Sí, con veinte personas. = Yes, with twenty people.
      - No, trabajo en casa. = No, I work at home.
    reactions:
      - ¡Qué bien! Yo también. = How nice! Me too.
    reactions_to_no:
      - Está bien. Yo hablo con mucha gente. = That's fine. I talk with a lot of people.
story:
  title: the López family
  lines:
    - Ana | La señora López es de Perú, pero vive en Chicago. = Mrs. López is from Peru, but she lives in Chicago.
    - Ana | Ella trabaja en un restaurante. = She works in a restaurant.
    - Ana | Su esposo trabaja en casa. Él no habla inglés. = Her husband works at home. He doesn't speak English.
    - Ana | Tienen una niña, y la niña habla inglés muy bien. = They have a girl, and the girl speaks English very well.
    - Ana | Ahora el señor López aprende con su hija. = Now Mr. López is learning with his daughter.
  questions:
    - ask: ¿La señora trabaja en casa o en un restaurante? = Does the lady work at home or in a restaurant?
      answers:
        - Trabaja en un restaurante.
        - restaurante
    - ask: ¿Qué aprende el señor López? = What is Mr. López learning?
      answers:
        - Aprende inglés.
        - inglés
