% What `show` draws.

tint(Square, water) :- water(Square).
tint(Square, grass) :- grass(Square).
tint(Square, ruins) :- ruins(Square).
tint(Square, outcrop) :- outcrops(Square).
tint(Square, corpse) :- corpses(Square).
tint(Square, trap) :- traps(_, Square).
tint(Square, gap) :- gaps(Square).
tint(Square, quadrant) :- quadrant(Square), step(setup).
tint(sq(X, Y), patrol) :- calm(Enemy), patrol(Enemy, _, sq(X, Y)).
figure(Square, Piece) :- covers(Piece, Square).
life_gauge(Enemy, Left, Limit) :- hp(Enemy, Limit), wound_count(Enemy, Wounds), Left = #max { 0; Limit - Wounds }.
