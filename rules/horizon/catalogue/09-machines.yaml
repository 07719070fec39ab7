# The base game's data cards. Their values are in cards/machines.yaml.
watcher.card:
  rule: A Watcher has 4 HP, armour 1 and no components. It is worth 1 encounter point, 1 salvage card and 1 glory.
  source: machines/Watcher
  basis: reported
  says: &card {by-its-card: "{0}'s values are the bundled card's, unless the position gives its own."}
  points:
    overview:
      open:
        - What are a Watcher's stats?
        - What is on the Watcher's data card?
        - How tough is a Watcher?
    hp-and-armour:
      says: >-
        By players' reports a Watcher has 4 HP. Its armour is 1, so an attack totalling 5 kills an alert one outright.
      sources: ["machines/Watcher", "base/Performing A Ranged Attack"]
      yes-to:
        - Does a roll of 5 kill an alert Watcher?
        - Does a Watcher have armour?
      no-to:
        - Does a roll of 4 kill an unhurt alert Watcher?
        - Will 3 damage finish a fresh Watcher?
      open:
        - How much health does a Watcher have?
        - What is a Watcher's armour value?
        - How much damage do I need to one-shot a Watcher?
        - How many wounds does it take to drop a Watcher?
        - watcher hp?
        - How much health does the little one-eyed robot have?
      case:
        set: [watcher.at=a1, watcher.alert=true]
        query: hp-left watcher 5
        answer: 0
    worth:
      says: >-
        By players' reports, a Watcher is worth 1 encounter point, 1 salvage card and 1 glory. Narrative mode has no
        glory.
      sources: ["machines/Watcher", "nora/Narrative Scenarios"]
      yes-to:
        - Does a Watcher drop salvage?
      open:
        - How many encounter points is a Watcher worth?
        - How much glory do I get for a Watcher?
        - How many salvage cards does a Watcher give?
        - What is the reward for killing a Watcher?
        - What do we score for taking down a Watcher?
        - How much loot comes off a dead Watcher?
      case:
        set: [watcher.at=a1]
        query: stat watcher points
        answer: 1
    no-components:
      says: By players' reports, a Watcher has no components, so every attack on it is against its HP.
      no-to:
        - Does a Watcher have any components?
        - Can I target a Watcher's eye?
        - Can I tear parts off a Watcher?
        - Does a Watcher have a weak spot?
        - Is there anything to shoot off a Watcher?
        - Can I aim for the Watcher's lens like in the video game?
      open:
        - Which components does a Watcher have?
      untested: a component that does not exist cannot be named in a move
watcher.warning-call:
  rule: >-
    Warning Call: as an alert Watcher's activation ends, it alerts the enemies beside it. They do not activate in that
    enemy step.
  source: machines/Watcher, Warning Call
  basis: reported
  says: {alerted: "{0} becomes alert, and does not activate in this enemy step."}
  points:
    overview:
      open:
        - How does Warning Call work?
        - What is the Watcher's special rule?
        - How do Watchers alert other machines?
        - What does the Watcher's alarm ability do?
        - How does a Watcher call for help?
        - watcher warning call explained?
    adjacent:
      says: >-
        An alert Watcher alerts every non-alert enemy in the squares adjacent to it, diagonals included, and none that
        is farther away.
      sources: ["base/Components", "machines/Watcher, Warning Call"]
      yes-to:
        - Does a Watcher alert adjacent machines?
        - Does Warning Call work diagonally?
        - Can a Watcher alert other kinds of machine?
        - An alerted Watcher ends its go next to a calm Grazer. Does the Grazer wake up?
        - Does one Watcher's alarm wake all of its neighbours at once?
      no-to:
        - Does an alert Watcher alert the whole board?
        - Does Warning Call reach machines two squares away?
        - Does a Watcher alert everything on its tile?
        - Does a Watcher's alarm wake up every robot on the map?
        - Does a Watcher only warn other Watchers?
      open:
        - What is the range of Warning Call?
        - Which enemies does a Watcher warn?
        - How far does a Watcher's shout carry?
      case:
        set:
          - aloy.at=a1
          - sona.at=a2
          - watcher.at=d1
          - watcher.alert=true
          - grazer.at=e1
          - grazer.patrol=e1,e2,exit
          - turn.active=aloy
          - turn.step=enemy
        after: [watcher rest]
        query: value grazer.alert
        answer: true
    at-the-end:
      says: >-
        Warning Call happens at the end of each activation of an alert Watcher, from the square where it finishes. A
        Watcher that is not alert, or is killed first, makes no call.
      sources: ["base/Components"]
      yes-to:
        - Does Warning Call happen after the Watcher moves?
        - Can I prevent Warning Call by killing the Watcher before it activates?
        - Does Warning Call trigger every time an alert Watcher activates?
        - Does the Watcher sound its alarm from where it finishes moving?
      no-to:
        - Does Warning Call trigger the moment the Watcher becomes alert?
        - Does a Watcher warn the machines that it passes on the way?
        - Does a non-alert Watcher use Warning Call?
        - I shot a Watcher and it lived. Does it raise the alarm during my turn?
        - Does a Watcher get a dying scream off if I kill it in one go?
        - Is the Watcher's alarm a one time thing?
        - Does a Watcher that hasn't seen anyone still alert its neighbours?
      open:
        - When does Warning Call trigger?
        - Is Warning Call at the start or the end of the Watcher's activation?
      case:
        set:
          - aloy.at=a1
          - sona.at=a2
          - watcher.at=d1
          - watcher.alert=true
          - grazer.at=e1
          - grazer.patrol=e1,e2,exit
          - turn.active=aloy
          - turn.step=enemy
        query: value grazer.alert
        answer: false
    lose-their-go:
      says: >-
        An enemy that Warning Call alerts does not activate in that enemy step, neither attacking nor patrolling. It
        acts as an alert enemy from the next one.
      sources: ["base/Components", "machines/Watcher, Warning Call"]
      yes-to:
        - Do machines alerted by a Watcher skip their activation?
        - Does a machine warned by a Watcher wait until the next turn to act?
        - Do robots woken by the Watcher's shout sit out the rest of that enemy step?
      no-to:
        - Do enemies alerted by Warning Call activate in the same turn?
        - A Watcher just alerted a Strider. Does the Strider attack right away?
        - Does a machine still patrol in the turn that a Watcher warns it?
        - Does a Watcher alerted by another Watcher pass the call on that turn?
        - The Watcher's alarm woke a Scrapper. Does the Scrapper come at us this same enemy phase?
        - Can Warning Call chain through a line of Watchers in a single turn?
      open:
        - When does a machine alerted by a Watcher first act?
      case:
        set:
          - aloy.at=a1
          - sona.at=a2
          - watcher.at=d1
          - watcher.alert=true
          - grazer.at=e1
          - grazer.patrol=e1,e2,exit
          - turn.active=aloy
          - turn.step=enemy
        after: [watcher rest]
        query: value turn.active
        answer: sona
