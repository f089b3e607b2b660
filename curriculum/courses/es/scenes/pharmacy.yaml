id: pharmacy
title: the pharmacy
topics: [pharmacy, drugstore, medicine, pharmacist, prescription, farmacia, receta]
setting: You have a bad cold, and I'm the pharmacist.
goal: Get some medicine, and learn how to take it.
kinds:
  DRUG: aspirina, penicilina, ibuprofeno, antibióticos, paracetamol, codeína
beats:
  - id: welcome
    line: Buenas tardes. ¿En qué le puedo ayudar? = Good afternoon. How can I help you?
    again: ¿Qué síntomas tiene?
    branches:
      - Tengo tos. = I have a cough. -> since ~ SYMPTOM
      - Necesito algo para la gripe. = I need something for the flu. -> since
      - Me siento mal. = I feel bad. -> symptoms ~ (mal), (enfermo), (no bien)
      - Busco una medicina. = I'm looking for a medicine. -> symptoms ~ (medicina), (medicamento), (pastilla), (jarabe), (aspirina), (receta)
  - id: symptoms
    line: ¿Qué síntomas tiene? = What symptoms do you have?
    branches:
      - Tos y fiebre. = A cough and a fever. ~ SYMPTOM
      - Me duele la garganta. = My throat hurts.
      - Tengo dolor de cabeza. = I have a headache.
      - No puedo respirar bien. = I can't breathe well.
  - id: since
    line: ¿Desde cuándo? = Since when?
    branches:
      - Desde ayer. = Since yesterday. ~ SPAN
      - Desde el lunes. = Since Monday.
      - Desde hace tres días. = For three days.
      - Desde hace una semana. = For a week.
  - id: allergy
    line: ¿Tiene alergia a alguna medicina? = Are you allergic to any medicine?
    keeps: {drug: DRUG}
    branches:
      - No. = No. ~ NO, UNSURE, no alérgico
      - No, a ninguna. = No, to none.
      - Sí, a la aspirina. = Yes, to aspirin. ~ DRUG, YES
      - Soy alérgico a la penicilina. / soy alérgica a la penicilina = I'm allergic to penicillin. ~ alérgico
  - id: form
    recall: ["Entonces, sin {drug}."]
    line: Muy bien. ¿Prefiere pastillas o jarabe? = Very good. Do you prefer pills or syrup?
    asides: ["Los dos son buenos. ~ cuál es mejor, recomendar, diferencia"]
    branches:
      - Pastillas. = Pills. ~ pastilla, tableta, cápsula
      - Jarabe, por favor. = Syrup, please. ~ jarabe, líquido
      - Prefiero las pastillas. = I prefer the pills.
      - Lo más barato. = The cheapest. ~ barato, EITHER, cualquiera, rápido, los dos
  - id: dose
    line: Tome esto cada ocho horas, con comida. ¿Está claro? = Take this every eight hours, with food. Is that clear?
    reaches_goal: true
    asides:
      - Por cinco días. ~ cuántos días, cuánto tiempo
      - Puede darle un poco de sueño. ~ sueño, efecto, manejar
      - Tres veces al día. ~ cuántas veces, cada cuánto
    branches:
      - Sí, gracias. = Yes, thank you. -> pay ~ YES, THANKS, OKAY
      - Cada ocho horas. = Every eight hours. -> pay ~ ocho, tres veces, comida
      - Sí. ¿Cuánto es? = Yes. How much is it? -> pay ~ PRICE
      - No, lo siento. = No, I'm sorry. -> simpler ~ NO
  - id: simpler
    line: Con el desayuno, con el almuerzo y con la cena. ¿Sí? = With breakfast, with lunch and with dinner. Yes?
    again: Tres veces al día. ¿Sí?
    branches:
      - Sí, gracias. = Yes, thank you. ~ YES, THANKS, OKAY
      - Ahora entiendo. = Now I understand.
      - Tres veces al día. = Three times a day. ~ tres veces, comida
      - Muy bien. ¿Cuánto es? = Very good. How much is it? ~ PRICE
  - id: pay
    line: Son sesenta pesos. = It's sixty pesos.
    again: Sesenta pesos. ¿Efectivo o tarjeta?
    branches:
      - Aquí tiene. = Here you are. ~ HANDING, YES, THANKS
      - Con tarjeta. = By card. ~ CARD
      - En efectivo. = In cash. ~ CASH
      - Aquí tiene cien pesos. = Here's a hundred pesos. ~ NUMBER
  - id: farewell
    line: Gracias. ¡Que se mejore! = Thank you. Get well soon!
