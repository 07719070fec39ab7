damage.discard:
  rule: Each point of damage costs a character one card, from her hand or the top of her deck as she likes.
  source: base/Hunters And Suffering Damage
  says:
    pays: "{0} discards {1} from her hand and {2} from her deck."
    nothing-owed: "{0} has no damage to pay."
    not-offered: "She cannot pay exactly {1} from her hand."
  points:
    overview:
      open:
        - How does a hunter take damage?
        - What happens when I get hurt?
        - How do I pay for damage?
        - I just got hit for 2. What do I actually do?
        - How are wounds handled for player characters?
        - taking damage how
        - What does suffer 1 damage mean for my guy?
        - How do injuries work for hunters?
        - A cultist hit Sona for 2. How does she take the damage?
    deck-is-health:
      says: >-
        A hunter has no hit points or wound tokens. Her action cards are her health, and each point of damage discards
        one of them.
      sources: ["base/Hunters And Suffering Damage; Action Decks"]
      yes-to:
        - Is my deck my health?
        - Do I discard one card per point of damage?
        - Does playing cards bring me closer to fainting?
        - Does a bigger deck mean more life?
        - Are my cards basically my life points?
        - Does every arrow that I fire effectively cost me health?
        - So 4 damage means four cards gone?
        - deck = hp, right?
        - Are Sona's cards her hit points?
      no-to:
        - Do hunters have hit points?
        - Do I put wound tokens on my hunter?
        - Is there a health track for players?
        - Do the damage counters go on my character when I am hit?
        - Is there a health dial or heart tokens for the heroes?
        - Do I need to write down my hunter's hit points separately?
      open:
        - How much health does a hunter have?
        - How do I track my hunter's HP?
        - How many cards do I lose for 3 damage?
        - I can't find a life total on my character card. Where is it?
        - How many hits can my guy take?
        - where is my hp
        - How much life does Aloy have?
        - Where is my hunter's health? I can't find hit points anywhere.
        - I can't find a health number anywhere on my character. Where's my life?
      case:
        set:
          [aloy.at=b2, turn.active=aloy, aloy.hand=5, aloy.deck=10, aloy.discard=6, machine.at=c2, machine.alert=true,
           turn.step=enemy]
        after: [machine attack aloy for 3, aloy evade 0]
        query: value aloy.discard
        answer: 9
    hand-or-deck:
      says: >-
        A hunter pays damage from her hand, from the top of her deck, or with any mix of the two, as she chooses. Only
        Bludgeon forces it from the hand.
      sources: ["base/Hunters And Suffering Damage", "nora/Bludgeon"]
      yes-to:
        - Can I split damage between my hand and my deck?
        - Can I take all the damage from my deck and keep my hand?
        - Can I discard from my hand to pay for damage?
        - Do I choose which cards from my hand to lose?
        - I take 3 damage. Can I discard one card from my hand and two from my deck?
        - A Watcher bit me for 2. Can I mill both off the top and hang on to my arrows?
        - Can I dump junk cards I'm holding to soak a hit?
        - Is it up to me where the discards for a wound come from?
        - can i mix hand and deck for damage
        - Can I take a whole hit from my hand without touching my draw pile?
        - The Sawtooth does 4 to me. Can I pay half from hand and half from the pile?
        - Can any type of card in my hand be thrown away to cover damage?
        - A cultist's ordinary attack hurts Aloy. Can she pay from her deck and keep her hand?
        - For a normal blow, I can choose between my hand and my pile?
        - Can Aloy split a cultist's plain hit between her hand and her deck?
        - I took 3 damage. Can I pay one from my hand and two off the top of my deck?
        - I took three damage but want to keep my hand. Can I pay it all from the top of my deck?
        - When I take 4 damage can I split it between my hand and the top of my deck?
      no-to:
        - Do I have to discard from my hand first when I take damage?
        - Must damage come off the deck?
        - Does all the damage have to come from the same place?
        - Are the hand cards lost to damage random?
        - Do I have to empty my draw pile before damage touches my hand?
        - Am I forced to lose the cards I'm holding when an ordinary attack hurts me?
        - Does another player pick which of my cards I lose to a hit?
        - Is damage only ever paid from the hand?
        - Must Sona use her hand first for a hit that has no Bludgeon?
      open:
        - Do I discard from my hand or my deck when damaged?
        - Who chooses which cards are lost to damage?
        - When I'm hit, do the cards come out of my hand or off my draw pile?
        - damage from hand or deck?
        - When I get hurt do the cards come out of my hand or off my pile?
      rests-on: [bludgeon.hand-first]
      case:
        set:
          [aloy.at=b2, turn.active=aloy, aloy.hand=5, aloy.deck=10, aloy.discard=6, machine.at=c2, machine.alert=true,
           turn.step=enemy]
        after: [machine attack aloy for 3, aloy evade 0 hand 1]
        query: value aloy.deck
        answer: 8
    to-the-discards:
      says: >-
        Cards lost to damage go to the ordinary discard pile without taking effect, and can be crafted back. Those from
        the deck come off the top, unchosen.
      sources: ["base/Hunters And Suffering Damage; Craft"]
      yes-to:
        - Do cards lost to damage go to my normal discard pile?
        - Do damage cards come off the top of the deck?
        - Do wounds and played cards end up in the same pile?
      no-to:
        - Are cards discarded for damage scrapped?
        - Can I look through my deck and pick what to lose to damage?
        - Is there a separate damage pile?
        - Do I resolve the effect of a card I discard as damage?
        - Are the cards that I lose to a hit gone for the rest of the game?
        - Can I search my draw pile for bad cards to throw away as damage?
        - I milled an interrupt when I got hit. Does it trigger?
        - Do I take damage cards from the bottom of my deck?
      open:
        - Where do the cards go when I suffer damage?
      rests-on: [action.craft]
      case:
        set:
          [aloy.at=b2, turn.active=aloy, aloy.hand=5, aloy.deck=10, aloy.discard=6, machine.at=c2, machine.alert=true,
           turn.step=enemy]
        after: [machine attack aloy for 2, aloy evade 0]
        query: value aloy.discard
        answer: 8
    spending-costs-health:
      says: >-
        A hunter's action cards are both her supplies and her health, so each one that she plays or discards by choice
        leaves her one fewer to pay damage with, until she gets it back.
      yes-to:
        - So every arrow I fire is basically costing me health?
        - Can I wear myself out just by shooting, without ever being hit?
        - Does dumping cards from my hand bring me closer to fainting?
      no-to:
        - Are ammo and life tracked separately?
      open:
        - Why is my hunter nearly dead when nothing has hit her?
      untested: It sums up several rules, and is no one ruling.
