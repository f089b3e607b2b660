id: town
title: la ciudad
aim: Vamos a hablar de los lugares adonde vas cada día.
topics: [ciudad, lugares, barrio, tienda, banco, ir y venir, town, places, city]
items:
  - id: store
    text: store
    meaning: la tienda
    other_meanings: [tienda]
  - id: bank
    text: bank
    meaning: el banco
    other_meanings: [banco]
  - id: school
    text: school
    meaning: la escuela
    other_meanings: [escuela]
    note: Empieza con la ese, sin una e delante.
  - id: park
    text: park
    meaning: el parque
    other_meanings: [parque]
  - id: home
    text: home
    meaning: el hogar
    other_meanings: [hogar, casa, a casa]
    note: Ir a casa es [go home], sin [to], y estar en casa es [at home].
  - id: church
    text: church
    meaning: la iglesia
    other_meanings: [iglesia]
  - id: at
    text: at
    meaning: en, en un punto
    other_meanings: [en]
  - id: bus
    text: bus
    meaning: el autobús
    other_meanings: [autobús]
  - id: car
    text: car
    meaning: el carro
    other_meanings: [carro]
  - id: walk
    text: walk
    meaning: caminar
    note: La ele no se pronuncia.
  - id: drive
    text: drive
    meaning: manejar
  - id: open
    text: open
    meaning: abrir
  - id: close
    text: close
    meaning: cerrar
  - id: city
    text: city
    meaning: la ciudad
    other_meanings: [ciudad]
patterns:
  - id: doesnt
    title: does y doesn't
    unlocks: [does, do.present]
    can: preguntar y negar sobre otra persona
    explanation: Con [he], [she] o una sola cosa, pregunta con [does] y niega con [doesn't]. El otro verbo pierde la ese.
    example: She doesn't work here. = Ella no trabaja aquí.
    questions:
      - ¿Cuándo uso [does]?
      - ¿Es [don't] o [doesn't]?
      - ¿Por qué el verbo pierde la ese?
      - ¿Cómo pregunto por otra persona?
    error:
      text: She don't work here.
      cause: Con [he] o [she] se dice [doesn't].
    words: [does]
sentences:
  - I need to go to the store. = Necesito ir a la tienda.
  - The store doesn't have eggs. = La tienda no tiene huevos.
  - Where is the bank? = ¿Dónde está el banco?
  - Does he need to go to the bank? / Does he have to go to the bank? = ¿Él necesita ir al banco?
  - Does your son go to school? = ¿Tu hijo va a la escuela?
  - My daughter likes her school. = A mi hija le gusta su escuela.
  - Do you want to go to the park? = ¿Quieres ir al parque?
  - The children are in the park. / The children are at the park. = Los niños están en el parque.
  - I want to go home. = Quiero ir a casa.
  - She doesn't want to go home. = Ella no quiere ir a casa.
  - We go to church on Sundays. = Vamos a la iglesia los domingos.
  - Where is your church? = ¿Dónde está tu iglesia?
  - I'm at home. / I'm home. = Estoy en casa.
  - My wife is at work. = Mi esposa está en el trabajo.
  - Does she work at the school? / Does she work in the school? = ¿Ella trabaja en la escuela?
  - Does this bus go to the park? = ¿Este autobús va al parque?
  - The bus doesn't come on Sundays. = El autobús no viene los domingos.
  - I don't have a car. = No tengo carro.
  - Does your brother have a car? = ¿Tu hermano tiene carro?
  - I walk to work. = Camino al trabajo.
  - We can walk to the store. = Podemos caminar a la tienda.
  - My mother doesn't drive. = Mi madre no maneja.
  - I want to learn to drive. / I want to learn how to drive. = Quiero aprender a manejar.
  - When does the bank open? = ¿Cuándo abre el banco?
  - The store opens every day. / The store is open every day. = La tienda abre todos los días.
  - Can you open this, please? = ¿Puedes abrir esto, por favor?
  - When does the store close? = ¿Cuándo cierra la tienda?
  - The park doesn't close. = El parque no cierra.
  - I like this city. = Me gusta esta ciudad.
  - He doesn't live in the city. = Él no vive en la ciudad.
  - My city is very small. = Mi ciudad es muy pequeña.
  - Where does your sister work? = ¿Dónde trabaja tu hermana?
about_me:
  - ask: Do you drive? = ¿Manejas?
    fact: drives
    expects: [yes-no]
    replies:
      - Yes, I have a car. = Sí, tengo carro.
      - No, I walk. = No, camino.
    reactions:
      - I can't drive! = ¡Yo no sé manejar!
    reactions_to_no:
      - I don't drive. I like to walk. = Yo no manejo. Me gusta caminar.
  - ask: Where do you go on weekends? = ¿Adónde vas los fines de semana?
    fact: weekend-place
    expects: [place]
    among: [town]
    replies:
      - I go to the park. = Voy al parque.
      - To church. = A la iglesia.
    reactions:
      - I would like to go too. = A mí también me gustaría ir.
story:
  title: sin carro
  lines:
    - Ana | I need to go to the bank, but I don't have a car. = Necesito ir al banco, pero no tengo carro.
    - Tom | Does your husband have it? = ¿Lo tiene tu esposo?
    - Ana | Yes, he is at work. Does this bus go to the bank? = Sí, está en el trabajo. ¿Este autobús va al banco?
    - Tom | No, it goes to the park. But we can walk. = No, va al parque. Pero podemos caminar.
  questions:
    - ask: Where does Ana need to go? = ¿Adónde necesita ir Ana?
      answers:
        - She needs to go to the bank.
        - bank
    - ask: Where does the bus go? = ¿Adónde va el autobús?
      answers:
        - It goes to the park.
        - park
