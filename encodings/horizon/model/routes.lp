% Patrol routes. A route is a list of stops, and may pass through one square more than once.

% follows(Enemy, Index, Next): which entry comes after a stop. It is another stop, or `exit`.
stop(Enemy, Index, sq(X, Y)) :- patrol(Enemy, Index, sq(X, Y)).
follows(Enemy, Index, Index + 1) :- stop(Enemy, Index, _), patrol(Enemy, Index + 1, Next), Next != loop.

% A route closes on itself by saying `loop`, by ending on an earlier stop, or by ending beside its start.
follows(Enemy, Index, 1) :- stop(Enemy, Index, _), patrol(Enemy, Index + 1, loop).
last_stop(Enemy, Index, Square) :- stop(Enemy, Index, Square), not patrol(Enemy, Index + 1, _).
closes_on(Enemy, Last, First) :-
    last_stop(Enemy, Last, Square), stop(Enemy, First, Square), First < Last,
    First <= Other : stop(Enemy, Other, Square).
follows(Enemy, Last, First + 1) :- closes_on(Enemy, Last, First).
follows(Enemy, Last, 1) :-
    last_stop(Enemy, Last, sq(X1, Y1)), Last > 2, not closes_on(Enemy, Last, _), stop(Enemy, 1, sq(X2, Y2)),
    |X1 - X2| <= 1, |Y1 - Y2| <= 1.

% The route crosses itself where it visits one square twice.
visit(Enemy, Index, Square) :- stop(Enemy, Index, Square), not closes_on(Enemy, Index, _).
crossing(Enemy, Square) :- visit(Enemy, One, Square), visit(Enemy, Other, Square), One < Other.

% An enemy on a crossing cannot tell which way it goes, unless its next stop is given or it is at the route's start.
at_a_crossing(Enemy) :-
    at(Enemy, Square), crossing(Enemy, Square), not stop(Enemy, 1, Square), not next_stop(Enemy, _).
