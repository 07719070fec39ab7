% An attack that costs an enemy HP also leaves the conditions that it carries.
effect(Condition) :- told(with, _, Condition).
effect(Condition) :- attacker(Character, Use), effects(Character, Use, Condition).
catches(Enemy, Condition) :-
    in_force(enemy_conditions), effect(Condition), target(Enemy, _), loses(Enemy, Damage), Damage > 0,
    not immune(Enemy, Condition), not dies(Enemy).
happens(enemy_conditions, 5, catches(Enemy, Condition)) :- catches(Enemy, Condition), enemy(Enemy).
happens(enemy_conditions, 5, unharmed(Enemy, Condition)) :- effect(Condition), target(Enemy, _), loses(Enemy, 0).
sets(conditions(Piece, Condition)) :- catches(Piece, Condition).
drops(conditions(Piece, Condition)) :- sheds(Piece, Condition).

% Fire burns an enemy at the end of its activation, armour or no.
fire_damage(Enemy, 2) :- kind(Enemy, deathbringer), in_force(enemy_fire), in_force(deathbringer_vulnerable).
fire_damage(Enemy, 1) :- enemy(Enemy), in_force(enemy_fire), not fire_damage(Enemy, 2).
burns(Enemy, Damage) :- finishes(Enemy), conditions(Enemy, fire), fire_damage(Enemy, Damage).
loses(Enemy, Damage) :- burns(Enemy, Damage).
sheds(Enemy, fire) :- burns(Enemy, _).
happens(enemy_fire, 3, burns(Enemy, Damage)) :- burns(Enemy, Damage).
supposed_alight(Enemy) :- asked(fire_damage(Enemy); hp_left(Enemy, fire, _)).
scorched(Enemy, Damage) :- supposed_alight(Enemy), fire_damage(Enemy, Damage), not immune(Enemy, fire).
scorched(Enemy, 0) :- supposed_alight(Enemy), immune(Enemy, fire).
answer(Damage) :- asked(fire_damage(Enemy)), scorched(Enemy, Damage).
decides(deathbringer_vulnerable, 0, none) :- supposed_alight(Enemy), kind(Enemy, deathbringer).
decides(enemy_fire, 1, none) :- supposed_alight(_).

% Freeze is spent by the attack that it helps.
sheds(Enemy, freeze) :- played(_), unarmoured(enemy_freeze, Enemy).
happens(enemy_freeze, 1, unarmoured(Enemy)) :- played(_), unarmoured(enemy_freeze, Enemy).

% A character's Fire and Shock resolve at the end of her activation, in water as on land.
singed(Character) :- in_force(condition_fire), closes(Character), conditions(Character, fire).
sheds(Character, fire) :- singed(Character).
sets(owes(Character, 1)) :- singed(Character).
happens(condition_fire, 0, burns(Character)) :- singed(Character).
sheds(Character, shock) :- in_force(condition_shock), closes(Character), conditions(Character, shock).
happens(condition_shock, 0, recovers(Character)) :- sheds(Character, shock), character(Character).
sheds(Character, freeze) :- in_force(condition_freeze), plays(evade, Character), conditions(Character, freeze).
happens(condition_freeze, 1, thaws(Character)) :- sheds(Character, freeze), character(Character).