damage.faint:
  rule: >-
    A character faints if she has too few cards to pay for damage, or has none to draw as her turn begins. Paying
    exactly is no faint.
  source: base/Fainting
  says:
    faints: "{0} faints."
    doomed: "{0} has no card to draw when her next turn begins."
    runs-out: "{0} has too few cards to last: she has none to draw when round {1} begins."
  points:
    overview:
      open:
        - When does a hunter faint?
        - What causes fainting?
        - How does a hunter get knocked out?
        - What does it take for my character to pass out?
        - How can my guy actually die in this game?
        - ko conditions for hunters?
        - At what point do I count as downed?
        - When exactly does running out of cards knock me out?
        - When does Aloy count as knocked out?
    cannot-pay:
      says: A hunter faints at once if she suffers more damage than she has cards in her hand and deck together.
      sources: ["base/Fainting; Hunters And Suffering Damage"]
      yes-to:
        - Do I faint if I cannot discard enough cards for the damage?
        - Do the cards in my hand count as health when my deck is empty?
        - I have two cards left in total and take three damage. Am I knocked out?
        - The Sawtooth does 5 and I have only 3 cards between hand and deck. Do I go down?
        - Do I pass out straight away when a hit is bigger than all my remaining cards?
        - no cards anywhere and i take 1 damage, ko?
        - Do hand and draw pile both count when checking whether a hit downs me?
        - An ordinary hit deals 5 to Aloy, who has 2 in hand and 2 in her deck. Does she faint?
        - sona takes 3 dmg with 1 card in hand and 1 in deck, is she out
        - A cultist's normal attack does more damage than Sona has cards in hand and deck. Does she go down?
      no-to:
        - Can I pay for damage with cards from my discard pile?
        - Do I faint from damage that my deck cannot cover if my hand can pay the rest?
        - Can I reshuffle my discards to cover the rest of a big hit?
        - My draw pile is empty but I hold four cards and take 2. Am I knocked out by that hit?
        - Can I survive a hit by paying what I can and ignoring the excess?
        - Can I give up salvage to cover damage that I have no cards for?
        - Aloy holds one card, with six in her pile. Does a cultist's plain hit for 3 knock her out?
      open:
        - What happens if I take more damage than I have cards?
        - How much damage does it take to down a hunter?
        - I owe 4 cards for a hit and only have 2. What happens?
        - Aloy has too few cards for the Corruptor's normal hit. What happens to her?
      case:
        set:
          [aloy.at=b2, turn.active=aloy, aloy.hand=1, aloy.deck=1, aloy.discard=6, machine.at=c2, machine.alert=true,
           turn.step=enemy]
        after: [machine attack aloy for 3, aloy evade 0]
        query: value aloy.fainted
        answer: true
    exactly:
      says: >-
        Losing her very last card does not make a hunter faint there and then. She faints at the next damage, or as her
        turn begins with nothing to draw.
      yes-to:
        - Am I still standing if the damage takes exactly my last card?
        - Can I have zero cards and still be conscious until my turn?
        - Do I survive a hit that leaves me on precisely zero cards?
        - Does the damage have to exceed my cards, not just equal them, to drop me?
        - Am I still up for now after paying a hit with everything I had?
        - Is Sona still standing when a cultist's hit leaves her on exactly zero cards?
      no-to:
        - Do I faint immediately when my deck hits zero?
        - Do I faint if damage equals my remaining cards exactly?
        - Do I faint as soon as my hand is empty?
        - Am I knocked out the moment I draw my last card?
        - I had four cards left and took exactly four damage. Do I go down right away?
        - A bite for 2 took my last two cards. Do I pass out on the spot?
        - Is having no cards left an instant knockout?
        - I just fired my very last card. Do I collapse immediately?
        - exact lethal damage, 3 cards 3 damage, do i faint now
        - Does my guy drop the instant that the draw pile empties?
        - Aloy pays for the Deathbringer's hit with exactly her last cards. Does she faint at once?
      open:
        - What happens if I discard my last card to damage?
        - Is it a faint at zero cards or only when I would go below zero?
        - I paid for the damage with my very last card. Do I faint right now or at the start of my turn?
      case:
        set:
          [aloy.at=b2, turn.active=aloy, aloy.hand=1, aloy.deck=2, aloy.discard=6, machine.at=c2, machine.alert=true,
           turn.step=enemy]
        after: [machine attack aloy for 3, aloy evade 0]
        query: value aloy.fainted
        answer: false
    nothing-to-draw:
      says: >-
        A hunter faints if her deck is empty when she has to draw at the start of her turn, even with cards still in her
        hand. That comes before she can craft.
      sources: ["base/Fainting; Hunter Activation Step"]
      yes-to:
        - Do I faint if my deck is empty at the start of my turn and I need to draw?
        - Can I faint without being attacked?
        - I have three cards in hand and no deck when my turn starts. Do I faint?
        - Can I faint just from using up all my cards?
        - My go begins, I hold two arrows and my draw pile is gone. Am I knocked out?
        - Can I pass out from exhaustion by decking myself?
        - Is it too late to craft once my turn starts with no deck and a short hand?
        - need to draw but deck empty, is that a faint
        - Does being unable to draw a single card at the start of my go knock me out?
        - Sona's turn starts with two cards in hand and an empty deck. Does she faint?
      no-to:
        - Can I craft first to avoid fainting with an empty deck at the start of my turn?
        - Do a couple of cards in hand save me when I have nothing to draw?
        - Can I play out the two cards in my hand when there is no deck to draw from at the start of my turn?
        - Can I just skip the draw when my pile is empty and stay on my feet?
        - Do I have to be hit by a machine in order to faint?
      open:
        - What happens if I cannot draw any cards at the start of my activation?
        - My turn starts with one card in hand and none in the pile. What happens?
      disputes: [full-hand-faint]
      case:
        set:
          [aloy.at=b2, turn.active=aloy, sona.at=f6, machine.at=c2, machine.alert=true, sona.hand=3, sona.deck=0,
           sona.discard=9]
        after: [aloy end, machine rest]
        query: value sona.fainted
        answer: true
    short-draw:
      says: >-
        A hunter who can draw at least one card does not faint for being unable to fill her hand. She draws what there
        is and plays on.
      sources: ["base/Fainting; Hunter Activation Step"]
      yes-to:
        - Can I keep playing if I can only draw part of my hand?
        - Is drawing a single card enough to stay up?
        - I need three cards but my deck has one. Can I draw it and then craft?
        - Do I just take whatever is left when my deck can't top me up?
        - one card left in deck at start of turn, am i ok
      no-to:
        - Do I faint if I cannot draw all the way up to five?
        - Am I knocked out when my deck has fewer cards than I need to refill?
        - I should draw four but only two are left in the pile. Do I pass out?
        - Do I need a full five cards after drawing to stay conscious?
        - Aloy needs three cards and her deck has only two. Does she faint?
      open:
        - What if my deck has too few cards to fill my hand?
      case:
        set:
          [aloy.at=b2, turn.active=aloy, sona.at=f6, machine.at=c2, machine.alert=true, sona.hand=2, sona.deck=1,
           sona.discard=9]
        after: [aloy end, machine rest]
        query: value sona.fainted
        answer: false
    full-hand:
      says: >-
        A hunter with an empty deck but a full hand needs no card, and is taken not to faint. The rulebook can also be
        read as making any empty deck at the start of her turn a faint.
      sources: ["base/Fainting; Hunter Activation Step"]
      open:
        - Do I faint with an empty deck if I have a full hand?
        - I hold five cards and my deck is empty. Do I faint at the start of my turn?
        - What if my deck is gone but I do not need to draw?
        - Does a full hand prevent fainting?
        - Is an empty draw pile a faint when my hand is already at the maximum?
        - No draw pile left but I'm holding all five cards as my go starts. Am I down?
        - deck empty hand full, ko or not
        - Sona holds five cards and has no deck as her turn starts. Does she faint?
      disputes: [full-hand-faint]
      case:
        set:
          [aloy.at=b2, turn.active=aloy, sona.at=f6, machine.at=c2, machine.alert=true, sona.hand=5, sona.deck=0,
           sona.discard=9]
        after: [aloy end, machine rest]
        query: value sona.fainted
        answer: false
