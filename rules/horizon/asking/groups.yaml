anchor: >-
  aloy, sona, deathbringer, corruptor, cultist, machine, horizon, narrative, encounter, bludgeon, barrage, heat-core,
  flamethrower, repeater-cannon, stabiliser, glory, salvage, outcrop, grass, ruins, water, evade, faint, patrol, craft,
  overheat, immense, behaviour, fledgling, campfire, quadrant, component, armour, alert, calm, distract, sneak, bow,
  watcher, strider, grazer, scrapper, shell-walker, sawtooth, interrupt, scrap, ability-card, hunters-call, modification, stamina,
  blaze-canister, rotor-blades, power-cell, radar, cargo-holder, lightning-gun, shield-claw, resource-container
particular: >-
  water, grass, ruins, outcrop, freeze, shock, fire, bludgeon, heat-core, flamethrower, repeater-cannon, stabiliser,
  component, calm, push, area, damaged, distract, dodge, trap, free-action, ability-card, interrupt, crit,
  blaze-canister, rotor-blades, power-cell, radar, cargo-holder, lightning-gun, shield-claw, resource-container
hunter: aloy, sona
foe: deathbringer, corruptor, cultist, machine, enemy, watcher, strider, grazer, scrapper, shell-walker, sawtooth
beast: deathbringer, corruptor, cultist, machine, watcher, strider, grazer, scrapper, shell-walker, sawtooth
robot: deathbringer, corruptor, machine, watcher, strider, grazer, scrapper, shell-walker, sawtooth
machine: watcher, strider, grazer, scrapper, shell-walker, sawtooth
base-machine: watcher, strider, grazer, scrapper, shell-walker, sawtooth
gadget: blaze-canister, rotor-blades, power-cell, radar, cargo-holder, lightning-gun, shield-claw, resource-container
fitting: heat-core, flamethrower, repeater-cannon, stabiliser
breakable: flamethrower, repeater-cannon, stabiliser
deed: sprint, sneak, craft, distract, shoot, melee
blow: attack, shoot, melee, bow, target
going: move, sprint, sneak, enter, through, cross, go, chase
token: fire, freeze, shock
