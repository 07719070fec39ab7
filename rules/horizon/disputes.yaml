cultists-in-water:
  why: The Water section keeps cultists out of it, while the Quick Reference has water leave all enemies alone.
  readings: {barred: Cultists stay out of water., unaffected: Cultists cross water like any enemy.}
  rules: [water.bars-cultists]
cultist-closest:
  why: Across water, the character who is closest by range may be the longer walk for a cultist.
  readings: {range: Closest means by range., walking: Closest means by the steps that the cultist must walk.}
  rules: [water.bars-cultists, enemy.movement]
cultist-no-route:
  why: No book says what a cultist does when its target is in water, or past water that it cannot get round.
  readings: {approaches: It gets as close as it can., stays: It stays where it is.}
  rules: [water.bars-cultists]
cultist-forced:
  why: A cultist will not move into water, but a push or a distraction is not its own choice.
  readings: {barred: Nothing puts a cultist in water., allowed: A push or a distraction may put a cultist in water.}
  rules: [water.forced]
overheat-trigger:
  why: Damage from Fire could mean the token's damage, or any damage from an attack that carries Fire.
  readings:
    condition: The core opens after the Fire token deals its damage.
    fire-attack: The core also opens after any Fire attack that inflicts damage, token or no token.
  rules: [deathbringer.overheat]
immense-and-enemies:
  weak: true
  why: The booklet never says whether the Deathbringer has the huge symbol.
  readings: {shares: It shares squares with any enemy., blocked: It counts as huge and cannot share with a huge enemy.}
  rules: [enemy.huge, immense.four-squares]
points-out-of-reach:
  why: The base game fails such an encounter, but the booklet sends the quest back to its start only for a faint.
  readings: {quest-lost: The quest is lost., replay: "The encounter fails and is played again, and the quest goes on."}
  rules: [quest.out-of-reach]
hand-between-encounters:
  why: The booklet has the deck and the discards shuffled together, and leaves the hand unmentioned.
  readings: {reshuffled: The hand is shuffled in as well., kept: The hand is kept for the next encounter.}
  rules: [quest.reshuffle]
water-extent:
  weak: true
  why: The Water section speaks of squares, and the Quick Reference of a tile.
  readings: {square: Only the water square itself counts., tile: The whole 3x3 tile counts as water for characters.}
  rules: [water.sneak-only]
barrage-tie:
  weak: true
  why: The booklet does not say what makes both characters eligible, so that the closer is hit.
  readings:
    equal-counts: Both are eligible when they have been attacked equally often.
    both-in-range: Both are eligible whenever both are in range.
  rules: [barrage.closest]
component-glory:
  weak: true
  why: Multiple Components awards glory, though Narrative Scenarios has done away with it.
  readings: {none: No glory is earned., awarded: A destroyed component earns one glory.}
  rules: [narrative.no-glory, components.multiple]
stabilisers-disable:
  weak: true
  why: Their row on the card is blank, yet the base game stops actions that bear a destroyed component's letter.
  readings: {nothing: Losing the Stabilisers disables nothing., d-attacks: Losing all six disables D attacks.}
  rules: [deathbringer.disabled-attacks]
unalerted-armour:
  weak: true
  why: The attack steps take armour off only for an alert enemy, while the data card page sets no such condition.
  readings: {ignored: A non-alert enemy gets no armour., applies: Armour counts whether or not it is alert.}
  rules: [attack.armour]
distract-reach:
  weak: true
  why: The limit of two squares could cover the enemy alone, or the target square as well.
  readings: {enemy: Only the enemy must be within two squares., both: The target square must be within two as well.}
  rules: [action.distract]
full-hand-faint:
  weak: true
  why: With an empty deck and a full hand she cannot draw, but she has no need to.
  readings: {stands: She faints only if she needs a card., faints: An empty deck at the start of her turn is a faint.}
  rules: [damage.faint]
freeze-again:
  why: >-
    A frozen character discards the token once her evade is resolved, and gains no token that she has already. The book
    does not say whether the attack's own Freeze lands before or after that.
  readings:
    renewed: Her old token has gone when the damage lands, so she gains a new one.
    spent: She is still frozen when the damage lands, so she is left with no token.
  rules: [condition.freeze]
trap-action:
  why: A trap is laid while making a ranged or melee attack, yet the same section says that it counts as neither.
  readings:
    attack: Laying a trap uses up that weapon's attack action for the activation.
    own: Laying a trap is an action of its own, so she may also attack.
  rules: [trap.lay]
