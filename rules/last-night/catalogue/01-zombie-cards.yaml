# The Zombie deck's cards, as reported. No rulebook prints them. Their wordings are in details.yaml.
card.shamble:
  rule: >-
    Played on a Zombie as it is about to move, Shamble lets it go up to a D6 of spaces instead of one. Hunger still
    binds it at each step.
  source: deck/Shamble
  basis: reported
  points:
    overview:
      open:
        - What does Shamble do?
        - How does the Shamble card work?
        - Which card lets a zombie move several spaces?
        - How do I move a zombie with Shamble?
        - Can someone explain Shamble to a first-time zombie player?
        - shamble card, what am i meant to do with it
        - I drew Shamble and the wording confuses me. How is it resolved?
        - What's the deal with the card that makes a zombie sprint?
    replaces-the-move:
      says: >-
        Shamble's D6 replaces the Zombie's usual move and is not added to it, so the card cannot be played on a Zombie
        that has already moved this turn.
      yes-to:
        - Does Shamble replace the zombie's normal move?
        - Is the Shamble roll instead of the usual one space?
        - Must I play Shamble before that zombie moves?
        - A zombie gives up its usual step when it shambles, right?
        - Is it too late to Shamble a zombie that has already walked?
        - I rolled a 1 on Shamble. Does my zombie go just one square in total?
        - Do I have to pick a zombie that hasn't moved yet for Shamble?
      no-to:
        - Can I move a zombie one space and then play Shamble on it?
        - Is Shamble in addition to normal movement?
        - Can a zombie take its regular step after shambling?
        - Can I play two Shambles on the same zombie to move it twice?
        - My zombie already took its step. Can I Shamble it the rest of the way to Sally?
        - Do I get the free square on top of the Shamble die?
        - shamble rolled 4, so thats 5 squares total?
        - Does Shamble stack with the ordinary one square walk?
        - Can the same zombie walk and also shamble in one turn?
        - Is Shamble a bonus move after everything has walked?
      open:
        - Is Shamble a D6 or a D6 plus one?
        - How far does a zombie move with Shamble?
        - "Shamble: extra movement or a substitute for the regular step?"
        - Does the Shamble die get added to the base move or replace it?
        - Is Shamble a D6 on top of the normal one space, or instead of it?
      case:
        set: [hero.at=l12, z1.at=a1]
        after: [z1 move b1]
        check: zombies play shamble z1
        answer: false
    hunger:
      says: >-
        Zombie Hunger binds a Zombie at every step of a Shamble. It cannot leave a Hero's space, and once it is next to
        a Hero any further step must be onto that Hero.
      sources: ["base/Move Zombies", "deck/Shamble"]
      rests-on: [zombie.hunger]
      yes-to:
        - Does Zombie Hunger still apply during Shamble?
        - Does a shambling zombie have to stop when it reaches a hero?
        - If my Shamble takes me next to a hero, must my next step go into her space?
        - Does a Shamble end once the zombie lands on somebody?
        - Halfway through a Shamble I come alongside Johnny. Am I forced onto him if I keep going?
        - Is hunger checked on each square of a Shamble?
        - A zombie sharing with a hero can't Shamble away, right?
      no-to:
        - Can a zombie use Shamble to run past a hero?
        - Can I Shamble a zombie out of a space with a hero?
        - Does Shamble let me ignore an adjacent hero and go for another one further away?
        - I rolled 6 for Shamble and Billy is in the way. Can I skip him and chase Jenny?
        - Can a shambling zombie pass through a square with a survivor and keep going?
        - shamble around a hero brushing right by him, legal?
        - Does playing Shamble switch off the hunger rule?
        - My zombie is on the Sheriff's square. Can it shamble off toward Becky?
        - Can I dodge the guy beside my zombie by playing Shamble?
        - Can I use Shamble to run a zombie straight past a hero to get at someone behind him?
        - played shamble n rolled a 5, can i run past a hero to get the guy behind him
        - I Shambled a zombie and rolled a 5. Can it walk right past Jake to get at the wounded hero behind him?
        - >-
          I played the card that lets one zombie roll a die and run. Can it run straight past one survivor to reach
          another?
        - Can a shambling zombie run past one hero to reach another?
      open:
        - What happens when a shambling zombie becomes adjacent to a hero?
        - What if my Shamble path goes by a hero I don't want to attack?
      case:
        set: [hero.at=c2, z1.at=a1, z1.cards=shamble]
        check: z1 move b1 c1 d1 rolled 3
        answer: false
    usual-movement:
      says: >-
        A Shamble is Zombie movement like any other, only longer. The Zombie may turn, go diagonally, pass through walls
        and stop short of the roll, and it fights a Hero whom it reaches.
      sources: ["deck/Shamble", "base/Move Zombies"]
      rests-on: [zombie.move]
      yes-to:
        - Can a zombie go through walls with Shamble?
        - Can I move fewer spaces than I rolled for Shamble?
        - Can a shambling zombie move diagonally or change direction?
        - Does a zombie still fight after using Shamble?
        - Can I Shamble straight into the diner without using the door?
        - shamble 5 but only want 3, can i stop early
        - I shambled onto Jenny. Do I get to attack her this turn?
        - Can a zombie zigzag round corners during a Shamble?
      no-to:
        - Do I have to move the full Shamble roll?
        - Must a Shamble go in a straight line?
        - Do walls stop a shambling zombie?
        - Does a shambling zombie need a doorway to get indoors?
        - Does a zombie give up its attack by shambling?
      open:
        - Which way may a zombie go with Shamble?
        - Do I have to use the entire Shamble roll?
      case:
        set: [hero.at=l12, z1.at=d1, z1.cards=shamble, board.buildings.bank.at=a1-b3, board.buildings.bank.doors=b2/c2]
        check: z1 move a1 rolled 5
        answer: true
    one-zombie:
      says: Each Shamble moves one Zombie, once. Several copies may be played in a turn, on different Zombies.
      yes-to:
        - Can I play more than one Shamble in a turn on different zombies?
        - Does Shamble affect only a single zombie?
        - I hold two copies of Shamble. Can I speed up two zombies?
        - two shambles in hand, ok to use both this turn on separate zombies?
      no-to:
        - Does Shamble move all of my zombies?
        - Can I split the Shamble roll between several zombies?
        - Does a zombie keep the Shamble speed on later turns?
        - Does the whole horde get to run when I play Shamble?
        - Three zombies share a square. Does one Shamble carry the whole group?
      open:
        - How many zombies does Shamble move?
        - Is Shamble for one zombie or the entire pack?
        - Is the card that makes a zombie go faster for one zombie or all of them?
      case:
        set: [hero.at=l12, z1.at=a1, z2.at=a3]
        after: [zombies play shamble z1, z1 move d1 rolled 3]
        check: zombies play shamble z2
        answer: true
    when-played:
      says: >-
        Shamble is played while the Zombies are moving, in their own turn. It is no use in the Hero Turn, after the
        fights, or on Zombies that have just spawned at the end of the turn.
      sources: ["deck/Shamble", "base/The Zombie Turn"]
      rests-on: [turn.zombies]
      yes-to:
        - Does Shamble have to be played in the Move Zombies step?
        - Can I play Shamble after other zombies have moved?
        - Shamble is only for my own movement phase, right?
      no-to:
        - Can I play Shamble during the hero turn?
        - Can I Shamble a zombie that has just spawned?
        - Can Shamble be used after the fights?
        - Can a freshly placed zombie Shamble off the pit at the end of my turn?
        - Becky just ran off. Can I Shamble after her while the heroes are still going?
      open:
        - When can Shamble be played?
        - At what point in the round do I put down Shamble?
      case:
        set: [hero.at=a1, hero.health=3, z1.at=f1, turn.side=heroes]
        check: zombies play shamble z1
        answer: false
    zombie-hero:
      says: Shamble may be played on a Zombie Hero, which then moves a D6 of spaces in place of its D3.
      sources: ["deck/Shamble", "base/Zombie Heroes"]
      rests-on: [zombie-hero.powers]
      yes-to:
        - Can I play Shamble on a Zombie Hero?
        - Does a Zombie Hero with Shamble roll a D6 instead of a D3?
        - does shamble work on a turned hero
        - Is a zombified hero a legal target for Shamble?
      no-to:
        - Does a Zombie Hero add Shamble to its D3 move?
        - Is Shamble only for ordinary zombies?
        - Zombie Johnny gets Shamble. Does he roll both the D3 and the D6?
      open:
        - How far does a Zombie Hero move with Shamble?
      case:
        set: [hero.at=l12, z1.at=a1, z1.kind=zombie-hero, z1.health=3]
        after: [zombies play shamble z1]
        query: movement z1 6
        answer: 6
card.uuuurrrggghh:
  rule: >-
    Uuuurrrggghh! is a Fight: card. The Zombie rolls two more Fight Dice, before or after the first are seen.
  source: deck/Uuuurrrggghh!
  basis: reported
  points:
    overview:
      open:
        - What does Uuuurrrggghh do?
        - How does the Urgh card work?
        - Which zombie card gives two extra fight dice?
        - What's the Uuurrgh card for?
        - can someone explain the urrrgh groan card
        - How am I supposed to use Uuuurrrggghh as the zombies?
    two-more-dice:
      says: >-
        Uuuurrrggghh! gives one Zombie two extra Fight Dice, usually three in all, for one fight. Only its highest die
        counts, as ever.
      sources: ["deck/Uuuurrrggghh!", "base/The Fight"]
      rests-on: [fight.result]
      yes-to:
        - Does a zombie roll three dice with Uuuurrrggghh?
        - Is Uuuurrrggghh good for just one fight?
        - With Uuuurrrggghh I just take the best of my three dice, right?
      no-to:
        - Do I add the Uuuurrrggghh dice together?
        - Does Uuuurrrggghh last the whole turn?
        - Does Uuuurrrggghh boost every zombie in the space?
        - Do the extra dice from Urgh cause extra wounds?
        - Do I total up all three dice after playing Urgh?
        - Two zombies are on Billy. Does one Uuuurrrggghh cover both attacks?
        - urgh and all 3 dice beat the hero, is that 3 wounds
      open:
        - How many dice does a zombie roll with Uuuurrrggghh?
        - "Uuuurrrggghh: sum the dice or use the highest?"
      case:
        set: [hero.at=a1, hero.health=3, z1.at=a1, turn.side=heroes, z1.cards=uuuurrrggghh]
        check: hero fight z1 rolled 2,4 against 3,1,5
        answer: true
    after-the-roll:
      says: >-
        Uuuurrrggghh! may be played in a fight in either side's turn, even after the dice are seen. The two new dice
        join the Zombie's first, which is not re-rolled.
      sources: ["base/Using Cards and Abilities", "deck/Uuuurrrggghh!"]
      rests-on: [fight.open]
      yes-to:
        - Can I play Uuuurrrggghh after the dice are rolled?
        - Can Uuuurrrggghh be used in the hero turn?
        - The hero beat my zombie's roll. Can I still add two dice with Urgh?
        - Can I hold back Uuuurrrggghh until I know I'm losing?
        - Sally rolled a 5 and my zombie a 2. May I throw down Uuuurrrggghh now?
        - urgh after seeing what the hero got, allowed?
        - Does my original die stay when I add the Uuuurrrggghh dice?
        - The hero attacked on her go. Can I respond with Urgh?
        - Can the zombie player wait to see my roll before playing a card for extra dice?
        - >-
          I rolled 6 and 2, the zombie rolled a 3, and I was already reaching for the next die when he slapped down
          Uuuurrrggghh! Is he allowed to wait that long?
      no-to:
        - Must Uuuurrrggghh be declared before rolling?
        - Do I re-roll my first die when I play Uuuurrrggghh?
        - Is it too late for Uuuurrrggghh once both sides have thrown?
        - Do I have to announce Urgh up front, before anyone rolls?
        - Is Uuuurrrggghh only usable on the zombies' own turn?
      open:
        - When can I play Uuuurrrggghh?
        - Does Uuuurrrggghh go down before or after the dice?
      case:
        set: [hero.at=a1, hero.health=3, z1.at=a1, turn.side=heroes]
        after: ["hero engage z1 rolled 2,4 against 1"]
        check: zombies play uuuurrrggghh rolled 2,6
        answer: true
    no-stacking:
      says: >-
        Uuuurrrggghh! is a Fight: card, so it cannot be combined in one fight with a second copy or with any other
        Fight: card.
      sources: ["base/Zombie Fight: Cards", "deck/Uuuurrrggghh!"]
      rests-on: [fight.one-card]
      yes-to:
        - Does Uuuurrrggghh count as my one Fight card?
        - Is there a limit of one Uuuurrrggghh per fight?
        - I can't pile a second Uuuurrrggghh on the same attack, right?
      no-to:
        - Can I play two Uuuurrrggghh cards in the same fight?
        - Does Urgh stack with itself?
        - Can I use Uuuurrrggghh and Braaains together?
        - double urgh on one zombie for five dice?
        - My Uuuurrrggghh dice flopped. Can I throw in another copy?
        - Can the zombie player stack two of those extra dice cards on the same attack?
      open:
        - How many Uuuurrrggghh cards can go on one fight?
      case:
        set: [hero.at=a1, hero.health=3, z1.at=a1, turn.side=heroes]
        after: [zombies play uuuurrrggghh z1]
        check: zombies play uuuurrrggghh z1
        answer: false
