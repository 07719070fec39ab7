% Answers, reasons and events about terrain.

% For rules/base/terrain.lp.
happens(terrain_ruins, 1, sheltered(Character, Square)) :- sheltered(Character, Square).
permits(terrain_corpse, Move, none) :- verb(scavenge, _, Move).
happens(terrain_corpse, 0, scavenges(Character)) :- plays(scavenge, Character).
