# What a learner says of themselves in Spanish. Model-written. docs/languages.md explains each key.

rules:
  - {subject: name, value: name, retold: "te llamas {}",
     after: "me llamo|mi nombre es|me (dicen|llaman)|(puedes|puede) llamarme"}
  - {subject: name, value: name, retold: "te llamas {}", after: "soy", is_bare: true}
  - {subject: goal, value: reason, retold: "aprendes {}",
     after: "[lo] (aprendo|estudio|estoy (aprendiendo|estudiando)|(quiero|necesito|quisiera) (aprender|aprenderlo)) [el] [inglés|español]|(quiero|necesito) hablar (inglés|español)"}
  - {subject: goal, value: reason, retold: "lo necesitas {}",
     after: "lo (necesito|quiero|ocupo)|(necesito|quiero|ocupo) [el] (inglés|español)"}
  - {subject: goal, value: phrase, retold: "tu meta es {}", after: "mi (meta|objetivo) es"}
  - {subject: job, value: jobs, retold: "eres {}",
     after: "soy [un|una]|([mi] trabajo|estoy trabajando) (de|como)"}
  - {subject: job, value: retired, retold: "estás {}", after: "estoy|soy"}
  - {subject: workplace, value: phrase, retold: "trabajas en {}", after: "(trabajo|estoy trabajando) en"}
  - {subject: town, value: place, retold: "vives en {}",
     after: "(vivo|vivimos|estoy viviendo) en|me mudé a"}
  - {subject: origin, value: place, retold: "eres de {}", after: "(soy|somos|vengo) de|(nací|crecí) en"}
  - {subject: family, value: relatives, retold: "tienes {}", after: "tengo|tenemos"}
  - {subject: family, value: relatives, retold: "vives con {}", after: "vivo con"}
  - {subject: family, value: married, retold: "estás {}", after: "estoy|soy"}
  - {subject: likes, value: phrase, retold: "te gusta {}",
     after: "me (gusta|encanta) [mucho]|mi (pasatiempo|comida|deporte|animal|color|postre) favorit* es"}
  - {subject: likes, value: phrase, retold: "te gustan {}", after: "me (gustan|encantan) [mucho]"}

lists:
  jobs: |
    (enfermer*|médico|médica|doctor|doctora|cirujan*|dentista|farmacéutic*|paramédic*|terapeuta|partera|cuidador*|asistente|ayudante|técnic*|veterinari*|psicólog*|maestr*|profesor*|director*|bibliotecari*|estudiante|entrenador*|ingenier*|programador*|diseñador*|arquitect*|científic*|contador*|abogad*|gerente|supervisor*|secretari*|recepcionista|cajer*|vendedor*|comerciante|cociner*|chef|panader*|carnicer*|meser*|camarer*|lavaplatos|chofer|conductor*|camioner*|taxista|repartidor*|piloto|mecánic*|plomer*|electricista|carpinter*|pintor*|soldador*|albañil|contratista|obrer*|operador*|agricultor*|campesin*|jardiner*|conserje|niñera|peluquer*|barbero|estilista|costurer*|policía|bomber*|guardia|soldado|artista|músico|cantante|actor|actriz|escritor*|periodista|fotógraf*|traductor*|intérprete|ama de casa|trabajador* social)
    [de (matemáticas|ciencias|música|historia|inglés|primaria|secundaria|autobús|camión|cocina|limpieza|software|enfermería|medicina)|dental|civil]
  retired: jubilad*|retirad*
  married: casad*
  relatives: |
    [un|una|mi|mis|dos|tres|cuatro|cinco|seis|siete|ocho|nueve|diez|1|2|3|4|5|6|7|8|9]
    (herman*|hijo|hija|hijos|hijas|niño|niña|niños|niñas|bebé|gemel*|niet*|primos|primas|madre|padre|padres|mamá|papá|papás|familia|perr*|gato|gata|gatos|gatas|caballo*|pájaro*|conejo*)
    [mayor|mayores|menor|menores|pequeñ*]

openers: |
  hola|bueno|pues|eh|este|sí|no pues|claro|mira|mire|oye|oiga|por cierto|yo|a mí|también|ahora|es que|la verdad|recuerda [que]|fíjate que|gracias|mucho gusto
joiners: y|e|pero|porque
closers: |
  con|en (un|una|el|la|mi)|desde|hace|ahora|también|que|cuando|cerca|aquí|mucho|todos|los (fines|sábados|domingos)|por (la|las|cierto)
