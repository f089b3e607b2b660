# Spanish, as spoken in Latin America. Model-written. docs/languages.md explains each key.

# Capitals stand for sounds that have no letter of their own.
sounds:
  - [á, a]
  - [é, e]
  - [í, i]
  - [ó, o]
  - [ú, u]
  - [ch, C]
  - ["^hi(?=[ae])", y]
  - [h, ""]
  - ["g(?=[ei])", j]
  - ["gu(?=[ei])", g]
  - ["ü|w", u]
  - ["c(?=[ei])|z", s]
  - ["qu(?=[ei])|q|c", k]
  - ["(?<=^me)x(?=ik)", j]
  - [x, ks]
  - [v, b]
  - [nb, mb]
  - [ll, y]
  - [y$, i]
  - ["rr+|^r", R]
  - ['([b-df-hj-np-tv-z])\1+', '\1']

foreign_spellings:
  - ["^es(?=[ptckm])", s]
  - ["^(gu|hu)(?=[aeio])", w]
  - [j, h]
  - [ai, i]
  - [ei, a]

articles:
  - {gender: masculine, words: "el, un"}
  - {gender: feminine, words: "la, una"}
  - {gender: masculine, words: "los, unos"}
  - {gender: feminine, words: "las, unas"}

pronouns:
  yo: '(no )?((me|te|lo|le) )?(?!no\b|veinti|mucho|poco|como|cuando|claro|bueno|pero)\w+(o|oy|é)\b'
  tú: '(no )?((me|te|lo) )?(eres|estás|vas|(?!gracias|buenas|muchas|lunes|martes)\w{3,}(as|es))\b'
  nosotros: '(no )?(nos )?\w+mos\b'
  usted: ""
  él: ""
  ella: ""
  ellos: ""
  ellas: ""
  ustedes: ""

vowels: aeiouáéíóúü
endings: o, a, e, s, os, as, es, an, en, ar, er, ir, amos, emos, imos, oy, ame, eme, arme, arlo

fillers: eh, este, em, ehm, mm, ah, pues, bueno, a ver, o sea
backchannels: ajá, vale, ya, claro, okey, entiendo, ya veo, de acuerdo
corrections: no, digo, perdón, quiero decir, quise decir, mejor dicho, espera, más bien
negations: no, no es, nunca, ni, no se dice, no creo
carriers: >
  es, se dice, creo que, creo, me parece que, será, sería, quizás, tal vez, la respuesta es,
  la palabra es, significa, quiere decir, dije, verdad
asides: por favor, gracias, no sé, no estoy seguro, no estoy segura, fácil
cannot_end: >
  el, la, los, las, un, una, unos, unas, de, del, a, al, en, con, sin, por, para, y, o, pero, que,
  mi, mis, tu, su, me, te, se, muy, porque, yo, sobre

numbers: {
  0: cero, 1: uno, 2: dos, 3: tres, 4: cuatro, 5: cinco, 6: seis, 7: siete, 8: ocho, 9: nueve,
  10: diez, 11: once, 12: doce, 13: trece, 14: catorce, 15: quince, 16: dieciséis,
  17: diecisiete, 18: dieciocho, 19: diecinueve, 20: veinte, 30: treinta, 40: cuarenta,
  50: cincuenta, 60: sesenta, 70: setenta, 80: ochenta, 90: noventa, 100: cien, 1000: mil,
}

clock:
  spellings:
    - ['\bveintiuna?\b', veintiuno]
    - ['\bveinti(?=\w)', "veinte "]
  signs:
    - ['\b(la|las) una\b', "las 1"]
    - ['^una\b(?! [a-z]{4})|\buna?(?= (minuto|hora|dia|semana|mes)\b| (y|menos|de la) )', "1"]
    - ['(?<!\d )\b(?=(hora|dia|semana|mes) y (medi[ao]|cuarto)\b)', "1 "]
    - ['\b(\d+) (horas?|dias?|semanas?|mes|meses) y medi[ao]\b', '\1 POINT 5 \2']
    - ['\b(\d+) horas? y cuarto\b', '\1 POINT 25 horas']
    - ['(?<=\d) (punto|coma) (?=\d)', " POINT "]
    - ['\bpasado manana\b', OVERMORROW]
    - ['\b(una )?media hora\b', 30 minutos]
    - ['\b3 cuartos de hora\b', 45 minutos]
    - ['\b(un )?cuarto de hora\b', 15 minutos]
    - ['\bun par de\b', "2"]
    - ['\bunos minutos\b', 10 minutos]
    - ['\b(unos|unas)(?= [a-z])', "3"]
    - ['\besta semana\b|\bproxima semana\b|\bsemana que viene\b', DAY0]
    - ['\b(las \d+(( POINT)? \d+)?) (horas|hrs?|h|HOURS)\b', '\1']
    - ['\b(12 del )?medio ?dia\b', 12 PM]
    - ['\b(12 de la )?media ?noche\b', 12 NIGHT]
    - ['\bmedia\b', "30"]
    - ['\bcuarto\b', "15"]
    - ['(?<=\d) (minutos )?para (las?|el) (?=\d)', " TO "]
    - ['(?<=\d) menos (?=\d)', " MINUS "]
    - ['(?<=\d) (y|con) (\d+)( minutos)?\b', ' AND \2']
    - ['\b(la|las|cada|esta) mananas?\b|\bmadrugada\b', AM]
    - ['(?<!mas )(?<!buenas )\btardes?\b|\bdel dia\b', PM]
    - ['(?<!buenas )\bnoches?\b', NIGHT]
    - ['\bminutos?\b', MINUTES]
    - ['\bhoras?\b', HOURS]
    - ['\bdias?\b', DAYS]
    - ['\bsemanas?\b', WEEKS]
    - ['\bmes(es)?\b', MONTHS]
    - ['\b(ahora|ya|ahorita) mismo\b|^(ahora|ahorita)$|\benseguida\b', NOW]
    - ['\bhoy\b', TODAY]
    - ['\bmanana\b', TOMORROW]
    - ['\bhasta\b', UNTIL]
    - [lunes, DAY0]
    - [martes, DAY1]
    - [miercoles, DAY2]
    - [jueves, DAY3]
    - [viernes, DAY4]
    - [sabado, DAY5]
    - [domingo, DAY6]
  joiners: y
  whole_hour: las {hour}
  with_minutes: las {hour} y {minute}
  day_parts: {0: de la noche, 1: de la madrugada, 6: de la mañana, 12: del día, 13: de la tarde, 20: de la noche}
  mends: [['^las 1\b', la una], [y 30, y media], [y 15, y cuarto], ['y 1\b', y uno]]

