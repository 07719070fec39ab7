narrative.faint:
  rule: One faint loses the quest for both players, who go back to its first encounter.
  source: nora/Narrative Scenarios
  says:
    fainted: "{0} has fainted."
    lost: The quest is lost.
    not-lost: The quest has not been lost.
  points:
    overview:
      open:
        - What happens when a character faints in narrative mode?
        - How do we lose the Heart of the Nora quest?
        - What is the penalty for being knocked out in a narrative scenario?
        - What happens if Aloy or Sona goes down?
        - sona just got ko'd, what now
        - aloy's down, no cards left lol. what happens to the quest
        - how does dying work for aloy and sona
        - ugh sona bit the dust in story mode, how screwed are we
        - what's the deal if aloy gets wrecked in the nora expansion
        - so what do we do when sona passes out
        - What are the consequences of being defeated in the story campaign?
        - How is fainting different in Heart of the Nora from the base game?
        - What is the losing condition in narrative mode?
        - Can someone explain the death rules for the Nora expansion?
        - One of us was killed during the second story card. What are we supposed to do?
        - What becomes of the quest when one of us has no more cards and falls?
        - One of us two is unconscious on the second story card. What must we do now?
        - a corruptor flattened my partner, what does that mean for the quest
    both-lose:
      says: >-
        In narrative mode, a single faint by either character loses the quest for both players at once. In the standard
        base campaign a fainted hunter loses her glory and a turn, and the encounter fails once there are as many faints
        as hunters.
      sources: ["nora/Narrative Scenarios", "base/Fainting; Ending An Encounter"]
      yes-to:
        - Do we both lose if one character faints in narrative mode?
        - Is it game over if Sona faints?
        - Aloy ran out of cards and fainted, but Sona is fine. Is the quest lost?
        - Is one knockout enough to fail a narrative scenario?
        - sona's dead, is that gg for both of us
        - aloy got ko'd but sona's at full health, we still lose?
        - aloy blacked out, so we're both toast right?
        - Does the whole team fail the story quest when one person is defeated?
        - Do we both need to survive to finish the Nora quest?
        - Is fainting an instant loss in Heart of the Nora?
        - Is a knockout final here, unlike in the ordinary game where you get up again?
        - If only one of us two falls unconscious, the quest is finished for both?
        - The Deathbringer is on 2 HP but it has just knocked Sona out. Have we lost?
        - corruptor decked one of us, run's dead?
        - Sona burned to her last card and fainted. Does that end the quest as an attack would?
      no-to:
        - Can Sona carry on alone after Aloy faints?
        - Does a fainted character stand back up in narrative mode?
        - Can Aloy revive Sona when she is knocked out?
        - Do both characters have to faint before we lose the story quest?
        - Does Aloy just miss a turn when she faints in the Nora quest?
        - aloy's out cold, can sona finish the fight herself
        - can sona rez aloy
        - sona dropped, does she just respawn next round
        - aloy fainted, can she get back up like in the normal game
        - Can I pick up my downed partner in the story campaign?
        - My partner was knocked out in narrative mode. Do we keep going while one of us is alive?
        - When one of us faints, does she get up a turn later like the core box hunters do?
        - In the base game you stand back up after a knockout. Is it the same in this expansion?
        - Either of us goes down, does she come back afterwards the usual way?
        - The Deathbringer knocked me out. Do I lay my figure down and recover next turn?
        - My companion is fainted in the quest. She can wake up again after, like in the standard rules?
        - a cultist downed me, do i just skip a go and shuffle up
        - If either of us passes out, is she back on her feet a round later as usual?
        - ko'd in the quest, do you get up again later same as the regular game
      open:
        - How many faints are we allowed in narrative mode?
        - sona's ko'd, does she sit out a turn or is it game over
      rests-on: [campaign.fainting]
      case:
        set: [aloy.at=a1, sona.at=b1, sona.fainted=true]
        query: outcome
        answer: quest-lost
    back-to-start:
      says: >-
        After a faint in narrative mode, the whole quest starts again from its first encounter, however far the players
        had got. The base campaign never goes back.
      yes-to:
        - Do we have to restart the whole quest after a faint in narrative mode?
        - Sona fainted in the fourth encounter. Do we really go back to the first one?
        - Is all our progress in the story quest lost when Aloy is knocked out?
        - aloy died on the boss, seriously all the way back to card 1?
        - sona went down in fight 3, we start from scratch right?
        - wiped with aloy, gotta redo the ones we already beat?
        - Must we replay the earlier encounters after a knockout in Heart of the Nora?
        - Does a faint in story mode reset the quest to the very beginning?
        - We have lost on the third story card. We must recommence from the first?
        - The Deathbringer killed one of us. Do the three earlier story cards have to be won again?
        - Sona fainted in the third story encounter. Do we really have to start again from the first one?
        - >-
          We got to the third story card and Sona fainted. Do we really have to go all the way back to the first
          encounter?
      no-to:
        - Can we just replay the current encounter after Aloy faints?
        - Are there checkpoints in a narrative scenario?
        - We fainted against the Deathbringer. May we retry only the boss fight?
        - sona got ko'd, can we just redo this fight
        - aloy fainted on card 3, do we pick up from card 3
        - any save points if aloy dies?
        - Do we keep the story cards we completed when somebody faints?
        - After a defeat in narrative mode, do we only go back one encounter?
        - A Corruptor knocked me out on story card 2. Can we set that same card up again and go on?
        - After we lose, we can repeat only the last chapter?
        - Sona went down in the third chapter. Do we just redo that chapter?
      open:
        - Where do we restart after losing the Nora quest?
        - After a faint in story mode, do we redo the encounter or the entire quest?
        - sona fainted, how far back do we go
        - Which card do we begin again from after dying in the story campaign?
        - From which story card we recommence when a character is fainted?
        - >-
          Sona fainted in the third encounter of Heart of the Nora. Do we redo just that one or start the whole quest
          over?
      case:
        set:
          - aloy.at=a1
          - aloy.fainted=true
          - quest.encounter=2
          - "quest.encounters=[{quest: {required: 1}}, {quest: {required: 2}}]"
        after: [players retry]
        query: value quest.encounter
        answer: 1
