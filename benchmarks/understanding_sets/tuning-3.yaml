# Model-written phrasings that the language files and thresholds were tuned on.
es:
  repeat: |
    Sorry, my phone cut out, what?
    Um, I didn't get the beginning of that.
    could you say the whole thing over
    Hang on, say that last bit again?
    I'm sorry, I have no idea what you just said.
    What was I meant to say again?
    Can I listen to it another time?
    Otra vez la palabra, por favor.
    No se escuchó bien.
    ¿Me repites eso?
    Oops, I wasn't ready, go again.
    That was muffled.
    Do that one again.
    ¿Cómo dijo?
  slower: |
    You're speaking too quickly for me to follow.
    Can you break it down slowly?
    Could you, like, not talk so fast?
    Ease up on the speed.
    Lento, por favor.
    Is there a slower setting?
    Whoa, whoa, slow down there.
    Háblame más despacito.
  faster: |
    You can go quicker now.
    No need to go that slow.
    Talk like you normally would.
    Ya puedes hablar normal.
  hint: |
    Can you give me just the first little bit?
    I need a hint on this one.
    Any clues?
    Gimme a hint.
    Is there a hint?
    Necesito una pista.
    Does it start with an S?
  dont_know: |
    Yeah, no, I don't know that.
    Hmm, no clue, sorry.
    I knew it a second ago but I forgot.
    I really can't think of it.
    It's gone, sorry.
    Uy, no sé.
    La verdad no me acuerdo.
    Not a clue.
    I'm totally blanking on it.
    You'll have to tell me.
    I have no idea what that is.
  skip: |
    Let's not do this one.
    Could we skip ahead to the next word?
    Nah, next.
    Just go to the next.
    I wanna skip it.
    Pasa a la siguiente.
    Try a different word.
    Esta no, otra.
  yes: |
    Yeah, okay, sure.
    Let's keep it going.
    I'm up for it.
    Yep.
    Sí, claro, vamos.
    Yeah, I've got time.
    Oh, yes please, that'd be great.
    Sure, let's do a few more.
    Please continue.
    Yeah, that's right.
  no: |
    No, I'm okay.
    Nah, not now.
    No, that's alright.
    Um, no, I don't think so.
    No, por ahora no.
    No, I don't want that.
    I'll pass, thanks.
    Not this time.
  wait: |
    Ooh, wait, wait, I know it.
    Hold on, hold on.
    Just give me a sec here.
    Can you hang on for a minute?
    Let me think for a second.
    Dame un minutito.
    Un momentito, por favor.
    One sec, I need to put the phone down.
    Hold please.
  goodbye: |
    Okay, I think that's enough for me today.
    I've got to head out.
    Sorry, I need to hang up now.
    Alright, thanks, see ya.
    Bueno, adiós, gracias.
    I'm gonna go now.
    We can stop for today.
    Tengo que colgar.
    Good night, bye!
    I should probably get going.
  stop_calling: |
    I want you to stop calling me every day.
    Please, no more phone calls.
    Don't ring me anymore.
    How do I get these calls to stop?
    Ya no me llamen, por favor.
    Take my number off your list.
  teacher: |
    Could I talk to an actual person?
    I need my teacher.
    Put me through to someone.
    I have a message for my teacher.
    ¿Puedo hablar con la profesora?
  menu: |
    Show me the menu.
    What are the choices again?
    Um, help?
    What kinds of things can we do?
    Back to the menu.
    Llévame al menú.
  back: |
    Can we get back to what we were doing?
    I'm done with the quiz.
    Okay, stop, stop.
    Let's quit this role play.
    Cancel that.
    Ya no quiero el examen.
    End quiz.
  lesson: |
    Let's get on with the lesson.
    I want to learn something.
  lesson travel: |
    Can you teach me some travel phrases?
    I'm going on a trip, teach me travel words.
  lesson greetings: |
    Let's start with greetings.
    Can I learn how to greet people?
  lesson numbers: |
    Numbers lesson, please.
    Quiero la lección de los números.
  lesson verbs: |
    I'd like to study verbs today.
  lesson unknown: |
    Teach me some football vocabulary.
    Do you have a lesson on computers?
  next_lesson: |
    Let's do the next lesson.
    Can we start a new lesson?
  quiz: |
    Can I get a quiz?
    Go on, test me.
    I feel like doing a quiz.
    ¿Me haces un examen?
    Ask me some stuff.
  quiz colors: |
    Could you quiz me on colors?
    I want a test on the colours.
  quiz greetings: |
    Let's have a quiz about greetings.
  quiz weather: |
    Hazme preguntas sobre el clima.
  quiz unknown: |
    Quiz me on farm animals.
  quiz_weak: |
    Test me on the stuff I'm bad at.
    Quiz me on the ones I missed.
    Give me my hardest words.
    Hazme una prueba de mis palabras débiles.
  quiz_yesterday: |
    Can you quiz me on yesterday's stuff?
    Ask me the words we learned yesterday.
  review: |
    I want to review first.
    Could we go back over the words I've done?
    Time for a review.
    Repasemos.
  role_play: |
    Can we do one of those role plays?
    I'd like to practice a real conversation.
    Let's play a scene.
  role_play cafe: |
    Can we pretend I'm ordering at a coffee shop?
    Let's do the café.
  role_play doctor: |
    I want to practice going to the doctor.
  role_play directions: |
    Let's role-play asking for directions.
  role_play hotel: |
    Let's check into a hotel.
    Quiero practicar una conversación en el hotel.
  what_can_i_say: |
    What are my possible answers?
    I have no idea what to say to that.
    What would I say back?
    What do I say now?
    ¿Y ahora qué digo?
    Can you suggest something?
  more: |
    Are there any other ones?
    A few more, please.
    What else you got?
    ¿Hay más?
  i_was_right: |
    Wait, I said that!
    Um, I'm pretty sure I was right.
    That's exactly what I told you.
    No, no, I had it right.
    Why was that wrong? I said it right.
    Yo lo dije bien.
  progress: |
    So how am I doing so far?
    How's my progress looking?
    Am I any good?
    How many words have we done?
    ¿Cómo va mi progreso?
  too_easy: |
    This stuff is pretty easy.
    I know all of these already.
  too_hard: |
    Ugh, this is so hard.
    I don't get any of this.
    I'm really struggling here.
  set_level beginner: |
    I'm an absolute beginner.
    Put me at beginner.
  set_level intermediate: |
    I think I'm at an intermediate level.
  set_level advanced: |
    My Spanish is pretty advanced.
  placement: |
    Can you figure out my level?
    Give me a test to see where I'm at.
    Hazme una prueba de nivel.
  switch_course ru: |
    I'd like to try Russian.
    Can I switch over to Russian?
  switch_course pt: |
    Actually I want the Portuguese course.
  switch_learner: |
    Can we switch users?
    You've got the wrong person.
    My daughter wants to have a go.
  switch_learner lucy: |
    Hi, this is Lucy.
  start_over: |
    I'd like to begin again from scratch.
    Can you wipe my progress?
    Let's just start the whole course over.
  meaning_of_that: |
    Sorry, what does that word mean?
    And what's that mean in English?
    What does all that mean?
    No sé qué significa eso.
    Meaning?
  meaning_of queso: |
    Hold on, what does queso mean?
    Queso, what does that mean?
    What was queso again?
  meaning_of por favor: |
    What does por favor mean?
  meaning_of hermana: |
    Can you tell me what hermana means?
  how_to_say dog: |
    Hey, how do you say dog?
    What's dog in Spanish again?
    I want to know how to say dog.
    How about dog, how do you say that?
  how_to_say i am hungry: |
    How do I say I'm hungry?
  how_to_say good night: |
    Quick question, how would I say good night?
  note el-la guessing-gender: |
    So why's it la this time?
    Is there a reason it's el instead of la?
    How do you know which words are feminine?
    What makes a word masculine?
    I never know which one to use, el or la.
  note un-una: |
    Un, una, what's the difference?
    When is it un?
  note el-agua: |
    Why do we say el with agua?
  note el-dia: |
    Why isn't it la día?
  note plurals: |
    How would I make that plural?
    Do plurals always end in S?
  note los-las: |
    What's los versus las?
  note article-needed: |
    Do I need the article every time?
    Can I just say the word without el?
  note ser-estar: |
    Soy and estoy both mean I am, right? What's the difference?
    How do I pick between ser and estar?
    Why are there two ways to say is?
    No entiendo ser y estar.
  note tu-usted: |
    Is tú rude?
    Would I use usted with my boss?
    What's usted for?
  note esta-estas: |
    Is it cómo está or cómo estás?
  note you-plural: |
    Do people actually use vosotros?
  note dropped-pronouns: |
    How come you don't need yo?
    Do you always drop the subject?
  note verb-endings: |
    How do verb endings work?
    Why does tengo become tienes?
  note silent-h: |
    Should I be saying the H?
    Is the H in hermano silent?
  note rolled-r: |
    How do I get my tongue to roll?
    I'm having trouble with the double R sound.
  note pero-perro: |
    How do I not confuse pero with perro?
  note enye: |
    How do I say the N with the line over it?
    Why is there a tilde in mañana?
  note accents: |
    Do I need to worry about accents?
    What does an accent on a letter mean?
  note stress: |
    Where do I put the stress in a word?
  note vowels: |
    How are the vowels pronounced?
  note b-v: |
    Is there any difference in sound between V and B?
  note double-l: |
    Why don't you pronounce the L's in pollo?
  note letter-j: |
    Why does jueves start with an H sound?
  note c-z: |
    Is the C pronounced like TH?
  note por-para: |
    Can you help me with por versus para?
  note buenos-buenas: |
    How come días is buenos and noches is buenas?
  note greeting-times: |
    How late can you say buenas tardes?
  note tener-age: |
    Why isn't it soy veinte años?
  note gustar: |
    Why does me gusta seem backwards?
  note adjective-order: |
    Why's it casa grande and not the other way around?
  note adjective-agreement: |
    Do adjectives change for feminine words?
  note negation: |
    Do I just put no in front to make it negative?
  note asking-questions: |
    How do I make it into a question?
  note upside-down-marks: |
    Why do questions start with an upside down mark?
  note porque: |
    Is porque the same as por qué?
  note muy-mucho: |
    Why can't I say muy gracias?
  note bien-bueno: |
    Should it be bien or bueno?
  note belonging: |
    How do you show possession?
  note future: |
    Does Spanish have a future tense?
  note on-days: |
    Why do you put el before lunes?
  note pez-pescado: |
    Is it pez or pescado?
  note family-endings: |
    Hijo and hija, which is which?
  note which-spanish: |
    Will this Spanish work in Spain?
  no note: |
    What's the difference between tocar and jugar?
    How do you pronounce the letter W?
    When do you use the imperative?
    Why do you say lo siento with lo?
    What are stem changing verbs?
    How do I pronounce biblioteca?
    What is the present progressive?
    Where does the word ojalá come from?
    How do I type accents on my keyboard?
    What's the difference between ya and todavía?
    Is Catalan a dialect?
    How do adverbs work?
    Why is it al lado?
    Is there a difference between carro and coche?
  nothing: |
    Babe, where's the charger?
    No, not you, I'm talking to the phone.
    Hey, get down from there!
    I'm making pasta tonight.
    It's raining again.
    He failed his driving test.
    Could you pick up some eggs?
    I said no more cookies.
    Are you coming or not?
    That's the wrong key.
    The next stop is Central Station.
    Your call is important to us.
    Please leave a message after the tone.
    Thank you for watching.
    Bueno, ya llegué a la casa.
    ¿Has visto mi teléfono?
    Mamá, tengo hambre.
    Espero que sí venga mañana.
    dos, tres, cuatro
    buenos días
    la mesa
    Is this your jacket?
    Why did you do that?
    What's the word on the new job?
    How do you make pancakes?
    I don't know if he's coming.
    Can you say hi to grandma?
    Do I need an umbrella?
    What's the difference?
    Say cheese!
    I'm going to stop by the bank.
    Is the number twelve bus running?
    They're moving on Saturday.
    When do you use the blender?
    My back hurts.
    What does he want?
    It sounds like the washing machine.
    One more cookie and that's it.
    I can't hear the TV.
    Good boy!
en:
  repeat: |
    ¿Qué? No oí.
    Dilo otra vez, porfa.
  slower: |
    Más lento, que apenas estoy aprendiendo.
  dont_know: |
    Esa no me la sé.
  wait: |
    Espérame tantito.
  goodbye: |
    Ya me voy, gracias.
  lesson food: |
    Quiero aprender palabras de comida.
  progress: |
    ¿Voy bien?
  how_to_say gracias: |
    ¿Cómo digo gracias en inglés?
  meaning_of water: |
    ¿Y water qué significa?
  note gender: |
    ¿El inglés tiene género?
  note you: |
    ¿Se usa you también para usted?
  note subject: |
    ¿Por qué hay que poner siempre el sujeto?
  note a-an: |
    ¿Es a o an?
  note th-sound: |
    ¿Dónde va la lengua para decir three?
  nothing: |
    Pásame la sal.
    ¿A qué hora sales?
    Dile que no estoy.
    El niño tiene examen mañana.
