id: what-happened
title: qué pasó
aim: Vamos a contar un contratiempo y cómo terminó.
topics: [contratiempos, perder cosas, robo, contar una historia, pasado irregular, what happened, lost]
items:
  - id: lose
    text: lose
    meaning: perder
  - id: find
    text: find
    meaning: encontrar
  - id: forget
    text: forget
    meaning: olvidar
  - id: fall
    text: fall
    meaning: caerse
  - id: break-down
    text: break down
    meaning: descomponerse
  - id: cut
    text: cut
    meaning: cortar
  - id: think
    text: think
    meaning: pensar
    note: Empieza con la punta de la lengua entre los dientes, y su pasado es [thought].
  - id: run
    text: run
    meaning: correr
  - id: steal
    text: steal
    meaning: robar
    note: Empieza con la ese, sin una e delante, y la i es larga.
  - id: wallet
    text: wallet
    meaning: la cartera
    other_meanings: [cartera, billetera]
  - id: suddenly
    text: suddenly
    meaning: de repente
  - id: finally
    text: finally
    meaning: por fin
  - id: remember
    text: remember
    meaning: recordar
patterns:
  - id: irregular-past
    title: más pasados irregulares
    unlocks: [irregular.past]
    can: contar qué te pasó
    explanation: Estos pasados se aprenden de uno en uno. [Lose] es [lost], [find] es [found] y [forget] es [forgot]. Algunos, como [cut] y [put], no cambian.
    example: I lost my keys. = Perdí mis llaves.
    questions:
      - ¿Cuál es el pasado de [lose]?
      - ¿Hay una regla para estos verbos?
      - ¿Cuáles no cambian en pasado?
      - ¿Cómo los uso con [did]?
    error:
      text: I losed my keys.
      cause: El pasado de [lose] es [lost].
sentences:
  - I lost my phone. = Perdí mi teléfono.
  - My brother lost his job. = Mi hermano perdió su trabajo.
  - Where did you lose it? = ¿Dónde lo perdiste?
  - I can't find my keys. = No puedo encontrar mis llaves.
  - I found them under the bed. = Las encontré debajo de la cama.
  - Did you find an apartment? = ¿Encontraste un apartamento?
  - I'm sorry, I forgot. / I'm sorry, I forgot it. = Lo siento, lo olvidé.
  - He forgot my birthday. = Él olvidó mi cumpleaños.
  - Don't forget the receipt. = No olvides el recibo.
  - My mother fell in the bathroom. / My mother fell down in the bathroom. = Mi madre se cayó en el baño.
  - How did you fall? = ¿Cómo te caíste?
  - My car broke down. = Mi carro se descompuso.
  - The bus broke down this morning. = El autobús se descompuso esta mañana.
  - She cut the cake. = Ella cortó el pastel.
  - Did you cut the bread? / Did you slice the bread? = ¿Cortaste el pan?
  - I thought it was Friday. = Pensé que era viernes.
  - I think I left it at home. = Creo que lo dejé en casa.
  - What do you think? = ¿Qué piensas?
  - I ran, but I missed the bus. = Corrí, pero perdí el autobús.
  - The dog ran to the park. = El perro corrió al parque.
  - Someone stole my car. = Alguien robó mi carro.
  - What did they steal? = ¿Qué robaron?
  - I left my wallet on the bus. = Dejé mi cartera en el autobús.
  - A woman found my wallet. = Una mujer encontró mi cartera.
  - Suddenly the car stopped. / The car suddenly stopped. / The car stopped suddenly. = De repente, el carro paró.
  - Everything happened suddenly. = Todo pasó de repente.
  - I finally found a job. / Finally I found a job. / I finally found work. = Por fin encontré trabajo.
  - They finally paid me. / Finally they paid me. = Por fin me pagaron.
  - I don't remember his name. = No recuerdo el nombre de él.
  - Do you remember what happened? = ¿Recuerdas qué pasó?
  - Who told you that? = ¿Quién te contó eso?
  - She gave me her number. = Ella me dio su número.
about_me:
  - ask: What do you always lose? = ¿Qué se te pierde siempre?
    fact: loses
    expects: [thing]
    among: [key, phone, wallet, money, card]
    replies:
      - My keys. = Mis llaves.
      - I always lose my phone. = Siempre pierdo mi teléfono.
    reactions:
      - That happens to everyone! = ¡Eso le pasa a todo el mundo!
  - ask: Do you remember your first job? = ¿Recuerdas tu primer empleo?
    fact: first-job
    expects: [yes-no]
    replies:
      - Yes, I worked in a store. = Sí, trabajaba en una tienda.
      - No, I don't remember. = No, no recuerdo.
    reactions:
      - The first one is hard to forget. = El primero es difícil de olvidar.
    reactions_to_no:
      - That's okay. I forget things too. = No pasa nada. Yo también olvido cosas.
story:
  title: la cartera
  lines:
    - Mary | What happened, Luis? = ¿Qué pasó, Luis?
    - Luis | I lost my wallet. I thought someone stole it. = Perdí mi cartera. Pensé que alguien la había robado.
    - Mary | Did you find it? = ¿La encontraste?
    - Luis | Yes, finally. Suddenly I remembered the restaurant, and I ran there. = Sí, por fin. De repente me acordé del restaurante y corrí hasta allá.
    - Mary | Was it there? = ¿Estaba allí?
    - Luis | Yes, under the table, with all my money. = Sí, debajo de la mesa, con todo mi dinero.
  questions:
    - ask: What did Luis lose? = ¿Qué perdió Luis?
      answers:
        - He lost his wallet.
        - wallet
    - ask: Where did he find it? = ¿Dónde la encontró?
      answers:
        - He found it under the table.
        - table
        - restaurant
