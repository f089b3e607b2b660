# Speaking of words and their forms. docs/dictionary.md explains each key.

markers: el la los las un una unos unas
recited: present
subjects: {1s: yo, 2s: tú, 3s: ella, 1p: nosotros, 3p: ellos}
reflexives: {1s: me, 2s: te, 3s: se, 1p: nos, 3p: se}
no_plural: caos sed salud norte sur este oeste internet

names:
  infinitive: el infinitivo, infinitivo
  present: el presente, presente
  preterite: el pasado, pasado, pretérito
  past: el pasado, pasado, pretérito
  imperfect: el imperfecto, imperfecto, pretérito imperfecto
  future: el futuro, futuro
  conditional: el condicional, condicional
  subjunctive: el presente de subjuntivo, subjuntivo
  command: el imperativo, imperativo
  gerund: el gerundio, gerundio, ing, progresivo, continuo, el presente continuo
  participle: el participio, participio, participio pasado, el pasado participio, el presente perfecto
  pl: el plural
  m.pl: el plural
  f.sg: el femenino
  f.pl: el femenino plural
  comparative: el comparativo
  superlative: el superlativo
persons: {1s: yo, 2s: tú, 3s: él o ella, 1p: nosotros, 3p: ellos}
around_a_word: '^(el |la )?(verbo|palabra) | en .+|^(eso|esto|es[ea] (verbo|palabra))$'
