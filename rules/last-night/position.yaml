scenario: {type: scenario, help: "The scenario, or the name of its file. The keys below change it."}
rules.turns: {type: positive, fact: turn_limit, help: "Where the set-up places the sun. After that, turn.sun counts."}
rules.auto_spawn: {type: flag, help: Zombie Auto Spawn is in force.}
rules.replenish: {type: flag, help: Heroes Replenish is in force.}
rules.number_tokens:
  {type: flag, unknown: open, help: "Number Tokens are in use. Omitted, they are if a table or an objective names them."}
rules.dead_rise: {type: flag, help: Every dead Hero rises as a Zombie Hero and is replaced.}
rules.start:
  {type: &place building|area|landmark|square,
   help: "Where the Heroes start. Omitted, the middle of the town or the Manor House, with a bonus card."}
rules.starting_cards: {type: few, help: The free cards that each Hero starts with.}
rules.kills_to_win: {type: positive, help: How many Heroes the Zombies must kill.}
rules.pool: {type: count, help: The size of the Zombie Pool.}
rules.zombie_players: {type: players, help: "How many play the Zombies. With 2, each Zombie needs a colour."}
rules.decks:
  {type: game-size, fact: deck_size,
   help: "Track every card of the basic or advanced decks. A deck that is not listed holds all that is nowhere else."}
rules.loose_cards:
  {type: flag, help: "As in a format 1 record: no card's timing is checked, and base Heroes have no reported abilities."}

objectives.heroes.kill: {type: count, fact: kill_goal, help: The Heroes must kill so many Zombies.}
objectives.heroes.gather.at: {type: *place, fact: gather_at, help: Where Heroes must be as a Hero Turn ends.}
objectives.heroes.gather.heroes:
  {type: count|all, fact: gather_goal, help: "How many must be there: a number, or all who are in play."}
objectives.heroes.bring.at: {type: *place, fact: bring_at, help: Where markers or Items must be brought.}
objectives.heroes.bring.keys: {type: flag, fact: keys_goal, help: A Hero there must carry the Keys marker.}
objectives.heroes.bring.townsfolk:
  {type: count|all, fact: townsfolk_goal, help: "How many Townsfolk markers must be there: a number, or all that are found."}
objectives.heroes.bring.items: {type: item, many: bag, fact: item_goal, help: The Items that Heroes there must hold.}
objectives.heroes.spend.at: {type: *place, fact: spend_at, help: Where a Hero must give up a turn and an Item.}
objectives.heroes.spend.item: {type: item, fact: spend_item, help: The Item that she discards.}
objectives.heroes.spend.times: {type: count, fact: spend_goal, help: "How often. Omitted, once."}
objectives.heroes.collect.keyword: {type: name, fact: collect_keyword, help: The keyword of the cards to collect.}
objectives.heroes.collect.cards: {type: count, fact: collect_goal, help: How many of them the team must hold.}
objectives.heroes.destroy.pits:
  {type: count|all, fact: destroy_goal, help: "How many Spawning Pits must be destroyed: a number, or all."}
objectives.heroes.destroy.with:
  {type: item|name, fact: destroy_with, help: "The Item, or the keyword of one, that each pit costs. Omitted, none."}
objectives.heroes.reveal:
  {type: tokens|all, fact: reveal_goal, help: "How many Number Tokens must be revealed: a number, or all."}
objectives.heroes.survive:
  {type: flag, fact: survive_goal, help: "The Heroes must last until the Sun Track ends, and are judged then."}
objectives.zombies.occupy.at: {type: *place, fact: occupy_at, help: A place that the Zombies win by filling.}
objectives.zombies.occupy.zombies: {type: count, fact: occupy_goal, help: How many Zombies must be in it.}
tokens.*:
  {type: find|item, names: die, fact: token_means,
   help: "What the Number Token with this number gives. `roll` is Hunt for Survivors' roll. Omitted, nothing."}
cites.*:
  {type: rule, names: citable,
   help: "The scenario's own rule for that part of it, which rulings cite in place of the general one."}

