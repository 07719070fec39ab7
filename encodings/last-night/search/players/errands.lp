% Where each Hero is bound, by the scenario's objectives. A careless Hero has the same errands as a careful one.

% The order of the goes. Those with a gun are first, to clear the way. Once it is time to gather, the bearer with the
% longest way is first, so that the others know whether to follow.
homing :- advising, careful, destination(_), not jobs_left, not last_turn.
go_rank(Hero, 0) :- advising, careful, may_start(Hero), gun(Hero, _), not homing.
go_rank(Hero, 1) :- advising, may_start(Hero).
go_rank(Hero, -1 - Gap) :-
    homing, may_start(Hero), bears_to(Hero, Place), stands(Hero, sq(X1, Y1)), site(Place, _),
    Gap = #min { (|X1 - X2| + |Y1 - Y2| + | |X1 - X2| - |Y1 - Y2| |) / 2 : site(Place, sq(X2, Y2)) }.
up(Hero) :- advising, may_start(Hero), active(Hero), not interrupted.
up(Hero) :- go_rank(_, 1), not active(_), not interrupted, (_, Hero) = #min { (Rank, Any) : go_rank(Any, Rank) }.

% She bears something that the objectives need.
bears_to(Hero, Place) :- advising, must_bring(_, Place, (Thing; item(Thing)), _), carries(Hero, Thing).
bears_to(Hero, Place) :- advising, spending_due(Place, Item), holds(Hero, Item).
bearer(Hero) :- bears_to(Hero, _).

% She has rolled, and must now choose her way. An errand is judged by the squares at which it begins.
weighing(Hero) :- up(Hero), roll(_).
weighing(Hero) :- rolled_ahead(Hero).
weighing(Hero) :- advising, blitzing(Hero), not must_fight(Hero, _), not interrupted.
tokens_wanted :- advising, lacking(Rule, _), must_reveal(Rule, _).
tokens_wanted :- advising, hidden(_), lacking(_, (no_keys(_); few_townsfolk(_, _, _))), not keys_in_sight.
tokens_wanted :- advising, hidden(_), cards_lacking(_, _).
keys_in_sight :- keys(_), not short_of_townsfolk.
keys_in_sight :- dropped_keys(_), not short_of_townsfolk.
short_of_townsfolk :-
    must_bring(_, _, townsfolk, Wanted), Wanted != all,
    #sum { Count, Hero : townsfolk(Hero, Count); Count, Square : dropped_townsfolk(Square, Count) } < Wanted.
entrance(Building, Square) :- advising, doorway(Square, _), plot(Building, Square).
job(in(Building), Square) :- tokens_wanted, hidden(Building), entrance(Building, Square).
job(Space, Space) :-
    advising, lying(Marker, Square, _), must_bring(_, Place, Marker, _), space_of(Square, Space),
    not left_there(Marker, Place, Space).
left_there(townsfolk, Place, Space) :- must_bring(_, Place, townsfolk, _), site(Place, Space).
jobs_left :- job(_, _).
jobs_left :- advising, card_hunt.

% Each job falls to the nearest Hero who can do it.
barred_from(Hero, Building) :-
    advising, hero(Hero), overrun(Building), not enters_taken_over(Hero), not inside(Hero, Building).
job_gap(Hero, Job, Gap) :-
    weighing(_), job(Job, sq(X2, Y2)), hero(Hero), at(Hero, sq(X1, Y1)), not unfit_for(Hero, Job),
    Gap = (|X1 - X2| + |Y1 - Y2| + | |X1 - X2| - |Y1 - Y2| |) / 2.
job_gap(Hero, in(Building), 0) :- weighing(_), job(in(Building), _), hero(Hero), inside(Hero, Building).
unfit_for(Hero, in(Building)) :- barred_from(Hero, Building).
first_job(Hero, Job, Gap) :- weighing(_), hero(Hero), (Gap, Job) = #min { (Each, Any) : job_gap(Hero, Any, Each) }.
taken(Hero, Job) :-
    weighing(Hero), first_job(Other, Job, Near), Other != Hero, (Near, Other) < (Far, Hero) : job_gap(Hero, Job, Far).
draw_of(Hero, Job, (2, Gap)) :- weighing(Hero), job_gap(Hero, Job, Gap), not taken(Hero, Job).
draw_of(Hero, Job, (2, Gap + 20)) :- weighing(Hero), job_gap(Hero, Job, Gap), not bearer(Hero), not job_gap(_, Job, 0).

