% Last Night on Earth base rulebook, Winning the Game: the objectives that a Scenario Card sets.

% Each part of a scenario answers to the scenario's own rule, if it cites one, and otherwise to the general rule.
general_rule(setup, setup_scenario; win, win_objectives; gather, objective_gather; reveal, objective_reveal).
general_rule((keys; townsfolk), objective_bring).
answers_to(Part, Rule) :- cites(Part, Rule).
answers_to(Part, Rule) :- general_rule(Part, Rule), not cites(Part, _).

% objective.kill: so many Zombies must be killed.
must_kill(objective_kill, Count) :- in_force(objective_kill), kill_goal(Count), Count > 0.

% objective.gather, or hunt.victory: so many Heroes, or all, must be in a place.
must_gather(Rule, Place, Count) :-
    gather_at(Place), gather_goal(Count), Count != 0, answers_to(gather, Rule), in_force(Rule).

% objective.bring, or hunt.keys: a Hero in the place must carry the Keys marker. The Keys card does not count.
must_bring(Rule, Place, keys, 1) :- bring_at(Place), keys_goal, answers_to(keys, Rule), in_force(Rule).

% objective.bring, or hunt.victory: so many Townsfolk, or all that were found, must be there.
must_bring(Rule, Place, townsfolk, Count) :-
    bring_at(Place), townsfolk_goal(Count), Count != 0, answers_to(townsfolk, Rule), in_force(Rule).

% objective.bring: Heroes there must hold these Items.
must_bring(objective_bring, Place, item(Item), Count) :-
    in_force(objective_bring), bring_at(Place), item_goal(Item, Count).

% objective.spend: an Item must be spent in a place, once unless the scenario says how often.
spendings(Count) :- spend_goal(Count).
spendings(1) :- spend_item(_), not spend_goal(_).
must_spend(objective_spend, Place, Item, Count) :-
    in_force(objective_spend), spend_at(Place), spend_item(Item), spendings(Count), Count > 0.

% objective.collect: the team must hold so many cards with a keyword.
must_collect(objective_collect, Keyword, Count) :-
    in_force(objective_collect), collect_keyword(Keyword), collect_goal(Count), Count > 0.

% objective.destroy: so many Spawning Pits, or all, must be destroyed.
must_destroy(objective_destroy, Count) :- in_force(objective_destroy), destroy_goal(Count), Count != 0.

% objective.reveal, or hunt.all-tokens: so many Number Tokens, or all, must be revealed.
must_reveal(Rule, Count) :- reveal_goal(Count), Count != 0, answers_to(reveal, Rule), in_force(Rule).

% objective.survive: the Sun Track must run out.
must_survive(objective_survive) :- in_force(objective_survive), survive_goal.

% A rule that is switched off asks for nothing, but a scenario that sets no objective cannot be won.
has_objective :- kill_goal(Count), Count > 0.
has_objective :- gathering.
has_objective :- keys_goal.
has_objective :- townsfolk_goal(Count), Count != 0.
has_objective :- item_goal(_, _).
has_objective :- spendings(Count), Count > 0.
has_objective :- collect_goal(Count), Count > 0.
has_objective :- destroy_goal(Count), Count != 0.
has_objective :- reveal_goal(Count), Count != 0.
has_objective :- survive_goal.
gathering :- gather_goal(Count), Count != 0.

% win.objectives: a win is immediate. But survivors are judged as the track ends, and Heroes who must gather, as for
% hunt.victory, when the Hero Turn ends. By the other reading, that is when any one Hero's go ends.
judged_when(nightfall) :- must_survive(_).
judged_when(turn_end) :- gathering, not must_survive(_).
judged_when(always) :- has_objective, not gathering, not must_survive(_).
time_to_check :- judged_when(always), not setting_up.
time_to_check :- judged_when(nightfall), nightfall.
time_to_check :- judged_when(turn_end), hero_turn_over.
time_to_check :- judged_when(turn_end), reading(win_timing, each_hero), between_goes.

% The Heroes win, as for hunt.victory, if nothing is lacking then and the Zombies have not won already.
accomplished(Rule) :-
    time_to_check, objectives_met, not overwhelmed, answers_to(win, Rule), in_force(win_objectives).
too_late_to_gather :- judged_when(turn_end), nightfall.
heroes_win :- accomplished(_), not too_late_to_gather.
outcome(heroes_win) :- heroes_win.
ended(Rule, won) :- accomplished(Rule).

% objective.occupy: the Zombies win once there are enough of them in the place.
must_hold(Place, Count) :- in_force(objective_occupy), occupy_at(Place), occupy_goal(Count), Count > 0.
occupiers(Place, Count) :-
    must_hold(Place, _), Count = #count { Zombie : undead(Zombie), stands(Zombie, Space), site(Place, Space) }.
occupied(Place, Count) :- must_hold(Place, Enough), occupiers(Place, Count), Count >= Enough, not setting_up.
outcome(zombies_win) :- occupied(_, _).
ended(objective_occupy, occupied(Place, Count)) :- occupied(Place, Count).

% The Zombies have overwhelmed the Heroes if they have won in any way but by the sunset.
overwhelmed :- massacre.
overwhelmed :- stripped.
overwhelmed :- occupied(_, _).
