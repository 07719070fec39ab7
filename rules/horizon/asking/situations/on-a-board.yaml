# Questions about the user's own board. The first that fits is used.
board-turn:
  board: true
  asks: [Whose turn is it?, Whose go is it?, Who is up?, Who acts now?, Who's turn is it?, Is it my turn?]
  allows: [hunter]
  means: Whose turn it is.
  query: whose-turn
board-outcome:
  board: true
  asks: [Have we won?, Have we lost?, Is the game over?, Is the encounter over?, Is the quest over?, Who has won?]
  means: How the game stands.
  query: outcome
board-points-needed:
  board: true
  rules: [narrative.encounter-ends]
  asks: [How many points do we need?, How many points are required?]
  allows: [win, encounter]
  means: The encounter points that are required.
  query: value quest.required
  says: "This encounter requires {answer:encounter point/encounter points} in all."
board-points:
  board: true
  rules: [narrative.encounter-ends]
  asks: [How many points do we have?, How many encounter points have we earned?]
  means: The encounter points so far.
  query: value quest.points
  says: "The players have {answer:encounter point/encounter points}."
board-core:
  board: true
  asks: [Is the Heat Core open?, Is the Heat Core exposed?, Is the Deathbringer overheated?]
  means: Whether the Heat Core is open.
  query: core-open {boss}
board-core-shut:
  board: true
  asks: [Is the Heat Core closed?, Is the Heat Core shut?]
  means: Whether the Heat Core is open.
  query: core-open {boss}
  yes-if: false
board-actions:
  board: true
  asks: [How many actions are left?, How many actions remain?]
  allows: [left]
  means: The actions that are left in this activation.
  query: actions-left
board-barrage:
  board: true
  asks: [Barrage 3, Who does a Barrage of range 3 hit?]
  allows: [deathbringer, target, shoot]
  means: Whom a Barrage of range {number} hits.
  query: barrage-target {number}
board-bludgeon:
  board: true
  asks: [Bludgeon 5 on Aloy]
  allows: [damage, attack, discard, faint]
  means: "{who} suffers {damage} Bludgeon damage."
  query: bludgeon {who} {damage}
board-shot-odds:
  board: true
  asks: [What are the odds if Aloy shoots the thug?, What are Aloy's odds with her bow?]
  allows: [damage]
  means: "{who} shoots at {foe}."
  odds: "shoot {who} {foe}< {part}>"
board-melee-odds:
  board: true
  asks: [What are Aloy's odds in melee?]
  allows: [damage, attack]
  means: "{who} strikes {foe}."
  odds: "melee {who} {foe}< {part}>"
board-evade-odds:
  board: true
  asks: [What are the odds that Aloy evades 3?]
  allows: [damage, attack]
  means: "{who} evades an attack for {damage}."
  odds: evade {who} {damage}
board-tear:
  board: true
  asks: [4 on the Flamethrower]
  allows: [deathbringer, hunter, attack, shoot, melee, damage, total, destroy]
  means: A roll of {total} on the {part}.
  query: tear {boss} {part} {total}
board-hp-after:
  board: true
  asks: [How many HP has the thug left after a roll of 7?, Does a 7 kill the thug?,
         Will a 7 finish the thug?]
  allows: [left, hunter, attack, shoot, melee, total]
  means: A roll of {total} against {foe}.
  query: hp-left {foe} {total}< {part}>
  yes-to: {0: [Does a 7 kill it?, Does that kill it?, Is it dead?]}
board-damage:
  board: true
  asks: [How much damage does a 7 do?, How many HP does a 7 cost?, I rolled 7 against the thug]
  allows: [hunter, attack, shoot, melee, total]
  means: A roll of {total} against {foe}.
  query: damage {foe} {total}< {part}>
board-fire:
  board: true
  asks: [How much does Fire do to the thug?]
  allows: [damage, hp]
  means: Fire resolves on {foe}.
  query: fire-damage {foe}
board-full-hp:
  board: true
  asks: [How many HP does the thug start with?, What is the thug's max HP?, What is the thug's starting HP?]
  means: The HP on the card of {foe}.
  query: stat {foe} hp
board-dead:
  board: true
  asks: [Is the thug dead?]
  needs: [foe]
  means: The HP that {foe} has left.
  query: hp-left {foe}
  yes-if: 0
board-alive:
  board: true
  asks: [Is the thug alive?]
  means: The HP that {foe} has left.
  query: hp-left {foe}
board-condition:
  board: true
  rules: [condition.fire, condition.freeze, condition.shock]
  asks: [Is the thug on fire?, Is the thug frozen?, Is the thug shocked?]
  means: The condition tokens of {foe}.
  query: value {foe}.conditions
  yes-if: "{ailment}"
  says: &conditions "Condition tokens on {foe}: {answer}."
board-conditions:
  board: true
  rules: [condition.fire, condition.freeze, condition.shock]
  asks: [What conditions does the thug have?, Which conditions are on the thug?]
  means: The condition tokens of {foe}.
  query: value {foe}.conditions
  says: *conditions
board-destroyed:
  board: true
  rules: [attack.component]
  asks: [Is the Flamethrower destroyed?, How many Flamethrowers are destroyed?]
  means: The destroyed components of {foe}.
  query: value {foe}.destroyed.{part}
  says: "{foe} has lost {answer} of that component."
board-hp:
  board: true
  asks: [How many HP does the thug have?, What is the thug's HP?, HP left?, "The thug's HP?",
         How much more damage can the thug take?, How much damage to kill the thug?]
  allows: [left]
  means: The HP that {foe} has left.
  query: hp-left {foe}
board-wounds:
  board: true
  rules: [attack.kill]
  asks: [How many wounds does the thug have?, How much damage has the thug taken?,
         How many HP has the thug lost?]
  means: The wounds of {foe}.
  query: value {foe}.wounds
  says: "{foe} has {answer:wound/wounds}."
board-hand:
  board: true
  rules: [turn.draw]
  asks: [How many cards are in Aloy's hand?, How many cards is Aloy holding?]
  allows: [left]
  means: The hand of {who}.
  query: value {who}.hand
  says: "{who} has {answer:card/cards} in her hand."
board-discards:
  board: true
  rules: [action.craft]
  asks: [How many cards are in Aloy's discard pile?, How many discards does Aloy have?]
  means: The discards of {who}.
  query: value {who}.discard
  says: "{who} has {answer:card/cards} in her discard pile."
board-deck:
  board: true
  rules: [damage.discard]
  asks: [How many cards are in Aloy's deck?, How big is Aloy's deck?]
  allows: [left]
  means: The deck of {who}.
  query: value {who}.deck
  says: "{who} has {answer:card/cards} in her deck."
board-cards:
  board: true
  asks: [How many cards does Aloy have?, How much health does Aloy have?]
  needs: [who]
  allows: [left]
  means: The cards of {who}.
  query: cards {who}
board-is-alert:
  board: true
  rules: [alert.nearby]
  asks: [Is the thug alert?]
  means: Whether {foe} has an Alert token.
  query: value {foe}.alert
  says: "{foe} has an Alert token."
  says-if-not: "{foe} has no Alert token."
board-disabled:
  board: true
  asks: [Which attacks are disabled?, What attacks are disabled?, Which letters are off?, Which attacks has it lost?]
  means: The attacks that {foe} has lost.
  query: disabled {foe}
board-patrol:
  board: true
  asks: [Where does the thug patrol?, What is the thug's next patrol step?]
  means: The next step of {foe}'s patrol.
  query: patrol {foe}
board-dodges:
  board: true
  asks: [Where can Aloy dodge?, Which squares can Aloy dodge to?]
  means: Where {who} can dodge.
  query: dodges {who}
board-sight:
  board: true
  asks: [Can Aloy see the thug?, Does Aloy have line of sight to the thug?]
  means: The line between {who} and {foe}.
  query: sees {who} {foe}
board-sprint:
  board: true
  asks: [Can Aloy sprint to c2 and d2?]
  means: "{who} {may} sprint by {square} to {second-square}."
  set: &moved ["{who}.at={origin}"]
  check: "{who} sprint {square} {second-square}"
board-sprint-to:
  board: true
  asks: [Can Aloy sprint to c2?]
  means: Whether {who} can sprint to {square}< from {origin}>.
  set: *moved
  query: reaches {who} {square} sprint
board-move-to:
  board: true
  asks: [Can Aloy move to c2?, Can Aloy go to c2?, Can Aloy get to c2?, Can Aloy reach c2?]
  means: Whether one action takes {who} to {square}< from {origin}>.
  set: *moved
  query: reaches {who} {square}
board-strike-a-part:
  board: true
  asks: [Can Aloy melee the Flamethrower?]
  allows: [deathbringer, attack]
  means: "{who} {may} strike the {part}."
  check: "{who} melee {boss} {part}"
board-shoot-a-part:
  board: true
  asks: [Can Aloy shoot the Flamethrower?, Can Aloy target the Flamethrower?, Can Aloy hit the Flamethrower?]
  allows: [deathbringer, bow]
  means: "{who} {may} shoot at the {part}."
  check: "{who} shoot {boss} {part}"
board-sneak:
  board: true
  asks: [Can Aloy sneak to c2?]
  means: "{who} {may} sneak to {square}."
  set: *moved
  check: "{who} sneak {square}"
board-distract:
  board: true
  asks: [Can Aloy distract the thug to c2?]
  means: "{who} {may} distract {foe} towards {square}."
  set: *moved
  check: "{who} distract {foe} {square}"
board-melee:
  board: true
  asks: [Can Aloy melee the thug?]
  allows: [attack]
  means: "{who} {may} strike {foe}< from {origin}>."
  set: *moved
  check: "{who} melee {foe}"
board-shoot:
  board: true
  asks: [Can Aloy shoot the thug?, Can Aloy hit the thug with her bow?, Can Aloy target the thug?]
  means: "{who} {may} shoot {foe}< from {origin}>."
  set: *moved
  check: "{who} shoot {foe}"
board-craft: {board: true, asks: [Can Aloy craft?], means: "{who} {may} craft now.", set: *moved, check: "{who} craft"}
board-route:
  board: true
  asks: [What is the thug's route to b2?, What is the thug's path to b2?, How does the thug get to b2?,
         How many steps does the thug need to reach b2?, How many steps to b2?]
  means: A shortest route for {piece} to {square}.
  query: route {piece} {square}
board-advance:
  board: true
  asks: [Where does the thug end a move of 2?, Where does the thug move with 2?, Where does the thug chase 2?]
  means: "{foe} moves {number} towards the closest character."
  query: advance {foe} {number}
board-destinations:
  board: true
  asks: [Where can Aloy move?, Where can Aloy go?, Which squares can Aloy reach?]
  means: Where {who} can move.
  query: destinations {who}
board-range:
  board: true
  asks: &apart [How far is Aloy from the thug?, What is the range from Aloy to the thug?,
                How many squares is Aloy from the thug?, How far apart are Aloy and the thug?]
  means: The range from {piece} to {other-piece}.
  query: range {piece} {other-piece}
board-range-to-a-square:
  {board: true, asks: *apart, means: "The range from {piece} to {square}.", query: "range {piece} {square}"}
board-alerted:
  board: true
  asks: [Who becomes alert?, Which enemies become alert?, Who notices us?, Will any enemy become alert?]
  means: Who would become alert now.
  query: alerted
board-moves:
  board: true
  asks: [What can Aloy do?, What are Aloy's options?, What are Aloy's legal moves?, What actions can Aloy take?]
  means: All that {who} may do.
  moves: "{who}"
board-next:
  board: true
  asks: [Which enemy activates next?, Which enemy goes first?, Who activates next?, Which enemy activates first?]
  means: Which enemy activates next.
  query: next-enemy
board-covers:
  board: true
  asks: [Where is the thug?, Which squares does the thug cover?, Which squares does the thug occupy?]
  means: The squares of {piece}.
  query: occupies {piece}
