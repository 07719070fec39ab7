% The search behind `generate`. The game's logic is grounded once for each side, and each side picks one option of each
% variable: a key of the position, a piece's presence, the request, a rule's switch or a dispute's reading.
% The engine says by assumptions where a side may differ from side 0, and what must follow.
variable(Variable) :- option(Variable, _).
{ pick(Side, Variable, Option) : option(Variable, Option) } = 1 :- side(Side), variable(Variable).
differs(Side, Variable) :- side(Side), pick(0, Variable, Option), not pick(Side, Variable, Option).

% A piece that is absent has none of its keys, and one that is present has those that it must.
:- pick(Side, Piece, 0), owns(Piece, Variable), not pick(Side, Variable, 0).
:- pick(Side, Variable, 0), needed(Variable), pick(Side, Piece, 1) : owns(Piece, Variable).
:- pick(Side, Piece, 0), refers(Variable, Option, Piece), pick(Side, Variable, Option).

% One side flips another when their answers differ.
flips(Side, Other) :- shows(Side, Atom), side(Other), not shows(Other, Atom).
flips(Side, Other) :- flips(Other, Side).

% A piece that comes or goes is one change, with all its keys.
change(Variable) :- fact(Variable), differs(1, Variable), not differs(1, Piece) : owns(Piece, Variable).
swapped(Place, Word, Other) :-
    pick(0, request, One), pick(1, request, Two), word(One, Place, Word), word(Two, Place, Other), Word != Other.
one_change :- #count { Variable : change(Variable) } = 1, #count { Place : swapped(Place, _, _) } <= 1.

% As little as will do, and a ruling that cites the rule. Then, for the counterpart: no new rule, nothing added, and
% the smallest step. Last, a seeded choice among equals.
#minimize { Cost@6, Variable : pick(0, Variable, Option), cost(Variable, Option, Cost) }.
#minimize { 1@5, Rule : switch(Variable, Rule), differs(_, Variable), not cites(0, Rule) }.
#minimize { 1@4, Rule : one_change, cites(1, Rule), not cites(0, Rule) }.
#minimize { Cost@3, Variable : one_change, pick(1, Variable, Option), cost(Variable, Option, Cost) }.
#minimize { |One - Other|@2, Variable : ranked(Variable), pick(0, Variable, One), pick(1, Variable, Other) }.
#minimize { |Word - Other|@2, Place : swapped(Place, Word, Other) }.
#minimize { Lot@1, Variable : pick(0, Variable, Option), lot(Variable, Option, Lot) }.
