% What has just happened, which a card may answer. A search that plays no cards keeps none of this.
noting :- played(_), not reactions_aside, not loose_cards.
just_involved(Thing) :- last_user(Thing).
just_involved(Thing) :- killed_with(Thing).
just_involved(Thing) :- gun_lost(Thing).
just_involved(Thing) :- unbroken(Thing).

% It is forgotten at the next move, but not at the end of a go or a turn. A card leaves the chance to react open.
play_moves_on :- played(Move), verb(Verb, _, Move), Verb != end, Verb != continue, Verb != rewind.
moment_passes :- play_moves_on, played(Move), not lays(Move, _, _).
forgets(last_card; last_card_rolled; undo) :- play_moves_on, last_card(_), not another_chance.
forgets(last_card; last_card_rolled; undo) :- last_card(_), plays(end, Who), not forced(move(Who, end)).
forgets(just_wounded; just_bitten) :- moment_passes, just_wounded(_).
forgets(last_user; killed_with; gun_lost; unbroken) :- moment_passes, last_user(_).
forgets(zombie_turn_just_ended) :- moment_passes, zombie_turn_just_ended.
forgets(zombie_turn_just_ended) :- proceeds(dusk), zombie_turn_just_ended.
drops(just_wounded(Hero)) :- falls(Hero), just_wounded(Hero).
forgets(last_user; killed_with; gun_lost; unbroken) :- falls(Hero), last_user(Hero).

% A roll to cancel leaves a card that still lies in play open to another try.
another_chance :-
    enacted(Try), does(Try, cancel_card, _), card_rolled, last_card(Card), lies_on(Card, _), not undo(_, _).

% The card that is played. If it does its work at once and with no roll, it can be taken back when it is cancelled.
sets(last_card(Card)) :- noting, enacts(Card, _), from_the_hand(Card), not another_chance.
card_rolled :- enacts(_, _), rolls(rolled, Count, _), Count > 0.
card_rolled :- goes_ahead(Try), aimed(Try, random_building).
sets(last_card_rolled) :- noting, enacts(Card, _), from_the_hand(Card), card_rolled, not another_chance.
remembers(undo) :- noting, enacts(Card, _), from_the_hand(Card), not stays_out(Card), not card_rolled.

% A wound.
sets(just_wounded(Hero)) :- noting, hurt(Hero), hero(Hero), not falls(Hero).
sets(just_bitten) :- noting, decided(Hero, _), hurt(Hero), not falls(Hero).
sets(just_bitten) :- noting, effect(wound, _), enacted_by(zombies), played_on(Hero), not falls(Hero).
drops(just_wounded(Hero)) :- enacted(Try), timed(Try, (wound; zombie_wound)), played_on(Hero).

% A Gun that kills or is lost, and a hand weapon that survives its break roll.
notes(Hero, killed_with(Item)) :- firing(Hero, Item), card_keyword(Item, gun), destroyed(_).
notes(Hero, gun_lost(Item)) :- loses_item(_, Hero, Item), card_keyword(Item, gun), not plays(discard(_), _).
notes(Hero, unbroken(Item)) :-
    break_test(Hero, Item), not wears_out(Hero, Item, _), Item <= Other : break_test(Hero, Other).
sets(last_user(Hero); Fact) :- noting, notes(Hero, Fact), not falls(Hero).
forgets(killed_with; gun_lost; unbroken) :- notes(_, _), last_user(_).
forgets(killed_with) :- enacted(Try), timed(Try, gun_kill).
forgets(gun_lost) :- enacted(Try), timed(Try, gun_lost).
forgets(unbroken) :- enacted(Try), timed(Try, break_roll).

% The end of the Zombie Turn.
sets(zombie_turn_just_ended) :- noting, zombie_turn_ends.
