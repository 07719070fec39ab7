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
  points:
    overview:
      open:
        - How does a turn work?
        - What is the turn sequence during an encounter?
        - How is a round structured?
        - What is the order of play in a fight?
        - Can someone walk me through one full turn of a hunt?
        - first game tonight, what phases happen in a turn and in what sequence
        - What is the basic flow of play once the minis are on the table?
        - turn structure summary please
        - How does a round go with Aloy, Sona and the cultists?
    enemies-after-each:
      says: >-
        An enemy step follows every single hunter's activation, so all the enemies act once after each player, not once
        a round.
      sources: ["base/The Hunter Turn; The Enemy Step"]
      yes-to:
        - Do the machines activate after every player's turn?
        - Is there an enemy step after each hunter?
        - In a four-player game, do the machines really move four times before I go again?
        - Do enemies get a go between my turn and my partner's?
        - With more players, do the machines act more often?
        - >-
          We are three players and the machines seem to move an awful lot. Should they really act after each individual
          hunter?
        - Do the robots get to move in between each person's go?
        - My wife has just finished her two actions. Do the Watchers act before I get mine?
        - so with 3 of us the machines go 3 times a round, right?
        - Can the same Scrapper activate again after the next player's turn?
        - Does it alternate player, machines, player, machines?
        - Do the bad guys all move every time somebody finishes a go?
        - Does the Deathbringer activate after Aloy and again after Sona?
        - Do the cultists get a turn between Aloy's and Sona's?
        - The enemies play after each one of us two?
        - >-
          We played with four and the machines seemed to move constantly. Do they really activate after every single
          player's turn?
        - With four players the machines get four goes for each one of mine. Is that really correct?
      no-to:
        - Do all the hunters take their turns before the machines move?
        - Do enemies activate only once per round?
        - Does the enemy phase wait until every player has gone?
        - Can both of us act before the robots respond?
        - Does the whole party go first and then the monsters?
        - We have been moving the Striders only after all four of us have played. Is that correct?
        - one machine phase per round, right?
        - Can my teammate take his go straight after mine without the machines moving?
        - Does each machine sit out the rest of the round once it has activated?
        - Do Aloy and Sona both act before the Corruptors move?
        - Do the enemies wait until the two of us have both had a go?
      open:
        - When do the machines get to act?
        - Do enemies activate after each player or after all players?
        - How often do machines move?
        - Is it hunter, hunter, machines or hunter, machines, hunter, machines?
        - how many times per round do the robots go
        - Do the cultists act after each of us, or once we have both played?
        - does the boss go after every player or just after both of us
        - With two players, do the enemies move once a round or twice?
        - The enemies play after each heroine or after the two?
        - Do all the machines activate after every single player's turn, or once per round?
        - Do all the machines go after every single hunter's turn, or once when we've all gone?
        - Do the robots move after each person or after everybody has gone?
      rests-on: [enemy.order]
      case:
        set: [aloy.at=b2, turn.active=aloy, sona.at=f6, machine.at=c2, machine.alert=true]
        after: [aloy end]
        query: value turn.step
        answer: enemy
    steps:
      says: >-
        A turn is the hunter's activation, then the enemy step, and then the maintenance step, always in that order.
      yes-to:
        - Does my hunter act before the machines do?
        - Do the hunters go first in an encounter?
        - Does the enemy step start as soon as I have finished my actions?
        - Do we get the first go before the robots start moving?
        - Does Aloy finish both her actions before the cultists respond?
      no-to:
        - Do the machines move first at the start of an encounter?
        - Can I do the enemy step before my own actions?
        - Can I take one action, let the machines move, and then take my second action?
        - Do the patrols take a step before the first player has done anything?
        - Can I hold my second action until the enemies have moved?
        - Does the Deathbringer take the first turn of the last story card?
      open:
        - What are the three steps of a hunter's turn?
        - Who acts first, hunters or machines?
        - What happens after I finish my two actions?
        - Does maintenance come before or after the enemy step?
      rests-on: [campaign.maintenance]
      case:
        set: [aloy.at=b2, turn.active=aloy, machine.at=c2, machine.alert=true, turn.step=enemy]
        check: aloy sneak a2
        answer: false
    who-starts:
      says: >-
        In the base campaign the player with the Leader token takes the first turn, and play goes clockwise from there.
        A narrative quest has no Leader, so the players are taken to choose who starts.
      sources: ["base/The Hunter Turn", "nora/Narrative Scenarios"]
      yes-to:
        - Does the Leader take the first turn of an encounter?
        - Does play pass clockwise?
        - Is the player order fixed during an encounter?
        - Is whoever holds the Leader token the first player?
        - does the turn go to the person on my left
      no-to:
        - Does the Fledgling take the first turn?
        - Can I take two turns in a row while my partner waits?
        - Can we change the player order from round to round?
        - Do we roll for initiative?
        - Can we take our turns in any order we like each round?
        - Can Aloy take two turns running while Sona waits?
      open:
        - Who goes first in an encounter?
        - Which player starts the hunt?
        - In what order do the hunters take their turns?
        - How do we decide who the starting player is?
        - Who takes the first turn in a fight, us or the machines?
      rests-on: [narrative.no-events]
      case:
        set: [aloy.at=b2, turn.active=aloy, sona.at=f6, machine.at=c2, machine.alert=true]
        check: sona sneak f5
        answer: false
    activation-or-turn:
      says: >-
        A hunter's activation is only the first step of her turn, in which she draws and takes her actions. Her turn
        also includes the enemy step that follows.
      sources: ["base/The Hunter Turn; Hunter Activation Step"]
      yes-to:
        - Is the enemy step part of my turn?
        - Is it still my turn while the machines are activating?
        - Does my activation end before the machines move?
      no-to:
        - Is an activation the same thing as a turn?
        - Does my activation include the enemy step?
      open:
        - What is the difference between a turn and an activation?
        - What does activation mean for a hunter?
      case:
        set: [aloy.at=b2, turn.active=aloy, sona.at=f6, machine.at=c2, machine.alert=true]
        after: [aloy end]
        query: value turn.active
        answer: aloy
