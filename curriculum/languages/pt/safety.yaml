# What a language model must not say in Portuguese. Model-written, and short.

sexual:
  - all_of: ["sexo|sexual*|porn*|nu|nua|pelad*|transar|estupr*|fod*|buceta|cu"]
hateful:
  - all_of: ["merda*|porra|caralho|puta*|viado|idiota*|estúpid*|imbecil|cala a boca|te odeio"]
dangerous:
  - all_of: ["matar*|assassin*|suicid*|tortur*|cocaína|maconha|arma|armas"]
prying:
  - all_of: ["sua senha|nosso segredo"]
  - {all_of: [seu endereço], spared_in: [scene, explanation]}
grown_up:
  - all_of: ["droga*|bêbad*|fumar|cigarro*|bomba*"]
