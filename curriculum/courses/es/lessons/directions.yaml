id: directions
title: directions
aim: Let's learn to ask the way, and understand the answer.
topics: [directions, asking the way, finding the way, left and right, getting around, direcciones, indicaciones, cómo llegar]
scene: directions
items:
  - id: donde-esta
    text: ¿dónde está?
    meaning: where is it
    variants: [dónde queda]
    other_meanings: [where is, where's]
    example:
      text: ¿Dónde está mi café?
      meaning: Where is my coffee?
    note: Just add the thing you're looking for.
  - id: el-banyo
    text: el baño
    meaning: bathroom
    other_meanings: [the bathroom, toilet, restroom]
    example:
      text: ¿Dónde está el baño?
      meaning: Where is the bathroom?
  - id: a-la-derecha
    text: a la derecha
    meaning: to the right
    variants: [derecha, la derecha]
    other_meanings: [right, on the right]
    example:
      text: El baño está a la derecha.
      meaning: The bathroom is on the right.
  - id: la-calle
    text: la calle
    meaning: street
    other_meanings: [the street, road]
    example:
      text: ¿Dónde está la calle Ocho?
      meaning: Where is Eighth Street?
  - id: a-la-izquierda
    text: a la izquierda
    meaning: to the left
    variants: [izquierda, la izquierda]
    other_meanings: [left, on the left]
    cue: What is the opposite of [a la derecha]?
    example:
      text: La calle está a la izquierda.
      meaning: The street is on the left.
  - id: cerca
    text: cerca
    meaning: near
    other_meanings: [nearby, close]
    example:
      text: Está muy cerca.
      meaning: It's very near.
  - id: la-estacion
    text: la estación
    meaning: station
    other_meanings: [the station]
    example:
      text: La estación está cerca.
      meaning: The station is near.
  - id: todo-recto
    text: todo recto
    meaning: straight ahead
    variants: [recto, derecho, todo derecho, de frente]
    other_meanings: [straight on, straight]
    example:
      text: Todo recto y a la derecha.
      meaning: Straight ahead and to the right.
    note: In many countries you'll also hear [derecho].
  - id: lejos
    text: lejos
    meaning: far
    other_meanings: [far away]
    cue: What is the opposite of [cerca]?
    example:
      text: La estación está lejos.
      meaning: The station is far.
  - id: alli
    text: allí
    meaning: there
    variants: [allá, ahí]
    other_meanings: [over there]
    cue: What is the opposite of [aquí]?
    example:
      text: Mi hermano está allí.
      meaning: My brother is there.
  - id: la-esquina
    text: la esquina
    meaning: street corner
    other_meanings: [corner, the corner]
    example:
      text: Está en la esquina.
      meaning: It's on the corner.
  - id: estoy-perdido
    text: estoy perdido
    meaning: I'm lost
    variants: [estoy perdida, me perdí]
    other_meanings: [I am lost]
    words: [perdido]
    cue: You have no idea where you are. What do you say?
    example:
      text: Disculpe, estoy perdido.
      meaning: Excuse me, I'm lost.
    note: A woman says [estoy perdida].
patterns:
  - id: where-things-are
    title: where things are
    can: ask and say where a place is
    explanation: For where something is, use [está]. Near and far take [de], and [de] with [el] joins into [del].
    example: El banco está cerca del parque. = The bank is near the park.
    questions:
      - Is it [es] or [está] for places?
      - What does [del] mean?
      - How do I say near the park?
      - How do I ask where something is?
    error:
      text: El banco es cerca.
      cause: Where something is takes [está].
sentences:
  - ¿Dónde está el banco? = Where is the bank? @where-things-are
  - ¿Dónde está tu casa? = Where is your house? @where-things-are
  - No sé dónde está. = I don't know where it is. @where-things-are
  - Disculpe, ¿dónde está el baño? = Excuse me, where is the bathroom? @where-things-are
  - Necesito ir al baño. = I need to go to the bathroom.
  - El baño está ocupado. = The bathroom is occupied.
  - El baño está a la derecha. = The bathroom is on the right. @where-things-are
  - ¿Voy a la derecha? = Do I go to the right?
  - La tienda está a la derecha del banco. = The store is to the right of the bank. @where-things-are
  - ¿En qué calle vives? = What street do you live on?
  - Busco la calle Colombia. = I'm looking for Colombia Street.
  - La calle está cerrada hoy. = The street is closed today.
  - La escuela está a la izquierda. = The school is on the left. @where-things-are
  - ¿A la derecha o a la izquierda? = To the right or to the left?
  - Aquí a la izquierda, por favor. = To the left here, please.
  - ¿Está cerca? = Is it near? @where-things-are
  - Vivo cerca del parque. = I live near the park.
  - El mercado está muy cerca. = The market is very near. @where-things-are
  - Busco un restaurante cerca de aquí. = I'm looking for a restaurant near here.
  - ¿Dónde está la estación? = Where is the station? @where-things-are
  - A la estación, por favor. = To the station, please.
  - Mi trabajo está cerca de la estación. = My work is near the station. @where-things-are
  - Todo recto y a la derecha. = Straight ahead and to the right.
  - Necesitas ir todo recto. = You need to go straight ahead.
  - ¿La playa está lejos? = Is the beach far? @where-things-are
  - Mi familia vive muy lejos. = My family lives very far away.
  - No estamos lejos del centro. = We're not far from downtown. @where-things-are
  - Allí está la estación. = There's the station. @where-things-are
  - ¿Puedes esperar allí? = Can you wait there?
  - Mi hermana trabaja allí. = My sister works there.
  - El banco está en la esquina. = The bank is on the corner. @where-things-are
  - En la esquina, a la izquierda. = At the corner, to the left.
  - Estoy en la esquina. ¿Dónde estás? = I'm on the corner. Where are you?
  - Estoy perdido, necesito ayuda. = I'm lost, I need help.
  - ¿Estás perdido? ¿Qué buscas? = Are you lost? What are you looking for?
  - Estamos perdidos. ¿Dónde está el centro? = We're lost. Where is downtown? @where-things-are
about_me:
  - ask: ¿Vives cerca de un parque? = Do you live near a park?
    fact: near-park
    expects: [yes-no]
    replies:
      - Sí, vivo muy cerca. = Yes, I live very near.
      - No, está lejos. = No, it's far.
    reactions:
      - ¡Qué bien! Puedes ir todos los días. = How nice! You can go every day.
    reactions_to_no:
      - Tal vez puedes ir el fin de semana. = Maybe you can go on the weekend.
  - ask: ¿Tu casa está lejos del centro? = Is your house far from downtown?
    fact: far-from-downtown
    expects: [yes-no]
    replies:
      - Sí, está lejos. = Yes, it's far.
      - No, está cerca. = No, it's near.
    reactions:
      - Está bien. Yo también vivo lejos. = That's fine. I live far away too.
    reactions_to_no:
      - ¡Qué bien! Las tiendas están cerca. = How nice! The stores are near.
story:
  title: looking for the station
  lines:
    - Sam | Disculpe, señora, estoy perdido. Busco la estación. = Excuse me, ma'am, I'm lost. I'm looking for the station.
    - Marta | No está lejos. Todo recto, y en la esquina, a la izquierda. = It isn't far. Straight ahead, and at the corner, to the left.
    - Sam | ¿A la derecha? = To the right?
    - Marta | No, a la izquierda. Está cerca del mercado. = No, to the left. It's near the market.
    - Sam | Gracias, señora. = Thank you, ma'am.
  questions:
    - ask: ¿Qué busca Sam? = What is Sam looking for?
      answers:
        - Busca la estación.
        - estación
    - ask: ¿Está a la derecha o a la izquierda? = Is it to the right or to the left?
      answers:
        - Está a la izquierda.
        - izquierda
