id: clothes-shop
title: buying clothes
topics: [clothes, clothing, clothes shop, clothing store, sizes, ropa, tienda de ropa]
setting: We're in a clothing store, and I work here.
goal: Find something in your color and size, and buy it.
kinds:
  GARMENT: una camisa, una camiseta, unos zapatos, unos pantalones, un vestido, una chaqueta, una falda, un abrigo, un suéter, una blusa, unos jeans, un sombrero, un traje, unos tenis, unas botas, una corbata, una chamarra, una playera, una gorra
  SIZE: grande, pequeño, mediano, chico, NUMBER, extra, eme, ele, m, l, s, xl
beats:
  - id: welcome
    line: Buenas tardes. ¿Qué está buscando? = Good afternoon. What are you looking for?
    again: ¿Busca una camisa, unos pantalones, unos zapatos?
    keeps: {garment: GARMENT, color: COLOR}
    asides: ["Claro, tenemos de todo. ~ mirar, viendo"]
    branches:
      - Una camisa. = A shirt. ~ GARMENT, regalo, ropa
      - Busco unos zapatos. = I'm looking for some shoes.
      - Necesito una chaqueta. = I need a jacket.
      - Quiero un vestido rojo. = I want a red dress. -> size ~ GARMENT + COLOR
  - id: color
    recall: ["{garment}."]
    line: Muy bien. ¿De qué color? = Very good. In what color?
    keeps: {color: COLOR}
    asides: ["Hay azul, negro, blanco y rojo. ~ qué colores"]
    branches:
      - Azul. = Blue. ~ COLOR, EITHER, cualquier, no importa
      - Negro, por favor. = Black, please.
      - Me gusta el verde. = I like green.
      - Prefiero el blanco. = I prefer white.
  - id: size
    recall: ["En {color}."]
    line: Sí, tenemos. ¿Qué talla? = Yes, we have that. What size?
    again: ¿Pequeña, mediana o grande?
    branches:
      - Grande. = Large. ~ SIZE
      - Pequeña, por favor. = Small, please.
      - Talla cuarenta. = Size forty.
      - No sé mi talla. = I don't know my size. ~ UNSURE
  - id: fit
    line: Mire, aquí tiene. ¿Le queda bien? = Look, here you are. Does it fit you well?
    asides: ["Son doscientos pesos. ~ PRICE", "Claro, allí a la derecha. ~ probador, probar"]
    branches:
      - Sí, me gusta. = Yes, I like it. -> price ~ YES, GOOD, TAKE_IT
      - Es muy grande. = It's very big. -> other-size ~ NO, grande, pequeño, chico, largo, corto, apretado, otra talla, no bien
      - Es un poco pequeño. = It's a little small. -> other-size
      - Sí, me lo llevo. = Yes, I'll take it. -> price
  - id: other-size
    line: Aquí tiene otra talla. ¿Y ahora? = Here is another size. And now?
    again: ¿Ahora le queda bien?
    branches:
      - Ahora sí. = Now it does. ~ YES, GOOD, mejor, TAKE_IT, PRICE
      - Está muy bien. = It's very good.
      - Me encanta. = I love it.
      - No me gusta. = I don't like it. -> no-sale ~ NO, no bien, todavía, sigue
  - id: price
    line: Son doscientos pesos. ¿Efectivo o tarjeta? = It's two hundred pesos. Cash or card?
    branches:
      - Con tarjeta. = By card. -> sold ~ CARD
      - En efectivo. = In cash. -> sold ~ CASH, HANDING
      - Es muy caro. = It's very expensive. -> discount ~ COSTLY
      - Voy a pagar con tarjeta. = I'm going to pay by card. -> sold
  - id: discount
    line: Hoy puede ser ciento cincuenta. ¿Lo quiere? = Today it can be a hundred and fifty. Do you want it?
    branches:
      - Sí, me lo llevo. = Yes, I'll take it. ~ YES, TAKE_IT, CARD, CASH, HANDING, OKAY
      - Sí, gracias. = Yes, thank you.
      - No, gracias. = No, thank you. -> no-sale ~ NO, caro, pensar
      - Todavía es caro. = It's still expensive. -> no-sale
  - id: sold
    recall: ["{garment} en {color}.", "{garment}."]
    line: Aquí tiene su bolsa. ¡Muchas gracias! = Here is your bag. Thank you very much!
    reaches_goal: true
  - id: no-sale
    line: Está bien. ¡Hasta luego! = That's all right. See you later!
