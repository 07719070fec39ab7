"""Formats shared with other programs: requests, case files, game records and schemas."""
