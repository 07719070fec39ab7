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
