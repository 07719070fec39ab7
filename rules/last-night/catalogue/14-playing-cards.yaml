cards.hand:
  rule: >-
    A Hero's Items lie face up, and only she uses them. Events and Zombie cards are played from a side's hand, and
    an Event may go on any Hero. By players' reports, the Heroes' hands have no limit.
  source: base/Hero Cards; Zombie Cards
  says: {misfit: "{0} cannot make this move. A side plays a card, as in: heroes play faith sally."}
  points:
    overview:
      open:
        - How do hero cards work?
        - What kinds of cards are there?
        - How do event cards work?
        - Who holds which cards?
        - I drew a hero card. Where does it go and who gets to use it?
        - Can someone explain how the survivors' cards are held and used?
        - hero cards, whats the deal with them
        - How do the humans manage their cards?
    item-or-event:
      says: >-
        Items, with green borders or grey for weapons, lie face up by one Hero and serve her. Events, with gold borders,
        are held in a player's hand until they are played. All Zombie cards are Events.
      yes-to:
        - Is a weapon an item?
        - Are the gold bordered cards events?
        - Do events go into my hand rather than on my hero?
        - Are all zombie cards events?
        - Does equipment go on the table next to my character sheet?
        - Are the grey edged cards weapons?
        - gold cards go in your hand right?
      no-to:
        - Do I keep weapons in my hand of cards?
        - Do zombies have item cards?
        - Is an event card an item?
        - Do I lay an event beside my character like a piece of gear?
        - Are green bordered cards held in my hand?
        - Should the gold edged cards go face up next to my character?
      open:
        - What is the difference between an item and an event?
        - What do the border colours on the cards mean?
        - How do I tell whether a hero card is an item?
        - Which cards go in front of me and which do I hold?
        - Why are some hero cards green, some grey and some gold?
        - I found a card with a yellow frame. What kind is it?
        - item vs event?
        - What's the difference between the gold cards and the green ones?
      case:
        set: [board.buildings.bank.at=a1-b3, hero.at=a1, turn.side=heroes, turn.sun=9, "hands.heroes=[]"]
        after: [hero search found faith]
        query: value hands.heroes
        answer: [faith]
    any-hero:
      says: >-
        An Event belongs to a player, not to the Hero who found it. Unless the card limits it, it can be played on any
        Hero, another player's included, at any distance.
      sources: ["base/Hero Cards; Move Action"]
      yes-to:
        - Can I play an event card on another player's hero?
        - Can I play an event to help in someone else's fight?
        - Billy found an event. Can I use it for Sally on the other side of the board?
        - Do my two heroes share one hand of events?
        - Can hero events be played on any hero?
        - Can I use a card from my hand to bail out a friend across the map?
        - I run all four survivors. Can an event Jake drew be spent on Becky?
        - Are my events pooled between the characters I control?
        - can i play my event on someone elses guy
        - My wife's hero is losing a fight. Can I throw in one of my events?
        - Can I play an event on my own character as well as on others?
        - Billy found an event card. Can I play it on Sally on the far side of the map?
        - Playing all four heroes myself. If Jenny finds an event, can I use it on Jake across the map?
        - >-
          The nurse found one of those one-off action cards. Can I use it to help a different character on the far side
          of town?
      no-to:
        - Do I have to be in the same space to play an event on a teammate?
        - Is an event tied to the hero who drew it?
        - Do event cards need range or line of sight?
        - Can I only play events on my own characters?
        - Do I need a separate hand of events for each character I play?
        - Does my hero have to be near the person I help with an event?
        - Is the character who found an event the only one who can benefit?
        - Does a wall between us stop me playing an event on my buddy?
      open:
        - Who can I play a hero event on?
        - Do events belong to the hero or to the player?
        - Do I keep one hand for all my characters or one each?
        - How far away can the target of my event card be?
      case:
        set: [hero.at=a1, sally.at=l12, turn.side=heroes, hands.heroes=faith]
        check: heroes play faith sally
        answer: true
    no-hand-limit:
      says: >-
        By players' reports, a Hero player may hold any number of Events, for as long as she likes. The rulebook limits
        only a Hero's Items and the Zombies' hand.
      sources: ["base/Hero Cards; Items; Draw New Zombie Cards"]
      yes-to:
        - Can I hold as many event cards as I want?
        - Can a hero player have more than four events in hand?
        - Can I save an event for a later turn?
        - Can we hoard events for the end of the game?
        - I'm sitting on seven event cards as the heroes. Is that legal?
        - Can the survivors stockpile events without ever discarding?
        - no max hand size for the hero players, right?
        - Can I keep an event in hand until the final round?
      no-to:
        - Is there a hand limit for heroes?
        - Do hero players have to discard events at the end of the turn?
        - Does the four card hand size apply to the hero players?
        - Do unplayed hero events expire?
        - Is there a cap on the number of events I can hang on to?
        - I just drew a fifth event. Do I have to throw one away?
        - Do the humans have to discard down to a certain number of events?
        - do hero events go away if you dont use them
        - Is there a maximum hand size for the hero players?
        - Is there a maximum number of event cards the heroes can hoard?
        - Is there a limit on how many of the secret cards the humans can save up?
      open:
        - How many event cards can a hero player hold?
        - What is the heroes' maximum hand size?
        - How big can a survivor player's hand get?
        - hero hand limit?
      case:
        set:
          [board.buildings.bank.at=a1-b3, hero.at=a1, turn.side=heroes, turn.sun=9,
           "hands.heroes=faith,faith,jeb,recovery,recovery"]
        after: [hero search found at-last]
        query: value hands.heroes
        answer: [at-last, faith, faith, jeb, recovery, recovery]
    items-are-public:
      says: >-
        Every Item lies face up beside its Hero's sheet, and any player, the Zombies included, may read it at any time.
      sources: ["base/Items; Hero Cards"]
      yes-to:
        - Can the zombie player look at my items?
        - Are items public information?
        - Do weapons have to be kept face up?
        - May the overlord pick up and read my weapon card?
        - Do I have to show the zombie player the gun I just found?
        - Is my equipment visible to everybody at the table?
        - The zombie player wants to know what gear Sally has. Must I tell him?
        - items are face up right?
        - Do I have to reveal the keys as soon as I draw them?
        - Can the zombie player ask to read the items my heroes are carrying?
      no-to:
        - Can I hide a weapon from the zombie player?
        - Can I keep an item face down until I use it?
        - Can I keep it secret which hero is carrying the gasoline?
        - Can I conceal the chainsaw and surprise the zombies with it?
        - May we keep it quiet that we've found the keys card?
        - can i keep my gear hidden in my hand
        - Is a survivor's inventory secret from the undead side?
        - Are the heroes allowed to keep their items face down so the zombie player doesn't know who has the Keys?
      open:
        - Who is allowed to see a hero's items?
        - Are items kept face up or face down?
        - Does the zombie player get to know what we're carrying or not?
      untested: The logic does not track what each player can see.
    events-are-secret:
      says: >-
        A Hero player keeps her Events hidden from the Zombies until she plays them. The book has no rule against
        showing them to the other Hero players or talking about them.
      sources: ["base/Hero Cards; Move Action"]
      yes-to:
        - Are hero events secret from the zombie player?
        - Can I show my event cards to the other hero players?
        - Can the heroes discuss what is in their hands?
        - Is table talk allowed between hero players?
        - Can I keep the event I drew hidden from the zombie side?
        - Are the survivors allowed to compare hands with each other?
        - Can I tell my teammates that I'm holding a cancel?
        - hero events stay face down until played, right?
      no-to:
        - Can the zombie player look at the heroes' hands?
        - Do hero events have to be laid face up?
        - Must I hide my events from my teammates?
        - Do I have to reveal an event card when I draw it?
        - Can the undead player demand to see my events?
        - Is it cheating to let another hero player read my hand?
      open:
        - Who may see my event cards?
        - Are the heroes' hands open or hidden?
      untested: The logic does not track what each player can see.
    holder-uses-items:
      says: >-
        Only the Hero who carries an Item can use it. Another Hero, even on the same space or run by the same player,
        must first be given it in an exchange.
      sources: ["base/Hero Cards; Exchange Items; Ranged Attack"]
      yes-to:
        - Does a hero have to be carrying an item to use it?
        - Do items belong to one particular hero?
        - Must I trade an item over before my other hero can use it?
        - Does the bat have to be on my own character for me to swing it?
      no-to:
        - Can I use an item that another hero is carrying?
        - Do my two heroes share their items?
        - Can I fire my teammate's revolver while he holds it, if we are on the same square?
        - Is there a common inventory for the team?
        - Billy has the crowbar and Sally is the one fighting. Can she use it?
        - I control all four heroes. Is their gear one shared pile?
        - can i borrow a friends weapon in a fight without trading
      open:
        - Who can use an item?
        - Do items belong to the player or to the character?
        - Is equipment per character or per player?
      rests-on: [item.exchange]
      case:
        set: [hero.at=a1, sally.at=a1, sally.items=revolver, z1.at=a2, turn.side=heroes]
        check: hero shoot z1 revolver rolled 5
        answer: false
    used-once:
      says: >-
        An Event or a Zombie card works once and then goes to its own side's discard pile, unless it Remains in Play or
        says otherwise. An Item stays with its Hero until a rule or a card discards it.
      sources: ["base/Hero Cards; Zombie Cards; Remains in Play"]
      yes-to:
        - Is an event discarded after I play it?
        - Are zombie cards one use only?
        - Do the heroes and the zombies have separate discard piles?
        - Do I keep an item after using it if its card doesn't say to discard it?
        - Is an event gone once I've used it?
        - Do spent zombie cards go on their own discard pile?
        - events are single use right?
      no-to:
        - Can I use the same event card again next turn?
        - Does a played zombie card go back into my hand?
        - Are all items discarded after one use?
        - Do played events go to the bottom of the deck?
        - Do I get to keep an event and play it over and over?
        - Do used hero and zombie cards go on one shared pile?
        - Do my played events come back to my hand at the end of the round?
      open:
        - Where does an event go after it is played?
        - What do I do with a zombie card once I have used it?
      case:
        set: [hero.at=a1, hero.health=3, hero.wounds=1, turn.side=heroes, hands.heroes=recovery, "discards.heroes=[]"]
        after: [heroes play recovery hero]
        query: value discards.heroes
        answer: [recovery]
    one-option:
      says: >-
        As reported, a card that offers a choice of effects, as the Townsfolk Events mostly do, gives only one of them
        each time it is played, and its player picks which.
      sources: ["deck/Mr. Hyde, The Shop Teacher; Farmer Sty; Principal Gomez"]
      yes-to:
        - Do I have to choose one effect when a card says or?
        - Can I wait until I play a two-option card to pick its effect?
        - Is a card with two options used up after I take one of them?
        - My event lists two things with OR between them. Do I only get one?
      no-to:
        - Do I get both effects of a card with two options?
        - Can I use one half of a townsfolk card now and the other half later?
        - Does my opponent choose which option of my card applies?
        - Can I do the top and the bottom half of an either-or event?
        - card says X or Y, can i do both
      open:
        - How do cards with two alternative effects work?
        - What does OR mean on an event card?
        - Who picks the effect on an either-or card?
        - My event has two different effects printed on it. Which one happens?
        - Do I get both effects on a townsfolk card like Jeb, or only one?
      case:
        set: [hero.at=a1, turn.side=heroes, in_play=heavy-rain, hands.heroes=jeb]
        after: [heroes play jeb hero]
        check: heroes play jeb heavy-rain
        answer: false
    townsfolk-are-events:
      says: >-
        A Townsfolk card, such as Jeb or Farmer Sty, is an Event that is held and played once for its effect. It has no
        figure, and neither follows a Hero about nor gives a bonus while it is held.
      sources: ["base/Hero Cards", "deck/Jeb; Farmer Sty"]
      yes-to:
        - Are the Townsfolk cards just ordinary events that get used up?
      no-to:
        - I drew Deputy Taylor. Do I put a piece on the board for him?
        - Does Jeb stay with my hero as a sidekick after I find him?
      open:
        - Are Townsfolk allies who follow you around, or one-shot cards?
        - What do I do with a Townsfolk card when I draw one in a normal scenario?
      untested: It says what kind of card these are, and is no ruling.
