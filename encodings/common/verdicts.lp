% A move is legal when nothing forbids it. The engine supplies tries/3 for a typed move and for each listed candidate.
legal(Move) :- tries(_, _, Move), not refused(Move).
refused(Move) :- forbids(_, Move, _).

% The move that is being checked or played, as opposed to one that is only listed.
played(move(Piece, Action)) :- plays(Action, Piece).
