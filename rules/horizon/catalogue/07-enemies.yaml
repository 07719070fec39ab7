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
  points:
    overview:
      open:
        - How does the enemy step work?
        - In what order do the machines activate?
        - What happens in the enemy phase?
    all-once:
      says: >-
        Every enemy on the board activates once in each enemy step, on whatever tile it stands and however far it is
        from the hunters.
      yes-to:
        - Do all machines activate in every enemy step?
        - Do enemies on other tiles activate too?
        - Do non-alert machines move while others are fighting?
        - Does a machine far from the active hunter still get its turn?
        - I am on the far side of the map from an alert machine. Does it still activate after my turn?
      no-to:
        - Does only the closest machine activate?
        - Do only the machines on my tile activate?
        - Do only alert enemies activate?
        - Can a machine activate twice in one enemy step?
      open:
        - Which machines activate after my turn?
        - How many enemies act each turn?
      case:
        set: [aloy.at=b2, turn.active=aloy, sona.at=f6, machine.at=f1, "machine.patrol=f1,f2,f3,exit"]
        after: [aloy end]
        query: value machine.at
        answer: f2
    alert-first:
      says: All alert enemies activate before any non-alert one, even a non-alert one that is closer.
      yes-to:
        - Do alert machines go before non-alert ones?
        - Do patrols move after the alerted enemies have acted?
        - Do I resolve every machine with an alert token before moving the rest along their routes?
      no-to:
        - Do the patrolling machines move first?
        - Does a closer non-alert machine activate before a distant alert one?
        - Can I move the patrols before resolving the alert machines?
      open:
        - Which activates first, alert or non-alert?
      case:
        set: [aloy.at=b2, turn.active=aloy, turn.step=enemy, machine.at=f6, machine.alert=true, grazer.at=d2]
        query: next-enemy
        answer: [machine]
    closest-first:
      says: >-
        Among the alert enemies, and then among the others, the one closest to the hunter who has just acted goes first.
        If several are equally close, the player whose turn it is chooses.
      yes-to:
        - Does the machine nearest the active hunter go first?
        - Do I choose the order when two machines are the same distance away?
      no-to:
        - Can I activate the machines in any order I like?
        - Do bigger machines activate first?
        - Does the Leader break ties in enemy activation order?
        - Do all machines of one type activate together?
      open:
        - Which of two alert machines goes first?
        - Who decides the order of equally distant enemies?
      case:
        set:
          [aloy.at=b2, turn.active=aloy, turn.step=enemy, machine.at=c2, machine.alert=true, grazer.at=e2,
           grazer.alert=true]
        query: next-enemy
        answer: [machine]
    just-alerted:
      says: >-
        An enemy alerted during a hunter's activation, or as the enemy step begins, acts on its behaviour card in that
        same enemy step. One alerted by a Watcher's Warning Call is the exception, and waits.
      yes-to:
        - Does a machine I just alerted activate this turn?
        - I shot an unaware machine. Can it attack me in the enemy step right after?
        - Does an enemy that spots me at the start of the enemy step use its behaviour card immediately?
      no-to:
        - Does a machine lose a turn when my attack alerts it?
        - Do I get a surprise round after attacking from stealth?
        - Does a machine alerted on my turn still patrol one last time?
      open:
        - When does a newly alerted machine first act?
      rests-on: [watcher.warning-call]
      case:
        set: [aloy.at=b2, turn.active=aloy, aloy.hand=5, aloy.deck=10, aloy.discard=6, machine.at=c2]
        after: [aloy end]
        check: machine attack aloy for 2
        answer: true
    who-runs:
      says: >-
        Nobody plays the enemies: they follow their cards and routes, and the player whose turn it is makes any choice
        that those leave open.
      yes-to:
        - Does the active player make the decisions for the machines?
        - Are the machines run by the game itself?
      no-to:
        - Does one player have to play as the machines?
        - Do we need a game master?
      open:
        - Who controls the machines?
        - Who moves the enemies?
      rests-on: [enemy.card]
      case:
        set:
          [aloy.at=b2, turn.active=aloy, turn.step=enemy, machine.at=c2, machine.alert=true, grazer.at=a2,
           grazer.alert=true]
        query: next-enemy
        answer: [grazer, machine]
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
  points:
    overview:
      open:
        - How do behaviour cards work?
        - How do I activate an alert machine?
        - How do I read the enemy AI card?
        - What does an alerted machine do on its turn?
    one-column:
      says: >-
        The question at the top of a behaviour card is answered once, as the enemy activates. It then follows only that
        column, Yes or No, from top to bottom.
      yes-to:
        - Do I resolve the behaviour card from top to bottom?
        - Does the machine follow only one column of its card?
        - Do I answer the question separately for each machine?
      no-to:
        - Does a machine do both the yes and the no column?
        - Do I ask the behaviour card's question again after the machine moves?
        - Can I choose the order of the actions on the behavior card?
        - Can I pick which branch the machine takes?
        - The Strider's move changed the answer to its card's question. Does it switch to the other column?
      open:
        - What do the Yes and No columns on a behaviour card mean?
        - When do I check the question on the AI card?
      case:
        set:
          [aloy.at=b2, turn.active=aloy, aloy.hand=5, aloy.deck=10, aloy.discard=6, machine.at=c2, machine.alert=true,
           turn.step=enemy, cards.hunt.if=hunter within 2, cards.hunt.do=melee 1 2, cards.hunt.else=move 1]
        after: [machine activate hunt]
        query: value aloy.pending
        answer: [evade]
    alert-only:
      says: Only an alert enemy uses a behaviour card. A non-alert one just patrols, and never attacks.
      yes-to:
        - Does a machine have to be alert to use its behaviour card?
        - Does a machine stop patrolling once it is alert?
      no-to:
        - Do non-alert machines use their behaviour cards?
        - Can a non-alert machine attack me?
        - Do I draw a behavior card for an unaware enemy?
        - Does an alert machine keep following the patrol arrows?
      open:
        - When does a machine use its behaviour card?
      rests-on: [patrol.follow]
      case:
        set: [aloy.at=b2, turn.active=aloy, turn.step=enemy, machine.at=e2, cards.hunt.do=move 1]
        check: machine activate hunt
        answer: false
    skips-impossible:
      says: >-
        An action that an enemy cannot carry out, such as an attack with nobody in range, is skipped, and it goes on
        down the column. It moves only when its card shows a move.
      yes-to:
        - Does a machine skip an attack when no hunter is in range?
        - Does it carry on with the next action if one is impossible?
        - Can a machine both move and attack in one activation?
      no-to:
        - Does a machine's activation end when it cannot do an action?
        - Does a machine get extra movement to bring me into range?
        - Does it go back to a skipped attack after moving?
        - Does an alert machine always attack?
      open:
        - What happens if a machine cannot perform an action on its card?
        - What if nobody is in range of the machine's attack?
      case:
        set:
          [aloy.at=b2, turn.active=aloy, aloy.hand=5, aloy.deck=10, aloy.discard=6, machine.at=e2, machine.alert=true,
           turn.step=enemy, "cards.hunt.do=melee 0 2,move 1"]
        after: [machine activate hunt]
        check: machine advance d2
        answer: true
    other-enemy:
      says: On a behaviour card, an enemy means another machine or cultist, never a hunter.
      yes-to:
        - Does enemy on a behaviour card mean another machine?
        - Does a different type of machine count as another enemy?
      no-to:
        - Does the word enemy on the machine's card refer to the hunters?
        - Does a hunter count for another enemy within 2 squares?
        - Does a machine count itself as another enemy?
      open:
        - What does another enemy within 2 squares mean?
        - Who is the closest enemy on a behaviour card?
      case:
        set:
          [aloy.at=b2, turn.active=aloy, aloy.hand=5, aloy.deck=10, aloy.discard=6, machine.at=c2, machine.alert=true,
           turn.step=enemy, cards.hunt.if=enemy within 2, cards.hunt.do=move 1 enemy, cards.hunt.else=melee 1 2]
        after: [machine activate hunt]
        query: value turn.else
        answer: true
