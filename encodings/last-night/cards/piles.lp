% Where the cards are. A hand, a deck or a discard pile is tracked only if the position lists it, or names the decks.

% pile(Pile, Card, Count) holds each title that is there.
pile(hand(heroes), Card, Count) :- hero_hand(Card, Count).
pile(hand(zombies), Card, Count) :- zombie_hand(Card, Count).
pile(hand(green), Card, Count) :- green_hand(Card, Count).
pile(hand(brown), Card, Count) :- brown_hand(Card, Count).
pile(deck(heroes), Card, Count) :- hero_deck(Card, Count).
pile(deck(zombies), Card, Count) :- zombie_deck(Card, Count).
pile(discards(heroes), Card, Count) :- hero_discards(Card, Count).
pile(discards(zombies), Card, Count) :- zombie_discards(Card, Count).
pile(collected, Card, Count) :- collected(Card, Count).
pile(declared, Card, Count) :- declared(Card, Count).
pile(gone, Card, Count) :- out_of_game(Card, Count).
pile(on(Piece), Card, Count) :- attached(Piece, Card, Count).
pile(on(none), Card, Count) :- on_table(Card, Count).

% The piles that are tracked.
pile_key(hand(heroes), hero_hand; hand(zombies), zombie_hand; hand(green), green_hand; hand(brown), brown_hand).
pile_key(deck(heroes), hero_deck; deck(zombies), zombie_deck).
pile_key(discards(heroes), hero_discards; discards(zombies), zombie_discards).
tracked(Pile) :- pile_key(Pile, Key), not unknown(Key).
tracked(Pile) :- pile_key(Pile, _), deck_size(_).
hand_of(heroes, hand(heroes)).
hand_of(zombies, hand(Player)) :- zombie_player(Player).

% cards.decks: a deck that is not listed holds all of its cards that are nowhere else.
printed_copies(Card, Count) :-
    deck_size(Size), side_of(Card, _),
    Count = #sum { Each, basic : copies(Card, Each);
                   Each, more : advanced_copies(Card, Each), Size = advanced, in_force(cards_decks) }.
elsewhere(Card, Where, Count) :- deck_size(_), copies_on(Card, Where, Count).
elsewhere(Card, held(Hero), Count) :- deck_size(_), items(Hero, Card, Count).
elsewhere(Card, 1, Count) :- deck_size(_), hero_hand(Card, Count).
elsewhere(Card, 2, Count) :- deck_size(_), zombie_hand(Card, Count).
elsewhere(Card, 3, Count) :- deck_size(_), green_hand(Card, Count).
elsewhere(Card, 4, Count) :- deck_size(_), brown_hand(Card, Count).
elsewhere(Card, 5, Count) :- deck_size(_), hero_discards(Card, Count).
elsewhere(Card, 6, Count) :- deck_size(_), zombie_discards(Card, Count).
elsewhere(Card, 7, Count) :- deck_size(_), collected(Card, Count).
elsewhere(Card, 8, Count) :- deck_size(_), out_of_game(Card, Count).
pile(deck(Side), Card, Copies - Seen) :-
    printed_copies(Card, Copies), side_of(Card, Side), pile_key(deck(Side), Key), unknown(Key),
    Seen = #sum { Each, Where : elsewhere(Card, Where, Each) }, Seen < Copies.
pile_size(Pile, Size) :- pile_key(Pile, _), tracked(Pile), Size = #sum { Each, Card : pile(Pile, Card, Each) }.

% shift(Pile, Card, Cause, Change) alters a pile.
after(Pile, Card, Count) :-
    shift(Pile, Card, _, _), not untracked(Pile),
    Total = #sum { Each : pile(Pile, Card, Each); Change, Cause : shift(Pile, Card, Cause, Change) },
    Count = #max { 0; Total }.
untracked(Pile) :- pile_key(Pile, _), not tracked(Pile).
sets(hero_hand(Card, Count)) :- after(hand(heroes), Card, Count).
sets(zombie_hand(Card, Count)) :- after(hand(zombies), Card, Count).
sets(green_hand(Card, Count)) :- after(hand(green), Card, Count).
sets(brown_hand(Card, Count)) :- after(hand(brown), Card, Count).
sets(hero_deck(Card, Count)) :- after(deck(heroes), Card, Count), not unknown(hero_deck).
sets(zombie_deck(Card, Count)) :- after(deck(zombies), Card, Count), not unknown(zombie_deck).
sets(hero_discards(Card, Count)) :- after(discards(heroes), Card, Count).
sets(zombie_discards(Card, Count)) :- after(discards(zombies), Card, Count).
sets(collected(Card, Count)) :- after(collected, Card, Count).
sets(declared(Card, Count)) :- after(declared, Card, Count).
sets(out_of_game(Card, Count)) :- after(gone, Card, Count).
sets(attached(Piece, Card, Count)) :- after(on(Piece), Card, Count), Piece != none.
sets(on_table(Card, Count)) :- after(on(none), Card, Count).

% An Item that a Hero loses is discarded, as is all that a dead Hero held.
shift(discards(heroes), Item, Hero, -Change) :-
    gains(Hero, Item, Change), Change < 0, not hands(Hero, _, Item), not falls(Hero).
shift(discards(heroes), Item, Hero, Count) :- falls(Hero), items(Hero, Item, Count).

% An ability that stands in for a card is in no pile.
innate(fire).
innate(Card) :- traits(Card, ability).

% A card that comes with a sheet or a token is taken from the deck, or else from the discards.
fetched_from(Card, deck(Side)) :- called_for(Card), side_of(Card, Side), untracked(deck(Side)).
fetched_from(Card, deck(Side)) :- called_for(Card), pile(deck(Side), Card, _).
fetched_from(Card, discards(Side)) :-
    called_for(Card), pile(discards(Side), Card, _), not fetched_from(Card, deck(Side)).
shift(Pile, Card, fetched, -1) :- fetched_from(Card, Pile).