strider.card:
  rule: >-
    A Strider has 6 HP and armour 1, and is worth 1 encounter point, 1 salvage card and 1 glory. Its Blaze Canister (A)
    has tear value 2; losing it costs 2 HP and is taken to give Fire.
  source: machines/Strider
  basis: reported
  says: *card
  points:
    overview:
      open:
        - What are a Strider's stats?
        - What is on the Strider's data card?
        - How tough is a Strider?
    hp-and-armour:
      says: By players' reports, a Strider has 6 HP and armour 1.
      yes-to:
        - Does a Strider have armour?
      open:
        - How much health does a Strider have?
        - What is a Strider's armour value?
        - How many hit points has a Strider got?
        - How much damage kills a Strider?
        - strider hp and armor?
        - How many wounds does the robot horse take?
      case:
        set: [strider.at=a1]
        query: stat strider hp
        answer: 6
    worth:
      says: >-
        By players' reports, a Strider is worth 1 encounter point, 1 salvage card and 1 glory. Narrative mode has no
        glory.
      sources: ["machines/Strider", "nora/Narrative Scenarios"]
      yes-to:
        - Does a Strider drop salvage?
      open:
        - How many encounter points is a Strider worth?
        - How much glory do I get for a Strider?
        - How many salvage cards does a Strider give?
        - What is the reward for killing a Strider?
        - What do we score for bringing down a Strider?
      case:
        set: [strider.at=a1]
        query: stat strider points
        answer: 1
    canister:
      says: >-
        By players' reports, a Strider's Blaze Canister has tear value 2, and losing it costs the Strider 2 HP. It is
        taken to set the Strider itself on Fire too.
      yes-to:
        - Does a Strider catch fire when its Blaze Canister is destroyed?
        - Does breaking the canister damage the Strider?
        - Does a Strider burn after I shoot off its blaze tank?
      no-to:
        - Does destroying the canister kill an unhurt Strider outright?
      open:
        - What happens when I destroy a Strider's Blaze Canister?
        - What is the tear value of the Strider's canister?
        - Which components does a Strider have?
        - How much do I need to pop the tank on a Strider's back?
        - What do I get out of blowing up a Strider's canister?
        - What happens when you blow the blaze canister on a Strider?
      case:
        set: [aloy.at=a1, strider.at=a1, strider.alert=true, turn.active=aloy]
        after: [aloy melee strider blaze-canister rolled 3]
        query: value strider.conditions
        answer: [fire]
