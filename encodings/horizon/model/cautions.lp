% Positions that are possible to rule on, but may not be what was meant. Each is worded in faults.yaml.

% Damage makes an enemy alert for good.
caution(wounded_and_calm, alert(Enemy), of(Enemy)) :- wounds(Enemy, Wounds), Wounds > 0, calm(Enemy).

% An Alert token lies on the table, so the position is believed even where a rule should have placed one.
caution(beside_the_alert, alert(Enemy), of(Enemy)) :- warned(Enemy), step(hunter).
caution(beside_a_sprint, alert(Enemy), of(Enemy, Character)) :-
    step(hunter), done(sprint), not done(sneak), not done(distract), not done(shoot), not done(melee),
    turn_of(Character), calm(Enemy), range(Enemy, Character, 0..1).

% An enemy with fatal wounds should have left the board.
caution(listed_dead, wounds(Enemy), of(Enemy)) :- slain(Enemy).

% An attack is being dealt with, or has been made, and the position does not say by whom or on whom.
caution(no_attacker, pending(Character), of(Character)) :-
    pending(Character, _), step(enemy), not acting(_), not activated(_).
caution(no_victim, repeats, none) :-
    acting(_), repeats(Count), Count > 0, current(Line), phrase(verb, Line, barrage), not attacked(_, _),
    not pending(_, _).

% Parts of a card that nothing would read.
caution(no_question, otherwise(Card), of(Card)) :- otherwise(Card, _, _), not question(Card, _).
caution(serves_nobody, serves(Card), of(Card, Name)) :-
    serves(Card, Name), not kind(Name, _), not enemy_kind(Name), not encounters(_, _).
enemy_kind(cultist; machine; corruptor; deathbringer; watcher; strider; grazer; scrapper; shell_walker; sawtooth).
caution(evade_effect, effects(Character, evade), of(Character)) :- effects(Character, evade, _).

% A bundled data card that is passed over, or that rests on a weak source.
caution(plain_machine, kind(Enemy), of(Enemy)) :-
    kind(Enemy, machine), Enemy = (watcher; strider; grazer; scrapper; shell_walker; sawtooth).
caution(doubtful_card, kind(Enemy), none) :- kind(Enemy, scrapper), Enemy <= Other : kind(Other, scrapper).

% What a deal will lack, or cannot keep.
caution(one_character, step, none) :- dealing, #count { Character : character(Character) } = 1.
caution(deployed_afresh, at(Character), of(Character)) :- dealing, step(story), character(Character), at(Character, _).
misplaced(Character) :- character(Character), at(Character, Square), not rim(Square).
misplaced(Character) :- character(Character), at(Character, Square), quadrant(_), not quadrant(Square).
caution(misplaced, at(Character), of(Character)) :- dealing, step(setup), misplaced(Character).
