# How a picture's legend words a position. A key that is not listed is left out of it.
life: "{left} of {most} HP left"
unless-life: [pieces.*.wounds]
keys:
  pieces.*.wounds: "{value} HP lost"
  pieces.*.fainted: fainted
  pieces.*.alert: alert
  pieces.*.hand: "{value} in hand"
  pieces.*.deck: "{value} in her deck"
  pieces.*.discard: "{value} discarded"
  pieces.*.holds: "holds {value}"
  pieces.*.weapon_range: "range {value}"
  pieces.*.armour: "armour {value}"
  pieces.*.conditions: "has {value}"
  pieces.*.attacked: "attacked {value:time/times}"
  pieces.*.traps: "traps on {value}"
  pieces.*.overheated: Heat Core open
  pieces.*.damaged: "{value} damaged"
  pieces.*.destroyed.*: "has lost {1} ({value})"
  pieces.*.patrol: "patrols {value}"
  quest.encounter: "Encounter {value}."
  quest.points: "Points earned: {value}."
  quest.required: "Points required: {value}."
