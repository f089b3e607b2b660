# What the tutor says to learners who speak Spanish. Model-written. en.yaml explains the marks.
lines:
  # Opening and closing
  hello: ¡Hola! Soy tu tutora de {course}, una inteligencia artificial.
  reminder: Soy tu tutora de {course}, una inteligencia artificial.
  notice: Un profesor puede leer la transcripción.
  offer_placement: "¿Ya sabes algo? Di: prueba de nivel."
  welcome_back: ¡Hola de nuevo!
  welcome_back_name: ¡Hola de nuevo, | {name}!
  resuming: Sigamos donde lo dejamos.
  offer_review: ¿Empezamos con un repaso rápido?
  offer_to_go_on: ¿Seguimos?
  good_stretch: Ya llevamos unos buenos minutos.
  confirm_goodbye: ¿Quieres terminar la llamada?
  out_of_time: Se nos acabó el tiempo de esta llamada.
  silent_goodbye: No te oigo, así que lo dejamos aquí.
  recap_one: Hoy practicaste [{first}].
  recap_two: Hoy practicaste [{first}], y [{last}].
  recap_many: Hoy practicaste, entre otras cosas, [{first}], [{second}], y [{last}].
  recap_weak: La próxima vez volveremos a [{text}].
  goodbye: Llama cuando quieras. ¡Adiós!
  trouble: Perdón, algo falló de mi lado. Tu avance está guardado, así que vuelve a llamar.
  busy: Ahora no puedo atenderte. Vuelve a llamar en unos minutos, por favor.
  one_moment: Un momento.

  # Verdicts
  praise: [¡Eso es!, ¡Muy bien!, ¡Exacto!, ¡Bien hecho!, ¡Correcto!, ¡Perfecto!]
  praise_repeat: [Bien., Eso es., Muy bien., Así es., Genial.]
  praise_repair: [¡Ahora sí!, "Sí, eso era.", ¡Lo lograste!]
  examiner_right: [Correcto., Así es., Exacto.]
  not_quite: [No exactamente., No es eso.]
  almost: [Casi., Muy cerca.]
  no_problem: [No pasa nada., No te preocupes.]
  okay: [De acuerdo., Claro.]
  unheard: ["Perdón, no te oí bien.", "Perdón, no lo capté."]
  unheard_twice: Sigo sin oírlo bien, así que no cuenta.
  not_understood_twice: Sigo sin entender, así que no cuenta.
  one_answer: Una sola respuesta, por favor.
  in_words: Con palabras, por favor.
  once_more: Te lo repito.
  nothing_said: No oí nada.

  # Faults
  fault_gender: Piensa en el masculino y el femenino.
  fault_ending: Fíjate en la terminación.
  fault_order: Fíjate en el orden de las palabras.
  fault_sound: Falla un sonido.
  fault_wording: Falla una palabra.
  fault_own_language: Lo necesito en {course}.
  fault_other_word: Eso significa | {meaning}.
  weak_gender: Cuida el masculino y el femenino.
  weak_ending: Cuida las terminaciones.
  weak_order: Cuida el orden de las palabras.

  # Teaching and asking
  teach: '"{meaning}" se dice [{text}].'
  example: "Por ejemplo: [{text}]."
  example_meaning: "Eso significa: | {meaning}"
  say_it: ["Repite: [{text}].", "Te toca: [{text}].", "Ahora tú: [{text}]."]
  listen_again: "Escucha otra vez, y repite: [{text}]."
  come_back_later: Luego volvemos a esa.
  from_memory: [Ahora de memoria., A ver qué recuerdas.]
  from_before: Ahora, unas palabras de antes.
  ask: ¿Cómo se dice | {meaning}?
  ask_cue: Responde en {course}.
  ask_meaning: "Dime en español qué significa esto: [{text}]."
  ask_listen: "Escucha: [{text}]."
  which_heard: ¿Cuál oíste?
  which: ¿Cuál es?
  try_again: [Inténtalo de nuevo., Un intento más.]
  hint_beginning: Empieza con [{beginning}]...
  hint_choice: Te doy opciones.
  option_taught: Marca {key} para [{text}].
  option: Marca {key} para | {text}.
  means: "[{text}] significa | {meaning}."
  take_your_time: [Tómate tu tiempo., Sin prisa.]
  still_there: ¿Sigues ahí?
  slow_down: Esto lleva tiempo. Vamos más despacio.
  easy_one: Esta la sabes.
  speed_up: Lo sabes bien, así que iré más rápido.

  # Keys, taught as they become useful
  tip_repeat: Marca 1 cuando quieras que repita, o 2 para oírlo más despacio.
  tip_hint: Si no te sale, marca 3 para una pista.
  tip_go_on: Si ahora no puedes hablar, marca 5 para seguir.
  tip_skip: Puedes marcar 4 para saltar una palabra.
  tip_menu: Si quieres un examen o una escena, pídemelo, o marca asterisco para el menú.
  tip_dispute: "Si alguna vez te oigo mal, di: lo dije bien."
  tip_suggest: "Si te atascas, pregunta: ¿qué puedo decir? O marca 3."

  # Lessons and review
  lesson_done: Ya terminamos con | {title}.
  offer_lesson: ¿Seguimos con | {title}?
  back_to_lesson: Seguimos con | {title}.
  course_done: Ya hiciste todas las lecciones que tengo.
  no_such_lesson: No tengo una lección sobre eso.
  review_start: Vamos a repasar.
  review_done: Listo el repaso de esta llamada.
  nothing_due: Ahora no hay nada que repasar.

  # Quiz
  quiz_start: ¡Hora del examen!
  quiz_length: Tengo {count} preguntas para ti.
  quiz_practice: Este es solo de práctica.
  quiz_number: Pregunta {number}.
  quiz_last: Última pregunta.
  quiz_score: Acertaste {right} de {count}.
  quiz_perfect: ¡Todo bien!
  quiz_work_on: Practica [{first}].
  quiz_work_on_two: Practica [{first}], y [{last}].
  quiz_untaught: Todavía no hemos practicado | {title} | lo suficiente para un examen.
  quiz_offer_keys: Marca 1 para la lección, o 2 para un examen de práctica que no cuenta.
  quiz_no_topic: No tengo ese tema, así que usaré las palabras que ya viste.
  quiz_no_recent: No tengo palabras de otro día, así que usaré las que ya viste.
  quiz_enough: Ya practicamos bastante esas palabras en esta llamada.
  quiz_over: Aquí termina el examen.
  quiz_no_weak: No tienes palabras flojas, así que usaré las que ya viste.

  # Placement
  offer_level_test: ¿Quieres una prueba oral corta, para adelantar?
  placement_start: "Veamos lo que sabes decir. Se pone más difícil, así que puedes decir: no sé."
  placement_done: Terminamos la prueba. ¡Gracias!

  # Role-play
  no_scenes: Este curso todavía no tiene escenas.
  no_such_scene: No tengo esa escena.
  scene_line: "[{text}]."
  scene_said: "Yo dije: | {meaning}"
  scene_you_say: "Tú dices: [{text}]."
  scene_i_say: "Y yo digo:"
  scene_lost: Perdón, no te entendí.
  suggest: "Puedes decir: [{text}]."
  suggest_next: "O bien: [{text}]."
  suggest_pick_one: Dilo, o marca 6 y lo digo por ti.
  suggest_pick_two: Di una, o elige con 6 o 7.
  suggest_pick_three: Di una, o elige con 6, 7 u 8.
  suggest_no_more: No tengo más. Te las repito.
  scene_won: ¡Lo conseguiste!
  scene_ended: Aquí termina la escena, aunque no llegamos a tu meta.
  scene_correction: "Un detalle para pulir. Se dice así: [{text}]."

  # Questions
  no_answer: No tengo una buena respuesta para eso.
  left_question: Le dejé la pregunta a tu profesor.
  who_i_am: "Soy una inteligencia artificial que enseña {course}, no una persona. Para hablar con tu profesor, marca 0."
  which_word: No sé a qué palabra te refieres. Pregúntame otra vez, y di la palabra.
  back_to_it: ["Bueno, sigamos.", Volvamos a lo nuestro.]

  # Menus and confirming
  menu: >-
    Marca 1 para una lección, 2 para un repaso, 3 para un examen, o 4 para una escena.
    Marca 5 para continuar, 6 para más opciones, o 7 para terminar. O dímelo: ¿qué prefieres?
  quiz_menu: >-
    Marca 1 para una mezcla, 2 para tus palabras flojas, 3 para las de ayer, o 4 para un tema.
    ¿Qué prefieres?
  settings: >-
    Marca 1 para tu progreso, 2 para elegir lección, 3 para una prueba oral, o 4 para mi ritmo.
    Marca 6 para otro idioma, 7 para otro estudiante, u 8 para empezar de cero. ¿Qué prefieres?
  option_more: Marca 8 para oír más.
  which_one: ¿Qué prefieres?
  use_keys: Usemos el teclado.
  yes_no_keys: Marca 5 para sí, o 4 para no.
  unused_key: Esa tecla no hace nada aquí. El asterisco abre el menú.
  not_understood: Perdón, no entendí.
  confirm_lesson: ¿Quieres otra lección?
  confirm_review: ¿Quieres repasar?
  confirm_quiz: ¿Quieres un examen?
  confirm_role_play: ¿Quieres practicar una escena?
  confirm_level: ¿Quieres cambiar de nivel?
  confirm_progress: ¿Quieres saber cómo vas?
  confirm_teacher: ¿Quieres dejarle un mensaje a tu profesor?
  confirm_stop_calls: ¿Quieres que deje de llamar a este número?
  confirm_dispute: ¿Crees que te corregí mal?
  confirm_skip: ¿Quieres saltar esta?
  confirm_answer: ¿Te digo la respuesta?
  confirm_leave: ¿Quieres dejar esto y hacer otra cosa?
  confirm_course: ¿Quieres cambiar de idioma?
  confirm_faster: ¿Quieres que vaya más rápido?
  confirm_question: ¿Era una pregunta para mí?
  confirm_new_learner: ¿Agrego a otro estudiante en este teléfono?
  confirm_no_name: ¿Agrego a un estudiante sin nombre?
  confirm_menu: ¿Quieres el menú?

  # The learner's own record
  progress_none: Acabamos de empezar, así que todavía no hay nada que contar.
  progress_met: "Palabras y frases que has visto: | {count}."
  progress_recalled: "Las que recordaste cuando pregunté: | {count}."
  progress_used: "Las que usaste por tu cuenta en una escena: | {count}."
  pace_list: Marca 1 para lento, 2 para normal, o 3 para rápido. ¿Qué ritmo prefieres?
  pace_slow: Desde ahora iré despacio.
  pace_normal: Iré al ritmo normal.
  pace_fast: Desde ahora iré más rápido.
  level_beginner: Empecemos desde el principio.
  only_course: Es el único curso que tengo.
  sample_course: Este curso es solo una muestra, con unas pocas lecciones cortas.
  course_switched: Cambiamos a | {title}.
  learner_unnamed: estudiante {number}
  learner_name: ¿Cómo se llama el nuevo estudiante? O marca 5 para seguir sin nombre.
  learner_switched: De acuerdo, cambiamos.
  learner_guest: Llamas como invitado, así que no hay otro estudiante al que cambiar.
  confirm_start_over: >-
    Empezar de cero borra tu avance en este curso, aunque un profesor puede recuperarlo.
    ¿Lo confirmas?
  started_over: Listo. Empezamos de cero.
  disputed: De acuerdo, quizá oí mal. No contará en tu contra.
  disputed_flagged: Se lo señalé a tu profesor.
  nothing_to_dispute: No acabo de marcar nada como error.
  calls_stopped: Listo. No llamaré a este número. Tú sí puedes llamarme.
  calls_stopped_guest: >-
    Llamas como invitado, así que no sé a qué número dejar de llamar. Llama desde ese número sin
    ocultarlo, y marca 9.
  message_prompt: ¿Cuál es el mensaje para tu profesor? Marca la tecla numeral al terminar.
  message_taken: Gracias, se lo dejé a tu profesor.
  message_none: De acuerdo, sin mensaje.
  message_guest: Llamas como invitado, así que no puedo pasarle un mensaje a un profesor.

words:
  "yes": [sí, claro, vale, bueno]
  "no": ["no", no gracias]
  lesson: [lección, una lección, la lección]
  review: [repaso, repasar]
  quiz: [examen, un examen]
  practice_quiz: [examen de práctica, el examen, examen, práctica]
  mix: [una mezcla, mezcla]
  weak_words: [palabras flojas, mis palabras flojas]
  recent_words: [ayer, las de ayer]
  topic: [un tema, tema]
  role_play: [escena, una escena]
  carry_on: [continuar, volver]
  more: [más, más opciones]
  finish: [terminar, salir]
  progress: [progreso, mi progreso]
  choose_lesson: [elegir lección, lecciones]
  level_test: [prueba oral, prueba de nivel]
  pace: [ritmo, tu ritmo, mi ritmo]
  language: [otro idioma, idioma]
  learner: [otro estudiante, estudiante]
  start_over: empezar de cero
  someone_new: [alguien nuevo, nuevo]
  slow: lento
  normal: normal
  fast: rápido
