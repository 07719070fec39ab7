death.black-zone:
  rule: A Hero who is killed with the sun on 14 or higher rises as a Zombie Hero, and her player gets a new Hero.
  source: base/The Sun Track - Black Zone
  says: {rises: "The sun is in the Black Zone, so {0} rises as a Zombie Hero."}
  points:
    overview:
      open:
        - What is the Black Zone?
        - What does the dark part of the sun track mean?
        - What happens if a hero dies early in the game?
    rises:
      says: >-
        In the Advanced Game, a Hero who is killed while the sun is in the Black Zone, on 14 or higher, always rises as
        a Zombie Hero.
      yes-to:
        - Does a hero killed in the black zone become a zombie?
        - Is turning automatic when I die in the black zone?
        - Does a hero who dies in the first couple of turns of an advanced game come back as a zombie hero?
        - Do I turn in the black zone even if I still have another hero?
      no-to:
        - Do I roll to see if a hero killed in the black zone turns?
        - Does the zombie player need a card to turn a hero who dies in the black zone?
        - Are heroes safe from dying during the black zone?
      open:
        - When does a dead hero become a zombie hero?
        - What happens to a character killed on turn 15?
      case:
        set: [scenario=custom, hero.at=a1, hero.health=3, sally.at=l1, turn.sun=15]
        query: death hero
        answer: {rises: true}
    which-turns:
      says: >-
        The Black Zone is the shaded top of the Sun Track: 14 and every higher number, which are the first rounds of a
        game.
      yes-to:
        - Is 14 part of the black zone?
        - Is the black zone at the start of the game?
        - Does a death with the sun on 14 count as an early death?
      no-to:
        - Is 13 in the black zone?
        - Is the black zone the last few turns before sunset?
        - Does the black zone cover the first 14 turns?
      open:
        - Which turns are in the black zone?
        - When does the black zone end?
      case:
        set: [scenario=custom, hero.at=a1, hero.health=3, sally.at=l1, turn.sun=14]
        query: death hero
        answer: {rises: true}
    new-hero:
      says: >-
        A player whose Hero is killed in the Black Zone at once draws a new Hero from the unused sheets, even if she has
        others left.
      yes-to:
        - Do I get a new hero if mine dies in the black zone?
        - Is a hero killed early in the game replaced?
        - Do I get a replacement for a black zone death even though I control other heroes?
      no-to:
        - Do we play a hero short after a black zone death?
        - Is the black zone replacement only for a player with no heroes left?
        - Am I out of the game if I'm killed on the first turn?
      open:
        - What does the hero player get after a death in the black zone?
      rests-on: [hero.new-hero]
      case:
        set: [scenario=custom, hero.at=a1, hero.health=3, sally.at=l1, turn.sun=15]
        query: death hero
        answer: {replaced: true}
    later-deaths:
      says: >-
        With the sun on 13 or lower, a dead Hero simply leaves the board and is not replaced, unless she was her
        player's last Hero, or a card, the scenario or a later edition's rule says otherwise.
      yes-to:
        - Is a hero who dies after the black zone just removed?
        - Do I carry on with fewer heroes if one of mine dies late in the game?
        - Can a hero die without becoming a zombie?
      no-to:
        - Does every dead hero become a zombie hero?
        - Do I always get a new hero when one dies?
        - One of my two heroes died on turn 8. Does he rise as a zombie?
        - Does a hero automatically turn when killed by a zombie?
      open:
        - What happens when a hero dies outside the black zone?
      rests-on: [death.last-hero, special.dead-rise, special.replenish]
      case:
        set: [scenario=custom, hero.at=a1, hero.health=3, sally.at=l1, turn.sun=13]
        query: death hero
        answer: {rises: false, replaced: false}
    still-a-kill:
      says: A death in the Black Zone counts towards the Zombies' win like any other, even though the Hero is replaced.
      yes-to:
        - Does a black zone death count toward the zombies' kills?
        - Does an early kill still count even though we got a new hero?
        - Can the zombies score a kill in the black zone?
      no-to:
        - Are deaths in the black zone free?
        - Is there a grace period in which dead heroes are left off the kill count?
        - Does the replacement cancel out a black zone kill?
      open:
        - How does a black zone death affect the victory count?
      rests-on: [win.kills]
      case:
        set:
          [scenario=custom, hero.at=a1, hero.health=3, hero.wounds=2, z1.at=a1, sally.at=l1, turn.sun=14,
           turn.side=heroes]
        after: ["hero fight z1 rolled 1,2 against 6"]
        query: value heroes_killed
        answer: 1
