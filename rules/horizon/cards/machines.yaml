# The base game's machines, from one transcription of their data cards. A position may override any value.
watcher:
  kind: watcher
  source: machines/Watcher
  basis: reported
  values: {hp: 4, armour: 1, salvage: 1, glory: 1, points: 1, special: [warning-call]}
strider:
  kind: strider
  source: machines/Strider
  basis: reported
  values:
    {hp: 6, armour: 1, salvage: 1, glory: 1, points: 1, special: [herd-instincts],
     letter: {blaze-canister: a},
     tear: {blaze-canister: 2},
     component_damage: {blaze-canister: 2},
     releases: {blaze-canister: fire}}
grazer:
  kind: grazer
  source: machines/Grazer
  basis: reported
  values:
    {hp: 7, armour: 1, salvage: 1, glory: 2, points: 2,
     letter: {rotor-blades: a, blaze-canister: b},
     tear: {rotor-blades: 2, blaze-canister: 2},
     component_damage: {rotor-blades: 2, blaze-canister: 2},
     weakens: {rotor-blades: 2},
     releases: {blaze-canister: fire}}
scrapper:
  kind: scrapper
  source: machines/Scrapper
  basis: reported
  values:
    {hp: 8, armour: 1, salvage: 2, glory: 2, points: 2, special: [radar-sweep],
     letter: {power-cell: a, radar: b},
     tear: {power-cell: 4, radar: 2},
     component_damage: {power-cell: 2, radar: 2},
     powers: {radar: radar-sweep}}
shell-walker:
  kind: shell-walker
  source: machines/Shell-Walker
  basis: reported
  values:
    {hp: 11, armour: 2, salvage: 3, glory: 3, points: 4, special: [cargo-defender],
     letter: {cargo-holder: a, lightning-gun: b, shield-claw: c},
     tear: {cargo-holder: 4, lightning-gun: 4, shield-claw: 2},
     component_damage: {cargo-holder: 2, lightning-gun: 3, shield-claw: 1},
     component_salvage: {cargo-holder: 3},
     salvage_without: {cargo-holder: 0},
     defends: {cargo-holder: 1},
     releases: {lightning-gun: shock},
     armour_without: {shield-claw: 1}}
sawtooth:
  kind: sawtooth
  source: machines/Sawtooth
  basis: reported
  values:
    {hp: 19, armour: 2, salvage: 2, glory: 4, points: 5, special: [pursuit],
     letter: {resource-container: a, blaze-canister: b},
     tear: {resource-container: 4, blaze-canister: 4},
     component_damage: {resource-container: 3, blaze-canister: 3},
     component_salvage: {resource-container: 1},
     releases: {blaze-canister: fire}}
shell-walker-deck: {kind: shell-walker, source: base/Components, values: {behaviour_cards: 3}}
sawtooth-deck: {kind: sawtooth, source: base/Components, values: {behaviour_cards: 4}}
