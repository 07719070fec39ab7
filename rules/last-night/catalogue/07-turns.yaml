win.kills:
  rule: The Zombies win as soon as four Heroes have been killed or turned, unless the scenario sets another number.
  source: base/Winning the Game
  says:
    killed: "{0} Heroes are dead, and the Zombies have won."
    last-kill: That death wins the game for the Zombies, so nothing follows it.
  points:
    overview:
      open:
        - How do the zombies win?
        - What is the zombie player's victory condition?
        - How can the heroes lose the game?
        - What does the undead side have to do to win?
        - I'm playing the undead tonight, what am I actually trying to achieve?
        - what makes the humans lose
        - What are all the ways the horde can beat the survivors?
    how-many:
      says: >-
        The Zombies win by killing four Heroes, unless the Scenario Card sets another number, as Die Zombies, Die! does
        with two.
      sources: ["base/Winning the Game; The Basic Game"]
      yes-to:
        - Do the zombies win if they kill four heroes?
        - Is the game over when the fourth hero dies?
        - Do we lose once four characters are dead?
        - Are four kills enough for a zombie victory?
        - Is eating four of the humans normally enough for the horde to take the game?
        - Sally, Billy, Jake and Becky have all been eaten. Does that mean we lost?
        - 4 dead survivors = zombie win, right?
        - Is there a limit on how many of our guys can die before we lose?
        - Can the team still win after one of us gets eaten?
        - Can a scenario change the body count that the zombies need?
        - We have now four deads in the team, the game is lost?
      no-to:
        - Do the zombies have to kill five heroes to win?
        - Is the game lost as soon as a single hero dies?
        - Does one dead hero end the game?
        - Johnny just died, our first casualty. Is it game over for everybody?
        - Are three kills normally enough for the zombie player to win?
        - Do all of our characters have to survive for us to win?
        - Is the number of dead heroes needed the same in every scenario?
        - billy went on turn 3, then sally, now the teacher's gone too, that's three, have we lost
      open:
        - How many heroes do the zombies need to kill to win?
        - How many deaths can the survivors afford before they lose?
        - how many of us have to die for zombies to win
        - Is it two dead heroes or four that loses us the game?
        - What body count does the horde need?
        - How much heroes must die for that the zombies gain?
        - How many dead humans do the zombies need to win?
      case:
        set: [scenario=custom]
        query: kills-to-win
        answer: 4
    every-scenario:
      says: >-
        Four dead Heroes win for the Zombies in every scenario, on top of its own objectives, unless its card says
        otherwise.
      yes-to:
        - Does the four-kill win apply in every scenario?
        - Can the zombies win by killing heroes when the scenario card gives them a different objective?
        - Do four dead heroes still lose the game if the scenario doesn't mention it?
        - Are the automatic zombie wins in addition to the scenario's goals?
        - The mission card lists no kill target. Can I still win by eating four humans?
        - Can the horde ignore the mission and just go for four kills?
      no-to:
        - Do the zombies also need their scenario objective after killing four heroes?
        - Is the four-kill victory only for the basic game?
        - Is the objective on the scenario card the only way for the zombies to win?
        - Do four deaths only matter when the mission card mentions them?
        - Are we safe from losing on casualties if the scenario has another goal?
      open:
        - Which scenarios can the zombies win by killing four heroes?
      case:
        set: [scenario=defend-the-manor-house, hero.at=a1, heroes_killed=4, turn.sun=9]
        query: outcome
        answer: zombies-win
    turned-counts:
      says: A Hero who is turned into a Zombie Hero counts as one killed Hero towards the Zombies' win.
      yes-to:
        - Does a hero who turns into a zombie count as killed?
        - Does becoming a zombie hero count towards the four dead heroes?
        - Is a zombified character a kill for the zombie player?
        - My hero was infected and turned without losing his last health. Does that count as a death for victory?
        - Billy got converted and now plays for the horde. Is that one of our four losses?
        - does getting turned count as dying
        - A survivor who joins the undead is a point for the zombie player, right?
        - Does a hero still count as dead while he is walking around as a zombie?
        - two of ours are dead and two more are walking around as zombies, have we lost
        - Does someone getting turned count as a death for the zombies winning?
        - Does being turned into a zombie count as a kill for the zombie side?
      no-to:
        - Do the zombies miss out on the kill if the hero rises as a zombie?
        - Does a turned hero count as two kills?
        - Do only heroes removed from the board count as dead for winning?
        - Does a zombie hero have to be destroyed before he counts as a dead hero?
        - Is a converted survivor left off the death tally?
        - Do the zombies score once for the death and again for the turning?
        - We put down zombie Sally. Does that count as another hero death?
      open:
        - How do turned heroes count toward the zombies' kill total?
        - Is a turned survivor counted as dead or alive for the victory condition?
      case:
        set:
          [scenario=custom, hero.at=a1, hero.health=3, hero.wounds=2, z1.at=a1, sally.at=l1, turn.sun=15,
           turn.side=heroes]
        after: ["hero fight z1 rolled 1,2 against 6"]
        query: value heroes_killed
        answer: 1
    replacements-count:
      says: >-
        Every Hero's death counts towards the Zombies' total, whether she began the game or came in as a replacement. A
        new Hero takes no kill away, so the Zombies can win with Heroes still alive.
      sources: ["base/Winning the Game", "pack/Heroes Replenish"]
      yes-to:
        - Do replacement heroes count toward the four kills?
        - Can the zombies win while some heroes are still alive on the board?
        - Does a death still count after the player brings in a new character?
        - We have lost four heroes but three new ones are still standing. Have we lost?
        - My second character got eaten too. Is that another kill for the horde?
        - Do respawned survivors add to the death tally when they die?
        - Does a death still count toward the zombie win if the hero was replaced?
      no-to:
        - Do the zombies have to kill the four original heroes?
        - Does getting a new hero reset the kill count?
        - Do the zombies need to wipe out every hero on the board to win?
        - Can we keep bringing in new heroes forever?
        - Does the body count go back down when a fresh survivor joins?
        - Do only the characters we started with count as kills?
        - do we get unlimited lives
      open:
        - Is it any four heroes that must die, or the starting four?
        - If dead characters keep getting replaced, how do the zombies ever win?
      case:
        set: [scenario=custom, hero.at=a1, sally.at=l1, heroes_killed=4, turn.sun=9]
        query: outcome
        answer: zombies-win
    at-once:
      says: >-
        The game ends the moment the Zombies make the last kill that they need. The round is not finished, and the
        Heroes get no further turn.
      yes-to:
        - Does the game end immediately when the fourth hero is killed?
        - Do the zombies win on the spot with their final kill?
        - Can the zombies get their winning kill during the hero turn?
        - Is it over the second the fourth survivor drops?
      no-to:
        - Do the heroes get one last turn after the fourth death?
        - Do we finish the round after the zombies reach their kill target?
        - Can the survivors still complete their objective after the fourth hero has died?
        - Our fourth guy died one move from victory. Can we play out the round?
        - Do the humans get a chance to answer the winning kill?
        - our fourth guy died in the zombie turn but the rest would reach the truck next go, do we get to try
      open:
        - When exactly does the game stop once enough heroes are dead?
      case:
        set:
          [scenario=custom, hero.at=a1, hero.health=3, hero.wounds=2, z1.at=a1, sally.at=l1, heroes_killed=3,
           turn.sun=9, turn.side=heroes]
        after: ["hero fight z1 rolled 1,2 against 6"]
        query: outcome
        answer: zombies-win
    any-cause:
      says: >-
        The book does not ask what killed a Hero, so one who dies in the Heroes' own explosion, or by her own ability,
        is taken to count towards the Zombies' total too.
      yes-to:
        - Does a hero killed by friendly fire count as a kill for the zombies?
        - If I blow up my own hero, does that count toward the four deaths?
        - Does a self-inflicted death help the zombies win?
        - My dynamite killed a teammate. Does that count against us?
        - Jake blew himself up with the gas. Does the zombie player get that kill?
        - Does a hero's suicide go on the death tally?
      no-to:
        - Do only heroes killed by a zombie in a fight count toward the zombie win?
        - Is an accidental death left out of the zombies' kill total?
        - Can we deny the horde a kill by blowing up our own guy?
      open:
        - Who gets credit when a hero is killed by another hero?
        - We blew up our own guy with dynamite. Does that count for the zombies?
      case:
        set:
          [scenario=custom, hero.at=a1, hero.health=3, hero.items=lighter, sally.at=l1, board.gas=a1, turn.sun=9,
           turn.side=heroes]
        after: [hero ignite a1 lighter rolled 5]
        query: value heroes_killed
        answer: 1
    zombie-hero-destroyed:
      says: >-
        A Hero who was turned still counts as killed after the Zombie Hero is destroyed. Destroying it takes nothing off
        the Zombies' total, and adds nothing to it.
      yes-to:
        - We shot undead Billy. Does he still count as one of the four dead?
      no-to:
        - If we kill the zombie hero, does that undo the zombies' point for him?
        - Can we lower the zombies' body count by putting down our turned friend?
        - Does a hero count as a second death when his zombie version is killed?
      open:
        - What happens to the dead-hero tally when a zombie hero is destroyed?
      untested: The count of Heroes killed is a fact of the position, which no move lowers.
