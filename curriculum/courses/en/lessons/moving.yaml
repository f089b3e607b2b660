id: moving
title: la mudanza y los vecinos
aim: Vas a organizar una mudanza y a hablar con el dueño y los vecinos.
topics: [mudanza, vecinos, ruido, muebles, barrio, aumento de renta, moving, neighbors]
after: went
items:
  - id: move-in
    text: move in
    meaning: mudarse a una vivienda
    other_meanings: [instalarse]
  - id: move-out
    text: move out
    meaning: desocupar una vivienda
    other_meanings: [desocupar]
  - id: notice
    text: notice
    meaning: el aviso
    other_meanings: [aviso]
    note: '[Notice] es un aviso, no una noticia.'
  - id: furniture
    text: furniture
    meaning: los muebles
    other_meanings: [muebles]
  - id: couch
    text: couch
    meaning: el sofá
    variants: [sofa]
    other_meanings: [sofá]
  - id: noise
    text: noise
    meaning: el ruido
    other_meanings: [ruido]
  - id: loud
    text: loud
    meaning: ruidoso
    kind: adjective
  - id: neighborhood
    text: neighborhood
    meaning: el barrio
    other_meanings: [barrio]
  - id: electricity
    text: electricity
    meaning: la electricidad
    other_meanings: [electricidad]
  - id: raise
    text: raise
    meaning: aumentar
  - id: damage
    text: damage
    meaning: el daño
    other_meanings: [daño]
  - id: share
    text: share
    meaning: compartir
  - id: elevator
    text: elevator
    meaning: el ascensor
    other_meanings: [ascensor]
sentences:
  - When can we move in? / When can we move into the apartment? / When can we move to the apartment? = ¿Cuándo podemos mudarnos al apartamento?
  - We moved in last week. / We moved here last week. = Nos mudamos aquí la semana pasada.
  - I'm going to move out next month. / I'm moving out next month. = Voy a desocupar el próximo mes.
  - When do we have to move out? = ¿Cuándo tenemos que desocupar?
  - I got a notice from the landlord. = Me llegó un aviso del dueño.
  - I don't understand this notice. = No entiendo este aviso.
  - We don't have a lot of furniture. / We don't have much furniture. = No tenemos muchos muebles.
  - Is the furniture included? = ¿Están incluidos los muebles?
  - Can you help me with the couch? = ¿Me puedes ayudar con el sofá?
  - Put the couch next to the window. = Pon el sofá junto a la ventana.
  - What is that noise? = ¿Qué es ese ruido?
  - The neighbors make a lot of noise. = Los vecinos hacen mucho ruido.
  - I'm sorry about the noise. = Disculpe por el ruido.
  - The party was very loud. / The party was very noisy. = La fiesta fue muy ruidosa.
  - This street is loud at night. / This street is noisy at night. = Esta calle es ruidosa en la noche.
  - I like this neighborhood. = Me gusta este barrio.
  - We are new in the neighborhood. / We are new to the neighborhood. = Somos nuevos en el barrio.
  - Is it a quiet neighborhood? = ¿Es un barrio tranquilo?
  - Who pays for the electricity? / Who pays for electricity? = ¿Quién paga la electricidad?
  - We don't have electricity. / We have no electricity. / We don't have power. = No tenemos electricidad.
  - The landlord raised the rent. = El dueño aumentó la renta.
  - Are you going to raise the rent? = ¿Va a aumentar la renta?
  - The damage was there before. = El daño estaba allí desde antes.
  - I took pictures of the damage. = Tomé fotos del daño.
  - Do I have to pay for the damage? = ¿Tengo que pagar el daño?
  - I share an apartment with my brother. = Comparto un apartamento con mi hermano.
  - My daughters share a bedroom. / My daughters share a room. = Mis hijas comparten una recámara.
  - Does the building have an elevator? = ¿El edificio tiene ascensor?
  - The elevator is broken. = El ascensor está descompuesto.
  - Can we use the elevator for the furniture? = ¿Podemos usar el ascensor para los muebles?
  - We moved out because of the noise. = Desocupamos por el ruido.
  - I cleaned everything before I moved out. = Limpié todo antes de desocupar.
about_me:
  - ask: Do you like your neighborhood? = ¿Te gusta tu barrio?
    fact: likes-neighborhood
    expects: [yes-no]
    replies:
      - Yes, it's quiet. = Sí, es tranquilo.
      - No, it's very loud. = No, es muy ruidoso.
    reactions:
      - That's great! = ¡Qué bien!
    reactions_to_no:
      - I'm sorry. = Lo siento.
  - ask: Do your neighbors make noise? = ¿Tus vecinos hacen ruido?
    fact: noisy-neighbors
    expects: [yes-no]
    replies:
      - Yes, a lot. = Sí, mucho.
      - No, they are quiet. = No, son tranquilos.
    reactions:
      - Maybe you can talk to them. = Tal vez puedas hablar con ellos.
    reactions_to_no:
      - You have good neighbors! = ¡Tienes buenos vecinos!
story:
  title: la mudanza de Ana
  lines:
    - Tom | Why are you moving out, Ana? = ¿Por qué te vas del apartamento, Ana?
    - Ana | The landlord raised the rent. = El dueño aumentó la renta.
    - Ana | I'm going to share a house with my sister. = Voy a compartir una casa con mi hermana.
    - Tom | Do you need help with the furniture? = ¿Necesitas ayuda con los muebles?
    - Ana | Yes, with the couch. The elevator is broken! = Sí, con el sofá. ¡El ascensor está descompuesto!
  questions:
    - ask: Who is Ana going to live with? = ¿Con quién va a vivir Ana?
      answers:
        - She is going to live with her sister.
        - sister
    - ask: What is broken? = ¿Qué está descompuesto?
      answers:
        - The elevator is broken.
        - elevator
