% The town: its spaces, walls and doors.

% Each 2x2 block of the centre is one large space, named by its lowest square.
centre_origin(sq(X, Y)) :- centre(sq(X, Y)), not centre(sq(X - 1, Y)), not centre(sq(X, Y - 1)).
large(sq(X, Y), sq(X - (X - Left) \ 2, Y - (Y - Bottom) \ 2)) :-
    in_force(town_spaces), centre(sq(X, Y)), centre_origin(sq(Left, Bottom)).
indoors(Square) :- plot(_, Square).

% Each square belongs to one space: itself, or a large one.
space_of(Square, Space) :- large(Square, Space).
space_of(Square, Square) :- on_grid(Square), not large(Square, _).

% Any square of a space puts a marker on the whole of it.
truck_space(Space) :- truck(Square), space_of(Square, Space).
pit(Space) :- pits(Square), space_of(Square, Space).
gas_space(Space) :- gas(Square), space_of(Square, Space).

% The middle of the town: the middle of its centre, or else the Truck.
centre_top(sq(X, Y)) :- centre(sq(X, Y)), not centre(sq(X + 1, Y)), not centre(sq(X, Y + 1)).
middle(Space) :- centre_origin(sq(X1, Y1)), centre_top(sq(X2, Y2)), space_of(sq((X1 + X2) / 2, (Y1 + Y2) / 2), Space).
middle(Space) :- truck_space(Space), not centre(_).

% Spaces that share an edge or a corner, walls aside. Only those of interest are worked out, unless many positions
% share the work.
fringed(Space) :- not batched, of_interest(Space).
fringed(Space) :- batched, space_of(_, Space).
fringe(Space, sq(X + Across, Y + Up)) :- fringed(Space), space_of(sq(X, Y), Space), direction(Across, Up).
neighbours(Space, Other) :- fringe(Space, Square), space_of(Square, Other), Other != Space.
of_interest(Space) :- stands(_, Space).

% A building's outline is a wall, and so is each inner wall. A door is a way through one.
outline(between(sq(X, Y), sq(X + Across, Y + Up))) :-
    plot(Building, sq(X, Y)), (Across, Up) = ((1, 0); (0, 1)), not plot(Building, sq(X + Across, Y + Up)).
outline(between(sq(X - Across, Y - Up), sq(X, Y))) :-
    plot(Building, sq(X, Y)), (Across, Up) = ((1, 0); (0, 1)), not plot(Building, sq(X - Across, Y - Up)).
partition(Edge) :- outline(Edge).
partition(Edge) :- walls(Edge).
walled(One, Other) :- partition(between(One, Other)).
walled(Other, One) :- partition(between(One, Other)).
doorway(One, Other) :- doors(_, between(One, Other)).
doorway(Other, One) :- doors(_, between(One, Other)).

% Range ignores walls, and is counted in spaces.
edge(open, From, To) :- graph(open), beside(One, Other), space_of(One, From), space_of(Other, To), From != To.
