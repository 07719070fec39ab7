deathbringer.card:
  rule: The Deathbringer has 45 HP and armour 4, and is worth 10 encounter points. It gives no salvage and no glory.
  source: nora/The Deathbringer Data Card
  points:
    overview:
      open:
        - What are the Deathbringer's stats?
        - What is on the Deathbringer's data card?
        - How tough is the Deathbringer?
    hp:
      says: The Deathbringer has 45 HP on its card for one or two players.
      yes-to:
        - Does the Deathbringer have 45 health?
      no-to:
        - Does the Deathbringer's HP double with two players?
      open:
        - How much health does the Deathbringer have?
        - How many hit points does the Nora boss have?
        - How much damage does it take to kill the Deathbringer?
      case:
        set: [deathbringer.at=c3, deathbringer.alert=true, aloy.at=c3]
        query: stat deathbringer hp
        answer: 45
    armour:
      says: >-
        The Deathbringer has armour 4, which comes off each attack on its body while it is alert, so a total of 4 or
        less does nothing.
      yes-to:
        - Do I subtract 4 from attacks on the Deathbringer's body?
        - Does the Deathbringer have armour?
      no-to:
        - Does a roll of 4 hurt the alert Deathbringer's body?
      open:
        - What is the Deathbringer's armour value?
        - How high must I roll to get through the Deathbringer's armor?
      rests-on: [attack.armour]
      case:
        set: [deathbringer.at=c3, deathbringer.alert=true, aloy.at=c3]
        query: damage deathbringer 4
        answer: 0
    worth:
      says: Killing the Deathbringer earns 10 encounter points, and no salvage or glory.
      yes-to:
        - Is the Deathbringer worth 10 encounter points?
      no-to:
        - Does the Deathbringer drop salvage?
        - Do I get glory for killing the Deathbringer?
      open:
        - How many points is the Deathbringer worth?
        - What do we get for killing the Deathbringer?
        - What do the dashes on the Deathbringer's card mean?
      case:
        set: [deathbringer.at=c3, deathbringer.alert=true, aloy.at=c3]
        query: stat deathbringer points
        answer: 10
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
  points:
    overview:
      open:
        - How does Overheat work?
        - When can I attack the Heat Core?
        - How do we expose the Deathbringer's core?
        - What opens component A on the Deathbringer?
    needs-fire:
      says: >-
        The Heat Core is shut until the Deathbringer takes damage from Fire, and can then be targeted in the next
        character activation. No other damage or condition opens it.
      yes-to:
        - Do I need Fire to target the Heat Core?
        - Does the core open after the Deathbringer burns?
        - Must the Deathbringer overheat before I can hit component A?
      no-to:
        - Can I attack the Heat Core at any time?
        - Can I target the core on the first turn?
        - Does Freeze or Shock expose the Heat Core?
        - Does destroying the Stabilisers open the core?
      case:
        set: [deathbringer.at=c3, deathbringer.alert=true, aloy.at=c3]
        check: aloy melee deathbringer heat-core
        answer: false
    not-same-turn:
      says: >-
        A Fire attack does not open the Heat Core at once. The token is taken to have to burn first, as the
        Deathbringer's activation ends, and the core is open for the character who acts next.
      yes-to:
        - Do I have to wait for the Fire token to deal damage before the core opens?
        - Aloy sets the Deathbringer on fire. Is Sona the one who gets to hit the core?
      no-to:
        - Can I hit the Heat Core in the same turn that I set the Deathbringer on fire?
        - Does the core open as soon as the Fire token is placed?
        - Can I shoot a fire arrow and then melee the core with my second action?
      open:
        - Does Overheat trigger on the fire attack or on the burn damage?
        - Who gets to attack the core after a fire arrow?
      disputes: [overheat-trigger]
      case:
        set:
          - deathbringer.at=c3
          - deathbringer.alert=true
          - aloy.at=c3
          - aloy.weapon_range=2
          - aloy.ammo=true
          - turn.active=aloy
        after: [aloy shoot deathbringer rolled 6 with fire]
        check: aloy melee deathbringer heat-core
        answer: false
    one-activation:
      says: >-
        The Heat Core stays open for one character activation only, and then shuts, attacked or not, until Fire damages
        the Deathbringer again.
      yes-to:
        - Does the Heat Core close after one activation?
        - Do we need to set the Deathbringer on fire again to reopen the core?
      no-to:
        - Does the core stay open for the rest of the fight?
        - Can both Aloy and Sona hit the core after one burn?
        - If I leave the open core alone, can I save it for later?
      open:
        - How long does the Heat Core stay exposed?
      case:
        set:
          - deathbringer.at=c3
          - deathbringer.alert=true
          - aloy.at=c3
          - sona.at=d3
          - deathbringer.overheated=true
          - turn.active=aloy
        after: [aloy end, deathbringer rest]
        check: sona melee deathbringer heat-core
        answer: false
    both-attacks:
      says: While the Heat Core is open, the active character may aim both her ranged and her melee attack at it.
      yes-to:
        - Can I attack the Heat Core twice in one activation?
        - Can I shoot the core and then spear it?
        - Can a melee attack target the open core?
      no-to:
        - Does the core shut after the first hit?
        - Is the Heat Core limited to ranged attacks?
      open:
        - How many attacks can I make on the exposed core?
      case:
        set:
          - deathbringer.at=c3
          - deathbringer.alert=true
          - aloy.at=c3
          - aloy.weapon_range=2
          - aloy.ammo=true
          - deathbringer.overheated=true
          - turn.active=aloy
        after: [aloy shoot deathbringer heat-core rolled 3]
        check: aloy melee deathbringer heat-core
        answer: true
    again:
      says: The Deathbringer overheats every time Fire damages it, so the Heat Core can be opened any number of times.
      yes-to:
        - Can the Deathbringer overheat more than once?
        - Can we open the core every turn by reapplying Fire?
        - Does the core open again after a second burn?
      no-to:
        - Is Overheat once per game?
        - Is there a limit on how often the Heat Core can be exposed?
      case:
        set:
          - deathbringer.at=c3
          - deathbringer.alert=true
          - aloy.at=c3
          - sona.at=d3
          - deathbringer.overheated=true
          - turn.active=aloy
        after: [aloy melee deathbringer rolled 6 with fire, aloy end, deathbringer rest]
        check: sona melee deathbringer heat-core
        answer: true
