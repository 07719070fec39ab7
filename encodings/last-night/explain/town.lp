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
rolls_a_building(Card, Hero) :- asked(random_building(_, _, Card, Hero)).
rolls_a_building(Card, Hero) :- weighed(random_building(Card, Hero)).
seeks_building(Card, Hero) :- rolls_a_building(Card, Hero).
rolled_building(Building) :- asked(random_building(First, Second, _, _)), random_building(First, Second, Building).
answer(Building) :- rolled_building(Building), usable_building(Building).
needs(numbers(Building)) :- rolls_a_building(_, _), plot(Building, _), not numbered(_).
decides(town_random_building, 0, none) :- rolls_a_building(_, _).
decides(town_random_building, -1, Detail) :- rolled_building(Building), unusable(_, _, Building, Detail), not answer(_).
decides(town_random_building, 0, same_board) :-
    asked(random_building(First, _, _, _)), not answer(_), usable_board(First).
decides(town_random_building, 0, both_dice) :-
    asked(random_building(First, _, _, _)), not answer(_), not usable_board(First).

% Its chances. A face that would be rolled again is left off the die.
rolls(first, 1, board_die) :- weighed(random_building(_, _)).
face(board_die, (1; 6), 1) :- weighed(random_building(_, _)), usable_building(_).
face(board_die, First, 1) :- weighed(random_building(_, _)), usable_board(First).
rolls(second, 1, building_die(First)) :- weighed(random_building(_, _)), die(first, 1, First), usable_board(First).
face(building_die(First), Second, 1) :-
    weighed(random_building(_, _)), usable_building(Building), outer_board(Building, First), numbers(Building, Second).
answer(heroes_choose) :- weighed(random_building(_, _)), die(first, 1, 1).
answer(zombies_choose) :- weighed(random_building(_, _)), die(first, 1, 6).
answer(no_building) :- weighed(random_building(_, _)), not usable_building(_).
answer(Building) :-
    weighed(random_building(_, _)), die(first, 1, First), die(second, 1, Second), usable_building(Building),
    outer_board(Building, First), numbers(Building, Second).
