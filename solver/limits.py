"""Hard limits on input. Grounding cannot be interrupted, so its input is bounded instead."""

FILE_BYTES = 1_000_000
NESTING = 30
NODES = 200_000  # after aliases are expanded
BOARD_SIDE = 40
PIECES = 200
LIST_LENGTH = BOARD_SIDE * BOARD_SIDE
ENTRIES = 10_000
NUMBER = 999
DICE = 12
NAME_LENGTH = 40
TEXT_LENGTH = 500
PATH_LENGTH = 40
FORCED_STEPS = 2_000
ROLLS_COUNTED = 100_000
