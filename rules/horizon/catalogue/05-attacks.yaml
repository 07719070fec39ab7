attack.ranged:
  rule: A ranged attack can target any enemy that is within the weapon's range.
  source: base/Performing A Ranged Attack
  says:
    out-of-range: "{0} is at range {1}, and the weapon reaches {2}."
    at-range: "{0} is at range {1}."
    shoots: "{0} shoots at {1} and rolls {2}, spending an ammunition card."
    cut-off: "Gaps in the playing area keep {0} out of range for good."
  points:
    overview:
      open:
        - How do ranged attacks work?
        - What are the rules for shooting?
        - What can I target with my bow?
        - Can someone explain using a bow in this game?
        - ranged combat rules?
        - What do I need in order to take a shot at a robot?
    steps:
      says: >-
        To shoot, pick a target and any component, play matching ammunition and up to one ability card, and roll all
        their dice with the weapon's. Apply rerolls and critical hits, then take off an alert enemy's armour.
      open:
        - What are the steps of a ranged attack?
        - How do I resolve an attack?
        - How does combat work?
        - In what order do I do things when I fire an arrow?
        - How do I attack a machine?
        - Can you walk me through firing an arrow from start to finish?
        - What is the sequence of cards, dice and armour when I shoot?
        - attack order of operations?
        - How does Aloy shoot a cultist, step by step?
      rests-on: [attack.ammunition, attack.armour, attack.critical]
      case:
        set:
          [aloy.at=b2, turn.active=aloy, aloy.weapon_range=2, aloy.ammo=true, machine.at=c2, machine.hp=9,
           machine.armour=1, machine.alert=true]
        after: [aloy shoot machine rolled 4]
        query: value machine.wounds
        answer: 3
    maximum-range:
      says: >-
        A weapon reaches any enemy up to the range on its card, counted in squares from the hunter's own, diagonals
        included.
      sources: ["base/Performing A Ranged Attack; Weapons; Encounter Tiles"]
      yes-to:
        - Can I shoot a machine two squares away with a range 2 bow?
        - Can I shoot diagonally?
        - Is a weapon's range a maximum?
        - Can I fire at a target that is closer than my weapon's range?
        - My bow says 3. Can I hit something only two spaces off?
        - Can I shoot a robot that is a knight's move away with a range 2 bow?
        - Is the number on my bow how many spaces it reaches?
        - Does my target need to be inside my weapon's range?
        - Can Sona shoot a cultist who is nearer than her bow's range?
      no-to:
        - Can I shoot a machine three squares away with a range 2 weapon?
        - Does the target have to be at exactly the listed range?
        - Do I have to shoot in a straight row or column?
        - Can I fire further than my bow's range with a penalty?
        - Can I snipe anything on the map as long as I can see it?
        - Must the robot be lined up with me for a shot?
        - Can Aloy hit a Corruptor one square beyond her bow's range?
      open:
        - How far can I shoot?
        - What does the range number on my weapon mean?
        - How many spaces away can my arrows hit?
        - where do i find my bows reach
      case:
        set: [aloy.at=b2, turn.active=aloy, aloy.weapon_range=2, aloy.ammo=true, machine.at=d4]
        check: aloy shoot machine
        answer: true
    point-blank:
      says: >-
        Ranged weapons have no minimum range, so a hunter may shoot an enemy on her own square or beside it, with no
        penalty.
      sources: ["base/Performing A Ranged Attack; Weapons"]
      yes-to:
        - Can I shoot a machine in the same square as me?
        - Can I use my bow at point blank?
        - Can I make a ranged attack against an adjacent enemy?
        - Can I fire at a distant machine while another is in my space?
        - A Scrapper has jumped into my space. Can I still put an arrow in it?
        - can i use my bow while engaged
        - Can Aloy shoot a Corruptor that is in her own square?
      no-to:
        - Is there a minimum range for ranged attacks?
        - Do I have to use melee when a machine is in my square?
        - Is there a penalty for shooting at close range?
        - Does a robot on top of me stop me from shooting?
        - Do I need to back off before I can fire my bow?
        - Do I lose dice for firing at something right next to me?
        - Does a cultist on Sona's square stop her from using her bow?
      open:
        - What happens if I shoot an enemy on my own space?
      case:
        set: [aloy.at=b2, turn.active=aloy, aloy.weapon_range=2, aloy.ammo=true, machine.at=b2, machine.alert=true]
        check: aloy shoot machine
        answer: true
    range-zero:
      says: A weapon with range 0 reaches only the hunter's own square.
      sources: ["base/Weapons"]
      yes-to:
        - Does range 0 mean the same square?
        - Do I have to share a space with the target to use a range 0 weapon?
      no-to:
        - Can I shoot an adjacent machine with a range 0 weapon?
        - Does range zero mean unlimited range?
      open:
        - What does range 0 on a weapon mean?
      case:
        set: [aloy.at=b2, turn.active=aloy, aloy.weapon_range=0, aloy.ammo=true, machine.at=c2, machine.alert=true]
        check: aloy shoot machine
        answer: false
    free-choice:
      says: >-
        A hunter may attack any one enemy that she can reach and see, alert or not, whoever else is closer or on its
        square.
      yes-to:
        - Can I choose which machine to shoot?
        - Can I shoot into a square where another hunter is standing?
        - Can I target a machine that another player has already wounded?
        - Two machines share a square. Can I pick which one I hit?
        - Can I ignore the nearer Watcher and shoot the Strider further off?
        - Can I fire at a robot that my buddy is in melee with?
        - Can Aloy shoot a cultist while the Deathbringer is closer?
      no-to:
        - Do I have to shoot the closest enemy?
        - Must I target alert machines first?
        - Can I split one attack's damage between two machines?
        - Does a normal arrow hit every machine in the square?
        - Am I forced to aim at the machine that is attacking me?
        - Can one ordinary shot be shared between two targets?
      open:
        - Which machine do I have to target?
      case:
        set:
          [aloy.at=b2, turn.active=aloy, aloy.weapon_range=2, aloy.ammo=true, machine.at=d2, grazer.at=c2,
           grazer.alert=true]
        check: aloy shoot machine
        answer: true
    dice:
      says: >-
        An attack rolls the dice on the weapon, the ammunition and any ability card together. There is no roll to hit:
        each pip is a point of damage, before armour.
      sources: ["base/Performing A Ranged Attack; Weapons"]
      yes-to:
        - Do I add the ammo's dice to the weapon's dice?
        - Does each pip on the dice count as one damage?
        - Do I roll the bow dice and the arrow dice together?
        - Do I total up the marks on all my attack dice?
        - Does an arrow card give dice on top of the bow's own?
      no-to:
        - Do I roll to hit before rolling damage?
        - Do the ammunition dice replace the weapon dice?
        - Do I only count my highest attack die?
        - Is there a separate accuracy roll?
      open:
        - Which dice do I roll for an attack?
        - How many dice do I roll when I shoot?
        - How do I read the attack dice?
        - What do the pips on the dice mean?
        - What are the coloured dice icons on my bow and arrow cards?
        - How do I build my dice pool for a shot?
        - Which dice does Aloy roll when she shoots the Deathbringer?
        - Which dice do I roll when I shoot?
      rests-on: [attack.armour]
      case:
        set:
          [aloy.at=b2, turn.active=aloy, aloy.weapon_range=2, aloy.ammo=true, machine.at=c2, machine.hp=9,
           machine.armour=0, machine.alert=true]
        after: [aloy shoot machine rolled 4]
        query: value machine.wounds
        answer: 4
    needs-an-enemy:
      says: >-
        A ranged attack must target an enemy, even if it has an area effect, so it cannot be aimed at an empty square. A
        trap is different, and is placed on a square.
      sources: ["base/Performing A Ranged Attack; Trap Weapons"]
      yes-to:
        - Does a sling bomb have to be aimed at an actual machine?
      no-to:
        - Can I lob a bomb at an empty square to catch machines around it?
        - Can I shoot the ground between two machines to splash both?
        - May I centre an explosion on a space with nothing in it?
      open:
        - What do I pick as the target of a blast, a square or a machine?
      untested: The shoot move names an enemy, so there is nothing to refuse.
attack.ammunition:
  rule: A ranged attack spends an ammunition card from the hand that fits the weapon.
  source: base/Performing A Ranged Attack
  says:
    no-ammunition: "{0} has none."
    not-ammunition: "{0} is not an ammunition card."
    none-fits: "No card in {0}'s hand fits her weapon."
  points:
    overview:
      open:
        - How does ammunition work?
        - What are ammo cards for?
        - What are the rules for arrows?
        - Can someone explain how arrow cards are used?
        - ammo rules?
        - How do I load my bow in this game?
        - What is the deal with needing cards to shoot?
    required:
      says: >-
        A ranged attack needs a matching ammunition card from the hunter's hand. Without one she cannot use that weapon,
        unless its own card says otherwise.
      yes-to:
        - Do I need an ammo card to shoot?
        - Must I play an arrow for every ranged attack?
        - Does the ammunition have to be in my hand?
        - Does every shot cost me an arrow card?
        - I can't fire my bow with no ammo in hand, right?
        - Do I have to be holding a bomb card to use my sling?
        - Is my bow useless until I draw an arrow?
        - Do even basic shots need a card from my hand?
        - Does running out of arrow cards stop me from shooting?
        - Does Sona need an ammo card for each shot at the Deathbringer?
      no-to:
        - Can I make a ranged attack without ammunition?
        - Can I fire my bow using only the weapon's dice?
        - I have no arrows in hand. Can I still shoot?
        - Is playing ammo optional on a ranged attack?
        - Does my bow have unlimited basic arrows?
        - I drew five cards and none is ammo. Can I take a weak shot anyway?
        - no ammo, can i just roll the bow die
        - Can I shoot without playing a card, to save my deck?
        - Is there a default arrow that I can always fire?
        - Are ammo cards just a bonus for ranged attacks?
        - Can I discard any old card instead of an arrow to fire my bow?
        - My arrows are all in my discard pile. Can I still fire?
        - Can Aloy shoot a cultist with no arrow card in her hand?
        - Can I fire my bow without playing an ammo card?
        - no arrows in hand can i still shoot w just the bow dice
        - Can I fire my bow with no arrows in hand and just roll the weapon's dice?
        - I've got no arrow cards in my hand. Can I still fire the bow with just its own dice?
      open:
        - What if I have no ammo cards in my hand?
        - Is an arrow card required or optional when I shoot?
      case:
        set: [aloy.at=b2, turn.active=aloy, aloy.weapon_range=2, aloy.ammo=false, machine.at=c2, machine.alert=true]
        check: aloy shoot machine
        answer: false
    spent:
      says: >-
        The ammunition card is spent once the hunter has shot with it, even if the attack does no damage, and is taken
        to go to her discard pile.
      sources: ["base/Performing A Ranged Attack; Performing A Melee Attack"]
      yes-to:
        - Is the ammo card discarded after I shoot?
        - Do I lose the arrow even if I miss?
        - Is ammunition used up by an attack that does no damage?
        - My shot bounced off the armour. Is the arrow still spent?
        - I rolled all blanks. Is my arrow card gone anyway?
        - Does a fired arrow go on my discard pile?
        - Aloy's shot did nothing to the boss. Is her arrow card discarded anyway?
      no-to:
        - Do I keep my ammo card after attacking?
        - Can I reuse the same arrow next turn?
        - Is a fired arrow removed from the game?
        - Do I get my arrow back if the shot whiffs?
        - Does ammo stay loaded on my bow for later shots?
        - Can I retrieve my arrow from a machine I killed?
        - I whiffed completely. Do I get my arrow back?
      open:
        - Where does an ammunition card go after use?
      rests-on: [card.from-hand]
      case:
        set:
          [aloy.at=b2, turn.active=aloy, aloy.hand=5, aloy.deck=10, aloy.discard=6, aloy.weapon_range=2, aloy.ammo=true,
           machine.at=c2, machine.hp=9, machine.armour=1, machine.alert=true]
        after: [aloy shoot machine rolled 0]
        query: value aloy.discard
        answer: 7
    one-card:
      says: A ranged attack takes exactly one ammunition card, unless an ability allows another.
      yes-to:
        - Am I limited to one ammo card per attack?
        - Is a single arrow card enough for a shot?
        - just one arrow per shot, right?
      no-to:
        - Can I play two ammo cards on one attack?
        - Can I stack several arrows for more dice?
        - Can I combine a fire arrow and a hardpoint arrow in the same shot?
        - Can I add more ammunition after seeing the roll?
        - I am holding three arrows. Can I load them all into one big shot?
        - Can I nock two arrows at once for extra damage?
        - Can I burn extra ammo to power up an attack?
        - Do I have to spend one arrow for each die I roll?
        - Can Aloy put two arrow cards into one shot at the boss?
      open:
        - How many ammunition cards can I use in one attack?
      case:
        set:
          [aloy.at=b2, turn.active=aloy, aloy.hand=5, aloy.deck=10, aloy.discard=6, aloy.weapon_range=2, aloy.ammo=true,
           machine.at=c2, machine.hp=9, machine.armour=1, machine.alert=true]
        after: [aloy shoot machine rolled 3]
        query: value aloy.hand
        answer: 4
    rattler:
      says: >-
        The Shadow Rattler pictured in the rulebook may be fired by discarding the top card of the action deck in place
        of ammunition.
      sources: ["base/Playing Space"]
      yes-to:
        - Can the Shadow Rattler fire without an ammo card?
        - Can I discard the top card of my deck to shoot the Rattler?
      no-to:
        - Does the Shadow Rattler need ammunition from my hand?
      open:
        - How does the Shadow Rattler work?
        - What do I pay to attack with the Rattler?
      untested: the referee does not read the text of weapons
