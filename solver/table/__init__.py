"""A game at the table: its history, and a conversation about it."""
