# Model-written phrasings that nothing was tuned on. Once a change is made for one of them,
# move them all to tuning.yaml and write new ones.
es:
  repeat: |
    Ah, sorry, say that one again?
    I didn't hear you.
    Could you repeat it one more time, please?
    What was the word again?
    Sorry, you cut out for a second there.
    Can I get that again?
    I didn't understand the question.
    Once again, please.
    ¿Puede repetir la frase?
    Perdón, no escuché.
    Dímelo de nuevo.
    Hm? What did you say?
  slower: |
    Could you go slower for me?
    That's a bit fast.
    Say it really slowly.
    Can we slow things down a little?
    Más lento, porfa.
    Hablas demasiado rápido para mí.
    Not so quickly, please.
  faster: |
    You can speed back up.
    Regular speed's fine now.
    Go a little faster.
    Habla más rápido.
  hint: |
    I'd love a hint.
    Can you give me a little clue, please?
    How does the word start?
    Another hint?
    Una pista, por favor.
    Could you help me with this one?
  dont_know: |
    I've no idea, sorry.
    Don't know.
    Oh no, I've forgotten it.
    I can't recall that word.
    Not sure, to be honest.
    No, no sé.
    Lo olvidé.
    I wish I knew.
    I just don't know the answer.
  skip: |
    Can you skip this?
    Next, please.
    Let's try another word.
    I'm going to pass on that one.
    Just move on.
    Salta esta pregunta.
    Vamos a la siguiente.
  yes: |
    Yes, sure.
    Okay, let's continue.
    Yeah, I'd like that.
    Go for it.
    Sí, está bien.
    Yep, ready.
    That's fine.
    Por supuesto.
    Yes, a bit more.
  no: |
    No, that's okay.
    Nah, thanks.
    Not at the moment.
    No, not yet.
    No, mejor no.
    I don't think so, no.
  wait: |
    Hold on a second, please.
    Wait, let me remember.
    One minute.
    Bear with me a moment.
    Espera, espera.
    Un minuto, por favor.
    Can you give me a sec?
    Hang on, I'm finding a pen.
  goodbye: |
    Okay, bye now.
    I really have to go.
    I think I'm done for today.
    See you next time, thanks.
    Bueno, me voy. Adiós.
    Chao, gracias.
    Can we wrap up?
    I need to get off the phone.
    That's all for now.
  stop_calling: |
    Stop phoning me, please.
    I don't want these calls anymore.
    Please take me off the call list.
    Don't ever call me again.
    Por favor, deje de llamarme.
  teacher: |
    Can I please speak to a human?
    I want my teacher.
    Could you put me in touch with my teacher?
    Quisiera hablar con mi profesor.
  menu: |
    Bring up the menu.
    Help, please.
    What are all the options?
    What can you do?
    Quiero ver el menú.
  back: |
    Okay, back to my lesson.
    I'd like to end the quiz.
    Let's stop the scene.
    Cancel, please.
    Volvamos a la lección.
  lesson: |
    Give me a lesson.
    Empecemos la lección.
  lesson weather: |
    Teach me about the weather.
    Enséñame el clima.
  lesson food: |
    Can we learn some food vocabulary?
  lesson directions: |
    I'd like the lesson on directions.
  lesson travel: |
    Let's do travel.
  lesson unknown: |
    Can you teach me about cars?
    I want to study medicine names for pets.
  next_lesson: |
    Go to the next lesson.
    I want a different lesson.
  quiz: |
    Can you give me a quiz?
    Let's do a test.
    I want you to quiz me.
    Hazme un test.
  quiz family: |
    Test me on family.
    Una prueba sobre la familia, por favor.
  quiz colors: |
    How about a quiz on clothes?
  quiz numbers: |
    Can you quiz me on counting?
  quiz unknown: |
    Test me on insects.
  quiz_weak: |
    Test me on my weak areas.
    Quiz me on words I have trouble with.
    Ask me the difficult ones.
    Pregúntame las que más fallo.
  quiz_yesterday: |
    Give me a quiz on yesterday's vocabulary.
    Test me on what we covered last time.
  review: |
    Let's just review today.
    I want to go over my words again.
    Can I do my review?
    Hagamos un repaso.
  role_play: |
    Can we role play?
    I'd like to try a conversation.
    Quiero hacer un juego de roles.
  role_play cafe: |
    Let's role play at a café.
    Can we practice ordering breakfast?
  role_play doctor: |
    Pretend I'm at the clinic.
    Hagamos la escena del médico.
  role_play hotel: |
    I'd like to do the hotel role play.
  role_play market: |
    Let's buy some groceries.
  what_can_i_say: |
    What can I say to that?
    Uh, what should I answer?
    I have no clue what to say.
    Could you give me some examples?
    ¿Qué le digo?
    What are my options for a reply?
  more: |
    Some more, please.
    Any other suggestions?
    What else?
    Más, por favor.
  i_was_right: |
    But I was right!
    That's what I just said.
    I'm pretty sure I said it correctly.
    You misunderstood me.
    Mi respuesta era correcta.
  progress: |
    Hey, how am I doing?
    What's my progress like?
    Am I improving?
    How many words do I know now?
    Dime mi progreso.
  too_easy: |
    These words are too easy.
    I already know these.
  too_hard: |
    This is just too hard for me.
    I'm completely lost.
    No puedo con esto.
  set_level beginner: |
    I'm still a beginner.
    Soy un principiante total.
  set_level intermediate: |
    Make it intermediate.
  set_level advanced: |
    Set the level to advanced.
  placement: |
    Can I do a level check?
    Find my level for me.
    Quiero un examen de nivel.
  switch_course pt: |
    Let's change to Portuguese.
  switch_course ru: |
    I want to learn Russian now.
    Quiero estudiar ruso.
  switch_course: |
    Switch to a different course.
  switch_learner: |
    Switch to another user.
    I'm not Daniel.
    My husband wants a turn.
  switch_learner nina: |
    Hey, it's Nina here.
  start_over: |
    Let's start over from the beginning.
    Please reset my account.
    I want a fresh start.
    Quiero comenzar desde el principio.
  meaning_of_that: |
    What's that mean?
    Sorry, what does this word mean?
    Translate that for me.
    ¿Qué significa?
    I don't understand what that means.
  meaning_of huevo: |
    What does huevo mean?
    Huevo, what's that?
  meaning_of lo siento: |
    What does lo siento mean again?
  meaning_of jueves: |
    What's jueves in English?
    ¿Qué quiere decir jueves?
  how_to_say bathroom: |
    How do I say bathroom?
    What's the Spanish for bathroom?
    ¿Cómo se dice bathroom?
  how_to_say nice to meet you: |
    How would you say nice to meet you?
  how_to_say apple: |
    I forgot the word for apple.
    Um, how do you say apple in Spanish?
  note el-la guessing-gender: |
    Why does this one take la and not el?
    How do I remember if it's el or la?
    Why does Spanish have masculine and feminine nouns?
    Can you guess the gender by how the word ends?
    ¿Por qué el y no la?
  note un-una: |
    When should it be una?
    Are un and uno the same?
  note el-agua: |
    How come agua uses el?
    So is agua masculine?
  note el-dia: |
    Why el día and not la?
  note plurals: |
    How do I pluralize a word?
    What's the plural ending?
  note los-las: |
    Should it be los or las?
    What does el turn into in the plural?
  note article-needed: |
    Is the article required?
    Can I answer without the el or la?
  note ser-estar: |
    What is the difference between soy and estoy?
    Help me understand ser and estar.
    Why is it es and not está here?
    ¿Cuándo se usa estar?
  note tu-usted: |
    Is it rude to use tú with older people?
    When do people say usted?
    Tú versus usted, how does that work?
  note esta-estas: |
    Why is it cómo está without the S?
  note vos: |
    Where do they use vos?
  note you-plural: |
    Is ustedes the plural you?
    Should I bother learning vosotros?
  note dropped-pronouns: |
    Is it wrong to say yo?
    Why can you drop the pronoun in Spanish?
  note verb-endings: |
    I don't understand conjugation.
    Why is it tienes now and not tengo?
  note infinitives: |
    What's the infinitive form?
  note silent-h: |
    Is the H pronounced at all?
    Why is there an H if it's silent?
  note rolled-r: |
    How do you make that rolled R sound?
    Is rolling the R important?
  note pero-perro: |
    Are pero and perro pronounced differently?
  note enye: |
    How does the N with the tilde sound?
    Is año pronounced differently from ano?
  note accents: |
    What's the purpose of the accent?
    Why does papá have an accent?
  note stress: |
    How do you know which syllable to stress?
  note vowels: |
    How many vowels does Spanish have?
  note b-v: |
    Do I pronounce V like a B?
  note double-l: |
    Why does the double L sound like Y?
  note letter-j: |
    What does the letter J sound like?
  note letter-g: |
    When is G pronounced like an H?
  note c-z: |
    Should I pronounce the Z with a lisp?
  note letter-q: |
    Why is the U silent in quiero?
  note por-para: |
    Why para and not por here?
    I can never tell por from para.
  note buenos-buenas: |
    What's the difference between buenas and buenos?
  note greeting-times: |
    What time do you switch to buenas tardes?
  note tener-age: |
    Why do you use tengo for how old you are?
  note tener-hunger: |
    Why do you say tengo frío instead of estoy?
  note gustar: |
    Why me gusta and not yo?
    When do I need gustan?
  note adjective-order: |
    Where do adjectives go in a sentence?
  note adjective-agreement: |
    Why do adjectives have different endings?
  note negation: |
    How do you negate a sentence?
  note double-negative: |
    Are you allowed to use a double negative?
  note asking-questions: |
    How do I ask a yes or no question?
  note upside-down-marks: |
    Why is there an inverted question mark?
  note que-cual: |
    Is it qué or cuál?
  note hay: |
    What's the difference between hay and es?
  note muy-mucho: |
    When do you say mucho rather than muy?
  note bien-bueno: |
    Why bien and not bueno?
  note possessives: |
    How do you use mi and mis?
  note al-del: |
    Why does de el become del?
  note saber-conocer: |
    What's the difference between sé and conozco?
  note future: |
    How do I make the future tense?
  note past: |
    How do I put a verb in the past?
  note manana: |
    Is mañana morning or tomorrow?
  note capitals: |
    Do days of the week need a capital?
  note number-pattern: |
    How do you make numbers above thirty?
  note sixty-seventy: |
    How can I tell sesenta and setenta apart?
  note sorry: |
    Is perdón the same as lo siento?
  note polite-requests: |
    Does quiero sound rude?
  note pez-pescado: |
    Why is fish pescado and not pez?
  note this-that: |
    When do you use ese?
  note false-friends: |
    What's a false friend?
  note which-spanish: |
    What kind of Spanish are we learning?
  no note: |
    What is the subjunctive mood for?
    What's the difference between hablar and decir?
    How do you pronounce the letter K?
    When do I use le instead of lo?
    What is a conjunction?
    Why is it cualquier?
    How do I pronounce ferrocarril?
    How do you form the present perfect?
    How long does it take to learn Spanish?
    What's the difference between rápido and pronto?
    Are there irregular verbs?
    ¿Qué es un adverbio?
    Why do people say vale?
    How do you say exception?
  nothing: |
    Has anyone fed the fish?
    I'm just heading into the office.
    The plumber's coming at nine.
    Could you turn the heat up?
    My battery is low.
    Don't slam the door.
    We went to the beach on Sunday.
    Where's the remote gone?
    He's still in the shower.
    That smells amazing.
    Did you lock the car?
    I ordered it last week.
    Why is the fridge beeping?
    Get your coat, it's freezing.
    Your aunt called this morning.
    What do you want for lunch?
    The traffic was awful.
    I have to pick up the kids at three.
    Is that the doorbell?
    She never answers her phone.
    Put it on the table.
    How much did that cost?
    It's under the sofa.
    Who left this here?
    I'm not wearing that.
    Can you hold the baby?
    They're painting the hallway.
    Mind the step.
    When are they arriving?
    I lost my train ticket.
    Doors closing, please stand clear.
    This call may be recorded.
    Like and subscribe for more.
    Applause.
    Baja de la mesa.
    ¿Ya hiciste la cama?
    Se acabó el jabón.
    Mi abuela vive en Lima.
    Voy a lavar la ropa.
    ¿Cuánto falta para llegar?
    No hay agua caliente.
    Gracias por ver el video.
    trece
    el arroz
    buen provecho
    mi hermana
    los martes
    a la izquierda
    the grandmother
    Thursday
