# English minimal pairs, by the learner's language and the sound that sets the two words apart.
# Model-written. docs/languages.md explains each key.

trusted: false
pairs:
  es:
    short_i:
      - [ship, barco, sheep, oveja]
      - [sit, sentarse, seat, asiento]
      - [fill, llenar, feel, sentir]
    b_v:
      - [vote, votar, boat, bote]
      - [very, muy, berry, mora]
      - [vest, chaleco, best, mejor]
    th:
      - [three, tres, tree, árbol]
      - [thank, agradecer, tank, tanque]
      - [they, ellos, day, día]
    sh:
      - [share, compartir, chair, silla]
      - [wash, lavar, watch, mirar]
      - [shoes, zapatos, choose, elegir]
    y_j:
      - [yet, todavía, jet, avión]
      - [yam, camote, jam, mermelada]
      - [joke, chiste, yolk, yema]
    s_cluster:
      - [state, estado, estate, finca]
      - [steam, vapor, esteem, estima]
      - [strange, extraño, estrange, distanciar]
    ed:
      - [played, jugó, play, jugar]
      - [called, llamó, call, llamar]
      - [worked, trabajó, work, trabajar]
    final:
      - [card, tarjeta, car, carro]
      - [wait, esperar, way, camino]
      - [time, tiempo, tie, corbata]
    soft_h:
      - [hair, pelo, air, aire]
      - [heat, calor, eat, comer]
      - [hold, sostener, old, viejo]
    z:
      - [zoo, zoológico, sue, demandar]
      - [eyes, ojos, ice, hielo]
      - [prize, premio, price, precio]
