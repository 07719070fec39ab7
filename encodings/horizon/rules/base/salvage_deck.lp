% Horizon base rulebook, The Salvage Deck.

% salvages(Character, Source, Cards): she draws for each enemy that her attack kills, so a kill by Fire gives none.
salvages(Character, Enemy, Cards) :- kill_by(Character, Enemy), salvage_now(Enemy, Cards).
kill_by(Character, Enemy) :- in_force(salvage_draw), attacker(Character, _), dies(Enemy).

% salvage.draw: she also draws for a component that holds salvage, and for a machine corpse.
salvages(Character, part(Part), Cards) :-
    in_force(attack_component_effects), attacker(Character, _), torn(Enemy, Part),
    component_salvage(Enemy, Part, Cards).
salvages(Character, corpse, 3) :- plays(scavenge, Character).
sets(salvage_drawn(Character, Total)) :-
    salvages(Character, _, Some), Some > 0,
    Total = #sum { Cards, Source : salvages(Character, Source, Cards); Earlier : salvage_drawn(Character, Earlier) }.

% A quest that starts again starts with none.
forgets(salvage_drawn(Character)) :- plays(retry, _), outcome(quest_lost), salvage_drawn(Character, _).
