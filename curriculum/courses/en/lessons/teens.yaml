id: teens
title: del once al veinte
aim: Vamos a contar hasta veinte y a decir la edad.
topics: [números, once a veinte, edad, años, cuántos años tienes, age, numbers]
items:
  - id: eleven
    text: eleven
    meaning: once
  - id: twelve
    text: twelve
    meaning: doce
  - id: thirteen
    text: thirteen
    meaning: trece
    note: La fuerza va al final de la palabra, y la ene se oye bien.
  - id: fourteen
    text: fourteen
    meaning: catorce
  - id: fifteen
    text: fifteen
    meaning: quince
  - id: sixteen
    text: sixteen
    meaning: dieciséis
  - id: seventeen
    text: seventeen
    meaning: diecisiete
  - id: eighteen
    text: eighteen
    meaning: dieciocho
  - id: nineteen
    text: nineteen
    meaning: diecinueve
  - id: twenty
    text: twenty
    meaning: veinte
  - id: year
    text: year
    meaning: el año
    other_meanings: [año]
    note: Empieza con una i suave, como la palabra hielo.
  - id: old
    text: old
    meaning: viejo
    kind: adjective
  - id: how-old-are-you
    text: how old are you?
    meaning: cuántos años tienes
patterns:
  - id: age
    title: la edad
    unlocks: [age]
    can: decir la edad de tus hijos
    explanation: En inglés los años no se tienen. Se dice [I am] o [he is] y el número. Si dices [years], añade [old].
    example: He is ten years old. = Él tiene diez años.
    questions:
      - ¿Cómo digo mi edad?
      - ¿Por qué no se usa [have]?
      - ¿Hace falta decir [years old]?
      - ¿Cómo pregunto la edad de alguien?
    error:
      text: I have twenty years.
      cause: La edad se dice con [I am], no con [I have].
sentences:
  - It's eleven dollars. / That's eleven dollars. = Son once dólares.
  - My son is eleven. / My son is eleven years old. = Mi hijo tiene once años. @age
  - I need twelve eggs. = Necesito doce huevos.
  - Her daughter is twelve. / Her daughter is twelve years old. = La hija de ella tiene doce años. @age
  - The salad is thirteen dollars. / The salad costs thirteen dollars. = La ensalada cuesta trece dólares.
  - He is thirteen and he eats a lot. = Él tiene trece años y come mucho. @age
  - I have fourteen dollars. = Tengo catorce dólares.
  - Is your son fourteen? / Is your son fourteen years old? = ¿Tu hijo tiene catorce años? @age
  - Can you wait fifteen minutes? = ¿Puedes esperar quince minutos?
  - The bus comes every fifteen minutes. = El autobús viene cada quince minutos.
  - She is sixteen and she can drive. = Ella tiene dieciséis años y puede manejar. @age
  - Excuse me, fifteen or sixteen? = Disculpe, ¿quince o dieciséis?
  - My sister is seventeen. / My sister is seventeen years old. = Mi hermana tiene diecisiete años. @age
  - That's seventeen dollars, please. / It's seventeen dollars, please. = Son diecisiete dólares, por favor.
  - You need to be eighteen. / You need to be eighteen years old. / You have to be eighteen. = Necesitas tener dieciocho años. @age
  - We need rice for eighteen people. = Necesitamos arroz para dieciocho personas.
  - My brother is nineteen. / My brother is nineteen years old. = Mi hermano tiene diecinueve años. @age
  - Where is bus nineteen? = ¿Dónde está el autobús diecinueve?
  - Do you have twenty dollars? = ¿Tienes veinte dólares?
  - I walk twenty minutes every day. / I walk for twenty minutes every day. = Camino veinte minutos todos los días.
  - I go to Mexico every year. = Voy a México cada año.
  - I want to buy a car this year. = Quiero comprar un carro este año.
  - We need to wait a year. / We need to wait one year. = Necesitamos esperar un año.
  - My car is very old. = Mi carro es muy viejo.
  - I'm twenty years old. / I'm twenty. = Tengo veinte años. @age
  - My daughter is five years old. / My daughter is five. = Mi hija tiene cinco años. @age
  - The baby is one year old. / The baby is one. = El bebé tiene un año.
  - Our school is very old. = Nuestra escuela es muy vieja.
  - How old is your son? = ¿Cuántos años tiene tu hijo? @age
  - Excuse me, how old are you? = Disculpa, ¿cuántos años tienes? @age
  - I'm nineteen, how old are you? = Tengo diecinueve, ¿cuántos años tienes tú? @age
  - How old are your children? = ¿Cuántos años tienen tus hijos? @age
about_me:
  - ask: Can you study fifteen minutes every day? = ¿Puedes estudiar quince minutos todos los días?
    fact: studies-daily
    expects: [yes-no]
    replies:
      - Yes, I can. = Sí, puedo.
      - No, I'm very busy. = No, estoy muy ocupado.
    reactions:
      - You can learn a lot in a year! = ¡Puedes aprender mucho en un año!
    reactions_to_no:
      - I understand. Five minutes help too. = Entiendo. Cinco minutos también ayudan.
  - ask: Who is the baby in your family? = ¿Quién es el bebé de tu familia?
    fact: youngest
    expects: [person]
    replies:
      - My daughter. = Mi hija.
      - My brother is the baby. = Mi hermano es el bebé.
    reactions:
      - Every family has one! = ¡Cada familia tiene uno!
story:
  title: los hijos de Rosa
  lines:
    - Tom | How old are your children, Rosa? = ¿Cuántos años tienen tus hijos, Rosa?
    - Rosa | My son is twelve, and my daughter is sixteen. = Mi hijo tiene doce y mi hija tiene dieciséis.
    - Tom | Does she drive? = ¿Ella maneja?
    - Rosa | She wants to learn, but our car is twenty years old! = Quiere aprender, ¡pero nuestro carro tiene veinte años!
  questions:
    - ask: How old is her son? = ¿Cuántos años tiene su hijo?
      answers:
        - He is twelve.
        - twelve
    - ask: How old is the car? = ¿Cuántos años tiene el carro?
      answers:
        - It's twenty years old.
        - twenty