attack.matching:
  rule: An ammunition or trap card fits a weapon only if they have a weapon symbol in common.
  source: base/Ammunition; Weapons
  says:
    no-match: "{0} has none of the symbols on {1}'s weapon."
    matches: "{0} fits {1}'s weapon."
  points:
    overview:
      open:
        - How do I know which ammo goes with which weapon?
        - What do the weapon symbols mean?
        - What is the icon on an ammunition card for?
        - How can I tell what my new weapon fires?
        - What is the little bow picture on my arrow cards?
        - which arrows fit which bow
    must-match:
      says: An ammunition card can be used only with a weapon that shows its weapon symbol.
      sources: ["base/Ammunition; Weapons; Performing A Ranged Attack"]
      yes-to:
        - Does the ammo symbol have to match my weapon?
        - Do I need a matching weapon to use an ammunition card?
        - Does a trap card have to match the weapon that lays it?
        - Does the icon on the arrow have to be on my bow too?
        - I can't load sling ammo into a bow, right?
        - Is an ammo card unusable if none of my weapons has its icon?
        - Must Aloy's arrow show the same symbol as the bow that she uses?
      no-to:
        - Can I use any ammo with any weapon?
        - Can I fire bombs from my bow?
        - Can I shoot arrows with a sling?
        - Can I use ammunition for a weapon I do not have?
        - Do all arrows work in all bows, whatever the icon?
        - I bought ammo with a different symbol from my bow. Can I fire it anyway?
        - Can I use the wrong type of ammo if it's all I have?
        - can tripcaster wires be fired from a hunter bow
        - Are ammo cards interchangeable between weapon types?
        - Can I load a sling bomb into my bow?
        - The merchant sold me some sling bombs but I only own a bow. Can I fire them with it?
      open:
        - What if my ammo does not match my weapon?
        - Can I load the bomb card into my bow?
      case:
        set:
          [aloy.at=b2, turn.active=aloy, aloy.weapon_range=2, aloy.ammo=true, machine.at=c2, machine.alert=true,
           aloy.symbols.ranged=bow, action_cards.bomb.type=ammunition, action_cards.bomb.symbols=sling]
        check: aloy shoot machine ammo bomb
        answer: false
    one-symbol-enough:
      says: >-
        One symbol in common is enough, so a weapon with several symbols takes ammunition for any of them, whatever the
        cards are called.
      sources: ["base/Ammunition"]
      yes-to:
        - Can a weapon with two symbols use both kinds of ammo?
        - Is one matching symbol enough?
        - Will my old arrows work with a new bow that has the same symbol?
        - My bow shows two icons and the arrow has just one of them. Can I fire it?
        - Can two different bows share ammo if they have the same icon?
      no-to:
        - Do all the symbols on the weapon have to match the ammo?
        - Does the ammunition's name have to match the weapon's name?
        - Does an arrow need every icon that is printed on the bow?
      open:
        - What does it mean when a weapon has more than one symbol?
      case:
        set:
          [aloy.at=b2, turn.active=aloy, aloy.weapon_range=2, aloy.ammo=true, machine.at=c2, machine.alert=true,
           "aloy.symbols.ranged=bow,sling", action_cards.bomb.type=ammunition, action_cards.bomb.symbols=sling]
        check: aloy shoot machine ammo bomb
        answer: true
card.from-hand:
  rule: A character plays her action cards from her hand, and each is then discarded unless it says to scrap it.
  source: base/Action Decks; Performing A Ranged Attack
  says:
    not-held: "{0} does not hold {1}."
    too-few: "This takes {1:card/cards}, and {0} holds {2}."
    no-interrupt: "{0} holds no interrupt card."
    presumed: "{0} is taken to hold {1}."
    discards: "{0} uses {1}, and discards it."
    unlisted: >-
      {0}'s hand has changed by cards that were not named, so holds is dropped. Set it again to go on using it.
  points:
    overview:
      open:
        - How do I play action cards?
        - How does the action deck work?
        - What happens to the cards I play?
    discarded:
      says: >-
        A played action card is taken to go to its owner's discard pile, unless it says to scrap it. The rulebook
        implies this, but has no general rule for it.
      sources: ["base/Performing A Ranged Attack; Scrapping Cards"]
      yes-to:
        - Do ability cards get discarded after use?
        - Does a played interrupt go to my discard pile?
        - Can a card I played be crafted back later?
        - Is a skill card spent once I have played it?
      no-to:
        - Do ability cards stay in play?
        - Do I keep an ability card after using it?
        - Is a played card removed from the game?
        - Does a used card return to my hand?
        - Can I use the same ability card over and over without redrawing it?
        - Does a card I play go back under my deck?
      open:
        - Where do played cards go?
      case:
        set:
          [aloy.at=b2, turn.active=aloy, aloy.hand=5, aloy.deck=10, aloy.discard=6, machine.at=c2, machine.hp=9,
           machine.armour=1, machine.alert=true, action_cards.focus.type=ability]
        after: [aloy melee machine ability focus rolled 2]
        query: value aloy.discard
        answer: 7
    hand-only:
      says: A hunter can play only the action cards that are in her own hand.
      sources: ["base/Performing A Ranged Attack"]
      yes-to:
        - Does an ability card have to be in my hand to use it?
        - Do I have to draw a skill card before I can play it?
        - Can I only use the cards that I am holding?
      no-to:
        - Can I play a card from my discard pile?
        - Can I search my deck for the card I need?
        - Can I use a card from another player's hand?
        - Can I play a card that I just discarded from my deck as damage?
        - Can I borrow an arrow card that my teammate is holding?
        - Can I play the top card of my draw pile?
        - Can Sona play a fire arrow out of Aloy's hand?
      open:
        - Where do I play my cards from?
      case:
        set:
          [aloy.at=b2, turn.active=aloy, machine.at=c2, machine.alert=true, aloy.hand=0,
           action_cards.focus.type=ability]
        check: aloy melee machine ability focus
        answer: false
    card-types:
      says: >-
        Each hunter has an action deck of her own with three basic kinds of card: ammunition for shooting, abilities
        that are added to an attack, and interrupts that are played when their event occurs.
      sources: ["base/Action Decks; Ability Cards; Interrupt Cards"]
      open:
        - What types of cards are in the action deck?
        - What is the difference between ability cards and interrupt cards?
        - What is in a hunter's deck?
        - How do ammo, ability and interrupt cards differ?
        - What is an action deck?
      rests-on: [card.ability, card.interrupt, attack.ammunition]
      case:
        set:
          [aloy.at=b2, turn.active=aloy, aloy.hand=5, aloy.deck=10, aloy.discard=6, machine.at=c2, machine.alert=true,
           action_cards.focus.type=ability]
        check: aloy melee machine ability focus
        answer: true
card.ability:
  rule: >-
    One ability card, and no more, may be added to an attack, whether ranged or melee. A card may name the only rolls
    that it is for, and it is added to a trap only if it says so.
  source: base/Ability Cards; Performing A Melee Attack; Trap Weapons
  says:
    only-one: "This attack names {0} of them."
    not-ability: "{0} is not an ability card."
    wrong-roll: "{0} is not for a {1:word} attack."
    with-an-attack: "{0} is an ability card, so add it to an attack: ability {0}."
    no-evade: "{0} is for an evade roll, and {1} has none to make."
  points:
    overview:
      open:
        - How do ability cards work?
        - What are ability cards for?
        - What are the rules for skill cards in an attack?
        - Can someone explain the cards that boost an attack?
        - ability card rules?
        - What do I do with the ability cards in my hand?
    only-one:
      says: A hunter may add one ability card to an attack, and no more. It comes on top of the ammunition card.
      sources: ["base/Ability Cards; Performing A Ranged Attack"]
      yes-to:
        - Is there a limit of one ability card per attack?
        - Can I play an ability card and an ammo card on the same attack?
        - Can I use one ability on my shot and another on my melee attack in the same turn?
        - Am I capped at a single ability on each shot?
        - arrow plus one ability on the same shot is fine, right?
        - I am holding two ability cards. Do I have to pick just one for this attack?
        - Can I still add an ability when I have already played ammo?
      no-to:
        - Can I play two ability cards on one attack?
        - Can I stack several abilities on a single shot?
        - Can I add two copies of the same ability card to an attack?
        - Does an ability card replace the ammunition?
        - Can I combo multiple skill cards into one huge hit?
        - Can I dump all my abilities on one spear attack?
        - I have added Intuition to my shot. Can I add a second ability as well?
        - Do two ability cards stack if they have different names?
        - Do I have to choose between ammo and an ability card on a shot?
        - Can Sona add two ability cards to one attack on a Corruptor?
        - Can I put two ability cards on one attack?
        - Can I stack two ability cards on one shot?
        - Am I allowed to stack two ability cards on one shot?
        - I have two of those special move cards in hand. Can I put both on one shot?
      open:
        - How many ability cards can I use per attack?
        - Is it one ability card per attack or per turn?
        - max abilities on one attack?
      case:
        set:
          [aloy.at=b2, turn.active=aloy, machine.at=c2, machine.alert=true, action_cards.focus.type=ability,
           action_cards.lunge.type=ability]
        check: aloy melee machine ability focus lunge
        answer: false
    melee-too:
      says: >-
        An ability card may be added to a melee attack as well as to a ranged one, unless its text names just one kind,
        as Searing Strike names melee.
      sources: ["base/Ability Cards; Performing A Melee Attack; Area Of Effect (AOE)"]
      yes-to:
        - Can I use an ability card with a melee attack?
        - Do abilities work with my spear?
        - Can I add an ability card to a ranged attack?
        - Can I boost a hammer swing with an ability card?
        - do skill cards work in close combat
        - Can Sona add an ability card when she spears a cultist?
      no-to:
        - Are ability cards only for ranged attacks?
        - Can I use a melee-only ability with my bow?
        - Can Searing Strike be played on a ranged attack?
        - Do I need to be shooting to play an ability?
      open:
        - Which attacks can take an ability card?
      case:
        set: [aloy.at=b2, turn.active=aloy, machine.at=c2, machine.alert=true, action_cards.focus.type=ability]
        check: aloy melee machine ability focus
        answer: true
    no-action:
      says: An ability card is an optional part of the attack that it is added to, and takes no action of its own.
      sources: ["base/Ability Cards; Performing A Ranged Attack"]
      yes-to:
        - Is playing an ability card part of the attack action?
        - Can I attack without an ability card?
        - Are ability cards optional?
        - Can I add an ability to my shot and still move afterwards?
        - are abilities free to play with an attack
      no-to:
        - Does playing an ability card cost an action?
        - Do I have to play an ability with every attack?
        - Does using a skill card take up my second action?
        - Do I need a spare action to use an ability card?
        - Does playing an ability card take one of my actions?
      open:
        - What does it cost to play an ability card?
      case:
        set:
          [aloy.at=b2, turn.active=aloy, aloy.hand=5, aloy.deck=10, aloy.discard=6, machine.at=c2, machine.hp=9,
           machine.armour=1, machine.alert=true, action_cards.focus.type=ability]
        after: [aloy melee machine ability focus rolled 2]
        query: actions-left
        answer: 1
    before-the-roll:
      says: >-
        An ability card is added to an attack before the dice are rolled. In the rulebook's example even Intuition,
        which gives a reroll, is played first.
      sources: ["base/Performing A Ranged Attack; Performing A Melee Attack"]
      yes-to:
        - Do I have to play my ability card before rolling?
        - Is it too late to add an ability once the attack dice are rolled?
        - Must I commit the ability card when I declare the attack?
        - Do I have to announce my boost card before I throw the dice?
      no-to:
        - Can I play an ability card after seeing my attack roll?
        - Can I wait for the dice before adding an ability to my attack?
        - I rolled badly on my attack. Can I now play an ability card from my hand to boost it?
        - I am one damage short of a kill. Can I slap an ability on now?
        - Can I hold Intuition back until I see whether I need the reroll?
        - Can Aloy add an ability after seeing her roll against the Corruptor?
        - Can I wait to see my roll before adding an ability card?
      open:
        - When do I play an ability card?
        - Are abilities played before or after the roll?
      untested: an attack and its roll are one move
    other-rolls:
      says: >-
        An ability card works on an evade roll or a trap only if its text says so, as Intuition's does for evading. It
        is then played even outside its owner's activation.
      sources: ["base/Trap Weapons; Ability Cards; Performing A Melee Attack"]
      yes-to:
        - Can I use Intuition on an evade roll?
        - Can I play an ability that mentions traps when my trap triggers on someone else's turn?
        - Does an ability card have to mention traps to be used on one?
      no-to:
        - Can I add any ability card to a trap?
        - Can I use an ordinary attack ability on my evade roll?
      open:
        - Which ability cards work with traps?
        - Can ability cards be played when defending?
        - Can I boost my trap with an ability card when it fires on another player's turn?
      rests-on: [trap.spring]
      case:
        set:
          [aloy.at=b2, turn.active=aloy, aloy.hand=5, aloy.deck=10, aloy.discard=6, machine.at=c2, machine.alert=true,
           action_cards.knack.type=ability, action_cards.knack.only=evade, turn.step=enemy]
        after: [machine attack aloy for 3]
        check: aloy play knack
        answer: true
    own-attack-only:
      says: >-
        Only the attacking player adds an ability card to an attack, from her own hand. A hunter cannot add one to
        another hunter's attack unless the card says so.
      sources: ["base/Performing A Ranged Attack"]
      yes-to:
        - Are my ability cards only for my own attacks?
      no-to:
        - Can I put one of my ability cards on a friend's attack?
        - Can I chip in an ability card to boost my partner's shot?
        - In co-op, may each of us add an ability to the same attack?
      open:
        - Who is allowed to add an ability card to an attack?
      untested: An attack takes cards from the attacker's hand alone, so there is nothing to refuse.
card.interrupt:
  rule: >-
    An interrupt card is played when the event on it happens, in anybody's turn, and takes no action. One that names no
    event may be played at any point of an encounter.
  source: base/Interrupt Cards
  says:
    not-interrupt: "{0} is not an interrupt card."
    no-encounter: No encounter is under way.
    not-attacked: "{0} waits for an attack on {1}."
    not-her-activation: "{0} waits for {1}'s own activation."
    not-enemy-step: "{0} waits for the enemy step."
    on-her-word: It is taken that the card's event, if it names one, has just happened.
    plays: "{0} plays an interrupt card. Carry out its text yourself."
  points:
    overview:
      open:
        - How do interrupt cards work?
        - What is an interrupt?
        - When can I play an interrupt card?
        - Can someone explain the reaction cards?
        - interrupt timing rules?
        - What am I meant to do with a card marked Interrupt?
    any-turn:
      says: >-
        An interrupt card is played when the event that it names happens, whoever's turn it is, and in the enemy step
        too.
      yes-to:
        - Can I play an interrupt on another player's turn?
        - Can interrupts be played during the enemy step?
        - Can I use an interrupt card when a machine attacks me, if that is its trigger?
        - May I play an interrupt out of turn?
        - Can I react with an interrupt while my friend is taking his go?
        - The machines are activating and my card's trigger just happened. Can I play it now?
        - interrupts work off turn, right?
        - Can I jump in with an interrupt during the robots' phase?
        - Can I still use an interrupt after my own go has ended?
        - Can Aloy play an interrupt during Sona's turn?
        - Can Sona play an interrupt while the Deathbringer is activating?
        - Can I play an interrupt card during somebody else's turn?
        - Can I play an interrupt card on somebody else's turn?
        - Can I play an interrupt during another player's turn?
        - Can I play one of the reaction cards when it's not my turn?
      no-to:
        - Are interrupt cards only for my own turn?
        - Do I have to wait for my activation to play an interrupt?
        - Do I need to be the active player to use an interrupt?
        - Are interrupts banned while the enemies are moving?
        - Is it too late for an interrupt once the next player has started, even if its trigger comes up?
      open:
        - In whose turn can interrupts be used?
        - Are interrupts for my go only or for anybody's?
      case:
        set:
          [aloy.at=b2, turn.active=sona, aloy.hand=5, aloy.deck=10, aloy.discard=6, sona.at=f6, machine.at=c2,
           machine.alert=true, action_cards.swig.type=interrupt]
        check: aloy play swig
        answer: true
    needs-its-event:
      says: >-
        An interrupt card that names an event can be played only when that event happens. One that names none may be
        played at any time during an encounter.
      yes-to:
        - Do I have to wait for the trigger on an interrupt card?
        - Can an interrupt with no trigger be played at any time in the encounter?
        - Can I play an interrupt with no listed event between my two actions?
        - Does the situation written on an interrupt have to happen first?
      no-to:
        - Can I play an interrupt before its condition is met?
        - Can I ignore the trigger printed on an interrupt?
        - Can I play an interrupt card during the campfire phase?
        - My interrupt says when I am attacked. Can I play it when nothing is attacking me?
      open:
        - When do I play an interrupt that lists no event?
        - What triggers an interrupt card?
        - This interrupt has no timing text, so when is it usable?
      case:
        set:
          [aloy.at=b2, turn.active=aloy, aloy.hand=5, aloy.deck=10, aloy.discard=6, machine.at=c2, machine.alert=true,
           action_cards.duck.type=interrupt, action_cards.duck.when=attacked]
        check: aloy play duck
        answer: false
    no-action:
      says: Playing an interrupt card is optional and takes no action.
      yes-to:
        - Are interrupts free to play?
        - Can I play an interrupt and still take two actions?
        - May I hold on to an interrupt when its trigger happens?
        - Can I play an interrupt after using both of my actions, if its trigger occurs?
        - Can I use an interrupt without spending an action?
      no-to:
        - Does an interrupt card cost an action?
        - Do I have to play an interrupt when its event occurs?
        - Does playing an interrupt use up part of my next turn?
        - Is playing an interrupt one of my two things for the turn?
        - Am I forced to react just because I hold the interrupt?
      open:
        - What does it cost to play an interrupt?
      case:
        set:
          [aloy.at=b2, turn.active=aloy, aloy.hand=5, aloy.deck=10, aloy.discard=6, machine.at=c2, machine.alert=true,
           action_cards.swig.type=interrupt]
        after: [aloy play swig]
        query: actions-left
        answer: 2
    no-limit:
      says: >-
        The rulebook sets no limit on how many interrupt cards a hunter plays. The limit of one card for an attack is
        for ability cards only.
      sources: ["base/Interrupt Cards; Ability Cards"]
      yes-to:
        - Can I play more than one interrupt in a turn?
        - Can I use an interrupt and an ability card on the same attack?
        - Can I play two interrupt cards in a row?
        - Can I chain several interrupts together?
      no-to:
        - Is there a limit on interrupts per turn?
        - Does an interrupt count as my one ability card?
        - Am I capped at one interrupt per round?
        - Is there a limit on how many interrupts I can play at once?
      open:
        - How many interrupt cards can I play at once?
      rests-on: [card.ability]
      case:
        set:
          [aloy.at=b2, turn.active=aloy, aloy.hand=5, aloy.deck=10, aloy.discard=6, machine.at=c2, machine.alert=true,
           action_cards.swig.type=interrupt]
        after: [aloy play swig]
        check: aloy play swig
        answer: true
