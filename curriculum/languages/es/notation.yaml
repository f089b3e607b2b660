# How textbooks and decks annotate Spanish words. Model-written. docs/languages.md explains each key.

labels:
  noun: sust, sustantivo, nombre
  noun masculine: nm, sm
  noun feminine: nf, sf
  noun masculine feminine: nmf, smf
  noun masculine plural: nmpl
  noun feminine plural: nfpl
  verb: verbo, prnl, reflexivo
  adjective: adjetivo
  word: adverbio, preposicion, conjuncion, pronombre, interjeccion, loc, locucion, expresion
  masculine: masculino
  feminine: femenino
  informal: coloq, coloquial
  other: esp, spain, sp, mex, mexico, lam, latam, amer, arg, col
bare_labels: nm, nf, nmf, nmpl, nfpl, sust, prnl
label_names: {masculine: masculino, feminine: femenino, singular: singular, plural: plural, formal: formal, informal: informal}
placeholders: infinitivo, verbo, sustantivo, sust, nombre, adjetivo, gerundio, subjuntivo, indicativo,
  participio, persona, lugar, número

unsaid:
  - ',? ?\betc\b\.?'
  # Stem changes: (ie), (o>ue), (e:i, i), (zc).
  - '\s?\((?:[eoiuczg] ?(?:-+>|[>→:/–-]) ?(?:ie|ue|i|u|í|zc|y|j|qu|gu|c)|ie|ue|i|í|zc)(?: ?[,/;] ?(?:[eo][>→:-])?[iu])?\)'
  - '\s?\((?:pl|plural)\b[.:]? [^)]*\)'
abbreviations:
  - ['\b(?i:[uv]ds)\b\.?', ustedes]
  - ['\b(?i:[uv]d)\b\.?', usted]
  - ['\b(?i:srta)\b\.?', señorita]
  - ['\b(?i:sra)\b\.?', señora]
  - ['\b(?i:sr)\b\.?', señor]
  - ['\b(?i:dra)\b\.?', doctora]
  - ['\b(?i:dr)\b\.?', doctor]
  - ['\bEE\.? ?UU\b\.?', Estados Unidos]
  - ['\bp\. ?ej\.', por ejemplo]
  - ['\b(?:algn|alg|qn)\b\.?', alguien]
  - ['(?<=\w\w)@(s?)(?!\w)', 'o\1/a\1']
  - [' ?& ?', ' y ']
joiners: a, al, de, del, en, con, por, para, que, sin, sobre, se, me, te, le, les, lo, nos, yo, tú, él, ella,
  usted, ustedes, nosotros, nosotras, vosotros, ellos, ellas, mi, tu, su, mis, tus, sus, algo, alguien, y, o,
  es, está, son, este, esta, ese, esa
interjections: sí, no, por favor, gracias, muchas gracias, hola, adiós, señor, señora, señorita, perdón, oye,
  oiga, disculpe, ay
between_alternatives: o

# Replacements in `word-ending`. The first that fits is used.
endings:
  - ['^(\w+?)(\w*)o(s?)-\2(as?)$', '\1\2\4']
  - ['^(\w*)os?-\1(as?)$', '\1\2']
  - ['^(\w\w+)a(s?)-(os?)$', '\1\3']
  - ['^(\w\w+)([ao])-\2?s$', '\1\2s']
  - ['^(\w\w+)[td]or-t?riz$', '\1triz']
  - ['^(\w\w+(?:or|ol|uz))-(?:[dt]?or|ol|[rlz])?(as?)$', '\1\2']
  - ['^(\w+)án-(?:a?n)?(as?|es)$', '\1an\2']
  - ['^(\w+)ón-(?:i?o?n)?(as?|es)$', '\1on\2']
  - ['^(\w+)ín-(?:i?n)?(as?|es)$', '\1in\2']
  - ['^(\w+)és-(?:e?s)?(as?|es)$', '\1es\2']
  - ['^(\w+nt|jef|est|es)e-[tf]?(as?)$', '\1\2']
  - ['^(\w+)z-ces$', '\1ces']
  - ['^(\w\w+[eáéó])-s$', '\1s']
  - ['^(\w\w+[dlnrjy])-es$', '\1es']
feminine_ending: '(as?|triz)$'
no_endings: junto, debido, respecto, frente, gracias, cuanto, torno, rumbo, voy, vamos, juego

# Words that may be said with "el" when they are taught without it.
first_article: 'o$|^(lunes|martes|miércoles|jueves|viernes|azul|verde|gris|marrón|inglés|español|francés)$'
# Feminine nouns that begin with a stressed a take "el".
takes_other_article: '^h?á|^h?a[iu]?[^aeiouáéíóú ]+[iu]?[aeo]\b'
sure_genders:
  - [feminine, '(ción|sión|idad|itud|umbre)$']
  - [masculine, '(miento|ismo)$(?<!^miento)(?<!^mismo)']
likely_genders:
  - [feminine, '(?<!m)a$']
  - [masculine, 'o$|[^t]aje$|dor$']
# Words whose ending does not give their gender, or whose gender depends on what is meant.
either_gender: >-
  (?x) (ista|cida|crata|iatra|nauta|peuta|ita|ota|día|vía)$
  | ^(guarda|porta|salva|para|corta|saca|lava|quita|caza|mata|rompe|tira)\w{3,}
  | ^(mapa|planeta|cometa|poeta|profeta|atleta|cura|papa|guía|policía|guardia|espía|vigía|colega|camarada|pirata
  |gorila|koala|panda|cobaya|yoga|karma|tequila|vodka|champaña|cava|delta|alerta|ninja|samba|chándal|extra|tanga|nirvana
  |monarca|patriarca|centinela|recluta|escolta|psicópata|indígena|belga|persa|maya|azteca|inca|croata|burka|manga|insecticida
  |capital|corte|frente|orden|pendiente|coma|cólera|editorial|margen|parte|radio|modelo|testigo|piloto|mano|foto|moto|disco
  |libido|soprano|polio|demo|dinamo|nao|seo|quimio|expo|info|promo|eco|porno|macro|micro|metro|labor|flor|coliflor)$
