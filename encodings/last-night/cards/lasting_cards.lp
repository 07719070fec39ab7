% Zombie cards that stay in play.

% `play` lays one down, and `cancel` takes it away.
takes(taken_over, building; lights_out, building; locked_door, door; twisted_ankle, hero; distrust, hero).
is_a(Building, building) :- plot(Building, _).
is_a(Edge, door) :- doors(_, Edge).
is_a(Hero, hero) :- hero(Hero).
card_rule(taken_over, card_taken_over; lights_out, card_lights_out; locked_door, card_locked_door).
card_rule(twisted_ankle, card_twisted_ankle; distrust, card_distrust).
lies_on(taken_over, Building) :- taken_over(Building).
lies_on(lights_out, Building) :- lights_out(Building).
lies_on(locked_door, Edge) :- locked(_, Edge).
lies_on(twisted_ankle, Hero) :- twisted_ankle(Hero).
lies_on(distrust, Hero) :- distrust(Hero).

% Each card needs its own sort of target, and only one in play can be cancelled.
forbids(Rule, Move, misfit(Target)) :-
    tries(play(Card, Target), _, Move), card_rule(Card, Rule), takes(Card, Sort), not is_a(Target, Sort).
forbids(card_distrust, Move, not_strange(Hero)) :-
    tries(play(distrust, Hero), _, Move), hero(Hero), not keywords(Hero, strange).
forbids(card_taken_over, Move, overrun(Building)) :- tries(play(taken_over, Building), _, Move), taken_over(Building).
forbids(Rule, Move, not_in_play(Card, Target)) :-
    tries(cancel(Card, Target), _, Move), card_rule(Card, Rule), not lies_on(Card, Target).

% The position records where each lies.
sets(taken_over(Building)) :- plays(play(taken_over, Building), _).
sets(lights_out(Building)) :- plays(play(lights_out, Building), _).
sets(locked(Building, Edge)) :- plays(play(locked_door, Edge), _), doors(Building, Edge).
sets(twisted_ankle(Hero)) :- plays(play(twisted_ankle, Hero), _).
sets(distrust(Hero)) :- plays(play(distrust, Hero), _).
drops(taken_over(Building)) :- plays(cancel(taken_over, Building), _).
drops(lights_out(Building)) :- plays(cancel(lights_out, Building), _).
drops(locked(Building, Edge)) :- plays(cancel(locked_door, Edge), _), locked(Building, Edge).
drops(twisted_ankle(Hero)) :- plays(cancel(twisted_ankle, Hero), _).
drops(distrust(Hero)) :- plays(cancel(distrust, Hero), _).

% Taken Over keeps Heroes from entering a building, and from Searching it.
shut(town(Locks, barred, Light), card_taken_over, From, To) :-
    graph(town(Locks, barred, Light)), in_force(card_taken_over),
    taken_over(Building), plot(Building, To), beside(To, From), not plot(Building, From).
forbids(card_taken_over, Move, overrun(Building)) :- verb(search, Hero, Move), shut_out(Hero, Building).

% She is in a Taken Over building, and has no ability that lets her Search it.
shut_out(Hero, Building) :-
    in_force(card_taken_over), inside(Hero, Building), taken_over(Building), not enters_taken_over(Hero).

% Lights Out ends a move on each dark space.
halts(card_lights_out, town(Locks, Entry, blind), Space) :-
    in_force(card_lights_out), walker(Hero), moves_on(Hero, town(Locks, Entry, blind)),
    lights_out(Building), plot(Building, Space).

% A Locked Door shuts one door, for the present move only.
shut(town(stopped, Entry, Light), card_locked_door, One, Other) :-
    graph(town(stopped, Entry, Light)), in_force(card_locked_door), locked(_, Edge),
    Edge = (between(One, Other); between(Other, One)).
empties(locked(Building)) :- move_action(_), locked(Building, _).

% I Don't Trust 'Em stops Items. Whether it stops the markers is disputed.
withheld(Move, Hero) :- handover(Move, From, To, Thing), Hero = (From; To), distrusts(Hero), not marker(Thing).
withheld(Move, Hero) :-
    handover(Move, From, To, _), Hero = (From; To), distrusts(Hero), reading(victor_markers, cannot).
forbids(card_distrust, Move, distrusts(Hero)) :- in_force(card_distrust), withheld(Move, Hero).
forbids(victor_convict, Move, none) :- in_force(card_distrust), withheld(Move, Hero), abilities(Hero, convict).