win.deck:
  rule: >-
    The Zombies win if one of their cards discards the last card of the Hero deck, or would do with none left. A Hero
    who draws the last card does not lose by it.
  source: base/Winning the Game
  says:
    waiting: "First name the cards that are discarded from the Hero deck: zombies strip CARD."
    nothing-to-strip: No Hero card is waiting to be discarded.
    stripped: "{0} is discarded from the Hero deck."
    last-card: That takes the last Hero card.
  points:
    overview:
      open:
        - Can you explain how the zombies win through the hero deck?
        - What happens when the last hero card is gone?
        - How does decking the heroes work?
        - Is milling a thing in this game, and how does it work?
        - what's the rule about losing because our draw pile is gone
    last-card-discarded:
      says: >-
        If a Zombie card discards the last card of the Hero deck, the Zombies win at once, in any scenario that does not
        say otherwise.
      sources: ["base/Winning the Game; Running Out of Cards"]
      yes-to:
        - Do the zombies win if they discard the last card of the hero deck?
        - Can the zombie player win by milling the hero deck?
        - Do the heroes lose when a zombie card burns through the rest of their deck?
        - Can the zombies win without killing any heroes, by emptying the hero deck?
        - The zombie player made us dump our final few cards off the pile. Did we just lose?
        - Is decking the survivors a real way for the horde to win?
        - zombie card mills last hero card, instant loss?
      no-to:
        - Does the game carry on after a zombie card discards the final hero card?
        - Do the heroes get to reshuffle when a zombie card discards their last card?
        - Is the win by discarding the hero deck limited to one scenario?
        - Do the humans get another turn after the zombies mill their final card?
        - Do the zombies also need a kill to win by milling our draw pile?
      open:
        - What happens if a zombie card discards the last hero card?
      case:
        set: [scenario=custom, hero.at=a1, decks.heroes=torch, turn.sun=9, turn.side=zombies]
        after: [zombies play a-town-overrun]
        query: outcome
        answer: zombies-win
    hero-draws-last:
      says: >-
        The Heroes do not lose by drawing the last Hero card themselves. Play goes on, and the empty deck loses the game
        only if a Zombie card then has to discard from it.
      sources: ["base/FAQ; Running Out of Cards"]
      yes-to:
        - Is it safe for a hero to draw the last card of the deck?
        - Does the game continue after we search and take the final hero card?
        - Can the heroes still win after drawing their whole deck?
        - Only one card is left in our pile. Can Becky search for it without losing us the game?
        - Do we play on with an empty draw pile if we emptied it ourselves?
        - Taking the bottom hero card ourselves isn't a loss, right?
      no-to:
        - Do the heroes lose if they draw the last hero card?
        - Do we automatically lose when our searches empty the deck?
        - I searched and took the final card. Is that game over?
        - Do the zombies win just because the hero deck is empty?
        - Is it game over when we loot the whole hero pile ourselves?
        - Can we deck ourselves and lose just by searching too much?
        - Does the horde win when a survivor picks up the final card?
        - hero deck ran out from searching, do we lose
        - We have fished ourselves the last card of our deck, we have lost?
        - I searched and drew the very last hero card. Did we just lose?
        - I drew the very last hero card on a search and the zombie player jumped up and said he'd won. Is he right?
        - I searched and took the very last hero card. Does that lose us the game?
        - I took the very last card from our deck while looting. Did I just lose us the game?
      open:
        - What happens when a hero draws the very last card from the hero deck?
        - We searched so much that our draw pile is gone. Who wins?
      case:
        set:
          [scenario=custom, board.buildings.bank.at=a1-b3, hero.at=a1, decks.heroes=torch, turn.sun=9, turn.side=heroes]
        after: [hero search found torch]
        query: outcome
        answer: ongoing
    none-left:
      says: >-
        A Zombie card that would discard from the Hero deck when it is already empty, or has too few cards, wins for the
        Zombies just as if it took the last one.
      sources: ["base/Winning the Game; FAQ"]
      yes-to:
        - Do the heroes lose if a zombie card has to discard from an already empty hero deck?
        - We drew our last card earlier and now a zombie card says to discard the top one. Do the zombies win?
        - Do the zombies win if they must discard more hero cards than are left?
        - Our pile has four cards and the zombies make us dump ten. Is that a loss?
        - Does a mill card still win the game against an empty hero pile?
      no-to:
        - Does a zombie discard effect just fizzle when there are no hero cards left?
        - Are we safe from discard cards once the hero deck is already empty?
        - Must there be at least one card in the hero deck for the zombies to win by discarding?
        - Is a mill card wasted when our draw pile is gone already?
      open:
        - What if a zombie card discards the top hero card but there aren't any left?
      case:
        set: [scenario=custom, hero.at=a1, "decks.heroes=[]", turn.sun=9, turn.side=zombies]
        after: [zombies play living-nightmare]
        query: outcome
        answer: zombies-win