cards.decks:
  rule: >-
    Each deck has 40 cards in the Basic Game. The Advanced Game shuffles 20 more into each. With `rules.decks` set,
    `odds draw` gives the chance of any title.
  source: base/Card Types; Advanced Cards
  points:
    overview:
      open:
        - What is in the two decks?
        - How are the decks made up?
        - What are the advanced cards?
        - What are the odds of drawing a Chainsaw?
        - What is the chance that I draw a gun when I Search?
        - How likely am I to draw the Gasoline?
        - How many Revolvers are in the deck, and what are the odds of drawing one?
    sizes:
      says: Each side's deck has 40 cards in the Basic Game and 60 in the Advanced Game, before any expansion is added.
      yes-to:
        - Is each basic deck 40 cards?
        - Are there 60 cards in each deck with the advanced cards?
        - Are the hero and zombie decks the same size?
        - Should I have sixty hero cards in total in the base box?
      no-to:
        - Is the basic hero deck 60 cards?
        - Is the zombie deck bigger than the hero deck?
      open:
        - How many cards are in the hero deck?
        - How many cards does the zombie deck have?
        - How many advanced cards are there per deck?
        - How big are the decks in the advanced game?
        - I think I've lost some cards. How many should each deck have?
        - deck size basic game?
      case:
        set: [hero.at=a1, rules.decks=advanced]
        query: deck zombies
        answer: 60
    advanced-cards:
      says: >-
        The 20 Advanced cards of each deck, known by a symbol at their lower right, are left out of the Basic Game. For
        the Advanced Game both sets are shuffled in with the basic cards.
      sources: ["base/Advanced Cards; The Basic Game; Card Types"]
      yes-to:
        - Do I take the advanced cards out for the basic game?
        - Are the advanced cards shuffled in with the basic ones?
        - Do both sides add their advanced cards?
        - Do the advanced cards have a symbol on them?
        - It's our first game. Should we pull out the cards with the little icon in the corner?
        - Do we mix all the cards together once we move on to the full rules?
        - Does the advanced game use the basic cards too?
        - Should we take the advanced cards out of the decks for our first game?
      no-to:
        - Do we use the advanced cards in the basic game?
        - Do the advanced cards replace the basic cards?
        - Do the advanced cards form a deck of their own?
        - Do beginners need the marked cards in the decks for the basic game?
        - Can just the zombies add their advanced cards while the heroes leave theirs out?
        - Some of our cards have a little symbol in the bottom corner. Should those be in the deck for a first game?
        - Some of the cards have a little mark in the bottom corner. Should those be in the deck for our first game?
      open:
        - How do I recognise an advanced card?
        - Which cards do I remove for my first game?
        - What is the symbol in the bottom right corner of some cards?
        - How do I separate the basic cards from the advanced ones?
        - Some cards have a small mark at the bottom. What's it for?
        - which cards are left out of the intro game
        - Which cards do I take out of the decks for a first game?
      case:
        set: [hero.at=a1, rules.decks=basic]
        query: deck heroes
        answer: 40
    one-deck-a-side:
      says: >-
        There is one Hero deck, with Items, weapons and Events shuffled together, and one Zombie deck. All the players
        of a side draw from the same one.
      sources: ["base/Card Types; Hero Cards"]
      yes-to:
        - Are items and events shuffled into one deck?
        - Do all the heroes draw from the same deck?
        - Are weapons mixed in with the other hero cards?
        - Are the hero and zombie cards kept in separate decks?
        - Do guns, gear and events all come off the same pile?
      no-to:
        - Is there a separate weapon deck?
        - Does each hero have a deck of her own?
        - Does each building have its own search deck?
        - Can I choose to draw an item rather than an event?
        - Should I sort the hero cards into an item pile and an event pile?
        - Do we shuffle the zombie cards and hero cards together?
        - Does the gun shop have a different draw pile from the church?
      open:
        - How many decks are there?
        - Which deck do the weapons go in?
      case:
        set: [hero.at=a1, rules.decks=basic]
        odds: draw heroes revolver
        answer: {drawn: 3/40}
cards.running-out:
  rule: >-
    When the Zombie deck runs out, its discards are shuffled to make a new one. The Hero deck is never renewed, so
    the Heroes then draw nothing.
  source: base/Running Out of Cards
  says: {deck-empty: The Hero deck is empty., reshuffled: The Zombie discards are shuffled to make a new deck.}
  points:
    overview:
      open:
        - What happens when a deck runs out?
        - What are the rules for running out of cards?
        - Which decks get reshuffled?
        - The draw pile is used up. What do we do?
        - Do we reshuffle both decks or only one of them?
        - out of cards, now what
        - What's the rule for an empty draw pile?
    hero-deck:
      says: >-
        The Hero discards are not reshuffled when the Hero deck runs out. The Heroes play on with what they hold and
        draw nothing, unless a card puts some back. They lose, though, if a Zombie card discards the last card, or would
        discard from the empty deck.
      sources: ["base/Running Out of Cards; FAQ; Winning the Game"]
      yes-to:
        - Is the hero deck gone for good once it is empty?
        - Do the heroes have to make do with what they have when their deck runs out?
        - Does a search draw nothing once the hero deck is exhausted?
        - Do the survivors only get one pass through their deck?
        - hero deck never gets reshuffled, right?
        - We used up the hero draw pile. Is searching for new cards pointless now?
        - Do the hero discards stay put when the draw pile is finished?
      no-to:
        - Do we reshuffle the hero deck when it runs out?
        - Can the heroes shuffle their discards to make a new deck?
        - Do I draw from the discard pile when the hero deck is empty?
        - Does the hero deck recycle like the zombie deck?
        - Can we turn the hero discards over and start drawing again?
        - The search pile is empty and we never found the keys. Do we shuffle it back?
        - Does the item deck get refilled when it's depleted?
        - do heroes reshuffle
        - Can the humans keep drawing after their pile has run dry?
        - We searched so much that the hero deck is empty. Do we shuffle the discards to make a new one?
        - Do the heroes reshuffle their discards when the deck is empty?
        - The humans' draw pile is empty. Do we shuffle the used ones and carry on?
      open:
        - What happens when the hero deck runs out?
        - What do I draw if there are no hero cards left?
        - We have searched through the whole deck. What now?
        - Nothing is left in the survivors' draw pile. What does a search give?
      rests-on: [win.deck]
      case:
        set:
          [board.buildings.bank.at=a1-b3, hero.at=a1, turn.side=heroes, turn.sun=9, "decks.heroes=[]",
           discards.heroes=revolver]
        check: hero search found revolver
        answer: false
    zombie-deck:
      says: >-
        As soon as the Zombie deck is empty, its discards are shuffled into a new deck and any draw goes on. This costs
        the Zombies nothing, however often it happens.
      yes-to:
        - Do I reshuffle the zombie deck when it runs out?
        - Can the zombie deck be reshuffled more than once?
        - The zombie deck ran out in the middle of my draw. Do I shuffle and finish drawing?
        - Can a discarded zombie card come up again?
        - I've gone through all the zombie cards. Do I shuffle the discards and carry on?
        - Does the undead draw pile recycle forever?
        - zombie deck just gets reshuffled right?
        - I need three zombie cards and only one is left. Do I get the other two from a reshuffle?
        - zombie deck ran out, reshuffle?
      no-to:
        - Do the zombies lose if their deck runs out?
        - Is there a penalty for reshuffling the zombie deck?
        - Does the zombie player stop drawing once his deck is used up?
        - Can the heroes win by running the zombies out of cards?
        - Does the game end when the zombie draw pile is used up?
        - Is the zombie player stuck without cards after one pass through the deck?
        - Is there a limit on how many times the zombies can reshuffle?
      open:
        - What happens when the zombie deck is empty?
        - When is the zombie discard pile reshuffled?
        - no zombie cards left to draw, what now
        - What happens when the zombie deck is used up?
        - What happens when the zombie deck runs dry?
        - What happens when the zombie pile runs out?
      case:
        set:
          [hero.at=a1, turn.side=zombies, turn.step=draw, turn.sun=9, "hands.zombies=[]", "decks.zombies=[]",
           "discards.zombies=shamble,trip"]
        after: [zombies draw shamble]
        query: value hands.zombies
        answer: [shamble]
    discards-still-reachable:
      says: >-
        An empty Hero deck does not close the Hero discard pile. A Pick Up, or a card or ability that takes from the
        discards, works as before.
      sources: ["base/Running Out of Cards; Pick Up:"]
      yes-to:
        - Can I still use a Pick Up when the hero deck is empty?
        - Can we get a shotgun from the discards at the Police Station after the deck has run out?
        - Do abilities that take from the discard pile work with no deck left?
        - Is there any way to get cards once the hero deck is gone?
        - The hero draw pile is gone. Can we still fish gasoline out of the discards with a Pick Up?
      no-to:
        - Is the hero discard pile removed when the deck runs out?
        - Does an empty deck stop Pick Ups?
        - Do I need cards in the deck to take one from the discards?
        - Are the discards off limits once the hero deck has run dry?
      open:
        - How can heroes get items after their deck is exhausted?
      rests-on: [town.pick-up]
      case:
        set:
          [board.buildings.bank.at=a1-b3, board.buildings.bank.pick_up=revolver, hero.at=a1, turn.side=heroes,
           turn.sun=9, "decks.heroes=[]", discards.heroes=revolver]
        check: hero pick-up revolver
        answer: true
