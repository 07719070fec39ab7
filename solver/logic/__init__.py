"""Running the logic: slicing, grounding, measuring routes and comparing worlds."""
