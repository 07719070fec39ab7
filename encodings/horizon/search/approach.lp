% Where each piece could be in each of the first rounds, and so when an attack could first be made.
% It is worked out only while no enemy is within reach, since it then has something to say.
foreseeable :- sound(approach), not busy(_), not unbounded_reach.
watching :- bounding, foreseeable, in_play, enemy(_), not can_close(_, _).
watching :- pass(cause), foreseeable, in_play, enemy(_).
watching :- pass(survey), foreseeable, short_of_cards(_).
watched(1..8) :- watching, not exhaustive.
watched(1..Last) :- watching, exhaustive, horizon(Rounds), Last = #min { 8; Rounds }.

% The characters take turns. With none named, either may have any round.
her_round(Character, Round) :- watched(Round), turn_of(Character), Round \ 2 = 1.
her_round(Other, Round) :- watched(Round), turn_of(Character), character(Other), Other != Character, Round \ 2 = 0.
her_round(Character, Round) :- watched(Round), character(Character), Other = Character : character(Other).
her_round(Character, Round) :- watched(Round), character(Character), not turn_of(_).
acts_in(Character, Round) :- her_round(Character, Round), Round > 1.
acts_in(Character, 1) :- her_round(Character, 1), step(hunter), not spent.
twice_in(Character, Round) :- acts_in(Character, Round), Round > 1.
twice_in(Character, 1) :- acts_in(Character, 1), not done(_).

% She may sneak and sprint, in either order. A melee attack's step takes her no further than a sneak does.
sets_off(Character, 1, Square) :- watching, character(Character), at(Character, Square).
bogged(Square) :- swims(Square), in_force(water_sneak_only).
sprint_ends(Square) :- swims(Square), in_force(water_ends_sprint).
sneaked(Character, Round, To) :-
    sets_off(Character, Round, From), acts_in(Character, Round), beside(From, To), square(To).
sprinted(Character, Round, first, 0, From) :-
    sets_off(Character, Round, From), acts_in(Character, Round), not bogged(From).
sprinted(Character, Round, second, 0, From) :-
    sneaked(Character, Round, From), twice_in(Character, Round), not bogged(From).
sprinted(Character, Round, Which, Used + 1, To) :-
    sprinted(Character, Round, Which, Used, From), sprint_pace(Character, Most), Used < Most, beside(From, To),
    square(To), not sprint_ends(From) : Used > 0.

% She may attack from where she starts, or after one move.
spot(Character, Round, Square) :- sets_off(Character, Round, Square), acts_in(Character, Round).
spot(Character, Round, Square) :- sneaked(Character, Round, Square), twice_in(Character, Round).
spot(Character, Round, Square) :- sprinted(Character, Round, first, _, Square), twice_in(Character, Round).
gets_to(Character, Round, Square) :- sets_off(Character, Round, Square).
gets_to(Character, Round, Square) :- sneaked(Character, Round, Square).
gets_to(Character, Round, Square) :- sprinted(Character, Round, _, _, Square).
gets_to(Character, Round, To) :-
    sprinted(Character, Round, first, _, From), twice_in(Character, Round), beside(From, To), square(To).

% The most that one activation of an enemy can do, if it had all the lines of its best card.
card_line(Enemy, Card, (Column, Index), Line, Times) :-
    watching, in_deck(Enemy, Card), in_column(Card, Column, Index, Line),
    Times = #max { 1; Count : phrase(x, Line, Count) }.
in_column(Card, yes, Index, Line) :- does(Card, Index, Line).
in_column(Card, no, Index, Line) :- otherwise(Card, Index, Line).
card_pace(Enemy, Total) :-
    card_line(Enemy, Card, (Column, _), _, _), extra_pace(Enemy, Extra),
    Total = #sum {
        (Squares + Extra) * Times, Index :
            card_line(Enemy, Card, (Column, Index), Line, Times), phrase(squares, Line, Squares), Squares + Extra > 0
    }.
card_shoves(Enemy, Total) :-
    card_line(Enemy, Card, (Column, _), _, _),
    Total = #sum {
        Times, Index, dodge : card_line(Enemy, Card, (Column, Index), Line, Times), phrase(damage, Line, _);
        Times, Index, push : card_line(Enemy, Card, (Column, Index), Line, Times), phrase(push, Line, _)
    }.
attack_reach(Enemy, Reach) :- card_line(Enemy, _, _, Line, _), phrase(range, Line, Reach), not phrase(push, Line, _).
attack_reach(Enemy, Reach + 1) :- card_line(Enemy, _, _, Line, _), phrase(range, Line, Reach), phrase(push, Line, _).

% A calm enemy may patrol a square and be distracted another.
top_speed(Enemy, Speed) :- watching, enemy(Enemy), Speed = #max { 0; Each : card_pace(Enemy, Each); 2 : calm(Enemy) }.
shoves(Total) :-
    watching,
    Total = #sum { Most, Enemy : card_shoves(Enemy, Most), not card_shoves_more(Enemy, Most) }.
