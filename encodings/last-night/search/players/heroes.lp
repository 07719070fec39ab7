% What a Hero does in her go. The scores are estimates, and decide no rule.

% She reveals, spends or heals without rolling. Otherwise she rolls, and may then Search instead of moving.
prefers(move(Hero, reveal), 5200) :- occupied_here(Hero).
prefers(move(Hero, spend), 5300) :- up(Hero), spending_due(Place, Item), is_at(Hero, Place), holds(Hero, Item).
prefers(move(Hero, heal), 5100) :-
    careful, up(Hero), can(Hero, youth), wounds(Hero, Wounds), Wounds > 0, not beset(Hero), not pressed,
    not hurrying(Hero).
hurrying(Hero) :- up(Hero), job(_, _).
hurrying(Hero) :- expected_home(Hero), due_in(Hero, Place), not is_at(Hero, Place).
prefers(move(Hero, search), 5000) :- would_search(Hero), card_seeker(Hero).
prefers(move(Hero, pick_up(Item)), 5050) :-
    would_search(Hero), card_seeker(Hero), on_offer(_, Hero, Item), hero_discards(Item, _), card_worth(Item, Worth),
    Worth >= 5.
prefers(move(Hero, search), 5000) :- careful, would_search(Hero), die_roll(1), not pressed.
would_search(Hero) :- searchable(Hero, Building), inside(Hero, Building), not beset(Hero).
prefers(move(Hero, roll), 4000) :- up(Hero), unknown(roll), not rolled_ahead(Hero).

% Where no card can answer her roll, the die is thrown as she makes up her mind, and her move tells it.
rolls(stride, 1, stride) :- advising, batched, not with_cards, not draw_table(_), not exhaustive.
occupied_here(Hero) :- up(Hero), tokens_wanted, revealing(Hero, _).
rolled_ahead(Hero) :- up(Hero), unknown(roll), die(stride, 1, _), not occupied_here(Hero).
die_roll(Roll) :- rolled_ahead(_), die(stride, 1, Roll).
tells(Move, rolled, 1, Roll) :- rolled_ahead(Hero), advised(Move), Move = move(Hero, move(_)), die(stride, 1, Roll).

% A careful Hero does not stand still among Zombies, or beside more of them than she can bear.
life(Hero, Health - Wounds) :- advising, hero(Hero), health(Hero, Health), wound_count(Hero, Wounds).
life(Hero, 2) :- advising, hero(Hero), unknown(health(Hero)).
watchful :- up(_).
watchful :- advising, blitzing(_).
watchful :- advising, active(Hero), hero(Hero).
watchful :- advising, with_cards, open_hero(_).
mob(Space, Count) :- watchful, zombie_space(Space), Count = #count { Zombie : stands(Zombie, Space), undead(Zombie) }.
fights_ahead(Hero, Count) :-
    careful, up(Hero), stands(Hero, Space),
    Count = #sum { 2 * Each : mob(Space, Each); Each, Near : neighbours(Space, Near), mob(Near, Each) }.
beset(Hero) :- fights_ahead(Hero, Count), life(Hero, Life), Count >= Life, Count > 1.
beset(Hero) :- fights_ahead(Hero, 1), life(Hero, 1), not can(Hero, youth).

% Time presses once the daylight is short, unless the Heroes need only outlast it.
pressed :- advising, sun(0..3), not must_survive(_).
last_turn :- advising, sun(1), in_force(turn_sun).

% She weighs each space that she can reach: by the way that is left from it, and by the fights that it would bring.
step_worth(Hero, 20) :- goal_of(Hero, _, 0..2).
step_worth(Hero, 10) :- goal_of(Hero, _, 3).
step_worth(Hero, 4) :- goal_of(Hero, _, 4).
step_worth(Hero, 20) :- goal_of(Hero, _, 5), expected_home(Hero).
step_worth(Hero, 3) :- goal_of(Hero, _, 5), not expected_home(Hero), not pressed.
step_worth(Hero, 15) :- goal_of(Hero, _, 5), not expected_home(Hero), pressed.
way_left(Hero, To, Steps - Lead) :-
    goal_of(Hero, Goal, _), lead_in(Goal, Lead), in_reach(Hero, To), steps(roads, Goal, To, Steps).
