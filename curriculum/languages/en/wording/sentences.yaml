# Asking for sentences. Model-written.
lines:
  ask_sentence: "How would you say: | {meaning}"
  ask_next_sentence: "Now: | {meaning}"
  pattern_example: "Like this: | {meaning}"
  sentence_is: "It's: [{text}]."
  sentence_again: "[{text}]."
  in_parts: Let's build it up from the end.
  cause_unfinished: That's the start, but there's more.
