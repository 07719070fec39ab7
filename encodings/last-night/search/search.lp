% How a search sees the game: who has won, when a round ends, and which dice are good.
verdict(win, escaped) :- outcome(heroes_win).
verdict(loss, massacre) :- massacre.
verdict(loss, last_card) :- stripped, not massacre, not sunset.
verdict(loss, sunset) :- sunset, not massacre.
verdict(dealt, none) :- pass(deal), not setting_up.
round_ends :- proceeds(dusk).

favours(roll, Roll) :- plays(roll, Hero), hero(Hero), die(rolled, 1, Roll).
favours(roll, -Roll) :- plays(roll, Zombie), undead(Zombie), die(rolled, 1, Roll).
favours(Piece, 20) :- destroyed(Piece).
favours(hurt(Zombie), 5) :- hurt(Zombie), undead(Zombie).
favours(hurt(Hero), -10) :- hurt(Hero), hero(Hero).
favours(lost(Item), -1) :- loses_item(_, _, Item).
favours(spawn(Index), -1) :- spawns(Index, _).
favours(spawn, -1) :- mustered.
favours(token, -3) :- discovery(townsfolk).
favours(token, -5) :- discovery(zombie_hero).
favours(token, -1) :- discovery(new_hero).
favours(wanted, 9) :- discovery(new_hero), plays(reveal, Hero), inside(Hero, Building), plan(finds(_, Building)).

% The Zombie player's moves, and the moves that are a draw among character sheets.
opposed(Move) :- tries(_, Piece, Move), zombie_side(Piece).
luck(Move, sheets) :- tries((recruit(_); replace(_)), _, Move).

% A search rolls before it moves, takes the Zombies in order of name, and lets each Hero end her own go.
candidate(roll, Hero) :- searching, may_start(Hero), unknown(roll).
candidate(roll, Zombie) :- searching, next_zombie(Zombie), kind(Zombie, zombie_hero), unknown(roll).
next_zombie(Zombie) :- free_to_move(Zombie), active(Zombie).
next_zombie(Zombie) :- free_to_move(Zombie), side(zombies), not active(_), Zombie <= Other : free_to_move(Other).
skips(Move) :- zombie_step(Move, Zombie), undead(Zombie), not next_zombie(Zombie).
skips(Move) :- verb(end, zombies, Move), next_zombie(_).
skips(Move) :- verb((end; muster), zombies, Move), not in_zombie_turn.
skips(Move) :- in_the_go_of(Move, _).
skips(Move) :- hero_step(Move, Hero, _), active(Other), Other != Hero.

% Rolling first, and staying put, lose nothing. A Search gains nothing, since cards are left out.
skips(Move) :- hero_step(Move, Hero, _), may_start(Hero), unknown(roll), not verb(roll, Hero, Move).
skips(Move) :- hero_step(Move, Hero, Step), Step > 1, may_start(Hero).
skips(Move) :- verb(search, _, Move).
