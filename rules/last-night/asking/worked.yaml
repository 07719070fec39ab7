# Worked examples for the rules that have no situation. tools/regenerate.py writes this file.
card.shamble:
  says: 'Legal: zombies play shamble z1.'
  command: rulejudge check last-night 'zombies play shamble z1' --set board.size=3x1 --set board.pits=c1 --set board.buildings.bank.at=b1
    --set sally.at=a1 --set z1.kind=zombie --set z1.at=c1 --set turn.side=zombies
card.uuuurrrggghh:
  says: 'Legal: zombies play uuuurrrggghh z1.'
  command: rulejudge check last-night 'zombies play uuuurrrggghh z1' --set board.size=2x1 --set sally.at=a1 --set z1.kind=zombie
    --set z1.at=a1 --set z2.kind=zombie --set z2.at=a1
card.undead-hate-the-living:
  says: 'Legal: zombies play undead-hate-the-living 6.'
  command: rulejudge check last-night 'zombies play undead-hate-the-living 6' --set board.size=1x1 --set stacy.at=a1 --set
    z1.kind=zombie --set z1.at=a1 --set turn.fight.hero=stacy --set turn.fight.zombie=z1 --set turn.fight.dice=6,6 --set turn.fight.against=5
card.braaains:
  says: 'Legal: zombies play braaains z1.'
  command: rulejudge check last-night 'zombies play braaains z1' --set board.size=2x1 --set sally.at=a1 --set z1.kind=zombie
    --set z1.at=a1 --set z2.kind=zombie --set z2.at=a1
card.new-spawning-pit:
  says: 'Legal: zombies play new-spawning-pit bank.'
  command: rulejudge check last-night 'zombies play new-spawning-pit bank' --set board.size=3x1 --set board.pits=c1 --set
    board.buildings.bank.at=a1 --set stacy.at=a1
card.surprise-attack:
  says: 'Legal: zombies play surprise-attack stacy.'
  command: rulejudge check last-night 'zombies play surprise-attack stacy' --set board.size=3x1 --set board.pits=c1 --set
    board.buildings.bank.at=a1 --set stacy.at=a1
card.oh-the-horror:
  says: 'Legal: zombies play oh-the-horror.'
  command: rulejudge check last-night 'zombies play oh-the-horror' --set board.size=3x1 --set board.pits=c1 --set board.buildings.bank.at=a1
    --set stacy.at=a1
card.a-town-overrun:
  says: 'Legal: zombies play a-town-overrun.'
  command: rulejudge check last-night 'zombies play a-town-overrun' --set board.size=3x1 --set board.pits=c1 --set board.buildings.bank.at=a1
    --set stacy.at=a1
card.heavy-rain:
  says: 'Legal: zombies play heavy-rain.'
  command: rulejudge check last-night 'zombies play heavy-rain' --set board.size=3x1 --set board.pits=c1 --set board.buildings.bank.at=a1
    --set stacy.at=a1
card.relentless-advance:
  says: 'Legal: zombies play relentless-advance.'
  command: rulejudge check last-night 'zombies play relentless-advance' --set board.size=2x1 --set stacy.at=a1
card.cornered:
  says: 'Legal: zombies play cornered.'
  command: rulejudge check last-night 'zombies play cornered' --set board.size=2x1 --set stacy.at=a1
card.theres-too-many:
  says: 'Legal: zombies play theres-too-many.'
  command: rulejudge check last-night 'zombies play theres-too-many' --set board.size=3x1 --set board.pits=c1 --set board.buildings.bank.at=b1
    --set sally.at=a1 --set z1.kind=zombie --set z1.at=c1 --set turn.side=zombies --set turn.step=fight
card.resilient:
  says: 'Legal: zombies play resilient.'
  command: rulejudge check last-night 'zombies play resilient' --set board.size=1x1 --set stacy.at=a1 --set stacy.wounds=1
    --set stacy.items=ammunition,revolver --set turn.last.wounded=stacy --set turn.last.hero=stacy --set turn.last.killed_with=revolver
card.loss-of-faith:
  says: 'Legal: zombies play loss-of-faith faith.'
  command: rulejudge check last-night 'zombies play loss-of-faith faith' --set board.size=2x1 --set joseph.at=a1 --set joseph.cards=faith
    --set in_play=heavy-rain
card.trip:
  says: 'Legal: zombies play trip.'
  command: rulejudge check last-night 'zombies play trip' --set board.size=2x1 --set billy.at=a1 --set sally.at=a1 --set z1.kind=zombie
    --set z1.at=a1 --set turn.roll=3
card.this-cant-be-happening:
  says: 'Legal: zombies play this-cant-be-happening stacy.'
  command: rulejudge check last-night 'zombies play this-cant-be-happening stacy' --set board.size=2x1 --set stacy.at=a1
card.i-feel-kinda-strange:
  says: 'Legal: zombies play i-feel-kinda-strange stacy.'
  command: rulejudge check last-night 'zombies play i-feel-kinda-strange stacy' --set board.size=1x1 --set stacy.at=a1 --set
    stacy.wounds=1 --set stacy.items=ammunition,revolver --set turn.last.wounded=stacy --set turn.last.by_zombie=true --set
    turn.last.hero=stacy
