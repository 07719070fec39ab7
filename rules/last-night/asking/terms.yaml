# Each term, with the other ways in which players say it. Both editions' words are here.
jade: goth, goth girl, rebel, rebel girl, outcast
goddard: mr g, mr goddard, mister goddard, teacher, chemistry teacher, godard
stacy: stacey, reporter, journalist, stacie
victor convict: convict
victor: vic, viktor, escaped prisoner, prisoner
anderson: sheriff, sheriff anderson
joseph: father joseph, priest
jake: drifter, jake cartwright
becky: nurse
hero: heroes, heros, character, human
zombie: zed, zeds, zomb, zombs, zom, z, zs, undead, walker, zombi, zack, shambler
zombie-hero: >-
  hero zombie, becomes zombie, become zombie, turned into zombie, turns into zombie, zombie heroes, zombified, zh, hero
  zombies, zed hero
zombie-hero zombified: zombie jade, zombie victor, zombie vic, zombie stacy, zombie goddard, zombie billy, zombie jake
zombie-turn: zombie phase, zombie players turn, zed turn
hero-turn: hero phase, heroes turn
zombie-card: zombie event, zombie deck, zombie hand
last-night: lnoe, last night on earth, hero pack, hero pack one, hero pack 1
hunt: hunt for survivors, survivors scenario, hfs, hunt for survivor, survivor scenario, rescue scenario
townsfolk: >-
  survivor, townfolk, townie, civilian, townsperson, townspeople, villager, town folk, townsfolks, npc, civ, rescued
  people, rescued person, rescuee, escort, follower
townsfolk-event: townsfolk card
token: >-
  chit, counter, number token, numbered token, numbered chit, number marker, number counter, number chit, numbered
  counter, numbered marker
reveal token: turn token, turn token over, look under
reveal: flip, turn over, turned over, uncover, turn up, turn face up, unflipped
hidden: face down, facedown, unrevealed, not revealed, not flipped
keys: key, truck keys, keys marker, keys token, key token, key marker
keys-card: car keys, car keys card, key card, keys item
truck: pickup, pickup truck, vehicle, lorry, van
building: >-
  bldg, bank, diner, school, high school, gym, hospital, church, barn, farmhouse, police station, gun shop, store,
  hangar, plant, house, morgue, gas station, indoors
manor: manor house, mansion
outdoors: outside, street, open ground, cornfield, field, outdoor
pit: spawning pit, red x, spawn square, spawn space, spawn point, spawn pit, spawning point, spawnpoint
spawn: respawn, summon, new zombies, reinforcement
auto-spawn: autospawn, zombie auto spawn, automatic spawn, spawn automatically
pool: supply, zombie pool, reserve
taken-over: >-
  overrun, captured, zombies control, controlled by zombies, infested, occupied by zombies, takeover, take over, taken
  over marker, overran
lights-out: >-
  light out, electricity, power cut, power is out, no lights, lightsout, dark, darkness, blackout, lights are out,
  lights off
locked-door: door lock, locked, door is locked
lock-pick: lockpick, pick lock, picks locks
distrust: i dont trust em, i dont trusem, i dont trus em, dont trust em, dont trust them, i dont trust them, trust, idte
twisted-ankle: ankle, sprained ankle
track-star: trackstar
hunger-card: hunger of dead, hotd
hunger: zombie hunger
heroic-sacrifice: heroic sac
sacrifice: sac, sacced, sacrificial, sack
quick-thinking: quick think, quickthinking
replenish: heroes replenish, replenishment
replacement: >-
  replace, new hero, fresh hero, someone new, new guy, new dude, new one, new character, another hero comes, substitute
starting-card: start card, freebie, free card, hero starting card, opening card, starting item, starting hero card
black-zone: black part, black section, black area, black space, black numbers
sun: sun track, sun marker, turn track, turn marker, daylight, timer, turn counter
sunset: sundown, nightfall, sun sets, sun goes down, time runs out, out of time, run out of turns, night falls
dice: fight dice, fight die, combat dice, combat die
minus: takes off, take off, knocks off, subtract
extra dice: >-
  extra die, bonus die, additional die, more dice, plus 1 die, + 1 die, + 1 dice, third die, extra fight die, extra
  combat die, bonus fight die, extra fight dice
