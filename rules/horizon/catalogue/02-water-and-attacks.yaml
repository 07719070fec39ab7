water.sneak-only:
  rule: >-
    While a character is in water she can sneak, and can take no other action. That limits nobody else, and ends as soon
    as she is out.
  source: nora/Water
  says:
    swimming: "{0} is in water on {1}."
  points:
    overview:
      open:
        - How does water work?
        - What can I do while standing in water?
        - What are the rules for swimming?
        - Which actions are allowed in a river square?
        - What does the water terrain do to a hunter?
        - aloy's in the drink, what can she do
        - what's the deal with water for sona
        - sona's swimming, what are her options
        - how do the blue squares work for aloy
        - aloy fell in the creek lol, now what
        - what's sona not allowed to do in the river
        - What restrictions apply to a character who is wading in a stream?
        - Can someone explain the new water terrain?
        - What is the downside of being in the lake?
        - How do rivers and ponds affect my actions?
        - What am I permitted to do when my figure is on a blue square?
        - Which are the effects of the river on my heroine?
        - standing in the wet stuff on the deathbringer board, what are the rules
    may-sneak:
      says: >-
        A character in water may sneak as usual, one square in any direction, whether to more water or onto land. It is
        the one action that water leaves her.
      sources: ["nora/Water", "base/Sneak"]
      yes-to:
        - Can I sneak while in water?
        - Is sneaking allowed in the river?
        - Can Sona sneak from a water square into another water square?
        - Am I allowed to sneak along the stream, staying in the water?
        - sona's in the lake, can she sneak one square over
        - Aloy is swimming. May she sneak to an adjacent square?
        - Can I sneak out of the water?
        - Can Aloy sneak from the river onto the bank?
        - in water, sneak ok?
        - Can I still move when I'm in water?
        - Can I swim on to the neighbouring water square?
        - Is it possible to advance one square when I am inside the river?
        - Can Sona sneak diagonally while she is in water?
        - I started my turn in the lake. Can I take the sneak action?
        - Does the sneak action still work on a water square?
        - Can I creep through the water towards the Deathbringer?
        - aloy's in the drink with a corruptor, can she sneak away
        - My heroine is in the river. She has the right to do the slow move?
        - Is water to water a legal sneak?
        - Can Aloy sneak deeper into the lake from the water square that she is on?
        - Sona is in the water. Can she sneak to the square beside her?
        - aloy's mid river, is she allowed to sneak one more space
        - Is a swimmer permitted to sneak?
        - Can I paddle from this river square to the following one?
      no-to:
        - Does water stop me from sneaking?
        - Am I stuck and unable to move once I'm in the river?
        - Is sneaking forbidden on a water square?
        - Does a sneak that starts in water have to end on land?
      open:
        - Where can I sneak to from a water square?
      rests-on: [action.sneak]
      case:
        set: [board.water=c2-c3, aloy.at=c2]
        check: aloy sneak c3
        answer: true
    no-shooting:
      says: >-
        A character in water cannot make a ranged attack, because sneaking is the only action that she may take there.
      yes-to:
        - Do I have to leave the water before I can shoot?
        - Does being in the river stop me from using my bow?
        - Are ranged attacks banned while swimming?
        - aloy's gotta get out of the river to use her bow right?
        - does the water shut off sona's bow
        - Do I need to be on dry ground to fire an arrow?
        - Does swimming prevent ranged attacks?
        - Must Sona be out of the stream to shoot a cultist?
      no-to:
        - Can I shoot while in water?
        - Can Aloy fire her bow from the river?
        - Is a ranged attack allowed from a water square?
        - I'm swimming and a machine is in range. Can I attack it?
        - Can I sneak into the water and then shoot?
        - sona's in the river, bow ok?
        - aloy's swimming, can she still pop off a shot
        - can aloy snipe the deathbringer from the lake
        - sona's wading, can she plink that cultist on the bank
        - aloy's in the drink, sling still work?
        - Am I allowed to loose an arrow while standing in a stream?
        - I sprinted into the water. Can I shoot with my other action?
        - Can I use a ranged weapon without leaving the water?
        - The Heat Core is open but Aloy is in the river. Can she shoot it?
        - It is permitted to draw the bow when I am inside the water?
        - sona's up to her neck in the lake, can she fire at the corruptor
        - Can I send a fire arrow at the Deathbringer from a blue square?
        - Can Aloy shoot her bow while she's swimming?
        - can i shoot my bow while swimming
        - We're doing the Aloy story box. Can she shoot while she's swimming?
        - Can Aloy shoot at a machine while she is in the water?
        - Can Sona shoot at a cultist from the water?
      case:
        set: [board.water=c2-c3, aloy.at=c2, aloy.ammo=true, aloy.weapon_range=3, machine.at=d2]
        check: aloy shoot machine
        answer: false
    no-other-action:
      says: A character in water cannot craft, distract, lay a trap or take any other action but a sneak.
      yes-to:
        - Is sneak the only action allowed in water?
        - Do I need to be on dry land to craft?
        - Does water stop me from distracting an enemy?
        - aloy's swimming so it's sneak or nothing right?
        - does sona have to get out of the water to craft
        - Does being in a stream block crafting?
        - Is a swimmer limited to sneaking?
        - Is crafting forbidden to Aloy as long as she swims?
      no-to:
        - Can I craft while in water?
        - Can I distract a machine from the river?
        - May I set a trap while swimming?
        - Can I heal by crafting in the lake?
        - Can I throw a rock from a water square?
        - sona's in the river, craft ok?
        - can aloy patch herself up while she's swimming
        - aloy's in the drink, can she chuck a rock
        - can sona drop a tripwire while she's in the lake
        - aloy's wading, distract still allowed?
        - Can I make more arrows while I'm standing in the stream?
        - Can I do anything besides sneak in a water square?
        - It is possible to recuperate cards with the craft when I am in the river?
        - Sona is in water. Can she distract a cultist on the bank?
        - aloy's hiding from cultists in the lake, can she heal up there
        - Aloy is in the water. Can she craft this turn?
        - Can Sona loot a corpse marker while she is in water?
        - Can I craft while I'm standing in water?
      case:
        set: [board.water=c2-c3, aloy.at=c2, aloy.ammo=true, aloy.weapon_range=3, machine.at=d2]
        check: aloy craft
        answer: false
    no-sprint-out:
      says: A character who is in water cannot sprint, even to get out, and so moves by sneaking one square.
      yes-to:
        - Do I have to sneak to get out of water?
        - Is swimming limited to one square per action?
        - aloy's in the river, just one square at a time?
        - sona has to creep out of the water, yeah?
        - Does standing in water prevent sprinting?
        - Is sprinting forbidden to Sona while she stands in the lake?
      no-to:
        - Can I sprint out of water?
        - Can I run while I'm in the river?
        - I start my turn in water. Can I sprint to the bank?
        - Can I swim two squares with one action?
        - sona's in the river, can she leg it
        - can aloy dash outta the lake
        - aloy's swimming, sprint ok?
        - can sona book it to shore from the water
        - Can I sprint from one water square to another?
        - Is running allowed if I begin in the stream and finish on land?
        - The Deathbringer is coming and Aloy is in the river. Can she sprint away?
        - It is permitted to do the fast move when I start inside the water?
        - Can Sona run two squares along the stream?
        - Is sprinting along the river permitted to a swimmer?
        - sona's mid lake, is a sprint one square over allowed
      open:
        - How do I get out of the water?
        - How fast does a hunter swim?
        - how far can aloy swim in one go
        - sona's in the lake, sneak or sprint to get out
      case:
        set: [board.water=c2-c3, aloy.at=c2, aloy.ammo=true, aloy.weapon_range=3, machine.at=d2]
        check: aloy sprint b2
        answer: false
    act-after-leaving:
      says: >-
        Water limits a character only while she stands in it, so after sneaking onto land she may use her second action
        to attack, sprint or craft.
      yes-to:
        - Can I sneak out of the water and then shoot?
        - Can I attack in the same turn that I leave the river?
        - After climbing onto the bank, may I sprint with my second action?
        - Do I get my normal actions back as soon as I'm on land?
        - aloy crawls out of the river then bow, ok?
        - sona snuck onto the bank, can she stab something now
        - aloy's back on dry land with an action left, craft ok?
        - can sona hop out of the water and then leg it
        - I began in the lake and sneaked ashore. May I fire straight away?
        - Do the water restrictions end once I step out?
        - Sona sneaks from the river to the bank. Can she then spear the cultist next to her?
        - First I exit from the water, and after I can shoot the Deathbringer?
        - Aloy dodged out of the lake last turn. Does she have all her actions now?
        - out of the water with my first action, can i sprint from the corruptor with my second
        - Once Aloy has sneaked ashore, may she distract a cultist?
        - Can Sona swim to the bank and heal in the same turn?
        - Aloy starts her turn in the stream. Can she sneak onto the bank and then shoot?
        - Aloy starts her turn in the river. Can she sneak onto the bank and then shoot?
      no-to:
        - Does starting in water restrict my whole turn?
        - Does leaving the water use up both actions?
        - Must I wait a turn to attack after swimming ashore?
        - aloy just got out of the river, is she still sneak only
        - Do I have to dry off for a round before shooting?
        - Is my turn over when I climb out of the stream?
        - Is Sona still barred from shooting once she has reached the bank?
      case:
        set: [board.water=c2-c3, aloy.at=c2, aloy.ammo=true, aloy.weapon_range=3, machine.at=d2]
        after: [aloy sneak b2]
        check: aloy shoot machine
        answer: true
    one-sneak:
      says: >-
        Each action may be taken once an activation, even in water, so a character who has sneaked and is now in water
        has no second action to take.
      sources: ["nora/Water", "base/Hunter Activation Step"]
      yes-to:
        - Do I lose my second action if I sneak into water?
        - Am I stuck with a single sneak when I stay in the river?
        - sona snuck from water to water, is that her whole turn
        - Is my other action wasted if I'm still in the lake after sneaking?
        - Does Sona get just one sneak a turn while she stays in the lake?
      no-to:
        - Can I sneak twice while in water?
        - Since sneak is all I can do in the river, can I do it with both actions?
        - Can I sneak into the water and out again in one turn?
        - aloy's swimming, double sneak ok?
        - can sona sneak sneak across the river
        - Does water let me repeat the sneak action?
        - Can I take two sneak actions to cross the stream in one activation?
        - Aloy has already sneaked this turn and is still in the river. Can she sneak again?
        - I can do two times the slow move, because the water forbids the rest?
      open:
        - What can I do with my second action after sneaking into water?
        - how many sneaks does aloy get in the water
      rests-on: [turn.once]
      case:
        set: [board.water=c2-c3, aloy.at=b2, aloy.ammo=true, aloy.weapon_range=3]
        after: [aloy sneak c2]
        check: aloy sneak d2
        answer: false
    may-enter:
      says: >-
        A character may enter water and stay there as long as she likes. It does her no damage, and only limits her to
        the sneak action.
      yes-to:
        - Can hunters go into water?
        - Can I end my turn in the river?
        - Is it possible to swim across the lake?
        - Can I stay in the water for several turns?
        - can aloy even swim
        - sona wants to wade in, allowed?
        - can aloy just chill in the lake a few rounds
        - Am I allowed to step onto a river square?
        - Can I cross the stream without a bridge?
        - Can Aloy sneak from the bank into the river?
        - Is it permitted to put my figure on a blue square?
        - Can Sona get into the lake to keep away from the cultists?
        - My heroine, she knows to swim?
        - can i sneak into water
        - May Aloy and Sona both stand in the same water square?
        - Am I allowed to remain in the river and pass my turn?
      no-to:
        - Is water impassable for hunters?
        - Do I take damage in water?
        - Can a character drown?
        - Do I have to discard a card to swim?
        - does sona get hurt sitting in the river
        - will aloy drown if she stays in the drink
        - Are the water squares off limits to characters?
        - Is there a limit on how long I can stay in the water?
        - Do I need to roll a die to swim?
        - Does Aloy lose cards for ending her turn in the lake?
      case:
        set: [board.water=c2-c3, aloy.at=b2, aloy.ammo=true, aloy.weapon_range=3]
        check: aloy sneak c2
        answer: true
    shoot-across:
      says: >-
        Water limits only a character who stands in it. From land she may shoot across water, or at an enemy that is in
        it.
      yes-to:
        - Can I shoot across the river?
        - Can I make a ranged attack on a machine standing in water?
        - Can I fire over water squares from the bank?
        - aloy's on the bank, can she snipe over the river
        - corruptor's in the lake and sona's on land, bow ok?
        - Can I target a cultist on the opposite shore with my bow?
        - I'm on dry ground and the machine is wading. Can I shoot it?
        - The Deathbringer has two of its squares in the river. Can Aloy shoot it from land?
        - My arrow can pass above the water to touch a cultist?
        - Sona is right beside the lake but not in it. Can she use her bow?
        - Can Aloy put a fire arrow into a Corruptor that is wading, if she is on the shore?
        - Can Sona shoot at an enemy that is in the water?
        - Can I shoot a machine that is standing in the river?
        - can aloy fire at a corruptor that's in the lake
        - Is a machine that is in water a legal target for my bow?
        - The machine is in the water and Aloy is on the bank. Can she shoot at it?
        - Can Aloy shoot into the water?
      no-to:
        - Does water block line of sight?
        - Is an enemy in the lake safe from my arrows?
        - Does standing next to water limit my actions?
        - river's between aloy and the boss, does it block her shot
        - Is there a penalty for firing over a lake?
        - Is a Corruptor protected from ranged attacks while it stands in the stream?
        - Is a machine that is in the water safe from Aloy's arrows?
      disputes: [water-extent]
      rests-on: [attack.sight]
      case:
        set: [board.water=c2-c3, aloy.at=b2, aloy.ammo=true, aloy.weapon_range=3, machine.at=d2]
        check: aloy shoot machine
        answer: true
    no-hiding:
      says: Water gives no cover, so enemies notice and attack a character in it just as they would on land.
      yes-to:
        - Can enemies attack me while I'm in water?
        - Will an adjacent machine spot me in the river?
        - Can a cultist shoot a swimmer?
        - sona's swimming, can the machines still see her
        - aloy's in the lake, can the deathbringer still blast her
        - Can I be targeted while I'm in the stream?
        - Does a cultist on the bank notice Aloy swimming right beside him?
        - The enemies, they see me when I am inside the river?
      no-to:
        - Does water hide me like tall grass?
        - Am I safe from attacks in the lake?
        - Does swimming count as stealth?
        - can aloy duck underwater to hide
        - does the river give sona cover
        - Am I invisible to enemies while swimming?
        - Can Sona stay unseen next to a Corruptor by keeping to the water?
      rests-on: [alert.nearby]
      case:
        set: [board.water=c2-c3, aloy.at=c2, aloy.ammo=true, aloy.weapon_range=3, machine.at=d2, turn.active=aloy]
        query: alerted
        answer: [machine]
    square-not-tile:
      says: >-
        Water is taken to restrict only a character on a water square, as the main text has it, although the Quick
        Reference speaks of a tile.
      yes-to:
        - Can I act normally on a dry square of a tile that has water?
        - Does the water rule apply only to the square itself?
        - aloy's on a dry spot but the tile has a river, bow ok?
        - Part of my quadrant is river but my square is dry. Can I shoot?
      no-to:
        - Does the whole tile count as water?
        - Am I limited to sneaking anywhere on a tile containing water?
        - there's a pond on sona's tile, is she sneak only on the dry bits too
      open:
        - Is water by square or by tile?
        - The Quick Reference says tile and the rule says square for water. Which is correct?
      disputes: [water-extent]
      case:
        set: [board.water=c2-c3, aloy.at=b2, aloy.ammo=true, aloy.weapon_range=3]
        check: aloy craft
        answer: true
