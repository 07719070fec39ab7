# Each section of the base rulebook, in order. Text gives the reason why part of it has nothing to decide.
Game Overview: It is flavour.
Gameplay Breakdown: It sums up The Game Round.
Mature Themes: Advice on age.
Game Contents: A list of the box's contents.
Players: ""
Game Components: It describes the counters and figures. A D3 is half a D6, rounded up, wherever a rule calls for one.
Card Types: ""
Hero Cards: ""
Zombie Cards: ""
Play Immediately: ""
Remains in Play: ""
Hero Character Sheets: It says where abilities are printed. Each is cited to its sheet.
Scenario Cards: It says where objectives are printed.
Game Boards: It describes the boards, whose walls and doors a position gives.
Spaces: ""
Walls: ""
Doors: ""
Zombie Spawning Pits: It describes the marks, which a position gives under board.pits.
Special Areas and Buildings: It refers to text on the boards, which no book prints.
"Pick Up:": ""
The Basic Game: It sets aside the Advanced cards and scenarios, as rules.decks and scenario do.
Create the Game Board: ""
Shuffle and Place the Card Decks: A tracked deck is taken to be shuffled.
Draw and Place the Hero Characters: ""
Create Zombie Pool: ""
Place Starting Zombies: ""
Prepare Counters and Dice: It says where to put them.
The Game Round: ""
The Zombie Turn: ""
Move the Sun Track Marker: ""
Draw New Zombie Cards: ""
Roll To Spawn New Zombies: ""
Move Zombies: ""
Place Newly Spawned Zombies: ""
The Hero Turn: ""
Move Action: ""
Exchange Items: ""
Ranged Attack: ""
Fight Zombies: It repeats Who has to Fight?
Items: ""
Line of Sight for Ranged Attacks: ""
Fights: It defines the word.
Who has to Fight?: ""
The Fight: ""
Using Cards and Abilities: ""
"Zombie Fight: Cards": ""
"Hero Combat Bonus: Cards": ""
Resolving the Fight: ""
Wounding and Healing Heroes: ""
Playing Event Cards and Timing: ""
"'Start of the Turn'": ""
Canceling Cards and Fights: ""
Rolling a Random Building: ""
Winning the Game: ""
Running Out of Cards: ""
Advanced Cards: ""
Random Scenario: The players may draw or choose it, and a position names it.
Constructing the Hero Team: The players may draw or choose their Heroes, and `heroes choose` names them.
Explosives: It introduces Dynamite and Gasoline, whose rules are cited to their cards.
Gas Markers: ""
The Sun Track - Black Zone: ""
Death of Your Last Hero: ""
Placing New Heroes During the Game: ""
Zombie Heroes: ""
The Manor House: ""
Corner Walls: ""
Other Scenario Notes: ""
Die Zombies, Die!: ""
Hero Profiles: It is flavour.
FAQ: Its other answers restate the sections above, and each is replayed as a test.
Credits: A list of names.
Glossary: It repeats the sections above.