death.last-hero:
  rule: A player's last Hero rises as a Zombie Hero when killed, and the player gets a new Hero.
  source: base/Death of Your Last Hero
  says:
    rises: "{0} was that player's last Hero, and rises as a Zombie Hero."
    must-replace: The player has no other Hero.
  points:
    overview:
      open:
        - What happens when my last hero dies?
        - What if a player's only character is killed?
        - How does the Death of Your Last Hero rule work?
    stays-in:
      says: >-
        In the Advanced Game no player is knocked out. One whose last Hero is killed draws a new Hero at once and stays
        on the Heroes' side, unless that death has won the game for the Zombies.
      yes-to:
        - Do I get a new character when my only hero dies?
        - Can I keep playing after my last hero is killed?
        - Do I stay on the hero team after my character turns?
        - Do I get a new hero each time I lose my only one?
      no-to:
        - Am I out of the game when my hero dies?
        - Is there player elimination?
        - Do I join the zombie team when my last character is killed?
        - Do I have to sit out after losing my only survivor?
      open:
        - What does a player do once all their heroes are dead?
      rests-on: [hero.new-hero]
      case:
        set: [scenario=custom, hero.at=a1, hero.health=3, hero.player=ann, sally.at=l1, sally.player=bob, turn.sun=5]
        query: death hero
        answer: {replaced: true}
    rises:
      says: >-
        In the Advanced Game, a player's last Hero always rises as a Zombie Hero when killed, however late in the game,
        and the Zombie player takes her over.
      yes-to:
        - Does my last hero turn into a zombie when killed?
        - Does a player's only hero rise even outside the black zone?
        - With four hero players, does every dead hero become a zombie hero?
      no-to:
        - Is my last hero just removed from the board when he dies?
        - Can I choose to keep my final character from turning?
        - Does a player's last hero only turn in the black zone?
      open:
        - Who gets the figure when a player's last hero is killed?
      case:
        set: [scenario=custom, hero.at=a1, hero.health=3, hero.player=ann, sally.at=l1, sally.player=bob, turn.sun=5]
        query: death hero
        answer: {rises: true}
    per-player:
      says: >-
        Last Hero means the last one that a player controls, not the last of the team, so the rule applies even while
        other players' Heroes are alive.
      yes-to:
        - Does last hero mean each player's own last hero?
        - Does the last hero rule apply while my teammate's heroes are still alive?
        - I had two heroes and the second just died. Does he count as my last hero?
      no-to:
        - Does the last hero rule only apply to the last survivor of the whole team?
        - Do all the heroes have to be dead before anyone gets a new one?
        - Do I take over a teammate's hero when mine are all dead?
      open:
        - Is the last hero counted per player or per team?
      case:
        set:
          [scenario=custom, hero.at=a1, hero.health=3, hero.player=ann, sally.at=l1, sally.player=bob, billy.at=l1,
           billy.player=bob, turn.sun=5]
        query: death hero
        answer: {rises: true, replaced: true}
    one-of-several:
      says: >-
        A player who still has another Hero gets no new one for a death outside the Black Zone, unless the scenario says
        so. When her last one dies, she gets just one.
      yes-to:
        - Do I have to lose both my heroes before I draw a new one?
        - Do I get only one new hero after both of mine have died?
        - In a two-player game, do I play on with three heroes after a late death?
      no-to:
        - I control two heroes and one dies mid-game. Do I get a replacement?
        - Do I draw two new heroes when both of mine are dead?
        - Does a player running all four heroes get a new one after every death?
      open:
        - How many new heroes do I get after losing both of mine?
      rests-on: [death.black-zone, special.replenish]
      case:
        set: [scenario=custom, hero.at=a1, hero.health=3, hero.player=ann, sally.at=l1, sally.player=ann, turn.sun=5]
        query: death hero
        answer: {replaced: false}
    fourth-death:
      says: >-
        If a player's last Hero is the final kill that the Zombies need, the game ends there, and no new Hero comes in.
      yes-to:
        - Is the game over when a player running all four heroes loses the fourth?
        - Does the zombies' win come before the replacement hero?
        - Does my last hero's death count toward the four kills?
      no-to:
        - Do I get a new hero if my last one was the fourth death?
        - Does play continue with a fresh character after the zombies' winning kill?
        - Can a replacement hero save us from losing on the final kill?
      open:
        - What happens if my last hero is also the fourth hero killed?
      rests-on: [win.kills]
      case:
        set:
          [scenario=custom, hero.at=a1, hero.health=3, hero.wounds=2, z1.at=a1, heroes_killed=3, turn.sun=5,
           turn.side=heroes]
        after: ["hero fight z1 rolled 1,2 against 6"]
        query: outcome
        answer: zombies-win
