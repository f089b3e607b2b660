# What the tutor remembers of a learner. Model-written.
lines:
  nice_to_meet: Mucho gusto, {name}.
  will_remember: Gracias, lo voy a recordar.
  good_to_know: Gracias por contármelo.
  tip_remembered: "Cuando quieras, puedes preguntar: ¿qué recuerdas de mí?"
  you_told_me: "Me contaste:"
  toward_goal: Cada llamada te acerca más.
  from_our_talk: Esto te costó un poco cuando conversamos.
  remembered: Esto es lo que recuerdo.
  enrolled_as: Tu inscripción está a nombre de {name}.
  remembered_track: Nos estamos enfocando en | {title}.
  remembered_how_to_forget: "Tu profesor también puede verlo. Para borrarlo, di: olvida lo que sabes de mí."
  remembered_nothing: De ti solo tengo tus lecciones. Puedes decirme tu nombre, o para qué aprendes.
  remembered_guest: Llamas sin registro, así que no te recordaré después de esta llamada.
  confirm_forget: ¿Quieres que lo olvide?
  confirm_forget_all: ¿Quieres que olvide todo lo que me has contado de ti?
  forget_not_known: Eso no está entre lo que me contaste, así que no hay nada que olvidar.
  forgotten: Listo. Ya lo olvidé.
  forgotten_what_stays: Tu progreso y el registro de tus llamadas se quedan. Tu profesor puede borrarlos.
