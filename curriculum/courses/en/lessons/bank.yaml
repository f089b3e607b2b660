id: bank
title: el banco
aim: El tema de esta lección es el banco.
topics: [el banco]
scene: bank
items:
  - id: account
    text: account
    meaning: la cuenta bancaria
  - id: bill
    text: bill
    meaning: la factura
    other_meanings: [factura]
  - id: fee
    text: fee
    meaning: el cargo
    other_meanings: [cargo]
  - id: balance
    text: balance
    meaning: el saldo
    other_meanings: [saldo]
  - id: withdraw
    text: withdraw
    meaning: retirar
  - id: transfer
    text: transfer
    meaning: transferir
  - id: owe
    text: owe
    meaning: deber dinero
  - id: spend
    text: spend
    meaning: gastar
  - id: loan
    text: loan
    meaning: el préstamo
    other_meanings: [préstamo]
  - id: credit
    text: credit
    meaning: el crédito
    other_meanings: [crédito]
  - id: tax
    text: tax
    meaning: el impuesto
    other_meanings: [impuesto]
  - id: due
    text: due
    meaning: por vencer
    kind: adjective
  - id: mistake
    text: mistake
    meaning: el error
    other_meanings: [error]
