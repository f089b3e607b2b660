id: home
title: home
aim: Let's learn the things around your home.
topics: [home, house, the house, furniture, household things, apartment, casa, hogar, muebles]
items:
  - id: la-puerta
    text: la puerta
    meaning: door
    other_meanings: [the door]
    cue: What do you knock on?
    example:
      text: La llave de la puerta.
      meaning: The key to the door.
  - id: la-mesa
    text: la mesa
    meaning: table
    other_meanings: [the table]
    example:
      text: El pan está en la mesa.
      meaning: The bread is on the table.
  - id: la-cocina
    text: la cocina
    meaning: kitchen
    other_meanings: [the kitchen]
    cue: In which room do you cook?
    example:
      text: Mi padre está en la cocina.
      meaning: My father is in the kitchen.
  - id: el-telefono
    text: el teléfono
    meaning: telephone
    variants: [el celular]
    other_meanings: [phone, the phone, the telephone]
    example:
      text: ¿Dónde está mi teléfono?
      meaning: Where is my phone?
    note: A mobile phone is [el celular].
  - id: la-silla
    text: la silla
    meaning: chair
    other_meanings: [the chair]
    cue: What do you sit on at the table?
    example:
      text: Una mesa y cuatro sillas.
      meaning: A table and four chairs.
  - id: el-libro
    text: el libro
    meaning: book
    other_meanings: [the book]
    example:
      text: Es un libro muy bueno.
      meaning: It's a very good book.
  - id: la-ventana
    text: la ventana
    meaning: window
    other_meanings: [the window]
    example:
      text: Una ventana grande.
      meaning: A big window.
  - id: la-luz
    text: la luz
    meaning: the light
    other_meanings: [light]
    example:
      text: La luz no funciona.
      meaning: The light doesn't work.
  - id: la-cosa
    text: la cosa
    meaning: thing
    other_meanings: [the thing]
    example:
      text: Una cosa más.
      meaning: One more thing.
  - id: la-cama
    text: la cama
    meaning: bed
    other_meanings: [the bed]
    cue: What do you sleep in?
    example:
      text: Una habitación con dos camas.
      meaning: A room with two beds.
  - id: el-cuarto
    text: el cuarto
    meaning: bedroom
    variants: [el dormitorio, la recámara]
  - id: la-sala
    text: la sala
    meaning: living room
  - id: el-apartamento
    text: el apartamento
    meaning: apartment
    variants: [el departamento]
  - id: nuestro
    text: nuestro
    meaning: our
patterns:
  - id: belonging
    title: whose it is
    can: say whose something is
    explanation: There's no apostrophe S in Spanish. Say the thing, then [de], then the owner, as in [la casa de Ana].
    example: Es el libro de Ana. = It's Ana's book.
    questions:
      - How do I say Ana's house?
      - Is there an apostrophe S?
      - How do I ask whose it is?
      - Does the owner come first or last?
    unlocks: [belonging]
sentences:
  - ¿Puedes cerrar la puerta? = Can you close the door?
  - La puerta de mi casa está abierta. = The door of my house is open.
  - Tu café está en la mesa. = Your coffee is on the table.
  - Voy a poner la mesa. = I'm going to set the table.
  - Siempre desayunamos en la cocina. = We always have breakfast in the kitchen.
  - Me encanta la cocina de tu madre. = I love your mother's kitchen.
  - No encuentro mi teléfono. / No puedo encontrar mi teléfono. = I can't find my phone.
  - Es el teléfono de Luis. = It's Luis's phone.
  - ¿Cuál es tu número de teléfono? = What's your phone number?
  - Necesitamos otra silla. = We need another chair.
  - ¿Esta silla está libre? = Is this chair free?
  - ¿De quién es este libro? = Whose book is this?
  - Son los libros de mi hija. = They're my daughter's books.
  - ¿Puedo abrir la ventana? = Can I open the window?
  - El baño no tiene ventana. = The bathroom doesn't have a window.
  - No hay luz en la cocina. = There's no light in the kitchen.
  - Esta casa tiene mucha luz. = This house has a lot of light.
  - ¿Dónde pongo mis cosas? = Where do I put my things?
  - Esas son las cosas de Marta. = Those are Marta's things.
  - Solo tengo que comprar una cosa. / Tengo que comprar solo una cosa. = I have to buy just one thing.
  - El gato duerme en mi cama. = The cat sleeps on my bed.
  - Nunca hago la cama. / Nunca hago mi cama. / Nunca tiendo la cama. = I never make the bed.
  - Este es el cuarto de mi hijo. = This is my son's bedroom.
  - La casa tiene tres cuartos. = The house has three bedrooms.
  - Mi cuarto está a la derecha. = My bedroom is on the right.
  - Los niños juegan en la sala. = The children play in the living room.
  - Puedes dormir en la sala. = You can sleep in the living room.
  - Vivo en un apartamento pequeño. = I live in a small apartment.
  - El apartamento de Carlos está cerca. = Carlos's apartment is nearby.
  - Buscamos un apartamento en el centro. = We're looking for an apartment downtown.
  - Bienvenidos a nuestra casa. = To a group, welcome to our house.
  - Nuestro apartamento tiene dos baños. = Our apartment has two bathrooms.
  - Nuestros hijos juegan juntos. = Our children play together.
  - Vamos a la casa de mis abuelos. / Vamos a casa de mis abuelos. = We're going to my grandparents' house.
  - Ella es la esposa de Pedro. = She is Pedro's wife.
  - Los amigos de mi hermano siempre están aquí. = My brother's friends are always here.
about_me:
  - ask: ¿Vives en una casa o en un apartamento? = Do you live in a house or an apartment?
    fact: home-kind
    expects: [place, thing]
    replies:
      - Vivo en un apartamento. = I live in an apartment.
      - En una casa. = In a house.
    reactions:
      - Muy bien. ¡Yo vivo en el teléfono! = Very good. I live in the phone!
  - ask: ¿Qué hay en tu cuarto? = What is there in your bedroom?
    fact: in-bedroom
    expects: [thing]
    replies:
      - Hay una cama y una silla. = There's a bed and a chair.
      - Muchos libros. = A lot of books.
    reactions:
      - Muy bien. Allí puedes descansar. = Very good. You can rest there.
story:
  title: the lost phone
  lines:
    - Ana | No encuentro mi teléfono. = I can't find my phone.
    - Luis | Hay uno en la mesa de la cocina. = There's one on the kitchen table.
    - Ana | Ese es el teléfono de mi madre. = That's my mother's phone.
    - Luis | Un momento, te llamo. Oigo algo en nuestro cuarto. = One moment, I'll call you. I hear something in our bedroom.
    - Ana | ¡Aquí está, en la cama, con el gato! = Here it is, on the bed, with the cat!
  questions:
    - ask: ¿Qué busca Ana? = What is Ana looking for?
      answers:
        - Busca su teléfono.
        - teléfono
    - ask: ¿Dónde está? = Where is it?
      answers:
        - Está en la cama.
        - cama
        - cuarto