card.ive-got-to-get-to-the:
  says: 'Legal: zombies play ive-got-to-get-to-the sally bank.'
  command: rulejudge check last-night 'zombies play ive-got-to-get-to-the sally bank' --set board.size=3x1 --set board.pits=c1
    --set board.buildings.bank.at=b1 --set sally.at=a1 --set z1.kind=zombie --set z1.at=c1 --set turn.side=zombies
card.haunted-by-the-past:
  says: 'Legal: zombies play haunted-by-the-past stacy.'
  command: rulejudge check last-night 'zombies play haunted-by-the-past stacy' --set board.size=2x1 --set stacy.at=a1
card.living-nightmare:
  says: 'Legal: zombies play living-nightmare.'
  command: rulejudge check last-night 'zombies play living-nightmare' --set board.size=3x1 --set board.pits=c1 --set board.buildings.bank.at=a1
    --set stacy.at=a1
card.this-could-be-our-last-night-on-earth:
  says: 'Legal: zombies play this-could-be-our-last-night-on-earth sally billy.'
  command: rulejudge check last-night 'zombies play this-could-be-our-last-night-on-earth sally billy' --set board.size=2x1
    --set billy.at=a1 --set sally.at=a1 --set z1.kind=zombie --set z1.at=a1 --set turn.roll=3
card.bickering:
  says: 'Legal: zombies play bickering sally.'
  command: rulejudge check last-night 'zombies play bickering sally' --set board.size=2x1 --set billy.at=a1 --set sally.at=a1
    --set z1.kind=zombie --set z1.at=a1 --set turn.roll=3
card.unnecessary-self-sacrifice:
  says: 'Legal: zombies play unnecessary-self-sacrifice sally.'
  command: rulejudge check last-night 'zombies play unnecessary-self-sacrifice sally' --set board.size=2x1 --set billy.at=a1
    --set sally.at=a1 --set z1.kind=zombie --set z1.at=a1 --set turn.roll=3
card.night-that-never-ends:
  says: 'Legal: zombies play night-that-never-ends.'
  command: rulejudge check last-night 'zombies play night-that-never-ends' --set board.size=3x1 --set board.pits=c1 --set
    board.buildings.bank.at=a1 --set stacy.at=a1
card.rotten-bodies:
  says: 'Legal: zombies play rotten-bodies.'
  command: rulejudge check last-night 'zombies play rotten-bodies' --set board.size=3x1 --set board.pits=c1 --set board.buildings.bank.at=a1
    --set stacy.at=a1
card.my-god-hes-a-zombie:
  says: 'Legal: zombies play my-god-hes-a-zombie b1.'
  command: rulejudge check last-night 'zombies play my-god-hes-a-zombie b1' --set board.size=2x1 --set stacy.at=a1
card.overconfidence:
  says: 'Legal: zombies play overconfidence stacy.'
  command: rulejudge check last-night 'zombies play overconfidence stacy' --set board.size=2x1 --set stacy.at=a1
card.theres-no-time-leave-it:
  says: 'Legal: zombies play theres-no-time-leave-it torch.'
  command: rulejudge check last-night 'zombies play theres-no-time-leave-it torch' --set board.size=1x1 --set stacy.at=a1
    --set discards.heroes=torch
card.teen-angst:
  says: 'Legal: zombies play teen-angst sally.'
  command: rulejudge check last-night 'zombies play teen-angst sally' --set board.size=3x1 --set board.pits=c1 --set board.buildings.bank.at=b1
    --set sally.at=a1 --set z1.kind=zombie --set z1.at=c1 --set turn.side=zombies
item.pitchfork:
  says: 'Legal: stacy use pitchfork 2.'
  command: rulejudge check last-night 'stacy use pitchfork 2' --set board.size=1x1 --set stacy.at=a1 --set stacy.items=pitchfork
    --set z1.kind=zombie --set z1.at=a1 --set z1.cards=braaains --set turn.fight.hero=stacy --set turn.fight.zombie=z1 --set
    turn.fight.dice=2,4 --set turn.fight.against=5
item.fire-axe:
  says: 'Legal: stacy use fire-axe braaains.'
  command: rulejudge check last-night 'stacy use fire-axe braaains' --set board.size=1x1 --set stacy.at=a1 --set stacy.items=fire-axe
    --set z1.kind=zombie --set z1.at=a1 --set z1.cards=braaains --set turn.fight.hero=stacy --set turn.fight.zombie=z1 --set
    turn.fight.dice=2,4 --set turn.fight.against=5
item.welding-torch:
  says: 'Legal: stacy use welding-torch 2.'
  command: rulejudge check last-night 'stacy use welding-torch 2' --set board.size=1x1 --set stacy.at=a1 --set stacy.items=welding-torch
    --set z1.kind=zombie --set z1.at=a1 --set z1.cards=braaains --set turn.fight.hero=stacy --set turn.fight.zombie=z1 --set
    turn.fight.dice=2,4 --set turn.fight.against=5
