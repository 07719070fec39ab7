# The Hero deck's Items, as reported. No rulebook prints them. Their wordings are in details.yaml.
item.pitchfork:
  rule: >-
    Once in a fight, a Pitchfork re-rolls any of its Hero's Fight Dice. It then breaks on 1-2, or only on a 1 if she
    has a Torch.
  source: deck/Pitchfork
  basis: reported
  points:
    overview:
      open:
        - What does the Pitchfork do?
        - How does the pitchfork work in a fight?
        - What is the Pitchfork's combat bonus?
        - Can someone explain the Pitchfork?
        - found a pitchfork, whats it good for
    which-dice:
      says: >-
        As reported, the Pitchfork re-rolls as many of its Hero's own Fight Dice as she picks, after both sides have
        rolled. It adds no die, and never touches the Zombie's.
      yes-to:
        - Can I re-roll both of my dice with the Pitchfork?
        - Can I keep one die and reroll only the other with the pitchfork?
        - May I see the zombie's roll before deciding to use the Pitchfork?
        - I rolled a 6 and a 2. Can I hold the 6 and throw the 2 again with the Pitchfork?
      no-to:
        - Does the Pitchfork force me to reroll all my dice?
        - Can the pitchfork make the zombie re-roll?
        - Does the Pitchfork give an extra fight die?
        - Do I roll three dice when I'm armed with a pitchfork?
        - Must I declare the Pitchfork before the fight roll?
        - Can the pitchfork make the zombie re-roll his die?
      open:
        - How many dice does the Pitchfork let me re-roll?
        - pitchfork reroll one die or both
      case:
        set: [hero.at=a1, hero.health=3, z1.at=a1, turn.side=heroes, hero.items=pitchfork]
        after: ["hero engage z1 rolled 2,4 against 5"]
        check: hero use pitchfork 2,4 rolled 6,6 breaks 3
        answer: true
    once-a-fight:
      says: >-
        As reported, the Pitchfork gives one re-roll in each fight. If it does not break, it is ready again for the next
        fight, even in the same turn.
      sources: ["deck/Pitchfork", "base/Hero Combat Bonus: Cards"]
      rests-on: [fight.combat-bonus]
      yes-to:
        - Is the Pitchfork limited to once per fight?
        - I'm fighting two zombies. Can I use the pitchfork against each of them?
        - Does the pitchfork refresh for the next zombie this turn?
        - one pitchfork reroll per fight right?
        - Can I use my pitchfork against each of the three zombies I'm fighting this turn?
      no-to:
        - Can I use the Pitchfork twice in the same fight?
        - Can I keep rerolling with the pitchfork until it breaks?
        - My Pitchfork re-roll was bad too. Do I get another try?
        - Can I jab again with the Pitchfork if the first reroll fails?
      open:
        - How often can the Pitchfork be used?
      case:
        set: [hero.at=a1, hero.health=3, z1.at=a1, turn.side=heroes, hero.items=pitchfork]
        after: ["hero engage z1 rolled 2,4 against 5", hero use pitchfork 2 rolled 3 breaks 3]
        check: hero use pitchfork 3 rolled 6
        answer: false
    breaking:
      says: >-
        As reported, the Pitchfork is tested with a separate die only when its re-roll is used, and is discarded on a 1
        or 2.
      yes-to:
        - Can the Pitchfork break?
        - Do I roll for breakage after using the pitchfork?
        - Is the Pitchfork discarded on a break roll of 2?
        - Is the Pitchfork's break check a separate die?
      no-to:
        - Do I roll to break the Pitchfork if I never used its re-roll?
        - Is the pitchfork a one-use weapon?
        - I won without rerolling. Does the pitchfork still risk snapping?
        - pitchfork break roll 3, is it gone
      open:
        - When does the Pitchfork break?
        - What number do I need to keep the pitchfork?
      case:
        set: [hero.at=a1, hero.health=3, hero.items=pitchfork]
        query: breaks hero pitchfork 2
        answer: true
    with-a-torch:
      says: As reported, the Pitchfork breaks only on a 1 while the same Hero also carries the Torch card.
      yes-to:
        - Does carrying a Torch make the Pitchfork harder to break?
        - Is there a bonus for having both the torch and the pitchfork?
      no-to:
        - Does the Pitchfork still break on a 2 if I have the Torch?
        - Does a Lighter help the pitchfork the way the Torch does?
        - Does another hero's Torch protect my Pitchfork?
      open:
        - What is the Pitchfork and Torch combo?
        - I have both the Torch and the Pitchfork. What does the pitchfork break on?
      case:
        set: [hero.at=a1, hero.health=3, "hero.items=pitchfork,torch"]
        query: breaks hero pitchfork 2
        answer: false
item.fire-axe:
  rule: >-
    In its Hero's fight, a Fire Axe cancels a Zombie Fight: card, and then breaks on 1-3. Locked Door does not stop
    its holder.
  source: deck/Fire Axe
  basis: reported
  points:
    overview:
      open:
        - What does the Fire Axe do?
        - How does the axe work?
        - What is the fire axe's combat bonus?
        - Can someone explain the Fire Axe?
        - just found the axe, whats it good for
        - What do I get for carrying the fireman's axe?
        - How do I use the Fire Axe against zombies?
        - What does the axe do, it doesn't seem to add any dice?
    cancels-fight-cards:
      says: >-
        As reported, the Fire Axe cancels a Zombie Fight: card, such as Braaains!, that is played in its own Hero's
        fight.
      yes-to:
        - Can the Fire Axe cancel Braaains?
        - Does the axe stop a zombie fight card?
        - The zombie player plays a Fight card against me. Can I chop it with my Fire Axe?
        - They played Uuuurrrggghh on my fight. Can my axe negate it?
        - axe counters undead hate the living?
      no-to:
        - Can my Fire Axe cancel a card in another hero's fight?
        - Does the fire axe work on a fight card played against a teammate?
        - Sally holds the axe. Can she block a Fight card used on Billy?
      open:
        - Which cards can the Fire Axe cancel?
        - What exactly does the Fire Axe cancel?
      case:
        set: [hero.at=a1, hero.health=3, z1.at=a1, turn.side=heroes, hero.items=fire-axe]
        after: ["hero engage z1 rolled 2,4 against 5", zombies play braaains]
        check: hero use fire-axe braaains breaks 4
        answer: true
    nothing-else:
      says: >-
        As reported, the Fire Axe's only Combat Bonus is to cancel a Zombie Fight: card. It adds no die, cancels no
        other sort of card, and does not cancel the fight itself.
      yes-to:
        - Is the Fire Axe's cancel limited to Fight cards?
        - The axe gives no bonus dice at all, right?
        - Is the Fire Axe useless in a fight unless the zombies play a Fight card?
      no-to:
        - Can the Fire Axe cancel any zombie card?
        - Can I get rid of a Remains in Play card with the axe?
        - Does the Fire Axe give me an extra fight die?
        - Does the fire axe cancel the whole fight?
        - Can the Fire Axe cancel Cornered?
        - Do I roll three dice when I swing the Fire Axe?
        - Does the axe help me kill a zombie without doubles?
        - can the fire axe stop a shamble
        - Can I chop Heavy Rain or Lights Out with the Fire Axe?
        - Does the axe add anything to my fight roll?
        - I lost the roll. Can the Fire Axe call off the fight?
        - Does the Fire Axe give me a reroll?
        - Can the Fire Axe get rid of Cornered?
      open:
        - Does the axe cancel any zombie card or only Fight ones?
      case:
        set: [hero.at=a1, hero.health=3, z1.at=a1, turn.side=heroes, hero.items=fire-axe, in_play=heavy-rain]
        after: ["hero engage z1 rolled 2,4 against 5"]
        check: hero use fire-axe heavy-rain
        answer: false
    after-the-roll:
      says: >-
        The Fire Axe must cancel a Fight: card before that card's dice are rolled or re-rolled. Afterwards it is too
        late.
      sources: ["base/Canceling Cards and Fights; Using Cards and Abilities", "deck/Fire Axe"]
      rests-on: [cards.cancel-roll]
      yes-to:
        - Do I have to use the Fire Axe before the zombie rolls its extra dice?
        - Is it too late for the axe once I have made the forced re-roll?
      no-to:
        - Can I wait to see the Uuuurrrggghh dice and then cancel it with the Fire Axe?
        - Can the fire axe undo Undead Hate The Living after I re-rolled?
      open:
        - When must I decide to cancel with the Fire Axe?
      case:
        set: [hero.at=a1, hero.health=3, z1.at=a1, turn.side=heroes, hero.items=fire-axe]
        after: ["hero engage z1 rolled 2,4 against 5", "zombies play uuuurrrggghh rolled 6,6"]
        check: hero use fire-axe uuuurrrggghh
        answer: false
    breaking:
      says: >-
        As reported, the Fire Axe is tested only after it cancels a Fight: card, and is discarded on a roll of 1 to 3.
        The card stays cancelled either way.
      yes-to:
        - Can the Fire Axe break?
        - Does the axe break on a 3?
        - Is the zombie card still cancelled if my Fire Axe breaks?
        - Do I roll to keep the axe after it cancels something?
      no-to:
        - Do I roll for the Fire Axe breaking after every fight?
        - Can the fire axe break from getting through a locked door?
        - No card was played against me. Do I still test whether the axe snaps?
      open:
        - On what roll does the Fire Axe break?
        - what number loses the fire axe
      case:
        set: [hero.at=a1, hero.health=3, hero.items=fire-axe]
        query: breaks hero fire-axe 3
        answer: true
    locked-door:
      says: As reported, a Hero who carries the Fire Axe ignores Locked Door, and keeps the axe.
      rests-on: [card.locked-door]
      yes-to:
        - Can I chop through a Locked Door with the Fire Axe?
        - Does the axe let me ignore locked doors?
        - Can I hack my way in with the axe when they lock the door?
        - axe beats locked door right?
        - Does the Fire Axe get me through a Locked Door?
      no-to:
        - Does Locked Door stop a hero holding the Fire Axe?
        - Do I have to discard the fire axe to open a locked door?
        - Is the Fire Axe used up by smashing a Locked Door?
      open:
        - What happens when Locked Door is played on someone with the Fire Axe?
      case:
        set:
          [hero.at=c2, hero.health=3, board.buildings.bank.at=a1-b3, hero.items=fire-axe,
           board.buildings.bank.doors=b2/c2, board.buildings.bank.locked=b2/c2]
        check: hero move b2 rolled 1
        answer: true
