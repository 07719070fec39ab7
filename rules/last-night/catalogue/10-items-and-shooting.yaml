item.exchange:
  rule: After her Move Action, a Hero may swap any Items with the Heroes on her space, in both directions.
  source: base/Exchange Items
  says:
    apart: "{0} and {1} are not two Heroes on one space."
    lacks: "{0} does not hold {1}."
    hands: "{0} gives {2} to {1}."
  points:
    overview:
      open:
        - How does exchanging items work?
        - What are the rules for trading between heroes?
        - How do I give an item to another hero?
    same-space:
      says: >-
        Heroes can exchange Items only when they are on the same space. Nothing can be handed or thrown to a Hero on an
        adjacent space, or elsewhere in the building.
      yes-to:
        - Do heroes have to be in the same space to trade items?
        - Can I give my revolver to a hero on my square?
        - Can two heroes on one large center space swap gear?
      no-to:
        - Can I trade with a hero in an adjacent space?
        - Can I throw a weapon to another hero?
        - Can I pass an item through a wall or window?
        - We are in the same building but on different squares. Can we swap cards?
        - Can heroes exchange items at any distance?
      open:
        - How close do heroes need to be to exchange items?
      case:
        set: [hero.at=a1, hero.items=revolver, sally.at=a2]
        check: hero give sally revolver
        answer: false
    after-the-move:
      says: >-
        A Hero exchanges Items after her Move Action and before her ranged attack, with those on the space where she
        then stands. She cannot trade first and then move, or trade in passing.
      yes-to:
        - Can I move onto another hero's space and then trade?
        - Does the exchange come after moving?
        - Do I have to end my move on a hero's space to hand her something?
      no-to:
        - Can I trade items before I move?
        - Can I hand off an item while running through another hero's space?
        - We start on the same square. Can I take his shotgun on my turn and then walk away?
        - Can I shoot and then give the gun away in the same go?
        - Can I trade after my fight?
      open:
        - When can heroes exchange items?
        - Do I trade before or after moving?
      rests-on: [turn.steps]
      case:
        set: [hero.at=a1, hero.items=torch, sally.at=a1, turn.side=heroes]
        after: [hero give sally torch]
        check: hero move a2 rolled 1
        answer: false
    free:
      says: >-
        Exchanging Items is a free step of a Hero's go. It needs no roll, she may do it whether she moved, Searched or
        stood still, and it costs the other Hero nothing.
      yes-to:
        - Is trading items a free action?
        - Can I search and then give the item I found to a hero in my space?
        - Can I trade if I stay where I am?
        - Can I trade and still shoot that turn?
      no-to:
        - Does exchanging items use up my turn?
        - Do I have to roll to hand over an item?
        - Does receiving an item cost the other hero her action?
        - Does swapping gear cost movement?
      open:
        - What does it cost to trade an item?
      case:
        set: [board.buildings.bank.at=a1-b3, hero.at=a1, sally.at=a1, turn.side=heroes, turn.sun=9]
        after: [hero search found crowbar]
        check: hero give sally crowbar
        answer: true
    any-number-both-ways:
      says: >-
        In an exchange, a Hero may give and take any number of Items, weapons included, with every Hero on her space. It
        need not be one for one.
      yes-to:
        - Can I trade more than one item at a time?
        - Can I take an item from another hero on my turn?
        - Can I just give an item and get nothing back?
        - Can I trade with two heroes in my space in the same turn?
        - Can heroes swap weapons?
      no-to:
        - Is trading limited to one item per turn?
        - Does a trade have to be one for one?
        - Is the active hero the only one who can give items?
      open:
        - How many items can be exchanged at once?
      case:
        set: [hero.at=a1, "hero.items=torch,revolver", sally.at=a1, sally.items=crowbar, turn.side=heroes]
        after: [hero give sally torch, hero give sally revolver]
        check: hero take sally crowbar
        answer: true
    other-hero-s-go:
      says: >-
        The other Hero in an exchange may have had her go already, or have it still to come. So an Item can be handed on
        from Hero to Hero in one turn, though only one of them may use it.
      yes-to:
        - Can I trade with a hero who has already taken her turn?
        - Can I give an item to a hero who has yet to move, so that she carries it off?
        - Can we relay an item across the board through several heroes in one turn?
        - Can the same item change hands twice in a round?
      no-to:
        - Must both heroes still have their turn left in order to trade?
        - Is an item limited to one handover per round?
        - Does a hero have to wait for her own go to be handed something?
      open:
        - How far can an item be passed along a chain of heroes in one turn?
      rests-on: [ranged.one-user]
      case:
        set: [hero.at=a1, hero.items=torch, sally.at=a1, billy.at=a3, turn.side=heroes]
        after: [hero give sally torch, hero end, sally move a3 rolled 2]
        check: sally give billy torch
        answer: true
    with-zombies:
      says: >-
        Zombies on the space do not stop an exchange. It comes before the fights, so a Hero can be handed a weapon and
        then fight with it, but Items cannot be traded in the middle of a fight.
      yes-to:
        - Can heroes trade items with a zombie in their space?
        - Can I run into my friend's square while zombies are on her and give her a weapon?
        - Can I take a teammate's bat just before I fight the zombie on our square?
      no-to:
        - Do zombies in the space prevent trading?
        - Must we kill the zombie on our square before swapping items?
        - Can I pass a weapon to another hero in the middle of a fight?
        - Can I borrow my friend's crowbar after seeing the fight dice?
      open:
        - What happens if we want to trade while sharing a space with a zombie?
      rests-on: [turn.steps]
      case:
        set: [hero.at=a1, sally.at=a1, sally.items=crowbar, z1.at=a1, turn.side=heroes]
        check: hero take sally crowbar
        answer: true
    items-only:
      says: >-
        Only Items are exchanged. Event cards belong to a player's hand and not to a Hero, and no rule passes them to
        another player, though they can be played on any Hero.
      yes-to:
        - Is trading limited to item cards?
        - Do event cards stay with the player who drew them?
        - Can I play my event on a teammate's hero instead of trading it?
      no-to:
        - Can heroes trade event cards?
        - Can I give an event from my hand to another player?
        - Can we swap Faith or Just a Scratch when our heroes share a space?
        - Do events get exchanged like items?
      open:
        - Which cards can be traded?
      rests-on: [cards.hand]
      case:
        set: [hero.at=a1, sally.at=a1, hands.heroes=faith, turn.side=heroes]
        check: hero give sally faith
        answer: false
    consent:
      says: >-
        The rulebook says only that Heroes may give and receive Items. It has no rule for taking one against the wishes
        of its holder's player, so the players must agree.
      open:
        - Can I steal an item from another hero?
        - Can a player refuse to hand over his weapon?
        - Do both players have to agree to a trade?
        - Can I force a teammate to give me the shotgun?
        - Who decides whether an exchange happens?
        - My friend is hogging the chainsaw. Can I just take it?
        - Does an exchange need permission?
        - What if the other hero's player says no to a swap?
      untested: >-
        The logic treats the Heroes as one side, and knows nothing of their players' consent.
