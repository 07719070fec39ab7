board.range:
  rule: >-
    Range and movement are counted in squares, diagonals included. Models may share a square, and must stay on the
    tiles.
  source: base/Encounter Tiles
  says:
    off-the-tiles: "{0} has no tile."
setup.edge:
  rule: A character starts on an outer edge of the playing area, on a square with no enemy, and draws five cards.
  source: base/Starting An Encounter
  says:
    inland: "{0} is not on the edge."
    occupied: "{0} is on {1}."
terrain.grass:
  rule: Tall grass hides a character from adjacent enemies as the enemy step begins, but not from one on her own square.
  source: base/Tall Grass
  says:
    hidden: "{0} is in tall grass."
terrain.ruins:
  rule: >-
    When a character on ruins is attacked, the marker is removed and the attack has no effect, so she neither evades nor
    dodges. One marker is taken to save one character.
  source: base/Ruins
  says:
    on-ruins: "{0} is on ruins."
    sheltered: "The ruins on {1} take the attack for {0}, and are removed."
terrain.outcrop:
  rule: For tie-breaks, a character on a rocky outcrop always counts as the one who acted last.
  source: base/Rocky Outcrops
  says:
    perched: "{0} is on an outcrop."
terrain.corpse:
  rule: On a machine corpse, a character may spend an action to remove it and draw three salvage cards.
  source: base/Machine Corpse
  says:
    no-corpse: "There is no corpse on {0}."
    scavenges: "{0} removes the corpse and draws three salvage cards."
alert.attack:
  rule: >-
    Any attack alerts its target, damaged or not, and every enemy on or beside the target's square. Other damage, such
    as Fire's, alerts the enemy that suffers it.
  source: base/Alert And Non-Alert Enemies
  says: &alerted {alerted: "{0} becomes alert."}
alert.sprint:
  rule: A sprint alerts every enemy adjacent to its starting square or to a square that it enters.
  source: base/Sprint
  says: *alerted
alert.nearby:
  rule: >-
    As the enemy step begins, an enemy becomes alert if a character is on its square or beside it. So does one that
    walks onto her square. It stays alert for the encounter.
  source: base/Alert And Non-Alert Enemies; Tall Grass
  says: {<<: *alerted, stirring: "{0} becomes alert before anything activates."}
alert.spreads:
  rule: An enemy becomes alert when it shares a square with one that is.
  source: base/Alert And Non-Alert Enemies
  says: *alerted
