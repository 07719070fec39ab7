% Positions that are possible, but may not be what was meant. Each is worded in faults.yaml.

% The number of turns only says where the sun starts.
sun_placed(Sun) :- sun(Sun), not unknown(sun), not setting_up.
caution(sun_decides, turn_limit, of(Sun, Turns)) :-
    just_set(turn_limit), not just_set(sun), sun_placed(Sun), turn_limit(Turns).
caution(sun_decides, turn_limit, of(Sun, Turns)) :- sun_placed(Sun), turn_limit(Turns), Sun > Turns.

% A game cannot be dealt twice, or with nowhere to hide its tokens.
under_way :- dealing, sun(Sun), not unknown(sun), turn_limit(Turns), Sun < Turns, hero(_), undead(_).
under_way :- dealing, sun(_), not unknown(sun), keys(_), token(_, _), undead(_).
under_way :- dealing, heroes_killed(Count), Count > 0.
fault(under_way, sun, none) :- under_way.
fault(no_buildings, size, none) :- dealing, tokens_used, not tokenless(_), not token(_, _).
fault(too_few_to_deal, tokens_left, none) :-
    dealing, tokens_used, not unknown(tokens_left), Buildings = #count { Building : plot(Building, _) },
    Wanted = #min { 6; Buildings }, #count { Number : tokens_left(Number); Each : token(Each, revealed) } < Wanted.

% What else a deal will lack, or have too much of.
caution(many_heroes, spare_heroes, of(Count)) :- dealing, Count = #count { Hero : hero(Hero) }, Count > 4.
caution(few_buildings, size, of(Count)) :-
    dealing, tokens_used, Count = #count { Building : plot(Building, _) }, 0 < Count < 6.
caution(no_pits, pits, none) :- dealing, not pit(_).
caution(zombies_placed, pits, none) :- dealing, pit(_), undead(_).
caution(few_heroes, spare_heroes, of(Count)) :-
    dealing, Count = #count { Name : hero(Name); Name : spare(Name) }, Count < 4.
caution(sun_replaced, sun, of(Sun, Turns)) :- dealing, sun(Sun), not unknown(sun), turn_limit(Turns), Sun != Turns.

% With no pool, a Hero must die before there is anything to kill.
caution(no_zombies, kill_goal, none) :-
    kill_goal(Count), Count > 0, pool(0), not undead(_), not zombies_killed(_), not may_give(_, zombie_hero).
