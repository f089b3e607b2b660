# Portuguese in free speech. Model-written. docs/languages.md explains each key.

name: Portuguese
letters: abcdefghijklmnopqrstuvwxyzáàâãçéêíóôõú

everyday: >
  olá, oi, tchau, sim, não, que, quem, como, quando, onde, qual, quanto, quantos, tudo, bem, bom,
  boa, ótimo, legal, interessante, perfeito, gostoso, bonito, favorito, grande, pequeno, feliz,
  muito, pouco, também, mas, ou, se, sem, por, porque, do, da, no, na, ele, ela, nós, meu, minha,
  seu, sua, sou, são, está, estou, tem, tenho, quer, quero, gosta, gosto, prefere, pode, faz, fazer,
  vai, vou, foi, comer, come, beber, bebe, tomar, mora, fala, chama, nome, hoje, ontem, amanhã,
  agora, sempre, dia, noite, casa, família, amigo, escola, trabalho, comida, música, cidade, algo

questions:
  - Tudo bem?
  - O que você gosta de comer?
  - Onde você mora?

dangling: |
  o|a|os|as|de|do|da|dos|das|em|no|na|ao|com|sem|por|para|pra|e|ou|mas|que|porque|se|meu|minha|seu|sua|me
dangling_unless_asked: |
  um|uma|eu|ele|ela|sou|é|são|estou|está|tenho|tem|quero|gosto|prefiro|preciso|vou|fui|moro|chamo

grammar: |
  verbo*|substantivo*|adjetivo*|pronome*|artigo*|plural|singular|masculin*|feminin*|conjug*|a regra
absolutes: sempre, nunca, todo, toda, todos, todas
contrasts:
  - [masculin*, feminin*]
