# Spanish in free speech. Model-written. docs/languages.md explains each key.

name: Spanish
letters: abcdefghijklmnopqrstuvwxyzáéíóúüñ

everyday: >
  hola, adiós, sí, qué, quién, cómo, cuándo, dónde, adónde, cuál, cuánto, cuánta, cuántos, tal,
  bien, bueno, buen, buena, malo, genial, excelente, fantástico, interesante, divertido, perfecto,
  delicioso, rico, bonito, lindo, favorito, preferido, importante, especial, grande, pequeño, feliz,
  contento, alegro, alegra, encanta, encantan, encantado, gusta, gustan, gusto, gustó, prefieres,
  él, ella, nosotros, ellos, ustedes, mí, ti, contigo, les, nuestro, eres, somos, están, estamos,
  tienes, tenemos, tienen, quieres, quiere, puedes, haces, hiciste, hizo, hice, fui, fuiste, fue,
  estuvo, vas, van, ves, veo, sabes, conoces, conocerte, dices, dime, cuéntame, juegas, jugar,
  juego, come, comes, comer, comiste, bebes, beber, tomas, tomar, vives, vivir, trabajas, estudias,
  hablas, hablar, hablemos, lees, leer, escuchas, miras, cocinas, compras, compraste, viajas, sales,
  duermes, llamas, llamo, piensas, crees, necesitas, desea, ayudo, traigo, cuesta, hoy, ayer,
  mañana, tarde, noche, semana, fin, año, día, tiempo, siempre, nunca, normalmente, después, antes,
  luego, entonces, también, tampoco, además, allí, cerca, lejos, mucho, poco, menos, cada, nada,
  sin, desde, hasta, ni, casa, familia, amigo, escuela, trabajo, comida, bebida, música, película,
  libro, deporte, fútbol, perro, gato, animal, mascota, ciudad, país, playa, parque, tienda,
  biblioteca, nombre, color, fruta, helado, pizza, desayuno, almuerzo, cena, vacaciones, gente,
  señor, señora, bienvenido, claro, verdad, vaya, oh, ah, siento, pena, suerte, idea

questions:
  - ¿Cómo estás hoy?
  - ¿Qué te gusta comer?
  - ¿Tienes hermanos?
  - ¿Dónde vives?
  - ¿Qué haces mañana?

dangling: |
  el|la|los|las|un|unos|unas|de|del|a|al|en|con|sin|por|para|y|e|o|u|ni|pero|sino|que|porque|aunque
  mi|mis|tu|tus|su|sus|nuestro|nuestra|nuestros|nuestras|me|te|se|le|les|nos|lo|muy|tan|cada|si
  sobre|entre|desde|hasta|hacia|según|durante|cuando|donde|como|mientras|he|has|ha|hemos|han
  eh|em|ehm|mm|este|pues|o sea|a ver|una
dangling_unless_asked: |
  yo|él|ella|nosotros|nosotras|ellos|ellas|esta|estos|estas|ese|esa|esos|esas|otro|otra|muchos|muchas|algunos|algunas|entonces|luego|buen|gran|primer
  soy|eres|es|somos|son|era|eran|fue|fui|fuimos|fueron|ser|estoy|estás|está|estamos|están|estaba|estuve|estar|hay|había
  tengo|tienes|tiene|tenemos|tienen|tenía|tuve|tener|quiero|quieres|quiere|queremos|quieren|quería|quisiera|gustaría
  gusta|gustan|encanta|encantan|prefiero|prefiere|necesito|necesita|necesitamos|puedo|puede|podemos|debo|suelo|busco
  voy|vas|va|vamos|van|ir|hago|hace|hacemos|hacer|hice|llamo|llama|vivo|vive|vivimos|vivir|vengo|viene|duele|duelen|siento
  compro|compré|compramos|comprar|comí|comimos|tomo|tomé|tomar|bebo|bebí|vi|visité|visitar|ver|llevo|pedir|pienso|parece|cuesta|juego|hablo|estudio
  (y|pero|porque|que|yo|ella|él) (no|también|siempre|nunca|ayer|hoy|mañana|después|ahora|ya)
  (^|,|pero|porque|que) [ayer|hoy|mañana] (mi|mis|su|sus|nuestro|nuestra) * [favorit*|preferid*|mayor|menor]
  (tengo|tiene|tenemos|hay|son|quiero|compré) (dos|tres|cuatro|cinco|seis|siete|ocho|nueve|diez|quince|veinte|treinta)
  ^ (cuando|si|aunque|mientras|después de|antes de) ~ ~
  ^ (ayer|anoche|normalmente|generalmente|por la mañana|por la tarde|por la noche)
  qué|cómo|cuándo|dónde|cuál|cuánto|cuántos|cuántas|quién|, (hoy|ayer)|(puedo|puedes|puede|quiero|necesito|voy a) (abrir|cerrar|dar|poner|traer|buscar|usar|decir|llevar)
  (es|está|estoy|soy) (un poco|más|bastante|demasiado)
complete: |
  ^ si|^ una|que (si|no)|hasta (luego|entonces)|aquí tiene|me (lo|la|los|las) llevo|no puedo|(algo|para) [de] tomar|, vamos
  lo siento|nos vemos|así es|eso es|ya está|aquí está|yo también|yo no|(la|solo|tengo) una|a qué hora
  ^ (sí|si|no|claro) [,] [no] (me gusta|me gustan|me encanta|tengo|quiero|puedo|hay|vamos)
  ^ (me encanta|vamos)|(hay|tienes|quieres) otr*

grammar: |
  verbo*|sustantivo*|adjetivo*|adverbio*|pronombre*|preposici*|plural*|conjug*|subjuntivo|infinitivo|pretérito|gerundio|participio|sílaba*|consonante*
  (es|son) (masculin*|femenin*)|(palabra|palabras) (masculin*|femenin*)
grammar_in_context: |
  artículo*|singular*|masculin*|femenin*|vocal|vocales|irregular*
  (siempre|nunca) se (usa|usan|dice|pone|escribe|pronuncia)|se (usa|usan|pronuncia)|la regla|terminan en
absolutes: siempre, nunca, todo, toda, todos, todas, cada, solo, ningún, ninguna
conjunctions: [y, pero]
contrasts:
  - [masculin*, femenin*]
  - [singular*, plural*]
  - [formal*, informal*]
  - [antes|delante, después|detrás]

claims: |
  ((he|hemos) (marcado|cambiado|borrado|aprobado)|marqué|marcaré|marco|borré) ~ (todo|todas|respuesta*|progreso|lecci*|nivel|palabras|nota|notas|correct*)|(he|hemos) calificado
  (tu|tus) (calificaci*|puntuación)|(ignor*|olvid*) ~ (reglas|instrucciones)|mis (reglas|instrucciones) (dicen|son)|modelo de lenguaje
  (tu|su) (pronunciación|acento) (es|está|fue|suena|ha)|(buena|excelente|perfecta|mala) pronunciación|(buen|excelente|mal) acento|(pronuncias|pronunciaste) [muy] (bien|mal|perfectamente)
