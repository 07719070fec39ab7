% Last Night on Earth base rulebook, Wounding and Healing Heroes.

% hurt/1 takes one wound and slain/1 all of them. A piece dies when its last Health box is filled.
fatal(Piece) :- slain(Piece).
fatal(Zombie) :- hurt(Zombie), kind(Zombie, zombie).
wounds_after(Piece, Wounds + More) :- hurt(Piece), wound_count(Piece, Wounds), wounds_a_hit(Piece, More).
fatal(Piece) :- in_force(hero_wounds), wounds_after(Piece, Wounds), health(Piece, Health), Wounds >= Health.
sets(wounds(Piece, Wounds)) :- wounds_after(Piece, Wounds), not fatal(Piece).
dies(Piece) :- fatal(Piece), not deathless(_, Piece).

% A dead Zombie leaves the board.
destroyed(Zombie) :- dies(Zombie), undead(Zombie).
removed(Zombie) :- destroyed(Zombie).
leaves(Piece) :- removed(Piece).
drops(moved(Zombie); fought(Zombie)) :- removed(Zombie), undead(Zombie).
forgets(active; roll) :- removed(Zombie), undead(Zombie), active(Zombie).
