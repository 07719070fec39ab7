% Last Night on Earth base rulebook, The Zombie Turn, Fight: pairing off the Heroes and Zombies on a space.

% Each Hero's share is an even part of the Zombies on her space, rounded up. It is the most that she can fight.
ends_on(Zombie, Prey) :- drawn_to(Zombie, Prey).
ends_on(Zombie, Space) :- undead(Zombie), stands(Zombie, Space), hero_space(Space).
share(Hero, (Zombies + Heroes - 1) / Heroes) :-
    in_force(fight_pairing), hero(Hero), stands(Hero, Space),
    Zombies = #count { Zombie : ends_on(Zombie, Space) }, Heroes = #count { Other : hero(Other), stands(Other, Space) },
    Heroes > 0.
share(Hero, Zombies) :-
    not in_force(fight_pairing), hero(Hero), stands(Hero, Space), Zombies = #count { Zombie : ends_on(Zombie, Space) }.
sets(bouts(Hero, Count)) :- moving_ends, share(Hero, Count), Count > 0.
forgets(bouts(Hero)) :- moving_ends, share(Hero, 0).

% fight.pairing: how many fights can still fall to her. Once it is recorded for one Hero on a space, it is for all.
unfought(Hero, Zombie) :- together(Hero, Zombie), undead(Zombie), not fought(Zombie).
bouts_given(Hero, Count) :- fighting, bouts(Hero, Count), not unknown(bouts(Hero)).
recorded_on(Space) :- bouts_given(Hero, _), stands(Hero, Space).
unrecorded(Hero) :- fighting, hero(Hero), stands(Hero, Space), not recorded_on(Space).
bouts_left(Hero, Count) :- bouts_given(Hero, Count).
bouts_left(Hero, 0) :- fighting, hero(Hero), not unrecorded(Hero), not bouts_given(Hero, _).

% fight.pairing: where nothing is recorded, it is her share, less the Zombies that she has fought. If several Heroes
% could have fought those, or one has died there, the position must say.
unclear_share(Hero) :-
    unrecorded(Hero), together(Hero, Other), hero(Other), together(Hero, Zombie), fought(Zombie), unfought(Hero, _).
unclear_share(Hero) :- unrecorded(Hero), stands(Hero, Space), fell_on(_, Space), unfought(Hero, _).
bouts_left(Hero, Count) :-
    unrecorded(Hero), not unclear_share(Hero), share(Hero, Share),
    Left = #count { Zombie : unfought(Hero, Zombie) }, Count = #min { Share; Left }.
bouts_left(Hero, Count) :- unclear_share(Hero), share(Hero, Share), bouts(Hero, Guess), Count = #min { Share; Guess }.
needs(bouts(Other)) :- concludes(Hero, _), unclear_share(Hero), together(Hero, Other), unclear_share(Other).
needs(bouts(Hero)) :- concludes(Hero, _), unclear_share(Hero).

% The Zombies are shared out before any fight is rolled, so a Hero who has died keeps her share of them.
sharer(Hero, Space, Count) :- bouts_left(Hero, Count), stands(Hero, Space).
sharer(Name, Space, Count) :- fell_on(Name, Space), fallen_bouts(Name, Count).

% She may fight while she has a fight left, and takes an odd one only if enough Zombies remain for the others' shares.
needed_by(Hero, Other) :-
    bouts_left(Hero, 1), stands(Hero, Space), sharer(Other, Space, More), More > 1,
    #sum { Count - 1, Each : sharer(Each, Space, Count), Count > 1; -1, Zombie : unfought(Hero, Zombie) } >= 0.
may_fight(Hero, Zombie) :- unfought(Hero, Zombie), bouts_left(Hero, Count), Count > 0, not needed_by(Hero, _).
candidate(fight(Zombie), Hero) :- may_fight(Hero, Zombie).
forbids(fight_pairing, Move, apart(Hero, Zombie)) :-
    takes_on(Move, Hero, Zombie), in_zombie_turn, not together(Hero, Zombie).
forbids(fight_pairing, Move, fought(Zombie)) :- takes_on(Move, _, Zombie), in_zombie_turn, fought(Zombie).
forbids(fight_pairing, Move, others_first(Other)) :- takes_on(Move, Hero, _), needed_by(Hero, Other).
forbids(fight_pairing, Move, had_her_share(Hero)) :- takes_on(Move, Hero, _), bouts_left(Hero, 0).

% fight.pairing: a fight is due unless all the Zombies that are left could have been given to Heroes who have died.
fight_due(Hero, Zombie) :- may_fight(Hero, Zombie), bouts_left(Hero, Count), Count > 1.
fight_due(Hero, Zombie) :-
    may_fight(Hero, Zombie), stands(Hero, Space),
    #sum { 1, Each : unfought(Hero, Each); -Count, Name : fell_on(Name, Space), fallen_bouts(Name, Count) } > 0.
owes_a_fight(Hero) :- fight_due(Hero, _).
owes_a_fight(Hero) :- unclear_share(Hero), stands(Hero, Space), not fell_on(_, Space).
fights_left :- owes_a_fight(_).

% Each fight is counted off, and the count of a Hero who dies is kept until the turn ends.
counts_off(Hero, Left) :- concludes(Hero, _), bouts_left(Hero, Count), Left = #max { 0; Count - 1 }.
sets(bouts(Hero, Count)) :- counts_off(Hero, Count), not falls(Hero).
sets(fell_on(Hero, Space); fallen_bouts(Hero, Count)) :-
    counts_off(Hero, Count), Count > 0, falls(Hero), stands(Hero, Space), together(Hero, Other), hero(Other).

% The others' counts are written down before anything can change them. A Hero who enters play now has no fight.
pairing_may_change :- concludes(_, _), fighting.
pairing_may_change :- plays(replace(_), _), fighting.
sets(bouts(Hero, Count)) :-
    pairing_may_change, bouts_left(Hero, Count), together(Hero, Zombie), undead(Zombie), not unclear_share(Hero),
    not counts_off(Hero, _), not falls(Hero).
sets(bouts(Name, 0)) :- fighting, enters(Name, hero, _).
sets(step(fight)) :- pairing_may_change.
