% Cards that stay in play. `play` lays one down, and `cancel` takes it away.
takes(taken_over, building; lights_out, building; locked_door, door; twisted_ankle, hero; distrust, hero).
is_a(Building, building) :- plot(Building, _).
is_a(Edge, door) :- doors(_, Edge).
is_a(Hero, hero) :- hero(Hero).
card_rule(taken_over, card_taken_over; lights_out, card_lights_out; locked_door, card_locked_door).
card_rule(twisted_ankle, card_twisted_ankle; distrust, card_distrust).
lies_on(taken_over, Building) :- taken_over(Building).
lies_on(lights_out, Building) :- lights_out(Building).
lies_on(locked_door, Edge) :- locked(_, Edge).
lies_on(twisted_ankle, Hero) :- twisted_ankle(Hero).
lies_on(distrust, Hero) :- distrust(Hero).

forbids(Rule, Move, misfit(Target)) :-
    tries(play(Card, Target), _, Move), card_rule(Card, Rule), takes(Card, Sort), not is_a(Target, Sort).
forbids(card_distrust, Move, not_strange(Hero)) :-
    tries(play(distrust, Hero), _, Move), hero(Hero), not keywords(Hero, strange).
forbids(special_number_tokens, Move, shielded(Building)) :-
    tries(play(taken_over, Building), _, Move), hidden(Building), reading(token_taken_over, barred).
permits(Rule, Move, none) :- tries((play(Card, _); cancel(Card, _)), _, Move), card_rule(Card, Rule).
forbids(Rule, Move, not_in_play(Card, Target)) :-
    tries(cancel(Card, Target), _, Move), card_rule(Card, Rule), not lies_on(Card, Target).

sets(taken_over(Building)) :- plays(play(taken_over, Building), _).
sets(lights_out(Building)) :- plays(play(lights_out, Building), _).
sets(locked(Building, Edge)) :- plays(play(locked_door, Edge), _), doors(Building, Edge).
sets(twisted_ankle(Hero)) :- plays(play(twisted_ankle, Hero), _).
sets(distrust(Hero)) :- plays(play(distrust, Hero), _).
drops(taken_over(Building)) :- plays(cancel(taken_over, Building), _).
drops(lights_out(Building)) :- plays(cancel(lights_out, Building), _).
drops(locked(Building, Edge)) :- plays(cancel(locked_door, Edge), _), locked(Building, Edge).
drops(twisted_ankle(Hero)) :- plays(cancel(twisted_ankle, Hero), _).
drops(distrust(Hero)) :- plays(cancel(distrust, Hero), _).
happens(Rule, 0, played(Card, Target)) :- plays(play(Card, Target), _), card_rule(Card, Rule).
happens(Rule, 0, cancelled(Card, Target)) :- plays(cancel(Card, Target), _), card_rule(Card, Rule).

% A Sacrifice is paid in full, at the start of the Zombie Turn: before any Zombie has moved.
listed(Victims) :- plays(sacrifice(Victims), _).
offered(Zombie) :- plays(sacrifice(Victims), _), nth(Victims, _, Zombie).
price(Cost) :- offered(_), told(cost, 1, Cost).
price(Cost) :- offered(_), sacrifice_cost(Cost), not is_told(cost).
too_late :- side(heroes).
too_late :- moved(_).
too_late :- step(fight; setup).
forbids(sacrifice_timing, Move, too_late) :- in_force(sacrifice_timing), verb(sacrifice, _, Move), too_late.
forbids(sacrifice_cost, Move, wrong_price(Cost, Paid)) :-
    in_force(sacrifice_cost), played(Move), price(Cost), Paid = #count { Zombie : offered(Zombie) }, Paid != Cost.
forbids(sacrifice_cost, Move, no_pool(Zombie)) :-
    played(Move), offered(Zombie), kind(Zombie, zombie_hero), reading(sacrifice_zombie_hero, barred).
permits((sacrifice_timing; sacrifice_cost), Move, none) :- verb(sacrifice, _, Move).
removed(Zombie) :- offered(Zombie).
happens(sacrifice_not_killed, 0, returned(Zombie)) :- offered(Zombie).

answer(0) :- asked(sacrifice_kills(_)), in_force(sacrifice_not_killed).
answer(Count) :- asked(sacrifice_kills(Count)), not in_force(sacrifice_not_killed).
decides(sacrifice_not_killed, 0, none) :- asked(sacrifice_kills(_)).