cards.timing:
  rule: >-
    A card is played at the moment that it names. Unless it says otherwise, it may come after a roll, to change the
    result.
  source: base/Playing Event Cards and Timing
  points:
    overview:
      open:
        - When can cards be played?
        - How does card timing work?
        - When can I play an event card?
        - When may the zombie player play his cards?
        - At what moments am I allowed to use the cards in my hand?
        - My card doesn't say when to play it. When can I?
        - card timing rules?
        - Is there a particular phase for playing cards?
    after-the-roll:
      says: >-
        Unless its text says otherwise, a card or an ability may be used after the dice are seen, to change the result
        of a roll or a fight. It need not be declared beforehand.
      sources: ["base/Using Cards and Abilities"]
      yes-to:
        - Can I play a card after the dice are rolled?
        - Can I wait to see the roll before using an event?
        - Can the zombie player play a fight card after seeing my dice?
        - I'm losing the fight. Can I still play a card for an extra die?
        - Can abilities be used after the fact?
        - Can I roll first and only spend a card if it goes badly?
        - Sally rolled a 1 and a 2 against a 5. Can I still throw in an event to help?
        - Can the zombie player look at the result and then decide to boost his zombie?
        - cards can be played after seeing the dice, right?
        - Can I use a card retroactively to fix a bad roll?
        - My friend waited until I'd rolled and then played his card. Is that allowed?
        - >-
          I saw I was losing the roll and then slapped down a card. My friend says you have to play it beforehand. Am I
          allowed to wait?
        - Can I hold my fight card until I've seen what the hero rolled?
      no-to:
        - Do I have to declare cards before rolling?
        - Is it too late to play an event once the fight dice are down?
        - Must fight cards be committed before the roll?
        - Must I commit my events blind, ahead of the dice?
        - Do I need to call out my ability in advance of rolling?
        - Does rolling the dice lock everyone out of playing cards?
        - is it too late for a card once ive rolled
        - Does a card that adds dice have to go down before anybody rolls?
      open:
        - Do I play cards before or after the roll?
        - When do I have to announce a card that changes a roll?
        - Are cards declared up front or once the dice have landed?
      rests-on: [fight.open]
      case:
        set: [hero.at=a1, z1.at=a1, turn.side=heroes, turn.sun=9]
        after: ["hero engage z1 rolled 2,3 against 5"]
        check: heroes play faith hero rolled 6
        answer: true
    heroes-out-of-turn:
      says: >-
        A Hero Event that names no moment may be played in the Zombie Turn too, or in another Hero's go. One that names
        a moment must wait for it.
      sources: ["base/Playing Event Cards and Timing; Move Action"]
      yes-to:
        - Can heroes play events during the zombie turn?
        - Can I play an event card when it isn't my turn?
        - Can I play a card during another hero's turn?
        - A zombie attacks me on its turn. Can I play hero cards?
        - Can I still play events after my hero has finished her turn?
        - Can the survivors use their events while the undead are taking their go?
        - It's the zombie player's turn and Jake is about to be bitten. Can I play an event?
        - Can I jump in with an event while my teammate is acting?
        - Can an event with no timing printed on it be played whenever I like?
        - hero events work out of turn right?
        - Can I defend myself with a card when the zombies start the fight?
      no-to:
        - Are hero events limited to the hero turn?
        - Do I have to wait for my own turn to play an event?
        - Must the heroes sit on their cards while the zombies move?
        - Can I only use an event while my own character is active?
        - Are the humans barred from playing cards in the zombie phase?
        - Do I lose the chance to play events once my guy has had his go?
      open:
        - In whose turn can hero events be played?
        - Are hero events for my turn only or for any time?
      case:
        set: [hero.at=a1, z1.at=a1, turn.side=zombies, turn.step=fight, turn.sun=9]
        check: heroes play faith hero
        answer: true
    zombies-out-of-turn:
      says: >-
        Zombie cards may be played in the Hero Turn whenever their text fits the moment, as a Fight: card does in any
        fight. Only those that name a part of the Zombie Turn must wait for it.
      sources: ["base/Playing Event Cards and Timing; Zombie Fight: Cards"]
      yes-to:
        - Can the zombie player play cards during the hero turn?
        - Can zombies use a fight card when a hero attacks on her own turn?
        - Can the overlord interrupt my turn with a card?
        - Can I hold zombie cards back to use in the heroes' turn?
        - Can the undead side mess with us while we're taking our go?
        - Johnny walked into my zombie on his turn. Can I play a card in that fight?
        - can zombie cards be played out of turn
        - The zombie player hit me with a card in the middle of my move. Can he do that?
        - Do zombie fight cards work when the zombie is the one being attacked?
      no-to:
        - Are zombie cards only playable in the zombie turn?
        - Are the heroes safe from zombie cards during their own turn?
        - Are Fight cards only for fights that the zombies start?
        - Does the zombie player have to sit on his hands while the humans act?
        - Do the undead have to wait for their own phase to use any card?
        - Is the zombie hand frozen during the heroes' go?
      open:
        - In whose turn can zombie cards be played?
        - Which zombie cards work in the hero turn?
      case:
        set: [hero.at=a1, z1.at=a1, turn.side=heroes, turn.sun=9]
        after: ["hero engage z1 rolled 2,5 against 3"]
        check: zombies play braaains z1
        answer: true
    no-limit-a-turn:
      says: >-
        Neither side has a limit on cards played in a turn, even copies of one card, so long as each one's timing fits.
        The one general limit is a single Fight: card for a Zombie in each fight.
      sources: ["base/Playing Event Cards and Timing; Zombie Fight: Cards"]
      yes-to:
        - Can I play more than one card in a turn?
        - Can the zombie player play his whole hand in one turn?
        - Can I play two copies of the same event in one turn?
        - Can heroes play several events in a row?
        - The zombie player just dumped four cards on us in one go. Is that allowed?
        - Can I chain three events back to back?
        - Can I empty my hand in a single round?
        - can you play multiple cards per turn
        - Can the zombies play the same card twice in a turn if they hold two?
      no-to:
        - Is there a limit to how many cards I can play per turn?
        - Are zombies restricted to one card a turn?
        - Is it one event per hero per round?
        - Is there a maximum number of events we can use in one round?
        - Is it one card per turn like in most games?
        - I've already used an event this turn. Do I have to wait to play another?
      open:
        - How many cards can the zombie player play each turn?
        - How many events may the heroes play in a round?
        - How many cards am I allowed to put down in one go?
      rests-on: [fight.one-card]
      case:
        set: [hero.at=a1, z1.at=l1, z2.at=l12, turn.side=zombies, turn.sun=9]
        after: [zombies play cornered, zombies play shamble z1]
        check: zombies play shamble z2
        answer: true
    no-action:
      says: >-
        Playing an Event takes no action and costs nothing unless the card says so. A Hero may still move or Search,
        shoot and fight in the same go.
      yes-to:
        - Is playing an event free?
        - Can I play an event and still move?
        - Can I search and play an event card in the same turn?
        - Can I shoot after playing an event?
        - Can I use an event and still take my whole normal turn?
        - Do I still get to roll and walk after playing a card?
        - events dont take an action right?
      no-to:
        - Does playing a card use up my move action?
        - Does an event cost an action?
        - Does my turn end when I play an event?
        - Do I have to pay anything to play a hero card?
        - Do I have to give up moving to play a card from my hand?
        - Does using an event replace my search for the turn?
        - Does playing an event count as my attack?
      open:
        - What does it cost to play an event?
        - Is playing an event an action or a freebie?
      case:
        set: [hero.at=a1, turn.side=heroes, turn.sun=9]
        after: [heroes play faith hero]
        check: hero move a3 rolled 2
        answer: true
    just-drawn:
      says: >-
        A card can be played in the very turn in which it is drawn, by either side, if the moment that it names has not
        gone by.
      sources: ["base/Playing Event Cards and Timing; Move Action; 'Start of the Turn'"]
      yes-to:
        - Can I play an event the same turn I find it?
        - Can the zombie player use cards he has just drawn?
        - I searched and drew Faith. Can I use it in my fight this turn?
        - Is a newly drawn event ready right away?
        - I just pulled an event from a search. Can I use it straight away?
        - Can the zombies spring a card on us the same round they picked it up?
        - drew an event, can i play it this turn
        - Can I use an event the same turn I searched it up?
      no-to:
        - Do I have to wait a turn before playing a card I drew?
        - Do new cards have a cooldown?
        - Must freshly drawn zombie cards be held until the next round?
        - Must an event sit in my hand for a round before it's usable?
        - Is there summoning sickness on cards I've only just drawn?
      open:
        - How soon can I play a card after drawing it?
      case:
        set: [board.buildings.bank.at=a1-b3, hero.at=a1, z1.at=a1, turn.side=heroes, turn.sun=9, "hands.heroes=[]"]
        after: [hero search found faith]
        check: heroes play faith hero
        answer: true
    optional:
      says: >-
        Nobody has to play a card just because its moment has come. Only a Play Immediately card is compulsory, and any
        other may be held for later.
      sources: ["base/Playing Event Cards and Timing; Play Immediately; Move Action"]
      yes-to:
        - Is playing a card optional?
        - Can I hold on to a card even when I could play it?
        - May the zombie player go a whole turn without playing a card?
        - Can I let a teammate take a wound and save my event?
        - Can I choose not to use an event even though it would help?
        - Can the zombie player go easy and hold back a card that fits?
      no-to:
        - Do I have to play a card if I am able to?
        - Must the zombies play at least one card each turn?
        - Am I forced to use a start of turn card as soon as I can?
        - Can my teammates make me spend my event?
        - do i have to use an ordinary event as soon as i draw it
      open:
        - Which cards am I forced to play?
      rests-on: [cards.play-immediately]
      case:
        set: [hero.at=a1, z1.at=a1, turn.side=heroes, turn.sun=9, hands.zombies=braaains]
        after: ["hero engage z1 rolled 2,5 against 4"]
        check: hero resolve
        answer: true
    this-turn:
      says: >-
        A round has two turns, so an effect for "this turn" is taken to end with the Zombie Turn or Hero Turn in which
        it was played. It does not last the whole round.
      sources: ["base/The Game Round"]
      yes-to:
        - Does an until end of turn effect played in the zombie turn end before the hero turn?
        - Are the zombie turn and the hero turn separate turns for card effects?
        - Does a bonus for this turn last through the whole hero turn?
        - I played a card for this turn while the zombies were attacking. Has it worn off by my go?
      no-to:
        - Does until the end of the turn mean the whole round?
        - Does a this turn bonus from the zombie turn carry into the hero turn?
        - Is a turn the same as a round on the cards?
        - Does a card lasting until end of turn cover both the hero and zombie halves?
        - Is my end of turn bonus from the hero turn still active when the zombies go?
      open:
        - What does until the end of the turn mean?
        - How long does a card that says this turn last?
        - Does this turn on a card mean one side's turn or the full round?
        - When exactly does an until end of turn effect expire?
      rests-on: [turn.round]
      case:
        set: [hero.at=a1, turn.side=heroes, turn.sun=9]
        after: [heroes play faith hero, hero end]
        query: fight-dice hero
        answer: 2
    who-goes-first:
      says: >-
        The book gives no order of priority for two sides who want to play cards at the same moment. Each may answer the
        other, and the table must agree who goes first.
      open:
        - Who has priority when both sides want to play a card?
        - Which card resolves first if two are played at the same time?
        - Is there a stack like in Magic?
        - Does the active player get to play cards first?
        - Who has to play first in a fight, the hero or the zombie?
        - What if we are each waiting for the other to play a card?
        - How are simultaneous cards resolved?
        - Who rolls first in a fight?
        - We both slapped down a card at once. Whose happens first?
        - Neither of us wants to commit a card first. Who has to?
        - card priority, heroes or zombies?
      rests-on: [fight.open]
      untested: The logic takes cards in the order in which they are given, and has no rule of priority.
    card-or-rulebook:
      says: >-
        Cards and abilities make exceptions to the general rules, and are taken to apply as written. The book has no
        general rule for two cards that contradict each other, so the table must agree.
      open:
        - Does card text override the rulebook?
        - Which wins when a card contradicts the rules?
        - What happens when two cards conflict?
        - Does a hero's ability take precedence over the basic rules?
        - Is there a golden rule for cards versus rules?
        - Who wins when a hero card and a zombie card say opposite things?
        - Do I follow the card or the manual?
        - How do we settle contradictory card effects?
        - The card says one thing and the book says another. Which is right?
        - do cards trump the rules
        - Two cards disagree with each other. Which takes precedence?
      untested: This is about what the book leaves unsaid, and no one position shows it.
