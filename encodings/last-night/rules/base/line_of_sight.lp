% Last Night on Earth base rulebook, Line of Sight for Ranged Attacks.

% A Hero sees a space if some line from centre to centre crosses no wall or door, other than a wall that she touches.
line(Hero, One, Other) :- sighting(Hero, To), stands(Hero, From), space_of(One, From), space_of(Other, To).

% A wall belongs to each building that it bounds or stands in.
wall_of(Building, One, Other) :- sighting(_, _), walled(One, Other), plot(Building, (One; Other)).
wall_of(none, One, Other) :- sighting(_, _), walled(One, Other), not indoors(One), not indoors(Other).

% The wall that she touches runs on in a straight line, for as long as it is unbroken and the same building's.
% Of a wall between two buildings, she touches the side that she is on.
touches(Hero, Owner, One, Other) :-
    sighting(Hero, _), stands(Hero, Space), space_of(One, Space), wall_of(Owner, One, Other), plot(Owner, One).
touches(Hero, Owner, One, Other) :-
    sighting(Hero, _), stands(Hero, Space), space_of(One, Space), wall_of(Owner, One, Other), not indoors(One).
in_line(Hero, Owner, sq(X1 + Across, Y1 + Up), sq(X2 + Across, Y2 + Up)) :-
    touches(Hero, Owner, sq(X1, Y1), sq(X2, Y2)), Along = (-1; 1), Across = Along * (Y2 - Y1), Up = Along * (X2 - X1).
touches(Hero, Owner, One, Other) :- in_line(Hero, Owner, One, Other), wall_of(Owner, One, Other).
opaque(Hero, One, Other) :-
    in_force(ranged_sight), sighting(Hero, _), walled(One, Other), not touches(Hero, _, One, Other).

% Follow the line square by square. Its error term says whether it leaves by a side, the top or bottom, or a corner.
sign(-40..-1, -1; 0, 0; 1..40, 1).
gaze(Hero, One, Other, One) :- line(Hero, One, Other).
leaving(Hero, sq(X1, Y1), sq(X2, Y2), sq(X, Y), sq(X + Across, Y), sq(X, Y + Up), Error) :-
    gaze(Hero, sq(X1, Y1), sq(X2, Y2), sq(X, Y)), (X, Y) != (X2, Y2), sign(X2 - X1, Across), sign(Y2 - Y1, Up),
    Error = (2 * |X - X1| + 1) * |Y2 - Y1| - (2 * |Y - Y1| + 1) * |X2 - X1|.
gaze(Hero, One, Other, Aside) :-
    leaving(Hero, One, Other, Here, Aside, _, Error), Error < 0, not opaque(Hero, Here, Aside).
gaze(Hero, One, Other, Above) :-
    leaving(Hero, One, Other, Here, _, Above, Error), Error > 0, not opaque(Hero, Here, Above).
gaze(Hero, One, Other, sq(X, Y)) :-
    leaving(Hero, One, Other, Here, sq(X, Y1), sq(X1, Y), 0), Via = (sq(X, Y1); sq(X1, Y)),
    not opaque(Hero, Here, Via), not opaque(Hero, Via, sq(X, Y)).
sees(Hero, To) :- gaze(Hero, _, Other, Other), space_of(Other, To).
