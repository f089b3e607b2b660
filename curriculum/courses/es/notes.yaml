notes:
  - id: el-la
    questions:
      - Why is it [la] and not [el]?
      - What's the difference between [el] and [la]?
      - When do I use [el] and when [la]?
      - Why are there two words for the?
      - Why do nouns have a gender?
    answer: Every Spanish noun is either masculine or feminine, even the names of things. Masculine ones take [el], as in [el pan], and feminine ones take [la], as in [la leche]. It's best to learn each noun together with its little word.

  - id: guessing-gender
    questions:
      - How do I know if a word is masculine or feminine?
      - Is there a rule for gender?
      - Can I tell the gender from the ending?
      - How can I guess which article a noun takes?
      - Is there a trick to remember genders?
    answer: Listen to the ending. Words that end like [queso] are usually masculine, and words that end like [sopa] or [estación] are usually feminine. There are a few exceptions, such as [el día].

  - id: un-una
    questions:
      - What's the difference between [un] and [una]?
      - Why is it [un] and not [uno]?
      - When do I use [una]?
      - What is the indefinite article?
      - Why does the word for one change?
    answer: Use [un] before a masculine noun, as in [un café], and [una] before a feminine one, as in [una manzana]. Both mean a, or one. [Uno] is for counting, when no noun follows.

  - id: el-agua
    questions:
      - Why is it [el agua]?
      - Why not [la agua]?
      - Is [agua] masculine or feminine?
      - Why does water take [el]?
      - Isn't water feminine?
    answer: "[Agua] is feminine, but it starts with the same sound that [la] ends with, and that sound is stressed. So Spanish uses [el] right before it. It stays feminine, so cold water is [el agua fría]."

  - id: el-dia
    questions:
      - Why is it [el día]?
      - Why not [la día]?
      - Is [día] masculine or feminine?
      - Why is day masculine?
      - Are there exceptions to the gender rule?
    answer: "[Día] sounds feminine, but it's masculine, which is why we say [buenos días]. It's one of a few exceptions to learn by heart. Two others are [el problema] and [la mano]."

  - id: plurals
    questions:
      - How do I make a word plural?
      - How do plurals work?
      - What if there is more than one?
      - Why is there an S at the end?
      - How do I go from singular to plural?
    answer: After a vowel, just add an S, so [gato] becomes [gatos]. After a consonant, add a whole syllable, so [hotel] becomes [hoteles].

  - id: los-las
    questions:
      - When do I use [los] and [las]?
      - What's the difference between [los] and [las]?
      - What is the plural of [el]?
      - Why is it [las] and not [la]?
      - Does the article change in the plural?
    answer: "[Los] and [las] mean the, when there is more than one. [El gato] becomes [los gatos], and [la casa] becomes [las casas]."

  - id: article-needed
    questions:
      - Do I have to say the article?
      - Can I leave out [el] or [la]?
      - Why do you put [el] in front of the word?
      - Do I need the little word before the noun?
      - Is it wrong without the article?
    answer: I teach each noun with [el] or [la] so that you learn its gender. When I ask you for a single word, you may leave it out. In a sentence you'll usually need it.

  - id: ser-estar
    questions:
      - What's the difference between [ser] and [estar]?
      - Why are there two verbs for to be?
      - When do I use [es] and when [está]?
      - Why is it [estoy] and not [soy]?
      - Why [está] instead of [es]?
    answer: Use [ser] for who or what something is, as in [soy estudiante], I'm a student. Use [estar] for where it is or how it feels, as in [estoy aquí], I'm here. [Soy] and [es] come from the first, and [estoy] and [está] from the second.

  - id: tu-usted
    questions:
      - What's the difference between [tú] and [usted]?
      - When should I use [usted]?
      - Why are there two words for you?
      - How do I speak politely to a stranger?
      - Is that formal or informal?
    answer: Use [tú] with friends, family and children. Use [usted] with strangers and older people. If you're not sure, [usted] is the safe choice.

  - id: esta-estas
    questions:
      - Why is it [cómo estás] and not [cómo está]?
      - What's the difference between [está] and [estás]?
      - What is the formal way to ask how are you?
      - Can I say [cómo estás] to my boss?
      - Is [cómo está usted] more polite?
    answer: "[¿Cómo estás?] is for friends and family. With a stranger or an older person, drop the last sound and ask [¿cómo está?]"

  - id: you-plural
    questions:
      - What is the plural of you?
      - When do I use [ustedes]?
      - Do I need to learn [vosotros]?
      - How do I talk to a group of people?
      - Is there a word for you all?
    answer: In Latin America, you call any group of people [ustedes]. In Spain, a group of friends is [vosotros]. [Ustedes] is understood everywhere.

  - id: vos
    questions:
      - When do people use [vos]?
      - What's the difference between [vos] and [tú]?
      - Why do they say [vos] in Argentina?
      - Should I learn [vos]?
    answer: In Argentina, Uruguay and much of Central America, friends call each other [vos] instead of [tú]. You don't need it yet, because everyone understands [tú].

  - id: dropped-pronouns
    questions:
      - Why is there no word for I?
      - Do I need to say [yo]?
      - Can I leave out the pronoun?
      - Where did the subject go?
      - Is it [yo quiero] or just [quiero]?
    answer: The ending of the verb already tells who is doing it. [Quiero] alone means I want. Add [yo] only to stress that it's you.

  - id: verb-endings
    questions:
      - Why do verbs change their endings?
      - How do I conjugate a verb?
      - How does conjugation work?
      - Why is it [tengo] and not [tienes]?
      - What's the difference between [quiero] and [quiere]?
    answer: The ending of a verb shows who is doing it. [Quiero] is I want, and [quieres] is you want. [Quiere] is he or she wants, and it's also the polite you.

  - id: infinitives
    questions:
      - What is an infinitive?
      - How do I put two verbs together?
      - Why is it [quiero comer] and not [quiero como]?
      - Why do so many verbs end in R?
      - What is the dictionary form of a verb?
    answer: The plain form of a verb sounds like [hablar], [comer] or [vivir]. When two verbs come together, the second keeps this form. So I want to eat is [quiero comer].

  - id: silent-h
    questions:
      - Why is the H silent?
      - Do you pronounce the H?
      - Why don't I hear the H in [hola]?
      - How is the letter H pronounced?
      - Are there silent letters in Spanish?
    answer: On its own, the letter H makes no sound in Spanish. It's written in [hola], [hoy] and [hermano], but each of them starts with a vowel sound.

  - id: rolled-r
    questions:
      - How do I roll my R?
      - How do you pronounce the double R?
      - I can't roll my tongue, does it matter?
      - How do I make the trill?
      - Any tips for the rolled R?
    answer: Rest the tip of your tongue just behind your top teeth, keep it loose, and blow until it flutters. Listen to [perro] and [arroz]. It can take weeks, and people will usually understand you meanwhile.

  - id: pero-perro
    questions:
      - What's the difference between [pero] and [perro]?
      - Why do but and dog sound the same?
      - How is a single R different from a double R?
      - How do I tell [pero] from [perro]?
      - How do I pronounce a single R?
    answer: "[Pero] means but, and has one quick tap of the tongue. [Perro] means dog, and has a longer roll."

  - id: enye
    questions:
      - How do I pronounce the [eñe]?
      - What is the N with a squiggle on top?
      - What does the tilde over the N do?
      - What's that sound in [mañana]?
      - What's the difference between [año] and [ano]?
    answer: The N with a wavy line is its own letter, called [eñe]. It sounds like the middle of the English word canyon, as in [mañana]. Do say it in [año], or you'll name a private part of the body.

  - id: accents
    questions:
      - What are the accent marks for?
      - Why do some words have an accent?
      - Do accents matter?
      - What is the little line above a vowel?
      - Does the accent change the meaning?
    answer: A written accent usually shows which syllable to stress. That can change the meaning. [Papá] is dad, but [papa] is a potato.

  - id: stress
    questions:
      - Which syllable do I stress?
      - Where does the emphasis go?
      - Is there a rule for word stress?
      - Which part of the word is strongest?
      - How do I know where the stress falls?
    answer: If a word ends in a vowel, an N or an S, stress the next to last syllable, as in [hermano]. Otherwise stress the last, as in [hotel]. A written accent overrules both.

  - id: vowels
    questions:
      - How do I pronounce the vowels?
      - How many vowel sounds are there?
      - Do vowels always sound the same?
      - What are the Spanish vowels?
      - How can I sound less English?
    answer: Spanish has only five vowel sounds, and they stay short and clear. You can hear them in [casa], [leche], [sí], [ocho] and [tú].

  - id: b-v
    questions:
      - Do B and V sound the same?
      - How do I pronounce the letter V?
      - Why does the V sound like a B?
      - Why does [veinte] sound like it starts with B?
      - Is there a difference between B and V?
    answer: In Spanish, B and V make the same sound, close to a soft English B. [Baño] and [veinte] begin the same way.

  - id: double-l
    questions:
      - How do I pronounce the double L?
      - Why does [pollo] sound like it has a Y?
      - What sound do two Ls make?
      - Why is there no L sound in [calle]?
      - Is double L the same as Y?
    answer: In most places, a double L sounds like the start of the English word yes. Listen to [pollo] and [calle]. In Argentina, it's closer to the start of the word she.

  - id: letter-j
    questions:
      - How do I pronounce the letter J?
      - Why does the J sound like an H?
      - What is that throaty sound in [jueves]?
      - What's the sound in the middle of [hijo]?
      - What sound does the [jota] make?
    answer: The Spanish J sounds like a strong English H, made at the back of the mouth. Listen to [jueves] and [hijo].

  - id: letter-g
    questions:
      - How do I pronounce the letter G?
      - When is the G hard or soft?
      - Why does the G sometimes sound like an H?
      - Why does [gente] start differently from [gato]?
    answer: The G is usually hard, as in [gato] and [amigo]. Before the letters E and I, it sounds like a strong English H, as in [gente].

  - id: c-z
    questions:
      - How do I pronounce the letter Z?
      - Should I lisp the C and the Z?
      - Why do people in Spain say [gracias] with a lisp?
      - When does C sound like S?
      - Why does [cinco] have two different C sounds?
    answer: In Latin America, the Z and the soft C both sound like an S, as in [diez] and [gracias]. In most of Spain they sound like the start of the word think. The hard C sounds like a K, as in [casa].

  - id: letter-q
    questions:
      - How do I pronounce the letter Q?
      - Is the U silent after Q?
      - Why is there no W sound in [queso]?
      - Do I say the U in [quiero]?
    answer: Q and U together make a plain K sound. Listen to [queso], [quiero] and [aquí].

  - id: por-para
    questions:
      - What's the difference between [por] and [para]?
      - When do I use [por] and when [para]?
      - Why are there two words for for?
      - Why is it [por] and not [para]?
      - Should I say [para] instead of [por]?
    answer: "[Para] points to a goal or to who gets something, as in [para mí], for me. [Por] gives a reason or an exchange, as in [gracias por el café], thanks for the coffee."

  - id: buenos-buenas
    questions:
      - Why is it [buenos días] but [buenas noches]?
      - What's the difference between [buenos] and [buenas]?
      - Why [buenas] and not [buenos]?
      - Why does good change in the greetings?
      - Can I say [buenos tardes]?
    answer: The word for good matches the noun after it. [Días] is masculine, so it takes [buenos]. [Tardes] and [noches] are feminine, so they take [buenas].

  - id: greeting-times
    questions:
      - When do I switch from good afternoon to good evening?
      - What time does [buenas tardes] start?
      - Until what time can I say [buenos días]?
      - Is [buenas noches] a hello or a goodbye?
      - Which greeting do I use in the evening?
    answer: Say [buenos días] until noon, and [buenas tardes] until it gets dark. After that, [buenas noches] is both hello and goodbye. [Hola] works at any hour.

  - id: tener-age
    questions:
      - Why do you use [tener] for age?
      - Why do you say I have twenty years?
      - How do I tell someone my age?
      - Why is it [tengo] and not [soy] with years?
      - How do I talk about how old I am?
    answer: In Spanish, years are something you have. [Tengo veinte años] means I'm twenty years old. Always keep the word [años].

  - id: tener-hunger
    questions:
      - Why is it [tengo hambre] and not [estoy hambre]?
      - Why do you say I have hunger?
      - Why use [tengo] for being hungry or thirsty?
      - Why do you have cold instead of being cold?
      - Which feelings use [tener]?
    answer: In Spanish, you have hunger, thirst, cold and heat. So you say [tengo hambre], [tengo sed], [tengo frío] and [tengo calor].

  - id: gustar
    questions:
      - How does [gustar] work?
      - Why is it [me gusta] and not [yo gusto]?
      - When do I use [gusta] and when [gustan]?
      - Why is the verb to like backwards?
      - How do I talk about things I like?
    answer: "[Me gusta] really means it pleases me. For one thing, say [me gusta el café]. For several things, say [me gustan los gatos]."

  - id: adjective-order
    questions:
      - Where does the adjective go?
      - Why does the adjective come after the noun?
      - Does the color go before or after the noun?
      - Why is the word order backwards?
      - Why is it [casa grande] and not [grande casa]?
    answer: Describing words usually come after the noun. A big house is [una casa grande], and a black cat is [un gato negro].

  - id: adjective-agreement
    questions:
      - Why do adjectives change their ending?
      - Do adjectives have to agree with the noun?
      - Why is it [roja] and not [rojo]?
      - Should a woman say [cansada] or [cansado]?
      - Does the ending change if I'm a woman?
    answer: Many describing words change to match who or what they describe. A tired man says [estoy cansado], and a tired woman says [estoy cansada]. Some, like [grande], are the same for both.

  - id: negation
    questions:
      - How do I make a sentence negative?
      - Where does the [no] go?
      - Is there a word for don't?
      - How does negation work?
      - Why do you say [no] twice at the start?
    answer: Just put [no] before the verb. [Quiero] is I want, and [no quiero] is I don't want. To answer a question, you can say [no, no quiero].

  - id: double-negative
    questions:
      - Are double negatives correct?
      - Why is it [no quiero nada]?
      - Why are there two negatives in the sentence?
      - Do I need [no] with [nada] or [nunca]?
    answer: Two negatives are correct in Spanish, and they don't cancel out. [No quiero nada] means I don't want anything.

  - id: asking-questions
    questions:
      - How do I ask a question?
      - How do I turn a sentence into a question?
      - Is there a word for do in questions?
      - Does the word order change in a question?
      - How can I tell that it's a question?
    answer: For a yes or no question, keep the same words and let your voice rise at the end. [Tiene pan] means you have bread. [¿Tiene pan?] asks if you do.

  - id: upside-down-marks
    questions:
      - Why is the question mark upside down?
      - What is the inverted exclamation mark for?
      - Why are there two question marks?
      - Do I need the upside down punctuation?
    answer: Written Spanish opens a question or an exclamation with an upside down mark. It tells the reader what tone to use from the start.

  - id: que-cual
    questions:
      - What's the difference between [qué] and [cuál]?
      - When do I use [cuál]?
      - Why is it [cuál] and not [qué]?
      - Why are there two words for what?
    answer: "[Qué] asks what something is, as in [¿qué es esto?] [Cuál] picks one out of several, as in [¿cuál quieres?], which one do you want."

  - id: porque
    questions:
      - What's the difference between [por qué] and [porque]?
      - Why do why and because sound the same?
      - Are why and because the same word?
      - How do I tell why from because?
    answer: "[¿Por qué?] means why, and the stress is at the end. [Porque] means because, and it's one word, said lightly."

  - id: hay
    questions:
      - How do I use [hay]?
      - What's the difference between [hay] and [está]?
      - Does [hay] have a plural?
      - Is there one word for there is and there are?
      - Why is it [hay] and not [es]?
    answer: "[Hay] means both there is and there are. [¿Hay un baño?] asks whether there is a bathroom. [¿Dónde está el baño?] asks where it is."

  - id: muy-mucho
    questions:
      - What's the difference between [muy] and [mucho]?
      - When do I use [muy] and when [mucho]?
      - Why is it [muchas gracias] and not [muy gracias]?
      - Is very the same as a lot?
    answer: "[Muy] means very, as in [muy bien]. [Mucho] means much or a lot. It matches its noun, so many thanks is [muchas gracias]."

  - id: bien-bueno
    questions:
      - What's the difference between [bien] and [bueno]?
      - Why is it [muy bien] and not [muy bueno]?
      - When do I use [bien] and when [bueno]?
      - Can I say [estoy bueno]?
      - Is good the same as well?
    answer: "[Bueno] describes a thing, as in [el café es bueno], the coffee is good. [Bien] tells how you are or how something goes. To say I'm fine, use [estoy bien]."

  - id: possessives
    questions:
      - How do possessives work?
      - When do I use [mi] and when [mis]?
      - Does my change with gender?
      - What's the difference between [tu] and [su]?
      - Why is it [mi madre] and not [mía madre]?
    answer: My is [mi] for one thing and [mis] for several, whatever their gender. Your is [tu] with a friend. [Su] is the polite your, and also his, her or their.

  - id: belonging
    questions:
      - How do I show that something belongs to someone?
      - Is there an apostrophe S in Spanish?
      - Why do you say the house of my mother?
      - How do I use [de] for possession?
    answer: Name the thing first, then [de], then the owner. My mother's house is [la casa de mi madre].

  - id: al-del
    questions:
      - Why is it [al] and not [a el]?
      - Where does [del] come from?
      - When do I use [al] and [del]?
      - Are there contractions in Spanish?
    answer: "[A] and [el] join to make [al], as in [voy al hotel]. [De] and [el] join to make [del], as in [cerca del hotel]. With [la], nothing changes."

  - id: me-llamo
    questions:
      - Why is it [me llamo]?
      - What does [me llamo] literally mean?
      - How do I introduce myself?
      - Can I say [mi nombre es]?
      - How do I tell someone my name?
    answer: Say [me llamo], and then your name. Word for word, it means I call myself. [Mi nombre es] is also right, and a little more formal.

  - id: saber-conocer
    questions:
      - What's the difference between [saber] and [conocer]?
      - Why are there two verbs for to know?
      - When do I use [sé] and when [conozco]?
      - Which verb is for knowing a person?
    answer: Use [saber] for facts and skills, as in [no sé], I don't know. Use [conocer] for people and places, as in [conozco la ciudad], I know the city.

  - id: future
    questions:
      - How do I talk about the future?
      - Is there a future tense?
      - How do I use [voy a]?
      - How do I talk about my plans?
      - What's the easy way to say what I will do?
    answer: The easy way is [voy a], followed by a verb. [Voy a comer] means I'm going to eat.

  - id: past
    questions:
      - How do I talk about the past?
      - Is there a past tense?
      - How do I tell what I did yesterday?
      - How do verbs change in the past?
    answer: The verb takes a different ending. [Hablo] is I speak, and [hablé] is I spoke. This course stays in the present, and a word like [ayer] will help people follow you.

  - id: manana
    questions:
      - Does [mañana] mean morning or tomorrow?
      - Why are tomorrow and morning the same word?
      - Why does [mañana] have two meanings?
      - How do I tell morning from tomorrow?
      - What about tomorrow morning?
    answer: On its own, [mañana] means tomorrow. [La mañana] means the morning. So tomorrow morning is [mañana por la mañana].

  - id: on-days
    questions:
      - Why is it [el lunes] for on Monday?
      - Do days of the week take an article?
      - Can I say [en lunes]?
      - What's the difference between [el lunes] and [los lunes]?
      - Is there a word for on with days?
    answer: Use [el] where English says on, so [el lunes] is on Monday. [Los lunes] means every Monday.

  - id: capitals
    questions:
      - Are the days of the week capitalized?
      - Do months start with a capital letter?
      - Why is it written in lower case?
      - When does Spanish use capital letters?
    answer: Days, months and languages start with a small letter in Spanish. Names of people and places take a capital, as in English.

  - id: number-pattern
    questions:
      - Is there a pattern to the numbers?
      - How do I count past twenty?
      - How do bigger numbers work?
      - Why is sixteen [dieciséis]?
      - How do I build numbers like thirty two?
    answer: Up to fifteen, each number has its own name. From sixteen to twenty nine, two words run together, as in [dieciséis] and [veintidós]. After thirty, join them with [y], as in [treinta y dos].

  - id: sixty-seventy
    questions:
      - How do I tell sixty from seventy?
      - What's the difference between [sesenta] and [setenta]?
      - Why do sixty and seventy sound the same?
      - I keep mixing up sixty and seventy.
    answer: Listen to the middle. [Sesenta] is sixty, and has an S there, like [seis]. [Setenta] is seventy, and has a T, like [siete].

  - id: telling-time
    questions:
      - How do I tell the time?
      - Why is it [son las dos] but [es la una]?
      - Why is the time plural?
      - How do half past and quarter past work?
    answer: Say [son las] and the hour, as in [son las dos]. Only one o'clock is different, [es la una]. Add [y media] for half past, or [y cuarto] for a quarter past.

  - id: derecha-derecho
    questions:
      - What's the difference between [derecha] and [derecho]?
      - Does [derecho] mean right or straight?
      - Why do right and straight ahead sound the same?
      - Is [recto] the same as [derecho]?
    answer: "[A la derecha] means to the right. [Derecho] means straight ahead, just like [todo recto]. Listen closely to the last sound."

  - id: sorry
    questions:
      - What's the difference between [disculpe] and [lo siento]?
      - When do I say [perdón]?
      - How do I apologize?
      - Which word for sorry should I use?
      - When do I say [con permiso]?
    answer: Say [disculpe] to get someone's attention, and [con permiso] to get past them. [Perdón] is for small slips. [Lo siento] is for when you're really sorry.

  - id: polite-requests
    questions:
      - Is [quiero] rude?
      - How do I order politely?
      - What's the difference between [quiero] and [quisiera]?
      - Is it impolite to say I want?
      - Is there a softer way to ask for something?
    answer: "[Quiero] is fine when you add [por favor]. To be softer, use [quisiera], which means I would like."

  - id: would
    questions:
      - How do you say would?
      - What's the word for would?
      - What is the conditional?
      - How do I say I would do something?
    answer: "Spanish has no word for would. It puts an ending on the verb, so [iría] is I would go, and [comería] is I would eat."

  - id: pez-pescado
    questions:
      - What's the difference between [pez] and [pescado]?
      - Why are there two words for fish?
      - Is a live fish [pescado] too?
      - Which word for fish do I use in a restaurant?
    answer: A fish in the water is [un pez]. Once it's caught for food, it's [pescado].

  - id: mixed-groups
    questions:
      - Why does [padres] mean parents?
      - Does [hermanos] include sisters?
      - What about a group of men and women?
      - Is the masculine plural used for mixed groups?
    answer: The masculine plural also covers a mixed group. [Mis padres] are my parents, and [mis hermanos] can be my brothers and sisters.

  - id: family-endings
    questions:
      - What's the difference between [hermano] and [hermana]?
      - Why do brother and sister sound so alike?
      - How do I tell [hijo] from [hija]?
      - How do I make a word feminine?
      - Does the last letter show if it's a man or a woman?
    answer: Many words for people change only their last sound. [Hermano], [hijo] and [abuelo] are male. [Hermana], [hija] and [abuela] are female.

  - id: this-that
    questions:
      - What's the difference between [este] and [ese]?
      - When do I use [esto], [este] or [esta]?
      - How do this and that work?
      - Why are there so many words for this?
    answer: This is [este] with a masculine noun, and [esta] with a feminine one. That is [ese] or [esa]. If you're just pointing, say [esto] or [eso].

  - id: weather
    questions:
      - Why do you use [hace] for the weather?
      - Why is it [hace frío] and not [es frío]?
      - What's the difference between [hace frío] and [tengo frío]?
      - How do I talk about the weather?
    answer: For the weather, Spanish says it makes cold or it makes heat, [hace frío] or [hace calor]. When you feel cold yourself, say [tengo frío].

  - id: false-friends
    questions:
      - What are false friends?
      - Does [embarazada] mean embarrassed?
      - Can I guess words from English?
      - Are there words that look English but mean something else?
      - Which cognates should I watch out for?
    answer: Many words match English, like [hotel] and [familia], but a few are traps. [Embarazada] means pregnant, and [librería] is a bookshop.

  - id: which-spanish
    questions:
      - Which kind of Spanish is this?
      - Is this Mexican Spanish or Spanish from Spain?
      - Will people understand me in Spain?
      - What dialect are you teaching?
      - Is Spanish different in Latin America?
    answer: This course teaches Latin American Spanish. The accent and a few words change from country to country, but you'll be understood in Spain too.