water.ends-sprint:
  rule: A sprint stops as soon as it enters water. That ends the action, not the activation.
  source: nora/Water
  says:
    stops: "{0}'s sprint ends on {1}, which is water."
    ends: "{0} is water, and the sprint ends there."
  points:
    overview:
      open:
        - What happens if I sprint into water?
        - How does sprinting work with a river in the way?
        - What does water do to a run?
        - aloy's legging it and hits the river, what happens
        - how's sprint work with water for sona
        - sona ran into the lake, now what
        - what's the deal if aloy dashes into the drink
        - what happens to sona's sprint at the stream
        - How does a water square affect a sprint action?
        - What is the rule for running into a river?
        - My sprint path crosses a stream. How is that resolved?
        - What happens when a dash reaches the water?
        - What arrives if I do the fast move and I touch the river?
    stops-there:
      says: A sprint may enter water, but it ends on the first water square, and any movement left is lost.
      yes-to:
        - Does my sprint stop when I enter water?
        - Can I sprint into the river?
        - Can the second square of a sprint be water?
        - Do I lose the rest of my run when I hit the water?
        - aloy sprints into the river, she stops dead right?
        - does the water kill sona's sprint
        - can sona leg it into the lake
        - aloy ran into the creek, does she have to stop there
        - Does a stream cut my sprint short?
        - Is the leftover movement forfeited when I run into water?
        - Can Aloy sprint from dry land and finish in the water?
        - Is it permitted to enter the river by running?
        - Sona runs one dry square and then one water square. Is that legal?
        - Must I stop my run on the first blue square?
      no-to:
        - Can I sprint through water?
        - Can I run across a one-square stream to the other side?
        - Can I jump over the river with a sprint?
        - My first sprint step is into water. Do I get the second step?
        - can aloy just dash over the stream
        - sona's sprinting and hits water on step one, keep going?
        - can aloy hop the creek with a run up
        - sona splashes in mid sprint, does she still get her 2nd square
        - Can I finish my sprint after entering a water square?
        - Can I sprint two squares if the first one is river?
        - Do I have to halt on the bank before the water when sprinting?
        - Running from the Deathbringer, can Sona cross the stream in one sprint?
        - I can traverse the river in running, without to stop?
        - I sprinted and my first step was into the river. Do I get the second step?
        - I sprinted and my first step landed in the river. Do I still get the second square?
        - I sprinted and my first square was water. Do I get the second square?
        - Can I run across a one-space river without stopping?
      open:
        - aloy sprints into the river, where does she end up
      case:
        set: [board.water=c2-c3, aloy.at=b2, aloy.ammo=true, aloy.weapon_range=3]
        check: aloy sprint c2 d2
        answer: false
    turn-goes-on:
      says: >-
        Sprinting into water ends only the sprint. If she has an action left, the character may still sneak, even out
        onto the far bank.
      yes-to:
        - Can I sneak after sprinting into water?
        - Do I keep my second action when water ends my sprint?
        - Can I sprint into the river and then sneak out the other side?
        - aloy ran into the river, can she still sneak after
        - sona sprints in then sneaks out the far side, legit?
        - Is it only the sprint action that ends when I hit water?
        - The stream stopped my run. May I use my remaining action to sneak?
        - The river stopped Aloy's sprint. Can she sneak on to another water square with her other action?
        - After my run is finished by the water, it remains me one action for sneaking?
      no-to:
        - Does sprinting into water end my whole turn?
        - Is my activation over once I run into the lake?
        - sona sprinted into the drink, is her whole go done
        - Do I forfeit both actions by running into a river?
        - Does Sona's activation end the moment her sprint touches the lake?
      open:
        - Does entering water end the action or the activation?
        - aloy dashed into water, turn over or just the sprint
      case:
        set: [board.water=c2-c3, aloy.at=b2, aloy.ammo=true, aloy.weapon_range=3]
        after: [aloy sprint c2]
        check: aloy sneak d2
        answer: true
