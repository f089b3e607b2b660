id: big-numbers
title: bigger numbers
aim: Let's learn to count all the way to a thousand.
topics: [bigger numbers, big numbers, large numbers, tens, hundreds, números grandes, decenas]
items:
  - id: veintiuno
    text: veintiuno
    meaning: twenty-one
    variants: [veintiún, veintiuna]
    cue: What number comes after [veinte]?
    example:
      text: El número veintiuno.
      meaning: Number twenty-one.
    note: Before a noun like [años] it shortens to [veintiún].
    words: [veintiún]
  - id: treinta
    text: treinta
    meaning: thirty
    cue: What is [veinte] plus [diez]?
    example:
      text: Treinta días.
      meaning: Thirty days.
  - id: cuarenta
    text: cuarenta
    meaning: forty
    cue: What is [veinte] plus [veinte]?
    example:
      text: Cuarenta pesos.
      meaning: Forty pesos.
  - id: cincuenta
    text: cincuenta
    meaning: fifty
    cue: What is [cuarenta] plus [diez]?
    example:
      text: Cincuenta minutos.
      meaning: Fifty minutes.
  - id: sesenta
    text: sesenta
    meaning: sixty
    cue: How many minutes are there in an hour?
    example:
      text: Sesenta minutos.
      meaning: Sixty minutes.
  - id: cien
    text: cien
    meaning: one hundred
    variants: [ciento]
    other_meanings: [a hundred, hundred]
    cue: What is [cincuenta] plus [cincuenta]?
    example:
      text: Cien pesos, por favor.
      meaning: One hundred pesos, please.
  - id: treinta-y-cinco
    text: treinta y cinco
    meaning: thirty-five
    cue: What is [treinta] plus [cinco]?
    example:
      text: Treinta y cinco pesos.
      meaning: Thirty-five pesos.
    note: After thirty, you say the tens, then [y], then the ones.
  - id: ochenta
    text: ochenta
    meaning: eighty
    cue: What is [cuarenta] plus [cuarenta]?
    example:
      text: Ochenta personas.
      meaning: Eighty people.
  - id: noventa
    text: noventa
    meaning: ninety
    cue: What is [ochenta] plus [diez]?
    example:
      text: Noventa días.
      meaning: Ninety days.
  - id: setenta
    text: setenta
    meaning: seventy
    cue: What is [sesenta] plus [diez]?
    example:
      text: Setenta pesos.
      meaning: Seventy pesos.
    note: Listen for the T in the middle, as in [siete].
  - id: doscientos
    text: doscientos
    meaning: two hundred
    variants: [doscientas]
    cue: What is [cien] plus [cien]?
    example:
      text: Doscientos pesos.
      meaning: Two hundred pesos.
  - id: mil
    text: mil
    meaning: one thousand
    other_meanings: [a thousand, thousand]
    example:
      text: Mil gracias.
      meaning: A thousand thanks.
  - id: el-numero
    text: el número
    meaning: number
    other_meanings: [the number]
    example:
      text: El número sesenta.
      meaning: Number sixty.
  - id: el-anyo
    text: el año
    meaning: year
    other_meanings: [the year]
    cue: What do twelve months make?
    example:
      text: Tengo veinte años.
      meaning: I'm twenty years old.
    note: The middle sounds like the middle of canyon.
patterns:
  - id: age
    title: saying your age
    can: say and ask how old someone is
    explanation: In Spanish you have your years. Say [tengo], the number, and [años].
    example: Tengo treinta años. = I'm thirty years old.
    questions:
      - How do I say my age?
      - Why is it [tengo] and not [soy] for age?
      - How do I ask how old someone is?
      - Can I leave out [años]?
    error:
      text: Soy treinta años.
      cause: Age takes [tengo].
    unlocks: [age]