card.scrap:
  rule: >-
    Some abilities scrap cards from the hand or the discard pile. Unlike a discard, a scrapped card cannot be crafted
    back: it returns to the deck only when the encounter is over, won or lost.
  source: base/Scrapping Cards
  says:
    too-few: "{0} has only {1:card/cards} there."
    no-encounter: No encounter is under way.
    on-her-word: It is taken that an ability calls for this.
    scraps-held: "{0} scraps {1:card/cards} from her hand."
    scraps-discards: "{0} scraps {1:card/cards} from her discard pile."
    scraps-card: "{0} uses {1}, and scraps it."
    returns: "{0} gets back {1:card/cards} that she had scrapped or laid as traps."
  points:
    overview:
      open:
        - What does scrap mean?
        - How does scrapping cards work?
        - What happens when a card tells me to scrap it?
        - My card says scrap this card, what do I do with it?
        - scrap keyword?
        - Can someone explain scrapping to me?
    not-a-discard:
      says: >-
        A scrapped card is set aside for the rest of the encounter, outside the discard pile, so crafting cannot bring
        it back and the hunter has that much less health.
      yes-to:
        - Is a scrapped card out for the rest of the encounter?
        - Does scrapping reduce my health for this fight?
        - Do I keep scrapped cards in a separate pile from my discards?
        - I can't craft a scrapped card, right?
        - Is my deck smaller for the rest of the fight after I scrap something?
      no-to:
        - Can I craft scrapped cards back?
        - Is scrapping the same as discarding?
        - Does a scrapped card go to my discard pile?
        - Do scrapped cards come back when I get up from fainting?
        - I scrapped a potion. Can I get it back this fight by crafting?
        - Is scrap just another word for discard?
        - Can I use a scrapped card again in the same encounter?
        - Do scrapped cards still count towards my health?
        - Can Aloy craft back a card that she scrapped on this story card?
        - Can I craft back a card that I scrapped?
        - Can crafting bring back a card that I scrapped?
      open:
        - What is the difference between scrap and discard?
        - Where do scrapped cards go?
        - Does a scrapped card go in the discard or off to the side?
      rests-on: [action.craft]
      case:
        set: [aloy.at=b2, turn.active=aloy, aloy.hand=5, aloy.deck=10, aloy.discard=0]
        after: [aloy scrap 1 from hand, aloy craft]
        query: value aloy.deck
        answer: 10
    returns:
      says: Scrapped cards go back into the hunter's deck after the encounter, whether it was won or lost.
      sources: ["base/Scrapping Cards; 3. Merchant Step"]
      yes-to:
        - Do I get scrapped cards back after the encounter?
        - Do scrapped cards return even if we fail the encounter?
        - Can I use a scrapped card again in the next hunt?
        - Is a scrapped card back in my deck for the next fight?
        - scrap only lasts for the current encounter, right?
        - We lost the hunt. Do I still recover what I scrapped?
      no-to:
        - Are scrapped cards gone for good?
        - Is scrapping permanent?
        - Does scrap remove a card for the whole campaign?
        - Do I lose a card forever when I scrap it?
        - Do I have to buy a scrapped card again from the merchant?
        - Does a scrapped card go back in the box for the rest of the game?
        - are scrapped cards gone forever
        - A card told me to scrap it. Is it gone forever?
      open:
        - When do scrapped cards return?
        - Is scrapping for one fight or for the whole campaign?
      case:
        set:
          [aloy.at=b2, turn.active=aloy, aloy.hand=0, aloy.deck=5, aloy.discard=0, aloy.scrapped=2, quest.encounter=1,
           quest.required=1, quest.points=1, "quest.encounters=[{quest: {required: 1}}, {quest: {required: 2}}]"]
        after: [players next]
        query: value aloy.deck
        answer: 7
trap.lay:
  rule: >-
    In place of an attack, a trap weapon puts a trap on a square within its range that has no trap yet. The trap card
    comes from her hand, and stays out until the trap has sprung.
  source: base/Trap Weapons
  says:
    out-of-range: "{0} is at range {1}, and the weapon reaches {2}."
    no-weapon: "The position gives {0} no trap weapon. If she has one, give its range as trap_range."
    taken: "{0} holds a trap already."
    not-trap: "{0} is not a trap card."
    no-card: "{0} holds no trap card that fits her weapon."
    presumed: "{0} is taken to hold a trap card that fits."
    same-action: "Laying a trap and the {0} action are one action, which she has taken."
    lays: "{0} lays a trap on {1}."
  points:
    overview:
      open:
        - How do I place a trap?
        - How do trap weapons work?
        - How does the tripcaster work?
        - What are the rules for setting tripwires?
        - Can someone explain putting down traps?
        - I have a tripcaster and wire cards, what do I do with them?
        - trap placement rules?
        - How do traps work?
    where:
      says: A trap goes on any one square within the trap weapon's range that has no trap yet. It needs no target.
      yes-to:
        - Can I place a trap on an empty square?
        - Can I put a trap on my own square?
        - Can I lay a tripwire on a patrol route?
        - Does a trap have to be within my weapon's range?
        - Can I set a trap in tall grass?
        - Can I drop a wire two spaces away with a range 2 tripcaster?
        - Can I rig a trap ahead of a Strider on its path?
        - Can I set a wire at my own feet?
        - Can I put down a trap with no robots anywhere near?
        - Can Aloy lay a tripwire on a cultist's patrol route?
      no-to:
        - Can I put a trap anywhere on the board?
        - Do I need an enemy in range to lay a trap?
        - Does a tripwire stretch across two squares?
        - Do I have to be standing on the space where I set the trap?
        - Must a trap go next to my hunter even if the weapon reaches further?
        - Can I drop a trap beyond my tripcaster's range?
      open:
        - Where can I place a trap?
        - How far away can I set a trap?
        - Which spaces am I allowed to rig with a wire?
      case:
        set: [aloy.at=b2, turn.active=aloy, aloy.trap_range=2]
        check: aloy trap d2
        answer: true
    one-per-square:
      says: A square can hold only one trap, whoever laid it.
      yes-to:
        - Is there a limit of one trap per square?
        - Can I put a trap next to another trap?
        - Do two traps have to go in different spaces?
        - only one wire per space, right?
        - Does an existing trap stop me from placing another there?
      no-to:
        - Can I stack two traps on the same square?
        - Can I lay my trap where another hunter already has one?
        - Can a space hold multiple tripwires?
        - Can I pile several traps on one spot for a big explosion?
        - Can a shock wire and a blast wire share a space?
        - My friend has a trap on the patrol path. Can I add mine on top?
        - can i double up traps on a square
        - Can I put a second trap token on a square that has one?
        - Can I put two traps on the same square?
        - can i put 2 traps on the same square
        - Can we put two traps on one square?
        - Can I put two traps on one spot?
      open:
        - How many traps can be in one space?
        - What is the most traps that one square can take?
      case:
        set: [aloy.at=b2, turn.active=aloy, aloy.trap_range=2, sona.at=f6, sona.traps=c2]
        check: aloy trap c2
        answer: false
    several:
      says: >-
        A hunter may have traps on several squares at once, each marked by one of a pair of matching tokens with the
        other on its card. The box has four pairs.
      sources: ["base/Trap Weapons; Components"]
      yes-to:
        - Can I have more than one trap out at a time?
        - Can I lay a second trap while my first is still on the board?
        - Can I build up a minefield over several turns?
      no-to:
        - Do I have to remove my old trap to place a new one?
        - Is each hunter limited to a single trap in play?
        - Does my first wire vanish when I set another elsewhere?
      open:
        - How many traps can I have on the board?
        - Why do trap tokens come in pairs?
        - How do I remember which trap token is which card?
      case:
        set: [aloy.at=b2, turn.active=aloy, aloy.trap_range=2, aloy.traps=c3]
        check: aloy trap c2
        answer: true
    action:
      says: >-
        Laying a trap takes an action, and is taken to be that weapon's ranged or melee attack for the activation. The
        rulebook can also be read as making it an action of its own.
      yes-to:
        - Does placing a trap cost an action?
      no-to:
        - Is laying a trap a free action?
        - Can I lay two traps in one turn with the same weapon?
      open:
        - Can I lay a trap and shoot my bow in the same turn?
        - Does setting a trap use up my ranged attack action?
        - Which action do I use to place a trap?
        - Can I fire the tripcaster and then make a ranged attack?
      disputes: [trap-action]
      case:
        set:
          [aloy.at=b2, turn.active=aloy, aloy.trap_range=2, aloy.weapon_range=2, aloy.ammo=true, machine.at=c2,
           machine.alert=true]
        after: [aloy trap c3]
        check: aloy shoot machine
        answer: false
    card-stays-out:
      says: >-
        A trap needs a trap weapon and a matching trap card from the hand. That card lies face up by the hunter's
        profile until the trap springs, and only then is discarded.
      yes-to:
        - Do I need a trap card to lay a trap?
        - Does the trap card stay in front of me until it triggers?
        - Do I need a trap weapon to set traps?
        - Does a trap stay on the board until something triggers it?
        - Does an untriggered wire stay put for later rounds?
      no-to:
        - Is the trap card discarded as soon as I place the trap?
        - Can I craft back a trap card while its trap is still on the board?
        - Does a trap expire at the end of my turn?
        - Can any hunter lay traps without the weapon?
        - Can I set a trap without playing a card?
        - Do traps disappear if nothing steps on them this round?
      open:
        - Where does the trap card go when I place a trap?
        - How long does a trap last?
      case:
        set: [aloy.at=b2, turn.active=aloy, aloy.hand=5, aloy.deck=10, aloy.discard=6, aloy.trap_range=2]
        after: [aloy trap c2]
        query: value aloy.discard
        answer: 6
    under-an-enemy:
      says: >-
        Nothing forbids laying a trap on an enemy's square, but a trap springs only when an enemy enters, so the one
        already there does not set it off.
      yes-to:
        - Can I place a trap on a square with a machine in it?
        - Does a machine have to move into the square to trigger a trap laid under it?
        - Can I drop a wire right beneath a Watcher?
      no-to:
        - Does a trap go off immediately if I place it under a machine?
        - Does a machine trigger a trap by leaving its square?
        - Can I shoot the tripcaster directly at an enemy for instant damage?
        - I set a trap where the Strider is standing. Does it blow up straight away?
        - Does a robot that starts on a trap set it off by walking away?
        - Does a trap trigger if I place it right underneath a machine?
        - Can I drop a tripwire right under a machine so it goes off at once?
      open:
        - What happens if I lay a trap on an occupied square?
      rests-on: [trap.spring]
      case:
        set:
          [aloy.at=b2, turn.active=aloy, aloy.trap_range=2, machine.at=c2, machine.hp=9, machine.armour=1,
           machine.alert=true]
        after: [aloy trap c2]
        query: value machine.tripped
        answer: []
    quiet:
      says: >-
        Laying a trap rolls no dice and attacks nobody, so it alerts no enemy. The alert comes when the trap springs.
      sources: ["base/Trap Weapons; Alert And Non-Alert Enemies"]
      yes-to:
        - Can I set a trap next to a machine without the trap alerting it?
        - Is laying a trap silent?
        - Can I rig a wire and stay unnoticed?
      no-to:
        - Does placing a trap alert nearby machines?
        - Do I roll dice when I lay the trap?
        - Does setting a tripwire break stealth?
        - Do robots hear me putting down a trap?
        - Does setting a trap next to a machine wake it up?
      open:
        - Do I roll for a trap when it is placed or when it is triggered?
      rests-on: [alert.attack]
      case:
        set: [aloy.at=b2, turn.active=aloy, aloy.trap_range=2, machine.at=d2]
        after: [aloy trap c2]
        query: value machine.alert
        answer: false