water.melee-entry:
  rule: A melee attack that starts on land may step into water to reach its target.
  source: nora/Water
  points:
    overview:
      open:
        - How do melee attacks work with water?
        - When can I use my spear on an enemy in the river?
        - What are the rules for close combat in water?
        - how does aloy stab stuff that's in the river
        - what's the deal with sona's spear and water
        - corruptor's in the lake, how does aloy melee it
        - How do I fight hand to hand around water squares?
        - What is the water exception for melee attacks?
        - How functions the combat with the lance near the river?
    from-land:
      says: >-
        A character on land may make a melee attack on an adjacent enemy in water. She moves into its square as part of
        the attack, and is then in water.
      yes-to:
        - Can I melee an enemy that is in water?
        - Can I jump from the bank to spear a machine in the river?
        - Do I end up in the water after a melee attack on an enemy there?
        - Is it legal to enter water as part of a melee attack?
        - aloy's on the bank, machine's in the river, spear ok?
        - can sona dive in and whack the corruptor from the shore
        - aloy stabs from land into the lake, does she get wet
        - sona's on dry land, can she charge the bot in the water
        - Can I strike a wading machine with my spear if I begin on dry ground?
        - Does a melee attack from the shore carry me into the river square?
        - Sona is on the bank and the Corruptor is in the water next to her. Can she spear it?
        - The Deathbringer's nearest square is river. Can Aloy melee it from dry land?
        - From the dry ground, it is permitted to hit with the lance a machine which is in the water?
        - i'm on land and the corruptor's in the lake beside me, can i stab it
        - Can I leap off the shore onto a swimming Corruptor with my spear?
        - Can Sona sprint to the bank and then spear a Corruptor in the river?
        - There's a Corruptor standing in the water and I'm on the bank next to it. Can I spear it?
      no-to:
        - Is a machine in the lake safe from melee?
        - Do I stay on the shore when I stab a machine standing in water?
        - bot's in the river and aloy's on land, does the water stop her melee
        - Does stepping into the water cancel my melee attack?
        - Is Aloy forbidden to melee from the bank because the attack would take her into water?
      open:
        - sona speared a machine in the lake from the bank, where does she end up
      case:
        set: [board.water=c2-c3, aloy.at=b2, aloy.ammo=true, aloy.weapon_range=3, machine.at=c2]
        check: aloy melee machine
        answer: true
    not-from-water:
      says: >-
        A character who is already in water cannot make a melee attack, whether the enemy is on land or on her own
        square.
      yes-to:
        - Must a melee attack start on dry land?
        - Do I have to get out of the river before I can use my spear again?
        - sona's gotta be on land to start a melee right?
        - Does swimming stop me from using my spear?
        - Does being in water stop Sona from spearing a Corruptor on her own square?
      no-to:
        - Can I melee while I'm in water?
        - Can I melee from the water onto land?
        - A machine is in my water square. Can I hit it with my spear?
        - I attacked into the river last turn. Can I melee again from there?
        - aloy's in the river, spear ok?
        - sona's swimming, can she whack the cultist on the bank
        - aloy and the corruptor are both in the lake, can she stab it
        - can sona lunge out of the water with a melee
        - Can I make a close combat attack from one water square into another?
        - Can I sneak into the river and then make a melee attack?
        - I'm in the river and a Corruptor has walked onto my square. Can I stab it?
        - in the lake sharing a square with a machine, can i melee it
        - Aloy is standing in water under the Deathbringer. Can she spear it?
        - Sona is in the stream and a cultist is adjacent on land. Is she allowed to spear him?
        - standing in the river, wanna hit the cultist beside me with my spear, allowed or no
        - I am inside the water. I can use my lance against the Corruptor in the same square?
        - The Corruptor followed me into the water. Can I fight back with melee?
        - Both my figure and the machine are on one water square. Is a spear attack legal?
        - corruptor's on top of me and i'm in water, spear allowed?
        - Can I spear an enemy on my square when that square is water?
        - Sona is in the river and a machine is in the very same square. Can she melee it?
        - Can I spear a machine that's in the water with me?
      rests-on: [water.sneak-only]
      case:
        set: [board.water=c2-c3, aloy.at=c2, aloy.ammo=true, aloy.weapon_range=3, machine.at=c2]
        check: aloy melee machine
        answer: false