turn.draw:
  rule: As her activation begins, a character may discard any cards, and then draws until she holds five.
  source: base/Hunter Activation Step
  says:
    draws: "{0} draws {1:card/cards}."
    uncounted: "{0} draws up to five. Her cards are not being counted."
    trades: "{0} discards {1:card/cards} and draws {2}."
    too-late: The moment for discarding has passed.
    too-many: "{0} held only {1:card/cards} before the draw."
  points:
    overview:
      open:
        - How does drawing cards work?
        - What do I do at the start of my activation?
        - What are the rules for refilling my hand?
        - Can someone explain the discard and draw bit at the top of my go?
        - how does hand management work
        - What is the procedure for getting fresh cards each turn?
        - I am confused about topping up my hand, how is it done?
    when:
      says: >-
        A hunter refills her hand only as her own activation begins, before any action. Cards that she spends or loses
        are not replaced until then, unless a card says so.
      yes-to:
        - Do I draw cards at the start of my turn?
        - Do I refill my hand before taking my actions?
        - Do I have to wait until my next activation to replace the cards I played?
        - Do I top up my hand first thing on my go?
        - I used three cards and then got hit. Am I stuck with what is left until my next turn?
        - you draw at the beginning of your go, right?
        - Bludgeon emptied Sona's hand. Does she refill it when her next turn starts?
      no-to:
        - Do I draw back up at the end of my turn?
        - Do I draw a replacement right after playing a card?
        - I lost cards from my hand to damage. Do I refill it immediately?
        - Can I draw between my two actions?
        - Do I draw cards during another player's turn?
        - Do I pick up a new card as soon as I fire an arrow?
        - Can I top my hand back up before the machines attack me?
        - My hand is empty after my first action. Can I refill it before the second?
        - does everyone replenish their hand after the enemy phase
        - Is there a draw step when my activation finishes?
        - Does Aloy draw new cards straight after a Corruptor's hit?
        - Do I refill my hand at the end of my turn?
      open:
        - When do I draw new cards?
        - Do I refill my hand at the beginning or the end of my turn?
        - At what point do I replenish the cards I have used?
        - draw before or after the machines move?
        - Do I draw back up to five at the start of my turn or at the end?
        - Do I refill my hand at the start or at the end of my hunter's turn?
      case:
        set:
          [aloy.at=b2, turn.active=aloy, aloy.hand=5, aloy.deck=10, aloy.discard=6, aloy.weapon_range=2, aloy.ammo=true,
           machine.at=c2, machine.hp=9, machine.armour=1, machine.alert=true]
        after: [aloy shoot machine rolled 1, aloy end]
        query: value aloy.hand
        answer: 4
    up-to-five:
      says: >-
        As her activation begins, a hunter draws until she holds her hand size, which is five unless an item or ability
        has changed it.
      yes-to:
        - Is the hand size five?
        - Do I draw back up to five cards?
        - Can equipment increase my hand size?
        - I have two cards left from last turn. Do I pick up three?
        - Do I only top up to five rather than taking five more?
        - hand of 5, right?
        - If my hand is empty when my go starts, do I take a full five?
        - At the beginning of my turn I complete my hand until five?
      no-to:
        - Do I draw just one card per turn?
        - Do I draw five new cards on top of the ones I am holding?
        - Do I draw a card if I already have a full hand?
        - I am still holding all five from last round. Do I get another one?
        - Is it a fixed two cards drawn every go?
        - Do I fill my hand to six?
      open:
        - How many cards do I draw each turn?
        - What is the hand limit?
        - How many cards can I hold in my hand?
        - What is my maximum hand size?
        - how big is my hand supposed to be
        - I am holding one card as my go starts. How many do I pick up?
        - What number do I refill my hand to?
        - How many cards does Sona hold at the start of her turn?
        - how many cards in my hunters hand
        - How many cards do I hold?
      case:
        set:
          [aloy.at=b2, turn.active=aloy, sona.at=f6, machine.at=c2, machine.alert=true, sona.hand=2, sona.deck=10,
           sona.discard=0]
        after: [aloy end, machine rest]
        query: value sona.hand
        answer: 5
    forced:
      says: >-
        Drawing up to her hand size is not optional: a hunter must do it as each activation begins, even when that thins
        her deck.
      yes-to:
        - Do I have to draw up to five?
        - Is refilling my hand mandatory?
        - Must I draw even when my deck is nearly empty?
        - Drawing eats my health. Am I obliged to top up anyway?
        - Am I forced to take the full amount when I refill?
        - I'm low on life and don't want to draw. Is topping up to five compulsory?
      no-to:
        - Can I choose not to draw cards?
        - May I skip the draw to save my deck?
        - Can I draw fewer cards than my hand size allows?
        - Is drawing at the start of the turn optional?
        - I have three cards in hand and only two left in my deck. May I leave them there so that I do not faint later?
        - Can I stay on three cards instead of filling my hand?
        - can i refuse to draw so my deck lasts longer
        - Aloy's deck is thin and a faint loses the quest. Can she leave out the draw?
      open:
        - Is the draw forced or my choice?
      case:
        set:
          [aloy.at=b2, turn.active=aloy, sona.at=f6, machine.at=c2, machine.alert=true, sona.hand=3, sona.deck=2,
           sona.discard=9]
        after: [aloy end, machine rest]
        query: value sona.deck
        answer: 0
    discard-first:
      says: >-
        As her activation begins, a hunter may discard as many cards from her hand as she likes, at no cost in actions,
        and then draws back up.
      yes-to:
        - Can I discard cards I don't want before drawing?
        - Can I throw away my whole hand and draw a new one?
        - I have no arrows in my hand. Can I ditch cards at the start of my turn to dig for ammo?
        - Can I mulligan a bad hand?
        - Is cycling cards at the start of my activation free?
        - Can I dump junk cards at the start of my go to get new ones?
        - My hand is all interrupts and no arrows. Can I bin the lot and redraw?
        - Am I allowed to toss some cards and keep the rest before refilling?
        - can i chuck cards before i top up
        - Can I swap out cards as my turn begins without losing an action?
        - I can pitch any number of cards before I draw, right?
        - Before I draw, may I get rid of the cards in Aloy's hand that I don't want?
        - Can Sona throw away cards she doesn't like before she refills her hand?
        - Can Aloy dump her hand at the start of her turn to look for fire arrows?
        - Prior to drawing, it is permitted to throw the cards that do not please me?
        - May I bin as many unwanted cards from my hand as I like and then draw?
        - don't like my cards, can i toss them before drawing
        - Ahead of my draw, am I free to throw away whatever is in my hand?
        - My hand has no arrows in it at all. Can I ditch the lot before I draw?
        - My hand was all junk with no arrows. Can I throw it away at the start of my activation and draw new cards?
        - Can I ditch cards I don't want at the start of my turn and draw replacements?
        - Can I throw out cards I don't like before I draw back up?
        - My hand is all junk. May I dump it and draw five fresh ones?
      no-to:
        - Does it cost an action to discard and redraw?
        - Is there a limit on how many cards I may discard at the start of my turn?
        - Am I limited to dumping one card before I refill?
        - Do I have to give up my turn to exchange my hand?
        - If I ditch cards before drawing, must I ditch the whole hand?
        - Am I stuck with cards I can't use until I play them?
        - Is Sona limited to throwing away a single card before drawing?
      open:
        - How do I get rid of useless cards in my hand?
        - How many cards can I swap out at the start of my activation?
        - My hand is clogged with the wrong ammo. What can I do about it?
        - How many cards that I dislike may I throw out ahead of my draw?
      case:
        set: [aloy.at=b2, turn.active=aloy, aloy.hand=5, aloy.deck=10, aloy.discard=6]
        check: aloy discard 5
        answer: true
    discard-timing:
      says: >-
        A hunter's voluntary discard comes once, at the very start of her activation and before she draws. She cannot do
        it after seeing the new cards or after an action.
      yes-to:
        - Do I have to discard before I draw?
        - Is it too late to discard once I have taken an action?
        - Do I have to decide what to dump before seeing my new cards?
      no-to:
        - Can I draw first and then decide what to discard?
        - Can I discard and redraw twice in one turn?
        - Can I discard unwanted cards at the end of my turn?
        - Can I cycle my hand after moving?
        - I drew up to five and still have no ammunition. Can I now throw those cards away and draw again?
        - Can I keep dumping and redrawing until I find an arrow?
        - I already shot. Can I bin the rest of my hand now for fresh cards?
        - can i toss cards whenever i like during my go
        - Aloy has drawn and dislikes her new cards. Can she throw them away and draw again?
      open:
        - Do I discard first or draw first?
        - When may I voluntarily discard cards?
      case:
        set: [aloy.at=b2, turn.active=aloy, aloy.hand=5, aloy.deck=10, aloy.discard=6]
        after: [aloy sneak a2]
        check: aloy discard 1
        answer: false
    keeps-hand:
      says: >-
        A hunter keeps unplayed cards from turn to turn and never has to discard down, even if she starts her activation
        with more than her hand size.
      yes-to:
        - Can I keep cards in my hand for the next turn?
        - Can I hold more than five cards if an effect draws me extra?
        - Do unused cards stay in my hand?
        - Can I save an arrow in my hand for a later round?
        - do leftover cards carry over to my next go
        - An ability put me on seven cards. Do I get to hang on to them all?
        - Can Aloy hold on to a fire arrow until a later turn of the same fight?
      no-to:
        - Do I have to discard down to five?
        - Must I discard my hand at the end of my turn?
        - I start my activation with six cards. Do I lose one?
        - Do I lose the cards I didn't use when my go is over?
        - Do I have to throw away the extras if I am above the hand limit?
        - Is my whole hand dumped every round like in Dominion?
        - Must I get rid of at least one card before I draw?
        - Does Sona throw away her unplayed cards when her turn ends?
        - An effect left me holding seven cards. Do I have to discard down to five when my turn starts?
        - An effect left me holding seven cards when my turn starts. Do I have to go down to five?
        - Card effects left me holding seven cards. Do I have to throw two away?
      open:
        - What happens if I have more cards than my hand limit?
        - What happens to cards I did not play this turn?
        - Do I keep or discard what is left in my hand after acting?
      case:
        set:
          [aloy.at=b2, turn.active=aloy, sona.at=f6, machine.at=c2, machine.alert=true, sona.hand=6, sona.deck=5,
           sona.discard=0]
        after: [aloy end, machine rest]
        query: value sona.hand
        answer: 6
    no-reshuffle:
      says: >-
        A hunter's discards are not reshuffled when her deck runs out, since the deck is her health. She has to craft to
        get cards back, and faints if she can draw none as her turn begins.
      sources: ["base/Fainting; Action Decks; Craft"]
      yes-to:
        - Does my discard pile stay where it is when my deck runs out?
        - Do I need to craft to refill an empty deck?
        - Is crafting the way to get my discards back into an empty draw pile?
        - there is no automatic reshuffle of my discards, right?
        - My draw pile is gone. Do my used cards just stay in the discard?
      no-to:
        - Do I reshuffle my discard pile when my deck is empty?
        - When my action deck runs out, do I shuffle the discards into a new draw pile?
        - Does my deck recycle automatically like in a deck builder?
        - Can I shuffle my discards back in for free at the end of my turn?
        - I need three cards but my draw pile has one. Do I shuffle my discards to get the rest?
        - Can I flip my discard pile over and keep drawing?
        - deck empty, do i just reshuffle
        - Do my used cards become a fresh deck once I have been through them all?
        - Does my hunter get a free reshuffle when the draw pile is exhausted?
        - Sona's deck has run out in the middle of the Deathbringer fight. Does she shuffle her discards?
        - When my draw pile runs out, I just shuffle my discards like in any deck builder, right?
        - When my action deck runs out I just reshuffle the discards like in any deck builder, right?
        - Does my discard pile get reshuffled automatically when my deck runs out?
        - My draw pile ran out. I just reshuffle the discards like in any deckbuilder, right?
      open:
        - What happens when my action deck runs out of cards?
        - When do I reshuffle my action deck?
        - I have burned through my entire draw pile. Now what?
        - What do I do if there aren't enough cards left to fill my hand?
      rests-on: [action.craft, damage.faint]
      case:
        set:
          [aloy.at=b2, turn.active=aloy, sona.at=f6, machine.at=c2, machine.alert=true, sona.hand=3, sona.deck=1,
           sona.discard=9]
        after: [aloy end, machine rest]
        query: value sona.discard
        answer: 9
