town: {source: base/Spaces, basis: assumed, values: {board: {size: 12x12}}}
base-game:
  source: base/Winning the Game
  values: {scenario: hunt-for-survivors, rules: {kills_to_win: 4, pool: 14}}

# Abilities are printed in the booklet. Health and keywords are assumed, as is all of a base-game Hero.
jade:
  {piece: jade, source: pack/Jade, basis: assumed,
   values: {kind: hero, health: 2, keywords: [strange, student], abilities: [rebellious, youth]}}
goddard:
  {piece: goddard, source: pack/Mr. Goddard, basis: assumed,
   values: {kind: hero, health: 3, abilities: [fire, quick-thinking]}}
stacy:
  {piece: stacy, source: pack/Stacy, basis: assumed, values: {kind: hero, health: 3, abilities: [daring, reckless]}}
victor:
  {piece: victor, source: pack/Victor, basis: assumed,
   values: {kind: hero, health: 3, keywords: [strange], abilities: [convict, lock-pick, rage], distrust: true}}
billy:
  {piece: billy, source: &sheets base/Draw and Place the Hero Characters, basis: assumed,
   values: {kind: hero, health: 2, keywords: [student], abilities: [youth, track-star]}}
johnny:
  {piece: johnny, source: *sheets, basis: assumed,
   values: {kind: hero, health: 2, keywords: [student], abilities: [youth, wins-ties]}}
sally:
  {piece: sally, source: *sheets, basis: assumed,
   values: &student {kind: hero, health: 2, keywords: [student], abilities: [youth]}}
jenny: {piece: jenny, source: *sheets, basis: assumed, values: *student}
jake:
  {piece: jake, source: *sheets, basis: assumed,
   values: {kind: hero, health: 3, keywords: [strange], abilities: [resourceful]}}
becky: {piece: becky, source: *sheets, basis: assumed, values: &adult {kind: hero, health: 3}}
anderson: {piece: anderson, source: *sheets, basis: assumed, values: *adult}
joseph: {piece: joseph, source: *sheets, basis: assumed, values: *adult}

# A usable Item has an effect that the players carry out by hand, so its holder's go does not end by itself.
items:
  source: base/Items
  basis: reported
  values:
    cards:
      revolver: {traits: [ranged-weapon], range: 3, hits_on: 4, breaks_on: 1, keywords: [gun]}
      pump-shotgun: {traits: [ranged-weapon, spread], range: 2, hits_on: 3, breaks_on: 2, keywords: [gun]}
      signal-flare: {traits: [ranged-weapon, kills, single-use, no-weapon-slot], range: 4, hits_on: 2, keywords: [flare]}
      baseball-bat: {traits: [hand-weapon, swing], breaks_on: 2}
      chainsaw: {traits: [hand-weapon, extra-die, kills-on-win, needs-fuel]}
      meat-cleaver: {traits: [hand-weapon, kills-on-six]}
      crowbar: {traits: [hand-weapon, wins-ties]}
      pitchfork: {traits: [hand-weapon]}
      fire-axe: {traits: [hand-weapon, opens-locks]}
      welding-torch: {traits: [hand-weapon, fire], keywords: [fire]}
      torch: {traits: [fire, light], keywords: [fire]}
      lighter: {traits: [fire, light], keywords: [fire]}
      keys-card: {traits: [opens-locks, usable]}
townsfolk-events:
  source: base/Other Scenario Notes
  basis: reported
  values:
    cards:
      mr-hyde: &townsfolk {traits: [event], keywords: [townsfolk]}
      doc-brody: *townsfolk
      farmer-sty: *townsfolk
      principal-gomez: *townsfolk
      deputy-taylor: *townsfolk
      jeb: *townsfolk
goddards-fire:
  source: pack/Mr. Goddard
  values: {cards: {fire: {traits: [fire, light], keywords: [fire]}}}
other-items:
  source: base/Items
  basis: assumed
  values:
    cards:
      wrench: {traits: [hand-weapon]}
      gasoline: {traits: [gear], keywords: [explosive]}
      dynamite: {traits: [gear, usable], keywords: [explosive]}
      first-aid-kit: {traits: [gear, usable], keywords: [first-aid]}
      ammunition: {traits: [gear], keywords: [ammo]}
      other: {traits: [gear, usable]}