narrative.encounter-ends:
  rule: An encounter is over the moment its required points are earned, with no further action or enemy step.
  source: nora/Narrative Scenarios
  says:
    over: The points are reached, and the encounter is over.
    tally: "The players have {0} of {1} points."
    earns: "The players now have {0:encounter point/encounter points}."
  points:
    overview:
      open:
        - When does an encounter end in narrative mode?
        - How do we win an encounter of the Nora quest?
        - What is the goal of each story card?
        - What do encounter points do in a narrative scenario?
        - how do aloy and sona know when the fight's done
        - what do aloy and sona gotta do to clear this card
        - aloy's racking up points, when do we stop
        - what's the win condition for each of sona and aloy's fights
        - How do we advance from one story encounter to the following one?
        - What triggers the end of a battle in Heart of the Nora?
        - What does the points number on the quest card mean?
        - How is an encounter completed in the story campaign?
        - At which moment is a story card considered finished?
        - how do we know we've beaten this story card
    at-once:
      says: >-
        In narrative mode an encounter ends the instant its required points are earned, so no further action or enemy
        step is played. The base campaign waits for the maintenance step.
      sources: ["nora/Narrative Scenarios", "base/Ending An Encounter"]
      yes-to:
        - Does a narrative encounter end immediately when we reach the points?
        - Aloy's first action scores the last point of the quest card. Is the encounter over right then?
        - Is the enemy step skipped once we hit the target in story mode?
        - aloy just got the last point, we done right now?
        - sona's kill hit the total mid turn, fight's over on the spot?
        - aloy got us to the number, do we skip the bad guys' go
        - Do we stop straight away when the quest card's total is met?
        - In Heart of the Nora the battle finishes as soon as we have enough points, right?
        - >-
          The card asks for 5 points and we have just scored the fifth, with a Corruptor alive. Is that the end of it?
        - Encounter 3 wants 8 points and that kill makes 8. Do we stop here?
        - Is the fight finished the second we have the required points, even halfway through my turn?
        - The story card is terminated directly when we obtain the points?
        - Sona is about to be killed but I score the last point first. Is she saved from the enemy step?
        - Do the enemies that remain simply stop once we have reached the required points?
      no-to:
        - Do the enemies get a last activation after we reach the points in narrative mode?
        - Can Sona take her second action after scoring the final point?
        - Do we wait for the maintenance step to end a narrative encounter?
        - Can we keep playing after reaching the required points in a narrative scenario?
        - Do we vote on ending the encounter in story mode?
        - sona got the winning kill, do the machines still swing back
        - we've got the points, can aloy stick around and farm loot
        - aloy hit the target score, does sona still get her go
        - Do we finish the round after scoring enough points in the story quest?
        - We reached the total in story mode. Can the surviving cultists still attack us?
        - Can we stay to kill the leftover machines once the quest card's points are met?
        - We already have the needed points and some cultists are alive. May we continue and kill them too?
        - The total is reached but there are enemies left. Is it permitted to go on playing?
        - We made the required points with two Corruptors still up. Can we play on to finish them off?
        - got enough points, can we keep going to mop up the rest
        - My first action got us to the target. Do the remaining enemies still take their turn?
        - we just made the points, do the baddies get one more activation
        - Does the Corruptor get a final attack after we score the last point we need?
        - After the winning point, the enemies they play still one time?
        - Can I spend my leftover action after the kill that completes the story card?
        - We have enough points but want the loot from the other enemies. Can we keep fighting?
        - With the required points in hand, may we choose to play another round?
        - >-
          In the story quest we hit the required points with Aloy's first action. Do the remaining enemies still get a
          last activation?
      open:
        - In narrative mode, does the encounter stop at once or at the end of the turn?
        - sona scored the last point, stop now or play out the round
        - We have the required points with enemies still around. Do we stop or carry on?
      rests-on: [campaign.maintenance]
      case:
        set: [aloy.at=a1, watcher.at=a1, strider.at=f6, quest.encounter=1, quest.required=1, turn.active=aloy]
        after: [aloy melee watcher rolled 5]
        check: aloy sneak a2
        answer: false
    enemies-may-remain:
      says: >-
        A narrative encounter is won by earning at least the encounter points on its quest card, counted for both
        players together, even if enemies are still standing.
      sources: ["nora/Narrative Scenarios", "base/Ending An Encounter"]
      yes-to:
        - Can we win a narrative encounter with enemies still on the board?
        - Do Aloy and Sona add their encounter points together?
        - Is reaching the number on the quest card enough to move on in the story?
        - aloy's kills and sona's kills go in one pot right?
        - got enough points but a corruptor's still up, do aloy and sona win
        - Is the points target shared between both players in story mode?
        - Three cultists are still alive but we have the number on the story card. Have we won it?
        - Can we ignore the Corruptor and make the points from cultists alone?
        - Is it fine to go over the points that the story card asks for?
        - My points and the points of my companion, we sum them for the quest card?
      no-to:
        - Do we have to kill every enemy in a narrative encounter?
        - Must we clear the board to finish a story card?
        - Do Aloy and Sona each need the required points separately?
        - do aloy and sona need to wipe out everything
        - Does every last cultist have to die to complete a quest card?
        - Is it obligatory to eliminate all the enemies for passing to the next story card?
        - Do we need exactly the number of points printed on the quest card?
      case:
        set: [aloy.at=a1, watcher.at=a1, strider.at=f6, quest.encounter=1, quest.required=1, turn.active=aloy]
        after: [aloy melee watcher rolled 5]
        query: outcome
        answer: encounter-won
