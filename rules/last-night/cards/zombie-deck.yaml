# docs/cards.md explains the keys. `copies` are in the basic deck, and the Advanced Game adds `advanced_copies`.
basic-zombie-deck:
  source: deck/Basic Zombie deck
  basis: reported
  values:
    cards:
      shamble:
        rule: card.shamble
        traits: [zombie-card]
        copies: 6
        uses: {run: {when: zombie-move, target: zombie, lasts: move, effects: {move-by-die: true}}}
      uuuurrrggghh:
        rule: card.uuuurrrggghh
        traits: [zombie-card, fight-card]
        copies: 5
        uses: {surge: {when: fight, target: zombie, lasts: fight, effects: {zombie-dice: 2}}}
      undead-hate-the-living:
        rule: card.undead-hate-the-living
        traits: [zombie-card, fight-card]
        copies: 5
        uses: {reroll: {when: fight-dice, effects: {reroll-hero: any}}}
      braaains:
        rule: card.braaains
        traits: [zombie-card, fight-card]
        copies: 1
        uses: {surge: {when: fight, target: zombie, lasts: fight, effects: {zombie-best: 1}}}
      taken-over:
        rule: card.taken-over
        traits: [zombie-card]
        copies: 3
        uses: {seize: {when: drawn, target: random-building, lasts: in-play, effects: {fill-building: true}}}
      new-spawning-pit:
        rule: card.new-spawning-pit
        traits: [zombie-card]
        copies: 2
        uses: {dig: {when: drawn, target: random-building, effects: {place-pit: true}}}
      surprise-attack:
        rule: card.surprise-attack
        traits: [zombie-card]
        copies: 2
        uses: {ambush: {when: drawn, target: hero, only: indoors, effects: {place-zombie: true}}}
      oh-the-horror:
        rule: card.oh-the-horror
        traits: [zombie-card]
        copies: 2
        uses: {refill: {when: drawn, effects: {draw: 3}}}
      a-town-overrun:
        rule: card.a-town-overrun
        traits: [zombie-card]
        copies: 1
        uses: {waste: {when: drawn, effects: {strip: 10}}}
      heavy-rain:
        rule: card.heavy-rain
        traits: [zombie-card]
        copies: 1
        uses: {slow: {when: drawn, lasts: in-play, while: outdoors, effects: {hero-move: -1}}}
      lights-out:
        rule: card.lights-out
        traits: [zombie-card]
        copies: 2
        uses: {darken: {when: zombie-start, target: building, lasts: in-play}}
      relentless-advance:
        rule: card.relentless-advance
        traits: [zombie-card]
        copies: 2
        uses: {surge: {when: zombie-start, effects: {advance: d6}}}
      cornered:
        rule: card.cornered
        traits: [zombie-card]
        copies: 1
        uses: {surge: {when: zombie-start, lasts: next-zombie-turn, effects: {zombie-dice: 2, hero-ties: true}}}
      theres-too-many:
        rule: card.theres-too-many
        traits: [zombie-card]
        copies: 2
        uses: {swarm: {when: zombie-end, effects: {spawn: d6}}}
      resilient:
        rule: card.resilient
        traits: [zombie-card]
        copies: 2
        uses: {disarm: {when: gun-kill, effects: {discard-gun: true}}}
      loss-of-faith:
        rule: card.loss-of-faith
        traits: [zombie-card]
        copies: 2
        uses:
          cancel: {when: any-time, target: card, only: faith, effects: {cancel-card: true}}
          reroll: {when: break-roll, effects: {reroll-break: true}}
      trip:
        rule: card.trip
        traits: [zombie-card]
        copies: 1
        uses: {reroll: {when: movement-roll, effects: {reroll-move: true}}}

