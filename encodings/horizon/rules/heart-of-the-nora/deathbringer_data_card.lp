% Heart of the Nora, The Deathbringer Data Card.

% Its HP, armour and points are the values in cards.yaml, and so are its tear values.
carded(Enemy) :- kind(Enemy, deathbringer), in_force(deathbringer_card).
carded(Enemy) :- kind(Enemy, Kind), Kind != deathbringer, not data_card(Enemy, _).
carded_tear(Enemy, Part, Tear) :- tear(Enemy, Part, Tear), in_force(deathbringer_tear_values).

% Exposed Components: its armour does not count against an attack on a component.
unarmoured(deathbringer_exposed, Enemy) :-
    in_force(deathbringer_exposed), struck(Enemy, Part), Part != none, kind(Enemy, deathbringer).

% Vulnerable to Fire: one more damage.
fire_bonus(deathbringer_vulnerable, Enemy, 1) :- kind(Enemy, deathbringer).

% The Heat Core passes damage straight to the Deathbringer's HP, and is never destroyed.
core(Enemy, heat_core) :- kind(Enemy, deathbringer), in_force(deathbringer_heat_core).
loses(Enemy, Damage) :- inflicts(Enemy, Part, Damage), core(Enemy, Part).

% It can be attacked only in the character activation that follows damage from Fire.
core_shut(Enemy) :- in_force(deathbringer_overheat), kind(Enemy, deathbringer), not overheated(Enemy).
forbids(deathbringer_overheat, Move, shut) :-
    in_force(deathbringer_overheat), attack(Move, _, Enemy, heat_core), core_shut(Enemy).

% The core opens when Fire burns it, and shuts as that next activation closes.
opens(Enemy) :- burns(Enemy, _), kind(Enemy, deathbringer).
opens(Enemy) :- proceeds(closing), heating(Enemy), reading(overheat_trigger, fire_attack).
sets(overheated(Enemy)) :- opens(Enemy).
drops(overheated(Enemy)) :- proceeds(closing), overheated(Enemy).
drops(heating(Enemy)) :- proceeds(closing), heating(Enemy).

% By the other reading, the Fire attack itself is enough.
heats(Enemy) :-
    reading(overheat_trigger, fire_attack), effect(fire), target(Enemy, _), kind(Enemy, deathbringer),
    loses(Enemy, Damage), Damage > 0.
sets(heating(Enemy)) :- heats(Enemy), not enemy_step_now.
sets(overheated(Enemy)) :- heats(Enemy), enemy_step_now.

% An action marked with a letter is lost once all of that letter's components are. The Stabilisers' row says nothing.
harmless(Enemy, stabiliser) :- kind(Enemy, deathbringer), reading(stabilisers_disable, nothing).
disabled(Enemy, Letter) :-
    in_force(deathbringer_disabled_attacks), wrecked(Enemy, Part), letter(Enemy, Part, Letter),
    not harmless(Enemy, Part).
