# The base rulebook shows this card.
title: Die Zombies, Die!
basis: printed
rules: {turns: 15, kills_to_win: 2}
objectives:
  heroes: {kill: 15}
cites: {setup: scenario.die-zombies-die, win: scenario.die-zombies-die}
starter: {turn: {sun: 15}}