strider.herd-instincts:
  rule: "Herd Instincts: on becoming alert, a Strider takes one step towards the enemy that is closest to it."
  source: machines/Strider, Herd Instincts
  basis: reported
  says: &follows
    to-follow: "{0} has yet to take its step."
    not-now: "{0} has no such step to take now."
    not-there: "{0}'s step cannot end on {1}."
    follows: "{0} steps to {1}."
    stays: "{0} can get no closer, and stays on {1}."
  points:
    overview:
      open:
        - How does Herd Instincts work?
        - What is the Strider's special rule?
        - What does a Strider do when it becomes alert?
        - Can somebody explain the herd ability on the Strider's card?
        - Why does the Strider move when it gets spooked?
        - strider herd rule?
    at-once:
      says: >-
        Herd Instincts moves a Strider one square at the moment it becomes alert, even in a hunter's activation. It
        happens only that once, and is not the Strider's activation.
      sources: ["base/Components", "machines/Strider, Herd Instincts"]
      yes-to:
        - Does a Strider move immediately when it is alerted?
        - I shot a Strider and it survived. Does it step away during my turn?
        - Does a Strider still activate after its Herd Instincts move?
        - Does a spooked Strider bolt one space in the middle of my turn?
        - I wound a calm Strider with my first action. Does it shift before my second?
        - Is Herd Instincts a one-off when the alert token goes on?
        - Does Herd Instincts also trigger when my sprint alerts the Strider?
        - Does a Strider move when it first gets spooked?
      no-to:
        - Does Herd Instincts trigger every turn?
        - Does an already alert Strider move again each time I hit it?
        - Does Herd Instincts wait for the enemy step?
        - Does the herd move use up the Strider's go in the enemy phase?
        - Does a Strider keep herding at the start of each of its activations?
        - Can I finish my turn before the Strider makes its herd move?
      open:
        - When does the Herd Instincts move happen?
        - Does the Strider's herd step happen straight away or on its own activation?
        - How many spaces does a Strider move for Herd Instincts?
        - When does a Strider take its Herd Instincts step?
      case:
        set:
          - board.size=6x1
          - aloy.at=a1
          - aloy.ammo=true
          - aloy.weapon_range=3
          - strider.at=c1
          - grazer.at=f1
          - turn.active=aloy
        after: [aloy shoot strider rolled 1]
        query: value strider.at
        answer: d1
    towards-an-enemy:
      says: >-
        Herd Instincts moves the Strider towards the closest other enemy, of any kind and alert or not. Hunters do not
        count as enemies.
      sources: ["base/Components", "machines/Strider, Herd Instincts"]
      yes-to:
        - Does Herd Instincts move a Strider towards another machine?
        - Can a Strider herd towards a Watcher?
        - Does the Strider huddle up to the nearest robot even if that one is unaware?
      no-to:
        - Does closest enemy on the Strider's card mean a hunter?
        - Does Herd Instincts move the Strider towards me?
        - Does Herd Instincts only count other Striders?
        - Does a startled Strider's free step go at the hunter who shot it?
      open:
        - Which way does a Strider move for Herd Instincts?
        - Who is the closest enemy for a Strider?
        - Does the Strider herd towards players or towards machines?
      case:
        set:
          - board.size=6x1
          - aloy.at=a1
          - aloy.ammo=true
          - aloy.weapon_range=3
          - strider.at=c1
          - grazer.at=f1
          - turn.active=aloy
        after: [aloy shoot strider rolled 1]
        query: range strider grazer
        answer: 2
    nowhere-to-go:
      says: >-
        A Strider takes no Herd Instincts step if it is the only enemy left, or already shares a square with another.
      sources: ["base/Components; Movement Actions", "machines/Strider, Herd Instincts"]
      yes-to:
        - Does a lone Strider stay put when it is alerted?
        - Two Striders share a space when they are alerted. Do they skip the herd move?
      no-to:
        - Does Herd Instincts move a Strider when it is the last machine?
        - Does a Strider herd if another machine is already in its square?
        - The Strider is the only robot still alive. Does it make its herd step when I alert it?
      open:
        - What does Herd Instincts do with no other enemies on the board?
        - Where does the last Strider go on becoming alert?
      rests-on: [enemy.movement]
      case:
        set: [aloy.at=a1, strider.at=b1, turn.active=aloy]
        after: [aloy melee strider rolled 1]
        query: value strider.at
        answer: b1