water.dodge:
  rule: An evade roll and a dodge are not actions, so water hinders neither.
  source: nora/Water
  basis: assumed
  points:
    overview:
      open:
        - How do evading and dodging work in water?
        - What happens when I'm attacked while swimming?
        - How do I defend myself in the river?
        - sona's getting shot in the river, how does she defend
        - what's the deal with dodging when aloy's swimming
        - aloy gets smacked in the lake, what does she do
        - how's evade work for sona in the drink
        - What are the defence rules for a character in a stream?
        - How does water interact with evade rolls and dodges?
        - What changes about avoiding an attack when I'm wading?
        - How I defend myself from the Deathbringer when I am inside the river?
    evade:
      says: An evade roll is not an action, so a character in water is taken to make it as usual, with all her dice.
      sources: ["nora/Water", "base/Resolving Attack Actions"]
      yes-to:
        - Can I evade while in water?
        - Do I still roll my armour dice when swimming?
        - A machine hits me in the river. Do I get a defence roll?
        - sona's in the river, does she still roll to evade
        - aloy's swimming and gets hit, armour dice ok?
        - full evade dice for aloy in the lake?
        - Can I defend against an attack even though water allows only sneaking?
        - Does my armour still work in a water square?
        - The Deathbringer shoots Aloy while she is in the lake. Does she roll her armour?
        - In the water I have still the right to throw the dice of defence?
      no-to:
        - Does water give a penalty to evade rolls?
        - Do I automatically take full damage in water?
        - is sona a sitting duck in the water, no evade roll?
        - does aloy roll fewer dice when she's swimming
        - Does being in the river stop me from evading?
        - Do I lose my defence roll while wading?
        - Does a Corruptor's hit go through unopposed because Sona is swimming?
      case:
        set:
          - board.water=c2-c3
          - aloy.at=c2
          - aloy.ammo=true
          - aloy.weapon_range=3
          - machine.at=d2
          - aloy.hand=3
          - aloy.deck=6
          - aloy.discard=0
          - machine.alert=true
          - turn.active=aloy
          - turn.step=enemy
        after: [machine attack aloy for 3 melee]
        check: aloy evade 2
        answer: true
    in-and-out:
      says: A dodge is not an action, so a character is taken to be free to dodge into, out of or through water.
      sources: ["nora/Water", "base/Resolving Attack Actions"]
      yes-to:
        - Can I dodge into water?
        - Can I dodge out of the river after an attack?
        - Do I still have to dodge when I'm swimming?
        - May my dodge go from one water square to another?
        - can aloy dodge roll into the drink
        - sona got hit in the river, can she dodge onto the bank
        - aloy's swimming, dodge ok?
        - Is a lake square a legal place to dodge to?
        - Do I get the free move after evading while I'm in a stream?
        - A cultist hits Sona on the bank. Can she dodge into the river to get away?
        - After the attack, my step aside can finish on a blue square?
        - Can Sona dodge out of the lake and then act normally on her turn?
      no-to:
        - Does water prevent a dodge?
        - Must my dodge end on dry land?
        - does the sneak only thing stop sona dodging in water
        - Does dodging out of the river cost me an action?
        - Is Aloy pinned in the lake with no dodge after the Deathbringer attacks?
      case:
        set:
          - board.water=c2-c3
          - aloy.at=b2
          - aloy.ammo=true
          - aloy.weapon_range=3
          - machine.at=b2
          - aloy.hand=3
          - aloy.deck=6
          - aloy.discard=0
          - machine.alert=true
          - turn.active=aloy
          - turn.step=enemy
        after: [machine attack aloy for 3 melee, aloy evade 3]
        check: aloy dodge c2
        answer: true
water.bars-cultists:
  rule: A cultist never steps into water, and walks round it. It may pass diagonally between two water squares.
  source: nora/Water
  says:
    goes-round: "Without the water, {0} would need {1:step/steps}."
    walks-round: "{0} cannot follow its route through water."
    in-the-way: "Water lies between {0} and {1}."
    unaffected: By the Quick Reference, the following does not apply.
  points:
    overview:
      open:
        - How do cultists deal with water?
        - How does a river affect human enemies?
        - What does a cultist do when water is in its way?
        - river's between aloy and the cultists, what do they do
        - how do the eclipse dudes chase sona with water around
        - what's the deal with cultists and water when they're after aloy
        - cultist coming for sona hits the stream, now what
        - How do I move Eclipse enemies near a lake?
        - What are the water rules for human enemies?
        - How does cultist pathing work around water squares?
        - The enemy people, how they behave with the river?
    walks-round:
      says: >-
        Cultists never enter water, and take the shortest dry way round it. That follows the main text, although the
        Quick Reference says that water has no effect on enemies.
      sources: ["nora/Water", "base/Movement Actions"]
      yes-to:
        - Do cultists have to go around water?
        - Does a river block cultists?
        - Do human enemies stay on dry land?
        - aloy's over the river, do the cultists have to go the long way
        - cultist after sona has to detour round the lake right?
        - does the stream stop the eclipse guys wading over to aloy
        - Is water impassable for cultists?
        - Do Eclipse fighters avoid water squares when they move?
      no-to:
        - Can cultists enter water?
        - Can cultists swim?
        - Will a cultist follow me into the river?
        - Can an Eclipse cultist cross the stream if that is shorter?
        - The quick reference says water does not affect enemies. Can cultists wade through?
        - can the cultists swim after aloy
        - sona jumped in the lake, does the cultist jump in too
        - can that eclipse goon wade across to get sona
        - cultist's quickest way to aloy is through the creek, does he take it
        - Are human enemies able to step onto a water square?
        - Can a cultist pass through water as long as he doesn't stop in it?
        - Do cultists ignore water the way machines do?
        - Do cultists wade through the stream to reach us?
      open:
        - Which is right about cultists and water, the main rules or the quick reference?
        - does the cultist go through the river or around it to reach aloy
        - The men of the Eclipse, they are able to swim or they go by the side?
        - Do the enemies that are people swim over or walk round the pond?
        - The cultists must make a detour of the river, or they traverse it?
        - do the human guys wade straight across or go the long way round the lake
        - The soldiers who are not machines, they pass in the water or they contour it?
        - The cultists, they know to swim?
        - A cultist must make the tour of the river?
        - The human enemy, he is obliged to do the tour of the water?
        - do human enemies know how to swim
        - >-
          The quick reference says water doesn't affect enemies but the main text says something else about cultists.
          Can cultists cross the river or not?
        - Will cultists follow me into the river?
      disputes: [cultists-in-water]
      case:
        set: [board.water=c1-c3, aloy.at=a2, cultist.at=d2, cultist.alert=true]
        query: route cultist b2
        answer: {steps: 4}
    diagonal:
      says: A cultist may step diagonally between two water squares, since it enters neither of them.
      sources: ["nora/Water", "base/Encounter Tiles"]
      yes-to:
        - Can a cultist move diagonally between two water squares?
        - Can cultists cut the corner of a river?
        - May a cultist slip through where two water squares touch at a corner?
        - can the cultist squeeze diagonally between the puddles to get aloy
        - Is a corner-to-corner step past two river squares legal for a cultist?
        - The cultist can pass in diagonal between two blue squares?
      no-to:
        - Does a diagonal line of water stop cultists?
        - Do two water squares that meet at a corner block a cultist?
        - water's only touching at the corners, does that keep the cultist off sona
      case:
        set: ["board.water=b1,a2", cultist.at=a1]
        query: route cultist b2
        answer: {steps: 1}
    no-route:
      says: >-
        No book says what a cultist does when water keeps it from its target. It is taken to get as close as it can on
        dry land.
      open:
        - What does a cultist do if its target is in water?
        - Does a cultist still move when there is no dry path to me?
        - Where does a cultist go when the river cuts it off completely?
        - I'm swimming. Does the cultist walk to the bank or stay put?
        - How does a cultist move if it has no way round the water?
        - aloy's in the middle of the lake, where does the cultist go
        - cultist can't reach sona cos of the river, does he just stand there
        - What happens if water blocks every path that a cultist could take?
        - Both of us are in the lake. What do the cultists do with their move?
        - The cultist has no dry road until me. He advances or he rests in place?
      disputes: [cultist-no-route, cultists-in-water]
      case:
        set: [board.size=6x1, board.water=c1, aloy.at=a1, cultist.at=f1, cultist.alert=true]
        query: advance cultist 4
        answer: [d1]
    closest:
      says: >-
        With water in the way, a cultist's closest character is taken to be the closest by range, not by the walk round.
        The books do not say.
      open:
        - Who is closest to a cultist when water lies between?
        - Does a cultist count distance across the water or around it?
        - Does a cultist chase the hunter across the river or the one it can walk to sooner?
        - Do water squares count when finding a cultist's nearest target?
        - Is a cultist's closest hunter measured by range or by walking distance?
        - aloy's nearer but over the river, does the cultist go for her or sona
        - Does the detour round a lake change who counts as nearest to a cultist?
        - who's the cultist after, sona across the water or aloy on his side
        - For the cultist, the most near is in straight line or by the road around the lake?
      disputes: [cultist-closest, cultists-in-water]
      case:
        set: [board.size=7x1, board.water=c1, aloy.at=b1, sona.at=g1, cultist.at=d1, cultist.alert=true]
        query: target cultist ranged 3
        answer: [aloy]
    swimmer-out-of-reach:
      says: >-
        A cultist cannot enter a swimmer's square, so its range 0 attacks cannot hit her. An attack with enough range
        still can.
      yes-to:
        - Am I safe from a cultist's range 0 attack while in water?
        - Can a cultist on the bank hit me in the river if its attack has the range?
        - aloy's in the lake, is she safe from the cultist's range 0 swing
        - sona's swimming in range of a cultist archer, can he still tag her
      no-to:
        - Can a cultist hit a swimmer with a range 0 melee attack?
        - Does water protect me from all cultist attacks?
        - can the cultist club aloy at range 0 while she's in the river
        - Am I untouchable by cultists as long as I stay in the water?
      open:
        - Which cultist attacks can reach me in the water?
        - If I stay in the river, can the cultists with clubs get at me?
        - A cultist on the shore, he can touch me when I swim?
      disputes: [cultists-in-water]
      case:
        set: [board.water=c2, aloy.at=c2, cultist.at=d2, cultist.alert=true]
        query: target cultist melee 0
        answer: []
