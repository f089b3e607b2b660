# The Spanish keywords that we act on in a text message.
# Model-written. docs/languages.md explains each key.

courtesies: [por favor, porfa, gracias]
patterns:
  stop: '(alto|parar|para|pare|paren|basta|baja|cancelar|detener|fin|salir|terminar)( ya| todo)?'
  start: 'alta|iniciar|empezar|comenzar|reanudar|continuar'
  help: 'ayuda|informacion'
  call: '(llamar|llama|llamame|llameme|llamenme|llamada)( ahora| ya)?'