hero.new-hero:
  rule: >-
    A new Hero is drawn from the unused sheets, and starts in a Random Building, or in the middle of the town with a
    bonus card.
  source: base/Placing New Heroes During the Game
  says:
    waiting: "First replace the dead Hero: heroes replace NAME, or heroes decline."
    none-owed: No Hero is waiting to be replaced.
    not-spare: "{0} is not among the unused sheets."
    not-offered: "A new Hero cannot start on {1}."
    enters: "{0} enters play on {1}."
    draws: "{0} draws a bonus card for starting in the centre."
  points:
    overview:
      open:
        - How does a new hero enter the game?
        - How do I bring in a replacement character?
        - What are the rules for placing a hero mid-game?
    where:
      says: >-
        A Hero who enters during the game starts in a Random Building or on the centre space of the town, as her player
        chooses. She does not use the Start location on her sheet.
      yes-to:
        - Can a replacement hero start in the centre of town?
        - Can I choose between a random building and the town center for my new hero?
        - Does a new hero ignore the start location on the sheet?
      no-to:
        - Does a replacement hero start in their normal starting building?
        - Does my new character appear where the old one died?
        - Can I place a new hero anywhere I like?
        - Can a new hero come in next to a teammate of my choice?
      open:
        - Where does a replacement hero start?
        - Where do I respawn after my hero dies?
      case:
        set:
          [scenario=custom, board.buildings.bank.at=a1-b3, hero.at=l1, turn.replacements=team, turn.sun=9,
           turn.side=heroes]
        check: heroes replace billy at l2
        answer: false
    bonus-card:
      says: >-
        A new Hero draws a free Hero card if she starts in the centre of the town, or in the Manor House, but not if she
        starts in a Random Building.
      yes-to:
        - Does a replacement hero get a free card for starting in the centre?
        - Do I give up the bonus card by starting my new hero in a random building?
        - Does a new hero who enters in the manor house draw a card?
      no-to:
        - Does a new hero get a bonus card in a random building?
        - Does every replacement hero draw a free card wherever they start?
        - Does a new hero arriving in the town center come empty-handed?
      open:
        - Why would I start my new hero in the middle of town?
        - When does a replacement hero get a bonus card?
      case:
        set:
          [scenario=custom, board.buildings.bank.at=a1-b3, hero.at=l1, turn.replacements=team, turn.sun=9,
           turn.side=heroes]
        after: [heroes replace billy]
        query: value pieces.billy.draws
        answer: 1
    unused-sheets:
      says: >-
        A new Hero is drawn from the character sheets that have not been used in this game, so a Hero who has died or
        turned cannot come back.
      yes-to:
        - Does my new hero have to be an unused character?
        - Is a dead hero out for the rest of the game?
        - Do I draw the replacement from the leftover character sheets?
      no-to:
        - Can I bring back the same hero who just died?
        - Can a dead character be drawn again as a replacement?
        - Can a hero be revived?
      open:
        - Which characters can come in as a replacement?
        - Where does the new hero's sheet come from?
      case:
        set: [scenario=custom, hero.at=l1, spare_heroes=jade, turn.replacements=team, turn.sun=9, turn.side=heroes]
        check: heroes replace billy
        answer: false
    fresh-start:
      says: >-
        A new Hero arrives unwounded, with whatever her abilities or the scenario give a Hero at the start. She inherits
        no Items from the dead one.
      yes-to:
        - Does a replacement hero get their usual starting equipment?
        - Does a new hero come in at full health?
        - Do a scenario's starting bonuses apply to a hero who joins later?
      no-to:
        - Does my new hero inherit the dead hero's items?
        - Do wounds carry over to the replacement character?
        - Does a late arrival miss out on the starting item from their ability?
      open:
        - What does a replacement hero start with?
      rests-on: [hero.wounds]
      case:
        set:
          [scenario=custom, board.buildings.bank.at=a1-b3, hero.at=l1, turn.replacements=team, turn.sun=9,
           turn.side=heroes]
        after: [heroes replace anderson at a1]
        query: value pieces.anderson.items
        answer: [revolver]
    at-once:
      says: A replacement Hero is placed on the board as soon as the death happens, even in the Zombie Turn.
      yes-to:
        - Does the new hero come in immediately?
        - Is a replacement placed during the zombie turn if that's when the death happened?
        - Do I put my new character on the board right after the old one dies?
      no-to:
        - Do I have to wait until the next round for my new hero to be placed?
        - Can I delay bringing in my replacement?
        - Does the new hero only appear at the start of the hero turn?
      open:
        - When does a replacement hero enter play?
      case:
        set:
          [scenario=custom, "board.pits=a12,l12", hero.at=a1, hero.health=3, hero.wounds=2, z1.at=a1, sally.at=l1,
           turn.sun=15, turn.side=zombies, turn.spawn_roll=failed]
        after: ["hero fight z1 rolled 1,2 against 6"]
        check: heroes replace billy
        answer: true
    acts:
      says: >-
        A Hero who arrives in the Zombie Turn has her go in the Hero Turn that follows. The book does not say whether
        one who arrives in the Hero Turn has a go in it.
      open:
        - Can a replacement hero act on the turn they arrive?
        - My hero died on my own turn. Does the new one get to move right away?
        - When does a new hero take their first turn?
        - Does a new character get a go in the same round?
        - Can my replacement search or move immediately?
        - Does a respawned hero lose a turn?
        - How soon can a hero who has just entered play do anything?
      case:
        set:
          [scenario=custom, hero.at=a1, hero.health=3, hero.wounds=2, z1.at=a1, sally.at=l1, turn.sun=15,
           turn.side=zombies, turn.spawn_roll=failed]
        after: ["hero fight z1 rolled 1,2 against 6", heroes replace billy]
        check: billy move f4 rolled 1
        answer: true
    no-fight-on-arrival:
      says: >-
        By players' reports, a Hero who enters play during the Zombies' fights does not fight in that step, even if she
        is placed among Zombies.
      yes-to:
        - Is a new hero placed among zombies safe for the rest of that zombie turn's fights?
        - Can a replacement hero be placed on a space with zombies?
        - Does a hero who arrives during the fight step sit those fights out?
      no-to:
        - Does a replacement hero have to fight at once if zombies are in the centre?
        - Can zombies attack a new hero in the same fight step in which she appears?
      open:
        - What happens if my new hero arrives in a space with zombies?
      case:
        set:
          [scenario=custom, hero.at=a1, hero.health=3, hero.wounds=2, z1.at=a1, z2.at=f6, sally.at=l1, turn.sun=15,
           turn.side=zombies, turn.spawn_roll=failed]
        after: ["hero fight z1 rolled 1,2 against 6", heroes replace billy]
        query: value turn.side
        answer: heroes
