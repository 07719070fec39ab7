% Horizon base rulebook, Ammunition.

% A shot takes an ammunition card, and laying a trap takes a trap card.
loads(Character, ranged, ammunition) :- plays(shoot(_, _), Character).
loads(Character, trap, trap) :- plays(trap(_), Character).

% The card and the weapon must have a symbol in common.
suits(Character, Use, Card) :- weapon_symbols(Character, Use, Symbol), card_symbols(Card, Symbol).
suits(Character, Use, Card) :-
    not in_force(attack_matching), card_type(Card, _), character(Character), Use = (ranged; trap).
mismatched(Character, Use, Card) :-
    weapon_symbols(Character, Use, _), card_symbols(Card, _), not suits(Character, Use, Card).
named_load(Character, Use, Type, Card) :- loads(Character, Use, Type), told(ammo, _, Card).
forbids(attack_matching, Move, no_match(Card, Character)) :-
    played(Move), named_load(Character, Use, Type, Card), card_type(Card, Type), mismatched(Character, Use, Card).
forbids(attack_ammunition, Move, not_ammunition(Card)) :-
    played(Move), named_load(_, _, ammunition, Card), not card_type(Card, ammunition).
forbids(trap_lay, Move, not_trap(Card)) :- played(Move), named_load(_, _, trap, Card), not card_type(Card, trap).
unmatched(weapon_symbols(Character, Use)) :-
    named_load(Character, Use, _, Card), not weapon_symbols(Character, Use, _), not suits(Character, Use, Card).
unmatched(card_symbols(Card)) :-
    named_load(Character, Use, _, Card), not card_symbols(Card, _), not suits(Character, Use, Card).
legality_needs(Key) :- unmatched(Key), legal(_).
needs(Key) :- unmatched(Key).

% attack.matching: if her hand is listed, it shows what she can load. The move need not name the only such card.
loadable(Character, ranged, Card) :-
    holds(Character, Card, _), card_type(Card, ammunition), suits(Character, ranged, Card).
loadable(Character, trap, Card) :- holds(Character, Card, _), card_type(Card, trap), suits(Character, trap, Card).
forbids(attack_ammunition, Move, none_fits(Character)) :-
    in_force(attack_ammunition), verb(shoot, Character, Move), holds(Character, _, _),
    not loadable(Character, ranged, _).
forbids(attack_matching, Move, no_match(Card, Character)) :-
    forbids(attack_ammunition, Move, none_fits(Character)), holds(Character, Card, _), card_type(Card, ammunition).
asks(ammo, attack_ammunition) :- loads(Character, _, _), holds(Character, _, _), not is_told(ammo).
offers(ammo, Card) :- loads(Character, Use, _), loadable(Character, Use, Card).
uses_card(Character, Type, Card) :- loads(Character, _, Type), chosen(ammo, Card).
presumed_armed(Character) :- unknown(ammo(Character)), holds(Character, _, _).
presumed_armed(Character) :- unknown(ammo(Character)), is_told(ammo).
