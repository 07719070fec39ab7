% Last Night on Earth base rulebook, Rolling a Random Building.

% One die picks the outer board, and one the building on it. On a first roll of 1 or 6, a side chooses any building.
numbered(Building) :- numbers(Building, _), not the_manor(Building).
random_building((1; 6), 1..6, Building) :- in_force(town_random_building), numbered(Building).
random_building(First, Second, Building) :-
    in_force(town_random_building), outer_board(Building, First), numbers(Building, Second), numbered(Building).

% town.random-building: one that is of no use to the card, or to the Hero whom it sends, is rolled again.
unusable(Card, Hero, Building, is_the_manor) :- seeks_building(Card, Hero), the_manor(Building), not loose_cards.
unusable(Card, Hero, Building, no_numbers(Building)) :-
    seeks_building(Card, Hero), plot(Building, _), numbered(_), not numbers(Building, _), not loose_cards.
unusable(Card, Hero, Building, there_already(Card, Building)) :-
    seeks_building(Card, Hero), marked(Card, Building), plot(Building, _).
unusable(Card, Hero, Building, is_in(Hero, Building)) :- seeks_building(Card, Hero), inside(Hero, Building).
unusable(Card, Hero, Building, overrun(Building)) :-
    seeks_building(Card, Hero), hero(Hero), taken_over(Building), not enters_taken_over(Hero).
usable_building(Building) :- seeks_building(Card, Hero), numbered(Building), not unusable(Card, Hero, Building, _).

% town.random-building: the second die is rolled again, or both if that outer board has none to use.
usable_board(First) :- usable_building(Building), outer_board(Building, First).
