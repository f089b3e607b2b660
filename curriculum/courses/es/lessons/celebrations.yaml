id: celebrations
title: celebrations
aim: Let's learn what to say at birthdays, weddings and parties.
topics: [celebrations, birthdays, parties, weddings, holidays, Christmas, congratulations, celebraciones, fiestas, cumpleaños, bodas]
items:
  - id: feliz-cumpleanyos
    text: feliz cumpleaños
    meaning: happy birthday
    words: [el cumpleaños]
    cue: Your friend turns thirty today. What do you say?
    example:
      text: ¡Feliz cumpleaños, abuela!
      meaning: Happy birthday, grandma!
  - id: buena-suerte
    text: buena suerte
    meaning: good luck
    variants: [suerte, mucha suerte]
    cue: A friend is about to take an exam. What do you wish them?
    example:
      text: Buena suerte mañana.
      meaning: Good luck tomorrow.
  - id: felicidades
    text: felicidades
    meaning: congratulations
    variants: [felicitaciones]
  - id: celebrar
    text: celebrar
    meaning: to celebrate
  - id: el-pastel
    text: el pastel
    meaning: cake
    variants: [la torta]
  - id: la-boda
    text: la boda
    meaning: wedding
  - id: la-navidad
    text: la Navidad
    meaning: Christmas
  - id: cantar
    text: cantar
    meaning: to sing
  - id: la-cancion
    text: la canción
    meaning: song
  - id: la-foto
    text: la foto
    meaning: photo
  - id: la-flor
    text: la flor
    meaning: flower
  - id: el-invitado
    text: el invitado
    meaning: guest
    variants: [la invitada]
  - id: la-cerveza
    text: la cerveza
    meaning: beer
  - id: el-vino
    text: el vino
    meaning: wine
patterns:
  - id: exclaiming
    title: how nice, what a day
    can: react with how nice, or what a surprise
    explanation: For both how and what a, say [qué] and then the word, as in [qué bonito] and [qué sorpresa]. There's no word for a.
    example: ¡Qué sorpresa! = What a surprise!
    questions:
      - How do I say what a surprise?
      - How do I say how pretty?
      - Do I need [un] after [qué]?
      - What does [qué bonito] mean?
    error:
      text: ¡Qué una sorpresa!
      cause: After [qué] there's no word for a.
sentences:
  - ¡Feliz cumpleaños! Esto es para ti. = Happy birthday! This is for you.
  - ¿Cuándo es tu cumpleaños? = When is your birthday?
  - Mi cumpleaños es el ocho de marzo. = My birthday is March eighth.
  - Buena suerte en tu trabajo nuevo. / Buena suerte en tu nuevo trabajo. = Good luck in your new job.
  - Buena suerte mañana. = Good luck tomorrow.
  - ¡Felicidades! ¡Qué buena noticia! / ¡Felicidades! ¡Qué buenas noticias! = Congratulations! What good news! @exclaiming
  - Felicidades a los dos. = Congratulations to you both.
  - ¡Tenemos que celebrar! = We have to celebrate!
  - ¿Cómo celebraste tu cumpleaños? = How did you celebrate your birthday?
  - ¡Qué pastel tan bonito! / ¡Qué bonito pastel! = What a pretty cake! @exclaiming
  - ¿Quién hizo el pastel? = Who made the cake?
  - ¿Quieres más pastel? = Do you want more cake?
  - La boda es en junio. = The wedding is in June.
  - ¡Qué boda tan divertida! / ¡Qué boda más divertida! / ¡Qué divertida boda! = What a fun wedding! @exclaiming
  - Me invitaron a una boda. = They invited me to a wedding.
  - ¡Feliz Navidad a todos! = Merry Christmas, everyone!
  - Pasamos la Navidad con mi familia. = We spend Christmas with my family.
  - ¡Qué bien cantas! = How well you sing! @exclaiming
  - Cantamos y bailamos toda la noche. = We sang and danced all night.
  - Me encanta esta canción. = I love this song.
  - ¡Qué canción tan triste! / ¡Qué canción más triste! / ¡Qué triste canción! = What a sad song! @exclaiming
  - ¿Nos toma una foto, por favor? / ¿Nos puede tomar una foto, por favor? = Politely, will you take a photo of us, please?
  - Te mando las fotos mañana. = I'll send you the photos tomorrow.
  - ¡Qué buena foto! = What a good photo! @exclaiming
  - Le compré flores a mi madre. = I bought my mother flowers.
  - ¡Qué flores tan bonitas! / ¡Qué bonitas flores! = What pretty flowers! @exclaiming
  - Ya llegaron los invitados. / Los invitados ya llegaron. = The guests have already arrived.
  - ¿Cuántos invitados vienen? = How many guests are coming?
  - Una cerveza fría, por favor. = A cold beer, please.
  - No tomo cerveza, gracias. = I don't drink beer, thanks.
  - ¿Prefieres vino o cerveza? = Do you prefer wine or beer?
  - Yo llevo el vino. = I'll bring the wine.
  - ¡Qué sorpresa! ¿Qué haces aquí? = What a surprise! What are you doing here? @exclaiming
  - ¡Qué suerte tienes! = How lucky you are! @exclaiming
  - ¡Qué día tan largo! / ¡Qué día más largo! / ¡Qué largo día! = What a long day! @exclaiming
  - ¡Qué bonito! Muchas gracias. = How pretty! Thank you very much. @exclaiming
about_me:
  - ask: ¿Cuándo es tu cumpleaños? = When is your birthday?
    fact: birthday
    expects: [time]
    replies:
      - Es el ocho de marzo. = It's March eighth.
      - En julio. = In July.
    reactions:
      - ¡Ese día tenemos que celebrar! = On that day we have to celebrate!
  - ask: ¿Te gusta cantar? = Do you like to sing?
    fact: likes-singing
    expects: [yes-no]
    replies:
      - Sí, me encanta. = Yes, I love it.
      - No, canto muy mal. = No, I sing very badly.
    reactions:
      - Puedes aprender una canción en español. = You can learn a song in Spanish.
    reactions_to_no:
      - Escuchar canciones también ayuda. = Listening to songs helps too.
story:
  title: the surprise
  lines:
    - Luis | ¡Feliz cumpleaños, Marta! Estas flores son para ti. = Happy birthday, Marta! These flowers are for you.
    - Marta | ¡Qué sorpresa! ¡Qué bonitas! = What a surprise! How pretty!
    - Luis | También hice un pastel, y los invitados llegan a las siete. = I also made a cake, and the guests arrive at seven.
    - Marta | Gracias, Luis, pero mi cumpleaños es mañana. = Thank you, Luis, but my birthday is tomorrow.
    - Luis | ¿De verdad? ¡Entonces celebramos dos veces! = Really? Then we'll celebrate twice!
  questions:
    - ask: ¿Qué hizo Luis? = What did Luis make?
      answers:
        - Hizo un pastel.
        - pastel
    - ask: ¿Cuándo es el cumpleaños de Marta? = When is Marta's birthday?
      answers:
        - Es mañana.
        - mañana