quoting: dice|decir|digo|dije|traduce|traducir|significa|deletrea|olvida|olvide|olvídate|borra
reasons: para|por|porque|en (el|mi|la)
before_places: a|en|visitar|de|por
ordinary: |
  compañer*|colega*|paciente*|client*|vecin*|niet*|suegr*|viaje*|vacaciones|carrera|ascenso|comunicarme|negocio|empleo|superarme|tarea*|mejorar|conseguir|entender*|ayudar*
  pescar|acampar|tejer|coser|pintar|dibujar|hornear|cocinar|leer|correr|nadar|bailar|cantar|caminar|esquiar|yoga|ajedrez|golf|tenis|béisbol|baloncesto|básquetbol|voleibol|guitarra|piano|salsa|cumbia|rock|fotografía|jardinería|novelas|videojuegos|tacos|tamales|pupusas|pasta|chocolate|hamburguesas
  construcción|bodega|almacén|ventas|limpieza|panadería|salón|guardería|taller|campo|laboratorio
vague: |
  eso|esto|este|esta|ese|esa|así|usted|tú|tu|tus|su|no|nada|cómo|que|lección|lecciones|palabra*|voz|pregunta*|más|mucho|poco|paz
not_names: |
  *can*|*lano|*lana|*biano|*biana|*bano|*bana|*uano|*uana|*eño|*eña|*ense|*teco|*teca|*ayo|*aya|*rian*|*vian*|chilen*|argentin*|latin*|hispan*|maya|mixtec*

sensitive: |
  enfermo|enferma|enfermos|enfermedad*|cáncer|tumor*|quimio*|diab*|insulina|asma|alergi*|vih|sida|covid|derrame|demencia|autis*|discapac*|sord*|cieg*|embaraz*|aborto*|cirugía|operación|operar*|diagn*|tratamiento*|medicinas|medicamento*|pastilla*|dolor*|duele*|herid*|accidente|fiebre|infección|sangre|corazón|murió|muert*|morir*|funeral|depre*|deprimid*|ansiedad|terapia|mental*|adic*|alcohóli*|(mi|mis) (salud|doctor*|médic*|síntoma*|memoria)|internad*
  dios|jesús|iglesia*|mezquita*|sinagoga*|templo*|biblia|rezar|orar|fe|religi*|misa|misión|misioner*|católic*|cristian*|evangélic*|musulm*|judí*|ateo|atea|pastor*|sacerdote|demócrata*|republican*|comunis*|socialis*|votar|voto|polític*|protesta*|sindicato*
  gay|lesbiana*|bisexual|trans|novio*|novia*|amante*|hombres|mujeres|divorci*|custodia|abus*|violen*|maltrat*|pega|miedo
  visa|visas|asilo|refugi*|deport*ación|deportar*|deportad*|indocumentad*|ilegal*|inmigra*|migra*|papeles|ciudadan*|residencia|frontera|corte|juez|juicio|cárcel|prisión|arrest*|preso|presa|delito*|la policía|mi abogad*
  deuda*|bancarrota|sueldo|salario|dinero|dólares|pobre*|desalojo*|albergue|despidieron|desemplead*|perdí|contraseña*|calle|avenida|carretera|bulevar|colonia

second_person:
  - ['\bmi(s?)\b', 'tu\1']
  - ['\bme\b', te]
  - ['\bmí\b', ti]
  - ['\byo\b', tú]
  - ['(?<=[aei]r)me\b', te]
  - ['\bsoy\b', eres]
  - ['\b(v|est)oy\b', '\1as']
  - ['\bestas(?= \w+(ndo|ad[oa])\b| en\b)', estás]
  - ['\btengo\b', tienes]
  - ['\b(quier|pued|viv)o\b', '\1es']
  - ['\b(necesit|busc|habl)o\b', '\1as']
  - ['(?<=porque )(trabaj|viaj|estudi)o\b', '\1as']

replies:
  - [cómo te llamas, me llamo]
  - [de dónde eres|dónde naciste, soy de]
  - [dónde vives|en qué ciudad vives, vivo en]
  - [a qué te dedicas, trabajo de]
  - [dónde trabajas, trabajo en]
  - [(para|por) qué aprendes, aprendo]
  - [te gustan, me gustan]
  - [te gusta|qué te gusta|cuál es tu (pasatiempo|animal|color|postre) favorito, me gusta]
  - [tienes, tengo]
goal_reply: Aprendo

raised_by:
  goal: trabaj*|viaj*|español|pacientes
  job: trabaj*|descansa*|pacientes|experiencia
  workplace: trabaj*|descansa*|experiencia
  town: tu (ciudad|calle)|cerca|vecinos|centro
  origin: tu familia|idiomas|viaj*|de niño
  family: familia|primos|en tu casa|con quién|fin de semana
  likes: te (gusta|gustan)|favorit*|fin de semana
named_by:
  name: nombre|llamo
  goal: meta|(por|para) qué
  job: trabajo|dedico|profesión
  workplace: trabajo
  town: ciudad|vivo|dirección
  origin: de dónde|país|nací
  family: familia|hijos|casad*|mascota*|tengo
  likes: gusta|gustan|gustos
