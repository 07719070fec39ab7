% The policy for a plan, a refutation or a deal. Games with fair dice have their own, in players/.
% prefers(Move, Score) proposes moves; the engine plays the best that is legal, and draws lots among equals.
plotting :- searching, not fair_dice.
prefers(move(Piece, Action), 900) :- plotting, option(Action, Piece), Action != decline.
prefers(move(Hero, resolve), 890) :- plotting, open_hero(Hero).
prefers(move(Hero, fight(Zombie)), 800) :- plotting, fight_due(Hero, Zombie).
prefers(move(zombies, muster), 700) :- plotting, side(zombies), must_roll_to_spawn.
prefers(move(zombies, spawn), 100) :- plotting, fighting.
tells(move(zombies, spawn), place, 1, 0) :- lucky, fighting, not hunting, not fixed(spawn_roll, _).
prefers(move(zombies, end), 90) :- plotting, only_a_choice_left.

% After her Move Action, a Hero shoots if she can, fights if she must, and ends her go.
finishing(Hero) :- plotting, active(Hero), hero(Hero), has_done(Hero, move).
prefers(move(Hero, shoot(Zombie, Item)), 400 - Range) :-
    finishing(Hero), not guided, not past_exchanges(Hero), gun(Hero, Item), undead(Zombie), stands(Hero, From),
    stands(Zombie, To), steps(open, From, To, Range), reach_of(Item, Reach), Range <= Reach.
blasting(Hero) :- finishing(Hero), not guided, lacking(Rule, _), must_destroy(Rule, _).
prefers(move(Hero, destroy(Item)), 450) :- blasting(Hero), not past_exchanges(Hero), candidate(destroy(Item), Hero).
prefers(move(Hero, destroy(fire)), 460) :- blasting(Hero), not past_exchanges(Hero), candidate(destroy(fire), Hero).
prefers(move(Hero, fight(Zombie)), 300) :- finishing(Hero), must_fight(Hero, Zombie).
prefers(move(Hero, end), 200) :- finishing(Hero).

% With no plan, the Heroes go in order of name.
mover(Hero) :- plotting, not guided, may_start(Hero), active(Hero).
mover(Hero) :- plotting, not guided, may_start(Hero), not active(_), Hero <= Other : may_start(Other).
prefers(move(Hero, roll), 150) :- mover(Hero), unknown(roll), appeal(Hero, _, _), not content(Hero).
seeking :- lacking(Rule, _), must_reveal(Rule, _).
seeking :- buried(_).
prefers(move(Hero, reveal), 160) :- mover(Hero), seeking, revealing(Hero, _).
prefers(move(Hero, spend), 160) :- mover(Hero), spending_due(Place, Item), is_at(Hero, Place), holds(Hero, Item).
prefers(move(Hero, heal), 170) :-
    mover(Hero), can(Hero, youth), wounds(Hero, Wounds), Wounds > 0, not together(Hero, Zombie) : undead(Zombie).

% Each heads for the nearest errand that nobody else is nearer to.
errand(token(Building), Square) :-
    mover(_), seeking, hidden(Building), doors(_, between(One, Other)), Square = (One; Other), plot(Building, Square).
errand(marker(Square), Space) :-
    mover(_), lying(Marker, Square, _), must_bring(_, _, Marker, _), space_of(Square, Space), not safe(Marker, Square).
errand(forage(Building), Square) :- mover(_), foraging, may_forage(_, Building), plot(Building, Square).
errand(post, Space) :- mover(_), spending_due(Place, _), site(Place, Space).
errand(pit(Pit), Pit) :- mover(_), lacking(Rule, _), must_destroy(Rule, _), pit(Pit).
errand(quarry(Space), Space) :- mover(_), hunting, zombie_space(Space).
errand(quarry(Pit), Pit) :- mover(_), hunting, pit(Pit).
errand_gap(Hero, Errand, sq(X2, Y2), Gap) :-
    hero(Hero), at(Hero, sq(X1, Y1)), errand(Errand, sq(X2, Y2)), not unfit(Hero, Errand),
    Gap = #max { |X1 - X2|; |Y1 - Y2| }.
unfit(Hero, token(Building)) :- hero(Hero), overrun(Building), not can(Hero, daring), not inside(Hero, Building).
unfit(Hero, forage(Building)) :- hero(Hero), errand(forage(Building), _), not may_forage(Hero, Building).
unfit(Hero, post) :- hero(Hero), spending_due(_, Item), not holds(Hero, Item).
unfit(Hero, pit(Pit)) :- hero(Hero), errand(pit(Pit), _), not charged(Hero).
nearer(Hero, Errand) :-
    mover(Hero), errand_gap(Other, Errand, _, Near), Other != Hero, errand_gap(Hero, Errand, _, _),
    (Near, Other) < (Far, Hero) : errand_gap(Hero, Errand, _, Far).