item.limits:
  rule: >-
    A Hero holds four Items at most, and only two may be weapons. Any more are discarded at once, though the Heroes on
    her space may swap first, and Gasoline may be poured.
  source: base/Items
  says:
    waiting: "A Hero holds too much. First: HERO discard ITEM."
    within-limits: "{0} is within the limits."
    loses: "{0} discards {1}."
  points:
    overview:
      open:
        - What are the carrying limits?
        - How does a hero's inventory work?
        - What can a hero carry?
    four-items:
      says: >-
        A Hero can carry four Items at most, and her weapons count among the four.
      yes-to:
        - Is there a limit to how many items a hero can carry?
        - Can a hero hold four items?
        - Do weapons count toward the four item limit?
        - Can I carry two weapons and two other items?
        - Can I carry four items if none is a weapon?
      no-to:
        - Can a hero carry five items?
        - Can I have four items plus two weapons?
        - Can heroes carry as much gear as they like?
      open:
        - How many items can a hero carry?
        - Max items per hero?
      case:
        set: [hero.at=a1, "hero.items=revolver,crowbar,torch,lighter,ammunition"]
        query: can-carry hero
        answer: false
    two-weapons:
      says: >-
        A Hero can carry two weapons at most, counting hand weapons and ranged weapons together. Any mix will do, two of
        the same kind included.
      yes-to:
        - Can a hero carry two guns?
        - Can I hold two hand weapons?
        - Can I carry two revolvers?
        - Can I have a shotgun and a chainsaw at the same time?
        - Do guns and melee weapons share the same limit?
      no-to:
        - Can a hero carry three weapons?
        - Can I have two guns and two hand weapons?
        - Must my two weapons be one ranged and one melee?
        - I have a free item slot. Can I keep a third weapon in it as a spare?
      open:
        - How many weapons can a hero carry?
        - What is the weapon limit?
      case:
        set: [hero.at=a1, "hero.items=revolver,pump-shotgun,crowbar"]
        query: can-carry hero
        answer: false
    discard-at-once:
      says: >-
        A Hero who gains a fifth Item or a third weapon must at once discard down to the limit. She sees the new card
        first, and may give up either it or an old one.
      yes-to:
        - Do I have to discard right away when I go over the item limit?
        - Can I choose which item to discard when I have too many?
        - Can I discard the item I just found?
        - I have two weapons and draw a third. Can I keep it and ditch an old one?
      no-to:
        - Can I hold a fifth item until the end of my turn?
        - Must the newest item be the one that I discard?
        - Can I fire my third weapon before discarding down?
        - Does the zombie player choose which excess item I lose?
      open:
        - What happens if I find a fifth item?
        - What do I do when I draw a third weapon?
      case:
        set:
          [board.buildings.bank.at=a1-b3, hero.at=a1, "hero.items=crowbar,pitchfork", z1.at=a2, turn.side=heroes,
           turn.sun=9]
        after: [hero search found revolver]
        check: hero shoot z1 revolver
        answer: false
    search-when-full:
      says: >-
        A Hero who already carries four Items or two weapons may still Search, or be handed more. She sheds any excess
        afterwards.
      yes-to:
        - Can I search when I already have four items?
        - Can I still search with two weapons?
        - Can I hand an item to a hero whose inventory is full?
        - May a fully loaded hero keep searching for something better?
      no-to:
        - Do I need a free slot to search?
        - Do I have to discard before I draw when I am at the limit?
        - Does a full inventory stop me from receiving an item?
      open:
        - Do I make room before or after searching with a full inventory?
      case:
        set: [board.buildings.bank.at=a1-b3, hero.at=a1, "hero.items=revolver,crowbar,torch,lighter", turn.side=heroes]
        check: hero search
        answer: true
    hand-off-first:
      says: >-
        Before a Hero who is over her limit discards, she may exchange Items with the Heroes on her space, even outside
        her own exchange step.
      yes-to:
        - Can I give my extra item to a hero in my space instead of discarding it?
        - I found a third weapon. Can I hand one to the teammate on my square?
        - Can we swap before discarding when someone is over the limit?
        - If I am handed a third weapon, can I hand one back?
      no-to:
        - Must I discard my fifth item even though a friend in my space has room?
        - Can I give my excess item to a hero on another space to save it?
        - Do I have to wait for my exchange step to pass on an item that puts me over the limit?
      open:
        - Which comes first when I am over the limit, trading or discarding?
      rests-on: [item.exchange]
      case:
        set: [hero.at=a1, "hero.items=revolver,crowbar,pitchfork", sally.at=a1, turn.side=zombies]
        check: hero give sally crowbar
        answer: true
    use-gasoline-first:
      says: >-
        By the rulebook's FAQ, a Hero who holds Gasoline and gains a fifth Item may pour the Gasoline at once, and so
        discard nothing else.
      yes-to:
        - Can I use Gasoline to avoid discarding when I get a fifth item?
        - I have four items including the gas can and find another. Can I pour it right away?
        - Does placing a gas marker free a slot in time for a fifth item?
      no-to:
        - Is Gasoline simply wasted if I shed it for a fifth item?
        - Must I discard another card after pouring Gasoline to get back to four items?
        - Do I have to wait for my move to pour Gasoline when I am over the limit?
      open:
        - What can I do with Gasoline when I have too many items?
        - How does the FAQ about Gasoline and a fifth item work?
      rests-on: [item.gasoline]
      case:
        set: [hero.at=a1, "hero.items=gasoline,torch,lighter,crowbar,revolver", turn.side=heroes]
        after: [hero pour a2]
        query: can-carry hero
        answer: true
    what-counts:
      says: >-
        Only Item cards count towards a Hero's limit of four, and each copy counts. Events in hand, and cards that
        Remain in Play on her, take no slot.
      yes-to:
        - Can I hold event cards on top of my four items?
        - Do two copies of the same item take two slots?
        - Do Keys and the First Aid Kit count toward the item limit?
        - Does Gasoline take up an item slot?
      no-to:
        - Do event cards count toward the item limit?
        - Does Faith use one of my four slots?
        - Do zombie cards played on my hero take up item slots?
        - Do identical items stack in one slot?
      open:
        - Which cards count against the carrying limit?
      case:
        set:
          [hero.at=a1, "hero.items=revolver,crowbar,torch,lighter", hero.cards=heroic-resolve,
           "hands.heroes=faith,recovery"]
        query: can-carry hero
        answer: true
    per-hero:
      says: >-
        The limits of four Items and two weapons apply to each Hero separately, however many Heroes one player controls.
      yes-to:
        - Is the item limit per hero?
        - I control four heroes. Can each carry four items?
        - Does each of my characters get two weapons?
      no-to:
        - Is the item limit shared by the whole team?
        - Do my two heroes share one inventory?
        - Can one hero carry extra because my other hero has empty slots?
      open:
        - Is the carry limit per player or per character?
        - How many items can I have in all when I play several heroes?
      case:
        set:
          [hero.at=a1, "hero.items=revolver,crowbar,torch,lighter", sally.at=a1,
           "sally.items=revolver,pitchfork,ammunition,gasoline"]
        query: can-carry hero
        answer: true
    no-dropping:
      says: >-
        An Item that a Hero sheds goes to the Hero discard pile, and is never left on the board. No rule lets her drop
        or discard one at will while she is within her limits.
      yes-to:
        - Do excess items go to the discard pile?
        - Is an item that I shed gone from the board?
        - Do I need to be over the limit to just throw an item away?
      no-to:
        - Can I drop an item on the ground for another hero to pick up later?
        - Can I stash a weapon in a building?
        - Can I discard an item whenever I want?
        - Can I voluntarily discard my shotgun so that a friend can Pick it Up?
        - Can I come back for an item that I had no room for and find it on the floor?
      open:
        - Where do dropped items go?
      case:
        set: [hero.at=a1, hero.items=revolver, turn.side=heroes]
        check: hero discard revolver
        answer: false
    flare:
      says: >-
        As reported, the Signal Flare is outside the limit of two weapons, so a Hero can carry it with two others. It
        still takes one of her four Item slots.
      yes-to:
        - Can I carry a Signal Flare and two other weapons?
        - Does the Signal Flare take an item slot?
        - Can I keep a flare when I already have a revolver and a bat?
      no-to:
        - Does the Signal Flare count toward the two weapon limit?
        - Do I have to drop a weapon to take the flare gun?
        - Can I carry the flare as a fifth item?
      open:
        - How does the Signal Flare count for carrying limits?
        - Which weapon is outside the weapon limit?
      rests-on: [item.ranged-weapons]
      case:
        set: [hero.at=a1, "hero.items=revolver,crowbar,signal-flare"]
        query: can-carry hero
        answer: true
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
  points:
    overview:
      open:
        - How do hand weapons work?
        - What do the melee weapons do?
        - What is a hand weapon good for?
    optional:
      says: >-
        By the designer's ruling, using a hand weapon is optional, and a Hero may decide after she has seen both sides'
        Fight Dice.
      yes-to:
        - Is using a hand weapon optional?
        - Can I wait to see the dice before using my weapon?
        - Can I decide to swing the bat after the zombie has rolled?
        - Can I fight bare-handed to spare my weapon?
        - Can I start the chainsaw after the roll?
      no-to:
        - Do I have to use my melee weapon in every fight?
        - Must I declare my hand weapon before rolling?
        - Am I forced to use the Chainsaw if I carry it?
      open:
        - When do I choose whether to use a hand weapon?
      rests-on: [fight.open]
      case:
        set: [hero.at=a1, hero.items=baseball-bat, z1.at=a1, turn.side=heroes]
        after: ["hero engage z1 rolled 2,3 against 4"]
        check: hero use baseball-bat rolled 5
        answer: true
    break-only-if-used:
      says: >-
        By the designer's ruling, a hand weapon is tested for breaking only when its Combat Bonus is used. One that is
        merely carried cannot break, even in a lost fight.
      yes-to:
        - Is my weapon safe from breaking if I leave it unused?
        - Do I only roll for breakage when I use the combat bonus?
        - I lost a fight and never swung my bat. Do I keep it?
      no-to:
        - Do I roll to break my weapon after every fight?
        - Can a weapon break when I just carry it?
        - Do I lose my hand weapon whenever I lose a fight?
        - I won on my own two dice. Must I still check whether my weapon breaks?
      open:
        - When do I roll to see if a hand weapon breaks?
      case:
        set: [hero.at=a1, hero.health=3, hero.items=baseball-bat, z1.at=a1, sally.at=l1, turn.side=heroes, turn.sun=9]
        after: ["hero fight z1 rolled 1,2 against 5"]
        query: value pieces.hero.items
        answer: [baseball-bat]
    break-roll:
      says: >-
        By the designer's ruling, a hand weapon's break roll is a die of its own, not one of the Fight Dice. It follows
        the use, so a weapon that breaks still has its effect, and is then discarded.
      yes-to:
        - Is the break roll a separate die?
        - Does the weapon's bonus still count if it breaks?
        - My bat broke on the swing. Do I keep the extra die?
        - Does a broken weapon go to the discard pile?
        - Do I still roll for breakage when the weapon wins me the fight?
      no-to:
        - Does rolling a 1 on my fight dice break my weapon?
        - Does the bat's extra die double as its break roll?
        - Do I roll for breaking before I get the weapon's effect?
        - Does a break undo the kill?
      open:
        - What happens when a hand weapon breaks?
        - Which die decides whether a melee weapon breaks?
      case:
        set: [hero.at=a1, hero.items=baseball-bat, z1.at=a1, turn.side=heroes]
        after: ["hero engage z1 rolled 2,3 against 4", hero use baseball-bat rolled 5 breaks 1]
        query: standing
        answer: fended-off
    no-plain-bonus:
      says: >-
        A hand weapon gives only the Combat Bonus on its card. Holding one adds no Fight Die, Victor's Rage aside, and a
        kill still needs doubles unless the card says otherwise.
      yes-to:
        - Do I still need doubles to kill with a hand weapon?
        - Does a weapon only do what its card says?
        - Do I still need doubles to kill with the Baseball Bat?
      no-to:
        - Does every hand weapon give an extra fight die?
        - Do I get a bonus just for holding a melee weapon?
        - Does any win with a weapon kill the zombie?
        - Does the Crowbar add a die?
        - Does the Meat Cleaver give me an extra die?
      open:
        - What do I get for simply carrying a hand weapon?
      rests-on: [fight.result, victor.rage]
      case:
        set: [hero.at=a1, "hero.items=crowbar,meat-cleaver"]
        query: fight-dice hero
        answer: 2
    fights-only:
      says: >-
        A hand weapon works only in its holder's own fights, on her own space. It cannot be thrown at a Zombie, strike
        an adjacent space, or help another Hero's fight.
      yes-to:
        - Do I have to be in the zombie's space to use a hand weapon?
        - Are melee weapons only for fights?
        - Does my weapon only help the hero who carries it?
      no-to:
        - Can I hit an adjacent zombie with the Baseball Bat?
        - Can I throw the Meat Cleaver at a zombie?
        - Does the pitchfork have reach?
        - Can I use my chainsaw to help another hero's fight in my space?
        - Can I make a ranged attack with a hand weapon?
      open:
        - What is the range of a melee weapon?
      case:
        set: [hero.at=a1, hero.items=meat-cleaver, z1.at=a2, turn.side=heroes]
        check: hero shoot z1 meat-cleaver
        answer: false
    every-fight:
      says: >-
        A Hero may use her hand weapon in every fight that she has, in the Zombie Turn as well as her own, and against
        each Zombie in turn, for as long as she keeps it.
      yes-to:
        - Can I use a hand weapon during the zombie turn?
        - Can I use my bat when a zombie attacks me?
        - Can I use the same weapon against several zombies in one turn?
        - Does the Chainsaw work in each fight when three zombies are on me?
        - Can I use a melee weapon in the same turn that I fired a gun?
      no-to:
        - Are hand weapons only usable on the hero turn?
        - Is a hand weapon limited to one fight per turn?
        - Is a melee weapon discarded after a single use?
      open:
        - In how many fights a turn can I use one hand weapon?
      case:
        set: [hero.at=a1, hero.items=chainsaw, z1.at=a1, z2.at=a1, turn.side=zombies, turn.step=fight]
        after: ["hero fight z1 rolled 1,2,6 against 3", "hero engage z2 rolled 1,2 against 3"]
        check: hero use chainsaw rolled 6
        answer: true
    bat-adds-a-die:
      says: >-
        As reported, each swing of the Baseball Bat adds one Fight Die. It is like her other dice, so it can be her
        highest or make doubles with any of them.
      yes-to:
        - Does the Baseball Bat give an extra fight die?
        - Can the bat's die make doubles?
        - Can the extra die from the bat be my highest die?
        - I am already winning. Can I swing the bat to try for the kill?
      no-to:
        - Does the Baseball Bat add 1 to my roll?
        - Does the bat's die replace one of my dice?
        - Is the Baseball Bat a re-roll?
      open:
        - What does the Baseball Bat do?
        - What is the bat's combat bonus?
      case:
        set: [hero.at=a1, hero.items=baseball-bat, z1.at=a1, turn.side=heroes]
        after: ["hero engage z1 rolled 3,5 against 4", hero use baseball-bat rolled 3 breaks 4]
        query: standing
        answer: zombie-wounded
    bat-again:
      says: >-
        As reported, the Baseball Bat may be swung again and again in one fight, for one more die each time, until the
        Hero stops or it breaks.
      yes-to:
        - Can I use the Baseball Bat more than once in a fight?
        - Can I keep swinging the bat until I get doubles?
        - Do the dice from several bat swings add up?
        - Can I stop swinging the bat whenever I like?
      no-to:
        - Is the Baseball Bat limited to once per fight?
        - Can I swing the bat again after it breaks?
        - Must I say in advance how many times I swing the bat?
      open:
        - How many times can I use the bat in one fight?
        - How many extra dice can the Baseball Bat give?
      rests-on: [fight.combat-bonus]
      case:
        set: [hero.at=a1, hero.items=baseball-bat, z1.at=a1, turn.side=heroes]
        after: ["hero engage z1 rolled 2,3 against 4", hero use baseball-bat rolled 1 breaks 4]
        check: hero use baseball-bat rolled 6
        answer: true
    bat-breaks:
      says: >-
        As reported, a separate die is rolled after every swing of the Baseball Bat, and the bat is discarded on a 1 or
        2.
      yes-to:
        - Can the Baseball Bat break?
        - Does the bat break on a 2?
        - Do I roll for breakage after each swing of the bat?
        - Does the Baseball Bat survive a break roll of 3?
      no-to:
        - Does the bat only break on a 1?
        - Is one break roll enough for several swings of the bat?
        - Does the Baseball Bat break on a 3?
      open:
        - What does the Baseball Bat break on?
        - What are the chances that the bat breaks?
      case:
        set: [hero.at=a1, hero.items=baseball-bat]
        query: breaks hero baseball-bat 2
        answer: true
    crowbar-ties:
      says: >-
        As reported, the Crowbar lets its Hero win a tied fight. It is an ordinary win, which wounds the Zombie only if
        she has doubles, and the Crowbar is no help when she rolls lower.
      yes-to:
        - Does the Crowbar let me win ties?
        - I rolled double 4s against a 4 and have the Crowbar. Do I kill the zombie?
        - Do I still need doubles to kill with the Crowbar?
        - Does the crowbar save me from a wound on a tie?
      no-to:
        - Does the Crowbar kill the zombie on any tie?
        - Do zombies still win ties when I use the Crowbar?
        - Does the Crowbar help if the zombie rolls higher than me?
      open:
        - What does the Crowbar do?
        - Who wins a tie when the hero has a crowbar?
      rests-on: [fight.result]
      case:
        set: [hero.at=a1, hero.items=crowbar]
        query: fight hero 2,4 4
        answer: fended-off
    crowbar-breaks:
      says: >-
        As reported, the Crowbar is tested only when it is used to take a tie, and breaks on a 1 or 2 of a separate die.
        The tie is won either way.
      yes-to:
        - Can the Crowbar break?
        - Does the Crowbar break on a 2?
        - Do I still win the tie if the Crowbar breaks?
        - Do I roll for the crowbar only after using it on a tie?
      no-to:
        - Do I roll to break the Crowbar when I win outright?
        - Does the Crowbar break on a 3?
        - Is the crowbar automatically discarded after it wins a tie?
      open:
        - When does the Crowbar break?
        - What is the crowbar's break number?
      case:
        set: [hero.at=a1, hero.items=crowbar, z1.at=a1, sally.at=l1, turn.side=heroes, "discards.heroes=[]"]
        after: ["hero fight z1 rolled 2,4 against 4 breaks 2"]
        query: value discards.heroes
        answer: [crowbar]
    cleaver-six:
      says: >-
        As reported, with the Meat Cleaver a 6 on any of the Hero's Fight Dice, extra ones included, kills the Zombie at
        once. She needs no doubles, and it works even if the Zombie also rolls a 6.
      yes-to:
        - Does the Meat Cleaver kill on a single 6?
        - Does the cleaver kill if the zombie also rolled a 6?
        - Does a 6 on an extra die trigger the Meat Cleaver?
        - Can I still kill with doubles as usual while holding the cleaver?
      no-to:
        - Do I need doubles to kill with a 6 on the Meat Cleaver?
        - Do I take a wound when we both roll 6 and I have the cleaver?
        - Does the zombie's 6 set off my Meat Cleaver?
        - Does the Meat Cleaver kill on a lone 5?
      open:
        - What does the Meat Cleaver do?
        - What happens on a tie of sixes with the cleaver?
      case:
        set: [scenario=die-zombies-die, turn.side=heroes, turn.sun=9, hero.at=a1, hero.items=meat-cleaver, z1.at=a1]
        after: ["hero fight z1 rolled 2,6 against 6"]
        query: value zombies_killed
        answer: 1
    cleaver-never-breaks:
      says: >-
        As reported, the Meat Cleaver has no break roll, so the Hero keeps it however often it kills.
      yes-to:
        - Do I keep the Meat Cleaver after it kills?
        - Is the cleaver unbreakable?
        - Can I use the Meat Cleaver all game long?
      no-to:
        - Can the Meat Cleaver break?
        - Do I roll for breakage after using the cleaver?
        - Is the Meat Cleaver discarded after a kill?
      open:
        - What does the Meat Cleaver break on?
        - Which hand weapon never breaks?
      case:
        set: [hero.at=a1, hero.items=meat-cleaver]
        query: breaks hero meat-cleaver 1
        answer: false
    cleaver-modified-six:
      says: >-
        The Meat Cleaver is reported to kill on a 6 among the Hero's Fight Dice. No ruling is reported on a die that a
        card raises to 6, or on a 6 that the Zombies want rolled again.
      open:
        - Does a 5 raised to 6 count for the Meat Cleaver?
        - Does the cleaver need a natural 6?
        - Can Farmer Sty's +1 trigger the cleaver?
        - Can Undead Hate The Living re-roll my Meat Cleaver 6?
        - Can the zombie player force a re-roll before the cleaver kills?
        - Does a modified six work with the Meat Cleaver?
        - Which comes first, the cleaver's kill or a forced re-roll?
        - Can Mr. Hyde turn my 5 into a cleaver kill?
      untested: >-
        No source settles it. The logic reads the dice as they stand when the fight is resolved.
    chainsaw-kills:
      says: >-
        As reported, the Chainsaw adds one Fight Die, once in a fight, and a fight won with it kills the Zombie without
        doubles. A tie is still the Zombie's.
      yes-to:
        - Does the Chainsaw kill without doubles?
        - Does the Chainsaw give an extra fight die?
        - Do I roll three dice with the chainsaw?
        - Do I still have to beat the zombie's roll with the Chainsaw?
      no-to:
        - Do I need doubles to kill with the Chainsaw?
        - Does the Chainsaw win ties?
        - Can I use the chainsaw twice in one fight for two extra dice?
        - Does the Chainsaw kill automatically, whatever I roll?
      open:
        - What does the Chainsaw do?
        - How many dice do I roll with the Chainsaw?
      case:
        set: [scenario=die-zombies-die, turn.side=heroes, turn.sun=9, hero.at=a1, hero.items=chainsaw, z1.at=a1]
        after: ["hero fight z1 rolled 1,2,5 against 4"]
        query: value zombies_killed
        answer: 1
    chainsaw-lost:
      says: >-
        As reported, the Chainsaw has no break roll. A Hero who loses a fight in which she used it must discard either
        the Chainsaw or a Gasoline, and takes her wound as usual.
      yes-to:
        - Do I lose the Chainsaw if I lose a fight using it?
        - Can I discard Gasoline to keep the Chainsaw?
        - Do I keep the chainsaw as long as I keep winning?
        - Do I still take the wound if I spend gas to save the chainsaw?
      no-to:
        - Do I roll to see if the Chainsaw breaks?
        - Do I lose the Chainsaw in a fight where I left it unused?
        - Is the chainsaw discarded after a kill?
      open:
        - When does the Chainsaw run out of gas?
        - How do I refuel the Chainsaw?
        - What happens if I lose a fight with the chainsaw?
      case:
        set:
          [hero.at=a1, hero.health=3, "hero.items=chainsaw,gasoline", z1.at=a1, sally.at=l1, turn.side=heroes,
           turn.sun=9]
        after: ["hero fight z1 rolled 1,2,3 against 5 refuel"]
        query: value pieces.hero.items
        answer: [chainsaw]
    chainsaw-needs-no-gas:
      says: >-
        As reported, the Chainsaw works without any Gasoline. Gasoline matters only after a lost fight, when it can be
        discarded in the Chainsaw's place.
      yes-to:
        - Can I use the Chainsaw without Gasoline?
        - Is the chainsaw ready to use as soon as I find it?
        - Does the Chainsaw work in the basic game, where there are no Gasoline cards?
      no-to:
        - Do I need Gasoline to use the Chainsaw?
        - Does each use of the chainsaw cost a gas card?
        - Do I have to fuel the Chainsaw before its first fight?
        - Does Gasoline make the Chainsaw stronger?
      open:
        - How much fuel does the Chainsaw need to start?
      case:
        set: [hero.at=a1, hero.items=chainsaw, z1.at=a1, turn.side=heroes]
        after: ["hero engage z1 rolled 1,2 against 4"]
        check: hero use chainsaw rolled 6
        answer: true
    zombie-hero:
      says: >-
        As reported, the Chainsaw and the Meat Cleaver kill rather than wound, so either destroys a Zombie Hero
        outright. Doubles with a Baseball Bat or a Crowbar deal it only one wound.
      yes-to:
        - Does the Chainsaw kill a Zombie Hero in one go?
        - Does a 6 with the Meat Cleaver kill a zombie hero outright?
        - Does a Zombie Hero take just one wound from doubles with the bat?
      no-to:
        - Does the Chainsaw deal only one wound to a Zombie Hero?
        - Does a zombie hero with full health survive the cleaver's 6?
        - Does the Baseball Bat kill an unhurt Zombie Hero outright?
      open:
        - How much damage does the Chainsaw do to a Zombie Hero?
        - What does the Meat Cleaver do to a zombie hero?
      rests-on: [zombie-hero.powers]
      case:
        set:
          [scenario=die-zombies-die, turn.side=heroes, turn.sun=9, hero.at=a1, hero.items=chainsaw, z1.kind=zombie-hero,
           z1.health=3, z1.at=a1]
        after: ["hero fight z1 rolled 1,2,5 against 4"]
        query: value zombies_killed
        answer: 1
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
  points:
    overview:
      open:
        - What ranged weapons are there?
        - What are the stats of the guns?
        - How do the revolver, shotgun and flare differ?
    revolver-range:
      says: >-
        As reported, the Revolver has a range of 3 spaces.
      yes-to:
        - Can the Revolver hit a zombie 3 spaces away?
        - Does the pistol reach two squares?
        - Is the Revolver's range 3?
      no-to:
        - Can the Revolver shoot 4 spaces?
        - Does the revolver have unlimited range?
        - Is the handgun limited to adjacent zombies?
      open:
        - What is the range of the Revolver?
        - How far can I shoot with a pistol?
        - Revolver range?
      case:
        set: [hero.at=a1, hero.items=revolver, z1.at=a5]
        check: hero shoot z1 revolver
        answer: false
    revolver-hit:
      says: >-
        As reported, the Revolver rolls one die at one Zombie and hits on a 4 or more. It never hits a second Zombie on
        the space.
      yes-to:
        - Does the Revolver hit on a 4?
        - Is a 3 a miss with the pistol?
        - Does the Revolver target just one zombie?
      no-to:
        - Does the Revolver hit on a 3?
        - Can the Revolver kill two zombies with one shot?
        - Do I roll for every zombie in the space with the revolver?
        - Do I roll two dice to fire the Revolver?
      open:
        - What do I need to roll to hit with the Revolver?
        - How does the Revolver work?
        - How many zombies can a revolver shot hit?
      case:
        set: [hero.at=a1, hero.items=revolver, z1.at=a3, z2.at=a3]
        odds: shoot hero z1 revolver
        answer: {"0": 1/2, "1": 1/2}
    revolver-empty:
      says: >-
        As reported, the Revolver is discarded when its shot's own die shows a 1. There is no separate ammunition roll,
        and a miss on a 2 or 3 keeps it.
      yes-to:
        - Do I lose the Revolver if I roll a 1?
        - Can the Revolver run out of ammo?
        - Do I keep the pistol after missing with a 2?
        - Is the revolver's to-hit die also its ammo check?
      no-to:
        - Do I roll a separate ammo die for the Revolver?
        - Is the Revolver discarded on any miss?
        - Does the revolver have only six shots?
        - Is the Revolver lost on a 2?
      open:
        - When does the Revolver run out of bullets?
        - What happens if I roll a 1 with the Revolver?
      case:
        set: [hero.at=a1, hero.items=revolver, z1.at=a3, sally.at=l1, "discards.heroes=[]", turn.side=heroes]
        after: [hero shoot z1 revolver rolled 1]
        query: value discards.heroes
        answer: [revolver]
    shotgun-range:
      says: >-
        As reported, the Pump Shotgun has a range of 2 spaces.
      yes-to:
        - Can the shotgun hit a space 2 away?
        - Is the Pump Shotgun's range 2?
        - Is the shotgun's range shorter than the revolver's?
      no-to:
        - Can the Pump Shotgun shoot 3 spaces?
        - Does the shotgun reach as far as the Revolver?
        - Is the shotgun limited to adjacent squares?
      open:
        - What is the range of the Pump Shotgun?
        - How far does the shotgun shoot?
        - Shotgun range?
      case:
        set: [hero.at=a1, hero.items=pump-shotgun, z1.at=a4]
        check: hero shoot z1 pump-shotgun
        answer: false
    shotgun-each-zombie:
      says: >-
        As reported, the Pump Shotgun is fired at a space. One die is rolled for each Zombie there, and each 3 or more
        hits that Zombie.
      yes-to:
        - Can the Pump Shotgun kill several zombies with one shot?
        - Do I roll separately for each zombie with the shotgun?
        - Does the shotgun hit on a 3?
        - Five zombies are on one square. Does my shotgun get a die against each?
      no-to:
        - Does one shotgun roll decide for all the zombies in the space?
        - Is the Pump Shotgun limited to one zombie?
        - Does the shotgun hit on a 2?
      open:
        - How does the Pump Shotgun work?
        - How many dice do I roll for the shotgun?
        - What do I need to hit with the shotgun?
      case:
        set: [hero.at=a1, hero.items=pump-shotgun, z1.at=a3, z2.at=a3]
        odds: shoot hero z1 pump-shotgun
        answer: {"0": 1/9, "1": 4/9, "2": 4/9}
    shotgun-one-space:
      says: >-
        As reported, the Pump Shotgun affects only the one space that it is fired at. Zombies on the way there, or on
        spaces beside it, are untouched.
      yes-to:
        - Does the shotgun affect just one space?
        - Are zombies between me and the shotgun's target space unharmed?
        - Must I pick a single square for the Pump Shotgun?
      no-to:
        - Does the shotgun blast spread to adjacent spaces?
        - Does the Pump Shotgun hit everything in a line?
        - Can I split a shotgun shot between two squares?
        - Does the shotgun hit every zombie within its range?
      open:
        - What area does the shotgun cover?
      case:
        set: [hero.at=a1, hero.items=pump-shotgun, z1.at=a3, z2.at=a2, z3.at=b3]
        odds: shoot hero z1 pump-shotgun
        answer: {"0": 1/3, "1": 2/3}
    shotgun-spares-heroes:
      says: >-
        As reported, the Pump Shotgun rolls only against Zombies. Heroes on the target space, the one who fires
        included, are safe.
      yes-to:
        - Can I safely fire the shotgun into a space with another hero?
        - Can I use the Pump Shotgun on my own space without hurting myself?
        - Are heroes immune to the shotgun?
      no-to:
        - Does the shotgun hit heroes in the target space?
        - Do I roll for my friend too when I shotgun the zombies around her?
        - Is there friendly fire with the Pump Shotgun?
        - Can I wound myself with the shotgun?
      open:
        - What happens to a hero in the space that I fire the shotgun at?
      case:
        set: [hero.at=a1, hero.items=pump-shotgun, z1.at=a3, sally.at=a3, turn.side=heroes]
        after: [hero shoot z1 pump-shotgun rolled 6 ammo 6]
        query: value pieces.sally.wounds
        answer: 0
    shotgun-empty:
      says: >-
        As reported, one separate die is rolled after each shot of the Pump Shotgun, hit or miss, and it is discarded on
        a 1 or 2. The shot's hits stand, and its own dice never empty it.
      yes-to:
        - Do I roll a separate die to see if the shotgun runs out of ammo?
        - Is the Pump Shotgun discarded on an ammo roll of 2?
        - Do the kills count if the shotgun runs out?
        - Do I check the shotgun's ammo even after a miss?
      no-to:
        - Does a 1 on a to-hit die empty the shotgun?
        - Do I make an ammo roll for each zombie that I shot at with the shotgun?
        - Is the Pump Shotgun single use?
        - Is the shotgun lost on an ammo roll of 3?
      open:
        - When does the Pump Shotgun run out of shells?
        - How many ammo rolls does a shotgun blast need?
      case:
        set: [hero.at=a1, hero.items=pump-shotgun, z1.at=a3, z2.at=a3, sally.at=l1, turn.side=heroes]
        after: ["hero shoot z1 pump-shotgun rolled 1,1 ammo 3"]
        query: value pieces.hero.items
        answer: [pump-shotgun]
    flare-range:
      says: >-
        As reported, the Signal Flare has a range of 4 spaces, the longest of the base game's weapons.
      yes-to:
        - Can the Signal Flare hit a zombie 4 spaces away?
        - Does the flare outrange the Revolver?
        - Is the flare gun's range 4?
      no-to:
        - Can the Signal Flare shoot 5 spaces?
        - Can a flare reach anywhere on the board?
        - Is the flare limited to 2 squares?
      open:
        - What is the range of the Signal Flare?
        - How far does the flare gun shoot?
        - Which weapon has the longest range?
      case:
        set: [hero.at=a1, hero.items=signal-flare, z1.at=a5]
        check: hero shoot z1 signal-flare
        answer: true
    flare-kills:
      says: >-
        As reported, the Signal Flare rolls one die at one Zombie and kills it on a 2 or more. That destroys even an
        unhurt Zombie Hero.
      yes-to:
        - Does the Signal Flare kill on a 2?
        - Can a flare kill a Zombie Hero in one shot?
        - Can the Signal Flare miss?
      no-to:
        - Does the flare hit every zombie in the space?
        - Does the Signal Flare kill automatically?
        - Does the flare deal only one wound to a zombie hero?
      open:
        - What does the Signal Flare do?
        - What do I need to roll with the flare gun?
        - How many zombies does a flare kill?
      rests-on: [zombie-hero.powers]
      case:
        set:
          [scenario=die-zombies-die, turn.side=heroes, turn.sun=9, hero.at=a1, hero.items=signal-flare,
           z1.kind=zombie-hero, z1.health=3, z1.at=a3]
        after: [hero shoot z1 signal-flare rolled 2]
        query: value zombies_killed
        answer: 1
    flare-once:
      says: >-
        As reported, the Signal Flare is discarded as soon as it has been fired, whether it hits or misses.
      yes-to:
        - Is the Signal Flare single use?
        - Do I discard the flare even if I miss?
        - Is the flare gun gone after one shot?
      no-to:
        - Can I fire the Signal Flare twice?
        - Do I keep the flare if it misses?
        - Do I roll to see whether the flare runs out?
        - Do I keep the Signal Flare after a kill?
      open:
        - How many shots does the Signal Flare have?
      case:
        set: [hero.at=a1, hero.items=signal-flare, z1.at=a3, sally.at=l1, "discards.heroes=[]", turn.side=heroes]
        after: [hero shoot z1 signal-flare rolled 6]
        query: value discards.heroes
        answer: [signal-flare]
    flare-keyword:
      says: >-
        As reported, the Signal Flare is a ranged weapon whose only keyword is Flare. It is neither a Gun nor a Fire
        item, so it does not light Dynamite.
      yes-to:
        - Is the Signal Flare a ranged weapon?
        - Do I need some other Fire item for Dynamite if all I have is a flare?
        - Is Flare a different keyword from Gun?
      no-to:
        - Is the Signal Flare a Gun?
        - Does the Signal Flare count as a Fire item?
        - Can I light Dynamite with the flare?
        - Does the flare have the Fire keyword?
      open:
        - What keyword does the Signal Flare have?
        - Is the flare a Gun or a Fire item?
      rests-on: [item.dynamite]
      case:
        set: [hero.at=a1, hero.items=signal-flare]
        query: has-fire hero
        answer: false
    no-reloading:
      says: >-
        As reported, a Gun needs no reloading and no shots are counted, so it can be fired every turn. One that runs out
        goes to the Hero discards, and is not kept empty.
      yes-to:
        - Can I fire my gun every turn?
        - Is a gun discarded when it runs out of ammo?
        - Can I keep shooting turn after turn until I roll out of ammo?
      no-to:
        - Do I have to spend a turn reloading?
        - Do I need to track bullets?
        - Can I keep an empty gun and reload it later?
        - Is a gun discarded after every shot?
      open:
        - How many shots does a gun have?
        - What happens to a gun that is out of ammo?
        - How do I reload?
      rests-on: [item.ammunition]
      case:
        set: [scenario=custom, hero.at=a1, hero.items=revolver, "zombies=a4,l12", turn.side=heroes, turn.sun=9]
        after: [hero shoot z1 revolver rolled 2, "zombies muster 1,1", zombies end]
        check: hero shoot z1 revolver
        answer: true