cards.start-of-turn:
  rule: >-
    The start of the Zombie Turn lasts until the first Zombie moves, so it takes in the sun, the draw and the roll
    to spawn. The start of the Hero Turn lasts until the first Hero moves or Searches.
  source: base/'Start of the Turn'
  points:
    overview:
      open:
        - What does start of the turn mean?
        - When can I play a card that says at the start of the turn?
        - How long does the start of the turn last?
        - My card says to play it at the start of a turn. When exactly is that?
        - start of turn window, whats included
        - What counts as the beginning of the turn for playing cards?
        - Up to what point is it still the start of a turn?
        - What counts as the start of the turn for playing a card?
    zombie-turn:
      says: >-
        The start of the Zombie Turn lasts until the first Zombie moves in the Move Zombies step. A card for that moment
        may come after the draw or the roll to spawn, so one that has just been drawn can be played.
      yes-to:
        - Can I play a start of turn card that I just drew this zombie turn?
        - Is it still the start of the zombie turn after rolling to spawn?
        - Does drawing cards count as part of the start of the turn?
        - Can I see the spawn roll before playing a start of turn card?
        - I just picked up a card marked start of the zombie turn. Can I use it right now?
        - Can I refill my hand and then play a beginning of turn zombie card?
        - As long as no zombie has moved, is it still the start of my turn?
        - start of zombie turn includes the draw and the spawn check, right?
        - I failed my spawn roll. Can I still put down a start of turn card?
        - >-
          I'd already drawn my cards and rolled for spawning when I noticed Relentless Advance in my hand. No zombie had
          moved yet. Can I still play it?
        - >-
          It says play at the start of the turn. I've already drawn my cards and rolled for more zombies but not moved
          any. Can I still play it?
      no-to:
        - Must start of turn cards be played before I draw?
        - Does moving the sun marker end the start of the turn?
        - Do I have to wait until next round to use a start of turn zombie card I just drew?
        - Have I missed the start of the zombie turn by the time I've drawn?
        - Is it too late for a beginning of turn card after the spawn dice?
        - Does a start of the zombie turn card need to be in my hand from the previous round?
        - Does the start of the zombie turn mean only before the sun marker moves?
        - >-
          I've already drawn my cards and made the spawn roll but haven't moved anything. Is it too late for a
          start-of-turn card?
      open:
        - When does the start of the zombie turn end?
        - Which steps count as the start of the zombie turn?
        - Do start of turn zombie cards go before or after the draw?
        - How late can the zombies play a card meant for the start of their turn?
        - >-
          Zombie player drew his cards and rolled to spawn, then played Relentless Advance. Isn't the start of the turn
          over by then?
      case:
        set: [hero.at=a1, z1.at=l1, turn.side=zombies, turn.sun=9, rules.auto_spawn=false]
        after: ["zombies muster 3,4"]
        check: zombies play cornered
        answer: true
    after-a-zombie-moves:
      says: >-
        Once any Zombie has moved in the Move Zombies step, the start of the Zombie Turn is over, and a card for that
        moment must wait for the next Zombie Turn.
      yes-to:
        - Is it too late for a start of turn card once I have moved a zombie?
        - Does moving just one zombie end the start of the turn?
        - Must start of turn cards be played before any zombie moves?
        - I've already shuffled two zombies forward. Does my start of turn card have to wait a round?
        - Does the window for beginning of turn cards shut with the first zombie's step?
        - He moved one zombie and then remembered Lights Out in his hand. Too late, right?
        - I had already shuffled one zombie forward when I remembered Lights Out. Too late?
      no-to:
        - Can I play a start of turn card after moving some of my zombies?
        - I moved one zombie and forgot a start of turn card. Can I still play it?
        - Can a start of the zombie turn card be played in the fight step?
        - Can I play a start of the zombie turn card during the hero turn?
        - Can I move the horde first and then drop a start of turn card?
        - Can I slip in a beginning of turn card between two zombies' moves?
        - zombies already moved, can i still play a start of turn card
      open:
        - What happens if I miss the start of the zombie turn with a card?
      case:
        set: [hero.at=a1, z1.at=l1, z2.at=l12, turn.side=zombies, turn.sun=9]
        after: [z1 move l2]
        check: zombies play cornered
        answer: false
    hero-turn:
      says: >-
        The Hero Turn has one start, for the whole team, which is over once any Hero has moved or declared a Search. A
        later Hero's go has no new start for such cards.
      yes-to:
        - Does the start of the hero turn end when the first hero moves?
        - Does searching end the start of the hero turn?
        - Must a start of the hero turn card be played before any hero acts?
        - Is there only one start of turn for all four heroes?
        - Billy has already moved. Is it too late for a start of the hero turn card?
        - Does the beginning of the hero turn mean before any survivor has done anything?
        - start of hero turn is once for the whole team, right?
        - Can the zombie player play a start of the hero turn card while none of us has moved yet?
        - One of our four has already moved. Is it too late for a card that says beginning of the heroes' turn?
      no-to:
        - Can I play a start of the hero turn card before the second hero's move?
        - Does each hero have her own start of the turn for playing cards?
        - Can the zombie player play a start of the hero turn card after one hero has moved?
        - I just found a start of turn event by searching. Can I play it in this same hero turn?
        - Can the zombies watch two of us move and then play a start of the hero turn card?
        - Jenny goes third. Can I play a start of turn event just ahead of her go?
        - Does the start of the hero turn come round again for every character?
        - Someone has searched but nobody has moved. Is it still the start of the hero turn?
        - Does every hero get their own start of turn for cards like At Last?
      open:
        - When does the start of the hero turn end?
        - What is the last moment for a card played at the start of the hero turn?
        - Does start of the hero turn mean the team's turn or each individual's?
        - How long do the zombies have to play a card at the beginning of our turn?
      case:
        set: [hero.at=a1, sally.at=l1, turn.side=heroes, turn.sun=9, in_play=heavy-rain]
        after: [hero move a2 rolled 3]
        check: heroes play at-last heavy-rain
        answer: false
    several-cards:
      says: >-
        Playing a card does not end the start of a turn, so several cards for that moment may be played one after
        another, in any order.
      yes-to:
        - Can I play two start of turn cards in the same turn?
        - Is it still the start of the turn after I play a card?
        - Can I choose the order of my start of turn cards?
        - Can both sides play cards at the start of the hero turn?
        - I hold three cards that all say start of turn. Can I play the lot?
        - can i stack multiple beginning of turn cards
      no-to:
        - Is only one card allowed at the start of a turn?
        - Does playing a card close the start of turn window?
        - Does a start of turn card have to be the very first card I play?
        - Do I have to pick just one of my start of turn cards each round?
      open:
        - How many cards can be played at the start of the turn?
      case:
        set: [board.buildings.bank.at=a1-b3, hero.at=l12, z1.at=l1, turn.side=zombies, turn.sun=9]
        after: [zombies play cornered]
        check: zombies play lights-out bank
        answer: true
cards.not-in-fight:
  rule: >-
    A card that is barred during a fight cannot be played between the roll of the Fight Dice and the result. It can
    be played between two fights.
  source: base/Using Cards and Abilities
  points:
    overview:
      open:
        - What does except during a fight mean?
        - When exactly does a fight begin and end?
        - What counts as during a fight?
        - My card can't be used during a fight. What does that rule out?
        - What's the window in which I count as being in combat?
        - except during a fight meaning?
    once-dice-are-rolled:
      says: >-
        A card or ability marked "except during a fight" cannot be used from the roll of the Fight Dice until that fight
        is resolved, so it cannot heal a Hero who sees that she is losing.
      yes-to:
        - Is a fight under way as soon as the fight dice are rolled?
        - Do I have to wait until the fight is resolved to heal?
        - Does except during a fight cover the time between the roll and the wound?
        - Once the combat dice hit the table, is it too late to patch myself up?
        - no healing mid fight, right?
      no-to:
        - Can I heal in the middle of a fight?
        - I rolled badly and am about to die. Can I heal before the wound is applied?
        - Can I play an except during a fight card after seeing the dice?
        - Can a teammate heal me while my fight dice are on the table?
        - The zombie beat my roll and this wound would kill me. Can I quickly heal first?
        - Can I see that I've lost the fight and then play a heal before taking the hit?
        - Can I squeeze in a healing card between the roll and the damage?
        - can you heal during combat after rolling
      open:
        - When is an except during a fight card barred?
      case:
        set: [hero.at=a1, z1.at=a1, turn.side=heroes, turn.sun=9, hero.health=3, hero.wounds=1]
        after: ["hero engage z1 rolled 1,2 against 6"]
        check: heroes play recovery hero
        answer: false
    between-fights:
      says: >-
        Each Zombie is a fight of its own, so a card marked "except during a fight" may be played after one fight is
        resolved and before the next is rolled, even on the same space.
      yes-to:
        - Can I heal between two fights?
        - Two zombies are on me and the first wounded me. Can I heal before fighting the second?
        - Can an except during a fight card be played between zombies?
        - Can I heal right after a fight that I survived?
        - Three zombies are on Jake. Can he patch himself up after the first bite?
        - Is there a gap between back to back fights where I can play a heal?
        - Is each zombie on my square a separate fight for except during a fight cards?
        - can i heal in between zombie attacks
        - I took a wound from zombie one. Can a friend heal me before zombie two rolls?
        - >-
          I've got two zombies to fight and the first one just wounded me. Can I heal before the second fight starts?
      no-to:
        - Do all the fights in my space count as one long fight?
        - Must I finish fighting every zombie before I can heal?
        - Is healing barred for the whole fight step?
        - Am I still in combat while there are more zombies waiting to attack me?
        - Do I have to survive the whole pile of zombies before playing a healing card?
        - Is it too late to heal once the first of several fights is over?
      open:
        - When can I heal if I have to fight several zombies in a row?
        - Facing several zombies, do I heal after each one or only at the end?
      case:
        set: [hero.at=a1, z1.at=a1, turn.side=heroes, turn.sun=9, z2.at=a1, hero.health=3]
        after: ["hero fight z1 rolled 1,2 against 6"]
        check: heroes play recovery hero
        answer: true
    before-the-roll:
      says: >-
        Sharing a space with a Zombie is not yet a fight. A card marked "except during a fight" may be played there, in
        either side's turn, until the Fight Dice are rolled.
      yes-to:
        - Can I heal with a zombie in my space before the dice are rolled?
        - A zombie just moved onto me. Can I play a healing card before we fight?
        - Can I use an except during a fight card just before rolling?
        - Can I play a heal event while sharing a square with a zombie?
        - I'm on my last box and a zombie has walked in. Can I heal up before we roll?
        - Is it OK to play a heal when a fight is coming but no dice are thrown yet?
        - zombie on my square but havent rolled, can i heal
      no-to:
        - Does being in a zombie's space count as being in a fight?
        - Does the fight start the moment a zombie enters my square?
        - Do I have to get away from the zombie before I can play a healing card?
        - Am I already in combat just because a zombie is standing on me?
        - Does a zombie on my square block cards that say except during a fight?
      open:
        - Does a fight start when the zombie moves in or when the dice are rolled?
      case:
        set: [hero.at=a1, z1.at=a1, hero.health=3, hero.wounds=1, turn.side=zombies, turn.step=fight, turn.sun=9]
        check: heroes play recovery hero
        answer: true
cards.play-immediately:
  rule: >-
    A Play Immediately card is played as soon as it is drawn. If several are drawn together, their player chooses
    the order, and plays them all before going on.
  source: base/Play Immediately
  says:
    waiting: "A card is waiting to be played or cancelled."
    declared: "{0} is being played, and can still be cancelled."
  points:
    overview:
      open:
        - What does Play Immediately mean?
        - How do Play Immediately cards work?
        - What do I do when I draw a Play Immediately card?
        - I drew a card with Play Immediately on it. How is it handled?
        - play immediately cards, whats the rule
        - How do the cards that go off as soon as you draw them work?
        - What's different about a Play Immediately card?
    no-holding:
      says: >-
        A Play Immediately card must be played as soon as it is drawn, by either side, even if it is unwelcome. It
        cannot be kept for later or thrown away unplayed.
      sources: ["base/Play Immediately; Playing Event Cards and Timing"]
      yes-to:
        - Do I have to play a Play Immediately card right away?
        - Is a Play Immediately card mandatory even if it hurts me?
        - Do heroes have to play a Play Immediately card found in a search?
        - Must Play Immediately cards be played on the first turn too?
        - Does a Play Immediately card go off the second I draw it?
        - I drew a Play Immediately card at a terrible moment. Am I stuck playing it?
        - play immediately is compulsory right?
        - Do I have to reveal a Play Immediately card when it comes up?
      no-to:
        - Can I save a Play Immediately card for later?
        - Can I discard a Play Immediately card instead of playing it?
        - Can I keep a Play Immediately card secret in my hand?
        - Can I move my zombies first and play the Play Immediately card afterwards?
        - Can I sit on a Play Immediately card until it would do more damage?
        - Can I decline to use a card that says Play Immediately?
        - Can I delay a Play Immediately card until the end of my turn?
        - Does Play Immediately just mean that I may play it at any time?
        - can i hold a play immediately card till next round
        - Can I use my free discard to get out of a Play Immediately card?
        - Can I hang on to a Play Immediately card for a better moment?
        - Can I hang on to one of those play-it-now cards until a better moment?
      open:
        - When must a Play Immediately card be played?
        - Is Play Immediately a must or a may?
      case:
        set: [hero.at=a1, z1.at=l1, turn.side=zombies, turn.sun=9, hands.zombies=heavy-rain]
        check: z1 move l2
        answer: false
    several-at-once:
      says: >-
        A player who draws several Play Immediately cards together chooses their order, and must resolve them all before
        the turn goes on to its next step.
      yes-to:
        - Can I choose the order of two Play Immediately cards?
        - Do I have to play all the Play Immediately cards I drew?
        - Can I look at my whole draw before resolving the Play Immediately cards?
        - Must they all be resolved before the next step if I draw three Play Immediately cards?
        - I drew two Play Immediately cards together. Do both of them happen?
        - Is it up to me which of my Play Immediately cards goes first?
        - My opening hand is all Play Immediately cards. Do I really play every one?
        - multiple play immediately cards, i pick the sequence right?
      no-to:
        - Do Play Immediately cards have to be played in the order drawn?
        - Is there a limit of one Play Immediately card per turn?
        - Do the heroes choose the order of the zombies' Play Immediately cards?
        - Can I play one Play Immediately card now and save the second?
        - Do I have to stop drawing and resolve each Play Immediately card as it comes?
        - If I draw a pair of Play Immediately cards, do I get to pick just one?
      open:
        - What if I draw more than one Play Immediately card?
        - In what order are Play Immediately cards resolved?
        - Three Play Immediately cards came up in one draw. Which goes first?
        - Who decides the sequence when several Play Immediately cards turn up?
        - I drew two Play Immediately cards together. Which one goes first?
        - drew 2 play immediately cards at once wich goes first
        - I picked up two cards that both say to play them right away. Which goes first?
      case:
        set: [hero.at=a1, turn.side=zombies, turn.step=draw, turn.sun=9, "hands.zombies=shamble,trip"]
        after: [zombies draw heavy-rain, zombies draw oh-the-horror]
        check: zombies play oh-the-horror
        answer: true
    no-target:
      says: >-
        The book has no general rule for a Play Immediately card that can do nothing. Unless its text says otherwise, it
        is taken to be played for no effect and discarded, not kept or replaced.
      yes-to:
        - Is a Play Immediately card wasted if it has no valid target?
        - Do I discard a Play Immediately card that can't do anything?
        - Does a Play Immediately card just fizzle when its condition isn't met?
        - My Play Immediately card has nobody to affect. Is it simply lost?
      no-to:
        - Can I keep a Play Immediately card until it has a target?
        - Do I get a new card if my Play Immediately card has no effect?
        - Does an unplayable Play Immediately card go back on the deck?
        - Can I hang on to a Play Immediately card if there's nothing to use it on yet?
        - play immediately did nothing, do i get to swap it
      open:
        - What happens if a Play Immediately card can't be played?
        - What do I do with a Play Immediately card that has no legal target?
        - The Play Immediately card I drew doesn't apply to anyone. What now?
      case:
        set: [hero.at=a1, turn.side=zombies, turn.sun=9, hands.zombies=surprise-attack, "discards.zombies=[]"]
        after: [zombies play surprise-attack]
        query: value discards.zombies
        answer: [surprise-attack]
