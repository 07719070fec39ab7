% Positions that cannot arise. Each is worded in faults.yaml.

fault(overlap, plot(Building), of(Building, Other, Square)) :-
    plot(Building, Square), plot(Other, Square), Other < Building.
fault(overlap, area(Area), of(Area, Building, Square)) :- area(Area, Square), plot(Building, Square).
fault(overlap, plot(Building), of(Building, centre, Square)) :- plot(Building, Square), centre(Square).
fault(no_wall, doors(Building), of(Edge)) :- doors(Building, Edge), not partition(Edge).
fault(no_door, locked(Building), of(Edge)) :- locked(Building, Edge), not doors(_, Edge).
fault(wall_in_a_space, walls, of(between(One, Other))) :-
    walls(between(One, Other)), large(One, Space), large(Other, Space).

% The centre is one rectangle with even sides.
fault(ragged_centre, centre, none) :- centre_origin(One), centre_origin(Other), One < Other.
fault(ragged_centre, centre, none) :-
    centre_origin(sq(X1, Y1)), centre_top(sq(X2, Y2)), (X2 - X1) * (Y2 - Y1) \ 2 = 0.
fault(ragged_centre, centre, none) :- centre_top(One), centre_top(Other), One < Other.
fault(ragged_centre, centre, none) :-
    centre_origin(sq(X1, Y1)), centre_top(sq(X2, Y2)), X = X1..X2, Y = Y1..Y2, not centre(sq(X, Y)).

fault(two_keys, keys(Hero), of(Other)) :- keys(Hero), keys(Other), Other < Hero.
fault(two_keys, dropped_keys, of(Hero)) :- keys(Hero), dropped_keys(_).
fault(too_many_tokens, token(Building), none) :-
    token(Building, _), #count { Other : token(Other, _), Other < Building } = 6.
fault(too_few_numbers, tokens_left, none) :-
    not unknown(tokens_left), #sum { 1, Building : token(Building, hidden); -1, Number : tokens_left(Number) } > 0.
fault(too_many_numbers, tokens_left, none) :-
    #count { Building : token(Building, revealed); Number : tokens_left(Number) } > 6.
fault(dead, wounds(Piece), of(Piece, Health)) :-
    wounds(Piece, Wounds), health(Piece, Health), not unknown(health(Piece)), Wounds >= Health.
fault(too_many_zombies, pool, of(Pool)) :- pool(Pool), #count { Zombie : kind(Zombie, zombie) } > Pool.
fault(in_play, spare_heroes, of(Name)) :- spare_heroes(Name), kind(Name, _).
fault(innate_fire, items(Hero), none) :- items(Hero, fire, _).
fault(no_finder, found, none) :- found(_), not active(_).
fault(no_weapon_values, traits(Item), of(Item)) :- traits(Item, ranged_weapon), not reach(Item, _).
fault(no_weapon_values, traits(Item), of(Item)) :- traits(Item, ranged_weapon), not hits_on(Item, _).
fault(seen_and_left, tokens_seen, of(Number)) :- tokens_seen(Number), tokens_left(Number).
fault(too_many_numbers, tokens_seen, none) :-
    #count { Building : token(Building, hidden); Number : tokens_seen(Number) } > 6, tokens_seen(_).
