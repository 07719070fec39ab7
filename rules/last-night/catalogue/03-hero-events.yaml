# The Hero deck's Events, as reported. No rulebook prints them. Their wordings are in details.yaml.
card.recovery:
  rule: >-
    Except during a fight, Recovery heals one wound of any Hero.
  source: deck/Recovery
  basis: reported
  points:
    overview:
      open:
        - What does the Recovery card do?
        - How does Recovery work?
        - What is the effect of the recovery event?
    one-wound:
      says: As reported, Recovery removes one wound from one Hero, and is then discarded.
      yes-to:
        - Does Recovery heal just a single wound?
        - Is the recovery card discarded after healing?
      no-to:
        - Does Recovery fully heal a hero?
        - Does recovery heal every hero?
        - Can Recovery remove two wounds?
      open:
        - How many wounds does Recovery heal?
      case:
        set: [hero.at=a1, hero.health=3, hero.wounds=2]
        after: [heroes play recovery hero]
        query: value hero.wounds
        answer: 1
    any-hero:
      says: As reported, Recovery may be played on any living Hero, wherever she stands and whoever drew the card.
      rests-on: [cards.hand]
      yes-to:
        - Can I play Recovery on another player's hero?
        - Does recovery work on a hero across the board?
      no-to:
        - Do I have to be adjacent to heal someone with Recovery?
        - Is Recovery only for the hero who found it?
        - Can Recovery bring back a dead hero?
      open:
        - Who can be healed with Recovery?
      case:
        set: [hero.at=a1, hero.health=3, sally.at=l12, sally.wounds=1]
        check: heroes play recovery sally
        answer: true
    timing:
      says: >-
        As reported, Recovery may be played in either side's turn, and between two fights, but not once the Fight Dice
        are rolled. So it cannot stop a fatal wound.
      rests-on: [cards.not-in-fight]
      yes-to:
        - Can I play Recovery in the zombie turn?
        - Can I play recovery between two fights?
      no-to:
        - Can Recovery be played during a fight?
        - Can I play Recovery to survive my last wound?
        - Does playing recovery cost my move?
      open:
        - When can I play Recovery?
      case:
        set: [hero.at=a1, hero.health=3, z1.at=a1, turn.side=heroes, hero.wounds=2]
        after: ["hero engage z1 rolled 2,4 against 5"]
        check: heroes play recovery hero
        answer: false
card.get-back-you-devils:
  rule: >-
    With Get Back You Devils, a Hero who wins her fight kills the Zombie, and needs no doubles.
  source: deck/Get Back You Devils
  basis: reported
  points:
    overview:
      open:
        - What does Get Back You Devils do?
        - How does the Get Back You Devils card work?
        - What is the point of Get Back, You Devils?
    no-doubles:
      says: As reported, Get Back You Devils turns a won fight into a kill, with no doubles or weapon needed.
      yes-to:
        - Does Get Back You Devils kill a zombie without doubles?
        - I only fended the zombie off. Can Get Back You Devils make that a kill?
        - Does Get Back You Devils work for an unarmed hero?
      no-to:
        - Do I still need doubles with Get Back You Devils?
        - Is the zombie merely fended off when I win with Get Back You Devils?
      case:
        set: [scenario=die-zombies-die, hero.at=a1, hero.health=3, z1.at=a1, turn.side=heroes]
        after: ["hero engage z1 rolled 2,4 against 3", heroes play get-back-you-devils, hero resolve]
        query: value zombies_killed
        answer: 1
    must-win:
      says: >-
        As reported, Get Back You Devils helps only a Hero who wins the fight. It adds no die, and does not turn a loss
        or a tie into a win.
      rests-on: [fight.result]
      yes-to:
        - Do I have to win the fight for Get Back You Devils to work?
        - Do I still take the wound if I lose after playing Get Back You Devils?
      no-to:
        - Does Get Back You Devils kill the zombie automatically?
        - Does Get Back You Devils let me win a tie?
        - Does Get Back You Devils add a fight die?
        - Does Get Back You Devils help a ranged attack?
      case:
        set: [hero.at=a1, hero.health=3, z1.at=a1, turn.side=heroes]
        after: ["hero engage z1 rolled 2,4 against 5", heroes play get-back-you-devils, hero resolve]
        query: value hero.wounds
        answer: 1
    after-the-roll:
      says: >-
        Get Back You Devils may be played in any Hero's fight, in either side's turn, and can wait until the dice have
        been rolled.
      rests-on: [fight.open]
      yes-to:
        - Can I play Get Back You Devils after seeing the dice?
        - Can Get Back You Devils be played in the zombie turn?
        - Can I play Get Back You Devils for another player's hero?
      no-to:
        - Must Get Back You Devils be played before rolling?
        - Is Get Back You Devils only for Father Joseph?
      open:
        - When do I play Get Back You Devils?
      case:
        set: [hero.at=a1, hero.health=3, z1.at=a1, turn.side=zombies]
        after: ["hero engage z1 rolled 2,4 against 3"]
        check: heroes play get-back-you-devils
        answer: true
    one-fight:
      says: As reported, Get Back You Devils counts for one fight against one Zombie, and is then discarded.
      yes-to:
        - Is Get Back You Devils discarded after one fight?
        - Do I need a second Get Back You Devils for the next zombie?
      no-to:
        - Does Get Back You Devils last the whole turn?
        - Does Get Back You Devils kill all the zombies in my space?
      open:
        - How long does Get Back You Devils last?
      case:
        set: [hero.at=a1, hero.health=3, z1.at=a1, turn.side=heroes, z2.at=a1]
        after:
          ["hero engage z1 rolled 2,4 against 3", heroes play get-back-you-devils, hero resolve,
           "hero fight z2 rolled 2,4 against 3"]
        query: value z2.at
        answer: a1
