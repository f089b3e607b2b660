notes:
  - id: gender
    questions:
      - ¿Las palabras tienen género en inglés?
      - ¿Hay masculino y femenino?
      - ¿Por qué siempre es [the]?
      - ¿Cambia el artículo en plural?
    answer: En inglés, las cosas no tienen género. [The] sirve para el, la, los y las.

  - id: you
    questions:
      - ¿Hay diferencia entre tú y usted?
      - ¿Cómo hablo de usted en inglés?
      - ¿Es formal o informal [you]?
      - ¿Cuál es el plural de [you]?
    answer: "[You] sirve para tú, usted y ustedes. Para ser más amable, agrega [please]."

  - id: subject
    questions:
      - ¿Por qué siempre hay que decir el sujeto?
      - ¿Puedo quitar el pronombre?
      - ¿Es obligatorio decir yo?
      - ¿Por qué no basta con el verbo?
    answer: En inglés, el verbo casi no cambia, así que hay que decir quién lo hace. Tengo hambre es [I am hungry], siempre con la palabra para yo.

  - id: th-sound
    questions:
      - ¿Cómo se pronuncia la te con hache?
      - ¿Cómo hago el primer sonido de [three]?
      - ¿Dónde pongo la lengua en [thank you]?
      - ¿Suena como la zeta de España?
    answer: Pon la punta de la lengua entre los dientes y sopla, como en la zeta de España. Escucha [three] y [thank you].

  - id: a-an
    questions:
      - ¿Cuál es la diferencia entre [a] y [an]?
      - ¿Cuándo se usa [an]?
      - ¿Cuál es el artículo indefinido?
      - ¿Por qué es [an apple] y no [a apple]?
    answer: Las dos formas significan un o una. Ante un sonido de consonante se dice [a coffee]. Ante un sonido de vocal se dice [an apple].
