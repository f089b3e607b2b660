# About calls, texts, PINs and the teacher. Model-written. ../en/tutor.yaml explains the marks.
lines:
  # When we ring
  ring_hello: >-
    ¡Hola! Soy Dígame, una tutora de idiomas con inteligencia artificial. Para no recibir estas
    llamadas, marca 9.
  ring_first: >-
    Me pidieron llamar a este número cada día para un repaso corto. ¿Eres quien estudia, y quieres
    estas llamadas?
  ring_again: ¿Hablo con quien estudia conmigo?
  ring_asked: Me pidieron devolver la llamada. ¿Hablo con quien estudia conmigo?
  ring_is_it_name: ¿Hablo con | {name}?
  ring_first_things: Claro. Antes, una pregunta.
  ring_now_instead: ¿Empezamos ahora?
  ring_screener: Soy Dígame, una tutora de idiomas con inteligencia artificial, con una llamada programada.
  ring_message: Llamó Dígame, una tutora de idiomas con inteligencia artificial.
  ring_unconfirmed: No pude confirmar que quieres estas llamadas, así que no volveré a llamar.
  ring_another_time: No pasa nada. Lo dejamos para otro momento.
  ring_stopped: Perdón por la molestia. No volveré a llamar a este número.
  trouble_stopped: Listo. No llamaré a este número. Tengo un fallo, así que debo colgar.
  our_number: Puedes llamarme al | {digits}.
  bye: ¡Adiós!

  # The daily call
  calls_offer: Un repaso corto cada día ayuda a recordar. ¿Quieres que te llame para hacerlo?
  calls_declined: "De acuerdo, sin llamada diaria. Si cambias de idea, di: llámame todos los días."
  calls_what_time: ¿A qué hora te llamo?
  time_keys: Dilo, o márcalo y termina con la tecla numeral.
  time_do_you_mean: ¿Quieres decir | {time}?
  call_hours: Solo puedo llamar entre | {start} | y | {end}.
  calls_consent: >-
    Haré una llamada automática con inteligencia artificial a este número hacia | {time}, | los
    días que tengas palabras por repasar. Puedes marcar 9 en cualquier llamada para cancelarlo.
    ¿Estás de acuerdo?
  hear_me_out: Primero escucha toda la pregunta, por favor.
  calls_agreed: Listo. En la primera llamada comprobaré que eres tú.
  calls_new_time: ¿Te llamo a | {time} | de ahora en adelante?
  calls_none: No tienes llamada diaria.
  calls_daily: Te llamo hacia | {time}, | cuando tienes palabras por repasar.
  calls_weekdays: Te llamo entre semana hacia | {time}, | cuando tienes palabras por repasar.
  calls_are_paused: Tu llamada diaria está en pausa.
  weekends_off: De acuerdo, no llamaré los fines de semana.
  weekends_on: De acuerdo, llamaré también los fines de semana.
  paused: "Tu llamada diaria queda en pausa. Cuando la quieras de nuevo, di: reanuda las llamadas."
  pause_confirm_today: ¿Pongo tus llamadas en pausa hasta mañana?
  pause_confirm: ¿Pongo tus llamadas en pausa por | {count} | días, y vuelvo a empezar el | {name}?
  calls_held: "Dejo las llamadas en espera. Cuando las quieras de nuevo, di: reanuda las llamadas."
  paused_today: Tu llamada diaria queda en pausa hasta mañana.
  paused_for: Tu llamada diaria queda en pausa por | {count} | días.
  zone_is_it: Voy a revisar mi reloj. ¿El tuyo marca | {time}?
  zone_what_time: ¿Qué hora es ahora donde estás?
  zone_city: ¿Tienes el mismo horario que | {name}?
  zone_set: Gracias, ya puse mi reloj con el tuyo.
  leave_it: Dejémoslo por ahora. Está en el menú, en más opciones.
  confirm_daily_call: ¿Quieres elegir la hora de una llamada diaria?
  confirm_call_later: ¿Quieres que te llame más tarde?
  confirm_pause: ¿Quieres pausar tu llamada diaria?
  confirm_resume: ¿Quieres reanudar tu llamada diaria?
  confirm_weekends: ¿Quieres cambiar las llamadas del fin de semana?
  confirm_forget_voice: ¿Quieres que olvide tu voz?

  # One call, later
  later_when: ¿Cuándo te vuelvo a llamar?
  later_confirm_today: ¿Te llamo hoy a | {time}?
  later_confirm_tomorrow: ¿Te llamo mañana a | {time}?
  later_agreed_today: De acuerdo, te llamo a | {time}.
  later_agreed_tomorrow: De acuerdo, te llamo mañana a | {time}.
  later_too_far: Solo puedo volver a llamarte hoy más tarde, o mañana.
  cannot_call_later: Ahora no puedo programar otra llamada, pero tú sí puedes llamarme.

  # Texts
  texts_consent: >-
    Puedo mandar un mensaje de texto a este número después de cada llamada, con tus palabras y tu
    próximo repaso. Puede tener costo, y puedes responder ALTO cuando quieras. ¿Lo quieres?
  texts_on: Te mandaré un mensaje después de cada llamada.
  texts_off: De acuerdo, no más mensajes.

  # What this call cannot do
  cannot_ring: No puedo llamar a este número, pero tú puedes llamarme cuando quieras.
  cannot_text: No puedo mandar mensajes a este número.
  not_on_this_call: No puedo hacer eso en esta llamada.
  not_for_guests: Llamas como invitado, así que no puedo hacer eso.
  try_later: Perdón, eso falló de mi lado.

  # The PIN
  pin_hello: ¡Hola! Soy Dígame, una tutora de idiomas con inteligencia artificial.
  pin_ask: Marca tu clave de cuatro dígitos, por favor.
  pin_someone_else: Para otro estudiante, marca asterisco.
  pin_wrong: Esa clave no coincide.
  pin_forgotten: "Si la olvidaste, di: hablar con mi profesor."
  pin_length: La clave tiene cuatro dígitos.
  pin_failed: No puedo seguir sin tu clave. Tu profesor puede restablecerla.
  pin_choose: Marca cuatro dígitos para tu nueva clave. Te la pediré al empezar cada llamada.
  pin_again: Márcala una vez más.
  pin_differs: No coinciden.
  pin_set: Tu clave quedó guardada.
  pin_remove: ¿Quito tu clave?
  pin_removed: Quité tu clave.
  pin_none: No tienes clave.

  # The teacher
  transferring: Te comunico con tu profesor. Si no contesta, vuelvo contigo.
  transfer_failed: Tu profesor no pudo contestar, pero puedo tomar un mensaje.
  reconnected: Perdón, se cortó la llamada.
  note_from: Tienes una nota de | {name}.
  note_question: "Preguntaste: | {question}"
  note_answer: Esta es la respuesta de | {name}.
  recording: Tus respuestas se graban, para tu profesor.

  # Signing in
  code_is: "Tu código de acceso es:"
  code_got_it: ¿Lo tienes?
  code_sent: Te mandé un código de acceso por mensaje.
  code_lasts: El código sirve una vez, durante | {count} | minutos. No lo compartas.
  code_text: "Tu código de acceso a Dígame, solo para ti:"
  code_too_many: Ya te di varios códigos. Pídemelo de nuevo en una hora.

