id: clothes
title: la ropa
aim: Vamos a comprar ropa de tu talla y del color que quieres.
topics: [ropa, colores, tallas, zapatos, comprar ropa, devoluciones, clothes, colors, sizes]
items:
  - id: clothes
    text: clothes
    meaning: la ropa
    kind: word
    other_meanings: [ropa]
    note: Siempre va en plural, así que se dice [my clothes are].
  - id: shirt
    text: shirt
    meaning: la camisa
    other_meanings: [camisa]
  - id: pants
    text: pants
    meaning: los pantalones
    kind: word
    other_meanings: [pantalones]
  - id: shoe
    text: shoe
    meaning: el zapato
    other_meanings: [zapato]
    note: Empieza con el sonido de pedir silencio, no con che.
  - id: jacket
    text: jacket
    meaning: la chaqueta
    other_meanings: [chaqueta]
  - id: size
    text: size
    meaning: la talla
    other_meanings: [talla]
  - id: wear
    text: wear
    meaning: llevar puesto
    other_meanings: [usar, ponerse]
  - id: return
    text: return
    meaning: devolver
  - id: enough
    text: enough
    meaning: suficiente
    note: La [gh] suena como una efe.
  - id: black
    text: black
    meaning: negro
    kind: adjective
  - id: white
    text: white
    meaning: blanco
    kind: adjective
  - id: red
    text: red
    meaning: rojo
    kind: adjective
  - id: blue
    text: blue
    meaning: azul
    kind: adjective
  - id: green
    text: green
    meaning: verde
    kind: adjective
patterns:
  - id: too-enough
    title: demasiado y suficiente
    can: decir que algo te queda grande o no alcanza
    explanation: '[Too] antes de una cualidad es demasiado. [Enough] va después de la cualidad, pero antes de una cosa.'
    example: It's too big. = Es demasiado grande.
    questions:
      - ¿Cómo se dice demasiado?
      - ¿Es [too] o [very]?
      - ¿Dónde va [enough]?
      - ¿[Too] no era también?
    error:
      text: It isn't enough big.
      cause: '[Enough] va después de [big].'
sentences:
  - I need clothes for work. / I need work clothes. = Necesito ropa para el trabajo.
  - These clothes are too expensive. = Esta ropa es demasiado cara. @too-enough
  - I like your shirt. = Me gusta tu camisa.
  - This shirt is too small. = Esta camisa es demasiado pequeña. @too-enough
  - How much are these pants? / How much do these pants cost? = ¿Cuánto cuestan estos pantalones?
  - The pants are too big. / The pants are too large. = Los pantalones son demasiado grandes. @too-enough
  - My son needs new shoes. = Mi hijo necesita zapatos nuevos.
  - These shoes are too old. = Estos zapatos están demasiado viejos. @too-enough
  - Take your jacket, it's cold. / Bring your jacket, it's cold. = Lleva tu chaqueta, hace frío.
  - It's too hot for a jacket. = Hace demasiado calor para una chaqueta. @too-enough
  - What size do you need? = ¿Qué talla necesita?
  - Do you have another size? / Do you have a different size? = ¿Tiene otra talla?
  - What are you going to wear? = ¿Qué te vas a poner?
  - I wear size eight. / I wear a size eight. = Uso la talla ocho.
  - I would like to return this shirt. = Quisiera devolver esta camisa.
  - Can I return it without the receipt? = ¿Puedo devolverlo sin el recibo?
  - Is it too late to return it? = ¿Es demasiado tarde para devolverlo? @too-enough
  - I don't have enough money. = No tengo suficiente dinero. @too-enough
  - It isn't big enough. / It isn't large enough. = No es lo suficientemente grande. @too-enough
  - Is this jacket warm enough? = ¿Esta chaqueta abriga lo suficiente? @too-enough
  - That's enough, thank you. = Con eso es suficiente, gracias. @too-enough
  - I have to wear black pants. = Tengo que usar pantalones negros.
  - Do you have it in black? = ¿Lo tiene en negro?
  - I'm looking for a white shirt. = Estoy buscando una camisa blanca.
  - My car is white. = Mi carro es blanco.
  - She is wearing a red jacket. / She has a red jacket on. = Ella lleva puesta una chaqueta roja.
  - I like the red shoes. = Me gustan los zapatos rojos.
  - Where is my blue shirt? = ¿Dónde está mi camisa azul?
  - Do you want it in blue or black? / Do you want it in blue or in black? = ¿Lo quiere en azul o en negro?
  - I'll take the green jacket. = Me llevo la chaqueta verde.
  - It's the house with the green door. = Es la casa de la puerta verde.
  - He doesn't have enough clothes for the winter. / He doesn't have enough clothes for winter. = Él no tiene suficiente ropa para el invierno. @too-enough
about_me:
  - ask: What are you wearing today? = ¿Qué llevas puesto hoy?
    fact: wearing
    expects: [thing]
    among: [clothes]
    replies:
      - A blue shirt. = Una camisa azul.
      - I'm wearing black pants. = Llevo pantalones negros.
    reactions:
      - I can't see you, but I think I like it! = No puedo verte, ¡pero creo que me gusta!
  - ask: Do you like to buy clothes? = ¿Te gusta comprar ropa?
    fact: likes-clothes
    expects: [yes-no]
    replies:
      - Yes, and shoes too. = Sí, y también zapatos.
      - No, it's boring. = No, es aburrido.
    reactions:
      - Me too, if they aren't too expensive. = A mí también, si no es demasiado cara.
    reactions_to_no:
      - Then you save money! = ¡Entonces ahorras dinero!
story:
  title: una devolución
  lines:
    - Luis | I would like to return this jacket. It's too small. = Quisiera devolver esta chaqueta. Es demasiado pequeña.
    - Mary | Would you like another size? = ¿Le gustaría otra talla?
    - Luis | Yes, a large, in black. = Sí, una grande, en negro.
    - Mary | I'm sorry, we have it in blue, but not in black. = Lo siento, la tenemos en azul, pero no en negro.
    - Luis | Okay, I'll take the blue jacket. = De acuerdo, me llevo la chaqueta azul.
  questions:
    - ask: Why does Luis return the jacket? = ¿Por qué devuelve Luis la chaqueta?
      answers:
        - It's too small.
        - small
    - ask: Is his new jacket black or blue? = ¿Su chaqueta nueva es negra o azul?
      answers:
        - It's blue.
        - blue
