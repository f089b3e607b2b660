contractions: {"i'm": i am, "it's": it is, "what's": what is, "don't": do not, "that's": that is, "let's": let us}
articles:
  - {words: "the, a, an, to"}
endings: s, es, ed, ing
fillers: uh, um, er, hmm, well
backchannels: okay, mm-hm, uh-huh, ok
corrections: no, I mean, sorry, wait
negations: not, no, it is not
carriers: I think, it is, it's, maybe, it means
cannot_end: the, a, an, and, of, to
intents:
  repeat: {say: repeat}
  slower: {say: slower}
  faster: {say: faster}
  hint: {say: hint}
  dont_know: {say: I do not know}
  skip: {say: skip}
  yes: {say: "yes, go on"}
  no: {say: no}
  wait: {say: wait}
  goodbye: {say: goodbye}
  stop_calling: {say: stop calling me}
  teacher: {say: teacher}
  menu: {say: "menu, help"}
  back: {say: go back}
  lesson: {say: lesson, alone: teach me _}
  quiz_weak: {alone: quiz me on my weak words}
  quiz_yesterday: {alone: quiz me on yesterdays words}
  quiz: {say: quiz me, alone: quiz me on _}
  review: {say: review}
  role_play: {say: role play, alone: (role play|let us order at) _}
  what_can_i_say: {say: what can I say}
  more: {say: more}
  i_was_right: {say: I was right}
  progress: {say: how am I doing}
  placement: {say: placement test}
  switch_course: {alone: switch to _}
  switch_learner: {alone: switch learner}
  start_over: {say: start over}
  meaning_of_that: {say: what does that mean}
  meaning_of: {alone: what does _ mean}
  how_to_say: {alone: how do you say _}
