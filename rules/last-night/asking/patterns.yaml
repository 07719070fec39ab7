# Pieces of the regular expressions in slots.yaml. They are matched against a sentence once it is in terms.
N: "([0-9]+)"
FEW: "(?:[^ 0-9]+ ){0,4}?"
DICE: "((?:[1-6] (?:, |and |, and )?){1,7}[1-6])"
NAMED: jade|goddard|stacy|victor|billy|johnny|sally|jenny|jake|becky|anderson|joseph
SQUARE: "([a-y][0-9]{1,2})"
HARMLESS: "1|(?:turn|round) [0-9]+|[0-9]+ (?:th|dice|die)"