item.ammunition:
  says: 'Legal: stacy use ammunition.'
  command: rulejudge check last-night 'stacy use ammunition' --set board.size=1x1 --set stacy.at=a1 --set stacy.wounds=1 --set
    stacy.items=ammunition,revolver --set turn.last.wounded=stacy --set turn.last.hero=stacy --set turn.last.lost=pump-shotgun
item.torch:
  says: 'Legal: stacy use torch.'
  command: rulejudge check last-night 'stacy use torch' --set board.size=1x1 --set stacy.at=a1 --set stacy.items=torch --set
    z1.kind=zombie --set z1.at=a1 --set z1.cards=braaains --set turn.fight.hero=stacy --set turn.fight.zombie=z1 --set turn.fight.dice=2,4
    --set turn.fight.against=5
item.keys-card:
  says: 'Legal: goddard use keys-card.'
  command: rulejudge check last-night 'goddard use keys-card' --set board.size=2x1 --set board.buildings.bank.at=a1 --set
    goddard.at=a1 --set goddard.items=keys-card
item.first-aid-kit:
  says: 'Legal: goddard use first-aid-kit goddard.'
  command: rulejudge check last-night 'goddard use first-aid-kit goddard' --set board.size=2x1 --set board.buildings.bank.at=a1
    --set goddard.at=a1 --set goddard.items=first-aid-kit
item.dynamite:
  says: 'Legal: goddard use dynamite b1.'
  command: rulejudge check last-night 'goddard use dynamite b1' --set board.size=2x1 --set board.buildings.bank.at=a1 --set
    goddard.at=a1 --set goddard.items=dynamite
item.old-betsy:
  says: 'Legal: goddard use old-betsy b1.'
  command: rulejudge check last-night 'goddard use old-betsy b1' --set board.size=2x1 --set board.buildings.bank.at=a1 --set
    goddard.at=a1 --set goddard.items=old-betsy
item.fire-extinguisher:
  says: 'Legal: stacy use fire-extinguisher.'
  command: rulejudge check last-night 'stacy use fire-extinguisher' --set board.size=1x1 --set stacy.at=a1 --set stacy.items=fire-extinguisher
    --set z1.kind=zombie --set z1.at=a1 --set z1.cards=braaains --set turn.fight.hero=stacy --set turn.fight.zombie=z1 --set
    turn.fight.dice=2,4 --set turn.fight.against=5
card.recovery:
  says: 'Legal: heroes play recovery stacy.'
  command: rulejudge check last-night 'heroes play recovery stacy' --set board.size=1x1 --set stacy.at=a1 --set discards.heroes=torch
card.get-back-you-devils:
  says: 'Legal: heroes play get-back-you-devils sally.'
  command: rulejudge check last-night 'heroes play get-back-you-devils sally' --set board.size=2x1 --set sally.at=a1 --set
    z1.kind=zombie --set z1.at=a1 --set z2.kind=zombie --set z2.at=a1
card.faith:
  says: 'Legal: heroes play faith stacy.'
  command: rulejudge check last-night 'heroes play faith stacy' --set board.size=1x1 --set stacy.at=a1 --set discards.heroes=torch
card.at-last:
  says: 'Legal: heroes play at-last heavy-rain.'
  command: rulejudge check last-night 'heroes play at-last heavy-rain' --set board.size=2x1 --set joseph.at=a1 --set joseph.cards=faith
    --set in_play=heavy-rain
card.just-a-scratch:
  says: 'Legal: heroes play just-a-scratch.'
  command: rulejudge check last-night 'heroes play just-a-scratch' --set board.size=1x1 --set stacy.at=a1 --set z1.kind=zombie
    --set z1.at=a1 --set z1.cards=braaains --set turn.fight.hero=stacy --set turn.fight.zombie=z1 --set turn.fight.dice=2,4
    --set turn.fight.against=5
card.just-what-i-needed:
  says: 'Legal: heroes play just-what-i-needed torch.'
  command: rulejudge check last-night 'heroes play just-what-i-needed torch' --set board.size=1x1 --set stacy.at=a1 --set
    discards.heroes=torch
card.heroic-resolve:
  says: 'Legal: heroes play heroic-resolve sally.'
  command: rulejudge check last-night 'heroes play heroic-resolve sally' --set board.size=2x1 --set sally.at=a1 --set z1.kind=zombie
    --set z1.at=a1 --set z2.kind=zombie --set z2.at=a1
card.heros-rage:
  says: 'Legal: heroes play heros-rage sally.'
  command: rulejudge check last-night 'heroes play heros-rage sally' --set board.size=2x1 --set sally.at=a1 --set z1.kind=zombie
    --set z1.at=a1 --set z2.kind=zombie --set z2.at=a1
card.blocked-windows:
  says: 'Legal: heroes play blocked-windows.'
  command: rulejudge check last-night 'heroes play blocked-windows' --set board.size=1x1 --set stacy.at=a1 --set discards.heroes=torch
card.escape-through-the-window:
  says: 'Legal: heroes play escape-through-the-window.'
  command: rulejudge check last-night 'heroes play escape-through-the-window' --set board.size=1x1 --set stacy.at=a1 --set
    discards.heroes=torch
