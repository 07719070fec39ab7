% Johnny's character sheet, as reported: Blitz.

% hero.blitz: he may stop among Zombies in mid-move, fight each of them, and then go on with the steps that are left.
blitzing(Hero) :- moves_left(_), active(Hero), skilled(Hero, blitz).
allowance(Hero, Left) :- blitzing(Hero), moves_left(Left), not rooted(_, Hero).
resumes(Move, Hero) :- verb(move, Hero, Move), blitzing(Hero).
forbids(hero_blitz, Move, must_fight(Hero, Zombie)) :- resumes(Move, Hero), must_fight(Hero, Zombie).
walker(Hero) :- listing(move), listing_for(Hero), blitzing(Hero).
candidate(move(cons(To, nil)), Hero) :- blitzing(Hero), in_reach(Hero, To), not stands(Hero, To).
lingers(Hero) :- blitzing(Hero).

% hero.blitz: those fights were part of his move, so his exchanges, his shot and the usual fights are still to come.
carries_on(Move, Hero) :- hero_step(Move, Hero, 1..3), blitzing(Hero), has_done(Hero, fight).
forbids(hero_blitz, Move, must_fight(Hero, Zombie)) :- carries_on(Move, Hero), must_fight(Hero, Zombie).
empties(done; fought) :- played(Move), carries_on(Move, _).
sets(done(move)) :- played(Move), carries_on(Move, Hero), not falls(Hero).
forgets(moves_left) :- moves_left(_), played(Move), hero_step(Move, _, Step), Step != 4.
forgets(moves_left) :- moves_left(_), go_over.

% hero.blitz: so Zombies do not limit where his move can end. A search takes such a move one stage at a time.
may_barge(Hero) :- skilled(Hero, blitz), walker(Hero), not searching.
gauntlet(Hero, Space) :-
    skilled(Hero, blitz), zombie_space(Space), not stands(Hero, Space), moves_on(Hero, Graph),
    not halts(card_lights_out, Graph, Space).
measure(Graph, Space) :- may_barge(Hero), moves_on(Hero, Graph), zombie_space(Space).
barges(Hero, Space, Space, Steps) :- may_barge(Hero), gauntlet(Hero, Space), way(Hero, Space, Steps), Steps < 12.
barges(Hero, First, To, Steps + More) :-
    barges(Hero, First, Space, Steps), gauntlet(Hero, Space), moves_on(Hero, Graph), steps(Graph, Space, To, More),
    More > 0, Steps + More <= 12.
through(Hero, First, To) :- barges(Hero, First, To, Steps), allowance(Hero, Most), Steps <= Most.
in_reach(Hero, To) :- through(Hero, _, To).

% hero.blitz: a move that must pass through Zombies is played as far as the first of them. `blitz` names that space.
goes_round(Hero) :- played(Move), heads_for(Move, Hero, To), way(Hero, To, Steps), allowance(Hero, Most), Steps <= Most.
offers(blitz, First) :- played(Move), heads_for(Move, Hero, To), through(Hero, First, To), First != To.
asks(blitz, hero_blitz) :- played(Move), heads_for(Move, Hero, _), offers(blitz, _), not goes_round(Hero).
asks(blitz, hero_blitz) :- plays(move(_), _), is_told(blitz).
stops_short(Hero, 1, Space) :- plays(move(_), Hero), chosen(blitz, Space).
pause(Hero, Index, Space) :- leg(Hero, Index, Space, _), Index > 0, gauntlet(Hero, Space).
stops_short(Hero, Index, Space) :- pause(Hero, Index, Space), Index <= Later : pause(Hero, Later, _).

% hero.blitz: the steps that he has not used are kept.
steps_used(Hero, Steps) :- skilled(Hero, blitz), arrives(Hero, Space), not leg(Hero, _, _, _), way(Hero, Space, Steps).
steps_used(Hero, Index) :- skilled(Hero, blitz), leg(Hero, 0, _, _), stops_short(Hero, Index, _).
steps_used(Hero, Length) :-
    skilled(Hero, blitz), leg(Hero, 0, _, _), path_length(Hero, Length), not stops_short(Hero, _, _).
sets(moves_left(Most - Steps)) :-
    steps_used(Hero, Steps), arrives(Hero, Space), gauntlet(Hero, Space), allowance(Hero, Most), Steps < Most.
