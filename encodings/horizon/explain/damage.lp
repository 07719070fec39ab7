% Answers, reasons and events about damage to a character.

% For rules/heart-of-the-nora/bludgeon.lp.
suffers(Character, Damage) :- asked(bludgeon(Character, Damage)), not is_told(evaded).
suffers(Character, Left) :-
    asked(bludgeon(Character, Damage)), told(evaded, 1, Total), Left = #max { 0; Damage - Total }.
bludgeoned(Character) :- asked(bludgeon(Character, _)).
answer(hand, Hand) :- asked(bludgeon(Character, _)), pays(Character, Hand, _).
answer(deck, Deck) :- asked(bludgeon(Character, _)), pays(Character, _, Deck).
answer(faints, true) :- asked(bludgeon(Character, _)), collapses(Character).
answer(faints, false) :- asked(bludgeon(Character, _)), not collapses(Character).
decides(bludgeon_hand_first, 0, none) :- asked(bludgeon(_, _)).
decides(damage_faint, 1, none) :- asked(bludgeon(Character, _)), collapses(Character).
decides(damage_faint, 1, exactly) :-
    asked(bludgeon(Character, _)), suffers(Character, Damage), hand(Character, Hand), deck(Character, Deck),
    Hand + Deck = Damage.
decides(narrative_faint, 2, none) :- asked(bludgeon(Character, _)), collapses(Character).

% For rules/base/resolving_attack_actions.lp.
permits(enemy_evade, Move, none) :- verb(evade, _, Move).
throws(Character, evade) :- weighed(evade(Character, _)), not on_ruins(Character).
threat(Character, Damage, Total) :- weighed(evade(Character, Damage)), total(Total).
threat(Character, Damage, Total) :- asked(evade(Character, Damage, Total)), not on_ruins(Character).
happens(enemy_evade, 0, evades(Character, Total, Left)) :-
    plays(evade, Character), total(Total), gets_through(Character, Left).
answer(Left) :- asked(evade(Character, _, _)), gets_through(Character, Left).
answer(Left) :- weighed(evade(Character, _)), gets_through(Character, Left).
attack_supposed(Character) :- asked(evade(Character, _, _)).
attack_supposed(Character) :- weighed(evade(Character, _)).
answer(0) :- attack_supposed(Character), on_ruins(Character).
decides(terrain_ruins, -1, on_ruins(Character)) :- attack_supposed(Character), on_ruins(Character).
decides(enemy_evade, 0, none) :- attack_supposed(_).
decides(condition_freeze, 1, none) :- weighed(evade(_, _)), numbed.
permits(enemy_dodge, Move, none) :- verb(dodge, _, Move).
happens(enemy_dodge, 0, dodges(Character, Square)) :- plays(dodge(Square), Character).
answer(Square) :- asked(dodges(Character)), dodges_to(Character, Square), not spared.
spared :- asked(dodges(Character)), on_ruins(Character), not pending(Character, _).
decides(terrain_ruins, -1, on_ruins(Character)) :- asked(dodges(Character)), spared.
decides(enemy_dodge, 0, none) :- asked(dodges(_)).
decides(water_dodge, 1, none) :- asked(dodges(_)), water(_).

% For rules/base/additional_enemy_attack_effects.lp.
happens(enemy_effects, 3, catches(Character, Condition)) :- catches(Character, Condition), character(Character).
happens(enemy_area, 4, splashed(Other, Damage)) :- splashed(Other, Damage).
permits(enemy_push, Move, none) :- verb(pushed, _, Move).
happens(enemy_push, 0, pushed(Character, Square)) :- plays(pushed(Square), Character).

% For rules/base/suffering_damage.lp.
happens(bludgeon_hand_first, 2, pays(Character, Hand, Deck)) :-
    pays(Character, Hand, Deck), Hand + Deck > 0, hand_first(Character).
happens(damage_discard, 2, pays(Character, Hand, Deck)) :-
    pays(Character, Hand, Deck), Hand + Deck > 0, not hand_first(Character).
permits(damage_discard, Move, none) :- verb(pay, _, Move).

% For rules/base/fainting.lp.
happens(damage_faint, 8, faints(Character)) :- collapses(Character).
happens(narrative_faint, 9, lost) :- collapses(_).
