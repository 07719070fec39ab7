% A faint loses the quest. Reaching the points ends the encounter at once, and the fourth wins the quest.
recorded_points(Points) :- earned(Points).
recorded_points(0) :- not earned(_).
% A dead enemy that is still listed has earned its points, whether or not they were written down.
trophies(Total) :- Total = #sum { Worth, Enemy : slain(Enemy), points(Enemy, Worth), not unknown(points(Enemy)) }.
score(Points) :- recorded_points(Recorded), trophies(Total), Points = #max { Recorded; Total }.
lost :- in_force(narrative_faint), fainted(_).
in_play :- step(hunter; enemy).
reached :- in_force(narrative_encounter_ends), in_play, score(Points), required(Required), Points >= Required.
last_encounter :- in_force(quest_four_encounters), encounter(4).

% With neither the target nor the enemies' worth known, the target is asked for first: weighing both at once is slow.
% So it is with no enemy listed, since then the position may only be part of the table.
unweighable :- unknown(required), unknown(points(_)).
unweighable :- unknown(required), not enemy(_).
needs(required) :- asked(outcome), unweighable, in_play, not lost.
out_of_reach :-
    in_force(quest_out_of_reach), not unweighable, in_play, score(Points), required(Required),
    #sum { Worth, Enemy : points(Enemy, Worth) } < Required - Points.

outcome(quest_lost) :- lost.
outcome(quest_won) :- not lost, reached, last_encounter.
outcome(encounter_won) :- not lost, reached, not last_encounter.
outcome(quest_lost) :- out_of_reach, reading(points_out_of_reach, quest_lost).
settled :- outcome(quest_lost; quest_won; encounter_won).
answer(Outcome) :- asked(outcome), outcome(Outcome).
answer(ongoing) :- asked(outcome), not settled.

decides(narrative_faint, 0, fainted(Character)) :- asked(outcome), fainted(Character).
decides(quest_out_of_reach, 1, short(Required - Points)) :-
    asked(outcome), out_of_reach, score(Points), required(Required).
decides(narrative_encounter_ends, 2, tally(Points, Required)) :-
    asked(outcome), not lost, score(Points), required(Required).
decides(attack_kill, 3, uncounted(Enemy)) :- asked(outcome), slain(Enemy).
decides(quest_four_encounters, 3, number(Number)) :- asked(outcome), not lost, reached, encounter(Number).

% Nothing more is played in an encounter that has ended. With no quest in the position, only a faint ends it.
ended(narrative_faint, fainted(Character)) :- lost, fainted(Character).
ended(narrative_encounter_ends, over) :- reached, not unknown(required).
forbids(Rule, Move, Detail) :- ended(Rule, Detail), verb(Verb, _, Move), Verb != next, Verb != retry.

% A kill earns its points. Where no quest is tracked, unknown points are not asked for.
worth(Enemy, Worth) :- dies(Enemy), points(Enemy, Worth), not unknown(points(Enemy)).
worth(Enemy, Worth) :- dies(Enemy), points(Enemy, Worth), not unknown(required).
new_score(Points + Gain) :- worth(_, _), score(Points), Gain = #sum { Worth, Enemy : worth(Enemy, Worth) }.
happens(attack_kill, 8, unscored(Enemy)) :- dies(Enemy), not worth(Enemy, _).
sets(earned(Points)) :- new_score(Points).
happens(narrative_encounter_ends, 8, earns(Points)) :- new_score(Points).
happens(narrative_encounter_ends, 9, over) :-
    new_score(Points), required(Required), not unknown(required), Points >= Required.
