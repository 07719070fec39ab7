turn.order:
  rule: The characters take turns. After each one's activation comes an enemy step, and then the other's turn.
  source: base/The Hunter Turn
  says:
    not-her-turn: "It is {0}'s turn."
    wrong-step: "This is the {0} step."
    unsettled: "{0} has yet to deal with an attack or its damage."
    nothing-due: No bookkeeping is due.
    enemy-step: The enemy step begins.
    begins: "{0}'s turn begins."
turn.draw:
  rule: As her activation begins, a character may discard any cards, and then draws until she holds five.
  source: base/Hunter Activation Step
  says:
    draws: "{0} draws {1:card/cards}."
    uncounted: "{0} draws up to five. Her cards are not being counted."
    trades: "{0} discards {1:card/cards} and draws {2}."
    too-late: The moment for discarding has passed.
    too-many: "{0} held only {1:card/cards} before the draw."
turn.two-actions:
  rule: An activation holds up to two actions, and either may be skipped.
  source: base/Hunter Activation Step
  says:
    spent: Her actions are used up.
    ends: "{0} ends her activation."
turn.once:
  rule: Each type of action can be taken only once in an activation.
  source: base/Hunter Activation Step
  says:
    repeated: "{0} has taken the {1} action already."
action.free:
  rule: >-
    A free action, which only an ability can give, is not one of her two. It still may not repeat an action of that
    activation, unless the ability says that it may.
  source: base/Free Actions
  says:
    on-her-word: It is taken that an ability makes this action free.
    may-repeat: It is taken that an ability makes this action free, and lets her repeat it.
    granted: "{0} gains a free {1} action."
    is-free: "{0}'s {1} action is free."
    unused: "She also has a free {0} action."
    both-actions: Crafting six cards takes both of her actions, so it cannot be free.
    too-late: Her activation is over. To keep it open for a free action, list that action in turn.free beforehand.
action.sprint:
  rule: A sprint enters one or two squares, each adjacent to the last. Diagonals count, and it may turn.
  source: base/Sprint
  says:
    too-far: "This path enters {0} squares."
    not-adjacent: "{1} is not adjacent to {0}. Name each square entered."
    sprints: "{0} sprints to {1}."
action.sneak:
  rule: A sneak moves one square, straight or diagonally, and alerts nobody by itself.
  source: base/Sneak
  says:
    not-adjacent: "{1} is not one step from {0}."
    sneaks: "{0} sneaks to {1}."
action.craft:
  rule: Crafting returns the bottom three discards to the deck, or six if it takes both actions.
  source: base/Craft
  says:
    needs-both: She has used an action already.
    recovers: "{0} crafts, and returns {1:card/cards} to her deck."
    crafts: "{0} crafts, and returns up to {1} cards to her deck."
action.distract:
  rule: A distraction draws a non-alert enemy within two squares one step towards a square of her choice.
  source: base/Distract
  says:
    alert: "{0} is alert."
    too-far: "{0} is {1} squares away."
    unmoved: "{0} distracts {1}, which can get no closer."
    distracts: "{0} distracts {1}, which steps to {2}."
