# What the carrier says or texts for us when no tutor is on the line. The texts keep to the GSM-7
# alphabet, which has é and ñ but no á, í, ó or ú, and so write "Digame".
# Model-written. docs/languages.md explains each key.

lines:
  # Spoken
  offer_call_back: Ahora tengo todas las líneas ocupadas. Si quieres que te llame, pulsa 1.
  will_call_back: Gracias. Te llamaré en cuanto pueda. Adiós.
  cannot_take: Soy Dígame, un tutor automático. Perdón, al final no puedo hablar ahora.
  not_enrolled: Esta línea es para alumnos inscritos. Pide a tu profesor que te inscriba.
  no_minutes: Se acabó el tiempo por hoy. Vuelve a llamar mañana, por favor.
  reconnecting: Perdón, se cortó. Un momento.
  # Texted
  stopped: 'Digame: ya no te llamaremos ni escribiremos. Escribe START para deshacerlo.'
  held: 'Digame: tus llamadas quedan en espera. Escribe START para seguir con ellas, o ALTO para pararlas.
    Le paso tu mensaje a tu profesor.'
  restarted: 'Digame: podemos volver a llamarte y escribirte. Escribe ALTO para parar.'
  help: 'Digame, tutor de idiomas con IA: llama al {number}. Escribe LLAMAR y te llamamos, o ALTO
    para parar llamadas y mensajes. Puede tener coste.'
  cannot_ring: 'Digame: lo siento, ahora no puedo llamarte. Puedes llamar al {number}.'
  passed_on: 'Digame: se lo paso a tu profesor. Escribe LLAMAR para hablar, o ALTO para parar.'
  recap: 'Digame: practicaste {words}. Siguiente repaso: {when}. ALTO para parar.'
  today: hoy
  tomorrow: mañana
  later: el {day.day}/{day.month}
