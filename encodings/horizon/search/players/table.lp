% The choices outside her activation, and what is reported at the end.

prefers(move(players, next), 9000) :- advising, waiting_encounter(Number), encounters(Number, _).

% She starts on dry land, as near to an enemy as she may.
deploying(Character) :- advising, step(setup), undeployed(Character), Character <= Other : undeployed(Other).
foothold(Square) :- deploying(_), rim(Square), quadrant(Square), not occupied(Square).
foothold(Square) :- deploying(_), rim(Square), not quadrant(_), not occupied(Square).
occupied(Square) :- deploying(_), enemy(Enemy), covers(Enemy, Square).
outlook(Square) :- foothold(Square).
prefers(move(Character, deploy(Square)), 600 - Gap) :-
    deploying(Character), foothold(Square), nearest_gap(Square, Gap), not swims(Square).
prefers(move(Character, deploy(Square)), 500) :- deploying(Character), foothold(Square).

% Whatever the rules leave open in the enemy step is drawn by lot, and so is each behaviour card.
prefers(move(Piece, Action), 3000) :- advising, option(Action, Piece).

% A careful player gives an attack to whoever has more cards. She dodges onto dry land, into ruins if she can, and
% otherwise to where both of her attacks will reach.
prefers(move(Enemy, attack(Character)), 3001 + Hand + Deck) :-
    advising, careful, option(attack(Character), Enemy), hand(Character, Hand), deck(Character, Deck).
landing(move(Character, dodge(Square)), Square) :- advising, careful, option(dodge(Square), Character).
landing(move(Character, pushed(Square)), Square) :- advising, careful, option(pushed(Square), Character).
outlook(Square) :- landing(_, Square).
prefers(Move, 3100) :- landing(Move, Square), not swims(Square).
prefers(Move, 3150) :- landing(Move, Square), not swims(Square), nearest_gap(Square, 0..1).
prefers(Move, 3200) :- landing(Move, Square), not swims(Square), ruins(Square).

% She pays from her hand when her deck is short, since an empty deck would make her faint.
minded(hand) :- careful, not exhaustive, plays((evade; pay), Character), deck(Character, 0..6), not is_told(hand).
chosen(hand, Most) :- minded(hand), hand_share(_, _, Most).

margin(encounter, Number) :- summing_up, encounter(Number), encounters(2, _).
margin(cards_left, Total) :-
    summing_up,
    Total = #sum { Count, Character, hand : hand(Character, Count); Count, Character, deck : deck(Character, Count) }.
margin(enemy_hp_left, Total) :-
    summing_up, Total = #sum { Limit - Wounds, Enemy : enemy(Enemy), hp(Enemy, Limit), wound_count(Enemy, Wounds) }.
