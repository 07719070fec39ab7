% Last Night on Earth base rulebook, The Hero Turn.

% One Hero's go: a Move Action, then exchanges, then a ranged attack, then fights. A skipped step is lost.
step_of((roll; move; search; reveal; heal; spend), 1; (give; take; pour), 2).
step_of((shoot; ignite; destroy), 3; (fight; engage; resolve), 4; end, 5).
hero_step(Move, Hero, Step) :-
    verb(Verb, Hero, Move), hero(Hero), step_of(Verb, Step), not out_of_turn(Verb, Hero), not in_the_go_of(Move, _).
hero_step(Move, Hero, 2) :- in_the_go_of(Move, Hero).
hero_step(Move, Hero, 2) :- tries(pick_up(none), Hero, Move).
out_of_turn((fight; engage; resolve), Hero) :- hero(Hero), in_zombie_turn.
out_of_turn(Verb, Hero) :- lightens(Verb, Hero).

% Any step uses up her Move Action, except for rolling the die and pouring Gasoline, which go with a move.
keeps_her_move(Move) :- verb((roll; pour), _, Move).
move_action(Hero) :- played(Move), hero_step(Move, Hero, _), not keeps_her_move(Move), not has_done(Hero, move).

% Once she has moved and has nobody left to fight, another Hero may begin, and that ends her go.
must_fight(Hero, Zombie) :-
    in_force(fight_hero_turn), together(Hero, Zombie), undead(Zombie), not has_fought(Hero, Zombie).
can_yield(Hero) :- active(Hero), has_done(Hero, move), not must_fight(Hero, _), not in_zombie_turn.
holds_the_turn(Piece) :- active(Piece), not can_yield(Piece).
may_act(Hero) :- hero(Hero), not in_zombie_turn, not setting_up, not acted(Hero), not holds_the_turn(_).
may_act(Hero) :- hero(Hero), not in_zombie_turn, not setting_up, not acted(Hero), active(Hero).
may_start(Hero) :- may_act(Hero), not has_done(Hero, move).
implies(move(Other, end)) :-
    played(Move), hero_step(Move, Hero, _), can_yield(Other), Other != Hero, not acted(Hero), not interrupted.

% The last go is ended by a step of the Zombie Turn, but not by a card that the Zombies play.
last_to_go(Hero) :- can_yield(Hero), Other = Hero : hero(Other), not acted(Other).
belongs_to_zombies(Move) :- verb((move; roll; end; muster; spawn; sacrifice), Piece, Move), zombie_side(Piece).
belongs_to_zombies(Move) :- takes_on(Move, _, _).
implies(move(Hero, end)) :- played(Move), belongs_to_zombies(Move), last_to_go(Hero), not interrupted.

% She acts in the Hero Turn, once, after the last Hero has finished, and takes her steps in order.
forbids(turn_round, Move, other_side(zombies)) :- in_force(turn_round), hero_step(Move, _, _), in_zombie_turn.
forbids(turn_round, Move, setting_up) :- hero_step(Move, _, _), setting_up.
forbids(turn_heroes, Move, had_her_go(Hero)) :-
    in_force(turn_heroes), hero_step(Move, Hero, _), acted(Hero), not in_zombie_turn.
forbids(turn_heroes, Move, not_finished(Other)) :-
    in_force(turn_heroes), hero_step(Move, Hero, _), holds_the_turn(Other), Other != Hero.
forbids(turn_steps, Move, moved_already(Hero)) :-
    in_force(turn_steps), hero_step(Move, Hero, 1), has_done(Hero, move), not resumes(Move, Hero).
forbids(turn_steps, Move, too_late) :- in_force(turn_steps), hero_step(Move, Hero, 2), past_exchanges(Hero).
forbids(turn_steps, Move, too_late) :-
    in_force(turn_steps), hero_step(Move, Hero, 3), has_done(Hero, fight), not blitzing(Hero).

% The position records whose go it is, and how far she has got.
takes_step(Hero, Step) :- played(Move), hero_step(Move, Hero, Step), Step < 5.
sets(side(heroes)) :- played(Move), hero_step(Move, _, _).
sets(active(Hero)) :- takes_step(Hero, _), not falls(Hero).
sets(done(move)) :- takes_step(Hero, _), played(Move), not keeps_her_move(Move), not falls(Hero).
sets(done(shoot)) :- takes_step(Hero, 3), not falls(Hero).
sets(done(fight)) :- takes_step(Hero, 4), not falls(Hero).

% Her go ends once she has fought every Zombie on her space.
candidate(end, Hero) :- may_act(Hero).
forbids(fight_hero_turn, Move, must_fight(Hero, Zombie)) :-
    verb(end, Hero, Move), must_fight(Hero, Zombie), not in_zombie_turn.
ends_go(Hero) :- plays(end, Hero), hero(Hero).
sets(acted(Hero)) :- ends_go(Hero).
go_over :- ends_go(_).
go_over :- falls(Hero), takes_step(Hero, _).
go_over :- falls(Hero), active(Hero).
forgets(active; roll; step) :- go_over.
empties(done; fought) :- go_over.

% It ends by itself only when nothing is left to do in it, or when ending it wins the game.
lingers(Hero) :- could_exchange(Hero), not past_exchanges(Hero).
lingers(Hero) :- could_shoot(Hero), not past_exchanges(Hero).
lingers(Hero) :- could_pour(Hero), not past_exchanges(Hero).
lingers(Hero) :- card_due(Hero).
lingers(Hero) :- could_think(Hero).
lingers(Hero) :- holds(Hero, Item), traits(Item, usable).
wins_by_ending(Hero) :- last_to_go(Hero), judged_when(turn_end), objectives_met.
forced(move(Hero, end)) :- can_yield(Hero), not lingers(Hero), not interrupted, not ended(_, _).
forced(move(Hero, end)) :- wins_by_ending(Hero), not interrupted, not ended(_, _).
