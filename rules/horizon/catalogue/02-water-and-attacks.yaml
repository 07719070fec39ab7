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
