notes:
  - id: gender
    questions:
      - ¿Las palabras tienen género en inglés?
      - ¿Hay masculino y femenino?
      - ¿Por qué siempre es [the]?
      - ¿Cambia el artículo en plural?
    answer: En inglés, las cosas no tienen género. [The] sirve para el, la, los y las.

  - id: you
    questions:
      - ¿Hay diferencia entre tú y usted?
      - ¿Cómo hablo de usted en inglés?
      - ¿Es formal o informal [you]?
      - ¿Cuál es el plural de [you]?
    answer: "[You] sirve para tú, usted y ustedes. Para ser más amable, agrega [please]."

  - id: subject
    questions:
      - ¿Por qué siempre hay que decir el sujeto?
      - ¿Puedo quitar el pronombre?
      - ¿Es obligatorio decir yo?
      - ¿Por qué no basta con el verbo?
    answer: En inglés, el verbo casi no cambia, así que hay que decir quién lo hace. Tengo hambre es [I am hungry], siempre con la palabra para yo.

  - id: th-sound
    questions:
      - ¿Cómo se pronuncia la te con hache?
      - ¿Cómo hago el primer sonido de [three]?
      - ¿Dónde pongo la lengua en [thank you]?
      - ¿Suena como la zeta de España?
    answer: Pon la punta de la lengua entre los dientes y sopla, como en la zeta de España. Escucha [three] y [thank you].

  - id: a-an
    questions:
      - ¿Cuál es la diferencia entre [a] y [an]?
      - ¿Cuándo se usa [an]?
      - ¿Cuál es el artículo indefinido?
      - ¿Por qué es [an apple] y no [a apple]?
    answer: Las dos formas significan un o una. Ante un sonido de consonante se dice [a coffee]. Ante un sonido de vocal se dice [an apple].

  - id: short-long-i
    questions:
      - ¿Cuál es la diferencia entre [live] y [leave]?
      - ¿Cómo se pronuncia la i corta?
      - ¿Por qué [ship] y [sheep] me suenan igual?
      - ¿Hay dos sonidos de i?
    answer: En [leave], la i es tensa, como al sonreír. En [live] es corta y relajada, a medio camino entre la i y la e.

  - id: b-v
    questions:
      - ¿La be y la uve suenan distinto?
      - ¿Cómo pronuncio la ve de [very]?
      - ¿Cuál es la diferencia entre [berry] y [very]?
      - ¿Cómo hago la ve chica?
    answer: Son sonidos distintos. Para [very], apoya los dientes de arriba en el labio de abajo y hazlo vibrar. Para [bank], junta los dos labios.

  - id: initial-s
    questions:
      - ¿Por qué no se dice eschool?
      - ¿Cómo pronuncio [school] y [street]?
      - ¿Cómo quito la e antes de la ese?
      - ¿Cómo empiezo la palabra [Spanish]?
    answer: En español ponemos una e antes de esa ese, pero en inglés no. Alarga la ese, como una serpiente, y sigue con la palabra. Escucha [school] y [street].

  - id: h-sound
    questions:
      - ¿La hache suena en inglés?
      - ¿Cómo se pronuncia la hache de [house]?
      - ¿La hache es como la jota?
      - ¿Por qué no suena la hache de [hour]?
    answer: Casi siempre suena, como el aire con que empañas un vidrio, más suave que la jota. Escucha [house]. En unas pocas palabras, como [hour], es muda.

  - id: r-sound
    questions:
      - ¿Cómo se pronuncia la erre en inglés?
      - ¿Dónde pongo la lengua en [red]?
      - ¿La erre vibra?
      - ¿Cómo digo la erre final de [car]?
    answer: La lengua no vibra ni toca el paladar. Llévala un poco hacia atrás y redondea los labios. Escucha [red] y [car].

  - id: sh-ch
    questions:
      - ¿Cuál es la diferencia entre [share] y [chair]?
      - ¿Cómo suena la ese con hache?
      - ¿Por qué [wash] y [watch] me suenan igual?
      - ¿Cómo pronuncio [she]?
    answer: "[Wash] termina con el sonido suave que haces para pedir silencio. [Watch] termina con la che de leche."

  - id: j-y
    questions:
      - ¿Cómo se pronuncia la jota en inglés?
      - ¿Cuál es la diferencia entre [jet] y [yet]?
      - ¿Cómo suena la ye de [yes]?
      - ¿Cómo empieza [job]?
    answer: "[Yes] empieza con una i suave, sin que la lengua toque arriba. [Job] empieza con un golpe, como una che con voz."

  - id: voiced-th
    questions:
      - ¿Cómo se pronuncia [the]?
      - ¿Por qué [this] y [three] empiezan distinto?
      - ¿Cuál es la diferencia entre [they] y [day]?
      - ¿Cómo suena el medio de [mother]?
    answer: En [the], [they] y [mother], el sonido es como la de suave de nada, con la lengua entre los dientes. En [day], la lengua toca detrás de los dientes de arriba.

  - id: z-sound
    questions:
      - ¿Cómo suena la zeta en inglés?
      - ¿Por qué la ese de [please] zumba?
      - ¿Cuál es la diferencia entre [ice] y [eyes]?
      - ¿Cómo pronuncio [zero]?
    answer: Es una ese con voz, como el zumbido de una abeja. Si te tocas la garganta, debe vibrar. Escucha [zero] y [please].

  - id: w-sound
    questions:
      - ¿Cómo se pronuncia la doble u?
      - ¿Cómo digo [would] sin que suene a ge?
      - ¿Cuál es la diferencia entre [wood] y [good]?
      - ¿Cómo empieza [woman]?
    answer: Redondea los labios como para una u y ábrelos, sin cerrar la garganta, para que no salga una ge. Escucha [water] y [would].

  - id: final-consonants
    questions:
      - ¿Hay que pronunciar la última letra?
      - ¿Por qué no me entienden el final de las palabras?
      - ¿Cuál es la diferencia entre [car] y [card]?
      - ¿Puedo comerme las consonantes finales?
    answer: La consonante final cambia el sentido. [Car] es carro y [card] es tarjeta. Dila suave, sin agregarle una vocal.

  - id: final-nasals
    questions:
      - ¿Cómo pronuncio la eme final de [time]?
      - ¿Cuál es la diferencia entre [some] y [sun]?
      - ¿Suena la ge de [working]?
      - ¿Cómo termina [thing]?
    answer: Al final de [time], cierra los labios. En [sun], la lengua toca detrás de los dientes. [Working] termina como la ene de tengo, sin soltar la ge.

  - id: ed-sound
    questions:
      - ¿Cómo se pronuncia la terminación del pasado?
      - ¿Suena la e de [worked]?
      - ¿Por qué [wanted] tiene una sílaba más?
      - ¿Cómo digo [called]?
    answer: Casi siempre la e es muda, y solo agregas una te o una de, como en [worked] y [called]. Se agrega una sílaba si el verbo termina en sonido de te o de, como en [wanted] y [needed].

  - id: a-vowels
    questions:
      - ¿Cuál es la diferencia entre [cat] y [cut]?
      - ¿Por qué [hat] y [hot] me suenan igual?
      - ¿Cómo se pronuncia la a de [bad]?
      - ¿Cómo suena la u de [bus]?
    answer: En [hat], abre la boca y di algo entre a y e. En [hot], di una a profunda. En [cut], la a es corta, con la boca casi cerrada.

  - id: short-long-u
    questions:
      - ¿Cuál es la diferencia entre [full] y [fool]?
      - ¿Cómo suena la doble o?
      - ¿Por qué [food] y [good] no riman?
      - ¿Cómo pronuncio [book]?
    answer: En [food], la u es larga, con los labios redondos. En [good] y [book] es corta y relajada, entre la u y la o.

  - id: er-vowel
    questions:
      - ¿Cuál es la diferencia entre [work] y [walk]?
      - ¿Cómo se pronuncia [girl]?
      - ¿Qué vocal tiene [first]?
      - ¿Cómo digo [world]?
    answer: "[Work], [girl] y [first] tienen la misma vocal, como una erre inglesa alargada, con la boca casi cerrada. En [walk], abre la boca y no pronuncies la ele."

  - id: weak-vowels
    questions:
      - ¿Por qué se comen las vocales?
      - ¿Qué es la schwa?
      - ¿Por qué [to] y [for] casi no se oyen?
      - ¿Cómo suena la primera letra de [about]?
    answer: Las vocales sin fuerza suelen volverse un sonido corto y flojo, como al inicio de [about]. Marca bien la sílaba fuerte y relaja las demás.

  - id: stress
    questions:
      - ¿Hay acentos en inglés?
      - ¿Cómo sé cuál es la sílaba fuerte?
      - ¿Por qué no hay tildes?
      - ¿Dónde va la fuerza en [hospital]?
    answer: No se escriben tildes, pero cada palabra tiene su sílaba fuerte, y hay que aprenderla de oído. En [hospital] es la primera, y en [hotel], la última.

  - id: teen-ty
    questions:
      - ¿Cómo distingo [fifteen] de [fifty]?
      - ¿Por qué trece y treinta suenan igual?
      - ¿Cuál es la diferencia entre [thirteen] y [thirty]?
      - ¿Cómo confirmo un número?
    answer: "[Fifteen] lleva la fuerza al final y termina en ene. [Fifty] la lleva al principio. Si dudas, pregunta cifra por cifra, [one five] o [five zero]."

  - id: soft-t
    questions:
      - ¿Por qué la te de [water] suena como ere?
      - ¿Cómo se pronuncia [better]?
      - ¿Por qué no oigo la te de [city]?
      - ¿Está mal si marco la te?
    answer: En Estados Unidos, la te entre vocales suele sonar como la ere de cara. Escucha [water] y [city]. Si marcas la te, también te entienden.

  - id: can-cant
    questions:
      - ¿Cómo distingo [can] de [can't] al oírlos?
      - ¿Por qué puedo y no puedo suenan igual?
      - ¿Se oye la te de [can't]?
      - ¿Cómo pronuncio [can't] para que me entiendan?
    answer: En [I can go], la palabra del medio es rápida y débil. En [I can't go], es fuerte y se corta de golpe. También puedes decir [I cannot].

  - id: silent-letters
    questions:
      - ¿Qué letras no se pronuncian?
      - ¿Suena la ka de [know]?
      - ¿Se pronuncia la ele de [talk]?
      - ¿Suena la e final?
    answer: Hay muchas letras mudas. No suenan la ka de [know], la ele de [talk], la te de [listen] ni la e final de [name].

  - id: spelling
    questions:
      - ¿Por qué no se pronuncia como se escribe?
      - ¿Hay reglas para leer en inglés?
      - ¿Por qué una letra tiene varios sonidos?
      - ¿Cómo sé cómo suena una palabra?
    answer: La escritura se fijó hace siglos, y la pronunciación siguió cambiando. Por eso conviene aprender cada palabra primero de oído.

  - id: vowel-names
    questions:
      - ¿Cómo se llaman las vocales en inglés?
      - ¿Cómo deletreo mi nombre?
      - ¿Por qué confundo la e con la i al deletrear?
      - ¿Cómo digo la eñe?
    answer: La a se llama ei, la e se llama i, y la i se llama ai. Para evitar errores, da una palabra de ejemplo, como [A as in apple]. La eñe es [N with a tilde].

  - id: fast-speech
    questions:
      - ¿Por qué hablan tan rápido?
      - ¿Qué hago si no entiendo a los nativos?
      - ¿Por qué juntan las palabras?
      - ¿Cómo pido que hablen más despacio?
    answer: Unen las palabras y solo marcan las importantes, así que escucha esas. Y pide sin pena [Could you speak more slowly, please?]

  - id: gonna-wanna
    questions:
      - ¿Qué significa [gonna]?
      - ¿Qué significa [wanna]?
      - ¿Qué es [gotta]?
      - ¿Está bien decir [gonna]?
    answer: Son formas rápidas del habla. [Gonna] es [going to], [wanna] es [want to] y [gotta] es tener que. Basta con entenderlas.

  - id: contractions
    questions:
      - ¿Es lo mismo [I'm] que [I am]?
      - ¿Tengo que usar contracciones?
      - ¿Para qué sirve el apóstrofo en [don't]?
      - ¿Las formas cortas son informales?
    answer: "[I'm] y [I am] significan lo mismo. Al hablar, la forma corta es la normal, incluso en el trabajo. La larga también es correcta."

  - id: accent
    questions:
      - ¿Tengo que quitarme el acento?
      - ¿Me van a entender con mi acento?
      - ¿Qué hago si me da pena hablar?
      - ¿Importa si pronuncio mal?
    answer: No necesitas perder tu acento. Habla con calma, marca la sílaba fuerte y termina las palabras. Si te ayuda, empieza con [I'm learning English].

  - id: false-friends
    questions:
      - ¿Qué son los falsos amigos?
      - ¿[Embarrassed] significa embarazada?
      - ¿[Carpet] es carpeta?
      - ¿Puedo confiar en las palabras parecidas?
    answer: Muchas palabras parecidas significan lo mismo, pero no todas. [Embarrassed] es avergonzado, y embarazada es [pregnant]. [Carpet] es alfombra.

  - id: say-tell
    questions:
      - ¿Cuál es la diferencia entre [say] y [tell]?
      - ¿Cómo se dice dime?
      - ¿Por qué no se dice [say me]?
      - ¿Cuándo uso [tell]?
    answer: Después de [tell] va la persona, como en [tell me]. Después de [say] va lo que se dice, como en [say hello].

  - id: speak-talk
    questions:
      - ¿Cuál es la diferencia entre [speak] y [talk]?
      - ¿Cómo se dice hablar?
      - ¿Puedo decir [talk English]?
      - ¿Cuándo uso [speak]?
    answer: Con idiomas se usa [speak], como en [I speak Spanish]. Para conversar con alguien sirven los dos, y [talk] es más cotidiano.

  - id: see-look-watch
    questions:
      - ¿Cuál es la diferencia entre [see], [look] y [watch]?
      - ¿Cómo se dice mirar?
      - ¿Por qué se dice [watch TV]?
      - ¿Cuándo uso [look at]?
    answer: "[See] es ver. [Look at] es dirigir la mirada a algo. [Watch] es seguirlo un rato, como la tele o un partido."

  - id: hear-listen
    questions:
      - ¿Cuál es la diferencia entre [hear] y [listen]?
      - ¿Cómo digo no te escucho?
      - ¿Por qué [listen] lleva [to]?
      - ¿Cómo se dice oír?
    answer: "[Hear] es que te llegue el sonido, y [listen to] es ponerle atención. Por teléfono, no te escucho es [I can't hear you]."

  - id: know-meet
    questions:
      - ¿Cuál es la diferencia entre [know] y [meet]?
      - ¿Cómo se dice conocer?
      - ¿Cómo digo lo conocí ayer?
      - ¿Saber y conocer se dicen igual?
    answer: "[Know] es saber, y también conocer a alguien desde antes. Conocerlo por primera vez es [meet], como en [I met him yesterday]."

  - id: borrow-lend
    questions:
      - ¿Cuál es la diferencia entre [borrow] y [lend]?
      - ¿Cómo se dice prestar?
      - ¿Cómo digo me prestas?
      - ¿Puedo decir [borrow me]?
    answer: "[Borrow] es tomar prestado, y [lend] es prestarle a alguien. Para pedir algo, di [Can I borrow your phone?]"

  - id: wait-hope
    questions:
      - ¿Cuál es la diferencia entre [wait] y [hope]?
      - ¿Cómo se dice esperar?
      - ¿Qué significa [expect]?
      - ¿Cómo digo espero que sí?
    answer: "[Wait] es esperar un rato, [hope] es desear que algo pase y [expect] es contar con que pasará. Espero que sí es [I hope so]."

  - id: miss-lose
    questions:
      - ¿Cuál es la diferencia entre [miss] y [lose]?
      - ¿Cómo digo perdí el autobús?
      - ¿Cómo se dice te extraño?
      - ¿Cómo se dice perder?
    answer: "[Lose] es perder una cosa o un partido. [Miss] es perder el autobús o una cita, y también extrañar, como en [I miss you]."

  - id: in-on-at
    questions:
      - ¿Cuál es la diferencia entre [in], [on] y [at]?
      - ¿Cómo se dice en?
      - ¿Por qué es [at work] pero [in the kitchen]?
      - ¿Qué preposición uso con lugares?
    answer: "[In] es dentro, como [in the kitchen]. [On] es sobre, como [on the table]. [At] señala el sitio donde estás, como [at work]."

  - id: sorry-excuse-me
    questions:
      - ¿Cuál es la diferencia entre [sorry] y [excuse me]?
      - ¿Cómo se dice con permiso?
      - ¿Cómo pido perdón?
      - ¿Cómo llamo la atención de alguien?
    answer: Di [excuse me] para pasar o para llamar la atención de alguien. Di [I'm sorry] para disculparte, o ante una mala noticia.

  - id: evening-night
    questions:
      - ¿Cuál es la diferencia entre [good evening] y [good night]?
      - ¿Cómo saludo de noche?
      - ¿Puedo decir [good night] al llegar?
      - ¿Qué significa [evening]?
    answer: Al llegar de noche, saluda con [good evening]. [Good night] solo sirve para despedirse o irse a dormir.

  - id: good-well
    questions:
      - ¿Cuál es la diferencia entre [good] y [well]?
      - ¿Cómo se dice bien?
      - ¿Está bien contestar [I'm good]?
      - ¿Por qué no se dice [I speak good]?
    answer: "[Good] describe cosas y personas, y [well] dice cómo haces algo, como en [she cooks well]. Si te preguntan cómo estás, [I'm good] es muy normal."

  - id: get
    questions:
      - ¿Qué significa [get]?
      - ¿Por qué usan [get] para todo?
      - ¿Qué quiere decir [I got it]?
      - ¿Cuántos significados tiene [get]?
    answer: Con una cosa, [get] es conseguir o recibir. Con un lugar es llegar, como [get home], y con un estado es ponerse, como [get sick]. [I got it] suele ser ya entendí.

  - id: titles
    questions:
      - ¿Cómo se dice señor o señora?
      - ¿Cuándo digo [sir] o [ma'am]?
      - ¿Cómo le hablo a la maestra?
      - ¿[Mister] va con el nombre o el apellido?
    answer: Si no sabes el nombre, di [sir] o [ma'am]. Con el apellido, di [Mister Smith] o [Ms. Smith], también a la maestra, en vez de [teacher].

  - id: two-last-names
    questions:
      - ¿Qué pongo en [last name] si tengo dos apellidos?
      - ¿Qué es [middle name]?
      - ¿Qué significa [first name]?
      - ¿Dónde va mi segundo apellido?
    answer: "[First name] es tu nombre, y [middle name], tu segundo nombre. En [last name] van tus apellidos, tal como aparecen en tu identificación."

  - id: would
    questions:
      - ¿Qué significa [would]?
      - ¿Qué quiere decir [would]?
      - ¿Para qué sirve [would]?
      - ¿Cuándo se usa [would]?
    answer: "[Would] no se traduce sola. Va antes de un verbo y le da la terminación ía. [I would go] es yo iría, y [I would like] es me gustaría."

  - id: can-could
    questions:
      - ¿Cuál es el pasado de [can]?
      - ¿Cómo se conjuga [can]?
      - ¿Cuándo se usa [could]?
      - ¿Cuál es la diferencia entre [can] y [could]?
    answer: "[Can] es igual para todas las personas, y su pasado es [could]. [I could go] es yo podía ir, o también yo podría ir."
