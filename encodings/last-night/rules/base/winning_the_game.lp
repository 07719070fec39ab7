% Last Night on Earth base rulebook, Winning the Game.

% A massacre, which wins for the Zombies, is when enough Heroes have been killed.
massacre :- in_force(win_kills), kill_count(Count), kills_to_win(Enough), Count >= Enough.
outcome(zombies_win) :- massacre.
ended(win_kills, killed(Count)) :- massacre, kill_count(Count).

% The next death would be the last.
last_kill :- in_force(win_kills), kill_count(Count), kills_to_win(Enough), Count + 1 >= Enough.

% The Hero deck is stripped, which wins for the Zombies, when their card discards its last card.
stripped :- in_force(win_deck), last_card_discarded.
outcome(zombies_win) :- stripped.
ended(win_deck, none) :- stripped.

% A dead Hero counts towards the Zombies' win, as a Zombie Hero found under a token may.
falls(Hero) :- dies(Hero), hero(Hero).
toll(Hero) :- falls(Hero).
toll(Name) :- plays(recruit(Name), _), found(zombie_hero), reading(found_zombie_hero, kill).
kill_count(Count) :- heroes_killed(Count).
kill_count(0) :- not heroes_killed(_).
sets(heroes_killed(Count + More)) :- toll(_), kill_count(Count), More = #count { Hero : toll(Hero) }.
drops(acted(Hero)) :- falls(Hero).
