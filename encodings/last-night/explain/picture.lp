% What `show` draws.

region(Square, Space) :- large(Square, Space).
label(Square, Building) :- plot(Building, Square).
label(Square, Area) :- area(Area, Square).
tint(Square, building) :- plot(_, Square).
tint(Square, area) :- area(_, Square).
tint(Square, taken_over) :- plot(Building, Square), taken_over(Building).
tint(Square, lights_out) :- plot(Building, Square), lights_out(Building).
doorstep(Building, Square) :- plot(Building, Square), Square <= Other : plot(Building, Other).
tint(Square, hidden) :- token(Building, hidden), doorstep(Building, Square).
tint(Space, truck) :- truck_space(Space).
tint(Space, pit) :- pit(Space).
tint(Space, gas) :- gas_space(Space).
tint(Space, betsy) :- betsy(Square), space_of(Square, Space).
tint(Square, Marker) :- lying(Marker, Square, _).
tint(Square, corner_wall) :- corner_walls(Square).
figure(Space, Piece) :- stands(Piece, Space).

wall(One, Other, wall) :- partition(between(One, Other)), not doorway(One, Other).
wall(One, Other, door) :- doors(_, between(One, Other)), not locked(_, between(One, Other)).
wall(One, Other, locked) :- locked(_, between(One, Other)).

% The places that a spoken move may name.
spoken_place(Space, Name) :- label(Square, Name), space_of(Square, Space).
spoken_place(Space, truck) :- truck_space(Space).
spoken_place(Space, pits) :- pit(Space).

life_gauge(Piece, Left, Health) :- health(Piece, Health), wound_count(Piece, Wounds), Left = #max { 0; Health - Wounds }.

% Where the page asks for an Item, it offers no other card.
worth_offering(item, Card) :- traits(Card, _), not uncarried(Card).
worth_offering(card, Card) :- traits(Card, _), not innate(Card).
