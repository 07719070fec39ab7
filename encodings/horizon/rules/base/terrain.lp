% Horizon base rulebook, Tall Grass; Ruins; Rocky Outcrops; Machine Corpse.

% Tall grass hides a character.
hidden(Character) :- in_force(terrain_grass), at(Character, Square), grass(Square).

% Ruins take the whole attack, and are gone. If a pulse hits two on one marker, the one who acted last is hit first.
on_ruins(Character) :- in_force(terrain_ruins), character(Character), at(Character, Square), ruins(Square).
second_victim(Character) :-
    victim(Character), victim(Other), Other != Character, active(Other), range(Character, Other, 0).
sheltered(Character, Square) :-
    victim(Character), on_ruins(Character), at(Character, Square), not second_victim(Character).
drops(ruins(Square)) :- sheltered(_, Square).

% On an outcrop, she counts as the one who acted last.
perched(Contest, Character) :-
    in_force(terrain_outcrop), tied(Contest, Character), character(Character), at(Character, Square), outcrops(Square).
latest(Contest, Character) :- perched(Contest, Character).

% Scavenge: a machine corpse is spent for salvage.
candidate(scavenge, Character) :- able(Character).
forbids(terrain_corpse, Move, no_corpse(Square)) :-
    in_force(terrain_corpse), verb(scavenge, Character, Move), at(Character, Square), not corpses(Square).
drops(corpses(Square)) :- plays(scavenge, Character), at(Character, Square).
