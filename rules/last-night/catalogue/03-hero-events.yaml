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
        - Can someone explain the Recovery event?
        - drew recovery, whats it for
    one-wound:
      says: As reported, Recovery removes one wound from one Hero, and is then discarded.
      yes-to:
        - Does Recovery heal just a single wound?
        - Is the recovery card discarded after healing?
        - recovery is just 1 hp right?
      no-to:
        - Does Recovery fully heal a hero?
        - Does recovery heal every hero?
        - Can Recovery remove two wounds?
        - Does Recovery put the Sheriff back to full health?
      open:
        - How many wounds does Recovery heal?
        - "Recovery: one wound or all of them?"
      case:
        set: [hero.at=a1, hero.health=3, hero.wounds=2]
        after: [heroes play recovery hero]
        query: value hero.wounds
        answer: 1
    any-hero:
      says: As reported, Recovery may be played on any living Hero, wherever she stands and whoever drew the card.
      sources: ["deck/Recovery", "base/Hero Cards"]
      rests-on: [cards.hand]
      yes-to:
        - Can I play Recovery on another player's hero?
        - Does recovery work on a hero across the board?
        - Billy found Recovery. Can it patch up Jenny on the far side of town?
        - Can Recovery be played on a hero who isn't mine?
      no-to:
        - Do I have to be adjacent to heal someone with Recovery?
        - Is Recovery only for the hero who found it?
        - Can Recovery bring back a dead hero?
        - Do we need to share a square for Recovery?
        - is there a range on recovery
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
      sources: ["deck/Recovery", "base/Using Cards and Abilities"]
      rests-on: [cards.not-in-fight]
      yes-to:
        - Can I play Recovery in the zombie turn?
        - Can I play recovery between two fights?
        - The first zombie wounded me. Can I play Recovery before the second one attacks?
        - Is it too late for Recovery once the fight dice are down?
        - Can I play Recovery with a zombie on my square, before we roll?
        - Recovery is a free action, right?
        - I have two zombies to fight back to back. Can I play Recovery in between them?
        - >-
          Two zombies on me and I lost to the first one. Am I allowed to play Recovery before I roll against the second?
      no-to:
        - Can Recovery be played during a fight?
        - Can I play Recovery to survive my last wound?
        - Does playing recovery cost my move?
        - Sally just lost the roll on her last health. Can Recovery keep her alive?
        - recovery mid combat?
        - Can I answer a killing bite with the Recovery card?
        - Do I have to wait for my own go to play Recovery?
        - Do I have to skip searching to play Recovery?
        - I'm about to take my last wound in a fight. Can I play Recovery to survive?
      open:
        - When can I play Recovery?
        - At what moments is the Recovery card allowed?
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
        - Can someone explain Get Back You Devils?
        - get back you devils, whats it for
    no-doubles:
      says: As reported, Get Back You Devils turns a won fight into a kill, with no doubles or weapon needed.
      yes-to:
        - Does Get Back You Devils kill a zombie without doubles?
        - I only fended the zombie off. Can Get Back You Devils make that a kill?
        - Does Get Back You Devils work for an unarmed hero?
        - I beat the zombie with a 5 and a 2. Does Get Back You Devils finish it off?
        - any win kills with get back you devils?
      no-to:
        - Do I still need doubles with Get Back You Devils?
        - Is the zombie merely fended off when I win with Get Back You Devils?
        - Does Get Back You Devils just push the zombie away?
      case:
        set: [scenario=die-zombies-die, hero.at=a1, hero.health=3, z1.at=a1, turn.side=heroes]
        after: ["hero engage z1 rolled 2,4 against 3", heroes play get-back-you-devils, hero resolve]
        query: value zombies_killed
        answer: 1
    must-win:
      says: >-
        As reported, Get Back You Devils helps only a Hero who wins the fight. It adds no die, and does not turn a loss
        or a tie into a win.
      sources: ["deck/Get Back You Devils", "base/Resolving the Fight"]
      rests-on: [fight.result]
      yes-to:
        - Do I have to win the fight for Get Back You Devils to work?
        - Do I still take the wound if I lose after playing Get Back You Devils?
        - Get Back You Devils is no help if I lose, right?
      no-to:
        - Does Get Back You Devils kill the zombie automatically?
        - Does Get Back You Devils let me win a tie?
        - Does Get Back You Devils add a fight die?
        - Does Get Back You Devils help a ranged attack?
        - The zombie rolled higher. Can Get Back You Devils still kill it?
        - get back you devils on a draw, zombie dies?
      case:
        set: [hero.at=a1, hero.health=3, z1.at=a1, turn.side=heroes]
        after: ["hero engage z1 rolled 2,4 against 5", heroes play get-back-you-devils, hero resolve]
        query: value hero.wounds
        answer: 1
    after-the-roll:
      says: >-
        Get Back You Devils may be played in any Hero's fight, in either side's turn, and can wait until the dice have
        been rolled.
      sources: ["base/Using Cards and Abilities; Hero Cards", "deck/Get Back You Devils"]
      rests-on: [fight.open]
      yes-to:
        - Can I play Get Back You Devils after seeing the dice?
        - Can Get Back You Devils be played in the zombie turn?
        - Can I play Get Back You Devils for another player's hero?
        - Can I hold Get Back You Devils until I know that I've won?
        - Jenny beat the zombie without a pair. Can I throw in Get Back You Devils now?
        - get back you devils when they attack me on their turn?
        - Can Get Back You Devils be used on a teammate's fight?
        - I beat the zombie 5 to 3 with no doubles. Can I play Get Back You Devils now to finish it off?
        - Can I wait until I know I've won before playing Get Back You Devils?
      no-to:
        - Must Get Back You Devils be played before rolling?
        - Is Get Back You Devils only for Father Joseph?
        - Do I have to gamble and declare Get Back You Devils up front?
        - Is it too late for Get Back You Devils once the dice have landed?
        - Is Get Back You Devils restricted to the heroes' own turn?
      open:
        - When do I play Get Back You Devils?
        - Does Get Back You Devils go down before or after the roll?
        - >-
          Our zombie player insists Get Back You Devils has to be declared before the roll. I say I can see that I won
          and then play it. Who's right?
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
        - Can someone explain the Faith card?
        - drew faith, what is it for
        - What's the effect of the Faith event?
        - I searched and got Faith. How do I use it?
        - What are the rules for playing Faith?
        - I don't understand the wording on Faith. What does it mean?
    any-hero:
      says: >-
        As reported, Faith can be played on any Hero, Holy or not, and gives her one more Fight Die. It does nothing for
        ranged attacks.
      yes-to:
        - Can Faith be played on any hero?
        - Does Faith give an extra fight die?
        - Can I play faith on a teammate's character?
        - The priest isn't in our game. Can Johnny use Faith?
        - faith means i roll 3 dice in a fight?
        - Can I play Faith on someone else's hero?
      no-to:
        - Is Faith only for Father Joseph?
        - Does a hero have to be Holy to use Faith?
        - Does faith help when shooting?
        - Is Faith a dead card without a Holy character?
        - Does Faith add a die to my shotgun blast?
        - Must Faith go on the hero who found it?
        - Does Faith's extra die work on gunshots too?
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
        - Two zombies are on Billy. Does he get the Faith die against the second as well?
        - Does Faith wear off for Jenny when this turn finishes?
        - faith on a normal hero is temporary right?
        - Does one Faith cover back-to-back fights in the same turn?
        - Does Faith give its extra die in every fight that turn?
      no-to:
        - Is Faith good for only one fight?
        - Does Faith played on Sally in the hero turn carry over into the zombie turn?
        - Does faith stay in play on a hero who is not Holy?
        - Does Johnny get to keep Faith for the rest of the game?
        - Is Faith used up after the first zombie?
        - I played Faith on Becky while the zombies attacked. Does she still have it on her own go?
        - Do I need a fresh Faith for each zombie on my square?
        - Does Faith on the Sheriff last the full round, both sides' turns?
      open:
        - How long does Faith last?
        - "Faith on a regular hero: one fight or the whole turn?"
        - When does Faith expire on someone who isn't the priest?
        - Does Faith last for only one fight or the whole turn?
        - Does Faith last for one fight or for every fight that turn?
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
        - Does Father Joseph roll three dice for the rest of the game once he has Faith?
        - faith sticks on the preacher right?
        - Does the praying card that gives an extra die last longer if it's on the priest?
      no-to:
        - Is Faith discarded from Father Joseph at the end of the turn?
        - Does the padre lose Faith after one fight?
        - Do I have to replay Faith on the priest each round?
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
        - Is there a cap on how many Faiths the preacher keeps?
        - Only one Faith sticks to Father Joseph, right?
        - Does an extra Faith on the priest still add a die for this turn?
      no-to:
        - Can Father Joseph keep two Faith cards in play permanently?
        - Can all three faith cards remain in play on the priest?
        - Father Joseph already has Faith. Can a second one stay on him for good too?
        - Can I load the priest with Faith cards for five dice all game?
        - 2 faiths on joseph, both permanent?
        - Does every Faith played on a Holy hero stick?
        - Can I stack two Faith cards permanently on the priest?
        - Can Father Joseph have two Faith cards sitting on him permanently?
        - Can Father Joseph pile up several Faith cards permanently?
      open:
        - How many Faith cards can stay on Father Joseph?
        - How do multiple Faith cards stack?
        - What happens to another Faith played on a priest who already has one?
        - What's the most Faith cards a Holy hero can keep?
      case:
        set: [turn.side=heroes, joseph.at=a1]
        after: [heroes play faith joseph, heroes play faith joseph, joseph end]
        query: fight-dice joseph
        answer: 3
    after-the-roll:
      says: >-
        Faith may be played in either side's turn, even after the Fight Dice are rolled. The Hero then rolls the extra
        die and adds it to the others.
      sources: ["base/Using Cards and Abilities", "deck/Faith"]
      rests-on: [fight.open]
      yes-to:
        - Can I play Faith after seeing the fight roll?
        - Can Faith be played during the zombie turn?
        - I'm losing a fight. Can I play faith now for another die?
        - The zombie rolled 5 against my 2 and 3. Can I drop Faith and throw one more?
        - faith mid fight ok?
      no-to:
        - Do I have to play Faith before the dice are rolled?
        - Is it too late for Faith once the zombie has rolled?
        - Must Faith be declared up front?
        - Do I reroll my first two dice when I add Faith late?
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
        - Can someone explain At Last?
        - drew at last, whats it good for
        - How do we use the At Last event?
    remains-in-play:
      says: >-
        As reported, At Last... cancels one Zombie card that Remains in Play, such as Heavy Rain or Lights Out, wherever
        it lies. No roll is needed.
      yes-to:
        - Can At Last cancel Heavy Rain?
        - Can At Last remove a zombie card that is on a hero?
        - Does At Last get rid of Lights Out?
        - Can At Last cure I Feel Kinda Strange?
        - Can At Last take Overconfidence off Johnny?
        - at last works automatically right?
        - Can At Last get rid of Heavy Rain?
      no-to:
        - Does At Last cancel all the Remains in Play cards at once?
        - Do I have to roll for At Last to work?
        - Rain and Lights Out are both out. Does one At Last clear both?
        - Do I need to be in the dark building to use At Last on it?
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
        - At Last only hits the lasting zombie cards, right?
      no-to:
        - Can At Last cancel any zombie card?
        - Can At Last remove a New Spawning Pit?
        - Can I cancel Cornered with At Last?
        - Does At Last stop a Shamble or a fight card?
        - Can At Last counter Braaains?
        - at last to undo a town overrun?
      case:
        set: [hero.at=a1, hero.health=3, turn.side=heroes, in_play=cornered]
        check: heroes play at-last cornered
        answer: false
    timing:
      says: >-
        As reported, At Last... is played only at the start of the Hero Turn, before any Hero has moved or Searched. One
        that is found by a Search waits for the next Hero Turn.
      sources: ["deck/At Last...", "base/'Start of the Turn'"]
      rests-on: [cards.start-of-turn]
      yes-to:
        - Must At Last be played before any hero moves?
        - Is it too late for At Last once the first hero has searched?
        - Do I have to hold a freshly found At Last until next round?
        - At Last has to be the first thing in the heroes' turn, right?
        - We forgot At Last and Sally has walked. Do we have to wait a round?
      no-to:
        - Can I play At Last during the zombie turn?
        - I just drew At Last while searching. Can I play it right away?
        - Can At Last be played at the start of my second hero's turn?
        - Can I play At Last at any time?
        - Billy has already moved. Can we still play At Last this turn?
        - Can I use At Last the instant the zombies put down Heavy Rain?
        - just found at last, use it now?
        - Can At Last be slipped in between two heroes' goes?
        - One of us had already searched when I remembered I had At Last. Can I still play it this turn?
        - >-
          Two of our heroes had already moved when I searched and drew At Last... Can I play it right now on Heavy Rain?
        - Can I use At Last in the zombie turn to stop Heavy Rain as it is drawn?
      open:
        - When can At Last be played?
        - Is At Last played at the start of any hero's go or of the whole Hero Turn?
        - What's the window for playing At Last?
      case:
        set: [hero.at=a1, hero.health=3, turn.side=heroes, sally.at=l1, in_play=heavy-rain]
        after: [hero move a2 rolled 3]
        check: heroes play at-last heavy-rain
        answer: false
    taken-over:
      says: >-
        At Last... can cancel Taken Over, which removes the marker and opens the building again. The book removes only
        markers, so the Zombies inside are taken to stay.
      sources: ["deck/At Last...; My God, They've Taken the... (Taken Over)", "base/Canceling Cards and Fights"]
      rests-on: [cards.cancel, card.taken-over]
      yes-to:
        - Can At Last free a Taken Over building?
        - Do the zombies stay in the building after At Last cancels Taken Over?
        - Can heroes search a building again after At Last removes the Taken Over marker?
        - The zombies took the gun shop. Can At Last open it back up?
        - at last on an overrun building, can we go in again
        - Does the Taken Over token come off when we play At Last?
        - Can we reclaim the hospital from the zombies with At Last?
        - At Last reopens the building but the zombies are still in there, right?
      no-to:
        - Does At Last remove the zombies that Taken Over placed?
        - Do the zombies inside vanish when At Last frees a building?
        - Is Taken Over immune to At Last?
        - Does At Last kill the zombies in a Taken Over building?
        - Does the building stay off limits after At Last cancels the takeover?
      open:
        - What happens when At Last is played on My God, They've Taken the...?
        - What becomes of the zombies inside when At Last lifts Taken Over?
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
        - Can someone explain Just a Scratch?
        - drew just a scratch, whats it do
        - How do I use the Just a Scratch event?
    fatal-wound:
      says: >-
        As reported, Just a Scratch stops one wound before it lands, so it can save a Hero from the wound that would
        kill her.
      yes-to:
        - Can Just a Scratch prevent my last wound?
        - Does Just a Scratch save a hero from dying in a fight?
        - I have one health left and lost the roll. Can I play Just a Scratch to survive?
        - Billy is about to take his second wound and die. Does Just a Scratch keep him alive?
        - Can Just a Scratch block a killing blow?
        - just a scratch on a lethal hit?
        - Does Just a Scratch work when my final health box would be filled?
        - Can I cheat death in a fight with Just a Scratch?
        - Billy is about to take his last wound. Can Just a Scratch save him?
        - Can Just a Scratch stop the wound that would have killed me?
        - I have a card that says it's only a scratch. Can it stop the bite that would kill me?
        - Does Just a Scratch work on the wound that would kill me?
      no-to:
        - Does my hero die before I can play Just a Scratch?
        - Does Just a Scratch stop more than one wound?
        - Is it too late for Just a Scratch when the bite would be fatal?
        - Does Just a Scratch only work on wounds that wouldn't kill?
        - Does one Just a Scratch soak up bites from two zombies?
      open:
        - I'm on my last health and lose a fight holding Just a Scratch. What happens?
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
        - Can I wait until I've lost the roll to play Just a Scratch?
        - Jenny is getting bitten across town. Can my Just a Scratch cover her?
      no-to:
        - Do I have to play Just a Scratch before the dice are rolled?
        - is just a scratch only for my own turn
      open:
        - When do I play Just a Scratch?
        - Is Just a Scratch playable in the middle of a fight, or does it count as healing?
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
        - Just a Scratch prevents and doesn't cure, right?
      no-to:
        - Can Just a Scratch heal an old wound?
        - Can I use Just a Scratch to remove a wound from last turn?
        - Is Just a Scratch a healing card?
        - Johnny was bitten two rounds ago. Can Just a Scratch take that off?
      open:
        - Does Just a Scratch heal damage or block it?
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
      sources: ["deck/Just a Scratch; Dynamite", "base/Gas Markers"]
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
        - Can someone explain Just What I Needed?
        - drew just what i needed, what now
        - Sally searched and turned up Just What I Needed. How do we resolve it?
        - What does Just What I Needed let me get?
        - What's the effect of the Just What I Needed event?
    from-the-discards:
      says: >-
        As reported, Just What I Needed can take any one card from the Hero discard pile, whether a weapon, another Item
        or an Event.
      yes-to:
        - Can Just What I Needed take an event from the discard pile?
        - Can I get a discarded weapon back with Just What I Needed?
        - Can Just What I Needed retrieve a Townsfolk from the discards?
        - Do I get to choose the discard with Just What I Needed?
        - Our chainsaw got discarded earlier. Can Just What I Needed bring it back?
        - Can I rummage through the whole discard pile for Just What I Needed?
        - Can Just What I Needed recover a used Faith?
      no-to:
        - Is Just What I Needed limited to items?
        - Do I have to take the top discard with Just What I Needed?
        - is the just what i needed discard picked at random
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
        - We need gas for the truck. Can Just What I Needed pull it out of the draw pile?
        - Is the deck option on Just What I Needed only for objective items?
        - Can Just What I Needed grab the truck keys even if they haven't been discarded?
        - Must I reshuffle the draw pile after digging in it for Just What I Needed?
        - Can Just What I Needed fetch the Gasoline straight out of the deck in the truck scenario?
        - Can Just What I Needed grab the truck keys or gasoline from the deck?
      no-to:
        - Can Just What I Needed take any card I want from the deck?
        - Can I dig a shotgun out of the draw pile with Just What I Needed?
        - Can Just What I Needed search the deck in a scenario with no search items?
        - Can I go through the draw pile and grab the chainsaw with Just What I Needed?
        - just what i needed = tutor for anything in the deck?
        - We're playing Die Zombies, Die. Can Just What I Needed pull a gun from the deck?
        - Can Just What I Needed pick an event out of the undrawn cards?
        - Can Just What I Needed fetch any card I like out of the deck?
      open:
        - What can Just What I Needed take from the deck?
        - Which cards count as scenario items for Just What I Needed?
        - Does Just What I Needed get any card from the deck or only mission items?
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
      sources: ["deck/Just What I Needed", "base/Play Immediately; Move Action"]
      rests-on: [cards.play-immediately]
      yes-to:
        - Do I have to play Just What I Needed as soon as I draw it?
        - Does the item from Just What I Needed go to the hero who searched?
        - just what i needed has to be used on the spot right?
      no-to:
        - Can I hold Just What I Needed in my hand for later?
        - Can I save Just What I Needed until something good is discarded?
        - Can I sit on Just What I Needed for a few turns?
        - Can the Just What I Needed item go straight to a different hero?
        - Can I sit on Just What I Needed until something good lands in the discards?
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
        - First search of the game is Just What I Needed and nothing's discarded. Do I take the top card?
      no-to:
        - Is Just What I Needed wasted if nothing has been discarded yet?
        - I drew Just What I Needed and the discard pile is empty. Is it wasted?
      open:
        - What happens if I draw Just What I Needed with an empty discard pile?
        - I got Just What I Needed as my starting card and there are no discards. What do I do?
        - just what i needed but no discard pile yet, what do i get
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
        - Can someone explain Heroic Resolve?
        - heroic resolve, whats it for
    two-zombies:
      says: >-
        As reported, Heroic Resolve can be played only on a Hero who has at least two Zombies on her own space. It is
        taken to be playable in either side's turn.
      yes-to:
        - Do I need two zombies in my space to play Heroic Resolve?
        - Can Heroic Resolve be played in the zombie turn when two zombies reach me?
        - Do I have to be outnumbered on my square to play Heroic Resolve?
      no-to:
        - Can I play Heroic Resolve against a single zombie?
        - Do adjacent zombies count for Heroic Resolve?
        - Only one zombie is on Jenny. Can she have Heroic Resolve?
        - heroic resolve in advance with no zombies on me?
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
        - Can I keep Heroic Resolve all game if I never search?
      no-to:
        - Does Heroic Resolve end at the end of the turn?
        - Can I search and keep Heroic Resolve?
        - Does another hero searching end my Heroic Resolve?
        - Does Heroic Resolve drop off once I've killed the two zombies?
        - does moving or shooting end heroic resolve
        - I played Heroic Resolve when I was swarmed. Do I lose it once I'm down to one zombie?
        - Does Heroic Resolve end once I'm no longer facing two zombies?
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
      sources: ["deck/Heroic Resolve; Hero's Rage"]
      rests-on: [card.heros-rage]
      yes-to:
        - Is there a limit of one Heroic card per hero?
        - Can two different heroes each have a Heroic card?
        - It's one Heroic card per character, right?
        - Can Sally have Heroic Resolve while Billy has Hero's Rage?
        - Does having Hero's Rage stop me from getting Heroic Resolve?
      no-to:
        - Can one hero have both Heroic Resolve and Hero's Rage?
        - Do Heroic cards stack?
        - Johnny already has Heroic Resolve. Can I add Hero's Rage on top?
        - two heroic resolves on one guy?
        - Can I combine Resolve and Rage for four dice?
        - Can a character hold more than one Heroic event?
        - Can one hero have Heroic Resolve and Hero's Rage at the same time?
        - Can Heroic Resolve and Hero's Rage be on the same hero at once?
      open:
        - What does the Heroic keyword mean?
        - How many Heroic cards may one hero have at once?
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
        - Can someone explain the Hero's Rage event?
        - drew heros rage, whats it for
    two-zombies:
      says: >-
        As reported, Hero's Rage can be played only on a Hero who has at least two Zombies on her own space and no other
        Heroic card. It is taken to be playable in either side's turn.
      yes-to:
        - Does Hero's Rage need two zombies in the hero's space?
        - Can I play the Hero's Rage card during the zombie turn?
        - Do I have to be outnumbered on my square for Hero's Rage?
        - Three zombies just piled onto the Sheriff. Can I play Hero's Rage before they attack?
        - Hero's Rage needs at least a pair of zombies on me, right?
      no-to:
        - Can I play Hero's Rage when facing one zombie?
        - Do zombies in neighbouring spaces count for Hero's Rage?
        - Just one zombie is on Billy. Can he use Hero's Rage?
        - One zombie is on my square and another next door. Is that enough for Hero's Rage?
        - heros rage ahead of time with nothing on me?
        - Can the Hero's Rage card be played in any fight at all?
        - Can I play Hero's Rage against a lone zombie?
      open:
        - When can the Hero's Rage card be played?
        - How many zombies must be on me for Hero's Rage?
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
        - Do I keep the Hero's Rage die against the last zombie standing?
      no-to:
        - Is Hero's Rage for one fight only?
        - Does Hero's Rage stay in play for the rest of the game?
        - is heros rage permanent
      open:
        - How long does Hero's Rage last?
        - When does Hero's Rage wear off?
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
        - Can someone explain Blocked Windows?
        - drew blocked windows, whats it for
        - How does the card for boarding up the windows work?
        - What happens to the zombies when we play Blocked Windows?
        - How are we meant to use the Blocked Windows event?
    walls-and-doors:
      says: >-
        As reported, Blocked Windows stops every Zombie from crossing any wall or door, into a building or out of it,
        all over the board.
      yes-to:
        - Does Blocked Windows stop zombies using doors too?
        - Does Blocked Windows affect every building?
        - Are zombies inside a building trapped by blocked windows?
        - Does Blocked Windows stop Zombie Heroes as well?
        - Does Blocked Windows seal the doorways as well as the walls?
        - Is Blocked Windows board-wide?
        - No zombie gets in or out under Blocked Windows, right?
      no-to:
        - Can zombies come through the door during Blocked Windows?
        - Do I choose a single building for Blocked Windows?
        - Can a zombie Shamble through a wall under Blocked Windows?
        - We played Blocked Windows in the diner. Can zombies just use the front door?
        - Does Blocked Windows only protect the building I'm in?
        - blocked windows, can zombies inside get out
        - Can a zombie crawl in through the wall while Blocked Windows is active?
        - Is Blocked Windows only about walls, leaving doorways open?
        - Blocked Windows is in effect. Can the zombies still come in by the door?
        - We played Blocked Windows. Can the zombies still come in by the door?
      open:
        - "Blocked Windows: one building or the whole town?"
        - Does Blocked Windows cover just walls or doors too?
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
        - blocked windows is one turn only right?
      no-to:
        - Does Blocked Windows remain in play?
        - Does blocked windows push back zombies that have already come in?
        - Do the windows stay boarded for the rest of the game after Blocked Windows?
        - If I play Blocked Windows on my turn, does it carry into the zombies' turn?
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
        - With Blocked Windows out, does a zombie next to me through the wall still have to come for me?
      open:
        - How does Zombie Hunger work with Blocked Windows?
        - With Blocked Windows up, is a zombie right outside my wall frozen by hunger or is it free to wander off?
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
        - Can someone explain Escape Through the Window?
        - escape through the window card, whats it for
        - I drew Escape Through the Window. How do I use it?
        - What's the effect of the window escape event?
        - What are the rules for the card where you jump out the window?
    end-outdoors:
      says: As reported, Escape Through the Window lets a Hero move through walls, but only if that move ends outdoors.
      yes-to:
        - Can I leave a building through the wall with Escape Through the Window?
        - Do I have to end my move outside with Escape Through the Window?
        - Can I run through a building and out the far side with Escape Through the Window?
        - Zombies are blocking the barn door. Can I bail through the wall with Escape Through the Window?
        - Must I wind up in the open after using Escape Through the Window?
        - Can I cut through several walls with Escape Through the Window if I finish outside?
        - The window escape card is for getting out and not in, right?
      no-to:
        - Can I use Escape Through the Window to get into a building and stay there?
        - Can Escape Through the Window take me into the next room to stop there?
        - Do I still need a door to get out with Escape Through the Window?
        - Can I climb into the gun shop with Escape Through the Window and stop inside?
        - Can Escape Through the Window take me from one building into another and end there?
        - escape through the window backwards to get indoors?
        - Can I finish my move inside after crossing a wall with Escape Through the Window?
        - Can I use Escape Through the Window to go through a wall and end up inside a building?
        - Can I use Escape Through the Window to climb into a building and stay there?
      open:
        - Where do I have to finish my move with Escape Through the Window?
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
        - Sally and Billy are both trapped. Does one Escape Through the Window get both out?
      no-to:
        - Is Escape Through the Window for one hero only?
        - Can I play Escape Through the Window in the zombie turn to get away?
        - Does Escape Through the Window give a free extra move?
        - Does Escape Through the Window pop me outside without a movement roll?
        - escape through the window while zombies are attacking on their turn?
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
        - He played Locked Door as I was leaving the Church. Does Escape Through the Window undo that?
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
        - Can someone explain Mr. Hyde?
        - drew mr hyde, whats he for
        - How do I use the Mr. Hyde Townsfolk card?
    students-fight:
      says: >-
        As reported, Mr. Hyde can cancel a fight only if its Hero is a Student, and may do so after the dice are rolled.
      sources: ["deck/Mr. Hyde, The Shop Teacher", "base/Using Cards and Abilities"]
      rests-on: [fight.cancel]
      yes-to:
        - Can Mr. Hyde cancel Billy's fight after he loses the roll?
        - Does the hero have to be a Student for Mr. Hyde to cancel the fight?
        - Can the shop teacher save a student from a fight?
        - Sally is about to be bitten. Can Mr. Hyde call off that fight?
        - Is Mr. Hyde's cancel just for the high school kids?
        - mr hyde to stop johnnys fight after the dice?
        - Mr. Hyde can't get an adult out of a fight, right?
      no-to:
        - Can Mr. Hyde cancel any hero's fight?
        - Can Mr. Hyde cancel the sheriff's fight?
        - Can Mr. Hyde get Father Joseph out of a fight?
        - Does the shop teacher's cancel work for grown-ups?
        - Is it too late for Mr. Hyde to cancel once the Student has rolled?
        - Do I have to call off the fight with Mr. Hyde before seeing the dice?
        - Can Mr. Hyde cancel a fight for the Sheriff?
      open:
        - Whose fights can Mr. Hyde cancel?
        - Which characters can the shop teacher pull out of a fight?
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
        - We tied at 4. Can Mr. Hyde knock the zombie down to 3?
        - Can an adult use Mr. Hyde's plus or minus one?
        - Can I use Mr. Hyde to lower the zombie's die instead of raising mine?
      no-to:
        - Can Mr. Hyde modify a shooting roll?
        - Can Mr. Hyde change a movement or break roll?
        - Does Mr. Hyde give an additional die to roll?
        - mr hyde +1 on a revolver shot?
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
      sources: ["deck/Mr. Hyde, The Shop Teacher", "designer/Modified dice"]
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
        - Can someone explain Doc Brody?
        - drew doc brody, whats he for
        - How do I use the doctor card?
    heals-fully:
      says: As reported, Doc Brody removes all the wounds of any one living Hero, anywhere on the board.
      sources: ["deck/Doc Brody, Country Physician", "base/Wounding and Healing Heroes"]
      yes-to:
        - Does Doc Brody fully heal a hero?
        - Can Doc Brody heal a hero anywhere on the board?
        - Does Doc Brody put the Sheriff back to full health?
      no-to:
        - Does Doc Brody heal only one wound?
        - Does the doctor heal all the heroes?
        - Can Doc Brody only be used on Becky?
        - Can Doc Brody revive a dead hero?
        - Do I need to be at the hospital to use Doc Brody?
      open:
        - How many wounds does Doc Brody heal?
        - doc brody one wound or all
      case:
        set: [hero.at=a1, hero.health=3, hero.wounds=2]
        after: [heroes play doc-brody hero]
        query: value hero.wounds
        answer: 0
    timing:
      says: >-
        As reported, Doc Brody may be played in either side's turn, and between two fights, but not once the Fight Dice
        are rolled. So he cannot stop a fatal wound.
      sources: ["deck/Doc Brody, Country Physician", "base/Using Cards and Abilities"]
      rests-on: [cards.not-in-fight]
      yes-to:
        - Can I play Doc Brody in the zombie turn?
        - Can Doc Brody be played between two fights?
        - Is it too late for the doctor once the fight dice are down?
        - doc brody right before the zombie rolls?
      no-to:
        - Can I play Doc Brody during a fight?
        - Can the doctor save a hero who is taking her last wound?
        - Billy just lost the roll on his last health. Can Doc Brody keep him alive?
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
        - I patched up Becky with Doc Brody. Does he get shuffled in again?
        - Is there a bonus for using the doctor on the nurse?
        - Can Doc Brody be drawn again after treating Becky?
        - doc brody only recycles for becky right?
      no-to:
        - Is Doc Brody discarded when he heals the nurse?
        - Do I keep Doc Brody in my hand after using him on Becky?
        - Does Doc Brody return to the draw pile after healing Johnny?
        - Does Doc Brody go to the discards after treating Becky?
        - Is having Becky in the game enough to reshuffle Doc Brody, whoever he heals?
        - Does Doc Brody go on top of the deck after healing Becky?
      open:
        - What happens when Doc Brody is played on Becky?
        - "Doc Brody on the nurse: discard pile or deck?"
        - Where does the doctor card end up after he treats Becky?
        - What happens to Doc Brody after you use him on Becky?
        - What happens to Doc Brody after you play him on the nurse?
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
        - Can someone explain Farmer Sty?
        - drew farmer sty, whats he for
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
        - A zombie is about to step onto Jenny. Can Farmer Sty freeze it?
        - farmer sty pins just one zombie for one turn right?
        - Can Farmer Sty stop a zombie that would otherwise be forced to step into my space?
      no-to:
        - Does Farmer Sty stop all the zombies in a space?
        - Does Farmer Sty hold a zombie for more than one turn?
        - Can a zombie held by Farmer Sty move with Shamble?
        - Does Farmer Sty halt the whole horde?
        - Farmer Sty froze a zombie standing next to a hero. Does hunger still drag it in?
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
        - Does Farmer Sty stop a zombie from fighting as well as moving?
      case:
        set: [hero.at=a1, hero.health=3, z1.at=a1, turn.side=zombies]
        after: [heroes play farmer-sty z1]
        check: hero fight z1
        answer: true
    changes-a-die:
      says: >-
        As reported, instead of stopping a Zombie, Farmer Sty can add 1 to, or take 1 from, any one rolled Fight Die of
        either side. That may pass 6, and is taken to count for doubles.
      sources: ["deck/Farmer Sty", "designer/Modified dice"]
      rests-on: [designer.modified-dice]
      yes-to:
        - Can Farmer Sty lower the zombie's fight die?
        - Can I use Farmer Sty to make doubles?
        - Can Farmer Sty raise a 6 to 7?
        - Can I play Farmer Sty after the fight dice are rolled?
        - I rolled 4 and 5. Can Farmer Sty bump the 4 to give me a pair?
        - We tied at 5. Can Farmer Sty knock one off the zombie's die?
        - farmer sty +1 after seeing the result?
        - Can Farmer Sty tweak either side's fight die?
        - Can the farmer nudge my die down to match the other one?
        - Can Farmer Sty bump one of my dice by one so that I have doubles?
        - I rolled 4 and 5 against a zombie's 2. Can I use Farmer Sty to bump the 4 to a 5 and call it doubles?
      no-to:
        - Can Farmer Sty change a ranged attack roll?
        - Do I get both of Farmer Sty's effects?
        - Does Farmer Sty's +1 only work for Jenny?
        - Can Farmer Sty add one to my movement roll?
        - My revolver missed by one. Can Farmer Sty fix that?
        - Does Farmer Sty's +1 apply to both of my dice?
        - Is Farmer Sty's adjustment limited to my own dice?
      open:
        - Which dice can Farmer Sty change?
        - Does Farmer Sty alter the hero's die or the zombie's?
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
        - Can someone explain Principal Gomez?
        - drew gomez, whats he for
    cancels-any-card:
      says: >-
        As reported, Principal Gomez cancels any one Zombie card with no roll, in either side's turn: one that is being
        played, or one that Remains in Play.
      sources: ["deck/Principal Gomez", "base/FAQ"]
      rests-on: [cards.cancel]
      yes-to:
        - Can Principal Gomez cancel a Remains in Play card?
        - Can Gomez cancel a Play Immediately zombie card?
        - Can the principal cancel a Fight card?
        - Can I play Principal Gomez in the zombie turn?
        - Can Gomez remove Taken Over?
        - Can Principal Gomez counter a card the moment the zombies play it?
        - gomez to end heavy rain?
        - Lights Out has been there for three rounds. Can the principal still get rid of it?
        - Can Principal Gomez get rid of a card that has been on the table for several turns?
      no-to:
        - Do I have to roll for Principal Gomez to cancel a card?
        - Does Principal Gomez only help Students?
        - Does Gomez's cancel need a 4+?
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
      sources: ["base/Canceling Cards and Fights; Using Cards and Abilities", "deck/Principal Gomez"]
      rests-on: [cards.cancel-roll]
      yes-to:
        - Must I play Principal Gomez before the Shamble die is rolled?
        - Is it too late for Gomez once the zombie has rolled its extra dice?
        - Do I have to decide on Gomez before they throw the die for their card?
        - Once the card's die is cast Gomez can't cancel it, right?
        - They rolled for Relentless Advance already. Have I missed my chance with Principal Gomez?
        - Does rolling for a zombie card close the window for Gomez?
      no-to:
        - Can I see the Shamble roll and then cancel it with Principal Gomez?
        - Can Gomez cancel Uuuurrrggghh after its dice are rolled?
        - The zombie rolled a 6 for Shamble. Can I play Gomez now to stop it?
        - Can I wait to see how the card's roll goes before countering with Principal Gomez?
        - gomez after the urgh dice landed?
        - Can the principal undo Undead Hate The Living once I've rerolled?
        - Can Gomez take back a Shamble after the zombie has moved?
        - >-
          The zombie player played Uuuurrrggghh! and has already rolled the extra dice. Can I still cancel it with
          Principal Gomez?
        - >-
          The zombie player played Uuuurrrggghh and rolled the extra dice, and one was a 6. Can I use Principal Gomez to
          cancel the card now?
        - >-
          Zombie player played Uuuurrrggghh! and rolled the two extra dice, got a 6, and only then did my friend want to
          use Principal Gomez on it. Can she still cancel it?
      open:
        - When is it too late to cancel with Principal Gomez?
        - Does Gomez cancel a Shamble before or after its roll?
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
        - Can the principal make the zombie throw again in a teammate's fight?
        - Can Gomez make the zombie reroll a 6?
      no-to:
        - Can Principal Gomez re-roll my own dice?
        - Can Gomez cancel a card and force a reroll at the same time?
        - Can the principal cancel a fight?
        - I rolled snake eyes. Can Gomez give me another throw?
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
        - Can someone explain Deputy Taylor?
        - drew deputy taylor, whats he for
        - How do I use the deputy Townsfolk card?
    whose-fight:
      says: >-
        As reported, Deputy Taylor can cancel a fight, even after the roll, only if its Hero is Strange or Law
        Enforcement, as Sheriff Anderson is taken to be.
      sources: ["deck/Deputy Taylor", "base/Using Cards and Abilities"]
      rests-on: [fight.cancel]
      yes-to:
        - Can Deputy Taylor cancel the sheriff's fight?
        - Can the deputy cancel a Strange hero's fight?
        - Can I play Deputy Taylor after the fight dice are rolled?
        - The Sheriff just lost the roll. Can the deputy call it off?
      no-to:
        - Can Deputy Taylor cancel any hero's fight?
        - Must a hero be both Strange and Law Enforcement for Deputy Taylor?
        - Can Deputy Taylor cancel a zombie card?
        - Can Deputy Taylor get Billy out of a fight?
        - deputy taylor cancel works for anyone?
      open:
        - Whose fights can Deputy Taylor cancel?
        - What is the Law Enforcement keyword for?
        - Which heroes can Deputy Taylor pull out of a fight?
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
        - Our deck is nearly out. Can Deputy Taylor put three discards back in?
        - Can Deputy Taylor put cards from our discard pile back in the deck?
        - Is there any way to get cards back into the hero deck before it runs dry?
      no-to:
        - Do the cards from Deputy Taylor go into my hand?
        - Does Deputy Taylor reshuffle the whole discard pile?
        - Do I need the sheriff in play to use Deputy Taylor's reshuffle?
        - Do I get both of Deputy Taylor's effects?
        - Does Deputy Taylor hand me the shotgun straight from the discards?
        - are the deputys three cards random
        - Can Deputy Taylor put discards straight into my hand?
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
        - Can someone explain Jeb?
        - drew jeb, whats he for
        - How do I use the mechanic Townsfolk card?
        - We found Jeb while searching. What can he do for us?
        - What's the effect of Jeb, The Grease Monkey?
    cancels-any-card:
      says: >-
        As reported, Jeb cancels any one Zombie card with no roll, in either side's turn: one that is being played, or
        one that Remains in Play.
      sources: ["deck/Jeb, The Grease Monkey", "base/FAQ"]
      rests-on: [cards.cancel]
      yes-to:
        - Can Jeb cancel a Remains in Play card?
        - Can Jeb cancel a Play Immediately zombie card?
        - Can the grease monkey cancel a Fight card?
        - Can I play Jeb during the zombie turn?
        - Can Jeb get rid of Heavy Rain?
        - Can Jeb counter a zombie card the moment it's played?
        - jeb to clear lights out?
        - The barn was Taken Over last round. Can Jeb undo that card?
        - Can Jeb cancel A Town Overrun as it's drawn?
      no-to:
        - Do I have to roll for Jeb to cancel a card?
        - Can Jeb cancel two cards at once?
        - Is Jeb's cancel restricted to my own turn?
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
      sources: ["base/Canceling Cards and Fights; Using Cards and Abilities", "deck/Jeb, The Grease Monkey"]
      rests-on: [cards.cancel-roll]
      yes-to:
        - Must I play Jeb before the Shamble die is rolled?
        - Is it too late for Jeb once the card's dice have been rolled?
        - Do I have to decide on Jeb before they throw the die for their card?
      no-to:
        - Can I wait for the Shamble roll and then cancel it with Jeb?
        - Can Jeb cancel a re-roll card after the re-roll?
        - They rolled a 6 for Shamble. Can I throw Jeb at it now?
        - jeb after the urgh dice landed?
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
      sources: ["deck/Jeb, The Grease Monkey", "base/Using Cards and Abilities"]
      yes-to:
        - Does Jeb's extra die last for every fight this turn?
        - Can I play Jeb for an extra die after rolling?
        - Can Jeb give his die to any hero?
        - Two zombies are on me. Do I get Jeb's die against both?
        - losing a fight, jeb for one more die now?
      no-to:
        - Is Jeb's bonus die for one fight only?
        - Can Jeb cancel a card and give a die as well?
        - Does Jeb stay in play after the turn?
        - Is Jeb's bonus die permanent?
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