water.forced:
  rule: A cultist cannot be pushed or distracted into water either.
  source: nora/Water
  basis: assumed
  says:
    lured: "{0} could get closer to {1} only through water."
    pushed: "{1} is water."
  points:
    overview:
      open:
        - What happens if a cultist is forced towards water?
        - How do pushes and distractions work on a cultist beside a river?
        - What if a push would put a cultist in the lake?
        - aloy's knockback would dunk the cultist, what happens
        - how does sona shoving cultists work next to the river
        - what's the deal with aloy forcing cultists toward the water
        - How is forced movement handled for cultists at the water's edge?
        - What do we do when an effect would move a human enemy onto water?
        - What arrives when I push an enemy man against the river?
    push:
      says: >-
        Cultists cannot move into water, and that is taken to cover a push too, so a cultist must be pushed to a dry
        square or not at all.
      sources: ["nora/Water", "base/Weapons"]
      yes-to:
        - Must I push a cultist onto dry land?
        - sona's shove has to leave the cultist on land right?
        - Does water block a push on a cultist?
      no-to:
        - Can I push a cultist into water?
        - Can I knock a cultist into the river?
        - Can I drown a cultist by shoving it into the lake?
        - May a knockback put a human enemy on a water square?
        - can aloy yeet a cultist into the lake
        - sona wants to boot the eclipse guy into the river, ok?
        - can aloy dunk a cultist with knockback
        - Can forced movement from my attack send a cultist into the stream?
      open:
        - It is permitted to make a cultist fall in the water with my push?
      disputes: [cultist-forced, cultists-in-water]
      case:
        set: [board.water=c2-c3, aloy.at=b2, aloy.ammo=true, aloy.weapon_range=3, cultist.at=d2]
        check: aloy shoot cultist push c2
        answer: false
    distract:
      says: >-
        Cultists cannot move into water, and that is taken to cover a distraction too, which never draws one onto a
        water square.
      sources: ["nora/Water", "base/Distract"]
      yes-to:
        - Does a distracted cultist still avoid water?
        - aloy lobs a rock in the lake, cultist stays on land right?
        - Does a lured cultist keep to dry squares?
      no-to:
        - Can I distract a cultist into water?
        - Can I lure a cultist into the river?
        - Will a cultist step into the lake if I throw a rock there?
        - Does distract override the ban on cultists entering water?
        - can sona bait a cultist into the drink
        - aloy chucks a rock in the river, does the cultist wade in
        - Can a distraction trick a human enemy into the stream?
      open:
        - With the stone, I can attract a cultist inside the river?
      disputes: [cultist-forced, cultists-in-water]
      case:
        set: [board.water=d1-d2, aloy.at=a1, cultist.at=c1]
        after: [aloy distract cultist f1]
        query: value cultist.at
        answer: c2
water.machines:
  rule: Machines move through water as if it were land.
  source: nora/Water
  points:
    overview:
      open:
        - How does water affect machines?
        - What do robots do when they reach a river?
        - How do machines move over water squares?
        - aloy's across the river, what do the bots do about the water
        - what's the deal with machines and water when they chase sona
        - corruptor's after aloy and hits the lake, what happens
        - how does the deathbringer cross the stream to get sona
        - What are the water rules for machines?
        - How is a Corruptor's movement affected by a river?
        - What effect does a lake have on the Deathbringer?
        - The machines, how they behave with the blue squares?
    unhindered:
      says: Machines, the Deathbringer and Corruptors included, move and attack in water exactly as on land.
      yes-to:
        - Can machines enter water?
        - Can the Deathbringer walk through the river?
        - Will a Corruptor follow me into the lake?
        - Can a machine attack while standing in water?
        - can the bots wade in after aloy
        - sona's over the river, does the corruptor just stomp across
        - big boy can chase aloy right through the lake?
        - corruptor's in the drink, can it still smack sona
        - Do machines ignore water?
        - Do robots cross streams at full speed?
        - Can a Corruptor end its move on a water square?
        - The Corruptors, they know to swim?
        - Can the Deathbringer stand with half its base in the river?
        - Does the scorpion machine go straight across the lake?
      no-to:
        - Does water slow machines down?
        - Do robots have to go around water?
        - Does a machine stop when it enters the river?
        - Can I escape a machine by swimming?
        - Do machines take damage from water?
        - can aloy lose the corruptor by crossing the river
        - does the stream hold up the deathbringer chasing sona
        - Does water block machines like it blocks cultists?
        - Does a river square cost a machine extra movement?
        - Is a machine limited in what it can do while in water?
        - The Deathbringer must make the tour of the lake?
        - Do the Deathbringer's flamethrowers stop working while it is in water?
        - does water slow the robots down
      case:
        set: [board.water=c1-c3, machine.at=d2]
        query: route machine b2
        answer: {steps: 2}
    pushed-in:
      says: A machine may be pushed or distracted into water, which has no effect on it.
      yes-to:
        - Can I push a machine into water?
        - Can I lure a Corruptor into the river with a distraction?
        - May I knock a robot onto a water square?
        - can aloy yeet a corruptor into the lake
        - can sona bait a bot into the river with a rock
        - Can Sona's knockback send a Corruptor onto a blue square?
      no-to:
        - Does a machine short out if I push it into water?
        - Does shoving a machine into the lake kill it?
        - aloy shoved a machine in the drink, does it fry
        - Can I drown a robot by knocking it into the stream?
        - A Corruptor pushed in the river, it receives some damage?
      case:
        set: [board.water=c2-c3, aloy.at=b2, aloy.ammo=true, aloy.weapon_range=3, machine.at=d2]
        check: aloy shoot machine push c2
        answer: true