grazer.card:
  rule: >-
    A Grazer has 7 HP and armour 1, and is worth 2 encounter points, 1 salvage card and 2 glory. Each component has tear
    value 2 and costs 2 HP. Without the Rotor Blades (A) its A attacks do 2 less, and losing the Blaze Canister (B) is
    taken to give Fire.
  source: machines/Grazer
  basis: reported
  says: *card
  points:
    overview:
      open:
        - What are a Grazer's stats?
        - What is on the Grazer's data card?
        - Which components does a Grazer have?
    hp-and-armour:
      says: By players' reports, a Grazer has 7 HP and armour 1.
      yes-to:
        - Does a Grazer have armour?
      open:
        - How much health does a Grazer have?
        - What is a Grazer's armour value?
        - How many hit points has a Grazer got?
        - How much damage kills a Grazer?
        - grazer hp?
        - How many wounds does it take to bring down a Grazer?
      case:
        set: [grazer.at=a1]
        query: stat grazer hp
        answer: 7
    worth:
      says: >-
        By players' reports, a Grazer is worth 2 encounter points, 1 salvage card and 2 glory. Narrative mode has no
        glory.
      sources: ["machines/Grazer", "nora/Narrative Scenarios"]
      yes-to:
        - Does a Grazer drop salvage?
      open:
        - How many encounter points is a Grazer worth?
        - How much glory do I get for a Grazer?
        - How many salvage cards does a Grazer give?
        - What is the reward for killing a Grazer?
        - What do we score for a dead Grazer?
      case:
        set: [grazer.at=a1]
        query: stat grazer points
        answer: 2
    rotor-blades:
      says: >-
        Without its Rotor Blades, a Grazer still makes its A attacks, for 2 less damage. By players' reports they have
        tear value 2, and losing them costs it 2 HP.
      sources: ["machines/Grazer", "base/Components"]
      yes-to:
        - Can a Grazer still attack after losing its Rotor Blades?
        - Does breaking the rotors weaken a Grazer's attack?
        - I shot the antlers off a Grazer. Does it hit for less now?
      no-to:
        - Does destroying the Rotor Blades cancel the Grazer's A attacks?
        - Do intact Rotor Blades reduce the damage that I deal to a Grazer?
        - Is a Grazer harmless once its horns are gone?
      open:
        - What happens when the Rotor Blades are destroyed?
        - What is the tear value of a Grazer's antlers?
        - What does the minus 2 on the Grazer's rotor blades refer to?
      case:
        set:
          - aloy.at=a1
          - aloy.hand=5
          - aloy.deck=9
          - aloy.discard=0
          - grazer.at=b1
          - grazer.alert=true
          - grazer.destroyed.rotor-blades=1
          - turn.active=aloy
          - turn.step=enemy
        after: [grazer attack aloy for 3 part a, aloy evade 0]
        query: value aloy.discard
        answer: 1
    canister:
      says: >-
        By players' reports, a Grazer's Blaze Canister has tear value 2, and losing it costs the Grazer 2 HP. It is
        taken to set the Grazer itself on Fire too.
      yes-to:
        - Does a Grazer catch fire when its Blaze Canister is destroyed?
        - Does breaking the canister damage the Grazer?
        - Does the Grazer burn once its tank is shot off?
      no-to:
        - Does destroying the canister kill an unhurt Grazer outright?
      open:
        - What happens when I destroy a Grazer's Blaze Canister?
        - What is the tear value of the Grazer's canister?
        - How much does it take to pop the blaze tank on a Grazer?
        - Does blowing the canister on a Grazer set it on fire?
      case:
        set: [aloy.at=a1, grazer.at=a1, grazer.alert=true, turn.active=aloy]
        after: [aloy melee grazer blaze-canister rolled 3]
        query: value grazer.conditions
        answer: [fire]
    flees:
      says: >-
        The Grazer's behaviour card, as the base rulebook pictures it, can send it to the nearest board edge and remove
        it from play. One that gets away like that is not killed, and earns nothing.
      sources: ["base/Components; Ending An Encounter"]
      yes-to:
        - Can an alert Grazer run off the board?
        - Do Grazers flee?
        - Can a spooked Grazer leg it off the map entirely?
        - Do Grazers really just run off the board once you spook them?
      no-to:
        - Do we get points for a Grazer that runs away?
        - Does a Grazer that escapes count as killed?
        - The alerted Grazer bolted over the edge. Do I get its loot?
      open:
        - What happens when a Grazer flees off the edge?
        - Why do the Grazers keep running away once we attack them?
      rests-on: [enemy.special-actions]
      untested: the Grazer's behaviour card is not bundled
scrapper.card:
  rule: >-
    A Scrapper has 8 HP and armour 1, and is worth 2 encounter points, 2 salvage cards and 2 glory; those five numbers
    are doubtful. Its Power Cell (A) has tear value 4, and its A attacks go with it. Its Radar (B) has tear value 2, and
    Radar Sweep goes with it. Each costs 2 HP.
  source: machines/Scrapper
  basis: reported
  says: *card
  points:
    overview:
      open:
        - What are a Scrapper's stats?
        - What is on the Scrapper's data card?
        - Which components does a Scrapper have?
        - What parts can I shoot off a Scrapper, and what do they do?
        - How tough is a Scrapper to take down?
        - scrapper stat line?
    hp-and-armour:
      says: By one doubtful report, a Scrapper has 8 HP and armour 1, so check its card.
      yes-to:
        - Does a Scrapper have armour?
      open:
        - How much health does a Scrapper have?
        - What is a Scrapper's armour value?
        - How many hit points has a Scrapper got?
        - How much damage kills a Scrapper?
        - scrapper hp?
        - How many wounds does it take to drop a Scrapper?
      case:
        set: [scrapper.at=a1]
        query: stat scrapper hp
        answer: 8
    worth:
      says: >-
        By one doubtful report, a Scrapper is worth 2 encounter points, 2 salvage cards and 2 glory, so check its card.
        Narrative mode has no glory.
      sources: ["machines/Scrapper", "nora/Narrative Scenarios"]
      yes-to:
        - Does a Scrapper drop salvage?
      open:
        - How many encounter points is a Scrapper worth?
        - How much glory do I get for a Scrapper?
        - How many salvage cards does a Scrapper give?
        - What is the reward for killing a Scrapper?
        - What do we score for taking out a Scrapper?
      case:
        set: [scrapper.at=a1]
        query: stat scrapper points
        answer: 2
    power-cell:
      says: >-
        A Scrapper's Power Cell has tear value 4. By players' reports, destroying it costs the Scrapper 2 HP and stops
        its attacks marked A.
      sources: ["machines/Scrapper", "base/Attacking A Component"]
      yes-to:
        - Does destroying the Power Cell stop a Scrapper's A attacks?
        - Does 3 damage leave the Power Cell damaged?
        - Does a Scrapper lose health when its power cell is torn off?
        - Can I disarm a Scrapper's A attack by shooting out its cell?
        - The Scrapper's cell has a damage token but is still attached. Does its A attack still work?
        - scrapper without power cell skips its A attacks, right?
      no-to:
        - Can a Scrapper make A attacks without its Power Cell?
        - Does a merely damaged Power Cell stop the Scrapper's attacks?
        - I knocked the power cell off a Scrapper. Can it still use the attack marked A?
        - Does tearing off the Power Cell kill a healthy Scrapper?
        - Does losing the Power Cell stop the Scrapper's unlettered attacks too?
        - We shot the Power Cell off the Scrapper. Can it still use its A attack?
        - We tore the power cell off a Scrapper. Can it still use the attack marked with that letter?
        - Can the Scrapper still use its A attack after we destroy the Power Cell?
      open:
        - What happens when the Power Cell is destroyed?
        - What is the Power Cell's tear value?
        - How much do I need to roll to break a Scrapper's battery?
        - What is the benefit of going for the Scrapper's power cell?
        - How do we stop the Scrapper from firing its laser?
      case:
        set: [scrapper.at=a1, scrapper.destroyed.power-cell=1]
        query: disabled scrapper
        answer: [a]
