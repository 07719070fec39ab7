"""Game packs: what a game declares, and how it is found and loaded."""