card.faith:
  rule: >-
    Faith gives any Hero one more Fight Die until the turn ends. On a Holy Hero, one copy Remains in Play.
  source: deck/Faith
  basis: reported
  points:
    overview:
      open:
        - What does the Faith card do?
        - How does Faith work?
        - What bonus does faith give?
    any-hero:
      says: >-
        As reported, Faith can be played on any Hero, Holy or not, and gives her one more Fight Die. It does nothing for
        ranged attacks.
      yes-to:
        - Can Faith be played on any hero?
        - Does Faith give an extra fight die?
        - Can I play faith on a teammate's character?
      no-to:
        - Is Faith only for Father Joseph?
        - Does a hero have to be Holy to use Faith?
        - Does faith help when shooting?
      open:
        - Who can I play Faith on?
      case:
        set: [hero.at=a1, hero.health=3]
        after: [heroes play faith hero]
        query: fight-dice hero
        answer: 3
    lasts-the-turn:
      says: >-
        As reported, Faith on a Hero who is not Holy counts in all her fights until the present Hero Turn or Zombie Turn
        ends, and is then discarded.
      yes-to:
        - Does Faith apply to every fight this turn?
        - I'm fighting three zombies. Does one Faith card help against all of them?
        - Is faith discarded at the end of the turn on an ordinary hero?
      no-to:
        - Is Faith good for only one fight?
        - Does Faith played on Sally in the hero turn carry over into the zombie turn?
        - Does faith stay in play on a hero who is not Holy?
      open:
        - How long does Faith last?
      case:
        set: [hero.at=a1, hero.health=3, z1.at=a1, turn.side=heroes, z2.at=a1]
        after: [heroes play faith hero, "hero fight z1 rolled 1,2,4 against 3"]
        query: fight-dice hero
        answer: 3
    stays-on-holy:
      says: >-
        As reported, Faith Remains in Play on a Holy Hero, such as Father Joseph, who keeps the extra Fight Die from
        turn to turn until the card is cancelled.
      yes-to:
        - Does Faith stay in play on Father Joseph?
        - Does the priest keep the extra die from Faith permanently?
        - Does faith remain in play on a Holy hero?
      no-to:
        - Is Faith discarded from Father Joseph at the end of the turn?
      open:
        - What happens when Faith is played on the priest?
        - What does the Holy keyword do?
      case:
        set: [turn.side=heroes, joseph.at=a1]
        after: [heroes play faith joseph, joseph end]
        query: value joseph.cards
        answer: [faith]
    one-stays:
      says: >-
        As reported, only one Faith can Remain in Play on a Holy Hero. A further copy is taken to add its die just until
        the turn ends.
      yes-to:
        - Is Father Joseph limited to one permanent Faith?
        - Is a second Faith on the priest discarded at the end of the turn?
      no-to:
        - Can Father Joseph keep two Faith cards in play permanently?
        - Can all three faith cards remain in play on the priest?
      open:
        - How many Faith cards can stay on Father Joseph?
        - How do multiple Faith cards stack?
      case:
        set: [turn.side=heroes, joseph.at=a1]
        after: [heroes play faith joseph, heroes play faith joseph, joseph end]
        query: fight-dice joseph
        answer: 3
    after-the-roll:
      says: >-
        Faith may be played in either side's turn, even after the Fight Dice are rolled. The Hero then rolls the extra
        die and adds it to the others.
      rests-on: [fight.open]
      yes-to:
        - Can I play Faith after seeing the fight roll?
        - Can Faith be played during the zombie turn?
        - I'm losing a fight. Can I play faith now for another die?
      no-to:
        - Do I have to play Faith before the dice are rolled?
        - Is it too late for Faith once the zombie has rolled?
      open:
        - When can Faith be played?
      case:
        set: [hero.at=a1, hero.health=3, z1.at=a1, turn.side=zombies]
        after: ["hero engage z1 rolled 2,4 against 5"]
        check: heroes play faith hero rolled 6
        answer: true
card.at-last:
  rule: >-
    At Last... is played at the start of the Hero Turn, and cancels a Zombie card that Remains in Play.
  source: deck/At Last...
  basis: reported
  points:
    overview:
      open:
        - What does At Last do?
        - How does the At Last... card work?
        - What is At Last for?
    remains-in-play:
      says: >-
        As reported, At Last... cancels one Zombie card that Remains in Play, such as Heavy Rain or Lights Out, wherever
        it lies. No roll is needed.
      yes-to:
        - Can At Last cancel Heavy Rain?
        - Can At Last remove a zombie card that is on a hero?
        - Does At Last get rid of Lights Out?
        - Can At Last cure I Feel Kinda Strange?
      no-to:
        - Does At Last cancel all the Remains in Play cards at once?
        - Do I have to roll for At Last to work?
      open:
        - How many cards does At Last cancel?
      case:
        set: [hero.at=a1, hero.health=3, turn.side=heroes, in_play=heavy-rain]
        check: heroes play at-last heavy-rain
        answer: true
    nothing-else:
      says: >-
        As reported, At Last... works only on a card marked Remains in Play. It cannot cancel a Fight: card, Shamble,
        Cornered or a New Spawning Pit.
      yes-to:
        - Is At Last limited to Remains in Play cards?
      no-to:
        - Can At Last cancel any zombie card?
        - Can At Last remove a New Spawning Pit?
        - Can I cancel Cornered with At Last?
        - Does At Last stop a Shamble or a fight card?
      case:
        set: [hero.at=a1, hero.health=3, turn.side=heroes, in_play=cornered]
        check: heroes play at-last cornered
        answer: false
    timing:
      says: >-
        As reported, At Last... is played only at the start of the Hero Turn, before any Hero has moved or Searched. One
        that is found by a Search waits for the next Hero Turn.
      rests-on: [cards.start-of-turn]
      yes-to:
        - Must At Last be played before any hero moves?
        - Is it too late for At Last once the first hero has searched?
      no-to:
        - Can I play At Last during the zombie turn?
        - I just drew At Last while searching. Can I play it right away?
        - Can At Last be played at the start of my second hero's turn?
        - Can I play At Last at any time?
      open:
        - When can At Last be played?
      case:
        set: [hero.at=a1, hero.health=3, turn.side=heroes, sally.at=l1, in_play=heavy-rain]
        after: [hero move a2 rolled 3]
        check: heroes play at-last heavy-rain
        answer: false
    taken-over:
      says: >-
        At Last... can cancel Taken Over, which removes the marker and opens the building again. The book removes only
        markers, so the Zombies inside are taken to stay.
      rests-on: [cards.cancel, card.taken-over]
      yes-to:
        - Can At Last free a Taken Over building?
        - Do the zombies stay in the building after At Last cancels Taken Over?
        - Can heroes search a building again after At Last removes the Taken Over marker?
      no-to:
        - Does At Last remove the zombies that Taken Over placed?
      open:
        - What happens when At Last is played on My God, They've Taken the...?
      case:
        set:
          [hero.at=l1, hero.health=3, turn.side=heroes, board.buildings.bank.at=a1-b3, z1.at=a1,
           board.buildings.bank.taken_over=true]
        after: [heroes play at-last taken-over bank]
        query: value board.buildings.bank.taken_over
        answer: false
