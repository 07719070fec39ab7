turn.order:
  rule: The characters take turns. After each one's activation comes an enemy step, and then the other's turn.
  source: base/The Hunter Turn
  says:
    not-her-turn: "It is {0}'s turn."
    wrong-step: "This is the {0} step."
    unsettled: "{0} has yet to deal with an attack or its damage."
    nothing-due: No bookkeeping is due.
    enemy-step: The enemy step begins.
    begins: "{0}'s turn begins."
turn.draw:
  rule: As her activation begins, a character may discard any cards, and then draws until she holds five.
  source: base/Hunter Activation Step
  says:
    draws: "{0} draws {1:card/cards}."
    uncounted: "{0} draws up to five. Her cards are not being counted."
    trades: "{0} discards {1:card/cards} and draws {2}."
    too-late: The moment for discarding has passed.
    too-many: "{0} held only {1:card/cards} before the draw."
turn.two-actions:
  rule: An activation holds up to two actions, and either may be skipped.
  source: base/Hunter Activation Step
  says:
    spent: Her actions are used up.
    ends: "{0} ends her activation."
turn.once:
  rule: Each type of action can be taken only once in an activation.
  source: base/Hunter Activation Step
  says:
    repeated: "{0} has taken the {1} action already."
action.free:
  rule: >-
    A free action, which only an ability can give, is not one of her two. It still may not repeat an action of that
    activation, unless the ability says that it may.
  source: base/Free Actions
  says:
    on-her-word: It is taken that an ability makes this action free.
    may-repeat: It is taken that an ability makes this action free, and lets her repeat it.
    granted: "{0} gains a free {1} action."
    is-free: "{0}'s {1} action is free."
    unused: "She also has a free {0} action."
    both-actions: Crafting six cards takes both of her actions, so it cannot be free.
    too-late: Her activation is over. To keep it open for a free action, list that action in turn.free beforehand.
action.sprint:
  rule: A sprint enters one or two squares, each adjacent to the last. Diagonals count, and it may turn.
  source: base/Sprint
  says:
    too-far: "This path enters {0} squares."
    not-adjacent: "{1} is not adjacent to {0}. Name each square entered."
    sprints: "{0} sprints to {1}."
action.sneak:
  rule: A sneak moves one square, straight or diagonally, and alerts nobody by itself.
  source: base/Sneak
  says:
    not-adjacent: "{1} is not one step from {0}."
    sneaks: "{0} sneaks to {1}."
action.craft:
  rule: Crafting returns the bottom three discards to the deck, or six if it takes both actions.
  source: base/Craft
  says:
    needs-both: She has used an action already.
    recovers: "{0} crafts, and returns {1:card/cards} to her deck."
    crafts: "{0} crafts, and returns up to {1} cards to her deck."
action.distract:
  rule: A distraction draws a non-alert enemy within two squares one step towards a square of her choice.
  source: base/Distract
  says:
    alert: "{0} is alert."
    too-far: "{0} is {1} squares away."
    unmoved: "{0} distracts {1}, which can get no closer."
    distracts: "{0} distracts {1}, which steps to {2}."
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
board.range:
  rule: >-
    Range and movement are counted in squares, diagonals included. Models may share a square, and must stay on the
    tiles.
  source: base/Encounter Tiles
  says:
    off-the-tiles: "{0} has no tile."
setup.edge:
  rule: A character starts on an outer edge of the playing area, on a square with no enemy, and draws five cards.
  source: base/Starting An Encounter
  says:
    inland: "{0} is not on the edge."
    occupied: "{0} is on {1}."
terrain.grass:
  rule: Tall grass hides a character from adjacent enemies as the enemy step begins, but not from one on her own square.
  source: base/Tall Grass
  says:
    hidden: "{0} is in tall grass."
terrain.ruins:
  rule: >-
    When a character on ruins is attacked, the marker is removed and the attack has no effect, so she neither evades nor
    dodges. One marker is taken to save one character.
  source: base/Ruins
  says:
    on-ruins: "{0} is on ruins."
    sheltered: "The ruins on {1} take the attack for {0}, and are removed."
terrain.outcrop:
  rule: For tie-breaks, a character on a rocky outcrop always counts as the one who acted last.
  source: base/Rocky Outcrops
  says:
    perched: "{0} is on an outcrop."
terrain.corpse:
  rule: On a machine corpse, a character may spend an action to remove it and draw three salvage cards.
  source: base/Machine Corpse
  says:
    no-corpse: "There is no corpse on {0}."
    scavenges: "{0} removes the corpse and draws three salvage cards."
