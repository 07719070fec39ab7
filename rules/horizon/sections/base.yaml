# Each section of the base rulebook, in order. Text gives the reason why part of it has nothing to decide.
Credits: A list of names.
Contents: A list of headings.
Introduction: Story, and an outline of what later sections lay down.
Components: A list of the box's contents. The sizes of two behaviour decks are taken from it.
Hunters: An introduction at the front of the book, and the four hunters' stories at the back.
Hunter Profile Cards: ""
Equipment: ""
Weapons: ""
Armour: ""
Miscellaneous: ""
Modifications: ""
Action Decks: ""
Ammunition: ""
Ability Cards: ""
Interrupt Cards: ""
Hunters And Suffering Damage: ""
Scrapping Cards: ""
Fainting: ""
Conditions: ""
Enemies: An introduction.
Enemy Data Cards: ""
Behaviour Cards And Behaviour Decks: ""
Enemies And Conditions: ""
The Salvage Deck: ""
Resources: ""
Fate Cards: ""
Setting Up: A heading.
Choosing Hunters: ""
Playing Space: Advice on arranging the table.
Choosing A Quest: ""
Card Decks: ""
Beginning The Game: It only says that play can start.
The Tracking Phase: ""
Tracking Deck: ""
Event Deck: ""
The Encounter Phase: An introduction.
Encounter Tiles: ""
Setting Up An Encounter: ""
Terrain: It introduces the four kinds of terrain, which a position places.
Tall Grass: ""
Rocky Outcrops: ""
Ruins: ""
Machine Corpse: ""
Starting An Encounter: ""
The Hunter Turn: ""
Hunter Activation Step: ""
Actions: A heading.
Sprint: ""
Sneak: ""
Craft: ""
Distract: ""
Ranged Attack: It names the action that Performing A Ranged Attack lays down.
Melee Attack: It names the action that Performing A Melee Attack lays down.
Free Actions: ""
Making Attacks: ""
Performing A Ranged Attack: ""
Performing A Melee Attack: ""
Attacking A Component: ""
Trap Weapons: Its first paragraph only introduces them.
Area Of Effect (AOE): ""
The Enemy Step: ""
Alert And Non-Alert Enemies: ""
Activating Alert Enemies: ""
Action Types: ""
Movement Actions: ""
Moving Huge Enemies: ""
Attack Actions: ""
Resolving Attack Actions: ""
Repeated Actions: ""
Additional Enemy Attack Effects: ""
Special Actions: ""
Activating Non-Alert Enemies: ""
3. The Maintenance Step: ""
Ending An Encounter: ""
The Campfire Phase: ""
1. Victory Step: ""
Tied Rankings: ""
Leader Token And Fledgling Token Ties: ""
2. Level Up Step: ""
Stamina Cards: ""
3. Merchant Step: ""
Visiting A Different Level Of Merchant: Which cards allow it is left to those cards.
The Hunters' Call And The End Of The Game: Much of it is story.
Alternate Play Modes: An introduction to the two that follow.
Cooperative Mode: ""
Trading Items Variant: ""
Quick Reference: It repeats the main text.
