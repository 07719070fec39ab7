# Points that no logic is needed for: the designer's rulings, and what the base rulebook leaves to the players.
designer.adjacent:
  rule: >-
    Spaces that touch at a corner are adjacent, and a wall between two spaces does not stop them being so.
  source: designer/Adjacent
  basis: reported
  stated: true
  points:
    overview:
      open:
        - What does adjacent mean?
        - Which spaces count as adjacent?
        - How is adjacency defined?
        - A card says adjacent space. Which squares is that?
        - What counts as being next to something?
    diagonals:
      says: >-
        By the designer's ruling, spaces that touch only at a corner are adjacent, just like those that share an edge.
      yes-to:
        - Do diagonal spaces count as adjacent?
        - Are two squares that touch at a corner next to each other?
        - When a card says adjacent, does that include diagonals?
        - Are all eight surrounding squares adjacent?
        - Is kitty-corner considered next to me?
        - diagonal = adjacent?
        - My figure and the zombie only meet at a corner. Are we neighbours?
      no-to:
        - Does adjacent mean orthogonal only?
        - Do spaces need to share an edge to be adjacent?
        - Is a diagonal square two spaces away?
        - Does next to mean just the four squares that share a side?
        - Are diagonals left out when a card says adjacent?
      open:
        - Is adjacency four-way or eight-way?
    walls:
      says: >-
        By the designer's ruling, two spaces that touch are adjacent even with a wall between them, though a Hero still
        cannot walk through it.
      sources: ["designer/Adjacent", "base/Walls"]
      yes-to:
        - Are spaces on opposite sides of a wall adjacent?
        - Does an effect on adjacent spaces reach through walls?
        - Is a figure outside the building adjacent to one just inside the wall?
        - I'm indoors and he's right outside the wall. Are we still next to each other?
        - does adjacent work thru walls
        - Are two squares in different rooms adjacent if they touch?
      no-to:
        - Does a wall break adjacency?
        - Do two spaces need a door between them to be adjacent?
        - Do I need line of sight for a space to count as adjacent?
        - Does being in different buildings stop two touching squares from being neighbours?
      open:
        - How do walls affect adjacency?
      rests-on: [move.walls]
designer.modified-dice:
  rule: >-
    A die that is modified never goes below 1, but may go above 6.
  source: designer/Modified dice
  basis: reported
  stated: true
  points:
    overview:
      open:
        - How do modifiers to dice work?
        - What are the limits on a modified roll?
        - How far can bonuses and penalties change a die?
        - How do pluses and minuses to a roll work at the top and bottom?
        - Is there a floor or a ceiling on a die with modifiers?
        - dice modifier limits?
    above-six:
      says: By the designer's ruling, a bonus can take a die above 6, so a 6 with 1 added is a 7 and beats a 6.
      yes-to:
        - Can a die be modified above 6?
        - Does a 6 with +1 become a 7?
        - Does a modified 7 beat a natural 6?
        - Can a bonus push my roll past six?
        - The zombie rolled 6 and has plus one. Does it count as seven?
        - can you get a 7 on a die with a bonus
        - Can a +1 push a fight die up to 7?
        - If a card gives plus one and I rolled a 6, does that make it a 7?
        - Can a +1 push a six up to seven to beat the zombie's six?
      no-to:
        - Are dice results capped at 6?
        - Is a +1 wasted on a roll of six?
        - Does a natural 6 always win against a modified roll?
        - Does a boosted die max out at six?
        - Is a 6 with plus one only a tie against a plain 6?
      open:
        - What is the highest a modified die can go?
    below-one:
      says: By the designer's ruling, a penalty never takes a die below 1.
      yes-to:
        - Is 1 the minimum for a modified roll?
        - Does a 1 with -1 stay a 1?
        - Do I still move one space if penalties would take my roll to zero?
        - I rolled a 1 and have minus one. Does it still count as one?
      no-to:
        - Can a die be reduced to zero?
        - Can modifiers make a roll negative?
        - Can stacked penalties bring my movement roll down to 0?
        - Can a minus knock my die down to nothing?
        - can a roll go below 1
        - Can Mr. Hyde knock a zombie's 1 down to a zero?
      open:
        - What happens when I subtract 1 from a roll of 1?
        - What is the lowest a modified die can go?
