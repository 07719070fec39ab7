% Heart of the Nora, Immense Base; Patrol Routes and Immense Base.

% The Deathbringer covers four squares. Its place is given by the lowest of them, its corner, so each step of the
% corner moves all four.
immense(Piece) :-
    in_force(immense_four_squares),
    kind(Piece, deathbringer).
covers(Piece, Square) :-
    immense(Piece),
    at(Piece, Corner),
    block_of_four(Corner, Square).

% Range may be counted from any square that it covers, and range is always the smallest count.
counts_range_from(Piece, Square) :-
    in_force(immense_range),
    immense(Piece),
    covers(Piece, Square).

% Moving towards a target, it has arrived as soon as any of its four squares is the target's square.
arrival(Enemy, Aim, Target, Corner) :-
    in_force(immense_stops),
    immense(Enemy),
    mark(Enemy, Aim, Target, Square),
    block_of_four(Corner, Square).

% On patrol, it is removed if its next step would leave any of its four squares off the playing area.
overhangs(Enemy, Corner) :-
    in_force(immense_patrol),
    immense(Enemy),
    ahead(Enemy, Corner),
    block_of_four(Corner, Square),
    not square(Square).
patrols_to(Enemy, removed) :-
    overhangs(Enemy, _).
