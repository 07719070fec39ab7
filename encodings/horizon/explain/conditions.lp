% Answers, reasons and events about conditions.

% For rules/base/conditions.lp.
happens(enemy_conditions, 5, catches(Enemy, Condition)) :- catches(Enemy, Condition), enemy(Enemy).
happens(enemy_conditions, 5, unharmed(Enemy, Condition)) :-
    effect(Condition), target(Enemy, _), loses(Enemy, 0), not conditions(Enemy, Condition).
happens(enemy_conditions, 5, has_it(Enemy, Condition)) :-
    effect(Condition), target(Enemy, _), conditions(Enemy, Condition), not dies(Enemy).
happens(enemy_fire, 3, burns(Enemy, Damage)) :- burns(Enemy, Damage).
supposed_alight(Enemy) :- asked(fire_damage(Enemy); hp_left(Enemy, fire, _)).
scorched(Enemy, Damage) :- supposed_alight(Enemy), fire_damage(Enemy, Damage), not immune(Enemy, fire).
scorched(Enemy, 0) :- supposed_alight(Enemy), slain(Enemy).
decides(attack_kill, -1, dead(Enemy)) :- supposed_alight(Enemy), slain(Enemy).
decides(enemy_conditions, -1, immune(Enemy)) :- supposed_alight(Enemy), immune(Enemy, fire).
scorched(Enemy, 0) :- supposed_alight(Enemy), immune(Enemy, fire).
answer(Damage) :- asked(fire_damage(Enemy)), scorched(Enemy, Damage).
decides(enemy_fire, 1, none) :- supposed_alight(_).
happens(condition_fire, 0, burns(Character, Damage)) :- singed(Character), fire_damage(Character, Damage).
happens(condition_shock, 0, recovers(Character)) :- sheds(Character, shock), character(Character).
happens(condition_freeze, 1, thaws(Character)) :- sheds(Character, freeze), character(Character).
