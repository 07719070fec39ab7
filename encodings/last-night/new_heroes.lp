% A replacement starts in the middle of the town, with a bonus card, or in a Random Building.
next_owed(Player, Count) :- replacements(Player, Count), Player <= Other : replacements(Other, _).
option(replace(Name), heroes) :- replacements(_, _), spare(Name).
option(decline, heroes) :- replacements(_, _).
forbids(hero_new_hero, Move, none_owed) :- verb((replace; decline), _, Move), not replacements(_, _).
forbids(hero_new_hero, Move, not_spare(Name)) :- tries(replace(Name), _, Move), not spare(Name).
forbids(death_last_hero, Move, must_replace) :-
    verb(decline, _, Move), next_owed(Player, _), not controller(_, Player), spare(_).
permits(special_replenish, Move, none) :- verb((replace; decline), _, Move), replenishing.
permits(hero_new_hero, Move, none) :- verb(replace, _, Move).

asks(at, hero_new_hero) :- plays(replace(_), _).
offers(at, Square) :- plays(replace(_), _), middle(Space), space_of(Square, Space), is_told(at).
offers(at, Space) :- plays(replace(_), _), middle(Space).
offers(at, Square) :- plays(replace(_), _), plot(Building, Square), not taken_over(Building).
offers(at, Square) :- plays(replace(_), _), told(at, _, Square), not in_force(hero_new_hero).
usual(at, Space) :- plays(replace(_), _), middle(Space).
needs(truck) :- plays(replace(_), _), not offers(at, _).
enters(Name, hero, Space) :- plays(replace(Name), _), chosen(at, Square), space_of(Square, Space).
sets(replacements(Player, Count - 1)) :- plays((replace(_); decline), heroes), next_owed(Player, Count).
sets(player(Name, Player)) :- plays(replace(Name), _), next_owed(Player, _), Player != team.
earns_cards(Name, hero_new_hero, 1) :- plays(replace(Name), _), enters(Name, hero, Space), middle(Space).
happens(hero_new_hero, 0, enters(Name, Space)) :- plays(replace(Name), _), enters(Name, hero, Space).
happens(special_replenish, 0, declined) :- plays(decline, _).

% Whether a Hero who arrives during the Hero Turn has a go in it is disputed.
sets(acted(Name)) :- enters(Name, hero, _), side(heroes), not setting_up, reading(found_hero_acts, next_turn).

% Every Hero who enters play gets the scenario's starting cards.
free_cards(Count) :- starting_cards(Count), in_force(special_starting_cards).
earns_cards(Name, special_starting_cards, Count) :- enters(Name, hero, _), free_cards(Count), Count > 0.
earns_cards(Name, setup_heroes, 1) :- plays(choose(Name), _), reading(starting_cards, two).
opening_cards(scenario, Count) :- free_cards(Count).
opening_cards(centre, 1) :- reading(starting_cards, two).
answer(Total) :- asked(starting_cards), Total = #sum { Count, Source : opening_cards(Source, Count) }.
decides(special_starting_cards, 0, none) :- asked(starting_cards).

% The decks are not modelled. Cards that are due are counted, and `draw` says which of them were Items.
unclaimed(Hero, Count) :- draws(Hero, Count), not move_action(Hero).
sets(draws(Hero, Total)) :-
    earns_cards(Hero, _, _), not falls(Hero),
    Total = #sum { Count, Rule : earns_cards(Hero, Rule, Count); Count : unclaimed(Hero, Count) }.
sets(draws(Hero, 0)) :- move_action(Hero), draws(Hero, _), not earns_cards(Hero, _, _).
happens(Rule, 7, draws(Hero, Count)) :- earns_cards(Hero, Rule, Count).
forbids(hero_search, Move, no_card_due(Hero)) :- verb(draw, Hero, Move), not draws(Hero, _).
permits(hero_search, Move, none) :- verb(draw, _, Move).
sets(draws(Hero, Count - 1)) :- plays(draw(_), Hero), draws(Hero, Count).
gains(Hero, Item, 1) :- plays(draw(Item), Hero), Item != none.
happens(hero_search, 0, finds(Hero, Item)) :- plays(draw(Item), Hero), Item != none.

answer(2) :- asked(cards_seen(Hero)), can(Hero, resourceful).
answer(1) :- asked(cards_seen(Hero)), not can(Hero, resourceful).
decides(hero_resourceful, 0, none) :- asked(cards_seen(_)).
decides(special_starting_cards, 1, none) :- asked(cards_seen(_)).
