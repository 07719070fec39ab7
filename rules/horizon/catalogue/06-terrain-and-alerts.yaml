board.range:
  rule: >-
    Range and movement are counted in squares, diagonals included. Models may share a square, and must stay on the
    tiles.
  source: base/Encounter Tiles
  says:
    off-the-tiles: "{0} has no tile."
  points:
    overview:
      open:
        - How do I measure distance?
        - How are range and movement counted?
        - How does the grid work?
    diagonals:
      says: >-
        Diagonal squares are adjacent, and a diagonal step counts as one square, for range and for movement, for hunters
        and enemies alike.
      yes-to:
        - Do diagonals count as adjacent?
        - Can I move diagonally?
        - Can machines move diagonally?
        - Is range counted diagonally?
        - Can I cut across a corner?
      no-to:
        - Does a diagonal move cost two?
        - Is movement orthogonal only?
        - Does adjacent mean only the four sides?
      open:
        - What counts as adjacent?
        - How do I count diagonal distance?
      case:
        set: [aloy.at=b2, turn.active=aloy, machine.at=d4]
        query: range aloy machine
        answer: 2
    counting:
      says: >-
        Range is counted in squares, leaving out the one that it starts from: the same square is range 0, and a
        neighbouring square is range 1.
      yes-to:
        - Is an adjacent square range 1?
        - Is my own square range 0?
        - Does within 2 squares include the same square?
      no-to:
        - Do I count my own square when measuring range?
        - Is range measured in tiles?
        - Do I need a ruler for range?
      open:
        - What does range 1 mean?
        - What does within 2 squares mean?
      case:
        set: [aloy.at=b2, turn.active=aloy, machine.at=c2]
        query: range aloy machine
        answer: 1
    sharing:
      says: >-
        Any number of hunters and enemies may share a square or pass through it. The one exception is that two huge
        models cannot.
      yes-to:
        - Can two hunters be in the same square?
        - Can I move into a square with a machine?
        - Can several machines share a space?
        - Can I move through another hunter?
        - Can a machine walk through other machines?
        - Can a machine enter my square?
      no-to:
        - Is there a limit to how many miniatures fit in a square?
        - Does another player block my movement?
        - Is a space full when the bases no longer fit?
      open:
        - How many models can occupy one square?
      rests-on: [enemy.huge]
      case:
        set: [aloy.at=b2, turn.active=aloy, machine.at=c2, machine.alert=true, sona.at=c2]
        check: aloy sneak c2
        answer: true
    stay-on-tiles:
      says: A hunter cannot leave the playing area during an encounter, or cross a place with no tile.
      yes-to:
        - Do hunters have to stay on the tiles?
      no-to:
        - Can my hunter run off the board to escape?
        - Can I leave the playing area?
        - Can I flee the encounter by moving off the edge?
        - Can I jump across a gap between tiles?
        - Can I follow a machine off the map?
      open:
        - What happens when my hunter reaches the edge of the board?
      case:
        set: [aloy.at=b2, turn.active=aloy, board.gaps=c2]
        check: aloy sneak c2
        answer: false
    tiles-and-squares:
      says: >-
        Each tile is nine squares, and the tiles together form one playing area. Movement and range cross from tile to
        tile as between any squares.
      yes-to:
        - Can I move from one tile to another?
        - Can I shoot a machine on a different tile?
        - Are squares on neighbouring tiles adjacent?
      no-to:
        - Is a tile the same as a square?
        - Does crossing a tile border cost extra movement?
      open:
        - What is the difference between a tile and a square?
        - How many squares are on a tile?
        - What is the playing area?
      case:
        set: [aloy.at=c2, turn.active=aloy]
        check: aloy sneak d2
        answer: true
    terrain-open:
      says: >-
        Tall grass, rocky outcrops, ruins and machine corpses neither block nor slow anybody. Hunters and enemies enter
        those squares like any other.
      yes-to:
        - Can I move onto a rocky outcrop?
        - Can machines walk through ruins?
        - Can machines enter tall grass?
        - Can a machine follow me onto the rocks?
      no-to:
        - Does it cost extra movement to climb an outcrop?
        - Does tall grass slow me down?
        - Do ruins block movement?
        - Are rocks impassable?
        - Do machines have to go around outcrops?
      open:
        - How do grass, rocks and ruins affect movement?
      case:
        set: [aloy.at=b2, turn.active=aloy, board.outcrops=c2, board.ruins=d2]
        check: aloy sprint c2 d2
        answer: true
