% Horizon base rulebook, Fainting.

% A character faints if she has too few cards to pay for damage.
falls_short(Character) :- suffers(Character, Damage), pays(Character, Hand, Deck), Hand + Deck < Damage.
faints(Character) :- falls_short(Character).
collapses(Character) :- faints(Character), in_force(damage_faint).
sets(fainted(Character)) :- played(_), collapses(Character).

% With nothing left to draw she faints.
out_of_cards(Character) :- begins(Character), counted(Character, deck), deck(Character, 0).
faints(Character) :- out_of_cards(Character), hand(Character, Hand), Hand < 5.
faints(Character) :- out_of_cards(Character), reading(full_hand_faint, faints).
