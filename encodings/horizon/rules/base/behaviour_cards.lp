% Horizon base rulebook, Behaviour Cards And Behaviour Decks.

% A card serves the enemies or kinds that it names, or that it is named after; otherwise any enemy.
card(Card) :- does(Card, _, _).
card(Card) :- otherwise(Card, _, _).
addressed(Card, Name) :- serves(Card, Name).
addressed(Card, Card) :- card(Card), not serves(Card, _), kind(Card, _).
addressed(Card, Card) :- card(Card), not serves(Card, _), kind(_, Card).
in_deck(Enemy, Card) :- addressed(Card, Enemy), enemy(Enemy).
in_deck(Enemy, Card) :- addressed(Card, Kind), kind(Enemy, Kind), enemy(Enemy).
in_deck(Enemy, Card) :- card(Card), not addressed(Card, _), enemy(Enemy).

% A drawn card stays out until its deck has run through.
deck_left(Enemy) :- in_deck(Enemy, Card), not drawn(Card).
drawable(Enemy, Card) :- in_deck(Enemy, Card), not drawn(Card).
drawable(Enemy, Card) :- in_deck(Enemy, Card), not deck_left(Enemy).
option(activate(Card), Enemy) :- due(Enemy), alert(Enemy), drawable(Enemy, Card).
option(activate(none), Enemy) :- due(Enemy), alert(Enemy), not in_deck(Enemy, _).
candidate(activate(Card), Enemy) :- could_start(Enemy), drawable(Enemy, Card).
candidate(activate(none), Enemy) :- could_start(Enemy), not in_deck(Enemy, _).

% The move names the card that was drawn, unless only one can be.
draws(Enemy, Card) :- plays(activate(Card), Enemy), Card != none.
draws(Enemy, Card) :- plays(activate(none), Enemy), drawable(Enemy, Card), Card = Other : drawable(Enemy, Other).
needs(does(Enemy)) :- plays(activate(none), Enemy), not in_deck(Enemy, _).
forbids(enemy_card, Move, which_card(Enemy)) :-
    tries(activate(none), Enemy, Move), in_deck(Enemy, _), not draws(Enemy, _).
forbids(enemy_card, Move, calm(Enemy)) :-
    in_force(enemy_card), verb(activate, Enemy, Move), calm(Enemy), not roused(Enemy).
forbids(enemy_deck, Move, not_in_deck(Card, Enemy)) :-
    in_force(enemy_deck), tries(activate(Card), Enemy, Move), Card != none, not drawable(Enemy, Card).
drops(drawn(Card)) :- draws(Enemy, _), not deck_left(Enemy), in_deck(Enemy, Card).
sets(drawn(Card)) :- draws(Enemy, Card), in_deck(Enemy, Other), Other != Card.

% enemy.deck: where only part of a deck has been entered, the players say which card comes up. A lone card that has
% not been drawn yet is taken to be the one that they have just turned over.
partly_entered(Enemy, Count, Size) :-
    behaviour_cards(Enemy, Size), Count = #count { Card : in_deck(Enemy, Card) }, 0 < Count < Size.
sets(drawn(Card)) :- draws(_, Card), in_deck(Enemy, Card), partly_entered(Enemy, _, _).
left_to_player(activate(Card), Enemy) :-
    partly_entered(Enemy, _, _), in_deck(Enemy, Card), in_deck(Enemy, Other), drawn(Other), not replaying.

% The card that an enemy is part-way through has been drawn, whether or not the position says so.
sets(drawn(Card)) :- card_ends, acting(Enemy), resolving(Card), partly_entered(Enemy, _, _).
sets(drawn(Card)) :- card_ends, acting(Enemy), resolving(Card), in_deck(Enemy, Other), Other != Card.

% An evade, or the card's own move or attack, shows that the only such card has come up again.
implies(move(Enemy, activate(Card))) :-
    plays((evade; attack(_); advance(_)), _), left_to_player(activate(Card), Enemy), option(activate(Card), Enemy),
    not several_options, not report(_, _).
