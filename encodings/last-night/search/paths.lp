% The planner's fine level: the space where each agent stands after each round, and who holds the markers.
fine :- pass(plan).
fine :- pass(proof).
graph(Graph) :- fine, route_graph(_, Graph).
link(Agent, From, To) :- fine, route_graph(Agent, Graph), edge(Graph, From, To).

whereabouts(Hero, 0, Space) :- fine, hero(Hero), stands(Hero, Space).
starts(Agent, Turn, Space) :- whereabouts(Agent, Turn - 1, Space), turn(Turn).
starts(Name, Turn, Space) :- fine, appears(Name, Space, Turn).
starts(Name, Turn, Space) :- fine, reborn(Name, Turn), whereabouts(Name, Turn, Space).
{ whereabouts(Name, Turn, Space) : space_of(_, Space) } = 1 :- fine, reborn(Name, Turn).

% How far she may go in a round. Someone must use a die that is on the table, and a Locked Door, first.
{ leads(Hero) : may_use_die(Hero, _) } = 1 :- fine, may_use_die(_, _).
:- leads(Hero), active(Other), hero(Other), may_start(Other), Other != Hero.
idle(Agent, Turn) :- fine, visits(Agent, _, Turn).
idle(Hero, 1) :- fine, spent(Hero).
idle(Name, Turn) :- fine, appears(Name, _, Turn), delay(1).
strides(Hero, 1, Steps) :- leads(Hero), may_use_die(Hero, Steps), not idle(Hero, 1).
strides(Agent, 1, Steps) :- fine, speed(Agent, Steps), not leads(Agent), not idle(Agent, 1).
strides(Agent, Turn, Steps) :- fine, speed(Agent, Steps), turn(Turn), Turn > 1, not idle(Agent, Turn).
may_step(Agent, Turn, 1..Steps) :- strides(Agent, Turn, Steps).

% The dark ends a move. So do Zombies in the first round, unless a proof must allow for their being killed first.
lit(Agent) :- agent(Agent), light_style(Agent, lit).
lit(Agent) :- loose, agent(Agent), items(_, Item, _), traits(Item, light).
halted_at(Agent, Turn, Space) :-
    fine, agent(Agent), turn(Turn), lights_out(Building), plot(Building, Space), not lit(Agent),
    in_force(card_lights_out).
clearable(Agent, Space) :-
    loose, agent(Agent), zombie_space(Space), hero(Other), Other != Agent, stands(Other, From),
    first_speed(Other, Speed),
    route_graph(Other, Graph), steps(Graph, From, Space, Steps), Steps <= Speed.
anything_goes :- gun(_, _).
anything_goes :- gas(_).
anything_goes :- rebirth_from(1).
anything_goes :- newcomer(_), hidden(Building), inside(_, Building).
anything_goes :- found(_).
halted_at(Agent, 1, Space) :- strict, agent(Agent), zombie_space(Space), not in_zombie_turn.
halted_at(Agent, 1, Space) :-
    pass(proof), agent(Agent), zombie_space(Space), not in_zombie_turn, not anything_goes, not clearable(Agent, Space),
    in_force(move_zombies).
barred_step(Agent, 1, One, Other; Agent, 1, Other, One) :-
    strict, agent(Agent), locked(_, between(One, Other)), not passes_locks(Agent).

stride(Agent, Turn, 0, Space) :- starts(Agent, Turn, Space).
stride(Agent, Turn, 1, To) :-
    stride(Agent, Turn, 0, From), may_step(Agent, Turn, 1), link(Agent, From, To),
    not barred_step(Agent, Turn, From, To).
stride(Agent, Turn, Step + 1, To) :-
    stride(Agent, Turn, Step, From), Step > 0, may_step(Agent, Turn, Step + 1), link(Agent, From, To),
    not halted_at(Agent, Turn, From), not barred_step(Agent, Turn, From, To).
within_reach(Agent, Turn, Space) :- stride(Agent, Turn, _, Space).
present(Agent, Turn) :- starts(Agent, Turn, _).
{ whereabouts(Agent, Turn, Space) : within_reach(Agent, Turn, Space) } = 1 :-
    present(Agent, Turn), not reborn(Agent, Turn).

% The rough level's stops stand for the whole building in a proof.
:- strict, visits(Agent, Stop, Turn), not whereabouts(Agent, Turn, Stop).
indoors_at(Agent, Turn, Building) :- whereabouts(Agent, Turn, Space), plot(Building, Space), hidden(Building).
:- pass(proof), visits(Agent, Stop, Turn), stop(Building, Stop), not indoors_at(Agent, Turn, Building).
:- fine, home(Agent), horizon(Last), truck_space(Truck), not whereabouts(Agent, Last, Truck).

