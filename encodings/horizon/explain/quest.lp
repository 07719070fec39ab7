% Answers, reasons and events about the quest and its outcome.

% For rules/heart-of-the-nora/narrative_scenarios.lp.
permits(narrative_faint, Move, none) :- verb(retry, _, Move).
answer(false) :- asked(uses(Feature)), left_out(Feature).
answer(true) :- asked(uses(Feature)), not left_out(Feature).
decides(Rule, 0, none) :- asked(uses(Feature)), dropped_by(Feature, Rule).
too_many_players(Count) :- asked(players(Count)), most_players(Most), Count > Most.
answer(false) :- too_many_players(_).
answer(true) :- asked(players(Count)), not too_many_players(Count).
decides(narrative_players, 0, none) :- asked(players(_)).
answer(1) :- asked(component_glory), glorious.
answer(0) :- asked(component_glory), not glorious.
decides(narrative_no_glory, 0, none) :- asked(component_glory).
decides(components_multiple, 1, none) :- asked(component_glory).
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

% For rules/heart-of-the-nora/playing_heart_of_the_nora.lp.
permits(quest_four_encounters, Move, none) :- verb(next, _, Move).
happens(quest_four_encounters, 0, lays_out(Number)) :- opens_encounter(Number).
happens(quest_reshuffle, 1, with_hand(Character)) :- reshuffles(Character), not step(story), not keeps_hand.
happens(quest_reshuffle, 1, without_hand(Character)) :- reshuffles(Character), not step(story), keeps_hand.
answer(Count) :- asked(upgrades(Character)), upgrades(Character, Count).
answer(0) :- asked(upgrades(Character)), not upgrades(Character, _).
decides(quest_aloy_deck, 0, none) :- asked(upgrades(_)).

% For rules/heart-of-the-nora/setting_up.lp.
permits(quest_deployment, Move, none) :- verb(deploy, _, Move).
permits(setup_edge, Move, none) :- verb(deploy, _, Move).
happens(quest_deployment, 0, deploys(Character, Square)) :- plays(deploy(Square), Character).

% For rules/base/ending_an_encounter.lp.
needs(Key) :- asked(outcome), to_weigh(Key), in_play, not lost.