scrapper.radar-sweep:
  rule: "Radar Sweep: while a Scrapper has its Radar, tall grass hides nobody from it."
  source: machines/Scrapper, Radar Sweep
  basis: reported
  says: {alerted: "{0} becomes alert.", detects: "{0} detects {1}.", stirring: "{0} becomes alert first."}
  points:
    overview:
      open:
        - How does Radar Sweep work?
        - What is the Scrapper's special rule?
        - What does a Scrapper's Radar do?
        - What is the scanner ability on the Scrapper about?
        - scrapper radar explained?
        - How does a Scrapper's radar change sneaking around it?
    sees-into-grass:
      says: >-
        By players' reports, tall grass hides nobody from a Scrapper that has its Radar, so it becomes alert if a hunter
        is adjacent as the enemy step begins.
      sources: ["machines/Scrapper, Radar Sweep", "base/Alert And Non-Alert Enemies"]
      yes-to:
        - Can a Scrapper see me in tall grass?
        - Does Radar Sweep ignore tall grass?
        - I'm hiding in the bushes next to a Scrapper. Does it become alert?
        - Does the Scrapper's scanner pick me up even though I'm in cover in the grass?
        - A Scrapper is next to my grass square as the enemy step starts. Does it spot me?
        - scrapper detects hidden hunters?
        - Do Scrappers treat grass like open ground for noticing us?
        - Does Radar Sweep work while the Scrapper is still non-alert?
      no-to:
        - Can I hide from a Scrapper in tall grass?
        - Does stealth in the grass work against a Scrapper's radar?
        - Am I safe crouching in the long grass beside a Scrapper?
        - Does tall grass give any concealment from a Scrapper with its radar intact?
        - Can I lie in the weeds and stay unnoticed with a Scrapper adjacent?
        - Does hiding in grass work against Scrappers?
        - does tall grass hide u from scrappers
        - Does the grass hide me from the hyena looking one with the scanner?
      open:
        - Does tall grass do anything against a Scrapper?
      case:
        set: [board.grass=a1, aloy.at=a1, scrapper.at=b1, turn.active=aloy]
        query: alerted
        answer: [scrapper]
    only-itself:
      says: >-
        Radar Sweep, as reported, only cancels tall grass for the Scrapper itself. It notices hunters no farther off
        than usual, and reveals them to no other enemy.
      yes-to:
        - Am I still hidden from other machines when a Scrapper's radar finds me?
        - Does a Scrapper have to be adjacent or closer to detect me?
      no-to:
        - Does Radar Sweep detect hunters anywhere on the board?
        - Does a Scrapper's radar spot me two squares away?
        - Does Radar Sweep let every machine see into tall grass?
        - Does a Scrapper's scan cover its whole tile?
        - The Scrapper found me in the grass. Can the Watcher beside me see me now too?
      open:
        - What is the range of Radar Sweep?
        - From how far away can a Scrapper's scanner notice me?
      case:
        set: [board.grass=a1, aloy.at=a1, scrapper.at=c1, turn.active=aloy]
        query: alerted
        answer: []
    radar-destroyed:
      says: >-
        By players' reports, a Scrapper's Radar has tear value 2, and destroying it costs the Scrapper 2 HP and ends its
        Radar Sweep. The attack still leaves it alert.
      sources: ["machines/Scrapper", "base/Alert And Non-Alert Enemies"]
      yes-to:
        - Does destroying the Radar turn off Radar Sweep?
        - Can I shoot the radar off a Scrapper?
        - Does a Scrapper lose its scanning ability once I break the dish?
      no-to:
        - Does a Scrapper keep Radar Sweep without its Radar?
        - Does a Scrapper stop being alert when its Radar is destroyed?
        - Will a Scrapper calm down and lose track of me after I smash its radar?
        - If I knock off the Scrapper's radar, can I hide from it again?
      open:
        - What happens when I destroy a Scrapper's Radar?
        - What is the Radar's tear value?
        - How much does it take to tear the radar off a Scrapper?
      rests-on: [scrapper.card, alert.attack]
      case:
        set: [board.grass=a1, aloy.at=a1, scrapper.at=b1, turn.active=aloy, scrapper.destroyed.radar=1]
        query: alerted
        answer: []
