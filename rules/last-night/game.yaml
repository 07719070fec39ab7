title: "Last Night on Earth: Hero Pack One"
called: [lnoe, last-night-on-earth, hero-pack-one, hero-pack]
books: {pack: Hero Pack One, base: Last Night on Earth base rulebook, card: Last Night on Earth Scenario Card}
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
  step: [setup, fight]
  deed: [move, shoot, fight]
  token-state: [hidden, revealed]
  marker: [keys, townsfolk]
  sheet: [jade, goddard, stacy, victor, billy, johnny, sally, jenny, jake, becky, anderson, joseph]
  keyword: [strange, student, male, female, holy, medical, law-enforcement]
  ability:
    [rebellious, youth, fire, quick-thinking, daring, reckless, convict, lock-pick, rage, track-star, resourceful,
            wins-ties]
  trait:
    [gear, hand-weapon, ranged-weapon, no-weapon-slot, fire, light, opens-locks, wins-ties, kills-on-six, kills-on-win,
          extra-die, swing, needs-fuel, spread, single-use, kills, usable, event]
  lasting-card: [taken-over, lights-out, locked-door, twisted-ankle, distrust]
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
collections: {building: board.buildings, area: board.areas, item: cards}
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
    taken-over: {mark: "!", colour: "#e8b4b0", means: Taken Over}
    lights-out: {mark: "%", colour: "#b9b4c9", means: Lights Out}
    hidden: {mark: "?", means: hidden Number Token in this building}
    truck: {mark: "=", colour: "#c5d9ec", means: the Truck}
    pit: {mark: "@", means: Spawning Pit}
    gas: {mark: "~", means: Gas Marker}
    keys: {mark: "$", means: dropped Keys}
    townsfolk: {mark: "&", means: dropped Townsfolk}
    corner-wall: {mark: "'", means: Corner Wall at its upper right}
  friends: hero
setups: {key: board.buildings.*.token, value: hidden, count: 6, resets: [tokens_left, tokens_seen]}