trap.spring:
  rule: >-
    An enemy that enters a trap's square springs it at once, even in passing. That is an attack by the trap's owner, but
    neither ranged nor melee, and never on a component. The token is removed and its card discarded.
  source: base/Trap Weapons
  says:
    trips: "{0} sets off the trap on {1}."
    halts: "{0} is on its way to {1}, and goes on once the trap has sprung."
    unsprung: "The trap on {0} has to be resolved first."
    not-tripped: "No enemy has just entered a trap of {0}'s on {1}."
    springs: "{0}'s trap on {1} attacks {2} and rolls {3}."
    not-offered: "No shortest route has {1} as its first stop."
  points:
    overview:
      open:
        - How do traps trigger?
        - What happens when a machine walks into a trap?
        - How do I resolve a trap?
        - A Watcher just stepped on my wire, what now?
        - Can someone explain what a trap does when it goes off?
        - trap triggering rules?
    on-entering:
      says: >-
        A trap springs the moment any enemy enters its square, alert or not, even if the enemy is only passing through.
        Its owner has no say.
      yes-to:
        - Does a trap trigger when a machine just moves through the square?
        - Do alert machines set off traps?
        - Does a patrolling machine trigger a tripwire?
        - Can my trap go off on another player's turn?
        - A Strider charges two squares and crosses my tripwire on the way. Does the trap go off?
        - Does a robot running over my wire set it off without stopping there?
        - Does a trap fire automatically as soon as a machine steps in?
        - Does a cultist set off Aloy's tripwire by walking over it?
        - A machine is only passing through my trap's square. Does it still trigger?
      no-to:
        - Does the machine have to end its move on the trap?
        - Can I choose not to trigger my trap and save it for a bigger machine?
        - Does a trap go off when an enemy is adjacent to it?
        - Does triggering a trap cost me an action?
        - Can an alerted robot cross my wire without setting it off?
        - Can I let the Watcher pass and keep the trap for the Sawtooth?
        - Do I need to detonate my trap manually?
      open:
        - When does a trap go off?
      case:
        set:
          [aloy.at=b2, turn.active=aloy, aloy.hand=5, aloy.deck=10, aloy.discard=6, machine.at=e2, machine.hp=9,
           machine.armour=1, machine.alert=true, turn.step=enemy, aloy.traps=d2, board.size=6x2, "board.gaps=c1,d1,e1"]
        after: [machine advance c2 for 2]
        query: value machine.tripped
        answer: [d2]
    forced-moves:
      says: >-
        An enemy springs a trap however it enters the square, so a push or a distraction onto one sets it off at once.
      yes-to:
        - Can I push a machine into a trap?
        - Can I distract a machine onto a trap?
        - Does forced movement trigger traps?
        - Can I lay a trap and lure an enemy into it in the same turn?
        - If I knock a robot onto a wire, does it go off?
        - Does baiting a Strider onto my trap with a rock spring it?
        - Can Sona push a Corruptor onto Aloy's trap?
        - If I distract a machine onto my trap, does it go off immediately?
        - I distracted a Strider onto my own tripwire. Does that set it off?
        - Does pushing a machine onto a trap trigger it?
      no-to:
        - Do traps only trigger during the enemy step?
        - Is a machine safe from a trap when it is knocked back onto it?
        - Does a machine have to walk in by itself for the trap to work?
      open:
        - What happens if an enemy is pushed onto a tripwire?
      rests-on: [attack.push, action.distract]
      case:
        set: [aloy.at=b2, turn.active=aloy, machine.at=c2, machine.hp=9, machine.armour=1, aloy.traps=d2]
        after: [aloy distract machine d2]
        query: value machine.tripped
        answer: [d2]
    hunters-safe:
      says: Only enemies set off traps. Hunters may enter or stand on a trap's square, and come to no harm.
      yes-to:
        - Can I walk through a trap safely?
        - Can I stand on my own trap?
        - Can I dodge onto a square with a tripwire?
        - Can my teammate run across my wire without setting it off?
        - Are traps triggered by machines only?
        - players are immune to tripwires, right?
        - Is the trap still there after a hunter walks over it?
        - Can I end my move on a friend's trap unharmed?
      no-to:
        - Do hunters trigger traps?
        - Can my trap hurt another player?
        - Do I take damage if I step on a trap?
        - Can I blow myself up by walking into my own wire?
        - A Strider pushed me onto a trap. Does it go off on me?
        - Do we have to walk around our own traps?
        - Does a trap token block hunters from entering the space?
        - will my buddy set off my tripwire
        - Does Sona trigger a trap that Aloy laid?
        - Do hunters set off traps by walking over them?
        - Will my tripwire go off if another hunter walks over it?
        - Do hunters set off each other's traps?
        - Can I set off my own tripwire by walking on it?
      open:
        - What happens when a hunter moves onto a trap?
      case:
        set: [aloy.at=b2, turn.active=aloy, aloy.hand=5, aloy.deck=10, aloy.discard=6, aloy.traps=b3]
        after: [aloy sneak b3]
        query: value aloy.traps
        answer: [b3]
    dice:
      says: >-
        When a trap springs, its owner applies the trap card's effects and rolls its dice together with any on the
        weapon that laid it. It is an attack, so an alert enemy's armour counts.
      sources: ["base/Trap Weapons; Performing A Ranged Attack"]
      yes-to:
        - Do I add the weapon's dice to a trap?
        - Does an alert machine's armour reduce trap damage?
        - Does the player who placed the trap roll for it?
        - Do I throw the tripcaster's dice along with the wire's?
        - Does armour count against trap damage?
      no-to:
        - Do traps ignore the armour of an alert enemy?
        - Do I roll only the dice on the trap card?
        - Does the active player roll for my trap instead of me?
      open:
        - Which dice do I roll for a trap?
        - How much damage does a trap do?
        - Who rolls when a trap is triggered?
        - How do I work out the damage when my wire goes off?
      rests-on: [attack.armour]
      disputes: [unalerted-armour]
      case:
        set:
          [aloy.at=b2, turn.active=aloy, machine.at=c2, machine.hp=9, machine.armour=1, machine.alert=true,
           aloy.traps=c2, machine.tripped=c2]
        after: [aloy spring c2 rolled 4]
        query: value machine.wounds
        answer: 3
    kind-of-attack:
      says: >-
        A sprung trap is an attack, and alerts enemies as any attack does, but it is neither ranged nor melee, so
        bonuses for those do not apply.
      sources: ["base/Trap Weapons; Alert And Non-Alert Enemies"]
      yes-to:
        - Does a trap count as an attack?
        - Does a machine become alert when it triggers a trap?
        - Does a trap going off alert adjacent machines?
        - Does a robot wake up when my wire goes off on it?
      no-to:
        - Is a trap a ranged attack?
        - Does a triggered trap count as a melee attack?
        - Do bonuses to ranged attacks apply to traps?
        - Can I use a ranged damage boost on a tripwire?
        - Does a Strider stay calm after springing a trap?
      open:
        - What kind of attack is a trap?
      rests-on: [alert.attack]
      case:
        set: [aloy.at=b2, turn.active=aloy, machine.at=c2, machine.hp=9, machine.armour=1, aloy.traps=d2]
        after: [aloy distract machine d2, aloy spring d2 rolled 0]
        query: value machine.alert
        answer: true
    no-components:
      says: A trap never targets a component. Its damage goes to the enemy's HP.
      yes-to:
        - Does trap damage always go to the machine's health?
        - Do traps only hit the body of the machine?
        - I can't aim a trap at a part, right?
        - Must tripwire damage go on HP rather than a component?
      no-to:
        - Can a trap target a component?
        - Can I tear off a canister with a tripwire?
        - Can traps destroy machine parts?
        - May I aim my trap at a weak spot?
        - Can I choose a component when my wire goes off?
        - A Grazer walked into my trap. Can I put the damage on its canister?
        - can tripcaster traps knock parts off
        - Does trap damage count against a tear value?
        - Can I blow a weapon off a robot with a trap?
        - Can a tripwire take a Stabiliser off the Deathbringer?
        - Can a trap be aimed at a component?
        - can traps target componets
      open:
        - Does a trap hit the body or a component?
      case:
        set:
          [aloy.at=b2, turn.active=aloy, machine.at=c2, machine.hp=9, machine.armour=1, machine.alert=true,
           machine.tear.canister=4, machine.component_damage.canister=2, aloy.traps=c2, machine.tripped=c2]
        after: [aloy spring c2 rolled 5]
        query: value machine.wounds
        answer: 4
    single-use:
      says: >-
        A trap springs once, on the enemy that entered. Its token is then removed and its card goes to its owner's
        discard pile.
      yes-to:
        - Is a trap removed after it triggers?
        - Is the trap card discarded once the trap goes off?
        - Are traps one and done?
      no-to:
        - Can a trap trigger more than once?
        - Does the trap stay for the next machine?
        - Does a second machine following behind also get hit by the same trap?
        - Can I reuse a tripwire after it has gone off?
        - Does my wire reset after it fires?
        - Does one trap catch every robot that walks through it?
      open:
        - What happens to the trap token after it is sprung?
      case:
        set:
          [aloy.at=b2, turn.active=aloy, machine.at=c2, machine.hp=9, machine.armour=1, machine.alert=true,
           aloy.traps=c2, machine.tripped=c2]
        after: [aloy spring c2 rolled 2]
        query: value aloy.traps
        answer: []
    kill-credit:
      says: >-
        A kill by a trap belongs to the hunter who laid it, whoever's turn it is. She gets the salvage and, in the base
        campaign, the glory, and the encounter points count as usual.
      sources: ["base/Trap Weapons", "nora/Narrative Scenarios"]
      yes-to:
        - Do I get glory if my trap kills a machine?
        - Do I draw salvage for a trap kill?
        - Do trap kills give encounter points?
        - My trap killed a machine on my friend's turn. Do I get the reward?
        - Does the person who set the wire get the kill?
        - Do I still get the loot if my trap finishes a robot in the enemy phase?
        - trap kills belong to the trap's owner, right?
        - My friend lured a Watcher onto my wire and it died. Is the kill mine?
        - Does a machine that dies to a trap still drop salvage?
        - A robot walked into my trap on someone else's turn and died. Do I still get the credit?
      no-to:
        - Does the active player get the credit for my trap's kill?
        - Does the hunter who pushed the machine into my trap get the loot?
        - Is the reward lost when a trap makes the kill?
        - I shoved a Strider into my teammate's trap and it died. Do I get the credit?
        - Does it have to be my turn for me to score a trap kill?
      open:
        - Who gets the glory and salvage when a trap kills an enemy?
        - Whose kill is it, the trap's owner or the player whose go it is?
        - who loots a robot that died on a tripwire
        - A Grazer walked into my tripwire on another player's turn and died. Who gets the salvage?
        - A Strider ran into my trap during my friend's turn and died. Who gets the glory?
        - My tripwire killed a Scrapper during someone else's turn. Who gets the glory and salvage?
      rests-on: [salvage.draw, campaign.glory]
      case:
        set:
          [aloy.at=b2, turn.active=sona, sona.at=f6, machine.at=c2, machine.hp=9, machine.armour=1, machine.alert=true,
           machine.salvage=2, aloy.traps=c2, machine.tripped=c2]
        after: [aloy spring c2 rolled 10]
        query: value aloy.salvage_drawn
        answer: 2
    goes-on:
      says: >-
        The rulebook does not say that a trap halts an enemy, so one that survives is taken to finish its move, unless
        the trap's card says otherwise.
      open:
        - Does a trap stop a machine's movement?
        - Does the machine keep moving after triggering a trap?
        - Does an enemy continue its activation after hitting a tripwire?
        - Can a machine still attack me after running through my trap?
        - What does a machine do after it survives a trap?
      case:
        set:
          [aloy.at=b2, turn.active=aloy, aloy.hand=5, aloy.deck=10, aloy.discard=6, machine.at=e2, machine.hp=9,
           machine.armour=1, machine.alert=true, turn.step=enemy, aloy.traps=d2, board.size=6x2, "board.gaps=c1,d1,e1"]
        after: [machine advance c2 for 2, aloy spring d2 rolled 2]
        query: value machine.at
        answer: c2
attack.melee:
  rule: A melee attack hits an enemy on her square, or on an adjacent one that she then enters. It needs no ammunition.
  source: base/Performing A Melee Attack
  says:
    other-way: "She could have entered {0} instead. To do so, add via {0}."
    not-adjacent: "{0} is at range {1}."
    not-offered: "She cannot strike it from {1}."
    strikes: "{0} strikes {1} on {2} and rolls {3}."
  points:
    overview:
      open:
        - How do melee attacks work?
        - What are the rules for close combat?
        - How do I attack with my spear?
        - Can someone explain hand to hand fighting?
        - How do I stab a robot?
        - melee rules?
        - What happens when I whack a machine with my hammer?
        - What are the steps for hitting something up close?
    reach:
      says: A melee attack targets an enemy on the hunter's own square or on any adjacent one, diagonals included.
      sources: ["base/Performing A Melee Attack; Encounter Tiles"]
      yes-to:
        - Can I melee a machine in an adjacent square?
        - Can I make a melee attack diagonally?
        - Can I hit an enemy in my own space with my spear?
        - My spear says range 0. Can I still melee the machine next to me?
        - Can I stab a robot that is one space away?
        - The Watcher is corner to corner with me. Can I spear it?
        - Can I whack something that is already standing on my square?
        - Both are on dry land. Can Sona spear the cultist next to her?
      no-to:
        - Do I have to start in the same square to make a melee attack?
        - Can I melee a machine two squares away?
        - Do I need to spend a move action to get into the machine's square before a melee attack?
        - Does melee only work on robots sharing my space?
        - Can my spear poke something with an empty square between us?
      open:
        - What is the range of a melee attack?
        - How close must I be to use my hammer?
        - Is melee same space or adjacent?
        - Do I need to be next to a machine or in its square to hit it with my spear?
      case:
        set: [aloy.at=b2, turn.active=aloy, machine.at=c3, machine.alert=true]
        check: aloy melee machine
        answer: true
    steps-in:
      says: >-
        A hunter who makes a melee attack on an adjacent enemy must move onto its square, as part of that one action.
        She stays there afterwards, even if it dies.
      yes-to:
        - Do I have to move into the machine's square when I melee it?
        - Does a melee attack include a free step?
        - Do I stay in the enemy's space after a melee attack?
        - Does attacking with my spear pull me out of the tall grass next to the machine?
        - I killed the adjacent Watcher with my spear. Do I still end up on its square?
        - Does my guy hop onto the robot's space when he stabs it?
        - Is moving in compulsory when I hit an adjacent machine?
        - melee drags you into the target's square, right?
        - Do I get to advance a space as part of a spear attack?
        - Do I still move in if my swing kills it?
        - Do I have to leave my cover to stab the Strider beside me?
        - Does Sona move onto the cultist's square when she spears him?
      no-to:
        - Can I melee an adjacent machine and stay where I am?
        - Do I go back to my own square after the melee attack?
        - Is the move in a melee attack optional?
        - Does stepping in for a melee attack cost an extra action?
        - Can I poke a robot from the next space without moving?
        - I am in a bush beside a Watcher. Can I spear it and remain in the bush?
        - Do I bounce back to where I was after the swing?
        - Can I skip the step forward when I melee?
        - Does the lunge into its space use my other action?
        - Can Aloy stab an adjacent Corruptor and stay where she is?
        - If I spear a machine in the next square, can I stay where I am in the grass?
        - After I stab something on the next square, do I stay where I was?
        - After a melee hit, do I bounce back to where I came from?
      open:
        - Where does my hunter end up after a melee attack?
        - Do I stay put or move in when I hit an adjacent enemy?
        - After I stab a machine in the next square, do I stay where I was or end up in its square?
      case:
        set: [aloy.at=b2, turn.active=aloy, machine.at=c2, machine.hp=9, machine.armour=1, machine.alert=true]
        after: [aloy melee machine rolled 2]
        query: value aloy.at
        answer: c2
    after-moving:
      says: >-
        The step in a melee attack is neither a sneak nor a sprint, so a hunter may take either as her other action. A
        sprint and a melee attack reach an enemy three squares off.
      sources: ["base/Performing A Melee Attack; Hunter Activation Step; Sprint"]
      yes-to:
        - Can I sprint two squares and then melee a machine one square further?
        - Can I sneak and then make a melee attack on an adjacent square?
        - Can I melee and then sneak away?
        - Can I charge a machine three spaces away?
        - Can I run two and then lunge a third space with my spear?
        - Can I still sprint after stepping in for a melee attack?
        - Can Sona sprint two dry squares and then spear a cultist one further on?
      no-to:
        - Does the melee move count as my sneak?
        - Does the melee step count as sprinting?
        - Does the free step of a melee use up my movement for the turn?
      open:
        - How far away can a machine be for me to move and melee it?
        - What is my total threat range with a run and a stab?
      case:
        set: [aloy.at=b2, turn.active=aloy, machine.at=e2, machine.alert=true]
        after: [aloy sprint c2 d2]
        check: aloy melee machine
        answer: true
    no-ammunition:
      says: >-
        A melee attack needs no ammunition or other card. It rolls the melee weapon's dice, with those of an ability
        card if one is added.
      sources: ["base/Performing A Melee Attack; Performing A Ranged Attack"]
      yes-to:
        - Can I melee with no cards in hand?
        - Can I still attack with my spear when I am out of arrows?
        - Is a melee attack free of ammo?
        - Can I stab a robot without playing any card?
        - My hand is empty. Can I still whack the Scrapper?
        - spear attacks cost no cards, right?
        - Can I just roll the spear's own dice with nothing added?
        - Can Sona spear a cultist when her hand is empty?
      no-to:
        - Do melee attacks need ammunition?
        - Do I have to play a card to make a melee attack?
        - Do I discard a card to use my spear?
        - Does swinging my hammer cost a card from my hand?
        - Does my spear use up arrows like the bow does?
        - Do I need a matching card in hand for close combat?
        - Is there such a thing as melee ammo that I have to spend?
        - Does having no ammo stop me from making a melee attack?
        - Do I need an ability card to swing my weapon?
        - Does a spear attack use up a card?
        - Does a spear attack need an ammo card?
        - Do I have to spend a card to hit with the spear?
        - Does swinging the spear cost me a card?
      open:
        - Which dice do I roll in melee?
        - What can I attack with when I run out of ammo?
        - What do I have to pay to hit something with my spear?
      case:
        set: [aloy.at=b2, turn.active=aloy, machine.at=c2, machine.alert=true, aloy.hand=0, aloy.ammo=false]
        check: aloy melee machine
        answer: true
    unaware-target:
      says: >-
        Stepping in for a melee attack does not alert the target before the blow lands, so a non-alert enemy gets no
        armour against it, and becomes alert afterwards.
      sources: ["base/Performing A Melee Attack; Performing A Ranged Attack; Alert And Non-Alert Enemies"]
      yes-to:
        - Can I make a stealth melee attack on an unaware machine?
        - Is the machine still non-alert when I step in to melee it?
        - Does a melee attack on a non-alert enemy skip its armour?
        - I jump out of the grass onto a Watcher with my spear. Does it still count as unaware for that hit?
      no-to:
        - Does moving into the square for a melee attack alert the machine before I roll?
        - Does an unaware machine get its armour because I entered its space to strike?
        - Does lunging into its space ruin my surprise stab?
        - Does the robot wake up before my spear lands?
      open:
        - Does a machine become alert before or after my melee hit?
        - Does a cultist get his armour when Aloy spears him from hiding?
      rests-on: [attack.armour, alert.attack]
      disputes: [unalerted-armour]
      case:
        set: [aloy.at=b2, turn.active=aloy, machine.at=c2, machine.hp=9, machine.armour=1]
        after: [aloy melee machine rolled 3]
        query: value machine.wounds
        answer: 3
    needs-a-target:
      says: A melee attack needs an enemy as its target, so it cannot be used just to gain a square of movement.
      yes-to:
        - Do I need a target to take the melee action?
        - Must the melee step go into the target's square?
      no-to:
        - Can I use the melee action just to move one square?
        - Can I melee an empty square for extra movement?
        - Can I take the melee step when no machine is next to me?
      open:
        - What if no enemy is adjacent when I want to melee?
      case:
        set: [aloy.at=b2, turn.active=aloy, machine.at=d2, machine.alert=true]
        check: aloy melee machine
        answer: false
