move:
  by: [piece]
  args: {spaces: square+}
  details: {rolled: die, blitz: square, slip: die}
  help: >-
    Move to a space by any legal path, or list each space entered. `blitz` is where Johnny stops to fight on the way, and
    `slip` is a Zombie's roll to leave Old Betsy.
  example: jade move e4 rolled 3
roll:
  by: [piece]
  details: {rolled: bare die}
  listed: false
  help: Roll the movement die before deciding what to do.
  example: jade roll 4
search:
  by: [hero]
  details: {found: item}
  help: Draw a Hero card in a building. Name it now, or later with `draw`.
  example: jade search found revolver
reveal:
  by: [hero]
  details: {token: bare die, rolled: die+}
  help: >-
    Turn over the building's Number Token. To play it, give its number. If it calls for a roll, give the die too, and a
    second die if they match.
  example: jade reveal 4 rolled 3
heal: {by: [hero], help: Use Youth to heal fully., example: jade heal}
spend:
  {by: [hero], help: "Give up her turn and the Item that an objective asks for, as when she fuels the Truck.",
   example: jade spend}
destroy:
  by: [hero]
  args: {item: "item?"}
  help: "Destroy the Spawning Pit that she is on, for an objective. Name the Item if several would do."
  example: jade destroy dynamite
give:
  by: [hero]
  args: {hero: hero, thing: marker|item}
  details: {copy: bare use}
  help: Hand an Item or a marker to a Hero on her space. Of two copies of a weapon, say used or unused.
  example: jade give victor keys
take:
  {by: [hero], args: {hero: hero, thing: marker|item}, details: {copy: bare use}, help: Receive one.,
   example: jade take victor townsfolk}
pick-up:
  by: [hero]
  args: {item: "item?"}
  help: >-
    Take a building's Pick Up from the discards, as a Search. With no Item, pick up the markers on her own space, under the
    reading pick-up=present.
  example: jade pick-up pump-shotgun
shoot:
  by: [hero]
  args: {zombie: undead, weapon: "item?"}
  details: {rolled: die+, ammo: die}
  help: "A ranged attack. A shotgun rolls for each Zombie on the space, in order of name, and then for `ammo`."
  example: jade shoot z1 revolver rolled 4
pour:
  {by: [hero], args: {space: square}, listed: false, help: Spend Gasoline to place a Gas Marker on or beside her.,
   example: jade pour e4}
ignite:
  by: [hero]
  args: {space: square, item: item}
  details: {rolled: die, ammo: die, blast: die+}
  help: "Light a Gas Marker. `blast` has a die for each piece beside it, in order of name."
  example: goddard ignite e4 fire rolled 5 blast 2,6
fight:
  by: [hero]
  args: {zombie: undead}
  details:
    {rolled: die+, against: die+, swings: die+, extra: few, refuel: flag, wrench: flag, without: item+, breaks: die, recover: die}
  help: >-
    One fight, with all her dice and the Zombie's. `swings` are a Baseball Bat's break rolls, each adding a die; `extra`
    counts dice from other cards. A Chainsaw is used if its die is among hers; `without` leaves a weapon unused.
    `breaks` is a Crowbar's break roll, and `recover` the roll to end Overconfidence.
  example: jade fight z1 rolled 2,5 against 4
engage:
  by: [hero]
  args: {zombie: undead}
  details: {rolled: die+, against: die+, extra: few, without: item+}
  help: Roll a fight's dice and leave it open, so that both sides can use cards and Combat Bonuses.
  example: jade engage z1 rolled 2,5 against 4
resolve:
  by: [hero]
  details: {refuel: flag, wrench: flag, without: item+, breaks: die, recover: die}
  help: End her open fight with the dice as they stand.
  example: jade resolve
end:
  by: [hero, zombies]
  help: End a Hero's go, or the Zombies' moving. Hunger moves are then made for you, and other Zombies stay put.
  example: zombies end
draw:
  by: [hero, zombies]
  args: {item: "card?"}
  details: {found: card, over: card, as: colour}
  help: Name a card that has been earned. `over` is the card that Resourceful passes over.
  example: stacy draw crowbar
