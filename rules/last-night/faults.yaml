overlap: "{0} overlaps {1} on {2}."
no-wall: "The door {0} is in no wall. A door lies on a building's outline or on an inner wall."
no-door: "{0} is not a door, so it cannot be locked."
wall-in-a-space: "The wall {0} would run through one large space."
ragged-centre: The centre must be one rectangle with an even number of squares each way.
two-keys: "There is only one Keys marker, and {0} has it."
too-many-tokens: There are only six Number Tokens.
too-few-numbers: This lists fewer numbers than there are hidden tokens.
too-many-numbers: These and the revealed tokens come to more than six.
dead: "{0} has only {1} Health, and would be dead."
too-many-zombies: "There are more Zombies than the pool of {0}."
in-play: "{0} is in play, so that sheet is not spare."
innate-fire: Mr. Goddard's Fire is an ability, not a card. Leave it out.
no-finder: Someone who has been found needs turn.active, the Hero who found them.
no-weapon-values: "The ranged weapon {0} needs a range and hits_on."
