id: describing
title: describing things
aim: Let's learn to say what things are like.
topics: [describing things, describing, adjectives, descriptions, opposites, adjetivos, describir, opuestos]
items:
  - id: bueno
    text: bueno
    meaning: good
    kind: adjective
    variants: [buena]
    words: [buen]
    example:
      text: El café es bueno.
      meaning: The coffee is good.
    note: With a feminine noun, it's [buena].
  - id: grande
    text: grande
    meaning: big
    kind: adjective
    other_meanings: [large]
    example:
      text: Un perro grande.
      meaning: A big dog.
    note: Describing words usually come after the noun.
  - id: nuevo
    text: nuevo
    meaning: new
    kind: adjective
    variants: [nueva]
    example:
      text: Tengo un carro nuevo.
      meaning: I have a new car.
  - id: facil
    text: fácil
    meaning: easy
    kind: adjective
    example:
      text: Es muy fácil.
      meaning: It's very easy.
  - id: pequenyo
    text: pequeño
    meaning: small
    kind: adjective
    variants: [pequeña, chico, chica]
    other_meanings: [little]
    cue: What is the opposite of [grande]?
    example:
      text: Un café pequeño.
      meaning: A small coffee.
  - id: bonito
    text: bonito
    meaning: pretty
    kind: adjective
    variants: [bonita, lindo, linda]
    other_meanings: [nice, beautiful]
    example:
      text: Es un país bonito.
      meaning: It's a pretty country.
  - id: malo
    text: malo
    meaning: bad
    kind: adjective
    variants: [mala]
    cue: What is the opposite of [bueno]?
    example:
      text: El hotel no es malo.
      meaning: The hotel isn't bad.
  - id: caliente
    text: caliente
    meaning: hot to the touch
    kind: adjective
    other_meanings: [hot, warm]
    example:
      text: La sopa está caliente.
      meaning: The soup is hot.
    note: Use it for things, not for how you feel.
  - id: viejo
    text: viejo
    meaning: old
    kind: adjective
    variants: [vieja]
    cue: What is the opposite of [nuevo]?
    example:
      text: Un tren viejo.
      meaning: An old train.
  - id: dificil
    text: difícil
    meaning: difficult
    kind: adjective
    other_meanings: [hard]
    cue: What is the opposite of [fácil]?
    example:
      text: No es difícil.
      meaning: It isn't difficult.
  - id: frio
    text: frío
    meaning: cold
    kind: adjective
    variants: [fría]
    cue: What is the opposite of [caliente]?
    example:
      text: El café está frío.
      meaning: The coffee is cold.
  - id: rapido
    text: rápido
    meaning: fast
    kind: adjective
    variants: [rápida]
    other_meanings: [quick, quickly]
    example:
      text: El tren es rápido.
      meaning: The train is fast.
  - id: importante
    text: importante
    meaning: important
    kind: adjective
patterns:
  - id: noun-adjective
    title: describing a noun
    can: describe people and things
    explanation: The describing word usually comes after the noun, and its ending matches, as in [una casa bonita] and [dos perros pequeños].
    example: Tengo una casa pequeña. = I have a small house.
    questions:
      - Where does the describing word go?
      - Why is it [casa grande] and not the other way around?
      - Is it [nuevo] or [nueva]?
      - Do describing words have plurals?
    error:
      text: Tengo una casa pequeño.
      cause: "[Casa] is feminine, so say [pequeña]."
    unlocks: [noun-adjective]
sentences:
  - El café es muy bueno. / El café está muy bueno. = The coffee is very good.
  - Busco un restaurante bueno. / Busco un buen restaurante. = I'm looking for a good restaurant.
  - Es una escuela muy buena. / Es una muy buena escuela. = It's a very good school.
  - Tengo una familia grande. = I have a big family.
  - Un café grande, por favor. = A large coffee, please.
  - Vivimos en una ciudad grande. = We live in a big city.
  - Tengo un trabajo nuevo. / Tengo un nuevo trabajo. = I have a new job.
  - Hay una tienda nueva en la esquina. / Hay una nueva tienda en la esquina. = There's a new store on the corner.
  - Soy nuevo aquí. = I'm new here.
  - Es una pregunta fácil. = It's an easy question.
  - No es fácil trabajar y estudiar. = It isn't easy to work and study.
  - Tenemos dos hijos pequeños. = We have two small children.
  - Mi casa es pequeña. = My house is small.
  - Quisiera un jugo pequeño. = I would like a small juice.
  - Tienes un nombre muy bonito. = You have a very pretty name.
  - ¿Hay playas bonitas cerca? = Are there pretty beaches nearby?
  - Tu ciudad es muy bonita. = Your city is very pretty.
  - El plan no es malo. = The plan isn't bad.
  - El café es malo para los niños. = Coffee is bad for children.
  - La sopa está muy caliente. = The soup is very hot.
  - No hay agua caliente. = There's no hot water.
  - Quiero un té caliente. = I want a hot tea.
  - Mi perro es muy viejo. / Mi perro está muy viejo. = My dog is very old.
  - Viven en una casa vieja. = They live in an old house.
  - El español no es difícil. = Spanish isn't difficult.
  - Ella tiene un trabajo difícil. = She has a difficult job.
  - Es difícil dormir aquí. = It's difficult to sleep here.
  - Disculpe, mi café está frío. = Excuse me, my coffee is cold.
  - ¿Tienes agua fría? = Do you have cold water?
  - Hablas muy rápido. = You speak very fast.
  - Los niños aprenden rápido. = Children learn fast.
  - Tengo una pregunta rápida. = I have a quick question.
  - Mañana es un día importante. = Tomorrow is an important day.
  - Mi familia es muy importante para mí. = My family is very important to me.
  - Es importante descansar. = It's important to rest.
  - ¿Tu casa es grande o pequeña? = Is your house big or small?
about_me:
  - ask: ¿Cómo es tu ciudad? = What is your city like?
    fact: city-quality
    expects: [quality]
    replies:
      - Es grande y bonita. = It's big and pretty.
      - Pequeña. = Small.
    reactions:
      - Quiero ver tu ciudad un día. = I want to see your city one day.
  - ask: ¿El español es fácil o difícil? = Is Spanish easy or difficult?
    fact: spanish-feels
    expects: [quality]
    replies:
      - Es fácil. = It's easy.
      - Un poco difícil. = A little difficult.
    reactions:
      - Aprendes un poco todos los días. = You learn a little every day.
story:
  title: the new house
  lines:
    - Marta | Tenemos una casa nueva. = We have a new house.
    - Carlos | ¡Qué bien! ¿Es grande? = How nice! Is it big?
    - Marta | No, es pequeña, pero muy bonita. Y hay una escuela buena cerca. = No, it's small, but very pretty. And there's a good school nearby.
    - Carlos | Eso es importante. ¿Todo está bien? = That's important. Is everything okay?
    - Marta | Más o menos. ¡No hay agua caliente! = So-so. There's no hot water!
  questions:
    - ask: ¿La casa es grande o pequeña? = Is the house big or small?
      answers:
        - Es pequeña.
        - pequeña
    - ask: ¿Qué no hay en la casa? = What is missing in the house?
      answers:
        - No hay agua caliente.
        - agua caliente
