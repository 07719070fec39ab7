# Sets of terms. A group may hold other groups, and a point that speaks of a group speaks for its members.
hero: [named]
named: [student, goddard, stacy, victor, jake, becky, anderson, joseph]
student: [jade, billy, johnny, sally, jenny]
gun: [revolver, pump-shotgun, signal-flare]
hand-weapon: [baseball-bat, chainsaw, meat-cleaver, crowbar, pitchfork, fire-axe, welding-torch, wrench]
combat-bonus: [hand-weapon]
weapon: [gun, hand-weapon]
item: [weapon, torch, lighter, keys-card, gasoline, dynamite, ammunition, first-aid-kit, old-betsy, fire-extinguisher]
townsfolk-event: [mr-hyde, doc-brody, farmer-sty, principal-gomez, deputy-taylor, jeb]
event:
  [townsfolk-event, recovery, get-back-you-devils, faith, at-last, just-a-scratch, just-what-i-needed, heroic-resolve,
   heros-rage, blocked-windows, escape-through-the-window, heroic-sacrifice]
fight-card: [uuuurrrggghh, undead-hate-the-living, braaains]
zombie-card:
  [fight-card, taken-over, lights-out, locked-door, twisted-ankle, distrust, hunger-card, shamble, new-spawning-pit,
   surprise-attack, oh-the-horror, a-town-overrun, heavy-rain, relentless-advance, cornered, theres-too-many, resilient,
   loss-of-faith, trip, this-cant-be-happening, i-feel-kinda-strange, ive-got-to-get-to-the, haunted-by-the-past,
   living-nightmare, this-could-be-our-last-night-on-earth, bickering, unnecessary-self-sacrifice,
   night-that-never-ends, rotten-bodies, my-god-hes-a-zombie, overconfidence, theres-no-time-leave-it, teen-angst]
card: [item, event, zombie-card]
ability:
  [rebellious, youth, quick-thinking, daring, reckless, lock-pick, rage, track-star, resourceful, blitz, man-of-action,
   strength-of-spirit]
scenario: [hunt, other-scenario]
other-scenario: [custom, die-zombies-die, escape-in-the-truck, burn-em-out, save-the-townsfolk, defend-the-manor-house]
marker: [townsfolk, keys]
side-turn: [hero-turn, zombie-turn]

# An answer must account for each name, and a calculation for each particular too. On a board, so for a second deed.
name: [named, card, ability, scenario, zombie-hero, side-turn]
particular: [townsfolk, strange, drop, cancel]
deed: [move, search, reveal, heal, youth, shoot, give]
played: [hero]
stand-in: [jade, victor, z1, building]
