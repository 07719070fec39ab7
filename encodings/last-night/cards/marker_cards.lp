% The Zombie cards that the position records under keys of their own.

% Where each lies.
marked(taken_over, Building) :- taken_over(Building).
marked(lights_out, Building) :- lights_out(Building).
marked(locked_door, Edge) :- locked(_, Edge).
marked(twisted_ankle, Hero) :- twisted_ankle(Hero).
marked(distrust, Hero) :- distrust(Hero).
has_a_key(taken_over; lights_out; locked_door; twisted_ankle; distrust).

% A second copy in the same place would do nothing.
flaw(Try, Where, there_already(Card, Where)) :-
    considered(Try, Where), trial(Try, _, Card, _), marked(Card, Where), not aimed(Try, random_building),
    not loose_cards.

% The position records it as it comes and goes.
sets(taken_over(Building)) :- comes_into_play(taken_over, Building).
sets(lights_out(Building)) :- comes_into_play(lights_out, Building).
sets(locked(Building, Edge)) :- comes_into_play(locked_door, Edge), doors(Building, Edge).
sets(twisted_ankle(Hero)) :- comes_into_play(twisted_ankle, Hero).
sets(distrust(Hero)) :- comes_into_play(distrust, Hero), Hero != none.
drops(taken_over(Building)) :- leaves_play(taken_over, Building, _).
drops(lights_out(Building)) :- leaves_play(lights_out, Building, _).
drops(locked(Building, Edge)) :- leaves_play(locked_door, Edge, _), locked(Building, Edge).
drops(twisted_ankle(Hero)) :- leaves_play(twisted_ankle, Hero, _), not falls(Hero).
drops(distrust(Hero)) :- leaves_play(distrust, Hero, _), hero(Hero), not falls(Hero).

% Taken Over keeps Heroes from entering a building, and from Searching it.
shut(town(Locks, barred, Light), card_taken_over, From, To) :-
    graph(town(Locks, barred, Light)), in_force(card_taken_over),
    taken_over(Building), plot(Building, To), beside(To, From), not plot(Building, From).
forbids(card_taken_over, Move, overrun(Building)) :- searches(Move, Hero), shut_out(Hero, Building).

% She is in a Taken Over building, and has no ability that lets her Search it.
shut_out(Hero, Building) :-
    in_force(card_taken_over), inside(Hero, Building), taken_over(Building), not enters_taken_over(Hero).

% Lights Out ends a move on each dark space.
halts(card_lights_out, town(Locks, Entry, blind), Space) :-
    in_force(card_lights_out), walker(Hero), may_take(Hero, town(Locks, Entry, blind)),
    lights_out(Building), plot(Building, Space).

% A Locked Door shuts one door, for the present move only.
shut(town(stopped, Entry, Light), card_locked_door, One, Other) :-
    graph(town(stopped, Entry, Light)), in_force(card_locked_door), locked(_, Edge),
    Edge = (between(One, Other); between(Other, One)).
leaves_play(locked_door, Edge, 1) :- move_action(_), locked(_, Edge).
leaves_play(locked_door, Edge, 1) :- moves_left(_), plays(move(_), _), locked(_, Edge).

% I Don't Trust 'Em stops Items. Whether it stops the markers is disputed.
withheld(Move, Hero) :- handover(Move, From, To, Thing), Hero = (From; To), distrusts(Hero), not marker(Thing).
withheld(Move, Hero) :-
    handover(Move, From, To, _), Hero = (From; To), distrusts(Hero), reading(victor_markers, cannot).
forbids(card_distrust, Move, distrusts(Hero)) :- in_force(card_distrust), withheld(Move, Hero).
forbids(victor_convict, Move, none) :- in_force(card_distrust), withheld(Move, Hero), abilities(Hero, convict).
