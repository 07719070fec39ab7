# What `solve --fix` may set.
attack-roll: {range: [0, 999], help: The total of each attack by a character.}
evade-roll: {range: [0, 999], help: The total of each evade roll.}
