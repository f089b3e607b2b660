# The grammar of Latin American Spanish. Model-written. docs/grammar.md explains each key.

kinds:
  - [noun, '^(el|la|los|las) ', '']
  - [noun, '^(lunes|martes|miércoles|jueves|viernes|sábado|domingo)$', '']
  - [verb, '^\w*(ar|er|ir|ír)(se)?( |$)', '^to ']
articles: {el: M SG, la: F SG, los: M PL, las: F PL}
citation: '(?<=r)se$'

tenses:
  infinitive: {tags: HOST, endings: {ar: ar, er: er, ir: ir, ír: ír}}
  present:
    persons: &persons 1s 2s 3s 1p 3p
    tags: FINITE
    endings: {ar: o as a amos an, er: o es e emos en, ir: o es e imos en, ír: o es e ímos en}
  preterite:
    persons: *persons
    tags: FINITE PAST
    endings: {ar: é aste ó amos aron, er: &i í iste ió imos ieron, ir: *i, ír: *i}
  imperfect:
    persons: *persons
    tags: FINITE PAST
    endings: {ar: aba abas aba ábamos aban, er: &ia ía ías ía íamos ían, ir: *ia, ír: *ia}
  future:
    persons: *persons
    tags: FINITE
    endings: {ar: aré arás ará aremos arán, er: eré erás erá eremos erán, ir: &ire iré irás irá iremos irán, ír: *ire}
  conditional:
    persons: *persons
    tags: FINITE
    endings:
      ar: aría arías aría aríamos arían
      er: ería erías ería eríamos erían
      ir: &iria iría irías iría iríamos irían
      ír: *iria
  subjunctive:
    persons: *persons
    tags: FINITE
    endings: {ar: e es e emos en, er: &a a as a amos an, ir: *a, ír: *a}
  command:
    persons: tu usted ustedes
    tags: HOST
    endings: {ar: a e en, er: e a an, ir: e a an, ír: e a an}
  gerund: {tags: HOST, endings: {ar: ando, er: iendo, ir: iendo, ír: iendo}}
  participle: {endings: {ar: ado, er: ido, ir: ido, ír: ido}}
copies: {command.tu: present.3s, command.usted: subjunctive.3s, command.ustedes: subjunctive.3p}

spelling:
  - ['c<ar>(?=[eé])', qu]
  - ['g<ar>(?=[eé])', gu]
  - ['gu<ar>(?=[eé])', gü]
  - ['z<ar>(?=[eé])', c]
  - ['g<[ei]r>(?=[oa])(?<=(?:co|te|ri|li|xi|ur|er|in|ru)g<.r>)', j]
  - ['gu<ir>(?=[oa])', g]
  - ['(?:(?<=ñ)|(?<=ll))<[ei]r>i(?=[eó])', '']
  - ['(?<=[nr])c<[ei]r>(?=[oa])', z]
  - ['(?<=[^gq]u)<ir>(?=[oae])', y]
  - ['(?:(?<=[aeo])|(?<=[^gq]u))<[eií]r>i(?=[eó])', y]
  - ['(?<=[aeo])<[eií]r>i(?=ste|mos|do)', í]

