id: numbers
title: numbers
aim: Let's learn the numbers from zero to twenty.
topics: [numbers, number, counting, count, digits, zero to twenty, números, contar]
items:
  - id: cero
    text: cero
    meaning: zero
    example:
      text: Cero grados.
      meaning: Zero degrees.
    note: Phone and room numbers are often said one or two digits at a time.
  - id: uno
    text: uno
    meaning: one
    variants: [una, un]
    cue: What number comes after [cero]?
    example:
      text: Uno, por favor.
      meaning: One, please.
    note: Before a noun it becomes [un] or [una].
  - id: dos
    text: dos
    meaning: two
    cue: What number comes after [uno]?
    example:
      text: Dos, por favor.
      meaning: Two, please.
  - id: tres
    text: tres
    meaning: three
    cue: What number comes after [dos]?
    example:
      text: Uno, dos, tres.
      meaning: One, two, three.
  - id: cuatro
    text: cuatro
    meaning: four
    cue: What is [dos] plus [dos]?
    example:
      text: Cuatro, por favor.
      meaning: Four, please.
  - id: cinco
    text: cinco
    meaning: five
    cue: What number comes after [cuatro]?
    example:
      text: Cinco minutos.
      meaning: Five minutes.
  - id: seis
    text: seis
    meaning: six
    cue: What is [tres] plus [tres]?
    example:
      text: Seis, por favor.
      meaning: Six, please.
  - id: siete
    text: siete
    meaning: seven
    cue: What number comes after [seis]?
    example:
      text: Siete días.
      meaning: Seven days.
  - id: ocho
    text: ocho
    meaning: eight
    cue: What is [cuatro] plus [cuatro]?
    example:
      text: Ocho, gracias.
      meaning: Eight, thank you.
  - id: nueve
    text: nueve
    meaning: nine
    cue: What number comes after [ocho]?
    example:
      text: Siete, ocho, nueve.
      meaning: Seven, eight, nine.
  - id: diez
    text: diez
    meaning: ten
    cue: What is [cinco] plus [cinco]?
    example:
      text: Diez minutos.
      meaning: Ten minutes.
  - id: once
    text: once
    meaning: eleven
    cue: What number comes after [diez]?
    example:
      text: Once, por favor.
      meaning: Eleven, please.
    note: The numbers from eleven to fifteen all end with the same sound.
  - id: doce
    text: doce
    meaning: twelve
    cue: What is [seis] plus [seis]?
    example:
      text: Doce días.
      meaning: Twelve days.
    note: Say the ending clearly, or it sounds like [dos].
  - id: trece
    text: trece
    meaning: thirteen
    cue: What number comes after [doce]?
    example:
      text: Once, doce, trece.
      meaning: Eleven, twelve, thirteen.
  - id: catorce
    text: catorce
    meaning: fourteen
    cue: What is [siete] plus [siete]?
    example:
      text: Catorce días.
      meaning: Fourteen days.
  - id: quince
    text: quince
    meaning: fifteen
    cue: What is [diez] plus [cinco]?
    example:
      text: Quince minutos.
      meaning: Fifteen minutes.
  - id: dieciseis
    text: dieciséis
    meaning: sixteen
    cue: What number comes after [quince]?
    example:
      text: Dieciséis pesos.
      meaning: Sixteen pesos.
    note: It is ten and six, run together.
  - id: diecisiete
    text: diecisiete
    meaning: seventeen
    cue: What is [diez] plus [siete]?
    example:
      text: Diecisiete días.
      meaning: Seventeen days.
    note: The same pattern goes on up to nineteen.
  - id: dieciocho
    text: dieciocho
    meaning: eighteen
    cue: What is [nueve] plus [nueve]?
    example:
      text: Dieciocho minutos.
      meaning: Eighteen minutes.
  - id: diecinueve
    text: diecinueve
    meaning: nineteen
    cue: What number comes after [dieciocho]?
    example:
      text: Diecinueve pesos.
      meaning: Nineteen pesos.
  - id: veinte
    text: veinte
    meaning: twenty
    cue: What is [diez] plus [diez]?
    example:
      text: Veinte pesos, por favor.
      meaning: Twenty pesos, please.
patterns:
  - id: plurals
    title: more than one
    can: ask for more than one of something
    explanation: For more than one, add S, or E S after a consonant. [El] becomes [los], and [la] becomes [las].
    example: Dos cafés, por favor. = Two coffees, please.
    questions:
      - How do I make a plural?
      - When do I use [los] and [las]?
      - How do I say two coffees?
      - Does the word for the change too?
      - What do [unos] and [unas] mean?
    error:
      text: Quiero dos café.
      cause: More than one needs an S at the end.
    unlocks: [plural]
    words: [los, las, unos, unas]
