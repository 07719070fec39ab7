outcome:
  help: Whether the walk is over.
  example: outcome
  says: {home: The walker is home., lost: The lantern is out., ongoing: The walk goes on.}
