% Horizon base rulebook, Activating Alert Enemies; Action Types; Repeated Actions.

% The card's question picks its column.
posed(Enemy, Verb, Line) :- draws(Enemy, Card), question(Card, Line), phrase(verb, Line, Verb).
posed(Enemy, Verb, Line) :-
    at_the_top(Enemy), resolving(Card), question(Card, Line), phrase(verb, Line, Verb), Verb != ask.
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

% Until its first action is over nobody has moved, so the board shows the column even if the position does not.
at_the_top(Enemy) :-
    acting(Enemy), on_line(1), not repeats(_), #sum { Times, Character : attacked(Character, Times) } <= 1,
    pending(Character, evade) : attacked(Character, _).
in_no_column :- else_column.
in_no_column :- at_the_top(_), denied.

% It starts at the top of that column, with no attacks counted yet.
sets(acting(Enemy)) :- draws(Enemy, _).
sets(resolving(Card)) :- draws(_, Card).
sets(else_column) :- denied, not card_ends.
sets(line(1)) :- draws(_, _).
sets(attacked(Character, 0)) :- draws(_, _), attacked(Character, _).

% The line that it has reached, which is the first unless the position says otherwise.
on_line(Index) :- line(Index).
on_line(1) :- acting(_), not line(_).
column(Index, Line) :- resolving(Card), does(Card, Index, Line), not in_no_column.
column(Index, Line) :- resolving(Card), otherwise(Card, Index, Line), in_no_column.
current(Line) :- on_line(Index), column(Index, Line).

% How often it has carried that line out. If that is not given, the attacks that it has made show it.
runs(Count) :- repeats(Count).
runs(Count) :- acting(_), not repeats(_), Count = #max { 0; Made : attacks_shown(Made) }.
attacks_shown(1) :- pending(_, _), current(Line), phrase(damage, Line, _).
attacks_shown(Count) :- attacks_counted(Count), pending(_, _).
attacks_shown(Count) :- attacks_counted(Count), times(Most), Count < Most.
attacks_counted(Count) :- first_attack(Line), phrase(verb, Line, pulse), attacked(_, Count).
attacks_counted(Count) :-
    first_attack(Line), not phrase(verb, Line, pulse), Count = #sum { Times, Character : attacked(Character, Times) }.
first_attack(Line) :- current(Line), phrase(damage, Line, _), not attacked_earlier.
attacked_earlier :- on_line(Index), column(Earlier, Line), Earlier < Index, phrase(damage, Line, _).
times(Count) :- in_force(enemy_repeats), current(Line), phrase(x, Line, Count).
times(1) :- current(Line), not phrase(x, Line, _).
times(1) :- current(_), not in_force(enemy_repeats).

% Why it goes on to the next line instead.
passes(enemy_repeats, done) :- runs(Count), times(Most), Count >= Most.
lost_line(Enemy, Line) :- acting(Enemy), current(Line), phrase(part, Line, Letter), disabled(Enemy, Letter).
passes(deathbringer_disabled_attacks, skips(Enemy, Line)) :- lost_line(Enemy, Line), kind(Enemy, deathbringer).
passes(attack_component, skips(Enemy, Line)) :- lost_line(Enemy, Line), not kind(Enemy, deathbringer).
passes(enemy_conditional, skips(Enemy, Line)) :-
    in_force(enemy_conditional), acting(Enemy), current(Line), phrase(conditional, Line, _),
    on_line(Index), conditional_line(Earlier), Earlier != Index.
stunned(Enemy) :-
    in_force(enemy_shock), acting(Enemy), conditions(Enemy, shock), runs(Count), Count > 0, not resuming(_).
attempts(Enemy, Move) :- tries((attack(_); advance(_)), Enemy, Move).
forbids(Rule, Move, skips(Enemy, Line)) :- attempts(Enemy, Move), passes(Rule, skips(Enemy, Line)).
forbids(enemy_shock, Move, stunned(Enemy)) :- attempts(Enemy, Move), stunned(Enemy).

% The enemy is carrying out this line of its card now.
performing(Enemy, Verb, Line) :-
    acting(Enemy), current(Line), phrase(verb, Line, Verb), not passes(_, _), not stunned(Enemy), not unsettled,
    not resuming(_).

% Each act/2 is a way to carry out the line.
option(Action, Enemy) :- act(Action, Enemy).
performed :- plays(advance(_), Enemy), not stops_short(Enemy, _).
performed :- plays(attack(_), _).
sets(repeats(Count + 1)) :- performed, runs(Count).
sets(repeats(Count)) :- plays((evade; pushed(_); dodge(_)), _), runs(Count), Count > 0.
carried_out :- performed.
carried_out :- played(_), runs(Count), Count > 0, not card_ends.
sets(conditional_line(Index)) :- carried_out, on_line(Index), current(Line), phrase(conditional, Line, _).

% On to the next line, and at the foot of the card the activation ends.
due_step(next_line) :- acting(Enemy), current(_), not act(_, Enemy), not stunned(Enemy), not unsettled.
sets(line(Index + 1)) :- proceeds(next_line), on_line(Index).
forgets(repeats) :- proceeds(next_line).

% Its activation is over when the column runs out, or when Shock stops it.
due_step(card_done) :- acting(_), not current(_), not unsettled, not reported.
due_step(card_done) :- stunned(_), not unsettled.
finishes(Enemy) :- proceeds(card_done), acting(Enemy).
sheds(Enemy, shock) :- proceeds(card_done), stunned(Enemy).

% The position then keeps nothing of that activation, and nor does it if a trap kills the enemy part-way.
card_ends :- proceeds(card_done).
card_ends :- acting(Enemy), dies(Enemy).
sets(step_begun) :- acting(Enemy), dies(Enemy).
forgets(acting; resolving; line; repeats; conditional_line; resuming) :- card_ends.
drops(else_column) :- card_ends.
sets(attacked(Character, 0)) :- card_ends, attacked(Character, _).

% Each contest among pieces leaves some tied/2. Of those it picks the most recently activated, or else them all.
latest(Contest, Character) :-
    in_force(enemy_tie_break), tied(Contest, Character), active(Character), not perched(Contest, _).
picked(Contest, Piece) :- latest(Contest, Piece).
picked(Contest, Piece) :- tied(Contest, Piece), not latest(Contest, _).
