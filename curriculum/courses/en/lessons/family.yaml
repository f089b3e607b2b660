id: family
title: la familia
aim: Vamos a hablar de tu familia y a presentarla.
topics: [familia, hijos, padres, hermanos, esposo, esposa, amigos, tener, family, children]
items:
  - id: have
    text: have
    meaning: tener
  - id: family
    text: family
    meaning: la familia
    other_meanings: [familia]
  - id: mother
    text: mother
    meaning: la madre
    variants: [mom]
    other_meanings: [madre]
    note: La [th] se parece al sonido del medio de la palabra nada.
  - id: father
    text: father
    meaning: el padre
    variants: [dad]
    other_meanings: [padre]
  - id: son
    text: son
    meaning: el hijo
    other_meanings: [hijo]
  - id: daughter
    text: daughter
    meaning: la hija
    other_meanings: [hija]
    note: La [gh] no se pronuncia.
  - id: child
    text: child
    meaning: el niño o la niña
    variants: [kid]
    note: El plural es [children].
    other_meanings: [niño, niña]
  - id: husband
    text: husband
    meaning: el esposo
    other_meanings: [esposo]
  - id: wife
    text: wife
    meaning: la esposa
    other_meanings: [esposa]
  - id: brother
    text: brother
    meaning: el hermano
    other_meanings: [hermano]
  - id: sister
    text: sister
    meaning: la hermana
    other_meanings: [hermana]
  - id: friend
    text: friend
    meaning: el amigo
    other_meanings: [amigo]
  - id: this
    text: this
    meaning: este o esto
    other_meanings: [este, esta, esto]
patterns:
  - id: my-your
    title: mi y tu
    unlocks: [possessive]
    words: [my, your]
    can: hablar de tu gente y de la de otro
    explanation: '[My] es mi o mis, y [your] es tu, tus o su, de usted. No cambian en plural.'
    example: My coffee is cold. = Mi café está frío.
    questions:
      - ¿Cómo se dice mi?
      - ¿Cómo se dice mis?
      - ¿Qué diferencia hay entre [you] y [your]?
      - ¿[Your] sirve para usted?
sentences:
  - I have five dollars. = Tengo cinco dólares.
  - Do you have a minute? = ¿Tienes un minuto?
  - I don't have milk. / I don't have any milk. = No tengo leche.
  - Your coffee is ready. = Tu café está listo.
  - My family is here. = Mi familia está aquí.
  - Do you have family here? = ¿Tienes familia aquí?
  - I want to be with my family. = Quiero estar con mi familia.
  - Your family can come too. = Tu familia también puede venir.
  - My mother is sick. = Mi madre está enferma.
  - I need to help my mother. = Necesito ayudar a mi madre.
  - Your mother is very happy. = Tu madre está muy feliz.
  - I work with my father. = Trabajo con mi padre.
  - My father isn't here. = Mi padre no está aquí.
  - Can your father come tomorrow? = ¿Puede venir tu padre mañana?
  - I have a son. / I have one son. = Tengo un hijo.
  - My son is hungry. = Mi hijo tiene hambre.
  - Your son is fine. = Tu hijo está bien.
  - I have two daughters. = Tengo dos hijas.
  - My daughter can't sleep. = Mi hija no puede dormir.
  - I have a son and a daughter. / I have one son and one daughter. = Tengo un hijo y una hija.
  - Do you have children? / Do you have any children? = ¿Tienes hijos?
  - I have three children. = Tengo tres hijos.
  - I don't have children. / I don't have any children. / I have no children. = No tengo hijos.
  - My children are tired. = Mis hijos están cansados.
  - My husband is busy. = Mi esposo está ocupado.
  - Can my husband wait here? = ¿Puede esperar aquí mi esposo?
  - Your husband is here. = Tu esposo está aquí.
  - My wife can't come today. = Mi esposa no puede venir hoy.
  - I want to go with my wife. = Quiero ir con mi esposa.
  - I work with your wife. = Trabajo con tu esposa.
  - I have four brothers. = Tengo cuatro hermanos varones.
  - My brother can help you. = Mi hermano puede ayudarte.
  - Do you have a sister? = ¿Tienes una hermana?
  - My sister is a little sad. = Mi hermana está un poco triste.
  - Do you have brothers or sisters? / Do you have any brothers or sisters? = ¿Tienes hermanos o hermanas?
  - You're my friend. = Eres mi amigo.
  - I have friends here. = Tengo amigos aquí.
  - Your friends can eat here. = Tus amigos pueden comer aquí.
  - This is my wife. = Esta es mi esposa.
  - This is my husband, Luis. = Este es mi esposo, Luis.
  - This is my friend Ana. = Esta es mi amiga Ana.
  - Good afternoon, this is my mother. = Buenas tardes, esta es mi madre.
  - This isn't my coffee. = Este no es mi café.
  - Do you want this? = ¿Quieres esto?
  - I can't eat this. = No puedo comer esto.
about_me:
  - ask: Do you have children? = ¿Tienes hijos?
    fact: has-children
    expects: [yes-no]
    replies:
      - Yes, I have two children. = Sí, tengo dos hijos.
      - No, I don't have children. = No, no tengo hijos.
    reactions:
      - You're very busy! = ¡Tienes mucho que hacer!
    reactions_to_no:
      - Okay. I don't have children, but I have friends. = De acuerdo. Yo no tengo hijos, pero tengo amigos.
  - ask: Do you have brothers or sisters? = ¿Tienes hermanos o hermanas?
    fact: has-siblings
    expects: [yes-no]
    replies:
      - Yes, I have a sister. = Sí, tengo una hermana.
      - No. = No.
    reactions:
      - I would like to have a brother. = Yo quisiera tener un hermano.
    reactions_to_no:
      - Friends are family too. = Los amigos también son familia.
story:
  title: la familia de Ana
  lines:
    - Ana | Hello, Tom. This is my sister, Rosa. = Hola, Tom. Esta es mi hermana, Rosa.
    - Tom | Nice to meet you. Do you have children, Rosa? = Mucho gusto. ¿Tienes hijos, Rosa?
    - Rosa | Yes, I have two daughters. And you? = Sí, tengo dos hijas. ¿Y tú?
    - Tom | I have a son. My son is with my wife today. = Tengo un hijo. Hoy mi hijo está con mi esposa.
  questions:
    - ask: And Rosa? The sister, or the mother? = ¿Y Rosa? ¿Es la hermana o la madre?
      answers:
        - Rosa is the sister.
        - sister
    - ask: Two daughters or three? = ¿Dos hijas o tres?
      answers:
        - Two daughters.
        - two
