# Model-written phrasings that the language files and thresholds were tuned on.
es:
  repeat: |
    Repeat.
    Can you say that again?
    Sorry, what?
    I didn't catch that.
    One more time, please.
    Come again?
    Sorry, the dog was barking, could you repeat that?
    Huh?
    What was that?
    Could I hear it again?
    You're breaking up.
    repeat por favor
    ¿Puedes repetir?
    Otra vez, por favor.
    No te oí bien.
    ¿Mande?
    rrepite
    I missed the last part
    what did you just say
    Say it one more time for me
    I don't understand.
    Wait, what was the question?
  slower: |
    Slow down please.
    That's way too fast for me.
    Can you say that again more slowly?
    Más despacio, por favor.
    mas despasio
    Hablas muy rápido.
    Could you speak a little slower?
    Whoa, not so fast.
    you talk too fast
    ¿Puede hablar más lento?
  faster: |
    You can speed up.
    Normal speed is fine.
    You don't have to talk so slowly.
    Más rápido.
    Back to regular speed please
    a bit faster
  hint: |
    Give me a hint.
    Can I get a clue?
    What does it start with?
    Dame una pista.
    I don't know, give me a hint.
    Help me out here.
    I need a little help with this one
  dont_know: |
    I don't know.
    No idea.
    Um, I have no clue.
    I can't remember.
    I forgot.
    No sé.
    No me acuerdo.
    dunno
    I'm not sure.
    My mind's gone blank.
    I give up, what is it?
    Sorry, I really don't know that one.
    Ni idea.
    Just tell me the answer.
  skip: |
    Skip.
    Let's skip this one.
    Next.
    Pass.
    Can we move on?
    Siguiente.
    Next question please.
    Pasemos a la siguiente.
    I don't know, skip it.
    Give me a different one.
  yes: |
    Yes.
    Yeah, sure.
    Sí.
    Okay, let's keep going.
    Go ahead.
    Claro que sí.
    Sounds good.
    Yes please.
    I'm ready.
    yes yes
    Sure, why not?
    Uh-huh.
    Yep, let's do it.
  no: |
    No.
    No thanks.
    Nah, I'm good.
    Not right now.
    No, gracias.
    Ahora no.
    I don't think so.
    no no no
    I'd rather not.
  wait: |
    Un momento.
    Espera.
    Let me think.
    Hang on a sec.
    Give me a second.
    Wait, wait.
    Hold on, someone's at the door.
    Déjame pensar.
    Just a minute.
    Hmm, let me think about it.
  goodbye: |
    Goodbye.
    Adiós.
    a dios
    Okay, bye!
    I have to go.
    I gotta go now, my bus is here.
    That's enough for today.
    Hasta luego.
    Me tengo que ir.
    See you tomorrow.
    Thanks, that's all for today.
    I want to hang up.
    Bye-bye.
  stop_calling: |
    Stop calling me.
    Please don't call me again.
    Take me off your list.
    No me llames más.
    I don't want any more calls.
    Stop calling me. Goodbye.
    Deja de llamarme.
    Unsubscribe.
  teacher: |
    I want to talk to a real person.
    Can I speak to my teacher?
    Quiero hablar con un profesor.
    Get me a human.
    Teacher, please.
  menu: |
    Menu.
    Help.
    What are my options?
    Go to the main menu.
    Ayuda.
    What else can you do?
    menú
    What do the keys do?
  back: |
    Go back.
    Stop.
    Stop the quiz.
    Back to the lesson.
    Never mind.
    I don't want to do this anymore.
    Volver a la lección.
    Let's end the role play.
    Cancel.
  lesson: |
    Lesson.
    Let's start a lesson.
    Teach me.
    Quiero una lección.
  lesson days: |
    Teach me the days.
    I want to learn the days of the week.
    Enséñame los días.
  lesson numbers: |
    Can we do numbers?
    Teach me how to count.
    Quiero aprender los números.
  lesson big-numbers: |
    Teach me big numbers.
  lesson family: |
    Let's do the family lesson.
    I'd like to learn some words about family.
  lesson colors: |
    Can you teach me colours?
    Let's go over the colors.
  lesson unknown: |
    Teach me about astronomy.
    I want to learn swear words.
    Enséñame química.
  next_lesson: |
    Next lesson.
    Teach me something new.
    Let's move on to the next lesson.
    Siguiente lección.
  quiz: |
    Quiz me.
    Can you test me?
    Give me a quiz.
    Hazme una prueba.
    I'd like to take a little test.
  quiz food: |
    Quiz me on food.
    Test me on food words.
    Can I have a food quiz?
    Quiz me on comida.
    Hazme un examen de comida.
  quiz numbers: |
    Test my numbers.
    Ask me some questions about numbers.
  quiz unknown: |
    Quiz me on dinosaurs.
    Hazme una prueba de geografía.
  quiz_weak: |
    Quiz me on my weak words.
    Test me on the ones I keep getting wrong.
    Let's practice the words I struggle with.
    Pregúntame las palabras difíciles.
  quiz_yesterday: |
    Quiz me on yesterday's words.
    Test me on what we did yesterday.
    Pregúntame lo de ayer.
  quiz_by_keys: |
    Quiz me by keys.
    Can I do multiple choice?
  review: |
    Review.
    Let's review my words.
    Can we go over what I've learned?
    Quiero repasar.
    Anything due today?
  role_play: |
    Role-play.
    Let's do a role play.
    Can we practice a conversation?
    Juego de roles.
    roll play
  role_play cafe: |
    Let's order at a restaurant.
    Let's pretend we're in a café.
    I want to practice ordering food.
    Vamos a pedir en un restaurante.
    You be the waiter.
  role_play hotel: |
    Can we role-play checking into a hotel?
    Let's do the hotel scene.
  role_play doctor: |
    Let's go to the doctor.
    Pretend you're a doctor.
  role_play market: |
    Let's go shopping.
  role_play unknown: |
    Let's role play a job interview.
  what_can_i_say: |
    What can I say?
    What am I supposed to say?
    I don't know what to say.
    ¿Qué puedo decir?
    Give me some suggestions.
    How should I answer?
  more: |
    More.
    Any others?
    What else can I say?
    Más opciones.
    Give me some more.
  i_was_right: |
    I was right.
    That's what I said!
    Hey, I said it correctly.
    You misheard me.
    Lo dije bien.
    But I did say that.
  progress: |
    How am I doing?
    What's my progress?
    How many words do I know?
    ¿Cómo voy?
    Am I getting any better?
  too_easy: |
    This is too easy.
    I already know all this.
    Es muy fácil.
  too_hard: |
    This is too hard.
    I'm lost.
    Ugh, I can't do this.
    Es demasiado difícil.
    I'm so bad at this.
  set_level beginner: |
    I'm a beginner.
    I'm a total beginner.
    Soy principiante.
    I've never studied Spanish before.
  set_level intermediate: |
    Set my level to intermediate.
    I'm more of an intermediate.
    Nivel intermedio.
  set_level advanced: |
    I'm advanced.
    Put me on the advanced level.
  placement: |
    Test my level.
    Can I take a placement test?
    Prueba de nivel.
    Find out what level I am.
  switch_course: |
    Switch course.
    I want to learn a different language.
    Cambiar de idioma.
  switch_course pt: |
    Switch to Portuguese.
    I want to learn Portuguese instead.
    Quiero aprender portugués.
  switch_course ru: |
    Can you teach me Russian?
    Change the language to Russian.
  switch_course unknown: |
    Switch to French.
    Change my course to Japanese.
  switch_learner: |
    Switch learner.
    This is someone else.
    I'm not Maria.
    Soy otra persona.
    It's a different student.
  switch_learner maria: |
    This is Maria.
    Hi, it's Maria speaking.
    Switch user to Maria.
    No, this isn't Tom, it's Maria.
  start_over: |
    Start over.
    I want to start from scratch.
    Reset my progress.
    Quiero empezar de cero.
  meaning_of_that: |
    What does that mean?
    Sorry, what does it mean?
    What's that in English?
    ¿Qué significa eso?
    Can you translate that?
    In English please.
  meaning_of cuenta: |
    What does cuenta mean?
    Wait, what does "cuenta" mean again?
    What's cuenta?
    ¿Qué significa cuenta?
    What's the meaning of the word cuenta?
    what does cuenta mean in english
    I forgot what cuenta means.
  meaning_of adios: |
    What does adiós mean?
    ¿Qué quiere decir adiós?
  meaning_of otra vez: |
    What does otra vez mean?
  how_to_say train: |
    How do you say train?
    How do I say train in Spanish?
    What's the word for train?
    ¿Cómo se dice train?
    What's train in Spanish?
    ¿Cómo se dice "train" en español?
  how_to_say goodbye: |
    How do you say goodbye?
    What's the Spanish for goodbye?
  how_to_say stop calling me: |
    How do you say stop calling me?
  how_to_say start over: |
    How would I say start over?
  how_to_say thank you: |
    How do you say thank you in Spanish, please?
  note el-la: |
    Wait, why is it la and not el?
    Why la and not el?
    How come it's el and not la?
    I don't get el and la.
    ¿Por qué es la y no el?
    Why is it la leche and not el leche?
    Why are there two ways to say the?
    ¿Cuál es la diferencia entre el y la?
  note el-la guessing-gender: |
    Why is table feminine?
    Why do words have genders?
    How can you tell whether something is masculine or feminine?
    What's the deal with masculine and feminine?
  note un-una: |
    Is it un or una?
    When do you say una instead of un?
  note el-agua: |
    Why is it el agua if it ends in A?
    Shouldn't it be la agua?
  note el-dia: |
    How come día is masculine?
  note plurals: |
    How do you make things plural?
    Do I just add an S for the plural?
    ¿Cómo se forma el plural?
  note article-needed: |
    Do I always have to say el or la?
    Can I drop the article?
  note ser-estar: |
    Ser versus estar?
    I keep mixing up ser and estar.
    When do you use estoy and when do you use soy?
    ¿Cuál es la diferencia entre ser y estar?
    Why does Spanish have two verbs for to be?
    Can you explain ser and estar?
  note tu-usted: |
    Should I say tú or usted?
    When is it okay to use tú?
    ¿Cuándo se usa usted?
    Is there a formal you?
  note you-plural: |
    What about vosotros?
    How do I address several people?
  note dropped-pronouns: |
    Do I have to say yo every time?
    Why don't you say yo before quiero?
    Are pronouns optional?
  note verb-endings: |
    How do you conjugate verbs?
    Why does the end of the verb keep changing?
  note silent-h: |
    Is the H always silent?
    Do I pronounce the H in hola?
    Why can't I hear the H?
  note rolled-r: |
    I can't roll my R's.
    How do you do the rolling R thing?
    How do I pronounce the RR?
  note pero-perro: |
    Pero and perro sound the same to me.
    What's the difference between pero and perro?
  note enye: |
    What's the squiggly line over the N?
    How do you pronounce the ñ?
  note accents: |
    What do the accent marks do?
    Why is there an accent on some letters?
  note stress: |
    How do I know which syllable to emphasize?
  note b-v: |
    Are B and V pronounced the same?
    Why does your V sound like B?
  note double-l: |
    How do you pronounce two L's?
    How is LL pronounced?
  note letter-j: |
    What sound does J make?
  note c-z: |
    Am I supposed to lisp?
  note por-para: |
    Por or para?
    When do I use para rather than por?
  note buenos-buenas: |
    Why is it buenas noches and not buenos noches?
  note greeting-times: |
    When do I start saying buenas noches?
  note tener-age: |
    Why do you have years in Spanish instead of being years old?
    Why is it tengo for age?
  note tener-hunger: |
    Why tengo hambre?
  note gustar: |
    Why is it me gusta?
    What's the difference between gusta and gustan?
  note adjective-order: |
    Do adjectives go before or after?
    Why does the color come after the thing?
  note adjective-agreement: |
    I'm a woman, so do I say cansada?
  note negation: |
    How do you make it negative?
  note upside-down-marks: |
    What's with the upside-down question mark?
  note muy-mucho: |
    Is it muy or mucho?
  note bien-bueno: |
    Are bien and bueno the same thing?
  note saber-conocer: |
    Saber or conocer, which one do I use?
  note past: |
    How does the past tense work?
  note manana: |
    How can mañana be both morning and tomorrow?
  note capitals: |
    Do you capitalize Monday?
  note sixty-seventy: |
    Sesenta and setenta sound alike, how do I tell them apart?
  note derecha-derecho: |
    Is derecho the same as derecha?
  note sorry: |
    Should I say lo siento or perdón?
  note polite-requests: |
    Isn't it rude to say quiero?
  note which-spanish: |
    Is this the Spanish they speak in Mexico?
    What type of Spanish am I learning?
  no note: |
    How does the subjunctive work?
    What's the difference between ir and venir?
    How do I pronounce the letter X?
    What are reflexive verbs?
    How do you spell cuenta?
    How do I give commands?
    What's the difference between llevar and traer?
    How many people speak Spanish?
    What is the imperfect tense?
    How do object pronouns work?
    How do you pronounce restaurante?
    Is adiós formal?
    Why is Spanish so hard to read?
    ¿Cómo funciona el subjuntivo?
    What's the difference between leche and agua?
    Where do adverbs go?
    What is a diminutive?
    How do I make comparisons?
    Is there a word for cheers?
    Why is it sino?
  nothing: |
    Honey, can you pass the salt?
    I don't know where my keys are.
    The weather's nice today.
    Why is the dog barking?
    He said goodbye to his mother.
    My sister is a teacher.
    Slow cooker's on the counter.
    I'll have a large coffee to go.
    She has to go to the dentist.
    What time is the game?
    We skipped breakfast.
    Can you turn the TV down?
    Thanks for watching!
    ¡Suscríbete al canal!
    Subtítulos por la comunidad de Amara.org
    Mi hermano vive en Madrid.
    ¿Dónde están las llaves?
    No hay leche en la nevera.
    siete
    la cuenta
    This is delicious.
    I don't want a quiz.
    Don't hang up.
    Don't skip it.
    No quiero repasar.
    The test results came back fine.
    Tell your brother to stop calling the cat names.
    I read a review of that movie.
    Next Tuesday works for me.
    Put it back on the shelf.
    How much is the parking?
    Where did you put the menu from the pizza place?
    What's the difference between these two phones?
    I had to start over with the cake.
    ¿Por qué no comes?
    ¿Cómo estás?
    ¿Qué hora es?
    Is it going to rain tomorrow?
    Where does this go?
    What's for dinner?
    How old is your son?
    Do you want milk?
    I'm going to the store.
    Did you feed the cat?
    Mom, I'm on the phone!
    When is your birthday?
    Who's there?
    Is this seat taken?
    Let's go to the park.
    Um.
    I think it's seis.
    Is it siete?
    Is it la cuenta?
    Buenas noches.
    Espera a tu hermana en la puerta.
    What is that smell?
    Hello?
    Thank you.
