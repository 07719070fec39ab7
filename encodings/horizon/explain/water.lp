% Answers, reasons and events about water.

% For rules/heart-of-the-nora/water.lp.
permits(water_sneak_only, Move, none) :- verb(sneak, Character, Move), in_water(Character, _).
permits(water_ends_sprint, Move, ends(Square)) :-
    tries(sprint(Path), _, Move), length(Path, Last), nth(Path, Last, Square), swims(Square).
permits(water_melee_entry, Move, none) :- wades_in(Move).
permits(water_dodge, Move, none) :- dodges_from_water(Move).
