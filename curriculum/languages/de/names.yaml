# What German is called.
# Model-written. docs/languages.md explains each key.

language: german, aleman, deutsch