words:
  speaking: [práctica oral, hablar]
  talk: [una charla libre, charla, conversación]
  sounds: [pronunciación]
  coach: [el entrenador en vivo, entrenador]
  phone: [ajustes del teléfono, teléfono, llamadas]
  daily_call: [tu llamada diaria, llamada diaria]
  call_later: [que te llame después, después]
  texts_on: [un mensaje tras cada llamada, mensajes]
  texts_off: [no recibir más mensajes]
  pin: [tu clave, clave]
  pin_change: [cambiar la clave, cambiarla]
  pin_remove: [quitar la clave, quitarla]
  sign_in_code: [un código de acceso, código]
  code_spoken: [oír el código, oírlo, dímelo]
  code_texted: [recibirlo por mensaje, mensaje, por mensaje]
  voiceprint: [que reconozca tu voz, huella de voz]
  forget_voice: [borrar tu huella de voz]
  call_time: [otra hora, hora]
  weekends_off: [saltar los fines de semana]
  weekends_on: [incluir los fines de semana]
  pause_calls: [una pausa, pausa]
  resume_calls: [terminar la pausa, reanudar]
  time_zone: [tu zona horaria, zona horaria]
  stop_calls: [no recibir más llamadas]
  monday: [lunes]
  tuesday: [martes]
  wednesday: [miércoles]
  thursday: [jueves]
  friday: [viernes]
  saturday: [sábado]
  sunday: [domingo]