card.undead-hate-the-living:
  rule: >-
    Undead Hate The Living is a Fight: card. The Hero must re-roll whichever of her Fight Dice the Zombie player
    chooses.
  source: deck/Undead Hate The Living
  basis: reported
  points:
    overview:
      open:
        - What does Undead Hate The Living do?
        - How does the Undead Hate The Living card work?
        - Which zombie card makes a hero re-roll fight dice?
        - Can someone explain Undead Hate The Living?
        - undead hate the living, how is it used
        - What's the effect of the Hate The Living card?
    zombies-choose:
      says: >-
        With Undead Hate The Living, the Zombie player picks which of the Hero's Fight Dice are re-rolled, be it one,
        several or all. The new results stand, even if they are better.
      yes-to:
        - Can Undead Hate The Living force a re-roll of just one die?
        - Can I make the hero re-roll all her dice with Undead Hate The Living?
        - Does the hero keep a better result after Undead Hate The Living?
        - Johnny rolled a 6 and a 2. Can I make him redo only the 6 with Undead Hate The Living?
        - Is it the zombie side that selects the dice for Undead Hate The Living?
        - undead hate the living backfired and he rolled higher, does it stand
        - Can Undead Hate The Living hit both of the hero's dice at once?
        - The zombie player used a card to make me roll my good die again. Can he really pick which die?
      no-to:
        - Does the hero choose which dice to re-roll for Undead Hate The Living?
        - Must every die be re-rolled for Undead Hate The Living?
        - Does Undead Hate The Living re-roll the zombie's own die?
        - As the hero, do I get a say in which die Undead Hate The Living takes?
        - Can I go back to the old roll if Undead Hate The Living improves it?
        - Is Undead Hate The Living limited to a single die?
      open:
        - Who picks the dice for Undead Hate The Living?
        - How many dice does Undead Hate The Living re-roll?
        - "Undead Hate The Living: one die or the whole roll?"
        - Does the hero or the zombie player decide what Undead Hate The Living rerolls?
        - Does Undead Hate the Living make me re-roll all my dice or only the ones the zombie player picks?
        - Does Undead Hate the Living make me reroll all my dice or only the ones he points at?
      case:
        set: [hero.at=a1, hero.health=3, z1.at=a1, turn.side=heroes]
        after: ["hero engage z1 rolled 6,6 against 5", zombies play undead-hate-the-living 6 rolled 1]
        query: value turn.fight.dice
        answer: [1, 6]
    after-the-roll:
      says: >-
        Undead Hate The Living is played in either side's turn, once the Hero's Fight Dice are rolled and before the
        fight is resolved. It can undo a killing roll, and she may still answer with cards and weapons.
      sources: ["deck/Undead Hate The Living", "base/Using Cards and Abilities; Resolving the Fight"]
      rests-on: [fight.open]
      yes-to:
        - Can Undead Hate The Living break up a hero's doubles before the zombie dies?
        - Can I play Undead Hate The Living in a fight in the hero turn?
        - Can the hero still use a weapon after Undead Hate The Living?
        - Jenny threw double fives. Can Undead Hate The Living still rescue my zombie?
        - Can I answer Undead Hate The Living with a card of my own?
      no-to:
        - Is it too late for Undead Hate The Living once the hero has rolled a kill?
        - Is the re-roll from Undead Hate The Living the end of the fight?
        - Do I have to commit Undead Hate The Living before seeing the hero's dice?
      open:
        - When is Undead Hate The Living played?
      case:
        set: [hero.at=a1, hero.health=3, z1.at=a1, turn.side=heroes]
        after: ["hero engage z1 rolled 6,6 against 5"]
        check: zombies play undead-hate-the-living 6,6 rolled 1,3
        answer: true
    fight-dice-only:
      says: >-
        Undead Hate The Living re-rolls only a Hero's Fight Dice, extra ones included. It cannot touch a shot, a
        movement roll or a break roll.
      yes-to:
        - Is Undead Hate The Living only for hand-to-hand fights?
        - Can Undead Hate The Living re-roll the extra die from a Baseball Bat?
        - Undead Hate The Living is melee only, right?
      no-to:
        - Can Undead Hate The Living make a hero re-roll a ranged attack?
        - Can I use Undead Hate The Living on a gun shot?
        - Does Undead Hate The Living work on a movement roll or a break roll?
        - The Sheriff hit with his revolver. Can Undead Hate The Living make him fire again?
        - undead hate the living vs shotgun roll, works?
        - Can the zombie player use Undead Hate the Living to reroll his own die?
      open:
        - Which rolls can Undead Hate The Living affect?
      case:
        set: [hero.at=a1, hero.health=3, hero.items=revolver, z1.at=c1, z2.at=l1, turn.side=heroes]
        after: [hero shoot z1 revolver rolled 5]
        check: zombies play undead-hate-the-living 5 rolled 1
        answer: false
    once-a-fight:
      says: >-
        Undead Hate The Living is a Fight: card, so no second copy and no other Fight: card can be played in the same
        fight.
      sources: ["base/Zombie Fight: Cards", "deck/Undead Hate The Living"]
      rests-on: [fight.one-card]
      yes-to:
        - Is Undead Hate The Living a Fight card?
        - Does Undead Hate The Living use up my one card for the fight?
      no-to:
        - Can I play Undead Hate The Living twice in one fight?
        - Can I follow Uuuurrrggghh with Undead Hate The Living in the same fight?
      open:
        - How many copies of Undead Hate The Living can I use in a fight?
      case:
        set: [hero.at=a1, hero.health=3, z1.at=a1, turn.side=heroes]
        after: ["hero engage z1 rolled 6,6 against 5", zombies play undead-hate-the-living 6 rolled 1]
        check: zombies play undead-hate-the-living 6 rolled 1
        answer: false
card.braaains:
  rule: >-
    Braaains! is a Fight: card, which adds 1 to the Zombie's highest die. That may take it past 6.
  source: deck/Braaains!
  basis: reported
  points:
    overview:
      open:
        - What does Braaains do?
        - How does the Brains card work?
        - Which card adds one to a zombie's fight roll?
        - what is braaains good for
        - Can someone explain the Braaains card?
    plus-one:
      says: >-
        Braaains! adds 1 to the Zombie's highest Fight Die for one fight, and gives no extra die. A 6 becomes a 7, which
        beats a Hero's 6 even if she wins ties.
      sources: ["deck/Braaains!", "designer/Modified dice"]
      rests-on: [designer.modified-dice]
      yes-to:
        - Can Braaains turn a 6 into a 7?
        - Does a 6 with Brains beat Johnny's 6?
        - Can Braaains raise my die to a tie so the zombie wins?
        - My zombie rolled 4 against a 5. Does Braaains bump it up to a 5?
        - brains on a six makes seven?
        - Does Braaains! turn a zombie's 6 into a 7?
      no-to:
        - Does Braaains give the zombie an extra die?
        - Is the Braaains bonus capped at 6?
        - Does Braaains last for more than one fight?
        - Does Braaains boost every die that my zombie rolled?
      open:
        - Which die does Braaains add to?
        - Is Braaains +1 to the result or one more die?
      case:
        set: [johnny.at=a1, z1.at=a1, z1.cards=braaains]
        query: fight johnny 6,2 6
        answer: hero-wounded
    after-the-roll:
      says: >-
        Braaains! may be played after the Fight Dice are seen, in either side's turn. It is the Zombie's one Fight: card
        for that fight.
      sources: ["base/Using Cards and Abilities; Zombie Fight: Cards", "deck/Braaains!"]
      rests-on: [fight.open, fight.one-card]
      yes-to:
        - Can I play Braaains after seeing the dice?
        - Can Braaains be played in the hero turn?
        - Does Brains count as a Fight card?
        - Can I wait until I'm one short and then drop Braaains?
      no-to:
        - Do I have to play Braaains before the roll?
        - Can I add another Fight card on top of Braaains?
        - Is it too late for Brains once the dice have landed?
        - two braaains in one fight for +2?
      open:
        - When do I play Braaains?
      case:
        set: [hero.at=a1, hero.health=3, z1.at=a1, turn.side=heroes]
        after: ["hero engage z1 rolled 2,5 against 4"]
        check: zombies play braaains
        answer: true
card.new-spawning-pit:
  rule: >-
    New Spawning Pit is played as it is drawn, and puts a pit in a Random Building. The Zombie player always chooses
    the space, even when the Heroes choose the building.
  source: deck/New Spawning Pit
  basis: reported
  points:
    overview:
      open:
        - What does New Spawning Pit do?
        - How does the New Spawning Pit card work?
        - How do the zombies get an extra spawn point?
        - What is the New Spawning Pit marker for?
        - I drew the card that adds another spawn pit. What do I do?
        - whats the loose spawning pit token in the box for
        - Can someone walk me through New Spawning Pit?
        - How do additional pits get onto the board?
    who-places:
      says: >-
        New Spawning Pit goes in a Random Building, and the Zombie player always picks the space within it. On Hero's
        Choice the Heroes pick only the building.
      sources: ["base/FAQ; Rolling a Random Building", "deck/New Spawning Pit"]
      rests-on: [town.random-building]
      yes-to:
        - Does the zombie player pick the square for a New Spawning Pit even on Hero's Choice?
        - Do I roll a Random Building for the extra spawn point?
        - Does a New Spawning Pit go inside a building?
        - New Spawning Pit rolled the hospital. Do I, as zombies, pick which square inside?
        - Is the building for the extra pit decided by dice?
        - Can the zombies put the new pit in any room of the rolled building?
      no-to:
        - Do the heroes choose the exact space of the new pit on Hero's Choice?
        - Can I put a New Spawning Pit anywhere I like on the board?
        - Can the new spawn pit be placed outdoors in the town center?
        - We got Hero's Choice for the extra pit. Do we get to name the square too?
        - Can I drop the additional pit in the street next to the truck?
        - Do I get to pick whichever building I fancy for New Spawning Pit without rolling?
        - Is the square for the new pit random as well as the building?
        - New Spawning Pit came up as Hero's Choice. Do the heroes also get to say which square it goes on?
        - >-
          We rolled a 1 for the building on New Spawning Pit, so the heroes chose the barn. Do they also get to choose
          the exact square?
        - New Spawning Pit came up Hero's Choice. Do the heroes get to pick the exact square too?
        - >-
          We rolled a 1 for where the new zombie hole goes so the humans choose. Do they choose the exact square too?
        - The heroes got to choose the building for a new pit. Do they choose the square as well?
      open:
        - Who decides which space a New Spawning Pit goes on?
        - Where is the New Spawning Pit marker placed?
        - new pit card, which square of the building does the token go in
        - On Hero's Choice, who positions the extra pit token, us or the zombies?
        - The building has four spaces. Where exactly does the New Spawning Pit sit?
      case:
        set: [hero.at=f1, board.buildings.bank.at=a1-b3, board.buildings.bank.doors=b2/c2, turn.side=zombies]
        after: [zombies play new-spawning-pit bank at b3]
        query: value board.pits
        answer: [b3]
    like-any-pit:
      says: >-
        A New Spawning Pit works like a printed one from the turn in which it is placed, and counts when new Zombies are
        spread evenly. The card itself brings no Zombies, and does not raise the number spawned.
      sources: ["deck/New Spawning Pit", "base/Place Newly Spawned Zombies"]
      rests-on: [spawn.placing]
      yes-to:
        - Can zombies spawn from a New Spawning Pit on the turn it is placed?
        - Does the new pit count when dividing zombies evenly?
        - Does an added spawn point work like the printed ones?
        - Just added a fifth pit with the card. Can zombies come out of it this very turn?
        - Do I have to include the extra pit when sharing out new zombies?
        - Does an added spawning pit have to get its share of new zombies too?
      no-to:
        - Does a New Spawning Pit come with a free zombie?
        - Do I spawn more zombies each turn because of an extra pit?
        - Can I put all my new zombies on the New Spawning Pit?
        - Do I have to wait a round before the new pit is active?
        - does new spawning pit put a zombie there straight away
      open:
        - When can I start using a New Spawning Pit?
      case:
        set:
          - hero.at=f1
          - board.buildings.bank.at=a1-b3
          - board.buildings.bank.doors=b2/c2
          - board.pits=l12
          - turn.side=zombies
        after: [zombies play new-spawning-pit bank at b3]
        check: zombies spawn rolled 2 at b3 l12
        answer: true
    building-stays-open:
      says: >-
        A New Spawning Pit does not close its building. Heroes may still enter it, Search it and stand on the pit, and
        one who is there already is not harmed.
      yes-to:
        - Can I search a building that has a New Spawning Pit in it?
        - Can heroes enter a building with a new pit?
        - Can a New Spawning Pit be placed in a building where a hero is standing?
        - A new pit opened in the gun shop. Can we still loot there?
      no-to:
        - Does a New Spawning Pit make the building taken over?
        - Is a hero wounded when a New Spawning Pit opens under her?
        - Does Becky have to leave the building when a New Spawning Pit lands in it?
        - Is a building off limits once it has the extra pit token?
      open:
        - What happens to heroes in a building that gets a New Spawning Pit?
      case:
        set:
          - hero.at=a1
          - hero.health=3
          - board.buildings.bank.at=a1-b3
          - board.buildings.bank.doors=b2/c2
          - board.pits=l12
          - turn.side=zombies
        after: [zombies play new-spawning-pit bank at a1, zombies spawn rolled 1 at l12]
        check: hero search
        answer: true
    stays-for-good:
      says: >-
        New Spawning Pit is not reported to be a Remains in Play card. The card is discarded and the pit stays on the
        board, so At Last... and other cancels cannot remove it later.
      rests-on: [card.at-last]
      yes-to:
        - Is a New Spawning Pit permanent?
        - Does the new pit stay after the card is discarded?
        - Is the added pit there for the rest of the game?
      no-to:
        - Can At Last remove a New Spawning Pit?
        - Is New Spawning Pit a Remains in Play card?
        - Can the heroes cancel a New Spawning Pit on a later turn?
        - Can Jeb get rid of a New Spawning Pit from three turns ago?
        - does the extra pit token come off at the end of the round
        - Can At Last... get rid of an extra spawning pit?
      open:
        - How long does a New Spawning Pit last?
      case:
        set: [hero.at=f1, board.buildings.bank.at=a1-b3, board.buildings.bank.doors=b2/c2, turn.side=zombies]
        after: [zombies play new-spawning-pit bank at b3, zombies spawn rolled 1]
        check: heroes play at-last new-spawning-pit
        answer: false
card.surprise-attack:
  rule: >-
    Surprise Attack is played as it is drawn, and puts a Zombie from the pool on the space of a Hero who is in a
    building. It does nothing if there is no such Hero, or the pool is empty.
  source: deck/Surprise Attack
  basis: reported
  points:
    overview:
      open:
        - What does Surprise Attack do?
        - How does the Surprise Attack card work?
        - Which card drops a zombie on a hero in a building?
        - Can someone explain Surprise Attack?
        - I just drew Surprise Attack as the zombies. What now?
        - surprise attack card how do i resolve it
    indoors-only:
      says: >-
        Surprise Attack puts one Zombie from the pool on the space of any Hero who is in a building, as the Zombie
        player chooses. A Hero outdoors cannot be its target.
      yes-to:
        - Does the hero have to be inside a building for Surprise Attack?
        - Does the zombie player choose the victim of Surprise Attack?
        - Does the Surprise Attack zombie go in the same space as the hero?
        - Am I safe from Surprise Attack as long as I stay outdoors?
        - Does Surprise Attack put the zombie right on top of my guy?
        - Surprise Attack only targets people in buildings, right?
        - Two heroes are in different buildings. Do I get to pick one for Surprise Attack?
      no-to:
        - Can Surprise Attack be played on a hero who is outside?
        - Do I roll a Random Building for Surprise Attack?
        - Does Surprise Attack hit every hero who is indoors?
        - Billy is out in the street. Can Surprise Attack drop a zombie on him?
        - surprise attack on someone in the town square?
        - Can Surprise Attack ambush a hero anywhere on the map?
        - Do the heroes decide who gets jumped by Surprise Attack?
        - Three heroes are indoors. Does each get a zombie from Surprise Attack?
        - All four heroes are out in the street when I draw Surprise Attack. Can I still drop a zombie on one?
        - Can Surprise Attack drop a zombie on somebody who is outdoors?
        - Can Surprise Attack hit a hero who's standing in the street?
        - >-
          The zombie player made a zombie appear right on top of me with a card while I was out in the street. Can he do
          that?
      open:
        - Who can be targeted by Surprise Attack?
        - Does the Surprise Attack zombie land on the hero or beside her?
        - Which hero gets ambushed by Surprise Attack?
      case:
        set:
          - hero.at=f1
          - sally.at=a1
          - board.buildings.bank.at=a1-b3
          - board.buildings.bank.doors=b2/c2
          - turn.side=zombies
        check: zombies play surprise-attack hero
        answer: false
    nothing-to-do:
      says: >-
        Surprise Attack must be played as it is drawn. If no Hero is in a building, or the pool is empty, it is
        discarded with no effect.
      sources: ["deck/Surprise Attack", "base/Play Immediately"]
      rests-on: [cards.play-immediately]
      yes-to:
        - Is Surprise Attack wasted if no hero is in a building?
        - Do I discard Surprise Attack when the zombie pool is empty?
        - Everyone is out in the open and I drew Surprise Attack. Does it just fizzle?
        - all 14 zombies out, surprise attack does nothing right?
        - Do I have to bin Surprise Attack when it has no target?
      no-to:
        - Can I hold Surprise Attack until a hero goes indoors?
        - Can I take a zombie from the board for Surprise Attack when my pool is empty?
        - Nobody is inside. May I keep Surprise Attack for a later turn?
        - Can I relocate a zombie for Surprise Attack if I have no spare figures?
        - Can Surprise Attack bring in a fifteenth zombie?
        - No zombies are left in my supply. Can Surprise Attack use one from the board?
      open:
        - What happens with Surprise Attack if all the heroes are outside?
        - What if I have no zombies left for Surprise Attack?
        - "Surprise Attack with nobody indoors: keep it or throw it away?"
        - No models left in reserve and I drew Surprise Attack. What happens?
        - What does Surprise Attack do if there are no zombie figures left in the pool?
      case:
        set:
          - hero.at=f1
          - board.buildings.bank.at=a1-b3
          - board.buildings.bank.doors=b2/c2
          - turn.side=zombies
          - hands.zombies=surprise-attack
          - discards.zombies=trip
        after: [zombies play surprise-attack]
        query: value discards.zombies
        answer: [surprise-attack, trip]
    fights-as-usual:
      says: >-
        The Zombie from Surprise Attack does not strike at once. Hunger keeps it on the Hero's space, and it fights in
        that turn's usual fight step.
      sources: ["deck/Surprise Attack", "base/Move Zombies; Who has to Fight?"]
      rests-on: [fight.pairing, zombie.hunger]
      yes-to:
        - Does the Surprise Attack zombie fight in the same turn?
        - Do I wait for the fight step to resolve a Surprise Attack?
        - Does the Surprise Attack zombie get to bite this round?
      no-to:
        - Does Surprise Attack start a fight immediately?
        - Does Surprise Attack cause an automatic wound?
        - Can the zombie placed by Surprise Attack move away?
        - Do we roll the fight the moment Surprise Attack is drawn?
        - is surprise attack a free hit on the hero
      open:
        - When does the zombie from Surprise Attack fight?
      case:
        set:
          - hero.at=a1
          - hero.health=3
          - board.buildings.bank.at=a1-b3
          - board.buildings.bank.doors=b2/c2
          - turn.side=zombies
        after: [zombies play surprise-attack hero, zombies end]
        check: hero fight z1 rolled 2,5 against 4
        answer: true
