id: comparing
title: comparar
aim: Vamos a comparar cosas y a elegir la mejor.
topics: [comparar, comparaciones, más que, menos que, el mejor, elegir, preferir, comparing, better]
items:
  - id: tall
    text: tall
    meaning: alto
    kind: adjective
  - id: short
    text: short
    meaning: bajo o corto
    kind: adjective
    other_meanings: [bajo, corto]
  - id: young
    text: young
    meaning: joven
    kind: adjective
  - id: long
    text: long
    meaning: largo
    kind: adjective
  - id: slow
    text: slow
    meaning: lento
    kind: adjective
  - id: strong
    text: strong
    meaning: fuerte
    kind: adjective
  - id: heavy
    text: heavy
    meaning: pesado
    kind: adjective
  - id: same
    text: same
    meaning: mismo
  - id: different
    text: different
    meaning: diferente
    kind: adjective
  - id: which
    text: which
    meaning: cuál
  - id: less
    text: less
    meaning: menos
  - id: comfortable
    text: comfortable
    meaning: cómodo
    kind: adjective
    note: La fuerza va en la primera sílaba, y casi siempre se dice con solo tres.
  - id: prefer
    text: prefer
    meaning: preferir
patterns:
  - id: comparative
    title: más que
    unlocks: [comparative, more-than]
    words: [than]
    can: comparar dos cosas
    explanation: Las palabras cortas cambian al final, como [cheaper], y las largas llevan [more]. Que es [than]. Mejor es [better] y peor es [worse].
    example: This is cheaper than that. = Esto es más barato que eso.
    questions:
      - ¿Cómo digo más grande que?
      - ¿Cuándo uso [more]?
      - ¿Cómo se dice mejor?
      - ¿Es [than] o [that]?
    error:
      text: This is more cheap.
      cause: '[Cheap] es corta. Di [cheaper].'
  - id: superlative
    title: el más
    unlocks: [superlative]
    words: [most]
    can: decir cuál es el mejor
    explanation: El más barato es [the cheapest]. Las palabras largas llevan [the most]. El mejor es [the best] y el peor es [the worst].
    example: This is the cheapest. = Este es el más barato.
    questions:
      - ¿Cómo digo el más grande?
      - ¿Cuándo uso [most]?
      - ¿Cómo se dice el mejor?
      - ¿Es [better] o [best]?
sentences:
  - My son is taller than me. / My son is taller than I am. = Mi hijo es más alto que yo.
  - He is the tallest in the family. = Él es el más alto de la familia.
  - These pants are too short. = Estos pantalones son demasiado cortos.
  - The days are shorter in the winter. / The days are shorter in winter. = Los días son más cortos en invierno.
  - My sister is younger than me. / My sister is younger than I am. = Mi hermana es más joven que yo.
  - I'm the youngest. = Soy el más joven.
  - It was a long day. = Fue un día largo.
  - Monday is my longest day. = El lunes es mi día más largo.
  - The bus is slower than the car. = El autobús es más lento que el carro.
  - My phone is very slow. = Mi teléfono es muy lento.
  - This coffee is too strong. = Este café está demasiado fuerte.
  - You're stronger than you think. = Eres más fuerte de lo que crees.
  - This bag is heavier. = Esta bolsa es más pesada.
  - The table is very heavy. = La mesa es muy pesada.
  - We live on the same street. = Vivimos en la misma calle.
  - They cost the same. = Cuestan lo mismo.
  - Life here is different. / Life is different here. = La vida aquí es diferente.
  - Do you have a different size? / Do you have another size? = ¿Tiene una talla diferente?
  - Which is better? / Which one is better? = ¿Cuál es mejor?
  - Which is the cheapest? / Which one is the cheapest? = ¿Cuál es el más barato?
  - I want to work less. = Quiero trabajar menos.
  - It costs less than twenty dollars. = Cuesta menos de veinte dólares.
  - These shoes are more comfortable. = Estos zapatos son más cómodos.
  - This is the most comfortable chair. = Esta es la silla más cómoda.
  - I prefer the bigger apartment. / I prefer the larger apartment. = Prefiero el apartamento más grande.
  - Which do you prefer? / Which one do you prefer? = ¿Cuál prefieres?
  - I prefer to pay in cash. / I prefer to pay cash. / I prefer to pay with cash. = Prefiero pagar en efectivo.
  - She is my best friend. = Ella es mi mejor amiga.
  - Family is the most important thing. = La familia es lo más importante.
  - Everything is more expensive here. = Aquí todo es más caro.
  - The weather is worse today. = Hoy el clima está peor.
  - It was the best day of my life. = Fue el mejor día de mi vida.
about_me:
  - ask: Who is the tallest in your family? = ¿Quién es el más alto de tu familia?
    fact: tallest
    expects: [person]
    replies:
      - My brother is the tallest. = Mi hermano es el más alto.
      - My father. = Mi padre.
    reactions:
      - Probably taller than me! = ¡Probablemente más alto que yo!
  - ask: Which do you prefer, coffee or tea? = ¿Qué prefieres, café o té?
    fact: prefers-drink
    expects: [thing]
    among: [coffee, tea]
    replies:
      - I prefer coffee. = Prefiero el café.
      - Tea. = El té.
    reactions:
      - I like that too, in the morning. = A mí también me gusta, por la mañana.
story:
  title: dos apartamentos
  lines:
    - Luis | Which apartment do you prefer? = ¿Cuál apartamento prefieres?
    - Ana | The first is bigger and more comfortable. = El primero es más grande y más cómodo.
    - Luis | But the second is cheaper. = Pero el segundo es más barato.
    - Ana | And it's near the best school in the city. = Y está cerca de la mejor escuela de la ciudad.
    - Luis | That is the most important thing. Let's take the second. = Eso es lo más importante. Quedémonos con el segundo.
  questions:
    - ask: Which apartment is bigger? = ¿Cuál apartamento es más grande?
      answers:
        - The first is bigger.
        - first
    - ask: What is near the second apartment? = ¿Qué hay cerca del segundo apartamento?
      answers:
        - The best school.
        - school
