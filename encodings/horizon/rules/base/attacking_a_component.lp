% Horizon base rulebook, Attacking A Component.

% She may aim at a component that the enemy has, until it is destroyed.
forbids(attack_component, Move, no_such(Enemy, Part)) :-
    attack(Move, _, Enemy, Part), Part != none, not tear(Enemy, Part, _).
forbids(attack_component, Move, gone(Part)) :-
    attack(Move, _, Enemy, Part), wrecked(Enemy, Part), not copies(Enemy, Part, _).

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

% The component gains or loses its tokens.
sets(damaged(Enemy, Part)) :- played(_), dented(Enemy, Part).
drops(damaged(Enemy, Part)) :- played(_), torn(Enemy, Part).
sets(destroyed(Enemy, Part, Count + 1)) :- played(_), torn(Enemy, Part), lost(Enemy, Part, Count).
