"""The commands for scenario designers."""