bludgeon.hand-first:
  rule: >-
    Bludgeon damage that gets past the evade roll is paid from the hand. Only what the hand cannot cover comes off the
    deck. That holds for the attack's area effect too.
  source: nora/Bludgeon
  says:
    pays: "Bludgeon: {0} discards {1} from her hand and {2} from her deck."
    not-offered: "She cannot pay just {1} from her hand."
  points:
    overview:
      open:
        - How does Bludgeon work?
        - What does the Bludgeon symbol mean?
        - How is Bludgeon different from normal damage?
        - How do I pay for a bludgeoning attack?
        - sona got bludgeoned, wtf does that mean
        - what's bludgeon do to aloy
        - aloy's eating a bludgeon hit, how do we do this
        - what's the deal with bludgeon, sona just got smacked
        - corruptor clobbered aloy with bludgeon, now what
        - how does sona take bludgeon dmg
        - bludgeon icon on the attack at aloy, what is it
        - Can someone explain the Bludgeon keyword?
        - What is the effect of an attack that has Bludgeon?
        - How do I resolve Bludgeon on a behaviour card?
        - What makes Bludgeon worse than a regular hit?
        - What happens when a character suffers Bludgeon damage?
        - Bludgeon rules?
        - What does the Bludgeon picture signify? It isn't in the base rulebook.
        - There is a new icon on the Corruptor's attack that the core game doesn't have, Bludgeon. What is it?
        - How does the attack work that takes the cards from your hand before your deck?
        - What is the hit called where you must throw away what you are holding first?
        - Some attacks make you pay from the hand and only then from the pile. What is the rule?
        - whats the attack that wrecks your hand first
        - never seen this bludgeon symbol before, meaning?
        - What does the little hammer on the Deathbringer's card mean?
        - Why does this Corruptor attack say that I lose my held cards first?
        - wat does bludgeon mean
    no-choice:
      says: >-
        Bludgeon damage must be paid from the hand for as long as it holds cards, and the deck cannot be used instead.
      yes-to:
        - Do I have to discard from my hand for Bludgeon?
        - Does Bludgeon take my hand before my deck?
        - Can Bludgeon empty my whole hand?
        - sona got bludgeoned, she's gotta dump her hand first?
        - bludgeon eats aloy's hand before anything else right?
        - aloy's holding 3 and takes 3 bludgeon, all of them go?
        - Am I forced to lose the cards I'm holding to a Bludgeon hit?
        - Must my hand be empty before Bludgeon touches the deck?
        - The Corruptor's Bludgeon does 2 and I hold 4 cards. Must both come from my hand?
        - With the Bludgeon I am obliged to throw the cards of my hand?
        - Does the heavy smash attack take the cards I'm holding ahead of my draw pile?
      no-to:
        - Can I pay Bludgeon damage from my deck and keep my hand?
        - Can I split Bludgeon damage between hand and deck as I like?
        - May I hold back one arrow when I'm bludgeoned for more than my hand?
        - aloy likes her hand, can she mill the deck for bludgeon instead
        - can sona just take the bludgeon off the top and keep her cards
        - 2 bludgeon on aloy, one from hand one from deck to save her ammo ok?
        - does sona get to choose hand or deck on a bludgeon
        - Is discarding from hand optional with Bludgeon?
        - Does Bludgeon hit the draw pile first?
        - I have five cards in hand and take 2 Bludgeon. Can they come off my deck?
        - The Deathbringer bludgeons me. Can I protect my fire arrows by paying from the pile?
        - With Bludgeon, it is permitted to pay with the pile like for normal damage?
        - Can I take Bludgeon damage off my deck to protect the cards in my hand?
        - I took 3 damage from a Bludgeon attack and had five good cards in hand. Can I take it off my deck instead?
        - >-
          Hit for 5 by a Bludgeon attack with three cards in my hand. Can I take it all off the deck and keep my hand?
      open:
        - Does Bludgeon come from the hand or the deck?
        - sona took 3 bludgeon, hand or deck
        - Where do the cards come from when I take Bludgeon damage?
      case:
        set: [aloy.at=a1, aloy.hand=3, aloy.deck=4]
        query: bludgeon aloy 2
        answer: {hand: 2, deck: 0}
    rest-from-deck:
      says: >-
        Bludgeon damage that the hand cannot cover comes off the top of the deck. She faints only if hand and deck
        together are too few.
      sources: ["nora/Bludgeon", "base/Fainting"]
      yes-to:
        - Does leftover Bludgeon damage come off my deck?
        - Do I still take Bludgeon damage with an empty hand?
        - aloy's got 2 cards and takes 5 bludgeon, rest off the deck?
        - sona's hand is empty, bludgeon just mills her?
        - aloy's holding nothing, does bludgeon still hurt
        - Does Bludgeon overflow into the draw pile once my hand runs out?
        - I hold one card and suffer 4 Bludgeon. Do the other three come from the deck?
        - My hand is finished and it remains Bludgeon damage. I take it from the pile?
        - Can Sona survive a Bludgeon bigger than her hand if her deck covers the rest?
        - Do I faint if hand and deck together can't cover the Corruptor's Bludgeon?
      no-to:
        - Do I faint if my hand is too small for the Bludgeon damage?
        - Is Bludgeon damage beyond my hand ignored?
        - Am I knocked out as soon as Bludgeon empties my hand?
        - sona's only holding 1, does the extra bludgeon just fizzle
        - bludgeon wiped aloy's hand but she's got deck left, is she ko'd
        - no cards in hand so sona's immune to bludgeon?
        - Is Bludgeon damage capped at my hand size?
        - Do I draw new cards to discard when my hand can't cover Bludgeon?
        - The Deathbringer's Bludgeon emptied my hand. Is the remainder forgiven?
      open:
        - What if I have fewer cards in hand than the Bludgeon damage?
        - What happens when I'm bludgeoned with no cards in hand?
        - aloy's short on cards for the bludgeon, what about the rest
        - sona's got no hand and gets bludgeoned, what then
        - Where does the remaining Bludgeon damage go after my hand is gone?
        - A Bludgeon hit did 5 and I only had two cards in hand. What happens to the rest of the damage?
        - What if a bludgeon hit is bigger than the number of cards I'm holding?
      case:
        set: [aloy.at=a1, aloy.hand=3, aloy.deck=4]
        query: bludgeon aloy 5
        answer: {hand: 3, deck: 2, faints: false}
    evade-first:
      says: >-
        A Bludgeon attack is evaded like any other, and only the damage left after the roll is paid, one card for each
        point.
      sources: ["nora/Bludgeon", "base/Resolving Attack Actions"]
      yes-to:
        - Can I evade a Bludgeon attack?
        - Does my armour roll reduce Bludgeon damage?
        - If I evade all of a Bludgeon attack, do I keep my hand?
        - can sona still roll evade vs bludgeon
        - 4 bludgeon and aloy evades 3, just one card?
        - Do I get a defence roll against Bludgeon?
        - Against the Bludgeon of the Corruptor I throw my dice of armour normally?
        - Can a good evade roll cancel the Deathbringer's Bludgeon completely?
        - Do I get an evade roll against Bludgeon?
      no-to:
        - Does Bludgeon ignore armour?
        - Is Bludgeon unblockable?
        - Does Bludgeon deal extra damage?
        - Does Bludgeon always make me discard my entire hand?
        - aloy blocked the whole bludgeon, does she still chuck cards
        - does bludgeon go straight through sona's armour
        - Do I discard for Bludgeon before rolling to evade?
        - Does Sona lose hand cards to a Bludgeon that she evaded in full?
      open:
        - Is Bludgeon applied before or after the evade roll?
      case:
        set: [aloy.at=a1, aloy.hand=3, aloy.deck=4]
        query: bludgeon aloy 4 evaded 2
        answer: {hand: 2, deck: 0}
    which-cards:
      says: >-
        Bludgeon fixes only that the cards come from the hand. Nothing makes the discard random, so the player picks
        which ones go.
      yes-to:
        - Do I choose which cards to discard for Bludgeon?
        - Can I pick my worst cards to lose to Bludgeon?
        - aloy's bludgeoned for 2, can she pick which two to bin
        - Is it up to me which of my hand cards Bludgeon takes?
        - Bludgeon takes one of my three cards. Can I keep the fire arrow and lose another?
      no-to:
        - Is the Bludgeon discard random?
        - Does the other player pick the cards that Bludgeon takes?
        - does sona pull cards blind for bludgeon
        - Do I have to shuffle my hand and discard at random for Bludgeon?
        - For the Bludgeon, the cards of my hand are taken by hazard?
      open:
        - Who decides which hand cards are lost to Bludgeon?
        - which cards does aloy chuck for bludgeon, her pick or random
      untested: the referee counts the cards that are paid, and does not name them
    area:
      says: >-
        Bludgeon covers all the damage of its attack, so a character who is caught in the area effect pays from her hand
        first as well.
      sources: ["nora/Bludgeon", "base/Additional Enemy Attack Effects"]
      yes-to:
        - Does Bludgeon apply to the area effect too?
        - Does splash damage from a Bludgeon attack come from the hand?
        - Sona is caught in the blast of a Bludgeon attack on Aloy. Must she discard from her hand?
        - sona's only in the splash, still bludgeon for her?
        - Does a bystander hit by a Bludgeon blast pay from hand first?
        - I was only next to the target of the Deathbringer's Bludgeon blast. Do I pay from my hand too?
      no-to:
        - Is Bludgeon only for the main target?
        - Can I pay the AOE of a Bludgeon attack from my deck first?
        - aloy just caught the aoe of the bludgeon, can she mill instead
      case:
        set:
          - aloy.at=a1
          - aloy.hand=5
          - aloy.deck=9
          - aloy.discard=0
          - sona.at=a2
          - sona.hand=4
          - sona.deck=9
          - sona.discard=0
          - machine.at=b1
          - machine.alert=true
          - turn.active=aloy
          - turn.step=enemy
        after: [machine attack aloy for 3 ranged bludgeon area 2, aloy evade 1]
        check: sona pay hand 0
        answer: false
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
  points:
    overview:
      open:
        - How does Barrage work?
        - What does the Barrage symbol mean?
        - Who does a Barrage attack target?
        - How do I pick the target of the Deathbringer's volley?
        - wtf is barrage, aloy and sona are both near the boss
        - barrage card came up, who eats it, aloy or sona
        - how do we do barrage on aloy and sona
        - what's the deal with barrage, sona's confused
        - boss flipped a barrage at aloy, what's that icon do
        - how's the deathbringer pick between aloy and sona for barrage
        - Can someone explain the Barrage keyword?
        - What are the targeting rules for Barrage?
        - How do I resolve a Barrage on the Deathbringer's behaviour card?
        - How is Barrage different from an ordinary ranged attack?
        - What does least attacked mean in the Barrage rule?
        - Barrage rules?
        - How does the Deathbringer pick its target for the attack that alternates between us?
        - Who is the victim when the boss shares its shots out among both characters?
        - The boss has an attack that divides its fire between the two players. How is the target chosen?
        - How does that spray attack work where the big machine switches from one of us to the other?
        - What is the rule for the attack that goes for whoever has been shot at least?
        - boss's rapid fire thing that spreads across both of us, who does it pick
        - On who falls the rafale of the Deathbringer?
        - How does the boss decide which of the two of us gets each shot of its burst?
        - What is the symbol with several bullets on the Deathbringer's card?
        - Who does the Deathbringer aim at with Barrage?
        - How do I work out who a Barrage attack goes for?
    spreads:
      says: >-
        Each Barrage hits one character, the one in range who has been attacked least in this activation, even if the
        other is closer.
      yes-to:
        - Does Barrage switch to the other character after the first shot?
        - Can Barrage hit the farther character?
        - Aloy is closer but was already attacked. Does the next Barrage go for Sona?
        - aloy ate the first barrage, next one's on sona if she's in range?
        - both in range, does barrage ping-pong between aloy and sona
        - aloy's been shot twice and sona once, both in range, barrage goes to sona?
        - Does Barrage spread its shots evenly between two characters in range?
        - Does Barrage prefer whoever has been attacked fewer times?
        - Does the boss take turns shooting each of us with its Barrage when we are both in range?
        - The Deathbringer distributes its shots between us two, if we are both in range?
        - I took the first shot of the spreading attack. Does the second go to my partner, who is in range?
      no-to:
        - Does Barrage always hit the closest character?
        - Does one Barrage attack hit both characters at once?
        - Can we choose who takes each Barrage?
        - Does Barrage target whoever has taken the least damage?
        - both in range, can aloy tank every barrage for sona
        - sona's in range and untouched, does barrage keep hammering aloy cos she's nearer
        - does barrage go after sona cos she's lowest on health
        - one barrage shot nails aloy and sona together?
        - Is Barrage an area attack on everybody in range?
        - Does Barrage focus on the character who has been attacked most?
        - With both of us in range, can the boss pour its whole Barrage into one victim?
        - The Barrage chooses the one who has the less cards?
        - >-
          The Deathbringer has already shot Aloy once this activation, and she's closer than Sona. Both are in range.
          Does the next Barrage hit Aloy again?
      open:
        - Who gets the second shot of a Barrage?
        - aloy's been hit once and sona not at all, who gets the barrage
        - We are both in range and I was already attacked. Who does the next Barrage go for?
        - Who is the boss's next victim after its first Barrage shot has gone at me?
        - >-
          The Deathbringer has already shot Aloy once this activation and she's still closest. Who does the next Barrage
          go to?
        - Does the Deathbringer's barrage keep hitting the same person?
      case:
        set: [deathbringer.at=a1, deathbringer.alert=true, aloy.at=c1, sona.at=d1, aloy.attacked=1]
        query: barrage-target 3
        answer: [sona]
    only-one-in-range:
      says: >-
        A Barrage ignores a character who is out of range, so if only one is in range she takes every attack, and if
        neither is, nobody does.
      yes-to:
        - Can Barrage hit the same character twice?
        - If I'm the only one in range, do I take all the Barrage attacks?
        - Am I safe from Barrage when out of range?
        - sona's miles away, does aloy eat every barrage
        - aloy already got shot but she's the only one in range, barrage her again?
        - aloy and sona are both too far, barrage just whiffs?
        - Can one character be hit by all the shots when the other is beyond Barrage range?
        - Does the target of a Barrage have to be within range?
        - My companion is too far for the Barrage. I receive all the shots myself?
        - Can Sona avoid the Barrage altogether by staying beyond its range?
        - Sona is out of range, so can Barrage hit Aloy several times in a row?
      no-to:
        - Does Barrage hit a character who is out of range?
        - Is the second Barrage shot wasted if Sona is too far away?
        - sona's out of range but hasn't been attacked, does barrage reach her anyway
        - aloy's alone in range, does barrage stop after one shot
        - Does Barrage have unlimited range?
        - Does the boss have to spread its shots to a partner who is out of its reach?
      open:
        - What if only one character is in range of a Barrage?
        - What happens to a Barrage with nobody in range?
        - only sona's close enough for barrage, who takes the other shots
        - Who does Barrage hit if the least attacked character is out of reach?
      case:
        set: [deathbringer.at=a1, deathbringer.alert=true, aloy.at=c1, sona.at=d1, aloy.attacked=2]
        query: barrage-target 1
        answer: [aloy]
    what-counts:
      says: >-
        For Barrage, every attack made on a character in this activation counts, whatever its kind and even if she
        evaded all of it.
      yes-to:
        - Does a fully evaded attack count as being attacked for Barrage?
        - Do earlier melee attacks count when choosing the Barrage target?
        - Does an attack that did no damage count towards Barrage?
        - aloy dodged it all, does that still count as attacked for barrage
        - boss flamed sona earlier on this card, that count for barrage?
        - Does a miss count in the Barrage tally?
        - The Deathbringer stomped on me earlier on the same card. Does that count when the Barrage picks?
      no-to:
        - Does Barrage count only other Barrage attacks?
        - Do only hits that wound count for Barrage?
        - does aloy have to actually lose cards for it to count for barrage
        - A shot which I have totally avoided, it is forgotten for the Barrage?
      open:
        - Which attacks count for least attacked?
        - Does Barrage count attacks made or damage dealt?
      case:
        set:
          - deathbringer.at=a1
          - deathbringer.alert=true
          - aloy.at=c1
          - sona.at=d1
          - aloy.hand=5
          - aloy.deck=5
          - aloy.discard=0
          - turn.active=aloy
          - turn.step=enemy
        after: [deathbringer attack aloy for 2 ranged, aloy evade 2 dodge c2]
        query: barrage-target 3
        answer: [sona]
    count-resets:
      says: >-
        Barrage counts only the attacks of the Deathbringer's current activation, so the count starts from nothing each
        time it activates.
      yes-to:
        - Does the Barrage count reset every activation?
        - Does Barrage look only at the Deathbringer's current turn?
        - new boss turn, aloy and sona back to zero for barrage?
        - Does the Barrage tally start afresh whenever the Deathbringer activates?
        - At each new card of the Deathbringer, the count for Barrage recommences at zero?
        - Does the barrage count start over each time the Deathbringer activates?
      no-to:
        - Do attacks from previous turns count for Barrage?
        - Do attacks by other enemies count for Barrage?
        - Must we track the number of attacks for Barrage over the whole encounter?
        - aloy got pounded last round, does that matter for barrage now
        - a cultist just shot sona, does that count for barrage
        - Does the Barrage tally carry over from round to round?
        - A Corruptor hit Aloy in this enemy step. Does that send the Barrage to Sona?
      open:
        - When does the attack count for Barrage go back to zero?
      case:
        set:
          - deathbringer.at=a1
          - deathbringer.alert=true
          - aloy.at=c1
          - sona.at=d1
          - aloy.hand=5
          - aloy.deck=5
          - aloy.discard=0
          - turn.active=aloy
          - turn.step=enemy
        after: [deathbringer attack aloy for 2 ranged, aloy evade 2 dodge c2, deathbringer finish]
        query: barrage-target 3
        answer: [aloy]
    dodge-between:
      says: >-
        Each attack of a repeated Barrage is resolved in full, with its own evade roll and dodge, and range is then
        measured again for the next.
      sources: ["nora/Barrage", "base/Repeated Actions; Resolving Attack Actions"]
      yes-to:
        - Can I dodge out of range between Barrage attacks?
        - Do I evade each Barrage shot separately?
        - Is range checked again for every shot of a Barrage?
        - can aloy roll out of range after the first barrage shot
        - does sona roll evade for every barrage hit
        - Do I get a dodge after each attack of a Barrage?
        - Between two shots of the Barrage I can do my step aside?
      no-to:
        - Are all the Barrage targets fixed before the first shot?
        - Does one evade roll cover a whole repeated Barrage?
        - aloy dodged out of range, does the rest of the barrage still land on her
        - Do I add all the Barrage shots together and defend once?
      rests-on: [enemy.dodge]
      case:
        set:
          - deathbringer.at=a1
          - deathbringer.alert=true
          - aloy.at=d1
          - aloy.hand=5
          - aloy.deck=5
          - aloy.discard=0
          - turn.active=aloy
          - turn.step=enemy
        after: [deathbringer attack aloy for 2 barrage range 2, aloy evade 2 dodge e1]
        query: barrage-target 2
        answer: []
