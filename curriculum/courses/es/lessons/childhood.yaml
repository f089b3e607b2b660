id: childhood
title: when you were little
aim: Let's learn to talk about how life used to be when you were a child.
topics: [when you were little, childhood, growing up, memories, used to, the imperfect, infancia, niñez, recuerdos]
scene: childhood
items:
  - id: cuando-2
    text: cuando
    meaning: when, in a statement
    other_meanings: [when, at the time when]
  - id: de-ninyo
    text: de niño
    meaning: as a child
    variants: [de niña]
    words: [de niña]
  - id: antes
    text: antes
    meaning: before
  - id: el-pueblo
    text: el pueblo
    meaning: small town
  - id: el-campo
    text: el campo
    meaning: countryside
  - id: el-juguete
    text: el juguete
    meaning: toy
  - id: la-bicicleta
    text: la bicicleta
    meaning: bicycle
    variants: [la bici]
  - id: el-recuerdo
    text: el recuerdo
    meaning: a memory
  - id: crecer
    text: crecer
    meaning: to grow up
  - id: mudarse
    text: mudarse
    meaning: to move to a new home
    other_meanings: [to move, to move house]
  - id: extranyar
    text: extrañar
    meaning: to miss someone
  - id: a-menudo
    text: a menudo
    meaning: often
    variants: [seguido]
  - id: cada
    text: cada
    meaning: each
  - id: el-barrio
    text: el barrio
    meaning: neighborhood
    variants: [la colonia]
patterns:
  - id: imperfect
    title: how things used to be
    unlocks: [imperfect]
    can: say what you used to do
    explanation: For what used to happen, [hablar] becomes [hablaba] and [vivir] becomes [vivía]. The same form does for I, he and she.
    example: Antes vivía en un pueblo. = I used to live in a small town.
    questions:
      - How do I say I used to?
      - What is the imperfect?
      - What does the ending in [hablaba] mean?
      - Is it [viví] or [vivía]?
  - id: era-iba
    title: era, iba, veía
    unlocks: [irregular.imperfect]
    can: say how things were and where you used to go
    explanation: Three verbs go their own way. [Era] is used to be, [iba] is used to go, and [veía] is used to see.
    example: De niño era tímido. = As a child I was shy.
    questions:
      - What does [era] mean?
      - How do I say I used to go?
      - Which verbs are irregular in the imperfect?
      - Where does [iba] come from?
sentences:
  - Cuando puedo, visito a mis padres. = When I can, I visit my parents.
  - Cuando tenía diez años, vivía en México. = When I was ten, I lived in Mexico.
  - De niño jugaba al fútbol. / De niño jugaba fútbol. / Cuando era niño jugaba fútbol. / Cuando era niña jugaba fútbol. = As a child I used to play soccer.
  - De niño era muy tímido. / De niña era muy tímida. / Cuando era niño era muy tímido. / Cuando era niña era muy tímida. = As a child I was very shy.
  - ¿Dónde vivías de niño? = Where did you live as a child?
  - Antes trabajaba en un banco. = Before, I used to work at a bank.
  - Antes no me gustaba el café. = Before, I didn't use to like coffee.
  - Antes todo era más barato. = Before, everything used to be cheaper.
  - Vivíamos en un pueblo pequeño. = We used to live in a small town.
  - ¿Cómo era tu pueblo? = What was your town like?
  - Mis abuelos vivían en el campo. = My grandparents used to live in the country.
  - Cada domingo íbamos al campo. / Todos los domingos íbamos al campo. = Every Sunday we used to go to the country.
  - No teníamos muchos juguetes. = We didn't use to have many toys.
  - ¿Cuál era tu juguete favorito? = What was your favorite toy?
  - Iba a la escuela en bicicleta. = I used to go to school by bike.
  - Mi hermano tenía una bicicleta roja. = My brother used to have a red bike.
  - Tengo buenos recuerdos de mi abuela. = I have good memories of my grandmother.
  - ¡Qué recuerdo tan bonito! / ¡Qué bonito recuerdo! = What a lovely memory!
  - Crecí en una ciudad grande. = I grew up in a big city.
  - ¿Dónde creciste? = Where did you grow up?
  - Los niños crecen muy rápido. = Children grow up very fast.
  - Nos mudamos cuando tenía ocho años. = We moved when I was eight.
  - Me mudé aquí el año pasado. = I moved here last year.
  - Extraño a mi familia. = I miss my family.
  - ¿Extrañas tu país? = Do you miss your country?
  - Veía a mis primos a menudo. = I used to see my cousins often.
  - ¿Ibas al cine a menudo? = Did you use to go to the movies often?
  - Cada verano íbamos a la playa. / Todos los veranos íbamos a la playa. = Every summer we used to go to the beach.
  - Mi madre nos leía cada noche. / Mi madre nos leía todas las noches. = My mother used to read to us every night.
  - Mi barrio era muy tranquilo. = My neighborhood used to be very quiet.
  - Conocíamos a todos en el barrio. = We used to know everyone in the neighborhood.
  - Mi abuela cocinaba muy bien. = My grandmother used to cook very well.
  - No veíamos mucha televisión. = We didn't use to watch much television.
  - ¿Qué hacías en verano? = What did you use to do in the summer?
  - Quería ser médico. = I used to want to be a doctor.
  - Cuando éramos niños, jugábamos en la calle. = When we were children, we used to play in the street.
about_me:
  - ask: ¿Dónde vivías de niño? = Where did you live as a child?
    fact: childhood-home
    expects: [place]
    replies:
      - En un pueblo. = In a small town.
      - Vivía en Chicago. = I lived in Chicago.
    reactions:
      - Tienes muchos recuerdos de allí, ¿verdad? = You have a lot of memories from there, right?
  - ask: ¿Tenías una bicicleta de niño? = Did you have a bike as a child?
    fact: had-a-bike
    expects: [yes-no]
    replies:
      - Sí, tenía una bicicleta azul. = Yes, I had a blue bike.
      - No. = No.
    reactions:
      - ¡Qué divertido! = What fun!
    reactions_to_no:
      - Yo no tenía bicicleta, pero tenía un perro. = I didn't have a bike, but I had a dog.
story:
  title: Marta's summers
  lines:
    - Marta | De niña vivía en la ciudad. = As a child I lived in the city.
    - Marta | Cada verano iba al campo con mis abuelos. = Each summer I went to the country with my grandparents.
    - Marta | No tenían televisión, pero tenían tres perros. = They had no television, but they had three dogs.
    - Marta | Por la noche, mi abuelo cantaba. = At night, my grandfather would sing.
    - Marta | Extraño mucho esa casa. = I really miss that house.
  questions:
    - ask: ¿Adónde iba Marta cada verano? = Where did Marta go each summer?
      answers:
        - Iba al campo.
        - campo
    - ask: ¿Qué hacía su abuelo por la noche? = What did her grandfather do at night?
      answers:
        - Su abuelo cantaba.
        - cantaba
        - cantar
