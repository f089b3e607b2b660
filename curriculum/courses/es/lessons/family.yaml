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
    can: say who is in your family
    explanation: "[Tengo] is I have, [tienes] is you have, and [tiene] is he or she has."
    example: Tengo dos hermanos. = I have two brothers.
    questions:
      - How do I say you have?
      - Is it [tengo] or [tienes]?
      - What does [tiene] mean?
      - How do I ask if someone has children?
    unlocks: [tener.present]
  - id: my-your
    title: my and your
    can: talk about your family and a friend's
    explanation: "[Mi] is my, and [tu] is your. Before more than one thing they become [mis] and [tus]."
    example: Mi madre está aquí. = My mother is here.
    questions:
      - How do I say my?
      - Is it [mi] or [mis]?
      - How do I say your?
      - Does [mi] change for a woman?
    error:
      text: Mi hijos están aquí.
      cause: With more than one, [mi] becomes [mis].
    unlocks: [possessive]
    words: [mi, mis, tu, tus]
sentences:
  - Mi familia está bien. = My family is fine.
  - ¿Tu familia está aquí? = Is your family here?
  - Quiero estar con mi familia. = I want to be with my family.
  - Tengo familia aquí. = I have family here.
  - ¿Tienes familia aquí? = Do you have family here?
  - Lo siento, no tengo leche. = I'm sorry, I don't have milk.
  - ¿Tienes café? = Do you have coffee?
  - Mi madre está muy feliz. = My mother is very happy.
  - Necesito hablar con mi madre. = I need to talk with my mother.
  - ¿Tu madre está bien? / ¿Está bien tu madre? = Is your mother okay?
  - Mi padre está un poco cansado. = My father is a little tired.
  - ¿Puedo hablar con tu padre? = Can I speak with your father?
  - Tengo un hermano. = I have a brother.
  - ¿Tienes hermanos? = Do you have brothers and sisters?
  - No tengo hermanos. = I don't have any brothers or sisters.
  - Mi padre tiene cinco hermanos. = My father has five brothers.
  - Mis hermanos no están aquí. = My brothers aren't here.
  - Tengo una hija. = I have a daughter.
  - Mi hija está lista. = My daughter is ready.
  - Mi hermano tiene dos hijas. = My brother has two daughters.
  - Mi esposa está ocupada hoy. = My wife is busy today.
  - Quiero salir con mi esposa. = I want to go out with my wife.
  - Tengo un hermano y dos hermanas. = I have one brother and two sisters.
  - ¿Quieres ir con tu hermana? = Do you want to go with your sister?
  - Mi hermana está un poco triste. = My sister is a little sad.
  - ¿Tienes hijos? = Do you have children?
  - No tengo hijos. = I don't have children.
  - Tengo un hijo y una hija. = I have a son and a daughter.
  - Mi hijo tiene hambre. = My son is hungry.
  - ¿Tus hijos están bien? = Are your children okay?
  - Mi esposo no está aquí ahora. = My husband isn't here now.
  - ¿Tu esposo tiene hermanas? = Does your husband have sisters?
  - Mañana quiero comer con mi abuelo. = Tomorrow I want to eat with my grandfather.
  - Mis abuelos están muy bien. = My grandparents are very well.
  - Mi abuela tiene siete hijos. = My grandmother has seven children.
  - Estoy feliz porque mi abuela está aquí. = I'm happy because my grandmother is here.
  - ¿Tienes un perro? / ¿Tienes perro? = Do you have a dog?
  - Mi hija tiene un perro. = My daughter has a dog.
  - ¿Puedo ir con mi perro? = Can I go with my dog?
  - Necesito salir con el perro. = I need to go out with the dog.
  - Tengo dos gatos. = I have two cats.
  - Tu gato no tiene agua. = Your cat doesn't have water.
  - Quiero un gato, pero tengo dos perros. / Tengo dos perros, pero quiero un gato. = I want a cat, but I have two dogs.
  - Mi hermana no tiene hijos, pero tiene tres gatos. = My sister doesn't have children, but she has three cats.
  - Tu café está listo. = Your coffee is ready.
about_me:
  - ask: ¿Tienes hermanos? = Do you have brothers and sisters?
    fact: has-siblings
    expects: [yes-no]
    replies:
      - Sí, tengo una hermana. = Yes, I have a sister.
      - No, no tengo hermanos. = No, I don't have any.
    reactions:
      - ¡Qué bien! = How nice!
    reactions_to_no:
      - No tengo hermanos, pero tengo un gato. = I don't have brothers or sisters, but I have a cat.
  - ask: ¿Tienes un perro o un gato? = Do you have a dog or a cat?
    fact: has-pet
    expects: [yes-no, thing]
    replies:
      - Sí, tengo un perro. = Yes, I have a dog.
      - Tengo dos gatos. = I have two cats.
      - No. = No.
    reactions:
      - ¡Qué bien! También quiero uno. = How nice! I want one too.
    reactions_to_no:
      - Quiero un gato, pero no tengo. = I want a cat, but I don't have one.
story:
  title: a full house
  lines:
    - Luis | Elena, ¿tienes hijos? = Elena, do you have children?
    - Elena | Sí, tengo tres hijas. ¿Y tú? = Yes, I have three daughters. And you?
    - Luis | No tengo hijos, pero tengo un perro. = I don't have children, but I have a dog.
    - Elena | ¡Qué bien! Mis hijas tienen dos gatos. = How nice! My daughters have two cats.
    - Luis | ¿Tres hijas y dos gatos? ¡Estás muy ocupada! = Three daughters and two cats? You're very busy!
  questions:
    - ask: ¿Elena tiene dos hijas o tres? = Does Elena have two daughters or three?
      answers:
        - Tiene tres hijas.
        - tres
    - ask: ¿Qué tiene Luis? = What does Luis have?
      answers:
        - Tiene un perro.
        - perro