narrative.players:
  rule: One or two people play, on the same side. A lone player is taken to run both characters.
  source: nora/Narrative Scenarios
  points:
    overview:
      open:
        - How many people can play narrative mode?
        - What is the player count for the Heart of the Nora quest?
        - Who plays with whom in a narrative scenario?
        - how many of us can play the aloy and sona thing
        - what's the headcount for aloy's story mode
        - aloy and sona campaign, how many ppl
        - how do we split aloy and sona between players
        - What group size is the Nora expansion designed for?
        - How many players does the story campaign support?
        - How many friends should I invite for Heart of the Nora?
        - What number of players is needed for a narrative scenario?
        - In how many persons can we play this expansion?
    two-at-most:
      says: Narrative mode is for one or two players only. The base campaign takes up to four.
      sources: ["nora/Narrative Scenarios", "base/Introduction"]
      yes-to:
        - Can two people play the Nora quest?
        - Is narrative mode limited to two players?
        - just me and my wife as aloy and sona, that work?
        - aloy and sona quest is 2p max right?
        - Is Heart of the Nora capped at two people?
        - Can a couple play the story campaign together?
        - We are only two. It is sufficient for the Nora quest?
        - 2 of us here, good to play nora?
      no-to:
        - Can we play narrative mode with three players?
        - Does the Heart of the Nora quest work with four people?
        - Can a third player join Aloy and Sona?
        - There are 4 of us. Can we all fight the Deathbringer in the story quest?
        - my mate showed up, room for a 3rd with aloy and sona?
        - can we do aloy's story 4p
        - three of us tonight, can we all do the aloy and sona quest
        - Does the story campaign scale up to 3-4 players?
        - Can more than two people take part in a narrative scenario?
        - Is there a four-player variant of Heart of the Nora?
        - there's 3 of us, can everyone join in on nora
        - We are four friends. It is possible to play the Deathbringer quest all together?
        - The Deathbringer card has a box for 1-2 or 3-4 players. Can three of us do the quest?
        - got a group of four, does nora work for us
        - Can we play Heart of the Nora with three people?
        - There are three of us on game night. Can we all play Heart of the Nora together?
        - Can four of us play the Aloy and Sona story?
        - Can we play the Nora expansion with three or four people?
      open:
        - What is the maximum number of players in a narrative scenario?
      case:
        query: players 3
        answer: false
    solo:
      says: >-
        Narrative mode can be played alone. The quest always has both Aloy and Sona, so a lone player is taken to run
        the two of them.
      sources: ["nora/Narrative Scenarios; Playing Heart of the Nora"]
      yes-to:
        - Can I play narrative mode solo?
        - Is the Nora quest playable by myself?
        - Do I control both Aloy and Sona when playing alone?
        - nobody's around, can i run aloy and sona on my own
        - soloing this, do i gotta two-hand aloy and sona
        - aloy's quest ok for 1 player?
        - Does Heart of the Nora have a single-player mode?
        - Can one person play through the story campaign alone?
        - I have nobody to play with. Can I do the four story cards alone?
        - When I play in solitary, I must manage the two heroines?
        - can i take on the deathbringer by myself with both girls
        - can u play the nora story solo
      no-to:
        - Do I need a second player for a narrative scenario?
        - Can I leave Sona out and play solo with only Aloy?
        - true solo with just aloy, no sona, ok?
        - do i need a buddy to play sona
        - Does the story quest require two people?
        - Playing alone, can I take just Sona against the Deathbringer?
      open:
        - How many characters does a single player run in story mode?
        - How does solo play work in Heart of the Nora?
      rests-on: [quest.characters]
      case:
        query: players 1
        answer: true
    cooperative:
      says: >-
        Narrative mode is fully cooperative, so the players win or lose together. In the standard base campaign they
        also compete for the most victory points.
      sources: ["nora/Narrative Scenarios", "base/The Hunters' Call And The End Of The Game"]
      yes-to:
        - Is narrative mode fully cooperative?
        - Are Aloy and Sona on the same team?
        - Do we win together in the Nora quest?
        - aloy and sona thing is pure co-op yeah?
        - if aloy wins does sona win too
        - Are we working together against the game in Heart of the Nora?
        - Is victory shared in the story campaign?
        - We play together against the cultists and not one against the other?
      no-to:
        - Do the players compete in a narrative scenario?
        - Is there an individual winner in story mode?
        - Can the Heart of the Nora quest be played competitively?
        - is it aloy vs sona
        - sona got more kills, does she beat aloy at the end
        - Is the story quest semi-cooperative like the base game?
        - Are we rivals in narrative mode?
        - Does whoever kills the Deathbringer win the quest alone?
        - At the end of the four story cards, is one of us the winner?
      open:
        - Is Heart of the Nora co-op or competitive?
        - Is the narrative mode competitive like the base game, or are we on the same team?
      rests-on: [campaign.winner]
      case:
        set: [aloy.at=a1, sona.at=b1, quest.encounter=4, quest.points=10, quest.required=10]
        query: outcome
        answer: quest-won
narrative.no-glory:
  rule: Nobody earns glory in this mode.
  source: nora/Narrative Scenarios
  points:
    overview:
      open:
        - How does glory work in narrative mode?
        - What do Aloy and Sona do with glory points?
        - What is glory for in the Nora quest?
        - what's the deal with glory for aloy and sona
        - how does sona score glory in this
        - aloy's quest, what are the glory tokens even for
        - What happens to glory scoring in Heart of the Nora?
        - How should we treat the glory value on enemy cards in story mode?
        - What do we do with the fame points in this expansion?
    none-for-kills:
      says: >-
        Nobody earns glory in narrative mode, whatever an enemy's card shows. In the base campaign, kills and destroyed
        components do earn it.
      sources: ["nora/Narrative Scenarios", "base/Performing A Ranged Attack; Attacking A Component"]
      yes-to:
        - Do we ignore glory in narrative mode?
        - Can we leave the glory tokens in the box for the Nora quest?
        - aloy and sona just forget about glory right?
        - Is glory scoring dropped from the story campaign?
        - can we just skip counting glory on the story cards
        - The glory number on the cultist's card is useless in the quest?
      no-to:
        - Do we earn glory in a narrative scenario?
        - Does Aloy get glory for killing a machine in the story quest?
        - Can Sona spend glory to recover cards, as in co-op?
        - Does an outcrop give bonus glory in narrative mode?
        - sona whacked a cultist, she get glory?
        - aloy took down a corruptor, grab glory tokens?
        - do we bother tracking glory for aloy and sona
        - Does the killing blow earn glory points in Heart of the Nora?
        - Does glory matter at all in the story campaign?
        - The enemy card shows a glory value. Do I collect it in narrative mode?
        - Is there any need to keep count of glory during the quest?
        - do we even write down glory pts in this one
        - I killed a Corruptor. I receive the glory that is on its card?
        - Are we supposed to be scoring glory for dead cultists?
        - do aloy n sona get glory
        - Can Aloy heal with glory like in normal co-op?
      open:
        - How much glory is a kill worth in story mode?
      rests-on: [campaign.glory]
      case:
        query: uses glory
        answer: false
    none-for-components:
      says: >-
        Destroying a component earns no glory in narrative mode, which has none at all, although the booklet's section
        on multiple components mentions it. In the base campaign it earns 1.
      sources: ["nora/Narrative Scenarios; Multiple Components", "base/Attacking A Component"]
      no-to:
        - Do I get glory for destroying a Deathbringer component?
        - Does breaking a Stabiliser earn glory?
        - Are components worth glory in narrative mode?
        - The multiple components rule mentions glory. Do Aloy and Sona really gain it?
        - aloy ripped off a flamer, glory for that?
        - sona popped a stabiliser, does she take a glory token
        - Does shooting parts off a machine score glory in Heart of the Nora?
        - I broke a piece of the Deathbringer. I gain one glory like in the base game?
        - any glory for knocking a part off a corruptor
      open:
        - How much glory does a destroyed Flamethrower give?
        - aloy blew off the cannon, how much glory
      disputes: [component-glory]
      rests-on: [campaign.glory]
      case:
        query: component-glory
        answer: 0
