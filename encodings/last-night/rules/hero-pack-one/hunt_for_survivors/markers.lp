% Hero Pack One, Setup and Rules: the Townsfolk and Keys markers.

% Any number of Townsfolk gives one extra Fight Die.
fight_dice_bonus(hunt_townsfolk_die, Hero, 1) :- townsfolk(Hero, Count), Count > 0.

% Markers are passed as Items are.
forbids(hunt_passing, Move, none) :- handover(Move, _, _, Thing), marker(Thing), not in_force(hunt_passing).
joins(Hero, handed, 1) :- hands(_, Hero, townsfolk).
joins(Hero, handed, -1) :- hands(Hero, _, townsfolk).
drops(keys(From)) :- hands(From, _, keys).
sets(keys(To)) :- hands(_, To, keys).

% A Hero picks up what lies on each space that she enters.
enters_space(Hero, Space) :- walked(Hero, Index, Space), Index > 0, hero(Hero), not stands(Hero, Space).
enters_space(Hero, Space) :- walked(Hero, Index, Space), Index > 1, hero(Hero).
enters_space(Hero, Space) :- plays(pick_up(none), Hero), stands(Hero, Space).
collects(Hero, Marker, Square, Count) :-
    in_force(hunt_dropping), enters_space(Hero, Space), lying(Marker, Square, Count), space_of(Square, Space).
joins(Hero, Square, Count) :- collects(Hero, townsfolk, Square, Count).
sets(keys(Hero)) :- collects(Hero, keys, _, _).
lifted(Marker, Square) :- collects(_, Marker, Square, _).
drops(dropped_townsfolk(Square)) :- lifted(townsfolk, Square).
forgets(dropped_keys) :- lifted(keys, _).

% A move that names only its end picks nothing up on the way, which a player may not expect.
unlisted(Hero, Graph, To) :-
    playing, plays(move(cons(Square, nil)), Hero), moves_on(Hero, Graph), space_of(Square, To), lying(_, _, _).
measure(Graph, Space) :- unlisted(_, Graph, _), lying(_, Square, _), space_of(Square, Space).

% Whether she may pick up what is already at her feet is disputed.
underfoot(Hero) :- hero(Hero), stands(Hero, Space), lying(_, Square, _), space_of(Square, Space).
candidate(pick_up(none), Hero) :- may_act(Hero), underfoot(Hero).
could_exchange(Hero) :- underfoot(Hero), reading(pick_up, present).
forbids(hunt_dropping, Move, nothing_here) :- tries(pick_up(none), Hero, Move), not underfoot(Hero).
forbids(hunt_dropping, Move, not_entering(Hero)) :-
    tries(pick_up(none), Hero, Move), underfoot(Hero), reading(pick_up, entering).

% A Hero who dies leaves her markers on her space.
lands(townsfolk, Space, Hero, Count) :- falls(Hero), townsfolk(Hero, Count), Count > 0, stands(Hero, Space).
lands(keys, Space, Hero, 1) :- falls(Hero), keys(Hero), stands(Hero, Space).
sets(dropped_keys(Space)) :- lands(keys, Space, _, _).
sets(dropped_townsfolk(Space, Total)) :-
    lands(townsfolk, Space, _, _),
    Total = #sum { Count, Source : lands(townsfolk, Space, Source, Count); Count : dropped_townsfolk(Space, Count) }.