enemy.deck:
  rule: >-
    An enemy with a behaviour deck draws a new card for each activation, and the deck is reshuffled only when it runs
    out.
  source: base/Behaviour Cards And Behaviour Decks
  says:
    partly-entered: "Its deck has {1} cards and the position lists {0}, so name each further card as it is drawn."
    not-in-deck: "The card {0} is not in {1}'s deck now."
  points:
    overview:
      open:
        - How do behaviour decks work?
        - Why do some machines have several behaviour cards?
        - How do I use the Sawtooth's behaviour cards?
    card-each:
      says: >-
        An enemy with a behaviour deck, such as a Sawtooth or Shell-Walker, draws the top card each time it activates
        while alert. Two of a kind share the deck, and each draws its own card.
      yes-to:
        - Do I draw a new behaviour card every activation?
        - Does each Sawtooth draw its own behaviour card?
        - Do two Shell-Walkers share one behaviour deck?
      no-to:
        - Does one drawn card apply to all machines of that type?
        - Does the Sawtooth keep the same behaviour card all encounter?
        - Can I choose which behavior card it uses?
      open:
        - How many behaviour cards do I draw with two Sawtooths?
        - Which machines use a behaviour deck?
      case:
        set:
          [aloy.at=b2, turn.active=aloy, machine.at=c2, machine.alert=true, turn.step=enemy, cards.a.do=move 1,
           cards.b.do=move 2, cards.a.drawn=true]
        check: machine activate b
        answer: true
    reshuffle:
      says: >-
        A behaviour deck is shuffled and laid face down as the encounter starts. Used cards are discarded, and are
        shuffled into a new deck only when it runs out.
      yes-to:
        - Do I reshuffle the behaviour deck when it runs out?
        - Is the behaviour deck kept face down?
      no-to:
        - Do I shuffle the behaviour card back in after each activation?
        - Does the machine stop acting when its deck is empty?
        - Can the same behaviour card come up again before the deck runs out?
      open:
        - What happens when the behaviour deck is empty?
        - When do I shuffle the AI deck?
      case:
        set:
          [aloy.at=b2, turn.active=aloy, machine.at=c2, machine.alert=true, turn.step=enemy, cards.a.do=move 1,
           cards.b.do=move 2, cards.a.drawn=true]
        check: machine activate a
        answer: false
enemy.conditional:
  rule: >-
    Of a card's conditional actions, an enemy performs only the first that it can. It performs every mandatory one that
    it can.
  source: base/Action Types
  says:
    skips: "{0} has used a conditional action, and skips '{1}'."
  points:
    overview:
      open:
        - What is the difference between mandatory and conditional actions?
        - What do the two kinds of action boxes on a behaviour card mean?
        - How do conditional actions work?
    first-only:
      says: >-
        An enemy performs one conditional action at most in an activation: the first in its column that it is able to.
        It skips the later ones.
      yes-to:
        - Does a machine perform only one conditional action?
        - Must it take the first conditional action it can?
        - Does it skip the remaining conditional boxes after doing one?
      no-to:
        - Can a machine do two conditional actions in one activation?
        - Does an enemy perform every conditional action that is possible?
        - Can I choose which conditional action the machine takes?
        - Are conditional actions optional?
        - >-
          The card shows a conditional move and then a conditional attack. If the machine moves, does it also make that
          attack?
      open:
        - How many conditional actions does a machine perform?
        - Which conditional action does the enemy use?
      case:
        set:
          [aloy.at=b2, turn.active=aloy, machine.at=c2, machine.alert=true, turn.step=enemy,
           "cards.hunt.do=move 1 conditional,melee 1 1 conditional", turn.enemy=machine, turn.card=hunt, turn.line=2,
           turn.conditional=1]
        check: machine attack aloy
        answer: false
    tries-the-next:
      says: >-
        A conditional action that an enemy cannot carry out does not use up its one conditional, so it tries the next.
      yes-to:
        - If the first conditional action is impossible, does the machine try the second?
        - Can a machine use its conditional move when its conditional attack is out of range?
      no-to:
        - Does a failed conditional action count as its one conditional?
        - Does the machine skip all conditionals if the first cannot be done?
      open:
        - What happens if the first conditional action cannot be resolved?
      case:
        set:
          [aloy.at=b2, turn.active=aloy, aloy.hand=5, aloy.deck=10, aloy.discard=6, machine.at=e2, machine.alert=true,
           turn.step=enemy, "cards.hunt.do=melee 0 2 conditional,move 1 conditional"]
        after: [machine activate hunt]
        check: machine advance d2
        answer: true
    mandatory:
      says: >-
        An enemy performs every mandatory action in its column that it can, in order, whether or not it has used a
        conditional one.
      yes-to:
        - Does a machine still do mandatory actions after a conditional one?
        - Can an enemy perform several mandatory actions?
        - Is a mandatory attack skipped if nobody is in range?
      no-to:
        - Does a conditional action end the machine's activation?
        - Does a mandatory action replace the conditional one?
        - Does a mandatory attack hit even when I am out of range?
      open:
        - What is a mandatory action?
      case:
        set:
          [aloy.at=b2, turn.active=aloy, machine.at=c2, machine.alert=true, turn.step=enemy,
           "cards.hunt.do=move 1 conditional,melee 1 1", turn.enemy=machine, turn.card=hunt, turn.line=2,
           turn.conditional=1]
        check: machine attack aloy
        answer: true
