card.taken-over:
  rule: >-
    Heroes can neither enter nor Search a Taken Over building. One who is inside already may stay, move about and
    leave. The card is played as it is drawn, on a Random Building, and each empty space there gets a Zombie that
    cannot move in that turn.
  source: deck/My God, They've Taken the... (Taken Over)
  basis: reported
  formerly: base/Taken Over
  says: &barrier
    blocked: "This keeps {0} from {1}."
    no-step: "This lies between {0} and {1}."
    stops: "{0}'s move ends on {1}."
    overrun: "{0:the} is Taken Over."
    locks-token: "The {0} is Taken Over, and holds a hidden token."
card.lights-out:
  rule: >-
    Each step into a space of a Lights Out building ends a Hero's move, unless she has a Torch or a Lighter. The
    card is played at the start of the Zombie Turn.
  source: deck/Lights Out
  basis: reported
  formerly: base/Lights Out
  says: {<<: *barrier, blocked: "The dark stops {0} short of {1}."}
card.locked-door:
  rule: Locked Door stops one move at that door, and is then spent. The Keys card and the Fire Axe get through it.
  source: deck/Locked Door
  formerly: base/Playing Event Cards and Timing
  basis: reported
  says: {<<: *barrier, blocked: "A locked door keeps {0} from {1}."}
card.distrust:
  rule: >-
    A Strange Hero who has I Don't Trust 'Em can neither give nor receive Items. Played on nobody, it stops all
    exchanges until the next Zombie Turn. Either way it is played at the start of that turn.
  source: deck/I Don't Trust 'Em
  basis: reported
  formerly: base/Playing Event Cards and Timing
  says: {<<: *barrier, distrusts: "The card is on {0}.", not-strange: "{0} is not Strange."}
