# The words in which a user types a behaviour card.
action:
  move:
    help: Move towards the closest hunter, enemy, non-alert enemy or edge, or away.
    args: {squares: count, goal: "goal?"}
    details: {x: repeat, part: letter, conditional: flag}
    example: move 2
  melee: &attack
    help: Attack a character in range.
    args: {range: count, damage: count}
    details:
      {x: repeat, bludgeon: flag, push: flag, fire: flag, freeze: flag, shock: flag, area: count,
       splash: condition, part: letter, conditional: flag}
    example: melee 0 4 bludgeon push
  ranged: {<<: *attack, help: Attack the closest character., example: ranged 3 2 fire part c conditional}
  pulse: {<<: *attack, help: Attack every character in range., example: pulse 1 2 shock}
  barrage: {<<: *attack, help: Attack the least attacked character in range., example: barrage 3 2 x3 part b}
question:
  hunter: {help: "Is a character this close?", args: {within: count}, example: hunter within 2}
  enemy: {help: "Is another enemy this close?", args: {within: count}, example: enemy within 2}
  non-alert: {help: "Is a non-alert enemy this close?", args: {within: count}, example: non-alert within 2}
  destroyed: {help: "Is this letter's component destroyed?", args: {letter: letter}, example: destroyed b}
  ask: {help: "Any other question. The players answer it: ENEMY activate CARD yes.", example: ask}