condition.fire:
  rule: Fire costs a character 1 damage as her activation ends, and is then discarded. Water does not put it out.
  source: base/Conditions
  says:
    burns: "Fire burns {0} for {1} damage."
  points:
    overview:
      open:
        - What does fire do to a hunter?
        - What happens when my hunter is burning?
        - How does the fire token on a player work?
        - My guy has been set alight. What does that do to him?
        - What is the flame token on my character for?
        - burning status on hunter?
        - A machine gave me the fire condition. How does it affect me?
        - What are the effects of being ablaze as a player?
        - The Deathbringer set Aloy on fire. What does that do to her?
        - im on fire, does jumping in the river put it out lol
        - Does jumping in the water put out fire?
    once:
      says: >-
        A burning hunter suffers 1 damage at the end of her own activation, after her actions, and then discards the
        Fire token.
      yes-to:
        - Do I take fire damage at the end of my activation?
        - Does the fire on my hunter go out by itself?
        - Do I get my actions before the burn damage?
        - Is being on fire just a single point of damage for my hunter?
        - Does the flame token come off my character after it has hurt me once?
        - Can I move and shoot as normal before the flames hurt me?
        - hunter burns once then token goes, right?
      no-to:
        - Does my hunter keep burning every turn?
        - Do I take burn damage at the start of my turn?
        - Does fire hurt me during other players' turns?
        - Do I need an action to put out the fire on me?
        - Do I go on losing a card each round until somebody puts me out?
        - A Scrapper just set me alight. Do I lose the burn card right now?
        - Do I have to stop, drop and roll to get rid of the flames?
        - Is burning a damage over time effect that lasts on me all fight?
        - Do I burn once for each action that I take?
        - Does Aloy go on burning turn after turn from the boss's flamethrower?
      open:
        - When does a hunter take fire damage?
        - How long does my hunter burn?
        - How do I get rid of my fire token?
        - How much damage does burning do to me?
        - Does my burn tick at the beginning or the end of my go?
        - how many cards do i lose for being on fire
        - My Carja caught fire in the enemy step. When does he pay for it?
        - When does Sona take the damage from her Fire token?
        - I caught fire during the enemy step. When do I actually take the damage?
        - When does a burning hunter take the damage, start of the turn or end?
        - How long do I keep burning?
      case:
        set:
          [aloy.at=b2, turn.active=aloy, aloy.hand=5, aloy.deck=10, aloy.discard=6, machine.at=c2, machine.alert=true,
           aloy.conditions=fire]
        after: [aloy end, aloy pay]
        query: value aloy.deck
        answer: 9
    no-evade:
      says: >-
        Fire's damage to a hunter is not an attack, so she neither evades nor dodges. She pays one card from her hand or
        deck, and faints if she has none.
      sources: ["base/Conditions; Hunters And Suffering Damage; Fainting"]
      yes-to:
        - Can a hunter faint from fire damage?
        - Can I pay for burn damage from my hand?
        - I am alight with no cards left at all. Does the burn knock me out?
        - Can the card for my burn come off the top of my deck?
        - Can Sona faint from the burn that the Deathbringer gave her?
      no-to:
        - Can I evade the damage from my fire token?
        - Does my armour roll against burning?
        - Do I dodge after taking burn damage?
        - Do I get a defence roll when the flames on me do their damage?
        - Do I get to move a square when my fire token hurts me?
        - Can Aloy roll her armour against her own burning?
        - Can I roll my armour dice against burn damage?
      open:
        - How do I pay for the damage from being on fire?
      rests-on: [damage.discard, damage.faint]
      case:
        set:
          [aloy.at=b2, turn.active=aloy, aloy.hand=5, aloy.deck=10, aloy.discard=6, machine.at=c2, machine.alert=true,
           aloy.conditions=fire]
        after: [aloy end]
        query: value aloy.pending
        answer: []
    water-no-help:
      says: >-
        Water neither puts out Fire nor keeps it off, as no rule says that it does. A burning character who ends her
        activation in water still suffers the 1 damage, and then discards the token.
      sources: ["base/Conditions", "nora/Water"]
      yes-to:
        - Do I still take the burn damage while standing in water?
        - Can Sona be set on fire while she is in the river?
        - aloy jumped in the lake while burning, does she still lose the card
      no-to:
        - Does water put out fire?
        - Sona is burning. Can she put the flames out by getting into the lake?
        - Does stepping into water remove my Fire token?
        - im on fire, will a dip in the stream get rid of it
        - The Deathbringer set Aloy alight. Does swimming extinguish her?
        - If I enter in the river, the fire on me is extinguished?
        - Can I dodge into the water to avoid the burn damage?
        - Is a character in water immune to catching fire?
      open:
        - What happens to my Fire token when I go into water?
      case:
        set:
          [board.water=c2, aloy.at=b2, turn.active=aloy, aloy.hand=0, aloy.deck=10, aloy.discard=6, machine.at=f6,
           aloy.conditions=fire]
        after: [aloy sneak c2]
        query: value aloy.conditions
        answer: [fire]
