% A step goes to a touching square.
candidate(step(To), Walker) :- at(Walker, From), beside(From, To).
touches(From, To) :- beside(From, To), reading(corners, touch).
touches(sq(X1, Y1), sq(X2, Y2)) :- beside(sq(X1, Y1), sq(X2, Y2)), |X1 - X2| + |Y1 - Y2| = 1.
forbids(walk_step, Move, too_far(From, To)) :-
    in_force(walk_step), tries(step(To), Walker, Move), at(Walker, From), not touches(From, To).
permits(walk_step, Move, none) :- verb(step, _, Move).
sets(at(Walker, To)) :- plays(step(To), Walker).
sets(oil(Drops - 1)) :- plays(step(_), _), oil(Drops).
happens(walk_step, 0, steps(Walker, To)) :- plays(step(To), Walker).

% Nobody steps into a bog.
forbids(walk_bog, Move, wet(To)) :- in_force(walk_bog), tries(step(To), _, Move), bogs(To).

% The game ends at home, or in the dark.
outcome(home) :- at(_, Square), home(Square).
outcome(lost) :- in_force(lantern_oil), oil(0), not outcome(home).
forbids(lantern_oil, Move, none) :- outcome(_), verb(step, _, Move).
answer(Outcome) :- asked(outcome), outcome(Outcome).
answer(ongoing) :- asked(outcome), not outcome(_).
decides(lantern_oil, 0, none) :- asked(outcome).

% What `show` draws.
tint(Square, bog) :- bogs(Square).
tint(Square, home) :- home(Square).
figure(Square, Walker) :- at(Walker, Square), kind(Walker, walker).
