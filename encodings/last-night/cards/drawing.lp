% Drawing Hero cards.

% Cards that are due are counted, and `draw` names them. With no deck listed, those that are not named lapse.
card_due(Hero) :- draws(Hero, Count), Count > 0.
unclaimed(Hero, Count) :- draws(Hero, Count), not move_action(Hero).
sets(draws(Hero, Total)) :-
    earns_cards(Hero, _, _), not falls(Hero),
    Total = #sum { Count, Rule : earns_cards(Hero, Rule, Count); Count : unclaimed(Hero, Count) }.
sets(draws(Hero, 0)) :- move_action(Hero), draws(Hero, _), not earns_cards(Hero, _, _).
forbids(hero_search, Move, no_card_due(Hero)) :- verb(draw, Hero, Move), hero(Hero), not card_due(Hero).
sets(draws(Hero, Count - 1)) :- plays(draw(_), Hero), draws(Hero, Count).
forbids(stacy_reckless, Move, none) :-
    verb(draw, Hero, Move), not card_due(Hero), can(Hero, reckless), stands(Hero, Space), pit(Space).

% Where the deck is tracked, play waits for each draw.
must_draw(Hero) :- card_due(Hero), pile(deck(heroes), _, _).
interruption(hero_search, draw) :- must_draw(_).
attends(Move) :- verb(draw, Hero, Move), must_draw(Hero).
candidate(draw(none), Hero) :- must_draw(Hero).

% The card is the one that is named, or else any of the deck, by its number of copies.
drawn(Hero, Card) :- plays(draw(Card), Hero), hero(Hero), Card != none.
drawn(Hero, Card) :- plays((draw(none); search; think(_, _, (none; deck))), Hero), hero(Hero), die(found, 1, Card).
rolls(found, 1, hero_deck) :- plays(draw(none), Hero), must_draw(Hero).
face(hero_deck, Card, Count) :- rolls(_, _, hero_deck), pile(deck(heroes), Card, Count), not sent_back(Card).
receives(Hero, Card) :- drawn(Hero, Card).
shift(deck(heroes), Card, drawn, -1) :- drawn(_, Card).
forbids(cards_hand, Move, not_theirs(Card, heroes)) :- played(Move), drawn(_, Card), traits(Card, zombie_card).
forbids(cards_hand, Move, no_card(Card)) :- played(Move), drawn(_, Card), traits(Card, ability).

% cards.running-out: the Hero deck is never reshuffled, so a card that is not in it cannot be drawn.
forbids(cards_running_out, Move, not_in_deck(Card)) :-
    in_force(cards_running_out), played(Move), drawn(_, Card), tracked(deck(heroes)), not pile(deck(heroes), Card, _).
forbids(cards_running_out, Move, deck_empty) :-
    in_force(cards_running_out), verb(draw, Hero, Move), hero(Hero), pile_size(deck(heroes), 0).

% special.starting-cards: a Scenario Search Item among the starting cards goes back, and another is drawn.
sent_back(Card) :- setting_up, free_cards(_), search_item(Card), not loose_cards.
forbids(special_starting_cards, Move, sent_back(Card)) :- played(Move), drawn(_, Card), sent_back(Card).

% hero.resourceful: the card that he passes over is discarded.
passed_over(Card) :- plays(draw(_), _), told(over, 1, Card).
forbids(hero_resourceful, Move, no_ability(Hero)) :-
    played(Move), verb(draw, Hero, Move), passed_over(_), not can(Hero, resourceful).
forbids(cards_running_out, Move, not_in_deck(Card)) :-
    played(Move), passed_over(Card), tracked(deck(heroes)),
    #sum { Count : pile(deck(heroes), Card, Count); -1, drawn : drawn(_, Card) } < 1.
shift(deck(heroes), Card, passed, -1; discards(heroes), Card, passed, 1) :- passed_over(Card).

% cards.hand: an Item goes to the Hero, and an Event to the hand. One that must be played at once is declared.
gains(Hero, Card, 1) :- receives(Hero, Card), not traits(Card, event).
comes_to_hand(Card) :- receives(_, Card), traits(Card, event), not team_takes(Card).
shift(hand(heroes), Card, received, 1) :- comes_to_hand(Card).
shift(declared, Card, received, 1) :- comes_to_hand(Card), when(Card, _, drawn), untracked(hand(heroes)).
sets(drawn_by(Hero)) :- receives(Hero, Card), when(Card, _, drawn).
forgets(drawn_by) :- drawn_by(_), leaves_hand(Card), traits(Card, event), when(Card, _, drawn).
forgets(drawn_by) :- drawn_by(Hero), falls(Hero).
