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
