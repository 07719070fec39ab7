% Hero Pack One, Heroes Replenish.

% One death brings one replacement, while there are sheets left.
replenishing :- replenish, in_force(special_replenish).
replaced(Hero) :- doomed(Hero), replenishing, spare(_).
replaced(Hero) :- rises(Hero, _), spare(_).
owed(Player, Count) :- replacements(Player, Count).
owed(Player, 0) :- controller(_, Player), not replacements(Player, _).
sets(replacements(Player, Count + More)) :-
    falls(Hero), replaced(Hero), controller(Hero, Player), owed(Player, Count),
    More = #count { Other : falls(Other), replaced(Other), controller(Other, Player) }.
