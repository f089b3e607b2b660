id: money
title: money and the bank
aim: This lesson is about money and the bank.
topics: [money and the bank]
scene: bank
items:
  - id: el-dolar
    text: el dólar
    meaning: dollar
  - id: el-cambio
    text: el cambio
    meaning: change, coins back
    other_meanings: [change]
  - id: el-cajero
    text: el cajero
    meaning: cash machine
    variants: [el cajero automático]
  - id: el-billete
    text: el billete
    meaning: banknote
  - id: la-moneda
    text: la moneda
    meaning: coin
  - id: el-precio
    text: el precio
    meaning: price
  - id: el-recibo
    text: el recibo
    meaning: receipt
  - id: cobrar
    text: cobrar
    meaning: to charge money
  - id: devolver
    text: devolver
    meaning: to give back
  - id: el-descuento
    text: el descuento
    meaning: discount
  - id: gratis
    text: gratis
    meaning: free of charge
  - id: quinientos
    text: quinientos
    meaning: five hundred
    variants: [quinientas]
  - id: la-cartera
    text: la cartera
    meaning: wallet
    variants: [la billetera]
patterns:
  - id: two-pronouns
    title: give it to me
    unlocks: [two-pronouns]
