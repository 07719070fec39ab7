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
    deck-is-health:
      says: >-
        A hunter has no hit points or wound tokens. Her action cards are her health, and each point of damage discards
        one of them.
      yes-to:
        - Is my deck my health?
        - Do I discard one card per point of damage?
        - Does playing cards bring me closer to fainting?
        - Does a bigger deck mean more life?
      no-to:
        - Do hunters have hit points?
        - Do I put wound tokens on my hunter?
        - Is there a health track for players?
      open:
        - How much health does a hunter have?
        - How do I track my hunter's HP?
        - How many cards do I lose for 3 damage?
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
      yes-to:
        - Can I split damage between my hand and my deck?
        - Can I take all the damage from my deck and keep my hand?
        - Can I discard from my hand to pay for damage?
        - Do I choose which cards from my hand to lose?
        - I take 3 damage. Can I discard one card from my hand and two from my deck?
      no-to:
        - Do I have to discard from my hand first when I take damage?
        - Must damage come off the deck?
        - Does all the damage have to come from the same place?
        - Are the hand cards lost to damage random?
      open:
        - Do I discard from my hand or my deck when damaged?
        - Who chooses which cards are lost to damage?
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
      yes-to:
        - Do cards lost to damage go to my normal discard pile?
        - Do damage cards come off the top of the deck?
      no-to:
        - Are cards discarded for damage scrapped?
        - Can I look through my deck and pick what to lose to damage?
        - Is there a separate damage pile?
        - Do I resolve the effect of a card I discard as damage?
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
    cannot-pay:
      says: A hunter faints at once if she suffers more damage than she has cards in her hand and deck together.
      yes-to:
        - Do I faint if I cannot discard enough cards for the damage?
        - Do the cards in my hand count as health when my deck is empty?
        - I have two cards left in total and take three damage. Am I knocked out?
      no-to:
        - Can I pay for damage with cards from my discard pile?
        - Do I faint from damage that my deck cannot cover if my hand can pay the rest?
      open:
        - What happens if I take more damage than I have cards?
        - How much damage does it take to down a hunter?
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
      no-to:
        - Do I faint immediately when my deck hits zero?
        - Do I faint if damage equals my remaining cards exactly?
        - Do I faint as soon as my hand is empty?
        - Am I knocked out the moment I draw my last card?
        - I had four cards left and took exactly four damage. Do I go down right away?
      open:
        - What happens if I discard my last card to damage?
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
      yes-to:
        - Do I faint if my deck is empty at the start of my turn and I need to draw?
        - Can I faint without being attacked?
        - I have three cards in hand and no deck when my turn starts. Do I faint?
        - Can I faint just from using up all my cards?
      no-to:
        - Can I craft first to avoid fainting with an empty deck at the start of my turn?
        - Do a couple of cards in hand save me when I have nothing to draw?
      open:
        - What happens if I cannot draw any cards at the start of my activation?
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
      yes-to:
        - Can I keep playing if I can only draw part of my hand?
        - Is drawing a single card enough to stay up?
        - I need three cards but my deck has one. Can I draw it and then craft?
      no-to:
        - Do I faint if I cannot draw all the way up to five?
        - Am I knocked out when my deck has fewer cards than I need to refill?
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
      open:
        - Do I faint with an empty deck if I have a full hand?
        - I hold five cards and my deck is empty. Do I faint at the start of my turn?
        - What if my deck is gone but I do not need to draw?
        - Does a full hand prevent fainting?
        - Is an empty draw pile a faint when my hand is already at the maximum?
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
    once:
      says: >-
        A burning hunter suffers 1 damage at the end of her own activation, after her actions, and then discards the
        Fire token.
      yes-to:
        - Do I take fire damage at the end of my activation?
        - Does the fire on my hunter go out by itself?
        - Do I get my actions before the burn damage?
      no-to:
        - Does my hunter keep burning every turn?
        - Do I take burn damage at the start of my turn?
        - Does fire hurt me during other players' turns?
        - Do I need an action to put out the fire on me?
      open:
        - When does a hunter take fire damage?
        - How long does my hunter burn?
        - How do I get rid of my fire token?
        - How much damage does burning do to me?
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
      yes-to:
        - Can a hunter faint from fire damage?
        - Can I pay for burn damage from my hand?
      no-to:
        - Can I evade the damage from my fire token?
        - Does my armour roll against burning?
        - Do I dodge after taking burn damage?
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
    loses-criticals:
      says: >-
        On a frozen hunter's next evade roll, dice that show a critical hit are thrown out. The other dice count, and
        she moves, attacks and dodges as usual.
      yes-to:
        - Can I still evade while frozen?
        - Can my hunter move while frozen?
        - Do I lose my crits on the evade roll when frozen?
        - Can I attack normally with a freeze token on me?
      no-to:
        - Does a frozen hunter lose her turn?
        - Does freeze affect my attack rolls?
        - Do criticals count on my evade roll while I am frozen?
        - Does being frozen stop me from dodging?
      open:
        - Which dice do I discard when frozen?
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
      no-to:
        - Does freeze wear off at the end of my turn?
        - Does freeze affect all my evade rolls in the enemy step?
      open:
        - How long does a hunter stay frozen?
        - How do I remove freeze from my hunter?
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
    no-interrupts:
      says: >-
        Shock stops a hunter from playing interrupt cards, and nothing else. She keeps both actions, her other cards and
        her evade rolls.
      yes-to:
        - Can I play ability cards while shocked?
        - Do I still get two actions when I am shocked?
        - Can a shocked hunter evade?
        - Can I shoot with a shock token on me?
      no-to:
        - Can I play interrupts while shocked?
        - Does a shocked hunter lose an action?
        - Do I skip my turn when I am stunned by shock?
        - Does shock damage my hunter?
      open:
        - Which cards are blocked while I am shocked?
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
      no-to:
        - Is shock removed from my hunter at the start of my turn?
        - Does my shock last for the whole encounter?
        - Do I need an action to remove shock?
      open:
        - How long does shock last on a hunter?
        - When do I discard my shock token?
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
    needs-damage:
      says: >-
        An enemy gains an attack's condition only if that attack damages it. One point is enough, but if armour stops it
        all there is no token.
      yes-to:
        - Do I have to deal damage to apply a condition?
        - Is one damage enough to set a machine on fire?
        - Does armour blocking all the damage also stop the freeze?
      no-to:
        - Does a machine get the condition if my attack does zero damage?
        - Can I shock a machine without getting through its armour?
        - Do elemental effects need to build up over several hits?
        - My fire arrow was fully absorbed by the machine's armour. Does it still catch fire?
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
      yes-to:
        - Can I set a machine on fire again after the token is gone?
        - Is a machine limited to one token of each condition?
      no-to:
        - Do conditions stack on a machine?
        - Can an enemy have two fire tokens?
        - Do two shock tokens stun a machine for two turns?
        - Can I freeze a machine twice with two crits?
      open:
        - What happens if I apply fire to a machine that is already burning?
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
      no-to:
        - Does fire cancel freeze?
        - Does a new condition replace the old one on a machine?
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
      no-to:
        - Can I put a condition on an immune machine?
        - Does a machine's immunity cancel my whole attack?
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
      open:
        - Do conditions apply when I target a component?
        - Does a fire arrow aimed at a part set the machine on fire?
        - Can I freeze a machine by hitting its component?
        - Does damaging a component count as damage for applying shock?
        - What happens to elemental effects on a component attack?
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
    once:
      says: >-
        A burning enemy acts as usual, loses 1 HP as its activation ends, and then discards the Fire token. The
        Deathbringer loses 2.
      yes-to:
        - Does a machine take fire damage at the end of its activation?
        - Does a burning machine still attack before it takes the damage?
        - Is the fire token removed from the machine after it deals damage?
      no-to:
        - Does a machine keep burning every turn?
        - Does fire damage a machine immediately when applied?
        - Does an enemy burn at the start of its activation?
        - Does fire spread to adjacent machines?
      open:
        - When does a machine take its burn damage?
        - How much damage does fire do to an enemy?
        - How long does a machine stay on fire?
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
      no-to:
        - Does armour block the damage from a fire token?
        - Can burn damage be put on a component?
        - Is fire useless against armoured machines?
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
      no-to:
        - Do I get salvage if a machine dies from the fire condition?
        - Do I get glory when my fire token finishes off a machine?
        - Does the hunter who set it on fire get credit for the burn kill?
        - I set a machine alight and the burn took its last hit point. Do I draw its salvage cards?
      open:
        - Who gets the kill when a machine dies from fire?
        - What rewards are there for a machine that burns to death?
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
    next-attack:
      says: >-
        The next attack on a frozen enemy, by any hunter, ignores its armour and uses up the token. Until then the token
        stays.
      yes-to:
        - Does freeze let me ignore a machine's armour?
        - Can another hunter benefit from the freeze I applied?
        - Is the freeze token removed from the machine after one attack?
        - Does a machine stay frozen until it is attacked?
      no-to:
        - Does freeze remove armour for the rest of the encounter?
        - Does a machine thaw at the end of its activation?
        - Can I save the freeze token for a later attack?
        - Does freeze double my damage?
      open:
        - How long does freeze last on a machine?
        - When is an enemy's freeze token discarded?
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
      no-to:
        - Does the attack that applies freeze ignore armour itself?
        - Is the freeze token used up by the same attack that placed it?
        - I just froze the machine with this shot. Do I skip its armor for the same roll?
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
      no-to:
        - Does a frozen machine skip its activation?
        - Does freeze slow a machine down?
        - Does the freeze token damage an enemy?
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
      yes-to:
        - Does freeze ignore armour when I target a component?
        - Is it easier to tear parts off a frozen machine?
        - Does attacking a component use up the freeze token?
      no-to:
        - Does freeze lower a component's tear value?
        - Does freeze only work on attacks against the body?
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
    one-action:
      says: >-
        A shocked enemy still carries out one action of its behaviour card, the first that it can. Its activation then
        ends, and the token is discarded.
      yes-to:
        - Does a shocked machine perform only one action?
        - Can a shocked machine still attack if that is its first action?
        - Does a shocked enemy still move if moving comes first?
        - Does shock cancel a machine's later mandatory actions?
      no-to:
        - Does a shocked machine skip its whole activation?
        - Does a shocked machine attack after it has moved?
        - Does shock make a machine skip only its first action?
        - Does shock deal damage to a machine?
        - The shocked machine's card says move and then attack. Does it get to do both?
      open:
        - How many actions does a shocked machine take?
        - Which action does a stunned enemy perform?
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
      no-to:
        - Does an out of range attack use up a shocked machine's one action?
        - Does the yes or no question count as the action for shock?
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
      no-to:
        - Does a machine stay shocked for the whole round?
        - Does attacking a shocked machine remove the token?
        - Is shock on an enemy permanent?
      open:
        - How long does shock last on a machine?
        - When is a machine's shock token discarded?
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
      open:
        - Does a shocked machine do both hits of an x2 attack?
        - How does shock interact with repeated actions?
        - Does a double attack count as one action for shock?
        - Does shock stop the second part of a multiplied action?
        - How many times does a shocked enemy make an x2 attack?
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
    fails:
      says: >-
        An encounter fails once enemies have escaped and those that remain are worth too few points to reach the number
        required. It is not played on.
      yes-to:
        - Do we fail if the remaining machines are not worth enough points?
        - Can we lose an encounter without anyone fainting?
        - Can we lose because machines walked off the board?
      no-to:
        - Can we keep fighting for salvage once the target is impossible?
        - Do we win by killing all the remaining machines if we are still short of points?
        - Do new machines spawn if there are too few points left?
      open:
        - What happens when there are not enough encounter points left on the board?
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
      no-to:
        - Do we automatically lose when a machine leaves the board?
        - Do we have to kill every machine to pass the encounter?
      open:
        - How many machines can we allow to escape?
      case:
        set:
          [aloy.at=b2, turn.active=aloy, sona.at=f6, quest.encounter=1, quest.required=2, grazer.at=f1,
           "grazer.patrol=f1,e1,d1,exit", machine.at=f4, machine.points=1, "machine.patrol=e4,f4,exit"]
        after: [aloy end]
        query: outcome
        answer: ongoing
