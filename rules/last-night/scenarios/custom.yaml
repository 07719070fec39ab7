# The base game: no special rule, no objective, and four dead Heroes lose.
title: A scenario of your own
basis: printed
# The general rules. They lend their wording to a scenario's own rule that has none.
cites:
  setup: setup.scenario
  win: win.objectives
  gather: objective.gather
  keys: objective.bring
  townsfolk: objective.bring
  reveal: objective.reveal
starter:
  rules: {turns: 12, kills_to_win: 3}
  objectives: {heroes: {kill: 2, gather: {at: bank, heroes: 2}}, zombies: {occupy: {at: bank, zombies: 4}}}
  turn: {sun: 12}