card.just-a-scratch:
  rule: >-
    Just a Scratch prevents one wound that a Hero is about to take. If the wound would kill her, leave the fight
    open with `engage` and play it then.
  source: deck/Just a Scratch
  basis: reported
  points:
    overview:
      open:
        - What does Just a Scratch do?
        - How does the Just a Scratch card work?
        - What is Just a Scratch for?
    fatal-wound:
      says: >-
        As reported, Just a Scratch stops one wound before it lands, so it can save a Hero from the wound that would
        kill her.
      yes-to:
        - Can Just a Scratch prevent my last wound?
        - Does Just a Scratch save a hero from dying in a fight?
        - I have one health left and lost the roll. Can I play Just a Scratch to survive?
      no-to:
        - Does my hero die before I can play Just a Scratch?
        - Does Just a Scratch stop more than one wound?
      case:
        set: [hero.at=a1, hero.health=3, z1.at=a1, turn.side=heroes, hero.wounds=2]
        after: ["hero engage z1 rolled 2,4 against 5", heroes play just-a-scratch, hero resolve]
        query: value heroes_killed
        answer: 0
    timing:
      says: >-
        As reported, Just a Scratch is played as any Hero is about to take a wound, in either side's turn. In a fight,
        that is after the dice are seen.
      rests-on: [cards.hand]
      yes-to:
        - Can I play Just a Scratch during a fight?
        - Can Just a Scratch be played in the zombie turn?
        - Can I use Just a Scratch on another player's hero?
      no-to:
        - Do I have to play Just a Scratch before the dice are rolled?
      open:
        - When do I play Just a Scratch?
      case:
        set: [hero.at=a1, hero.health=3, z1.at=a1, turn.side=zombies]
        after: ["hero engage z1 rolled 2,4 against 5"]
        check: heroes play just-a-scratch
        answer: true
    no-healing:
      says: As reported, Just a Scratch prevents a wound as it is dealt. It cannot heal one that was taken earlier.
      yes-to:
        - Must Just a Scratch be played right when the wound happens?
        - Is it too late for Just a Scratch on the turn after I was wounded?
      no-to:
        - Can Just a Scratch heal an old wound?
        - Can I use Just a Scratch to remove a wound from last turn?
        - Is Just a Scratch a healing card?
      case:
        set: [hero.at=a1, hero.health=3, turn.side=heroes, hero.wounds=1]
        check: heroes play just-a-scratch hero
        answer: false
    fight-still-lost:
      says: >-
        As reported, Just a Scratch removes only the wound. The fight is taken to be lost all the same, so the Zombie
        stays and a Chainsaw that was used is still at risk.
      rests-on: [item.hand-weapons]
      yes-to:
        - Does the fight still count as lost after Just a Scratch?
        - Does the zombie stay in my space after Just a Scratch?
      no-to:
        - Does Just a Scratch cancel the fight?
        - Do I win the fight by playing Just a Scratch?
        - Does Just a Scratch save my chainsaw?
      case:
        set: [hero.at=a1, hero.health=3, z1.at=a1, turn.side=heroes, hero.items=chainsaw]
        after:
          ["hero engage z1 rolled 2,4 against 5", hero use chainsaw rolled 1, heroes play just-a-scratch, hero resolve]
        query: value hero.items
        answer: []
    explosions:
      says: >-
        Just a Scratch is reported to stop one wound, while Dynamite and Gas Markers kill outright. No ruling is
        reported on whether it can save a Hero from those.
      rests-on: [gas.markers]
      open:
        - Can Just a Scratch save a hero from dynamite?
        - Does Just a Scratch work against a gas explosion?
        - Can Just a Scratch prevent a Killed result?
        - What happens if I play Just a Scratch on a hero who is blown up?
        - Does Just a Scratch help when gasoline explodes next to me?
      untested: no source settles it
card.just-what-i-needed:
  rule: >-
    Just What I Needed is played as it is drawn. It takes any card from the Hero discards, or draws if there are
    none; or it takes a Scenario Search Item from the deck. It is assumed that she may also draw if the discards
    hold only copies of this card, since taking one would repeat for ever.
  source: deck/Just What I Needed
  basis: reported
  points:
    overview:
      open:
        - What does Just What I Needed do?
        - How does the Just What I Needed card work?
        - What are my options with Just What I Needed?
    from-the-discards:
      says: >-
        As reported, Just What I Needed can take any one card from the Hero discard pile, whether a weapon, another Item
        or an Event.
      yes-to:
        - Can Just What I Needed take an event from the discard pile?
        - Can I get a discarded weapon back with Just What I Needed?
        - Can Just What I Needed retrieve a Townsfolk from the discards?
        - Do I get to choose the discard with Just What I Needed?
      no-to:
        - Is Just What I Needed limited to items?
        - Do I have to take the top discard with Just What I Needed?
      case:
        set:
          [hero.at=a1, hero.health=3, board.buildings.bank.at=a1-b3, turn.side=heroes, "hands.heroes=[]",
           "discards.heroes=faith,revolver"]
        after: [hero search found just-what-i-needed]
        check: heroes play just-what-i-needed faith
        answer: true
    from-the-deck:
      says: >-
        As reported, the only card that Just What I Needed can pick out of the Hero deck is a Scenario Search Item, such
        as Gasoline or Keys in Escape in the Truck. The deck is then shuffled.
      yes-to:
        - Can Just What I Needed fetch the keys or gasoline from the deck in Escape in the Truck?
        - Do I shuffle the deck after searching it with Just What I Needed?
        - Can Just What I Needed find a scenario item?
      no-to:
        - Can Just What I Needed take any card I want from the deck?
        - Can I dig a shotgun out of the draw pile with Just What I Needed?
        - Can Just What I Needed search the deck in a scenario with no search items?
      open:
        - What can Just What I Needed take from the deck?
      case:
        set:
          [hero.at=a1, hero.health=3, board.buildings.bank.at=a1-b3, turn.side=heroes, scenario=escape-in-the-truck,
           "hands.heroes=[]", "decks.heroes=just-what-i-needed,gasoline,torch", discards.heroes=revolver]
        after: [hero search found just-what-i-needed]
        check: heroes play just-what-i-needed gasoline
        answer: true
    at-once:
      says: >-
        As reported, Just What I Needed is a Play Immediately card, so it cannot be kept for later. An Item that it
        brings goes to the Hero who drew it.
      rests-on: [cards.play-immediately]
      yes-to:
        - Do I have to play Just What I Needed as soon as I draw it?
        - Does the item from Just What I Needed go to the hero who searched?
      no-to:
        - Can I hold Just What I Needed in my hand for later?
        - Can I save Just What I Needed until something good is discarded?
      open:
        - When is Just What I Needed played?
        - Which hero gets the item from Just What I Needed?
      case:
        set:
          [hero.at=a1, hero.health=3, board.buildings.bank.at=a1-b3, turn.side=heroes, sally.at=l1, "hands.heroes=[]",
           discards.heroes=revolver]
        after: [hero search found just-what-i-needed]
        check: sally move l2 rolled 1
        answer: false
    empty-discards:
      says: As reported, when the Hero discard pile is empty, Just What I Needed draws a new card from the deck instead.
      yes-to:
        - Do I draw a new card if there are no discards for Just What I Needed?
        - Does Just What I Needed do anything when the discard pile is empty?
      no-to:
        - Is Just What I Needed wasted if nothing has been discarded yet?
      open:
        - What happens if I draw Just What I Needed with an empty discard pile?
        - I got Just What I Needed as my starting card and there are no discards. What do I do?
      case:
        set:
          [hero.at=a1, hero.health=3, board.buildings.bank.at=a1-b3, turn.side=heroes, "hands.heroes=[]",
           "discards.heroes=[]"]
        after: [hero search found just-what-i-needed, heroes play just-what-i-needed salvage]
        query: value hero.draws
        answer: 1
