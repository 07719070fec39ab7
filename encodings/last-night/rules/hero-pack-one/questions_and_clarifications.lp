% Hero Pack One, Questions and Clarifications.

% Heroic Sacrifice works only if the Hero is lost.
heroic_sacrifice_fails(survives) :- in_force(card_heroic_sacrifice).

% A Wrench discards a Zombie card only when its own ability was used in the fight that she won.
forbids(card_wrench, Move, no_wrench(Hero)) :-
    played(Move), verb((fight; resolve), Hero, Move), is_told(wrench), not holds(Hero, wrench).
wrench_fails(unused) :- in_force(card_wrench).

% Twisted Ankle is a penalty, so it comes off the roll before Track Star is added.
move_penalty(card_twisted_ankle, Hero, Penalty) :- twisted_ankle(Hero), ankle_penalty(Penalty).

% After Hunger of the Dead, the hand of Zombie cards is cut back to four before the next draw.
hand_cut_to(Full) :- in_force(card_hunger_of_the_dead), hand_drawn_to(Full).
