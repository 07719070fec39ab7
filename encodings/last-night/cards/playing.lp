% Playing a card or using an Item: which of its uses is meant, and where the card goes.

% A move lays a card when it plays, declares or uses it. Whatever else it names is a mention.
lays(Move, Who, Card) :- tries((play(Card, _); declare(Card, _); use(Card, _)), Who, Move).
mention(Move, 0, Thing) :- tries((play(_, Thing); declare(_, Thing); use(_, Thing)), _, Move), Thing != none.
mention(Move, Index, Thing) :- played(Move), lays(Move, _, _), told(targets, Index, Thing).
mention(Move, at, Square) :- played(Move), lays(Move, _, Card), target(Card, _, space), told(at, 1, Square).

% Each card answers to its own rule, or else to card.own. A card whose rule is off cannot be played.
card_rule(Card, Rule) :- printed_rule(Card, Rule).
card_rule(Card, card_own) :- when(Card, _, _), not printed_rule(Card, _).
forbids(Rule, Move, none) :- lays(Move, _, Card), card_rule(Card, Rule), not in_force(Rule), not loose_cards.

% A side plays its own Events or Zombie cards, and a Hero uses the Items that she holds.
from_the_hand(Card) :- traits(Card, (event; zombie_card)).
side_of(Card, zombies) :- traits(Card, zombie_card).
side_of(Card, heroes) :- traits(Card, _), not traits(Card, zombie_card).
forbids(cards_hand, Move, not_an_event(Card)) :- lays(Move, (heroes; zombies), Card), not from_the_hand(Card).
forbids(cards_hand, Move, not_theirs(Card, Side)) :-
    lays(Move, Side, Card), Side = (heroes; zombies), from_the_hand(Card), not side_of(Card, Side).
forbids(cards_hand, Move, not_an_item(Card)) :- tries(use(Card, _), _, Move), from_the_hand(Card).
forbids(cards_hand, Move, no_use(Card)) :- lays(Move, _, Card), not when(Card, _, _).
forbids(cards_hand, Move, lacks(Hero, Item)) :-
    tries(use(Item, _), Hero, Move), not from_the_hand(Item), not holds(Hero, Item).
forbids(ranged_one_user, Move, used(Item)) :- tries(use(Item, _), Hero, Move), borrowed(Hero, Item).

% cards.hand: where the position lists the side's hand, the card must be in it.
forbids(cards_hand, Move, not_in_hand(Card, Side)) :-
    in_force(cards_hand), lays(Move, Side, Card), side_of(Card, Side), from_the_hand(Card), not at_disposal(Card).
at_disposal(Card) :- pile((hand(_); declared; collected), Card, _).
at_disposal(Card) :- lays(_, _, Card), side_of(Card, Side), hand_of(Side, Hand), not tracked(Hand).

% Each use of the card is tried, unless the move names one.
trial((Move, Use), Move, Card, Use) :-
    lays(Move, _, Card), when(Card, Use, _), Use = Named : mention(Move, _, Named), when(Card, Named, _).
names(Try, Thing) :- trial(Try, Move, Card, _), mention(Move, _, Thing), not when(Card, Thing, _).
user(Try, Who) :- trial(Try, Move, _, _), lays(Move, Who, _).
timed(Try, Moment) :- trial(Try, _, Card, Use), when(Card, Use, Moment).
aimed(Try, Sort) :- trial(Try, _, Card, Use), target(Card, Use, Sort).
limited(Try, Condition) :- trial(Try, _, Card, Use), only(Card, Use, Condition).
does(Try, Kind, Amount) :- trial(Try, _, Card, Use), effects(Card, Use, Kind, Amount).

% A use is possible if its moment has come and its targets fit. One whose target is named comes first, and one whose
% target must be guessed comes last.
possible(Try) :- trial(Try, _, _, _), not untimely(Try, _, _), not misaimed(Try, _), not objection(Try, _, _).
guessed(Try) :- aimed(Try, _), not named_target(Try, _).
vagueness(Try, 0) :- possible(Try), named_target(Try, _).
vagueness(Try, 1) :- possible(Try), not aimed(Try, _).
vagueness(Try, 2) :- possible(Try), guessed(Try).
fitting(Move, Try) :- trial(Try, Move, _, _), vagueness(Try, Rank), Rank <= Other : vagueness((Move, _), Other).

