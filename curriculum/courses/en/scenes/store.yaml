id: store
title: la tienda
topics: [tienda, compras, comprar, supermercado, mercado, store, shopping, groceries]
setting: Estamos en una tienda, y yo trabajo aquí.
goal: Encuentra lo que buscas y págalo.
beats:
  - id: welcome
    line: Hi! What are you looking for? = ¡Hola! ¿Qué busca?
    again: Do you need apples, milk, bread?
    keeps: {things: GROCERY}
    asides: ["Sure, take your time. ~ just looking"]
    branches:
      - Apples, please. = Manzanas, por favor. ~ GROCERY, no GROCERY
      - I need milk. = Necesito leche.
      - I'm looking for bread. = Busco pan. ~ looking for, need, do you have, do you sell
      - Where are the eggs? = ¿Dónde están los huevos?
  - id: how-many
    recall: ["{things}?"]
    line: Right here. How much do you need? = Aquí mismo. ¿Cuánto necesita?
    asides: ["Two dollars each. ~ PRICE"]
    branches:
      - Two, please. = Dos, por favor. ~ AMOUNT, gallon, bottle, box, loaf, kilo, liter, little, carton, pack
      - Just one. = Solo uno.
      - I need six. = Necesito seis.
      - One bag, please. = Una bolsa, por favor.
  - id: more
    line: Here you are. Anything else? = Aquí tiene. ¿Algo más?
    asides: ["Sure, here you are. ~ GROCERY"]
    branches:
      - No, thank you. = No, gracias. ~ NO, THANKS
      - That's all. = Eso es todo.
      - How much is it? = ¿Cuánto es? ~ PRICE
      - No, I want to pay. = No, quiero pagar. ~ pay, check out
  - id: price
    line: That's twelve dollars. Cash or card? = Son doce dólares. ¿Efectivo o tarjeta?
    branches:
      - Cash. = Efectivo. -> bag ~ CASH, HANDING
      - Card, please. = Tarjeta, por favor. -> bag ~ CARD
      - Can I pay by card? = ¿Puedo pagar con tarjeta? -> bag
      - That's expensive. = Es caro. -> cheaper ~ COSTLY, COSTLY + CASH
  - id: cheaper
    line: With this coupon, it's ten dollars. Is that okay? = Con este cupón, son diez dólares. ¿Está bien?
    branches:
      - Yes, thank you. = Sí, gracias. ~ YES, THANKS, better, take it
      - Okay, here you are. = Bien, aquí tiene. ~ HANDING, CARD, CASH
      - No, thank you. = No, gracias. -> no-sale ~ NO
      - I don't have the money. = No tengo el dinero. -> no-sale ~ no money, expensive
  - id: bag
    line: Thank you. Do you need a bag? = Gracias. ¿Necesita una bolsa?
    reaches_goal: true
    branches:
      - Yes, please. = Sí, por favor. ~ YES, paper, plastic
      - No, thank you. = No, gracias. ~ NO
      - I have a bag. = Tengo una bolsa. ~ have, own, brought
      - Two bags, please. = Dos bolsas, por favor. ~ NUMBER
  - id: receipt
    line: And do you want the receipt? = ¿Y quiere el recibo?
    branches:
      - Yes, please. = Sí, por favor. ~ YES
      - No, thank you. = No, gracias. ~ NO
      - In the bag, please. = En la bolsa, por favor. ~ bag, email
      - I don't need it. = No lo necesito.
  - id: farewell
    line: All right. Have a good day! = Muy bien. ¡Que tenga buen día!
  - id: no-sale
    line: That's okay. See you later! = Está bien. ¡Hasta luego!
