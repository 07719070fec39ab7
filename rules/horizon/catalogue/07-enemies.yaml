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
        - What exactly do the robots do once I finish my go?
        - Can someone walk me through the machines' turn?
        - enemy phase sequence??
        - We have five machines out, some alerted and some not. How do we sequence them all?
        - What is the procedure for running the monsters after a player is done?
        - Which of the bad guys takes its turn first?
        - In what order do the cultists and Corruptors act?
        - which enemy do we move first
        - Who begins among the enemies?
        - In what order do the machines go?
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
        - Does every single robot on the map get a go when I finish?
        - Two Grazers are way off in the corner, nowhere near us. Do we still have to move them?
        - whole herd activates, not just the one i shot, right?
        - Do all the cultists activate after Sona's turn, even distant ones?
        - Do machines on tiles with no hunter on them still move?
      no-to:
        - Does only the closest machine activate?
        - Do only the machines on my tile activate?
        - Do only alert enemies activate?
        - Can a machine activate twice in one enemy step?
        - Can we ignore the machines on tiles that nobody is standing on?
        - Is it just one machine that responds per player turn?
        - Do distant enemies stay dormant until we get near them?
        - Is there a cap on how many machines act in an enemy phase?
      open:
        - Which machines activate after my turn?
        - How many enemies act each turn?
        - Do all the machines act after my turn, or only those I've angered myself?
      case:
        set: [aloy.at=b2, turn.active=aloy, sona.at=f6, machine.at=f1, "machine.patrol=f1,f2,f3,exit"]
        after: [aloy end]
        query: value machine.at
        answer: f2
    alert-first:
      says: All alert enemies activate before any non-alert one, even a non-alert one that is closer.
      sources: ["base/The Enemy Step; Activating Alert Enemies"]
      yes-to:
        - Do alert machines go before non-alert ones?
        - Do patrols move after the alerted enemies have acted?
        - Do I resolve every machine with an alert token before moving the rest along their routes?
        - Do the ones that have spotted us act ahead of the ones still wandering?
        - alerted ones first then the unaware ones, right?
        - Does an alert Corruptor act before a cultist who is still patrolling?
      no-to:
        - Do the patrolling machines move first?
        - Does a closer non-alert machine activate before a distant alert one?
        - Can I move the patrols before resolving the alert machines?
        - A calm Strider is beside me and an alerted Watcher is four spaces off. Does the Strider go first?
        - Can we mix alert and non-alert activations in whatever sequence suits us?
      open:
        - Which activates first, alert or non-alert?
        - Do we handle the aggroed machines or the grazing ones first?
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
        - Do we start with the nearest robot and work outwards?
        - Is activation order measured from the hunter whose turn just ended?
        - two machines tied for closest, active player picks which activates first?
        - Do alerted enemies have to be activated in order of distance?
        - Does the alert cultist nearest to Aloy go first after her turn?
      no-to:
        - Can I activate the machines in any order I like?
        - Do bigger machines activate first?
        - Does the Leader break ties in enemy activation order?
        - Do all machines of one type activate together?
        - Do machines have an initiative value that sets who goes first?
        - Can I let the far Scrapper act before the one right next to me?
        - Does the Sawtooth get to go ahead of closer Watchers because it is the boss?
        - Does the furthest machine take its turn first?
        - Does the Deathbringer always activate before the cultists?
      open:
        - Which of two alert machines goes first?
        - Who decides the order of equally distant enemies?
        - Three alerted Watchers are at different distances from me. Which one do we resolve first?
        - Two Striders are both two spaces from my Carja. Which acts first?
        - Is the activation sequence nearest to farthest or by machine type?
        - Closest to whom, when working out which enemy activates first?
        - Two alert cultists and a Corruptor are out. Which moves first?
        - Of two alert baddies, which one moves first?
        - Two cultists are equally near Sona. Which of them activates first?
        - Two alert machines are the same distance from the hunter who just went. Who decides which goes first?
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
      sources: ["base/Alert And Non-Alert Enemies; The Enemy Step; Components"]
      yes-to:
        - Does a machine I just alerted activate this turn?
        - I shot an unaware machine. Can it attack me in the enemy step right after?
        - Does an enemy that spots me at the start of the enemy step use its behaviour card immediately?
        - I hit a calm Strider and it lived. Does it fight back straight after my go?
        - Does a machine that heard me sprint get to act in that very enemy phase?
        - machine just flipped to alert, does it act right away
        - Aloy has just woken a Corruptor with an arrow. Does it act in this enemy step?
        - I shot a machine on my turn. Does it get to hit back in that very same turn?
      no-to:
        - Does a machine lose a turn when my attack alerts it?
        - Do I get a surprise round after attacking from stealth?
        - Does a machine alerted on my turn still patrol one last time?
        - Does a robot spend its first activation just waking up?
        - Is there a turn of grace before a freshly alerted machine retaliates?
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
      sources: ["base/The Enemy Step; Activating Alert Enemies; Movement Actions"]
      yes-to:
        - Does the active player make the decisions for the machines?
        - Are the machines run by the game itself?
        - Are the enemies fully automated by their AI cards?
      no-to:
        - Does one player have to play as the machines?
        - Do we need a game master?
        - Does somebody need to be the overlord and run the robots?
        - Is this a one versus many game with a machine player?
        - Does somebody have to play the robots?
      open:
        - Who controls the machines?
        - Who moves the enemies?
        - Who makes the call when a machine's card leaves a choice?
        - Which of us plays the Deathbringer?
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
        - What does a robot actually do once it has noticed us?
        - I don't understand the flowchart on the machine's card, how is it resolved?
        - how does the enemy ai work
        - The Watcher has an alert token now. How do we work out what it does?
        - How do I read the Deathbringer's behaviour card?
        - How do we know what an alert cultist does?
    one-column:
      says: >-
        The question at the top of a behaviour card is answered once, as the enemy activates. It then follows only that
        column, Yes or No, from top to bottom.
      yes-to:
        - Do I resolve the behaviour card from top to bottom?
        - Does the machine follow only one column of its card?
        - Do I answer the question separately for each machine?
        - Is the machine locked into one side of the flowchart for its whole activation?
        - Do I check the yes/no question just once, before it does anything?
      no-to:
        - Does a machine do both the yes and the no column?
        - Do I ask the behaviour card's question again after the machine moves?
        - Can I choose the order of the actions on the behavior card?
        - Can I pick which branch the machine takes?
        - The Strider's move changed the answer to its card's question. Does it switch to the other column?
        - The Watcher took the No side and walked up next to me. Does it now do the Yes side too?
        - Do we recheck the condition at the top after every step?
        - Can a machine do the bottom box of its card before the top one?
        - Does a Corruptor do both columns of its card?
      open:
        - What do the Yes and No columns on a behaviour card mean?
        - When do I check the question on the AI card?
        - Do I follow the left or the right branch of the AI card?
        - How do I read the little flowchart card for the machines?
      case:
        set:
          [aloy.at=b2, turn.active=aloy, aloy.hand=5, aloy.deck=10, aloy.discard=6, machine.at=c2, machine.alert=true,
           turn.step=enemy, cards.hunt.if=hunter within 2, cards.hunt.do=melee 1 2, cards.hunt.else=move 1]
        after: [machine activate hunt]
        query: value aloy.pending
        answer: [evade]
    alert-only:
      says: Only an alert enemy uses a behaviour card. A non-alert one just patrols, and never attacks.
      sources: ["base/Alert And Non-Alert Enemies; Activating Alert Enemies; Activating Non-Alert Enemies"]
      yes-to:
        - Does a machine have to be alert to use its behaviour card?
        - Does a machine stop patrolling once it is alert?
        - Do machines abandon the printed path once they have spotted us?
        - behaviour card is only for alerted machines, right?
      no-to:
        - Do non-alert machines use their behaviour cards?
        - Can a non-alert machine attack me?
        - Do I draw a behavior card for an unaware enemy?
        - Does an alert machine keep following the patrol arrows?
        - Will a robot that hasn't seen me take a swing at me?
        - Does a calm Strider do anything on its AI card?
        - Do we flip a card for the Sawtooth while it is still unaware?
        - Does an unaware cultist attack Aloy?
        - Do unaware machines ever attack us on their go?
        - Do we flip a behaviour card for a Sawtooth that hasn't noticed us yet?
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
        down the column. It makes a move only when its card or a special rule gives it one.
      sources: ["base/Action Types; Activating Alert Enemies"]
      yes-to:
        - Does a machine skip an attack when no hunter is in range?
        - Does it carry on with the next action if one is impossible?
        - Can a machine both move and attack in one activation?
        - The Scrapper's card says shoot but we are all too far. Do we just go to the next box?
        - nobody in reach so the machine's attack just fizzles?
      no-to:
        - Does a machine's activation end when it cannot do an action?
        - Does a machine get extra movement to bring me into range?
        - Does it go back to a skipped attack after moving?
        - Does an alert machine always attack?
        - Does a machine walk closer on its own when its card only shows an attack?
        - Does a machine forfeit the rest of its card if one step can't be done?
      open:
        - What happens if a machine cannot perform an action on its card?
        - What if nobody is in range of the machine's attack?
        - The Strider moved but still can't reach me. What happens to its attack?
        - What does a cultist do when neither Aloy nor Sona is in range of his attack?
      case:
        set:
          [aloy.at=b2, turn.active=aloy, aloy.hand=5, aloy.deck=10, aloy.discard=6, machine.at=e2, machine.alert=true,
           turn.step=enemy, "cards.hunt.do=melee 0 2,move 1"]
        after: [machine activate hunt]
        check: machine advance d2
        answer: true
    other-enemy:
      says: On a behaviour card, an enemy means another machine or cultist, never a hunter.
      sources: ["base/Movement Actions; Activating Alert Enemies"]
      yes-to:
        - Does enemy on a behaviour card mean another machine?
        - Does a different type of machine count as another enemy?
        - When the AI card says enemy, is it talking about fellow robots?
      no-to:
        - Does the word enemy on the machine's card refer to the hunters?
        - Does a hunter count for another enemy within 2 squares?
        - Does a machine count itself as another enemy?
        - The Strider's card asks about an enemy within 2 squares. Is that me?
        - Are we the enemies from the point of view of the machine's card?
        - Does a machine count itself when its card asks about another enemy within 2 squares?
      open:
        - What does another enemy within 2 squares mean?
        - Who is the closest enemy on a behaviour card?
        - Does enemy on the behaviour card mean players or machines?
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
        - The Shell-Walker came with a little stack of AI cards. How are they used?
        - What do I do with a machine that has more than one behaviour card?
        - sawtooth ai deck how does it work
        - Why does the Watcher have one behaviour card but the Sawtooth a whole pile?
    card-each:
      says: >-
        An enemy with a behaviour deck, such as a Sawtooth or Shell-Walker, draws the top card each time it activates
        while alert. Two of a kind share the deck, and each draws its own card.
      yes-to:
        - Do I draw a new behaviour card every activation?
        - Does each Sawtooth draw its own behaviour card?
        - Do two Shell-Walkers share one behaviour deck?
        - We have two alerted Shell-Walkers. Do we flip a separate card for each of them?
        - Does the boss turn over a fresh card every time it goes?
        - Do both Sawtooths draw from the same pile?
        - new ai card after every player's turn for an alert sawtooth, right?
        - Do the two Corruptors each draw their own behaviour card?
        - Does the alert Deathbringer flip a new card at every activation?
      no-to:
        - Does one drawn card apply to all machines of that type?
        - Does the Sawtooth keep the same behaviour card all encounter?
        - Can I choose which behavior card it uses?
        - Can we flip one AI card and use it for both Sawtooths?
        - Does each Shell-Walker need a behaviour deck of its own?
        - Does the face up behaviour card stay in force for the whole round?
        - Does the Sawtooth resolve all of its behaviour cards each activation?
        - Does one behaviour card serve for both Corruptors?
        - There are two Sawtooths out. Do they share one behaviour card for the turn?
        - The big cat has several cards for what it does, not just one. Do we use them all each turn?
        - With two Sawtooths out, do we flip one AI card for both?
      open:
        - How many behaviour cards do I draw with two Sawtooths?
        - Which machines use a behaviour deck?
        - Is it one behaviour card per machine or one per machine type?
        - How often do I flip a card from the Shell-Walker's pile?
        - There are two Shell-Walkers out. Do they share one behaviour card a turn or draw one each?
        - There are two Shell-Walkers alert. Do they share one behaviour card or draw one each?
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
        - The Shell-Walker has used its last AI card. Do we shuffle its discards and carry on?
        - Do used behaviour cards stay in a discard pile until the deck is exhausted?
        - Do I shuffle the AI deck at the start of the fight?
        - Do we reshuffle the Corruptors' four cards when they run out?
      no-to:
        - Do I shuffle the behaviour card back in after each activation?
        - Does the machine stop acting when its deck is empty?
        - Can the same behaviour card come up again before the deck runs out?
        - Do we reshuffle the machine's cards at the end of every round?
        - Does the Sawtooth faint when it runs out of behaviour cards?
        - Do the boss's behaviour cards go in a fixed order?
      open:
        - What happens when the behaviour deck is empty?
        - When do I shuffle the AI deck?
        - We have gone through all the Sawtooth's cards. What now?
        - Does a used behaviour card get discarded or go straight back in the pile?
        - The Deathbringer has used all eight of its behaviour cards. What now?
        - We've used up all the Shell-Walker's behaviour cards. What now?
      case:
        set:
          [aloy.at=b2, turn.active=aloy, machine.at=c2, machine.alert=true, turn.step=enemy, cards.a.do=move 1,
           cards.b.do=move 2, cards.a.drawn=true]
        check: machine activate a
        answer: false
    single-card:
      says: >-
        Some enemies, such as the Watcher and Strider, have one behaviour card, which is read again at each alert
        activation. Only those with a behaviour deck, such as the Sawtooth and Shell-Walker, draw a card each time.
      yes-to:
        - Do Striders use the same AI card every turn?
      no-to:
        - We have just one Watcher behaviour card. Is the rest of its deck missing?
        - Does every kind of machine draw from an AI deck?
      open:
        - Why is there only one AI card for Watchers while the Sawtooth has several?
        - Which machines use a behaviour deck and which a single card?
      untested: Behaviour cards are supplied by the players.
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
        - Why are some boxes on the machine's AI card a different colour from others?
        - Which of the steps on a behaviour card does the machine really have to do?
        - mandatory vs conditional on enemy cards?
        - What do the differently shaped action frames on the Watcher's card mean?
        - Does a machine do everything listed in the column or only some of it?
        - What's the difference between the mandatory and conditional boxes on a behaviour card?
        - >-
          I don't understand the two kinds of boxes on the behaviour cards. What's the difference between mandatory and
          conditional?
    first-only:
      says: >-
        An enemy performs one conditional action at most in an activation: the first in its column that it is able to.
        It skips the later ones.
      yes-to:
        - Does a machine perform only one conditional action?
        - Must it take the first conditional action it can?
        - Does it skip the remaining conditional boxes after doing one?
        - Once it has done one conditional, do we ignore the other conditionals?
        - Is it always the topmost possible conditional that gets used?
        - one conditional per activation max, right?
        - Is there a limit on conditional actions per activation?
      no-to:
        - Can a machine do two conditional actions in one activation?
        - Does an enemy perform every conditional action that is possible?
        - Can I choose which conditional action the machine takes?
        - Are conditional actions optional?
        - >-
          The card shows a conditional move and then a conditional attack. If the machine moves, does it also make that
          attack?
        - The Scrapper has two conditional attacks and both are in range. Does it hit me with both?
        - Can we pick the gentler of two conditional actions for the machine?
        - Can a machine pass up a conditional action that it is able to do?
        - Does the robot work through all of its conditional boxes in turn?
        - Does the second conditional still happen when the first one was carried out?
        - Does the Deathbringer carry out every conditional action on its card?
        - A behaviour card has two conditional actions and the machine could do either. Does it do both?
      open:
        - How many conditional actions does a machine perform?
        - Which conditional action does the enemy use?
        - Three conditional boxes are all possible. Which does the Sawtooth take?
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
      sources: ["base/Action Types; Repeated Actions"]
      yes-to:
        - If the first conditional action is impossible, does the machine try the second?
        - Can a machine use its conditional move when its conditional attack is out of range?
        - The Watcher's conditional bite can't reach me. Does it drop down to the next conditional?
        - Do we keep going down the conditionals until one works?
      no-to:
        - Does a failed conditional action count as its one conditional?
        - Does the machine skip all conditionals if the first cannot be done?
        - Is the machine's conditional wasted when the top one has no target?
        - The Strider couldn't do its first conditional step. Does its turn just end there?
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
        - The Strider just did its conditional move. Does the mandatory kick below it still happen?
        - Do all the compulsory boxes get resolved in order?
      no-to:
        - Does a conditional action end the machine's activation?
        - Does a mandatory action replace the conditional one?
        - Does a mandatory attack hit even when I am out of range?
        - Is there a limit of one mandatory action per activation?
        - Can we leave out a mandatory step that the machine could do?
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
        - There is a little 2x beside the Sawtooth's claw icon. What is that?
        - what does times two mean on an enemy action
    separate:
      says: >-
        An attack marked x2 is two separate attacks, each with its own evade roll and dodge. It is not one attack for
        double damage.
      sources: ["base/Repeated Actions; Resolving Attack Actions"]
      yes-to:
        - Do I roll evade separately for each hit of an x2 attack?
        - Do I dodge between the two attacks?
        - Is x2 two separate attacks?
        - The Sawtooth swipes twice. Do I get to defend against each swipe?
        - Do I move a square after each of the two hits?
        - The Corruptor's attack shows x2. Does Sona evade each one separately?
        - Do I roll defence separately for each hit of a double attack?
      no-to:
        - Does x2 mean double damage?
        - Does one evade roll cover both attacks?
        - Do I dodge only once after a repeated attack?
        - The card shows a 3 damage attack with x2. Do I roll once against 6 damage?
        - Can I lump both hits of an x2 together and roll my armour once?
      open:
        - How many evade rolls do I make against a double attack?
        - Is x2 one big hit or two small ones?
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
      sources: ["base/Repeated Actions; Attack Actions; Resolving Attack Actions"]
      yes-to:
        - Can I dodge out of range of the second attack?
        - Can the second hit of an x2 attack go to a different hunter?
        - Do I recheck range for a repeated attack?
        - I rolled away after the first swipe and nobody is in reach. Is the second swipe lost?
        - Can the machine's follow-up hit switch to my partner once I have dodged clear?
        - Does the second hit still land if my dodge leaves me within its range?
        - Can Aloy dodge out of range of the Corruptor's second swipe?
        - The machine attacks twice and my dodge put me out of reach. Does the second swing miss?
      no-to:
        - Does the second attack still hit me if I dodged out of range?
        - Do both hits of a double attack have to target the same hunter?
        - >-
          The machine attacks twice and my dodge after the first took me beyond its reach. Do I suffer the second one
          anyway?
        - Is the target locked in for both strikes of an x2?
        - >-
          A machine has an x2 melee attack and my dodge after the first hit takes me out of its range. Does the second
          one still hit me?
        - My dodge took me out of reach. Does the machine's second attack still land?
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
    it to the nearest edge, or away, and it then gains distance from both characters if it can. Between equal routes,
    the player whose turn it is chooses.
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
        - How do I work out where an angry robot walks?
        - enemy pathing rules?
        - The Scrapper's card shows an arrow and a 2. How do I move it?
        - Once a machine has spotted us, how does it get around the board?
    closest-hunter:
      says: >-
        An enemy that moves towards a hunter goes for the closest one, by a shortest route, no matter who attacked or
        alerted it.
      yes-to:
        - Does a machine move towards the nearest hunter?
        - Can a machine I alerted go after another player who is closer?
        - Do machines always take the shortest path?
        - I sniped a Watcher but the Oseram is nearer to it. Does it run at him?
        - Does an alerted enemy just head for whoever is nearest?
        - Does the Deathbringer walk towards whichever of us is closer?
      no-to:
        - Does a machine chase the hunter who attacked it?
        - Do enemies always move towards the active player?
        - Is there aggro that keeps a machine on one hunter?
        - Can I choose which hunter the machine runs at when one is closer?
        - I shot a machine from a distance while my friend stands closer to it. Does it come for me?
        - Does a robot hold a grudge against whoever shot it?
        - Can I taunt a machine away from a closer teammate just by hitting it?
        - Does a machine keep chasing its first target when somebody else gets closer?
        - Aloy shot the Corruptor but Sona is nearer. Does it chase Aloy?
      open:
        - Which hunter does a machine move towards?
        - Who does an alerted enemy chase?
        - Does the machine charge the shooter or the nearest player?
        - Who does a Corruptor run at, the one who shot it or the nearer one?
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
        - The Watcher moves 2 and I am one space away. Does it end up on top of me?
        - Does the enemy have to use all its movement if it can't reach me?
        - Does a Corruptor walk right into Sona's square?
      no-to:
        - Does a machine stop adjacent to me?
        - Does an enemy run past me if it has movement left?
        - Does a machine already in my square move towards another hunter?
        - Can I move a machine fewer squares than its card says?
        - Does a robot halt as soon as it is close enough to attack?
        - Does a machine overshoot and run through my hunter?
        - Does a cultist stop one square short of Aloy when he has movement left?
      open:
        - What if the machine is already in the same square as a hunter when it has to move?
        - Where does a charging machine stop?
        - Does a machine stop next to me or in my space?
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
        - Can I walk the machine over my tripwire when it costs it no extra steps?
        - Two paths are the same length, can I choose the one that suits us?
        - Can a machine zigzag diagonally as long as the route is no longer?
        - >-
          The machine has two equally short ways to reach me and one goes over my trap. Can I choose that one if it's my
          turn?
      no-to:
        - Do machines avoid traps?
        - Can I send a machine the long way round?
        - Must a machine move in a straight line?
        - Can I make a robot take a detour so that it hits my trap?
        - Is a machine smart enough to go around a trap?
        - Do we have to pick the route that is worst for the players?
        - Do we roll a die when an enemy has two equal paths?
        - Does the Leader choose the machine's path on my turn?
      open:
        - Who decides which way a machine goes?
        - What if there are several shortest paths?
        - The Scrapper can reach me by going left or right, same distance. Who picks?
        - tie between squares for enemy movement, who decides
        - A cultist has two equally short ways to Sona. Who chooses?
        - A machine has two equally short paths to me. Who picks?
        - Do hostile machines avoid traps when chasing us?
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
        - Does it stay where it is if it is already on the same space as the machine it is heading for?
      no-to:
        - Does the last machine move towards a hunter when told to move to the closest enemy?
        - Does a machine move towards an alert one when its card says non-alert?
        - With no other robots alive, does move towards closest enemy send it at us instead?
      open:
        - What does move towards closest non-alert enemy mean?
        - What if there are no other enemies to move towards?
        - The Watcher should run to a non-alert machine but they are all alert. What does it do?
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
        - Does a machine backed into a corner just stand still when it should retreat?
      no-to:
        - Does move away take a machine off the board?
        - Does a retreating enemy have to move if it cannot increase the distance?
        - Can a retreating robot step closer to the hunter it is fleeing?
      open:
        - How does move away work?
        - Which way does a machine retreat?
        - What if a machine cannot move further from me?
        - The Grazer has to back off and we are on both sides of it. Where does it go?
      case:
        set: [board.size=4x1, aloy.at=b1, turn.active=aloy, machine.at=c1, machine.alert=true, turn.step=enemy]
        check: machine advance d1 for 2 away
        answer: true
    edge:
      says: >-
        An enemy moving to the nearest board edge stops on the edge square and loses any spare movement. An alert enemy
        leaves the board only if its own card says to remove it.
      sources: ["base/Movement Actions; The Enemy Step; Encounter Tiles"]
      yes-to:
        - Does a machine stop when it reaches the board edge?
        - Does an alert machine need a card instruction to leave the map?
        - Does a machine running for the edge halt on the last square?
      no-to:
        - Does a machine run off the board if it has movement left at the edge?
        - Does a machine already on the edge move along it?
        - Can I move an alert machine out of the playing area with a normal move?
        - The alerted Grazer reaches the border with one move to spare. Does it keep going off the map?
        - Can a hostile machine backing away from us fall off the map?
      open:
        - How does move towards the nearest board edge work?
        - When does a fleeing Grazer leave the board?
        - Can alert machines escape?
        - Which edge does a fleeing machine run for?
        - Can an alert machine run off the board?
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
        - What difference does it make that a machine is huge?
        - What is special about the big-base models?
        - huge keyword on the machine card, what does it do
        - How do the really big robots fit on the squares?
    no-two:
      says: >-
        A huge enemy cannot enter or pass through a square with another huge enemy. It gets as close to its target as it
        can, or on patrol waits where it is.
      yes-to:
        - Does a huge machine block another huge machine?
        - Does a huge machine wait if another huge one is on its patrol path?
        - Does a huge enemy have to stop short when another huge one is in my square?
        - Is there a limit of one huge model per square?
        - Do big machines with the huge icon get in each other's way?
      no-to:
        - Can two huge machines share a square?
        - Can a huge enemy move through another huge enemy?
        - Can I push one huge machine into another?
        - Can two huge robots end up standing on one space?
        - One huge machine is between me and a second huge one. Can the second walk through it?
        - Can both of the giant machines pile into my square?
        - Does a patrolling huge machine hop over another huge one that is in front?
        - Can two huge enemies swap or overlap while passing?
        - Can the two Sawtooths end up in the same square if they both have the huge icon?
        - Can two huge machines be in the same square?
        - Can two huge machines stand in the same square?
        - Two big machines are queued on the same path. Does the one behind go around?
      open:
        - What happens when a huge machine is blocked by another?
        - Two huge machines both want to move onto my space. Where does the second go?
        - Can the two big cats be on the same square?
      case:
        set:
          [board.size=5x1, aloy.at=e1, machine.at=d1, machine.huge=true, hulk.kind=machine, hulk.at=e1, hulk.huge=true]
        query: advance machine 1
        answer: [d1]
    shares-with-others:
      says: >-
        The huge symbol keeps out only other huge models. Hunters and smaller enemies may share a huge enemy's square.
      sources: ["base/Encounter Tiles; Moving Huge Enemies"]
      yes-to:
        - Can I be in the same square as a huge machine?
        - Can a small machine share a space with a huge one?
        - Can I move through a huge enemy?
        - Can my guy stand on the same space as a huge robot?
        - Can a Watcher walk into the square where a huge machine is?
        - Can I run underneath a huge machine to the other side?
      no-to:
        - Does a huge machine fill its whole square?
        - Do huge enemies block hunters?
        - Does the huge icon keep me from stepping in to melee it?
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
        - What is the difference between a machine's melee, ranged and pulse attacks?
        - How do I resolve it when a robot takes a swing or a shot?
        - enemy attack icons explained?
        - Which of us gets hit when a machine attacks?
    numbers:
      says: >-
        On an enemy's attack icon, the top number is its range in squares and the bottom number is its damage. Range 0
        reaches only its own square, and range 1 the adjacent ones too.
      sources: ["base/Attack Actions; Encounter Tiles"]
      yes-to:
        - Is the top number on an enemy attack its range?
        - Is the bottom number the damage?
        - Can a machine's range 1 melee attack hit me in an adjacent square?
        - Does a machine with range 0 have to be on my square to hit me?
        - Can a machine hit me in melee without being in my space if its range is 1?
      no-to:
        - Can a machine's range 0 attack hit an adjacent hunter?
        - Is the number on the attack icon how many dice the machine rolls?
        - Does a zero range bite reach me in the next space over?
      open:
        - What do the two numbers on a machine's attack mean?
        - Which number is range and which is damage?
        - How far does a machine's melee attack reach?
        - The Watcher's claw icon has a 1 over a 2. What does that mean?
        - How do I tell how far a robot can shoot?
        - What are the two numbers on the Corruptor's attack?
        - Does a machine have to be in my space to hit me in melee?
      case:
        set: [aloy.at=b2, turn.active=aloy, machine.at=c2, machine.alert=true]
        query: target machine melee 0
        answer: []
    melee:
      says: >-
        An enemy's melee attack hits one hunter within its range, and does not move the enemy. If several are in range,
        it takes the one who acted last.
      sources: ["base/Attack Actions; Activating Alert Enemies"]
      yes-to:
        - Does a machine's melee attack hit only one hunter?
        - Does a machine stay in its square when it makes a melee attack?
        - Is a robot's close combat attack single target?
      no-to:
        - Does a melee attack hit every hunter in the square?
        - Does a machine step into my square as part of its melee attack like hunters do?
        - Are we both hit by a bite if we share a space?
        - Two of us are standing with the Strider when it kicks. Do we both get hurt?
        - Does the Watcher get a free step towards me when it bites?
        - Aloy and Sona share a square. Does a Corruptor's melee attack hit both?
        - Does a melee machine step into my space when it attacks, like hunters do?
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
        - Can a robot still fire its gun at me point blank?
        - Can I get attacked on somebody else's turn?
      no-to:
        - Does a machine always shoot the active player?
        - Am I safe from ranged attacks if I stand on the machine's square?
        - Does an enemy fire at the hunter who last damaged it?
        - Can I take the shot for a teammate who is closer?
        - Will a machine shoot past a nearer hunter to hit one further back?
        - Does a machine's shot hit everybody in its range?
      open:
        - Who does a machine's ranged attack target?
        - Two of us are inside the Scrapper's laser range at different distances. Who gets zapped?
        - Aloy is nearer than Sona and both are in range. Who does the cultist shoot?
        - Does a machine's ranged attack go for the closest hunter or the one who shot it?
      case:
        set: [aloy.at=b2, turn.active=sona, machine.at=c2, machine.alert=true, sona.at=e2]
        query: target machine ranged 3
        answer: [aloy]
    pulse:
      says: >-
        A pulse attacks every hunter within its range, in all directions. Each takes the full attack and makes her own
        evade roll.
      sources: ["base/Attack Actions; Resolving Attack Actions"]
      yes-to:
        - Does a pulse attack hit all hunters in range?
        - Can I evade a pulse attack?
        - Does each hunter roll separately against a pulse?
        - Three of us are within range of the Sawtooth's pulse. Are we all attacked?
        - Does a pulse hit people behind the machine as well?
        - Does everyone in a shockwave pulse get their own defence roll?
        - Does a pulse also catch a hunter on the machine's own square?
        - Does the Deathbringer's pulse hit both Aloy and Sona if they are in range?
      no-to:
        - Is pulse damage split between the hunters?
        - Does a pulse hit only the closest hunter?
        - Is a pulse the same as an AOE?
        - Can one of us make a single evade roll for the group against a pulse?
        - Does a pulse pick just one target?
        - Am I hit by a pulse if I am outside its range?
        - pulse is unavoidable, right?
      open:
        - What is a pulse attack?
        - Who is hit by a pulse?
        - What does the attack icon with the radiating rings do?
        - Is a pulse's damage shared out or dealt in full to each of us?
        - Does a pulse attack hit everyone in range or only the closest hunter?
        - Does a pulse attack hit everyone in range or only the nearest?
      rests-on: [enemy.evade]
      case:
        set: [aloy.at=b2, turn.active=aloy, machine.at=c2, machine.alert=true, sona.at=e2]
        query: target machine pulse 2
        answer: [aloy, sona]
    sight:
      says: >-
        An enemy needs line of sight to attack, which only a gap in the tiles can block. If it cannot see its target, it
        attacks another eligible hunter if there is one.
      sources: ["base/Resolving Attack Actions"]
      yes-to:
        - Do machines need line of sight to attack?
        - Does a machine switch targets if it cannot see the closest hunter?
        - Can a machine shoot me through another machine?
        - Can an enemy shoot past other models to hit me?
      no-to:
        - Can a machine shoot me across a gap in the tiles?
        - Can I hide behind another hunter to avoid being shot?
        - Can a Scrapper fire at me over the empty space where there is no tile?
        - Does standing behind my teammate block a robot's line of fire?
      open:
        - What happens if a machine has no line of sight to its target?
      rests-on: [attack.sight]
      case:
        set: [aloy.at=b2, turn.active=aloy, machine.at=d2, machine.alert=true, board.gaps=c2, sona.at=d5]
        query: target machine ranged 3
        answer: [sona]
    spares-enemies:
      says: Enemy attacks hit only hunters. A pulse or an area effect does no harm to other enemies.
      sources: ["base/Attack Actions; Additional Enemy Attack Effects"]
      yes-to:
        - Are machines immune to each other's attacks?
      no-to:
        - Can machines damage each other?
        - Does a pulse attack hurt other machines?
        - Does an enemy's AOE hit the machines next to me?
        - Can I trick a machine into hitting another one?
        - Is there friendly fire between the robots?
        - A Watcher is standing inside the Sawtooth's pulse. Does it get hurt?
        - Can I bait the boss into blasting its own Striders?
        - Do the Deathbringer's blasts hurt the cultists?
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
        - How does a robot decide who to go after when it could be either of us?
        - targeting priority for machines?
        - What are the tiebreakers for who an enemy goes for?
        - How do we settle which player a machine picks on?
    acted-last:
      says: >-
        Between hunters who are equally valid targets for a move or an attack, an enemy picks the one who activated most
        recently, which is the active hunter if she is among them. One on an outcrop counts as that.
      sources: ["base/Activating Alert Enemies; Rocky Outcrops"]
      yes-to:
        - If two hunters are equally close, does the machine go for the one who just acted?
        - Does the active hunter get attacked when we share a square?
        - Is the most recently activated hunter the one whose turn it is?
        - My friend and I are both one square from the machine and I have just taken my turn. Does it attack me?
        - When we are equally near, does the robot pick whoever went last?
        - tied for nearest, so it goes for whoever had the latest turn, right?
        - Does turn order decide who is attacked when two of us are equally far away?
        - Sona has just acted and we are equally close to the Corruptor. Does it chase Sona?
      no-to:
        - Do we roll to see who is attacked when two hunters are equidistant?
        - Can we choose freely who gets hit if we are the same distance away?
        - Does the machine go for the weakest hunter on a tie?
        - Does the Leader get targeted in a tie?
        - Can I volunteer to tank the hit when we are both the same distance from it?
        - Is it random who a machine goes for when two players are tied for closest?
        - On a distance tie, does the machine prefer the hunter who damaged it?
        - Does the player with the most glory get attacked when we are equidistant?
        - With both of us equally close, does it go for the one who is about to play next?
        - With Aloy and Sona equally near a cultist, may we send him at the healthier one?
      open:
        - Who does the machine attack when two hunters are the same distance away?
        - What does most recently activated mean?
        - Which of two equidistant hunters does an enemy move towards?
        - The Nora and the Carja are both adjacent to a Watcher. Who does it bite?
        - We are both in the same space as the Scrapper. Which of us takes the hit?
        - Two hunters are tied for closest and neither is the active player. Who is targeted?
        - same distance from machine who gets hit
        - Sona and Aloy are equally far from a Corruptor. Which one does it go after?
        - corruptor's the same distance from both of us, who's it heading for
        - The cultist has Aloy and Sona at equal range. Who does he attack?
        - We two are at the same distance of the enemy. He chooses who?
        - Aloy and Sona are both two squares from the Deathbringer. Who does it move towards?
        - Corruptor has both girls at equal distance, which does it chase?
        - Who does a cultist go for when Aloy and Sona are on the same square?
        - Two hunters are the same distance from the Sawtooth. Which one does it go after?
        - Two of us are exactly the same distance from an angry Scrapper. Which one does it chase?
        - Two of us are equally close to an angry robot. Who does it go for?
        - What does most recently activated hunter mean when breaking a tie?
      rests-on: [terrain.outcrop]
      case:
        set: [aloy.at=b2, turn.active=aloy, machine.at=c2, machine.alert=true, sona.at=d2]
        query: target machine ranged 2
        answer: [aloy]
    distance-first:
      says: >-
        Who acted last only breaks ties. For a move or a ranged attack, a closer hunter always comes before one who
        acted more recently.
      sources: ["base/Activating Alert Enemies; Movement Actions; Attack Actions"]
      yes-to:
        - Does distance matter more than who activated last?
        - Is the most recently activated rule just a tiebreaker?
        - Does the closer hunter get chased even though somebody else just had a turn?
      no-to:
        - Does the machine always target the most recently activated hunter?
        - Will a machine walk past a closer hunter to reach the one who just acted?
        - I just went but my friend is nearer the Scrapper. Does it shoot me because I acted last?
        - Aloy just acted but Sona is closer. Does the cultist shoot Aloy?
      open:
        - Does a machine prefer the closest hunter or the most recently activated one?
        - What comes first for targeting, being nearest or having gone last?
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
        - A Watcher is biting me for 3. What do I do now?
        - How do I block or avoid getting hit by a robot?
        - defence roll how does it work
        - What are the steps when an enemy hits my hunter?
        - Is there any kind of saving throw when a machine attacks, and how is it done?
        - A Corruptor attacks Aloy. How does she defend herself?
    fixed-damage:
      says: >-
        Enemies never roll to attack. An attack in range always deals the damage on the card, and only the hunter rolls,
        to evade.
      yes-to:
        - Is enemy damage a fixed number?
        - Do machine attacks hit automatically?
        - Is the damage printed on the behaviour card simply what the machine deals?
        - Are the players the only ones who ever roll dice?
        - machines never roll, right?
      no-to:
        - Do machines roll dice to attack?
        - Do I roll for the enemy's damage?
        - Can a machine miss on its own?
        - Can enemies score critical hits?
        - Does somebody have to throw dice for the robot when it bites?
        - Does a Watcher need to make a to-hit roll?
        - Is there an enemy attack die?
        - Do we roll dice for a cultist's attack?
        - Do machines roll dice when they attack?
        - do machines roll dice to hit
        - Do the robots roll dice to hit us?
      open:
        - Which dice do the machines roll?
        - How much damage does a machine's attack do?
        - Is a machine's damage rolled or is it a flat value?
        - I can't find attack dice on the Scrapper's card. What does it roll?
      case:
        set: [aloy.at=b2, turn.active=aloy]
        query: evade aloy 4 0
        answer: 4
    pips:
      says: >-
        A hunter evades by rolling the dice on her armour card. Each pip takes 1 off the attack's damage, down to none,
        and she suffers the rest.
      sources: ["base/Resolving Attack Actions; Armour"]
      yes-to:
        - Does each pip on my evade roll cancel one damage?
        - Can I evade all of the damage?
        - Does a partial evade still reduce the damage?
        - Do I just subtract my defence roll from the machine's damage?
        - If my evade roll matches the damage exactly, am I unhurt?
        - Can a good armour roll bring a hit down to zero?
        - I rolled 1 against a 3 damage kick. Do I only take 2?
        - Does each pip that Sona rolls take 1 off the Deathbringer's damage?
      no-to:
        - Is evading all or nothing?
        - Do I take full damage if my evade roll is lower than the attack?
        - Do extra evade pips damage the machine?
        - Do spare pips carry over to the next attack?
        - Do I have to beat the attack's number for my evade to do anything?
        - Do I always take at least 1 damage however well I evade?
        - I evaded 4 against a 2 damage bite. Do I get anything for the surplus?
        - Does one success on the evade dice negate the entire attack?
        - Can I counterattack with leftover evade results?
      open:
        - How much damage do I take if I roll 2 against a 4 damage attack?
        - What do I roll to evade?
        - How does my armour reduce the damage that I take?
        - The Sawtooth hits for 5 and my armour dice show 3. How many cards do I lose?
        - What do the dots on the dice do when I am defending?
        - A cultist hits Aloy for 3 and she evades 1. How much does she take?
        - How do I defend when a machine attacks me?
        - How do I block when something attacks me?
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
        - Three Watchers bite me one after another. Do I roll my defence against each?
        - Can I still roll to evade after using both my actions?
        - Do I get an armour roll against a machine's laser shot too?
        - Does Sona roll to evade against each cultist who attacks her?
      no-to:
        - Does evading cost an action?
        - Do I need to play a card to evade?
        - Do I add up several machines' attacks and roll once?
        - Is there a limit on evade rolls?
        - Do I have to discard something to be allowed a defence roll?
        - Do I run out of evades if I am attacked many times?
        - Does one evade roll last for the whole enemy phase?
        - Is there a limit to how many times I can evade in a round?
        - Do I need to spend a card or an action to evade?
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
      sources: ["base/Resolving Attack Actions; Armour"]
      yes-to:
        - Do crits count on an evade roll?
        - Do I use my armour's critical effect when evading?
        - Can a crit on the evade dice take off extra damage?
      no-to:
        - Does a critical on the evade roll automatically block everything?
        - Do I use my weapon's crit effect when I evade?
        - Is a crit on my defence dice a perfect dodge?
      open:
        - What does a critical hit do on an evade roll?
        - How much damage does a crit block when defending?
        - I rolled the crit face while defending against a Watcher. What does it give me?
        - What do crits do on a defence roll?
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
        - Why does my hunter move after getting attacked?
        - Can somebody explain the roll away after a machine hits you?
        - dodge rules?
        - I have rolled my evade and discarded. Is there anything else to do?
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
        - Am I obliged to hop to another space whenever a robot attacks me?
        - I rolled all blanks on my evade. Do I still move a square?
        - is dodging mandatory
        - Do I have to roll away even when the attack did nothing to me?
        - Three machines attack me in a row. Do I have to shift a square after each one?
        - Do I get to dodge even though the hit landed in full?
        - The Scrapper lasers me from two spaces off. Must I still change squares afterwards?
        - I blocked all the damage. Do I still have to move?
        - Aloy evaded the cultist's whole attack. Is she forced to change squares?
        - I have avoided all the damage. I am obliged to displace my figure?
        - Must Aloy move a square after each of the Deathbringer's attacks on her?
        - I evaded all of the damage. Do I still have to move out of my square?
        - I evaded all of the damage and I like the square I'm in. Do I still have to dodge out of it?
        - I evaded all the damage. Do I still have to move out of my square?
        - I blocked all the damage. Do I still have to jump to another square?
      no-to:
        - Can I stay in my square after an enemy attack?
        - Is the dodge after an attack optional?
        - Do I only move when my evade roll succeeds?
        - Can I skip the dodge if I took no damage?
        - Can I stand my ground after a Watcher bites me?
        - I want to stay next to the Strider for my melee. Can I decline the dodge?
        - Can I just stand still after defending?
        - Is the dodge only for when I avoided all the damage?
        - Can I remain hidden in my grass square instead of dodging out?
        - Do I need to be hurt for the dodge to happen?
        - Can I hold my position on the outcrop when a Scrapper shoots me?
        - Sona evaded everything from the Corruptor. Can she stay where she is?
        - took zero damage, can i just not move
        - Is moving optional after a perfect evade?
        - Can I choose to stay put after a machine attacks me?
        - Can I choose to stay in my grass after being attacked?
      open:
        - When do I have to dodge?
        - Is the move after evading a may or a must?
        - fully evaded the hit, i don't need to move, do i
        - Nothing got through, so I don't have to dodge, do I?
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
      sources: ["base/Resolving Attack Actions; Encounter Tiles"]
      yes-to:
        - Can I dodge diagonally?
        - Can I dodge into a square with a machine?
        - Can I dodge towards the attacker?
        - Can I dodge into tall grass or ruins?
        - May I dodge into another hunter's space?
        - After the Scrapper shoots me, can I roll right into its space?
        - Can I pick any neighbouring space for my dodge?
        - Can I dodge across onto the next tile?
        - Can I dodge sideways and stay adjacent to the machine?
        - Can Aloy dodge into Sona's square?
        - Can I dodge into a square that has another machine in it?
      no-to:
        - Do I have to dodge away from the machine?
        - Can I dodge off the board?
        - Can I dodge two squares after an attack?
        - Does another player choose where I dodge?
        - Does my dodge have to go straight backwards?
        - Does my dodge need to end on an empty square?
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
        - Do I still lose the cards even though my dodge takes me out of reach?
      no-to:
        - Can I dodge out of range to avoid the damage from that attack?
        - Does the dodge happen before the evade roll?
        - Is dodging the same as evading?
        - Does rolling out of the way cancel the hit that I just took?
        - Can I move away first so that the bite misses?
        - Does Sona escape the Corruptor's damage by dodging out of its reach?
      open:
        - What is the difference between evade and dodge?
        - Do I dodge before or after discarding for damage?
        - Are evading and dodging two names for one thing or separate steps?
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
      sources: ["base/Resolving Attack Actions; Alert And Non-Alert Enemies"]
      yes-to:
        - Is the dodge after an attack free?
        - Do I still get two actions next turn after dodging?
      no-to:
        - Does dodging next to a non-alert machine alert it immediately?
        - Does a dodge count as a sprint?
        - Does being forced to dodge cost me an action?
        - Does my dodge make noise that wakes up the Grazer next door?
        - Do I lose my move next turn because I dodged?
        - Do I have to pay a card for the dodge step?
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
        - There is a little flame next to the robot's damage number. What does it mean?
        - How do machines give us status ailments?
        - What are the icons after the damage on an enemy's attack?
        - when do i get a status token from a machine
        - How do elemental attacks from machines affect hunters?
    needs-damage:
      says: >-
        An enemy attack's Fire, Freeze, Shock, push and area effect all apply if even 1 damage gets through, and none
        applies if the hunter evades it all.
      sources: ["base/Additional Enemy Attack Effects; Conditions"]
      yes-to:
        - Do I avoid the condition if I evade all the damage?
        - Do I catch fire if only one damage gets through?
        - Does a full evade cancel the push?
        - Do I have to take damage to be shocked or frozen?
        - I blocked 3 of the 4 damage from a shock attack. Am I still shocked?
        - Does a machine have to actually wound me for its status effect to stick?
        - Is a single point of damage enough to freeze my hunter?
        - no damage taken means no condition, right?
        - Does blocking everything also spare me the knockback and the burning?
        - One damage from the boss's flames got through. Is Aloy burning?
      no-to:
        - Do I get the condition even if I take no damage?
        - Am I still pushed if I block everything?
        - Does a partial evade stop the status effect?
        - Does the machine's AOE still go off if the target evades completely?
        - A machine hit me with a shock attack but I evaded every point. Do I take the token anyway?
        - The Scrapper's fire shot did nothing after my armour roll. Am I burning anyway?
        - Do the extra icons on an enemy attack apply no matter what I roll?
        - Do I get knocked back by a hit that I fully dodged?
        - Do I get a separate roll to resist the condition after taking damage?
        - I negated the whole hit. Does my friend next to me still take the splash?
        - Am I set alight just for being targeted by a flame attack?
        - evaded to 0, still get frozen?
        - Sona evaded all of the Deathbringer's flame attack. Does she catch fire?
        - If I block all the damage from a fire attack, do I still catch fire?
        - blocked all the dmg from a fire attack do i still burn
        - If my evade roll blocks everything, do I still get the shock and the push from that attack?
        - The attack had a flame symbol but I took no damage. Am I on fire anyway?
        - Do I still catch fire if my evade roll stopped every point?
        - I blocked all the damage from an electric attack. Am I still shocked?
      open:
        - What happens to the attack's effects when I evade all of it?
        - Does a machine's status effect apply on being attacked or only on being hurt?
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
      sources: ["base/Conditions"]
      yes-to:
        - Can a hunter have fire and shock at the same time?
        - Can I suffer several different conditions at once?
        - Can my hunter be frozen and on fire together?
        - Is my hunter limited to one of each status token?
      no-to:
        - Do conditions stack on a hunter?
        - Can I have two fire tokens on my hunter?
        - Does a new condition replace the one I have?
        - Do I burn for 2 if I am set on fire twice?
        - I am already burning and a second flame attack hurts me. Do I take another token?
        - Does getting shocked twice make it last longer for my hunter?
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
      sources: ["base/Conditions"]
      yes-to:
        - Do I still take damage from a fire attack if I am immune to fire?
        - Does immunity stop me getting the token?
        - My outfit makes me immune to shock. Does the lightning hit still cost me cards?
      no-to:
        - Does being immune to freeze cancel the whole attack?
        - Can an immune hunter suffer that condition?
        - Does fire immunity on my armour prevent the damage as well as the token?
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
        - The Strider's charge has a shove icon. How is that resolved?
        - getting knocked back by a machine, rules?
        - What does it mean when a robot's attack shoves my guy?
    who-picks:
      says: >-
        An enemy's push moves the hunter one square away from it, and the player who activates next picks the square.
      yes-to:
        - Does the next player choose where I am pushed?
        - Does a machine's push have to move me away from it?
        - Is it the player whose turn comes next who moves my pushed hunter?
        - Is a machine's knockback just one space?
      no-to:
        - Can I refuse to be pushed?
        - Can I be pushed towards the machine?
        - Does a machine's push move me two squares?
        - Do I get to pick my own square when a machine knocks me back?
        - Can a shove move me sideways, no further from the machine?
        - Can I brace and stay put against a knockback that hurt me?
        - Is the direction of an enemy's push random?
      open:
        - Who decides where a pushed hunter goes?
        - Which direction am I knocked back?
        - A Strider rams me and there are three squares further from it. Who picks one?
        - How far does a robot's shove send me?
        - pushed by enemy, where do i end up
        - A Corruptor knocks Aloy back. Who chooses her square?
        - When a machine knocks me back, who chooses where I land?
        - Who chooses where I end up when a machine pushes me?
        - Who picks where I end up when a machine pushes me?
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
      sources: ["base/Additional Enemy Attack Effects; Resolving Attack Actions"]
      yes-to:
        - Do I still dodge after being pushed?
        - Do I get both the push and the dodge?
        - The Strider shoved me a square. Do I then roll away another square as well?
        - So a hit with push moves my hunter two times in all?
        - The Deathbringer pushed Aloy. Does she dodge as well?
      no-to:
        - Does the push replace my dodge?
        - Does being knocked back count as my dodge move?
        - Can I skip dodging since the knockback already moved me?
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
        - My back is to the border and the Strider rams me. Do I fall off the map?
        - Is there collision damage for being shoved against the board edge?
        - Am I out of the fight if a knockback would take me off the tiles?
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
        - The Shell-Walker's attack has a blast icon. How do we resolve it?
        - machine aoe rules?
        - What happens to the rest of us when a robot's shot explodes on one player?
        - How is an enemy's area attack worked out?
    no-evade:
      says: >-
        Hunters caught in an enemy's area effect get no evade roll, and take all that is shown after the AOE symbol.
        Only the attack's target rolls.
      yes-to:
        - Is splash damage from a machine unavoidable for the hunters next to the target?
        - Does the main target of an AOE attack still get to evade?
        - Do I just eat the full blast damage if I wasn't the one targeted?
        - Is the primary target the only one who rolls against an area attack?
        - splash from machines is automatic damage, right?
        - Does an enemy's area damage bypass my evade dice?
      no-to:
        - Can I evade AOE damage?
        - Do I roll my armour dice against a machine's splash?
        - My friend was the target and I am in the blast. Do I get an evade roll?
        - Can a bystander roll to reduce the damage of a machine's area attack?
        - The Shell-Walker shot my partner and I am next door. Can I roll to block the splash?
        - Does everybody caught in a machine's explosion get a defence roll?
        - Does my armour help at all against collateral damage from an enemy's AOE?
        - Does the target's partial evade lower the splash damage that I take?
        - Is there any saving throw for hunters adjacent to the victim of a blast?
        - aoe from enemy, do adjacent hunters evade too
        - The Deathbringer's blast on Aloy catches Sona. Can Sona roll to evade?
        - My buddy got hit with an area attack and I'm standing next to him. Do I get an evade roll?
        - The Sawtooth hit my friend and I was caught in the area effect. Do I get an evade roll?
        - My friend was the target and I got caught in the blast next to him. Do I get an evade roll?
        - The big blast was aimed at my friend and caught me too. Do I get a defense roll?
      open:
        - Who gets to evade an area attack?
        - Do secondary targets of a machine's AOE roll evade or take it straight?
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
        - I am diagonal to the player that the machine blasted. Am I caught too?
        - Is Sona hit by the boss's area attack if she is next to Aloy, its target?
      no-to:
        - Does the targeted hunter take the AOE damage as well?
        - Is an enemy AOE centred on the machine?
        - Am I hit if I am two squares from the targeted hunter?
        - Does the main victim get hit twice, by the attack and then by its splash?
        - Does a machine's splash reach everyone on the tile?
      open:
        - Which hunters are caught in a machine's area effect?
        - Is the enemy's blast measured from the machine or from the hunter it shot?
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
      sources: ["base/Additional Enemy Attack Effects; Resolving Attack Actions"]
      open:
        - Do I dodge after being hit by an AOE?
        - Do hunters caught in the splash have to move?
        - Who dodges after an area attack?
        - Does splash damage give me a dodge move?
        - Does everyone in the blast move a square?
        - I only took splash from the Shell-Walker. Do I roll away a square too?
        - Do bystanders get moved after a machine's blast?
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
        - What do the robots do while they haven't seen us?
        - What are those dotted lines printed across the map?
        - unaware machine movement?
        - How do the machines wander around before the fight kicks off?
    one-step:
      says: >-
        In every enemy step, each non-alert enemy moves one square along its patrol route, the way the arrows point, and
        does nothing else.
      yes-to:
        - Do non-alert machines move one square each enemy step?
        - Do patrolling machines follow the arrows?
        - Do patrols advance after every player's turn?
        - Does a robot that hasn't noticed us shuffle one space along the line each time?
        - Do the calm ones have to keep walking even if we would rather they stayed?
      no-to:
        - Do unaware machines stand still?
        - Do faster machines patrol further?
        - Can a patrol go backwards along the route?
        - Can I choose not to move a patrolling machine?
        - Does a calm Strider use the move number on its behaviour card?
        - Do unalerted machines wait in place until we disturb them?
        - Can we steer an unaware machine off the arrows when it patrols?
        - Will a calm machine step around a trap lying on its path?
      open:
        - How far does a non-alert machine move?
        - Which direction does a patrol go?
        - How many spaces does a grazing machine walk along the printed path?
        - What do cultists do before they have seen Aloy or Sona?
        - What do the robots do while they haven't seen anyone?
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
        - Can the robots just wander off the map before we get to them?
        - Do we take the model off when its path runs out of the play area?
        - Can an unaware cultist walk off the board?
      no-to:
        - Does a patrol turn around at the edge of the board?
        - Does a machine that left come back on the other side?
        - Do escaped machines respawn?
        - Does a patrolling machine stop at the edge?
        - Does a patrol loop back to the start when the line ends at the border?
        - Can we chase a machine that has walked off the board?
        - Does an unaware machine bounce back when it hits the border?
        - One of the deer things followed the arrows right off the board. Does it come back?
      open:
        - What happens when a patrol route leads off the board?
        - A calm Grazer has reached the end of the arrows at the map's edge. What next?
      case:
        set: [aloy.at=b2, turn.active=aloy, machine.at=f4, "machine.patrol=e4,f4,exit"]
        query: patrol machine
        answer: removed
    no-reward:
      says: >-
        An enemy that leaves the board is not killed: it gives no encounter points, salvage or glory, and the bonus for
        killing every enemy is lost.
      sources: ["base/Activating Non-Alert Enemies; Ending An Encounter"]
      yes-to:
        - Do we lose the bonus salvage if a machine escapes?
        - Are a machine's points lost when it walks off the map?
        - Is a robot that strolls off the map simply worth nothing?
        - escaped machine gives no points, right?
        - Do we miss out on a machine's loot if it gets away?
      no-to:
        - Do we get encounter points for a machine that leaves the board?
        - Does an escaped machine count as killed?
        - Do I get loot from an enemy that ran away?
        - A Strider wandered off the edge. Do we score anything for it?
        - Does anyone get glory for a machine that patrolled off the map?
        - I had wounded a Watcher that later walked off the board. Do I get partial credit?
        - Do machines that got away count towards our target?
        - Do we draw salvage for enemies that exit along their route?
        - Does leaving the play area count as the machine being defeated?
        - Do we lose points that we already earned when a machine escapes?
        - A cultist patrolled off the map. Do his points count for the story card?
        - A Grazer followed its arrows right off the board. Do we get its points?
        - A Grazer followed the arrows straight off the side of the board. Do we get its points?
      open:
        - What is the penalty for letting a machine escape?
        - What do we get for a machine that walks off the table?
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
        - The arrow points into the neighbouring tile. Does the Watcher keep walking there?
      no-to:
        - Is a machine removed when its route leaves its tile for another one?
        - Does a patrol stay on its starting tile?
        - Does crossing a tile seam count as the machine escaping?
      open:
        - What happens when a patrol route reaches the next tile?
        - Which path does a patrol follow after stepping onto a new map piece?
      case:
        set: [aloy.at=b2, turn.active=aloy, machine.at=c5, "machine.patrol=b5,c5,d5,e5,exit"]
        query: patrol machine
        answer: d5
    keeping-it:
      says: >-
        To keep a patrolling enemy on the board, alert it, as an alert enemy stops following its route, or delay it with
        a distraction.
      sources: ["base/Alert And Non-Alert Enemies; Activating Non-Alert Enemies; Distract"]
      yes-to:
        - Can I stop a machine from patrolling off the board by attacking it?
        - Can I use distract to delay a patrol that is about to leave?
        - Will alerting a Strider keep it from following the arrows off the map?
      no-to:
        - Can I block a patrol route to keep the machine from moving?
        - Can I stand in a machine's way so that it can't walk off?
        - Do woken machines keep following the printed arrows when nobody is near?
      open:
        - How do I stop machines from walking off the map?
        - What can we do about a patrol that is about to escape?
        - The Grazers keep wandering off before we reach them. How do we hold them?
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
        - What does a calm robot do after it has been moved off the line?
        - machine not on a patrol path, how does it move
        - An unaware Strider is on a square with no arrows. What does it do?
    heads-back:
      says: >-
        A non-alert enemy that is off any patrol route uses its activation to move one square towards the route that it
        started on.
      yes-to:
        - Does a distracted machine go back to its patrol route?
        - Does it return only one square per activation?
        - Does an off-route machine head for its original route?
        - I lured a Watcher off the arrows. Does it walk back to them by itself?
        - I threw a rock and the Strider stepped off the line. Does it wander back afterwards?
        - Does walking back to the path use up the machine's activation?
        - off the path and not alert, so one step back toward it, right?
        - Does a calm enemy that was moved off its trail try to resume its patrol?
        - Does a distracted cultist walk back to his route?
      no-to:
        - Does a machine stand still when it is off its patrol path?
        - Does it jump straight back onto the route?
        - Does a machine become alert because it is off its route?
        - Does a lured machine stay where the rock drew it?
        - Does a distracted robot teleport back onto its path?
        - Does an unaware machine off its path keep walking in the direction it was lured?
        - Does a machine with no arrow under it come after the hunters instead?
      open:
        - Where does a lured machine move in the next enemy step?
        - The Grazer is two spaces away from its trail and still calm. How does it move?
        - After a distraction, does the machine stay put or return to its trail?
        - I lured a machine off its patrol path and it's still not alert. Where does it go on its turn?
        - We lured a Watcher off its path and it's still not alert. What does it do on its next activation?
        - I distracted a Watcher off its path. Where does it go on its next activation?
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
        - Can distracting a machine make it cut a corner of its route?
      no-to:
        - Does a machine have to go back to the exact square it was lured from?
        - Does it return to its spawn point?
        - Can I pick any square for it to rejoin the route?
        - Does a lured machine retrace its steps to where it left the line?
      open:
        - At which square does a machine rejoin its patrol?
        - The Watcher is next to three squares of its path. Which does it step onto?
        - When a machine heads back to its path and two spaces are equally near, which does it take?
      case:
        set: [aloy.at=b2, turn.active=aloy, machine.at=d5, "machine.patrol=c4,d4,e4,f4,exit"]
        query: patrol machine
        answer: e4
