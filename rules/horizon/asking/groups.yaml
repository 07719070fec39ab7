# Sets of terms. A group may hold other groups, and a point that speaks of a group speaks for its members.
character: [hunter]
hunter: [aloy, sona]
base-machine: [watcher, strider, grazer, scrapper, shell-walker, sawtooth]
machine: [base-machine, corruptor, deathbringer]
enemy: [machine, cultist]
breakable: [flamethrower, repeater-cannon, stabiliser]
fitting: [breakable, heat-core]
component:
  [fitting, blaze-canister, rotor-blades, power-cell, radar, cargo-holder, lightning-gun, shield-claw,
   resource-container]
condition: [fire, freeze, shock]
terrain: [water, grass, ruins, outcrop, corpse]

# An answer must account for each name, and a calculation for each particular too. On a board, so for a second deed.
name: [enemy, component, freeze, shock, terrain, bludgeon, barrage, ability-card, interrupt, trap, narrative, base-game]
particular: [fire, component, calm, push, area, damaged, distract, dodge, free-action, crit]
deed: [sprint, sneak, craft, distract, shoot, melee]
played: [character]
stand-in: [aloy, thug]
