id: people
title: la gente
aim: Vamos a hablar de otras personas y de lo que hacen.
topics: [gente, personas, vecinos, él y ella, hablar de otros, people, neighbors]
items:
  - id: he
    text: he
    meaning: él
  - id: she
    text: she
    meaning: ella
    note: Empieza con el sonido de pedir silencio, no con che.
  - id: we
    text: we
    meaning: nosotros
  - id: they
    text: they
    meaning: ellos
  - id: man
    text: man
    meaning: el hombre
    other_meanings: [hombre]
  - id: woman
    text: woman
    meaning: la mujer
    other_meanings: [mujer]
    note: El plural es [women], y cambia el sonido de la primera vocal.
  - id: boy
    text: boy
    meaning: el niño o el muchacho
    other_meanings: [muchacho, el niño, el muchacho]
  - id: girl
    text: girl
    meaning: la niña o la muchacha
    other_meanings: [muchacha, la niña, la muchacha]
  - id: person
    text: person
    meaning: la persona
    other_meanings: [persona]
    note: El plural de todos los días es [people].
  - id: baby
    text: baby
    meaning: el bebé
    other_meanings: [bebé]
  - id: neighbor
    text: neighbor
    meaning: el vecino
    other_meanings: [vecino]
  - id: our
    text: our
    meaning: nuestro
  - id: their
    text: their
    meaning: su, de ellos
    other_meanings: [su]
patterns:
  - id: he-works
    title: él y ella, con ese
    unlocks: [present.3s, have.present]
    can: contar lo que hace otra persona
    explanation: Con [he], [she] o una sola persona, el verbo termina en ese. [Have] se vuelve [has].
    example: He works here. = Él trabaja aquí.
    questions:
      - ¿Cuándo lleva ese el verbo?
      - ¿Por qué se dice [works]?
      - ¿Cuándo uso [has]?
      - ¿[Can] también lleva ese?
    error:
      text: He work here.
      cause: Con [he] o [she], el verbo termina en ese.
  - id: his-her
    title: su, de él y de ella
    unlocks: [use-his, use-her]
    words: [his, her]
    can: decir de quién es algo
    explanation: '[His] es su, de él, y [her] es su, de ella. Fíjate en el dueño, no en la cosa.'
    example: He is with his mother. = Él está con su madre.
    questions:
      - ¿Cómo se dice su?
      - ¿Es [his] o [her]?
      - ¿Cambian en plural?
      - ¿Qué diferencia hay con [your]?
sentences:
  - He works with me. = Él trabaja conmigo.
  - He lives with his mother. = Él vive con su madre.
  - His name is Tom. = Él se llama Tom.
  - He has two children. = Él tiene dos hijos.
  - She speaks Spanish. = Ella habla español.
  - She works with her sister. = Ella trabaja con su hermana.
  - What is her name? = ¿Cómo se llama ella?
  - She wants to be with her family. = Ella quiere estar con su familia.
  - He cooks for his wife. = Él cocina para su esposa.
  - We live here. = Vivimos aquí.
  - We are ready. = Estamos listos.
  - Can we talk tomorrow? = ¿Podemos hablar mañana?
  - They don't speak English. = Ellos no hablan inglés.
  - Where are they? = ¿Dónde están ellos?
  - Who is that man? = ¿Quién es ese hombre?
  - This man needs water. = Este hombre necesita agua.
  - That woman works here. = Esa mujer trabaja aquí.
  - The woman wants her coffee. = La mujer quiere su café.
  - The boy is with his father. = El niño está con su padre.
  - That boy eats a lot. = Ese muchacho come mucho.
  - The girl helps her mother. = La niña ayuda a su madre.
  - We have a boy and a girl. = Tenemos un niño y una niña.
  - Is it for one person? = ¿Es para una persona?
  - I need a person who speaks Spanish. / I need someone who speaks Spanish. / I need a person that speaks Spanish. = Necesito una persona que hable español.
  - The baby sleeps a lot. = El bebé duerme mucho.
  - My sister has a baby. = Mi hermana tiene un bebé.
  - My neighbor understands Spanish. = Mi vecino entiende español.
  - She is our neighbor. = Ella es nuestra vecina.
  - Our son studies a lot. = Nuestro hijo estudia mucho.
  - Our daughter likes rice. = A nuestra hija le gusta el arroz.
  - They live with their children. = Ellos viven con sus hijos.
  - Their baby is sick. = El bebé de ellos está enfermo.
about_me:
  - ask: Who cooks in your family? = ¿Quién cocina en tu familia?
    fact: who-cooks
    expects: [person]
    replies:
      - My mother cooks. = Mi madre cocina.
      - My husband. = Mi esposo.
    reactions:
      - Now I'm hungry! = ¡Ahora tengo hambre!
  - ask: Do your neighbors speak Spanish? = ¿Tus vecinos hablan español?
    fact: neighbors-spanish
    expects: [yes-no]
    replies:
      - Yes, they speak Spanish. = Sí, hablan español.
      - No, they speak English. = No, hablan inglés.
    reactions:
      - You can talk a lot! = ¡Pueden hablar mucho!
    reactions_to_no:
      - You can learn a lot! = ¡Puedes aprender mucho!
story:
  title: la vecina nueva
  lines:
    - Tom | Who is that woman? = ¿Quién es esa mujer?
    - Ana | She is our neighbor. Her name is Rosa. = Es nuestra vecina. Se llama Rosa.
    - Tom | And the man with the baby? = ¿Y el hombre con el bebé?
    - Ana | He is her brother. He works with me. = Es su hermano. Trabaja conmigo.
  questions:
    - ask: Who is Rosa? = ¿Quién es Rosa?
      answers:
        - She is their neighbor.
        - neighbor
    - ask: Who is the man? = ¿Quién es el hombre?
      answers:
        - He is her brother.
        - brother
