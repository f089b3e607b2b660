# The tutor's lines for someone who is learning Spanish, by their keys in the wording. Model-written.
# Each variant takes the place of the usual line once the learner knows all its words.
lines:
  welcome_back: ["[¡Hola!]", "[¡Hola otra vez!]"]
  welcome_back_name: "[¡Hola,] {name}!"
  goodbye: ["[¡Gracias, adiós!]", "[¡Gracias, hasta luego!]"]
  praise:
    - "[¡Muy bien!]"
    - "[¡Sí, perfecto!]"
    - "[¡Sí, muy bien!]"
    - "[¡Correcto!]"
    - "[¡Muy, muy bien!]"
    - "[¡Sí, exactamente!]"
    - "[¡Perfecto, muy bien!]"
  praise_repeat: ["[Muy bien.]", "[Sí, muy bien.]", "[Perfecto.]", "[Sí, está bien.]"]
  praise_repair: ["[¡Ahora sí!]", "[¡Ahora sí, muy bien!]"]
  almost: "[Casi.]"
  okay: ["[Muy bien.]", "[Está bien.]", "[Claro.]"]
  try_again: "[Otra vez, por favor.]"
  once_more: "[Otra vez.]"
  say_it: ["[Ahora tú:] [{text}].", "[Y ahora tú:] [{text}]."]
  listen_again: "[Otra vez:] [{text}]."
  ask: ["[¿Cómo se dice] {meaning}?", "[¿Y cómo se dice] {meaning}?"]
  ask_sentence: "[¿Cómo se dice?] {meaning}"
  ask_next_sentence: ["[Ahora:] {meaning}", "[Y ahora:] {meaning}"]
  sentence_is: "[Se dice:] [{text}]."
  not_understood: "[Lo siento, no entiendo.]"
  offer_to_go_on: "[¿Quieres hablar un poco más?]"
  about_you: ["[¿Y tú?]", "[Ahora tengo una pregunta.]"]
  reply_taken: ["[Gracias.]", "[Muy bien, gracias.]"]
  reply_no_taken: ["[Muy bien.]", "[Está bien.]"]
  story_again: "[Otra vez.]"
