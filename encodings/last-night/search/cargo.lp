% The planner's fine level: who holds each thing that the objectives call for. cargo(Thing, Source, Count) is one lot.
cargo(keys, Hero, 1) :- fine, keys(Hero), must_bring(_, _, keys, _).
cargo(townsfolk, Hero, Count) :- fine, townsfolk(Hero, Count), Count > 0, must_bring(_, _, townsfolk, _).
cargo(Marker, Square, Count) :- fine, lying(Marker, Square, Count), must_bring(_, _, Marker, _).
bears(cargo(Marker, Hero), Hero, 0) :- cargo(Marker, Hero, _), hero(Hero).
on_the_ground(cargo(Marker, Square), Space) :-
    cargo(Marker, Square, _), space_of(Square, Space), not safe(Marker, Square),
    not to_relocate(Building) : plot(Building, Square).
safe(townsfolk, Square) :-
    lying(townsfolk, Square, _), space_of(Square, Space), must_bring(_, Place, townsfolk, _), site(Place, Space).
{ put_out(Building, Space) : refuge(Building, Space) } = 1 :- fine, to_relocate(Building).
on_the_ground(cargo(Marker, Square), Space) :-
    cargo(Marker, Square, _), plot(Building, Square), put_out(Building, Space).

% A token may give a marker that is wanted, and must give a Townsfolk if no number that gives anything else is left.
sought(keys) :- fine, must_bring(_, _, keys, _), not keys(_), not dropped_keys(_).
sought(townsfolk) :- fine, must_bring(_, _, townsfolk, Count), Count != all.
sought(townsfolk) :- fine, must_bring(_, _, townsfolk, all), sure_find(_, townsfolk).
{ yields(Building, Marker) : sought(Marker), may_find(_, Marker) } 1 :- sought(_), flips_in(_, Building).
:- yields(Building, _), finds(_, Building).
:- sought(Marker), #sum { 1, Building : yields(Building, Marker); -1, Number : may_find(Number, Marker) } > 0.
:- sought(townsfolk),
    #sum { 1, Building : flips_in(_, Building), not yields(Building, townsfolk);
           -1, Number : undrawn(Number), not sure_find(Number, townsfolk) } > 0.
cargo(Marker, under(Building), 1) :- yields(Building, Marker).

% A proof takes any Item to be at hand, since it may be drawn. A proposal follows each copy that a Hero holds.
useful(Item, bring) :- must_bring(_, _, item(Item), _).
useful(Item, spend) :- spending_due(_, Item).
useful(Item, destroy) :- must_destroy(_, _), charge(Item).
cargo(Item, copy(Hero, 1..Count), 1) :- strict, fine, useful(Item, _), items(Hero, Item, Count).
bears(cargo(Item, copy(Hero, Copy)), Hero, 0) :- cargo(Item, copy(Hero, Copy), _).
cargo(Item, under(Building), 1) :- unearths(Building, Item).
{ unearths(Building, Item) : useful(Item, _), may_find(_, Item) } 1 :- strict, flips_in(_, Building), useful(_, _).
:- unearths(_, Item), #sum { 1, Building : unearths(Building, Item); -1, Number : may_find(Number, Item) } > 0.
:- unearths(Building, _), yields(Building, _).
:- unearths(Building, _), finds(_, Building).
arriving(cargo(Item, under(Building)), Agent, Turn) :- unearths(Building, Item), flips_at(Agent, Building, Turn).
{ expends(Cargo, Agent, Turn) : setting_off(Cargo, Agent, Turn), Cargo = cargo(Item, _), useful(Item, spend) } = 1 :-
    strict, pays(Agent, _, Turn).
{ expends(Cargo, Agent, Turn) : arriving(Cargo, Agent, Turn), Cargo = cargo(Item, _), useful(Item, destroy) } = 1 :-
    strict, blasts(Agent, _, Turn), destroy_with(_), not firebrand(Agent).
firebrand(Hero) :- can(Hero, fire), charge(fire).
:- expends(Cargo, _, _), #count { Agent, Turn : expends(Cargo, Agent, Turn) } > 1.

% Enough of each thing ends where it must be brought.
bring_to(Place) :- fine, must_bring(_, Place, _, _).
delivered(Cargo) :-
    bears(Cargo, Agent, Last), home(Agent, Place), bring_to(Place), horizon(Last), not expends(Cargo, _, _).
delivered(cargo(townsfolk, Square)) :- fine, safe(townsfolk, Square).
delivered(cargo(townsfolk, Source)) :-
    on_the_ground(cargo(townsfolk, Source), Space), bring_to(Place), site(Place, Space).
