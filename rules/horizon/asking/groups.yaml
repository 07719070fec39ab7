anchor: >-
  aloy, sona, deathbringer, corruptor, cultist, machine, horizon, narrative, encounter, bludgeon, barrage, heat-core,
  flamethrower, repeater-cannon, stabiliser, glory, salvage, outcrop, grass, ruins, water, evade, faint, patrol, craft,
  overheat, immense, behaviour, fledgling, campfire, quadrant, component, armour, alert, calm, distract, sneak, bow
particular: >-
  water, grass, ruins, outcrop, freeze, shock, fire, bludgeon, heat-core, flamethrower, repeater-cannon, stabiliser,
  component, calm, push, area, damaged, distract, dodge
hunter: aloy, sona
foe: deathbringer, corruptor, cultist, machine, enemy
beast: deathbringer, corruptor, cultist, machine
robot: deathbringer, corruptor, machine
fitting: heat-core, flamethrower, repeater-cannon, stabiliser
breakable: flamethrower, repeater-cannon, stabiliser
deed: sprint, sneak, craft, distract, shoot, melee
blow: attack, shoot, melee, bow, target
going: move, sprint, sneak, enter, through, cross, go, chase
token: fire, freeze, shock
