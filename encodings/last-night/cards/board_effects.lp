% What a card does on the board.

% A Zombie from the pool appears on a Hero or a space, if the pool has one.
appears_on(1, Space) :- effect(place_zombie, _), played_on(Thing), stands(Thing, Space), actor_room(Room), Room > 0.
appears_on(1, Space) :- effect(place_zombie, _), played_on(Space), space_of(Space, Space), actor_room(Room), Room > 0.
new_zombie(Name, Space) :- appears_on(Index, Space), fresh(Index, Name).

% Each empty space of a building gets one, which stays put this turn. `at` says which, if the pool is short.
vacant(Space) :-
    effect(fill_building, _), not loose_cards, played_on(Building), plot(Building, Space), not stands(_, Space).
to_fill(Count) :- vacant(_), actor_room(Room), Spaces = #count { Space : vacant(Space) }, Count = #min { Room; Spaces }.
asks(at, Rule) :- vacant(_), is_told(at), enacted_rule(Rule).
offers(at, Space) :- vacant(Space), is_told(at).
appears_on(Index, Space) :- vacant(Space), told(at, Index, Space).
appears_on(Index, Space) :-
    vacant(Space), not is_told(at), to_fill(Count), Index = #count { Other : vacant(Other), Other <= Space },
    Index <= Count.
forbids(Rule, Move, miscounted(at, Count, Told)) :-
    played(Move), enacted_rule(Rule), to_fill(Count), is_told(at), Told = #count { Space : told(at, _, Space) },
    Told != Count.
forbids(Rule, Move, miscounted(at, Count, Told)) :-
    played(Move), enacted_rule(Rule), to_fill(Count), told_count(at, Told), Told != Count.
sets(new_zombies(Name)) :- vacant(_), new_zombie(Name, _).
rooted(card_taken_over, Zombie) :- new_zombies(Zombie), in_force(card_taken_over).
empties(new_zombies) :- turn_ends, new_zombies(_).
drops(new_zombies(Zombie)) :- removed(Zombie), new_zombies(Zombie).

% A building gains a pit, on the space that the Zombie player picks.
flaw(Try, Building, no_room_for_a_pit(Building)) :-
    does(Try, place_pit, _), considered(Try, Building), pit(Space) : plot(Building, Space).
misaimed(Try, a_pit_already(Square)) :- does(Try, place_pit, _), names(Try, Square), pit(Square).
pit_named(Square) :- effect(place_pit, _), named(Square), on_grid(Square).
asks(at, Rule) :- effect(place_pit, _), not pit_named(_), enacted_rule(Rule).
offers(at, Space) :- effect(place_pit, _), played_on(Building), plot(Building, Space), not pit(Space).
digs(Space) :- pit_named(Space), Space <= Other : pit_named(Other).
digs(Space) :- effect(place_pit, _), chosen(at, Space), Space <= Other : chosen(at, Other).
sets(pits(Space)) :- digs(Space).

% Zombies spawn, as at the end of the turn. Zombies that the move names are lifted to make up a shortfall in the pool.
horde(Count) :- amount(spawn, Count).
spawning :- effect(spawn, _).
misaimed(Try, no_pits) :- does(Try, spawn, _), not pit(_).
misaimed(Try, not_from_the_pool(Zombie)) :-
    does(Try, (spawn; remove_zombies), _), names(Try, Zombie), kind(Zombie, zombie_hero).
recycled(Zombie) :- effect(spawn, _), named(Zombie), undead(Zombie).
forbids(Rule, Move, no_shortfall(Short)) :-
    played(Move), enacted_rule(Rule), horde(Count), actor_room(Room), Short = #max { 0; Count - Room },
    #count { Zombie : recycled(Zombie) } > Short.
forbids(players_two_zombies, Move, other_colour(Zombie)) :-
    played(Move), recycled(Zombie), colour(Zombie, Colour), two_players, not zombie_actor(Colour).
removed(Zombie) :- recycled(Zombie).

% Zombies return to the pool, and are no kills. The move may name them, and `remove` names the rest.
returns(Zombie) :- effect(remove_zombies, _), named(Zombie), undead(Zombie).
returns(Zombie) :- plays(remove(Zombie), _).
removed(Zombie) :- returns(Zombie).
forbids(Rule, Move, too_many_zombies(Count)) :-
    played(Move), enacted_rule(Rule), amount(remove_zombies, Count), #count { Zombie : returns(Zombie) } > Count.
sets(to_remove(Left)) :-
    amount(remove_zombies, Count), Named = #count { Zombie : returns(Zombie) },
    All = #count { Zombie : kind(Zombie, zombie) }, Most = #min { Count; All }, Left = #max { 0; Most - Named }.
interruption(card_rotten_bodies, remove) :- to_remove(_), kind(_, zombie).
attends(Move) :- verb(remove, _, Move).
option(remove(Zombie), zombies) :- to_remove(_), kind(Zombie, zombie).
forbids(card_rotten_bodies, Move, not_called_for) :- verb(remove, _, Move), not to_remove(_).
forbids(card_rotten_bodies, Move, not_from_the_pool(Zombie)) :-
    tries(remove(Zombie), _, Move), kind(Zombie, zombie_hero).
sets(to_remove(Count - 1)) :- plays(remove(_), _), to_remove(Count).

