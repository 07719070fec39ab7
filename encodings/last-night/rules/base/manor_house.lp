% Last Night on Earth base rulebook, The Manor House.

% It is a building like any other, but it cannot be Searched and is never a Random Building.
the_manor(Building) :- in_force(town_manor), manor(Building).
forbids(town_manor, Move, none) :- searches(Move, Hero), inside(Hero, Building), the_manor(Building).
forbids(town_manor, Move, none) :- tries(hide(Building), _, Move), the_manor(Building).
