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
water.sneak-only:
  rule: >-
    While a character is in water she can sneak, and can take no other action. That limits nobody else, and ends as soon
    as she is out.
  source: nora/Water
  says:
    swimming: "{0} is in water on {1}."
water.ends-sprint:
  rule: A sprint stops as soon as it enters water. That ends the action, not the activation.
  source: nora/Water
  says:
    stops: "{0}'s sprint ends on {1}, which is water."
    ends: "{0} is water, and the sprint ends there."
water.melee-entry:
  rule: A melee attack that starts on land may step into water to reach its target.
  source: nora/Water
water.dodge:
  rule: An evade roll and a dodge are not actions, so water hinders neither.
  source: nora/Water
  basis: assumed
water.bars-cultists:
  rule: A cultist never steps into water, and walks round it. It may pass diagonally between two water squares.
  source: nora/Water
  says:
    goes-round: "Without the water, {0} would need {1:step/steps}."
    walks-round: "{0} cannot follow its route through water."
    in-the-way: "Water lies between {0} and {1}."
    unaffected: By the Quick Reference, the following does not apply.
water.forced:
  rule: A cultist cannot be pushed or distracted into water either.
  source: nora/Water
  basis: assumed
  says:
    lured: "{0} could get closer to {1} only through water."
    pushed: "{1} is water."
water.machines:
  rule: Machines move through water as if it were land.
  source: nora/Water
bludgeon.hand-first:
  rule: >-
    Bludgeon damage that gets past the evade roll is paid from the hand. Only what the hand cannot cover comes off the
    deck. That holds for the attack's area effect too.
  source: nora/Bludgeon
  says:
    pays: "Bludgeon: {0} discards {1} from her hand and {2} from her deck."
    not-offered: "She cannot pay just {1} from her hand."
barrage.least-attacked:
  rule: >-
    A Barrage hits whichever character in range has had the fewest attacks made on her in this activation, evaded or
    not. Range is measured afresh for each attack.
  source: nora/Barrage
  says:
    in-range: "{0} is at range {1}, attacked {2:time/times}."
    out-of-range: "{0} is out of range, at {1}."
    other-target: "This Barrage would hit {0}."
    attacks: "{0} aims a Barrage at {1} for {2} damage."
barrage.closest:
  rule: When both are in range and have been attacked equally often, a Barrage hits the closer.
  source: nora/Barrage
  says:
    closer: "{0} is closer."
deathbringer.card:
  rule: The Deathbringer has 45 HP and armour 4, and is worth 10 encounter points. It gives no salvage and no glory.
  source: nora/The Deathbringer Data Card
deathbringer.overheat:
  rule: >-
    The Heat Core can be attacked only in the one character activation that follows damage from Fire, and by both of
    that activation's attacks.
  source: nora/The Deathbringer Data Card
  says:
    shut: The Heat Core is shut.
    open: The Heat Core is open.
    opens: The Heat Core is open for the next activation.
    heats: The Heat Core will open for the next activation.
    closes: The Heat Core shuts.
deathbringer.heat-core:
  rule: Damage to the Heat Core comes straight off the Deathbringer's HP, every time. The core is never destroyed.
  source: nora/The Deathbringer Data Card
  says: {loses: "{0} loses {1} HP."}
deathbringer.exposed:
  rule: "Exposed Components: the Deathbringer's armour does not protect its components."
  source: nora/The Deathbringer Data Card
deathbringer.vulnerable:
  rule: "Vulnerable to Fire: a Fire token costs the Deathbringer one extra HP, so 2 in all."
  source: nora/The Deathbringer Data Card
deathbringer.tear-values:
  rule: >-
    The numbers beside its components are taken as tear values: Repeater Cannon 8, Flamethrower 6, Stabiliser 4, Heat
    Core 0.
  source: nora/The Deathbringer Data Card
  basis: assumed
deathbringer.disabled-attacks:
  rule: Losing the Repeater Cannon stops its B attacks. Its C attacks stop only when both Flamethrowers are gone.
  source: nora/The Deathbringer Data Card
  says:
    skips: "{0} has lost the component for '{1}'."
    lost: "{0} has lost its {1:upper} attacks."
components.multiple:
  rule: >-
    The two Flamethrowers and six Stabilisers are destroyed one at a time, each costing the HP on the card. When all of
    a type are gone, it is no longer a target.
  source: nora/Multiple Components
  says:
    all-gone: "All {1} are destroyed."
    left: "Of {0}, it has {1} left."
immense.four-squares:
  rule: >-
    The Deathbringer covers four squares, assumed to be a 2x2 block, and one point of movement shifts the whole block by
    one.
  source: nora/Immense Base
immense.range:
  rule: Range to or from the Deathbringer is counted from its nearest square. A character under its base is at range 0.
  source: nora/Immense Base
immense.stops:
  rule: Moving towards a character, the Deathbringer halts as soon as any of its squares covers her.
  source: nora/Immense Base
  says:
    covers: "{0} covers {1} after {2:step/steps}."
immense.patrol:
  rule: >-
    A non-alert Deathbringer patrols one step at a time. If a step leaves any of its base off the board, it is removed,
    for no points.
  source: nora/Patrol Routes and Immense Base
  says:
    overhangs: "On {0}, its base would overhang the board."
    escapes: "{0} overhangs the board and is removed, for no points."
