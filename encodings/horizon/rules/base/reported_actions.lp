% Horizon base rulebook, Activating Alert Enemies, for a behaviour card that the players read out action by action.

% enemy.card: an attack or a move that gives its own number is a report. The first begins the enemy's activation.
report(Move, Enemy) :- verb((attack; advance), Enemy, Move), is_told(for).
reporting(Enemy) :- reported, acting(Enemy).
starts(Move, Enemy) :- report(Move, Enemy), not acting(Enemy).
forbids(enemy_card, Move, calm(Enemy)) :- in_force(enemy_card), report(Move, Enemy), calm(Enemy), not roused(Enemy).
forbids(turn_order, Move, unsettled(Character)) :- report(Move, _), busy(Character).
forbids(trap_spring, Move, halts(Enemy, End)) :- report(Move, Enemy), resuming(End).
sets(acting(Enemy); reported) :- report(_, Enemy).
sets(repeats(1)) :- report(_, Enemy), not acting(Enemy), performed.

% enemy.card: a card that was entered has its own numbers, and without one the move has to give them.
describes(Move, Enemy) :- verb((attack; advance), Enemy, Move), is_told(Detail), Detail != stop.
forbids(enemy_card, Move, on_a_card(Enemy, Card)) :- describes(Move, Enemy), acting(Enemy), resolving(Card).
cardless(Enemy) :- reporting(Enemy), not resuming(_).
cardless(Enemy) :- attempts(Enemy, _), alert(Enemy), not in_deck(Enemy, _), not acting(Enemy).
forbids(enemy_card, Move, give_damage(Enemy)) :- verb(attack, Enemy, Move), cardless(Enemy), not report(Move, Enemy).
forbids(enemy_card, Move, give_squares(Enemy)) :- verb(advance, Enemy, Move), cardless(Enemy), not report(Move, Enemy).

% enemy.movement: a reported move ends where one on a card would.
reported_trip(Enemy, Aim, Points) :-
    plays(advance(_), Enemy), told(for, _, Printed), reported_aim(Aim), extra_pace(Enemy, Extra),
    Points = #max { 0; Printed + Extra }.
reported_aim(Aim) :- told(goal, _, Aim).
reported_aim(hunter) :- is_told(for), not is_told(goal).
trip(Enemy, Aim, Points) :- reported_trip(Enemy, Aim, Points).
walker(Enemy) :- plays(advance(_), Enemy), is_told(for).
reported_end(Enemy, Square) :-
    reported_trip(Enemy, Aim, Points), trip_end(Enemy, Aim, Points, Square), not at(Enemy, Square).
forbids(enemy_movement, Move, not_there(Enemy, Square)) :-
    report(Move, Enemy), tries(advance(Square), Enemy, Move), not reported_end(Enemy, Square).
forbids(water_bars_cultists, Move, none) :-
    forbids(enemy_movement, Move, not_there(Enemy, _)), report(Move, Enemy), keeps_dry(Enemy), water(_).

% enemy.attack: with no range given, a reported attack is taken to reach its target and no further. So a target is
% refused only if no range would make her the right one.
reported_attack(Move, Enemy, Whom) :- report(Move, Enemy), tries(attack(Whom), Enemy, Move).
reported_style(Style) :- reported_attack(_, _, _), told(style, _, Style).
reported_reach(Reach) :- reported_attack(_, _, _), told(range, _, Reach).
reported_reach(Range) :-
    reported_attack(_, Enemy, Whom), range(Enemy, Whom, Range), not is_told(range), not reported_style(pulse).
aiming(Enemy, Style, Reach) :- reported_attack(_, Enemy, _), reported_style(Style), reported_reach(Reach).
forbids(enemy_attack, Move, whom(Enemy)) :- reported_attack(Move, Enemy, none), not reported_style(pulse).
forbids(enemy_attack, Move, pulse_range) :- reported_attack(Move, _, _), reported_style(pulse), not is_told(range).
forbids(enemy_attack, Move, nobody(Enemy)) :-
    reported_attack(Move, Enemy, none), reported_style(pulse), is_told(range), not hits(Enemy, pulse, _, _).
