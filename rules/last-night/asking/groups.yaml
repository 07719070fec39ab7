anchor: >-
  jade, goddard, stacy, victor, billy, johnny, sally, jenny, jake, becky, anderson, joseph, hero, zombie, zombie-hero,
  zombie-turn, hero-turn, zombie-card, last-night, hunt, townsfolk, keys, keys-card, truck, building, pit, auto-spawn,
  taken-over, lights-out, locked-door, distrust, twisted-ankle, hunger-card, heroic-sacrifice, sacrifice, replenish,
  quick-thinking, revolver, pump-shotgun, baseball-bat, chainsaw, crowbar, wrench, gas, black-zone, reveal, search, door,
  manor, die-zombies-die, escape-in-the-truck, burn-em-out, save-the-townsfolk, defend-the-manor-house,
  shamble, uuuurrrggghh, undead-hate-the-living, braaains, new-spawning-pit, surprise-attack, oh-the-horror,
  a-town-overrun, heavy-rain, relentless-advance, cornered, theres-too-many, resilient, loss-of-faith,
  this-cant-be-happening, i-feel-kinda-strange, ive-got-to-get-to-the, haunted-by-the-past, living-nightmare,
  this-could-be-our-last-night-on-earth, bickering, unnecessary-self-sacrifice, night-that-never-ends, rotten-bodies,
  my-god-hes-a-zombie, overconfidence, theres-no-time-leave-it, teen-angst, first-aid-kit, dynamite, old-betsy,
  fire-extinguisher, get-back-you-devils, faith, at-last, just-a-scratch, just-what-i-needed, heroic-resolve,
  heros-rage, blocked-windows, escape-through-the-window, mr-hyde, doc-brody, farmer-sty, principal-gomez,
  deputy-taylor, jeb, blitz, man-of-action, strength-of-spirit, remains-in-play
particular: >-
  taken-over, lights-out, locked-door, twisted-ankle, distrust, zombie-hero, chainsaw, crowbar, meat-cleaver,
  baseball-bat, pitchfork, fire-axe, welding-torch, wrench, hand-weapon, keys-card, torch, lighter, townsfolk, strange,
  drop, cancel,
  shamble, uuuurrrggghh, undead-hate-the-living, braaains, new-spawning-pit, surprise-attack, oh-the-horror,
  a-town-overrun, heavy-rain, relentless-advance, cornered, theres-too-many, resilient, loss-of-faith,
  this-cant-be-happening, i-feel-kinda-strange, ive-got-to-get-to-the, haunted-by-the-past, living-nightmare,
  this-could-be-our-last-night-on-earth, bickering, unnecessary-self-sacrifice, night-that-never-ends, rotten-bodies,
  my-god-hes-a-zombie, overconfidence, theres-no-time-leave-it, teen-angst, first-aid-kit, dynamite, old-betsy,
  fire-extinguisher, get-back-you-devils, faith, at-last, just-a-scratch, just-what-i-needed, heroic-resolve,
  heros-rage, blocked-windows, escape-through-the-window, mr-hyde, doc-brody, farmer-sty, principal-gomez,
  deputy-taylor, jeb, blitz
deed: move, search, reveal, heal, youth, shoot, give
named: jade, goddard, stacy, victor, billy, johnny, sally, jenny, jake, becky, anderson, joseph
someone: hero, jade, goddard, stacy, victor, billy, johnny, sally, jenny, jake, becky, anderson, joseph, i, we, she, he
thing: >-
  revolver, pump-shotgun, signal-flare, baseball-bat, chainsaw, meat-cleaver, crowbar, pitchfork, fire-axe,
  welding-torch,
  wrench, torch, lighter, keys-card, gasoline, dynamite
club: baseball-bat, chainsaw, meat-cleaver, crowbar, pitchfork, fire-axe, welding-torch, hand-weapon
firearm: revolver, pump-shotgun, signal-flare, gun
marker: townsfolk, keys
going: move, enter, through, cross, climb, into
other-scenario: custom, die-zombies-die, escape-in-the-truck, burn-em-out, save-the-townsfolk, defend-the-manor-house
