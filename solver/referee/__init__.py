"""Rulings on one position: checking, listing, querying and playing."""
