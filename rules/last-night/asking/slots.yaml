# What can be read from a question. docs/writing-a-pack.md explains the keys.
hero: {among: named, after: [can], default: hero}
roller: {among: named, after: [dice does, dice do, dice for, dice would, dice will], default: hero}
companion: {among: named, other: true}
second-companion: {among: named, other: true}
items: {among: item, all: true}
any-weapons: {words: {"pitchfork,fire-axe": [2 hand weapons], pitchfork: [hand weapon]}}
gun: {among: gun}
escort: {before: [townsfolk], words: {0: [no townsfolk], 1: [townsfolk]}}
keys: {words: {true: [keys]}}
bare: {words: {true: [no items, no weapons, no abilities, unarmed]}}

token: {after: [token, reveal, number, "on", under, same], before: [token]}
token-roll: {after: [roll, die, dice, get, with, throw], before: [on die], anywhere: true}
second-roll: {after: [then, then roll, second, second roll, again, reroll], before: [on second]}
matched: {words: {true: [matched the token, same as the token, tied the token, equal to the token, same number]}}
against: {after: [zombie, against, it, to], many: true}
dice: {after: [roll, dice, get, throw], anywhere: true, many: true, least: 2}
dice-count: {before: [dice]}
more-dice: {words: {0: [2 dice], 1: [3 dice], 2: [4 dice], 3: [5 dice], 4: [6 dice]}}
penalty: {after: [minus, penalty]}
ankle: {words: {true: [twisted ankle]}}
stride: {after: [move, go], before: [square]}
roll: {after: [roll, with, "on"], before: [for move, on move, to move, enough]}
away: {before: [square, away]}
cards: {before: [card]}
sun: {after: [sun], before: [turns left]}
turn-number: {after: [turn, round]}
killed: {before: [hero, kill, of us], words: {4: [fourth hero], 3: [third hero], 2: [second hero]}}

# On the user's own board.
origin: {type: square, after: [from, if she on, if he on, if i on]}
who: {type: hero, otherwise: turn.active}
other-hero: {type: hero, nth: 2}
foe: {type: undead}
piece: {type: piece, otherwise: turn.active}
other-piece: {type: piece, nth: 2}
square: {type: square, places: {truck: board.truck}}
building: {type: building}
thing: {among: item, words: {keys: [keys], townsfolk: [townsfolk]}}
