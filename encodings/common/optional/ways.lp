% How far a piece has to go. A pack derives
%   stands(Piece, Node) and moves_on(Piece, Graph);
%   walker(Piece) for each whose way/3 it reads, and probed(Piece) for each whose shortcut/4 it reads as well;
%   route_end(Piece, Node) for each place at which the question `route` may end.

walker(Piece) :- probed(Piece).
measure(Graph, From) :- walker(Piece), moves_on(Piece, Graph), stands(Piece, From).
way(Piece, To, Steps) :- walker(Piece), moves_on(Piece, Graph), stands(Piece, From), steps(Graph, From, To, Steps).

% A shortcut is a way that would be shorter without one rule.
probe(Graph, From) :- probed(Piece), moves_on(Piece, Graph), stands(Piece, From).
shortcut(Rule, Piece, To, Steps) :-
    probed(Piece), moves_on(Piece, Graph), stands(Piece, From), detour(Rule, Graph, From, To, Steps).

% A route is the shortest way to any of its ends.
route_steps(Piece, Steps) :- route_end(Piece, End), way(Piece, End, Steps).
fewest_steps(Piece, Steps) :- route_steps(Piece, Steps), Steps <= Other : route_steps(Piece, Other).
answer(steps, Steps) :- fewest_steps(_, Steps).
answer(steps, null) :- asked(route(Piece, _)), not route_steps(Piece, _).
travels(Graph, From, End) :-
    fewest_steps(Piece, Steps), route_end(Piece, End), way(Piece, End, Steps), moves_on(Piece, Graph),
    stands(Piece, From).