setup.heroes:
  rule: The team starts with four Heroes.
  source: base/Draw and Place the Hero Characters
  says: {not-now: The team is not being chosen now., draws: "{0} draws a bonus card for starting in the centre."}
  points:
    overview:
      open:
        - How do we set up the heroes?
        - How is the hero team formed?
        - What do the hero players do during setup?
    four:
      says: The team starts with four Heroes, all with their character sheets face up on the table.
      yes-to:
        - Does the game start with four heroes?
        - Are the character sheets open for the zombie player to see?
        - Do the other hero figures stay in the box at the start?
      no-to:
        - Do all eight heroes start on the board?
        - Can we start with five heroes?
        - Are the heroes' character sheets kept secret?
      open:
        - How many heroes start the game?
        - How many character sheets do we draw?
      case:
        set: [scenario=custom, turn.step=setup, jade.at=f6, stacy.at=f6, billy.at=f6, sally.at=f6]
        check: heroes choose johnny
        answer: false
    random-or-chosen:
      says: >-
        The four Heroes are drawn at random in the Basic Game. In the Advanced Game the Hero players may choose them
        instead.
      yes-to:
        - Can we choose our heroes in the advanced game?
        - Are heroes drawn randomly in the basic game?
        - Is picking our own characters allowed by the rules?
      no-to:
        - Do heroes always have to be drawn at random?
        - Does the zombie player pick which heroes we use?
        - Do we hand-pick our characters in the basic game?
      open:
        - Are heroes chosen or dealt at random?
        - How do we decide which characters to play?
      case:
        set: [scenario=custom, turn.step=setup]
        check: heroes choose johnny
        answer: true
    empty-handed:
      says: >-
        A Hero who starts in her own building has no cards, unless her ability or the scenario gives her some. No
        opening hand is dealt.
      yes-to:
        - Do heroes normally start with nothing?
        - Do we have to search to get our first weapons?
        - Does a hero in her own starting building begin without cards?
      no-to:
        - Do heroes get a starting hand of cards?
        - Does every hero begin with a weapon?
        - Do the hero players draw four cards at setup like the zombies?
      open:
        - What equipment do heroes start with?
        - How many cards do the heroes begin the game with?
      rests-on: [hero.start]
      case:
        set: [scenario=custom, board.buildings.church.at=a1-b2, turn.step=setup]
        after: [heroes choose joseph at a1]
        query: value pieces.joseph.draws
        answer: 0
