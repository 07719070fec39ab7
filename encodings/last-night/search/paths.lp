% The planner's fine level: the space where each agent stands after each round.
fine :- pass(plan), racing.
fine :- pass(proof), racing.
graph(Graph) :- fine, route_graph(_, Graph).
link(Agent, From, To) :- fine, route_graph(Agent, Graph), edge(Graph, From, To).

whereabouts(Hero, 0, Space) :- fine, hero(Hero), stands(Hero, Space).
starts(Agent, Turn, Space) :- whereabouts(Agent, Turn - 1, Space), turn(Turn).
starts(Name, Turn, Space) :- strict, appears(Name, Space, Turn).
starts(Name, 1, Space) :- pass(proof), finds(Name, underfoot), appears(Name, Space, 1).
starts(Name, Turn, Space) :-
    pass(proof), finds(Name, Building), flips_at(Finder, Building, Turn), starts(Finder, Turn, Space),
    plot(Building, Space).
flips_at(Agent, Building, Turn) :- fine, visits(Agent, Stop, Turn), stop(Building, Stop).
starts(Name, Turn, Space) :- fine, reborn(Name, Turn), whereabouts(Name, Turn, Space).
{ whereabouts(Name, Turn, Space) : space_of(_, Space) } = 1 :- fine, reborn(Name, Turn).

% How far she may go in a round. Someone must use a die that is on the table, and a Locked Door, first.
{ leads(Hero) : may_use_die(Hero, _) } = 1 :- fine, may_use_die(_, _).
:- leads(Hero), active(Other), hero(Other), may_start(Other), Other != Hero.
stays(Agent, Turn) :- fine, pauses(Agent, _, Turn).
stays(Hero, 1) :- fine, spent(Hero).
stays(Name, Turn) :- fine, appears(Name, _, Turn), delay(1).
strides(Hero, 1, Steps) :- leads(Hero), may_use_die(Hero, Steps), not stays(Hero, 1).
strides(Agent, 1, Steps) :- fine, speed(Agent, Steps), not leads(Agent), not stays(Agent, 1).
strides(Agent, Turn, Steps) :- fine, speed(Agent, Steps), turn(Turn), Turn > 1, not stays(Agent, Turn).
may_step(Agent, Turn, 1..Steps) :- strides(Agent, Turn, Steps).

% The dark ends a move. So do Zombies in the first round, unless a proof must allow for their being killed first.
lit(Agent) :- agent(Agent), light_style(Agent, lit).
lit(Agent) :- loose, agent(Agent), obtainable(Item), traits(Item, light).
halted_at(Agent, Turn, Space) :-
    fine, agent(Agent), turn(Turn), lights_out(Building), plot(Building, Space), not lit(Agent),
    in_force(card_lights_out).
clearable(Agent, Space) :-
    loose, agent(Agent), zombie_space(Space), hero(Other), Other != Agent, stands(Other, From),
    first_speed(Other, Speed),
    route_graph(Other, Graph), steps(Graph, From, Space, Steps), Steps <= Speed.
anything_goes :- gun(_, _).
anything_goes :- explosive.
anything_goes :- rebirth_from(1).
anything_goes :- hidden(Building), inside(_, Building).
anything_goes :- found(_).
anything_goes :- zombies_to_shift.
stays(Hero, 1) :- strict, agent(Hero), rooted(_, Hero), not in_zombie_turn.
halted_at(Agent, 1, Space) :- strict, agent(Agent), zombie_space(Space), not in_zombie_turn.
halted_at(Agent, 1, Space) :-
    pass(proof), agent(Agent), zombie_space(Space), not in_zombie_turn, not anything_goes, not clearable(Agent, Space),
    in_force(move_zombies), not skilled(Agent, blitz).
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
:- pass(proof), flips_at(Agent, Building, Turn), not whereabouts(Agent, Turn, Space) : plot(Building, Space).
:- fine, pays(Agent, Space, Turn), not whereabouts(Agent, Turn, Space).
:- fine, blasts(Agent, Pit, Turn), not whereabouts(Agent, Turn, Pit).
:- fine, home(Agent, Place), horizon(Last), not whereabouts(Agent, Last, Space) : haven(Place, Space).
:- strict, blasts(Hero, _, 1), past_exchanges(Hero), active(Hero).

% Nobody moves without a reason, so that plans are short and easy to read.
busy_until(Agent, Turn) :- strict, calls(Agent, _, Turn).
busy_until(Agent, Last) :- strict, home(Agent, _), horizon(Last).
busy_until(Agent, Turn) :- strict, gives_up(_, Agent, Turn).
busy_until(Agent, Turn - 1) :- busy_until(Agent, Turn), Turn > 1.
:- strict, starts(Agent, Turn, Space), not busy_until(Agent, Turn), not whereabouts(Agent, Turn, Space).
engaged(Agent) :- strict, calls(Agent, _, _).
engaged(Agent) :- strict, lifts(_, Agent, _).
engaged(One; Other) :- strict, hands_early(_, One, Other, _).
engaged(One; Other) :- strict, hands_late(_, One, Other, _).
:- strict, starts(Agent, Turn, Space), home(Agent, Place), haven(Place, Space), not engaged(Agent),
    not whereabouts(Agent, Turn, Space).

% A simple plan does not halt beside a pit or a Zombie, unless there is business there.
lair(Space) :- simple_plan, pit(Space).
lair(Space) :- simple_plan, zombie_space(Space).
exposed(Space) :- lair(Space).
exposed(Space) :- lair(Lair), link(_, Lair, Space).
:- exposed(Space), not goal(Space), whereabouts(Agent, Turn, Space), Turn > 0, not starts(Agent, Turn, Space).

planned(goes(Agent, Turn, Space)) :- strict, whereabouts(Agent, Turn, Space), Turn > 0.
planned(flips(Agent, Turn)) :- strict, visits(Agent, _, Turn).
planned(pays(Agent, Turn)) :- strict, pays(Agent, _, Turn).
planned(blasts(Agent, Turn)) :- strict, blasts(Agent, _, Turn).
planned(finds(Name, Source)) :- strict, finds(Name, Source).
planned(leads(Hero)) :- strict, leads(Hero).
