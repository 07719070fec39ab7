# What can be read from a sentence. Slots are filled in this order, and each number is used once.
character: {find: ["can (aloy|sona)", "(aloy|sona) (?:has )?faint"], among: hunter, default: aloy}
swimmer: {find: ["(?<=^ )(?:(?!water )[^ ]+ )*?(aloy|sona)STILL (?:in|on|inside) water(?!.* water )"]}
beast: {among: beast, default: machine}
target:
  {find: ["(corruptor|cultist|machine|deathbringer|MACHINES)",
          "heat-core|flamethrower|repeater-cannon|stabiliser => deathbringer"],
   default: machine}
base-machine: {among: base-machine}
wader: {among: robot, default: machine}
part: {among: fitting, sample: flamethrower}
deed: {find: ["(craft|sneak|sprint|melee|shoot|distract)", "bow|fire|attack => shoot"], sample: shoot}
statistic: {find: ["(hp|armour)", "point|worth => points", "kill => hp"], sample: hp}
card-value: {find: ["(hp|armour|salvage|glory)", "point|worth => points"]}
feature:
  sample: merchant
  find:
    - "(glory|merchant|levelling|campfire)"
    - salvage => quest-salvage
    - event => event-deck
    - leader => leader-token
    - fledgling => fledgling-token
    - sun => sun-tokens
    - other-hunter => other-hunters
she-swims:
  find:
    - "(?:aloy|sona|i|im|she|shes|character|we|me)STILL (?:in|on|inside)(?: same)? water => yes"
    - "(?:from|while in|when in|whilst in|same|melee in|shoot in) water => yes"
  sample: "yes"
it-swims:
  find:
    - "(?:deathbringer|corruptor|cultist|machine|MACHINES|enemy|it|something)STILL (?:in|on)(?: adjacent)? water => yes"
    - "(?:into|through|over) water => yes"
  sample: "yes"
players: {find: ["N (?:player|of us)", "solo => 1", "third => 3", "with N"], sample: 3}

each-hits: {find: ["BOTH N time"]}
aloy-hits:
  sample: 1
  find:
    ["ALOY not (?:been )?STRUCK N time => 0", "ALOY N (?:time|STRUCK)", "ALOY STRUCK N(?! square| away)",
     "ALOY FRESH => 0", "nobody => 0",
     "ALOY (?:already|been|was|get) STRUCK => 1", "ALOY STRUCK (?:already|first) => 1", "aloy HAS => 1",
     "AIMED aloy => 1"]
sona-hits:
  find:
    ["SONA not (?:been )?STRUCK N time => 0", "SONA N (?:time|STRUCK)", "SONA STRUCK N(?! square| away)",
     "SONA FRESH => 0", "nobody => 0",
     "SONA (?:already|been|was|get) STRUCK => 1", "SONA STRUCK (?:already|first) => 1", "sona HAS => 1",
     "AIMED sona => 1"]
no-history: {find: ["(?<=^ )(?!(?:.* )?HISTORY )[^ ]+ => yes"]}
barrage-damage: {find: ["N damage"]}
reach:
  default: 9
  sample: 3
  find:
    ["range N barrage", "(?:barrage|damage) (?:, |is |has |with |at |of )?range (?:of |is )?N",
     "barrage N(?! time| attack| damage| away| square)", "N range barrage", "(?<=, )range N(?= ,| $)", "(?<=^ )range N"]
acted-last: {find: ["(aloy|sona) (?:went|go|acted|moved|move|activate|was) last"]}
aloy-perch: {find: ["aloySTILL on outcrop => 1"]}
sona-perch: {find: ["sonaSTILL on outcrop => 2"]}
perched: {find: ["(aloy|sona)STILL on outcrop"]}
both-range: {find: ["BOTH AWAY", "BOTH range N"]}
aloy-range:
  {find: ["(?:(?<=^ )|(?<=, ))N away aloy(?= ,| $)", "ALOY AWAY", "ALOY (?:range|at|is|on) N", "aloy N", "ALOY adjacent => 1", "ALOY (?:under|underneath) => 0", "ALOY out of range => 12"],
   sample: 1}