enemy.repeats:
  rule: An action with a multiplier is carried out that many times.
  source: base/Repeated Actions
  points:
    overview:
      open:
        - What does x2 on a behaviour card mean?
        - How do repeated actions work?
        - What is the multiplier next to a machine's attack?
    separate:
      says: >-
        An attack marked x2 is two separate attacks, each with its own evade roll and dodge. It is not one attack for
        double damage.
      yes-to:
        - Do I roll evade separately for each hit of an x2 attack?
        - Do I dodge between the two attacks?
        - Is x2 two separate attacks?
      no-to:
        - Does x2 mean double damage?
        - Does one evade roll cover both attacks?
        - Do I dodge only once after a repeated attack?
        - The card shows a 3 damage attack with x2. Do I roll once against 6 damage?
      open:
        - How many evade rolls do I make against a double attack?
      rests-on: [enemy.evade, enemy.dodge]
      case:
        set:
          [aloy.at=b2, turn.active=aloy, aloy.hand=5, aloy.deck=10, aloy.discard=6, machine.at=c2, machine.alert=true,
           turn.step=enemy, cards.hunt.do=ranged 3 2 x2]
        after: [machine activate hunt, aloy evade 2 dodge a2]
        query: value aloy.pending
        answer: [evade]
    fresh-target:
      says: >-
        Range and target are checked afresh for each repeat of an attack. A hunter who has dodged out of range is not
        hit again, and another in range may be.
      yes-to:
        - Can I dodge out of range of the second attack?
        - Can the second hit of an x2 attack go to a different hunter?
        - Do I recheck range for a repeated attack?
      no-to:
        - Does the second attack still hit me if I dodged out of range?
        - Do both hits of a double attack have to target the same hunter?
        - >-
          The machine attacks twice and my dodge after the first took me beyond its reach. Do I suffer the second one
          anyway?
      open:
        - What happens to the second attack after I dodge away?
      rests-on: [enemy.attack, enemy.dodge]
      case:
        set:
          [aloy.at=b2, turn.active=aloy, aloy.hand=5, aloy.deck=10, aloy.discard=6, sona.at=f6, machine.at=c2,
           machine.alert=true, turn.step=enemy, cards.hunt.do=melee 1 2 x2]
        after: [machine activate hunt, aloy evade 2 dodge a2]
        query: value aloy.pending
        answer: []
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
  points:
    overview:
      open:
        - How do alert machines move?
        - What are the enemy movement rules?
        - What do the movement icons on a behaviour card mean?
    closest-hunter:
      says: >-
        An enemy that moves towards a hunter goes for the closest one, by a shortest route, no matter who attacked or
        alerted it.
      yes-to:
        - Does a machine move towards the nearest hunter?
        - Can a machine I alerted go after another player who is closer?
        - Do machines always take the shortest path?
      no-to:
        - Does a machine chase the hunter who attacked it?
        - Do enemies always move towards the active player?
        - Is there aggro that keeps a machine on one hunter?
        - Can I choose which hunter the machine runs at when one is closer?
        - I shot a machine from a distance while my friend stands closer to it. Does it come for me?
      open:
        - Which hunter does a machine move towards?
        - Who does an alerted enemy chase?
      case:
        set: [board.size=6x1, aloy.at=a1, sona.at=f1, turn.active=aloy, machine.at=d1, machine.alert=true]
        query: advance machine 1
        answer: [e1]
    stops-on-her:
      says: >-
        An enemy moving towards a hunter uses its full move, and stops early only on reaching her square. One that
        already shares a square with a hunter does not make that move.
      yes-to:
        - Does a machine move into my square?
        - Does the machine stop when it reaches my space?
        - Does a machine keep closing in even when I am already in range of its attack?
      no-to:
        - Does a machine stop adjacent to me?
        - Does an enemy run past me if it has movement left?
        - Does a machine already in my square move towards another hunter?
        - Can I move a machine fewer squares than its card says?
      open:
        - What if the machine is already in the same square as a hunter when it has to move?
        - Where does a charging machine stop?
      case:
        set: [board.size=6x1, aloy.at=b1, turn.active=aloy, machine.at=d1, machine.alert=true]
        query: advance machine 3
        answer: [b1]
    equal-routes:
      says: >-
        When an enemy has several equally short routes, the player whose turn it is picks one, and may use that to steer
        it into a trap or past one. It never takes a longer way to avoid a trap.
      yes-to:
        - Do I choose the path when a machine has two equally short routes?
        - Can I steer a machine into my trap if that route is just as short?
        - Can the active player pick a diagonal or a straight step for the enemy?
      no-to:
        - Do machines avoid traps?
        - Can I send a machine the long way round?
        - Must a machine move in a straight line?
      open:
        - Who decides which way a machine goes?
        - What if there are several shortest paths?
      rests-on: [trap.spring]
      case:
        set: [aloy.at=b2, turn.active=aloy, machine.at=d2, machine.alert=true]
        query: advance machine 1
        answer: [c1, c2, c3]
    towards-enemies:
      says: >-
        An enemy told to move towards the closest enemy, or closest non-alert one, stays put if it already shares that
        one's square. With no such enemy left, it cannot take that action.
      yes-to:
        - Is the move skipped if there is no other machine to move towards?
        - Does a machine stay still if it is already with the closest enemy?
      no-to:
        - Does the last machine move towards a hunter when told to move to the closest enemy?
        - Does a machine move towards an alert one when its card says non-alert?
      open:
        - What does move towards closest non-alert enemy mean?
        - What if there are no other enemies to move towards?
      case:
        set:
          [aloy.at=b2, turn.active=aloy, sona.at=f6, machine.at=e2, machine.alert=true, turn.step=enemy,
           cards.herd.do=move 1 enemy]
        after: [machine activate herd]
        query: value machine.at
        answer: e2
    away:
      says: >-
        An enemy that moves away goes from the closest hunter, gaining distance from as many hunters as it can. If it
        cannot get further off, it stays where it is.
      yes-to:
        - Does a fleeing machine try to get away from all the hunters?
        - Does a cornered machine stay put when told to move away?
      no-to:
        - Does move away take a machine off the board?
        - Does a retreating enemy have to move if it cannot increase the distance?
      open:
        - How does move away work?
        - Which way does a machine retreat?
        - What if a machine cannot move further from me?
      case:
        set: [board.size=4x1, aloy.at=b1, turn.active=aloy, machine.at=c1, machine.alert=true, turn.step=enemy]
        check: machine advance d1 for 2 away
        answer: true
    edge:
      says: >-
        An enemy moving to the nearest board edge stops on the edge square and loses any spare movement. An alert enemy
        leaves the board only if its own card says to remove it.
      yes-to:
        - Does a machine stop when it reaches the board edge?
        - Does an alert machine need a card instruction to leave the map?
      no-to:
        - Does a machine run off the board if it has movement left at the edge?
        - Does a machine already on the edge move along it?
        - Can I move an alert machine out of the playing area with a normal move?
      open:
        - How does move towards the nearest board edge work?
        - When does a fleeing Grazer leave the board?
        - Can alert machines escape?
      case:
        set: [aloy.at=b2, turn.active=aloy, machine.at=e3, machine.alert=true, turn.step=enemy]
        check: machine advance f3 for 3 edge
        answer: true
