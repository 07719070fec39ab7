# Each section of the base rulebook, in alphabetical order. Text gives the reason why part of it has nothing to decide.
Ability Cards: ""
Action Decks: ""
Action Types: ""
Actions: A heading.
Activating Alert Enemies: ""
Activating Non-Alert Enemies: ""
Additional Enemy Attack Effects: ""
Alert And Non-Alert Enemies: ""
Alternate Play Modes: An introduction to the two that follow.
Ammunition: ""
Area Of Effect (AOE): ""
Armour: ""
Attack Actions: ""
Attacking A Component: ""
Beginning The Game: It only says that play can start.
Behaviour Cards And Behaviour Decks: ""
The Campfire Phase: ""
Card Decks: ""
Choosing A Quest: ""
Choosing Hunters: ""
Components: A list of the box's contents. The sizes of two behaviour decks are taken from it.
Conditions: ""
Contents: A list of headings.
Cooperative Mode: ""
Craft: ""
Credits: A list of names.
Distract: ""
The Encounter Phase: An introduction.
Encounter Tiles: ""
Ending An Encounter: ""
Enemies: An introduction.
Enemies And Conditions: ""
Enemy Data Cards: ""
The Enemy Step: ""
Equipment: ""
Event Deck: ""
Fainting: ""
Fate Cards: ""
Free Actions: ""
Hunter Activation Step: ""
Hunter Profile Cards: ""
The Hunter Turn: ""
Hunters: An introduction at the front of the book, and the four hunters' stories at the back.
Hunters And Suffering Damage: ""
The Hunters' Call And The End Of The Game: ""
Interrupt Cards: ""
Introduction: Story, and an outline of what later sections lay down.
Leader Token And Fledgling Token Ties: ""
2. Level Up Step: ""
Machine Corpse: ""
3. The Maintenance Step: ""
Making Attacks: ""
Melee Attack: It names the action that Performing A Melee Attack lays down.
3. Merchant Step: ""
Miscellaneous: ""
Modifications: ""
Movement Actions: ""
Moving Huge Enemies: ""
Performing A Melee Attack: ""
Performing A Ranged Attack: ""
Playing Space: Advice on arranging the table.
Quick Reference: It repeats the main text.
Ranged Attack: It names the action that Performing A Ranged Attack lays down.
Repeated Actions: ""
Resolving Attack Actions: ""
Resources: ""
Rocky Outcrops: ""
Ruins: ""
The Salvage Deck: ""
Scrapping Cards: ""
Setting Up: A heading.
Setting Up An Encounter: ""
Sneak: ""
Special Actions: ""
Sprint: ""
Stamina Cards: ""
Starting An Encounter: ""
Tall Grass: ""
Terrain: It introduces the four kinds of terrain, which a position places.
Tied Rankings: ""
Tracking Deck: ""
The Tracking Phase: ""
Trading Items Variant: ""
Trap Weapons: ""
1. Victory Step: ""
Visiting A Different Level Of Merchant: ""
Weapons: ""
