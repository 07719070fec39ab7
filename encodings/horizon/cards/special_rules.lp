% The special rules on the data cards of the base game's machines.

% Warning Call: if it is alert as its activation ends, it alerts those beside it, and they lose their go.
caller(Enemy) :- in_force(watcher_warning_call), has_special(Enemy, warning_call), finishes(Enemy), not dies(Enemy).
calls_from(Enemy, Square) :- caller(Enemy), moves_to(Enemy, Square).
calls_from(Enemy, Square) :- caller(Enemy), at(Enemy, Square), not moves_to(Enemy, _).
calls(Square) :- calls_from(Enemy, Square), alert(Enemy).
calls(Square) :- calls_from(Enemy, Square), alerts(_, Enemy).
calls(Square) :- calls_from(_, Square), in_force(alert_spreads), enemy(Other), alert(Other), covers(Other, Square).
called(Other) :-
    calls(Square), calm(Other), not caller(Other), covers(Other, Near), beside(Square, Near), not covers(Other, Square).
alerts(watcher_warning_call, Other) :- called(Other).
sets(activated(Other)) :- called(Other).

% Radar Sweep: it notices a character beside it, tall grass or no.
detects(Enemy, Character) :-
    in_force(scrapper_radar_sweep), in_force(alert_nearby), has_special(Enemy, radar_sweep), calm(Enemy),
    standing(Character), hidden(Character), range(Enemy, Character, 1).
stirs(scrapper_radar_sweep, Enemy) :- step_opens, detects(Enemy, _).

% Cargo Defender: it does more damage once the component that it defends is gone.
attack_changed_by(shell_walker_cargo_defender, Enemy, Part, Points) :-
    has_special(Enemy, cargo_defender), defends(Enemy, Part, Points), wrecked(Enemy, Part).

% Herd Instincts: on becoming alert, it owes a step towards the closest enemy.
sets(herding(Enemy)) :-
    in_force(strider_herd_instincts), has_special(Enemy, herd_instincts), alerts(_, Enemy), enemy(Other),
    Other != Enemy, not dies(Enemy), not dies(Other).
owes_step(strider_herd_instincts, Enemy, enemy) :- herding(Enemy).
drops(herding(Enemy)) :- plays(follow(_), Enemy), herding(Enemy).

% Pursuit: when its melee attack does damage, it owes a step towards her, to be taken after her dodge.
pursuer(Enemy) :- in_force(sawtooth_pursuit), has_special(Enemy, pursuit).
sets(pursues(Enemy, Character)) :-
    pursuer(Enemy), acting(Enemy), incoming(verb, melee), plays(evade, Character), suffers(Character, Damage),
    Damage > 0.
owes_step(sawtooth_pursuit, Enemy, Square) :- pursues(Enemy, Character), at(Character, Square), not herding(Enemy).
forgets(pursues(Enemy)) :- plays(follow(_), Enemy), pursues(Enemy, _), not herding(Enemy).
asks(style, sawtooth_pursuit) :- reported_attack(_, Enemy, _), pursuer(Enemy), not is_told(style).
offers(style, (melee; ranged)) :- asks(style, _).

% strider.herd-instincts, sawtooth.pursuit: the step is taken once any trap has sprung and she has dodged.
interlude(Rule, to_follow(Enemy)) :- owes_step(Rule, Enemy, _).
walker(Enemy) :- owes_step(_, Enemy, _).
step_due(Rule, Enemy, Aim) :- owes_step(Rule, Enemy, Aim), not tripped(_, _), not busy(_).
trip(Enemy, Aim, 1) :- step_due(_, Enemy, Aim).
option(follow(Square), Enemy) :- step_due(_, Enemy, Aim), trip_end(Enemy, Aim, 1, Square).
moves_to(Enemy, Square) :- plays(follow(Square), Enemy).
forbids(Rule, Move, not_there(Enemy, Square)) :-
    tries(follow(Square), Enemy, Move), step_due(Rule, Enemy, _), not option(follow(Square), Enemy).
forbids(sawtooth_pursuit, Move, not_now(Enemy)) :-
    verb(follow, Enemy, Move), not step_due(_, Enemy, _), special(Enemy, pursuit).
forbids(strider_herd_instincts, Move, not_now(Enemy)) :-
    verb(follow, Enemy, Move), not step_due(_, Enemy, _), not special(Enemy, pursuit).