enemy.huge:
  rule: >-
    A huge enemy cannot enter a square that holds another huge enemy. It gets as close as it can, or waits on its
    patrol.
  source: base/Moving Huge Enemies; Activating Non-Alert Enemies
  says: {waits: "{0} is held up by another huge enemy."}
  points:
    overview:
      open:
        - What does the huge symbol mean?
        - How do huge machines move?
        - What are the rules for large enemies?
    no-two:
      says: >-
        A huge enemy cannot enter or pass through a square with another huge enemy. It gets as close to its target as it
        can, or on patrol waits where it is.
      yes-to:
        - Does a huge machine block another huge machine?
        - Does a huge machine wait if another huge one is on its patrol path?
      no-to:
        - Can two huge machines share a square?
        - Can a huge enemy move through another huge enemy?
        - Can I push one huge machine into another?
      open:
        - What happens when a huge machine is blocked by another?
      case:
        set:
          [board.size=5x1, aloy.at=e1, machine.at=d1, machine.huge=true, hulk.kind=machine, hulk.at=e1, hulk.huge=true]
        query: advance machine 1
        answer: [d1]
    shares-with-others:
      says: >-
        The huge symbol keeps out only other huge models. Hunters and smaller enemies may share a huge enemy's square.
      yes-to:
        - Can I be in the same square as a huge machine?
        - Can a small machine share a space with a huge one?
        - Can I move through a huge enemy?
      no-to:
        - Does a huge machine fill its whole square?
        - Do huge enemies block hunters?
      open:
        - Who can share a square with a huge machine?
      case:
        set: [aloy.at=b2, turn.active=aloy, machine.at=c2, machine.alert=true, machine.huge=true]
        check: aloy sneak c2
        answer: true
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
  points:
    overview:
      open:
        - How do machines attack?
        - What types of enemy attack are there?
        - Who does a machine attack?
    numbers:
      says: >-
        On an enemy's attack icon, the top number is its range in squares and the bottom number is its damage. Range 0
        reaches only its own square, and range 1 the adjacent ones too.
      yes-to:
        - Is the top number on an enemy attack its range?
        - Is the bottom number the damage?
        - Can a machine's range 1 melee attack hit me in an adjacent square?
      no-to:
        - Can a machine's range 0 attack hit an adjacent hunter?
        - Is the number on the attack icon how many dice the machine rolls?
      open:
        - What do the two numbers on a machine's attack mean?
        - Which number is range and which is damage?
        - How far does a machine's melee attack reach?
      case:
        set: [aloy.at=b2, turn.active=aloy, machine.at=c2, machine.alert=true]
        query: target machine melee 0
        answer: []
    melee:
      says: >-
        An enemy's melee attack hits one hunter within its range, and does not move the enemy. If several are in range,
        it takes the one who acted last.
      yes-to:
        - Does a machine's melee attack hit only one hunter?
        - Does a machine stay in its square when it makes a melee attack?
      no-to:
        - Does a melee attack hit every hunter in the square?
        - Does a machine step into my square as part of its melee attack like hunters do?
        - Are we both hit by a bite if we share a space?
      open:
        - How many hunters does an enemy melee attack hit?
      rests-on: [enemy.tie-break]
      case:
        set: [aloy.at=b2, turn.active=aloy, machine.at=c2, machine.alert=true, sona.at=b2]
        query: target machine melee 1
        answer: [aloy]
    ranged:
      says: >-
        An enemy's ranged attack hits the closest hunter, if she is in range, whoever's turn it is, even one on its own
        square.
      yes-to:
        - Does a machine shoot the closest hunter?
        - Can a machine use a ranged attack on me in its own square?
        - Can a machine shoot me when it is another player's turn?
      no-to:
        - Does a machine always shoot the active player?
        - Am I safe from ranged attacks if I stand on the machine's square?
        - Does an enemy fire at the hunter who last damaged it?
        - Can I take the shot for a teammate who is closer?
      open:
        - Who does a machine's ranged attack target?
      case:
        set: [aloy.at=b2, turn.active=sona, machine.at=c2, machine.alert=true, sona.at=e2]
        query: target machine ranged 3
        answer: [aloy]
    pulse:
      says: >-
        A pulse attacks every hunter within its range, in all directions. Each takes the full attack and makes her own
        evade roll.
      yes-to:
        - Does a pulse attack hit all hunters in range?
        - Can I evade a pulse attack?
        - Does each hunter roll separately against a pulse?
      no-to:
        - Is pulse damage split between the hunters?
        - Does a pulse hit only the closest hunter?
        - Is a pulse the same as an AOE?
      open:
        - What is a pulse attack?
        - Who is hit by a pulse?
      rests-on: [enemy.evade]
      case:
        set: [aloy.at=b2, turn.active=aloy, machine.at=c2, machine.alert=true, sona.at=e2]
        query: target machine pulse 2
        answer: [aloy, sona]
    sight:
      says: >-
        An enemy needs line of sight to attack, which only a gap in the tiles can block. If it cannot see its target, it
        attacks another eligible hunter if there is one.
      yes-to:
        - Do machines need line of sight to attack?
        - Does a machine switch targets if it cannot see the closest hunter?
        - Can a machine shoot me through another machine?
      no-to:
        - Can a machine shoot me across a gap in the tiles?
        - Can I hide behind another hunter to avoid being shot?
      open:
        - What happens if a machine has no line of sight to its target?
      rests-on: [attack.sight]
      case:
        set: [aloy.at=b2, turn.active=aloy, machine.at=d2, machine.alert=true, board.gaps=c2, sona.at=d5]
        query: target machine ranged 3
        answer: [sona]
    spares-enemies:
      says: Enemy attacks hit only hunters. A pulse or an area effect does no harm to other enemies.
      yes-to:
        - Are machines immune to each other's attacks?
      no-to:
        - Can machines damage each other?
        - Does a pulse attack hurt other machines?
        - Does an enemy's AOE hit the machines next to me?
        - Can I trick a machine into hitting another one?
      open:
        - What happens to other machines inside an enemy's blast?
      case:
        set: [aloy.at=b2, turn.active=aloy, machine.at=c2, machine.alert=true, grazer.at=d2]
        query: target machine pulse 2
        answer: [aloy]
