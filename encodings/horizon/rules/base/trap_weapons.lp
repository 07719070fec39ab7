% Horizon base rulebook, Trap Weapons.

% A trap goes on a square within the weapon's range that has none yet.
candidate(trap(sq(X2, Y2)), Character) :-
    able(Character), trap_range(Character, Reach), at(Character, sq(X1, Y1)), square(sq(X2, Y2)),
    |X1 - X2| <= Reach, |Y1 - Y2| <= Reach.
forbids(trap_lay, Move, out_of_range(sq(X2, Y2), Range, Reach)) :-
    in_force(trap_lay), tries(trap(sq(X2, Y2)), Character, Move), trap_range(Character, Reach),
    at(Character, sq(X1, Y1)), Range = #max { |X1 - X2|; |Y1 - Y2| }, Range > Reach.
forbids(trap_lay, Move, taken(Square)) :- in_force(trap_lay), tries(trap(Square), _, Move), traps(_, Square).
forbids(board_range, Move, off_the_tiles(Square)) :- tries(trap(Square), _, Move), gaps(Square).
forbids(trap_lay, Move, no_weapon(Character)) :- verb(trap, Character, Move), not trap_range(Character, _).
sets(traps(Character, Square)) :- plays(trap(Square), Character).

% trap.lay: its card leaves her hand, and lies on the table.
forbids(trap_lay, Move, no_card(Character)) :-
    verb(trap, Character, Move), hand(Character, 0), counted(Character, hand).
forbids(trap_lay, Move, no_card(Character)) :-
    verb(trap, Character, Move), holds(Character, _, _), trap_range(Character, _), not loadable(Character, trap, _).
transfer(Character, hand, table, 1) :- plays(trap(_), Character).
sets(laid(Card, Square)) :- plays(trap(Square), Character), uses_card(Character, trap, Card).
forgets(ammo(Character)) :- plays(trap(_), Character), not uses_card(Character, _, _).

% trap.lay: it is laid in place of that weapon's attack. Whether she may then attack as well is disputed.
trapping(Character) :- verb(trap, Character, _).
trapping(Character) :- done(trap), character(Character).
stands_in_for(Character, melee) :- trapping(Character), trap_weapon(Character, melee).
stands_in_for(Character, shoot) :- trapping(Character), not trap_weapon(Character, melee).
same_action(Move, Verb) :- verb(trap, Character, Move), stands_in_for(Character, Verb), done(Verb).
same_action(Move, Verb) :- done(trap), action(Move, Character, Verb), stands_in_for(Character, Verb).
forbids(trap_lay, Move, same_action(Verb)) :-
    in_force(turn_once), reading(trap_action, attack), same_action(Move, Verb), not may_repeat.

% An enemy sets off each trap that its base newly covers, however it was moved. under_trap/3 gives where it would.
under_trap(Enemy, sq(Column - (0..Extent), Row - (0..Extent)), sq(Column, Row)) :-
    in_force(trap_spring), traps(_, sq(Column, Row)), enemy(Enemy), extent(Enemy, Extent),
    not covers(Enemy, sq(Column, Row)).
trips(Enemy, Trap) :- moves_to(Enemy, Square), under_trap(Enemy, Square, Trap), not dies(Enemy).
sets(tripped(Enemy, Trap)) :- trips(Enemy, Trap).
interlude(trap_spring, unsprung(Trap)) :- tripped(_, Trap).

% trap.spring: its owner resolves it as an attack on the enemy's body.
option(spring(Trap), Character) :- tripped(_, Trap), traps(Character, Trap).
left_to_player(spring(Trap), Character) :- tripped(_, Trap), traps(Character, Trap).
forbids(trap_spring, Move, not_tripped(Character, Square)) :-
    tries(spring(Square), Character, Move), not option(spring(Square), Character).
attacker(Character, trap) :- plays(spring(_), Character).
target(Enemy, none) :- plays(spring(Trap), _), tripped(Enemy, Trap).
effect(Condition) :- plays(spring(Trap), _), laid(Card, Trap), card_effects(Card, Condition).

% trap.spring: the token is removed, and its card is discarded.
drops(traps(Character, Trap)) :- plays(spring(Trap), Character).
drops(tripped(Enemy, Trap)) :- plays(spring(Trap), _), tripped(Enemy, Trap).
drops(laid(Card, Trap)) :- plays(spring(Trap), _), laid(Card, Trap).
trap_scrapped :- plays(spring(Trap), _), laid(Card, Trap), scrapped_on_use(Card).
transfer(Character, table, discard, 1) :- plays(spring(_), Character), not trap_scrapped.
transfer(Character, table, scrapped, 1) :- plays(spring(_), Character), trap_scrapped.

% trap.spring: a move of several squares stops at the first trap on its way. These are the squares of its shortest ways.
way_to_end(Enemy, End, Steps) :- plays(advance(End), Enemy), under_trap(Enemy, _, _), way(Enemy, End, Steps), Steps > 0.
way_to_end(Enemy, Before, Steps - 1) :-
    way_to_end(Enemy, Square, Steps), beside(Square, Before), way(Enemy, Before, Steps - 1).
gets_as_far(Enemy, Square, 0) :- way_to_end(Enemy, Square, 0).
gets_as_far(Enemy, Next, Steps + 1) :-
    gets_as_far(Enemy, Square, Steps), not under_trap(Enemy, Square, _), beside(Square, Next),
    way_to_end(Enemy, Next, Steps + 1).

% trap.spring: the player picks the route, and so which trap comes first, or that none does.
asks(stop, trap_spring) :- way_to_end(_, _, _).
offers(stop, Square) :- gets_as_far(Enemy, Square, _), under_trap(Enemy, Square, _).
offers(stop, End) :- plays(advance(End), Enemy), gets_as_far(Enemy, End, _).
governs(stop, trap_spring) :- plays(advance(_), _), is_told(stop).
stops_short(Enemy, Square) :- plays(advance(End), Enemy), chosen(stop, Square), Square != End.
moves_to(Enemy, Square) :- stops_short(Enemy, Square).

% trap.spring: if it survives, it goes on to where it was bound.
sets(resuming(End)) :- plays(advance(End), Enemy), stops_short(Enemy, _).
act(advance(End), Enemy) :- resuming(End), acting(Enemy), not unsettled.
walker(Enemy) :- resuming(_), acting(Enemy).
forgets(resuming) :- resuming(_), plays(advance(_), _).

% trap.spring: a patrol step ends the enemy's activation only once the trap has sprung.
springs_a_trap(Enemy) :- patrol_step(Enemy, Square), under_trap(Enemy, Square, _).
sets(patrolled(Enemy); step_begun) :- springs_a_trap(Enemy).
unsettled :- patrolled(_).
due_step(patrol_done) :- patrolled(_), not interlude(_, _).
finishes(Enemy) :- proceeds(patrol_done), patrolled(Enemy).
drops(patrolled(Enemy)) :- proceeds(patrol_done), patrolled(Enemy).
