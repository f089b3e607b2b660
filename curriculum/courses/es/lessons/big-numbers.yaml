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
      text: Veinte, veintiuno.
      meaning: Twenty, twenty-one.
    note: The twenties are each said as one word.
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
    unlocks: [age]
