# No rulebook prints this card. The usual set-up, and that the Zombies are counted at every moment, are assumed.
title: Defend the Manor House
basis: reported
doubtful: [rules.turns]
rules: {turns: 17}
objectives:
  heroes: {survive: true}
  zombies: {occupy: {at: manor, zombies: 9}}
cites: {setup: scenario.defend-the-manor-house, win: scenario.defend-the-manor-house}
starter:
  board: {centre: null, truck: null, buildings: {manor: {at: e5-h8, doors: [f4/f5, g8/g9], manor: true}}}
  turn: {sun: 17}
