% Last Night on Earth base rulebook, Rolling a Random Building.

% One die picks the outer board, and one the building on it. On a first roll of 1 or 6, a side chooses any building.
numbered(Building) :- numbers(Building, _), not the_manor(Building).
random_building((1; 6), 1..6, Building) :- in_force(town_random_building), numbered(Building).
random_building(First, Second, Building) :-
    in_force(town_random_building), outer_board(Building, First), numbers(Building, Second), numbered(Building).
