id: big-numbers
title: los números grandes
aim: Vamos a decir precios, edades y tu número de teléfono.
topics: [números grandes, decenas, cien, mil, precios, número de teléfono, dirección, big numbers, phone number]
items:
  - id: thirty
    text: thirty
    meaning: treinta
    note: La fuerza va al principio, y en [thirteen] va al final.
  - id: forty
    text: forty
    meaning: cuarenta
  - id: fifty
    text: fifty
    meaning: cincuenta
    note: La fuerza va al principio, y en [fifteen] va al final.
  - id: sixty
    text: sixty
    meaning: sesenta
  - id: seventy
    text: seventy
    meaning: setenta
  - id: eighty
    text: eighty
    meaning: ochenta
  - id: ninety
    text: ninety
    meaning: noventa
  - id: hundred
    text: hundred
    meaning: cien
  - id: thousand
    text: thousand
    meaning: mil
  - id: number
    text: number
    meaning: el número
    other_meanings: [número]
  - id: phone
    text: phone
    meaning: el teléfono
    other_meanings: [teléfono]
  - id: address
    text: address
    meaning: la dirección
    other_meanings: [dirección]
  - id: cent
    text: cent
    meaning: el centavo
    other_meanings: [centavo]
sentences:
  - I'm thirty years old. / I'm thirty. = Tengo treinta años.
  - We need to wait thirty minutes. = Necesitamos esperar treinta minutos.
  - Excuse me, thirteen or thirty? = Disculpe, ¿trece o treinta?
  - My husband is forty. / My husband is forty years old. = Mi esposo tiene cuarenta años.
  - I drive forty minutes to work. = Manejo cuarenta minutos al trabajo.
  - I need fifty dollars. = Necesito cincuenta dólares.
  - It's fifteen, not fifty. = Son quince, no cincuenta.
  - My mother is sixty. / My mother is sixty years old. = Mi madre tiene sesenta años.
  - The check is sixty dollars. = La cuenta es de sesenta dólares.
  - My father is seventy and he works. / My father is seventy years old and he works. = Mi padre tiene setenta años y trabaja.
  - I have seventy dollars for the week. = Tengo setenta dólares para la semana.
  - Our neighbor is eighty years old. / Our neighbor is eighty. = Nuestro vecino tiene ochenta años.
  - Is it eighteen or eighty? = ¿Son dieciocho u ochenta?
  - You have ninety days. = Tiene noventa días.
  - I don't have ninety dollars. = No tengo noventa dólares.
  - I need a hundred dollars. / I need one hundred dollars. = Necesito cien dólares.
  - The school has four hundred children. / There are four hundred children in the school. = La escuela tiene cuatrocientos niños.
  - He wants five thousand dollars for the car. = Él quiere cinco mil dólares por el carro.
  - I have two thousand dollars in the bank. = Tengo dos mil dólares en el banco.
  - Can you repeat the number? = ¿Puede repetir el número?
  - I don't have her number. = No tengo el número de ella.
  - This is my number. = Este es mi número.
  - Where is my phone? = ¿Dónde está mi teléfono?
  - What is your phone number? = ¿Cuál es tu número de teléfono?
  - My son doesn't have a phone. = Mi hijo no tiene teléfono.
  - What is your address? = ¿Cuál es su dirección?
  - Can you write the address here? = ¿Puede escribir la dirección aquí?
  - I don't know his address. = No sé la dirección de él.
  - I need your name and address. / I need your name and your address. = Necesito su nombre y su dirección.
  - It's ninety cents. = Son noventa centavos.
  - Do you have fifty cents? = ¿Tienes cincuenta centavos?
  - Two dollars and forty cents, please. = Dos dólares con cuarenta centavos, por favor.
about_me:
  - ask: What number do you like? = ¿Qué número te gusta?
    fact: lucky-number
    expects: [number]
    replies:
      - I like seven. = Me gusta el siete.
      - Thirty. = El treinta.
    reactions:
      - I like that number too. = A mí también me gusta ese número.
  - ask: Can you say the numbers in English? = ¿Puedes decir los números en inglés?
    fact: says-numbers
    expects: [yes-no]
    replies:
      - Yes, I can. = Sí, puedo.
      - No, I can't. = No, no puedo.
    reactions:
      - That helps a lot! = ¡Eso ayuda mucho!
    reactions_to_no:
      - You can learn this week. = Puedes aprender esta semana.
story:
  title: un teléfono usado
  lines:
    - Luis | I want to buy this phone. = Quiero comprar este teléfono.
    - Mary | It's ninety dollars. = Cuesta noventa dólares.
    - Luis | Nineteen? = ¿Diecinueve?
    - Mary | No, ninety. Nine, zero. = No, noventa. Nueve, cero.
    - Luis | But it's old, and I have seventy. = Pero es viejo, y yo tengo setenta.
    - Mary | Okay, seventy dollars. = De acuerdo, setenta dólares.
  questions:
    - ask: What does Luis want to buy? = ¿Qué quiere comprar Luis?
      answers:
        - He wants to buy a phone.
        - phone
    - ask: Does he have seventy dollars or ninety? = ¿Tiene setenta dólares o noventa?
      answers:
        - He has seventy dollars.
        - seventy