item.welding-torch:
  rule: >-
    A Welding Torch re-rolls one of its Hero's Fight Dice, as often as she likes, and breaks on 1-2 each time. It is
    a Fire item.
  source: deck/Welding Torch
  basis: reported
  points:
    overview:
      open:
        - What does the Welding Torch do?
        - How does the blowtorch work in a fight?
        - What is the welding torch's combat bonus?
        - Can someone explain the Welding Torch?
        - found the welder, whats it good for
        - How am I supposed to use the Welding Torch on a zombie?
    one-die:
      says: >-
        As reported, each use of the Welding Torch re-rolls one of its Hero's own Fight Dice. It adds no die, and never
        touches the Zombie's.
      yes-to:
        - Can I pick which of my dice the Welding Torch re-rolls?
        - Can I use the welding torch after seeing the zombie's roll?
        - Welding Torch is one die at a time, right?
      no-to:
        - Can the Welding Torch re-roll both my dice in one use?
        - Does the welding torch make the zombie reroll?
        - Does the Welding Torch add a fight die?
        - Do I get three dice for holding the blowtorch?
      open:
        - How many dice does the Welding Torch re-roll?
        - Whose die does the welding torch reroll, mine or the zombie's?
      case:
        set: [hero.at=a1, hero.health=3, z1.at=a1, turn.side=heroes, hero.items=welding-torch]
        after: ["hero engage z1 rolled 2,4 against 5"]
        check: hero use welding-torch 2,4 rolled 6,6
        answer: false
    repeatable:
      says: >-
        As reported, the Welding Torch may be used again and again in one fight, for as long as it survives the break
        roll that follows each use.
      yes-to:
        - Can I use the Welding Torch more than once in a fight?
        - Can I keep rerolling with the welding torch until it breaks?
        - May I re-roll the same die a second time with the blowtorch?
        - My Welding Torch reroll was bad and it didn't break. Can I go again?
        - Can I fish for doubles by using the blowtorch over and over?
        - welding torch 3 times in one fight ok?
        - Do I make a fresh break check for each Welding Torch reroll?
        - Are the Welding Torch rerolls unlimited as long as it holds up?
        - Can I keep re-rolling with the Welding Torch in one fight as long as it doesn't break?
      no-to:
        - Is the Welding Torch limited to once per fight?
        - Does one break roll cover several uses of the welding torch?
        - Is there a cap on how often I fire up the Welding Torch against one zombie?
        - Do I have to accept the first welding torch reroll and stop?
        - Can I reroll repeatedly with the blowtorch and test for breaking only at the end?
      open:
        - How many times can I use the Welding Torch?
        - "Welding Torch: single reroll or as many as I dare?"
      case:
        set: [hero.at=a1, hero.health=3, z1.at=a1, turn.side=heroes, hero.items=welding-torch]
        after: ["hero engage z1 rolled 2,4 against 5", hero use welding-torch 2 rolled 3 breaks 3]
        check: hero use welding-torch 3 rolled 6 breaks 4
        answer: true
    breaking:
      says: >-
        As reported, the Welding Torch is discarded on a separate roll of 1 or 2, made after each re-roll that it gives.
      yes-to:
        - Can the Welding Torch break?
        - Do I lose the welding torch on a break roll of 2?
      no-to:
        - Do I test the Welding Torch for breaking if I did not use it?
        - Is the welding torch always discarded after one use?
      open:
        - When does the Welding Torch break?
      case:
        set: [hero.at=a1, hero.health=3, hero.items=welding-torch]
        query: breaks hero welding-torch 2
        answer: true
    fire-item:
      says: >-
        As reported, the Welding Torch is a hand weapon with the Fire keyword, so it lights Dynamite and can be thrown
        at a Gas Marker.
      sources: ["deck/Welding Torch; Dynamite", "base/Gas Markers"]
      rests-on: [item.dynamite, gas.markers]
      yes-to:
        - Does the Welding Torch count as a Fire item?
        - Can I light dynamite with the welding torch?
        - Can the Welding Torch ignite gasoline?
        - Does the welding torch count as a weapon?
        - Will the blowtorch do as a flame for the TNT?
        - welding torch to set off a gas marker?
        - Does the Welding Torch fill one of my two weapon spots?
      no-to:
        - Do I still need a Lighter for Dynamite if I have the Welding Torch?
      case:
        set: [hero.at=a1, hero.health=3, hero.items=welding-torch]
        query: has-fire hero
        answer: true
    not-a-torch:
      says: >-
        As reported, the Welding Torch is a different card from the Torch, and gives no help against Lights Out or with
        the Pitchfork.
      sources: ["deck/Welding Torch; Torch; Pitchfork"]
      rests-on: [card.lights-out]
      yes-to:
        - Does Lights Out still stop a hero with the Welding Torch?
        - Are the Torch and the Welding Torch different cards?
      no-to:
        - Does the Welding Torch let me ignore Lights Out?
        - Does the welding torch count as a Torch for the Pitchfork?
        - Can the blowtorch light up a dark building?
      case:
        set:
          [hero.at=a1, hero.health=3, board.buildings.bank.at=a1-b3, hero.items=welding-torch,
           board.buildings.bank.lights_out=true]
        check: hero move a3 rolled 3
        answer: false
