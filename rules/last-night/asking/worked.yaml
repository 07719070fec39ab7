# Worked examples for the rules that have no situation. tools/regenerate.py writes this file.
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
token.table:
  says: Token 2 gives a Zombie, which appears on that space.
  command: rulejudge query last-night token 2 --set scenario=custom --set rules.turns=12 --set objectives.heroes.reveal=1
    --set tokens.1=keys --set tokens.2=zombie --set board.size=2x1 --set board.buildings.bank.at=a1 --set billy.at=b1 --set
    jade.at=a1 --set turn.sun=9
special.dead-rise:
  says: 'If Jade dies now: rises as a Zombie Hero, yes; replaced by a new Hero, yes.'
  command: rulejudge query last-night death jade --set scenario=custom --set rules.turns=12 --set rules.dead_rise=true --set
    objectives.heroes.reveal=1 --set tokens.1=keys --set tokens.2=zombie --set board.size=2x1 --set board.buildings.bank.at=a1
    --set billy.at=b1 --set jade.at=a1 --set turn.sun=9
town.manor:
  says: 'Illegal: jade search.'
  command: rulejudge check last-night 'jade search' --set board.size=1x1 --set board.buildings.house.at=a1 --set board.buildings.house.manor=true
    --set jade.at=a1