merit(Hero, To, way, -Worth * Steps) :- way_left(Hero, To, Steps), step_worth(Hero, Worth).
merit(Hero, To, there, 30) :- way_left(Hero, To, 0), goal_of(Hero, _, 3).
merit(Hero, To, there, 110) :- way_left(Hero, To, 0), goal_of(Hero, _, 0..2).
merit(Hero, To, there, 200) :- way_left(Hero, To, 0), goal_of(Hero, _, 5), expected_home(Hero).
merit(Hero, To, last_chance, 2000) :- way_left(Hero, To, 0), goal_of(Hero, _, 5), expected_home(Hero), last_turn.

% She is expected home if the Heroes could win in this turn, and need her there.
astir(Hero) :- up(Hero).
astir(Hero) :- weighing(Hero).
too_soon :- astir(_), jobs_left.
too_soon :- astir(_), bears_to(Other, Place), acted(Other), not is_at(Other, Place).
too_soon :- astir(_), lacking(_, (few_kills(_, _); unspent(_, _, _, _); few_pits(_, _))).
too_soon :- astir(_), must_survive(_), not last_turn.
expected_home(Hero) :- astir(Hero), bearer(Hero), not too_soon.
expected_home(Hero) :- astir(Hero), must_gather(_, _, all), not too_soon.
expected_home(Hero) :-
    astir(Hero), must_gather(_, Place, Count), Count != all, not too_soon,
    #count { Other : bears_to(Other, Place), Other != Hero; Other : acted(Other), is_at(Other, Place) } < Count.

% A marker at her feet is picked up only by entering the space.
underfoot_goal(Hero, Space) :- goal_of(Hero, Space, 2), stands(Hero, Space).
merit(Hero, Space, stale, -100) :- underfoot_goal(Hero, Space).
prefers(move(Hero, move(cons(Near, cons(Space, nil)))), 3000) :-
    underfoot_goal(Hero, Space), allowance(Hero, Most), Most > 1, way(Hero, Near, 1), not zombie_space(Near).
prefers(move(Hero, pick_up(none)), 3600) :- winding_up(Hero), underfoot(Hero), reading(pick_up, present).

% A shot is worth having. She counts on one where a Zombie is in range, and either both are outdoors or she is indoors.
marksman(Hero, Reach, 7 - Lowest) :-
    careful, weighing(Hero), gun(Hero, Item), reach_of(Item, Reach), hits_on(Item, Lowest), not shuns(Hero, Item).
ring(Space, 0, outside) :- marksman(_, _, _), zombie_space(Space), not indoors(Space).
ring(Space, 0, Building) :- marksman(_, _, _), zombie_space(Space), plot(Building, Space).
ring(To, Range + 1, outside) :-
    ring(From, Range, outside), marksman(_, Reach, _), Range < Reach, Range < 3, neighbours(From, To).
ring(To, Range + 1, Building) :-
    ring(From, Range, Building), Range < 2, neighbours(From, To), plot(Building, From), plot(Building, To).
merit(Hero, To, shot, Worth * Faces / 6) :-
    marksman(Hero, Reach, Faces), (Faces, Reach) >= (Less, Short) : marksman(Hero, Short, Less);
    kill_worth(Worth), ring(To, _, _), in_reach(Hero, To).
prefers(move(Hero, move(cons(To, nil))), 2000 + Total) :-
    weighing(Hero), in_reach(Hero, To), Total = #sum { Points, Why : merit(Hero, To, Why, Points) }.

% After her move she exchanges, destroys a pit or shoots, fights if she must, and ends her go.
winding_up(Hero) :-
    advising, active(Hero), hero(Hero), has_done(Hero, move), not in_zombie_turn, not interrupted, not weighing(Hero).
