# The bounds and prunings of `solve`. Each is dropped if a rule that it assumes is off, or under a house rule of a kind
# that it does not list.
planner:
  title: the bound on damage
  assumes: [turn.order, turn.two-actions, turn.once, action.sprint, action.sneak, attack.ranged, attack.melee,
            board.range, deathbringer.overheat]
  despite: [refusals]
worst-dice:
  title: the bound on damage against hostile dice
  assumes: []
approach:
  title: the bound on how soon an enemy can be reached
  assumes: [turn.order, turn.two-actions, turn.once, action.sprint, action.sneak, action.distract, attack.ranged,
            attack.melee, board.range, enemy.card, enemy.deck, enemy.movement, patrol.follow]
  despite: [refusals]
stamina:
  title: the bound on how long the cards last
  assumes: [turn.order, turn.draw, turn.once, action.craft, damage.faint, narrative.faint, attack.ammunition]
  despite: [refusals]
listing:
  title: proof by exhaustive search
  assumes: [turn.order, turn.two-actions, action.sprint, action.sneak, action.distract, attack.melee, enemy.order,
            enemy.card, enemy.deck]
  despite: [refusals, changing-numbers]
pruning:
  title: the short cuts of the exact search
  assumes: []