discard:
  by: [hero, zombies]
  args: {item: card}
  details: {as: colour}
  help: "Discard down to the Item limits, or from the Zombies' hand before they draw."
  example: jade discard torch
think:
  by: [hero]
  args: {first: item, second: item, source: "source?"}
  details: {found: card}
  listed: false
  help: "Quick Thinking: discard two Items for a card from the deck, or an event, play-immediately or townsfolk-event."
  example: goddard think torch crowbar for event
muster:
  by: [zombies]
  details: {rolled: bare die+, as: colour}
  help: Without Auto Spawn, the 2D6 roll to see whether Zombies spawn.
  example: zombies muster 3,4
spawn:
  by: [zombies]
  details: {rolled: die+, place: count, at: square+, as: colour}
  help: "Place new Zombies and end the turn. They are spread over the pits in order, unless `at` lists each one's pit."
  example: zombies spawn rolled 3
sacrifice:
  by: [zombies]
  args: {zombies: undead+}
  details: {cost: count}
  listed: false
  help: Pay the Sacrifice cost that a card prints.
  example: zombies sacrifice z1 z2 cost 2
play:
  by: [zombies, heroes]
  args: &card {card: card, target: "piece|building|card|mode|edge|square|face?"}
  details: &details {targets: bare piece|building|card|mode|edge|square|face+, rolled: die+, at: square+, as: colour}
  help: Play a Zombie card or an Event, on its targets. Name a mode if they fit several of its uses.
  example: zombies play taken-over gym
use:
  by: [hero]
  args: *card
  details: {targets: bare piece|building|card|mode|edge|square|face+, rolled: die+, breaks: die}
  help: "Use an Item, or its Combat Bonus. A break roll that is left out does not break it."
  example: jade use first-aid-kit stacy
declare:
  by: [zombies, heroes]
  args: *card
  details: *details
  listed: false
  help: "Show a card before its dice are rolled, so that the other side may cancel it. Then `play` it."
  example: zombies declare relentless-advance
cancel:
  by: [heroes, zombies]
  args: {card: card, target: "building|piece|edge?"}
  listed: false
  help: "Remove one of the other side's cards from play, by a means that the referee does not know."
  example: heroes cancel distrust victor
strip:
  by: [zombies]
  args: {card: "card?"}
  details: {found: card}
  help: Name a card that a Zombie card discards from the Hero deck.
  example: zombies strip revolver
advance:
  {by: [undead], args: {space: square}, details: {slip: die}, help: Take the extra step of Relentless Advance.,
   example: z1 advance d3}
remove: {by: [zombies], args: {zombie: undead}, help: Return a Zombie to the pool for Rotten Bodies., example: zombies remove z1}
push:
  {by: [heroes], args: {zombie: undead, space: square}, help: Push a Zombie one space for a Fire Extinguisher.,
   example: heroes push z1 d3}
relocate:
  by: [zombies]
  args: {building: building, space: square}
  help: Move markers out of a Taken Over building.
  example: zombies relocate gym i11
recruit:
  {by: [heroes], args: {sheet: sheet|name}, help: Name the sheet drawn for someone found under a token.,
   example: heroes recruit billy}
replace:
  by: [heroes]
  args: {sheet: sheet|name}
  details: {at: square}
  help: "Bring in a new Hero for a dead one: in the middle of the town, or `at` a space of a Random Building."
  example: heroes replace billy at a1
decline: {by: [heroes], help: Do without a replacement., example: heroes decline}
choose:
  by: [heroes]
  args: {sheet: sheet|name}
  details: {at: square}
  help: "In the set-up, place a Hero where the scenario says. If there is a choice of spaces, `at` makes it."
  example: heroes choose jade
entrust: {by: [heroes], args: {hero: hero}, help: "In the set-up, give a Hero the Keys.", example: heroes entrust jade}
hide:
  {by: [referee], args: {building: building}, help: "In the set-up, place a Number Token.", example: referee hide gym}
continue: {by: [referee], help: The bookkeeping that is due. `apply` plays it for you., example: referee continue}
rewind:
  {by: [referee], listed: false, help: Take back the card that has just been played. `apply` does so when it is cancelled.,
   example: referee rewind}
