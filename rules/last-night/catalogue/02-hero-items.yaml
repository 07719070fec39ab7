# The Hero deck's Items, as reported. No rulebook prints them. Their wordings are in details.yaml.
item.pitchfork:
  rule: >-
    Once in a fight, a Pitchfork re-rolls any of its Hero's Fight Dice. It then breaks on 1-2, or only on a 1 if she
    has a Torch.
  source: deck/Pitchfork
  basis: reported
item.fire-axe:
  rule: >-
    In its Hero's fight, a Fire Axe cancels a Zombie Fight: card, and then breaks on 1-3. Locked Door does not stop
    its holder.
  source: deck/Fire Axe
  basis: reported
item.welding-torch:
  rule: >-
    A Welding Torch re-rolls one of its Hero's Fight Dice, as often as she likes, and breaks on 1-2 each time. It is
    a Fire item.
  source: deck/Welding Torch
  basis: reported
item.ammunition:
  rule: >-
    A Hero may discard Ammo in place of her own Gun, whatever would make her lose it.
  source: deck/Ammo
  basis: reported
item.torch:
  rule: >-
    A Torch is a Fire item, and Lights Out does not stop its holder. In her fight she may discard it to have the
    Zombie's Fight Dice re-rolled.
  source: deck/Torch
  basis: reported
item.keys-card:
  rule: >-
    Locked Door does not stop a Hero who has the Keys card. In a building, she may discard it to draw two Hero
    cards.
  source: deck/Keys
  basis: reported
item.first-aid-kit:
  rule: >-
    Except during a fight, a First Aid Kit may be discarded to heal all the wounds of one Hero on its holder's space
    or beside it. Diagonals count, and walls do not matter.
  source: deck/First Aid Kit
  basis: reported
item.dynamite:
  rule: >-
    A Hero with a Fire item may throw Dynamite at a space up to 2 away, as her ranged attack, and discards it. Each
    Zombie there is killed on a 2+, and each Hero on a 5+.
  source: deck/Dynamite
  basis: reported
item.old-betsy:
  rule: >-
    Old Betsy may be discarded at any time to put her marker on any space. No Zombie can leave it in that turn.
    Later, one must roll 5+ to leave, and the first to do so removes her.
  source: deck/Old Betsy
  basis: reported
item.fire-extinguisher:
  rule: >-
    A Fire Extinguisher may be discarded to cancel its holder's fight. Except during a fight, it may instead push
    each Zombie on or beside her space one space, wherever she likes.
  source: deck/Fire Extinguisher
  basis: reported