condition.freeze:
  rule: A frozen character loses the dice that show a critical hit on her next evade roll, and then the token.
  source: base/Conditions
  says:
    thaws: "{0} discards her Freeze token."
  points:
    overview:
      open:
        - What does freeze do to a hunter?
        - What happens when my hunter is frozen?
        - How does the ice token on a player work?
        - My guy got iced by a machine. What does that do?
        - What is the snowflake token on my character?
        - frozen status on hunter?
        - What is the penalty for a player being chilled?
        - Aloy has a Freeze token. What does it do to her?
    loses-criticals:
      says: >-
        On a frozen hunter's next evade roll, dice that show a critical hit are thrown out. The other dice count, and
        she moves, attacks and dodges as usual.
      yes-to:
        - Can I still evade while frozen?
        - Can my hunter move while frozen?
        - Do I lose my crits on the evade roll when frozen?
        - Can I attack normally with a freeze token on me?
        - I am frozen and roll a crit and two pips to defend. Do the pips still count?
        - Can I sprint with an ice token on my hunter?
        - Does freeze on a hunter only affect the evade roll?
        - Are the crit dice simply thrown out when I defend while chilled?
        - Can Sona still roll to evade when she is frozen?
      no-to:
        - Does a frozen hunter lose her turn?
        - Does freeze affect my attack rolls?
        - Do criticals count on my evade roll while I am frozen?
        - Does being frozen stop me from dodging?
        - Is my guy stuck in place while he has the snowflake token?
        - Do I lose an action for being iced?
        - Do I lose my whole armour roll when I'm frozen?
        - Does being frozen cancel the crits on my own bow shots?
        - frozen hunter rolls a crit on defence, does it block anything
        - Do I take double damage while my hunter is frozen?
        - Do frozen Aloy's crits count when she evades?
      open:
        - Which dice do I discard when frozen?
        - How does being frozen change Aloy's evade roll?
        - sona's got a freeze token, what happens to her defence dice
        - What is the effect of the ice on my roll to evade?
        - What happens to my evade roll when I'm frozen?
      case:
        set:
          [aloy.at=b2, turn.active=aloy, aloy.conditions=freeze, dice.d=crit, aloy.dice.evade=d, aloy.critical.evade=2]
        odds: evade aloy 3
        answer: {"3": 1/1}
    until-an-evade:
      says: >-
        A hunter keeps a Freeze token until she has made one evade roll, and then discards it, whatever she rolled. It
        does not wear off with time.
      yes-to:
        - Is my freeze token removed after one evade roll?
        - Do I stay frozen until I am attacked again?
        - Do I discard freeze even if I rolled no crits?
        - Nobody attacked me this round. Am I still frozen?
      no-to:
        - Does freeze wear off at the end of my turn?
        - Does freeze affect all my evade rolls in the enemy step?
        - Does my guy thaw out on his own after a round?
        - Two Watchers bite me in a row. Am I frozen for the second roll too?
      open:
        - How long does a hunter stay frozen?
        - How do I remove freeze from my hunter?
        - When does the snowflake come off my character?
        - How long does Sona stay frozen?
      case:
        set:
          [aloy.at=b2, turn.active=aloy, aloy.hand=5, aloy.deck=10, aloy.discard=6, machine.at=c2, machine.alert=true,
           turn.step=enemy, aloy.conditions=freeze]
        after: [machine attack aloy for 2, aloy evade 1]
        query: value aloy.conditions
        answer: []
    frozen-again:
      says: >-
        A frozen hunter who is hurt by another Freeze attack is taken to lose the old token and gain a new one. The
        rulebook does not say which happens first.
      open:
        - What happens if I am hit by a freeze attack while already frozen?
        - Do I get a new freeze token after using up the old one on the same attack?
        - Can a frozen hunter be frozen again straight away?
        - Am I still frozen after a second ice attack?
        - Does a second freeze attack renew my token?
        - I was already iced and another freezing hit hurt me. Do I end up with a token?
      disputes: [freeze-again]
      case:
        set:
          [aloy.at=b2, turn.active=aloy, aloy.hand=5, aloy.deck=10, aloy.discard=6, machine.at=c2, machine.alert=true,
           turn.step=enemy, aloy.conditions=freeze]
        after: [machine attack aloy for 2 freeze, aloy evade 0]
        query: value aloy.conditions
        answer: [freeze]
condition.shock:
  rule: A shocked character plays no interrupt cards. The token goes at the end of her next activation.
  source: base/Conditions
  says:
    recovers: "{0} discards her Shock token."
    shocked: "{0} has a Shock token."
  points:
    overview:
      open:
        - What does shock do to a hunter?
        - What happens when my hunter is shocked?
        - How does the lightning token on a player work?
        - The Shell-Walker zapped me. What does that token do to my guy?
        - electrocuted status on hunter?
        - What is the downside of a player being shocked?
        - My character has the little bolt marker. What changes?
    no-interrupts:
      says: >-
        Shock stops a hunter from playing interrupt cards, and nothing else. She keeps both actions, her other cards and
        her evade rolls.
      yes-to:
        - Can I play ability cards while shocked?
        - Do I still get two actions when I am shocked?
        - Can a shocked hunter evade?
        - Can I shoot with a shock token on me?
        - Can my guy move normally with the bolt token on him?
        - Does shock on a player only switch off interrupt cards?
        - Can I still use ammo and lay traps while electrified?
        - shocked hunter, can i craft
        - Does shock stop me from using interrupts on my own turn as well?
        - Do I still dodge while I have a shock token?
        - Can Aloy still shoot when she is shocked?
      no-to:
        - Can I play interrupts while shocked?
        - Does a shocked hunter lose an action?
        - Do I skip my turn when I am stunned by shock?
        - Does shock damage my hunter?
        - I got zapped by the Shell-Walker. Can I still play a reaction card when attacked?
        - Is my hunter paralysed while shocked?
        - Am I down to one action when shocked, like the machines are?
        - Does being zapped take away my defence roll?
        - Does shock lock my whole hand?
        - Can Sona play an interrupt while she is shocked?
        - Can I play interrupts while I'm shocked?
        - I got zapped by the Shell-Walker and have a shock token. Can I still play interrupts?
      open:
        - Which cards are blocked while I am shocked?
        - What does the lightning token do to my hunter?
      case:
        set:
          [aloy.at=b2, turn.active=aloy, aloy.hand=5, aloy.deck=10, aloy.discard=6, machine.at=c2, machine.alert=true,
           aloy.conditions=shock, action_cards.swig.type=interrupt]
        check: aloy play swig
        answer: false
    ends:
      says: >-
        A hunter discards Shock at the end of an activation that she began with the token, so it lasts through the whole
        of her next one.
      yes-to:
        - Does my shock token go away at the end of my next activation?
        - Am I still shocked during my own turn?
        - Does shock wear off my hunter by itself after my next go?
      no-to:
        - Is shock removed from my hunter at the start of my turn?
        - Does my shock last for the whole encounter?
        - Do I need an action to remove shock?
        - Does the bolt token come off me as soon as the enemy step is over?
        - Do I have to discard a card to shake off shock?
      open:
        - How long does shock last on a hunter?
        - When do I discard my shock token?
        - I was zapped in the enemy phase. When can I use interrupts again?
        - When does Aloy lose her Shock token?
        - When does my hunter get rid of a shock token?
      case:
        set:
          [aloy.at=b2, turn.active=aloy, aloy.hand=5, aloy.deck=10, aloy.discard=6, machine.at=c2, machine.alert=true,
           aloy.conditions=shock]
        after: [aloy end]
        query: value aloy.conditions
        answer: []
