intents:
  word_form:
    within: |
      [how (do|would|can|should) (you|i|we)|how to] conjugate _
      (how is|how are) _ conjugated|how does _ conjugate
      [what (is|are)|give me|tell me] [the] [verb] (conjugation|conjugations|forms|endings) (of|for) _
      [what (is|are)|give me|tell me] [the] [simple] (past|present|future|preterite|preterit|imperfect|conditional|subjunctive|imperative|command|gerund|participle|ing) [participle|perfect|subjunctive|simple] [tense] [form|forms] (of|for) _
      (what is|how is|what about|how (do|would) (you|i) (say|put)|put) _ in [the] [simple] (past|present|future|preterite|preterit|imperfect|conditional|subjunctive|imperative) [tense]
      [what is] the (yo|tu|el|ella|usted|nosotros|ellos|ustedes|i|you|he|she|we|they) form (of|for) _
    examples: |
      how does that verb change
      can you go through the forms of that verb
      what are its endings
      conjugate it for me
  word_form plural:
    within: |
      [what is|give me|tell me] [the] plural [form] (of|for) _
      (what is|how (do|would) (you|i) (say|make)) _ [in] [the] plural
  word_form gender:
    within: |
      is it (el or la|la or el) _|is _ (el or la|la or el)
      is _ (masculine or feminine|feminine or masculine)|is _ (masculine|feminine)
      (what|which) gender is _|[what is] the gender of _
  how_to_say:
    with_word: |
      _ in spanish
