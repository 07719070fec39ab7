# What the rulebooks leave to the cards and the boards. `ask` declines these, and `audit` lists them.
ankle-penalty:
  what: the size of Twisted Ankle's penalty
  key: ankle_penalty
  asks:
    - How much does Twisted Ankle take off?
    - What is the penalty for Twisted Ankle?
    - By how many spaces does Twisted Ankle slow a Hero?
    - What is the exact size of the Twisted Ankle penalty?
sacrifice-costs:
  what: any card's Sacrifice cost
  key: sacrifice_cost
  asks:
    - What is the Sacrifice cost of Hunger of the Dead?
    - How many Zombies must I sacrifice for Hunger of the Dead?
    - Which cards have a Sacrifice cost?
card-texts:
  what: the exact wording of any card, or what the Hero Pack's ten cards do
  asks:
    - What is the exact wording of the card?
    - Can you give me the full text of the card, word for word?
    - What is the flavour text?
    - What are the ten new cards in the Hero Pack?
    - What is the Wrench's own ability?
    - What is the exact text of Heroic Sacrifice?
boards:
  what: the walls, doors, pits or pick-up items of the outer boards
  key: board
  asks:
    - Where are the doors of the High School?
    - How many doors does the Barn have?
    - What is the layout of the Hospital?
    - Which buildings have a Spawning Pit?
    - Which building has the Gasoline as its Pick Up?
    - How many spaces is the Police Station?
health:
  what: a Hero's Health boxes (this referee assumes 2 for a Student, and 3 for any other)
  key: HERO.health
  asks:
    - How many wounds does Victor have?
    - How many Health boxes does Stacy have?
    - How much health does Mr. Goddard have?
    - How many HP does Jade have?
sheets:
  what: the whole of any base Hero's sheet, and nothing certain is reported of Sally, Becky or Jake
  asks:
    - What can Sally do?
    - What can Becky do?
    - What are Sally's abilities?
    - What is Becky's special ability?
    - What does the nurse do?
    - What is printed on Sally's character sheet?
