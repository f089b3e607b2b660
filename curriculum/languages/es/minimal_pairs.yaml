# Spanish minimal pairs, by the learner's language and the sound that sets the two words apart.
# Model-written. docs/languages.md explains each key.

pairs:
  en:
    trill:
      - [perro, dog, pero, but]
      - [carro, car, caro, expensive]
      - [cerro, hill, cero, zero]
    tap:
      - [pero, but, perro, dog]
      - [caro, expensive, carro, car]
      - [para, for, parra, grapevine]
    ñ:
      - [uña, fingernail, una, one]
      - [soñar, to dream, sonar, to ring]
      - [campaña, campaign, campana, bell]
    stress:
      - [papá, dad, papa, potato]
      - [habló, he spoke, hablo, I speak]
      - [bebé, baby, bebe, he drinks]
    ll:
      - [pollo, chicken, polo, pole]
      - [llave, key, lave, wash]
      - [malla, mesh, mala, bad]
    j:
      - [jugo, juice, yugo, yoke]
      - [majo, nice, mayo, May]
    h:
      - [ahí, there, ají, chili pepper]
      - [moho, mold, mojo, garlic sauce]
    soft_c:
      - [cien, a hundred, quien, who]
      - [cita, appointment, quita, he removes]
    glide:
      - [le, to him, ley, law]
      - [re, the musical note, rey, king]
