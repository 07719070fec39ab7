% prefers(Move, Score) proposes moves; the engine plays the best that is legal, and draws lots among equals.
guided :- plan(_).
prefers(move(Piece, Action), 900) :- option(Action, Piece), Action != decline.
prefers(move(Hero, fight(Zombie)), 800) :- fight_due(Hero, Zombie).
prefers(move(zombies, muster), 700) :- side(zombies), must_roll_to_spawn.
prefers(move(zombies, spawn), 100) :- fighting.
tells(move(zombies, spawn), place, 1, 0) :- lucky, fighting.
prefers(move(zombies, end), 90) :- only_a_choice_left.

% After her Move Action, a Hero shoots if she can, fights if she must, and ends her go.
finishing(Hero) :- active(Hero), hero(Hero), has_done(Hero, move).
prefers(move(Hero, shoot(Zombie, Item)), 400 - Range) :-
    finishing(Hero), not guided, not past_exchanges(Hero), gun(Hero, Item), undead(Zombie), stands(Hero, From),
    stands(Zombie, To), steps(open, From, To, Range), reach_of(Item, Reach), Range <= Reach.
prefers(move(Hero, fight(Zombie)), 300) :- finishing(Hero), must_fight(Hero, Zombie).
prefers(move(Hero, end), 200) :- finishing(Hero).

% With no plan, the Heroes go in order of name.
mover(Hero) :- not guided, may_start(Hero), active(Hero).
mover(Hero) :- not guided, may_start(Hero), not active(_), Hero <= Other : may_start(Other).
prefers(move(Hero, roll), 150) :- mover(Hero), unknown(roll), not flips_now(Hero).
flips_now(Hero) :- mover(Hero), revealing(Hero, _).
prefers(move(Hero, reveal), 160) :- flips_now(Hero).
prefers(move(Hero, heal), 170) :-
    mover(Hero), can(Hero, youth), wounds(Hero, Wounds), Wounds > 0, not together(Hero, Zombie) : undead(Zombie).
prefers(move(Hero, search), 140) :- mover(Hero), draw_table(search), inside(Hero, _), roll(1..2), not items(Hero, _, _).

% Each heads for the nearest errand that nobody else is nearer to: a hidden token or a dropped marker. Then the Truck.
errand(Building, Square) :-
    mover(_), hidden(Building), doors(_, between(One, Other)), Square = (One; Other), plot(Building, Square).
errand(Square, Space) :- mover(_), lying(Marker, Square, _), space_of(Square, Space), not safe(Marker, Square).
errand_gap(Hero, Errand, sq(X2, Y2), Gap) :-
    hero(Hero), at(Hero, sq(X1, Y1)), errand(Errand, sq(X2, Y2)), not off_limits(Hero, Errand),
    Gap = #max { |X1 - X2|; |Y1 - Y2| }.
off_limits(Hero, Building) :- hero(Hero), taken_over(Building), not can(Hero, daring), not inside(Hero, Building).
nearer(Hero, Errand) :-
    mover(Hero), errand_gap(Other, Errand, _, Near), Other != Hero, errand_gap(Hero, Errand, _, _),
    (Near, Other) < (Far, Hero) : errand_gap(Hero, Errand, _, Far).
appeal(Hero, Space, (0, Gap)) :- mover(Hero), errand_gap(Hero, Errand, Space, Gap), not nearer(Hero, Errand).
appeal(Hero, Space, (1, Gap)) :-
    mover(Hero), errand_gap(Hero, _, Space, Gap), #count { Errand : errand(Errand, _) } > 2.
appeal(Hero, Truck, (2, 0)) :- mover(Hero), truck_space(Truck).
bound_for(Hero, Space) :-
    appeal(Hero, Space, Rank), roll(_), (Rank, Space) <= (OtherRank, Other) : appeal(Hero, Other, OtherRank).
walker(Hero) :- bound_for(Hero, _).
measure(signposts, Space) :- bound_for(_, Space).
edge(signposts, From, To) :-
    graph(signposts), beside(One, Other), not hindrance(_, One, Other), space_of(One, From), space_of(Other, To),
    From != To.

% She ends as near to it as she can, and pays to keep clear of Zombies.
danger(Space, Count) :-
    bound_for(_, _), zombie_space(Space), Count = #count { Zombie : undead(Zombie), stands(Zombie, Space) }.
prefers(move(Hero, move(cons(To, nil))), 100 - 2 * Steps - 3 * Count) :-
    bound_for(Hero, Goal), in_reach(Hero, To), steps(signposts, Goal, To, Steps), danger(To, Count).
prefers(move(Hero, move(cons(To, nil))), 100 - 2 * Steps) :-
    bound_for(Hero, Goal), in_reach(Hero, To), steps(signposts, Goal, To, Steps), not danger(To, _).
prefers(move(Hero, end), -500) :- mover(Hero).

% Each Zombie steps towards the nearest Hero. Those that Hunger holds or draws are left to `zombies end`.
stalker(Zombie) :-
    side(zombies), free_to_move(Zombie), stands(Zombie, Space), not held(Space), not lures(Space, _), not lucky.
stalker(Zombie) :- side(zombies), undecided(Zombie).
stalker(Zombie) :- free_to_move(Zombie), active(Zombie).
stalking(Zombie) :- stalker(Zombie), active(Zombie).
stalking(Zombie) :- stalker(Zombie), not active(_), Zombie <= Other : stalker(Other).
roams(Zombie) :- stalking(Zombie).
prefers(move(Zombie, roll), 650) :- stalking(Zombie), kind(Zombie, zombie_hero), unknown(roll).
prefers(move(Zombie, move(cons(sq(X1, Y1), nil))), 600 - Gap) :-
    stalking(Zombie), not guided, may_end(Zombie, sq(X1, Y1)), hero(Hero), stands(Hero, sq(X2, Y2)),
    Gap = (|X1 - X2| + |Y1 - Y2| + | |X1 - X2| - |Y1 - Y2| |) / 2.
prefers(move(zombies, end), 50) :- side(zombies), zombies_may_move.