setup.edge:
  rule: A character starts on an outer edge of the playing area, on a square with no enemy, and draws five cards.
  source: base/Starting An Encounter
  says:
    inland: "{0} is not on the edge."
    occupied: "{0} is on {1}."
  points:
    overview:
      open:
        - How do we start an encounter?
        - How are the hunters deployed?
        - Where do the hunters start?
    starting-square:
      says: >-
        Each hunter starts on the starting tile, which has a white circle on the tracking card, on a square of her
        choice that is on the outer edge of the playing area and holds no enemy.
      yes-to:
        - Do I have to start on the edge of the board?
        - Can I choose my starting square?
        - Can I start in tall grass if it is on the edge of the starting tile?
        - Must all hunters begin on the starting tile?
      no-to:
        - Can I start in the middle of the starting tile?
        - Can I deploy on any tile?
        - Can I start on a square with a machine?
        - Can I place my hunter anywhere I like?
      open:
        - Where do I put my miniature at the start of an encounter?
        - Which tile is the starting tile?
        - What does the white circle on the tracking card mean?
      rests-on: [quest.deployment]
      case:
        set: [turn.step=setup, aloy.kind=character]
        check: aloy deploy b2
        answer: false
    together:
      says: Several hunters may start on the same square.
      yes-to:
        - Can two hunters start on the same square?
        - Can we all deploy in one space?
        - May I begin in the same patch of grass as my friend?
      no-to:
        - Does each hunter need a separate starting square?
        - Is a starting space blocked once another player takes it?
      open:
        - How many hunters can start in one square?
      case:
        set: [turn.step=setup, aloy.kind=character, sona.at=a1]
        check: aloy deploy a1
        answer: true
    placing-order:
      says: >-
        Hunters are placed after the tiles, terrain and enemies, one at a time, starting with the Leader in the base
        campaign.
      yes-to:
        - Does the Leader place their hunter first?
        - Do we see where the machines are before placing our hunters?
      no-to:
        - Are hunters placed before the machines?
      open:
        - Who places their hunter first?
        - In what order do we deploy?
      untested: the referee has no Leader token
    opening-hand:
      says: As each encounter starts, every hunter shuffles her action deck and draws a hand of five.
      yes-to:
        - Do I start an encounter with five cards?
        - Do I shuffle my deck before each encounter?
      no-to:
        - Can I choose my starting hand?
        - Do I begin the encounter with an empty hand?
      open:
        - How many cards do I start with?
        - When do I draw my opening hand?
      case:
        set: [turn.step=setup, aloy.kind=character, aloy.hand=0, aloy.deck=15, aloy.discard=0, machine.at=f6]
        after: [aloy deploy a1]
        query: value aloy.hand
        answer: 5
