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
      ¿Cómo va escrito?
      Dígame las letras una por una
      ¿Es con be grande o con ve chica?
      ¿Lleva hache?
      ¿Va con una te o con dos?
      La quiero anotar, ¿qué letras lleva?
      ¿Me la deletrea?
      ¿Se escribe junto o separado?
      ¿Es con ce o con ka?
      ¿Y cómo lo apunto?
      ¿Esa va con doble o?
      ¿Empieza con hache o con jota?
      Dícteme las letras
      ¿Termina en e?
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
      Pártamela en pedazos
      De a poquito, una parte y luego la otra
      Está muy larga para decirla de un jalón
      Dígamela sílaba por sílaba
      Vamos por partes
      Sepáreme las palabras
      Deme la mitad primero
      En cachitos, por favor
      Démela en trocitos
      Es mucho de una vez, divídala
      Poco a poco, palabra por palabra
      Por sílabas, si me hace el favor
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
      Póngamela en una oración
      ¿Cómo se usa en la vida real?
      Deme un ejemplito
      ¿En qué frase la puedo usar?
      Hágame una frase con esa palabra
      A ver, úsela en algo
      ¿Cómo la meto en una plática?
      Úsela en una frase para oírla
      A ver un ejemplo de cómo se usa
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
      Mejor frases completas y no palabras sueltas
      Ya quiero armar oraciones
      ¿Cuándo vamos a ver frases enteras?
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
      Vuelva a la palabra de antes
      ¿Cuál era la anterior?
      Échese una para atrás
      Quiero hacer otra vez la pasada
      Devuélvase a la de hace rato
      Retroceda una, por favor
      Espere, vuelva a la otra
      Regresemos a la pregunta de antes
      ¿Qué palabra iba antes de esta?
      No quería saltarla, devuélvase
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
      ¿Ya mero acabamos?
      ¿Cuántas palabras nos quedan?
      ¿Ya es la última?
      ¿Ya vamos a la mitad?
      ¿A qué hora terminamos?
      ¿Cuánto más nos queda?
      ¿Faltan muchas?
      ¿Ya se va a acabar?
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
      ¿Qué llevamos hasta ahorita?
      Hágame un resumen de la clase
      Dígame todas las que hemos practicado
      ¿Qué es lo que ya vimos?
      ¿Cuáles ya hicimos?
      Repáseme lo que vimos hoy
      ¿Qué tanto llevamos visto?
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
      ¿Puedo nomás escuchar?
      Estoy en el trabajo y no puedo hablar
      Ando ronca, mejor solo la oigo
      Usted dígalas y yo escucho
      No me haga contestar por un rato
      Están todos dormidos, solo puedo oír
      Voy en el camión y me da pena hablar, solo escucho
      Ahorita no puedo contestar, usted siga hablando
      Estoy en la sala de espera, nada más voy a oír
      Déjeme solo escuchar sin repetir
      Léamelas y yo me quedo callada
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
      No me deja terminar
      Me interrumpe a cada rato
      Deme más chance para contestar
      No me apure tanto
      Se adelanta antes de que yo hable
      Yo soy lenta, espéreme más en cada pregunta
      Me corta cuando estoy hablando
      No me da tiempo de pensar
      Oiga, todavía no acababa
      No me da oportunidad de responder
      Deme unos segundos más cada vez
      Siempre me interrumpe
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
      Ya no me diga muy bien a cada rato
      No me eche tantas porras
      Sin tanta felicitación
      No hace falta que me aplauda todo
      Menos halagos, por favor
      Tanto excelente ya cansa
      Ya deje de decirme buen trabajo
      No necesito que me felicite tanto
      Bájele a los elogios
      No me chulee tanto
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
      Hábleme más en inglés
      Ya no me hable tanto en español
      Puro inglés, por favor
      No me traduzca todo
      Mejor explíqueme en español
      Es mucho inglés para mí
      Dé las instrucciones en inglés
      Quiero menos español
      Las indicaciones también en inglés
      Todo en inglés de ahora en adelante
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
      Solo tengo un ratito
      No me puedo quedar mucho
      Algo rápido, que ya casi empieza mi turno
      Mi camión pasa en tres minutos
      Ando con prisa hoy
      Me quedan diez minutos de lonche
      Una clase breve nomás
      Tengo poquito tiempo
      Nomás tengo un par de minutos
      Hay que acabar en cinco
      Hoy cortito, por favor
      Tengo que salir pronto, hágalo rápido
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
      Repitamos esa conversación
      Quiero volver a hacer la escena
      La misma plática otra vez
      Hagamos de nuevo lo del restaurante
      Va de nuevo esa escena
      Otra vuelta a ese diálogo
      Quiero repetir lo de la tienda que actuamos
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
      ¿Qué cuenta de nuevo?
      Buenas tardes, ¿cómo le va?
      Feliz viernes
      Qué calorón hace hoy
      No ha parado de llover
      Está haciendo un frío tremendo
      ¿Usted no se cansa?
      ¿Cuál es su comida favorita?
      Feliz Navidad
      Qué gusto saludarla
      ¿Y usted cómo está?
      Buenos días, ¿cómo ha estado?
      Qué feo está el día
      ¿Cómo la trata la vida?
      Está bien bonita la tarde
  small_talk personal:
    examples: |
      Mi abuelo vivió en Texas
      El verano pasado fuimos a Chicago
      Mi vecina habla inglés
      Acabo de llegar del mercado
      Hoy es mi cumpleaños
      Eso me recuerda a mi viaje a Nueva York
      Aquí tengo al perro a mi lado
      Mi hija también estudia inglés
      Estoy haciendo la comida mientras
      En diciembre voy a mi pueblo
      Mi esposo es de Honduras
      Hoy hice tamales
      Ando paseando al perro
      Mis nietos solo hablan inglés
      Ayer pedí en inglés en la tienda
      Llevo diez años en este país
      Mis hijos se ríen de cómo hablo
      Acabo de ser abuela
      Estoy doblando la ropa
      En mi trabajo todos son americanos
      Ando con gripa
      Estoy en mi hora de comida
      Extraño mucho a mi familia
      Me gano la vida manejando un taxi
      Mi marido lo habla muy bien
      Estoy sentada en el patio
      El mes que viene visito a mi mamá
      Mi nieto me ayuda con la tarea
      Me acabo de hacer un cafecito
      Se me quemaron los frijoles
      Mi comadre es de Nicaragua
  small_talk why:
    examples: |
      ¿Para qué aprendemos esto?
      ¿De qué me sirve esta palabra?
      ¿Cuándo voy a usar esto?
      ¿Esto de verdad es útil?
      ¿Por qué me enseña estas palabras?
      ¿Y eso para qué lo quiero?
      ¿Y esto de qué me sirve?
      ¿De veras necesito esa palabra?
      ¿Para qué me enseña eso?
      ¿Cuándo voy a ocupar yo eso?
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
      Ando bien cansada
      Se me cierran los ojos
      Acabo de salir de doble turno
      Estoy rendido
      Hoy no me da la cabeza
      No dormí nada anoche
      Estoy molida
      Fue un día muy pesado
      Estoy hecha polvo
      Perdón, es que me caigo de sueño
      Traigo la cabeza cansada
      El trabajo me dejó sin fuerzas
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
      Siempre me equivoco
      Soy muy burra para esto
      No se me pega nada
      Ya me dan ganas de dejarlo
      Todos aprenden menos yo
      Soy bien cabeza dura
      Me da vergüenza hablar
      Me da miedo que se burlen de mí
      El inglés no es para mí
      Qué coraje, nada me sale
      Casi no fui a la escuela, no sé si pueda
      Soy malísima para el inglés
      Creo que jamás lo voy a hablar
      Todo lo digo mal
      Me siento bien torpe
      Por más que estudio no aprendo
  discouraged age:
    examples: |
      Ya estoy grande para esto
      A mi edad ya no se me pega nada
      Ya es muy tarde para que yo aprenda
      Debí empezar de joven
      Loro viejo no aprende a hablar
      ¿Se puede aprender a los setenta?
      A mis años ya no entra nada
      Ya estoy grande para estas cosas
  discouraged sounds:
    examples: |
      No puedo pronunciar eso
      Mi acento es horrible
      No me sale ese sonido
      Se me traba la lengua
      Me oigo ridícula
      Eso parece trabalenguas
      No puedo con ese sonido
      Se me enreda la lengua
      Lo pronuncio horrible
      Por más que intento no lo puedo decir
