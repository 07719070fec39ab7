% Horizon base rulebook, Action Decks.

% uses_card(Character, Role, Card): the move plays a card that the position describes. She has to hold it, and is taken
% to if her hand is not listed.
offers_card(Move, Character, Card) :- played(Move), uses_card(Character, _, Card).
lacks_card(Character, Card) :-
    in_force(card_from_hand), offers_card(_, Character, Card), holds(Character, _, _), not holds(Character, Card, _).
forbids(card_from_hand, Move, not_held(Character, Card)) :-
    offers_card(Move, Character, Card), lacks_card(Character, Card).

% card.from-hand: each card that the move takes from her hand has a role in it, and a pile to go to.
from_hand(Character, Role, discard) :- uses_card(Character, Role, Card), Role != trap, not scrapped_on_use(Card).
from_hand(Character, Role, scrapped) :- uses_card(Character, Role, Card), Role != trap, scrapped_on_use(Card).
from_hand(Character, ammunition, discard) :-
    attacker(Character, ranged), uses_card(Character, ability, _), not uses_card(Character, ammunition, _).
transfer(Character, hand, Pile, Count) :-
    from_hand(Character, _, Pile), Count = #count { Role : from_hand(Character, Role, Pile) }.
forbids(card_from_hand, Move, too_few(Character, Count, Hand)) :-
    in_force(card_from_hand), played(Move), from_hand(Character, _, _), hand(Character, Hand), counted(Character, hand),
    Count = #count { Role : from_hand(Character, Role, _) }, Hand < Count.

% A list of her hand is kept up for as long as every card that comes or goes is named.
sets(holds(Character, Card, Copies - 1)) :- uses_card(Character, _, Card), holds(Character, Card, Copies).
sets(hand(Character, Held - Used)) :-
    uses_card(Character, _, _), holds(Character, _, _), not counted(Character, hand), not loses_track(Character),
    Held = #sum { Copies, Card : holds(Character, Card, Copies) },
    Used = #count { Role : uses_card(Character, Role, _) }.
loses_track(Character) :-
    holds(Character, _, _), transfer(Character, hand, _, Count), Count > 0, not uses_card(Character, _, _).
loses_track(Character) :- holds(Character, _, _), transfer(Character, _, hand, Count), Count > 0.
loses_track(Character) :- holds(Character, _, _), forgets(hand(Character)).
forgets(holds(Character)) :- loses_track(Character).

% A card adds its conditions to the attack.
effect(Condition) :- attacker(Character, _), uses_card(Character, _, Card), card_effects(Card, Condition).