barrage.closest:
  rule: When both are in range and have been attacked equally often, a Barrage hits the closer.
  source: nora/Barrage
  says:
    closer: "{0} is closer."
  points:
    overview:
      open:
        - How are Barrage ties broken?
        - Who does Barrage hit when both characters have been attacked equally?
        - What if both characters are eligible for a Barrage?
        - aloy and sona are tied for barrage, what now
        - what's the barrage tiebreak between sona and aloy
        - aloy and sona both got hit once, how do we settle the next barrage
        - barrage could go for aloy or sona, how do we call it
        - How is a draw resolved when choosing a Barrage target?
        - What decides a Barrage when our attack counts are level?
        - What is the rule if both of us qualify as least attacked?
        - In case of equality for the Barrage, who is touched?
    closer:
      says: >-
        When both characters are in range and have been attacked equally often, as at the start of an activation, a
        Barrage hits the closer one.
      yes-to:
        - Does the first Barrage shot hit the closest character?
        - Is distance the tie-breaker for Barrage?
        - nobody's been hit yet and aloy's nearer, barrage on her?
        - aloy and sona took one each, barrage goes back to whoever's closer?
        - barrage tie, sona's closest so she eats it right?
        - Does the nearer character take the Barrage when the counts are even?
        - Does a Barrage open on the nearest of two untouched characters?
        - Nobody has been shot at yet. Does the boss open its spreading attack on whoever is nearer?
        - With the same number of attacks, the Barrage goes on the most near?
      no-to:
        - Do we get to choose the Barrage target when both have one attack each and Aloy is nearer?
        - Does a tied Barrage hit both of us?
        - tied on attacks and aloy's nearer, can sona volunteer for the barrage
        - even on hits but sona's closer, do we flip a coin for barrage
        - Does a tie send the Barrage to the farther character?
        - With the counts level, may we give the Barrage to the farther one because she has more cards?
      open:
        - Who takes the first shot of a Barrage?
        - Neither of us has been attacked yet. Who does the Barrage pick?
        - aloy's 1 away, sona's 3, no attacks yet, who gets barraged
        - We have each been shot once and I'm nearer. Who takes the third Barrage?
      case:
        set: [deathbringer.at=a1, deathbringer.alert=true, aloy.at=c1, sona.at=d1]
        query: barrage-target 3
        answer: [aloy]
    same-distance:
      says: >-
        If the characters are level on both attacks and distance, a Barrage hits the one who acted last, and a character
        on a rocky outcrop always counts as that one.
      sources: ["base/Activating Alert Enemies; Rocky Outcrops", "nora/Barrage"]
      yes-to:
        - Does Barrage go for the most recently activated character when we are equally close?
        - Does standing on an outcrop draw a tied Barrage?
        - tied on hits and distance, aloy went last so barrage hits her?
      no-to:
        - Do we roll a die when Barrage targets are the same distance away?
        - aloy and sona are dead even on hits and distance, do we pick the barrage target
      open:
        - Who does Barrage hit if we are both at the same distance?
        - Aloy and Sona share a square. Which one takes the first Barrage?
        - sona and aloy both 2 away and unhit, who eats the barrage
        - What breaks a Barrage tie when we are equidistant too?
        - We are both under the Deathbringer and neither was attacked. Who gets the Barrage?
        - Same distance and same number of attacks, the Barrage goes on who?
      rests-on: [enemy.tie-break, terrain.outcrop]
      case:
        set: [deathbringer.at=a1, deathbringer.alert=true, aloy.at=c1, sona.at=c2, turn.active=sona]
        query: barrage-target 3
        answer: [sona]
