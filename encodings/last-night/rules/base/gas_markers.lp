% Last Night on Earth base rulebook, Gas Markers.

% Gasoline leaves a Gas Marker.
could_pour(Hero) :- holds(Hero, gasoline).
forbids(gas_markers, Move, no_gasoline(Hero)) :- verb(pour, Hero, Move), not could_pour(Hero).
sets(gas(Space)) :- plays(pour(Square), _), space_of(Square, Space).
loses_item(gas_markers, Hero, gasoline) :- plays(pour(_), Hero).

% By its card, it is poured on her own space or on one beside it.
forbids(item_gasoline, Move, too_far(Hero, Square)) :-
    in_force(item_gasoline), tries(pour(Square), Hero, Move), space_of(Square, To), stands(Hero, From), From != To,
    not neighbours(From, To).

% It is lit as a ranged attack: with a gun, or by throwing a Fire item.
lighter(Hero, Item) :- holds(Hero, Item), traits(Item, (fire; ranged_weapon)).
candidate(ignite(Space, Item), Hero) :- may_act(Hero), gas_space(Space), lighter(Hero, Item).
could_shoot(Hero) :- gas(_), lighter(Hero, _).
shot(Move, Hero, Item, Space) :- tries(ignite(Square, Item), Hero, Move), space_of(Square, Space).
thrown(Item) :- traits(Item, fire), not traits(Item, ranged_weapon).
reach_of(Item, 2) :- thrown(Item), in_force(gas_markers).
forbids(gas_markers, Move, no_gas(Square)) :-
    tries(ignite(Square, _), _, Move), space_of(Square, Space), not gas_space(Space).
forbids(gas_markers, Move, no_flame(Hero, Item)) :- tries(ignite(_, Item), Hero, Move), not lighter(Hero, Item).

% A gun lights it on a hit, and a thrown item on a 3 or more.
kindling(Space) :- plays(ignite(Square, _), _), space_of(Square, Space).
rolls(rolled, 1, d6) :- kindling(_).
governs((rolled; blast), gas_markers) :- kindling(_).
explodes(Space) :- kindling(Space), firing(_, Item), thrown(Item), die(rolled, 1, 3..6).
explodes(Space) :- kindling(Space), firing(_, Item), hits_on(Item, Lowest), die(rolled, 1, Roll), Roll >= Lowest.
loses_item(gas_markers, Hero, Item) :- kindling(_), firing(Hero, Item), thrown(Item), Item != fire.
drops(gas(Square)) :- explodes(Space), gas(Square), space_of(Square, Space).

% Everything on the space is killed. Each piece beside it, in order of name, is killed on a 3 or more.
of_interest(Space) :- kindling(Space).
scorched(Piece) :- kindling(Space), neighbours(Space, Near), stands(Piece, Near).
rolls(blast, Count, d6) :- explodes(_), Count = #count { Piece : scorched(Piece) }.
slain(Piece) :- explodes(Space), stands(Piece, Space).
slain(Piece) :-
    explodes(_), scorched(Piece), name_rank(Piece, Rank),
    Index = #count { Other : scorched(Other), name_rank(Other, Earlier), Earlier <= Rank }, die(blast, Index, 3..6).