alert.attack:
  rule: >-
    Any attack alerts its target, damaged or not, and every enemy on or beside the target's square. Other damage, such
    as Fire's, alerts the enemy that suffers it.
  source: base/Alert And Non-Alert Enemies
  says: &alerted {alerted: "{0} becomes alert."}
alert.sprint:
  rule: A sprint alerts every enemy adjacent to its starting square or to a square that it enters.
  source: base/Sprint
  says: *alerted
alert.nearby:
  rule: >-
    As the enemy step begins, an enemy becomes alert if a character is on its square or beside it. So does one that
    walks onto her square. It stays alert for the encounter.
  source: base/Alert And Non-Alert Enemies; Tall Grass
  says: {<<: *alerted, stirring: "{0} becomes alert before anything activates."}
alert.spreads:
  rule: An enemy becomes alert when it shares a square with one that is.
  source: base/Alert And Non-Alert Enemies
  says: *alerted
enemy.order:
  rule: >-
    Each enemy activates once in the enemy step: alert ones first, and closest to the character who has just acted
    first. The player whose turn it is breaks ties.
  source: base/The Enemy Step
  says:
    under-way: "{0} has not finished."
    had-its-go: "{0} has activated already."
    preceded: "{0} goes before {1}."
    rests: "{0} is passed over."
enemy.card:
  rule: An alert enemy answers its behaviour card's question, and works down that column, doing each action that it can.
  source: base/Activating Alert Enemies
  says:
    which-card: "Say which card was drawn for {0}."
    calm: "{0} is not alert, so it patrols."
    draws: "{0} activates. Its card: {1}."
    answered: "To '{0}', the answer is {1}."
    cannot: "{0} cannot carry out '{1}'."
    reported: "{0}'s card is taken to be as you report it."
    on-a-card: "{0} is following the card {1}, so leave out its numbers and symbols."
    give-damage: "No card is entered for {0}. To report its attack, add the damage: for N."
    give-squares: "No card is entered for {0}. To report its move, add the number of squares: for N."
    not-reported: "{0} is not part-way through an activation that you are reporting."
    finishes: "{0}'s activation ends."
enemy.deck:
  rule: >-
    An enemy with a behaviour deck draws a new card for each activation, and the deck is reshuffled only when it runs
    out.
  source: base/Behaviour Cards And Behaviour Decks
  says:
    partly-entered: "Its deck has {1} cards and the position lists {0}, so name each further card as it is drawn."
    not-in-deck: "The card {0} is not in {1}'s deck now."
enemy.conditional:
  rule: >-
    Of a card's conditional actions, an enemy performs only the first that it can. It performs every mandatory one that
    it can.
  source: base/Action Types
  says:
    skips: "{0} has used a conditional action, and skips '{1}'."
enemy.repeats:
  rule: An action with a multiplier is carried out that many times.
  source: base/Repeated Actions
enemy.movement:
  rule: >-
    An enemy heads for the closest target by a shortest route, and stops on reaching its square. A card may instead send
    it to the nearest edge, or away, and it then gains distance from both characters if it can. Between equal routes, the
    player whose turn it is chooses.
  source: base/Movement Actions
  says:
    heads-for: "{0} heads for {1}."
    not-there: "{0} has no move that ends on {1} now."
    advances: "{0} moves to {1}."
enemy.huge:
  rule: >-
    A huge enemy cannot enter a square that holds another huge enemy. It gets as close as it can, or waits on its
    patrol.
  source: base/Moving Huge Enemies; Activating Non-Alert Enemies
  says: {waits: "{0} is held up by another huge enemy."}
enemy.attack:
  rule: >-
    An enemy's melee attack hits one character in range, a ranged attack hits the closest, and a pulse hits all in
    range.
  source: base/Attack Actions
  says:
    not-now: "{0} has no such attack to make now."
    attacks: "{0} attacks {1} for {2} damage."
    whom: "Say whom {0} attacks."
    pulse-range: "Give the pulse's range, with range N."
    nobody: "Nobody is within {0}'s range."
    out-of-range: "{0} is at range {1}, and the attack reaches {2}."
    other-target: "This attack would hit {0}."
    unchecked: "Its choice of target is checked only as far as you give the attack's style and range."
enemy.tie-break:
  rule: >-
    Between equal targets, an enemy picks the character who acted last. If that settles nothing, the player whose turn
    it is chooses.
  source: base/Activating Alert Enemies
  says:
    level: They are level.
    latest: "They are level, and {0} acted last."
enemy.evade:
  rule: An enemy's attack deals fixed damage, less one for each pip of the character's evade roll.
  source: base/Resolving Attack Actions
  says:
    not-attacked: "{0} has no attack to evade now."
    evades: "{0} rolls {1} to evade, and suffers {2} damage."
