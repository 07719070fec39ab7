% This follows mistaking.lp. The engine derives engine_differs(Predicate) where the two seats have different atoms.

% A version is exposed if they differ in the answer.
engine_exposed :- engine_goal(Predicate), engine_differs(Predicate).

% For that they must differ where the mistake is, and they can differ only downstream of it. Saying so saves the solver
% from proving it for each version.
engine_source(Predicate) :- engine_wrong(1, Version), engine_touches(Version, Predicate).
engine_infected :- engine_source(Predicate), engine_differs(Predicate).
engine_downstream(Predicate) :- engine_source(Source), engine_reaches(Source, Predicate).
:- engine_exposed, not engine_infected.
:- engine_differs(Predicate), not engine_downstream(Predicate).
