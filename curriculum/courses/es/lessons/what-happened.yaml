id: what-happened
title: what happened
aim: Let's learn to tell someone what happened, and react to their news.
topics: [what happened, news, telling a story, accidents, irregular past, how long ago, noticias, pretérito irregular]
items:
  - id: el-accidente
    text: el accidente
    meaning: accident
  - id: caerse
    text: caerse
    meaning: to fall down
  - id: romper
    text: romper
    meaning: to break
  - id: de-repente
    text: de repente
    meaning: suddenly
  - id: entonces
    text: entonces
    meaning: so, in that case
    other_meanings: [so]
  - id: por-eso
    text: por eso
    meaning: that's why
  - id: al-final
    text: al final
    meaning: in the end
  - id: la-vez
    text: la vez
    meaning: time, occasion
    other_meanings: [time]
  - id: la-noticia
    text: la noticia
    meaning: piece of news
  - id: la-sorpresa
    text: la sorpresa
    meaning: surprise
  - id: la-suerte
    text: la suerte
    meaning: luck
  - id: que-lastima
    text: ¡qué lástima!
    meaning: what a shame
    variants: [qué pena]
  - id: de-verdad
    text: ¿de verdad?
    meaning: really
    variants: [en serio]
patterns:
  - id: irregular-past
    title: tuve, hice, dije
    can: say what you had, did and said
    explanation: Some common verbs have a past of their own, like [tuve] for I had, [hice] for I did, [dije] for I said and [estuve] for I was. For he or she they end in O, as in [tuvo], [hizo] and [dijo].
    example: Tuve un accidente. = I had an accident.
    questions:
      - What is the past of [tener]?
      - How do I say I did?
      - Is it [hice] or [hizo]?
      - Which verbs are irregular in the past?
      - How do I say I couldn't?
    unlocks: [irregular.preterite]
  - id: ago
    title: how long ago
    can: say how long ago something happened
    explanation: For ago, put [hace] before the length of time, as in [hace dos días].
    example: Llegué hace dos días. = I arrived two days ago.
    questions:
      - How do I say ago?
      - Does [hace] go before or after the time?
      - What does [hace un año] mean?
      - Is this the same [hace] as for the weather?
    unlocks: [ago]
    words: [hace]
sentences:
  - Tuve un accidente, pero estoy bien. = I had an accident, but I'm fine.
  - El accidente fue hace dos años. = The accident was two years ago.
  - Vi un accidente esta mañana. = I saw an accident this morning.
  - Me caí en la calle. = I fell down in the street.
  - Mi abuela se cayó hace una semana. = My grandmother fell down a week ago.
  - ¿Quién rompió la ventana? = Who broke the window?
  - Mi teléfono se rompió hace tres días. = My phone broke three days ago.
  - De repente, se fue la luz. = Suddenly, the power went out.
  - De repente, alguien abrió la puerta. = Suddenly, someone opened the door.
  - Entonces, ¿qué hiciste? = So, what did you do?
  - Entonces, ¿qué te dijo? = So, what did he tell you?
  - Tuve que trabajar, por eso no vine. = I had to work, that's why I didn't come.
  - No pude dormir, por eso estoy cansado. = I couldn't sleep, that's why I'm tired.
  - Al final no pudimos ir. = In the end we couldn't go.
  - Al final vinieron todos. / Al final todos vinieron. = In the end they all came.
  - Te llamé tres veces. = I called you three times.
  - Estuve en México una vez. / Una vez estuve en México. = I was in Mexico once.
  - Esta vez hice la cena yo. / Esta vez yo hice la cena. = This time I made dinner.
  - Tengo buenas noticias. = I have good news.
  - ¿Viste las noticias? = Did you see the news?
  - Me dieron la noticia hace una hora. = They gave me the news an hour ago.
  - Fue una sorpresa para todos. = It was a surprise for everyone.
  - Te traje una sorpresa. = I brought you a surprise.
  - Tuvimos mucha suerte. = We were very lucky.
  - Hoy no tuve suerte. = I wasn't lucky today.
  - ¡Qué lástima! ¿Qué pasó? = What a shame! What happened?
  - ¡Qué lástima! Salió hace cinco minutos. = What a shame! She left five minutes ago.
  - ¿De verdad? ¿Quién te dijo eso? = Really? Who told you that?
  - ¿De verdad? ¿Cuándo lo supiste? = Really? When did you find out?
  - ¿Dónde pusiste mis zapatos? = Where did you put my shoes?
  - ¿Qué hiciste el fin de semana? = What did you do on the weekend?
  - Llegamos hace dos semanas. / Hace dos semanas llegamos. = We arrived two weeks ago.
  - Nos conocimos hace diez años. = We met ten years ago.
  - Ayer hizo mucho frío. / Ayer hacía mucho frío. = It was very cold yesterday.
  - Le dije la verdad. = I told her the truth.
  - Empecé este trabajo hace un año. / Hace un año empecé este trabajo. = I began this job a year ago.
about_me:
  - ask: ¿Qué hiciste ayer? = What did you do yesterday?
    fact: did-yesterday
    expects: [activity]
    replies:
      - Trabajé todo el día. = I worked all day.
      - Fui al parque. = I went to the park.
    reactions:
      - ¿De verdad? Yo estuve aquí todo el día. = Really? I was here all day.
  - ask: ¿Cuándo empezaste a estudiar español? = When did you begin to study Spanish?
    fact: started-spanish
    expects: [time]
    replies:
      - Hace un año. = A year ago.
      - Empecé el año pasado. = I began last year.
    reactions:
      - ¡Y ya puedes decir muchas cosas! = And you can already say a lot of things!
story:
  title: a lucky fall
  lines:
    - Ana | ¿Cómo conociste a tu esposa? = How did you meet your wife?
    - Carlos | Fue hace seis años. Fui a correr y de repente me caí. = It was six years ago. I went running and suddenly I fell.
    - Carlos | Rompí mi teléfono y no pude llamar a casa. = I broke my phone and couldn't call home.
    - Ana | Entonces, ¿qué hiciste? = So, what did you do?
    - Carlos | Una mujer me vio y vino a ayudarme. Al final tomamos un café. = A woman saw me and came to help me. In the end we had a coffee.
    - Ana | ¿De verdad? ¡Tuviste suerte! = Really? You were lucky!
  questions:
    - ask: ¿Qué rompió Carlos? = What did Carlos break?
      answers:
        - Rompió su teléfono.
        - teléfono
    - ask: ¿Cuándo pasó? = When did it happen?
      answers:
        - Fue hace seis años.
        - seis años
