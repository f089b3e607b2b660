# The voices that speak Portuguese. docs/languages.md explains each key.

espeak: pt-br
kokoro: pf_dora
piper: pt_BR-faber-medium
google: pt-BR
