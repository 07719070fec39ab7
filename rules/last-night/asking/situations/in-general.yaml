# Questions whose own numbers and names the logic can work through. The first that fits is used.
token-odds:
  rules: [token.roll, token.found-hero]
  asks: [What are the odds for token 4?]
  allows: [townsfolk, zombie-hero, find, replacement, give]
  means: "The chances for token {token}."
  odds: token {token}
any-token-odds:
  rules: [token.roll, token.found-hero]
  asks: [What are the odds for a token?]
  allows: [townsfolk, zombie-hero, find, reveal, give]
  means: The chances for a token drawn from all six.
  set: ["tokens_left=1,2,3,4,5,6"]
  odds: token
token:
  rules: [token.roll, token.found-hero]
  asks: ["Token 5, rolled a 2", "Token 5, and the die says 2", Flipped the 4 and rolled a 3, "Flipped a 2, die says 6",
         Matched the 1 token with a 1, The token is a 5 and the die is a 2]
  allows: [townsfolk, zombie-hero, named, find, dice, building, throw, give]
  ignores: [turn-number]
  means: "Token {token}, and a roll of {token-roll}<, and then of {second-roll}>."
  query: token {token} {token-roll}< {second-roll}>
token-matched:
  rules: [token.found-hero, token.roll]
  asks: [Matched the token and then rolled a 3, Matched the token and rerolled a 3]
  needs: [matched]
  allows: [townsfolk, zombie-hero, named, find]
  means: The roll equals the token, say a 4, and the second roll is {second-roll}.
  query: token 4 4 {second-roll}
token-gives:
  rules: [token.table, token.roll]
  asks: [What does token 3 give?, What does token 3 mean?, What is under token 3?]
  means: "Token {token} is revealed."
  query: token {token}
starting-cards:
  rules: [special.starting-cards]
  asks: [How many starting cards does a Hero get?]
  allows: [hunt]
  means: The cards that a Hero starts the scenario with.
  query: starting-cards
turns:
  rules: [setup.scenario]
  asks: [How many turns does the game last?, How many rounds does the game last?, How long is the scenario?,
         How many turns is the scenario?, How many turns does the scenario last?, How many rounds is the scenario?]
  allows: [last]
  means: The length of the scenario.
  query: turns

odds-by-dice:
  rules: [fight.result, fight.dice]
  asks: [What are the odds with 3 dice?]
  allows: [hero, zombie, fight, wound, kill]
  ignores: [bare]
  means: A Hero with no abilities fights with {more-dice} dice more than the usual two.
  set: [hero.at=a1]
  odds: fight hero extra {more-dice}
fight-odds:
  rules: [fight.result]
  asks: [What are the odds in a fight?, What are the odds of being wounded?, What are the odds of killing a Zombie?]
  allows: [hero]
  ignores: [bare]
  means: &fighter >-
    {roller} fights< with {items}><, with {escort} Townsfolk><, beside {companion}>< and {second-companion}>.
  set: &armed
    ["{roller}.at=a1", "{roller}.items={items}", "{roller}.townsfolk={escort}", "{roller}.keys={keys}",
     "{companion}.at=a1", "{second-companion}.at=a1"]
  odds: fight {roller}
fight:
  rules: [fight.result]
  asks: ["I rolled 2 4 and the Zombie 5", "2 4 against a 5", "Jade 2 4, Zombie 5"]
  allows: [hero, fight, wound, dice, double, townsfolk, throw]
  ignores: [dice-count]
  means: "{hero}< with {items}> rolls {dice} against a Zombie's {against}."
  set: ["{hero}.at=a1", "{hero}.items={items}"]
  query: fight {hero} {dice} {against}
  yes-to:
    hero-wounded: [Is she hurt?, Is he hurt?, Am I hurt?, Do I take a wound?, Does she take a wound?, Does he take a wound?]
    zombie-wounded: [Is it dead?, Is the Zombie dead?, Do I kill it?, Does she kill it?, Does he kill it?]
