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
    which-dice:
      says: >-
        As reported, the Pitchfork re-rolls as many of its Hero's own Fight Dice as she picks, after both sides have
        rolled. It adds no die, and never touches the Zombie's.
      yes-to:
        - Can I re-roll both of my dice with the Pitchfork?
        - Can I keep one die and reroll only the other with the pitchfork?
        - May I see the zombie's roll before deciding to use the Pitchfork?
      no-to:
        - Does the Pitchfork force me to reroll all my dice?
        - Can the pitchfork make the zombie re-roll?
        - Does the Pitchfork give an extra fight die?
      open:
        - How many dice does the Pitchfork let me re-roll?
      case:
        set: [hero.at=a1, hero.health=3, z1.at=a1, turn.side=heroes, hero.items=pitchfork]
        after: ["hero engage z1 rolled 2,4 against 5"]
        check: hero use pitchfork 2,4 rolled 6,6 breaks 3
        answer: true
    once-a-fight:
      says: >-
        As reported, the Pitchfork gives one re-roll in each fight. If it does not break, it is ready again for the next
        fight, even in the same turn.
      rests-on: [fight.combat-bonus]
      yes-to:
        - Is the Pitchfork limited to once per fight?
        - I'm fighting two zombies. Can I use the pitchfork against each of them?
      no-to:
        - Can I use the Pitchfork twice in the same fight?
        - Can I keep rerolling with the pitchfork until it breaks?
        - My Pitchfork re-roll was bad too. Do I get another try?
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
      no-to:
        - Do I roll to break the Pitchfork if I never used its re-roll?
        - Is the pitchfork a one-use weapon?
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
    cancels-fight-cards:
      says: >-
        As reported, the Fire Axe cancels a Zombie Fight: card, such as Braaains!, that is played in its own Hero's
        fight.
      yes-to:
        - Can the Fire Axe cancel Braaains?
        - Does the axe stop a zombie fight card?
        - The zombie player plays a Fight card against me. Can I chop it with my Fire Axe?
      no-to:
        - Can my Fire Axe cancel a card in another hero's fight?
        - Does the fire axe work on a fight card played against a teammate?
      open:
        - Which cards can the Fire Axe cancel?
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
      no-to:
        - Can the Fire Axe cancel any zombie card?
        - Can I get rid of a Remains in Play card with the axe?
        - Does the Fire Axe give me an extra fight die?
        - Does the fire axe cancel the whole fight?
        - Can the Fire Axe cancel Cornered?
      case:
        set: [hero.at=a1, hero.health=3, z1.at=a1, turn.side=heroes, hero.items=fire-axe, in_play=heavy-rain]
        after: ["hero engage z1 rolled 2,4 against 5"]
        check: hero use fire-axe heavy-rain
        answer: false
    after-the-roll:
      says: >-
        The Fire Axe must cancel a Fight: card before that card's dice are rolled or re-rolled. Afterwards it is too
        late.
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
      no-to:
        - Do I roll for the Fire Axe breaking after every fight?
        - Can the fire axe break from getting through a locked door?
      open:
        - On what roll does the Fire Axe break?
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
      no-to:
        - Does Locked Door stop a hero holding the Fire Axe?
        - Do I have to discard the fire axe to open a locked door?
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
    one-die:
      says: >-
        As reported, each use of the Welding Torch re-rolls one of its Hero's own Fight Dice. It adds no die, and never
        touches the Zombie's.
      yes-to:
        - Can I pick which of my dice the Welding Torch re-rolls?
        - Can I use the welding torch after seeing the zombie's roll?
      no-to:
        - Can the Welding Torch re-roll both my dice in one use?
        - Does the welding torch make the zombie reroll?
        - Does the Welding Torch add a fight die?
      open:
        - How many dice does the Welding Torch re-roll?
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
      no-to:
        - Is the Welding Torch limited to once per fight?
        - Does one break roll cover several uses of the welding torch?
      open:
        - How many times can I use the Welding Torch?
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
      rests-on: [item.dynamite, gas.markers]
      yes-to:
        - Does the Welding Torch count as a Fire item?
        - Can I light dynamite with the welding torch?
        - Can the Welding Torch ignite gasoline?
        - Does the welding torch count as a weapon?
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
    saves-a-gun:
      says: >-
        As reported, when a Hero's Gun would be discarded, she may discard her Ammo instead and keep the Gun. She
        decides after the roll, and one Ammo saves it once.
      yes-to:
        - Can I discard Ammo to keep my revolver after rolling a 1?
        - Does Ammo work with the shotgun?
        - Can I wait until my gun runs out before spending the Ammo card?
        - Is Ammo discarded when it saves a gun?
      no-to:
        - Do I have to declare Ammo before I shoot?
        - Can one Ammo card save my gun over and over?
      open:
        - When do I use the Ammo card?
      case:
        set: [hero.at=a1, hero.health=3, z1.at=b1, "hero.items=revolver,ammunition"]
        after: [hero shoot z1 revolver rolled 1, hero use ammunition]
        query: value hero.items
        answer: [revolver]
    against-resilient:
      says: >-
        As reported, Ammo can be discarded in place of a Gun whatever the cause, so it also saves a Gun from Resilient.
      rests-on: [card.resilient]
      yes-to:
        - Can Ammo save my gun from Resilient?
        - A zombie card makes me discard my revolver. Can I discard Ammo instead?
        - Does ammo protect a shotgun from zombie cards?
      no-to:
        - Does Ammo only work on an out-of-ammo roll?
        - Do I lose my gun to Resilient even though I have Ammo to discard?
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
      no-to:
        - Do I need Ammo to fire a gun?
        - Does Ammo let me shoot twice?
        - Can I spend ammo to re-roll a missed shot?
        - Do I use up an Ammo card every time I shoot?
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
      no-to:
        - Can I use my Ammo for another hero's gun?
        - I lost my shotgun last turn and just found Ammo. Can I reload it?
        - Can ammo get a revolver back from the discard pile?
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
      rests-on: [item.limits]
      yes-to:
        - Does Ammo count toward my four item limit?
        - Can I carry two weapons and Ammo?
        - Does the ammo card take up an item slot?
      no-to:
        - Does Ammo count as a weapon?
        - Does ammo attach to the gun so that it is carried for free?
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
    zombie-re-roll:
      says: >-
        As reported, a Hero may discard her Torch in her own fight, once the dice are rolled, to make the Zombie re-roll
        its Fight Dice. It does nothing to her own dice.
      yes-to:
        - Can I use the Torch to make a zombie re-roll?
        - Is the torch discarded when I force the reroll?
        - Can I see the zombie's roll before I spend my Torch?
      no-to:
        - Can the Torch re-roll my own fight dice?
        - Do I keep the torch after using it in a fight?
        - Can I use my Torch in another hero's fight?
        - Does the Torch add a fight die?
      open:
        - Whose dice does the Torch re-roll?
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
      no-to:
        - Does Lights Out slow a hero who has the Torch?
        - Does the Torch remove the Lights Out marker?
        - Does my torch light the way for other heroes too?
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
      rests-on: [item.dynamite, gas.markers]
      yes-to:
        - Is the Torch a Fire item?
        - Can I light dynamite with the Torch?
        - Can I throw the torch at a gas marker?
      no-to:
        - Do I need a Lighter to light the Torch?
        - Do I keep the Torch after throwing it at gasoline?
      case:
        set: [hero.at=a1, hero.health=3, hero.items=torch]
        query: has-fire hero
        answer: true
    no-weapon:
      says: As reported, the Torch is an ordinary Item and no weapon, so a Hero can carry it along with two weapons.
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
    locked-door:
      says: As reported, Locked Door does not stop the Hero who carries the Keys card, and she keeps the card.
      rests-on: [card.locked-door]
      yes-to:
        - Do the Keys let me go through a Locked Door?
        - Do I keep the keys after unlocking a door?
      no-to:
        - Do I have to discard the Keys to ignore Locked Door?
        - Can the zombie player lock a door on a hero holding the Keys card?
        - Do my Keys open a locked door for the other heroes?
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
      no-to:
        - Can I cash in the Keys for cards outdoors?
        - Do I keep the Keys after drawing the two cards?
      open:
        - How many cards do I draw for discarding the Keys?
        - Where can I discard the keys to draw?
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
      no-to:
        - Does discarding the Keys for cards use up my move action?
        - Does drawing with the keys count as a search?
      case:
        set: [hero.at=a1, hero.health=3, board.buildings.bank.at=a1-b3, turn.side=heroes, hero.items=keys-card]
        after: [hero move a2 rolled 1]
        check: hero use keys-card
        answer: true
    taken-over:
      says: >-
        As reported, the Keys card beats only Locked Door. It does not let a Hero into a Taken Over building, or through
        a wall.
      rests-on: [card.taken-over]
      yes-to:
        - Is a Taken Over building still closed to a hero with the Keys?
      no-to:
        - Can the Keys get me into a Taken Over building?
        - Do the keys unlock a building that the zombies have overrun?
        - Do the Keys let me go through walls?
        - Do the Keys help against Lights Out?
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
    heals-fully:
      says: >-
        As reported, a First Aid Kit removes all the wounds of one Hero, who may be its holder, and is then discarded.
      yes-to:
        - Does the First Aid Kit heal all wounds?
        - Can I use the first aid kit on myself?
        - Is the medkit discarded after one use?
      no-to:
        - Does a First Aid Kit heal only one wound?
        - Can I split a first aid kit between two heroes?
        - Can the med kit be used more than once?
      open:
        - How many wounds does the First Aid Kit heal?
      case:
        set: [hero.at=a1, hero.health=3, hero.wounds=2, hero.items=first-aid-kit]
        after: [hero use first-aid-kit hero]
        query: value hero.wounds
        answer: 0
    reach:
      says: >-
        As reported, a First Aid Kit heals a Hero on its holder's space or an adjacent one, and no further. By the
        designer's ruling, that includes diagonals and ignores walls.
      rests-on: [designer.adjacent]
      yes-to:
        - Can I use the First Aid Kit on another hero?
        - Can a first aid kit heal someone through a wall?
        - Does the medkit reach a hero who is diagonally adjacent?
      no-to:
        - Do I have to be in the same space to heal someone with the First Aid Kit?
        - Can the first aid kit heal a hero anywhere on the board?
        - Does a wall block the First Aid Kit?
      open:
        - How close must I be to use the First Aid Kit on a friend?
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
      rests-on: [cards.not-in-fight]
      yes-to:
        - Do I have to wait until the fight is over to use the First Aid Kit?
        - Does my hero die from her last wound even though she holds a medkit?
      no-to:
        - Can I use a First Aid Kit during a fight?
        - I'm about to take my last wound. Can the first aid kit save me?
        - Can a First Aid Kit revive a dead hero?
        - Can I heal with the medkit after seeing that I lost the roll?
      case:
        set: [hero.at=a1, hero.health=3, z1.at=a1, turn.side=heroes, hero.wounds=2, hero.items=first-aid-kit]
        after: ["hero engage z1 rolled 2,4 against 5"]
        check: hero use first-aid-kit hero
        answer: false
    any-other-time:
      says: >-
        As reported, a First Aid Kit takes no action and may be used at any moment outside a fight: in either side's
        turn, just before a fight, or between two fights.
      rests-on: [cards.not-in-fight]
      yes-to:
        - Can I use the First Aid Kit during the zombie turn?
        - Can I use a first aid kit between two fights?
        - Can I move and use the medkit in the same turn?
        - Can I use a First Aid Kit with a zombie in my space, before the dice are rolled?
        - Can I use the first aid kit as soon as I find it?
      no-to:
        - Does using a First Aid Kit cost my move action?
        - Do I have to wait for my own turn to use the med kit?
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
    needs-fire:
      says: >-
        Dynamite can be thrown only by a Hero who also has a Fire item, such as a Lighter or a Torch. A gunshot, or Fire
        that another Hero holds, does not light it.
      yes-to:
        - Do I need a Fire item to throw Dynamite?
        - Can a lighter light dynamite?
        - Must the same hero hold both the dynamite and the lighter?
      no-to:
        - Can I throw Dynamite without a lighter or other fire?
        - Can I set off dynamite by shooting it?
        - Can a friend's lighter light my Dynamite?
      open:
        - What do I need to light the dynamite?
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
      no-to:
        - Do I have to discard the torch when I light dynamite?
        - Can Dynamite be used more than once?
        - Do I get the dynamite back if it kills nothing?
      case:
        set: [hero.at=a1, hero.health=3, z1.at=c1, "hero.items=dynamite,lighter"]
        after: [hero use dynamite c1 rolled 4]
        query: value hero.items
        answer: [lighter]
    ranged-attack:
      says: >-
        Throwing Dynamite is the Hero's one ranged attack of her go, so she must see the space that she aims at. Its
        range is reported to be 2.
      rests-on: [ranged.attack, ranged.sight]
      yes-to:
        - Does throwing Dynamite count as my ranged attack?
        - Do I need line of sight to throw dynamite?
        - Can I move and then throw Dynamite?
      no-to:
        - Can I shoot a gun and throw Dynamite in the same turn?
        - Can I throw two sticks of dynamite in one turn?
        - Can I toss dynamite three spaces?
        - Can I throw Dynamite during the zombie turn?
      open:
        - How far can Dynamite be thrown?
        - What is the range of dynamite?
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
      no-to:
        - Does Dynamite hit adjacent spaces?
        - Does dynamite automatically kill everything in the space?
        - Is there one dynamite roll for the whole group of zombies?
      open:
        - What is the blast radius of Dynamite?
        - What do I need to roll to kill a zombie with dynamite?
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
      no-to:
        - Are heroes safe from dynamite?
        - Does a hero caught by Dynamite take just one wound?
        - Does a hero in the dynamite's space die automatically?
      open:
        - What happens to a hero in the space hit by Dynamite?
      case:
        set: [hero.at=a1, hero.health=3, z1.at=c1, sally.at=c1, turn.sun=10, "hero.items=dynamite,lighter"]
        after: ["hero use dynamite c1 rolled 5,2"]
        query: value heroes_killed
        answer: 1
    zombie-hero:
      says: >-
        As reported, Dynamite kills and does not merely hit, so a 2 or more destroys a Zombie Hero however much Health
        it has left.
      rests-on: [zombie-hero.powers]
      yes-to:
        - Does Dynamite kill a Zombie Hero outright?
        - Can one stick of dynamite take out a zombie hero at full health?
      no-to:
        - Does dynamite deal only one wound to a Zombie Hero?
        - Does a zombie hero roll as a hero against Dynamite?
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
      rests-on: [item.limits]
      yes-to:
        - Can I carry Dynamite along with two weapons?
        - Does dynamite take up an item slot?
      no-to:
        - Does Dynamite count as a weapon?
        - Does dynamite count toward the two weapon limit?
        - Is Dynamite a gun?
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
    placing:
      says: >-
        As reported, Old Betsy's holder may discard her at any time, in either side's turn and for no action, to put her
        marker on any one space of the board.
      yes-to:
        - Can I place Old Betsy anywhere on the board?
        - Can I use Old Betsy during the zombie turn?
        - Can the dog be put inside a building?
        - Is the Old Betsy card discarded when I place her marker?
      no-to:
        - Does Old Betsy have to go next to my hero?
        - Do I need line of sight to place the dog?
        - Does using Old Betsy cost an action?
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
      no-to:
        - Does Old Betsy stay after a zombie leaves her space?
        - Is a 4 enough to get away from the dog?
      open:
        - How long does Old Betsy last?
        - How do zombies get rid of Old Betsy?
        - What must a zombie roll to escape the dog?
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
      case:
        set: [turn.side=zombies, board.betsy=b1, z1.at=c1]
        check: z1 move b1
        answer: true
    fifth-item:
      says: >-
        Old Betsy takes an Item slot. By the rulebook's FAQ, a Hero who gains a fifth Item may use her at once, and so
        discard nothing else.
      rests-on: [item.limits]
      yes-to:
        - Does Old Betsy count toward the item limit?
        - I have four items including Old Betsy and find a fifth. Can I use her right away to make room?
        - Is the dog an item?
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
    cancels-a-fight:
      says: >-
        As reported, a Hero may discard her Fire Extinguisher to cancel one fight of her own, even after the dice are
        rolled. Nobody is wounded, and the Zombie stays on her space.
      rests-on: [fight.cancel]
      yes-to:
        - Can I use the Fire Extinguisher after losing the roll to avoid the wound?
        - Can the extinguisher cancel a fight?
        - Do I still fight the second zombie after cancelling one fight with the Fire Extinguisher?
      no-to:
        - Can my Fire Extinguisher cancel another hero's fight?
        - Does the extinguisher cancel all my fights this turn?
        - Must I use the fire extinguisher before the fight dice are rolled?
      case:
        set: [hero.at=a1, hero.health=3, z1.at=a1, turn.side=heroes, hero.items=fire-extinguisher]
        after: ["hero engage z1 rolled 2,4 against 5", hero use fire-extinguisher cancel]
        query: value hero.wounds
        answer: 0
    pushes:
      says: >-
        As reported, the Fire Extinguisher pushes every Zombie on its holder's space and the adjacent ones, diagonally
        or behind a wall too. Each goes one space, where the Hero chooses, and is not hurt.
      rests-on: [designer.adjacent]
      yes-to:
        - Does the Fire Extinguisher push zombies in adjacent spaces too?
        - Can I push each zombie in a different direction with the extinguisher?
        - Does the fire extinguisher affect a zombie on the other side of a wall?
        - Does the Fire Extinguisher push a Zombie Hero?
      no-to:
        - Does the zombie player choose where the extinguisher pushes them?
        - Does the Fire Extinguisher kill zombies?
        - Does the fire extinguisher push only one zombie?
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
      rests-on: [cards.not-in-fight]
      yes-to:
        - Can I use the Fire Extinguisher in the zombie turn?
        - Zombies just moved onto me. Can I push them off with the extinguisher before we fight?
        - Can I spray the fire extinguisher and still move?
      no-to:
        - Can I push zombies with the Fire Extinguisher in the middle of a fight?
        - Does the extinguisher use up my ranged attack?
      open:
        - When can I push zombies with the Fire Extinguisher?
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
      no-to:
        - Can the Fire Extinguisher cancel a fight and push the zombies as well?
        - Can I use the extinguisher more than once?
        - Do I roll to see if the fire extinguisher runs out?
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
