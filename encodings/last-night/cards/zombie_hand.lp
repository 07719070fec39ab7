% Last Night on Earth base rulebook, Draw New Zombie Cards; Running Out of Cards.

% zombie.draw: a Zombie player draws up to four cards, or each of two up to two, once as the turn starts.
hand_drawn_to(4) :- in_force(zombie_draw), not two_players.
hand_drawn_to(2) :- in_force(zombie_draw), two_players.
may_draw_up(Player) :- zombie_player(Player), it_is(zombie_start), not drew_up(Player).
over_the_limit(Player) :- may_draw_up(Player), pile_size(hand(Player), Size), hand_drawn_to(Full), Size > Full.
cards_owed(Player, Count) :- to_draw(Player, Count), Count > 0.
cards_owed(Player, Full - Size) :-
    may_draw_up(Player), pile_size(hand(Player), Size), hand_drawn_to(Full), Size < Full, not to_draw(Player, _).
may_take_card(Player) :- cards_owed(Player, _), not zombie_cards_spent.
may_take_card(Player) :- zombie_player(Player), untracked(hand(Player)), it_is(zombie_start).
zombie_cards_spent :- pile_size(deck(zombies), 0), pile_size(discards(zombies), 0).
could_act(Player) :- plays(draw(_), zombies), may_take_card(Player).
candidate(draw(none), zombies) :- not searching, cards_owed(_, _), not zombie_cards_spent.
forbids(zombie_draw, Move, no_draw) :- verb(draw, zombies, Move), not may_take_card(_).

% zombie.draw: before that, she must discard down to a full hand, and may discard one card more.
may_discard(Player) :- over_the_limit(Player).
may_discard(Player) :- may_draw_up(Player), not had_discard(Player).
may_throw_out(Player, Card) :- may_discard(Player), pile(hand(Player), Card, _).
may_throw_out(Player, Card) :-
    tries(discard(Card), zombies, _), traits(Card, zombie_card), may_discard(Player), untracked(hand(Player)).
could_act(Player) :- plays(discard(Card), zombies), may_throw_out(Player, Card).
candidate(discard(Card), zombies) :- pile(hand(Player), Card, _), may_discard(Player), not searching.
forbids(zombie_draw, Move, no_discard) :- verb(discard, zombies, Move), not may_discard(_).
forbids(zombie_draw, Move, not_in_hand(Card, zombies)) :-
    tries(discard(Card), zombies, Move), may_discard(_), not may_throw_out(_, Card).
forbids(cards_play_immediately, Move, waiting) :- verb(discard, zombies, Move), pending(_).
shift(hand(Player), Card, discarded, -1; discards(zombies), Card, discarded, 1) :-
    plays(discard(Card), zombies), zombie_actor(Player).
sets(had_discard(Player)) :- plays(discard(_), zombies), zombie_actor(Player), not over_the_limit(Player).

% Where the hand is tracked, a turn that is played from its start waits for all this.
sets(step(draw)) :- proceeds((dusk; begin)), hand_of(zombies, Hand), tracked(Hand).
interruption(zombie_draw, draw) :- step(draw), over_the_limit(_), not without_cards.
interruption(zombie_draw, draw) :- step(draw), cards_owed(_, _), not zombie_cards_spent, not without_cards.
interruption(zombie_draw, draw) :-
    to_draw(Player, _), cards_owed(Player, _), not zombie_cards_spent, not without_cards.
attends(Move) :- verb(draw, zombies, Move).
sets(drew_up(Player)) :-
    plays((draw(_); play(_, _)), zombies), zombie_actor(Player), tracked(hand(Player)), may_draw_up(Player).
sets(drew_up(Player)) :- plays(muster, zombies), zombie_player(Player), tracked(hand(Player)).
forgets(step) :- step(draw), played(Move), zombie_step(Move, _).
empties(drew_up) :- turn_ends, drew_up(_).
empties(had_discard) :- turn_ends, had_discard(_).
forgets(to_draw(Player)) :- turn_ends, to_draw(Player, _).

% The card is the one that is named, or else any of the deck, by its number of copies.
zombie_card_drawn(Card) :- plays(draw(Card), zombies), Card != none.
zombie_card_drawn(Card) :- plays(draw(none), zombies), die(found, 1, Card).
rolls(found, 1, zombie_deck) :- plays(draw(none), zombies), tracked(deck(zombies)).
face(zombie_deck, Card, Count) :- rolls(_, _, zombie_deck), zombie_stock(Card, Count).
needs(detail(item)) :-
    plays(draw(none), zombies), untracked(deck(zombies)), not is_told(found), zombie_actor(Player),
    tracked(hand(Player)).
forbids(cards_hand, Move, not_theirs(Card, zombies)) :-
    played(Move), zombie_card_drawn(Card), not traits(Card, zombie_card).
forbids(zombie_draw, Move, not_in_deck(Card)) :-
    played(Move), zombie_card_drawn(Card), tracked(deck(zombies)), not zombie_stock(Card, _), not stock_unknown.
shift(deck(zombies), Card, drawn, -1) :- zombie_card_drawn(Card).
shift(hand(Player), Card, drawn, 1) :- zombie_card_drawn(Card), zombie_actor(Player).
shift(declared, Card, drawn, 1) :-
    zombie_card_drawn(Card), when(Card, _, drawn), zombie_actor(Player), untracked(hand(Player)).
sets(to_draw(Player, Count - 1)) :- plays(draw(_), zombies), zombie_actor(Player), cards_owed(Player, Count).

% cards.running-out: the Zombies' discards become their deck as soon as it runs out.
zombie_stock(Card, Count) :- pile(deck(zombies), Card, Count).
zombie_stock(Card, Count) :- in_force(cards_running_out), pile_size(deck(zombies), 0), zombie_discards(Card, Count).
stock_unknown :- pile_size(deck(zombies), 0), untracked(discards(zombies)).
needs(zombie_discards) :- plays(draw(_), zombies), stock_unknown.
reshuffles :- in_force(cards_running_out), plays(draw(_), zombies), pile_size(deck(zombies), 0..1).
shift(discards(zombies), Card, reshuffled, -Count; deck(zombies), Card, reshuffled, Count) :-
    reshuffles, zombie_discards(Card, Count).
