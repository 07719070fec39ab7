shoot:
  args: {character: character, enemy: enemy, component: "component?"}
  help: The HP lost to a ranged attack, or the state of a component, on your own dice.
  example: shoot aloy deathbringer
  says: "What {character}'s shot does to {enemy}:"
melee:
  args: {character: character, enemy: enemy, component: "component?"}
  help: The same for a melee attack.
  example: melee sona deathbringer stabiliser
  says: "What {character}'s melee attack does to {enemy}:"
evade:
  args: {character: character, damage: count}
  help: The damage that gets past her evade roll.
  example: evade aloy 4
  says: "The damage that {character} suffers from an attack of {damage}:"