sona-range:
  {find: ["(?:(?<=^ )|(?<=, ))N away sona(?= ,| $)", "SONA AWAY", "SONA (?:range|at|is|on) N", "sona N", "SONA adjacent => 1", "SONA (?:under|underneath) => 0", "SONA out of range => 12"],
   sample: 2}
weapon-range: {find: ["range (?:of |is )?N(?! square away)", "N range"], sample: 2}
away:
  {find: ["under|underneath|beneath|same square|standing on|stand on|on top => 0", "AWAY", "adjacent => 1"], sample: 3}
squares: {find: ["N square"], sample: 3}

hand:
  {find: ["N (?:cards? )?(?:left )?in hand", "(?:empty|not|not cards? in|nothing in) hand => 0", "hands? (?:is )?empty => 0", "hand (?:is |of |has |, )?N", "hold N", "N hand", "(?:have|has) N cards?(?! in deck)"],
   sample: 3}
deck:
  {find: ["N (?:cards? )?(?:left )?in deck", "deck has N left", "(?:empty|not|nothing in) deck => 0", "deck (?:is )?empty => 0", "deck (?:is |of |has |, )?N", "N deck"],
   sample: 10}
usual-deck: {find: ["(?<=^ )(?!(?:.* )?deck )[^ ]+ => 20"]}
evaded: {find: ["evade FEW(?:N)(?! damage| bludgeon)", "N (?:pips?|evade|on evade)", "(?:roll|blocks?) N"], sample: 2}
damage: {find: ["N (?:point of )?(?:bludgeon|damage)", "(?:bludgeon|attack|damage|take|for|of) N", "N"], sample: 5}
armour: {find: ["armour (?:of |is )?N", "N armour"], sample: 2}
hp-now: {find: ["(?:at|on|has|with|down to) N hp", "N hp (?:left|remaining)", "(?:deathbringer|it|is) (?:at|on) N(?= ,| $)"]}
total:
  {find: ["(?:roll|total|totals|made|get|did|do|deal|dealt|take) FEW(?:N)", "N (?:damage|on|against|at|pips?|destroy|enough)", "(?:for|with) N", "attack of N", "N (?:into|do)"],
   sample: 7}
calm: {find: ["calm => false"], default: "true"}
mood: {find: ["calm => not alert"], default: alert}
frozen: {find: ["(freeze)"]}
dented:
  {find: ["(?:already|is|was|has|with) damaged => damaged", "damaged (?:flamethrower|repeater-cannon|stabiliser) => damaged"]}
flamethrowers:
  {find: ["(?:both|all|2|2 of) flamethrower => 2", "flamethrower (?:are )?both => 2", "flamethrower => 1"], sample: 1}
cannons: {find: ["repeater-cannon => 1"]}
stabilisers: {find: ["all (?:6 |of )?stabiliser => 6", "N (?:of 6 |of )?stabiliser", "stabiliser => 1"]}
encounter:
  {find: ["encounter N", "first encounter => 1", "second encounter => 2", "third encounter => 3", "(?:fourth|last|final) (?:and final )?encounter => 4"],
   sample: 2}
required:
  {find: ["(?:need|needs|needed|required|requires|require) N", "N point (?:need|needed|required)", "[0-9]+ (?:out )?of N"],
   default: 5}
earned: {find: ["(?:have|get|at|on|reached|scored|with) N", "N (?:out )?of", "N point"]}

first-square: {find: ["SQUARE"]}
last-square: {find: ["[a-y][0-9]{1,2} .*?SQUARE"]}

# On the user's own board.
origin: {find: ["(?:from|was on|were on|was at|is on|is at) SQUARE"]}
who: {type: character}
foe: {type: enemy}
piece: {type: piece}
other-piece: {type: piece, nth: 2}
square: {type: square}
second-square: {type: square}
number: {find: ["N"]}