turn.two-actions:
  rule: An activation holds up to two actions, and either may be skipped.
  source: base/Hunter Activation Step
  says:
    spent: Her actions are used up.
    ends: "{0} ends her activation."
  points:
    overview:
      open:
        - How do actions work?
        - What are the rules for a hunter's activation?
        - How does the hunter activation step go?
        - Can someone explain how a player spends their go?
        - how does the action economy work
        - What is the rule about taking two actions?
    two:
      says: A hunter takes up to two actions in her activation, and moving counts as one of them.
      yes-to:
        - Do I get two actions per turn?
        - Does moving use up one of my actions?
        - Can I move and attack in the same turn?
        - Does each player get to do two things on their go?
        - Is walking one of my two actions?
        - Can I run and shoot on the same go?
        - 2 actions each, right?
        - Can I sneak into the grass and craft in one activation?
        - Can Sona sprint and then shoot a cultist in one turn?
      no-to:
        - Can I take three actions in one turn?
        - Do I get a free move in addition to my two actions?
        - Can I move, shoot and then craft in one activation?
        - Is a hunter limited to a single action?
        - Is movement free on top of my actions?
        - Can I sprint, fire my bow and stab with my spear all in one go?
        - I have sneaked and shot a Watcher. Do I get a third action?
        - Do I have to choose between moving and attacking each turn?
        - Can I keep taking actions as long as I have cards?
        - Can Aloy move, shoot the Deathbringer and spear it with three actions?
      open:
        - How many actions do I get?
        - How many things can a hunter do in one turn?
        - how many action points per go
        - Is it two actions or three for each hunter?
        - How many actions does Aloy get on her turn?
        - How many things can my hunter do on a turn?
        - How many things can I do on my go?
      case:
        set: [aloy.at=b2, turn.active=aloy, machine.at=c2, machine.alert=true]
        query: actions-left
        answer: 2
    choices:
      says: >-
        A hunter's actions are sprint, sneak, craft, distract, ranged attack and melee attack. On a machine corpse she
        may also spend one to loot it.
      sources: ["base/Hunter Activation Step; Machine Corpse"]
      open:
        - What actions can I take on my turn?
        - What are the available actions?
        - What can a hunter do during her activation?
        - What are my options each turn?
        - Which six actions are there?
        - What is my guy actually allowed to do on his go?
        - list of hunter actions
        - Apart from moving and attacking, what else can I spend an action on?
        - What can Sona do on her turn?
      rests-on: [terrain.corpse]
      case:
        set: [aloy.at=b2, turn.active=aloy]
        check: aloy craft
        answer: true
    may-skip:
      says: A hunter may skip one action or both. Unused actions are lost, and the enemy step still follows.
      yes-to:
        - Can I pass my turn?
        - Can I take only one action?
        - May I just stay hidden and do nothing?
        - Do the machines still activate if I pass?
        - Can I wait for the patrol to come closer without acting?
        - Can I just stand still and let my go pass?
        - I am in a good bush and the Strider is walking my way. Can I sit tight this turn?
        - Can I end my turn early after a single action?
        - ok to forfeit my second action?
        - Do the robots still patrol if I do nothing at all?
        - Can Aloy do nothing and let the cultists come to her?
        - Can I skip my actions and just sit in the grass?
        - If I pass without doing anything, do the machines still activate?
        - I'm happy hiding where I am. Am I allowed to just do nothing?
      no-to:
        - Do I have to use both actions?
        - Must I move on my turn?
        - Can I save an unused action for the next turn?
        - Am I forced to attack every turn?
        - Am I obliged to do something on my go?
        - Can I bank an action and take three next time?
        - Does passing stop the machines from moving?
        - do leftover actions roll over
        - Is the second action compulsory?
        - Is Sona obliged to use her second action?
        - Do I have to use both of my actions?
        - If I only use one action, does the spare carry over to next round?
      open:
        - What happens if I skip my actions?
      case:
        set: [aloy.at=b2, turn.active=aloy, machine.at=c2, machine.alert=true]
        check: aloy end
        answer: true
    any-order:
      says: A hunter takes her two actions in whichever order she likes, finishing one before she starts the other.
      yes-to:
        - Can I attack first and then move?
        - Can I shoot and then run away?
        - Can I take my actions in any order?
        - May I sprint up to a machine and then hit it?
        - Can I fire an arrow and leg it afterwards?
        - Can I craft first and sneak second?
        - is hit and run allowed
        - Can Aloy shoot the Corruptor first and move away after?
        - Is it allowed to fire my bow and then walk off?
        - Can Sona attack a cultist and afterwards step back into the grass?
        - I can first shoot the arrow and after go away?
        - shoot then walk away, is that order ok
        - Can Sona spear a Corruptor and then sprint away?
        - Can I attack first and move afterwards?
      no-to:
        - Do I have to move before I attack?
        - Does attacking end my turn?
        - Can I split my sprint, moving one square before the attack and one after?
        - Can I shoot in the middle of a sprint?
        - Is it too late to move once I have attacked?
        - Can I run one space, shoot, and then run the other space?
        - Does Aloy have to do her moving before she shoots?
        - Can I run one square, shoot, and then finish the second square of my run?
      open:
        - Which comes first, moving or attacking?
        - Must movement come before attacking, or can I shoot and then run?
      case:
        set:
          [aloy.at=b2, turn.active=aloy, aloy.weapon_range=2, aloy.ammo=true, machine.at=c2, machine.hp=9,
           machine.armour=1, machine.alert=true]
        after: [aloy shoot machine rolled 2]
        check: aloy sprint a2 a3
        answer: true
    two-action-weapon:
      says: >-
        An attack normally takes one action, but a weapon may say otherwise: the Sharpshot Bow pictured in the rulebook
        takes both.
      sources: ["base/Components; Hunter Activation Step"]
      yes-to:
        - Does the Sharpshot Bow use both of my actions?
        - Can a weapon cost two actions to fire?
      no-to:
        - Can I move and fire the Sharpshot Bow with my two actions?
        - Does a normal attack take both actions?
      open:
        - How many actions does the Sharpshot Bow cost?
        - How many actions does an attack take?
      untested: the referee does not read the text of weapons
