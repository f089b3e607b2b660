# Teachers' word lists. Model-written.
lines:
  list_aim: "These words are from your teacher: {title}."
  without_article: Just the word, please, with no article.
