id: experiences
title: things you have done
aim: Let's learn to talk about things you've done and places you've been.
topics: [things you have done, experiences, have you ever, present perfect, travel stories, experiencias]
items:
  - id: haber
    text: haber
    meaning: to have, as in to have eaten
  - id: alguna-vez
    text: alguna vez
    meaning: ever
  - id: ultimamente
    text: últimamente
    meaning: lately
  - id: el-extranjero
    text: el extranjero
    meaning: abroad, as a place
    other_meanings: [abroad, foreign lands]
  - id: la-montanya
    text: la montaña
    meaning: mountain
  - id: el-mar
    text: el mar
    meaning: sea
  - id: la-isla
    text: la isla
    meaning: island
  - id: el-barco
    text: el barco
    meaning: boat
  - id: increible
    text: increíble
    meaning: incredible
    kind: adjective
  - id: famoso
    text: famoso
    meaning: famous
    kind: adjective
  - id: la-cultura
    text: la cultura
    meaning: culture
  - id: descubrir
    text: descubrir
    meaning: to discover
  - id: ultimo
    text: último
    meaning: last, final
    kind: adjective
    other_meanings: [last, latest]
patterns:
  - id: perfect
    title: I have done
    unlocks: [perfect, haber.present, participle]
    can: say what you have done
    explanation: Say [he], [has] or [ha], then the verb with a new ending. [Hablar] gives [he hablado], and [comer] gives [he comido].
    example: He viajado mucho. = I have traveled a lot.
    questions:
      - How do I say I have done something?
      - How do I ask have you ever?
      - Is it [tengo] or [he]?
      - What is the present perfect?
  - id: irregular-participles
    title: visto, hecho, dicho
    unlocks: [irregular.participle]
    can: say what you have seen, done and said
    explanation: A few verbs have their own form after [he]. [Visto] is seen, [hecho] is done, [dicho] is said, and [escrito] is written.
    example: No he visto esa película. = I haven't seen that movie.
    questions:
      - How do I say I have seen?
      - What does [hecho] mean?
      - Which participles are irregular?
      - Where does [dicho] come from?
sentences:
  - Gracias por haber venido. / Gracias por venir. = Thank you for coming.
  - Hoy no he comido nada. = I haven't eaten anything today.
  - ¿Has hablado con tu jefe? = Have you talked with your boss?
  - ¿Has estado alguna vez en México? / ¿Alguna vez has estado en México? = Have you ever been to Mexico?
  - ¿Alguna vez has perdido un vuelo? / ¿Has perdido un vuelo alguna vez? = Have you ever missed a flight?
  - Últimamente he trabajado mucho. = I've worked a lot lately.
  - ¿Qué has hecho últimamente? = What have you done lately?
  - No lo he visto últimamente. = I haven't seen him lately.
  - Nunca he vivido en el extranjero. = I've never lived abroad.
  - Mi hija estudia en el extranjero. = My daughter studies abroad.
  - Hemos subido esa montaña dos veces. = We've climbed that mountain twice.
  - Crecí cerca de las montañas. = I grew up near the mountains.
  - Mi abuela nunca ha visto el mar. = My grandmother has never seen the sea.
  - Quiero vivir cerca del mar. = I want to live near the sea.
  - ¿Has ido a la isla? / ¿Has estado en la isla? = Have you been to the island?
  - Pasamos una semana en una isla. = We spent a week on an island.
  - Nunca he viajado en barco. = I've never traveled by boat.
  - El barco todavía no ha vuelto. = The boat hasn't come back yet.
  - Ha sido un viaje increíble. = It has been an incredible trip.
  - Has hecho un trabajo increíble. = You've done an incredible job.
  - ¿Has conocido a alguien famoso? = Have you met anyone famous?
  - Ha escrito varios libros famosos. = She has written several famous books.
  - He aprendido mucho de su cultura. = I've learned a lot from their culture.
  - Me encanta conocer otras culturas. = I love getting to know other cultures.
  - He descubierto un restaurante muy bueno. = I've discovered a very good restaurant.
  - Descubrimos este lugar el año pasado. = We discovered this place last year.
  - ¿Has visto su última película? = Have you seen her latest movie?
  - ¿A qué hora sale el último tren? = What time does the last train leave?
  - ¿Cuándo fue la última vez? = When was the last time?
  - Nadie me ha dicho nada. = Nobody has told me anything.
  - Ya he dicho que no. / Ya dije que no. = I have already said no.
  - Todavía no han abierto. = They haven't opened yet.
  - Nunca he hecho esto. = I've never done this.
  - ¿Has probado este queso? = Have you tried this cheese?
  - El barrio ha cambiado mucho. = The neighborhood has changed a lot.
  - Siempre he querido ir a Perú. = I've always wanted to go to Peru.
about_me:
  - ask: ¿Has viajado al extranjero? = Have you traveled abroad?
    fact: been-abroad
    expects: [yes-no]
    replies:
      - Sí, he estado en México. = Yes, I've been to Mexico.
      - No, nunca. = No, never.
    reactions:
      - ¡Qué buena experiencia! = What a good experience!
    reactions_to_no:
      - Todavía hay tiempo. = There's still time.
  - ask: ¿Alguna vez has viajado en barco? = Have you ever traveled by boat?
    fact: been-on-a-boat
    expects: [yes-no]
    replies:
      - Sí, una vez. = Yes, once.
      - No, nunca. = No, never.
    reactions:
      - ¡Qué divertido! = What fun!
    reactions_to_no:
      - Yo tampoco. = Me neither.
story:
  title: the sea at last
  lines:
    - Ana | Abuelo, ¿has viajado mucho? = Grandpa, have you traveled a lot?
    - Pedro | No, siempre he vivido en las montañas. = No, I've always lived in the mountains.
    - Ana | ¿Nunca has visto el mar? = You've never seen the sea?
    - Pedro | Solo en fotos. = Only in photos.
    - Ana | Entonces prepara tu maleta. ¡Vamos el sábado! = Then pack your suitcase. We're going on Saturday!
  questions:
    - ask: ¿Dónde ha vivido siempre el abuelo? = Where has the grandfather always lived?
      answers:
        - Ha vivido en las montañas.
        - montañas
    - ask: ¿Qué va a ver el sábado? = What is he going to see on Saturday?
      answers:
        - Va a ver el mar.
        - mar
