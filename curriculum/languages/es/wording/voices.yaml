# About the learner's voice: the voiceprint, and answers that flag. Model-written.
lines:
  offer_change: ¿Quieres cambiar un poco y representar una escena?
  voiceprint_offer: Puedo guardar una huella de tu voz, para no calificar como tuyas las respuestas de otras personas. Son solo números, no una grabación, y puedes borrarla cuando quieras. ¿La hago?
  voiceprint_begin: Repite cada frase después de mí, con tu voz de siempre.
  voiceprint_sentence:
    - El tren de la mañana llegó tarde otra vez.
    - Mi vecina cultiva tomates en su pequeña terraza.
    - Cinco barcos amarillos se mecían en el puerto.
    - Sirvió jugo de naranja a todos los invitados.
    - Un viento frío arrastró las hojas por la calle.
  voiceprint_saved: Gracias. Ya guardé tu huella de voz. Para borrarla, di olvida mi voz.
  voiceprint_failed: Lo siento, esta vez no pude hacer la huella de voz.
  voiceprint_forgotten: Listo. Ya no tengo ninguna huella de tu voz.
  other_voice: Eso sonó como otra persona, así que no cuenta.
  is_that: ¿Eres | {name}?
