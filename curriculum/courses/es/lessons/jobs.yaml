id: jobs
title: jobs
aim: Let's learn to say what you do for a living.
topics: [jobs, work, professions, occupations, careers, the workplace, trabajos, profesiones, oficios, empleo]
after: likes
items:
  - id: a-que-te-dedicas
    text: ¿a qué te dedicas?
    meaning: what do you do for a living
  - id: la-oficina
    text: la oficina
    meaning: office
  - id: el-jefe
    text: el jefe
    meaning: boss
    variants: [la jefa]
    words: [la jefa]
  - id: la-empresa
    text: la empresa
    meaning: company
    variants: [la compañía]
  - id: el-maestro
    text: el maestro
    meaning: schoolteacher
    variants: [la maestra]
    words: [la maestra]
    other_meanings: [teacher]
  - id: el-enfermero
    text: el enfermero
    meaning: nurse
    variants: [la enfermera]
    words: [la enfermera]
  - id: el-ingeniero
    text: el ingeniero
    meaning: engineer
    variants: [la ingeniera]
    words: [la ingeniera]
  - id: el-abogado
    text: el abogado
    meaning: lawyer
    variants: [la abogada]
    words: [la abogada]
  - id: el-cocinero
    text: el cocinero
    meaning: a cook
    variants: [la cocinera]
    words: [la cocinera]
  - id: el-cliente
    text: el cliente
    meaning: customer
    variants: [la clienta]
  - id: el-companyero
    text: el compañero
    meaning: coworker
    variants: [la compañera]
    words: [la compañera]
  - id: la-fabrica
    text: la fábrica
    meaning: factory
  - id: jubilado
    text: jubilado
    meaning: retired
    kind: adjective
patterns:
  - id: professions
    title: saying what you do for a living
    can: say what you and others do for a living
    explanation: Say [soy] and the job, with no word for a. Most jobs end in O for a man and in A for a woman.
    example: Soy maestro. = I'm a teacher.
    questions:
      - Why is there no [un] before a job?
      - How do I say what my job is?
      - Is it [maestro] or [maestra]?
      - Is it [soy] or [estoy] for jobs?
    error:
      text: Estoy maestro.
      cause: A job takes [soy].
sentences:
  - Y tú, ¿a qué te dedicas? = And you, what do you do for a living?
  - Mucho gusto. ¿A qué te dedicas? = Nice to meet you. What do you do for a living?
  - Trabajo en una oficina. = I work in an office.
  - Los viernes no voy a la oficina. = On Fridays I don't go to the office.
  - Mi oficina está en el centro. = My office is downtown.
  - Tengo que hablar con mi jefe. / Tengo que hablar con mi jefa. = I have to talk with my boss.
  - ¿Quién es el jefe aquí? = Who is the boss here?
  - Trabajo para una empresa grande. = I work for a big company.
  - Mi hermana tiene una empresa pequeña. = My sister has a small company.
  - ¿En qué empresa trabajas? / ¿Para qué empresa trabajas? = What company do you work at?
  - Soy maestro. / Soy maestra. = I'm a teacher. @professions
  - Mi esposa es maestra de inglés. = My wife is an English teacher. @professions
  - La escuela necesita más maestros. = The school needs more teachers.
  - Mi hermano es enfermero. = My brother is a nurse. @professions
  - Ella es enfermera y trabaja mucho. = She's a nurse and she works a lot. @professions
  - Mi hija quiere ser ingeniera. = My daughter wants to be an engineer. @professions
  - ¿Eres ingeniero? / ¿Eres ingeniera? = Are you an engineer? @professions
  - Mi madre es abogada. = My mother is a lawyer. @professions
  - Necesito hablar con un abogado. = I need to talk with a lawyer.
  - No soy abogado, soy estudiante. / No soy abogada, soy estudiante. = I'm not a lawyer, I'm a student. @professions
  - Él es cocinero en un restaurante. = He's a cook in a restaurant. @professions
  - Soy cocinero, pero en casa no cocino. / Soy cocinera, pero en casa no cocino. = I'm a cook, but I don't cook at home. @professions
  - Estoy con un cliente. = I'm with a customer.
  - Muchos clientes hablan español. = A lot of customers speak Spanish.
  - Hoy hay más clientes. = There are more customers today.
  - Luis es mi compañero de trabajo. / Luis es mi compañero. = Luis is my coworker.
  - Como con mis compañeros. / Como con mis compañeros de trabajo. = I eat with my coworkers.
  - Ana es mi compañera de trabajo. / Ana es mi compañera. = Ana is my coworker.
  - Mi padre trabaja en una fábrica. = My father works in a factory.
  - La fábrica está cerrada hoy. = The factory is closed today.
  - Estoy jubilado. / Soy jubilado. = I'm retired.
  - Mi madre está jubilada y viaja mucho. / Mi madre es jubilada y viaja mucho. = My mother is retired and travels a lot.
  - Mis abuelos están jubilados. / Mis abuelos son jubilados. = My grandparents are retired.
  - Me gusta mi trabajo, pero es difícil. = I like my job, but it's difficult.
  - Los dos somos maestros. = We're both teachers. @professions
  - Busco trabajo en otra empresa. = I'm looking for work at another company.
about_me:
  - ask: ¿A qué te dedicas? = What do you do for a living?
    fact: job
    expects: [person, activity, place, quality]
    replies:
      - Soy maestra. = I'm a teacher.
      - Trabajo en una oficina. = I work in an office.
      - Estoy jubilado. = I'm retired.
    reactions:
      - ¡Qué bien! Yo trabajo con estudiantes. = How nice! I work with students.
  - ask: ¿Te gusta trabajar con gente? = Do you like working with people?
    fact: likes-teamwork
    expects: [yes-no]
    replies:
      - Sí, me gusta mucho. = Yes, I like it a lot.
      - No, no mucho. = No, not much.
    reactions:
      - A mí también. = So do I.
    reactions_to_no:
      - Claro, no es fácil. = Of course, it isn't easy.
story:
  title: a family business
  lines:
    - Sam | ¿A qué te dedicas, Marta? = What do you do for a living, Marta?
    - Marta | Soy cocinera. Tengo un restaurante pequeño. ¿Y tú? = I'm a cook. I have a small restaurant. And you?
    - Sam | Soy ingeniero en una fábrica. ¿Tu esposo trabaja contigo? = I'm an engineer in a factory. Does your husband work with you?
    - Marta | No, está jubilado. Pero come allí todos los días. = No, he's retired. But he eats there every day.
    - Marta | ¡Es mi cliente favorito! = He's my favorite customer!
  questions:
    - ask: ¿Marta es cocinera o abogada? = Is Marta a cook or a lawyer?
      answers:
        - Es cocinera.
        - cocinera
    - ask: ¿Dónde trabaja Sam? = Where does Sam work?
      answers:
        - Trabaja en una fábrica.
        - fábrica