changes:
  - needs: stem-change
    cells: &stressed present.1s present.2s present.3s present.3p subjunctive.1s subjunctive.2s subjunctive.3s subjunctive.3p
    change: ['e(?=[^aeiou]*$)', ie]
    verbs: >
      querer pensar empezar comenzar cerrar entender perder preferir sentir sentar despertar
      recomendar encender defender atender calentar nevar negar regar confesar merendar atravesar
      mentir divertir convertir hervir sugerir advertir invertir referir herir tener venir
      temblar apretar gobernar manifestar extender tropezar arrepentir requerir encerrar
      acertar alentar ascender descender desplegar enterrar quebrar reventar sembrar tender tentar
      verter enmendar asentir consentir interferir transferir
  - needs: stem-change
    cells: *stressed
    change: ['o(?=[^aeiou]*$)', ue]
    verbs: >
      poder dormir morir volver devolver envolver resolver encontrar recordar acordar costar contar
      mostrar demostrar probar aprobar comprobar almorzar acostar soñar sonar volar colgar rogar
      doler llover mover morder soler torcer soltar renovar apostar
      colar conmover consolar disolver esforzar forzar reforzar moler poblar promover remover reprobar
      revolver rodar soldar
  - {needs: stem-change, cells: *stressed, change: [u, ue], verbs: jugar}
  - {needs: stem-change, cells: *stressed, change: [o, üe], verbs: avergonzar}
  - {needs: stem-change, cells: *stressed, change: [ir, ier], verbs: adquirir}
  - {needs: stem-change, cells: *stressed, change: ['^o', hue], verbs: oler}
  - needs: stem-change
    cells: present.1s present.2s present.3s present.3p subjunctive gerund preterite.3s preterite.3p
    change: ['e(?=[^aeiou]*(gu)?$)', i]
    verbs: pedir servir repetir seguir conseguir perseguir vestir elegir corregir medir despedir impedir competir decir
      concebir derretir proseguir regir rendir teñir
  - needs: stem-change
    cells: &raised gerund preterite.3s preterite.3p subjunctive.1p
    change: ['e(?=[^aeiou]*$)', i]
    verbs: preferir sentir mentir divertir convertir hervir sugerir advertir invertir referir herir venir arrepentir requerir
      asentir consentir interferir transferir
  - {needs: stem-change, cells: *raised, change: [o, u], verbs: dormir morir}
  - {cells: gerund, change: [o, u], verbs: poder}
  - {needs: stem-change, cells: *stressed, change: ['i(?=b?$)', í], verbs: enviar confiar esquiar enfriar resfriar vaciar variar prohibir ampliar criar desafiar desviar espiar fotografiar guiar rociar}
  - {needs: stem-change, cells: *stressed, change: [ai, aí], verbs: aislar}
  - {needs: stem-change, cells: *stressed, change: ['u(?=n?$)', ú], verbs: continuar actuar graduar evaluar reunir efectuar insinuar interactuar situar tatuar}
  - cells: &first present.1s subjunctive
    change: ['c$', zc]
    verbs: >
      conocer reconocer parecer aparecer desaparecer ofrecer crecer nacer agradecer merecer
      pertenecer establecer obedecer permanecer conducir traducir producir reducir introducir
      amanecer carecer complacer desconocer desvanecer enloquecer enriquecer envejecer fallecer favorecer
      florecer fortalecer oscurecer padecer prevalecer lucir deducir inducir reproducir seducir
  - {cells: *first, change: ['$', g], verbs: tener venir poner salir valer}
  - {cells: *first, change: ['$', ig], verbs: traer caer oír}
  - {cells: *first, change: ['c$', g], verbs: hacer}
  - {cells: *first, change: ['ec$', ig], verbs: decir}
  - {cells: *first, change: ['$', e], verbs: ver}
  - {cells: preterite, change: ['(en)?$', uv], endings: &strong e iste o imos ieron, verbs: tener estar andar}
  - {cells: preterite, change: ['[ao]', u], endings: *strong, verbs: poder haber}
  - {cells: preterite, change: ['on', us], endings: *strong, verbs: poner}
  - {cells: preterite, change: ['ab', up], endings: *strong, verbs: saber caber}
  - {cells: preterite, change: ['er', is], endings: *strong, verbs: querer}
  - {cells: preterite, change: ['e', i], endings: *strong, verbs: venir}
  - {cells: preterite, change: ['c?$', j], endings: e iste o imos eron, verbs: traer conducir traducir producir reducir introducir deducir inducir reproducir seducir}
  - {cells: future, change: ['$', dr], endings: &e é ás á emos án, verbs: &dr tener venir poner salir valer}
  - {cells: conditional, change: ['$', dr], endings: *ia, verbs: *dr}
  - {cells: future, change: ['$', r], endings: *e, verbs: &r poder saber querer haber caber}
  - {cells: conditional, change: ['$', r], endings: *ia, verbs: *r}
  - {cells: future, change: ['c$', r], endings: *e, verbs: hacer}
  - {cells: conditional, change: ['c$', r], endings: *ia, verbs: hacer}
  - {cells: future, change: ['ec$', ir], endings: *e, verbs: decir}
  - {cells: conditional, change: ['ec$', ir], endings: *ia, verbs: decir}
  - {cells: participle, change: ['olv$', uelt], endings: o, verbs: volver devolver envolver resolver disolver revolver}
  - {cells: participle, change: ['r$', iert], endings: o, verbs: abrir cubrir descubrir}
  - {cells: participle, change: ['b$', t], endings: o, verbs: escribir describir inscribir suscribir}

