# The words of `ask` that belong to no one game. docs/writing-a-pack.md explains terms and groups.
ignored: [the, a, an, my, his, her, its, their, our, your, s, just, really, actually, please, um, lol]
openings: [can, may, could, is, what, whats, what's, the, it legal for, it ok for, are, give, me]
# After one of these, words that make a scenario's title are only a verb and its object.
before-a-verb:
  [i, we, you, they, she, he, to, can, cant, could, must, may, should, will, not, dont, and, heroes, hero, still, then]

# How a question is put together. Contractions have lost their apostrophes.
yes-or-no:
  [can, could, may, might, must, shall, should, will, would, do, does, did, is, are, am, was, has, have, had]
negated:
  {cant: can, cannot: can, couldnt: could, mustnt: can, shouldnt: can, wont: will, wouldnt: would, dont: do, doesnt: does,
   didnt: did, isnt: is, arent: are, wasnt: was, werent: were, hasnt: has, havent: have}
state: [is, are, was, has, have, did]  # these open a question on how things stand
conditions: [if, when, because, since, as, who, that]
open: [what, whats, who, whos, whom, whose, which, when, where, wheres, why, how, hows, wat]
subjects: [i, we, you, he, she, it, they, that, this, there, u]
pronouns: [he, she, they]
joining: [and, but, so, then, also, or, now]
tags:
  [right, correct, "true", "yes", yeah, is that right, is that correct, is that true, is that so, am i right, isnt it,
   is he right, is she right, are they right]

# Words that can turn a yes into a no. An example lends its verdict only to a question with the same of these.
senses:
  not:
    [not, never, "no", without, nobody, none, nothing, cant, cannot, dont, doesnt, didnt, isnt, arent, hasnt, havent,
     wont, unless, except]
  must:
    [must, have to, has to, got to, gotta, need, needs, needed, require, requires, required, force, forces, forced,
     mandatory, compulsory, obliged, obligatory, necessary, supposed to, should, stuck]
  skip: [optional, skip, decline, refuse, avoid, ignore, ignores, ignored, bypass]
  only: [only, limit, limited, limits, max, maximum, cap, capped, restricted]
  bar:
    [illegal, forbidden, banned, barred, too late, stop, stops, stopped, block, blocks, blocked, prevent, prevents,
     protect, protects, protected, safe, immune]
  lose: [lose, loses, lost, losing, gone]
  apart: [own, different, separate, copy, copies]
  before: [before, first, in advance, beforehand]
  after: [after, afterwards]
  instead: [instead, rather than, replace, replaces]

# A sentence with one of these is worked out only by a situation that has a place for it, unless it is `idle` there.
hedges: [not, nobody, almost, nearly, unless, except, previous, earlier, last, left]
hedges-on-a-board: [odds, lose, start, need, must, max, kill, next, before, after, why]
# With one of these in its story, a question takes a verdict only from an example that has it too.
denials: [not, nobody, almost, nearly]
idle: [can not, or not, why not, pls not, not idea, not sure]

terms:
  "0": [zero]
  "1": [one]
  "2": [two, couple of]
  "3": [three]
  "4": [four]
  "5": [five]
  "6": [six]
  "7": [seven]
  "8": [eight]
  "9": [nine]
  "10": [ten]
  "11": [eleven]
  "12": [twelve]
  "13": [thirteen]
  "14": [fourteen]
  "15": [fifteen]
  "16": [sixteen]
  1 time: [once]
  2 time: [twice]
  3 time: [thrice]
  double 1: [snake eyes]
  double 6: [boxcars, box cars]
  second: [2nd]
  first: [1st]
  third: [3rd]
  fourth: [4th]
  at-once: [immediately, straight away, right away, instantly, instant]
  can: [could, may, allowed, allow, legal, legally, able to, ok, okay, possible, permitted, alright, illegal]
  not: [dont, doesnt, didnt, isnt, arent, wasnt, hasnt, havent, wont, never, "no", without]
  can not: [cant, cannot, couldnt]
  nobody: [no one, noone, neither, none of us]
  not any: [no longer, no more]
  must:
    [have to, has to, got to, gotta, need to, forced, obligatory, necessary, mandatory, compulsory, obliged,
     required to, supposed to]
  how-many: [how much, how big, how long, how high]
  how-far: [how many squares away, how many spaces away, how close]
  odds: [chance, probability, how likely, percent, percentage, likelihood, prob]
  square: [sq, sqs, sqr, space, hex, cell]
  adjacent: [next to, beside, neighbouring, neighboring, next door, next square, next space, touching, adj]
  diagonal: [diag, diagonally, diagonals]
  through: [thru, across, via]
  from: [frm, off of]
  with: [w]
  and: [+, "n", plus]
  against: [vs, versus, v]
  roll: [rolled, threw, first throw, die shows, dice show, die showed, came up]
  reroll: [re roll]
  second roll: [second throw, second die, roll again, rolled again]
  again: [another, second time, re]
  die: [d6 die]
  must kill: [must die, have to die, need to die, has to die]
  can kill: [can die]
  i kill: [i die]
  we kill: [we die]
  damage: [damages, dmg, dam, dps]
  point: [pts, pt]
  extra: [bonus, additional]
  same: [equal, match, identical, equidistant]
  tie: [tied, tiebreak, tiebreaker, tie break, tie breaker]
  start: [begin, began, beginning, started, initial]
  end: [finish, finished, ended, ends, complete]
  max: [maximum, limit, cap, at most]
  kill: [dead, died, dies, dying, death, slain, slay]
  win: [won, victorious, victory, winner]
  lose: [lost, loss, fail]
  use: [used, using, uses]
  get: [got, gets, gain, receive, earn]
  take: [took, taken, suffer]
  draw: [drew, drawn]
  hold: [held, carry, carried, carrying, holding, wield]
  leave: [left behind, exit, get out, step out, walk out, climb out, go out]
  enter: [go into, go in, get into, get in, walk into, walk in, move into, step into, went into, go inside, get inside]
  stay: [remain, stand still, stood still, stay put, sit]
  choose: [pick, decide, chose, chosen, choice, select]
  setup: [set up]
  order: [sequence]
  player: [people, person, ppl]
  model: [miniature, mini, figure, figurine]
  friend: [mate, buddy, brother, sister, wife, husband, partner, dad, mum, mom, pal, girlfriend, boyfriend]
  what: [wat, whats, wut, wot]
  who: [whos, whom]
  you: [u]

# Words of questions that no rulebook here can answer.
outside:
  That seems to be about another game.:
    [chess, catan, monopoly, uno, gloomhaven, frosthaven, zombicide, pandemic, scrabble, poker, carcassonne, wingspan,
     yahtzee, warhammer, mtg, dnd, pokemon, cluedo, backgammon, checkers, azul, dominion, munchkin, arkham, splendor,
     jenga, ticket to ride, dead of winter, magic gathering, terraforming, spirit island, scythe, everdell, fortnite,
     barbarian, castle, checkmate, bishop, rook, passant, robber, settlement, mortgage, mana, planeswalker, meeple,
     wheat, paladin, ps4, ps5, playstation, xbox, videogame, video game, forbidden west, netflix, dlc]
  That seems to be about another expansion.:
    [timber peak, growing hunger, blood in forest, survival of fittest, hero pack 2, hero pack two,
     invasion from outer space, sacred land, forge and hammer, frozen wilds, lawless badlands, soldiers of sun,
     rockbreaker]
  That is not a rules question.:
    [paint, primer, sleeve, glue, cheap, refund, warranty, customer, amazon, ebay, shipping, artist, soundtrack, pizza,
     recipe, joke, coolest, favourite, favorite, tier, reprint, storage, organiser, organizer, worth buying,
     worth getting, worth money, where to buy, best strategy, best build, best hero, best character, best hunter,
     best tactic, best opening, best way to win, strongest, optimal]

# Words that say nothing about which rule is meant.
fillers:
  [i, im, ive, id, me, we, weve, us, you, youre, he, hes, him, she, shes, it, they, theyre, them, this, that, thats,
   these, those, there, theres, is, are, was, were, be, been, being, am, do, does, did, will, would, shall, should,
   might, can, could, may, and, or, but, if, then, so, as, at, by, for, of, to, about, ok, okay, yeah, "yes", right,
   really, this-game]

# Of a situation's example, a question need not have these. The linking ones do not part a number from its noun.
slight:
  [",", i, we, me, us, you, she, he, it, they, them, that, this, there, is, are, am, was, be, been, do, does, did, will,
   would, have, has, and, if, of, to, for, "on", in, at, with, from, when, what, still, any, now]
linking: [is, are, was, were, been, be, now, still, only, about]
faces: {ones: 1, twos: 2, threes: 3, fours: 4, fives: 5, sixes: 6}
# "The bald guy" describes someone whom the game may know by name.
leave: [can, could, may, allowed, ok, okay, legal, possible, able, permitted, alright]
vague:
  [",", what, who, whos, which, why, how, happen, happens, now, next, one, not, "no", wrong, correct, work, works, legal,
   allowed, both, any, anything, else, mean, missing, something, "true", even, matter, all, rule, gives, does, too]
people: [guy, girl, dude, lady, kid, chick, woman, man, fella, bloke, boy, gal, teen]

# Everyday words, which are never taken for typos.
plain:
  [i, im, ive, id, me, we, weve, us, you, youre, he, hes, him, she, shes, it, they, theyre, them, this, that, thats,
   these, those, there, theres, here, who, what, when, where, why, which, how, whose, is, are, was, were, be, been,
   being, am, do, does, did, doing, done, have, has, had, having, will, would, shall, should, might, can, must, not,
   "yes", "no", and, or, but, if, then, than, so, as, at, by, for, from, in, into, of, "off", "on", onto, out, over, to,
   up, down, with, within, about, after, before, again, all, also, any, anyone, anything, anyway, anywhere, around,
   away, back, because, both, each, either, else, even, ever, every, everyone, everything, few, first, get, give, go,
   goes, going, gone, good, guy, guys, happen, happens, hi, hey, help, instead, kind, know, last, let, like, likes,
   look, lot, made, make, many, maybe, mean, means, meant, more, most, much, need, needs, new, next, nothing, now, only,
   other, own, pretty, put, quick, quite, rather, right, rule, rules, ruling, say, says, said, see, seems, set, some,
   someone, something, sort, still, such, sure, take, tell, thanks, thing, things, think, though, thought, time, too,
   "true", try, trying, under, unless, until, use, very, want, wants, way, well, went, whether, while, whole, work,
   works, wrong, yet, friend, reckon, reckons, insist, insists, claim, claims, argue, arguing, argument, dispute,
   question, game, games, play, playing, played, book, booklet, rulebook, manual, page, exactly, already, always,
   during, since, between, ago, currently, basically, literally, totally, normally, usually, apparently, supposedly,
   honestly, seriously, obviously, confused, explain, correct, settle, tonight, today, night, table, wait, okay, yeah,
   nope, mine, ours, yours, myself, itself, himself, herself, themselves, one, ones, part, bit, big, small, little, old,
   real, fine, bad, able, case, read, reading, word, wording, written, text, count, counts, counted, matter, matters,
   apply, applies, deal, deals, come, comes, came, keep, keeps, kept, stuff, idea, point, plating, short, shout, sheet,
   share, shared, spare, sound, sounds, later, lately, latter, waiter, wanted, store, stone, storm, trade, tracks,
   trick, truth, great, grand, green, breath, bread, board, broad, chain, chair, change, charge, chase, cheat, check,
   clear, close, course, cover, crash, cross, fair, fairly, final, finally, found, front, guess, harsh, heard, heart,
   heavy, hurry, lucky, might, minute, moment, money, month, never, normal, often, paper, party, people, phone, plain,
   plant, please, proper, reach, ready, reason, remember, result, round, rounds, second, seven, simple, single, slight,
   smart, sorry, speak, special, spend, spent, stand, state, stick, straight, stuck, stupid, suppose, teach, theme,
   third, tired, total, touch, treat, trouble, turned, twist, weird, whatever, whenever, wonder, world, worse, worst,
   write, year, young, brought, bought, taught, caught, light, tight, flight]
