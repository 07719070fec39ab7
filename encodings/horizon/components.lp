% How many of each component an enemy has, and how many are gone.
fitted(Enemy, Part, Copies) :- copies(Enemy, Part, Copies), in_force(components_multiple).
fitted(Enemy, Part, 1) :- tear(Enemy, Part, _), not copies(Enemy, Part, _).
fitted(Enemy, Part, 1) :- tear(Enemy, Part, _), not in_force(components_multiple).
lost(Enemy, Part, Count) :- destroyed(Enemy, Part, Count).
lost(Enemy, Part, 0) :- tear(Enemy, Part, _), not destroyed(Enemy, Part, _).
wrecked(Enemy, Part) :- destroyed(Enemy, Part, Count), fitted(Enemy, Part, Copies), Count >= Copies.

forbids(attack_component, Move, no_such(Enemy, Part)) :-
    attack(Move, _, Enemy, Part), Part != none, not tear(Enemy, Part, _).
forbids(components_multiple, Move, all_gone(Part, Copies)) :-
    attack(Move, _, Enemy, Part), wrecked(Enemy, Part), copies(Enemy, Part, Copies).
forbids(attack_component, Move, gone(Part)) :-
    attack(Move, _, Enemy, Part), wrecked(Enemy, Part), not copies(Enemy, Part, _).
permits(attack_component, Move, none) :- attack(Move, _, _, Part), Part != none.
permits(components_multiple, Move, left(Part, Copies - Count)) :-
    attack(Move, _, Enemy, Part), copies(Enemy, Part, Copies), destroyed(Enemy, Part, Count).

% The tear value destroys a component, and half of it damages one. For a damaged one, half destroys it.
tearing(Enemy, Part, Damage, Tear) :-
    in_force(attack_component), inflicts(Enemy, Part, Damage), tear(Enemy, Part, Tear),
    not core(Enemy, Part), not wrecked(Enemy, Part).
torn(Enemy, Part) :- tearing(Enemy, Part, Damage, Tear), Damage >= Tear.
torn(Enemy, Part) :- tearing(Enemy, Part, Damage, Tear), 2 * Damage >= Tear, damaged(Enemy, Part).
dented(Enemy, Part) :- tearing(Enemy, Part, Damage, Tear), 2 * Damage >= Tear, not torn(Enemy, Part).
becomes(Enemy, Part, destroyed) :- torn(Enemy, Part).
becomes(Enemy, Part, destroyed) :- struck(Enemy, Part), wrecked(Enemy, Part).
becomes(Enemy, Part, damaged) :- dented(Enemy, Part).
becomes(Enemy, Part, damaged) :- tearing(Enemy, Part, _, _), damaged(Enemy, Part), not torn(Enemy, Part).
becomes(Enemy, Part, intact) :-
    struck(Enemy, Part), Part != none, not becomes(Enemy, Part, destroyed), not becomes(Enemy, Part, damaged).

% Only a destroyed component costs HP, and the excess is lost.
loses(Enemy, Damage) :- torn(Enemy, Part), component_damage(Enemy, Part, Damage).
loses(Enemy, 0) :- struck(Enemy, Part), Part != none, not core(Enemy, Part), not torn(Enemy, Part).
needs(tear(Enemy, Part)) :- struck(Enemy, Part), Part != none, not tear(Enemy, Part, _).

sets(damaged(Enemy, Part)) :- played(_), dented(Enemy, Part).
drops(damaged(Enemy, Part)) :- played(_), torn(Enemy, Part).
sets(destroyed(Enemy, Part, Count + 1)) :- played(_), torn(Enemy, Part), lost(Enemy, Part, Count).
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

answer(Tear) :- asked(tear_value(Enemy, Part)), tear(Enemy, Part, Tear), in_force(deathbringer_tear_values).
needs(tear(Enemy, Part)) :- asked(tear_value(Enemy, Part)), not tear(Enemy, Part, _).
decides(deathbringer_tear_values, 0, none) :- asked(tear_value(Enemy, _)), kind(Enemy, deathbringer).
decides(attack_component, 1, none) :- asked(tear_value(_, _)).

% An action marked with a letter is lost once all of that letter's components are. The Stabilisers' row says nothing.
harmless(Enemy, stabiliser) :- kind(Enemy, deathbringer), reading(stabilisers_disable, nothing).
disabled(Enemy, Letter) :-
    in_force(deathbringer_disabled_attacks), wrecked(Enemy, Part), letter(Enemy, Part, Letter),
    not harmless(Enemy, Part).
answer(Letter) :- asked(disabled(Enemy)), disabled(Enemy, Letter).
needs(letter(Enemy, Part)) :- asked(disabled(Enemy)), wrecked(Enemy, Part), not letter(Enemy, Part, _).
decides(deathbringer_disabled_attacks, 0, none) :- asked(disabled(Enemy)), kind(Enemy, deathbringer).
decides(attack_component, 0, none) :- asked(disabled(Enemy)), not kind(Enemy, deathbringer).
decides(components_multiple, 1, left(Part, Copies - Count)) :-
    asked(disabled(Enemy)), copies(Enemy, Part, Copies), destroyed(Enemy, Part, Count), Count < Copies.