en:
  repeat: |
    ¿Cómo?
    Repítelo, por favor.
    Perdona, no te escuché.
    Again, please.
  slower: |
    Más despacito, porfa.
    No tan rápido.
  dont_know: |
    No lo sé.
    Se me olvidó.
    I don't know.
  lesson numbers: |
    Enséñame los números.
  quiz food: |
    Pregúntame sobre la comida.
  role_play cafe: |
    Imaginemos que estamos en un restaurante.
  switch_course es: |
    Quiero cambiar a español.
  how_to_say tren: |
    ¿Cómo se dice tren en inglés?
  how_to_say adios: |
    ¿Cómo se dice adiós?
  meaning_of goodbye: |
    ¿Qué significa goodbye?
  note gender: |
    ¿En inglés hay masculino y femenino?
    ¿Los sustantivos tienen género?
  note you: |
    ¿Cómo trato a alguien de usted?
    ¿You es formal?
  note subject: |
    ¿Se puede omitir el sujeto?
  note a-an: |
    ¿Cuándo uso a y cuándo an?
    ¿Por qué se dice an apple?
  note th-sound: |
    ¿Cómo se pronuncia three?
  no note: |
    ¿Cómo se forma el pasado?
    ¿Qué son los verbos irregulares?
  nothing: |
    Niño, bájate de ahí.
    ¿Ya comiste?
    Mañana voy al médico.
    ¿Por qué lloras?
    No sé dónde dejé el coche.
    La prueba del coche salió bien.
pt:
  repeat: |
    De novo, por favor.
    Pode repetir?
  slower: |
    Mais devagar.
  dont_know: |
    Eu não sei.
  goodbye: |
    Tchau!
  how_to_say goodbye: |
    Como se diz goodbye?
ru:
  repeat: |
    Повторите, пожалуйста.
    Еще раз.
  slower: |
    Помедленнее, пожалуйста.
  dont_know: |
    Я не знаю.
  goodbye: |
    До свидания.
  meaning_of до свидания: |
    Что значит до свидания?
