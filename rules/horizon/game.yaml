title: "Horizon Zero Dawn: The Heart of the Nora"
called: [heart-of-the-nora, nora, hzd, horizon-zero-dawn]
books: {nora: Heart of the Nora, base: Horizon base rulebook, machines: Horizon data card}
uses: [pieces, ways, refusals, forced-moves]
kinds:
  [character, cultist, machine, corruptor, deathbringer, watcher, strider, grazer, scrapper, shell-walker, sawtooth]
groups:
  enemy: [cultist, machine, corruptor, deathbringer, watcher, strider, grazer, scrapper, shell-walker, sawtooth]
sides: [players]
words:
  condition: [fire, freeze, shock]
  burning: [fire]
  step: [hunter, enemy, setup, story]
  deed: [sprint, sneak, craft, distract, shoot, melee, scavenge, end, trap, craft-twice]
  duty: [evade, push, dodge]
  route-end: [exit, loop]
  removal: [removed]
  letter: [a, b, c, d, e, f]
  use: [ranged, melee, evade, trap]
  weapon: [ranged, melee]
  pile: [hand, discard]
  card-type: [ammunition, trap, ability, interrupt, other]
  event: [attacked, own-activation, enemy-step, other]
  special-rule: [warning-call, herd-instincts, radar-sweep, cargo-defender, pursuit]
  attack-symbol: [melee, bludgeon, push, fire, freeze, shock]
  critical: [crit]
  style: [melee, ranged, pulse, barrage]
  goal: [hunter, enemy, non-alert, away, edge]
  reply: ["yes", "no"]
  statistic: [hp, armour, points, salvage, glory]
  feature: [glory, quest-salvage, event-deck, leader-token, fledgling-token, sun-tokens, levelling, merchant, campfire,
            other-hunters]
numbers:
  count: [0, 99]
  positive: [1, 999]
  damage: [1, 99]
  repeat: [1, 12]
  pips: [0, 20]
  stage: [1, 4]
  party: [1, 99]
collections: {component: pieces.*.tear, card: cards, die: dice, action-card: action_cards}
aliases:
  character: [hunter, hero]
  deathbringer: [db, death-bringer]
  corruptor: [corrupter]
  shell-walker: [shellwalker]
  armour: [armor]
  stabiliser: [stabilizer]
  heat-core: [core, heatcore]
  repeater-cannon: [cannon, repeater]
  flamethrower: [flame-thrower, flamer]
  grass: [tall-grass]
  outcrops: [rocky-outcrops, rocky-outcrop]
  corpses: [machine-corpses, machine-corpse]
  shoot: [ranged, ranged-attack, shot]
  ammo: [ammunition]
  ammunition: [ammo]
  play: [interrupt]
  hp: [health]
  freeze: [frozen]
  fire: [burning]
  shock: [shocked]
  crit: [critical]
  hunter: [character, closest-hunter]
  levelling: [leveling]
  end: [pass, done]
  rolled: [roll, rolling]
  discard: [discards, discard-pile]
  barrage-target: [barrage]
  range: [distance]
fillers: [within, the, at, to, towards, toward, then, and, "on", into, for, from, with, damage]
titles:
  cultist: the cultist
  machine: the machine
  corruptor: the Corruptor
  deathbringer: the Deathbringer
  watcher: the Watcher
  strider: the Strider
  grazer: the Grazer
  scrapper: the Scrapper
  shell-walker: the Shell-Walker
  sawtooth: the Sawtooth
  blaze-canister: the Blaze Canister
  rotor-blades: the Rotor Blades component
  power-cell: the Power Cell
  radar: the Radar
  cargo-holder: the Cargo Holder
  lightning-gun: the Lightning Gun
  shield-claw: the Shield Claw
  resource-container: the Resource Container
  heat-core: the Heat Core
  repeater-cannon: the Repeater Cannon
  flamethrower: the Flamethrower
  stabiliser: the Stabiliser
  fire: Fire
  freeze: Freeze
  shock: Shock
  hp: HP
  points: encounter points
  event-deck: the event deck
  quest-salvage: salvage for completing a quest
  other-hunters: any hunter but Aloy and Sona
  leader-token: the Leader token
  fledgling-token: the Fledgling token
  sun-tokens: Sun tokens
  merchant: the merchant
  campfire: the Campfire Phase
usual: {board: {size: 6x6}}
starter:
  board: {size: 6x6, water: [c1-c3], grass: [a3]}
  pieces:
    aloy: {at: b2, hand: 5, deck: 12, discard: 3}
    sona: {at: a1}
    deathbringer: {at: d4, alert: true}
    thug: {kind: cultist, at: f1}
  turn: {active: aloy}
picture:
  tints:
    water: {mark: "~", colour: "#a9d3f0", icon: waves, means: water}
    grass: {mark: '"', colour: "#bfe0a0", icon: tufts, means: tall grass}
    ruins: {mark: "#", colour: "#cfc6bd", icon: bricks, means: ruins}
    outcrop: {mark: "^", colour: "#dfc08f", icon: rocks, means: rocky outcrop}
    corpse: {mark: "%", colour: "#d5c2e0", icon: cog, means: machine corpse}
    trap: {mark: "!", colour: "#f2b8a8", icon: spikes, means: trap}
    gap: {mark: "/", colour: "#555555", icon: void, means: no tile}
    quadrant: {mark: "=", icon: frame, means: starting quadrant}
    patrol: {mark: "o", icon: dot, means: patrol route}
  friends: character
