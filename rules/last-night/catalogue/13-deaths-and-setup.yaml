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
        - Why are the top numbers on the turn track shaded?
        - black section of the timer, what is it for
        - Can someone explain the early death rule?
        - What's special about the dark numbers on the countdown?
    rises:
      says: >-
        In the Advanced Game, a Hero who is killed while the sun is in the Black Zone, on 14 or higher, always rises as
        a Zombie Hero.
      yes-to:
        - Does a hero killed in the black zone become a zombie?
        - Is turning automatic when I die in the black zone?
        - Does a hero who dies in the first couple of turns of an advanced game come back as a zombie hero?
        - Do I turn in the black zone even if I still have another hero?
        - In an advanced game, Billy was eaten with the sun on 16. Does he get back up as a zombie?
        - Does dying while the timer is in the shaded part make my guy undead?
        - die in black zone = zombie hero, right?
        - Does the horde get my character if he falls while the sun is on a dark number?
        - Does an early casualty in the black zone switch sides?
        - Does a hero killed by our own dynamite in the black zone still turn?
        - Do I have to hand my survivor to the zombie player after a black zone death?
        - second round of the rescue mission, sun on 15, stacy just got eaten, does she get up as one of them
        - My personage is dead when the sun is on the black numbers, he becomes zombie?
        - Billy died with the sun marker on exactly 14. Is that still early enough for him to rise as a zombie?
        - >-
          We're using the full rules and the priest died really early, the counter was on 15. Does he come back as a
          zombie?
        - Someone died with the sun on 14. Does he still turn?
      no-to:
        - Do I roll to see if a hero killed in the black zone turns?
        - Does the zombie player need a card to turn a hero who dies in the black zone?
        - Are heroes safe from dying during the black zone?
        - Is there a saving throw against turning in the black zone?
        - Can I choose to stay dead rather than turn while the sun is in the shaded part?
        - Does my guy just go back in the box if he dies on a black number?
        - Does a single bite in the black zone turn me even if I survive it?
        - Does it have to be my last character for him to turn in the black zone?
      open:
        - When does a dead hero become a zombie hero?
        - What happens to a character killed on turn 15?
        - Sally died with the marker still in the dark area. Is she removed or turned?
        - What makes a dead survivor come back as one of the undead?
        - What's the black part at the top of the sun track for?
        - Why is the top bit of the turn counter colored black?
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
        - The sun is on 15. Are we still in the shaded part?
        - Is the black zone over once the marker drops to 13?
      no-to:
        - Is 13 in the black zone?
        - Is the black zone the last few turns before sunset?
        - Does the black zone cover the first 14 turns?
        - Does round 10 on the track count as the black zone?
        - Does the black zone mean night time at the end of the game?
      open:
        - Which turns are in the black zone?
        - When does the black zone end?
        - what numbers are shaded black on the timer
        - How early does a death have to be to count as early?
        - The black part of the track of the sun, it is which numbers?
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
        - Jake got eaten with the sun on 15 in an advanced game. Do I draw a fresh character?
        - Do we go back up to four survivors after a death in the shaded part of the track?
        - black zone death, do i respawn
      no-to:
        - Do we play a hero short after a black zone death?
        - Is the black zone replacement only for a player with no heroes left?
        - Am I out of the game if I'm killed on the first turn?
        - Are we a man down for good if somebody dies on a dark number?
        - Do I have to lose both my guys to get a black zone replacement?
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
      sources: ["base/The Sun Track - Black Zone; Wounding and Healing Heroes; Death of Your Last Hero"]
      yes-to:
        - Is a hero who dies after the black zone just removed?
        - Do I carry on with fewer heroes if one of mine dies late in the game?
        - Can a hero die without becoming a zombie?
        - Becky died with the sun on 6 and I still have Jake. Does she just come off the board?
        - Does a mid-game casualty simply stay dead if I have another character?
        - Not every dead survivor comes back as a zombie, right?
      no-to:
        - Does every dead hero become a zombie hero?
        - Do I always get a new hero when one dies?
        - One of my two heroes died on turn 8. Does he rise as a zombie?
        - Does a hero automatically turn when killed by a zombie?
        - Do all the humans who get eaten join the horde?
        - Is every fallen survivor replaced by a fresh one?
        - Does one of my two guys reanimate if he dies after the shaded part of the track?
        - do heroes always turn when they die
        - Does the zombie player get a zombie hero for every kill?
        - All the heroes who die become zombies?
      open:
        - What happens when a hero dies outside the black zone?
        - One of my two survivors died with the sun on 9. Is he gone or undead?
      rests-on: [death.last-hero, special.dead-rise, special.replenish]
      case:
        set: [scenario=custom, hero.at=a1, hero.health=3, sally.at=l1, turn.sun=13]
        query: death hero
        answer: {rises: false, replaced: false}
    still-a-kill:
      says: A death in the Black Zone counts towards the Zombies' win like any other, even though the Hero is replaced.
      sources: ["base/Winning the Game; The Sun Track - Black Zone"]
      yes-to:
        - Does a black zone death count toward the zombies' kills?
        - Does an early kill still count even though we got a new hero?
        - Can the zombies score a kill in the black zone?
        - Does a casualty in the shaded rounds still go on the horde's tally?
      no-to:
        - Are deaths in the black zone free?
        - Is there a grace period in which dead heroes are left off the kill count?
        - Does the replacement cancel out a black zone kill?
        - Is dying on a dark number a mulligan that doesn't count against us?
        - Do we ignore black zone deaths when counting to four?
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
        - I was only playing one survivor and he just got eaten. What now?
        - all my guys are dead, what happens to me
        - What is the procedure when a player runs out of characters?
    stays-in:
      says: >-
        In the Advanced Game no player is knocked out. One whose last Hero is killed draws a new Hero at once and stays
        on the Heroes' side, unless that death has won the game for the Zombies.
      sources: ["base/Death of Your Last Hero; Winning the Game"]
      yes-to:
        - Do I get a new character when my only hero dies?
        - Can I keep playing after my last hero is killed?
        - Do I stay on the hero team after my character turns?
        - Do I get a new hero each time I lose my only one?
        - In an advanced game, my only survivor got eaten on turn 7. Do I get to draw another?
        - Do I respawn when I have no characters left?
        - Nobody gets knocked out in the advanced game, right?
        - Am I still playing for the humans after my only guy becomes a zombie?
        - Can I rejoin with a fresh survivor after my one character dies?
        - only hero died, do i get another one
      no-to:
        - Am I out of the game when my hero dies?
        - Is there player elimination?
        - Do I join the zombie team when my last character is killed?
        - Do I have to sit out after losing my only survivor?
        - Do I just watch for the rest of the night once my only guy is dead?
        - Do I switch sides and help the horde when my only survivor is eaten?
        - Is a player eliminated after losing all of their characters?
        - Is it too late in the game to get a new character when my only one dies?
        - Do I only get one respawn per game when my last hero dies?
        - My unique personage is dead, I am eliminated from the game?
        - Six player game, and my only hero just got killed. Am I out for the rest of the night?
        - >-
          Advanced game with five people, and my only hero died halfway through. Am I out for the rest of the evening?
        - Six player game and my only hero just got eaten. Am I out for the rest of the evening?
        - We're playing with the extra rules and I only had the one character, who just died. Am I out of the game?
      open:
        - What does a player do once all their heroes are dead?
        - My only character is dead. Am I out or do I get a new one?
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
        - We each run one survivor in an advanced game, and mine died on turn 5. Does he join the horde?
        - Does my only guy reanimate no matter how late he dies?
        - Does the zombie player get my final character as a zombie hero?
      no-to:
        - Is my last hero just removed from the board when he dies?
        - Can I choose to keep my final character from turning?
        - Does a player's last hero only turn in the black zone?
        - Is there a roll to see whether my only survivor reanimates?
        - Does my final guy stay dead if he falls near the end of the game?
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
        - My friend still has two survivors but both of mine are gone. Does the last hero rule kick in?
      no-to:
        - Does the last hero rule only apply to the last survivor of the whole team?
        - Do all the heroes have to be dead before anyone gets a new one?
        - Do I take over a teammate's hero when mine are all dead?
        - Does last hero mean the only human left on the whole board?
        - Does my buddy have to give me one of his characters when mine are dead?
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
      sources: ["base/Death of Your Last Hero; The Sun Track - Black Zone"]
      yes-to:
        - Do I have to lose both my heroes before I draw a new one?
        - Do I get only one new hero after both of mine have died?
        - In a two-player game, do I play on with three heroes after a late death?
        - Must I be completely out of characters to get a fresh one late in the game?
      no-to:
        - I control two heroes and one dies mid-game. Do I get a replacement?
        - Do I draw two new heroes when both of mine are dead?
        - Does a player running all four heroes get a new one after every death?
        - I play Sally and Jake, and Jake died on turn 6. Do I draw someone in his place?
        - Do I go back up to two characters after both of mine are eaten?
        - Can I top my team back up after a late death while I still have a survivor?
        - I run two characters and lost one late in the game. Do I get another?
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
      sources: ["base/Winning the Game; Death of Your Last Hero"]
      yes-to:
        - Is the game over when a player running all four heroes loses the fourth?
        - Does the zombies' win come before the replacement hero?
        - Does my last hero's death count toward the four kills?
        - Do we lose even though I was due a fresh character for that fourth death?
      no-to:
        - Do I get a new hero if my last one was the fourth death?
        - Does play continue with a fresh character after the zombies' winning kill?
        - Can a replacement hero save us from losing on the final kill?
        - My only guy was the fourth casualty. Do I still respawn?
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
    basic-game:
      says: >-
        The book prints the Black Zone, Death of Your Last Hero and Zombie Heroes under the Advanced Game only, so in
        the Basic Game a dead Hero neither turns nor is replaced. The referee applies those rules in every game.
      sources: ["base/Death of Your Last Hero; The Sun Track - Black Zone; Zombie Heroes"]
      yes-to:
        - Are zombie heroes only in the advanced game?
        - Is a dead hero simply removed in the basic game?
        - Can we leave out zombie heroes when playing the basic rules?
        - Is the black zone just for the advanced game?
        - Nobody turns undead in the basic game, right?
        - Do we ignore the shaded part of the sun track in the basic game?
      no-to:
        - Do heroes turn into zombies in the basic game?
        - Are there zombie heroes in the basic game?
        - Do I get a new hero in the basic game?
        - It's our first game, with the basic rules, and Billy died. Does he come back as a zombie?
        - Does the black zone apply in the basic game?
        - basic game, do dead survivors join the horde
        - Do we need the zombie hero markers for the basic game?
        - Does my last hero rise as a zombie under the basic rules?
        - Do the basic rules give me a replacement when my hero dies?
        - In the basic game, do early deaths turn into zombies?
      open:
        - What happens when a hero dies in the basic game?
        - Are zombie heroes a basic rule or an advanced one?
      rests-on: [death.black-zone]
      untested: The logic turns and replaces Heroes in the Basic Game too.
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
        - How does respawning work for the survivors?
        - I've been told to take a fresh character. What do I do with him?
        - new guy joining mid game, how
    which-deaths:
      says: >-
        With Heroes Replenish, as in Hunt for Survivors, any dead Hero may be replaced. Otherwise, in the Advanced Game,
        a new Hero comes only for one who died in the Black Zone or was her player's last.
      sources: ["base/The Sun Track - Black Zone; Death of Your Last Hero", "pack/Heroes Replenish"]
      open:
        - My hero has died. Do I get a new one?
        - my dude just got killed, do i get another hero
        - do i get a new character when i die
        - Do dead heroes get replaced?
        - my character's dead, can i bring in a new hero
        - Sally was killed. Do I draw a new hero?
        - My personage is dead, I receive a new one?
        - do heroes respawn
        - When does a player get a new hero?
        - one of my guys died, new hero or not
      rests-on: [special.replenish, death.black-zone, death.last-hero]
      case:
        set: [scenario=hunt-for-survivors, hero.at=a1, sally.at=l12, turn.sun=9]
        query: death hero
        answer: {replaced: true}
    where:
      says: >-
        A replacement Hero who enters during the game starts in a Random Building or on the centre space of the town, as
        her player chooses. She does not use the Start location on her sheet.
      yes-to:
        - Can a replacement hero start in the centre of town?
        - Can I choose between a random building and the town center for my new hero?
        - Does a new hero ignore the start location on the sheet?
        - Can my respawned guy come in on the middle square of the map?
        - Can I roll a random building for my fresh survivor to appear in?
        - A replacement doesn't use the start printed on his card, right?
        - Do I get to decide between the town square and a random building when I respawn?
      no-to:
        - Does a replacement hero start in their normal starting building?
        - Does my new character appear where the old one died?
        - Can I place a new hero anywhere I like?
        - Can a new hero come in next to a teammate of my choice?
        - I drew Becky as my replacement. Does she go in the hospital as her sheet says?
        - Can I pick any building I want for my respawn?
        - Does my fresh survivor take the dead one's spot on the board?
        - Does the zombie player decide whether my replacement starts in the centre or a building?
        - Do respawned characters walk in from the edge of the map?
        - Does my replacement have to start in the middle of town?
        - Does a replacement hero begin in the building printed on his sheet?
        - Does my replacement character come in at the building on her sheet?
        - Does a replacement hero come in at the start building on their sheet?
        - Does my new character go to the building written on her sheet?
      open:
        - Where does a replacement hero start?
        - Where do I respawn after my hero dies?
        - where do i put my new guy
        - Jake died and I drew Sally. Which square does she come in on?
        - Does a mid-game survivor use her printed start or a random building?
        - The new personage who replaces my dead, on which case he begins?
        - Where does my replacement character come in?
      case:
        set:
          [scenario=custom, board.buildings.bank.at=a1-b3, hero.at=l1, turn.replacements=team, turn.sun=9,
           turn.side=heroes]
        check: heroes replace billy at l2
        answer: false
    bonus-card:
      says: >-
        A new Hero draws a free Hero card if she starts in the centre of the town, or in the Manor House, but not if she
        starts in a Random Building. A scenario's Hero Starting Cards come either way.
      sources: ["base/Placing New Heroes During the Game", "pack/Hero Starting Cards"]
      yes-to:
        - Does a replacement hero get a free card for starting in the centre?
        - Do I give up the bonus card by starting my new hero in a random building?
        - Does a new hero who enters in the manor house draw a card?
        - Do I draw something for respawning out in the town square?
        - If my new guy comes in at the middle of town does he get a card?
      no-to:
        - Does a new hero get a bonus card in a random building?
        - Does every replacement hero draw a free card wherever they start?
        - Does a new hero arriving in the town center come empty-handed?
        - My replacement came in at a rolled building. Does he get the free draw too?
        - Does a replacement who appears in a random building get the free card?
      open:
        - Why would I start my new hero in the middle of town?
        - When does a replacement hero get a bonus card?
        - What's the perk for bringing my new guy in at the middle of the map?
      case:
        set:
          [scenario=custom, board.buildings.bank.at=a1-b3, hero.at=l1, turn.replacements=team, turn.sun=9,
           turn.side=heroes, board.truck=f6]
        after: [heroes replace billy at f6]
        query: value pieces.billy.draws
        answer: 1
    unused-sheets:
      says: >-
        A new Hero is drawn from the character sheets that have not been used in this game, so a Hero who has died or
        turned cannot come back.
      sources: ["base/Death of Your Last Hero; The Sun Track - Black Zone"]
      yes-to:
        - Does my new hero have to be an unused character?
        - Is a dead hero out for the rest of the game?
        - Do I draw the replacement from the leftover character sheets?
        - Does my respawn have to be somebody who hasn't been in this game yet?
      no-to:
        - Can I bring back the same hero who just died?
        - Can a dead character be drawn again as a replacement?
        - Can a hero be revived?
        - Billy died and I like him. Can I play him again as my new character?
        - Is there any way to resurrect a dead survivor?
        - Do dead characters get shuffled back in with the spare sheets?
        - My personage is dead, I can take again the same?
        - Can I bring the same character back after he dies?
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
      sources: ["base/Placing New Heroes During the Game; Wounding and Healing Heroes"]
      yes-to:
        - Does a replacement hero get their usual starting equipment?
        - Does a new hero come in at full health?
        - Do a scenario's starting bonuses apply to a hero who joins later?
        - Does my respawned guy begin with no wounds?
      no-to:
        - Does my new hero inherit the dead hero's items?
        - Do wounds carry over to the replacement character?
        - Does a late arrival miss out on the starting item from their ability?
        - Jake died holding the shotgun. Does my next character get it?
        - Do I keep my gear when I respawn?
        - Can I pass my dead guy's weapons on to his replacement?
        - The new personage receives the objects of my dead one?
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
      sources: ["base/Death of Your Last Hero; The Sun Track - Black Zone", "pack/Heroes Replenish"]
      yes-to:
        - Does the new hero come in immediately?
        - Is a replacement placed during the zombie turn if that's when the death happened?
        - Do I put my new character on the board right after the old one dies?
        - Do I respawn on the spot, in the middle of the horde's turn?
      no-to:
        - Do I have to wait until the next round for my new hero to be placed?
        - Can I delay bringing in my replacement?
        - Does the new hero only appear at the start of the hero turn?
        - Do I sit out a round before my fresh survivor shows up?
      open:
        - When does a replacement hero enter play?
        - how long until i respawn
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
      sources: ["base/Placing New Heroes During the Game; The Hero Turn"]
      open:
        - Can a replacement hero act on the turn they arrive?
        - My hero died on my own turn. Does the new one get to move right away?
        - When does a new hero take their first turn?
        - Does a new character get a go in the same round?
        - Can my replacement search or move immediately?
        - Does a respawned hero lose a turn?
        - How soon can a hero who has just entered play do anything?
        - Does my fresh survivor get to do anything in the round he shows up?
        - just respawned, can i move now
      case:
        set:
          [scenario=custom, hero.at=a1, hero.health=3, hero.wounds=2, z1.at=a1, sally.at=l1, turn.sun=15,
           turn.side=zombies, turn.spawn_roll=failed, board.centre=d4-i9, board.truck=f6]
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
        - I respawned on top of two walkers during their attacks. Do they bite me straight away?
        - My new hero arrived among zombies during their fight step. Does he have to fight them?
      open:
        - What happens if my new hero arrives in a space with zombies?
      case:
        set:
          [scenario=custom, hero.at=a1, hero.health=3, hero.wounds=2, z1.at=a1, z2.at=f6, sally.at=l1, turn.sun=15,
           turn.side=zombies, turn.spawn_roll=failed, board.centre=d4-i9, board.truck=f6]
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
        - What do the human players need to do before the first round?
        - survivor setup steps?
    four:
      says: The team starts with four Heroes, all with their character sheets face up on the table.
      sources: ["base/Draw and Place the Hero Characters; Players"]
      yes-to:
        - Does the game start with four heroes?
        - Are the character sheets open for the zombie player to see?
        - Do the other hero figures stay in the box at the start?
        - Do we put four survivors on the board to begin with?
      no-to:
        - Do all eight heroes start on the board?
        - Can we start with five heroes?
        - Are the heroes' character sheets kept secret?
        - Do we use every character in the box at once?
      open:
        - How many heroes start the game?
        - How many character sheets do we draw?
        - how many humans on the board at the start
      case:
        set: [scenario=custom, turn.step=setup, jade.at=f6, stacy.at=f6, billy.at=f6, sally.at=f6]
        check: heroes choose johnny
        answer: false
    random-or-chosen:
      says: >-
        The four Heroes are drawn at random in the Basic Game. In the Advanced Game the Hero players may choose them
        instead.
      sources: ["base/Draw and Place the Hero Characters; Constructing the Hero Team"]
      yes-to:
        - Can we choose our heroes in the advanced game?
        - Are heroes drawn randomly in the basic game?
        - Is picking our own characters allowed by the rules?
        - I really want to be the sheriff. Can I just take him in an advanced game?
        - Do we shuffle the character sheets and deal them blind for the basic game?
        - Can we build our own team of survivors under the advanced rules?
        - Can we still deal characters at random in the advanced game?
        - Are we allowed to pick our characters in the advanced game instead of drawing blind?
        - Are we allowed to pick our characters in the advanced game instead of dealing them out?
      no-to:
        - Do heroes always have to be drawn at random?
        - Does the zombie player pick which heroes we use?
        - Do we hand-pick our characters in the basic game?
        - Is it against the advanced rules to pick our favourite characters?
        - Does the horde's player get a say in which survivors we take?
        - Do we draft our survivors in the basic game?
      open:
        - Are heroes chosen or dealt at random?
        - How do we decide which characters to play?
        - pick characters or random?
        - How do we work out who plays which survivor?
        - Do we select our guys or draw them blind?
        - We choose the personages or we take them at hazard?
        - Can we pick our heroes or does it have to be a random draw?
        - Are we allowed to pick which characters we want or is it a blind draw?
        - We hated the team we drew in the intro game. Are we allowed to just choose instead?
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
        - Do most survivors begin the game unarmed?
        - Humans start with no cards in hand, right?
      no-to:
        - Do heroes get a starting hand of cards?
        - Does every hero begin with a weapon?
        - Do the hero players draw four cards at setup like the zombies?
        - Do we deal the survivors any cards before the first round?
        - Does my guy get to pick a starting item?
        - Does everybody get a gun at setup?
        - do humans get an opening hand of events
        - Does everybody get dealt some cards at the beginning, the humans I mean?
      open:
        - What equipment do heroes start with?
        - How many cards do the heroes begin the game with?
        - What gear does my survivor have at the beginning?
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
        - I'm the horde in our first game. How do I get ready?
        - zombie setup steps?
        - What goes on the board for the undead before round one?
    how-many:
      says: A lone Zombie player rolls 2D6 and starts with that many Zombies on the board. The rest wait in the pool.
      yes-to:
        - Do I roll two dice for the number of starting zombies?
        - Are there zombies on the board before the first turn?
        - Can the game start with only two zombies?
        - Is the size of the opening horde decided by a dice throw?
        - I threw a 4 and a 5 at setup. Do I begin with nine zombies?
        - 2d6 zombies at the start, right?
        - Do the figures I don't place at setup wait off the board?
        - Am I stuck with three zombies if that's what I rolled at setup?
        - I rolled snake eyes for my opening horde. Is it really only two zombies?
      no-to:
        - Do all 14 zombies start on the board?
        - Is the number of starting zombies fixed?
        - Does a lone zombie player roll just one die for starting zombies?
        - Does the board begin with no zombies?
        - Do I put every zombie mini out at the beginning?
        - Does the horde always begin with one zombie per pit?
        - Does the opening number of zombies depend on how many heroes there are?
        - Can I choose how many walkers I begin with?
        - Can I re-roll snake eyes for my starting zombies?
      open:
        - How many zombies do you start with?
        - What do I roll for the initial zombies?
        - how many walkers on the map at the beginning
        - How big is the horde when the game begins?
        - Is it one die or two for the opening zombies?
        - With how much zombies begins the game?
        - starting zombies?
        - How many zombies are on the board at the very beginning?
        - how many zombs go on the board at the start lol
        - How many zombies start on the board?
        - How many zombies go on the board before the first turn?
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
        - Do my opening zombies go on the red X squares?
        - Do I have to spread the first zombies out over all the spawn points?
        - I begin with six zombies and four pits. Do I decide which two pits get a second?
      no-to:
        - Can I place my starting zombies anywhere?
        - Can all the starting zombies go on one pit?
        - Do zombies start in the centre of town?
        - Can I set up my opening horde right next to the survivors, off the pits?
        - Can I bunch my first zombies on the spawn point nearest the humans?
        - Do the hero players place the starting zombies?
        - Do I roll random buildings to place the opening horde?
        - I rolled a 7 for my opening zombies. Can I pile them all on the red X nearest the heroes?
        - Can I put all my starting zombies on the red X nearest the heroes?
        - I rolled a 7 for my opening zombies. Can I pile them all on the red X closest to the nurse?
      open:
        - Where do the zombies start?
        - I rolled 7 starting zombies for four pits. How do I place them?
        - where do the first zombies go at setup
        - Which squares does the horde begin on?
      rests-on: [spawn.placing]
      case:
        set: [scenario=custom, "board.pits=a12,l12", turn.step=setup]
        check: zombies spawn rolled 1,1 at a12 a12
        answer: false
    act-at-once:
      says: >-
        The starting Zombies are on the board before play begins, so they may move and fight in the first Zombie Turn.
      sources: ["base/Place Starting Zombies; The Zombie Turn"]
      yes-to:
        - Can the starting zombies move on the first turn?
        - Can zombies attack in round one before the heroes have moved?
        - Do the zombies get a full first turn?
        - Can the walkers that I placed at setup take a step in round one?
      no-to:
        - Do the initial zombies have to stay on the pits for the first round?
        - Does placing the starting zombies use up the zombies' first turn?
        - Are heroes immune from attack on turn one?
        - Do the setup zombies count as just spawned and miss their first move?
        - Do the humans get a grace round before the opening horde can bite?
      open:
        - What can the starting zombies do on the first turn?
      case:
        set:
          [scenario=die-zombies-die, "board.pits=a12,l12", hero.at=a1, "zombies=a12,l12", turn.side=zombies,
           turn.sun=15]
        after: ["zombies muster 1,1"]
        check: z1 move a11
        answer: true