card.mr-hyde:
  says: 'Legal: heroes play mr-hyde cancel.'
  command: rulejudge check last-night 'heroes play mr-hyde cancel' --set board.size=2x1 --set sally.at=a1 --set z1.kind=zombie
    --set z1.at=a1 --set z2.kind=zombie --set z2.at=a1
card.doc-brody:
  says: 'Legal: heroes play doc-brody stacy.'
  command: rulejudge check last-night 'heroes play doc-brody stacy' --set board.size=1x1 --set stacy.at=a1 --set discards.heroes=torch
card.farmer-sty:
  says: 'Legal: heroes play farmer-sty z1.'
  command: rulejudge check last-night 'heroes play farmer-sty z1' --set board.size=2x1 --set sally.at=a1 --set z1.kind=zombie
    --set z1.at=a1 --set z2.kind=zombie --set z2.at=a1
card.principal-gomez:
  says: 'Legal: heroes play principal-gomez heavy-rain.'
  command: rulejudge check last-night 'heroes play principal-gomez heavy-rain' --set board.size=2x1 --set joseph.at=a1 --set
    joseph.cards=faith --set in_play=heavy-rain
card.deputy-taylor:
  says: 'Legal: heroes play deputy-taylor torch.'
  command: rulejudge check last-night 'heroes play deputy-taylor torch' --set board.size=1x1 --set stacy.at=a1 --set discards.heroes=torch
card.jeb:
  says: 'Legal: heroes play jeb stacy.'
  command: rulejudge check last-night 'heroes play jeb stacy' --set board.size=1x1 --set stacy.at=a1 --set discards.heroes=torch
card.own:
  says: 'Legal: heroes play made-up stacy.'
  command: rulejudge check last-night 'heroes play made-up stacy' --set board.size=1x1 --set stacy.at=a1 --set cards.made-up.traits=event
    --set cards.made-up.uses.treat.when=hero-turn --set cards.made-up.uses.treat.target=hero --set cards.made-up.uses.treat.effects.heal=1
special.auto-spawn:
  says: 'Legal: zombies spawn rolled 2 at a1 b1.'
  command: rulejudge check last-night 'zombies spawn rolled 2 at a1 b1' --set board.size=2x1 --set board.pits=a1,b1 --set
    turn.side=zombies
jade.rebellious:
  says: With 4,2 against 5, Jade loses the fight, but takes no wound.
  command: rulejudge query last-night fight jade 4,2 5 --set board.size=2x1 --set jade.at=a1
jade.company:
  says: Jade rolls 3 Fight Dice. Jade's company adds a die.
  command: rulejudge query last-night fight-dice jade --set board.size=2x1 --set jade.at=a1 --set victor.at=a1
victor.rage:
  says: Victor rolls 3 Fight Dice. Rage adds 1 die.
  command: rulejudge query last-night fight-dice victor --set board.size=2x1 --set victor.at=a1 --set victor.items=meat-cleaver
hunt.townsfolk-die:
  says: Victor rolls 3 Fight Dice. Townsfolk add one die.
  command: rulejudge query last-night fight-dice victor --set board.size=2x1 --set victor.at=a1 --set victor.townsfolk=1
hunt.dropping:
  says: Stacy moves to b1. Stacy picks up the Keys marker.
  command: rulejudge apply last-night 'stacy move b1' --set board.size=3x1 --set stacy.at=a1 --set dropped.keys=b1 --set turn.roll=1
hunt.relocation:
  says: The Zombie player moves the markers to b1 or b2.
  command: rulejudge query last-night relocate bank --set board.size=3x2 --set board.buildings.bank.at=a1,a2 --set board.buildings.bank.taken_over=true
hunt.all-tokens:
  says: The game goes on. The token in the bank is hidden.
  command: rulejudge query last-night outcome --set board.size=3x1 --set board.truck=a1 --set board.buildings.bank.at=c1 --set
    board.buildings.bank.token=hidden --set billy.at=b1 --set jade.at=a1 --set stacy.at=a1 --set stacy.keys=true --set turn.sun=2
    --set turn.acted=billy,jade,stacy
card.twisted-ankle:
  says: On a roll of 3, Billy may move 3 spaces.
  command: rulejudge query last-night movement billy 3 --set board.size=2x1 --set billy.at=a1 --set billy.twisted_ankle=true
    --set ankle_penalty=1
win.deck:
  says: The Zombies win.
  command: rulejudge query last-night outcome --set board.size=3x1 --set board.truck=a1 --set board.buildings.bank.at=c1 --set
    billy.at=b1 --set jade.at=a1 --set stacy.at=a1 --set last_card_discarded=true --set turn.sun=2 --set turn.acted=billy,jade,stacy
turn.round:
  says: 'Illegal: jade heal. It is the turn of the Zombies.'
  command: rulejudge check last-night 'jade heal' --set board.size=2x1 --set board.buildings.bank.at=a1 --set jade.at=a1 --set
    turn.side=zombies
turn.heroes:
  says: 'Illegal: jade heal. Jade has had a go this turn.'
  command: rulejudge check last-night 'jade heal' --set board.size=2x1 --set board.buildings.bank.at=a1 --set jade.at=a1 --set
    turn.acted=jade
