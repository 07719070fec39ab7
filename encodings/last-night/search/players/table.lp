% The set-up, whatever interrupts play, and what is reported at the end.

% The set-up is by lot, in the order that the rules give.
prefers(move(heroes, choose(Name)), 5900) :- advising, setting_up, candidate(choose(Name), heroes).
prefers(move(heroes, entrust(Hero)), 5800) :- advising, setting_up, candidate(entrust(Hero), heroes).
prefers(move(referee, hide(Building)), 5700) :- advising, setting_up, candidate(hide(Building), referee).
prefers(move(zombies, spawn), 5600) :- advising, setting_up, wants(zombies).

% So is any other option. A dead Hero is always replaced, and the Item that is worth least is the one to discard.
prefers(move(Piece, Action), 7000) :- advising, option(Action, Piece), Action != decline.
prefers(move(Hero, discard(Item)), 7100 - Worth) :- advising, option(discard(Item), Hero), card_worth(Item, Worth).
prefers(move(heroes, decline), 6900) :- advising, option(decline, heroes).

% What a card is worth to the Heroes.
weapon_worth(Item, 7) :- advising, traits(Item, ranged_weapon), not traits(Item, single_use).
weapon_worth(Item, 6) :- advising, traits(Item, hand_weapon), traits(Item, (kills_on_win; kills_on_six; swing)).
weapon_worth(Item, 3) :- advising, traits(Item, (hand_weapon; ranged_weapon)).
worth_at_least(Card, Worth) :- weapon_worth(Card, Worth).
worth_at_least(Card, 20) :- advising, search_item(Card).
worth_at_least(Card, 4) :- advising, effects(Card, _, heal, _).
worth_at_least(Card, 1) :- advising, side_of(Card, heroes).
card_worth(Card, Worth) :- worth_at_least(Card, Worth), Less <= Worth : worth_at_least(Card, Less).

margin(heroes_lost, Count) :- summing_up, kill_count(Count).
margin(health_left, Total) :-
    summing_up, Total = #sum { Health - Wounds, Hero : hero(Hero), health(Hero, Health), wound_count(Hero, Wounds) }.
margin(turns_left, Sun) :- summing_up, sun(Sun), in_force(turn_sun).
margin(zombies_killed, Count) :- summing_up, kills_made(Count).
margin(tokens_hidden, Count) :- summing_up, tokens_used, token(_, _), Count = #count { Building : hidden(Building) }.
margin(hero_cards_left, Count) :- summing_up, with_cards, pile_size(deck(heroes), Count).

% What usually comes next in the set-up. The engine draws one of these by lot.
likely_next(move(heroes, choose(Name))) :-
    batched, plays(choose(Last), _), not with_cards, spare(Name), Name != Last, #count { Hero : hero(Hero) } < 3.
likely_next(move(referee, hide(Building))) :-
    batched, plays((entrust(_); hide(_)), _), tokens_used, tokenless(Building), not plays(hide(Building), referee),
    #count { Other : token(Other, _) } < 5.
