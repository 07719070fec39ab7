title: "Last Night on Earth: Hero Pack One"
called: [lnoe, last-night-on-earth, hero-pack-one, hero-pack]
books:
  pack: Hero Pack One
  base: Last Night on Earth base rulebook
  card: Last Night on Earth Scenario Card
  deck: Last Night on Earth card
  sheet: Last Night on Earth character sheet
  designer: Last Night on Earth designer's ruling
  later: Last Night on Earth, Timber Peak edition
format_1_records: [rules.loose_cards=true]
uses: [pieces, ways, refusals, forced-moves]
kinds: [hero, zombie, zombie-hero]
groups:
  undead: [zombie, zombie-hero]
  character: [hero, zombie-hero]
sides: [heroes, zombies]
numbered: z
scenarios: {sections: [rules, objectives, tokens, cards, cites], usual: hunt-for-survivors, blank: custom}
words:
  landmark: [truck, centre, middle, manor]
  all: [all]
  find: [nothing, townsfolk, keys, new-hero, zombie-hero, zombie, roll]
  citable: [setup, win, gather, keys, townsfolk, reveal]
  side: [heroes, zombies]
  step: [setup, draw, fight]
  deed: [move, shoot, fight]
  token-state: [hidden, revealed]
  marker: [keys, townsfolk]
  sheet: [jade, goddard, stacy, victor, billy, johnny, sally, jenny, jake, becky, anderson, joseph]
  keyword: [strange, student, male, female, holy, medical, law-enforcement]
  ability:
    [rebellious, youth, fire, quick-thinking, daring, reckless, convict, lock-pick, rage, track-star, resourceful,
     wins-ties, blitz, handy, man-of-action, strength-of-spirit, no-guns]
  trait:
    [gear, hand-weapon, ranged-weapon, no-weapon-slot, fire, light, opens-locks, wins-ties, kills-on-six, kills-on-win,
     extra-die, swing, needs-fuel, spread, single-use, kills, usable, event, zombie-card, fight-card, ability]
  moment:
    [any-time, outside-fight, drawn, zombie-start, zombie-move, zombie-end, hero-start, hero-turn, hero-move, own-move,
     movement-roll, ranged-attack, before-fight, fight, fight-dice, losing, wound, zombie-wound, gun-kill, gun-lost,
     break-roll]
  sort: [hero, zombie, building, random-building, door, space, card, hero-discard, search-item]
  condition:
    [indoors, near, company, couple, outnumbered, no-student, not-heroic, beside-a-hero, townsfolk, fight-card,
     remains-in-play]
  duration: [move, fight, turn, next-zombie-turn, next-hero-turn, in-play]
  circumstance: [outdoors, company, zombie-hero]
  ending: [company, arrival, search, lost-fight]
  effect:
    [hero-dice, zombie-dice, zombie-best, hero-ties, kills-on-win, no-wound, turns-on-wound, unkillable, hero-move,
     move-by-die, cannot-move, cannot-flee, through-walls, walls-stop-zombies, no-exchange, no-townsfolk, strange, errand,
     strip-each-turn, reroll-hero, reroll-zombie, reroll-move, reroll-break, change-die, cancel-card, cancel-fight, heal,
     wound, wound-self, skip-turn, blast, discard-gun, save-gun, draw, strip, take, banish, reshuffle, reshuffle-title,
     place-zombie, fill-building, spawn, remove-zombies, advance, push, place-pit, place-gas, place-dog]
  extent: ["true", all, any, d6]
  card-keyword: [gun, flare, ammo, explosive, first-aid, animal, townsfolk, heroic]
  game-size: [basic, advanced]
  colour: [green, brown]
  zombie-player: [zombies, green, brown]
  source: [deck, event, play-immediately, townsfolk-event]
  discovery: [new-hero, zombie-hero]
  result: [passed, failed]
  use: [used, unused]
  fate: [dies, turns, survives]
numbers:
  die: [1, 6]
  count: [0, 99]
  few: [0, 8]
  tokens: [0, 6]
  positive: [1, 99]
  outer-board: [2, 5]
  amount: [-9, 60]
  face: [1, 12]
  players: [1, 2]
collections: {building: board.buildings, area: board.areas, item: cards, card: cards, mode: cards.*.uses}
aliases:
  centre: [center]
  goddard: [mr-goddard, mister-goddard]
  victor: [vic]
  anderson: [sheriff-anderson, sheriff]
  joseph: [father-joseph]
  jake: [jake-cartwright]
  zombie-hero: [hero-zombie]
  pits: [spawn-points, spawning-pits, spawn-point, spawning-pit]
  lights_out: [light-out]
  lights-out: [light-out]
  distrust: [i-dont-trust-em, i-dont-trusem, i-dont-trus-em, dont-trust-em]
  taken-over: [my-god-theyve-taken-the, theyve-taken-the]
  uuuurrrggghh: [urgh, uurgh, uuurrrggghh]
  braaains: [brains]
  ive-got-to-get-to-the: [ive-got-to-get-to]
  this-could-be-our-last-night-on-earth: [last-night-on-earth, our-last-night]
  theres-no-time-leave-it: [theres-no-time]
  ammunition: [ammo]
  mr-hyde: [mr-hyde-the-shop-teacher]
  doc-brody: [doc-brody-country-physician]
  jeb: [jeb-the-grease-monkey]
  old-betsy: [betsy]
  colour: [color]
  keywords: [traits]
  gas: [gas-markers, flammable, flammable-tokens]
  keys-card: [keys, car-keys, car-keys-card]
  baseball-bat: [bat]
  pump-shotgun: [shotgun]
  signal-flare: [flare]
  meat-cleaver: [cleaver]
  fire-axe: [axe]
  pool: [supply]
  fight-dice: [combat-dice]
  rolled: [roll, rolling]
  dice: [rolled, rolls]
  against: [vs, versus]
  give: [pass, hand]
  heal: [youth]
  think: [quick-thinking]
  reveal: [flip]
  end: [done]
  spend: [fuel]
  manor: [manor-house]
  die-zombies-die: ["Die Zombies, Die!", "Die, Zombies, Die!", "Die Zombies, Die", die-zombies]
  burn-em-out: ["Burn 'Em Out!"]