appeal(Hero, Space, (0, Gap)) :- mover(Hero), errand_gap(Hero, Errand, Space, Gap), not nearer(Hero, Errand).
appeal(Hero, Space, (0, Gap)) :- mover(Hero), errand_gap(Hero, forage(_), Space, Gap), not carries_a_find(Hero).
appeal(Hero, Space, (1, Gap)) :-
    mover(Hero), errand_gap(Hero, _, Space, Gap), #count { Errand : errand(Errand, _) } > 2.

% With none, she heads for where her load must be brought, or else for where the Heroes gather.
porter(Hero, Place) :- mover(Hero), carries(Hero, Thing), must_bring(_, Place, (Thing; item(Thing)), _).
due_at(Hero, Place) :- porter(Hero, Place).
due_at(Hero, Place) :- mover(Hero), must_gather(_, Place, _), not porter(Hero, _).
appeal(Hero, sq(X2, Y2), (2, Gap)) :-
    due_at(Hero, Place), site(Place, sq(X2, Y2)), stands(Hero, sq(X1, Y1)), Gap = #max { |X1 - X2|; |Y1 - Y2| }.
first_choice(Hero, Space, Rank) :-
    appeal(Hero, Space, Rank), (Rank, Space) <= (OtherRank, Other) : appeal(Hero, Other, OtherRank).
content(Hero) :- first_choice(Hero, _, (2, 0)), lucky.
bound_for(Hero, Space) :- first_choice(Hero, Space, _), roll(_), not planning.
walker(Hero) :- bound_for(Hero, _).

% She finds her way as if no door were locked and no building Taken Over.
signposts(town(picks, dares, lit)) :- taken_over(_).
signposts(town(picks, barred, lit)) :- searching, not taken_over(_).
measure(Graph, Space) :- bound_for(_, Space), signposts(Graph).

% She ends as near to it as she can. She keeps clear of Zombies, unless kills are needed.
danger(Space, Count) :-
    bound_for(_, _), zombie_space(Space), not hunting,
    Count = #count { Zombie : undead(Zombie), stands(Zombie, Space) }.
nearness(Hero, To, 100 - 2 * Steps) :-
    bound_for(Hero, Goal), in_reach(Hero, To), signposts(Graph), steps(Graph, Goal, To, Steps).
prefers(move(Hero, move(cons(To, nil))), Score - 3 * Count) :- nearness(Hero, To, Score), danger(To, Count).
prefers(move(Hero, move(cons(To, nil))), Score) :- nearness(Hero, To, Score), not danger(To, _).
prefers(move(Hero, move(cons(To, nil))), 100 + Count) :-
    lucky, hunting, bound_for(Hero, _), in_reach(Hero, To), zombie_space(To),
    Count = #count { Zombie : undead(Zombie), stands(Zombie, To) }.
prefers(move(Hero, fight(Zombie)), -400) :- mover(Hero), must_fight(Hero, Zombie).
prefers(move(Hero, end), -500) :- mover(Hero).

% Each Zombie steps towards the nearest Hero. Those that Hunger holds or draws are left to `zombies end`.
stalker(Zombie) :-
    side(zombies), free_to_move(Zombie), stands(Zombie, Space), not held(Space), not lures(Space, _), not obliging.
obliging :- lucky, not hunting.
stalker(Zombie) :- side(zombies), undecided(Zombie).
stalker(Zombie) :- side(zombies), with_betsy(Zombie), drawn_to(Zombie, _).
stalker(Zombie) :- free_to_move(Zombie), active(Zombie).
stalking(Zombie) :- plotting, stalker(Zombie), active(Zombie).
stalking(Zombie) :- plotting, stalker(Zombie), not active(_), Zombie <= Other : stalker(Other).
roams(Zombie) :- stalking(Zombie).
prefers(move(Zombie, roll), 650) :- stalking(Zombie), base_pace(Zombie, 6, _), unknown(roll).
prefers(move(Zombie, move(cons(sq(X1, Y1), nil))), 600 - Gap) :-
    stalking(Zombie), not guided, may_end(Zombie, sq(X1, Y1)), hero(Hero), stands(Hero, sq(X2, Y2)),
    Gap = (|X1 - X2| + |Y1 - Y2| + | |X1 - X2| - |Y1 - Y2| |) / 2.
prefers(move(zombies, end), 50) :- plotting, side(zombies), zombies_may_move.

% A deal draws the starting cards from a deck that is tracked, and plays any that cannot wait.
prefers(move(Hero, draw(none)), 910) :- plotting, must_draw(Hero).
prefers(move(heroes, play(Card, Use)), 920) :- plotting, pending(Card), target(Card, Use, hero_discard).
prefers(move(heroes, play(Card, Other)), 915) :-
    plotting, pending(Card), target(Card, _, hero_discard), hero_discards(Other, _), Other != Card.
prefers(move(heroes, play(Card, none)), 910) :- plotting, pending(Card), target(Card, _, hero_discard).