enemy.tie-break:
  rule: >-
    Between equal targets, an enemy picks the character who acted last. If that settles nothing, the player whose turn
    it is chooses.
  source: base/Activating Alert Enemies
  says:
    level: They are level.
    latest: "They are level, and {0} acted last."
  points:
    overview:
      open:
        - How do machines choose between two hunters?
        - How are targeting ties broken?
        - What is the enemy target priority?
    acted-last:
      says: >-
        Between hunters who are equally valid targets for a move or an attack, an enemy picks the one who activated most
        recently, which is the active hunter if she is among them. One on an outcrop counts as that.
      yes-to:
        - If two hunters are equally close, does the machine go for the one who just acted?
        - Does the active hunter get attacked when we share a square?
        - Is the most recently activated hunter the one whose turn it is?
        - My friend and I are both one square from the machine and I have just taken my turn. Does it attack me?
      no-to:
        - Do we roll to see who is attacked when two hunters are equidistant?
        - Can we choose freely who gets hit if we are the same distance away?
        - Does the machine go for the weakest hunter on a tie?
        - Does the Leader get targeted in a tie?
      open:
        - Who does the machine attack when two hunters are the same distance away?
        - What does most recently activated mean?
        - Which of two equidistant hunters does an enemy move towards?
      rests-on: [terrain.outcrop]
      case:
        set: [aloy.at=b2, turn.active=aloy, machine.at=c2, machine.alert=true, sona.at=d2]
        query: target machine ranged 2
        answer: [aloy]
    distance-first:
      says: >-
        Who acted last only breaks ties. For a move or a ranged attack, a closer hunter always comes before one who
        acted more recently.
      yes-to:
        - Does distance matter more than who activated last?
        - Is the most recently activated rule just a tiebreaker?
      no-to:
        - Does the machine always target the most recently activated hunter?
        - Will a machine walk past a closer hunter to reach the one who just acted?
      open:
        - Does a machine prefer the closest hunter or the most recently activated one?
      case:
        set: [aloy.at=b2, turn.active=sona, machine.at=c2, machine.alert=true, sona.at=e2]
        query: target machine ranged 3
        answer: [aloy]
enemy.evade:
  rule: An enemy's attack deals fixed damage, less one for each pip of the character's evade roll.
  source: base/Resolving Attack Actions
  says:
    not-attacked: "{0} has no attack to evade now."
    evades: "{0} rolls {1} to evade, and suffers {2} damage."
  points:
    overview:
      open:
        - How does evading work?
        - How do I defend against a machine's attack?
        - What happens when a machine attacks me?
    fixed-damage:
      says: >-
        Enemies never roll to attack. An attack in range always deals the damage on the card, and only the hunter rolls,
        to evade.
      yes-to:
        - Is enemy damage a fixed number?
        - Do machine attacks hit automatically?
      no-to:
        - Do machines roll dice to attack?
        - Do I roll for the enemy's damage?
        - Can a machine miss on its own?
        - Can enemies score critical hits?
      open:
        - Which dice do the machines roll?
        - How much damage does a machine's attack do?
      case:
        set: [aloy.at=b2, turn.active=aloy]
        query: evade aloy 4 0
        answer: 4
    pips:
      says: >-
        A hunter evades by rolling the dice on her armour card. Each pip takes 1 off the attack's damage, down to none,
        and she suffers the rest.
      yes-to:
        - Does each pip on my evade roll cancel one damage?
        - Can I evade all of the damage?
        - Does a partial evade still reduce the damage?
      no-to:
        - Is evading all or nothing?
        - Do I take full damage if my evade roll is lower than the attack?
        - Do extra evade pips damage the machine?
        - Do spare pips carry over to the next attack?
      open:
        - How much damage do I take if I roll 2 against a 4 damage attack?
        - What do I roll to evade?
        - How does my armour reduce the damage that I take?
      rests-on: [equipment.armour]
      case:
        set: [aloy.at=b2, turn.active=aloy]
        query: evade aloy 4 3
        answer: 1
    every-attack:
      says: >-
        A hunter makes a new evade roll against each attack that targets her, melee, ranged or pulse. It costs no action
        or card, and there is no limit.
      yes-to:
        - Can I evade more than once per turn?
        - Can I evade ranged attacks?
        - Do I get an evade roll when it is someone else's turn?
        - Can I evade with no cards in my hand?
      no-to:
        - Does evading cost an action?
        - Do I need to play a card to evade?
        - Do I add up several machines' attacks and roll once?
        - Is there a limit on evade rolls?
      open:
        - How often can I roll to evade?
      case:
        set:
          [aloy.at=b2, turn.active=aloy, aloy.hand=5, aloy.deck=10, aloy.discard=6, machine.at=c2, machine.alert=true,
           turn.step=enemy]
        after: [machine attack aloy for 2, aloy evade 2 dodge a2, machine attack aloy for 2]
        check: aloy evade 1
        answer: true
    criticals:
      says: >-
        A critical hit on an evade roll does what the hunter's armour card lists for it, which may take off more damage
        or add an effect. It does not cancel the attack by itself.
      yes-to:
        - Do crits count on an evade roll?
        - Do I use my armour's critical effect when evading?
      no-to:
        - Does a critical on the evade roll automatically block everything?
        - Do I use my weapon's crit effect when I evade?
      open:
        - What does a critical hit do on an evade roll?
        - How much damage does a crit block when defending?
      rests-on: [equipment.armour]
      case:
        set: [aloy.at=b2, turn.active=aloy, dice.d=crit, aloy.dice.evade=d, aloy.critical.evade=2]
        odds: evade aloy 3
        answer: {"1": 1/1}
