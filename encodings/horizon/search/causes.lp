% What blocks a win however long the encounter lasts.
decides(quest_out_of_reach, 0, on_the_board(Worth, Lacking)) :-
    pass(cause), in_play, not unknown(points(_)), not unknown(required), points_lacking(Lacking),
    Worth = #sum { Each, Enemy : enemy(Enemy), points(Enemy, Each) }, Worth < Lacking.

% Some enemies can never be killed, and the rest are worth too little.
decides(Rule, 0, Why) :-
    pass(cause), spared(_, Rule, Why), not unknown(points(_)), not unknown(required), points_lacking(Lacking),
    #sum { Worth, Other : enemy(Other), points(Other, Worth), not spared(Other, _, _) } < Lacking.

% No attack gets through its armour.
spared(Enemy, attack_armour, impervious(Enemy)) :-
    pass(cause), in_play, enemy(Enemy), hp(Enemy, _), armour(Enemy, _), not unarmed, not harm(Enemy, _, _),
    not head_start(Enemy, _), not unbounded_harm.
unarmed :- character(Character), Use = (ranged; melee), not best_roll(Character, Use, _).
unarmed :- tear(Enemy, Part, _), unknown(component_damage(Enemy, Part)), not core(Enemy, Part).
decides(Rule, 0, none) :- decides(attack_armour, 0, impervious(Enemy)), damage_changed_by(Rule, Enemy, _).

% It patrols off the board before anything can disturb it. Without their cards, the others might do anything.
all_known :- pass(cause), not unknown(weapon_range(_)), in_deck(Enemy, _) : enemy(Enemy).
spared(Enemy, patrol_follow, gets_away(Enemy, Round)) :- all_known, exits(Enemy, Round), not disturbed(Enemy, Round).

% Gaps in the playing area keep it out of range.
roves(Piece, Square) :- all_known, watching, gaps(_), kind(Piece, _), at(Piece, Square).
roves(Piece, To) :- roves(Piece, From), not top_speed(Piece, 0), beside(From, To), square(To).
ever_in_range(Enemy) :-
    enemy(Enemy), roves(Enemy, sq(X1, Y1)), extent(Enemy, Extent), strikes_within(Character, _, Reach),
    roves(Character, sq(X2, Y2)), -Reach <= X2 - X1 <= Reach + Extent, -Reach <= Y2 - Y1 <= Reach + Extent.
spared(Enemy, attack_ranged, cut_off(Enemy)) :-
    enemy(Enemy), roves(Enemy, _), not ever_in_range(Enemy), not conditions(Enemy, fire), not huge(Enemy).

% Her actions are over, no Fire can end the encounter first, and the next to draw has nothing left.
draws_next(Next) :- pass(cause), turn_of(Character), character(Next), Next != Character.
draws_next(Character) :- pass(cause), turn_of(Character), Other = Character : character(Other).
acted_out :- spent.
acted_out :- step(enemy).
decides(damage_faint, 0, doomed(Next)) :-
    sound(stamina), draws_next(Next), acted_out, in_play, tracked(Next), deck(Next, 0), hand(Next, Hand), Hand < 5,
    not unbounded_harm, not conditions(Enemy, fire) : enemy(Enemy).
