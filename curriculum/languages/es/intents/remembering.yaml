# Asking what the tutor remembers, and having it forgotten. Model-written.
intents:
  remembered:
    say: qué recuerdas de mí
    alone: |
      qué (recuerdas|recuerda|sabes|sabe|guardas|tienes guardado) [usted] (de|sobre) mí
      qué recuerdas|(te acuerdas|se acuerda) de (mí|mi nombre)|(sabes|recuerdas) (quién soy|cómo me llamo|mi nombre)
      cómo me llamo|dime (qué|lo que) (sabes|recuerdas) de mí
    examples: |
      qué información tienes sobre mí
      qué datos míos guardas
      te acuerdas de lo que te conté
      te acuerdas en qué trabajo
      sabes dónde vivo
      recuerdas para qué estoy aprendiendo
      qué cosas personales has guardado
      ¿Qué le he contado de mí?
      ¿Sabe quién soy?
      ¿Qué datos míos tiene?
  forget_me:
    say: olvida lo que sabes de mí
    alone: |
      (olvida|olvide|borra|borre) [todo] [lo que (sabes|sabe|recuerdas|tienes)] (de|sobre) mí|olvídate de mí|olvídame
      (olvida|olvide|borra|borre) [todo] lo que (te|le) (dije|conté|he dicho|he contado) [de mí]
      (olvida|olvide|borra|borre) (mi|mis) (nombre|trabajo|meta|ciudad|familia|hijos|gustos|datos [personales])
      (olvida|olvide) (dónde (vivo|trabajo)|de dónde soy|para qué aprendo|lo que me gusta)
      (olvida|olvide) que (soy|tengo|vivo|trabajo|me gusta|me gustan) _
    examples: |
      no quiero que recuerdes nada de mí
      elimina mi información personal
      no guardes lo que te conté de mí
      quita los datos que tienes míos
      borra tu memoria sobre mí
      Olvide mis datos personales
      Elimine todo lo que le dije de mí
      No guarde nada de mi familia
      Ya no quiero que se acuerde de mis cosas