terrain.grass:
  rule: Tall grass hides a character from adjacent enemies as the enemy step begins, but not from one on her own square.
  source: base/Tall Grass
  says:
    hidden: "{0} is in tall grass."
  points:
    overview:
      open:
        - What does tall grass do?
        - How does hiding work?
        - What is the benefit of standing in the red grass?
    hides:
      says: >-
        A hunter in tall grass does not alert the non-alert enemies beside her as the enemy step begins, unless a
        special rule such as the Scrapper's radar finds her.
      yes-to:
        - Can I stand next to a machine unnoticed if I am in tall grass?
        - Does tall grass hide me from adjacent machines?
        - Am I hidden automatically in the grass?
        - Can two hunters hide in the same patch of grass?
        - A Watcher is diagonal to the tall grass that I sneaked into. Does it stay non-alert?
      no-to:
        - Does an adjacent machine become alert if I am in tall grass?
        - Does a patrol passing beside my bush spot me?
        - Do I need to spend an action to hide in grass?
      open:
        - How do I stay hidden next to a machine?
      rests-on: [scrapper.radar-sweep]
      case:
        set: [aloy.at=b2, turn.active=aloy, machine.at=c2, board.grass=b2]
        query: alerted
        answer: []
    same-square:
      says: >-
        Tall grass does not hide a hunter from an enemy on her own square. One that walks in, or is there as the enemy
        step begins, becomes alert.
      yes-to:
        - Does a machine become alert if it walks into my tall grass square?
        - Will a patrol find me if it steps onto my hiding spot?
        - I am in grass with a machine in the same space. Does it notice me?
      no-to:
        - Am I hidden in tall grass when a machine is in the same square?
        - Can a machine patrol through my grass square without seeing me?
      open:
        - What happens when a machine enters the grass I am hiding in?
      case:
        set: [aloy.at=b2, turn.active=aloy, machine.at=b2, board.grass=b2]
        query: alerted
        answer: [machine]
    no-cover:
      says: >-
        Tall grass does nothing against an enemy that is already alert, which chases and attacks a hunter there as
        usual. It gives no bonus to evading.
      yes-to:
        - Can an alert machine attack me in tall grass?
        - Do alerted enemies still move towards a hunter hiding in grass?
        - Can a machine shoot me while I am in the bushes?
      no-to:
        - Does tall grass protect me from alert machines?
        - Do alert machines ignore hunters in tall grass?
        - Does grass give cover or extra evade dice?
        - Does an alert enemy prefer a hunter in the open to a closer one in the grass?
        - A machine is chasing me and I run into tall grass. Does it lose track of me as a target?
      open:
        - What does tall grass do once the machines are alert?
      rests-on: [enemy.attack]
      case:
        set: [aloy.at=b2, turn.active=aloy, machine.at=c2, machine.alert=true, board.grass=b2]
        query: target machine ranged 2
        answer: [aloy]
    attacking-from:
      says: >-
        An attack from tall grass alerts its target and the enemies on or beside the target's square as usual. The grass
        still hides the hunter from the others.
      yes-to:
        - Does shooting from tall grass alert the target?
        - Can I attack from tall grass?
        - Am I still hidden from other machines after I shoot from the grass?
      no-to:
        - Does the machine stay unaware if I attack it from the grass?
        - Can I snipe from the bushes without alerting my target?
        - Does tall grass by itself give extra attack dice?
      open:
        - What happens when I attack while hidden in grass?
      rests-on: [alert.attack]
      case:
        set:
          [aloy.at=b2, turn.active=aloy, aloy.weapon_range=2, aloy.ammo=true, machine.at=c2, machine.hp=9,
           machine.armour=1, board.grass=b2]
        after: [aloy shoot machine rolled 2]
        query: value machine.alert
        answer: true
    printed:
      says: Tall grass is printed on the tiles, so it needs no token and is never used up.
      yes-to:
        - Is tall grass printed on the tiles?
        - Can I hide in the same grass again later?
      no-to:
        - Are there tokens for tall grass?
        - Is tall grass removed after I use it?
      open:
        - How do I know which squares are tall grass?
      case:
        set: [aloy.at=b2, turn.active=aloy, machine.at=c2, board.grass=b2]
        after: [aloy end]
        query: value board.grass
        answer: [b2]