attack.sight:
  rule: >-
    An attack needs a straight line between the two squares' centres that stays on the tiles. Terrain and models never
    block it.
  source: base/Making Attacks
  says:
    unseen: "The line between {0} and {1} leaves the tiles."
  points:
    overview:
      open:
        - How does line of sight work?
        - What are the LOS rules?
        - How do I tell whether I can see a machine?
        - Can someone explain what I can and cannot see to shoot?
        - How do I check if I have a clear shot?
        - los rules for bows?
        - How is visibility worked out for an attack?
    nothing-blocks:
      says: Terrain, enemies and other hunters never block line of sight. Only a line that leaves the tiles is blocked.
      yes-to:
        - Can I shoot through another machine?
        - Can I fire past another hunter?
        - Can I shoot over ruins or rocks?
        - Can I shoot through tall grass?
        - There is a Watcher between me and the Sawtooth. Can I still hit the Sawtooth?
        - Can I fire over my teammate's head?
        - Can I target a robot on the far side of a ruin?
        - minis never block shots, right?
        - Can I see a machine that is standing behind a bigger one?
        - Do arrows pass through squares with terrain in them?
        - Can Sona shoot past one cultist at another behind him?
        - Can Aloy fire through Sona's square at the Deathbringer?
        - Does Sona still have line of sight with a cultist standing in the way?
        - Can Aloy shoot over the Deathbringer at a Corruptor behind it?
      no-to:
        - Do machines block line of sight?
        - Does terrain block line of sight?
        - Does a rocky outcrop block my shot?
        - Do other players get in the way of my arrows?
        - Does tall grass block LOS?
        - Does my friend standing in between stop me from shooting?
        - Do I need a clear path with no figures in the way to fire?
        - Can a robot hide from my arrows behind a rock?
        - Do ruins obstruct a ranged attack passing through?
        - Is there a penalty for shooting through an occupied space?
        - do trees and bushes get in the way of shots
        - Does a machine corpse block my view?
        - Does a cultist between Aloy and her target block the shot?
        - Is Sona's line of sight blocked by a Corruptor in the way?
        - Does the Deathbringer's big model hide the cultists behind it from my arrows?
        - aloy's standing between sona and the cultist, does she block los
        - An enemy man in the middle, he cuts my line of view?
        - Do cultists give each other cover from Sona's arrows?
        - Do rocks or other machines block line of sight?
        - Do other hunters or machines get in the way of my arrows?
        - Do machines or rocks block line of sight?
        - Does a robot or a rock standing in between block my shot?
        - Do rocks or ruins stop arrows?
      open:
        - What blocks line of sight?
      case:
        set:
          [aloy.at=b2, turn.active=aloy, aloy.weapon_range=2, aloy.ammo=true, machine.at=d2, grazer.at=c2,
           board.outcrops=c2]
        check: aloy shoot machine
        answer: true
    off-the-tiles:
      says: >-
        Line of sight runs from the centre of one square to the centre of the other and must stay on the tiles, so
        nobody attacks across a gap or round an inner corner of the map.
      sources: ["base/Making Attacks; Resolving Attack Actions"]
      yes-to:
        - Do I need line of sight to attack?
        - Is line of sight measured centre to centre?
        - Does a gap between the tiles block a shot?
        - Does my line of fire have to stay over the map tiles?
      no-to:
        - Can I shoot across an empty area with no tile?
        - Can I shoot around the corner of an L-shaped map when the line leaves the board?
        - Is line of sight drawn from corner to corner?
        - There is bare table between my tile and the Strider's. Can I shoot over it?
        - Can an arrow cut across a hole in the map?
        - On an L-shaped map, can I shoot across the missing corner?
        - On an L-shaped map, can a machine shoot across the missing corner?
      open:
        - Where do I draw line of sight from?
        - When would I ever lack line of sight?
        - Do I trace sight from the middle of the square or from its corner?
      case:
        set: [aloy.at=b2, turn.active=aloy, aloy.weapon_range=2, aloy.ammo=true, machine.at=d2, board.gaps=c2]
        check: aloy shoot machine
        answer: false
attack.armour:
  rule: An alert enemy's armour comes off the attack's total, and the rest is damage.
  source: base/Performing A Ranged Attack
  says:
    armour: "{0} has armour {1}."
    unarmoured: "{0} is not alert, so its armour does not count."
    loses: "{0} loses {1} HP."
    impervious: "No attack can get through {0}'s armour, and the other enemies are worth too little."
  points:
    overview:
      open:
        - How does enemy armour work?
        - What does a machine's armor value do?
        - How is damage to a machine calculated?
        - What is the shield number on a robot's card?
        - Can someone explain machine defence to me?
        - enemy armor rules?
    subtracts:
      says: >-
        An alert enemy's armour is taken off the total of each attack, once, after bonuses are added. What is left is
        the damage.
      sources: ["base/Performing A Ranged Attack; Enemy Data Cards"]
      yes-to:
        - Do I subtract an alert machine's armour from my damage?
        - Does armor apply to every attack on an alert enemy?
        - Does armour also reduce the bonus damage from a critical hit?
        - I rolled 4 on an alert Scrapper with armor 1. Does it take 3?
        - Do I knock the shield number off my roll when the robot is alert?
        - Does an alerted machine's armor soak part of every hit?
        - damage is roll minus armor on an alert machine, right?
        - Does an alert machine's armour work against melee as well as arrows?
        - My friend already hit the alert Sawtooth this round. Does its armor still count against me?
        - Does an alert cultist's armour come off Sona's roll?
        - I must remove the protection of the alert Corruptor from my result?
        - Does the alert Corruptor's armour count against both Aloy's and Sona's attacks?
      no-to:
        - Is armour subtracted from each die separately?
        - Does a machine's armor wear down as it takes hits?
        - Does armour only count against the first attack each turn?
        - If I beat the armour value, does the full roll go through?
        - Is armor used up once it has absorbed some damage?
        - Do I have to chip away the armour first like extra hit points?
        - Is armor just a number to beat, after which all the damage counts?
        - Do spear attacks bypass an alert robot's armor?
        - Does armour remove dice from my attack?
      open:
        - How much damage does a roll of 5 do against armour 2?
        - When do I subtract armour?
        - Is armor taken off per die or once from the total?
        - An alert enemy has armour two and I rolled a total of five. How many wounds?
        - Alert Corruptor, my total is higher than its armour. How much damage is dealt?
      case:
        set: [aloy.at=b2, turn.active=aloy, machine.at=c2, machine.hp=9, machine.armour=2, machine.alert=true]
        query: damage machine 5
        answer: 3
    non-alert:
      says: >-
        By the attack steps, armour counts only if the enemy is alert, so an attack on a non-alert one does its full
        total as damage.
      yes-to:
        - Do I ignore armour when attacking a non-alert machine?
        - Is there a bonus for attacking an unaware enemy?
        - Does a stealth attack bypass armor?
        - Does armour only count when the machine is alert?
        - Does the attack that alerts a machine still ignore its armour?
        - I am hidden and shoot a Watcher that is still patrolling. Does all of my damage go through its armour?
      no-to:
        - Does armour apply to a non-alert machine?
        - Do I subtract armor if the enemy has not noticed me?
        - Do unalerted robots get their defence value?
        - Do sneak attacks deal double damage?
        - Is armour subtracted when the machine hasn't noticed me yet?
        - Do I subtract armour on the opening shot against a machine that hasn't seen us?
      open:
        - What is the benefit of attacking from stealth?
        - What is the advantage of hitting a machine before it is alert?
        - The robot hasn't seen me yet. Do I skip its shield value?
        - Does a surprise shot deal its full roll?
        - no armor until it's alerted, right?
        - Do sneak attacks do more damage by ignoring defence?
        - I roll 3 on a calm Strider with armor 1. Does it take all 3?
        - Does a machine need an alert token for its armor to work?
        - Does a patrolling machine still get its armor against my first shot?
        - Do I deduct defence when I ambush something?
        - Does a sleeping robot's shield number reduce my hit?
        - Is armor always on, whether or not the machine is alerted?
        - What do I gain by striking a robot that hasn't spotted me?
        - Does Aloy ignore the armour of a cultist who hasn't seen her?
        - Does the Deathbringer's armour count before it is alert?
        - Do I subtract armour when I shoot a machine that hasn't noticed me yet?
        - The Strider hadn't seen me yet when I shot it. Do I still take its armour off the damage?
        - I shot a Watcher that hadn't noticed us yet. Do I still take its armour off the damage?
        - The robot hasn't noticed me yet. Do I still take its armor off my damage?
        - What do I actually gain from attacking out of stealth?
      disputes: [unalerted-armour]
      case:
        set: [aloy.at=b2, turn.active=aloy, machine.at=c2, machine.hp=9, machine.armour=1]
        query: damage machine 4
        answer: 4
    second-attack:
      says: >-
        The first attack alerts its target at once, so the enemy's armour counts against the next attack, even one in
        the same activation.
      sources: ["base/Performing A Ranged Attack; Alert And Non-Alert Enemies"]
      yes-to:
        - Does armour apply to my second attack after I shot an unaware machine?
        - Is the machine already alert for my second action?
        - My arrow just woke the Watcher. Does its armor count against my follow-up stab?
      no-to:
        - Do both of my attacks ignore armour if the machine started the turn non-alert?
        - I shoot an unaware machine and then melee it. Is the melee also a stealth hit?
        - Does the machine stay unarmoured until the enemy step?
        - Do I get the no armor bonus for my whole turn?
        - Does my teammate also skip armour after my surprise shot has hit it?
      open:
        - When does a surprised machine start using its armour?
      rests-on: [alert.attack]
      disputes: [unalerted-armour]
      case:
        set:
          [aloy.at=b2, turn.active=aloy, aloy.weapon_range=2, aloy.ammo=true, machine.at=c2, machine.hp=9,
           machine.armour=1]
        after: [aloy shoot machine rolled 2]
        query: damage machine 3
        answer: 2
    no-minimum:
      says: An attack whose total is no more than an alert enemy's armour does no damage. There is no minimum.
      yes-to:
        - Can armour reduce my damage to zero?
        - Do I have to roll more than the armor to hurt an alert machine?
        - Can an alert robot's armor soak my whole hit?
      no-to:
        - Does an attack always do at least 1 damage?
        - Do I deal damage if my roll equals the armour?
        - Is there a minimum damage?
        - I rolled 1 against an alert machine with armour 2. Does it still take a wound?
        - I rolled 2 against armor 2 on an alert machine. Does anything get through?
        - Is there chip damage when I fail to beat the armor?
        - Aloy's roll is lower than the alert Corruptor's armour. Does she wound it at all?
        - My roll didn't beat the armour. Is there a minimum of one damage?
      open:
        - What happens if I roll less than the machine's armour?
        - The alert enemy has armour four and my total is three. How many wounds does it take?
        - my total is below the alert machine's armor, wounds dealt?
      case:
        set: [aloy.at=b2, turn.active=aloy, machine.at=c2, machine.hp=9, machine.armour=2, machine.alert=true]
        query: damage machine 2
        answer: 0
    no-defence-roll:
      says: >-
        Enemies never roll to defend, dodge or strike back when attacked. Armour is a fixed number, and they make their
        attacks in the enemy step.
      sources: ["base/Performing A Ranged Attack; Enemy Data Cards; The Enemy Step"]
      yes-to:
        - Is a machine's defence just a fixed number?
      no-to:
        - Do machines roll defence dice?
        - Can an enemy evade my attack?
        - Does a machine counterattack immediately when I hit it?
        - Do machines dodge after being attacked?
        - Does somebody throw dice for the robot when I hit it?
        - Does the Scrapper hit back as part of my melee attack?
        - do enemies get a saving throw
        - Do cultists roll to dodge Sona's arrows?
        - Do machines get a defence roll when we hit them?
      open:
        - How do machines defend themselves?
      case:
        set: [aloy.at=b2, turn.active=aloy, machine.at=c2, machine.hp=9, machine.armour=1, machine.alert=true]
        after: [aloy melee machine rolled 4]
        query: value machine.wounds
        answer: 3
