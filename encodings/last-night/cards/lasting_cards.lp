% Last Night on Earth base rulebook, Remains in Play: where a card lies while it lasts, and when it goes.

% A card lies on a piece, a building or a door, or on `none` if it concerns everyone.
copies_on(Card, Piece, Count) :- attached(Piece, Card, Count).
copies_on(Card, none, Count) :- on_table(Card, Count).
copies_on(Card, Where, 1) :- marked(Card, Where).
lies_on(Card, Where) :- copies_on(Card, Where, _).

% The use that put it there.
lasting(Card, Use, Piece, Count) :-
    attached(Piece, Card, Count), lasts(Card, Use, _), target(Card, Use, (hero; zombie)).
lasting(Card, Use, none, Count) :-
    on_table(Card, Count), lasts(Card, Use, _), not target(Card, Use, hero), not target(Card, Use, zombie).

% A card that is played comes to lie on its target.
on_a_piece :- played_on(Piece), kind(Piece, _).
comes_into_play(Card, Where) :- stays_out(Card), played_on(Where), has_a_key(Card).
comes_into_play(Card, Piece) :- stays_out(Card), played_on(Piece), kind(Piece, _).
comes_into_play(Card, none) :- stays_out(Card), not has_a_key(Card), not on_a_piece.
comes_into_play(Card, none) :- stays_out(Card), not played_on(_).
shift(on(Where), Card, played, 1) :- comes_into_play(Card, Where), not has_a_key(Card).
shift(on(none), Card, played, 1) :- comes_into_play(Card, none).

% cards.remains-in-play: such a card has no end of its own. Any other ends with its move, its fight or its turn.
expires(Card, Use, Where) :- lasting(Card, Use, Where, _), lasts(Card, Use, (move; fight; turn)), turn_ends.
expires(Card, Use, Where) :- lasting(Card, Use, Where, _), not in_force(cards_remains_in_play), turn_ends.
expires(Card, Use, Where) :- lasting(Card, Use, Where, _), lasts(Card, Use, next_zombie_turn), proceeds(dusk).
expires(Card, Use, Where) :- lasting(Card, Use, Where, _), lasts(Card, Use, next_hero_turn), zombie_turn_ends.
expires(Card, Use, Piece) :- lasting(Card, Use, Piece, _), lasts(Card, Use, move), plays(move(_), Piece).
expires(Card, Use, Where) :- lasting(Card, Use, Where, _), lasts(Card, Use, fight), out_of_the_fight(Where).

% One copy stays on a Hero with the right keyword.
one_stays(Card, Hero) :-
    lasting(Card, Use, Hero, _), stays_on(Card, Use, Keyword), keywords(Hero, Keyword), not falls(Hero).
leaves_play(Card, Where, Count) :-
    expires(Card, Use, Where), lasting(Card, Use, Where, Count), not one_stays(Card, Where).
leaves_play(Card, Where, Count - 1) :-
    expires(Card, Use, Where), lasting(Card, Use, Where, Count), one_stays(Card, Where), Count > 1.

% Its Hero may end it: by starting her go in company, by arriving, by Searching, or by a roll after a lost fight.
begins_go(Hero) :- played(Move), hero_step(Move, Hero, _), not has_done(Hero, move).
ends_it(Hero, company) :- begins_go(Hero), in_company(Hero).
ends_it(Hero, arrival) :- sent_to(Hero, Building), enters_space(Hero, Space), plot(Building, Space).
ends_it(Hero, search) :- played(Move), searches(Move, Hero).
leaves_play(Card, Hero, Count) :- lasting(Card, Use, Hero, Count), until(Card, Use, Ending), ends_it(Hero, Ending).
shaken(Card, Use, Hero) :-
    lasting(Card, Use, Hero, _), until(Card, Use, lost_fight), decided(Hero, _), beaten, not falls(Hero).
rolls(recover, 1, d6) :- shaken(Card, Use, _), shaken_off_on(Card, Use, _).
leaves_play(Card, Hero, Count) :-
    shaken(Card, Use, Hero), attached(Hero, Card, Count), die(recover, 1, Roll),
    Roll >= Lowest : shaken_off_on(Card, Use, Lowest).
leaves_play(Card, Hero, Count) :- shaken(Card, Use, Hero), attached(Hero, Card, Count), not shaken_off_on(Card, Use, _).

% The cards on a piece go when it dies or is removed.
gone(Piece) :- removed(Piece).
gone(Hero) :- falls(Hero).
leaves_play(Card, Piece, Count) :- gone(Piece), copies_on(Card, Piece, Count).

% A card that leaves play is discarded.
shift(on(Where), Card, left, -Count) :- leaves_play(Card, Where, Count), pile(on(Where), Card, _).
shift(discards(Side), Card, left(Where), Count) :-
    leaves_play(Card, Where, Count), side_of(Card, Side), not banished(Card).
forgets(sent_to(Hero)) :- leaves_play(Card, Hero, _), sent_to(Hero, _), effects(Card, _, errand, _).