narrative.no-quest-salvage:
  rule: Completing a quest brings no salvage cards.
  source: nora/Narrative Scenarios
  points:
    overview:
      open:
        - What reward do we get for completing a narrative quest?
        - How much salvage is a finished story card worth?
        - What loot comes at the end of the Nora quest?
        - aloy and sona beat the card, what do we get
        - what's the prize when sona and aloy wrap up a quest
        - how does loot work in aloy's story mode
        - How is salvage handled in Heart of the Nora?
        - What is the payout for winning a story encounter?
        - Which recompense we receive when a story card is finished?
    no-reward:
      says: >-
        Narrative mode gives no salvage cards for completing a quest. The base campaign gives bonus salvage for killing
        every enemy of an encounter.
      sources: ["nora/Narrative Scenarios", "base/Ending An Encounter"]
      yes-to:
        - Do we skip the bonus salvage in narrative mode?
        - aloy and sona finish the quest and get no bonus loot, right?
        - Is the end-of-encounter salvage reward left out of story mode?
      no-to:
        - Do we draw salvage for completing a quest in narrative mode?
        - Is there bonus loot for finishing a story card?
        - Aloy and Sona cleared the board. Do they get bonus salvage?
        - Do we get reward cards for winning a narrative scenario?
        - quest done, does aloy grab some salvage for it
        - sona and aloy beat the card, any goodies for winning?
        - full clear with aloy, extra scrap?
        - Are resource cards handed out when a story quest is finished?
        - We completed a Heart of the Nora quest card. Do we each take salvage as a prize?
        - We killed every cultist on the story card. Do we take extra resource cards for that?
        - When the quest is completed, we receive some materials as a prize?
      rests-on: [campaign.maintenance]
      case:
        query: uses quest-salvage
        answer: false
    kills-still-pay:
      says: >-
        Narrative mode drops only the salvage for completing a quest. Nothing in the booklet removes the salvage that an
        enemy's data card gives for a kill.
      sources: ["nora/Narrative Scenarios", "base/Enemy Data Cards"]
      yes-to:
        - Do we still draw salvage for kills in narrative mode?
        - Does Aloy loot the machines that she kills in the story quest?
        - Is the salvage deck used in a narrative scenario?
        - sona killed a watcher, she still get its loot?
        - do dead machines still drop scrap for aloy
        - Do defeated enemies give salvage cards in Heart of the Nora?
        - The Corruptor's card shows salvage. Do I draw it when I kill one in the quest?
        - With no merchant in the quest, do kills still give resource cards?
        - Do we still loot machines we kill in the narrative campaign?
      no-to:
        - Is all salvage removed from narrative mode?
        - Can we leave the salvage deck in the box for the Nora quest?
        - Do we skip the salvage draw for a kill in story mode?
        - Do enemies stop dropping loot because we are playing the story cards?
      rests-on: [salvage.draw]
      case:
        set: [aloy.at=a1, watcher.at=a1, strider.at=f6, turn.active=aloy]
        after: [aloy melee watcher rolled 5]
        query: value aloy.salvage_drawn
        answer: 1
narrative.no-events:
  rule: There is no event deck, Leader token or Fledgling token, so it is taken that the players choose who starts.
  source: nora/Narrative Scenarios
  points:
    overview:
      open:
        - Which decks and tokens are left out of narrative mode?
        - What happens to events and the Leader in a narrative scenario?
        - Which base game pieces does the Nora quest do without?
        - what stuff stays in the box for aloy and sona
        - what bits can we ditch when playing aloy's quest
        - what's the deal with events and leader for aloy and sona
        - Which core game cards and tokens are not needed for Heart of the Nora?
        - What do we do with the event deck and the Leader and Fledgling tokens in story mode?
    no-event-deck:
      says: >-
        Narrative mode does not use the event deck. In the base campaign, the Fledgling picks an event for each
        encounter after the first.
      sources: ["nora/Narrative Scenarios", "base/The Tracking Phase"]
      yes-to:
        - Does the event deck stay in the box in narrative mode?
        - Do we skip event cards in the Nora quest?
        - aloy and sona just ignore events yeah?
        - Can I put the event cards away for Heart of the Nora?
        - Do we fight the Deathbringer without any event card?
      no-to:
        - Do we draw event cards in a narrative scenario?
        - Is the event deck used in story mode?
        - Does Sona pick an event before each encounter?
        - do we flip an event for aloy and sona
        - sona's quest, need to shuffle up the event deck?
        - Do events happen between story encounters?
        - Are event cards part of the setup for Heart of the Nora?
        - Before the second story card, must somebody choose an event?
        - The cards of events, they serve in the Nora quest?
        - Do we use the event deck in Narrative Scenarios?
        - Does the quest use event cards?
        - Do we draw from the event deck in this quest?
      rests-on: [campaign.events]
      case:
        query: uses event-deck
        answer: false
    no-tokens:
      says: >-
        Narrative mode uses neither the Leader token nor the Fledgling token, both of which belong to the base campaign.
      yes-to:
        - Do we play without the Leader token in narrative mode?
        - aloy and sona skip the leader and fledgling stuff right?
        - Can the Fledgling token stay in the box for story mode?
        - The markers for first and last player, we leave them in the box for the quest?
      no-to:
        - Is there a Leader in narrative mode?
        - Does anyone take the Fledgling token in the Nora quest?
        - Are the Leader and Fledgling tokens used in a narrative scenario?
        - does aloy get the leader token
        - sona's behind, is she the fledgling
        - do aloy and sona pass the leader marker around
        - Do we need to appoint a Leader for Heart of the Nora?
        - Does the one who killed most cultists get the Leader token for the next story card?
      open:
        - Who is the Fledgling in story mode?
        - who's leader, aloy or sona
      case:
        query: uses leader-token
        answer: false
    who-starts:
      says: >-
        Narrative mode has no Leader token, and its booklet names no first player, so it is taken that the players
        choose who starts. In the base campaign the Leader starts.
      sources: ["nora/Narrative Scenarios", "base/The Hunter Turn"]
      open:
        - Who goes first in narrative mode?
        - Does Aloy or Sona take the first turn?
        - Does Aloy always have to start?
        - Can Sona go first?
        - With no Leader token, how do we pick the starting player?
        - who kicks off, aloy or sona
        - sona wants to lead off, that cool?
        - how do aloy and sona sort out turn order
        - How is the first player decided in Heart of the Nora?
        - Which character activates first in a story encounter?
        - Which of us two begins on a new story card?
        - There is no chief in the quest, so who commences?
        - who gets first go against the deathbringer
        - Can we swap who goes first from one story card to the next?
        - Who goes first in the narrative quest if there's no Leader token?
      rests-on: [turn.order]
      case:
        set: [aloy.at=a1, sona.at=c1]
        check: sona sneak c2
        answer: true