turn.zombies:
  says: 'Illegal: z1 move c1. The moving is over.'
  command: rulejudge check last-night 'z1 move c1' --set board.size=4x1 --set z1.kind=zombie --set z1.at=b1 --set turn.step=fight
card.locked-door:
  says: 'Illegal: pat move b1. A locked door keeps pat from b1.'
  command: rulejudge check last-night 'pat move b1' --set board.size=3x1 --set board.buildings.bank.at=b1,c1 --set board.buildings.bank.doors=a1/b1
    --set board.buildings.bank.locked=a1/b1 --set pat.kind=hero --set pat.at=a1 --set turn.roll=1
card.distrust:
  says: 'Illegal: goddard give victor revolver. The card is on Victor.'
  command: rulejudge check last-night 'goddard give victor revolver' --set board.size=2x1 --set goddard.at=a1 --set goddard.items=revolver
    --set victor.at=a1
move.corner-walls:
  says: 'Illegal: jade move b2. A Corner Wall keeps Jade from b2.'
  command: rulejudge check last-night 'jade move b2' --set board.size=3x2 --set board.buildings.bank.at=c1,c2 --set board.corner_walls=a1
    --set jade.at=a1 --set turn.roll=1
town.spaces:
  says: Jade can end on a1, a2 or b1.
  command: rulejudge query last-night destinations jade --set board.size=4x2 --set board.centre=b1-c2 --set jade.at=a2 --set
    turn.roll=1
town.random-building:
  says: The dice pick the bank.
  command: rulejudge query last-night random-building 1 2 --set board.size=2x1 --set board.buildings.bank.at=a1 --set board.buildings.bank.numbers=2
hero.resourceful:
  says: Jake looks at 2 cards and keeps one.
  command: rulejudge query last-night cards-seen jake --set board.size=2x1 --set board.buildings.bank.at=a1 --set jake.at=b1
hero.wins-ties:
  says: With 2,4 against 4, Johnny fends the Zombie off, and nobody is hurt.
  command: rulejudge query last-night fight johnny 2,4 4 --set board.size=2x1 --set johnny.at=a1
item.exchange:
  says: 'Illegal: goddard give victor keys. Mr. Goddard and Victor are not two Heroes on one space.'
  command: rulejudge check last-night 'goddard give victor keys' --set board.size=2x1 --set goddard.at=a1 --set goddard.keys=true
    --set victor.at=b1
item.hand-weapons:
  says: With 6,2 against 4, Victor wounds the Zombie. The Meat Cleaver kills the Zombie.
  command: rulejudge query last-night fight victor 6,2 4 --set board.size=2x1 --set victor.at=a1 --set victor.items=meat-cleaver
item.gasoline:
  says: 'Illegal: jade pour c1. c1 is not beside Jade. If it was poured on the way, add it to board.gas with --set.'
  command: rulejudge check last-night 'jade pour c1' --set board.size=3x1 --set jade.at=a1 --set jade.items=gasoline
gas.markers:
  says: 'Illegal: jade ignite d1 lighter. The target is 3 spaces away, and the Lighter reaches 2.'
  command: rulejudge check last-night 'jade ignite d1 lighter' --set board.size=5x1 --set board.gas=d1 --set jade.at=a1 --set
    jade.items=lighter --set z1.kind=zombie --set z1.at=a1
fight.hero-turn:
  says: 'Illegal: stacy end. Stacy has yet to fight z1.'
  command: rulejudge check last-night 'stacy end' --set board.size=2x1 --set billy.at=b1 --set stacy.at=a1 --set z1.kind=zombie
    --set z1.at=a1 --set turn.sun=9
fight.pairing:
  says: Jade fights 1 Zombie at most.
  command: rulejudge query last-night pairing jade --set board.size=4x1 --set billy.at=b1 --set jade.at=b1 --set z1.kind=zombie
    --set z1.at=b1 --set z2.kind=zombie --set z2.at=a1
hero.wounds:
  says: Stacy gives up the Move Action. Stacy is killed.
  command: rulejudge apply last-night 'stacy fight z1 rolled 1,2 against 3' --set board.size=2x1 --set billy.at=b1 --set stacy.at=a1
    --set stacy.wounds=2 --set z1.kind=zombie --set z1.at=a1 --set turn.sun=9
zombie.draw:
  says: With 5 cards in hand, the Zombie player must discard 1, and draws 0.
  command: rulejudge query last-night zombie-hand 5 --set board.size=2x1 --set board.buildings.bank.at=a1
zombie-hero.powers:
  says: On a roll of 5, z1 may move 3 spaces.
  command: rulejudge query last-night movement z1 5 --set board.size=2x1 --set z1.kind=zombie-hero --set z1.at=b1 --set ankle_penalty=1
spawn.roll:
  says: 'Illegal: zombies end. First roll: zombies muster DICE.'
  command: rulejudge check last-night 'zombies end' --set rules.auto_spawn=false --set board.size=2x1 --set board.pits=a1,b1
    --set turn.side=zombies
