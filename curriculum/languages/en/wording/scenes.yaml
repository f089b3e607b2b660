# Scenes.
lines:
  scene_polish: "One thing to polish. You said: [{text}]."
