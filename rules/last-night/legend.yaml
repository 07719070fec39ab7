# How a picture's legend words a position. A key that is not listed is left out of it.
life: "{left} of {most} Health left"
unless-life: [pieces.*.wounds]
keys:
  pieces.*.wounds: "{value:wound/wounds}"
  pieces.*.items: "holds {value}"
  pieces.*.keys: carries the Keys
  pieces.*.townsfolk: "has {value} Townsfolk"
  pieces.*.cards: "under {value}"
  pieces.*.distrust: under I Don't Trust 'Em
  pieces.*.twisted_ankle: has a Twisted Ankle
  pieces.*.sent_to: "must get to {value:the}"
  pieces.*.colour: "{value}"
  pieces.*.draws: "{value:card/cards} to name"
  board.buildings.*.token: {hidden: a hidden Number Token, revealed: its token revealed}
  board.buildings.*.taken_over: Taken Over
  board.buildings.*.lights_out: Lights Out
  board.buildings.*.pick_up: "Pick Up for {value}"
  turn.sun: "The sun is on {value}."
  turn.roll: "The movement die shows {value}."
  turn.acted: "Had their go: {value}."
  turn.fight.dice: "The Hero's Fight Dice: {value}."
  turn.fight.against: "The Zombie's: {value}."
  dropped.townsfolk: "Townsfolk lie on {value}."
  dropped.keys: "The Keys lie on {value}."
  tokens_left: "Tokens still face down: {value}."
  heroes_killed: "Heroes killed: {value}."
  zombies_killed: "Zombies killed: {value}."
  pits_destroyed: "Pits destroyed: {value}."
  collected: "Collected: {value}."
  in_play: "In play: {value}."
  hands.heroes: "The Heroes hold {value}."
