% Hero Pack One, Scenario Notes.

% Markers in a Taken Over building move to a free outdoor space beside it, or failing that to one two away.
stranded(Building) :- in_force(hunt_relocation), taken_over(Building), plot(Building, Square), lying(_, Square, _).
evacuating(Building) :- stranded(Building).
evacuating(Building) :- in_force(hunt_relocation), supposed_stranded(Building).
of_interest(Space) :- evacuating(Building), plot(Building, Space).
outskirts(Building, 1, Other) :-
    evacuating(Building), plot(Building, Space), neighbours(Space, Other), not plot(Building, Other).
of_interest(Space) :- outskirts(_, 1, Space).
two_away(Building, Space) :- outskirts(Building, 1, Space).
two_away(Building, Other) :- outskirts(Building, 1, Space), neighbours(Space, Other), not plot(Building, Other).
crowded(Space) :- zombie_space(Space), reading(free_space, no_zombies).
near_refuge(Building, Space) :- outskirts(Building, 1, Space), not indoors(Space), not crowded(Space).
far_refuge(Building, Space) :- two_away(Building, Space), not indoors(Space), not crowded(Space).
refuge(Building, Space) :- near_refuge(Building, Space).
refuge(Building, Space) :- far_refuge(Building, Space), not near_refuge(Building, _).

% The booklet looks no further. With nowhere free, any outdoor space within two will have to do.
refuge(Building, Space) :-
    two_away(Building, Space), not indoors(Space), not near_refuge(Building, _), not far_refuge(Building, _).

% The Zombie player moves them before play goes on.
interruption(hunt_relocation, relocate) :- to_relocate(_).

% All the markers in the building go to the one space that is chosen.
to_relocate(Building) :- stranded(Building), refuge(Building, _).
option(relocate(Building, Space), zombies) :- stranded(Building), refuge(Building, Space).
forbids(hunt_relocation, Move, nothing_inside(Building)) :-
    tries(relocate(Building, _), _, Move), not stranded(Building).
forbids(hunt_relocation, Move, no_refuge(Square)) :-
    tries(relocate(Building, Square), _, Move), stranded(Building), space_of(Square, Space),
    not refuge(Building, Space).
shifted(Marker, From, Space, Count) :-
    plays(relocate(Building, Square), _), space_of(Square, Space), plot(Building, From), lying(Marker, From, Count).
lifted(Marker, From) :- shifted(Marker, From, _, _).
lands(Marker, Space, From, Count) :- shifted(Marker, From, Space, Count).