enemy.conditions:
  rule: An enemy gains an attack's condition only if it takes damage and is not immune. Tokens of one kind do not stack.
  source: base/Enemies And Conditions
  says:
    immune: "{0} is immune to Fire."
    has-it: "{0} had {1} already, so it gains no new token."
    unharmed: "{0} loses no HP, so it gains no {1} token."
    catches: "{0} gains a {1} token."
  points:
    overview:
      open:
        - How do conditions work on machines?
        - How do I inflict a status effect on an enemy?
        - How does elemental damage work?
        - How do I set a robot on fire, freeze it or zap it?
        - What do the elemental icons on my arrows do to a machine?
        - status effects on enemies?
        - When does a machine get a condition token?
        - What are the three conditions that I can put on a machine?
        - How do we set the Deathbringer on fire?
    needs-damage:
      says: >-
        An enemy gains an attack's condition only if that attack damages it. One point is enough, but if armour stops it
        all there is no token.
      yes-to:
        - Do I have to deal damage to apply a condition?
        - Is one damage enough to set a machine on fire?
        - Does armour blocking all the damage also stop the freeze?
        - Must my shot actually wound the robot for the element to stick?
        - Just 1 got past the Sawtooth's armour. Does it still get the token?
        - Must the fire arrow wound the Deathbringer to put a token on it?
      no-to:
        - Does a machine get the condition if my attack does zero damage?
        - Can I shock a machine without getting through its armour?
        - Do elemental effects need to build up over several hits?
        - My fire arrow was fully absorbed by the machine's armour. Does it still catch fire?
        - My shock arrow rolled 2 against armour 2. Is the Shell-Walker shocked anyway?
        - Does a freeze bomb still chill the machine on a total miss?
        - 0 damage on machine, status still applies?
        - Is there a threshold of elemental damage to fill before a machine is frozen?
        - Aloy's fire arrow didn't get through the Deathbringer's armour. Does it catch fire?
        - My attack had the fire symbol but armour soaked all the damage. Does the machine still catch fire?
        - Armour soaked my whole hit. Does the shock still stick?
      open:
        - What happens to the fire effect if my arrow does no damage?
      case:
        set:
          [aloy.at=b2, turn.active=aloy, aloy.weapon_range=2, aloy.ammo=true, machine.at=c2, machine.hp=9,
           machine.armour=1, machine.alert=true]
        after: [aloy shoot machine rolled 1 with fire]
        query: value machine.conditions
        answer: []
    no-stacking:
      says: >-
        An enemy holds one token of each condition at most, so a second of the same kind does nothing. It can gain that
        condition again once the token has gone.
      sources: ["base/Enemies And Conditions; Performing A Ranged Attack"]
      yes-to:
        - Can I set a machine on fire again after the token is gone?
        - Is a machine limited to one token of each condition?
        - Is a second fire token on the same machine just wasted?
        - Can I refreeze a machine after its freeze has been used up?
        - Is there a limit to how many fire tokens a machine can carry?
        - one of each status per machine max, right?
        - Can Sona set the Deathbringer alight again once Aloy's token has burned off?
      no-to:
        - Do conditions stack on a machine?
        - Can an enemy have two fire tokens?
        - Do two shock tokens stun a machine for two turns?
        - Can I freeze a machine twice with two crits?
        - The Sawtooth is already alight and I hit it with another fire arrow. Does it burn for 2?
        - Can we pile several freeze tokens on the boss to use one per attack?
        - Does zapping an already shocked robot extend the effect?
        - Can two different hunters each put their own burn on one machine?
        - does burn stack on enemies
        - Can I double up the same status effect on an enemy?
        - Can Aloy and Sona put two Fire tokens on the Deathbringer?
        - Can a machine have two fire tokens on it at once?
        - Can a machine have two fire tokens on it?
      open:
        - What happens if I apply fire to a machine that is already burning?
        - How many shock tokens can one robot have at a time?
      case:
        set:
          [aloy.at=b2, turn.active=aloy, aloy.weapon_range=2, aloy.ammo=true, machine.at=c2, machine.hp=9,
           machine.armour=1, machine.alert=true, machine.conditions=fire]
        after: [aloy shoot machine rolled 3 with fire]
        query: value machine.conditions
        answer: [fire]
    different-kinds:
      says: An enemy may have Fire, Freeze and Shock at the same time. None of them cancels another.
      yes-to:
        - Can a machine be burning and frozen at the same time?
        - Can an enemy have several different conditions?
        - Can I shock a machine that is on fire?
        - Can the Sawtooth have all three status tokens on it together?
        - Can the Deathbringer be burning and frozen together?
      no-to:
        - Does fire cancel freeze?
        - Does a new condition replace the old one on a machine?
        - Does a fire arrow melt the ice on a frozen robot?
        - Does freezing a burning machine put out the flames?
      open:
        - How many different conditions can one machine have?
      case:
        set:
          [aloy.at=b2, turn.active=aloy, aloy.weapon_range=2, aloy.ammo=true, machine.at=c2, machine.hp=9,
           machine.armour=1, machine.alert=true, machine.conditions=fire]
        after: [aloy shoot machine rolled 3 with freeze]
        query: value machine.conditions
        answer: [fire, freeze]
    immune:
      says: An enemy that is immune to a condition never gains its token, but takes the attack's damage as usual.
      yes-to:
        - Does a fire arrow still damage a machine that is immune to fire?
        - Can some machines be immune to a condition?
        - Is it still worth shooting elemental ammo at an immune machine for the plain damage?
      no-to:
        - Can I put a condition on an immune machine?
        - Does a machine's immunity cancel my whole attack?
        - The machine's card says immune to shock. Can my shock arrow stun it anyway?
      open:
        - What does immune mean on an enemy's card?
      case:
        set:
          [aloy.at=b2, turn.active=aloy, aloy.weapon_range=2, aloy.ammo=true, machine.at=c2, machine.hp=9,
           machine.armour=1, machine.alert=true, machine.immune=fire]
        after: [aloy shoot machine rolled 3 with fire]
        query: value machine.wounds
        answer: 2
    on-a-component:
      says: >-
        An attack on a component is taken to give its condition only if the enemy loses HP, which means destroying the
        component. The rulebook does not say so outright.
      sources: ["base/Enemies And Conditions; Attacking A Component"]
      open:
        - Do conditions apply when I target a component?
        - Does a fire arrow aimed at a part set the machine on fire?
        - Can I freeze a machine by hitting its component?
        - Does damaging a component count as damage for applying shock?
        - What happens to elemental effects on a component attack?
        - I shot the canister with a shock arrow but only damaged it. Is the machine shocked?
        - Do status effects stick when I aim at a part instead of the body?
        - Does a fire arrow aimed at a Stabiliser set the Deathbringer alight?
      rests-on: [attack.component]
      case:
        set:
          [aloy.at=b2, turn.active=aloy, aloy.weapon_range=2, aloy.ammo=true, machine.at=c2, machine.hp=9,
           machine.armour=1, machine.alert=true, machine.tear.canister=4, machine.component_damage.canister=2]
        after: [aloy shoot machine canister rolled 3 with fire]
        query: value machine.conditions
        answer: []