% Each marker that must reach the Truck is a cargo.
cargo(Marker, Hero) :- fine, carries(Hero, Marker), must_bring(_, Marker).
cargo(Marker, Square) :- fine, lying(Marker, Square, _), must_bring(_, Marker), not safe(Marker, Square).
safe(townsfolk, Square) :- lying(townsfolk, Square, _), space_of(Square, Space), truck_space(Space).
bears(cargo(Marker, Hero), Hero, 0) :- cargo(Marker, Hero), hero(Hero).
on_the_ground(cargo(Marker, Square), Space) :-
    cargo(Marker, Square), space_of(Square, Space), not to_relocate(Building) : plot(Building, Square).
{ put_out(Building, Space) : refuge(Building, Space) } = 1 :- fine, to_relocate(Building).
on_the_ground(cargo(Marker, Square), Space) :- cargo(Marker, Square), plot(Building, Square), put_out(Building, Space).
delivered(Cargo) :- bears(Cargo, Agent, Last), home(Agent), horizon(Last).
delivered(cargo(townsfolk, Source)) :- on_the_ground(cargo(townsfolk, Source), Space), truck_space(Space).
delivered(cargo(townsfolk, Source)) :- may_lie(cargo(townsfolk, Source), _, Space), truck_space(Space).
:- cargo(Marker, Source), horizon(_), not delivered(cargo(Marker, Source)).
:- strict, fixed(token_roll, _), visits(Agent, _, _), not home(Agent).

% A plan hands a cargo only to someone who has yet to move, or who ends the round on the same space.
trusting(Hero) :- agent(Hero), in_play(Hero), not distrusts(Hero).
trusting(Name) :- newcomer(Name), not printed(distrust(Name)).
trusting(Agent) :- agent(Agent), reading(victor_markers, passes).
meets_early(One, Other, Turn) :-
    whereabouts(One, Turn, Space), starts(Other, Turn, Space), One != Other, trusting(One), trusting(Other).
meets_late(One, Other, Turn) :-
    whereabouts(One, Turn, Space), whereabouts(Other, Turn, Space), One != Other, Turn > 0, trusting(One),
    trusting(Other).
setting_off(Cargo, Agent, Turn) :- bears(Cargo, Agent, Turn - 1), turn(Turn).
setting_off(Cargo, Agent, Turn) :- hands_early(Cargo, _, Agent, Turn).
arriving(Cargo, Agent, Turn) :- setting_off(Cargo, Agent, Turn).
arriving(Cargo, Agent, Turn) :- lifts(Cargo, Agent, Turn).
{ hands_early(Cargo, One, Other, Turn) } :- arriving(Cargo, One, Turn), meets_early(One, Other, Turn).
{ hands_late(Cargo, One, Other, Turn) } :- arriving(Cargo, One, Turn), meets_late(One, Other, Turn).
gives_up(Cargo, One, Turn) :- hands_early(Cargo, One, _, Turn).
gives_up(Cargo, One, Turn) :- hands_late(Cargo, One, _, Turn).
bears(Cargo, Agent, Turn) :- arriving(Cargo, Agent, Turn), not gives_up(Cargo, Agent, Turn).
bears(Cargo, Other, Turn) :- hands_late(Cargo, _, Other, Turn).
:- strict, gives_up(Cargo, One, Turn),
    #count { early, Other : hands_early(Cargo, One, Other, Turn);
             late, Other : hands_late(Cargo, One, Other, Turn) } > 1.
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
    whereabouts(Agent, Turn, Space), not idle(Agent, Turn).
{ lifts(Cargo, Agent, Turn) } :- on_the_ground(Cargo, Space), comes_to(Agent, Turn, Space).
{ lifts(Cargo, Agent, Turn) } :- on_the_ground(Cargo, Space), stoops(Agent, Turn, Space).
:- on_the_ground(Cargo, Space), lifts(Cargo, Agent, Turn), comes_to(Other, Earlier, Space), Earlier <= Turn,
    (Other, Earlier) != (Agent, Turn).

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
{ lifts(cargo(Marker, Source), Name, Turn) } :- cargo(Marker, Source), reborn(Name, Turn).

% Nobody moves or hands over without a reason, so that plans are short and easy to read.
busy_until(Agent, Turn) :- strict, visits(Agent, _, Turn).
busy_until(Agent, Last) :- strict, home(Agent), horizon(Last).
busy_until(Agent, Turn) :- strict, gives_up(_, Agent, Turn).
busy_until(Agent, Turn - 1) :- busy_until(Agent, Turn), Turn > 1.
:- strict, starts(Agent, Turn, Space), not busy_until(Agent, Turn), not whereabouts(Agent, Turn, Space).
:- strict, gives_up(_, One, _), home(One).
engaged(Agent) :- strict, visits(Agent, _, _).
engaged(Agent) :- strict, lifts(_, Agent, _).
engaged(One; Other) :- strict, hands_early(_, One, Other, _).
engaged(One; Other) :- strict, hands_late(_, One, Other, _).
:- strict, starts(Agent, Turn, Space), truck_space(Space), not engaged(Agent), not whereabouts(Agent, Turn, Space).

planned(goes(Agent, Turn, Space)) :- strict, whereabouts(Agent, Turn, Space), Turn > 0.
planned(treads(Agent, Turn, Step, Space)) :- treads(Agent, Turn, Step, Space), Step > 0.
planned(stoops(Agent, Turn)) :- stoops(Agent, Turn, Space), on_the_ground(Cargo, Space), lifts(Cargo, Agent, Turn).
planned(put_out(Building, Space)) :- strict, put_out(Building, Space).
planned(flips(Agent, Turn)) :- strict, visits(Agent, _, Turn).
planned(finds(Name, Source)) :- strict, finds(Name, Source).
planned(leads(Hero)) :- strict, leads(Hero).
planned(hands(early, Marker, One, Other, Turn)) :- strict, hands_early(cargo(Marker, _), One, Other, Turn).
planned(hands(late, Marker, One, Other, Turn)) :- strict, hands_late(cargo(Marker, _), One, Other, Turn).
