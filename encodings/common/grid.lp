% Squares are sq(Column, Row), with sq(1, 1) at the bottom left.
on_grid(sq(1..Columns, 1..Rows)) :- size(size(Columns, Rows)).

% The eight king's steps.
direction(Across, Up) :- Across = -1..1, Up = -1..1, (Across, Up) != (0, 0).

% A pack marks the squares whose neighbours it needs, so that a large board costs no more than a small one.
around(sq(Column, Row), sq(Column + Across, Row + Up)) :-
    looks_around(sq(Column, Row)), direction(Across, Up),
    size(size(Columns, Rows)),
    0 < Column + Across <= Columns, 0 < Row + Up <= Rows.

% Likewise for the pairs whose distance in king's steps it needs.
apart(sq(X1, Y1), sq(X2, Y2), (|X1 - X2| + |Y1 - Y2| + | |X1 - X2| - |Y1 - Y2| |) / 2) :-
    compares(sq(X1, Y1), sq(X2, Y2)).
