% The moves that pick markers up on the way, for an exact search: one for each end and each set of marked spaces.
strewn(Space) :- exhaustive, pass(list), lying(_, Square, _), space_of(Square, Space).
too_many_marked :- strewn(_), #count { Space : strewn(Space) } > 6.
inexact :- too_many_marked.
forager(Hero, Graph, Most) :-
    strewn(_), not too_many_marked, may_start(Hero), moves_on(Hero, Graph), allowance(Hero, Most).
graph(Graph) :- forager(_, Graph, _).

% A set of marked spaces is a sum of powers of two.
bit(Space, 2 ** Rank) :- strewn(Space), Rank = #count { Other : strewn(Other), Other < Space }.
bit(Space, 0) :- forager(_, _, _), space_of(_, Space), not strewn(Space).

% Her state after each step is where she is and what she has entered.
forages(Hero, 0, (From, 0)) :- forager(Hero, _, _), stands(Hero, From).
forages(Hero, Step, State) :- forage_step(Hero, Step, _, State).
forage_step(Hero, Step + 1, (From, Set), (To, Set ? Bit)) :-
    forages(Hero, Step, (From, Set)), forager(Hero, Graph, Most), Step < Most, edge(Graph, From, To), bit(To, Bit),
    not halts(_, Graph, From) : Step > 0.

% The shortest way to each state is traced back from its end.
way_back(Hero, Step, (To, Set), nil) :-
    forages(Hero, Step, (To, Set)), Set > 0, Step > 1, Step <= Other : forages(Hero, Other, (To, Set)).
way_back(Hero, Step - 1, Before, cons(To, Rest)) :-
    way_back(Hero, Step, (To, Set), Rest), forage_step(Hero, Step, Before, (To, Set)),
    Before <= Other : forage_step(Hero, Step, Other, (To, Set)).
candidate(move(Path), Hero) :- way_back(Hero, 0, _, Path).
