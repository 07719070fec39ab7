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
    loses: "{0} loses {1} HP."
    becomes: "{0} is {1}."
    against: "{0} damage meets a tear value of {1}."
    against-damaged: "{0} damage meets half of a tear value of {1}."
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
    not-attacked: "{0} has no attack to dodge now."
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