spawn.pool:
  says: 'Illegal: zombies spawn rolled 2 at a1 b1. The pool has room for 1 more.'
  command: rulejudge check last-night 'zombies spawn rolled 2 at a1 b1' --set rules.pool=2 --set board.size=2x1 --set board.pits=a1,b1
    --set z2.kind=zombie-hero --set z2.at=a1 --set turn.side=zombies
death.last-hero:
  says: 'If Jade dies now: rises as a Zombie Hero, yes; replaced by a new Hero, yes.'
  command: rulejudge query last-night death jade --set board.size=2x1 --set jade.at=a1 --set turn.sun=13
hero.new-hero:
  says: 'Illegal: heroes replace billy at b1. A new Hero cannot start on b1.'
  command: rulejudge check last-night 'heroes replace billy at b1' --set board.size=2x1 --set board.truck=a1 --set board.pits=b1
    --set jade.at=a1 --set turn.replacements=team
setup.heroes:
  says: 'Illegal: heroes choose billy. The team is not being chosen now.'
  command: rulejudge check last-night 'heroes choose billy' --set board.size=2x1 --set board.truck=a1 --set board.pits=b1
    --set jade.at=a1
setup.zombies:
  says: 'Illegal: zombies spawn rolled 1,2 place 2.'
  command: rulejudge check last-night 'zombies spawn rolled 1,2 place 2' --set board.size=2x1 --set board.truck=a1 --set board.pits=b1
    --set jade.at=a1 --set turn.step=setup
cards.hand:
  says: 'Illegal: heroes play recovery stacy. Recovery is not in the hand of the Heroes.'
  command: rulejudge check last-night 'heroes play recovery stacy' --set board.size=1x1 --set board.buildings.bank.at=a1 --set
    stacy.at=a1 --set hands.heroes=faith --set decks.heroes=torch
cards.decks:
  says: The deck of the Heroes holds 60 cards.
  command: rulejudge query last-night deck heroes --set rules.decks=advanced --set board.size=1x1
cards.running-out:
  says: 'Illegal: stacy search found revolver. The Revolver is not in the deck.'
  command: rulejudge check last-night 'stacy search found revolver' --set board.size=1x1 --set board.buildings.bank.at=a1
    --set stacy.at=a1 --set hands.heroes=faith --set decks.heroes=torch
cards.timing:
  says: 'Illegal: zombies play shamble z1.'
  command: rulejudge check last-night 'zombies play shamble z1' --set board.size=3x1 --set board.pits=c1 --set board.buildings.bank.at=b1
    --set sally.at=a1 --set z1.kind=zombie --set z1.at=c1 --set turn.side=zombies --set turn.step=fight
cards.start-of-turn:
  says: 'Illegal: zombies play cornered.'
  command: rulejudge check last-night 'zombies play cornered' --set board.size=2x1 --set stacy.at=a1 --set turn.side=heroes
cards.not-in-fight:
  says: 'Illegal: heroes play recovery stacy.'
  command: rulejudge check last-night 'heroes play recovery stacy' --set board.size=1x1 --set stacy.at=a1 --set z1.kind=zombie
    --set z1.at=a1 --set z1.cards=braaains --set turn.fight.hero=stacy --set turn.fight.zombie=z1 --set turn.fight.dice=2,4
    --set turn.fight.against=5
cards.play-immediately:
  says: 'Illegal: zombies play new-spawning-pit bank.'
  command: rulejudge check last-night 'zombies play new-spawning-pit bank' --set board.size=3x1 --set board.pits=c1 --set
    board.buildings.bank.at=a1 --set stacy.at=a1 --set turn.side=heroes
cards.remains-in-play:
  says: The Zombie Turn begins.
  command: rulejudge apply last-night 'referee continue' --set board.size=1x1 --set stacy.at=a1 --set in_play=heavy-rain --set
    turn.sun=9 --set turn.side=heroes --set turn.acted=stacy
cards.cancel:
  says: 'Illegal: heroes play jeb cornered. Cornered is neither being played nor one that Remains in Play.'
  command: rulejudge check last-night 'heroes play jeb cornered' --set board.size=1x1 --set z1.kind=zombie --set z1.at=a1
    --set z1.cards=shamble --set in_play=cornered --set turn.side=zombies --set turn.active=z1 --set turn.roll=3
cards.cancel-roll:
  says: 'Illegal: heroes play jeb shamble. Shamble has caused a roll. To leave time for a cancel, `declare` a card before
    its dice.'
  command: rulejudge check last-night 'heroes play jeb shamble' --set board.size=1x1 --set z1.kind=zombie --set z1.at=a1 --set
    z1.cards=shamble --set in_play=cornered --set turn.side=zombies --set turn.active=z1 --set turn.roll=3
fight.open:
  says: 'Illegal: stacy fight z1. A fight is open. Use cards, or end it: HERO resolve.'
  command: rulejudge check last-night 'stacy fight z1' --set board.size=1x1 --set stacy.at=a1 --set z1.kind=zombie --set z1.at=a1
    --set z1.cards=braaains --set turn.fight.hero=stacy --set turn.fight.zombie=z1 --set turn.fight.dice=2,4 --set turn.fight.against=5
