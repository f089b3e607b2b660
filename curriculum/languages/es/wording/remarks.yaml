# Replies to remarks, and to requests that the tutor cannot meet.
lines:
  remark_plain: [De acuerdo., Está bien.]
  remark_word: [Eso puede ayudarte a recordarla., Fijarse en esas cosas ayuda a recordar.]
  remark_voice: Es una voz de computadora. Si cuesta seguirme, di más despacio.
  remark_praise: ["Gracias, qué amable.", Me alegra oírlo.]
  remark_complaint: Lo siento. Para hacer otra cosa, di menú.
  remark_sorry: No hay problema.
  remark_aside: Tómate tu tiempo.
  cannot_do: Lo siento, eso no lo puedo hacer. Para oír lo que sí puedo, di menú.
  cannot_perhaps: Lo siento, creo que eso no lo puedo hacer. Para oír lo que sí puedo, di menú.
  cannot_voice: Lo siento, no puedo cambiar mi voz.
  cannot_volume: Lo siento, no puedo cambiar mi volumen. Prueba con los botones de tu teléfono.
  how_was_that: Cuando acepto una respuesta, es que se entendió. Si no, te lo digo.
  how_was_that_sounds: Para revisarlo más a fondo, di practicar la pronunciación.
  left_question_too: Por si eso no la responde, le dejé la pregunta a tu profesor.
  confirm_paraphrase: "¿Quisiste decir: {meaning}?"