irregular:
  ser:
    present: soy eres es somos son
    preterite: &fui fui fuiste fue fuimos fueron
    imperfect: era eras era éramos eran
    subjunctive: sea seas sea seamos sean
    command.tu: sé
    gerund: siendo
  ir:
    present: voy vas va vamos van
    preterite: *fui
    imperfect: iba ibas iba íbamos iban
    subjunctive: vaya vayas vaya vayamos vayan
    command.tu: ve
    gerund: yendo
  estar: {present: estoy estás está estamos están, subjunctive: esté estés esté estemos estén}
  haber: {present: he has ha hemos han, subjunctive: haya hayas haya hayamos hayan}
  dar: {present.1s: doy, preterite: di diste dio dimos dieron, subjunctive: dé des dé demos den}
  ver: {preterite: vi viste vio vimos vieron, imperfect: veía veías veía veíamos veían, participle: visto}
  saber: {present.1s: sé, subjunctive: sepa sepas sepa sepamos sepan}
  caber: {present.1s: quepo, subjunctive: quepa quepas quepa quepamos quepan}
  hacer: {preterite: hice hiciste hizo hicimos hicieron, participle: hecho, command.tu: haz}
  decir: {preterite: dije dijiste dijo dijimos dijeron, participle: dicho, command.tu: di}
  oír: {present: oigo oyes oye oímos oyen}
  reír:
    present: río ríes ríe reímos ríen
    preterite: reí reíste rio reímos rieron
    subjunctive: ría rías ría riamos rían
    gerund: riendo
  sonreír: {preterite.3s: sonrió}
  tener: {command.tu: ten}
  mantener: {command.tu: mantén}
  obtener: {command.tu: obtén}
  detener: {command.tu: detén}
  contener: {command.tu: contén}
  venir: {command.tu: ven}
  poner: {participle: puesto, command.tu: pon}
  suponer: {command.tu: supón}
  proponer: {command.tu: propón}
  salir: {command.tu: sal}
  morir: {participle: muerto}
  romper: {participle: roto}
  imprimir: {participle: impreso}
  pudrir: {participle: podrido}
  cocer: {present: cuezo cueces cuece cocemos cuecen, subjunctive: cueza cuezas cueza cozamos cuezan}
  freír: {participle: frito}
  criar: {preterite.1s: crie, preterite.3s: crio}
  guiar: {preterite.1s: guie, preterite.3s: guio}
  prever: {present: preveo prevés prevé prevemos prevén, preterite.1s: preví, preterite.3s: previó}
  satisfacer:
    present.1s: satisfago
    preterite: satisfice satisficiste satisfizo satisficimos satisficieron
    future: satisfaré satisfarás satisfará satisfaremos satisfarán
    conditional: satisfaría satisfarías satisfaría satisfaríamos satisfarían
    subjunctive: satisfaga satisfagas satisfaga satisfagamos satisfagan
    participle: satisfecho
  bendecir:
    future: bendeciré bendecirás bendecirá bendeciremos bendecirán
    conditional: bendeciría bendecirías bendeciría bendeciríamos bendecirían
    participle: bendecido
  maldecir:
    future: maldeciré maldecirás maldecirá maldeciremos maldecirán
    conditional: maldeciría maldecirías maldeciría maldeciríamos maldecirían
    participle: maldecido
  descomponer: {command.tu: descompón}
  deshacer: {command.tu: deshaz}
  sobresalir: {command.tu: sobresal}
  entretener: {command.tu: entretén}
  retener: {command.tu: retén}
  sostener: {command.tu: sostén}
  componer: {command.tu: compón}
  disponer: {command.tu: dispón}
  exponer: {command.tu: expón}
  imponer: {command.tu: impón}
  oponer: {command.tu: opón}
  posponer: {command.tu: pospón}
  convenir: {command.tu: convén}
  intervenir: {command.tu: intervén}
  prevenir: {command.tu: prevén}
  provenir: {command.tu: provén}
compounds:
  tener: mantener obtener detener contener entretener retener sostener
  poner: suponer proponer componer disponer exponer imponer oponer posponer descomponer
  venir: convenir intervenir prevenir provenir
  traer: atraer distraer contraer extraer
  decir: bendecir maldecir contradecir predecir
  reír: sonreír freír
  hacer: deshacer
  salir: sobresalir
  ver: prever
regular: >
  hablar trabajar necesitar comprar esperar tomar llamar llegar pagar buscar llevar dejar pasar
  quedar entrar mirar escuchar estudiar ayudar usar cambiar terminar preguntar contestar explicar
  caminar viajar bailar cantar cocinar limpiar lavar levantar bañar duchar descansar cenar desayunar
  manejar visitar invitar preparar practicar tocar sacar ganar gastar ahorrar mandar firmar llenar
  olvidar gustar encantar interesar importar molestar faltar funcionar reservar cancelar regresar
  bajar cruzar doblar parar nadar enseñar entregar revisar respirar fumar cortar quitar apagar
  arreglar prestar rentar alquilar cuidar casar mudar preocupar enojar llorar extrañar amar odiar
  acabar tratar intentar aceptar celebrar regalar guardar tirar empujar pintar dibujar contratar
  cobrar avisar confirmar disfrutar mejorar organizar participar presentar durar tardar desear
  disculpar perdonar saludar lastimar quemar evitar recetar cargar estacionar opinar imaginar lograr
  crear formar considerar utilizar realizar indicar marcar echar andar agregar mezclar charlar
  comer beber aprender comprender vender correr deber leer creer responder prometer meter barrer
  toser depender suceder coger recoger escoger proteger vencer convencer prender esconder
  vivir recibir subir decidir compartir permitir asistir discutir cumplir sufrir existir ocurrir
  añadir insistir dividir dirigir exigir construir incluir destruir huir

