% What a character does in her activation. The scores are estimates, and decide no rule.

on_turn(Character) :-
    advising, able(Character), not busy(_), not interlude(_, _), Character <= Other : able(Other).
ashore(Character) :- on_turn(Character), at(Character, Square), not swims(Square).
prefers(move(Character, end), 0) :- on_turn(Character).

% The mean and the best total of each attack, in tenths.
pips(Character, Use, Die, Pips, Count) :- advising, gear(Character, Use, Die, _), faces(Die, Pips, Count), Pips != crit.
pips(Character, Use, Die, (Bonus, crit), Count) :-
    advising, gear(Character, Use, Die, _), faces(Die, crit, Count), critical(Character, Use, Bonus).
die_mean(Character, Use, Die, 10 * Count * Sum / Sides) :-
    advising, gear(Character, Use, Die, Count), Sides = #sum { Each, Face : faces(Die, Face, Each) }, Sides > 0,
    Sum = #sum { Pips * Each, Pips : pips(Character, Use, Die, Pips, Each), Pips = 0..999;
                 Bonus * Each, crit : pips(Character, Use, Die, (Bonus, crit), Each) }.
mean_roll(Character, Use, Total) :-
    advising, gear(Character, Use, _, _), not fixed(attack_roll, _),
    Total = #sum { Each, Die : die_mean(Character, Use, Die, Each) }.
mean_roll(Character, (ranged; melee), 10 * Total) :- advising, fixed(attack_roll, Total), character(Character).

% The attacks that she has left, and what each should do to an enemy's body.
attack_left(Character, melee, 1) :- on_turn(Character), not done(melee).
attack_left(Character, ranged, Reach) :-
    on_turn(Character), not done(shoot), weapon_range(Character, Reach), not hand(Character, 0),
    not unloaded(Character).
unloaded(Character) :- on_turn(Character), not ammo(Character), not unknown(ammo(Character)).
force(Character, Use, Enemy, Total + 10 * Extra) :-
    attack_left(Character, Use, _), mean_roll(Character, Use, Total), enemy(Enemy), extra_damage(Enemy, Extra).
exposed_now(Enemy) :- advising, conditions(Enemy, freeze).
exposed_now(Enemy) :- advising, calm(Enemy), reading(unalerted_armour, ignored).
expected(Character, Use, Enemy, none, Total) :- force(Character, Use, Enemy, Total), exposed_now(Enemy).
expected(Character, Use, Enemy, none, Damage) :-
    force(Character, Use, Enemy, Total), not exposed_now(Enemy), protection(Enemy, Armour),
    Damage = #max { Total - 10 * Armour; (3 * Total / 2 - 10 * Armour) / 3; 0 }.

% A careful character also aims at an open Heat Core, and at a component for its damage and the attacks that it powers.
expected(Character, Use, Enemy, Part, Total) :-
    careful, force(Character, Use, Enemy, Total), core(Enemy, Part), overheated(Enemy).
part_force(Character, Use, Enemy, Part, Total, Tear) :-
    careful, force(Character, Use, Enemy, Total), tear(Enemy, Part, Tear), not wrecked(Enemy, Part),
    not core(Enemy, Part).
through_armour(Character, Use, Enemy, Part, Total, Tear) :-
    part_force(Character, Use, Enemy, Part, Total, Tear), kind(Enemy, deathbringer).
through_armour(Character, Use, Enemy, Part, Total - 10 * Armour, Tear) :-
    part_force(Character, Use, Enemy, Part, Total, Tear), not kind(Enemy, deathbringer), protection(Enemy, Armour).
odds_of(Character, Use, Enemy, Part, Share, Odds) :-
    through_armour(Character, Use, Enemy, Part, Total, Tear), Share = 1..2, Needed = (Tear + Share - 1) / Share,
    Raw = 62 + 5 * (Total - 10 * Needed) / 2, Most = #min { 100; Raw }, Odds = #max { 0; Most }.
part_odds(Character, Use, Enemy, Part, Odds) :- odds_of(Character, Use, Enemy, Part, 2, Odds), damaged(Enemy, Part).
part_odds(Character, Use, Enemy, Part, (Whole + Half) / 2) :-
    odds_of(Character, Use, Enemy, Part, 1, Whole), odds_of(Character, Use, Enemy, Part, 2, Half),
    not damaged(Enemy, Part).
