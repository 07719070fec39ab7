% A card serves the enemies or kinds that it names, or that it is named after; otherwise any enemy.
card(Card) :- does(Card, _, _).
card(Card) :- otherwise(Card, _, _).
addressed(Card, Name) :- serves(Card, Name).
addressed(Card, Card) :- card(Card), not serves(Card, _), kind(Card, _).
addressed(Card, Card) :- card(Card), not serves(Card, _), kind(_, Card).
in_deck(Enemy, Card) :- addressed(Card, Enemy), enemy(Enemy).
in_deck(Enemy, Card) :- addressed(Card, Kind), kind(Enemy, Kind).
in_deck(Enemy, Card) :- card(Card), not addressed(Card, _), enemy(Enemy).

% A drawn card stays out until its deck has run through.
deck_left(Enemy) :- in_deck(Enemy, Card), not drawn(Card).
drawable(Enemy, Card) :- in_deck(Enemy, Card), not drawn(Card).
drawable(Enemy, Card) :- in_deck(Enemy, Card), not deck_left(Enemy).
option(activate(Card), Enemy) :- due(Enemy), alert(Enemy), drawable(Enemy, Card).
option(activate(none), Enemy) :- due(Enemy), alert(Enemy), not in_deck(Enemy, _).
candidate(activate(Card), Enemy) :- could_start(Enemy), drawable(Enemy, Card).
candidate(activate(none), Enemy) :- could_start(Enemy), not in_deck(Enemy, _).

draws(Enemy, Card) :- plays(activate(Card), Enemy), Card != none.
draws(Enemy, Card) :- plays(activate(none), Enemy), drawable(Enemy, Card), Card = Other : drawable(Enemy, Other).
needs(does(Enemy)) :- plays(activate(none), Enemy), not in_deck(Enemy, _).
forbids(enemy_card, Move, which_card(Enemy)) :-
    tries(activate(none), Enemy, Move), in_deck(Enemy, _), not draws(Enemy, _).
forbids(enemy_card, Move, calm(Enemy)) :-
    in_force(enemy_card), verb(activate, Enemy, Move), calm(Enemy), not roused(Enemy).
forbids(enemy_deck, Move, not_in_deck(Card, Enemy)) :-
    in_force(enemy_deck), tries(activate(Card), Enemy, Move), Card != none, not drawable(Enemy, Card).
permits(enemy_card, Move, none) :- verb(activate, _, Move).
drops(drawn(Card)) :- draws(Enemy, _), not deck_left(Enemy), in_deck(Enemy, Card).
sets(drawn(Card)) :- draws(Enemy, Card), in_deck(Enemy, Other), Other != Card.

% The card's question picks its column.
posed(Enemy, Verb, Line) :- draws(Enemy, Card), question(Card, Line), phrase(verb, Line, Verb).
looks_for(Enemy, Character) :- posed(Enemy, hunter, _), standing(Character).
looks_for(Enemy, Other) :- posed(Enemy, enemy, _), enemy(Other), Other != Enemy.
looks_for(Enemy, Other) :- posed(Enemy, non_alert, _), calm(Other), Other != Enemy.
affirmed :-
    posed(Enemy, _, Line), phrase(within, Line, Reach), looks_for(Enemy, Piece), range(Enemy, Piece, Range),
    Range <= Reach.
affirmed :-
    posed(Enemy, destroyed, Line), phrase(letter, Line, Letter), letter(Enemy, Part, Letter), wrecked(Enemy, Part).
affirmed :- chosen(reply, yes).
asks(reply, enemy_card) :- posed(_, ask, _).
offers(reply, (yes; no)) :- posed(_, ask, _).
governs(reply, enemy_card) :- draws(_, _).
denied :- posed(_, _, _), not affirmed.

sets(acting(Enemy)) :- draws(Enemy, _).
sets(resolving(Card)) :- draws(_, Card).
sets(else_column) :- denied.
sets(line(1)) :- draws(_, _).
sets(attacked(Character, 0)) :- draws(_, _), attacked(Character, _).
happens(enemy_card, 0, draws(Enemy, Card)) :- draws(Enemy, Card).
happens(enemy_card, 1, answered(Line, yes)) :- posed(_, _, Line), not denied.
happens(enemy_card, 1, answered(Line, no)) :- posed(_, _, Line), denied.

% The line that it has reached, and how often it has carried that line out.
current(Line) :- resolving(Card), line(Index), does(Card, Index, Line), not else_column.
current(Line) :- resolving(Card), line(Index), otherwise(Card, Index, Line), else_column.
runs(Count) :- repeats(Count).
runs(0) :- acting(_), not repeats(_).
times(Count) :- in_force(enemy_repeats), current(Line), phrase(x, Line, Count).
times(1) :- current(Line), not phrase(x, Line, _).
times(1) :- current(_), not in_force(enemy_repeats).