deathbringer.heat-core:
  rule: Damage to the Heat Core comes straight off the Deathbringer's HP, every time. The core is never destroyed.
  source: nora/The Deathbringer Data Card
  says: {loses: "{0} loses {1} HP."}
  points:
    overview:
      open:
        - What does the Heat Core do?
        - What happens when I hit the Heat Core?
        - Why would I attack the Deathbringer's core?
    straight-to-hp:
      says: >-
        An attack on the open Heat Core takes its whole total off the Deathbringer's HP, with no armour subtracted and
        nothing lost as excess.
      yes-to:
        - Does damage to the Heat Core go straight to HP?
        - Does my full roll count against the core?
        - Can I kill the Deathbringer by hitting its core?
      no-to:
        - Is excess damage on the Heat Core lost?
        - Does the Heat Core take double damage?
        - Do I subtract armour when I hit the core?
      open:
        - How much damage does a hit on the Heat Core deal?
      rests-on: [deathbringer.exposed]
      case:
        set: [deathbringer.at=c3, deathbringer.alert=true, aloy.at=c3, deathbringer.overheated=true]
        query: damage deathbringer 7 heat-core
        answer: 7
    never-destroyed:
      says: The Heat Core is never destroyed, whatever the roll, and passes on the damage every time it is attacked.
      yes-to:
        - Can the Heat Core be hit again and again?
        - Is the Heat Core indestructible?
      no-to:
        - Can the Heat Core be destroyed?
        - Does the core break at once because its value is 0?
        - Do I put a destroyed token on the Heat Core?
        - Can we disable the Deathbringer's A attacks by breaking the core?
      case:
        set: [deathbringer.at=c3, deathbringer.alert=true, aloy.at=c3, deathbringer.overheated=true]
        query: tear deathbringer heat-core 9
        answer: intact
