# What `solve --fix` may set.
move-roll: {range: [1, 6], help: Each Hero's movement die.}
token-roll: {range: [1, 6], help: The first roll against each Number Token.}