card.heroic-resolve:
  rule: >-
    Heroic Resolve is played on a Hero who shares a space with two Zombies or more and has no Heroic card. She has
    one more Fight Die and wins ties, until she Searches.
  source: deck/Heroic Resolve
  basis: reported
  points:
    overview:
      open:
        - What does Heroic Resolve do?
        - How does the Heroic Resolve card work?
        - What bonus does heroic resolve give?
    two-zombies:
      says: >-
        As reported, Heroic Resolve can be played, in either side's turn, only on a Hero who has at least two Zombies on
        her own space.
      yes-to:
        - Do I need two zombies in my space to play Heroic Resolve?
        - Can Heroic Resolve be played in the zombie turn when two zombies reach me?
      no-to:
        - Can I play Heroic Resolve against a single zombie?
        - Do adjacent zombies count for Heroic Resolve?
      open:
        - When can I play Heroic Resolve?
      case:
        set: [hero.at=a1, hero.health=3, z1.at=a1, turn.side=heroes, z2.at=b1]
        check: heroes play heroic-resolve hero
        answer: false
    bonus:
      says: >-
        As reported, a Hero with Heroic Resolve rolls one more Fight Die and wins ties. She still needs doubles to kill.
      yes-to:
        - Does Heroic Resolve let me win ties?
        - Do I get an extra die from Heroic Resolve?
        - Do I still need doubles with heroic resolve?
      no-to:
        - Does the zombie still win a tie against Heroic Resolve?
        - Does Heroic Resolve kill on any win?
      case:
        set: [hero.at=a1, hero.health=3, z1.at=a1, turn.side=heroes, z2.at=a1]
        after: [heroes play heroic-resolve hero]
        query: fight hero 1,2,4 4
        answer: fended-off
    until-a-search:
      says: >-
        As reported, Heroic Resolve Remains in Play until its Hero Searches. It does not end with the turn, or when the
        Zombies are gone.
      yes-to:
        - Do I lose Heroic Resolve if I search?
        - Does Heroic Resolve stay after the zombies leave my space?
        - Does heroic resolve keep working against a single zombie later on?
      no-to:
        - Does Heroic Resolve end at the end of the turn?
        - Can I search and keep Heroic Resolve?
        - Does another hero searching end my Heroic Resolve?
      open:
        - How long does Heroic Resolve last?
        - When is Heroic Resolve discarded?
      case:
        set: [hero.at=a1, hero.health=3, board.buildings.bank.at=a1-b3, turn.side=heroes, hero.cards=heroic-resolve]
        after: [hero search]
        query: value hero.cards
        answer: []
    one-heroic-card:
      says: >-
        As reported, a Hero can have only one Heroic card at a time, so Heroic Resolve and Hero's Rage cannot be on the
        same Hero.
      rests-on: [card.heros-rage]
      yes-to:
        - Is there a limit of one Heroic card per hero?
        - Can two different heroes each have a Heroic card?
      no-to:
        - Can one hero have both Heroic Resolve and Hero's Rage?
        - Do Heroic cards stack?
      open:
        - What does the Heroic keyword mean?
      case:
        set: [hero.at=a1, hero.health=3, z1.at=a1, turn.side=heroes, z2.at=a1, hero.cards=heros-rage]
        check: heroes play heroic-resolve hero
        answer: false
card.heros-rage:
  rule: >-
    Hero's Rage is played on a Hero who shares a space with two Zombies or more and has no Heroic card. Until the
    next Hero Turn starts, she has one more Fight Die and kills on any win.
  source: deck/Hero's Rage
  basis: reported
  points:
    overview:
      open:
        - What does Hero's Rage do?
        - How does the Hero's Rage card work?
        - What bonus does the Hero's Rage event give?
    two-zombies:
      says: >-
        As reported, Hero's Rage can be played, in either side's turn, only on a Hero who has at least two Zombies on
        her own space and no other Heroic card.
      yes-to:
        - Does Hero's Rage need two zombies in the hero's space?
        - Can I play the Hero's Rage card during the zombie turn?
      no-to:
        - Can I play Hero's Rage when facing one zombie?
        - Do zombies in neighbouring spaces count for Hero's Rage?
      open:
        - When can the Hero's Rage card be played?
      case:
        set: [hero.at=a1, hero.health=3, z1.at=a1, turn.side=heroes]
        check: heroes play heros-rage hero
        answer: false
    bonus:
      says: >-
        As reported, Hero's Rage gives one more Fight Die, and each fight that its Hero wins kills the Zombie without
        doubles. It does not win ties.
      yes-to:
        - Does Hero's Rage kill without doubles?
        - Does the Hero's Rage card give an extra die?
      no-to:
        - Do I need doubles to kill with Hero's Rage?
        - Does Hero's Rage win ties?
        - Does Hero's Rage kill every zombie in my space automatically?
      case:
        set: [scenario=die-zombies-die, hero.at=a1, hero.health=3, z1.at=a1, turn.side=heroes, z2.at=a1]
        after: [heroes play heros-rage hero, "hero fight z1 rolled 1,2,5 against 4"]
        query: value zombies_killed
        answer: 1
    duration:
      says: >-
        As reported, Hero's Rage counts in all its Hero's fights until the next Hero Turn starts, even when fewer than
        two Zombies are left.
      yes-to:
        - Does Hero's Rage last through the following zombie turn?
        - Does Hero's Rage still work after I kill one of the two zombies?
      no-to:
        - Is Hero's Rage for one fight only?
        - Does Hero's Rage stay in play for the rest of the game?
      open:
        - How long does Hero's Rage last?
      case:
        set: [hero.at=a1, hero.health=3, z1.at=a1, turn.side=heroes, z2.at=a1]
        after: [heroes play heros-rage hero, "hero fight z1 rolled 1,2,5 against 4"]
        query: fight-dice hero
        answer: 3
