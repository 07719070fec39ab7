# No rulebook prints this card. The moment of the win, and whether the Hero who fuels must fight, are assumed.
title: Escape in the Truck
basis: reported
doubtful: [rules.turns]
rules: {turns: 15}
objectives:
  heroes:
    spend: {at: truck, item: gasoline}
    bring: {at: truck, items: [keys-card]}
    gather: {at: truck, heroes: 2}
cites: {setup: scenario.escape-in-the-truck, win: scenario.escape-in-the-truck}
starter: {pieces: {jade: {items: [gasoline]}, victor: {items: [keys-card]}}, turn: {sun: 15}}