narrative.no-campfire:
  rule: There are no Sun tokens, no levelling up and no merchant, and the Campfire Phase is skipped.
  source: nora/Narrative Scenarios; Playing Heart of the Nora
  points:
    overview:
      open:
        - What happens at the campfire in narrative mode?
        - Which campaign steps does a narrative scenario skip?
        - How do Aloy and Sona improve during the quest?
        - what's the deal with the campfire for aloy and sona
        - how does aloy get stronger in this thing
        - what downtime stuff do sona and aloy get
        - how do shopping and levelling work for aloy and sona
        - How does character progression work in Heart of the Nora?
        - What becomes of Sun tokens, levels and the merchant in story mode?
        - What replaces the Campfire Phase in the Nora quest?
        - Which parts of the camp phase apply in the story campaign?
        - What happens with the pause at the fire between two story cards?
    skipped:
      says: >-
        Narrative mode skips the Campfire Phase, so it awards no Sun tokens. The base campaign plays that phase after
        its encounters.
      sources: ["nora/Playing Heart of the Nora; Narrative Scenarios", "base/The Campfire Phase"]
      yes-to:
        - Do we skip the Campfire Phase in narrative mode?
        - Do Aloy and Sona go straight on to the next story card?
        - aloy and sona just blow past the campfire right?
        - Is the camp phase left out of Heart of the Nora?
        - After a story card, we pass directly to the following without the camp?
      no-to:
        - Is there a campfire between encounters in the Nora quest?
        - Do we earn Sun tokens in a narrative scenario?
        - Is there a victory step in story mode?
        - fight's done, do aloy and sona do the campfire bit
        - sona crushed it, she get a sun token?
        - aloy get any half suns for winning?
        - Do we make camp after each battle in the story campaign?
        - Are Blazing Suns awarded in Heart of the Nora?
        - Do we rest at the camp before facing the Deathbringer?
        - We won the first story card. We receive the little sun markers?
      rests-on: [campaign.campfire]
      case:
        query: uses campfire
        answer: false
    no-merchant:
      says: >-
        Aloy and Sona never visit a merchant in narrative mode. In the base campaign, hunters shop between encounters.
      sources: ["nora/Narrative Scenarios; Playing Heart of the Nora", "base/3. Merchant Step"]
      yes-to:
        - Is the merchant left out of narrative mode?
        - aloy's stuck with her starting gear, no shopping, right?
        - Do we skip the merchant in Heart of the Nora?
        - Can the merchant cards stay in the box for story mode?
        - Do we face the Deathbringer with the same gear that we began the quest with?
      no-to:
        - Can we visit the merchant in narrative mode?
        - Can Aloy buy new weapons between encounters?
        - Is there a shop in the Nora quest?
        - Can Sona spend her shards on gear before the Deathbringer?
        - Do we need the merchant decks for a narrative scenario?
        - can aloy hit the shop before the boss
        - sona's got a pile of shards, can she buy stuff
        - can aloy sell her scrap to the trader
        - any vendor for sona between fights?
        - Can we purchase better armour or ammo during the story campaign?
        - Do we get to visit the merchant after winning a story card?
        - Is there any way to go shopping in narrative mode?
        - Can we exchange our resources for equipment between two story cards?
        - It is possible to buy a better bow before the Deathbringer?
        - got loads of scrap off the corruptors, anywhere to spend it
        - Is there a travelling seller anywhere in the four story cards?
        - Do Aloy and Sona visit the merchant between story cards?
        - Do we get to visit the merchant between the story encounters?
        - In the story expansion do we get to shop between the fights?
      rests-on: [campaign.merchant]
      case:
        query: uses merchant
        answer: false
    no-levelling:
      says: >-
        Nobody levels up in narrative mode. In the base campaign, hunters do so after winning an encounter above their
        level.
      sources: ["nora/Narrative Scenarios", "base/2. Level Up Step"]
      yes-to:
        - Do the characters stay at the same level for the whole Nora quest?
        - aloy never levels up in this, right?
        - Is the level-up step skipped in Heart of the Nora?
      no-to:
        - Do we level up in narrative mode?
        - Does Aloy gain a skill after each story encounter?
        - Does Sona advance on a skill tree?
        - Is there any experience or levelling in a narrative scenario?
        - won the first fight, does sona ding level 2
        - does aloy get xp
        - can sona pick a new perk after this fight
        - Do the characters unlock new abilities as the story goes on?
        - Do we gain a level for beating a quest card in Heart of the Nora?
        - My heroine, she mounts of level after a story card?
        - Do we get stronger cards for beating the Corruptors?
        - Do Aloy and Sona level up as the quest goes on?
      open:
        - At what point does Aloy go up a level?
        - when do we get to level in the quest
        - After which story card does Sona get her new skills?
        - how does sona reach level 2
        - At what point does Aloy gain a level?
        - When can Sona level up?
      rests-on: [campaign.level-up]
      case:
        query: uses levelling
        answer: false
