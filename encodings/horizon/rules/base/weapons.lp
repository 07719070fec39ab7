% Horizon base rulebook, Weapons.

% A push moves the enemy to any adjacent square, so long as all of its base stays on the tiles.
pushes(Move, Enemy, Square) :- played(Move), target(Enemy, _), told(push, _, Square).
push_square(Enemy, To) :-
    pushes(_, Enemy, To), at(Enemy, From), beside(From, To), extent(Enemy, Extent), fits(Extent, To).
forbids(attack_push, Move, no_step(Enemy, Square)) :-
    in_force(attack_push), pushes(Move, Enemy, Square), not push_square(Enemy, Square).
moves_to(Enemy, Square) :- pushes(_, Enemy, Square).