item.gasoline:
  rule: >-
    Gasoline is poured on the Hero's own space or on one beside it. She may do so before or after her move, until she
    shoots or fights.
  source: deck/Gasoline
  formerly: base/Gasoline
  basis: reported
  says: {too-far: "{1} is not beside {0}. If it was poured on the way, add it to board.gas with --set."}
  points:
    overview:
      open:
        - What does Gasoline do?
        - How do I use the gas can?
        - How does pouring Gasoline work?
    where:
      says: >-
        As reported, Gasoline puts a Gas Marker on the Hero's own space or on an adjacent one, diagonals included, and
        no farther.
      yes-to:
        - Can I pour Gasoline on an adjacent space?
        - Can I put the gas marker in my own square?
        - Can I pour gas diagonally?
      no-to:
        - Can I throw Gasoline two spaces?
        - Can I place the gas marker anywhere on the board?
        - Does the gas marker have to go in my own space?
      open:
        - Where can I place a Gas Marker?
        - What is the range of Gasoline?
        - How far away can I pour the gas?
      rests-on: [designer.adjacent]
      case:
        set: [hero.at=a1, hero.items=gasoline, turn.side=heroes]
        check: hero pour a3
        answer: false
    through-walls:
      says: >-
        By the designer's ruling, a wall does not stop spaces being adjacent, so Gasoline can be poured through one.
        Nothing reported bars a space that is indoors or has Zombies on it.
      yes-to:
        - Can I pour Gasoline through a wall?
        - Can I pour gas into a building from outside?
        - Can I put a gas marker on a space with zombies?
        - Can Gasoline be used indoors?
      no-to:
        - Does a wall stop me from placing a gas marker next door?
        - Must the space be empty to pour Gasoline on it?
        - Do I need a door to pour gas into a building?
      open:
        - What happens if I pour Gasoline where there is a wall in between?
      rests-on: [designer.adjacent]
      case:
        set: [board.buildings.bank.at=a1-b3, hero.at=c1, hero.items=gasoline, z1.at=b1, turn.side=heroes]
        check: hero pour b1
        answer: true
    when:
      says: >-
        Gasoline is reported to be poured during its Hero's move, which is taken to mean from just before she moves
        until she shoots or fights. It is not poured in the Zombie Turn, except to shed a fifth Item.
      yes-to:
        - Can I pour Gasoline before I move?
        - Can I pour the gas after moving?
        - Can I drop a gas marker in the middle of my move?
      no-to:
        - Can I pour Gasoline during the zombie turn as they close in?
        - Can I pour gas after I have fired?
        - Can I use Gasoline to place a marker during a fight?
        - Can I pour Gasoline at any time?
      open:
        - When can I use Gasoline?
        - In which step is a gas marker placed?
      rests-on: [item.limits]
      case:
        set: [hero.at=a1, "hero.items=gasoline,revolver", z1.at=a1, turn.side=heroes]
        after: [hero shoot z1 revolver rolled 2]
        check: hero pour a2
        answer: false
    pour-and-light:
      says: >-
        As reported, pouring Gasoline needs no roll or Fire item, and takes neither the Move Action nor the ranged
        attack. So a Hero can pour, move clear and light it in one go.
      yes-to:
        - Can I pour Gasoline and ignite it in the same turn?
        - Can I drop the gas, run away and then shoot it?
        - Is pouring Gasoline a free action?
        - Can I still move after pouring gas?
      no-to:
        - Does pouring Gasoline use my ranged attack?
        - Do I have to wait a turn before lighting a gas marker?
        - Do I roll to place a gas marker?
        - Do I need a lighter to pour the gas?
      open:
        - How soon can a new Gas Marker be lit?
      rests-on: [gas.markers]
      case:
        set: [hero.at=a2, "hero.items=gasoline,revolver", turn.side=heroes]
        after: [hero pour a1, hero move a4 rolled 2]
        check: hero ignite a1 revolver
        answer: true
    used-up:
      says: >-
        As reported, pouring Gasoline discards the card for one Gas Marker. No rule turns the marker back into the card,
        so it cannot then fuel a Chainsaw or the Truck.
      yes-to:
        - Is Gasoline discarded when I pour it?
        - Is the gas can single use?
        - Does one Gasoline make just one marker?
      no-to:
        - Can I pick a gas marker back up?
        - Can I pour one Gasoline on several spaces?
        - Can I still fuel the truck with Gasoline that I poured out?
        - Do I keep the Gasoline card after placing the marker?
        - Can I move a gas marker after placing it?
      open:
        - How many markers does one Gasoline give?
      case:
        set: [hero.at=a1, hero.items=gasoline, turn.side=heroes]
        after: [hero pour a2]
        check: hero pour b1
        answer: false
    no-weapon:
      says: >-
        As reported, Gasoline is an Explosive Item and no weapon. It cannot be thrown at a Zombie as an attack, and does
        not explode while a Hero carries it.
      yes-to:
        - Is Gasoline an Explosive?
        - Can I carry Gasoline along with two weapons?
        - Is it safe to carry Gasoline and a lighter together?
      no-to:
        - Does Gasoline count as a weapon?
        - Can I throw the gas can at a zombie like a molotov?
        - Can I shoot the Gasoline that another hero is carrying?
        - Is Gasoline a Fire item?
      open:
        - What kind of item is Gasoline?
      rests-on: [item.limits]
      case:
        set: [hero.at=a1, "hero.items=gasoline,revolver,crowbar"]
        query: can-carry hero
        answer: true
