% Range, for pieces of any size.

% board.range: range is counted in squares, diagonals included. A block is the squares that it may be counted from,
% as their corner and their extent, and the closest squares of two blocks give the range.
range(One, Other, Range) :-
    block(One, X1, Y1, Extent1), block(Other, X2, Y2, Extent2),
    Range = #max { 0; X1 - X2 - Extent2; X2 - X1 - Extent1; Y1 - Y2 - Extent2; Y2 - Y1 - Extent1 }.
counts_range :- in_force(board_range).

% A block is four squares if range may be counted from the far corner, and otherwise one.
block(Piece, Column, Row, 1) :- at(Piece, sq(Column, Row)), counts_range_from(Piece, sq(Column + 1, Row + 1)).
block(Piece, Column, Row, 0) :- at(Piece, sq(Column, Row)), not block(Piece, Column, Row, 1).
