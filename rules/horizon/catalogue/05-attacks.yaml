attack.ranged:
  rule: A ranged attack can target any enemy that is within the weapon's range.
  source: base/Performing A Ranged Attack
  says:
    out-of-range: "{0} is at range {1}, and the weapon reaches {2}."
    at-range: "{0} is at range {1}."
    shoots: "{0} shoots at {1} and rolls {2}, spending an ammunition card."
    cut-off: "Gaps in the playing area keep {0} out of range for good."
attack.ammunition:
  rule: A ranged attack spends an ammunition card from the hand that fits the weapon.
  source: base/Performing A Ranged Attack
  says:
    no-ammunition: "{0} has none."
    not-ammunition: "{0} is not an ammunition card."
    none-fits: "No card in {0}'s hand fits her weapon."
attack.matching:
  rule: An ammunition or trap card fits a weapon only if they have a weapon symbol in common.
  source: base/Ammunition; Weapons
  says:
    no-match: "{0} has none of the symbols on {1}'s weapon."
    matches: "{0} fits {1}'s weapon."
card.from-hand:
  rule: A character plays her action cards from her hand, and each is then discarded unless it says to scrap it.
  source: base/Action Decks; Performing A Ranged Attack
  says:
    not-held: "{0} does not hold {1}."
    too-few: "This takes {1:card/cards}, and {0} holds {2}."
    no-interrupt: "{0} holds no interrupt card."
    presumed: "{0} is taken to hold {1}."
    discards: "{0} uses {1}, and discards it."
    unlisted: "{0}'s hand has changed by cards that were not named, so holds is dropped. Set it again to go on using it."
card.ability:
  rule: >-
    One ability card, and no more, may be added to an attack, whether ranged or melee. A card may name the only rolls
    that it is for, and it is added to a trap only if it says so.
  source: base/Ability Cards; Performing A Melee Attack; Trap Weapons
  says:
    only-one: "This attack names {0} of them."
    not-ability: "{0} is not an ability card."
    wrong-roll: "{0} is not for a {1:word} attack."
    with-an-attack: "{0} is an ability card, so add it to an attack: ability {0}."
    no-evade: "{0} is for an evade roll, and {1} has none to make."
card.interrupt:
  rule: >-
    An interrupt card is played when the event on it happens, in anybody's turn, and takes no action. One that names no
    event may be played at any point of an encounter.
  source: base/Interrupt Cards
  says:
    not-interrupt: "{0} is not an interrupt card."
    no-encounter: No encounter is under way.
    not-attacked: "{0} waits for an attack on {1}."
    not-her-activation: "{0} waits for {1}'s own activation."
    not-enemy-step: "{0} waits for the enemy step."
    on-her-word: It is taken that the card's event, if it names one, has just happened.
    plays: "{0} plays an interrupt card. Carry out its text yourself."
card.scrap:
  rule: >-
    Some abilities scrap cards from the hand or the discard pile. Unlike a discard, a scrapped card cannot be crafted
    back: it returns to the deck only when the encounter is over, won or lost.
  source: base/Scrapping Cards
  says:
    too-few: "{0} has only {1:card/cards} there."
    no-encounter: No encounter is under way.
    on-her-word: It is taken that an ability calls for this.
    scraps-held: "{0} scraps {1:card/cards} from her hand."
    scraps-discards: "{0} scraps {1:card/cards} from her discard pile."
    scraps-card: "{0} uses {1}, and scraps it."
    returns: "{0} gets back {1:card/cards} that she had scrapped or laid as traps."
trap.lay:
  rule: >-
    In place of an attack, a trap weapon puts a trap on a square within its range that has no trap yet. The trap card
    comes from her hand, and stays out until the trap has sprung.
  source: base/Trap Weapons
  says:
    out-of-range: "{0} is at range {1}, and the weapon reaches {2}."
    no-weapon: "The position gives {0} no trap weapon. If she has one, give its range as trap_range."
    taken: "{0} holds a trap already."
    not-trap: "{0} is not a trap card."
    no-card: "{0} holds no trap card that fits her weapon."
    presumed: "{0} is taken to hold a trap card that fits."
    same-action: "Laying a trap and the {0} action are one action, which she has taken."
    lays: "{0} lays a trap on {1}."
