id: relatives
title: los parientes
aim: Vas a hablar de tus parientes y de cómo era tu vida antes.
topics: [parientes, abuelos, tíos, infancia, recuerdos, mi pueblo, relatives, childhood]
items:
  - id: grandmother
    text: grandmother
    meaning: la abuela
    variants: [grandma]
    other_meanings: [abuela]
  - id: grandfather
    text: grandfather
    meaning: el abuelo
    variants: [grandpa]
    other_meanings: [abuelo]
  - id: uncle
    text: uncle
    meaning: el tío
    other_meanings: [tío]
  - id: aunt
    text: aunt
    meaning: la tía
    other_meanings: [tía]
  - id: cousin
    text: cousin
    meaning: el primo o la prima
    other_meanings: [el primo, la prima, primo]
  - id: boyfriend
    text: boyfriend
    meaning: el novio
    other_meanings: [novio]
  - id: girlfriend
    text: girlfriend
    meaning: la novia
    other_meanings: [novia]
  - id: grow-up
    text: grow up
    meaning: crecer
  - id: town
    text: town
    meaning: el pueblo
    other_meanings: [pueblo]
  - id: farm
    text: farm
    meaning: la granja
    other_meanings: [granja]
  - id: die
    text: die
    meaning: morir
  - id: wedding
    text: wedding
    meaning: la boda
    other_meanings: [boda]
  - id: story
    text: story
    meaning: la historia
    other_meanings: [historia]
patterns:
  - id: used-to
    title: lo que hacías antes
    unlocks: [used-to]
    can: contar lo que hacías antes
    explanation: Para algo que antes hacías y ya no, di [used to] y luego el verbo. Es igual para todas las personas.
    example: I used to live there. = Antes vivía allí.
    questions:
      - ¿Qué significa [used to]?
      - ¿Cómo digo vivía o trabajaba?
      - ¿Cómo hablo de lo que hacía de niño?
      - ¿Cómo se dice solía?
    error:
      text: I used to lived there.
      cause: Después de [used to], el verbo no va en pasado.
sentences:
  - My grandmother lives with us. = Mi abuela vive con nosotros.
  - My grandmother used to make bread. = Antes mi abuela hacía pan.
  - My grandfather is ninety years old. / My grandfather is ninety. = Mi abuelo tiene noventa años.
  - My grandfather used to sing a lot. = Antes mi abuelo cantaba mucho.
  - I used to work with my uncle. = Antes trabajaba con mi tío.
  - My uncle has his own business. = Mi tío tiene su propio negocio.
  - My aunt used to be a teacher. = Mi tía antes era maestra.
  - We used to visit my aunt every summer. = Antes visitábamos a mi tía cada verano.
  - I have a cousin in Texas. = Tengo un primo en Texas.
  - I used to play soccer with my cousins. = Antes jugaba fútbol con mis primos.
  - This is my boyfriend, Carlos. = Este es mi novio, Carlos.
  - Her boyfriend used to live here. = El novio de ella antes vivía aquí.
  - Have you met my girlfriend? / Did you meet my girlfriend? / Have you met my girlfriend yet? = ¿Ya conociste a mi novia?
  - My brother doesn't have a girlfriend. = Mi hermano no tiene novia.
  - Where did you grow up? = ¿Dónde creciste?
  - I grew up in Mexico. = Crecí en México.
  - Children grow up very fast. = Los niños crecen muy rápido.
  - I'm from a small town. = Soy de un pueblo pequeño.
  - The town used to be very quiet. = El pueblo antes era muy tranquilo.
  - I miss my town. / I miss my hometown. = Extraño mi pueblo.
  - We used to have a farm. = Antes teníamos una granja.
  - My father grew up on a farm. = Mi papá creció en una granja.
  - My grandfather died last year. / My grandfather passed away last year. = Mi abuelo murió el año pasado.
  - Our dog died in May. = Nuestro perro murió en mayo.
  - When is the wedding? = ¿Cuándo es la boda?
  - We danced a lot at the wedding. = Bailamos mucho en la boda.
  - I'm going to my cousin's wedding. = Voy a la boda de mi prima.
  - It's a long story. = Es una larga historia.
  - My grandmother used to tell us stories. = Antes mi abuela nos contaba historias.
  - I used to walk to school. = Antes iba caminando a la escuela.
  - We used to get up at five. = Antes nos levantábamos a las cinco. @at-times
  - My aunt and my uncle still live there. / My aunt and uncle still live there. = Mi tía y mi tío todavía viven allá.
about_me:
  - ask: Where did you grow up? = ¿Dónde creciste?
    fact: grew-up
    expects: [place, name]
    replies:
      - In a small town. = En un pueblo pequeño.
      - I grew up in Mexico. = Crecí en México.
    reactions:
      - I would like to see that place. = Me gustaría ver ese lugar.
  - ask: How many cousins do you have? = ¿Cuántos primos tienes?
    fact: cousins
    expects: [number]
    replies:
      - Twelve. = Doce.
      - I have five cousins. = Tengo cinco primos.
    reactions:
      - Every family is different. = Cada familia es diferente.
story:
  title: la granja de los abuelos
  lines:
    - Tom | Where did you grow up, Rosa? = ¿Dónde creciste, Rosa?
    - Rosa | On my grandfather's farm. = En la granja de mi abuelo.
    - Rosa | I used to play there with my cousins. = Allí jugaba con mis primos.
    - Tom | Do you still see them? = ¿Todavía los ves?
    - Rosa | Yes, I will see them in June, at a wedding. = Sí, los veré en junio, en una boda.
  questions:
    - ask: Where did Rosa grow up? = ¿Dónde creció Rosa?
      answers:
        - She grew up on a farm.
        - farm
    - ask: When is the wedding? = ¿Cuándo es la boda?
      answers:
        - It's in June.
        - June
