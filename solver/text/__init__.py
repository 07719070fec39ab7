"""Text in and out: files, YAML with line numbers, spelling."""
