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
