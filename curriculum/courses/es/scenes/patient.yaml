id: patient
title: seeing a patient
topics: [patient, nurse, nursing, health care, intake, paciente, enfermera, enfermero]
setting: You're the nurse at a clinic, and I'm a patient who has just come in.
goal: Find out what's wrong, check me over, and tell me what comes next.
kinds:
  CHECK: presión, revisar, temperatura, examinar, pesar, escuchar, medir, análisis, pulso, respire, abra, brazo, tomarle
  WAIT: esperar, espere, siéntese, sentarse, asiento, médico, doctor, doctora, viene, enseguida
  HOW_LONG: desde cuándo, cuánto tiempo, cuándo empezó, hace cuánto, cuántos días, cuándo comenzó
asides:
  - Me llamo Pedro López. ~ cómo se llama, su nombre
  - Tengo cincuenta años. ~ cuántos años, edad
  - Sí, tengo cita y seguro médico. ~ cita, seguro médico, tiene seguro
  - Creo que tengo un poco de fiebre. ~ fiebre
  - Sí, un poco. ~ náuseas, vomitar, tos, respirar
beats:
  - id: welcome
    line: Buenos días. No me siento bien. = Good morning. I don't feel well.
    again: Me siento mal. ¿Me puede ayudar?
    branches:
      - ¿Qué le pasa? = What's the matter? ~ qué + pasa, qué tiene, qué siente, cómo + siente, problema, dígame, cuénteme, ayudar, SORRY, YES
      - ¿Qué le duele? = What hurts? ~ doler, dolor
      - ¿Qué síntomas tiene? = What symptoms do you have? ~ síntoma
      - Siéntese, por favor. = Sit down, please. ~ siéntese, pase, asiento
  - id: symptom
    line: Me duele mucho la cabeza y estoy mareado. = My head hurts a lot and I'm dizzy.
    again: El dolor de cabeza no se me quita.
    branches:
      - ¿Desde cuándo? = Since when? -> since ~ HOW_LONG
      - ¿Cuándo empezó el dolor? = When did the pain start? -> since
      - ¿Toma alguna medicina? = Do you take any medicine? -> pills ~ medicina, medicamento, pastilla, tomó, tomado
      - Voy a revisar su presión. = I'm going to check your blood pressure. -> pressure ~ CHECK
  - id: since
    line: Desde hace tres días. Tomé algo, pero no me ayudó. = For three days. I took something, but it didn't help me.
    branches:
      - ¿Qué tomó? = What did you take? -> pills ~ tomar, medicina, medicamento, pastilla
      - ¿Qué medicina toma? = What medicine do you take? -> pills
      - ¿Tiene alguna alergia? = Do you have any allergy? -> allergy ~ alergia, alérgico
      - Voy a revisar su presión. = I'm going to check your blood pressure. -> pressure ~ CHECK, OKAY
  - id: pills
    line: Solo aspirina. Con otras medicinas tengo que tener cuidado. = Only aspirin. With other medicines I have to be careful.
    branches:
      - ¿Tiene alguna alergia? = Do you have any allergy? -> allergy ~ alergia, alérgico, por qué, cuáles, qué medicinas
      - ¿Es alérgico a algo? = Are you allergic to anything? -> allergy
      - Voy a revisar su presión. = I'm going to check your blood pressure. -> pressure ~ CHECK, OKAY, YES
      - Deme el brazo, por favor. = Give me your arm, please. -> pressure
  - id: allergy
    line: Soy alérgico a la penicilina. ¿Me va a revisar? = I'm allergic to penicillin. Are you going to check me?
    branches:
      - Sí, ahora mismo. = Yes, right now. ~ YES, CHECK
      - Voy a revisar su presión. = I'm going to check your blood pressure.
      - Deme el brazo, por favor. = Give me your arm, please.
      - Sí, respire despacio. = Yes, breathe slowly.
  - id: pressure
    line: Aquí está mi brazo. ¿Cómo está mi presión? = Here's my arm. How is my blood pressure?
    branches:
      - Está un poco alta. = It's a little high. -> worried ~ alto, bajo, elevado, no bien, no normal
      - Está bien. = It's fine. -> next ~ GOOD, normal, NUMBER
      - Está baja. = It's low. -> worried
      - Es normal, no se preocupe. = It's normal, don't worry. -> next
  - id: worried
    line: ¡Ay! ¿Es grave? = Oh! Is it serious?
    branches:
      - No, no es grave. = No, it isn't serious. ~ NO, no grave, tranquilo, calma, GOOD
      - No se preocupe. = Don't worry. ~ no preocupar
      - Todavía no sé. = I don't know yet. ~ UNSURE, puede ser, tal vez, YES, análisis
      - El médico lo va a revisar. = The doctor is going to check you. ~ WAIT
  - id: next
    line: Bueno. ¿Y qué hago ahora? = All right. And what do I do now?
    branches:
      - Espere aquí, por favor. = Wait here, please. ~ WAIT
      - El médico viene en un momento. = The doctor is coming in a moment.
      - Debe descansar y tomar agua. = You should rest and drink water. ~ descansar, agua, acuéstese, medicina, pastilla, casa, debe, tiene que, relájese
      - Necesita un análisis de sangre. = You need a blood test. ~ análisis, sangre, hospital, llenar, cita
  - id: done
    line: Muy bien. Gracias por su ayuda. = Very good. Thank you for your help.
    reaches_goal: true