deathbringer.exposed:
  rule: "Exposed Components: the Deathbringer's armour does not protect its components."
  source: nora/The Deathbringer Data Card
  points:
    overview:
      open:
        - What does Exposed Components mean?
        - How does armour work on the Deathbringer's parts?
        - When is the Deathbringer's armour ignored?
    no-armour:
      says: >-
        Attacks on the Deathbringer's components ignore its armour, so the whole total is set against the tear value.
      yes-to:
        - Do I ignore armour when targeting a Deathbringer component?
        - Is a roll of 6 enough to destroy a Flamethrower?
        - Does my whole roll count against the Repeater Cannon?
      no-to:
        - Do I subtract the Deathbringer's armour when attacking its parts?
        - Does armour protect the Stabilisers?
        - Does the armour of 4 apply to the Flamethrowers?
      case:
        set: [deathbringer.at=c3, deathbringer.alert=true, aloy.at=c3]
        query: tear deathbringer flamethrower 6
        answer: destroyed
    body-keeps-armour:
      says: >-
        Exposed Components covers only attacks on the Deathbringer's components. Its body keeps armour 4, however many
        of them are destroyed.
      yes-to:
        - Does the Deathbringer's body still have armour despite Exposed Components?
        - Does the Deathbringer keep its armour after losing components?
      no-to:
        - Does Exposed Components remove armour from every attack?
        - Does destroying parts lower the Deathbringer's armour?
        - Does the Deathbringer's body lose its armour while it overheats?
      case:
        set:
          - deathbringer.at=c3
          - deathbringer.alert=true
          - aloy.at=c3
          - deathbringer.destroyed.stabiliser=6
          - deathbringer.overheated=true
        query: damage deathbringer 7
        answer: 3
deathbringer.vulnerable:
  rule: "Vulnerable to Fire: a Fire token costs the Deathbringer one extra HP, so 2 in all."
  source: nora/The Deathbringer Data Card
  points:
    overview:
      open:
        - What does Vulnerable to Fire mean?
        - How does Fire affect the Deathbringer?
        - What is the Deathbringer weak to?
    two-damage:
      says: >-
        A Fire token costs the Deathbringer 2 HP, not the usual 1, as its activation ends. Armour does not reduce that,
        and the token is then discarded.
      yes-to:
        - Does the Deathbringer take 2 damage from burning?
        - Does Fire get past the Deathbringer's armour?
        - Does the Deathbringer lose extra HP to a Fire token?
      no-to:
        - Is the Deathbringer immune to Fire?
        - Does the Deathbringer's armour stop burn damage?
        - Does the Deathbringer keep burning every turn from one token?
      open:
        - How much damage does Fire do to the Deathbringer?
      rests-on: [enemy.fire]
      case:
        set: [deathbringer.at=c3, deathbringer.alert=true, aloy.at=c3]
        query: fire-damage deathbringer
        answer: 2
    not-on-the-attack:
      says: >-
        Vulnerable to Fire adds its 1 damage only when the Fire token burns. The attack that gave the token does its
        normal damage.
      yes-to:
        - Does Vulnerable to Fire apply only when the token resolves?
      no-to:
        - Do fire arrows get +1 on the attack roll against the Deathbringer?
        - Do Fire attacks deal double damage to the Deathbringer?
        - Is the extra Fire damage added as soon as I hit the Deathbringer?
      open:
        - When is the extra damage from Vulnerable to Fire dealt?
      case:
        set: [deathbringer.at=c3, deathbringer.alert=true, aloy.at=c3, turn.active=aloy]
        after: [aloy melee deathbringer rolled 6 with fire]
        query: value deathbringer.wounds
        answer: 2