ranged.attack:
  rule: Once in her go, a Hero may fire one ranged weapon at a target within its range, counted in spaces.
  source: base/Ranged Attack
  says:
    no-weapon: "{0} has no ranged weapon."
    unarmed: "{0} cannot shoot with {1}."
    once: She has made this turn's ranged attack.
    out-of-range: "The target is {0} spaces away, and {1} reaches {2}."
    shoots: "{0} fires {1}."
  points:
    overview:
      open:
        - How do ranged attacks work?
        - How do I shoot a zombie?
        - What are the rules for firing a gun?
    once:
      says: >-
        A Hero makes one ranged attack a turn at most, with one Item, however many she holds and whether it hits or
        misses.
      yes-to:
        - Is shooting limited to once per turn?
        - Do I have to pick one of my two guns to fire?
        - Is my shot used up even if I miss?
      no-to:
        - Can I shoot twice in one turn?
        - Can I fire both of my guns?
        - Can I dual wield two revolvers for two shots?
        - I missed. Can I try again with my other gun?
        - Do I get another shot after a kill?
        - Can I fire a gun and throw dynamite in the same turn?
      open:
        - How many times can a hero shoot per turn?
        - How many ranged attacks do I get with two guns?
      case:
        set: [hero.at=a1, "hero.items=revolver,pump-shotgun", z1.at=a1, turn.side=heroes]
        after: [hero shoot z1 revolver rolled 2]
        check: hero shoot z1 pump-shotgun
        answer: false
    counting-range:
      says: >-
        Range is counted in spaces by the shortest way, diagonal steps included. The Hero's own space is not counted, so
        an adjacent Zombie is at range 1.
      yes-to:
        - Can I count range diagonally?
        - Does a diagonal count as one space for range?
        - Is an adjacent zombie at range 1?
        - Do I use the shortest route when measuring range?
      no-to:
        - Does my own space count toward range?
        - Do diagonals count double for shooting distance?
        - Is range measured with a ruler?
        - Must range be counted orthogonally?
      open:
        - How do I count range?
        - How is distance measured for a shot?
      case:
        set: [hero.at=a1, z1.at=c3]
        query: range hero z1
        answer: 2
    any-direction:
      says: >-
        A Hero may shoot in any direction at a target that is in range and in sight. She has no facing, and it need not
        be in her row, column or diagonal.
      yes-to:
        - Can I shoot diagonally?
        - Can I shoot a zombie that is behind me?
        - Can I fire at a zombie a knight's move away?
        - Can heroes shoot in any direction?
      no-to:
        - Do I have to shoot in a straight line?
        - Does facing matter for shooting?
        - Must the target be in the same row or column?
        - Is there a firing arc?
      open:
        - In which directions can a hero fire?
      rests-on: [ranged.sight]
      case:
        set: [hero.at=a1, hero.items=revolver, z1.at=b3]
        check: hero shoot z1 revolver
        answer: true
    own-space:
      says: >-
        A Hero may always make her ranged attack at a Zombie on her own space, with no penalty. It comes before her
        fights, so a Zombie that it removes is not fought.
      yes-to:
        - Can I shoot a zombie in my own space?
        - Can I fire at point blank range?
        - Can I walk into a zombie's square and shoot it before fighting?
        - If I shoot the zombie on my square dead, do I skip the fight with it?
      no-to:
        - Is there a minimum range for guns?
        - Does a zombie in my space stop me from shooting it?
        - Is there a penalty for shooting in my own square?
      open:
        - What happens if I shoot at a zombie that shares my space?
      rests-on: [turn.steps]
      case:
        set: [hero.at=a1, hero.items=revolver, z1.at=a1, turn.side=heroes]
        check: hero shoot z1 revolver
        answer: true
    choice-of-target:
      says: >-
        A Hero picks any target in range and in sight, not just the nearest. She may shoot at another space even with a
        Zombie on her own, though she must then fight that one.
      yes-to:
        - Can I choose which zombie to shoot?
        - Can I shoot out of my space while a zombie is in it?
        - Can I pick the Zombie Hero out of a crowd with my revolver?
        - A zombie is on me. Can I shoot a different one two squares away?
      no-to:
        - Do I have to shoot the closest zombie?
        - Must I target the zombie in my own space first?
        - Does the zombie player choose which zombie gets hit?
      open:
        - Who picks the target of a ranged attack?
      case:
        set: [hero.at=a1, hero.items=revolver, z1.at=a1, z2.at=a4, turn.side=heroes]
        check: hero shoot z2 revolver
        answer: true
    no-friendly-fire:
      says: >-
        A Hero may shoot at a Zombie that shares a space with another Hero, at no penalty. A gunshot never harms a Hero,
        even on a miss; only Dynamite and exploding gas do.
      yes-to:
        - Can I shoot into a space with another hero in it?
        - Can I shoot the zombie that is attacking my friend?
        - Is it safe to fire at a zombie on a teammate's square?
      no-to:
        - Can I accidentally hit another hero when I miss?
        - Is there friendly fire with guns?
        - Is there a penalty for shooting into melee?
        - Can I shoot another hero?
        - Can I shoot an infected teammate before she turns?
      open:
        - What happens if I miss a zombie that shares a space with a hero?
      case:
        set: [hero.at=a1, hero.items=revolver, z1.at=a3, sally.at=a3, turn.side=heroes]
        after: [hero shoot z1 revolver rolled 2]
        query: value pieces.sally.wounds
        answer: 0
    hit-or-killed:
      says: >-
        A ranged Hit deals one wound, which removes an ordinary Zombie with no doubles or further roll. Killed fills
        every Health box, so the two differ only against a Zombie Hero.
      yes-to:
        - Does one hit from a gun kill a normal zombie?
        - Is a hit just one wound?
        - Does a Zombie Hero take only one wound from a revolver hit?
      no-to:
        - Do I need doubles to kill with a gun?
        - Do I roll for damage after a hit?
        - Does a gunshot merely fend off a zombie?
        - Does a shotgun hit kill an unhurt Zombie Hero outright?
      open:
        - What is the difference between Hit and Killed?
        - How much damage does a gun do?
        - What happens when I hit a zombie with a ranged attack?
      rests-on: [hero.wounds]
      case:
        set:
          [hero.at=a1, hero.items=revolver, z1.kind=zombie-hero, z1.health=3, z1.at=a3, sally.at=l1, turn.side=heroes]
        after: [hero shoot z1 revolver rolled 6]
        query: value pieces.z1.wounds
        answer: 1
    not-a-fight:
      says: >-
        A ranged attack is not a fight. The Zombie rolls nothing, a miss does not hurt the Hero, and Fight: cards,
        Combat Bonuses and extra Fight Dice do not apply to it.
      yes-to:
        - Is a ranged attack different from a fight?
        - Is the hero the only one who rolls for a shot?
        - Am I unhurt if my shot misses?
      no-to:
        - Does shooting count as a fight?
        - Does the zombie roll to defend against a shot?
        - Can the zombie player play a Fight card against my ranged attack?
        - Do extra fight dice apply to shooting?
        - Do I take a wound if I miss my shot?
      open:
        - What does the zombie roll when it is shot at?
        - What happens if my shot misses?
      case:
        set: [hero.at=a1, hero.items=revolver, hero.cards=heroic-resolve, z1.at=a2]
        odds: shoot hero z1 revolver
        answer: {"0": 1/2, "1": 1/2}
    no-guns-in-fights:
      says: >-
        The Revolver, Pump Shotgun and Signal Flare are fired only in the ranged attack step of a Hero's own go. As
        reported they have no Combat Bonus, so in a fight she rolls as if unarmed.
      yes-to:
        - Do I fight with my normal two dice when all I have is a gun?
        - Are guns useless in hand to hand combat?
        - Is the ranged attack step the only time that I can fire?
      no-to:
        - Can I use a gun in a fight?
        - Does the Revolver give me an extra die in melee?
        - Can I fire the shotgun instead of rolling fight dice?
        - Can I shoot a zombie as it moves into my space?
        - Can I save my shot for overwatch?
        - Can I club a zombie with my shotgun?
      open:
        - What good is a gun in close combat?
      rests-on: [turn.steps, item.ranged-weapons]
      case:
        set: [hero.at=a1, hero.items=revolver, z1.at=a1, turn.side=heroes]
        after: ["hero engage z1 rolled 1,2 against 4"]
        check: hero shoot z1 revolver
        answer: false
    new-weapon:
      says: >-
        A Hero may fire a weapon in the very go in which she finds it or is handed it, as long as no other Hero has used
        it in that turn.
      yes-to:
        - Can I shoot with a gun I just found?
        - Can I search, draw a revolver and fire it in the same turn?
        - Can I fire an unused gun that another hero just gave me?
        - Is a new weapon ready straight away?
      no-to:
        - Do I have to wait a turn to use a weapon I found?
        - Does it take an action to equip a gun?
        - Must I hold the shotgun at the start of my turn to fire it?
      open:
        - How soon can I fire a newly found gun?
      rests-on: [ranged.one-user]
      case:
        set: [board.buildings.bank.at=a1-b3, hero.at=a1, z1.at=a3, turn.side=heroes, turn.sun=9]
        after: [hero search found revolver]
        check: hero shoot z1 revolver
        answer: true
    needs-a-weapon:
      says: >-
        A ranged attack needs an Item that has a Range, or a Fire item to throw at a Gas Marker. A Hero with neither can
        attack only by fighting on her own space.
      yes-to:
        - Do I need a ranged weapon to attack from a distance?
        - Does an unarmed hero have to share a space with a zombie to attack it?
        - Must an item list a Range for me to shoot a zombie with it?
      no-to:
        - Can I make a ranged attack without a weapon?
        - Can an unarmed hero attack an adjacent zombie?
        - Can I throw any old item at a zombie?
        - Does every hero have a basic ranged attack?
      open:
        - What do I need in order to make a ranged attack?
      case:
        set: [hero.at=a1, z1.at=a2, turn.side=heroes]
        check: hero shoot z1
        answer: false
    no-modifiers:
      says: >-
        A shot needs the same roll at any distance within its range. There is no bonus for being close, and no penalty
        for cover or for firing through a wall.
      yes-to:
        - Is the to-hit number the same at every range?
        - Do I need the same roll when shooting through a window?
        - Can I shoot at exactly my maximum range with the usual roll?
      no-to:
        - Is it easier to hit at close range?
        - Is there a penalty for long range shots?
        - Do zombies get cover inside buildings?
        - Do I get a bonus to hit for aiming or standing still?
      open:
        - What modifiers apply to a ranged attack?
        - How does distance affect my chance to hit?
      case:
        set: [board.buildings.bank.at=a1-b3, hero.at=b1, hero.items=revolver, z1.at=e1]
        odds: shoot hero z1 revolver
        answer: {"0": 1/2, "1": 1/2}
    each-hero:
      says: >-
        Every Hero has her own ranged attack, so several Heroes may shoot in one turn, even at the same Zombie, each
        with her own weapon.
      yes-to:
        - Can two heroes shoot the same zombie in one turn?
        - Can all four heroes fire in the same round?
        - My friend missed. Can I take a shot at that zombie with my own gun?
      no-to:
        - Is the team limited to one ranged attack per turn?
        - Can a zombie only be shot at once a round?
        - Does one hero's shot use up my other hero's shot?
      open:
        - How many heroes can shoot in a turn?
        - Is the one shot a turn per hero or per player?
      case:
        set: [hero.at=a1, hero.items=revolver, sally.at=b1, sally.items=pump-shotgun, z1.at=a3, turn.side=heroes]
        after: [hero shoot z1 revolver rolled 2]
        check: sally shoot z1 pump-shotgun
        answer: true
