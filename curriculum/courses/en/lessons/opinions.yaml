id: opinions
title: las opiniones
aim: Vas a dar tu opinión y a decir si estás de acuerdo.
topics: [opiniones, estar de acuerdo, creo que, dudas, noticias, opinions]
items:
  - id: agree
    text: agree
    meaning: estar de acuerdo
    note: '[I agree] ya significa estoy de acuerdo, y no lleva [am].'
  - id: believe
    text: believe
    meaning: creer
  - id: 'true'
    text: 'true'
    meaning: cierto
    kind: adjective
  - id: interesting
    text: interesting
    meaning: interesante
    kind: adjective
  - id: funny
    text: funny
    meaning: gracioso
    kind: adjective
  - id: fair
    text: fair
    meaning: justo
    kind: adjective
  - id: seem
    text: seem
    meaning: parecer
  - id: depend
    text: depend
    meaning: depender
  - id: reason
    text: reason
    meaning: la razón
    other_meanings: [razón]
  - id: for-example
    text: for example
    meaning: por ejemplo
  - id: actually
    text: actually
    meaning: en realidad
    note: '[Actually] no es actualmente, así que para eso di [right now].'
  - id: news
    text: news
    meaning: las noticias
    kind: word
    other_meanings: [noticias]
  - id: possible
    text: possible
    meaning: posible
    kind: adjective
patterns:
  - id: i-think
    title: creo que
    can: dar tu opinión
    explanation: Creo que es [I think], y no hace falta una palabra para que. Para decir creo que no, lo normal es empezar con [I don't think].
    example: I think it's a good idea. = Creo que es una buena idea.
    questions:
      - ¿Cómo se dice creo que?
      - ¿Tengo que decir [that] después de [think]?
      - ¿Cómo digo creo que no?
      - ¿Cómo doy mi opinión?
    error:
      text: I think is a good idea.
      cause: Después de [I think] falta [it].
  - id: might
    title: puede que
    unlocks: [might]
    words: [might]
    can: decir lo que tal vez pase
    explanation: '[Might] antes del verbo significa puede que. Nunca cambia, y después no va [to].'
    example: I might go tomorrow. = Puede que vaya mañana.
    questions:
      - ¿Qué significa [might]?
      - ¿Cómo se dice puede que?
      - ¿Cuál es la diferencia entre [might] y [maybe]?
      - ¿Cómo se niega [might]?
    error:
      text: I might to go.
      cause: Después de [might] no va [to].
sentences:
  - I agree with you. = Estoy de acuerdo contigo.
  - My wife doesn't agree. = Mi esposa no está de acuerdo.
  - I think we all agree. / I think that we all agree. = Creo que todos estamos de acuerdo. @i-think
  - I can't believe it! = ¡No lo puedo creer!
  - Nobody believed me. = Nadie me creyó.
  - I think it's true. / I think that it's true. = Creo que es cierto. @i-think
  - That might be true. / That may be true. = Puede que eso sea cierto.
  - I think your job is interesting. / I think that your job is interesting. = Creo que tu trabajo es interesante. @i-think
  - The class might be interesting. = Puede que la clase sea interesante.
  - Your uncle is very funny. = Tu tío es muy gracioso.
  - I don't think it's funny. / I don't think that's funny. = No creo que sea gracioso. @i-think
  - That's not fair. = Eso no es justo.
  - Do you think it's fair? / Do you think that it's fair? = ¿Crees que es justo? @i-think
  - You seem tired. / You look tired. = Pareces cansado.
  - It seems a little expensive. = Parece un poco caro.
  - It depends on the weather. = Depende del clima.
  - My family depends on me. = Mi familia depende de mí.
  - What is the reason? = ¿Cuál es la razón?
  - There might be another reason. = Puede que haya otra razón.
  - I can work on Saturday, for example. = Puedo trabajar el sábado, por ejemplo.
  - For example, we can take the train. = Por ejemplo, podemos tomar el tren.
  - Actually, I prefer tea. / I actually prefer tea. = En realidad, prefiero té.
  - Actually, I might stay home. / Actually, I might stay at home. = En realidad, puede que me quede en casa.
  - I have good news. / I have some good news. = Tengo buenas noticias.
  - Did you watch the news? / Did you see the news? = ¿Viste las noticias?
  - I don't think it's possible. / I don't think that's possible. = No creo que sea posible. @i-think
  - Is it possible to change my shift? = ¿Es posible cambiar mi turno?
  - It might rain tomorrow. / It may rain tomorrow. = Puede que llueva mañana.
  - I might be late. / I might arrive late. / I may be late. = Puede que llegue tarde.
  - She might not come. / She may not come. = Puede que ella no venga.
  - I think you should call him. / I think that you should call him. = Creo que deberías llamarlo. @i-think
  - We might move next year. / We may move next year. = Puede que nos mudemos el próximo año.
about_me:
  - ask: Do you think English is hard? = ¿Crees que el inglés es difícil?
    fact: english-hard
    expects: [yes-no]
    replies:
      - Yes, I think it's hard. = Sí, creo que es difícil.
      - No, it's easy. = No, es fácil.
    reactions:
      - But you are improving! = ¡Pero estás mejorando!
    reactions_to_no:
      - That's good news! = ¡Qué buena noticia!
  - ask: Do you watch the news? = ¿Ves las noticias?
    fact: watches-news
    expects: [yes-no]
    replies:
      - Yes, every night. = Sí, todas las noches.
      - No, never. = No, nunca.
    reactions:
      - You can try it in English. = Puedes intentarlo en inglés.
    reactions_to_no:
      - I understand. There is a lot of bad news. = Entiendo. Hay muchas malas noticias.
story:
  title: el nuevo horario
  lines:
    - Tom | Did you hear the news? We might work on Sundays. = ¿Oíste la noticia? Puede que trabajemos los domingos.
    - Ana | I don't think that's fair. = No creo que eso sea justo.
    - Tom | I agree. But they might pay more. = Estoy de acuerdo. Pero puede que paguen más.
    - Ana | Actually, I need the money. = En realidad, necesito el dinero.
    - Tom | Let's talk to the manager. = Hablemos con el gerente.
  questions:
    - ask: When might they work? = ¿Cuándo puede que trabajen?
      answers:
        - They might work on Sundays.
        - Sundays
        - Sunday
    - ask: What does Ana need? = ¿Qué necesita Ana?
      answers:
        - She needs the money.
        - money