sentences:
  - Mi hijo tiene veintiún años. = My son is twenty-one years old.
  - Somos veintiuno en el trabajo. = There are twenty-one of us at work.
  - Tengo treinta años. = I'm thirty years old.
  - Tienes que esperar treinta días. = You have to wait thirty days.
  - Mi esposo tiene cuarenta años. = My husband is forty years old.
  - Hay cuarenta personas en la fiesta. = There are forty people at the party.
  - Ella tiene cincuenta años. = She is fifty years old.
  - Solo tengo cincuenta. = I only have fifty.
  - Mi madre tiene sesenta años. = My mother is sixty years old.
  - Son sesenta, no cincuenta. = It's sixty, not fifty.
  - La casa tiene cien años. = The house is a hundred years old.
  - Vamos a cocinar para cien personas. = We're going to cook for a hundred people.
  - Mi hermana tiene treinta y cinco años. = My sister is thirty-five years old.
  - Hay treinta y cinco niños en la escuela. = There are thirty-five children in the school.
  - Mi abuelo tiene ochenta años. = My grandfather is eighty years old.
  - Me gusta la música de los ochenta. = I like music from the eighties.
  - Mi abuela tiene noventa años y baila. = My grandmother is ninety years old and she dances.
  - Puedes estar noventa días en el país. = You can be in the country for ninety days.
  - Él tiene setenta años y trabaja. = He's seventy years old and he works.
  - Disculpe, ¿sesenta o setenta? = Excuse me, sixty or seventy?
  - Necesito doscientos panes para mañana. = I need two hundred bread rolls for tomorrow.
  - La escuela tiene doscientos estudiantes. = The school has two hundred students.
  - Mil gracias, Ana. = A thousand thanks, Ana.
  - Aquí viven cinco mil personas. / Cinco mil personas viven aquí. = Five thousand people live here.
  - Tengo mil preguntas. = I have a thousand questions.
  - ¿Cuál es tu número? = What's your number?
  - ¿Puedes repetir el número? = Can you repeat the number?
  - Tengo un número nuevo. = I have a new number.
  - Busco el número cuarenta y dos. = I'm looking for number forty-two.
  - Mi número es cinco, cero, ocho, tres. = My number is five, zero, eight, three.
  - ¿Cuántos años tienes? = How old are you?
  - ¿Cuántos años tiene tu hijo? = How old is your son?
  - Mi hija tiene diecisiete años. = My daughter is seventeen years old.
  - El niño solo tiene un año. / El niño tiene solo un año. = The boy is only one year old.
  - Quiero vivir un año en España. / Quiero vivir en España un año. / Quiero vivir en España por un año. = I want to live in Spain for a year.
  - Mi gato tiene catorce años. = My cat is fourteen years old.
about_me:
  - ask: ¿Cuántos años tienes? = How old are you?
    fact: age
    expects: [number]
    replies:
      - Tengo cuarenta años. = I'm forty years old.
      - Treinta y cinco. = Thirty-five.
    reactions:
      - ¡Y ahora aprendes español! = And now you're learning Spanish!
  - ask: ¿Cuál es tu número favorito? = What's your favorite number?
    fact: favorite-number
    expects: [number]
    replies:
      - Es el siete. = It's seven.
      - Veintiuno. = Twenty-one.
    reactions:
      - Es un número bonito. = It's a nice number.
story:
  title: grandmother's party
  lines:
    - Ana | El sábado hay una fiesta para mi abuela. = On Saturday there's a party for my grandmother.
    - Luis | ¿Cuántos años tiene? = How old is she?
    - Ana | Tiene noventa años, y le encanta bailar. = She's ninety years old, and she loves to dance.
    - Luis | ¿Va mucha gente? = Are a lot of people going?
    - Ana | Sesenta personas. ¡Mi familia es muy grande! = Sixty people. My family is very big!
  questions:
    - ask: ¿Cuántos años tiene la abuela? = How old is the grandmother?
      answers:
        - Tiene noventa años.
        - noventa
    - ask: ¿Cuántas personas van a la fiesta? = How many people are going to the party?
      answers:
        - Van sesenta personas.
        - sesenta