card.blocked-windows:
  rule: >-
    For the rest of the turn in which Blocked Windows is played, Zombies cannot pass walls or doors. Hunger does not
    draw one to a Hero whom it cannot reach.
  source: deck/Blocked Windows
  basis: reported
  points:
    overview:
      open:
        - What does Blocked Windows do?
        - How does the Blocked Windows card work?
        - What is the effect of blocked windows?
    walls-and-doors:
      says: >-
        As reported, Blocked Windows stops every Zombie from crossing any wall or door, into a building or out of it,
        all over the board.
      yes-to:
        - Does Blocked Windows stop zombies using doors too?
        - Does Blocked Windows affect every building?
        - Are zombies inside a building trapped by blocked windows?
        - Does Blocked Windows stop Zombie Heroes as well?
      no-to:
        - Can zombies come through the door during Blocked Windows?
        - Do I choose a single building for Blocked Windows?
        - Can a zombie Shamble through a wall under Blocked Windows?
      case:
        set: [turn.side=zombies, board.buildings.bank.at=a1-b3, z1.at=c2, board.buildings.bank.doors=b2/c2]
        after: [heroes play blocked-windows]
        check: z1 move b2
        answer: false
    one-turn:
      says: >-
        As reported, Blocked Windows lasts only for the turn in which it is played, so it belongs in the Zombie Turn,
        before the Zombies move.
      yes-to:
        - Can I play Blocked Windows during the zombie turn?
        - Does Blocked Windows end when the turn does?
      no-to:
        - Does Blocked Windows remain in play?
        - Does blocked windows push back zombies that have already come in?
      open:
        - How long does Blocked Windows last?
        - When should I play Blocked Windows?
      case:
        set: [turn.side=zombies, hero.at=a1, hero.health=3, z1.at=l12, board.pits=l1]
        after: [heroes play blocked-windows, zombies spawn rolled 1]
        query: value in_play
        answer: []
    hunger:
      says: >-
        By players' reports, Hunger does not bind a Zombie that Blocked Windows cuts off from an adjacent Hero, so it
        may move elsewhere.
      rests-on: [zombie.hunger]
      yes-to:
        - Can a zombie walk away from a hero behind the wall during Blocked Windows?
        - Does Blocked Windows beat Zombie Hunger?
      no-to:
        - Does hunger pull a zombie through the wall despite Blocked Windows?
        - Must a zombie stay next to a hero it cannot reach because of blocked windows?
      open:
        - How does Zombie Hunger work with Blocked Windows?
      case:
        set: [turn.side=zombies, hero.at=b1, hero.health=3, board.buildings.bank.at=a1-b3, z1.at=c1]
        after: [heroes play blocked-windows]
        check: z1 move d1
        answer: true
    other-movement:
      says: >-
        As reported, Blocked Windows only bars Zombies from walls and doors. They still move and fight on their own side
        of a wall, and Heroes are not hindered.
      yes-to:
        - Can zombies still move outdoors during Blocked Windows?
        - Can a zombie already in the building attack me despite Blocked Windows?
        - Can heroes still use doors with blocked windows in effect?
      no-to:
        - Does Blocked Windows stop all zombie movement?
        - Does Blocked Windows stop heroes shooting through walls?
      case:
        set: [turn.side=zombies, hero.at=a1, hero.health=3, board.buildings.bank.at=a1-b3, z1.at=b1]
        after: [heroes play blocked-windows]
        check: z1 move a1
        answer: true
card.escape-through-the-window:
  rule: >-
    For the rest of the Hero Turn in which Escape Through the Window is played, a Hero may pass walls if she ends
    her move outdoors. It cancels that turn's Locked Doors.
  source: deck/Escape Through the Window
  basis: reported
  points:
    overview:
      open:
        - What does Escape Through the Window do?
        - How does the Escape Through the Window card work?
        - What is the card that lets heroes climb out of a window?
    end-outdoors:
      says: As reported, Escape Through the Window lets a Hero move through walls, but only if that move ends outdoors.
      yes-to:
        - Can I leave a building through the wall with Escape Through the Window?
        - Do I have to end my move outside with Escape Through the Window?
        - Can I run through a building and out the far side with Escape Through the Window?
      no-to:
        - Can I use Escape Through the Window to get into a building and stay there?
        - Can Escape Through the Window take me into the next room to stop there?
        - Do I still need a door to get out with Escape Through the Window?
      case:
        set: [hero.at=a1, hero.health=3, board.buildings.bank.at=a1-b3, turn.side=heroes]
        after: [heroes play escape-through-the-window]
        check: hero move c1 rolled 2
        answer: true
    all-heroes:
      says: >-
        As reported, Escape Through the Window is played in the Hero Turn, and helps every Hero who moves in the rest of
        that turn. Each still rolls to move as usual.
      yes-to:
        - Does Escape Through the Window apply to all the heroes?
        - Can two heroes use one Escape Through the Window?
        - Do I still roll for movement with Escape Through the Window?
      no-to:
        - Is Escape Through the Window for one hero only?
        - Can I play Escape Through the Window in the zombie turn to get away?
        - Does Escape Through the Window give a free extra move?
      open:
        - How long does Escape Through the Window last?
      case:
        set: [hero.at=a1, hero.health=3, board.buildings.bank.at=a1-b3, turn.side=heroes, sally.at=a2]
        after: [heroes play escape-through-the-window, hero move c1 rolled 2]
        check: sally move c2 rolled 2
        answer: true
    locked-door:
      says: As reported, Escape Through the Window cancels the Locked Door cards that are played in the same turn.
      rests-on: [card.locked-door]
      yes-to:
        - Does Escape Through the Window cancel Locked Door?
        - The zombie player locked the door on me. Can I answer with Escape Through the Window?
        - Does Escape Through the Window beat a locked door?
      no-to:
        - Does Locked Door still stop me after Escape Through the Window?
      open:
        - How does Escape Through the Window interact with Locked Door?
      case:
        set:
          [hero.at=a1, hero.health=3, board.buildings.bank.at=a1-b3, turn.side=heroes, board.buildings.bank.doors=b2/c2,
           board.buildings.bank.locked=b2/c2]
        after: [heroes play escape-through-the-window]
        query: value board.buildings.bank.locked
        answer: []