advanced-zombie-cards:
  source: deck/Advanced Zombie cards
  basis: reported
  values:
    cards:
      this-cant-be-happening:
        rule: card.this-cant-be-happening
        traits: [zombie-card]
        advanced_copies: 1
        uses: {weaken: {when: zombie-start, target: hero, lasts: in-play, until: company, effects: {hero-dice: -1}}}
      i-feel-kinda-strange:
        rule: card.i-feel-kinda-strange
        traits: [zombie-card]
        advanced_copies: 2
        uses: {infect: {when: zombie-wound, target: hero, lasts: in-play, effects: {turns-on-wound: true}}}
      ive-got-to-get-to-the:
        rule: card.ive-got-to-get-to-the
        traits: [zombie-card]
        advanced_copies: 1
        uses: {send: {when: zombie-start, target: hero, lasts: in-play, until: arrival, effects: {errand: true}}}
      locked-door:
        rule: card.locked-door
        traits: [zombie-card]
        advanced_copies: 2
        uses: {lock: {when: hero-move, target: door, lasts: move}}
      haunted-by-the-past:
        rule: card.haunted-by-the-past
        traits: [zombie-card]
        advanced_copies: 1
        uses:
          haunt:
            {when: zombie-start, target: hero, only: no-student, lasts: in-play,
             effects: {strange: true, no-townsfolk: true}}
      living-nightmare:
        rule: card.living-nightmare
        traits: [zombie-card]
        advanced_copies: 1
        uses:
          haunt:
            {when: drawn, lasts: in-play, while: zombie-hero, effects: {strip: 1, strip-each-turn: 1, zombie-dice: 2}}
      this-could-be-our-last-night-on-earth:
        rule: card.this-could-be-our-last-night-on-earth
        traits: [zombie-card]
        advanced_copies: 2
        uses: {distract: {when: hero-start, target: hero, only: couple, effects: {skip-turn: 2}}}
      bickering:
        rule: card.bickering
        traits: [zombie-card]
        advanced_copies: 1
        uses: {distract: {when: hero-start, target: hero, only: company, effects: {skip-turn: all}}}
      distrust:
        rule: card.distrust
        traits: [zombie-card]
        advanced_copies: 1
        uses:
          everyone: {when: zombie-start, lasts: next-zombie-turn, effects: {no-exchange: true}}
          attach: {when: zombie-start, target: hero, only: strange, lasts: in-play}
      unnecessary-self-sacrifice:
        rule: card.unnecessary-self-sacrifice
        traits: [zombie-card]
        advanced_copies: 2
        uses: {intervene: {when: before-fight, target: hero, only: company, effects: {cancel-fight: true, wound: 1}}}
      night-that-never-ends:
        rule: card.night-that-never-ends
        traits: [zombie-card]
        advanced_copies: 1
        uses: {reshuffle: {when: drawn, effects: {reshuffle-title: true}}}
      rotten-bodies:
        rule: card.rotten-bodies
        traits: [zombie-card]
        advanced_copies: 1
        uses: {rot: {when: drawn, lasts: next-zombie-turn, effects: {remove-zombies: d6, unkillable: true}}}
      my-god-hes-a-zombie:
        rule: card.my-god-hes-a-zombie
        traits: [zombie-card]
        advanced_copies: 1
        uses:
          cancel: {when: any-time, target: card, only: townsfolk, succeeds_on: 4, effects: {cancel-card: true, banish: true}}
          ambush: {when: zombie-start, target: space, only: beside-a-hero, effects: {place-zombie: true}}
      overconfidence:
        rule: card.overconfidence
        traits: [zombie-card]
        advanced_copies: 1
        uses:
          pin: {when: zombie-start, target: hero, lasts: in-play, until: lost-fight, ends_on: 4, effects: {cannot-flee: true}}
      theres-no-time-leave-it:
        rule: card.theres-no-time-leave-it
        traits: [zombie-card]
        advanced_copies: 1
        uses: {banish: {when: any-time, target: hero-discard, effects: {banish: true}}}
      teen-angst:
        rule: card.teen-angst
        traits: [zombie-card]
        advanced_copies: 1
        uses:
          weaken: {when: zombie-start, target: hero, only: student, lasts: in-play, while: company, effects: {hero-dice: -1}}
