# Replies to remarks, and to requests that the tutor cannot meet.
lines:
  remark_plain: [Okay., All right.]
  remark_word: [That may help you remember it., Noticing things like that helps words stick.]
  remark_voice: "It's a computer's voice. If I'm hard to follow, say slower."
  remark_praise: ["Thank you, that's kind.", I'm glad to hear it.]
  remark_complaint: "I'm sorry about that. To do something else, say menu."
  remark_sorry: No problem.
  remark_aside: Take your time.
  cannot_do: "Sorry, I can't do that. To hear what I can do, say menu."
  cannot_perhaps: "Sorry, I don't think I can do that. To hear what I can do, say menu."
  cannot_voice: "Sorry, I can't change my voice."
  cannot_volume: "Sorry, I can't change my volume. Try the buttons on your phone."
  how_was_that: When I take an answer, it was clear enough to understand. If not, I tell you.
  how_was_that_sounds: For a closer check, say pronunciation practice.
  left_question_too: In case that doesn't answer it, I've left the question for your teacher.
  confirm_paraphrase: "Did you mean: {meaning}?"
