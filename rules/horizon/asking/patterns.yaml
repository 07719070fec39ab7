# Pieces of the regular expressions in slots.yaml. They are matched against a sentence once it is in terms.
N: "([0-9]+)"
FEW: "(?:[^ ,0-9]+ ){0,3}?"
ALOY: "aloy(?:(?! sona ).)*?"
SONA: "sona(?:(?! aloy ).)*?"
BOTH: "(?:both|each|we|us|aloy and sona|sona and aloy)(?:(?! aloy | sona ).)*?"
AWAY: "N (?:square|away|from|out|off)"
FRESH: >-
  (?:untouched|unharmed|unhurt|fresh|none|not (?:at all|been|yet|attack|shoot|target)|(?<=[a-z] )not(?= ,| $| yet))
STRUCK: "(?:attack|shoot|target|take)"
STILL: >-
  (?: (?:is|am|are|was|that|thats|who|which|standing|stands|stand|stood|sitting|stay|still|currently|both|already|now))*
SQUARE: "([a-y][0-9]{1,2})"
HARMLESS: "1|[0-9]+ (?:action|th|of us|player)|(?:encounter|turn) [0-9]+"
HAS: "(?:has|was|did)(?= ,| $)"
AIMED: "missed|(?:first|already) (?:shoot|attack|barrage|1)(?: went| was| attack)?(?: at| on| for| to)?"
HISTORY: miss|missed|evade|already|been|went|first(?! barrage)|second|third|next|before|yet|again|time
MACHINES: watcher|strider|grazer|scrapper|shell-walker|sawtooth