terrain.ruins:
  rule: >-
    When a character on ruins is attacked, the marker is removed and the attack has no effect, so she neither evades nor
    dodges. One marker is taken to save one character.
  source: base/Ruins
  says:
    on-ruins: "{0} is on ruins."
    sheltered: "The ruins on {1} take the attack for {0}, and are removed."
  points:
    overview:
      open:
        - What do ruins do?
        - How does the ruin marker work?
        - How do I take cover?
    blocks-an-attack:
      says: >-
        When an enemy attacks a hunter on ruins, the whole attack is ignored, whether melee or ranged: she makes no
        evade roll and takes no damage or condition.
      yes-to:
        - Do ruins block all the damage from an attack?
        - Do ruins protect against melee attacks too?
        - Do ruins stop conditions from the attack?
        - Do ruins work when the machine is in my square?
      no-to:
        - Do I roll to evade when I am in ruins?
        - Do I take damage when attacked on a ruin?
        - Do ruins only help against ranged attacks?
      open:
        - What happens when a machine attacks me in the ruins?
      case:
        set: [aloy.at=b2, turn.active=aloy, board.ruins=b2]
        query: evade aloy 5 0
        answer: 0
    one-use:
      says: The ruin marker is removed by the first attack that it stops, so it gives no protection against a second.
      yes-to:
        - Is the ruin removed after it blocks an attack?
        - Are ruins single use?
        - Does the second hit of a double attack get through the ruins?
      no-to:
        - Can I use the same ruins twice?
        - Do ruins protect me for the whole enemy step?
        - Does the ruin token come back?
      open:
        - How many attacks do ruins absorb?
      case:
        set:
          [aloy.at=b2, turn.active=aloy, aloy.hand=5, aloy.deck=10, aloy.discard=6, machine.at=c2, machine.alert=true,
           turn.step=enemy, board.ruins=b2]
        after: [machine attack aloy for 3]
        query: value board.ruins
        answer: []
    automatic:
      says: >-
        As the rule is written, ruins take the attack automatically. The hunter is given no choice to evade instead and
        keep the marker.
      yes-to:
        - Do I have to use the ruins when I am attacked there?
        - Are ruins mandatory?
      no-to:
        - Can I save the ruin for a bigger attack?
        - May I choose to roll evade and keep the ruins?
        - Is using the ruin marker optional?
      open:
        - Is the ruin's protection forced or a choice?
      case:
        set:
          [aloy.at=b2, turn.active=aloy, aloy.hand=5, aloy.deck=10, aloy.discard=6, machine.at=c2, machine.alert=true,
           turn.step=enemy, board.ruins=b2]
        after: [machine attack aloy for 1]
        query: value board.ruins
        answer: []
    no-dodge:
      says: An attack stopped by ruins is ignored altogether, so the hunter does not dodge and stays on her square.
      yes-to:
        - Do I stay in place after the ruins take the hit?
      no-to:
        - Do I have to dodge after ruins block an attack?
        - Do I get to move a square when the ruin absorbs the attack?
        - Am I pushed by an attack that hit the ruins?
      open:
        - Where do I end up after the ruins stop an attack?
      rests-on: [enemy.dodge]
      case:
        set: [aloy.at=b2, turn.active=aloy, board.ruins=b2]
        query: dodges aloy
        answer: []
    hunters-only:
      says: >-
        Ruins protect only a hunter who is on their square when she is attacked. They do not shield enemies, and do not
        hide anybody.
      yes-to:
        - Do I have to be on the ruin's square to benefit?
        - Can I damage a machine that is standing in ruins?
      no-to:
        - Do ruins protect machines from my attacks?
        - Do ruins hide me like tall grass?
        - Am I protected if I stand behind the ruins?
        - Does dodging into ruins cancel the attack that made me dodge?
      open:
        - Who is protected by a ruin marker?
      case:
        set:
          [aloy.at=b2, turn.active=aloy, machine.at=c2, machine.hp=9, machine.armour=1, machine.alert=true,
           board.ruins=c2]
        query: damage machine 4
        answer: 3
