# The bounds and prunings of `solve`. Each is dropped if a rule that it assumes is off, or under a house rule of a kind
# that it does not list.
planner:
  title: the bound on how fast the Heroes can get about
  assumes: [turn.round, turn.heroes, turn.steps, move.roll, token.reveal, item.exchange, hero.new-hero]
  despite: [refusals]
kills:
  title: the bound on kills
  assumes: [turn.round, turn.heroes, turn.steps, turn.zombies, move.roll, zombie.move, ranged.attack, hero.new-hero]
  despite: [refusals]
listing:
  title: proof by exhaustive search
  assumes: [turn.round, turn.heroes, turn.steps, turn.zombies, move.roll, zombie.move, item.exchange, item.gasoline,
            hero.new-hero]
  despite: [changing-numbers]
pruning:
  title: the short cuts of the exact search
  assumes: [turn.round, turn.heroes, turn.steps, turn.zombies, move.roll]