sentences:
  - Quiero uno, por favor. = I want one, please.
  - ¿Quieres uno? = Do you want one?
  - Necesito uno sin leche. = I need one without milk.
  - Dos cafés, por favor. = Two coffees, please.
  - ¿Quieres uno o dos? = Do you want one or two?
  - Quiero dos cafés con leche. = I want two coffees with milk.
  - Dos sopas y un café, por favor. = Two soups and a coffee, please.
  - Necesito dos cuentas, por favor. = I need two bills, please.
  - Los cafés están listos. = The coffees are ready.
  - Las sopas están listas. = The soups are ready.
  - Ana y Luis están cansados. = Ana and Luis are tired.
  - Los dos están bien. = The two of them are fine.
  - Tres cafés sin leche, por favor. = Three coffees without milk, please.
  - No puedo tomar tres cafés. = I can't drink three coffees.
  - ¿Necesitas dos o tres? = Do you need two or three?
  - Marta y Elena están ocupadas. = Marta and Elena are busy.
  - Buenos días, cuatro panes, por favor. = Good morning, four bread rolls, please.
  - Necesito cuatro, no tres. = I need four, not three.
  - Los cuatro están aquí. = The four of them are here.
  - Quiero cinco, por favor. = I want five, please.
  - Cinco cafés y la cuenta, por favor. = Five coffees and the bill, please.
  - ¿Quieres cinco o seis? = Do you want five or six?
  - Necesito seis panes. = I need six bread rolls.
  - ¿Puedes hacer seis cafés? = Can you make six coffees?
  - Hoy necesito siete. = Today I need seven.
  - ¿Siete cafés? ¿Estás bien? = Seven coffees? Are you okay?
  - Los ocho cafés están listos. = The eight coffees are ready.
  - Disculpe, quiero ocho, no nueve. = Excuse me, I want eight, not nine.
  - Hoy puedo hacer nueve o diez. = I can make nine or ten today.
  - Mañana necesito diez panes. = Tomorrow I need ten bread rolls.
  - ¿Necesitas once o doce? = Do you need eleven or twelve?
  - Buenas tardes, quiero doce panes. = Good afternoon, I want twelve bread rolls.
  - Los once están listos. = All eleven are ready.
  - Lo siento, necesito trece. = I'm sorry, I need thirteen.
  - Disculpe, ¿trece o catorce? = Excuse me, thirteen or fourteen?
  - Catorce está bien, gracias. = Fourteen is fine, thank you.
  - ¿Puedes hacer quince panes? = Can you make fifteen bread rolls?
  - Dieciséis panes, por favor. = Sixteen bread rolls, please.
  - La cuenta está mal. Diecisiete, no dieciocho. = The bill is wrong. Seventeen, not eighteen.
  - Mañana necesito dieciocho. = Tomorrow I need eighteen.
  - ¿Diecinueve? Muy bien, gracias. / ¿Diecinueve? Está bien, gracias. = Nineteen? Very good, thank you.
  - No necesito veinte, necesito diez. = I don't need twenty, I need ten.
  - Quiero unos panes y un café. = I want some bread rolls and a coffee.
  - ¿Quieres los panes ahora o mañana? = Do you want the bread rolls now or tomorrow?
  - Dos, cero, cinco, por favor. = Two, zero, five, please.
about_me:
  - ask: ¿Necesitas un café, dos o tres? = Do you need one coffee, two or three?
    fact: coffees-a-day
    expects: [number]
    replies:
      - Dos. = Two.
      - Necesito tres cafés. = I need three coffees.
    reactions:
      - Muy bien. Hoy necesito dos. = All right. Today I need two.
  - ask: ¿Puedes comer cinco panes? = Can you eat five bread rolls?
    fact: big-appetite
    expects: [yes-no]
    replies:
      - Sí, tengo hambre. = Yes, I'm hungry.
      - No, no puedo. = No, I can't.
    reactions:
      - ¡Qué bien! Ahora tengo hambre. = How nice! Now I'm hungry.
    reactions_to_no:
      - Uno o dos está bien. = One or two is fine.
story:
  title: breakfast for the office
  lines:
    - Ana | Buenos días. Tres cafés, por favor. = Good morning. Three coffees, please.
    - Pedro | ¿Con leche? = With milk?
    - Ana | Dos con leche y uno sin leche. = Two with milk and one without milk.
    - Pedro | Muy bien. ¿Quieres pan? = All right. Do you want bread?
    - Ana | Sí, seis panes, por favor. = Yes, six bread rolls, please.
  questions:
    - ask: ¿Tres cafés o cuatro? = Three coffees or four?
      answers:
        - Tres cafés.
        - tres
    - ask: ¿Y los panes? ¿Seis o siete? = And the bread rolls? Six or seven?
      answers:
        - Seis panes.
        - seis
