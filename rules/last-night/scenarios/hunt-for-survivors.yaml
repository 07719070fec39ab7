# Hero Pack One, Scenario Card; Setup and Rules.
title: Hunt for Survivors
basis: printed
rules: {turns: 16, auto_spawn: true, replenish: true, number_tokens: true, starting_cards: 1, start: truck}
tokens: {1: roll, 2: roll, 3: roll, 4: roll, 5: roll, 6: roll}
objectives:
  heroes:
    reveal: all
    gather: {at: truck, heroes: 2}
    bring: {at: truck, keys: true, townsfolk: all}
cites:
  setup: hunt.setup
  win: hunt.victory
  gather: hunt.victory
  townsfolk: hunt.victory
  keys: hunt.keys
  reveal: hunt.all-tokens
starter: {board: {buildings: {bank: {token: hidden}}}, pieces: {jade: {keys: true}}}
