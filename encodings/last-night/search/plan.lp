% The planner's rough level: who reveals which token in which round, with networkx distances between the stops.
% pass(rough) and pass(proof) must allow all that the rules do; pass(plan) may be stricter. What they relax is listed
% in solving.yaml.
strict :- pass(plan).
loose :- pass(rough).
loose :- pass(proof).
loose :- pass(cause).
planning :- strict.
planning :- loose.
turn(1..Last) :- horizon(Last).

% While planning, a spare sheet is a Hero who stands nowhere, so that the model gives her abilities and her pace too.
hero(Name) :- planning, spare(Name).
abilities(Name, Ability) :- planning, spare(Name), printed(abilities(Name, Ability)).
keywords(Name, Keyword) :- planning, spare(Name), printed(keywords(Name, Keyword)).
in_play(Hero) :- kind(Hero, hero).

% The agents are the Heroes in play and the spare sheets that a token, or a death, might bring in.
agent(Hero) :- planning, in_play(Hero).
recruitable :- hidden(_).
recruitable :- found(_).
recruitable :- replacements(_, _).
recruitable :- rebirth_from(_).
newcomer(Name) :- planning, spare(Name), recruitable.
agent(Name) :- newcomer(Name).
route_graph(Agent, town(picks, Entry, lit)) :- agent(Agent), entry_style(Agent, Entry).

usual_roll(Roll) :- fixed(move_roll, Roll).
usual_roll(6) :- planning, not fixed(move_roll, _), not hostile.
usual_roll(1) :- hostile, not fixed(move_roll, _).
speed(Agent, Steps) :- agent(Agent), usual_roll(Roll), pace(Agent, Roll, Steps).

% The first round may be part played, and its die may be on the table. With no active Hero, anyone may use that die.
spent(Hero) :- agent(Hero), acted(Hero), not in_zombie_turn.
spent(Hero) :- agent(Hero), active(Hero), has_done(Hero, move), not in_zombie_turn.
may_use_die(Hero, Steps) :-
    planning, in_play(Hero), roll(Roll), pace(Hero, Roll, Steps), not in_zombie_turn, may_start(Hero).
first_speed(Hero, 0) :- spent(Hero).
first_speed(Hero, Steps) :- may_use_die(Hero, Steps), active(Hero).
first_speed(Hero, Steps) :- may_use_die(Hero, Die), not active(_), speed(Hero, Usual), Steps = #max { Die; Usual }.
first_speed(Hero, Steps) :- in_play(Hero), speed(Hero, Steps), not spent(Hero), not may_use_die(Hero, _).

% A building with one way in is best entered no further than its threshold.
threshold(Building, Square) :-
    planning, hidden(Building), plot(Building, Square), doorway(Square, Out), not plot(Building, Out).
roomy(Building) :- threshold(Building, One), threshold(Building, Other), One < Other.
roomy(Building) :- planning, hidden(Building), plot(Building, Square), truck_space(Square).
roomy(Building) :- planning, hidden(Building), not in_force(move_walls).
roomy(Building) :- planning, hidden(Building), not threshold(Building, _).
stop(Building, Square) :- threshold(Building, Square).
stop(Building, Square) :- roomy(Building), plot(Building, Square).
stop(Building, Square) :- planning, hidden(Building), inside(Hero, Building), hero(Hero), stands(Hero, Square).
stop(Building, Square) :- pass(proof; plan), hidden(Building), plot(Building, Square), lying(_, Square, _).

% Rounds of moving between places.
origin(Hero, From) :- agent(Hero), stands(Hero, From).
origin(Name, From) :- newcomer(Name), stop(_, From).
origin(Name, From) :- newcomer(Name), found(_), active(Hero), stands(Hero, From).
measure(Graph, From) :- route_graph(Agent, Graph), origin(Agent, From).
measure(Graph, From) :- route_graph(_, Graph), stop(_, From).
goal(To) :- stop(_, To).
goal(To) :- planning, truck_space(To).
source(Agent, From) :- origin(Agent, From).
source(Agent, From) :- agent(Agent), stop(_, From).
gap(Agent, From, To, Steps) :- source(Agent, From), route_graph(Agent, Graph), goal(To), steps(Graph, From, To, Steps).
turns(Agent, From, To, (Steps + Speed - 1) / Speed) :- gap(Agent, From, To, Steps), speed(Agent, Speed).
first_arrival(Hero, To, 0) :- agent(Hero), stands(Hero, To), goal(To).
first_arrival(Hero, To, 1 + (Rest + Speed - 1) / Speed) :-
    stands(Hero, From), gap(Hero, From, To, Steps), Steps > 0, speed(Hero, Speed), first_speed(Hero, First),
    Rest = #max { 0; Steps - First }.