enemy.dodge:
  rule: After an evade roll and any damage, the character has to dodge to an adjacent square, even if she was unhurt.
  source: base/Resolving Attack Actions
  says:
    not-yet: "'{0} {1}' comes first."
    not-attacked: "{0} has no attack to dodge now. For a weapon's Dodge, add dodge SQUARE to her own attack."
    not-adjacent: "{0} is not adjacent."
    dodges: "{0} dodges to {1}."
  points:
    overview:
      open:
        - How does dodging work?
        - What do I do after a machine's attack is resolved?
        - What is the dodge move after an enemy attack?
    forced:
      says: >-
        After every enemy attack that she rolls to evade, a hunter must move to an adjacent square, whether she took
        all, some or none of the damage.
      yes-to:
        - Do I have to dodge after being attacked?
        - Must I move even if I evaded all the damage?
        - Do I still dodge if I took damage?
        - Do I dodge after a ranged attack too?
        - Am I forced out of the tall grass or off the outcrop when a machine attacks me?
        - My evade roll blocked the whole attack and I like my square. Do I really have to leave it?
      no-to:
        - Can I stay in my square after an enemy attack?
        - Is the dodge after an attack optional?
        - Do I only move when my evade roll succeeds?
        - Can I skip the dodge if I took no damage?
      open:
        - When do I have to dodge?
      case:
        set:
          [aloy.at=b2, turn.active=aloy, aloy.hand=5, aloy.deck=10, aloy.discard=6, machine.at=c2, machine.alert=true,
           turn.step=enemy]
        after: [machine attack aloy for 2, aloy evade 5]
        query: value aloy.pending
        answer: [dodge]
    where:
      says: >-
        The attacked hunter's own player picks the dodge: one square in any direction on the tiles, even diagonally,
        towards the attacker, or onto a square with other models.
      yes-to:
        - Can I dodge diagonally?
        - Can I dodge into a square with a machine?
        - Can I dodge towards the attacker?
        - Can I dodge into tall grass or ruins?
        - May I dodge into another hunter's space?
      no-to:
        - Do I have to dodge away from the machine?
        - Can I dodge off the board?
        - Can I dodge two squares after an attack?
        - Does another player choose where I dodge?
      open:
        - Where can I dodge to?
        - Who chooses the dodge direction?
      case:
        set:
          [aloy.at=b2, turn.active=aloy, aloy.hand=5, aloy.deck=10, aloy.discard=6, machine.at=c2, machine.alert=true,
           turn.step=enemy]
        after: [machine attack aloy for 2, aloy evade 2]
        check: aloy dodge c2
        answer: true
    after-damage:
      says: >-
        The evade roll reduces the damage, and the dodge is the move that follows once the damage is paid. Dodging out
        of range does not undo the attack.
      yes-to:
        - Do I take the damage before I dodge?
        - Are evade and dodge different things?
      no-to:
        - Can I dodge out of range to avoid the damage from that attack?
        - Does the dodge happen before the evade roll?
        - Is dodging the same as evading?
      open:
        - What is the difference between evade and dodge?
        - Do I dodge before or after discarding for damage?
      rests-on: [enemy.evade]
      case:
        set:
          [aloy.at=b2, turn.active=aloy, aloy.hand=5, aloy.deck=10, aloy.discard=6, machine.at=c2, machine.alert=true,
           turn.step=enemy]
        after: [machine attack aloy for 2]
        check: aloy dodge a2
        answer: false
    not-a-sprint:
      says: >-
        A dodge is not an action and not a sprint, so it costs nothing and alerts nobody by itself. An enemy that she
        ends up beside may still notice her when the next enemy step begins.
      yes-to:
        - Is the dodge after an attack free?
        - Do I still get two actions next turn after dodging?
      no-to:
        - Does dodging next to a non-alert machine alert it immediately?
        - Does a dodge count as a sprint?
        - Does being forced to dodge cost me an action?
      open:
        - What happens if I dodge beside an unaware machine?
      rests-on: [alert.nearby]
      case:
        set:
          [aloy.at=b2, turn.active=aloy, aloy.hand=5, aloy.deck=10, aloy.discard=6, machine.at=c2, machine.alert=true,
           turn.step=enemy, grazer.at=a4]
        after: [machine attack aloy for 2, aloy evade 2 dodge a3]
        query: value grazer.alert
        answer: false
enemy.effects:
  rule: An attack's conditions, push and area effect apply only if some of its damage gets through.
  source: base/Additional Enemy Attack Effects
  says:
    catches: "{0} gains a {1} token."
  points:
    overview:
      open:
        - How do the extra symbols on a machine's attack work?
        - When do enemy attack effects apply?
        - How does a hunter get a condition?
    needs-damage:
      says: >-
        An enemy attack's Fire, Freeze, Shock, push and area effect all apply if even 1 damage gets through, and none
        applies if the hunter evades it all.
      yes-to:
        - Do I avoid the condition if I evade all the damage?
        - Do I catch fire if only one damage gets through?
        - Does a full evade cancel the push?
        - Do I have to take damage to be shocked or frozen?
      no-to:
        - Do I get the condition even if I take no damage?
        - Am I still pushed if I block everything?
        - Does a partial evade stop the status effect?
        - Does the machine's AOE still go off if the target evades completely?
        - A machine hit me with a shock attack but I evaded every point. Do I take the token anyway?
      open:
        - What happens to the attack's effects when I evade all of it?
      case:
        set:
          [aloy.at=b2, turn.active=aloy, aloy.hand=5, aloy.deck=10, aloy.discard=6, machine.at=c2, machine.alert=true,
           turn.step=enemy]
        after: [machine attack aloy for 2 fire, aloy evade 2]
        query: value aloy.conditions
        answer: []
    no-stacking:
      says: >-
        A hunter holds one token of each condition at most, so a second of the same kind adds nothing. She may have
        different conditions at once.
      yes-to:
        - Can a hunter have fire and shock at the same time?
        - Can I suffer several different conditions at once?
      no-to:
        - Do conditions stack on a hunter?
        - Can I have two fire tokens on my hunter?
        - Does a new condition replace the one I have?
        - Do I burn for 2 if I am set on fire twice?
      open:
        - What happens if I get a condition I already have?
      case:
        set:
          [aloy.at=b2, turn.active=aloy, aloy.hand=5, aloy.deck=10, aloy.discard=6, machine.at=c2, machine.alert=true,
           turn.step=enemy, aloy.conditions=fire]
        after: [machine attack aloy for 2 fire, aloy evade 0]
        query: value aloy.conditions
        answer: [fire]
    immune:
      says: >-
        A hunter who is immune to a condition never gets its token, but still takes the attack's damage, unless her card
        also reduces that.
      yes-to:
        - Do I still take damage from a fire attack if I am immune to fire?
        - Does immunity stop me getting the token?
      no-to:
        - Does being immune to freeze cancel the whole attack?
        - Can an immune hunter suffer that condition?
      open:
        - What does immune to a condition mean for a hunter?
      case:
        set:
          [aloy.at=b2, turn.active=aloy, aloy.hand=5, aloy.deck=10, aloy.discard=6, machine.at=c2, machine.alert=true,
           turn.step=enemy, aloy.immune=fire]
        after: [machine attack aloy for 2 fire, aloy evade 0]
        query: value aloy.deck
        answer: 8