turn.sun:
  rule: >-
    Each Zombie Turn after the first moves the sun down one. When it moves off 1, the game ends, so a win on 1 still
    counts.
  source: base/Move the Sun Track Marker
  says:
    sun: "The sun moves to {0}."
    sunset: The sun has set, and the Zombies have won.
    nightfall: The sun has set.
  points:
    overview:
      open:
        - How does the sun track work?
        - What is the sun marker for?
        - How do we keep track of the turns?
        - What are the rules for the round counter?
        - What is the numbered strip with the little sun token for?
        - how does the game timer work
        - Can someone explain the countdown clock?
    when-it-moves:
      says: >-
        The sun marker moves down one space a round, as the first step of each Zombie Turn after the first. It does not
        move in the Hero Turn.
      yes-to:
        - Does the sun marker move at the start of the zombie turn?
        - Is the sun track advanced just once per round?
        - Does the sun track count down?
        - Do I move the turn marker before drawing zombie cards?
        - Does the timer tick down before the zombie player does anything else?
        - The sun token drops by one each round, right?
        - Do we wait until both sides have played before lowering the sun?
      no-to:
        - Does the sun also move on the hero turn?
        - Do we advance the sun track after each hero's go?
        - Does the turn marker count up from 1?
        - Does the sun move twice a round, once for each side?
        - Does the clock tick every time a player finishes their go?
        - Do we slide the little sun token when the humans start their turn?
        - Do we move the timer after the zombies have finished fighting?
      open:
        - When do you move the sun track marker?
        - Who advances the turn counter?
        - Which way does the sun marker go?
        - sun marker start or end of the round?
        - At what point does the countdown go down by one?
        - In which moment we descend the little sun?
        - Does the sun thing move after every person's go or once per time round the table?
      case:
        set: [scenario=custom, hero.at=a1, z1.at=l12, turn.sun=9, turn.side=heroes]
        after: [hero end]
        query: value turn.sun
        answer: 8
    first-turn:
      says: >-
        In the first Zombie Turn the sun marker is not moved. It is placed on the number of turns that the Scenario Card
        gives, so that number is played in full.
      yes-to:
        - Is the first round played with the sun on the scenario's turn number?
        - Do we skip moving the sun on the first turn?
        - In a 15-turn game, does the marker stay on 15 for the whole first round?
        - Does the timer stay where it is in the opening round?
      no-to:
        - Does the sun marker move on the very first turn?
        - Do we place the sun on 15 and immediately drop it to 14?
        - Does the sun always start at the top of the track?
        - Do we tick the clock down before the zombies' opening move?
        - Does the countdown begin at 1?
        - Does the sun marker tick down on the very first zombie turn?
      open:
        - Where does the sun track marker start?
        - What number do we put the turn marker on at the beginning?
        - which number does the little sun token go on at setup
        - Where does the little sun start on the number strip?
      case:
        set: [scenario=die-zombies-die, turn.step=setup, "spare_heroes=[]", jade.at=f6, turn.dealt=jade]
        after: [referee continue]
        query: value turn.sun
        answer: 15
    last-round:
      says: >-
        The round with the sun on 1 is played in full, Hero Turn included, and a win in it counts. The game ends only
        when the marker moves off 1, as the next Zombie Turn would begin.
      sources: ["base/Move the Sun Track Marker; The Game Round"]
      yes-to:
        - Do the heroes get a turn when the sun is on 1?
        - Can we still win on the last space of the sun track?
        - Is turn 1 played out completely?
        - Do the heroes have the final turn of the game?
        - The timer just hit 1. Do we still get to play this round?
        - We finished the objective with the sun on its final number. Does that count as a win?
        - Do both sides get to act in the last round?
        - The humans get the last word before time runs out, right?
        - sun on 1, one more go for the survivors?
        - Do the zombies still move and attack with the sun on 1?
        - Does the marker have to drop off the track before the game ends?
        - The sun is arrived on the 1, we play still this turn?
        - The sun just moved onto the 1. Do the heroes still get one last turn?
        - sun marker just hit 1, do we still get to play that round
        - The sun marker just moved onto 1. Do the heroes still get their turn?
        - The countdown is sitting on 1. Do the humans still get to take their go?
      no-to:
        - Does the game end as soon as the marker reaches 1?
        - Is it too late to win once the sun is on 1?
        - Is there a turn zero after the last number on the track?
        - Have we already lost when the countdown shows 1?
        - Must we finish the mission before the sun token gets to the final box?
        - Are the survivors skipped in the final round?
        - Is there a bonus round after the one numbered 1?
        - timer's showing 1 and the heroes haven't gone yet, is it already too late
      open:
        - Does the game end when the sun lands on 1 or when it moves off it?
        - Which side takes the last turn?
        - When exactly is sundown?
        - Is the last playable round 1 or 0?
        - who plays last, humans or horde
        - marker's on 1, do we get this hero turn or is it over
      case:
        set: [scenario=custom, hero.at=a1, z1.at=l12, turn.sun=1, turn.side=zombies, turn.spawn_roll=failed]
        after: [zombies end]
        check: hero move a2 rolled 1
        answer: true
    no-last-zombie-turn:
      says: >-
        When the sun marker moves off 1, the game ends at once, so the Zombies do not draw, move or fight in that turn.
      yes-to:
        - Does the game stop immediately when the sun marker leaves the track?
        - Is it over the moment the marker moves off 1?
        - Is the rest of the zombie turn skipped at sundown?
        - Do we stop right away when the countdown expires?
      no-to:
        - Do the zombies get one more turn after the sun moves off the track?
        - Can the zombies still move and attack after sunset?
        - Do we keep playing once the sun track has run out?
        - Does the horde get a final swing once the clock has run out?
        - The timer dropped off the end. May I still draw and play my zombie cards?
      open:
        - What is left of the zombie turn once the sun marker comes off the last space?
      case:
        set: [hero.at=a1, z1.at=l12, turn.sun=1, turn.side=heroes]
        after: [hero end]
        query: outcome
        answer: zombies-win
    who-wins:
      says: >-
        The scenario says who wins when the Sun Track runs out. Usually the Heroes have failed their objective and the
        Zombies win, but where their task is to last until morning, the Heroes win.
      sources: ["base/Move the Sun Track Marker; The Basic Game"]
      yes-to:
        - Does the winner at sundown depend on the scenario?
        - Do the zombies win if time runs out before the heroes finish their objective?
        - Do we lose if the sun sets with our goal unfinished?
        - We're all alive but the mission isn't done and the clock ran out. Did the horde win?
        - Can the zombie player usually win just by stalling until the timer expires?
        - If our job is to hold out until dawn, do we win when the timer ends?
      no-to:
        - Is it a draw when the sun track runs out?
        - Do the heroes always win by staying alive until the last turn?
        - Do the zombies win at the end of the track in every scenario?
        - Is simply surviving the countdown enough to win every mission?
        - Is it a tie if neither side has met its goal at nightfall?
        - Do we go into overtime when nobody has won by the last round?
      open:
        - Who wins when time runs out?
        - What happens when the sun track reaches the end?
        - What do sundown and morning mean?
        - clock ran out and nobody finished their goal, who takes it
        - Does running out of turns favour the humans or the horde?
        - What happens when it gets dark and the mission is unfinished?
        - The sun is finished and nobody has made his objective, who gains?
      rests-on: [win.objectives, objective.survive]
      case:
        set: [scenario=die-zombies-die, hero.at=a1, z1.at=l12, turn.sun=1, turn.side=heroes]
        after: [hero end]
        query: outcome
        answer: zombies-win
    length:
      says: >-
        A game lasts at most as many rounds as its Scenario Card lists under Turns, and each is a Zombie Turn and a Hero
        Turn together.
      sources: ["base/Move the Sun Track Marker; The Game Round"]
      yes-to:
        - Is there a turn limit?
        - Does the number of rounds depend on the scenario?
        - Does one space on the sun track cover both sides' turns?
        - Is the game on a timer?
      no-to:
        - Does every scenario last the same number of turns?
        - Do the zombie turn and the hero turn count as two turns on the track?
        - Do we play for as many rounds as it takes for someone to win?
      open:
        - How many rounds does a game last?
        - How do I know how many turns we have?
        - where does it say how many rounds we play
        - How many turns until nightfall?
      case:
        set: [scenario=die-zombies-die]
        query: turns
        answer: 15
