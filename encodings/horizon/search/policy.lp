% The policy for a plan, a refutation or a deal. Games with fair dice have their own, in players/.
% prefers(Move, Score) proposes moves; the engine plays the best that is legal, and draws lots among equals.
prefers(move(players, next), 900) :- waiting_encounter(Number), encounters(Number, _).

% Whatever the rules leave open in the enemy step is drawn by lot, except that she keeps out of water.
wet_landing(Action, Character) :- option(Action, Character), Action = (dodge(Square); pushed(Square)), swims(Square).
prefers(move(Piece, Action), 800) :- not fair_dice, option(Action, Piece), not wet_landing(Action, Piece), not lucky.
prefers(move(Piece, Action), 700) :- not fair_dice, option(Action, Piece).
prefers(move(Character, dodge(Square)), 790 - Gap) :-
    lucky, option(dodge(Square), Character), not swims(Square), standoff(Square, Gap).

% She goes for the enemy that has least HP left for its points, and of those the nearest.
chooser(Character) :-
    not fair_dice, able(Character), not busy(_), not interlude(_, _), Character <= Other : able(Other).
chooser(Character) :- not fair_dice, step(setup), undeployed(Character), Character <= Other : undeployed(Other).
quarry_rank(Enemy, (Limit - Wounds) * 10 / (Worth + 1)) :-
    enemy(Enemy), hp(Enemy, Limit), wound_count(Enemy, Wounds), points(Enemy, Worth).
viewpoint(To) :- chooser(Character), at(Character, From), beside(From, To), square(To).
viewpoint(To) :- chooser(Character), at(Character, From), beside(From, Via), beside(Via, To), square(To).
viewpoint(Square) :- chooser(_), step(setup), rim(Square).
viewpoint(Square) :- lucky, option(dodge(Square), _).
viewpoint(Square) :- chooser(Character), at(Character, Square).
sighted(sq(X2, Y2), Gap) :-
    viewpoint(sq(X2, Y2)), enemy(Enemy), block(Enemy, X1, Y1, Extent),
    Gap = #max { 0; X1 - X2; X2 - X1 - Extent; Y1 - Y2; Y2 - Y1 - Extent }.
standoff(Square, Gap) :- sighted(Square, Gap), Gap <= Other : sighted(Square, Other).
prefers(move(Character, deploy(Square)), 600 - Gap) :-
    chooser(Character), step(setup), standoff(Square, Gap), not swims(Square), quadrant(Square).
prefers(move(Character, deploy(Square)), 500 - Gap) :-
    chooser(Character), step(setup), standoff(Square, Gap), not quadrant(_).

% She crafts when her deck runs low, and otherwise attacks: an open Heat Core, a component that pays, or the body.
dry(Character) :- chooser(Character), at(Character, Square), not swims(Square).
prefers(move(Character, craft(none)), 500) :-
    dry(Character), not done(craft), deck(Character, Deck), Deck <= 4, discard(Character, Pile), Pile >= 3.
within_reach(Character, melee(Enemy, Part), melee) :-
    dry(Character), not done(melee), aimable(Enemy, Part), range(Character, Enemy, 0..1).
within_reach(Character, shoot(Enemy, Part), ranged) :-
    dry(Character), not done(shoot), aimable(Enemy, Part), range(Character, Enemy, Range),
    weapon_range(Character, Reach), Range <= Reach.
typical(Character, Use, Total) :- lucky, best_roll(Character, Use, Total).
typical(Character, Use, Total * 2 / 3) :- not lucky, best_roll(Character, Use, Total).
yield(Character, Use, Enemy, none, Total + Extra - Armour) :-
    chooser(Character), typical(Character, Use, Total), protection(Enemy, Armour), extra_damage(Enemy, Extra).
yield(Character, Use, Enemy, none, Total) :-
    chooser(Character), typical(Character, Use, Total), calm(Enemy), reading(unalerted_armour, ignored).
yield(Character, Use, Enemy, Part, Total) :-
    chooser(Character), typical(Character, Use, Total), core(Enemy, Part), overheated(Enemy).
yield(Character, Use, Enemy, Part, Damage) :-
    chooser(Character), typical(Character, Use, Total), component_damage(Enemy, Part, Damage), tear(Enemy, Part, Tear),
    not wrecked(Enemy, Part), not core(Enemy, Part), Total >= Tear.
prefers(move(Character, Action), 400 + 4 * Damage - Rank / 10) :-
    within_reach(Character, Action, Use), Action = (melee(Enemy, Part); shoot(Enemy, Part)),
    yield(Character, Use, Enemy, Part, Damage), quarry_rank(Enemy, Rank).

% With nothing to attack she closes in, staying dry.
closer(Character, To, Gap) :-
    chooser(Character), at(Character, From), standoff(From, Before), standoff(To, Gap), Gap < Before, Before > 1.
prefers(move(Character, sneak(To)), 200 - 2 * Gap) :-
    closer(Character, To, Gap), at(Character, From), beside(From, To), not swims(To), not done(sneak).
prefers(move(Character, sprint(cons(Via, cons(To, nil)))), 199 - 2 * Gap) :-
    closer(Character, To, Gap), dry(Character), at(Character, From), beside(From, Via), beside(Via, To),
    not swims(Via), not swims(To), not done(sprint).
prefers(move(Character, sneak(To)), 100 - 2 * Gap) :-
    chooser(Character), at(Character, From), swims(From), beside(From, To), not swims(To), standoff(To, Gap),
    not done(sneak), not swims_on.
prefers(move(Character, sneak(To)), 50 - 2 * Gap) :-
    closer(Character, To, Gap), at(Character, From), beside(From, To), not done(_).
prefers(move(Character, end), -100) :- chooser(Character).

% With luck on her side, she plunges in where no dry way is nearer, and swims or dodges onward.
swims_on :- lucky, closer(_, _, _).
prefers(move(Character, sprint(cons(To, nil))), 51 - 2 * Gap) :-
    lucky, closer(Character, To, Gap), dry(Character), at(Character, From), beside(From, To), not done(_).
prefers(move(Character, sneak(To)), 50 - 2 * Gap) :-
    lucky, closer(Character, To, Gap), at(Character, From), swims(From), beside(From, To), not done(sneak).
prefers(move(Character, dodge(Square)), 789 - Gap) :-
    lucky, option(dodge(Square), Character), at(Character, From), swims(From), standoff(Square, Gap).
