intents:
  word_form:
    within: |
      [cómo] (se conjuga|conjugo|conjugar|conjuga|conjúgame|conjugas) _
      [cuál es|cuáles son|dime|dame] [la|las] (conjugación|formas) (de|del) _
      [cuál es|cómo es|cómo se dice|dime|dame] [el] (pasado|presente|futuro|pretérito|imperfecto|condicional|subjuntivo|imperativo|gerundio|participio) [simple|pasado|participio|perfecto] (de|del) _
      (cómo (es|se dice|digo|sería|queda)|cuál es) _ en [el|tiempo] (pasado|presente|futuro|condicional|gerundio|participio)
    examples: |
      cómo cambia ese verbo
      dime las formas de ese verbo
      conjúgalo por favor
  word_form plural:
    within: |
      [cuál es|cómo es|cómo se dice|dime|dame] [el] plural de _
      cómo (es|se dice|digo|sería) _ en plural
  word_form gender:
    within: |
      _ es (masculino|femenino) o (masculino|femenino)|[de] qué género (es|tiene) _
  how_to_say:
    with_word: |
      _ en inglés