en:
  repeat: |
    Otra vez, que no oí.
    ¿Me repite la pregunta?
  slower: |
    Un poco más despacio.
  hint: |
    Deme una ayudita.
  dont_know: |
    No tengo la menor idea.
  skip: |
    Pase a la siguiente, por favor.
  wait: |
    Déjeme pensar un momento.
  goodbye: |
    Ya tengo que irme.
  lesson numbers: |
    Quiero aprender a contar.
  quiz greetings: |
    Hágame una prueba de saludos.
  how_to_say pan: |
    ¿Cómo se dice pan?
  meaning_of chicken: |
    ¿Qué significa chicken?
  note gender: |
    ¿Existe el género en inglés?
  note you: |
    ¿You sirve para tú y usted?
  note subject: |
    ¿Por qué no puedo quitar el sujeto?
  note a-an: |
    ¿Cuándo se dice a y cuándo an?
  note th-sound: |
    ¿Cómo hago el sonido de three?
  no note: |
    ¿Cómo se forma el comparativo?
    ¿Cuál es la diferencia entre say y tell?
  nothing: |
    Tráeme un vaso de agua.
    ¿A qué hora llega el camión?
    La vecina tocó la puerta.
    Se fue la luz.
    Mi jefe no vino hoy.
    ¿Dónde compraste eso?
    No corras en la casa.
    Estoy en el mercado.
    the chicken
    good afternoon