card_shoves_more(Enemy, Count) :- card_shoves(Enemy, Count), card_shoves(Enemy, More), More > Count.

% Left alone, a calm enemy keeps to its route. on_route/4 gives its square and its next stop as a round begins.
patrolling(Enemy) :- watching, calm(Enemy).
on_route(Enemy, 1, Square, Index) :- watching, calm(Enemy), at(Enemy, Square), bound_for(Enemy, Index).
on_route(Enemy, 2, Square, Index) :- on_route(Enemy, 1, Square, Index), activated(Enemy).
steps_on(Enemy, Round, Square, Index) :- on_route(Enemy, Round, Square, Index), watched(Round), Round > 1.
steps_on(Enemy, 1, Square, Index) :- on_route(Enemy, 1, Square, Index), not activated(Enemy).
on_route(Enemy, Round + 1, To, Next) :-
    steps_on(Enemy, Round, From, Index), stop(Enemy, Index, To), beside(From, To), square(To), not water(To),
    follows(Enemy, Index, Next), not huge(Enemy).
exits(Enemy, Round) :- steps_on(Enemy, Round, _, Index), patrol(Enemy, Index, exit).

% It is disturbed if it may be alert or off that route in the round, or its route is anything but plain.
disturbed(Enemy, 1) :- watching, enemy(Enemy), not on_route(Enemy, 1, _, _).
disturbed(Enemy, 1) :- watching, enemy(Enemy), conditions(Enemy, fire).
disturbed(Enemy, 1) :- watching, enemy(Enemy), huge(Enemy).
disturbed(Enemy, Round) :- steps_on(Enemy, Round, _, _), not on_route(Enemy, Round + 1, _, _), not exits(Enemy, Round).
disturbed(Enemy, Round + 1) :- disturbed(Enemy, Round), watched(Round + 1).
disturbed(Enemy, Round) :- may_strike(_, _, Round, Enemy).
disturbed(Enemy, Round) :-
    on_route(Enemy, Round, sq(X1, Y1), _), driven(_, Round, _, sq(X2, Y2)), |X1 - X2| <= 2, |Y1 - Y2| <= 2.
disturbed(Enemy, Round) :-
    on_route(Enemy, Round, sq(X1, Y1), _), disturbed(Other, Round), Other != Enemy, at(Other, sq(X2, Y2)),
    top_speed(Other, Speed), Radius = Speed * Round + 2, |X1 - X2| <= Radius, |Y1 - Y2| <= Radius.

% She may be attacked, and then be pushed and dodge, on any square within a disturbed enemy's reach.
menaced(Round, sq(X2, Y2)) :-
    disturbed(Enemy, Round), at(Enemy, sq(X1, Y1)), extent(Enemy, Extent), top_speed(Enemy, Speed),
    attack_reach(Enemy, Reach), Radius = Speed * Round + Reach, square(sq(X2, Y2)),
    -Radius <= X2 - X1 <= Radius + Extent, -Radius <= Y2 - Y1 <= Radius + Extent.
driven(Character, Round, 0, Square) :- gets_to(Character, Round, Square).
driven(Character, Round, Count + 1, To) :-
    driven(Character, Round, Count, From), menaced(Round, From), shoves(Most), Count < Most, beside(From, To),
    square(To).
sets_off(Character, Round + 1, Square) :- driven(Character, Round, _, Square), watched(Round + 1).

% An enemy is on its route, or once disturbed anywhere within its speed of where it started.
zone(Enemy, Round, Square, 0) :- on_route(Enemy, Round, Square, _), watched(Round).
zone(Enemy, Round, Square, Speed * (Round - 1)) :-
    disturbed(Enemy, Round), alert(Enemy), at(Enemy, Square), top_speed(Enemy, Speed).
zone(Enemy, Round, Square, Speed * (Round - 1) + 1) :-
    disturbed(Enemy, Round), calm(Enemy), at(Enemy, Square), top_speed(Enemy, Speed).
may_strike(Character, Use, Round, Enemy) :-
    zone(Enemy, Round, sq(X1, Y1), Slack), extent(Enemy, Extent), strikes_within(Character, Use, Reach),
    spot(Character, Round, sq(X2, Y2)), not bogged(sq(X2, Y2)), Radius = Slack + Reach,
    -Radius <= X2 - X1 <= Radius + Extent, -Radius <= Y2 - Y1 <= Radius + Extent.

% A melee attack may carry her into range for a shot.
may_strike(Character, ranged, Round, Enemy) :- may_strike(Character, melee, Round, _), zone(Enemy, Round, _, _).

% No enemy takes more blows than there are rounds in which it could be struck.
:- watching, horizon(_), harm(Enemy, strike(Character, Use), _),
    #sum {
        1, blow(Nth) : lands_blow(Enemy, strike(Character, Use), Nth);
        -1, Round : may_strike(Character, Use, Round, Enemy), turn(Round);
        -1, Round : turn(Round), not watched(Round)
    } > 0.
turn(1..Last) :- horizon(Last).
