# The voices that speak French. docs/languages.md explains each key.

espeak: fr
piper: fr_FR-siwis-medium
google: fr-FR
