% Answers, reasons and events about the Townsfolk and Keys markers.

% For rules/hero-pack-one/hunt_for_survivors/markers.lp.
permits(hunt_passing, Move, none) :- handover(Move, _, _, Thing), marker(Thing).
happens(hunt_dropping, 1, picks_up(Hero, Marker)) :- collects(Hero, Marker, _, _).
happens(hunt_dropping, 2, passed(Hero, Marker, Space)) :-
    unlisted(Hero, Graph, To), lying(Marker, Square, _), space_of(Square, Space), way(Hero, Space, Before),
    steps(Graph, Space, To, After), way(Hero, To, Before + After), Before > 0, After > 0.
permits(hunt_dropping, Move, none) :- tries(pick_up(none), _, Move).
happens(hunt_dropping, 5, drops(Hero, Marker, Space)) :- falls(Hero), lands(Marker, Space, Hero, _).

% For rules/hero-pack-one/hunt_for_survivors/scenario_notes.lp.
supposed_stranded(Building) :- asked(relocate(Building)).
answer(Space) :- asked(relocate(Building)), refuge(Building, Space).
decides(hunt_relocation, 0, none) :- asked(relocate(_)).
decides(hunt_relocation, 0, no_room) :- asked(relocate(Building)), not near_refuge(Building, _).
permits(hunt_relocation, Move, none) :- verb(relocate, _, Move).
happens(hunt_relocation, 0, moved(Marker, Space)) :- shifted(Marker, _, Space, _).
