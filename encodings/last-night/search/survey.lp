% What a search must be told, and what it takes for granted.
rounds_left(Sun) :- pass(survey), sun(Sun), in_force(turn_sun).
needs(sun) :- pass(survey), unknown(sun), in_force(turn_sun).
needs(Key) :- pass(survey), key_for(Place, Key), not start(Place).
needs(Key) :- pass(survey), key_for(Place, Key), destination(Place).
needs(ankle_penalty) :- pass(survey), twisted_ankle(_), unknown(ankle_penalty).
needs(bouts(Hero)) :- pass(survey), unclear_share(Hero).
needs(spawn_roll) :- pass(survey), spawn_roll_made, unknown(spawn_roll).
needs(health(Piece)) :- asked(certain; likely), perilous, unknown(health(Piece)).
needs(health(Zombie)) :- asked(possible), undead(Zombie), unknown(health(Zombie)).

% A search draws no card. It can find no plan if the objectives call for more than are held or lie under tokens.
in_stock(Card, Hero, Count) :- pass(survey), items(Hero, Card, Count).
in_stock(fire, Hero, 1) :- pass(survey), can(Hero, fire).
in_stock(Card, team, Count) :- pass(survey), collected(Card, Count).
in_stock(Card, token(Number), 1) :- pass(survey), may_find(Number, Card).
no_plan(needs_cards) :-
    pass(survey), useful(Item, (bring; spend)),
    #sum { Count, brought : must_bring(_, _, item(Item), Count);
           Count - Made, spent : lacking(_, unspent(_, Item, Count, Made));
           -Count, Source : in_stock(Item, Source, Count) } > 0.
no_plan(needs_cards) :-
    pass(survey), must_destroy(_, _), destroy_with(_), not firebrand(_),
    #sum { Count - Razed : lacking(_, few_pits(Razed, Count)); 1, Pit : lacking(_, pit_stands(Pit));
           -Count, Item, Source : in_stock(Item, Source, Count), charge(Item) } > 0.
no_plan(needs_cards) :-
    pass(survey), must_collect(_, Keyword, Wanted),
    #sum { Count, Card, Source : in_stock(Card, Source, Count), card_keyword(Card, Keyword) } < Wanted.

% Nor does it prove anything where a card that the objectives call for might be drawn.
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

% By one reading, such a marker could never have been placed.
drops(taken_over(Building)) :- pass(survey), taken_over(Building), hidden(Building), reading(token_taken_over, barred).

assumes(no_cards) :- asked(possible; certain).
assumes(hero_policy; zombie_policy) :- asked(likely).
assumes(heroes_first) :- pass(survey), hero(_), not in_hero_turn, not in_zombie_turn, not heros_go, not setting_up.
relaxes(no_zombies) :- pass(survey), perilous, to_fetch.
relaxes(any_replacement) :- pass(survey), perilous, spare(_), to_fetch, not preset(ordinary).
relaxes(no_locks) :- pass(survey), locked(_, _), to_fetch.
relaxes(any_item) :- pass(survey), wants_cards.
relaxes(easy_kills) :- pass(survey), hunting.
