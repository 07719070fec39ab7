# Scenes for the cards and the base Heroes.
drawn-cards:
  for: >-
    card.new-spawning-pit card.surprise-attack card.oh-the-horror card.a-town-overrun card.heavy-rain
    card.living-nightmare card.night-that-never-ends card.rotten-bodies cards.play-immediately
  position:
    board: {size: 3x1, pits: [c1], buildings: {bank: {at: a1}}}
    pieces: {stacy: {at: a1}}
  vary: [turn.side=heroes]
  check:
    - zombies play new-spawning-pit bank
    - zombies play surprise-attack stacy
    - zombies play oh-the-horror
    - zombies play a-town-overrun
    - zombies play heavy-rain
    - zombies play living-nightmare
    - zombies play night-that-never-ends
    - zombies play rotten-bodies
opening-cards:
  for: >-
    card.cornered card.relentless-advance card.this-cant-be-happening card.haunted-by-the-past card.overconfidence
    card.my-god-hes-a-zombie cards.start-of-turn
  position:
    board: {size: 2x1}
    pieces: {stacy: {at: a1}}
  vary: [turn.side=heroes]
  check:
    - zombies play cornered
    - zombies play relentless-advance
    - zombies play this-cant-be-happening stacy
    - zombies play haunted-by-the-past stacy
    - zombies play overconfidence stacy
    - zombies play my-god-hes-a-zombie b1
street-cards:
  for: >-
    card.shamble card.theres-too-many card.teen-angst card.ive-got-to-get-to-the cards.timing
  position:
    board: {size: 3x1, pits: [c1], buildings: {bank: {at: b1}}}
    pieces: {sally: {at: a1}, z1: {at: c1}}
    turn: {side: zombies}
  vary: [turn.step=fight]
  check:
    - zombies play shamble z1
    - zombies play theres-too-many
    - zombies play teen-angst sally
    - zombies play ive-got-to-get-to-the sally bank
two-heroes:
  for: >-
    card.bickering card.this-could-be-our-last-night-on-earth card.unnecessary-self-sacrifice card.trip
  position:
    board: {size: 2x1}
    pieces: {sally: {at: a1}, billy: {at: a1}, z1: {at: a1}}
    turn: {roll: 3}
  vary: [billy.at]
  check:
    - zombies play bickering sally
    - zombies play this-could-be-our-last-night-on-earth sally billy
    - zombies play unnecessary-self-sacrifice sally
    - zombies play trip
events:
  for: >-
    card.recovery card.faith card.doc-brody card.jeb card.deputy-taylor card.just-what-i-needed card.blocked-windows
    card.escape-through-the-window card.theres-no-time-leave-it
  position:
    board: {size: 1x1}
    pieces: {stacy: {at: a1}}
    discards: {heroes: [torch]}
  vary: [stacy.wounds=1, turn.side=zombies]
  check:
    - heroes play recovery stacy
    - heroes play faith stacy
    - heroes play doc-brody stacy
    - heroes play jeb stacy
    - heroes play deputy-taylor torch
    - heroes play just-what-i-needed torch
    - heroes play blocked-windows
    - heroes play escape-through-the-window
    - zombies play theres-no-time-leave-it torch
surrounded:
  for: >-
    card.heroic-resolve card.heros-rage card.get-back-you-devils card.mr-hyde card.farmer-sty card.uuuurrrggghh
    card.braaains fight.one-card fight.cancel
  position:
    board: {size: 2x1}
    pieces: {sally: {at: a1}, z1: {at: a1}, z2: {at: a1}}
  vary: [sally.at, z1.fight_card]
  check:
    - heroes play heroic-resolve sally
    - heroes play heros-rage sally
    - heroes play get-back-you-devils sally
    - heroes play mr-hyde cancel
    - heroes play farmer-sty z1
    - zombies play uuuurrrggghh z1
    - zombies play braaains z1
cancelling:
  for: >-
    hero.strength-of-spirit card.at-last card.principal-gomez card.loss-of-faith
  position:
    board: {size: 2x1}
    pieces: {joseph: {at: a1, cards: [faith]}}
    in_play: [heavy-rain]
  vary: [turn.side=zombies]
  check:
    - joseph use strength-of-spirit heavy-rain
    - heroes play at-last heavy-rain
    - heroes play principal-gomez heavy-rain
    - zombies play loss-of-faith faith
too-late-to-cancel:
  for: >-
    cards.cancel cards.cancel-roll
  position:
    board: {size: 1x1}
    pieces: {z1: {at: a1, cards: [shamble]}}
    in_play: [cornered]
    turn: {side: zombies, active: z1, roll: 3}
  vary: [z1.fight_card]
  check:
    - heroes play jeb shamble
    - heroes play jeb cornered
