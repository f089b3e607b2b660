id: renting
title: finding a place to live
aim: Let's learn to rent a place to live.
topics: [finding a place to live, renting, apartment, landlord, furniture, housing, renta, alquiler, vivienda]
scene: apartment
items:
  - id: la-renta
    text: la renta
    meaning: the rent
    variants: [el alquiler]
  - id: el-duenyo
    text: el dueño
    meaning: owner
    variants: [la dueña]
  - id: los-muebles
    text: los muebles
    meaning: furniture
  - id: el-jardin
    text: el jardín
    meaning: garden
  - id: el-refrigerador
    text: el refrigerador
    meaning: refrigerator
    variants: [la nevera]
  - id: la-estufa
    text: la estufa
    meaning: stove
  - id: el-sofa
    text: el sofá
    meaning: sofa
  - id: la-pared
    text: la pared
    meaning: wall
  - id: el-techo
    text: el techo
    meaning: ceiling
  - id: la-escalera
    text: la escalera
    meaning: stairs
  - id: la-lavadora
    text: la lavadora
    meaning: washing machine
  - id: el-aire
    text: el aire
    meaning: air
  - id: la-mascota
    text: la mascota
    meaning: pet
  - id: roto
    text: roto
    meaning: broken
    kind: adjective
patterns:
  - id: impersonal-se
    title: se vende, se puede
    can: say what is done or allowed
    explanation: When it doesn't matter who does it, put [se] before the he or she form. [Se renta] is for rent, and [se puede] is one can.
    example: Aquí no se puede fumar. = Smoking isn't allowed here.
    questions:
      - What does [se vende] mean?
      - How do I ask if something is allowed?
      - Why is there [se] on signs?
      - Is it [se permite] or [se permiten]?
sentences:
  - Se renta apartamento. = Apartment for rent. @impersonal-se
  - ¿Cuánto es la renta? / ¿Cuánto cuesta la renta? = How much is the rent?
  - ¿Cuándo se paga la renta? = When is the rent paid? @impersonal-se
  - ¿Puedo hablar con el dueño? = Can I speak with the owner?
  - El dueño vive abajo. = The owner lives downstairs.
  - ¿Se renta con muebles? = Is it rented with furniture? @impersonal-se
  - Aquí se venden muebles. = Furniture is sold here. @impersonal-se
  - Busco una casa con jardín. = I'm looking for a house with a garden.
  - ¿Se puede usar el jardín? = Can the garden be used? @impersonal-se
  - El refrigerador hace mucho ruido. = The refrigerator makes a lot of noise.
  - La cocina tiene estufa y refrigerador. = The kitchen has a stove and a refrigerator.
  - ¿Cómo se prende la estufa? = How is the stove turned on? @impersonal-se
  - El sofá es demasiado grande. = The sofa is too big.
  - Puedes dormir en el sofá. = You can sleep on the sofa.
  - Todas las paredes son blancas. = All the walls are white.
  - Pon la mesa cerca de la pared. = To a friend, put the table near the wall.
  - Cae agua del techo. = Water is falling from the ceiling.
  - Hay que arreglar el techo. = The ceiling has to be fixed.
  - Se sube por esta escalera. = The way up is by these stairs. @impersonal-se
  - Ten cuidado en la escalera. = To a friend, be careful on the stairs.
  - ¿Hay lavadora en el edificio? = Is there a washing machine in the building?
  - ¿Cómo se usa la lavadora? = How is the washing machine used? @impersonal-se
  - Abre la ventana, necesito aire. = To a friend, open the window, I need air.
  - Entra aire frío por la puerta. = Cold air comes in through the door.
  - ¿Se permiten mascotas? = Are pets allowed? @impersonal-se
  - No tenemos mascotas. = We don't have pets.
  - La ventana del baño está rota. = The bathroom window is broken.
  - El refrigerador ya estaba roto. = The refrigerator was already broken.
  - No se puede fumar en el edificio. / No se permite fumar en el edificio. = Smoking isn't allowed in the building. @impersonal-se
  - ¿Dónde se deja la basura? = Where is the trash left? @impersonal-se
  - Se vive bien en este barrio. / La gente vive bien en este barrio. = People live well in this neighborhood. @impersonal-se
  - ¿El agua está incluida en la renta? = Is water included in the rent?
  - Me gustaría ver el apartamento. = I would like to see the apartment.
  - ¿Cuántos cuartos tiene? = How many rooms does it have?
  - El dueño subió la renta. = The owner raised the rent.
  - ¿Cuándo podríamos mudarnos? = When could we move in?
about_me:
  - ask: ¿Tu casa tiene jardín? = Does your home have a garden?
    fact: has-garden
    expects: [yes-no]
    replies:
      - Sí, uno pequeño. = Yes, a small one.
      - No, vivo en un apartamento. = No, I live in an apartment.
    reactions:
      - ¡Qué bonito! = How lovely!
    reactions_to_no:
      - ¡Menos trabajo para ti! = Less work for you!
  - ask: ¿Cuántos años has vivido en tu casa? = How many years have you lived in your home?
    fact: years-in-home
    expects: [number]
    replies:
      - Cinco años. = Five years.
      - He vivido aquí dos años. = I've lived here two years.
    reactions:
      - Entonces ya conoces el barrio. = Then you know the neighborhood by now.
story:
  title: almost perfect
  lines:
    - Elena | ¿Cuánto es la renta? = How much is the rent?
    - Pedro | Quinientos dólares al mes, con muebles. = Five hundred dollars a month, with furniture.
    - Elena | ¿Se permiten mascotas? = Are pets allowed?
    - Pedro | Sí, si son pequeñas. = Yes, if they're small.
    - Elena | Mi perro es un poco más pequeño que el sofá. = My dog is a little smaller than the sofa.
  questions:
    - ask: ¿Cuánto es la renta? = How much is the rent?
      answers:
        - Quinientos dólares al mes.
        - quinientos
    - ask: ¿Qué mascota tiene Elena? = What pet does Elena have?
      answers:
        - Tiene un perro.
        - perro
