% Reasons and events about traps.

% For rules/base/trap_weapons.lp.
permits(trap_lay, Move, none) :- verb(trap, _, Move).
permits(trap_lay, Move, presumed(Character)) :- verb(trap, Character, Move), not uses_card(Character, _, _).
happens(trap_lay, 0, lays(Character, Square)) :- plays(trap(Square), Character).
happens(trap_spring, 8, trips(Enemy, Trap)) :- trips(Enemy, Trap).
happens(trap_spring, 9, halts(Enemy, End)) :- plays(advance(End), Enemy), stops_short(Enemy, _).
permits(trap_spring, Move, none) :- verb(spring, _, Move).
happens(trap_spring, 0, springs(Character, Trap, Enemy, Total)) :-
    plays(spring(Trap), Character), target(Enemy, _), total(Total).