% Why it goes on to the next line instead.
passes(enemy_repeats, done) :- runs(Count), times(Most), Count >= Most.
passes(deathbringer_disabled_attacks, skips(Enemy, Line)) :-
    acting(Enemy), current(Line), phrase(part, Line, Letter), disabled(Enemy, Letter).
passes(enemy_conditional, skips(Enemy, Line)) :-
    in_force(enemy_conditional), acting(Enemy), current(Line), phrase(conditional, Line, _),
    line(Index), conditional_line(Earlier), Earlier != Index.
stunned(Enemy) :- in_force(enemy_shock), acting(Enemy), conditions(Enemy, shock), repeats(_).
performing(Enemy, Verb, Line) :-
    acting(Enemy), current(Line), phrase(verb, Line, Verb), not passes(_, _), not stunned(Enemy), not unsettled.
attempts(Enemy, Move) :- tries((attack(_); advance(_)), Enemy, Move).
forbids(Rule, Move, skips(Enemy, Line)) :- attempts(Enemy, Move), passes(Rule, skips(Enemy, Line)).
forbids(enemy_shock, Move, stunned(Enemy)) :- attempts(Enemy, Move), stunned(Enemy).

% Moving.
heading(Line, Aim) :- phrase(goal, Line, Aim).
heading(Line, hunter) :- phrase(verb, Line, move), not phrase(goal, Line, _).
trip(Enemy, Aim, Points) :- performing(Enemy, move, Line), heading(Line, Aim), phrase(squares, Line, Points).
act(advance(Square), Enemy) :-
    performing(Enemy, move, Line), heading(Line, Aim), trip_end(Enemy, Aim, _, Square), not at(Enemy, Square).
moves_to(Enemy, Square) :- plays(advance(Square), Enemy).
forbids(enemy_movement, Move, not_there(Enemy, Square)) :-
    tries(advance(Square), Enemy, Move), not act(advance(Square), Enemy).
permits(enemy_movement, Move, none) :- verb(advance, _, Move).
happens(enemy_movement, 0, advances(Enemy, Square)) :- plays(advance(Square), Enemy).

% Attacking. A pulse names no target.
aiming(Enemy, Style, Reach) :- performing(Enemy, Style, Line), phrase(range, Line, Reach).
act(attack(Character), Enemy) :- performing(Enemy, Style, _), Style != pulse, hits(Enemy, Style, _, Character).
act(attack(none), Enemy) :- performing(Enemy, pulse, _), hits(Enemy, pulse, _, _).
forbids(enemy_attack, Move, not_now(Enemy)) :-
    tries(attack(Whom), Enemy, Move), not act(attack(Whom), Enemy), not performing(Enemy, barrage, _).
forbids(barrage_least_attacked, Move, none) :-
    tries(attack(Whom), Enemy, Move), not act(attack(Whom), Enemy), performing(Enemy, barrage, _).
permits(enemy_attack, Move, none) :- verb(attack, _, Move).

option(Action, Enemy) :- act(Action, Enemy).
performed :- plays(advance(_), _).
performed :- plays(attack(_), _).
sets(repeats(Count + 1)) :- performed, runs(Count).
sets(conditional_line(Index)) :- performed, line(Index), current(Line), phrase(conditional, Line, _).

% On to the next line, and at the foot of the card the activation ends.
due_step(next_line) :- acting(Enemy), current(_), not act(_, Enemy), not stunned(Enemy), not unsettled.
sets(line(Index + 1)) :- proceeds(next_line), line(Index).
forgets(repeats) :- proceeds(next_line).
happens(Rule, 0, skips(Enemy, Line)) :- proceeds(next_line), passes(Rule, skips(Enemy, Line)).
happens(enemy_card, 0, cannot(Enemy, Line)) :- proceeds(next_line), performing(Enemy, _, Line).

due_step(card_done) :- acting(_), not current(_), not unsettled.
due_step(card_done) :- stunned(_), not unsettled.
finishes(Enemy) :- proceeds(card_done), acting(Enemy).
sheds(Enemy, shock) :- proceeds(card_done), stunned(Enemy).
happens(enemy_shock, 0, stunned(Enemy)) :- proceeds(card_done), stunned(Enemy).
forgets(acting; resolving; line; repeats; conditional_line) :- proceeds(card_done).
drops(else_column) :- proceeds(card_done).
sets(attacked(Character, 0)) :- proceeds(card_done), attacked(Character, _).
