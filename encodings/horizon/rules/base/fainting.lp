% Horizon base rulebook, Fainting.

% A character faints if she has too few cards to pay for damage.
falls_short(Character) :- suffers(Character, Damage), pays(Character, Hand, Deck), Hand + Deck < Damage.
faints(Character) :- falls_short(Character).
collapses(Character) :- faints(Character), in_force(damage_faint).
sets(fainted(Character)) :- played(_), collapses(Character).

% With nothing left to draw she faints.
faints(Character) :- begins(Character), tracked(Character), deck(Character, 0), hand(Character, Hand), Hand < 5.
faints(Character) :- begins(Character), tracked(Character), deck(Character, 0), reading(full_hand_faint, faints).
