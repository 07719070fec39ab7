# Each term, with the other ways in which players say it.
aloy: alloy, aloi
sona: war chief, warchief
deathbringer: >-
  db, dbs, death bringer, boss, big boss, big robot, big machine, big guy, big one, big model, big mini, giant machine,
  giant robot, huge machine, large machine, war machine, final boss, big thing, khopesh
corruptor: corrupter, scarab
cultist: eclipse, cult, human, humans, human enemy, eclipse cultist, baddies, bandit
machine: robot, bot
watcher: watchers
strider: striders
grazer: grazers
scrapper: scrappers
shell-walker: shell walker, shellwalker
sawtooth: saw tooth, sawteeth
blaze-canister: blaze canister, canister, cannister
rotor-blades: rotor blades, rotor
power-cell: power cell
radar: radar sweep
cargo-holder: cargo holder, cargo, cargo defender
lightning-gun: lightning gun
shield-claw: shield claw
resource-container: resource container
enemy: monster, mob, baddie, foe
character: hunter
horizon: hzd, nora, zero dawn, heart of nora
narrative: story mode, narrative mode, narrative scenario
encounter: story card, quest card, mission, chapter, encounter card
water: river, lake, pond, stream, pool, drink, wet, creek, blue square
in water: inside water, swim, swimmer, swam
through water: wade, ford
land: dry, bank, shore, dry land, dry ground, ashore
grass: tall grass, long grass, bush, bushes, reeds, red grass
ruins: ruin, rubble, cover marker
outcrop: rocky outcrop, rock, rocks, high ground
corpse: machine corpse, carcass, dead machine, wreck, wreckage
sprint: run, ran, dash
sneak: creep, crouch, snuck
craft: crafted
distract: distraction, lure, throw rock, throw stone, whistle, bait
shoot: shot, ranged attack, ranged, bow attack, fire at, to fire, fire bow, fire arrow, snipe, loose arrow, fire weapon
bow: sling, slingshot, ropecaster
trap: tripcaster, tripwire, trip wire, blast wire
melee: spear, stab, hand to hand, close combat, whack, punch, smack
attack: hit, strike, struck
target: aim, go for, targetted
ammo: ammunition, arrow, ammo card
range: rng, distance, reach of
sight: line of sight, los
move: walk, movement, step, advance, travel
chase: head for, go after, move towards, move toward, pursue, charge
push: shove, knock back, knockback, knocked back, knock
evade: evasion, evade roll, defence roll, defense roll, evaded
dodge: sidestep
faint: ko, kod, koed, knocked out, pass out, passes out, unconscious, goes down, downed, black out, collapse
ordinary: not bludgeon, no bludgeon, non bludgeon, without bludgeon
bludgeon: bludgeoning, blunt, hammer icon, hammer symbol
barrage: volley, salvo
reach point: hit required points
hp: health, hit points, hitpoints, life
armour: plating, armor, armour value, armor value, defence, defense
base-game: base game, main game, normal game, campaign, core box, core game, core set, core rules, base box
weak fire: weak to fire, vulnerable to fire, weakness to fire
heat-core: component A, part A, core, heatcore, heatsink, heat sink
overheat: over heat, overheated
flamethrower: flamer, flame thrower
repeater-cannon: cannon, repeater, canon, repeater canon, machine gun
stabiliser: stabilizer, stabs, leg, legs
total: totalling, totaling
body: no component, not component, no part
component: part, parts, weak spot, weak point
tear: tear value
destroy: >-
  blew up, blow up, blown off, blown up, blew off, break, broke, broken, tear off, torn off, tore off, rip off, ripped
  off, shot off, knock off, knocked off, come off, took out, take out
damaged: damaged token
disable: switch off, switched off, turn off, shut down, shut off, deactivate
fire: burn, burnt, on fire, ablaze, flame, blaze, fire token, ignite
freeze: frozen, froze, ice, frost, chill, freeze token
shock: electricity, stun, stunned, zap, electric, lightning, shock token
condition: status, status effect, elemental, element
calm: >-
  non alert, nonalert, not alert, unalerted, unalert, unaware, not alerted, isnt alert, isnt alerted, hasnt noticed,
  hasnt seen, hasnt spotted, not yet alert, oblivious
alert: aggro, wake, wake up, woke, alarm, alerted
notice: spot, detect, see me, see us
patrol: patrol route, route, patrol arrows, patrol path, patrol line, wander
base: footprint, immense base
immense: 2 x2, 2 by 2, large base, big base, huge base, massive base, giant base, massive
off-board: >-
  off board, off map, off edge, off table, off tiles, hanging off, hang off, overhang, over edge, leave board, leaves
  map, left board, escape, off playing area, sticking out, sticks off
area: aoe, area of effect, splash, blast, explosion, bomb, area effect
behaviour: behavior, behaviour card, behavior card, ai card, ai
conditional: conditional action
glory: glory point, victory point, vp
salvage: loot, scavenge, reward
scrap: scrapped, scrapping
free-action: free action, free sprint, free sneak, free attack, free shot, free craft, free move
ability-card: ability card
interrupt: interrupt card, reaction card
crit: critical, critical hit
modification: coil, weave
shard: metal shard
hunters-call: hunters call, quarry
victory-step: victory step
merchant: shop, shopping, trader, vendor, buy, bought, purchase, market, store
levelling: level up, leveling, level, skill tree, xp
campfire: camp, camp fire
leader: first player
fledgling: fledgeling
sun: half sun, blazing sun
solo: alone, single player, by myself, on own, solitaire, myself
coop: co op, cooperative, competitive, compete, team, semi coop
other-hunter: >-
  carja, banuk, oseram, marksman, forgesmith, warrior, other hunter, base game hunter, core hunter, core box hunter,
  different hunter, another hunter, own hunter
deploy: deployment, starting tile, start tile, starting square, starting position, spawn
quadrant: quarter
discard: discard pile, discards
shuffle: reshuffle
restart: redo, replay, retry, start over, start again, try again, do over, from scratch, go back to
close: nearest, closest, closer, nearer, near
turn: activation
activate: activates, activated, act
hide: hidden, hid, stealth
