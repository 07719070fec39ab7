"""The dispatcher, and the written requests that reach it: case files and JSON lines."""
