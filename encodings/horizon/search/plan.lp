% A lower bound on the activations needed: each holds one shot and one melee attack, on the best dice, from anywhere.
% It proposes no waypoints, so the policy makes the plan.
bounded(Last) :- horizon(Last), not pass(plan).
bounding :- pass(rough; proof; cause).

% The best total of each attack, or against hostile dice the worst.
unlucky :- hostile, sound(worst_dice).
top_face(Character, Use, Die, Pips) :- gear(Character, Use, Die, _), faces(Die, Pips, _), Pips != crit.
top_face(Character, Use, Die, Bonus) :-
    gear(Character, Use, Die, _), faces(Die, crit, _), critical(Character, Use, Bonus).
best_face(Character, Use, Die, Pips) :-
    top_face(Character, Use, Die, Pips), not unlucky, Other <= Pips : top_face(Character, Use, Die, Other).
best_face(Character, Use, Die, Pips) :-
    top_face(Character, Use, Die, Pips), unlucky, Other >= Pips : top_face(Character, Use, Die, Other).
best_roll(Character, (ranged; melee), Total) :- character(Character), fixed(attack_roll, Total).
best_roll(Character, Use, Total) :-
    gear(Character, Use, _, _), Use = (ranged; melee), not fixed(attack_roll, _),
    Total = #sum { Pips * Count, Die : gear(Character, Use, Die, Count), best_face(Character, Use, Die, Pips) }.

% The most that one attack can cost an enemy: through its armour, round it, or by a component, and then by Fire.
bare(Enemy) :- enemy(Enemy), effects(_, _, freeze).
bare(Enemy) :- kind(Enemy, deathbringer), effects(_, _, fire).
bare(Enemy) :- kind(Enemy, deathbringer), releases(Enemy, _, fire).
bare(Enemy) :- conditions(Enemy, (fire; freeze)), enemy(Enemy).
bare(Enemy) :- overheated(Enemy).
bare(Enemy) :- heating(Enemy).
bare(Enemy) :- armour_without(Enemy, _, _).
bare(Enemy) :- releases(Enemy, _, freeze).
rolled_against(Enemy, Total) :- bounding, enemy(Enemy), best_roll(_, _, Total).
hit(Enemy, strike(Character, Use), Damage) :-
    best_roll(Character, Use, Total), bare(Enemy), bare_damage(Enemy, Total, Damage).
hit(Enemy, strike(Character, Use), Damage) :- best_roll(Character, Use, Total), armoured_damage(Enemy, Total, Damage).
hit(Enemy, strike(Character, Use), Damage) :-
    best_roll(Character, Use, Total), bare_damage(Enemy, Total, Bare), tear(Enemy, Part, Tear), 2 * Bare >= Tear,
    component_damage(Enemy, Part, Damage).
hit(Enemy, strike(Character, Use), Damage + Burn) :-
    best_roll(Character, Use, Total), bare_damage(Enemy, Total, Bare), tear(Enemy, Part, Tear), 2 * Bare >= Tear,
    component_damage(Enemy, Part, Damage), releases(Enemy, Part, fire), fire_damage(Enemy, Burn).
burn(Enemy, strike(Character, Use), Damage) :- effects(Character, Use, fire), fire_damage(Enemy, Damage).
burn(Enemy, Strike, 0) :- hit(Enemy, Strike, _), Strike = strike(Character, Use), not effects(Character, Use, fire).
harm(Enemy, Strike, Damage + Burn) :-
    hit(Enemy, Strike, Damage), burn(Enemy, Strike, Burn), Damage > 0, Other <= Damage : hit(Enemy, Strike, Other).

% The first attack on a non-alert enemy may ignore its armour, and a Fire token may be on it already.
head_start(Enemy, unaware(Armour + Burn)) :-
    calm(Enemy), protection(Enemy, Armour), Armour > 0, fire_damage(Enemy, Burn).
head_start(Enemy, burning(Damage)) :- enemy(Enemy), conditions(Enemy, fire), fire_damage(Enemy, Damage).

% How many of each attack the horizon holds. The first activation may be over, part used, or too far from any enemy.
{ opener(Character) : standing(Character) } = 1 :- bounded(_), not active(_).
opener(Character) :- bounded(_), active(Character).
goes(Character, (Last + 1) / 2) :- opener(Character), bounded(Last), character(Other), Other != Character.
goes(Other, Last / 2) :- opener(Character), bounded(Last), character(Other), Other != Character.
goes(Character, Last) :- opener(Character), bounded(Last), Other = Character : character(Other).
deed(ranged, shoot; melee, melee).
strikes_within(Character, ranged, Reach) :- weapon_range(Character, Reach).
strikes_within(Character, melee, 1) :- character(Character).
run_up(Character, Steps) :- bounding, not done(_), sprint_pace(Character, Steps).
run_up(Character, 0) :- bounding, done(_), character(Character).
can_close(Character, Use) :-
    strikes_within(Character, Use, Reach), run_up(Character, Steps), enemy(Enemy), range(Character, Enemy, Range),
    Range <= Reach + Steps.
can_close(Character, ranged) :- can_close(Character, melee).
can_close(Character, melee) :- bounding, unbounded_reach, character(Character).
forgone(Character, Use) :- opener(Character), deed(Use, Deed), done(Deed).
forgone(Character, Use) :- opener(Character), deed(Use, _), spent.
forgone(Character, Use) :- opener(Character), deed(Use, _), step(enemy).
forgone(Character, Use) :- opener(Character), deed(Use, _), step(hunter), not can_close(Character, Use).
supply(strike(Character, Use), Count - 1) :- goes(Character, Count), forgone(Character, Use).
supply(strike(Character, Use), Count) :- goes(Character, Count), deed(Use, _), not forgone(Character, Use).

{ lands_blow(Enemy, Strike, 1..Last) } :- harm(Enemy, Strike, _), bounded(Last).
:- lands_blow(Enemy, Strike, Nth), Nth > 1, not lands_blow(Enemy, Strike, Nth - 1).
:- supply(Strike, Count), #count { Enemy, Nth : lands_blow(Enemy, Strike, Nth) } > Count.
felled(Enemy) :-
    bounded(_), hp(Enemy, Limit), wound_count(Enemy, Wounds), enemy(Enemy),
    #sum {
        Damage, Strike, Nth : lands_blow(Enemy, Strike, Nth), harm(Enemy, Strike, Damage);
        Bonus, unaware : head_start(Enemy, unaware(Bonus)); Bonus, burning : head_start(Enemy, burning(Bonus))
    } >= Limit - Wounds.
felled(Enemy) :- bounded(_), unbounded_harm, enemy(Enemy).
:- bounded(_), not step(story), points_lacking(Lacking),
    #sum { Worth, Enemy : felled(Enemy), points(Enemy, Worth) } < Lacking.
