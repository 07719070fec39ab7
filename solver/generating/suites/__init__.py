"""Conformance suites: the fewest cases that tell each wrong version from the right one."""