card.oh-the-horror:
  rule: >-
    Oh the Horror! is played as it is drawn, and its player draws three more cards. She discards down to a full hand
    as her next turn starts.
  source: deck/Oh the Horror!
  basis: reported
  points:
    overview:
      open:
        - What does Oh the Horror do?
        - How does the Oh the Horror card work?
        - Which zombie card draws three extra cards?
        - Can someone explain Oh the Horror?
        - drew oh the horror, what now
        - What am I supposed to do when Oh the Horror comes up?
    over-the-limit:
      says: >-
        Oh the Horror! draws three more cards even if that overfills the hand. Their player may keep or play them all
        until her next turn starts, when she discards down to her limit.
      rests-on: [zombie.draw]
      yes-to:
        - Can Oh the Horror take me above four cards?
        - Do I have to discard down next turn after Oh the Horror?
        - Can I use the extra cards from Oh the Horror during the hero turn?
        - Oh the Horror left me holding six cards. Can I hang on to them this round?
        - Do I still draw all three for Oh the Horror with a full hand?
        - oh the horror lets me exceed the hand max right?
        - Must I trim back to four at the start of my next turn after Oh the Horror?
      no-to:
        - Do I have to discard straight away after Oh the Horror?
        - Does Oh the Horror raise my hand size permanently?
        - Does Oh the Horror only draw up to my hand limit?
        - Do I have to throw away the surplus from Oh the Horror on the spot?
        - Can I keep the Oh the Horror extras for the rest of the game without discarding down?
        - Does the four card cap stop the Oh the Horror draw?
        - Oh the Horror! put me at six cards. Do I have to discard down straight away?
        - A card made me draw three more and now I'm holding six zombie cards. Do I have to ditch some right away?
      open:
        - When do I discard the extra cards from Oh the Horror?
        - How many cards do I draw for Oh the Horror?
        - Oh the Horror gave me too many cards. What happens to the excess?
        - Do I discard down now or next turn after Oh the Horror?
        - Oh the Horror! put me at six cards. When do I have to get back down to four?
        - When do I have to get back to four cards after drawing extras?
      case:
        set:
          - hero.at=a1
          - hero.health=3
          - z1.at=l1
          - turn.side=zombies
          - "hands.zombies=oh-the-horror,trip,shamble,shamble"
        after: [zombies play oh-the-horror, zombies draw cornered, zombies draw resilient, zombies draw resilient]
        query: value hands.zombies
        answer: [cornered, resilient, resilient, shamble, shamble, trip]
    at-once:
      says: >-
        Oh the Horror! must be played as soon as it is drawn, and so must any Play Immediately card among the three that
        it brings, another Oh the Horror! included.
      sources: ["deck/Oh the Horror!", "base/Play Immediately"]
      rests-on: [cards.play-immediately]
      yes-to:
        - Must Oh the Horror be played immediately?
        - Do I resolve Play Immediately cards drawn with Oh the Horror?
        - If Oh the Horror draws a second copy, do I draw three more?
        - Oh the Horror pulled Heavy Rain. Do I have to play that right now too?
        - can oh the horror chain into another one
        - If Oh the Horror! draws a Play Immediately card, does that trigger too?
      no-to:
        - Can I save Oh the Horror for later?
        - Can I hold a Play Immediately card that I got from Oh the Horror?
        - Is playing Oh the Horror optional?
      open:
        - What if Oh the Horror draws another Oh the Horror?
      case:
        set: [hero.at=a1, hero.health=3, z1.at=l1, turn.side=zombies, "hands.zombies=oh-the-horror,shamble"]
        check: zombies play shamble z1
        answer: false
card.a-town-overrun:
  rule: >-
    A Town Overrun is played as it is drawn, and discards the top ten cards of the Hero deck. The Heroes lose if the
    last card is among them.
  source: deck/A Town Overrun
  basis: reported
  points:
    overview:
      open:
        - What does A Town Overrun do?
        - How does the Town Overrun card work?
        - Which zombie card discards ten hero cards?
        - Can someone explain A Town Overrun?
        - town overrun card, what happens
        - The zombies drew A Town Overrun. What do we do as heroes?
        - What's the card that burns through the hero deck ten at a time?
    top-ten:
      says: >-
        A Town Overrun moves the top ten cards of the Hero deck face up to its discards, where a Pick Up can reach them.
        None of them takes effect, and the cards that the Heroes hold are safe.
      sources: ["deck/A Town Overrun", "base/Pick Up:"]
      rests-on: [town.pick-up]
      yes-to:
        - Do the cards from A Town Overrun go to the discard pile?
        - Can we see the ten cards discarded by A Town Overrun?
        - Can I pick up a shotgun that A Town Overrun discarded?
        - Town Overrun dumped the keys. Can we still fetch them from the discards?
        - are the town overrun cards face up
      no-to:
        - Are the cards lost to A Town Overrun removed from the game?
        - Does A Town Overrun make heroes discard from their hands?
        - Do Play Immediately cards milled by A Town Overrun trigger?
        - Do we lose the items we're carrying to A Town Overrun?
        - Do Play Immediately hero cards trigger when A Town Overrun dumps them?
      open:
        - How many cards does A Town Overrun discard?
        - Where do the ten cards from A Town Overrun end up?
      case:
        set: [hero.at=a1, hero.health=3, turn.side=zombies, rules.decks=basic, hands.zombies=a-town-overrun]
        after: [zombies play a-town-overrun]
        query: value turn.to_strip
        answer: 10
    last-card:
      says: If the Hero deck holds ten cards or fewer, A Town Overrun takes its last card, and the Heroes lose at once.
      sources: ["deck/A Town Overrun", "base/Winning the Game"]
      rests-on: [win.deck]
      yes-to:
        - Do the heroes lose if A Town Overrun empties their deck?
        - Can the zombies win the game with A Town Overrun?
        - Exactly ten hero cards are left and A Town Overrun is drawn. Is the game over?
        - We had six cards in the hero pile when Town Overrun came up. Did we just lose?
        - Is it an instant zombie victory if A Town Overrun mills the final hero card?
        - town overrun decked us, game over?
        - Can A Town Overrun really end the game on the spot?
        - Does running out through A Town Overrun count as a loss for the heroes?
        - >-
          There were only six cards left in the hero deck when A Town Overrun came up. Is that game over for the heroes?
        - >-
          There are seven cards left in the hero deck and the zombie player draws A Town Overrun. Do we just lose on the
          spot?
        - >-
          The zombie player played something that dumps ten of our cards and we only had six left. He says he wins on
          the spot. Really?
      no-to:
        - Do we reshuffle the hero deck if A Town Overrun runs it out?
        - Do the heroes play on after A Town Overrun discards their last card?
        - Town Overrun wiped out the draw pile. Do we make a new one from the discards?
        - Do we get one last turn after A Town Overrun exhausts the hero deck?
        - Does A Town Overrun stop short and leave us one card?
      open:
        - What if there are fewer than ten cards left for A Town Overrun?
        - Only seven hero cards remain and A Town Overrun wants ten. What happens?
        - "Town Overrun emptied our deck: reshuffle or defeat?"
        - A Town Overrun came up with only six cards left in the hero deck. What happens?
      case:
        set: [hero.at=a1, hero.health=3, turn.side=zombies, "decks.heroes=faith,faith,torch"]
        after: [zombies play a-town-overrun]
        query: outcome
        answer: zombies-win
card.heavy-rain:
  rule: >-
    Heavy Rain is played as it is drawn, and Remains in Play. A Hero who starts her move outdoors takes 1 off her
    roll, down to 1 at the least.
  source: deck/Heavy Rain
  basis: reported
  points:
    overview:
      open:
        - What does Heavy Rain do?
        - How does the Heavy Rain card work?
        - How does rain affect the heroes?
        - Can someone explain the Heavy Rain card to me?
        - its raining, what changes
        - The zombie player put down Heavy Rain. What does that mean for us?
        - What does the bad weather card do?
        - What are the rules while the rain is out?
        - How exactly is Heavy Rain meant to be played?
        - What's the effect of the storm card?
    where-she-starts:
      says: >-
        Heavy Rain takes 1 off the roll of a Hero who starts her move outdoors, even if she goes in. One who starts in a
        building has her full roll, even if she goes out.
      yes-to:
        - Do I get my full move in Heavy Rain if I start inside a building?
        - Does Heavy Rain slow me if I start outside and run indoors?
        - Does Heavy Rain depend only on where I begin my move?
        - Sally begins in the diner and rolls 4 in the rain. Does she get all 4 going outside?
        - I'm in the street heading for the barn. Do I still lose a space to Heavy Rain?
        - rain only matters if you begin outside right?
        - Does starting under a roof avoid the Heavy Rain penalty?
      no-to:
        - Does Heavy Rain affect a hero who starts indoors and walks out?
        - Does the rain cost one for every outdoor space?
        - Does Heavy Rain slow heroes inside buildings?
        - Do I take the minus one for rain when I step out of a building mid-move?
        - Do I dodge the Heavy Rain penalty by finishing my move indoors?
        - heavy rain, walking room to room inside, still -1?
        - Does each square in the open cost double in the rain?
        - It's raining and I start my move indoors, then go outside. Do I still get the minus one?
        - Does Heavy Rain slow me down if I start indoors and run outside?
        - Does the rain slow me down if I start my move indoors?
        - It's raining and I start inside but end outside. Do I lose a step?
      open:
        - When does the Heavy Rain penalty apply?
        - Is Heavy Rain judged by where I start or where I finish?
        - I begin inside and leave during Heavy Rain. How far do I get?
      case:
        set:
          - hero.at=a1
          - hero.health=3
          - board.buildings.bank.at=a1-b3
          - board.buildings.bank.doors=b2/c2
          - in_play=heavy-rain
        query: movement hero 3
        answer: 3
    at-least-one:
      says: Heavy Rain never takes a movement roll below 1, so a Hero who rolls a 1 still moves one space.
      sources: ["deck/Heavy Rain", "designer/Modified dice"]
      yes-to:
        - Can I still move if I roll a 1 in Heavy Rain?
        - Is there a minimum of one space in the rain?
        - Jenny is outside in Heavy Rain and rolled a 1. Does she get a step?
        - rain, rolled a one, still move 1?
        - You always get at least one square in Heavy Rain, right?
        - Is there a floor on the Heavy Rain penalty?
        - Can my guy go anywhere on a 1 when it's raining?
      no-to:
        - Can Heavy Rain reduce my movement to zero?
        - Am I stuck if I roll a one while it is raining?
        - Does a 1 minus the rain mean I don't move at all?
        - Do I have to stand still on a 1 in Heavy Rain?
        - Can the rain cost me my whole move?
        - heavy rain 1-1 = 0 spaces?
        - Can Heavy Rain drop my movement to zero?
        - It's pouring from Heavy Rain and I rolled a 1 to move outside. Am I stuck with zero movement?
        - Heavy Rain is out and I rolled a 1. Am I stuck where I am?
        - It's raining and I rolled a 1. So I can't move at all?
      open:
        - What happens if I roll a 1 with Heavy Rain in play?
        - "A roll of 1 in the rain: zero squares or one?"
        - What's the least I can move under Heavy Rain?
      case:
        set: [hero.at=a1, hero.health=3, in_play=heavy-rain]
        query: movement hero 1
        answer: 1
    hero-movement-only:
      says: >-
        Heavy Rain slows only the Heroes' movement. It does nothing to Zombies, Zombie Heroes, shots, fights or Fire
        items.
      yes-to:
        - Do zombies move normally in Heavy Rain?
        - Can I shoot and light dynamite as usual in the rain?
        - Does my lighter still work in Heavy Rain?
      no-to:
        - Does Heavy Rain slow down zombies?
        - Does Heavy Rain affect a Zombie Hero?
        - Does the rain put out a torch?
        - Does Heavy Rain affect ranged attacks?
        - Do the undead get -1 in the rain as well?
        - Does Heavy Rain make it harder to hit with a gun?
        - does rain shorten a shamble
        - Heavy Rain is out. Are zombies slowed by the rain too?
      open:
        - Who is affected by Heavy Rain?
      case:
        set: [hero.at=l12, z1.at=a1, z1.kind=zombie-hero, z1.health=3, in_play=heavy-rain]
        query: movement z1 6
        answer: 3
    lasts:
      says: >-
        Heavy Rain is played as it is drawn, and Remains in Play for all the Heroes until it is cancelled, as by At
        Last...
      sources: ["deck/Heavy Rain; At Last...", "base/Remains in Play"]
      rests-on: [cards.remains-in-play, card.at-last]
      yes-to:
        - Does Heavy Rain stay in play?
        - Can Heavy Rain be cancelled?
        - Does At Last stop the rain?
        - Does it keep raining until somebody cancels the card?
        - Are we stuck with Heavy Rain all game if we never cancel it?
        - Is there any way to make the rain stop?
        - heavy rain still on next round?
      no-to:
        - Does Heavy Rain end after one turn?
        - Can I hold Heavy Rain in my hand for later?
        - Does the rain blow over by itself?
        - Do we discard Heavy Rain when the round finishes?
        - Do we roll each turn to see if the rain clears?
        - Does Heavy Rain go away by itself at the end of the round?
        - Does the rain card go away by itself at the end of the round?
        - It's been pouring for six turns. Does Heavy Rain ever stop by itself?
      open:
        - How long does Heavy Rain last?
        - How do we get rid of the rain?
        - When does the rain go away?
        - Is Heavy Rain for one round or permanent?
      case:
        set: [hero.at=a1, hero.health=3, in_play=heavy-rain, turn.side=heroes]
        after: [heroes play at-last heavy-rain]
        query: movement hero 3
        answer: 3