inflections:
  noun:
    sg: {}
    pl:
      needs: plural
      rules: &plural
        - ['([bcfgkptw]|ord|um)$(?<!club)(?<!álbum)', '\1s']
        - ['z$', ces]
        - ['ó(n)$', 'o\1es']
        - ['é([ns])$', 'e\1es']
        - ['á([ns])$', 'a\1es']
        - ['í(n)$', 'i\1es']
        - ['ú([ns])$', 'u\1es']
        - ['(\w{3}[aeiou]s)$', '\1']
        - ['([aeiouáéóú])$', '\1s']
        - ['$', es]
  adjective:
    m.sg: {}
    f.sg: {needs: agreement, rules: [['o$', a], ['(?<=[dt]or)$', a], ['és$', esa]]}
    m.pl: {needs: plural, rules: *plural}
    f.pl: {needs: plural, of: f.sg, rules: *plural}
singular: [['ones$', ón], ['tines$', tín], ['ces$', z], ['(?<=[aeiou][lrndj])es$', ''], ['s$', '']]
irregular_words:
  joven: {pl: jóvenes, m.pl: jóvenes, f.pl: jóvenes}
  examen: {pl: exámenes}
  orden: {pl: órdenes}
  imagen: {pl: imágenes}
  país: {pl: países}
  origen: {pl: orígenes}
  crimen: {pl: crímenes}
  margen: {pl: márgenes}
  resumen: {pl: resúmenes}
  virgen: {pl: vírgenes}
  volumen: {pl: volúmenes}
  mitin: {pl: mítines}
  régimen: {pl: regímenes}
  carácter: {pl: caracteres}
  español: {f.sg: española}
determiners:
  - el la los las
  - un una unos unas
  - mi mi mis mis
  - tu tu tus tus
  - su su sus sus
  - nuestro nuestra nuestros nuestras
  - este esta estos estas
  - ese esa esos esas
  - otro otra otros otras
  - mucho mucha muchos muchas
  - poco poca pocos pocas
  - todo toda todos todas
  - cuánto cuánta cuántos cuántas
  - cuál cuál cuáles cuáles
  - demasiado demasiada demasiados demasiadas
  - algún alguna algunos algunas

classes:
  SUBJECT 1S: yo
  SUBJECT 2S: tú
  SUBJECT 3S: usted
  SUBJECT 3S M: él
  SUBJECT 3S F: ella
  SUBJECT 1P: nosotros nosotras
  SUBJECT 3P: ellos ellas ustedes
  CLITIC: me te se nos lo la los las le les ~me ~te ~se ~nos ~lo ~la ~los ~las ~le ~les
  ARTICLE: el la los las un una unos unas
  POSSESSIVE: mi mis tu tus su sus nuestro nuestra
  PREP: a de en con sin para por desde hasta entre sobre
  EDGE: y o pero porque que si cuando entonces aunque mientras
  CHOICE: o
  NEGATION: no nunca tampoco
  NOTHING: nada nadie ninguno ninguna
  UNSURE: sé entiendo
  YES: sí claro también siempre
  FILLER: eh em ehm mm ah pues um uh
  WH: qué dónde adónde cuándo cómo quién cuál cuánto cuánta cuántos cuántas
  DEGREE: muy tan bastante demasiado más menos
  MANNER: bien mal regular mejor peor
  ADVERB: demasiado solo rápido mucho poco mejor peor primero todo claro
  TIME: hoy mañana ayer anoche ahora ahorita luego después antes temprano tarde noche semana mes año hora mediodía verano invierno primavera otoño enero febrero marzo abril mayo junio julio agosto septiembre octubre noviembre diciembre
  MOVABLE: hoy mañana ayer anoche ahora ahorita luego después aquí allí acá allá ahí normalmente todavía ya siempre también
  FREQUENCY: siempre nunca veces normalmente
  DAY: lunes martes miércoles jueves viernes sábado domingo
  PLACE: aquí allí cerca lejos casa ciudad pueblo campo centro escuela oficina trabajo parque playa tienda mercado restaurante hospital hotel apartamento cocina calle país iglesia gimnasio cine montaña universidad
  PLACE_NAME: México Colombia Perú Chile Argentina España Guatemala Cuba Canadá Lima Bogotá Chicago
  EITHER_GENDER: estudiante paciente turista guía cliente gerente presidente bebé
  KIN PERSON: madre padre mamá papá hermano hermana hijo hija abuelo abuela esposo esposa marido tío tía primo prima novio novia nieto nieta familia
  PERSON: amigo amiga hombre mujer niño niña jefe jefa vecino vecina compañero compañera maestro maestra médico nadie
  NUMBER: >
    cero uno dos tres cuatro cinco seis siete ocho nueve diez once doce trece catorce quince
    dieciséis diecisiete dieciocho diecinueve veinte veintiuno veintiún veintidós veintitrés
    veinticuatro veinticinco veintiséis veintisiete veintiocho veintinueve treinta cuarenta
    cincuenta sesenta setenta ochenta noventa cien ciento doscientos trescientos quinientos mil
  EL_NOUN: agua hambre área aula alma águila asma acta ala alba ama ancla arma ave hacha hada
  STATE: cansado enfermo ocupado contento enojado preocupado perdido abierto cerrado listo triste feliz nervioso aburrido mareado resfriado
  PASSING: cansado enfermo ocupado contento enojado preocupado perdido abierto cerrado mareado resfriado bien mal
  HAD: hambre sed sueño miedo prisa razón calor
  GUSTAR: gustar encantar doler interesar importar molestar faltar
  REFLEXIVE: llamar levantar acostar despertar duchar bañar sentir sentar vestir quedar preocupar divertir casar mudar enojar
  MODAL: querer poder necesitar deber preferir saber soler
  LIGHT_VERB: querer poder necesitar deber preferir ser estar tener gustar encantar haber
