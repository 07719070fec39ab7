# Each section of the booklet, in order. Text gives the reason why part of it has nothing to decide.
Table of Contents: A list of headings.
Components: A list of the box's contents.
Narrative Scenarios: Its first two paragraphs introduce the mode.
Heart of the Nora: Story.
Playing Heart of the Nora: Where to find the cards, their icons, and reading the story aloud call for no ruling.
Setting Up: Its last sentence introduces Water.
Terrain Elements: A heading.
Water: Its first paragraph is flavour.
Enemies: An introduction to the sections that follow.
Bludgeon: ""
Barrage: ""
The Deathbringer Data Card: The numbered legend only names the parts of the card.
Multiple Components: ""
Immense Base: Its example is the bundled position booklet-range.
Patrol Routes and Immense Base: ""
Quick Reference: It repeats the main text. Where it differs, see cultists-in-water and water-extent.
