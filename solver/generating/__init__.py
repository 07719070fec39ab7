"""Positions that clingo searches for: edge cases, witnesses and the audit."""