terrain.outcrop:
  rule: For tie-breaks, a character on a rocky outcrop always counts as the one who acted last.
  source: base/Rocky Outcrops
  says:
    perched: "{0} is on an outcrop."
  points:
    overview:
      open:
        - How do rocky outcrops affect enemy targeting?
        - What is the drawback of standing on an outcrop?
        - Why does an outcrop make me the most recently activated hunter?
    what-it-gives:
      says: >-
        In the base campaign a ranged or melee attack from a rocky outcrop earns 1 extra glory if it kills or removes a
        component. The price is that enemies break ties against the hunter there. It adds no range, dice or cover.
      no-to:
        - Does a rocky outcrop increase my range?
        - Do I get extra attack dice on high ground?
        - Does an outcrop give me cover?
        - Am I safe from melee attacks on the rocks?
      open:
        - What do rocky outcrops do?
        - What is the benefit of high ground?
        - Why would I stand on the rock token?
      rests-on: [campaign.glory, attack.ranged]
      case:
        set: [aloy.at=b2, turn.active=aloy, aloy.weapon_range=2, aloy.ammo=true, machine.at=e2, board.outcrops=b2]
        check: aloy shoot machine
        answer: false
    ties-only:
      says: >-
        A hunter on a rocky outcrop counts as the one who acted last, so enemies pick her when targets are otherwise
        equal. For a move or a ranged attack, a closer hunter still comes first.
      yes-to:
        - Does a machine pick the hunter on the outcrop when we are equally close?
        - Do I count as the most recently activated hunter on a rock even on another player's turn?
        - Does the outcrop only matter for breaking ties between targets?
      no-to:
        - Do machines always go for the hunter on the outcrop?
        - Will an enemy ignore a closer hunter to shoot the one on the rocks?
        - Does standing on an outcrop alert machines?
      open:
        - Who gets attacked, the hunter who just acted or the one on the outcrop?
      rests-on: [enemy.tie-break]
      case:
        set: [aloy.at=b2, turn.active=sona, machine.at=c2, machine.alert=true, sona.at=d2, board.outcrops=b2]
        query: target machine ranged 2
        answer: [aloy]
    both-on-outcrops:
      says: >-
        If equally placed hunters are both on rocky outcrops, both count as having acted last, so the player whose turn
        it is chooses between them.
      open:
        - Who is targeted when two hunters are on rocky outcrops?
        - What if both of us are standing on outcrops?
        - Which of two hunters on the rocks counts as most recently activated?
        - How do we break a tie between two hunters on high ground?
        - Who chooses the target if several hunters share an outcrop?
      rests-on: [enemy.tie-break]
      case:
        set: [aloy.at=b2, turn.active=aloy, machine.at=c2, machine.alert=true, sona.at=d2, "board.outcrops=b2,d2"]
        query: target machine ranged 2
        answer: [aloy, sona]
terrain.corpse:
  rule: On a machine corpse, a character may spend an action to remove it and draw three salvage cards.
  source: base/Machine Corpse
  says:
    no-corpse: "There is no corpse on {0}."
    scavenges: "{0} removes the corpse and draws three salvage cards."
  points:
    overview:
      open:
        - What does a machine corpse do?
        - How do I loot a corpse token?
        - How does scavenging a dead machine marker work?
    takes-an-action:
      says: >-
        A hunter must be on a machine corpse's square and spend one action to loot it, and then draws three salvage
        cards.
      yes-to:
        - Does looting a machine corpse cost an action?
        - Do I have to be on the same square as the corpse to search it?
        - Can I move onto a corpse and loot it in the same turn?
      no-to:
        - Do I get the salvage just by walking onto the corpse?
        - Can I loot a corpse from an adjacent square?
        - Is searching a carcass free?
      open:
        - How many salvage cards do I get from a machine corpse?
      case:
        set: [aloy.at=b2, turn.active=aloy, board.corpses=b2]
        after: [aloy scavenge]
        query: value aloy.salvage_drawn
        answer: 3
    once:
      says: A machine corpse marker is removed when it is looted, so only one hunter gets its salvage, once.
      yes-to:
        - Is the corpse token removed after looting?
        - Does the first hunter to search the corpse get everything?
      no-to:
        - Can a machine corpse be looted twice?
        - Can each hunter search the same corpse?
        - Does everybody draw salvage from a corpse?
      open:
        - How many times can a corpse be scavenged?
      case:
        set: [aloy.at=b2, turn.active=aloy, board.corpses=b2]
        after: [aloy scavenge]
        query: value board.corpses
        answer: []
    not-from-kills:
      says: >-
        Machine corpse markers are terrain, placed at setup where the encounter's card shows them. An enemy that is
        killed leaves none.
      yes-to:
        - Are corpse tokens only placed during setup?
      no-to:
        - Do I place a corpse token when I kill a machine?
        - Does a killed machine leave a corpse to loot?
        - Can I scavenge the body of a machine I just destroyed for three more cards?
      open:
        - When are machine corpse tokens placed?
        - Where do the corpse markers come from?
      rests-on: [salvage.draw]
      case:
        set: [aloy.at=b2, turn.active=aloy, machine.at=c2, machine.hp=9, machine.armour=1, machine.alert=true]
        after: [aloy melee machine rolled 10]
        check: aloy scavenge
        answer: false