quest.characters:
  rule: The quest is played with Aloy and Sona, and no other hunter can stand in.
  source: nora/Playing Heart of the Nora
  points:
    overview:
      open:
        - Which characters are used in the Heart of the Nora quest?
        - Who do we play as in the narrative scenario?
        - Who are the heroes of the Nora quest?
        - who can we be in this, aloy and who
        - who's playable besides aloy
        - what's the roster for the aloy quest
        - Which hunters do we pick from for Heart of the Nora?
        - How are characters chosen in story mode?
        - Which personages we must take for the quest?
    fixed:
      says: >-
        The Heart of the Nora quest is always played with Aloy and Sona, and no other hunter may replace or join them.
      yes-to:
        - Do we have to play as Aloy and Sona?
        - Are the characters fixed in the Nora quest?
        - am i stuck being sona if he takes aloy
        - gotta be aloy and sona, no one else?
        - Are Aloy and Sona mandatory for the story campaign?
        - It is obligatory that one of us takes Sona?
        - Must the War-Chief be in the party for every story card?
      no-to:
        - Can I use the Carja Warrior in the narrative scenario?
        - Can we bring our own campaign hunters to the Nora quest?
        - May I swap Sona for another hunter?
        - Can base game hunters fight the Deathbringer in story mode?
        - not feeling sona, can i sub in my banuk guy
        - can my oseram dude tag along with aloy
        - can we ditch aloy and use a core box hunter in the quest
        - Can I take my levelled-up hunter into Heart of the Nora?
        - Are we free to pick any character for the story quest?
        - Can the Nora Marksman replace Aloy in narrative mode?
        - Can my hunter from the core box take the place of the War-Chief?
        - Can both of us play as Aloy?
        - Can I bring my levelled up Banuk hunter into the Heart of the Nora quest instead of Sona?
      case:
        query: uses other-hunters
        answer: false
    where-the-decks-are:
      says: >-
        Aloy's and Sona's profile cards, equipment and action decks come in the Kickstarter exclusives expansion, and
        not in the Heart of the Nora box.
      sources: ["nora/Playing Heart of the Nora; Components"]
      yes-to:
        - Do I need the Kickstarter exclusives to play the Nora quest?
        - is aloy's deck in the kickstarter box
      no-to:
        - Are Aloy's and Sona's cards included in the Heart of the Nora box?
        - Does the core box contain Aloy's deck?
        - does sona's deck come with the nora box
        - I own only the core game and Heart of the Nora. Do I have Aloy's and Sona's decks?
      open:
        - Where do I find Sona's cards?
        - Which box has the Aloy and Sona decks?
        - My expansion has no character cards. Where are they?
        - can't find aloy's cards anywhere, where they at
        - Which product has the profile cards and equipment for Aloy and Sona?
        - I opened the Nora box and there is no deck for the heroines. In which box are they?
      untested: box contents
    box-contents:
      says: >-
        The Heart of the Nora box has a rulebook, a board, four quest cards, a Deathbringer with its data card and eight
        behaviour cards, and two Corruptors with a data card and four behaviour cards.
      sources: ["nora/Components"]
      open:
        - What comes in the Heart of the Nora box?
        - How many Corruptor miniatures are included?
        - How many behaviour cards come with the Deathbringer?
        - Which new machines does the Nora expansion add?
        - What are the contents of the Nora expansion?
        - what do you actually get in the nora box
        - Which miniatures ship with Heart of the Nora?
        - What should I check for when unboxing the Nora expansion?
        - How many story cards should be in the Nora box?
        - is my nora box missing anything, what should be in it
      untested: box contents
quest.aloy-deck:
  rule: >-
    Aloy uses her Narrative Scenario deck, not her Event Card one, with four upgrades shuffled in: two from Into the
    Borderlands and two from this quest. Sona's deck gains none.
  source: nora/Playing Heart of the Nora
  points:
    overview:
      open:
        - How do I build Aloy's deck for the quest?
        - How are the action decks set up in the Nora quest?
        - What goes into Aloy's action deck?
        - what do i chuck in aloy's deck
        - how do i put aloy's cards together before we start
        - aloy deck setup, what's the deal
        - got a pile of aloy cards here, how do i sort them
        - How should Aloy's starting deck be prepared for Heart of the Nora?
        - Which cards does Aloy begin the story campaign with?
        - What is special about assembling Aloy's deck?
        - How I must compose the pile of Aloy before the first story card?
    four-upgrades:
      says: >-
        Before the quest begins, Aloy shuffles four upgrade cards into her deck, two marked for Into the Borderlands and
        two for Heart of the Nora.
      yes-to:
        - Does Aloy start with the Into the Borderlands upgrades?
        - Do all four upgrade cards go into Aloy's deck from the start?
        - Are Aloy's upgrades shuffled into her action deck?
        - aloy gets all 4 upgrades right off the bat?
        - do i toss the borderlands cards in aloy's deck too
        - We never played Into the Borderlands. Does Aloy still get its two upgrades?
        - The four Aloy cards with a dark symbol, I mix them in her pile from the beginning?
        - Does Aloy have her upgrades already on the first story card?
      no-to:
        - Does Aloy have to unlock her upgrade cards during the quest?
        - Do I add only the two Heart of the Nora upgrades to Aloy's deck?
        - does aloy earn her upgrades one per fight
        - Do I leave the Borderlands upgrades out of Aloy's deck?
        - Do Aloy's extra cards wait until the Deathbringer fight?
      open:
        - How many upgrade cards does Aloy get?
        - Which upgrades does Aloy add?
        - When do I add Aloy's upgrade cards?
        - what do i do with these aloy cards with the hexagon icon
        - How many extra cards are mixed into Aloy's deck?
      case:
        set: [aloy.at=a1]
        query: upgrades aloy
        answer: 4
    sona-has-none:
      says: Sona plays the quest with her deck as it comes, since the four upgrade cards are all Aloy's.
      yes-to:
        - Does Sona use her deck unchanged?
        - Is Aloy the only one who gets upgrades?
        - sona just runs her stock deck right?
        - Is Sona's deck played as it comes, with nothing added?
        - I play the War-Chief. Do I just shuffle her cards and add nothing?
      no-to:
        - Does Sona get upgrade cards too?
        - Can we split the upgrades between Aloy and Sona?
        - any bonus cards for sona's deck?
        - can sona nab one of aloy's upgrades
        - Do the Heart of the Nora upgrades go into Sona's deck as well?
        - Sona, she receives also some improvement cards for the quest?
        - does sona get any upgrade cards at the start
      open:
        - How many upgrades does Sona add to her deck?
        - what extra cards does sona shuffle in
      case:
        set: [sona.at=a1]
        query: upgrades sona
        answer: 0
    which-deck:
      says: Aloy has two decks, and the quest uses her Narrative Scenario deck, never her Event Card one.
      yes-to:
        - Should I use the Narrative Scenario Aloy deck?
        - aloy uses the narrative deck not the event one, yeah?
        - Do I leave Aloy's Event Card deck in the box for Heart of the Nora?
        - Of the two Aloy packs in the Kickstarter box, is the Narrative Scenario one for the quest?
      no-to:
        - Can I use the Event Card Aloy deck for the quest?
        - Do I combine both of Aloy's decks?
        - grabbed aloy's event deck, that fine?
        - do i mash aloy's two decks together
        - Can I choose either version of Aloy's deck for the story quest?
        - Does it make no difference which of the two Aloy decks from the Kickstarter box I use?
      open:
        - Which of the two Aloy decks do I use?
        - Why are there two different decks for Aloy?
        - i've got two aloy decks, which one's right
        - Event Card Aloy or Narrative Scenario Aloy for this expansion?
        - My Kickstarter exclusives have two sets of Aloy cards. Which set is for this quest?
        - kickstarter box came with 2 different aloy decks, what one do we play with
        - I found a second Aloy deck among the Kickstarter stuff. Which should I take?
        - There are two packs for Aloy in the exclusives box. Which is the good one?
        - aloy has a duplicate deck in the ks box, which do i pick
      untested: the referee does not know the decks' cards