card.relentless-advance:
  rule: >-
    Relentless Advance is played at the start of the Zombie Turn. A D6 of Zombies each step one space straight away,
    and can still move and fight as usual.
  source: deck/Relentless Advance
  basis: reported
  points:
    overview:
      open:
        - What does Relentless Advance do?
        - How does the Relentless Advance card work?
        - Which card gives several zombies an extra step?
        - Can someone explain Relentless Advance?
        - relentless advance, what do i do with it
        - How am I meant to resolve Relentless Advance?
    extra-step:
      says: >-
        The step from Relentless Advance is a bonus. Those Zombies still make their usual move afterwards, with Shamble
        if wished, and fight in the usual step.
      yes-to:
        - Can zombies move again after Relentless Advance?
        - Is Relentless Advance in addition to normal movement?
        - Can I Shamble a zombie that moved with Relentless Advance?
        - Can a zombie still fight after Relentless Advance?
        - So with Relentless Advance a zombie can cover two squares in one turn?
        - I pushed three zombies up with Relentless Advance. Do they get their regular walk too?
        - relentless advance is a free step right?
        - Does Relentless Advance stack on top of the usual move?
        - Can the zombies that moved with Relentless Advance move again in the regular movement step?
        - Do zombies that moved with Relentless Advance get their normal move as well?
        - >-
          I played the card where several zombies get a free step. Can those ones still do their normal move afterwards?
        - Do zombies moved by Relentless Advance still get their normal step?
      no-to:
        - Does Relentless Advance replace the zombies' regular move?
        - Does Relentless Advance trigger a fight immediately?
        - Are zombies done for the turn once they've used Relentless Advance?
        - Does Relentless Advance use up those zombies' movement?
        - Does a zombie lose its attack by taking the Relentless Advance step?
      open:
        - How far can a zombie get in a turn with Relentless Advance?
        - Is Relentless Advance a bonus or instead of the ordinary move?
      case:
        set: [hero.at=l12, z1.at=a1, turn.side=zombies]
        after: [zombies play relentless-advance rolled 1, z1 advance b1]
        check: z1 move c1
        answer: true
    one-space-each:
      says: >-
        The D6 for Relentless Advance says how many Zombies move, and each goes just one space, a Zombie Hero too. No
        Zombie takes two of the steps.
      yes-to:
        - Is the Relentless Advance roll the number of zombies that move?
        - Does each zombie move only one space with Relentless Advance?
        - relentless advance 4 means four zombies one square apiece?
      no-to:
        - Can one zombie use all the steps from Relentless Advance?
        - Does Relentless Advance move every zombie on the board?
        - Does a Zombie Hero move D3 spaces with Relentless Advance?
        - I rolled 5 on Relentless Advance. Can a single zombie go five squares?
      open:
        - How many zombies move with Relentless Advance?
        - Is the Relentless Advance die the distance or the number of zombies?
      case:
        set: [hero.at=l12, z1.at=a1, z2.at=a3, turn.side=zombies]
        after: [zombies play relentless-advance rolled 3, z1 advance b1]
        check: z1 advance c1
        answer: false
    hunger:
      says: >-
        Zombie Hunger binds the step from Relentless Advance like any other. A Zombie cannot use it to leave a Hero, and
        one that is next to a Hero can step only onto her.
      sources: ["base/Move Zombies", "deck/Relentless Advance"]
      rests-on: [zombie.hunger]
      yes-to:
        - Does Zombie Hunger apply to Relentless Advance?
        - Can Relentless Advance move a zombie into a hero's space?
      no-to:
        - Can Relentless Advance pull a zombie off a hero's space?
        - Can a zombie use Relentless Advance to walk away from an adjacent hero?
      open:
        - Where can a zombie next to a hero go with Relentless Advance?
      case:
        set: [hero.at=a1, hero.health=3, z1.at=b1, turn.side=zombies]
        after: [zombies play relentless-advance rolled 1]
        check: z1 advance c1
        answer: false
    when-played:
      says: >-
        Relentless Advance is played at the start of the Zombie Turn, before any Zombie makes its usual move. It may
        have been drawn in that same turn.
      sources: ["deck/Relentless Advance", "base/'Start of the Turn'"]
      rests-on: [cards.start-of-turn]
      yes-to:
        - Must Relentless Advance be played before the zombies move?
        - Can I play Relentless Advance on the turn I draw it?
        - Is it too late for Relentless Advance after the move step?
      no-to:
        - Can I play Relentless Advance after moving my zombies?
        - Can Relentless Advance be played in the hero turn?
        - I've already walked half my horde. Can I still use Relentless Advance?
      open:
        - When do I play Relentless Advance?
      case:
        set: [hero.at=l12, z1.at=a1]
        after: [z1 move b1]
        check: zombies play relentless-advance rolled 2
        answer: false
card.cornered:
  rule: >-
    Cornered is played at the start of the Zombie Turn, and holds until the next one starts. All Zombies roll two
    more Fight Dice, but the Heroes win ties. It does not count as a Fight: card.
  source: deck/Cornered
  basis: reported
  points:
    overview:
      open:
        - What does Cornered do?
        - How does the Cornered card work?
        - Which card gives all zombies extra dice but lets heroes win ties?
        - Can someone explain the Cornered card?
        - cornered, what does it actually change
        - The zombie player just played Cornered. What does it mean for our fights?
        - What's the upside and downside of Cornered?
        - How should Cornered be resolved?
        - I don't understand the text on Cornered. What is its effect?
    all-fights:
      says: >-
        Under Cornered every Zombie, Zombie Heroes included, rolls two more Fight Dice in every fight, wherever it
        stands.
      yes-to:
        - Does Cornered apply to all zombies?
        - Do Zombie Heroes get the extra dice from Cornered?
        - Do zombies roll three dice under Cornered?
        - Does every zombie on the map get the Cornered dice?
        - cornered works out in the open street too?
      no-to:
        - Is Cornered for just one fight?
        - Does the hero have to be in a corner for Cornered to work?
        - Do I choose one zombie to receive Cornered?
        - Does Cornered need the hero to be surrounded or against a wall?
      open:
        - How many dice do zombies roll with Cornered?
        - Is Cornered for one zombie or the whole horde?
      case:
        set: [hero.at=a1, hero.health=3, z1.at=a1, turn.side=heroes, in_play=cornered]
        check: hero fight z1 rolled 2,4 against 3,1,5
        answer: true
    ties:
      says: >-
        While Cornered lasts, every Hero wins a tied fight. She still needs doubles to kill, and otherwise only fends
        the Zombie off.
      sources: ["deck/Cornered", "base/Resolving the Fight"]
      rests-on: [fight.result]
      yes-to:
        - Do heroes win ties during Cornered?
        - Does a tie with doubles kill the zombie under Cornered?
        - Cornered is out and we both rolled a 5. Does Sally beat the zombie?
        - draws go to the humans under cornered right?
        - Do I still need a pair to kill on a Cornered tie?
      no-to:
        - Do zombies still win ties with Cornered in effect?
        - Does any tie kill the zombie under Cornered?
        - Do I get bitten on a draw while Cornered is out?
        - Does matching the zombie's number destroy it under Cornered without doubles?
        - Is the Cornered tie bonus for just one hero?
      open:
        - Who wins a tie when Cornered is active?
        - "Equal high dice with Cornered on the table: hero or zombie?"
        - What happens on a draw during Cornered?
        - Who wins ties while Cornered is in effect?
        - With Cornered in effect, who takes a 5 against a 5?
      case:
        set: [hero.at=a1, hero.health=3, z1.at=a1, turn.side=heroes, in_play=cornered]
        query: fight hero 3,4 4,1,1
        answer: fended-off
    not-a-fight-card:
      says: >-
        Cornered is not a Fight: card, so a Zombie may still use one in each fight. With Uuuurrrggghh! it rolls five
        dice.
      sources: ["deck/Cornered; Uuuurrrggghh!", "base/Zombie Fight: Cards"]
      rests-on: [fight.one-card]
      yes-to:
        - Can I play a Fight card while Cornered is active?
        - Does Cornered stack with Uuuurrrggghh?
        - Cornered is already out. Can I add Braaains to this fight?
        - cornered plus urgh for 5 dice, legal?
        - Can I combine Cornered with Undead Hate The Living?
        - Do I still get my one combat card on top of Cornered?
        - Cornered doesn't count toward the one card per fight limit, right?
        - Can a zombie really roll five dice with Cornered and Uuuurrrggghh?
        - Can I play a Fight card on top of Cornered?
        - Cornered is out this round. Can the zombie player still play Undead Hate the Living on top of it?
      no-to:
        - Does Cornered count as a Fight card?
        - Does Cornered use up my one card per fight?
        - Does having Cornered out stop me playing fight cards?
        - Does the one Fight card rule apply to Cornered?
        - Do I have to choose between Cornered and Uuuurrrggghh?
        - "is cornered a fight: card"
        - Does Cornered use up my one fight card for each fight?
      open:
        - How many dice does a zombie get with both Cornered and Uuuurrrggghh?
        - How does Cornered interact with the limit on Fight cards?
      case:
        set: [hero.at=a1, hero.health=3, z1.at=a1, turn.side=heroes, in_play=cornered]
        after: [zombies play uuuurrrggghh z1]
        check: hero fight z1 rolled 2,4 against 1,2,3,4,5
        answer: true
    timing:
      says: >-
        Cornered is played at the start of the Zombie Turn, never in the middle of a fight. It lasts through the
        following Hero Turn, and ends as the next Zombie Turn starts.
      sources: ["deck/Cornered", "base/'Start of the Turn'"]
      rests-on: [cards.start-of-turn]
      yes-to:
        - Does Cornered still apply during the hero turn?
        - Must Cornered be played before the zombies move?
        - I played Cornered on my turn. Do my zombies keep the dice when the heroes go?
      no-to:
        - Can I play Cornered in the middle of a fight?
        - Does Cornered stay in play for the rest of the game?
        - Can I spring Cornered after seeing the hero's roll?
        - Does Cornered expire as soon as the zombies finish their turn?
      open:
        - How long does Cornered last?
        - When can I play Cornered?
        - when does cornered wear off
      case:
        set: [hero.at=a1, hero.health=3, z1.at=l1, board.pits=l12, turn.side=zombies]
        after: [zombies play cornered, zombies spawn rolled 1]
        query: value in_play
        answer: [cornered]
card.theres-too-many:
  rule: >-
    There's Too Many! is played at the end of the Zombie Turn, and spawns a D6 of Zombies, spread evenly in their
    own right. If the pool is short, Zombies may be taken off the board to make up the number.
  source: deck/There's Too Many!
  basis: reported
  points:
    overview:
      open:
        - What does There's Too Many do?
        - How does the There's Too Many card work?
        - Which card spawns extra zombies at the end of the turn?
        - Can someone explain There's Too Many?
        - theres too many card, what do i do
        - I'm holding There's Too Many and don't get it. How is it resolved?
        - What's the effect of the Too Many card?
        - How does the card that brings a D6 of bonus zombies work?
        - What are the rules for There's Too Many?
    extra-spawn:
      says: >-
        There's Too Many! spawns a D6 of Zombies at the pits, on top of any usual spawning and whether or not the roll
        to spawn succeeded.
      sources: ["deck/There's Too Many!", "base/FAQ"]
      rests-on: [spawn.roll]
      yes-to:
        - Can I play There's Too Many if I failed my spawn roll?
        - Is There's Too Many in addition to the normal spawn?
        - Do the zombies from There's Too Many appear at the spawning pits?
        - I already spawned this turn. Can I get even more with There's Too Many?
        - theres too many stacks with regular spawning?
      no-to:
        - Does There's Too Many replace the regular spawn?
        - Can I place the There's Too Many zombies anywhere I want?
        - Do I need to pass the 2D6 spawn check to use There's Too Many?
        - Can There's Too Many drop zombies right beside a hero instead of at pits?
      open:
        - How many zombies do I get from There's Too Many?
      case:
        set: [hero.at=a1, hero.health=3, board.pits=l12, turn.side=zombies]
        after: [zombies spawn rolled 1]
        check: zombies play theres-too-many rolled 2
        answer: true
    spread-separately:
      says: >-
        The Zombies from There's Too Many! are spread evenly over the pits among themselves. Those of the usual spawning
        are counted apart, so a pit may get one from each while another gets none.
      sources: ["base/FAQ"]
      rests-on: [spawn.placing]
      yes-to:
        - Do the zombies from There's Too Many have to be spread evenly?
        - Can There's Too Many put a zombie on a pit that already got one from this turn's spawn?
        - Is There's Too Many shared out as its own separate batch?
        - My regular spawn put one on the barn pit. Can There's Too Many add another there before the rest have one?
        - Does one-per-pit still apply to There's Too Many?
        - The even spread starts afresh for There's Too Many, right?
      no-to:
        - Can all the There's Too Many zombies go on one pit?
        - Do I count the normal spawn and There's Too Many together when dividing them evenly?
        - I rolled 4 for There's Too Many. May I dump them all at the nearest pit?
        - Must There's Too Many fill the pits that my normal spawn skipped first?
        - Is There's Too Many exempt from the even placement rule?
        - theres too many, lump both batches together when splitting across pits?
        - >-
          I spawned normally and then played There's Too Many. Do the two batches have to be spread evenly over the pits
          as one group?
        - >-
          I played There's Too Many right after my normal spawn. Do the two batches have to be evened out together
          across the pits?
      open:
        - How are the zombies from There's Too Many distributed among the pits?
        - Do I split the There's Too Many zombies separately or together with the regular spawn?
        - Which pits get the figures from There's Too Many?
        - >-
          I spawned two normally and then played There's Too Many! for three more. Does the even spread carry over, or
          do I start counting the pits afresh?
      case:
        set: [hero.at=a1, hero.health=3, "board.pits=l12,a12", turn.side=zombies]
        after: [zombies spawn rolled 1 at a12]
        check: zombies play theres-too-many rolled 1 at a12
        answer: true
    short-pool:
      says: >-
        If the pool is too small for There's Too Many!, the Zombie player may lift Zombies off the board to make up the
        shortfall, and no more. The limit of 14 still holds.
      sources: ["deck/There's Too Many!", "base/Create Zombie Pool"]
      rests-on: [spawn.pool]
      yes-to:
        - Can I take zombies off the board for There's Too Many when the pool is empty?
        - Can I play There's Too Many with all 14 zombies out?
        - There's Too Many rolled 5 and I have two spare figures. Can I pull three stragglers off the map?
        - Is There's Too Many any use when I've run out of models?
        - Does the 14 cap still apply to There's Too Many?
        - theres too many with empty pool, recycle far away zombies?
        - With nothing left in my pool, can There's Too Many pull zombies off the board and put them on the pits?
        - >-
          I used the card that brings on a bunch more zombies but there's none left in my spare pile. Can I lift some
          from elsewhere on the map?
      no-to:
        - Does There's Too Many let me exceed 14 zombies?
        - Can I relocate zombies with There's Too Many while the pool still has enough?
        - Am I forced to remove zombies from the board for There's Too Many?
        - Can I use proxies to go past the maximum with There's Too Many?
        - Can I pick up more zombies than I'm short for There's Too Many?
        - Do I have to pull figures off the map if There's Too Many rolls more than my reserve?
        - All 14 zombies are out. Is There's Too Many! a dead card now?
      open:
        - What if there are not enough zombies in the pool for There's Too Many?
        - All my minis are out. What does There's Too Many do then?
      case:
        set: [hero.at=a1, hero.health=3, z1.at=l1, rules.pool=2, board.pits=l12, turn.side=zombies]
        after: [zombies spawn rolled 1]
        check: zombies play theres-too-many z1 rolled 1
        answer: true
    when-played:
      says: >-
        There's Too Many! is played at the end of the Zombie Turn, so its Zombies neither move nor fight in that turn.
      sources: ["deck/There's Too Many!", "base/The Zombie Turn"]
      yes-to:
        - Do I have to wait until the end of the Zombie Turn to play There's Too Many?
        - Is There's Too Many played after the fights?
        - There's Too Many comes last in my turn, right?
      no-to:
        - Can zombies from There's Too Many move on the turn they appear?
        - Can I play There's Too Many at the start of my turn?
        - Do the There's Too Many zombies attack the turn they arrive?
        - theres too many before moving so they can walk?
      open:
        - When is There's Too Many played?
      case:
        set: [hero.at=a1, hero.health=3, z1.at=l1, board.pits=l12, turn.side=zombies]
        check: zombies play theres-too-many rolled 2
        answer: false