turn.round:
  rule: Each round is a Zombie Turn and then a Hero Turn.
  source: base/The Game Round
  says:
    other-side: "It is the turn of {0}."
    setting-up: The game is still being set up.
    nothing-due: No bookkeeping is due.
    zombie-turn: The Zombie Turn begins.
    hero-turn: The Hero Turn begins.
  points:
    overview:
      open:
        - What is the order of play?
        - How does a game round work?
        - What is the turn sequence?
        - How is a round structured?
        - Can you walk me through one full round?
        - whats the basic flow of the game
        - First game tonight. What happens in each round?
    zombies-first:
      says: "The Zombies go first: every round, the first one included, is a Zombie Turn followed by a Hero Turn."
      yes-to:
        - Do the zombies go first?
        - Does the zombie player start the game?
        - Do the undead move before the heroes in round one?
        - Does the hero turn come after the zombie turn?
        - We have just finished setting up. Does the horde kick things off?
        - Do the monsters act ahead of the humans every round?
        - zombies begin, right?
        - Do the survivors have to wait for the zombies before their opening move?
        - Do the humans play second?
      no-to:
        - Do the heroes go first?
        - Do we roll to see which side starts?
        - Do the survivors get a free turn before the zombies begin?
        - Does the starting side change from round to round?
        - Do the humans get the opening move?
        - Do the good guys start the game?
        - Does the youngest player begin?
        - Can the survivors move before the zombies in round one?
        - Is there an initiative roll each round?
        - Do the zombies go last in a round?
        - First game last night and we argued before a die was even rolled. Do the humans get to go first?
      open:
        - Who goes first?
        - Which side takes the first turn, heroes or zombies?
        - Who starts the game?
        - who moves first humans or zombies
        - Which team kicks off after setup?
        - Does a round open with the horde or with the survivors?
        - Who begins, the zombies or the humans?
        - who starts
        - Who goes first, the zombies or the heroes?
        - Who goes first, the people or the zombies?
      case:
        set: [scenario=die-zombies-die, turn.step=setup, "spare_heroes=[]", jade.at=f6, turn.dealt=jade]
        after: [referee continue]
        query: value turn.side
        answer: zombies
    whole-sides:
      says: >-
        Each side takes its whole turn before the other begins. All the Zombies act in the Zombie Turn, and then all the
        Heroes in the Hero Turn.
      yes-to:
        - Do all the heroes act before the zombies go again?
        - Does the whole hero team share one turn?
        - Do all zombies finish before any hero moves?
        - Do all four of us play before it is back to the horde?
        - It's all the zombies, then all the humans, right?
      no-to:
        - Do the zombies get a turn after each hero?
        - Do we alternate one hero and one zombie?
        - Does play go clockwise around the table, player by player?
        - Can a zombie move between two heroes' turns?
        - Billy has finished his go. Do the zombies move now, before Sally goes?
        - Does the horde activate between each survivor?
        - Do the two sides take it in turns moving one miniature each?
      open:
        - Do the sides alternate figure by figure or take whole turns?
        - Does the zombie player go after every hero or after the whole team?
      case:
        set: [hero.at=a1, sally.at=l1, z1.at=l12, turn.sun=9, turn.side=heroes]
        after: [hero end]
        check: z1 move k12
        answer: false
    heroes-wait:
      says: >-
        In the Zombie Turn a Hero cannot move, Search, exchange Items or make a ranged attack. She only fights, and uses
        the cards and abilities whose timing allows it.
      sources: ["base/The Game Round; The Zombie Turn; The Hero Turn"]
      yes-to:
        - Do I have to wait for the hero turn to shoot?
        - Are heroes limited to fighting and playing cards during the zombie turn?
        - Must I stand still while the zombies take their turn?
        - Do I have to hold my fire while the horde is moving?
        - I can't use my gun on the zombie player's turn, right?
        - Does my guy have to stay put when a zombie walks onto him in its turn?
      no-to:
        - Can a hero move during the zombie turn?
        - Can I shoot a zombie as it walks toward me on the zombies' turn?
        - Can I run away when a zombie enters my space in the zombie phase?
        - Is there any overwatch or reaction fire?
        - A zombie is stepping onto Jake, who has a revolver. Can he get a shot off first?
        - Can I dodge out of the way while the zombies are moving?
        - Can I save my shot and use it during the horde's turn?
        - Do I get an opportunity shot at a zombie that charges me?
        - Can we swap gear while it is the zombie player's go?
        - can i loot during zombie phase
        - Can I back off a square instead of fighting when they attack on their turn?
        - shoot on zombie turn?
        - The zombies moved onto me during their turn. Can I get a shot off with my revolver before the fight?
        - Can I shoot them as they come at me during the zombie's go?
        - Can I borrow my teammate's weapon in the middle of the zombies' attack if we're on the same square?
      open:
        - What can heroes do during the zombie turn?
        - What am I allowed to do while the horde is taking its go?
      case:
        set: [hero.at=a1, hero.items=revolver, z1.at=a2, turn.sun=9, turn.side=zombies]
        check: hero shoot z1 revolver
        answer: false
