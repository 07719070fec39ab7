% What a card does to the hands, decks and discards.

% Its player draws.
earns_cards(Hero, Rule, Count) :- amount(draw, Count), enacted_rule(Rule), beneficiary(Hero).
sets(to_draw(Player, Owed + Count)) :-
    amount(draw, Count), enacted_by(zombies), zombie_actor(Player), tracked(hand(Player)),
    Owed = #sum { Each : to_draw(Player, Each) }.

% A card that the Heroes gain goes to the Hero who is named, who drew this one, or whose go it is.
gainer(Hero) :- enacted_by(Hero), hero(Hero).
gainer(Hero) :- enacted_by(heroes), named(Hero), hero(Hero).
gainer(Hero) :- enacted_by(heroes), drawn_by(Hero), not named(Other) : hero(Other).
gives_a_card :- enacted(Try), does(Try, (take; draw), _), not user(Try, zombies).
beneficiary(Hero) :- gives_a_card, gainer(Hero), Hero <= Other : gainer(Other).
beneficiary(Hero) :- gives_a_card, not gainer(_), active(Hero), hero(Hero).
beneficiary(Hero) :- gives_a_card, not gainer(_), hero(Hero), Hero = Other : hero(Other).
offers(targets, Hero) :- gives_a_card, not beneficiary(_), hero(Hero).
needs(detail(targets)) :- gives_a_card, not beneficiary(_), hero(_).

% She takes a card from the discards, or draws if there are none. A Scenario Search Item comes from the deck.
takes_from(discards(heroes), Card) :- effect(take, _), enacted(Try), aimed(Try, hero_discard), played_on(Card).
takes_from(deck(heroes), Card) :- effect(take, _), enacted(Try), aimed(Try, search_item), played_on(Card).
receives(Hero, Card) :- takes_from(_, Card), beneficiary(Hero).
shift(Pile, Card, taken, -1) :- takes_from(Pile, Card), beneficiary(_).
earns_cards(Hero, Rule, 1) :-
    enacted(Try), does(Try, take, _), not eligible(Try, _), enacted_rule(Rule), beneficiary(Hero).

% A discard leaves the game.
exiled(Card) :- effect(banish, _), enacted(Try), aimed(Try, hero_discard), played_on(Card).
shift(discards(heroes), Card, banished, -1; gone, Card, banished, 1) :- exiled(Card).

% Some discards go back into their deck: so many cards, or for each side every copy of one title.
named_copies(Try, Card, Count) :-
    does(Try, reshuffle, _), trial(Try, Move, _, _), names(Try, Card), traits(Card, _),
    Count = #count { Index : mention(Move, Index, Card) }.
misaimed(Try, too_many_cards(Most)) :-
    does(Try, reshuffle, Most), #sum { Count, Card : named_copies(Try, Card, Count) } > Most.
misaimed(Try, not_discarded(Card)) :-
    named_copies(Try, Card, Count), tracked(discards(heroes)), #sum { Each : hero_discards(Card, Each) } < Count.
misaimed(Try, not_theirs(Card, heroes)) :- named_copies(Try, Card, _), traits(Card, zombie_card).
goes_back(heroes, Card, Count) :- enacted(Try), named_copies(Try, Card, Count).
goes_back(heroes, Card, 1) :- effect(reshuffle, _), played_on(Card), not named(Card).
named_title(Try, Side, Card) :- does(Try, reshuffle_title, _), names(Try, Card), side_of(Card, Side).
misaimed(Try, one_title) :- named_title(Try, Side, One), named_title(Try, Side, Other), One < Other.
misaimed(Try, not_discarded(Card)) :-
    named_title(Try, Side, Card), tracked(discards(Side)), not pile(discards(Side), Card, _).
offers(targets, Card) :-
    effect(reshuffle_title, _), enacted(Try), not named_title(Try, zombies, _), zombie_discards(Card, _).
needs(detail(targets)) :- effect(reshuffle_title, _), offers(targets, _).
goes_back(Side, Card, Count) :- enacted(Try), named_title(Try, Side, Card), pile(discards(Side), Card, Count).
shift(discards(Side), Card, back, -Count; deck(Side), Card, back, Count) :- goes_back(Side, Card, Count).

% Cards go from the Hero deck to its discards: at once, or as each Zombie Turn starts.
strips(Rule, Count) :- amount(strip, Count), enacted_rule(Rule).
strips(Rule, Each * Copies) :-
    proceeds(dusk), not without_cards, on_table(Card, Copies), effects(Card, _, strip_each_turn, Each), Each = 1..60,
    card_rule(Card, Rule), in_force(Rule), not last_sunset.
last_sunset :- sun(1), not unknown(sun).
stripping(Total) :- strips(_, _), Total = #sum { Count, Rule : strips(Rule, Count); Count : to_strip(Count) }.

% win.deck: if that takes the last card, or there is none, the Zombies win. Otherwise `strip` names each card.
empties_the_deck :- stripping(Count), pile_size(deck(heroes), Size), Size <= Count.
sets(last_card_discarded) :- empties_the_deck.
shift(deck(heroes), Card, stripped, -Count; discards(heroes), Card, stripped, Count) :-
    empties_the_deck, pile(deck(heroes), Card, Count).
sets(to_strip(Count)) :- stripping(Count), not empties_the_deck, tracked((deck(heroes); discards(heroes))).
forgets(to_strip) :- to_strip(_), empties_the_deck.
forgets(to_strip) :- to_strip(_), turn_ends.
interruption(win_deck, strip) :- to_strip(_), pile(deck(heroes), _, _), not without_cards.
attends(Move) :- verb(strip, _, Move).
candidate(strip(none), zombies) :- interruption(win_deck, strip).
forbids(win_deck, Move, nothing_to_strip) :- verb(strip, _, Move), not to_strip(_).
stripped_card(Card) :- plays(strip(Card), _), Card != none.
stripped_card(Card) :- plays(strip(none), _), die(found, 1, Card).
rolls(found, 1, hero_deck) :- plays(strip(none), _), tracked(deck(heroes)).
forbids(cards_hand, Move, not_theirs(Card, heroes)) :- played(Move), stripped_card(Card), traits(Card, zombie_card).
forbids(win_deck, Move, not_in_deck(Card)) :-
    played(Move), stripped_card(Card), tracked(deck(heroes)), not pile(deck(heroes), Card, _).
shift(deck(heroes), Card, stripped, -1; discards(heroes), Card, stripped, 1) :- stripped_card(Card).
sets(to_strip(Count - 1)) :- plays(strip(_), _), to_strip(Count).
sets(last_card_discarded) :- plays(strip(_), _), pile_size(deck(heroes), 1).