alert.attack:
  rule: >-
    Any attack alerts its target, damaged or not, and every enemy on or beside the target's square. Other damage, such
    as Fire's, alerts the enemy that suffers it.
  source: base/Alert And Non-Alert Enemies
  says: &alerted {alerted: "{0} becomes alert."}
  points:
    overview:
      open:
        - How do attacks alert machines?
        - Who is alerted when I attack?
        - How does attacking affect stealth?
    all-triggers:
      says: >-
        An enemy is alerted by being attacked or damaged, by an attack or a sprint beside it, by an alert enemy on its
        square, or by a hunter on its square, or beside it out of tall grass, as the enemy step begins.
      open:
        - What makes a machine alert?
        - How do enemies become alerted?
        - What triggers an alert?
        - How does stealth work?
        - When do I put an alert token on a machine?
        - How do I avoid being detected?
      rests-on: [alert.nearby, alert.sprint, alert.spreads]
      case:
        set:
          [aloy.at=b2, turn.active=aloy, aloy.weapon_range=2, aloy.ammo=true, machine.at=c2, machine.hp=9,
           machine.armour=1]
        after: [aloy shoot machine rolled 1]
        query: value machine.alert
        answer: true
    even-a-miss:
      says: >-
        An enemy becomes alert as soon as an attack on it is resolved, from any range, even if the attack does no
        damage.
      yes-to:
        - Does a machine become alert if my attack does no damage?
        - Does a missed shot alert the target?
        - Does shooting a machine from far away alert it?
        - Does attacking a component alert the machine?
      no-to:
        - Does the machine stay unaware if I roll all blanks?
        - Do I have to wound an enemy to alert it?
        - Does an attacked machine wait until the enemy step to become alert?
      open:
        - What happens if I miss a non-alert machine?
      case:
        set:
          [aloy.at=b2, turn.active=aloy, aloy.weapon_range=2, aloy.ammo=true, machine.at=c2, machine.hp=9,
           machine.armour=1]
        after: [aloy shoot machine rolled 0]
        query: value machine.alert
        answer: true
    neighbours:
      says: >-
        An attack also alerts every enemy on the target's square or beside it, diagonals included, but none further off.
      yes-to:
        - Does attacking a machine alert the ones next to it?
        - Is a machine diagonal to my target alerted?
        - Does a melee attack alert the machines adjacent to the target?
      no-to:
        - Does attacking one machine alert all of them?
        - Does a machine two squares from my target become alert?
        - Does my attack alert every enemy on the tile?
        - Does my shot alert a machine that the arrow merely flies past?
      open:
        - Which other machines are alerted when I shoot one?
        - How far does the noise of an attack reach?
      case:
        set:
          [aloy.at=b2, turn.active=aloy, aloy.weapon_range=2, aloy.ammo=true, machine.at=c2, machine.hp=9,
           machine.armour=1, grazer.at=d3]
        after: [aloy shoot machine rolled 1]
        query: value grazer.alert
        answer: true
    even-a-kill:
      says: >-
        Enemies on or beside the target's square become alert even when the attack kills it outright. A kill is silent
        only if no other enemy is that close.
      yes-to:
        - If I kill a machine in one shot, do adjacent machines still become alert?
        - Does a stealth kill alert the neighbours?
        - Can I kill an isolated machine without alerting the others?
        - Two Striders stand side by side and I kill one with a single arrow. Is the other one alerted?
      no-to:
        - Do nearby machines stay calm if I one-shot the target next to them?
        - Does an instant kill prevent adjacent enemies from being alerted?
        - Does a kill alert machines that are far away?
      open:
        - How do I make a silent kill?
      case:
        set:
          [aloy.at=b2, turn.active=aloy, aloy.weapon_range=2, aloy.ammo=true, machine.at=c2, machine.hp=9,
           machine.armour=1, grazer.at=d2]
        after: [aloy shoot machine rolled 10]
        query: value grazer.alert
        answer: true
    any-damage:
      says: An enemy that suffers damage of any kind becomes alert, whether from an area effect, a trap or Fire.
      yes-to:
        - Does splash damage alert a machine?
        - Does burning damage alert an enemy?
        - Does indirect damage make a machine alert?
      no-to:
        - Can a machine take damage and remain non-alert?
        - Do only direct attacks alert a machine?
      open:
        - What happens to an unaware machine that gets hurt by something other than an attack?
      case:
        set:
          [aloy.at=b2, turn.active=aloy, machine.at=e5, machine.hp=9, machine.armour=1, turn.step=enemy,
           machine.conditions=fire, "machine.patrol=e5,e4,e3,exit"]
        after: [machine patrol]
        query: value machine.alert
        answer: true
