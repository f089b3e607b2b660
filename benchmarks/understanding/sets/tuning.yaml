# Model-written phrasings that the language files and thresholds were tuned on.
es:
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
    Let's go back to the lesson.
    I want to stop this quiz.
    Exit.
    Get me out of this.
    Okay, enough of the role play.
    Salir del examen.
    Can we do something else?
    Can we get back to what we were doing?
    I'm done with the quiz.
    Okay, stop, stop.
    Let's quit this role play.
    Cancel that.
    Ya no quiero el examen.
    End quiz.
    Let's return to the lesson.
    Can we stop the role play?
    I want to leave the quiz.
    Go back, please.
    Never mind, forget it.
    Regresa a la lección.
    Take me back to the lesson.
    Stop this quiz, please.
    I've had enough of this role play.
    Quit.
    Can we go back?
    Quiero salir de la prueba.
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
    Uh, I don't know this one.
    I have no clue whatsoever.
    I forget.
    Sorry, can't think of it.
    I really don't remember.
    Pues no sé.
    No tengo idea.
    Hmm, I'm not really sure.
    I give up.
    No me acuerdo de esa.
  faster: |
    You can speed up.
    Normal speed is fine.
    You don't have to talk so slowly.
    Más rápido.
    Back to regular speed please
    a bit faster
    Okay, you can talk at normal speed again.
    Speed it up a little.
    Puedes hablar más rápido.
    This is kind of slow.
    You can go quicker now.
    No need to go that slow.
    Talk like you normally would.
    Ya puedes hablar normal.
    Alright, normal pace please.
    You can speak a little faster, it's fine.
    Un poco más rápido, por favor.
    Stop talking so slowly.
    You can go back to normal speed.
    Could you talk a bit quicker?
    It's a little too slow now.
    A velocidad normal, por favor.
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
    Alright, I'm done for today.
    I need to get going.
    Bye for now.
    Gotta run, talk tomorrow.
    Nos vemos mañana.
    Ya me tengo que ir, gracias.
    Let's stop here for today.
    Can we end the call?
    Thanks a lot, goodbye.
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
    Thank you, bye-bye.
    I need to go now.
    Okay, we're done for today.
    I'll talk to you later.
    Adiós, hasta mañana.
    Lo siento, me tengo que ir.
    Please hang up.
    That'll do for today.
    I've got to run, sorry.
    Let's finish the call.
  hint: |
    Give me a hint.
    Can I get a clue?
    What does it start with?
    Dame una pista.
    I don't know, give me a hint.
    Help me out here.
    I need a little help with this one
    Hint please.
    Could I maybe have a small hint?
    What's the first sound?
    Can you get me started?
    ¿Me das una pista?
    I could use a clue here.
    How does it begin?
    Can you give me just the first little bit?
    I need a hint on this one.
    Any clues?
    Gimme a hint.
    Is there a hint?
    Necesito una pista.
    Does it start with an S?
    Ooh, can I have a hint?
    I might need a clue.
    Tell me how it starts.
    Give me a little help.
    ¿Alguna pista?
    What letter does it begin with?
    Could you give me a clue?
    I'll take a hint.
    Just a tiny hint?
    What's the first letter?
    ¿Puedes darme una pista?
    I'm stuck, can you help?
  how_to_say airport: |
    How do you say airport?
    What's the word for airport in Spanish?
    ¿Cómo se dice airport?
  how_to_say brother: |
    Do you know how to say brother?
    What would brother be in Spanish?
  how_to_say bye: |
    Can you tell me how to say bye?
  how_to_say cheese: |
    So how do you say cheese?
    What's the word for cheese again?
    ¿Cómo se dice cheese en español?
  how_to_say dog: |
    Hey, how do you say dog?
    What's dog in Spanish again?
    I want to know how to say dog.
    How about dog, how do you say that?
  how_to_say good night: |
    Quick question, how would I say good night?
  how_to_say goodbye: |
    How do you say goodbye?
    What's the Spanish for goodbye?
  how_to_say i am hungry: |
    How do I say I'm hungry?
  how_to_say i am lost: |
    How do you say I'm lost?
  how_to_say i have to go: |
    How do I say I have to go?
  how_to_say see you later: |
    How can I say see you later?
  how_to_say sister: |
    Remind me how to say sister.
    What is sister in Spanish?
  how_to_say start over: |
    How would I say start over?
  how_to_say stop calling me: |
    How do you say stop calling me?
  how_to_say thank you: |
    How do you say thank you in Spanish, please?
  how_to_say train: |
    How do you say train?
    How do I say train in Spanish?
    What's the word for train?
    ¿Cómo se dice train?
    What's train in Spanish?
    ¿Cómo se dice "train" en español?
  how_to_say water: |
    How do you say water again?
    What's the Spanish word for water?
    How would you say water?
    ¿Cómo digo water?
  i_was_right: |
    I was right.
    That's what I said!
    Hey, I said it correctly.
    You misheard me.
    Lo dije bien.
    But I did say that.
    No, I got that right.
    That is what I said.
    I think I was right.
    You marked me wrong but I said it right.
    Eso es lo que dije.
    I literally just said that.
    Wait, I said that!
    Um, I'm pretty sure I was right.
    That's exactly what I told you.
    No, no, I had it right.
    Why was that wrong? I said it right.
    Yo lo dije bien.
    But that's what I said.
    I did say it right!
    I'm sure my answer was correct.
    You didn't hear me properly, I was right.
    Pero si lo dije bien.
    Hey, that was right.
    I said that, though.
    No way, I was right.
    That's literally what I said.
    I think you heard me wrong.
    Yo tenía razón.
    I answered correctly!
  lesson: |
    Lesson.
    Let's start a lesson.
    Teach me.
    Quiero una lección.
    I'd like a lesson, please.
    Can we just do today's lesson?
    Let's get on with the lesson.
    I want to learn something.
    Can we do a lesson now?
    Start the lesson.
    I want to do my lesson.
    Lesson, please.
  lesson big-numbers: |
    Teach me big numbers.
  lesson colors: |
    Can you teach me colours?
    Let's go over the colors.
    Let's learn some colors.
  lesson days: |
    Teach me the days.
    I want to learn the days of the week.
    Enséñame los días.
    Let's work on the days of the week.
  lesson directions: |
    Teach me how to ask for directions.
  lesson family: |
    Let's do the family lesson.
    I'd like to learn some words about family.
    I'd love to learn the family words.
    Enséñame la familia.
  lesson feelings: |
    Can we learn about emotions?
  lesson food: |
    Teach me some food words.
    I want to learn about food and drinks.
    Vamos a estudiar la comida.
  lesson greetings: |
    Let's start with greetings.
    Can I learn how to greet people?
  lesson health: |
    Teach me the parts of the body.
    Can I have the health lesson?
  lesson home: |
    Can you teach me words about the house?
  lesson numbers: |
    Can we do numbers?
    Teach me how to count.
    Quiero aprender los números.
    Numbers lesson, please.
    Quiero la lección de los números.
    I'd like to learn to count.
    Vamos a aprender los números.
  lesson shopping: |
    Teach me some words for shopping.
    I want a lesson about money.
  lesson time: |
    I'd like to learn how to tell the time.
  lesson travel: |
    Can you teach me some travel phrases?
    I'm going on a trip, teach me travel words.
  lesson unknown: |
    Teach me about astronomy.
    I want to learn swear words.
    Enséñame química.
    Can you teach me about animals?
    Quiero una lección de cocina.
    Teach me some football vocabulary.
    Do you have a lesson on computers?
    Teach me about politics.
    I want to learn the planets.
    Teach me about gardening.
    I'd like a lesson on business.
  lesson verbs: |
    I'd like to study verbs today.
  lesson weather: |
    Could we do a lesson about the weather?
    How about the weather lesson?
  meaning_of adios: |
    What does adiós mean?
    ¿Qué quiere decir adiós?
  meaning_of buenas tardes: |
    What does buenas tardes mean in English?
  meaning_of cuenta: |
    What does cuenta mean?
    Wait, what does "cuenta" mean again?
    What's cuenta?
    ¿Qué significa cuenta?
    What's the meaning of the word cuenta?
    what does cuenta mean in english
    I forgot what cuenta means.
  meaning_of de nada: |
    What's de nada mean?
    What is the meaning of de nada?
  meaning_of derecha: |
    I don't remember what derecha means.
  meaning_of hasta luego: |
    Sorry, what does hasta luego mean?
    What's hasta luego?
  meaning_of hermana: |
    Can you tell me what hermana means?
  meaning_of izquierda: |
    Sorry, what's izquierda?
    ¿Qué significa izquierda?
  meaning_of leche: |
    What does leche mean?
    Remind me what leche means.
    What is leche in English?
  meaning_of manzana: |
    And what does manzana mean?
    Manzana means what?
  meaning_of otra vez: |
    What does otra vez mean?
  meaning_of pollo: |
    What does pollo mean, again?
    ¿Qué es pollo?
  meaning_of por favor: |
    What does por favor mean?
  meaning_of queso: |
    Hold on, what does queso mean?
    Queso, what does that mean?
    What was queso again?
  meaning_of_that: |
    What does that mean?
    Sorry, what does it mean?
    What's that in English?
    ¿Qué significa eso?
    Can you translate that?
    In English please.
    Wait, what's that mean?
    I don't know what that means.
    What did that mean in English?
    ¿Y eso qué quiere decir?
    Translate please.
    Sorry, what does that word mean?
    And what's that mean in English?
    What does all that mean?
    No sé qué significa eso.
    Meaning?
    Um, what does that mean exactly?
    What's it mean?
    Could you tell me what that means?
    ¿Qué quiere decir eso?
    What is that in English, please?
    Hang on, what does that mean?
    What did that last word mean?
    Can you say that in English?
    ¿Eso qué significa?
    What's the translation?
  menu: |
    Menu.
    Help.
    What are my options?
    Go to the main menu.
    Ayuda.
    What else can you do?
    menú
    What do the keys do?
    Take me to the menu.
    What can I do here?
    I need help.
    Tell me the options.
    ¿Qué opciones tengo?
    Main menu please.
    Show me the menu.
    What are the choices again?
    Um, help?
    What kinds of things can we do?
    Back to the menu.
    Llévame al menú.
    Can I hear the menu?
    Help me, what are the commands?
    What else is there to do?
    Menu, please.
    ¿Cuáles son las opciones?
    Open the menu.
    What options do I have?
    I need some help.
    Which keys can I press?
    Volver al menú.
  more: |
    More.
    Any others?
    What else can I say?
    Más opciones.
    Give me some more.
    Got any more?
    Give me other options.
    Dame otras.
    Are there any other ones?
    A few more, please.
    What else you got?
    ¿Hay más?
    More, please.
    Do you have any others?
    Some different ones?
    Otras opciones, por favor.
    Any more?
    Give me a couple more.
    What other things could I say?
    Dame más ejemplos.
  next_lesson: |
    Next lesson.
    Teach me something new.
    Let's move on to the next lesson.
    Siguiente lección.
    Can I go to the next lesson?
    I'm ready for a new topic.
    Let's do the next lesson.
    Can we start a new lesson?
    On to the next lesson.
    Quiero la próxima lección.
    Can I start the next lesson now?
    Pasemos a la siguiente lección.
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
    No, not really.
    Nope.
    No, thank you.
    Not today, thanks.
    Mejor no.
    No, that's not what I meant.
    Maybe later.
    No, I'm okay.
    Nah, not now.
    No, that's alright.
    Um, no, I don't think so.
    No, por ahora no.
    No, I don't want that.
    I'll pass, thanks.
    Not this time.
    No, I'm fine, thanks.
    Nope, not today.
    Uh, no.
    No, I'd prefer not to.
    No, hoy no.
    Not just now.
    Nah.
    No, thanks anyway.
    Not really.
    Hmm, no.
    No, I don't want to.
    Ahorita no, gracias.
    Nope, that's not it.
    Maybe another time.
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
    How does the preterite differ from the imperfect?
    What's the difference between salir and dejar?
    How do you pronounce the letter F?
    When do you use cuyo?
    What are prepositions?
    Why is it ningún?
    How do I pronounce zanahoria?
    What is a reflexive pronoun?
    Is Portuguese similar to Spanish?
    What's the difference between feliz and contento?
    How do you make a superlative?
    ¿Cómo se usa el condicional?
    Where does Spanish come from?
    How do I say tilde?
  note accents: |
    What do the accent marks do?
    Why is there an accent on some letters?
    Are the accents important?
    What's that little mark over the E for?
    Do I need to worry about accents?
    What does an accent on a letter mean?
    What's the point of the accent marks?
    Why do some vowels have accents?
    Do accent marks change how you say it?
  note adjective-agreement: |
    I'm a woman, so do I say cansada?
    Why does rojo change to roja?
    Do adjectives change for feminine words?
    Why is it cansada for her?
    Does the adjective have to match the noun?
    Do colors change with gender?
  note adjective-order: |
    Do adjectives go before or after?
    Why does the color come after the thing?
    Why is the adjective second?
    Do describing words come after the noun?
    Why's it casa grande and not the other way around?
    Does the adjective always go after?
    Why do adjectives come after the noun?
    Do colors go after the noun?
    Why is it gato negro and not negro gato?
  note al-del: |
    What's del short for?
    Why al and not a el?
    Is al just a plus el?
  note article-needed: |
    Do I always have to say el or la?
    Can I drop the article?
    Is the el really necessary?
    Why do you always say la before the word?
    Do I need the article every time?
    Can I just say the word without el?
    Is it okay if I leave off the la?
    Do I really need to include the article?
    Will I be marked wrong if I skip the article?
    Why do you keep saying el before everything?
  note asking-questions: |
    How do you form questions in Spanish?
    How do I make it into a question?
    Do I have to change the word order to ask a question?
  note b-v: |
    Are B and V pronounced the same?
    Why does your V sound like B?
    Is V just pronounced like B?
    Is there any difference in sound between V and B?
    Why do I hear a B when it's spelled with a V?
    Are V and B the same in Spanish?
    Did you say a B or a V?
  note belonging: |
    How do you show possession?
    Is there no apostrophe S?
  note bien-bueno: |
    Are bien and bueno the same thing?
    Should it be bien or bueno?
    I mix up bien and bueno all the time.
  note buenos-buenas: |
    Why is it buenas noches and not buenos noches?
    Why does buenos turn into buenas?
    How come días is buenos and noches is buenas?
    Is it buenos or buenas tardes?
    Why is it sometimes buenos and sometimes buenas?
    Why isn't it buenas días?
  note c-z: |
    Am I supposed to lisp?
    How is the Z pronounced?
    Is the C pronounced like TH?
    Does Z sound like S?
    Why do some people lisp the Z?
    Why is the C in gracias an S sound?
  note capitals: |
    Do you capitalize Monday?
    Why isn't lunes capitalized?
    Do the months get capital letters?
  note derecha-derecho: |
    Is derecho the same as derecha?
    Wait, derecho isn't right?
    Derecha, derecho, which is which?
  note double-l: |
    How do you pronounce two L's?
    How is LL pronounced?
    Why is pollo pronounced with a Y?
    What does a double L sound like?
    Why don't you pronounce the L's in pollo?
    How do I say the double L in calle?
    What's the LL sound?
    Is the double L always a Y sound?
  note double-negative: |
    Isn't no quiero nada a double negative?
    Can you really have two negatives?
    Why no and nada together?
  note dropped-pronouns: |
    Do I have to say yo every time?
    Why don't you say yo before quiero?
    Are pronouns optional?
    Where's the word for I in that sentence?
    Is it okay to leave out yo?
    How come you don't need yo?
    Do you always drop the subject?
    Why isn't there a yo in that?
    Can I skip the pronouns?
    Is yo optional?
    Why do you leave out the subject?
    Where did the yo go?
    Don't you need to say I?
  note el-agua: |
    Why is it el agua if it ends in A?
    Shouldn't it be la agua?
    Agua is feminine, right? So why el?
    Why do we say el with agua?
    If agua is feminine why does it have el?
    Why do you say el agua and not la agua?
    Agua ends in A but it's el, why?
  note el-dia: |
    How come día is masculine?
    Día ends in A, so why isn't it feminine?
    Why isn't it la día?
    Is día an exception?
    Wait, día is masculine?
    Why is problema masculine?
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
    Why do some words get el and others la?
    How am I supposed to know if it's el or la?
    Is there any way to tell what gender a noun is?
    Why do objects have gender in Spanish?
    So why's it la this time?
    Is there a reason it's el instead of la?
    How do you know which words are feminine?
    What makes a word masculine?
    I never know which one to use, el or la.
    Hang on, why el and not la?
    What decides if it's el or la?
    Why are things masculine or feminine?
    Is there an easy way to know the gender of a word?
    ¿Cuándo se usa el y cuándo la?
    But why la, and not el?
    What's the rule for el and la?
    How can I tell if a noun's feminine?
    Does every noun have a gender?
    ¿Cómo sé si es masculino o femenino?
    Why's milk la and bread el?
    I thought it was el, why is it la?
    What's with the el and la stuff?
    Are all words ending in A feminine?
    How come a table is a girl?
  note enye: |
    What's the squiggly line over the N?
    How do you pronounce the ñ?
    What's that wavy thing on top of the N?
    How do I say the N with the line over it?
    Why is there a tilde in mañana?
    What sound does the squiggly N make?
    What does the tilde on the N do?
    Is ñ a different letter from N?
  note esta-estas: |
    Is it cómo está or cómo estás?
    Why does estás have an S sometimes?
  note false-friends: |
    Are there any false friends I should know about?
    Is embarazada the same as embarrassed?
  note family-endings: |
    Hijo and hija, which is which?
    Is it always O for boys and A for girls, like hermano and hermana?
  note future: |
    How do I talk about things that are going to happen?
    Does Spanish have a future tense?
    What's the easiest way to talk about the future?
    Can I use voy a for the future?
  note greeting-times: |
    When do I start saying buenas noches?
    How late can you say buenas tardes?
    At what time does it become buenas noches?
    When does buenos días stop and buenas tardes begin?
    Can buenas noches be a greeting?
  note gustar: |
    Why is it me gusta?
    What's the difference between gusta and gustan?
    Why is it me gusta instead of yo gusto?
    When does gusta become gustan?
    Why does me gusta seem backwards?
    I don't really get how gustar works.
    Is it gusta or gustan for plural things?
    Why is there an N on gustan?
    How do you use gustar?
  note hay: |
    When would I use hay?
    Is hay singular or plural?
    Does hay change for plural?
  note infinitives: |
    What's an infinitive again?
    Why do all these verbs end with an R?
    What happens when there are two verbs together?
    Why is it comer after quiero?
  note letter-g: |
    How do I know if the G is soft?
    Why does the G in gente sound like H?
    Does G have two sounds?
  note letter-j: |
    What sound does J make?
    Is the J like an English H?
    Why does jueves start with an H sound?
    How should I pronounce the J?
    Why is the J pronounced like that?
    Is J always that H sound?
  note letter-q: |
    Do you pronounce the U in queso?
    How do you pronounce QU?
  note los-las: |
    When is it los and when is it las?
    What's los versus las?
    Why did it change to los?
    How are los and las different?
    Does el become los when it's plural?
  note manana: |
    How can mañana be both morning and tomorrow?
    So mañana means two things?
    How do you know if mañana means tomorrow?
  note me-llamo: |
    Could I just say mi nombre es?
    What does me llamo mean literally?
    Is mi nombre es okay instead of me llamo?
  note mixed-groups: |
    Can hermanos mean brothers and sisters?
    Why is padres both parents?
  note muy-mucho: |
    Is it muy or mucho?
    Why can't I say muy gracias?
    How is muy different from mucho?
  note negation: |
    How do you make it negative?
    Where do I put the no in a sentence?
    Do I just put no in front to make it negative?
    How do I make a verb negative?
    How do negatives work?
    Does no go before the verb?
  note number-pattern: |
    How do the numbers work after twenty?
    Is there a pattern for bigger numbers?
  note on-days: |
    Why do you put el before lunes?
    Why is it los lunes?
  note past: |
    How does the past tense work?
    How would I talk about something in the past?
    When do we learn the past tense?
  note pero-perro: |
    Pero and perro sound the same to me.
    What's the difference between pero and perro?
    How do I not confuse pero with perro?
    Do pero and perro sound different?
    How do I hear the difference between pero and perro?
  note pez-pescado: |
    Is it pez or pescado?
    Why pescado and not pez?
  note plurals: |
    How do you make things plural?
    Do I just add an S for the plural?
    ¿Cómo se forma el plural?
    How do I talk about more than one of something?
    What's the rule for plurals?
    How would I make that plural?
    Do plurals always end in S?
    How are plurals formed?
    What do you add to make a word plural?
    How do you turn a noun into a plural?
    Is the plural just an S?
    What if I want two of them, does the word change?
    When do you add ES for the plural?
  note polite-requests: |
    Isn't it rude to say quiero?
    Is quisiera more polite than quiero?
    What's a more polite way to order?
  note por-para: |
    Por or para?
    When do I use para rather than por?
    I don't understand por and para.
    Both por and para mean for, so which do I use?
    Can you help me with por versus para?
    What's the rule for por and para?
    ¿Cuándo se usa por y cuándo para?
    How do I know whether it's por or para?
    ¿Cuál es la diferencia entre por y para?
    When is it para?
    Por and para confuse me.
  note porque: |
    Is porque the same as por qué?
    Why are there two porques?
  note possessives: |
    Why is it mis and not mi?
    What's the difference between mi and mis?
    Is mi the same for masculine and feminine?
    When do I use su?
  note que-cual: |
    Qué or cuál, how do I choose?
    When do you use cuál instead of qué?
    Don't qué and cuál both mean what?
  note rolled-r: |
    I can't roll my R's.
    How do you do the rolling R thing?
    How do I pronounce the RR?
    Is it a problem if I can't roll my R?
    Any advice on trilling the R?
    How do I get my tongue to roll?
    I'm having trouble with the double R sound.
    Do I have to roll my R's?
    How can I learn to trill?
    What's the trick to rolling an R?
    How do you say the double R in perro?
    My R's are terrible, how do I roll them?
    What if I can't do the trill?
  note saber-conocer: |
    Saber or conocer, which one do I use?
    When is it conocer instead of saber?
    Why two words for know?
  note ser-estar: |
    Ser versus estar?
    I keep mixing up ser and estar.
    When do you use estoy and when do you use soy?
    ¿Cuál es la diferencia entre ser y estar?
    Why does Spanish have two verbs for to be?
    Can you explain ser and estar?
    What's the deal with ser and estar?
    Why is it estoy here and not soy?
    I never know whether to use es or está.
    ¿Cuándo uso ser y cuándo estar?
    Soy and estoy both mean I am, right? What's the difference?
    How do I pick between ser and estar?
    Why are there two ways to say is?
    No entiendo ser y estar.
    Why do we need both ser and estar?
    Should that be es or está?
    What's the rule for ser and estar?
    Explícame ser y estar.
    When would I use estar instead of ser?
    I get confused between soy and estoy.
    Why está and not es?
    ¿Por qué hay dos verbos, ser y estar?
    Which one's permanent, ser or estar?
    Why can't I say soy bien instead of estoy?
    What's estar used for?
  note silent-h: |
    Is the H always silent?
    Do I pronounce the H in hola?
    Why can't I hear the H?
    So you never pronounce the H?
    Why does hola start with an H if you don't say it?
    Should I be saying the H?
    Is the H in hermano silent?
    Is there an H sound in Spanish?
    Why is the H not pronounced?
    Do you ever pronounce the H?
    How come hoy has a silent H?
    Why bother writing the H if it's silent?
    Do I make an H sound in hola?
  note sixty-seventy: |
    Sesenta and setenta sound alike, how do I tell them apart?
    I always mix up sesenta and setenta.
  note sorry: |
    Should I say lo siento or perdón?
    What's the difference between perdón and disculpe?
    When do I use disculpe?
  note stress: |
    How do I know which syllable to emphasize?
    Which part of the word do I emphasize?
    Where do I put the stress in a word?
    Which syllable gets the emphasis?
    Is there a rule about which syllable is stressed?
    How do I know what part of the word to stress?
  note telling-time: |
    Why is it son las for the time?
    How does telling time work?
    Why is one o'clock es la una?
  note tener-age: |
    Why do you have years in Spanish instead of being years old?
    Why is it tengo for age?
    Why do you say tengo when you give your age?
    Why isn't it soy veinte años?
    Why do they use tener to say how old you are?
    Why do you have years?
  note tener-hunger: |
    Why tengo hambre?
    Why do I have hunger instead of being hungry?
    Why is it tengo sed and not estoy?
    Can I say estoy hambre?
    Why is hungry with tengo?
  note this-that: |
    When is it este and when is it ese?
    What's the difference between esto and este?
    Is esta the feminine of este?
  note tu-usted: |
    Should I say tú or usted?
    When is it okay to use tú?
    ¿Cuándo se usa usted?
    Is there a formal you?
    Who do I call usted?
    What's the polite way of saying you?
    ¿Qué diferencia hay entre tú y usted?
    Is tú rude?
    Would I use usted with my boss?
    What's usted for?
    How do I know when to use tú or usted?
    Is usted more formal?
    Do I call my teacher tú or usted?
    Why does Spanish have two words for you?
    When is usted too formal?
    Which you do I use with a stranger?
  note un-una: |
    Is it un or una?
    When do you say una instead of un?
    What's the difference between un and uno?
    Why did you say una there and not un?
    Un, una, what's the difference?
    When is it un?
    Why una and not uno?
    How do I choose between un and una?
    Do I use un or una here?
    Why does uno change to un?
    Is una just the feminine of un?
    Why not uno café?
  note upside-down-marks: |
    What's with the upside-down question mark?
    Why do questions start with an upside down mark?
    What's the upside down exclamation point about?
  note verb-endings: |
    How do you conjugate verbs?
    Why does the end of the verb keep changing?
    Why is it quiero sometimes and quiere other times?
    Can you explain conjugation?
    How do verb endings work?
    Why does tengo become tienes?
    Why does the verb have a different ending now?
    How am I supposed to conjugate that?
    Why do the verbs keep changing?
    What's the difference between quiero and quieres?
    How do I know which verb ending to use?
    What does conjugating mean?
  note vos: |
    I heard people say vos, what's that about?
    What about vos, do I need that?
    Is vos the same as tú?
  note vowels: |
    Can you go through the vowel sounds?
    How are the vowels pronounced?
    Are Spanish vowels like English ones?
  note weather: |
    Why hace for weather?
    Why do you say hace calor?
    Is it hace frío or tengo frío?
  note which-spanish: |
    Is this the Spanish they speak in Mexico?
    What type of Spanish am I learning?
    Are you teaching me Spain Spanish or Latin American?
    Will this Spanish work in Spain?
    Which dialect is this?
    Am I learning Latin American Spanish?
    Is Spanish in Spain very different?
  note you-plural: |
    What about vosotros?
    How do I address several people?
    What do I use when I'm talking to a group?
    Do people actually use vosotros?
    What's the difference between ustedes and vosotros?
    When would you use ustedes?
    How do you say you when it's more than one person?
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
    Did you hear that?
    Say hello to your dad for me.
    I'll do it tomorrow.
    Give me that.
    Can you help me with the groceries?
    What did you do today?
    I'm done with the dishes.
    Take the other one.
    Is that all you got at the store?
    We have enough bread for today.
    It's time to feed the baby.
    I need a minute steak and two eggs.
    Turn it off.
    Come back here!
    Go back to bed.
    What do you want?
    I think it's broken.
    That's not mine.
    You were right about the traffic.
    Are you okay?
    Wait till your father gets home.
    I can't do Thursday.
    The kids are at school.
    This one or that one?
    How's your mother doing?
    Who told you that?
    Pass me the other pillow.
    It's too hot in here.
    This is so good.
    The soup is too salty.
    I forgot to buy milk.
    He forgot his lunch.
    Try again with the other key.
    The call dropped yesterday with the bank.
    Let's eat.
    Let's go home.
    Let's get pizza.
    Let's meet at five.
    Can we buy some apples?
    I want to go home.
    I'd like to see the manager.
    I want to learn to swim someday.
    Teach your brother to share.
    What's the number for the plumber?
    What does your sister do?
    What does he mean by that?
    What do you call a fish with no eyes?
    How do you spell your last name?
    Why are you so quiet?
    When does the shop open?
    What's the weather like?
    How many eggs do we have?
    How many do you want?
    That's a new word for me.
    I have a question for you, Mike.
    Tell me about your trip.
    Explain that to the landlord.
    Why not take the bus?
    Which day is the party?
    What time is it?
    Is it cold outside?
    Why is the water cold?
    Is your brother older than your sister?
    Is it left or right?
    Was it Monday or Tuesday?
    I have two brothers.
    I'm hungry.
    I am twenty years old.
    the day after tomorrow
    to the right
    good morning
    you're welcome
    I'm fine, thanks
    I live in Boston.
    My name is Anna.
    This is my friend Tom.
    I'm tired.
    I'm not hungry.
    I'm not ready for winter.
    Keep the change.
    He's a beginner at golf.
    Level three, please.
    The advanced tickets are sold out.
    We got a new menu at work.
    She's got a quiz on Friday.
    I never said that.
    Don't repeat that to anyone.
    Don't go.
    Don't tell me you lost it again.
    You did it again.
    It happened again today.
    Not again.
    I said it was fine.
    You're right.
    I think you're right.
    That's the right answer, Bobby.
    Good for you.
    Thanks for the help.
    That's a good question.
    Let me know.
    I know.
    I see.
    I understand.
    I'm listening.
    I got it.
    Oh, that makes sense.
    That's interesting.
    I like this.
    That was fun.
    I'm learning Spanish.
    I'm on a call.
    I'm doing my lesson.
    I'm talking to my teacher.
    I have a lesson today.
    I have a test today.
    What a day.
    One, two, three.
    Testing, testing.
    Can you hear me?
    Are you there?
    What's your name?
    No hay nadie en casa.
    ¿Qué quieres comer?
    ¿Por qué no vienes?
    ¿Cómo se llama tu perro?
    Dame el control.
    Vamos a comer.
    Vamos a la playa.
    Tengo que ir al banco.
    No sé si viene.
    Otra vez está lloviendo.
    Es para ti.
    Ya terminé la tarea.
    Pasa, pasa, siéntate.
    El próximo lunes.
    Te espero afuera.
    Está muy rico.
    ¿Es tuyo?
    ¿Cuál es tu favorito?
    ¿Dónde vives?
    Quiero un café, por favor.
    Estoy bien, gracias.
    Hablo un poco de español.
    Me llamo Ana.
    Soy de Boston.
    Soy estudiante.
    No soy de aquí.
    Son las dos.
    ¿Qué día es hoy?
    ¿Es el lunes o el martes?
    Tengo una clase hoy.
    tengo twenty years
    the leche
    el... um... la...
    quiero, um, coffee
    is it lunes or martes?
    seis or siete
    Can somebody get the phone?
    I left the keys in the car.
    Your dinner's getting cold.
    She starts her new job on Monday.
    The dog needs to go out.
    What channel is it on?
    I'm almost out of gas.
    Don't touch that, it's hot.
    We should repaint the kitchen.
    Did the package come?
    Why is there water on the floor?
    My boss wants the report by five.
    He keeps repeating himself.
    It was a really hard winter.
    Hang your coat up.
    Who ate the last cookie?
    Two tickets, please.
    The number you have dialed is not in service.
    See you in the next video.
    ¿Ya sacaste la basura?
    Mi hija tiene fiebre.
    El tren va muy lento hoy.
    Ponte los zapatos.
    diecinueve
    el pescado
    buenas tardes
    I can't believe it's Friday already.
    Is there any milk left?
    How did the interview go?
    Let's take the stairs.
    What do you think of this color?
    Remind me to call the dentist.
    That's my cousin.
    Put the other one in the fridge.
    I was just thinking about you.
    Where's the nearest pharmacy?
    You left the light on again.
    I don't like mushrooms.
    Tell her I said thanks.
    The waiter brought the wrong dish.
    Can you take the trash out again?
    I'll tell you later.
    Is it your turn to cook?
    What did the teacher say about Billy?
    The teacher sent a note home.
    I need help with the boxes.
    My phone's about to die.
    That's enough sugar.
    We're done with the paint.
    It's hard to say.
    Let me see that.
    What does it cost?
    What's the point?
    Which one do you like?
    Do you know him?
    I don't remember her name.
    I can't remember where I parked.
    I forgot my umbrella.
    The bus is so slow.
    Drive slower!
    You're driving too fast.
    Run faster, we'll miss it.
    One more stop to go.
    There's more in the oven.
    Go on, get in the car.
    Stop it, Max!
    Leave the dog alone.
    I'll be back around six.
    She'll be right back.
    Next week is fine.
    Maybe next year.
    What's next on the list?
    Let's skip dessert.
    Let's start dinner.
    Let's order pizza.
    Let's talk about it tonight.
    I want to change my shirt.
    Change the channel.
    Switch off the lamp.
    Reset the router.
    Delete that photo.
    Did you pass the test?
    How did the quiz go?
    How was your lesson?
    I passed my exam!
    Good luck on your test.
    What's your score?
    What level is the car on?
    That's right next to the bank.
    I was right behind you.
    I said good morning to him.
    What's the name of that song?
    How do you use this remote?
    How do you know her?
    Why do you say that?
    What's the difference in price?
    Is there a rule about parking here?
    Why is there a mark on the wall?
    He has a strong accent.
    I'm so stressed.
    Did you mail the letter?
    What's that sound?
    Can you order more paper?
    Is it a formal dinner?
    The future looks good.
    How old is she?
    What are your plans for Monday?
    Is it morning already?
    Why is the fish so expensive?
    Is the weather good tomorrow?
    Is your sister a doctor?
    ¿Otra vez tú?
    Más azúcar, por favor.
    Más tarde te llamo.
    Espera a que llegue papá.
    Sigue derecho dos cuadras.
    Para el coche.
    No quiero más arroz.
    ¿Qué dijo el doctor?
    ¿Qué le digo a tu mamá?
    No sé qué cocinar.
    Prueba la sopa.
    ¿Cómo te fue en el examen?
    La maestra no vino.
    Maneja más despacio.
    Dile adiós a la abuela.
    Say bye to Daddy.
    Wave goodbye!
    ¿Por qué hace tanto frío?
    ¿Cuándo es la fiesta?
    ¿Es tu hermano o tu primo?
    ¿Hay pan?
    Can you grab the mail?
    I think the baby's awake.
    We're having chicken tonight.
    He quit his job last week.
    Where did I put my charger?
    It's supposed to snow later.
    Your shoes are by the door.
    Don't let the cat out.
    She asked me the same question twice.
    What time does the store close?
    The lift is out of order again.
    I paid the electric bill.
    Why are the lights still on?
    Turn right after the bridge.
    That was a long meeting.
    Who's picking up the kids?
    I'll have the soup, thanks.
    All our operators are currently busy.
    Thanks for listening.
    ¿Ya pagaste la renta?
    El perro se escapó otra vez.
    Mi esposo llega tarde.
    Lávate las manos.
    dieciocho
    la naranja
    mucho gusto
    Is your mom home?
    How was the movie?
    Let's sit outside.
    I need to fix the sink.
    What happened to your hand?
    Pass the bread, would you?
    They never called back.
    This coffee's too strong.
    Have you finished your essay?
    I can't open this jar.
    Move your bag, please.
    Do we have any batteries?
    I told you to clean your room.
    Which bus goes downtown?
  placement: |
    Test my level.
    Can I take a placement test?
    Prueba de nivel.
    Find out what level I am.
    Can you check my level?
    I'd like to do the placement test.
    Quiero saber mi nivel.
    Can you figure out my level?
    Give me a test to see where I'm at.
    Hazme una prueba de nivel.
    I want to take the level test.
    Can you assess my Spanish?
    Quiero hacer la prueba de nivel.
    Could you test my level first?
    I'd like a placement quiz.
    Evalúa mi nivel.
  progress: |
    How am I doing?
    What's my progress?
    How many words do I know?
    ¿Cómo voy?
    Am I getting any better?
    How have I been doing?
    Tell me my score.
    How many words have I learned so far?
    ¿Qué tal voy?
    Am I making progress?
    So how am I doing so far?
    How's my progress looking?
    Am I any good?
    How many words have we done?
    ¿Cómo va mi progreso?
    How am I getting on?
    Can you tell me how I'm doing?
    What's my score so far?
    How much have I learned?
    ¿Cuántas palabras sé?
    How well am I doing?
    Give me a progress report.
    How many words have I learned?
    Have I improved at all?
    ¿Cómo lo estoy haciendo?
  quiz: |
    Quiz me.
    Can you test me?
    Give me a quiz.
    Hazme una prueba.
    I'd like to take a little test.
    I'd like a quiz.
    Test me, please.
    Let's see what I remember.
    Quiero hacer un examen.
    Quiz time!
    Can I get a quiz?
    Go on, test me.
    I feel like doing a quiz.
    ¿Me haces un examen?
    Ask me some stuff.
    How about a quiz?
    Okay, test me now.
    I'm ready for a quiz.
    Ponme un examen.
    Could you give me a short test?
    Quiz me, please.
    Can we do a quick test?
    I want to be tested.
    Quiero un examen.
    Let's have a little quiz.
  quiz colors: |
    Could you quiz me on colors?
    I want a test on the colours.
  quiz days: |
    Give me a quick quiz on the days of the week.
    I'd like a quiz on weekdays.
  quiz directions: |
    I'd like to be quizzed on directions.
  quiz family: |
    Quiz me on family members.
    Can you test me on the family words?
    Examíname sobre la familia.
  quiz food: |
    Quiz me on food.
    Test me on food words.
    Can I have a food quiz?
    Quiz me on comida.
    Hazme un examen de comida.
    Can you quiz me about drinks?
    Pregúntame sobre comida.
  quiz greetings: |
    Let's have a quiz about greetings.
  quiz numbers: |
    Test my numbers.
    Ask me some questions about numbers.
    Quiz me on the numbers, please.
    Un examen de números.
  quiz travel: |
    Can you test me on travel vocabulary?
  quiz unknown: |
    Quiz me on dinosaurs.
    Hazme una prueba de geografía.
    Test me on car parts.
    Quiz me on farm animals.
    Give me a quiz on history.
    Quiz me on musical instruments.
  quiz verbs: |
    Test me on my verbs.
  quiz weather: |
    Hazme preguntas sobre el clima.
  quiz_by_keys: |
    Quiz me by keys.
    Can I do multiple choice?
  quiz_weak: |
    Quiz me on my weak words.
    Test me on the ones I keep getting wrong.
    Let's practice the words I struggle with.
    Pregúntame las palabras difíciles.
    Quiz me on the words I'm worst at.
    Can we work on my weak spots?
    Test me on the hard ones.
    Quiero practicar las palabras que más me cuestan.
    Test me on the stuff I'm bad at.
    Quiz me on the ones I missed.
    Give me my hardest words.
    Hazme una prueba de mis palabras débiles.
    Quiz me on my weakest words.
    Can you test the words I always forget?
    Let's drill the ones I got wrong.
    Examíname de lo que más me cuesta.
    Can you quiz me on my problem words?
    Test me on what I keep messing up.
    I want to work on the words I find hard.
    Quiero repasar mis errores.
  quiz_yesterday: |
    Quiz me on yesterday's words.
    Test me on what we did yesterday.
    Pregúntame lo de ayer.
    Can you test me on the words from yesterday?
    Quiz me on what I learned last time.
    Can you quiz me on yesterday's stuff?
    Ask me the words we learned yesterday.
    Test me on yesterday's lesson.
    Hazme una prueba con las palabras de ayer.
    Quiz me on the stuff from yesterday.
    Examíname de lo de ayer.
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
    Sorry, one more time?
    I didn't catch the end of that.
    Can you play it again for me?
    Uh, what did you ask me?
    Please say the word again.
    Sorry, I couldn't hear over the traffic.
    Mind saying that again?
    I missed it.
    Could you go back and say that again?
    ¿Me lo repite, por favor?
    Disculpa, no te oigo.
    Una vez más, porfa.
    What's that? Say it again.
  review: |
    Review.
    Let's review my words.
    Can we go over what I've learned?
    Quiero repasar.
    Anything due today?
    Let's do some review.
    I'd like to go over my old words.
    Can we revise?
    Vamos a repasar un poco.
    I want to review first.
    Could we go back over the words I've done?
    Time for a review.
    Repasemos.
    Can I review my vocabulary?
    Let's do a quick review.
    I need to practice what I already learned.
    Quiero un repaso.
    Could we review a bit?
    I'd like to revise my words.
    Let's go over what we've learned so far.
    Necesito repasar.
  role_play: |
    Role-play.
    Let's do a role play.
    Can we practice a conversation?
    Juego de roles.
    roll play
    I want to try a role play.
    Can we act out a scene?
    Let's have a conversation.
    Quiero practicar una conversación.
    Can we do one of those role plays?
    I'd like to practice a real conversation.
    Let's play a scene.
    Let's try role-playing.
    Could we practice a dialogue?
    Hagamos un juego de rol.
    I feel like a role play.
    Can we do a practice conversation?
    Quiero hacer un diálogo.
  role_play cafe: |
    Let's order at a restaurant.
    Let's pretend we're in a café.
    I want to practice ordering food.
    Vamos a pedir en un restaurante.
    You be the waiter.
    I'd like to order a coffee in a café.
    Role play the restaurant one.
    Can we pretend I'm ordering at a coffee shop?
    Let's do the café.
    Can I practice ordering at a restaurant?
    Pretend you're the waiter and I'm the customer.
    Let's pretend we're at a restaurant.
    I want to try ordering lunch.
  role_play directions: |
    Let's role-play asking for directions.
    Let's pretend I'm lost.
  role_play doctor: |
    Let's go to the doctor.
    Pretend you're a doctor.
    I want to practice going to the doctor.
    Can we do the doctor scene?
  role_play hotel: |
    Can we role-play checking into a hotel?
    Let's do the hotel scene.
    Simulemos un hotel.
    Let's check into a hotel.
    Quiero practicar una conversación en el hotel.
    Can we act out booking a room?
    Juego de rol en un hotel.
  role_play market: |
    Let's go shopping.
    Let's pretend I'm at the market.
    Can I practice buying fruit?
    Let's do the market role play.
    Imaginemos que estoy en el mercado.
    Role play at the shop, please.
  role_play meeting: |
    Let's practice meeting someone.
    Let's pretend we just met at a party.
  role_play unknown: |
    Let's role play a job interview.
  set_level advanced: |
    I'm advanced.
    Put me on the advanced level.
    Change my level to advanced.
    My Spanish is pretty advanced.
    I'm an advanced learner.
    Switch me to advanced.
  set_level beginner: |
    I'm a beginner.
    I'm a total beginner.
    Soy principiante.
    I've never studied Spanish before.
    I'm just a beginner.
    Set me to beginner level.
    I don't know any Spanish.
    I'm an absolute beginner.
    Put me at beginner.
    I'm a complete beginner, actually.
    I'm brand new to Spanish.
    I'm only a beginner.
    Start me at the beginner level.
  set_level intermediate: |
    Set my level to intermediate.
    I'm more of an intermediate.
    Nivel intermedio.
    I'd say I'm intermediate.
    I think I'm at an intermediate level.
    Can you set me to intermediate?
    My level is intermediate.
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
    Can I skip that one?
    Let's just go to the next one.
    I'll pass on this.
    Next word.
    Sáltate esta.
    La siguiente, por favor.
    Let's leave that one for later.
    Move on please.
    Let's not do this one.
    Could we skip ahead to the next word?
    Nah, next.
    Just go to the next.
    I wanna skip it.
    Pasa a la siguiente.
    Try a different word.
    Esta no, otra.
    Skip it, please.
    Can we go on to the next one?
    I'd rather skip this word.
    Next one.
    Let's move along.
    Mejor la siguiente.
    ¿Podemos saltar esta?
    Forget this one.
    Let's skip that.
    Can you give me the next one?
    Pass, please.
    I'd like to move on.
    Skip this question.
    Siguiente pregunta.
    Mejor pasamos a otra.
    Can we come back to this one later?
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
    Can you go a bit slower, I'm new to this.
    That was really quick, slow it down.
    Too fast!
    Say it slowly for me.
    Un poco más lento, por favor.
    Vas demasiado rápido.
    Could you take it down a notch speed-wise?
    You're going a little fast for me.
    You're speaking too quickly for me to follow.
    Can you break it down slowly?
    Could you, like, not talk so fast?
    Ease up on the speed.
    Lento, por favor.
    Is there a slower setting?
    Whoa, whoa, slow down there.
    Háblame más despacito.
    Oh wow, that was fast.
    Could you please speak more slowly?
    A little slower would be great.
    Slow it right down for me.
    You need to slow down a bit.
    Despacio, despacio.
    ¿Podrías ir un poco más lento?
    I can't follow at that speed.
    Too quick, sorry.
    Can you slow that down a touch?
    Please talk more slowly.
    Could I hear it slower?
    You're kind of going too fast.
    Habla un poquito más despacio.
    Muy rápido, no entiendo.
    Nice and slowly, please.
  start_over: |
    Start over.
    I want to start from scratch.
    Reset my progress.
    Quiero empezar de cero.
    Can I start all over again?
    Erase my progress please.
    I want to start again from the beginning.
    Borra todo mi progreso.
    I'd like to begin again from scratch.
    Can you wipe my progress?
    Let's just start the whole course over.
    I want to start over, please.
    Reset everything.
    Can we go back and start from the beginning?
    Empecemos desde cero.
    Can I just start over?
    Delete all my progress.
    I'd like to restart the course.
    Quiero volver a empezar.
  stop_calling: |
    Stop calling me.
    Please don't call me again.
    Take me off your list.
    No me llames más.
    I don't want any more calls.
    Stop calling me. Goodbye.
    Deja de llamarme.
    Unsubscribe.
    Quit calling me.
    Do not call this number again.
    I'd like you to stop phoning me.
    Remove my number.
    No quiero más llamadas.
    Por favor, no vuelvan a llamar.
    I want you to stop calling me every day.
    Please, no more phone calls.
    Don't ring me anymore.
    How do I get these calls to stop?
    Ya no me llamen, por favor.
    Take my number off your list.
    Can you please stop calling?
    I don't want you to call me anymore.
    Never call me again.
    Cancel the daily calls.
    Dejen de llamarme, por favor.
    No me vuelvas a llamar.
    Please stop these calls.
    Don't call me anymore, okay?
    I'd like to opt out.
    I never want another call from you.
    No quiero que me llamen más.
    Bórrenme de su lista.
  switch_course: |
    Switch course.
    I want to learn a different language.
    Cambiar de idioma.
    Can I change languages?
    I want to change my course.
    Is there another language I can do?
  switch_course pt: |
    Switch to Portuguese.
    I want to learn Portuguese instead.
    Quiero aprender portugués.
    Can we do Portuguese?
    I'd rather study Portuguese.
    Actually I want the Portuguese course.
    Change to Portuguese, please.
    Could I learn Portuguese?
    I want to switch to Portuguese.
    Cambia a portugués.
  switch_course ru: |
    Can you teach me Russian?
    Change the language to Russian.
    Switch me to the Russian course.
    I'd like to try Russian.
    Can I switch over to Russian?
    Let's switch to Russian instead.
    Can I study Russian instead?
  switch_course unknown: |
    Switch to French.
    Change my course to Japanese.
  switch_learner: |
    Switch learner.
    This is someone else.
    I'm not Maria.
    Soy otra persona.
    It's a different student.
    Someone else wants a turn.
    Change user.
    This isn't Peter.
    Can we switch users?
    You've got the wrong person.
    My daughter wants to have a go.
    I need to switch learners.
    It's somebody else now.
    Cambiar de usuario.
    Change the learner, please.
    This is a different person.
    No soy Carlos.
  switch_learner david: |
    Actually, this is David.
  switch_learner emma: |
    Hello, this is Emma speaking.
  switch_learner lucy: |
    Hi, this is Lucy.
  switch_learner maria: |
    This is Maria.
    Hi, it's Maria speaking.
    Switch user to Maria.
    No, this isn't Tom, it's Maria.
  switch_learner sam: |
    This is Sam, her son.
    It's Sam here.
  teacher: |
    I want to talk to a real person.
    Can I speak to my teacher?
    Quiero hablar con un profesor.
    Get me a human.
    Teacher, please.
    Is there a human I can talk to?
    I'd like to speak with the teacher.
    Can you have my teacher call me?
    Necesito hablar con mi maestra.
    Could I talk to an actual person?
    I need my teacher.
    Put me through to someone.
    I have a message for my teacher.
    ¿Puedo hablar con la profesora?
    I'd like to talk to a human being.
    Can you get my teacher?
    Let me speak to someone real.
    Quiero hablar con una persona.
    I need to ask my teacher something.
    I want to speak with my teacher, please.
    Is there a real person there?
    Connect me to a human.
    Pásame con un profesor.
    Can I leave a message for the teacher?
  too_easy: |
    This is too easy.
    I already know all this.
    Es muy fácil.
    These are way too easy for me.
    Give me something harder.
    This stuff is pretty easy.
    I know all of these already.
    This is a bit too easy.
    Can you make it harder?
    That's way too simple.
    I need more of a challenge.
  too_hard: |
    This is too hard.
    I'm lost.
    Ugh, I can't do this.
    Es demasiado difícil.
    I'm so bad at this.
    This is really difficult.
    I'm so confused.
    I'll never get this.
    Ugh, this is so hard.
    I don't get any of this.
    I'm really struggling here.
    This is way too difficult for me.
    I'm getting really frustrated.
    Esto es muy complicado.
    It's all too confusing.
    I'm terrible at this.
    Es muy difícil para mí.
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
    Hold on a moment.
    One second.
    Wait a minute, I know this.
    Give me a moment to think.
    Un segundo, por favor.
    Espérame un poquito.
    Hang on, I'm thinking.
    Sorry, just a sec, my kid needs me.
    Ooh, wait, wait, I know it.
    Hold on, hold on.
    Just give me a sec here.
    Can you hang on for a minute?
    Let me think for a second.
    Dame un minutito.
    Un momentito, por favor.
    One sec, I need to put the phone down.
    Hold please.
    Hang on a moment, please.
    Wait, give me a second.
    Um, let me think a bit.
    Just a moment, I'm writing it down.
    Espera un segundo.
    Déjame ver.
    Can I have a minute?
    Hold on, I almost have it.
    Give me just a minute.
    Hang on.
    Wait a sec, wait a sec.
    I need a second to think.
    Espere un momento, por favor.
    Dame un segundo.
    Hold on, the kettle's boiling.
    Um, I'm thinking.
  what_can_i_say: |
    What can I say?
    What am I supposed to say?
    I don't know what to say.
    ¿Qué puedo decir?
    Give me some suggestions.
    How should I answer?
    What could I say here?
    Um, what are some things I could say?
    I'm not sure how to respond.
    ¿Qué le contesto?
    Any suggestions?
    What are my possible answers?
    I have no idea what to say to that.
    What would I say back?
    What do I say now?
    ¿Y ahora qué digo?
    Can you suggest something?
    Um, what should I say?
    What are some possible replies?
    I'm not sure what to say here.
    How do I reply to that?
    ¿Qué debo responder?
    Give me an idea of what to say.
    So what do I say?
    Can you tell me what I could say?
    I don't know how to answer that.
    What would be a good reply?
    ¿Qué podría contestar?
    I need some ideas.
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
    Yeah.
    Sure, go ahead.
    Yes, I'm ready.
    Okay, sounds great.
    Sí, sí, continúa.
    Yup, let's carry on.
    Definitely.
    That's correct.
    Claro, adelante.
    Alright, let's go.
