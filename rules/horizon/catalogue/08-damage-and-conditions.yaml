damage.discard:
  rule: Each point of damage costs a character one card, from her hand or the top of her deck as she likes.
  source: base/Hunters And Suffering Damage
  says:
    pays: "{0} discards {1} from her hand and {2} from her deck."
    nothing-owed: "{0} has no damage to pay."
    not-offered: "She cannot pay exactly {1} from her hand."
damage.faint:
  rule: >-
    A character faints if she has too few cards to pay for damage, or has none to draw as her turn begins. Paying
    exactly is no faint.
  source: base/Fainting
  says:
    faints: "{0} faints."
    doomed: "{0} has no card to draw when her next turn begins."
    runs-out: "{0} has too few cards to last: she has none to draw when round {1} begins."
condition.fire:
  rule: Fire costs a character 1 damage as her activation ends, and is then discarded. Water does not put it out.
  source: base/Conditions
  says:
    burns: "Fire burns {0} for {1} damage."
condition.freeze:
  rule: A frozen character loses the dice that show a critical hit on her next evade roll, and then the token.
  source: base/Conditions
  says:
    thaws: "{0} discards her Freeze token."
condition.shock:
  rule: A shocked character plays no interrupt cards. The token goes at the end of her next activation.
  source: base/Conditions
  says:
    recovers: "{0} discards her Shock token."
    shocked: "{0} has a Shock token."
enemy.conditions:
  rule: An enemy gains an attack's condition only if it takes damage and is not immune. Tokens of one kind do not stack.
  source: base/Enemies And Conditions
  says:
    immune: "{0} is immune to Fire."
    has-it: "{0} had {1} already, so it gains no new token."
    unharmed: "{0} loses no HP, so it gains no {1} token."
    catches: "{0} gains a {1} token."
enemy.fire:
  rule: Fire costs an enemy 1 HP as its activation ends, whatever its armour, and is then discarded.
  source: base/Enemies And Conditions
  says:
    burns: "Fire burns {0} for {1} HP."
enemy.freeze:
  rule: The next attack on a frozen enemy ignores its armour, and uses up the token.
  source: base/Enemies And Conditions
  says:
    unarmoured: "{0} is frozen, so its armour does not count."
enemy.shock:
  rule: A shocked enemy's activation ends after the first action that it carries out, and the token is discarded.
  source: base/Enemies And Conditions
  says:
    stunned: "Shock ends {0}'s activation."
    recovers: "{0} discards its Shock token."
quest.out-of-reach:
  rule: An encounter fails when the enemies that are left are worth too few points to complete it.
  source: base/Ending An Encounter
  says:
    short: "The players need {0} more, and the enemies left are worth less."
    on-the-board: "{0:encounter point is/encounter points are} on the board, and {1} more are required."
