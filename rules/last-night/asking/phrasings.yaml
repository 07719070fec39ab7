# How players describe a rule when they do not know its name. These words count beside those of its statement.
sacrifice.timing: at which moment, when to play the cards with a grey price, after moving
sacrifice.cost: price in grey text, remove my own zombies to pay, not enough
sacrifice.not-killed: credit for kills, go back to the supply, return
special.number-tokens: distribute the six little counters with digits, place, set up, peek, same building twice
token.reveal: turn over, look under, check, from outside the door, same turn as entering, costs an action
special.starting-cards: free card at the beginning, scenario item drawn at setup
special.replenish: my hero died, out of the game, another character, unlimited lives
special.auto-spawn: always spawn, skip the roll, every turn
jade.rebellious: rebel girl's protection, immune, loses without being hurt, outside of a fight
jade.company: weird friend, with Victor or Jake, herself, alone, third die
jade.youth: give up her move to remove wounds, rest, recover
goddard.fire: built-in lighter, permanent flame, sees in the dark
goddard.quick-thinking: trade in two items, recover a card from the discard pile
stacy.daring: captured building, zombies control, reporter goes in
stacy.reckless: red X spaces, bonus card for ending on a spawn
victor.convict: cannot trade, starts with a zombie card, nobody trusts him
victor.lock-pick: picks locks, opens doors
victor.rage: convict's extra dice, weapons he carries, without using them
hunt.setup: where the heroes begin, how long, number of rounds, special rules
token.roll: roll under or over, what did I find, die shows, survivor
token.found-hero: same number, matches, exactly, second throw, extra character
hunt.townsfolk-die: escorting rescued people, bonus in fights, stack
hunt.passing: hand over, count as items, inventory limit, how many can I escort
hunt.dropping: carrier died, escort is killed, lost, walk by themselves, zombies attack the survivors
hunt.relocation: fell in a building that the zombies control, lost for ever, stuck, moved outside
hunt.all-tokens: look under all six numbers before we drive away, obligatory, skip a building
hunt.victory: escape, abandon one hero, drive away, objective, goal, everyone aboard
hunt.keys: car keys card instead, need petrol, open doors with the marker
win.kills: how the zombie player wins, dead heroes needed
turn.sun: time limit, last turn, night, track runs out
turn.round: who starts, goes first
turn.heroes: order of the heroes, split a turn
turn.steps: shoot before moving, sequence, trade first
turn.zombies: newly spawned move, sequence
card.taken-over: captured, controlled by zombies, closed building
card.lights-out: electricity is cut, power off, dark, slow movement
card.locked-door: permanent, stays, blocked
move.zombies: run past, through their space, walk away, break off
move.walls: climb, window, outside corner
move.roll: use the whole roll, fewer spaces, look at the die first, how far
town.spaces: how many fit, stacking limit, big squares in the middle
hero.search: look for items, draw a card, outdoors, enter and search
item.exchange: trade, swap, hand over a weapon
item.limits: how many objects or things, inventory, maximum, too many
ranged.attack: two guns, twice a turn, same space, point blank
ranged.sight: through a window, blocks, in the way, inside to outside
ranged.one-user: pass the gun and fire again
gas.markers: people standing beside it, explosion, petrol, blows up
fight.hero-turn: ended my move on several zombies, fight them all, avoid
fight.pairing: two heroes on one space, split, divide, who fights which
fight.result: add the dice or highest, draw, doubles needed to kill
hero.wounds: health, hit points, how many before dying
zombie.hunger: forced towards, ignore the hero, walk away
zombie.move: speed, how far, doors, diagonally
zombie-hero.powers: hero who becomes a zombie keeps special powers, turned, faster
spawn.pool: run out of miniatures, maximum at once
spawn.placing: all on one pit, where new ones appear
death.black-zone: dies early, first turns, comes back as a zombie
hero.new-hero: where the replacement appears