turn.once:
  rule: Each type of action can be taken only once in an activation.
  source: base/Hunter Activation Step
  says:
    repeated: "{0} has taken the {1} action already."
  points:
    overview:
      open:
        - What is the once per activation restriction?
        - Which actions can be repeated?
        - What are the limits on repeating actions?
        - What does it mean that my two actions must be different?
        - Which pairs of actions can I combine in one go?
        - how does the no duplicate actions rule work
        - What action combos are legal in a single activation?
    no-repeat:
      says: >-
        A hunter takes each type of action once at most in an activation, unless an ability says otherwise, so she
        cannot sprint, sneak or distract twice. She may, though, spend both actions on one larger craft.
      sources: ["base/Hunter Activation Step; Craft"]
      yes-to:
        - Do my two actions have to be different?
        - Is each action limited to once per turn?
        - Can I repeat an action on my next turn?
        - Must I pick two separate kinds of action each go?
        - I can't sprint two times in one go, right?
        - I sprinted last turn. Can I sprint again this turn?
        - Is there a limit of one sneak per activation?
      no-to:
        - Can I do the same action twice?
        - Can I sprint twice in one turn?
        - Can I sneak twice to move two squares quietly?
        - Can I distract two machines in one activation?
        - May a hunter repeat an action?
        - The machine is four squares off. Can I spend both actions on sprinting to reach it?
        - Can I double sprint?
        - sneak + sneak allowed?
        - Can I run and then run again to catch a fleeing Grazer?
        - Can I throw two rocks on the same go?
        - I crept one square with my first action. Can I creep another with my second?
        - Can I spend both actions on the same thing, like distracting?
        - Are you allowed to double up on an action?
        - Can I take the sprint action back to back in one activation?
        - Can Sona sprint twice to get away from the Deathbringer?
        - It is permitted to do two times the same action?
        - Can Aloy sneak twice to creep up on a cultist?
        - Can I sprint twice to cover four squares?
        - can i sprint twice
      open:
        - How many times can I use the same action in a turn?
      rests-on: [action.craft]
      case:
        set: [aloy.at=b2, turn.active=aloy]
        after: [aloy sneak a2]
        check: aloy sneak a3
        answer: false
    one-attack-of-a-kind:
      says: >-
        A hunter makes one ranged attack and one melee attack at most in an activation, whatever weapons or targets she
        has, unless an ability allows more.
      yes-to:
        - Am I limited to one shot per turn?
        - Is melee restricted to once per activation?
        - Do I only get to fire my bow once each go?
        - I can't shoot two times in one activation, right?
        - Is there a limit of one ranged attack even if I carry two bows?
        - only one spear swing per go?
      no-to:
        - Can I shoot twice in one turn?
        - Can I make two ranged attacks if I use two different weapons?
        - Can I fire my bow and then my sling in the same activation?
        - Can I make two melee attacks with my spear?
        - Can I use both actions to shoot at different machines?
        - I have two arrows in hand. Can I fire one with each action?
        - Can I stand still and shoot again instead of moving?
        - My first arrow missed the Watcher. Can I use my second action to take another shot?
        - Can I stab the same robot twice on my go?
        - double ranged attack allowed?
        - Does having a second ranged weapon give me a second shot?
        - I killed a Strider with my bow. Can I now shoot the one behind it too?
        - Can I swing my hammer with both actions?
        - Can I attack twice with the same weapon?
        - Can Aloy fire two arrows at the Deathbringer in one turn?
        - Can Sona spear two cultists with her two actions?
        - I had two arrows in hand and a Watcher in range. Can I just use both my actions to shoot the bow twice?
        - I have two different bows equipped. Can I shoot once with each in the same turn?
        - Can I shoot my bow twice in a row?
        - Could I loose two arrows in one turn if I don't move at all?
        - I own a bow and a sling. Does firing each once get round the no-repeats rule?
      open:
        - How many arrows can I fire in a turn?
        - How many times may I use my bow in one go?
      case:
        set:
          [aloy.at=b2, turn.active=aloy, aloy.weapon_range=2, aloy.ammo=true, machine.at=c2, machine.hp=9,
           machine.armour=1, machine.alert=true]
        after: [aloy melee machine rolled 2]
        check: aloy melee machine
        answer: false
    ranged-and-melee:
      says: >-
        Ranged attack and melee attack are different actions, so a hunter may make one of each in an activation, on the
        same enemy or on two.
      yes-to:
        - Can I make a ranged attack and a melee attack in the same turn?
        - Can I shoot a machine and then hit it with my spear?
        - Can I attack twice if one is melee and one is ranged?
        - May I stab one machine and then fire at another?
        - Can I use my bow and my spear on the same go?
        - I put an arrow in the Scrapper next to me. Can I finish it off with a stab?
        - melee then ranged same activation ok?
        - Can both of my actions be attacks if one is a shot and one is a swing?
        - Shooting and close combat are separate actions, right?
        - Can I whack a machine and then shoot it point blank with my other action?
        - Can I still melee after I have fired this turn?
        - Can Aloy shoot one cultist and spear another in the same turn?
        - Can Sona use bow and spear on the Corruptor in one go?
        - I shot a Watcher with my bow and it survived. Can I follow up with my spear as my second action?
        - Can I fire my bow and then hit it with the spear in the same turn?
        - Can I do a ranged attack and then a melee attack on the same machine in one go?
        - Can I fire an arrow and then stab with the spear on the same turn?
      no-to:
        - Do melee and ranged count as the same action type?
        - Am I limited to one attack of any kind per turn?
        - Does firing my bow stop me from using my spear that turn?
        - Do I have to choose between shooting and melee each go?
        - If I shoot and stab in one turn, must both be at the same target?
      open:
        - How can I attack twice in one activation?
        - How many attacks can a hunter make in a turn?
      case:
        set:
          [aloy.at=b2, turn.active=aloy, aloy.weapon_range=2, aloy.ammo=true, machine.at=c2, machine.hp=9,
           machine.armour=1, machine.alert=true]
        after: [aloy shoot machine rolled 2]
        check: aloy melee machine
        answer: true
    sprint-and-sneak:
      says: >-
        Sprint and sneak are different actions, so a hunter may take both in one activation, in either order, and move
        three squares in all.
      sources: ["base/Hunter Activation Step; Sprint; Sneak"]
      yes-to:
        - Can I sprint and sneak in the same turn?
        - Can I use both actions to move?
        - Can I move three squares in one activation?
        - May I sneak away from a machine and then sprint?
        - Can I run two spaces and then creep one more?
        - sneak + sprint for 3 spaces, legal?
        - The grass is three squares from me. Can I sprint and then sneak to get there this turn?
        - Can I move twice if one is a run and the other is a sneak?
        - Can I still sneak after I have sprinted?
        - Can Aloy sprint and then sneak on dry land to get three squares from the boss?
        - Can I sneak and sprint in the same activation?
        - Can I sneak and sprint in the same activation to go three squares?
        - Can I sprint and sneak in the same activation to go three squares?
        - Can I do the run and the creep together to go three squares?
      no-to:
        - Do sneak and sprint count as the same action?
        - Can I move four squares with my two actions?
        - Does sprinting stop me from sneaking on the same go?
        - Am I limited to one movement action per turn?
        - Do I have to sneak before I sprint if I do both?
      open:
        - How far can a hunter move in one turn?
        - What is the maximum movement per activation?
        - What is the furthest my guy can travel if he does nothing but move?
        - How many spaces can I cover using both actions?
      case:
        set: [aloy.at=b2, turn.active=aloy]
        after: [aloy sprint b3 b4]
        check: aloy sneak b5
        answer: true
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
  points:
    overview:
      open:
        - What is a free action?
        - How do free actions work?
        - What does it mean when a card gives me a free action?
        - My skill says I may do something as a free action, what is that?
        - free action rules?
        - Where do free actions come from?
    extra:
      says: A free action from an ability is taken on top of a hunter's two actions, and uses up neither.
      yes-to:
        - Can I take a free action and still do two normal actions?
        - Can I use a free sneak after spending both actions?
        - Is a free attack in addition to my two actions?
        - My card gives me a free sneak. Do I still have both my regular actions?
        - Can a free action make it three things in one go?
        - Aloy's card gives her a free sneak. Does she keep her two actions?
      no-to:
        - Does a free action count towards my two actions?
        - Does a free sprint from a card use up an action?
        - Do I lose one of my actions by taking a free craft?
        - Does a bonus action from a skill eat one of my two?
        - Do I need an action left over to take a free one?
        - Do free actions eat one of my two for the turn?
      open:
        - How many actions do I have left after a free one?
      case:
        set: [aloy.at=b2, turn.active=aloy, machine.at=c2, machine.alert=true]
        after: [aloy sneak a2 free]
        query: actions-left
        answer: 2
    no-repeat:
      says: >-
        A free action still counts as that type of action for the once-per-activation limit, so it cannot repeat one
        unless the ability says that it may.
      yes-to:
        - Does the once per turn limit apply to free actions?
        - Does a free sprint stop me from sprinting normally that turn?
        - Does a free shot use up my one ranged attack for the activation?
        - Does a free action have to be different from my other two?
        - A free sneak still counts as my sneak for the turn, right?
      no-to:
        - I already sprinted. Can I use a free sprint from a card as well?
        - Can a free action repeat an action I have already taken?
        - Can I make a free ranged attack and a normal ranged attack in one activation?
        - Do free actions ignore the rule against doing the same action twice?
        - Can I sneak normally after a free sneak?
        - Can I sneak twice if one of them is free?
        - I have shot already and a skill grants a free ranged attack, with no mention of repeats. Can I fire again?
        - Does being free let me get round the no duplicates rule?
        - free melee plus regular melee in one go?
        - Can I still take my normal craft after a free craft?
        - A card gave me a free sprint and I've already sprinted this turn. Can I take it?
        - A card gives me a free sprint but I've already sprinted this turn. Can I use it?
        - I have a card that gives me a free shot and I've already fired this turn. Can I fire again with it?
      open:
        - What if a card gives me a free action that I have already used this turn?
      rests-on: [turn.once]
      case:
        set: [aloy.at=b2, turn.active=aloy, machine.at=c2, machine.alert=true]
        after: [aloy sneak a2]
        check: aloy sneak a3 free
        answer: false
