% Who is on the board, and what they have.

% Each piece stands on the space that holds its square.
hero(Piece) :- kind(Piece, hero).
undead(Piece) :- kind(Piece, (zombie; zombie_hero)).
stands(Piece, Space) :- at(Piece, Square), space_of(Square, Space).
hero_space(Space) :- hero(Hero), stands(Hero, Space).
zombie_space(Space) :- undead(Zombie), stands(Zombie, Space).
together(One, Other) :- hero(One), stands(One, Space), stands(Other, Space), One != Other.

% The piece is on one of the building's spaces.
inside(Piece, Building) :- at(Piece, Square), plot(Building, Square).

% Each ability answers to a rule, and a Hero can use it while that rule is in force.
ability_rule(youth, jade_youth; fire, goddard_fire; quick_thinking, goddard_quick_thinking).
ability_rule(daring, stacy_daring; reckless, stacy_reckless; lock_pick, victor_lock_pick; rage, victor_rage).
ability_rule(track_star, hero_track_star; resourceful, hero_resourceful; wins_ties, hero_wins_ties).
has_ability(Hero, Ability) :- abilities(Hero, Ability).
can(Hero, Ability) :- has_ability(Hero, Ability), ability_rule(Ability, Rule), in_force(Rule).

% She is skilled in the abilities that a format 1 record was played without. Each is named, so that it can be sliced
% away.
skilled(Hero, blitz) :- abilities(Hero, blitz), in_force(hero_blitz), not loose_cards.
skilled(Hero, handy) :- abilities(Hero, handy), in_force(hero_handy), not loose_cards.
skilled(Hero, no_guns) :- abilities(Hero, no_guns), in_force(hero_no_guns), not loose_cards.
skilled(Hero, man_of_action) :- abilities(Hero, man_of_action), in_force(hero_man_of_action), not loose_cards.
skilled(Hero, strength_of_spirit) :-
    abilities(Hero, strength_of_spirit), in_force(hero_strength_of_spirit), not loose_cards.

% She is equipped with the traits of all that she holds.
holds(Hero, Item) :- items(Hero, Item, _).
equipped(Hero, Trait) :- holds(Hero, Item), traits(Item, Trait).

% The character sheets that are not in use.
spare(Name) :- spare_heroes(Name).
spare(Name) :- unknown(spare_heroes), printed(kind(Name, hero)), not kind(Name, _).

% Once a Hero or a Zombie Hero comes or goes, the list is written out, so that the dead do not return.
relists :- enters(_, _, _).
relists :- falls(_).
relists :- removed(Zombie), kind(Zombie, zombie_hero).
empties(spare_heroes) :- relists.
sets(spare_heroes(Name)) :- relists, spare(Name), not enters(Name, _, _).
sets(kind(Name, Kind)) :- enters(Name, Kind, _).
moves_to(Name, Space) :- enters(Name, _, Space).
