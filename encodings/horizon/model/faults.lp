% Positions that cannot arise. Each is worded in faults.yaml.

fault(unplaced, at(Piece), of(Piece)) :- kind(Piece, _), not at(Piece, _), not may_wait(Piece).
may_wait(Character) :- character(Character), step(story; setup).
fault(off_the_tiles, at(Piece), of(Piece, Square)) :-
    at(Piece, Square), extent(Piece, Extent), not fits(Extent, Square).
fault(too_many_characters, kind(Character), none) :-
    character(Character), #count { Other : character(Other), Other < Character } >= 2.
fault(no_such_component, destroyed(Enemy, Part), of(Enemy, Part)) :-
    destroyed(Enemy, Part, _), not tear(Enemy, Part, _).
fault(no_such_component, damaged(Enemy), of(Enemy, Part)) :- damaged(Enemy, Part), not tear(Enemy, Part, _).
fault(too_many_destroyed, destroyed(Enemy, Part), of(Part, Copies)) :-
    destroyed(Enemy, Part, Count), fitted(Enemy, Part, Copies), Count > Copies.
fault(core_destroyed, destroyed(Enemy, Part), none) :- destroyed(Enemy, Part, Count), Count > 0, core(Enemy, Part).
fault(core_destroyed, damaged(Enemy), none) :- damaged(Enemy, Part), core(Enemy, Part).
fault(broken_route, patrol(Enemy), of(sq(X1, Y1), sq(X2, Y2))) :-
    patrol(Enemy, Index, sq(X1, Y1)), patrol(Enemy, Index + 1, sq(X2, Y2)), #max { |X1 - X2|; |Y1 - Y2| } != 1.
fault(broken_route, patrol(Enemy), of(sq(X1, Y1), sq(X2, Y2))) :-
    patrol(Enemy, Index, sq(X1, Y1)), patrol(Enemy, Index + 1, loop), patrol(Enemy, 1, sq(X2, Y2)),
    #max { |X1 - X2|; |Y1 - Y2| } != 1.
fault(route_goes_on, patrol(Enemy), of(End)) :-
    patrol(Enemy, Index, End), End = (exit; loop), patrol(Enemy, Index + 1, _).
fault(route_off_the_tiles, patrol(Enemy), of(Square)) :- patrol(Enemy, _, Square), gaps(Square).
fault(too_many_actions, done, none) :- done(_), #count { Verb : done(Verb), Verb != end, not free(Verb) } > 2.
fault(no_card, acting, none) :- acting(_), not resolving(_), not reported.
fault(no_attack, pending(Character), none) :- pending(Character, evade), not under_attack.
under_attack :- acting(_), incoming(damage, _).

% The ways to sprint multiply by eight with each square, and `moves` lists them all.
fault(long_sprint, at(Character), of(Character, Squares)) :-
    pace_changed_by(_, Character, _), sprint_pace(Character, Squares), Squares > 4.

% A next stop is an entry of the route.
fault(no_such_stop, next_stop(Enemy), of(Index)) :-
    next_stop(Enemy, Index), not stop(Enemy, Index, _), not patrol(Enemy, Index, exit).

% Part-way through a card with several attacks, the attacks that were made do not show how far it has got.
fault(no_line, acting, none) :- acting(_), not line(_), column(2, _), attacked(_, Count), Count > 0.
fault(no_line, acting, none) :- acting(_), not line(_), column(2, _), pending(_, _).
fault(no_repeats, acting, none) :-
    acting(_), not repeats(_), pending(_, _), attacked_earlier, times(Count), Count > 1.

% A deal needs somebody to deploy, and somewhere to do it.
fault(nobody, step, none) :- dealing, not character(_).
fault(no_rim, quadrant, none) :- step(setup), undeployed(_), quadrant(_), not quadrant(Square) : rim(Square).

% A list of her hand is the whole of it, and has to show which cards fit her weapons.
fault(part_of_a_hand, holds(Character), of(Count)) :-
    holds(Character, _, _), Count = #sum { Copies, Card : holds(Character, Card, Copies) }, not hand(Character, Count).
to_match(Character, ranged, Card) :- holds(Character, Card, _), card_type(Card, ammunition).
to_match(Character, trap, Card) :- holds(Character, Card, _), card_type(Card, trap), trap_range(Character, _).
fault(no_card_symbols, card_symbols(Card), of(Card)) :- to_match(_, _, Card), not card_symbols(Card, _).
fault(no_weapon_symbols, weapon_symbols(Character, Use), of(Character, Card)) :-
    to_match(Character, Use, Card), not weapon_symbols(Character, Use, _).

% A square holds one trap, which has an owner.
fault(two_traps, traps(Other), of(Square)) :- traps(One, Square), traps(Other, Square), One < Other.
fault(two_traps, laid(Other), of(Square)) :- laid(One, Square), laid(Other, Square), One < Other.
fault(no_trap, laid(Card), of(Square)) :- laid(Card, Square), not traps(_, Square).
fault(no_trap, tripped(Enemy), of(Square)) :- tripped(Enemy, Square), not traps(_, Square).
fault(trap_off_the_tiles, traps(Character), of(Square)) :- traps(Character, Square), gaps(Square).

% These keys belong to an enemy's activation.
fault(not_under_way, reported, none) :- reported, not acting(_).
fault(not_under_way, resuming, none) :- resuming(_), not acting(_).
fault(not_under_way, reported_damage, none) :- reported_damage(_), not acting(_).
fault(card_and_report, resolving, none) :- reported, resolving(_).
fault(card_and_report, resolving, none) :- reported_damage(_), resolving(_).
