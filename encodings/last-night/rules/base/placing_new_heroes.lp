% Last Night on Earth base rulebook, Placing New Heroes During the Game.

% A replacement starts in the middle of the town, with a bonus card, or in a Random Building.
interruption(hero_new_hero, replace) :- replacements(_, _).
next_owed(Player, Count) :- replacements(Player, Count), Player <= Other : replacements(Other, _).
option(replace(Name), heroes) :- replacements(_, _), spare(Name).
option(decline, heroes) :- replacements(_, _).
forbids(hero_new_hero, Move, none_owed) :- verb((replace; decline), _, Move), not replacements(_, _).
forbids(hero_new_hero, Move, not_spare(Name)) :- tries(replace(Name), _, Move), not spare(Name).
forbids(hero_new_hero, Move, not_spare(Name)) :- tries(recruit(Name), _, Move), not spare(Name).
forbids(death_last_hero, Move, must_replace) :-
    verb(decline, _, Move), next_owed(Player, _), not controller(_, Player), spare(_).

% She goes to the hub, unless the move names a space of a building that is not Taken Over.
asks(at, hero_new_hero) :- plays(replace(_), _).
offers(at, Square) :- plays(replace(_), _), hub(Space), space_of(Square, Space), is_told(at).
offers(at, Space) :- plays(replace(_), _), hub(Space).
offers(at, Square) :- plays(replace(_), _), plot(Building, Square), not taken_over(Building).
offers(at, Square) :- plays(replace(_), _), told(at, _, Square), not in_force(hero_new_hero).
usual(at, Space) :- plays(replace(_), _), hub(Space), Space <= Other : hub(Other).
needs(truck) :- plays(replace(_), _), not offers(at, _).
enters(Name, hero, Space) :- plays(replace(Name), _), chosen(at, Square), space_of(Square, Space).
sets(replacements(Player, Count - 1)) :- plays((replace(_); decline), heroes), next_owed(Player, Count).
sets(player(Name, Player)) :- plays(replace(Name), _), next_owed(Player, _), Player != team.
earns_cards(Name, hero_new_hero, 1) :- plays(replace(Name), _), enters(Name, hero, Space), hub(Space).

% Whether a Hero who arrives during the Hero Turn has a go in it is disputed.
sets(acted(Name)) :- enters(Name, hero, _), side(heroes), not setting_up, reading(found_hero_acts, next_turn).