players.teams:
  rule: >-
    There are always four Heroes, shared among one, two or four players. Two or three players have one Zombie
    player, and so do five; four or six have two.
  source: base/Players
  stated: true
  points:
    overview:
      open:
        - How are the players divided into teams?
        - Who plays heroes and who plays zombies?
        - How do the sides split at each player count?
        - How do we decide how many people go on each side?
        - How many should be zombies and how many humans?
        - team split by player count?
        - How do we share out the roles at the table?
    always-four:
      says: >-
        Four Heroes are used at every player count: one Hero player runs all four, two run two each, and four run one
        each.
      yes-to:
        - Are there always four heroes?
        - Does a single hero player control all four characters?
        - Do we still use four heroes with only two players?
        - Can one person control more than one hero?
        - It's just me against my wife. Do I really run four survivors by myself?
        - Do we need all four characters on the board however few of us there are?
        - always 4 heroes right?
        - Two of us are on the human side. Do we take two characters apiece?
        - It's just me and my wife playing. Does the hero side still use four characters?
        - There's only two of us tonight. Do I really have to run all four survivors myself?
      no-to:
        - Does the number of heroes depend on the number of players?
        - Does each player always get just one hero?
        - Do we use fewer heroes in a small game?
        - Can we play with only two heroes if there are two hero players?
        - Can I run just one survivor in a head to head game?
        - Do we put all eight characters on the board?
        - Do more players mean more survivors in play?
      open:
        - How many heroes does each player control?
        - How many heroes are used in a two-player game?
        - How many characters do I take if I'm the only human player?
    player-count:
      says: >-
        The game is for two to six players, with at least one on each side. The rulebook has no solo or fully
        cooperative mode, so somebody must play the Zombies.
      yes-to:
        - Does someone have to play the zombies?
        - Can the game be played with just two people?
        - Is six the maximum number of players?
        - Does the game need a person to control the undead?
        - Does it work with only two of us?
      no-to:
        - Can I play solo by the rulebook?
        - Is there an official fully co-op mode in the base game?
        - Can seven or eight people play?
        - Are the zombies run automatically by the game?
        - Can I play this on my own with the rules in the box?
        - Can we all be survivors against the game?
        - is there a solitaire mode
        - Is there an AI for the zombies?
        - There are seven of us tonight. Do the rules cover that?
        - Is there an official way to play this solo?
        - Could a seventh friend join in by taking a fifth survivor?
      open:
        - How many people can play?
        - What is the minimum and maximum player count?
        - How many players does it take?
    two-or-three:
      says: >-
        With two players, one has the Zombies and the other all four Heroes. With three, one has the Zombies and the
        other two have two Heroes each.
      yes-to:
        - Is there just one zombie player in a three-player game?
        - With three players, do the hero players take two heroes each?
        - Is a two-player game one zombie player against one hero player?
        - There are three of us. Is it one on zombies against two on heroes?
        - In a head to head game, does one person take every survivor?
      no-to:
        - Do two people play zombies in a three-player game?
        - With three players, does each hero player get only one hero?
        - With three of us, can two share the undead by the book?
        - In a three-player game, can two of us be the undead against one human player?
      open:
        - How do we play with three players?
        - How does a 2 player game work?
        - What are the teams with 3 people?
        - It's just me and my son. Who plays what?
        - Three of us are playing. How do we divide the characters?
        - 3 player setup?
    four-players:
      says: With four players, two share the Zombies, and the other two have two Heroes each.
      yes-to:
        - Are there two zombie players in a four-player game?
        - Is a 4 player game two against two?
        - With four people, does each hero player run two heroes?
        - There are four of us. Do two have to be the undead?
      no-to:
        - With four players, is it three heroes against one zombie player?
        - Does the rulebook allow for three hero players?
        - With four of us, does each person get a single survivor?
      open:
        - How do we split up with four players?
        - What are the teams in a 4 player game?
        - Four people at the table, who plays what?
        - Is four players 2v2 or 3v1?
        - How are the characters shared out when four people play?
    five-or-six:
      says: >-
        With five or six players, four of them have one Hero each. The Zombies have one player in a game of five, and
        two in a game of six.
      yes-to:
        - Is a five-player game four heroes against one zombie player?
        - Are there two zombie players with six people?
        - Does each hero player get one hero in a 5 or 6 player game?
        - With five of us, does one person run the whole horde?
        - 6 players is four humans and two zombies, right?
      no-to:
        - Are there two zombie players in a five-player game?
        - Do we add a fifth hero with six players?
        - Is a six-player game three against three?
        - Do we use five survivors when five people play?
        - Can three people be on the zombie team?
      open:
        - How do we play with five players?
        - What are the teams with 6 players?
        - How many zombie players are there with 5 people?
        - There are six of us tonight. How do we divide up?
        - Five people, who takes which side?
        - How do you split the sides with five people?
        - How do you split up the sides with five people?
        - We have five people coming over, how many of them should be zombies?
    team-game:
      says: The Hero players are one team and the Zombie players another, and each side wins or loses together.
      sources: ["base/Winning the Game; Players"]
      yes-to:
        - Do the heroes win or lose as a team?
        - Do both zombie players win together?
        - Do I share the win if my hero died but the team met its objective?
        - Do all the survivor players share the victory?
      no-to:
        - Is there a single individual winner?
        - Do the two zombie players compete against each other?
        - Is there a traitor among the heroes?
        - Does the hero with the most kills win on his own?
        - Can one of the humans secretly betray the others?
      open:
        - Is this a team game or everyone for themselves?
      rests-on: [win.objectives]
