% What Narrative Scenario mode leaves out of the base game.
dropped_by(glory, narrative_no_glory).
dropped_by(quest_salvage, narrative_no_quest_salvage).
dropped_by((event_deck; leader_token; fledgling_token), narrative_no_events).
dropped_by((sun_tokens; levelling; merchant; campfire), narrative_no_campfire).
dropped_by(other_hunters, quest_characters).
left_out(Feature) :- dropped_by(Feature, Rule), in_force(Rule).
answer(false) :- asked(uses(Feature)), left_out(Feature).
answer(true) :- asked(uses(Feature)), not left_out(Feature).
decides(Rule, 0, none) :- asked(uses(Feature)), dropped_by(Feature, Rule).

too_many_players(Count) :- asked(players(Count)), Count > 2, in_force(narrative_players).
answer(false) :- too_many_players(_).
answer(true) :- asked(players(Count)), not too_many_players(Count).
decides(narrative_players, 0, none) :- asked(players(_)).

upgraded(aloy) :- in_force(quest_aloy_deck).
answer(4) :- asked(upgrades(Character)), upgraded(Character).
answer(0) :- asked(upgrades(Character)), not upgraded(Character).
decides(quest_aloy_deck, 0, none) :- asked(upgrades(_)).

% Multiple Components speaks of glory, though the mode has none.
glorious :- reading(component_glory, awarded).
glorious :- not in_force(narrative_no_glory).
answer(1) :- asked(component_glory), glorious.
answer(0) :- asked(component_glory), not glorious.
decides(narrative_no_glory, 0, none) :- asked(component_glory).
decides(components_multiple, 1, none) :- asked(component_glory).
