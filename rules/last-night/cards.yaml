town: {source: base/Spaces, basis: assumed, values: {board: {size: 12x12}}}
base-game:
  source: base/Winning the Game
  values: {scenario: hunt-for-survivors, rules: {kills_to_win: 4, pool: 14}}

# Abilities are printed in the booklet. Health and keywords are assumed.
jade:
  {piece: jade, source: pack/Jade, basis: assumed,
   values: {kind: hero, health: 2, keywords: [strange, student, female], abilities: [rebellious, youth]}}
goddard:
  {piece: goddard, source: pack/Mr. Goddard, basis: assumed,
   values: {kind: hero, health: 3, keywords: [male], abilities: [fire, quick-thinking]}}
stacy:
  {piece: stacy, source: pack/Stacy, basis: assumed,
   values: {kind: hero, health: 3, keywords: [female], abilities: [daring, reckless]}}
victor:
  {piece: victor, source: pack/Victor, basis: assumed,
   values: {kind: hero, health: 3, keywords: [strange, male], abilities: [convict, lock-pick, rage], distrust: true}}

# No book prints a base Hero's sheet. Abilities and starts are reported; most Health and keywords are assumed.
billy:
  {piece: billy, source: sheet/Billy, basis: assumed,
   note: &incomplete "The character sheet is incomplete for {0}: only reported abilities are known, and there may be more.",
   values: {kind: hero, health: 2, keywords: [student, male], abilities: [youth, track-star]}}
johnny:
  {piece: johnny, source: sheet/Johnny, basis: assumed, note: *incomplete,
   values: {kind: hero, health: 2, keywords: [student, male], abilities: [youth, wins-ties, blitz], starts_in: gym}}
sally:
  {piece: sally, source: sheet/Sally, basis: assumed, note: *incomplete,
   values: {kind: hero, health: 2, keywords: [student, female], abilities: [youth]}}
jenny:
  {piece: jenny, source: sheet/Jenny, basis: assumed, note: *incomplete,
   values: {kind: hero, health: 2, keywords: [student, female], abilities: [youth, handy], home_ground: [barn, cornfield]}}
jake:
  {piece: jake, source: sheet/Jake Cartwright, basis: assumed, note: *incomplete,
   values: {kind: hero, health: 3, keywords: [strange, male], abilities: [resourceful]}}
becky:
  {piece: becky, source: sheet/Becky, basis: assumed, note: *incomplete,
   values: {kind: hero, health: 3, keywords: [female, medical], starts_in: hospital}}
anderson:
  {piece: anderson, source: sheet/Sheriff Anderson, basis: assumed, note: *incomplete,
   values: {kind: hero, health: 3, keywords: [male, law-enforcement], abilities: [man-of-action], sidearm: revolver,
            starts_in: police-station}}
joseph:
  {piece: joseph, source: sheet/Father Joseph, basis: assumed, note: *incomplete,
   values: {kind: hero, health: 3, keywords: [male, holy], abilities: [strength-of-spirit, no-guns], starts_in: church}}

# Abilities that work as a card does.
goddards-fire:
  source: pack/Mr. Goddard
  values: {cards: {fire: {traits: [fire, light], keywords: [fire]}}}
josephs-spirit:
  source: sheet/Father Joseph
  basis: reported
  values:
    cards:
      strength-of-spirit:
        rule: hero.strength-of-spirit
        traits: [ability]
        uses: {cancel: {when: any-time, target: card, succeeds_on: 3, effects: {cancel-card: true, wound-self: 1}}}

# Of these two Hero Pack cards, only what the booklet says is known. `other` stands for any Item that is not described.
hero-pack-cards:
  source: pack/Questions and Clarifications
  basis: assumed
  values:
    cards:
      wrench: {traits: [hand-weapon]}
      twisted-ankle:
        {rule: card.twisted-ankle, traits: [zombie-card], uses: {lame: {when: any-time, target: hero, lasts: in-play}}}
      other: {traits: [gear, usable]}
