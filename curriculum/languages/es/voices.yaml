# The voices that speak Spanish. docs/languages.md explains each key.

espeak: es-419
kokoro: ef_dora
piper: es_MX-claude-high
google: es-US
