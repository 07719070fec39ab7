# Questions about the user's own board. The first that fits is used.
board-turn:
  board: true
  asks: [Whose turn is it?, Whose go is it?, Who is up?, Which side's turn is it?, Who goes next?, Who acts now?,
         Who's turn is it?, Is it the Zombie Turn?, Is it the Hero Turn?, Is it my turn?]
  allows: [named]
  means: Whose turn it is.
  query: whose-turn
board-outcome:
  board: true
  asks: [Have we won?, Have we lost?, Is the game over?, Who has won?, Who is winning?]
  allows: [hero, zombie]
  means: How the game stands.
  query: outcome
  yes-to:
    heroes-win: [Have we won?, Did we win?, Have the Heroes won?, Did the Heroes win?]
    zombies-win: [Have the Zombies won?, Did the Zombies win?, Have the Heroes lost?]
board-lacking:
  board: true
  asks: [What do we still need to win?, What do we need to win?, What is left to win?, What is our objective?,
         What is our goal?, How do we win?, What are we missing?]
  allows: [hero, left]
  means: What the Heroes still lack.
  query: outcome
board-sun:
  board: true
  rules: [turn.sun]
  asks: [Where is the sun?, What is the sun on?, How many turns are left?, How many rounds are left?,
         How many turns remain?, How much time is left?]
  means: The Sun Track.
  query: value turn.sun
  says: "The sun is on {answer}."
board-token-odds:
  board: true
  asks: [What are the odds for a token?, What are the odds of a Townsfolk?, What are the odds if I reveal?]
  allows: [townsfolk, find, named]
  means: "The chances for a token< numbered {token}>."
  odds: "token< {token}>"
board-tokens-left:
  board: true
  asks: [How many tokens are left?, How many tokens are hidden?, How many tokens remain?, Which tokens are left?,
         How many tokens do we still have to reveal?, Are there any tokens left?, Tokens left?]
  allows: [left, reveal, find, hidden]
  means: The Number Tokens that are face down.
  query: tokens-left
board-who-fights:
  board: true
  asks: [Who must fight?, Who fights?, Who needs to fight?, Which Heroes must fight?, Are there any fights?]
  allows: [zombie]
  means: Who has a fight to come.
  query: who-fights
board-must-fight:
  board: true
  asks: [Must Jade fight?, Does Jade need to fight?]
  needs: [who]
  allows: [zombie]
  means: Who has a fight to come.
  query: who-fights
  yes-if: "{who}"
board-health:
  board: true
  asks: [How much health does Jade have?, How many HP does Jade have?, How many wounds can Jade take?,
         How many wounds does Jade have left?, "Jade's health?", How many wounds until Jade dies?]
  allows: [left]
  means: The empty Health boxes of {piece}.
  query: health-left {piece}
board-wounds:
  board: true
  rules: [hero.wounds]
  asks: [How many wounds does Jade have?, Is Jade wounded?, How wounded is Jade?, "Jade's wounds?"]
  means: The wounds of {piece}.
  query: value {piece}.wounds
  says: "{piece} has {answer:wound/wounds}."
board-items:
  board: true
  rules: [item.limits]
  asks: [What is Jade carrying?, What Items does Jade have?, Which Items does Jade have?, What weapons does Jade have?,
         How many Items does Jade have?]
  means: The Items of {who}.
  query: value {who}.items
  says: "{who}'s Items: {answer}."
board-keys:
  board: true
  rules: [hunt.passing]
  asks: [Does Jade have the Keys?, Is Jade carrying the Keys?]
  needs: [who]
  means: Whether {who} has the Keys marker.
  query: value {who}.keys
  says: "{who} has the Keys marker."
  says-if-not: "{who} does not have the Keys marker."
board-taken-over:
  board: true
  rules: [card.taken-over]
  asks: [Is the building Taken Over?]
  means: Whether the {building} is Taken Over.
  query: value board.buildings.{building}.taken_over
  says: The {building} is Taken Over.
  says-if-not: The {building} is not Taken Over.
board-lights-out:
  board: true
  rules: [card.lights-out]
  asks: [Does the building have Lights Out?]
  means: Whether the {building} has Lights Out.
  query: value board.buildings.{building}.lights_out
  says: The {building} has Lights Out.
  says-if-not: The {building} does not have Lights Out.
board-townsfolk:
  board: true
  rules: [hunt.passing]
  asks: [How many Townsfolk does Jade have?]
  means: The Townsfolk of {who}.
  query: value {who}.townsfolk
  says: "{who} has {answer} Townsfolk."
board-heroes-killed:
  board: true
  rules: [win.kills]
  asks: [How many Heroes have died?]
  means: The Heroes killed so far.
  query: value heroes_killed
  says: "{answer:Hero has/Heroes have} been killed."
board-shot-odds:
  board: true
  asks: [What are the odds if Jade shoots z1?, What are the odds of hitting z1 with the Revolver?]
  means: "{who} shoots at {foe}."
  odds: "shoot {who} {foe}< {gun}>"
board-reach-odds:
  board: true
  asks: [What are the odds that Jade reaches c3?, What are the odds that Jade gets to c3?,
         What are the odds that Jade moves to c3?, What are the odds that Jade makes it to c3?]
  means: "{who} tries to reach {square}."
  odds: reach {who} {square}
board-fight-odds:
  board: true
  asks: [What are Jade's odds in a fight?, What are the odds that Jade is wounded?, What are the odds that Jade wins?,
         What are the odds that Jade kills a Zombie?]
  means: "{who} fights."
  odds: fight {who}
board-fight:
  board: true
  asks: [Jade rolled 2 4 and the Zombie 5, Jade rolled 2 4 against a 5]
  allows: [fight, wound, dice, double]
  means: "{who} rolls {dice} against {against}."
  query: fight {who} {dice} {against}
board-dice:
  board: true
  asks: [How many dice does Jade roll?, Dice for Jade?]
  allows: [fight]
  means: The Fight Dice of {who}.
  query: fight-dice {who}
board-relocate:
  board: true
  asks: [Where do the markers in the bank go?, Where does a dropped marker go?, Where are they relocated?]
  allows: [taken-over, marker, move]
  means: Where markers in the {building} go.
  query: relocate {building}
board-sight:
  board: true
  asks: [Can Jade see z1?]
  means: The line from {who} to {foe}.
  query: sees {who} {foe}
board-give:
  board: true
  asks: [Can Jade give Victor the Keys?, Can Jade hand Victor the Keys?]
  means: "{who} {may} give {other-hero} the {thing}."
  check: "{who} give {other-hero} {thing}"
board-shoot:
  board: true
  asks: [Can Jade shoot z1?, Can Jade hit z1 with the Revolver?]
  allows: [gun]
  means: "{who} {may} shoot {foe}< from {origin}>."
  set: ["{who}.at={origin}"]
  check: "{who} shoot {foe}< {gun}>"
board-reveal:
  board: true
  asks: [Can Jade reveal?, Can Jade reveal the token?]
  means: "{who} {may} reveal a token now."
  check: "{who} reveal"
board-search: {board: true, asks: [Can Jade search?], means: "{who} {may} Search now.", check: "{who} search"}
board-heal:
  {board: true, asks: [Can Jade heal?, Can Jade use Youth?], means: "{who} {may} heal now.", check: "{who} heal"}
board-move:
  board: true
  asks: &going [Can Jade move to c3?, Can Jade reach c3?, Can Jade get to c3?, Can Jade go to c3?, Can Jade enter c3?,
                Can Jade make it to c3?, Does Jade make it to c3?, Is it enough to reach c3?,
                Is it enough to get to c3?]
  means: "{piece} {may} move< from {origin}> to {square}< on a roll of {roll}>."
  set: ["{piece}.at={origin}", "turn.roll={roll}"]
  check: "{piece} move {square}"
board-enter:
  board: true
  asks: *going
  means: Whether {who} can get into the {building}< on a roll of {roll}>.
  set: ["turn.roll={roll}"]
  query: enters {who} {building}
board-route:
  board: true
  asks: [What is Jade's route to c3?, What is Jade's path to c3?, Which way does Jade take to c3?,
         How many moves does Jade need to reach c3?, How many moves to c3?, How does Jade get to c3?]
  means: A shortest way for {who} to {square}.
  query: route {who} {square}
board-destinations:
  board: true
  asks: [Where can Jade move?, Where can Jade go?, Which spaces can Jade reach?, Where can Jade get to?]
  means: Where {piece} can move< on a roll of {roll}>.
  query: destinations {piece}< {roll}>
board-range:
  board: true
  asks: &apart [How far is Jade from z1?, What is the range from Jade to z1?, How many spaces is Jade from z1?,
                What is the distance from Jade to z1?, How far apart are Jade and z1?]
  means: The range from {piece} to {other-piece}.
  query: range {piece} {other-piece}
board-range-to-a-square:
  {board: true, asks: *apart, means: "The range from {piece} to {square}.", query: "range {piece} {square}"}
board-moves:
  board: true
  asks: [What can Jade do?, What are Jade's options?, What are Jade's legal moves?, What moves does Jade have?]
  means: All that {piece} may do.
  moves: "{piece}"
board-death:
  board: true
  asks: [What if Jade dies?, What happens if Jade dies?]
  means: "{who} is killed now."
  query: death {who}
board-carry:
  board: true
  asks: [Can Jade carry all that?, Is Jade within her carrying limit?]
  allows: [item]
  means: The Items of {who}.
  query: can-carry {who}
board-where:
  board: true
  rules: [town.spaces]
  asks: [Where is Jade?]
  means: The space of {piece}.
  query: value {piece}.at
  says: "{piece} is on {answer}."
