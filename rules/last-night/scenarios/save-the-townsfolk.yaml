# No rulebook prints this card. The base rulebook says that the team holds its Townsfolk cards together.
title: Save the Townsfolk
basis: reported
doubtful: [rules.turns, rules.kills_to_win]
rules: {turns: 16, kills_to_win: 2}
objectives:
  heroes:
    collect: {keyword: townsfolk, cards: 4}
    survive: true
cites: {setup: scenario.save-the-townsfolk, win: scenario.save-the-townsfolk}
