% The Heat Core passes damage straight to the Deathbringer's HP, and is never destroyed.
core(Enemy, heat_core) :- kind(Enemy, deathbringer), in_force(deathbringer_heat_core).
loses(Enemy, Damage) :- inflicts(Enemy, Part, Damage), core(Enemy, Part).
happens(deathbringer_heat_core, 3, loses(Enemy, Damage)) :- played(_), inflicts(Enemy, Part, Damage), core(Enemy, Part).
decides(deathbringer_heat_core, 0, none) :- asked(_), struck(Enemy, Part), core(Enemy, Part).
decides(deathbringer_overheat, 2, shut) :- asked(_), struck(Enemy, Part), core(Enemy, Part), not overheated(Enemy).

% It can be attacked only in the character activation that follows damage from Fire.
forbids(deathbringer_overheat, Move, shut) :-
    in_force(deathbringer_overheat), attack(Move, _, Enemy, heat_core), kind(Enemy, deathbringer),
    not overheated(Enemy).
permits(deathbringer_overheat, Move, open) :- attack(Move, _, Enemy, heat_core), overheated(Enemy).

opens(Enemy) :- burns(Enemy, _), kind(Enemy, deathbringer).
opens(Enemy) :- proceeds(closing), heating(Enemy).
sets(overheated(Enemy)) :- opens(Enemy).
happens(deathbringer_overheat, 6, opens) :- opens(Enemy), not dies(Enemy).
drops(overheated(Enemy)) :- proceeds(closing), overheated(Enemy).
drops(heating(Enemy)) :- proceeds(closing), heating(Enemy).
happens(deathbringer_overheat, 1, closes) :- proceeds(closing), overheated(Enemy), not opens(Enemy).

% By the other reading, the Fire attack itself is enough.
heats(Enemy) :-
    reading(overheat_trigger, fire_attack), effect(fire), target(Enemy, _), kind(Enemy, deathbringer),
    loses(Enemy, Damage), Damage > 0.
sets(heating(Enemy)) :- heats(Enemy).
happens(deathbringer_overheat, 6, heats) :- heats(Enemy), not dies(Enemy).
