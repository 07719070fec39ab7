% Answers, reasons and events about components.

% For rules/heart-of-the-nora/deathbringer_data_card.lp.
happens(deathbringer_heat_core, 3, loses(Enemy, Damage)) :- played(_), inflicts(Enemy, Part, Damage), core(Enemy, Part).
decides(deathbringer_heat_core, 0, none) :- asked(_), struck(Enemy, Part), core(Enemy, Part).
decides(deathbringer_overheat, 2, shut) :- asked(_), struck(Enemy, Part), core(Enemy, Part), not overheated(Enemy).
permits(deathbringer_overheat, Move, open) :- attack(Move, _, Enemy, heat_core), overheated(Enemy).
happens(deathbringer_overheat, 6, opens) :- opens(Enemy), not dies(Enemy).
happens(deathbringer_overheat, 1, closes) :- proceeds(closing), overheated(Enemy), not opens(Enemy).
happens(deathbringer_overheat, 6, heats) :- heats(Enemy), not dies(Enemy).
answer(true) :- asked(core_open(Enemy)), not core_shut(Enemy).
answer(false) :- asked(core_open(Enemy)), core_shut(Enemy).
decides(deathbringer_overheat, 0, none) :- asked(core_open(_)).
answer(Letter) :- asked(disabled(Enemy)), disabled(Enemy, Letter).
needs(letter(Enemy, Part)) :- asked(disabled(Enemy)), wrecked(Enemy, Part), not letter(Enemy, Part, _).
decides(deathbringer_disabled_attacks, 0, none) :- asked(disabled(Enemy)), kind(Enemy, deathbringer).
decides(attack_component, 0, none) :- asked(disabled(Enemy)), not kind(Enemy, deathbringer).
decides(components_multiple, 1, left(Part, Copies - Count)) :-
    asked(disabled(Enemy)), copies(Enemy, Part, Copies), destroyed(Enemy, Part, Count), Count < Copies.
answer(Tear) :- asked(tear_value(Enemy, Part)), carded_tear(Enemy, Part, Tear).
needs(tear(Enemy, Part)) :- asked(tear_value(Enemy, Part)), not tear(Enemy, Part, _).
decides(deathbringer_tear_values, 0, none) :- asked(tear_value(Enemy, _)), kind(Enemy, deathbringer).
decides(attack_component, 1, none) :- asked(tear_value(_, _)).

% For rules/heart-of-the-nora/multiple_components.lp.
permits(components_multiple, Move, left(Part, Copies - Count)) :-
    attack(Move, _, Enemy, Part), copies(Enemy, Part, Copies), destroyed(Enemy, Part, Count).

% For rules/base/attacking_a_component.lp.
permits(attack_component, Move, none) :- attack(Move, _, _, Part), Part != none.
happens(attack_component, 2, becomes(Part, State)) :- played(_), becomes(Enemy, Part, State), not core(Enemy, Part).
happens(attack_component, 3, loses(Enemy, Damage)) :- played(_), torn(Enemy, _), loses(Enemy, Damage).
answer(State) :- asked(tear(Enemy, Part, _)), becomes(Enemy, Part, State).
decides(attack_component, 0, against(Damage, Tear)) :-
    asked(_), tearing(Enemy, Part, Damage, Tear), not damaged(Enemy, Part).
decides(attack_component, 0, against_damaged(Damage, Tear)) :-
    asked(_), tearing(Enemy, Part, Damage, Tear), damaged(Enemy, Part).
decides(components_multiple, -1, all_gone(Part, Copies)) :-
    asked(_), struck(Enemy, Part), wrecked(Enemy, Part), copies(Enemy, Part, Copies).
decides(attack_component, 0, gone(Part)) :- asked(_), struck(Enemy, Part), wrecked(Enemy, Part).
decides(deathbringer_tear_values, 2, none) :- asked(_), tearing(Enemy, _, _, _), kind(Enemy, deathbringer).
decides(components_multiple, 3, none) :- asked(_), torn(Enemy, Part), copies(Enemy, Part, _).
decides(components_multiple, 3, none) :-
    asked(_), tearing(Enemy, Part, _, _), copies(Enemy, Part, _), destroyed(Enemy, Part, _).