item.ammunition:
  rule: >-
    A Hero may discard Ammo in place of her own Gun, whatever would make her lose it.
  source: deck/Ammo
  basis: reported
  points:
    overview:
      open:
        - What does the Ammo card do?
        - How does Ammo work?
        - What is ammunition used for?
        - Can someone explain the Ammo card?
        - found ammo, what do i do with it
        - What's the point of the box of bullets?
        - I searched and drew Ammo. How is it used?
    saves-a-gun:
      says: >-
        As reported, when a Hero's Gun would be discarded, she may discard her Ammo instead and keep the Gun. She
        decides after the roll, and one Ammo saves it once.
      yes-to:
        - Can I discard Ammo to keep my revolver after rolling a 1?
        - Does Ammo work with the shotgun?
        - Can I wait until my gun runs out before spending the Ammo card?
        - Is Ammo discarded when it saves a gun?
        - Sally's revolver came up empty. Can she ditch her Ammo and keep it?
        - Can I reload on the spot with the Ammo card when the shotgun runs dry?
        - ammo is one use right?
        - Sheriff rolled a 1 with his Revolver but he's carrying Ammo. Does he get to keep the gun?
      no-to:
        - Do I have to declare Ammo before I shoot?
        - Can one Ammo card save my gun over and over?
        - Do I keep the Ammo card after it reloads my gun?
        - Does holding Ammo mean my gun never runs out?
      open:
        - When do I use the Ammo card?
        - Which do I throw away when I roll empty, the gun or the Ammo?
        - What's the box of bullets good for?
      case:
        set: [hero.at=a1, hero.health=3, z1.at=b1, "hero.items=revolver,ammunition"]
        after: [hero shoot z1 revolver rolled 1, hero use ammunition]
        query: value hero.items
        answer: [revolver]
    against-resilient:
      says: >-
        As reported, Ammo can be discarded in place of a Gun whatever the cause, so it also saves a Gun from Resilient.
      sources: ["deck/Ammo; Resilient"]
      open:
        - Resilient hits my revolver while I carry Ammo. Which one goes?
      rests-on: [card.resilient]
      yes-to:
        - Can Ammo save my gun from Resilient?
        - A zombie card makes me discard my revolver. Can I discard Ammo instead?
        - Does ammo protect a shotgun from zombie cards?
        - They played Resilient on my shotgun kill. Can I give up the Ammo card in its place?
        - Does Ammo cover any effect that would take my gun away?
        - ammo vs resilient, gun stays?
        - Can spare bullets protect my revolver when a zombie card forces a discard?
        - Does Ammo protect my shotgun from Resilient?
        - I shot a zombie and he played a card saying I lose my gun. Can my spare bullets save it?
      no-to:
        - Does Ammo only work on an out-of-ammo roll?
        - Do I lose my gun to Resilient even though I have Ammo to discard?
        - Is Ammo useless when it's a card and not a die that takes my gun?
        - Is Ammo just for bad rolls?
      case:
        set: [hero.at=a1, hero.health=3, z1.at=b1, "hero.items=revolver,ammunition"]
        after: [hero shoot z1 revolver rolled 6, zombies play resilient]
        check: hero use ammunition
        answer: true
    not-needed-to-shoot:
      says: >-
        A Gun fires without any Ammo card. As reported, Ammo only stands in for a Gun that is being discarded, and gives
        no extra shot or re-roll.
      rests-on: [item.ranged-weapons]
      yes-to:
        - Can I shoot a gun without an Ammo card?
        - Does a revolver come loaded when I find it?
        - Can I fire the revolver straight away with no ammo card?
        - Guns work fine without the Ammo card, right?
      no-to:
        - Do I need Ammo to fire a gun?
        - Does Ammo let me shoot twice?
        - Can I spend ammo to re-roll a missed shot?
        - Do I use up an Ammo card every time I shoot?
        - I found a shotgun but no bullets. Do I have to search for Ammo first?
        - is a gun useless without the ammo item
        - Does Ammo give me a second shot or a bonus to hit?
        - Do I need an Ammo card before I can fire a gun?
        - Do I need to find a bullets card before my gun works?
      case:
        set: [hero.at=a1, hero.health=3, z1.at=b1, hero.items=revolver]
        check: hero shoot z1 revolver rolled 4
        answer: true
    own-gun-only:
      says: >-
        As reported, Ammo saves only a Gun that the same Hero carries, at the moment that she would lose it. It cannot
        save another Hero's Gun, or fetch one from the discards later.
      yes-to:
        - Must the Ammo and the gun be on the same hero?
        - Do I need to be holding the Ammo already when my gun runs out?
        - Is it too late to use Ammo once the gun is in the discards?
      no-to:
        - Can I use my Ammo for another hero's gun?
        - I lost my shotgun last turn and just found Ammo. Can I reload it?
        - Can ammo get a revolver back from the discard pile?
        - Billy has the Ammo and Jenny's gun ran dry beside him. Can he spend it for her?
        - Can I hang on to an empty gun until I find Ammo?
        - Can my teammate spend her Ammo to save my revolver?
      case:
        set: [hero.at=a1, hero.health=3, z1.at=b1, hero.items=ammunition, sally.at=a1, sally.items=revolver]
        after: [sally shoot z1 revolver rolled 1]
        check: hero use ammunition
        answer: false
    guns-only:
      says: >-
        As reported, Ammo works only for a card with the Gun keyword: the Revolver or the Pump Shotgun. It does not save
        a Signal Flare, Dynamite or a hand weapon.
      yes-to:
        - Is Ammo only for weapons with the Gun keyword?
      no-to:
        - Can I use Ammo to keep the Signal Flare?
        - Does ammo reload the flare gun?
        - Can Ammo be discarded instead of dynamite?
        - Can Ammo save the chainsaw?
        - ammo card on the flare gun for another shot?
        - Can Ammo stop my baseball bat from breaking?
      open:
        - Which weapons does Ammo work with?
      case:
        set: [hero.at=a1, hero.health=3, z1.at=b1, "hero.items=signal-flare,ammunition"]
        after: [hero shoot z1 signal-flare rolled 4]
        check: hero use ammunition
        answer: false
    takes-a-slot:
      says: >-
        As reported, Ammo is an Item but no weapon, so it takes one of a Hero's four Item slots and neither of her two
        weapon places.
      sources: ["deck/Ammo", "base/Items"]
      rests-on: [item.limits]
      yes-to:
        - Does Ammo count toward my four item limit?
        - Can I carry two weapons and Ammo?
        - Does the ammo card take up an item slot?
        - Is Ammo one of my four things?
      no-to:
        - Does Ammo count as a weapon?
        - Does ammo attach to the gun so that it is carried for free?
        - Can I tuck Ammo under my revolver so it takes no room?
        - does ammo use a weapon slot
      case:
        set: [hero.at=a1, hero.health=3, "hero.items=revolver,crowbar,torch,keys-card,ammunition"]
        query: can-carry hero
        answer: false
