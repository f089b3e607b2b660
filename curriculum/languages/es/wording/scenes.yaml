# Scenes.
lines:
  scene_polish: "Un detalle para pulir. Dijiste: [{text}]."