quest.four-encounters:
  rule: The four encounters are played in numerical order, and winning the fourth wins the game.
  source: nora/Playing Heart of the Nora
  says:
    number: "This is encounter {0}."
    not-won: No encounter is waiting to be laid out.
    lays-out: "Encounter {0} is laid out."
  points:
    overview:
      open:
        - How is the Heart of the Nora quest structured?
        - How does the story deck work?
        - How do we play through a narrative scenario?
        - how does the aloy and sona campaign go, start to finish
        - what's the gist of aloy's story mode
        - how do aloy and sona work through these quest cards
        - first time with aloy and sona, how's the quest flow
        - What is the overall sequence of play in Heart of the Nora?
        - How do we lay out and use the story cards?
        - What is a Narrative Scenario?
        - How does the story campaign progress?
        - How is the adventure with the four numbered cards played?
    in-order:
      says: >-
        The quest's four story cards are played in order. Return to the Sacred Land is first, Into the Embrace second,
        The Outskirts of Mother's Heart third and Purging the Corruption last. No tracking deck is used to choose.
      yes-to:
        - Do the story cards have to be played in numerical order?
        - Is Purging the Corruption the last encounter?
        - aloy and sona do the cards 1 2 3 4 right?
        - gotta do the first three before aloy fights the boss?
        - Is the sequence of story encounters fixed?
        - Do we begin with Return to the Sacred Land?
        - After story card 2, we are obliged to do story card 3?
      no-to:
        - Do we shuffle the quest cards in narrative mode?
        - Can we skip straight to the Deathbringer fight?
        - Do we choose the next encounter in the Nora quest?
        - Is the tracking deck used in a narrative scenario?
        - can aloy and sona jump right to card 4
        - does sona get to pick which mission's next
        - Can the quest cards be tackled in any order?
        - Do we draw the story encounters at random?
        - Can we leave out the cultist fights and play only the last story card?
        - Can we play the four quest cards in any order we like?
      open:
        - How many encounters are in the Nora quest?
        - Which story card comes first?
        - What are the four quest cards called?
        - how many fights do aloy and sona have to get through
        - What order are the story missions played in?
        - On which story card does the Deathbringer turn up?
      case:
        set:
          - aloy.at=a1
          - aloy.hand=1
          - aloy.deck=4
          - aloy.discard=2
          - quest.encounter=1
          - quest.points=1
          - quest.required=1
          - "quest.encounters=[{quest: {required: 1}}, {quest: {required: 2}}]"
        after: [players next]
        query: value quest.encounter
        answer: 2
    winning:
      says: >-
        The players win the Heart of the Nora quest by completing all four of its encounters, the last being Purging the
        Corruption.
      yes-to:
        - Do we win the game by finishing the fourth story encounter?
        - Do we have to beat all four encounters to win the Nora quest?
        - aloy and sona beat card 4, is that the whole game won?
        - Is the campaign over once Purging the Corruption is completed?
        - We have just made the points on the fourth story card with both of us standing. Is the whole quest won?
        - scored what we needed in encounter 4, no faints, so we beat the game?
        - The last encounter's total is reached. Is that victory for the entire expansion?
        - We finished the card number four. The adventure is won?
        - The Deathbringer is dead and the last story card's points are met. Have we won the game?
      no-to:
        - Is there a fifth encounter in narrative mode?
        - Is there a Hunters' Call in the Nora quest?
        - sona and aloy cleared all four, is there another fight after
        - Are three of the four encounters enough to win the story quest?
        - Is there a final hunt after the fourth story card?
        - We got the points on the third story card. Have we won the whole quest?
        - Is there anything left to play once the fourth encounter's points are scored?
      open:
        - How do we win the narrative scenario?
        - What happens after Purging the Corruption?
        - how do aloy and sona beat the whole thing
        - What is the victory condition for the entire Nora campaign?
        - How do we win Heart of the Nora?
        - How many encounters must be beaten to win the quest?
      case:
        set: [aloy.at=a1, quest.encounter=4, quest.points=10, quest.required=10]
        query: outcome
        answer: quest-won
    story-text:
      says: >-
        Before each narrative encounter, one player reads out the story on the next quest card, then turns the card over
        and sets up the encounter shown on its back.
      yes-to:
        - Do we read the story text before flipping the quest card?
        - Is the encounter setup on the back of the story card?
        - do we read the fluff out loud before aloy's next fight
        - Do we turn the story card over to see which enemies to put out?
      open:
        - When do we flip a story card?
        - Where do I find the setup for a narrative encounter?
        - What do we do with the text on the quest cards?
        - where's the map layout for aloy and sona's next fight
        - Who reads the flavour text on the story card?
        - Where does it say how many cultists go on the board for this story card?
        - Where is written the number of points that we need for a story card?
      untested: reading the cards aloud is not tracked
