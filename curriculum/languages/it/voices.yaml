# The voices that speak Italian. docs/languages.md explains each key.

espeak: it
piper: it_IT-paola-medium
google: it-IT