cards.no-counting:
  rule: >-
    Nobody may count the cards in a deck or a discard pile during the game.
  source: base/FAQ
  stated: true
  points:
    overview:
      open:
        - What is the rule about counting cards?
        - What does the FAQ say about checking the size of a deck?
        - How can we tell how many cards are left?
        - What are we allowed to know about how many cards remain?
        - card counting rule?
        - Why does the book forbid counting the piles?
    decks:
      says: No player may count the cards that are left in either deck, Hero or Zombie, during the game.
      yes-to:
        - Is counting the deck forbidden?
        - Do we have to guess how many hero cards remain?
        - Does the ban on counting apply to the zombie deck too?
        - Is it against the rules to tally what's left in the draw pile?
        - no counting the deck, right?
        - Do we just have to eyeball how thick the hero deck is?
      no-to:
        - Can I count the cards left in the hero deck?
        - Our deck is getting low. May we check how many cards remain?
        - Can the zombie player count the hero deck to see if he can run it out?
        - Is the number of cards in a deck public information?
        - Can I thumb through the draw pile to see how many are left?
        - I'm the zombies and the hero pile looks thin. May I count it?
        - Are we allowed to know exactly how many searches the deck has left?
        - can i count my own zombie deck
        - Am I allowed to count how many cards are left in the hero deck?
        - Am I allowed to count how many cards are left in the draw pile?
        - >-
          Our zombie player keeps thumbing through the hero deck to see how close he is to milling us. Is he allowed to
          count it?
        - Am I allowed to count how many cards are left in the pile?
    discards:
      says: >-
        No player may count the cards in either discard pile, though a Hero goes through the Hero discards when a Pick
        Up or a card takes something from them.
      sources: ["base/FAQ; Pick Up:"]
      yes-to:
        - Is counting the discard pile against the rules?
        - Does the no counting rule cover discards as well?
        - Is it illegal to tally the used cards?
      no-to:
        - Can I count the cards in the discard pile?
        - May I count the discards to work out what is left in the deck?
        - Can the heroes count the zombie discard pile?
        - Can I add up how many cards have been thrown away so far?
        - can we count the hero discards
      open:
        - Can I look through the discard pile?
      rests-on: [town.pick-up]
cards.your-zombies:
  rule: >-
    With two Zombie players, a card that speaks of your Zombies works only on your own colour. Any other card may be
    used on either's.
  source: base/FAQ
  stated: true
  points:
    overview:
      open:
        - How do cards work between two zombie players?
        - Whose zombies can I play my cards on?
        - What does "your zombies" mean on a card?
        - Which figures do my cards affect when I have a zombie teammate?
        - two zombie players, whose models do cards work on
    own-colour:
      says: >-
        With two Zombie players, a card that says "your Zombies" works only on the colour of the player who plays it.
      yes-to:
        - Does "your zombies" mean only my own colour?
        - Is a card that says your zombies limited to the ones I control?
        - Are my partner's models excluded when the card says "your"?
        - I'm brown and my card says your Zombies. Is that only the browns?
        - your zombies = just my colour, right?
      no-to:
        - Can I use a card that says "your zombies" on my teammate's zombies?
        - Does "your zombies" cover the whole zombie team?
        - I play green. Does my card about my zombies also affect the brown ones?
        - My card moves your Zombies. Do my partner's get to move as well?
        - Does the word your on a zombie card include my ally's figures?
        - I'm green and my partner is brown. Can I use a card that says "your Zombies" on his guys?
        - With two zombie players, can I play a card that says "your zombies" on my partner's?
    other-cards:
      says: >-
        A Zombie card that does not say "your" may be used on either Zombie player's models, or on a mix of both if it
        picks several.
      yes-to:
        - Can I play a card on the other zombie player's zombie?
        - Can I help my zombie partner's fight with one of my cards?
        - Can a card that picks several zombies use both green and brown ones?
        - My partner's brown zombie is in a fight. Can I boost it from my hand?
        - Can the green player play Shamble on a brown zombie?
      no-to:
        - Are all my zombie cards restricted to my own colour?
        - Does a card that just says "a zombie" have to target one of mine?
        - Is each zombie player barred from helping the other with cards?
      open:
        - Which cards can I use on my partner's zombies?