deathbringer.tear-values:
  rule: >-
    The numbers beside its components are taken as tear values: Repeater Cannon 8, Flamethrower 6, Stabiliser 4, Heat
    Core 0.
  source: nora/The Deathbringer Data Card
  basis: assumed
  points:
    overview:
      open:
        - What are the Deathbringer's components?
        - What are the tear values on the Deathbringer?
        - What do the numbers beside the Deathbringer's parts mean?
    cannon:
      says: >-
        The Repeater Cannon's 8 is taken as its tear value, so a total of 8 destroys it. A total of 4 to 7 damages it,
        after which 4 destroys it.
      yes-to:
        - Does a roll of 8 destroy the Repeater Cannon?
        - Does a 4 damage the cannon?
      no-to:
        - Does a 7 destroy an undamaged Repeater Cannon?
      open:
        - What is the Repeater Cannon's tear value?
        - How much do I need to roll to break the cannon?
      case:
        set: [deathbringer.at=c3, deathbringer.alert=true, aloy.at=c3]
        query: tear-value deathbringer repeater-cannon
        answer: 8
    flamethrower:
      says: >-
        A Flamethrower's 6 is taken as its tear value, so a total of 6 destroys one. A total of 3 to 5 damages it, after
        which 3 destroys it.
      yes-to:
        - Does a 3 damage a Flamethrower?
        - Is the tear value of 6 for each Flamethrower?
      no-to:
        - Does a 5 destroy an undamaged Flamethrower?
      open:
        - What is a Flamethrower's tear value?
        - How much damage does it take to break a flamer?
      case:
        set: [deathbringer.at=c3, deathbringer.alert=true, aloy.at=c3]
        query: tear-value deathbringer flamethrower
        answer: 6
    stabiliser:
      says: >-
        A Stabiliser's 4 is taken as its tear value, so a total of 4 destroys one. A total of 2 or 3 damages it, after
        which 2 destroys it.
      yes-to:
        - Does a roll of 4 destroy a Stabiliser?
        - Does a 2 damage a Stabiliser?
      no-to:
        - Does a 3 destroy an undamaged Stabiliser?
      open:
        - What is a Stabiliser's tear value?
        - What must I roll to break one of the Deathbringer's stabilizers?
      case:
        set: [deathbringer.at=c3, deathbringer.alert=true, aloy.at=c3]
        query: tear-value deathbringer stabiliser
        answer: 4
deathbringer.disabled-attacks:
  rule: Losing the Repeater Cannon stops its B attacks. Its C attacks stop only when both Flamethrowers are gone.
  source: nora/The Deathbringer Data Card
  says:
    skips: "{0} has lost the component for '{1}'."
    lost: "{0} has lost its {1:upper} attacks."
  points:
    overview:
      open:
        - How do we disable the Deathbringer's attacks?
        - Which attacks does the Deathbringer lose with its components?
        - What do the letters on the Deathbringer's attacks mean?
    cannon:
      says: >-
        Once the Repeater Cannon is destroyed, the Deathbringer skips every attack marked B, and does the rest of its
        card. Merely damaging the cannon stops nothing.
      yes-to:
        - Does destroying the Repeater Cannon stop B attacks?
        - Does the Deathbringer still do its other actions with the cannon gone?
      no-to:
        - Can the Deathbringer fire its cannon after it is destroyed?
        - Does a damaged Repeater Cannon stop shooting?
        - Do we draw a new behaviour card if the cannon is gone?
      open:
        - What happens when the Repeater Cannon is destroyed?
      case:
        set: [deathbringer.at=c3, deathbringer.alert=true, aloy.at=c3, deathbringer.destroyed.repeater-cannon=1]
        query: disabled deathbringer
        answer: [b]
    both-flamethrowers:
      says: >-
        The Deathbringer's C attacks stop only when both Flamethrowers are destroyed. With one left, they are made at
        full strength.
      yes-to:
        - Do I have to destroy both Flamethrowers to stop C attacks?
        - Can the Deathbringer still use its flame attack with one Flamethrower left?
      no-to:
        - Does destroying one Flamethrower disable C attacks?
        - Is the flame damage halved after one Flamethrower is gone?
        - Is breaking a single flamer enough to shut off its attacks?
      open:
        - What happens when both Flamethrowers are destroyed?
      case:
        set: [deathbringer.at=c3, deathbringer.alert=true, aloy.at=c3, deathbringer.destroyed.flamethrower=1]
        query: disabled deathbringer
        answer: []
    stabilisers:
      says: >-
        The Stabilisers have no text on the card, so destroying them is taken to disable nothing. Each only costs the
        Deathbringer the HP that is printed for it.
      yes-to:
        - Can the Deathbringer still move with all its Stabilisers destroyed?
      no-to:
        - Does destroying the Stabilisers slow the Deathbringer?
        - Does the Deathbringer fall over when all six Stabilisers are gone?
        - Does breaking every Stabiliser disable any attacks?
      open:
        - What do the Stabilisers do?
        - Why would I attack the Deathbringer's legs?
      disputes: [stabilisers-disable]
      case:
        set: [deathbringer.at=c3, deathbringer.alert=true, aloy.at=c3, deathbringer.destroyed.stabiliser=6]
        query: disabled deathbringer
        answer: []
