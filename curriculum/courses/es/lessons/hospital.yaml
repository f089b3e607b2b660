id: hospital
title: in the hospital
aim: This lesson is about in the hospital.
topics: [in the hospital]
after: outings
items:
  - id: la-operacion
    text: la operación
    meaning: surgery
    variants: [la cirugía]
  - id: el-hueso
    text: el hueso
    meaning: bone
  - id: la-piel
    text: la piel
    meaning: skin
  - id: el-cuello
    text: el cuello
    meaning: neck
  - id: el-hombro
    text: el hombro
    meaning: shoulder
  - id: el-dedo
    text: el dedo
    meaning: finger
  - id: el-tobillo
    text: el tobillo
    meaning: ankle
  - id: la-radiografia
    text: la radiografía
    meaning: X-ray
  - id: el-tratamiento
    text: el tratamiento
    meaning: treatment
  - id: la-infeccion
    text: la infección
    meaning: infection
  - id: debil
    text: débil
    meaning: weak
    kind: adjective
  - id: mover
    text: mover
    meaning: to move something
  - id: recuperarse
    text: recuperarse
    meaning: to recover
  - id: el-resultado
    text: el resultado
    meaning: result
