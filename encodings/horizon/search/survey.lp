% Every card value that a search needs, all at once.
surveying :- pass(survey), not step(story).
surveying :- pass(preview).
needs(required) :- surveying, unknown(required).
needs(encounters) :- pass(survey), step(story), not encounters(_, _).
needs(at(aloy)) :- pass(survey), not character(_).
needs(active) :- pass(survey), step(enemy), unknown(active).
needs(Key) :- surveying, enemy(Enemy), Key = (hp(Enemy); armour(Enemy); points(Enemy)), unknown(Key).
needs(component_damage(Enemy, Part)) :-
    surveying, unknown(component_damage(Enemy, Part)), not core(Enemy, Part), not wrecked(Enemy, Part).
needs(patrol(Enemy)) :- surveying, calm(Enemy), not patrol(Enemy, _, _).
needs(next_stop(Enemy)) :- surveying, calm(Enemy), at_a_crossing(Enemy).
needs(does(Enemy)) :- surveying, enemy(Enemy), not in_deck(Enemy, _).
needs(Key) :-
    pass(survey), character(Character),
    Key = (hand(Character); deck(Character); discard(Character); weapon_range(Character)), unknown(Key).
unfixed(ranged; melee) :- pass(survey), not fixed(attack_roll, _).
unfixed(evade) :- pass(survey), not fixed(evade_roll, _).
needs(gear(Character, Use)) :- unfixed(Use), character(Character), not gear(Character, Use, _, _).
needs(critical(Character, Use)) :-
    unfixed(Use), gear(Character, Use, Die, _), faces(Die, crit, _), not critical(Character, Use, _).

dispute_matters(cultists_in_water) :- pass(survey), water(_), kind(_, cultist), not step(story).

assumes(ammunition; no_cards; rounds) :- pass(survey).
assumes(first_encounter) :- pass(survey), unknown(encounter), not step(story).
sets(encounter(1)) :- assumes(first_encounter).
assumes(entered_cards) :- pass(survey), partly_entered(_, _, _).
assumes(policy) :- asked(likely).
relaxes(always_in_range) :- pass(survey).

% What blocks a win however long the encounter lasts.
decides(quest_out_of_reach, 0, on_the_board(Worth, Lacking)) :-
    pass(cause), out_of_reach, not unknown(points(_)), points_lacking(Lacking),
    Worth = #sum { Each, Enemy : enemy(Enemy), points(Enemy, Each) }.
unhurtable(Enemy) :-
    pass(cause), in_play, enemy(Enemy), hp(Enemy, _), armour(Enemy, _), not unarmed, not harm(Enemy, _, _),
    not head_start(Enemy, _).
unarmed :- character(Character), Use = (ranged; melee), not best_roll(Character, Use, _).
unarmed :- tear(Enemy, Part, _), unknown(component_damage(Enemy, Part)), not core(Enemy, Part).
decides(attack_armour, 0, impervious(Enemy)) :-
    unhurtable(Enemy), not unknown(points(_)), points_lacking(Lacking),
    #sum { Worth, Other : enemy(Other), points(Other, Worth), not unhurtable(Other) } < Lacking.
decides(Rule, 0, none) :- decides(attack_armour, 0, impervious(Enemy)), damage_changed_by(Rule, Enemy, _).

% Her actions are over, no Fire can end the encounter first, and the next to draw has nothing left.
draws_next(Next) :- pass(cause), turn_of(Character), character(Next), Next != Character.
draws_next(Character) :- pass(cause), turn_of(Character), Other = Character : character(Other).
acted_out :- spent.
acted_out :- step(enemy).
decides(damage_faint, 0, doomed(Next)) :-
    draws_next(Next), acted_out, in_play, tracked(Next), deck(Next, 0), hand(Next, Hand), Hand < 5,
    not conditions(Enemy, fire) : enemy(Enemy).