may_flip(Agent, Building) :- agent(Agent), hidden(Building), not taken_over(Building).
may_flip(Agent, Building) :- agent(Agent), hidden(Building), reading(reveal_taken_over, allowed).
may_flip(Agent, Building) :- agent(Agent), enters_taken_over(Agent), hidden(Building).

% For the cause of an unsolvable game: whoever could ever reveal a token. A newcomer needs a first one revealed.
can_reveal(Hero, Building) :- pass(cause), may_flip(Hero, Building), stop(Building, To), first_arrival(Hero, To, _).
can_reveal(Name, Building) :-
    newcomer(Name), can_reveal(_, Earlier), stop(Earlier, From), stop(Building, To), turns(Name, From, To, _),
    may_flip(Name, Building).
can_reveal(Name, Building) :-
    pass(cause), newcomer(Name), found(_), origin(Name, From), stop(Building, To), turns(Name, From, To, _).
can_reveal(Name, Building) :-
    pass(cause), newcomer(Name), rebirth_from(_), enters_taken_over(Name), threshold(Building, _).

% A death may bring a replacement into any open building. The earliest is when enough Zombies could wound a Hero.
life_left(Hero, Health - Wounds) :- in_play(Hero), health(Hero, Health), wound_count(Hero, Wounds).
life_left(Hero, 1) :- in_play(Hero), unknown(health(Hero)).
threat(Zombie) :- undead(Zombie).
threat(Building) :- hidden(Building), inside(Hero, Building), hero(Hero).
dies_at_once :- life_left(Hero, Life), wounds_a_hit(Hero, Wounds), #sum { Wounds, Source : threat(Source) } >= Life.
dies_at_once :- in_zombie_turn, perilous.
dies_at_once :- gas(_).
dies_at_once :- replacements(_, _).
dies_at_once :- found(zombie_hero).
deaths_allowed(Enough - 1 - Count + Owed) :-
    loose, kills_to_win(Enough), kill_count(Count), Owed = #sum { Each, Player : replacements(Player, Each) }.
rebirth_from(1) :- deaths_allowed(Deaths), Deaths > 0, spare(_), dies_at_once.
rebirth_from(2) :- deaths_allowed(Deaths), Deaths > 0, spare(_), perilous, not dies_at_once.
rebirth_in(Building) :- rebirth_from(_), hidden(Building), not taken_over(Building).
{ reborn(Name, Turn) : turn(Turn), Turn >= First } 1 :- newcomer(Name), rebirth_from(First).
:- deaths_allowed(Deaths), Deaths > 0, #count { Name : reborn(Name, _) } > Deaths.

% Each token that the objectives call for is revealed once, by someone who has had time to get there. Another may be.
{ visits(Agent, Stop, Turn) : may_flip(Agent, Building), stop(Building, Stop), turn(Turn) } = 1 :-
    token_needed(Building), horizon(_).
{ visits(Agent, Stop, Turn) : may_flip(Agent, Building), stop(Building, Stop), turn(Turn) } 1 :-
    hidden(Building), not token_needed(Building), horizon(_).
revealed_at(Building, Stop, Turn) :- visits(_, Stop, Turn), stop(Building, Stop).
{ finds(Name, Building) : newcomer(Name) } 1 :- hidden(Building), horizon(_).
{ finds(Name, underfoot) : newcomer(Name) } 1 :- found(new_hero), horizon(_).
:- newcomer(Name), #count { Source : finds(Name, Source); Turn : reborn(Name, Turn) } > 1.
:- finds(Name, Building), flips_in(Name, Building).
:- strict, finds(_, Building), hidden(Building), fixed(token_roll, _).
:- strict, found(new_hero), not finds(_, underfoot).
delay(0) :- planning, reading(found_hero_acts, at_once).
delay(1) :- planning, reading(found_hero_acts, next_turn).
appears(Name, Stop, Turn) :- finds(Name, Building), revealed_at(Building, Stop, Turn).
appears(Name, Space, 1) :- finds(Name, underfoot), active(Hero), stands(Hero, Space).