ranged.sight:
  rule: >-
    Walls and doors block sight, except a wall that the Hero is touching. Another building's wall in line with that one
    still does. Models never do. The line is taken from centre to centre, which the book leaves to its diagrams.
  source: base/Line of Sight for Ranged Attacks
  says: {unseen: "{0} cannot see {1}."}
  points:
    overview:
      open:
        - How does line of sight work?
        - What blocks line of sight?
        - What can a hero see?
    needed:
      says: >-
        Every ranged attack needs a line of sight from the Hero to the Zombie or space that she aims at, however short
        the range. Her own space is always in sight.
      yes-to:
        - Do I need line of sight to shoot?
        - Do I need to see the target space to fire the shotgun?
        - Do I always have line of sight to my own square?
        - Does the Signal Flare need line of sight?
      no-to:
        - Can I shoot a zombie that is in range but out of sight?
        - Can I fire blind at a hidden zombie?
        - Is being in range enough to take a shot?
        - Can I shoot if only my teammate can see the zombie?
      open:
        - When do I need line of sight?
      case:
        set: [board.buildings.bank.at=a1-b3, hero.at=d1, hero.items=revolver, z1.at=b1]
        check: hero shoot z1 revolver
        answer: false
    walls:
      says: >-
        A wall blocks a Hero's sight unless she is touching it, which means that it runs along an edge of her own space.
        She can see and shoot through a wall that she touches.
      yes-to:
        - Can I shoot through a wall that I am standing next to?
        - Do I have to be touching a wall to shoot through it?
        - Does a wall two spaces away block my shot?
        - Can I shoot an adjacent zombie on the other side of my wall?
      no-to:
        - Can I shoot through a wall from a distance?
        - Can I see through a wall that is one space away from my square?
        - Does a wall that I am touching block my line of sight?
        - Do walls always block shots?
      open:
        - Can you shoot through walls?
        - Do walls block line of sight?
        - What does touching a wall mean?
      case:
        set: [board.buildings.bank.at=a1-b3, hero.at=c1, z1.at=a1]
        query: sees hero z1
        answer: true
    shooting-out:
      says: >-
        From inside a building a Hero can shoot out through any wall that her space touches, as if by a window, to her
        weapon's full range. No window needs to be drawn there.
      yes-to:
        - Can I shoot out of a building if I am against the wall?
        - Can I shoot out of a window?
        - Does every wall count as having windows?
        - Can I shoot through my wall at a zombie three spaces down the street?
      no-to:
        - Do I need a window printed on the board to shoot outside?
        - Can I shoot outside from the middle of a room, away from the walls?
        - Is shooting through a wall limited to the space just behind it?
        - Do I have to go outdoors to shoot zombies in the street?
      open:
        - How do I shoot out of a building?
        - Where are the windows?
      case:
        set: [board.buildings.bank.at=a1-b3, hero.at=b1, hero.items=revolver, z1.at=e1]
        check: hero shoot z1 revolver
        answer: true
    shooting-in:
      says: >-
        A Hero outside a building can see and shoot into it through a wall that her space touches. From any farther off
        she cannot see in.
      yes-to:
        - Can I shoot into a building from outside if I am next to the wall?
        - Do I have to stand against the building to shoot zombies inside?
        - Does shooting through windows work from the outside too?
      no-to:
        - Can I shoot into a building from across the street?
        - Do I have to enter a building to shoot the zombies in it?
        - I am two squares from the diner. Can I shoot a zombie inside?
        - Are windows one-way, for shooting out only?
      open:
        - How do I shoot a zombie that is inside a building?
      case:
        set: [board.buildings.bank.at=a1-b3, hero.at=c3, hero.items=revolver, z1.at=a3]
        check: hero shoot z1 revolver
        answer: true
    target-at-the-wall:
      says: >-
        Only the Hero's own place at a wall counts. A Zombie that stands against a wall is still hidden from a Hero on
        the other side who does not touch it.
      yes-to:
        - Does it have to be the hero who touches the wall?
        - Is a zombie right behind a distant wall hidden from me?
        - Does the wall still block my shot when only the zombie is next to it?
      no-to:
        - Can I shoot a zombie through a wall because the zombie is touching it?
        - Can I see a zombie standing at the window from far away?
        - Is line of sight always mutual?
        - Does a teammate at the wall let me see through it?
      open:
        - Who has to be next to the wall, the shooter or the target?
      case:
        set: [board.buildings.bank.at=a1-b3, hero.at=d1, z1.at=b1]
        query: sees hero z1
        answer: false
    doors:
      says: >-
        For sight, a door is just part of its wall. A Hero can shoot through it only if she touches that wall, and not
        from farther back, even straight through the opening.
      yes-to:
        - Do doors block line of sight?
        - Is a door treated like a wall for shooting?
        - Can I shoot through a door when I am standing right at it?
        - Do I have to be next to the doorway's wall to fire through it?
      no-to:
        - Can I shoot through an open door from a distance?
        - I am two spaces back, lined up with the doorway. Can I shoot the zombie beyond it?
        - Does a doorway give line of sight into a building from across the road?
        - Can I see through a door from the far side of the room?
      open:
        - Can I shoot through a door?
        - How do doors affect line of sight?
      case:
        set: [board.buildings.bank.at=a1-b3, board.buildings.bank.doors=b2/c2, hero.at=d2, z1.at=b2]
        query: sees hero z1
        answer: false
    models:
      says: >-
        Models never block sight. A Hero may shoot past or over other Heroes and Zombies, and those in between are not
        hit.
      yes-to:
        - Can I shoot past another hero?
        - Can I shoot through a zombie to hit the one behind it?
        - Can I fire over a crowd of zombies?
        - My friend is standing between me and the zombie. Can I still shoot?
      no-to:
        - Do other heroes block line of sight?
        - Do zombies block line of sight?
        - Do figures in the way get hit by my shot?
        - Can a zombie shield another zombie from gunfire?
      open:
        - What happens if a miniature is in the line of fire?
      case:
        set: [hero.at=a1, hero.items=revolver, sally.at=a2, z2.at=a3, z1.at=a4]
        check: hero shoot z1 revolver
        answer: true
    outside-corner:
      says: >-
        A Hero who stands diagonally off a building's outside corner touches neither of its walls, so she cannot see
        into the building.
      yes-to:
        - Do both walls block my sight when I stand at the outside corner of a building?
        - Do I have to step alongside the wall from the corner to shoot inside?
        - Is a zombie inside hidden from a hero diagonally off the building's corner?
      no-to:
        - Can I shoot into a building from its outside corner?
        - Does touching only the corner count as touching the wall?
        - Can I see diagonally into a building through the exterior corner?
        - I am kitty-corner to the barn. Can I shoot the zombie just inside?
      open:
        - What can I see from the outside corner of a building?
      case:
        set: [board.buildings.bank.at=a1-b3, hero.at=c4, z1.at=b3]
        query: sees hero z1
        answer: false
    inside-corner:
      says: >-
        A Hero in the corner of a room touches both walls there, so she can see and shoot through either, and diagonally
        out through the corner.
      yes-to:
        - Can I shoot through both walls from the inside corner of a building?
        - Can I shoot diagonally out of the corner of a room?
        - Can a hero touch two walls at once?
      no-to:
        - Do I have to choose one wall to look through when I am in a room's corner?
        - Is there a blind spot diagonally beyond the corner of the room that I stand in?
        - Does standing in an inside corner block my view out?
      open:
        - What can I see from the corner space inside a building?
        - Which wall do I shoot through when I am touching two?
      case:
        set: [board.buildings.bank.at=a1-b3, hero.at=b3, z1.at=c4]
        query: sees hero z1
        answer: true
    at-an-angle:
      says: >-
        A Hero sees through a wall that she touches at any angle, off to either side as well as straight ahead, and not
        only through the stretch beside her own space.
      yes-to:
        - Can I shoot diagonally through a wall that I am touching?
        - Can I fire at an angle out of a window?
        - Does the whole length of the wall count when I touch part of it?
        - Can I shoot diagonally through a door I am standing at?
      no-to:
        - Must a shot through a wall go straight ahead?
        - Can I only see through the wall segment on my own square?
        - Is my view through a window limited to one row of spaces?
      open:
        - How wide is my view through a wall?
      case:
        set: [board.buildings.bank.at=a1-b3, hero.at=c1, z1.at=b3]
        query: sees hero z1
        answer: true
    second-wall:
      says: >-
        Touching one wall opens only that wall. Any other on the line still blocks the shot, be it the far side of the
        building, an inner wall or another building's.
      yes-to:
        - Does a second wall block my shot even though I touch the first?
        - Do interior walls block line of sight between rooms?
        - Does a building between me and the zombie block my shot?
      no-to:
        - Can I shoot right through a building and out the far side?
        - Does touching one wall let me see through all of the building's walls?
        - Can I shoot from inside one building into another across the street?
        - Can I shoot over a building?
      open:
        - How many walls can I shoot through?
      case:
        set: [board.buildings.bank.at=b1-c3, hero.at=a2, z1.at=d2]
        query: sees hero z1
        answer: false
    drawing-the-line:
      says: >-
        The rulebook shows sight only by diagrams, and gives no way to draw the line. It is assumed to run from the
        centre of the Hero's space to the centre of the target's, and may just graze a corner.
      open:
        - How do I trace line of sight?
        - Is line of sight measured center to center?
        - Do I draw the line from corner to corner or from the middle of the space?
        - Can I shoot around the corner of a building?
        - What if the line of sight just clips a corner?
        - Can I shoot diagonally past a building's corner?
        - Do I use true line of sight from the miniature?
        - How do we settle a borderline line of sight?
      case:
        set: [board.buildings.bank.at=a1-b3, hero.at=c3, z1.at=b4]
        query: sees hero z1
        answer: true
    scenery:
      says: >-
        In the rulebook only walls and their doors block sight. The Truck, markers and scenery drawn on the board do
        not, unless a rule printed on the board says so.
      yes-to:
        - Can I shoot past the truck?
        - Are walls the only terrain that blocks line of sight?
        - Can I shoot across a spawning pit?
      no-to:
        - Does the truck block line of sight?
        - Do trees or cars in the artwork block shots?
        - Does furniture inside a building block my view?
        - Do gas markers block line of sight?
      open:
        - What effect does scenery have on shooting?
      case:
        set: [board.truck=a2, board.pits=a3, hero.at=a1, z1.at=a4]
        query: sees hero z1
        answer: true
