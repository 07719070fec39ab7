% The measurements of solver/logic/routes.py, derived in the logic, for boards that are themselves a choice.
% A search may keep it small with engine_longest(Steps), and engine_far(Node) for each node that no way need enter.

graph(Graph) :- measure(Graph, _).
graph(Graph) :- probe(Graph, _).
furthest_way(Steps) :- engine_longest(Steps).
furthest_way(2 * (Columns + Rows)) :- size(size(Columns, Rows)), not engine_longest(_).

% A walk starts at a source and lifts no rule, one rule, or all of them.
walk(Graph, Source, none) :- measure(Graph, Source).
walk(Graph, Source, (none; all)) :- probe(Graph, Source).
walk(Graph, Source, Rule) :- probe(Graph, Source), hinders(Rule, Graph).
hinders(Rule, Graph) :- bars(Rule, Graph, _, _).
hinders(Rule, Graph) :- halts(Rule, Graph, _).
lifting(Graph, Lifted) :- walk(Graph, _, Lifted).

passable(Graph, Lifted, From, To) :- lifting(Graph, Lifted), edge(Graph, From, To), not engine_far(To).
passable(Graph, all, From, To) :- lifting(Graph, all), bars(_, Graph, From, To), not engine_far(To).
passable(Graph, Rule, From, To) :-
    lifting(Graph, Rule), bars(Rule, Graph, From, To), not engine_far(To),
    #false : bars(Other, Graph, From, To), Other != Rule.
halted(Graph, Lifted, Node) :- lifting(Graph, Lifted), halts(Rule, Graph, Node), Lifted != Rule, Lifted != all.

within(Graph, Source, Lifted, Source, 0) :- walk(Graph, Source, Lifted).
within(Graph, Source, Lifted, Node, Steps + 1) :-
    within(Graph, Source, Lifted, Node, Steps), furthest_way(Most), Steps < Most.
within(Graph, Source, Lifted, To, 1) :- walk(Graph, Source, Lifted), passable(Graph, Lifted, Source, To).
within(Graph, Source, Lifted, To, Steps + 1) :-
    within(Graph, Source, Lifted, From, Steps), furthest_way(Most), 0 < Steps < Most,
    passable(Graph, Lifted, From, To), not halted(Graph, Lifted, From).
shortest(Graph, Source, Lifted, Node, Steps) :-
    within(Graph, Source, Lifted, Node, Steps), not within(Graph, Source, Lifted, Node, Steps - 1).

steps(Graph, Source, Node, Steps) :- shortest(Graph, Source, none, Node, Steps).
detour(Rule, Graph, Source, Node, Steps) :-
    hinders(Rule, Graph), shortest(Graph, Source, Rule, Node, Steps), not within(Graph, Source, none, Node, Steps).

% Here every hindering rule counts as an obstacle. That can widen what is cited, but never changes an answer.
obstacle(Rule, Graph, Source, Node, Steps) :-
    hinders(Rule, Graph), shortest(Graph, Source, all, Node, Steps), not within(Graph, Source, none, Node, Steps).
