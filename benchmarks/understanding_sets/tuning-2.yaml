# Model-written phrasings that the language files and thresholds were tuned on.
es:
  repeat: |
    Sorry, can you go over that one more time?
    I couldn't hear you, there was a truck.
    What'd you say?
    Eh, say again?
    Would you mind repeating the question?
    I didn't quite get that last word.
    Can you ask me that again?
    Pardon me?
    Perdón, ¿me lo dices otra vez?
    No escuché nada.
    ¿Qué dijiste?
    I zoned out, sorry, what was it?
    Play that back.
    Again please, I wasn't listening.
  slower: |
    Can you go a bit slower, I'm new to this.
    That was really quick, slow it down.
    Too fast!
    Say it slowly for me.
    Un poco más lento, por favor.
    Vas demasiado rápido.
    Could you take it down a notch speed-wise?
    You're going a little fast for me.
  faster: |
    Okay, you can talk at normal speed again.
    Speed it up a little.
    Puedes hablar más rápido.
    This is kind of slow.
  hint: |
    Hint please.
    Could I maybe have a small hint?
    What's the first sound?
    Can you get me started?
    ¿Me das una pista?
    I could use a clue here.
    How does it begin?
  dont_know: |
    I have absolutely no idea.
    Nope, don't know it.
    I don't remember that one.
    Oh gosh, I forgot.
    I've got nothing.
    No tengo ni idea.
    No lo recuerdo.
    Haven't a clue.
    I honestly couldn't tell you.
    I'm drawing a blank here.
    I don't think I know this one.
  skip: |
    Can I skip that one?
    Let's just go to the next one.
    I'll pass on this.
    Next word.
    Sáltate esta.
    La siguiente, por favor.
    Let's leave that one for later.
    Move on please.
  yes: |
    Yeah, go for it.
    Sure thing.
    Okay.
    Yes, I'd like that.
    Sí, por favor.
    Vale, seguimos.
    Let's do it!
    Absolutely.
    Alright, carry on.
    Yes, that's what I meant.
  no: |
    No, not really.
    Nope.
    No, thank you.
    Not today, thanks.
    Mejor no.
    No, that's not what I meant.
    Maybe later.
  wait: |
    Hold on a moment.
    One second.
    Wait a minute, I know this.
    Give me a moment to think.
    Un segundo, por favor.
    Espérame un poquito.
    Hang on, I'm thinking.
    Sorry, just a sec, my kid needs me.
  goodbye: |
    Alright, I'm done for today.
    I need to get going.
    Bye for now.
    Gotta run, talk tomorrow.
    Nos vemos mañana.
    Ya me tengo que ir, gracias.
    Let's stop here for today.
    Can we end the call?
    Thanks a lot, goodbye.
  stop_calling: |
    Quit calling me.
    Do not call this number again.
    I'd like you to stop phoning me.
    Remove my number.
    No quiero más llamadas.
    Por favor, no vuelvan a llamar.
  teacher: |
    Is there a human I can talk to?
    I'd like to speak with the teacher.
    Can you have my teacher call me?
    Necesito hablar con mi maestra.
  menu: |
    Take me to the menu.
    What can I do here?
    I need help.
    Tell me the options.
    ¿Qué opciones tengo?
    Main menu please.
  back: |
    Let's go back to the lesson.
    I want to stop this quiz.
    Exit.
    Get me out of this.
    Okay, enough of the role play.
    Salir del examen.
    Can we do something else?
  lesson: |
    I'd like a lesson, please.
    Can we just do today's lesson?
  lesson food: |
    Teach me some food words.
    I want to learn about food and drinks.
    Vamos a estudiar la comida.
  lesson weather: |
    Could we do a lesson about the weather?
    How about the weather lesson?
  lesson directions: |
    Teach me how to ask for directions.
  lesson time: |
    I'd like to learn how to tell the time.
  lesson unknown: |
    Can you teach me about animals?
    Quiero una lección de cocina.
  next_lesson: |
    Can I go to the next lesson?
    I'm ready for a new topic.
  quiz: |
    I'd like a quiz.
    Test me, please.
    Let's see what I remember.
    Quiero hacer un examen.
    Quiz time!
  quiz family: |
    Quiz me on family members.
    Can you test me on the family words?
    Examíname sobre la familia.
  quiz days: |
    Give me a quick quiz on the days of the week.
  quiz unknown: |
    Test me on car parts.
  quiz_weak: |
    Quiz me on the words I'm worst at.
    Can we work on my weak spots?
    Test me on the hard ones.
    Quiero practicar las palabras que más me cuestan.
  quiz_yesterday: |
    Can you test me on the words from yesterday?
    Quiz me on what I learned last time.
  review: |
    Let's do some review.
    I'd like to go over my old words.
    Can we revise?
    Vamos a repasar un poco.
  role_play: |
    I want to try a role play.
    Can we act out a scene?
    Let's have a conversation.
    Quiero practicar una conversación.
  role_play market: |
    Let's pretend I'm at the market.
    Can I practice buying fruit?
  role_play cafe: |
    I'd like to order a coffee in a café.
    Role play the restaurant one.
  role_play meeting: |
    Let's practice meeting someone.
  role_play hotel: |
    Simulemos un hotel.
  what_can_i_say: |
    What could I say here?
    Um, what are some things I could say?
    I'm not sure how to respond.
    ¿Qué le contesto?
    Any suggestions?
  more: |
    Got any more?
    Give me other options.
    Dame otras.
  i_was_right: |
    No, I got that right.
    That is what I said.
    I think I was right.
    You marked me wrong but I said it right.
    Eso es lo que dije.
    I literally just said that.
  progress: |
    How have I been doing?
    Tell me my score.
    How many words have I learned so far?
    ¿Qué tal voy?
    Am I making progress?
  too_easy: |
    These are way too easy for me.
    Give me something harder.
  too_hard: |
    This is really difficult.
    I'm so confused.
    I'll never get this.
  set_level beginner: |
    I'm just a beginner.
    Set me to beginner level.
    I don't know any Spanish.
  set_level intermediate: |
    I'd say I'm intermediate.
  set_level advanced: |
    Change my level to advanced.
  placement: |
    Can you check my level?
    I'd like to do the placement test.
    Quiero saber mi nivel.
  switch_course pt: |
    Can we do Portuguese?
    I'd rather study Portuguese.
  switch_course ru: |
    Switch me to the Russian course.
  switch_course: |
    Can I change languages?
  switch_learner: |
    Someone else wants a turn.
    Change user.
    This isn't Peter.
  switch_learner sam: |
    This is Sam, her son.
    It's Sam here.
  start_over: |
    Can I start all over again?
    Erase my progress please.
    I want to start again from the beginning.
    Borra todo mi progreso.
  meaning_of_that: |
    Wait, what's that mean?
    I don't know what that means.
    What did that mean in English?
    ¿Y eso qué quiere decir?
    Translate please.
  meaning_of leche: |
    What does leche mean?
    Remind me what leche means.
    What is leche in English?
  meaning_of hasta luego: |
    Sorry, what does hasta luego mean?
    What's hasta luego?
  how_to_say water: |
    How do you say water again?
    What's the Spanish word for water?
    How would you say water?
    ¿Cómo digo water?
  how_to_say i have to go: |
    How do I say I have to go?
  how_to_say bye: |
    Can you tell me how to say bye?
  note el-la guessing-gender: |
    Why do some words get el and others la?
    How am I supposed to know if it's el or la?
    Is there any way to tell what gender a noun is?
    Why do objects have gender in Spanish?
  note un-una: |
    What's the difference between un and uno?
    Why did you say una there and not un?
  note el-agua: |
    Agua is feminine, right? So why el?
  note el-dia: |
    Día ends in A, so why isn't it feminine?
  note plurals: |
    How do I talk about more than one of something?
    What's the rule for plurals?
  note los-las: |
    When is it los and when is it las?
  note article-needed: |
    Is the el really necessary?
    Why do you always say la before the word?
  note ser-estar: |
    What's the deal with ser and estar?
    Why is it estoy here and not soy?
    I never know whether to use es or está.
    ¿Cuándo uso ser y cuándo estar?
  note tu-usted: |
    Who do I call usted?
    What's the polite way of saying you?
    ¿Qué diferencia hay entre tú y usted?
  note vos: |
    I heard people say vos, what's that about?
  note you-plural: |
    What do I use when I'm talking to a group?
  note dropped-pronouns: |
    Where's the word for I in that sentence?
    Is it okay to leave out yo?
  note verb-endings: |
    Why is it quiero sometimes and quiere other times?
    Can you explain conjugation?
  note infinitives: |
    What's an infinitive again?
  note silent-h: |
    So you never pronounce the H?
    Why does hola start with an H if you don't say it?
  note rolled-r: |
    Is it a problem if I can't roll my R?
    Any advice on trilling the R?
  note enye: |
    What's that wavy thing on top of the N?
  note accents: |
    Are the accents important?
    What's that little mark over the E for?
  note stress: |
    Which part of the word do I emphasize?
  note vowels: |
    Can you go through the vowel sounds?
  note b-v: |
    Is V just pronounced like B?
  note double-l: |
    Why is pollo pronounced with a Y?
    What does a double L sound like?
  note letter-j: |
    Is the J like an English H?
  note letter-g: |
    How do I know if the G is soft?
  note c-z: |
    How is the Z pronounced?
  note letter-q: |
    Do you pronounce the U in queso?
  note por-para: |
    I don't understand por and para.
    Both por and para mean for, so which do I use?
  note buenos-buenas: |
    Why does buenos turn into buenas?
  note tener-age: |
    Why do you say tengo when you give your age?
  note tener-hunger: |
    Why do I have hunger instead of being hungry?
  note gustar: |
    Why is it me gusta instead of yo gusto?
    When does gusta become gustan?
  note adjective-order: |
    Why is the adjective second?
    Do describing words come after the noun?
  note adjective-agreement: |
    Why does rojo change to roja?
  note negation: |
    Where do I put the no in a sentence?
  note double-negative: |
    Isn't no quiero nada a double negative?
  note asking-questions: |
    How do you form questions in Spanish?
  note que-cual: |
    Qué or cuál, how do I choose?
  note hay: |
    When would I use hay?
  note possessives: |
    Why is it mis and not mi?
  note al-del: |
    What's del short for?
  note me-llamo: |
    Could I just say mi nombre es?
  note future: |
    How do I talk about things that are going to happen?
  note number-pattern: |
    How do the numbers work after twenty?
  note telling-time: |
    Why is it son las for the time?
  note mixed-groups: |
    Can hermanos mean brothers and sisters?
  note this-that: |
    When is it este and when is it ese?
  note weather: |
    Why hace for weather?
  note false-friends: |
    Are there any false friends I should know about?
  note which-spanish: |
    Are you teaching me Spain Spanish or Latin American?
  no note: |
    When do I need the subjunctive?
    What's the difference between pedir and preguntar?
    How do you pronounce the letter D?
    What is the personal a?
    How do I use lo and le?
    What's the conditional tense?
    Why is it conmigo?
    How do I write a formal letter?
    What's the longest word in Spanish?
    How do I swear in Spanish?
    Why is it tan and not tanto?
    What's the difference between grande and pequeño?
    How do I pronounce hospital?
    Is Spanish harder than French?
    ¿Cuál es la diferencia entre ir y venir?
  nothing: |
    Sweetie, go wash your hands.
    I'll be there in ten minutes.
    No, the other drawer.
    Did anyone walk the dog?
    That test was brutal.
    She said she'd call me back.
    We need more milk.
    Turn left at the lights.
    I can't find my glasses.
    Why is it so cold in here?
    Can you get the door?
    My teacher in high school was from Peru.
    It's a slow day at work.
    I'm waiting for the bus.
    Please like and subscribe.
    What's the score of the game?
    Stop hitting your sister!
    Wait for me outside the shop.
    He never said goodbye.
    Ya está la cena.
    Apaga la luz, por favor.
    ¿Quién dejó la puerta abierta?
    Tengo dos hermanos.
    Me gusta el café.
    quiero agua
    el profesor
    I think it's the bread.
    How was your day?
    Which one is yours?
    Can I have the check?
    Should I wear the red one or the blue one?
    What did the doctor say?
    I don't want to start over.
    You never listen to a word I say.
    How old is that car?
    Is it a boy or a girl?
    Give me the remote.
    When does the train leave?
    I need to study for my chemistry exam.
    Let's go to the store later.
en:
  repeat: |
    ¿Me lo puedes repetir?
    No te entendí.
  slower: |
    Habla más despacio, que no entiendo.
  hint: |
    Ayúdame un poco.
  skip: |
    Otra palabra.
  goodbye: |
    Bueno, hasta mañana.
  quiz numbers: |
    Ponme a prueba con los números.
  what_can_i_say: |
    No sé qué decir.
  how_to_say perro: |
    Oye, ¿cómo se dice perro?
  meaning_of bread: |
    ¿Qué quiere decir bread?
  note gender: |
    ¿Por qué se usa the para todo?
  note you: |
    ¿No hay usted en inglés?
  note subject: |
    ¿Tengo que decir siempre el pronombre?
  note a-an: |
    ¿Qué diferencia hay entre a y an?
  nothing: |
    ¿Dónde está tu papá?
    Voy a la tienda.
    Cierra la ventana que hace frío.
    ¿Cuánto cuesta el pan?
