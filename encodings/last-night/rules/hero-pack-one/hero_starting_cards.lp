% Hero Pack One, Hero Starting Cards.

% Every Hero who enters play gets the scenario's starting cards.
free_cards(Count) :- starting_cards(Count), in_force(special_starting_cards).
newly_in_play(Name) :- enters(Name, hero, _).
earns_cards(Name, special_starting_cards, Count) :- newly_in_play(Name), free_cards(Count), Count > 0.
earns_cards(Name, setup_heroes, 1) :-
    newly_in_play(Name), setting_up, centre_bonus, not starts_elsewhere(Name).
opening_cards(scenario, Count) :- free_cards(Count).
opening_cards(centre, 1) :- centre_bonus.

% A Hero who starts at the hub has the base game's bonus card too. Where the scenario puts her there, that is disputed.
central(truck; middle; centre; manor).
centre_bonus :- not start(_).
centre_bonus :- start(Place), central(Place), reading(starting_cards, two).

% special.starting-cards: a Hero who was put on the board by hand gets hers as the set-up ends.
sets(dealt(Name)) :- plays(draw(_), Name), setting_up.
newly_in_play(Hero) :- proceeds(begin), hero(Hero), not draws(Hero, _), not dealt(Hero).
starts_elsewhere(Hero) :- hero(Hero), stands(Hero, Space), not starting_space(Space).
starts_elsewhere(Name) :- enters(Name, hero, Space), not starting_space(Space).
empties(dealt) :- proceeds(begin).
