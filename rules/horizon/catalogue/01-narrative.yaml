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
    both-lose:
      says: >-
        In narrative mode, a single faint by either character loses the quest for both players at once. In the base
        campaign a fainted hunter only loses her glory and a turn.
      yes-to:
        - Do we both lose if one character faints in narrative mode?
        - Is it game over if Sona faints?
        - Aloy ran out of cards and fainted, but Sona is fine. Is the quest lost?
        - Is one knockout enough to fail a narrative scenario?
      no-to:
        - Can Sona carry on alone after Aloy faints?
        - Does a fainted character stand back up in narrative mode?
        - Can Aloy revive Sona when she is knocked out?
        - Do both characters have to faint before we lose the story quest?
        - Does Aloy just miss a turn when she faints in the Nora quest?
      open:
        - How many faints are we allowed in narrative mode?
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
      no-to:
        - Can we just replay the current encounter after Aloy faints?
        - Are there checkpoints in a narrative scenario?
        - We fainted against the Deathbringer. May we retry only the boss fight?
      open:
        - Where do we restart after losing the Nora quest?
        - After a faint in story mode, do we redo the encounter or the entire quest?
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
    at-once:
      says: >-
        In narrative mode an encounter ends the instant its required points are earned, so no further action or enemy
        step is played. The base campaign waits for the maintenance step.
      yes-to:
        - Does a narrative encounter end immediately when we reach the points?
        - Aloy's first action scores the last point of the quest card. Is the encounter over right then?
        - Is the enemy step skipped once we hit the target in story mode?
      no-to:
        - Do the enemies get a last activation after we reach the points in narrative mode?
        - Can Sona take her second action after scoring the final point?
        - Do we wait for the maintenance step to end a narrative encounter?
        - Can we keep playing after reaching the required points in a narrative scenario?
        - Do we vote on ending the encounter in story mode?
      open:
        - In narrative mode, does the encounter stop at once or at the end of the turn?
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
      yes-to:
        - Can we win a narrative encounter with enemies still on the board?
        - Do Aloy and Sona add their encounter points together?
        - Is reaching the number on the quest card enough to move on in the story?
      no-to:
        - Do we have to kill every enemy in a narrative encounter?
        - Must we clear the board to finish a story card?
        - Do Aloy and Sona each need the required points separately?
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
    two-at-most:
      says: Narrative mode is for one or two players only. The base campaign takes up to four.
      yes-to:
        - Can two people play the Nora quest?
        - Is narrative mode limited to two players?
      no-to:
        - Can we play narrative mode with three players?
        - Does the Heart of the Nora quest work with four people?
        - Can a third player join Aloy and Sona?
        - There are 4 of us. Can we all fight the Deathbringer in the story quest?
      open:
        - What is the maximum number of players in a narrative scenario?
      case:
        query: players 3
        answer: false
    solo:
      says: >-
        Narrative mode can be played alone. The quest always has both Aloy and Sona, so a lone player is taken to run
        the two of them.
      yes-to:
        - Can I play narrative mode solo?
        - Is the Nora quest playable by myself?
        - Do I control both Aloy and Sona when playing alone?
      no-to:
        - Do I need a second player for a narrative scenario?
        - Can I leave Sona out and play solo with only Aloy?
      open:
        - How many characters does a single player run in story mode?
      rests-on: [quest.characters]
      case:
        query: players 1
        answer: true
    cooperative:
      says: >-
        Narrative mode is fully cooperative, so the players win or lose together. The standard base campaign has a
        single winner.
      yes-to:
        - Is narrative mode fully cooperative?
        - Are Aloy and Sona on the same team?
        - Do we win together in the Nora quest?
      no-to:
        - Do the players compete in a narrative scenario?
        - Is there an individual winner in story mode?
        - Can the Heart of the Nora quest be played competitively?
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
    none-for-kills:
      says: >-
        Nobody earns glory in narrative mode, whatever an enemy's card shows. In the base campaign, kills and destroyed
        components do earn it.
      yes-to:
        - Do we ignore glory in narrative mode?
        - Can we leave the glory tokens in the box for the Nora quest?
      no-to:
        - Do we earn glory in a narrative scenario?
        - Does Aloy get glory for killing a machine in the story quest?
        - Can Sona spend glory to recover cards, as in co-op?
        - Does an outcrop give bonus glory in narrative mode?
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
      no-to:
        - Do I get glory for destroying a Deathbringer component?
        - Does breaking a Stabiliser earn glory?
        - Are components worth glory in narrative mode?
        - The multiple components rule mentions glory. Do Aloy and Sona really gain it?
      open:
        - How much glory does a destroyed Flamethrower give?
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
    no-reward:
      says: >-
        Narrative mode gives no salvage cards for completing a quest. The base campaign gives bonus salvage for killing
        every enemy of an encounter.
      yes-to:
        - Do we skip the bonus salvage in narrative mode?
      no-to:
        - Do we draw salvage for completing a quest in narrative mode?
        - Is there bonus loot for finishing a story card?
        - Aloy and Sona cleared the board. Do they get bonus salvage?
        - Do we get reward cards for winning a narrative scenario?
      rests-on: [campaign.maintenance]
      case:
        query: uses quest-salvage
        answer: false
    kills-still-pay:
      says: >-
        Narrative mode drops only the salvage for completing a quest. Nothing in the booklet removes the salvage that an
        enemy's data card gives for a kill.
      yes-to:
        - Do we still draw salvage for kills in narrative mode?
        - Does Aloy loot the machines that she kills in the story quest?
        - Is the salvage deck used in a narrative scenario?
      no-to:
        - Is all salvage removed from narrative mode?
        - Can we leave the salvage deck in the box for the Nora quest?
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
    no-event-deck:
      says: >-
        Narrative mode does not use the event deck. In the base campaign, the Fledgling picks an event for each
        encounter after the first.
      yes-to:
        - Does the event deck stay in the box in narrative mode?
        - Do we skip event cards in the Nora quest?
      no-to:
        - Do we draw event cards in a narrative scenario?
        - Is the event deck used in story mode?
        - Does Sona pick an event before each encounter?
      rests-on: [campaign.events]
      case:
        query: uses event-deck
        answer: false
    no-tokens:
      says: >-
        Narrative mode uses neither the Leader token nor the Fledgling token, both of which belong to the base campaign.
      yes-to:
        - Do we play without the Leader token in narrative mode?
      no-to:
        - Is there a Leader in narrative mode?
        - Does anyone take the Fledgling token in the Nora quest?
        - Are the Leader and Fledgling tokens used in a narrative scenario?
      open:
        - Who is the Fledgling in story mode?
      case:
        query: uses leader-token
        answer: false
    who-starts:
      says: >-
        Narrative mode has no Leader token, and its booklet names no first player, so it is taken that the players
        choose who starts. In the base campaign the Leader starts.
      open:
        - Who goes first in narrative mode?
        - Does Aloy or Sona take the first turn?
        - Does Aloy always have to start?
        - Can Sona go first?
        - With no Leader token, how do we pick the starting player?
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
    skipped:
      says: >-
        Narrative mode skips the Campfire Phase, so it awards no Sun tokens. The base campaign plays that phase after
        its encounters.
      yes-to:
        - Do we skip the Campfire Phase in narrative mode?
        - Do Aloy and Sona go straight on to the next story card?
      no-to:
        - Is there a campfire between encounters in the Nora quest?
        - Do we earn Sun tokens in a narrative scenario?
        - Is there a victory step in story mode?
      rests-on: [campaign.campfire]
      case:
        query: uses campfire
        answer: false
    no-merchant:
      says: >-
        Aloy and Sona never visit a merchant in narrative mode. In the base campaign, hunters shop between encounters.
      yes-to:
        - Is the merchant left out of narrative mode?
      no-to:
        - Can we visit the merchant in narrative mode?
        - Can Aloy buy new weapons between encounters?
        - Is there a shop in the Nora quest?
        - Can Sona spend her shards on gear before the Deathbringer?
        - Do we need the merchant decks for a narrative scenario?
      rests-on: [campaign.merchant]
      case:
        query: uses merchant
        answer: false
    no-levelling:
      says: >-
        Nobody levels up in narrative mode. In the base campaign, hunters do so after winning an encounter above their
        level.
      yes-to:
        - Do the characters stay at the same level for the whole Nora quest?
      no-to:
        - Do we level up in narrative mode?
        - Does Aloy gain a skill after each story encounter?
        - Does Sona advance on a skill tree?
        - Is there any experience or levelling in a narrative scenario?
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
    fixed:
      says: >-
        The Heart of the Nora quest is always played with Aloy and Sona, and no other hunter may replace or join them.
      yes-to:
        - Do we have to play as Aloy and Sona?
        - Are the characters fixed in the Nora quest?
      no-to:
        - Can I use the Carja Warrior in the narrative scenario?
        - Can we bring our own campaign hunters to the Nora quest?
        - May I swap Sona for another hunter?
        - Can base game hunters fight the Deathbringer in story mode?
      case:
        query: uses other-hunters
        answer: false
    where-the-decks-are:
      says: >-
        Aloy's and Sona's profile cards, equipment and action decks come in the Kickstarter exclusives expansion, and
        not in the Heart of the Nora box.
      yes-to:
        - Do I need the Kickstarter exclusives to play the Nora quest?
      no-to:
        - Are Aloy's and Sona's cards included in the Heart of the Nora box?
        - Does the core box contain Aloy's deck?
      open:
        - Where do I find Sona's cards?
        - Which box has the Aloy and Sona decks?
        - My expansion has no character cards. Where are they?
      untested: box contents
    box-contents:
      says: >-
        The Heart of the Nora box has a rulebook, a board, four quest cards, a Deathbringer with its data card and eight
        behaviour cards, and two Corruptors with a data card and four behaviour cards.
      open:
        - What comes in the Heart of the Nora box?
        - How many Corruptor miniatures are included?
        - How many behaviour cards come with the Deathbringer?
        - Which new machines does the Nora expansion add?
        - What are the contents of the Nora expansion?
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
    four-upgrades:
      says: >-
        Before the quest begins, Aloy shuffles four upgrade cards into her deck, two marked for Into the Borderlands and
        two for Heart of the Nora.
      yes-to:
        - Does Aloy start with the Into the Borderlands upgrades?
        - Do all four upgrade cards go into Aloy's deck from the start?
        - Are Aloy's upgrades shuffled into her action deck?
      no-to:
        - Does Aloy have to unlock her upgrade cards during the quest?
        - Do I add only the two Heart of the Nora upgrades to Aloy's deck?
      open:
        - How many upgrade cards does Aloy get?
        - Which upgrades does Aloy add?
        - When do I add Aloy's upgrade cards?
      case:
        set: [aloy.at=a1]
        query: upgrades aloy
        answer: 4
    sona-has-none:
      says: Sona plays the quest with her deck as it comes, since the four upgrade cards are all Aloy's.
      yes-to:
        - Does Sona use her deck unchanged?
        - Is Aloy the only one who gets upgrades?
      no-to:
        - Does Sona get upgrade cards too?
        - Can we split the upgrades between Aloy and Sona?
      open:
        - How many upgrades does Sona add to her deck?
      case:
        set: [sona.at=a1]
        query: upgrades sona
        answer: 0
    which-deck:
      says: Aloy has two decks, and the quest uses her Narrative Scenario deck, never her Event Card one.
      yes-to:
        - Should I use the Narrative Scenario Aloy deck?
      no-to:
        - Can I use the Event Card Aloy deck for the quest?
        - Do I combine both of Aloy's decks?
      open:
        - Which of the two Aloy decks do I use?
        - Why are there two different decks for Aloy?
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
    in-order:
      says: >-
        The quest's four story cards are played in order: Return to the Sacred Land, Into the Embrace, The Outskirts of
        Mother's Heart, and Purging the Corruption. No tracking deck is used to choose.
      yes-to:
        - Do the story cards have to be played in numerical order?
        - Is Purging the Corruption the last encounter?
      no-to:
        - Do we shuffle the quest cards in narrative mode?
        - Can we skip straight to the Deathbringer fight?
        - Do we choose the next encounter in the Nora quest?
        - Is the tracking deck used in a narrative scenario?
      open:
        - How many encounters are in the Nora quest?
        - Which story card comes first?
        - What are the four quest cards called?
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
      no-to:
        - Is there a fifth encounter in narrative mode?
        - Is there a Hunters' Call in the Nora quest?
      open:
        - How do we win the narrative scenario?
        - What happens after Purging the Corruption?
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
      open:
        - When do we flip a story card?
        - Where do I find the setup for a narrative encounter?
        - What do we do with the text on the quest cards?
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
    discards-return:
      says: >-
        Between narrative encounters each character shuffles her discard pile back into her deck, so no damage carries
        over. The base campaign does the same as the merchant step ends.
      yes-to:
        - Do Aloy and Sona heal between encounters?
        - Do we get our discarded cards back for the next story encounter?
        - Does Aloy start each narrative encounter with a full deck?
      no-to:
        - Does damage carry over between encounters in narrative mode?
        - Sona ended with two cards left. Does she begin the next encounter that weak?
        - Does the discard pile stay as it is for the next story card?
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
      open:
        - Do I keep my hand between encounters in narrative mode?
        - Does Aloy shuffle her hand back in for the next story card?
        - Can Sona save good cards for the next encounter?
        - What happens to the cards in hand after a narrative encounter?
        - Do we draw a fresh hand for each story encounter?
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
    quadrant:
      says: >-
        On the Deathbringer board, the characters start in the quadrant shown on the encounter card, on an outer edge
        square that holds no enemy, just as on a starting tile.
      yes-to:
        - Do we have to deploy in the marked quadrant?
        - Does the quadrant count as the starting tile?
        - Do the normal deployment rules apply on the Deathbringer board?
      no-to:
        - Can we start anywhere on the Deathbringer board?
        - Can Aloy and Sona deploy in different quadrants?
        - Can I start in the middle of the big board?
      open:
        - Which quarter of the big board do we start in?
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
      no-to:
        - Do I add ordinary tiles to the Deathbringer board?
      open:
        - When is the Deathbringer board used?
        - Which encounter is played on the large board?
      untested: the printed board is not bundled
