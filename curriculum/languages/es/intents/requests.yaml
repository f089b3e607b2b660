# What learners ask of the lesson, and small talk. Model-written.
intents:
  spell:
    say: deletréalo
    within: |
      (deletre*|cómo se (escribe|deletrea)) [_]
    examples: |
      ¿Cómo se escribe?
      ¿Me lo puede deletrear?
      ¿Qué letras lleva esa palabra?
      Dígamelo letra por letra, que lo voy a apuntar
      ¿Cómo lo escribo?
      ¿Eso va con hache?
      ¿Lleva doble ele?
      Quiero saber cómo va escrito
  in_parts:
    within: |
      por (partes|sílabas)
      palabra por palabra|sílaba por sílaba
    examples: |
      Dímelo por partes
      Está muy largo, démelo en pedacitos
      ¿Lo puede separar?
      Vamos de a poquito con esa frase
      Divídelo en trozos más cortos
      Una palabra a la vez, por favor
      No me cabe toda la frase en la cabeza
      ¿Me lo desglosa?
  example:
    alone: |
      [dame|deme] [un|otro] ejemplo
    within: |
      (usa|use|usar|pon|ponga) _ en una (frase|oración)
      (úsal*|úsel*|ponl*|póngal*) en una (frase|oración)
    examples: |
      Úsalo en una frase
      ¿Me da un ejemplo con esa palabra?
      ¿Cómo se usa eso?
      Quiero oírla dentro de una oración
      ¿En qué frase iría?
      ¿Tiene otro ejemplo?
      ¿Cuándo se dice eso?
  sentences:
    alone: |
      [más] (frases|oraciones) [completas]
    examples: |
      Prefiero practicar frases completas
      Ya no quiero palabras sueltas, hagamos oraciones
      Deme frases para armar
      ¿Podemos formar oraciones?
      Quiero decir cosas más largas que una palabra
      Vamos a juntar estas palabras
  back one:
    alone: |
      [ve|vuelve|volver|ir|una] atrás|regresa|regrese
      [la] [palabra|pregunta|frase] anterior
    examples: |
      ¿Podemos volver a la palabra anterior?
      ¿Cuál era la de antes?
      Déjeme intentar otra vez la anterior
      Regrésese una
      Espere, no terminé con la otra
      Retrocede un paso
      Quiero repetir la pregunta pasada
  what_is_left:
    alone: |
      (cuánto|cuántas) [me|nos] (falta|faltan|queda|quedan)
    examples: |
      ¿Cuánto falta?
      ¿Ya casi acabamos?
      ¿Cuántas preguntas quedan?
      ¿Cuántas palabras nos faltan?
      ¿Cuánto dura esto?
      ¿Esta es la última?
      ¿A qué hora se acaba la lección?
      ¿Todavía falta mucho?
  so_far:
    alone: |
      [un] resumen
      qué hemos (hecho|visto|aprendido) [hoy|hasta ahora]
    examples: |
      ¿Qué hemos hecho?
      ¿Qué palabras vimos hoy?
      ¿Me hace un resumen de la clase?
      Recuérdeme lo que llevamos
      Dígame las palabras que me enseñó
      ¿Qué aprendimos hasta ahorita?
      ¿Qué vimos la vez pasada?
  listen:
    alone: |
      solo [quiero] escuchar [un rato]
    examples: |
      Solo quiero escuchar un rato
      Ahorita no puedo hablar, ¿puedo nada más oír?
      Siga sin preguntarme nada
      Hable usted y yo escucho
      Léame las palabras sin esperarme
      Voy en el camión y no puedo hablar en voz alta
      ¿Puedo oírlas sin repetir?
  listen off:
    examples: |
      Ya puedo hablar
      Ya escuché bastante, pregúnteme algo
      Quiero volver a hablar
      Ahora me toca hablar a mí
      Ya me puede preguntar otra vez
      Ahora sí puedo contestar
  more_time:
    alone: |
      [dame|deme|necesito] más tiempo para (responder|contestar)
      más tiempo
    examples: |
      Necesito más tiempo para contestar
      No me da tiempo de responder
      No me interrumpa
      Me cortó antes de que acabara
      Déjeme terminar de hablar
      ¿Puede esperarme más antes de seguir?
      No me apure
      Deje una pausa más larga después de preguntar
      Todavía no había terminado
  more_time off:
    alone: |
      menos tiempo [para responder|para contestar]
    examples: |
      No hace falta que espere tanto
      Las pausas son muy largas
      Vuelva a esperar lo normal
      Ya no necesito tanto tiempo
      Se queda esperando demasiado
      Pausas más cortas, por favor
  less_praise:
    alone: |
      (menos|sin) (elogios|felicitaciones|halagos)
    examples: |
      Menos elogios, por favor
      No tiene que decir muy bien cada vez
      Deje de felicitarme
      Sin tantos cumplidos
      Ya no me diga perfecto a todo
      Solo dígame cuando me equivoque
      Me cansan tantas porras
  less_praise off:
    alone: |
      más (elogios|felicitaciones)
    examples: |
      Ya me puede felicitar otra vez
      Dígame cuando lo haga bien
      Extraño que me anime
      Que vuelvan los elogios
      Quiero que me dé más ánimos
      Avíseme cada vez que acierte
  language_mix:
    alone: |
      [habla|hable|usa|use] (menos|más|solo|puro|sin) (español|inglés)
    examples: |
      Menos español, por favor
      ¿Me puede hablar más en inglés?
      Usa demasiado español
      Deme las instrucciones en inglés
      Quiero todo en inglés
      Ya no me hable en español
      Es demasiado inglés para mí
      Mejor las instrucciones en español
      De ahora en adelante use más español
      Me pierdo cuando explica en inglés
  wait:  # which a time limit is easily mistaken for
    within: |
      (dame|deme|esper*|necesito|vuelvo en) (dos|tres|cinco|un par de) minut*
    examples: |
      Deme tres minutos
      Espéreme cinco minutos
      Vuelvo en dos minutos
  time_limit:
    alone: |
      [solo] tengo [solo] (un|unos|dos|tres|cinco|diez|1|2|3|5|10|un par de) (minuto|minutos|minutitos)
    examples: |
      Tengo dos minutos
      Hoy solo tengo un ratito
      Que sea cortita la clase
      Me tengo que ir en cinco minutos
      No tengo mucho tiempo
      Algo rápido, que ando con prisa
      Mi descanso se acaba en diez minutos
      ¿Podemos terminar en tres minutos?
  time_limit off:
    alone: |
      sin límite de tiempo
    examples: |
      Al final sí tengo más tiempo
      Ya no tengo prisa
      Olvide el límite de tiempo
      Me puedo quedar más rato
      Ya no hace falta que sea corta
      Ahora tengo todo el tiempo del mundo
  scene_again:
    within: |
      escena (otra vez|de nuevo)
      (repit*|repetir|otra vez) (la|esa) escena
    examples: |
      Hagamos esa escena otra vez
      ¿Podemos repetir esa conversación?
      Quiero otro intento con el juego de roles
      Empecemos el diálogo desde el principio
      La misma situación una vez más
      Reinicia la escena
      ¿Volvemos a hacer el último diálogo?
  small_talk:
    examples: |
      ¿Cómo está usted hoy?
      Buenas tardes, ¿qué tal?
      Hola, ¿qué cuenta?
      ¿Cómo le fue el fin de semana?
      Qué gusto saludarla otra vez
      Qué bonito día hace
      ¿Cómo amaneció?
      Aquí hace un frío tremendo
  small_talk personal:
    examples: |
      Mi abuelo vivió en Texas
      El verano pasado fuimos a Chicago
      Mi vecina habla inglés
      Acabo de llegar del mercado
      Hoy es mi cumpleaños
      Eso me recuerda a mi viaje a Nueva York
      Aquí tengo al perro a mi lado
  small_talk why:
    examples: |
      ¿Para qué aprendemos esto?
      ¿De qué me sirve esta palabra?
      ¿Cuándo voy a usar esto?
      ¿Esto de verdad es útil?
      ¿Por qué me enseña estas palabras?
      ¿Y eso para qué lo quiero?
  tired:
    alone: |
      estoy [muy] (cansad*|agotad*)
    examples: |
      Estoy muy cansada
      Ha sido un día muy largo
      Ya no me da la cabeza
      Hoy no me puedo concentrar
      Casi no dormí anoche
      Vengo muerto del trabajo
      Tengo mucho sueño
  discouraged:
    examples: |
      Nunca voy a aprender
      Me siento muy tonta
      Todo se me olvida
      No sirvo para los idiomas
      Siento que no avanzo
      Mejor dejo el inglés
      Tengo muy mala memoria
      Qué vergüenza me da
  discouraged age:
    examples: |
      Ya estoy grande para esto
      A mi edad ya no se me pega nada
      Ya es muy tarde para que yo aprenda
      Debí empezar de joven
      Loro viejo no aprende a hablar
      ¿Se puede aprender a los setenta?
  discouraged sounds:
    examples: |
      No puedo pronunciar eso
      Mi acento es horrible
      No me sale ese sonido
      Se me traba la lengua
      Me oigo ridícula
      Eso parece trabalenguas
