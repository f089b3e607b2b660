id: directions
title: cómo llegar
aim: Vamos a preguntar dónde queda un lugar y a entender cómo llegar.
topics: [direcciones, cómo llegar, dónde queda, calles, izquierda y derecha, el baño, estoy perdido, directions]
scene: directions
items:
  - id: there
    text: there
    meaning: allí
    other_meanings: [ahí, allá]
  - id: bathroom
    text: bathroom
    meaning: el baño
    variants: [restroom]
    other_meanings: [baño]
  - id: street
    text: street
    meaning: la calle
    other_meanings: [calle]
    note: Empieza con la ese, sin una e delante.
  - id: left
    text: left
    meaning: a la izquierda
  - id: right
    text: right
    meaning: a la derecha
  - id: straight
    text: straight
    meaning: todo derecho
    variants: [straight ahead]
    note: La [gh] no suena, y no lleva e al principio.
  - id: turn
    text: turn
    meaning: doblar
    other_meanings: [girar, dar vuelta, voltear]
  - id: near
    text: near
    meaning: cerca de
    variants: [close to]
  - id: far
    text: far
    meaning: lejos
    kind: adjective
  - id: next-to
    text: next to
    meaning: al lado de
  - id: corner
    text: corner
    meaning: la esquina
    other_meanings: [esquina]
  - id: block
    text: block
    meaning: la cuadra
    other_meanings: [cuadra]
  - id: stop
    text: stop
    meaning: parar
patterns:
  - id: there-is
    title: hay
    unlocks: [there-is]
    can: decir y preguntar qué hay cerca
    explanation: Hay es [there is] para una cosa y [there are] para varias. Para preguntar, di [is there] o [are there].
    example: There is a bank here. = Hay un banco aquí.
    questions:
      - ¿Cómo se dice hay?
      - ¿Es [there is] o [there are]?
      - ¿Cómo pregunto si hay algo?
      - ¿Cómo digo que no hay?
    error:
      text: There is two banks.
      cause: Con varias cosas se dice [there are].
  - id: commands
    title: dar instrucciones
    can: dar indicaciones
    explanation: Para dar una instrucción, di el verbo solo, sin [you]. Para decir que no, pon [don't] delante.
    example: Wait here, please. = Espere aquí, por favor.
    questions:
      - ¿Cómo doy una instrucción?
      - ¿Cambia para tú y usted?
      - ¿Cómo le digo a alguien que no haga algo?
      - ¿Cómo sueno más amable?
sentences:
  - My car is there. / My car is over there. = Mi carro está allí.
  - Wait there, please. = Espere allí, por favor. @commands
  - There is a bus at six. = Hay un autobús a las seis.
  - Excuse me, where is the bathroom? = Disculpe, ¿dónde está el baño?
  - Is there a bathroom here? = ¿Hay un baño aquí?
  - What street is this? = ¿Qué calle es esta?
  - There are two banks on this street. = Hay dos bancos en esta calle.
  - Don't walk in the street. / Don't walk on the street. = No camines por la calle. @commands
  - The bathroom is on the left. / The bathroom is to the left. = El baño está a la izquierda.
  - There is a church on the left. / There is a church to the left. = Hay una iglesia a la izquierda.
  - The school is on the right. / The school is to the right. = La escuela está a la derecha.
  - Do I go left or right? / Do I go to the left or to the right? = ¿Voy a la izquierda o a la derecha?
  - Go straight, please. / Keep going straight, please. = Siga derecho, por favor. @commands
  - Walk straight to the park. = Camine derecho hasta el parque. @commands
  - Turn left at the bank. = Doble a la izquierda en el banco. @commands
  - Turn right here. = Doble a la derecha aquí. @commands
  - Where do I turn? = ¿Dónde doblo?
  - Is there a store near here? = ¿Hay una tienda cerca de aquí?
  - I live near the school. = Vivo cerca de la escuela.
  - Are there any parks near here? / Are there parks near here? = ¿Hay parques cerca de aquí?
  - Is it far from here? = ¿Está lejos de aquí?
  - It isn't far, you can walk. = No está lejos, puedes caminar.
  - The bank is next to the store. = El banco está al lado de la tienda.
  - There is a park next to the church. = Hay un parque al lado de la iglesia.
  - There is a store on the corner. / There is a store at the corner. = Hay una tienda en la esquina.
  - Turn right at the corner. = Doble a la derecha en la esquina. @commands
  - Walk two blocks and turn left. / Go two blocks and turn left. = Camine dos cuadras y doble a la izquierda. @commands
  - It's three blocks from here. = Está a tres cuadras de aquí.
  - Stop here, please. = Pare aquí, por favor. @commands
  - Does the bus stop here? = ¿El autobús para aquí?
  - Don't stop, go straight. = No pares, sigue derecho. @commands
  - There aren't any buses at night. / There are no buses at night. = No hay autobuses de noche.
about_me:
  - ask: What is there on your street? = ¿Qué hay en tu calle?
    fact: on-street
    expects: [thing]
    among: [town]
    replies:
      - There is a school. = Hay una escuela.
      - A store and a church. = Una tienda y una iglesia.
    reactions:
      - I would like to live there. = Me gustaría vivir allí.
  - ask: Do you live near a park? = ¿Vives cerca de un parque?
    fact: near-park
    expects: [yes-no]
    replies:
      - Yes, two blocks from a park. = Sí, a dos cuadras de un parque.
      - No, it's far. = No, está lejos.
    reactions:
      - You can walk there every day! = ¡Puedes caminar allí todos los días!
    reactions_to_no:
      - Okay. You can walk on your street. = De acuerdo. Puedes caminar por tu calle.
story:
  title: buscando el banco
  lines:
    - Ana | Excuse me, is there a bank near here? = Disculpe, ¿hay un banco cerca de aquí?
    - Tom | Yes. Walk two blocks and turn right. = Sí. Camine dos cuadras y doble a la derecha.
    - Ana | Is it on the corner? = ¿Está en la esquina?
    - Tom | No, it's next to the school. It isn't far. = No, está al lado de la escuela. No está lejos.
  questions:
    - ask: Does Ana need to turn left or right? = ¿Ana necesita doblar a la izquierda o a la derecha?
      answers:
        - She needs to turn right.
        - right
    - ask: Where is the bank? = ¿Dónde está el banco?
      answers:
        - It's next to the school.
        - school