components.multiple:
  rule: >-
    The two Flamethrowers and six Stabilisers are destroyed one at a time, each costing the HP on the card. When all of
    a type are gone, it is no longer a target.
  source: nora/Multiple Components
  says:
    all-gone: "All {1} are destroyed."
    left: "Of {0}, it has {1} left."
  points:
    overview:
      open:
        - How do multiple components work?
        - What does the x6 next to Stabilisers mean?
        - What does a multiplier beside a component's name mean?
        - How many Flamethrowers and Stabilisers does the Deathbringer have?
    one-at-a-time:
      says: >-
        One attack destroys at most one of the Deathbringer's Flamethrowers or Stabilisers, and any excess damage is
        lost.
      yes-to:
        - Does each Stabiliser need its own attack?
        - Are the Flamethrowers destroyed one at a time?
      no-to:
        - Can one attack destroy two Stabilisers?
        - I rolled 12. Does that take out both Flamethrowers?
        - Does extra damage spill over to the next Stabiliser?
      open:
        - How many Stabilisers can a single hit destroy?
      case:
        set:
          - deathbringer.at=c3
          - deathbringer.alert=true
          - aloy.at=c3
          - deathbringer.component_damage.stabiliser=2
          - turn.active=aloy
        after: [aloy melee deathbringer stabiliser rolled 12]
        query: value deathbringer.destroyed.stabiliser
        answer: 1
    each-costs-hp:
      says: >-
        Each Flamethrower or Stabiliser that is destroyed costs the Deathbringer the HP printed for it, and gets its own
        destroyed token.
      yes-to:
        - Does the Deathbringer take damage for every Stabiliser destroyed?
        - Can I target the Stabilisers again after destroying one?
        - Do I place a token for each destroyed Flamethrower?
      no-to:
        - Is the component damage dealt only after the last Stabiliser goes?
        - Must both Flamethrowers be gone before the Deathbringer loses HP for them?
      open:
        - How do we track how many Stabilisers are destroyed?
      case:
        set:
          - deathbringer.at=c3
          - deathbringer.alert=true
          - aloy.at=c3
          - deathbringer.component_damage.stabiliser=2
          - turn.active=aloy
          - deathbringer.destroyed.stabiliser=1
        after: [aloy melee deathbringer stabiliser rolled 4]
        query: value deathbringer.wounds
        answer: 2
    all-gone:
      says: >-
        Once both Flamethrowers, or all six Stabilisers, are destroyed, that kind of component can no longer be
        targeted.
      yes-to:
        - Do the Stabilisers stop being a target after the sixth?
      no-to:
        - Can I attack the Stabilisers after all six are destroyed?
        - Can I keep hitting the Flamethrowers for damage once both are gone?
        - Can a seventh Stabiliser be destroyed?
      open:
        - How many times can the Stabilisers be destroyed?
      case:
        set: [deathbringer.at=c3, deathbringer.alert=true, aloy.at=c3, deathbringer.destroyed.stabiliser=6]
        check: aloy melee deathbringer stabiliser
        answer: false
    damaged-one:
      says: >-
        A Damaged token halves the tear value of one Flamethrower or Stabiliser only. When that one is destroyed, the
        next is taken to start at its full value.
      yes-to:
        - Is the next Stabiliser back at full tear value after a damaged one is destroyed?
        - Can a single Flamethrower be damaged first and finished off later?
      no-to:
        - Does one Damaged token weaken all six Stabilisers?
        - Does the second Flamethrower inherit the first one's Damaged token?
      open:
        - How do Damaged tokens work with multiple components?
      case:
        set:
          - deathbringer.at=c3
          - deathbringer.alert=true
          - aloy.at=c3
          - deathbringer.component_damage.stabiliser=2
          - turn.active=aloy
          - deathbringer.damaged=stabiliser
        after: [aloy melee deathbringer stabiliser rolled 2]
        query: tear deathbringer stabiliser 2
        answer: damaged
