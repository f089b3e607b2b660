id: verbs
title: everyday verbs
aim: Let's learn to say where you live, and what you do.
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
    other_meanings: [Spanish]
  - id: el-ingles
    text: el inglés
    meaning: the English language
    other_meanings: [English]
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
    can: say what you do every day
    explanation: To say I do something, swap the last two letters of the verb for an O. [Trabajar] becomes [trabajo], and [vivir] becomes [vivo].
    example: Trabajo aquí. = I work here.
    questions:
      - How do I say I work?
      - Why does the verb end in O?
      - Is it [hablar] or [hablo]?
      - Do I need a word for I?
    error:
      text: Yo trabajar aquí.
      cause: For I, the verb ends in O.
    unlocks: [present.1s]
  - id: present-you
    title: saying what you do
    can: ask a friend what they do
    explanation: For a friend, verbs like [trabajar] end in A S, as in [trabajas]. Verbs like [comer] and [vivir] end in E S, as in [comes] and [vives].
    example: ¿Trabajas aquí? = Do you work here?
    questions:
      - How do I say you work?
      - Is it [trabajo] or [trabajas]?
      - Why is it [comes] but [hablas]?
      - What does the S at the end mean?
    unlocks: [present.2s]
sentences:
  - Vivo con mi familia. = I live with my family.
  - ¿Vives con tu hermana? = Do you live with your sister?
  - No puedo vivir sin café. = I can't live without coffee.
  - Vivo en Estados Unidos. / Vivo en los Estados Unidos. = I live in the United States.
  - Quiero vivir en México. = I want to live in Mexico.
  - Trabajo en Chicago. = I work in Chicago.
  - ¿Trabajas mañana? = Do you work tomorrow?
  - Hoy no trabajo. = I don't work today.
  - Mi hija está en Colombia. = My daughter is in Colombia.
  - Necesitas beber agua. / Necesitas tomar agua. = You need to drink water.
  - No bebo leche. / No tomo leche. = I don't drink milk.
  - ¿Bebes café? / ¿Tomas café? = Do you drink coffee?
  - ¿Comes pollo? = Do you eat chicken?
  - Necesito comprar pan y leche. = I need to buy bread and milk.
  - Compro el café aquí. / Compro café aquí. = I buy the coffee here.
  - ¿Qué quieres comprar? = What do you want to buy?
  - Aprendo con mis hijos. = I learn with my children.
  - ¿Qué quieres aprender? = What do you want to learn?
  - Quiero aprender español. = I want to learn Spanish.
  - Hablo un poco de español. = I speak a little Spanish.
  - Hablas español muy bien. / Hablas muy bien español. = You speak Spanish very well.
  - ¿Hablas inglés? = Do you speak English?
  - Hablo inglés con mi esposo. = I speak English with my husband.
  - Estudio español porque vivo en Perú. = I study Spanish because I live in Peru.
  - ¿Estudias o trabajas? = Do you study or work?
  - ¿Qué estudias? = What do you study?
  - Hoy necesito estudiar un poco. = Today I need to study a little.
  - Estoy en casa. / Estoy en la casa. / Estoy en mi casa. = I'm at home.
  - ¿Trabajas en casa? / ¿Trabajas en tu casa? / ¿Trabajas en la casa? = Do you work at home?
  - Quiero comprar una casa. = I want to buy a house.
  - En casa hablo inglés. = At home I speak English.
  - Trabajas mucho. = You work a lot.
  - Estoy cansado porque trabajo mucho. = I'm tired because I work a lot.
  - No como mucho pan. = I don't eat a lot of bread.
  - ¿Puedes esperar un poco? = Can you wait a little?
  - Gracias, espero aquí. = Thanks, I'll wait here.
  - Lo siento, no puedo esperar. = I'm sorry, I can't wait.
  - Vivo aquí con mi esposa. = I live here with my wife.
  - Trabajo aquí, pero no vivo aquí. = I work here, but I don't live here.
  - ¿Dónde vives ahora? = Where do you live now?
  - Vivo en Lima. ¿Dónde vives? = I live in Lima. Where do you live?
  - Necesito un trabajo. / Necesito trabajo. = I need a job.
  - Mi madre está en el trabajo. = My mother is at work.
  - ¿Hablas español en el trabajo? = Do you speak Spanish at work?
  - Hoy tengo mucho trabajo. = I have a lot of work today.
about_me:
  - ask: ¿Dónde vives? = Where do you live?
    fact: home
    expects: [place]
    replies:
      - Vivo en Chicago. = I live in Chicago.
      - En Canadá. = In Canada.
    reactions:
      - ¡Qué bien! Quiero ir. = How nice! I want to go.
  - ask: ¿Hablas español en el trabajo? = Do you speak Spanish at work?
    fact: spanish-at-work
    expects: [yes-no]
    replies:
      - Sí, un poco. = Yes, a little.
      - No, hablo inglés. = No, I speak English.
    reactions:
      - ¡Qué bien! Puedes aprender mucho. = How nice! You can learn a lot.
    reactions_to_no:
      - Aquí puedes hablar mucho. = Here you can speak a lot.
story:
  title: why Spanish?
  lines:
    - Marta | Sam, hablas español muy bien. ¿Dónde vives? = Sam, you speak Spanish very well. Where do you live?
    - Sam | Gracias. Vivo en Chicago, pero mi esposa es de México. = Thanks. I live in Chicago, but my wife is from Mexico.
    - Marta | ¿Hablas español en casa? = Do you speak Spanish at home?
    - Sam | Sí, y en el trabajo hablo inglés. = Yes, and at work I speak English.
    - Marta | ¿Estudias mucho? = Do you study a lot?
    - Sam | No, ¡pero hablo mucho! = No, but I talk a lot!
  questions:
    - ask: ¿Sam tiene una casa en Chicago o en Lima? = Is Sam's home in Chicago or in Lima?
      answers:
        - En Chicago.
        - Chicago
    - ask: En el trabajo, ¿inglés o español? = At work, does Sam speak English or Spanish?
      answers:
        - Inglés.
