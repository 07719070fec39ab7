% Hero Pack One, Number Tokens: the scenario says what each one gives.

% token.table: a token gives what the scenario's table says, or else nothing. `roll` leaves it to the dice.
listed_find(Number, Find) :- in_force(token_table), token_means(Number, Find), Find != roll.
listed_find(Number, nothing) :- Number = 1..6, not token_means(Number, _).
listed_find(Number, nothing) :- not in_force(token_table), token_means(Number, Find), Find != roll.
rolled_for :- number(Number), token_means(Number, roll).

% token.table: it gives nothing when there is no sheet for a character, or the Keys are on the board already.
used_up(new_hero; zombie_hero) :- number(_), not spare(_).
used_up(keys) :- keys(_).
used_up(keys) :- dropped_keys(_).
used_up(zombie) :- token_means(_, zombie), room(0).
tabled(Find) :- number(Number), listed_find(Number, Find), not used_up(Find).
tabled(nothing) :- number(Number), listed_find(Number, Find), used_up(Find).
discovery(Find) :- tabled(Find).

% token.table: what is found goes to the Hero who reveals it, or appears on her space.
sets(keys(Hero)) :- plays(reveal, Hero), tabled(keys).
new_zombie(Name, Space) :- plays(reveal, Hero), tabled(zombie), fresh(1, Name), stands(Hero, Space).
receives(Hero, Card) :- plays(reveal, Hero), token_means(_, Card), tabled(Card), traits(Card, _).
called_for(Card) :- plays(reveal, Hero), receives(Hero, Card).
