id: complaints
title: reclamar
aim: El tema de esta lección es reclamar.
topics: [reclamar]
items:
  - id: complain
    text: complain
    meaning: quejarse
  - id: refund
    text: refund
    meaning: el reembolso
    other_meanings: [reembolso]
  - id: price
    text: price
    meaning: el precio
    other_meanings: [precio]
  - id: discount
    text: discount
    meaning: el descuento
    other_meanings: [descuento]
  - id: on-sale
    text: on sale
    meaning: en oferta
  - id: service
    text: service
    meaning: el servicio
    other_meanings: [servicio]
  - id: deliver
    text: deliver
    meaning: entregar
  - id: receive
    text: receive
    meaning: recibir
  - id: replace
    text: replace
    meaning: reemplazar
  - id: fault
    text: fault
    meaning: la culpa
    other_meanings: [culpa]
  - id: instead
    text: instead
    meaning: en su lugar
  - id: as-soon-as-possible
    text: as soon as possible
    meaning: lo antes posible
  - id: sell
    text: sell
    meaning: vender
patterns:
  - id: mine
    title: mío y tuyo
    words: [mine, yours]