fillers: [the, to, at, "on", then, and, with, for, from, into, via]
titles:
  hero: the Hero
  goddard: Mr. Goddard
  anderson: Sheriff Anderson
  joseph: Father Joseph
  keys: the Keys marker
  townsfolk: a Townsfolk
  heroes: the Heroes
  zombies: the Zombies
  centre: the centre
  middle: the middle of the town
  truck: the Truck
  manor: the Manor House
  new-hero: a new Hero
  zombie-hero: a Zombie Hero
  taken-over: Taken Over
  shamble: Shamble
  uuuurrrggghh: Uuuurrrggghh
  undead-hate-the-living: Undead Hate The Living
  braaains: Braaains
  new-spawning-pit: New Spawning Pit
  surprise-attack: Surprise Attack
  oh-the-horror: Oh the Horror
  a-town-overrun: A Town Overrun
  heavy-rain: Heavy Rain
  relentless-advance: Relentless Advance
  cornered: Cornered
  theres-too-many: There's Too Many
  resilient: Resilient
  loss-of-faith: Loss of Faith
  trip: Trip
  this-cant-be-happening: This Can't Be Happening
  i-feel-kinda-strange: I Feel Kinda Strange
  ive-got-to-get-to-the: I've Got to Get to the...
  haunted-by-the-past: Haunted By The Past
  living-nightmare: Living Nightmare
  this-could-be-our-last-night-on-earth: This Could Be Our Last Night On Earth
  bickering: Bickering
  unnecessary-self-sacrifice: Unnecessary Self Sacrifice
  night-that-never-ends: Night That Never Ends
  rotten-bodies: Rotten Bodies
  my-god-hes-a-zombie: My God, He's A Zombie
  overconfidence: Overconfidence
  theres-no-time-leave-it: There's No Time, Leave It
  teen-angst: Teen Angst
  recovery: Recovery
  get-back-you-devils: Get Back You Devils
  faith: Faith
  at-last: At Last
  just-a-scratch: Just a Scratch
  just-what-i-needed: Just What I Needed
  heroic-resolve: Heroic Resolve
  heros-rage: Hero's Rage
  blocked-windows: Blocked Windows
  escape-through-the-window: Escape Through the Window
  ammunition: the Ammo
  first-aid-kit: the First Aid Kit
  old-betsy: Old Betsy
  fire-extinguisher: the Fire Extinguisher
  strength-of-spirit: Strength of Spirit
  lights-out: Lights Out
  locked-door: Locked Door
  twisted-ankle: Twisted Ankle
  distrust: I Don't Trust 'Em
  revolver: the Revolver
  pump-shotgun: the Pump Shotgun
  signal-flare: the Signal Flare
  baseball-bat: the Baseball Bat
  chainsaw: the Chainsaw
  meat-cleaver: the Meat Cleaver
  crowbar: the Crowbar
  pitchfork: the Pitchfork
  fire-axe: the Fire Axe
  welding-torch: the Welding Torch
  torch: the Torch
  lighter: the Lighter
  wrench: the Wrench
  gasoline: the Gasoline
  dynamite: the Dynamite
  keys-card: the Keys card
  fire: his Fire
  mr-hyde: Mr. Hyde
  doc-brody: Doc Brody
  farmer-sty: Farmer Sty
  principal-gomez: Principal Gomez
  deputy-taylor: Deputy Taylor
  jeb: Jeb
editions:
  booklet: {jade-doubles: wound, quick-thinking: includes}
  english: {jade-doubles: protect, quick-thinking: excludes}
usual: {board: {size: 12x12, centre: d4-i9, truck: f6}}
starter:
  board:
    size: 12x12
    centre: d4-i9
    truck: f6
    pits: [a12, l1]
    buildings: {bank: {at: a1-c3, doors: [c2/d2]}}
  pieces: {jade: {at: d2}, victor: {at: f6, items: [baseball-bat]}}
  zombies: [e2, a12]
  turn: {sun: 16, side: heroes}
opening: {turn: {step: setup}}
picture:
  tints:
    building: {colour: "#efe3cc"}
    area: {colour: "#dcebc4"}
    taken-over: {mark: "!", colour: "#e8b4b0", icon: hatch, means: Taken Over}
    lights-out: {mark: "%", colour: "#b9b4c9", icon: dark, means: Lights Out}
    hidden: {mark: "?", icon: token, means: hidden Number Token}
    truck: {mark: "=", colour: "#c5d9ec", icon: truck, means: the Truck}
    pit: {mark: "@", icon: pit, means: Spawning Pit}
    gas: {mark: "~", icon: drop, means: Gas Marker}
    betsy: {mark: "^", icon: paw, means: Old Betsy}
    keys: {mark: "$", icon: key, means: dropped Keys}
    townsfolk: {mark: "&", icon: person, means: dropped Townsfolk}
    corner-wall: {mark: "'", icon: corner, means: Corner Wall at its upper right}
  friends: hero
setups: {key: board.buildings.*.token, value: hidden, count: 6, resets: [tokens_left, tokens_seen]}
