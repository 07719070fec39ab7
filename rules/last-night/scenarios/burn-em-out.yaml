# No rulebook prints this card. How a pit is destroyed, and that it then spawns no more, are assumed.
title: Burn 'Em Out!
basis: reported
doubtful: [rules.turns, objectives.heroes.destroy.pits]
rules: {turns: 18}
objectives:
  heroes:
    destroy: {pits: 3, with: explosive}
cites: {setup: scenario.burn-em-out, win: scenario.burn-em-out}
starter: {board: {pits: [a12, l1, l12]}, pieces: {jade: {items: [dynamite]}}, turn: {sun: 18}}
