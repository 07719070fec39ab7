% Who is on the board.
character(Piece) :- kind(Piece, character).
standing(Character) :- character(Character), not fainted(Character).
enemy(Piece) :- kind(Piece, Kind), Kind != character, not slain(Piece).
calm(Enemy) :- enemy(Enemy), not alert(Enemy).

% An enemy that was typed in with a fatal number of wounds takes no further part.
slain(Enemy) :- wounds(Enemy, Wounds), hp(Enemy, Limit), Wounds >= Limit, not unknown(hp(Enemy)).

wound_count(Enemy, Wounds) :- wounds(Enemy, Wounds).
wound_count(Enemy, 0) :- enemy(Enemy), not wounds(Enemy, _).

square(Square) :- on_grid(Square), not gaps(Square).

% A square on the rim has fewer than four neighbours that share a side with it.
rim(sq(Column, Row)) :-
    square(sq(Column, Row)), direction(Across, Up), Across * Up = 0, not square(sq(Column + Across, Row + Up)).

sets(at(Piece, Square)) :- moves_to(Piece, Square).

answer(Value) :- asked(stat(Enemy, hp)), hp(Enemy, Value), carded(Enemy).
answer(Value) :- asked(stat(Enemy, armour)), armour(Enemy, Value), carded(Enemy).
answer(Value) :- asked(stat(Enemy, points)), points(Enemy, Value), carded(Enemy).
carded(Enemy) :- kind(Enemy, deathbringer), in_force(deathbringer_card).
carded(Enemy) :- kind(Enemy, Kind), Kind != deathbringer.
decides(deathbringer_card, 0, none) :- asked(stat(Enemy, _)), kind(Enemy, deathbringer).
decides(attack_kill, 1, none) :- asked(stat(_, _)).