delivered(cargo(townsfolk, Source)) :- may_lie(cargo(townsfolk, Source), _, Space), bring_to(Place), site(Place, Space).
quota(Marker, Count) :- fine, must_bring(_, _, Marker, Count), marker(Marker), Count != all.
quota(Item, Count) :- strict, fine, must_bring(_, _, item(Item), Count).
:- quota(Thing, Count), #sum { Each, Source : delivered(cargo(Thing, Source)), cargo(Thing, Source, Each) } < Count.
:- must_bring(_, _, townsfolk, all), cargo(townsfolk, Source, _), not delivered(cargo(townsfolk, Source)).

% A plan hands a cargo only to someone who has yet to move, or who ends the round on the same space.
trusting(Hero) :- agent(Hero), in_play(Hero), not distrusts(Hero).
trusting(Name) :- newcomer(Name), not printed(distrust(Name)).
trusting(Agent) :- agent(Agent), reading(victor_markers, passes).
trusting(Agent) :- agent(Agent), not in_force(card_distrust).
trusting(Agent) :- agent(Agent), not in_force(victor_convict), abilities(Agent, convict).
may_trade(One, Other) :- fine, trusting(One), trusting(Other), One != Other, not simple_plan.
meets_early(One, Other, Turn) :- whereabouts(One, Turn, Space), starts(Other, Turn, Space), may_trade(One, Other).
meets_late(One, Other, Turn) :-
    whereabouts(One, Turn, Space), whereabouts(Other, Turn, Space), Turn > 0, may_trade(One, Other).
setting_off(Cargo, Agent, Turn) :- bears(Cargo, Agent, Turn - 1), turn(Turn).
setting_off(Cargo, Agent, Turn) :- hands_early(Cargo, _, Agent, Turn).
arriving(Cargo, Agent, Turn) :- setting_off(Cargo, Agent, Turn).
arriving(Cargo, Agent, Turn) :- lifts(Cargo, Agent, Turn).
arriving(cargo(Marker, under(Building)), Agent, Turn) :- yields(Building, Marker), flips_at(Agent, Building, Turn).
{ hands_early(Cargo, One, Other, Turn) } :- arriving(Cargo, One, Turn), meets_early(One, Other, Turn).
{ hands_late(Cargo, One, Other, Turn) } :- arriving(Cargo, One, Turn), meets_late(One, Other, Turn).
gives_up(Cargo, One, Turn) :- hands_early(Cargo, One, _, Turn).
gives_up(Cargo, One, Turn) :- hands_late(Cargo, One, _, Turn).
bears(Cargo, Agent, Turn) :- arriving(Cargo, Agent, Turn), not gives_up(Cargo, Agent, Turn).
bears(Cargo, Other, Turn) :- hands_late(Cargo, _, Other, Turn).
:- strict, gives_up(Cargo, One, Turn),
    #count { early, Other : hands_early(Cargo, One, Other, Turn);
             late, Other : hands_late(Cargo, One, Other, Turn) } > 1.
:- strict, gives_up(cargo(Marker, _), One, _), marker(Marker), home(One, Place), must_bring(_, Place, Marker, _).
:- strict, gives_up(cargo(Marker, _), _, _), marker(Marker), not in_force(hunt_passing).
:- strict, gives_up(cargo(Item, _), One, _), not marker(Item), distrusts(One).
:- strict, setting_off(cargo(Item, copy(Owner, _)), Other, _), Other != Owner, distrusts(Other), not marker(Item).
:- strict, gives_up(_, One, Turn), pays(One, _, Turn).
:- strict, hands_early(_, One, Other, 1), spent(One), not active(One).
:- strict, hands_late(_, One, Other, 1), spent(One), spent(Other), not active(One), not active(Other).
:- strict, hands_early(_, _, Other, 1), leads(Other).
:- strict, hands_early(_, _, Other, 1), spent(Other).
:- strict, hands_early(_, One, Other, Turn), hands_early(_, Other, One, Turn).
:- strict, hands_early(_, One, Other, Turn), appears(Other, _, Turn), not visits(One, _, Turn).
:- strict, hands_early(_, One, Other, Turn), appears(One, _, Turn), visits(Other, _, Turn).

% A cargo on the ground goes to the first who enters its space. To fetch one in mid-move she lists each step.
{ fetches(Agent, Turn) } :- strict, on_the_ground(_, _), present(Agent, Turn), may_step(Agent, Turn, 2).
treads(Agent, Turn, 0, Space) :- fetches(Agent, Turn), starts(Agent, Turn, Space).
walks_on(Agent, Turn, Step + 1, From) :-
    treads(Agent, Turn, Step, From), may_step(Agent, Turn, Step + 1), not halted_at(Agent, Turn, From) : Step > 0.
{ treads(Agent, Turn, Step, To) : link(Agent, From, To), not barred_step(Agent, Turn, From, To) } 1 :-
    walks_on(Agent, Turn, Step, From).
