# Last Night on Earth: Hero Pack One. This position is made up: change it to match your table.
# a1 is the bottom left square, and c1-c3 is a rectangle. List only what matters.
format: 1
game: last-night
board:
  size: 12x12
  centre: d4-i9
  truck: f6
  pits: [a12, l1]
  buildings:
    bank: {at: a1-c3, doors: [c2/d2], token: hidden}
pieces:
  jade: {at: d2, keys: true}
  victor: {at: f6, items: [baseball-bat]}
zombies: [e2, a12]
turn: {sun: 16, side: heroes}

# Every key, with dots for nesting:
#   scenario (hunt-for-survivors): The scenario. Its special rules can be changed under rules.
#   rules.turns (1 to 99): Where the sun starts.
#   rules.auto_spawn (true or false): Zombie Auto Spawn is in force.
#   rules.replenish (true or false): Heroes Replenish is in force.
#   rules.number_tokens (true or false): Number Tokens are in use.
#   rules.starting_cards (0 to 8): The free cards that each Hero starts with.
#   rules.kills_to_win (1 to 99): How many Heroes the Zombies must kill.
#   rules.pool (0 to 99): The size of the Zombie Pool.
#   board.size (a size, such as 6x6): Columns by rows.
#   board.centre (a list, each a square): The rectangle of large 2x2 spaces.
#   board.truck (a square): The Truck's space.
#   board.pits (a list, each a square): The Spawning Pits.
#   board.buildings.NAME.at (a list, each a square): The squares of the building.
#   board.buildings.NAME.doors (a list, each two squares, such as c2/d2): Its doors, each as the two squares that it
#       joins: c2/d2.
#   board.buildings.NAME.locked (a list, each two squares, such as c2/d2): Doors that a Locked Door card shuts for the
#       present move.
#   board.buildings.NAME.token (hidden or revealed): Its Number Token: hidden or revealed.
#   board.buildings.NAME.taken_over (true or false): It has a Taken Over marker.
#   board.buildings.NAME.lights_out (true or false): It has a Lights Out marker.
#   board.buildings.NAME.outer_board (2 to 5): The roll that picks its outer board for a Random Building.
#   board.buildings.NAME.numbers (a list, each 1 to 6): The numbers printed in its corner for a Random Building.
#   board.areas.NAME.at (a list, each a square): A named outdoor area, such as a field. It has no walls and cannot be
#       Searched.
#   board.walls (a list, each two squares, such as c2/d2): Inner walls. A building's outline is a wall already.
#   board.corner_walls (a list, each a square): Corner Walls, each named by the square at whose upper right corner it
#       stands.
#   board.gas (a list, each a square): Gas Markers.
#   pieces.NAME.kind (hero, zombie or zombie-hero): What it is. A printed Hero needs none, nor does a name such as z1.
#   pieces.NAME.at (a square): Its space.
#   pieces.NAME.health (1 to 99): The Health boxes on its character sheet. For a hero or zombie-hero. Unknown if
#       omitted.
#   pieces.NAME.wounds (0 to 99): Its wounds. For a hero or zombie-hero.
#   pieces.NAME.keywords (a list, each strange, student, male, female, holy, medical or law-enforcement): The keywords
#       on her sheet. For a hero.
#   pieces.NAME.abilities (a list, each rebellious, youth, fire, quick-thinking, daring, reckless, convict, lock-pick,
#       rage, track-star, resourceful or wins-ties): The abilities on her sheet. For a hero.
#   pieces.NAME.items (a list, each any item): Her Item cards. For a hero.
#   pieces.NAME.townsfolk (0 to 99): The Townsfolk markers that she carries. For a hero.
#   pieces.NAME.keys (true or false): She carries the Keys marker. For a hero.
#   pieces.NAME.distrust (true or false): I Don't Trust 'Em is on her. Victor has it unless this is false. For a hero.
#   pieces.NAME.twisted_ankle (true or false): Twisted Ankle is on her. For a hero.
#   pieces.NAME.player (a name): Who controls her. Omitted, one player controls all such Heroes. For a hero.
#   pieces.NAME.draws (0 to 99): Hero cards that she has earned. They lapse at her next Move Action. For a hero.
#   pieces.NAME.bouts (0 to 99): The most fights that can still fall to her in this Zombie Turn. For a hero.
#   pieces.NAME.fired (a list, each any item): Weapons that she has used this turn. For a hero.
#   pieces.NAME.second_hand (a list, each any item): Her weapons that another Hero has used this turn. For a hero.
#   zombies (a list, each a square): A crowd of Zombies, one on each space listed. They are named z1, z2 and so on.
#   dropped.townsfolk (a list, each a square): The space of each Townsfolk marker on the ground.
#   dropped.keys (a square): The space where the Keys marker lies.
#   tokens_left (a list, each 1 to 6): The numbers that are still face down. Unknown if omitted.
#   heroes_killed (0 to 99): Heroes killed so far.
#   last_card_discarded (true or false): A Zombie card has discarded the last Hero card, or found none left.
#   spare_heroes (a list, each jade, goddard, stacy, victor, billy, johnny, sally, jenny, jake, becky, anderson or
#       joseph, or a name): The unused character sheets. Omitted, every bundled Hero who is not in play. Unknown if
#       omitted.
#   sacrifice_cost (0 to 99): The number of Zombies that the Sacrifice card asks for. Unknown if omitted.
#   ankle_penalty (0 to 99): What the Twisted Ankle card takes off a movement roll. Unknown if omitted.
#   cards.NAME.traits (a list, each gear, hand-weapon, ranged-weapon, no-weapon-slot, fire, light, opens-locks, wins-
#       ties, kills-on-six, kills-on-win, extra-die, swing, needs-fuel, spread, single-use or kills): What an Item
#       does. Add your own Items here.
#   cards.NAME.range (0 to 99): A ranged weapon's range.
#   cards.NAME.hits_on (1 to 6): The lowest roll that hits.
#   cards.NAME.breaks_on (1 to 6): The highest roll on which it is lost.
#   turn.sun (0 to 99): The Sun Track. 0 means that the sun has set. Unknown if omitted.
#   turn.side (heroes or zombies): Whose turn it is. Omitted, the side of the piece that moves.
#   turn.step (setup or fight): setup before the game begins, or fight once the Zombies have moved.
#   turn.active (any piece): The piece whose go it is.
#   turn.roll (1 to 6): The movement die, as rolled. Unknown if omitted.
#   turn.done (a list, each move, shoot or fight): The steps that the active Hero has taken. Any Move Action counts as
#       move.
#   turn.acted (a list, each any hero): The Heroes whose go is over.
#   turn.moved (a list, each any undead): The Zombies that have moved this turn.
#   turn.fought (a list, each any undead): The Zombies that have fought in this go, or in this Zombie Turn.
#   turn.spawn_roll (passed or failed): Without Auto Spawn, whether the 2D6 roll passed or failed.
#   turn.found (new-hero or zombie-hero): Someone who was found under a token and has yet to be drawn.
#   turn.replacements (a list, each a name): The player of each dead Hero who has yet to be replaced.
#   readings.DISPUTE: your table's ruling on a dispute. `rulejudge disputes` lists them.