enemy.push:
  rule: >-
    A push moves the character one square further from the enemy, never off the board. The next player picks the square.
  source: base/Additional Enemy Attack Effects
  says:
    not-pushed: "{0} is not being pushed."
    not-away: "{0} is not one step further from the enemy."
    pushed: "{0} is pushed to {1}."
  points:
    overview:
      open:
        - What happens when a machine pushes me?
        - How does enemy knockback work?
        - What does the push symbol on a machine's attack mean?
    who-picks:
      says: >-
        An enemy's push moves the hunter one square away from it, and the player who activates next picks the square.
      yes-to:
        - Does the next player choose where I am pushed?
        - Does a machine's push have to move me away from it?
      no-to:
        - Can I refuse to be pushed?
        - Can I be pushed towards the machine?
        - Does a machine's push move me two squares?
      open:
        - Who decides where a pushed hunter goes?
        - Which direction am I knocked back?
      case:
        set:
          [aloy.at=b2, turn.active=aloy, aloy.hand=5, aloy.deck=10, aloy.discard=6, machine.at=c2, machine.alert=true,
           turn.step=enemy]
        after: [machine attack aloy for 2 push, aloy evade 0]
        check: aloy pushed c3
        answer: false
    and-dodge:
      says: >-
        A push does not replace the dodge, so a pushed hunter moves twice. The push is taken to come first, as the
        rulebook gives no order.
      yes-to:
        - Do I still dodge after being pushed?
        - Do I get both the push and the dodge?
      no-to:
        - Does the push replace my dodge?
        - Does being knocked back count as my dodge move?
      open:
        - Which comes first, the push or the dodge?
      rests-on: [enemy.dodge]
      case:
        set:
          [aloy.at=b2, turn.active=aloy, aloy.hand=5, aloy.deck=10, aloy.discard=6, machine.at=c2, machine.alert=true,
           turn.step=enemy]
        after: [machine attack aloy for 2 push, aloy evade 0 pushed a2]
        query: value aloy.pending
        answer: [dodge]
    edge:
      says: A hunter is never pushed out of the playing area, and takes no extra damage for being at its edge.
      yes-to:
        - Do I stay on the board if I am pushed at the edge?
      no-to:
        - Can a machine push me off the board?
        - Do I take extra damage if I cannot be pushed?
        - Can a hunter be knocked out of the playing area?
      open:
        - What happens if I am pushed while at the edge of the map?
      case:
        set:
          [aloy.at=a2, turn.active=aloy, aloy.hand=5, aloy.deck=10, aloy.discard=6, machine.at=b2, machine.alert=true,
           turn.step=enemy]
        after: [machine attack aloy for 2 push, aloy evade 0]
        query: value aloy.deck
        answer: 8
