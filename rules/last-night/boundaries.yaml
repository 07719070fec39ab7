tie: The Hero's best die equals the Zombie's.
last-in-range: The target stands on the last space in range, or the move takes the whole roll.
board-edge: A Zombie stands on the edge of the board.
last-turn: The Heroes win with the sun on 1.
roll-equals-token: The roll equals the Number Token.
last-wound: A wound fills the last Health box.
