% Heart of the Nora, Multiple Components.

% How many of each component an enemy has, and how many are gone.
fitted(Enemy, Part, Copies) :- copies(Enemy, Part, Copies), in_force(components_multiple).
fitted(Enemy, Part, 1) :- tear(Enemy, Part, _), not copies(Enemy, Part, _).
fitted(Enemy, Part, 1) :- tear(Enemy, Part, _), not in_force(components_multiple).
lost(Enemy, Part, Count) :- destroyed(Enemy, Part, Count).
lost(Enemy, Part, 0) :- tear(Enemy, Part, _), not destroyed(Enemy, Part, _).
wrecked(Enemy, Part) :- destroyed(Enemy, Part, Count), fitted(Enemy, Part, Copies), Count >= Copies.

% Once all of a type are destroyed, it is no longer a target.
forbids(components_multiple, Move, all_gone(Part, Copies)) :-
    attack(Move, _, Enemy, Part), wrecked(Enemy, Part), copies(Enemy, Part, Copies).