expected(Character, Use, Enemy, Part, Odds * (Damage + 1) / 10) :-
    part_odds(Character, Use, Enemy, Part, Odds), component_damage(Enemy, Part, Damage).

% She values Fire, most where it opens a Heat Core, and an enemy with little HP left for its points.
hp_left(Enemy, Limit - Wounds) :- advising, enemy(Enemy), hp(Enemy, Limit), wound_count(Enemy, Wounds).
kindles(Character, Use, Enemy, Part) :-
    careful, expected(Character, Use, Enemy, Part, Damage), Damage > 0, effects(Character, Use, fire),
    susceptible(Enemy, fire).
blow_merit(Character, Use, Enemy, Part, harm, Capped) :-
    expected(Character, Use, Enemy, Part, Damage), hp_left(Enemy, Left), Capped = #min { Damage; 10 * Left + 5 }.
blow_merit(Character, Use, Enemy, Part, fire, 8 * Burn) :-
    kindles(Character, Use, Enemy, Part), fire_damage(Enemy, Burn).
blow_merit(Character, Use, Enemy, none, core, 15) :- kindles(Character, Use, Enemy, none), core(Enemy, _).
blow_merit(Character, Use, Enemy, Part, prize, Prize) :-
    careful, expected(Character, Use, Enemy, Part, Damage), Damage > 0, hp_left(Enemy, Left), points(Enemy, Worth),
    points_lacking(Lacking), Counted = #min { Worth; Lacking }, Prize = 2 * Damage * Counted / (Left + 1).
blow_worth(Character, Use, Enemy, Part, Total) :-
    expected(Character, Use, Enemy, Part, _),
    Total = #sum { Points, Why : blow_merit(Character, Use, Enemy, Part, Why, Points) }.
in_range(Character, Use, Enemy) :-
    ashore(Character), attack_left(Character, Use, Reach), enemy(Enemy), range(Character, Enemy, Range), Range <= Reach,
    not unseen(Character, Enemy).
prefers(move(Character, shoot(Enemy, Part)), 1000 + Worth) :-
    in_range(Character, ranged, Enemy), blow_worth(Character, ranged, Enemy, Part, Worth), Worth > 0.
prefers(move(Character, melee(Enemy, Part)), 1000 + Worth) :-
    in_range(Character, melee, Enemy), blow_worth(Character, melee, Enemy, Part, Worth), Worth > 0.

% Her cards are her life. A careless character crafts only when her deck is all but gone. A careful one keeps enough
% for her next draw and the enemies' blows, unless she can end the encounter now, and crafts whenever she is idle.
may_craft(Character, Pile) :- ashore(Character), not done(craft), discard(Character, Pile), Pile > 0.
prefers(move(Character, craft(none)), 2000) :- not careful, may_craft(Character, _), deck(Character, 0..1).
peril(Character, Total) :-
    careful, on_turn(Character), Total = #sum { Damage, Enemy : worst_blow(Enemy, Damage), alert(Enemy) }.
worst_blow(Enemy, Damage) :-
    careful, on_turn(_), enemy(Enemy), Damage = #max { 0; Each : in_deck(Enemy, Card), card_blow(Card, Each) }.
card_blow(Card, Damage) :- advising, printed_line(Card, Line), phrase(damage, Line, Damage), not phrase(x, Line, _).
card_blow(Card, Damage * (Times + 1) / 2) :-
    advising, printed_line(Card, Line), phrase(damage, Line, Damage), phrase(x, Line, Times).
printed_line(Card, Line) :- advising, does(Card, _, Line).
printed_line(Card, Line) :- advising, otherwise(Card, _, Line).
slack(Character, Hand + Deck - Total) :- peril(Character, Total), hand(Character, Hand), deck(Character, Deck).
finishing_blow(Character) :-
    careful, on_turn(Character), hp_left(Enemy, Left), points(Enemy, Worth), points_lacking(Lacking), Worth >= Lacking,
    #sum { Damage, Use : best_blow(Character, Use, Enemy, Damage) } >= 10 * Left - 5.
best_blow(Character, Use, Enemy, Damage) :-
    careful, in_range(Character, Use, Enemy), expected(Character, Use, Enemy, _, Damage),
    Less <= Damage : expected(Character, Use, Enemy, _, Less).
