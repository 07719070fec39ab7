# Questions whose own numbers and names the logic can work through. The first that fits is used.
faint:
  rules: [narrative.faint]
  asks: [Aloy fainted in encounter 3]
  needs: [encounter]
  allows: [hunter, narrative]
  means: "A character has fainted in encounter {encounter}."
  set: [aloy.at=a1, aloy.fainted=true, "quest.encounter={encounter}"]
  query: outcome
points-counted:
  rules: [narrative.encounter-ends, quest.four-encounters]
  asks: [We have 5 of 6 points in encounter 2]
  needs: [earned, required, encounter]
  allows: [enemy, nobody, faint]
  assumes: enough enemies remain
  means: "The players have {earned} of {required} points in encounter {encounter}."
  set: [aloy.at=a1, machine.at=f6, machine.points=20, "quest.encounter={encounter}", "quest.points={earned}",
        "quest.required={required}"]
  query: outcome
upgrades:
  rules: [quest.aloy-deck]
  asks: [How many upgrades does Aloy get?]
  needs: [character]
  allows: [shuffle, narrative]
  means: "The upgrades in {character}'s deck."
  set: ["{character}.at=a1"]
  query: upgrades {character}

bludgeon:
  rules: [bludgeon.hand-first]
  asks: [Bludgeon for 5 with 3 in hand, "Bludgeon for 5, holding 3 cards"]
  needs: [hand]
  allows: [enemy, attack, discard, faint, evade, hunter, left, get through, come off]
  means: >-
    {character} suffers {damage} Bludgeon damage<, less {evaded} that she evades>, with {hand} in her hand< and {deck} in
    her deck>.
  set: ["{character}.at=a1", "{character}.hand={hand}", "{character}.deck={deck}"]
  query: bludgeon {character} {damage}< evaded {evaded}>
barrage-at-one-range:
  rules: [barrage.closest, barrage.least-attacked]
  asks: &whom [Who does the Barrage hit?, Barrage]
  needs: [both-range]
  allows: &shots [hunter, deathbringer, attack, shoot, target, turn, range]
  ignores: &harm [barrage-damage]
  means: >-
    A Barrage< of range {reach}>. Both are {both-range} away<, and attacks so far on each: {each-hits}><; attacks so far
    on Aloy: {aloy-hits}><; attacks so far on Sona: {sona-hits}>.< {acted-last} acted last.>
  set: &level
    [board.size=16x2, deathbringer.at=a1, aloy.at=d1, sona.at=d2, "aloy.at={both-range>b}1", "sona.at={both-range>b}2",
     "aloy.attacked={each-hits}", "sona.attacked={each-hits}", "aloy.attacked={aloy-hits}", "sona.attacked={sona-hits}",
     "turn.active={acted-last}", "board.outcrops={both-range>b}{aloy-perch}", "board.outcrops={both-range>b}{sona-perch}"]
  query: barrage-target {reach}
barrage:
  rules: [barrage.least-attacked, barrage.closest]
  asks: *whom
  needs: [aloy-range, sona-range]
  allows: *shots
  ignores: *harm
  means: >-
    A Barrage< of range {reach}>, with Aloy {aloy-range} away and Sona {sona-range}. <{acted-last} acted last. ><Attacks
    so far on each: {each-hits}. ><Attacks so far on Aloy: {aloy-hits}. ><Attacks so far on Sona: {sona-hits}. >Any count
    that is not given is 0.
  set:
    [board.size=16x2, deathbringer.at=a1, "aloy.at={aloy-range>b}1", "sona.at={sona-range>b}2",
     "aloy.attacked={each-hits}", "sona.attacked={each-hits}", "aloy.attacked={aloy-hits}", "sona.attacked={sona-hits}",
     "turn.active={acted-last}", "board.outcrops={aloy-range>b}{aloy-perch}", "board.outcrops={sona-range>b}{sona-perch}"]
  query: barrage-target {reach}
barrage-by-counts:
  rules: [barrage.least-attacked, barrage.closest]
  asks: [Barrage with both in range, Barrage with both within range]
  needs: [aloy-hits, sona-hits]
  allows: *shots
  ignores: *harm
  means: >-
    A Barrage with both in range<, and {nearer} the nearer>. Attacks so far: Aloy {aloy-hits}, Sona {sona-hits}. Ranges
    that are not given are level.
  set:
    [board.size=16x2, deathbringer.at=a1, aloy.at=d1, sona.at=d2, "{nearer}.at=c1", "aloy.attacked={aloy-hits}",
     "sona.attacked={sona-hits}"]
  query: barrage-target 9

hp-after-fire:
  rules: [deathbringer.vulnerable]
  asks: [The Deathbringer is on fire with 2 HP]
  needs: [hp-now]
  allows: [left, condition]
  means: The Deathbringer has {hp-now} HP left, and its Fire token resolves.
  set: &wounded [deathbringer.at=c3, "deathbringer.alert={alert}", deathbringer.overheated=true, "deathbringer.hp={hp-now}"]
  query: hp-left deathbringer fire
hp-after-an-attack:
  rules: [attack.armour, attack.kill]
  asks: [The Deathbringer has 20 HP and I roll 9, The Deathbringer has 20 HP and I hit it for 9]
  needs: [hp-now]
  allows: [left, hunter, shoot, melee, body]
  means: The Deathbringer has {hp-now} HP left, and an attack rolls {total}.
  set: *wounded
  query: hp-left deathbringer {total}