% Some Zombies each take one step, by `advance`, before anything else happens. Hunger binds them.
sets(to_advance(Count)) :- amount(advance, Count).
may_advance(Zombie) :- to_advance(_), undead(Zombie), not advanced(Zombie), not rooted(_, Zombie).
candidate(advance(To), Zombie) :- may_advance(Zombie), stands(Zombie, From), lurch(From, To), not searching.
forbids(card_relentless_advance, Move, not_called_for) :- verb(advance, _, Move), not to_advance(_).
forbids(card_relentless_advance, Move, has_moved(Zombie)) :- verb(advance, Zombie, Move), advanced(Zombie).
forbids(Rule, Move, rooted(Zombie)) :- verb(advance, Zombie, Move), rooted(Rule, Zombie).
steps_to(Move, Zombie, From, To) :- tries(advance(Square), Zombie, Move), stands(Zombie, From), space_of(Square, To).
forbids(zombie_move, Move, no_step(From, To)) :- steps_to(Move, _, From, To), not neighbours(From, To).
forbids(zombie_hunger, Move, no_step(From, To)) :-
    steps_to(Move, _, From, To), neighbours(From, To), not lurch(From, To).
moves_to(Zombie, To) :- played(Move), steps_to(Move, Zombie, _, To), not dogged(Zombie).
sets(to_advance(Count - 1)) :- plays(advance(_), _), to_advance(Count).
sets(advanced(Zombie)) :- plays(advance(_), Zombie), not to_advance(1).
advance_ends :- to_advance(1), plays(advance(_), _).
advance_ends :- to_advance(_), played(Move), verb(Verb, Who, Move), zombie_side(Who), Verb != advance.
forgets(to_advance; advanced) :- advance_ends.
drops(advanced(Zombie)) :- removed(Zombie), advanced(Zombie).

% Each Zombie on or beside the Hero's space is pushed one space, by `push`.
near_zombie(Try, Zombie) :- does(Try, push, _), subject(Try, Hero), together(Hero, Zombie), undead(Zombie).
near_zombie(Try, Zombie) :-
    does(Try, push, _), subject(Try, Hero), stands(Hero, From), neighbours(From, To), undead(Zombie),
    stands(Zombie, To).
misaimed(Try, nothing_to_push) :- does(Try, push, _), not near_zombie(Try, _).
sets(to_push(Zombie)) :- enacted(Try), near_zombie(Try, Zombie).
interruption(item_fire_extinguisher, push) :- to_push(_).
attends(Move) :- verb(push, _, Move).
option(push(Zombie, To), heroes) :- to_push(Zombie), stands(Zombie, From), neighbours(From, To).
forbids(item_fire_extinguisher, Move, not_called_for) :- tries(push(Zombie, _), _, Move), not to_push(Zombie).
forbids(item_fire_extinguisher, Move, not_one_step(From, To)) :-
    tries(push(Zombie, Square), _, Move), stands(Zombie, From), space_of(Square, To), not neighbours(From, To).
moves_to(Zombie, To) :- plays(push(Zombie, Square), _), space_of(Square, To).
drops(to_push(Zombie)) :- plays(push(Zombie, _), _).
drops(to_push(Zombie)) :- removed(Zombie), to_push(Zombie).

% Gas is poured as part of the Hero's go, as with `pour`.
pours(Move, Hero) :- tries(use(Item, _), Hero, Move), effects(Item, _, place_gas, _).
hero_step(Move, Hero, 2) :- pours(Move, Hero), not lightens(pour, Hero).
keeps_her_move(Move) :- pours(Move, _).
sets(gas(Space)) :- effect(place_gas, _), played_on(Space).

% item.old-betsy: no Zombie leaves her space in the turn that she is placed.
sets(betsy(Space); betsy_placed) :- effect(place_dog, _), played_on(Space).
forgets(betsy_placed) :- turn_ends, betsy_placed.
with_betsy(Zombie) :-
    in_force(item_old_betsy), betsy(Square), space_of(Square, Space), undead(Zombie), stands(Zombie, Space).
rooted(item_old_betsy, Zombie) :- with_betsy(Zombie), betsy_placed.

% item.old-betsy: later, one that tries must roll, and stays if it fails. The first to leave removes her.
breaking_away(Zombie) :- with_betsy(Zombie), plays(advance(_), Zombie).
breaking_away(Zombie) :- with_betsy(Zombie), path_space(Zombie, Index, Space), Index > 0, not stands(Zombie, Space).
rolls(slip, 1, d6) :- breaking_away(_).
governs(slip, item_old_betsy) :- plays((move(_); advance(_)), _).
dogged(Zombie) :- breaking_away(Zombie), die(slip, 1, Roll), effects(old_betsy, _, place_dog, Lowest), Roll < Lowest.
stops_short(Zombie, 0, Space) :- dogged(Zombie), plays(move(_), Zombie), stands(Zombie, Space).
forgets(betsy) :- breaking_away(Zombie), not dogged(Zombie).
forbids(item_old_betsy, Move, must_try(Zombie)) :- verb(end, zombies, Move), with_betsy(Zombie), drawn_to(Zombie, _).

% The die of a Zombie that moves by one may be rolled as the card is played.
rolled_at_once(Zombie, Roll) :- effect(move_by_die, _), played_on(Zombie), told(rolled, 1, Roll).
rolls(rolled, 1, d6) :- rolled_at_once(_, _).
sets(roll(Roll); active(Zombie); side(zombies)) :- rolled_at_once(Zombie, Roll).
forbids(spawn_roll, Move, not_rolled) :- played(Move), rolled_at_once(_, _), side(zombies), must_roll_to_spawn.
forbids(turn_zombies, Move, rolled_for(Other)) :-
    played(Move), rolled_at_once(Zombie, _), active(Other), Other != Zombie.