all_in(Character) :- finishing_blow(Character).
all_in(Character) :-
    slack(Character, Slack), discard(Character, Pile), Regained = #min { Pile; 6 }, Slack + Regained < -2,
    within_grasp(Character).
running_low(Character) :- slack(Character, Slack), Slack < 7, not all_in(Character).
running_low(Character) :- careful, on_turn(Character), deck(Character, 0..1), not all_in(Character).
prefers(move(Character, craft(none)), 2000) :- running_low(Character), may_craft(Character, _), done(_).
prefers(move(Character, craft(twice)), 2100) :-
    running_low(Character), may_craft(Character, Pile), Pile > 4, not done(_), slack(Character, Slack), Slack < 4.
prefers(move(Character, craft(none)), 900) :- running_low(Character), may_craft(Character, _).
prefers(move(Character, craft(none)), 300) :- careful, may_craft(Character, _), done(_).
prefers(move(Character, craft(none)), 50) :- careful, may_craft(Character, _).

% With nothing to attack she closes in, over dry land. A careful character goes where her best attack will reach.
seeking_foe(Character, From) :- on_turn(Character), at(Character, From), not in_range(Character, _, _).
stride_to(Character, sneak(To), To) :- seeking_foe(Character, From), beside(From, To), square(To), not done(sneak).
stride_to(Character, sprint(cons(To, nil)), To) :-
    seeking_foe(Character, From), ashore(Character), beside(From, To), square(To), done(sneak), not done(sprint).
by_way_of(Character, Via, To) :-
    seeking_foe(Character, From), ashore(Character), not done(sprint), beside(From, Via), square(Via), not swims(Via),
    beside(Via, To), square(To), not beside(From, To), To != From.
stride_to(Character, sprint(cons(Via, cons(To, nil))), To) :-
    by_way_of(Character, Via, To), Via <= Other : by_way_of(Character, Other, To).
outlook(Square) :- stride_to(_, _, Square).
outlook(Square) :- seeking_foe(_, Square).
gap_from(sq(X2, Y2), Enemy, Gap) :-
    outlook(sq(X2, Y2)), enemy(Enemy), block(Enemy, X1, Y1, Extent),
    Gap = #max { 0; X1 - X2; X2 - X1 - Extent; Y1 - Y2; Y2 - Y1 - Extent }.
nearest_gap(Square, Gap) :- outlook(Square), enemy(_), Gap = #min { Each : gap_from(Square, _, Each) }.
approach(Character, Action, To, Before - Gap) :-
    stride_to(Character, Action, To), seeking_foe(Character, From), nearest_gap(From, Before), nearest_gap(To, Gap).
prefers(move(Character, Action), 200 + Gain) :- approach(Character, Action, To, Gain), Gain > 0, not swims(To).
prefers(move(Character, Action), 500 + Worth) :-
    careful, not done(_), stride_to(Character, Action, To), not swims(To), gap_from(To, Enemy, Gap),
    attack_left(Character, Use, Reach), Gap <= Reach, blow_worth(Character, Use, Enemy, _, Worth), Worth > 0.

% She leaves the water when she can. She wades in, or tries another square, only when she has nothing better to do.
prefers(move(Character, Action), 150 + Gain) :-
    approach(Character, Action, To, Gain), not ashore(Character), not swims(To), Gain >= 0.
prefers(move(Character, Action), 20 + Gain) :- approach(Character, Action, _, Gain), Gain >= 0, not done(_).

% The exact search takes over as her activation begins, if it could be the last and the next might never come.
near_the_end :- within_grasp(Character), not done(_), not more_encounters, slack(Character, Slack), Slack < 3.
most_harm(Character, Total) :-
    careful, on_turn(Character),
    Total = #sum { 2 * Mean, Use : mean_roll(Character, Use, Mean), Use = (ranged; melee) }.
within_grasp(Character) :- most_harm(Character, Total), #sum { 10 * Left, Enemy : hp_left(Enemy, Left) } <= Total.
within_grasp(Character) :-
    most_harm(Character, Total), hp_left(Enemy, Left), 10 * Left <= Total, points(Enemy, Worth),
    points_lacking(Lacking), Worth >= Lacking.
more_encounters :- encounter(Number), encounters(Number + 1, _).
