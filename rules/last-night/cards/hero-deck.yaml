# docs/cards.md explains the keys. `copies` are in the basic deck, and the Advanced Game adds `advanced_copies`.
items:
  source: deck/Hero Items
  basis: reported
  values:
    cards:
      revolver: {traits: [ranged-weapon], copies: 3, range: 3, hits_on: 4, breaks_on: 1, keywords: [gun]}
      pump-shotgun: {traits: [ranged-weapon, spread], copies: 2, range: 2, hits_on: 3, breaks_on: 2, keywords: [gun]}
      signal-flare:
        {traits: [ranged-weapon, kills, single-use, no-weapon-slot], copies: 1, advanced_copies: 1, range: 4, hits_on: 2,
         keywords: [flare]}
      baseball-bat:
        rule: item.hand-weapons
        traits: [hand-weapon, swing]
        copies: 2
        breaks_on: 2
        uses: {swing: {when: fight, lasts: fight, repeatable: true, effects: {hero-dice: 1}}}
      meat-cleaver:
        rule: item.hand-weapons
        traits: [hand-weapon, kills-on-six]
        copies: 1
        uses: {swing: {when: fight, lasts: fight}}
      crowbar:
        rule: item.hand-weapons
        traits: [hand-weapon, wins-ties]
        copies: 1
        breaks_on: 2
        uses: {swing: {when: fight, lasts: fight, effects: {hero-ties: true}}}
      chainsaw:
        rule: item.hand-weapons
        traits: [hand-weapon, extra-die, kills-on-win, needs-fuel]
        copies: 1
        uses: {swing: {when: fight-dice, effects: {hero-dice: 1}}}
      pitchfork:
        rule: item.pitchfork
        traits: [hand-weapon]
        copies: 1
        breaks_on: 2
        sturdier_with: torch
        uses: {reroll: {when: fight-dice, effects: {reroll-hero: any}}}
      fire-axe:
        rule: item.fire-axe
        traits: [hand-weapon, opens-locks]
        copies: 1
        breaks_on: 3
        uses: {cancel: {when: fight, target: card, only: fight-card, effects: {cancel-card: true}}}
      welding-torch:
        rule: item.welding-torch
        traits: [hand-weapon, fire]
        keywords: [fire]
        copies: 1
        breaks_on: 2
        uses: {reroll: {when: fight-dice, repeatable: true, effects: {reroll-hero: 1}}}
      ammunition:
        rule: item.ammunition
        traits: [gear]
        keywords: [ammo]
        copies: 2
        uses: {reload: {when: gun-lost, spent: true, effects: {save-gun: true}}}
      torch:
        rule: item.torch
        traits: [fire, light]
        keywords: [fire]
        copies: 1
        uses: {reroll: {when: fight-dice, spent: true, effects: {reroll-zombie: all}}}
      keys-card:
        rule: item.keys-card
        traits: [opens-locks, usable]
        copies: 2
        uses: {unlock: {when: any-time, only: indoors, spent: true, effects: {draw: 2}}}
      first-aid-kit:
        rule: item.first-aid-kit
        traits: [gear, usable]
        keywords: [first-aid]
        copies: 2
        uses: {treat: {when: outside-fight, target: hero, only: near, spent: true, effects: {heal: all}}}
      lighter: {traits: [fire, light], keywords: [fire], advanced_copies: 2}
      dynamite:
        rule: item.dynamite
        traits: [gear, usable]
        keywords: [explosive]
        advanced_copies: 4
        range: 2
        hits_on: 2
        uses: {throw: {when: ranged-attack, target: space, spent: true, effects: {blast: 5}}}
      gasoline:
        rule: item.gasoline
        traits: [gear]
        keywords: [explosive]
        advanced_copies: 2
        uses: {spill: {when: own-move, target: space, only: near, spent: true, effects: {place-gas: true}}}
      old-betsy:
        rule: item.old-betsy
        traits: [gear, usable]
        keywords: [animal]
        advanced_copies: 1
        uses: {guard: {when: any-time, target: space, spent: true, effects: {place-dog: 5}}}
      fire-extinguisher:
        rule: item.fire-extinguisher
        traits: [gear, usable]
        advanced_copies: 2
        uses:
          cancel: {when: fight, spent: true, effects: {cancel-fight: true}}
          push: {when: outside-fight, spent: true, effects: {push: true}}

