# What the tutor says around a language model's words. Model-written.
lines:
  talk_start: Vamos a conversar en {course}.
  talk_scene_start: Vamos a improvisar esa escena.
  talk_tip: "Si no sabes cómo seguir, pregunta: ¿qué puedo decir? Para terminar, di: volver."
  talk_unavailable: Ahora no puedo conversar libremente.
  talk_scene_instead: Mejor representemos una escena.
  talk_anything: Cuéntame algo de tu día, en {course}.
  talk_no_suggestions: No tengo sugerencias, pero basta con una o dos palabras.
  talk_scene_over: Aquí termina nuestra escena.
  talk_used: Usaste [{first}] por tu cuenta.
  talk_used_two: Usaste [{first}], y [{last}], por tu cuenta.
  talk_correction: "Si te oí bien, queda mejor así: [{text}]."
  talk_other_wording: Puede que también se diga así, por eso no lo califico.
  talk_confirm: ¿Quieres conversar?