may_fire(Hero) :- winding_up(Hero), not past_exchanges(Hero), not blitzing(Hero).
prefers(move(Hero, destroy(Item)), 3450) :- razing, may_fire(Hero), candidate(destroy(Item), Hero).
prefers(move(Hero, destroy(fire)), 3460) :- razing, may_fire(Hero), candidate(destroy(fire), Hero).
prefers(move(Hero, end), 3000) :- winding_up(Hero), not must_fight(Hero, _).

% She shoots the nearest Zombie that she can see. A careful Hero first shoots one that threatens another, or a crowd.
in_sights(Hero, Item, Zombie, Range) :-
    may_fire(Hero), gun(Hero, Item), stands(Hero, From), undead(Zombie), stands(Zombie, To),
    steps(open, From, To, Range), reach_of(Item, Reach), Range <= Reach.
tries(shoot(Zombie, Item), Hero, move(Hero, shoot(Zombie, Item))) :- in_sights(Hero, Item, Zombie, _).
aim_merit(Hero, Item, Zombie, spread, 10 * Count) :-
    careful, in_sights(Hero, Item, Zombie, _), traits(Item, spread), stands(Zombie, Space), mob(Space, Count).
aim_merit(Hero, Item, Zombie, rescue, 8) :- careful, in_sights(Hero, Item, Zombie, _), together(_, Zombie).
aim_merit(Hero, Item, Zombie, tough, -6) :-
    careful, in_sights(Hero, Item, Zombie, _), kind(Zombie, zombie_hero), not traits(Item, kills).
aim_merit(Hero, Item, Zombie, spent, -5) :- careful, in_sights(Hero, Item, Zombie, _), traits(Item, single_use).
prefers(move(Hero, shoot(Zombie, Item)), 3300 - Range + Total) :-
    in_sights(Hero, Item, Zombie, Range), legal(move(Hero, shoot(Zombie, Item))),
    Total = #sum { Points, Why : aim_merit(Hero, Item, Zombie, Why, Points) }.

% What must be brought goes to whoever is safest with it, or when time presses to whoever has a move left.
mate(Hero, Other) :- careful, may_fire(Hero), together(Hero, Other), hero(Other).
paired(Hero; Other) :- mate(Hero, Other).
fresh_legs(Hero) :- paired(Hero), not acted(Hero), not active(Hero), not arrived(Hero), pressed.
arrived(Hero) :- paired(Hero), must_bring(_, Place, _, _), is_at(Hero, Place).
trust(Hero, 10 + Life) :- fresh_legs(Hero), life(Hero, Life).
trust(Hero, Life) :- paired(Hero), life(Hero, Life), not fresh_legs(Hero).
passes_to(From, To, Thing) :-
    trust(From, Less), trust(To, More), Less < More, must_bring(_, _, (Thing; item(Thing)), _), carries(From, Thing),
    not arrived(From), not no_room(To, Thing).
no_room(Hero, Item) :- paired(Hero), traits(Item, _), #sum { Count, Held : items(Hero, Held, Count) } > 3.

% A spare weapon goes to a Hero who has none.
arms(Hero, Count) :- paired(Hero), Count = #sum { Each, Item : items(Hero, Item, Each), weapon(Item) }.
passes_to(From, To, Item) :-
    arms(From, 2..4), arms(To, 0), items(From, Item, _), weapon(Item), not no_room(To, Item), not skilled(To, no_guns),
    not search_item(Item).
tries(give(Other, Thing), Hero, move(Hero, give(Other, Thing))) :- mate(Hero, Other), passes_to(Hero, Other, Thing).
tries(take(Other, Thing), Hero, move(Hero, take(Other, Thing))) :- mate(Hero, Other), passes_to(Other, Hero, Thing).
prefers(Move, 3500) :- mate(Hero, _), verb((give; take), Hero, Move), legal(Move), not listing(give).

% The exact search takes over as a go begins, if the day is nearly over and few pieces are left.
near_the_end :-
    careful, up(_), not active(_), not with_cards, not draw_table(_), sun(1), #count { Piece : kind(Piece, _) } <= 6.

% What usually comes next.
likely_next(move(Hero, end)) :- batched, sets(done(move)), takes_step(Hero, _), not plays(engage(_), _).