setup.board:
  rule: >-
    Four of the six outer boards are drawn at random, and laid round the Town Center.
  source: base/Create the Game Board
  stated: true
  points:
    overview:
      open:
        - How do I set up the board?
        - How is the town map built?
        - How do the board pieces fit together?
        - How do I lay out the map tiles?
        - board setup?
        - How do the corner pieces go around the middle square?
    four-of-six:
      says: >-
        The board is the Town Center with four of the six L-shaped outer boards round it, making a square. The other two
        are not used, so some buildings are missing from each game.
      sources: ["base/Create the Game Board; Game Boards"]
      yes-to:
        - Do we use only four of the L-shaped boards?
        - Are two outer boards left out of each game?
        - Is it normal for some buildings to be missing from the map?
        - We have two corner pieces left over after building the map. Is that right?
        - Is the map just the middle tile plus four L pieces?
      no-to:
        - Do we use all six outer boards?
        - Is every building in every game?
        - Does the board size change with the number of players?
        - Should every map tile in the box be on the table?
        - Do we build a smaller town for two players?
        - Do all six of the L-shaped boards get used?
        - Do all six of the L shaped pieces get used every game?
        - Do we use all six of the corner boards?
        - Do all six corner pieces go on the table?
      open:
        - How many outer boards are used?
        - What do we do with the two spare L-shaped tiles?
        - How many of the corner tiles go into one game?
    at-random:
      says: The four outer boards are picked and placed at random, face down, and only then turned over.
      sources: ["base/Create the Game Board; Game Boards"]
      yes-to:
        - Are the outer boards chosen randomly?
        - Is the map different each game?
        - Do we place the L-shaped boards face down before flipping them?
        - Do we shuffle the map pieces and draw them blind?
      no-to:
        - Do the heroes get to choose which boards are used?
        - Does the zombie player arrange the map tiles?
        - Is there one fixed layout for the town?
        - Can we hand-pick the tiles so that the gun shop is in town?
        - Do the L pieces have to go in particular corners?
      open:
        - Who picks the outer boards?
        - Which L-shaped board goes on which side?
    centre-side:
      says: >-
        The middle board is laid with its Town Center side up. Its other side, the Manor House, is only for a scenario
        that calls for it, such as Defend the Manor House.
      sources: ["base/Create the Game Board; The Manor House; Game Boards"]
      yes-to:
        - Is the centre board double-sided?
        - Do we normally use the town center side of the middle board?
        - Is the manor house on the back of the town center?
        - Does the open square side of the middle tile go up for our first game?
      no-to:
        - Do we use the manor side in every scenario?
        - Do we pick the side of the centre board at random?
      open:
        - Which side of the centre board goes face up?
        - When do we flip the middle board to the house?
        - The middle tile has a big house on one face. Which face do we use?
        - The middle board has a big house on the back. Which side is supposed to be up?
        - What is the big house on the back of the middle tile for?
      rests-on: [town.manor]
    order:
      says: >-
        The set-up goes in this order: settle the sides and the scenario, build the board, shuffle both decks, draw and
        place the Heroes, make the Zombie Pool, and place the starting Zombies.
      sources: ["base/The Basic Game; Create the Game Board; Random Scenario"]
      yes-to:
        - Are the heroes placed before the starting zombies?
        - Is the board built before the heroes are drawn?
        - Do we shuffle both decks before every game?
        - Do the survivors go on the map ahead of the undead?
      no-to:
        - Do the zombies set up before the heroes?
        - Do we draw our characters before laying out the board?
      open:
        - What is the order of setup?
        - How do we set up the game?
        - Who places first, heroes or zombies?
        - What do we need to do before the first turn, step by step?
        - At setup, which go down first, the survivors or the zombies?
        - Do we choose the mission before or after seeing which characters we have?
      rests-on: [setup.heroes, setup.zombies]
    spare-parts:
      says: >-
        The soundtrack CD has no effect on play, and the assorted extra counters are not needed for the main game. They
        are for house rules, home-made scenarios and later official ones.
      sources: ["base/Game Components"]
      yes-to:
        - Is the soundtrack optional?
        - Are the extra counters meant for custom scenarios?
        - Is it normal to have tokens that the rules never mention?
      no-to:
        - Do I need the CD to play?
        - Does the music affect the game?
        - Do I need all the counters for a normal game?
        - Is the disc used as a timer?
      open:
        - What are the extra tokens in the box for?
        - What is the CD for?
        - I have loads of counters that the rulebook never explains. What are they?
