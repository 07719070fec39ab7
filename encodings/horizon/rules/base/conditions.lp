% Horizon base rulebook, Conditions; Enemies And Conditions.

% An attack that costs an enemy HP also leaves the conditions that it carries, except for those that it has already.
effect(Condition) :- told(with, _, Condition).
effect(Condition) :- attacker(Character, Use), effects(Character, Use, Condition).
catches(Enemy, Condition) :-
    in_force(enemy_conditions), effect(Condition), target(Enemy, _), loses(Enemy, Damage), Damage > 0,
    susceptible(Enemy, Condition), not dies(Enemy).
susceptible(Piece, Condition) :-
    kind(Piece, _), Condition = (fire; freeze; shock), not immune(Piece, Condition), not conditions(Piece, Condition).
sets(conditions(Piece, Condition)) :- catches(Piece, Condition).
drops(conditions(Piece, Condition)) :- sheds(Piece, Condition).

% Fire burns an enemy at the end of its activation, armour or no.
flammable(Enemy) :- in_force(enemy_fire), enemy(Enemy).
alight(Enemy) :- finishes(Enemy), conditions(Enemy, fire), flammable(Enemy).
burns(Enemy, Damage) :- alight(Enemy), fire_damage(Enemy, Damage), Damage > 0.
loses(Enemy, Damage) :- burns(Enemy, Damage).
sheds(Enemy, fire) :- alight(Enemy).

% Freeze sets an enemy's armour aside, and is spent by the attack that it helps.
unarmoured(enemy_freeze, Enemy) :- in_force(enemy_freeze), struck(Enemy, _), conditions(Enemy, freeze).
sheds(Enemy, freeze) :- played(_), unarmoured(enemy_freeze, Enemy).

% A character's Fire and Shock resolve at the end of her activation, in water as on land.
flammable(Character) :- in_force(condition_fire), character(Character).
singed(Character) :- closes(Character), conditions(Character, fire), flammable(Character).
sheds(Character, fire) :- singed(Character).
sets(owes(Character, Damage)) :- singed(Character), fire_damage(Character, Damage).
sheds(Character, shock) :- in_force(condition_shock), closes(Character), conditions(Character, shock).
sheds(Character, freeze) :- in_force(condition_freeze), plays(evade, Character), conditions(Character, freeze).

% condition.freeze: whether that token has gone by the time the same attack's Freeze lands is disputed.
susceptible(Character, freeze) :-
    character(Character), sheds(Character, freeze), not immune(Character, freeze), reading(freeze_again, renewed).
