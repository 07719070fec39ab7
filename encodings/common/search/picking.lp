% What every search behind `generate` chooses. Each side picks one option of each variable: a key of the position, a
% piece's presence, the request, a rule's switch or a dispute's reading. A game's logic may be grounded beside this
% under its own names, so these begin with engine_.
{ engine_pick(Side, Variable, Option) : engine_option(Variable, Option) } = 1 :-
    engine_side(Side), engine_option(Variable, 0).

% A piece that is absent has none of its keys, and one that is present has those that it must.
:- engine_pick(Side, Piece, 0), engine_owns(Piece, Variable), not engine_pick(Side, Variable, 0).
:- engine_pick(Side, Variable, 0), engine_needed(Variable), engine_pick(Side, Piece, 1) : engine_owns(Piece, Variable).
:- engine_pick(Side, Piece, 0), engine_refers(Variable, Option, Piece), engine_pick(Side, Variable, Option).

% As little as will do.
#minimize { Cost@7, Variable : engine_pick(0, Variable, Option), engine_cost(Variable, Option, Cost) }.
