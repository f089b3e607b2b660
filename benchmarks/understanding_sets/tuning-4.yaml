# Model-written phrasings that the language files and thresholds were tuned on.
es:
  repeat: |
    Sorry, could you run through that once more?
    I didn't hear a word of that.
    What was it you said?
    Um, again?
    Can you give me that one more time?
    Sorry, there's a lot of noise here, say it again.
    Could you repeat the Spanish part?
    I lost you for a second.
    Perdona, ¿puedes decirlo de nuevo?
    Repítemelo.
    No alcancé a entender.
    Wait, what?
    Let me hear it once more.
  slower: |
    Oh wow, that was fast.
    Could you please speak more slowly?
    A little slower would be great.
    Slow it right down for me.
    You need to slow down a bit.
    Despacio, despacio.
    ¿Podrías ir un poco más lento?
    I can't follow at that speed.
  faster: |
    Alright, normal pace please.
    You can speak a little faster, it's fine.
    Un poco más rápido, por favor.
    Stop talking so slowly.
  hint: |
    Ooh, can I have a hint?
    I might need a clue.
    Tell me how it starts.
    Give me a little help.
    ¿Alguna pista?
    What letter does it begin with?
  dont_know: |
    Oh man, I have no idea.
    I don't know, sorry.
    Nope, can't remember.
    I completely forgot that one.
    I'm not sure at all.
    Ay, se me olvidó.
    No sé la respuesta.
    Honestly, no clue.
    I don't have the slightest idea.
    Don't remember.
  skip: |
    Skip it, please.
    Can we go on to the next one?
    I'd rather skip this word.
    Next one.
    Let's move along.
    Mejor la siguiente.
    ¿Podemos saltar esta?
    Forget this one.
  yes: |
    Yes, let's.
    Yeah, why not.
    Okay, go on.
    Sure, I'd love to.
    Sí, dale.
    Yeah, that'd be good.
    Mm-hm, yes.
    Of course.
    Yes, keep going please.
    Está bien, sigamos.
  no: |
    No, I'm fine, thanks.
    Nope, not today.
    Uh, no.
    No, I'd prefer not to.
    No, hoy no.
    Not just now.
    Nah.
  wait: |
    Hang on a moment, please.
    Wait, give me a second.
    Um, let me think a bit.
    Just a moment, I'm writing it down.
    Espera un segundo.
    Déjame ver.
    Can I have a minute?
    Hold on, I almost have it.
  goodbye: |
    Okay, goodbye then.
    I have to leave now, sorry.
    That's it for today, thank you.
    Bye, talk to you tomorrow.
    I think I'll stop here for the day.
    Gracias, hasta pronto.
    Perdón, tengo que irme.
    I'm hanging up now.
    Let's call it a day.
    Sorry, gotta go.
  stop_calling: |
    Can you please stop calling?
    I don't want you to call me anymore.
    Never call me again.
    Cancel the daily calls.
    Dejen de llamarme, por favor.
    No me vuelvas a llamar.
  teacher: |
    I'd like to talk to a human being.
    Can you get my teacher?
    Let me speak to someone real.
    Quiero hablar con una persona.
    I need to ask my teacher something.
  menu: |
    Can I hear the menu?
    Help me, what are the commands?
    What else is there to do?
    Menu, please.
    ¿Cuáles son las opciones?
  back: |
    Let's return to the lesson.
    Can we stop the role play?
    I want to leave the quiz.
    Go back, please.
    Never mind, forget it.
    Regresa a la lección.
  lesson: |
    Can we do a lesson now?
    Start the lesson.
  lesson shopping: |
    Teach me some words for shopping.
    I want a lesson about money.
  lesson family: |
    I'd love to learn the family words.
    Enséñame la familia.
  lesson feelings: |
    Can we learn about emotions?
  lesson days: |
    Let's work on the days of the week.
  lesson unknown: |
    Teach me about politics.
    I want to learn the planets.
  next_lesson: |
    On to the next lesson.
    Quiero la próxima lección.
  quiz: |
    How about a quiz?
    Okay, test me now.
    I'm ready for a quiz.
    Ponme un examen.
    Could you give me a short test?
  quiz numbers: |
    Quiz me on the numbers, please.
    Un examen de números.
  quiz travel: |
    Can you test me on travel vocabulary?
  quiz directions: |
    I'd like to be quizzed on directions.
  quiz unknown: |
    Give me a quiz on history.
  quiz_weak: |
    Quiz me on my weakest words.
    Can you test the words I always forget?
    Let's drill the ones I got wrong.
    Examíname de lo que más me cuesta.
  quiz_yesterday: |
    Test me on yesterday's lesson.
    Hazme una prueba con las palabras de ayer.
  review: |
    Can I review my vocabulary?
    Let's do a quick review.
    I need to practice what I already learned.
    Quiero un repaso.
  role_play: |
    Let's try role-playing.
    Could we practice a dialogue?
    Hagamos un juego de rol.
  role_play cafe: |
    Can I practice ordering at a restaurant?
    Pretend you're the waiter and I'm the customer.
  role_play market: |
    Let's do the market role play.
    Imaginemos que estoy en el mercado.
  role_play meeting: |
    Let's pretend we just met at a party.
  role_play doctor: |
    Can we do the doctor scene?
  what_can_i_say: |
    Um, what should I say?
    What are some possible replies?
    I'm not sure what to say here.
    How do I reply to that?
    ¿Qué debo responder?
    Give me an idea of what to say.
  more: |
    More, please.
    Do you have any others?
    Some different ones?
    Otras opciones, por favor.
  i_was_right: |
    But that's what I said.
    I did say it right!
    I'm sure my answer was correct.
    You didn't hear me properly, I was right.
    Pero si lo dije bien.
    Hey, that was right.
  progress: |
    How am I getting on?
    Can you tell me how I'm doing?
    What's my score so far?
    How much have I learned?
    ¿Cuántas palabras sé?
  too_easy: |
    This is a bit too easy.
    Can you make it harder?
  too_hard: |
    This is way too difficult for me.
    I'm getting really frustrated.
    Esto es muy complicado.
  set_level beginner: |
    I'm a complete beginner, actually.
    I'm brand new to Spanish.
  set_level intermediate: |
    Can you set me to intermediate?
  set_level advanced: |
    I'm an advanced learner.
  placement: |
    I want to take the level test.
    Can you assess my Spanish?
    Quiero hacer la prueba de nivel.
  switch_course pt: |
    Change to Portuguese, please.
    Could I learn Portuguese?
  switch_course ru: |
    Let's switch to Russian instead.
  switch_course: |
    I want to change my course.
  switch_learner: |
    I need to switch learners.
    It's somebody else now.
    Cambiar de usuario.
  switch_learner david: |
    Actually, this is David.
  start_over: |
    I want to start over, please.
    Reset everything.
    Can we go back and start from the beginning?
    Empecemos desde cero.
  meaning_of_that: |
    Um, what does that mean exactly?
    What's it mean?
    Could you tell me what that means?
    ¿Qué quiere decir eso?
    What is that in English, please?
  meaning_of pollo: |
    What does pollo mean, again?
    ¿Qué es pollo?
  meaning_of de nada: |
    What's de nada mean?
    What is the meaning of de nada?
  meaning_of derecha: |
    I don't remember what derecha means.
  how_to_say cheese: |
    So how do you say cheese?
    What's the word for cheese again?
    ¿Cómo se dice cheese en español?
  how_to_say see you later: |
    How can I say see you later?
  how_to_say brother: |
    Do you know how to say brother?
    What would brother be in Spanish?
  note el-la guessing-gender: |
    Hang on, why el and not la?
    What decides if it's el or la?
    Why are things masculine or feminine?
    Is there an easy way to know the gender of a word?
    ¿Cuándo se usa el y cuándo la?
  note un-una: |
    Why una and not uno?
    How do I choose between un and una?
  note el-agua: |
    If agua is feminine why does it have el?
  note el-dia: |
    Is día an exception?
  note plurals: |
    How are plurals formed?
    What do you add to make a word plural?
  note los-las: |
    Why did it change to los?
  note article-needed: |
    Is it okay if I leave off the la?
  note ser-estar: |
    Why do we need both ser and estar?
    Should that be es or está?
    What's the rule for ser and estar?
    Explícame ser y estar.
  note tu-usted: |
    How do I know when to use tú or usted?
    Is usted more formal?
  note vos: |
    What about vos, do I need that?
  note you-plural: |
    What's the difference between ustedes and vosotros?
  note dropped-pronouns: |
    Why isn't there a yo in that?
    Can I skip the pronouns?
  note verb-endings: |
    Why does the verb have a different ending now?
    How am I supposed to conjugate that?
  note infinitives: |
    Why do all these verbs end with an R?
  note silent-h: |
    Is there an H sound in Spanish?
    Why is the H not pronounced?
  note rolled-r: |
    Do I have to roll my R's?
    How can I learn to trill?
  note pero-perro: |
    Do pero and perro sound different?
  note enye: |
    What sound does the squiggly N make?
  note accents: |
    What's the point of the accent marks?
  note stress: |
    Which syllable gets the emphasis?
  note b-v: |
    Why do I hear a B when it's spelled with a V?
  note double-l: |
    How do I say the double L in calle?
  note letter-j: |
    How should I pronounce the J?
  note letter-g: |
    Why does the G in gente sound like H?
  note c-z: |
    Does Z sound like S?
  note por-para: |
    What's the rule for por and para?
    ¿Cuándo se usa por y cuándo para?
  note buenos-buenas: |
    Is it buenos or buenas tardes?
  note greeting-times: |
    At what time does it become buenas noches?
  note tener-hunger: |
    Why is it tengo sed and not estoy?
  note gustar: |
    I don't really get how gustar works.
  note adjective-order: |
    Does the adjective always go after?
  note adjective-agreement: |
    Why is it cansada for her?
  note double-negative: |
    Can you really have two negatives?
  note hay: |
    Is hay singular or plural?
  note possessives: |
    What's the difference between mi and mis?
  note al-del: |
    Why al and not a el?
  note saber-conocer: |
    When is it conocer instead of saber?
  note past: |
    How would I talk about something in the past?
  note manana: |
    So mañana means two things?
  note capitals: |
    Why isn't lunes capitalized?
  note telling-time: |
    How does telling time work?
  note sorry: |
    What's the difference between perdón and disculpe?
  note polite-requests: |
    Is quisiera more polite than quiero?
  note which-spanish: |
    Which dialect is this?
  no note: |
    What is the pluperfect?
    What's the difference between mirar and ver?
    How do you pronounce the letter T?
    When do I use se?
    How do commands work with usted?
    Why is it nosotras?
    How do you pronounce aeropuerto?
    What's a gerund?
    Is Spanish phonetic like Italian?
    What's the difference between aquí and acá?
    How do I use the passive voice?
    ¿Qué es el imperfecto?
    Why does the verb ir look so strange?
    How do you say stress?
  nothing: |
    Kids, dinner's ready!
    Have you seen my wallet?
    I'll call you back after my lesson, Jen.
    The printer's jammed again.
    We're out of coffee.
    She's really slow in the mornings.
    Take the next exit.
    Is the oven still on?
    That movie got great reviews.
    I don't know how he does it.
    Do your homework first.
    Why won't this thing open?
    Put your shoes on, we're leaving.
    He's going to be late.
    What a lovely day.
    Don't forget to subscribe.
    Música.
    ¿Quieres más sopa?
    El autobús llega a las cinco.
    No encuentro mis gafas.
    Mi maestra de yoga es muy buena.
    catorce
    mi madre
    muchas gracias
    Could you close the window?
    How long does it take to get there?
    What's that noise?
    Where are you going?
    The meeting was moved to Friday.
    Hold the ladder for me.
    Did you say something to her?
    It's on the top shelf.
    I need a new phone.
    Which way is the bathroom?
    Stop at the red light.
    You look tired.
    Can I borrow your pen?
    They said the same thing last year.
    I got the wrong size.
    Are we there yet?
en:
  repeat: |
    Perdón, ¿qué dijo?
    ¿Lo puede repetir?
  slower: |
    Va muy rápido para mí.
  hint: |
    Deme una pista, por favor.
  dont_know: |
    Uy, no me acuerdo.
  skip: |
    La que sigue.
  goodbye: |
    Eso es todo por hoy.
  lesson greetings: |
    Quiero estudiar los saludos.
  quiz: |
    Quiero que me hagas una prueba.
  role_play cafe: |
    Practiquemos en la cafetería.
  how_to_say leche: |
    ¿Y cómo se dice leche?
  meaning_of please: |
    ¿Qué significa la palabra please?
  note gender: |
    ¿Las cosas son masculinas o femeninas en inglés?
  note you: |
    ¿Hay una forma formal de you?
  note subject: |
    ¿Puedo omitir el pronombre?
  note a-an: |
    ¿Por qué a veces es an?
  note th-sound: |
    ¿Cómo pronuncio thank you?
  no note: |
    ¿Cómo funciona el futuro?
    ¿Cuál es la diferencia entre do y make?
  nothing: |
    Ya casi llego a la oficina.
    ¿Quién llamó?
    Baja el volumen de la tele.
    Hoy hace mucho calor.