answerers:
  hello: hola|bueno|aló|diga|dígame|sí|quién|buenas|buenos días|mande
  voicemail: |
    buzón|correo de voz|casilla de (voz|mensajes)|contestador*|mensaje de voz
    (deje*|deja*|déjame|déjeme|déjanos|grab*) ~ (mensaje*|recado|número)|(después|al oír|al escuchar) ~ (tono|señal|bip|pitido)
    no (está|estoy|estamos|se encuentra) disponible*|no (puedo|puede|podemos) (atender*|contestar*|tomar)
    (número|teléfono|móvil|celular) (que [usted] (marcó|ha marcado)|al que llama*|marcado)|fuera (del área|de cobertura|de servicio)
    (ha|has) llamado (a|al)|(se ha|te has) comunicado|(está|estás) llamando (a|al)|su llamada será
  screener: |
    filtr* de llamadas|asistente (virtual|de google|de llamadas|personal)
    (diga|di|dices|dice|indique|indica|indicas|grabe|graba|grabas) (su|tu) nombre|(motivo|razón) de (su|tu|la) llamada
    (permanezca|permanece|espere|espera|manténgase) en [la] línea|no cuelgue*|si [esta persona] está disponible
  wrong_number: |
    número (equivocado|incorrecto)|se [ha] (equivocó|equivocado)|está equivocad*|(no|nunca) [lo] (pedí|he pedido|solicité)

opt_outs:
  padding: por favor|porfa|porfavor|gracias|ya|de una vez|favor de
  lookalikes: |
    (no|nunca) [quiero|quería|quise|pedí|voy a] [que] [me] (deje*|dejar|pare*|cancel*|borr*|elimin*|quite*|saque*|darme|den|des|retiro|revoco) [de (llamar*|baja|escribir*)]
    no quiero (perder*|que (paren|terminen)) [las|mis] llamadas|dejaron|dejaste|cancelaron|cancelaste|borraron|borraste|quitaron|sacaron|eliminaron
    (por qué|cuando|si) no me (llamas|llaman|llama)|no me (llames|llame) (señor*|así|de usted|por mi)
    cómo se (dice|escribe|pronuncia) _|qué (significa|quiere decir) _
    (a partir de|desde) (hoy|mañana|ahora)
  complaints: |
    no (paran|paras|para|dejan|dejas|deja) de (llamar*|molestar*|escribir*|mandar*)
  limits: |
    antes|después|hasta|durante|mientras|entre|salvo|excepto|cuando (estoy|esté|trabajo)|si estoy
    a (la una|la hora|las *|esta hora|esa hora|estas horas)|al (trabajo|mediodía)|en (el trabajo|clase|la escuela)|de (noche|día|madrugada)|(por|en) (la|las) (mañana*|tarde*|noche*)
    tan (temprano|tarde|seguido)|tanto|hoy|mañana|ahora|ahorita|por ahora|por el momento|todavía
    [el|los] (fin de semana|fines de semana|lunes|martes|miércoles|jueves|viernes|sábado*|domingo*)
    (esta|este|la próxima|el próximo) (semana|mes|tarde|noche)|(por|en) ~ (día|días|semana*|mes|meses|tiempo|rato)
    hasta * [*] [*]
  texted_stops: |
    ^ [no|dije|he dicho|que|quiero] (alto|parar|pare|paren|basta|baja|cancelar|cancela|cancelen|detener|detente|no más) [todo|esto] $
    número (equivocado|incorrecto)|(déjame|déjeme|déjenme|dejadme) (en paz|tranquil*)|no [me] (molestes|moleste|molesten|molestar)|^ no llamar
    no me (escribas|escriba|escriban|vuelva* a (escribir|mandar|enviar))|no me (mandes|manden|mande|envíes|envíen|envíe) (más|nada|mensajes)|(deja|deje|dejen|para|paren) de (escribir*|mandar*|enviar*) [mensajes|textos]
    no (quiero|deseo) [recibir] [más] (mensajes|nada más)|(no más|basta de) mensajes|^ (bórrenme|bórrame|elimínenme|elimíname|sáquenme|quítenme) $
  texted_doubts: |
    abst*|evit*|menos|sin|tanto|por qué ~ (siguen|sigues|sigue) & llamar*|llamen*|llames|llame|llamando|llamadas|marcar*|contactar*|escribir*
    salirme|desapunt*|desinscrib*|darse de baja|pausa*
    borra|borre|borren|bórra*|bórre*|borrar*|elimina|elimine*|elimíname|eliminar*|quiten*|quítame|quitarme|saquen*|sácame|sacarme|cancela|cancele|cancelen|cancelar*|paren|dejen|déjenme|deténgan*|detener|desactiv*|anul*|suspendan|no más|nunca más|permiso para|consentimiento|suficiente $
    no (quiero|deseo|necesito|uso|me gusta*|me sirve*) & llam*|mensaje*|esto|servicio|más|seguir|continuar|recibir|participar|contact*
    no (me|nos) (hables|hablen|hable|busques|busquen|manden|mandes|envíen|envíes|insistan)|no (insistas|insista|insistan)|no (me|nos) (*en|*es|*an|*as) (más|nunca)|(llaman|llamas|escriben) (demasiado|mucho|tanto)|me (molesta*|fastidia*)
    basta|de baja $|acoso|denunci*|no me interesa*|no estoy interesad*|se (equivocó|equivocaron)|quién (es|eres|habla) $|falleció
    (no|nunca) [me] (pedí|solicité|inscribí|suscribí|apunté|autoricé)|no quiero (seguir|continuar|esto|más|nada|saber nada|el servicio|recibir)|no (quiero|lo quiero) $
    (dejo|dejar|dejé|cancelar|abandonar|salir de*) [el|mi] (curso|programa|servicio|cuenta)|quiero salir $|no (soy|estoy) (alumn*|estudiante|inscrit*)
    (demasiados|hart*|cansad*) ~ mensajes|(muchas|tantas) llamadas|retirarme|me retiro|equivocad*|no es (mi|su|el) número|prefiero (no|que no)|en paz|(pausa*|suspend*|menos|descans*) ~ llamadas|no (hace falta|es necesario) que me llam*|no (llames|llamen|llame|llamar)

