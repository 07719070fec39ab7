move:
  by: [piece]
  args: {spaces: square+}
  details: {rolled: die}
  help: Move to a space by any legal path, or list each space entered.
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
  help: Draw a Hero card in a building. Name it if it is an Item, or an Event to collect.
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
  {by: [hero], help: "Pick up markers on her own space, under the reading pick-up=present.", example: jade pick-up}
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
  details: {rolled: die+, against: die+, swings: die+, extra: few, refuel: flag, wrench: flag, without: item+}
  help: >-
    One fight, with all her dice and the Zombie's. `swings` are a Baseball Bat's break rolls, each adding a die; `extra`
    counts dice from other cards. A Chainsaw is used if its die is among hers; `without` leaves a weapon unused.
  example: jade fight z1 rolled 2,5 against 4
end:
  by: [hero, zombies]
  help: End a Hero's go, or the Zombies' moving. Hunger moves are then made for you, and other Zombies stay put.
  example: zombies end
draw:
  {by: [hero], args: {item: "item?"}, listed: false, help: Name a card that she has earned.,
   example: stacy draw crowbar}
discard: {by: [hero], args: {item: item}, help: Discard down to the Item limits., example: jade discard torch}
think:
  by: [hero]
  args: {first: item, second: item, source: "source?"}
  listed: false
  help: "Quick Thinking: discard two Items for a card from the deck, or an event, play-immediately or townsfolk-event."
  example: goddard think torch crowbar for event
muster:
  by: [zombies]
  details: {rolled: bare die+}
  help: Without Auto Spawn, the 2D6 roll to see whether Zombies spawn.
  example: zombies muster 3,4
spawn:
  by: [zombies]
  details: {rolled: die+, place: count, at: square+}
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
  by: [zombies]
  args: {card: lasting-card, target: building|piece|edge}
  listed: false
  help: "Play taken-over, lights-out, locked-door, twisted-ankle or distrust."
  example: zombies play taken-over gym
cancel:
  by: [heroes]
  args: {card: lasting-card, target: building|piece|edge}
  listed: false
  help: Remove one of those cards from play.
  example: heroes cancel distrust victor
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
