sounds: [[á, a], [é, e], [í, i], [ó, o], [ú, u], [ch, C], [h, ""], ["c(?=[ei])|z", s], ["qu|c", k], [v, b], [ll, y], [rr, R]]
articles:
  - {gender: masculine, words: "el, un"}
  - {gender: feminine, words: "la, una"}
  - {gender: masculine, words: "los, unos"}
  - {gender: feminine, words: "las, unas"}
endings: o, a, e, os, as, es
fillers: eh, em, pues
backchannels: ajá, vale
corrections: no, digo, perdón
negations: no, no es
carriers: es, se dice, creo que
cannot_end: el, la, un, una, de, y
intents:
  repeat: {say: repite}
  slower: {say: más despacio}
  dont_know: {say: no sé}
  skip: {say: siguiente}
  yes: {say: sí}
  wait: {say: "un momento, espera"}
  goodbye: {say: adiós}
