% Heart of the Nora, Narrative Scenarios.

% One faint loses the quest, and `players retry` starts it again.
lost :- in_force(narrative_faint), fainted(_).
outcome(quest_lost) :- lost.
ended(narrative_faint, fainted(Character)) :- lost, fainted(Character).
restart(1) :- outcome(quest_lost).
restart(Number) :- out_of_reach, not lost, reading(points_out_of_reach, replay), encounter(Number).
forbids(narrative_faint, Move, not_lost) :- verb(retry, _, Move), not restart(_).
legality_needs(Key) :- plays(retry, _), to_weigh(Key), in_play, not lost.
opens_encounter(Number) :- plays(retry, _), restart(Number).

% An encounter ends the moment its points are reached. With no quest in the position, only a faint ends it.
reached :- in_force(narrative_encounter_ends), in_play, points_lacking(Lacking), Lacking <= 0.
outcome(encounter_won) :- not lost, reached, not last_encounter.
ended(narrative_encounter_ends, over) :- reached, not unknown(required).
allowed_after_the_end(next; retry).

% One or two people may play.
most_players(2) :- in_force(narrative_players).

% What Narrative Scenario mode leaves out of the base game.
dropped_by(glory, narrative_no_glory).
dropped_by(quest_salvage, narrative_no_quest_salvage).
dropped_by((event_deck; leader_token; fledgling_token), narrative_no_events).
dropped_by((sun_tokens; levelling; merchant; campfire), narrative_no_campfire).
dropped_by(other_hunters, quest_characters).
left_out(Feature) :- dropped_by(Feature, Rule), in_force(Rule).

% Multiple Components speaks of glory, though the mode has none.
glorious :- reading(component_glory, awarded).
glorious :- not in_force(narrative_no_glory).
