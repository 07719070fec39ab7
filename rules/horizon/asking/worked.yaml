# Worked examples for the rules that have no situation. tools/regenerate.py writes this file.
narrative.encounter-ends:
  says: The encounter is won, and the quest goes on to the next. The players have 3 of 3 points.
  command: rulejudge query horizon outcome --set board.size=2x1 --set aloy.at=a1 --set quest.encounter=1 --set quest.points=3
    --set quest.required=3
narrative.no-glory:
  says: Narrative Scenario mode does without glory.
  command: rulejudge query horizon uses glory --set board.size=2x1
narrative.no-quest-salvage:
  says: Narrative Scenario mode does without salvage for completing a quest.
  command: rulejudge query horizon uses quest-salvage --set board.size=2x1
narrative.no-events:
  says: Narrative Scenario mode does without the event deck.
  command: rulejudge query horizon uses event-deck --set board.size=2x1
quest.characters:
  says: Narrative Scenario mode does without any hunter but Aloy and Sona.
  command: rulejudge query horizon uses other-hunters --set board.size=2x1
quest.reshuffle:
  says: Encounter 2 is laid out. Aloy shuffles her hand and discards into her deck.
  command: 'rulejudge apply horizon ''players next'' --set board.size=2x1 --set aloy.at=a1 --set aloy.hand=1 --set aloy.deck=4
    --set aloy.discard=2 --set quest.encounter=1 --set quest.points=1 --set quest.required=1 --set ''quest.encounters=[{quest:
    {required: 1}}, {quest: {required: 2}}]'''
barrage.closest:
  says: The Barrage hits Aloy. Aloy is closer.
  command: rulejudge query horizon barrage-target 3 --set board.size=5x2 --set aloy.at=d1 --set deathbringer.at=a1 --set sona.at=e1
    --set turn.active=sona
deathbringer.exposed:
  says: The Heat Core cannot be attacked now. Once it is open, a roll of 9 costs the Deathbringer 9 HP.
  command: rulejudge query horizon damage deathbringer 9 heat-core --set board.size=3x2 --set deathbringer.at=b1 --set deathbringer.alert=true
immense.stops:
  says: The Deathbringer ends on c1 or c2; the player whose turn it is chooses. The Deathbringer covers Aloy after 2 steps.
  command: rulejudge query horizon advance deathbringer 3 --set board.size=5x3 --set aloy.at=d2 --set deathbringer.at=a1 --set
    deathbringer.alert=true
turn.order:
  says: 'Illegal: aloy sprint b2 c1. This is the enemy step.'
  command: rulejudge check horizon 'aloy sprint b2 c1' --set board.size=4x2 --set aloy.at=c2 --set turn.active=aloy --set
    turn.step=enemy
turn.draw:
  says: Aloy's turn begins. Aloy draws 1 card.
  command: rulejudge apply horizon 'referee continue' --set board.size=2x1 --set aloy.at=a1 --set aloy.hand=4 --set aloy.deck=2
    --set aloy.discard=0 --set turn.active=aloy --set turn.step=enemy
action.free:
  says: 'Legal: aloy sneak b1. Aloy''s sneak action is free.'
  command: rulejudge check horizon 'aloy sneak b1' --set board.size=2x1 --set aloy.at=a1 --set turn.active=aloy --set turn.done=craft,sprint
    --set turn.free=sneak
action.craft:
  says: Aloy crafts, and returns 2 cards to her deck.
  command: rulejudge apply horizon 'aloy craft' --set board.size=2x2 --set aloy.at=a1 --set aloy.hand=1 --set aloy.deck=3
    --set aloy.discard=2
attack.matching:
  says: 'Illegal: aloy shoot thug ammo bomb. bomb has none of the symbols on Aloy''s weapon.'
  command: rulejudge check horizon 'aloy shoot thug ammo bomb' --set board.size=2x1 --set aloy.at=a1 --set aloy.hand=1 --set
    aloy.weapon_range=1 --set aloy.ammo=true --set aloy.symbols.ranged=bow --set thug.kind=cultist --set thug.at=b1 --set
    action_cards.arrow.type=ammunition --set action_cards.arrow.symbols=bow --set action_cards.bomb.type=ammunition --set
    action_cards.bomb.symbols=sling --set action_cards.duck.type=interrupt --set action_cards.duck.when=enemy-step --set action_cards.lunge.type=ability
    --set action_cards.lunge.only=melee
card.from-hand:
  says: 'Illegal: aloy melee thug ability lunge. This takes 1 card, and Aloy holds 0.'
  command: rulejudge check horizon 'aloy melee thug ability lunge' --set board.size=2x1 --set aloy.at=a1 --set aloy.hand=0
    --set aloy.weapon_range=1 --set aloy.ammo=true --set aloy.symbols.ranged=bow --set thug.kind=cultist --set thug.at=b1
    --set action_cards.arrow.type=ammunition --set action_cards.arrow.symbols=bow --set action_cards.bomb.type=ammunition
    --set action_cards.bomb.symbols=sling --set action_cards.duck.type=interrupt --set action_cards.duck.when=enemy-step --set
    action_cards.lunge.type=ability --set action_cards.lunge.only=melee
card.interrupt:
  says: 'Illegal: aloy play duck. duck waits for the enemy step.'
  command: rulejudge check horizon 'aloy play duck' --set board.size=2x1 --set aloy.at=a1 --set aloy.hand=1 --set aloy.weapon_range=1
    --set aloy.ammo=true --set aloy.symbols.ranged=bow --set thug.kind=cultist --set thug.at=b1 --set action_cards.arrow.type=ammunition
    --set action_cards.arrow.symbols=bow --set action_cards.bomb.type=ammunition --set action_cards.bomb.symbols=sling --set
    action_cards.duck.type=interrupt --set action_cards.duck.when=enemy-step --set action_cards.lunge.type=ability --set action_cards.lunge.only=melee
card.scrap:
  says: Aloy scraps 1 card from her hand.
  command: rulejudge apply horizon 'aloy scrap 1 hand' --set board.size=1x1 --set aloy.at=a1 --set aloy.hand=2 --set aloy.deck=4
    --set aloy.discard=0
trap.lay:
  says: 'Illegal: aloy trap c1. c1 is at range 2, and the weapon reaches 1.'
  command: rulejudge check horizon 'aloy trap c1' --set board.size=3x1 --set aloy.at=a1 --set aloy.weapon_range=2 --set aloy.ammo=true
    --set aloy.trap_range=1
trap.spring:
  says: Aloy distracts thug, which steps to b1. thug sets off the trap on b1.
  command: rulejudge apply horizon 'aloy distract thug b1' --set board.size=3x1 --set aloy.at=a1 --set aloy.traps=b1 --set
    thug.kind=cultist --set thug.at=c1
attack.melee:
  says: 'Illegal: aloy melee thug. thug is at range 2.'
  command: rulejudge check horizon 'aloy melee thug' --set board.size=4x2 --set aloy.at=a2 --set thug.kind=cultist --set thug.at=c1
attack.sight:
  says: 'Illegal: aloy shoot thug. The line between Aloy and thug leaves the tiles.'
  command: rulejudge check horizon 'aloy shoot thug' --set board.size=4x2 --set board.gaps=b1 --set aloy.at=a2 --set aloy.weapon_range=2
    --set aloy.ammo=true --set thug.kind=cultist --set thug.at=c1
attack.kill:
  says: Aloy shoots at thug and rolls 3, spending an ammunition card. thug is killed.
  command: rulejudge apply horizon 'aloy shoot thug rolled 3' --set board.size=5x1 --set aloy.at=a1 --set aloy.weapon_range=4
    --set aloy.ammo=true --set thug.kind=cultist --set thug.at=c1 --set thug.hp=3 --set thug.armour=0 --set thug.points=1
attack.component-effects:
  says: The Shell-Walker loses 2 HP to a roll of 3. Without the Shield Claw, the Shell-Walker has armour 1.
  command: rulejudge query horizon damage shell-walker 3 --set board.size=1x1 --set shell-walker.at=a1 --set shell-walker.alert=true
    --set shell-walker.destroyed.shield-claw=1
salvage.draw:
  says: Aloy strikes the Shell-Walker on a1 and rolls 3. Aloy draws 3 salvage cards for the Shell-Walker.
  command: rulejudge apply horizon 'aloy melee shell-walker rolled 3' --set board.size=1x1 --set aloy.at=a1 --set shell-walker.at=a1
    --set shell-walker.alert=true --set shell-walker.wounds=10
attack.area:
  says: Aloy shoots at thug and rolls 1, spending an ammunition card. scout is caught in the area effect.
  command: rulejudge apply horizon 'aloy shoot thug rolled 1 area 1' --set board.size=5x1 --set aloy.at=a1 --set aloy.weapon_range=4
    --set aloy.ammo=true --set scout.kind=cultist --set scout.at=d1 --set scout.hp=3 --set scout.armour=0 --set scout.points=1
    --set thug.kind=cultist --set thug.at=c1 --set thug.hp=3 --set thug.armour=0 --set thug.points=1
attack.push:
  says: 'Illegal: aloy shoot thug push c1. thug cannot get to c1 in one step on the board.'
  command: rulejudge check horizon 'aloy shoot thug push c1' --set board.size=4x1 --set aloy.at=c1 --set aloy.weapon_range=3
    --set aloy.ammo=true --set thug.kind=cultist --set thug.at=c1
attack.dodge:
  says: 'Illegal: aloy shoot thug dodge c1. c1 is not one step on the tiles from a1.'
  command: rulejudge check horizon 'aloy shoot thug dodge c1' --set board.size=4x1 --set aloy.at=a1 --set aloy.weapon_range=3
    --set aloy.ammo=true --set thug.kind=cultist --set thug.at=d1
board.range:
  says: The range from Aloy to the Deathbringer is 0.
  command: rulejudge query horizon range aloy deathbringer --set board.size=5x3 --set aloy.at=a2 --set deathbringer.at=a2
    --set deathbringer.alert=true
setup.edge:
  says: 'Illegal: aloy deploy b2. b2 is not on the edge.'
  command: rulejudge check horizon 'aloy deploy b2' --set board.size=3x3 --set turn.step=setup --set aloy.kind=character
terrain.grass:
  says: No enemy becomes alert. Aloy is in tall grass.
  command: rulejudge query horizon alerted --set board.size=4x1 --set board.grass=b1 --set aloy.at=b1 --set thug.kind=cultist
    --set thug.at=a1 --set turn.active=aloy
terrain.ruins:
  says: thug attacks Aloy for 1 damage. The ruins on a1 take the attack for Aloy, and are removed.
  command: rulejudge apply horizon 'thug attack aloy' --set board.size=3x1 --set board.ruins=a1 --set aloy.at=a1 --set thug.kind=cultist
    --set thug.at=b1 --set cards.blow.for=thug --set 'cards.blow.do=melee 1 1 x 2' --set cards.jab.for=thug --set 'cards.jab.do=melee
    1 1' --set turn.active=aloy --set turn.step=enemy --set turn.enemy=thug --set turn.card=blow
terrain.outcrop:
  says: The Barrage hits Aloy. Aloy is on an outcrop.
  command: rulejudge query horizon barrage-target 3 --set board.size=5x2 --set board.outcrops=e2 --set aloy.at=e2 --set deathbringer.at=a1
    --set sona.at=e1 --set turn.active=sona
terrain.corpse:
  says: 'Illegal: aloy scavenge. There is no corpse on a2.'
  command: rulejudge check horizon 'aloy scavenge' --set board.size=4x2 --set aloy.at=a2 --set turn.active=aloy
alert.attack:
  says: Aloy shoots at thug and rolls 2, spending an ammunition card. thug becomes alert.
  command: rulejudge apply horizon 'aloy shoot thug rolled 2' --set board.size=5x1 --set aloy.at=a1 --set aloy.weapon_range=4
    --set aloy.ammo=true --set thug.kind=cultist --set thug.at=d1 --set thug.hp=3 --set thug.armour=0 --set thug.points=1
alert.sprint:
  says: Aloy sprints to b1. thug becomes alert.
  command: rulejudge apply horizon 'aloy sprint b1' --set board.size=5x1 --set aloy.at=a1 --set aloy.weapon_range=4 --set
    aloy.ammo=true --set thug.kind=cultist --set thug.at=c1 --set thug.hp=3 --set thug.armour=0 --set thug.points=1
alert.nearby:
  says: The alarm reaches thug.
  command: rulejudge query horizon alerted --set board.size=4x1 --set aloy.at=b1 --set thug.kind=cultist --set thug.at=b1
    --set turn.active=aloy
alert.spreads:
  says: The alarm reaches thug.
  command: rulejudge query horizon alerted --set board.size=4x1 --set aloy.at=b1 --set scout.kind=cultist --set scout.at=d1
    --set scout.alert=true --set thug.kind=cultist --set thug.at=d1 --set turn.active=aloy
enemy.order:
  says: scout activates next.
  command: rulejudge query horizon next-enemy --set board.size=4x1 --set aloy.at=b1 --set scout.kind=cultist --set scout.at=b1
    --set thug.kind=cultist --set thug.at=d1 --set turn.active=aloy
enemy.card:
  says: 'Illegal: thug activate blow. thug is not alert, so it patrols.'
  command: rulejudge check horizon 'thug activate blow' --set board.size=3x1 --set board.grass=a1 --set aloy.at=a1 --set thug.kind=cultist
    --set thug.at=b1 --set cards.blow.for=thug --set cards.jab.for=thug --set 'cards.jab.do=melee 1 1' --set turn.active=aloy
    --set turn.step=enemy
enemy.deck:
  says: 'Illegal: thug activate blow. The card blow is not in thug''s deck now.'
  command: rulejudge check horizon 'thug activate blow' --set board.size=3x1 --set aloy.at=a1 --set thug.kind=cultist --set
    thug.at=b1 --set cards.blow.for=thug --set cards.blow.drawn=true --set cards.jab.for=thug --set 'cards.jab.do=melee 1
    1' --set turn.active=aloy --set turn.step=enemy
enemy.conditional:
  says: 'Illegal: thug attack aloy. thug has used a conditional action, and skips ''melee 1 1 conditional''.'
  command: rulejudge check horizon 'thug attack aloy' --set board.size=3x1 --set aloy.at=a1 --set thug.kind=cultist --set
    thug.at=b1 --set cards.blow.for=thug --set 'cards.blow.do=move 1 conditional,melee 1 1 conditional' --set cards.jab.for=thug
    --set 'cards.jab.do=melee 1 1' --set turn.active=aloy --set turn.step=enemy --set turn.enemy=thug --set turn.card=blow
    --set turn.line=2 --set turn.conditional=1
enemy.repeats:
  says: 'Legal: thug attack aloy.'
  command: rulejudge check horizon 'thug attack aloy' --set board.size=3x1 --set aloy.at=a1 --set thug.kind=cultist --set
    thug.at=b1 --set cards.blow.for=thug --set 'cards.blow.do=melee 1 1 x 2' --set cards.jab.for=thug --set 'cards.jab.do=melee
    1 1' --set turn.active=aloy --set turn.step=enemy --set turn.enemy=thug --set turn.card=blow --set turn.repeats=1
enemy.movement:
  says: thug ends on a1. thug heads for Aloy.
  command: rulejudge query horizon advance thug 2 --set board.size=4x3 --set aloy.at=a1 --set thug.kind=cultist --set thug.at=b1
    --set thug.alert=true --set turn.active=aloy
enemy.huge:
  says: ox ends on d1.
  command: rulejudge query horizon advance ox 1 --set board.size=5x2 --set aloy.at=e1 --set hulk.kind=machine --set hulk.at=e1
    --set hulk.huge=true --set ox.kind=machine --set ox.at=d1 --set ox.huge=true
enemy.attack:
  says: The Barrage hits Aloy. Aloy is at range 2, attacked 0 times.
  command: rulejudge query horizon barrage-target 3 --set board.size=5x2 --set aloy.at=d2 --set deathbringer.at=a1 --set turn.active=aloy
enemy.tie-break:
  says: The Barrage hits Sona. They are level.
  command: rulejudge query horizon barrage-target 3 --set board.size=5x2 --set aloy.at=e2 --set deathbringer.at=a1 --set sona.at=e1
    --set turn.active=sona
enemy.effects:
  says: Aloy rolls 2 to evade, and suffers 0 damage.
  command: rulejudge apply horizon 'aloy evade 2' --set board.size=3x2 --set aloy.at=b1 --set aloy.hand=2 --set aloy.deck=5
    --set aloy.discard=0 --set aloy.pending=evade --set thug.kind=cultist --set thug.at=a1 --set thug.alert=true --set cards.blow.for=thug
    --set 'cards.blow.do=melee 1 2 push' --set turn.active=aloy --set turn.step=enemy --set turn.enemy=thug --set turn.card=blow
    --set turn.line=1 --set turn.repeats=1
enemy.push:
  says: Aloy rolls 1 to evade, and suffers 1 damage.
  command: rulejudge apply horizon 'aloy evade 1' --set board.size=3x2 --set aloy.at=b1 --set aloy.hand=2 --set aloy.deck=5
    --set aloy.discard=0 --set aloy.pending=evade --set thug.kind=cultist --set thug.at=a1 --set thug.alert=true --set cards.blow.for=thug
    --set 'cards.blow.do=melee 1 2 push' --set turn.active=aloy --set turn.step=enemy --set turn.enemy=thug --set turn.card=blow
    --set turn.line=1 --set turn.repeats=1
enemy.area:
  says: Aloy rolls 1 to evade, and suffers 1 damage. Sona is caught in the area effect for 1 damage.
  command: rulejudge apply horizon 'aloy evade 1' --set board.size=3x2 --set aloy.at=b1 --set aloy.hand=2 --set aloy.deck=5
    --set aloy.discard=0 --set aloy.pending=evade --set sona.at=b2 --set sona.hand=2 --set sona.deck=5 --set sona.discard=0
    --set thug.kind=cultist --set thug.at=a1 --set thug.alert=true --set cards.blow.for=thug --set 'cards.blow.do=melee 1
    2 area 1' --set turn.active=aloy --set turn.step=enemy --set turn.enemy=thug --set turn.card=blow --set turn.line=1 --set
    turn.repeats=1
patrol.follow:
  says: thug is next on a1.
  command: rulejudge query horizon patrol thug --set board.size=4x2 --set thug.kind=cultist --set thug.at=b2 --set thug.patrol=a1,b1,b2,loop
patrol.return:
  says: thug moves to c1 or c2; the player whose turn it is chooses.
  command: rulejudge query horizon patrol thug --set board.size=4x2 --set thug.kind=cultist --set thug.at=d2 --set thug.patrol=a1,b1,b2,loop
damage.faint:
  says: Aloy discards 1 from her hand and 1 from her deck, cannot pay the rest, and faints.
  command: rulejudge query horizon bludgeon aloy 3 --set board.size=2x2 --set aloy.at=a1 --set aloy.hand=1 --set aloy.deck=1
condition.fire:
  says: Fire burns Aloy for 1 damage.
  command: rulejudge apply horizon 'referee continue' --set board.size=2x1 --set aloy.at=a1 --set aloy.hand=4 --set aloy.deck=2
    --set aloy.discard=0 --set aloy.conditions=fire --set turn.active=aloy --set turn.done=end
condition.freeze:
  says: Aloy rolls 2 to evade, and suffers 0 damage. Aloy discards her Freeze token.
  command: rulejudge apply horizon 'aloy evade 2' --set board.size=3x2 --set aloy.at=b1 --set aloy.hand=2 --set aloy.deck=5
    --set aloy.discard=0 --set aloy.pending=evade --set aloy.conditions=freeze --set thug.kind=cultist --set thug.at=a1 --set
    thug.alert=true --set cards.blow.for=thug --set 'cards.blow.do=melee 1 2 push' --set turn.active=aloy --set turn.step=enemy
    --set turn.enemy=thug --set turn.card=blow --set turn.line=1 --set turn.repeats=1
enemy.conditions:
  says: Aloy shoots at thug and rolls 1, spending an ammunition card. thug gains a Fire token.
  command: rulejudge apply horizon 'aloy shoot thug rolled 1 with fire' --set board.size=5x1 --set aloy.at=a1 --set aloy.weapon_range=4
    --set aloy.ammo=true --set thug.kind=cultist --set thug.at=c1 --set thug.hp=3 --set thug.armour=0 --set thug.points=1
enemy.freeze:
  says: The Deathbringer loses 4 HP to a roll of 4. The Deathbringer is frozen, so its armour does not count.
  command: rulejudge query horizon damage deathbringer 4 --set board.size=3x2 --set deathbringer.at=b1 --set deathbringer.conditions=freeze
    --set deathbringer.alert=true
enemy.shock:
  says: 'Illegal: thug attack aloy. Shock ends thug''s activation.'
  command: rulejudge check horizon 'thug attack aloy' --set board.size=3x1 --set aloy.at=a1 --set thug.kind=cultist --set
    thug.at=b1 --set thug.conditions=shock --set cards.blow.for=thug --set 'cards.blow.do=melee 1 1 x 2' --set cards.jab.for=thug
    --set 'cards.jab.do=melee 1 1' --set turn.active=aloy --set turn.step=enemy --set turn.enemy=thug --set turn.card=blow
    --set turn.repeats=1
quest.out-of-reach:
  says: The quest is lost, and starts again from the first encounter. The players need 2 more, and the enemies left are worth
    less.
  command: rulejudge query horizon outcome --set board.size=2x1 --set aloy.at=a1 --set quest.encounter=1 --set quest.required=2
watcher.card:
  says: The Watcher is worth 1 encounter point. The Watcher's values are the bundled card's, unless the position gives its
    own.
  command: rulejudge query horizon stat watcher points --set board.size=3x2 --set watcher.at=a1
watcher.warning-call:
  says: The Watcher is passed over. The Scrapper becomes alert, and does not activate in this enemy step.
  command: rulejudge apply horizon 'watcher rest' --set board.size=4x1 --set aloy.at=a1 --set scrapper.at=d1 --set watcher.at=c1
    --set watcher.alert=true --set turn.active=aloy --set turn.step=enemy
strider.card:
  says: The Strider has 6 HP. The Strider's values are the bundled card's, unless the position gives its own.
  command: rulejudge query horizon stat strider hp --set board.size=3x2 --set strider.at=b1
strider.herd-instincts:
  says: The Watcher is passed over. The Strider steps to c1.
  command: rulejudge apply horizon 'watcher rest' --set board.size=4x1 --set board.grass=a1 --set aloy.at=a1 --set strider.at=b1
    --set watcher.at=c1 --set watcher.alert=true --set turn.active=aloy --set turn.step=enemy
grazer.card:
  says: The Grazer has 7 HP. The Grazer's values are the bundled card's, unless the position gives its own.
  command: rulejudge query horizon stat grazer hp --set board.size=3x2 --set grazer.at=c1
scrapper.card:
  says: The Scrapper has 8 HP. The Scrapper's values are the bundled card's, unless the position gives its own.
  command: rulejudge query horizon stat scrapper hp --set board.size=3x2 --set scrapper.at=a2
scrapper.radar-sweep:
  says: The alarm reaches the Scrapper. The Scrapper detects Aloy.
  command: rulejudge query horizon alerted --set board.size=4x1 --set board.grass=a1 --set aloy.at=a1 --set scrapper.at=b1
    --set turn.active=aloy
shell-walker.card:
  says: The Shell-Walker has 2 armour. The Shell-Walker's values are the bundled card's, unless the position gives its own.
  command: rulejudge query horizon stat shell-walker armour --set board.size=3x2 --set shell-walker.at=b2
shell-walker.cargo-defender:
  says: The Shell-Walker does 1 more damage than its card shows.
  command: rulejudge apply horizon 'aloy evade 1' --set board.size=2x1 --set aloy.at=a1 --set aloy.hand=2 --set aloy.deck=5
    --set aloy.discard=0 --set aloy.pending=evade --set shell-walker.at=a1 --set shell-walker.alert=true --set shell-walker.destroyed.cargo-holder=1
    --set 'cards.blow.do=melee 0 2' --set turn.active=aloy --set turn.step=enemy --set turn.enemy=shell-walker --set turn.card=blow
    --set turn.line=1 --set turn.repeats=1
sawtooth.card:
  says: The Sawtooth has 5 encounter points. The Sawtooth's values are the bundled card's, unless the position gives its own.
  command: rulejudge query horizon stat sawtooth points --set board.size=3x2 --set sawtooth.at=c2
sawtooth.pursuit:
  says: Aloy rolls 1 to evade, and suffers 1 damage. The Sawtooth steps to b1.
  command: rulejudge apply horizon 'aloy evade 1' --set board.size=2x1 --set aloy.at=a1 --set aloy.hand=2 --set aloy.deck=5
    --set aloy.discard=0 --set aloy.pending=evade --set sawtooth.at=a1 --set sawtooth.alert=true --set 'cards.blow.do=melee
    0 2' --set turn.active=aloy --set turn.step=enemy --set turn.enemy=sawtooth --set turn.card=blow --set turn.line=1 --set
    turn.repeats=1
