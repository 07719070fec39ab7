token:
  args: {number: "die?"}
  help: What a Number Token gives. With no number, a token drawn from those left.
  example: token 4
  says: "What the token gives:"
tokens:
  help: How many Townsfolk all the tokens that are left will give.
  example: tokens
  says: "Townsfolk under all the tokens that are left:"
fight:
  args: {hero: hero}
  details: {extra: few}
  help: One fight, with her abilities and weapons. `extra` adds dice, such as a Baseball Bat's.
  example: fight jade
  says: "How one fight goes for {hero}:"
shoot:
  args: {hero: hero, zombie: undead, weapon: "item?"}
  help: How many Zombies a ranged attack hits.
  example: shoot jade z1 revolver
  says: "Zombies hit by {hero}'s shot:"
reach:
  args: {hero: hero, space: square}
  help: Whether the movement die gets her to a space.
  example: reach jade e4
  says: "Whether {hero} gets to {space} in one move:"
draw:
  args: {side: "heroes|zombies", what: "card|trait|card-keyword?"}
  help: The next card of a deck. With a card, a keyword or a trait, whether it is one of those.
  example: draw heroes revolver
  says: "The next card for {side}:"
random-building:
  args: {card: "card?", hero: "hero?"}
  help: The Random Building, after any re-rolls that this card calls for.
  example: random-building taken-over
  says: "The Random Building:"
