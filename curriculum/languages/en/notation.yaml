# How textbooks and decks annotate English words. Model-written. docs/languages.md explains each key.

labels:
  noun: n, noun, nouns, nc, nu, countable, uncountable
  noun plural: npl
  verb: v, vb, verb, verbs, vt, vi, vr, vtr, vintr, vpr, phrv, transitive, intransitive, reflexive, refl, tr, intr
  adjective: adj, adjective, adjectives
  word: adv, adverb, prep, preposition, conj, conjunction, pron, pronoun, interj, interjection, excl, det,
    determiner, art, article, num, number, numeral, expr, exp, expression, idiom
  masculine: m, masc, masculine, male, ♂
  feminine: f, fem, feminine, female, ♀
  masculine feminine: mf
  masculine plural: mpl
  feminine plural: fpl
  plural: pl, plur, plural
  singular: sg, sing, singular
  formal: form, formal, fml, polite, pol
  informal: fam, familiar, informal, infml, inf, coll, colloq, colloquial, slang
  other: irreg, irregular, reg, regular, inv, invariable, phr, phrase, phrasal, lit, fig, bre, ame, uk, us
bare_labels: n, v, vb, vt, vtr, vintr, npl, adj, adv, conj, pron, interj, phr, m, f, mf, masc, fem, mpl, fpl,
  pl, sg, irreg, colloq
label_names: {masculine: masculine, feminine: feminine, singular: singular, plural: plural, formal: formal, informal: informal}
placeholders: infinitive, infin, inf, verb, v, noun, n, adjective, adj, gerund, ger, ing, subjunctive, subj,
  indicative, ind, past, participle, pp, clause, object, person, place, name, number, time, day, activity

unsaid:
  - ',? ?\betc\b\.?'
abbreviations:
  - ['\(?\b(?:sb|smb|sby|s\.o)\b\.?''s\)?', "(someone's/somebody's)"]
  - ['\(?\b(?:sb|smb)\.?/(?:sth|smth)\b\.?\)?|\(?\b(?:sth|smth)\.?/(?:sb|smb)\b\.?\)?', (someone/somebody/something)]
  - ['\((?:sb|smb|sby|s\.o)\.?\)|\b(?:sb|smb|sby|s\.o)\b\.?(?![^(]*\))', (someone/somebody)]
  - ['\((?:sth|smth|sthg|s\.t)\.?\)|\b(?:sth|smth|sthg|s\.t)\b\.?(?![^(]*\))', (something)]
  - ['\b(?:sb|smb|sby|s\.o)\b\.?', someone]
  - ['\b(?:sth|smth|sthg|s\.t)\b\.?', something]
  - ['\bs/he\b', he/she]
  - ['\be\.g\.', for example]
  - ['\bw/o\b', without]
  - ['\bw/(?= )', with]
  - [' ?& ?', ' and ']
joiners: to, of, on, in, at, up, off, out, down, for, with, about, from, by, into, over, away, back, that, the,
  a, an, i, you, he, she, it, we, they, me, him, her, us, them, my, your, his, its, our, their, this, these,
  those, someone, somebody, something, someone's, oneself, yourself, is, are
interjections: yes, no, please, thanks, thank you, sir, madam, ma'am, sorry, excuse me, oh
between_alternatives: or
endings:
  - ['^(\w\w+)-(e?s)$', '\1\2']
  - ['^(\w\w+)y-ies$', '\1ies']
