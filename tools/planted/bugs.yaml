# Model-written bugs for tools/oracle, chosen without sight of the conformance suite that they measure.
# program.py plants one by replacing `right` with `wrong` in `file`. The bug changes the answer to `example`.

- name: sprint-cannot-end-in-water
  game: horizon
  says: A sprint may not enter water at all, where it should enter and stop.
  file: horizon.py
  right: for at in entered[:-1])
  wrong: for at in entered)
  example:
    position: {game: horizon, board: {size: 6x6, water: [d2]}, pieces: {aloy: {at: b2}}}
    check: aloy sprint c2 d2

- name: swimmer-crafts
  game: horizon
  says: A character in water may craft.
  file: horizon.py
  right: if action != "sneak" and
  wrong: if action not in ("sneak", "craft") and
  example:
    position: {game: horizon, board: {size: 6x6, water: [c1-c3]}, pieces: {aloy: {at: c2}}}
    check: aloy craft

- name: action-repeats
  game: horizon
  says: The same action may be taken twice in one activation.
  file: horizon.py
  right: len(done) >= 2 or action in done
  wrong: len(done) >= 2
  example:
    position: {game: horizon, board: {size: 6x6}, pieces: {aloy: {at: b2}}, turn: {active: aloy, done: [sprint]}}
    check: aloy sprint b3 b4

- name: distract-range-short
  game: horizon
  says: An enemy exactly two squares away cannot be distracted.
  file: horizon.py
  right: self.range(who, enemy) > 2
  wrong: self.range(who, enemy) >= 2
  example:
    position: {game: horizon, board: {size: 6x6}, pieces: {aloy: {at: b2}, thug: {kind: cultist, at: d2}}}
    check: aloy distract thug c3

- name: melee-from-anchor
  game: horizon
  says: A melee attack on the Deathbringer can enter only the lowest square of its base.
  file: horizon.py
  right: here, base = self.at(who), self.base(enemy)
  wrong: here, base = self.at(who), [self.at(enemy)]
  example:
    position: {game: horizon, board: {size: 6x6}, pieces: {aloy: {at: f5}, deathbringer: {at: d4}}}
    check: aloy melee deathbringer

- name: water-bars-small-machines
  game: horizon
  says: Water keeps out ordinary machines as well as cultists.
  file: horizon.py
  right: return self.is_a(who, "cultist") and self.reading
  wrong: return self.pieces[who]["kind"] in ("cultist", "machine") and self.reading
  example:
    position: {game: horizon, board: {size: 6x6, water: [c1-c3]}, pieces: {watcher: {kind: machine, at: b2}}}
    query: route watcher d2

- name: active-before-outcrop
  game: horizon
  says: A tie between targets goes to the active character before the one on an outcrop.
  file: horizon.py
  right: "if perched:"
  wrong: 'if perched and self.turn.get("active") not in tied:'
  example:
    position:
      game: horizon
      board: {size: 6x6, outcrops: [f3]}
      pieces: {aloy: {at: a3}, sona: {at: f3}, deathbringer: {at: c3, alert: true}}
      turn: {active: aloy, step: enemy}
    query: barrage-target 3

- name: barrage-attacked-flag
  game: horizon
  says: Barrage asks whether a character has been attacked, not how often.
  file: horizon.py
  right: self.pieces[who].get("attacked", 0)
  wrong: bool(self.pieces[who].get("attacked"))
  example:
    position:
      game: horizon
      board: {size: 6x6}
      pieces: {aloy: {at: b3, attacked: 2}, sona: {at: f3, attacked: 1}, deathbringer: {at: c3, alert: true}}
      turn: {active: aloy, step: enemy}
    query: barrage-target 3

- name: patrol-overhang-stays
  game: horizon
  says: A patrolling Deathbringer is not removed when only part of its base leaves the board.
  file: horizon.py
  right: if not self.fits(enemy, there)
  wrong: if there not in self.squares
  example:
    position: {game: horizon, board: {size: 6x6}, pieces: {deathbringer: {at: e4, patrol: [d4, e4, f4]}}}
    query: patrol deathbringer

- name: bludgeon-exact-faints
  game: horizon
  says: A character who pays for Bludgeon with her very last card faints.
  file: horizon.py
  right: hand + deck < damage
  wrong: need(cards, "hand") + need(cards, "deck") <= damage
  example:
    position: {game: horizon, board: {size: 6x6}, pieces: {aloy: {at: b2, hand: 2, deck: 3}}}
    query: bludgeon aloy 5