ranged.one-user:
  rule: No weapon card can be used by two Heroes in one turn. Another copy of it can.
  source: base/Ranged Attack
  says: {used: "Another Hero has used {0} this turn.", handed: "It is the {0} copy."}
  points:
    overview:
      open:
        - What are the rules for sharing a weapon?
        - How does the limit of one user for a weapon work?
        - What does the FAQ say about passing weapons around?
    guns:
      says: >-
        A gun that one Hero has fired cannot be fired by another in the same turn, even if it is handed over properly,
        and whether it hit or missed.
      yes-to:
        - Is a gun limited to one hero's shot per turn?
        - Does the second hero have to wait to fire a revolver that was just used?
        - Does a missed shot still count as using the gun for that turn?
      no-to:
        - Can two heroes fire the same gun in one turn?
        - Can we pass the shotgun around so that everyone shoots it?
        - Billy fires the revolver, then Sally walks over and takes it. Can she shoot too?
        - Can I fire a gun that my teammate already shot this turn?
      open:
        - How many heroes can fire one gun in a turn?
      case:
        set: [hero.at=a1, hero.items=revolver, sally.at=a1, z1.at=a3, turn.side=heroes]
        after: [hero shoot z1 revolver rolled 2, sally take hero revolver]
        check: sally shoot z1 revolver
        answer: false
    hand-weapons:
      says: >-
        A hand weapon that one Hero has used cannot be used by another in the same turn. By the designer's ruling it
        counts as used only if its Combat Bonus was taken.
      yes-to:
        - Does the one hero per turn limit apply to hand weapons too?
        - Can I use a bat that my friend carried through a fight but never swung?
        - Is a melee weapon used up for other heroes once its bonus is taken that turn?
      no-to:
        - Can two heroes use the same hand weapon in one turn?
        - Can we pass the chainsaw along so that each of us fights with it this turn?
        - Is the rule against sharing only for guns?
        - My friend just swung the bat. Can I take it and swing it in the same turn?
      open:
        - When does a hand weapon count as used for sharing?
      rests-on: [item.hand-weapons]
      case:
        set: [hero.at=a1, hero.items=baseball-bat, sally.at=a1, z1.at=a1, turn.side=heroes]
        after:
          ["hero fight z1 rolled 1,2,6 against 3 swings 5", sally take hero baseball-bat,
           "sally engage z1 rolled 1,2 against 3"]
        check: sally use baseball-bat rolled 6
        answer: false
    other-items:
      says: >-
        Each Item card, weapon or not, serves only one Hero in a turn. Once she has used it, a Hero who is handed it
        must wait for the next turn.
      yes-to:
        - Does the one user per turn rule apply to items other than weapons?
        - Is every item limited to one hero's use per turn?
        - Do we need two lighters for two heroes to light dynamite in one turn?
      no-to:
        - Can two heroes use the same item in one turn?
        - Can we pass one lighter around to light two sticks of dynamite in a turn?
        - Are ordinary items exempt from the rule against sharing?
      open:
        - Which items can be used by only one hero a turn?
        - How many heroes can use one lighter in a turn?
      untested: >-
        The logic tracks a second user only for weapons, so it lets two Heroes light Dynamite with one Lighter.
    other-copy:
      says: >-
        The limit of one user a turn is on each card, so two Heroes may each use their own copy of a weapon in the same
        turn.
      yes-to:
        - Can two heroes each fire their own revolver in the same turn?
        - Can we both use a Baseball Bat if we each have one?
        - Is the limit of one user per physical card?
      no-to:
        - Does firing one Revolver stop other Revolvers being fired that turn?
        - Is only one shotgun allowed to fire each round?
        - Do two copies of a weapon count as the same weapon for sharing?
      open:
        - Is the one-user rule per card or per weapon name?
        - What if two heroes have the same type of gun?
      case:
        set: [hero.at=a1, hero.items=revolver, sally.at=b1, sally.items=revolver, z1.at=a3, turn.side=heroes]
        after: [hero shoot z1 revolver rolled 2]
        check: sally shoot z1 revolver
        answer: true
    next-turn:
      says: >-
        A weapon that has been used can still change hands in that turn. Its new holder may use it from the next turn
        on, which includes the fights of the Zombie Turn that follows.
      yes-to:
        - Can I take a gun that another hero has already fired this turn?
        - Can I use a weapon in the zombie turn that my friend used in the hero turn?
        - Does the limit of one user reset each turn?
        - Can I fire the borrowed revolver next turn?
      no-to:
        - Is a used weapon stuck with its hero until the turn ends?
        - Does the ban on a second user last through the zombie turn?
        - Is a weapon bound for good to the first hero who uses it?
      open:
        - When can I use a weapon that another hero used and gave me?
      case:
        set: [hero.at=a1, hero.items=baseball-bat, sally.at=a1, z1.at=a1, turn.side=heroes, turn.sun=9]
        after:
          ["hero fight z1 rolled 1,2,6 against 3 swings 5", sally take hero baseball-bat,
           "sally fight z1 rolled 1,6 against 3", zombies end, "sally engage z1 rolled 1,2 against 3"]
        check: sally use baseball-bat rolled 6
        answer: true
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
  points:
    overview:
      open:
        - How do Gas Markers work?
        - How do I blow up the gasoline?
        - What happens when a gas marker explodes?
    shoot-it:
      says: >-
        Any ranged weapon can light a Gas Marker, with no Fire item. The Hero shoots as if at a Zombie, with that
        weapon's usual range, roll to hit and risk of being lost.
      yes-to:
        - Can I shoot a gas marker to ignite it?
        - Can the Revolver set off the gas?
        - Can I light a gas marker with the Signal Flare?
        - Can my gun run out of ammo when I shoot the gas?
        - Does the shotgun work on a gas marker?
      no-to:
        - Do I need a Fire item to light gas if I have a gun?
        - Does shooting a gas marker hit automatically?
        - Can I ignite the gas with a baseball bat?
      open:
        - What do I need to roll to shoot a Gas Marker?
        - From how far away can I shoot the gas?
      rests-on: [item.ranged-weapons]
      case:
        set: [hero.at=a1, hero.items=revolver, board.gas=a4, turn.side=heroes]
        check: hero ignite a4 revolver
        answer: true
    throw-fire:
      says: >-
        Any Item with the Fire keyword, such as a Lighter or a Torch, can be thrown at a Gas Marker up to 2 spaces away,
        and lights it on a 3 or more.
      yes-to:
        - Can I throw a lighter at a gas marker?
        - Can the Torch ignite the gas from two spaces away?
        - Does a thrown Fire item light the gas on a 3?
        - Do I have to roll when I throw a lighter at adjacent gas?
      no-to:
        - Can I throw the lighter 3 spaces at the gas?
        - Does a Fire item light a gas marker automatically?
        - Does a thrown torch ignite the gas on a 2?
      open:
        - How far can I throw a Fire item?
        - What do I roll to light gas with a lighter?
        - What does the Lighter do to a Gas Marker?
      case:
        set: [hero.at=a1, hero.items=lighter, board.gas=a4, turn.side=heroes]
        check: hero ignite a4 lighter
        answer: false
    fire-is-lost:
      says: >-
        A Fire item that is thrown at a Gas Marker is discarded, whether or not the gas catches. Only Mr. Goddard's own
        Fire is kept.
      yes-to:
        - Do I lose the lighter when I throw it at the gas?
        - Is the Torch discarded even if my throw at the gas misses?
        - Does lighting a gas marker use up the Fire card?
      no-to:
        - Do I keep my lighter after igniting a gas marker?
        - Do I get the lighter back if the gas fails to light?
        - Can I pick up the torch that I threw at the gas?
        - Can one Lighter be thrown at gas markers again and again?
      open:
        - What happens to a Fire item after it is thrown?
      rests-on: [goddard.fire]
      case:
        set: [hero.at=a1, hero.items=lighter, board.gas=a3, sally.at=l1, "discards.heroes=[]", turn.side=heroes]
        after: [hero ignite a3 lighter rolled 2]
        query: value discards.heroes
        answer: [lighter]
    ranged-attack:
      says: >-
        Lighting a Gas Marker, by a shot or a thrown Fire item, is the Hero's one ranged attack. So it is done in her
        own go, never in the Zombie Turn, and she must see the space.
      yes-to:
        - Does igniting gas count as my ranged attack?
        - Do I need line of sight to light a gas marker?
        - Is throwing a lighter at the gas a ranged attack?
      no-to:
        - Can I ignite the gas during the zombie turn as they walk onto it?
        - Can I light a gas marker and shoot a zombie in the same turn?
        - Is lighting the gas a free action?
        - Can I throw a lighter at gas that is out of my sight?
      open:
        - When can a Gas Marker be ignited?
      rests-on: [ranged.attack, ranged.sight]
      case:
        set: [hero.at=a1, "hero.items=lighter,revolver", board.gas=a3, z1.at=a1, turn.side=heroes]
        after: [hero ignite a3 lighter rolled 1]
        check: hero shoot z1 revolver
        answer: false
    own-space:
      says: >-
        When a Gas Marker explodes, every model on its space is killed outright with no roll, however many there are,
        Zombie Heroes included.
      yes-to:
        - Does the gas explosion kill all the zombies in its space?
        - Are zombies on the gas marker killed automatically?
        - Does exploding gas kill a Zombie Hero outright?
      no-to:
        - Do I roll for each zombie standing on the gas marker?
        - Can a zombie on the marker's own space survive the explosion?
        - Does a zombie hero take only one wound from the gas?
        - Is there a limit to how many zombies one gas marker kills?
      open:
        - What happens to zombies standing on the gas when it blows?
      case:
        set:
          [scenario=die-zombies-die, turn.side=heroes, turn.sun=9, hero.at=a1, hero.items=revolver, board.gas=a4,
           z1.at=a4, z2.kind=zombie-hero, z2.health=3, z2.at=a4]
        after: [hero ignite a4 revolver rolled 4]
        query: value zombies_killed
        answer: 2
    adjacent:
      says: >-
        A gas explosion kills each model on an adjacent space, diagonals included, on a 3 or more, taken as one roll for
        each. Nothing two spaces away is harmed.
      yes-to:
        - Does the gas explosion hit adjacent spaces?
        - Does the gas blast reach diagonally?
        - Do I roll separately for each zombie next to the gas marker?
        - Am I safe two spaces away from exploding gas?
      no-to:
        - Are zombies next to the gas marker killed automatically?
        - Does the gas explosion reach two squares?
        - Does a 2 kill a zombie beside the exploding gas?
      open:
        - How big is the gas blast radius?
        - What do I roll for zombies adjacent to a gas explosion?
      rests-on: [designer.adjacent]
      case:
        set:
          [scenario=die-zombies-die, turn.side=heroes, turn.sun=9, hero.at=a1, hero.items=revolver, board.gas=a4,
           z1.at=b5, z2.at=b5, z3.at=a6]
        after: ["hero ignite a4 revolver rolled 4 blast 3,2"]
        query: value zombies_killed
        answer: 1
    heroes-too:
      says: >-
        A gas explosion treats Heroes like Zombies, even the one who lit it. One on the marker's space is killed
        outright, whatever her Health, and one beside it is killed on a 3 or more.
      yes-to:
        - Can a gas explosion kill heroes?
        - Can I blow myself up with the gas marker?
        - Does a hero at full health die if she is on the exploding gas?
        - Am I at risk if I light the gas from the next square?
      no-to:
        - Are heroes immune to the gas blast?
        - Does a hero just take one wound from exploding gas?
        - Is the hero who lights the gas safe from it?
      open:
        - What happens to a hero caught in a gas explosion?
        - How much damage does burning gas do to a hero?
      case:
        set: [hero.at=a1, hero.items=revolver, board.gas=a2, sally.at=l1, turn.side=heroes, turn.sun=9]
        after: [hero ignite a2 revolver rolled 4 blast 3]
        query: value heroes_killed
        answer: 1
    through-walls:
      says: >-
        By the designer's ruling, a wall does not stop spaces being adjacent, so a gas explosion reaches the models just
        behind one as usual.
      yes-to:
        - Does the gas explosion go through walls?
        - Can gas outside a building kill a zombie just inside?
        - Do I roll for a hero on the other side of a wall from the exploding gas?
      no-to:
        - Do walls block the gas blast?
        - Am I safe from the gas explosion behind a wall?
        - Does the gas blast need line of sight to adjacent models?
      open:
        - How do walls affect a gas explosion?
        - What happens to someone indoors when the gas blows just outside?
      rests-on: [designer.adjacent]
      case:
        set:
          [scenario=die-zombies-die, turn.side=heroes, turn.sun=9, board.buildings.bank.at=a1-b3, hero.at=e1,
           hero.items=revolver, board.gas=c1, z1.at=b1]
        after: [hero ignite c1 revolver rolled 4 blast 3]
        query: value zombies_killed
        answer: 1
    harmless-unlit:
      says: >-
        An unlit Gas Marker does nothing. Heroes and Zombies move through it and stand on it freely, and no rule lets a
        Zombie light or remove it.
      yes-to:
        - Can zombies walk through a gas marker?
        - Can a hero stand on a gas marker safely?
        - Can I carry a torch across the gas without setting it off?
      no-to:
        - Does a gas marker explode when a zombie steps on it?
        - Does a gas marker block movement?
        - Can the zombie player ignite the gas?
        - Can zombies remove a gas marker?
        - Does spilled gas slow zombies down?
      open:
        - What does a Gas Marker do before it is lit?
      case:
        set: [hero.at=a1, hero.items=torch, board.gas=a2, turn.side=heroes]
        check: hero move a2 a3 rolled 2
        answer: true
    stays-until-lit:
      says: >-
        A Gas Marker stays on the board until it is lit, so after a miss it can be tried again in another go.
      yes-to:
        - Does the gas marker stay if I miss it?
        - Can I leave a gas marker for later turns?
        - Can another hero try to light the gas after I fail?
        - Can a hero light gas that someone else poured?
      no-to:
        - Does a gas marker evaporate at the end of the turn?
        - Is the gas marker removed when my shot misses?
        - Must I light the gas in the turn that I pour it?
      open:
        - How long does a Gas Marker last?
        - What happens if I fail to ignite the gas?
      case:
        set: [hero.at=a1, hero.items=revolver, sally.at=b1, sally.items=revolver, board.gas=a4, turn.side=heroes]
        after: [hero ignite a4 revolver rolled 3]
        check: sally ignite a4 revolver
        answer: true
    gone-after:
      says: >-
        A Gas Marker explodes once and is then removed. It leaves no fire behind, and does no harm to walls or
        buildings.
      yes-to:
        - Is the gas marker removed after it explodes?
        - Can I walk through the space after the gas has blown up?
        - Is a gas explosion a one-off?
      no-to:
        - Does the gas keep burning after the explosion?
        - Can the same gas marker be lit twice?
        - Does a gas explosion destroy walls?
        - Can I burn down a building with gasoline?
      open:
        - What is left after a Gas Marker explodes?
      case:
        set: [hero.at=a1, hero.items=revolver, sally.at=b1, sally.items=revolver, board.gas=a4, turn.side=heroes]
        after: [hero ignite a4 revolver rolled 4]
        check: sally ignite a4 revolver
        answer: false
    chain-reaction:
      says: >-
        The rulebook lights a Gas Marker only by an attack aimed at it. It does not say that Dynamite, another marker's
        blast or a shot at a Zombie there sets it off, and none is taken to.
      open:
        - Do gas markers chain react?
        - Does one gas explosion set off an adjacent gas marker?
        - Can Dynamite ignite a gas marker?
        - Does shooting a zombie that stands on the gas light the marker?
        - Does a shotgun blast at zombies also ignite the gas in their space?
        - What happens when two gas markers are next to each other?
        - What if dynamite lands on spilled gasoline?
        - Can I make a trail of gas and light it all at once?
      case:
        set: [hero.at=a1, hero.items=revolver, sally.at=l1, "board.gas=a4,a5", turn.side=heroes]
        after: [hero ignite a4 revolver rolled 4]
        query: value board.gas
        answer: [a5]