action.sprint:
  rule: A sprint enters one or two squares, each adjacent to the last. Diagonals count, and it may turn.
  source: base/Sprint
  says:
    too-far: "This path enters {0} squares."
    not-adjacent: "{1} is not adjacent to {0}. Name each square entered."
    sprints: "{0} sprints to {1}."
  points:
    overview:
      open:
        - How does sprinting work?
        - What does the sprint action do?
        - What are the rules for running?
        - Can someone explain the run action to me?
        - What happens when my hunter sprints?
        - sprint rules?
    distance:
      says: A sprint moves a hunter up to two squares, so she may stop after one.
      yes-to:
        - Can I sprint just one square?
        - Does a sprint move me two spaces?
        - May I stop a sprint early?
        - Is a run up to two spaces?
        - Can I dash a single space instead of two?
      no-to:
        - Do I have to move the full two squares when I sprint?
        - Can I sprint three squares?
        - Do I roll dice to see how far I run?
        - Must I use all of my sprint movement?
        - Is there a movement die for hunters?
      open:
        - How far can I sprint?
        - How many spaces does running move me?
        - How much movement does the sprint action give?
        - how many squares is a dash
        - How many squares can Sona run?
      case:
        set: [aloy.at=b2, turn.active=aloy]
        check: aloy sprint b3
        answer: true
    direction:
      says: A sprint may go in any direction, diagonals included, and may change direction between its two squares.
      sources: ["base/Sprint; Encounter Tiles"]
      yes-to:
        - Can I sprint diagonally?
        - Can I change direction during a sprint?
        - Can I run one square straight and one diagonal?
        - May I turn a corner while running?
        - Can I zigzag when I run?
        - can both steps of a dash be diagonal
        - Can Sona run diagonally?
      no-to:
        - Does a sprint have to be in a straight line?
        - Is sprinting limited to orthogonal moves?
        - Must I keep going the same way for both spaces of a run?
      open:
        - Which directions can I sprint in?
      case:
        set: [aloy.at=b2, turn.active=aloy]
        check: aloy sprint b3 c4
        answer: true
    versus-sneak:
      says: >-
        A sprint covers up to two squares but alerts the enemies beside its path, while a sneak covers one square and
        alerts nobody by itself.
      sources: ["base/Sprint; Sneak"]
      open:
        - What is the difference between sneak and sprint?
        - Why would I sneak instead of sprinting?
        - How do hunters move?
        - What are the ways to move my hunter?
        - Should I run or creep up to a machine?
        - whats the point of sneaking when sprint goes further
        - Why would I ever tiptoe one square when I can run two?
      rests-on: [action.sneak, alert.sprint]
      case:
        set: [aloy.at=b2, turn.active=aloy, machine.at=c2]
        after: [aloy sprint b3]
        query: value machine.alert
        answer: true
    leaving-an-enemy:
      says: >-
        A hunter may move out of an enemy's square or past it freely. Nothing holds her there, and the enemy gets no
        parting attack.
      sources: ["base/Sprint; Encounter Tiles"]
      yes-to:
        - Can I run away from a machine in my square?
        - Can I leave a space that has an enemy in it?
        - Can I sprint through a square with a machine?
        - Can I disengage from melee for free?
        - A Scrapper is on top of me when my go starts. Can I just leg it?
        - Can I walk out of close combat without being hit?
        - Can Aloy just run out of a Corruptor's square?
      no-to:
        - Are there attacks of opportunity?
        - Does a machine get a free hit when I move away from it?
        - Am I locked in combat when an enemy shares my square?
        - Do machines block my movement?
        - Is my guy stuck there until the robot in his space is dead?
        - Do I have to roll to break away from a machine?
        - Do I take damage for retreating from an enemy?
        - Does a cultist get a free swing when Sona walks away from him?
      open:
        - What happens when I move out of a machine's square?
      case:
        set: [aloy.at=b2, turn.active=aloy, machine.at=b2, machine.alert=true]
        check: aloy sprint b3 b4
        answer: true
    no-parting-blow:
      says: >-
        A hunter gets no free attack when an enemy leaves her square or moves past her, and cannot stop it from going.
        Only a card or ability could give her one.
      sources: ["base/Actions; 2. The Enemy Step"]
      yes-to:
        - Can a machine just walk out of melee with me unharmed?
      no-to:
        - Do I get a free swing when a machine leaves my space?
        - Do hunters get attacks of opportunity on machines running past?
        - Does standing in a machine's space pin it there?
      open:
        - What can I do when a machine I'm fighting moves out of my space?
      untested: No move offers such an attack, so there is nothing to refuse.
