% Answers, reasons and events about the town.

% For model/town.lp.
place(Piece, Space) :- stands(Piece, Space).
place(sq(X, Y), Space) :- asked(range(sq(X, Y), _)), space_of(sq(X, Y), Space).
place(sq(X, Y), Space) :- asked(range(_, sq(X, Y))), space_of(sq(X, Y), Space).
measure(open, From) :- asked(range(One, _)), place(One, From).
answer(Range) :- asked(range(One, Other)), place(One, From), place(Other, To), steps(open, From, To, Range).
decides(town_spaces, 0, none) :- asked(range(_, _)).
decides(ranged_attack, 1, none) :- asked(range(_, _)).

% For rules/base/random_building.lp.
answer(Building) :- asked(random_building(First, Second)), random_building(First, Second, Building).
needs(numbers(Building)) :- asked(random_building(_, _)), plot(Building, _), not numbered(_).
decides(town_random_building, 0, none) :- asked(random_building(_, _)).
