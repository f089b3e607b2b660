id: comparing
title: comparing
aim: Let's learn to compare people and things.
topics: [comparing, comparisons, better and worse, older and younger, more than, comparar, comparaciones, comparativos]
items:
  - id: mejor
    text: mejor
    meaning: better
    kind: adjective
    other_meanings: [best]
    example:
      text: Hoy estoy mejor.
      meaning: Today I'm better.
  - id: peor
    text: peor
    meaning: worse
    kind: adjective
  - id: mayor
    text: mayor
    meaning: older
    kind: adjective
  - id: menor
    text: menor
    meaning: younger
    kind: adjective
  - id: alto
    text: alto
    meaning: tall
    kind: adjective
  - id: bajo
    text: bajo
    meaning: short in height
    kind: adjective
  - id: joven
    text: joven
    meaning: young
    kind: adjective
  - id: largo
    text: largo
    meaning: long
    kind: adjective
  - id: corto
    text: corto
    meaning: short in length
    kind: adjective
  - id: igual
    text: igual
    meaning: equal, alike
    kind: adjective
    other_meanings: [equal]
  - id: diferente
    text: diferente
    meaning: different
    kind: adjective
    variants: [distinto]
  - id: lento
    text: lento
    meaning: slow
    kind: adjective
  - id: fuerte
    text: fuerte
    meaning: strong
    kind: adjective
patterns:
  - id: comparing
    title: more than, less than
    can: compare two people or things
    explanation: Put [más] or [menos] before the describing word, and [que] after it for than. Better, worse, older and younger have words of their own, like [mejor].
    example: Ana es más alta que yo. = Ana is taller than me.
    questions:
      - How do I say taller than?
      - What is the word for than?
      - Can I say [más bueno]?
      - Why is it [que yo]?
    error:
      text: Ana es más alta de yo.
      cause: Than is [que].
    unlocks: [comparison]
  - id: as-as
    title: as good as
    can: say that two things are alike
    explanation: For as tall as, put [tan] before the describing word and [como] after it.
    example: Soy tan alto como mi padre. = I'm as tall as my father.
    questions:
      - How do I say as good as?
      - What does [tan] mean?
      - Is it [que] or [como] after [tan]?
      - Does [como] also mean I eat?
    error:
      text: Soy tan alto que mi padre.
      cause: After [tan], as is [como].
    unlocks: [equality]
    words: [tan, como]
sentences:
  - Hoy me siento mejor. = I feel better today.
  - Este café es mejor que el otro. = This coffee is better than the other one.
  - Cocinas mejor que yo. = You cook better than me.
  - Hoy el tiempo está peor que ayer. / Hoy el clima está peor que ayer. = Today the weather is worse than yesterday.
  - La película es peor que el libro. = The movie is worse than the book.
  - Mi hermana es mayor que yo. / Mi hermana es más grande que yo. = My sister is older than me.
  - Mi hijo mayor vive en Chile. = My oldest son lives in Chile.
  - Mi esposo es menor que yo. / Mi esposo es más joven que yo. = My husband is younger than me.
  - Ella es mi hermana menor. = She is my younger sister.
  - Mi hija ya es más alta que yo. = My daughter is already taller than me.
  - Luis es tan alto como su padre. = Luis is as tall as his father.
  - Soy más bajo que mi hermano. = I'm shorter than my brother.
  - Esta silla es muy baja. = This chair is very low.
  - Tu madre es muy joven. = Your mother is very young.
  - No soy tan joven como tú. = I'm not as young as you.
  - Fue un día muy largo. = It was a very long day.
  - Esta película no es tan larga como la otra. = This movie isn't as long as the other one.
  - En invierno los días son más cortos. = In winter the days are shorter.
  - Este vestido es más corto que ese. = This dress is shorter than that one.
  - Los dos cuartos son iguales. = The two bedrooms are alike.
  - Me da igual. = It's all the same to me.
  - Aquí todo es diferente. = Everything is different here.
  - Mis hijas son muy diferentes. = My daughters are very different.
  - Mi teléfono es muy lento. = My phone is very slow.
  - El nuevo es tan lento como el viejo. = The new one is as slow as the old one.
  - Este café está muy fuerte. = This coffee is very strong.
  - El té no es tan fuerte como el café. = Tea isn't as strong as coffee.
  - Eres más fuerte que yo. = You're stronger than me.
  - El mercado es más barato que la tienda. = The market is cheaper than the store.
  - El pollo es menos caro que el pescado. = Chicken is less expensive than fish.
  - No hablo tan bien como tú. = I don't speak as well as you.
  - Leer es más fácil que hablar. = Reading is easier than speaking.
  - Descansar es tan importante como trabajar. = Resting is as important as working.
  - Mi casa no es tan grande como esta. = My house isn't as big as this one.
  - Tienes más tiempo que yo. = You have more time than me.
  - Es mejor ir temprano. = It's better to go early.
about_me:
  - ask: ¿Eres más alto que tu madre? = Are you taller than your mother?
    fact: taller-than-mother
    expects: [yes-no]
    replies:
      - Sí, soy más alto. = Yes, I'm taller.
      - No, soy más baja. = No, I'm shorter.
    reactions:
      - Muchos hijos son más altos que sus madres. = A lot of children are taller than their mothers.
    reactions_to_no:
      - Eso no es muy importante, ¿verdad? = That isn't very important, is it?
  - ask: Para ti, ¿qué es mejor, el café o el té? = For you, which is better, coffee or tea?
    fact: coffee-or-tea
    expects: [thing]
    among: [food, restaurant]
    replies:
      - El café es mejor. = Coffee is better.
      - El té. = Tea.
    reactions:
      - Para mí, el té es tan bueno como el café. = For me, tea is as good as coffee.
story:
  title: two apartments
  lines:
    - Luis | El apartamento del centro es más bonito que el otro. = The downtown apartment is prettier than the other one.
    - Ana | Sí, pero no es tan grande como el apartamento del parque. = Yes, but it isn't as big as the apartment by the park.
    - Luis | Es verdad. Y es más caro. = That's true. And it's more expensive.
    - Ana | Y el parque es mejor para el perro. = And the park is better for the dog.
    - Luis | Entonces, vamos a vivir cerca del parque. ¡El perro decide! = So we're going to live near the park. The dog decides!
  questions:
    - ask: ¿El apartamento del centro es más caro o más barato? = Is the downtown apartment more expensive or cheaper?
      answers:
        - Es más caro.
        - caro
    - ask: ¿Dónde van a vivir? = Where are they going to live?
      answers:
        - Van a vivir cerca del parque.
        - parque
