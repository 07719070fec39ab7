item.exchange:
  rule: After her Move Action, a Hero may swap any Items with the Heroes on her space, in both directions.
  source: base/Exchange Items
  says:
    apart: "{0} and {1} are not two Heroes on one space."
    lacks: "{0} does not hold {1}."
    hands: "{0} gives {2} to {1}."
item.limits:
  rule: >-
    A Hero holds four Items at most, and only two may be weapons. Any more are discarded at once, though the Heroes on
    her space may swap first, and Gasoline may be poured.
  source: base/Items
  says:
    waiting: "A Hero holds too much. First: HERO discard ITEM."
    within-limits: "{0} is within the limits."
    loses: "{0} discards {1}."
item.hand-weapons:
  rule: >-
    A Crowbar wins ties, and then breaks on 1-2. A Meat Cleaver kills on any 6. A Chainsaw adds a die and kills on
    any win, but is lost with the fight unless refuelled. Each swing of a Baseball Bat adds a die, and breaks it on
    1-2. Using one is always optional.
  source: deck/Baseball Bat; Chainsaw; Crowbar; Meat Cleaver
  basis: reported
  formerly: base/Items
  says:
    could-refuel: "{0} could have kept it by spending Gasoline. To do so, add refuel."
    optional: "{0} can add more."
    adds-die: "{0} adds to the Hero's dice."
    takes-tie: "{0} wins the tie."
    kills: "{0} kills the Zombie."
    unused: "These dice leave {0} unused."
    copies-lost: "That is {0} copies."
    nothing-to-swing: "{0} has no Baseball Bat."
    broken: "{0} broke on an earlier swing."
    no-fuel: "{0} has no Gasoline."
    loses: "{0} loses {1}."
item.ranged-weapons:
  rule: >-
    A Revolver has range 3, hits on 4+ and is lost on a 1. A Pump Shotgun has range 2, hits each Zombie on a space on 3+
    and is lost on a separate 1-2. A Signal Flare has range 4, kills on 2+ and is used once.
  source: deck/Pump Shotgun; Revolver; Signal Flare
  formerly: base/Items
  basis: reported
  says:
    could-reload: "{0} may discard Ammo in its place: {0:word} use ammunition."
    missed: "The shot misses {0}."
    loses: "{0} loses {1}."
item.gasoline:
  rule: >-
    Gasoline is poured on the Hero's own space or on one beside it. She may do so before or after her move, until she
    shoots or fights.
  source: deck/Gasoline
  formerly: base/Gasoline
  basis: reported
  says: {too-far: "{1} is not beside {0}. If it was poured on the way, add it to board.gas with --set."}
ranged.attack:
  rule: Once in her go, a Hero may fire one ranged weapon at a target within its range, counted in spaces.
  source: base/Ranged Attack
  says:
    no-weapon: "{0} has no ranged weapon."
    unarmed: "{0} cannot shoot with {1}."
    once: She has made this turn's ranged attack.
    out-of-range: "The target is {0} spaces away, and {1} reaches {2}."
    shoots: "{0} fires {1}."
ranged.sight:
  rule: >-
    Walls and doors block sight, except a wall that the Hero is touching. Another building's wall in line with that one
    still does. Models never do. The line is taken from centre to centre, which the book leaves to its diagrams.
  source: base/Line of Sight for Ranged Attacks
  says: {unseen: "{0} cannot see {1}."}
ranged.one-user:
  rule: No weapon card can be used by two Heroes in one turn. Another copy of it can.
  source: base/Ranged Attack
  says: {used: "Another Hero has used {0} this turn.", handed: "It is the {0} copy."}
gas.markers:
  rule: >-
    A Gas Marker is lit by a ranged weapon's hit, or by a Fire item thrown up to 2 spaces on a 3+. It kills everything
    on its space, and each model beside it on a 3+.
  source: base/Gas Markers
  says:
    no-gasoline: "{0} has no Gasoline."
    no-gas: "There is no Gas Marker on {0}."
    no-flame: "{0} cannot light it with {1}."
    poured: "A Gas Marker is placed on {0}."
    explodes: "The gas on {0} explodes."
    misses: The gas does not catch.
    loses: "{0} discards {1}."
