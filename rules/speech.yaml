# The words of spoken moves and corrections that belong to no one game. Each game's own are in its table.yaml.
small:
  [the, a, an, to, at, "on", onto, in, into, inside, of, with, for, and, then, now, just, also, her, his, its, their,
   over, up, back, towards, toward, using, by, please, pls, will, is, are, has, have, total, die, dice, space, square, it,
   another, new, my, actually, only, really, still, down, put, taken, any, more, anymore]
joining: [",", and, then]
placing: ["on", at, in, inside]
pronouns: [she, he, i, we, they, it]
numbers: {zero: 0, one: 1, two: 2, three: 3, four: 4, five: 5, six: 6, seven: 7, eight: 8, nine: 9, ten: 10, eleven: 11,
          twelve: 12, ones: 1, twos: 2, threes: 3, fours: 4, fives: 5, sixes: 6}
directions:  # as the board is drawn
  {left: [-1, 0], west: [-1, 0], right: [1, 0], east: [1, 0], up: [0, 1], north: [0, 1], down: [0, -1], south: [0, -1]}
distances: [space, spaces, square, squares, step, steps]
doubles: [double, doubles]
faces: [1, 2, 3, 4, 5, 6]  # what a double may be

# At the prompt.
asking:
  [can, could, may, might, must, should, will, would, do, does, did, is, are, am, was, has, have, cant, cannot, doesnt,
   isnt, what, whats, who, whos, whom, whose, which, when, where, wheres, why, how, hows, wat, if]
following:
  [and what if, but what if, what if, and what about, what about, how about, and how about, and if, but if, and suppose,
   suppose, and, or]
supposing: [had, have, was, were, been, would, instead, only, did, does, got]
correcting: [actually, correction, correct, fix, oops, sorry, set, change, its, it is]
adding: [add, put, place, there is, there are, theres]
removing: [remove, unset, delete, take off, take away]
being: [is, are, was, were, has, have, had, holds, carries, should be, should have, stands, stood]
gaining: [gains, gained, gets, got, takes, took, suffers, suffered, has taken]
losing: [loses, lost, heals, healed]
comparing: [more, another, new, up, down, over]  # small words that make a number a difference
denying: [not, "no", no longer, isnt, hasnt, doesnt, does not, didnt, wasnt, werent]
gone: [dead, killed, gone, destroyed]
left: [left, remaining]
whole: [full, max]
units: [card, cards, marker, markers, token, tokens]
by-lot: [random, randomly, any, deal, roll, roll for me, you roll, you choose]
short: {"y": "yes", "n": "no", yep: "yes", yeah: "yes", nope: "no"}
agreeing: ["y", "yes", yep, yeah, ok, okay, sure, go, go-on, continue, next]
declining: ["n", "no", nope, no-thanks, cancel, never-mind, nevermind, none, none-of-these, neither, skip]
undoing: [oops, take-that-back, take-it-back, take-back, go-back]
