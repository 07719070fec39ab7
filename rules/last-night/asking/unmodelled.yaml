# Printed rules that the logic leaves out. `ask` states them, and rules on nothing.
two-zombie-players:
  says: >-
    With two Zombie players, each has a pool of 7 and a hand of 2 cards, rolls one D6 against her own Zombies to spawn,
    and places a D3.
  source: Last Night on Earth base rulebook, The Zombie Turn
  when: 2_zombie_player|second_zombie_player|both_zombie_player
fight-cards:
  says: A Zombie may use only one Fight card in each fight.
  source: "Last Night on Earth base rulebook, Zombie Fight: Cards"
  when: zombie fight_card 2|second|multiple|more|how-many|several|both
pick-up-buildings:
  says: >-
    A Search in a building marked Pick Up may take the card that it names from the discard pile, if one is there,
    instead of drawing.
  source: "Last Night on Earth base rulebook, Pick Up:"
  when: pick-up building discard|ability|search !marker !quick-thinking !goddard, pick_up building discard !marker
