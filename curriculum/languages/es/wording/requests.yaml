# Replies to what learners ask of the lesson, and to small talk. Model-written.
lines:
  # About a word
  spelt: "[{text}] se escribe: | {letters}."
  spelt_taught: "[{text}] se escribe: [{letters}]."
  spell_another: "Para otra palabra, di: deletrea, y luego la palabra."
  letter_acute: "{letter} con acento"
  letter_tilde: "{letter} con virgulilla"
  letter_diaeresis: "{letter} con diéresis"
  letter_marked: "{letter} con un signo"
  letter_apostrophe: apóstrofo
  letter_hyphen: guion
  letter_space: otra palabra
  parts_start: "Por partes:"
  parts_whole: "Todo junto: [{text}]."
  parts_none: "Esa no la puedo partir, así que va despacio: [{text}]."
  example_none: No tengo otra frase con eso.
  sentences_start: Vamos con frases.
  sentences_none: Primero te enseño una o dos palabras más, y luego vienen las frases.

  # Going back
  back_meaning: "Antes de esa: | {meaning}."
  back_none: No hay nada antes de esta.
  back_not_in_check: "En la prueba no se vuelve atrás. Para dejarla, di: salir."
  back_done: Ahora, donde íbamos.
  scene_back: Volvamos una frase atrás.
  scene_again: Desde el principio.
  scene_again_none: Todavía no hemos hecho ninguna escena.

  # What is left, and what has been done
  left_words: "Palabras nuevas que faltan en | {title}: | {count}."
  left_words_none: Ya viste todas las palabras de | {title}.
  left_minutes: Nos quedan unos {count} minutos.
  left_minutes_one: Nos queda como un minuto.
  left_stop_any_time: Puedes parar cuando quieras.
  left_questions: Después de esta faltan {count} preguntas.
  left_questions_one: Después de esta falta una pregunta.
  left_questions_none: Esta es la última pregunta.
  left_review: "Después de esta, {count} más como mucho."
  left_review_none: Esta es la última del repaso.
  left_scene: Te faltan unas {count} frases.
  left_scene_one: Esta puede ser tu última frase.
  left_check: Faltan {count} preguntas como mucho, y suelen ser menos.
  left_check_one: Esta es la última pregunta.
  left_open: Esto dura lo que tú quieras.
  so_far: "Hasta ahora vimos:"
  so_far_earlier: "Apenas empezamos. La vez pasada vimos:"
  so_far_word: "[{text}], | {meaning}."
  so_far_more: Y {count} más.
  so_far_none: Apenas empezamos, y esta es la primera.
  so_far_scene: "Hicimos una escena: | {title}."

  # Listening
  listen_start: "Claro, solo escucha. Cuando quieras volver a hablar, di: listo."
  listen_more: ¿Quieres escuchar un poco más?
  listen_over: Te toca otra vez.

  # Preferences
  time_more: "Claro. Desde ahora te espero más. Para volver a lo de antes, di: menos tiempo."
  time_most: "Ya espero todo lo que puedo. Si necesitas aún más, di: déjame pensar."
  time_usual: Esperaré el tiempo de siempre.
  praise_off: Entendido. Si sigo sin decir nada, es que estuvo bien.
  praise_on: Te diré cuando esté bien.
  mix_taught: Desde ahora te doy las instrucciones en {course}.
  mix_as_learned: Te daré las instrucciones en {course} cuando ya sepas sus palabras.
  mix_own: Desde ahora te doy las instrucciones en español.
  mix_most_taught: "Aquí no puedo usar más {course}. Si quieres más, di: una escena."
  mix_most_own: "Mis instrucciones ya van todas en español. Para lo demás, pregunta: ¿qué significa eso?"
  mix_which: ¿Quieres más {course}, o más español?
  meaning_first: "{meaning}"
  gloss_ask: cómo se dice
  gloss_say_it: te toca
  gloss_try_again: otra vez
  time_limit: Entonces terminamos en {count} minutos.
  time_limit_one: Entonces terminamos en un minuto.
  time_limit_off: Qué bien, entonces sin prisa.
  time_is_up: Ya es la hora.

  # Small talk
  small_talk: [Qué gusto oírte. Aquí estoy para practicar., "Todo bien por aquí, y qué bueno que llamas."]
  small_talk_personal: [Gracias por contármelo., Qué bueno que me lo cuentas.]
  small_talk_why: Son palabras de todos los días, y con ellas vas a armar tus propias frases.
  tired: Entonces vamos con calma, y paramos cuando quieras.
  discouraged: A cualquiera le pasa, y unos minutos al día sí se notan.
  discouraged_recalled: A cualquiera le pasa, pero ya has recordado {count} palabras.
  discouraged_age: Se aprende a cualquier edad, y vamos a ir a tu ritmo.
  discouraged_sounds: Los sonidos nuevos llevan tiempo, y no hace falta que salgan perfectos para que te entiendan.

  confirm_spell: ¿Te la deletreo?
  confirm_listen: ¿Quieres solo escuchar un rato?
  confirm_time_limit: ¿Hacemos corta esta llamada?
  confirm_more_time_on: ¿Quieres que espere más tus respuestas?
  confirm_more_time_off: ¿Vuelvo a esperar el tiempo de siempre?
  confirm_less_praise_on: ¿Prefieres menos elogios?
  confirm_less_praise_off: ¿Te aviso cada vez que esté bien?
  confirm_language_mix_taught: ¿Quieres que use menos español?
  confirm_language_mix_own: ¿Quieres que use más español?
  confirm_scene_again: ¿Quieres repetir la última escena?

words:
  ready: [listo, lista]
  # These point to a word and do not name one.
  pointing: [eso, esto, esa, esta, ese, la, lo, palabra, última, en, inglés, por, favor, it, that]
  own_language: [español, castellano, Spanish]
  # Beside a language's name, these ask for less of it.
  less: [menos, "no", nunca, nada de, deja, deje, basta, sin, demasiado, tanto, quita, quite, en vez de, en lugar de, less]
