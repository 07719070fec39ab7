% Last Night on Earth base rulebook, Canceling Cards and Fights: cancelling a card.

% A card is being played while it is pending, and until the next move after it.
being_played(Card) :- pending(Card).
being_played(Card) :- last_card(Card).

% cards.cancel: it may be cancelled then, or where it lies if it Remains in Play or has yet to have its effect.
remains(Card, Where) :- lasting(Card, Use, Where, _), lasts(Card, Use, in_play).
remains(Card, Where) :- marked(Card, Where), lasts(Card, _, in_play).
remains(Card, Hero) :- one_stays(Card, Hero).
cancellable(Card, Where) :- remains(Card, Where).
cancellable(Card, Where) :- lies_on(Card, Where), lasts(Card, _, (move; fight)).
cancellable(Card, Where) :- lies_on(Card, Where), last_card(Card).
cancellable(Card, Where) :- lies_on(Card, Where), not in_force(cards_cancel).

% The places at which this use could reach a card. The move may name the one that it lies on.
reaches(Try, Card, Where) :- considered(Try, Card), aimed(Try, card), cancellable(Card, Where).
reaches(Try, Card, Where) :- considered(Try, Card), limited(Try, Card), lies_on(Card, Where).
reaches(Try, Card, in(hand)) :- considered(Try, Card), aimed(Try, card), pending(Card).
reaches(Try, Card, in(discards)) :-
    considered(Try, Card), aimed(Try, card), last_card(Card), not lasts(Card, _, _), not pending(Card).
reaches(Try, Card, in(discards)) :-
    considered(Try, Card), aimed(Try, card), last_card(Card), undo(_, _), not pending(Card).
names_a_place(Try, Where) :- names(Try, Where), aimed(Try, card), lies_on(_, Where).
accepts(Try, Where) :- names_a_place(Try, Where).
passed_by(Try, Card, Where) :- reaches(Try, Card, Where), names_a_place(Try, Other), Other != Where.
passed_by(Try, Card, Where) :- reaches(Try, Card, Where), limited(Try, remains_in_play), not remains(Card, Where).
in_reach_at(Try, Card, Where) :- reaches(Try, Card, Where), not passed_by(Try, Card, Where).
flaw(Try, Card, not_in_play(Card)) :- considered(Try, Card), aimed(Try, card), not reaches(Try, Card, _).
flaw(Try, Card, not_there(Card)) :- reaches(Try, Card, _), not in_reach_at(Try, Card, _).

% It must be the other side's, and of a sort that this card cancels.
user_side(Try, zombies) :- user(Try, zombies).
user_side(Try, heroes) :- user(Try, Who), Who != zombies.
flaw(Try, Card, own_card(Card)) :- considered(Try, Card), aimed(Try, card), user_side(Try, Side), side_of(Card, Side).
of_that_sort(Try, Card) :- considered(Try, Card), limited(Try, (Card; remains_in_play)).
of_that_sort(Try, Card) :- considered(Try, Card), limited(Try, Word), traits(Card, Word).
of_that_sort(Try, Card) :- considered(Try, Card), limited(Try, Word), card_keyword(Card, Word).
flaw(Try, Card, wrong_sort(Card)) :-
    considered(Try, Card), aimed(Try, card), limited(Try, _), not of_that_sort(Try, Card).

% cards.cancel-roll: once it has caused a roll, only a card that Remains in Play can still be cancelled.
caused_a_roll(Card, Where) :- last_card(Card), last_card_rolled, in_reach_at(_, Card, Where), Where != in(hand).
caused_a_roll(Card, Piece) :-
    attached(Piece, Card, _), effects(Card, _, move_by_die, _), active(Piece), not unknown(roll).
caused_a_roll(Card, Hero) :- attached(Hero, Card, _), effects(Card, _, hero_dice, _), open_hero(Hero).
caused_a_roll(Card, Zombie) :- attached(Zombie, Card, _), effects(Card, _, zombie_dice, _), open_zombie(Zombie).
too_late_at(Card, Where) :- in_force(cards_cancel_roll), caused_a_roll(Card, Where), not remains(Card, Where).
may_cancel(Try, Card, Where) :- in_reach_at(Try, Card, Where), not too_late_at(Card, Where).
objection(Try, cards_cancel_roll, has_rolled(Card)) :-
    subject(Try, Card), aimed(Try, card), not may_cancel(Try, Card, _).

% The copy that is being played comes first. Of several that lie in play, the move must say which.
to_cancel(Card, Where) :- enacted(Try), played_on(Card), may_cancel(Try, Card, Where), Where = (in(hand); in(discards)).
to_cancel(Card, Where) :-
    enacted(Try), played_on(Card), may_cancel(Try, Card, Where), not may_cancel(Try, Card, in(_)).
several_copies :- to_cancel(Card, One), to_cancel(Card, Other), One < Other.
offers(targets, Where) :- several_copies, to_cancel(_, Where).
needs(detail(targets)) :- several_copies.
cancels(Card, Where) :- effect(cancel_card, _), to_cancel(Card, Where), not several_copies.

% cards.cancel: it is discarded, and any marker goes with it. Some cards put it out of the game instead.
banished(Card) :- cancels(Card, _), effect(banish, _).
shift(gone, Card, cancelled, 1) :- banished(Card).
leaves_play(Card, Where, 1) :- cancels(Card, Where), lies_on(Card, Where), not gone(Where).
leaves_hand(Card) :- cancels(Card, in(hand)).
shift(discards(Side), Card, cancelled, 1) :- cancels(Card, in(hand)), side_of(Card, Side), not banished(Card).

% cards.cancel: one that has been carried out is first taken back, and so is pending again.
implies(move(referee, rewind)) :- cancels(_, in(discards)), undo(_, _).
forbids(cards_cancel, Move, nothing_to_rewind) :- verb(rewind, _, Move), not undo(_, _).
attends(Move) :- verb(rewind, _, Move).
takes_back(undo) :- plays(rewind, referee).
sets(declared(Card, Count + 1)) :-
    plays(rewind, referee), last_card(Card), Count = #sum { Each : declared(Card, Each) }.

% cards.cancel: so a card that has ended the game can still be cancelled.
allowed_after_the_end(rewind; play; use) :- undo(_, _).
undoes(Move) :- fitting(Move, Try), subject(Try, Card), may_cancel(Try, Card, in(discards)).
forbids(Rule, Move, Detail) :- undo(_, _), ended(Rule, Detail), lays(Move, _, _), not undoes(Move).

% `cancel` removes a card from play by some means that the referee does not know.
removes(Move, Card, Where) :- tries(cancel(Card, Where), _, Move), lies_on(Card, Where).
removes(Move, Card, Where) :- tries(cancel(Card, none), _, Move), lies_on(Card, Where), not lies_on(Card, none).
forbids(Rule, Move, not_lying_on(Card, Where)) :-
    tries(cancel(Card, Where), _, Move), Where != none, card_rule(Card, Rule), not lies_on(Card, Where).
forbids(cards_cancel, Move, not_in_play(Card)) :- tries(cancel(Card, _), _, Move), not lies_on(Card, _).
forbids(cards_cancel, Move, own_card(Card)) :- tries(cancel(Card, _), Side, Move), side_of(Card, Side).
attends(Move) :- verb(cancel, _, Move), open_hero(_).
offers(target, Where) :- played(Move), removes(Move, Card, Where), removes(Move, Card, Other), Other != Where.
leaves_play(Card, Where, 1) :- played(Move), removes(Move, Card, Where).
