# The plan of a call, questions about the learner, and stories. Model-written.
lines:
  about_you: Ahora, sobre ti.
  answer_freely: Responde en {course}, a tu manera.
  reply_taken: [Muy bien., Ya veo.]
  reply_no_taken: [De acuerdo., Ya veo.]
  reply_left: Dejemos esa.
  no_questions: Nos faltan unas palabras para poder preguntarte sobre ti.
  story_start: "Una historia corta: | {title}."
  story_again: Escucha otra vez.
  story_answer: "La respuesta es: [{text}]."
  story_speaker: "{speaker}:"
  no_stories: Nos faltan unas palabras para poder contarte una historia.
  can_now_say: "Ya sabes decir: [{text}]."
  ask_goal: ¿Para qué necesitas más el {course}?
  goal_choices: Por ejemplo, | {goals}. O la vida diaria.
  goal_taken: Entonces veremos | {title} | lo antes posible.
  goal_none: Entonces iremos en orden.
  course_goes_on: Desde ahora vamos a repasar, conversar y practicar escenas.