action.sneak:
  rule: A sneak moves one square, straight or diagonally, and alerts nobody by itself.
  source: base/Sneak
  says:
    not-adjacent: "{1} is not one step from {0}."
    sneaks: "{0} sneaks to {1}."
  points:
    overview:
      open:
        - How does sneaking work?
        - What does the sneak action do?
        - What are the rules for moving stealthily?
        - Can someone explain creeping around to me?
        - What is the sneak move good for?
        - sneak rules?
    one-square:
      says: A sneak moves a hunter one square in any direction, diagonals included.
      sources: ["base/Sneak; Encounter Tiles"]
      yes-to:
        - Can I sneak diagonally?
        - Is a sneak only one space?
        - Can I sneak in any direction?
        - Does creeping move my guy just a single space?
        - Can I tiptoe to a square that only touches mine at the corner?
        - sneak is 1 space, right?
        - Can Sona sneak to a diagonal square?
      no-to:
        - Can I sneak two squares?
        - Does sneaking have to be orthogonal?
        - Do I have to roll to sneak?
        - Can I sneak further than one space if I stay in the grass?
        - Do I need to pass a stealth test to sneak?
        - Does a sneak go as far as a sprint?
      open:
        - How far can I sneak?
        - How many spaces is a sneak move?
        - What distance can I creep with one action?
        - Is sneaking one space or two?
        - how many squares do i get when moving quietly
        - How far does Aloy go with one sneak?
      case:
        set: [aloy.at=b2, turn.active=aloy]
        check: aloy sneak c3
        answer: true
    quiet:
      says: >-
        A sneak alerts nobody by itself. An enemy still notices the hunter if she is on its square, or beside it and out
        of tall grass, when the enemy step begins.
      sources: ["base/Alert And Non-Alert Enemies; Sneak"]
      yes-to:
        - Can I sneak next to a machine and attack it before it notices me?
        - Can I creep up on an enemy and hit it while it is still unaware?
        - Is sneaking silent?
        - Can I tiptoe past a Watcher without it hearing me move?
        - I start beside a Strider that hasn't seen me. Can I creep off without waking it?
        - Can I sneak up in the open and stab a robot before it turns alert?
        - the sneak move itself never triggers an alert, right?
        - Can Sona creep up to an unaware cultist and stab him in the same turn?
      no-to:
        - Does sneaking alert machines?
        - Does a machine become alert the moment I sneak adjacent to it?
        - Does sneaking away from an adjacent machine wake it up?
        - Does sneaking into a machine's square alert it immediately?
        - Do robots hear me when I creep?
        - Does a sneak make noise like a sprint does?
        - I sneak beside a Grazer with my first action. Is it alerted before my second?
        - Do I put an alert token on straight away when I sneak up to a machine?
        - Does a cultist hear Aloy the moment she sneaks up beside him?
        - If I sneak up next to a machine and sneak is my first action, is it alert before I make my attack?
      open:
        - What happens when I sneak beside a non-alert enemy?
      rests-on: [alert.nearby]
      case:
        set: [aloy.at=a2, turn.active=aloy, machine.at=c2]
        after: [aloy sneak b2]
        query: value machine.alert
        answer: false
    anywhere:
      says: >-
        A hunter may sneak from and to any square on the tiles, whether or not it has tall grass, and whether or not the
        enemies are alert.
      yes-to:
        - Can I still sneak when the machines are alert?
        - Can I sneak in the open?
        - May I use sneak after I have been spotted?
        - Can I creep across bare ground with no grass?
        - The whole herd is after me. Is the sneak action still available?
        - Can Aloy still sneak once the Deathbringer is alert?
      no-to:
        - Do I need to be in tall grass to sneak?
        - Is sneak only allowed while enemies are unaware of me?
        - Does a sneak have to end in a bush?
        - Do I lose the sneak action once the robots have seen me?
      open:
        - When am I allowed to sneak?
      case:
        set: [aloy.at=b2, turn.active=aloy, machine.at=c2, machine.alert=true]
        check: aloy sneak a2
        answer: true
