narrative.faint:
  rule: One faint loses the quest for both players, who go back to its first encounter.
  source: nora/Narrative Scenarios
  says:
    fainted: "{0} has fainted."
    lost: The quest is lost.
    not-lost: The quest has not been lost.
narrative.encounter-ends:
  rule: An encounter is over the moment its required points are earned, with no further action or enemy step.
  source: nora/Narrative Scenarios
  says:
    over: The points are reached, and the encounter is over.
    tally: "The players have {0} of {1} points."
    earns: "The players now have {0:encounter point/encounter points}."
narrative.players:
  rule: One or two people play, on the same side. A lone player is taken to run both characters.
  source: nora/Narrative Scenarios
narrative.no-glory:
  rule: Nobody earns glory in this mode.
  source: nora/Narrative Scenarios
narrative.no-quest-salvage:
  rule: Completing a quest brings no salvage cards.
  source: nora/Narrative Scenarios
narrative.no-events:
  rule: There is no event deck, Leader token or Fledgling token, so it is taken that the players choose who starts.
  source: nora/Narrative Scenarios
narrative.no-campfire:
  rule: There are no Sun tokens, no levelling up and no merchant, and the Campfire Phase is skipped.
  source: nora/Narrative Scenarios; Playing Heart of the Nora
quest.characters:
  rule: The quest is played with Aloy and Sona, and no other hunter can stand in.
  source: nora/Playing Heart of the Nora
quest.aloy-deck:
  rule: >-
    Aloy uses her Narrative Scenario deck, not her Event Card one, with four upgrades shuffled in: two from Into the
    Borderlands and two from this quest. Sona's deck gains none.
  source: nora/Playing Heart of the Nora
quest.four-encounters:
  rule: The four encounters are played in numerical order, and winning the fourth wins the game.
  source: nora/Playing Heart of the Nora
  says:
    number: "This is encounter {0}."
    not-won: No encounter is waiting to be laid out.
    lays-out: "Encounter {0} is laid out."
quest.reshuffle:
  rule: Between encounters, each character's discards are shuffled back into her deck.
  source: nora/Playing Heart of the Nora
  says:
    with-hand: "{0} shuffles her hand and discards into her deck."
    without-hand: "{0} keeps her hand, and shuffles her discards into her deck."
quest.deployment:
  rule: The characters deploy by the usual rules, treating the quadrant on the encounter card as their starting tile.
  source: nora/Setting Up
  says:
    deployed: "{0} is on the board already."
    outside: "{0} is outside the starting quadrant."
    deploys: "{0} starts on {1}."