events:
  source: deck/Hero Events
  basis: reported
  values:
    cards:
      recovery:
        rule: card.recovery
        traits: [event]
        keywords: [first-aid]
        copies: 2
        uses: {treat: {when: outside-fight, target: hero, effects: {heal: 1}}}
      get-back-you-devils:
        rule: card.get-back-you-devils
        traits: [event]
        copies: 3
        uses: {strike: {when: fight, target: hero, lasts: fight, effects: {kills-on-win: true}}}
      faith:
        rule: card.faith
        traits: [event]
        copies: 3
        uses: {inspire: {when: any-time, target: hero, lasts: turn, stays_on: holy, effects: {hero-dice: 1}}}
      at-last:
        rule: card.at-last
        traits: [event]
        copies: 3
        uses: {cancel: {when: hero-start, target: card, only: remains-in-play, effects: {cancel-card: true}}}
      just-a-scratch:
        rule: card.just-a-scratch
        traits: [event]
        copies: 2
        uses:
          prevent: {when: losing, target: hero, lasts: fight, effects: {no-wound: true}}
          treat: {when: wound, target: hero, effects: {heal: 1}}
      just-what-i-needed:
        rule: card.just-what-i-needed
        traits: [event]
        advanced_copies: 4
        uses:
          salvage: {when: drawn, target: hero-discard, effects: {take: true}}
          fetch: {when: drawn, target: search-item, effects: {take: true}}
      heroic-resolve:
        rule: card.heroic-resolve
        traits: [event]
        keywords: [heroic]
        advanced_copies: 1
        uses:
          inspire:
            {when: any-time, target: hero, only: [outnumbered, not-heroic], lasts: in-play, until: search,
             effects: {hero-dice: 1, hero-ties: true}}
      heros-rage:
        rule: card.heros-rage
        traits: [event]
        keywords: [heroic]
        advanced_copies: 1
        uses:
          inspire:
            {when: any-time, target: hero, only: [outnumbered, not-heroic], lasts: next-hero-turn,
             effects: {hero-dice: 1, kills-on-win: true}}
      blocked-windows:
        rule: card.blocked-windows
        traits: [event]
        advanced_copies: 1
        uses: {barricade: {when: any-time, lasts: turn, effects: {walls-stop-zombies: true}}}
      escape-through-the-window:
        rule: card.escape-through-the-window
        traits: [event]
        advanced_copies: 1
        uses: {climb: {when: hero-turn, lasts: turn, effects: {through-walls: true}}}

townsfolk-events:
  source: deck/Townsfolk Events
  basis: reported
  values:
    cards:
      mr-hyde:
        rule: card.mr-hyde
        traits: [event]
        keywords: [townsfolk]
        copies: 1
        uses:
          cancel: {when: fight, target: hero, only: student, effects: {cancel-fight: true}}
          raise: &raise {when: fight-dice, effects: {change-die: 1}}
          lower: &lower {when: fight-dice, effects: {change-die: -1}}
      doc-brody:
        rule: card.doc-brody
        traits: [event]
        keywords: [townsfolk]
        copies: 1
        uses: {treat: {when: outside-fight, target: hero, reshuffled_on: becky, effects: {heal: all}}}
      farmer-sty:
        rule: card.farmer-sty
        traits: [event]
        keywords: [townsfolk]
        copies: 1
        uses:
          pin: {when: any-time, target: zombie, lasts: turn, effects: {cannot-move: true}}
          raise: *raise
          lower: *lower
      principal-gomez:
        rule: card.principal-gomez
        traits: [event]
        keywords: [townsfolk]
        copies: 1
        uses:
          cancel: &cancel {when: any-time, target: card, effects: {cancel-card: true}}
          reroll: {when: fight-dice, effects: {reroll-zombie: all}}
      deputy-taylor:
        rule: card.deputy-taylor
        traits: [event]
        keywords: [townsfolk]
        copies: 1
        uses:
          cancel: {when: fight, target: hero, only: [strange, law-enforcement], effects: {cancel-fight: true}}
          reshuffle: {when: any-time, target: hero-discard, effects: {reshuffle: 3}}
      jeb:
        rule: card.jeb
        traits: [event]
        keywords: [townsfolk]
        copies: 1
        uses:
          cancel: *cancel
          inspire: {when: any-time, target: hero, lasts: turn, effects: {hero-dice: 1}}
