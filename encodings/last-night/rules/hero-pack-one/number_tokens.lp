% Hero Pack One, Number Tokens.

% Tokens are in use when the scenario has this special rule. A hidden token belongs to its whole building, and no
% rule alters its number.
tokens_used :-
    in_force(special_number_tokens),
    calls_for_tokens.
calls_for_tokens :- number_tokens.
calls_for_tokens :- unknown(number_tokens), token_means(_, _).
calls_for_tokens :- unknown(number_tokens), reveal_goal(Count), Count != 0.
hidden(Building) :-
    tokens_used,
    token(Building, hidden).
forbids(special_number_tokens, Move, not_used) :-
    verb(reveal, _, Move),
    not tokens_used.

% In the set-up, tokens are laid face down until there are six, and no building gets two. The players, or `setup`, pick
% the buildings by lot.
tokenless(Building) :-
    plot(Building, _),
    not the_manor(Building),
    not token(Building, _).
wants(tokens) :-
    setting_up,
    tokens_used,
    tokenless(_),
    #count { Building : token(Building, _) } < 6.
forbids(special_number_tokens, Move, not_now) :-
    verb(hide, _, Move),
    not wants(tokens).
forbids(special_number_tokens, Move, one_each(Building)) :-
    tries(hide(Building), _, Move),
    token(Building, _).
sets(token(Building, hidden)) :-
    plays(hide(Building), _).

% By one Russian text, a building with a hidden token cannot be Taken Over.
forbids(special_number_tokens, Move, shielded(Building)) :-
    reading(token_taken_over, barred),
    trial(Try, Move, taken_over, _),
    named_target(Try, Building),
    hidden(Building).

% To reveal a token, a Hero must be in a building, on any of its spaces, and its token must be hidden.
forbids(token_reveal, Move, outdoors(Hero)) :-
    in_force(token_reveal),
    verb(reveal, Hero, Move),
    not inside(Hero, _).
forbids(token_reveal, Move, no_token(Building)) :-
    verb(reveal, Hero, Move),
    inside(Hero, Building),
    not token(Building, hidden).

% She reveals it instead of moving or Searching, so not once she has done either, or has had her go. Those two limits
% are the base game's rules of the turn.
forbids(token_reveal, Move, moved_already(Hero)) :-
    in_force(turn_steps),
    verb(reveal, Hero, Move),
    has_done(Hero, move).
forbids(token_reveal, Move, moved_already(Hero)) :-
    in_force(turn_heroes),
    verb(reveal, Hero, Move),
    acted(Hero).

% token.reveal: by one reading a reveal is a kind of Search, which a Taken Over building prevents.
forbids(card_taken_over, Move, overrun(Building)) :-
    reading(reveal_taken_over, barred),
    verb(reveal, Hero, Move),
    shut_out(Hero, Building).

% token.reveal: the token of the building that she is in is then face up.
revealing(Hero, Building) :-
    inside(Hero, Building),
    hidden(Building).
sets(token(Building, revealed)) :-
    plays(reveal, Hero),
    revealing(Hero, Building).

% The moves to list.
candidate(hide(Building), referee) :- wants(tokens), tokenless(Building).
candidate(reveal, Hero) :- may_start(Hero).
