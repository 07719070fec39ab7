% Every card value that a search needs, all at once.
surveying :- pass(survey), not step(story).
surveying :- pass(preview).
needs(required) :- surveying, unknown(required).
needs(encounters) :- pass(survey), step(story), not encounters(_, _).
needs(at(aloy)) :- pass(survey), not character(_).
needs(active) :- pass(survey), step(enemy), unknown(active).
needs(resolving) :- pass(survey), reported.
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
unfixed_trap(Character) :- pass(survey), not fixed(attack_roll, _), traps(Character, _).
unfixed_trap(Character) :- pass(survey), not fixed(attack_roll, _), trap_range(Character, _).
needs(gear(Character, trap)) :- unfixed_trap(Character), not gear(Character, trap, _, _).
needs(critical(Character, trap)) :-
    unfixed_trap(Character), gear(Character, trap, Die, _), faces(Die, crit, _), not critical(Character, trap, _).
unfixed(evade) :- pass(survey), not fixed(evade_roll, _).
needs(gear(Character, Use)) :- unfixed(Use), character(Character), not gear(Character, Use, _, _).
needs(critical(Character, Use)) :-
    unfixed(Use), gear(Character, Use, Die, _), faces(Die, crit, _), not critical(Character, Use, _).

dispute_matters(cultists_in_water) :- pass(survey), water(_), kind(_, cultist), not step(story).
dispute_matters(trap_action) :- pass(survey), trap_range(_, _).
dispute_matters(cultist_closest; cultist_no_route; cultist_forced) :- asked(chance), water(_), kind(_, cultist).
dispute_matters(overheat_trigger) :- asked(chance), kind(_, deathbringer), effects(_, _, fire).
dispute_matters(freeze_again) :- asked(chance), phrase(freeze, _, _).

assumes(ammunition; no_cards; rounds) :- pass(survey).
assumes(first_encounter) :- pass(survey), unknown(encounter), not step(story).
sets(encounter(1)) :- assumes(first_encounter).
assumes(entered_cards) :- pass(survey), partly_entered(_, _, _).
assumes(careful_characters) :- asked(likely), careful.
assumes(careless_characters) :- asked(likely), careless.
assumes(this_encounter) :- asked(chance), encounter(Number), encounters(Number + 1, _).
relaxes(always_in_range) :- pass(survey).