fight-dice-with-any-weapons:
  rules: [fight.dice]
  asks: [How many dice does Victor roll?, Number of dice for Victor, Dice for Victor]
  needs: [any-weapons]
  allows: [hero, fight, throw, give, not want to use, not use, with both]
  assumes: no weapon's own text adds dice
  means: "{roller} fights with hand weapons that add no dice, such as {any-weapons}<, and with {escort} Townsfolk>."
  set: ["{roller}.at=a1", "{roller}.items={any-weapons}", "{roller}.townsfolk={escort}"]
  query: fight-dice {roller}
fight-dice:
  rules: [fight.dice]
  asks: [How many dice does Jade roll?, Number of dice for Jade, "Jade's dice count", Dice for Jade, "Jade, dice?"]
  needs: [[roller, items, escort]]
  allows: [hero, fight, card, throw, give, not want to use, not use, with both]
  ignores: [bare]
  means: *fighter
  set: *armed
  query: fight-dice {roller}

carry:
  rules: [item.limits]
  asks: [Can Jade carry a Torch and a Crowbar?]
  needs: [items]
  allows: [hero]
  means: "{hero} holds {items}."
  set: ["{hero}.at=a1", "{hero}.items={items}"]
  query: can-carry {hero}
kills-to-win:
  rules: [win.kills]
  asks: [How many Heroes must die for the Zombies to win?, How many Heroes must the Zombies kill?]
  means: How many Heroes the Zombies must kill.
  query: kills-to-win
kills:
  rules: [win.kills]
  asks: ["4 Heroes have been killed, who wins?", "The fourth Hero died, is that the game?"]
  needs: [killed]
  allows: [replenish, zombie]
  assumes: the sun has not set
  means: "{killed} Heroes have been killed."
  set: [hero.at=a1, "heroes_killed={killed}", turn.sun=5]
  query: outcome
death:
  rules: [death.black-zone]
  asks: [What if Jade is killed with the sun on 15?]
  needs: [sun]
  allows: [hero, zombie-hero, zombie, replacement]
  assumes: her player has another Hero
  means: "{hero} is killed with the sun on {sun}."
  set: ["{hero}.at=a1", other.kind=hero, other.at=b1, "turn.sun={sun}"]
  query: death {hero}
zombie-hand:
  rules: [zombie.draw]
  asks: ["I start the Zombie Turn with 6 cards, how many do I draw?", "I start the Zombie Turn with 6 cards, what do I discard?"]
  allows: [hunger-card, zombie]
  means: "The Zombie Turn begins with {cards} cards in hand."
  query: zombie-hand {cards}
stride:
  rules: [move.roll]
  asks: ["I rolled 2, can I move 3?", "I rolled 2, can I go 3 spaces?"]
  needs: [stride, roll]
  allows: [hero]
  means: "On a roll of {roll}, {hero} {may} move {stride} spaces."
  set: [board.size=16x1, "{hero}.at=a1", "turn.roll={roll}"]
  check: "{hero} move {stride>a}1"
movement:
  rules: [move.roll]
  asks: ["Billy rolled 3, how far can he go?", Billy rolled 3 to move, "Billy rolled 3, how many spaces?",
         Billy has Twisted Ankle and rolled 3]
  allows: [hero, track-star]
  means: "{hero} rolls {roll} to move<, and Twisted Ankle takes off {penalty}>."
  set: ["{hero}.at=a1", "{hero}.twisted_ankle={ankle}", "ankle_penalty={penalty}"]
  query: movement {hero} {roll}
shot-odds:
  rules: [item.ranged-weapons, ranged.attack]
  asks: [What are the odds of hitting with the Revolver?, What are the odds of a kill with the Revolver?,
         What are the odds when I shoot the Revolver?]
  allows: [hero, zombie]
  means: "{hero} fires the {gun} at one Zombie."
  set: ["{hero}.at=a1", "{hero}.items={gun}", z1.at=b1]
  odds: shoot {hero} z1 {gun}
gun-range:
  rules: [item.ranged-weapons, ranged.attack]
  asks: [Can I shoot 4 spaces with the Revolver?, Can the Revolver reach 4 spaces?, Can the Revolver hit 4 away?]
  needs: [away, gun]
  allows: [hero, zombie]
  means: "{hero} {may} fire the {gun} at a Zombie that is {away} away, with nothing between them."
  set: [board.size=12x1, "{hero}.at=a1", "{hero}.items={gun}", "z1.at={away>a}1"]
  check: "{hero} shoot z1"