card.mr-hyde:
  rule: >-
    Mr. Hyde, a Townsfolk Event, either cancels a Student's fight, or raises or lowers any one Fight Die by 1.
  source: deck/Mr. Hyde, The Shop Teacher
  basis: reported
  points:
    overview:
      open:
        - What does Mr. Hyde do?
        - How does the Shop Teacher card work?
        - What are the options on Mr. Hyde?
    students-fight:
      says: >-
        As reported, Mr. Hyde can cancel a fight only if its Hero is a Student, and may do so after the dice are rolled.
      rests-on: [fight.cancel]
      yes-to:
        - Can Mr. Hyde cancel Billy's fight after he loses the roll?
        - Does the hero have to be a Student for Mr. Hyde to cancel the fight?
        - Can the shop teacher save a student from a fight?
      no-to:
        - Can Mr. Hyde cancel any hero's fight?
        - Can Mr. Hyde cancel the sheriff's fight?
      open:
        - Whose fights can Mr. Hyde cancel?
      case:
        set: [turn.side=heroes, sally.at=a1, z1.at=a1]
        after: ["sally engage z1 rolled 2,4 against 5"]
        check: heroes play mr-hyde cancel
        answer: true
    changes-a-die:
      says: >-
        As reported, Mr. Hyde can add 1 to, or take 1 from, any one rolled Fight Die, the Hero's or the Zombie's, in any
        Hero's fight. He changes no other roll.
      yes-to:
        - Can Mr. Hyde lower the zombie's die?
        - Can Mr. Hyde change a fight die for a hero who is not a Student?
        - Can I use the shop teacher's +1 after the roll?
      no-to:
        - Can Mr. Hyde modify a shooting roll?
        - Can Mr. Hyde change a movement or break roll?
        - Does Mr. Hyde give an additional die to roll?
      open:
        - Which dice can Mr. Hyde modify?
      case:
        set: [hero.at=a1, hero.health=3, z1.at=a1, turn.side=heroes]
        after: ["hero engage z1 rolled 2,4 against 5"]
        check: heroes play mr-hyde lower z1 5
        answer: true
    making-doubles:
      says: >-
        A Fight Die that Mr. Hyde changes is taken to count as its new number, so it can make doubles. By the designer's
        ruling it may go above 6, but not below 1.
      rests-on: [designer.modified-dice]
      yes-to:
        - Can Mr. Hyde turn my roll into doubles?
        - Can Mr. Hyde raise a 6 to a 7?
        - I rolled a 4 and a 5. Can the shop teacher make that a pair for the kill?
      no-to:
        - Can Mr. Hyde lower a die to zero?
        - Is a die raised by Mr. Hyde capped at 6?
      case:
        set: [scenario=die-zombies-die, hero.at=a1, hero.health=3, z1.at=a1, turn.side=heroes]
        after: ["hero engage z1 rolled 4,5 against 3", heroes play mr-hyde raise hero 4, hero resolve]
        query: value zombies_killed
        answer: 1
    one-effect:
      says: >-
        As reported, Mr. Hyde is a Townsfolk Event with no figure. He is played once, for one of his two effects, and is
        then discarded.
      yes-to:
        - Is Mr. Hyde a Townsfolk card?
        - Is Mr. Hyde discarded after use?
      no-to:
        - Do I get both of Mr. Hyde's effects?
        - Does Mr. Hyde stay in play?
        - Is the shop teacher a playable hero?
      case:
        set: [hero.at=a1, hero.health=3, z1.at=a1, turn.side=heroes, hands.heroes=mr-hyde, "discards.heroes=[]"]
        after: ["hero engage z1 rolled 2,4 against 5", heroes play mr-hyde lower z1 5]
        query: value discards.heroes
        answer: [mr-hyde]
card.doc-brody:
  rule: >-
    Except during a fight, Doc Brody, a Townsfolk Event, heals all the wounds of any Hero. If that is Becky, he is
    shuffled back into the deck.
  source: deck/Doc Brody, Country Physician
  basis: reported
  points:
    overview:
      open:
        - What does Doc Brody do?
        - How does the Country Physician card work?
        - What is the doctor Townsfolk card for?
    heals-fully:
      says: As reported, Doc Brody removes all the wounds of any one living Hero, anywhere on the board.
      yes-to:
        - Does Doc Brody fully heal a hero?
        - Can Doc Brody heal a hero anywhere on the board?
      no-to:
        - Does Doc Brody heal only one wound?
        - Does the doctor heal all the heroes?
        - Can Doc Brody only be used on Becky?
        - Can Doc Brody revive a dead hero?
      open:
        - How many wounds does Doc Brody heal?
      case:
        set: [hero.at=a1, hero.health=3, hero.wounds=2]
        after: [heroes play doc-brody hero]
        query: value hero.wounds
        answer: 0
    timing:
      says: >-
        As reported, Doc Brody may be played in either side's turn, and between two fights, but not once the Fight Dice
        are rolled. So he cannot stop a fatal wound.
      rests-on: [cards.not-in-fight]
      yes-to:
        - Can I play Doc Brody in the zombie turn?
        - Can Doc Brody be played between two fights?
      no-to:
        - Can I play Doc Brody during a fight?
        - Can the doctor save a hero who is taking her last wound?
      open:
        - When can Doc Brody be played?
      case:
        set: [hero.at=a1, hero.health=3, z1.at=a1, turn.side=heroes, hero.wounds=2]
        after: ["hero engage z1 rolled 2,4 against 5"]
        check: heroes play doc-brody hero
        answer: false
    becky:
      says: >-
        As reported, Doc Brody is shuffled back into the Hero deck when he heals Becky. After healing anyone else he is
        discarded.
      yes-to:
        - Does Doc Brody go back in the deck if used on Becky?
        - Is Doc Brody discarded after healing the sheriff?
      no-to:
        - Is Doc Brody discarded when he heals the nurse?
        - Do I keep Doc Brody in my hand after using him on Becky?
      open:
        - What happens when Doc Brody is played on Becky?
      case:
        set: [becky.at=a1, becky.wounds=2, decks.heroes=torch, "discards.heroes=[]"]
        after: [heroes play doc-brody becky]
        query: value decks.heroes
        answer: [doc-brody, torch]