fight.one-card:
  says: 'Illegal: zombies play uuuurrrggghh z1. z1 has had its Fight: card.'
  command: rulejudge check last-night 'zombies play uuuurrrggghh z1' --set board.size=2x1 --set sally.at=a1 --set z1.kind=zombie
    --set z1.at=a1 --set z1.fight_card=true --set z2.kind=zombie --set z2.at=a1
fight.combat-bonus:
  says: 'Illegal: stacy use pitchfork 2. The Pitchfork has been used in this fight.'
  command: rulejudge check last-night 'stacy use pitchfork 2' --set board.size=1x1 --set stacy.at=a1 --set stacy.bonuses=pitchfork
    --set stacy.items=pitchfork --set z1.kind=zombie --set z1.at=a1 --set z1.cards=braaains --set turn.fight.hero=stacy --set
    turn.fight.zombie=z1 --set turn.fight.dice=2,4 --set turn.fight.against=5
fight.cancel:
  says: 'Legal: heroes play mr-hyde cancel.'
  command: rulejudge check last-night 'heroes play mr-hyde cancel' --set board.size=2x1 --set sally.at=a1 --set z1.kind=zombie
    --set z1.at=a1 --set z2.kind=zombie --set z2.at=a1
town.pick-up:
  says: 'Legal: anderson pick-up pump-shotgun.'
  command: rulejudge check last-night 'anderson pick-up pump-shotgun' --set board.size=2x1 --set board.buildings.bank.at=a1
    --set board.buildings.bank.pick_up=pump-shotgun --set anderson.at=a1 --set discards.heroes=pump-shotgun,revolver
players.two-zombies:
  says: With 0 cards in hand, the Zombie player must discard 0, and draws 2.
  command: rulejudge query last-night zombie-hand 0 --set rules.zombie_players=2 --set board.size=1x1
hero.start:
  says: 'Illegal: heroes choose joseph at b1. This sheet is reported to start in the church.'
  command: rulejudge check last-night 'heroes choose joseph at b1' --set scenario=custom --set board.size=3x1 --set board.truck=c1
    --set board.buildings.bank.at=b1 --set board.buildings.church.at=a1 --set turn.step=setup
hero.blitz:
  says: 'Legal: johnny move c1. Johnny has to stop and fight on the way.'
  command: rulejudge check last-night 'johnny move c1' --set board.size=3x1 --set johnny.at=a1 --set z1.kind=zombie --set
    z1.at=b1 --set turn.roll=2
hero.handy:
  says: On a 2, Jenny keeps the Baseball Bat.
  command: rulejudge query last-night breaks jenny baseball-bat 2 --set board.size=2x1 --set board.buildings.barn.at=a1 --set
    jenny.at=a1 --set jenny.items=baseball-bat
hero.home-ground:
  says: Jenny rolls 3 Fight Dice, before any that a weapon's own ability adds. That changes the Hero's dice by 1.
  command: rulejudge query last-night fight-dice jenny --set board.size=2x1 --set board.buildings.barn.at=a1 --set jenny.at=a1
    --set jenny.items=baseball-bat
hero.sidearm:
  says: Sheriff Anderson starts on c1. Sheriff Anderson takes the Revolver.
  command: rulejudge apply last-night 'heroes choose anderson' --set scenario=custom --set board.size=3x1 --set board.truck=c1
    --set board.buildings.bank.at=b1 --set board.buildings.church.at=a1 --set turn.step=setup
hero.man-of-action:
  says: 'Legal: anderson pick-up revolver.'
  command: rulejudge check last-night 'anderson pick-up revolver' --set board.size=2x1 --set board.buildings.bank.at=a1 --set
    board.buildings.bank.pick_up=pump-shotgun --set anderson.at=a1 --set discards.heroes=pump-shotgun,revolver
hero.strength-of-spirit:
  says: 'Legal: joseph use strength-of-spirit heavy-rain.'
  command: rulejudge check last-night 'joseph use strength-of-spirit heavy-rain' --set board.size=2x1 --set joseph.at=a1 --set
    joseph.cards=faith --set in_play=heavy-rain
hero.no-guns:
  says: 'Illegal: joseph shoot z1. Father Joseph will not use the Revolver.'
  command: rulejudge check last-night 'joseph shoot z1' --set board.size=1x1 --set joseph.at=a1 --set joseph.items=revolver
    --set z1.kind=zombie --set z1.at=a1
scenario.die-zombies-die:
  says: The scenario lasts 15 turns.
  command: rulejudge query last-night turns --set scenario=die-zombies-die --set board.size=1x1 --set jade.at=a1 --set turn.sun=9
scenario.escape-in-the-truck:
  says: The scenario lasts 15 turns.
  command: rulejudge query last-night turns --set scenario=escape-in-the-truck --set board.size=3x1 --set board.truck=a1 --set
    billy.at=c1 --set jade.at=b1 --set turn.sun=9
scenario.burn-em-out:
  says: The scenario lasts 18 turns.
  command: rulejudge query last-night turns --set scenario=burn-em-out --set board.size=2x1 --set jade.at=a1 --set turn.sun=9