- name: freeze-keeps-armour
  game: horizon
  says: A frozen enemy still subtracts its armour.
  file: horizon.py
  right: not armoured or "freeze" in piece.get("conditions", [])
  wrong: not armoured
  example:
    position: {game: horizon, board: {size: 6x6}, pieces: {deathbringer: {at: d4, alert: true, conditions: [freeze]}}}
    query: damage deathbringer 7

- name: half-tear-exclusive
  game: horizon
  says: Exactly half the tear value does not damage a component.
  file: horizon.py
  right: int(total) >= value / 2
  wrong: int(total) > value / 2
  example:
    position: {game: horizon, board: {size: 6x6}, pieces: {deathbringer: {at: d4, alert: true}}}
    query: tear deathbringer flamethrower 3

- name: heat-core-armoured
  game: horizon
  says: Armour is subtracted from an attack on the Heat Core.
  file: horizon.py
  right: "if component == \"heat-core\":\n                return total"
  wrong: "if component == \"heat-core\":\n                return self.damage(enemy, total)"
  example:
    position: {game: horizon, board: {size: 6x6}, pieces: {deathbringer: {at: d4, alert: true, overheated: true}}}
    query: damage deathbringer 7 heat-core

- name: first-copy-disables
  game: horizon
  says: Destroying one of the two Flamethrowers disables their attacks.
  file: horizon.py
  right: letters.items() if self.all_destroyed(enemy, component)]
  wrong: letters.items() if self.pieces[enemy].get("destroyed", {}).get(component)]
  example:
    position: {game: horizon, board: {size: 6x6}, pieces: {deathbringer: {at: d4, destroyed: {flamethrower: 1}}}}
    query: disabled deathbringer

- name: points-must-be-exact
  game: horizon
  says: An encounter is not won when the points overshoot the number required.
  file: horizon.py
  right: if short <= 0
  wrong: if short == 0
  example:
    position:
      game: horizon
      board: {size: 6x6}
      pieces: {aloy: {at: b2}}
      quest: {encounter: 2, points: 7, required: 6}
    query: outcome

