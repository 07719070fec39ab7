# Each section of the booklet, in order. Text gives the reason why part of it has nothing to decide.
Table of Contents: A list of headings.
Contents: A list of the box's contents.
New Rules: A heading.
Sacrifice: ""
Scenario Special Conditions: It says where the special rules are printed.
Number Tokens: Its translator's note is the dispute token-taken-over.
Hero Starting Cards: Its first line refers to an expansion that is not covered.
Heroes Replenish: ""
Zombie Auto Spawn: ""
Miniatures: It describes the figures.
Jade: Its translator's note is the dispute jade-company.
Mr. Goddard: ""
Stacy: ""
Victor: ""
"New Scenario: Hunt for Survivors": A note on the scenario's name.
Scenario Card: ""
Setup and Rules: ""
Scenario Notes: Which counters to use as markers is up to the players.
Questions and Clarifications: ""
