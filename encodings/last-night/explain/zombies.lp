% Answers, reasons and events about the Zombie Turn.

% For rules/base/zombie_turn.lp.
happens(zombie_move, 0, moves(Zombie, Space)) :- arrives(Zombie, Space), undead(Zombie), not dogged(Zombie).
permits(turn_zombies, Move, none) :- verb(end, zombies, Move).
happens(zombie_hunger, 0, drawn(Zombie, Prey)) :- plays(end, zombies), drawn_to(Zombie, Prey).
happens(turn_zombies, 1, fights_begin) :- moving_ends.
happens(fight_pairing, 1, passed_over(Zombie)) :- zombie_turn_ends, may_fight(_, Zombie).
permits(fight_pairing, Move, passed_over(Zombie)) :- verb((spawn; end), zombies, Move), may_fight(_, Zombie).
hand_excess(Hand - Most) :- asked(zombie_hand(Hand)), hand_cut_to(Most), Hand > Most.
answer(discard, Count) :- hand_excess(Count).
answer(discard, 0) :- asked(zombie_hand(_)), not hand_excess(_).
answer(draw, Count) :- asked(zombie_hand(Hand)), hand_drawn_to(Full), Count = #max { 0; Full - Hand }.
decides(card_hunger_of_the_dead, 0, none) :- hand_excess(_).
decides(zombie_draw, 1, none) :- asked(zombie_hand(_)).

% For rules/base/move_zombies.lp.
roams(Zombie) :- asked(destinations(Zombie, _)), undead(Zombie).
permits(zombie_move, Move, none) :- verb(move, Zombie, Move), undead(Zombie).
permits(zombie_hero_powers, Move, none) :- verb(move, Zombie, Move), kind(Zombie, zombie_hero).
answer(To) :- asked(destinations(Zombie, _)), may_end(Zombie, To).
decides(zombie_hunger, 0, none) :- asked(destinations(Zombie, _)), hungry(Zombie).
decides(zombie_move, 1, none) :- asked(destinations(Zombie, _)), undead(Zombie).

% For rules/base/spawning.lp.
permits(spawn_roll, Move, none) :- verb(muster, _, Move).
happens(spawn_roll, 0, passed(Total)) :- muster_total(Total), mustered.
happens(spawn_roll, 0, failed(Total)) :- muster_total(Total), not mustered.
permits(special_auto_spawn, Move, none) :- verb(spawn, _, Move), automatic, not setting_up.
permits(spawn_placing, Move, none) :- verb(spawn, _, Move).
horde(Roll) :- asked(spawn(Roll)), not two_players.
happens(spawn_placing, 0, spawned(Name, Pit)) :- spawns(Index, Pit), fresh(Index, Name).
answer(Count) :- asked(spawn(_)), most_placed(Count), not must_roll_to_spawn, not spawn_roll_failed.
spawn_roll_failed :- spawn_roll_made, spawn_roll(failed), not automatic, not two_players.
answer(0) :- asked(spawn(_)), spawn_roll_failed.
needs(spawn_roll) :- asked(spawn(_)), must_roll_to_spawn.
decides(spawn_pool, 0, only(Room)) :- asked(spawn(Roll)), room(Room), Room < Roll.
decides(special_auto_spawn, 1, none) :- asked(spawn(_)), automatic.
decides(spawn_roll, 1, none) :- asked(spawn(_)), not automatic.
decides(spawn_placing, 2, none) :- asked(spawn(_)).

% For rules/base/spawning.lp: the pool has cut the roll short.
happens(spawn_pool, -1, only(Room)) :- horde(Roll), room(Room), Room < Roll.

% For rules/base/two_zombie_players.lp.
permits(players_two_zombies, Move, none) :- verb((muster; spawn), _, Move), two_players.
decides(players_two_zombies, 0, none) :- asked(zombie_hand(_); spawn(_)), two_players.
happens(spawn_roll, 0, passed(Roll)) :- own_muster(_, Roll), mustered.
happens(spawn_roll, 0, failed(Roll)) :- own_muster(_, Roll), not mustered.
could_act(Player) :- asked(spawn(_)), yet_to_spawn(Player).
horde((Roll + 1) / 2) :- asked(spawn(Roll)), two_players.
answer(0) :- asked(spawn(_)), two_players, not yet_to_spawn(_), not must_roll_to_spawn.
