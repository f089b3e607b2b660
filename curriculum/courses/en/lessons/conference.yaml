id: conference
title: hablar con la maestra
aim: Vas a preguntar cómo va tu hijo en la escuela y cómo puedes ayudarle.
topics: [junta de padres, hablar con la maestra, calificaciones, boleta, conducta, parent-teacher conference]
after: went
scene: parent-teacher
items:
  - id: parent
    text: parent
    meaning: el padre o la madre
    note: '[Parents] son los padres, no los parientes.'
  - id: report-card
    text: report card
    meaning: la boleta de calificaciones
    other_meanings: [la boleta, boleta]
  - id: behavior
    text: behavior
    meaning: la conducta
    other_meanings: [conducta]
  - id: improve
    text: improve
    meaning: mejorar
  - id: practice
    text: practice
    meaning: practicar
  - id: pay-attention
    text: pay attention
    meaning: poner atención
  - id: proud
    text: proud
    meaning: orgulloso
    kind: adjective
  - id: trouble
    text: trouble
    meaning: la dificultad
    other_meanings: [dificultad]
  - id: well
    text: well
    meaning: bien, como en leer bien
    other_meanings: [bien]
  - id: extra
    text: extra
    meaning: adicional
  - id: teach
    text: teach
    meaning: enseñar
  - id: shy
    text: shy
    meaning: tímido
    kind: adjective
    note: '[Shy] empieza con el sonido que haces para pedir silencio.'
  - id: smart
    text: smart
    meaning: inteligente
    kind: adjective
sentences:
  - Can parents come too? / Can the parents come too? = ¿Los padres también pueden venir?
  - The teacher wants to talk to the parents. / The teacher wants to talk with the parents. = La maestra quiere hablar con los padres.
  - I have a question about the report card. = Tengo una pregunta sobre la boleta.
  - Do I have to sign the report card? = ¿Tengo que firmar la boleta?
  - Could you explain my son's report card? / Could you explain my son's report card to me? = ¿Podría explicarme la boleta de mi hijo?
  - How is my son's behavior in class? = ¿Cómo es la conducta de mi hijo en clase?
  - I'm worried about my daughter's behavior. = Me preocupa la conducta de mi hija.
  - Is my son improving? / Is my son getting better? = ¿Está mejorando mi hijo?
  - Her English improved a lot. = El inglés de ella mejoró mucho.
  - How can he improve his grades? = ¿Cómo puede él mejorar sus calificaciones?
  - We practice every night. = Practicamos todas las noches.
  - What can we practice at home? = ¿Qué podemos practicar en casa?
  - Does she pay attention in class? = ¿Ella pone atención en clase?
  - He needs to pay attention. = Él necesita poner atención.
  - I'm proud of you. = Estoy orgulloso de ti.
  - We are very proud of our daughter. = Estamos muy orgullosos de nuestra hija.
  - My son has trouble with math. / My son has problems with math. / My son has a hard time with math. = Mi hijo tiene dificultad con las matemáticas.
  - Did she have trouble with the homework? = ¿Ella tuvo dificultad con la tarea?
  - She reads very well. = Ella lee muy bien.
  - He doesn't sleep well. = Él no duerme bien.
  - I don't speak English very well. / I don't speak English well. = No hablo inglés muy bien.
  - Does he need extra help? = ¿Él necesita ayuda adicional?
  - Could you give her extra homework? = ¿Podría darle a ella tarea adicional?
  - She needs extra time for the test. = Ella necesita tiempo adicional para el examen.
  - Who teaches math? = ¿Quién enseña matemáticas?
  - I'm teaching my daughter Spanish. / I'm teaching Spanish to my daughter. = Le estoy enseñando español a mi hija.
  - My son is a little shy. = Mi hijo es un poco tímido.
  - She isn't shy at home. = Ella no es tímida en casa.
  - Your daughter is very smart. = Su hija es muy inteligente.
  - He is smart, but he doesn't pay attention. = Él es inteligente, pero no pone atención.
  - This report card is very good. = Esta boleta está muy bien.
  - How can parents help? = ¿Cómo pueden ayudar los padres?
about_me:
  - ask: Were you shy in school? = ¿Eras tímido en la escuela?
    fact: shy-in-school
    expects: [yes-no]
    replies:
      - Yes, a little. = Sí, un poco.
      - No, I wasn't. = No.
    reactions:
      - You aren't shy with me! = ¡Conmigo no eres tímido!
    reactions_to_no:
      - That helps with English! = ¡Eso ayuda con el inglés!
  - ask: Where do you practice English? = ¿Dónde practicas inglés?
    fact: practice-place
    expects: [place]
    replies:
      - At home. = En casa.
      - I practice in the car. = Practico en el carro.
    reactions:
      - That's a good idea. = Es una buena idea.
story:
  title: la junta con la maestra
  lines:
    - Rosa | How is Luis doing in class? = ¿Cómo va Luis en clase?
    - Mary | He is smart, and he reads very well. = Es inteligente y lee muy bien.
    - Rosa | Does he need extra help? = ¿Necesita ayuda adicional?
    - Mary | Yes, he has trouble with math. = Sí, tiene dificultad con las matemáticas.
    - Rosa | We are going to practice every night. = Vamos a practicar todas las noches.
  questions:
    - ask: Does Luis read well? = ¿Luis lee bien?
      answers:
        - Yes, he reads very well.
        - 'yes'
    - ask: What does Luis need to practice? = ¿Qué necesita practicar Luis?
      answers:
        - He needs to practice math.
        - math