board.size: {type: size, help: Columns by rows.}
board.centre: {type: square, many: set, help: The rectangle of large 2x2 spaces.}
board.truck: {type: square, help: The Truck's space.}
board.pits: {type: square, many: set, help: The Spawning Pits.}
board.buildings.*.at: {type: square, many: set, fact: plot, required: true, help: The squares of the building.}
board.buildings.*.doors: {type: edge, many: set, help: "Its doors, each as the two squares that it joins: c2/d2."}
board.buildings.*.locked: {type: edge, many: set, help: Doors that a Locked Door card shuts for the present move.}
board.buildings.*.token: {type: token-state, help: "Its Number Token: hidden or revealed."}
board.buildings.*.taken_over: {type: flag, help: It has a Taken Over marker.}
board.buildings.*.lights_out: {type: flag, help: It has a Lights Out marker.}
board.buildings.*.manor: {type: flag, help: It is the Manor House.}
board.buildings.*.pick_up: {type: item, fact: stocks, help: The Item that its Pick Up takes from the discards.}
board.buildings.*.outer_board: {type: outer-board, help: The roll that picks its outer board for a Random Building.}
board.buildings.*.numbers: {type: die, many: set, help: The numbers printed in its corner for a Random Building.}
board.areas.*.at:
  {type: square, many: set, fact: area,
   help: "A named outdoor area, such as a field. It has no walls and cannot be Searched."}
board.walls: {type: edge, many: set, help: Inner walls. A building's outline is a wall already.}
board.corner_walls:
  {type: square, many: set, help: "Corner Walls, each named by the square at whose upper right corner it stands."}
board.gas: {type: square, many: set, help: Gas Markers.}
board.betsy: {type: square, help: Old Betsy's marker.}

pieces.*.kind: {type: kind, help: "What it is. A printed Hero needs none, nor does a name such as z1."}
pieces.*.at: {type: square, required: true, help: Its space.}
pieces.*.health: {type: positive, for: character, unknown: [1, 6], help: The Health boxes on its character sheet.}
pieces.*.wounds: {type: count, for: character, help: Its wounds.}
pieces.*.keywords: {type: keyword, many: set, for: hero, help: The keywords on her sheet.}
pieces.*.abilities: {type: ability, many: set, for: hero, help: The abilities on her sheet.}
pieces.*.starts_in: {type: name, for: hero, help: The building that her sheet gives as her Start.}
pieces.*.sidearm: {type: item, for: hero, help: "The Item that he enters play with, and that Man of Action takes."}
pieces.*.home_ground: {type: name, many: set, for: hero, help: The buildings and areas in which she has one more Fight Die.}
pieces.*.colour: {type: colour, for: undead, help: "Whose it is, with two Zombie players."}
pieces.*.cards: {type: card, many: bag, fact: attached, help: The Events and Zombie cards that are in effect on it.}
pieces.*.sent_to: {type: building, for: hero, help: "Where I've Got to Get to the... sends her."}
pieces.*.bonuses: {type: item, many: bag, for: hero, help: Each Combat Bonus that she has used in this fight.}
pieces.*.fight_card: {type: flag, fact: had_fight_card, for: undead, help: "It has had this fight's Fight: card."}
pieces.*.items: {type: item, many: bag, for: hero, help: Her Item cards.}
pieces.*.townsfolk: {type: count, for: hero, help: The Townsfolk markers that she carries.}
pieces.*.keys: {type: flag, for: hero, help: She carries the Keys marker.}
pieces.*.distrust: {type: flag, for: hero, help: "I Don't Trust 'Em is on her. Victor has it unless this is false."}
pieces.*.twisted_ankle: {type: flag, for: hero, help: Twisted Ankle is on her.}
pieces.*.player: {type: name, for: hero, help: "Who controls her. Omitted, one player controls all such Heroes."}
pieces.*.draws: {type: count, for: hero, help: Hero cards that she has earned. They lapse at her next Move Action.}
pieces.*.bouts:
  {type: count, for: hero, unknown: [0, 7],
   help: "The most fights that can still fall to her in this Zombie Turn. Give it for all the Heroes on a space, or
   none."}
pieces.*.fired:
  {type: item, many: bag, fact: fired_copies, for: hero, help: Each copy of a weapon that she has used this turn.}
pieces.*.second_hand:
  {type: item, many: bag, fact: second_hand_copies, for: hero,
   help: Each copy of a weapon that she holds and another Hero has used this turn.}
zombies:
  {type: square, many: list, crowd: zombie,
   help: "A crowd of Zombies, one on each space listed. They are named z1, z2 and so on."}

dropped.townsfolk:
  {type: square, many: bag, fact: dropped_townsfolk, help: The space of each Townsfolk marker on the ground.}
dropped.keys: {type: square, fact: dropped_keys, help: The space where the Keys marker lies.}
tokens_left: {type: die, many: set, unknown: open, help: The numbers that are still face down.}
tokens_seen: {type: die, many: set, help: "The numbers that have been turned over, where tokens_left is not known."}
heroes_killed: {type: count, help: Heroes killed so far.}
zombies_killed: {type: count, help: Zombies killed so far. They are counted only for an objective.}
pits_destroyed: {type: count, help: Spawning Pits destroyed so far. They are no longer under board.pits.}
items_spent: {type: count, help: How often a Hero has spent the Item that the objective asks for.}
collected: {type: item, many: bag, help: The Event cards that the team has collected.}
in_play: {type: card, many: bag, fact: on_table, help: "The cards in effect that lie on no piece, such as Heavy Rain."}
hands.heroes:
  {type: card, many: bag, unknown: open, fact: hero_hand,
   help: "The Heroes' Events. Omitted, they are taken to hold the card that they play."}
hands.zombies: {type: card, many: bag, unknown: open, fact: zombie_hand, help: "The Zombie player's cards, likewise."}
hands.green: {type: card, many: bag, unknown: open, fact: green_hand, help: The first of two Zombie players' hands.}
hands.brown: {type: card, many: bag, unknown: open, fact: brown_hand, help: The second.}
decks.heroes: {type: card, many: bag, unknown: open, fact: hero_deck, help: "The Hero deck, in any order."}
decks.zombies: {type: card, many: bag, unknown: open, fact: zombie_deck, help: "The Zombie deck, in any order."}
discards.heroes: {type: card, many: bag, unknown: open, fact: hero_discards, help: The Hero discard pile.}
discards.zombies: {type: card, many: bag, unknown: open, fact: zombie_discards, help: The Zombie discard pile.}
out_of_game: {type: card, many: bag, help: The cards that have left the game.}
last_card_discarded: {type: flag, help: "A Zombie card has discarded the last Hero card, or found none left."}
spare_heroes:
  {type: sheet|name, many: set, unknown: open,
   help: "The unused character sheets. Omitted, every bundled Hero who is not in play."}
sacrifice_cost: {type: count, unknown: [1, 14], help: The number of Zombies that the Sacrifice card asks for.}
ankle_penalty: {type: count, unknown: [1, 5], help: What the Twisted Ankle card takes off a movement roll.}

cards.*.traits: {type: trait, many: set, help: "What sort of card it is, and what it does by being held. Add your own here."}
cards.*.keywords: {type: name, many: set, fact: card_keyword, help: The keywords on the card.}
cards.*.range: {type: count, fact: reach, help: A ranged weapon's range.}
cards.*.hits_on: {type: die, help: The lowest roll that hits.}
cards.*.breaks_on: {type: die, help: The highest roll on which it is lost.}
cards.*.sturdier_with: {type: item, help: An Item with which that roll is one lower.}
cards.*.copies: {type: count, help: How many the basic deck holds.}
cards.*.advanced_copies: {type: count, help: How many the Advanced Game adds.}
cards.*.rule: {type: rule, fact: printed_rule, help: The rule to cite for it.}
cards.*.uses.*.when: {type: moment, many: set, help: The moments at which it may be used in this way.}
cards.*.uses.*.target: {type: sort, help: "What it is played on. Omitted, an Item's holder, or else everyone."}
cards.*.uses.*.only:
  {type: condition|keyword|card, many: set, help: "The target must meet each condition, and have one of the keywords."}
cards.*.uses.*.effects.*: {type: amount|extent, names: effect, help: "One of its effects, with its amount or `true`."}
cards.*.uses.*.succeeds_on: {type: die, help: "The lowest roll on which it works, if it needs one."}
cards.*.uses.*.lasts: {type: duration, help: How long it stays in effect. `in-play` is Remains in Play.}
cards.*.uses.*.while: {type: circumstance, help: When the dice or movement that it adds apply.}
cards.*.uses.*.until: {type: ending, help: What its Hero does to end it.}
cards.*.uses.*.ends_on: {type: die, fact: shaken_off_on, help: The lowest roll that ends it after a lost fight.}
cards.*.uses.*.stays_on: {type: keyword, help: One copy Remains in Play on a Hero with this keyword.}
cards.*.uses.*.reshuffled_on: {type: name, help: "Played on this Hero, it goes back into the deck."}
cards.*.uses.*.spent: {type: flag, fact: spent_by_use, help: The Item is discarded for this.}
cards.*.uses.*.repeatable: {type: flag, help: The Combat Bonus may be used more than once in a fight.}

turn.sun: {type: count, unknown: [0, 20], help: The Sun Track. 0 means that the sun has set.}
turn.side: {type: side, help: "Whose turn it is. Omitted, the side of the piece that moves."}
turn.step: {type: step, help: "setup before the game begins, draw until the Zombies have drawn, or fight once they have moved."}
turn.active: {type: piece, help: The piece whose go it is.}
turn.roll: {type: die, unknown: any, help: "The movement die, as rolled."}
turn.done: {type: deed, many: set, help: "The steps that the active Hero has taken. Any Move Action counts as move."}
turn.acted: {type: hero, many: set, help: The Heroes whose go is over.}
turn.moved: {type: undead, many: set, help: The Zombies that have moved this turn.}
turn.fought: {type: undead, many: set, help: "The Zombies that have fought in this go, or in this Zombie Turn."}
turn.spawn_roll: {type: result, unknown: any, help: "Without Auto Spawn, whether the 2D6 roll passed or failed."}
turn.found: {type: discovery, help: Someone who was found under a token and has yet to be drawn.}
turn.replacements: {type: name, many: bag, help: The player of each dead Hero who has yet to be replaced.}
turn.fallen.*.at: {type: square, fact: fell_on, help: Where a Hero died in this Zombie Turn's fights.}
turn.fallen.*.bouts: {type: count, fact: fallen_bouts, help: The most fights that could still have fallen to her.}
turn.dealt: {type: hero, many: set, help: "In the set-up, the Heroes who have had their starting cards and named them."}
turn.spawn_rolls.*: {type: result, names: colour, fact: own_spawn_roll, help: That Zombie player's roll to spawn.}
turn.spawned: {type: colour, many: set, help: The Zombie players who have spawned.}
turn.moves_left: {type: positive, help: The steps that are left of a move that Blitz has paused.}
turn.skipping: {type: hero, many: set, help: The Heroes who have lost this turn to a card. They are also under acted.}
turn.new_zombies: {type: undead, many: set, help: "The Zombies that Taken Over has placed this turn, which stay put."}
turn.betsy_placed: {type: flag, help: Old Betsy was placed this turn.}

turn.fight.hero: {type: hero, fact: open_hero, help: The Hero in a fight whose dice are on the table.}
turn.fight.zombie: {type: undead, fact: open_zombie, help: The Zombie in it.}
turn.fight.dice: {type: face, many: bag, fact: hero_faces, help: Her Fight Dice as they stand.}
turn.fight.against: {type: face, many: bag, fact: zombie_faces, help: The Zombie's.}

turn.declared: {type: card, many: bag, help: "The cards that are being played, and have yet to take effect."}
turn.drawn_by: {type: hero, help: The Hero who drew the Play Immediately Event that is waiting.}
turn.drawn: {type: zombie-player, many: set, fact: drew_up, help: The Zombie players who have begun to draw this turn.}
turn.discarded: {type: zombie-player, many: set, fact: had_discard, help: Those who have had this turn's free discard.}
turn.to_draw.*: {type: count, names: zombie-player, help: The cards that this Zombie player has yet to draw.}
turn.to_strip: {type: count, help: The cards that have yet to go from the Hero deck to its discards.}
turn.to_remove: {type: count, help: The Zombies that have yet to return to the pool.}
turn.to_advance: {type: count, help: The Zombies that may still take an extra step.}
turn.advanced: {type: undead, many: set, help: Those that have taken it.}
turn.to_push: {type: undead, many: set, help: The Zombies that have yet to be pushed.}

turn.last.card: {type: card, fact: last_card, help: The card that has just been played.}
turn.last.rolled: {type: flag, fact: last_card_rolled, help: It caused a roll.}
turn.last.undo: {type: change, many: list, help: "What it changed, so that it can be cancelled. The referee writes this."}
turn.last.wounded: {type: hero, many: set, fact: just_wounded, help: The Heroes who have just taken a wound.}
turn.last.by_zombie: {type: flag, fact: just_bitten, help: A Zombie dealt it.}
turn.last.hero: {type: hero, fact: last_user, help: The Hero who has just used one of the weapons below.}
turn.last.killed_with: {type: item, help: Her Gun that has just killed a Zombie.}
turn.last.lost: {type: item, fact: gun_lost, help: Her Gun that has just been lost.}
turn.last.unbroken: {type: item, help: Her hand weapon that has just survived its break roll.}
turn.last.zombie_turn: {type: flag, fact: zombie_turn_just_ended, help: The Zombie Turn has only just ended.}