immense.four-squares:
  rule: >-
    The Deathbringer covers four squares, assumed to be a 2x2 block, and one point of movement shifts the whole block by
    one.
  source: nora/Immense Base
  points:
    overview:
      open:
        - What is an Immense Base?
        - How does the Deathbringer's big base work?
        - How does a four-square model move?
    size:
      says: >-
        The Deathbringer stands on four squares at once, taken to be a 2x2 block, and all twelve squares round it are
        adjacent to it.
      yes-to:
        - Does the Deathbringer take up four squares?
        - Is the Deathbringer in all four of its squares at once?
        - Is a square at the corner of the Deathbringer's base adjacent to it?
      no-to:
        - Does the Deathbringer occupy just one square?
      open:
        - How many squares does the Deathbringer cover?
        - Which squares are adjacent to the Deathbringer?
      case:
        set: [deathbringer.at=c3, deathbringer.alert=true, aloy.at=c3]
        query: occupies deathbringer
        answer: [c3, c4, d3, d4]
    one-point:
      says: >-
        One point of movement shifts the Deathbringer's whole base by one square, straight or diagonally, though it
        enters several new squares in doing so.
      yes-to:
        - Does the whole base shift one square per movement point?
        - Can the Deathbringer move diagonally?
      no-to:
        - Does the Deathbringer move two squares per point because of its size?
        - Does each new square under the base cost the Deathbringer a movement point?
      open:
        - How far does the Deathbringer go with one point of movement?
      case:
        set: [deathbringer.at=a1]
        query: route deathbringer c3
        answer: {steps: 1}
    sharing:
      says: >-
        A character may move onto, through or stay on a square under the Deathbringer's base, as with any enemy's
        square.
      yes-to:
        - Can I stand on the same square as the Deathbringer?
        - Can I run underneath the Deathbringer?
        - Can I move through the Deathbringer's base?
      no-to:
        - Does the Deathbringer block my movement?
        - Are the four squares under the Deathbringer off limits?
      rests-on: [board.range]
      case:
        set: [deathbringer.at=c3, deathbringer.alert=true, aloy.at=b3]
        check: aloy sneak c3
        answer: true
    other-enemies:
      says: >-
        The Deathbringer is taken to share its squares with any other enemy, since the booklet never says that it has
        the huge symbol.
      open:
        - Can a Corruptor share a square with the Deathbringer?
        - Does the Deathbringer count as huge?
        - Do other enemies block the Deathbringer?
        - Can the Deathbringer walk over cultists?
        - Is immense the same as huge?
      disputes: [immense-and-enemies]
      case:
        set: [board.size=6x2, deathbringer.at=a1, deathbringer.alert=true, machine.at=c1, machine.huge=true, aloy.at=d1]
        query: advance deathbringer 2
        answer: [c1]
    hit-once:
      says: The Deathbringer is one enemy however many squares it covers, so an area effect hits it only once.
      yes-to:
        - Does a blast hit the Deathbringer only once?
      no-to:
        - Does an area attack hit the Deathbringer once per square?
        - Does a bomb do four times the damage to the Deathbringer?
        - Two of the Deathbringer's squares are in my AOE. Is it hit twice?
      open:
        - How many times does splash damage hit an immense base?
      rests-on: [attack.area]
      case:
        set:
          - deathbringer.at=c3
          - deathbringer.alert=true
          - watcher.at=b3
          - aloy.at=a3
          - aloy.ammo=true
          - aloy.weapon_range=2
          - turn.active=aloy
        after: [aloy shoot watcher rolled 1 area 6]
        query: value deathbringer.wounds
        answer: 2