card.resilient:
  rule: >-
    Resilient is played when a Gun has killed a Zombie, and makes the Hero discard that Gun.
  source: deck/Resilient
  basis: reported
  points:
    overview:
      open:
        - What does Resilient do?
        - How does the Resilient card work?
        - Which zombie card makes a hero lose a gun?
        - Can someone explain Resilient?
        - resilient card, what happens when its played
        - The zombie player hit me with Resilient. What does it mean?
    zombie-still-dies:
      says: >-
        As reported, Resilient only makes the Hero discard the Gun that has just killed a Zombie. The Zombie stays dead,
        and the kill counts.
      yes-to:
        - Does the zombie still die when Resilient is played?
        - Does the kill count after Resilient?
        - Do I lose my revolver to Resilient?
        - Resilient costs me the gun but the zombie stays dead, right?
        - do we still score the kill with resilient
      no-to:
        - Does Resilient save the zombie from the shot?
        - Does Resilient cancel the hit?
        - Does Resilient take all of my guns?
        - I shot a zombie dead and they played Resilient. Does it get back up?
        - Do I keep my shotgun when Resilient is played?
      open:
        - What happens to the zombie that was shot when Resilient is played?
        - Does Resilient save the zombie or only take the gun?
        - When Resilient is played, does the zombie survive or do I just lose the gun?
      case:
        set: [hero.at=a1, hero.health=3, hero.items=revolver, z1.at=c1, scenario=die-zombies-die, turn.side=heroes]
        after: [hero shoot z1 revolver rolled 5, zombies play resilient]
        query: value zombies_killed
        answer: 1
    gun-kills-only:
      says: >-
        Resilient needs a kill by a Gun, such as a Revolver or a Pump Shotgun. It cannot follow a miss, a mere wound on
        a Zombie Hero, or a kill by a hand weapon, Dynamite or a Signal Flare.
      yes-to:
        - Does Resilient work on the shotgun?
        - Does the gun have to kill a zombie before I can play Resilient?
        - Is Resilient only for firearms?
        - The Sheriff just gunned down my zombie. Can I play Resilient now?
        - No kill means no Resilient, right?
      no-to:
        - Can I play Resilient when the shot misses?
        - Can Resilient be used on a hand weapon like the chainsaw?
        - Does Resilient work against a Signal Flare or Dynamite?
        - Can I play Resilient when a Zombie Hero is only wounded?
        - Johnny killed one with the bat. Can Resilient make him drop it?
        - Does Resilient work on any weapon that kills a zombie?
        - resilient on a melee kill?
        - Can I play Resilient whenever I like to strip a hero's revolver?
        - Can Resilient take away the meat cleaver or crowbar?
        - Does Resilient work against a kill with the meat cleaver?
        - Can Resilient be played on a Dynamite kill?
        - Can Resilient be played when a zombie dies to a chainsaw or dynamite?
      open:
        - When can Resilient be played?
        - Which weapons does Resilient affect?
      case:
        set: [hero.at=a1, hero.health=3, hero.items=revolver, z1.at=c1, sally.at=l1, turn.side=heroes]
        after: [hero shoot z1 revolver rolled 3]
        check: zombies play resilient
        answer: false
    ammo:
      says: A Hero who holds Ammo may discard it in place of the Gun that Resilient would cost her.
      sources: ["deck/Ammo; Resilient"]
      rests-on: [item.ammunition]
      yes-to:
        - Can Ammo save my gun from Resilient?
        - May I discard Ammo instead when Resilient is played?
        - The zombie player hit my gun with Resilient. Can I throw away Ammo instead of losing the gun?
      no-to:
        - Does Resilient get around Ammo?
        - Do I lose the gun to Resilient even if I have Ammo?
      open:
        - How can I keep my gun against Resilient?
      case:
        set: [hero.at=a1, hero.health=3, "hero.items=revolver,ammunition", z1.at=c1, sally.at=l1, turn.side=heroes]
        after: [hero shoot z1 revolver rolled 5, zombies play resilient, hero use ammunition]
        query: value hero.items
        answer: [revolver]
card.loss-of-faith:
  rule: >-
    Loss of Faith either cancels a Faith card, or makes a Hero repeat the break roll of a hand weapon.
  source: deck/Loss of Faith
  basis: reported
  points:
    overview:
      open:
        - What does Loss of Faith do?
        - How does the Loss of Faith card work?
        - What are the two options on Loss of Faith?
        - Can someone explain Loss of Faith?
        - loss of faith, whats it for
        - I drew Loss of Faith. How can I use it?
        - What can the zombie player do with Loss of Faith?
    cancels-faith:
      says: >-
        Loss of Faith can cancel a Faith card, even one that Remains in Play on a Holy Hero. It cancels no other Event,
        and no Hero's ability.
      sources: ["deck/Loss of Faith; Faith"]
      rests-on: [card.faith]
      yes-to:
        - Can Loss of Faith cancel the Faith that stays on Father Joseph?
        - Can Loss of Faith remove a Faith card already in play?
        - The priest has had Faith for ages. Can Loss of Faith strip it off?
        - loss of faith on a faith that was just played?
      no-to:
        - Can Loss of Faith cancel any hero event?
        - Does Loss of Faith stop Strength of Spirit?
        - Does Loss of Faith take away the Holy keyword?
        - Can Loss of Faith counter Recovery or Just a Scratch?
      open:
        - Which cards can Loss of Faith cancel?
      case:
        set: [joseph.at=a1, joseph.cards=faith, turn.side=heroes]
        after: [zombies play loss-of-faith faith]
        query: fight-dice joseph
        answer: 2
    break-roll:
      says: >-
        Instead of cancelling Faith, Loss of Faith can make any Hero repeat a hand weapon's break roll. The weapon
        breaks only if the new roll says so, and Guns are not affected.
      yes-to:
        - Can Loss of Faith force a re-roll to see if a bat breaks?
        - Can I use Loss of Faith when no Faith card is in play?
        - Billy's bat survived its check. Can Loss of Faith make him test it again?
        - Does the weapon half of Loss of Faith work on heroes who aren't Holy?
        - Is Loss of Faith any use if nobody has played Faith?
        - Can my crowbar still survive the second roll from Loss of Faith?
      no-to:
        - Does Loss of Faith break a weapon automatically?
        - Can Loss of Faith re-roll a gun's out of ammo check?
        - Do I get both effects of Loss of Faith?
        - Does Loss of Faith simply destroy my bat with no roll?
        - loss of faith on the shotgun's empty check?
        - Can one Loss of Faith cancel Faith and also redo a break test?
        - Do I need Father Joseph in the game to use Loss of Faith on a weapon?
        - Nobody has Faith out. Is Loss of Faith a dead card?
        - Can Loss of Faith force a reroll of the shotgun's ammo check?
      open:
        - How does Loss of Faith affect hand weapons?
        - What does the break re-roll on Loss of Faith mean?
        - How does Loss of Faith interact with a weapon that just passed its break roll?
      case:
        set: [hero.at=a1, hero.health=3, z1.at=a1, turn.side=heroes, hero.items=baseball-bat]
        after:
          - "hero engage z1 rolled 2,4 against 5"
          - hero use baseball-bat rolled 6 breaks 5
          - zombies play loss-of-faith rolled 3
        query: value hero.items
        answer: [baseball-bat]
card.trip:
  rule: >-
    Trip! makes a Hero re-roll her movement die.
  source: deck/Trip!
  basis: reported
  points:
    overview:
      open:
        - What does the Trip card do?
        - How does Trip work?
        - Which zombie card re-rolls a hero's movement?
        - Can someone explain Trip?
        - trip card, what happens to my hero
        - The zombies played Trip on me. What does that mean?
    new-roll-stands:
      says: >-
        Trip! is played just after a Hero rolls to move, and makes her roll again. The new roll stands, whether it is
        lower or higher.
      yes-to:
        - Can I play Trip after seeing the hero's movement roll?
        - Do I keep the second roll from Trip if it is higher?
        - Is Trip played during the hero turn?
        - Jenny rolled a 3, got tripped and then rolled a 6. Does she move 6?
        - Can Trip backfire and give the hero a better move?
        - Am I stuck with the second result after Trip?
        - trip is just a reroll of the move die right?
      no-to:
        - Does Trip make a hero lose her move?
        - Do I take the lower of the two rolls for Trip?
        - Can Trip re-roll a fight die?
        - Can I go back to my first roll after Trip?
        - Does the zombie player pick which result counts for Trip?
        - Does Trip knock my guy down so he can't move?
        - Must Trip be played before the hero throws the move die?
        - I rolled a 6 to run and the zombie guy played a card that I fell over. Do I lose my whole move?
      open:
        - When do I play the Trip card?
        - "Trip: worse of the two rolls or the new one?"
        - Which movement roll do I use after being tripped?
        - Does Trip! make the hero lose his move or just roll again?
      case:
        set: [hero.at=a1, hero.health=3, turn.side=heroes]
        after: [hero roll 2, zombies play trip rolled 5]
        query: value turn.roll
        answer: 5
    may-still-search:
      says: Trip! changes only the roll. A Hero in a building who has not yet moved may still choose to Search instead.
      sources: ["base/Move Action", "deck/Trip!"]
      rests-on: [move.roll]
      yes-to:
        - Can I search instead after Trip spoils my roll?
        - May I decide to stay put and search once the Trip card is played?
        - Trip turned my 6 into a 1. Can I forget moving and search the diner?
        - tripped indoors, search instead ok?
      no-to:
        - Does Trip force me to move?
        - Does Trip stop a hero from searching?
        - Am I committed to walking once I've been tripped?
      open:
        - What are my options after being hit by the Trip card?
      case:
        set:
          - hero.at=a1
          - hero.health=3
          - board.buildings.bank.at=a1-b3
          - board.buildings.bank.doors=b2/c2
          - turn.side=heroes
        after: [hero roll 6, zombies play trip rolled 1]
        check: hero search
        answer: true
card.this-cant-be-happening:
  rule: >-
    This Can't Be Happening! is played on a Hero at the start of the Zombie Turn, and Remains in Play. She rolls one
    Fight Die fewer, until she starts her go on a space with another Hero.
  source: deck/This Can't Be Happening!
  basis: reported
  points:
    overview:
      open:
        - What does This Can't Be Happening do?
        - How does the This Can't Be Happening card work?
        - What is the effect of This Can't Be Happening on a hero?
        - Can someone explain This Can't Be Happening?
        - this cant be happening card, what does it mean
        - They put This Can't Be Happening on Jenny. What changes for her?
    one-die-fewer:
      says: >-
        A Hero with This Can't Be Happening! rolls one Fight Die fewer in every fight, which usually leaves one. She
        then cannot roll doubles unless something gives her another die.
      sources: ["deck/This Can't Be Happening!", "base/The Fight"]
      rests-on: [fight.result]
      yes-to:
        - Do I roll only one fight die with This Can't Be Happening?
        - Can weapons still add dice under This Can't Be Happening?
        - Does This Can't Be Happening cost a die in every fight?
      no-to:
        - Can I get doubles with the single die left by This Can't Be Happening?
        - Does This Can't Be Happening affect shooting or movement?
        - Can I kill barehanded on one die with This Can't Be Happening?
        - does this cant be happening make my gun worse
      open:
        - How many dice do I roll with This Can't Be Happening?
      case:
        set: [hero.at=a1, hero.health=3, hero.cards=this-cant-be-happening]
        query: fight-dice hero
        answer: 1
    ending:
      says: >-
        This Can't Be Happening! ends when its Hero begins her go on a space with another Hero. Moving onto a friend is
        not enough, but a friend who goes first may come to her.
      yes-to:
        - Does This Can't Be Happening end if I start my turn with another hero?
        - Can another hero move to me first so that This Can't Be Happening is discarded on my turn?
        - Do I have to begin my go sharing a square to lose This Can't Be Happening?
        - The Sheriff goes first and joins Sally. Is her This Can't Be Happening gone when her go starts?
        - Can a buddy come over to snap me out of This Can't Be Happening?
      no-to:
        - Does This Can't Be Happening end as soon as I move into another hero's space?
        - Does This Can't Be Happening wear off after one round?
        - Is an adjacent hero enough to end This Can't Be Happening?
        - Becky walked onto Johnny's square. Does This Can't Be Happening drop off right then?
        - Is ending my move with a teammate enough to shake This Can't Be Happening at once?
        - Does being in the same building as a friend clear This Can't Be Happening?
        - this cant be happening goes away on its own?
      open:
        - How do I get rid of This Can't Be Happening?
        - When is This Can't Be Happening discarded?
        - Does This Can't Be Happening end on meeting a hero or on starting a turn with one?
      case:
        set: [hero.at=a1, hero.health=3, hero.cards=this-cant-be-happening, sally.at=b1, billy.at=l1, turn.side=heroes]
        after: [sally move a1 rolled 1, hero move a2 rolled 1]
        query: fight-dice hero
        answer: 2
    when-played:
      says: >-
        This Can't Be Happening! is played on any one Hero at the start of the Zombie Turn. It is not a Fight: card, and
        cannot be sprung during a fight.
      rests-on: [cards.start-of-turn]
      yes-to:
        - Can This Can't Be Happening go on any hero?
        - Must This Can't Be Happening be played before the zombies move?
      no-to:
        - Can I play This Can't Be Happening during a fight?
        - Is This Can't Be Happening a Fight card?
      open:
        - When is This Can't Be Happening played?
      case:
        set: [hero.at=a1, hero.health=3, z1.at=a1, turn.side=heroes]
        check: zombies play this-cant-be-happening hero
        answer: false