enemy.dodge:
  rule: After an evade roll and any damage, the character has to dodge to an adjacent square, even if she was unhurt.
  source: base/Resolving Attack Actions
  says:
    not-yet: "'{0} {1}' comes first."
    not-attacked: "{0} has no attack to dodge now. For a weapon's Dodge, add dodge SQUARE to her own attack."
    not-adjacent: "{0} is not adjacent."
    dodges: "{0} dodges to {1}."
enemy.effects:
  rule: An attack's conditions, push and area effect apply only if some of its damage gets through.
  source: base/Additional Enemy Attack Effects
  says:
    catches: "{0} gains a {1} token."
enemy.push:
  rule: >-
    A push moves the character one square further from the enemy, never off the board. The next player picks the square.
  source: base/Additional Enemy Attack Effects
  says:
    not-pushed: "{0} is not being pushed."
    not-away: "{0} is not one step further from the enemy."
    pushed: "{0} is pushed to {1}."
enemy.area:
  rule: >-
    An enemy's area effect hits the other character if she is on or beside the target's square, and she cannot evade it.
  source: base/Additional Enemy Attack Effects
  says:
    splashed: "{0} is caught in the area effect for {1} damage."
patrol.follow:
  rule: >-
    A non-alert enemy takes one step along its patrol route. If the route leaves the board, it is gone, for no points.
  source: base/Activating Non-Alert Enemies
  says:
    alert: "{0} is alert, so it follows its card and no longer patrols."
    leads-to: "For {0}, the route gives {1}."
    patrols: "{0} patrols to {1}."
    escapes: "{0} leaves the playing area, for no points."
    gets-away: "{0} leaves the playing area in round {1}, before anyone can attack, alert or distract it."
patrol.return:
  rule: A non-alert enemy that is off its route takes one step back towards it, rejoining as far along as it can.
  source: base/Activating Non-Alert Enemies
  says: {returns: "{0} was off its route, and heads back to it."}
damage.discard:
  rule: Each point of damage costs a character one card, from her hand or the top of her deck as she likes.
  source: base/Hunters And Suffering Damage
  says:
    pays: "{0} discards {1} from her hand and {2} from her deck."
    nothing-owed: "{0} has no damage to pay."
    not-offered: "She cannot pay exactly {1} from her hand."
damage.faint:
  rule: >-
    A character faints if she has too few cards to pay for damage, or has none to draw as her turn begins. Paying
    exactly is no faint.
  source: base/Fainting
  says:
    faints: "{0} faints."
    doomed: "{0} has no card to draw when her next turn begins."
    runs-out: "{0} has too few cards to last: she has none to draw when round {1} begins."
condition.fire:
  rule: Fire costs a character 1 damage as her activation ends, and is then discarded. Water does not put it out.
  source: base/Conditions
  says:
    burns: "Fire burns {0} for {1} damage."
condition.freeze:
  rule: A frozen character loses the dice that show a critical hit on her next evade roll, and then the token.
  source: base/Conditions
  says:
    thaws: "{0} discards her Freeze token."
condition.shock:
  rule: A shocked character plays no interrupt cards. The token goes at the end of her next activation.
  source: base/Conditions
  says:
    recovers: "{0} discards her Shock token."
    shocked: "{0} has a Shock token."
enemy.conditions:
  rule: An enemy gains an attack's condition only if it takes damage and is not immune. Tokens of one kind do not stack.
  source: base/Enemies And Conditions
  says:
    immune: "{0} is immune to Fire."
    has-it: "{0} had {1} already, so it gains no new token."
    unharmed: "{0} loses no HP, so it gains no {1} token."
    catches: "{0} gains a {1} token."
enemy.fire:
  rule: Fire costs an enemy 1 HP as its activation ends, whatever its armour, and is then discarded.
  source: base/Enemies And Conditions
  says:
    burns: "Fire burns {0} for {1} HP."
enemy.freeze:
  rule: The next attack on a frozen enemy ignores its armour, and uses up the token.
  source: base/Enemies And Conditions
  says:
    unarmoured: "{0} is frozen, so its armour does not count."
enemy.shock:
  rule: A shocked enemy's activation ends after the first action that it carries out, and the token is discarded.
  source: base/Enemies And Conditions
  says:
    stunned: "Shock ends {0}'s activation."
    recovers: "{0} discards its Shock token."
quest.out-of-reach:
  rule: An encounter fails when the enemies that are left are worth too few points to complete it.
  source: base/Ending An Encounter
  says:
    short: "The players need {0} more, and the enemies left are worth less."
    on-the-board: "{0:encounter point is/encounter points are} on the board, and {1} more are required."
