% The planner's rough level: who runs which errand in which round, with networkx distances between the stops.
% An objective that it says nothing of is left out, which only allows more.

% There is a race if an objective needs someone to go somewhere. A proposal leaves the policy to make the kills and
% draw the cards first.
hunting :- lacking(_, few_kills(_, _)).
to_fetch :- lacking(Rule, _), not must_kill(Rule, _), not must_survive(Rule), not must_collect(Rule, _, _).
racing :- loose, to_fetch.
racing :- strict, to_fetch, not hunting, not foraging.

% Survivors win only as the track runs out.
:- loose, must_survive(_), horizon(Last), sun(Sun), Last < Sun.

% A building with one way in is best entered no further than its threshold, unless she has other business there.
threshold(Building, Square) :-
    racing, hidden(Building), plot(Building, Square), doorway(Square, Out), not plot(Building, Out).
roomy(Building) :- threshold(Building, One), threshold(Building, Other), One < Other.
roomy(Building) :- racing, hidden(Building), not threshold(Building, _).
roomy(Building) :- racing, hidden(Building), not in_force(move_walls).
roomy(Building) :- racing, hidden(Building), windows_open.
roomy(Building) :- racing, hidden(Building), not in_force(move_doors).
roomy(Building) :- racing, hidden(Building), inside(Hero, Building), hero(Hero).
roomy(Building) :- hidden(Building), plot(Building, Square), venue(Square).
stop(Building, Square) :- threshold(Building, Square).
stop(Building, Square) :- roomy(Building), plot(Building, Square).
stop(Building, Square) :- fine, hidden(Building), plot(Building, Square), lying(_, Square, _).

% The other stops: where an Item is spent or a pit destroyed, and where the Heroes must end.
post(Space) :- racing, spending_due(Place, _), site(Place, Space).
target_pit(Pit) :- racing, lacking(Rule, _), must_destroy(Rule, _), pit(Pit).
haven(Place, Space) :- racing, destination(Place), site(Place, Space).
venue(Space) :- post(Space).
venue(Space) :- target_pit(Space).
venue(Space) :- haven(_, Space).
waypoint(Space) :- stop(_, Space).
waypoint(Space) :- post(Space).
waypoint(Space) :- target_pit(Space).

% Rounds of moving between places.
origin(Hero, From) :- agent(Hero), stands(Hero, From).
origin(Name, From) :- newcomer(Name), stop(_, From).
origin(Name, From) :- newcomer(Name), found(_), active(Hero), stands(Hero, From).
source(Agent, From) :- origin(Agent, From).
source(Agent, From) :- agent(Agent), waypoint(From).
measure(Graph, From) :- route_graph(Agent, Graph), source(Agent, From).
goal(To) :- waypoint(To).
goal(To) :- haven(_, To).
gap(Agent, From, To, Steps) :- source(Agent, From), route_graph(Agent, Graph), goal(To), steps(Graph, From, To, Steps).
trek(Agent, From, To, (Steps + Speed - 1) / Speed) :- gap(Agent, From, To, Steps), speed(Agent, Speed).
trek_home(Agent, From, Place, Turns) :-
    waypoint(From), trek(Agent, From, To, Turns), haven(Place, To),
    Turns <= Other : trek(Agent, From, Else, Other), haven(Place, Else).
first_arrival(Hero, To, 0) :- agent(Hero), stands(Hero, To), goal(To).
first_arrival(Hero, To, 1 + (Rest + Speed - 1) / Speed) :-
    stands(Hero, From), gap(Hero, From, To, Steps), Steps > 0, speed(Hero, Speed), first_speed(Hero, First),
    Rest = #max { 0; Steps - First }.
overrun(Building) :- taken_over(Building), in_force(card_taken_over).
may_flip(Agent, Building) :- agent(Agent), hidden(Building), not overrun(Building).
may_flip(Agent, Building) :- agent(Agent), hidden(Building), reading(reveal_taken_over, allowed).
may_flip(Agent, Building) :- agent(Agent), enters_taken_over(Agent), hidden(Building).

% Each token is revealed once at the most, and as many are as the objectives call for.
token_needed(Building) :- lacking(_, still_hidden(Building)).
{ visits(Agent, Stop, Turn) : may_flip(Agent, Building), stop(Building, Stop), turn(Turn) } = 1 :-
    racing, token_needed(Building), horizon(_).
{ visits(Agent, Stop, Turn) : may_flip(Agent, Building), stop(Building, Stop), turn(Turn) } 1 :-
    racing, hidden(Building), not token_needed(Building), horizon(_).