forbids(enemy_attack, Move, out_of_range(Whom, Range, Reach)) :-
    reported_attack(Move, Enemy, Whom), reported_reach(Reach), range(Enemy, Whom, Range), Range > Reach.
forbids(attack_sight, Move, unseen(Whom, Enemy)) :- reported_attack(Move, Enemy, Whom), unseen(Whom, Enemy).
wrong_target(Move, Style, Other) :-
    reported_attack(Move, Enemy, Whom), Whom != none, hits(Enemy, Style, _, Other), not hits(Enemy, Style, _, Whom).
forbids(enemy_attack, Move, other_target(Other)) :- wrong_target(Move, Style, Other), Style != barrage.
forbids(barrage_least_attacked, Move, other_target(Other)) :- wrong_target(Move, barrage, Other).
victim(Character) :- reported_attack(_, Enemy, _), hits(Enemy, pulse, _, Character).

% An attack whose component is gone cannot be reported either.
lost_attack(Move, Enemy, Letter) :- reported_attack(Move, Enemy, _), told(part, _, Letter), disabled(Enemy, Letter).
forbids(deathbringer_disabled_attacks, Move, lost(Enemy, Letter)) :-
    lost_attack(Move, Enemy, Letter), kind(Enemy, deathbringer).
forbids(attack_component, Move, lost(Enemy, Letter)) :- lost_attack(Move, Enemy, Letter), not kind(Enemy, deathbringer).

% The position keeps the attack until the next one, for her evade roll and what follows from it.
sets(reported_damage(Damage)) :- reported_attack(_, _, _), told(for, _, Damage).
sets(reported_symbols(Symbol)) :-
    reported_attack(_, _, _), is_told(Symbol), Symbol = (bludgeon; push; fire; freeze; shock).
sets(reported_symbols(melee)) :- reported_attack(_, _, _), chosen(style, melee).
sets(reported_area(Damage)) :- reported_attack(_, _, _), told(area, _, Damage).
sets(reported_splash(Condition)) :- reported_attack(_, _, _), told(splash, _, Condition).
sets(reported_part(Letter)) :- reported_attack(_, _, _), told(part, _, Letter).
incoming(damage, Damage) :- reported_damage(Damage).
incoming(verb, melee) :- reported_symbols(melee).
incoming(Symbol, true) :- reported_symbols(Symbol).
incoming(area, Damage) :- reported_area(Damage).
incoming(splash, Condition) :- reported_splash(Condition).
incoming(part, Letter) :- reported_part(Letter).
report_ends :- reported, card_ends.
report_ends :- reported, resets.
attack_lapses :- report_ends.
attack_lapses :- reported, report(_, _).
forgets(reported_damage; reported_symbols; reported_area; reported_splash; reported_part) :- attack_lapses.
drops(reported) :- report_ends.

% enemy.card: only the players know when the card has run out. They say so, or show it by going on to another piece.
candidate(finish, Enemy) :- reporting(Enemy).
forbids(enemy_card, Move, not_reported(Enemy)) :- verb(finish, Enemy, Move), not reporting(Enemy).
forbids(turn_order, Move, unsettled(Character)) :- verb(finish, _, Move), busy(Character).
forbids(Rule, Move, Detail) :- verb(finish, _, Move), interlude(Rule, Detail).
forbids(trap_spring, Move, halts(Enemy, End)) :- verb(finish, Enemy, Move), resuming(End).
finishes(Enemy) :- plays(finish, Enemy).
card_ends :- plays(finish, _).
goes_past(Enemy) :- reporting(Enemy), played(Move), starts(Move, Other), Other != Enemy.
goes_past(Enemy) :- reporting(Enemy), played(Move), in_activation(Move, _).
implies(move(Enemy, finish)) :- goes_past(Enemy), not unsettled, not resuming(_), not ended(_, _).
