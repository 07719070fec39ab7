% Turns the planner's waypoints into moves. round/1 counts from the start of the plan.
now(Turn) :- guided, round(Turn).
waits_for(Other) :- now(Turn), plan(hands(early, _, One, Other, Turn)), not acted(One).
waits_for(Other) :- now(1), plan(leads(Hero)), may_start(Hero), hero(Other), Other != Hero.
ready_hero(Hero) :- guided, may_start(Hero), not waits_for(Hero).
up_next(Hero) :- ready_hero(Hero), active(Hero).
up_next(Hero) :- ready_hero(Hero), not active(_), Hero <= Other : ready_hero(Other).

prefers(move(Hero, Action), 150) :- up_next(Hero), opens_with(Hero, Action).
opens_with(Hero, reveal) :- ready_hero(Hero), now(Turn), plan(flips(Hero, Turn)).
opens_with(Hero, spend) :- ready_hero(Hero), now(Turn), plan(pays(Hero, Turn)).
trip(Hero, To) :-
    ready_hero(Hero), now(Turn), plan(goes(Hero, Turn, To)), not plan(flips(Hero, Turn)),
    not plan(pays(Hero, Turn)).
deals(Hero) :- now(Turn), plan(blasts(Hero, Turn)).
deals(Hero) :- now(Turn), plan(hands(_, _, One, Other, Turn)), Hero = (One; Other).
deals(Hero) :- now(Turn), plan(stoops(Hero, Turn)).
tread(Hero, Step, Space) :- now(Turn), plan(treads(Hero, Turn, Step, Space)).
trail(Hero, Step + 1, nil) :- tread(Hero, Step, _), not tread(Hero, Step + 1, _).
trail(Hero, Step, cons(Space, Rest)) :- tread(Hero, Step, Space), trail(Hero, Step + 1, Rest).
sets_out(Hero, Path) :- trip(Hero, _), trail(Hero, 1, Path).
sets_out(Hero, cons(To, nil)) :- trip(Hero, To), not tread(Hero, _, _), not stands(Hero, To).
sets_out(Hero, cons(To, nil)) :- trip(Hero, To), not tread(Hero, _, _), deals(Hero).
opens_with(Hero, move(Path)) :- sets_out(Hero, Path).
tells(move(Hero, move(Path)), rolled, 1, Roll) :- sets_out(Hero, Path), unknown(roll), fixed(move_roll, Roll).
tells(move(Hero, move(Path)), rolled, 1, 6) :- sets_out(Hero, Path), unknown(roll), not fixed(move_roll, _).
prefers(move(Hero, pick_up(none)), 510) :- now(Turn), plan(stoops(Hero, Turn)), finishing(Hero), underfoot(Hero).
blasting(Hero) :- now(Turn), plan(blasts(Hero, Turn)), finishing(Hero).
prefers(move(Hero, end), 120) :- up_next(Hero).
prefers(move(Hero, fight(Zombie)), 110) :- up_next(Hero), must_fight(Hero, Zombie).

% The rest of a plain round. The engine asks again at the first move that does not fit.
lined_up(move(Hero, Action), (0, Hero, 1)) :- opens_with(Hero, Action).
lined_up(move(Hero, end), (0, Hero, 2)) :- ready_hero(Hero), not deals(Hero).
lined_up(move(referee, continue), (1, referee, 1)) :- ready_hero(_).
lined_up(move(zombies, end), (2, zombies, 1); move(referee, continue), (3, referee, 1)) :-
    ready_hero(_), not undead(_), not pit(_).

prefers(move(zombies, relocate(Building, Space)), 960) :- plan(put_out(Building, Space)), to_relocate(Building).
prefers(move(heroes, recruit(Name)), 950) :-
    found(_), plan(finds(Name, Building)), active(Hero), inside(Hero, Building).
prefers(move(heroes, recruit(Name)), 940) :- found(_), plan(finds(Name, underfoot)), spare(Name).
prefers(move(heroes, recruit(Name)), 930) :- guided, found(_), spare(Name), not plan(finds(Name, _)).

% Markers are handed over for as long as she has any, and Items until the other has as many as the plan gives her.
has_her_share(Other, Item) :-
    now(Turn), plan(hands(_, Item, _, Other, Turn)), items(Other, Item, Held),
    #count { Source : plan(has(cargo(Item, Source), Other, Turn)) } <= Held.
owes(When, One, Other, Thing) :-
    now(Turn), plan(hands(When, Thing, One, Other, Turn)), carries(One, Thing), not has_her_share(Other, Thing).
prefers(move(One, give(Other, Thing)), 500) :- owes(early, One, Other, Thing), finishing(One).
prefers(move(One, give(Other, Thing)), 500) :- owes(late, One, Other, Thing), finishing(One), acted(Other).
prefers(move(Other, take(One, Thing)), 500) :- owes(late, One, Other, Thing), finishing(Other), acted(One).

% Obliging Zombies step off the ways that the Heroes will take next, as the Zombie Turn comes before that round.
upcoming(Hero, From, To) :- side(zombies), now(Turn), plan(goes(Hero, Turn, To)), stands(Hero, From), From != To.
measure(Graph, From; Graph, To) :- upcoming(_, From, To), signposts(Graph).
trodden(Space) :-
    upcoming(_, From, To), signposts(Graph), steps(Graph, From, To, Total), steps(Graph, From, Space, Before),
    steps(Graph, To, Space, After), Before + After = Total, After > 0.
trodden(Space) :- side(zombies), tread(Hero, Step, Space), tread(Hero, Step + 1, _).
in_the_road(Zombie) :-
    guided, free_to_move(Zombie), stands(Zombie, Space), trodden(Space), not held(Space), not lures(Space, _).
tells(move(Zombie, move(cons(To, nil))), rolled, 1, 1) :-
    guided, undead(Zombie), base_pace(Zombie, 6, _), neighbours(_, To), unknown(roll).
prefers(move(Zombie, move(cons(To, nil))), 600) :-
    in_the_road(Zombie), stands(Zombie, From), lurch(From, To), not trodden(To).
prefers(move(Zombie, move(cons(To, nil))), 590) :- guided, side(zombies), undecided(Zombie), drawn_to(Zombie, To).
prefers(move(Zombie, move(cons(To, nil))), 590) :- guided, side(zombies), with_betsy(Zombie), drawn_to(Zombie, To).
