% Heart of the Nora, Playing Heart of the Nora.

% Winning the fourth encounter wins the quest.
last_encounter :- in_force(quest_four_encounters), encounter(4).
outcome(quest_won) :- not lost, reached, last_encounter.

% `players next` lays out an encounter: the one that is waiting, or the one after a win.
waiting_encounter(Number) :- step(story), encounter(Number), not unknown(encounter).
waiting_encounter(1) :- step(story), unknown(encounter).
waiting_encounter(Number + 1) :- outcome(encounter_won), encounter(Number), not unknown(required).
candidate(next, players) :- waiting_encounter(Number), encounters(Number, _).
forbids(quest_four_encounters, Move, not_won) :- verb(next, _, Move), not waiting_encounter(_).
opens_encounter(Number) :- plays(next, _), waiting_encounter(Number).

% Laying one out clears the last away.
resets :- opens_encounter(_).
needs(encounters) :- opens_encounter(Number), not encounters(Number, _).
lays_out(encounters, Number) :- opens_encounter(Number), encounters(Number, _).
sets(encounter(Number)) :- opens_encounter(Number).
sets(step(setup)) :- resets.
leaves(Enemy) :- resets, kind(Enemy, Kind), Kind != character.
empties(water; grass; ruins; outcrops; corpses; gaps; quadrant; done; free) :- resets.
forgets(earned; required; active; drew; acting; resolving; line; repeats; conditional_line; resuming) :- resets.
drops(discarded; else_column; step_begun) :- resets.
drops(drawn(Card)) :- resets, drawn(Card).
forgets(at(Character); attacked(Character); owes(Character); ammo(Character)) :- resets, character(Character).
empties(conditions(Character); pending(Character)) :- resets, character(Character).
empties(traps(Character)) :- resets, traps(Character, _).
empties(laid(Card)) :- resets, laid(Card, _).
drops(fainted(Character)) :- resets, fainted(Character).

% Between encounters, the discards go back into the deck. The booklet is silent on the hand.
reshuffles(Character) :- in_force(quest_reshuffle), resets, character(Character).
all_counted(Character) :- tracked(Character), counted(Character, discard).
gathers(Character, Count) :- reshuffles(Character), all_counted(Character), discard(Character, Count).
transfer(Character, discard, deck, Count) :- gathers(Character, Count), not regains(Character, _).
transfer(Character, discard, table, Count; Character, table, deck, Count + More) :-
    gathers(Character, Count), regains(Character, More).
keeps_hand :- plays(next, _), reading(hand_between_encounters, kept).
transfer(Character, hand, deck, Count) :-
    reshuffles(Character), all_counted(Character), hand(Character, Count), not keeps_hand.
forgets(hand(Character); deck(Character); discard(Character)) :-
    reshuffles(Character), not all_counted(Character), not step(story).

% Aloy's deck gains four upgrades.
upgrades(aloy, 4) :- in_force(quest_aloy_deck).