item.torch:
  rule: >-
    A Torch is a Fire item, and Lights Out does not stop its holder. In her fight she may discard it to have the
    Zombie's Fight Dice re-rolled.
  source: deck/Torch
  basis: reported
  points:
    overview:
      open:
        - What does the Torch do?
        - How does the torch card work?
        - What is the Torch good for?
        - Can someone explain the Torch item?
        - picked up a torch, what can i do with it
        - What are all the uses of the flaming torch?
    zombie-re-roll:
      says: >-
        As reported, a Hero may discard her Torch in her own fight, once the dice are rolled, to make the Zombie re-roll
        its Fight Dice. It does nothing to her own dice.
      yes-to:
        - Can I use the Torch to make a zombie re-roll?
        - Is the torch discarded when I force the reroll?
        - Can I see the zombie's roll before I spend my Torch?
        - The zombie rolled a 6. Can I ditch my Torch to make it throw again?
        - Is the Torch used up when I wave it at a zombie in a fight?
        - torch after the dice are down, ok?
        - Does the Torch only affect the zombie's roll?
        - Is the plain Torch good for anything besides lighting dynamite?
        - Can I discard the Torch to make a zombie reroll its 6?
      no-to:
        - Can the Torch re-roll my own fight dice?
        - Do I keep the torch after using it in a fight?
        - Can I use my Torch in another hero's fight?
        - Does the Torch add a fight die?
        - I rolled badly. Does the Torch give me another go at my dice?
        - Can I use the Torch's reroll in every fight without losing it?
        - Do I have to declare the Torch before we roll?
        - Can Becky spend her Torch on the zombie that's attacking Johnny?
      open:
        - Whose dice does the Torch re-roll?
        - "Torch reroll: my dice or the zombie's?"
      case:
        set: [hero.at=a1, hero.health=3, z1.at=a1, turn.side=heroes, hero.items=torch]
        after: ["hero engage z1 rolled 2,4 against 5"]
        check: hero use torch rolled 1
        answer: true
    lights-out:
      says: >-
        As reported, the Hero who carries the Torch ignores Lights Out, and keeps the Torch. The marker stays, and still
        hinders the other Heroes.
      rests-on: [card.lights-out]
      yes-to:
        - Does the Torch let me move normally in a Lights Out building?
        - Do I keep the torch after walking through a dark building?
        - Can I see in the dark building if I'm carrying the Torch?
      no-to:
        - Does Lights Out slow a hero who has the Torch?
        - Does the Torch remove the Lights Out marker?
        - Does my torch light the way for other heroes too?
        - Does my Torch turn the lights back on for everyone?
        - is the torch used up by lights out
      case:
        set:
          [hero.at=a1, hero.health=3, board.buildings.bank.at=a1-b3, hero.items=torch,
           board.buildings.bank.lights_out=true]
        check: hero move a3 rolled 3
        answer: true
    fire-item:
      says: >-
        As reported, the Torch has the Fire keyword, so it lights Dynamite, and it can be thrown at a Gas Marker, which
        discards it.
      sources: ["deck/Torch", "base/Explosives; Gas Markers"]
      rests-on: [item.dynamite, gas.markers]
      yes-to:
        - Is the Torch a Fire item?
        - Can I light dynamite with the Torch?
        - Can I throw the torch at a gas marker?
        - Does the Torch count as a flame for setting off explosives?
        - torch to ignite the gas marker?
      no-to:
        - Do I need a Lighter to light the Torch?
        - Do I keep the Torch after throwing it at gasoline?
        - Do I have to light the Torch with something first?
      case:
        set: [hero.at=a1, hero.health=3, hero.items=torch]
        query: has-fire hero
        answer: true
    no-weapon:
      says: As reported, the Torch is an ordinary Item and no weapon, so a Hero can carry it along with two weapons.
      sources: ["deck/Torch", "base/Items"]
      rests-on: [item.limits]
      yes-to:
        - Can I carry the Torch and two weapons?
        - Does the torch take an item slot?
      no-to:
        - Is the Torch a hand weapon?
        - Does the torch count against the two weapon limit?
        - Does the Torch give Victor an extra die?
      case:
        set: [hero.at=a1, hero.health=3, "hero.items=torch,revolver,crowbar"]
        query: can-carry hero
        answer: true
item.keys-card:
  rule: >-
    Locked Door does not stop a Hero who has the Keys card. In a building, she may discard it to draw two Hero
    cards.
  source: deck/Keys
  basis: reported
  points:
    overview:
      open:
        - What does the Keys card do?
        - What are the Keys for?
        - How does the keys item work?
        - I found the Keys but we aren't playing the truck scenario. What use are they?
        - Can someone explain the Keys item?
        - keys card, what can i do with it
        - What's the point of carrying keys around?
        - What are the two abilities on the Keys card?
        - Jenny searched and drew Keys. How are they used?
    locked-door:
      says: As reported, Locked Door does not stop the Hero who carries the Keys card, and she keeps the card.
      open:
        - "Keys against Locked Door: keep them or discard them?"
      rests-on: [card.locked-door]
      yes-to:
        - Do the Keys let me go through a Locked Door?
        - Do I keep the keys after unlocking a door?
        - They played Locked Door but Billy is carrying the Keys. Does he get in?
        - keys beat locked door?
        - Can I unlock the door with my Keys card and carry on moving?
        - Can the same Keys be reused on every Locked Door?
        - Is just holding the Keys enough to ignore Locked Door?
        - I've got the Keys and the zombie player slaps Locked Door on me. Can I go through anyway?
        - Do the Keys get me past a Locked Door card?
      no-to:
        - Do I have to discard the Keys to ignore Locked Door?
        - Can the zombie player lock a door on a hero holding the Keys card?
        - Do my Keys open a locked door for the other heroes?
        - Are the Keys spent when I open a Locked Door?
        - Does Locked Door still work on someone carrying the Keys?
        - Sally has the Keys across town. Do they get Johnny past a Locked Door?
        - Do I lose the keys once I've let myself in?
        - I'm holding the Keys. Do I have to discard them to beat Locked Door?
      case:
        set:
          [hero.at=c2, hero.health=3, board.buildings.bank.at=a1-b3, hero.items=keys-card,
           board.buildings.bank.doors=b2/c2, board.buildings.bank.locked=b2/c2]
        check: hero move b2 rolled 1
        answer: true
    two-cards:
      says: >-
        As reported, a Hero in any building may discard the Keys card to draw two Hero cards, and keeps both. She cannot
        do so outdoors.
      yes-to:
        - Can I discard the Keys to draw two cards?
        - Do I have to be inside a building to trade in the keys for cards?
        - Do I keep both cards drawn with the Keys?
        - I'm in the hospital with Keys I don't need. Can I swap them for two draws?
        - Does any building do for cashing in the Keys?
        - ditch keys indoors, get 2 hero cards right?
        - Are the Keys gone once I turn them in for cards?
        - Are the Keys any use when we aren't playing the truck scenario?
        - Are the keys any use if we're not playing the truck mission?
      no-to:
        - Can I cash in the Keys for cards outdoors?
        - Do I keep the Keys after drawing the two cards?
        - Can I turn in the Keys for two draws while standing in the street?
        - Do I draw two and keep just one when I give up the Keys?
        - Can I draw two cards with the Keys every turn without losing them?
        - Do I need a particular building to redeem the Keys for cards?
        - Can the Keys be cashed in for two cards while I'm outdoors?
      open:
        - How many cards do I draw for discarding the Keys?
        - Where can I discard the keys to draw?
        - What do I get for throwing away the Keys inside a building?
      case:
        set: [hero.at=a1, hero.health=3, board.buildings.bank.at=a1-b3, turn.side=heroes, hero.items=keys-card]
        after: [hero use keys-card]
        query: value hero.draws
        answer: 2
    no-action:
      says: >-
        No action is reported for discarding the Keys card to draw, so it is taken to be no Search: a Hero may move or
        Search in the same go.
      yes-to:
        - Can I search and then discard the Keys for two more cards in the same turn?
        - Can I move into a building and use the Keys to draw right away?
        - I just found the keys. Can I discard them for cards immediately?
        - is turning in the keys for cards a free action
        - I already searched this go. Can I still redeem the Keys?
      no-to:
        - Does discarding the Keys for cards use up my move action?
        - Does drawing with the keys count as a search?
        - Does cashing in the Keys take the place of moving?
      case:
        set: [hero.at=a1, hero.health=3, board.buildings.bank.at=a1-b3, turn.side=heroes, hero.items=keys-card]
        after: [hero move a2 rolled 1]
        check: hero use keys-card
        answer: true
    taken-over:
      says: >-
        As reported, the Keys card beats only Locked Door. It does not let a Hero into a Taken Over building, or through
        a wall.
      sources: ["deck/Keys; My God, They've Taken the... (Taken Over)"]
      rests-on: [card.taken-over]
      yes-to:
        - Is a Taken Over building still closed to a hero with the Keys?
      no-to:
        - Can the Keys get me into a Taken Over building?
        - Do the keys unlock a building that the zombies have overrun?
        - Do the Keys let me go through walls?
        - Do the Keys help against Lights Out?
        - The zombies have taken the school. Do my Keys get me inside?
        - keys open a taken over building?
      case:
        set:
          [hero.at=c2, hero.health=3, board.buildings.bank.at=a1-b3, hero.items=keys-card,
           board.buildings.bank.doors=b2/c2, board.buildings.bank.taken_over=true]
        check: hero move b2 rolled 1
        answer: false
