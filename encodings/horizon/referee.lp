% The referee's own move, `continue`, does whichever piece of bookkeeping is due.
proceeds(Step) :- plays(continue, referee), due_step(Step).
option(continue, referee) :- due_step(_).
forbids(turn_order, Move, nothing_due) :- verb(continue, _, Move), not due_step(_).
permits(turn_order, Move, none) :- verb(continue, _, Move).

% option/2 holds the moves that the rules leave open outside a character's own choices. A lone one is forced.
candidate(Action, Piece) :- option(Action, Piece).
several_options :- #count { Action, Piece : option(Action, Piece) } > 1.
forced(move(referee, continue)) :- due_step(_), not ended(_, _).
forced(move(Piece, Action)) :-
    option(Action, Piece), not several_options, not left_to_player(Action, Piece), not ended(_, _).