quest.reshuffle:
  rule: Between encounters, each character's discards are shuffled back into her deck.
  source: nora/Playing Heart of the Nora
  says:
    with-hand: "{0} shuffles her hand and discards into her deck."
    without-hand: "{0} keeps her hand, and shuffles her discards into her deck."
  points:
    overview:
      open:
        - What happens between encounters in narrative mode?
        - What do Aloy and Sona do with their decks after an encounter?
        - How do we reset for the next story card?
        - fight's over, what do aloy and sona do before the next one
        - how does sona reset between fights
        - what carries over for aloy to the next card
        - What is the clean-up procedure between story encounters?
        - How do we prepare our decks for the following quest card?
        - What must we do with our piles when we pass from one story card to the next?
        - story card done, how do we tidy up our cards
    discards-return:
      says: >-
        Between narrative encounters each character shuffles her discard pile back into her deck, so no damage carries
        over. The base campaign does the same as the merchant step ends.
      sources: ["nora/Playing Heart of the Nora", "base/3. Merchant Step"]
      yes-to:
        - Do Aloy and Sona heal between encounters?
        - Do we get our discarded cards back for the next story encounter?
        - Does Aloy start each narrative encounter with a full deck?
        - aloy's half dead, she back to full for the next fight?
        - does sona shuffle her discards back in between fights
        - sona's deck refills for the next card yeah?
        - Is health restored after each story encounter?
        - Do we recover our lost cards between quest cards even without a campfire?
        - Will Sona have her discards back when we begin another encounter?
        - Does my discard pile return to my deck before the following encounter?
        - new story card, do i get my used cards again
        - Are the cards that I spent on this story card available on the next one?
        - moving on to encounter 2, discards go back in the deck?
        - Do the arrows that I fired at the cultists come back when the next story card starts?
        - We recuperate the played cards when the encounter is finished?
        - Do my discards get shuffled in once we finish a story card?
        - Do we start the Deathbringer fight with all our cards again?
        - Will the cards I've thrown away be back in my pile by the next fight?
        - encounter's finished, do my discards come home
        - Between story cards, do we shuffle everything we've spent back in?
        - Do Aloy and Sona heal up between chapters?
      no-to:
        - Does damage carry over between encounters in narrative mode?
        - Sona ended with two cards left. Does she begin the next encounter that weak?
        - Does the discard pile stay as it is for the next story card?
        - aloy got mauled, is she still hurt next fight
        - do sona's wounds stick for the next card
        - Are discarded cards gone for the rest of the Nora quest?
        - Do we have to craft to get our health back between story encounters?
        - Do the cards that I used up stay out when we go to the next story card?
        - The damage from the Corruptors, I conserve it for the following encounter?
      open:
        - how much does aloy heal between fights
        - What happens to our used cards from one story card to the next?
        - When a story card is over, where do the cards that we played and lost go?
        - what do i do with my spent pile before the next encounter
        - Between one story card and another, what becomes of the discard pile?
        - >-
          We barely scraped through the first story card and Aloy's deck is nearly gone. Does she get her discards back
          before the next one?
      disputes: [hand-between-encounters]
      rests-on: [campaign.merchant]
      case:
        set:
          - aloy.at=a1
          - aloy.hand=1
          - aloy.deck=4
          - aloy.discard=2
          - quest.encounter=1
          - quest.points=1
          - quest.required=1
          - "quest.encounters=[{quest: {required: 1}}, {quest: {required: 2}}]"
        after: [players next]
        query: value aloy.discard
        answer: 0
    the-hand:
      says: >-
        The booklet does not mention the hand between narrative encounters. It is taken to be shuffled in with the deck
        and discards, and a new hand of five is drawn.
      sources: ["nora/Playing Heart of the Nora", "base/Starting An Encounter"]
      open:
        - Do I keep my hand between encounters in narrative mode?
        - Does Aloy shuffle her hand back in for the next story card?
        - Can Sona save good cards for the next encounter?
        - What happens to the cards in hand after a narrative encounter?
        - Do we draw a fresh hand for each story encounter?
        - aloy's holding a sweet hand, can she hang on to it for next fight
        - does sona redraw five for the new card
        - Is my hand kept or reshuffled when the next story encounter begins?
        - The cards that I still hold at the end of a story card, I conserve them?
        - next story card, do i keep what i'm holding
      disputes: [hand-between-encounters]
      case:
        set:
          - aloy.at=a1
          - aloy.hand=1
          - aloy.deck=4
          - aloy.discard=2
          - quest.encounter=1
          - quest.points=1
          - quest.required=1
          - "quest.encounters=[{quest: {required: 1}}, {quest: {required: 2}}]"
        after: [players next]
        query: value aloy.deck
        answer: 7
quest.deployment:
  rule: The characters deploy by the usual rules, treating the quadrant on the encounter card as their starting tile.
  source: nora/Setting Up
  says:
    deployed: "{0} is on the board already."
    outside: "{0} is outside the starting quadrant."
    deploys: "{0} starts on {1}."
  points:
    overview:
      open:
        - How do we set up on the Deathbringer board?
        - Where do Aloy and Sona start in the final encounter?
        - How does deployment work for Purging the Corruption?
        - where do aloy and sona go on the big map
        - how do we plonk aloy and sona down for the boss fight
        - boss setup for aloy and sona, how's it go
        - How are the characters placed at the start of the Deathbringer battle?
        - What are the setup rules for the large board?
        - How do we install the last encounter with the great board?
    quadrant:
      says: >-
        On the Deathbringer board, the characters start in the quadrant shown on the encounter card, on an outer edge
        square that holds no enemy, just as on a starting tile.
      sources: ["nora/Setting Up", "base/Starting An Encounter"]
      yes-to:
        - Do we have to deploy in the marked quadrant?
        - Does the quadrant count as the starting tile?
        - Do the normal deployment rules apply on the Deathbringer board?
        - aloy has to spawn in the quarter on the card right?
        - does sona have to start on the edge of the big board
        - Do both characters begin in the same quadrant of the boss map?
        - Can we both begin on one edge square of the marked quarter of the Deathbringer board?
        - May I choose any free outer square of the quadrant on the encounter card?
      no-to:
        - Can we start anywhere on the Deathbringer board?
        - Can Aloy and Sona deploy in different quadrants?
        - Can I start in the middle of the big board?
        - can i plonk aloy wherever on the boss map
        - can sona spawn in the opposite quarter from aloy
        - Can we pick our own starting quadrant for the final battle?
        - Can I begin the Deathbringer fight on an inner square of our quadrant?
      open:
        - Which quarter of the big board do we start in?
        - The big board has no separate tiles. What counts as our starting tile?
        - The boss map is a single sheet with no starting tile. Where do our miniatures begin?
        - no separate tiles on the deathbringer board, where do we place our figures
        - Where do our two models go at the beginning on the one-piece board?
        - The large board is not divided in tiles, so on which squares we put our pawns?
        - where do our minis start in the db fight
      rests-on: [setup.edge]
      case:
        set: [turn.step=setup, aloy.kind=character, board.quadrant=a1-c3]
        check: aloy deploy f6
        answer: false
    one-board:
      says: >-
        The last encounter, Purging the Corruption, is set up on the Deathbringer board, one large piece that takes the
        place of four tiles.
      yes-to:
        - Does the Deathbringer board replace the normal tiles?
        - Is the big board used for Purging the Corruption?
        - aloy's last fight is on the giant map right?
        - The big folded map is for the fourth story card?
      no-to:
        - Do I add ordinary tiles to the Deathbringer board?
        - Do we need the core box tiles for Purging the Corruption?
        - Do we build the Deathbringer's arena out of four small tiles?
      open:
        - When is the Deathbringer board used?
        - Which encounter is played on the large board?
        - when do aloy and sona break out the big board
      untested: the printed board is not bundled
