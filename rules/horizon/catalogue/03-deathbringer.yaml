deathbringer.card:
  rule: The Deathbringer has 45 HP and armour 4, and is worth 10 encounter points. It gives no salvage and no glory.
  source: nora/The Deathbringer Data Card
  points:
    overview:
      open:
        - What are the Deathbringer's stats?
        - What is on the Deathbringer's data card?
        - How tough is the Deathbringer?
        - aloy's about to fight the deathbringer, what's its statline
        - how beefy is the big boss sona's up against
        - what are aloy and sona dealing with, deathbringer numbers pls
        - gimme the rundown on the deathbringer before aloy goes in
        - what's the deathbringer's hp and armour, sona's asking
        - How do I read the Deathbringer's data card?
        - What are the health, armour and points of the Deathbringer?
        - What special rules does the Deathbringer have?
        - What is the profile of the final boss in Heart of the Nora?
        - Which are the characteristics of the great machine of the last story card?
        - deathbringer hp and armor?
    hp:
      says: The Deathbringer has 45 HP on its card for one or two players.
      yes-to:
        - Does the Deathbringer have 45 health?
        - deathbringer's 45 hp for aloy and sona right?
        - Is the Deathbringer's health the same solo as with two players?
        - Does the Deathbringer die after 45 damage?
        - We have put 45 wounds on the Deathbringer. Is it dead?
      no-to:
        - Does the Deathbringer's HP double with two players?
        - soloing aloy and sona, does the deathbringer get less hp
        - Does the Deathbringer's health scale with the player count?
        - Is 40 damage enough to bring the Deathbringer down?
      open:
        - How much health does the Deathbringer have?
        - How many hit points does the Nora boss have?
        - How much damage does it take to kill the Deathbringer?
        - how much hp do aloy and sona have to chew through on the boss
        - how much life has the deathbringer got, aloy's been wailing on it forever
        - how many wounds till sona drops the deathbringer
        - What is the Deathbringer's starting HP?
        - deathbringer total health?
        - How many points of life has the Deathbringer?
        - how much punishment can the walking tank take
      case:
        set: [deathbringer.at=c3, deathbringer.alert=true, aloy.at=c3]
        query: stat deathbringer hp
        answer: 45
    armour:
      says: >-
        The Deathbringer has armour 4, which comes off each attack on its body while it is alert, so a total of 4 or
        less does nothing.
      sources: ["nora/The Deathbringer Data Card", "base/Performing A Ranged Attack"]
      yes-to:
        - Do I subtract 4 from attacks on the Deathbringer's body?
        - Does the Deathbringer have armour?
        - aloy shoots the alert deathbringer's body, knock off 4?
        - sona rolled 3 on the alert boss's body, it just bounces off?
        - deathbringer's armor is 4 right? aloy's shooting
        - Does the Deathbringer's armour apply to each attack on its body separately?
        - Do I need at least 5 to wound the alert Deathbringer's hull?
        - When I aim at the alert Deathbringer's body and not a weapon, does its plating reduce my roll?
        - Does the alert Deathbringer's armour count against Sona's spear on its body?
      no-to:
        - Does a roll of 4 hurt the alert Deathbringer's body?
        - aloy rolled a 3 on the alert deathbringer's body, any damage?
        - Does my full roll go through when I hit the alert Deathbringer's body?
        - Does a weak hit on the alert Deathbringer's hull always chip off 1?
      open:
        - What is the Deathbringer's armour value?
        - How high must I roll to get through the Deathbringer's armor?
        - how much armor does aloy have to punch through on the big guy
        - sona hits the deathbringer's body for 7, how much gets through
        - what does aloy take off her roll vs the deathbringer
        - How much damage does the Deathbringer soak from each hit?
        - What is the defence value of the Nora boss?
        - Of how much is the protection of the Deathbringer?
      rests-on: [attack.armour]
      case:
        set: [deathbringer.at=c3, deathbringer.alert=true, aloy.at=c3]
        query: damage deathbringer 4
        answer: 0
    worth:
      says: Killing the Deathbringer earns 10 encounter points, and no salvage or glory.
      yes-to:
        - Is the Deathbringer worth 10 encounter points?
        - aloy killed the deathbringer, that's 10 points yeah?
        - Does destroying the Deathbringer score encounter points?
        - Do the Deathbringer's 10 points count towards the story card's total?
      no-to:
        - Does the Deathbringer drop salvage?
        - Do I get glory for killing the Deathbringer?
        - sona dropped the deathbringer, any loot?
        - can aloy strip the dead deathbringer for scrap
        - Do we draw salvage cards when the Deathbringer dies?
        - The great machine leaves some resources when it dies?
        - Do we get any salvage for killing the Deathbringer?
      open:
        - How many points is the Deathbringer worth?
        - What do we get for killing the Deathbringer?
        - What do the dashes on the Deathbringer's card mean?
        - what's the deathbringer worth if sona finishes it off
        - aloy took down the big boss, how many points
        - What is the reward for defeating the Deathbringer?
        - The Deathbringer dead, it gives how many points for the quest?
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
        - how does aloy get at the heat core
        - what's the deal with overheat, sona's got fire ammo
        - when's sona allowed to go for the core
        - how do aloy and sona make the big guy overheat
        - aloy wants the glowy weak spot, how's she crack it open
        - boss is overheating, what's that mean for sona
        - Can someone explain the Deathbringer's Overheat rule?
        - What is the timing for targeting the Heat Core?
        - What makes the Heat Core available as a target?
        - How do we unlock the Deathbringer's weak point?
        - What happens when the Deathbringer overheats?
        - What do we have to do before component A can be targeted?
        - How do we make part A attackable?
        - Under which condition it becomes possible to aim the component A?
        - What is needed so that the Deathbringer's heart can be shot?
        - how do we get the boss to open up its vents
        - When does the first component on the Deathbringer's card become available?
    needs-fire:
      says: >-
        The Heat Core is shut until the Deathbringer takes damage from Fire, and can then be targeted in the next
        character activation. No other damage or condition opens it.
      yes-to:
        - Do I need Fire to target the Heat Core?
        - Does the core open after the Deathbringer burns?
        - Must the Deathbringer overheat before I can hit component A?
        - aloy's gotta torch it before she can hit the core right?
        - boss just took burn damage, can sona go for the core now
        - does sona need fire to pop the core open
        - Is Fire damage the only way to reveal the Heat Core?
        - Is the core off limits until the Deathbringer has been burned?
        - The Deathbringer lost HP to its Fire token just now. Can Aloy target component A on her turn?
        - It is necessary to burn the machine before to aim its heart?
        - Is the Heat Core a legal target right after the Deathbringer has suffered burn damage?
        - The boss burned at the end of its go and I'm next. Is part A open for me?
        - Can I attack the Heat Core while the Deathbringer is overheated?
        - The core is open on my turn. May I aim at it?
      no-to:
        - Can I attack the Heat Core at any time?
        - Can I target the core on the first turn?
        - Does Freeze or Shock expose the Heat Core?
        - Does destroying the Stabilisers open the core?
        - can aloy just shoot the core whenever
        - no fire on it yet, can sona stab the heat core
        - aloy froze the boss, core open?
        - sona zapped it, does that overheat it
        - Can I aim at the Heat Core without burning the Deathbringer first?
        - Does the Deathbringer overheat by using its own flamethrowers?
        - Does enough ordinary damage make the Heat Core open?
        - We have used no fire at all. Is component A possible to attack?
        - Can Sona reach the Heat Core just by standing under the Deathbringer?
        - Does setting a Corruptor on fire open the Deathbringer's core?
        - Can I shoot the Heat Core whenever I want?
      open:
        - what element does aloy need to open the core
        - Which kind of damage makes component A attackable?
        - When are we allowed to hit the Heat Core?
      case:
        set: [deathbringer.at=c3, deathbringer.alert=true, aloy.at=c3]
        check: aloy melee deathbringer heat-core
        answer: false
    not-same-turn:
      says: >-
        A Fire attack does not open the Heat Core at once. The token is taken to have to burn first, as the
        Deathbringer's activation ends, and the core is open for the character who acts next.
      sources: ["nora/The Deathbringer Data Card", "base/Enemies And Conditions"]
      yes-to:
        - Do I have to wait for the Fire token to deal damage before the core opens?
        - Aloy sets the Deathbringer on fire. Is Sona the one who gets to hit the core?
        - aloy lit it up, core only opens after the burn ticks right?
        - Must the Deathbringer activate and burn before the core can be hit?
      no-to:
        - Can I hit the Heat Core in the same turn that I set the Deathbringer on fire?
        - Does the core open as soon as the Fire token is placed?
        - Can I shoot a fire arrow and then melee the core with my second action?
        - aloy just landed a fire arrow, spear the core right away?
        - sona torched it first action, core with her second?
        - Is a Fire token alone enough to open the core before it deals damage?
        - Can the fire attack itself be the one that opens and hits the core?
      open:
        - Does Overheat trigger on the fire attack or on the burn damage?
        - Who gets to attack the core after a fire arrow?
        - aloy set it alight, who gets the crack at the core
        - I put the fire on the Deathbringer with my first action. I can aim the heart with the second?
        - The flame token is on the boss but has not hurt it yet. Is component A open?
        - When exactly can we hit the Heat Core after setting the Deathbringer on fire?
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
        - core's only open for sona's one turn right?
        - aloy didn't hit the core on her go, does it shut anyway
        - Does the Overheat window expire after the next character's turn?
        - Do we need another burn for a second turn at the core?
        - The heart closes itself again after the turn of one player?
        - Sona was in the water and couldn't attack the open core. Is the chance lost?
      no-to:
        - Does the core stay open for the rest of the fight?
        - Can both Aloy and Sona hit the core after one burn?
        - If I leave the open core alone, can I save it for later?
        - sona had her go at the core, no new fire, is it still open for aloy
        - once aloy pops the core is it open for good
        - Does Overheat last a full round for both players?
        - Is the Heat Core permanently exposed after one burn?
        - Component A, it rests open until the end of the combat?
      open:
        - How long does the Heat Core stay exposed?
        - how long has sona got before the core closes
        - When does Overheat wear off?
        - For how many turns can component A be attacked after a burn?
        - We finally got the Deathbringer to take fire damage. How long does the core stay exposed?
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
        - core's open, can aloy bow it and spear it
        - can sona double dip on the core this turn
        - Can both of my actions be attacks on the open Heat Core, one ranged and one melee?
        - The Deathbringer has overheated. Can Sona hit the core with her spear?
        - When the heart is open I can do an arrow and also a blow of lance on it?
        - Can I shoot the open Heat Core with an ordinary arrow?
      no-to:
        - Does the core shut after the first hit?
        - Is the Heat Core limited to ranged attacks?
        - aloy hit the core once, does it snap shut before her melee
        - Am I limited to a single hit on the core per Overheat?
        - Does the attack on the open core have to be a fire attack?
      open:
        - How many attacks can I make on the exposed core?
        - how many whacks does sona get on the open core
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
        - can aloy keep torching it to reopen the core
        - Can we trigger Overheat repeatedly in one fight?
        - We can make the machine overheat a second time with a new fire?
      no-to:
        - Is Overheat once per game?
        - Is there a limit on how often the Heat Core can be exposed?
        - sona already overheated it once, was that our only shot
        - Does the Deathbringer stop overheating after its core has been hit once?
      open:
        - how many times can aloy and sona overheat the boss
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
        - aloy nailed the core, what now
        - what's the point of sona shooting the heat core
        - how does core damage work for aloy
        - what's the deal with the heat core, sona's aiming at it
        - sona stabbed the glowy core thing, what does that do
        - How do I resolve an attack on the Heat Core?
        - What is the benefit of targeting component A on the Deathbringer?
        - How is the Heat Core different from other components?
        - What does the 0 beside the Heat Core mean?
        - To what serves hitting the heart of the Deathbringer?
    straight-to-hp:
      says: >-
        An attack on the open Heat Core takes its whole total off the Deathbringer's HP, with no armour subtracted and
        nothing lost as excess.
      yes-to:
        - Does damage to the Heat Core go straight to HP?
        - Does my full roll count against the core?
        - Can I kill the Deathbringer by hitting its core?
        - aloy rolled 7 on the core, that's 7 off its health?
        - sona's core hit all goes on the boss's hp right?
        - does aloy skip the armor on a core shot
        - Is Heat Core damage applied directly to the Deathbringer's life total?
        - Does even a roll of 1 on the open core wound the Deathbringer?
        - All my result on the heart is removed from the life of the machine?
        - The Deathbringer has 5 HP left and I roll 5 on the open core. Is it dead?
      no-to:
        - Is excess damage on the Heat Core lost?
        - Does the Heat Core take double damage?
        - Do I subtract armour when I hit the core?
        - sona hit the core for 6, take off 4 for armor?
        - does aloy's core shot get doubled
        - Does the Heat Core have a separate health pool?
        - Is there a cap on the damage that I can deal through the core?
        - Do I need to reach a tear value before a hit on component A hurts the boss?
      open:
        - How much damage does a hit on the Heat Core deal?
        - aloy rolls 9 on the heat core, how much hp does it lose
        - Where does damage dealt to the Heat Core go?
        - How many wounds does the boss take from a hit on its exposed middle?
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
        - core never breaks no matter what aloy rolls right?
        - sona smashed the core for 10, is it still there next overheat
        - Does the Heat Core survive every hit?
        - We hit the core last time it opened. Can we hit it again at the next overheat?
      no-to:
        - Can the Heat Core be destroyed?
        - Does the core break at once because its value is 0?
        - Do I put a destroyed token on the Heat Core?
        - Can we disable the Deathbringer's A attacks by breaking the core?
        - can aloy blow up the heat core
        - can sona rip the core out
        - aloy crit the core, is it gone now
        - Can I tear off the Heat Core like other parts?
        - Does a big enough roll break the core for good?
        - It is possible to break definitively the component A?
        - Does the Heat Core get a Damaged token after a weak hit?
        - Can the Heat Core be destroyed if we hit it hard enough?
      open:
        - how much does sona need to destroy the heat core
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
        - what's exposed components do for aloy
        - sona's aiming at a boss part, what's the deal with armor
        - how's the deathbringer's armour work when aloy goes for its bits
        - card says exposed components, what's that mean for sona
        - Can someone explain the Exposed Components special rule?
        - Which attacks on the Deathbringer bypass its armour?
        - What is the difference between hitting the Deathbringer's body and its parts?
        - The pieces of the Deathbringer, how they are protected?
    no-armour:
      says: >-
        Attacks on the Deathbringer's components ignore its armour, so the whole total is set against the tear value.
      sources: ["nora/The Deathbringer Data Card", "base/Attacking A Component"]
      yes-to:
        - Do I ignore armour when targeting a Deathbringer component?
        - Is a roll of 6 enough to destroy a Flamethrower?
        - Does my whole roll count against the Repeater Cannon?
        - aloy's shooting the cannon, skip the armor?
        - sona goes for a stabiliser, whole roll counts right?
        - deathbringer's bits have no armour vs aloy, yeah?
        - Do attacks on the Deathbringer's weapons bypass its armour?
        - Are the Deathbringer's components unarmoured even while it is alert?
        - Do I keep my whole roll when I go for one of the Deathbringer's weapons rather than its body?
        - Can I get round the boss's plating by shooting at its guns?
        - The weapons of the Deathbringer are without protection?
        - Is my roll left whole when I pick one of the Deathbringer's guns as the target?
      no-to:
        - Do I subtract the Deathbringer's armour when attacking its parts?
        - Does armour protect the Stabilisers?
        - Does the armour of 4 apply to the Flamethrowers?
        - aloy aims at a flamer, still minus 4?
        - does the boss's armor count when sona shoots its gun off
        - does sona have to beat armour plus tear on the deathbringer's legs
        - Is armour deducted before comparing my roll with a Deathbringer part's tear value?
        - Does the Repeater Cannon benefit from the Deathbringer's armour?
        - If I target one of the boss's guns instead of its body, does its armour still lower my total?
        - Does the Deathbringer's plating count when I aim at a weapon on it?
        - I shoot at a piece of the Deathbringer, not at the hull. Is my roll still reduced?
        - aiming at one of the db's weapons rather than the db itself, do i still take off armor
        - When I aim an arm of the great machine, I must remove its protection from my dice?
        - Is a hit on the Deathbringer's leg cut down by its plating as a body hit is?
        - Does the boss's armour reduce a shot at one of its weapons?
        - Does the Deathbringer's armour count when I'm shooting its components?
        - does deathbringers armor count when im aiming at its parts
        - Does the Deathbringer's armour apply when I aim at a Stabiliser?
      open:
        - how much armor comes off when aloy targets a deathbringer part
        - Is the boss's plating taken off for its weapons too, or only for its body?
        - Is anything subtracted from my roll when I aim at the Deathbringer's weapons?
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
        - aloy stripped all its parts, body's still armor 4?
        - Does armour still apply if I attack the Deathbringer itself instead of a component?
        - With the cannon and both flamers gone, is a body shot on the alert Deathbringer still reduced by 4?
      no-to:
        - Does Exposed Components remove armour from every attack?
        - Does destroying parts lower the Deathbringer's armour?
        - Does the Deathbringer's body lose its armour while it overheats?
        - exposed components means sona ignores armor on body shots too?
        - Does the Deathbringer get softer as we knock pieces off?
        - When the heart is open, all the rest of the machine loses also its protection?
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
        - aloy set the deathbringer on fire, what's that do
        - what's the boss's weakness, sona's picking ammo
        - what's vulnerable to fire do for aloy's arrows
        - how does burning work on the big guy, sona lit him up
        - Which element is best against the Deathbringer?
        - How do I resolve a Fire token on the Deathbringer?
        - Can someone explain the Deathbringer's fire weakness?
        - Against which element the great machine is feeble?
    two-damage:
      says: >-
        A Fire token costs the Deathbringer 2 HP, not the usual 1, as its activation ends. Armour does not reduce that,
        and the token is then discarded.
      sources: ["nora/The Deathbringer Data Card", "base/Enemies And Conditions"]
      yes-to:
        - Does the Deathbringer take 2 damage from burning?
        - Does Fire get past the Deathbringer's armour?
        - Does the Deathbringer lose extra HP to a Fire token?
        - aloy lit the deathbringer up, burn ticks for 2?
        - sona's fire does an extra point to the boss when it burns right?
        - does aloy's burn ignore the deathbringer's armor
        - Does burning hurt the Deathbringer more than other machines?
        - Is the Fire token removed from the Deathbringer after it takes the 2 damage?
        - At the end of its activation, does the burning Deathbringer lose two HP?
        - Can the burn finish off a Deathbringer that has 2 HP left?
      no-to:
        - Is the Deathbringer immune to Fire?
        - Does the Deathbringer's armour stop burn damage?
        - Does the Deathbringer keep burning every turn from one token?
        - deathbringer's burning from sona's shot, just the usual 1?
        - does the boss's armour soak aloy's burn
        - Does a Fire token deal 3 damage to the Deathbringer?
        - It has flamethrowers, so is the Deathbringer fireproof?
        - Does the boss take only the normal single point from being alight?
      open:
        - How much damage does Fire do to the Deathbringer?
        - how much does aloy's burn tick for on the deathbringer
        - sona torched the boss, 1 dmg or 2
        - How many HP does the Deathbringer lose when Fire resolves?
        - The Deathbringer ends its activation with a Fire token on it. Does it lose 1 HP or 2?
        - db's on fire when its turn finishes, how many wounds
        - Is the burn on the boss one point like on other enemies, or two?
        - How many points of life the great machine loses when it burns?
        - How much damage does burning do to the Deathbringer?
      rests-on: [enemy.fire]
      case:
        set: [deathbringer.at=c3, deathbringer.alert=true, aloy.at=c3]
        query: fire-damage deathbringer
        answer: 2
    not-on-the-attack:
      says: >-
        Vulnerable to Fire adds its 1 damage only when the Fire token burns. The attack that gave the token does its
        normal damage.
      sources: ["nora/The Deathbringer Data Card", "base/Enemies And Conditions"]
      yes-to:
        - Does Vulnerable to Fire apply only when the token resolves?
        - aloy's +1 vs the boss is only on the burn, not the shot?
        - Does Aloy's fire arrow roll just its normal damage against the Deathbringer?
      no-to:
        - Do fire arrows get +1 on the attack roll against the Deathbringer?
        - Do Fire attacks deal double damage to the Deathbringer?
        - Is the extra Fire damage added as soon as I hit the Deathbringer?
        - does sona add 1 to her fire arrow roll on the deathbringer
        - Does Vulnerable to Fire boost the attack itself?
        - My arrow of fire does one damage more directly when it touches the Deathbringer?
      open:
        - When is the extra damage from Vulnerable to Fire dealt?
        - is aloy's bonus fire damage on the hit or on the burn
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
        - what bits can aloy shoot off the deathbringer
        - what does sona need to roll for each of the boss's parts
        - what can aloy aim at on the big guy
        - Which parts of the Deathbringer can be targeted?
        - How hard is each Deathbringer component to break?
        - Which result is necessary for breaking each piece of the great machine?
    cannon:
      says: >-
        The Repeater Cannon's 8 is taken as its tear value, so a total of 8 destroys it. A total of 4 to 7 damages it,
        after which 4 destroys it.
      sources: ["nora/The Deathbringer Data Card", "base/Attacking A Component"]
      yes-to:
        - Does a roll of 8 destroy the Repeater Cannon?
        - Does a 4 damage the cannon?
        - aloy rolled 8 on the repeater, is it toast
        - cannon's already damaged, does sona's 4 finish it
        - Is the Repeater Cannon's tear value 8?
        - Does a 5 put a Damaged token on the Repeater Cannon?
        - Is 9 enough to destroy the Repeater Cannon in one hit?
      no-to:
        - Does a 7 destroy an undamaged Repeater Cannon?
        - sona got 6 on the fresh cannon, does it come off
        - Does a roll of 3 do anything to the Repeater Cannon?
        - Does a 4 destroy a Repeater Cannon that has no Damaged token?
      open:
        - What is the Repeater Cannon's tear value?
        - How much do I need to roll to break the cannon?
        - what's aloy need to blow the repeater off
        - how tough is the boss's big gun, sona's aiming at it
        - sona rolled 5 on the cannon, what's that do
        - How much damage is needed to tear off the Repeater Cannon?
        - What total do I need to shoot the boss's machine gun off?
        - How much I must do with the dice for breaking the component B?
      case:
        set: [deathbringer.at=c3, deathbringer.alert=true, aloy.at=c3]
        query: tear-value deathbringer repeater-cannon
        answer: 8
    flamethrower:
      says: >-
        A Flamethrower's 6 is taken as its tear value, so a total of 6 destroys one. A total of 3 to 5 damages it, after
        which 3 destroys it.
      sources: ["nora/The Deathbringer Data Card", "base/Attacking A Component"]
      yes-to:
        - Does a 3 damage a Flamethrower?
        - Is the tear value of 6 for each Flamethrower?
        - aloy got 6 on a flamer, is it gone
        - flamer's already dinged, sona's 3 kills it?
        - Does a roll of 4 leave a Flamethrower damaged?
        - Is 7 enough to destroy a Flamethrower in one hit?
      no-to:
        - Does a 5 destroy an undamaged Flamethrower?
        - sona rolled 4 on a fresh flamer, does it pop
        - Does a 2 do anything to a Flamethrower?
        - Does a 3 destroy a Flamethrower that has no Damaged token?
      open:
        - What is a Flamethrower's tear value?
        - How much damage does it take to break a flamer?
        - what's aloy gotta roll to rip off a flamethrower
        - sona's going for a flamer, what number
        - What total knocks out one of the Deathbringer's Flamethrowers?
        - How much I must do with the dice for breaking the thing that spits fire?
        - What number destroys a component C on the Deathbringer?
      case:
        set: [deathbringer.at=c3, deathbringer.alert=true, aloy.at=c3]
        query: tear-value deathbringer flamethrower
        answer: 6
    stabiliser:
      says: >-
        A Stabiliser's 4 is taken as its tear value, so a total of 4 destroys one. A total of 2 or 3 damages it, after
        which 2 destroys it.
      sources: ["nora/The Deathbringer Data Card", "base/Attacking A Component"]
      yes-to:
        - Does a roll of 4 destroy a Stabiliser?
        - Does a 2 damage a Stabiliser?
        - sona got 4 on a stabilizer, does it pop
        - stabiliser's already dinged, aloy's 2 finishes it?
        - Is 4 the tear value of each Stabiliser?
        - Is 5 enough to destroy a Stabiliser in one hit?
      no-to:
        - Does a 3 destroy an undamaged Stabiliser?
        - aloy rolled 2 on a fresh stabilizer, is it gone
        - Does a 1 do anything to a Stabiliser?
        - Is a total of 1 enough to put a Damaged token on a Stabiliser?
      open:
        - What is a Stabiliser's tear value?
        - What must I roll to break one of the Deathbringer's stabilizers?
        - what's aloy need to bust a stabilizer
        - how tough are the legs, sona wants to snap one
        - How much damage takes out a single Stabiliser?
        - How much I must do with the dice for breaking a foot of the Deathbringer?
        - What number destroys a component D on the Deathbringer?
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
        - how does aloy shut off the boss's guns
        - what should sona break so the deathbringer stops shooting
        - aloy's knocking bits off the boss, what does it lose
        - what's the b and c on the attacks hitting sona
        - how can aloy and sona nerf the deathbringer
        - What effect does destroying each Deathbringer component have?
        - Which part of the Deathbringer powers which attack?
        - How do we disarm the Deathbringer?
        - What happens to the Deathbringer's behaviour cards when its weapons are destroyed?
        - What do we gain by shooting the weapons off the Deathbringer?
        - Which advantage we have when we break the arms of the great machine?
    cannon:
      says: >-
        Once the Repeater Cannon is destroyed, the Deathbringer skips every attack marked B, and does the rest of its
        card. Merely damaging the cannon stops nothing.
      sources: ["nora/The Deathbringer Data Card", "base/Attacking A Component"]
      yes-to:
        - Does destroying the Repeater Cannon stop B attacks?
        - Does the Deathbringer still do its other actions with the cannon gone?
        - aloy blew the cannon off, no more b attacks?
        - sona only dinged the repeater, does it still fire
        - cannon's gone thanks to aloy, does the boss still do the rest of the card
        - Do we skip the attacks marked B once the Repeater Cannon is broken?
        - The cannon is broken, so the machine jumps the attacks with the letter B?
      no-to:
        - Can the Deathbringer fire its cannon after it is destroyed?
        - Does a damaged Repeater Cannon stop shooting?
        - Do we draw a new behaviour card if the cannon is gone?
        - sona wrecked the repeater, can it still shoot her with it
        - Does losing the Repeater Cannon cancel the whole behaviour card?
        - Does breaking the cannon also stop the flame attacks?
        - Does the Deathbringer make a B attack with its cannon shot off?
      open:
        - What happens when the Repeater Cannon is destroyed?
        - aloy shot the big gun off, what does that turn off
        - Which attacks does the Repeater Cannon control?
        - What is the benefit of destroying the Repeater Cannon?
        - what do we get out of wrecking the cannon
        - Why bother taking out the boss's big gun?
        - What does the Deathbringer lose when we knock out its repeater?
        - To what it serves to break the component B?
        - What do we gain by destroying the Repeater Cannon?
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
        - aloy popped one flamer, can it still torch us
        - sona's gotta take out both flamers to stop the fire right?
        - aloy got both flamethrowers, c attacks are off now?
        - Do C attacks do full damage with a single Flamethrower remaining?
        - Must the second Flamethrower go too before the flames stop?
        - It is necessary to break the two fire weapons for stopping the attacks C?
        - We blew off one of the two flamethrowers and thought we were safe. Can it still make its C attacks?
      no-to:
        - Does destroying one Flamethrower disable C attacks?
        - Is the flame damage halved after one Flamethrower is gone?
        - Is breaking a single flamer enough to shut off its attacks?
        - sona broke one flamer, no more c attacks?
        - one flamer down, does aloy take less from the flames
        - both flamers are toast, can it still roast sona with a c attack
        - Does losing just one of the two Flamethrowers weaken the Deathbringer's attack?
        - One of the two fire weapons is broken. The attacks C are finished?
        - We destroyed one of the Deathbringer's two flamethrowers. Does that stop its flame attacks?
        - We've knocked out one of the two Flamethrowers. Does that stop its C attacks?
        - We broke one flamethrower. Are its flame attacks off now?
      open:
        - What happens when both Flamethrowers are destroyed?
        - how many flamers does aloy need to kill to stop the c attacks
        - What changes when only one Flamethrower has been destroyed?
        - What do we gain from taking out the two Flamethrowers?
        - is there any point breaking just one flamer, what does it change
      case:
        set: [deathbringer.at=c3, deathbringer.alert=true, aloy.at=c3, deathbringer.destroyed.flamethrower=1]
        query: disabled deathbringer
        answer: []
    stabilisers:
      says: >-
        The Stabilisers have no text on the card, so destroying them is taken to disable nothing. Each only costs the
        Deathbringer the HP that is printed for it.
      sources: ["nora/The Deathbringer Data Card; Multiple Components"]
      yes-to:
        - Can the Deathbringer still move with all its Stabilisers destroyed?
        - aloy broke all six legs, can it still walk
      no-to:
        - Does destroying the Stabilisers slow the Deathbringer?
        - Does the Deathbringer fall over when all six Stabilisers are gone?
        - Does breaking every Stabiliser disable any attacks?
        - can sona trip the deathbringer by busting its stabilizers
        - Is the Deathbringer immobilised without its Stabilisers?
        - Do destroyed Stabilisers turn off D attacks?
        - Without its feet, the Deathbringer walks less far?
      open:
        - What do the Stabilisers do?
        - Why would I attack the Deathbringer's legs?
        - what's the point of aloy shooting the stabilizers
        - What do we gain from taking out a Stabiliser?
        - To what it serves to break the feet of the great machine?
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
        - what's the x2 on the flamer mean, aloy's aiming at it
        - how does sona deal with the parts that have x6
        - what's the deal with the boss having six stabilizers, aloy's lost
        - how do aloy's shots work on parts it's got several of
        - how many flamers has sona got to shoot at
        - Can someone explain the Multiple Components rule?
        - How do we handle a component that has a multiplier?
        - What does Flamethrower x2 mean on the data card?
        - How are duplicate parts on the Deathbringer destroyed?
        - What is the rule when a machine has more than one of the same component?
        - How does it work when the boss has several identical parts?
        - The card shows the same piece in many copies. How we play that?
    one-at-a-time:
      says: >-
        One attack destroys at most one of the Deathbringer's Flamethrowers or Stabilisers, and any excess damage is
        lost.
      sources: ["nora/Multiple Components", "base/Attacking A Component"]
      yes-to:
        - Does each Stabiliser need its own attack?
        - Are the Flamethrowers destroyed one at a time?
        - aloy's gotta pick off the stabilizers one by one?
        - Do the two Flamethrowers take separate attacks to destroy?
        - Can Aloy break one Stabiliser with her bow and another with her spear in the same turn?
        - It needs six different attacks for the six feet?
      no-to:
        - Can one attack destroy two Stabilisers?
        - I rolled 12. Does that take out both Flamethrowers?
        - Does extra damage spill over to the next Stabiliser?
        - sona rolled 8 on the stabilizers, that's two of them?
        - can aloy nuke both flamers with one big shot
        - Does overkill on one Flamethrower carry to the other?
        - Do all six Stabilisers break together when I meet the tear value?
        - With a very big result I can break several identical pieces in one blow?
        - I rolled 9 damage against a stabiliser. Does that take out two of them?
      open:
        - How many Stabilisers can a single hit destroy?
        - aloy rolled 12 on the legs, how many break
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
        - boss loses hp every time aloy pops a stabilizer?
        - Does the Deathbringer already lose HP for the first of its two Flamethrowers?
        - At each foot broken, the machine loses some life?
      no-to:
        - Is the component damage dealt only after the last Stabiliser goes?
        - Must both Flamethrowers be gone before the Deathbringer loses HP for them?
        - does aloy need all six stabilizers down before it takes damage
        - Does only the first Stabiliser that we break hurt the Deathbringer?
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
    next-one:
      says: >-
        While one Flamethrower or Stabiliser is left, that component may be targeted and destroyed again, so twice in
        all for the Flamethrowers and six times for the Stabilisers.
      sources: ["nora/Multiple Components; The Deathbringer Data Card"]
      yes-to:
        - Can I target the Stabilisers again after destroying one?
        - sona broke one flamer, can she go for the other one
        - Can the same multiplied component be destroyed more than once?
        - We have destroyed one Flamethrower. May I aim at the Flamethrower component a second time?
        - first flamer's gone, can i attack the flamethrowers again
        - Is the Flamethrower still a legal target when one of the two is destroyed?
        - Aloy already broke a Flamethrower. Is Sona allowed to target the remaining one?
        - There is one destroyed token on the Flamethrower. Can it be targeted again?
        - Three Stabilisers are already destroyed. Can I go for a fourth?
        - five legs down, can i still shoot the last one
        - One fire weapon is broken already. It is permitted to aim again this component?
        - Can I keep attacking the Stabilisers as long as some are left?
        - A Stabiliser was destroyed last turn. Am I allowed to pick Stabilisers as my target again?
        - Can a component marked x2 be attacked again after it has been destroyed once?
        - One of the Flamethrowers has already been destroyed. Can Sona still target the Flamethrower?
        - a stabiliser's already destroyed, can i target stabilisers again
      no-to:
        - Is the Flamethrower off limits once the first one is destroyed?
        - Does destroying one Stabiliser stop us from targeting the other five?
        - Can the Flamethrower be destroyed only once, like a normal component?
      open:
        - One Flamethrower is destroyed. How many more times can we target it?
        - How many times can we break the stabilisers?
      case:
        set: [deathbringer.at=c3, deathbringer.alert=true, aloy.at=c3, deathbringer.destroyed.flamethrower=1]
        check: aloy melee deathbringer flamethrower
        answer: true
    tokens:
      says: >-
        Each time one of a multiple component is destroyed, a destroyed token goes on the Deathbringer. They are all
        gone when it has as many tokens for that component as the multiplier shows.
      yes-to:
        - Do I place a token for each destroyed Flamethrower?
        - Do we count the broken Stabilisers with destroyed tokens?
      no-to:
        - Does a single destroyed token mark all six Stabilisers as gone?
      open:
        - How do we track how many Stabilisers are destroyed?
        - how do we mark the legs sona's already busted
        - How do we keep count when a machine has several copies of one component?
        - How do you record which of the identical parts are gone?
        - how do we keep track of duplicate components
        - How we note that two feet of the six are broken?
        - How do we know when all of a multiple component have been destroyed?
        - What do we put on the Deathbringer when one of several of the same part breaks?
      case:
        set:
          - deathbringer.at=c3
          - deathbringer.alert=true
          - aloy.at=c3
          - deathbringer.component_damage.stabiliser=2
          - turn.active=aloy
          - deathbringer.destroyed.stabiliser=2
        after: [aloy melee deathbringer stabiliser rolled 4]
        query: value deathbringer.destroyed.stabiliser
        answer: 3
    all-gone:
      says: >-
        Once both Flamethrowers, or all six Stabilisers, are destroyed, that kind of component can no longer be
        targeted.
      sources: ["nora/Multiple Components; The Deathbringer Data Card"]
      yes-to:
        - Do the Stabilisers stop being a target after the sixth?
        - aloy's popped all six stabilizers, they're off the menu now?
        - both flamers gone, sona has to aim at something else right?
        - Is six the limit on destroying Stabilisers?
        - Does a component stop being targetable once it has its full number of destroyed tokens?
        - With two destroyed tokens on the Flamethrowers, must I choose a different target?
      no-to:
        - Can I attack the Stabilisers after all six are destroyed?
        - Can I keep hitting the Flamethrowers for damage once both are gone?
        - Can a seventh Stabiliser be destroyed?
        - all the legs are toast, can aloy keep farming them
        - sona already wrecked both flamers, can she shoot them again
        - can aloy bust a third flamethrower
        - Can I still aim at a multiple component when none are left?
        - Can we destroy Stabilisers endlessly for free damage?
        - With the pair of Flamethrowers wrecked, may Sona aim at them once more?
        - The six feet are all broken. It is permitted to aim them still?
        - no flamethrowers left on it, can sona still pick them as her target
      open:
        - How many times can the Stabilisers be destroyed?
        - How often can the Flamethrower component be destroyed?
      case:
        set: [deathbringer.at=c3, deathbringer.alert=true, aloy.at=c3, deathbringer.destroyed.stabiliser=6]
        check: aloy melee deathbringer stabiliser
        answer: false
    damaged-one:
      says: >-
        A Damaged token is taken to halve the tear value of one Flamethrower or Stabiliser only, so that when that one
        is destroyed, the next starts at its full value. The booklet does not say.
      sources: ["nora/Multiple Components", "base/Attacking A Component"]
      yes-to:
        - Is the next Stabiliser back at full tear value after a damaged one is destroyed?
        - Can a single Flamethrower be damaged first and finished off later?
        - aloy finished the dinged stabilizer, next one's back to 4?
        - Aloy left a Stabiliser damaged. Can Sona finish that one off?
      no-to:
        - Does one Damaged token weaken all six Stabilisers?
        - Does the second Flamethrower inherit the first one's Damaged token?
        - sona damaged one flamer, are both easier now
        - Does a Damaged token stay for the next Stabiliser after one breaks?
        - One foot is half broken. The five others are also more easy?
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
        - what's the deal with the huge base, aloy's next to it
        - how do we move this chonker toward sona with that base
        - what's immense base mean for aloy and sona
        - How does the Deathbringer's oversized miniature fit on the grid?
        - What are the rules for a model that covers several squares?
        - The Deathbringer's model is far bigger than one space. How do we handle it on the board?
        - The figure of the great machine depasses its square. How we play it?
    size:
      says: >-
        The Deathbringer stands on four squares at once, taken to be a 2x2 block, and all twelve squares round it are
        adjacent to it.
      sources: ["nora/Immense Base", "base/Encounter Tiles"]
      yes-to:
        - Does the Deathbringer take up four squares?
        - Is the Deathbringer in all four of its squares at once?
        - Is a square at the corner of the Deathbringer's base adjacent to it?
        - boss is a 2x2 right? aloy's by the corner
        - sona's diagonal to the deathbringer's base, is she adjacent
        - Does the Deathbringer count as being in every space under its base?
        - The boss model spills over several spaces. Does it count as standing on four?
      no-to:
        - Does the Deathbringer occupy just one square?
        - Does the Deathbringer fill a whole tile?
      open:
        - How many squares does the Deathbringer cover?
        - Which squares are adjacent to the Deathbringer?
        - how many spaces does the big guy hog, aloy needs room
        - How big is the Deathbringer's footprint?
        - On how many squares we must put the great figure?
      case:
        set: [deathbringer.at=c3, deathbringer.alert=true, aloy.at=c3]
        query: occupies deathbringer
        answer: [c3, c4, d3, d4]
    one-point:
      says: >-
        One point of movement shifts the Deathbringer's whole base by one square, straight or diagonally, though it
        enters several new squares in doing so.
      sources: ["nora/Immense Base", "base/Encounter Tiles"]
      yes-to:
        - Does the whole base shift one square per movement point?
        - Can the Deathbringer move diagonally?
        - move 1 toward aloy, whole base slides one square?
        - can the big guy go diagonal to get at sona
        - For one step, do I slide the whole big model over by one row?
      no-to:
        - Does the Deathbringer move two squares per point because of its size?
        - Does each new square under the base cost the Deathbringer a movement point?
        - does the deathbringer jump a whole base length at aloy each step
        - Does entering two new squares use two of the Deathbringer's movement?
        - Does the Deathbringer spend movement on turning its model round?
      open:
        - How far does the Deathbringer go with one point of movement?
        - How do I count movement for the Deathbringer's large base?
        - The boss figure covers more than one square. How do we shift it a single step?
        - How do I move such a big miniature one space?
        - db mini is way bigger than a space, what does move 1 look like
        - How we displace the great figure of one square?
      case:
        set: [deathbringer.at=a1]
        query: route deathbringer c3
        answer: {steps: 1}
    sharing:
      says: >-
        A character may move onto, through or stay on a square under the Deathbringer's base, as with any enemy's
        square.
      sources: ["nora/Immense Base", "base/Encounter Tiles"]
      yes-to:
        - Can I stand on the same square as the Deathbringer?
        - Can I run underneath the Deathbringer?
        - Can I move through the Deathbringer's base?
        - can aloy run between the deathbringer's legs
        - can sona park herself under the big guy
        - May I end my move on a space that the Deathbringer occupies?
        - It is permitted to pass between the feet of the great machine?
        - Can Sona dodge onto a square under the Deathbringer?
        - Can both of us be under the boss at once?
        - Can Aloy sprint straight through the squares that the Deathbringer covers?
        - can i stand under the deathbringer
        - Am I allowed to stand underneath the Deathbringer?
      no-to:
        - Does the Deathbringer block my movement?
        - Are the four squares under the Deathbringer off limits?
        - does aloy have to go around the boss's base
        - Must Aloy get out from under the Deathbringer on her turn?
      rests-on: [board.range]
      case:
        set: [deathbringer.at=c3, deathbringer.alert=true, aloy.at=b3]
        check: aloy sneak c3
        answer: true
    other-enemies:
      says: >-
        The Deathbringer is taken to share its squares with any other enemy, since the booklet never says that it has
        the huge symbol.
      sources: ["nora/Immense Base", "base/Encounter Tiles"]
      open:
        - Can a Corruptor share a square with the Deathbringer?
        - Does the Deathbringer count as huge?
        - Do other enemies block the Deathbringer?
        - Can the Deathbringer walk over cultists?
        - Is immense the same as huge?
        - cultist's between the boss and aloy, does it walk over him
        - What happens when the Deathbringer moves into another enemy's square?
        - The Corruptor is in the way of the great machine. They can be on the same squares?
      disputes: [immense-and-enemies]
      case:
        set: [board.size=6x2, deathbringer.at=a1, deathbringer.alert=true, machine.at=c1, machine.huge=true, aloy.at=d1]
        query: advance deathbringer 2
        answer: [c1]
    hit-once:
      says: The Deathbringer is one enemy however many squares it covers, so an area effect hits it only once.
      sources: ["base/Area Of Effect (AOE)", "nora/Immense Base"]
      yes-to:
        - Does a blast hit the Deathbringer only once?
        - aloy's bomb covers the whole boss, still just one hit?
        - Does the Deathbringer count as a single target for area effects?
        - Is the boss damaged a single time by my blast although it is on four squares?
      no-to:
        - Does an area attack hit the Deathbringer once per square?
        - Does a bomb do four times the damage to the Deathbringer?
        - Two of the Deathbringer's squares are in my AOE. Is it hit twice?
        - sona's blast catches all 4 of its squares, quad damage?
        - does aloy's splash hit the big guy for each square
        - Is explosion damage multiplied by the Deathbringer's squares in the area?
        - The Deathbringer stands on four squares. Does my explosion damage it on each of them?
        - db covers 4 spaces so does my bomb count 4 times
        - My bomb touches all the base of the great machine. I multiply the damage?
        - My explosion covers three of the squares the Deathbringer is standing on. Does it get hit three times?
        - The Deathbringer covers four squares. Does my bomb's area effect hit it more than once?
        - Does one bomb hit the Deathbringer four times since it covers four spaces?
      open:
        - How many times does splash damage hit an immense base?
        - how many times does sona's aoe tag the deathbringer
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
        - how does aloy count range to the big guy
        - where does sona measure to on that giant base
        - how far is aloy from the deathbringer, it's on four squares
        - what's the deal with range and the boss's base, sona wants to shoot
        - Where is the Deathbringer's attack range measured from?
        - How do I work out whether the Deathbringer is in bow range?
        - What are the range rules for an Immense Base?
        - How many squares away is a model that stands on four spaces?
        - From where we count the distance with the great figure?
    nearest-square:
      says: >-
        Range to or from the Deathbringer is counted from whichever of its four squares is nearest, for its attacks and
        for attacks on it or its components.
      yes-to:
        - Do I measure to the closest square of the Deathbringer?
        - Does the Deathbringer shoot from its nearest square?
        - Is it enough for one corner of the Deathbringer to be in range?
        - aloy just counts to the nearest bit of the base right?
        - sona can only reach one corner of the boss, shot ok?
        - boss measures to aloy from its closest edge?
        - Is distance taken from the near side of the Deathbringer's base?
        - Can I shoot any Deathbringer component when only its nearest square is in range?
        - For the distance I take the square of the machine the most near of me?
        - My bow has range 2 and the Deathbringer's closest square is two away. Can I shoot it?
        - Can Sona hit a Flamethrower from behind the Deathbringer?
      no-to:
        - Do I measure range to the centre of the Deathbringer's base?
        - Must all four of the Deathbringer's squares be in range?
        - Do I have to be on a particular side of the Deathbringer to target a component?
        - does aloy count to the middle of the big guy
        - does sona need range to the far end of the base
        - does aloy have to get behind the boss to hit the cannon
        - Is range measured from the Deathbringer's head?
        - Does the whole base need to be within my weapon's reach?
        - Do I count to the square where the cannon is on the model?
      open:
        - sona's shooting the deathbringer, count to the edge or the centre
        - The Deathbringer covers four squares. Which one do I measure range to?
        - The Deathbringer covers four squares. Which one do I count range to?
        - Which of the Deathbringer's squares do I measure range to?
        - The giant tank robot covers four squares. Which one do I count to when I shoot it?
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
        - aloy's under the boss, that's range 0?
        - sona's right below the deathbringer, can it still stomp her
        - can aloy shoot up at it from under its legs
        - Do all four squares of the Deathbringer's base count as range zero?
        - When I am under the great machine, the distance is zero?
        - Can Sona use her bow on the Deathbringer while standing beneath it?
      no-to:
        - Am I safe underneath the Deathbringer?
        - Is standing next to the Deathbringer's base range 0?
        - can sona hide in a blind spot under the big guy
        - Am I at range 1 when I share a square with the Deathbringer?
        - Does being under the boss put me out of reach of its Barrage?
      open:
        - What is the range if I'm on one of the Deathbringer's squares?
        - aloy's standing on the boss's base, what range is that
      case:
        set: [deathbringer.at=c3, deathbringer.alert=true, aloy.at=d4]
        query: range aloy deathbringer
        answer: 0
    melee:
      says: >-
        A character beside any of the Deathbringer's four squares may make a melee attack on it, and steps onto an
        adjacent square of its base to do so.
      sources: ["nora/Immense Base", "base/Performing A Melee Attack"]
      yes-to:
        - Can I melee the Deathbringer from any square next to its base?
        - Do I move under the Deathbringer when I melee it?
        - sona's touching a corner of the boss, spear ok?
        - aloy stabs the deathbringer, does she step onto its base
        - Can Aloy spear the Deathbringer from behind?
        - I am at the side of the great figure, on dry ground. I can hit it with the lance?
      no-to:
        - Do I stay outside the base when I spear the Deathbringer?
        - Can my melee attack put me on the far side of the Deathbringer's base?
        - Do I have to be in front of the Deathbringer to melee it?
        - Can Sona melee the boss from two squares away because its base is so big?
      open:
        - Which square do I enter when I melee the Deathbringer?
        - where does sona end up after whacking the big guy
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
        - boss is charging aloy, where does it stop
        - how close does the big guy get to sona
        - deathbringer's stomping toward sona, how do we move it
        - what happens when the boss reaches aloy
        - At what point does the Deathbringer's advance on a hunter finish?
        - How far does the Deathbringer go when it approaches its target?
        - The great machine comes to me. Where it finishes its movement?
    on-covering:
      says: >-
        Moving towards a character, the Deathbringer stops as soon as any one of its four squares covers her, and the
        rest of its movement is lost.
      yes-to:
        - Does the Deathbringer stop once its base covers me?
        - Does the Deathbringer move onto my square?
        - Is one corner over me enough to halt the Deathbringer?
        - boss's corner is on aloy, it stops there right?
        - does the deathbringer walk right on top of sona
        - it's got move left but it's over aloy, is the rest wasted
        - Does the Deathbringer halt as soon as any part of its base reaches my space?
        - Does the Deathbringer stay put if its target is already beneath it?
        - The machine stops itself when one of its four squares is on me?
      no-to:
        - Does the Deathbringer stop when it is adjacent to me?
        - Does the Deathbringer keep moving after it reaches me?
        - Does the Deathbringer move closer if I'm already under it?
        - does the big guy pull up next to sona instead of on her
        - does the boss keep going till aloy's dead centre
        - Must the Deathbringer use its full movement after covering its target?
        - Does the Deathbringer walk on past the hunter that it is chasing?
        - The Deathbringer has 3 movement and covers Sona after 1. Does it use the other 2?
        - Does the Deathbringer keep moving once one of its squares is on top of my character?
      open:
        - does the deathbringer stop beside aloy or on top of her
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
        - boss walked onto sona, she just stays put?
        - Is Sona unharmed by the Deathbringer merely moving over her?
      no-to:
        - Does the Deathbringer trample me when it moves over me?
        - Do I take damage just because the Deathbringer steps on my square?
        - Am I pushed aside by the Deathbringer's base?
        - Do I get to dodge when the Deathbringer moves on top of me?
        - does aloy get squished when the deathbringer walks on her
        - big guy moved onto sona, does she get bumped out
        - Is there crush damage from being walked over by the Deathbringer?
        - The great machine walks on my figure. I am crushed?
        - The boss model has to go where my mini is. Does my character get moved to another square?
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
        - boss hasn't spotted aloy yet, how does it move
        - sona's still hidden, what's the deathbringer do
        - how do we walk the big base along the arrows while aloy sneaks
        - What are the patrol rules for the Deathbringer?
        - How does the Deathbringer behave before it notices us?
        - How does a four-square model use the patrol path?
        - The great machine has not seen us. How it displaces itself?
    one-step:
      says: >-
        Until it is alert, the Deathbringer moves one step along its patrol route each activation, with its base centred
        on the route, and draws no behaviour card.
      sources: ["nora/Patrol Routes and Immense Base", "base/Activating Non-Alert Enemies; Alert And Non-Alert Enemies"]
      yes-to:
        - Does the Deathbringer follow a patrol route?
        - Do I centre the Deathbringer's base on the patrol line?
        - deathbringer hasn't seen aloy, it just plods one step along the route?
        - Does the unaware Deathbringer keep to the printed patrol line?
        - Before it sees us, the great machine follows the arrows by one square?
      no-to:
        - Does the Deathbringer draw behaviour cards before it is alerted?
        - Does the Deathbringer patrol two squares at a time?
        - sona's still unseen, do we flip a card for the deathbringer
        - Does the Deathbringer shoot at us while it is still unaware?
      open:
        - Where do I put the Deathbringer's base on the patrol path?
        - how far does the boss patrol while aloy's hiding
      case:
        set: [aloy.at=a6, deathbringer.at=d1, "deathbringer.patrol=d1,e1,f1"]
        query: patrol deathbringer
        answer: e1
    overhang:
      says: >-
        If a patrol step leaves any part of the Deathbringer's base outside the playing area, it is removed at once, and
        earns no encounter points.
      sources: ["nora/Patrol Routes and Immense Base", "base/Activating Non-Alert Enemies"]
      yes-to:
        - Can the Deathbringer walk off the board on patrol?
        - Is the Deathbringer removed if only part of its base leaves the map?
        - Can the unalerted Deathbringer escape?
        - boss patrolled half off the map before aloy woke it, is it gone
        - can the deathbringer just wander off while sona's sneaking
        - one corner's poking off the board on patrol, do aloy and sona lose the boss
        - Do we take the Deathbringer away as soon as a patrol step overhangs the edge?
        - In its round, a part of the great figure goes out of the board. We remove it?
        - >-
          Only one corner of the Deathbringer's base went over the edge while it was patrolling. Is it removed from the
          board?
      no-to:
        - Does the whole base have to be off the board before the Deathbringer is removed?
        - Do we get the 10 points if the Deathbringer patrols away?
        - Does the Deathbringer turn round at the edge of the board?
        - deathbringer strolled off the map, does aloy get the points
        - half its base is still on after patrolling, can sona still shoot it
        - Does the patrolling Deathbringer stay in play while some of its base is on the board?
        - Does the Deathbringer come back after it patrols off the edge?
        - Does a Deathbringer that patrolled out of the map count as killed?
      open:
        - What happens when the Deathbringer's base hangs over the edge?
        - boss's base is sticking off the board on patrol, what do aloy and sona do
        - What if the patrol route leads the Deathbringer out of the playing area?
      case:
        set: [aloy.at=a6, deathbringer.at=e1, "deathbringer.patrol=d1,e1,f1"]
        query: patrol deathbringer
        answer: removed
    only-on-patrol:
      says: >-
        Only a patrol step can take the Deathbringer off the board. When it is alert, or is pushed, its whole base must
        stay on.
      sources: ["nora/Patrol Routes and Immense Base", "base/The Enemy Step; Weapons"]
      yes-to:
        - Must the alert Deathbringer keep its whole base on the board?
        - Does alerting the Deathbringer stop it from patrolling off the map?
        - aloy woke it up, so it can't wander off the map now right?
        - If we shoot the boss before it reaches the edge, does it stay on the board?
      no-to:
        - Can I push the Deathbringer off the board?
        - Can a knockback leave the Deathbringer overhanging the edge?
        - Is the Deathbringer removed if it chases me to the edge?
        - can sona yeet the deathbringer off the edge
        - Can the Deathbringer leave the board once it is alert?
        - The alert Deathbringer follows Aloy into a corner. May its base stick out over the edge?
      rests-on: [attack.push]
      case:
        set: [aloy.at=a3, aloy.weapon_range=5, aloy.ammo=true, deathbringer.at=e1]
        check: aloy shoot deathbringer push f1
        answer: false