% ready(Agent, Place, Turn): she can be there once that round is over.
ready(Hero, To, Turn) :- first_arrival(Hero, To, First), Turn = First..Last, horizon(Last).
ready(Name, To, Turn - 1 + Delay + Turns) :-
    appears(Name, From, Turn), delay(Delay), turns(Name, From, To, Turns), horizon(Last),
    Turn - 1 + Delay + Turns <= Last.
ready(Name, To, Turn - 1) :- reborn(Name, Turn), goal(To), not closed(To).
ready(Name, To, Turn) :- reborn(Name, Turn), goal(To), enters_taken_over(Name).
closed(Stop) :- stop(Building, Stop), taken_over(Building).
ready(Name, To, Turn + 1) :- newcomer(Name), ready(Name, To, Turn), turn(Turn + 1).
:- visits(Agent, Stop, Turn), not ready(Agent, Stop, Turn - 1).
:- visits(Hero, _, 1), spent(Hero).

% Between two of her own reveals she needs time to walk.
:- visits(Agent, From, First), turns(Agent, From, To, Turns), From != To, visits(Agent, To, Second),
    First <= Second <= First + Turns.
:- visits(Agent, From, First), visits(Agent, To, Second), First <= Second, From != To, not turns(Agent, From, To, _).

% At the end, enough Heroes are on the Truck.
{ home(Agent) } :- ready(Agent, Truck, Last), truck_space(Truck), horizon(Last).
:- home(Agent), visits(Agent, Stop, Turn), truck_space(Truck), horizon(Last), turns(Agent, Stop, Truck, Turns),
    Turn + Turns > Last.
:- home(Agent), visits(Agent, Stop, _), truck_space(Truck), not turns(Agent, Stop, Truck, _).
:- horizon(_), must_board(_, Count), #count { Agent : home(Agent) } < Count.
:- horizon(Last), sun(Sun), Last > Sun, strict.

% The markers cannot outrun a relay of all the Heroes.
relay(Total) :- pass(rough), Total = #sum { Steps, Agent : speed(Agent, Steps) }.
load(Space) :- pass(rough), carries(Hero, Marker), must_bring(_, Marker), stands(Hero, Space).
load(Space) :- pass(rough), lying(Marker, Square, _), must_bring(_, Marker), space_of(Square, Space).
measure(town(picks, dares, lit), Truck) :- load(_), truck_space(Truck).
:- load(Space), relay(Total), horizon(Last), truck_space(Truck), steps(town(picks, dares, lit), Truck, Space, Steps),
    not rebirth_from(_), not roll(_), not taken_over(_), Steps > Total * Last.

% Agents that are alike may as well take the tokens in order.
trait(Agent, Graph) :- route_graph(Agent, Graph).
trait(Agent, lit) :- agent(Agent), can(Agent, fire).
trait(Agent, speed(Speed)) :- speed(Agent, Speed).
trait(Hero, at(Space)) :- agent(Hero), stands(Hero, Space).
trait(Hero, Hero) :- agent(Hero), carries(Hero, _), not pass(rough).
trait(Hero, Hero) :- agent(Hero), distrust(Hero), not pass(rough).
trait(Hero, first_speed(Speed)) :- first_speed(Hero, Speed).
trait(Hero, Hero) :- agent(Hero), active(Hero).
unlike(One, Other) :- trait(One, Trait), agent(Other), not trait(Other, Trait).
alike(One, Other) :- agent(One), agent(Other), One < Other, not unlike(One, Other), not unlike(Other, One).
flips_in(Agent, Building) :- visits(Agent, Stop, _), stop(Building, Stop).
:- alike(One, Other), in_play(One), flips_in(Other, Building), not flips_in(One, Earlier) : hidden(Earlier),
    Earlier < Building.
joined(Name) :- finds(Name, _).
joined(Name) :- reborn(Name, _).
:- alike(One, Other), newcomer(One), joined(Other), not joined(One).