turn.heroes:
  rule: Each Hero has one go in the Hero Turn, in any order, and finishes it before the next begins.
  source: base/The Hero Turn
  says:
    had-her-go: "{0} has had a go this turn."
    not-finished: "It is {0}'s go."
    ends: "{0}'s go ends."
  points:
    overview:
      open:
        - How does the hero turn work?
        - How do the heroes take their turns?
        - How is the hero phase organised between the characters?
        - How do four survivors share the humans' half of the round?
        - explain the survivor phase
        - The zombies are done. How does our team's turn go now?
    any-order:
      says: >-
        The Heroes take their goes in whatever order their players like, and may choose a different order in every
        round.
      yes-to:
        - Can the heroes go in any order?
        - Can we change the hero order from one round to the next?
        - May the hero who went last go first next turn?
        - I control two characters. Can another player's hero go between mine?
        - Can we decide among ourselves which survivor plays next?
        - Sally went first last round. Can Johnny lead off this time?
        - Can we let the guy with the shotgun go first to clear a path?
        - hero order is up to us, right?
        - Can we wait to see how one character does before picking who is next?
        - Are we free to mix up the sequence of our characters each turn?
        - The heroes can play in the order that we want?
      no-to:
        - Is there a fixed turn order for the heroes?
        - Do hero players have to go clockwise?
        - Do we have to keep the same character order every round?
        - Does the zombie player decide which hero acts next?
        - Does seating order decide which survivor acts when?
        - Is there an initiative order among the humans?
        - Are we stuck with the hero sequence that we used in round one?
        - Do I have to play my two characters back to back?
        - Must the same survivor always lead off?
        - Is there a first player token for the heroes?
        - Do the heroes have to go in the same order every round?
        - Do we have to keep the same hero order from round to round?
        - Do the humans have to go clockwise?
      open:
        - Which hero goes first?
        - In what order do the survivors act?
        - Who decides the order of the heroes?
        - which of our guys moves first
        - Is the survivors' order set or do we pick it?
        - hero order?
      case:
        set: [hero.at=a1, sally.at=l1, turn.sun=9, turn.side=heroes]
        check: sally move l2 rolled 1
        answer: true
    one-at-a-time:
      says: One Hero finishes her whole go, from her Move Action to her fights, before the next Hero begins.
      yes-to:
        - Does a hero have to finish his whole turn before the next one starts?
        - Do heroes act one at a time?
        - Must I resolve my fights before another hero moves?
        - Does each character move, shoot and fight before the next character goes?
        - Does Billy have to be completely done before Sally starts moving?
        - Each survivor does everything and then the next one goes, right?
        - Is my guy's turn finished once another character has started theirs?
        - Do I have to roll my brawl now, before my teammate takes her turn?
      no-to:
        - Can we move all the heroes first and then do all the shooting?
        - Can I move one hero, switch to another, and come back to shoot with the first?
        - Can two heroes act simultaneously?
        - Can I hold off my fight until a friend has come to help?
        - Can heroes interleave their actions?
        - Can everybody run first and everybody attack afterwards?
        - Jake moved, then Becky moved. Can Jake go back and fire his revolver now?
        - Can I pause my guy's turn, let a buddy act, and then resume?
        - Can we jump back and forth between characters?
        - Do we save all the survivors' fights until everyone has moved?
        - Is there one movement phase for the whole hero team?
        - can two of us walk onto a zombie together before anybody fights
        - Can I move Jenny, then take Johnny's whole turn, then come back and shoot with Jenny?
        - Can we move all four heroes first and then do everyone's shooting?
        - Can we move all four of our people first and then do everyone's shooting?
        - Could Sally move, wait for Johnny to come over, and then take her shot?
      open:
        - Do all heroes move and then all attack, or does each do everything in turn?
        - Do we go phase by phase as a team, or character by character?
      case:
        set: [hero.at=a1, hero.items=revolver, sally.at=l1, billy.at=l12, z1.at=a3, turn.sun=9, turn.side=heroes]
        after: [hero move a2 rolled 1, sally move l2 rolled 1]
        check: hero shoot z1 revolver
        answer: false
    one-go:
      says: >-
        Every Hero has exactly one go in each Hero Turn, however many Heroes her player controls. A go cannot be
        repeated, saved or handed to another Hero.
      yes-to:
        - Does every hero get to act each round?
        - I play all four heroes. Do they each get a turn?
        - Is each character limited to one activation per round?
        - I'm controlling two survivors. Do both of them act every round?
        - do all 4 humans get activated each turn
      no-to:
        - Can the same hero go twice in one round?
        - Can I skip one hero so that another acts again?
        - Do I activate only one of my characters per turn?
        - Can a hero save an unused turn for later?
        - Can I donate my turn to a teammate?
        - Do I have to pick just one of my two guys to use this round?
        - Does a player with only one character get to go twice?
      open:
        - How many heroes act in each hero turn?
        - How many turns does each character get per round?
      case:
        set: [hero.at=a1, sally.at=l1, turn.acted=hero, turn.sun=9, turn.side=heroes]
        check: hero move a2 rolled 1
        answer: false
    may-pass:
      says: >-
        A Hero may stay where she is and do nothing in her go. Moving, Searching, exchanging and shooting are optional,
        and only fights with Zombies on her space are compulsory.
      sources: ["base/The Hero Turn; Move Action; Fight Zombies"]
      yes-to:
        - Can a hero pass?
        - Am I allowed to do nothing on my turn?
        - Can I skip my hero's actions and just wait?
        - Is taking an action optional for a hero?
        - Can my guy just stand still this round?
        - Sally is exactly where she needs to be. Can she sit tight and skip her go?
        - ok to hold position and not roll?
        - Can I stay where I am without searching?
        - can i stand still
        - Can a character just stand still and do nothing?
      no-to:
        - Does a hero have to do something every turn?
        - Am I forced to either move or search?
        - Is there a penalty for passing my go?
        - Do I have to move every turn?
        - Must my survivor roll the movement die even if I want to stay put?
        - Is it illegal to idle outdoors for a round?
        - must i move?
      open:
        - Which parts of a hero's turn are mandatory?
      rests-on: [turn.steps, fight.hero-turn]
      case:
        set: [hero.at=a1, sally.at=l1, turn.sun=9, turn.side=heroes]
        check: hero end
        answer: true