attack.kill:
  rule: An enemy is killed when its wounds reach the HP on its card, and the players earn its encounter points.
  source: base/Enemy Data Cards
  says:
    dead: "{0} is dead."
    uncounted: "{0} is dead, so make sure that quest.points includes its points."
    killed: "{0} is killed."
    unscored: "The points for {0} are not given, so add them to quest.points yourself."
  points:
    overview:
      open:
        - How do I kill a machine?
        - When is an enemy destroyed?
        - What happens when a machine dies?
    reaches-hp:
      says: An enemy dies, and leaves the board at once, when its damage equals or passes the HP on its data card.
      sources: ["base/Enemy Data Cards; Performing A Ranged Attack"]
      yes-to:
        - Is a machine killed when damage equals its HP?
        - Can I kill a machine in one hit?
        - Do I remove a dead machine immediately?
        - A machine with 5 health has taken exactly 5. Is it dead?
        - Does the mini come off the table as soon as its health hits zero?
        - Is a cultist removed as soon as his wounds equal his HP?
      no-to:
        - Do I have to exceed its hit points to kill it?
        - Does a killed machine get a last attack?
        - Do I need exact damage for a kill?
        - Does overkill damage carry over to another machine?
        - Does a robot get to retaliate as it dies?
        - Does a dying Corruptor get a last swing at Sona?
      open:
        - How much damage does it take to bring down a machine?
        - What does HP on the data card mean?
        - How do I know when I have beaten a machine?
      case:
        set:
          [aloy.at=b2, turn.active=aloy, machine.at=c2, machine.hp=9, machine.armour=1, machine.alert=true,
           machine.points=2]
        after: [aloy melee machine rolled 10]
        query: value quest.points
        answer: 2
    wounds-stay:
      says: >-
        Damage to an enemy is marked with Wound tokens and adds up over all the hunters' attacks. No general rule heals
        it.
      yes-to:
        - Does damage on a machine carry over between turns?
        - Can several hunters add up their damage on one enemy?
        - Do wounds stay on a machine?
        - I did 3 to a Sawtooth last round. Is that damage still on it?
        - Can we whittle a robot down over several goes?
        - Does my friend's damage stack with mine on the same machine?
        - damage on enemies is cumulative, right?
        - Do Aloy's and Sona's wounds on a Corruptor add up?
        - Does damage on a machine carry over from turn to turn?
        - Does damage on a machine stay there from turn to turn?
      no-to:
        - Do machines heal at the end of the round?
        - Do I have to kill a machine with a single attack?
        - Does enemy health reset each turn?
        - Do robots regenerate if we leave them alone?
        - Do I clear the damage counters off a machine when my turn ends?
        - Is my damage wasted if it doesn't kill the machine?
        - Does the Deathbringer repair itself between turns?
        - Must a cultist be killed with one hit?
        - Does a wounded machine heal if we leave it alone?
      open:
        - How do I track damage on machines?
        - What are wound tokens for?
        - How do we remember how hurt each robot is?
      case:
        set:
          [aloy.at=b2, turn.active=aloy, machine.at=c2, machine.hp=9, machine.armour=1, machine.alert=true,
           machine.wounds=3]
        after: [aloy melee machine rolled 3]
        query: value machine.wounds
        answer: 5
    shared-points:
      says: >-
        A killed enemy's encounter points go to the whole party, whoever killed it, and count towards the number that
        the encounter requires. Wounds and components earn none.
      sources: ["base/Enemy Data Cards; Ending An Encounter"]
      yes-to:
        - Are encounter points shared by the group?
        - Do everyone's kills count towards the same encounter total?
        - Does my friend's kill help me reach the hunt's target number?
      no-to:
        - Does each hunter track encounter points separately?
        - Do I get encounter points for destroying a component?
        - Do we score encounter points for only wounding a machine?
        - Are encounter points the same as glory?
        - Does a half dead machine give part of its encounter points?
      open:
        - What are encounter points?
        - How do we earn encounter points?
        - What is the difference between glory and encounter points?
        - Who gets the encounter points for a kill?
        - Are encounter points counted per player or for the whole team?
      case:
        set:
          [aloy.at=b2, turn.active=aloy, machine.at=c2, machine.hp=9, machine.armour=1, machine.alert=true,
           machine.points=2, quest.points=1]
        after: [aloy melee machine rolled 10]
        query: value quest.points
        answer: 3
    components-optional:
      says: An enemy can be killed with all its components intact. Attacking them is a choice.
      yes-to:
        - Can I kill a machine without destroying its components?
        - Can I just attack the body and ignore the parts?
        - Can I go straight for its health and leave the canister on?
        - Can we kill the Deathbringer without breaking any of its parts?
      no-to:
        - Do I have to remove all the components before a machine dies?
        - Must I target a component first?
        - Does a machine die automatically when all of its parts are gone?
        - Do I need to strip a robot's parts before I can hurt it?
        - Must every attack be aimed at some component?
        - Do we have to knock off all the components before a machine can die?
        - Do I have to knock all the parts off a robot before it can die?
      open:
        - Are components required or optional for a kill?
      rests-on: [attack.component]
      case:
        set:
          [aloy.at=b2, turn.active=aloy, machine.at=c2, machine.hp=9, machine.armour=1, machine.alert=true,
           machine.tear.canister=4, machine.component_damage.canister=2, machine.points=2]
        after: [aloy melee machine rolled 10]
        query: value quest.points
        answer: 2
    data-card:
      says: >-
        An enemy's data card gives its HP, armour, salvage value, glory and encounter points, then any components with
        their tear values, and its special rules.
      open:
        - What do the numbers on a machine's card mean?
        - How do I read an enemy data card?
        - Where do I find a machine's stats?
        - What are the icons on the enemy reference card?
        - What information is on a data card?
      case:
        set: [aloy.at=b2, turn.active=aloy, machine.at=c2, machine.hp=9, machine.armour=1, machine.alert=true]
        query: stat machine hp
        answer: 9
    no-overkill:
      says: >-
        Damage beyond what kills an enemy does not pass to another, even one on the same square, and an attack's total
        cannot be split. Other enemies are hurt only by an area effect or a card that says so.
      sources: ["base/Performing A Ranged Attack"]
      yes-to:
        - Is overkill damage just wasted?
      no-to:
        - I did nine damage to a Watcher. Can the extra spill onto the one beside it?
        - Can I divide one big roll between two machines on the same space?
        - Does leftover damage carry on to the next machine?
      open:
        - What happens to the spare damage after a kill?
      untested: An attack names one target, so there is nothing to refuse.