statistic:
  rules: [deathbringer.card]
  asks: [How many HP does the Deathbringer have?, What is the Deathbringer's armour?, Deathbringer HP?,
         Deathbringer armour?, How many encounter points is the Deathbringer worth?, How many points for the Deathbringer?]
  means: A number on the Deathbringer's card.
  set: &boss [deathbringer.at=c3]
  query: stat deathbringer {statistic}
machine-statistic:
  rules: [attack.kill]
  asks: [How many HP does a Watcher have?, What is a Watcher's armour?, How much armour does a Watcher have?,
         How many encounter points is a Watcher worth?, How many points is a Watcher worth?]
  means: A number on the {base-machine}'s card.
  set: ["{base-machine}.at=c3"]
  query: stat {base-machine} {card-value}
core-damage:
  rules: [deathbringer.heat-core, deathbringer.exposed]
  asks: [I rolled 7 on the Heat Core, 7 damage to the Heat Core, A total of 7 on the Heat Core, 7 into the Heat Core,
         I scored 7 against the Heat Core, I hit the Heat Core for 7]
  allows: [deathbringer, hunter, attack, shoot, melee, hp, damage, overheat, target, total, goes through, get through]
  means: "An attack on the open Heat Core rolls {total}."
  set: [deathbringer.at=c3, deathbringer.alert=true, deathbringer.overheated=true]
  query: damage deathbringer {total} heat-core
tear:
  rules: [attack.component, deathbringer.tear-values]
  asks: [4 on the Flamethrower]
  allows: [deathbringer, hunter, attack, shoot, melee, damage, target, total, destroy, damaged, intact, component, tear]
  means: "An attack on the Deathbringer's <{dented} >{part} rolls {total}."
  set: [deathbringer.at=c3, deathbringer.alert=true, "deathbringer.{dented}={part}"]
  query: tear deathbringer {part} {total}
  yes-to: {destroyed: [Is it destroyed?, Is it gone?, Does it come off?, Does it break?]}
tear-value:
  rules: [deathbringer.tear-values]
  asks: [What is the tear value of the Flamethrower?, Tear value of the Flamethrower?]
  allows: [deathbringer]
  means: "The tear value of the Deathbringer's {part}."
  set: *boss
  query: tear-value deathbringer {part}
fire-on-the-deathbringer:
  rules: [deathbringer.vulnerable]
  asks: [How much does Fire do to the Deathbringer?]
  allows: [damage, hp, turn]
  means: A Fire token resolves on the Deathbringer.
  set: *boss
  query: fire-damage deathbringer
disabled:
  rules: [deathbringer.disabled-attacks]
  asks: [Which attacks are disabled?, What attacks are disabled?, Which attacks are off?, Which attack letters are off?]
  needs: [[flamethrowers, cannons, stabilisers]]
  allows: [deathbringer, destroy]
  means: >-
    The Deathbringer has lost components<; Flamethrowers: {flamethrowers}><; Repeater Cannon: {cannons}><; Stabilisers:
    {stabilisers}>.
  set: [deathbringer.at=c3, "deathbringer.destroyed.flamethrower={flamethrowers}",
        "deathbringer.destroyed.repeater-cannon={cannons}", "deathbringer.destroyed.stabiliser={stabilisers}"]
  query: disabled deathbringer
between-squares:
  rules: [board.range]
  asks: [What is the range from a1 to c5?, How far is a1 from c5?, How many squares apart are a1 and c5?]
  allows: [hunter, cultist]
  means: The range from {first-square} to {last-square}.
  set: [board.size=12x12]
  query: range {first-square} {last-square}
weapon-range:
  rules: [attack.ranged]
  asks: [With range 2 can I shoot an enemy 3 away?, With range 2 can I hit an enemy 3 squares off?]
  needs: [weapon-range, away]
  allows: [bow, enemy]
  assumes: she has ammunition
  means: "With range {weapon-range}, {character} {may} shoot an enemy that is {away} away."
  set: [board.size=16x2, "{character}.at=a1", "{character}.ammo=true", "{character}.weapon_range={weapon-range}",
        "machine.at={away>a}1"]
  check: "{character} shoot machine"
evade:
  rules: [enemy.evade]
  asks: [It hits for 5 and I evade 2]
  allows: [enemy, damage, character]
  means: "An attack for {damage} meets an evade roll of {evaded}."
  set: ["{character}.at=a1"]
  query: evade {character} {damage} {evaded}
damage:
  rules: [attack.armour]
  asks: [I rolled 7 against the Deathbringer, My attack on the Deathbringer totals 7, 7 against an alert enemy,
         I hit the Deathbringer for 7, How much damage is 7 against armour 2?, "I rolled 7, how much damage?",
         "I rolled 7, how much goes through?", "I rolled 7, how many HP does it lose?", I rolled 7 on the body,
         How many HP does it lose to an attack of 7?, "My total is 7, how many wounds?"]
  needs: [[target, armour]]
  allows:
    [hunter, enemy, attack, shoot, melee, hp, damage, target, total, body, get through, not aiming at a part,
     not aiming at any part]
  means: An attack rolls {total} against {target}<, with armour {armour}><, which has {frozen}>.
  set: ["{target}.at=c3", "{target}.alert={alert}", "{target}.armour={armour}", "{target}.conditions={frozen}"]
  query: damage {target} {total}
