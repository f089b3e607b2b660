# What someone who is driving hears in place of each line that names a key. Model-written.
lines:
  driving_on: Entonces, las manos en el volante. Todo se puede hacer con la voz.
  driving_off: Bien. El teclado también funciona.
  driving_option: "{text}."
  driving_option_taught: "[{text}]."
  driving_option_more: "Para oír otras, di: más."
  driving_tip_repeat: "Cuando quieras, di: repite. O: más despacio."
  driving_tip_hint: "Si no te sale, di: pista."
  driving_tip_go_on: "Si ahora no puedes hablar, di: espera."
  driving_tip_skip: "Para dejar una palabra, di: siguiente."
  driving_tip_menu: Si quieres un examen o una escena, pídemelo.
  driving_tip_suggest: "Si te atascas, pregunta: ¿qué puedo decir?"
  driving_quiz_offer_keys: ¿Prefieres la lección, o un examen de práctica que no cuenta?
  driving_suggest_pick_one: Ahora dilo tú.
  driving_suggest_pick_two: Di una de las dos.
  driving_suggest_pick_three: Di una de las tres.
  driving_who_i_am: Soy una inteligencia artificial que enseña {course}, no una persona. Puedes pedir a tu profesor cuando quieras.
  driving_menu: Una lección, repaso, un examen, una escena, continuar, más opciones, o terminar. ¿Qué prefieres?
  driving_quiz_menu: Una mezcla, tus palabras flojas, las de ayer, o un tema. ¿Qué prefieres?
  driving_settings: >-
    Tu progreso, elegir lección, prueba de nivel, mi ritmo, otro idioma, otro estudiante, o empezar
    de cero. ¿Qué prefieres?
  driving_use_keys: Solo una o dos palabras, por favor.
  driving_yes_no_keys: Solo di sí o no.
  driving_unused_key: Eso no hace nada aquí. Dime qué quieres.
  driving_pace_list: Lento, normal, o rápido. ¿Qué ritmo prefieres?
  driving_learner_name: ¿Cómo se llama el nuevo estudiante?
  driving_calls_stopped_guest: >-
    Llamas como invitado, así que no sé a qué número dejar de llamar. Llama desde ese número sin
    ocultarlo, y dime que deje de llamar.
  driving_message_prompt: ¿Cuál es el mensaje para tu profesor?
  driving_time_keys: Solo di la hora.
  driving_calls_consent: >-
    Haré una llamada automática con inteligencia artificial a este número hacia | {time}, | los
    días que tengas palabras por repasar. En cualquier llamada puedes decirme que deje de llamar.
    ¿Estás de acuerdo?
  driving_pin_choose: Di cuatro dígitos para tu nueva clave. Te la pediré al empezar cada llamada.
  driving_pin_again: Dila una vez más.
  driving_verify_enter: "Te mandé seis dígitos. Dilos solo cuando te hayas estacionado. O di: volver."
  driving_sounds_way_out: "Puedes decir: siguiente. O: volver."
  driving_cannot_hear: Ahora no puedo oír. Vuelve a llamar cuando te hayas estacionado, por favor.
  driving_no_coach: El entrenador en vivo necesita tus manos, así que lo dejamos para cuando te estaciones.
  driving_coach_keys: Lo demás puede esperar a que te estaciones.
  driving_coach_all_keys: Lo demás puede esperar a que te estaciones.
  driving_coach_resumed: El entrenador en vivo vuelve a escuchar.
  driving_coach_failed: Ahora no pude crear respuestas, así que estas son de tu curso.
  driving_keys_chosen: Te daré opciones.
  driving_ring_hello: >-
    ¡Hola! Soy Dígame, una tutora de idiomas con inteligencia artificial. Para no recibir estas
    llamadas, dime que deje de llamar.
  driving_note_waiting: "Tu profesor te dejó una nota. Para oírla, di: lee mi nota."
  driving_pin_ask: Di tu clave de cuatro dígitos, por favor.
  driving_pin_someone_else: "O di: otro estudiante."
  driving_who_is_calling_unnamed: ¿Quién llama? Di tu nombre.
  driving_who_is_calling_unknown: No pude saber quién llama. Vuelve a llamar cuando te hayas estacionado, por favor.