scenario.save-the-townsfolk:
  says: The scenario lasts 16 turns.
  command: rulejudge query last-night turns --set scenario=save-the-townsfolk --set board.size=1x1 --set jade.at=a1
scenario.defend-the-manor-house:
  says: The scenario lasts 17 turns.
  command: rulejudge query last-night turns --set scenario=defend-the-manor-house --set board.size=2x1 --set board.truck=a1
    --set board.buildings.manor.at=a1 --set jade.at=b1
setup.scenario:
  says: The scenario lasts 12 turns.
  command: rulejudge query last-night turns --set scenario=custom --set rules.turns=12 --set objectives.heroes.reveal=1 --set
    tokens.1=keys --set tokens.2=zombie --set board.size=2x1 --set board.buildings.bank.at=a1 --set billy.at=b1 --set jade.at=a1
    --set turn.sun=9
win.objectives:
  says: The Heroes win.
  command: rulejudge query last-night outcome --set scenario=die-zombies-die --set board.size=1x1 --set jade.at=a1 --set zombies_killed=18
    --set turn.sun=9
objective.kill:
  says: The game goes on. The Heroes have 0 of 15 kills.
  command: rulejudge query last-night outcome --set scenario=die-zombies-die --set board.size=1x1 --set jade.at=a1 --set turn.sun=9
objective.gather:
  says: The game goes on. 2 Heroes are needed at the Truck, which has 1.
  command: rulejudge query last-night outcome --set scenario=escape-in-the-truck --set board.size=3x1 --set board.truck=a1
    --set billy.at=c1 --set jade.at=a1 --set jade.items=keys-card --set items_spent=1 --set turn.sun=9 --set turn.acted=billy,jade
objective.bring:
  says: 'The game goes on. The Keys card is lacking at the Truck: 0 of 1.'
  command: rulejudge query last-night outcome --set scenario=escape-in-the-truck --set board.size=3x1 --set board.truck=a1
    --set billy.at=a1 --set jade.at=a1 --set items_spent=1 --set turn.sun=9 --set turn.acted=billy,jade
objective.spend:
  says: 'Legal: jade spend.'
  command: rulejudge check last-night 'jade spend' --set scenario=escape-in-the-truck --set board.size=3x1 --set board.truck=a1
    --set billy.at=c1 --set jade.at=a1 --set jade.items=gasoline --set turn.sun=9
objective.collect:
  says: The Zombies win. The team holds 0 of 4 cards with the keyword 'townsfolk'.
  command: rulejudge query last-night outcome --set scenario=save-the-townsfolk --set board.size=1x1 --set jade.at=a1 --set
    turn.sun=0
objective.destroy:
  says: 'Legal: jade destroy.'
  command: rulejudge check last-night 'jade destroy' --set scenario=burn-em-out --set board.size=2x1 --set board.pits=a1 --set
    jade.at=a1 --set jade.items=dynamite --set turn.sun=9
objective.reveal:
  says: The game goes on. The Heroes have revealed 0 of 1 token.
  command: rulejudge query last-night outcome --set scenario=custom --set rules.turns=12 --set objectives.heroes.reveal=1
    --set tokens.1=keys --set tokens.2=zombie --set board.size=2x1 --set board.buildings.bank.at=a1 --set billy.at=b1 --set
    jade.at=a1 --set turn.sun=9
objective.survive:
  says: The game goes on. The sun is on 1.
  command: rulejudge query last-night outcome --set scenario=save-the-townsfolk --set board.size=1x1 --set jade.at=a1 --set
    collected=doc-brody,farmer-sty,jeb,mr-hyde --set turn.sun=1
objective.occupy:
  says: The Zombies win. 9 Zombies are in the Manor House, and the Zombies have won.
  command: rulejudge query last-night outcome --set scenario=defend-the-manor-house --set board.size=2x1 --set board.truck=a1
    --set board.buildings.manor.at=a1 --set jade.at=b1 --set z1.kind=zombie --set z1.at=a1 --set z2.kind=zombie --set z2.at=a1
    --set z3.kind=zombie --set z3.at=a1 --set z4.kind=zombie --set z4.at=a1 --set z5.kind=zombie --set z5.at=a1 --set z6.kind=zombie
    --set z6.at=a1 --set z7.kind=zombie --set z7.at=a1 --set z8.kind=zombie --set z8.at=a1 --set z9.kind=zombie --set z9.at=a1
    --set turn.sun=0
special.dead-rise:
  says: 'If Jade dies now: rises as a Zombie Hero, yes; replaced by a new Hero, yes.'
  command: rulejudge query last-night death jade --set scenario=custom --set rules.turns=12 --set rules.dead_rise=true --set
    objectives.heroes.reveal=1 --set tokens.1=keys --set tokens.2=zombie --set board.size=2x1 --set board.buildings.bank.at=a1
    --set billy.at=b1 --set jade.at=a1 --set turn.sun=9
town.manor:
  says: 'Illegal: jade search.'
  command: rulejudge check last-night 'jade search' --set board.size=1x1 --set board.buildings.house.at=a1 --set board.buildings.house.manor=true
    --set jade.at=a1