cards.remains-in-play:
  rule: >-
    A card that Remains in Play stays on the table, and goes on having its effect until something discards it.
  source: base/Remains in Play
  points:
    overview:
      open:
        - What does Remains in Play mean?
        - How do Remains in Play cards work?
        - What do I do with a card that remains in play?
        - How do the ongoing cards that stay on the table work?
        - remains in play meaning?
        - What's the rule for permanent effect cards?
    lasts:
      says: >-
        A card that Remains in Play lies face up and keeps working from turn to turn, with no upkeep. It goes only when
        it is cancelled, or when its own text or another card discards it.
      sources: ["base/Remains in Play; Canceling Cards and Fights"]
      yes-to:
        - Does a Remains in Play card last for more than one turn?
        - Can a Remains in Play card last the whole game?
        - Does a Remains in Play card work in both sides' turns?
        - Do Remains in Play cards stay face up on the table?
        - Does an ongoing zombie card stick around until we cancel it or its text ends it?
        - That Remains in Play card has been out for eight rounds. Is it still active?
        - remains in play keeps working every turn, right?
        - Do I leave a Remains in Play card out after my turn ends?
      no-to:
        - Is a Remains in Play card discarded at the end of the round?
        - Do I have to pay or roll to keep a card in play?
        - Do Remains in Play cards wear off with time?
        - Do I have to replay a Remains in Play card every turn?
        - Does an ongoing card expire by itself after a round?
        - Do lasting effects get cleared when the sun marker moves?
        - Is there an upkeep cost for a card that stays on the table?
        - Does a Remains in Play card run out after a set number of turns?
      open:
        - How long does a Remains in Play card last?
        - When is a Remains in Play card discarded?
        - When does an ongoing effect finally go away?
        - How long does a Remains in Play card stick around?
        - What does it mean when a card says it remains?
      case:
        set: [hero.at=a1, turn.side=heroes, turn.sun=9, in_play=heavy-rain]
        after: [hero end]
        query: value in_play
        answer: [heavy-rain]
    no-limit:
      says: >-
        Any number of cards may Remain in Play at once, even on one Hero, and all of them apply, unless a card sets its
        own limit, as Faith and the Heroic cards are reported to do.
      yes-to:
        - Can several Remains in Play cards be active at the same time?
        - Can one hero have two zombie cards on her?
        - Can two copies of a Remains in Play card be out together?
        - Can a hero have a good and a bad Remains in Play card at once?
        - Can the zombie player pile several ongoing cards on the same character?
        - There are already four lasting zombie cards out. Can he add a fifth?
      no-to:
        - Is there a limit on Remains in Play cards?
        - Does a new Remains in Play card replace the old one?
        - Is a hero limited to one ongoing effect?
        - Is there a maximum number of permanent effects on the table?
        - Do I have to discard my old ongoing card to put down another?
      open:
        - How many Remains in Play cards can be on the table?
        - How many lasting cards can be attached to one hero?
      case:
        set: [sally.at=a1, sally.cards=teen-angst, z1.at=l1, in_play=heavy-rain, turn.side=zombies, turn.sun=9]
        check: zombies play overconfidence sally
        answer: true
    hero-dies:
      says: >-
        The book does not say what becomes of a card that Remains in Play on a Hero who dies. It is taken to be
        discarded, and does not pass to a new Hero.
      open:
        - What happens to a Remains in Play card when the hero it is on dies?
        - Does a zombie card on my hero carry over to my replacement hero?
        - Are cards attached to a hero discarded when she is killed?
        - Can the zombie player move a Remains in Play card from a dead hero to another?
        - Does a zombie hero keep the cards that were in play on her?
        - Where do ongoing effects go when their hero is killed?
        - Does Faith stay in play after Father Joseph dies?
        - Does the zombie player get back a card that was on a dead hero?
        - Sally died with a zombie card stuck on her. Where does it go?
        - Does my new character inherit the ongoing effects from the dead one?
      rests-on: [hero.wounds]
      case:
        set:
          [sally.at=a1, sally.wounds=1, sally.cards=teen-angst, hero.at=l1, z1.at=a1, turn.side=heroes, turn.sun=9,
           "discards.zombies=[]"]
        after: ["sally fight z1 rolled 1,2 against 6"]
        query: value discards.zombies
        answer: [teen-angst]
    not-reshuffled:
      says: >-
        A card that Remains in Play is not in the discard pile, so it stays on the table, still working, when the Zombie
        deck is reshuffled.
      sources: ["base/Remains in Play; Running Out of Cards"]
      yes-to:
        - Do Remains in Play cards stay out when the zombie deck is reshuffled?
        - Is Heavy Rain still in effect after a reshuffle?
        - Is only the discard pile shuffled into the new zombie deck?
        - I'm reshuffling the zombie deck. Do my ongoing cards stay on the table?
      no-to:
        - Do I shuffle Remains in Play cards back in when the deck runs out?
        - Does reshuffling the zombie deck clear the cards on the table?
        - Does a Remains in Play card count as being in the discard pile?
        - Do lasting effects end when the zombie discards are shuffled?
      open:
        - What happens to cards in play when the zombie deck is reshuffled?
        - Which cards go into the reshuffled zombie deck?
      rests-on: [cards.running-out]
      case:
        set:
          [hero.at=a1, turn.side=zombies, turn.step=draw, turn.sun=9, in_play=heavy-rain, "hands.zombies=[]",
           "decks.zombies=[]", "discards.zombies=shamble,trip"]
        after: [zombies draw shamble]
        query: value in_play
        answer: [heavy-rain]
cards.cancel:
  rule: >-
    A card can be cancelled as it is played, or while it Remains in Play. It is discarded with no further effect,
    and its markers leave the board.
  source: base/Canceling Cards and Fights
  says: {nothing-to-rewind: No card has just been played that can be taken back., rewound: "{0} is taken back."}
  points:
    overview:
      open:
        - How does cancelling work?
        - What does cancel mean?
        - What are the rules for canceling cards?
        - How do I counter a zombie card?
        - What does it mean to negate a card in this game?
        - cancel rules?
    no-effect:
      says: >-
        A cancelled card does nothing more, and goes to its discard pile unless the cancelling card says otherwise. Its
        player does not get it back, choose another target or draw a replacement.
      yes-to:
        - Is a cancelled card discarded?
        - Does the zombie player lose the card if I cancel it?
        - Does cancelling a card as it is played stop its whole effect?
        - If we counter his card, is it simply wasted?
        - Does a negated card go to the discard pile without doing anything?
      no-to:
        - Does a canceled card go back to its owner's hand?
        - Do I draw a new card when mine is cancelled?
        - Is every cancelled card removed from the game?
        - Can I replay my cancelled card on a different target?
        - The heroes blocked my card. Do I get to take it back?
        - Do I get a refund or a redraw when my card is countered?
        - Does any part of a card still happen if it's cancelled as it's played?
      open:
        - What happens to a card that is cancelled?
        - Where does a canceled card go?
      case:
        set: [hero.at=a1, z1.at=l1, turn.side=zombies, turn.sun=9, hands.zombies=shamble, "discards.zombies=[]"]
        after: [zombies play shamble z1, heroes play jeb shamble]
        query: value discards.zombies
        answer: [shamble]
    remains-in-play:
      says: >-
        A card that cancels any Zombie card also works on one that Remains in Play, even many turns after it was played.
      sources: ["base/FAQ; Canceling Cards and Fights"]
      yes-to:
        - Can I cancel a Remains in Play card?
        - Does cancel any zombie card work on a card that is already on the table?
        - Can I cancel a card that has been in play for several turns?
        - Can the heroes get rid of an ongoing zombie card?
        - I drew a cancel card long after the rain started. Can I use it on that?
        - Can a cancel remove a zombie card that has been sitting out since turn one?
        - There's an ongoing zombie card stuck on my hero. Can a cancel take it off?
        - Can I counter a lasting effect later on instead of when it's played?
        - cancel works on stuff already in play, right?
        - Is there any way to get a permanent zombie card off the table?
      no-to:
        - Can a Remains in Play card only be cancelled at the moment it is played?
        - Are Remains in Play cards immune to cancelling?
        - Does immediately cancel mean only cards being played right now?
        - Is it too late to cancel an ongoing card if we let it through at first?
        - Are cancel cards only good as an instant response?
        - Are we stuck with a Remains in Play card for good even if we find a cancel?
      open:
        - How do we get rid of a Remains in Play zombie card?
        - What can I use cancel any zombie card on?
        - How can the survivors end a lasting zombie effect?
      rests-on: [cards.remains-in-play]
      case:
        set: [hero.at=a1, turn.side=heroes, turn.sun=9, in_play=heavy-rain]
        check: heroes play jeb heavy-rain
        answer: true
    as-it-is-played:
      says: >-
        A card that does not Remain in Play can be cancelled only as it is played. It is out of reach while it is still
        in a hand, and once it has been resolved and play has moved on.
      sources: ["base/FAQ; Canceling Cards and Fights"]
      yes-to:
        - Do I have to cancel a one-shot card right when it is played?
        - Is it too late to cancel a card that has already been resolved and discarded?
        - Must I wait for the zombie player to play a card before I can cancel it?
        - Does a one-off zombie card have to be countered on the spot?
      no-to:
        - Can I cancel a card that was played and discarded last turn?
        - Can I cancel a card in the zombie player's hand?
        - Can I undo a zombie card later in the turn, after other things have happened?
        - Can I cancel a card in the discard pile?
        - I found a cancel the turn after he played Shamble. Can I reverse it?
        - Can I use a cancel to knock a card out of the zombie hand before it's played?
        - Can we rewind a one-time card that has already done its thing?
        - can i cancel a card after it resolved
        - Does "cancel any Zombie card" let me knock a card out of the zombie player's hand?
      open:
        - When do I have to play a cancel against a one-off card?
        - How long do I have to cancel a card that doesn't remain in play?
      case:
        set: [hero.at=a1, z1.at=l1, z2.at=l12, turn.side=zombies, turn.sun=9]
        after: [zombies play cornered, z1 move l2]
        check: heroes play jeb cornered
        answer: false
    play-immediately:
      says: >-
        A Play Immediately card or a Fight: card is a Zombie card like any other, so a card that cancels any Zombie card
        can stop it as it is played, before any dice are rolled for it.
      sources: ["base/FAQ; Canceling Cards and Fights"]
      yes-to:
        - Can a Play Immediately card be cancelled?
        - Can I cancel a zombie Fight card?
        - Can the heroes cancel a card in the zombies' draw step?
        - Can I cancel Surprise Attack as it is drawn?
        - Does cancel any zombie card include fight cards?
        - The zombie player drew a Play Immediately card. Do we get a chance to counter it?
        - Can I negate the card he just played to boost his zombie in our fight?
        - can you cancel play immediately cards
        - I'm holding Jeb. Can a Play Immediately card be cancelled?
      no-to:
        - Are Play Immediately cards too fast to cancel?
        - Are Fight cards immune to being cancelled?
        - Does Play Immediately mean the heroes get no chance to respond?
        - Does a Play Immediately card go through no matter what we hold?
        - Are zombie combat cards uncounterable?
      open:
        - How do I stop a Play Immediately zombie card?
      rests-on: [cards.cancel-roll, cards.play-immediately]
      case:
        set: [board.buildings.bank.at=a1-b3, hero.at=a1, turn.side=zombies, turn.sun=9]
        after: [zombies play surprise-attack hero]
        check: heroes play jeb surprise-attack
        answer: true
    markers:
      says: >-
        When a card that Remains in Play is cancelled, the markers that it put on the board are removed with it. What it
        has already done, such as wounds dealt or cards discarded, is not undone.
      yes-to:
        - Do I remove a card's markers when it is cancelled?
        - Does the token come off the building when its card is canceled?
        - Do the cards it already discarded stay discarded when I cancel a Remains in Play card?
        - We cancelled the ongoing card. Does its counter come off the board too?
      no-to:
        - Does a marker stay on the board after its card is cancelled?
        - Is cancelling a Remains in Play card retroactive?
        - Do I get back wounds that I took while the cancelled card was in play?
        - Do I need a second cancel to remove the marker?
        - Does cancelling a lasting card reverse the harm it has already done?
        - Do I leave the token on the map after its card has been countered?
      open:
        - What happens to the markers of a cancelled card?
        - What is undone when a Remains in Play card is cancelled?
      case:
        set:
          [board.buildings.bank.at=a1-b3, board.buildings.bank.lights_out=true, hero.at=l1, turn.side=heroes,
           turn.sun=9]
        after: [heroes play jeb lights-out bank]
        query: value board.buildings.bank.lights_out
        answer: false
    one-card:
      says: One cancel removes one card. Other copies of it, in play or played later, are not affected.
      yes-to:
        - Does a cancel only affect a single card?
        - Do I need two cancels for two Lights Out cards?
        - Can the zombie player play another Shamble after I cancel the first?
        - Does the second copy stay in play when I cancel one?
        - Two copies of the same zombie card are out. Does my cancel only get one?
      no-to:
        - Does one cancel remove all copies of a card?
        - Can I clear every Remains in Play card with one cancel?
        - Does cancelling a card ban it for the rest of the turn?
        - Can a single cancel wipe all the zombie cards off the table?
        - Does countering a card stop him playing a duplicate of it?
      open:
        - How many cards does one cancel get rid of?
      case:
        set: [hero.at=a1, z1.at=l1, turn.side=zombies, turn.sun=9]
        after: [zombies play shamble z1, heroes play jeb shamble]
        check: zombies play shamble z1
        answer: true
    cancelling-a-cancel:
      says: >-
        A card that cancels is itself a card being played, so it is taken to be open to a cancel whose text covers it.
        The first card then takes effect after all.
      yes-to:
        - Can a cancel be cancelled?
        - Can I counter a counter?
        - Does my card still work if I cancel the card that was cancelling it?
        - The zombies played Loss of Faith on my Faith. Can I cancel that with Jeb?
        - He cancelled my event. Can I cancel his cancel?
        - Can a counter card be negated by another counter that covers it?
      no-to:
        - Is a cancel card immune to being cancelled?
        - Is the first cancel always final?
        - Is the original card still lost if the cancel against it is cancelled?
        - Does the first player to cancel always get the final say?
      open:
        - What happens when a cancel card is itself cancelled?
      case:
        set: [joseph.at=a1, joseph.cards=faith, turn.side=heroes, turn.sun=9]
        after: [zombies play loss-of-faith faith, heroes play jeb loss-of-faith]
        query: fight-dice joseph
        answer: 3
    cards-only:
      says: >-
        A card that cancels a Zombie card works only on a card. It cannot stop what the Zombies do by the ordinary
        rules, such as a move, a Fight Die or their usual spawning.
      sources: ["base/Canceling Cards and Fights; FAQ"]
      yes-to:
        - Does cancel any zombie card need an actual card to target?
        - Are the zombies' normal moves safe from a card cancel?
        - Is cancelling a card different from cancelling a fight?
      no-to:
        - Can I use cancel any zombie card to stop a zombie from moving normally?
        - Can I cancel the zombies' spawn roll?
        - Can a card that cancels a zombie card remove a zombie from the board?
        - Can I cancel one of the printed spawning pits?
        - Can my cancel card stop a zombie's ordinary attack roll?
        - Can I use a card cancel to block the normal reinforcements?
        - Can cancel any zombie card negate a wound from a plain fight?
      open:
        - What can't be stopped by cancel any zombie card?
      case:
        set: [hero.at=a1, z1.at=l1, z2.at=l12, turn.side=zombies, turn.sun=9]
        after: [z1 move l2]
        check: heroes play jeb cancel z1
        answer: false