revealed_at(Building, Stop, Turn) :- visits(_, Stop, Turn), stop(Building, Stop).
flips_in(Agent, Building) :- visits(Agent, Stop, _), stop(Building, Stop).
:- racing, horizon(_), lacking(_, few_revealed(Made, Count)),
    #count { Building : flips_in(_, Building) } < Count - Made.
:- finds(Name, Building), flips_in(Name, Building).
:- finds(_, Building), hidden(Building), not flips_in(_, Building).
appears(Name, Stop, Turn) :- finds(Name, Building), revealed_at(Building, Stop, Turn).
appears(Name, Space, 1) :- finds(Name, underfoot), active(Hero), stands(Hero, Space).

% Items are spent, and pits destroyed, as often as the objectives call for. Who holds the Item is left to cargo.lp.
{ pays(Agent, Space, Turn) : post(Space) } 1 :- agent(Agent), turn(Turn), post(_).
:- racing, horizon(_), lacking(_, unspent(_, _, Count, Made)),
    #count { Agent, Turn : pays(Agent, _, Turn) } != Count - Made.
{ blasts(Agent, Pit, Turn) : agent(Agent), turn(Turn) } 1 :- target_pit(Pit), horizon(_).
:- racing, horizon(_), lacking(_, pit_stands(Pit)), not blasts(_, Pit, _).
:- racing, horizon(_), lacking(_, few_pits(Razed, Count)), #count { Pit : blasts(_, Pit, _) } != Count - Razed.

% A reveal or a spending takes her Move Action, so she must be there a round earlier. A pit does not.
pauses(Agent, Stop, Turn) :- visits(Agent, Stop, Turn).
pauses(Agent, Stop, Turn) :- pays(Agent, Stop, Turn).
calls(Agent, Stop, Turn) :- pauses(Agent, Stop, Turn).
calls(Agent, Stop, Turn) :- blasts(Agent, Stop, Turn).
:- pays(Agent, _, Turn), visits(Agent, _, Turn).
:- pays(Agent, _, Turn), blasts(Agent, _, Turn).
:- pauses(Agent, Stop, Turn), not ready(Agent, Stop, Turn - 1).
:- blasts(Agent, Stop, Turn), not ready(Agent, Stop, Turn).
:- pauses(Hero, _, 1), spent(Hero).
:- blasts(Hero, _, 1), acted(Hero), not in_zombie_turn.
:- calls(Name, _, 1), reborn(Name, 1), side(heroes), delay(1).

% ready(Agent, Place, Turn): she can be there once that round is over.
ready(Hero, To, Turn) :- first_arrival(Hero, To, First), Turn = First..Last, horizon(Last).
ready(Name, To, Turn - 1 + Delay + Turns) :-
    appears(Name, From, Turn), delay(Delay), trek(Name, From, To, Turns), horizon(Last),
    Turn - 1 + Delay + Turns <= Last.
ready(Name, To, Turn - 1) :- reborn(Name, Turn), goal(To), not barricaded(To).
ready(Name, To, Turn) :- reborn(Name, Turn), goal(To), enters_taken_over(Name).
barricaded(Stop) :- stop(Building, Stop), overrun(Building), not hub(Square) : plot(Building, Square).
ready(Name, To, Turn + 1) :- newcomer(Name), ready(Name, To, Turn), turn(Turn + 1).

% Between two of her own errands she needs time to walk.
:- calls(Agent, From, First), trek(Agent, From, To, Turns), From != To, pauses(Agent, To, Second),
    First <= Second <= First + Turns.
:- calls(Agent, From, First), trek(Agent, From, To, Turns), From != To, blasts(Agent, To, Second),
    First <= Second < First + Turns.
:- calls(Agent, From, First), calls(Agent, To, Second), First <= Second, From != To, not trek(Agent, From, To, _).

% At the end, some Heroes are in each place that the objectives name.
{ home(Agent, Place) } :- ready(Agent, Space, Last), haven(Place, Space), horizon(Last).
:- home(Agent, Place), calls(Agent, Stop, Turn), horizon(Last), trek_home(Agent, Stop, Place, Turns),
    Turn + Turns > Last.
