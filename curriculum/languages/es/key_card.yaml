# The printed card of keys and phrases, for learners who speak Spanish.
# Model-written. docs/languages.md explains each key.

call: Llama al
advice: Escucha y responde en voz alta. Tómate tu tiempo. Si cuelgas, la próxima llamada sigue donde
  lo dejaste. Puedes pulsar una tecla o hablar en cualquier momento.
caption: Teclas y frases
columns:
- Para
- Pulsa
- O di
rows:
  repeat: Oírlo otra vez
  slower: Oírlo más despacio
  hint: Pedir una pista
  skip: Saltar esta pregunta
  'yes': Sí, seguir
  stop_calling: No recibir más llamadas
  teacher: Hablar con tu profesor
  menu: Oír el menú
  done: He terminado de hablar
  wait: Pedir tiempo para pensar
  dont_know: Oír la respuesta
  meaning_of_that: Preguntar qué significa
  i_was_right: Discutir una corrección
  review: Repasar tus palabras
  quiz: Hacer una prueba
  role_play: Representar una escena
  progress: Oír tu progreso
  goodbye: Terminar la llamada
