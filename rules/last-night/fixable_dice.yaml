# What `solve --fix` may set.
move-roll: {range: [1, 6], help: Each Hero's movement die.}
token-roll: {range: [1, 6], help: The first roll against each Number Token.}
spawn-roll: {range: [1, 6], help: The die for how many Zombies spawn. They are then all placed.}