alert.sprint:
  rule: A sprint alerts every enemy adjacent to its starting square or to a square that it enters.
  source: base/Sprint
  says: *alerted
  points:
    overview:
      open:
        - How does sprinting alert machines?
        - Which machines hear me run?
        - When is a sprint noisy?
    whole-path:
      says: >-
        A sprint at once alerts each enemy adjacent to the square where it starts or to any square that it enters.
        Enemies further away are not alerted.
      yes-to:
        - Does sprinting past a machine alert it?
        - Does sprinting away from an adjacent machine alert it?
        - Does the middle square of my sprint count for alerting?
        - Does running up to a machine alert it before I can attack?
        - Can I sprint without alerting anyone if I keep my distance?
        - I run by a Watcher and finish two squares from it. Did it hear me?
      no-to:
        - Does only the square where I end my sprint matter for alerts?
        - Does sprinting alert every machine on the board?
        - Does a sprint alert a machine that is always two squares away?
        - Is a one square sprint silent?
      open:
        - Which squares count when a sprint alerts enemies?
      case:
        set: [aloy.at=b2, turn.active=aloy, machine.at=c2]
        after: [aloy sprint a2]
        query: value machine.alert
        answer: true
    grass-no-help:
      says: >-
        Tall grass does not quieten a sprint: enemies adjacent to its path become alert even if every square of it is
        grass.
      yes-to:
        - Does sprinting in tall grass alert adjacent machines?
        - I sprint into grass next to a machine. Does it notice me?
        - Do I have to sneak to enter the grass beside a machine unnoticed?
      no-to:
        - Can I sprint through tall grass without alerting the enemy next to it?
        - Does ending my sprint in the grass keep me hidden from an adjacent machine?
      open:
        - What happens if I run into tall grass beside an enemy?
      rests-on: [terrain.grass]
      case:
        set: [aloy.at=b2, turn.active=aloy, machine.at=d2, "board.grass=b2,c2"]
        after: [aloy sprint c2]
        query: value machine.alert
        answer: true
