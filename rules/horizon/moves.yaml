sneak:
  by: [character]
  args: {square: square}
  details: &free {free: flag, again: flag}
  help: Move one square. Any action may end in `free`, or in `again` for a free action that may be a repeat.
  example: aloy sneak b3
sprint:
  by: [character]
  args: {squares: square+}
  details: *free
  help: Move one or two squares, naming each.
  example: aloy sprint b3 c4
shoot:
  by: [character]
  args: {enemy: enemy, component: "component?"}
  details:
    {ammo: action-card, ability: action-card+, rolled: number, with: condition+, area: count+, splash: condition+,
     push: square, dodge: square+, free: flag, again: flag}
  help: A ranged attack. To play it, give the roll's total and any effects that the cards add.
  example: aloy shoot deathbringer flamethrower rolled 7 with fire
melee:
  by: [character]
  args: {enemy: enemy, component: "component?"}
  details:
    {via: square, ability: action-card+, rolled: number, with: condition+, area: count+, splash: condition+,
     push: square, dodge: square+, free: flag, again: flag}
  help: A melee attack. `via` picks the square of a large base that she enters.
  example: sona melee deathbringer via c3 rolled 6
craft:
  by: [character]
  args: {twice: flag}
  details: *free
  help: Recover three cards, or six with both actions.
  example: aloy craft
distract:
  by: [character]
  args: {enemy: enemy, square: square}
  details: {to: square, free: flag, again: flag}
  help: Draw a non-alert enemy one step towards a square. It takes the straightest step unless `to` names another.
  example: aloy distract thug c3
scavenge:
  {by: [character], details: *free, help: Take salvage from a machine corpse on her square., example: aloy scavenge}
trap:
  by: [character]
  args: {square: square}
  details: {ammo: action-card, free: flag, again: flag}
  help: Lay a trap, in place of an attack.
  example: aloy trap c3
spring:
  by: [character]
  args: {square: square}
  details: {ability: action-card+, rolled: number, with: condition+, area: count+, splash: condition+}
  help: Resolve her trap on a square that an enemy has entered. A trap with no dice has `rolled 0`.
  example: aloy spring c3 rolled 4 with shock
play:
  by: [character]
  args: {card: "action-card?"}
  help: Play an interrupt card, or an ability card that is for an evade roll.
  example: aloy play
scrap:
  by: [character]
  args: {cards: repeat, pile: pile}
  listed: false
  help: Scrap cards from her hand or discard pile, when an ability says to.
  example: aloy scrap 2 from discard
end: {by: [character], help: Skip her remaining actions., example: aloy end}
discard:
  by: [character]
  args: {cards: count}
  listed: false
  help: Before her first action, discard cards and draw replacements.
  example: aloy discard 2
activate:
  by: [enemy]
  args: {card: "card?"}
  details: {reply: bare reply}
  help: An alert enemy starts on the behaviour card that was drawn for it.
  example: deathbringer activate salvo
advance:
  by: [enemy]
  args: {square: square}
  details: {for: count, goal: bare goal, stop: square}
  help: >-
    Where its card's move ends. With no card entered, add `for` and the card's number of squares. `stop` picks the first trap on
    its way, or its last square for a way with none.
  example: thug advance c4
attack:
  by: [enemy]
  args: {character: "character?"}
  details:
    {for: damage, style: bare style, range: count, bludgeon: flag, push: flag, fire: flag, freeze: flag, shock: flag,
     area: count, splash: condition, part: letter}
  help: Whom its card's attack hits. With no card entered, add `for` and the damage, and the symbols that it shows.
  example: deathbringer attack sona
finish: {by: [enemy], help: End an activation that was reported without its card., example: deathbringer finish}
follow:
  {by: [enemy], args: {square: square}, help: The step of Herd Instincts or Pursuit., example: sawtooth follow c4}
patrol: {by: [enemy], args: {next: "square|removal?"}, help: A non-alert enemy follows its route., example: thug patrol}
rest:
  by: [enemy]
  listed: false
  help: Pass over an enemy whose activation you have carried out by hand.
  example: thug rest
evade:
  by: [character]
  details: {rolled: bare number, hand: count}
  then: [pushed, dodge]
  help: The total of her evade roll. Damage comes off the deck, except for `hand` cards and Bludgeon.
  example: aloy evade 2 hand 1 dodge a3
pushed: {by: [character], args: {square: square}, then: [dodge], help: Where a push takes her., example: aloy pushed a2}
dodge:
  by: [character]
  args: {square: square}
  details: {crit: square+}
  help: Her dodge after an enemy's attack. `crit` adds a square for each Dodge from her armour's critical hits.
  example: aloy dodge a3
pay:
  by: [character]
  details: {hand: count}
  help: Pay for Fire or an area effect. Any other move pays it from the deck first.
  example: aloy pay hand 1
deploy:
  {by: [character], args: {square: square}, help: Place her at the start of an encounter., example: aloy deploy a1}
next: {by: [players], help: Lay out the quest's next encounter., example: players next}
retry: {by: [players], listed: false, help: Start again after a loss., example: players retry}
continue: {by: [referee], help: The bookkeeping that is due. `apply` plays it for you., example: referee continue}