:- home(Agent, Place), calls(Agent, Stop, _), not trek_home(Agent, Stop, Place, _).
:- home(Agent, One), home(Agent, Other), One < Other, not haven(Other, Space) : haven(One, Space).

% Enough of them gather. Where all must, only the dead may be missing.
:- racing, horizon(_), must_gather(_, Place, Count), Count != all, #count { Agent : home(Agent, Place) } < Count.
:- racing, horizon(_), must_gather(_, Place, all), not home(_, Place).
:- racing, horizon(_), must_gather(_, Place, all),
    #sum { 1, Agent : expected(Agent), not home(Agent, Place); -Deaths : deaths_allowed(Deaths) } > 0.
expected(Hero) :- agent(Hero), in_play(Hero).
expected(Name) :- finds(Name, _).

% Someone carries in what must be brought. Only Townsfolk may lie there, or be moved there by the Zombie player.
carried_to(Place) :- must_bring(_, Place, Thing, _), Thing != townsfolk.
carried_to(Place) :- must_bring(_, Place, townsfolk, _), townsfolk_missing, not taken_over(_).
townsfolk_missing :- lacking(_, (escort_away(_, _); left_behind(_); few_townsfolk(_, _, _))).
:- racing, horizon(_), carried_to(Place), not home(_, Place).

% Markers that lie under tokens must be turned up, and a token gives one at the most.
buried(keys, 1) :- must_bring(_, _, keys, _), not keys(_), not dropped_keys(_).
buried(townsfolk, Count - There) :-
    must_bring(_, _, townsfolk, Count), Count != all, townsfolk_about(There), There < Count.
buried(Total) :- Total = #sum { Count, Marker : buried(Marker, Count) }, Total > 0.
townsfolk_about(Count) :-
    searching, Count = #sum { Each, Hero : townsfolk(Hero, Each); Each, Square : dropped_townsfolk(Square, Each) }.
:- racing, horizon(_), buried(Count), #count { Building : flips_in(_, Building) } < Count.

% The markers cannot outrun a relay of all the Heroes.
indispensable(Marker, Place) :- must_bring(_, Place, Marker, Count), (Marker, Count) = ((keys, 1); (townsfolk, all)).
relay(Total) :- pass(rough; cause), racing, Total = #sum { Steps, Agent : speed(Agent, Steps) }.
load(Space, Place) :- relay(_), carries(Hero, Marker), indispensable(Marker, Place), stands(Hero, Space).
load(Space, Place) :- relay(_), lying(Marker, Square, _), indispensable(Marker, Place), space_of(Square, Space).
relay_graph(town(Locks, dares, lit)) :- load(_, _), route_graph(_, town(Locks, dares, lit)).
relay_graph(town(Locks, barred, lit)) :- load(_, _), widest_way(Locks), not route_graph(_, town(Locks, dares, lit)).
measure(Graph, Space) :- load(Space, _), relay_graph(Graph).
:- load(Space, Place), relay(Total), horizon(Last), relay_graph(Graph), not rebirth_from(_), not roll(_),
    not taken_over(_), Steps > Total * Last : haven(Place, To), steps(Graph, Space, To, Steps).

% Agents that are alike may as well take the tokens in order.
trait(Agent, Graph) :- route_graph(Agent, Graph).
trait(Agent, lit) :- agent(Agent), can(Agent, fire).
trait(Agent, blitz) :- agent(Agent), skilled(Agent, blitz).
trait(Hero, Hero) :- agent(Hero), attached(Hero, _, _).
trait(Agent, speed(Speed)) :- speed(Agent, Speed).
trait(Hero, at(Space)) :- agent(Hero), stands(Hero, Space).
trait(Hero, Hero) :- agent(Hero), carries(Hero, _), not pass(rough).
trait(Agent, Agent) :- agent(Agent), not trusting(Agent), not pass(rough).
trait(Hero, first_speed(Speed)) :- first_speed(Hero, Speed).
trait(Hero, Hero) :- agent(Hero), active(Hero).
unlike(One, Other) :- trait(One, Trait), agent(Other), not trait(Other, Trait).
alike(One, Other) :- agent(One), agent(Other), One < Other, not unlike(One, Other), not unlike(Other, One).
:- alike(One, Other), in_play(One), flips_in(Other, Building), not flips_in(One, Earlier) : hidden(Earlier),
    Earlier < Building.
:- alike(One, Other), newcomer(One), joined(Other), not joined(One).