- name: diagonal-needs-both-ways
  game: last-night
  says: A diagonal step needs both ways round its corner to be clear.
  file: last_night.py
  right: return any(self.clear(here, corner)
  wrong: return all(self.clear(here, corner)
  example:
    position:
      game: last-night
      board: {size: 6x6, buildings: {bank: {at: a1-c3}}}
      pieces: {jade: {at: d3}}
      turn: {roll: 1}
    check: jade move c4

- name: keys-marker-unlocks
  game: last-night
  says: The Keys marker opens a locked door, as the Keys card does.
  file: last_night.py
  right: self.holds(hero, "keys-card", "fire-axe")
  wrong: self.holds(hero, "keys-card", "fire-axe") or self.pieces[hero].get("keys", False)
  example:
    position:
      game: last-night
      board: {size: 6x6, buildings: {bank: {at: a1-c3, doors: [c2/d2], locked: [c2/d2]}}}
      pieces: {jade: {at: d2, keys: true}}
      turn: {roll: 1}
    check: jade move c2

- name: taken-over-freezes-those-inside
  game: last-night
  says: A Hero already in a Taken Over building cannot move within it.
  file: last_night.py
  right: if self.building_at.get(there) == inside or not self.shut_out(hero, there)
  wrong: if not self.shut_out(hero, there)
  example:
    position:
      game: last-night
      board: {size: 6x6, buildings: {bank: {at: a1-c3, doors: [c2/d2], taken_over: true}}}
      pieces: {jade: {at: b2}}
      turn: {roll: 2}
    check: jade move c2 d2

- name: zombies-pin-at-start
  game: last-night
  says: A Hero who starts among Zombies cannot walk away from them.
  file: last_night.py
  right: if first or not self.halts(who, space)
  wrong: if (first and space not in self.zombie_spaces) or not self.halts(who, space)
  example:
    position:
      game: last-night
      board: {size: 6x6}
      pieces: {jade: {at: b2}, z1: {kind: zombie, at: b2}}
      turn: {roll: 2}
    check: jade move c2

- name: lighter-gives-no-light
  game: last-night
  says: A Lighter does not protect its holder from Lights Out.
  file: last_night.py
  right: self.holds(hero, "torch", "lighter")
  wrong: self.holds(hero, "torch")
  example:
    position:
      game: last-night
      board: {size: 6x6, buildings: {bank: {at: a1-c3, doors: [c2/d2], lights_out: true}}}
      pieces: {jade: {at: d2, items: [lighter]}}
      turn: {roll: 3}
    check: jade move c2 b2

- name: hungry-zombie-may-stay
  game: last-night
  says: A Zombie next to a Hero may stand still.
  file: last_night.py
  right: if who in self.heroes or not steps_left or
  wrong: if who in self.heroes or space == self.at(who) or not steps_left or
  example:
    position: {game: last-night, board: {size: 6x6}, pieces: {jade: {at: b2}, z1: {kind: zombie, at: c2}}}
    query: destinations z1

- name: d3-rounds-down
  game: last-night
  says: A Zombie Hero's movement die is halved downwards, to no less than 1.
  file: last_night.py
  right: (roll + 1) // 2
  wrong: max(1, roll // 2)
  example:
    position: {game: last-night, board: {size: 6x6}, pieces: {risen: {kind: zombie-hero, at: a1}}, turn: {roll: 3}}
    check: risen move c1

- name: stacy-cannot-search-taken-over
  game: last-night
  says: Daring lets Stacy enter a Taken Over building but not Search it.
  file: last_night.py
  right: and not self.shut_out(hero, self.at(hero))
  wrong: and not self.building(self.at(hero)).get("taken_over")
  example:
    position:
      game: last-night
      board: {size: 6x6, buildings: {bank: {at: a1-c3, taken_over: true}}}
      pieces: {stacy: {at: b2}}
    check: stacy search

- name: townsfolk-dice-stack
  game: last-night
  says: Each Townsfolk gives a fight die of its own.
  file: last_night.py
  right: "one die, however many.\n            count += 1"
  wrong: "one die, however many.\n            count += piece[\"townsfolk\"]"
  example:
    position: {game: last-night, board: {size: 6x6}, pieces: {stacy: {at: b2, townsfolk: 2}}}
    query: fight-dice stacy

- name: rage-counts-guns
  game: last-night
  says: Rage gives Victor a die for a Gun too.
  file: last_night.py
  right: item in HAND_WEAPONS for item
  wrong: item in (*HAND_WEAPONS, "revolver", "pump-shotgun") for item
  example:
    position: {game: last-night, board: {size: 6x6}, pieces: {victor: {at: b2, items: [baseball-bat, revolver]}}}
    query: fight-dice victor

- name: doubles-must-be-highest
  game: last-night
  says: Only a pair of the Hero's highest die counts as doubles.
  file: last_night.py
  right: len(set(rolled)) < len(rolled)
  wrong: rolled.count(max(rolled)) > 1
  example:
    position: {game: last-night, board: {size: 6x6}, pieces: {stacy: {at: b2, townsfolk: 1}}}
    query: fight stacy 2,2,5 4

- name: second-roll-three-is-hero
  game: last-night
  says: A token's second roll of 3 finds a new Hero, not a Zombie Hero.
  file: last_night.py
  right: int(second) <= 3
  wrong: int(second) < 3
  example:
    position: {game: last-night, board: {size: 6x6}, pieces: {jade: {at: b2}}}
    odds: token 4

- name: markers-relocate-indoors
  game: last-night
  says: Markers from a Taken Over building may land inside the building next door.
  file: last_night.py
  right: if space not in self.building_at and space not in taken
  wrong: if self.building_at.get(space) != title and space not in taken
  example:
    position:
      game: last-night
      board: {size: 6x6, buildings: {bank: {at: a1-b2, taken_over: true}, gym: {at: c1-d2}}}
      pieces: {jade: {at: f6}}
    query: relocate bank

- name: dropped-townsfolk-forgotten
  game: last-night
  says: The Heroes win although a dropped Townsfolk lies away from the Truck.
  file: last_night.py
  right: townsfolk += [self.space_of[at] for at in area(self.position.get("dropped", {}).get("townsfolk"))]
  wrong: ""
  example:
    position:
      game: last-night
      board: {size: 6x6, truck: d4}
      pieces: {jade: {at: d4, keys: true}, stacy: {at: d4}}
      dropped: {townsfolk: [a1]}
      turn: {sun: 5, side: heroes, acted: [jade, stacy]}
    query: outcome

- name: sun-sets-early
  game: last-night
  says: The Zombies win as soon as the sun reaches 1.
  file: last_night.py
  right: self.turn.get("sun") == 0
  wrong: self.turn.get("sun") in (0, 1)
  example:
    position: {game: last-night, board: {size: 6x6, truck: d4}, pieces: {jade: {at: b2}}, turn: {sun: 1, side: heroes}}
    query: outcome
