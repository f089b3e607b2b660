id: shopping
title: las compras
aim: Vamos a preguntar precios y a pagar en la tienda.
topics: [compras, comprar, tienda, precios, pagar, dinero, cuánto cuesta, shopping, store, prices]
scene: store
items:
  - id: how-much
    text: how much
    meaning: cuánto
  - id: how-many
    text: how many
    meaning: cuántos
  - id: cost
    text: cost
    meaning: costar
  - id: money
    text: money
    meaning: el dinero
    other_meanings: [dinero]
  - id: pay
    text: pay
    meaning: pagar
  - id: cash
    text: cash
    meaning: el efectivo
    other_meanings: [efectivo]
  - id: card
    text: card
    meaning: la tarjeta
    other_meanings: [tarjeta]
  - id: bag
    text: bag
    meaning: la bolsa
    other_meanings: [bolsa]
  - id: receipt
    text: receipt
    meaning: el recibo
    other_meanings: [recibo]
    note: La [p] no se pronuncia.
  - id: expensive
    text: expensive
    meaning: caro
    kind: adjective
  - id: cheap
    text: cheap
    meaning: barato
    kind: adjective
    note: La i es larga.
  - id: look-for
    text: look for
    meaning: buscar
  - id: take
    text: take
    meaning: tomar o llevar
    other_meanings: [tomar, llevar, llevarse]
  - id: apple
    text: apple
    meaning: la manzana
    other_meanings: [manzana]
patterns:
  - id: how-much
    title: cuánto y cuántos
    can: preguntar precios y cantidades
    explanation: '[How much] pregunta por el precio o por lo que no se cuenta, como el agua. [How many] pregunta por cosas que se cuentan.'
    example: How much is it? = ¿Cuánto es?
    questions:
      - ¿Cómo pregunto el precio?
      - ¿Es [how much] o [how many]?
      - ¿Cómo se dice cuántas?
      - ¿Con el dinero cuál se usa?
    error:
      text: How much eggs do you want?
      cause: Con cosas que se cuentan va [how many].
  - id: these-those
    title: estos y esos
    words: [these, those]
    can: señalar varias cosas
    explanation: '[These] es estos o estas, lo que tienes cerca. [Those] es esos o esas, lo que está más lejos.'
    example: I want these. = Quiero estos.
    questions:
      - ¿Cuál es el plural de [this]?
      - ¿Es [these] o [those]?
      - ¿Cómo distingo [this] de [these]?
      - ¿Cambian en femenino?
sentences:
  - How much is this? = ¿Cuánto es esto? @how-much
  - How much rice do you want? = ¿Cuánto arroz quieres? @how-much
  - How much are these? / How much do these cost? = ¿Cuánto valen estos? @how-much
  - How many do you need? = ¿Cuántos necesita? @how-much
  - How many children do you have? = ¿Cuántos hijos tienes? @how-much
  - How much does it cost? / How much is it? = ¿Cuánto cuesta? @how-much
  - Those cost ten dollars. / Those are ten dollars. = Esos cuestan diez dólares.
  - I don't have any money. / I don't have money. / I have no money. = No tengo dinero.
  - How much money do you need? = ¿Cuánto dinero necesitas? @how-much
  - Where do I pay? = ¿Dónde pago?
  - I want to pay for these. = Quiero pagar estos.
  - Can I pay in cash? / Can I pay cash? / Can I pay with cash? = ¿Puedo pagar en efectivo?
  - I'm sorry, I don't have cash. / I'm sorry, I don't have any cash. = Lo siento, no tengo efectivo.
  - Can I pay with a card? / Can I pay with my card? / Can I pay by card? = ¿Puedo pagar con tarjeta?
  - Cash or card? = ¿Efectivo o tarjeta?
  - Do you need a bag? = ¿Necesita una bolsa?
  - Those are my bags. = Esas son mis bolsas.
  - How many bags do you want? = ¿Cuántas bolsas quiere? @how-much
  - I need the receipt, please. = Necesito el recibo, por favor.
  - Your receipt is in the bag. = Su recibo está en la bolsa.
  - That is very expensive. = Eso es muy caro.
  - Those phones are expensive. = Esos teléfonos son caros.
  - These eggs are cheap. = Estos huevos están baratos.
  - This store isn't cheap. = Esta tienda no es barata.
  - I need to look for my card. = Necesito buscar mi tarjeta.
  - Can you look for the receipt? = ¿Puedes buscar el recibo?
  - Do you take cards? / Do you accept cards? = ¿Aceptan tarjetas?
  - Take these bags, please. = Lleva estas bolsas, por favor.
  - I take the bus to work. = Tomo el autobús al trabajo.
  - How much are those apples? / How much do those apples cost? = ¿Cuánto valen esas manzanas? @how-much
  - I would like six apples. = Quisiera seis manzanas.
  - I don't want these, I want those. = No quiero estos, quiero esos.
about_me:
  - ask: Do you pay with cash or with a card? = ¿Pagas en efectivo o con tarjeta?
    fact: pays-with
    expects: [thing]
    among: [shopping]
    replies:
      - With cash. = En efectivo.
      - I pay with a card. = Pago con tarjeta.
    reactions:
      - Me too, every day. = Yo también, todos los días.
  - ask: What do you buy every week? = ¿Qué compras cada semana?
    fact: buys-weekly
    expects: [thing]
    among: [food, ordering, shopping]
    replies:
      - I buy milk and eggs. = Compro leche y huevos.
      - Bread. = Pan.
    reactions:
      - I need to buy that too. = Yo también necesito comprar eso.
story:
  title: las manzanas
  lines:
    - Ana | How much are these apples? = ¿Cuánto valen estas manzanas?
    - Tom | Two dollars for one. Those are fifty cents. = Dos dólares por una. Esas cuestan cincuenta centavos.
    - Ana | These are expensive! I want those. Six, please. = ¡Estas son caras! Quiero esas. Seis, por favor.
    - Tom | Three dollars. Cash or card? = Tres dólares. ¿Efectivo o tarjeta?
    - Ana | Cash. I don't need a bag. = Efectivo. No necesito bolsa.
  questions:
    - ask: How many apples does Ana buy? = ¿Cuántas manzanas compra Ana?
      answers:
        - She buys six apples.
        - six
    - ask: How does she pay? = ¿Cómo paga?
      answers:
        - She pays in cash.
        - cash