names: >
  Ana Luis María Carlos Juan Pedro Marta Sofía Elena Pablo Diego Laura Carmen José Miguel Lucía Sam
  García López México Colombia Perú Chile Argentina España Guatemala Cuba Canadá Lima Bogotá Chicago
numbers: {21: veintiuno, 22: veintidós, 23: veintitrés, 24: veinticuatro, 25: veinticinco, 26: veintiséis, 27: veintisiete, 28: veintiocho, 29: veintinueve}
tens_and_units: "{} y {}"

split: {al: a el, del: de el, deme: dé ~me}
attached: '(me|te|se|nos)?(l[oae]s?)?'
# \u0301 is the accent that a verb gains when pronouns lengthen it.
joining:
  - ['\bdé~', de~]
  - ['\b(a|de) el\b', '\1l']
  - ['([ae])(ndo~)', "\\1\u0301\\2"]
  - ['([aei])(r~\w+~)', "\\1\u0301\\2"]
  - ['(?<![\w~])([a-zñ]*?(?:[aeo]|[iu](?![aeoi])))([iu]?[b-df-hj-np-tv-zñ]*(?:(?<=[gq])u|i)?[ae]n?~)', "\\1\u0301\\2"]
  - ['(?<![\w~])([b-df-hj-np-tv-z]+[aeio])([nzl]?~\w+~)', "\\1\u0301\\2"]
unlikely:
  - [POSSESSIVE el un una este ese, VERB]
  - [SUBJECT no me te se nos le les, NOUN]
likely:
  - [DET PREP NUMBER, NOUN]
  - ["DEGREE :ser :estar", ADJ]
  - [":estar :llegar :vivir", WORD]
rejoining:
  - {match: VERB ATTACHED&!~lo&!~la&!~los&!~las ARTICLE|de, to: [$2 $1 $3]}
  - {match: ":estar|:tener SUBJECT|todos|muy|mucho|mucha !STOP", to: [$2 $1 $3]}

constructions:
  verb-infinitive: [MODAL&FINITE INFINITIVE]
  negation: [no CLITIC* FINITE]
  question: [FINITE !STOP* QUESTION]
  wh-question: ["WH&!qué !STOP* FINITE !STOP* QUESTION"]
  article: [ARTICLE NOUN]
  possessive: [POSSESSIVE NOUN]
  noun-adjective: [NOUN&!FINITE DEGREE? ADJ&!ADVERB&!FINITE]
  belonging: [NOUN de NAME&!PLACE_NAME|POSSESSIVE]
  have-to: [":tener que INFINITIVE"]
  near-future: [":ir&PRESENT a INFINITIVE"]
  go-to: [":ir a ARTICLE|NOUN|NAME|POSSESSIVE"]
  progressive: [":estar GERUND"]
  perfect: [":haber&PRESENT PARTICIPLE"]
  gustar: [me|te|le|nos|les GUSTAR]
  reflexive:
    - me REFLEXIVE&1S
    - te REFLEXIVE&2S
    - nos REFLEXIVE&1P
    - se REFLEXIVE&FINITE
    - "REFLEXIVE&!:llamar ~me|~te|~se|~nos"
  object-pronoun: [lo|la|los|las FINITE&!NOUN&!ADJ&!WORD, VERB ~lo|~la|~los|~las]
  indirect-pronoun: [le|les FINITE&!GUSTAR, VERB ~le|~les]
  two-pronouns: [me|te|se|nos lo|la|los|las FINITE, ATTACHED ATTACHED]
  comparison: [más|menos ADJ|NOUN que, mejor|peor|mayor|menor que]
  equality: [tan ADJ|MANNER como]
  superlative: [el|la|los|las|lo NOUN? más ADJ]
  double-negative: [no CLITIC* FINITE INFINITIVE? a? nada|nadie|nunca]
  age: [":tener NUMBER y? NUMBER? años"]
  clock: [a|son|es la|las NUMBER|una]
  just-did: [":acabar de INFINITIVE"]
  purpose: [para INFINITIVE]
  before-after: [antes|después de INFINITIVE]
  ago: [hace NUMBER|un|una TIME]
  if: [si !STOP* FINITE]

