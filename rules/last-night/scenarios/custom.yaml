# The base game: no special rule, no objective, and four dead Heroes lose.
title: A scenario of your own
basis: printed
starter:
  rules: {turns: 12, kills_to_win: 3}
  objectives: {heroes: {kill: 2, gather: {at: bank, heroes: 2}}, zombies: {occupy: {at: bank, zombies: 4}}}
  turn: {sun: 12}
