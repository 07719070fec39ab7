% The graph on which each Hero moves.

% Heroes who move alike share a graph: town(Locks, Entry, Light).
passes_locks(Hero) :- equipped(Hero, opens_locks).
lock_style(Hero, picks) :- passes_locks(Hero), not climbs(Hero).
lock_style(Hero, windows) :- climbs(Hero).
lock_style(Hero, stopped) :- hero(Hero), not passes_locks(Hero).
entry_style(Hero, dares) :- enters_taken_over(Hero).
entry_style(Hero, barred) :- hero(Hero), not enters_taken_over(Hero).
light_style(Hero, lit) :- equipped(Hero, light).
light_style(Hero, blind) :- hero(Hero), not equipped(Hero, light).
moves_on(Hero, town(Locks, Entry, Light)) :-
    lock_style(Hero, Locks), entry_style(Hero, Entry), light_style(Hero, Light).

% One who may climb through windows ignores walls on a move that ends outdoors.
climbs(Hero) :- may_climb(Hero), bound_outdoors(Hero).
bound_outdoors(Hero) :- path_end(Hero, Space), not indoors(Space).
window_graph(Hero, town(windows, Entry, Light)) :-
    may_climb(Hero), walker(Hero), entry_style(Hero, Entry), light_style(Hero, Light).
measure(Graph, From) :- window_graph(Hero, Graph), stands(Hero, From).
may_take(Hero, Graph) :- moves_on(Hero, Graph).
may_take(Hero, Graph) :- window_graph(Hero, Graph).

% A step between touching squares is open unless a rule has shut it.
shut(Graph, Rule, One, Other) :- graph(Graph), Graph = town((picks; stopped), _, _), hindrance(Rule, One, Other).
edge(town(Locks, Entry, Light), From, To) :-
    graph(town(Locks, Entry, Light)), beside(One, Other), not shut(town(Locks, Entry, Light), _, One, Other),
    space_of(One, From), space_of(Other, To), From != To.

% Several squares of a large space may touch another space. If one has a door, its walls are not what bars the step.
closed(Graph, From, To, One, Other) :-
    shut(Graph, _, One, Other), space_of(One, From), space_of(Other, To), not edge(Graph, From, To).
has_a_door(Graph, From, To) :- closed(Graph, From, To, One, Other), not hindrance(_, One, Other).
bars(Rule, Graph, From, To) :-
    closed(Graph, From, To, One, Other), shut(Graph, Rule, One, Other), not has_a_door(Graph, From, To).
bars(Rule, Graph, From, To) :-
    closed(Graph, From, To, One, Other), shut(Graph, Rule, One, Other), not hindrance(_, One, Other).

% Whose ways are measured. This may not depend on anything that uses the measurements. A probe only explains a refusal,
% so a move that is being played goes without.
probed(Hero) :- plays(move(cons(_, nil)), Hero), hero(Hero), not searching, not playing.
walker(Hero) :- plays(move(_), Hero), hero(Hero).
walker(Hero) :- listing(move), listing_for(Hero), may_start(Hero).
in_the_way(Rule, Hero, To, Steps) :-
    probed(Hero), moves_on(Hero, Graph), stands(Hero, From), obstacle(Rule, Graph, From, To, Steps).
