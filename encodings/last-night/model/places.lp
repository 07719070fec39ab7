% The places that a scenario names: a building, an area, a square, or a landmark such as the Truck.
named_place(Place) :- start(Place).
named_place(Place) :- gather_at(Place).
named_place(Place) :- bring_at(Place).
named_place(Place) :- spend_at(Place).
named_place(Place) :- occupy_at(Place).

% A site is one of a place's spaces. A landmark comes before a building or an area of the same name.
landmark(truck, Space) :- named_place(truck), truck_space(Space).
landmark(centre, Space) :- named_place(centre), centre(Square), space_of(Square, Space).
landmark(middle, Space) :- named_place(middle), middle(Space).
landmark(manor, Space) :- named_place(manor), manor(Building), plot(Building, Space).
site(Place, Space) :- landmark(Place, Space).
site(Place, Space) :- named_place(Place), plot(Place, Space), not landmark(Place, _).
site(Place, Space) :- named_place(Place), area(Place, Square), space_of(Square, Space), not landmark(Place, _).
site(Place, Space) :- named_place(Place), space_of(Place, Space).

% The key that would put a missing place on the board.
unplaced(Place) :- named_place(Place), not site(Place, _).
key_for(Place, truck) :- unplaced(Place), Place = (truck; middle).
key_for(centre, centre) :- unplaced(centre).
key_for(sq(X, Y), size) :- unplaced(sq(X, Y)).
key_for(Place, plot(Place)) :- unplaced(Place), not key_for(Place, truck), Place != centre, not key_for(Place, size).

% The hub is where a Hero with no other start begins: anywhere in the Manor House, or else the middle of the town.
manor_space(Space) :- the_manor(Building), plot(Building, Space).
hub(Space) :- manor_space(Space).
hub(Space) :- middle(Space), not manor_space(_).
