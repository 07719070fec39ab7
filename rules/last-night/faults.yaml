overlap: "{0} overlaps {1} on {2}."
no-wall: "The door {0} is in no wall. A door lies on a building's outline or on an inner wall."
no-door: "{0} is not a door, so it cannot be locked."
wall-in-a-space: "The wall {0} would run through one large space."
ragged-centre: The centre must be one rectangle with an even number of squares each way.
two-keys: "There is only one Keys marker, and {0} has it."
too-many-tokens: There are only six Number Tokens.
too-few-numbers: This lists fewer numbers than there are hidden tokens.
too-many-numbers: These and the other tokens come to more than six.
seen-and-left: "Token {0} has been seen, so it is not among tokens_left."
dead: "{0} has only {1} Health, and would be dead."
too-many-zombies: "There are more Zombies than the pool of {0}."
in-play: "{0} is in play, so that sheet is not spare."
innate-fire: Mr. Goddard's Fire is an ability, not a card. Leave it out.
no-finder: Someone who has been found needs turn.active, the Hero who found them.
no-weapon-values: "The ranged weapon {0} needs a range and hits_on."
under-way: This game is under way, and is not set up again. To deal a new one, leave out turn.sun and heroes_killed.
too-few-to-deal: This lists fewer numbers than the set-up hides. Leave it out.
no-buildings: >-
  This board has no buildings, so no Number Token can be hidden. Give your town with --set board=FILE, or try practice-town. To play without tokens, set rules.number_tokens=false.

# Objectives that are incomplete, or can never be met.
incomplete: "This objective also needs '{0:word}'."
nothing-to-bring: "This objective also needs something to bring: keys, townsfolk or items."
no-place: "The board does not have {0:the}. Place it, or name another place."
too-many-heroes: "There can never be more than {0} Heroes in play."
too-many-townsfolk: "There can never be more than {0} Townsfolk. Tokens give them, as the table under `tokens` says."
too-few-pits: "The board has {0:Spawning Pit/Spawning Pits}, which is too few."
too-few-buildings: "The board has {0:building/buildings} to hide a token in, which is too few."
too-many-occupiers: "There can never be more than {0} Zombies on the board."
no-keyword: "No card has the keyword '{0:word}'. Check its spelling, or give it to one under cards.NAME.keywords."
no-charge: >-
  '{0:word}' is neither an Item nor the keyword of one. Check its spelling, or give it to one under cards.NAME.keywords.
not-an-item: "{0} is not an Item that a Hero can carry."
not-an-event: "{0} is not an Event card. List an Item under the Hero who holds it."
tokens-off: "Number Tokens are switched off by rules.number_tokens, so none can be revealed."
two-keys-tokens: Only one token can give the Keys marker.

# Cautions, which a ruling adds as notes.
sun-decides: >-
  rules.turns ({1}) only says where the sun starts, and turn.sun is on {0} already, so that is how many turns are left.
  Change turn.sun to give more or fewer.
few-buildings: >-
  This board has {0:building/buildings}, so not all six Number Tokens are hidden, and their numbers are unknown.
no-pits: This board has no Spawning Pit, so no Zombies are placed and none will spawn. Give them under board.pits.
no-zombies: "With a pool of 0, the only Zombies to kill are dead Heroes who rise."
zombies-placed: There are Zombies on the board already, so no starting Zombies are rolled for.
many-heroes: "{0} Heroes are placed, and a team has four."
few-heroes: "Only {0:character sheet is/character sheets are} to be had, and a team has four Heroes."
sun-replaced: "turn.sun was {0}. The set-up places the sun on rules.turns, which is {1}."

# Cards.
wrong-deck: "{0} is not among the cards of {1}."
does-not-last: "{0} does not stay in effect there. A card for one piece goes under its `cards`, and any other under in_play."
has-a-key: "{0} has a key of its own: taken_over, lights_out or locked on a building, distrust or twisted_ankle on a Hero."
sent-nowhere: "Give the building that {0} must get to, under sent_to."
not-playable: "{0} is neither an Event nor a Zombie card."
half-a-fight: "An open fight also needs '{0:word}'."
fight-apart: "{0} and {1} are on different spaces, so they cannot be fighting."
no-colour: "With two Zombie players, {0} needs a colour: green or brown."
too-many-of-a-colour: "There are more {0} Zombies than that player's pool of {1}."
two-hands: "With two Zombie players, give hands.green and hands.brown."
one-hand: "With one Zombie player, give hands.zombies. For two, set rules.zombie_players to 2."
no-moment: "This use of {0} needs `when`: the moment at which it may be played."
no-traits: "{0} needs traits, to say whether it is an event, a zombie-card or an Item such as gear."
no-duration: "'{0:word}' does nothing unless this use says how long it `lasts`."
bad-amount: "'{0:word}' cannot be {1:word}. The manual's page on cards says what each effect takes."