enemy.fire:
  rule: Fire costs an enemy 1 HP as its activation ends, whatever its armour, and is then discarded.
  source: base/Enemies And Conditions
  says:
    burns: "Fire burns {0} for {1} HP."
  points:
    overview:
      open:
        - What does fire do to a machine?
        - How does burning work on enemies?
        - What does the fire condition do?
        - I lit a Watcher up with a fire arrow. What happens to it now?
        - What good is setting a robot alight?
        - burn token on enemy?
    once:
      says: >-
        A burning enemy acts as usual, loses 1 HP as its activation ends, and then discards the Fire token. The
        Deathbringer loses 2.
      sources: ["base/Enemies And Conditions", "nora/The Deathbringer Data Card"]
      yes-to:
        - Does a machine take fire damage at the end of its activation?
        - Does a burning machine still attack before it takes the damage?
        - Is the fire token removed from the machine after it deals damage?
        - Is burning only worth 1 extra damage on a normal machine?
        - The Watcher is on fire with 1 HP left. Does it get to bite me before it dies?
        - Do the flames on a robot go out after one tick?
      no-to:
        - Does a machine keep burning every turn?
        - Does fire damage a machine immediately when applied?
        - Does an enemy burn at the start of its activation?
        - Does fire spread to adjacent machines?
        - Does a robot that I set alight go on losing health until it dies?
        - Does being ablaze stop a machine from acting?
        - Does a burning enemy take damage for each action on its card?
        - Does burning keep ticking every round?
      open:
        - When does a machine take its burn damage?
        - How much damage does fire do to an enemy?
        - How long does a machine stay on fire?
        - Does the burn on a machine tick before or after it acts?
        - How much does a burning cultist lose at the end of his activation?
        - How much HP does a burning cultist lose?
        - How much HP does Fire take off an enemy when it resolves?
      rests-on: [deathbringer.vulnerable]
      case:
        set:
          [aloy.at=b2, turn.active=aloy, sona.at=f6, machine.at=c2, machine.hp=9, machine.armour=1, machine.alert=true,
           turn.step=enemy, machine.conditions=fire]
        after: [machine rest]
        query: value machine.wounds
        answer: 1
    past-armour:
      says: Fire's damage comes straight off an enemy's HP. Armour does not reduce it, and it never goes to a component.
      yes-to:
        - Does fire damage ignore armour?
        - Does burning hurt a machine with armor 2?
        - The Sawtooth has armour 2 and the burn is only 1. Does it still lose a hit point?
      no-to:
        - Does armour block the damage from a fire token?
        - Can burn damage be put on a component?
        - Is fire useless against armoured machines?
        - Do I subtract the machine's plating from the burn tick?
        - Can the flames burn a canister off?
        - Is burn damage stopped by armour?
      open:
        - How does armour affect burn damage?
      case:
        set:
          [aloy.at=b2, turn.active=aloy, sona.at=f6, machine.at=c2, machine.hp=9, machine.armour=2, machine.alert=true,
           turn.step=enemy, machine.conditions=fire]
        after: [machine rest]
        query: value machine.wounds
        answer: 1
    kill:
      says: When a Fire token kills an enemy, the party earns its encounter points, but nobody gets salvage or glory.
      yes-to:
        - Do we get encounter points if a machine burns to death?
        - Can the fire token kill a machine?
        - Is the loot lost when an enemy dies from burning?
        - A Strider burned to death at the end of its go. Does it still count towards our target?
        - burn kill gives encounter points but no salvage, right?
        - Can a machine on 1 HP die just from being alight?
        - A cultist burns to death. Do his points count for the story card?
        - Does a machine that burns out still count toward the points we need?
      no-to:
        - Do I get salvage if a machine dies from the fire condition?
        - Do I get glory when my fire token finishes off a machine?
        - Does the hunter who set it on fire get credit for the burn kill?
        - I set a machine alight and the burn took its last hit point. Do I draw its salvage cards?
        - Does anybody loot a robot that was finished off by its flame token?
        - Does the active player draw the salvage when a machine burns out?
        - Are the encounter points lost if the flames finish it rather than a hunter?
        - Does a death by burning count as my kill for drawing loot?
        - A Corruptor dies from its Fire token. Does Aloy draw salvage?
        - >-
          I set a Watcher on fire and it burned to death at the end of its activation. Do I get the salvage and glory?
        - >-
          I set a Grazer on fire and it burned to death at the end of its activation. Do I get the glory and the loot?
        - I set a machine on fire and it burned to death on its own turn. Do I get the loot?
      open:
        - Who gets the kill when a machine dies from fire?
        - What rewards are there for a machine that burns to death?
        - The burn tick took the Watcher's last HP. Who gets its loot?
      rests-on: [salvage.draw, campaign.glory]
      case:
        set:
          [aloy.at=b2, turn.active=aloy, sona.at=f6, machine.at=c2, machine.hp=9, machine.armour=1, machine.alert=true,
           turn.step=enemy, machine.wounds=8, machine.salvage=2, machine.points=2, machine.conditions=fire]
        after: [machine rest]
        query: value aloy.salvage_drawn
        answer: 0
