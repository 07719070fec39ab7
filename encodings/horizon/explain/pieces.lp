% Answers, reasons and events about pieces and range.

% For model/pieces.lp.
answer(Value) :- asked(stat(Enemy, hp)), hp(Enemy, Value), carded(Enemy).
answer(Value) :- asked(stat(Enemy, armour)), armour_now(Enemy, Value), carded(Enemy).
answer(Value) :- asked(stat(Enemy, points)), points(Enemy, Value), carded(Enemy).
answer(Value) :- asked(stat(Enemy, glory)), glory(Enemy, Value), carded(Enemy).
needs(glory(Enemy)) :- asked(stat(Enemy, glory)), not glory(Enemy, _).
decides(narrative_no_glory, 1, none) :- asked(stat(_, glory)).
decides(deathbringer_card, 0, none) :- asked(stat(Enemy, _)), kind(Enemy, deathbringer).
decides(attack_kill, 1, none) :- asked(stat(_, _)).
decides(attack_kill, 1, one_point) :- asked(stat(_, points)), answer(1).

% For model/bases.lp.
answer(Square) :- asked(occupies(Piece)), covers(Piece, Square).
decides(immense_four_squares, 0, none) :- asked(occupies(Piece)), immense(Piece).
decides(board_range, 0, none) :- asked(occupies(Piece)), extent(Piece, 0).

% For model/range.lp.
block(sq(Column, Row), Column, Row, 0) :- asked(range(sq(Column, Row), _)).
block(sq(Column, Row), Column, Row, 0) :- asked(range(_, sq(Column, Row))).
answer(Range) :- asked(range(One, Other)), range(One, Other, Range), counts_range.
decides(immense_range, 0, none) :- asked(range(One, Other)), immense(Piece), Piece = (One; Other).
decides(board_range, 1, none) :- asked(range(_, _)).