% If none is possible, the uses that come nearest say why.
shortfall(Try, 0) :- named_target(Try, _), not misaimed(Try, stray(_)).
shortfall(Try, 1) :- trial(Try, _, _, _), not misaimed(Try, _).
shortfall(Try, 2) :- misaimed(Try, _), not misaimed(Try, stray(_)).
shortfall(Try, 3) :- misaimed(Try, stray(_)).
nearest_use(Move, Try, Own) :-
    trial(Try, Move, Card, _), not fitting(Move, _), card_rule(Card, Own), shortfall(Try, Rank),
    Rank <= Other : shortfall((Move, _), Other).
forbids(Own, Move, Detail) :- nearest_use(Move, Try, Own), misaimed(Try, Detail).
forbids(Own, Move, Detail) :- nearest_use(Move, Try, Own), untimely(Try, _, Detail).
forbids(Rule, Move, none) :- nearest_use(Move, Try, _), untimely(Try, Rule, _).
forbids(Rule, Move, Detail) :- nearest_use(Move, Try, _), objection(Try, Rule, Detail).

% Where several uses fit, the move must name one.
several_uses :- played(Move), fitting(Move, One), fitting(Move, Other), One < Other.
offers(targets, Use) :- several_uses, played(Move), fitting(Move, (Move, Use)).
needs(detail(targets)) :- several_uses, not plays(declare(_, _), _).

% The use is then enacted. It works if it has its target, and passes any roll that it needs.
enacted(Try) :- plays((play(_, _); use(_, _)), _), played(Move), fitting(Move, Try), not several_uses.
enacts(Card, Use) :- enacted(Try), trial(Try, _, Card, Use).
enacted_by(Who) :- enacted(Try), user(Try, Who).
enacted_rule(Rule) :- enacts(Card, _), card_rule(Card, Rule).
played_on(Thing) :- enacted(Try), subject(Try, Thing).
rolls(rolled, 1, d6) :- enacts(Card, Use), succeeds_on(Card, Use, _).
roll_fails :- enacts(Card, Use), succeeds_on(Card, Use, Lowest), die(rolled, 1, Roll), Roll < Lowest.
goes_ahead(Try) :- enacted(Try), not aimed(Try, _).
goes_ahead(Try) :- enacted(Try), subject(Try, _).
effect(Kind, Amount) :- goes_ahead(Try), does(Try, Kind, Amount), not roll_fails.
named(Thing) :- enacted(Try), names(Try, Thing).
governs((rolled; breaks), Rule) :- enacted_rule(Rule).
governs(at, Rule) :- enacted_rule(Rule), enacted(Try), not aimed(Try, space).

% An amount may be a die.
rolls(rolled, 1, d6) :- goes_ahead(Try), does(Try, _, d6).
amount(Kind, Count) :- effect(Kind, Count), Count = -9..60.
amount(Kind, Roll) :- goes_ahead(Try), does(Try, Kind, d6), die(rolled, 1, Roll).

% A card that is played leaves the hand. It stays on the table while it lasts, and is otherwise discarded.
leaves_hand(Card) :- enacts(Card, _), from_the_hand(Card).
stays_out(Card) :- enacts(Card, Use), from_the_hand(Card), lasts(Card, Use, _), goes_ahead(_), not roll_fails.
reshuffled(Card) :- enacts(Card, Use), reshuffled_on(Card, Use, Hero), played_on(Hero).
shift(deck(Side), Card, played, 1) :- reshuffled(Card), side_of(Card, Side).
shift(discards(Side), Card, played, 1) :-
    enacts(Card, _), from_the_hand(Card), side_of(Card, Side), not stays_out(Card), not reshuffled(Card).

% It comes from the hand, or else from the cards that the team has collected.
shift(declared, Card, played, -1) :- leaves_hand(Card), declared(Card, _).
shift(hand(Holder), Card, played, -1) :- leaves_hand(Card), giver(Card, Holder).
shift(collected, Card, played, -1) :- leaves_hand(Card), collected(Card, _), not giver(Card, _).
giver(Card, heroes) :- leaves_hand(Card), hero_hand(Card, _).
giver(Card, Player) :- enacts(Card, _), zombie_actor(Player), pile(hand(Player), Card, _).
giver(Card, Player) :-
    leaves_hand(Card), not enacts(Card, _), zombie_player(Player), pile(hand(Player), Card, _),
    Player >= Other : pile(hand(Other), Card, _).

% An Item may be spent.
loses_item(Rule, Hero, Item) :- enacts(Item, Use), spent_by_use(Item, Use), enacted_by(Hero), enacted_rule(Rule).

% A card that is declared waits, where it is, to be played or cancelled.
shift(declared, Card, declared, 1) :- plays(declare(Card, _), _), not pending(Card).
