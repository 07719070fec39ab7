% The Deathbringer's base covers a 2x2 block, named by its lowest square.
immense(Piece) :- kind(Piece, deathbringer), in_force(immense_four_squares).
extent(Piece, 1) :- immense(Piece).
extent(Piece, 0) :- kind(Piece, _), not immense(Piece).
covers(Piece, sq(Column + (0..Extent), Row + (0..Extent))) :- at(Piece, sq(Column, Row)), extent(Piece, Extent).

% Where a base of each extent lies wholly on the board.
fits(0, Square) :- square(Square).
fits(1, sq(Column, Row)) :-
    square(sq(Column, Row)), square(sq(Column + 1, Row)), square(sq(Column, Row + 1)), square(sq(Column + 1, Row + 1)).

answer(Square) :- asked(occupies(Piece)), covers(Piece, Square).
decides(immense_four_squares, 0, none) :- asked(occupies(Piece)), immense(Piece).
decides(board_range, 0, none) :- asked(occupies(Piece)), extent(Piece, 0).