courtesies: >
  por favor, porfa, gracias, muchas gracias, perdón, perdona, perdone, disculpa, disculpe,
  lo siento, oye, oiga, hola, sí, no, vale, bueno, pues, ya, y, pero, ahora, mejor, entonces,
  la verdad, creo que, es que, puedes, puede, podrías, podría, podemos, puedo, quiero, quisiera,
  me gustaría, vamos a, necesito, un poco, un poquito, espera, ay, uy, mira, a ver, bien,
  la verdad es que, de verdad, en serio, por ahora, si puedes, si es posible, muy bien, perfecto,
  una pregunta, una cosa, okey, claro, pues nada, mil gracias, creo
softeners: realmente, totalmente, justo, exactamente, solo, simplemente, ya, todavía, mejor, porfa

function_words: >
  yo, me, mi, mis, tú, te, tu, tus, usted, nos, se, lo, le, el, la, los, las, un, una, unos, unas,
  este, esta, esto, estos, estas, ese, esa, eso, esos, esas, es, son, soy, era, fue, ser, estoy,
  está, estás, estar, he, has, ha, hemos, hay, de, del, a, al, en, con, por, para, sobre, y, o,
  pero, que, si, no, ya, muy, más, tan, poco, poquito, mucho, algo, todo, todos, todas, otra, otro,
  aquí, ahora, como, cuando, cual, cuales, donde, quiero, quería, quisiera, gustaría, puedes, puede,
  puedo, podemos, podría, podrías, podríamos, necesito, vamos, voy, vas, va, hacer, hagamos, haz,
  hazme, hace, hago, hacemos, dame, deme, dar, darme, das, da, tengo, tienes, tiene, debo, porque,
  también, solo, entre, veces, vez, siempre, favor, algunas, algunos, alguna, su, conmigo, así

classroom_words: >
  decir, dice, dices, digo, dijo, dijiste, di, dime, diga, dígame, decirme, hablar, habla, hablas,
  hable, hablando, palabra, palabras, frase, frases, pregunta, preguntas, respuesta, lección, clase,
  curso, parte, último, última, hoy, empezar, empecemos, aprender, aprendiendo, estudiar, practicar,
  entender, entiendo, entendí, sé, saber, creo, posible, prefiero, bien, mejor, rápido, rápida,
  pequeña, pequeño, corto, ayuda, usar, usa, uso, usan, vocabulario, español, inglés, idioma, nuevo,
  nuevas, seguro, segura, bastante, demasiado, pasar, pasemos, seguir, ir, ver, realmente,
  totalmente, rato, ahorita, nada, total, nivel, gusta, apetece, momento, oír, escuchar, poner, pon,
  lento, despacio, claro, fuerte, alto, ruido, línea, señal, llamada, teléfono, tema, temas, verdad,
  idea, sabes, sabe, quieres, queremos, gustaría, encantaría, podrías, ayudar, ayudarme, ayudas,
  vimos, aprendí, aprendido, aprendimos, hicimos, estudié, anterior, anteriores, primera, primero,
  nueva, nuevos, corta, breve, rapidito, tantito, pido, pedir, oí, oigo, escuché, escucho,
  entiendes, acabas, acabo, dicho, dije, estaba, estamos, sería, hiciera, hicieras, hagas, haces,
  hacerme, pongas, ponme, ponerme, cosa, cosas, exactamente, realidad, serio, demás, ninguna,
  ningún, minutos, porfis, llévame, mándame, muéstrame, menú, día, días, hora, nomás, mal, cortó,
  principio, final, rápidas, fácil, difícil, lista, listo, tiempo, terminar, cambiar, volver,
  intentar, probar, pensar, recuerdo, acuerdo

