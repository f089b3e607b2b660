# The speaking check. Model-written.
lines:
  check_offer: ¿Vemos lo que ya sabes decir? Es una prueba oral de unos cinco minutos.
  check_resumed: Estábamos en tu prueba oral.
  check_repeat: "Repite: [{text}]"
  check_build: ["Cómo se dice: | {meaning}", "Cómo dirías: | {meaning}"]
  check_answer: "Responde con una frase: [{text}]"
  check_near: [Casi., Por poco.]
  check_onward: [No pasa nada., Sigamos., De acuerdo.]
  check_another: Probemos con otra.
  check_no_hurry: "Tómate tu tiempo, o di: no sé."
  check_no_hints: "En la prueba no hay pistas. Puedes decir: no sé."
  check_given_up: No oigo lo suficiente, así que dejemos la prueba para otro momento.
  check_beginner: Con eso me basta. Empezaremos desde el principio, y pronto dirás todo eso.
  check_can: Te digo cómo vas.
  check_gained: Esto es lo nuevo desde tu última prueba.
  check_kept: Conservas lo que sabías.
  check_last: Esto mostró tu última prueba oral.
  check_you_can: [Ya sabes, También sabes, Y sabes]  # before each ability, in turn
