id: ordering
title: pedir en un café
aim: Vamos a pedir en un café, tal como te gusta.
topics: [cafetería, café, pedir comida, ordenar, para llevar, comida rápida, ordering, coffee shop, takeout]
scene: cafe
items:
  - id: tea
    text: tea
    meaning: el té
    other_meanings: [té]
  - id: sugar
    text: sugar
    meaning: el azúcar
    other_meanings: [azúcar]
    note: Empieza con el sonido que haces para pedir silencio.
  - id: sandwich
    text: sandwich
    meaning: el sándwich
    other_meanings: [sándwich]
  - id: egg
    text: egg
    meaning: el huevo
    other_meanings: [huevo]
  - id: soup
    text: soup
    meaning: la sopa
    other_meanings: [sopa]
  - id: salad
    text: salad
    meaning: la ensalada
    other_meanings: [ensalada]
  - id: small
    text: small
    meaning: pequeño
    kind: adjective
    note: Empieza con la ese, sin una e delante.
  - id: large
    text: large
    meaning: de tamaño grande
    kind: adjective
    other_meanings: [grande]
  - id: without
    text: without
    meaning: sin
  - id: for-here
    text: for here
    meaning: para comer aquí
  - id: to-go
    text: to go
    meaning: para llevar
  - id: anything-else
    text: anything else?
    meaning: algo más
  - id: thats-all
    text: that's all
    meaning: eso es todo
  - id: for
    text: for
    meaning: para
patterns:
  - id: some-any
    title: some y any
    words: [some, any]
    can: pedir un poco de algo y preguntar si hay
    explanation: '[Some] es algo de o un poco de. Al negar, y en casi todas las preguntas, se cambia por [any].'
    example: I need some water. = Necesito un poco de agua.
    questions:
      - ¿Qué significa [some]?
      - ¿Cuándo uso [any]?
      - ¿Es [some] o [any]?
      - ¿Puedo no decir [some]?
    error:
      text: I don't have some milk.
      cause: Al negar se usa [any].
sentences:
  - I would like some tea. / I would like a little tea. = Quisiera un poco de té.
  - Do you want tea or coffee? = ¿Quieres té o café?
  - The tea is very hot. = El té está muy caliente.
  - I need some sugar, please. / I need a little sugar, please. = Necesito un poco de azúcar, por favor.
  - I don't want any sugar. = No quiero nada de azúcar.
  - Do you have any milk? / Do you have some milk? = ¿Tiene algo de leche?
  - I would like a sandwich. = Quisiera un sándwich.
  - A chicken sandwich, please. = Un sándwich de pollo, por favor.
  - Is my sandwich ready? = ¿Está listo mi sándwich?
  - I would like two eggs. = Quisiera dos huevos.
  - I can't eat eggs. = No puedo comer huevos.
  - I'm sorry, I don't have any bread. = Lo siento, no tengo nada de pan.
  - Do you want some soup? / Do you want a little soup? = ¿Quieres un poco de sopa?
  - Excuse me, my soup is cold. = Disculpe, mi sopa está fría.
  - Can I have some water? / Can I have a little water? / Can you give me some water? / Can I get some water? = ¿Me da un poco de agua?
  - I would like the salad. = Quisiera la ensalada.
  - Do you want soup or salad? = ¿Quiere sopa o ensalada?
  - I don't want any cheese in my salad. = No quiero nada de queso en mi ensalada.
  - Small, please, with milk. = Pequeño, por favor, con leche.
  - The sandwich is very small. = El sándwich es muy pequeño.
  - Small or large? = ¿Pequeño o grande?
  - Large, please, I'm very thirsty. = Grande, por favor, tengo mucha sed.
  - The salad is very large. / The salad is very big. = La ensalada es muy grande.
  - A coffee without sugar, please. / A coffee with no sugar, please. = Un café sin azúcar, por favor.
  - I want it without cheese. = Lo quiero sin queso.
  - I can't work without coffee. = No puedo trabajar sin café.
  - It's for here, thank you. = Es para comer aquí, gracias.
  - Two sandwiches for here, please. = Dos sándwiches para comer aquí, por favor.
  - For here or to go? = ¿Para comer aquí o para llevar?
  - A coffee to go, please. = Un café para llevar, por favor.
  - I would like some rice to go. / I would like a little rice to go. = Quisiera un poco de arroz para llevar.
  - Do you want anything else? = ¿Quiere algo más?
  - I don't need anything else. = No necesito nada más.
  - Okay, one salad, anything else? / Okay, a salad, anything else? = De acuerdo, una ensalada, ¿algo más?
  - That's all, thank you. = Eso es todo, gracias.
  - A tea, and that's all. = Un té, y eso es todo.
  - That's all, the check, please. = Eso es todo, la cuenta, por favor.
  - This is for you. = Esto es para ti.
  - Is that for me? = ¿Eso es para mí?
  - The soup is for my mother. = La sopa es para mi madre.
  - Some milk for my son, please. / A little milk for my son, please. = Un poco de leche para mi hijo, por favor.
  - Do you have any juice for my daughter? / Do you have some juice for my daughter? = ¿Tiene algo de jugo para mi hija?
  - For me, eggs and coffee. / Eggs and coffee for me. = Para mí, huevos y café.
  - Can you wait for me? = ¿Puedes esperarme?
  - That's all for today. = Eso es todo por hoy.
about_me:
  - ask: Do you want soup, salad or a sandwich? = ¿Quieres sopa, ensalada o un sándwich?
    fact: lunch-order
    expects: [thing]
    among: [food, ordering]
    replies:
      - A sandwich, please. = Un sándwich, por favor.
      - I would like the soup. = Quisiera la sopa.
    reactions:
      - For me too, please! = ¡Para mí también, por favor!
  - ask: Do you drink tea? = ¿Tomas té?
    fact: drinks-tea
    expects: [yes-no]
    replies:
      - Yes, with sugar. = Sí, con azúcar.
      - No, I drink coffee. = No, tomo café.
    reactions:
      - Me too, without sugar. = Yo también, sin azúcar.
    reactions_to_no:
      - Okay, no tea for you! = De acuerdo, ¡nada de té para ti!
story:
  title: para llevar
  lines:
    - Luis | Hello, I would like the soup, please. = Hola, quisiera la sopa, por favor.
    - Mary | I'm sorry, I don't have any soup today. = Lo siento, hoy no tengo sopa.
    - Luis | Okay, a sandwich and a tea. Large, please. = De acuerdo, un sándwich y un té. Grande, por favor.
    - Mary | Anything else? = ¿Algo más?
    - Luis | That's all. To go, please. = Eso es todo. Para llevar, por favor.
  questions:
    - ask: Is the tea small or large? = ¿El té es pequeño o grande?
      answers:
        - It's large.
        - large
    - ask: Is it for here or to go? = ¿Es para comer aquí o para llevar?
      answers:
        - It's to go.
        - to go
