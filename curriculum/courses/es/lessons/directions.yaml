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
      text: ¿Dónde está la calle ocho?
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
