# Questions that take several rules to answer. The answer is `says`, and then the statement of each rule.
my-turn:
  says: A Hero's turn goes like this.
  rules: [turn.steps, move.roll, hero.search, fight.hero-turn]
  open: [What do I do on my turn?, What can I do on my turn?, How does a turn work?, What are my options on my turn?,
         How does a turn go?, "It's my turn, what do I do?"]
jade:
  says: Jade has three abilities.
  rules: [jade.rebellious, jade.company, jade.youth]
  open:
    - What can Jade do?
    - What does Jade do?
    - What are Jade's abilities?
    - What special powers does Jade have?
    - Tell me about Jade
    - How does Jade work?
goddard:
  says: Mr. Goddard has two abilities.
  rules: [goddard.fire, goddard.quick-thinking]
  open:
    - What can Mr. Goddard do?
    - What does Mr. Goddard do?
    - What are Mr. Goddard's abilities?
    - What special powers does Mr. Goddard have?
    - Tell me about Mr. Goddard
    - How does Mr. Goddard work?
stacy:
  says: Stacy has two abilities.
  rules: [stacy.daring, stacy.reckless]
  open:
    - What can Stacy do?
    - What does Stacy do?
    - What are Stacy's abilities?
    - What special powers does Stacy have?
    - Tell me about Stacy
    - How does Stacy work?
victor:
  says: Victor has three abilities.
  rules: [victor.convict, victor.lock-pick, victor.rage]
  open:
    - What can Victor do?
    - What does Victor do?
    - What are Victor's abilities?
    - What special powers does Victor have?
    - Tell me about Victor
    - How does Victor work?
johnny:
  says: Only part of this sheet has been reported, so read your own too.
  rules: [hero.blitz, hero.wins-ties, jade.youth]
  open:
    - What can Johnny do?
    - What does Johnny do?
    - What are Johnny's abilities?
    - What special powers does Johnny have?
    - Tell me about Johnny
    - How does Johnny work?
jenny:
  says: Only part of this sheet has been reported, so read your own too.
  rules: [hero.handy, hero.home-ground]
  open:
    - What can Jenny do?
    - What does Jenny do?
    - What are Jenny's abilities?
    - What special powers does Jenny have?
    - Tell me about Jenny
    - How does Jenny work?
anderson:
  says: Only part of this sheet has been reported, so read your own too.
  rules: [hero.sidearm, hero.man-of-action]
  open:
    - What can Sheriff Anderson do?
    - What does Sheriff Anderson do?
    - What are Sheriff Anderson's abilities?
    - What special powers does Sheriff Anderson have?
    - Tell me about Sheriff Anderson
    - How does Sheriff Anderson work?
joseph:
  says: Only part of this sheet has been reported, so read your own too.
  rules: [hero.strength-of-spirit, hero.no-guns]
  open:
    - What can Father Joseph do?
    - What does Father Joseph do?
    - What are Father Joseph's abilities?
    - What special powers does Father Joseph have?
    - Tell me about Father Joseph
    - How does Father Joseph work?
billy:
  says: Only part of this sheet has been reported, so read your own too.
  rules: [hero.track-star, jade.youth]
  open:
    - What can Billy do?
    - What does Billy do?
    - What are Billy's abilities?
    - What special powers does Billy have?
    - Tell me about Billy
    - How does Billy work?