turn.steps:
  rule: A Hero's go is one Move Action, then exchanges, then one ranged attack, then fights, in that order.
  source: base/The Hero Turn
  says:
    moved-already: "{0} has had this turn's Move Action."
    too-late: That step has passed.
    skips-move: "Doing this first gives up {0}'s Move Action."
    gives-up-move: "{0} gives up the Move Action."
  points:
    overview:
      open:
        - What can a hero do on their turn?
        - What are the steps of a hero's turn?
        - In what order does a hero take actions?
        - How many actions does a hero get?
        - What is the sequence of move, trade, shoot and fight?
        - It's my go, what are my options?
        - survivor turn summary please
        - What all does my guy get to do in one activation?
        - How many things can one human do per round?
        - hero turn steps?
        - What can a survivor actually do on their go?
    move-then-shoot:
      says: >-
        A Hero may move and then make a ranged attack in the same go. They are separate steps, and moving does not
        hinder the shot.
      sources: ["base/The Hero Turn; Ranged Attack"]
      yes-to:
        - Can I move and shoot in the same turn?
        - Can a hero run and then fire a gun?
        - Do I still get my ranged attack after using my full movement?
        - May I walk into range and then take a shot?
        - Billy ran five squares and now has a zombie in range. Can he still fire his revolver?
        - run and gun allowed?
        - Can I back away from a zombie and then blast it?
        - Do I get both a move and a shot each round?
        - Can I step out of a zombie's square and shoot it from a distance?
        - Can I still use my gun after walking?
        - move then shoot?
        - I can walk first and after shoot with my pistol?
      no-to:
        - Do I have to choose between moving and shooting?
        - Must I stand still to fire?
        - Does shooting use up my move action?
        - Is there a penalty for firing after moving?
        - Do I lose my shot if I moved this turn?
        - Is it too late to fire once I have moved?
        - Does running stop me from using my pistol that round?
        - Can I only shoot if I haven't moved?
      open:
        - Is it move or shoot, or do I get both?
      case:
        set: [hero.at=a1, hero.items=revolver, z1.at=a6, turn.sun=9, turn.side=heroes]
        after: [hero move a3 rolled 2]
        check: hero shoot z1 revolver
        answer: true
    no-move-after-shot:
      says: >-
        The Move Action comes before the ranged attack, so a Hero who has fired cannot move or Search afterwards in that
        go.
      yes-to:
        - Do I have to move before I shoot?
        - Must movement come before the ranged attack?
        - If I fire first, do I give up my move?
        - Is it too late to move once I have fired?
        - I can't walk away after firing, right?
        - Does pulling the trigger mean I'm done moving for the turn?
        - Do I forfeit my movement by opening fire at the start of my go?
        - If I want to both run and fire, does the running have to come first?
        - Am I stuck where I am after taking my shot?
      no-to:
        - Can I shoot and then move?
        - Can a hero fire first and run away afterwards?
        - Can I shoot the zombie blocking the door and then walk through?
        - Can I take a shot and then search?
        - Can I shoot before moving?
        - Jake killed the zombie on his square with the revolver. Can he now roll to move?
        - Can I blast a zombie and then leg it?
        - shoot first move second ok?
        - Can I fire my pistol and then back off a few squares?
        - I haven't moved yet and my shot missed. Can I still retreat?
        - Can I gun down a zombie to clear my path and then run?
        - Do I keep my move if I shoot first?
        - Can I loot the room after firing my gun?
        - Can I move after shooting?
        - Can I fire first and then walk off?
        - May I take my shot first and step away after it?
        - It is possible to shoot before and to go away after?
        - can i pop the zombie first and stroll off afterwards
        - Can my hero shoot at the start and walk afterwards?
        - shoot then move?
        - fire and then retreat?
        - Can I take a shot and then move?
        - Can I shoot first and then back away?
        - Sally starts her turn with a zombie on her. Can she shoot it point blank and then run?
        - Can I shoot first and then run?
        - Is shooting first and then running away allowed?
      open:
        - Which comes first, moving or shooting?
        - Do I fire before or after I walk?
      case:
        set: [hero.at=a1, hero.items=revolver, z1.at=a3, z2.at=a1, sally.at=l1, turn.sun=9, turn.side=heroes]
        after: [hero shoot z1 revolver rolled 3]
        check: hero move b1 rolled 1
        answer: false
    fixed-order:
      says: >-
        A Hero's steps always come in the same order: Move Action, exchange, ranged attack, fights. She may pass over
        any but the fights, and cannot go back to one.
      yes-to:
        - Do the steps of a hero's turn have to be done in order?
        - Is the sequence of a hero's actions fixed?
        - Is it too late to go back to a step that I skipped?
        - Do I have to stick to move, swap, fire, brawl in that sequence?
        - The order on the turn summary is mandatory, right?
        - Can I leave out a step of my turn and go on to the next one?
        - Once I've gone on to a later phase, are the earlier ones gone?
        - Must my guy do things in the sequence that the reference card lists?
      no-to:
        - Can a hero do her actions in any order?
        - Can I rearrange the phases of my turn?
        - May I go back and search after I have traded?
        - Can I trade first and then move?
        - Can I mix up my survivor's steps however I like?
        - I forgot a step earlier in my go. Can I go back and do it now?
        - Is the list of hero phases only a guideline?
        - Can I do my turn backwards, attacking first and moving last?
        - can i do my actions in whatever sequence suits me
        - Can I put off my move action until the end of my go?
      open:
        - Is the order of a hero's steps strict or just a suggestion?
        - Does the sequence of my guy's actions matter or is it freeform?
      case:
        set:
          [board.buildings.bank.at=a1-b3, hero.at=a1, "hero.items=torch,revolver", sally.at=a1, z1.at=a3, turn.sun=9,
           turn.side=heroes]
        after: [hero give sally torch]
        check: hero search
        answer: false
    no-split-move:
      says: >-
        A Hero's move is made all at once. She cannot stop partway to shoot, exchange or Search and then use the rest of
        her roll.
      sources: ["base/The Hero Turn; Move Action"]
      yes-to:
        - Do I lose my remaining movement when I stop to shoot?
        - Does all my movement have to be used in one go?
        - Must I finish moving before I do anything else?
        - Are my spare steps wasted if I pause to fire?
        - I can't break my move into two parts, right?
        - Does stopping to swap gear end my movement?
        - Do I have to take all my steps in one unbroken run?
      no-to:
        - Can I split my movement?
        - Can I move two spaces, shoot, and then move the rest?
        - Can a hero fire in the middle of a move?
        - Can I hand over an item as I run past and keep going?
        - Sally rolled a 6. Can she go three, fire the shotgun, and go three more?
        - Can I pop out of the door, take a shot and duck back inside?
        - move shoot move allowed?
        - Can I use part of my roll now and the remainder after attacking?
        - Can I do a drive-by, firing as I run past?
        - Can I grab a gun from a buddy halfway along and carry on running?
        - Do I keep my leftover steps after pausing for a shot?
        - split my move?
        - I can make the half of my movement, shoot, and finish the movement after?
        - Can I walk two squares, fire, and use up the rest of my roll?
        - Can I move two, shoot, then move my other three?
      open:
        - What happens to my leftover movement if I stop to take a shot?
      rests-on: [turn.heroes]
      case:
        set: [hero.at=a1, hero.items=revolver, z1.at=a4, z2.at=a2, sally.at=l1, turn.sun=9, turn.side=heroes]
        after: [hero move b1 rolled 5, hero shoot z1 revolver rolled 3]
        check: hero move c1
        answer: false
    search-then-shoot:
      says: >-
        A Search takes only the Move Action, so the Hero may still exchange Items and make a ranged attack, and must
        still fight any Zombie on her space.
      sources: ["base/The Hero Turn; Move Action; Ranged Attack"]
      yes-to:
        - Can I search and shoot in the same turn?
        - Can a hero still attack after searching?
        - May I search and then trade in the same go?
        - Do I still have to fight the zombie in my space if I searched?
        - Becky rummaged through the diner this turn. Can she still fire at the zombie outside?
        - loot then shoot same go?
        - Do I keep my shot if I draw a card instead of moving?
        - Searching only replaces the move, not the attack, right?
        - Can I do anything else after rummaging for a card?
        - Can I scavenge and then pass something to a buddy on my square?
        - Can I still use my gun on a turn when I looted?
        - search then shoot?
        - search and then trade?
      no-to:
        - Does searching end my turn?
        - Does a search use up my whole turn?
        - Do I give up my ranged attack by searching?
        - Does searching let me skip the fight?
        - Is my guy finished for the round once he has looted?
        - Do I have to choose between searching and shooting?
        - Is it too late to fire after I have searched?
        - Does rummaging stop me from attacking that turn?
        - Is searching the only thing I can do that round?
      open:
        - What can I still do after a search?
        - Does looting cost my whole go or only the movement?
      rests-on: [hero.search]
      case:
        set: [board.buildings.bank.at=a1-b3, hero.at=a1, hero.items=revolver, z1.at=a3, turn.sun=9, turn.side=heroes]
        after: [hero search found torch]
        check: hero shoot z1 revolver
        answer: true
    shoot-then-fight:
      says: >-
        A Hero may both shoot and fight in one go. The ranged attack comes first, and she then fights any Zombie that is
        still on her space.
      sources: ["base/The Hero Turn; Ranged Attack; Fight Zombies"]
      yes-to:
        - Can I shoot and fight in the same turn?
        - Can I fire at a zombie before fighting it on my turn?
        - If my shot misses the zombie in my space, do I still fight it?
        - Can I shoot one zombie and then melee another?
        - Do I get both a gunshot and a brawl in one go?
        - Jake fired at a zombie down the street. Does he still have to brawl with the one on his square?
        - Can I walk onto a zombie, fire, and then punch it if I miss?
        - gun first then hand to hand, right?
        - Can I use my pistol and my bat in the same turn?
        - shoot and fight both?
        - I shot at the zombie in my space and missed. Do I still have to fight it hand to hand?
        - I shot at the zombie on my square and missed. Do I still have to wrestle it afterwards?
      no-to:
        - Does shooting replace the hand-to-hand fight?
        - Do I have to pick either a ranged attack or melee?
        - Do I avoid the fight by firing my gun instead?
        - Is a survivor limited to one kind of attack per turn, gun or melee?
        - Does taking a shot excuse me from close combat?
        - Do I lose my melee because I already fired?
      open:
        - Which comes first, the ranged attack or the fight?
        - Do I shoot before or after the brawl?
      rests-on: [fight.hero-turn]
      case:
        set: [hero.at=a1, hero.health=3, hero.items=revolver, z1.at=a1, turn.sun=9, turn.side=heroes]
        after: [hero shoot z1 revolver rolled 3]
        check: hero fight z1
        answer: true
    fight-is-last:
      says: >-
        Fighting is the last step of a Hero's go, so after a fight she cannot move, Search, exchange or shoot, even if
        she killed the Zombie. Johnny's Blitz is the exception.
      sources: ["base/The Hero Turn; Fight Zombies", "sheet/Johnny"]
      yes-to:
        - Is my turn over once I have fought?
        - Do I have to stay in the space after winning a fight?
        - Is it too late to shoot after the fight?
        - Does a brawl on my own turn finish my guy's go?
        - I can't walk off after beating a zombie, right?
        - Am I stuck on that square after the melee, even with steps left?
      no-to:
        - Can I move after fighting?
        - Can I keep moving if I kill the zombie that stopped me?
        - Can I fight first and then shoot?
        - Can I search after I've killed the zombie in my room?
        - Can I retreat a space after fending a zombie off?
        - Sally rolled a 5, went two squares and killed a zombie there. Can she use the other three?
        - Can I beat up the zombie on my square first and then run?
        - kill zombie in melee then move on?
        - Can I punch first and fire my gun if that doesn't work?
        - Can I loot the room once the brawl is over?
        - Do I get to advance a square after winning in close combat?
        - Can I hit and run with my bat?
        - move after a fight?
        - fight then run?
        - I can combat first and walk away afterwards?
        - I killed the zombie in melee. Can I use the rest of my movement now?
      open:
        - What can a hero do after a fight on her own turn?
      rests-on: [turn.heroes, hero.blitz]
      case:
        set: [hero.at=a1, hero.health=3, z1.at=a2, sally.at=l1, turn.sun=9, turn.side=heroes]
        after: [hero move a2 rolled 4, "hero fight z1 rolled 6,6 against 1"]
        check: hero move a3
        answer: false
    one-move-action:
      says: A Hero has one Move Action a turn, and cannot gain a second by giving up her exchange or her ranged attack.
      sources: ["base/The Hero Turn; Move Action"]
      yes-to:
        - Is a hero limited to one move action per turn?
        - Do I only get one movement roll each round?
        - Is one move all I get, even with nothing to shoot at?
        - Is it just one move per go, whatever else I skip?
      no-to:
        - Can I move twice if I don't attack?
        - Can a hero give up shooting to run further?
        - Is there a sprint or double move?
        - Can I roll for movement a second time in my turn?
        - Can I run a second time instead of firing?
        - My guy has no gun. Does he get an extra move to make up for it?
        - Can a survivor dash for double distance?
        - move twice?
      open:
        - How many times can a hero move in a turn?
      case:
        set: [hero.at=a1, turn.active=hero, turn.done=move, turn.sun=9, turn.side=heroes]
        check: hero move a2 rolled 1
        answer: false