card.i-feel-kinda-strange:
  rule: >-
    I Feel Kinda Strange is played on a Hero whom a Zombie has just wounded, and Remains in Play. Her next wound
    turns her into a Zombie Hero instead.
  source: deck/I Feel Kinda Strange
  basis: reported
  points:
    overview:
      open:
        - What does I Feel Kinda Strange do?
        - How does the I Feel Kinda Strange card work?
        - Which card infects a bitten hero?
        - Can someone explain I Feel Kinda Strange?
        - feel kinda strange card, what does it mean for my guy
        - How does the infection card work?
        - What are the rules for I Feel Kind of Strange?
    next-wound:
      says: >-
        I Feel Kinda Strange does not act on the wound that lets it be played. The Hero's next wound turns her into a
        Zombie Hero, however much Health she has left.
      yes-to:
        - Does the next wound turn me with I Feel Kinda Strange, even with health to spare?
        - Does it take a second wound for I Feel Kinda Strange to trigger?
        - With I Feel Kinda Strange, one more bite and I'm undead, right?
        - The Sheriff has I Feel Kinda Strange and two health left. Does a single hit turn him?
        - Do I stay human with I Feel Kinda Strange until I'm hurt again?
        - >-
          Jake has I Feel Kinda Strange on him but still has two empty health boxes. Does the very next wound turn him?
      no-to:
        - Does I Feel Kinda Strange turn the hero into a zombie immediately?
        - Do I have to lose all my health before I Feel Kinda Strange turns me?
        - Does the first bite trigger I Feel Kinda Strange?
        - Johnny got bitten and they played I Feel Kinda Strange. Is he a zombie right now?
        - Does the wound I just took count as the trigger for I Feel Kinda Strange?
        - Do my spare health boxes protect me from I Feel Kinda Strange?
        - feel kinda strange, do i only turn on my final wound
        - Does I Feel Kinda Strange turn the hero on the same bite it's played on?
      open:
        - When does a hero with I Feel Kinda Strange become a zombie?
        - Does I Feel Kinda Strange turn me on this wound or the following one?
        - What happens when I get hurt again with I Feel Kinda Strange on me?
        - The Sheriff was bitten and has I Feel Kinda Strange on him. What happens the next time he's wounded?
        - There's a card on my guy saying he feels strange. What happens next time he gets hurt?
      case:
        set: [hero.at=a1, hero.health=3, z1.at=a1, turn.side=heroes, hero.cards=i-feel-kinda-strange, sally.at=l1]
        after: ["hero fight z1 rolled 1,2 against 6"]
        query: value hero.kind
        answer: zombie-hero
    when-played:
      says: >-
        I Feel Kinda Strange can be played only on a Hero whom a Zombie has just wounded, in either side's turn. She
        need not be Strange.
      yes-to:
        - Does the hero have to take a wound from a zombie before I play I Feel Kinda Strange?
        - Can I Feel Kinda Strange be played in the hero turn?
        - My zombie just bit Becky. Can I play I Feel Kinda Strange on her now?
        - feel kinda strange needs a fresh bite right?
      no-to:
        - Can I play I Feel Kinda Strange on an unhurt hero?
        - Can I play I Feel Kinda Strange on a hero who was wounded on an earlier turn?
        - Is I Feel Kinda Strange only for heroes with the Strange keyword?
        - Can I slap I Feel Kinda Strange on anyone whenever I want?
      open:
        - When can I Feel Kinda Strange be played?
      case:
        set: [hero.at=a1, hero.health=3, hero.wounds=1, turn.side=zombies]
        check: zombies play i-feel-kinda-strange hero
        answer: false
    healing:
      says: >-
        As reported, healing does not end I Feel Kinda Strange. It Remains in Play until the Hero turns or the card is
        cancelled, as by At Last...
      sources: ["deck/I Feel Kinda Strange", "base/Remains in Play"]
      rests-on: [cards.remains-in-play]
      yes-to:
        - Does I Feel Kinda Strange stay on me after I heal?
        - Can I Feel Kinda Strange be cancelled?
        - Can At Last cure I Feel Kinda Strange?
        - Am I still infected by I Feel Kinda Strange after using Recovery?
      no-to:
        - Does healing remove I Feel Kinda Strange?
        - Does a First Aid Kit cure the infection from I Feel Kinda Strange?
        - Does I Feel Kinda Strange wear off by itself?
        - I patched Sally back to full health. Is I Feel Kinda Strange gone?
        - can doc brody cure feel kinda strange
        - If an infected hero heals up fully, does I Feel Kinda Strange go away?
      open:
        - How do I get rid of I Feel Kinda Strange?
        - What cures I Feel Kinda Strange?
      case:
        set: [hero.at=a1, hero.health=3, hero.wounds=1, hero.cards=i-feel-kinda-strange, turn.side=heroes]
        after: [heroes play recovery hero]
        query: value hero.cards
        answer: [i-feel-kinda-strange]
    counts-as-a-kill:
      says: A Hero whom I Feel Kinda Strange turns into a Zombie Hero counts as killed, towards the Zombies' win.
      sources: ["base/Winning the Game", "deck/I Feel Kinda Strange"]
      rests-on: [win.kills]
      yes-to:
        - Does a hero turned by I Feel Kinda Strange count as a kill?
        - Can I Feel Kinda Strange give the zombies their fourth dead hero?
        - Billy turned through I Feel Kinda Strange. Is that one of the dead heroes the zombies need?
        - Do the zombies score for a hero converted by I Feel Kinda Strange?
        - feel kinda strange turn = hero death?
        - Can the zombies win off an I Feel Kinda Strange transformation?
        - Does a hero who gets turned by I Feel Kinda Strange count as one of the zombies' kills?
        - Does getting turned by I Feel Kinda Strange count as one of the four dead heroes?
      no-to:
        - Is a hero turned by I Feel Kinda Strange left out of the kill count?
        - Must a hero turned by I Feel Kinda Strange also be slain before she counts as dead?
        - Is a hero still counted as alive after I Feel Kinda Strange turns him?
        - Do the zombies miss out on the kill when I Feel Kinda Strange converts someone?
      open:
        - How is a hero turned by I Feel Kinda Strange scored?
        - Is turning from I Feel Kinda Strange a death or not, for victory?
      case:
        set: [hero.at=a1, hero.health=3, z1.at=a1, turn.side=heroes, hero.cards=i-feel-kinda-strange, sally.at=l1]
        after: ["hero fight z1 rolled 1,2 against 6"]
        query: value heroes_killed
        answer: 1
    any-wound:
      says: >-
        As reported, any next wound sets off I Feel Kinda Strange, even one that no Zombie deals, such as Father
        Joseph's own for Strength of Spirit.
      sources: ["deck/I Feel Kinda Strange", "sheet/Father Joseph"]
      rests-on: [hero.strength-of-spirit]
      yes-to:
        - Does a wound from any source trigger I Feel Kinda Strange?
        - Does Father Joseph turn if he wounds himself while he has I Feel Kinda Strange?
      no-to:
        - Does the triggering wound for I Feel Kinda Strange have to come from a zombie?
        - Is a self-inflicted wound safe with I Feel Kinda Strange?
      open:
        - Which wounds set off I Feel Kinda Strange?
      case:
        set: [joseph.at=a1, joseph.cards=i-feel-kinda-strange, sally.at=l1, in_play=heavy-rain, turn.side=heroes]
        after: [joseph use strength-of-spirit heavy-rain rolled 4]
        query: value joseph.kind
        answer: zombie-hero
card.ive-got-to-get-to-the:
  rule: >-
    I've Got to Get to the... is played on a Hero at the start of the Zombie Turn. It names a Random Building that
    she is not in and may enter. She cannot Search until she steps into it, and that ends the card.
  source: deck/I've Got to Get to the...
  basis: reported
  points:
    overview:
      open:
        - What does I've Got to Get to the... do?
        - How does the I've Got to Get to card work?
        - Which zombie card sends a hero to a random building?
        - Can someone explain I've Got to Get to the...?
        - ive got to get to the card, what does it mean
        - They played I've Got to Get to the... on Billy. What happens to him?
    no-searching:
      says: >-
        A Hero with I've Got to Get to the... cannot Search anywhere until she steps into the named building. That ends
        the card at once.
      yes-to:
        - Does I've Got to Get to the... stop me searching everywhere?
        - Is I've Got to Get to the... discarded as soon as I enter the building?
        - Is stepping through the door enough to finish I've Got to Get to the...?
        - No searching at all until I arrive for I've Got to Get to the..., right?
        - Can I search again once I've reached the place on I've Got to Get to the...?
      no-to:
        - Can I search other buildings while I have I've Got to Get to the...?
        - Do I have to search the named building to end I've Got to Get to the...?
        - Does I've Got to Get to the... expire after a turn?
        - I've Got to Get to the... named the church. Can I loot the diner on the way?
        - Can I keep searching where I am with I've Got to Get to the... on me?
        - Do I need to spend a turn in the building to clear I've Got to Get to the...?
        - got to get to the card, can i still draw from searches
        - I've Got to Get to the... sent me to the church. Can I search other buildings on the way there?
        - I've Got to Get to the... sent me to the Barn. Can I search other buildings on the way there?
        - Can I search other places while I've Got to Get to the... is on me?
      open:
        - How do I get rid of I've Got to Get to the...?
        - When does I've Got to Get to the... stop blocking my searches?
      case:
        set:
          - hero.at=a1
          - hero.health=3
          - board.buildings.bank.at=a1-b3
          - board.buildings.bank.doors=b2/c2
          - board.buildings.barn.at=k1-l2
          - hero.cards=ive-got-to-get-to-the
          - hero.sent_to=barn
        check: hero search
        answer: false
    free-to-roam:
      says: >-
        I've Got to Get to the... does not make the Hero go anywhere. She may move where she likes, exchange, shoot and
        fight, and only Searching is barred.
      yes-to:
        - Can I ignore I've Got to Get to the... and go somewhere else?
        - Can I still shoot and trade under I've Got to Get to the...?
        - got to get to the card, can i just run the other way
      no-to:
        - Do I have to move toward the building for I've Got to Get to the...?
        - Does I've Got to Get to the... move my hero to the building?
        - Must I take the shortest route for I've Got to Get to the...?
        - Am I forced to head straight there with I've Got to Get to the...?
        - Does I've Got to Get to the... teleport my figure?
      open:
        - Where may a hero with I've Got to Get to the... move?
      case:
        set: [hero.at=f1, board.buildings.barn.at=k1-l2, hero.cards=ive-got-to-get-to-the, hero.sent_to=barn]
        check: hero move c1 rolled 3
        answer: true
    which-building:
      says: >-
        The building for I've Got to Get to the... is a Random Building. Roll again if the Hero is in it already or is
        barred from it, as by Taken Over.
      sources: ["deck/I've Got to Get to the...", "base/Rolling a Random Building"]
      rests-on: [town.random-building]
      yes-to:
        - Do I re-roll I've Got to Get to the... if the hero is already in that building?
        - Is the building for I've Got to Get to the... rolled at random?
      no-to:
        - Can I've Got to Get to the... send me to a building that is already Taken Over?
        - Does the zombie player simply pick the destination for I've Got to Get to the...?
      open:
        - What if I'm already in the building rolled for I've Got to Get to the...?
        - What if I've Got to Get to the... rolls the building I'm already standing in?
      case:
        set:
          - hero.at=a1
          - hero.health=3
          - board.buildings.bank.at=a1-b3
          - board.buildings.bank.doors=b2/c2
          - board.buildings.barn.at=k1-l2
          - turn.side=zombies
        check: zombies play ive-got-to-get-to-the hero bank
        answer: false
    taken-over-later:
      says: >-
        No source says what happens if the building named by I've Got to Get to the... is Taken Over later. As the cards
        are reported, the Hero cannot get in, and cannot Search until one of them is cancelled.
      sources: ["deck/I've Got to Get to the...; My God, They've Taken the... (Taken Over)"]
      rests-on: [card.taken-over]
      open:
        - What if the building for I've Got to Get to the... gets taken over afterwards?
        - The zombies took over the building that I've got to get to. What now?
        - Do I roll a new building for I've Got to Get to the... when mine is later Taken Over?
        - Is I've Got to Get to the... discarded if its building becomes overrun?
        - How do I finish I've Got to Get to the... once its destination has been closed by Taken Over?
      case:
        set:
          - hero.at=c2
          - board.buildings.bank.at=a1-b3
          - board.buildings.bank.doors=b2/c2
          - board.buildings.bank.taken_over=true
          - hero.cards=ive-got-to-get-to-the
          - hero.sent_to=bank
        query: enters hero bank
        answer: false
card.haunted-by-the-past:
  rule: >-
    Haunted By The Past is played at the start of the Zombie Turn on a Hero who is no Student, and Remains in Play.
    She is Strange, and no Townsfolk Event can be used on her or on her Fight Dice.
  source: deck/Haunted By The Past
  basis: reported
  points:
    overview:
      open:
        - What does Haunted By The Past do?
        - How does the Haunted By The Past card work?
        - What happens to a hero who is haunted?
    no-students:
      says: >-
        Haunted By The Past is played at the start of the Zombie Turn on any Hero who is not a Student, and stays until
        it is cancelled.
      yes-to:
        - Can Haunted By The Past be played on the Sheriff?
        - Are Students immune to Haunted By The Past?
        - Does Haunted By The Past remain in play?
        - Is Haunted By The Past for adults only?
      no-to:
        - Can I play Haunted By The Past on a Student?
        - Does Haunted By The Past end after one turn?
        - haunted by the past on Billy or Johnny?
        - Can Haunted by the Past go on one of the high school kids?
      open:
        - Who can be given Haunted By The Past?
        - How do I get rid of Haunted By The Past?
      case:
        set: [sally.at=a1, hero.at=a1, hero.health=3, turn.side=zombies]
        check: zombies play haunted-by-the-past sally
        answer: false
    no-townsfolk:
      says: >-
        No Townsfolk Event can be used on a Hero with Haunted By The Past, or on her Fight Dice. Other Events work on
        her as usual.
      yes-to:
        - Can I play Faith or Recovery on a hero with Haunted By The Past?
        - Does Haunted By The Past block Townsfolk cards on that hero?
      no-to:
        - Can Doc Brody heal a hero who has Haunted By The Past?
        - Can Farmer Sty change the fight dice of a haunted hero?
        - Does Haunted By The Past stop Townsfolk from helping the other heroes?
        - Haunted by the Past is on Becky. Can we still use Doc Brody to heal her?
      open:
        - Which cards are blocked by Haunted By The Past?
      case:
        set: [hero.at=a1, hero.health=3, hero.wounds=1, hero.cards=haunted-by-the-past, turn.side=heroes]
        check: heroes play doc-brody hero
        answer: false
    makes-strange:
      says: >-
        Haunted By The Past gives its Hero the Strange keyword while it lasts, so cards and abilities that ask for a
        Strange Hero apply to her, I Don't Trust 'Em among them.
      sources: ["deck/Haunted By The Past; I Don't Trust 'Em"]
      rests-on: [card.distrust]
      yes-to:
        - Does Haunted By The Past make a hero Strange?
        - Can I Don't Trust 'Em be attached to a hero with Haunted By The Past?
      no-to:
        - Does the hero stay Strange after Haunted By The Past is cancelled?
        - Does becoming Strange through Haunted By The Past cost a fight die?
      open:
        - What keyword does Haunted By The Past give?
      case:
        set: [hero.at=a1, hero.health=3, hero.cards=haunted-by-the-past, turn.side=zombies]
        check: zombies play distrust hero
        answer: true
card.living-nightmare:
  rule: >-
    Living Nightmare is played as it is drawn, and Remains in Play. It discards the top Hero card at once, and
    another as each Zombie Turn starts. Zombie Heroes roll two more Fight Dice.
  source: deck/Living Nightmare
  basis: reported
  points:
    overview:
      open:
        - What does Living Nightmare do?
        - How does the Living Nightmare card work?
        - Which zombie card discards a hero card every turn?
    drains-the-deck:
      says: >-
        Living Nightmare discards the top card of the Hero deck when it is played, and another as each later Zombie Turn
        starts. The Heroes lose if it takes their last card, or finds none.
      sources: ["deck/Living Nightmare", "base/Winning the Game; FAQ"]
      rests-on: [win.deck]
      yes-to:
        - Does Living Nightmare discard a card on the turn it is drawn?
        - Can the heroes lose the game to Living Nightmare?
        - Does Living Nightmare mill a card every round?
        - Do we burn a hero card every zombie turn while Living Nightmare is out?
        - Does Living Nightmare burn a hero card every single turn?
      no-to:
        - Does Living Nightmare take cards from the heroes' hands?
        - Are the heroes safe from Living Nightmare once their deck is empty?
        - does living nightmare only discard once
      open:
        - How many cards does Living Nightmare discard?
        - What happens when Living Nightmare hits the last hero card?
        - How fast does Living Nightmare eat the hero deck?
        - Does Living Nightmare discard a hero card the moment it's drawn or only from next turn?
      case:
        set: [hero.at=a1, hero.health=3, turn.side=zombies, decks.heroes=faith]
        after: [zombies play living-nightmare]
        query: outcome
        answer: zombies-win
    zombie-heroes:
      says: Living Nightmare gives two more Fight Dice to every Zombie Hero, and none to ordinary Zombies.
      yes-to:
        - Do Zombie Heroes roll three dice with Living Nightmare?
        - Is the Living Nightmare fight bonus only for Zombie Heroes?
      no-to:
        - Do regular zombies get extra dice from Living Nightmare?
        - Does Living Nightmare turn a hero into a Zombie Hero?
      open:
        - Who gets the extra fight dice from Living Nightmare?
      case:
        set:
          - hero.at=a1
          - hero.health=3
          - z1.at=a1
          - turn.side=heroes
          - z1.kind=zombie-hero
          - z1.health=3
          - in_play=living-nightmare
        check: hero fight z1 rolled 1,2 against 6,1,1
        answer: true
    lasts:
      says: >-
        Living Nightmare is played as it is drawn, even with no Zombie Hero about, and Remains in Play until it is
        cancelled. The cards that it has discarded stay in the discards.
      sources: ["deck/Living Nightmare", "base/Remains in Play"]
      rests-on: [cards.remains-in-play]
      yes-to:
        - Can Living Nightmare be cancelled?
        - Does Living Nightmare come into play when there are no Zombie Heroes?
      no-to:
        - Does Living Nightmare end by itself?
        - Do we get the discarded cards back when Living Nightmare is cancelled?
      open:
        - How long does Living Nightmare last?
        - How do we stop Living Nightmare?
      case:
        set: [hero.at=a1, hero.health=3, in_play=living-nightmare, turn.side=heroes]
        check: heroes play at-last living-nightmare
        answer: true
