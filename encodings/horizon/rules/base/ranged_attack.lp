% Horizon base rulebook, Performing A Ranged Attack.

% A shot needs the range, and an ammunition card. One that is reported with its roll shows that she had a card.
forbids(attack_ranged, Move, out_of_range(Enemy, Range, Reach)) :-
    in_force(attack_ranged), tries(shoot(Enemy, _), Character, Move),
    range(Character, Enemy, Range), weapon_range(Character, Reach), Range > Reach.
presumed_armed(Character) :- unknown(ammo(Character)), is_told(rolled).
presumed_armed(Character) :- unknown(ammo(Character)), searching.
forbids(attack_ammunition, Move, no_ammunition(Character)) :-
    in_force(attack_ammunition), verb(shoot, Character, Move), not ammo(Character), not presumed_armed(Character).
forbids(attack_ammunition, Move, no_ammunition(Character)) :-
    in_force(attack_ammunition), verb(shoot, Character, Move), hand(Character, 0), not unknown(hand(Character)).
transfer(Character, hand, discard, 1) :- attacker(Character, ranged), not uses_card(Character, _, _).
forgets(ammo(Character)) :- attacker(Character, ranged).