% She spends what she holds for the objectives, or takes it to a pit.
draw_of(Hero, at(Place), (0, 0)) :- weighing(Hero), spending_due(Place, Item), holds(Hero, Item).
razing :- advising, lacking(Rule, _), must_destroy(Rule, _).
draw_of(Hero, sq(X2, Y2), (0, Gap)) :-
    weighing(Hero), razing, charged(Hero), pit(sq(X2, Y2)), at(Hero, sq(X1, Y1)), Gap = #max { |X1 - X2|; |Y1 - Y2| }.

% She looks for cards if the objectives call for some, or for a weapon if she has fighting to do and none.
cards_to_find :- with_cards, pile(deck(heroes), _, _).
cards_to_find :- draw_table(search).
card_hunt :- cards_to_find, cards_lacking(_, _).
card_hunt :- cards_to_find, razing, firebrand(_), not charged(_).
slaughter :- advising, lacking(_, few_kills(_, _)).
slaughter :- advising, must_hold(_, _).
well_armed(Hero) :- advising, items(Hero, Item, _), weapon_worth(Item, Worth), Worth >= 5, not shuns(Hero, Item).
card_seeker(Hero) :- advising, card_hunt, hero(Hero), not bearer(Hero).
card_seeker(Hero) :- advising, card_hunt, hero(Hero), not sun(0..5).
card_seeker(Hero) :- cards_to_find, slaughter, hero(Hero), not well_armed(Hero), not sun(0..2).
searchable(Hero, Building) :-
    cards_to_find, up(Hero), entrance(Building, _), not the_manor(Building), not shut_to(Hero, Building),
    not sent_to(Hero, _).
shut_to(Hero, Building) :- up(Hero), overrun(Building), not enters_taken_over(Hero).
infested(Building) :- careful, weighing(_), zombie_space(Space), plot(Building, Space).
search_gap(Hero, Building, Gap) :-
    weighing(Hero), card_seeker(Hero), searchable(Hero, Building), entrance(Building, sq(X2, Y2)), at(Hero, sq(X1, Y1)),
    Gap = #max { |X1 - X2|; |Y1 - Y2| }.
search_gap(Hero, Building, 0) :- weighing(Hero), card_seeker(Hero), searchable(Hero, Building), inside(Hero, Building).
draw_of(Hero, in(Building), (3, Gap)) :- search_gap(Hero, Building, Gap), not infested(Building).
draw_of(Hero, in(Building), (3, Gap + 5)) :- search_gap(Hero, Building, Gap).
draw_of(Hero, in(Building), (3, 0)) :- weighing(Hero), card_seeker(Hero), sent_to(Hero, Building).

% With nothing else to do she hunts, or goes where she is due. She waits nearby until the jobs are done.
draw_of(Hero, sq(X2, Y2), (4, Gap)) :-
    weighing(Hero), slaughter, zombie_space(sq(X2, Y2)), at(Hero, sq(X1, Y1)), Gap = #max { |X1 - X2|; |Y1 - Y2| }.
due_in(Hero, Place) :- bears_to(Hero, Place).
due_in(Hero, Place) :- advising, hero(Hero), must_gather(_, Place, _), not bearer(Hero).
draw_of(Hero, at(Place), (5, 0)) :- weighing(Hero), due_in(Hero, Place).
goal_of(Hero, Goal, Kind) :-
    weighing(Hero), ((Kind, _), Goal) = #min { (Rank, Any) : draw_of(Hero, Any, Rank) }.

% She finds her way as if no door were locked and no building Taken Over. A building or a place is one step from each
% of its spaces.
edge(roads, From, To) :-
    graph(roads), beside(One, Other), not hindrance(_, One, Other), space_of(One, From), space_of(Other, To),
    From != To.
edge(roads, in(Building), Square) :- graph(roads), plot(Building, Square).
edge(roads, at(Place), Space) :- graph(roads), site(Place, Space).
measure(roads, Goal) :- goal_of(_, Goal, _).
walker(Hero) :- weighing(Hero).
lead_in(in(Building), 1) :- goal_of(_, in(Building), _).
lead_in(at(Place), 1) :- goal_of(_, at(Place), _).
lead_in(sq(X, Y), 0) :- goal_of(_, sq(X, Y), _).