card.this-could-be-our-last-night-on-earth:
  rule: >-
    This Could Be Our Last Night On Earth is played at the start of the Hero Turn, on a Male and a Female Hero who
    share a space. Both lose their whole go, and do not even fight.
  source: deck/This Could Be Our Last Night On Earth
  basis: reported
  points:
    overview:
      open:
        - What does This Could Be Our Last Night On Earth do?
        - How does the Last Night On Earth card work?
        - Which card makes a man and a woman lose their turn together?
        - Can someone explain This Could Be Our Last Night On Earth?
        - our last night card, what happens
        - What does the card where a guy and a girl hook up do?
        - The zombies played This Could Be Our Last Night On Earth on Johnny and Sally. What does it mean?
        - How does the romance card work?
        - What's the effect of the card with the two heroes making out?
    a-couple:
      says: >-
        This Could Be Our Last Night On Earth needs one Male and one Female Hero on the same space, of any age. It
        affects only those two, even if others are there.
      yes-to:
        - Does This Could Be Our Last Night On Earth need a male and a female hero?
        - Can the Our Last Night card be played on a Student and an adult?
        - Can a third hero in the space still act after This Could Be Our Last Night On Earth?
        - Can This Could Be Our Last Night On Earth pair Father Joseph with Becky?
        - The hook-up card needs a boy and a girl on one square, right?
        - Do the pair have to be standing together for This Could Be Our Last Night On Earth?
        - Is it legal to play the Our Last Night card on the Sheriff and Jenny?
      no-to:
        - Can This Could Be Our Last Night On Earth be played on two men or two women?
        - Does This Could Be Our Last Night On Earth work on heroes in adjacent spaces?
        - Does the Our Last Night card affect everyone on the square?
        - Billy and Johnny share a square. Can I play This Could Be Our Last Night On Earth on them?
        - our last night card on two girls?
        - Is being in the same building enough for This Could Be Our Last Night On Earth?
        - Does the Our Last Night card work on a same-sex pair?
        - Two guys and a girl are together. Do all three lose out to This Could Be Our Last Night On Earth?
        - Can I play the Last Night on Earth card on Billy and Johnny?
        - Can This Could Be Our Last Night on Earth be played on two guys?
      open:
        - Who can This Could Be Our Last Night On Earth be played on?
        - Three heroes share the square. Which ones does This Could Be Our Last Night On Earth hit?
      case:
        set: [sally.at=a1, jenny.at=a1, turn.side=heroes]
        check: zombies play this-could-be-our-last-night-on-earth sally jenny
        answer: false
    whole-go:
      says: >-
        The two Heroes under This Could Be Our Last Night On Earth lose their whole go in that Hero Turn. They do not
        move, Search, exchange, shoot or fight in it, but Zombies fight them as usual in the Zombie Turn.
      rests-on: [turn.heroes]
      yes-to:
        - Do the couple skip their fights in the hero turn with This Could Be Our Last Night On Earth?
        - Can zombies attack the couple on the next Zombie Turn after This Could Be Our Last Night On Earth?
        - Do both heroes lose their entire turn to the Our Last Night card?
        - Do the pair do nothing at all under This Could Be Our Last Night On Earth?
        - Does the Our Last Night card skip even the compulsory fight step?
        - Do they still defend when zombies attack after This Could Be Our Last Night On Earth?
        - Are the couple back to normal the round after the Our Last Night card?
      no-to:
        - Can I still search or shoot after This Could Be Our Last Night On Earth?
        - >-
          Do heroes who lost their turn to This Could Be Our Last Night On Earth have to fight the zombies in their
          space?
        - Does the Our Last Night card last more than one turn?
        - Johnny and Jenny got the Our Last Night card. Can they at least swap items?
        - Does This Could Be Our Last Night On Earth only take away movement?
        - our last night card, can the lovebirds still fire a gun
        - >-
          A zombie is on the pair's square. Do they roll a fight in the turn lost to This Could Be Our Last Night On
          Earth?
        - Are the pair immune to zombie attacks next turn after the Our Last Night card?
        - Can the two walk away after This Could Be Our Last Night On Earth is played?
        - >-
          Two of our heroes got hit with This Could Be Our Last Night on Earth and there's a zombie in their square. Do
          they still fight it on the hero turn?
        - >-
          The zombie player put Last Night on Earth on Johnny and Sally while a zombie was in their square. Do they
          still fight it on the hero turn?
        - >-
          Zombie player hit Johnny and Jenny with the Last Night on Earth card while there was a zombie in their space.
          Do they still have to fight it on the hero turn?
      open:
        - What can the couple do after This Could Be Our Last Night On Earth is played?
        - Does This Could Be Our Last Night On Earth cost just the move or everything?
      case:
        set: [sally.at=a1, billy.at=a1, hero.at=l1, z1.at=a1, turn.side=heroes]
        after: [zombies play this-could-be-our-last-night-on-earth sally billy]
        check: sally fight z1
        answer: false
    when-played:
      says: >-
        This Could Be Our Last Night On Earth is played at the start of the Hero Turn. Once any Hero has moved or
        Searched, it is too late.
      sources: ["deck/This Could Be Our Last Night On Earth", "base/'Start of the Turn'"]
      rests-on: [cards.start-of-turn]
      yes-to:
        - Must This Could Be Our Last Night On Earth be played before any hero moves?
        - Is the Our Last Night card played in the hero turn?
        - Is it too late for This Could Be Our Last Night On Earth once someone has searched?
      no-to:
        - Can I play This Could Be Our Last Night On Earth as soon as a guy moves onto a girl's space?
        - Can This Could Be Our Last Night On Earth be played after the first hero has acted?
        - Sally just ran over to Johnny. Can I interrupt with the Our Last Night card?
        - our last night card halfway through the heroes turn?
        - Can the zombie player wait for a guy and girl to meet mid-turn and then play Last Night on Earth?
      open:
        - When is This Could Be Our Last Night On Earth played?
      case:
        set: [sally.at=a1, billy.at=a1, hero.at=l1, turn.side=heroes]
        after: [hero move k1 rolled 1]
        check: zombies play this-could-be-our-last-night-on-earth sally billy
        answer: false
card.bickering:
  rule: >-
    Bickering is played at the start of the Hero Turn, on a space with two Heroes or more. All of them lose their
    whole go, and do not even fight.
  source: deck/Bickering
  basis: reported
  points:
    overview:
      open:
        - What does Bickering do?
        - How does the Bickering card work?
        - Which card makes heroes argue and lose a turn?
        - Can someone explain Bickering?
        - bickering card what happens to us
    everyone-there:
      says: >-
        Bickering needs a space with two Heroes or more, of either sex, and costs every Hero on it her go. Heroes on
        other spaces are not affected.
      yes-to:
        - Does Bickering affect all the heroes in the space?
        - Can Bickering make all four heroes lose their turn if they stand together?
        - Does Bickering work on two heroes of the same gender?
        - Three of us share a square. Does Bickering stall all three?
      no-to:
        - Can Bickering be played on a lone hero?
        - Does Bickering hit heroes elsewhere in the same building?
        - Does Bickering need a man and a woman?
        - bickering on heroes in neighbouring squares?
      open:
        - How many heroes does Bickering affect?
      case:
        set: [sally.at=a1, jenny.at=a1, billy.at=a1, hero.at=l1, turn.side=heroes]
        after: [zombies play bickering a1]
        query: value turn.skipping
        answer: [billy, jenny, sally]
    whole-go:
      says: >-
        Heroes who are Bickering lose their whole go in that Hero Turn. They do not move, Search, exchange, shoot or
        fight in it, but Zombies fight them as usual in the Zombie Turn.
      rests-on: [turn.heroes]
      yes-to:
        - Do bickering heroes skip their fights in the hero turn?
        - Can zombies attack bickering heroes in the next Zombie Turn?
        - Bickering means we do nothing at all that turn, right?
      no-to:
        - Can I search or shoot while Bickering?
        - Do heroes who lost their turn to Bickering still have to fight?
        - Does Bickering last longer than one turn?
        - Can we hand over items while we're Bickering?
        - Does Bickering only stop us from moving?
      open:
        - What do the heroes lose to Bickering?
      case:
        set: [sally.at=a1, billy.at=a1, hero.at=l1, z1.at=a1, turn.side=heroes]
        after: [zombies play bickering a1]
        check: sally fight z1
        answer: false
    when-played:
      says: Bickering is played at the start of the Hero Turn. Once any Hero has moved or Searched, it is too late.
      sources: ["deck/Bickering", "base/'Start of the Turn'"]
      rests-on: [cards.start-of-turn]
      yes-to:
        - Must Bickering be played before any hero moves?
        - Is Bickering played in the hero turn?
        - Is it too late for Bickering once someone has taken a step?
        - Bickering has to come right as the heroes' turn begins, right?
        - Do the heroes need to be together already when their turn opens for Bickering?
      no-to:
        - Can I play Bickering when one hero walks into another's space?
        - Can Bickering be played after a hero has searched?
        - Becky has already taken her go. Can I now play Bickering on the other two?
        - Can I interrupt the heroes mid-turn with Bickering?
        - bickering the moment two heroes meet up?
        - Can I wait to see who moves first and then drop Bickering?
        - The first hero has already moved. Can I still play Bickering on two heroes who haven't gone yet?
        - Can Bickering be played after one of the heroes has already taken his move?
      open:
        - When can Bickering be played?
        - Is Bickering played on my turn or on the heroes' turn?
        - What's the window for playing Bickering?
      case:
        set: [sally.at=a1, billy.at=a1, hero.at=l1, turn.side=heroes]
        after: [hero move k1 rolled 1]
        check: zombies play bickering a1
        answer: false
card.unnecessary-self-sacrifice:
  rule: >-
    Unnecessary Self Sacrifice is played before a fight on a space with two Heroes. That fight is not rolled, and
    the Heroes choose which of the two takes a wound.
  source: deck/Unnecessary Self Sacrifice
  basis: reported
  points:
    overview:
      open:
        - What does Unnecessary Self Sacrifice do?
        - How does the Unnecessary Self Sacrifice card work?
        - Which zombie card wounds a hero without a fight?
        - Can someone explain Unnecessary Self Sacrifice?
        - unnecessary self sacrifice, how do we resolve it
        - They played the Self Sacrifice card on us. What happens?
    wound-instead:
      says: >-
        Unnecessary Self Sacrifice replaces one fight with one wound, and the Heroes choose which of the two takes it.
        No dice are rolled, and the Zombie is unharmed.
      rests-on: [fight.cancel]
      yes-to:
        - Do the heroes choose who takes the wound from Unnecessary Self Sacrifice?
        - Does Unnecessary Self Sacrifice skip the fight roll?
        - Can the wound from Unnecessary Self Sacrifice kill a hero?
        - Billy and the Sheriff got Unnecessary Self Sacrifice. Can we give the hit to the Sheriff?
        - Is the damage from Unnecessary Self Sacrifice automatic?
        - Does the zombie survive Unnecessary Self Sacrifice?
        - self sacrifice card replaces the fight right?
      no-to:
        - Does the zombie player pick who is wounded by Unnecessary Self Sacrifice?
        - Do both heroes take a wound from Unnecessary Self Sacrifice?
        - Do we still roll that fight after Unnecessary Self Sacrifice?
        - Does Unnecessary Self Sacrifice cancel every fight in the space?
        - Do I get to roll to defend against Unnecessary Self Sacrifice?
        - Is the Unnecessary Self Sacrifice wound on top of the normal fight?
        - Does somebody have to die outright for Unnecessary Self Sacrifice?
        - As zombies, can I aim Unnecessary Self Sacrifice at the weaker hero?
      open:
        - Who takes the wound for Unnecessary Self Sacrifice?
        - Which side decides who gets hurt by Unnecessary Self Sacrifice?
        - With Unnecessary Self Sacrifice, who chooses which hero takes the wound?
        - Who chooses which hero takes the wound from Unnecessary Self Sacrifice?
      case:
        set: [hero.at=a1, hero.health=3, z1.at=a1, turn.side=zombies, sally.at=a1]
        after: [zombies play unnecessary-self-sacrifice hero]
        query: value hero.wounds
        answer: 1
    two-heroes:
      says: >-
        Unnecessary Self Sacrifice needs a second Hero on the space where a fight is about to happen. It cannot be
        played on a Hero who is alone.
      yes-to:
        - Does Unnecessary Self Sacrifice need two heroes in the same space?
        - Must there be a zombie about to fight for Unnecessary Self Sacrifice?
        - self sacrifice card needs a pair on one square?
      no-to:
        - Can Unnecessary Self Sacrifice be played on a lone hero?
        - Does an adjacent hero count for Unnecessary Self Sacrifice?
        - Jenny is fighting by herself. Does Unnecessary Self Sacrifice work on her?
        - Can Unnecessary Self Sacrifice be played on a hero who's alone?
      open:
        - What conditions does Unnecessary Self Sacrifice need?
      case:
        set: [hero.at=a1, hero.health=3, z1.at=a1, turn.side=heroes]
        check: zombies play unnecessary-self-sacrifice hero
        answer: false
    before-the-dice:
      says: >-
        Unnecessary Self Sacrifice is played before a fight's dice are rolled, in either side's turn. Once they are
        rolled, it is too late.
      yes-to:
        - Must Unnecessary Self Sacrifice be played before rolling?
        - Can Unnecessary Self Sacrifice be played in the hero turn?
      no-to:
        - Can I play Unnecessary Self Sacrifice after seeing the fight dice?
        - My zombie is losing the fight. Can I use Unnecessary Self Sacrifice now?
      open:
        - When is Unnecessary Self Sacrifice played?
      case:
        set: [hero.at=a1, hero.health=3, z1.at=a1, turn.side=heroes, sally.at=a1]
        after: ["hero engage z1 rolled 6,6 against 1"]
        check: zombies play unnecessary-self-sacrifice hero
        answer: false
card.night-that-never-ends:
  rule: >-
    Night That Never Ends is played as it is drawn. The Zombies shuffle every discarded copy of one title back into
    their deck, and then the Heroes may do the same.
  source: deck/Night That Never Ends
  basis: reported
  points:
    overview:
      open:
        - What does Night That Never Ends do?
        - How does the Night That Never Ends card work?
        - Which zombie card shuffles discards back into the decks?
    one-title:
      says: >-
        For Night That Never Ends the Zombies name one title in their discards, and every discarded copy of it is
        shuffled into their deck. The Heroes may then do the same with one title of their own.
      yes-to:
        - Do all copies of the chosen card go back with Night That Never Ends?
        - Do the heroes also get to shuffle cards back for Night That Never Ends?
        - Can I return all my discarded Shambles with Night That Never Ends?
        - Can Night That Never Ends get all my used Shambles back?
      no-to:
        - Does Night That Never Ends reshuffle the whole discard pile?
        - Do the cards from Night That Never Ends go into my hand?
        - Can I name two different cards for Night That Never Ends?
      open:
        - How many cards does Night That Never Ends return?
        - Who chooses first for Night That Never Ends?
        - Do the heroes get anything back from Night That Never Ends, or is it only the zombies?
      case:
        set:
          - hero.at=a1
          - hero.health=3
          - turn.side=zombies
          - decks.zombies=trip
          - "discards.zombies=shamble,shamble,cornered"
        after: [zombies play night-that-never-ends shamble]
        query: value decks.zombies
        answer: [shamble, shamble, trip]
    no-extra-time:
      says: >-
        As reported, Night That Never Ends only shuffles discards back, once, as it is drawn. It does not move the sun
        or lengthen the game.
      yes-to:
        - Does the sun move as usual after Night That Never Ends?
        - Is Night That Never Ends a one-time effect?
        - Is the game the same length after Night That Never Ends?
      no-to:
        - Does Night That Never Ends add turns to the game?
        - Does Night That Never Ends stop the sun track?
        - Does Night That Never Ends remain in play?
        - Does Night That Never Ends delay sunrise?
        - night that never ends, move the sun marker back?
      open:
        - How does Night That Never Ends affect the turn counter?
      case:
        set: [hero.at=a1, hero.health=3, turn.side=zombies, turn.sun=9, discards.zombies=shamble]
        after: [zombies play night-that-never-ends shamble]
        query: value turn.sun
        answer: 9