item.first-aid-kit:
  rule: >-
    Except during a fight, a First Aid Kit may be discarded to heal all the wounds of one Hero on its holder's space
    or beside it. Diagonals count, and walls do not matter.
  source: deck/First Aid Kit
  basis: reported
  points:
    overview:
      open:
        - What does the First Aid Kit do?
        - How does the medkit work?
        - How do I use a first aid kit?
        - Can someone explain the First Aid Kit?
        - found a med kit, what now
        - What are the rules for the health pack?
        - Becky searched and drew a First Aid Kit. How is it used?
        - How does healing with the medical kit work?
        - What's the first aid card good for?
        - How do I patch somebody up with the kit?
        - first aid kit rules?
    heals-fully:
      says: >-
        As reported, a First Aid Kit removes all the wounds of one Hero, who may be its holder, and is then discarded.
      sources: ["deck/First Aid Kit", "base/Wounding and Healing Heroes"]
      yes-to:
        - Does the First Aid Kit heal all wounds?
        - Can I use the first aid kit on myself?
        - Is the medkit discarded after one use?
        - The Sheriff has two wounds. Does one First Aid Kit clear both?
        - Does the med kit put me back to full health?
        - Can I bandage my own guy with the First Aid Kit?
        - first aid kit is single use right?
        - Does the health pack wipe all my damage?
      no-to:
        - Does a First Aid Kit heal only one wound?
        - Can I split a first aid kit between two heroes?
        - Can the med kit be used more than once?
        - Do I keep the First Aid Kit after patching someone up?
        - Can one medkit take a wound off Billy and another off Sally?
        - Do I roll to see how much the First Aid Kit restores?
        - Is the first aid kit only for other people?
        - medkit just 1 hp?
      open:
        - How many wounds does the First Aid Kit heal?
        - "First Aid Kit: one wound or all of them?"
        - How much health does the med kit give back?
        - Does the First Aid Kit remove one wound or all of them?
        - Does a first aid kit heal one wound or all of them?
        - Does the first aid box heal one damage or all of it?
      case:
        set: [hero.at=a1, hero.health=3, hero.wounds=2, hero.items=first-aid-kit]
        after: [hero use first-aid-kit hero]
        query: value hero.wounds
        answer: 0
    reach:
      says: >-
        As reported, a First Aid Kit heals a Hero on its holder's space or an adjacent one, and no further. By the
        designer's ruling, that includes diagonals and ignores walls.
      sources: ["deck/First Aid Kit", "designer/Adjacent"]
      rests-on: [designer.adjacent]
      yes-to:
        - Can I use the First Aid Kit on another hero?
        - Can a first aid kit heal someone through a wall?
        - Does the medkit reach a hero who is diagonally adjacent?
        - Jenny is in the next square. Can I patch her up with my First Aid Kit?
        - Can I use my medkit on a teammate without handing it over?
        - first aid kit on someone corner to corner with me?
        - I'm inside the barn and Billy is just outside the wall. Does my med kit reach him?
        - Do I need to be on or next to a friend to use the kit on him?
        - Can I patch up a hero in the next square with my first aid kit?
        - Can a First Aid Kit be used on someone in the next space over?
        - Can I use the medkit on someone standing next to me?
        - Can the med kit be used on somebody else?
      no-to:
        - Do I have to be in the same space to heal someone with the First Aid Kit?
        - Can the first aid kit heal a hero anywhere on the board?
        - Does a wall block the First Aid Kit?
        - Can I use the First Aid Kit on someone two squares away?
        - Do I have to pass the medkit to my friend before it can heal her?
        - Do I need line of sight to use the First Aid Kit on a neighbour?
      open:
        - How close must I be to use the First Aid Kit on a friend?
        - What's the range of the med kit?
        - "First Aid Kit on a teammate: same square only or adjacent too?"
      case:
        set:
          [hero.at=c2, hero.health=3, board.buildings.bank.at=a1-b3, hero.items=first-aid-kit, sally.at=b1,
           sally.wounds=1]
        check: hero use first-aid-kit sally
        answer: true
    not-in-a-fight:
      says: >-
        As reported, a First Aid Kit cannot be used from the roll of the Fight Dice until the fight is resolved, so it
        cannot save a Hero from a fatal wound or bring her back.
      sources: ["deck/First Aid Kit", "base/Using Cards and Abilities"]
      open:
        - What does "except during a fight" mean on the First Aid Kit?
      rests-on: [cards.not-in-fight]
      yes-to:
        - Do I have to wait until the fight is over to use the First Aid Kit?
        - Does my hero die from her last wound even though she holds a medkit?
        - Is it too late for the First Aid Kit once the fight dice are thrown?
        - I can't use the medkit in the middle of a fight, right?
        - Do I die with the First Aid Kit unused if I take my final wound?
      no-to:
        - Can I use a First Aid Kit during a fight?
        - I'm about to take my last wound. Can the first aid kit save me?
        - Can a First Aid Kit revive a dead hero?
        - Can I heal with the medkit after seeing that I lost the roll?
        - Sally just lost the roll on her last health. Can she pop the First Aid Kit to stay alive?
        - medkit mid combat?
        - Can I use the med kit in response to a killing blow?
        - Can a friend's First Aid Kit resurrect someone who has just been killed?
        - Can I patch up after the dice land but before the bite counts?
        - Does carrying a First Aid Kit stop me from dying?
        - Can I use a first aid kit in the middle of a fight, after I've seen I'm going to lose?
        - Johnny was on his last health and losing the roll. Can he use a First Aid Kit in the middle of that fight?
        - >-
          Becky is about to take her last wound in a fight. Can she pop the First Aid Kit after seeing the dice to
          survive?
        - I'm about to lose a fight and die. Can I quickly use the medkit before the bite lands?
      case:
        set: [hero.at=a1, hero.health=3, z1.at=a1, turn.side=heroes, hero.wounds=2, hero.items=first-aid-kit]
        after: ["hero engage z1 rolled 2,4 against 5"]
        check: hero use first-aid-kit hero
        answer: false
    any-other-time:
      says: >-
        As reported, a First Aid Kit takes no action and may be used at any moment outside a fight: in either side's
        turn, just before a fight, or between two fights.
      sources: ["deck/First Aid Kit", "base/Using Cards and Abilities"]
      rests-on: [cards.not-in-fight]
      yes-to:
        - Can I use the First Aid Kit during the zombie turn?
        - Can I use a first aid kit between two fights?
        - Can I move and use the medkit in the same turn?
        - Can I use a First Aid Kit with a zombie in my space, before the dice are rolled?
        - Can I use the first aid kit as soon as I find it?
        - Two zombies are on me and the first one bit. Can I use the medkit before the second attacks?
        - is the first aid kit a free action
        - Can I search and use a First Aid Kit in one go?
        - Can I pop the health pack while the zombies are moving?
        - Two zombies are on me. Can I patch myself up after the first one and before the second?
        - Can I patch myself up between two zombies' attacks?
      no-to:
        - Does using a First Aid Kit cost my move action?
        - Do I have to wait for my own turn to use the med kit?
        - Do I have to give up my turn to use the medkit?
        - Does a zombie on my square stop me using the First Aid Kit before we roll?
        - Does using a first aid kit take my turn?
      open:
        - When can the First Aid Kit be used?
      case:
        set: [hero.at=a1, hero.health=3, z1.at=a1, turn.side=zombies, z2.at=a1, hero.items=first-aid-kit]
        after: ["hero fight z1 rolled 1,2 against 6"]
        check: hero use first-aid-kit hero
        answer: true
