id: town
title: places in town
aim: Let's learn the places in a town.
topics: [places in town, town, city, places, buildings, ciudad, lugares, pueblo]
items:
  - id: a
    text: a
    meaning: to, toward
    other_meanings: [to]
  - id: la-ciudad
    text: la ciudad
    meaning: city
    other_meanings: [the city, town]
    example:
      text: Es una ciudad grande.
      meaning: It's a big city.
  - id: el-banco
    text: el banco
    meaning: bank
    other_meanings: [the bank]
    cue: Where do you keep your money?
    example:
      text: Necesito ir al banco.
      meaning: I need to go to the bank.
  - id: el-parque
    text: el parque
    meaning: park
    other_meanings: [the park]
    example:
      text: Vamos al parque.
      meaning: Let's go to the park.
  - id: la-escuela
    text: la escuela
    meaning: school
    variants: [el colegio]
    other_meanings: [the school]
    cue: Where do children go to learn?
    example:
      text: Mi hija está en la escuela.
      meaning: My daughter is at school.
  - id: la-tienda
    text: la tienda
    meaning: store
    other_meanings: [the store, shop, the shop]
    example:
      text: La tienda está en la esquina.
      meaning: The store is on the corner.
  - id: el-centro
    text: el centro
    meaning: downtown
    other_meanings: [the center, center, city center]
    example:
      text: Vivo en el centro.
      meaning: I live downtown.
  - id: la-playa
    text: la playa
    meaning: beach
    other_meanings: [the beach]
    cue: Where do you find sand and waves?
    example:
      text: Quiero ir a la playa.
      meaning: I want to go to the beach.
  - id: el-mercado
    text: el mercado
    meaning: market
    other_meanings: [the market]
    example:
      text: Vamos al mercado.
      meaning: Let's go to the market.
  - id: adonde
    text: ¿adónde?
    meaning: where to
  - id: busco
    text: busco
    meaning: I'm looking for
    variants: [estoy buscando, yo busco]
    other_meanings: [I am looking for, I look for]
    words: [buscar]
    example:
      text: Busco un banco.
      meaning: I'm looking for a bank.
    note: The word for is already built in.
  - id: vamos
    text: vamos
    meaning: let's go
    variants: [vámonos]
    other_meanings: [we go, we're going]
    cue: Everyone is ready to leave. What do you say?
    example:
      text: Vamos a comer.
      meaning: Let's go and eat.
  - id: esta-abierto
    text: está abierto
    meaning: it's open
    variants: [está abierta]
    other_meanings: [it is open]
    words: [abierto]
    example:
      text: El mercado está abierto.
      meaning: The market is open.
  - id: esta-cerrado
    text: está cerrado
    meaning: it's closed
    variants: [está cerrada]
    other_meanings: [it is closed]
    words: [cerrado]
    cue: What is the opposite of [está abierto]?
    example:
      text: El banco está cerrado.
      meaning: The bank is closed.
patterns:
  - id: going-to-places
    title: going places
    can: say where you're going
    explanation: "[Voy] is I go, [vas] is you go, and [va] is he or she goes. Put [a] before the place, and join [a] and [el] into [al]."
    example: Voy al banco. = I'm going to the bank.
    questions:
      - How do I say I'm going?
      - What does [al] mean?
      - Is it [al] or [a la]?
      - Is it [voy] or [vas]?
      - How do I say I'm going home?
    error:
      text: Voy en el banco.
      cause: Going to a place takes [a].
    unlocks: [ir.present, go-to]
sentences:
  - Voy a casa. / Voy a mi casa. / Voy a la casa. / Me voy a casa. = I'm going home.
  - Mañana voy a Lima. = Tomorrow I'm going to Lima.
  - ¿Vas al trabajo hoy? / ¿Vas a trabajar hoy? = Are you going to work today?
  - ¿En qué ciudad vives? = What city do you live in?
  - Mi hermano va a la ciudad los lunes. = My brother goes to the city on Mondays.
  - Bienvenido a mi ciudad. / Bienvenida a mi ciudad. = Welcome to my city.
  - Necesito ir al banco. = I need to go to the bank.
  - Mi esposa trabaja en un banco. = My wife works at a bank.
  - Voy al parque con mi perro. = I go to the park with my dog.
  - Los niños están en el parque. = The children are in the park.
  - Mi hija va a la escuela. = My daughter goes to school.
  - El niño no quiere ir a la escuela. = The boy doesn't want to go to school.
  - Voy a la tienda. ¿Qué necesitas? = I'm going to the store. What do you need?
  - La tienda no tiene leche. = The store doesn't have milk.
  - Trabajo en el centro. = I work downtown.
  - Disculpe, ¿va al centro? = Politely, excuse me, are you going downtown?
  - ¿Quieres ir a la playa el sábado? = Do you want to go to the beach on Saturday?
  - Mis amigos van a la playa. = My friends are going to the beach.
  - Los domingos voy al mercado. = On Sundays I go to the market.
  - Compro el pescado en el mercado. = I buy the fish at the market.
  - ¿Adónde vas? / ¿Dónde vas? = Where are you going?
  - ¿Adónde quieres ir esta noche? = Where do you want to go tonight?
  - ¿Adónde va tu hermana? = Where is your sister going?
  - Disculpe, busco un banco. = Excuse me, I'm looking for a bank.
  - Busco trabajo en la ciudad. = I'm looking for work in the city.
  - ¿Qué buscas? = What are you looking for?
  - ¿Estás listo? ¡Vamos! = Are you ready? Let's go!
  - Estoy cansado, vamos a casa. = I'm tired, let's go home.
  - Tengo hambre, vamos a un restaurante. = I'm hungry, let's go to a restaurant.
  - ¿El mercado está abierto hoy? = Is the market open today?
  - Está abierto todos los días. = It's open every day.
  - La tienda está abierta ahora. = The store is open now.
  - Lo siento, está cerrado. = I'm sorry, it's closed.
  - El banco está cerrado los domingos. = The bank is closed on Sundays.
  - ¿Por qué está cerrada la escuela? = Why is the school closed?
  - Trabajo de lunes a viernes. = I work from Monday to Friday.
about_me:
  - ask: ¿En qué ciudad vives? = What city do you live in?
    fact: city
    expects: [place]
    replies:
      - Vivo en Chicago. = I live in Chicago.
      - En Lima. = In Lima.
    reactions:
      - Quiero ir a tu ciudad. = I want to go to your city.
  - ask: ¿Adónde vas el fin de semana? = Where do you go on the weekend?
    fact: weekend-place
    expects: [place]
    replies:
      - Voy al parque. = I go to the park.
      - A la playa. = To the beach.
    reactions:
      - ¡Yo también quiero ir! = I want to go too!
story:
  title: Sunday in town
  lines:
    - Ana | Hola, Pedro. ¿Adónde vas? = Hello, Pedro. Where are you going?
    - Pedro | Voy al banco. = I'm going to the bank.
    - Ana | Pero hoy es domingo. Está cerrado. = But today is Sunday. It's closed.
    - Pedro | ¡Claro! ¿Y tú, adónde vas? = Of course! And you, where are you going?
    - Ana | Al mercado. Está abierto, y necesito queso. = To the market. It's open, and I need cheese.
    - Pedro | Yo también. ¡Vamos! = Me too. Let's go!
  questions:
    - ask: ¿Qué está cerrado? = What is closed?
      answers:
        - El banco está cerrado.
        - banco
    - ask: ¿Adónde va Ana? = Where is Ana going?
      answers:
        - Va al mercado.
        - mercado