trap.spring:
  rule: >-
    An enemy that enters a trap's square springs it at once, even in passing. That is an attack by the trap's owner, but
    neither ranged nor melee, and never on a component. The token is removed and its card discarded.
  source: base/Trap Weapons
  says:
    trips: "{0} sets off the trap on {1}."
    halts: "{0} is on its way to {1}, and goes on once the trap has sprung."
    unsprung: "The trap on {0} has to be resolved first."
    not-tripped: "No enemy has just entered a trap of {0}'s on {1}."
    springs: "{0}'s trap on {1} attacks {2} and rolls {3}."
    not-offered: "No shortest route has {1} as its first stop."
attack.melee:
  rule: A melee attack hits an enemy on her square, or on an adjacent one that she then enters. It needs no ammunition.
  source: base/Performing A Melee Attack
  says:
    other-way: "She could have entered {0} instead. To do so, add via {0}."
    not-adjacent: "{0} is at range {1}."
    not-offered: "She cannot strike it from {1}."
    strikes: "{0} strikes {1} on {2} and rolls {3}."
attack.sight:
  rule: >-
    An attack needs a straight line between the two squares' centres that stays on the tiles. Terrain and models never
    block it.
  source: base/Making Attacks
  says:
    unseen: "The line between {0} and {1} leaves the tiles."
attack.armour:
  rule: An alert enemy's armour comes off the attack's total, and the rest is damage.
  source: base/Performing A Ranged Attack
  says:
    armour: "{0} has armour {1}."
    unarmoured: "{0} is not alert, so its armour does not count."
    loses: "{0} loses {1} HP."
    impervious: "No attack can get through {0}'s armour, and the other enemies are worth too little."
attack.kill:
  rule: An enemy is killed when its wounds reach the HP on its card, and the players earn its encounter points.
  source: base/Enemy Data Cards
  says:
    dead: "{0} is dead."
    uncounted: "{0} is dead, so make sure that quest.points includes its points."
    killed: "{0} is killed."
    unscored: "The points for {0} are not given, so add them to quest.points yourself."
attack.component:
  rule: >-
    Damage to a component is set against its tear value. The full value destroys it, which costs the HP on the card.
    Half damages it, which halves the value. Any excess is lost. Once it is destroyed, its enemy skips the actions that
    are marked with its letter.
  source: base/Attacking A Component
  says:
    no-such: "{0} has no such component."
    gone: "{0} is destroyed already."
    skips: "{0} has lost the component for '{1}'."
    lost: "{0} has lost its {1:upper} attacks."
    unlettered: "{0} has lost a component. This attack is taken to have no letter, unless you add part LETTER."
    loses: "{0} loses {1} HP."
    becomes: "{0} is {1}."
    against: "{0} damage meets a tear value of {1}."
    against-damaged: "{0} damage meets half of a tear value of {1}."
attack.component-effects:
  rule: >-
    What a data card lists for a destroyed component takes effect at once. It may give salvage or a condition, or lower
    the enemy's armour, salvage or damage.
  source: base/Attacking A Component; Enemy Data Cards
  says:
    releases: "Losing {1} gives {0} a {2} token."
    stripped: "Without {1}, {0} has armour {2}."
    emptied: "Without {1}, {0} has a salvage value of {2}."
    weaker: "{0} does {1} less damage than its card shows."
    yields: "{0} draws {1:salvage card/salvage cards} for {2}."
salvage.draw:
  rule: >-
    A character whose attack or trap kills an enemy draws its salvage value in salvage cards. Nobody draws for a kill by
    Fire. They lie face up, outside her hand and deck, and she may have any number.
  source: base/The Salvage Deck; Enemy Data Cards; Enemies And Conditions
  says:
    draws: "{0} draws {1:salvage card/salvage cards} for {2}."
    unvalued: "{0} draws any salvage that {1}'s data card lists."
    burnt: "{0} died of Fire, so nobody draws salvage."
attack.area:
  rule: An area effect hits each other enemy on or beside the target's square, once, however large its base.
  source: base/Area Of Effect (AOE)
  says:
    caught: "{0} is caught in the area effect."
attack.push:
  rule: A character's push may move its target one square in any direction, but never off the board.
  source: base/Weapons
  says:
    no-step: "{0} cannot get to {1} in one step on the board."
    pushed: "{0} is pushed to {1}."
attack.dodge:
  rule: >-
    Each Dodge that a character gets from a card, as for a critical hit on her weapon or armour, lets her move one square.
    It is not an action.
  source: base/Weapons; Performing A Ranged Attack; Resolving Attack Actions
  says:
    no-step: "{1} is not one step on the tiles from {0}."
    on-her-word: It is taken that her cards give her this Dodge.
    dodges: "{0} takes her Dodge to {1}."