cards.cancel-roll:
  rule: >-
    A card cannot be cancelled once it has caused dice to be rolled or re-rolled. One that Remains in Play is taken
    to be open to it for as long as it stays.
  source: base/Canceling Cards and Fights
  says: {has-rolled: "{0} has caused a roll. To leave time for a cancel, `declare` a card before its dice."}
  points:
    overview:
      open:
        - When is it too late to cancel a card?
        - How does cancelling work with cards that roll dice?
        - What is the exception to playing cards after the fact?
        - What's the deadline for countering a card?
        - How do dice rolls affect whether I can cancel?
    too-late:
      says: >-
        A card cannot be cancelled once dice have been rolled or re-rolled because of it, so the other side must cancel
        before seeing that roll. A card that Remains in Play is taken to stay open to cancelling.
      sources: ["base/Canceling Cards and Fights; Using Cards and Abilities; FAQ"]
      yes-to:
        - Do I have to cancel a card before its dice are rolled?
        - Is it too late to cancel once the zombie has rolled its extra dice?
        - Does a forced re-roll make a card uncancellable once I have made it?
        - Must I decide on my cancel without knowing what the card will roll?
        - once the dice for a card are rolled it cant be cancelled, right?
        - He played Shamble and rolled for it. Have I missed my chance to counter?
        - Is a one-off card locked in as soon as its die is thrown?
        - >-
          He played the two extra dice card and rolled them, got a 6, and then I tried my card that stops a zombie card.
          Am I too late?
      no-to:
        - Can I cancel a card after its dice have been rolled?
        - Can I wait to see what the card rolls before cancelling it?
        - The zombie player's card made me re-roll and now I'm losing. Can I cancel it?
        - Can the zombies cancel my event after I have rolled its extra die?
        - Can I cancel There's Too Many after seeing how many zombies it rolled?
        - He rolled a 6 for Shamble. Can I cancel it now?
        - Can I let him roll the bonus dice and only counter if they beat me?
        - Can I do the re-roll his card demands and then negate the card?
        - can i cancel after seeing the result of the card's roll
        - The zombie's extra dice came up high. Can we still stop the card that gave them?
        - Can I cancel Uuuurrrggghh! after seeing what the extra dice came up as?
      open:
        - Do I cancel a card before or after its roll?
        - Does my counter have to come before the card's dice or can it come after?
      case:
        set: [hero.at=a1, z1.at=a1, turn.side=heroes, turn.sun=9]
        after: ["hero engage z1 rolled 2,5 against 3", "zombies play uuuurrrggghh rolled 6,1"]
        check: heroes play jeb uuuurrrggghh
        answer: false
    other-dice:
      says: >-
        Only dice that the card itself caused put it beyond cancelling. A card that is played after the ordinary Fight
        Dice can be cancelled as long as it has rolled nothing of its own.
      sources: ["base/Canceling Cards and Fights; Using Cards and Abilities"]
      yes-to:
        - Can I cancel a fight card that is played after the normal fight dice were rolled?
        - Can Braaains be cancelled after the fight dice are on the table?
        - Can I cancel a card in the middle of a fight if it hasn't rolled anything yet?
        - Can a card that only adds 1 to a die still be cancelled?
        - We rolled the fight, then he played a card and hasn't rolled for it. Can I counter it?
        - Can I cancel a mid-combat card that involves no dice of its own?
      no-to:
        - Does rolling the ordinary fight dice stop all cancelling?
        - Is a card safe from cancelling just because it was played after the roll?
        - Does any die roll at all make a card uncancellable?
        - Is it too late to cancel anything once the normal combat roll has been made?
      open:
        - Which dice rolls stop a card from being cancelled?
      case:
        set: [hero.at=a1, z1.at=a1, turn.side=heroes, turn.sun=9]
        after: ["hero engage z1 rolled 2,5 against 4", zombies play braaains z1]
        check: heroes play jeb braaains
        answer: true
    rolled-but-remains:
      says: >-
        The book bars cancelling a card that has caused a roll, yet lets any card that Remains in Play be cancelled. The
        second is taken to prevail, so such a card can be cancelled even if it rolled for a building.
      sources: ["base/Canceling Cards and Fights; FAQ"]
      yes-to:
        - Can I cancel a Remains in Play card that rolled for a random building?
        - Can Taken Over be cancelled even though dice were rolled for it?
        - Can a Remains in Play card still be cancelled after it has added dice to a fight?
        - Can I see which building is rolled and then cancel a card that remains in play?
        - An ongoing card rolled for its building three turns ago. Can we still counter it?
      no-to:
        - Does the random building roll make a Remains in Play card permanent?
        - Is a Remains in Play card safe from cancelling once it has caused a roll?
        - Must I cancel Taken Over before the building is rolled?
        - Does having rolled dice for a lasting card protect it from our cancel?
      open:
        - How does the no cancelling after dice rule apply to Remains in Play cards?
      rests-on: [cards.cancel]
      case:
        set: [board.buildings.bank.at=a1-b3, hero.at=l1, turn.side=zombies, turn.sun=9]
        after: [zombies play taken-over bank]
        check: heroes play jeb taken-over bank
        answer: true
    time-to-answer:
      says: >-
        The book does not say how long a player must wait before rolling for a card. Since the roll ends any chance to
        cancel, it is fair to show the card and let the other side answer first.
      open:
        - Does the zombie player have to give me a chance to cancel before rolling?
        - Can I roll straight away so that my card can't be cancelled?
        - What if my opponent rolls before I can react to his card?
        - How long must I wait after playing a card before I roll for it?
        - Is there a response window before a card's dice are rolled?
        - He slapped down the card and rolled at the same time. What do we do?
        - Should I announce a card before rolling its dice?
        - Is fast rolling to dodge a cancel legal?
        - My brother rolls so fast that I never get to counter. Is that fair?
        - Do I need to pause and ask about cancels before throwing the dice?
      case:
        set: [hero.at=a1, z1.at=l1, turn.side=zombies, turn.sun=9]
        after: [zombies declare relentless-advance]
        check: heroes play jeb relentless-advance
        answer: true
