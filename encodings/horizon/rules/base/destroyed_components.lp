% Horizon base rulebook, Attacking A Component: the rules that a data card lists for a destroyed component.

% The enemy suffers the condition that the component releases.
released(Enemy, Part, Condition) :-
    in_force(attack_component_effects), played(_), torn(Enemy, Part), releases(Enemy, Part, Condition),
    susceptible(Enemy, Condition), not dies(Enemy).
sets(conditions(Enemy, Condition)) :- released(Enemy, _, Condition).

% Without a component, it may have less armour.
stripped(Enemy, Part, Armour) :-
    in_force(attack_component_effects), wrecked(Enemy, Part), armour_without(Enemy, Part, Armour).
armour_now(Enemy, Armour) :- stripped(Enemy, _, Armour), Armour <= Other : stripped(Enemy, _, Other).
armour_now(Enemy, Armour) :- armour(Enemy, Armour), not stripped(Enemy, _, _).

% It may be worth less salvage, even to the attack that destroys the component.
lost_by_now(Enemy, Part) :- wrecked(Enemy, Part).
lost_by_now(Enemy, Part) :- torn(Enemy, Part), lost(Enemy, Part, Count), fitted(Enemy, Part, Count + 1).
emptied(Enemy, Part, Cards) :-
    in_force(attack_component_effects), salvage_without(Enemy, Part, Cards), lost_by_now(Enemy, Part).
salvage_now(Enemy, Cards) :- emptied(Enemy, _, Cards), Cards <= Other : emptied(Enemy, _, Other).
salvage_now(Enemy, Cards) :- salvage(Enemy, Cards), not emptied(Enemy, _, _).

% The attacks with its letter may be weakened, and are then not lost.
harmless(Enemy, Part) :- in_force(attack_component_effects), weakens(Enemy, Part, _).
attack_changed_by(attack_component_effects, Enemy, Part, -Points) :-
    acting(Enemy), weakens(Enemy, Part, Points), wrecked(Enemy, Part), letter(Enemy, Part, Letter),
    incoming(part, Letter).

% attack.component-effects: a special rule may be lost with it.
unpowered(Enemy, Special) :- in_force(attack_component_effects), powers(Enemy, Part, Special), wrecked(Enemy, Part).
has_special(Enemy, Special) :- special(Enemy, Special), enemy(Enemy), not unpowered(Enemy, Special).
