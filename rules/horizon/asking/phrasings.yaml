# How players describe a rule when they do not know its name. These words count beside those of its statement.
narrative.faint: >-
  knocked out, out of cards, game over for both, fail the quest, redo the fight, partner carries on, miss a turn, get
  back up, revive
narrative.encounter-ends: >-
  enough points, target score reached, enemies still alive, mop up the rest, stop at once, finish the turn
narrative.players: three or four people, solo, alone, two-handed, cooperative or competitive, player count
narrative.no-glory: score, keep track, competition between us, who wins overall
narrative.no-quest-salvage: reward or loot at the end, prize for clearing an encounter
narrative.no-events: tracking phase, who starts, goes first, event cards
narrative.no-campfire: rest between encounters, buy new gear, improve, skills, spend resources
quest.characters: own hunter from the core box, swap, substitute, replace, someone else
quest.aloy-deck: two decks, which version, extra cards added, build her deck
quest.four-encounters: sequence, skip to the boss, final, last, beat the whole quest, long
quest.reshuffle: next encounter, recover, heal, full health again, fresh deck, keep my hand, carry over
quest.deployment: where we begin, put our miniatures, starting area, corner of the board
water.sneak-only: swimming, inside water, use my bow, what actions, from there
water.ends-sprint: running into, carry on, halt, second square, across the river
water.melee-entry: from the bank, target standing in water, jump in
water.bars-cultists: human enemies swim, follow us, safe across the river, go around, quick reference contradiction
water.machines: robots swim, slowed, follow me
bludgeon.hand-first: >-
  attack that makes you lose the cards you are holding before the pile, hammer symbol, hand before deck
barrage.least-attacked: several shots, spread, alternate, same person every time, who gets shot, hit fewer times
barrage.closest: tiebreak, equal number of times, nearer
deathbringer.card: health, stats, tough, damage to kill, worth, reward
deathbringer.overheat: weak spot becomes available, exposed, opens, vents, window, hidden part, after burning, closes
deathbringer.heat-core: run out, break the core, direct damage
deathbringer.exposed: aim at its weapons rather than the body, plating reduces the roll, subtract, ignore armour
deathbringer.vulnerable: weak to burning, double damage, weakness
deathbringer.tear-values: what the numbers mean, 8 6 4, threshold, need to roll to break
deathbringer.disabled-attacks: can it still use, shoot without its guns, letter on the behaviour card, skip
components.multiple: x2 x6, several copies, each separately, again, both at once
immense.four-squares: miniature larger than a square, size, occupy, slide, move it by one
immense.range: measure from which part of the giant model, edge or middle, underneath, distance
immense.stops: walk over, trample, keeps going, overlap, reaches me, leftover movement
immense.patrol: hangs off the edge, partly outside, escapes, arrows, line up
turn.order: when the enemies act, alternate, both of us first, round structure
turn.draw: hand size, refill, throw away cards I do not like, mulligan, start of turn
turn.two-actions: how many things a character can do in a turn, third action, pass
turn.once: same action twice, repeat, double
action.sprint: run, how far, change direction
action.sneak: creep quietly, one step
action.craft: get cards back from the discard pile during the fight, recover, heal, make arrows
action.distract: throw a rock, lure away, make a noise
attack.ranged: bow reach, point blank, minimum range
attack.ammunition: arrows, out of ammo, need a card to shoot
attack.melee: spear, close combat, move onto its square
attack.sight: miniature standing between, blocks my arrow, in the way, cover, shoot past, behind
attack.armour: plating, subtract, reduce, how much gets through, body, total, wounds
attack.kill: dies, remove the model, track damage
attack.component: aim at a part, tear off, overkill, spill over, half, undamaged, totalling
attack.area: splash, blast, bomb, several times
terrain.grass: hide, stealth, spotted, seen
terrain.ruins: cover, protects, absorbs
terrain.outcrop: high ground, elevated, climb
terrain.corpse: loot, dead machine, search the wreck
alert.attack: wakes up, missed, zero damage, neighbours hear
alert.sprint: running past, noise, hears me
alert.nearby: notices, sees me, calm down, lose them, standing next to
alert.spreads: chain reaction, warns its friends, passes on
enemy.order: which machine goes first, sequence
enemy.card: how to read, yes no columns, resolve
enemy.deck: runs out, empty, draw a card each time
enemy.conditional: optional, both actions, coloured
enemy.movement: who it chases, path, direction
enemy.attack: who it targets, pulse
enemy.tie-break: same distance, equally close, both in range
enemy.evade: defend, armour dice, reduce damage, block
enemy.dodge: must I move after being attacked, stay where I am, step aside
enemy.effects: fully evaded, still catch fire, still pushed
enemy.area: splash on my friend, standing next to the target
patrol.follow: arrows on the tile, unaware enemy walks, wanders off, leaves the map
patrol.return: after being distracted, goes back, off its path
damage.discard: how we take wounds, health, lose cards, pay
damage.faint: run out of cards, empty deck, exactly enough, last card
condition.fire: burning, extinguish, put out
condition.freeze: frozen, ice
condition.shock: stunned, electricity
enemy.conditions: two tokens, stack, immune, apply the element
enemy.shock: electricity token on a machine, stunned, loses its turn
quest.out-of-reach: too many escaped, cannot get enough points, impossible to win, wandered off
