% Objectives that are incomplete, or that no play could meet. Each is worded in faults.yaml.

fault(incomplete, gather_at, of(heroes)) :- gather_at(_), not gather_goal(_).
fault(incomplete, gather_goal, of(at)) :- gathering, not gather_at(_).
fault(nothing_to_bring, bring_at, none) :-
    written(bring_at), not keys_goal, not townsfolk_goal(_), not item_goal(_, _).
fault(incomplete, keys_goal, of(at)) :- keys_goal, not bring_at(_).
fault(incomplete, townsfolk_goal, of(at)) :- townsfolk_goal(Count), Count != 0, not bring_at(_).
fault(incomplete, item_goal, of(at)) :- item_goal(_, _), not bring_at(_).
fault(incomplete, spend_at, of(item)) :- spend_at(_), not spend_item(_).
fault(incomplete, spend_item, of(at)) :- spend_item(_), not spend_at(_).
fault(incomplete, spend_goal, of(item)) :- spend_goal(Count), Count > 0, not spend_item(_), not spend_at(_).
fault(incomplete, collect_keyword, of(cards)) :- collect_keyword(_), not collect_goal(_).
fault(incomplete, collect_goal, of(keyword)) :- collect_goal(Count), Count > 0, not collect_keyword(_).
fault(incomplete, destroy_with, of(pits)) :- destroy_with(_), not destroy_goal(_).
fault(incomplete, occupy_at, of(zombies)) :- occupy_at(_), not occupy_goal(_).
fault(incomplete, occupy_goal, of(at)) :- occupy_goal(Count), Count > 0, not occupy_at(_).

% A position may leave out whatever its question does not need. So a bundled scenario is held against the board only
% when a game is dealt, but an objective that the position gives is held against it always.
checked(Key) :- written(Key).
checked(occupy_at; destroy_goal; reveal_goal) :- dealing.
place_key(start, Place) :- start(Place).
place_key(gather_at, Place) :- gather_at(Place).
place_key(bring_at, Place) :- bring_at(Place).
place_key(spend_at, Place) :- spend_at(Place).
place_key(occupy_at, Place) :- occupy_at(Place).
fault(no_place, Key, of(Place)) :- checked(Key), place_key(Key, Place), unplaced(Place).

% No limit below falls as a game goes on, so a position that passes never leads to one that fails.
may_give(Number, (new_hero; zombie_hero)) :- token_means(Number, roll).
may_give(Number, townsfolk) :- token_means(Number, roll), Number > 1.
may_give(Number, Find) :- token_means(Number, Find).
fault(too_many_heroes, gather_goal, of(Most + Found)) :-
    checked(gather_goal), gather_goal(Count), Count != all, Found = #count { Number : may_give(Number, new_hero) },
    Team = #sum { 1, Hero : hero(Hero); Dead : heroes_killed(Dead) }, Most = #max { 4; Team }, Count > Most + Found.
fault(too_many_townsfolk, townsfolk_goal, of(Most)) :-
    checked(townsfolk_goal), townsfolk_goal(Count), Count != all, Count > Most,
    Most = #sum {
        Each, Hero : townsfolk(Hero, Each); Each, Square : dropped_townsfolk(Square, Each);
        1, Number : may_give(Number, townsfolk)
    }.
pits_in_all(Count) :- checked(destroy_goal), Count = #sum { 1, Pit : pit(Pit); Razed : pits_destroyed(Razed) }.
fault(too_few_pits, destroy_goal, of(Pits)) :- destroy_goal(Count), Count != all, pits_in_all(Pits), Count > Pits.
fault(too_few_pits, destroy_goal, of(0)) :- destroy_goal(all), pits_in_all(0).
fault(too_few_buildings, reveal_goal, of(Most)) :-
    checked(reveal_goal), reveal_goal(Count), Count != all, Count > Most, not tokens_seen(_),
    Most = #count { Building : plot(Building, _), not the_manor(Building); Building : token(Building, _) }.
fault(tokens_off, reveal_goal, none) :-
    written(reveal_goal), reveal_goal(Count), Count != all, Count > 0, not calls_for_tokens.
fault(too_many_occupiers, occupy_goal, of(Pool + Enough - 1 + Found)) :-
    checked(occupy_goal), occupy_goal(Count), pool(Pool), kills_to_win(Enough),
    Found = #count { Number : may_give(Number, zombie_hero) }, Count > Pool + Enough - 1 + Found.

% Cards that an objective names.
fault(no_keyword, collect_keyword, of(Keyword)) :- collect_keyword(Keyword), not card_keyword(_, Keyword).
fault(no_charge, destroy_with, of(Wanted)) :- destroy_with(Wanted), not charge(_).
uncarried(Card) :- traits(Card, (event; zombie_card; ability)).
uncarried(fire).
fault(not_an_item, item_goal, of(Card)) :- item_goal(Card, _), uncarried(Card).
fault(not_an_item, spend_item, of(Card)) :- spend_item(Card), uncarried(Card).
fault(not_an_item, items(Hero), of(Card)) :- items(Hero, Card, _), traits(Card, (event; zombie_card; ability)).
fault(innate_fire, token_means(Number), none) :- token_means(Number, fire).
fault(not_an_event, collected, of(Card)) :- collected(Card, _), not traits(Card, event).
fault(two_keys_tokens, token_means(Number), none) :-
    token_means(Number, keys), token_means(Other, keys), Other < Number.