shell-walker.card:
  rule: >-
    A Shell-Walker has 11 HP and armour 2, and is worth 4 encounter points, 3 salvage cards and 3 glory. The Cargo
    Holder (A, tear value 4, 2 HP) gives those 3 salvage cards at once instead. Losing the Lightning Gun (B, tear value
    4, 3 HP) ends its B attacks and gives it Shock. Losing the Shield Claw (C, tear value 2, 1 HP) leaves it armour 1.
  source: machines/Shell-Walker
  basis: reported
  says: *card
  points:
    overview:
      open:
        - What are a Shell-Walker's stats?
        - What is on the Shell-Walker's data card?
        - Which components does a Shell-Walker have?
        - What are the three parts on the crab machine, and what does each do?
        - shell walker stat line?
        - How tough is a Shell-Walker to take down?
        - What can I shoot off a Shell-Walker?
    hp-and-armour:
      says: By players' reports, a Shell-Walker has 11 HP and armour 2.
      yes-to:
        - Does a Shell-Walker have armour?
      open:
        - How much health does a Shell-Walker have?
        - What is a Shell-Walker's armour value?
        - How many hit points has a Shell-Walker got?
        - How much damage kills a Shell-Walker?
        - shell walker hp?
        - How thick is the plating on a Shell-Walker?
        - How many hit points does a Shell-Walker have?
      case:
        set: [shell-walker.at=a1]
        query: stat shell-walker hp
        answer: 11
    worth:
      says: >-
        By players' reports, a Shell-Walker is worth 4 encounter points and 3 glory, and 3 salvage cards if it still has
        its Cargo Holder. Narrative mode has no glory.
      sources: ["machines/Shell-Walker", "nora/Narrative Scenarios"]
      open:
        - How many encounter points is a Shell-Walker worth?
        - How much glory do I get for a Shell-Walker?
        - How many salvage cards does a Shell-Walker give?
        - What is the reward for killing a Shell-Walker?
        - What loot does a Shell-Walker drop?
        - What do we score for bringing down the big crab?
      case:
        set: [shell-walker.at=a1]
        query: stat shell-walker points
        answer: 4
    cargo-holder:
      says: >-
        By players' reports, destroying a Shell-Walker's Cargo Holder (tear value 4) costs it 2 HP and gives the
        attacker 3 salvage cards at once. Killing it then gives no salvage.
      yes-to:
        - Do I draw salvage straight away for destroying the Cargo Holder?
        - Can I take the Shell-Walker's loot without killing it?
        - I shot the box off the Shell-Walker's back. Do I take three loot cards right now?
      no-to:
        - Do I get salvage for both the Cargo Holder and the kill?
        - Does a Shell-Walker still drop salvage after its crate is destroyed?
        - My friend broke the crate and I killed the Shell-Walker. Do I draw salvage too?
        - Do I have to walk over and pick up the crate that the Shell-Walker dropped?
        - We ripped the cargo off the Shell-Walker. Do we still get salvage when it dies?
        - I shot the crate off the crab and later killed it. Do I get loot both times?
      open:
        - What happens when I destroy the Cargo Holder?
        - What is the Cargo Holder's tear value?
        - Who gets the salvage from the Shell-Walker's cargo?
        - How much loot is in the crab's crate?
      case:
        set: [shell-walker.at=a1, shell-walker.destroyed.cargo-holder=1]
        query: salvage shell-walker
        answer: 0
    lightning-gun:
      says: >-
        By players' reports, destroying a Shell-Walker's Lightning Gun (tear value 4) costs it 3 HP, stops its attacks
        marked B, and gives it Shock.
      yes-to:
        - Does destroying the Lightning Gun shock the Shell-Walker?
        - Does breaking the Lightning Gun stop its B attacks?
        - Does the Shell-Walker lose 3 HP along with its gun?
      no-to:
        - Can a Shell-Walker make B attacks without its Lightning Gun?
      open:
        - What happens when the Lightning Gun is destroyed?
        - What is the Lightning Gun's tear value?
        - What do I gain by shooting off the Shell-Walker's zapper arm?
      case:
        set: [shell-walker.at=a1, shell-walker.destroyed.lightning-gun=1]
        query: disabled shell-walker
        answer: [b]
    shield-claw:
      says: >-
        By players' reports, destroying a Shell-Walker's Shield Claw (tear value 2) costs it 1 HP and lowers its armour
        from 2 to 1.
      yes-to:
        - Does destroying the Shield Claw lower the Shell-Walker's armour?
        - Is the Shell-Walker easier to hurt once its shield arm is broken?
      no-to:
        - Does a Shell-Walker lose all its armour with its shield?
        - Must I destroy the Shield Claw before I can hurt a Shell-Walker?
        - Does the Shell-Walker's shield block all shots from the front?
      open:
        - What happens when the Shield Claw is destroyed?
        - What is the Shield Claw's tear value?
        - What is a Shell-Walker's armour after the claw comes off?
      case:
        set: [shell-walker.at=a1, shell-walker.alert=true, shell-walker.destroyed.shield-claw=1]
        query: damage shell-walker 3
        answer: 2
