# The live coach, and the browser phone. Model-written.
lines:
  learner_signed_in: Esta página tiene tu sesión abierta. Para otra persona, ciérrala primero.
  coach_which_scene: ¿Dónde es la conversación?
  coach_name_scene: Dime dónde estás, o con quién hablas.
  coach_tell_them: Por favor, avisa a la otra persona de que un entrenador de inteligencia artificial está escuchando. Anota sus palabras y no guarda nada de su audio.
  coach_keys: Marca 3 para oír respuestas, 4 para más, 5 antes de hablar tú, y 7 para terminar. Para oír todas las teclas, marca 8.
  coach_all_keys: Marca 3 para oír respuestas, 2 para oírlas despacio, y 4 para más. Marca 5 antes de hablar tú, y 6 si confundí quién habló. Marca 7 para terminar.
  coach_begin: Ponme en altavoz. Ahora me quedo en silencio.
  coach_resumed: El entrenador en vivo vuelve a escuchar. Marca 7 para terminar.
  coach_failed: Ahora no pude crear respuestas, así que estas son de tu curso. Marca 3 para intentarlo otra vez.
  coach_missed: No entendí lo último que se dijo.
  coach_none: No tengo respuestas para eso.
  coach_finished: El entrenador dejó de escuchar.
  coach_summary: En la página web hay un resumen para copiar.
words:
  coach_anywhere: [cualquier conversación, cualquiera, cualquier cosa, general]
  coach_elsewhere: [otro lugar, otra cosa, otro sitio, otro]
  coach_finish: [terminar el entrenador, termina el entrenador, apaga el entrenador]
  coach_rescues: [no entiendo, más despacio, otra vez, un momento, perdón, gracias]
