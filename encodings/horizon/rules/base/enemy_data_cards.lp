% Horizon base rulebook, Enemy Data Cards.

% An enemy whose wounds reach its HP is removed, and its points are earned.
fatal(Enemy) :-
    in_force(attack_kill), loses(Enemy, Damage), Damage > 0,
    wound_count(Enemy, Wounds), hp(Enemy, Limit), Wounds + Damage >= Limit.
dies(Enemy) :- played(_), fatal(Enemy).
leaves(Enemy) :- dies(Enemy).
sets(wounds(Enemy, Wounds + Damage)) :-
    played(_), loses(Enemy, Damage), Damage > 0, wound_count(Enemy, Wounds), not dies(Enemy).

% A kill earns its points. Where no quest is tracked, unknown points are not asked for.
worth(Enemy, Worth) :- dies(Enemy), points(Enemy, Worth), not unknown(points(Enemy)).
worth(Enemy, Worth) :- dies(Enemy), points(Enemy, Worth), not unknown(required).
new_score(Points + Gain) :- worth(_, _), score(Points), Gain = #sum { Worth, Enemy : worth(Enemy, Worth) }.
sets(earned(Points)) :- new_score(Points).