shell-walker.cargo-defender:
  rule: "Cargo Defender: once its Cargo Holder is destroyed, a Shell-Walker does 1 more damage with everything."
  source: machines/Shell-Walker, Cargo Defender
  basis: reported
  says: {stronger: "{0} does {1} more damage than its card shows."}
  points:
    overview:
      open:
        - How does Cargo Defender work?
        - What is the Shell-Walker's special rule?
        - What is the downside of breaking a Shell-Walker's cargo?
    all-damage:
      says: >-
        Once its Cargo Holder is destroyed, a Shell-Walker adds 1 to all the damage that it deals, to any hunter, for
        the rest of the encounter.
      sources: ["base/Components", "machines/Shell-Walker, Cargo Defender"]
      yes-to:
        - Does a Shell-Walker hit harder after losing its cargo?
        - Does Cargo Defender apply to ranged attacks too?
        - Does Cargo Defender add to every attack?
        - Does the crab get angry and deal extra damage once its box is gone?
        - Does the Shell-Walker hit harder once it's lost its cargo?
      no-to:
        - Does Cargo Defender only affect the hunter who broke the crate?
        - Does the Cargo Defender bonus wear off after one turn?
        - Does the Shell-Walker's +1 apply only to its melee hits?
      open:
        - How much extra damage does Cargo Defender give?
      case:
        set:
          - aloy.at=a1
          - aloy.hand=5
          - aloy.deck=9
          - aloy.discard=0
          - shell-walker.at=b1
          - shell-walker.alert=true
          - turn.active=aloy
          - turn.step=enemy
          - shell-walker.destroyed.cargo-holder=1
        after: [shell-walker attack aloy for 3 ranged, aloy evade 0]
        query: value aloy.discard
        answer: 4
    only-when-destroyed:
      says: >-
        Cargo Defender starts only when that Shell-Walker's own Cargo Holder is destroyed. An intact or merely damaged
        one gives no bonus.
      sources: ["base/Components", "machines/Shell-Walker, Cargo Defender"]
      yes-to:
        - Does the Cargo Holder have to be destroyed for Cargo Defender to apply?
      no-to:
        - Does a damaged Cargo Holder trigger Cargo Defender?
        - Is Cargo Defender active from the start?
        - Does one Shell-Walker get the bonus when another loses its cargo?
        - Does a Shell-Walker get its +1 while it is still carrying the crate?
        - I only dented the cargo. Does the Shell-Walker hit harder now?
      open:
        - When does Cargo Defender switch on?
      case:
        set:
          - aloy.at=a1
          - aloy.hand=5
          - aloy.deck=9
          - aloy.discard=0
          - shell-walker.at=b1
          - shell-walker.alert=true
          - turn.active=aloy
          - turn.step=enemy
          - shell-walker.damaged=cargo-holder
        after: [shell-walker attack aloy for 3 ranged, aloy evade 0]
        query: value aloy.discard
        answer: 3
sawtooth.card:
  rule: >-
    A Sawtooth has 19 HP and armour 2, and is worth 5 encounter points, 2 salvage cards and 4 glory. Each component has
    tear value 4 and costs 3 HP. The Resource Container (A) gives 1 salvage card, and losing the Blaze Canister (B) is
    taken to give Fire.
  source: machines/Sawtooth
  basis: reported
  says: *card
  points:
    overview:
      open:
        - What are a Sawtooth's stats?
        - What is on the Sawtooth's data card?
        - Which components does a Sawtooth have?
        - What can we shoot off the Sawtooth?
        - How tough is the base game's big cat?
    hp-and-armour:
      says: By players' reports, a Sawtooth has 19 HP and armour 2.
      yes-to:
        - Does a Sawtooth have armour?
      open:
        - How much health does a Sawtooth have?
        - What is a Sawtooth's armour value?
        - How many hit points has a Sawtooth got?
        - How much damage kills a Sawtooth?
        - sawtooth hp?
        - How many wounds does it take to bring the Sawtooth down?
      case:
        set: [sawtooth.at=a1]
        query: stat sawtooth hp
        answer: 19
    worth:
      says: >-
        By players' reports, a Sawtooth is worth 5 encounter points, 2 salvage cards and 4 glory. Narrative mode has no
        glory.
      sources: ["machines/Sawtooth", "nora/Narrative Scenarios"]
      yes-to:
        - Does a Sawtooth drop salvage?
      open:
        - How many encounter points is a Sawtooth worth?
        - How much glory do I get for a Sawtooth?
        - How many salvage cards does a Sawtooth give?
        - What loot comes from killing a Sawtooth?
        - What do we score for taking down a Sawtooth?
      case:
        set: [sawtooth.at=a1]
        query: stat sawtooth points
        answer: 5
    container:
      says: >-
        By players' reports, destroying a Sawtooth's Resource Container (tear value 4) costs it 3 HP and gives 1 salvage
        card, on top of the salvage for the kill.
      yes-to:
        - Do I draw salvage for destroying the Resource Container?
        - Does a Sawtooth still drop its salvage after losing the Resource Container?
        - Do I get a loot card for shooting the storage box off the Sawtooth?
      no-to:
        - Does breaking the Sawtooth's container reduce the salvage for killing it?
      open:
        - What happens when the Resource Container is destroyed?
        - What is the Resource Container's tear value?
        - How much loot is in the Sawtooth's container?
      case:
        set: [sawtooth.at=a1]
        query: salvage sawtooth resource-container
        answer: 1
    canister:
      says: >-
        By players' reports, a Sawtooth's Blaze Canister has tear value 4, and losing it costs the Sawtooth 3 HP. It is
        taken to set the Sawtooth itself on Fire too.
      yes-to:
        - Does a Sawtooth catch fire when its Blaze Canister is destroyed?
        - Does breaking the canister damage the Sawtooth?
        - Does the Sawtooth lose 3 HP when its blaze tank blows?
      no-to:
        - Does destroying the canister kill an unhurt Sawtooth outright?
      open:
        - What happens when I destroy a Sawtooth's Blaze Canister?
        - What is the tear value of the Sawtooth's canister?
        - How much does it take to pop the tank under the Sawtooth?
      case:
        set: [aloy.at=a1, sawtooth.at=a1, sawtooth.alert=true, turn.active=aloy]
        after: [aloy melee sawtooth blaze-canister rolled 6]
        query: value sawtooth.conditions
        answer: [fire]