en:
  dont_know: |
    No lo sé.
    Se me olvidó.
    I don't know.
    Esa no me la sé.
    Uy, no me acuerdo.
    No, no lo recuerdo.
  goodbye: |
    Bueno, hasta mañana.
    Ya me voy, gracias.
    Eso es todo por hoy.
    Gracias, nos vemos.
  hint: |
    Ayúdame un poco.
    Deme una pista, por favor.
    ¿Me ayudas con una pista?
  how_to_say adios: |
    ¿Cómo se dice adiós?
  how_to_say agua: |
    ¿Cómo se dice agua en inglés?
  how_to_say gracias: |
    ¿Cómo digo gracias en inglés?
  how_to_say leche: |
    ¿Y cómo se dice leche?
  how_to_say perro: |
    Oye, ¿cómo se dice perro?
  how_to_say tren: |
    ¿Cómo se dice tren en inglés?
  lesson food: |
    Quiero aprender palabras de comida.
    Enséñame la comida.
  lesson greetings: |
    Quiero estudiar los saludos.
  lesson numbers: |
    Enséñame los números.
  meaning_of bread: |
    ¿Qué quiere decir bread?
  meaning_of goodbye: |
    ¿Qué significa goodbye?
  meaning_of milk: |
    ¿Qué quiere decir la palabra milk?
  meaning_of please: |
    ¿Qué significa la palabra please?
  meaning_of water: |
    ¿Y water qué significa?
  no note: |
    ¿Cómo se forma el pasado?
    ¿Qué son los verbos irregulares?
    ¿Cómo funciona el futuro?
    ¿Cuál es la diferencia entre do y make?
    ¿Cómo se usa el gerundio?
    ¿Qué diferencia hay entre in y on?
  note a-an: |
    ¿Cuándo uso a y cuándo an?
    ¿Por qué se dice an apple?
    ¿Qué diferencia hay entre a y an?
    ¿Es a o an?
    ¿Por qué a veces es an?
    ¿Cuándo tengo que usar an?
  note gender: |
    ¿En inglés hay masculino y femenino?
    ¿Los sustantivos tienen género?
    ¿Por qué se usa the para todo?
    ¿El inglés tiene género?
    ¿Las cosas son masculinas o femeninas en inglés?
    ¿No hay femenino en inglés?
  note subject: |
    ¿Se puede omitir el sujeto?
    ¿Tengo que decir siempre el pronombre?
    ¿Por qué hay que poner siempre el sujeto?
    ¿Puedo omitir el pronombre?
    ¿Es necesario decir el sujeto?
  note th-sound: |
    ¿Cómo se pronuncia three?
    ¿Dónde va la lengua para decir three?
    ¿Cómo pronuncio thank you?
    ¿Cómo se pronuncia la te hache?
  note you: |
    ¿Cómo trato a alguien de usted?
    ¿You es formal?
    ¿No hay usted en inglés?
    ¿Se usa you también para usted?
    ¿Hay una forma formal de you?
    ¿Cuál es la diferencia entre tú y usted en inglés?
  nothing: |
    Niño, bájate de ahí.
    ¿Ya comiste?
    Mañana voy al médico.
    ¿Por qué lloras?
    No sé dónde dejé el coche.
    La prueba del coche salió bien.
    ¿Dónde está tu papá?
    Voy a la tienda.
    Cierra la ventana que hace frío.
    ¿Cuánto cuesta el pan?
    Pásame la sal.
    ¿A qué hora sales?
    Dile que no estoy.
    El niño tiene examen mañana.
    Ya casi llego a la oficina.
    ¿Quién llamó?
    Baja el volumen de la tele.
    Hoy hace mucho calor.
    Se me quemó el arroz.
    ¿Dónde dejaste las llaves?
    Tu hermano ya viene.
    Mañana no trabajo.
    Ya está hirviendo el agua.
    ¿Con quién hablas?
    Recoge tus juguetes.
    El lunes no hay escuela.
  progress: |
    ¿Voy bien?
  quiz: |
    Quiero que me hagas una prueba.
  quiz food: |
    Pregúntame sobre la comida.
  quiz numbers: |
    Ponme a prueba con los números.
    Hazme un examen de los números.
  repeat: |
    ¿Cómo?
    Repítelo, por favor.
    Perdona, no te escuché.
    Again, please.
    ¿Me lo puedes repetir?
    No te entendí.
    ¿Qué? No oí.
    Dilo otra vez, porfa.
    Perdón, ¿qué dijo?
    ¿Lo puede repetir?
    ¿Puede decirlo otra vez?
    No escuché bien, perdón.
  role_play cafe: |
    Imaginemos que estamos en un restaurante.
    Practiquemos en la cafetería.
    Vamos a pedir en un café.
  skip: |
    Otra palabra.
    La que sigue.
    Sáltala, por favor.
  slower: |
    Más despacito, porfa.
    No tan rápido.
    Habla más despacio, que no entiendo.
    Más lento, que apenas estoy aprendiendo.
    Va muy rápido para mí.
    Por favor, hable más despacio.
  switch_course es: |
    Quiero cambiar a español.
  wait: |
    Espérame tantito.
  what_can_i_say: |
    No sé qué decir.
pt:
  dont_know: |
    Eu não sei.
  goodbye: |
    Tchau!
  how_to_say goodbye: |
    Como se diz goodbye?
  repeat: |
    De novo, por favor.
    Pode repetir?
  slower: |
    Mais devagar.
ru:
  dont_know: |
    Я не знаю.
  goodbye: |
    До свидания.
  meaning_of до свидания: |
    Что значит до свидания?
  repeat: |
    Повторите, пожалуйста.
    Еще раз.
  slower: |
    Помедленнее, пожалуйста.
