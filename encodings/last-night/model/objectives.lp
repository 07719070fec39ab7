% What the Heroes still lack, for each kind of objective. rules/base/scenario_card.lp says which of them are set.

% A Hero is at a place when she is on one of its spaces.
is_at(Hero, Place) :- hero(Hero), stands(Hero, Space), site(Place, Space).

% Kills.
kills_made(Count) :- must_kill(_, _), Count = #sum { Each : zombies_killed(Each) }.
lacking(Rule, few_kills(Made, Count)) :- must_kill(Rule, Count), kills_made(Made), Made < Count.

% objective.gather, or hunt.victory: Heroes in one place.
gathered(Place, Count) :- must_gather(_, Place, _), site(Place, _), Count = #count { Hero : is_at(Hero, Place) }.
lacking(Rule, too_few(Place, Count, There)) :-
    must_gather(Rule, Place, Count), Count != all, gathered(Place, There), There < Count.
lacking(Rule, away(Place, Hero)) :- must_gather(Rule, Place, all), site(Place, _), hero(Hero), not is_at(Hero, Place).
lacking(Rule, too_few(Place, 1, 0)) :- must_gather(Rule, Place, all), not hero(_).

% objective.bring, or hunt.keys: the Keys marker, which a Hero there must carry.
keys_at(Place) :- is_at(Hero, Place), keys(Hero).
lacking(Rule, no_keys(Place)) :- must_bring(Rule, Place, keys, _), site(Place, _), not keys_at(Place).

% objective.bring, or hunt.victory: Townsfolk, who may be carried or lie there.
lacking(Rule, escort_away(Place, Hero)) :-
    must_bring(Rule, Place, townsfolk, all), site(Place, _), carries(Hero, townsfolk), not is_at(Hero, Place).
lacking(Rule, left_behind(Square)) :-
    must_bring(Rule, Place, townsfolk, all), site(Place, _), dropped_townsfolk(Square, _), space_of(Square, Space),
    not site(Place, Space).
lacking(Rule, few_townsfolk(Place, Count, There)) :-
    must_bring(Rule, Place, townsfolk, Count), Count != all, site(Place, _), There < Count,
    There = #sum {
        Each, Hero : townsfolk(Hero, Each), is_at(Hero, Place);
        Each, Square : dropped_townsfolk(Square, Each), space_of(Square, Space), site(Place, Space)
    }.

% Items, which Heroes there must hold.
lacking(Rule, few_items(Place, Item, Count, There)) :-
    must_bring(Rule, Place, item(Item), Count), site(Place, _), There < Count,
    There = #sum { Each, Hero : items(Hero, Item, Each), is_at(Hero, Place) }.

% Turns and Items spent.
spendings_made(Count) :- must_spend(_, _, _, _), Count = #sum { Each : items_spent(Each) }.
lacking(Rule, unspent(Place, Item, Count, Made)) :-
    must_spend(Rule, Place, Item, Count), spendings_made(Made), Made < Count.

% Cards with a keyword. An ability that stands in for a card counts while its Hero lives, as goddard.fire says.
cards_held(Count) :-
    must_collect(_, Keyword, _),
    Count = #sum {
        Each, Hero, Card : items(Hero, Card, Each), card_keyword(Card, Keyword);
        Each, Card : collected(Card, Each), card_keyword(Card, Keyword);
        1, Hero, fire : can(Hero, fire), card_keyword(fire, Keyword)
    }.
lacking(Rule, few_cards(Keyword, Count, Held)) :- must_collect(Rule, Keyword, Count), cards_held(Held), Held < Count.

% Pits. To destroy all of them is to destroy one at the least.
pits_razed(Count) :- must_destroy(_, _), Count = #sum { Each : pits_destroyed(Each) }.
lacking(Rule, few_pits(Razed, Count)) :- must_destroy(Rule, Count), Count != all, pits_razed(Razed), Razed < Count.
lacking(Rule, pit_stands(Pit)) :- must_destroy(Rule, all), pit(Pit).
lacking(Rule, few_pits(0, 1)) :- must_destroy(Rule, all), not pit(_), pits_razed(0).

% objective.reveal, or hunt.all-tokens: Number Tokens. For all of them, none may be left hidden.
lacking(Rule, still_hidden(Building)) :- must_reveal(Rule, all), hidden(Building).
lacking(Rule, numbers_left) :- must_reveal(Rule, all), tokens_used, tokens_left(_), not hidden(_).
lacking(Rule, few_seen(Count)) :-
    must_reveal(Rule, all), tokens_used, not token(_, _), Count = #count { Number : tokens_seen(Number) },
    0 < Count < 6.
tokens_revealed(Count) :-
    must_reveal(_, Wanted), Wanted != all, FaceUp = #count { Building : token(Building, revealed) },
    Seen = #count { Number : tokens_seen(Number) }, Count = #max { FaceUp; Seen }.
lacking(Rule, few_revealed(Made, Count)) :- must_reveal(Rule, Count), tokens_revealed(Made), Made < Count.

% Daylight.
lacking(Rule, daylight(Sun)) :- must_survive(Rule), not nightfall, sun(Sun), not unknown(sun).
lacking(Rule, daylight_unknown) :- must_survive(Rule), not nightfall, unknown(sun).

% The objectives are met when nothing is lacking, and the board has each place that they name.
destination(Place) :- must_gather(_, Place, _).
destination(Place) :- must_bring(_, Place, _, _).
lost_destination(Place) :- destination(Place), unplaced(Place).
objectives_met :- has_objective, not lacking(_, _), not lost_destination(_).