card.rotten-bodies:
  rule: >-
    Rotten Bodies is played as it is drawn. A D6 of Zombies go back to the pool without counting as kills, and no
    Zombie can be killed until the next Zombie Turn starts.
  source: deck/Rotten Bodies
  basis: reported
  points:
    overview:
      open:
        - What does Rotten Bodies do?
        - How does the Rotten Bodies card work?
        - Which card makes zombies unkillable for a turn?
        - Can someone explain Rotten Bodies?
        - rotten bodies just came up, what happens
        - Why would the zombies want Rotten Bodies, and what is its effect?
        - How do we resolve the Rotten Bodies card?
    not-kills:
      says: >-
        The Zombies that Rotten Bodies removes go back to the pool and can spawn again. They do not count as kills for
        the Heroes.
      yes-to:
        - Do zombies removed by Rotten Bodies return to the pool?
        - Can the zombies lost to Rotten Bodies be spawned again?
        - Rotten Bodies losses don't score for the heroes, right?
        - Do I get the Rotten Bodies figures back in my reserve?
        - Can zombies that rotted away with Rotten Bodies come back later?
      no-to:
        - Do zombies removed by Rotten Bodies count as kills?
        - Does Rotten Bodies help us toward 15 kills in Die Zombies, Die?
        - Are the zombies from Rotten Bodies out of the game for good?
        - Rotten Bodies took four zombies off. Do we move the kill tracker up?
        - Do the heroes get credit for zombies that fall apart from Rotten Bodies?
        - rotten bodies removals add to our tally?
        - Can we reach the kill target through Rotten Bodies?
        - Do the zombies removed by Rotten Bodies count toward our 15 kills?
        - Rotten Bodies just took five zombies off the board in Die Zombies, Die. Those count toward our 15, right?
        - Do zombies removed by the zombie player's own cards add to our kill count?
      open:
        - Where do the zombies removed by Rotten Bodies go?
        - Are the Rotten Bodies zombies killed or just removed?
      case:
        set: [hero.at=a1, hero.health=3, z1.at=l1, scenario=die-zombies-die, turn.side=zombies]
        after: [zombies play rotten-bodies z1 rolled 1]
        query: value zombies_killed
        answer: 0
    nothing-dies:
      says: >-
        After Rotten Bodies, nothing can kill a Zombie until the next Zombie Turn starts, be it a fight, a gun or an
        explosion. Fights still happen, and a Hero who wins only fends the Zombie off.
      yes-to:
        - Does Rotten Bodies protect zombies during the hero turn too?
        - Can I still fend off a zombie under Rotten Bodies?
        - Are zombies immune to guns while Rotten Bodies lasts?
        - Can zombies still hurt us while Rotten Bodies is active?
      no-to:
        - Can I kill a zombie with doubles during Rotten Bodies?
        - Can dynamite kill zombies under Rotten Bodies?
        - Does Rotten Bodies last for the rest of the game?
        - Rotten Bodies is out and my revolver hit. Does the zombie die?
        - chainsaw kill during rotten bodies?
        - Can dynamite kill zombies while Rotten Bodies is in effect?
      open:
        - How long are zombies invulnerable after Rotten Bodies?
        - When can we kill zombies again after Rotten Bodies?
        - Can Dynamite kill anything during the round that Rotten Bodies was played?
      case:
        set: [hero.at=a1, hero.health=3, z1.at=a1, turn.side=heroes, in_play=rotten-bodies]
        query: fight hero 6,6 1
        answer: fended-off
    forced:
      says: >-
        Rotten Bodies must be played as it is drawn. The Zombie player rolls a D6 and returns that many Zombies to the
        pool, from anywhere on the board.
      sources: ["deck/Rotten Bodies", "base/Play Immediately"]
      rests-on: [cards.play-immediately]
      yes-to:
        - Do I have to remove my own zombies for Rotten Bodies?
        - Can the zombies for Rotten Bodies come from anywhere on the board?
      no-to:
        - Is Rotten Bodies optional?
        - Can I hold Rotten Bodies for a better moment?
      open:
        - How many zombies does Rotten Bodies remove?
      case:
        set: [hero.at=a1, hero.health=3, z1.at=l1, z2.at=l2, turn.side=zombies, hands.zombies=rotten-bodies]
        check: z1 move k1
        answer: false
card.my-god-hes-a-zombie:
  rule: >-
    My God, He's A Zombie either cancels a Townsfolk Event on a roll of 4+, and puts it out of the game, or at the
    start of the Zombie Turn puts a Zombie from the pool beside a Hero.
  source: deck/My God, He's A Zombie
  basis: reported
  points:
    overview:
      open:
        - What does My God, He's A Zombie do?
        - How does the He's A Zombie card work?
        - What are the two options on My God, He's A Zombie?
    cancels-townsfolk:
      says: >-
        My God, He's A Zombie cancels a Townsfolk Event that is being played on a roll of 4+, and that Event leaves the
        game. On 1-3 the Event works as usual.
      yes-to:
        - Do I need to roll for My God, He's A Zombie to cancel a Townsfolk?
        - Is a Townsfolk cancelled by My God, He's A Zombie removed from the game?
        - Can My God, He's A Zombie stop Doc Brody?
      no-to:
        - Does My God, He's A Zombie cancel a Townsfolk automatically?
        - Can My God, He's A Zombie cancel any hero event?
        - Can we get back a Townsfolk lost to My God, He's A Zombie?
        - Does a Townsfolk cancelled by My God, He's a Zombie go to the discard pile?
      open:
        - What do I need to roll for My God, He's A Zombie?
        - >-
          We played Principal Gomez to cancel a card and the zombie player answered with My God, He's A Zombie. How does
          that resolve?
      case:
        set: [hero.at=a1, hero.health=3, hero.wounds=2, turn.side=heroes]
        after: [heroes play doc-brody hero, zombies play my-god-hes-a-zombie doc-brody rolled 4]
        query: value out_of_game
        answer: [doc-brody]
    places-a-zombie:
      says: >-
        Instead of cancelling a Townsfolk, My God, He's A Zombie can put one Zombie from the pool next to a Hero, with
        no roll, as the Zombie Turn starts. That Zombie may move in the same turn.
      yes-to:
        - Can I use My God, He's A Zombie to place a zombie next to a hero?
        - Can the zombie placed by My God, He's A Zombie move that turn?
      no-to:
        - Do I get both effects of My God, He's A Zombie?
        - Does My God, He's A Zombie turn a hero into a zombie?
        - Do I have to roll to place the zombie with My God, He's A Zombie?
      open:
        - Where does the zombie from My God, He's A Zombie appear?
      case:
        set: [hero.at=a1, hero.health=3, turn.side=zombies]
        after: [zombies play my-god-hes-a-zombie hero b1]
        check: z1 move a1
        answer: true
card.overconfidence:
  rule: >-
    Overconfidence is played on a Hero at the start of the Zombie Turn, and Remains in Play. She cannot move off a
    space with a Zombie, though she may Search. Whenever she loses a fight, a roll of 4+ ends it.
  source: deck/Overconfidence
  basis: reported
  points:
    overview:
      open:
        - What does Overconfidence do?
        - How does the Overconfidence card work?
        - Which card stops a hero running away from zombies?
        - Can someone explain Overconfidence?
        - overconfidence on my hero, what does it mean
        - What's the effect of being overconfident?
    cannot-leave:
      says: >-
        A Hero with Overconfidence cannot move off a space that holds a Zombie. With none on her space she moves freely,
        and need not go towards any.
      yes-to:
        - Does Overconfidence force me to stay in a space with a zombie?
        - Can I move normally with Overconfidence when no zombie is on my square?
        - Is my guy stuck with the zombie because of Overconfidence?
        - overconfidence but zombie only next door, can i walk off
      no-to:
        - Can I run away from a zombie while I have Overconfidence?
        - Does Overconfidence make me move toward the nearest zombie?
        - Does an adjacent zombie pin an overconfident hero?
        - Johnny has Overconfidence and a zombie on him. Can he leg it?
        - Do I have to charge at zombies when I have Overconfidence?
        - My hero has Overconfidence and a zombie on him. Can he run away?
        - Can an overconfident hero run away from a zombie in his square?
      open:
        - When can a hero with Overconfidence move?
      case:
        set: [hero.at=a1, hero.health=3, z1.at=a1, turn.side=heroes, hero.cards=overconfidence]
        check: hero move b1 rolled 3
        answer: false
    may-search:
      says: >-
        Overconfidence stops only moving away. The Hero may still Search, exchange Items and shoot, and fights with her
        usual dice.
      yes-to:
        - Can I search with Overconfidence while a zombie is on my space?
        - Can an overconfident hero still shoot?
        - I have Overconfidence on me and a zombie in my space. Can I at least search since I can't leave?
      no-to:
        - Does Overconfidence stop me from searching?
        - Does Overconfidence change my fight dice?
      open:
        - What can I still do under Overconfidence?
      case:
        set:
          - hero.at=a1
          - hero.health=3
          - z1.at=a1
          - turn.side=heroes
          - board.buildings.bank.at=a1-b3
          - board.buildings.bank.doors=b2/c2
          - hero.cards=overconfidence
        check: hero search
        answer: true
    ending:
      says: >-
        Overconfidence Remains in Play. Each time its Hero loses a fight she rolls a D6, and 4+ ends it; a won fight
        gives no roll. It can also be cancelled.
      yes-to:
        - Do I roll to discard Overconfidence after losing a fight?
        - Can Overconfidence be cancelled?
        - I lost a fight and rolled a 5. Is Overconfidence gone?
      no-to:
        - Does Overconfidence end when I win a fight?
        - Does losing a fight remove Overconfidence automatically?
        - Does Overconfidence wear off at the end of the turn?
        - Does killing the zombie clear Overconfidence?
      open:
        - How do I get rid of Overconfidence?
        - How long does Overconfidence last?
        - what do i roll to shake off overconfidence
      case:
        set: [hero.at=a1, hero.health=3, z1.at=a1, turn.side=heroes, hero.cards=overconfidence, sally.at=l1]
        after: ["hero fight z1 rolled 1,2 against 6 recover 4"]
        query: value hero.cards
        answer: []
card.theres-no-time-leave-it:
  rule: >-
    There's No Time, Leave It! puts one card from the Hero discards out of the game. No timing is reported for it,
    so any is allowed.
  source: deck/There's No Time, Leave It!
  basis: reported
  points:
    overview:
      open:
        - What does There's No Time, Leave It do?
        - How does the There's No Time card work?
        - Which zombie card removes a hero card from the game?
    discards-only:
      says: >-
        There's No Time, Leave It! removes one card of the Zombie player's choice from the Hero discards for good. It
        cannot touch other copies, the deck, or a card that a Hero holds.
      yes-to:
        - Is the card removed by There's No Time, Leave It gone for the whole game?
        - Does the zombie player choose the card for There's No Time, Leave It?
      no-to:
        - Can There's No Time, Leave It take an item that a hero is carrying?
        - Does There's No Time, Leave It remove every copy of the card?
        - Can I Pick Up a card that There's No Time, Leave It removed?
      open:
        - Which cards can There's No Time, Leave It target?
      case:
        set: [hero.at=a1, hero.health=3, turn.side=heroes, "discards.heroes=revolver,revolver"]
        after: [zombies play theres-no-time-leave-it revolver]
        query: value discards.heroes
        answer: [revolver]
    timing:
      says: >-
        No timing is reported for There's No Time, Leave It!, so it is taken to be playable at any moment. Check the
        wording on your card.
      open:
        - When can I play There's No Time, Leave It?
        - Can There's No Time, Leave It be played in the hero turn?
        - Can I play There's No Time, Leave It in response to a Pick Up?
        - Is There's No Time, Leave It a Play Immediately card?
        - Must There's No Time, Leave It be played at the start of the turn?
      case:
        set: [hero.at=a1, hero.health=3, turn.side=heroes, discards.heroes=revolver]
        check: zombies play theres-no-time-leave-it revolver
        answer: true
    scenario-items:
      says: >-
        No source says whether There's No Time, Leave It! may remove a card that the scenario needs. Its reported text
        makes no exception, so check your card.
      open:
        - Can There's No Time, Leave It remove the Keys in Escape in the Truck?
        - Can There's No Time, Leave It be used on a Scenario Search Item?
        - What if There's No Time, Leave It removes the Gasoline we need to win?
        - Are scenario items protected from There's No Time, Leave It?
        - Can There's No Time, Leave It make the scenario impossible?
      case:
        set: [hero.at=a1, hero.health=3, turn.side=heroes, scenario=escape-in-the-truck, discards.heroes=keys-card]
        check: zombies play theres-no-time-leave-it keys-card
        answer: true
card.teen-angst:
  rule: >-
    Teen Angst is played on a Student at the start of the Zombie Turn, and Remains in Play. She rolls one Fight Die
    fewer while another Hero shares her space.
  source: deck/Teen Angst
  basis: reported
  points:
    overview:
      open:
        - What does Teen Angst do?
        - How does the Teen Angst card work?
        - Which zombie card weakens a Student?
        - Can someone explain Teen Angst?
        - teen angst on sally, what does it mean
        - What's the effect of the moody teenager card?
        - The zombies played Teen Angst on my character. What changes?
    only-in-company:
      says: >-
        Teen Angst costs its Student one Fight Die only while another Hero is on her space, and just one however many
        are there. Alone she rolls as usual, and the others lose nothing.
      yes-to:
        - Do I roll my normal dice with Teen Angst when I'm alone?
        - Does Teen Angst cost a die when any other hero shares my space?
        - Billy has Teen Angst and is standing with the Sheriff. Is he down a die?
        - teen angst does nothing while im solo right?
      no-to:
        - Does Teen Angst apply when the Student is by herself?
        - Do I lose a die for each other hero with Teen Angst?
        - Does Teen Angst also weaken the other heroes in the space?
        - Does a hero in the next square trigger Teen Angst?
        - Does Teen Angst apply when the student is alone?
      open:
        - When does the Teen Angst penalty apply?
        - Sally has Teen Angst and is sharing a space with Billy. How many dice does she roll?
      case:
        set: [sally.at=a1, sally.cards=teen-angst, hero.at=a1, hero.health=3]
        query: fight-dice sally
        answer: 1
    students-only:
      says: Teen Angst is played at the start of the Zombie Turn, and only on one Hero with the Student keyword.
      yes-to:
        - Does Teen Angst have to go on a Student?
        - Must Teen Angst be played before the zombies move?
        - Is Teen Angst just for the high schoolers?
        - Can I target Johnny with Teen Angst?
        - Adults are immune to Teen Angst, right?
      no-to:
        - Can I play Teen Angst on an adult like the Sheriff?
        - Does Teen Angst affect all Students at once?
        - Can Teen Angst be played during a fight?
        - Can Teen Angst go on Father Joseph?
        - No high school kids are in the game. Can I put Teen Angst on a grown-up?
        - teen angst on any hero i like?
        - Does one Teen Angst hit Billy, Sally and Johnny together?
        - Can Teen Angst be played on the Sheriff?
        - Can Teen Angst be put on Father Joseph?
      open:
        - Who can Teen Angst be played on?
        - Which characters count as teens for Teen Angst?
      case:
        set: [anderson.at=a1, sally.at=l1, turn.side=zombies]
        check: zombies play teen-angst anderson
        answer: false
    lasts:
      says: Teen Angst Remains in Play until it is cancelled, as by At Last... Being alone only suspends its penalty.
      sources: ["deck/Teen Angst", "base/Remains in Play"]
      rests-on: [cards.remains-in-play]
      yes-to:
        - Does Teen Angst stay in play?
        - Can Teen Angst be cancelled?
      no-to:
        - Is Teen Angst discarded when the Student is alone?
        - Does Teen Angst end after one fight?
      open:
        - How do I get rid of Teen Angst?
        - How long does Teen Angst last?
      case:
        set: [sally.at=a1, sally.cards=teen-angst, hero.at=l1, turn.side=heroes]
        check: heroes play at-last teen-angst sally
        answer: true
