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
        - How do we pass stuff between our characters?
        - whats the procedure for handing a gun to a buddy
        - Could someone walk me through swapping equipment?
        - Becky has gear that Jake needs. How does he get it from her?
        - trading rules?
        - Are survivors allowed to share their loot, and how?
        - How do I transfer a card from one of my guys to another?
    same-space:
      says: >-
        Heroes can exchange Items only when they are on the same space. Nothing can be handed or thrown to a Hero on an
        adjacent space, or elsewhere in the building.
      yes-to:
        - Do heroes have to be in the same space to trade items?
        - Can I give my revolver to a hero on my square?
        - Can two heroes on one large center space swap gear?
        - Do our figures need to share a square before I can pass a gun?
        - Jake and Becky are standing on the same tile. Can he hand her the keys?
        - We can't trade from neighbouring squares, right?
        - same square only for swapping stuff?
        - Do I have to walk all the way onto my buddy's spot to give him something?
      no-to:
        - Can I trade with a hero in an adjacent space?
        - Can I throw a weapon to another hero?
        - Can I pass an item through a wall or window?
        - We are in the same building but on different squares. Can we swap cards?
        - Can heroes exchange items at any distance?
        - Can I toss the gas can to my friend one square over?
        - Is being next to each other close enough to swap equipment?
        - Billy is diagonal to Sally and has a spare bat. Can he pass it across?
        - can u trade with someone in the same room but not the same square
        - I play two characters at opposite ends of town. Can I shift items between them?
        - Can I chuck my pistol across the street to a teammate?
        - Can we hand things over without standing on the same spot?
        - Is line of sight enough to lob an item to another survivor?
        - trade with adjacent hero?
        - I can launch my pistol to the friend on the case beside?
        - Can I toss an item to a hero one space away?
        - Can I toss a gun to a friend one square over?
        - Can I toss a weapon to someone on the next square?
        - We're both in the church but on different squares, that's close enough to swap gear, right?
      open:
        - How close do heroes need to be to exchange items?
        - Is trading same square or adjacent?
        - Where do two characters have to stand to pass gear?
      case:
        set: [hero.at=a1, hero.items=revolver, sally.at=a2]
        check: hero give sally revolver
        answer: false
    after-the-move:
      says: >-
        A Hero exchanges Items after her Move Action and before her ranged attack, with those on the space where she
        then stands. She cannot trade first and then move, or trade in passing.
      sources: ["base/Exchange Items; The Hero Turn"]
      yes-to:
        - Can I move onto another hero's space and then trade?
        - Does the exchange come after moving?
        - Do I have to end my move on a hero's space to hand her something?
        - Can I run over to my buddy and hand him the keys when I get there?
        - Do I need to finish walking before we swap gear?
        - Does handing stuff over come before my shot?
        - I can't pass an item and then move off, right?
        - Is it too late to trade once I've fired?
      no-to:
        - Can I trade items before I move?
        - Can I hand off an item while running through another hero's space?
        - We start on the same square. Can I take his shotgun on my turn and then walk away?
        - Can I shoot and then give the gun away in the same go?
        - Can I trade after my fight?
        - Can I give Sally my gun first and then roll to move?
        - Billy rolled a 5 and Jake is two squares along. Can he drop off the bat on the way and keep going?
        - can i grab an item from a teammate as i pass by
        - Can we swap things at any time we like?
        - Can heroes pass gear to each other during the zombies' movement?
        - Can I trade at the very start of my turn and leave afterwards?
        - Can I carry on with my leftover movement after a handoff?
        - Can I fire my revolver, then pass it to my friend before my go ends?
        - trade before moving?
        - Can I hand my bat to someone as I run through their square and then keep going?
        - >-
          Sally ran through Johnny's square on her way to the door. Can she hand him the first aid kit in passing and
          carry on moving?
        - Can I hand off an item as I run past another hero?
        - Can I hand something over as I run past a teammate and keep going?
        - Can I grab a weapon from a friend and then walk off with it in the same turn?
      open:
        - When can heroes exchange items?
        - Do I trade before or after moving?
        - At what point in my turn do I hand things over?
        - Is swapping gear at the beginning or the end of movement?
        - when can we trade
        - Can I shoot my gun first and then give it to my buddy in the same turn?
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
      sources: ["base/Exchange Items; The Hero Turn"]
      yes-to:
        - Is trading items a free action?
        - Can I search and then give the item I found to a hero in my space?
        - Can I trade if I stay where I am?
        - Can I trade and still shoot that turn?
        - Can I pass a gun and search on the same turn?
        - Jake stood still this turn. Can he still hand his lighter to Becky on his square?
        - giving an item is free, right?
        - Can I swap gear without giving up my move?
        - Does my friend still get her whole turn after I hand her something?
        - Can I move, trade and shoot all in one go?
        - is trading free
        - Becky searched rather than moved. Can she still pass what she found to Billy in the same square?
        - I searched instead of moving. Can I give the find to the hero with me?
      no-to:
        - Does exchanging items use up my turn?
        - Do I have to roll to hand over an item?
        - Does receiving an item cost the other hero her action?
        - Does swapping gear cost movement?
        - Do I have to spend an action to pass something to a buddy?
        - Is trading done instead of moving or searching?
        - Does handing over the keys end my turn?
        - Do I lose my shot if I swap items first?
        - any dice roll needed for a handoff?
        - Does trading use up my whole turn?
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
        - Can I dump my whole inventory on a teammate in one go?
        - Can I give my bat and get his pistol in the same trade?
        - Three of us are on one square. Can we redistribute all our stuff?
        - Can I receive things on my go as well as hand them out?
        - can i pass 2 or 3 things at once
        - Can I gift a gun without taking anything in return?
        - Becky walks up to Jake. Can she collect both the keys and the gas from him?
        - When I trade on my turn, can I take stuff from the other hero as well as give?
        - When I end my move on a teammate, can I take things from him as well as give?
        - On my go can I take something from my friend as well as give?
      no-to:
        - Is trading limited to one item per turn?
        - Does a trade have to be one for one?
        - Is the active hero the only one who can give items?
        - Is there a cap on how many cards change hands in a swap?
        - Do I have to give something back when I take an item?
        - Can I only give on my turn, and never take?
        - Are weapons excluded from trading?
        - Do I have to pick just one teammate on my square to deal with?
        - Is there a cap on how many items can change hands in one swap?
      open:
        - How many items can be exchanged at once?
        - Is a trade one-way or can stuff go both directions?
        - How much gear can I pass over in a single turn?
      case:
        set: [hero.at=a1, "hero.items=torch,revolver", sally.at=a1, sally.items=crowbar, turn.side=heroes]
        after: [hero give sally torch, hero give sally revolver]
        check: hero take sally crowbar
        answer: true
    other-hero-s-go:
      says: >-
        The other Hero in an exchange may have had her go already, or have it still to come. So an Item can be handed on
        from Hero to Hero in one turn, though only one of them may use it.
      sources: ["base/Exchange Items; FAQ; Ranged Attack"]
      yes-to:
        - Can I trade with a hero who has already taken her turn?
        - Can I give an item to a hero who has yet to move, so that she carries it off?
        - Can we relay an item across the board through several heroes in one turn?
        - Can the same item change hands twice in a round?
        - Sally has finished her go. Can Billy still walk up and take her keys?
        - Can we bucket brigade the gas can from one survivor to the next in a single round?
        - Can I hand the keys to someone who then runs on and passes them to a third hero?
        - daisy chaining an item across town legal?
        - On my exchange step, can I take something from a hero who has already had his turn?
        - Can an item be relayed through several heroes in one round?
      no-to:
        - Must both heroes still have their turn left in order to trade?
        - Is an item limited to one handover per round?
        - Does a hero have to wait for her own go to be handed something?
        - Is it too late to give my friend something once she has moved?
        - Does the receiver have to hang on to an item for a round before passing it along?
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
      sources: ["base/Exchange Items; The Hero Turn"]
      yes-to:
        - Can heroes trade items with a zombie in their space?
        - Can I run into my friend's square while zombies are on her and give her a weapon?
        - Can I take a teammate's bat just before I fight the zombie on our square?
        - There's a zombie on both of us. Can I slip my buddy the chainsaw before the dice come out?
        - Can we still swap gear while a zombie is standing on our tile?
        - Can I grab the cleaver off a teammate and fight with it straight away?
        - We can't hand weapons over once the fight has started, right?
      no-to:
        - Do zombies in the space prevent trading?
        - Must we kill the zombie on our square before swapping items?
        - Can I pass a weapon to another hero in the middle of a fight?
        - Can I borrow my friend's crowbar after seeing the fight dice?
        - Does our square have to be clear of undead to hand something over?
        - I'm losing a fight. Can my friend toss me his bat?
        - does being engaged with a zombie block trading
        - Can I hand over an item mid-combat?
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
      sources: ["base/Exchange Items; Move Action; Hero Cards"]
      yes-to:
        - Is trading limited to item cards?
        - Do event cards stay with the player who drew them?
        - Can I play my event on a teammate's hero instead of trading it?
        - I can't pass an event card to my teammate, right?
        - Is equipment the only thing that we can swap?
      no-to:
        - Can heroes trade event cards?
        - Can I give an event from my hand to another player?
        - Can we swap Faith or Just a Scratch when our heroes share a space?
        - Do events get exchanged like items?
        - Can I hand my friend one of the secret cards I'm holding?
        - can hero players swap cards from their hands
        - I drew Recovery but Becky's player wants it. Can I trade it to her?
        - Can I trade an event for a weapon?
        - Can I pass an event card to another player like I would an item?
        - Can I hand an event to another hero player if our figures are in the same square?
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
        - Can I snatch my teammate's gun if he doesn't want to give it up?
        - Does the other player have to say yes before I take the keys?
        - Am I obliged to share my gear when someone asks?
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
        - How much stuff is one survivor allowed to lug around?
        - inventory rules?
        - How many items and weapons can each character have?
        - What's the carrying capacity in this game?
        - Can someone explain the item and weapon caps?
        - My guy keeps finding things. What restrictions are there on what he holds?
        - How much gear fits on a character sheet, guns and all?
        - What are the limits on equipment?
        - How much stuff can one hero hold?
        - How much stuff can one person carry?
    four-items:
      says: >-
        A Hero can carry four Items at most, and her weapons count among the four.
      yes-to:
        - Is there a limit to how many items a hero can carry?
        - Can a hero hold four items?
        - Do weapons count toward the four item limit?
        - Can I carry two weapons and two other items?
        - Can I carry four items if none is a weapon?
        - Is four the most things my guy can lug around?
        - Are my two guns included in the four?
        - Jake has a bat, a pistol, keys and a lighter. Is he full?
        - its 4 items total including weapons, right?
        - Is there a cap on how much equipment one survivor holds?
        - Can I have one weapon and three other bits of gear?
        - Does a gun take up one of my inventory slots?
      no-to:
        - Can a hero carry five items?
        - Can I have four items plus two weapons?
        - Can heroes carry as much gear as they like?
        - Are weapons counted separately from the four items?
        - Can my character hold six things if two of them are weapons?
        - Can I hoard every item that I find?
        - Becky has a shotgun and a bat. Can she carry four more things on top?
        - is inventory unlimited
        - Do weapons get their own slots in addition to the item slots?
        - Is it four items plus two weapons, so six in total?
      open:
        - How many items can a hero carry?
        - Max items per hero?
        - Is it four items including weapons or four plus two?
        - How many things can my guy have on him at once?
        - How many inventory slots do I get?
        - item limit?
        - How much objects can transport one personage?
        - Is it four items plus two weapons, or do the weapons count toward the four?
      case:
        set: [hero.at=a1, "hero.items=revolver,crowbar,torch,lighter,ammunition"]
        query: can-carry hero
        answer: false
    two-weapons:
      says: >-
        A Hero can carry two weapons at most, counting hand weapons and ranged weapons together. Any mix will do, two of
        the same kind included.
      yes-to:
        - Can I hold two hand weapons?
        - Can I carry two revolvers?
        - Can I have a shotgun and a chainsaw at the same time?
        - Do guns and melee weapons share the same limit?
        - Is there a cap on how many weapons one survivor holds?
        - Can my guy have a pistol and a baseball bat together?
        - Billy already has a crowbar. Can he keep the pitchfork as well?
        - Can both my weapons be firearms?
        - two weapons max, right?
        - Does a gun count against the same two as a melee weapon?
        - I can't hold three weapons even with room to spare, right?
        - carry two guns?
        - I have a bat and a revolver and just found the chainsaw. Do I have to get rid of one of the three?
      no-to:
        - Can a hero carry three weapons?
        - Can I have two guns and two hand weapons?
        - Must my two weapons be one ranged and one melee?
        - I have a free item slot. Can I keep a third weapon in it as a spare?
        - Jake has a revolver and a bat and nothing else. Can he add a shotgun?
        - Can all four of my items be weapons?
        - Am I restricted to a single gun?
        - Is it two ranged plus two melee?
        - can i keep a 3rd weapon in my backpack if i dont use it
        - Can I only hold one weapon at a time?
        - Can I carry a bat, a cleaver and a pistol?
        - three weapons?
        - I've got a bat and a pistol and just found a chainsaw. Can I keep all three?
        - Can I carry two guns and two melee weapons?
      open:
        - How many weapons can a hero carry?
        - What is the weapon limit?
        - How many guns can one character have?
        - max weapons per survivor?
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
        - My guy is full and just dug up a shotgun. Can I bin the lighter to keep it?
        - Do I need to get rid of something the moment I pick up a fifth thing?
        - Do I get to look at the new card before deciding what to toss?
        - Can I replace an old weapon with the one I just drew?
        - over the limit, i pick what goes, right?
        - Jake has a bat and a pistol and draws the chainsaw. Does he have to lose one immediately?
      no-to:
        - Can I hold a fifth item until the end of my turn?
        - Must the newest item be the one that I discard?
        - Can I fire my third weapon before discarding down?
        - Does the zombie player choose which excess item I lose?
        - Can I hang on to the extra item until I reach a teammate?
        - Is the card I throw out picked at random when I'm overloaded?
        - Can I keep three weapons just for this one fight?
        - Can I wait until next turn to get back down to four?
        - Do I automatically lose the new card when my slots are full?
        - Can I shoot with the surplus gun once and then ditch it?
      open:
        - What happens if I find a fifth item?
        - What do I do when I draw a third weapon?
        - My inventory is full and I drew another item, now what?
        - Do I dump the new item or an old one when I have too much?
        - When exactly do I have to discard down to the limit?
        - I have found a fifth object, what I must throw?
        - I'm holding a crowbar and a revolver and I just found the chainsaw. What happens now?
        - My bag's full and I drew another thing. Do I have to bin the new one or can I choose?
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
        - Becky's slots are all taken. Can she go on rummaging for events?
        - can i still search if im maxed out on gear
        - Can I draw first and make room afterwards?
        - Can I be handed a gun when I already have two weapons?
      no-to:
        - Do I need a free slot to search?
        - Do I have to discard before I draw when I am at the limit?
        - Does a full inventory stop me from receiving an item?
        - Does carrying four things stop me from looking for more?
        - Must I throw something out before I'm allowed to search?
        - Is searching banned once my guy is loaded up?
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
      sources: ["base/Items; FAQ"]
      yes-to:
        - Can I give my extra item to a hero in my space instead of discarding it?
        - I found a third weapon. Can I hand one to the teammate on my square?
        - Can we swap before discarding when someone is over the limit?
        - If I am handed a third weapon, can I hand one back?
        - Jake draws a fifth item with Sally on his square. Can she take it so it isn't wasted?
        - Can I offload my spare weapon on a buddy standing with me before I have to bin it?
        - too many items, can a teammate on my tile take one right now
        - Do I get a chance to trade before the forced discard?
        - Can I keep the new gun and pass an old one to the hero with me when I'm over the cap?
        - >-
          Jenny already has four things and draws a fifth. Can she give one to the hero standing with her rather than
          bin it?
        - Drew a third weapon while standing with a teammate. Can I give one to her instead of discarding?
        - I'm over my limit but my buddy is on my square. Can I give him the spare rather than lose it?
      no-to:
        - Must I discard my fifth item even though a friend in my space has room?
        - Can I give my excess item to a hero on another space to save it?
        - Do I have to wait for my exchange step to pass on an item that puts me over the limit?
        - Does the overflow card have to be trashed before I can trade?
        - Is it too late to pass something on once I've drawn a fifth item?
        - I'm one over the limit and Becky is next door. Can she have the extra?
        - Must a third weapon go to the discard pile when a friend on my square could hold it?
      open:
        - Which comes first when I am over the limit, trading or discarding?
        - I'm overloaded with a buddy on my square, so do I discard or hand over first?
      rests-on: [item.exchange]
      case:
        set: [hero.at=a1, "hero.items=revolver,crowbar,pitchfork", sally.at=a1, turn.side=zombies]
        check: hero give sally crowbar
        answer: true
    use-gasoline-first:
      says: >-
        By the rulebook's FAQ, a Hero who holds Gasoline and gains a fifth Item may pour the Gasoline at once, and so
        discard nothing else.
      sources: ["base/FAQ"]
      yes-to:
        - Can I use Gasoline to avoid discarding when I get a fifth item?
        - I have four items including the gas can and find another. Can I pour it right away?
        - Does placing a gas marker free a slot in time for a fifth item?
        - Jake has four things, one of them gas, and draws another. Can he spill the gas rather than discard?
        - Can I dump the fuel on the ground as a marker to make room for a new item?
        - full inventory, can i use up my gasoline instead of throwing something away
        - Do I keep all my other gear if I pour the petrol when a fifth item turns up?
        - >-
          I'm at four items, one of them Gasoline, and I just drew another. Can I pour the gas right then so I don't
          lose anything?
        - >-
          I'm carrying four items, one of them Gasoline, and I draw a fifth. Can I pour the gas right then instead of
          discarding something?
        - >-
          I've got four things including the gas can and I just drew a fifth. Can I pour the gas out right then so I
          don't waste anything?
      no-to:
        - Is Gasoline simply wasted if I shed it for a fifth item?
        - Must I discard another card after pouring Gasoline to get back to four items?
        - Do I have to wait for my move to pour Gasoline when I am over the limit?
        - Is it too late to pour the gas once I've drawn my fifth item?
        - Do I have to discard the gas can without a marker when I'm over the limit?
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
      sources: ["base/Items; Hero Cards"]
      yes-to:
        - Can I hold event cards on top of my four items?
        - Do two copies of the same item take two slots?
        - Do Keys and the First Aid Kit count toward the item limit?
        - Does Gasoline take up an item slot?
        - Does a lighter fill one of my four spots?
        - Can I still draw and keep events when my guy has four items?
        - Do small things like keys count against what I can carry?
        - events dont count toward the 4, right?
        - Jake has two sticks of dynamite. Is that two of his four?
        - Do the items needed for the scenario use up slots too?
      no-to:
        - Do event cards count toward the item limit?
        - Does Faith use one of my four slots?
        - Do zombie cards played on my hero take up item slots?
        - Do identical items stack in one slot?
        - Are the cards in my hand part of the four I'm allowed?
        - Becky has four items and draws an event. Does she have to discard?
        - Does Heroic Resolve sitting on my character take up inventory room?
        - Do remains in play cards count against my carrying capacity?
        - Are the truck keys free to carry without using a slot?
        - Do townsfolk events count as things I'm carrying?
        - Do event cards count against my carrying limit?
        - do event cards count towards the 4 item max
        - Do event cards count towards the four things a hero can carry?
        - Do the cards in my hand count toward the four things I can carry?
        - Do events take up one of a hero's four carrying slots?
      open:
        - Which cards count against the carrying limit?
        - Does the limit of four cover all cards or only items?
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
        - In a two player game, does each of my four survivors get his own four slots?
        - Can I have eight items in total across my two characters?
      no-to:
        - Is the item limit shared by the whole team?
        - Do my two heroes share one inventory?
        - Can one hero carry extra because my other hero has empty slots?
        - Is the cap of four for everything I own as a player?
        - Do my characters pool their carrying capacity?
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
        - Is gear that I ditch gone to the discards instead of lying on the square?
        - I can't leave a gun on the floor for later, right?
      no-to:
        - Can I drop an item on the ground for another hero to pick up later?
        - Can I stash a weapon in a building?
        - Can I discard an item whenever I want?
        - Can I voluntarily discard my shotgun so that a friend can Pick it Up?
        - Can I come back for an item that I had no room for and find it on the floor?
        - Can I put the gas can down by the truck for someone else to collect?
        - can i drop stuff on the board
        - Jake has no room for a bat. Can he leave it in the diner for Sally?
        - Can I bin a useless item when I'm under the limit?
        - Does a discarded weapon stay in my square?
        - Can I throw away the keys on purpose to get them into the discard pile?
        - If I dump an item, does it stay on the floor for someone else to collect?
      open:
        - Where do dropped items go?
        - If I drop something, does it stay on the map or get discarded?
      case:
        set: [hero.at=a1, hero.items=revolver, turn.side=heroes]
        check: hero discard revolver
        answer: false
    flare:
      says: >-
        As reported, the Signal Flare is outside the limit of two weapons, so a Hero can carry it with two others. It
        still takes one of her four Item slots.
      sources: ["deck/Signal Flare", "base/Items"]
      yes-to:
        - Can I carry a Signal Flare and two other weapons?
        - Does the Signal Flare take an item slot?
        - Can I keep a flare when I already have a revolver and a bat?
        - Billy has a shotgun and a crowbar. Can he hold the flare gun too?
        - Is the flare exempt from the weapon cap?
        - flare plus 2 weapons ok?
        - Does the flare gun still count as one of my four items?
        - Can I have three weapons if one of them is the Signal Flare?
        - I already have two weapons. Can I still pick up the flare?
      no-to:
        - Does the Signal Flare count toward the two weapon limit?
        - Do I have to drop a weapon to take the flare gun?
        - Can I carry the flare as a fifth item?
        - Is the flare gun one of my two weapons?
        - I've got two guns and drew the Signal Flare. Must I get rid of one?
        - Is the flare free to carry without using any slot?
        - Does the flare fill a weapon slot?
        - Does the flare count as one of my two weapons?
        - Does the flare gun use up one of my two weapon slots?
        - >-
          I've already got a shotgun and a pitchfork and I just drew the Signal Flare. Do I have to drop one of them?
      open:
        - How does the Signal Flare count for carrying limits?
        - Which weapon is outside the weapon limit?
        - Does the flare use a weapon slot or just an item slot?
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
    unswung: "These odds leave out the dice that {0} can add. Give those as `extra`."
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
        - How do I use a close combat weapon in a fight?
        - melee weapons, how do they work
        - I found a thing to hit zombies with. What does it change in a brawl?
        - Can someone explain how the bat, crowbar, cleaver and chainsaw differ?
        - What's the point of carrying a melee weapon?
        - What are the rules for weapons that aren't guns?
        - Which close quarters weapon does what?
    optional:
      says: >-
        By the designer's ruling, using a hand weapon is optional, and a Hero may decide after she has seen both sides'
        Fight Dice.
      sources: ["base/Hero Combat Bonus: Cards; Using Cards and Abilities"]
      yes-to:
        - Is using a hand weapon optional?
        - Can I wait to see the dice before using my weapon?
        - Can I decide to swing the bat after the zombie has rolled?
        - Can I fight bare-handed to spare my weapon?
        - Can I start the chainsaw after the roll?
        - Can I roll first and only pull out the bat if I'm losing?
        - Jake is already beating the zombie. Can he leave his crowbar out of it?
        - Am I allowed to skip my weapon so it won't snap?
        - i dont have to announce my melee weapon in advance, right?
        - Can I look at the zombie's number before committing the chainsaw?
        - Can I look at the dice first and only then decide to swing the bat?
      no-to:
        - Do I have to use my melee weapon in every fight?
        - Must I declare my hand weapon before rolling?
        - Am I forced to use the Chainsaw if I carry it?
        - Is it too late to swing my weapon once the dice are on the table?
        - Does my hand weapon kick in automatically whether I want it or not?
        - Do I need to say I'm using the bat before we throw the dice?
        - Must I risk my weapon whenever a zombie attacks?
      open:
        - When do I choose whether to use a hand weapon?
        - Do I pick my melee weapon before or after the roll?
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
        - Becky won without touching her crowbar. Can she skip the break check?
        - no swing, no break roll, right?
        - Does my melee weapon only risk snapping when I actually use its ability?
        - Do I hang on to an unused bat after the zombie wounds me?
        - I have two weapons and used one. Is the other safe from breaking?
        - >-
          I was holding the bat but won on my normal dice and never used it. I don't have to check whether it breaks,
          right?
      no-to:
        - Do I roll to break my weapon after every fight?
        - Can a weapon break when I just carry it?
        - Do I lose my hand weapon whenever I lose a fight?
        - I won on my own two dice. Must I still check whether my weapon breaks?
        - Do I test for breakage just because I was holding a weapon in the fight?
        - Can my bat snap in a fight where I never swung it?
        - Does getting beaten by a zombie smash the weapon I didn't use?
        - is there a durability check every combat
        - Jake carries a bat and a crowbar but only swung the bat. Does he roll for both?
        - I won the fight on my normal dice and never needed the bat. Do I still roll to see if it breaks?
        - I was holding the bat but won without needing the extra die. Do I still have to roll to see if it breaks?
        - I had the bat on me but won without it. Do I still roll to see if it snaps?
      open:
        - When do I roll to see if a hand weapon breaks?
        - Is the break check every fight or only when the weapon is used?
        - What triggers a weapon's break test?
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
        - Do I throw another die to see if my weapon snaps?
        - Jake's weapon shattered on the blow that made doubles. Is the zombie still dead?
        - weapon broke, do i still get its effect this fight
        - Is a snapped weapon thrown away?
        - Do I check for breaking after the bonus has been applied?
      no-to:
        - Does rolling a 1 on my fight dice break my weapon?
        - Does the bat's extra die double as its break roll?
        - Do I roll for breaking before I get the weapon's effect?
        - Does a break undo the kill?
        - Do I use my combat dice to tell whether the weapon broke?
        - Billy used his weapon and one of his fight dice shows a 2. Does that break it?
        - Do I lose the bonus when my weapon snaps?
        - Does snake eyes in a fight destroy my melee weapon?
        - Can I keep a broken weapon and repair it?
      open:
        - What happens when a hand weapon breaks?
        - Which die decides whether a melee weapon breaks?
        - What does "breaks on 1-2" mean on a weapon card?
        - Is the break number read off the fight dice or a new roll?
        - how do weapons break
      case:
        set: [hero.at=a1, hero.items=baseball-bat, z1.at=a1, turn.side=heroes]
        after: ["hero engage z1 rolled 2,3 against 4", hero use baseball-bat rolled 5 breaks 1]
        query: standing
        answer: fended-off
    no-plain-bonus:
      says: >-
        A hand weapon gives only the Combat Bonus on its card. Holding one adds no Fight Die, Victor's Rage aside, and a
        kill still needs doubles unless the card says otherwise.
      sources: ["base/Hero Combat Bonus: Cards; Resolving the Fight", "pack/Victor"]
      yes-to:
        - Do I still need doubles to kill with a hand weapon?
        - Does a weapon only do what its card says?
        - Do I still need doubles to kill with the Baseball Bat?
        - Do I roll the usual two dice when holding a crowbar?
        - Having a melee weapon doesn't add dice by itself, right?
        - Do I still need a matching pair to kill when armed with an ordinary weapon?
      no-to:
        - Does every hand weapon give an extra fight die?
        - Do I get a bonus just for holding a melee weapon?
        - Does any win with a weapon kill the zombie?
        - Does the Crowbar add a die?
        - Does the Meat Cleaver give me an extra die?
        - Does being armed mean that I roll three dice?
        - Do two melee weapons give me two more dice just for having them?
        - Can I skip the doubles requirement because my guy has a pitchfork?
        - do all melee weapons give +1
        - Does the fire axe add a die to my roll?
        - all weapons add dice?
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
      sources: ["base/Hero Combat Bonus: Cards; Fights"]
      yes-to:
        - Do I have to be in the zombie's space to use a hand weapon?
        - Are melee weapons only for fights?
        - Does my weapon only help the hero who carries it?
        - Does my guy need to step onto the zombie to whack it with the bat?
      no-to:
        - Can I hit an adjacent zombie with the Baseball Bat?
        - Can I throw the Meat Cleaver at a zombie?
        - Does the pitchfork have reach?
        - Can I use my chainsaw to help another hero's fight in my space?
        - Can I make a ranged attack with a hand weapon?
        - Can I poke a zombie one square away with my pitchfork?
        - Can I hurl the fire axe at a zombie down the street?
        - Sally is being attacked on my square. Can she get the bonus from my bat?
        - Can I swing the chainsaw through a window at a zombie outside?
        - Can I hit a zombie on the next square with my bat?
        - Can I throw my axe or cleaver at a zombie?
        - Can I swing my bat at a zombie one square over?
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
      sources: ["base/Hero Combat Bonus: Cards; Who has to Fight?"]
      yes-to:
        - Can I use a hand weapon during the zombie turn?
        - Can I use my bat when a zombie attacks me?
        - Can I use the same weapon against several zombies in one turn?
        - Does the Chainsaw work in each fight when three zombies are on me?
        - Can I use a melee weapon in the same turn that I fired a gun?
        - Two zombies jumped Jake. Can he swing the bat at both of them?
        - Can I defend myself with the chainsaw when it's the zombies' go?
        - I used my crowbar on my turn. Can I use it again when they attack?
        - Do I keep my melee weapon after using it, as long as it doesn't break?
      no-to:
        - Are hand weapons only usable on the hero turn?
        - Is a hand weapon limited to one fight per turn?
        - Is a melee weapon discarded after a single use?
        - Does my weapon only work when I'm the one attacking?
        - Is my bat exhausted after the first zombie of the turn?
        - are melee weapons one use only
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
      sources: ["deck/Baseball Bat", "base/Resolving the Fight"]
      yes-to:
        - Does the Baseball Bat give an extra fight die?
        - Can the bat's die make doubles?
        - Can the extra die from the bat be my highest die?
        - I am already winning. Can I swing the bat to try for the kill?
        - Do I get to throw a third die when I swing the bat?
        - Billy has 3 and 5 against a 4, and the bat rolls another 3. Is that a kill?
        - Can the bat's roll turn a loss into a win?
        - bat die counts for pairs?
        - Do I keep my first two dice when I add the bat's?
      no-to:
        - Does the Baseball Bat add 1 to my roll?
        - Does the bat's die replace one of my dice?
        - Is the Baseball Bat a re-roll?
        - Is the bat's roll added onto my highest number?
        - Do I have to give up one of my dice for the bat's?
      open:
        - What does the Baseball Bat do?
        - What is the bat's combat bonus?
        - How does swinging the baseball bat work?
        - Is the bat an extra die or a reroll?
      case:
        set: [hero.at=a1, hero.items=baseball-bat, z1.at=a1, turn.side=heroes]
        after: ["hero engage z1 rolled 3,5 against 4", hero use baseball-bat rolled 3 breaks 4]
        query: standing
        answer: zombie-wounded
    bat-again:
      says: >-
        As reported, the Baseball Bat may be swung again and again in one fight, for one more die each time, until the
        Hero stops or it breaks.
      sources: ["deck/Baseball Bat"]
      yes-to:
        - Can I use the Baseball Bat more than once in a fight?
        - Can I keep swinging the bat until I get doubles?
        - Do the dice from several bat swings add up?
        - Can I stop swinging the bat whenever I like?
        - Jake's first swing didn't help and the bat held. Can he have another go?
        - Can I spam the baseball bat until it snaps?
        - Can I end up with five or six dice by swinging over and over?
        - bat multiple times same fight?
      no-to:
        - Is the Baseball Bat limited to once per fight?
        - Can I swing the bat again after it breaks?
        - Must I say in advance how many times I swing the bat?
        - Is there a cap on swings with the bat?
        - Do I only get one extra die out of the bat per combat?
        - Am I forced to keep swinging until the bat breaks?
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
      sources: ["deck/Baseball Bat"]
      yes-to:
        - Can the Baseball Bat break?
        - Does the bat break on a 2?
        - Do I roll for breakage after each swing of the bat?
        - Does the Baseball Bat survive a break roll of 3?
        - I swung three times. Is that three checks to see if the bat snaps?
        - Do I lose the bat if the check comes up 1?
        - Does my bat hold up if I roll a 4 for breaking?
      no-to:
        - Does the bat only break on a 1?
        - Is one break roll enough for several swings of the bat?
        - Does the Baseball Bat break on a 3?
        - Is the baseball bat indestructible?
        - Can I wait until I've finished swinging and test the bat just once?
      open:
        - What does the Baseball Bat break on?
        - What are the chances that the bat breaks?
        - On which numbers does the bat snap?
      case:
        set: [hero.at=a1, hero.items=baseball-bat]
        query: breaks hero baseball-bat 2
        answer: true
    crowbar-ties:
      says: >-
        As reported, the Crowbar lets its Hero win a tied fight. It is an ordinary win, which wounds the Zombie only if
        she has doubles, and the Crowbar is no help when she rolls lower.
      sources: ["deck/Crowbar", "base/Resolving the Fight"]
      yes-to:
        - Does the Crowbar let me win ties?
        - I rolled double 4s against a 4 and have the Crowbar. Do I kill the zombie?
        - Do I still need doubles to kill with the Crowbar?
        - Does the crowbar save me from a wound on a tie?
        - Becky and the zombie both have a 5. Does her crowbar swing it her way?
        - With the crowbar, is matching the zombie's number good enough to win?
        - crowbar + doubles on a draw = dead zombie?
        - Is a draw without a pair only a fend off with the crowbar?
        - Does the crowbar beat the rule that zombies win draws?
        - With the crowbar, a tie goes to me, right?
        - Does the Crowbar let me win a tie?
        - Does the crowbar let me win when the dice are even?
        - 'Crowbar and tied doubles: is that a dead zombie?'
      no-to:
        - Does the Crowbar kill the zombie on any tie?
        - Do zombies still win ties when I use the Crowbar?
        - Does the Crowbar help if the zombie rolls higher than me?
        - Jake has 4 and 2 against a 4 and uses the crowbar. Is the zombie dead?
        - Do I still get bitten on a draw if I use my crowbar?
        - Can the crowbar rescue me when I'm one short of the zombie's roll?
        - Does winning a tie with the crowbar kill without doubles?
      open:
        - What does the Crowbar do?
        - Who wins a tie when the hero has a crowbar?
        - What use is the pry bar in a fight?
      rests-on: [fight.result]
      case:
        set: [hero.at=a1, hero.items=crowbar]
        query: fight hero 2,4 4
        answer: fended-off
    crowbar-breaks:
      says: >-
        As reported, the Crowbar is tested only when it is used to take a tie, and breaks on a 1 or 2 of a separate die.
        The tie is won either way.
      sources: ["deck/Crowbar"]
      yes-to:
        - Can the Crowbar break?
        - Does the Crowbar break on a 2?
        - Do I still win the tie if the Crowbar breaks?
        - Do I roll for the crowbar only after using it on a tie?
        - I took a draw with the crowbar and then rolled a 1. Is it gone?
        - Do I have to test the crowbar each time it wins me a draw?
      no-to:
        - Do I roll to break the Crowbar when I win outright?
        - Does the Crowbar break on a 3?
        - Is the crowbar automatically discarded after it wins a tie?
        - Do I get wounded after all if the crowbar snaps on the tie?
        - Can the crowbar snap in a fight with no tie?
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
      sources: ["deck/Meat Cleaver"]
      yes-to:
        - Does the Meat Cleaver kill on a single 6?
        - Does the cleaver kill if the zombie also rolled a 6?
        - Does a 6 on an extra die trigger the Meat Cleaver?
        - Can I still kill with doubles as usual while holding the cleaver?
        - Jake rolls 6 and 2 holding the cleaver. Is the zombie dead?
        - Is one six enough to chop a zombie down with the butcher knife?
        - cleaver 6 vs zombie 6, i kill it, right?
        - Does the cleaver's instant kill beat zombies winning ties?
        - Can either of my dice be the six for the meat cleaver?
        - Does the cleaver kill without a pair when I roll a six?
        - >-
          I rolled 6 and 1 holding the meat cleaver, and the zombie also rolled a 6. Does the cleaver still kill him?
        - I rolled a 6 with the meat cleaver and the zombie also rolled a 6. Does the zombie die?
        - With the butcher knife, I rolled a 6 and so did the zombie. Does it still die?
        - Does a six on the bat's bonus die trigger the Meat Cleaver?
      no-to:
        - Do I need doubles to kill with a 6 on the Meat Cleaver?
        - Do I take a wound when we both roll 6 and I have the cleaver?
        - Does the zombie's 6 set off my Meat Cleaver?
        - Does the Meat Cleaver kill on a lone 5?
        - Do I need two sixes for the cleaver's instant kill?
        - Does the zombie matching my six stop the meat cleaver?
        - Do I roll a special die for the cleaver's six?
        - Does the cleaver kill on any win?
        - Becky has the cleaver and both sides threw a six. Does she get bitten?
      open:
        - What does the Meat Cleaver do?
        - What happens on a tie of sixes with the cleaver?
        - How does the cleaver's instant kill work?
        - Who wins six against six when I hold the meat cleaver?
        - If I have the Meat Cleaver and we both roll a 6, does the zombie die or do I get bitten?
      case:
        set: [scenario=die-zombies-die, turn.side=heroes, turn.sun=9, hero.at=a1, hero.items=meat-cleaver, z1.at=a1]
        after: ["hero fight z1 rolled 2,6 against 6"]
        query: value zombies_killed
        answer: 1
    cleaver-never-breaks:
      says: >-
        As reported, the Meat Cleaver has no break roll, so the Hero keeps it however often it kills.
      sources: ["deck/Meat Cleaver"]
      yes-to:
        - Do I keep the Meat Cleaver after it kills?
        - Is the cleaver unbreakable?
        - Can I use the Meat Cleaver all game long?
        - Jake chopped a zombie with a six. Does he hang on to the cleaver?
        - cleaver has no break roll, right?
      no-to:
        - Can the Meat Cleaver break?
        - Do I roll for breakage after using the cleaver?
        - Is the Meat Cleaver discarded after a kill?
        - Does the butcher knife wear out?
        - Is the cleaver's instant kill a one time thing?
        - Does the meat cleaver ever break?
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
      sources: ["deck/Meat Cleaver"]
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
      sources: ["deck/Chainsaw"]
      yes-to:
        - Does the Chainsaw kill without doubles?
        - Does the Chainsaw give an extra fight die?
        - Do I roll three dice with the chainsaw?
        - Do I still have to beat the zombie's roll with the Chainsaw?
        - Jake revs the chainsaw and gets 5, 3, 1 against a 4. Is the zombie dead?
        - Is simply beating the zombie's number a kill with the chainsaw?
        - chainsaw means no pair needed, right?
        - Do I get both the bonus die and the easy kill from the chainsaw?
        - Can I still lose a fight while using the chainsaw?
        - Does a fend off become a kill when I use the saw?
      no-to:
        - Do I need doubles to kill with the Chainsaw?
        - Does the Chainsaw win ties?
        - Can I use the chainsaw twice in one fight for two extra dice?
        - Does the Chainsaw kill automatically, whatever I roll?
        - Does the chainsaw cut the zombie down on a draw?
        - Do my dice have to match for the saw to kill?
        - Is the zombie only fended off if I win with the chainsaw and no doubles?
        - Does the chainsaw give two more dice?
        - Can I skip rolling and just saw the zombie in half?
        - chainsaw still need dubs to kill?
        - Do I still need doubles when I'm swinging the Chainsaw?
      open:
        - What does the Chainsaw do?
        - How many dice do I roll with the Chainsaw?
        - How do I kill things with the chainsaw?
        - chainsaw bonus?
      case:
        set: [scenario=die-zombies-die, turn.side=heroes, turn.sun=9, hero.at=a1, hero.items=chainsaw, z1.at=a1]
        after: ["hero fight z1 rolled 1,2,5 against 4"]
        query: value zombies_killed
        answer: 1
    chainsaw-lost:
      says: >-
        As reported, the Chainsaw has no break roll. A Hero who loses a fight in which she used it must discard either
        the Chainsaw or a Gasoline, and takes her wound as usual.
      sources: ["deck/Chainsaw"]
      yes-to:
        - Do I lose the Chainsaw if I lose a fight using it?
        - Can I discard Gasoline to keep the Chainsaw?
        - Do I keep the chainsaw as long as I keep winning?
        - Do I still take the wound if I spend gas to save the chainsaw?
        - The zombie beat Jake while he was using the chainsaw and he has no gas. Is the saw gone?
        - Can I burn a gas can instead of losing the saw?
        - Can the chainsaw run dry?
        - Do I get wounded as well as losing the chainsaw?
        - I used the chainsaw and tied, so the zombie won. Does that cost me the saw or a gas?
        - chainsaw only goes away if i lose with it, right?
        - Chainsaw says I lose it if I lose the fight. Can I throw away a Gasoline instead?
      no-to:
        - Do I roll to see if the Chainsaw breaks?
        - Do I lose the Chainsaw in a fight where I left it unused?
        - Is the chainsaw discarded after a kill?
        - Does the chainsaw snap on a 1 or 2 like the bat?
        - Can I keep the saw after losing with it if I have no fuel to discard?
        - Do I lose both the chainsaw and my gasoline when I'm beaten?
        - Does spending gas on the chainsaw also cancel my wound?
        - Does the chainsaw wear out after a few wins?
      open:
        - When does the Chainsaw run out of gas?
        - How do I refuel the Chainsaw?
        - What happens if I lose a fight with the chainsaw?
        - What makes me discard the chainsaw?
        - How can I avoid losing the saw after a bad fight?
        - What happens to the chainsaw when I lose a fight with it?
        - I lost a fight while using the chainsaw. What happens to it?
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
      sources: ["deck/Chainsaw"]
      yes-to:
        - Can I use the Chainsaw without Gasoline?
        - Is the chainsaw ready to use as soon as I find it?
        - Does the Chainsaw work in the basic game, where there are no Gasoline cards?
        - Billy just found the chainsaw but has no petrol. Can he fight with it?
        - Does the saw come already fuelled?
        - chainsaw works with no gas can, right?
        - Can I rev the chainsaw every fight without spending fuel?
      no-to:
        - Do I need Gasoline to use the Chainsaw?
        - Does each use of the chainsaw cost a gas card?
        - Do I have to fuel the Chainsaw before its first fight?
        - Does Gasoline make the Chainsaw stronger?
        - Is the chainsaw useless until I find fuel?
        - Must I be carrying a gas can to start the saw?
        - Do I have to discard gasoline to switch the chainsaw on?
        - does chainsaw require gas
        - Do I have to find gasoline before the chainsaw will work?
        - Do I need to find gas before I can use the chainsaw at all?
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
      sources: ["deck/Chainsaw; Meat Cleaver", "base/Zombie Heroes"]
      yes-to:
        - Does the Chainsaw kill a Zombie Hero in one go?
        - Does a 6 with the Meat Cleaver kill a zombie hero outright?
        - Does a Zombie Hero take just one wound from doubles with the bat?
        - Jake beats an undamaged zombie hero with the saw. Is it destroyed on the spot?
        - Does the cleaver's instant kill get through all of a turned hero's health?
        - can chainsaw one shot a zombie hero
        - Does the cleaver one-shot a zombie hero with three health?
      no-to:
        - Does the Chainsaw deal only one wound to a Zombie Hero?
        - Does a zombie hero with full health survive the cleaver's 6?
        - Does the Baseball Bat kill an unhurt Zombie Hero outright?
        - Do I need to win three times with the chainsaw to drop a zombie hero?
        - Does a six on the cleaver only knock one health off a turned hero?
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
        - What's the range and to-hit number for each firearm?
        - Which guns are in the deck and what do they do?
        - pistol vs shotgun, whats the difference
        - How do the different guns run out of ammo?
        - Can you list the firearms and their numbers?
        - How far can each of the guns shoot?
        - How do I know if my shot hit?
    revolver-range:
      says: >-
        As reported, the Revolver has a range of 3 spaces.
      sources: ["deck/Revolver"]
      yes-to:
        - Can the Revolver hit a zombie 3 spaces away?
        - Does the pistol reach two squares?
        - Is the Revolver's range 3?
        - Jake has a pistol and the zombie is three squares down the road. Is it within reach?
        - Does the handgun carry three tiles?
        - revolver is 3 squares, right?
        - Can the six-shooter hit something closer than three spaces?
      no-to:
        - Can the Revolver shoot 4 spaces?
        - Does the revolver have unlimited range?
        - Is the handgun limited to adjacent zombies?
        - A zombie is four squares from Sally. Can her pistol get it?
        - Can I snipe across the whole map with the revolver?
        - Does the pistol top out at two squares?
        - Can the handgun reach five spaces?
      open:
        - What is the range of the Revolver?
        - How far can I shoot with a pistol?
        - Revolver range?
        - How many squares away can the handgun hit?
        - whats the max distance on the pistol
        - How close must I get to use my revolver?
      case:
        set: [hero.at=a1, hero.items=revolver, z1.at=a5]
        check: hero shoot z1 revolver
        answer: false
    revolver-hit:
      says: >-
        As reported, the Revolver rolls one die at one Zombie and hits on a 4 or more. It never hits a second Zombie on
        the space.
      sources: ["deck/Revolver"]
      yes-to:
        - Does the Revolver hit on a 4?
        - Is a 3 a miss with the pistol?
        - Does the Revolver target just one zombie?
        - Jake fires his pistol and rolls a 5. Is that a hit?
        - revolver is 4+ on one die, right?
        - Is the handgun a fifty-fifty shot?
        - Three zombies share a square. Does my pistol only get one of them?
      no-to:
        - Does the Revolver hit on a 3?
        - Can the Revolver kill two zombies with one shot?
        - Do I roll for every zombie in the space with the revolver?
        - Do I roll two dice to fire the Revolver?
        - Do I need a six to hit with the handgun?
        - Does a 6 with the pistol take out a second zombie?
        - Is a 2 good enough to hit with the revolver?
      open:
        - What do I need to roll to hit with the Revolver?
        - How does the Revolver work?
        - How many zombies can a revolver shot hit?
        - What number does the pistol need?
        - How many dice do I throw for the handgun?
      case:
        set: [hero.at=a1, hero.items=revolver, z1.at=a3, z2.at=a3]
        odds: shoot hero z1 revolver
        answer: {"0": 1/2, "1": 1/2}
    revolver-empty:
      says: >-
        As reported, the Revolver is discarded when its shot's own die shows a 1. There is no separate ammunition roll,
        and a miss on a 2 or 3 keeps it.
      sources: ["deck/Revolver"]
      yes-to:
        - Do I lose the Revolver if I roll a 1?
        - Can the Revolver run out of ammo?
        - Do I keep the pistol after missing with a 2?
        - Is the revolver's to-hit die also its ammo check?
        - Sally shot her pistol and the die came up 1. Does she have to throw it away?
        - Is a one on the shot both a miss and the end of the handgun?
        - Do I hang on to the revolver after missing with a 3?
        - revolver only goes on a 1, right?
        - Can I keep firing the pistol all game if I never roll a one?
        - Is it the same roll for hitting and for running dry with the revolver?
        - I made 1 with the pistol, I must throw it away?
        - I rolled a 1 with the revolver. Is the gun gone?
      no-to:
        - Do I roll a separate ammo die for the Revolver?
        - Is the Revolver discarded on any miss?
        - Does the revolver have only six shots?
        - Is the Revolver lost on a 2?
        - Do I roll again after firing the pistol to see if it's empty?
        - Do I lose my handgun when I hit with it?
        - Can I keep the revolver after rolling a one if I have no Ammo card?
        - Does the pistol just jam for a turn on a 1?
        - Jake missed with a 3. Is his revolver out of bullets?
        - Is the revolver's out-of-ammo check a separate roll from the shot?
        - Does the revolver need a second roll to see if it's empty?
      open:
        - When does the Revolver run out of bullets?
        - What happens if I roll a 1 with the Revolver?
        - What makes me lose the handgun?
        - Is the pistol's out of ammo check the same die or a second one?
        - Is the Revolver's out of ammo check a second die or the same one I rolled to hit?
        - I rolled a 1 with the handgun. What happens?
      case:
        set: [hero.at=a1, hero.items=revolver, z1.at=a3, sally.at=l1, "discards.heroes=[]", turn.side=heroes]
        after: [hero shoot z1 revolver rolled 1]
        query: value discards.heroes
        answer: [revolver]
    shotgun-range:
      says: >-
        As reported, the Pump Shotgun has a range of 2 spaces.
      sources: ["deck/Pump Shotgun"]
      yes-to:
        - Can the shotgun hit a space 2 away?
        - Is the Pump Shotgun's range 2?
        - Is the shotgun's range shorter than the revolver's?
        - The zombies are two squares from Jake. Can his shotgun get them?
        - shotty reaches 2 tiles, right?
      no-to:
        - Can the Pump Shotgun shoot 3 spaces?
        - Does the shotgun reach as far as the Revolver?
        - Is the shotgun limited to adjacent squares?
        - Can I blast a group three squares off with the shotgun?
        - Does the shotgun only work point blank?
      open:
        - What is the range of the Pump Shotgun?
        - How far does the shotgun shoot?
        - Shotgun range?
        - How close do I need to be for the pump action?
        - How many squares does the shotty reach?
      case:
        set: [hero.at=a1, hero.items=pump-shotgun, z1.at=a4]
        check: hero shoot z1 pump-shotgun
        answer: false
    shotgun-each-zombie:
      says: >-
        As reported, the Pump Shotgun is fired at a space. One die is rolled for each Zombie there, and each 3 or more
        hits that Zombie.
      sources: ["deck/Pump Shotgun"]
      yes-to:
        - Can the Pump Shotgun kill several zombies with one shot?
        - Do I roll separately for each zombie with the shotgun?
        - Does the shotgun hit on a 3?
        - Five zombies are on one square. Does my shotgun get a die against each?
        - Three zombies are bunched on one tile. Can one shotgun blast drop them all?
        - Do I throw a die per zombie when I fire the pump action?
        - Can the shotgun get some of the group and miss the others?
        - shotgun is 3+ for every zombie in the square, right?
        - Does the shotgun attack the whole stack on a space?
        - Jake shotguns two zombies and rolls 4 and 1. Is only one of them killed?
      no-to:
        - Does one shotgun roll decide for all the zombies in the space?
        - Is the Pump Shotgun limited to one zombie?
        - Does the shotgun hit on a 2?
        - Do I roll once and wipe out the entire square with the shotgun?
        - Is there a limit to how many zombies in a square the shotgun can hit?
        - Do I have to single out one zombie when I fire the shotty?
        - Does the shotgun automatically kill everything on the tile?
        - Do I need a 4 or better with the shotgun?
      open:
        - How does the Pump Shotgun work?
        - How many dice do I roll for the shotgun?
        - What do I need to hit with the shotgun?
        - Is the shotgun one roll for the group or one roll apiece?
        - There are four zombies on a square, so what do I roll for the shotgun?
        - Does the pump shotgun roll once for the whole space or once for each zombie?
        - Does the shotgun roll once for the whole square or once for every zombie in it?
        - "Shotgun into a space with four zombies: one roll for the lot or a roll each?"
        - Does the shotgun hit everything on the square or just one zombie?
      case:
        set: [hero.at=a1, hero.items=pump-shotgun, z1.at=a3, z2.at=a3]
        odds: shoot hero z1 pump-shotgun
        answer: {"0": 1/9, "1": 4/9, "2": 4/9}
    shotgun-one-space:
      says: >-
        As reported, the Pump Shotgun affects only the one space that it is fired at. Zombies on the way there, or on
        spaces beside it, are untouched.
      sources: ["deck/Pump Shotgun"]
      yes-to:
        - Does the shotgun affect just one space?
        - Are zombies between me and the shotgun's target space unharmed?
        - Must I pick a single square for the Pump Shotgun?
        - Does the buckshot stay in the one square that I aim at?
      no-to:
        - Does the shotgun blast spread to adjacent spaces?
        - Does the Pump Shotgun hit everything in a line?
        - Can I split a shotgun shot between two squares?
        - Does the shotgun hit every zombie within its range?
        - Does the shotgun have splash damage on neighbouring tiles?
        - Two zombies stand on different squares side by side. Can one shotgun blast get both?
        - Does the shotgun fire in a cone?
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
      sources: ["deck/Pump Shotgun"]
      yes-to:
        - Can I safely fire the shotgun into a space with another hero?
        - Can I use the Pump Shotgun on my own space without hurting myself?
        - Are heroes immune to the shotgun?
        - Becky is surrounded by three zombies. Can Jake shotgun her square without hurting her?
        - Is my buddy safe from the buckshot if he's standing with the zombies?
        - shotgun only rolls for zombies, not people, right?
        - Can I blast my own tile with the shotty and come out unharmed?
      no-to:
        - Does the shotgun hit heroes in the target space?
        - Do I roll for my friend too when I shotgun the zombies around her?
        - Is there friendly fire with the Pump Shotgun?
        - Can I wound myself with the shotgun?
        - Will my teammate get caught in the shotgun blast?
        - Can the shotgun kill a survivor who is mixed in with the zombies?
        - Does the spread from the pump action wound friendlies?
        - Do I need to wait for my friend to leave the square before using the shotgun on it?
        - Does a 1 with the shotgun hit the hero in that space?
        - Three zombies and Becky are all in one square. If I blast it with the shotgun, can Becky get hurt?
        - >-
          Becky is surrounded by three zombies and I want to blast her square with the pump shotgun. Can she get hurt by
          it?
        - My buddy is in a space with three zombies and I want to unload the Pump Shotgun into it. Can he get hit?
        - My mate's in a scrum with three zombies. If I blast that square with the shotgun can I hurt him?
      open:
        - What happens to a hero in the space that I fire the shotgun at?
        - Does the shotgun hit everyone in the square or only the zombies?
      case:
        set: [hero.at=a1, hero.items=pump-shotgun, z1.at=a3, sally.at=a3, turn.side=heroes]
        after: [hero shoot z1 pump-shotgun rolled 6 ammo 6]
        query: value pieces.sally.wounds
        answer: 0
    shotgun-empty:
      says: >-
        As reported, one separate die is rolled after each shot of the Pump Shotgun, hit or miss, and it is discarded on
        a 1 or 2. The shot's hits stand, and its own dice never empty it.
      sources: ["deck/Pump Shotgun"]
      yes-to:
        - Do I roll a separate die to see if the shotgun runs out of ammo?
        - Is the Pump Shotgun discarded on an ammo roll of 2?
        - Do the kills count if the shotgun runs out?
        - Do I check the shotgun's ammo even after a miss?
        - Jake blasted three zombies. Is it just one check for shells afterwards?
        - Do I throw the shotgun away if the extra die shows a 1?
        - Can the pump action run dry even when it hits?
        - Do I test for shells every time I fire the shotty?
        - Do I keep the shotgun if the ammo die is a 4?
      no-to:
        - Does a 1 on a to-hit die empty the shotgun?
        - Do I make an ammo roll for each zombie that I shot at with the shotgun?
        - Is the Pump Shotgun single use?
        - Is the shotgun lost on an ammo roll of 3?
        - One of my shotgun dice against the zombies was a 2. Do I lose the gun for that?
        - Do the zombies survive if the shotgun turns out to be empty?
        - Do I roll for shells before firing the shotgun?
        - Can I skip the shotgun's ammo check when I miss everything?
        - I rolled a 1 for one of the zombies with the shotgun. Is it out of ammo?
      open:
        - When does the Pump Shotgun run out of shells?
        - How many ammo rolls does a shotgun blast need?
        - How does the shotgun's out of ammo roll work?
        - How do I know when the shotgun is empty?
      case:
        set: [hero.at=a1, hero.items=pump-shotgun, z1.at=a3, z2.at=a3, sally.at=l1, turn.side=heroes]
        after: ["hero shoot z1 pump-shotgun rolled 1,1 ammo 3"]
        query: value pieces.hero.items
        answer: [pump-shotgun]
    flare-range:
      says: >-
        As reported, the Signal Flare has a range of 4 spaces, the longest of the base game's weapons.
      sources: ["deck/Signal Flare"]
      yes-to:
        - Can the Signal Flare hit a zombie 4 spaces away?
        - Does the flare outrange the Revolver?
        - Is the flare gun's range 4?
        - The zombie is four squares from Billy. Can his flare gun get it?
      no-to:
        - Can the Signal Flare shoot 5 spaces?
        - Can a flare reach anywhere on the board?
        - Is the flare limited to 2 squares?
        - Can I hit something six tiles off with the flare?
      open:
        - What is the range of the Signal Flare?
        - How far does the flare gun shoot?
        - Which weapon has the longest range?
        - How many squares does a flare travel?
      case:
        set: [hero.at=a1, hero.items=signal-flare, z1.at=a5]
        check: hero shoot z1 signal-flare
        answer: true
    flare-kills:
      says: >-
        As reported, the Signal Flare rolls one die at one Zombie and kills it on a 2 or more. That destroys even an
        unhurt Zombie Hero.
      sources: ["deck/Signal Flare", "base/Zombie Heroes"]
      yes-to:
        - Does the Signal Flare kill on a 2?
        - Can a flare kill a Zombie Hero in one shot?
        - Can the Signal Flare miss?
        - Does anything but a 1 kill with the flare gun?
        - Billy flares a full health zombie hero and rolls a 3. Is it destroyed?
        - Does a Signal Flare take out a full health Zombie Hero in one shot?
        - Does a flare kill a zombie hero outright?
      no-to:
        - Does the flare hit every zombie in the space?
        - Does the Signal Flare kill automatically?
        - Does the flare deal only one wound to a zombie hero?
        - Can a flare burn up a whole group of zombies?
        - Do I need a 4 to hit with the flare?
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
      sources: ["deck/Signal Flare"]
      yes-to:
        - Is the Signal Flare single use?
        - Do I discard the flare even if I miss?
        - Is the flare gun gone after one shot?
        - Do I throw the flare gun away after firing it?
        - flare is one and done, right?
        - Is the flare gone even when I miss?
      no-to:
        - Can I fire the Signal Flare twice?
        - Do I keep the flare if it misses?
        - Do I roll to see whether the flare runs out?
        - Do I keep the Signal Flare after a kill?
        - Billy rolled a 1 with the flare. Can he try it again next turn?
        - Is the flare gun reusable?
        - I missed with the Signal Flare. Do I get to keep it?
        - Can the flare thing be used more than once?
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
      sources: ["deck/Signal Flare; Dynamite"]
      yes-to:
        - Is the Signal Flare a ranged weapon?
        - Do I need some other Fire item for Dynamite if all I have is a flare?
        - Is Flare a different keyword from Gun?
        - The flare doesn't count as fire, right?
      no-to:
        - Is the Signal Flare a Gun?
        - Does the Signal Flare count as a Fire item?
        - Can I light Dynamite with the flare?
        - Does the flare have the Fire keyword?
        - Can my flare gun light the fuse on a stick of dynamite?
        - Do cards that say Gun apply to the flare?
        - is flare gun a firearm for card effects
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
      sources: ["deck/Revolver; Pump Shotgun"]
      yes-to:
        - Can I fire my gun every turn?
        - Is a gun discarded when it runs out of ammo?
        - Can I keep shooting turn after turn until I roll out of ammo?
        - Jake fired last round. Can he shoot the same gun again this round?
        - Does an empty gun go straight to the discards?
        - Do I keep my gun after shooting, as long as it doesn't run dry?
      no-to:
        - Do I have to spend a turn reloading?
        - Do I need to track bullets?
        - Can I keep an empty gun and reload it later?
        - Is a gun discarded after every shot?
        - Do guns come with a set number of bullets?
        - Can I hold on to a gun that ran dry until I find more bullets?
        - is there a cooldown between shots from turn to turn
        - Do I put ammo counters on my gun?
      open:
        - How many shots does a gun have?
        - What happens to a gun that is out of ammo?
        - How do I reload?
        - How do I keep count of my bullets?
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
        - I drew a can of petrol. What is it for?
        - What can I do with the fuel card?
        - gas can uses?
    where:
      says: >-
        As reported, Gasoline puts a Gas Marker on the Hero's own space or on an adjacent one, diagonals included, and
        no farther.
      sources: ["deck/Gasoline", "designer/Adjacent"]
      yes-to:
        - Can I pour Gasoline on an adjacent space?
        - Can I put the gas marker in my own square?
        - Can I pour gas diagonally?
        - Can I spill the fuel on the square next to me?
        - Can I dump the petrol at my own feet?
      no-to:
        - Can I throw Gasoline two spaces?
        - Can I place the gas marker anywhere on the board?
        - Does the gas marker have to go in my own space?
        - Can I splash gas on a square three away?
        - Can I put the gas token anywhere I can see?
      open:
        - Where can I place a Gas Marker?
        - What is the range of Gasoline?
        - How far away can I pour the gas?
        - Which squares can the gas token go on?
      rests-on: [designer.adjacent]
      case:
        set: [hero.at=a1, hero.items=gasoline, turn.side=heroes]
        check: hero pour a3
        answer: false
    through-walls:
      says: >-
        By the designer's ruling, a wall does not stop spaces being adjacent, so Gasoline can be poured through one.
        Nothing reported bars a space that is indoors or has Zombies on it.
      sources: ["designer/Adjacent", "deck/Gasoline"]
      yes-to:
        - Can I pour Gasoline through a wall?
        - Can I pour gas into a building from outside?
        - Can I put a gas marker on a space with zombies?
        - Can Gasoline be used indoors?
        - Jake is inside the diner. Can he tip gas out onto the square behind the wall?
        - Can I douse the square that the zombies are standing on?
        - Can I put the gas token in the square next to me, with zombies already in it?
      no-to:
        - Does a wall stop me from placing a gas marker next door?
        - Must the space be empty to pour Gasoline on it?
        - Do I need a door to pour gas into a building?
        - Do zombies on a tile stop me from spilling fuel there?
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
      sources: ["deck/Gasoline", "base/FAQ"]
      yes-to:
        - Can I pour Gasoline before I move?
        - Can I pour the gas after moving?
        - Can I drop a gas marker in the middle of my move?
        - Can I spill the fuel partway along my run?
      no-to:
        - Can I pour Gasoline during the zombie turn as they close in?
        - Can I pour gas after I have fired?
        - Can I use Gasoline to place a marker during a fight?
        - Can I pour Gasoline at any time?
        - Can I tip out the petrol while the zombies are moving?
        - Jake has already shot this turn. Can he still lay down gas?
      open:
        - When can I use Gasoline?
        - In which step is a gas marker placed?
        - At what point in my turn do I put the gas token down?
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
      sources: ["deck/Gasoline", "base/Gas Markers"]
      yes-to:
        - Can I pour Gasoline and ignite it in the same turn?
        - Can I drop the gas, run away and then shoot it?
        - Is pouring Gasoline a free action?
        - Can I still move after pouring gas?
        - Can Jake spill the gas, back off two squares and set it off all in one turn?
        - Do I still get to shoot after laying down fuel?
        - Can I pour Gasoline during my move, keep walking, and light it the same turn?
        - Can I pour gas and shoot it on the same turn?
      no-to:
        - Does pouring Gasoline use my ranged attack?
        - Do I have to wait a turn before lighting a gas marker?
        - Do I roll to place a gas marker?
        - Do I need a lighter to pour the gas?
        - Does tipping out the gas can take my whole turn?
        - Does the puddle have to sit for a round before I can torch it?
        - Does pouring gasoline cost my whole move?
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
        - Do I lose the gas card once the token is on the board?
      no-to:
        - Can I pick a gas marker back up?
        - Can I pour one Gasoline on several spaces?
        - Can I still fuel the truck with Gasoline that I poured out?
        - Do I keep the Gasoline card after placing the marker?
        - Can I move a gas marker after placing it?
        - Can I scoop the spilled fuel up again for the truck?
        - Can one can of petrol be used for a puddle and the chainsaw too?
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
      sources: ["deck/Gasoline", "base/Explosives"]
      yes-to:
        - Is Gasoline an Explosive?
        - Can I carry Gasoline along with two weapons?
        - Is it safe to carry Gasoline and a lighter together?
        - Can I keep the gas can when I already hold a gun and a bat?
      no-to:
        - Does Gasoline count as a weapon?
        - Can I throw the gas can at a zombie like a molotov?
        - Can I shoot the Gasoline that another hero is carrying?
        - Is Gasoline a Fire item?
        - Does the fuel blow up if a zombie attacks the guy carrying it?
        - Is the petrol can one of my two weapons?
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
        - I just found a gun. How do I use it?
        - shooting rules?
        - Can somebody take me through taking a shot step by step?
        - How do I attack a zombie from a distance?
        - What's the procedure for gunning down a zombie?
        - How does gunfire work in this game?
        - how do i shoot
    once:
      says: >-
        A Hero makes one ranged attack a turn at most, with one Item, however many she holds and whether it hits or
        misses.
      yes-to:
        - Is shooting limited to once per turn?
        - Do I have to pick one of my two guns to fire?
        - Is my shot used up even if I miss?
        - Jake has a pistol and a shotgun. Does he only get to fire one of them?
        - one shot per hero per turn, right?
        - Is there a limit on how often my guy can fire in a turn?
        - I can't fire both pistols at once, right?
        - Do I have to wait until next turn to shoot again?
      no-to:
        - Can I shoot twice in one turn?
        - Can I fire both of my guns?
        - Can I dual wield two revolvers for two shots?
        - I missed. Can I try again with my other gun?
        - Do I get another shot after a kill?
        - Can I fire a gun and throw dynamite in the same turn?
        - Can I go guns akimbo and roll for each?
        - Does a second gun give me a second shot?
        - Sally has two revolvers. Can she aim one at each of two zombies?
        - Can I keep pulling the trigger until I miss?
        - Can I shoot two times if I stand still?
        - My pistol just ran dry. Can I switch to the shotgun and fire this turn?
        - Can I fire once at every zombie in range?
        - can i use the flare and the revolver same turn
        - Can I give up my move for an extra shot?
        - shoot twice?
        - I have two pistols, I can shoot with the both?
        - If I have two revolvers, can I fire both in one turn?
        - Sheriff is holding a revolver and a shotgun. Can he fire both in one turn?
        - I'm holding two pistols. Do I get to shoot twice?
        - Can I toss dynamite and fire my revolver in one turn?
      open:
        - How many times can a hero shoot per turn?
        - How many ranged attacks do I get with two guns?
        - How many shots do I get each go?
        - With two firearms, is it one attack or two?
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
        - Is a zombie two squares away diagonally at range 2?
        - Do I start counting from the square next to my guy when I shoot?
        - Do I include the zombie's square when counting distance for a shot?
        - When counting how far my gun reaches, do diagonals count as one?
      no-to:
        - Does my own space count toward range?
        - Do diagonals count double for shooting distance?
        - Is range measured with a ruler?
        - Must range be counted orthogonally?
        - Do I count the tile I'm standing on as the first square of my shot?
        - Does a slanted step cost two when working out gun range?
      open:
        - How do I count range?
        - How is distance measured for a shot?
        - How do I work out whether a zombie is close enough to shoot?
        - What does the Range number on a gun mean?
      case:
        set: [hero.at=a1, z1.at=c3]
        query: range hero z1
        answer: 2
    any-direction:
      says: >-
        A Hero may shoot in any direction at a target that is in range and in sight. She has no facing, and it need not
        be in her row, column or diagonal.
      sources: ["base/Ranged Attack; Move Action"]
      yes-to:
        - Can I shoot diagonally?
        - Can I shoot a zombie that is behind me?
        - Can I fire at a zombie a knight's move away?
        - Can heroes shoot in any direction?
        - The zombie is two up and one across from Jake. Can he fire at it?
        - Can my guy shoot backwards without turning round?
        - can guns fire on a diagonal
      no-to:
        - Do I have to shoot in a straight line?
        - Does facing matter for shooting?
        - Must the target be in the same row or column?
        - Is there a firing arc?
        - Does my miniature have to be pointing at the zombie to shoot it?
        - Do I need to be lined up with the target like a rook or bishop?
        - Can I only fire up, down, left and right?
        - Do shots have to go in a straight row or diagonal, like a chess queen?
        - Does my figure have to be facing the zombie to fire?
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
      sources: ["base/Ranged Attack; The Hero Turn"]
      yes-to:
        - Can I shoot a zombie in my own space?
        - Can I fire at point blank range?
        - Can I walk into a zombie's square and shoot it before fighting?
        - If I shoot the zombie on my square dead, do I skip the fight with it?
        - A zombie is right on top of Jake at the start of his go. Can he shoot it?
        - Can I use my pistol on a zombie sharing my tile?
        - can i shotgun the zombies standing on me before the brawl
        - Does my gun still work at range zero?
        - Can I stay put and gun down the zombie on my square to avoid fighting it?
        - Is it the normal roll to hit when the zombie is on my own tile?
        - shoot point blank?
        - I can shoot on the zombie who is on my same case?
        - Can I fire at a zombie that's in my own square?
        - Is it OK to shoot a zombie that's standing in my own square?
        - I walked into a zombie's space and shot it dead. There's no fight now, right?
        - Can I still use my gun when the zombie is on the same square as me?
      no-to:
        - Is there a minimum range for guns?
        - Does a zombie in my space stop me from shooting it?
        - Is there a penalty for shooting in my own square?
        - Is a zombie on my square too close to shoot?
        - Do I have to step away before I can fire at the zombie that's on me?
        - Does being engaged stop me from using my gun on that zombie in my turn?
        - Sally shot dead the only zombie on her square. Does she still roll a fight against it?
        - Must the target be at least one square away?
        - I shot the only zombie in my space. Is there still a fight afterwards?
      open:
        - What happens if I shoot at a zombie that shares my space?
        - Can guns be used in the same square, or only at a distance?
      rests-on: [turn.steps]
      case:
        set: [hero.at=a1, hero.items=revolver, z1.at=a1, turn.side=heroes]
        check: hero shoot z1 revolver
        answer: true
    choice-of-target:
      says: >-
        A Hero picks any target in range and in sight, not just the nearest. She may shoot at another space even with a
        Zombie on her own, though she must then fight that one.
      sources: ["base/Ranged Attack; Fight Zombies"]
      yes-to:
        - Can I choose which zombie to shoot?
        - Can I shoot out of my space while a zombie is in it?
        - Can I pick the Zombie Hero out of a crowd with my revolver?
        - A zombie is on me. Can I shoot a different one two squares away?
        - Can I ignore the nearer zombie and aim at one farther back?
        - Jake has a zombie on him. Can he fire at the one on Sally's square instead?
        - Do I get to say which zombie in the stack takes the bullet?
      no-to:
        - Do I have to shoot the closest zombie?
        - Must I target the zombie in my own space first?
        - Does the zombie player choose which zombie gets hit?
        - Am I forced to aim at the nearest threat?
        - Does a zombie on my tile stop me from firing at a different square?
        - Is the victim random when I fire into a group?
      open:
        - Who picks the target of a ranged attack?
      case:
        set: [hero.at=a1, hero.items=revolver, z1.at=a1, z2.at=a4, turn.side=heroes]
        check: hero shoot z2 revolver
        answer: true
    no-friendly-fire:
      says: >-
        A Hero may shoot at a Zombie that shares a space with another Hero, at no penalty. As the cards are reported, a
        gunshot never harms a Hero, even on a miss; only Dynamite and exploding gas do.
      sources: ["base/Ranged Attack", "deck/Revolver; Pump Shotgun"]
      yes-to:
        - Can I shoot into a space with another hero in it?
        - Can I shoot the zombie that is attacking my friend?
        - Is it safe to fire at a zombie on a teammate's square?
        - A zombie is on Becky two squares away. Can Jake pick it off with his pistol?
        - Can I fire into a brawl without risking my buddy?
        - bullets cant hurt other heroes, right?
        - Is it the usual roll to hit a zombie that's standing with a teammate?
        - Can I shoot a zombie off my friend?
      no-to:
        - Can I accidentally hit another hero when I miss?
        - Is there friendly fire with guns?
        - Is there a penalty for shooting into melee?
        - Can I shoot another hero?
        - Can I shoot an infected teammate before she turns?
        - Does a stray bullet wound the survivor sharing the zombie's square?
        - If I roll a 1 shooting at my friend's tile, do I hit her?
        - Does a teammate on the target's square stop me from firing?
        - Can I put down one of our own guys with my pistol?
        - friendly fire a thing?
        - Do we randomise between the hero and the zombie when I shoot at their space?
        - my mate's on the truck with a zed on him, if i shoot and miss do i hit him
        - Can I shoot another hero on purpose so he doesn't turn?
        - Can I hit my friend by accident when shooting into his melee?
      open:
        - What happens if I miss a zombie that shares a space with a hero?
        - Who gets hit if I fire at a square holding both a survivor and a zombie?
      case:
        set: [hero.at=a1, hero.items=revolver, z1.at=a3, sally.at=a3, turn.side=heroes]
        after: [hero shoot z1 revolver rolled 2]
        query: value pieces.sally.wounds
        answer: 0
    hit-or-killed:
      says: >-
        A ranged Hit deals one wound, which removes an ordinary Zombie with no doubles or further roll. Killed fills
        every Health box, so the two differ only against a Zombie Hero.
      sources: ["base/Ranged Attack; Zombie Heroes"]
      yes-to:
        - Does one hit from a gun kill a normal zombie?
        - Is a hit just one wound?
        - Does a Zombie Hero take only one wound from a revolver hit?
        - Jake's shot hit a regular zombie. Is it simply taken off the board?
        - Is a successful shot enough to drop an ordinary zombie?
        - guns dont need doubles, right?
        - Are "hit" and "killed" the same thing against a plain zombie?
        - Does a turned hero with health to spare survive one bullet?
        - Can I kill with a gun without rolling a pair?
      no-to:
        - Do I need doubles to kill with a gun?
        - Do I roll for damage after a hit?
        - Does a gunshot merely fend off a zombie?
        - Does a shotgun hit kill an unhurt Zombie Hero outright?
        - Do I have to roll a second time to wound after my bullet lands?
        - Does the doubles rule apply to shooting as well?
        - Is a normal zombie still standing after a gun hits it?
        - Does one pistol hit finish off a zombie hero at full health?
        - Do I have to fight the zombie after hitting it to finish it off?
        - Does a bullet only knock a zombie back?
        - doubles needed when shooting?
        - do i need doubles to kill with a gun too
        - Some cards say hit and some say killed. Is that the same thing?
      open:
        - What is the difference between Hit and Killed?
        - How much damage does a gun do?
        - What happens when I hit a zombie with a ranged attack?
        - My gun card says hit and the flare says killed. Why the different words?
        - Does a hit kill the zombie or just wound it?
        - What does Hit mean on a gun card?
        - What's the difference between a weapon that says hit and one that says killed?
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
      sources: ["base/Fights; Ranged Attack"]
      yes-to:
        - Is a ranged attack different from a fight?
        - Is the hero the only one who rolls for a shot?
        - Am I unhurt if my shot misses?
        - Shooting isn't a fight for card purposes, right?
        - Do I just roll against the number on the gun, with no roll from the zombie?
      no-to:
        - Does shooting count as a fight?
        - Does the zombie roll to defend against a shot?
        - Can the zombie player play a Fight card against my ranged attack?
        - Do extra fight dice apply to shooting?
        - Do I take a wound if I miss my shot?
        - Does the zombie get a chance to dodge my bullet?
        - Can the zombie hit back when I shoot at it from a distance and miss?
        - Does Faith give me another die on a gunshot?
        - Can Uuuurrrggghh be played when I fire my pistol?
        - Do cards that say "fight" also cover gunfire?
        - Does my bat's bonus help my shot?
        - >-
          Does shooting count as a fight? Our zombie player tried to play Undead Hate the Living on my revolver roll.
        - Does the zombie get to roll to defend against a bullet?
        - Does the zombie get to roll a defence die against bullets?
        - Can the zombie player use a Fight card to mess with my gunshot?
      open:
        - What does the zombie roll when it is shot at?
        - What happens if my shot misses?
        - Is a shot an opposed roll or just mine?
      case:
        set: [hero.at=a1, hero.items=revolver, hero.cards=heroic-resolve, z1.at=a2]
        odds: shoot hero z1 revolver
        answer: {"0": 1/2, "1": 1/2}
    no-guns-in-fights:
      says: >-
        The Revolver, Pump Shotgun and Signal Flare are fired only in the ranged attack step of a Hero's own go. As
        reported they have no Combat Bonus, so in a fight she rolls as if unarmed.
      sources: ["base/Ranged Attack; The Hero Turn"]
      yes-to:
        - Do I fight with my normal two dice when all I have is a gun?
        - Are guns useless in hand to hand combat?
        - Is the ranged attack step the only time that I can fire?
        - A zombie attacks Jake, who only has a pistol. Does he just roll the usual two dice?
        - I can't shoot during the zombies' turn, right?
        - Do I have to wait for my own go to fire?
        - guns are no help in melee, right?
      no-to:
        - Can I use a gun in a fight?
        - Does the Revolver give me an extra die in melee?
        - Can I fire the shotgun instead of rolling fight dice?
        - Can I shoot a zombie as it moves into my space?
        - Can I save my shot for overwatch?
        - Can I club a zombie with my shotgun?
        - Can I pull the trigger when a zombie lunges at me on its turn?
        - Does holding a shotgun improve my roll in a brawl?
        - Can I pistol-whip the zombie for a bonus?
        - I'm losing the fight. Can I use my revolver to save myself?
        - Is there reaction fire when zombies walk up to me?
        - Can I defend with my gun instead of going hand to hand?
        - can heroes shoot on the zombie turn
        - Can my revolver be used as a melee weapon?
        - Do I get a free shot before an attacking zombie bites?
        - guns in melee?
        - Can I use my revolver during the zombie turn when one walks into my space?
        - Does having a gun give me any extra dice in hand-to-hand?
        - Does having a pistol give me extra dice in hand to hand?
      open:
        - What good is a gun in close combat?
        - When a zombie jumps me, do I use the gun or the fight dice?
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
      sources: ["base/Ranged Attack; FAQ"]
      yes-to:
        - Can I shoot with a gun I just found?
        - Can I search, draw a revolver and fire it in the same turn?
        - Can I fire an unused gun that another hero just gave me?
        - Is a new weapon ready straight away?
        - Billy dug up a shotgun this turn. Can he blast the zombie outside right away?
        - Can I use a pistol the moment I draw it from the deck?
        - just picked up a gun, fire immediately?
        - Becky hasn't fired her revolver. Can Jake take it and shoot on the same go?
        - Can I Pick Up a shotgun from the discards and fire it that turn?
        - I searched and pulled a revolver. Can I fire it right away?
        - just found a revolver searching, can i shoot it rite away
        - Can I search, find a gun and fire it straight away?
        - I just found a pistol this turn. Can I fire it right now?
      no-to:
        - Do I have to wait a turn to use a weapon I found?
        - Does it take an action to equip a gun?
        - Must I hold the shotgun at the start of my turn to fire it?
        - Does a freshly drawn gun have to be readied first?
        - Is a weapon unusable on the turn I get it?
        - Do I need to sit out a round before shooting with a gun that I was handed unused?
      open:
        - How soon can I fire a newly found gun?
        - Can a gun that I just drew be fired now or only next turn?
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
      sources: ["base/Ranged Attack; Gas Markers"]
      yes-to:
        - Do I need a ranged weapon to attack from a distance?
        - Does an unarmed hero have to share a space with a zombie to attack it?
        - Must an item list a Range for me to shoot a zombie with it?
        - Do I have to find something with a Range before I can hit a distant zombie?
      no-to:
        - Can I make a ranged attack without a weapon?
        - Can an unarmed hero attack an adjacent zombie?
        - Can I throw any old item at a zombie?
        - Does every hero have a basic ranged attack?
        - Can my guy throw rocks at zombies if he has no gun?
        - Can I shoot when I'm holding nothing but keys?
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
        - Is a shot from three squares just as likely to land as one from next door?
      no-to:
        - Is it easier to hit at close range?
        - Is there a penalty for long range shots?
        - Do zombies get cover inside buildings?
        - Do I get a bonus to hit for aiming or standing still?
        - Is point blank an automatic hit?
        - Do I get minus one for shooting after running?
        - Is it harder to hit through a window?
        - Is there a penalty for shooting at long distance or after running?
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
      sources: ["base/Ranged Attack; The Hero Turn"]
      yes-to:
        - Can two heroes shoot the same zombie in one turn?
        - Can all four heroes fire in the same round?
        - My friend missed. Can I take a shot at that zombie with my own gun?
        - Jake and Sally both have guns. Can they each fire this round?
        - Can we all focus fire on the zombie hero?
        - Does every character I control get a shot of his own?
      no-to:
        - Is the team limited to one ranged attack per turn?
        - Can a zombie only be shot at once a round?
        - Does one hero's shot use up my other hero's shot?
        - Can only one of my survivors shoot each round?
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
        - How do I know if my guy can see a zombie?
        - LOS rules?
        - What gets in the way of a shot?
        - Can someone explain when I have a clear shot?
        - I don't get the sight diagram in the book. How does it work?
        - What are the rules for shooting in and around buildings?
        - Which things stop bullets and which don't?
    needed:
      says: >-
        Every ranged attack needs a line of sight from the Hero to the Zombie or space that she aims at, however short
        the range. Her own space is always in sight.
      sources: ["base/Ranged Attack"]
      yes-to:
        - Do I need line of sight to shoot?
        - Do I need to see the target space to fire the shotgun?
        - Do I always have line of sight to my own square?
        - Does the Signal Flare need line of sight?
        - Does my guy have to be able to see what he's firing at?
        - do guns need LOS
      no-to:
        - Can I shoot a zombie that is in range but out of sight?
        - Can I fire blind at a hidden zombie?
        - Is being in range enough to take a shot?
        - Can I shoot if only my teammate can see the zombie?
        - The zombie is two squares off but Jake can't see it. Can he fire anyway?
        - Can a friend spot for me so I can hit something I can't see?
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
      sources: ["base/Line of Sight for Ranged Attacks; Ranged Attack; Walls"]
      yes-to:
        - Can I shoot through a wall that I am standing next to?
        - Do I have to be touching a wall to shoot through it?
        - Does a wall two spaces away block my shot?
        - Can I shoot an adjacent zombie on the other side of my wall?
        - Jake is right up against the wall. Can he fire at the zombie on the far side?
        - Does a wall stop my bullet if I'm standing back from it?
        - Do I need to hug the wall to see through it?
        - can i shoot thru a wall if im adjacent to it
        - I can't fire through a wall that I'm not beside, right?
        - Does my square have to border the wall for me to shoot past it?
        - Can I really shoot through solid brick just by standing against it?
        - I am glued to the wall, I can shoot at the other side?
        - Do inside walls between rooms work like windows too?
      no-to:
        - Can I shoot through a wall from a distance?
        - Can I see through a wall that is one space away from my square?
        - Does a wall that I am touching block my line of sight?
        - Do walls always block shots?
        - There's an empty square between Sally and the wall. Can she shoot through it?
        - Can I fire through a wall without being next to it?
        - Do bullets ignore walls the way zombies do?
        - Is it impossible to ever shoot through a wall?
        - Does the wall along the edge of my own square stop my shot?
        - Can I shoot through any wall as long as the zombie is in range?
      open:
        - Can you shoot through walls?
        - Do walls block line of sight?
        - What does touching a wall mean?
        - When can a gun fire through a wall?
        - How near to a wall must I be to see past it?
        - There's a wall between me and the zombie. Can I take the shot?
        - shoot through walls?
        - How does line of sight work when I'm standing right against a wall?
      case:
        set: [board.buildings.bank.at=a1-b3, hero.at=c1, z1.at=a1]
        query: sees hero z1
        answer: true
    shooting-out:
      says: >-
        From inside a building a Hero can shoot out through any wall that her space touches, as if by a window, to her
        weapon's full range. No window needs to be drawn there.
      sources: ["base/Line of Sight for Ranged Attacks; Ranged Attack"]
      yes-to:
        - Can I shoot out of a building if I am against the wall?
        - Can I shoot out of a window?
        - Does every wall count as having windows?
        - Can I shoot through my wall at a zombie three spaces down the street?
        - Jake is in the diner along the outer wall. Can he pick off a zombie in the road?
        - Can I hole up indoors by the wall and snipe at zombies outside?
        - can i fire out of the house even though no window is drawn
        - Do I get my gun's whole range when firing out from beside the wall?
        - Do I need to be on an edge square of the building to fire outside?
        - >-
          I'm inside, up against the wall, and there's a zombie out in the road. Can I shoot it even though no window is
          drawn there?
        - There's no window drawn on this wall. Can I still shoot through it if I'm next to it?
      no-to:
        - Do I need a window printed on the board to shoot outside?
        - Can I shoot outside from the middle of a room, away from the walls?
        - Is shooting through a wall limited to the space just behind it?
        - Do I have to go outdoors to shoot zombies in the street?
        - Sally is in the centre of the gym, touching no wall. Can she hit a zombie outdoors?
        - Can I only fire out of a building through the doorway?
        - Does being indoors stop me from shooting anything outside?
        - Do I have to find a window in the artwork to fire from?
        - Must the zombie outside be right up against my wall for me to hit it?
      open:
        - How do I shoot out of a building?
        - Where are the windows?
        - Where in a building do I stand to fire at the street?
      case:
        set: [board.buildings.bank.at=a1-b3, hero.at=b1, hero.items=revolver, z1.at=e1]
        check: hero shoot z1 revolver
        answer: true
    shooting-in:
      says: >-
        A Hero outside a building can see and shoot into it through a wall that her space touches. From any farther off
        she cannot see in.
      sources: ["base/Line of Sight for Ranged Attacks; Ranged Attack"]
      yes-to:
        - Can I shoot into a building from outside if I am next to the wall?
        - Do I have to stand against the building to shoot zombies inside?
        - Does shooting through windows work from the outside too?
        - Jake is outdoors, flat against the barn. Can he fire at a zombie in there?
        - Can I poke my gun in through the window from the street side of the wall?
        - Can I clear a room from outside by standing along its wall?
        - Are zombies indoors safe from me while I'm away from the building?
        - If I'm outside standing right up against a building's wall, can I shoot at zombies inside?
        - I'm outside with my back against the Diner wall. Can I shoot a zombie that's inside?
        - Can I stand outside against a house and shoot the ones indoors?
      no-to:
        - Can I shoot into a building from across the street?
        - Do I have to enter a building to shoot the zombies in it?
        - I am two squares from the diner. Can I shoot a zombie inside?
        - Are windows one-way, for shooting out only?
        - Can I snipe zombies in the church from the middle of the town square?
        - Do I have to go in through the door before I can fire at what's inside?
        - can i shoot into a house without being next to it
        - Does the window rule only help people who are indoors?
      open:
        - How do I shoot a zombie that is inside a building?
        - Where do I have to stand outside to hit a zombie indoors?
      case:
        set: [board.buildings.bank.at=a1-b3, hero.at=c3, hero.items=revolver, z1.at=a3]
        check: hero shoot z1 revolver
        answer: true
    target-at-the-wall:
      says: >-
        Only the Hero's own place at a wall counts. A Zombie that stands against a wall is still hidden from a Hero on
        the other side who does not touch it.
      sources: ["base/Line of Sight for Ranged Attacks; Ranged Attack"]
      yes-to:
        - Does it have to be the hero who touches the wall?
        - Is a zombie right behind a distant wall hidden from me?
        - Does the wall still block my shot when only the zombie is next to it?
        - Is it my position at the wall that matters and not the zombie's?
      no-to:
        - Can I shoot a zombie through a wall because the zombie is touching it?
        - Can I see a zombie standing at the window from far away?
        - Is line of sight always mutual?
        - Does a teammate at the wall let me see through it?
        - The zombie is pressed against the outside wall and Jake is in mid-room. Can he shoot it?
        - Is it enough for the target to be hugging the wall?
        - Does the window rule work in reverse when only the zombie is beside the wall?
        - The zombie is right up against the wall and I'm two squares away outside. Can I shoot him through the window?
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
      sources: ["base/Line of Sight for Ranged Attacks; Ranged Attack"]
      yes-to:
        - Do doors block line of sight?
        - Is a door treated like a wall for shooting?
        - Can I shoot through a door when I am standing right at it?
        - Do I have to be next to the doorway's wall to fire through it?
        - Jake is standing in the square right by the doorway. Can he fire out through it?
        - Does a doorway stop my shot if I'm a couple of squares back?
        - doors count as walls for LOS, right?
        - I can't shoot through the entrance from far off, right?
        - Do I need to be up against the entrance to fire through the gap?
      no-to:
        - Can I shoot through an open door from a distance?
        - I am two spaces back, lined up with the doorway. Can I shoot the zombie beyond it?
        - Does a doorway give line of sight into a building from across the road?
        - Can I see through a door from the far side of the room?
        - Can I see through the gap in the wall from anywhere in line with it?
        - A zombie is just outside the door and Sally is at the back of the room. Can she shoot it?
        - Is a doorway see-through at range, since it's open?
        - Can I fire through the entrance without touching that wall?
        - Does a door give me a better line of fire than a plain wall?
        - >-
          I'm in the middle of the barn, a space back from the wall, with the open doorway straight ahead. Can I shoot
          the zombie outside through the door?
        - >-
          I'm two spaces back from an open doorway with a zombie straight ahead on the other side. Can I shoot it
          through the door?
        - I'm two spaces back from an open doorway and there's a zombie straight through it. Can I shoot it?
        - >-
          I'm in the middle of the room, not next to any wall, lined up with the open door. Can I shoot out through it?
      open:
        - Can I shoot through a door?
        - How do doors affect line of sight?
        - Are doorways open or solid when it comes to shooting?
      case:
        set: [board.buildings.bank.at=a1-b3, board.buildings.bank.doors=b2/c2, hero.at=d2, z1.at=b2]
        query: sees hero z1
        answer: false
    models:
      says: >-
        Models never block sight. A Hero may shoot past or over other Heroes and Zombies, and those in between are not
        hit.
      sources: ["base/Ranged Attack"]
      yes-to:
        - Can I shoot past another hero?
        - Can I shoot through a zombie to hit the one behind it?
        - Can I fire over a crowd of zombies?
        - My friend is standing between me and the zombie. Can I still shoot?
        - Becky is directly between Jake and his target. Does he still have a clear shot?
        - Can I pick off the zombie at the back when another is in front?
        - can u shoot thru teammates
        - minis dont block shots, right?
        - Can bullets go through an occupied square?
      no-to:
        - Do other heroes block line of sight?
        - Do zombies block line of sight?
        - Do figures in the way get hit by my shot?
        - Can a zombie shield another zombie from gunfire?
        - Does a buddy standing in the way spoil my shot?
        - Do I have to kill the front zombie before aiming at the one behind?
        - Will I hit my friend if I fire across his square?
        - Do other pieces on the board obstruct my view?
        - Can zombies hide behind each other?
        - Do I need an empty lane of squares to the target?
        - do figures block shots
        - There's another hero standing between me and the zombie. Does she block my shot?
        - my buddy is stood between me n the zombie, does he block the shot
        - Do other zombies or heroes in between block my shot?
        - My friend is standing between me and the zombie. Is he in the way of the shot?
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
        - Standing diagonally off the building's corner, I can't see in, right?
        - Do I need a full side of my square against the wall, and not just a corner point?
      no-to:
        - Can I shoot into a building from its outside corner?
        - Does touching only the corner count as touching the wall?
        - Can I see diagonally into a building through the exterior corner?
        - I am kitty-corner to the barn. Can I shoot the zombie just inside?
        - Jake is outside, touching the diner only at its corner. Can he fire in?
        - Does a diagonal touch on the building count for the window rule?
        - can i shoot in from the outer corner square
        - Am I next to both walls when I'm catty-corner outside a house?
        - Can I hit the zombie in the corner of the room from the square diagonally outside?
        - >-
          My hero is kitty-corner to the outside corner of the bank. Does that count as touching the wall so he can see
          in?
        - >-
          If I'm outside at the very corner of a building, touching it only diagonally, can I shoot at things inside?
        - Standing diagonally off the outside corner of a building, do I count as touching its walls for shooting?
        - >-
          I'm outside, diagonal to the very corner of the building. Does that count as being against the wall so I can
          shoot in?
      open:
        - What can I see from the outside corner of a building?
        - What happens to my line of fire when I only touch a building at the tip of its corner?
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
        - Jake is tucked in the corner of the barn. Can he fire out of either side?
        - Do I get a view in two directions from a room's corner square?
      no-to:
        - Do I have to choose one wall to look through when I am in a room's corner?
        - Is there a blind spot diagonally beyond the corner of the room that I stand in?
        - Does standing in an inside corner block my view out?
        - Is the square diagonally outside hidden from me when I'm in the room's corner?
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
        - Jake is at the wall and the zombie is outside, off to the left. Can he hit it?
        - Can I take a slanted shot through the wall beside me?
      no-to:
        - Must a shot through a wall go straight ahead?
        - Can I only see through the wall segment on my own square?
        - Is my view through a window limited to one row of spaces?
        - Do I have to be directly opposite the zombie to fire through my wall?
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
      sources: ["base/Line of Sight for Ranged Attacks; Ranged Attack"]
      yes-to:
        - Does a second wall block my shot even though I touch the first?
        - Do interior walls block line of sight between rooms?
        - Does a building between me and the zombie block my shot?
        - I'm at the outer wall, but there's a partition further in. Does that stop the shot?
        - Is a zombie behind the far side of the house hidden from me?
      no-to:
        - Can I shoot right through a building and out the far side?
        - Does touching one wall let me see through all of the building's walls?
        - Can I shoot from inside one building into another across the street?
        - Can I shoot over a building?
        - Jake leans on one side of the barn. Can he hit a zombie outdoors on the opposite side?
        - Can a bullet go through two walls if I'm only beside the first?
        - Can I fire from my window into the house over the road?
        - Can I fire through my own wall and then into the building across the street?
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
        - The edge of the diner is partly in the way. How do we tell if I have a shot?
        - Do we use a string or ruler to check who can see whom?
        - Can I lean round a corner to fire?
        - Is line of sight traced centre to centre or corner to corner?
      case:
        set: [board.buildings.bank.at=a1-b3, hero.at=c3, z1.at=b4]
        query: sees hero z1
        answer: true
    scenery:
      says: >-
        In the rulebook only walls and their doors block sight. The Truck, markers and scenery drawn on the board do
        not, unless a rule printed on the board says so.
      sources: ["base/Line of Sight for Ranged Attacks; Ranged Attack"]
      yes-to:
        - Can I shoot past the truck?
        - Are walls the only terrain that blocks line of sight?
        - Can I shoot across a spawning pit?
        - Can I fire over the pickup in the middle of town?
      no-to:
        - Does the truck block line of sight?
        - Do trees or cars in the artwork block shots?
        - Does furniture inside a building block my view?
        - Do gas markers block line of sight?
        - Can zombies take cover behind the truck?
        - Do fences and bushes drawn on the map stop bullets?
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
        - Can someone explain the restriction on passing one weapon between heroes?
        - What stops us all from taking turns with the best weapon?
        - weapon sharing rules?
        - How does lending a weapon to another survivor work within a turn?
    guns:
      says: >-
        A gun that one Hero has fired cannot be fired by another in the same turn, even if it is handed over properly,
        and whether it hit or missed.
      sources: ["base/Ranged Attack; FAQ"]
      yes-to:
        - Is a gun limited to one hero's shot per turn?
        - Does the second hero have to wait to fire a revolver that was just used?
        - Does a missed shot still count as using the gun for that turn?
        - Jake has fired the shotgun. Does Sally have to wait until next round to shoot it?
        - one shot per gun per turn no matter who holds it, right?
        - Is a pistol spent for everyone else once one of us has fired it this turn?
        - We can't both shoot the same revolver this round, right?
        - Goddard fired the pistol and Billy has it now. Must Billy wait for the next turn to fire it?
      no-to:
        - Can two heroes fire the same gun in one turn?
        - Can we pass the shotgun around so that everyone shoots it?
        - Billy fires the revolver, then Sally walks over and takes it. Can she shoot too?
        - Can I fire a gun that my teammate already shot this turn?
        - Can I shoot, let my buddy grab the gun, and have him shoot as well?
        - Four of us are on one square with a single shotgun. Do we get four blasts?
        - Can we hot potato one pistol for extra shots?
        - Becky missed with the revolver. Can Jake borrow it and have a try this turn?
        - Does a gun get a fresh shot when it changes hands?
        - Can both of my characters take a turn with the one firearm in the same round?
        - is it legal to fire, trade, fire again with the next hero
        - Sally shoots the revolver and passes it to Jake. Does he get to shoot it as well this turn?
        - If Stacy fires the shotgun and then gives it to Jade, can Jade fire it too in that round?
        - becky blasts with the shotgun, johnny gets handed it, does he get a blast too
        - If one hero fires a gun and hands it over, does the other get to fire it the same turn?
        - I shoot with the fusil and I give it to my friend, he can shoot also in this turn?
        - Can two heroes share one revolver and both shoot it in a turn?
        - Can the same shotgun be fired by two heroes in one turn?
        - May two of us fire the same pistol this turn by passing it over?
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
      sources: ["base/FAQ; Ranged Attack"]
      yes-to:
        - Does the one hero per turn limit apply to hand weapons too?
        - Can I use a bat that my friend carried through a fight but never swung?
        - Is a melee weapon used up for other heroes once its bonus is taken that turn?
        - Jake swung the bat this turn. Does Billy have to wait before he can swing it?
        - Does the no sharing rule cover melee weapons as well as firearms?
        - Becky fought but left her crowbar unused. Can Jake take it and use it this turn?
      no-to:
        - Can two heroes use the same hand weapon in one turn?
        - Can we pass the chainsaw along so that each of us fights with it this turn?
        - Is the rule against sharing only for guns?
        - My friend just swung the bat. Can I take it and swing it in the same turn?
        - Can I saw up a zombie, then let my buddy take the chainsaw and use it on his go this turn?
        - Can one bat serve two survivors in the same hero turn?
        - Two of us are attacked on one square. Can we both use my cleaver?
        - can we share a melee weapon so both get the bonus this turn
        - Are close combat weapons exempt from the one user limit?
        - If Jenny swings the bat and it is handed to Johnny, does he get to swing it too that turn?
        - jade uses the chainsaw then stacy takes it, does stacy get to use it as well this go
        - >-
          Sally whacked a zombie with the pitchfork, then Jake came over and took it from her. Can he use it in his
          fight that same turn?
        - >-
          Johnny won his fight with the bat, then Jenny walked up and took it off him. Can she swing it too in that same
          hero turn?
        - >-
          Johnny already used the bat in his fight. Then Jenny walks in and takes it from him in her exchange step. Can
          she swing it this same turn?
        - >-
          Billy whacked a zombie with the bat, then Sally walked over and took it off him. Can she swing it the same
          round?
        - Can I pass the bat to a buddy after my fight so he can use it the same turn?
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
        - Does the no sharing rule cover things like the lighter too?
      no-to:
        - Can two heroes use the same item in one turn?
        - Can we pass one lighter around to light two sticks of dynamite in a turn?
        - Are ordinary items exempt from the rule against sharing?
        - Jake lit his dynamite with the lighter. Can Sally borrow it to light hers this turn?
        - Can a piece of gear be used again in the same turn by whoever gets it next?
        - Sally uses the lighter and hands it to Jake. Does he get to use it too in that turn?
      open:
        - Which items can be used by only one hero a turn?
        - How many heroes can use one lighter in a turn?
      untested: >-
        The logic tracks a second user only for weapons, so it lets two Heroes light Dynamite with one Lighter.
    other-copy:
      says: >-
        The limit of one user a turn is on each card, so two Heroes may each use their own copy of a weapon in the same
        turn.
      sources: ["base/FAQ; Ranged Attack"]
      yes-to:
        - Can two heroes each fire their own revolver in the same turn?
        - Can we both use a Baseball Bat if we each have one?
        - Is the limit of one user per physical card?
        - Jake and Sally each own a shotgun. Can both go off this turn?
        - Can I fire my pistol after my friend fired a different pistol?
        - If Jenny fires her shotgun, does Jake get to fire his own shotgun too that turn?
      no-to:
        - Does firing one Revolver stop other Revolvers being fired that turn?
        - Is only one shotgun allowed to fire each round?
        - Do two copies of a weapon count as the same weapon for sharing?
        - Does my buddy swinging his bat stop me from swinging mine?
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
      sources: ["base/Ranged Attack; FAQ; The Game Round"]
      yes-to:
        - Can I take a gun that another hero has already fired this turn?
        - Can I use a weapon in the zombie turn that my friend used in the hero turn?
        - Does the limit of one user reset each turn?
        - Can I fire the borrowed revolver next turn?
        - Jake swung the bat and Sally then took it. Can she defend with it when the zombies attack?
        - Can I collect a fired shotgun now and shoot it next round?
        - Jenny fired the shotgun and Jake took it from her. Does he get to fire it in the following round?
      no-to:
        - Is a used weapon stuck with its hero until the turn ends?
        - Does the ban on a second user last through the zombie turn?
        - Is a weapon bound for good to the first hero who uses it?
        - Does firing a gun mean nobody can take it off me that turn?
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
        - How do I set off a puddle of fuel?
        - What's the gas token on the board for?
        - gas explosion rules?
        - Jake spilled petrol next to a horde. How does he make it go boom?
        - What are the ways to ignite spilled gasoline?
        - Can someone explain blowing up zombies with the gas can?
        - How do I set off a gas marker?
        - How do I set off the gasoline once I've poured it on the ground?
        - How do I set off the puddle of gas I left on the ground?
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
        - Jake has a pistol but no lighter. Can he still blow up the puddle?
        - Will a bullet set the spilled fuel off?
        - Do I have to roll to hit the gas token with my gun?
        - revolver needs 4+ to light the gas, same as a zombie, right?
        - Can I detonate the petrol with a gun instead of a flame?
        - Do I lose the pistol if I roll a 1 aiming at the fuel?
        - Does the gas token have to be within my gun's range?
        - Can I set off a gas marker by shooting it with the Revolver?
        - Can I blow up spilled petrol by shooting it?
        - Can the flare gun ignite a gas marker?
      no-to:
        - Do I need a Fire item to light gas if I have a gun?
        - Does shooting a gas marker hit automatically?
        - Can I ignite the gas with a baseball bat?
        - Is a flame the only way to set off the gas?
        - Does the puddle blow without a roll when I shoot it?
        - Can I spark the fuel with my crowbar?
        - Can my revolver set off gas that's five squares away?
      open:
        - What do I need to roll to shoot a Gas Marker?
        - From how far away can I shoot the gas?
        - What number sets off the fuel with a shotgun?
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
        - Can I chuck my lighter onto the puddle from two squares back?
        - Can I set the fuel off with a flame when I have no gun?
        - Can a tossed lighter miss the gas?
      no-to:
        - Can I throw the lighter 3 spaces at the gas?
        - Does a Fire item light a gas marker automatically?
        - Does a thrown torch ignite the gas on a 2?
        - Does the petrol catch for sure if I toss a torch on it?
        - Do I have to be standing on the gas to light it with the lighter?
      open:
        - How far can I throw a Fire item?
        - What do I roll to light gas with a lighter?
        - What does the Lighter do to a Gas Marker?
        - How close must I be to toss a flame on the fuel?
      case:
        set: [hero.at=a1, hero.items=lighter, board.gas=a4, turn.side=heroes]
        check: hero ignite a4 lighter
        answer: false
    fire-is-lost:
      says: >-
        A Fire item that is thrown at a Gas Marker is discarded, whether or not the gas catches. Only Mr. Goddard's own
        Fire is kept.
      sources: ["base/Gas Markers", "pack/Questions and Clarifications"]
      yes-to:
        - Do I lose the lighter when I throw it at the gas?
        - Is the Torch discarded even if my throw at the gas misses?
        - Does lighting a gas marker use up the Fire card?
        - Jake tossed his lighter on the puddle. Is the lighter gone for that?
        - Do I have to discard the torch to set the fuel off with it?
        - lighter is spent even if the gas doesnt catch, right?
        - Does it cost me the flame item to ignite the petrol?
        - If I throw my Torch at the gasoline and miss, do I lose the Torch?
      no-to:
        - Do I keep my lighter after igniting a gas marker?
        - Do I get the lighter back if the gas fails to light?
        - Can I pick up the torch that I threw at the gas?
        - Can one Lighter be thrown at gas markers again and again?
        - Can I light the puddle with my lighter and put it back in my pocket?
        - Becky rolled a 1 throwing her torch at the gas. Does she still have it?
        - Is the lighter only used up when the fuel actually explodes?
        - Can I torch the gas without losing the card?
        - If I throw my lighter at the gasoline, do I get it back?
        - If I throw my lighter at the gas, do I get it back afterwards?
        - If I throw my lighter at the gas do I get it back?
      open:
        - What happens to a Fire item after it is thrown?
        - Is the lighter kept or discarded after setting off gas?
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
      sources: ["base/Gas Markers; Ranged Attack"]
      yes-to:
        - Does igniting gas count as my ranged attack?
        - Do I need line of sight to light a gas marker?
        - Is throwing a lighter at the gas a ranged attack?
        - Does tossing a flame on the puddle use up my shot for the turn?
        - Do I have to wait for my own go to set off the fuel?
      no-to:
        - Can I ignite the gas during the zombie turn as they walk onto it?
        - Can I light a gas marker and shoot a zombie in the same turn?
        - Is lighting the gas a free action?
        - Can I throw a lighter at gas that is out of my sight?
        - The zombies just shuffled onto the puddle. Can I blow it right now, on their turn?
        - Can I throw my lighter at the fuel and fire my pistol too?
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
      sources: ["base/Gas Markers; Zombie Heroes"]
      yes-to:
        - Does the gas explosion kill all the zombies in its space?
        - Are zombies on the gas marker killed automatically?
        - Does exploding gas kill a Zombie Hero outright?
        - Six zombies are standing in the puddle when it goes up. Do they all die?
        - Is everything on the gas token's square wiped out with no dice?
      no-to:
        - Do I roll for each zombie standing on the gas marker?
        - Can a zombie on the marker's own space survive the explosion?
        - Does a zombie hero take only one wound from the gas?
        - Is there a limit to how many zombies one gas marker kills?
        - Do zombies right on the fuel get a roll to survive?
        - Does the blast only take out one zombie on the token?
      open:
        - What happens to zombies standing on the gas when it blows?
        - How many zombies die on the square where the gas goes off?
        - A Zombie Hero with three health is standing right on the gas marker when we ignite it. One wound or dead?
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
      sources: ["base/Gas Markers", "designer/Adjacent"]
      yes-to:
        - Does the gas explosion hit adjacent spaces?
        - Does the gas blast reach diagonally?
        - Do I roll separately for each zombie next to the gas marker?
        - Am I safe two spaces away from exploding gas?
        - Can the fireball kill zombies on the squares around the puddle?
        - Does the blast cover all eight surrounding tiles?
        - A zombie is beside the gas when it blows and I roll a 4. Is it dead?
        - neighbours of the gas token die on 3+, right?
        - Can a zombie next to the burning fuel survive?
        - Are zombies two tiles from the puddle out of the blast?
      no-to:
        - Are zombies next to the gas marker killed automatically?
        - Does the gas explosion reach two squares?
        - Does a 2 kill a zombie beside the exploding gas?
        - Does the explosion only affect the square with the gas token?
        - Is one roll enough for all the zombies around the fuel?
        - Are the corner squares spared when the petrol goes up?
        - Does everything surrounding the puddle die without a roll?
        - I'm one square away from the gas when it goes up. Am I safe?
      open:
        - How big is the gas blast radius?
        - What do I roll for zombies adjacent to a gas explosion?
        - How far does the fireball spread?
        - What happens to zombies one square from the gas when it goes off?
        - Which squares does exploding fuel affect?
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
      sources: ["base/Gas Markers; Ranged Attack"]
      yes-to:
        - Can a gas explosion kill heroes?
        - Can I blow myself up with the gas marker?
        - Does a hero at full health die if she is on the exploding gas?
        - Am I at risk if I light the gas from the next square?
        - Becky is one square from the puddle when Jake shoots it. Can she die?
        - Does the fireball hurt my own guys too?
        - Do I roll for survivors standing beside the exploding fuel?
        - Is it instant death if I'm standing in the gas when it goes up?
        - friendly fire with gasoline?
        - Does the blast kill a hero outright instead of wounding her?
        - Billy is standing next to the gas when it blows, at full health. Can he die outright from that?
        - We blew up a gas marker with Jake standing in the next square. Is he at risk too?
      no-to:
        - Are heroes immune to the gas blast?
        - Does a hero just take one wound from exploding gas?
        - Is the hero who lights the gas safe from it?
        - Does burning petrol only harm zombies?
        - Can I safely light the puddle while standing right next to it?
        - Jake has three health and is on the gas token when it blows. Does he survive?
        - Does my teammate only lose one health from the fireball?
        - Can I set off the gas under my own feet and live?
      open:
        - What happens to a hero caught in a gas explosion?
        - How much damage does burning gas do to a hero?
        - Is a survivor in the gas blast wounded or killed?
        - What do we roll for a teammate next to the fuel when it explodes?
        - Jenny is one space away from the gas when it goes up. Is she at risk too, or is it only zombies?
      case:
        set: [hero.at=a1, hero.items=revolver, board.gas=a2, sally.at=l1, turn.side=heroes, turn.sun=9]
        after: [hero ignite a2 revolver rolled 4 blast 3]
        query: value heroes_killed
        answer: 1
    through-walls:
      says: >-
        By the designer's ruling, a wall does not stop spaces being adjacent, so a gas explosion reaches the models just
        behind one as usual.
      sources: ["designer/Adjacent", "base/Gas Markers"]
      yes-to:
        - Does the gas explosion go through walls?
        - Can gas outside a building kill a zombie just inside?
        - Do I roll for a hero on the other side of a wall from the exploding gas?
        - The puddle is against the diner and zombies are just inside. Can the fireball get them?
      no-to:
        - Do walls block the gas blast?
        - Am I safe from the gas explosion behind a wall?
        - Does the gas blast need line of sight to adjacent models?
        - Does a wall shield me from fuel going up on the next square?
        - Does the fireball stop at the side of a building?
        - Does a wall protect me from a gas explosion next door?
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
        - Can my guy run across the puddle without anything happening?
      no-to:
        - Does a gas marker explode when a zombie steps on it?
        - Does a gas marker block movement?
        - Can the zombie player ignite the gas?
        - Can zombies remove a gas marker?
        - Does spilled gas slow zombies down?
        - Do zombies get hurt by walking into unlit fuel?
        - Is the gas token a trap that goes off by itself?
        - Does a gas marker explode by itself when a zombie steps on it?
        - Does the gas explode by itself when a zombie steps in it?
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
        - Jake's shot at the puddle missed. Is it still there next round?
        - Can I lay the fuel now and wait for zombies to gather?
      no-to:
        - Does a gas marker evaporate at the end of the turn?
        - Is the gas marker removed when my shot misses?
        - Must I light the gas in the turn that I pour it?
        - Does spilled petrol dry up after a few rounds?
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
        - Do I take the gas token off once it has gone boom?
      no-to:
        - Does the gas keep burning after the explosion?
        - Can the same gas marker be lit twice?
        - Does a gas explosion destroy walls?
        - Can I burn down a building with gasoline?
        - Is the square still on fire next turn?
        - Do zombies that walk in after the blast get burned?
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
        - Can dynamite set off a gasoline puddle?
      case:
        set: [hero.at=a1, hero.items=revolver, sally.at=l1, "board.gas=a4,a5", turn.side=heroes]
        after: [hero ignite a4 revolver rolled 4]
        query: value board.gas
        answer: [a5]
