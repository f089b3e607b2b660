# The voices that speak English. docs/languages.md explains each key.

espeak: en-us
kokoro: ef_dora
piper: en_US-ljspeech-medium
google: en-US
