"""Whether a scenario can be won: possibly, certainly, or how often."""
