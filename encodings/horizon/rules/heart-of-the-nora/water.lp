% Heart of the Nora, Water.

% While a character is in water, the only action that she may take is a sneak.
forbids(water_sneak_only, Move, swimming(Character, Square)) :-
    in_force(water_sneak_only),
    action(Move, Character, Action),
    Action != sneak,
    in_water(Character, Square).

% A sprint is over as soon as it enters water, so it may not go on from there.
forbids(water_ends_sprint, Move, stops(Character, Square)) :-
    in_force(water_ends_sprint),
    sprints_on_from(Move, Character, Square),
    swims(Square).

% A melee attack that starts on land may carry her into water. It is refused only if this rule is switched off.
wades_in(Move) :-
    melee_leads_only_to_water(Move, Character),
    not in_water(Character, _).
forbids(water_melee_entry, Move, none) :-
    wades_in(Move),
    not in_force(water_melee_entry).

% A dodge is not an action, so she may dodge out of water. It is refused only if this rule is switched off.
dodges_from_water(Move) :-
    verb(dodge, Character, Move),
    in_water(Character, _).
forbids(water_dodge, Move, none) :-
    dodges_from_water(Move),
    not in_force(water_dodge).

% A cultist keeps out of water, unless the table goes by the Quick Reference.
keeps_dry(Enemy) :-
    in_force(water_bars_cultists),
    kind(Enemy, cultist),
    reading(cultists_in_water, barred).

% So every step into water is barred to it. Like any enemy it takes the shortest way that is left, and so goes round.
bars(water_bars_cultists, Steps, From, To) :-
    dry_steps(Steps),
    step_into_water(Steps, From, To).

% Water does not restrict a machine. It keeps out, as a cultist does, only if this rule is switched off.
keeps_dry(Enemy) :-
    enemy(Enemy),
    not kind(Enemy, cultist),
    not in_force(water_machines).

% An enemy that keeps out of water cannot be distracted or pushed into it either.
never_forced_in(Enemy) :-
    in_force(water_forced),
    keeps_dry(Enemy),
    reading(cultist_forced, barred).
forbids(water_forced, Move, lured(Enemy, Target)) :-
    tries(distract(Enemy, Target), _, Move),
    must_wade(Enemy, Target),
    never_forced_in(Enemy).
forbids(water_forced, Move, pushed(Enemy, Square)) :-
    pushes(Move, Enemy, Square),
    water(Square),
    never_forced_in(Enemy).

% A character is in water when she is on a square where she has to swim.
in_water(Character, Square) :-
    at(Character, Square),
    swims(Square).

% She swims on a square of water. By the Quick Reference, she swims anywhere on a tile that holds water.
swims(Square) :-
    water(Square).
swims(Square) :-
    reading(water_extent, tile),
    on_a_tile_with_water(Square).
