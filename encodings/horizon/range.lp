% Range is counted in king's steps, between the closest squares of two blocks.
block(Piece, Column, Row, 1) :- at(Piece, sq(Column, Row)), immense(Piece), in_force(immense_range).
block(Piece, Column, Row, 0) :- at(Piece, sq(Column, Row)), not block(Piece, Column, Row, 1).
block(sq(Column, Row), Column, Row, 0) :- asked(range(sq(Column, Row), _)).
block(sq(Column, Row), Column, Row, 0) :- asked(range(_, sq(Column, Row))).

range(One, Other, Range) :-
    block(One, X1, Y1, Extent1), block(Other, X2, Y2, Extent2),
    Range = #max { 0; X1 - X2 - Extent2; X2 - X1 - Extent1; Y1 - Y2 - Extent2; Y2 - Y1 - Extent1 }.

answer(Range) :- asked(range(One, Other)), range(One, Other, Range), in_force(board_range).
decides(immense_range, 0, none) :- asked(range(One, Other)), immense(Piece), Piece = (One; Other).
decides(board_range, 1, none) :- asked(range(_, _)).

% Only a gap in the playing area blocks sight: a line between two centres may not cut through one.
sight_line(Character, Enemy, From, To) :-
    gaps(_), character(Character), enemy(Enemy), at(Character, From), covers(Enemy, To).
clear_line(Character, Enemy) :- sight_line(Character, Enemy, From, To), not cut(From, To).
cut(sq(X1, Y1), sq(X2, Y2)) :-
    sight_line(_, _, sq(X1, Y1), sq(X2, Y2)), gaps(sq(X, Y)),
    (X - X1) * (X - X2) <= 0, (Y - Y1) * (Y - Y2) <= 0,
    2 * |(X2 - X1) * (Y - Y1) - (Y2 - Y1) * (X - X1)| < |X2 - X1| + |Y2 - Y1|.
unseen(Character, Enemy) :-
    in_force(attack_sight), sight_line(Character, Enemy, _, _), not clear_line(Character, Enemy).

answer(false) :- asked(sees(Character, Enemy)), unseen(Character, Enemy).
answer(true) :- asked(sees(Character, Enemy)), not unseen(Character, Enemy).
decides(attack_sight, 0, none) :- asked(sees(_, _)).