enemy.area:
  rule: >-
    An enemy's area effect hits the other character if she is on or beside the target's square, and she cannot evade it.
  source: base/Additional Enemy Attack Effects
  says:
    splashed: "{0} is caught in the area effect for {1} damage."
  points:
    overview:
      open:
        - How does a machine's AOE work?
        - What happens when an enemy attack has area of effect?
        - How does enemy splash damage hit hunters?
    no-evade:
      says: >-
        Hunters caught in an enemy's area effect get no evade roll, and take all that is shown after the AOE symbol.
        Only the attack's target rolls.
      yes-to:
        - Is splash damage from a machine unavoidable for the hunters next to the target?
        - Does the main target of an AOE attack still get to evade?
      no-to:
        - Can I evade AOE damage?
        - Do I roll my armour dice against a machine's splash?
        - My friend was the target and I am in the blast. Do I get an evade roll?
        - Can a bystander roll to reduce the damage of a machine's area attack?
      open:
        - Who gets to evade an area attack?
      case:
        set:
          [aloy.at=b2, turn.active=aloy, aloy.hand=5, aloy.deck=10, aloy.discard=6, sona.hand=5, sona.deck=10,
           sona.discard=0, machine.at=c2, machine.alert=true, turn.step=enemy, sona.at=b3]
        after: [machine attack aloy for 3 area 2, aloy evade 1]
        query: value sona.pending
        answer: []
    who-is-hit:
      says: >-
        An enemy's area effect hits each other hunter on the target's square or beside it. The target takes only the
        main attack.
      yes-to:
        - Am I hit by a machine's AOE if I am adjacent to the targeted hunter?
        - Does an enemy's blast hit a hunter sharing the target's square?
      no-to:
        - Does the targeted hunter take the AOE damage as well?
        - Is an enemy AOE centred on the machine?
        - Am I hit if I am two squares from the targeted hunter?
      open:
        - Which hunters are caught in a machine's area effect?
      case:
        set:
          [aloy.at=b2, turn.active=aloy, aloy.hand=5, aloy.deck=10, aloy.discard=6, sona.hand=5, sona.deck=10,
           sona.discard=0, machine.at=c2, machine.alert=true, turn.step=enemy, sona.at=a3]
        after: [machine attack aloy for 3 area 2, aloy evade 1 dodge a1]
        query: value sona.deck
        answer: 8
    no-dodge:
      says: >-
        Only the target of an enemy's attack dodges. A hunter who is merely caught in its area effect makes no evade
        roll, and is taken to stay where she is.
      open:
        - Do I dodge after being hit by an AOE?
        - Do hunters caught in the splash have to move?
        - Who dodges after an area attack?
        - Does splash damage give me a dodge move?
        - Does everyone in the blast move a square?
      rests-on: [enemy.dodge]
      case:
        set:
          [aloy.at=b2, turn.active=aloy, aloy.hand=5, aloy.deck=10, aloy.discard=6, sona.hand=5, sona.deck=10,
           sona.discard=0, machine.at=c2, machine.alert=true, turn.step=enemy, sona.at=a3]
        after: [machine attack aloy for 3 area 2, aloy evade 1 dodge a1]
        query: value sona.pending
        answer: []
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
  points:
    overview:
      open:
        - How do patrols work?
        - What do non-alert machines do?
        - What are the arrows on the tiles for?
    one-step:
      says: >-
        In every enemy step, each non-alert enemy moves one square along its patrol route, the way the arrows point, and
        does nothing else.
      yes-to:
        - Do non-alert machines move one square each enemy step?
        - Do patrolling machines follow the arrows?
        - Do patrols advance after every player's turn?
      no-to:
        - Do unaware machines stand still?
        - Do faster machines patrol further?
        - Can a patrol go backwards along the route?
        - Can I choose not to move a patrolling machine?
      open:
        - How far does a non-alert machine move?
        - Which direction does a patrol go?
      case:
        set: [aloy.at=b2, turn.active=aloy, machine.at=d4, "machine.patrol=d4,e4,f4,exit"]
        query: patrol machine
        answer: e4
    leaves:
      says: >-
        A non-alert enemy whose route leads off the playing area walks off and is gone for the rest of the encounter.
      yes-to:
        - Can a patrolling machine leave the board?
        - Is a machine removed when the arrow points off the map?
        - Is a machine that walks off the edge gone for good?
        - >-
          A Strider is on the last square of its route and the arrow points out of the playing area. Do we remove it
          when it next moves?
      no-to:
        - Does a patrol turn around at the edge of the board?
        - Does a machine that left come back on the other side?
        - Do escaped machines respawn?
        - Does a patrolling machine stop at the edge?
      open:
        - What happens when a patrol route leads off the board?
      case:
        set: [aloy.at=b2, turn.active=aloy, machine.at=f4, "machine.patrol=e4,f4,exit"]
        query: patrol machine
        answer: removed
    no-reward:
      says: >-
        An enemy that leaves the board is not killed: it gives no encounter points, salvage or glory, and the bonus for
        killing every enemy is lost.
      yes-to:
        - Do we lose the bonus salvage if a machine escapes?
        - Are a machine's points lost when it walks off the map?
      no-to:
        - Do we get encounter points for a machine that leaves the board?
        - Does an escaped machine count as killed?
        - Do I get loot from an enemy that ran away?
      open:
        - What is the penalty for letting a machine escape?
      rests-on: [campaign.maintenance]
      case:
        set:
          [aloy.at=b2, turn.active=aloy, sona.at=f6, machine.at=f4, machine.points=2, "machine.patrol=e4,f4,exit",
           grazer.at=f1]
        after: [aloy end]
        query: value quest.points
        answer: 0
    next-tile:
      says: A patrol that crosses onto another tile carries on along the route printed on that tile.
      yes-to:
        - Can a patrolling machine move onto another tile?
        - Does it follow the new tile's arrows?
      no-to:
        - Is a machine removed when its route leaves its tile for another one?
        - Does a patrol stay on its starting tile?
      open:
        - What happens when a patrol route reaches the next tile?
      case:
        set: [aloy.at=b2, turn.active=aloy, machine.at=c5, "machine.patrol=b5,c5,d5,e5,exit"]
        query: patrol machine
        answer: d5
    keeping-it:
      says: >-
        To keep a patrolling enemy on the board, alert it, as an alert enemy stops following its route, or delay it with
        a distraction.
      yes-to:
        - Can I stop a machine from patrolling off the board by attacking it?
        - Can I use distract to delay a patrol that is about to leave?
      no-to:
        - Can I block a patrol route to keep the machine from moving?
      open:
        - How do I stop machines from walking off the map?
        - What can we do about a patrol that is about to escape?
      rests-on: [alert.attack, action.distract]
      case:
        set:
          [aloy.at=b2, turn.active=aloy, machine.at=c2, machine.alert=true, turn.step=enemy,
           "machine.patrol=c2,c1,exit"]
        check: machine patrol
        answer: false
patrol.return:
  rule: A non-alert enemy that is off its route takes one step back towards it, rejoining as far along as it can.
  source: base/Activating Non-Alert Enemies
  says: {returns: "{0} was off its route, and heads back to it."}
  points:
    overview:
      open:
        - What does a non-alert machine do when it is off its route?
        - How does a machine get back to its patrol path?
        - What if a machine is not on an arrow?
    heads-back:
      says: >-
        A non-alert enemy that is off any patrol route uses its activation to move one square towards the route that it
        started on.
      yes-to:
        - Does a distracted machine go back to its patrol route?
        - Does it return only one square per activation?
        - Does an off-route machine head for its original route?
        - I lured a Watcher off the arrows. Does it walk back to them by itself?
      no-to:
        - Does a machine stand still when it is off its patrol path?
        - Does it jump straight back onto the route?
        - Does a machine become alert because it is off its route?
      open:
        - Where does a lured machine move in the next enemy step?
      case:
        set: [aloy.at=b2, turn.active=aloy, machine.at=d6, "machine.patrol=c4,d4,e4,exit", "board.gaps=c5,e5"]
        query: patrol machine
        answer: d5
    furthest-along:
      says: >-
        When an enemy can rejoin its patrol route at several squares, it takes the one furthest along the route from its
        spawn point.
      yes-to:
        - Does a machine rejoin its route as far along as possible?
        - Can it rejoin the path ahead of where it left?
      no-to:
        - Does a machine have to go back to the exact square it was lured from?
        - Does it return to its spawn point?
        - Can I pick any square for it to rejoin the route?
      open:
        - At which square does a machine rejoin its patrol?
      case:
        set: [aloy.at=b2, turn.active=aloy, machine.at=d5, "machine.patrol=c4,d4,e4,f4,exit"]
        query: patrol machine
        answer: e4
