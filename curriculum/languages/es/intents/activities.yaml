# Choosing what to do. Model-written.
intents:
  menu:
    say: menú, ayuda
    alone: |
      menú|[las] opciones|[necesito] ayuda|qué (puedo|podemos|puedes) hacer [aquí]
    within: |
      menú principal|al menú|(abre|dime|muéstrame|oír|escuchar|repite) el menú
      (qué|cuáles son) [mis|las] (opciones|teclas|comandos)|dime las opciones
      qué más (puedo|podemos|puedes) hacer|cómo funciona esto
    examples: |
      ¿Qué otras cosas podemos hacer?
      ¿Qué opciones tengo?
      ¿Cómo se usa esto?
      ¿Qué le puedo pedir?
      ¿Qué botón aprieto?
      No sé cómo funciona este sistema
      Lléveme al menú
      ¿Qué actividades tiene?
      No entiendo qué tengo que hacer
      ¿Podemos hacer algo diferente?
      Estoy perdida, ¿ahora qué hago?
      ¿Qué se supone que haga?
      Auxilio, no sé cómo va esto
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
    examples: |
      Ya no quiero este examen
      Regresemos a la lección
      Ya estuvo de este juego
      Sáqueme de aquí
      Volvamos a lo que estábamos haciendo
      Olvídelo, cancele eso
      Ya no me pregunte más
      Quiero salirme de este ejercicio
      Terminemos esta escena
      ¿Podemos parar el diálogo?
  lessons:
    alone: |
      lecciones|lista de lecciones|[la] lección anterior|elegir [una|otra] lección
    within: |
      qué (lecciones|temas) (hay|tienes)
    examples: |
      ¿Qué lecciones tiene?
      ¿De qué temas puedo escoger?
      Léame la lista de las clases
      Déjeme elegir el tema
      ¿Qué más hay para aprender?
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
    examples: |
      Enséñeme palabras de la comida
      Quisiera aprender los números
      ¿Podemos ver los días de la semana?
      Vamos a empezar la clase
      Necesito vocabulario del trabajo
      ¿Tiene algo sobre la familia?
      Ocupo palabras para el banco
      Cambiemos al tema del clima
      Hoy quiero ver las partes del cuerpo
  next_lesson:
    say: siguiente lección
    within: |
      (siguiente|próxima|próximo|otra|otro|nueva|nuevo) (lección|tema)|(lección|tema) (siguiente|nueva|nuevo)
      (enséñame|aprender) (algo nuevo|palabras nuevas)
    examples: |
      Pasemos a la lección que sigue
      Enséñeme algo nuevo
      Quiero palabras nuevas
      ¿Podemos cambiar de tema?
      Sáltese toda esta lección
      Ya me cansó este tema, póngame otro
  quiz:
    say: hazme una prueba
    alone: |
      prueba
    within: |
      (examen|test|quiz|cuestionario|(una|otra) prueba) [(de|sobre|con) _]
      (examíname|evalúame|pregúntame|pregúnteme|ponme a prueba|ponerme a prueba) [(de|sobre|con|en) _]
      (hazme|hágame|hacerme|haces) [unas|algunas] preguntas [(de|sobre) _]
      (evaluarme|examinarme|preguntarme|me (examinas|evalúas|preguntas)) [(de|sobre|con|en) _]
    examples: |
      Hágame un examen
      Póngame a prueba
      Pregúnteme para ver si me las sé
      A ver cuánto se me quedó
      Tómeme la lección
      Hágame una pruebita de los números
      Quiero que me califique lo que sé
      Chéqueme el vocabulario
      A ver si me acuerdo de estas, pregúnteme
      Póngame un examencito
  quiz_weak:
    within: |
      (palabras|puntos) [más] (difíciles|débiles|flojas|flojos)
      (palabras|las|lo) que [más|siempre] (fallo|fallé|me cuesta*|olvido|se me olvidan|no me sé|me salen mal)
      (de|sobre|con|practicar|repasar) mis (errores|fallos)
    examples: |
      Practiquemos las que siempre me salen mal
      Pregúnteme las que más me cuestan
      Quiero repasar mis errores
      Póngame las que se me olvidan
      Veamos en las que me equivoqué
  quiz_yesterday:
    within: |
      (palabras|lo|vocabulario|las) de (ayer|la última (vez|clase|llamada))
      (examen|prueba|pregúntame|examíname|repas*) ~ [que ~] ayer
    examples: |
      Pregúnteme lo de ayer
      ¿Repasamos lo de la vez pasada?
      A ver si me acuerdo de la última clase
  quiz_by_keys:
    within: |
      (prueba|examen) ~ con [las|el] (teclas|teclado)|opción múltiple
    examples: |
      ¿Puedo contestar con las teclas?
      Quiero un examen de opción múltiple
      No puedo hablar fuerte, ¿puedo apretar botones?
  review:
    say: repasar
    alone: |
      practicar
    within: |
      repas*|revisión
      (revisar|revisemos|practicar|practiquemos) (mis palabras|las palabras|el vocabulario|lo aprendido|lo que [ya] [he] (aprend*|vimos))
      palabras pendientes
    examples: |
      ¿Podemos repasar?
      Veamos otra vez las palabras viejas
      Quiero refrescar lo que ya aprendí
      Necesito una repasadita
      Nada nuevo hoy, solo practicar lo que ya vi
      ¿Qué me toca repasar?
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
    examples: |
      ¿Hacemos un juego de roles?
      Vamos a actuar que pido en un restaurante
      Haga de cuenta que usted es el mesero y yo la clienta
      Quiero practicar una situación de la vida real
      Quiero ensayar una entrevista de trabajo
      ¿Practicamos como si fuera a la farmacia?
      Usted es el cajero y yo voy a pagar
      Hagamos un diálogo
      Tengo junta con la maestra de mi hijo y quiero ensayar
      Simulemos que le llamo al dueño del apartamento
      ¿Practicamos comprar en el mercado?
      Digamos que estoy con el doctor
      Hágase pasar por un policía
  progress:
    say: cómo voy
    within: |
      (cómo|qué tal) (voy|lo (estoy haciendo|hago|hice|llevo)|me está yendo|va mi (inglés|español))
      (mi|mis) (progreso*|avance*|puntuación|puntaje|resultados|estadísticas)
      cuántas palabras [me] (sé|llevo|he aprendido|aprendí|conozco)
      (estoy|he) (mejorando|mejorado|progresando|avanzado)
      (cuál es mi|en qué) nivel
      cuánto he (aprendido|avanzado|mejorado)|voy bien|lo estoy haciendo bien
    alone: |
      progreso|puntuación
    examples: |
      ¿Qué tal voy hasta ahora?
      ¿He mejorado algo?
      ¿Cuántas palabras me sé ya en total?
      ¿Qué calificación llevo?
      ¿En qué nivel estoy?
      ¿Usted cree que estoy avanzando?
      ¿Cuántas saqué bien?
      ¿Cómo me ve, voy aprendiendo?
      ¿Voy más o menos bien?
      ¿Cuánto he adelantado?
      ¿Cuántas palabras llevo aprendidas?
  driving:
    say: estoy manejando
    within: |
      (estoy|voy|ando|vengo) (manejando|conduciendo|al volante|en el (carro|coche|auto|camión)) ~
      no puedo (marcar|pulsar|tocar|usar|apretar|oprimir) [el|las|los] (teclas|teclado|botones|teléfono)|manos libres
      mientras (manejo|conduzco)
    examples: |
      Voy al volante
      Ando en el carro y no puedo marcar
      No puedo tocar el teléfono, tengo las manos ocupadas
      Voy por la carretera
  driving off:
    within: |
      [ya] no (estoy|voy) (manejando|conduciendo)|ya [me] (estacioné|aparqué)
    examples: |
      Ya me estacioné
      Ya me bajé del carro
      Ya no voy manejando
  about_me:
    within: |
      (hazme|hágame) [una|unas|otra|más] pregunta*|(pregúntame|pregúnteme) [algo] sobre mí
    examples: |
      Pregúnteme algo de mí
      Hágame preguntas sobre mi vida
  story:
    within: |
      (cuéntame|cuénteme|léeme|quiero|quiero oír|quiero escuchar) (un|una|otro|otra) (historia|cuento)
    examples: |
      Cuénteme un cuento
      ¿Me lee una historia cortita?
      Quiero oír un relato en inglés
  goal:
    alone: |
      cambiar mi meta
    with_topic: |
      soy _|trabajo (de|como|en|con) _|[lo] (necesito|quiero) [el] [inglés|español] (para|en) _
      (aprendo|estudio|estoy aprendiendo|quiero aprender) [inglés|español] (para|por) _|mi meta es _|es para _
  set_level beginner:
    say: soy principiante
    within: |
      principiante*|novat*|nivel (básico|inicial)
      no (sé|hablo) nada de (inglés|español)|nunca he estudiado
    examples: |
      Apenas voy empezando
      Nunca he estudiado inglés
      No sé ni una palabra de inglés
      Póngame en lo más básico
  set_level intermediate:
    within: |
      intermedi*|[ya] sé (algo|un poco) de (inglés|español)
      (estoy|está|tengo) [un poco|muy|medio|algo] oxidad*
      [ya] (estudié|aprendí|llevé) [algo de|un poco de] (inglés|español) (antes|hace años|en (la escuela|el colegio|la secundaria|la prepa|la universidad))
    examples: |
      Llevé inglés en la secundaria pero se me olvidó
      Ya hablo un poco de inglés
      Soy de nivel intermedio
      Ya sé lo básico
  set_level advanced:
    within: |
      nivel [es] avanzado|soy avanzad*|a avanzado
    alone: |
      avanzad*
    examples: |
      Ya lo hablo casi con fluidez
      Póngame en nivel avanzado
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
    examples: |
      ¿Me puede decir qué nivel tengo con una prueba?
      Hágame un examen de colocación
      Evalúe mi inglés
      No sé por dónde empezar, ¿me evalúa?
  switch_course:
    say: cambiar de curso
    within: |
      cambi* (de|el) (curso|idioma|lengua) [(a|al) _]
      otro (curso|idioma)
      (cambi* (a|al)|aprender|estudiar|enséñame) <francés|alemán|italiano|japonés|chino|coreano|árabe>
    with_topic: |
      (cambi*|pasar|pasemos|pásame) (a|al)|aprender|estudiar|enséñame|curso de
    examples: |
      Quiero aprender otro idioma
      ¿Podemos cambiar a portugués?
      ¿También enseña francés?
  talk:
    say: vamos a hablar
    alone: |
      hablemos|conversar|charlar|platicar|(podemos|quiero) hablar [en (inglés|español)]|(háblame|hablemos|vamos a hablar) en (inglés|español)
    within: |
      (vamos a|podemos|quiero|quisiera|gustaría) [solo] (charlar|platicar|conversar|hablar (un rato|un poco|libremente))
      charlemos|platiquemos|conversemos|hablemos un (rato|poco)|(conversación|charla|plática) libre|solo (quiero hablar|hablemos)
      (hablemos|charlemos|platiquemos|(vamos a|podemos|quiero) (hablar|charlar|platicar|conversar)) (de|del|sobre) _
    examples: |
      ¿Podemos nomás platicar un rato?
      Quiero una conversación libre
      Hablemos en inglés de lo que sea
      Sin ejercicios, solo charlar
  sounds:
    alone: |
      [la] pronunciación|[los] sonidos
    within: |
      (practi*|mejorar|trabaj*|revis*|corrige|corregir|ayúdame con) [en] [la|mi|los|el] (pronunciación|sonidos)|(practi*|mejorar|trabaj*) [en] mi acento
      (práctica|ejercicio*|clase) de pronunciación|pares mínimos|(cómo|qué tal) [es|está|va] mi (pronunciación|acento)
    examples: |
      Quiero trabajar mi pronunciación
      Ayúdeme a quitarme el acento
      Practiquemos los sonidos difíciles
      Quiero ejercicios para pronunciar mejor
  coach:
    alone: |
      [el] (entrenador|asesor|coach)
    within: |
      (entrenador|asesor|coach|ayuda) en (vivo|directo)|modo (entrenador|asesor|coach)|(activa*|quiero|inicia*) [el|un|al] (entrenador|asesor|coach)
      escucha* (mi|esta|nuestra) conversación|ayúdame (en|durante) (mi|una|esta) conversación
    examples: |
      Escuche mi conversación y ayúdeme
      ¿Me va diciendo qué decir mientras hablo con alguien?
      Voy a hablar con un cliente, vaya soplándome