item.dynamite:
  rule: >-
    A Hero with a Fire item may throw Dynamite at a space up to 2 away, as her ranged attack, and discards it. Each
    Zombie there is killed on a 2+, and each Hero on a 5+.
  source: deck/Dynamite
  basis: reported
  points:
    overview:
      open:
        - How does Dynamite work?
        - What does the dynamite card do?
        - How do I throw dynamite?
        - What are the rules for TNT?
        - Can someone explain Dynamite?
        - found dynamite, how do i blow stuff up
        - What are the steps for using a stick of dynamite?
        - Jake just drew Dynamite. What can he do with it?
        - How is a dynamite explosion resolved?
        - dynamite rules?
        - What's the procedure for chucking TNT at zombies?
        - How do I attack with the dynamite?
    needs-fire:
      says: >-
        Dynamite can be thrown only by a Hero who also has a Fire item, such as a Lighter or a Torch. A gunshot, or Fire
        that another Hero holds, does not light it.
      sources: ["deck/Dynamite", "base/Explosives"]
      yes-to:
        - Do I need a Fire item to throw Dynamite?
        - Can a lighter light dynamite?
        - Must the same hero hold both the dynamite and the lighter?
        - Do I have to find a lighter or torch before Dynamite is any use?
        - Does the fuse on the dynamite need a source of fire?
        - No fire, no dynamite, right?
        - Will any Fire card do for lighting the Dynamite?
        - Do I have to be carrying the flame myself to throw Dynamite?
      no-to:
        - Can I throw Dynamite without a lighter or other fire?
        - Can I set off dynamite by shooting it?
        - Can a friend's lighter light my Dynamite?
        - I have Dynamite and nothing to light it with. Can I chuck it anyway?
        - Is dynamite usable on its own?
        - Billy has the lighter and Sally has the Dynamite on the same square. Can she throw it?
        - Can I toss the TNT and detonate it with my revolver?
        - dynamite with no flame, works?
        - Can I throw dynamite without a lighter or anything to light it?
        - got dynamite but no lighter, can i still chuck it
        - Can I throw Dynamite without a Lighter or anything?
        - My friend in the same square has the lighter. Can I use it for my dynamite?
      open:
        - What do I need to light the dynamite?
        - Which items can set off the TNT?
        - How do I light the fuse on the dynamite?
        - I found dynamite. Can I just throw it or do I need something else?
      case:
        set: [hero.at=a1, hero.health=3, z1.at=c1, hero.items=dynamite]
        check: hero use dynamite c1 rolled 4
        answer: false
    keeps-the-fire:
      says: >-
        As reported, throwing Dynamite discards the Dynamite, whatever is rolled. The Lighter or other Fire item that
        lit it is kept.
      yes-to:
        - Do I keep my Lighter after throwing Dynamite?
        - Is dynamite discarded after it is thrown?
        - Can one lighter light several sticks of dynamite over the game?
        - Only the dynamite goes and the lighter stays, right?
        - dynamite is one shot?
      no-to:
        - Do I have to discard the torch when I light dynamite?
        - Can Dynamite be used more than once?
        - Do I get the dynamite back if it kills nothing?
        - Is the lighter used up when I light the fuse on Dynamite?
        - Do I lose both cards when I throw Dynamite with a Lighter?
      case:
        set: [hero.at=a1, hero.health=3, z1.at=c1, "hero.items=dynamite,lighter"]
        after: [hero use dynamite c1 rolled 4]
        query: value hero.items
        answer: [lighter]
    ranged-attack:
      says: >-
        Throwing Dynamite is the Hero's one ranged attack of her go, so she must see the space that she aims at. Its
        range is reported to be 2.
      sources: ["deck/Dynamite", "base/Explosives; Ranged Attack"]
      rests-on: [ranged.attack, ranged.sight]
      yes-to:
        - Does throwing Dynamite count as my ranged attack?
        - Do I need line of sight to throw dynamite?
        - Can I move and then throw Dynamite?
        - Is chucking dynamite instead of shooting?
        - Can I toss the TNT at zombies two squares off?
      no-to:
        - Can I shoot a gun and throw Dynamite in the same turn?
        - Can I throw two sticks of dynamite in one turn?
        - Can I toss dynamite three spaces?
        - Can I throw Dynamite during the zombie turn?
        - Can I lob Dynamite over a wall at a square I can't see?
        - Can I use Dynamite in the middle of a fight?
        - Can I lob dynamite over a building at something I can't see?
      open:
        - How far can Dynamite be thrown?
        - What is the range of dynamite?
        - how many squares can i lob dynamite
      case:
        set: [hero.at=a1, hero.health=3, z1.at=c1, "hero.items=dynamite,lighter,revolver"]
        after: [hero shoot z1 revolver rolled 2]
        check: hero use dynamite c1 rolled 4
        answer: false
    one-space:
      says: >-
        As reported, Dynamite affects only the space that it is thrown at. A die is rolled for each Zombie there, and a
        2 or more kills it.
      yes-to:
        - Do I roll separately for each zombie with Dynamite?
        - Can dynamite kill several zombies at once?
        - Can a zombie survive the dynamite?
        - Five zombies are stacked on one square. Can one stick of Dynamite get them all?
        - dynamite, a 1 means that zombie lives?
      no-to:
        - Does Dynamite hit adjacent spaces?
        - Does dynamite automatically kill everything in the space?
        - Is there one dynamite roll for the whole group of zombies?
        - Does the dynamite blast spill into the surrounding squares?
      open:
        - What is the blast radius of Dynamite?
        - What do I need to roll to kill a zombie with dynamite?
        - How big an area does the TNT cover?
      case:
        set: [hero.at=a1, hero.health=3, z1.at=c1, z2.at=c1, z3.at=c2, "hero.items=dynamite,lighter"]
        after: ["hero use dynamite c1 rolled 2,2"]
        query: value z3.at
        answer: c2
    heroes-in-the-blast:
      says: >-
        As reported, each Hero on the space where Dynamite lands, the thrower included, is killed outright on a roll of
        5 or 6, and is otherwise unhurt.
      yes-to:
        - Can Dynamite kill heroes?
        - Can I blow myself up with dynamite?
        - Do I roll for a friend who is in the space where the Dynamite lands?
        - Johnny is in the pile of zombies I want to dynamite. Could he die?
        - does dynamite have friendly fire
        - If I drop Dynamite at my own feet, do I roll for myself too?
        - Does a 5 kill a full health hero caught in the dynamite blast?
        - Can my teammate come out of a Dynamite blast without a scratch?
        - Is the TNT dangerous to survivors on the target square?
        - Can dynamite kill my own heroes if they're in the target square?
        - Can dynamite kill one of our own people?
        - Can the dynamite kill my own teammate if he's on that square?
      no-to:
        - Are heroes safe from dynamite?
        - Does a hero caught by Dynamite take just one wound?
        - Does a hero in the dynamite's space die automatically?
        - Does Dynamite only harm zombies?
        - Is the thrower immune to his own dynamite?
        - Sally rolled a 3 in the Dynamite blast. Does she take a wound?
        - Do heroes die on a 2+ from Dynamite like the zombies?
      open:
        - What happens to a hero in the space hit by Dynamite?
        - What does my friend need to roll to live through the dynamite?
        - "Hero caught in the TNT: wounded or dead?"
        - I want to lob Dynamite at a space with four zombies and poor Billy. What does Billy have to roll to live?
      case:
        set: [hero.at=a1, hero.health=3, z1.at=c1, sally.at=c1, turn.sun=10, "hero.items=dynamite,lighter"]
        after: ["hero use dynamite c1 rolled 5,2"]
        query: value heroes_killed
        answer: 1
    zombie-hero:
      says: >-
        As reported, Dynamite kills and does not merely hit, so a 2 or more destroys a Zombie Hero however much Health
        it has left.
      sources: ["deck/Dynamite", "base/Zombie Heroes"]
      rests-on: [zombie-hero.powers]
      yes-to:
        - Does Dynamite kill a Zombie Hero outright?
        - Can one stick of dynamite take out a zombie hero at full health?
        - Does TNT finish off a turned hero in one blast?
      no-to:
        - Does dynamite deal only one wound to a Zombie Hero?
        - Does a zombie hero roll as a hero against Dynamite?
        - Zombie Sheriff has three health. Do I need three sticks of Dynamite?
      open:
        - How much damage does Dynamite do to a Zombie Hero?
      case:
        set:
          [scenario=die-zombies-die, hero.at=a1, hero.health=3, z1.at=c1, z1.kind=zombie-hero, z1.health=3,
           "hero.items=dynamite,lighter"]
        after: [hero use dynamite c1 rolled 2]
        query: value zombies_killed
        answer: 1
    no-weapon:
      says: >-
        As reported, Dynamite is an Explosive Item and not a weapon, so it takes an Item slot but is outside the limit
        of two weapons.
      sources: ["deck/Dynamite", "base/Explosives; Items"]
      rests-on: [item.limits]
      yes-to:
        - Can I carry Dynamite along with two weapons?
        - Does dynamite take up an item slot?
        - I have a shotgun and a bat. Is there room for Dynamite too?
      no-to:
        - Does Dynamite count as a weapon?
        - Does dynamite count toward the two weapon limit?
        - Is Dynamite a gun?
        - does tnt use a weapon slot
        - Do I have to drop a weapon to pick up Dynamite?
        - Is dynamite a weapon for the carrying limit?
      case:
        set: [hero.at=a1, hero.health=3, "hero.items=dynamite,revolver,crowbar"]
        query: can-carry hero
        answer: true
