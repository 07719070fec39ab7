% Last Night on Earth base rulebook, Walls; Doors; Corner Walls.

% What stands between two touching squares. A diagonal step needs one way round its corner with no wall or door.
hindrance(move_walls, One, Other) :- in_force(move_walls), walled(One, Other), not doorway(One, Other).
corner(sq(X, Y), sq(X + Across, Y + Up), sq(X + Across, Y), sq(X, Y + Up)) :-
    walled(sq(X, Y), _), Across = (-1; 1), Up = (-1; 1).
corner(To, From, Other, One) :- corner(From, To, One, Other).
way_round(From, To) :- corner(From, To, Via, _), not walled(From, Via), not walled(Via, To).
way_round(From, To) :- corner(From, To, _, Via), not walled(From, Via), not walled(Via, To).
by_a_door(From, To) :- corner(From, To, One, Other), Via = (One; Other), doorway(From, Via), not walled(Via, To).
by_a_door(From, To) :- by_a_door(To, From).
hindrance(move_doors, From, To) :- in_force(move_doors), by_a_door(From, To), not way_round(From, To).
hindrance(move_walls, From, To) :-
    in_force(move_walls), corner(From, To, _, _), not way_round(From, To), not by_a_door(From, To).

% A Corner Wall stands on the upper right corner of the square that names it.
crosses_corner(sq(X, Y), sq(X + 1, Y + 1); sq(X + 1, Y), sq(X, Y + 1)) :- corner_walls(sq(X, Y)).
hindrance(move_corner_walls, One, Other; move_corner_walls, Other, One) :-
    in_force(move_corner_walls), crosses_corner(One, Other).
