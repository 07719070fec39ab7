% Answers, reasons and events about cards.

% For rules/hero-pack-one/sacrifice.lp.
permits((sacrifice_timing; sacrifice_cost), Move, none) :- verb(sacrifice, _, Move).
happens(sacrifice_not_killed, 0, returned(Zombie)) :- offered(Zombie).
answer(0) :- asked(sacrifice_kills(_)), not sacrifice_is_a_kill.
answer(Count) :- asked(sacrifice_kills(Count)), sacrifice_is_a_kill.
decides(sacrifice_not_killed, 0, none) :- asked(sacrifice_kills(_)).

% For rules/hero-pack-one/questions_and_clarifications.lp.
answer(false) :- asked(heroic_sacrifice(Fate)), heroic_sacrifice_fails(Fate).
answer(true) :- asked(heroic_sacrifice(Fate)), not heroic_sacrifice_fails(Fate).
decides(card_heroic_sacrifice, 0, none) :- asked(heroic_sacrifice(_)).
happens(card_wrench, 2, may_discard) :- decided(_, _), is_told(wrench), prevails.
answer(false) :- asked(wrench(Use)), wrench_fails(Use).
answer(true) :- asked(wrench(Use)), not wrench_fails(Use).
decides(card_wrench, 0, none) :- asked(wrench(_)).

% For cards/playing.lp and timing.lp.
permits(Rule, Move, none) :- lays(Move, _, Card), card_rule(Card, Rule).
permits(Rule, Move, none) :- fitting(Move, Try), timed(Try, Moment), moment_rule(Moment, Rule).
happens(Rule, -4, played(Card, Target)) :- enacts(Card, _), from_the_hand(Card), enacted_rule(Rule), played_on(Target).
happens(Rule, -4, plays(Card)) :-
    enacts(Card, _), from_the_hand(Card), enacted_rule(Rule), goes_ahead(_), not played_on(_).
happens(Rule, -4, fizzles(Card)) :- enacts(Card, _), enacted_rule(Rule), not goes_ahead(_), not earns_cards(_, Rule, _).
happens(Rule, -4, plays(Card)) :- enacts(Card, _), enacted_rule(Rule), not goes_ahead(_), earns_cards(_, Rule, _).
happens(Rule, -4, uses(Hero, Item)) :- enacts(Item, _), enacted_by(Hero), enacted_rule(Rule), played_on(Hero).
happens(Rule, -4, uses_on(Hero, Item, Target)) :-
    enacts(Item, _), enacted_by(Hero), hero(Hero), enacted_rule(Rule), played_on(Target), Target != Hero.
happens(Rule, -3, fails(Roll)) :- roll_fails, enacted_rule(Rule), die(rolled, 1, Roll).
happens(Rule, 5, reshuffled(Card)) :- reshuffled(Card), enacted_rule(Rule).
happens(cards_play_immediately, 0, declared(Card)) :- plays(declare(Card, _), _).

% For cards/lasting_cards.lp and cancelling.lp.
taken_off(Card, Where) :- cancels(Card, Where).
taken_off(Card, Where) :- played(Move), removes(Move, Card, Where).
permits(cards_cancel, Move, none) :- fitting(Move, Try), does(Try, cancel_card, _).
permits(cards_cancel, Move, none) :- verb((cancel; rewind), _, Move).
permits(Rule, Move, none) :- tries(cancel(Card, _), _, Move), card_rule(Card, Rule).
happens(Rule, 0, cancelled(Card, Where)) :-
    taken_off(Card, Where), card_rule(Card, Rule), lies_on(Card, Where), Where != none.
happens(cards_cancel, 0, cancels(Card)) :- taken_off(Card, (none; in(hand))).
happens(Rule, 1, banished(Card)) :- banished(Card), enacted_rule(Rule).
happens(cards_cancel, 0, rewound(Card)) :- plays(rewind, _), last_card(Card).
ends_by_itself(Card, Where) :-
    leaves_play(Card, Where, _), not taken_off(Card, Where), not gone(Where), not one_stays(Card, Where),
    not lasts(Card, _, move), not lasts(Card, _, fight).
happens(Rule, 8, ends(Card)) :- ends_by_itself(Card, none), card_rule(Card, Rule).
happens(Rule, 8, ends_on(Card, Where)) :- ends_by_itself(Card, Where), Where != none, card_rule(Card, Rule).

% For cards/hero_effects.lp.
happens(Rule, 0, heals(Hero, Left)) :- heals(Hero, Left), enacted_rule(Rule).
happens(Rule, 0, skips(Hero)) :- loses_turn(Hero), enacted_rule(Rule).
happens(Rule, 0, sent(Hero, Building)) :- sends(Hero, Building), enacted_rule(Rule).
happens(Rule, 0, new_roll(Roll)) :- effect(reroll_move, _), die(rolled, 1, Roll), enacted_rule(Rule).
happens(Rule, 0, keeps(Hero, Item)) :- regains(Hero, Item), enacted_rule(Rule).
happens(Rule, 0, holds_up(Item)) :- retested(Hero, Item), not wears_out(Hero, Item, _), enacted_rule(Rule).