subjects:
  yo: {person: 1S, if_meaning: '\bI\b'}
  tú: {person: 2S, if_meaning: '\byou\b'}
  usted:
    person: 3S
    if_meaning: '(^|[,.?!] |\b(do|did|are|were|can|could|will|would|should|have|don.t|didn.t|can.t|aren.t|if|when|that|what|and|but|because) )you\b|\byour name'
  él: {person: 3S, if_meaning: '\bhe\b|\bhis name'}
  ella: {person: 3S, if_meaning: '\bshe\b|\bher name'}
  nosotros: {person: 1P, if_meaning: '\bwe\b'}
  nosotras: {person: 1P, if_meaning: '\bwe\b'}
  ellos: {person: 3P, if_meaning: '\bthey\b'}
  ellas: {person: 3P, if_meaning: '\bthey\b'}
  ustedes: {person: 3P, if_meaning: '\byou\b'}
address:
  familiar: 2S
  polite: 3S
  pronoun: usted
  words: {tú: usted, ti: usted, te: se le lo la, tu: su, tus: sus, contigo: con_usted}
  fixed_by: &fixed 'to a (friend|stranger|child)|politely|\b(sir|ma.am)\b'
  if_meaning: '\byour?\b'
gendered_meaning: '\b(he|she|his|her|him|man|woman)\b'
either_gender:
  - ":estar&1S|:estar&2S|:estar&1P|:ser&1S|:ser&2S|:ser&1P|:sentir&1S|:sentir&2S SUBJECT? un? poco? DEGREE* ADJ"
  - ":estar&1S|:ser&1S|:estar&2S|:ser&2S DEGREE* ADJ y DEGREE* ADJ"

