# Wordings that any rule may give, for the details that every card shares.

# The moment that has not come.
outside-fight: A fight is open.
drawn: It is played as it is drawn, and the Zombies draw at the start of their turn.
zombie-start: It is not the start of the Zombie Turn.
zombie-move: The Zombies are not moving now.
zombie-end: It is not the end of the Zombie Turn.
hero-start: It is not the start of the Hero Turn.
hero-turn: It is not the Hero Turn.
hero-move: No Hero is about to move.
movement-roll: No Hero has just rolled to move.
before-fight: No fight is about to be rolled.
fight: No fight is open or due.
fight-dice: "No Fight Dice are on the table. Roll them first: HERO engage ZOMBIE."
losing: No Hero is about to be wounded in an open fight.
wound: No Hero has just been wounded.
zombie-wound: No Zombie has just wounded a Hero.
gun-kill: No Gun that is still held has just killed a Zombie.
gun-lost: No Gun has just been lost.
break-roll: No hand weapon has just passed its break roll.
any-time: The game is still being set up.
own-move: The game is still being set up.
ranged-attack: The game is still being set up.
waiting: An earlier card has yet to be finished.

# Who holds what.
not-an-event: "{0} is not played from the hand. Its holder uses it: HERO use {0:word}."
not-an-item: "{0} is not an Item. Its side plays it: SIDE play {0:word}."
not-theirs: "{0} is not among the cards of {1}."
no-use: "{0} has no use of this kind. A weapon may serve in `shoot` or `fight`."
no-card: "{0} is not a card."
lacks: "{0} does not hold {1}."
not-in-hand: "{0} is not in the hand of {1}."
not-in-deck: "{0} is not in the deck."
not-discarded: "{0} is not in the discards."
no-event: There is no such Event to take.
no-ability: "{0} does not have this ability."
sent-back: "{0} is a Scenario Search Item."

# Targets that do not fit.
no-target: There is nothing that it can be played on.
stray: "It has no use for {0} here."
not-a: "{0} lacks the keyword {1}."
a-student: "{0} is a Student."
outdoors: "{0} is not in a building."
alone: "No other Hero is on {0}'s space."
apart: "{0} and {1} are on different spaces."
no-partner: "No Hero of the other sex is on {0}'s space."
no-couple: "{0} and {1} are not a Male and a Female on one space."
not-outnumbered: "{0} does not share a space with two Zombies."
has-already: "{0} has {1}."
not-near: "{0} is neither on {1}'s space nor beside it."
no-hero-beside: "{0} is not beside that Hero."
has-moved: "{0} has moved, or rolled to move."
not-wounded: "{0} has not just been wounded."
not-hers: "That was not {0}'s."
there-already: "{0} is on {1:the} already."
is-the-manor: The Manor House is never a Random Building.
no-numbers: "{0:the} has no numbers, so it is never a Random Building."
is-in: "{0} is in {1:the}, so it is rolled again."
overrun: "{0:the} is Taken Over."
no-building: There is no building to send that Hero to.
no-room-for-a-pit: "Every space of {0:the} has a pit."
a-pit-already: "{0} has a pit."
no-pits: The board has no Spawning Pit.
no-shortfall: "The pool is short by {0}, and no more may be taken off the board."
not-from-the-pool: "{0} is a Zombie Hero, and never goes to the pool."
too-many-zombies: "The roll allows only {0}."
nothing-to-push: No Zombie is near enough to push.
not-called-for: No card calls for this now.
not-one-step: "{1} is not one step from {0}."
not-fighting: "{0} is in no fight."
not-her-fight: "{0} is in no fight."
not-that-fight: Those two are not fighting.
no-such-die: "Not enough of the dice show {0}."
too-many-dice: "It re-rolls only {0:die/dice}."
which-die: No such die is on the table.
too-many-cards: "It takes {0:card/cards} at most."
one-title: Each side names one title.
not-in-play: "{0} is neither being played nor one that Remains in Play."
not-lying-on: "{0} is not on {1:the}."
not-there: "{0} does not Remain in Play there."
own-card: "{0} is that side's own card."
wrong-sort: "It cannot cancel {0}."
no-fire: "{0} has no Fire item."

# What a card in effect forbids.
rooted: "{0} cannot leave that space."
walled-in: Zombies cannot pass walls or doors in this turn.
must-try: "{0} is hungry, and must roll to leave Old Betsy."
no-exchange: Nobody can exchange Items now.
sent-to: "{0} must get to {1:the} first."
no-townsfolk: "Townsfolk cannot help {0}."
lost-turn: "{0} has lost this turn to a card."

# What happens.
played: "{0} is played on {1:the}."
plays: "{0} is played."
uses: "{0} uses {1}."
uses-on: "{0} uses {1} on {2:the}."
fizzles: "{0} is played, and has nothing to work on."
fails: "A roll of {0} is not enough."
cancelled: "{0} is taken off {1:the}."
cancels: "{0} is cancelled."
ends: "{0} ends."
ends-on: "{0} ends for {1:the}."
banished: "{0} leaves the game."
reshuffled: "{0} is shuffled into the deck."
heals: "{0} now has {1:wound/wounds}."
skips: "{0} loses this turn."
sent: "{0} must get to {1:the}."
new-roll: "The movement die now shows {0}."
loses: "{0} discards {1}."
keeps: "{0} keeps {1}."
holds-up: "{0} does not break."
may-break: "{0} breaks on {1} or less. No roll was given with `breaks`, so it stays."
takes: "{0} takes {1}."
draws: "{0} draws {1:Hero card/Hero cards}."
zombies-draw: "The Zombies draw {0:card/cards}."
strips: "The Hero deck loses {0:card/cards} to its discards."
strips-unseen: If that takes its last card, set last_card_discarded.
appears: "{0} appears on {1}."
pool-empty: The pool is empty, so no Zombie appears.
dug: "A Spawning Pit is placed on {0}."
returns: "{0} returns to the pool."
to-remove: "{0:more Zombie returns/more Zombies return} to the pool: zombies remove ZOMBIE."
to-advance: "{0:Zombie/Zombies} may step at once: ZOMBIE advance SPACE."
to-push: "{0} is to be pushed: heroes push {0} SPACE."
steps: "{0} moves to {1}."
dogged: "{0} fails to leave Old Betsy."
slips: "{0} gets away, and Old Betsy is removed."
poured: "A Gas Marker is placed on {0}."
thrown: "{0} throws {1} at {2}."
deathless: "{0} cannot be killed."
rises: "{0} turns into a Zombie Hero."
unhurt: "{0} takes no wound."
rolls-for: "{0} rolls {1}."
changes-die: "{0}'s {1} becomes {2}."
adds: "That changes the Hero's dice by {0}."
zombie-adds: "That changes the Zombie's dice by {0}."
edge: "The Zombie's best die counts {0} higher."
needs-no-doubles: The win kills without doubles.
beyond-harm: The Zombie cannot be killed.
will-turn: "This wound turns {0} into a Zombie Hero."
takes-the-tie: The Hero wins the tie.
next-fight: "It counts in {0}'s next fight. To change one whose dice are rolled, leave that open with `engage`."