immense.range:
  rule: Range to or from the Deathbringer is counted from its nearest square. A character under its base is at range 0.
  source: nora/Immense Base
  points:
    overview:
      open:
        - How do I measure range to the Deathbringer?
        - Which square of the big base do I count from?
        - How is distance counted for an immense model?
    nearest-square:
      says: >-
        Range to or from the Deathbringer is counted from whichever of its four squares is nearest, for its attacks and
        for attacks on it or its components.
      yes-to:
        - Do I measure to the closest square of the Deathbringer?
        - Does the Deathbringer shoot from its nearest square?
        - Is it enough for one corner of the Deathbringer to be in range?
      no-to:
        - Do I measure range to the centre of the Deathbringer's base?
        - Must all four of the Deathbringer's squares be in range?
        - Do I have to be on a particular side of the Deathbringer to target a component?
      case:
        set: [deathbringer.at=c3, deathbringer.alert=true, aloy.at=f4]
        query: range aloy deathbringer
        answer: 2
    underneath:
      says: A character on any of the Deathbringer's four squares is at range 0 from it, and each can attack the other.
      yes-to:
        - Am I at range 0 when under the Deathbringer?
        - Can the Deathbringer hit me while I'm beneath it?
        - Can I attack the Deathbringer from one of its own squares?
      no-to:
        - Am I safe underneath the Deathbringer?
        - Is standing next to the Deathbringer's base range 0?
      open:
        - What is the range if I'm on one of the Deathbringer's squares?
      case:
        set: [deathbringer.at=c3, deathbringer.alert=true, aloy.at=d4]
        query: range aloy deathbringer
        answer: 0
    melee:
      says: >-
        A character beside any of the Deathbringer's four squares may make a melee attack on it, and steps onto an
        adjacent square of its base to do so.
      yes-to:
        - Can I melee the Deathbringer from any square next to its base?
        - Do I move under the Deathbringer when I melee it?
      no-to:
        - Do I stay outside the base when I spear the Deathbringer?
        - Can my melee attack put me on the far side of the Deathbringer's base?
      open:
        - Which square do I enter when I melee the Deathbringer?
      rests-on: [attack.melee]
      case:
        set: [deathbringer.at=c3, deathbringer.alert=true, aloy.at=b2, turn.active=aloy]
        after: [aloy melee deathbringer rolled 5]
        query: value aloy.at
        answer: c3