% For cards/board_effects.lp and explosives.lp.
happens(Rule, 0, appears(Name, Space)) :- appears_on(Index, Space), fresh(Index, Name), enacted_rule(Rule).
happens(Rule, 0, pool_empty) :- effect((place_zombie; fill_building), _), actor_room(0), enacted_rule(Rule).
happens(Rule, 0, dug(Space)) :- digs(Space), enacted_rule(Rule).
happens(Rule, -1, returns(Zombie)) :- recycled(Zombie), enacted_rule(Rule).
happens(card_rotten_bodies, 0, returns(Zombie)) :- returns(Zombie).
happens(Rule, 1, to_remove(Count)) :- sets(to_remove(Count)), Count > 0, enacted_rule(Rule).
happens(Rule, 1, to_advance(Count)) :- amount(advance, Count), enacted_rule(Rule).
happens(Rule, 1, to_push(Zombie)) :- enacted(Try), near_zombie(Try, Zombie), enacted_rule(Rule).
happens(Rule, 0, poured(Space)) :- effect(place_gas, _), played_on(Space), enacted_rule(Rule).
permits(card_rotten_bodies, Move, none) :- verb(remove, _, Move).
permits(card_relentless_advance, Move, none) :- verb(advance, _, Move).
permits(item_fire_extinguisher, Move, none) :- verb(push, _, Move).
happens(card_relentless_advance, 0, steps(Zombie, To)) :- plays(advance(_), Zombie), moves_to(Zombie, To).
happens(item_fire_extinguisher, 0, steps(Zombie, To)) :- plays(push(Zombie, _), _), moves_to(Zombie, To).
permits(item_old_betsy, Move, none) :- played(Move), breaking_away(_).
decides(item_old_betsy, 0, none) :- asked(destinations(Zombie, _)), with_betsy(Zombie).
happens(item_old_betsy, -1, dogged(Zombie)) :- dogged(Zombie).
happens(item_old_betsy, -1, slips(Zombie)) :- breaking_away(Zombie), not dogged(Zombie).
permits(Rule, Move, none) :- throws(Move, _, Item, _), card_rule(Item, Rule).
happens(Rule, 0, thrown(Hero, Item, Space)) :- lobbed(Hero, Item, Space), plays(shoot(_, _), _), card_rule(Item, Rule).

% For cards/modifiers.lp. A card that changes a number is cited with that number.
moving(Piece) :- asked(movement(Piece, _); destinations(Piece, _); enters(Piece, _); route(Piece, _)).
moving(Piece) :- weighed(reach(Piece, _)).
alters_moves(Rule, Piece) :- affects(Rule, (move_by_die; through_walls), Piece), kind(Piece, _).
alters_moves(Rule, Zombie) :- walled_in(Rule), undead(Zombie).
decides(Rule, 0, none) :- moving(Piece), alters_moves(Rule, Piece).
decides(Rule, -1, rooted(Piece)) :- moving(Piece), rooted(Rule, Piece).
permits(Rule, Move, none) :- verb((move; roll), Piece, Move), alters_moves(Rule, Piece).
swayed(Rule, 0, edge(Points)) :- zombie_edge(Rule, Points).
swayed(Rule, 0, needs_no_doubles) :- kills_by(Rule).
swayed(Rule, 0, beyond_harm) :- cannot_kill(Rule).
swayed(Rule, 0, unhurt(Hero)) :- brawler(Hero), beaten, affects(Rule, no_wound, Hero).
swayed(Rule, 1, will_turn(Hero)) :- brawler(Hero), result(hero_wounded), affects(Rule, turns_on_wound, Hero).
happens(Rule, 3, deathless(Zombie)) :- fatal(Zombie), deathless(Rule, Zombie).
decides(Rule, 0, deathless(Zombie)) :- weighed(shoot(_, Zombie, _)), deathless(Rule, Zombie).
decides(Rule, 3, none) :-
    judged, brawler(Hero), foe(Hero, Zombie), dormant(Card, Use, Zombie), while(Card, Use, zombie_hero),
    card_rule(Card, Rule),
    together(Hero, Other), kind(Other, zombie_hero).

% A card for a fight that is not open waits for it.
happens(Rule, 1, next_fight(Piece)) :-
    stays_out(Card), lasts(Card, _, fight), played_on(Piece), not open_hero(_), enacted_rule(Rule).
decides(fight_open, -1, afresh) :- weighed(fight(Hero)), open_hero(Hero).