item.old-betsy:
  rule: >-
    Old Betsy may be discarded at any time to put her marker on any space. No Zombie can leave it in that turn.
    Later, one must roll 5+ to leave, and the first to do so removes her.
  source: deck/Old Betsy
  basis: reported
  points:
    overview:
      open:
        - What does Old Betsy do?
        - How does the dog work?
        - What is the Old Betsy token for?
        - Can someone explain Old Betsy?
        - found old betsy, what is she for
        - What are the rules for the Betsy card and its marker?
        - I drew Old Betsy while searching. How do I use her?
        - What's the animal counter in the box for?
        - How does Old Betsy work?
        - What does the dog do?
    placing:
      says: >-
        As reported, Old Betsy's holder may discard her at any time, in either side's turn and for no action, to put her
        marker on any one space of the board.
      yes-to:
        - Can I place Old Betsy anywhere on the board?
        - Can I use Old Betsy during the zombie turn?
        - Can the dog be put inside a building?
        - Is the Old Betsy card discarded when I place her marker?
        - Can I drop Old Betsy on a pile of zombies across the map?
        - betsy just before the zombies move, allowed?
      no-to:
        - Does Old Betsy have to go next to my hero?
        - Do I need line of sight to place the dog?
        - Does using Old Betsy cost an action?
        - Is there a range limit on placing Betsy?
      open:
        - When can I play Old Betsy?
        - Where does the Betsy marker go?
      case:
        set: [hero.at=a1, hero.health=3, turn.side=zombies, hero.items=old-betsy, z1.at=l12]
        check: hero use old-betsy l12
        answer: true
    first-turn:
      says: >-
        As reported, no Zombie can leave Old Betsy's space in the turn in which she is placed, whatever it rolls and
        even with a Hero next to it.
      yes-to:
        - Does Old Betsy hold every zombie in her space on the turn she is placed?
        - Does the dog override zombie hunger?
      no-to:
        - Can a zombie roll to escape Old Betsy on the turn she is played?
        - Can Shamble get a zombie away from Old Betsy in the turn she arrives?
        - Does Old Betsy hold only one zombie?
      case:
        set: [hero.at=a1, hero.health=3, turn.side=zombies, hero.items=old-betsy, z1.at=b1]
        after: [hero use old-betsy b1]
        check: z1 move a1
        answer: false
    getting-away:
      says: >-
        As reported, from the turn after Old Betsy is placed, a Zombie needs a 5 or 6 to leave her space. The first to
        get away removes her marker, which frees the rest.
      yes-to:
        - Do zombies have to roll to leave Old Betsy's space on later turns?
        - Is the dog removed when a zombie gets away?
        - Can the other zombies move freely once one has escaped Old Betsy?
        - Does Old Betsy stay on the board for more than one turn?
        - One zombie rolled a 5 and left. Is Betsy gone now?
      no-to:
        - Does Old Betsy stay after a zombie leaves her space?
        - Is a 4 enough to get away from the dog?
        - Can zombies just walk off Old Betsy's square next turn without rolling?
      open:
        - How long does Old Betsy last?
        - How do zombies get rid of Old Betsy?
        - What must a zombie roll to escape the dog?
        - when does the betsy token come off
      case:
        set: [turn.side=zombies, board.betsy=b1, z1.at=b1]
        after: [z1 move c1 slip 5]
        query: value board.betsy
        answer: null
    only-holds-zombies:
      says: >-
        As reported, Old Betsy only keeps Zombies from leaving her space. She does not fight, move or stop anyone
        entering, and Heroes come and go as usual.
      yes-to:
        - Can zombies move into Old Betsy's space?
        - Can a hero walk out of the space with the dog?
        - Do zombies held by Old Betsy still fight a hero in their space?
      no-to:
        - Does Old Betsy attack or kill zombies?
        - Can I move the dog after placing her?
        - Does Old Betsy block zombies from entering her space?
        - Does the dog give me an extra fight die?
        - Does Old Betsy follow my hero around?
        - does betsy hurt the zombies
        - Are heroes stuck on Old Betsy's square as well?
      case:
        set: [turn.side=zombies, board.betsy=b1, z1.at=c1]
        check: z1 move b1
        answer: true
    fifth-item:
      says: >-
        Old Betsy takes an Item slot. By the rulebook's FAQ, a Hero who gains a fifth Item may use her at once, and so
        discard nothing else.
      sources: ["base/FAQ; Items", "deck/Old Betsy"]
      rests-on: [item.limits]
      yes-to:
        - Does Old Betsy count toward the item limit?
        - I have four items including Old Betsy and find a fifth. Can I use her right away to make room?
        - Is the dog an item?
        - >-
          I'm at four items and one is Old Betsy. I search and get a fifth. Can I send the dog out right then so I don't
          lose anything?
      no-to:
        - Is Old Betsy carried for free, without a slot?
        - With five items, must I discard one before I can use Old Betsy?
      case:
        set: [hero.at=a1, hero.health=3, turn.side=heroes, "hero.items=old-betsy,torch,lighter,revolver,crowbar"]
        check: hero use old-betsy c1
        answer: true
