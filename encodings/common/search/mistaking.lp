% The search for a suite, on top of picking.lp. Seat 0 has the game's own logic, and seat 1 has one wrong version of it.
% Both are given the facts that are picked.
engine_side(0).
engine_seat(0..1).
engine_holds(Fact) :- engine_given(Fact).
engine_holds(Fact) :- engine_pick(0, Variable, Option), engine_gives(Variable, Option, Fact).
{ engine_wrong(1, Version) : engine_version(Version) } = 1.

% A mistake in the logic replaces a statement.
engine_changed(1, Statement) :- engine_wrong(1, Version), engine_edits(Version, Statement).

% A wrong value on a card takes one fact away, and may put another in its place.
engine_withheld(1, Fact) :- engine_wrong(1, Version), engine_takes(Version, Fact).
engine_instead(Other) :- engine_wrong(1, Version), engine_swaps(Version, Fact, Other), engine_holds(Fact).

#show engine_wrong/2.