open-fight:
  for: >-
    card.just-a-scratch item.pitchfork item.welding-torch item.torch item.fire-axe
    item.fire-extinguisher fight.open fight.combat-bonus cards.not-in-fight
  position:
    board: {size: 1x1}
    pieces: {stacy: {at: a1}, z1: {at: a1, cards: [braaains]}}
    turn: {fight: {hero: stacy, zombie: z1, dice: [2, 4], against: [5]}}
  vary: ["stacy.items=pitchfork|welding-torch|torch|fire-axe|fire-extinguisher", stacy.bonuses=pitchfork]
  check:
    - "stacy use (pitchfork|welding-torch) 2"
    - "stacy use (torch|fire-extinguisher)"
    - stacy use fire-axe braaains
    - stacy fight z1
    - heroes play just-a-scratch
    - heroes play recovery stacy
reroll:
  for: >-
    card.undead-hate-the-living
  position:
    board: {size: 1x1}
    pieces: {stacy: {at: a1}, z1: {at: a1}}
    turn: {fight: {hero: stacy, zombie: z1, dice: [6, 6], against: [5]}}
  vary: [z1.fight_card]
  check:
    - zombies play undead-hate-the-living 6
reactions:
  for: >-
    card.resilient card.i-feel-kinda-strange item.ammunition
  position:
    board: {size: 1x1}
    pieces: {stacy: {at: a1, wounds: 1, items: [revolver, ammunition]}}
    turn: {last: {hero: stacy, wounded: [stacy]}}
  vary: [turn.last.by_zombie, turn.last.killed_with=revolver, turn.last.lost=pump-shotgun]
  check:
    - zombies play resilient
    - zombies play i-feel-kinda-strange stacy
    - stacy use ammunition
gear:
  for: >-
    item.keys-card item.first-aid-kit item.dynamite item.old-betsy
  position:
    board: {size: 2x1, buildings: {bank: {at: a1}}}
    pieces: {goddard: {at: a1}}
  vary: ["goddard.items=keys-card|first-aid-kit|dynamite|old-betsy"]
  check:
    - goddard use keys-card
    - goddard use first-aid-kit goddard
    - goddard use dynamite b1
    - goddard use old-betsy b1
own-card:
  for: >-
    card.own
  position:
    board: {size: 1x1}
    pieces: {stacy: {at: a1}}
    cards: {made-up: {traits: [event], uses: {treat: {when: hero-turn, target: hero, effects: {heal: 1}}}}}
  vary: [turn.side=zombies]
  check:
    - heroes play made-up stacy
hands:
  for: >-
    cards.hand cards.running-out
  position:
    board: {size: 1x1, buildings: {bank: {at: a1}}}
    pieces: {stacy: {at: a1}}
    hands: {heroes: [faith]}
    decks: {heroes: [torch]}
  vary: [stacy.wounds=1]
  check:
    - "heroes play (faith|recovery) stacy"
    - "stacy search found (torch|revolver)"
decks:
  for: >-
    cards.decks
  position:
    board: {size: 1x1}
    rules: {decks: advanced}
  vary: [out_of_game=torch]
  query:
    - deck heroes
lasting:
  for: >-
    cards.remains-in-play
  position:
    board: {size: 1x1}
    pieces: {stacy: {at: a1}}
    turn: {sun: 9, side: heroes, acted: [stacy]}
  vary: [in_play=heavy-rain]
  apply:
    - referee continue
pick-up:
  for: >-
    town.pick-up hero.man-of-action
  position:
    board: {size: 2x1, buildings: {bank: {at: a1, pick_up: pump-shotgun}}}
    pieces: {anderson: {}}
    discards: {heroes: [pump-shotgun, revolver]}
  vary: [anderson.at]
  check:
    - "anderson pick-up (pump-shotgun|revolver)"
two-zombie-players:
  for: >-
    players.two-zombies
  position:
    board: {size: 1x1}
  vary: [rules.zombie_players=1..2]
  query:
    - zombie-hand 0
starts:
  for: >-
    hero.start hero.sidearm
  position:
    scenario: custom
    board: {size: 3x1, truck: c1, buildings: {church: {at: a1}, bank: {at: b1}}}
    turn: {step: setup}
  vary: [rules.start=truck]
  check:
    - "heroes choose joseph at (a1|b1)"
  apply:
    - heroes choose anderson
blitz:
  for: >-
    hero.blitz
  position:
    board: {size: 3x1}
    pieces: {johnny: {at: a1}, z1: {at: b1}}
  vary: [turn.roll=1..2]
  check:
    - johnny move c1
jenny:
  for: >-
    hero.handy hero.home-ground
  position:
    board: {size: 2x1, buildings: {barn: {at: a1}}}
    pieces: {jenny: {items: [baseball-bat]}}
  vary: [jenny.at]
  query:
    - fight-dice jenny
    - breaks jenny baseball-bat (1..3)
joseph:
  for: >-
    hero.no-guns joseph-weapons
  position:
    board: {size: 1x1}
    pieces: {joseph: {at: a1}, z1: {at: a1}}
  vary: ["joseph.items=revolver|signal-flare"]
  check:
    - joseph shoot z1