enemy.freeze:
  rule: The next attack on a frozen enemy ignores its armour, and uses up the token.
  source: base/Enemies And Conditions
  says:
    unarmoured: "{0} is frozen, so its armour does not count."
  points:
    overview:
      open:
        - What does freeze do to a machine?
        - How does the frozen condition work on enemies?
        - What is the point of freeze bombs?
        - What do I gain by icing a robot?
        - There is a snowflake token on the Sawtooth. What does it do?
        - freeze on enemy?
        - Why would I bother with chill ammo against machines?
        - What is the effect of making a machine brittle with frost?
        - What does freezing the Deathbringer do?
    next-attack:
      says: >-
        The next attack on a frozen enemy, by any hunter, ignores its armour and uses up the token. Until then the token
        stays.
      yes-to:
        - Does freeze let me ignore a machine's armour?
        - Can another hunter benefit from the freeze I applied?
        - Is the freeze token removed from the machine after one attack?
        - Does a machine stay frozen until it is attacked?
        - My friend iced the Sawtooth. Does my shot skip its armour?
        - Does the ice stay on the robot through the enemy phase if nobody hits it?
        - I rolled nothing against the frozen Shell-Walker. Is the token spent anyway?
        - Does a spear hit on a frozen machine ignore armour too?
        - frozen machine counts as armor 0 for one attack, right?
        - Aloy froze the Deathbringer. Does Sona's next attack on its body ignore armour?
        - I froze the Sawtooth and the next player shot it. Does he get the benefit and use up my token?
        - I froze the Sawtooth. Can the next player cash in on that?
      no-to:
        - Does freeze remove armour for the rest of the encounter?
        - Does a machine thaw at the end of its activation?
        - Can I save the freeze token for a later attack?
        - Does freeze double my damage?
        - Do all our attacks this round ignore the frozen machine's plating?
        - Is the armour bypass only for the hunter who froze it?
        - Does a second hit on the iced machine also go past its armour?
        - Does the snowflake melt off a machine at the end of the round?
        - Can I choose not to use up the freeze with a weak shot?
        - Do I roll extra dice against a frozen enemy?
        - If nobody attacks it, does a frozen machine thaw out by itself?
      open:
        - How long does freeze last on a machine?
        - When is an enemy's freeze token discarded?
        - Is freeze on an enemy good for one hit or for a whole turn?
        - Who gets the benefit when a machine is frozen?
        - What does freezing a machine do?
        - wat does freeze do to machines
      case:
        set:
          [aloy.at=b2, turn.active=aloy, machine.at=c2, machine.hp=9, machine.armour=1, machine.alert=true,
           machine.conditions=freeze]
        query: damage machine 4
        answer: 4
    not-this-attack:
      says: >-
        Freeze helps only if the enemy had the token when the attack began, so the attack that freezes it still meets
        its armour.
      yes-to:
        - Does armour still apply to the attack that inflicts freeze?
        - Can I freeze a machine with my first action and ignore its armour with my second?
        - Do I still subtract armour from the shot that puts the ice token on?
      no-to:
        - Does the attack that applies freeze ignore armour itself?
        - Is the freeze token used up by the same attack that placed it?
        - I just froze the machine with this shot. Do I skip its armor for the same roll?
        - Does my freeze bomb's own damage get past the plating?
        - Does freeze kick in straight away, for the hit that causes it?
        - Does the freeze from my own attack let me ignore armour on that same attack?
        - Does the shot that freezes a machine already ignore its armour?
      open:
        - Does freeze help this attack or the next one?
      case:
        set:
          [aloy.at=b2, turn.active=aloy, aloy.weapon_range=2, aloy.ammo=true, machine.at=c2, machine.hp=9,
           machine.armour=1, machine.alert=true]
        after: [aloy shoot machine rolled 3 with freeze]
        query: value machine.wounds
        answer: 2
    still-acts:
      says: A frozen enemy moves and attacks as usual, and takes no damage from the token.
      yes-to:
        - Can a frozen machine still move?
        - Does a frozen enemy attack normally?
        - We froze the Sawtooth. Can it still come over and maul us?
        - Does a frozen Corruptor still attack?
      no-to:
        - Does a frozen machine skip its activation?
        - Does freeze slow a machine down?
        - Does the freeze token damage an enemy?
        - Is a robot stuck in place while it has the ice token?
        - Does icing a machine stop it from attacking?
        - frozen enemy loses its turn?
        - I froze a robot. Does it miss its turn?
      open:
        - What does a frozen machine do on its turn?
      case:
        set:
          [aloy.at=b2, turn.active=aloy, aloy.hand=5, aloy.deck=10, aloy.discard=6, machine.at=c2, machine.hp=9,
           machine.armour=1, machine.alert=true, turn.step=enemy, machine.conditions=freeze]
        check: machine attack aloy for 2
        answer: true
    components:
      says: Freeze also lets an attack on a component ignore the enemy's armour, and that attack uses up the token.
      sources: ["base/Enemies And Conditions; Attacking A Component"]
      yes-to:
        - Does freeze ignore armour when I target a component?
        - Is it easier to tear parts off a frozen machine?
        - Does attacking a component use up the freeze token?
        - The Sawtooth is iced and I aim for its canister. Do I skip the armour?
        - Does freeze help when I'm aiming for a component?
      no-to:
        - Does freeze lower a component's tear value?
        - Does freeze only work on attacks against the body?
        - Does the freeze token stay on if I only shoot at a part?
      open:
        - How does freeze interact with components?
      rests-on: [attack.component]
      case:
        set:
          [aloy.at=b2, turn.active=aloy, machine.at=c2, machine.hp=9, machine.armour=1, machine.alert=true,
           machine.tear.canister=4, machine.component_damage.canister=2, machine.conditions=freeze]
        query: tear machine canister 4
        answer: destroyed