card.farmer-sty:
  rule: >-
    Farmer Sty, a Townsfolk Event, either stops one Zombie from moving in this turn, or raises or lowers any one
    Fight Die by 1.
  source: deck/Farmer Sty
  basis: reported
  points:
    overview:
      open:
        - What does Farmer Sty do?
        - How does the farmer Townsfolk card work?
        - What are the options on Farmer Sty?
    stops-a-zombie:
      says: >-
        As reported, Farmer Sty can keep any one Zombie from moving for the present turn, even one that Hunger would
        draw to a Hero.
      rests-on: [zombie.hunger]
      yes-to:
        - Can Farmer Sty stop a zombie that is next to a hero?
        - Does Farmer Sty override zombie hunger?
        - Can Farmer Sty stop a Zombie Hero from moving?
        - Can I play Farmer Sty in the zombie turn?
      no-to:
        - Does Farmer Sty stop all the zombies in a space?
        - Does Farmer Sty hold a zombie for more than one turn?
        - Can a zombie held by Farmer Sty move with Shamble?
      open:
        - How long does Farmer Sty stop a zombie?
      case:
        set: [hero.at=a1, hero.health=3, turn.side=zombies, z1.at=b1]
        after: [heroes play farmer-sty z1]
        check: z1 move a1
        answer: false
    still-fights:
      says: >-
        As reported, Farmer Sty stops only a Zombie's move, and cancels no fight. A Zombie that is already on a Hero's
        space fights as usual.
      yes-to:
        - Does a zombie held by Farmer Sty still fight?
        - Can a zombie in my space still wound me after I stop it with Farmer Sty?
      no-to:
        - Can Farmer Sty cancel a fight?
        - Does Farmer Sty stop a zombie from attacking in my space?
        - Does Farmer Sty remove the zombie?
      case:
        set: [hero.at=a1, hero.health=3, z1.at=a1, turn.side=zombies]
        after: [heroes play farmer-sty z1]
        check: hero fight z1
        answer: true
    changes-a-die:
      says: >-
        As reported, instead of stopping a Zombie, Farmer Sty can add 1 to, or take 1 from, any one rolled Fight Die of
        either side. That may pass 6, and is taken to count for doubles.
      rests-on: [designer.modified-dice]
      yes-to:
        - Can Farmer Sty lower the zombie's fight die?
        - Can I use Farmer Sty to make doubles?
        - Can Farmer Sty raise a 6 to 7?
        - Can I play Farmer Sty after the fight dice are rolled?
      no-to:
        - Can Farmer Sty change a ranged attack roll?
        - Do I get both of Farmer Sty's effects?
        - Does Farmer Sty's +1 only work for Jenny?
      open:
        - Which dice can Farmer Sty change?
      case:
        set: [hero.at=a1, hero.health=3, z1.at=a1, turn.side=heroes]
        after: ["hero engage z1 rolled 2,4 against 5"]
        check: heroes play farmer-sty lower z1 5
        answer: true
card.principal-gomez:
  rule: >-
    Principal Gomez, a Townsfolk Event, either cancels any Zombie card, or has a Zombie's Fight Dice re-rolled.
  source: deck/Principal Gomez
  basis: reported
  points:
    overview:
      open:
        - What does Principal Gomez do?
        - How does the principal card work?
        - What are the options on Gomez?
    cancels-any-card:
      says: >-
        As reported, Principal Gomez cancels any one Zombie card with no roll, in either side's turn: one that is being
        played, or one that Remains in Play.
      rests-on: [cards.cancel]
      yes-to:
        - Can Principal Gomez cancel a Remains in Play card?
        - Can Gomez cancel a Play Immediately zombie card?
        - Can the principal cancel a Fight card?
        - Can I play Principal Gomez in the zombie turn?
        - Can Gomez remove Taken Over?
      no-to:
        - Do I have to roll for Principal Gomez to cancel a card?
        - Does Principal Gomez only help Students?
      open:
        - Which cards can Principal Gomez cancel?
      case:
        set: [hero.at=a1, hero.health=3, turn.side=zombies, in_play=heavy-rain]
        check: heroes play principal-gomez heavy-rain
        answer: true
    too-late:
      says: >-
        Principal Gomez cannot cancel a card such as Shamble or a Fight: card once its dice have been rolled, so he must
        be played before that roll.
      rests-on: [cards.cancel-roll]
      yes-to:
        - Must I play Principal Gomez before the Shamble die is rolled?
        - Is it too late for Gomez once the zombie has rolled its extra dice?
      no-to:
        - Can I see the Shamble roll and then cancel it with Principal Gomez?
        - Can Gomez cancel Uuuurrrggghh after its dice are rolled?
      open:
        - When is it too late to cancel with Principal Gomez?
      case:
        set: [turn.side=zombies, z1.at=a1]
        after: [zombies play shamble z1, z1 roll 4]
        check: heroes play principal-gomez shamble
        answer: false
    re-roll:
      says: >-
        As reported, instead of cancelling a card, Principal Gomez can make a Zombie re-roll its Fight Dice in any
        Hero's fight. He never re-rolls the Hero's.
      yes-to:
        - Can Principal Gomez force a zombie to re-roll?
        - The zombie rolled a 6. Can I play Gomez to make it roll again?
      no-to:
        - Can Principal Gomez re-roll my own dice?
        - Can Gomez cancel a card and force a reroll at the same time?
        - Can the principal cancel a fight?
      open:
        - Whose dice does Principal Gomez re-roll?
      case:
        set: [hero.at=a1, hero.health=3, z1.at=a1, turn.side=heroes]
        after: ["hero engage z1 rolled 2,4 against 5", heroes play principal-gomez rolled 1]
        query: value turn.fight.against
        answer: [1]
