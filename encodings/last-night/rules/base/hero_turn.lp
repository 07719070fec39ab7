% Last Night on Earth base rulebook, The Hero Turn.

% One Hero's go: a Move Action, then exchanges, then a ranged attack, then fights. A skipped step is lost.
step_of((roll; move; search; reveal; heal), 1; (give; take; pick_up; pour), 2; (shoot; ignite), 3; fight, 4; end, 5).
hero_step(Move, Hero, Step) :- verb(Verb, Hero, Move), hero(Hero), step_of(Verb, Step), not out_of_turn(Verb, Hero).
out_of_turn(fight, Hero) :- hero(Hero), side(zombies).
out_of_turn(give, Hero) :- overloaded(Hero).
move_action(Hero) :- played(Move), hero_step(Move, Hero, _), not verb(roll, Hero, Move), not done(move).

% Once she has moved and has nobody left to fight, another Hero may begin, and that ends her go.
must_fight(Hero, Zombie) :- in_force(fight_hero_turn), together(Hero, Zombie), undead(Zombie), not fought(Zombie).
can_yield(Hero) :- active(Hero), done(move), not must_fight(Hero, _).
holds_the_turn(Piece) :- active(Piece), not can_yield(Piece).
may_act(Hero) :- hero(Hero), not side(zombies), not setting_up, not acted(Hero), not holds_the_turn(_).
may_act(Hero) :- hero(Hero), not side(zombies), not setting_up, not acted(Hero), active(Hero).
may_start(Hero) :- may_act(Hero), not has_done(Hero, move).
implies(move(Other, end)) :-
    played(Move), hero_step(Move, Hero, _), can_yield(Other), Other != Hero, not acted(Hero), not interrupted.
implies(move(Hero, end)) :- plays(_, Piece), zombie_side(Piece), can_yield(Hero), not side(zombies), not interrupted,
    Other = Hero : hero(Other), not acted(Other).

% She has taken that step in this go.
has_done(Hero, Step) :- done(Step), active(Hero).
has_done(Hero, Step) :- done(Step), hero(Hero), not active(_).

% She acts in the Hero Turn, once, after the last Hero has finished, and takes her steps in order.
forbids(turn_round, Move, other_side(zombies)) :- in_force(turn_round), hero_step(Move, _, _), side(zombies).
forbids(turn_round, Move, setting_up) :- hero_step(Move, _, _), setting_up.
forbids(turn_heroes, Move, had_her_go(Hero)) :- in_force(turn_heroes), hero_step(Move, Hero, _), acted(Hero).
forbids(turn_heroes, Move, not_finished(Other)) :-
    in_force(turn_heroes), hero_step(Move, Hero, _), holds_the_turn(Other), Other != Hero.
forbids(turn_steps, Move, moved_already(Hero)) :- in_force(turn_steps), hero_step(Move, Hero, 1), has_done(Hero, move).
forbids(turn_steps, Move, too_late) :- in_force(turn_steps), hero_step(Move, Hero, 2), has_done(Hero, (shoot; fight)).
forbids(turn_steps, Move, too_late) :- in_force(turn_steps), hero_step(Move, Hero, 3), has_done(Hero, fight).

% The position records whose go it is, and how far she has got.
takes_step(Hero, Step) :- played(Move), hero_step(Move, Hero, Step), Step < 5.
sets(side(heroes)) :- played(Move), hero_step(Move, _, _).
sets(active(Hero)) :- takes_step(Hero, _), not falls(Hero).
sets(done(move)) :- move_action(Hero), takes_step(Hero, _), not falls(Hero).
sets(done(shoot)) :- takes_step(Hero, 3), not falls(Hero).
sets(done(fight)) :- takes_step(Hero, 4), not falls(Hero).

% Her go ends once she has fought every Zombie on her space. With nothing else to do, it ends by itself.
candidate(end, Hero) :- may_act(Hero).
forbids(fight_hero_turn, Move, must_fight(Hero, Zombie)) :-
    verb(end, Hero, Move), must_fight(Hero, Zombie), not side(zombies).
ends_go(Hero) :- plays(end, Hero), hero(Hero).
sets(acted(Hero)) :- ends_go(Hero).
go_over :- ends_go(_).
go_over :- falls(Hero), takes_step(Hero, _).
forgets(active; roll) :- go_over.
empties(done; fought) :- go_over.

% A go does not end by itself while she could still exchange or shoot, unless ending it wins.
lingers(Hero) :- could_exchange(Hero), not done(shoot), not done(fight).
lingers(Hero) :- could_shoot(Hero), not done(shoot), not done(fight).
wins_by_ending(Hero) :- can_yield(Hero), objectives_met, Other = Hero : hero(Other), not acted(Other).
forced(move(Hero, end)) :- can_yield(Hero), not lingers(Hero), not interrupted, not ended(_, _).
forced(move(Hero, end)) :- wins_by_ending(Hero), not interrupted, not ended(_, _).
