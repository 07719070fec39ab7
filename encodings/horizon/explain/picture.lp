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

% A patrol route has an arrow from each of its squares to the next.
drawn_arrow(sq(X1, Y1), sq(X2, Y2)) :-
    calm(Enemy), patrol(Enemy, Index, sq(X1, Y1)), patrol(Enemy, Index + 1, sq(X2, Y2)).
drawn_arrow(From, First) :-
    calm(Enemy), patrol(Enemy, Index, From), patrol(Enemy, Index + 1, loop), patrol(Enemy, 1, First), From != First.

% The places that a spoken move may name.
spoken_place(Square, water) :- water(Square).
spoken_place(Square, grass) :- grass(Square).
spoken_place(Square, ruins) :- ruins(Square).
spoken_place(Square, outcrops) :- outcrops(Square).
