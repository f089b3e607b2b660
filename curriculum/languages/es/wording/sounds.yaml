# Tips on Spanish and English sounds, and practice with minimal pairs. Model-written.
lines:
  sounds_tip_on: Un consejo sobre [{text}].
  sounds_opening: "Vamos a practicar sonidos. Para terminar, di: volver."
  sounds_unavailable: Por ahora no puedo practicar la pronunciación en este curso.
  sounds_means: "[{text}] significa | {meaning}."
  sounds_clear: [¡Ese es el sonido!, "Sí, justo así.", Se oyó claro.]
  sounds_not_yet: Todavía no del todo.
  sounds_unsure: No lo distinguí bien. Otra vez.
  sounds_takes_time: Ese lleva tiempo. Seguiremos practicando.
  sounds_onward: Sigamos.
  sounds_way_out: "Pulsa 4 para saltar esta palabra, o di: volver."
  sounds_done: Terminamos la práctica de sonidos.

  # Each names the sound, and says how to make it.
  sound_tap: La ere es un solo toque rápido de la lengua.
  sound_trill: La erre vibra. Apoya la punta de la lengua tras los dientes, y deja que el aire la mueva.
  sound_ñ: Para la eñe, aplana la lengua contra el paladar.
  sound_ll: La elle suena como la ye. Deja abajo la punta de la lengua.
  sound_h: La hache es muda. Pasa directo a la vocal, sin soplar.
  sound_j: La jota, y la ge ante e o i, son un soplo fuerte, como al empañar un espejo.
  sound_soft_c: Ante e o i, la ce es suave, como una ese.
  sound_qu: Tras la cu, la u es muda. No redondees los labios.
  sound_gue: En gue y gui, la u es muda. No redondees los labios.
  sound_güe: La u con diéresis suena. Redondea los labios tras la ge.
  sound_glide: La última vocal es corta y pareja. No muevas los labios hasta que termine.
  sound_stress: Fíjate en el acento. Escucha la sílaba fuerte, y alárgala un poco.
  sound_short_i: Esta i es corta y relajada, a medio camino entre la i y la e.
  sound_b_v: Para esta uve, apoya los dientes de arriba en el labio de abajo, y hazlo vibrar.
  sound_th: Para la te con hache, asoma la lengua entre los dientes, y deja pasar el aire.
  sound_sh: La ese con hache es suave y larga, como al pedir silencio. No empieces con un golpe, como en la che.
  sound_y_j: La ye inglesa es suave, como una i rápida. La jota inglesa empieza con un golpe de lengua.
  sound_s_cluster: Empieza directo con la ese, sin una e delante. Alárgala si te ayuda.
  sound_ed: En estos pasados la e no suena. Solo añade una de o una te al final.
  sound_final: No te comas la última consonante. Cierra la palabra con ella.
  sound_soft_h: La hache inglesa sí suena. Es un soplo suave, sin raspar la garganta.
  sound_z: Este sonido es una ese que zumba, como una abeja. La garganta debe vibrar.