fight: fought, combat, brawl, battle, melee
double: doubles, pair, dubs, matching dice
wound: hurt, injure, injured, damage, dmg, bitten, bite, wounded
kill: eaten, killed, croak, munched
drive: drive off, drive away, escape, get away, leave town
heal: remove wound, get rid of wound, lose wound, recover wound, regenerate, patch up
search: rummage, loot, scavenge
give: gave, pass, hand over, trade, swap, exchange, transfer, hand off, share item, toss, lend, hand to
drop: dropped, lying, lie, on ground, on floor, left where
pick-up: pick them up, pick it up, picked up, grab, collect, retrieve, get back, scoop
move: walk, movement, step, run, ran
shoot: shot, ranged attack, fire at, fires, fired, firing, fire revolver at, ranged
shoot revolver: fire revolver, fire pistol
shoot pump-shotgun: fire shotgun
shoot gun: fire gun, fire it
shoot both: fire both
gun: firearm, ranged weapon
sight: line of sight, los, see
revolver: pistol, handgun
pump-shotgun: shotgun, shotty
signal-flare: flare, flare gun
baseball-bat: bat
meat-cleaver: cleaver
fire-axe: axe, ax
welding-torch: blowtorch, welder
chainsaw: chain saw
crowbar: crow bar
pitchfork: pitch fork
torch: flashlight
wrench: spanner
hand-weapon: melee weapon, close combat weapon
item: gear, object, equipment, inventory
gas: gas marker, flammable, flammable token, gas token, flammable marker
gasoline: petrol, fuel, gas can
explode: blow, blew, blow up, explosion, ignite, detonate, blast
throw: chuck, lob, thrown, hurl
discard: bin, ditch, get rid, throw away, dump, discard pile, discards, trash
cancel: remove, get rid of it
corner-wall: corner walls
wall: window
centre: center, middle, town centre, town center, town square
large: big
strange: extraneous, weird
grey: gray
find: found, rescue, discover
fire: flame
modify: change, alter, modifier, add to, boost, increase, adjust

# The cards.
shamble: shambles
uuuurrrggghh: urgh, uurgh, urrgh, uuurrrggghh, uuurrgh, uuurrggh
undead-hate-the-living: undead hate living, hate living
braaains: brains, braains, braaaains
new-spawning-pit: new spawning pit, new spawn pit, new pit
surprise-attack: suprise attack
oh-the-horror: oh horror
a-town-overrun: town overrun
heavy-rain: rain
relentless-advance: relentless
theres-too-many: theres too many, there is too many
loss-of-faith: loss of faith
this-cant-be-happening: cant be happening, can not be happening
i-feel-kinda-strange: kinda strange, feel strange, feel kind of strange
ive-got-to-get-to-the: ive got to get to, got to get to
haunted-by-the-past: haunted by past, haunted
living-nightmare: nightmare
this-could-be-our-last-night-on-earth: could be our last night on earth, our last night on earth, our last night
unnecessary-self-sacrifice: self sacrifice
night-that-never-ends: night never ends
rotten-bodies: rotten body
my-god-hes-a-zombie: my god hes zombie, god hes zombie
theres-no-time-leave-it: theres no time, no time leave it
teen-angst: angst
ammunition: ammo
first-aid-kit: first aid, medkit, med kit
old-betsy: betsy, dog
fire-extinguisher: extinguisher
get-back-you-devils: get back devils, devils
at-last: at last card
just-a-scratch: just scratch, scratch
just-what-i-needed: what i needed
heroic-resolve: heroic resolve
heros-rage: heros rage, heroes rage, hero rage
blocked-windows: blocked window
escape-through-the-window: escape through window, escape through windows
dynamite: tnt, stick of dynamite
overconfidence: overconfident
mr-hyde townsfolk-event: mr hyde, hyde
doc-brody townsfolk-event: doc brody, brody
farmer-sty townsfolk-event: farmer sty
principal-gomez townsfolk-event: principal gomez, gomez
deputy-taylor townsfolk-event: deputy taylor, deputy
jeb townsfolk-event: jeb
man-of-action: man of action
strength-of-spirit: strength of spirit
remains-in-play: remains in play, remain in play
combat-bonus: combat bonuses
play-immediately townsfolk-event: play immediately
