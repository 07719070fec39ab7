% Squares are sq(Column, Row), with sq(1, 1) at the bottom left.
on_grid(sq(1..Columns, 1..Rows)) :- size(size(Columns, Rows)).

% The eight king's steps.
direction(Across, Up) :- Across = -1..1, Up = -1..1, (Across, Up) != (0, 0).
% Arithmetic stays in the head. In a body, clingo would pair every square with every other.
stepped(sq(Column, Row), sq(Column + Across, Row + Up)) :- on_grid(sq(Column, Row)), direction(Across, Up).
beside(From, To) :- stepped(From, To), on_grid(To).