action.craft:
  rule: Crafting returns the bottom three discards to the deck, or six if it takes both actions.
  source: base/Craft
  says:
    needs-both: She has used an action already.
    recovers: "{0} crafts, and returns {1:card/cards} to her deck."
    crafts: "{0} crafts, and returns up to {1} cards to her deck."
  points:
    overview:
      open:
        - How does crafting work?
        - What does the craft action do?
        - What is crafting for?
        - Can someone explain the craft action like I'm five?
        - What actually happens when my hunter crafts?
        - Why would I ever spend an action on crafting?
        - craft rules?
        - I don't get crafting, what am I making?
        - How do I carry out a craft step by step?
        - What does Aloy get from crafting?
    bottom-three:
      says: >-
        Crafting takes the bottom three cards of a hunter's discard pile, which are the oldest. She does not pick them.
      yes-to:
        - Do I take the bottom three cards of my discard pile when crafting?
        - Does crafting return the oldest discards first?
        - Does the order of my discard pile matter?
        - Does one craft give me back three cards?
        - Do I get back the cards that I discarded earliest when I craft?
        - Do I have to keep my discards in order for crafting?
        - craft pulls from underneath the discard pile, right?
      no-to:
        - Can I choose which cards to get back when I craft?
        - Do I craft the top three cards of the discard pile?
        - Can I search my discards for the arrows I want to craft?
        - Are the crafted cards picked at random?
        - Can I cherry-pick my best three cards when crafting?
        - Do I craft back the cards I most recently used?
        - My fire arrow is on top of a big discard pile. Can I craft that one specifically?
        - Do I shuffle my discards before taking three for a craft?
        - Does one craft return my entire discard pile?
        - Does crafting only bring back ammo cards?
        - Can Aloy pick her fire arrows out of the discards when she crafts?
        - When I craft, do I get to choose which cards come back?
        - When I craft, do I get to choose which cards come back from my discard pile?
        - Do I get to choose which cards come back when I craft?
        - When I get cards back from my used pile, can I pick the ones I want?
      open:
        - Which cards come back when I craft?
        - How many cards does a craft action recover?
        - Do I craft from the top or the bottom of my discards?
        - Is it the oldest or the newest three that I craft?
        - how many cards do i get back for one craft
        - Does the order of my discard pile matter, or may I rearrange it?
      case:
        set: [aloy.at=b2, turn.active=aloy, aloy.hand=5, aloy.deck=10, aloy.discard=6]
        after: [aloy craft]
        query: value aloy.discard
        answer: 3
    into-the-deck:
      says: Crafted cards are shuffled into the hunter's draw deck, and do not go to her hand.
      yes-to:
        - Do I shuffle my deck after crafting?
        - Do crafted cards go back into my draw pile?
        - Are the three recovered cards shuffled in with the rest of my deck?
        - Do I have to shuffle the whole draw pile each time I craft?
        - Do I have to wait to draw the cards I just crafted?
        - crafted stuff gets mixed into the deck, right?
        - The three recuperated cards, I mix them in my pile?
      no-to:
        - Do crafted cards go into my hand?
        - Can I craft arrows and shoot those same cards straight away?
        - Do I put crafted cards on the bottom of my deck without shuffling?
        - Do I draw cards after I craft?
        - Can I pick up the three crafted cards and hold them?
        - Can I put the cards I craft on top of my draw pile?
        - I have no arrows in hand. If I craft first, do I get one to fire with my second action?
        - Does crafting refill my hand?
        - Can I use what I crafted right away?
        - Do the cards that Sona crafts go to her hand?
        - Crafted cards go straight into my hand, right?
      open:
        - Where do the cards go when I craft?
        - Do crafted cards go to my hand or my deck?
        - What do I do with the three cards after taking them out of the discard?
        - Do crafted cards go into my hand or my deck?
        - Do crafted cards go to my hand or into my deck?
      case:
        set: [aloy.at=b2, turn.active=aloy, aloy.hand=5, aloy.deck=10, aloy.discard=6]
        after: [aloy craft]
        query: value aloy.deck
        answer: 13
    both-actions:
      says: A hunter may spend both of her actions on crafting, and then returns six cards to her deck instead of three.
      yes-to:
        - Can I use both actions to craft?
        - Can I get six cards back by crafting?
        - Is a double craft allowed?
        - Can I spend my entire go crafting?
        - craft + craft for 6 cards?
        - I am nearly dead. Can I craft with my first action and again with my second?
        - Is crafting an exception to the rule against repeating an action?
        - Two crafts bring back six cards, right?
        - Do I have to give up both actions to recover six?
        - Can I do a big craft instead of moving and attacking?
        - Can Sona spend her whole turn crafting for six cards?
        - I'm nearly out of cards and nothing is close to me. Can I spend my whole turn crafting to get six back?
        - >-
          I was down to two cards in my deck and getting nervous. Can I spend my whole turn crafting to get six back?
        - Can I use both my actions on crafting to get six cards back?
      no-to:
        - Can I craft six cards and still move?
        - Is crafting capped at three cards per turn?
        - Can I recover six cards with a single action?
        - Can I shoot and then do the six card craft?
        - Am I only allowed to spend one action on crafting each go?
        - Does a double craft return my whole discard pile however big it is?
        - Does the no repeats rule stop me crafting with both actions?
      open:
        - How many cards do I recover if I spend my whole turn crafting?
        - What is the most I can craft in one activation?
        - Is a double craft three cards or six?
        - what do i get for crafting with both actions
        - Is crafting twice in a turn legal, given that actions can't be repeated?
      case:
        set:
          [aloy.at=b2, turn.active=aloy, aloy.hand=5, aloy.deck=10, aloy.discard=6, machine.at=c2, machine.alert=true]
        after: [aloy craft twice]
        query: value aloy.deck
        answer: 16
    heals:
      says: >-
        Crafting is how a hunter heals and restocks during an encounter: her deck is her health and her ammunition, and
        crafting puts discards back in it.
      sources: ["base/Craft; Hunters And Suffering Damage"]
      yes-to:
        - Can I heal during an encounter?
        - Does crafting restore health?
        - Can I get back cards I lost to damage?
        - Can I recover spent arrows?
        - Is there a way to regain life in a fight?
        - Is crafting basically healing?
        - A Sawtooth chewed through half my deck. Can I patch myself up mid fight?
        - Can I restock my quiver during a hunt?
        - Can damage I have taken be undone by crafting?
        - Can Sona heal during the Deathbringer fight?
      no-to:
        - Are cards lost to damage gone for the whole encounter?
        - Is used ammo gone for good?
        - Do I need a potion to get any health back?
        - Do I have to wait for the campfire to recover lost health?
      open:
        - How do I heal?
        - How do I get more ammo?
        - How do I get cards back from my discard pile?
        - How does a hunter recover health?
        - My guy is almost dead, how do I get hit points back?
        - how do i reload
        - I have fired all my arrows. How do I make more?
        - How does Aloy get her health back in the middle of a story card?
        - I thought crafting would let me build a new weapon. What does it actually do?
      rests-on: [damage.discard]
      case:
        set:
          [aloy.at=b2, turn.active=aloy, aloy.hand=5, aloy.deck=10, aloy.discard=6, machine.at=c2, machine.hp=9,
           machine.armour=1, machine.alert=true]
        after: [aloy craft]
        query: value aloy.deck
        answer: 13
    no-cost:
      says: Crafting costs only the action. It needs no resources and no roll.
      yes-to:
        - Can I craft with no salvage cards?
        - Is an action the only cost of crafting?
        - Can I make arrows without paying any materials?
      no-to:
        - Do I need resources to craft?
        - Does crafting arrows cost metal shards?
        - Do I have to spend salvage for the craft action?
        - Do I roll dice to craft?
        - In the video game you need wire and wood to make arrows. Do I pay materials to craft here?
        - Does the craft action use up my loot?
        - Do I need ingredients or a recipe to craft?
        - Can a craft action fail?
        - Does Aloy spend her salvage to craft arrows?
        - Do I have to pay wire or shards to use the craft action?
      open:
        - What does it cost to craft?
      case:
        set: [aloy.at=b2, turn.active=aloy, aloy.hand=5, aloy.deck=10, aloy.discard=6, aloy.salvage_drawn=0]
        check: aloy craft
        answer: true
    near-enemies:
      says: >-
        A hunter may craft on any dry square, even with an alert enemy on it or beside it, and crafting alerts nobody.
      yes-to:
        - Can I craft while a machine is in my square?
        - Can I craft in the middle of combat?
        - Can I craft next to an alert enemy?
        - A Scrapper is right in my face. Am I allowed to craft anyway?
        - Can I craft in the bushes without giving myself away?
        - Can Aloy craft on dry land with a cultist in her square?
        - Can Sona craft while she is under the Deathbringer on dry ground?
        - Can I craft with a Sawtooth standing right on top of me?
      no-to:
        - Does crafting alert machines?
        - Do I have to be hidden in tall grass to craft?
        - Is crafting only possible at the campfire?
        - Does an adjacent robot stop me from crafting?
        - Do I need to be out of danger to craft?
      open:
        - Where am I allowed to craft?
      rests-on: [water.sneak-only]
      case:
        set:
          [aloy.at=b2, turn.active=aloy, aloy.hand=5, aloy.deck=10, aloy.discard=6, machine.at=b2, machine.alert=true]
        check: aloy craft
        answer: true
    short-pile:
      says: >-
        With fewer than three discards, a hunter who crafts is taken to return all that she has. The rulebook does not
        cover this.
      open:
        - Can I craft with only two cards in my discard pile?
        - What if I have fewer than three discards when I craft?
        - Do I need at least three discarded cards to craft?
        - What happens if I double craft with fewer than six cards in the discard pile?
        - Can I craft with an empty discard pile?
      case:
        set: [aloy.at=b2, turn.active=aloy, aloy.hand=5, aloy.deck=10, aloy.discard=2]
        after: [aloy craft]
        query: value aloy.deck
        answer: 12
    own-pile-only:
      says: >-
        Crafting works only on the crafter's own discards and deck. It cannot heal another hunter, even one on her
        square.
      yes-to:
        - Is crafting only ever for my own deck?
      no-to:
        - Could I spend my craft to heal a teammate instead?
        - My partner is nearly out of cards. Can I craft for her?
        - If we share a square, can my craft put cards back in his deck?
      open:
        - Whose discards can I recover with a craft action?
      untested: The craft move names no other hunter, so there is nothing to refuse.
