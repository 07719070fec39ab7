# What can be read from a question. docs/writing-a-pack.md explains the keys.
character: {among: hunter, after: [can], default: aloy}
target: {among: enemy, words: {deathbringer: [heat core, flamethrower, repeater cannon, stabiliser]}, default: machine}
base-machine: {among: base-machine}
part: {among: fitting}
statistic: {words: {hp: [hp], armour: [armour], points: [points, worth]}}
card-value: {words: {hp: [hp], armour: [armour], salvage: [salvage], glory: [glory], points: [points, worth]}}
players: {before: [player, of us], after: [with]}

each-hits:
  about: &both [both, each, we, nobody]
  before: [time, attack]
  words: {0: [nobody, neither attacked, first barrage]}
aloy-hits:
  about: [aloy]
  before: &times [time, attack, shoot]
  words: &struck
    0: [not hit once, not hit, not shot, not targeted, not touched, not yet, not at all, untouched, unharmed, none]
    1: [already hit, already shot, hit already, shot already, hit first, got hit, missed, first shot, "has,"]
sona-hits: {about: [sona], before: *times, words: *struck}
barrage-damage: {before: [damage]}
reach:
  after: [barrage range, damage range, barrage has range, barrage with range, barrage, range]
  before: [barrage, range barrage]
  words: {9: [in range, within range]}
  default: 9
  assumes: both are in range
acted-last:
  words: {aloy: [aloy went last, aloy acted last, aloy moved last], sona: [sona went last, sona acted last, sona moved last]}
nearer: {words: {aloy: [aloy closer], sona: [sona closer]}}
aloy-perch: {about: [aloy], words: {1: [on outcrop]}}
sona-perch: {about: [sona], words: {2: [on outcrop]}}
both-range: {about: *both, before: &apart [square, away, from], after: [range]}
aloy-range:
  {about: [aloy], before: *apart, after: [aloy, at range, at], words: &near {1: [adjacent], 0: [under, underneath]}}
sona-range: {about: [sona], before: *apart, after: [sona, at range, at], words: *near}
weapon-range: {after: [range], before: [range]}
away: {before: [square, away], words: {1: [adjacent]}}

hand:
  before: [in hand, cards in hand, hand]
  after: [hand, hold, have, has]
  words: {0: [empty hand, hand empty, hands empty, no hand, no cards in hand, nothing in hand]}
deck:
  before: [in deck, cards in deck, left in deck, cards left in deck, deck]
  after: [deck]
  words: {0: [empty deck, deck empty, no deck, nothing in deck]}
evaded: {after: [evade, roll, block], before: [pip, on evade, evade]}
damage: {before: [bludgeon, damage], after: [bludgeon, attack, damage, take, for], anywhere: true}
armour: {after: [armour, armour of], before: [armour]}
hp-now: {before: [hp]}
total: {after: [roll, total, get, deal, score, for, with, attack], before: [damage, against, pip], anywhere: true}
alert:
  words: {false: [not alert], true: [alert]}
  default: "true"
  assumes: it is alert
frozen: {words: {freeze: [frozen]}}
dented:
  words: {damaged: [already damaged, damaged flamethrower, damaged cannon, damaged stabiliser, flamethrower damaged,
                    cannon damaged, stabiliser damaged]}
flamethrowers: {before: [flamethrower], words: {2: [both flamethrowers, all flamethrowers, flamethrowers both], 1: [flamethrower]}}
cannons: {words: {1: [repeater cannon]}}
stabilisers: {before: [stabiliser], words: {6: [all stabilisers], 1: [stabiliser]}}
encounter:
  after: [encounter]
  words: {1: [first encounter], 2: [second encounter], 3: [third encounter], 4: [fourth encounter, last encounter, final encounter]}
required: {after: [need, require, of], before: [points needed, points required]}
earned: {after: [have, get, at, reach, score, attack], before: [of, out of, point]}
first-square: {type: square}
last-square: {type: square}

# On the user's own board.
origin: {type: square, after: [from, aloy on, sona on, she on, i on]}
who: {type: character, otherwise: turn.active}
foe: {type: enemy}
boss: {type: deathbringer}
ailment: {among: condition}
piece: {type: piece}
other-piece: {type: piece, nth: 2}
square: {type: square}
second-square: {type: square}
number: {after: [range], anywhere: true}
