% Who is on the board, and what the board is.

% A character is standing until she faints, and an enemy is calm until it is alert.
character(Piece) :- kind(Piece, character).
standing(Character) :- character(Character), not fainted(Character).
enemy(Piece) :- kind(Piece, Kind), Kind != character, not slain(Piece).
calm(Enemy) :- enemy(Enemy), not alert(Enemy).

% An enemy that was typed in with a fatal number of wounds takes no further part.
slain(Enemy) :- wounds(Enemy, Wounds), hp(Enemy, Limit), Wounds >= Limit, not unknown(hp(Enemy)).

% The playing area is the grid without its gaps.
square(Square) :- on_grid(Square), not gaps(Square).

% A square on the rim has fewer than four neighbours that share a side with it.
rim(sq(Column, Row)) :-
    square(sq(Column, Row)), direction(Across, Up), Across * Up = 0, not square(sq(Column + Across, Row + Up)).

% Each square is a place of its own, for measuring ways.
stands(Piece, Square) :- at(Piece, Square).