turn.zombies:
  rule: >-
    In the Zombie Turn each Zombie moves once at most. All the moving comes first, then the fights, and spawning last.
  source: base/The Zombie Turn
  says:
    moves-over: The moving is over.
    rolled-for: "The die has been rolled for {0}, which moves first."
    moved-already: "{0} has moved already."
    fights-first: "{0} has a fight to finish."
    fights-begin: The Zombies have finished moving.
  points:
    overview:
      open:
        - What are the steps of the zombie turn?
        - What does the zombie player do on their turn?
        - In what order does the zombie phase go?
        - How does the zombie turn work?
        - First time running the horde. What do I do each round?
        - zombie phase summary please
        - Can you walk me through the undead player's go?
        - zombie turn order?
    six-steps:
      says: >-
        The Zombie Turn has six steps, in a fixed order: move the sun, draw cards, roll to spawn, move Zombies, fight,
        and place the new Zombies.
      yes-to:
        - Do the zombie turn's steps have to be done in order?
        - Do I draw zombie cards before moving my zombies?
        - Does the zombie turn have six phases?
        - Do I have to refill my hand before the horde walks?
        - It's sun, cards, spawn roll, move, fight, place, right?
      no-to:
        - Can the zombie player do the steps in any order?
        - Can I move my zombies first and draw cards afterwards?
        - Is moving the first step of the zombie turn?
        - Can I shuffle the horde's phases around to suit me?
        - Can I put off drawing until my zombies have attacked?
      open:
        - Do zombies draw cards or move first?
        - How many phases are in the zombie turn?
        - What order does the zombie player do things in?
        - What is the sequence of a zombie turn?
      rests-on: [zombie.draw]
      case:
        set: [z1.at=c1, hero.at=l12, turn.side=zombies, turn.step=draw, hands.zombies=trip, turn.sun=9]
        check: z1 move c2
        answer: false
    move-then-fight:
      says: All the Zombies finish moving before any fight is rolled, and none moves once the fights have begun.
      sources: ["base/The Zombie Turn; Move Zombies"]
      yes-to:
        - Do all zombies move before any fights happen?
        - Do I have to finish moving the whole horde before attacking?
        - Is it too late to move a zombie I forgot once a fight has been rolled?
        - Does the whole horde walk before anybody rolls for combat?
        - Do I have to wait until every zombie has stepped before biting?
        - all moves then all attacks for zombies, right?
      no-to:
        - Can I move one zombie, fight with it, and then move the next?
        - Is a fight resolved the moment a zombie steps into a hero's space?
        - Can a zombie move after fighting?
        - Can I see how one fight goes before I move the other zombies?
        - My first zombie reached Billy. Can I roll that attack before walking the rest?
        - Can I send in another zombie after the first one loses its brawl?
        - Can a zombie bite and then walk away?
        - Does each zombie finish its move and attack before the next one goes?
      open:
        - When are fights resolved in the zombie turn?
        - Do zombies move and fight one by one, or all move and then all fight?
      case:
        set: [hero.at=a1, hero.health=3, z1.at=a1, z2.at=l1, z3.at=a1, turn.side=zombies, turn.sun=9]
        after: ["hero fight z1 rolled 5,2 against 1"]
        check: z2 move l2
        answer: false
    each-moves-once:
      says: >-
        Every Zombie on the board may move in each Zombie Turn, once, in whatever order its player likes. Only a card
        gives one a further move.
      sources: ["base/Move Zombies; The Zombie Turn"]
      yes-to:
        - Can I move all of my zombies every turn?
        - Does every zombie get to move?
        - Can I move my zombies in any order?
        - Is each zombie limited to one move per turn?
        - I have twelve zombies out. Do they all get to walk this round?
        - Does the entire horde activate each turn?
      no-to:
        - Can the same zombie move twice in a turn?
        - Can I give one zombie's move to another?
        - Do I only get to move one zombie per turn?
        - Is there a limit on how many zombies I can activate?
        - Do I roll to see how many of my zombies get to walk?
        - Can I leave two zombies still so that a third walks further?
        - Do the zombies nearest the heroes have to go first?
      open:
        - How many zombies can I move each turn?
        - In what order do the zombies move?
        - do i move one zombie or all of them
        - Do I move just one zombie on my turn or the whole lot?
      case:
        set: [z1.at=c1, z2.at=l1, hero.at=a12, turn.side=zombies, turn.sun=9]
        after: [z1 move c2]
        check: z1 move c3
        answer: false
    move-and-attack:
      says: A Zombie that moves onto a Hero's space fights her in that same Zombie Turn, once all the moving is done.
      sources: ["base/The Zombie Turn; Who has to Fight?"]
      yes-to:
        - Can a zombie move and attack in the same turn?
        - Does a zombie fight on the turn it enters my space?
        - A zombie just shuffled into my square. Does it get to bite me this turn?
        - Does a walker get to bite in the round that it catches up with me?
        - I stepped a zombie onto Becky. Do we roll the combat this turn?
        - zombie walks in and attacks same go?
        - zombies move and attack?
      no-to:
        - Does a zombie have to wait a turn before attacking?
        - Must a zombie choose between moving and fighting?
        - Does moving use up a zombie's attack?
        - Do I get a round to escape before a zombie that just reached me can bite?
        - Can a zombie only attack if it began the turn on my square?
      open:
        - How soon does a zombie attack after reaching a hero?
      case:
        set: [hero.at=a1, hero.health=3, z1.at=a2, turn.side=zombies, turn.sun=9]
        after: [z1 move a1]
        check: hero fight z1
        answer: true
    spawn-last:
      says: >-
        New Zombies are placed last in the Zombie Turn, after all the moves and fights, so they neither move nor fight
        until a later turn.
      sources: ["base/The Zombie Turn; Place Newly Spawned Zombies"]
      yes-to:
        - Are new zombies placed at the end of the zombie turn?
        - Do freshly spawned zombies have to wait until next turn to move?
        - Do fights come before placing the new zombies?
        - Do reinforcements only arrive once all the combat is done?
        - Fresh zombies just sit on the pit until next round, right?
        - Do I roll for spawning early but put the figures down at the very end?
        - Do zombies have summoning sickness after spawning?
        - Do the survivors get a turn before newly spawned zombies can walk?
      no-to:
        - Can zombies move on the turn they spawn?
        - Do newly spawned zombies attack right away?
        - Do I put the new zombies on the board straight after passing the spawn roll?
        - Can I place my reinforcements before moving?
        - I just put three new zombies on the pits. Can they take a step now?
        - Can a zombie walk off the red X in the round it appears?
        - spawn then move same turn?
        - Do reinforcements come in at the beginning of the horde's turn?
        - Can I bring in the new walkers before the fights are rolled?
        - The zombies just born can walk in the same turn?
        - Do freshly spawned zombies get to move on the turn they come in?
        - do fresh spawns get to move the turn they pop out
        - Can freshly spawned zombies move or attack on the turn they come out of the pit?
        - Can the new zombies walk and bite on the turn they pop out?
      open:
        - When do spawned zombies come onto the board?
        - Are new zombies placed before or after movement?
        - At what point in my turn do the reinforcements show up?
        - When does a freshly spawned zombie get its first step?
      case:
        set: ["board.pits=a12,l12", hero.at=a1, hero.health=3, z1.at=a1, turn.side=zombies, turn.sun=9]
        check: zombies spawn rolled 2
        answer: false
