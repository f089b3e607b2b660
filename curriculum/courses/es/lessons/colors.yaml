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
    note: To wear something is [llevar] or [usar].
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
    can: say it and them, without repeating the noun
    explanation: For it, use [lo] for an [el] word and [la] for a [la] word, and for them use [los] or [las]. They go before the verb, or join the end of a verb like [comprar].
    example: Lo quiero en azul. = I want it in blue.
    questions:
      - How do I say it?
      - Is it [lo] or [la]?
      - Where does [lo] go?
      - How do I say them?
      - Can I say [comprarlo]?
    error:
      text: Quiero lo en azul.
      cause: "[Lo] goes before the verb."
    unlocks: [object-pronoun]
    words: [lo]
sentences:
  - Me gusta el rojo. / Me gusta la roja. = I like the red one.
  - Vivo en la casa roja. = I live in the red house.
  - Busco una camisa roja. = I'm looking for a red shirt.
  - ¿La camisa? La tengo aquí. = The shirt? I have it here.
  - ¿Lo tiene en azul? / ¿La tiene en azul? = Politely, do you have it in blue?
  - Quiero la camisa azul. = I want the blue shirt.
  - Necesito zapatos nuevos. = I need new shoes.
  - ¿Mis zapatos? No los encuentro. / ¿Mis zapatos? No los puedo encontrar. = My shoes? I can't find them.
  - Me gustan estos zapatos, los voy a comprar. = I like these shoes, I'm going to buy them.
  - Tengo que llevar una camisa blanca. / Tengo que usar una camisa blanca. = I have to wear a white shirt.
  - ¿Quieres arroz blanco? = Do you want white rice?
  - ¿Dónde compras tu ropa? = Where do you buy your clothes?
  - ¿La ropa? La compro en el mercado. = Clothes? I buy them at the market.
  - Un té verde, por favor. = A green tea, please.
  - ¿Ves la puerta verde? = Do you see the green door?
  - Sí, ya la veo. / Sí, ya lo veo. = Yes, I see it now.
  - ¿Cuánto cuestan estos pantalones? = How much do these pants cost?
  - ¿Los pantalones? Los necesito mañana. = The pants? I need them tomorrow.
  - Tenemos un gato negro. = We have a black cat.
  - ¿El café? Lo tomo negro. = Coffee? I drink it black.
  - Me encanta tu vestido. = I love your dress.
  - El vestido es caro, pero lo quiero. = The dress is expensive, but I want it.
  - No me gusta el amarillo. = I don't like yellow.
  - Ella lleva un vestido amarillo. / Ella lleva puesto un vestido amarillo. = She's wearing a yellow dress.
  - ¿Dónde está mi chaqueta negra? = Where is my black jacket?
  - Esta chaqueta es vieja, pero la uso mucho. = This jacket is old, but I use it a lot.
  - ¿Tu chaqueta? La tiene Ana. / ¿Tu chaqueta? Ana la tiene. = Your jacket? Ana has it.
  - ¿De qué color es? = What color is it?
  - ¿Lo tiene en otro color? / ¿La tiene en otro color? = Politely, do you have it in another color?
  - Mi color favorito es el verde. / Mi color favorito es verde. = My favorite color is green.
  - ¿Qué talla usas? = What size do you wear?
  - Necesito otra talla. = I need another size.
  - No es mi talla. = It isn't my size.
  - ¿Puedo verlo? / ¿Puedo verla? = Can I see it?
  - ¿Las camisas? Las tenemos en blanco. = The shirts? We have them in white.
  - Lo voy a pensar. = I'm going to think about it.
about_me:
  - ask: ¿Cuál es tu color favorito? = What's your favorite color?
    fact: favorite-color
    expects: [quality, thing]
    among: [colors]
    replies:
      - El azul. = Blue.
      - Mi color favorito es el verde. = My favorite color is green.
    reactions:
      - Es un color muy bonito. = It's a very pretty color.
  - ask: ¿Te gusta comprar ropa? = Do you like to buy clothes?
    fact: likes-clothes-shopping
    expects: [yes-no]
    replies:
      - Sí, me encanta. = Yes, I love it.
      - No, no me gusta. = No, I don't like it.
    reactions:
      - ¡Vamos a la tienda! = Let's go to the store!
    reactions_to_no:
      - Te entiendo. A veces es muy cara. = I understand. Sometimes they're very expensive.
story:
  title: the jacket
  lines:
    - Elena | Me gusta esta chaqueta. ¿La tiene en negro? = I like this jacket. Do you have it in black?
    - Pedro | ¿Qué talla usa? = What size do you wear?
    - Elena | La cuarenta. = Forty.
    - Pedro | En esa talla solo la tengo en verde. = In that size I only have it in green.
    - Elena | ¿Puedo verla? ¡Es muy bonita! La voy a comprar. = Can I see it? It's very pretty! I'm going to buy it.
  questions:
    - ask: ¿Qué compra Elena? = What does Elena buy?
      answers:
        - Compra una chaqueta.
        - chaqueta
    - ask: ¿De qué color es? = What color is it?
      answers:
        - Es verde.
        - verde
