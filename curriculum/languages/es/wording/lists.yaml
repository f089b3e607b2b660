# Teachers' word lists. Model-written, and not reviewed by a native speaker.
lines:
  list_aim: "Estas palabras son de tu clase: {title}."
  without_article: Solo la palabra, por favor, sin artículo.