item.fire-extinguisher:
  rule: >-
    A Fire Extinguisher may be discarded to cancel its holder's fight. Except during a fight, it may instead push
    each Zombie on or beside her space one space, wherever she likes.
  source: deck/Fire Extinguisher
  basis: reported
  points:
    overview:
      open:
        - What does the Fire Extinguisher do?
        - How does the extinguisher work?
        - What are the two uses of the fire extinguisher?
        - Can someone explain the Fire Extinguisher?
        - found an extinguisher, whats it good for
        - How do I use the Fire Extinguisher on zombies?
    cancels-a-fight:
      says: >-
        As reported, a Hero may discard her Fire Extinguisher to cancel one fight of her own, even after the dice are
        rolled. Nobody is wounded, and the Zombie stays on her space.
      sources: ["deck/Fire Extinguisher", "base/Canceling Cards and Fights; Using Cards and Abilities"]
      rests-on: [fight.cancel]
      yes-to:
        - Can I use the Fire Extinguisher after losing the roll to avoid the wound?
        - Can the extinguisher cancel a fight?
        - Do I still fight the second zombie after cancelling one fight with the Fire Extinguisher?
        - The zombie beat me on my last health. Can the extinguisher call off the fight?
        - extinguisher cancels the fight but the zombie stays on me right?
        - Can I call off a fight with the extinguisher after seeing that I lost?
      no-to:
        - Can my Fire Extinguisher cancel another hero's fight?
        - Does the extinguisher cancel all my fights this turn?
        - Must I use the fire extinguisher before the fight dice are rolled?
        - Is it too late to cancel with the Fire Extinguisher once dice are thrown?
        - Three zombies are on me. Does one extinguisher cancel get me out of all three fights?
      case:
        set: [hero.at=a1, hero.health=3, z1.at=a1, turn.side=heroes, hero.items=fire-extinguisher]
        after: ["hero engage z1 rolled 2,4 against 5", hero use fire-extinguisher cancel]
        query: value hero.wounds
        answer: 0
    pushes:
      says: >-
        As reported, the Fire Extinguisher pushes every Zombie on its holder's space and the adjacent ones, diagonally
        or behind a wall too. Each goes one space, where the Hero chooses, and is not hurt.
      sources: ["deck/Fire Extinguisher", "designer/Adjacent"]
      rests-on: [designer.adjacent]
      yes-to:
        - Does the Fire Extinguisher push zombies in adjacent spaces too?
        - Can I push each zombie in a different direction with the extinguisher?
        - Does the fire extinguisher affect a zombie on the other side of a wall?
        - Does the Fire Extinguisher push a Zombie Hero?
        - Does the extinguisher blast back everything around me, diagonals included?
        - do i pick where the sprayed zombies go
        - Can I use the extinguisher to shove zombies away from me?
      no-to:
        - Does the zombie player choose where the extinguisher pushes them?
        - Does the Fire Extinguisher kill zombies?
        - Does the fire extinguisher push only one zombie?
        - Can the Fire Extinguisher shove a zombie two squares?
      open:
        - How far does the Fire Extinguisher push zombies?
        - Who decides where zombies go when the extinguisher is used?
      case:
        set: [hero.at=a1, hero.health=3, z1.at=a1, turn.side=heroes, z2.at=b2, hero.items=fire-extinguisher]
        after: [hero use fire-extinguisher push]
        check: heroes push z2 c3
        answer: true
    when-to-push:
      says: >-
        As reported, the Fire Extinguisher can push Zombies at any moment outside a fight, in either side's turn and for
        no action. A Zombie that is pushed off a Hero's space does not fight her.
      sources: ["deck/Fire Extinguisher", "base/Using Cards and Abilities"]
      rests-on: [cards.not-in-fight]
      yes-to:
        - Can I use the Fire Extinguisher in the zombie turn?
        - Zombies just moved onto me. Can I push them off with the extinguisher before we fight?
        - Can I spray the fire extinguisher and still move?
        - Two zombies walked onto Becky. Can she spray them away before any dice are rolled?
        - Is shoving zombies with the Fire Extinguisher a free action?
        - extinguisher push on their turn ok?
        - Do I avoid the fight if I blast the zombie off my square with the extinguisher first?
        - Can I spray the extinguisher and shoot in the same go?
        - Can the fire extinguisher shove zombies out of my space before I have to fight them?
        - Can I spray the Fire Extinguisher to push the zombies out of my space before the fights start?
      no-to:
        - Can I push zombies with the Fire Extinguisher in the middle of a fight?
        - Does the extinguisher use up my ranged attack?
        - Can I only push with the Fire Extinguisher on my own turn?
        - The fight dice are already down. Can I still shove the zombies back with the extinguisher?
        - Does spraying the extinguisher cost me my move or search?
        - Does a zombie that I sprayed off my square still get to attack me?
      open:
        - When can I push zombies with the Fire Extinguisher?
        - At what moment may I spray zombies back with the extinguisher?
      case:
        set: [hero.at=a1, hero.health=3, turn.side=zombies, z1.at=b1, hero.items=fire-extinguisher]
        after: [z1 move a1]
        check: hero use fire-extinguisher push
        answer: true
    one-use:
      says: >-
        As reported, the Fire Extinguisher is discarded for one of its two effects, cancelling a fight or pushing
        Zombies, and never gives both.
      yes-to:
        - Is the Fire Extinguisher discarded after use?
        - Do I have to choose between the extinguisher's two effects?
        - fire extinguisher is one and done right?
      no-to:
        - Can the Fire Extinguisher cancel a fight and push the zombies as well?
        - Can I use the extinguisher more than once?
        - Do I roll to see if the fire extinguisher runs out?
        - Do I keep the extinguisher after spraying it?
      case:
        set: [hero.at=a1, hero.health=3, z1.at=a1, turn.side=heroes, hero.items=fire-extinguisher]
        after: ["hero engage z1 rolled 2,4 against 5", hero use fire-extinguisher cancel]
        query: value hero.items
        answer: []
    no-weapon:
      says: As reported, the Fire Extinguisher is an ordinary Item. It is no weapon, and has no Fire keyword.
      rests-on: [item.limits]
      yes-to:
        - Can I carry the Fire Extinguisher with two weapons?
      no-to:
        - Is the Fire Extinguisher a Fire item?
        - Does the extinguisher count as a weapon?
        - Can the fire extinguisher light dynamite?
        - Is the Fire Extinguisher a hand weapon?
      case:
        set: [hero.at=a1, hero.health=3, hero.items=fire-extinguisher]
        query: has-fire hero
        answer: false
