% The movement die: the one told with the move or question, or else the position's.
stated_roll(Roll) :- plays(move(_), _), told(rolled, 1, Roll).
stated_roll(Roll) :- asked(destinations(_, Roll)), Roll != none.
stated_roll(Roll) :- asked(movement(_, Roll)).
die_roll(Roll) :- stated_roll(Roll).
die_roll(Roll) :- roll(Roll), not stated_roll(_), not weighed(_).
die_roll(Roll) :- weighed(reach(_, _)), die(movement, 1, Roll).
rolls(movement, 1, d6) :- weighed(reach(_, _)).
forbids(move_roll, Move, rolled_already(Roll)) :-
    played(Move), stated_roll(Other), roll(Roll), not unknown(roll), Other != Roll.

% Twisted Ankle comes off first, down to 1 at the least. Track Star is added afterwards.
limping(Hero) :- twisted_ankle(Hero), in_force(card_twisted_ankle).
slowed(Hero, Roll) :- hero(Hero), die_roll(Roll), not limping(Hero).
slowed(Hero, Left) :- limping(Hero), die_roll(Roll), ankle_penalty(Penalty), Left = #max { 1; Roll - Penalty }.
allowance(Hero, Roll + 1) :- slowed(Hero, Roll), can(Hero, track_star).
allowance(Hero, Roll) :- slowed(Hero, Roll), not can(Hero, track_star).

allowance(Zombie, 1) :- kind(Zombie, zombie).
allowance(Zombie, (Roll + 1) / 2) :- kind(Zombie, zombie_hero), die_roll(Roll), in_force(zombie_hero_powers).
allowance(Zombie, 1) :- kind(Zombie, zombie_hero), not in_force(zombie_hero_powers).

answer(Most) :- asked(movement(Piece, _)), allowance(Piece, Most).
decides(card_twisted_ankle, 0, none) :- asked(movement(Hero, _); destinations(Hero, _)), twisted_ankle(Hero).
decides(hero_track_star, 1, none) :- asked(movement(Hero, _); destinations(Hero, _)), can(Hero, track_star).
decides(move_roll, 2, none) :- asked(movement(Hero, _)), hero(Hero).
decides(zombie_move, 2, none) :- asked(movement(Zombie, _)), kind(Zombie, zombie).
decides(zombie_hero_powers, 2, none) :- asked(movement(Zombie, _); destinations(Zombie, _)), kind(Zombie, zombie_hero).

% A piece may roll before it decides what to do.
rolls(rolled, 1, stride) :- plays(roll, Hero), hero(Hero).
rolls(rolled, 1, d6) :- plays(roll, Zombie), undead(Zombie).
face(stride, Face, 1) :- Face = 1..6, not fixed(move_roll, _).
face(stride, Face, 1) :- fixed(move_roll, Face).
forbids(move_roll, Move, rolled_already(Roll)) :- verb(roll, _, Move), roll(Roll), not unknown(roll).
forbids(zombie_move, Move, no_roll(Zombie)) :- verb(roll, Zombie, Move), kind(Zombie, zombie).
permits(move_roll, Move, none) :- verb(roll, _, Move).
sets(roll(Roll)) :- plays(roll, _), die(rolled, 1, Roll).
sets(active(Piece)) :- plays(roll, Piece).
happens(move_roll, 0, rolls(Piece, Roll)) :- plays(roll, Piece), die(rolled, 1, Roll).
forgets(roll) :- move_action(_).
forgets(roll; active) :- plays(move(_), Zombie), undead(Zombie).