fight.open:
  rule: >-
    After the Fight Dice are rolled, both sides may use cards and abilities. The fight is resolved only when neither
    wants to use any more.
  source: base/Using Cards and Abilities; Resolving the Fight
  says:
    waiting: "A fight is open. Use cards, or end it: HERO resolve."
    not-open: "{0} has no open fight."
    engages: "{0} fights {1}, with {2} against {3}, and the fight stays open."
    afresh: These are the chances of a fresh roll. For the dice on the table, ask `query standing`.
  points:
    overview:
      open:
        - How do cards work during a fight?
        - When is a fight resolved?
        - What is the sequence of a fight with cards and weapons?
        - In what order do dice, weapons and cards happen in combat?
        - How do both sides add cards once the fight has been rolled?
        - fight timing with cards?
        - >-
          When exactly is a fight over? We keep getting "wait, I have a card" after somebody has already grabbed a wound
          token.
    back-and-forth:
      says: >-
        After the Fight Dice are rolled, the two sides may answer each other with cards, abilities and Combat Bonuses as
        often as they are able. The fight is resolved only when both have finished.
      yes-to:
        - Can I respond after the zombie player plays a fight card?
        - Can we go back and forth playing cards in a fight?
        - Can I use my weapon after the zombie has added its extra dice?
        - I said I was done, then the zombie played a card. Can I still react?
        - Can the zombie player wait until I have used my weapon and then play his card?
        - Can we keep one-upping each other in a fight until somebody stops?
        - He boosted his zombie after my roll. Do I get to answer with my bat?
        - Can the zombie player react after I play an event in combat?
        - fight keeps going till both sides pass, right?
        - Can I play a card, see his reply, and then play another in the same fight?
      no-to:
        - Does each side get only one chance to play cards in a fight?
        - Does the zombie player always get the last word in combat?
        - Do both sides have to reveal their fight cards at the same time?
        - Do I have to put all my combat tricks down in one go?
        - Is the fight over as soon as the zombie player has played his card?
        - If I pass and he then plays something, am I locked out of the fight?
      open:
        - Who gets to play the last card in a fight?
        - How long can we keep adding cards to a fight?
        - Both of us keep wanting to add one more card after the dice. When is the fight actually over?
      case:
        set: [hero.at=a1, z1.at=a1, turn.side=heroes, turn.sun=9, hero.items=baseball-bat]
        after: ["hero engage z1 rolled 2,5 against 3", "zombies play uuuurrrggghh rolled 5,1"]
        check: hero use baseball-bat rolled 6
        answer: true
    not-yet-final:
      says: >-
        Nobody is wounded or killed while a fight is still open, so even winning doubles can be undone by a card. The
        result counts only once both sides decline to use anything more.
      yes-to:
        - Can the zombie player play a card after I roll a killing pair?
        - Can a card save a zombie from my doubles?
        - Do I have to give the zombie player a chance to respond before removing his zombie?
        - Can I still turn the fight around after losing the first roll?
        - I rolled double sixes. Can the zombie player still mess with the result?
        - Do we wait for both sides to pass before anyone takes damage?
      no-to:
        - Does the zombie die the instant I roll winning doubles?
        - Do I take the wound as soon as the zombie rolls higher?
        - Is the first roll of a fight final?
        - Can I whip the zombie off the board before he has a chance to play a card?
        - Is my kill locked in the moment the dice land?
      open:
        - At what point is the wound from a fight applied?
      case:
        set: [hero.at=a1, z1.at=a1, turn.side=heroes, turn.sun=9]
        after: ["hero engage z1 rolled 5,5 against 3", "zombies play uuuurrrggghh rolled 6,1"]
        query: standing
        answer: hero-wounded
    closed:
      says: >-
        Once both sides have finished and the fight is resolved, its dice can no longer be changed. A card or Combat
        Bonus that was forgotten must wait for another fight.
      yes-to:
        - Is a fight final once it has been resolved?
        - Is it too late to add dice after the wound has been placed?
        - Do I have to use my weapon before the fight is resolved?
        - We've settled the fight and moved on. Is it too late for the card I forgot?
      no-to:
        - Can I go back and play a card after the fight is over?
        - I forgot my re-roll and already took the wound. Can I use it now?
        - Can the zombie player play a fight card after his zombie has been removed?
        - Can I change the first fight after seeing how the second goes?
        - I realised afterwards that I had a bat. Can we redo the fight?
        - Can I reopen a finished combat to add a die?
      open:
        - What if I remember a combat bonus after the fight has ended?
        - When is it too late to throw more cards into a fight?
      case:
        set: [hero.at=a1, z1.at=a1, turn.side=heroes, turn.sun=9, hero.health=3, hero.items=pitchfork]
        after: ["hero engage z1 rolled 1,2 against 5", hero resolve]
        check: hero use pitchfork 1 rolled 6
        answer: false
    added-dice:
      says: >-
        A Fight Die that is gained after the roll is rolled by itself and joins those on the table. The earlier dice
        stay as they are, and the new one can win the fight or make doubles.
      yes-to:
        - If I add a die after rolling, do I keep my first two?
        - Can a die added after the roll make doubles with one I already rolled?
        - Do I roll only the extra die when I gain one mid-fight?
        - I'm already winning. Can I add a die to try for the kill?
        - I rolled 5 and 2, then added a die and got a 5. Does that count as a pair?
        - Does a bonus die just join the ones already rolled?
        - Can a die I add late be the one that wins the fight?
      no-to:
        - Do I re-roll all my dice when I add an extra one?
        - Does the zombie roll again when I add a die?
        - Does playing a card for more dice restart the fight?
        - Does the extra die replace one of my original two?
        - Must I pick everything up and roll again when I gain a die?
      open:
        - How do I roll an extra fight die that I gain after the roll?
        - When I get another die mid-fight, do I roll just that one or all of them?
      rests-on: [fight.result]
      case:
        set: [hero.at=a1, z1.at=a1, turn.side=heroes, turn.sun=9]
        after: ["hero engage z1 rolled 3,5 against 4", heroes play faith hero rolled 3]
        query: standing
        answer: zombie-wounded
    re-roll-again:
      says: >-
        The book has no rule against re-rolling a die that has been re-rolled already. Each card or Combat Bonus may do
        so within its own limits, and the latest roll stands.
      yes-to:
        - Can a die be re-rolled more than once?
        - Can I re-roll a re-roll?
        - The zombie made me re-roll my 6. Can I re-roll it again with my weapon?
        - Can the zombie player force a re-roll of a die I already re-rolled?
        - I re-rolled once and it's still bad. Can a different card re-roll that die again?
        - Do I have to keep the newest result of a re-roll even if it's worse?
        - He made me reroll a die with Undead Hate the Living. Can I reroll that same die again with my Pitchfork?
        - Can the same die get rerolled twice by different cards?
      no-to:
        - Is there a limit of one re-roll per die?
        - Is a re-rolled die locked against other cards?
        - Is only one re-roll effect allowed in a fight?
        - Can I go back to my first result if the re-roll is lower?
        - Is there a no re-rolling a re-roll rule?
      open:
        - How many times can the same fight die be re-rolled?
      case:
        set: [hero.at=a1, z1.at=a1, turn.side=heroes, turn.sun=9, hero.items=pitchfork]
        after: ["hero engage z1 rolled 2,6 against 4", zombies play undead-hate-the-living 6 rolled 1]
        check: hero use pitchfork 1 rolled 5
        answer: true
fight.one-card:
  rule: >-
    A Zombie can use only one Fight: card in each fight. By an FAQ and players' reports, one that is cancelled still
    counts.
  source: "base/Zombie Fight: Cards"
  says: {had-a-card: "{0} has had its Fight: card."}
  points:
    overview:
      open:
        - What are Fight cards?
        - How do zombie Fight cards work?
        - What does Fight mean at the start of a zombie card's text?
        - What's the rule for the zombie cards that begin with Fight?
        - How does the undead player use combat cards?
        - zombie fight cards, how do they work
        - What restrictions are there on Fight cards?
    one-a-fight:
      says: >-
        A Zombie can use only one Fight: card in a fight, whether the second is a copy or a different card, and even if
        there are two Zombie players.
      yes-to:
        - Is a zombie limited to one fight card per fight?
        - Do I have to choose between my two Fight cards in a combat?
        - Does the one fight card limit hold with two zombie players?
        - Is there a limit on how many combat cards one zombie can use against me?
        - only 1 fight card per zombie per fight, right?
        - I hold two Fight cards. Must I save the second for a different fight?
      no-to:
        - Can the zombie player play two fight cards in one fight?
        - Can I stack Fight cards on one zombie?
        - My first fight card didn't help. Can I play another?
        - Can each zombie player add a fight card to the same fight?
        - Can a zombie hero use more than one Fight card in a fight?
        - Can the undead player pile three combat cards onto a single attack?
        - The hero answered my Fight card with her bat. Can I hit back with a second Fight card?
        - Can I play Braaains and Uuuurrrggghh on the same zombie in one fight?
        - can zombies double up fight cards
        - Can I keep throwing Fight cards at one combat until my zombie wins?
        - Does a second Fight card work in the same fight if it has a different name?
        - Can the zombie player stack Uuuurrrggghh! and Braaains! in one fight?
        - I had Uuuurrrggghh and Braaains in hand and really wanted the Sheriff dead. Can I play both on one fight?
        - Can Braaains! and Uuuurrrggghh! both go on the same zombie in the same fight?
        - With two zombie players, can we each throw a fight card into the same fight?
      open:
        - How many fight cards can a zombie use?
        - How many cards marked Fight can the overlord play in one combat?
        - What's the most Fight cards that can go on one zombie's attack?
      case:
        set: [hero.at=a1, z1.at=a1, turn.side=heroes, turn.sun=9]
        after: ["hero engage z1 rolled 2,6 against 3", "zombies play uuuurrrggghh rolled 1,2"]
        check: zombies play braaains z1
        answer: false
    each-fight:
      says: >-
        The limit of one Fight: card is for each fight, not each turn. Every new fight allows another, even with the
        same Hero or the same Zombie.
      yes-to:
        - Can I play a fight card in each of several fights in one turn?
        - Three zombies attack one hero. Can each of them use a fight card?
        - Can the same zombie use another Fight card when a second hero fights it?
        - Does the fight card limit reset for every fight?
        - I used a Fight card against Billy. Can I use another against Sally this turn?
        - Does each zombie that attacks get its own combat card allowance?
        - Two zombies are on Jake. Can I boost the first and then the second with separate cards?
        - new fight, new fight card, right?
        - Can a zombie that used a Fight card on my turn use another in the hero turn?
        - I have two zombies attacking the same hero. Can I play a Fight card in each of those fights?
        - Same zombie fights me on the zombie turn and again on my turn. Can it use a Fight card in each of them?
        - Three zombies are attacking one hero. Can each of them get its own fight card?
      no-to:
        - Is the zombie player limited to one Fight card per turn?
        - Do all the zombies in a space share one fight card allowance?
        - Is it one fight card per hero per round?
        - Does playing one Fight card use up my allowance for the whole round?
        - Can a hero only have one Fight card played against her each turn?
        - Is a zombie limited to a single Fight card for its whole life?
      open:
        - Is the Fight card limit per fight or per turn?
      case:
        set: [hero.at=a1, z1.at=a1, turn.side=heroes, turn.sun=9, z2.at=a1]
        after:
          ["hero engage z1 rolled 2,6 against 3", zombies play braaains z1, hero resolve,
           "hero engage z2 rolled 2,6 against 3"]
        check: zombies play uuuurrrggghh rolled 1,2
        answer: true
    one-zombie:
      says: >-
        A Fight: card helps one Zombie in one fight and is then spent. It does nothing for other Zombies on the space,
        or in that Zombie's next fight.
      yes-to:
        - Does a Fight card apply to just one zombie?
        - Does a fight card's bonus end when that fight ends?
        - Do I need a separate fight card for each zombie I want to boost?
        - Is a combat card used up after the one fight I played it in?
      no-to:
        - Does one Fight card boost all the zombies in the space?
        - Does a fight card last for the whole turn?
        - Does the zombie keep its bonus for its next fight?
        - Does a Fight card carry over to the second zombie attacking the same hero?
        - I played a Fight card with three zombies on Becky. Do all three get the boost?
        - Does a zombie stay buffed after the fight in which I played the card?
        - does a fight card affect every fight this turn
      open:
        - How long does a zombie Fight card last?
        - Which zombies benefit from a fight card?
      case:
        set: [hero.at=a1, z1.at=a1, turn.side=heroes, turn.sun=9, sally.at=a1]
        after:
          ["hero engage z1 rolled 2,6 against 3", zombies play braaains z1, hero resolve,
           "sally engage z1 rolled 2,4 against 3"]
        query: standing
        answer: fended-off
    cancelled-counts:
      says: >-
        By an FAQ and players' reports, a Fight: card that is cancelled still uses up the Zombie's one card for that
        fight, so no other can follow it.
      yes-to:
        - Does a cancelled fight card count towards the limit?
        - Is the zombie out of fight cards for this fight once I cancel its first?
        - Does a Fight card stopped by the Fire Axe still count as the zombie's one card?
        - We countered his combat card. Was that his one for this fight?
      no-to:
        - Can the zombie player play a second fight card if the first is cancelled?
        - The heroes canceled my Fight card. Can I play another in the same fight?
        - Does cancelling a fight card give the zombie its play back?
        - Can I replace a countered Fight card with another copy?
        - My Fight card got negated, so it never happened. Can I try a different one?
        - fight card cancelled, can zombie play another
      open:
        - What can the zombie player do after his fight card is cancelled?
      rests-on: [cards.cancel]
      case:
        set: [hero.at=a1, z1.at=a1, turn.side=heroes, turn.sun=9]
        after: ["hero engage z1 rolled 2,5 against 4", zombies play braaains z1, heroes play jeb braaains]
        check: zombies play uuuurrrggghh rolled 6,1
        answer: false
    only-marked-cards:
      says: >-
        Only cards whose text is marked Fight: count towards the limit of one. Other Zombie cards, whether already in
        play or played during the fight, can be used alongside one.
      yes-to:
        - Can I play a Fight card and a non-Fight zombie card in the same fight?
        - Can a zombie use a fight card while a Remains in Play card is affecting the fight?
        - Can I play Loss of Faith in a fight where I already used a Fight card?
        - Does the limit apply only to cards that say Fight on them?
        - I've used my Fight card. Can I still play a card without that label in this combat?
      no-to:
        - Does every zombie card played during combat count as a Fight card?
        - Does a Remains in Play card use up the zombie's one fight card?
        - Is the zombie player limited to one card of any kind in a fight?
        - Does a zombie card with no Fight heading use up my one for the combat?
        - Does an ongoing effect on the hero stop me from playing a Fight card?
      open:
        - Which cards count towards the one Fight card limit?
      case:
        set: [joseph.at=a1, joseph.cards=faith, z1.at=a1, turn.side=heroes, turn.sun=9]
        after: ["joseph engage z1 rolled 1,2,5 against 4", zombies play braaains z1]
        check: zombies play loss-of-faith faith
        answer: true
    heroes-unlimited:
      says: >-
        The limit of one card a fight binds only the Zombies. The Heroes may play any number of Events in a fight, from
        any of their hands, as well as using weapons and abilities.
      sources: ["base/Zombie Fight: Cards; Using Cards and Abilities; Hero Combat Bonus: Cards"]
      yes-to:
        - Can heroes play more than one card in a fight?
        - Can I use an event and a weapon in the same fight?
        - Can several hero players each play an event on one fight?
        - Is the one card per fight rule only for zombies?
        - Can the survivors pile as many events as they like onto one combat?
        - I've played one event in this fight and I'm still losing. Can I play a second?
        - can heroes stack events in a fight
      no-to:
        - Are heroes limited to one event per fight?
        - Does the one fight card limit apply to the heroes too?
        - Do I have to choose between playing an event and using my combat bonus?
        - Are the humans held to a single card per combat like the zombies?
        - Does my teammate playing an event in my fight stop me from playing one too?
        - Are the heroes limited to one card per fight like the zombies are?
        - Are heroes also limited to a single card per fight?
      open:
        - How many cards can a hero use in a single fight?
      rests-on: [fight.combat-bonus]
      case:
        set: [hero.at=a1, z1.at=a1, turn.side=heroes, turn.sun=9]
        after: ["hero engage z1 rolled 1,2 against 5", heroes play faith hero rolled 3]
        check: heroes play jeb hero rolled 6
        answer: true