:- treads(Agent, Turn, Step, Space), not treads(Agent, Turn, Step + 1, _), not whereabouts(Agent, Turn, Space).
:- treads(Agent, Turn, Step, Space), treads(Agent, Turn, Step + 2, Space), treads(Agent, Turn, Step + 1, Via),
    not on_the_ground(_, Via), not on_the_ground(_, Space).
passes_over(Agent, Turn, Space) :-
    on_the_ground(_, Space), treads(Agent, Turn, Step, Space), Step > 0, treads(Agent, Turn, Step + 1, _).
passes_over(Agent, Turn, Space) :-
    on_the_ground(_, Space), starts(Agent, Turn, Space), treads(Agent, Turn, Step, Space), Step > 0.
:- fetches(Agent, Turn), not passes_over(Agent, Turn, _).
:- fetches(Agent, Turn), not lifts(_, Agent, Turn).
comes_to(Agent, Turn, Space) :- passes_over(Agent, Turn, Space).
comes_to(Agent, Turn, Space) :-
    strict, on_the_ground(_, Space), whereabouts(Agent, Turn, Space), Turn > 0, not starts(Agent, Turn, Space).
stoops(Agent, Turn, Space) :-
    strict, reading(pick_up, present), on_the_ground(_, Space), starts(Agent, Turn, Space),
    whereabouts(Agent, Turn, Space), not stays(Agent, Turn).
{ lifts(Cargo, Agent, Turn) } :- on_the_ground(Cargo, Space), comes_to(Agent, Turn, Space).
{ lifts(Cargo, Agent, Turn) } :- on_the_ground(Cargo, Space), stoops(Agent, Turn, Space).
:- on_the_ground(Cargo, Space), lifts(Cargo, Agent, Turn), comes_to(Other, Earlier, Space), Earlier <= Turn,
    (Other, Earlier) != (Agent, Turn).
:- strict, lifts(_, _, _), not in_force(hunt_dropping).

% A proof lets anyone have a cargo who gets to where it may be: a third Hero can pass it on, and the dead drop it.
may_lie(Cargo, Turn, Space) :- pass(proof), on_the_ground(Cargo, Space), turn(Turn).
may_lie(Cargo, Turn, Space) :-
    pass(proof), perilous, arriving(Cargo, Agent, Turn), whereabouts(Agent, (Turn; Turn - 1), Space).
evacuating(Building) :- pass(proof), perilous, taken_over(Building), in_force(hunt_relocation).
may_lie(Cargo, Later, Space) :-
    may_lie(Cargo, Turn, Inside), plot(Building, Inside), evacuating(Building), perilous, two_away(Building, Space),
    not indoors(Space), turn(Later), Later >= Turn.
laden(Cargo, Agent, Turn, Step, Space) :- may_lie(Cargo, Turn, Space), stride(Agent, Turn, Step, Space), Step > 0.
laden(Cargo, Agent, Turn, 0, Space) :-
    may_lie(Cargo, Turn, Space), starts(Agent, Turn, Space), reading(pick_up, present).
laden(Cargo, Agent, Turn, Step + 1, To) :-
    laden(Cargo, Agent, Turn, Step, From), may_step(Agent, Turn, Step + 1), link(Agent, From, To).
{ lifts(Cargo, Agent, Turn) } :- laden(Cargo, Agent, Turn, _, Space), whereabouts(Agent, Turn, Space).
{ lifts(Cargo, Agent, Turn) } :- pass(proof), bears(Cargo, Holder, Turn - 1), meets_early(Agent, Holder, Turn).
{ lifts(cargo(Marker, Source), Name, Turn) } :- cargo(Marker, Source, _), reborn(Name, Turn).

planned(treads(Agent, Turn, Step, Space)) :- treads(Agent, Turn, Step, Space), Step > 0.
planned(stoops(Agent, Turn)) :- stoops(Agent, Turn, Space), on_the_ground(Cargo, Space), lifts(Cargo, Agent, Turn).
planned(put_out(Building, Space)) :- strict, put_out(Building, Space).
planned(yields(Building, Find)) :- strict, cargo(Find, under(Building), _).
planned(hands(early, Thing, One, Other, Turn)) :- strict, hands_early(cargo(Thing, _), One, Other, Turn).
planned(hands(late, Thing, One, Other, Turn)) :- strict, hands_late(cargo(Thing, _), One, Other, Turn).
planned(has(Cargo, Other, Turn)) :- strict, hands_late(Cargo, _, Other, Turn).
planned(has(Cargo, Other, Turn)) :- strict, hands_early(_, _, Other, Turn), setting_off(Cargo, Other, Turn).
planned(has(Cargo, Other, Turn)) :- strict, hands_late(_, _, Other, Turn), arriving(Cargo, Other, Turn).
