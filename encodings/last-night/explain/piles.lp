% Answers, reasons and events about hands, decks and discards.

% For cards/drawing.lp.
happens(Rule, 7, draws(Hero, Count)) :- earns_cards(Hero, Rule, Count), not falls(Hero), not pile_size(deck(heroes), 0).
happens(cards_running_out, 7, deck_empty) :- earns_cards(_, _, _), pile_size(deck(heroes), 0).
happens(hero_search, -1, unnamed(Hero, Count)) :- move_action(Hero), card_due(Hero), draws(Hero, Count).
permits(hero_search, Move, none) :- verb(draw, Hero, Move), hero(Hero).
happens(hero_search, 0, finds(Hero, Card)) :- drawn(Hero, Card).
happens(cards_running_out, 0, deck_empty) :- plays(search, _), pile_size(deck(heroes), 0).
happens(hero_resourceful, 1, loses(Hero, Card)) :- plays(draw(_), Hero), passed_over(Card).
happens(goddard_quick_thinking, 1, takes(Hero, Card)) :- recalls(Hero), recalled(Card).

% For cards/zombie_hand.lp.
permits(zombie_draw, Move, none) :- verb((draw; discard), zombies, Move).
happens(zombie_draw, 0, discards(Card)) :- plays(discard(Card), zombies).
happens(zombie_draw, 0, draws(Card)) :- zombie_card_drawn(Card).
happens(zombie_draw, 0, draws_unseen) :- plays(draw(_), zombies), not zombie_card_drawn(_).
happens(cards_running_out, 1, reshuffled) :- reshuffles, zombie_discards(_, _).

% For cards/pile_effects.lp.
happens(Rule, 0, zombies_draw(Count)) :- amount(draw, Count), enacted_by(zombies), enacted_rule(Rule).
happens(Rule, 0, takes(Hero, Card)) :- takes_from(_, Card), beneficiary(Hero), enacted_rule(Rule).
happens(Rule, 0, banished(Card)) :- exiled(Card), enacted_rule(Rule).
happens(Rule, 0, reshuffled(Card)) :- goes_back(_, Card, _), enacted_rule(Rule).
happens(Rule, 2, strips(Count)) :- strips(Rule, Count).
happens(Rule, 3, strips_unseen) :- strips(Rule, _), untracked(deck(heroes)).
happens(win_deck, 3, last_card) :- empties_the_deck.
permits(win_deck, Move, none) :- verb(strip, _, Move).
happens(win_deck, 0, stripped(Card)) :- stripped_card(Card).

% For rules/base/pick_up.lp.
permits(Rule, Move, none) :- picks_up(Move, Hero, Item), on_offer(Rule, Hero, Item).
happens(Rule, 0, takes(Hero, Item)) :- played(Move), picks_up(Move, Hero, Item), on_offer(Rule, Hero, Item).

% For cards/piles.lp: the size of a deck, and the chances of its next card.
deck_asked(Side) :- asked(deck(Side)).
deck_asked(Side) :- weighed(draw(Side, _)).
needs(Key) :- deck_asked(Side), pile_key(deck(Side), Key), untracked(deck(Side)).
needs(zombie_discards) :- weighed(draw(zombies, _)), stock_unknown.
answer(Size) :- asked(deck(Side)), pile_size(deck(Side), Size).
decides(cards_decks, 0, none) :- deck_asked(_).
decides(cards_running_out, -1, none) :- deck_asked(Side), pile_size(deck(Side), 0).
rolls(next_card, 1, hero_deck) :- weighed(draw(heroes, _)).
rolls(next_card, 1, zombie_deck) :- weighed(draw(zombies, _)).
next_card(Card) :- weighed(draw(_, _)), die(next_card, 1, Card).
answer(Card) :- weighed(draw(_, none)), next_card(Card).
answer(nothing) :- weighed(draw(_, none)), not next_card(_).
is_wanted(Card) :- weighed(draw(_, Card)), traits(Card, _).
is_wanted(Card) :- weighed(draw(_, Word)), card_keyword(Card, Word).
is_wanted(Card) :- weighed(draw(_, Word)), traits(Card, Word).
draws_it :- next_card(Card), is_wanted(Card).
answer(drawn) :- draws_it.
answer(not_drawn) :- weighed(draw(_, What)), What != none, not draws_it.
