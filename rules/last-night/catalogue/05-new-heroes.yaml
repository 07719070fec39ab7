jade.rebellious:
  rule: "Rebellious: a fight that Jade loses wounds her only if she rolled doubles. It is no protection outside fights."
  source: pack/Jade
  says: {unhurt: "{0} loses, but is not wounded.", unsaved: "Rebellious does not save {0} with these dice."}
jade.company:
  rule: >-
    Jade rolls one extra Fight Die while another Hero on her space is Strange. More of them add nothing, and neither
    she herself nor a Zombie Hero counts.
  source: pack/Jade; Questions and Clarifications
  says: {adds: Jade's company adds a die.}
jade.youth:
  rule: >-
    Youth: instead of her Move Action, Jade may heal all her wounds, wherever she is. The other Students are assumed to
    have it too.
  source: pack/Jade
  says:
    no-youth: "{0} does not have Youth."
    heals: "{0} heals fully."
goddard.fire:
  rule: >-
    While he lives, Mr. Goddard has Fire. He ignores Lights Out, can throw it at a Gas Marker without losing it, and
    satisfies any scenario's need for a Fire item. It is not a card and takes no slot.
  source: pack/Mr. Goddard; Questions and Clarifications
  says: {not-a-card: "His Fire cannot be found, passed or discarded."}
goddard.quick-thinking:
  rule: >-
    Quick Thinking: whenever he likes, Mr. Goddard may discard two Items to draw a Hero card, or to take any Event from
    the discards, even a Play Immediately or Townsfolk one.
  source: pack/Mr. Goddard
  says:
    no-ability: "{0} does not have Quick Thinking."
    lacks: "{0} cannot pay with {1}."
    excluded: By the English card, that kind of Event is excepted from the following.
    trades: "{0} discards {1} and {2} for Quick Thinking."
    draws: &draws "{0} draws {1:Hero card/Hero cards}."
stacy.daring:
  rule: "Daring: Stacy may enter a Taken Over building, and Search it, though not both in one go."
  source: pack/Stacy
  says: {no-stacy: "Only Stacy could go in, and she cannot get there."}
stacy.reckless:
  rule: >-
    Reckless: Stacy draws one extra Hero card a turn for stopping on a Spawning Pit, even if she stood still or
    Searched. Running across one earns nothing.
  source: pack/Stacy; Questions and Clarifications
  says: {draws: "{0} draws a Hero card for Reckless."}
victor.convict:
  rule: >-
    Convict: Victor begins with I Don't Trust 'Em on him. By players' reports of that card, he can neither give nor
    receive Items until it is cancelled.
  source: pack/Victor
victor.lock-pick:
  rule: "Lock Pick: Locked Door does not stop Victor. It is no help against Taken Over or anything else."
  source: pack/Victor
victor.rage:
  rule: >-
    Rage: Victor rolls an extra Fight Die for each hand weapon that he holds, whether he uses it or not. Guns do not
    count.
  source: pack/Victor; Questions and Clarifications
  says: {adds: "Rage adds {0:die/dice}."}
