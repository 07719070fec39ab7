% blow(Enemy, Part, Total) is one attack roll against an enemy; Part is `none` for its body.
blow(Enemy, Part, Total) :- asked(damage(Enemy, Total, Part)).
blow(Enemy, Part, Total) :- asked(tear(Enemy, Part, Total)).
struck(Enemy, Part) :- blow(Enemy, Part, _).

% Armour comes off the roll, unless a rule sets it aside.
unarmoured(deathbringer_exposed, Enemy) :-
    in_force(deathbringer_exposed), struck(Enemy, Part), Part != none, kind(Enemy, deathbringer).
unarmoured(enemy_freeze, Enemy) :- in_force(enemy_freeze), struck(Enemy, _), conditions(Enemy, freeze).
unarmoured(attack_armour, Enemy) :- struck(Enemy, _), not alert(Enemy), reading(unalerted_armour, ignored).
unarmoured(attack_armour, Enemy) :- struck(Enemy, _), not in_force(attack_armour).
inflicts(Enemy, Part, Total) :- blow(Enemy, Part, Total), unarmoured(_, Enemy).
inflicts(Enemy, Part, Damage) :-
    blow(Enemy, Part, Total), not unarmoured(_, Enemy), armour(Enemy, Armour), Damage = #max { 0; Total - Armour }.
loses(Enemy, Damage) :- inflicts(Enemy, none, Damage).

answer(Damage) :- asked(damage(Enemy, _, _)), loses(Enemy, Damage).
decides(Rule, 1, unarmoured(Enemy)) :- asked(_), unarmoured(Rule, Enemy).
decides(attack_armour, 1, armour(Enemy, Armour)) :-
    asked(_), struck(Enemy, _), not unarmoured(_, Enemy), armour(Enemy, Armour).
decides(deathbringer_card, 2, none) :- asked(damage(Enemy, _, none)), kind(Enemy, deathbringer).

% An enemy whose wounds reach its HP is removed, and its points are earned.
fatal(Enemy) :-
    in_force(attack_kill), loses(Enemy, Damage), Damage > 0,
    wound_count(Enemy, Wounds), hp(Enemy, Limit), Wounds + Damage >= Limit.
dies(Enemy) :- played(_), fatal(Enemy).
leaves(Enemy) :- dies(Enemy).
sets(wounds(Enemy, Wounds + Damage)) :-
    played(_), loses(Enemy, Damage), Damage > 0, wound_count(Enemy, Wounds), not dies(Enemy).
happens(attack_armour, 3, loses(Enemy, Damage)) :- played(_), struck(Enemy, none), loses(Enemy, Damage).
happens(attack_kill, 4, killed(Enemy)) :- dies(Enemy).

% What it has left afterwards.
blow(Enemy, Part, Total) :- asked(hp_left(Enemy, Total, Part)), Total != fire.
loses(Enemy, Damage) :- asked(hp_left(Enemy, fire, _)), scorched(Enemy, Damage).
answer(Left) :-
    asked(hp_left(Enemy, _, _)), loses(Enemy, Damage), hp(Enemy, Limit), wound_count(Enemy, Wounds),
    Left = #max { 0; Limit - Wounds - Damage }.
decides(attack_kill, 4, none) :- asked(hp_left(_, _, _)).

% The chances of an attack.
throws(Character, ranged) :- weighed(shoot(Character, _, _)).
throws(Character, melee) :- weighed(melee(Character, _, _)).
weighed_blow(Enemy, Part) :- weighed(shoot(_, Enemy, Part)).
weighed_blow(Enemy, Part) :- weighed(melee(_, Enemy, Part)).
blow(Enemy, Part, Total) :- weighed_blow(Enemy, Part), total(Total).
weighs_wounds(Enemy) :- weighed_blow(Enemy, none).
weighs_wounds(Enemy) :- weighed_blow(Enemy, Part), core(Enemy, Part).
answer(killed) :- weighs_wounds(Enemy), fatal(Enemy), not unknown(hp(Enemy)).
answer(Damage) :- weighs_wounds(Enemy), loses(Enemy, Damage), not answer(killed).
answer(State) :- weighed_blow(Enemy, Part), not weighs_wounds(Enemy), becomes(Enemy, Part, State).
decides(attack_armour, 1, none) :- weighs_wounds(_).
decides(attack_component, 0, none) :- weighed_blow(_, Part), Part != none.
