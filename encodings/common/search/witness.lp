% The search for a rule's witness, on top of picking.lp. A renamed copy of the game's logic is grounded for each side.
% The engine says by assumptions where a side may differ from side 0, and what must follow.
pick(Side, Variable, Option) :- engine_pick(Side, Variable, Option).
differs(Side, Variable) :- engine_side(Side), pick(0, Variable, Option), not pick(Side, Variable, Option).

% A key that may be unknown is given.
:- pick(_, hidden(_), 1).

% One side flips another when their answers differ.
flips(Side, Other) :- shows(Side, Atom), engine_side(Other), not shows(Other, Atom).
flips(Side, Other) :- flips(Other, Side).

% A piece that comes or goes is one change, with all its keys.
change(Variable) :- fact(Variable), differs(1, Variable), not differs(1, Piece) : engine_owns(Piece, Variable).
swapped(Place, Word, Other) :-
    pick(0, request, One), pick(1, request, Two), word(One, Place, Word), word(Two, Place, Other), Word != Other.
one_change :- #count { Variable : change(Variable) } = 1, #count { Place : swapped(Place, _, _) } <= 1.

% After smallness, a ruling that cites the rule. Then, for the counterpart: no new rule, nothing added, and the smallest
% step. Last, a seeded choice among equals.
#minimize { 1@5, Rule : switch(Variable, Rule), differs(_, Variable), not cites(0, Rule) }.
#minimize { 1@4, Rule : one_change, cites(1, Rule), not cites(0, Rule) }.
#minimize { Cost@3, Variable : one_change, pick(1, Variable, Option), engine_cost(Variable, Option, Cost) }.
#minimize { |One - Other|@2, Variable : ranked(Variable), pick(0, Variable, One), pick(1, Variable, Other) }.
#minimize { |Word - Other|@2, Place : swapped(Place, Word, Other) }.
#minimize { Lot@1, Variable : pick(0, Variable, Option), lot(Variable, Option, Lot) }.
