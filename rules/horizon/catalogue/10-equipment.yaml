# Rules of the base game that the referee states and does not enforce, since they turn on the cards' own texts.
hunter.traits:
  rule: >-
    A hunter's profile card gives her starting resource, the symbol that marks her cards, and a trait, which is a
    special rule of her own.
  source: base/Hunter Profile Cards
  stated: true
equipment.slots:
  rule: >-
    Equipment is a weapon, armour or a miscellaneous item, which does what its card says. Each card's arc marks its
    place round the profile card, and a new card for a filled place puts the old one out of the game.
  source: base/Equipment; Miscellaneous
  stated: true
equipment.armour:
  rule: >-
    Only equipment with the armour symbol gives an evade roll. Its card shows the dice for that roll, and what a
    critical hit does.
  source: base/Armour
  stated: true
equipment.modifications:
  rule: >-
    A coil fits only a weapon, and a weave only armour. The item must be equipped and have a slot free, and cannot
    carry two modifications of one name, whatever their colours. During an encounter they can be changed only as
    their owner's activation begins, and otherwise at any time.
  source: base/Modifications
  stated: true
attack.critical:
  rule: >-
    For each critical hit that she rolls, the attacker takes either her weapon's critical effect or her
    ammunition's. She may mix them, or take one several times, though a condition never stacks.
  source: base/Performing A Ranged Attack
  stated: true
attack.reroll:
  rule: >-
    An attacker who is allowed a reroll makes it once, naming all the dice for it together, before she resolves any
    critical hits.
  source: base/Performing A Ranged Attack
  stated: true
attack.area-dice:
  rule: >-
    An area effect's dice are rolled afresh for each enemy that it catches. No card adds dice or effects to it
    unless the card says so, and one area effect never sets off another.
  source: base/Area Of Effect (AOE)
  stated: true
enemy.special-actions:
  rule: >-
    A special action on a behaviour card is carried out in full as its text says, if it can be, before the enemy
    goes on.
  source: base/Special Actions
  stated: true
salvage.resources:
  rule: >-
    Most salvage cards are resources, such as metal shards and blaze. They pay a merchant, and some ammunition and
    abilities let her discard them to strengthen an attack.
  source: base/Resources
  stated: true
salvage.fate:
  rule: >-
    A fate card from the salvage deck is not kept. It is resolved, and then shuffled into that deck again.
  source: base/Fate Cards
  stated: true
setup.tiles:
  rule: >-
    The tiles are laid as the encounter's card shows, with their corner marks matching and the side for the number
    of players face up. One enemy goes on each spawn point, as that card says.
  source: base/Setting Up An Encounter
  stated: true
