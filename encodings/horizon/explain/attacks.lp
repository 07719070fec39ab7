% Answers, reasons and events about a character's attacks.

% For model/damage.lp.
decides(Rule, 0, none) :- asked(_), struck(Enemy, _), damage_changed_by(Rule, Enemy, _).
decides(Rule, 0, none) :- weighed_blow(Enemy, _), damage_changed_by(Rule, Enemy, _).
decides(Rule, 0, none) :- attack_supposed(Character), damage_changed_by(Rule, Character, _).
decides(Rule, 0, none) :- scorched(Enemy, Damage), Damage > 0, fire_changed_by(Rule, Enemy, _).
happens(Rule, 0, none) :- played(_), struck(Enemy, _), damage_changed_by(Rule, Enemy, _).
happens(Rule, 0, none) :- plays(evade, Character), damage_changed_by(Rule, Character, _).
happens(Rule, 3, none) :- alight(Enemy), fire_changed_by(Rule, Enemy, _).
happens(Rule, 0, none) :- singed(Character), fire_changed_by(Rule, Character, _).

% For rules/base/making_attacks.lp.
happens(attack_ranged, 0, shoots(Character, Enemy, Total)) :- plays(shoot(Enemy, _), Character), total(Total).
happens(attack_melee, 0, strikes(Character, Enemy, Square, Total)) :-
    plays(melee(Enemy, _), Character), chosen(via, Square), total(Total).
blow(Enemy, Part, Total) :- asked(damage(Enemy, Total, Part)).
blow(Enemy, Part, Total) :- asked(tear(Enemy, Part, Total)).
answer(Damage) :- asked(damage(Enemy, _, _)), loses(Enemy, Damage).
decides(Rule, 1, unarmoured(Enemy)) :- asked(_), unarmoured(Rule, Enemy).
happens(Rule, 1, unarmoured(Enemy)) :- played(_), unarmoured(Rule, Enemy).
decides(attack_armour, 1, armour(Enemy, Armour)) :-
    asked(_), struck(Enemy, _), not unarmoured(_, Enemy), armour_now(Enemy, Armour).
decides(deathbringer_card, 2, none) :- asked(damage(Enemy, _, none)), kind(Enemy, deathbringer).
answer(false) :- asked(sees(Character, Enemy)), unseen(Character, Enemy).
answer(true) :- asked(sees(Character, Enemy)), not unseen(Character, Enemy).
decides(attack_sight, 0, none) :- asked(sees(_, _)).

% What it has left afterwards.
blow(Enemy, Part, Total) :- asked(hp_left(Enemy, Total, Part)), Total != fire, Total != none.
loses(Enemy, Damage) :- asked(hp_left(Enemy, fire, _)), scorched(Enemy, Damage).
answer(Left) :-
    asked(hp_left(Enemy, _, _)), loses(Enemy, Damage), hp(Enemy, Limit), wound_count(Enemy, Wounds),
    Left = #max { 0; Limit - Wounds - Damage }.
decides(attack_kill, 4, none) :- asked(hp_left(_, _, _)).

% What it has left now.
answer(Left) :-
    asked(hp_left(Enemy, none, _)), hp(Enemy, Limit), wound_count(Enemy, Wounds), Left = #max { 0; Limit - Wounds }.
decides(attack_kill, 0, as_it_stands) :- asked(hp_left(_, none, _)).

% The chances of an attack.
throws(Character, ranged) :- weighed(shoot(Character, _, _)).
throws(Character, melee) :- weighed(melee(Character, _, _)).
weighed_blow(Enemy, Part) :- weighed(shoot(_, Enemy, Part)).
weighed_blow(Enemy, Part) :- weighed(melee(_, Enemy, Part)).
blow(Enemy, Part, Total) :- weighed_blow(Enemy, Part), total(Total).
weighs_wounds(Enemy) :- weighed_blow(Enemy, none).
weighs_wounds(Enemy) :- weighed_blow(Enemy, Part), core(Enemy, Part).
answer(killed) :- weighs_wounds(Enemy), fatal(Enemy), not unknown(hp(Enemy)).
answer(killed) :- weighs_wounds(Enemy), slain(Enemy).
decides(attack_kill, -1, dead(Enemy)) :- weighed_blow(Enemy, _), slain(Enemy).
answer(Damage) :- weighs_wounds(Enemy), loses(Enemy, Damage), not answer(killed).
answer(State) :- weighed_blow(Enemy, Part), not weighs_wounds(Enemy), becomes(Enemy, Part, State).
decides(attack_armour, 1, none) :- weighs_wounds(Enemy), not unarmoured(_, Enemy).
decides(Rule, 1, none) :- weighed_blow(Enemy, _), unarmoured(Rule, Enemy).
decides(deathbringer_heat_core, 0, none) :- weighed_blow(Enemy, Part), core(Enemy, Part).
decides(components_multiple, 2, none) :- weighed_blow(Enemy, Part), copies(Enemy, Part, _), destroyed(Enemy, Part, _).
decides(attack_kill, 2, none) :- weighs_wounds(_), answer(killed).
decides(attack_component, 0, none) :- weighed_blow(_, Part), Part != none.

% For rules/base/ranged_attack.lp.
permits(attack_ranged, Move, at_range(Enemy, Range)) :-
    tries(shoot(Enemy, _), Character, Move), range(Character, Enemy, Range).
permits(immense_range, Move, none) :- attack(Move, _, Enemy, _), immense(Enemy).

% For rules/base/melee_attack.lp.
permits(attack_melee, Move, none) :- verb(melee, _, Move).
happens(attack_melee, 0, other_way(Square)) :- defaulted(via), offers(via, Square), not chosen(via, Square).

% For rules/base/area_of_effect.lp.
happens(attack_area, 1, caught(Other)) :- in_blast(Other).

% For rules/base/weapons.lp.
permits(attack_push, Move, none) :- played(Move), push_square(_, _).
happens(attack_push, 6, pushed(Enemy, Square)) :- pushes(_, Enemy, Square), not dies(Enemy).
permits(attack_dodge, Move, on_her_word) :- played(Move), dodge_step(1, _).
happens(attack_dodge, 6, dodges(Character, Square)) :- dodge_end(Character, Square).

% For rules/base/enemy_data_cards.lp.
happens(attack_armour, 3, loses(Enemy, Damage)) :- played(_), struck(Enemy, none), loses(Enemy, Damage).
happens(attack_kill, 4, killed(Enemy)) :- dies(Enemy).
happens(attack_kill, 8, unscored(Enemy)) :- dies(Enemy), not worth(Enemy, _).
happens(narrative_encounter_ends, 8, earns(Points)) :- new_score(Points).
happens(narrative_encounter_ends, 9, over) :-
    new_score(Points), required(Required), not unknown(required), Points >= Required.