attack.component:
  rule: >-
    Damage to a component is set against its tear value. The full value destroys it, which costs the HP on the card.
    Half damages it, which halves the value. Any excess is lost. Once it is destroyed, its enemy skips the actions that
    are marked with its letter.
  source: base/Attacking A Component
  says:
    no-such: "{0} has no such component."
    gone: "{0} is destroyed already."
    skips: "{0} has lost the component for '{1}'."
    lost: "{0} has lost its {1:upper} attacks."
    unlettered: "{0} has lost a component. This attack is taken to have no letter, unless you add part LETTER."
    loses: "{0} loses {1} HP."
    becomes: "{0} is {1}."
    against: "{0} damage meets a tear value of {1}."
    against-damaged: "{0} damage meets half of a tear value of {1}."
  points:
    overview:
      open:
        - How do components work?
        - How do I attack a machine's parts?
        - What is tear value?
        - How do I tear off a component?
        - How do weak points work?
        - Can someone explain shooting bits off the robots?
        - How do I go for the canister on a machine's back?
        - tear damage rules?
        - How do called shots on machine parts work?
    declare-first:
      says: >-
        A hunter must say that she is attacking a component, and which one, before she rolls. Otherwise the attack is on
        the enemy's HP.
      yes-to:
        - Do I have to declare the component before rolling?
        - Must I call my shot on a part in advance?
        - Do I need to say I'm aiming for the canister before I throw the dice?
        - Is it too late to pick a part once I have rolled?
        - I forgot to name a part. Does the hit go on the body?
        - you announce the component first and then roll, right?
        - Am I committed to the part I named even if the roll is bad?
        - Must Aloy name the Deathbringer part that she is aiming at before she rolls?
        - do i gotta call the component before rolling
      no-to:
        - Can I decide to hit a component after seeing the dice?
        - Can I switch the damage to the body if my roll is too low for the part?
        - Do I need a critical hit to target a component?
        - Are components hit at random?
        - I rolled really high. Can I say it was at the weak spot after all?
        - Can I roll first and then assign the damage to a part or the body?
        - Can I change to a different component once the dice are down?
        - Can I wait to see my result before choosing where it hits?
        - Sona rolled high against the boss. Can she decide now that it was at the cannon?
        - Can I decide to go for a component after seeing my roll?
        - Can I see the dice first and then decide to aim at a component?
        - I rolled really high. Can I decide now that I was aiming for the canister?
        - Can I roll first and then decide to put the damage on a canister?
      open:
        - When do I choose to target a component?
        - Do I pick the part before or after the roll?
        - At what point do I say which bit of the robot I am aiming at?
      case:
        set:
          [aloy.at=b2, turn.active=aloy, machine.at=c2, machine.hp=9, machine.armour=1, machine.alert=true,
           machine.tear.canister=4, machine.component_damage.canister=2]
        after: [aloy melee machine rolled 5]
        query: value machine.wounds
        answer: 4
    any-attack:
      says: >-
        Any ranged or melee attack may be aimed at one component, from any side and with no special ammunition, whether
        the enemy is alert or not.
      yes-to:
        - Can I target a component with a melee attack?
        - Can I shoot a component with a normal arrow?
        - Can I aim at a part of a non-alert machine?
        - Can my spear knock off a canister?
        - Can I smash a part off with my hammer?
        - Can I go for a weak spot from the front?
        - Can Sona attack the Repeater Cannon with her spear?
        - Can you go after components with a melee weapon?
      no-to:
        - Do I need tear arrows to remove components?
        - Are components only targetable with ranged attacks?
        - Do I have to be behind the machine to hit its canister?
        - Can one attack target two components?
        - Is special ammo required to knock pieces off a robot?
        - Can one arrow take off two parts at once?
        - Can one big hit take off two parts?
      open:
        - Which attacks can hit components?
      case:
        set:
          [aloy.at=b2, turn.active=aloy, machine.at=c2, machine.hp=9, machine.armour=1, machine.alert=true,
           machine.tear.canister=4, machine.component_damage.canister=2]
        check: aloy melee machine canister
        answer: true
    armour-counts:
      says: >-
        An alert enemy's armour comes off an attack on a component too, before the rest is compared with the tear value.
        Only a card says otherwise, such as Precision Strike or the Deathbringer's.
      sources: ["base/Attacking A Component; Ability Cards", "nora/The Deathbringer Data Card"]
      yes-to:
        - Does armour apply when attacking a component?
        - Do I subtract armor before comparing to the tear value?
        - Are an alert machine's parts protected by its armour?
        - >-
          I rolled 4 against a tear 4 canister on an alert machine with armour 1. Does the armour keep it from being
          destroyed?
        - Does an alerted robot's shield value count when I aim at its canister?
        - On an alert machine, do I need tear value plus armor to rip a part off?
        - Does an alert Corruptor's armour count when Aloy aims at one of its components?
        - Does armour come off the damage before I compare it with the tear value of an alert machine's part?
        - Do I subtract armour when aiming at a component?
      no-to:
        - Do attacks on components ignore armour?
        - Do I compare my raw roll with the tear value on an alert machine?
        - Are weak spots unarmoured on an alert machine?
        - Does the tear value replace the armor when I shoot a part?
      open:
        - What do I need to roll to destroy a tear 4 component on an alert machine with armour 1?
        - How does armor interact with tear?
      rests-on: [attack.armour, deathbringer.exposed]
      case:
        set:
          [aloy.at=b2, turn.active=aloy, machine.at=c2, machine.hp=9, machine.armour=1, machine.alert=true,
           machine.tear.canister=4, machine.component_damage.canister=2]
        query: tear machine canister 4
        answer: damaged
    destroyed:
      says: >-
        A component is destroyed when one attack's damage equals or passes its tear value. The enemy then loses the HP
        listed for that component.
      yes-to:
        - Is a component destroyed if my damage equals the tear value?
        - Can I destroy a component in a single hit?
        - Does destroying a component damage the machine?
        - Is matching the tear number enough to rip the part off?
        - Does the robot lose health when I knock a piece off?
        - Does the Deathbringer lose HP when its Repeater Cannon is destroyed?
      no-to:
        - Do I have to damage a component before I can destroy it?
        - Do I need to exceed the tear value?
        - Does it always take two hits to break a part?
      open:
        - How much damage does it take to destroy a component?
        - What are the two numbers next to a component?
        - How much HP does a machine lose when a part comes off?
        - What do the tear value and the damage value of a component mean?
        - What do I have to roll to break off a canister?
      case:
        set:
          [aloy.at=b2, turn.active=aloy, machine.at=c2, machine.hp=9, machine.armour=1, machine.alert=true,
           machine.tear.canister=4, machine.component_damage.canister=2]
        query: tear machine canister 5
        answer: destroyed
    damaged:
      says: >-
        Damage of at least half a component's tear value, but short of all of it, gives it a Damaged token. That halves
        its tear value for later attacks by any hunter.
      yes-to:
        - Is a component damaged if I deal half its tear value?
        - Is a damaged component easier to destroy?
        - Can another hunter finish off a component I damaged?
        - Does the damaged token stay for later turns?
        - I did 2 to a tear 4 part. Does it get a damaged marker?
        - Does a damaged tear 6 component only need 3 to come off?
        - Does getting halfway to the tear number weaken the part?
        - Do two hits of half the tear value destroy a component?
        - Does my teammate benefit from the damaged token I put on a part?
        - Aloy damaged a Corruptor's component. Can Sona finish it at half the tear value?
        - Two half-strength hits on the same part destroy it, right?
      no-to:
        - Does 3 damage on a tear 4 part leave it needing only 1 more?
        - Does a damaged component keep its full tear value?
        - Does the damaged marker come off at the end of the round?
        - Is a hit wasted if it reaches half the tear value but not all of it?
        - I did 3 damage to a part with a tear value of 4. Was that wasted?
      open:
        - What does the damaged token do?
        - What is the tear value of a damaged component?
        - What happens if I deal 3 damage to a component with tear 4?
        - What is the difference between damaged and destroyed?
        - How much do I need to finish off a part that is already cracked?
        - what does partly damaging a component do for us
        - What happens if I hit a component but don't do enough to tear it off?
        - I hit a part but not hard enough to break it off. Was that just wasted?
      case:
        set:
          [aloy.at=b2, turn.active=aloy, machine.at=c2, machine.hp=9, machine.armour=1, machine.alert=true,
           machine.tear.canister=4, machine.component_damage.canister=2, machine.damaged=canister]
        query: tear machine canister 3
        answer: destroyed
    too-little:
      says: >-
        Damage of less than half a component's tear value does nothing at all. It is not recorded, and does not go to
        the enemy's HP.
      yes-to:
        - Is the damage wasted if I roll under half the tear value?
        - Does each attack on a component have to reach the threshold by itself?
        - I did 1 to a tear 4 canister. Does nothing happen at all?
        - Is a weak hit on a part simply lost?
        - under half the tear value does nothing, right?
        - Do I need at least half the tear number to have any effect on a part?
      no-to:
        - Does damage on a component accumulate between attacks?
        - Do I put wound tokens on components?
        - If I fail to damage the part, does the machine take the damage instead?
        - Can several small hits add up to tear off a part?
        - I did 1 damage to a part with tear 4 and my friend does 3 more next turn. Is it destroyed?
        - Can we chip away at a component one point at a time?
        - Do I keep track of small amounts of damage on a part?
        - My shot at the canister was too weak to mark it. Does it hurt the body at least?
        - Does a failed called shot still take HP off the robot?
        - Does 2 damage on a tear 6 part count towards the next attempt?
        - Does any hit on a part give it a damaged token, however small?
        - Sona's hit on the boss's part was under half its tear value. Does the boss lose HP instead?
        - Do Aloy's weak hits on the same component add up?
        - If I do 1 damage to a tear 4 component, does it stay on there for the next attack?
        - I did 1 damage to a tear 4 part. Do we track that for later?
      open:
        - What happens if I deal less than half the tear value?
        - Where does the damage go when my roll is far too low for the part?
      case:
        set:
          [aloy.at=b2, turn.active=aloy, machine.at=c2, machine.hp=9, machine.armour=1, machine.alert=true,
           machine.tear.canister=4, machine.component_damage.canister=2]
        query: tear machine canister 2
        answer: intact
    no-spill:
      says: >-
        An attack on a component does not put its rolled damage on the enemy. Any excess over the tear value is lost,
        and the enemy loses only the component's listed damage, if it is destroyed.
      yes-to:
        - Is excess damage on a component lost?
        - Does the machine take only the component's printed damage?
        - Is anything above the tear number wasted?
        - I rolled 8 on a tear 3 part. Does the robot lose only the HP printed for that part?
        - no overflow from parts to the body, right?
        - Do I lose the surplus when I overshoot a component's tear value?
      no-to:
        - Does extra damage carry over from a component to the machine?
        - Does the machine take my rolled damage as well as the component damage?
        - Does overkill on a part spill onto its HP?
        - Can leftover damage go to a second component?
        - Can I split damage between a component and the body?
        - I rolled 6 against a canister with tear 2. Do the other 4 points wound the machine?
        - Does the remainder go through to its health after the part breaks?
        - Do I hurt the body and the part with the same roll?
        - does spare damage trample over from a canister
        - Does a bigger roll on a component take more HP off than just meeting the tear value?
        - I needed 4 for the canister and got 7. Do I put 3 extra wounds on the Strider?
        - Does the damage beyond the cannon's tear value go onto the Deathbringer's HP?
        - I did 7 damage to a canister with a tear value of 2. Does the extra go onto the machine's health?
        - I hit a tear 2 canister for 7. Does the extra carry over to the machine's health?
        - I did 7 to a canister with tear 2. Does the extra spill over onto the machine's health?
        - I did 7 to a part that only needed 4. Does the extra go on to the robot itself?
        - 'Seven damage on a tear 2 canister: does the leftover five go to the body?'
      open:
        - I dealt 7 to a part with tear 4. What happens to the rest?
        - Does the machine lose what I rolled or the number listed by the part?
        - Does hitting a part also take health off the machine itself?
      case:
        set:
          [aloy.at=b2, turn.active=aloy, machine.at=c2, machine.hp=9, machine.armour=1, machine.alert=true,
           machine.tear.canister=4, machine.component_damage.canister=2]
        query: damage machine 8 canister
        answer: 2
    damaged-still-works:
      says: >-
        A component that is only damaged still works, and costs the enemy no HP. Its effects and rewards come only when
        it is destroyed.
      yes-to:
        - Can a machine still use a damaged component?
        - Does the part have to be fully destroyed to disable the attack?
        - Can the robot keep firing a gun that only has a damaged marker?
      no-to:
        - Does the machine lose HP when a component is only damaged?
        - Do I get glory for just damaging a component?
        - Does a damaged token disable the machine's attack?
        - Does a damaged canister explode?
        - Do I get the part's loot for only cracking it?
        - Does half breaking a part take any health off the machine?
      open:
        - What effect does a merely damaged part have on the machine?
      case:
        set:
          [aloy.at=b2, turn.active=aloy, machine.at=c2, machine.hp=9, machine.armour=1, machine.alert=true,
           machine.tear.canister=4, machine.component_damage.canister=2]
        query: damage machine 3 canister
        answer: 0
    only-once:
      says: >-
        A destroyed component stays destroyed and cannot be attacked again, unless the data card lists several of it.
      sources: ["base/Attacking A Component", "nora/Multiple Components"]
      yes-to:
        - Is a destroyed component gone for the rest of the encounter?
        - Once a part is ripped off, is it off for good?
      no-to:
        - Can I attack a component that is already destroyed?
        - Can I destroy the same part twice for more glory?
        - Do machines repair their components?
        - Can a second hunter tear off the same canister?
        - Can we farm the same canister again after it has come off?
        - Do broken parts grow back?
        - The Repeater Cannon is already destroyed. Can I target it again?
        - Can the same canister be shot again after it has been blown up?
      open:
        - How many times can one component be destroyed?
      rests-on: [components.multiple]
      case:
        set:
          [aloy.at=b2, turn.active=aloy, machine.at=c2, machine.hp=9, machine.armour=1, machine.alert=true,
           machine.tear.canister=4, machine.component_damage.canister=2, machine.destroyed.canister=1]
        check: aloy melee machine canister
        answer: false
    letters:
      says: >-
        A letter on a behaviour card's action ties it to that component. Once the component is destroyed, that one enemy
        skips the action, unless its data card only weakens it.
      yes-to:
        - Does destroying a component stop the attacks with its letter?
        - Does the machine still do its other actions after losing a part?
        - I shot off part A. Does the robot skip the attack marked A?
      no-to:
        - Can a machine still fire a weapon that I have torn off?
        - Does destroying one machine's part disable it on the others of that type?
        - Does a machine lose its whole activation when a component is gone?
        - Does breaking one Scrapper's part shut down that attack for all the Scrappers?
        - We shot off the part an attack needs. Does the machine draw a replacement card?
      open:
        - What do the letters A and B on a behaviour card mean?
        - What does a machine do when its card shows an attack from a destroyed component?
        - Why is there a little letter beside this enemy attack?
      rests-on: [attack.component-effects]
      case:
        set:
          [aloy.at=b2, turn.active=aloy, machine.at=c2, machine.hp=9, machine.armour=1, machine.alert=true,
           machine.tear.canister=4, machine.component_damage.canister=2, turn.step=enemy, machine.letter.canister=a,
           machine.destroyed.canister=1]
        check: machine attack aloy for 3 part a
        answer: false
    can-kill:
      says: >-
        The HP that an enemy loses for a destroyed component can kill it. The attacker then has both the component's
        rewards and the kill's.
      sources: ["base/Attacking A Component; Enemy Data Cards; Performing A Ranged Attack"]
      yes-to:
        - Can destroying a component kill the machine?
        - Do I get the kill if the component damage finishes it off?
        - Do I get rewards for both the part and the kill from one attack?
        - The Strider has 1 HP left and I rip off its canister. Does that finish it?
        - Can the HP lost for a destroyed part kill the Deathbringer?
      no-to:
        - Does a machine survive on 1 HP when component damage would kill it?
        - Do I miss out on salvage if the machine dies from losing a part?
        - Does the killing blow have to be on the body?
      open:
        - What happens if tearing off a part takes the machine's last HP?
      rests-on: [attack.kill, salvage.draw]
      case:
        set:
          [aloy.at=b2, turn.active=aloy, machine.at=c2, machine.hp=9, machine.armour=1, machine.alert=true,
           machine.tear.canister=4, machine.component_damage.canister=2, machine.wounds=7, machine.salvage=1]
        after: [aloy melee machine canister rolled 5]
        query: value aloy.salvage_drawn
        answer: 1
attack.component-effects:
  rule: >-
    What a data card lists for a destroyed component takes effect at once. It may give salvage or a condition, or lower
    the enemy's armour, salvage or damage.
  source: base/Attacking A Component; Enemy Data Cards
  says:
    releases: "Losing {1} gives {0} a {2} token."
    stripped: "Without {1}, {0} has armour {2}."
    emptied: "Without {1}, {0} has a salvage value of {2}."
    weaker: "{0} does {1} less damage than its card shows."
    yields: "{0} draws {1:salvage card/salvage cards} for {2}."
  points:
    overview:
      open:
        - What happens when a component is destroyed?
        - Why should I target components?
        - What do I get for removing a machine part?
    at-once:
      says: >-
        Whatever the data card lists for a destroyed component happens at once, such as salvage for the attacker, a
        condition, or less armour.
      yes-to:
        - Does a component's effect apply immediately?
        - Do I draw a component's salvage right away?
        - Can destroying a part give the machine a condition?
      no-to:
        - Do I have to kill the machine to get the component's loot?
        - Does the component effect wait until the enemy step?
        - Does every component give salvage?
      open:
        - When do I resolve a destroyed component's text?
      case:
        set:
          [aloy.at=b2, turn.active=aloy, machine.at=c2, machine.hp=9, machine.armour=1, machine.alert=true,
           machine.tear.canister=4, machine.component_damage.canister=2, machine.component_salvage.canister=1]
        after: [aloy melee machine canister rolled 5]
        query: value aloy.salvage_drawn
        answer: 1
    listed-damage:
      says: >-
        The damage listed for a destroyed component comes straight off the enemy's HP. Armour has already been taken off
        the attack, and is not taken off again.
      sources: ["base/Attacking A Component"]
      yes-to:
        - Does the damage from a destroyed component bypass armour?
        - Does the machine take the component's full listed damage?
      no-to:
        - Does armour reduce the damage a machine takes when its component is destroyed?
        - Do I subtract armor a second time from the component's damage value?
        - Is the damage from a blown-off part reduced by armour again?
      open:
        - Is the bonus damage from a torn off part reduced by armour or applied directly?
      rests-on: [attack.component]
      case:
        set:
          [aloy.at=b2, turn.active=aloy, machine.at=c2, machine.hp=9, machine.armour=1, machine.alert=true,
           machine.tear.canister=4, machine.component_damage.canister=2]
        after: [aloy melee machine canister rolled 5]
        query: value machine.wounds
        answer: 2
    intact-at-death:
      says: >-
        Components that are still on an enemy when it dies give nothing. Their rewards come only from destroying them
        first.
      sources: ["base/Attacking A Component"]
      yes-to:
        - Do I have to destroy a component before the kill to get its reward?
        - Is the canister's bonus lost if I kill the robot first?
      no-to:
        - Do I get the component rewards when I kill the machine outright?
        - Can I harvest components from a dead machine?
        - Do remaining parts count as destroyed when the enemy dies?
        - Does a canister explode when its machine is killed?
        - I one-shot a Grazer with its parts still on. Do I collect their loot too?
        - Can I strip parts off after the kill?
        - If I kill a machine outright, do I also score its intact components?
      open:
        - What happens to intact components when the machine dies?
      case:
        set:
          [aloy.at=b2, turn.active=aloy, machine.at=c2, machine.hp=9, machine.armour=1, machine.alert=true,
           machine.tear.canister=4, machine.component_damage.canister=2, machine.salvage=1,
           machine.component_salvage.canister=3]
        after: [aloy melee machine rolled 10]
        query: value aloy.salvage_drawn
        answer: 1
salvage.draw:
  rule: >-
    A character whose attack or trap kills an enemy draws its salvage value in salvage cards. Nobody draws for a kill by
    Fire. They lie face up, outside her hand and deck, and she may have any number.
  source: base/The Salvage Deck; Enemy Data Cards; Enemies And Conditions
  says:
    draws: "{0} draws {1:salvage card/salvage cards} for {2}."
    unvalued: "{0} draws any salvage that {1}'s data card lists."
    burnt: "{0} died of Fire, so nobody draws salvage."
  points:
    overview:
      open:
        - How does salvage work?
        - How do I get loot?
        - When do I draw from the salvage deck?
        - What do machines drop when they die?
        - Can someone explain collecting resources from kills?
        - loot rules?
    killer-draws:
      says: The hunter who lands the killing blow draws the enemy's whole salvage value, whoever did the earlier damage.
      sources: ["base/Performing A Ranged Attack; Enemy Data Cards"]
      yes-to:
        - Does only the hunter who kills the machine get salvage?
        - Can I steal a kill and take the loot?
        - Does the last hit get all the salvage?
        - Does whoever finishes the robot off keep all the drops?
        - I only did the final point of damage. Is all the loot mine?
        - last hit takes the salvage, right?
        - Do I need the killing blow to draw any of a machine's salvage?
        - My friend did nearly all the damage and I got the last hit. Do I get all the loot?
      no-to:
        - Does every player draw salvage when a machine dies?
        - Is loot split between the hunters who damaged it?
        - Do I get salvage for an assist?
        - Does the player who did the most damage get the salvage?
        - I did most of the damage but my friend finished the machine off. Do I get any of the loot?
        - Do we share the drops when we bring a machine down together?
        - Do I get a cut of the resources for softening it up?
        - Does the whole team draw loot for each kill?
        - Does the first hunter to wound a machine claim its salvage?
      open:
        - Who gets the salvage from a kill?
        - How many salvage cards do I draw for killing a machine?
        - Three of us hit the Sawtooth. Who picks up the loot?
      case:
        set:
          [aloy.at=b2, turn.active=aloy, machine.at=c2, machine.hp=9, machine.armour=1, machine.alert=true,
           machine.wounds=8, machine.salvage=2]
        after: [aloy melee machine rolled 2]
        query: value aloy.salvage_drawn
        answer: 2
    at-once:
      says: Salvage for a kill is drawn at once, from any distance, and takes no action.
      sources: ["base/Performing A Ranged Attack"]
      yes-to:
        - Do I draw salvage immediately after a kill?
        - Do I get the loot if I kill a machine from range?
        - Do the drops come to me automatically when I snipe something?
      no-to:
        - Do I have to walk to the dead machine to loot it?
        - Does collecting salvage from my kill cost an action?
        - Do I wait until the end of the encounter to draw salvage for kills?
        - Do I need to go over and pick up what my kill dropped?
        - Can someone else grab my kill's loot before I get there?
      open:
        - When do I collect the loot from a machine I shot?
      case:
        set:
          [aloy.at=b2, turn.active=aloy, aloy.weapon_range=2, aloy.ammo=true, machine.at=d2, machine.hp=9,
           machine.armour=1, machine.alert=true, machine.salvage=2]
        after: [aloy shoot machine rolled 10]
        query: value aloy.salvage_drawn
        answer: 2
    not-in-deck:
      says: >-
        Salvage cards lie face up by the hunter's profile. They are not part of her hand or deck, so they take no hand
        space and cannot pay for damage.
      sources: ["base/The Salvage Deck; Hunters And Suffering Damage"]
      yes-to:
        - Are salvage cards kept face up?
        - Is salvage separate from my action deck?
        - Can the other players see what loot I have?
      no-to:
        - Do salvage cards go into my hand?
        - Do I shuffle loot into my action deck?
        - Can I discard salvage cards to pay for damage?
        - Do resources count against my hand size?
        - Is my salvage secret?
        - Do shards I pick up get mixed in with my draw pile?
        - Does loot count as extra health?
        - Do I shuffle in the loot cards I get with my arrows and stuff?
        - Do the shards and blaze I loot get shuffled into my deck?
        - Can I throw away loot cards to soak damage?
      open:
        - Where do I keep my salvage cards?
      case:
        set:
          [aloy.at=b2, turn.active=aloy, aloy.hand=5, aloy.deck=10, aloy.discard=6, machine.at=c2, machine.hp=9,
           machine.armour=1, machine.alert=true, machine.salvage=2]
        after: [aloy melee machine rolled 10]
        query: value aloy.hand
        answer: 5
    no-limit:
      says: A hunter may hold any number of salvage cards.
      sources: ["base/The Salvage Deck"]
      yes-to:
        - Can I carry as much salvage as I want?
        - Can I hoard resources?
        - Can I keep every resource card I pick up, however many?
        - no cap on loot, right?
        - I already have twelve salvage cards. Can I take more?
      no-to:
        - Is there a limit to how many salvage cards I can have?
        - Do I have to discard extra loot?
        - Is there an inventory cap on resources?
        - Can my backpack get too full for more salvage?
        - Is there a maximum number of shards I can carry?
        - Do I have to drop some loot to pick up more?
        - Is there a limit on how much salvage I can hoard?
        - Is there a limit on how much salvage I can carry between hunts?
        - Is there a cap on how much loot I can hoard?
      open:
        - How much salvage can I hold?
        - What is the carry limit for resource cards?
      case:
        set:
          [aloy.at=b2, turn.active=aloy, machine.at=c2, machine.hp=9, machine.armour=1, machine.alert=true,
           machine.salvage=2, aloy.salvage_drawn=30]
        after: [aloy melee machine rolled 10]
        query: value aloy.salvage_drawn
        answer: 32
