% The Zombies win at sunset, or with the fourth Hero killed, or when their card discards the last Hero card.
massacre :- in_force(win_kills), kill_count(Count), kills_to_win(Enough), Count >= Enough.
sunset :- in_force(turn_sun), sun(0), not setting_up.
stripped :- in_force(win_deck), last_card_discarded.
outcome(zombies_win) :- stripped.
outcome(zombies_win) :- massacre.
outcome(zombies_win) :- sunset.

% What still keeps the Heroes from winning.
aboard(Hero) :- hero(Hero), stands(Hero, Space), truck_space(Space).
lacking(hunt_all_tokens, still_hidden(Building)) :- in_force(hunt_all_tokens), hidden(Building).
lacking(hunt_all_tokens, numbers_left) :- in_force(hunt_all_tokens), tokens_used, tokens_left(_), not hidden(_).
lacking(hunt_victory, too_few) :- in_force(hunt_victory), truck(_), #count { Hero : aboard(Hero) } < 2.
keys_aboard :- aboard(Hero), keys(Hero).
lacking(hunt_keys, no_keys) :- in_force(hunt_keys), truck(_), not keys_aboard.
lacking(hunt_victory, escort_away(Hero)) :-
    in_force(hunt_victory), truck(_), carries(Hero, townsfolk), not aboard(Hero).
lacking(hunt_victory, left_behind(Square)) :-
    in_force(hunt_victory), truck(_), dropped_townsfolk(Square, _), space_of(Square, Space), not truck_space(Space).
gathered :-
    keys(Hero), together(Hero, Other), hero(Other), stands(Hero, Space),
    stands(Escort, Space) : carries(Escort, townsfolk); space_of(Square, Space) : dropped_townsfolk(Square, _).
lacking(hunt_victory, scattered) :- in_force(hunt_victory), not truck(_), moment, not gathered.
objectives_met :- truck(_), not lacking(_, _).

% They are checked when the Hero Turn ends, or by the other reading when any Hero's go does.
moment :- hero_turn_over.
moment :- reading(win_timing, each_hero), in_hero_turn, acted(_), not done(_), not interrupted.
escaped :- objectives_met, moment, not massacre, not stripped.
outcome(heroes_win) :- escaped, not sunset.
needs(truck) :- asked(outcome), moment, not truck(_), not lacking(_, _), not outcome(zombies_win).

answer(Outcome) :- asked(outcome), outcome(Outcome).
answer(ongoing) :- asked(outcome), not outcome(_).
decides(win_kills, 0, killed(Count)) :- asked(outcome), massacre, kill_count(Count).
decides(special_replenish, 1, none) :- asked(outcome), massacre, replenishing.
decides(win_deck, 0, none) :- asked(outcome), stripped.
decides(turn_sun, 0, sunset) :- asked(outcome), sunset.
decides(Rule, 1, Detail) :- asked(outcome), lacking(Rule, Detail), not outcome(_).
decides(hunt_victory, 1, not_yet) :- asked(outcome), objectives_met, not outcome(_).
decides(hunt_victory, 2, none) :- asked(outcome), not outcome(zombies_win).
decides(hunt_all_tokens, 3, fewer(Count)) :-
    asked(outcome), outcome(heroes_win), tokens_used, Count = #count { Building : token(Building, _) }, Count < 6.

ended(win_kills, killed(Count)) :- massacre, kill_count(Count).
ended(win_deck, none) :- stripped.
ended(turn_sun, sunset) :- sunset, not unknown(sun).
ended(hunt_victory, won) :- escaped.
forbids(Rule, Move, Detail) :- ended(Rule, Detail), verb(_, _, Move).