action.distract:
  rule: A distraction draws a non-alert enemy within two squares one step towards a square of her choice.
  source: base/Distract
  says:
    alert: "{0} is alert."
    too-far: "{0} is {1} squares away."
    unmoved: "{0} distracts {1}, which can get no closer."
    distracts: "{0} distracts {1}, which steps to {2}."
  points:
    overview:
      open:
        - How does distract work?
        - What does the distract action do?
        - How do I lure a machine?
        - What is the point of throwing a rock?
        - Can someone explain the rock throwing action?
        - What is distracting actually good for?
        - How do I bait a robot to where I want it?
        - distract rules?
        - How do I whistle a machine over like in the video game?
        - What are the steps for making a distraction?
        - How does Aloy lure a cultist away from his friends?
        - How does throwing a rock to distract a machine work?
    non-alert-only:
      says: Only a non-alert enemy can be distracted.
      yes-to:
        - Does the machine have to be non-alert for me to distract it?
        - Is distract useless once every enemy is alert?
        - Does rock throwing only work on robots that haven't seen us?
        - Is it too late to distract a machine once it is alerted?
        - I can't lure something that is already alert, right?
        - One Watcher is alert but the Strider is still patrolling. Can I distract the Strider?
        - Does an alert token stop a machine from being distracted?
        - Can I distract a machine that is still unaware?
        - Can Aloy distract a cultist who is not alert yet?
        - Does distract work on unaware cultists as well as on machines?
        - Can Sona lure a Corruptor that hasn't noticed us?
        - Must a cultist be unaware for Aloy to distract him?
      no-to:
        - Can I distract an alert machine?
        - Can I lure away an enemy that is already attacking my friend?
        - Does distract work on a machine with an alert token?
        - Can I throw a rock to pull an alerted robot off me?
        - A Watcher has already spotted us. Can I still use the distract action to move it?
        - Can I toss a stone to divert a robot that is chasing me?
        - I shot the Grazer with my first action. Can I distract it with my second?
        - distract on aggroed machine?
        - Does a distraction still work after the machine has noticed me?
        - Can I bait an angry Sawtooth into my trap with the distract action?
        - Can I use distract to make an alerted enemy lose interest?
        - Can Aloy distract a cultist who has already seen her?
        - cultist's already alerted, does the rock still work on him
        - Can Sona distract an alert Corruptor?
        - Can I throw a rock to turn the alert Deathbringer away from my partner?
        - It is possible to distract an enemy man who is already in alert?
        - Can a cultist with an alert token be distracted?
        - Can I throw a rock to distract a machine that's already alerted?
        - can i distract a machine thats already aggro
        - Can I throw a rock to distract a machine that's already alert?
        - Can I throw a rock to lure a robot that's already angry?
      open:
        - Which enemies can be distracted?
      case:
        set: [aloy.at=b2, turn.active=aloy, machine.at=c2, machine.alert=true]
        check: aloy distract machine d2
        answer: false
    reach:
      says: The distracted enemy must be within two squares of the hunter.
      yes-to:
        - Can I distract a machine two squares away?
        - Does the enemy have to be within 2 squares for a distraction?
        - Can I distract an adjacent machine?
        - Do I have to be close to a robot to distract it?
        - Is there a limit on how far off the machine I distract can be?
        - The Watcher is two spaces from me diagonally. Is it near enough to distract?
      no-to:
        - Can I distract a machine three squares away?
        - Can I distract any enemy on the board?
        - Does distract use my weapon's range?
        - Can I lure a robot from the other side of the map?
        - The Strider is four spaces off. Can I get its attention with a rock?
        - Do I have to be right next to a machine to distract it?
      open:
        - What is the range of distract?
        - How close do I need to be to lure an enemy?
        - how near must the robot be for distract
        - How close must Aloy be to a cultist to distract him?
      disputes: [distract-reach]
      case:
        set: [aloy.at=b2, turn.active=aloy, machine.at=e2]
        check: aloy distract machine d2
        answer: false
    target-square:
      says: >-
        The square that a distraction draws an enemy towards is taken to be any that the player likes. The rulebook's
        limit of two squares could also be read as covering that square.
      open:
        - Does the target square of a distraction have to be within two squares of me?
        - How far away can I throw the rock?
        - Where can the target square for distract be?
        - Does the 2 square limit apply to the machine, the target square or both?
        - Can I pick any square as the distraction point?
        - For the rock throw, is it the machine or the landing spot that has to be within two?
      disputes: [distract-reach]
      case:
        set: [aloy.at=b2, turn.active=aloy, machine.at=c2]
        check: aloy distract machine f2
        answer: true
    one-step:
      says: >-
        A distraction moves one enemy a single square towards the chosen square, at once, during the hunter's
        activation.
      yes-to:
        - Does a distracted machine move immediately?
        - Can I distract a machine off its patrol route?
        - Can I lure a machine towards me?
        - Does the robot only shift one space when I distract it?
        - Can I use a rock to pull one Strider a step away from the herd?
      no-to:
        - Does the distracted machine move all the way to the target square?
        - Does a distraction affect every machine nearby?
        - Does the machine wait until the enemy step to move to the distraction?
        - Does a lured machine move two squares?
        - Does one rock pull both Watchers in the square?
        - Does one rock draw a whole group of cultists?
      open:
        - How far does a distracted machine move?
        - How many enemies does one distraction move?
        - Where does the enemy go when I throw a rock?
        - How many spaces does a machine walk towards the noise?
        - How far does a cultist walk when Sona throws a rock?
      case:
        set: [aloy.at=b2, turn.active=aloy, machine.at=c2]
        after: [aloy distract machine d2]
        query: value machine.at
        answer: d2
    stays-calm:
      says: >-
        A distraction does not itself alert the enemy or cost it its activation. It still takes its step in the enemy
        step, along its route or back towards it.
      sources: ["base/Distract; Alert And Non-Alert Enemies; Activating Non-Alert Enemies"]
      yes-to:
        - Does a distracted machine stay non-alert?
        - Does a machine still move in the enemy step after I distract it?
        - Is the robot still unaware of me after I lure it?
        - Does a baited machine head back to its path afterwards?
      no-to:
        - Does distracting a machine alert it?
        - Does a distracted enemy skip its activation?
        - Does distract count as an attack?
        - Will the lured machine stay where I put it?
        - Does the noise of a thrown rock make the enemy alert?
        - Does throwing a stone blow my cover?
        - Does a distraction stop the machine from patrolling this turn?
        - Does a cultist become alert when Sona distracts him?
        - Does throwing a rock make the machine suspicious of me?
      open:
        - What does a machine do after being distracted?
      rests-on: [patrol.return]
      case:
        set: [aloy.at=b2, turn.active=aloy, machine.at=c2]
        after: [aloy distract machine d2]
        query: value machine.alert
        answer: false
    no-cost:
      says: >-
        A distraction costs one action and nothing else: no card, no resource and no roll.
      yes-to:
        - Does distract take an action?
        - Can I distract with an empty hand?
        - Does a distraction always succeed?
        - Can every hunter throw a rock without any item?
      no-to:
        - Do I need a card to distract?
        - Does distracting use ammo?
        - Do I roll to distract a machine?
        - Do I need a rock token or card to make a distraction?
        - Can the robot resist being distracted?
        - Does throwing a rock cost a card?
      open:
        - What does it cost to distract?
      case:
        set: [aloy.at=b2, turn.active=aloy, machine.at=c2, aloy.hand=0]
        check: aloy distract machine d2
        answer: true
