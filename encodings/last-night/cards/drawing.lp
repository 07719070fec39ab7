% Drawing Hero cards.

% The decks are not modelled. Cards that are due are counted, and `draw` says which of them were Items.
card_due(Hero) :- draws(Hero, Count), Count > 0.
unclaimed(Hero, Count) :- draws(Hero, Count), not move_action(Hero).
sets(draws(Hero, Total)) :-
    earns_cards(Hero, _, _), not falls(Hero),
    Total = #sum { Count, Rule : earns_cards(Hero, Rule, Count); Count : unclaimed(Hero, Count) }.
sets(draws(Hero, 0)) :- move_action(Hero), draws(Hero, _), not earns_cards(Hero, _, _).
forbids(hero_search, Move, no_card_due(Hero)) :- verb(draw, Hero, Move), not card_due(Hero).
sets(draws(Hero, Count - 1)) :- plays(draw(_), Hero), draws(Hero, Count).
receives(Hero, Item) :- plays(draw(Item), Hero), Item != none.
forbids(stacy_reckless, Move, none) :-
    verb(draw, Hero, Move), not card_due(Hero), can(Hero, reckless), stands(Hero, Space), pit(Space).
