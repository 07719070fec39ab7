% What a careful Hero makes of the fights that a space would bring. The chances are rough, and are in hundredths.

% By her number of dice: the chance that a fight wounds her, and that it kills the Zombie. A weapon counts as a die.
fight_odds(1, 58, 0; 2, 42, 7; 3, 34, 26; 4, 29, 51).
fighter(Hero) :- careful, weighing(Hero).
fists(Hero, Dice) :-
    careful, weighing(Hero), dice_count(Hero, Count),
    Extra = #count { Item : items(Hero, Item, _), traits(Item, hand_weapon), not shuns(Hero, Item) },
    Dice = #min { 4; Count + Extra }.
deadly(Hero) :- weighing(Hero), equipped(Hero, (kills_on_win; kills_on_six)).
kill_chance(Hero, Chance) :- fists(Hero, Dice), fight_odds(Dice, _, Chance), not deadly(Hero).
kill_chance(Hero, 45) :- fists(Hero, _), deadly(Hero).
hardy(Hero) :- weighing(Hero), abilities(Hero, rebellious), in_force(jade_rebellious), reading(jade_doubles, wound).
wound_chance(Hero, Chance) :- fists(Hero, Dice), fight_odds(Dice, Chance, _), not hardy(Hero).
wound_chance(Hero, 15) :- fists(Hero, _), hardy(Hero).

% The chance that so many fights with two dice, in turn, kill a Hero who has one, two or three Health left.
death_odds(0, 0, 0, 0; 1, 42, 0, 0; 2, 66, 18, 0; 3, 80, 38, 7; 4, 89, 56, 20; 5, 93, 70, 35; 6, 96, 80, 49).
death_odds(7, 98, 87, 61; 8, 99, 91, 71; 9, 99, 94, 79).
death_risk(Fights, 1, Chance) :- advising, death_odds(Fights, Chance, _, _).
death_risk(Fights, 2, Chance) :- advising, death_odds(Fights, _, Chance, _).
death_risk(Fights, 3, Chance) :- advising, death_odds(Fights, _, _, Chance).

% The whole game is worth about 800 points, and each death takes its share. On the last throw, nothing is to be saved.
last_throw :- last_turn, slaughter.
deaths_to_lose(Count) :- advising, kills_to_win(Enough), kill_count(Dead), Count = #max { 1; Enough - Dead }.
death_cost(Hero, 800 / Count) :- fists(Hero, _), deaths_to_lose(Count), not bearer(Hero), not last_throw.
death_cost(Hero, 800 / Count + 80) :- fists(Hero, _), deaths_to_lose(Count), bearer(Hero), not last_throw.
death_cost(Hero, 5) :- fists(Hero, _), last_throw.
kill_worth(70) :- slaughter, not pressed.
kill_worth(250) :- slaughter, pressed.
kill_worth(15) :- advising, not slaughter.

% She fights those on her space now, and again in the Zombie Turn, when Hunger brings those beside it too. If she stays
% to reveal a token she fights them all once more. If the game ends in this turn, only the first fights count.
menaced(Hero, To) :- fists(Hero, _), mob(To, _), in_reach(Hero, To).
menaced(Hero, To) :- fists(Hero, _), mob(Near, _), neighbours(Near, To), in_reach(Hero, To).
final_stop(Hero, To) :- menaced(Hero, To), last_turn.
final_stop(Hero, To) :- menaced(Hero, To), expected_home(Hero), goal_of(Hero, _, 5), way_left(Hero, To, 0).
long_stop(Hero, To) :- menaced(Hero, To), goal_of(Hero, in(_), 2), way_left(Hero, To, 0), not last_turn.
rounds_with(Hero, To, 1, 0) :- final_stop(Hero, To).
rounds_with(Hero, To, 3, 2) :- long_stop(Hero, To).
rounds_with(Hero, To, 2, 1) :- menaced(Hero, To), not final_stop(Hero, To), not long_stop(Hero, To).
bouts_at(Hero, To, Fights) :-
    rounds_with(Hero, To, Here, Beside),
    Fights = #sum { Here * Count : mob(To, Count); Beside * Count, Near : neighbours(To, Near), mob(Near, Count) }.
merit(Hero, To, fights, Fights * Kill * Worth / 100 - Cost * (Risk + 5 * Plain) / 100) :-
    bouts_at(Hero, To, Bouts), Fights = #min { Bouts; 4 }, kill_chance(Hero, Kill), kill_worth(Worth),
    wound_chance(Hero, Wound), Plain = #min { 9; (Bouts * Wound + 21) / 42 }, life(Hero, Life),
    Level = #min { Life; 3 }, death_risk(Plain, Level, Risk), death_cost(Hero, Cost).

% Where Zombies camp on the place to gather, one Hero who bears nothing stands beside them, so that Hunger draws them
% off.
camp(Space) :- homing, weighing(_), destination(Place), site(Place, Space), mob(Space, Count), Count > 1.
baited(Space) :- camp(Space), hero(Other), acted(Other), stands(Other, Near), neighbours(Space, Near).
merit(Hero, To, decoy, 2 * Cost) :-
    camp(Space), not baited(Space), not last_kill, death_cost(Hero, Cost), not bearer(Hero), neighbours(Space, To),
    in_reach(Hero, To), not mob(To, _).
