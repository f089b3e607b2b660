# What a learner asks in the middle of an exercise. Model-written.
intents:
  repeat:
    say: repite, otra vez
    alone: |
      otra vez|de nuevo|una vez más|cómo|qué|mande|perdón|cómo (dice|dices)
      no [te|le|lo] (entiendo|comprendo) [nada]
    within: |
      repit*|repetir*
      (di|dilo|dímelo|diga|dígalo|dime|decir*|dices|oír*|escuchar*|ponlo) ~ (otra vez|de nuevo|una vez más)
      (vuelve|vuelva|volver) a decir*
      no [te|le|lo|la] [he] (oí|oigo|oído|escuché|escucho|escuchado|entendí|entendido)
      no se (oye|escucha|oyó|escuchó)|se cortó
      (qué|cómo) (dijiste|dijo|has dicho|ha dicho)
      cuál (era|fue|es) la pregunta
      no te (he|estaba) (oído|escuchando)|no (capté|alcancé a (oír|escuchar|entender))|qué me (dijiste|preguntaste|dijo)|(una vez más|otra vez) la (pregunta|palabra|frase)
    examples: |
      Disculpe, no alcancé a oír
      ¿Me lo dice una vez más?
      ¿Qué fue lo que dijo?
      Se cortó la llamada y no oí
      Hay mucho ruido aquí, no escuché
      Los niños estaban gritando, ¿qué me preguntó?
      Me distraje, ¿cuál era?
      Vuélvamelo a decir
      No estaba poniendo atención
      ¿Cuál era la palabra?
      Se oyó todo entrecortado
      A ver, de nuevo, porfa
      ¿Mande usted?
      No le agarré lo último
      Pasó una moto y me lo perdí
      ¿Cómo dijo, perdón?
      Pasó un avión, dígalo de nuevo
      Me hablaron y no oí
      Con la licuadora no escuché
      ¿Eh? ¿Cuál dijo?
      Se me cayó el teléfono, ¿qué decía?
      No le entendí bien
      ¿Qué cosa?
      Tronó algo y no oí, ¿qué era?
      ¿Una vez más, si es tan amable?
      Léamelo otra vez
  slower:
    say: más despacio, más lento
    alone: |
      lento
    within: |
      despacio|despacito|lentamente|más (lento|lenta|lentito)|habl* lento
      (muy|demasiado|no [hables|hable|vayas|vaya] tan|menos) (rápido|deprisa|de prisa)
      (baja|baje|bajar|reduce) la velocidad
      palabra por palabra|con [más] calma|no te sigo
    examples: |
      Va muy rápido para mí
      Hábleme más despacito
      No le sigo el paso
      Bájele a la velocidad
      Lo dijo muy de prisa
      Vamos poco a poco, sin correr
      Con calma, que apenas estoy aprendiendo
      No tan aprisa, por favor
      Habla como metralleta
      Dígalo lento para agarrarle
      Es que lo dice muy ligero
      Váyase más tranquilo, que me pierdo
      Va volando
      ¿Puede hablar menos rápido?
      Pérese, va muy acelerada
      Hable menos rápido, por favor
  faster:
    say: más rápido
    within: |
      más (rápido|deprisa|de prisa)|acelera|acelere
      (velocidad|ritmo) normal|habl* normal*
      (demasiado|muy|no [hables|hable|vayas|vaya] tan) (lento|despacio)
    examples: |
      Puede ir más rápido
      Va muy lento para mí
      Hable a velocidad normal
      Apúrele un poquito
      No hace falta que vaya tan despacio
      Dígalo como lo dicen los americanos, de corrido
      Métale más velocidad
      Ya puede acelerar
  hint:
    say: una pista
    alone: |
      ayúdame|ayúdeme
    within: |
      pista|pistas|pistita|ayudita
      primera (letra|sílaba)
      (cómo|con qué [letra]) (empieza|comienza)
      (ayúdame|ayudas|ayudar|ayudarme|ayuda) con (esta|esa|la respuesta)
      punta de la lengua
      (échame|dame) una mano|un poco de ayuda|ayúdame (un poco|tantito|con esto)
    examples: |
      ¿Me da una pista?
      ¿Con qué letra empieza?
      La tengo en la punta de la lengua
      Écheme la mano con esta
      Ayúdeme tantito
      Dígame nomás el principio
      Deme un empujoncito
      Estoy atorada, ayúdeme
      Sópleme un poquito
      ¿Me da opciones para escoger?
      Refrésqueme la memoria
      Deme una idea de cómo va
      ¿A qué suena?
      Necesito tantita ayuda
  dont_know:
    say: no sé, ni idea
    alone: |
      [yo] no [me] [lo|la] sé [esa|esta|eso]|no estoy (seguro|segura)|quién sabe
      [esa|esta|eso] no [me] (la|lo) sé
    within: |
      no [me] sé (la respuesta|(esa|esta|la) palabra|cómo se dice|decirlo|qué es)
      ni idea|no tengo [ni] [la (menor|más mínima)] idea
      no (me acuerdo|[lo|la] recuerdo|puedo recordar*)
      se me [ha] (olvid*|fue)|(lo|la) [he] olvid*|me rindo|en blanco
      (dime|dígame|dame|cuál es) la respuesta
      no (me viene|me sale|se me ocurre)|no (la|lo) conozco|me doy por vencid*
    examples: |
      No tengo ni idea
      Esa no me la sé
      Se me borró de la cabeza
      Mejor dígame usted la respuesta
      Ya se me olvidó
      No me acuerdo cómo era
      Me quedé en blanco
      Me doy, ¿cuál es?
      Esa no la he visto
      Se me fue la palabra
      Sepa Dios
      Ahí sí me agarró
      Ni la menor idea
      No me viene a la mente
      Usted dígamela
  skip:
    say: siguiente, saltar
    alone: |
      [la|el] (siguiente|próxima|próximo)|paso|pasa|otra|salta|la que sigue
    within: |
      saltar*|sáltate*|sáltal*|sáltel*|saltemos|salta (esta|esa|eso|esto|la)|omit*
      (siguiente|próxima|otra) (palabra|pregunta|frase)
      (pasa|pase|pasar|pasemos|pasamos|vamos) (a|con) (la|el|lo) (siguiente|próxima|que sigue)
      (pasa|pase|pasar|pasemos|pasamos) a otra
      (deja|dejemos|dejar) (esta|esa) [palabra|pregunta]|paso de (esta|esa)|(me la|la) salto|(cambia|cambiar) de (palabra|pregunta)
    examples: |
      Vamos a saltarnos esta
      Pasemos a la que sigue
      Bríncate esa
      Póngame otra palabra
      Esa no la quiero hacer
      Deje esa para después
      Mejor pregúnteme otra
      Esa no me sirve, la siguiente
      Ya déjela, sigamos con otra
      Cámbieme la palabra
      Esa palabra mejor no
      Dejemos esa fuera
      A la otra, por favor
  yes:
    say: sí, sigue
    alone: |
      sí|claro [que sí]|vale|dale|de acuerdo|por supuesto|está bien|okey|venga|órale|va|perfecto
      sigue|siga|sigamos|seguimos|seguir|continú*|adelante|vamos|empecemos|cómo no|por qué no
      [ya] [estoy] (listo|lista)|correcto|exacto|eso es|así es|me parece bien|ya volví|aquí estoy
      ajá
      [muy] bien|bueno|sale|seguro|desde luego|con gusto|me encantaría|hagámoslo|genial|sí quiero|de una
      qué (bien|bueno)
  no:
    say: no, no gracias
    alone: |
      no|(ahora|hoy|todavía|mejor|ahorita|aún|claro que|creo que|prefiero que) no|no quiero|no creo
      para nada|(quizás|tal vez|mejor) (luego|después|más tarde|otro día)|en otro momento
      (por ahora|de momento|por hoy|la verdad que|yo) no|no (por ahora|hace falta|es eso|me interesa|exactamente)
    within: |
      espera no
  wait:
    say: un momento, espera
    alone: |
      espera|espere|espérame|espéreme|espérate|[un] (momento|momentito|momentico)|pausa
      un (segundo|segundito|minuto|minutito)|ya voy|ya vuelvo|ahora vuelvo
    within: |
      (esper*|dame|deme|das|darme|necesito|solo|permíteme|permítame|aguanta) un (moment*|segund*|minut*|poco|poquito|ratito|rato)
      (déjame|déjeme|deja|deja que|necesito|tengo que) [lo] (pensar*|piense|recordar|ver)
      estoy pensando
      (dame|deme|necesito) [más|un poco de] tiempo
      (un|unos) (momentito|segundito|segundos)|no me digas la respuesta|tiempo para pensar|ya casi
    examples: |
      Espéreme tantito
      Déjeme pensarlo
      Un momentito, que alguien llegó
      Aguánteme, me estoy estacionando
      Deje voy por un lápiz
      Me está entrando otra llamada, no cuelgue
      Espere, que está llorando el niño
      No me diga, yo me la sé
      Deme chance, estoy pagando
      Déjeme apuntarlo
      Ahorita regreso
      Permítame un segundo, voy a apagar la estufa
      ¿Podemos hacer una pausa?
      Ya casi me acuerdo
      Con permiso, me habla mi jefe, ahora vuelvo
      Espere, voy a cruzar la calle
      Un segundito, que suena el timbre
      Permítame, llegó un cliente
      Deje busco mis lentes
      Pérese, se me quema el arroz
      Discúlpeme un momento, me buscan
      Un ratito, suena el otro teléfono
      Espere, voy a sacar al perro
      Un momento, estoy en la caja
      Déjeme ver, déjeme ver
  what_can_i_say:
    say: qué puedo decir
    within: |
      qué [le] (puedo|debo|podría|debería|tengo que) (decir*|responder*|contestar*)
      qué [le] (digo|respondo|contesto|decir|responder|contestar)
      cómo [le] [puedo] (respondo|contesto|responder|contestar)
      sugerencia*|sugiére*|(dame|deme) [unas|unos|algunas|algunos] (ideas|ejemplos)
      no sé (qué (decir*|responder|contestar)|cómo (responder|contestar))
    examples: |
      ¿Qué podría decir aquí?
      ¿Y yo qué le contesto?
      Deme ideas para responder
      No sé cómo contestar eso
      ¿Qué se responde en ese caso?
      Sugiérame algo para decir
  more:
    say: más
    alone: |
      [dame] (más|otras|otros)|qué más|hay (más|otras)
    within: |
      (más|otras|otros) (opciones|sugerencias|ideas|ejemplos|respuestas|frases)
      qué más puedo decir
    examples: |
      ¿Tiene otras?
      Deme unas opciones más
      ¿Qué otra cosa podría decir?
  i_was_right:
    say: lo dije bien
    alone: |
      eso dije|[yo] dije eso|estaba bien|era correct*
    within: |
      (tenía|tengo) [la] razón
      (lo|la) [he] (dije|dicho) (bien|correctamente)|(respondí|contesté) (bien|correctamente)
      (es|fue) [justo|exactamente] lo que [yo] (dije|he dicho|acabo de decir)
      mi respuesta (era|es|estaba|está|fue) (correcta|bien)
      me (oíste|escuchaste|entendiste|oyó|escuchó|entendió|has (oído|entendido)) mal
      (sí|yo) lo dije|(estaba|estuvo) (bien|correct*) [mi respuesta]|no me equivoqué|dije (lo mismo|lo correcto|la respuesta correcta)|te equivocaste
    examples: |
      Pero así lo dije yo
      Esa la contesté bien
      Usted me oyó mal
      Esa me la tiene que contar
      Yo lo dije igualito
      Me la puso mal y estaba bien
      No se vale, sí la dije
      ¿Y yo qué dije, pues?
      Eso mismo le acabo de decir
      No me equivoqué, usted no me entendió
      Es justo lo que le contesté
      Yo creo que sí la tenía bien
      No, si lo dije bien desde la primera
  too_easy:
    say: muy fácil
    within: |
      (demasiado|muy) (fácil|sencillo|básico)|más difícil|ya [me] [lo] sé (todo|esto)|esto ya [me] lo sé
    examples: |
      Esto está demasiado fácil
      Todas esas ya me las sé
      Póngame algo más difícil
      Quiero más reto
      Eso es para niños
      Eso lo aprendí hace años
      ¿No tiene algo más avanzado?
      Está regalado, súbale el nivel
      Esas están facilísimas
      Eso ya lo vi en la escuela, póngame algo más duro
      ¿Lo puede hacer más difícil?
  too_hard:
    say: muy difícil
    within: |
      (demasiado|muy|tan) (difícil|complicado)|más (fácil|sencillo)
      estoy [muy] (frustrad*|confundid*)|no puedo (con esto|más)|me cuesta mucho
      no entiendo nada de nada|estoy perdidísim*|esto es (imposible|difícil)|no me sale nada
    examples: |
      Esto está muy difícil
      ¿No tiene algo más fácil?
      Está muy avanzado para mí
      Son demasiadas palabras de golpe
      Póngamelo más sencillo
      Está bien complicado esto
      Bájele al nivel
      ¿Lo puede hacer más fácil?
      Esto me queda muy grande
  meaning_of_that:
    say: qué significa eso
    alone: |
      qué (significa|quiere decir|es eso)|traduce|tradúcelo|tradúcemelo|traducción|traducir*|en español
    within: |
      qué (significa|quiere decir) (eso|esto|(esa|esta) [última] (palabra|frase)|lo que dijiste)
      (eso|esto) qué (significa|quiere decir|es)|qué quieres decir
      (traduc*|significado de) (eso|esto)|traducirlo|lo (traduces|puedes traducir)
      (dilo|dímelo|decirlo|qué es eso) en español
    examples: |
      ¿Y eso qué quiere decir?
      ¿Cómo es eso en español?
      ¿Me lo traduce?
      No sé qué significa esa palabra
      ¿Qué acabo de decir?
      Recuérdeme qué significa
      Lo repito pero no sé qué estoy diciendo
      Dígamelo en español
      ¿Eso qué viene siendo?
      ¿Y en español qué era?
      Perdón, ¿el significado?
      Se me olvidó qué quiere decir esa
  meaning_of:
    within: |
      qué (significa|significan|quiere decir) _
      _ qué (significa|quiere decir)
      significado de _
      qué es _ en (español|inglés)
      (traduce|tradúceme|traducir) _
    with_word: |
      qué (es|son) _
  how_to_say:
    within: |
      cómo (se dice|se dicen|digo|dices|dice|se diría|diría|puedo decir|decir|se traduce) _
      cuál es la palabra [en (inglés|español)] para _
      cómo (es|se llama) _ en (inglés|español)
  question:
    within: |
      por qué|diferencia*|explíca*|explicar*|duda|no (entiendo|sé)|para qué (sirve|se usa)
    doubtful: |
      enséñame|aprender
    alone: |
      (qué|cuándo|cómo|cuál|cuáles|dónde|es|son|se|hay|puedo|debo|tengo que|existe*|los|las|el|la|en) _
      _ (es|son|o|tiene*) _
    examples: |
      ¿Por qué cambia así el verbo?
      ¿Cuándo se usa una y cuándo la otra?
      ¿Qué diferencia hay entre esas dos palabras?
      ¿Eso es formal o informal?
      ¿Así lo dicen también en Inglaterra?
      ¿Es grosero decirle eso a mi jefe?
      ¿Hay alguna regla para eso?
      No entiendo cómo funciona el pasado
      ¿De dónde viene esa palabra?
      ¿Me explica los verbos irregulares?
      ¿La gente de veras habla así?
      ¿Por qué hay dos palabras para lo mismo?
      Siempre confundo in y on
      ¿Importa el orden de las palabras?
      ¿Hay otra manera de decirlo?
      ¿Dónde pongo la lengua para ese sonido?
      ¿Se puede quitar el sujeto?
      ¿El inglés tiene masculino y femenino?
      ¿Cómo le hago para memorizar las palabras?
      ¿Cuánto tiempo se tarda uno en aprender inglés?
      ¿Cuánto se deja de propina aquí?
      ¿Qué programas me recomienda para practicar?
      Tengo una duda con los plurales
      ¿Por qué hay letras que no suenan?
      ¿Eso se usa también en Texas?
      ¿Se le puede decir así a una persona mayor?
      ¿Por qué va al revés que en español?
      ¿Hace falta la palabrita de adelante?
      ¿Da igual decir una o la otra?
      ¿Cómo sé cuál terminación poner?
      ¿Es más difícil el inglés que el español?
      ¿Cuál es la capital de California?
      ¿Es mala educación llamar por el nombre?
      ¿En Nueva York lo dicen distinto?
      ¿Por qué los americanos se comen las letras?
      ¿Para qué es el apóstrofo?
  question class:
    examples: |
      ¿Qué día es la prueba?
      ¿Qué dejaron de tarea?
      ¿Esto cuenta para mi calificación?
      ¿En qué salón es la clase?
      ¿Esto viene en el examen?
      ¿Hay clases el día festivo?
      ¿Qué libro tengo que llevar?
      ¿Cuánto cuesta el curso?
      ¿Dan diploma al final?
      ¿Para cuándo hay que entregar el trabajo?
      ¿Se puede inscribir mi hermana?
      ¿A qué hora empieza la clase?
      ¿Me cobran estas llamadas?
      ¿Esto me sirve para el examen de ciudadanía?
      ¿La maestra oye lo que digo?
      ¿Hay examen el viernes?
      ¿Dónde entrego la tarea?
      ¿Qué diccionario me recomienda?
      ¿Puedo reponer la clase que falté?
      ¿Cuándo empieza el próximo curso?
      ¿Hay guardería en la escuela?
      ¿Cuándo son las inscripciones?
      ¿Cuándo se acaba el semestre?
      ¿Nos vemos el jueves en la escuela?
      ¿Dan puntos extra?
      ¿Cómo califican esto?
      ¿El examen es oral o escrito?