enemy.shock:
  rule: A shocked enemy's activation ends after the first action that it carries out, and the token is discarded.
  source: base/Enemies And Conditions
  says:
    stunned: "Shock ends {0}'s activation."
    recovers: "{0} discards its Shock token."
  points:
    overview:
      open:
        - What does shock do to a machine?
        - How does the shock condition work on enemies?
        - How do I stun a machine?
        - I zapped a Scrapper with a shock arrow. What does that do to it?
        - What is the bolt token on a robot for?
        - shock on enemy?
        - What is the use of electric ammo against machines?
        - What changes for an electrocuted machine?
        - What happens when Aloy shocks a Corruptor?
    one-action:
      says: >-
        A shocked enemy still carries out one action of its behaviour card, the first that it can. Its activation then
        ends, and the token is discarded.
      yes-to:
        - Does a shocked machine perform only one action?
        - Can a shocked machine still attack if that is its first action?
        - Does a shocked enemy still move if moving comes first?
        - Does shock cancel a machine's later mandatory actions?
        - The shocked Sawtooth is in my square and its first box is a bite. Does it bite me?
        - Does an electrified machine stop after the first thing that it does?
        - Does a stunned enemy still get to do something?
        - shocked enemy does the top action then stops, right?
        - Can a machine still hurt me while it is shocked?
        - Does a shocked Corruptor stop after its first action?
        - Can a shocked Deathbringer still make its first attack?
      no-to:
        - Does a shocked machine skip its whole activation?
        - Does a shocked machine attack after it has moved?
        - Does shock make a machine skip only its first action?
        - Does shock deal damage to a machine?
        - The shocked machine's card says move and then attack. Does it get to do both?
        - Is a zapped robot completely stunned for its turn?
        - Does a shocked Watcher get to run up to me and then bite?
        - Can we pick which single action the shocked machine takes?
        - does shock make the machine miss a turn
        - Does shock root a machine so that it can't move at all?
        - Does a zapped machine still finish its whole behaviour card?
        - Does the Deathbringer lose its whole turn when it is shocked?
        - Does a shocked machine lose its whole turn?
      open:
        - How many actions does a shocked machine take?
        - Which action does a stunned enemy perform?
        - Does a shocked machine lose its first action or everything after the first?
        - The shocked Strider's card has a move and two attacks. How much of it happens?
        - Does a shocked machine lose its entire activation or does it still do one thing?
      case:
        set:
          [aloy.at=b2, turn.active=aloy, aloy.hand=5, aloy.deck=10, aloy.discard=6, machine.at=c2, machine.alert=true,
           turn.step=enemy, machine.conditions=shock, "cards.hunt.do=melee 1 2,move 1"]
        after: [machine activate hunt]
        query: value aloy.pending
        answer: [evade]
    skipped-actions:
      says: >-
        An action that a shocked enemy cannot carry out does not count as its one action, and neither does the card's
        question. It goes on to the first action that it does resolve.
      yes-to:
        - If a shocked machine's first action is impossible, does it do the next one?
        - Does a shocked enemy still answer the question on its behaviour card?
        - The zapped Scrapper can't reach anyone with its first attack. Does it go on to its move?
      no-to:
        - Does an out of range attack use up a shocked machine's one action?
        - Does the yes or no question count as the action for shock?
        - Is a shocked machine's turn wasted when its top box can't be done?
      open:
        - What if a shocked machine cannot perform the first action on its card?
      case:
        set:
          [aloy.at=b2, turn.active=aloy, aloy.hand=5, aloy.deck=10, aloy.discard=6, machine.at=e2, machine.alert=true,
           turn.step=enemy, machine.conditions=shock, "cards.hunt.do=melee 0 2,move 1"]
        after: [machine activate hunt]
        check: machine advance d2
        answer: true
    ends:
      says: >-
        An enemy loses its Shock token as soon as it has resolved one action of its behaviour card, so Shock cuts short
        just one activation.
      yes-to:
        - Is a machine's shock token removed after its one action?
        - Does the machine act normally in the enemy step after that?
        - Does shock only spoil one activation of the machine?
      no-to:
        - Does a machine stay shocked for the whole round?
        - Does attacking a shocked machine remove the token?
        - Is shock on an enemy permanent?
        - Does the bolt token stay on the robot until my next turn?
      open:
        - How long does shock last on a machine?
        - When is a machine's shock token discarded?
        - When does a zapped machine get back to normal?
      case:
        set:
          [aloy.at=b2, turn.active=aloy, aloy.hand=5, aloy.deck=10, aloy.discard=6, sona.at=f6, machine.at=e2,
           machine.alert=true, turn.step=enemy, machine.conditions=shock]
        after: [machine advance d2 for 1]
        query: value machine.conditions
        answer: []
    repeats:
      says: >-
        A shocked enemy is taken to carry out an action marked x2 only once. The rulebook does not say whether the
        repeats count as one action.
      sources: ["base/Enemies And Conditions; Repeated Actions"]
      open:
        - Does a shocked machine do both hits of an x2 attack?
        - How does shock interact with repeated actions?
        - Does a double attack count as one action for shock?
        - Does shock stop the second part of a multiplied action?
        - How many times does a shocked enemy make an x2 attack?
        - The shocked Sawtooth's first action is a swipe times two. One swipe or both?
      rests-on: [enemy.repeats]
      case:
        set:
          [aloy.at=b2, turn.active=aloy, machine.at=c2, machine.alert=true, turn.step=enemy, machine.conditions=shock,
           cards.hunt.do=melee 1 1 x2, turn.enemy=machine, turn.card=hunt, turn.repeats=1]
        check: machine attack aloy
        answer: false
quest.out-of-reach:
  rule: An encounter fails when the enemies that are left are worth too few points to complete it.
  source: base/Ending An Encounter
  says:
    short: "The players need {0} more, and the enemies left are worth less."
    on-the-board: "{0:encounter point is/encounter points are} on the board, and {1} more are required."
  points:
    overview:
      open:
        - What happens if too many machines escape?
        - What if we can no longer reach the required encounter points?
        - When does an encounter become unwinnable?
        - Too many Grazers got away and we can't hit the target. What now?
        - not enough machines left to make the points, what happens
        - What do we do when the hunt has become mathematically impossible?
        - Most of the herd walked off before we got there. Where does that leave us?
        - So many cultists have walked off the map that the story card's points are impossible. What now?
        - Enemies wandered away and we can no longer get the points. What happens to the quest?
        - The Deathbringer patrolled off the board and we can't make the total. What do we do?
        - It does not remain enough enemies for the points. What we do?
    fails:
      says: >-
        An encounter fails once enemies have escaped and those that remain are worth too few points to reach the number
        required. It is not played on.
      yes-to:
        - Do we fail if the remaining machines are not worth enough points?
        - Can we lose an encounter without anyone fainting?
        - Can we lose because machines walked off the board?
        - We need 6 points, have 2, and only one Watcher is left. Have we lost the encounter?
        - Is the hunt a failure as soon as the target can't be reached any more?
        - Can too many runaways cost us the encounter?
        - cant reach the threshold anymore, auto fail?
      no-to:
        - Can we keep fighting for salvage once the target is impossible?
        - Do we win by killing all the remaining machines if we are still short of points?
        - Do new machines spawn if there are too few points left?
        - Do we play it out when what is left on the map can't get us to the number?
        - Is the required total lowered when machines get away?
        - We killed everything that stayed but are a point short because of escapes. Does that count as a win?
        - Can we farm the last machines for loot after too many have fled to win?
        - Do escaped machines come back on so that we can still make the total?
        - So many machines escaped that we can't reach the number. Do we play it out?
      open:
        - What happens when there are not enough encounter points left on the board?
        - Does the encounter stop right away or carry on once the points are out of reach?
        - The points have become unreachable. Do we replay this story card or restart the quest?
        - Is the whole quest lost when too many cultists escape?
        - So many machines have wandered off that we can't reach the target any more. Do we play on or is it over?
      disputes: [points-out-of-reach]
      case:
        set: [aloy.at=b2, turn.active=aloy, quest.encounter=1, quest.required=3, machine.at=f6, machine.points=1]
        query: outcome
        answer: quest-lost
    one-escape:
      says: >-
        An escaped enemy does not fail the encounter as long as the points earned and those still on the board can reach
        the number required.
      yes-to:
        - Can we still win if one machine escapes?
        - Can we let a machine go and complete the encounter anyway?
        - Is it fine to let a Watcher wander off if the rest are worth enough?
        - One cultist left the board but the rest are worth enough. Can we still win the story card?
      no-to:
        - Do we automatically lose when a machine leaves the board?
        - Do we have to kill every machine to pass the encounter?
        - One Strider slipped off the map. Is the hunt ruined?
        - Does a single runaway mean instant failure?
      open:
        - How many machines can we allow to escape?
      case:
        set:
          [aloy.at=b2, turn.active=aloy, sona.at=f6, quest.encounter=1, quest.required=2, grazer.at=f1,
           "grazer.patrol=f1,e1,d1,exit", machine.at=f4, machine.points=1, "machine.patrol=e4,f4,exit"]
        after: [aloy end]
        query: outcome
        answer: ongoing
