% Horizon base rulebook, Weapons.

% A push moves the enemy to any adjacent square, so long as all of its base stays on the tiles.
pushes(Move, Enemy, Square) :- played(Move), target(Enemy, _), told(push, _, Square).
push_square(Enemy, To) :-
    pushes(_, Enemy, To), at(Enemy, From), beside(From, To), extent(Enemy, Extent), fits(Extent, To).
forbids(attack_push, Move, no_step(Enemy, Square)) :-
    in_force(attack_push), pushes(Move, Enemy, Square), not push_square(Enemy, Square).
moves_to(Enemy, Square) :- pushes(_, Enemy, Square).

% A Dodge from her cards moves her one square, from wherever the rest of the move lands her. She may have several.
dodge_step(Index, Square) :- told((dodge; crit), Index, Square).
dodge_from(Character, 1, Square) :- lands_at(Character, Square), dodge_step(1, _).
dodge_from(Character, 1, Square) :- attacker(Character, ranged), at(Character, Square), dodge_step(1, _).
dodge_from(Character, Index + 1, Square) :- dodge_from(Character, Index, _), dodge_step(Index, Square).
forbids(attack_dodge, Move, no_step(From, To)) :-
    in_force(attack_dodge), played(Move), dodge_from(_, Index, From), dodge_step(Index, To), not beside(From, To).
forbids(board_range, Move, off_the_tiles(To)) :- played(Move), dodge_step(_, To), gaps(To).
dodge_end(Character, Square) :- dodge_from(Character, Index, Square), not dodge_step(Index, _).
moves_to(Character, Square) :- dodge_end(Character, Square).
moves_to(Character, Square) :- lands_at(Character, Square), not dodge_step(1, _).
