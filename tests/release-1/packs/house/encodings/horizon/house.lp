% Made-up house rules.
forbids(house_no_crafting, Move, grassy(Square)) :-
    in_force(house_no_crafting), verb(craft, Character, Move), at(Character, Square), grass(Square).
hinges(weapon_range(Character)) :-
    in_force(house_long_shot), plays(shoot(_, _), Character), unknown(weapon_range(Character)).