accepted:
  # Commands to tú and to usted.
  - match: STOP COMMAND&TU&!NOUN !~te
    to: [$1 $2>command.usted $3]
    unless_meaning: &no_command '\?|\b(he|she|it|you|I|there|that|this)(\W\w+)? \w|^(the|my|your|his|her|our|a) |to a (friend|stranger|child)|politely'
  - {match: STOP COMMAND&USTED !~se, to: [$1 $2>command.tu $3], unless_meaning: *no_command}
  - {match: COMMAND&TU ~te, to: [$1>command.usted ~se], unless_meaning: *fixed}
  - {match: COMMAND&USTED ~se, to: [$1>command.tu ~te], unless_meaning: *fixed}
  - {match: STOP no CLITIC&!se* SUBJUNCTIVE&3S, to: [$1 $2 $3 $4>subjunctive.2s], unless_meaning: *fixed}
  # "I'll call you" is "te llamo" or "te voy a llamar".
  - match: "EDGE&!si&!cuando SUBJECT|MOVABLE? no? CLITIC* PRESENT&1S&!:ir&!LIGHT_VERB&!MODAL"
    to: [$1 $2 $3 $4 voy a $5>infinitive]
    if_meaning: '\bI.ll\b'
  # Pronouns before the verbs or attached to the last.
  - match: FINITE&!GUSTAR&!:haber a|que|de? INFINITIVE|GERUND ATTACHED ATTACHED?
    to: [-$4 -$5 $1 $2 $3]
    unless_meaning: '\b(like|love|to be|is|it.s)\b'
  - match: CLITIC&!ATTACHED CLITIC? MODAL|:ir|:tener|:estar|:acabar a|que|de? INFINITIVE|GERUND
    to: [$3 $4 $5 ~$1 ~$2]
  # Subject pronouns: left out, put in, and moved in a question.
  - {match: "!PREP&!y&!o SUBJECT NEGATION|MOVABLE? CLITIC* FINITE", to: [$1 $3 $4 $5]}
  - {match: FINITE SUBJECT, to: [$1]}
  - {match: EDGE MOVABLE? NEGATION? CLITIC* FINITE&!GUSTAR&!DET, to: [$1 $2 SUBJECT $3 $4 $5, $1 SUBJECT $2 $3 $4 $5]}
  - match: STOP PREP? WH NOUN? NEGATION? CLITIC* FINITE&!GUSTAR !STOP* QUESTION
    to: [$1 $2 $3 $4 $5 $6 $7 SUBJECT $8 $9, $1 SUBJECT $2 $3 $4 $5 $6 $7 $8 $9, $1 $2 $3 $4 $5 $6 $7 $8 SUBJECT $9]
  - {match: STOP NEGATION? CLITIC* FINITE&!GUSTAR !STOP* QUESTION, to: [$1 $2 $3 $4 SUBJECT $5 $6]}
  - {match: STOP DET NOUN FINITE !EDGE* QUESTION, to: [$1 $4 $2 $3 $5 $6, $1 $4 $5 $2 $3 $6]}
  # "A mí", "a ti" and the like.
  - {match: EDGE a mí|ti|usted|él|ella|nosotros|ellos NEGATION? CLITIC GUSTAR, to: [$1 $4 $5 $6]}
  - {match: EDGE WH? NEGATION? me GUSTAR, to: [$1 a mí $2 $3 $4 $5, $1 $2 $3 $4 $5 a mí]}
  - {match: EDGE WH? NEGATION? te GUSTAR, to: [$1 a ti $2 $3 $4 $5, $1 $2 $3 $4 $5 a ti]}
  - {match: EDGE WH? NEGATION? nos GUSTAR, to: [$1 a nosotros $2 $3 $4 $5]}
  - {match: EDGE WH? NEGATION? le GUSTAR, to: [$1 a usted $2 $3 $4 $5, $1 $2 $3 $4 $5 a usted], if_meaning: '\byour?\b'}
  - {match: EDGE WH? NEGATION? le GUSTAR, to: [$1 a él $2 $3 $4 $5], if_meaning: '\b(he|his)\b'}
  - {match: EDGE WH? NEGATION? le GUSTAR, to: [$1 a ella $2 $3 $4 $5], if_meaning: '\b(she|her)\b'}
  - {match: EDGE WH? NEGATION? les GUSTAR, to: [$1 a ellos $2 $3 $4 $5], if_meaning: '\b(they|their)\b'}
  # Words of time and place, at either end of their clause.
  - {match: "EDGE !EDGE&!WH* FINITE !EDGE* !PREP&!DET&!EDGE MOVABLE EDGE", to: [$1 $6 $2 $3 $4 $5 $7]}
  - {match: "EDGE !EDGE&!WH* FINITE MOVABLE EDGE", to: [$1 $4 $2 $3 $5]}
  - {match: "EDGE MOVABLE !EDGE&!PREP* FINITE !EDGE* EDGE", to: [$1 $3 $4 $5 $2 $6]}
  - {match: "EDGE SUBJECT !EDGE* FINITE !EDGE&!PREP&!DET* MOVABLE EDGE", to: [$1 $2 $6 $3 $4 $5 $7]}
  - {match: "EDGE !EDGE&!WH* FINITE !EDGE&!PREP* el|los|esta|este DAY|TIME EDGE", to: [$1 $5 $6 $2 $3 $4 $7]}
  - {match: "EDGE el|los|esta|este DAY|TIME !EDGE* FINITE&!:ser !EDGE* EDGE", to: [$1 $4 $5 $6 $2 $3 $7]}
  - {match: "EDGE !EDGE&!WH* FINITE !EDGE* a|por|en la|las NUMBER|TIME EDGE", to: [$1 $5 $6 $7 $2 $3 $4 $8]}
  - {match: "EDGE a|por|en la|las NUMBER|TIME !EDGE* FINITE !EDGE* EDGE", to: [$1 $5 $6 $7 $2 $3 $4 $8]}
  - {match: por la mañana|tarde|noche, to: [en $2 $3]}
  - {match: STOP !STOP* STOP por favor STOP, to: ["$1 por favor , $2 $6"]}
  - {match: STOP por favor STOP !STOP* STOP, to: ["$1 $5 , por favor $6"]}
  - {match: EDGE nunca CLITIC* FINITE, to: [$1 no $3 $4 nunca]}
  - {match: ":tener un|una reserva|reservación|cita|carro|coche|auto", to: [$1 $3]}
accepted_for_items:
  - {match: STOP ARTICLE&SG KIN STOP, to: [$1 mi $3 $4]}
  - {match: STOP rico|rica|sabroso|sabrosa STOP, to: [$1 muy $2 $3]}

agreement:
  - DET&!ADVERB NOUN&!EL_NOUN&!VERB&!TIME
  - ARTICLE|POSSESSIVE|:este NOUN&!EL_NOUN&!VERB
  - NOUN&!VERB&!TIME muy? ADJ&!ADVERB&!VERB&!NOUN&!PASSING
  - él|ella no? :ser|:estar DEGREE? ADJ&!ADVERB&!NOUN
  - SUBJECT no? CLITIC&!ARTICLE* FINITE&!GUSTAR&!WORD&!DET&!PREP|FINITE&PRESENT&1S&!GUSTAR&!como