setup.zombies:
  rule: The game starts with 2D6 Zombies, spread evenly over the Spawning Pits.
  source: base/Place Starting Zombies
  says: {placed: They are on the board already.}
  points:
    overview:
      open:
        - How do I set up the zombies?
        - How are the starting zombies placed?
        - What does the zombie player do during setup?
    how-many:
      says: A lone Zombie player rolls 2D6 and starts with that many Zombies on the board. The rest wait in the pool.
      yes-to:
        - Do I roll two dice for the number of starting zombies?
        - Are there zombies on the board before the first turn?
        - Can the game start with only two zombies?
      no-to:
        - Do all 14 zombies start on the board?
        - Is the number of starting zombies fixed?
        - Does a lone zombie player roll just one die for starting zombies?
        - Does the board begin with no zombies?
      open:
        - How many zombies do you start with?
        - What do I roll for the initial zombies?
      case:
        set: [scenario=custom, "board.pits=a12,l12", turn.step=setup]
        check: zombies spawn rolled 2,3 at a12 l12 a12 l12 a12
        answer: true
    where:
      says: >-
        The starting Zombies go on the Spawning Pits, spread as evenly as possible, and the Zombie player chooses which
        pits get any odd ones.
      yes-to:
        - Do the starting zombies go on the spawning pits?
        - Must the initial zombies be split evenly between the pits?
        - Can I pick which pit gets the extra starting zombie?
      no-to:
        - Can I place my starting zombies anywhere?
        - Can all the starting zombies go on one pit?
        - Do zombies start in the centre of town?
      open:
        - Where do the zombies start?
        - I rolled 7 starting zombies for four pits. How do I place them?
      rests-on: [spawn.placing]
      case:
        set: [scenario=custom, "board.pits=a12,l12", turn.step=setup]
        check: zombies spawn rolled 1,1 at a12 a12
        answer: false
    act-at-once:
      says: >-
        The starting Zombies are on the board before play begins, so they may move and fight in the first Zombie Turn.
      yes-to:
        - Can the starting zombies move on the first turn?
        - Can zombies attack in round one before the heroes have moved?
        - Do the zombies get a full first turn?
      no-to:
        - Do the initial zombies have to stay on the pits for the first round?
        - Does placing the starting zombies use up the zombies' first turn?
        - Are heroes immune from attack on turn one?
      open:
        - What can the starting zombies do on the first turn?
      case:
        set:
          [scenario=die-zombies-die, "board.pits=a12,l12", hero.at=a1, "zombies=a12,l12", turn.side=zombies,
           turn.sun=15]
        after: ["zombies muster 1,1"]
        check: z1 move a11
        answer: true
