# The English keywords that we act on in a text message.
# Model-written. docs/languages.md explains each key.

courtesies: [please, pls, plz, thanks, thank you]
patterns:
  stop: '(stop|stopall|cancel|end|revoke|quit|opt ?out|unsubscribe)( all| it| this| now)?'
  start: 'start|unstop'
  yes: 'yes'
  help: 'help|info'
  call: '(can you |could you )?(call|ring)( me)?( ?back)?( now)?'