immense.stops:
  rule: Moving towards a character, the Deathbringer halts as soon as any of its squares covers her.
  source: nora/Immense Base
  says:
    covers: "{0} covers {1} after {2:step/steps}."
  points:
    overview:
      open:
        - When does the Deathbringer stop moving?
        - How does the Deathbringer move towards a character?
        - Where does the Deathbringer end its move when chasing me?
    on-covering:
      says: >-
        Moving towards a character, the Deathbringer stops as soon as any one of its four squares covers her, and the
        rest of its movement is lost.
      yes-to:
        - Does the Deathbringer stop once its base covers me?
        - Does the Deathbringer move onto my square?
        - Is one corner over me enough to halt the Deathbringer?
      no-to:
        - Does the Deathbringer stop when it is adjacent to me?
        - Does the Deathbringer keep moving after it reaches me?
        - Does the Deathbringer move closer if I'm already under it?
      case:
        set: [board.size=6x2, deathbringer.at=a1, deathbringer.alert=true, aloy.at=d1]
        query: advance deathbringer 4
        answer: [c1]
    no-trampling:
      says: >-
        The Deathbringer's movement does not by itself hurt or shift a character. She stays where she is, under its base
        at range 0.
      yes-to:
        - Do I stay in my square when the Deathbringer walks onto me?
      no-to:
        - Does the Deathbringer trample me when it moves over me?
        - Do I take damage just because the Deathbringer steps on my square?
        - Am I pushed aside by the Deathbringer's base?
        - Do I get to dodge when the Deathbringer moves on top of me?
      case:
        set:
          - board.size=6x2
          - deathbringer.at=a1
          - deathbringer.alert=true
          - aloy.at=d1
          - turn.active=aloy
          - turn.step=enemy
        after: [deathbringer advance c1 for 3]
        query: value aloy.at
        answer: d1
immense.patrol:
  rule: >-
    A non-alert Deathbringer patrols one step at a time. If a step leaves any of its base off the board, it is removed,
    for no points.
  source: nora/Patrol Routes and Immense Base
  says:
    overhangs: "On {0}, its base would overhang the board."
    escapes: "{0} overhangs the board and is removed, for no points."
  points:
    overview:
      open:
        - How does the Deathbringer patrol?
        - What does the Deathbringer do while it is not alert?
        - How does an immense base follow a patrol route?
    one-step:
      says: >-
        Until it is alert, the Deathbringer moves one step along its patrol route each activation, with its base centred
        on the route, and draws no behaviour card.
      yes-to:
        - Does the Deathbringer follow a patrol route?
        - Do I centre the Deathbringer's base on the patrol line?
      no-to:
        - Does the Deathbringer draw behaviour cards before it is alerted?
        - Does the Deathbringer patrol two squares at a time?
      open:
        - Where do I put the Deathbringer's base on the patrol path?
      case:
        set: [aloy.at=a6, deathbringer.at=d1, "deathbringer.patrol=d1,e1,f1"]
        query: patrol deathbringer
        answer: e1
    overhang:
      says: >-
        If a patrol step leaves any part of the Deathbringer's base outside the playing area, it is removed at once, and
        earns no encounter points.
      yes-to:
        - Can the Deathbringer walk off the board on patrol?
        - Is the Deathbringer removed if only part of its base leaves the map?
        - Can the unalerted Deathbringer escape?
      no-to:
        - Does the whole base have to be off the board before the Deathbringer is removed?
        - Do we get the 10 points if the Deathbringer patrols away?
        - Does the Deathbringer turn round at the edge of the board?
      open:
        - What happens when the Deathbringer's base hangs over the edge?
      case:
        set: [aloy.at=a6, deathbringer.at=e1, "deathbringer.patrol=d1,e1,f1"]
        query: patrol deathbringer
        answer: removed
    only-on-patrol:
      says: >-
        Only a patrol step can take the Deathbringer off the board. When it is alert, or is pushed, its whole base must
        stay on.
      yes-to:
        - Must the alert Deathbringer keep its whole base on the board?
        - Does alerting the Deathbringer stop it from patrolling off the map?
      no-to:
        - Can I push the Deathbringer off the board?
        - Can a knockback leave the Deathbringer overhanging the edge?
        - Is the Deathbringer removed if it chases me to the edge?
      rests-on: [attack.push]
      case:
        set: [aloy.at=a3, aloy.weapon_range=5, aloy.ammo=true, deathbringer.at=e1]
        check: aloy shoot deathbringer push f1
        answer: false
