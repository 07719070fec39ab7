% Pieces that have the keys `at` and `wounds`. A pack derives moves_to(Piece, Square), and reads wound_count/2.
sets(at(Piece, Square)) :- moves_to(Piece, Square).

wound_count(Piece, Wounds) :- wounds(Piece, Wounds).
wound_count(Piece, 0) :- kind(Piece, _), not wounds(Piece, _).