fight.combat-bonus:
  rule: >-
    A Hero may use several Combat Bonuses in a fight, but each only once unless its card says otherwise.
  source: "base/Hero Combat Bonus: Cards"
  says: {once-a-fight: "{0} has been used in this fight."}
  points:
    overview:
      open:
        - What is a Combat Bonus?
        - How do Combat Bonuses work?
        - What does Combat Bonus on a card mean?
        - My weapon has Combat Bonus written on it. What do I do with that?
        - combat bonus rules?
        - How do I use the combat bonus printed on a card?
    several:
      says: >-
        A Hero may use more than one Combat Bonus in the same fight, so she can use both of her hand weapons, in either
        order.
      yes-to:
        - Can I use two hand weapons in the same fight?
        - Do combat bonuses stack?
        - Can a hero dual wield?
        - Can I use the bat and the pitchfork together?
        - Can I try one weapon and then use the other if I'm still losing?
        - Jake has a crowbar and a bat. Does he get the benefit of both against one zombie?
        - Can I swing a melee weapon in each hand?
        - Can I combine the effects of two different close combat weapons?
        - can u use 2 melee weapons at once
        - My bat just broke mid-fight. Can I switch to my pitchfork against the same zombie?
        - both hand weapons work in the same fight, right?
        - Can I use both my crowbar and my pitchfork in the same fight?
        - Can I use the bat and the crowbar together in the same fight?
        - Can I use the Pitchfork and the Baseball Bat in one fight?
        - I've got a bat and a pitchfork. Can I use both on the same zombie?
      no-to:
        - Do I have to choose one weapon for a fight?
        - Is a hero limited to one combat bonus per fight?
        - Do I have to equip one melee weapon and stow the other?
        - Must I pick which of my two melee weapons I'm fighting with?
        - Does using one weapon's bonus stop me from using the other's?
        - Is only one hand weapon active at a time?
        - Is there a penalty for fighting with two weapons together?
      open:
        - How many weapons can I use in one fight?
        - In what order do I use two combat bonuses?
        - I'm carrying two melee weapons. Do I use one or both in a fight?
      rests-on: [item.hand-weapons]
      case:
        set: [hero.at=a1, z1.at=a1, turn.side=heroes, turn.sun=9, "hero.items=baseball-bat,pitchfork"]
        after: ["hero engage z1 rolled 1,2 against 5", hero use baseball-bat rolled 3]
        check: hero use pitchfork 1 rolled 6
        answer: true
    once-a-fight:
      says: >-
        Each Combat Bonus can be used only once in a fight, unless its card allows more, as the Baseball Bat and the
        Welding Torch are reported to do. It is ready again for the next fight.
      sources: ["base/Hero Combat Bonus: Cards", "deck/Baseball Bat; Welding Torch"]
      yes-to:
        - Is a combat bonus once per fight?
        - Does a combat bonus refresh for the next zombie?
        - Does a card have to say so for me to use its combat bonus repeatedly?
        - Unless the card says otherwise, does each combat bonus work just once per zombie?
        - I used my combat bonus on the first zombie. Is it available again for the second?
      no-to:
        - Can I use the same combat bonus twice in one fight?
        - Can I keep using any weapon's bonus until I win?
        - Is a combat bonus once per turn?
        - Does my combat bonus come back in the same fight after the zombie plays a card?
        - Can I spam the same combat bonus against one zombie if the card doesn't say I can?
        - Is my combat bonus exhausted for the round after one fight?
      open:
        - How often can I use a combat bonus?
        - Is a Combat Bonus once per fight or once per turn?
        - How many times can one weapon's bonus be triggered in a single combat?
      case:
        set: [hero.at=a1, z1.at=a1, turn.side=heroes, turn.sun=9, hero.items=pitchfork]
        after: ["hero engage z1 rolled 1,2 against 5", hero use pitchfork 1 rolled 3]
        check: hero use pitchfork 2 rolled 6
        answer: false
    two-copies:
      says: >-
        The limit of once a fight is taken to be on each card, so a Hero with two copies of a weapon may use each one's
        Combat Bonus, and each breaks by itself.
      yes-to:
        - Can I use two copies of the same weapon in one fight?
        - Does each copy of a weapon have its own combat bonus?
        - I have two baseball bats and one breaks. Can I carry on with the other?
        - Do identical weapons roll for breaking separately?
        - I'm holding a pair of pitchforks. Does each give its bonus?
        - do two of the same melee weapon stack
      no-to:
        - Do both of my bats break on one bad roll?
        - Is a second copy of a hand weapon useless in the same fight?
        - Do duplicate weapons share a single use?
        - If one of my matching weapons snaps, do I lose the other as well?
      open:
        - How do two identical hand weapons work in a fight?
      rests-on: [item.hand-weapons]
      case:
        set: [hero.at=a1, z1.at=a1, turn.side=heroes, turn.sun=9, "hero.items=baseball-bat,baseball-bat"]
        after: ["hero engage z1 rolled 1,2 against 5", hero use baseball-bat rolled 3 breaks 1]
        check: hero use baseball-bat rolled 6
        answer: true
fight.cancel:
  rule: >-
    A fight that is cancelled ends at once, even after its dice are seen, and nobody wins or loses it.
  source: base/Canceling Cards and Fights
  says: {called-off: "The fight between {0} and {1} ends with no result."}
  points:
    overview:
      open:
        - What does cancelling a fight do?
        - How does cancel a fight work?
        - What happens when a fight is canceled?
        - A card says to cancel a fight. What does that involve?
        - What does it mean to call off a combat?
        - cancel fight rules?
    no-result:
      says: >-
        A cancelled fight ends at once with no winner or loser. Nobody is wounded, and nothing that depends on winning
        or losing it happens.
      yes-to:
        - Do I avoid the wound if the fight is cancelled?
        - Does a cancelled fight end with no winner?
        - Does the zombie survive a canceled fight?
        - If the combat is called off, do both of us walk away unhurt?
        - I was losing when the fight got cancelled. Am I spared the bite?
        - cancelled fight means nobody wins, right?
      no-to:
        - Does cancelling a fight count as winning it?
        - Does a cancelled fight count as a loss for the hero?
        - Does cancelling a fight kill the zombie?
        - Do effects for winning a fight trigger if it is cancelled?
        - Is a cancelled fight rolled again?
        - Do I still take damage from a fight that was called off?
        - Does the zombie die if I stop the fight with a card?
        - Do we start the combat over after it has been cancelled?
        - Does calling off a fight count as fending the zombie off?
        - If a fight gets cancelled, does anybody take a wound?
        - If a fight gets cancelled, does anybody count as having won it?
        - If I use the Fire Extinguisher to cancel a fight, does anybody count as having won it?
        - A card let me call off a fight. Does that count as me winning it?
      open:
        - Who wins a cancelled fight?
      case:
        set: [hero.at=a1, z1.at=a1, turn.side=heroes, turn.sun=9, hero.health=3, hero.items=fire-extinguisher]
        after: ["hero engage z1 rolled 1,2 against 6", hero use fire-extinguisher cancel]
        query: health-left hero
        answer: 3
    after-the-dice:
      says: >-
        A fight can be cancelled after its dice are seen, and even after a Fight: card has added or re-rolled dice,
        until it is resolved. The bar on cancelling after a roll is for cards, not fights.
      sources: ["base/Using Cards and Abilities; Canceling Cards and Fights"]
      yes-to:
        - Can I cancel a fight after the dice are rolled?
        - Can I wait to see if I'm losing before I cancel the fight?
        - Can I cancel the fight after the zombie has played a fight card and rolled for it?
        - Can I try my weapon first and cancel the combat if that fails?
        - The zombie rolled a 6 and I've got nothing. Can I call the fight off now?
        - Can I keep my fight cancel as a last resort until I've seen the roll?
        - I rolled terribly. Can I still cancel the fight after the dice are down?
      no-to:
        - Do I have to cancel a fight before rolling?
        - Does the rule against cancelling after dice apply to fights?
        - Can I cancel a fight after it has been resolved and the wound taken?
        - Is it too late to call off a combat once we've both rolled?
        - Must a fight be cancelled blind?
      open:
        - When can a fight be cancelled?
        - What is the last moment to call off a fight?
      rests-on: [cards.cancel-roll]
      case:
        set: [hero.at=a1, z1.at=a1, turn.side=heroes, turn.sun=9, hero.items=fire-extinguisher]
        after: ["hero engage z1 rolled 2,5 against 3", "zombies play uuuurrrggghh rolled 6,1"]
        check: hero use fire-extinguisher cancel
        answer: true
    one-fight:
      says: >-
        Cancelling ends only that one fight and moves nobody. The Hero still fights any other Zombies that are due, and
        the same Zombie can fight her in the next turn.
      sources: ["base/Canceling Cards and Fights; Who has to Fight?"]
      yes-to:
        - Do I still have to fight the other zombies after cancelling one fight?
        - Does the zombie stay in my space when the fight is cancelled?
        - Can the same zombie attack me next turn after I cancel the fight?
        - Does cancel a fight cover only one zombie?
        - I called off one fight and there's a second zombie here. Does that one still attack?
      no-to:
        - Does cancelling a fight stop all the fights in my space?
        - Do I get to move away when I cancel a fight?
        - Three zombies are on me. Does one cancel get me out of all three fights?
        - Is the zombie pushed out of my square by a cancelled fight?
        - Does stopping one combat make me safe for the rest of the turn?
        - Does the zombie leave my square when the fight is called off?
        - Does cancelling one fight get me out of all the zombies in my square?
      open:
        - How many zombies does a fight cancel deal with?
      rests-on: [fight.hero-turn]
      case:
        set: [hero.at=a1, z1.at=a1, turn.side=heroes, turn.sun=9, z2.at=a1, hero.items=fire-extinguisher]
        after: ["hero engage z1 rolled 1,2 against 6", hero use fire-extinguisher cancel]
        check: hero end
        answer: false
    cards-stay-spent:
      says: >-
        No rule returns what was spent in a fight that is then cancelled. Cards that were played stay played, and a
        weapon that broke stays broken.
      yes-to:
        - Is the zombie's Fight card wasted if the fight is cancelled?
        - Does my weapon stay broken if I cancel the fight afterwards?
        - Are cards played in a cancelled fight still discarded?
        - I played a Fight card and then they called the fight off. Is my card lost?
      no-to:
        - Does the zombie player get his fight card back when the fight is cancelled?
        - Do I get my events back if the fight is canceled?
        - Does cancelling a fight undo a weapon breaking?
        - Can a Fight card from a cancelled fight be moved to the next one?
        - Do we take back the cards we spent if the combat is called off?
        - After a cancelled fight, does the zombie player get back the card they spent on it?
      open:
        - What happens to cards already played in a fight that gets cancelled?
      case:
        set:
          [hero.at=a1, z1.at=a1, turn.side=heroes, turn.sun=9, hero.items=fire-extinguisher, hands.zombies=braaains,
           "discards.zombies=[]"]
        after: ["hero engage z1 rolled 1,2 against 6", zombies play braaains z1, hero use fire-extinguisher cancel]
        query: value discards.zombies
        answer: [braaains]