vague_words: >
  ellos, ella, alguien, gente, persona, nunca, manera, forma, modo, razón, caso, ejemplo, tipo,
  importante, correcto, normal, raro, existe, significa, sirve, funciona, poner, pone, lleva, llevan,
  tienen, tiene, cada, cualquier, según, explicar, duda, saber, recordar

language_terms: >
  verbo, sustantivo, adjetivo, adverbio, pronombre, preposición, plural, singular, masculino,
  femenino, género, conjugar, conjuga, conjugación, gramática, pronuncia, pronunciar, pronunciación,
  vocal, consonante, sílaba, alfabeto, abecedario, subjuntivo, infinitivo, pretérito, tilde,
  apóstrofo, mayúscula, deletrea, se escribe, en inglés, en español, contracción, irregular,
  artículo, imperfecto, condicional, gerundio, participio, posesivo, comparativo, phrasal

language_cues: >
  se dice, se usa, uso, usar, digo, decir, diferencia, palabra, letra, sonido, suena, y no,
  en vez de, en lugar de, significa, artículo, sujeto, usted, acento, frase, oración, entre, inglés,
  formal, informal

mentions: dice, decir, digo, dije, dijiste, pronuncia, palabra, significa, usa, es, enséñame, repite

narrations: |
  cómo (te|le|les) fue
  él (es|está|tiene|dijo|quiere)|ella|ellos|ellas|(mi|tu|su) * (dijo|dice|tiene|tenía)
  [hoy|mañana] (tengo|tuve|tenemos) (un|una) (examen|prueba|clase|lección)|estoy (hablando|haciendo)

clause_openers: porque, pero

argument_tails: |
  (en|al) (inglés|español|portugués|ruso|francés|alemán|italiano)
  por favor|otra vez|exactamente|entonces

argument_heads: |
  [la|el] (palabra|frase|expresión|verbo|número)
  en (inglés|español|portugués|ruso|francés|alemán|italiano)

question_frames: |
  (por qué|cuándo|cómo|cuál|cuáles|qué) [no] [se] [es|son|hay|usa|usan|uso|usar|dice|digo|hace|hago|forma|funciona*|debo usar] [la diferencia|diferencia] [hay] [entre]
  (y|o) [no|cuándo] [es]|en (vez|lugar) de|no entiendo|explícame|(se puede|puedo|tengo que) (decir|usar)

