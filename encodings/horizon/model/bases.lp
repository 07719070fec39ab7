% The squares under a piece. A base is named by its lowest square, here called its corner.

% Every piece covers the square that it is at.
covers(Piece, Square) :- at(Piece, Square).

% The four squares of an immense base are assumed to be a 2x2 block. It may hang over any edge of the board.
block_of_four(sq(Column, Row), sq(Column + (0..1), Row + (0..1))) :-
    size(size(Columns, Rows)), Column = 0..Columns, Row = 0..Rows.

% How far a base reaches past its corner.
extent(Piece, 1) :- immense(Piece).
extent(Piece, 0) :- kind(Piece, _), not immense(Piece).

% Where a base of each extent lies wholly on the board.
fits(0, Square) :- square(Square).
fits(1, sq(Column, Row)) :-
    square(sq(Column, Row)), square(sq(Column + 1, Row)), square(sq(Column, Row + 1)), square(sq(Column + 1, Row + 1)).