sawtooth.pursuit:
  rule: "Pursuit: when a Sawtooth's melee attack hurts a character, it takes one step towards her once she has dodged."
  source: machines/Sawtooth, Pursuit
  basis: reported
  says: *follows
  points:
    overview:
      open:
        - How does Pursuit work?
        - What is the Sawtooth's special rule?
        - When does a Sawtooth follow a hunter?
        - Can somebody explain the Sawtooth's chase ability?
        - sawtooth pursuit rule?
        - Why can't we ever shake off the Sawtooth after it hits?
    after-the-dodge:
      says: >-
        When a Sawtooth's melee attack damages a hunter, she dodges first, and it then moves one square towards her. The
        step is not optional, and is no attack.
      sources: ["base/Components", "machines/Sawtooth, Pursuit"]
      yes-to:
        - Does the Sawtooth follow me after I dodge?
        - Do I dodge before the Sawtooth pursues?
        - Can Pursuit put the Sawtooth in my new square?
        - The Sawtooth clawed me for 2 and I rolled away. Does it come after me?
        - Does the Sawtooth have to chase the hunter that it just wounded?
        - pursuit is just one square, right?
        - The Sawtooth mauled me and I dodged away. Does it follow me?
      no-to:
        - Does Pursuit give the Sawtooth a free attack?
        - Can we choose to skip the Pursuit move?
        - Does the Sawtooth pursue before my dodge?
        - Does the Sawtooth's chase step hurt me by itself?
        - Does Pursuit stop me from dodging?
        - Do I get a second dodge after the Sawtooth follows me?
        - Does the Sawtooth pursue a different hunter from the one it mauled?
      open:
        - How far does a Sawtooth move with Pursuit?
        - Who moves first after a Sawtooth's hit, me or the Sawtooth?
        - How does the Sawtooth's Pursuit work with my dodge?
      case:
        set:
          - board.size=5x1
          - aloy.at=c1
          - aloy.hand=5
          - aloy.deck=9
          - aloy.discard=0
          - sawtooth.at=c1
          - sawtooth.alert=true
          - turn.active=aloy
          - turn.step=enemy
        after: [sawtooth attack aloy for 3 melee, aloy evade 1 dodge b1]
        query: value sawtooth.at
        answer: b1
    needs-melee-damage:
      says: >-
        Pursuit needs a melee attack that does at least 1 damage. A Sawtooth does not follow after an attack that is
        wholly evaded, or one of another kind.
      sources: ["base/Components", "machines/Sawtooth, Pursuit"]
      yes-to:
        - Does the Sawtooth have to damage me to use Pursuit?
        - Does evading all the damage stop Pursuit?
        - Is Pursuit only for the Sawtooth's close combat hits?
        - Is 1 damage enough to make the Sawtooth chase?
      no-to:
        - Does Pursuit trigger if I take no damage?
        - I blocked the whole hit. Does the Sawtooth still chase my dodge?
        - Does Pursuit trigger on a pulse or ranged attack?
        - The Sawtooth's claws did nothing after my armour roll. Does it follow me anyway?
        - Does the Sawtooth follow me if I took no damage from its swipe?
      case:
        set:
          - board.size=5x1
          - aloy.at=c1
          - aloy.hand=5
          - aloy.deck=9
          - aloy.discard=0
          - sawtooth.at=c1
          - sawtooth.alert=true
          - turn.active=aloy
          - turn.step=enemy
        after: [sawtooth attack aloy for 3 melee, aloy evade 3 dodge b1]
        query: value sawtooth.at
        answer: c1
    every-time:
      says: >-
        Pursuit follows every melee attack that does damage, so a Sawtooth can chase a hunter and hit her again with the
        next attack on its card.
      sources: ["base/Components", "machines/Sawtooth, Pursuit"]
      yes-to:
        - Can Pursuit trigger more than once in an activation?
        - Does the Sawtooth pursue between repeated attacks?
        - Can a Sawtooth follow me and then hit me with its second attack?
        - Can the Sawtooth maul me, chase me and maul me again in one go?
      no-to:
        - Is Pursuit limited to once per turn?
        - Does the Sawtooth's activation end after it pursues?
        - Does the Sawtooth only chase after the last swipe of an x2?
      case:
        set:
          - board.size=5x1
          - aloy.at=c1
          - aloy.hand=5
          - aloy.deck=9
          - aloy.discard=0
          - sawtooth.at=c1
          - sawtooth.alert=true
          - turn.active=aloy
          - turn.step=enemy
        after:
          - sawtooth attack aloy for 3 melee
          - aloy evade 1 dodge b1
          - sawtooth attack aloy for 3 melee
          - aloy evade 1 dodge a1
        query: value sawtooth.at
        answer: a1
