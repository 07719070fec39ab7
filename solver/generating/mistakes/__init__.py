"""Wrong versions of a game's logic and card values."""