card.deputy-taylor:
  rule: >-
    Deputy Taylor, a Townsfolk Event, either cancels the fight of a Strange or Law Enforcement Hero, or shuffles up
    to three Hero discards back into the deck.
  source: deck/Deputy Taylor
  basis: reported
  points:
    overview:
      open:
        - What does Deputy Taylor do?
        - How does the deputy card work?
        - What are the options on Deputy Taylor?
    whose-fight:
      says: >-
        As reported, Deputy Taylor can cancel a fight, even after the roll, only if its Hero is Strange or Law
        Enforcement, as Sheriff Anderson is taken to be.
      rests-on: [fight.cancel]
      yes-to:
        - Can Deputy Taylor cancel the sheriff's fight?
        - Can the deputy cancel a Strange hero's fight?
        - Can I play Deputy Taylor after the fight dice are rolled?
      no-to:
        - Can Deputy Taylor cancel any hero's fight?
        - Must a hero be both Strange and Law Enforcement for Deputy Taylor?
        - Can Deputy Taylor cancel a zombie card?
      open:
        - Whose fights can Deputy Taylor cancel?
        - What is the Law Enforcement keyword for?
      case:
        set: [turn.side=heroes, anderson.at=a1, z1.at=a1]
        after: ["anderson engage z1 rolled 2,4 against 5"]
        check: heroes play deputy-taylor cancel
        answer: true
    reshuffle:
      says: >-
        As reported, instead of cancelling a fight, Deputy Taylor can shuffle up to three cards of the Heroes' choice
        from their discards into the Hero deck. None goes to a hand.
      yes-to:
        - Do I choose which discards Deputy Taylor shuffles back?
        - Can Deputy Taylor return fewer than three cards?
        - Can the deputy put events back in the deck as well as items?
      no-to:
        - Do the cards from Deputy Taylor go into my hand?
        - Does Deputy Taylor reshuffle the whole discard pile?
        - Do I need the sheriff in play to use Deputy Taylor's reshuffle?
        - Do I get both of Deputy Taylor's effects?
      open:
        - How many cards does Deputy Taylor put back in the deck?
      case:
        set: [hero.at=a1, hero.health=3, "discards.heroes=faith,revolver,torch,jeb", "decks.heroes=[]"]
        after: [heroes play deputy-taylor faith revolver torch]
        query: value decks.heroes
        answer: [faith, revolver, torch]
    not-himself:
      says: >-
        Deputy Taylor is taken to reach the discards only after his effect, so he is not among the cards that he
        shuffles back. No ruling on this is reported.
      open:
        - Can Deputy Taylor shuffle himself back into the deck?
        - Can the deputy be one of his own three cards?
        - Where does Deputy Taylor go after I play him?
        - Is Deputy Taylor discarded before or after the reshuffle?
        - Can I recycle Deputy Taylor with his own ability?
      case:
        set: [hero.at=a1, hero.health=3, discards.heroes=faith, "decks.heroes=[]"]
        after: [heroes play deputy-taylor faith]
        query: value discards.heroes
        answer: [deputy-taylor]
card.jeb:
  rule: >-
    Jeb, a Townsfolk Event, either cancels any Zombie card, or gives a Hero one more Fight Die until the turn ends.
  source: deck/Jeb, The Grease Monkey
  basis: reported
  points:
    overview:
      open:
        - What does Jeb do?
        - How does the Grease Monkey card work?
        - What are the options on Jeb?
    cancels-any-card:
      says: >-
        As reported, Jeb cancels any one Zombie card with no roll, in either side's turn: one that is being played, or
        one that Remains in Play.
      rests-on: [cards.cancel]
      yes-to:
        - Can Jeb cancel a Remains in Play card?
        - Can Jeb cancel a Play Immediately zombie card?
        - Can the grease monkey cancel a Fight card?
        - Can I play Jeb during the zombie turn?
        - Can Jeb get rid of Heavy Rain?
      no-to:
        - Do I have to roll for Jeb to cancel a card?
        - Can Jeb cancel two cards at once?
      open:
        - Which cards can Jeb cancel?
      case:
        set: [hero.at=a1, hero.health=3, turn.side=zombies, in_play=heavy-rain]
        check: heroes play jeb heavy-rain
        answer: true
    too-late:
      says: >-
        Jeb cannot cancel a card such as Shamble or a Fight: card once its dice have been rolled, so he must be played
        before that roll.
      rests-on: [cards.cancel-roll]
      yes-to:
        - Must I play Jeb before the Shamble die is rolled?
        - Is it too late for Jeb once the card's dice have been rolled?
      no-to:
        - Can I wait for the Shamble roll and then cancel it with Jeb?
        - Can Jeb cancel a re-roll card after the re-roll?
      open:
        - When is it too late to cancel with Jeb?
      case:
        set: [turn.side=zombies, z1.at=a1]
        after: [zombies play shamble z1, z1 roll 4]
        check: heroes play jeb shamble
        answer: false
    extra-die:
      says: >-
        As reported, instead of cancelling a card, Jeb can give any Hero one more Fight Die in all her fights until the
        turn ends. He may be played after the roll.
      yes-to:
        - Does Jeb's extra die last for every fight this turn?
        - Can I play Jeb for an extra die after rolling?
        - Can Jeb give his die to any hero?
      no-to:
        - Is Jeb's bonus die for one fight only?
        - Can Jeb cancel a card and give a die as well?
        - Does Jeb stay in play after the turn?
      open:
        - How long does Jeb's extra fight die last?
      case:
        set: [hero.at=a1, hero.health=3, z1.at=a1, turn.side=heroes, z2.at=a1]
        after: [heroes play jeb hero, "hero fight z1 rolled 1,2,4 against 3"]
        query: fight-dice hero
        answer: 3
card.own:
  rule: >-
    A card that you have described does what its description says.
  source: deck/Your own card
  basis: assumed
  points:
    overview:
      open:
        - How do I add my own card to the referee?
        - How are homemade cards handled?
        - How do I describe a custom card?
    described:
      says: >-
        This referee rules on a homemade or unlisted card once you describe it under `cards` in a position, a scenario
        or a house-rule pack.
      yes-to:
        - Can the referee handle a card that I made up?
        - Can I add a custom card to a position?
        - Can I describe a fan-made card and get rulings on it?
      no-to:
        - Is the referee limited to its bundled cards?
      open:
        - Where do I put the description of a homebrew card?
      case:
        set:
          [hero.at=a1, hero.health=3, cards.pep-talk.traits=event, cards.pep-talk.uses.cheer.when=any-time,
           cards.pep-talk.uses.cheer.target=hero, cards.pep-talk.uses.cheer.lasts=turn,
           cards.pep-talk.uses.cheer.effects.hero-dice=1]
        after: [heroes play pep-talk hero]
        query: fight-dice hero
        answer: 3
