% Moves that the referee makes for the players. A pack derives
%   option(Action, Piece) for each move that the rules leave open, when one of them must be made;
%   left_to_player(Action, Piece) for an option that is never made unasked, such as one with dice;
%   due_step(Step) for bookkeeping that is due, which waits while play is interrupted;
% and reads proceeds(Step) to carry that bookkeeping out. It also uses refusals.lp.

% The referee's own move, `continue`, does whichever piece of bookkeeping is due.
candidate(continue, referee) :- due_step(_).
bookkeeping_is_next :- due_step(_), not interrupted.
forced(move(referee, continue)) :- bookkeeping_is_next, not ended(_, _).
proceeds(Step) :- plays(continue, referee), due_step(Step).
forbids(Rule, Move, nothing_due) :- turn_rule(Rule), verb(continue, _, Move), not due_step(_).
permits(Rule, Move, none) :- turn_rule(Rule), verb(continue, _, Move).

% After that, an option is forced if it is the only one.
candidate(Action, Piece) :- option(Action, Piece).
several_options :- #count { Action, Piece : option(Action, Piece) } > 1.
forced(move(Piece, Action)) :-
    option(Action, Piece), not several_options, not left_to_player(Action, Piece), not bookkeeping_is_next,
    not ended(_, _).
