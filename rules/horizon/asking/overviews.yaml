# Questions that take several rules to answer. The answer is `says`, and then the statement of each rule.
my-turn:
  says: The actions are sprint, sneak, craft, distract, a ranged attack and a melee attack.
  rules: [turn.two-actions, turn.once, turn.draw, turn.order]
  open: [What do I do on my turn?, What can I do on my turn?, How does a turn work?, What are my options on my turn?,
         How does a turn go?, "It's my turn, what do I do?", What can Aloy do?, What can Sona do?]
deathbringer:
  says: The Deathbringer's data card gives it these rules.
  rules: [deathbringer.card, deathbringer.exposed, deathbringer.vulnerable, deathbringer.overheat]
  open:
    - What can the Deathbringer do?
    - What are the Deathbringer's abilities?
    - What is special about the Deathbringer?
    - Tell me about the Deathbringer
    - How does the Deathbringer work?
