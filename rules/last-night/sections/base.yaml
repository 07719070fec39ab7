# Each section of the base rulebook, by its heading. Text gives the reason why part of it has nothing to decide.
Advanced Cards: ""
Canceling Cards and Fights: ""
Card Types: ""
Constructing the Hero Team: The players may draw or choose their Heroes, and `heroes choose` names them.
Corner Walls: ""
Create the Game Board: ""
Create Zombie Pool: ""
Credits: A list of names.
Death of Your Last Hero: ""
Die Zombies, Die!: ""
Doors: ""
Draw and Place the Hero Characters: ""
Draw New Zombie Cards: ""
Exchange Items: ""
Explosives: It introduces Dynamite and Gasoline, whose rules are cited to their cards.
FAQ: Its other answers restate the sections above, and each is replayed as a test.
Fight Zombies: It repeats Who has to Fight?
Fights: It defines the word.
Game Boards: It describes the boards, whose walls and doors a position gives.
Game Components: It describes the counters and figures. A D3 is half a D6, rounded up, wherever a rule calls for one.
Game Contents: A list of the box's contents.
Game Overview: It is flavour.
Gameplay Breakdown: It sums up The Game Round.
Gas Markers: ""
Glossary: It repeats the sections above.
Hero Cards: ""
Hero Character Sheets: It says where abilities are printed. Each is cited to its sheet.
"Hero Combat Bonus: Cards": ""
Hero Profiles: It is flavour.
Items: ""
Line of Sight for Ranged Attacks: ""
Mature Themes: Advice on age.
Move Action: ""
Move the Sun Track Marker: ""
Move Zombies: ""
Other Scenario Notes: ""
"Pick Up:": ""
Place Newly Spawned Zombies: ""
Place Starting Zombies: ""
Placing New Heroes During the Game: ""
Play Immediately: ""
Players: ""
Playing Event Cards and Timing: ""
Prepare Counters and Dice: It says where to put them.
Random Scenario: The players may draw or choose it, and a position names it.
Ranged Attack: ""
Remains in Play: ""
Resolving the Fight: ""
Roll To Spawn New Zombies: ""
Rolling a Random Building: ""
Running Out of Cards: ""
Scenario Cards: It says where objectives are printed.
Shuffle and Place the Card Decks: A tracked deck is taken to be shuffled.
Spaces: ""
Special Areas and Buildings: It refers to text on the boards, which no book prints.
"'Start of the Turn'": ""
The Basic Game: It sets aside the Advanced cards and scenarios, as rules.decks and scenario do.
The Fight: ""
The Game Round: ""
The Hero Turn: ""
The Manor House: ""
The Sun Track - Black Zone: ""
The Zombie Turn: ""
Using Cards and Abilities: ""
Walls: ""
Who has to Fight?: ""
Winning the Game: ""
Wounding and Healing Heroes: ""
Zombie Cards: ""
"Zombie Fight: Cards": ""
Zombie Heroes: ""
Zombie Spawning Pits: It describes the marks, which a position gives under board.pits.
