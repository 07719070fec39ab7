"""Positions and moves: reading, checking and writing them as a pack declares."""
