id: colors
title: colors and clothes
aim: Let's learn some colors, and things to wear.
topics: [colors, colours, clothes, clothing, things to wear, colores, ropa]
scene: clothes-shop
items:
  - id: rojo
    text: rojo
    meaning: red
    kind: adjective
    variants: [roja]
    cue: What color is a ripe tomato?
    example:
      text: Un carro rojo.
      meaning: A red car.
    note: The color comes after the noun.
  - id: la-camisa
    text: la camisa
    meaning: shirt
    other_meanings: [the shirt]
    example:
      text: Una camisa roja.
      meaning: A red shirt.
  - id: azul
    text: azul
    meaning: blue
    kind: adjective
    cue: What color is a clear sky?
    example:
      text: Una camisa azul.
      meaning: A blue shirt.
  - id: los-zapatos
    text: los zapatos
    meaning: shoes
    other_meanings: [the shoes]
    cue: What do you wear on your feet?
    example:
      text: Necesito zapatos nuevos.
      meaning: I need new shoes.
  - id: blanco
    text: blanco
    meaning: white
    kind: adjective
    variants: [blanca]
    cue: What color is milk?
    example:
      text: Una casa blanca.
      meaning: A white house.
  - id: la-ropa
    text: la ropa
    meaning: clothes
    other_meanings: [the clothes, clothing]
    example:
      text: Quiero comprar ropa.
      meaning: I want to buy clothes.
    note: It's singular in Spanish.
  - id: verde
    text: verde
    meaning: green
    kind: adjective
    cue: What color is grass?
    example:
      text: Una manzana verde.
      meaning: A green apple.
  - id: los-pantalones
    text: los pantalones
    meaning: pants
    variants: [el pantalón]
    other_meanings: [trousers, the pants]
    example:
      text: Me gustan los pantalones verdes.
      meaning: I like the green pants.
  - id: negro
    text: negro
    meaning: black
    kind: adjective
    variants: [negra]
    cue: What color is coal?
    example:
      text: Un gato negro.
      meaning: A black cat.
  - id: el-vestido
    text: el vestido
    meaning: a dress
    other_meanings: [dress, the dress]
    example:
      text: Un vestido bonito.
      meaning: A pretty dress.
  - id: amarillo
    text: amarillo
    meaning: yellow
    kind: adjective
    variants: [amarilla]
    cue: What color is a ripe banana?
    example:
      text: Un autobús amarillo.
      meaning: A yellow bus.
  - id: la-chaqueta
    text: la chaqueta
    meaning: jacket
    variants: [la chamarra, la campera]
    other_meanings: [the jacket]
    example:
      text: Tengo frío, necesito mi chaqueta.
      meaning: I'm cold, I need my jacket.
  - id: el-color
    text: el color
    meaning: color
  - id: la-talla
    text: la talla
    meaning: clothing size
patterns:
  - id: it-them
    title: it and them
    unlocks: [object-pronoun]
    words: [lo]
