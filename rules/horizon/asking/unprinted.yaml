# What the rulebooks leave to the cards and the board. `ask` declines these, and `audit` lists them.
enemy-statistics:
  what: the HP, armour or encounter points of a cultist, a Corruptor or another expansion's machine
  key: ENEMY.hp, ENEMY.armour and ENEMY.points
  asks:
    - How many HP does the Corruptor have?
    - What is the Corruptor's armour?
    - How many encounter points is a Corruptor worth?
    - How much health does a cultist have?
    - What is the armour value of the cultists?
    - How many points is a cultist worth?
    - What are the stats of the Thunderjaw?
    - How much damage does it take to kill a Stormbird or a Ravager?
    - What are the tear values of the Corruptor's components?
component-damage:
  what: the HP that the Deathbringer loses for a destroyed component
  key: deathbringer.component_damage
  asks:
    - How many HP does the Deathbringer lose for a destroyed Flamethrower?
    - How much damage does the Deathbringer take when I destroy a Stabiliser?
    - How much does destroying the Repeater Cannon cost it in HP?
behaviour-cards:
  what: the text or numbers of any behaviour card
  key: cards
  asks:
    - How much damage does the Deathbringer's Barrage do?
    - What is the range of the Repeater Cannon attack?
    - How much damage does the Flamethrower deal?
    - How far does the Corruptor move?
    - How much damage does a cultist's attack do?
    - How much damage does the Sawtooth's bite do?
    - What does the Watcher's behaviour card say?
    - How many cards are in the Deathbringer's behaviour deck?
    - Can you list the Deathbringer's behaviour cards?
quest-cards:
  what: the quest cards, with their enemies and required points
  key: quest.required and quest.encounters
  asks:
    - How many encounter points are required for the second encounter?
    - How many points do we need to win encounter 3?
    - Which enemies are in the first encounter of the quest?
    - How many cultists are there in encounter 2?
gear:
  what: the characters' weapons, armour and decks
  key: CHARACTER.weapon_range and CHARACTER.dice
  asks:
    - What is the range of Aloy's bow?
    - How far can Sona shoot?
    - How many dice does Sona's spear roll?
    - What dice does Aloy's armour give?
    - Which cards are in Aloy's deck?
    - How many cards does Sona's deck have?
dice:
  what: the faces of the dice
  key: dice
  asks:
    - What are the faces of the orange die?
    - How many pips are on each side of the blue die?
    - What is the difference between the orange, blue and black dice?
    - How many critical faces does the black die have?
board:
  what: the terrain or patrol route of the Deathbringer's board
  key: board and ENEMY.patrol
  asks:
    - Which squares of the Deathbringer board are water?
    - Where is the tall grass on the map?
    - Where does the patrol route run on the Deathbringer's board?
larger-games:
  what: the Deathbringer's statistics for 3 or 4 players
  asks:
    - How many HP does the Deathbringer have with 4 players?
    - What are the Deathbringer's stats for 3 players?
    - Deathbringer HP and armour for 3 or 4 players?
