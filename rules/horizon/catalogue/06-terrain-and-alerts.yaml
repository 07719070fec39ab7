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
        - How do I work out how far apart two minis are?
        - Can someone explain counting spaces on the map?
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
        - Are two spaces that only touch at a corner next to each other?
        - Is a diagonal step just one space of movement?
        - all 8 surrounding squares are adjacent, right?
        - Can the robots come at me corner to corner?
        - Is something two squares off on the diagonal at range 2?
        - Can cultists move diagonally?
        - Is a Corruptor diagonal to Aloy adjacent to her?
        - Can my hunter move diagonally?
      no-to:
        - Does a diagonal move cost two?
        - Is movement orthogonal only?
        - Does adjacent mean only the four sides?
        - Does every second diagonal count double like in D&D?
        - Are we limited to going up, down, left and right?
        - Do machines have to stick to straight moves with no diagonals?
      open:
        - What counts as adjacent?
        - How do I count diagonal distance?
        - Is a diagonal one space or two?
      case:
        set: [aloy.at=b2, turn.active=aloy, machine.at=d4]
        query: range aloy machine
        answer: 2
    counting:
      says: >-
        Range is counted in squares, leaving out the one that it starts from: the same square is range 0, and a
        neighbouring square is range 1.
      sources: ["base/Encounter Tiles; Weapons"]
      yes-to:
        - Is an adjacent square range 1?
        - Is my own square range 0?
        - Does within 2 squares include the same square?
        - Do I start counting range from the space next to me?
        - Do I include the target's space when I count range?
        - There is one empty square between me and the Watcher. Is that range 2?
        - Is a Corruptor on Sona's own square at range 0?
      no-to:
        - Do I count my own square when measuring range?
        - Is range measured in tiles?
        - Do I need a ruler for range?
        - Is the space I am standing on range 1?
        - Is distance measured in inches?
        - Do I only count the empty spaces between us for range?
      open:
        - What does range 1 mean?
        - What does within 2 squares mean?
        - Do I start counting from my space or the next one?
        - what range is something on my own square
        - How does Aloy count the range to a cultist?
      case:
        set: [aloy.at=b2, turn.active=aloy, machine.at=c2]
        query: range aloy machine
        answer: 1
    sharing:
      says: >-
        Any number of hunters and enemies may share a square or pass through it. The one exception is that two huge
        models cannot.
      sources: ["base/Encounter Tiles; Moving Huge Enemies"]
      yes-to:
        - Can two hunters be in the same square?
        - Can I move into a square with a machine?
        - Can several machines share a space?
        - Can I move through another hunter?
        - Can a machine walk through other machines?
        - Can a machine enter my square?
        - Can I stand on the same spot as my teammate?
        - Can my guy end his move in a space that a robot occupies?
        - Can three Watchers and two hunters all pile into one square?
        - figures can stack in a space, right?
        - Can I pass through my friend's space?
        - Can Aloy and Sona stand on the same square?
        - Can Sona move through a cultist's square?
        - Can two cultists share one square?
        - Can two hunters and a Strider all stand in the same square?
        - Am I allowed to stand on the same square as a robot?
        - Can two of us hide in the same patch of grass?
        - Can two Watchers patrol into the same space?
      no-to:
        - Is there a limit to how many miniatures fit in a square?
        - Does another player block my movement?
        - Is a space full when the bases no longer fit?
        - Is it one figure per space?
        - Do I have to go around an occupied square?
        - Can I block a robot's way by standing in front of it?
        - Does a machine get bumped out when another enters its space?
      open:
        - How many models can occupy one square?
        - What do we do when the minis don't physically fit in the space?
      rests-on: [enemy.huge]
      case:
        set: [aloy.at=b2, turn.active=aloy, machine.at=c2, machine.alert=true, sona.at=c2]
        check: aloy sneak c2
        answer: true
    stay-on-tiles:
      says: A hunter cannot leave the playing area during an encounter, or cross a place with no tile.
      yes-to:
        - Do hunters have to stay on the tiles?
        - Is the edge of the map a hard wall for hunters?
      no-to:
        - Can my hunter run off the board to escape?
        - Can I leave the playing area?
        - Can I flee the encounter by moving off the edge?
        - Can I jump across a gap between tiles?
        - Can I follow a machine off the map?
        - I am nearly dead. Can I leg it off the side of the map?
        - Can my guy step off the tiles and come back later?
        - Can Aloy run off the board to get away from the Deathbringer?
        - Can my hunter run off the edge of the board to get away?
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
        - Can I run straight over the seam between two map pieces?
      no-to:
        - Is a tile the same as a square?
        - Does crossing a tile border cost extra movement?
        - Does moving one space mean a whole big tile?
      open:
        - What is the difference between a tile and a square?
        - How many squares are on a tile?
        - What is the playing area?
        - Is a space the big cardboard piece or one of the nine boxes on it?
      case:
        set: [aloy.at=c2, turn.active=aloy]
        check: aloy sneak d2
        answer: true
    terrain-open:
      says: >-
        Tall grass, rocky outcrops, ruins and machine corpses neither block nor slow anybody. Hunters and enemies enter
        those squares like any other.
      sources: ["base/Terrain; Encounter Tiles"]
      yes-to:
        - Can I move onto a rocky outcrop?
        - Can machines walk through ruins?
        - Can machines enter tall grass?
        - Can a machine follow me onto the rocks?
        - Can I run through a ruin at full speed?
        - Can cultists walk into tall grass?
        - Can a Corruptor follow Sona into the ruins?
      no-to:
        - Does it cost extra movement to climb an outcrop?
        - Does tall grass slow me down?
        - Do ruins block movement?
        - Are rocks impassable?
        - Do machines have to go around outcrops?
        - Is there any difficult terrain penalty for rocks or grass?
        - Do I need a climb action to get on the rocks?
        - Do corpse tokens get in the way of moving?
        - Do rocks or ruins block movement or shooting?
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
        - How do we put our figures on the map at the beginning?
        - hunter setup for a fight?
        - What do the players do just before the first turn of a hunt?
    starting-square:
      says: >-
        Each hunter starts on the starting tile, which has a white circle on the tracking card, on a square of her
        choice that is on the outer edge of the playing area and holds no enemy.
      yes-to:
        - Do I have to start on the edge of the board?
        - Can I choose my starting square?
        - Can I start in tall grass if it is on the edge of the starting tile?
        - Must all hunters begin on the starting tile?
        - Does my guy have to begin on an outside square of the start tile?
        - Can I pick any free border space of the marked tile to begin on?
        - we all come in on the tile with the white dot, right?
        - Does a machine on an edge square stop me from starting there?
      no-to:
        - Can I start in the middle of the starting tile?
        - Can I deploy on any tile?
        - Can I start on a square with a machine?
        - Can I place my hunter anywhere I like?
        - Can we split up and begin on different tiles?
        - Can I set up on any edge of the whole map?
        - There is nice grass in the centre of the start tile. Can I begin there?
        - Can I begin on the side of the start tile that joins another tile, away from the border?
        - Can I spawn on top of a Watcher?
        - Can Sona begin on a square that has a cultist?
        - Can I put my hunter anywhere I like on the starting tile?
        - Can I put my figure anywhere I like at the start of a fight?
      open:
        - Where do I put my miniature at the start of an encounter?
        - Which tile is the starting tile?
        - What does the white circle on the tracking card mean?
        - Which spaces are legal to spawn on?
        - where does my figure enter the map
        - Where do Aloy and Sona stand at the start of the first story card?
        - Where are we allowed to put our hunters at the start of an encounter?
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
        - Can the whole party spawn on one spot?
        - Can Aloy and Sona begin a story card on the same square?
        - Can two of us begin on the same square?
      no-to:
        - Does each hunter need a separate starting square?
        - Is a starting space blocked once another player takes it?
        - Do we have to spread out over different spaces at setup?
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
      sources: ["base/Starting An Encounter; Setting Up An Encounter"]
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
        - Does everybody draw five before the first turn of the fight?
      no-to:
        - Can I choose my starting hand?
        - Do I begin the encounter with an empty hand?
        - Can I hand-pick the five cards I begin with?
      open:
        - How many cards do I start with?
        - When do I draw my opening hand?
        - how big is the starting hand
        - How many cards does Sona draw at the start of the quest?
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
        - What are the red plants on the map for?
        - Can someone explain hiding in the bushes?
        - stealth grass rules?
        - Why would I want to end my move in long grass?
        - To what serve the high red herbs for Aloy?
    hides:
      says: >-
        A hunter in tall grass does not alert the non-alert enemies beside her as the enemy step begins, unless a
        special rule finds her, as the Scrapper's radar is reported to.
      sources: ["base/Tall Grass; Alert And Non-Alert Enemies", "machines/Scrapper, Radar Sweep"]
      yes-to:
        - Can I stand next to a machine unnoticed if I am in tall grass?
        - Does tall grass hide me from adjacent machines?
        - Am I hidden automatically in the grass?
        - Can two hunters hide in the same patch of grass?
        - A Watcher is diagonal to the tall grass that I sneaked into. Does it stay non-alert?
        - Can I sit in a bush right beside a robot without it seeing me?
        - Does ending my turn in the red grass keep the Watcher next door from spotting me?
        - grass stops adjacent machines noticing you, right?
        - Can I wait in the long grass while a Strider walks by in the next square?
        - Do I stay concealed in the weeds for as many turns as I like while patrols pass beside me?
        - Does tall grass hide Aloy from an unaware cultist next to her?
        - In the high herbs, I am hidden from the enemy men at my side who are not alert?
      no-to:
        - Does an adjacent machine become alert if I am in tall grass?
        - Does a patrol passing beside my bush spot me?
        - Do I need to spend an action to hide in grass?
        - Do I have to roll to stay hidden in the bushes?
        - I am crouched in grass with a calm Grazer one space away. Does it detect me?
        - Can a Watcher see into the grass from the neighbouring square?
        - Does a robot beside me still wake up if I'm in a bush?
        - Is there a hide action I must take to use the grass?
        - Does a calm cultist spot Sona in the bushes from the next square?
        - I'm in tall grass and a Watcher is in the next square. Does it spot me?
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
      sources: ["base/Tall Grass; Alert And Non-Alert Enemies"]
      yes-to:
        - Does a machine become alert if it walks into my tall grass square?
        - Will a patrol find me if it steps onto my hiding spot?
        - I am in grass with a machine in the same space. Does it notice me?
        - A Strider's route goes right through my bush. Does it discover me?
        - Is my cover blown if a robot steps on me in the grass?
        - grass doesn't help if it's in my square, right?
        - I sneak into the grass where a Watcher is standing and end my turn. Does it go alert?
        - Do I still get spotted in the bushes when we share the space?
        - A cultist walks into the grass where Aloy is hiding. Does he find her?
        - A patrolling machine walked right into the patch of grass I was hiding in. Does it spot me?
      no-to:
        - Am I hidden in tall grass when a machine is in the same square?
        - Can a machine patrol through my grass square without seeing me?
        - Can I share a bush with a robot and stay unseen?
        - Does the grass stop a machine in my own space from noticing me?
        - Does a Grazer stay calm when it tramples over my hiding place?
        - Am I completely invisible in grass, even to a machine on top of me?
        - A patrolling Strider walked right into the grass square I'm hiding in. I'm still hidden, right?
        - I'm in tall grass and a patrolling Watcher walks into my square. Am I still hidden?
        - I'm in the long grass and a robot walks right onto my square. Am I still hidden?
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
      sources: ["base/Tall Grass; Activating Alert Enemies"]
      yes-to:
        - Can an alert machine attack me in tall grass?
        - Do alerted enemies still move towards a hunter hiding in grass?
        - Can a machine shoot me while I am in the bushes?
        - The Scrapper is already angry. Can it still hit me if I duck into a bush?
        - Is grass useless against a robot that has been alerted?
        - Can an alert cultist shoot Aloy while she is in the grass?
        - Can a machine that's already hunting me still attack while I'm crouched in the red grass?
      no-to:
        - Does tall grass protect me from alert machines?
        - Do alert machines ignore hunters in tall grass?
        - Does grass give cover or extra evade dice?
        - Does an alert enemy prefer a hunter in the open to a closer one in the grass?
        - A machine is chasing me and I run into tall grass. Does it lose track of me as a target?
        - Am I untargetable while I'm in the long grass?
        - Do I get a defence bonus for standing in the bushes?
        - Does grass stop an alerted robot from shooting at me?
        - Is Sona safe from the alert Deathbringer in tall grass?
        - Does grass give me any defence bonus against shots?
        - Do hostile machines skip a hidden hunter and chase the one in the open instead?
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
      sources: ["base/Alert And Non-Alert Enemies; Tall Grass"]
      yes-to:
        - Does shooting from tall grass alert the target?
        - Can I attack from tall grass?
        - Am I still hidden from other machines after I shoot from the grass?
        - Does the robot I shoot still wake up if I fire from a bush?
        - Can Aloy shoot a cultist from inside the tall grass?
        - Does firing from the grass give away my position to the machine I hit?
      no-to:
        - Does the machine stay unaware if I attack it from the grass?
        - Can I snipe from the bushes without alerting my target?
        - Does tall grass by itself give extra attack dice?
        - Can I keep plinking a Watcher from the weeds without it reacting?
        - Do I have to step out of the grass to fire my bow?
        - Does a cultist stay unaware when Sona shoots him from the bushes?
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
      sources: ["base/Terrain; Setting Up An Encounter"]
      yes-to:
        - Is tall grass printed on the tiles?
        - Can I hide in the same grass again later?
      no-to:
        - Are there tokens for tall grass?
        - Is tall grass removed after I use it?
        - Is grass used up after I attack out of it?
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
        - What is the broken wall token for?
        - Can someone explain sheltering in ruins?
        - ruins rules?
        - Why would I want to stand on the rubble marker?
    blocks-an-attack:
      says: >-
        When an enemy attacks a hunter on ruins, the whole attack is ignored, whether melee or ranged: she makes no
        evade roll and takes no damage or condition.
      yes-to:
        - Do ruins block all the damage from an attack?
        - Do ruins protect against melee attacks too?
        - Do ruins stop conditions from the attack?
        - Do ruins work when the machine is in my square?
        - Does the ruin soak the entire hit, however big?
        - A Sawtooth pounces on me while I stand in the ruins. Do I get away without a scratch?
        - ruins cancel the attack completely, right?
        - Do I skip my defence roll when I am on the rubble token?
        - Does standing in a ruin stop a machine's laser shot?
        - Do ruins stop a whole attack from the Deathbringer?
      no-to:
        - Do I roll to evade when I am in ruins?
        - Do I take damage when attacked on a ruin?
        - Do ruins only help against ranged attacks?
        - Do ruins just give me an extra defence die?
        - Do ruins only reduce the damage by one?
        - Do I still catch fire from an attack that the ruins blocked?
        - Do I lose any cards when I am hit in the ruins?
        - Does Sona lose cards when a Corruptor hits her in the ruins?
      open:
        - What happens when a machine attacks me in the ruins?
        - How much damage does a ruin prevent?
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
        - Do the ruins crumble after saving me once?
        - Do I take the token off the map once it has absorbed a hit?
        - Two Scrappers attack me on the ruins. Does the second one hit me normally?
        - ruins are one and done, right?
        - Is the ruin gone for good after it soaks one hit?
      no-to:
        - Can I use the same ruins twice?
        - Do ruins protect me for the whole enemy step?
        - Does the ruin token come back?
        - Can I camp in the ruins and be immune forever?
        - Does the ruin stay on the board after it protects me?
        - Can my friend use the ruin after it has blocked a hit for me?
        - Do ruins still protect me against the next machine's attack?
        - Do ruins shelter Aloy from every shot of a repeated Barrage?
        - Can I hide in the same ruins for more than one attack?
        - Can we use the same ruins for cover more than once?
        - Can I hide behind the same ruined wall more than once?
      open:
        - How many attacks do ruins absorb?
        - Is a ruin permanent or does it break?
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
        - Does even a feeble hit use up the ruin whether I like it or not?
      no-to:
        - Can I save the ruin for a bigger attack?
        - May I choose to roll evade and keep the ruins?
        - Is using the ruin marker optional?
        - It's only a 1 damage bite. Can I take it and leave the ruins standing?
        - >-
          I'm in the ruins and a Watcher takes a feeble swipe at me. Can I choose to roll evade and save the ruin for
          later?
        - I'm in the ruins and the attack is tiny. Can I roll instead and save the cover?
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
        - Does my guy remain on the square after the rubble soaks the attack?
      no-to:
        - Do I have to dodge after ruins block an attack?
        - Do I get to move a square when the ruin absorbs the attack?
        - Am I pushed by an attack that hit the ruins?
        - Am I still forced to hop away when the ruin took the blow?
        - Do I still dodge after the ruins absorb an attack?
        - Do I still dodge away after a ruin absorbs the attack?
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
        - Does a Watcher get cover from standing on the ruin token?
        - Can I stay unnoticed beside a robot by standing in ruins?
        - Is being next to a ruin enough to get its protection?
        - Do ruins protect a cultist from Aloy's arrow?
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
      sources: ["base/Rocky Outcrops; Activating Alert Enemies"]
      yes-to:
        - In the base campaign, do I earn bonus glory for a kill made from the rocks?
        - Is there a downside to perching on an outcrop?
        - high ground doesn't add any damage, right?
      no-to:
        - Does a rocky outcrop increase my range?
        - Do I get extra attack dice on high ground?
        - Does an outcrop give me cover?
        - Am I safe from melee attacks on the rocks?
        - Can I shoot further from up on the boulder?
        - Do my arrows hit harder from an elevated spot?
        - Am I harder to hit while standing on the rock token?
        - Does climbing on the rocks put me out of the robots' reach?
        - Do I get the outcrop's glory for a hit that kills nothing and breaks no part?
        - Does a rocky outcrop hide me?
        - Does Aloy shoot further at the Deathbringer from the rocks?
      open:
        - What do rocky outcrops do?
        - What is the benefit of high ground?
        - Why would I stand on the rock token?
        - What is the point of climbing onto the boulders?
        - rock terrain token, what does it give
        - What bonus do I get for attacking from an outcrop?
        - What's the point of standing on a rocky outcrop?
        - What do I get for standing on the rocks?
        - What's the good of standing on the rock token?
      rests-on: [campaign.glory, attack.ranged]
      case:
        set: [aloy.at=b2, turn.active=aloy, aloy.weapon_range=2, aloy.ammo=true, machine.at=e2, board.outcrops=b2]
        check: aloy shoot machine
        answer: false
    ties-only:
      says: >-
        A hunter on a rocky outcrop counts as the one who acted last, so enemies pick her when targets are otherwise
        equal. For a move or a ranged attack, a closer hunter still comes first.
      sources: ["base/Rocky Outcrops; Activating Alert Enemies; Attack Actions"]
      yes-to:
        - Does a machine pick the hunter on the outcrop when we are equally close?
        - Do I count as the most recently activated hunter on a rock even on another player's turn?
        - Does the outcrop only matter for breaking ties between targets?
        - >-
          My friend just acted and we are both two spaces from the Watcher. Does it go for me because I'm on the rocks?
        - Does being up on the boulder make me the target when it's a tie?
        - Does a robot still chase the nearer hunter when I am further off on an outcrop?
        - the outcrop only draws attacks when distances are equal, right?
        - Does the rock override who really went last for choosing targets?
        - Aloy is on the rocks and Sona is equally close to the cultist. Does he go for Aloy?
      no-to:
        - Do machines always go for the hunter on the outcrop?
        - Will an enemy ignore a closer hunter to shoot the one on the rocks?
        - Does standing on an outcrop alert machines?
        - Does standing on the high ground pull all the aggro?
        - I am on the rocks three spaces away and my friend is adjacent to it. Does the Scrapper come for me?
        - Does every robot have to target whoever is on the rock token?
        - Do calm machines spot me from further away when I am on the rocks?
      open:
        - Who gets attacked, the hunter who just acted or the one on the outcrop?
        - We are the same distance from a machine and one of us is on a rock. Who does it pick?
        - >-
          The Sawtooth is equally close to me and my wife. She just took her turn, but I'm standing on a rocky outcrop.
          Who does it go for?
      rests-on: [enemy.tie-break]
      case:
        set: [aloy.at=b2, turn.active=sona, machine.at=c2, machine.alert=true, sona.at=d2, board.outcrops=b2]
        query: target machine ranged 2
        answer: [aloy]
    both-on-outcrops:
      says: >-
        If equally placed hunters are both on rocky outcrops, both count as having acted last, so the player whose turn
        it is chooses between them.
      sources: ["base/Rocky Outcrops; Activating Alert Enemies"]
      open:
        - Who is targeted when two hunters are on rocky outcrops?
        - What if both of us are standing on outcrops?
        - Which of two hunters on the rocks counts as most recently activated?
        - How do we break a tie between two hunters on high ground?
        - Who chooses the target if several hunters share an outcrop?
        - Two hunters are each standing on rocks, equally near the machine. Who gets targeted?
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
        - What is the dead robot token on the map for?
        - Can someone explain the wreck markers?
        - machine carcass rules?
        - What can I do with the scrap heap token placed at setup?
    takes-an-action:
      says: >-
        A hunter must be on a machine corpse's square and spend one action to loot it, and then draws three salvage
        cards.
      yes-to:
        - Does looting a machine corpse cost an action?
        - Do I have to be on the same square as the corpse to search it?
        - Can I move onto a corpse and loot it in the same turn?
        - Do I have to spend one of my two actions to search the wreck?
        - Does a carcass token give three loot cards?
        - Do I need to stand on the dead robot marker to scavenge it?
        - Can I sprint to the wreck with one action and strip it with the other?
        - looting the corpse token is an action, right?
        - Does looting a machine corpse take an action?
        - Does looting a dead machine token use up an action?
      no-to:
        - Do I get the salvage just by walking onto the corpse?
        - Can I loot a corpse from an adjacent square?
        - Is searching a carcass free?
        - Do I pick up the wreck's loot automatically as I run over it?
        - I sprinted and sneaked to reach the corpse marker. Can I still search it this turn?
        - Can I scavenge a carcass without using an action?
        - Is standing beside the wreck close enough to loot it?
        - Do I roll to see what I find on a corpse token?
        - There's a dead robot token on the map. Do I get stuff for free just by walking over it?
      open:
        - How many salvage cards do I get from a machine corpse?
        - How much loot is in a wreck marker?
        - Is scavenging the carcass free or an action?
        - is looting a machine corpse free or an action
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
        - Is the wreck gone once somebody has searched it?
      no-to:
        - Can a machine corpse be looted twice?
        - Can each hunter search the same corpse?
        - Does everybody draw salvage from a corpse?
        - My friend already stripped the carcass. Can I have a go at it too?
        - Can I sit on a corpse token and farm it every turn?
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
      sources: ["base/Terrain; Machine Corpse; Performing A Ranged Attack"]
      yes-to:
        - Are corpse tokens only placed during setup?
        - Are the wreck markers just scenery that the tracking card places?
      no-to:
        - Do I place a corpse token when I kill a machine?
        - Does a killed machine leave a corpse to loot?
        - Can I scavenge the body of a machine I just destroyed for three more cards?
        - Does the Watcher I just killed turn into a wreck token?
        - Do robots we destroy leave a carcass on the board?
        - Does a dead Corruptor leave a corpse marker?
        - Do the machines we kill leave corpses that we can loot for three more cards?
        - When a robot dies do we put one of the corpse tokens where it stood?
        - Do machines we kill leave a carcass token to search?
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
        - What wakes up when I take a shot at a robot?
        - Can someone explain how much attention an attack draws?
        - alert rules for attacking?
        - What does the herd do when I open fire?
    all-triggers:
      says: >-
        An enemy is alerted by being attacked or damaged, by an attack on an enemy on or beside its square, by a sprint
        beside it, by an alert enemy on its square, or by walking onto a hunter. As the enemy step begins, a hunter on
        its square, or beside it out of tall grass, alerts it too.
      sources: ["base/Alert And Non-Alert Enemies; Tall Grass"]
      open:
        - What makes a machine alert?
        - How do enemies become alerted?
        - What triggers an alert?
        - How does stealth work?
        - When do I put an alert token on a machine?
        - How do I avoid being detected?
        - What are all the ways a robot can notice us?
        - list of things that break stealth
        - What causes a machine to aggro?
        - What makes a cultist notice Aloy?
        - How does the Deathbringer become alert?
        - What are all the ways a machine can become alert?
        - What makes a robot notice you?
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
        - I whiffed completely. Does the Watcher still wake up?
        - Does the robot notice me even when my arrow does nothing?
        - zero damage still alerts the target, right?
        - Is just being shot at enough to aggro a machine?
        - Does a failed shot at a canister blow my stealth with that Strider?
        - Does it get the alert token right after my attack, hit or miss?
        - Does a Grazer that survives my arrow become alerted?
        - Aloy's arrow did no damage to the cultist. Is he alerted?
        - Does the Deathbringer wake up if Sona's first shot does nothing?
        - My arrow did zero damage. Is the machine alerted anyway?
        - I shot at a Grazer and did no damage at all. Is it alerted anyway?
        - My arrow did zero damage. The machine still wakes up, right?
        - My arrow did zero damage. Does the robot still wake up?
        - Does a complete whiff still aggro the machine I shot at?
      no-to:
        - Does the machine stay unaware if I roll all blanks?
        - Do I have to wound an enemy to alert it?
        - Does an attacked machine wait until the enemy step to become alert?
        - Can I miss and stay undetected by the thing I shot at?
        - Does a machine keep patrolling calmly if my shot fails to hurt it?
        - Do only successful hits wake a robot?
        - My dice came up empty. Is the Strider still oblivious?
        - Can I avoid alerting my target by sniping from maximum range?
        - Does the attack need to deal damage to trigger the alert?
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
        - Do the robots standing beside my target wake up too?
        - Two Grazers share a space and I shoot one. Is the other alerted?
        - I missed the Watcher. Does the Strider next to it still go alert?
        - an attack alerts everything within one space of the target, right?
        - Do machines further than one space from my target carry on unaware?
        - Does shooting a cultist alert the Corruptor beside him?
        - I shot one and there's another on the square beside it. Does that one get mad too?
      no-to:
        - Does attacking one machine alert all of them?
        - Does a machine two squares from my target become alert?
        - Does my attack alert every enemy on the tile?
        - Does my shot alert a machine that the arrow merely flies past?
        - Does the entire herd come running when I hit one of them?
        - Is my target the only one that wakes up, even with others right beside it?
        - Does a Watcher across the map hear my shot?
        - Does one arrow aggro the whole board?
        - Does attacking one cultist wake the Deathbringer on the far side of the board?
        - Does a machine standing next to me hear me shooting at something far away?
      open:
        - Which other machines are alerted when I shoot one?
        - How far does the noise of an attack reach?
        - Is it machines next to me or next to my target that get alerted by a shot?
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
        - Does the robot next door notice when I drop its buddy in one hit?
        - I speared a Watcher dead before it could react. Does the Grazer beside it still wake up?
        - even a one hit kill alerts adjacent machines, right?
        - Can I pick off a lone Strider quietly if nothing is near it?
        - Does my target have to be on its own for a silent takedown?
        - Sona kills a cultist with one blow. Does the cultist next to him raise the alarm?
        - Can Aloy silently take out a cultist who is standing alone?
        - I one-shot a Watcher from the bushes. Does the Strider in the next square notice?
        - I one-shot a Watcher from the bushes and there was a Strider in the next square. Does the Strider notice?
        - >-
          I one-shot a Strider and there's a Grazer in the next square. Does the Grazer go alert even though its friend
          died instantly?
      no-to:
        - Do nearby machines stay calm if I one-shot the target next to them?
        - Does an instant kill prevent adjacent enemies from being alerted?
        - Does a kill alert machines that are far away?
        - Is a one-shot kill always silent?
        - Can I assassinate one of two Watchers in the same space without the other noticing?
        - Does killing it outright stop its neighbours from waking?
        - I killed a Grazer and the nearest machine is two spaces from it. Is that one alerted?
      open:
        - How do I make a silent kill?
        - Who notices when I take out a robot in a single blow?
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
        - Does a calm robot wake up when my bomb's blast hurts it?
        - Does burn damage wake up a machine that hadn't noticed us?
      no-to:
        - Can a machine take damage and remain non-alert?
        - Do only direct attacks alert a machine?
        - Can a Grazer burn and keep patrolling unaware?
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
        - Can someone explain the noise that running makes?
        - Who wakes up when I dash across the map?
        - sprint alert rules?
        - What is the risk of running near robots?
    whole-path:
      says: >-
        A sprint at once alerts each enemy adjacent to the square where it starts or to any square that it enters.
        Enemies further away are not alerted.
      sources: ["base/Sprint; Alert And Non-Alert Enemies"]
      yes-to:
        - Does sprinting past a machine alert it?
        - Does sprinting away from an adjacent machine alert it?
        - Does the middle square of my sprint count for alerting?
        - Does running up to a machine alert it before I can attack?
        - Can I sprint without alerting anyone if I keep my distance?
        - I run by a Watcher and finish two squares from it. Did it hear me?
        - Do robots hear me if I dash by right next to them?
        - Does the space I start my run from count for waking machines?
        - I am beside a calm Strider and leg it at a sprint. Does that wake it up?
        - Does a machine go alert the instant I run next to it?
        - running alerts anything adjacent along the way, right?
        - Does a robot diagonal to my running path notice me?
        - Is it safe to run if no machine is next to any space I touch?
        - Does a cultist hear Sona sprint right past him?
        - If I run past a machine but end my move far away from it, does it get alerted?
        - >-
          I started next to a Strider that hadn't noticed me and sprinted directly away from it. Does that still wake it
          up?
      no-to:
        - Does only the square where I end my sprint matter for alerts?
        - Does sprinting alert every machine on the board?
        - Does a sprint alert a machine that is always two squares away?
        - Is a one square sprint silent?
        - Can I dash past a Watcher unnoticed as long as I finish far from it?
        - Does running always wake something, even with no robots nearby?
        - Can I sprint up to a calm Grazer and still surprise it?
        - Do machines hear a sprint from two spaces off?
        - Does the alert from running wait until the enemy phase?
        - Does a run wake everything on my tile?
      open:
        - Which squares count when a sprint alerts enemies?
        - Is it the start, the middle or the end of my run that wakes robots?
      case:
        set: [aloy.at=b2, turn.active=aloy, machine.at=c2]
        after: [aloy sprint a2]
        query: value machine.alert
        answer: true
    grass-no-help:
      says: >-
        Tall grass does not quieten a sprint: enemies adjacent to its path become alert even if every square of it is
        grass.
      sources: ["base/Sprint; Alert And Non-Alert Enemies"]
      yes-to:
        - Does sprinting in tall grass alert adjacent machines?
        - I sprint into grass next to a machine. Does it notice me?
        - Do I have to sneak to enter the grass beside a machine unnoticed?
        - Do robots still hear me running when I am in the bushes?
        - I dash from one patch of grass to another past a Watcher. Is it alerted?
        - sprinting is noisy even in grass, right?
        - Does sprinting from one patch of tall grass to another alert the machine next to me?
      no-to:
        - Can I sprint through tall grass without alerting the enemy next to it?
        - Does ending my sprint in the grass keep me hidden from an adjacent machine?
        - Does long grass muffle my run?
        - Can I dive into a bush beside a Strider at a sprint and stay unnoticed?
        - Does grass cancel the alert from sprinting?
        - Is running silent if every space I cross is grass?
        - Can Aloy run through the grass beside a cultist without alerting him?
        - I sprinted into tall grass right beside a Watcher. The grass keeps me hidden, right?
        - I ran past a robot but finished in the grass. It didn't hear me, right?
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
        - When does a robot see me?
        - Can someone explain getting spotted by standing too close?
        - detection range rules?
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
        - I finished my go out in the open beside a Grazer. Does it see me?
        - Will a robot spot me one space away if I have no grass?
        - Does a Watcher next to me wake up even though I haven't moved?
        - Aloy ends her turn in the open next to a cultist. Does he see her?
        - My partner is the one standing next to the Grazer, but it's my turn. Does it still notice her?
      no-to:
        - Can I end my activation beside a machine outside the grass and stay unnoticed?
        - Does only the active hunter alert adjacent machines?
        - Can I loiter next to a Strider on bare ground without waking it?
        - Does having sneaked there keep me unseen beside a machine in the open when the enemies go?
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
      sources: ["base/Alert And Non-Alert Enemies"]
      yes-to:
        - Am I safe from detection two squares away in the open?
        - Can a machine notice me when I am right behind it?
        - Can I stand in plain sight three spaces from a Watcher without waking it?
      no-to:
        - Do machines have a vision cone?
        - Does it matter which way a miniature is facing?
        - Does a machine become alert just because it has line of sight to me?
        - Does being on the same tile as a machine alert it?
        - Can I stay unseen by standing behind a robot's back?
        - Do machines only see what is in front of them?
        - Do I get spotted from a distance when I am not in grass?
        - Do cultists spot Sona from three squares away, being human?
        - Do machines have a facing or vision cone, so I can creep up behind them?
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
      sources: ["base/Alert And Non-Alert Enemies"]
      yes-to:
        - Does a machine that patrols next to me stay non-alert until the next enemy step?
        - Is adjacency only checked at the start of the enemy step?
        - A Strider just walked up beside me on its route. Is it still calm for now?
      no-to:
        - Does a patrolling machine become alert immediately when it moves adjacent to me?
        - Does a patrol that ends next to my hunter attack right away?
        - Do I check for alerts again after the patrols have moved?
        - Does a robot spot me the moment its patrol brings it alongside?
        - Does a Watcher interrupt its patrol step when it comes next to me?
        - A cultist patrols up next to Sona. Does he attack her straight away?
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
      sources: ["base/Tall Grass; Activating Non-Alert Enemies"]
      yes-to:
        - Does a machine become alert when its patrol enters my square?
        - Does a Grazer wake up if it blunders into my space?
      no-to:
        - Does a machine attack straight away after patrolling into my space?
        - Does an enemy alerted by its own patrol move get a second activation?
        - Does a patrol stop short because I am standing on its route?
        - A patrolling Watcher bumped into me. Does it draw a behaviour card right now?
        - Does a machine that noticed me while patrolling onto my space attack in that same phase?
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
      sources: ["base/Alert And Non-Alert Enemies"]
      yes-to:
        - Does a machine stay alert for the whole encounter?
        - Is the alert permanent?
        - Do alert tokens stay on after I run away?
        - Once a robot has seen me, is it angry until the fight ends?
        - no way to un-alert a machine, right?
        - Does a Watcher stay alerted even after I hide for a few turns?
        - Does it keep its alert token when nobody is near it?
        - Does the Deathbringer stay alert for the rest of the story card?
      no-to:
        - Can a machine go back to non-alert?
        - Can I lose an alerted machine by hiding in tall grass?
        - Do machines calm down if I get far enough away?
        - Can I re-enter stealth against a machine that has spotted me?
        - Do enemies return to their patrol after a while?
        - Can I shake off a robot that is hunting me?
        - Do machines forget about me eventually like in the video game?
        - Does the alert wear off at the end of the round?
        - I ran to the far side of the map and hid. Does the Scrapper give up and go back to its route?
        - Is there any way to reset aggro?
        - Do alert markers get removed if no hunter is in sight?
        - Does a machine settle down after the hunter who woke it faints?
        - Can Aloy hide until the Corruptor forgets about her?
        - Can a machine lose track of us and calm down again if we all hide?
        - If I hide in the grass long enough, will an alerted machine calm down again?
        - Can an alerted machine lose track of us if everyone hides in the grass?
        - If I hide in the bushes after being spotted, will they calm down again?
        - Can we break aggro by running far away and hiding in the bushes?
      open:
        - How long does a machine stay alert?
        - How do I remove an alert token?
        - When does an alerted robot stop being alerted?
      case:
        set: [aloy.at=b2, turn.active=aloy, sona.at=f6, machine.at=f1, machine.alert=true, board.grass=b2]
        after: [aloy end, machine rest]
        query: value machine.alert
        answer: true
    start-calm:
      says: Every enemy starts an encounter non-alert, on a patrol route, and each becomes alert separately.
      sources: ["base/Alert And Non-Alert Enemies; Activating Non-Alert Enemies"]
      yes-to:
        - Do all machines start the encounter non-alert?
        - Is alertness tracked for each machine separately?
        - Can some machines be alert while others keep patrolling?
        - Are the robots all unaware of us when the hunt begins?
      no-to:
        - Do enemies begin the encounter alert?
        - Does the whole herd become alert when one machine spots me?
        - Do any machines get an alert token during setup?
        - Is alert a single state for the whole board?
        - Do all the cultists become alert as soon as one of them sees Aloy?
        - Does the Deathbringer start the fight already hostile?
        - Are any machines already hostile when the fight begins?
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
        - Does one angry robot warn the rest, and how?
        - Can someone explain alert passing from machine to machine?
        - alert chain reaction rules?
        - The Strider woke and stepped into another Strider's space. Is that one awake now as well?
    same-square-only:
      says: >-
        An alert enemy alerts others only by sharing their square. Being adjacent is not enough, unless it has a special
        rule, as the Watcher does.
      sources: ["base/Alert And Non-Alert Enemies", "machines/Watcher, Warning Call"]
      yes-to:
        - Does an alert machine alert another in the same square?
        - Does a patrolling machine become alert when it walks into an alert one?
        - If an alert machine moves onto a non-alert one, does that one wake up?
        - Does an angry Strider have to be in the same space to wake another machine?
        - An alerted Scrapper stops on a calm Grazer's square. Does the Grazer get a token too?
        - alert only passes between ordinary machines sharing a space, right?
        - Can a Grazer stay calm with an alerted Strider right beside it?
        - Does an alert cultist wake another by entering his square?
        - An alert Watcher moved into the same square as a Grazer that hadn't seen us. Is the Grazer alert now?
        - >-
          An alert Strider ends up in the same square as one that's still on patrol. Does the second one become alert?
        - An angry Scrapper ended its move beside a calm Strider. The Strider stays calm, right?
        - Do two machines sharing a space pass the alarm on to each other?
      no-to:
        - Does an ordinary alert machine alert adjacent machines?
        - Does alert chain from one machine to its neighbours?
        - Does a machine become alert just because it can see an alerted one?
        - Does one alert enemy alert the whole tile?
        - An alert Strider ends its move next to a non-alert Grazer. Does the Grazer become alert too?
        - Does aggro ripple through the herd from neighbour to neighbour?
        - Is being next to an alerted Scrapper enough to wake a robot?
        - Do Striders warn the machines around them just by being alert?
        - Does a calm machine stay calm when an alert one is in its square?
        - When one machine goes hostile, does the whole tile go hostile with it?
      open:
        - What happens when an alert and a non-alert machine share a space?
        - Does alert spread to adjacent machines or only within the same square?
      rests-on: [watcher.warning-call]
      case:
        set: [aloy.at=b2, turn.active=aloy, machine.at=e5, machine.alert=true, grazer.at=e5]
        query: alerted
        answer: [grazer]