attack.area:
  rule: An area effect hits each other enemy on or beside the target's square, once, however large its base.
  source: base/Area Of Effect (AOE)
  says:
    caught: "{0} is caught in the area effect."
  points:
    overview:
      open:
        - How does AOE work?
        - What does area of effect mean?
        - How do bombs and explosions hit several machines?
        - Can someone explain splash damage?
        - What does the explosion icon on my sling ammo do?
        - blast rules for hunter attacks?
    who-is-hit:
      says: A hunter's area effect hits every other enemy on the target's square or on any of the eight around it.
      sources: ["base/Area Of Effect (AOE); Weapons"]
      yes-to:
        - Does my AOE hit machines in adjacent squares?
        - Does the blast reach diagonal squares?
        - Does splash damage hit another machine in the same square as the target?
        - Can an AOE hit an enemy that is outside my weapon's range?
        - Does my bomb catch all the robots around the one I aimed at?
        - Is my blast a three by three area?
        - Does Sona's bomb also hit the cultists next to her target?
      no-to:
        - Does my AOE only affect the target's square?
        - Does the explosion reach a machine two squares from the target?
        - Can I choose which machines the blast hits?
        - Is the AOE centred on my hunter?
        - Can I leave a calm Grazer out of my explosion?
        - Does my splash cover the whole tile wherever the target stands?
        - Does Aloy's blast reach a cultist two squares from the one she shot?
      open:
        - Which enemies are caught in an area effect?
        - How big is the blast radius?
        - How far does the splash from my sling spread?
        - Who else is hit when my arrow has the area symbol?
        - which other enemies does my aoe shot catch
        - Aloy's blast arrow hits a cultist. Who else takes damage?
        - My explosive arrow touches who, apart from the target?
      case:
        set:
          [aloy.at=b2, turn.active=aloy, aloy.weapon_range=2, aloy.ammo=true, machine.at=c2, machine.hp=9,
           machine.armour=1, machine.alert=true, grazer.at=d3, grazer.alert=true]
        after: [aloy shoot machine rolled 2 splash fire]
        query: value grazer.conditions
        answer: [fire]
    not-the-target:
      says: >-
        The target takes only the main attack. The other enemies in the area take only what is shown after the AOE
        symbol.
      sources: ["base/Area Of Effect (AOE); Weapons"]
      yes-to:
        - Do the surrounding machines take only the effect after the AOE symbol?
        - Is the main target excluded from the AOE?
        - Is the splash only for the other machines, not the one I aimed at?
      no-to:
        - Does the target also take the AOE damage?
        - Is the primary target hit twice by an explosion?
        - Do adjacent machines take the full damage of my attack?
        - Does the main target get the condition listed after the AOE symbol?
        - I hit a Watcher with a blast bomb. Does that Watcher suffer the area damage on top of the attack?
        - Do I add the blast damage to the robot I hit directly?
        - Does everything in the blast take the same damage as the target?
        - Does the cultist that Aloy aimed at take her splash as well?
        - Does the AOE hit my main target as well?
        - Does the splash also hit the machine that I aimed at?
        - Is the primary target also hit by the area damage?
        - Does the main target take the area dice too?
      open:
        - What damage do the other machines in the blast take?
      case:
        set:
          [aloy.at=b2, turn.active=aloy, aloy.weapon_range=2, aloy.ammo=true, machine.at=c2, machine.hp=9,
           machine.armour=1, machine.alert=true, grazer.at=d3]
        after: [aloy shoot machine rolled 3 area 2]
        query: value machine.wounds
        answer: 2
    no-friendly-fire:
      says: A hunter's attack, area effect included, harms only enemies, never herself or another hunter.
      yes-to:
        - Is it safe to throw a bomb at a machine next to my teammate?
        - Are hunters immune to each other's blasts?
        - Can I lob a bomb into my friend's square without hurting her?
        - Does my splash damage only affect machines?
        - no team damage from blasts, right?
        - Am I safe if I bomb a robot in my own space?
        - Can Aloy blast the cultist in Sona's square without harming Sona?
      no-to:
        - Is there friendly fire?
        - Does my AOE hurt other hunters?
        - Can I be damaged by my own explosion?
        - Can I attack another player?
        - Does my bomb hit an ally in the same square as the target?
        - Will my sling blow up my buddy too?
        - My partner is fighting the Scrapper up close. Does she get caught in my blast?
        - Can my fire bomb set a teammate alight?
        - Do allies have to evade my area attack?
        - Can I shoot a rival hunter to slow him down?
        - can i accidentally hit a friend with my arrow
        - is there pvp damage
        - Sona is under the Deathbringer. Does Aloy's bomb hurt her?
        - Does my bomb's blast hurt other hunters standing next to the target?
        - My blast will catch the square my teammate is standing in. Does my AOE hurt other hunters?
        - Will my blast hurt another hunter who's standing next to the target?
        - Will my explosion hurt my friend standing next to the target?
      open:
        - What happens to a hunter standing in my blast area?
      case:
        set:
          [aloy.at=b2, turn.active=aloy, aloy.weapon_range=2, aloy.ammo=true, machine.at=c2, machine.hp=9,
           machine.armour=1, machine.alert=true, sona.hand=5, sona.deck=10, sona.discard=0, sona.at=c2]
        after: [aloy shoot machine rolled 3 area 2]
        query: value sona.deck
        answer: 10
    armour:
      says: >-
        The AOE rules do not mention armour. It is taken to work as for any attack, so each alert enemy in the area
        takes its own armour off the damage.
      sources: ["base/Area Of Effect (AOE); Performing A Ranged Attack"]
      open:
        - Does armour apply to AOE damage?
        - Does splash damage ignore armor?
        - Do I subtract each machine's armour from the blast?
        - How does armour work against explosions?
        - Is area damage reduced for alert machines?
      rests-on: [attack.armour]
      case:
        set:
          [aloy.at=b2, turn.active=aloy, aloy.weapon_range=2, aloy.ammo=true, machine.at=c2, machine.hp=9,
           machine.armour=1, machine.alert=true, grazer.at=d3, grazer.alert=true]
        after: [aloy shoot machine rolled 3 area 3]
        query: value grazer.wounds
        answer: 2
    kills:
      says: >-
        An enemy killed by a hunter's area effect is taken to be her kill like any other, with the usual rewards. The
        AOE rules do not spell this out.
      sources: ["base/Area Of Effect (AOE); Performing A Ranged Attack"]
      open:
        - Do I get salvage for machines killed by my AOE?
        - Do AOE kills give glory?
        - Who gets the reward when splash damage kills a machine?
        - Do I get rewards for each machine my bomb kills?
        - Do blast kills count for encounter points?
        - My blast killed two bystander Watchers. Do I get rewards for both?
      rests-on: [salvage.draw]
      case:
        set:
          [aloy.at=b2, turn.active=aloy, aloy.weapon_range=2, aloy.ammo=true, machine.at=c2, machine.hp=9,
           machine.armour=1, machine.alert=true, grazer.at=d3, grazer.alert=true, grazer.wounds=6]
        after: [aloy shoot machine rolled 3 area 3]
        query: value aloy.salvage_drawn
        answer: 1
attack.push:
  rule: A character's push may move its target one square in any direction, but never off the board.
  source: base/Weapons
  says:
    no-step: "{0} cannot get to {1} in one step on the board."
    pushed: "{0} is pushed to {1}."
  points:
    overview:
      open:
        - How does pushing a machine work?
        - What does the push symbol on my weapon do?
        - How does knockback on my attack work?
        - Can someone explain shoving robots around with my weapon?
        - My hammer has a push icon, what does it let me do?
        - hunter knockback rules?
    any-direction:
      says: >-
        A hunter's push moves the target one square, into whichever adjacent square she chooses. It need not be away
        from her.
      yes-to:
        - Can I push a machine in any direction?
        - Can I push an enemy diagonally?
        - Can I push a machine towards another hunter?
        - Can I shove a machine into a square with another machine?
        - Can I knock a robot sideways?
        - Do I get to pick the space I shove the machine into?
        - Can Sona knock a Corruptor sideways?
      no-to:
        - Do I have to push the machine directly away from me?
        - Does one push move the enemy two squares?
        - Must my knockback go in a straight line from my hunter?
      open:
        - Who chooses where a pushed machine goes?
        - How far does my push move an enemy?
        - Which way does a robot go when I knock it back?
      case:
        set:
          [aloy.at=b2, turn.active=aloy, aloy.weapon_range=2, aloy.ammo=true, machine.at=c2, machine.hp=9,
           machine.armour=1, machine.alert=true]
        check: aloy shoot machine push b3
        answer: true
    optional:
      says: A hunter's push is optional, so she may leave the target where it is.
      yes-to:
        - Is my push optional?
        - Can I decline to push the machine?
        - Can I ignore my weapon's knockback and leave the robot where it is?
      no-to:
        - Do I have to push the enemy when I roll a push?
        - Must I use the knockback on my weapon?
        - Am I forced to shove the machine if my attack has the push icon?
        - Am I forced to use a crit's push if I'd like the machine to stay put?
      open:
        - Is pushing a machine forced or a choice?
      case:
        set:
          [aloy.at=b2, turn.active=aloy, aloy.weapon_range=2, aloy.ammo=true, machine.at=c2, machine.hp=9,
           machine.armour=1, machine.alert=true]
        after: [aloy shoot machine rolled 3]
        query: value machine.at
        answer: c2
    stays-on-board:
      says: A hunter cannot push an enemy out of the playing area.
      yes-to:
        - Does a machine I push have to stay on the tiles?
        - I can't knock a robot off the map, right?
        - Does the edge of the board stop me from pushing a machine further?
        - Must I shove an enemy onto a square that exists?
      no-to:
        - Can I push a machine off the board?
        - Can I kill an enemy by knocking it over the edge?
        - Can I shove a machine out of the playing area?
        - The Watcher is on the last row. Can I bash it off the table?
        - Can I get a ring out kill with knockback?
        - Can I knock a robot into a gap between the tiles?
        - push enemy off map to get rid of it?
        - Can Sona shove a cultist off the edge of the map?
        - Can I push a machine off the edge of the map?
        - Can I shove a machine off the edge of the map?
      open:
        - What happens if I push a machine at the edge of the map?
      rests-on: [board.range]
      case:
        set:
          [aloy.at=b2, turn.active=aloy, aloy.weapon_range=2, aloy.ammo=true, machine.at=c2, machine.hp=9,
           machine.armour=1, machine.alert=true, board.gaps=d2]
        check: aloy shoot machine push d2
        answer: false
attack.dodge:
  rule: >-
    Each Dodge that a character gets from a card, as for a critical hit on her weapon or armour, lets her move one
    square. It is not an action.
  source: base/Weapons; Performing A Ranged Attack; Resolving Attack Actions
  says:
    no-step: "{1} is not one step on the tiles from {0}."
    on-her-word: It is taken that her cards give her this Dodge.
    dodges: "{0} takes her Dodge to {1}."
  points:
    overview:
      open:
        - What does the dodge symbol on my weapon mean?
        - How does a dodge from a critical hit work?
        - What is the dodge effect on a card?
    free-step:
      says: >-
        A Dodge from a weapon, armour or card lets the hunter move one square in any direction if she wishes. It is not
        an action.
      sources: ["base/Weapons"]
      yes-to:
        - Is the dodge from my weapon's crit optional?
        - Can I use the dodge symbol to step away after my melee attack?
        - Can I still sneak after using a weapon's dodge?
        - Does the dodge icon on my bow give me a free step?
        - Can I stay put instead of taking my weapon's dodge?
      no-to:
        - Does the dodge effect cost an action?
        - Do I have to move when my weapon rolls a dodge?
        - Does the dodge icon count as my sneak?
        - Does the free hop from my crit use up my movement?
      open:
        - How far does the dodge symbol let me move?
      case:
        set: [aloy.at=b2, turn.active=aloy, machine.at=c2, machine.hp=9, machine.armour=1, machine.alert=true]
        after: [aloy melee machine rolled 2 dodge b3]
        query: actions-left
        answer: 1
    stacks:
      says: >-
        Each Dodge that a hunter gets is one more square, so two critical hits spent on Dodge move her two. One from her
        armour comes on top of the dodge that every enemy attack forces.
      yes-to:
        - Can I move two squares with two dodge results?
        - Do dodge symbols stack?
        - Is my armour's dodge in addition to the normal dodge after an attack?
      no-to:
        - Am I limited to one dodge symbol per attack?
      open:
        - What happens if I roll several crits with a dodge effect?
      rests-on: [attack.critical]
      case:
        set:
          [aloy.at=b2, turn.active=aloy, aloy.weapon_range=2, aloy.ammo=true, machine.at=c2, machine.hp=9,
           machine.armour=1, machine.alert=true]
        check: aloy shoot machine dodge b3 b4
        answer: true