errors:
  - {match: yo|tú|nosotros no? GUSTAR&FINITE, at: 3, fault: gustar, charge: gustar}
  - {match: EDGE no? CLITIC? gusto|gustas|gustamos, at: 4, fault: gustar, charge: gustar}
  - {match: EDGE yo|tú no? me|te GUSTAR, at: 2, fault: gustar, charge: gustar}
  - {match: CLITIC GUSTAR&3S&FINITE los|las|mis NOUN&!DAY&!TIME, at: 2, fault: gustar_number, charge: gustar}
  - {match: CLITIC GUSTAR&3P&FINITE el|la|INFINITIVE, at: 2, fault: gustar_number, charge: gustar}
  - {match: "soy|eres|es|somos|:estar&PRESENT NUMBER y? NUMBER? años", fault: age, charge: age}
  - {match: "soy|eres|somos|:estar muy|mucha|mucho? HAD", fault: use_tener, charge: use-tener}
  - {match: soy|eres frío|fría, fault: use_tener, charge: use-tener}
  - {match: ":ser&PRESENT DEGREE? PASSING", fault: use_estar, charge: use-estar}
  - {match: ":ser&PRESENT un poco PASSING", fault: use_estar, charge: use-estar}
  - {match: soy|eres|somos en|aquí|allí, fault: use_estar, charge: use-estar}
  - {match: ":estar un|una? PERSON&!NOTHING|estudiante|DAY STOP", fault: use_ser, charge: use-ser}
  - {match: estoy|estás de NAME, fault: use_ser, charge: use-ser}
  - {match: la|una EL_NOUN&SG, at: 2, fault: el_before_a}
  - {match: MODAL&1S|MODAL&2S no INFINITIVE, at: 2, fault: misplaced_no, charge: negation}
  - {match: quiero|necesito|puedo|quieres|necesitas|puedes PRESENT&!NOUN&!WORD&!PREP&!DET&!ADJ, at: 2, fault: infinitive, charge: verb-infinitive}
  - {match: MODAL&!deber&FINITE a|de INFINITIVE, at: 2, fault: extra_word, charge: verb-infinitive}
  - {match: EDGE yo|tú no? INFINITIVE, at: 4, fault: conjugate, charge: present.1s}
exceptions_to_faults:
  - NOUN|NAME|SUBJECT y|o|ni SUBJECT no? CLITIC* 1P|3P DEGREE? ADJ&PL?  # Luis y yo somos
  - PREP SUBJECT no? CLITIC* FINITE DEGREE? ADJ?  # con ella hablo
  - FINITE|COMMAND SUBJECT no? CLITIC* FINITE  # elige tú, me da igual, heard without its comma
  - si|cuando no? MODAL FINITE
  - no puedo estoy|tengo
  - DET&F&SG EITHER_GENDER&SG  # una estudiante
  - DET&F&PL EITHER_GENDER&PL
  - DET&F EITHER_GENDER muy? ADJ&F
  - NOUN de DET? NOUN muy? ADJ  # una taza de té pequeña
  - NOUN y DET? NOUN muy? ADJ&PL
  - ":ser|:estar NUMBER y? NUMBER? años mayor|menor|más|menos|PREP|PLACE"
  - ":ser bien ADJ"
  - ":ser mal NOUN"
  - es DEGREE? cansado INFINITIVE
  - somos en total
  - aquí|allí|acá|allá|ahí|dónde|cómo no? está|están un|una? PERSON
  - está mamá|papá
  - GUSTAR&3P ARTICLE? NOUN|INFINITIVE y  # me gustan el té y el café
  - me gustas mucho? STOP
  - ":preferir no INFINITIVE"
confusions:
  use_estar: estar ser
  use_ser: ser estar
  use_tener: tener ser estar
  use_saber: saber conocer
  use_conocer: conocer saber
  use_por: por para
  use_para: para por
  use_muy: muy mucho
  use_bien: bien bueno
slips:
  - {match: ":estar&FINITE", to: [$1>ser]}
  - {match: ":ser&FINITE", to: [$1>estar]}
  - {match: ":tener HAD|NUMBER|frío", to: [$1>ser $2, $1>estar $2]}
  - {match: me GUSTAR, to: [yo $2>present.1s, me $2>present.1s]}
  - {match: no CLITIC* FINITE, to: [$2 $3, $2 $3 no]}
  - {match: EDGE SUBJECT? CLITIC* FINITE, to: [$1 $2 no $3 $4]}
  - {match: el EL_NOUN, to: [la $2]}
  - {match: DET&M&SG NOUN, to: [$1>f.sg $2]}
  - {match: DET&F&SG NOUN, to: [$1>m.sg $2]}
  - {match: NOUN ADJ, to: [$2 $1]}
  - {match: FINITE&1S INFINITIVE, to: [$1 $2>present.1s]}
  - {match: CLITIC&!ARTICLE FINITE, to: [$2 $1]}
  - {match: por, to: [para]}
  - {match: para, to: [por]}
