% Answers, reasons and events about the Heroes' abilities, and new Heroes.

% For rules/hero-pack-one/hero_starting_cards.lp.
answer(Total) :- asked(starting_cards), Total = #sum { Count, Source : opening_cards(Source, Count) }.
bonus_only :- asked(starting_cards), not start(_), not free_cards(_).
decides(special_starting_cards, 0, none) :- asked(starting_cards), not bonus_only.
decides(setup_scenario, 1, bonus) :- asked(starting_cards), not start(_).

% For rules/hero-pack-one/jade.lp.
permits(jade_youth, Move, none) :- verb(heal, _, Move).
happens(jade_youth, 0, heals(Hero)) :- plays(heal, Hero).

% For rules/hero-pack-one/mr_goddard.lp.
answer(true) :- asked(has_fire(Piece)), equipped(Piece, fire).
answer(false) :- asked(has_fire(Piece)), not equipped(Piece, fire).
decides(goddard_fire, 0, none) :- asked(has_fire(_)).
permits(goddard_quick_thinking, Move, none) :- verb(think, _, Move).
happens(goddard_quick_thinking, 0, trades(Hero, One, Other)) :- plays(think(One, Other, _), Hero).

% For rules/hero-pack-one/stacy.lp.
reckless_stop(Hero) :- can(Hero, reckless), stands(Hero, Space), pit(Space).
answer(1) :- asked(reckless(Hero)), reckless_stop(Hero).
answer(0) :- asked(reckless(Hero)), not reckless_stop(Hero).
decides(stacy_reckless, 0, none) :- asked(reckless(_)).

% For rules/base/hero_character_sheets.lp.
answer(Count) :- asked(cards_seen(Hero)), cards_seen(Hero, Count).
decides(hero_resourceful, 0, none) :- asked(cards_seen(_)).
decides(special_starting_cards, 1, none) :- asked(cards_seen(_)).

% For rules/base/placing_new_heroes.lp.
permits(special_replenish, Move, none) :- verb((replace; decline), _, Move), replenishing.
permits(hero_new_hero, Move, none) :- verb((replace; decline), _, Move).
happens(hero_new_hero, 0, enters(Name, Space)) :- plays(replace(Name), _), enters(Name, hero, Space).
happens(special_replenish, 0, declined) :- plays(decline, _).

% For the base Heroes' starts and Items.
permits(hero_start, Move, none) :- played(Move), sheet_start(_).
happens(hero_sidearm, 1, takes(Name, Item)) :- issued(Name, Item), fetched_from(Item, _).
