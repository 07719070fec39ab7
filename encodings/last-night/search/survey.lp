% What a search must be told, and what it takes for granted.
rounds_left(Sun) :- pass(survey), sun(Sun), in_force(turn_sun).
rounds_left(Sun) :- fair_dice, pass(list), sun(Sun), in_force(turn_sun).
needs(sun) :- pass(survey), unknown(sun), in_force(turn_sun).
needs(Key) :- pass(survey), key_for(Place, Key), not start(Place).
needs(Key) :- pass(survey), key_for(Place, Key), destination(Place).
needs(ankle_penalty) :- pass(survey), twisted_ankle(_), unknown(ankle_penalty).
needs(bouts(Hero)) :- pass(survey), unclear_share(Hero).
needs(spawn_roll) :- pass(survey), spawn_roll_made, unknown(spawn_roll).
needs(health(Piece)) :- asked(certain; likely; chance), perilous, unknown(health(Piece)).
needs(health(Zombie)) :- asked(possible), undead(Zombie), unknown(health(Zombie)).

% A simulation may deal the decks. Each then holds all of its cards that the position does not show.
decks_offered(basic; advanced).
sets(deck_size(Size)) :- pass(survey), decks_wanted(Size).

% Any other search tracks no pile, and plays no card that is waiting.
piles_aside :- pass(survey), not with_cards.
forgets(hero_hand; zombie_hand; green_hand; brown_hand; hero_deck; zombie_deck; deck_size) :- piles_aside.
forgets(hero_discards; zombie_discards; declared; to_strip; to_advance; advanced; drew_up; had_discard) :- piles_aside.
forgets(to_draw(Player)) :- piles_aside, to_draw(Player, _).
forgets(step) :- piles_aside, step(draw).
forgets(undo; drawn_by) :- piles_aside.
assumes(no_piles) :- piles_aside, tracked(_).
assumes(no_piles) :- piles_aside, declared(_, _).

% It can find no plan if the objectives call for cards that cannot be drawn, or the deck would run out first.
no_plan(needs_cards) :- pass(survey), cards_lacking(_, _), not may_forage(_, _), not card_due(_).
no_plan(needs_cards) :-
    pass(survey), cards_lacking(Need, Count), #sum { Left, Card : supplies(Card, Need), drawable(Card, Left) } < Count.
no_plan(deck_runs_out) :-
    pass(survey), on_table(Card, _), effects(Card, _, strip_each_turn, _), pile_size(deck(heroes), Size), sun(Sun),
    Size <= Sun + 4.

% It proves nothing where a card that the objectives call for might be drawn.
wants_cards :- useful(_, _).
wants_cards :- must_collect(_, _, _).
may_draw :- plot(_, _).
may_draw :- card_due(_).
may_draw :- pit(_), can(_, reckless).
may_draw :- could_think(_).
may_draw :- perilous, spare(_).
may_draw :- replacements(_, _).
inexact :- pass(survey), wants_cards, may_draw.

dispute_matters(token_taken_over) :- pass(survey), taken_over(Building), hidden(Building).
dispute_matters(reveal_taken_over) :- pass(survey), shut_out(_, Building), hidden(Building).
dispute_matters(pick_up) :- pass(survey), underfoot(_).

% These readings only take moves away, so they matter only to a plan that may use such a move.
involved(Name) :- recorded(Name).
involved(Name) :- pass(survey), not recorded(_), spare(Name).
involved(Name) :- pass(survey), not recorded(_), hero(Name).
handing :- recorded(give; take).
handing :- pass(survey), not recorded(_).
recruiting :- recorded(recruit; replace).
recruiting :- recorded(Name), spare(Name).
recruiting :- pass(survey), not recorded(_).
dispute_matters(found_hero_acts) :- hidden(_), spare(_), recruiting.
dispute_matters(victor_markers) :- handing, distrusts(Hero), involved(Hero).
dispute_matters(victor_markers) :- recorded(give; take), recorded(Name), spare(Name), printed(distrust(Name)).

% These change the odds of a fight, or when a win is judged.
dispute_matters(jade_doubles) :- asked(chance), perilous, abilities(_, rebellious).
dispute_matters(jade_company) :- asked(chance), perilous, abilities(Hero, rebellious), hero(Other), Other != Hero.
dispute_matters(joseph_weapons) :-
    asked(chance), perilous, skilled(_, no_guns), items(_, Item, _), traits(Item, hand_weapon).
dispute_matters(win_timing) :- asked(chance), perilous, judged_when(turn_end), #count { Hero : hero(Hero) } > 2.
dispute_matters(free_space) :- asked(chance), perilous, taken_over(_).

% By one reading, such a marker could never have been placed.
drops(taken_over(Building)) :- pass(survey), taken_over(Building), hidden(Building), reading(token_taken_over, barred).

assumes(no_cards) :- asked(possible; certain; chance), not draws_cards.
assumes(objective_cards) :- draws_cards.
draws_cards :- asked(possible), cards_lacking(_, _).
assumes(no_cards) :- asked(likely), not with_cards, not draw_table(_).
assumes(careful_heroes) :- asked(likely), careful.
assumes(careless_heroes) :- asked(likely), careless.
assumes(zombie_policy) :- asked(likely).
assumes(card_policy) :- asked(likely), with_cards.
assumes(cards_wanted) :- asked(likely), not with_cards, not draw_table(_), cards_lacking(_, _).
assumes(heroes_first) :- pass(survey), hero(_), not in_hero_turn, not in_zombie_turn, not heros_go, not setting_up.
relaxes(no_zombies) :- pass(survey), perilous, to_fetch.
relaxes(any_replacement) :- pass(survey), perilous, spare(_), to_fetch, not preset(ordinary).
relaxes(no_locks) :- pass(survey), locked(_, _), to_fetch.
relaxes(any_item) :- pass(survey), wants_cards.
relaxes(fair_weather) :- pass(survey), to_fetch, modifies(_, hero_move, _, _).
relaxes(open_windows) :- pass(survey), to_fetch, may_climb(_).
relaxes(easy_kills) :- pass(survey), hunting.
