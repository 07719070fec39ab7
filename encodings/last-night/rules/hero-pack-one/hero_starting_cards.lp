% Hero Pack One, Hero Starting Cards.

% Every Hero who enters play gets the scenario's starting cards.
free_cards(Count) :- starting_cards(Count), in_force(special_starting_cards).
earns_cards(Name, special_starting_cards, Count) :- enters(Name, hero, _), free_cards(Count), Count > 0.
earns_cards(Name, setup_heroes, 1) :- plays(choose(Name), _), reading(starting_cards, two).
opening_cards(scenario, Count) :- free_cards(Count).
opening_cards(centre, 1) :- reading(starting_cards, two).
