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
    no-shooting:
      says: >-
        A character in water cannot make a ranged attack, because sneaking is the only action that she may take there.
      yes-to:
        - Do I have to leave the water before I can shoot?
        - Does being in the river stop me from using my bow?
        - Are ranged attacks banned while swimming?
      no-to:
        - Can I shoot while in water?
        - Can Aloy fire her bow from the river?
        - Is a ranged attack allowed from a water square?
        - I'm swimming and a machine is in range. Can I attack it?
        - Can I sneak into the water and then shoot?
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
      no-to:
        - Can I craft while in water?
        - Can I distract a machine from the river?
        - May I set a trap while swimming?
        - Can I heal by crafting in the lake?
        - Can I throw a rock from a water square?
      case:
        set: [board.water=c2-c3, aloy.at=c2, aloy.ammo=true, aloy.weapon_range=3, machine.at=d2]
        check: aloy craft
        answer: false
    no-sprint-out:
      says: A character who is in water cannot sprint, even to get out, and so moves by sneaking one square.
      yes-to:
        - Do I have to sneak to get out of water?
        - Is swimming limited to one square per action?
      no-to:
        - Can I sprint out of water?
        - Can I run while I'm in the river?
        - I start my turn in water. Can I sprint to the bank?
        - Can I swim two squares with one action?
      open:
        - How do I get out of the water?
        - How fast does a hunter swim?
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
      no-to:
        - Does starting in water restrict my whole turn?
        - Does leaving the water use up both actions?
        - Must I wait a turn to attack after swimming ashore?
      case:
        set: [board.water=c2-c3, aloy.at=c2, aloy.ammo=true, aloy.weapon_range=3, machine.at=d2]
        after: [aloy sneak b2]
        check: aloy shoot machine
        answer: true
    one-sneak:
      says: >-
        Each action may be taken once an activation, even in water, so a character who has sneaked and is now in water
        has no second action to take.
      yes-to:
        - Do I lose my second action if I sneak into water?
        - Am I stuck with a single sneak when I stay in the river?
      no-to:
        - Can I sneak twice while in water?
        - Since sneak is all I can do in the river, can I do it with both actions?
        - Can I sneak into the water and out again in one turn?
      open:
        - What can I do with my second action after sneaking into water?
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
      no-to:
        - Is water impassable for hunters?
        - Do I take damage in water?
        - Can a character drown?
        - Do I have to discard a card to swim?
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
      no-to:
        - Does water block line of sight?
        - Is an enemy in the lake safe from my arrows?
        - Does standing next to water limit my actions?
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
      no-to:
        - Does water hide me like tall grass?
        - Am I safe from attacks in the lake?
        - Does swimming count as stealth?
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
      no-to:
        - Does the whole tile count as water?
        - Am I limited to sneaking anywhere on a tile containing water?
      open:
        - Is water by square or by tile?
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
    stops-there:
      says: A sprint may enter water, but it ends on the first water square, and any movement left is lost.
      yes-to:
        - Does my sprint stop when I enter water?
        - Can I sprint into the river?
        - Can the second square of a sprint be water?
        - Do I lose the rest of my run when I hit the water?
      no-to:
        - Can I sprint through water?
        - Can I run across a one-square stream to the other side?
        - Can I jump over the river with a sprint?
        - My first sprint step is into water. Do I get the second step?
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
      no-to:
        - Does sprinting into water end my whole turn?
        - Is my activation over once I run into the lake?
      open:
        - Does entering water end the action or the activation?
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
    from-land:
      says: >-
        A character on land may make a melee attack on an adjacent enemy in water. She moves into its square as part of
        the attack, and is then in water.
      yes-to:
        - Can I melee an enemy that is in water?
        - Can I jump from the bank to spear a machine in the river?
        - Do I end up in the water after a melee attack on an enemy there?
        - Is it legal to enter water as part of a melee attack?
      no-to:
        - Is a machine in the lake safe from melee?
        - Do I stay on the shore when I stab a machine standing in water?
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
      no-to:
        - Can I melee while I'm in water?
        - Can I melee from the water onto land?
        - A machine is in my water square. Can I hit it with my spear?
        - I attacked into the river last turn. Can I melee again from there?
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
    evade:
      says: An evade roll is not an action, so a character in water is taken to make it as usual, with all her dice.
      yes-to:
        - Can I evade while in water?
        - Do I still roll my armour dice when swimming?
        - A machine hits me in the river. Do I get a defence roll?
      no-to:
        - Does water give a penalty to evade rolls?
        - Do I automatically take full damage in water?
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
      yes-to:
        - Can I dodge into water?
        - Can I dodge out of the river after an attack?
        - Do I still have to dodge when I'm swimming?
        - May my dodge go from one water square to another?
      no-to:
        - Does water prevent a dodge?
        - Must my dodge end on dry land?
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
    walks-round:
      says: >-
        Cultists never enter water, and take the shortest dry way round it. That follows the main text, although the
        Quick Reference says that water has no effect on enemies.
      yes-to:
        - Do cultists have to go around water?
        - Does a river block cultists?
        - Do human enemies stay on dry land?
      no-to:
        - Can cultists enter water?
        - Can cultists swim?
        - Will a cultist follow me into the river?
        - Can an Eclipse cultist cross the stream if that is shorter?
        - The quick reference says water does not affect enemies. Can cultists wade through?
      open:
        - Which is right about cultists and water, the main rules or the quick reference?
      disputes: [cultists-in-water]
      case:
        set: [board.water=c1-c3, aloy.at=a2, cultist.at=d2, cultist.alert=true]
        query: route cultist b2
        answer: {steps: 4}
    diagonal:
      says: A cultist may step diagonally between two water squares, since it enters neither of them.
      yes-to:
        - Can a cultist move diagonally between two water squares?
        - Can cultists cut the corner of a river?
        - May a cultist slip through where two water squares touch at a corner?
      no-to:
        - Does a diagonal line of water stop cultists?
        - Do two water squares that meet at a corner block a cultist?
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
      no-to:
        - Can a cultist hit a swimmer with a range 0 melee attack?
        - Does water protect me from all cultist attacks?
      open:
        - Which cultist attacks can reach me in the water?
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
    push:
      says: >-
        Cultists cannot move into water, and that is taken to cover a push too, so a cultist must be pushed to a dry
        square or not at all.
      yes-to:
        - Must I push a cultist onto dry land?
      no-to:
        - Can I push a cultist into water?
        - Can I knock a cultist into the river?
        - Can I drown a cultist by shoving it into the lake?
        - May a knockback put a human enemy on a water square?
      disputes: [cultist-forced, cultists-in-water]
      case:
        set: [board.water=c2-c3, aloy.at=b2, aloy.ammo=true, aloy.weapon_range=3, cultist.at=d2]
        check: aloy shoot cultist push c2
        answer: false
    distract:
      says: >-
        Cultists cannot move into water, and that is taken to cover a distraction too, which never draws one onto a
        water square.
      yes-to:
        - Does a distracted cultist still avoid water?
      no-to:
        - Can I distract a cultist into water?
        - Can I lure a cultist into the river?
        - Will a cultist step into the lake if I throw a rock there?
        - Does distract override the ban on cultists entering water?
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
    unhindered:
      says: Machines, the Deathbringer and Corruptors included, move and attack in water exactly as on land.
      yes-to:
        - Can machines enter water?
        - Can the Deathbringer walk through the river?
        - Will a Corruptor follow me into the lake?
        - Can a machine attack while standing in water?
      no-to:
        - Does water slow machines down?
        - Do robots have to go around water?
        - Does a machine stop when it enters the river?
        - Can I escape a machine by swimming?
        - Do machines take damage from water?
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
      no-to:
        - Does a machine short out if I push it into water?
        - Does shoving a machine into the lake kill it?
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
    no-choice:
      says: >-
        Bludgeon damage must be paid from the hand for as long as it holds cards, and the deck cannot be used instead.
      yes-to:
        - Do I have to discard from my hand for Bludgeon?
        - Does Bludgeon take my hand before my deck?
        - Can Bludgeon empty my whole hand?
      no-to:
        - Can I pay Bludgeon damage from my deck and keep my hand?
        - Can I split Bludgeon damage between hand and deck as I like?
        - May I hold back one arrow when I'm bludgeoned for more than my hand?
      open:
        - Does Bludgeon come from the hand or the deck?
      case:
        set: [aloy.at=a1, aloy.hand=3, aloy.deck=4]
        query: bludgeon aloy 2
        answer: {hand: 2, deck: 0}
    rest-from-deck:
      says: >-
        Bludgeon damage that the hand cannot cover comes off the top of the deck. She faints only if hand and deck
        together are too few.
      yes-to:
        - Does leftover Bludgeon damage come off my deck?
        - Do I still take Bludgeon damage with an empty hand?
      no-to:
        - Do I faint if my hand is too small for the Bludgeon damage?
        - Is Bludgeon damage beyond my hand ignored?
        - Am I knocked out as soon as Bludgeon empties my hand?
      open:
        - What if I have fewer cards in hand than the Bludgeon damage?
        - What happens when I'm bludgeoned with no cards in hand?
      case:
        set: [aloy.at=a1, aloy.hand=3, aloy.deck=4]
        query: bludgeon aloy 5
        answer: {hand: 3, deck: 2, faints: false}
    evade-first:
      says: >-
        A Bludgeon attack is evaded like any other, and only the damage left after the roll is paid, one card for each
        point.
      yes-to:
        - Can I evade a Bludgeon attack?
        - Does my armour roll reduce Bludgeon damage?
        - If I evade all of a Bludgeon attack, do I keep my hand?
      no-to:
        - Does Bludgeon ignore armour?
        - Is Bludgeon unblockable?
        - Does Bludgeon deal extra damage?
        - Does Bludgeon always make me discard my entire hand?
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
      no-to:
        - Is the Bludgeon discard random?
        - Does the other player pick the cards that Bludgeon takes?
      open:
        - Who decides which hand cards are lost to Bludgeon?
      untested: the referee counts the cards that are paid, and does not name them
    area:
      says: >-
        Bludgeon covers all the damage of its attack, so a character who is caught in the area effect pays from her hand
        first as well.
      yes-to:
        - Does Bludgeon apply to the area effect too?
        - Does splash damage from a Bludgeon attack come from the hand?
        - Sona is caught in the blast of a Bludgeon attack on Aloy. Must she discard from her hand?
      no-to:
        - Is Bludgeon only for the main target?
        - Can I pay the AOE of a Bludgeon attack from my deck first?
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
    spreads:
      says: >-
        Each Barrage hits one character, the one in range who has been attacked least in this activation, even if the
        other is closer.
      yes-to:
        - Does Barrage switch to the other character after the first shot?
        - Can Barrage hit the farther character?
        - Aloy is closer but was already attacked. Does the next Barrage go for Sona?
      no-to:
        - Does Barrage always hit the closest character?
        - Does one Barrage attack hit both characters at once?
        - Can we choose who takes each Barrage?
        - Does Barrage target whoever has taken the least damage?
      open:
        - Who gets the second shot of a Barrage?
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
      no-to:
        - Does Barrage hit a character who is out of range?
        - Is the second Barrage shot wasted if Sona is too far away?
      open:
        - What if only one character is in range of a Barrage?
        - What happens to a Barrage with nobody in range?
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
      no-to:
        - Does Barrage count only other Barrage attacks?
        - Do only hits that wound count for Barrage?
      open:
        - Which attacks count for least attacked?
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
      no-to:
        - Do attacks from previous turns count for Barrage?
        - Do attacks by other enemies count for Barrage?
        - Must we track the number of attacks for Barrage over the whole encounter?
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
      yes-to:
        - Can I dodge out of range between Barrage attacks?
        - Do I evade each Barrage shot separately?
        - Is range checked again for every shot of a Barrage?
      no-to:
        - Are all the Barrage targets fixed before the first shot?
        - Does one evade roll cover a whole repeated Barrage?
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
    closer:
      says: >-
        When both characters are in range and have been attacked equally often, as at the start of an activation, a
        Barrage hits the closer one.
      yes-to:
        - Does the first Barrage shot hit the closest character?
        - Is distance the tie-breaker for Barrage?
      no-to:
        - Do we get to choose the Barrage target when both have one attack each and Aloy is nearer?
        - Does a tied Barrage hit both of us?
      open:
        - Who takes the first shot of a Barrage?
        - Neither of us has been attacked yet. Who does the Barrage pick?
      case:
        set: [deathbringer.at=a1, deathbringer.alert=true, aloy.at=c1, sona.at=d1]
        query: barrage-target 3
        answer: [aloy]
    same-distance:
      says: >-
        If the characters are level on both attacks and distance, a Barrage hits the one who acted last, and a character
        on a rocky outcrop always counts as that one.
      yes-to:
        - Does Barrage go for the most recently activated character when we are equally close?
        - Does standing on an outcrop draw a tied Barrage?
      no-to:
        - Do we roll a die when Barrage targets are the same distance away?
      open:
        - Who does Barrage hit if we are both at the same distance?
        - Aloy and Sona share a square. Which one takes the first Barrage?
      rests-on: [enemy.tie-break, terrain.outcrop]
      case:
        set: [deathbringer.at=a1, deathbringer.alert=true, aloy.at=c1, sona.at=c2, turn.active=sona]
        query: barrage-target 3
        answer: [sona]
