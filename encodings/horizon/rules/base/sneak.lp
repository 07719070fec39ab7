% Horizon base rulebook, Sneak.

% Sneak: one step.
candidate(sneak(To), Character) :- able(Character), at(Character, From), beside(From, To).
forbids(action_sneak, Move, not_adjacent(From, To)) :-
    in_force(action_sneak), tries(sneak(To), Character, Move), at(Character, From), not beside(From, To).
forbids(board_range, Move, off_the_tiles(To)) :- tries(sneak(To), _, Move), gaps(To).
moves_to(Character, To) :- plays(sneak(To), Character).
