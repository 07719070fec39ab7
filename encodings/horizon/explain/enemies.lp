% Answers, reasons and events about the enemy step.

% For rules/base/alert_and_non_alert_enemies.lp.
happens(Rule, 7, alerted(Enemy)) :- alerts(Rule, Enemy), not dies(Enemy).
answer(Enemy) :- asked(alerted), notices(Enemy).
answer(Enemy) :- asked(alerted), warned(Enemy).
decides(terrain_grass, 0, hidden(Character)) :-
    asked(alerted), hidden(Character), standing(Character), calm(Enemy), range(Enemy, Character, 1).
decides(alert_nearby, 1, none) :- asked(alerted).
decides(alert_spreads, 0, none) :- asked(alerted), warned(_).

% For rules/base/enemy_step.lp.
answer(Enemy) :- asked(next_enemy), first_in_line(Enemy).
decides(enemy_order, 0, none) :- asked(next_enemy).
decides(Rule, 1, none) :- asked(next_enemy), first_in_line(Enemy), stirs(Rule, Enemy).
permits(Rule, Move, none) :- verb(activate, Enemy, Move), stirs(Rule, Enemy).
permits(enemy_order, Move, none) :- verb(rest, _, Move).
happens(enemy_order, 0, rests(Enemy)) :- plays(rest, Enemy).
happens(enemy_shock, 1, recovers(Enemy)) :- plays(rest, Enemy), sheds(Enemy, shock).
happens(turn_order, 0, begins(Character)) :- begins(Character).

% For rules/base/behaviour_cards.lp.
permits(enemy_card, Move, none) :- verb(activate, _, Move).
happens(enemy_deck, 0, partly_entered(Count, Size)) :- draws(Enemy, _), partly_entered(Enemy, Count, Size).

% For rules/base/activating_alert_enemies.lp.
happens(enemy_card, 0, draws(Enemy, Card)) :- draws(Enemy, Card).
happens(enemy_card, 1, answered(Line, yes)) :- draws(_, _), posed(_, _, Line), not denied.
happens(enemy_card, 1, answered(Line, no)) :- draws(_, _), posed(_, _, Line), denied.
happens(Rule, 0, skips(Enemy, Line)) :- proceeds(next_line), passes(Rule, skips(Enemy, Line)).
happens(enemy_card, 0, cannot(Enemy, Line)) :- proceeds(next_line), performing(Enemy, _, Line).
happens(enemy_shock, 0, stunned(Enemy)) :- proceeds(card_done), stunned(Enemy).
drawn_contest(Contest) :- tied(Contest, One), tied(Contest, Other), One < Other.
decides(terrain_outcrop, 2, perched(Character)) :- drawn_contest(Contest), perched(Contest, Character), asked(_).
decides(enemy_tie_break, 2, level) :- drawn_contest(_), asked(_).
tie_settled(Contest, Character) :- victim(Character), drawn_contest(Contest), Contest = shot(_, _, _).
tie_settled(Contest, Character) :-
    plays(advance(_), Enemy), drawn_contest(Contest), Contest = chase(Enemy, _), picked(Contest, Character).
happens(terrain_outcrop, 1, perched(Character)) :- tie_settled(Contest, Character), perched(Contest, Character).
happens(enemy_tie_break, 1, latest(Character)) :-
    tie_settled(Contest, Character), latest(Contest, Character), not perched(Contest, _).

% For rules/base/reported_actions.lp.
permits(enemy_card, Move, reported(Enemy)) :- report(Move, Enemy).
permits(enemy_attack, Move, unchecked) :- reported_attack(Move, _, _), not reported_style(_).
permits(enemy_attack, Move, unchecked) :- reported_attack(Move, _, _), not is_told(range).
permits(barrage_least_attacked, Move, none) :- reported_attack(Move, _, _), reported_style(barrage).
permits(enemy_card, Move, none) :- verb(finish, _, Move).
happens(enemy_card, -1, reported(Enemy)) :- report(_, Enemy), not acting(Enemy).
happens(enemy_attack, 0, attacks(Enemy, Character, Damage)) :-
    reported_attack(_, Enemy, _), victim(Character), told(for, _, Damage).
happens(enemy_card, 0, finishes(Enemy)) :- plays(finish, Enemy).
unlettered(Move, Enemy) :-
    reported_attack(Move, Enemy, _), wrecked(Enemy, Part), letter(Enemy, Part, _), not is_told(part).
permits(attack_component, Move, unlettered(Enemy)) :- unlettered(Move, Enemy).
happens(attack_component, 1, unlettered(Enemy)) :- unlettered(_, Enemy).