synonyms:
  difference: diferencia, diferente, distinto, distinguir, igual, mismo, diferenciar
  pronounce: pronunciar, pronunciación, sonido, suena, pronuncio
  gender: género, masculino, femenino
  plural: plural, más de uno, varios
  formal: formal, tratar de usted, de usted, informal, cortés, educado, respeto, grosero
  silent: muda, mudo, silenciosa
  conjugate: conjugar, conjugación
  ending: terminación, termina, final
  change: cambiar
  omit: omitir, quitar, opcional, obligatorio, necesario, hace falta, hay que decir
  negative: negativo, negar, negación
  stress: énfasis, acentuar
  accent: acento, tilde
  tilde: eñe, virgulilla
  inverted: al revés, invertido
  capital: mayúscula, minúscula
  position: orden, posición, después, detrás, antes, delante
  adjective: adjetivo
  past: pasado, pretérito
  age: edad
  future: futuro
  rule: regla, truco
  number: número
  verb: verbo
  noun: sustantivo, nombre
  letter: letra
  h: hache
  j: jota
  r: erre
  z: zeta
  double l: elle, doble ele
  vowel: vocal
  question: pregunta, preguntar, interrogación
  pronoun: pronombre, sujeto
  article: artículo
  double: doble
  spell: escribe, deletrear, escribir, ortografía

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
    together: |
      otra vez|de nuevo|una vez más & di*|pregunta|palabra|frase|eso|lo|puedes
      no & (oí|oigo|oye|escuch*|entend*) & bien|nada|eso|último
  slower:
    say: más despacio, más lento
    alone: |
      lento
    within: |
      despacio|despacito|lentamente|más (lento|lenta|lentito)|habl* lento
      (muy|demasiado|no [hables|hable|vayas|vaya] tan|menos) (rápido|deprisa|de prisa)
      (baja|baje|bajar|reduce) la velocidad
      palabra por palabra|con [más] calma|no te sigo
    together: |
      lento|velocidad|rápido & habl*|vas|va|baja*|menos
  faster:
    say: más rápido
    within: |
      más (rápido|deprisa|de prisa)|acelera*
      (velocidad|ritmo) normal|habl* normal*
      (demasiado|muy|no [hables|hable|vayas|vaya] tan) (lento|despacio)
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
    together: |
      no sé|no recuerdo|olvid* & esa|esta|eso|palabra|respuesta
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
    together: |
      siguiente|otra|próxima & pas*|vamos|dame|pregunta|palabra|ir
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
    within: espera no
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
    together: |
      esper*|aguanta*|aguarda*
      momento|momentito|segundo*|minuto*|tiempo & dame|deme|necesito|das|unos
  goodbye:
    say: adiós
    alone: |
      hasta (luego|mañana|pronto|la próxima|la vista)|nos vemos [mañana|luego|pronto]|chao|chau|ciao
      [ya] me voy|hablamos (luego|mañana)
      tengo que (ir|salir|colgar)|[ya] me (despido|retiro)|que (tengas|tenga) [un] buen día|cuídate|(seguimos|continuamos) (mañana|otro día)
    within: |
      adiós|colgar|cuelgo|cuelga
      me tengo que ir|(tengo que|debo) irme
      (terminar|termina|terminemos|finalizar|cortar) la llamada
      [eso|esto] [es] (todo|suficiente|basta|terminamos|terminemos|terminé|terminar|está bien|aquí|ya está) por hoy
      lo dejamos (aquí|por hoy|para mañana)|dejémoslo (aquí|por hoy)|no tengo más tiempo
    together: |
      termin*|suficiente|basta|dej*|parar|paramos|todo & hoy
      me voy|irme|me tengo que
  stop_calling:
    say: no me llames más
    within: |
      (no|nunca) [más] (me|nos) (llames|llame|llamen|llaméis|llamar|marques|marquen|contactes|contacte|contacten|(vuelva*|volváis) a (llamar|marcar|contactar)|siga* llamando) [más|nunca]
      (deja|deje|dejen|dejad|dejar|dejes|para|pare|paren|parar|basta) de (llamar*|marcarme|contactarme|molestar*)
      no (vuelvas|vuelva|vuelvan) a (llamar*|contactar*)|no (llames|llamen|llame) (más|a este número|aquí)|no me (hablen|hables) más
      no (quiero|deseo|necesito) [recibir|seguir recibiendo] [más] [sus|tus|las|estas] llamadas|no (quiero|deseo) [más] la llamada diaria
      (no (quiero|deseo) que|prefiero que no) me (llames|llame|llamen|contacten|siga* llamando|vuelva* a llamar)
      (cancela|cancele|cancelen|cancelar|detén|detener|detengan|paren|desactiva*|basta de|no más) [ya] [con] [todas] [las|mis|sus|estas] llamadas
      (cancela|cancele|cancelen|cancelar|anula*|anule*|quita|quitar|desactiva*) (mi|la) (llamada diaria|llamada de repaso|suscripción)|(cancela|cancele|cancelen|cancelar) mi llamada
      (quit*|borr*|sac*|saqu*|elimin*) [mi número] de (la|su|sus|tu|tus|esta) (lista*|base de datos|sistema|contactos)|(borr*|elimin*|quiten|quita|quite|olvid*) (mi|este) (número|teléfono)
      (darme|dame|denme|deme|dadme|me doy|me den|me dé) de baja|(solicito|quiero|pido) la baja|desuscrib*
      (revoco|retiro|revocar|retirar) (mi|el) (consentimiento|permiso|autorización)|no (autorizo|doy mi (consentimiento|permiso))
    together: |
      no quiero|dej*|basta|cancel*|hart*|cansad*|demasiadas|molest* & llamadas|llamarme|llamando|llamen
  teacher:
    say: profesor
    alone: |
      profesor|profesora|maestro|maestra|profe|operador|un humano
    within: |
      (hablar|habla*|pásame|páseme|comunícame|comuníqueme|ponme|contactar) (con|a) [un|una|mi|el|la] (profe*|maestr*|persona|humano|alguien|ser humano) [real|de verdad]
      (quiero|necesito) [a] (un|una|mi|al) (profe*|maestr*|humano)
      persona (real|de verdad)
      [dejar*] [un] (mensaje|recado) (a|al|para) [mi|el|la] (profe*|maestr*)
    together: |
      profe*|maestr*|humano & hablar|quiero|necesito|llam*|contact*|pregunt*|avis*
  menu:
    say: menú, ayuda
    alone: |
      menú|[las] opciones|[necesito] ayuda|qué (puedo|podemos|puedes) hacer [aquí]
    within: |
      menú principal|al menú|(abre|dime|muéstrame|oír|escuchar|repite) el menú
      (qué|cuáles son) [mis|las] (opciones|teclas|comandos)|dime las opciones
      qué más (puedo|podemos|puedes) hacer|cómo funciona esto
  back:
    say: volver
    alone: |
      volver|vuelve|atrás|[ve|vuelve|volver|ir] atrás|regresa*|salir|cancela*|basta|para|parar|alto|olvídalo|déjalo
      [hacer|hagamos] otra cosa
    within: |
      (volv*|vuelv*|regres*) a (la|mi) (lección|clase)
      (volv*|vuelv*|regres*) a (lo que|donde) estábamos [haciendo]
      (salir|sal|salgamos|termin*|para|parar|paremos|deja*|dejemos|cancel*|basta|no más) [de|del|con] [el|la|este|esta] (examen|prueba|test|quiz|repaso|juego [de rol*]|escena|modo|lección|conversación)
      ya no quiero (hacer|jugar|seguir con) esto|sácame de aquí
      [ya] no quiero [hacer|seguir con|más] [el|la|este|esta] (examen|prueba|test|quiz|repaso|escena)
    together: |
      no quiero|salir|termin*|parar|basta|dej* & examen|prueba|repaso|juego|escena & ya|salir|termin*|parar|basta|dej*
  who_are_you:
    alone: |
      quién eres [tú]|con quién hablo
    within: |
      (eres|es usted|hablo con) [un|una] (robot|máquina|computadora|grabación|inteligencia artificial|persona (real|de verdad))
  lessons:
    alone: |
      lecciones|lista de lecciones|[la] lección anterior|elegir [una|otra] lección
    within: |
      qué (lecciones|temas) (hay|tienes)
  lesson:
    say: lección
    alone: |
      [una|la] lección|aprender
    within: |
      (enséñame|enséñeme|enseñarme|me enseñas|me puedes enseñar) [_]
      (empez*|empec*|comenz*|comenc*|hacer|hagamos|dame|quiero|seguir con|sigamos con) (la|una|mi) (lección|clase)
      (lección|clase) (de|sobre) _
      (quiero|quisiera|gustaría|vamos a|podemos) (aprender|estudiar) [_]
      (aprendamos|estudiemos) [_]
    with_topic: |
      lección|aprender|estudiar|veamos|vamos a ver|vamos con|hagamos|pasemos a|practicar|practiquemos
  next_lesson:
    say: siguiente lección
    within: |
      (siguiente|próxima|próximo|otra|otro|nueva|nuevo) (lección|tema)|(lección|tema) (siguiente|nueva|nuevo)
      (enséñame|aprender) (algo nuevo|palabras nuevas)
  quiz:
    say: hazme una prueba
    alone: |
      prueba
    within: |
      (examen|test|quiz|cuestionario|(una|otra) prueba) [(de|sobre|con) _]
      (examíname|evalúame|pregúntame|pregúnteme|ponme a prueba|ponerme a prueba) [(de|sobre|con|en) _]
      (hazme|hágame|hacerme|haces) [unas|algunas] preguntas [(de|sobre) _]
      (evaluarme|examinarme|preguntarme|me (examinas|evalúas|preguntas)) [(de|sobre|con|en) _]
  quiz_weak:
    within: |
      (palabras|puntos) [más] (difíciles|débiles|flojas|flojos)
      (palabras|las|lo) que [más|siempre] (fallo|fallé|me cuesta*|olvido|se me olvidan|no me sé|me salen mal)
      (de|sobre|con|practicar|repasar) mis (errores|fallos)
  quiz_yesterday:
    within: |
      (palabras|lo|vocabulario|las) de (ayer|la última (vez|clase|llamada))
      (examen|prueba|pregúntame|examíname|repas*) ~ [que ~] ayer
  quiz_by_keys:
    within: |
      (prueba|examen) ~ con [las|el] (teclas|teclado)|opción múltiple
  review:
    say: repasar
    alone: |
      practicar
    within: |
      repas*|revisión
      (revisar|revisemos|practicar|practiquemos) (mis palabras|las palabras|el vocabulario|lo aprendido|lo que [ya] [he] (aprend*|vimos))
      palabras pendientes
  role_play:
    say: juego de rol
    alone: |
      [una] (conversación|escena)|[un] diálogo
    within: |
      juego de (rol|roles) [(en|de|sobre) _]
      (practi*|hacer|hagamos|tener|tengamos|simul*|quiero) (una|un) (conversación|diálogo|escena|situación) [(en|de|sobre) _]
      practi* conversación
      (imaginemos|finjamos|simulemos|hagamos como|hagamos de cuenta|juguemos a) [_]
    with_topic: |
      escena|conversación|diálogo|situación|imagina|simular
      (vamos a|practicar|practiquemos) [cómo] (pedir|comprar|reservar|conocer|presentar*|ir)
      practicar|practiquemos
      vamos a (un|una)
  what_can_i_say:
    say: qué puedo decir
    within: |
      qué [le] (puedo|debo|podría|debería|tengo que) (decir*|responder*|contestar*)
      qué [le] (digo|respondo|contesto|decir|responder|contestar)
      cómo [le] [puedo] (respondo|contesto|responder|contestar)
      sugerencia*|sugiére*|(dame|deme) [unas|unos|algunas|algunos] (ideas|ejemplos)
      no sé (qué (decir*|responder|contestar)|cómo (responder|contestar))
  more:
    say: más
    alone: |
      [dame] (más|otras|otros)|qué más|hay (más|otras)
    within: |
      (más|otras|otros) (opciones|sugerencias|ideas|ejemplos|respuestas|frases)
      qué más puedo decir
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
    together: |
      dije|dicho|respondí|contesté|respuesta & bien|correct*|mismo|igual
  progress:
    say: cómo voy
    within: |
      (cómo|qué tal) (voy|lo (estoy haciendo|hago|hice|llevo)|me está yendo|va mi (inglés|español))
      (mi|mis) (progreso*|avance*|puntuación|puntaje|resultados|estadísticas)
      cuántas palabras [me] (sé|llevo|he aprendido|aprendí|conozco)
      (estoy|he) (mejorando|mejorado|progresando|avanzado)
      (cuál es mi|en qué) nivel
      cuánto he (aprendido|avanzado|mejorado)|voy bien|lo estoy haciendo bien
    together: |
      progreso|avance|nivel|puntos & cómo|cuál|dime|saber|cuánto*
    alone: |
      progreso|puntuación
  driving:
    say: estoy manejando
    within: |
      (estoy|voy|ando|vengo) (manejando|conduciendo|al volante|en el (carro|coche|auto|camión)) ~
      no puedo (marcar|pulsar|tocar|usar|apretar|oprimir) [el|las|los] (teclas|teclado|botones|teléfono)|manos libres
      mientras (manejo|conduzco)
  driving off:
    within: |
      [ya] no (estoy|voy) (manejando|conduciendo)|ya [me] (estacioné|aparqué)
  about_me:
    within: |
      (hazme|hágame) [una|unas|otra|más] pregunta*|(pregúntame|pregúnteme) [algo] sobre mí
  story:
    within: |
      (cuéntame|cuénteme|léeme|quiero|quiero oír|quiero escuchar) (un|una|otro|otra) (historia|cuento)
  goal:
    alone: |
      cambiar mi meta
    with_topic: |
      soy _|trabajo (de|como|en|con) _|[lo] (necesito|quiero) [el] [inglés|español] (para|en) _
      (aprendo|estudio|estoy aprendiendo|quiero aprender) [inglés|español] (para|por) _|mi meta es _|es para _
  too_easy:
    say: muy fácil
    within: |
      (demasiado|muy) (fácil|sencillo|básico)|más difícil|ya [me] [lo] sé (todo|esto)|esto ya [me] lo sé
  too_hard:
    say: muy difícil
    within: |
      (demasiado|muy|tan) (difícil|complicado)|más (fácil|sencillo)
      estoy [muy] (frustrad*|confundid*)|no puedo (con esto|más)|me cuesta mucho
      no entiendo nada de nada|estoy perdidísim*|esto es (imposible|difícil)|no me sale nada
  set_level beginner:
    say: soy principiante
    within: |
      principiante*|novat*|nivel (básico|inicial)
      no (sé|hablo) nada de (inglés|español)|nunca he estudiado
  set_level intermediate:
    within: |
      intermedi*|[ya] sé (algo|un poco) de (inglés|español)
      (estoy|está|tengo) [un poco|muy|medio|algo] oxidad*
      [ya] (estudié|aprendí|llevé) [algo de|un poco de] (inglés|español) (antes|hace años|en (la escuela|el colegio|la secundaria|la prepa|la universidad))
  set_level advanced:
    within: |
      nivel [es] avanzado|soy avanzad*|a avanzado
    alone: |
      avanzad*
  set_level:
    within: |
      (cambi*|ajust*) (mi|el|de) nivel
  placement:
    say: prueba de nivel
    within: |
      (prueba|examen|test) de (nivel|nivelación|ubicación|colocación)|(prueba|examen) oral
      (evalu*|mide|medir|comprob*|comprueba|saber|averiguar|prueba|probar) (mi nivel|qué nivel tengo|cuál es mi nivel)
    doubtful: |
      no soy principiante
  switch_course:
    say: cambiar de curso
    within: |
      cambi* (de|el) (curso|idioma|lengua) [(a|al) _]
      otro (curso|idioma)
      (cambi* (a|al)|aprender|estudiar|enséñame) <francés|alemán|italiano|japonés|chino|coreano|árabe>
    with_topic: |
      (cambi*|pasar|pasemos|pásame) (a|al)|aprender|estudiar|enséñame|curso de
  switch_learner:
    say: cambiar de alumno
    within: |
      (cambi* (de|el)|otro|otra|nuevo|nueva) (alumn*|usuari*|estudiante|perfil) [a _]
      cambi* al perfil de _
      (soy|habla|es) otra persona
      (le toca|es el turno de) [a] mi (herman*|hij*|espos*|amig*)|cambi* de persona
    with_name: |
      [ahora] habla _
      no soy _
      ahora soy _
      cambi* a _
  start_over:
    say: empezar de cero
    within: |
      (empez*|empec*|empiez*|comenz*|comenc*) [todo] [otra vez|de nuevo] (de cero|desde cero|desde el (principio|inicio))
      (empez*|empec*|comenz*|comenc*) [todo] de nuevo|volver a (empezar|comenzar)
      (borr*|reinici*|elimin*) (todo [mi progreso]|mi (progreso|historial|avance)|el curso)
    doubtful: |
      reinici*|(empez*|empec*) otra vez
    together: |
      empez*|empec*|comenz*|reinici* & cero|principio|todo
  talk:
    say: vamos a hablar
    alone: |
      hablemos|conversar|charlar|platicar|(podemos|quiero) hablar [en (inglés|español)]|(háblame|hablemos|vamos a hablar) en (inglés|español)
    within: |
      (vamos a|podemos|quiero|quisiera|gustaría) [solo] (charlar|platicar|conversar|hablar (un rato|un poco|libremente))
      charlemos|platiquemos|conversemos|hablemos un (rato|poco)|(conversación|charla|plática) libre|solo (quiero hablar|hablemos)
      (hablemos|charlemos|platiquemos|(vamos a|podemos|quiero) (hablar|charlar|platicar|conversar)) (de|del|sobre) _
  sounds:
    alone: |
      [la] pronunciación|[los] sonidos
    within: |
      (practi*|mejorar|trabaj*|revis*|corrige|corregir|ayúdame con) [en] [la|mi|los|el] (pronunciación|sonidos)|(practi*|mejorar|trabaj*) [en] mi acento
      (práctica|ejercicio*|clase) de pronunciación|pares mínimos|(cómo|qué tal) [es|está|va] mi (pronunciación|acento)
  coach:
    alone: |
      [el] (entrenador|asesor|coach)
    within: |
      (entrenador|asesor|coach|ayuda) en (vivo|directo)|modo (entrenador|asesor|coach)|(activa*|quiero|inicia*) [el|un|al] (entrenador|asesor|coach)
      escucha* (mi|esta|nuestra) conversación|ayúdame (en|durante) (mi|una|esta) conversación
  voiceprint:
    within: |
      (recuerda|recuerde|recordar|aprende|guarda*|registra*|reconoce*) mi voz|reconóceme por (mi|la) voz|[crea*|graba*] [mi|una] huella de voz
  forget_voice:
    within: |
      (olvida*|olvide|borra*|borre|elimina*) mi (voz|huella de voz)|(no (guardes|recuerdes)|deja de (reconocer|usar)) mi voz
  notes:
    alone: |
      (mi|la) nota
    within: |
      (lee|lea|leer|léeme|léame|oír|escuchar) (mi|mis|la|las) (nota|notas)
      (nota|notas|mensaje|mensajes|recado) (del|de) [mi|la] (profe*|maestr*)
  sign_in_code:
    alone: |
      [un|mi] código|iniciar sesión
    within: |
      código (de (acceso|entrada)|para (entrar|iniciar sesión|la (página|web|aplicación|app)))
      (dame|deme|mándame|envíame|dime|necesito|quiero) (un|mi) código|(entrar|iniciar sesión) (a|en) la (página|web|aplicación|app)
  pin:
    alone: |
      [un|mi] (pin|nip)|[una|mi] clave
    within: |
      (pon*|cambi*|crea*|elegir|quiero|nuevo|nueva) [un|una|mi|el|la|de] (pin|nip|clave)
  pin off:
    within: |
      (quita*|borra*|elimina*|desactiva*|no quiero) [mi|el|la] (pin|nip|clave)
  texts on:
    alone: |
      mensajes de texto|sms
    within: |
      (mándame|envíame|mándeme|envíeme|mandarme|enviarme|activa*|quiero) [un|los] (mensaje* de texto|sms|mensajes)
      (mándame|envíame|mándeme|envíeme|mandarme|enviarme) (las palabras|un resumen) [por (mensaje|texto|sms)]
  texts off:
    within: |
      (no me (mandes|mande|envíes|envíe)|deja de (mandar*|enviar*)|no quiero [recibir]|no|cancela*|desactiva*) [más|los] (mensajes [de texto]|sms|textos)
  calls:
    alone: |
      [mis] llamadas
    within: |
      (cuándo|a qué hora) me (vas a llamar|va a llamar|llamas|llamarás)|cuándo es (mi|la) próxima llamada|(opciones|horario) de [las] llamadas
  daily_call:
    within: |
      (llámame|llámeme|llamarme|me (llames|llamas|puedes llamar)) (todos los días|cada (día|mañana|tarde|noche)|a diario|todas las (mañanas|tardes|noches)|por las (mañanas|tardes|noches)) [_]
      (llámame|llámeme|llamarme) <a (la|las) * [*] [*] [*] [*] [*]> (todos los días|cada día|a diario|de ahora en adelante)
      (quiero|activa*|programa*) [una|la|las] llamada* (diaria*|de repaso) [_]
      (cambi*|mueve|mover) (la hora|el horario) de (la|las|mi|mis) llamada* [_]|(cambi*|mueve|mover) (mi|la) llamada (a|para) _|(llámame|llamarme) a otra hora
    alone: |
      [una] llamada diaria|cambi* la hora [_]
  call_later:
    within: |
      (llámame|llámeme|llamarme|márcame|me (llamas|puedes llamar|puede llamar)|vuelve a llamar*) <(en|dentro de|a la|a las|al|más tarde|luego|después|mañana|esta) [*] [*] [*] [*] [*] [*] [*]>
      (devuélveme|regrésame) la llamada
  weekends off:
    within: |
      (sin|menos|excepto|salvo|no|salta*) [los|el|en] (fines|fin) de semana|[los] fines de semana no|solo (entre semana|de lunes a viernes)
      (no me (llames|llame)|deja de llamarme|no quiero llamadas) (los|el|en) (fines de semana|fin de semana|sábados (y|ni) [los] domingos)
  weekends on:
    within: |
      (llámame|llámeme|llamarme|también|incluye) [también] (los|el|en) (fines|fin) de semana|[los] fines de semana también
  pause_calls:
    within: |
      (pausa*|suspende*|pon en pausa) (las|mis|tus) llamadas [_]|descans* de (las|tus) llamadas [_]
      (no me (llames|llame)|deja de llamarme) <((por|durante|en) (un|una|unos|unas|dos|tres|cuatro|cinco|diez|quince) (día*|semana*|mes*|tiempo)|esta semana|hasta [el|la] * [*]|hoy|mañana)>
  limit_calls:
    within: |
      me (llamas|llama|llaman) (demasiado|muy) (temprano|tarde)|(llámame|llámeme) solo (antes|después|entre) _
  resume_calls:
    within: |
      (reanuda*|reactiva*|retoma*) (las|mis|tus) llamadas|(vuelve|empieza) a llamarme (todos los días|otra vez|cada día)
  time_zone:
    alone: |
      [mi] (zona horaria|huso horario)
    within: |
      (cambi*|corrige|corregir|otra|otro) [mi|la|el|de] (zona horaria|huso horario)
  meaning_of_that:
    say: qué significa eso
    alone: |
      qué (significa|quiere decir|es eso)|traduce|tradúcelo|tradúcemelo|traducción|traducir*|en español
    within: |
      qué (significa|quiere decir) (eso|esto|(esa|esta) [última] (palabra|frase)|lo que dijiste)
      (eso|esto) qué (significa|quiere decir|es)|qué quieres decir
      (traduc*|significado de) (eso|esto)|traducirlo|lo (traduces|puedes traducir)
      (dilo|dímelo|decirlo|qué es eso) en español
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