alert.nearby:
  rule: >-
    As the enemy step begins, an enemy becomes alert if a character is on its square or beside it. So does one that
    walks onto her square. It stays alert for the encounter.
  source: base/Alert And Non-Alert Enemies; Tall Grass
  says: {<<: *alerted, stirring: "{0} becomes alert before anything activates."}
  points:
    overview:
      open:
        - When do machines notice a hunter?
        - How does detection by proximity work?
        - How close can I get before a machine spots me?
    beside:
      says: >-
        As each enemy step begins, an enemy becomes alert if any hunter is on its square, or on an adjacent one and not
        in tall grass. It makes no difference whose turn it is or how she got there.
      yes-to:
        - Does a machine become alert if I end my turn next to it?
        - Does a diagonally adjacent machine spot me in the open?
        - I sneaked next to a machine and stopped in the open. Does it become alert in the enemy step?
        - Can my hunter alert an adjacent machine on another player's turn?
        - Does standing still next to an enemy alert it?
        - Does a machine notice a hunter who is standing next to it outside tall grass?
      no-to:
        - Can I end my activation beside a machine outside the grass and stay unnoticed?
        - Does only the active hunter alert adjacent machines?
      open:
        - When do I check whether adjacent machines become alert?
      case:
        set: [aloy.at=b2, turn.active=sona, machine.at=c2, sona.at=f6]
        query: alerted
        answer: [machine]
    no-vision:
      says: >-
        Enemies have no facing or field of view. A hunter two or more squares away goes unnoticed even in the open, and
        one who is adjacent is noticed on any side.
      yes-to:
        - Am I safe from detection two squares away in the open?
        - Can a machine notice me when I am right behind it?
      no-to:
        - Do machines have a vision cone?
        - Does it matter which way a miniature is facing?
        - Does a machine become alert just because it has line of sight to me?
        - Does being on the same tile as a machine alert it?
      open:
        - How far can machines see?
      case:
        set: [aloy.at=b2, turn.active=aloy, machine.at=d2]
        query: alerted
        answer: []
    patrols-past:
      says: >-
        Adjacency is checked only as the enemy step begins. An enemy that patrols up beside a hunter stays non-alert for
        now, and notices her when the next enemy step begins if she is still there in the open.
      yes-to:
        - Does a machine that patrols next to me stay non-alert until the next enemy step?
        - Is adjacency only checked at the start of the enemy step?
      no-to:
        - Does a patrolling machine become alert immediately when it moves adjacent to me?
        - Does a patrol that ends next to my hunter attack right away?
        - Do I check for alerts again after the patrols have moved?
      open:
        - What happens when a patrol moves next to me?
      case:
        set: [aloy.at=b2, turn.active=aloy, sona.at=f6, machine.at=d2, "machine.patrol=d2,c2,c3,exit"]
        after: [aloy end]
        query: value machine.alert
        answer: false
    walks-in:
      says: >-
        An enemy that patrols onto a hunter's square becomes alert. That step was its activation, so it first uses its
        behaviour card in the next enemy step.
      yes-to:
        - Does a machine become alert when its patrol enters my square?
      no-to:
        - Does a machine attack straight away after patrolling into my space?
        - Does an enemy alerted by its own patrol move get a second activation?
        - Does a patrol stop short because I am standing on its route?
      open:
        - What happens if I stand on a patrol route and a machine walks into me?
        - Does a patrol that bumps into me attack now or next turn?
      rests-on: [enemy.order]
      case:
        set: [aloy.at=b2, turn.active=aloy, sona.at=f6, machine.at=c2, board.grass=b2, "machine.patrol=c2,b2,a2,exit"]
        after: [aloy end]
        query: value machine.alert
        answer: true
    for-good:
      says: An alert enemy stays alert for the rest of the encounter, however far away or well hidden the hunters are.
      yes-to:
        - Does a machine stay alert for the whole encounter?
        - Is the alert permanent?
        - Do alert tokens stay on after I run away?
      no-to:
        - Can a machine go back to non-alert?
        - Can I lose an alerted machine by hiding in tall grass?
        - Do machines calm down if I get far enough away?
        - Can I re-enter stealth against a machine that has spotted me?
        - Do enemies return to their patrol after a while?
      open:
        - How long does a machine stay alert?
        - How do I remove an alert token?
      case:
        set: [aloy.at=b2, turn.active=aloy, sona.at=f6, machine.at=f1, machine.alert=true, board.grass=b2]
        after: [aloy end, machine rest]
        query: value machine.alert
        answer: true
    start-calm:
      says: Every enemy starts an encounter non-alert, on a patrol route, and each becomes alert separately.
      yes-to:
        - Do all machines start the encounter non-alert?
        - Is alertness tracked for each machine separately?
        - Can some machines be alert while others keep patrolling?
      no-to:
        - Do enemies begin the encounter alert?
        - Does the whole herd become alert when one machine spots me?
      open:
        - What state do the machines start in?
        - What is the difference between alert and non-alert?
      case:
        set: [aloy.at=b2, turn.active=aloy, machine.at=c2, grazer.at=f6]
        query: alerted
        answer: [machine]
alert.spreads:
  rule: An enemy becomes alert when it shares a square with one that is.
  source: base/Alert And Non-Alert Enemies
  says: *alerted
  points:
    overview:
      open:
        - How does alertness spread between machines?
        - Can machines alert each other?
        - How does one machine wake up another?
    same-square-only:
      says: >-
        An alert enemy alerts others only by sharing their square. Being adjacent is not enough, unless it has a special
        rule, as the Watcher does.
      yes-to:
        - Does an alert machine alert another in the same square?
        - Does a patrolling machine become alert when it walks into an alert one?
        - If an alert machine moves onto a non-alert one, does that one wake up?
      no-to:
        - Does an ordinary alert machine alert adjacent machines?
        - Does alert chain from one machine to its neighbours?
        - Does a machine become alert just because it can see an alerted one?
        - Does one alert enemy alert the whole tile?
        - An alert Strider ends its move next to a non-alert Grazer. Does the Grazer become alert too?
      open:
        - What happens when an alert and a non-alert machine share a space?
      rests-on: [watcher.warning-call]
      case:
        set: [aloy.at=b2, turn.active=aloy, machine.at=e5, machine.alert=true, grazer.at=e5]
        query: alerted
        answer: [grazer]
