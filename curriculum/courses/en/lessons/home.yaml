id: home
title: en casa
aim: Vamos a hablar de tu casa y de dónde están las cosas.
topics: [casa, hogar, apartamento, cuartos, muebles, dónde está, home, house, rooms, furniture]
items:
  - id: apartment
    text: apartment
    meaning: el apartamento
    other_meanings: [apartamento]
  - id: room
    text: room
    meaning: el cuarto
    other_meanings: [cuarto]
  - id: kitchen
    text: kitchen
    meaning: la cocina
    other_meanings: [cocina]
    note: Empieza con el sonido de la ka, así que no la confundas con [chicken].
  - id: bedroom
    text: bedroom
    meaning: el dormitorio
    other_meanings: [dormitorio, recámara, habitación]
  - id: living-room
    text: living room
    meaning: la sala
    other_meanings: [sala]
  - id: door
    text: door
    meaning: la puerta
    other_meanings: [puerta]
  - id: window
    text: window
    meaning: la ventana
    other_meanings: [ventana]
  - id: table
    text: table
    meaning: la mesa
    other_meanings: [mesa]
  - id: chair
    text: chair
    meaning: la silla
    other_meanings: [silla]
  - id: bed
    text: bed
    meaning: la cama
    other_meanings: [cama]
  - id: key
    text: key
    meaning: la llave
    other_meanings: [llave]
  - id: under
    text: under
    meaning: debajo de
  - id: put
    text: put
    meaning: poner
  - id: of
    text: of
    meaning: de, parte de
    other_meanings: [de]
patterns:
  - id: whose
    title: de quién es
    unlocks: [belonging]
    words: ['''s']
    can: decir de quién es cada cosa
    explanation: Primero va el dueño, con una ese al final, y después la cosa. El carro de mi hijo es [my son's car].
    example: This is my son's car. = Este es el carro de mi hijo.
    questions:
      - ¿Cómo digo de quién es algo?
      - ¿Qué significa esa ese al final?
      - ¿Quién va primero, el dueño o la cosa?
      - ¿Cuándo uso [of]?
    error:
      text: This is the car of my son.
      cause: Primero va el dueño. Di [my son's car].
sentences:
  - I live in a small apartment. = Vivo en un apartamento pequeño.
  - We are at my sister's apartment. / We are in my sister's apartment. = Estamos en el apartamento de mi hermana.
  - This is my daughter's room. = Este es el cuarto de mi hija.
  - You have to clean your room. = Tienes que limpiar tu cuarto.
  - My mother is in the kitchen. = Mi madre está en la cocina.
  - I like your kitchen. = Me gusta tu cocina.
  - The apartment has two bedrooms. = El apartamento tiene dos dormitorios.
  - My son's bedroom is very small. = El dormitorio de mi hijo es muy pequeño.
  - The TV is in the living room. = La televisión está en la sala.
  - You can sleep in the living room. = Puedes dormir en la sala.
  - Close the door, please. = Cierra la puerta, por favor.
  - That is my neighbor's door. = Esa es la puerta de mi vecino.
  - Can I open the window? = ¿Puedo abrir la ventana?
  - The bathroom doesn't have a window. = El baño no tiene ventana.
  - Dinner is on the table. = La cena está en la mesa.
  - Your father's phone is on the table. = El teléfono de tu padre está en la mesa.
  - We need four chairs. = Necesitamos cuatro sillas.
  - Can I use this chair? = ¿Puedo usar esta silla?
  - I need a new bed. = Necesito una cama nueva.
  - The baby's bed is in our room. = La cama del bebé está en nuestro cuarto.
  - Where are my keys? = ¿Dónde están mis llaves?
  - I have my husband's keys. = Tengo las llaves de mi esposo.
  - The dog is under the table. = El perro está debajo de la mesa.
  - Is it under the bed? = ¿Está debajo de la cama?
  - Put the bags in the kitchen. = Pon las bolsas en la cocina.
  - Where do I put this? = ¿Dónde pongo esto?
  - Put it next to the window. = Ponlo al lado de la ventana.
  - We have a lot of things. / We have many things. = Tenemos muchas cosas.
  - One of the windows doesn't open. / One of the windows won't open. = Una de las ventanas no abre.
  - I need a bag of rice. = Necesito una bolsa de arroz.
  - What is your wife's name? = ¿Cómo se llama tu esposa?
  - I'm going to my friend's house. = Voy a la casa de mi amigo.
about_me:
  - ask: Do you live in a house or an apartment? = ¿Vives en una casa o en un apartamento?
    fact: home-kind
    expects: [thing]
    among: [house, apartment, room]
    replies:
      - In an apartment. = En un apartamento.
      - I live in a house. = Vivo en una casa.
    reactions:
      - It's good to have a home. = Es bueno tener un hogar.
  - ask: Where do you usually eat dinner? = ¿Dónde cenas normalmente?
    fact: eats-in
    expects: [place]
    among: [home, town]
    replies:
      - In the kitchen. = En la cocina.
      - I eat in the living room. = Como en la sala.
    reactions:
      - I like to eat there too. = A mí también me gusta comer allí.
story:
  title: las llaves perdidas
  lines:
    - Luis | Where are my keys? I'm late! = ¿Dónde están mis llaves? ¡Voy tarde!
    - Ana | Are they on the kitchen table? = ¿Están en la mesa de la cocina?
    - Luis | No, those are your mother's keys. = No, esas son las llaves de tu madre.
    - Ana | Are they under the bed? = ¿Están debajo de la cama?
    - Luis | No. Wait, I see them! They are in the door. = No. ¡Espera, ya las veo! Están en la puerta.
  questions:
    - ask: What is Luis looking for? = ¿Qué está buscando Luis?
      answers:
        - He is looking for his keys.
        - keys
    - ask: Where are they? = ¿Dónde están?
      answers:
        - They are in the door.
        - door
