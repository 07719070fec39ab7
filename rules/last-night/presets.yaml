# What `solve --preset` may choose.
ordinary:
  fix: {move-roll: 3, spawn-roll: 3}
  help: >-
    The 2D6 roll to spawn is a 7, no roll for a token finds a Hero, and no plan counts on a Hero's death.
