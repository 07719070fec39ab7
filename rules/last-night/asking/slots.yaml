# What can be read from a sentence. Slots are filled in this order, and each number is used once.
hero: {find: ["can (NAMED)"], among: named, default: hero}
roller: {find: ["dice (?:does|do|for|would|will) (NAMED)"], among: named, default: hero}
companion: {among: named, other: true}
second-companion: {among: named, other: true}
company: {find: ["(?:with|again|other|adjacent|and|1) strange => jake"]}
items:
  {find: ["(2|both) hand-weapon => pitchfork,fire-axe", "(?<!not )hand-weapon => pitchfork"], among: thing, all: true}
gun: {find: ["(revolver|pump-shotgun|signal-flare)"], sample: revolver}
marker: {among: marker, sample: keys}
escort: {find: ["not townsfolk => 0", "N townsfolk", "townsfolk => 1"]}
keys: {find: ["keys => true"]}

token:
  {find: ["N on token(?! [0-9])", "(?:token|reveal) (?:was |is |number |says |said |shows |showed |, |it was |it is |of |and it |and get )*N", "N token", "(?:number|on|under) (?:was |is )?N"],
   sample: 4}
second-roll:
  {find: ["roll FEW[1-6] .*?(?:then|second|again|roll) FEW([1-6])", "(?:then|second roll|again) FEW(?<!then roll )([1-6])", "(?<=same )(?:_ .*?)roll FEW([1-6])"]}
last-die: {find: ["roll FEW([1-6])"]}
token-roll: {find: ["([1-6]) on die", "(?:roll|die|dice|get|with) FEW([1-6])", "([1-6])"], sample: 2}
against: {find: ["zombie (?:roll |get |has )?([1-6]) (?:and )?([1-6])(?= ,| (?:and )?(?:NAMED|i|hero) | $)", "(?:zombie|against|it|he) FEW([1-6])(?! [1-6]| and [1-6]| dice)", "to ([1-6])"], sample: 5}
dice: {find: ['double ([1-6]) (?:and |, )([1-6]) => \1,\1,\2', 'double (?:of )?([1-6]) => \1,\1', DICE], sample: "2,4"}
penalty: {find: ["(?:minus|penalty|penalty of|penalty is) N"]}
stride: {find: ["(?:move|go) N"]}
more-dice: {find: ["2 dice => 0", "3 dice => 1", "4 dice => 2", "5 dice => 3", "6 dice => 4"]}
dice-count: {find: ["([2-6]) dice"]}
roll: {find: ["roll FEW([1-6])", "([1-6]) (?:for|on|to) move", "(?:with|on) ([1-6])"], sample: 3}
away: {find: ["N (?:square|away)"], sample: 4}
ankle: {find: ["twisted-ankle => true"]}
limp: {find: ["twisted-ankle => Twisted Ankle"]}
cost: {find: ["(?:sacrifice|cost|costs) (?:is |of )?N"], sample: 2}
cards: {find: ["N (?:cards?|zombie-card)"], sample: 6}
sun: {find: ["sun FEW(?:N)", "N turn left"], sample: 15}
killed: {find: ["fourth => 4", "third => 3", "N (?:hero|kill|of us)"], sample: 4}
aboard: {find: ["only (?:NAMED|1|i|me)|1 hero|alone|by (?:himself|herself|myself) => b2"], default: f6}
token-state: {find: ["hidden|not reveal|5 (?:of|out of|token)|token (?:left|remaining) => hidden"], default: revealed}
fate:
  {find: ["survives?|survived|lives?|not (?:die|kill) => survives", "zombie-hero|turned => turns", "kill|die => dies"],
   sample: survives}
wrench-use: {find: ["not (?:even )?use|only hold|unused => unused", "use => used"], sample: unused}
source: {find: ["townsfolk-event => townsfolk-event", "event => event"], default: deck}

# On the user's own board.
origin: {find: ["(?:from|was on|were on|was at|is on|is at) SQUARE"]}
who: {type: hero}
other-hero: {type: hero, nth: 2}
foe: {type: undead}
piece: {type: piece}
other-piece: {type: piece, nth: 2}
square: {type: square}
building: {type: building}
thing: {find: ["(keys|townsfolk)"], among: thing}
