id: money
title: money and the bank
aim: Let's learn to handle cash, prices and the bank.
topics: [money and the bank, money, bank, cash, ATM, prices, refunds, dinero, banco]
scene: bank
items:
  - id: el-dolar
    text: el dólar
    meaning: dollar
  - id: el-cambio
    text: el cambio
    meaning: change, coins back
    other_meanings: [change]
  - id: el-cajero
    text: el cajero
    meaning: ATM
    variants: [el cajero automático]
    note: At the bank, [la cuenta] is your account, and [sacar dinero] is to take money out.
    other_meanings: [the ATM, cash machine]
  - id: el-billete
    text: el billete
    meaning: a bill, paper money
    other_meanings: [bill, banknote]
  - id: la-moneda
    text: la moneda
    meaning: coin
  - id: el-precio
    text: el precio
    meaning: price
  - id: el-recibo
    text: el recibo
    meaning: receipt
  - id: cobrar
    text: cobrar
    meaning: to charge money
  - id: devolver
    text: devolver
    meaning: to give back
  - id: el-descuento
    text: el descuento
    meaning: discount
  - id: gratis
    text: gratis
    meaning: free of charge
  - id: quinientos
    text: quinientos
    meaning: five hundred
    variants: [quinientas]
  - id: la-cartera
    text: la cartera
    meaning: wallet
    variants: [la billetera]
patterns:
  - id: two-pronouns
    title: give it to me
    unlocks: [two-pronouns]
    can: say give it to me
    explanation: The person comes first and the thing second, as in [me lo]. Before [lo] or [la], [le] turns into [se].
    example: Te lo doy mañana. = I'll give it to you tomorrow.
    questions:
      - How do I say give it to me?
      - Which pronoun comes first?
      - Why is it [se lo] and not [le lo]?
      - What does [te lo] mean?
    error:
      text: Le lo doy.
      cause: Before [lo], [le] turns into [se].
sentences:
  - ¿Puedo pagar en dólares? = Can I pay in dollars?
  - Quisiera cambiar cien dólares. = I'd like to change a hundred dollars.
  - ¿Tiene cambio? = Politely, do you have change?
  - Quédese con el cambio. = Politely, keep the change.
  - ¿Hay un cajero cerca? = Is there an ATM nearby?
  - Necesito sacar dinero del cajero. = I need to take money out of the ATM.
  - Solo tengo un billete de cien pesos. = I only have a hundred-peso bill.
  - ¿Me lo puede dar en billetes pequeños? = Politely, can you give it to me in small bills?
  - ¿Tienes monedas para el autobús? = Do you have coins for the bus?
  - Esta moneda es de otro país. = This coin is from another country.
  - Los precios han subido mucho. = Prices have gone up a lot.
  - Se lo dejo al mismo precio. = Politely, I'll let you have it at the same price.
  - ¿Me da el recibo, por favor? / ¿Me puede dar el recibo, por favor? = Politely, can you give me the receipt, please?
  - ¿El recibo? Se lo mando por correo. = Politely, the receipt? I'll send it to you by email.
  - ¿Cuánto cobra por hora? = Politely, how much do you charge per hour?
  - Me lo cobraron dos veces. = They charged me for it twice.
  - Quisiera devolver estos zapatos. = I'd like to return these shoes.
  - ¿Me lo prestas? = Will you lend it to me?
  - Te lo devuelvo mañana. = I'll give it back to you tomorrow.
  - Ya se lo devolví. = I already gave it back to him.
  - ¿Hay descuento para estudiantes? / ¿Hay un descuento para estudiantes? = Is there a discount for students?
  - Me lo vendieron con descuento. = They sold it to me at a discount.
  - El museo es gratis hoy. = The museum is free today.
  - Nos lo dieron gratis. = They gave it to us for free.
  - Son quinientos pesos. = It's five hundred pesos.
  - Quiero sacar quinientos dólares. = I want to take out five hundred dollars.
  - Olvidé la cartera en casa. / Olvidé mi cartera en casa. = I forgot my wallet at home.
  - ¿Tu cartera? Ahora te la traigo. = Your wallet? I'll bring it to you now.
  - Quisiera abrir una cuenta. = I'd like to open an account.
  - El cajero no acepta mi tarjeta. = The ATM won't accept my card.
  - Dámelo, yo lo guardo. = To a friend, give it to me, I'll put it away.
  - ¿Quién te lo dio? = Who gave it to you?
  - ¿Me lo puede explicar? = Politely, can you explain it to me?
  - No se lo digas a nadie. = To a friend, don't tell anybody about it.
  - Te lo pago el viernes. = I'll pay you for it on Friday.
  - Quiero mandar dinero a mi familia. = I want to send money to my family.
about_me:
  - ask: ¿Llevas efectivo en la cartera? = Do you carry cash in your wallet?
    fact: carries-cash
    expects: [yes-no]
    replies:
      - Sí, un poco. = Yes, a little.
      - No, pago con tarjeta. = No, I pay by card.
    reactions:
      - A veces es necesario. = Sometimes it's necessary.
    reactions_to_no:
      - Mucha gente ya no lo usa. = A lot of people don't use it anymore.
  - ask: ¿Cuánto cuesta un café en tu ciudad? = How much is a coffee in your city?
    fact: coffee-price
    expects: [number]
    replies:
      - Cuatro dólares. = Four dollars.
      - Cuesta tres dólares. = It costs three dollars.
    reactions:
      - Los precios siempre suben. = Prices always go up.
story:
  title: twenty dollars
  lines:
    - Carlos | Olvidé la cartera. ¿Me prestas veinte dólares? = I forgot my wallet. Will you lend me twenty dollars?
    - Marta | Solo tengo un billete de cincuenta. = I only have a fifty.
    - Carlos | Está bien. Te lo devuelvo el lunes. = That's fine. I'll give it back to you on Monday.
    - Marta | También me lo prometiste la semana pasada. = You promised me that last week too.
  questions:
    - ask: ¿Qué olvidó Carlos? = What did Carlos forget?
      answers:
        - Olvidó la cartera.
        - cartera
    - ask: ¿Cuándo va a devolver el dinero? = When is he going to give the money back?
      answers:
        - Lo va a devolver el lunes.
        - lunes
