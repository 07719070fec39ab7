% The Townsfolk and Keys markers: carried, passed, dropped, picked up and relocated.
escort(Hero, Count) :- townsfolk(Hero, Count).
escort(Hero, 0) :- hero(Hero), not townsfolk(Hero, _).
lying(townsfolk, Square, Count) :- dropped_townsfolk(Square, Count).
lying(keys, Square, 1) :- dropped_keys(Square).

joins(Hero, handed, 1) :- hands(_, Hero, townsfolk).
joins(Hero, handed, -1) :- hands(Hero, _, townsfolk).
sets(townsfolk(Hero, Count + More)) :-
    joins(Hero, _, _), escort(Hero, Count), More = #sum { Change, Source : joins(Hero, Source, Change) }.
drops(keys(From)) :- hands(From, _, keys).
sets(keys(To)) :- hands(_, To, keys).

% A Hero picks up what lies on each space that she enters.
enters_space(Hero, Space) :- path_space(Hero, Index, Space), Index > 0, hero(Hero), not stands(Hero, Space).
enters_space(Hero, Space) :- path_space(Hero, Index, Space), Index > 1, hero(Hero).
enters_space(Hero, Space) :- plays(pick_up, Hero), stands(Hero, Space).
collects(Hero, Marker, Square, Count) :-
    in_force(hunt_dropping), enters_space(Hero, Space), lying(Marker, Square, Count), space_of(Square, Space).
joins(Hero, Square, Count) :- collects(Hero, townsfolk, Square, Count).
sets(keys(Hero)) :- collects(Hero, keys, _, _).
lifted(Marker, Square) :- collects(_, Marker, Square, _).
drops(dropped_townsfolk(Square)) :- lifted(townsfolk, Square).
forgets(dropped_keys) :- lifted(keys, _).
happens(hunt_dropping, 1, picks_up(Hero, Marker)) :- collects(Hero, Marker, _, _).

% A move that names only its end picks nothing up on the way, which a player may not expect.
unlisted(Hero, Graph, To) :-
    playing, plays(move(cons(Square, nil)), Hero), moves_on(Hero, Graph), space_of(Square, To), lying(_, _, _).
measure(Graph, Space) :- unlisted(_, Graph, _), lying(_, Square, _), space_of(Square, Space).
happens(hunt_dropping, 2, passed(Hero, Marker, Space)) :-
    unlisted(Hero, Graph, To), lying(Marker, Square, _), space_of(Square, Space), way(Hero, Space, Before),
    steps(Graph, Space, To, After), way(Hero, To, Before + After), Before > 0, After > 0.

% Whether she may pick up what is already at her feet is disputed.
underfoot(Hero) :- hero(Hero), stands(Hero, Space), lying(_, Square, _), space_of(Square, Space).
candidate(pick_up, Hero) :- may_act(Hero), underfoot(Hero).
could_exchange(Hero) :- underfoot(Hero), reading(pick_up, present).
forbids(hunt_dropping, Move, nothing_here) :- verb(pick_up, Hero, Move), not underfoot(Hero).
forbids(hunt_dropping, Move, not_entering(Hero)) :-
    verb(pick_up, Hero, Move), underfoot(Hero), reading(pick_up, entering).
permits(hunt_dropping, Move, none) :- verb(pick_up, _, Move).

% A Hero who dies leaves her markers on her space.
lands(townsfolk, Space, Hero, Count) :- falls(Hero), townsfolk(Hero, Count), Count > 0, stands(Hero, Space).
lands(keys, Space, Hero, 1) :- falls(Hero), keys(Hero), stands(Hero, Space).
sets(dropped_keys(Space)) :- lands(keys, Space, _, _).
sets(dropped_townsfolk(Space, Total)) :-
    lands(townsfolk, Space, _, _),
    Total = #sum { Count, Source : lands(townsfolk, Space, Source, Count); Count : dropped_townsfolk(Space, Count) }.
happens(hunt_dropping, 5, drops(Hero, Marker, Space)) :- falls(Hero), lands(Marker, Space, Hero, _).

% Markers in a Taken Over building move to a free outdoor space beside it, or failing that to one two away.
stranded(Building) :- in_force(hunt_relocation), taken_over(Building), plot(Building, Square), lying(_, Square, _).
evacuating(Building) :- stranded(Building).
evacuating(Building) :- asked(relocate(Building)), in_force(hunt_relocation).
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
answer(Space) :- asked(relocate(Building)), refuge(Building, Space).
decides(hunt_relocation, 0, none) :- asked(relocate(_)).
decides(hunt_relocation, 0, no_room) :- asked(relocate(Building)), not near_refuge(Building, _).

to_relocate(Building) :- stranded(Building), refuge(Building, _).
option(relocate(Building, Space), zombies) :- stranded(Building), refuge(Building, Space).
forbids(hunt_relocation, Move, nothing_inside(Building)) :-
    tries(relocate(Building, _), _, Move), not stranded(Building).
forbids(hunt_relocation, Move, no_refuge(Square)) :-
    tries(relocate(Building, Square), _, Move), stranded(Building), space_of(Square, Space),
    not refuge(Building, Space).
permits(hunt_relocation, Move, none) :- verb(relocate, _, Move).
shifted(Marker, From, Space, Count) :-
    plays(relocate(Building, Square), _), space_of(Square, Space), plot(Building, From), lying(Marker, From, Count).
lifted(Marker, From) :- shifted(Marker, From, _, _).
lands(Marker, Space, From, Count) :- shifted(Marker, From, Space, Count).
happens(hunt_relocation, 0, moved(Marker, Space)) :- shifted(Marker, _, Space, _).
