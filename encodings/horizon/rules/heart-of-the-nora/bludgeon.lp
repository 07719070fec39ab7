% Heart of the Nora, Bludgeon.

% Damage from a Bludgeon attack takes all the cards that it can from her hand, and only the rest from her deck.
hand_first(Character) :- in_force(bludgeon_hand_first), bludgeoned(Character).
asks(hand, bludgeon_hand_first) :- suffers(Character, _), hand_first(Character).
offers(hand, Most) :- hand_share(Character, _, Most), hand_first(Character).
bludgeoned(Character) :- plays(evade, Character), incoming(bludgeon, _).

% bludgeon.hand-first: that covers all the damage of the attack, its area effect included.
bludgeoned(Character) :- plays(pay, Character), incoming(bludgeon, _), incoming(area, _).
